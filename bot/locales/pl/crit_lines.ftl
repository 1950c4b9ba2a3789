## Around the lines

sheet-criticals = **{ topic-critical }**
step-withstood = ▹ Test { $test } zdany: { $spared }
withstood-death = szok nie zabija
withstood-lost_hand = dłoń ocalała
withstood-lost_foot = stopa ocalała
withstood-lost_leg = noga ocalała
withstood-lost_eye = oko ocalało
withstood-useless_arm = ręka pozostaje sprawna
withstood-useless_leg = noga pozostaje sprawna
withstood-useless_foot = stopa pozostaje sprawna
withstood-stunned = bez Ogłuszenia
withstood-prone = bez upadku
withstood-fatigue = bez dodatkowego Zmęczenia
withstood-bleeding = bez nowego Krwawienia
withstood-burning = nic się nie zapala
withstood-blinded = wzrok ocalał
withstood-unconscious = bez utraty przytomności
withstood-forbidden = nadal można biec i szarżować
withstood-lost_turn = tura nie przepada
withstood-characteristic_damage = bez obrażeń cech ({ $of })
withstood-permanent_damage = bez trwałych obrażeń cech ({ $of })

## I, head

row-line-I-head-1 = Od uderzenia dzwoni w uszach.
row-line-I-head-2 = Cios mąci myśli i zmysły.
row-line-I-head-3 = Od ciosu w twarz ciemnieje w oczach.
row-line-I-head-4 = Mocny cios trafia w skroń.
row-line-I-head-5 = Ciężki cios odrzuca głowę do tyłu.
row-line-I-head-6 = Uderzenie wstrząsa mózgiem.
row-line-I-head-7 = Po ciężkim wstrząsie mózgu plączą się nogi.
row-line-I-head-8 = Czaszka zapada się pod ciosem.
row-line-I-head-9 = Czaszka rozpada się na kawałki.
row-line-I-head-10 = Cios roztrzaskuje głowę i nie traci impetu.

## I, torso

row-line-I-torso-1 = Cios na chwilę zapiera dech.
row-line-I-torso-2 = Cios trafia w splot słoneczny.
row-line-I-torso-3 = Cios mocno obija żebra.
row-line-I-torso-4 = Pęka żebro.
row-line-I-torso-5 = Cios obija narządy wewnętrzne.
row-line-I-torso-6 = Cała siła ciosu idzie w pierś.
row-line-I-torso-7 = Złamane żebro zatrzymuje się tuż przy sercu.
row-line-I-torso-8 = Coś pęka głęboko w trzewiach.
row-line-I-torso-9 = Cios miażdży klatkę piersiową.
row-line-I-torso-10 = Uderzenie łamie kręgosłup.

## I, arm

row-line-I-arm-1 = Cios podbija nadgarstek.
row-line-I-arm-2 = Ręka jest stłuczona do kości.
row-line-I-arm-3 = Mocny cios trafia w łokieć.
row-line-I-arm-4 = Ból przeszywa rękę od nadgarstka po bark.
row-line-I-arm-5 = Bark wyskakuje ze stawu.
row-line-I-arm-6 = Cios miażdży palce.
row-line-I-arm-7 = Pęka kość przedramienia.
row-line-I-arm-8 = Zmiażdżonej ręki nie da się uratować.
row-line-I-arm-9 = Cios urywa rękę i wgniata bok.
row-line-I-arm-10 = Ręka rozpryskuje się na odłamki kości.

## I, leg

row-line-I-leg-1 = Cios boleśnie obija goleń.
row-line-I-leg-2 = Udo na chwilę drętwieje.
row-line-I-leg-3 = Cios skręca kolano.
row-line-I-leg-4 = Cios ciężko obija biodro.
row-line-I-leg-5 = Kolano nie utrzymuje już ciężaru ciała.
row-line-I-leg-6 = Cios miażdży stopę.
row-line-I-leg-7 = Pęka kość udowa.
row-line-I-leg-8 = Zmiażdżonej nogi nie da się uratować.
row-line-I-leg-9 = Cios urywa nogę i łamie miednicę.
row-line-I-leg-10 = Noga odrywa się z ogłuszającym trzaskiem.

