klo-stacks = складывается
klo-ignores-armour = игнорирует броню
klo-armour-ignored = броня (не в счёт)
klo-beside = щит или шлем
klo-with-modifier = (с модификатором { $modifier })
klo-rolled-under = { $rolled }, нужно { $sign } { $needed }: { klo-contest-result }
step-klo-not-rolled = Броска на попадание нет. Если удар не достиг цели, ГМ нажимает **Промах**.
step-klo-ruled-miss = **Промах**, по решению ГМ
step-klo-armour-worn =
    { $name }: WYT { $before } → { $after }{ $after ->
        [0] , **больше не защищает**
       *[other] {""}
    }
house-healing = сколько клеток очищает полный день отдыха, например 1 или k3, или off
house-wear = сколько WYT теряет броня от попадания, например 1 или k4, или off
house-types = дополнительные виды ран, например огонь, лёд, или off
house-attributes = дополнительные характеристики, например Сила, Ловкость, или off
error-klo-type-unknown = Слово **{ $word }** здесь непонятно. Если это вид ран, ГМ может добавить его командой `/table rule`, в `types`.
error-klo-types-apart = Два вида одной раны пишутся через косую черту, например `рубящие/колющие`.
error-klo-attribute-unknown = У этого стола нет характеристики **{ $name }**. ГМ может добавить её командой `/table rule`, в `attributes`.
error-klo-name-letters = **{ $name }** не годится как название. В названии только буквы и пробелы, не больше { $limit }, а между названиями стоят запятые.
error-klo-name-taken = **{ $name }** уже что-то значит на листе или в записи. Перечислите только дополнительные названия стола.
error-klo-names-count = Перечислите через запятую от 1 до { $limit } названий или введите `off`.
error-klo-modifier-unused = Модификатор прибавляется к Atak, а в броске стола `{ $formula }` нет Atak.
error-own-name-in-use = Название **{ $name }** ещё используется ({ $holders }). Оставьте его в списке `{ $rule }` или сначала уберите оттуда.{ $rule ->
        [attributes] {" "}Характеристика, равная 0, исчезает с листа.
       *[types] {""}
    }
button-miss = Промах
button-miss-all = Все мимо
ruled-missed = промах
hit-if = { $source } → { $name }, если попадёт
short-volley-if = Атакуют { $names }
