cli-not-utf8 = { $path } — не текст в UTF-8. Сохраните его в UTF-8.
