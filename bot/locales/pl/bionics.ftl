stat-gear = Ekwipunek
column-gear = Ekwipunek
error-bionic-side-missing = Podaj, po której stronie jest **{ $name }**, na przykład `Bioniczna lewa ręka`.

equipment-medkit = Apteczka
    .about = +20 do Medicae dla wyszkolonego medyka, a +10 przy niskiej jakości. Apteczka dobrej jakości ma `samouczek` i nie wymaga wyszkolenia albo `syntciało` i bez rzutu tamuje Krwawienie oraz nastawia kończyny. Jeśli karta tego nie podaje, jest to wariant potrzebny właścicielowi. Najlepsza jakość daje oba.
equipment-narthecium = Nartecjum
    .about = +20 do Medicae zamiast premii apteczki. Tamuje Krwawienie bez rzutu i, poza niską jakością, podwaja I.b w pierwszej pomocy. Najlepsza jakość daje lepszy z dwóch rzutów.
equipment-medicae_mechadendrite = Mechadendryt medyczny
    .about = +10 do Medicae. Bez rzutu tamuje Krwawienie, nastawia kończyny i amputuje.
equipment-bionic_arm = Bioniczna ręka
    .about = +2 T.b przeciw trafieniom w nią. Niska jakość: -5 do WS i BS tą ręką oraz -10 do `precyzyjna praca`. Dobra: +10 do `precyzyjna praca`. Najlepsza: to samo oraz +5 do WS, BS, S i A tą ręką. Marine traci Nadnaturalną S(4), jeśli ręka nie jest w wariancie `Legion`; człowiekowi ręka Legionu ją daje, kosztem A -15. Broń jest w prawej ręce, chyba że ta jest niesprawna albo atak ma `słabsza ręka`.
equipment-bionic_leg = Bioniczna noga
    .about = +2 T.b przeciw trafieniom w nią. Niska jakość: SPD -1, a bieg lub szarża wymaga A+0, inaczej postać upada. Dobra: Sprint i +20 do `skok`. Najlepsza: to samo oraz +5 do WS, S i A z użyciem nóg, także do Uniku. Marine potrzebuje wariantu `Legion`.
equipment-bionic_eye = Bioniczne oko
    .about = Niska jakość nie widzi barw. Dobra daje Widzenie w ciemności i chroni przed Oślepieniem, poza efektami krytycznymi. Najlepsza daje też +10 do testów `wzrok`.
equipment-bionic_hearing = Bioniczny słuch
    .about = Testy `słuch` mają -20 przy niskiej jakości i +10 od dobrej wzwyż. Najlepsza chroni przed głuchotą, poza efektami krytycznymi.
equipment-bionic_heart = Bioniczne serce
    .about = Niska jakość działa 1d5+3 lat. Dobra daje +10 do testów T przeciw Zmęczeniu i +1 T.b przeciw trafieniom w korpus. Najlepsza obniża też siłę pola EMP o 4. Pole EMP o sile od 7 je zatrzymuje, chyba że nosi je marine.
equipment-bionic_lungs = Bioniczne płuca
    .about = Niska jakość daje -10 do Skradania i testów `ciężka praca`. Dobra daje +40 do testów T przeciw `gaz`. Najlepsza daje odporność na gaz i duszenie się.
equipment-bionic_left_arm = Bioniczna lewa ręka
equipment-bionic_right_arm = Bioniczna prawa ręka
equipment-bionic_left_leg = Bioniczna lewa noga
equipment-bionic_right_leg = Bioniczna prawa noga
equipment-bionic_left_eye = Bioniczne lewe oko
equipment-bionic_right_eye = Bioniczne prawe oko
equipment-legion = Legion
equipment-guided = samouczek
equipment-synthflesh = syntciało

trait-field_surgeon = Chirurg polowy
    .about = Medyk może operować bez apotekarionu, z karą -20.
trait-mechanicum_implants = Implanty Mechanicum
    .about = Rekonwalescencja po wszczepie trwa dziesiątą część dni.