## R, head

row-line-R-head-1 = Cios ześlizguje się po głowie.
row-line-R-head-2 = Rozcięty łuk brwiowy utrudnia celowanie.
row-line-R-head-3 = Cios przejeżdża po boku głowy.
row-line-R-head-4 = Cięcie biegnie przez oczodół.
row-line-R-head-5 = Cios rozoruje czubek głowy.
row-line-R-head-6 = Cios wycina część twarzy.
row-line-R-head-7 = Cięcie niszczy oczy i rozrywa usta.
row-line-R-head-8 = Cięcie sięga mózgu.
row-line-R-head-9 = Czaszka pęka na dwoje.
row-line-R-head-10 = Głowa spada z karku.

## R, torso

row-line-R-torso-1 = Cios ześlizguje się po żebrach.
row-line-R-torso-2 = Na boku otwiera się bolesna rana.
row-line-R-torso-3 = Cięcie wchodzi w mięśnie piersi.
row-line-R-torso-4 = Przez tułów biegnie długa rana.
row-line-R-torso-5 = Między żebrami otwiera się szeroka rana.
row-line-R-torso-6 = Cios głęboko rozcina bok.
row-line-R-torso-7 = Rozcięty brzuch trzeba przytrzymywać ręką.
row-line-R-torso-8 = Cięcie sięga ważnych narządów.
row-line-R-torso-9 = Cios przecina serce.
row-line-R-torso-10 = Cios rozcina ciało na pół.

## R, arm

row-line-R-arm-1 = Cios kaleczy kłykcie.
row-line-R-arm-2 = Cios boleśnie rozcina przedramię.
row-line-R-arm-3 = Cięcie biegnie przy żyłach nadgarstka.
row-line-R-arm-4 = Cios narusza nerw i ręka zwisa bezwładnie.
row-line-R-arm-5 = Cios przecina ścięgna ręki.
row-line-R-arm-6 = Cięcie przechodzi przez palce.
row-line-R-arm-7 = Mięśnie ręki są rozcięte do kości.
row-line-R-arm-8 = Cios odcina rękę.
row-line-R-arm-9 = Cios odcina rękę i wchodzi w pierś.
row-line-R-arm-10 = Ręka odpada razem z barkiem.

## R, leg

row-line-R-leg-1 = Piecze płytka rana na łydce.
row-line-R-leg-2 = Cios zahacza o kolano.
row-line-R-leg-3 = Cios rozcina łydkę.
row-line-R-leg-4 = Cios nacina ścięgno pod kolanem.
row-line-R-leg-5 = Cios rozrywa mięsień uda.
row-line-R-leg-6 = Cięcie wchodzi głęboko w stopę.
row-line-R-leg-7 = Mięśnie nogi są rozcięte do kości.
row-line-R-leg-8 = Cios odcina nogę.
row-line-R-leg-9 = Cios odcina nogę w pachwinie.
row-line-R-leg-10 = Noga odpada razem z częścią miednicy.

## X, head

row-line-X-head-1 = Huk na moment dezorientuje.
row-line-X-head-2 = Przez chwilę jest tylko błysk i huk.
row-line-X-head-3 = Odłamki sieką twarz.
row-line-X-head-4 = Wybuch kaleczy twarz i wstrząsa mózgiem.
row-line-X-head-5 = Wybuch niszczy słuch i kaleczy twarz.
row-line-X-head-6 = Wybuch rozsadza czaszkę.
row-line-X-head-7 = Wybuch urywa głowę i ogarnia resztę ciała.
row-line-X-head-8 = Szczątki głowy zaściełają ziemię.
row-line-X-head-9 = Powyżej barków nie zostaje nic.
row-line-X-head-10 = Głowa eksploduje, a widok budzi grozę.

## X, torso

