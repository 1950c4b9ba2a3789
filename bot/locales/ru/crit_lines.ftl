## Around the lines

sheet-criticals = **{ topic-critical }**
step-withstood = ▹ Тест { $test } пройден: { $spared }
withstood-death = шок не убивает
withstood-lost_hand = кисть уцелела
withstood-lost_foot = стопа уцелела
withstood-lost_leg = нога уцелела
withstood-lost_eye = глаз уцелел
withstood-useless_arm = рука действует
withstood-useless_leg = нога действует
withstood-useless_foot = стопа действует
withstood-stunned = без Оглушения
withstood-prone = без падения
withstood-fatigue = без новой Усталости
withstood-bleeding = без нового Кровотечения
withstood-burning = ничего не загорается
withstood-blinded = зрение сохранено
withstood-unconscious = без потери сознания
withstood-forbidden = бег и натиск по-прежнему доступны
withstood-lost_turn = ход не потерян
withstood-characteristic_damage = без урона { $of }
withstood-permanent_damage = без постоянного урона { $of }

## I, head

row-line-I-head-1 = От удара звенит в ушах.
row-line-I-head-2 = От удара путаются мысли и чувства.
row-line-I-head-3 = От удара в лицо темнеет в глазах.
row-line-I-head-4 = Сильный удар приходится в висок.
row-line-I-head-5 = От тяжёлого удара запрокидывается голова.
row-line-I-head-6 = Удар сотрясает мозг.
row-line-I-head-7 = От тяжёлого сотрясения заплетаются ноги.
row-line-I-head-8 = Удар проламывает череп.
row-line-I-head-9 = Череп разлетается на куски.
row-line-I-head-10 = Удар сносит голову, не теряя силы.

## I, torso

row-line-I-torso-1 = Удар сбивает дыхание.
row-line-I-torso-2 = Удар приходится под дых.
row-line-I-torso-3 = Удар сильно ушибает рёбра.
row-line-I-torso-4 = Трескается ребро.
row-line-I-torso-5 = Удар отбивает внутренности.
row-line-I-torso-6 = Вся сила удара приходится в грудь.
row-line-I-torso-7 = Обломок ребра застревает у самого сердца.
row-line-I-torso-8 = Глубоко внутри что-то рвётся.
row-line-I-torso-9 = Удар сминает грудную клетку.
row-line-I-torso-10 = Удар ломает позвоночник.

## I, arm

row-line-I-arm-1 = Удар приходится по запястью.
row-line-I-arm-2 = Рука ушиблена до самой кости.
row-line-I-arm-3 = Сильный удар приходится в локоть.
row-line-I-arm-4 = Боль простреливает руку от кисти до плеча.
row-line-I-arm-5 = Плечо выбито из сустава.
row-line-I-arm-6 = Удар дробит пальцы.
row-line-I-arm-7 = Ломается предплечье.
row-line-I-arm-8 = Рука раздроблена, её не спасти.
row-line-I-arm-9 = Удар отрывает руку и проламывает бок.
row-line-I-arm-10 = Рука разлетается осколками костей.

## I, leg

row-line-I-leg-1 = Удар больно приходится по голени.
row-line-I-leg-2 = Бедро ненадолго немеет.
row-line-I-leg-3 = Удар выворачивает колено.
row-line-I-leg-4 = Бедро тяжело ушиблено.
row-line-I-leg-5 = Колено больше не держит.
row-line-I-leg-6 = Удар дробит стопу.
row-line-I-leg-7 = Ломается бедренная кость.
row-line-I-leg-8 = Нога раздроблена, её не спасти.
row-line-I-leg-9 = Удар отрывает ногу и ломает таз.
row-line-I-leg-10 = Ногу отрывает с оглушительным треском.

## R, head

row-line-R-head-1 = Удар вскользь задевает голову.
row-line-R-head-2 = Рассечённая бровь мешает целиться.
row-line-R-head-3 = Удар проходит по голове сбоку.
row-line-R-head-4 = Порез проходит через глазницу.
row-line-R-head-5 = Удар полосует по темени.
row-line-R-head-6 = Удар срезает часть лица.
row-line-R-head-7 = Удар уничтожает глаза и разрывает рот.
row-line-R-head-8 = Рана доходит до мозга.
row-line-R-head-9 = Череп расколот надвое.
row-line-R-head-10 = Голова слетает с плеч.

## R, torso

row-line-R-torso-1 = Удар скользит по рёбрам.
row-line-R-torso-2 = На боку остаётся болезненный порез.
row-line-R-torso-3 = Удар рассекает мышцы груди.
row-line-R-torso-4 = Через всё туловище тянется длинная рана.
row-line-R-torso-5 = Между рёбрами открывается широкая рана.
row-line-R-torso-6 = Бок глубоко рассечён.
row-line-R-torso-7 = Живот вспорот, рану надо зажимать рукой.
row-line-R-torso-8 = Задеты жизненно важные органы.
row-line-R-torso-9 = Удар рассекает сердце.
row-line-R-torso-10 = Тело разрублено надвое.

