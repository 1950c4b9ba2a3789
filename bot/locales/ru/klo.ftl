step-klo-wounded =
    { $rung ->
        [0] раны нет
        [1] лёгкая рана, теперь { $box }
        [2] средняя рана, теперь { $box }
        [3] тяжёлая рана, теперь { $box }
        [4] критическая рана, теперь { $box }
       *[5] смертельная рана, теперь { $box }
    }
klo-stopped-by-armour = KLO брони останавливает удар
step-klo-strength = **Сила удара** { $line }
step-klo-wound-die =
    {"**"}Кубик ран** k{ $sides }: { $training }{ $assumed ->
        [1] {" "}(по умолчанию, так как `training` не указан)
       *[0] {""}
    }
step-klo-class-lowered = **Броня** { $klo } KLO: { $before } → { $after }
klo-bare-points = голые очки
klo-stopped = удар остановлен, сколько бы ни было очков
step-klo-points = **Очки** { $points }{ $working } = { $left }
klo-armour = броня
klo-no-armour = без брони
klo-against-type = против этого вида
step-klo-class-shifted =
    {"**"}Класс** { $classes } · шаг класса: { $class_step } { $class_step ->
        [one] очко
        [few] очка
       *[many] очков
    }
step-klo-box =
    {"**"}Таблица Жизни** { $boxes }{ $penalty ->
        [0] {""}
       *[other] {" "}· Atak, Obrona, IN, WYT -{ $penalty }
    }
step-klo-standing =
    { $name }{ $penalty ->
        [0] {""}
       *[other] {" "}(-{ $penalty })
    }
step-klo-mortal = ☠️ **Выбывает из боя.** ГМ решает, смерть это или потеря сознания.
step-klo-stat =
    {"**"}{ $stat }** { $value }{ $penalty ->
        [0] {""}
       *[other] {" "}(с учётом -{ $penalty } за раны)
    }
step-klo-nothing-heals = В этих правилах нет скорости лечения. ГМ очищает клетки командой `/heal` или задаёт свою скорость в `/table show`.

## A table's own formulas and bonuses

house-to_hit = свой бросок атаки, например k10+Atak > k10+Obrona или k20 <= Atak, или off
house-initiative = свой бросок инициативы, например k10+IN, или off
klo-contest-result =
    { $hit ->
        [1] **Попадание**
       *[0] **Промах**
    }
step-klo-contest = { $attack } = { $attack_total } против { $defence } = { $defence_total }: { klo-contest-result }
step-klo-contest-seen = Бросок атаки по правилам стола: { klo-contest-result }
step-klo-talents-kept = { step-names-kept }
topic-klo_formulas = Свои броски атаки и инициативы
    .about = На странице правил нет ни того, ни другого, поэтому оба домашних правила сначала `off`. Если в `to_hit` задана формула вроде `k10+Atak > k10+Obrona`, её бросают `/attack` и `/odds`, с Atak атакующего и Obrona цели после штрафов за раны. Формула вроде `k20 <= Atak` — бросок не выше характеристики, а `modifier` прибавляется к Atak. Без формулы ГМ нажимает **Промах**, если удар не достиг цели. `initiative` принимает формулу вроде `k10+IN`.

## Buttons, panels and forms

short-dice-typed = Кубики введены вручную

## Refusals

error-klo-class-missing = Запись раны начинается с класса: L, S, C, K или Ś (можно ввести Sm).
error-klo-armour-missing = Профиль брони начинается с общей защиты, например `+8` или `1KLO+3`.
error-klo-armours-several = Носить можно только одну броню, а здесь их { $count }. Допишите `{ klo-stacks }` к каждой части, которую носят вместе с ней, например `Щит +3 { klo-stacks }`.
hint-klo-own-wyt = `WYT` после брони относится к броне, поэтому WYT персонажа пишите перед ней.
error-klo-durability-signed = У этой брони **{ $word }** { $durability }, а число со знаком может означать и изменение, и новое значение. Впишите полное значение без знака, например `{ $word } { $durability }`.
error-klo-whose-figure =
    `{ $figure }` после брони может относиться и к персонажу, и к броне. Значение персонажа пишите раньше, например `{ $figure } Броня: Кольчуга`. Значения брони пишите в скобках, например { $stat ->
        [IN] `Броня: Кольчуга (IN-1)`.
       *[WYT] `Броня: Кольчуга (WYT 30)`.
    }
error-klo-talent-or-gear = `{ $before } { $word }:` может быть началом списка снаряжения или частью названия таланта. Перед снаряжением поставьте запятую: `{ $before }, { $word }: …`. В таланте замените двоеточие скобками: `{ $before } { $word } (…)`.
error-klo-box-unknown = Жизнь — это клетка от L1 до Ś3 или её номер от 0 до 15.

## Choices of options, which results use too

training-untrained = Без навыка
training-proficient = Умелый
training-specialist = Специалист
training-master = Мастер
training-grandmaster = Великий мастер

## House rules

house-class_step = сколько очков повышают рану на один класс
house-negative_points = очки ниже нуля ничего не дают (ignore) или понижают класс (lower)
