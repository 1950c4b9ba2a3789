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
quality-carbine = Carbine
    .about = When it is fired `in melee`, it is evaded at +10, where another rifle is evaded at +30.
quality-gyro_stabilized = Gyro-Stabilized
    .about = Extreme range is -10, and so is firing `unbraced`.
quality-anti_air = Anti-Air
    .about = Its shots ignore the penalties for a `running` target, Hard Target and Nimble.
quality-multi_strike = Multi-strike
    .about = A single attack hits once for each odd degree of success, up to the rating. Each hit that lands deals 3 less than the one before.
