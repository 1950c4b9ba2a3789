## Words

stat-magnitude = Magnitude
option-magnitude = Make each a horde of this Magnitude
look-thinned = thinned
look-weakened = Weakened
look-broken = Broken
effect-broken = Broken
reason-magnitude = Magnitude
reason-weakened = Weakened
purpose-flame = Flame
purpose-losses = Heavy losses

## Steps

step-horde-hit =
    { $lost ->
        [0] no Magnitude lost
       *[other] { $lost } Magnitude lost
    }
step-horde-hits-added = Magnitude lost besides: { $sources }
step-magnitude = **Magnitude** { $figures } of { $maximum } { $bar }{ $psychological ->
        [1] {" "}· psychological damage
       *[0] {""}
    }
step-horde-standing = { $bar } Mag { $magnitude }/{ $maximum }
step-horde-broke = ▸ **Broken**: it scatters and leaves the fight
step-horde-weakened = ▸ Weakened: −10 on W tests
step-horde-contact = 📍 Each two foes in contact cost it one of these attacks
step-horde-range-unknown = ⚠️ The line gives no range, so Spray added no hits. Name the weapon, or begin the line with its range and rate: `20m S/-/-`.
step-horde-field-idle = A force field does nothing for a horde.
short-fled = { $amount } more as psychological damage

## Sheet

sheet-horde-soak = **Soak** T.b { $bonus } + AP { $points }
sheet-horde = **Horde** +{ $to_hit } to be hit · melee targets: { $melee } · shots: { $shots } · extra d10: { $dice }
sheet-horde-fled = Psychological damage: { $amount }
picture-magnitude = Magnitude { $magnitude } of { $maximum }
picture-horde-standing = standing: { $count }
picture-horde-fled = fled: { $count }
picture-horde-fallen = fallen: { $count }

## Odds

odds-of-thin = it loses Magnitude
odds-of-break = it breaks or is destroyed
odds-note-morale = Its tests against Flame and heavy losses are included.
odds-note-one_of_a_horde = This is one of the horde's attacks.

## Errors

error-not-for-horde = `{ $name }` means nothing for a horde.
error-horde-has-no-conditions = **{ $effect }** means nothing for a horde. It can be in Frenzy, in cover, surprised, Pinned or on overwatch.
error-horde-has-no-wounds = A horde has `Magnitude` in place of `Wounds`, never both.
error-not-a-horde = This sheet has Wounds, not Magnitude. `/spawn` with `magnitude` makes a horde of it.
error-horde-one-weapon = A horde attacks with one weapon at a time.
error-horde-targets = At its Magnitude the horde can attack at most this many in melee: { $most }.

## Talents and topics

quality-devastating = Devastating
    .about = Each rolled hit costs a horde this much more Magnitude, soaked or not.
trait-whirlwind_of_death = Whirlwind of Death
    .about = A melee attack that beats a horde's soak costs it half WS.b more Magnitude, once. Not swift or lightning.
trait-storm_of_lead = Storm of Lead
    .about = A burst, Blast or Spray that beats a horde's soak costs it half BS.b more Magnitude, once.
topic-hordes = Hordes
    .about = A horde has Magnitude in place of Wounds, and each hit that beats soak costs it 1. Blast, Spray and Flame add hits. Its own passed attack adds dice and cannot be evaded, and a failed one still hits once. It tests W after losing a quarter in a round, and breaks at a quarter of its start.
also-topic-hordes = horde, Magnitude, Mag, thinned, Weakened, Broken
