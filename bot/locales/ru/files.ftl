## Commands

command-table-export = экспорт
    .description = Сохранить весь стол в файл
example-table-export = /table export

## Export

export-title = Экспорт
export-table = Весь стол: { $count ->
        [one] { $count } персонаж
        [few] { $count } персонажа
       *[many] { $count } персонажей
    }. Его восстановит `/table import`. В файле есть и секреты ведущего.
export-zipped = Файл больше 2 МБ, поэтому он сжат. Импортируйте zip как есть.
export-too-big = Даже сжатый файл больше 2 МБ, поэтому целиком его не импортировать.
export-unreadable = Эти листы не читаются, и импорт их не вернёт: { $names }.