row-line-X-torso-1 = Podmuch uderza w pierś.
row-line-X-torso-2 = Podmuch wybija powietrze z płuc.
row-line-X-torso-3 = Odłamki trafiają w bok.
row-line-X-torso-4 = Wybuch uderza w całe ciało naraz.
row-line-X-torso-5 = Wybuch wstrząsa wnętrznościami.
row-line-X-torso-6 = Odłamki grzęzną głęboko w piersi.
row-line-X-torso-7 = Wybuch rozrywa bok.
row-line-X-torso-8 = Wybuch niszczy serce i płuca.
row-line-X-torso-9 = Wybuch rozrywa ciało na pół.
row-line-X-torso-10 = Wybuch rozrywa ciało na strzępy.

## X, arm

row-line-X-arm-1 = Podmuch szarpie ręką.
row-line-X-arm-2 = Wybuch odrzuca rękę w bok.
row-line-X-arm-3 = Wybuch następuje tuż przy palcach.
row-line-X-arm-4 = Wybuch łamie rękę.
row-line-X-arm-5 = Wybuch masakruje dłoń.
row-line-X-arm-6 = Odłamki szarpią mięśnie ręki na strzępy.
row-line-X-arm-7 = Wybuch urywa rękę.
row-line-X-arm-8 = Wybuch urywa rękę razem z barkiem.
row-line-X-arm-9 = Wybuch urywa rękę i rozrywa pierś.
row-line-X-arm-10 = Wybuch zabiera rękę i pół tułowia.

## X, leg

row-line-X-leg-1 = Podmuch uderza po nogach.
row-line-X-leg-2 = Od wybuchu drętwieje noga.
row-line-X-leg-3 = Odłamki dziurawią łydkę.
row-line-X-leg-4 = Wybuch skręca kostkę.
row-line-X-leg-5 = Wybuch trwale uszkadza kolano.
row-line-X-leg-6 = Wybuch druzgocze goleń.
row-line-X-leg-7 = Wybuch urywa nogę.
row-line-X-leg-8 = Wybuch urywa nogę razem z biodrem.
row-line-X-leg-9 = Noga rozpryskuje się na odłamki kości.
row-line-X-leg-10 = Wybuch zabiera nogę i pół tułowia.

## E, head

row-line-E-head-1 = Żar muska twarz.
row-line-E-head-2 = Błysk razi w oczy.
row-line-E-head-3 = Żar boleśnie parzy policzek.
row-line-E-head-4 = Poparzone powieki puchną i zasłaniają oczy.
row-line-E-head-5 = Blask poraża oczy.
row-line-E-head-6 = Głębokie oparzenie szpeci twarz i zaćmiewa wzrok.
row-line-E-head-7 = Żar wypala oczy.
row-line-E-head-8 = Żar dociera do mózgu.
row-line-E-head-9 = Głowa spala się na popiół.
row-line-E-head-10 = Głowa płonie jak pochodnia.

## E, torso

row-line-E-torso-1 = Żar zapiera dech.
row-line-E-torso-2 = Fala gorąca uderza w pierś.
row-line-E-torso-3 = Bok jest mocno poparzony.
row-line-E-torso-4 = Rozległe oparzenie boli przy każdym oddechu.
row-line-E-torso-5 = Straszny żar oblewa ciało.
row-line-E-torso-6 = Żar przepala skórę na piersi.
row-line-E-torso-7 = Żar parzy płuca.
row-line-E-torso-8 = Głębokie oparzenia pokrywają cały tułów.
row-line-E-torso-9 = Żar przepala pierś na wylot.
row-line-E-torso-10 = Ciało spala się na węgiel.

## E, arm

row-line-E-arm-1 = Od lekkiego oparzenia drży dłoń.
row-line-E-arm-2 = Porażona ręka drętwieje.
row-line-E-arm-3 = Oparzenie unieruchamia łokieć.
row-line-E-arm-4 = Skurcz ściska poparzoną rękę.
row-line-E-arm-5 = Ręka pokrywa się pęcherzami aż po bark.
row-line-E-arm-6 = Dłoń jest ciężko poparzona.
row-line-E-arm-7 = Żar przepala rękę do kości.
row-line-E-arm-8 = Z ręki zostaje zwęglony kikut.
row-line-E-arm-9 = Ręka spala się aż po bark.
row-line-E-arm-10 = Żar pochłania rękę i sięga serca.