## R, arm

row-line-R-arm-1 = Удар задевает костяшки пальцев.
row-line-R-arm-2 = На предплечье остаётся болезненный порез.
row-line-R-arm-3 = Порез проходит у самых вен запястья.
row-line-R-arm-4 = Задет нерв, и рука повисает.
row-line-R-arm-5 = Сухожилия руки перерезаны.
row-line-R-arm-6 = Удар рассекает пальцы.
row-line-R-arm-7 = Мышцы руки рассечены до кости.
row-line-R-arm-8 = Рука отсечена.
row-line-R-arm-9 = Удар отсекает руку и входит в грудь.
row-line-R-arm-10 = Рука отсечена вместе с плечом.

## R, leg

row-line-R-leg-1 = Саднит неглубокий порез на икре.
row-line-R-leg-2 = Удар цепляет колено.
row-line-R-leg-3 = Икра рассечена.
row-line-R-leg-4 = Надрезано сухожилие под коленом.
row-line-R-leg-5 = Мышца бедра разорвана.
row-line-R-leg-6 = Стопа глубоко рассечена.
row-line-R-leg-7 = Мышцы ноги рассечены до кости.
row-line-R-leg-8 = Нога отсечена.
row-line-R-leg-9 = Нога отсечена у самого паха.
row-line-R-leg-10 = Нога отсечена вместе с частью таза.

## X, head

row-line-X-head-1 = Грохот на миг сбивает с толку.
row-line-X-head-2 = На миг остаются только вспышка и грохот.
row-line-X-head-3 = Осколки секут лицо.
row-line-X-head-4 = Взрыв уродует лицо и сотрясает мозг.
row-line-X-head-5 = Взрыв лишает слуха и уродует лицо.
row-line-X-head-6 = Взрыв раскалывает череп.
row-line-X-head-7 = Взрыв сносит голову и накрывает всё тело.
row-line-X-head-8 = Голову разносит по земле.
row-line-X-head-9 = Выше плеч не остаётся ничего.
row-line-X-head-10 = Голову разрывает так, что страшно смотреть.

## X, torso

row-line-X-torso-1 = Взрывная волна толкает в грудь.
row-line-X-torso-2 = Взрывная волна вышибает дух.
row-line-X-torso-3 = Осколки бьют в бок.
row-line-X-torso-4 = Взрыв бьёт по всему телу разом.
row-line-X-torso-5 = Взрыв сотрясает внутренности.
row-line-X-torso-6 = Осколки застревают глубоко в груди.
row-line-X-torso-7 = Взрыв разрывает бок.
row-line-X-torso-8 = Взрыв уничтожает сердце и лёгкие.
row-line-X-torso-9 = Тело разрывает пополам.
row-line-X-torso-10 = Тело разносит в клочья.

## X, arm

row-line-X-arm-1 = Взрывная волна дёргает руку.
row-line-X-arm-2 = Взрыв отбрасывает руку в сторону.
row-line-X-arm-3 = Взрыв гремит у самых пальцев.
row-line-X-arm-4 = Взрыв ломает руку.
row-line-X-arm-5 = Взрыв калечит кисть.
row-line-X-arm-6 = Осколки рвут мышцы руки.
row-line-X-arm-7 = Взрыв отрывает руку.
row-line-X-arm-8 = Взрыв отрывает руку вместе с плечом.
row-line-X-arm-9 = Взрыв отрывает руку и разрывает грудь.
row-line-X-arm-10 = Взрыв сносит руку и половину туловища.

## X, leg

row-line-X-leg-1 = Взрывная волна бьёт по ногам.
row-line-X-leg-2 = От взрыва немеет нога.
row-line-X-leg-3 = Осколки впиваются в икру.
row-line-X-leg-4 = Взрыв выворачивает лодыжку.
row-line-X-leg-5 = Взрыв навсегда повреждает колено.
row-line-X-leg-6 = Взрыв дробит голень.
row-line-X-leg-7 = Взрыв отрывает ногу.
row-line-X-leg-8 = Взрыв отрывает ногу и разбивает таз.
row-line-X-leg-9 = Нога разлетается костяными осколками.
row-line-X-leg-10 = Взрыв сносит ногу и половину туловища.

## E, head

row-line-E-head-1 = Лицо обдаёт жаром.
row-line-E-head-2 = Вспышка слепит глаза.
row-line-E-head-3 = Щёку резко обжигает.
row-line-E-head-4 = Обожжённые веки отекают и не открываются.
row-line-E-head-5 = Вспышка обжигает глаза.
row-line-E-head-6 = Глубокий ожог уродует лицо и застилает глаза.
row-line-E-head-7 = Глаза выжжены.
row-line-E-head-8 = Жар доходит до мозга.
row-line-E-head-9 = Голова сгорает дотла.
row-line-E-head-10 = Голова вспыхивает, как факел.

