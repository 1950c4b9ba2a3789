## Commands

command-infamy = infamy
    .description = Infamy points
command-infamy-spend = spend
    .description = Spend an Infamy point on Surge, Heal or Recover
command-infamy-refresh = refresh
    .description = Fill every Infamy pool at the end of an evening's play (GM)
command-infamy-set = set
    .description = Set a character's Infamy points, or give an NPC a pool (GM)
option-use = What the point is spent on
option-points = How many points the pool holds now
option-infamy-set-character = One name, or several between commas
example-infamy-spend = /infamy spend use:{ use-heal } character:Kael
example-infamy-refresh = /infamy refresh
example-infamy-set = /infamy set character:Kael points:2
title-infamy-spend = Infamy point
title-infamy-refresh = Infamy pools filled
title-infamy-set = Infamy points
title-reroll = Reroll
title-cheat-death = Cheating death

## Uses of a point

use-surge = Surge
use-heal = Heal
use-recover = Recover
use-boost = Boost
use-reroll = Reroll
use-success = Success
use-never_die = Never Die
use-slaanesh = Slaanesh's gift
use-khorne = Khorne's gift
situation-khorne = Khorne's gift
forced-khorne = passed by Khorne's gift
standing-infamy = IP { $points }/{ $maximum }
step-infamy-used = ✦ **{ $use }** for Infamy
step-infamy-spent = ✦ **{ $use }**: Infamy points left { $left }/{ $maximum }
step-infamy-set = ✦ Infamy points: { $points }/{ $maximum }
step-degrees-bought = Degrees of success: { $before } → { $after }
step-purchase-asked = **{ $use }** in entry { $entry }. It is rolled and paid for when a GM applies this.
mark-rerolled = ↻ **Played again** by { $user }: entry { $entry } stands in its place.
replay-reroll = ↻ Entry { $entry }, played again by { $user }. The other dice stand.
log-rerolled = played again
infamy-menu-which = Which one? It is paid for and played as soon as you pick.
infamy-menu-pick = Pick one
infamy-menu-closed = There is nothing more to choose here.

## Cheating death

button-cheat-death = Cheat death
way-escape = Miraculous Escape
way-protection = Divine Protection
way-suspended_animation = Suspended animation
way-about-escape = The killing hit is undone, and you fight on. It fails if Inf would reach 0.
way-about-protection = Negative Wounds become 0, and you are unconscious until the fight ends. It fails if Inf would reach 0.
way-about-suspended_animation = One test of W+30. Unconscious until the GM revives you.
rescue-way = **{ $way }** · { $cost } · works **{ $chance }**
rescue-free = costs nothing
rescue-cancel-row = **{ use-never_die }** · 1 Infamy point · works **100%**
    {"-#"} The critical effect is cancelled. The Wounds stay lost.
step-rescue-tried =
    { $worked ->
        [1] ✦ **{ $way }** works
       *[0] ☠️ **{ $way }** fails
    }
step-fate-burned = One point of { trait-touched_by_the_fates } is gone for good. Left: { $left }
step-corruption-gained = **Cor** { $before } → { $after }
step-wholly-corrupt = 📍 Cor has reached 100. The GM says what becomes of this character.
step-protected = 📍 Cannot be killed for the rest of this evening's play.
step-poison-outlived = ▸ An Astartes outlives the poison
until-fight_ends = until the fight ends

## Errors

error-infamy-no-pool = This character has no Infamy points. A player's character needs `Inf` on the sheet, and a GM gives an NPC a pool with `/infamy set`.
error-infamy-nobody = No pool here has anything to fill. A player's character has one with `Inf` on the sheet.
error-infamy-dead = The dead cannot spend Infamy points.
error-infamy-needs-inf = The pool's size is Inf.b, and this sheet has no `Inf`. Add it with `/sheet edit`.
error-infamy-over-maximum = This pool holds at most { $maximum }.
error-infamy-patron-forbids = **{ $use }** is closed to one whose patron is { $patron }.
error-infamy-needs-patron = That gift is only for one whose patron is { $patron }.
error-infamy-needs-cor = **{ $use }** needs Cor { $needed }, and this character has { $corruption }.
error-infamy-too-few = Infamy points needed: { $cost }. In the pool: { $points }.
error-infamy-khorne-bleeding = Khorne gives no Heal to one who is Bleeding.
error-infamy-needless = **{ $use }** would change nothing now, so no point was spent.
error-nothing-to-buy = This result has no such test or row left to change.
error-reroll-too-late = It is too late: play has gone on from this result. No point was spent. A GM can still use **Adjust** or undo what came after.
error-rescue-unavailable = That way is closed now: the character is alive, or it can no longer work.

## Talents and topics

trait-blademaster = Blademaster
    .about = Once a round, **Reroll** on a missed melee attack costs nothing.
trait-never_die = Never Die
    .about = A button on a critical effect cancels all of it, death included, for 1 Infamy point. The Wounds stay lost.
trait-touched_by_the_fates = Touched by the Fates
    .about = So many points, used as Infamy points at Cor 30. Cheating death costs one of them for good, and no Inf or Cor.
topic-infamy = Infamy points
    .about = The pool holds Inf.b points, and `/infamy refresh` fills it. Before a roll, `boost` in `situation` gives +10 a point. After it, **Reroll** rolls again once, and from Cor 20 **Success** adds a degree. `/infamy spend` clears Fatigue, heals, or from Cor 60 ends Stunned. Each patron gives one thing and takes one away.
topic-cheating_death = Cheating death
    .about = Miraculous Escape costs 1d10+10 Inf, adds 1d10 Cor and undoes the killing hit. Divine Protection costs 1d5+5 Inf, adds 1d5 Cor and leaves the character unconscious at no less than 0 Wounds. Either fails if Inf would reach 0.
odds-note-nothing_bought = No Infamy point or free reroll is used, and a death counts before any rescue.
also-topic-infamy = IP, Reroll, Boost, Surge, Recover, Success, { stat-patron }, { patron-khorne }, { patron-nurgle }, { patron-slaanesh }, { patron-tzeentch }, { patron-undivided }
also-topic-cheating_death = Cheat death, Miraculous Escape, Divine Protection