## E, leg

row-line-E-leg-1 = Oparzona pięta nie pozwala biec.
row-line-E-leg-2 = Żar przypala goleń.
row-line-E-leg-3 = Porażoną łydkę łapie skurcz.
row-line-E-leg-4 = Kolano jest boleśnie poparzone.
row-line-E-leg-5 = Noga pokrywa się pęcherzami aż po biodro.
row-line-E-leg-6 = Stopa jest ciężko poparzona.
row-line-E-leg-7 = Żar wżera się głęboko w nogę.
row-line-E-leg-8 = Żar przepala nogę, zostawiając kikut.
row-line-E-leg-9 = Noga spala się aż po biodro.
row-line-E-leg-10 = Żar pochłania nogę i sięga trzewi.

## C, head

row-line-C-head-1 = Od oparów kręci się w głowie.
row-line-C-head-2 = Oczy pieką i łzawią.
row-line-C-head-3 = Gardło się zaciska, a wzrok mętnieje.
row-line-C-head-4 = Trucizna wywołuje gwałtowne zawroty głowy.
row-line-C-head-5 = Trucizna przytępia wszystkie zmysły.
row-line-C-head-6 = Żrąca substancja wgryza się w twarz.
row-line-C-head-7 = Trucizna wywołuje atak drgawek.
row-line-C-head-8 = Żrąca substancja niszczy oczy.
row-line-C-head-9 = Zatruty mózg ogarnia ostatni szał.
row-line-C-head-10 = Trucizna zatrzymuje pracę mózgu.

## C, torso

row-line-C-torso-1 = Mdłości rozpraszają uwagę.
row-line-C-torso-2 = Skurcze ściskają żołądek.
row-line-C-torso-3 = Napad kaszlu nie pozwala się skupić.
row-line-C-torso-4 = Obrzęk zamyka drogi oddechowe.
row-line-C-torso-5 = Skurcze wstrząsają całym ciałem.
row-line-C-torso-6 = Żrąca substancja niszczy naczynia krwionośne.
row-line-C-torso-7 = Trucizna odbiera mięśniom siłę.
row-line-C-torso-8 = Trucizna wywołuje gwałtowne wymioty.
row-line-C-torso-9 = Od trucizny serce gubi rytm.
row-line-C-torso-10 = Trucizna zatrzymuje serce.

## C, arm

row-line-C-arm-1 = Palce zaciskają się i nie chcą puścić.
row-line-C-arm-2 = Ręka na chwilę wiotczeje.
row-line-C-arm-3 = Od trucizny drży ręka.
row-line-C-arm-4 = Ręka puchnie i sztywnieje.
row-line-C-arm-5 = Każdy ruch ręki sprawia piekący ból.
row-line-C-arm-6 = Ręką szarpią mimowolne skurcze.
row-line-C-arm-7 = Trucizna atakuje nerwy ręki.
row-line-C-arm-8 = Trucizna wnika głęboko i paraliżuje rękę.
row-line-C-arm-9 = Tkanki ręki zaczynają obumierać.
row-line-C-arm-10 = Trucizna dociera z ręki do serca.

## C, leg

row-line-C-leg-1 = Kolano nagle słabnie.
row-line-C-leg-2 = Piekący ból rozchodzi się po łydce.
row-line-C-leg-3 = Stopa przestaje czuć podłoże.
row-line-C-leg-4 = Noga puchnie i ciąży.
row-line-C-leg-5 = Nogą szarpią mimowolne skurcze.
row-line-C-leg-6 = Żrąca substancja wgryza się w stopę.
row-line-C-leg-7 = Trucizna atakuje nerwy nogi.
row-line-C-leg-8 = Trucizna wnika głęboko i paraliżuje nogę.
row-line-C-leg-9 = Tkanki nogi zaczynają obumierać.
row-line-C-leg-10 = Trucizna dociera z nogi do serca.
