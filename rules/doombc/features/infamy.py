"""These features change the use of Infamy points."""

from rules.doombc.feature import POSITIVE, Example, talent, trait
from rules.doombc.features.clauses import flag

talent(
    "blademaster",
    flag("rerolls_a_missed_blow"),
    words="blade master, mistrz ostrza, мастер клинка",
    example=Example(attacker="Blademaster"),
)
talent(
    "never_die",
    flag("cancels_rows"),
    words="nie umieraj, не умирать",
    example=Example("1d2+3 R", target="Wounds 0/9 Touched by the Fates(1) Never Die"),
)
trait(
    "touched_by_the_fates",
    rating=POSITIVE,
    words="dotknięty przez los, избранный судьбой, тронутый судьбой, touched by the fate",
    example=Example("1", target="Touched by the Fates(2)"),
)
