error-file-encoding = The text is not UTF-8, and no headers make sense in a Windows code page. Save the file as CSV UTF-8 or as xlsx, with a row of headers.
error-file-figures-uneven = The cell **{ $value }** does not give one figure for each of: { $names }. Give each item a row of its own.
error-file-bonus = In **{ $value }**, the figure in brackets cannot be the bonus, which is { $bonus } before any Unnatural rating. Leave it out.
