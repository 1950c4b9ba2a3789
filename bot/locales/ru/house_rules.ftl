## The menu of house rules

house-pick = Изменить домашнее правило (ГМ)
house-pick-value = Выберите значение
house-now = Сейчас: **{ $value }**
house-for-example = Например: { $example }
house-empty = Пустое поле означает { $value }
button-rule-type = Изменить
button-rule-off = Выключить
button-rule-usual = Вернуть по умолчанию

## Values

house-value-off = выкл.
house-value-on = вкл.
house-value-open = любой
house-value-gm = только ГМ
house-value-common = обычное
house-value-poor = плохое
house-value-good = хорошее
house-value-best = лучшее
house-value-page = Pen после удвоения
house-value-pen_first = Pen до удвоения
house-value-each = каждая отдельно
house-value-total = всего
house-value-ignore = ничего не делают
house-value-lower = понижают класс

## Each rule's name, what it does and, if its value is typed, an example

house-name-approval = Одобрение
house-help-approval = Если включено, изменение, которое игрок вносит чужому персонажу, ждёт, пока ГМ его не применит.
house-name-joining = Создание персонажей
house-help-joining = Кто может использовать `/sheet new`. На открытом сервере лучше оставить это ГМу.
house-name-apothecarion = Апотекарион
house-help-apothecarion = Уровень апотекариона отряда для операций, болезней и комы. Он нужен, например, для установки бионической руки.
house-name-apothecarion_quality = Качество апотекариона
house-help-apothecarion_quality = Качество апотекариона отряда. Хороший, например, облегчает тесты в нём.
house-name-breach = Пробитие брони
house-help-breach = Удар пробивает, если урон больше удвоенных AP за вычетом Pen. При Pen 2 для AP 6 нужно 11 урона, если Pen вычитается после удвоения, и 9, если до него.
house-name-extreme_damage = Экстремальный Урон
house-help-extreme_damage = Если включён, его вызывает максимум на кубике урона, например 10 на d10.
house-name-recovery = Восстановление характеристик
house-help-recovery = За час отдыха возвращается очко. По 3 урона в S и T пройдут за 3 часа, если считать каждую отдельно, и за 6, если всего.
house-name-swap_die = Успехи вместо кубика
house-help-swap_die = Если включено, Успехи атаки заменяют наименьший кубик урона, когда это выгодно. При 4 Успехах двойка считается как 4.
house-name-class_step = Очки за класс
house-help-class_step = Столько очков повышает рану на один класс. При 10 удар с остатком в 25 очков растёт на два.
house-example-class_step = 5
house-name-negative_points = Очки ниже нуля
house-help-negative_points = Они могут понижать класс раны. При 10 очках за класс средняя рана с остатком −16 тогда становится лёгкой.
house-name-to_hit = Бросок атаки
house-help-to_hit = Бот бросает на попадание по вашей формуле, такой как `k10+Atak > k10+Obrona`. Формула с одним лишь Atak служит и для тестов в своих эффектах.
house-example-to_hit = k20 <= Atak
house-name-initiative = Бросок инициативы
house-help-initiative = Бот определяет порядок ходов по вашей формуле. Без неё первым ходит наибольший IN.
house-example-initiative = k10+IN
house-name-healing = Лечение
house-help-healing = Столько клеток очищают каждые полные сутки `/rest`. Это число или кубики, а короткие отдыхи складываются.
house-example-healing = k3
house-name-wear = Износ брони
house-help-wear = Столько WYT броня теряет с каждым принятым ударом, а при 0 уже не защищает. Это число или кубики.
house-example-wear = k4
house-name-types = Дополнительные типы ран
house-help-types = Эти типы можно указывать в ранах и броне наряду с тремя обычными.
house-example-types = огонь, лёд
house-name-attributes = Дополнительные характеристики
house-help-attributes = Их можно указывать в листах, формулах, бонусах и `/roll` наряду с четырьмя обычными.
house-example-attributes = Сила, Ловкость
