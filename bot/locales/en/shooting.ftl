## Bursts and shots in melee

situation-in_melee = in melee
situation-double_tap = double tap
situation-flying = flying
reason-wide_burst = Wide burst
step-hits-shared = The targets share them { $shares }
step-hits-fly-over = Further hits that fly over the target: { $hits }
error-burst-targets = { $mode }: the most hits that this burst can score is { $most }, so it can have no more targets than that.
error-double-tap-needs = Double Tap needs a burst at one target who is not a horde, without a called shot.
error-wide-burst-rate = A wide burst needs a burst with a rate of fire of { $least } or more.
error-not-fired-in-melee = Only a pistol or a rifle can be fired `in melee`.

## Talents and qualities

trait-target_selection = Target Selection
    .about = No penalty for shooting `into melee`.
trait-double_tap = Double Tap
    .about = With the situation `double tap`, in a burst that is not called: of the hits left after evasion, the first strikes the torso, the second the head, and the rest miss.
trait-combat_master = Combat Master
    .about = Enemies get no bonus for outnumbering this character, not even that of Double Team.
trait-raptor = Raptor
    .about = A charge with the situation `flying` deals +1d10 at 2 degrees of success, and +2d10 at 4.
quality-two_handed = Two Handed
    .about = The melee weapon takes both hands. With a hand or an arm lost, attacks and Parries with it are at -20.
quality-carbine = Carbine
    .about = When it is fired `in melee`, it is evaded at +10, where another rifle is evaded at +30.
quality-gyro_stabilized = Gyro-Stabilized
    .about = Extreme range is -10, and so is firing `unbraced`.
quality-anti_air = Anti-Air
    .about = Its shots ignore the penalties for a `running` target, Hard Target and Nimble.
quality-multi_strike = Multi-strike
    .about = A single attack hits once for each odd degree of success, up to the rating. Each hit that lands deals 3 less than the one before.
quality-recharge = Recharge
    .about = After an attack, it cannot attack again until its wielder's next turn has ended.
    .reminder = It can attack only once in two rounds.
effect-recharging = Weapon recharging
    .about = The weapon that has attacked with Recharge, or on `maximal`, cannot attack meanwhile.

## Jams

command-weapon-clear = clear
    .description = Try to clear a jammed weapon
option-weapon-clear-weapon = The weapon. By default, the one that is jammed
example-weapon-clear = /weapon clear character:Kael
title-weapon-clear = Clearing a jam
button-do-clear = Clear jam
act-about-clear = Which weapon do you clear? The test is rolled as soon as you pick.
effect-jammed = Weapon jammed
gear-jammed = **jammed**
jam-of = Jammed: { $weapon }
step-rounds-spoilt = It cannot fire until the jam is cleared, which is a full action. Rounds spoilt: { $rounds }.
step-jam-tried =
    { $jammed ->
        [true] { $weapon } is **still jammed**
       *[false] { $weapon } is **cleared**
    }
error-weapon-jammed = **{ $name }** cannot fire { $weapon }, because it is jammed. Use `/weapon clear`, or another `weapon`. A GM can allow it with `override:True`.
error-nothing-jammed = This character has no jammed weapon.
error-not-jammed = That weapon is not jammed. Leave out `weapon` to clear the one that is.
