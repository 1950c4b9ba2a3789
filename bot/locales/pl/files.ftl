## Commands

command-table-export = eksport
    .description = Zapisz cały stół do pliku
example-table-export = /table export

## Export

export-title = Eksport
export-table = Cały stół: { $count ->
        [one] { $count } postać
       *[other] { $count } postaci
    }. Przywraca go `/table import`. Plik zawiera też sekrety MG.
export-zipped = Ma ponad 2 MB, więc jest spakowany. Importuj archiwum zip bez rozpakowywania.
export-too-big = Nawet po spakowaniu ma ponad 2 MB, więc nie da się go zaimportować w całości.
export-unreadable = Tych kart nie da się odczytać i import ich nie przywróci: { $names }.
