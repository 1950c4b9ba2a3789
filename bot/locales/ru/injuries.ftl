## Choices of `treat`, and words of `situation`

treat-stump = Обработка культи
treat-amputate = Ампутация
treat-cauterise = Прижигание
treat-gangrene = Лечение гангрены
treat-coma = Вывод из комы
treat-disease = Лечение болезни
treat-reattach = Пришивание конечности
treat-bionic = Установка бионики
situation-tourniquet = жгут
situation-held = пациента держат
situation-plain_blade = обычный клинок
situation-energy_blade = энергетический клинок
situation-apothecarion = апотекарион

## Options

option-heal-location = Какую конечность лечить. По умолчанию все, которым это нужно
option-heal-situation = Например: жгут, пациента держат, обычный клинок, апотекарион 3
option-heal-rolled = Результаты остальных настоящих кубиков лечения, например: 4 5

## What a result says

situation-patient_acted = пациент действовал

## Refusals

error-treatment-needless = { $treat }: у пациента нет ничего, что так лечат.
error-treatment-not-there = { $treat }: к этой части тела ({ $location }) неприменимо. Укажите другое `location` или уберите его.
error-treatment-needs-location = { $treat }: укажите часть тела в `location`.
error-treatment-needs-apothecarion = { $treat }: нужна операционная. Укажите её уровень от 1 до 5 в `situation`, например `апотекарион 1`.
error-treatment-untested = При таком лечении теста нет, поэтому `{ $name }` не нужен. Уберите его или укажите `medic`, если его нет.

## Injuries that run their course

effect-stump = Необработанная культя
effect-festering = Угроза нагноения
effect-unsteady = Ходит на культях
effect-cannot_walk = Не может ходить
effect-waking_tried = Перерыв в попытках пробуждения
effect-drained = На грани обморока
about-effect-stump = Остаётся от потерянной конечности. Обрабатывается тестом Медики -10 или прижиганием. Через T.b дней без обработки 1–8 на d10 означает Гангрену.
about-effect-festering = Загубленную конечность нужно ампутировать за T.b дней. Иначе d10 даёт Гангрену: на 1–6 после неудачных попыток, на 1–7 после истечения срока.
about-effect-unsteady = Без обеих стоп для ходьбы нужен тест Акробатики -10.
about-effect-cannot_walk = Без обеих ног персонаж не может ходить, бежать и совершать Натиск.
about-effect-waking_tried = Вывести из комы не удалось. Следующая попытка возможна через 10 − T.b дней, минимум через 1.
about-effect-drained = Обескровливание выше 5, у Астартес выше 10. Персонаж проходит тест W+0 сразу и каждые 12 раундов, иначе теряет сознание.
situation-movement = движение
situation-range_finding = оценка расстояния
purpose-hold_still = Стерпеть боль
step-pulled-away = ▸ Вырывается, прижечь не удаётся
need-stump = необработанная культя
need-amputate = нужна ампутация
need-gangrene = Гангрена
need-coma = кома
error-coma-without-intelligence = Пока I равен 0, пациента не вывести из комы. Пусть отдыхает, пока Характеристика не вырастет.
error-coma-tried = Этого пациента пытались вывести из комы совсем недавно. Часов `/rest` до следующей попытки: { $hours }.
threat-ruin = будет загублена навсегда
threat-gangrene = может перейти в Гангрену
counter-tries = неудачных попыток
reminder-gangrene_limb = Лечение стоит конечности, но она не указана. Ампутируйте её без параметра `medic`.
