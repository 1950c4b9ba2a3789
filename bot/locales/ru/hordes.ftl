## Words

stat-magnitude = Магнитуда
option-magnitude = Сделать из каждого орду такой Магнитуды
look-thinned = поредела
look-weakened = Ослаблена
look-broken = Сломлена
effect-broken = Сломлена
reason-magnitude = Магнитуда
reason-weakened = Ослаблена
purpose-flame = Огонь
purpose-losses = Тяжёлые потери

## Steps

step-horde-hit =
    { $lost ->
        [0] без потерь
       *[other] Магнитуда −{ $lost }
    }
step-horde-hits-added = Сверх того потеря Магнитуды: { $sources }
step-magnitude = **Магнитуда** { $figures } из { $maximum } { $bar }{ $psychological ->
        [1] {" "}· психологический урон
       *[0] {""}
    }
step-horde-standing = { $bar } Маг. { $magnitude }/{ $maximum }
step-horde-broke = ▸ **Сломлена**: разбегается и покидает бой
step-horde-weakened = ▸ Ослаблена: −10 к тестам W
step-horde-contact = 📍 Каждые два врага в контакте отнимают у неё одну из этих атак
step-horde-range-unknown = ⚠️ В строке нет дальности, поэтому Распыление не добавило попаданий. Назовите оружие или начните строку с дальности и скорострельности: `20m S/-/-`.
step-horde-field-idle = Силовой щит орде ничего не даёт.
short-fled = ещё { $amount } психологическим уроном

## Sheet

sheet-horde-soak = **Поглощение** T.b { $bonus } + AP { $points }
sheet-horde = **Орда** +{ $to_hit } к попаданию по ней · целей в рукопашной: { $melee } · выстрелов: { $shots } · доп. d10: { $dice }
sheet-horde-fled = Психологический урон: { $amount }
picture-magnitude = Магнитуда { $magnitude } из { $maximum }
picture-horde-standing = в строю: { $count }
picture-horde-fled = бежало: { $count }
picture-horde-fallen = пало: { $count }

## Odds

odds-of-thin = теряет Магнитуду
odds-of-break = сломлена или уничтожена
odds-note-morale = Учтены её тесты против Огня и тяжёлых потерь.
odds-note-one_of_a_horde = Это одна из атак орды.

## Errors

error-not-for-horde = `{ $name }` для орды ничего не значит.
error-horde-has-no-conditions = **{ $effect }** для орды ничего не значит. Она может быть в Ярости, в укрытии, застигнута Врасплох, Подавлена или в Карауле.
error-horde-has-no-wounds = У орды `Магнитуда` вместо `Ран`, но не то и другое сразу.
error-not-a-horde = У этого листа Раны, а не Магнитуда. Орду из него сделает `/spawn` с параметром `magnitude`.
error-horde-one-weapon = Орда атакует одним оружием за раз.
error-horde-targets = При такой Магнитуде орда атакует в рукопашной не больше целей, чем { $most }.

## Talents and topics

quality-devastating = Опустошительное
    .about = Каждое выброшенное попадание отнимает у орды ещё столько Магнитуды, даже поглощённое.
trait-whirlwind_of_death = Ураган Смерти
    .about = Рукопашная атака, пробившая поглощение орды, один раз отнимает ещё половину WS.b Магнитуды. Кроме быстрой и молниеносной.
trait-storm_of_lead = Свинцовый Дождь
    .about = Очередь, Взрыв или Распыление, пробившие поглощение орды, один раз отнимают ещё половину BS.b Магнитуды.
topic-hordes = Орды
    .about = У орды Магнитуда вместо Ран, и каждое попадание сверх поглощения отнимает 1. Взрыв, Распыление и Огонь добавляют попадания. Её успешная атака добавляет кубики, и от неё не уклониться, а проваленная всё равно попадает один раз. Потеряв четверть за раунд, она проходит тест W, а на четверти от начальной Магнитуды разбегается.
also-topic-hordes = орда, Магнитуда, поредела, Ослаблена, Сломлена