situation-fine_work = precyzyjna praca
situation-with_arms = rękami
situation-with_legs = nogami
situation-jump = skok
situation-sight = wzrok
situation-hearing = słuch
situation-gas = gaz
situation-labour = ciężka praca
situation-fatigue = przeciw zmęczeniu

step-side-missing = **{ $name }** zostaje tylko jako tekst, bo nie ma podanej strony. Zapisz to na przykład jako `Bioniczna lewa ręka`.

situation-poor_apothecarion = słaby apotekarion
situation-good_apothecarion = dobry apotekarion
situation-best_apothecarion = najlepszy apotekarion
situation-poor_quality = niska jakość
situation-common_quality = zwykła jakość
situation-good_quality = dobra jakość
situation-best_quality = najlepsza jakość
situation-legion = Legion
situation-eye = oko
situation-heart = serce
situation-lungs = płuca
house-apothecarion = stopień apotekarionu drużyny, do operacji, chorób i śpiączki
house-apothecarion_quality = jakość apotekarionu drużyny

effect-dead_limb = Nie do przyszycia
    .about = Próba przyszycia kończyny się nie powiodła. Zastąpi ją już tylko bionika.
effect-healing_implant = Gojący się wszczep
    .about = Nowa bionika nic nie daje do końca rekonwalescencji.
effect-healing_eye = Gojące się oko
    .about = Nowe bioniczne oko nie widzi do końca rekonwalescencji: -10 do BS.
effect-heart_stopped = Zatrzymanie serca
    .about = Postać traci przytomność, otrzymuje 1d10+5 obrażeń T i umiera po T.b rundach. Usuń efekt, jeśli serce ruszy.

step-bionic-fitted = Wszczepiono: **{ $piece }**
step-recovery-rolled = Dni rekonwalescencji: { $rolled } + 3 − T.b { $bonus }, co najmniej 1: **{ $days }**
step-leg-unfit = Marine może używać tylko bionicznej nogi w wariancie `Legion`, więc ta nic nie daje. Zapisz ją jako `Bioniczna lewa noga (Legion)`.
error-bionic-which = Podaj bionikę w `situation`: `oko` lub `słuch` dla głowy, `serce` lub `płuca` dla korpusu.
error-bionic-rejected = Regeneracja odrzuca bionikę gorszą niż dobrej jakości. Dodaj do `situation` słowa `dobra jakość` lub `najlepsza jakość`.
error-limb-dead = Ta kończyna obumarła po nieudanej operacji. Zastąpi ją już tylko bionika.
error-surgery-on-gangrene = W tej części ciała jest Gangrena, którą trzeba najpierw wyleczyć.
picture-bionic = Bionika
picture-splint = W szynie

topic-gear = Ekwipunek
    .about = `Ekwipunek:` w statystykach wymienia sprzęt medyczny i bionikę, na przykład `Ekwipunek: Apteczka, Bioniczna lewa ręka (dobra jakość)`. Inne rzeczy zostają jako nazwy. W `/sheet edit` zapis `no Apteczka` usuwa przedmiot.
topic-surgery = Chirurgia
    .about = Przyszycie kończyny lub wszczepienie bioniki to test Medicae-30 w apotekarionie. Potem ta część ciała jest niesprawna przez 1d10+3-T.b dni, co najmniej 1. Nieudany wszczep zadaje 1d10 nieredukowalnych obrażeń R, a kończyna, której nie udało się przyszyć, przepada. Maszyna wymaga testu Tech-Use z dodatkowym +20 i nie potrzebuje rekonwalescencji. Regeneracja odrzuca bionikę gorszą niż dobrej jakości.
topic-apothecarion = Apotekarion
    .about = Stopnie od 1 do 5 dodają do zabiegu +10, +30, +50, +70 i +90, oprócz premii apteczki. Słaby daje -10, dobry +10, a najlepszy +20, na przykład `dobry apotekarion 3`. Apotekarion drużyny, ustawiany w `/infirmary`, liczy się przy operacjach, chorobach i śpiączce.