## E, torso

row-line-E-torso-1 = От жара перехватывает дыхание.
row-line-E-torso-2 = Волна жара бьёт в грудь.
row-line-E-torso-3 = Бок сильно обожжён.
row-line-E-torso-4 = От обширного ожога больно дышать.
row-line-E-torso-5 = Тело обдаёт нестерпимым жаром.
row-line-E-torso-6 = Грудь прожжена до мышц.
row-line-E-torso-7 = Жар опаляет лёгкие.
row-line-E-torso-8 = Глубокие ожоги покрывают всё туловище.
row-line-E-torso-9 = Грудь прожжена насквозь.
row-line-E-torso-10 = Тело обугливается целиком.

## E, arm

row-line-E-arm-1 = От лёгкого ожога дрожит рука.
row-line-E-arm-2 = От разряда немеет рука.
row-line-E-arm-3 = Обожжённый локоть не сгибается.
row-line-E-arm-4 = Обожжённую руку сводит судорогой.
row-line-E-arm-5 = Рука до плеча покрывается волдырями.
row-line-E-arm-6 = Кисть тяжело обожжена.
row-line-E-arm-7 = Рука прожжена до кости.
row-line-E-arm-8 = От руки остаётся обугленная культя.
row-line-E-arm-9 = Рука сгорает до самого плеча.
row-line-E-arm-10 = Жар сжигает руку и доходит до сердца.

## E, leg

row-line-E-leg-1 = Обожжённая пятка не даёт бежать.
row-line-E-leg-2 = Голень опалена.
row-line-E-leg-3 = Икру сводит от разряда.
row-line-E-leg-4 = Колено болезненно обожжено.
row-line-E-leg-5 = Вся нога покрывается волдырями.
row-line-E-leg-6 = Стопа тяжело обожжена.
row-line-E-leg-7 = Жар глубоко прожигает ногу.
row-line-E-leg-8 = Нога сгорает, остаётся культя.
row-line-E-leg-9 = Нога сгорает до самого таза.
row-line-E-leg-10 = Жар сжигает ногу и доходит до внутренностей.

## C, head

row-line-C-head-1 = От испарений кружится голова.
row-line-C-head-2 = Глаза щиплет до слёз.
row-line-C-head-3 = Горло сжимается, перед глазами всё плывёт.
row-line-C-head-4 = От яда всё идёт кругом.
row-line-C-head-5 = Яд притупляет все чувства.
row-line-C-head-6 = Химикат разъедает лицо.
row-line-C-head-7 = Яд вызывает припадок.
row-line-C-head-8 = Химикат выедает глаза.
row-line-C-head-9 = Отравленный мозг охватывает предсмертная ярость.
row-line-C-head-10 = Яд убивает мозг.

## C, torso

row-line-C-torso-1 = Тошнота мешает следить за происходящим.
row-line-C-torso-2 = Живот сводит спазмами.
row-line-C-torso-3 = Приступ кашля не даёт сосредоточиться.
row-line-C-torso-4 = Отёк перекрывает дыхание.
row-line-C-torso-5 = Всё тело бьют судороги.
row-line-C-torso-6 = Химикат разъедает сосуды.
row-line-C-torso-7 = Яд лишает мышцы силы.
row-line-C-torso-8 = Яд вызывает неудержимую рвоту.
row-line-C-torso-9 = От яда сердце даёт перебои.
row-line-C-torso-10 = Яд останавливает сердце.

## C, arm

row-line-C-arm-1 = Пальцы сводит так, что их не разжать.
row-line-C-arm-2 = Рука на миг обмякает.
row-line-C-arm-3 = От яда дрожит рука.
row-line-C-arm-4 = Рука отекает и плохо гнётся.
row-line-C-arm-5 = Каждое движение руки отзывается жжением.
row-line-C-arm-6 = Рука непроизвольно дёргается.
row-line-C-arm-7 = Яд поражает нервы руки.
row-line-C-arm-8 = Яд проникает глубоко и парализует руку.
row-line-C-arm-9 = Ткани руки начинают отмирать.
row-line-C-arm-10 = Яд поднимается по руке к сердцу.

## C, leg

row-line-C-leg-1 = Колено внезапно слабеет.
row-line-C-leg-2 = По икре расходится жгучая боль.
row-line-C-leg-3 = Стопа перестаёт чувствовать землю.
row-line-C-leg-4 = Нога отекает и тяжелеет.
row-line-C-leg-5 = Нога непроизвольно дёргается.
row-line-C-leg-6 = Химикат разъедает стопу.
row-line-C-leg-7 = Яд поражает нервы ноги.
row-line-C-leg-8 = Яд проникает глубоко и парализует ногу.
row-line-C-leg-9 = Ткани ноги начинают отмирать.
row-line-C-leg-10 = Яд поднимается от ноги к сердцу.
