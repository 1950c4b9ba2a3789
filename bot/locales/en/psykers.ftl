## Commands and buttons

command-power = power
    .description = Manifest a psychic power that is no attack
option-power-test = Its test, such as W-10. A power on the sheet has its own
option-power-name = The power's name
option-power-against = Who resists it, with W+0 or another test, as in Bor: T-10
option-power-situation = safe, push 2, lowered 1 or boost
option-power-sustain = Sustain it if it works, at -1 PR
option-power-override = Manifest it although a condition forbids it (GM)
example-power = /power test:W-10 name:Iron Arm character:Kael sustain:True
title-power = Psychic power
button-do-power = Power
button-do-push_power = Push a power
button-do-lower_power = Power at lower PR
button-do-drop_power = Drop power
act-about-power = Which power? A safe one has half the PR and no Phenomena. The test is rolled as soon as you pick.
act-about-push_power = Which power, and how far? A push always brings Phenomena. The test is rolled as soon as you pick.
act-about-lower_power = Which power, and at what PR? The test is rolled as soon as you pick.
act-about-drop_power = Which power do you stop sustaining?

## Terms

nature-bound = Psyker bound
nature-unbound = Psyker unbound
nature-daemonic = Psyker daemonic
stat-nature = Nature
stat-powers = Powers
situation-lowered = PR lowered to
situation-psychic = psychic power
reason-nature = for the psyker's nature
reason-pushing = for the push
reason-sustaining = for sustaining
trait-resistance_psychic_powers = Resistance (Psychic Powers)
    .about = +10 on tests that resist a psychic power.

## Refusals

error-power-no-pr-left = Sustained powers take up all of this psyker's PR. Drop one first, from **Act** or with `/effect remove`.
error-push-too-far = **{ $nature }** can push by { $most } at most.
error-lowered-too-high = PR can only be lowered, and here it is { $most }.
error-power-test-unread = **{ $text }** is not a test. Give a characteristic or a skill with its modifier, such as `W-10`.
error-power-needs-test = Give the power's `test`, such as `W-10`, or the `name` of a power on the sheet. A power that deals damage goes through `/attack`.
error-power-needs-against = **{ $name }** is resisted. Name its target in `against`.

## Steps

power-unnamed = A power
step-power-tried = **{ $name }** at PR { $psy_rating }
step-power-seen = **{ $name }**
step-power-faced = The target of the power.
step-power-ended =
    { $kind ->
        [works] **The power works.**
        [sustained] **The power works**, and is sustained.
        [resisted] **The power is resisted.**
        [rebounds] 📍 **The power works on the psyker**, and not on its target.
       *[fails] **The power fails.**
    }
step-phenomena-rolled = Phenomena: **{ $total }**
step-perils-rolled = Perils: d100 [{ $roll }]
step-warp-stirs =
    { $perils ->
        [1] 🌀 **Perils.** { $row }
       *[0] 🌀 **Phenomenon.** { $row }
    }
step-daemon-spared = A daemonic psyker is spared it.
step-not-of-chaos = With no Patron or Infamy, the psyker is not of Chaos, and is corrupted.
step-warp-shock = The shock of it reaches { $metres } m.
do-warp_shock = W+0 or 1 Cor, unless of Chaos
do-corruption = { $amount } Cor
do-fall = a fall of { $amount } m
reminder-possession = A lesser daemon makes a Possession attack. If it wins, it holds the body for 2d10 rounds at most.

## What the Warp leaves

effect-doubt = Doubt
    .about = -5 on W tests until the bearer's next turn starts.
effect-winded = Winded
    .about = The character cannot run or charge.
effect-soul_drained = Soul drained
    .about = No powers for an hour.
effect-caged = Mind caged
    .about = Helpless. W-10 is rolled as each turn starts, and takes that turn. Passing ends it.
effect-absent = Out of time
    .about = The character is gone: it cannot act, and attacks skip it. On its return it takes 1d10+1 damage to T and I.
effect-body_traded = In another body
    .about = Each of the two keeps WS, BS, I, P, W and F, and has the rest of the other's sheet, which the GM keeps in mind. At its end each takes 1d5 damage to I.
effect-warp_storm = Warp storm
    .about = Every power brings Perils, even a safe one. Remove it from whoever leaves the storm.
effect-besieged = Besieged by daemons
    .about = As each turn starts, the GM is reminded of a Possession attack.

## Phenomena

warp-omen = Everyone has a sense of bad news.
warp-echo = Every sound comes twice.
warp-stench = Something smells very wrong.
warp-doubt = The psyker's nerve wavers.
warp-frost = Frost forms within { $metres } m.
warp-unease = Animals within { $metres } m take fright.
warp-lapse = Onlookers forget some trifle.
warp-rot = Food within { $metres } m goes bad.
warp-breeze = Loose things blow about within { $metres } m.
warp-dark = All goes black within { $metres } m.
warp-mirrors = Mirrors within { $metres } m crack.
warp-winded = The air grows thin.
warp-visage = The psyker wears a daemon's face.
warp-blight = Plants within { $metres } m die.
warp-gust = A gale sweeps { $metres } m around.
warp-blood = Walls within { $metres } m bleed.
warp-tremor = The ground heaves within { $metres } m.
warp-static = Sparks crackle within { $metres } m.
warp-wraiths = Ghosts wail within { $metres } m.
warp-lift = All within { $metres } m rise { $amount } m, and drop.
warp-shriek = A scream carries for a kilometre.
warp-mauled = Something unseen savages the psyker.
warp-glimpse = All within { $metres } m see the Warp.
warp-outage = Machines within { $metres } m fail, as under Haywire 7-8.
warp-rage = Others within { $metres } m see red.

## Perils

warp-reeling = Pain floods the psyker's mind.
warp-seared = The Warp scorches the psyker's mind.
warp-blackout = The psyker drops, and the shock spreads { $metres } m.
warp-hurled = The psyker is flung { $amount } m up.
warp-drained = The psyker's gift burns out for a time.
warp-caged = The psyker's mind is locked away.
warp-absent = The psyker slips out of time.
warp-rebound = The power, if it works, turns on the psyker.
warp-voices = Daemons murmur within { $metres } m.
warp-traded = The psyker trades bodies with one random being within { $metres } m: pick only that one. With nobody there, the psyker is unconscious for that time instead.
warp-hunter = 📍 A lesser daemon appears { $metres } m away and hunts the psyker, acting just after. Rounds that it stays: { $amount }.
warp-horrors = Daemons show themselves within { $metres } m.
warp-storm = A storm covers { $metres } m around. In it, every power brings Perils.
warp-arcs = Lightning strikes all within { $metres } m. 📍 The psyker's gear is destroyed.
warp-siege = Daemons claw at every mind within { $metres } m.
warp-rupture = All within { $metres } m is torn. 📍 That ground is now difficult, at -20.
warp-arrival = 📍 A greater daemon or a prince arrives, for as many days as its T.b. It may try to possess the psyker.
warp-erased = The Warp takes the psyker, for good.
situation-normal_power = normal
