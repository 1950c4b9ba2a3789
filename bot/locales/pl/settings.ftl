cli-not-utf8 = { $path } nie jest tekstem w UTF-8. Zapisz go w UTF-8.
