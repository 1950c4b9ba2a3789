## Commands

command-table-export = export
    .description = Save the whole table as a file
example-table-export = /table export

## Export

export-title = Export
export-table = The whole table, with { $count ->
        [one] { $count } character
       *[other] { $count } characters
    }. `/table import` restores it. The file holds the GM's secrets too.
export-zipped = It is over 2 MB, so it is zipped. Import the zip as it is.
export-too-big = It is over 2 MB even when zipped, so it cannot be imported in one piece.
export-unreadable = These sheets cannot be read, and an import will not bring them back: { $names }.
