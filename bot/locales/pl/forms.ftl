## Odrzucony formularz

button-fix = Popraw
fix-keeps-text = „{ button-fix }” otwiera formularz ponownie, z wpisanym tekstem.
fix-without-file = „{ button-fix }” otwiera formularz ponownie, z wpisanym tekstem. Plik trzeba załączyć jeszcze raz.
faults-further = Dalsze błędy: { $count }. Pokażę je po poprawieniu tych.
error-form-gone = Nie mam już tego formularza. Jego tekst trzymam przez godzinę, do przyjęcia albo do mojego restartu. Otwórz formularz od nowa.
