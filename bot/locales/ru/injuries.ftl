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

reason-patient_acted = пациент действовал

## Refusals

error-treatment-needless = { $treat }: у пациента нет ничего, что так лечат.
error-treatment-not-there = { $treat }: к этой части тела ({ $location }) неприменимо. Укажите другое `location` или уберите его.
error-treatment-needs-location = { $treat }: укажите часть тела в `location`.
error-treatment-needs-apothecarion = { $treat }: нужна операционная. Укажите её уровень от 1 до 5 в `situation`, например `апотекарион 1`.
error-treatment-untested = При таком лечении теста нет, поэтому `{ $name }` не нужен. Уберите его или укажите `medic`, если его нет.
