button-confront = Fear test
title-confront = Fear test
title-fear = Fear test
do-fear = a test against Fear { $amount }
purpose-fear = Fear
purpose-shock = Recovering from Shock
reason-important = important character
reason-degrees_failed = further DoF
reason-own_infamy = Inf
step-fear-faced = No test: Fear { $rating } has been faced in this fight already.
step-fear-outmatched = Passed without a roll: { $by_infamy ->
        [1] Inf
       *[0] own Fear
    } { $value }
step-shock-rolled = **Shock** { $total }
shock-none = no effect
effect-stupor = Stupor
    .about = No actions and no Reactions, and attacks on it get +20. It counts as Stunned.
effect-fearsome = Fearsome
    .about = Its bearer has Fear of this level for a time, and its foes are offered the test.
effect-shock = Shock
    .about = Follows a failed Fear test: d100, +10 for each DoF after the first, less the Inf of an important character. Where the row allows it, the bot tests W+0 to recover as the character’s turn starts.
effect-shock_startled = one half action
effect-shock_trembling = trembling, -10
effect-shock_recoiling = cannot approach, -10
effect-shock_frozen = frozen, no actions
effect-shock_shaken = shaken, -10
effect-shock_fleeing = fleeing
effect-shock_cornered = cornered, -20
effect-shock_fled = got away
effect-shock_raving = attacks the nearest
effect-shock_whimpering = down and Helpless
effect-shock_shattered = shattered, -20
effect-shock_catatonic = catatonic
command-fear = fear
    .description = Test against Fear, and roll Shock for those who fail
