cli-not-utf8 = { $path } is not UTF-8 text. Save it as UTF-8.
