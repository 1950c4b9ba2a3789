### The rarer qualities, what they leave, and the talents and traits of the bestiary.

## Qualities

quality-grav = Grav
    .about = On a hit: S at −20 for each Size and −3 for each AP on the torso, or Prone, Helpless for a round and 1d10+DoF I(Cr) to a leg. Size 4 and over is immune.
quality-haywire = Haywire
    .about = A hit leaves a field of strength 1d10 on the target, and on those whom the GM picks within the rating in metres. Dice after the rating, as in `Haywire(4, 3d5)`, replace the 1d10.
quality-deflagrate = Deflagrate
    .about = If a damage die shows 7 or more: on AP 0 or 1 the rating as unsoakable E damage, and otherwise 1d10 + the rating X(Fr) to others within that many metres.
quality-hallucinogenic = Hallucinogenic
    .about = On a hit: T at −10 for each point of the rating, or one of ten hallucinations for a round for each DoF.
quality-monofilament = Monofilament
    .about = It snares. A target that fails also takes 5 × the rating + DoF R damage with Pen of the rating + DoF, perhaps at a joint, and loses 1 AP everywhere. Its critical rows are 2 higher.
quality-bane = Bane
    .about = On a breach: T at −10 for each point of the rating, or the DoF as unsoakable C damage, even to one who is immune to poison.
quality-challenge = Challenge
    .about = Whoever is hit by it or parries it tests W at −10 for each point of the rating, or may not leave melee until their next turn ends.
quality-dreaming = Dreaming
    .about = On a breach: W at −10 for each point of the rating, or Stupor until the same test is passed as a turn ends.
quality-eldar_accurate = Eldar Accurate
    .about = It is Accurate, and a half aim counts as full. The hit gains 1d10 at 3 DoS and 2d10 at 4. One of them can be Extreme at 5 DoS, and both at 6.
quality-eldar_precise = Eldar Precise
    .about = It is Precise. A shot gets +20 more at a joint, and no penalty for a Size below 0.
quality-eldar_razor_sharp = Eldar Razor Sharp
    .about = In a single attack, Pen is doubled at 3 DoS, and at a joint the better of two damage rolls counts.

## What they leave

effect-haywire = Haywire
    .about = From strength 3, high-tech weapons attack at −10 and a Machine has a half action. From 5 it is −20, powered melee weapons are Primitive and a Machine is Stunned. From 7 guns do not fire, power armour raises nothing, bionics are off and a Machine is Helpless. It falls by 2 as each own turn ends.
effect-netted = Netted
    .about = Helpless until freed. As each own turn starts, the net deals 5 × its level R damage and takes 1 AP everywhere.
effect-frayed = Frayed armour
    .about = AP is lower by its level on every location, until the GM removes it.
effect-challenged = Challenged
    .about = May not leave melee of their own will.
effect-dreaming = Dreaming
    .about = In a Stupor. As each own turn ends, a test of W at −10 for each level ends it.
effect-hallucinating = Hallucinations
effect-bane = Bane
effect-hallucination_insects = Hallucination: insects
    .about = Prone and in a Stupor.
effect-hallucination_hands = Hallucination: drops everything
    .about = In a Stupor, and drops whatever was held.
effect-hallucination_phantoms = Hallucination: fights phantoms
    .about = Attacks nobody who is real.
effect-hallucination_ghost = Hallucination: is a ghost
    .about = Neither acts nor evades.
effect-hallucination_flight = Hallucination: flies
    .about = Does not act, but still evades.
effect-hallucination_enemies = Hallucination: hides, attacks all who near
    .about = Seeks cover, and attacks whoever comes near.
effect-hallucination_dying = Hallucination: is dying
    .about = Helpless.
effect-hallucination_rage = Hallucination: attacks the nearest
    .about = In a Frenzy, and attacks whoever is nearest.
effect-hallucination_tiny = Hallucination: is tiny
    .about = Cannot attack, and faces Fear 3 as the next own turn starts.
effect-hallucination_worm = Hallucination: hits own leg
    .about = As each own turn starts, hits their own leg with their first weapon, and attacks nobody else.

## Talents and traits

trait-unnatural_senses = Unnatural Senses
    .about = No penalty for being Blinded. Everyone is taken to be within its range.
trait-sonar_sense = Sonar Sense
    .about = No penalty for being Blinded. Everyone is taken to be within its 30 m.
trait-warp_sight = Warp Sight
    .about = An `unseen` psychic attack can be evaded as any other.
trait-sorcerous_barrier = Sorcerous Barrier
    .about = A force field of 35 that never overloads. Sanctified ignores it.
trait-alluring_presence = Alluring Presence
    .about = Its attacks are evaded at −10.
trait-mindless_machine = Mindless Machine
    .about = Passes every Morale test, Fear among them.
trait-crawler = Crawler
    .about = No penalty for difficult ground. The GM minds that it runs or charges only every other round.
trait-cruelty = Cruelty
    .about = Primitive, unarmed and natural attacks are Proven(3) against one who is Prone, Helpless or fleeing in Shock.
trait-combat_formation = Combat Formation
    .about = +1 to own initiative, with I.b in place of A.b if it is higher. The GM gives the same to allies who know the plan.
trait-hardened_soul = Hardened Soul
    .about = Half of I.b, rounded up, also soaks a Warp Weapon.
trait-favoured_by_the_warp = Favoured by the Warp
    .about = Phenomena are rolled twice, and the lower roll counts.
trait-bastion_of_iron_will = Bastion of Iron Will
    .about = +5 for each point of PR on tests against psychic powers.
trait-blade_reader = Blade Reader
    .about = A failed test against a Feint is rerolled.
trait-catfall = Catfall
    .about = A fall is A.b metres shorter, is tested at +20, hurts a leg, and does not leave its bearer Prone.
trait-drop_and_roll = Drop and Roll
    .about = Puts out Burning, own or another's, without a roll. The one who burned is Prone.
trait-stonewall = Stonewall
    .about = A passed test of S keeps its bearer from being knocked Prone.
trait-resistance_cold = Resistance (Cold)
    .about = +10 on tests against cold.
trait-resistance_deafness = Resistance (Deafness)
    .about = +10 on tests against deafness.
trait-resistance_disease = Resistance (Disease)
    .about = +10 on tests against disease.

## What a test can be against

situation-cold = against cold
situation-deafness = against deafness
situation-disease = against disease

## Steps

step-second-hit = { $location }{ $joint ->
        [yes] , at a joint
       *[no] {""}
    }: { $damage } { $type } against soak { $soak }
do-haywire_field = a Haywire field of strength { $amount }
trait-toxic_body = Toxic
    .about = Its Natural weapons gain Toxic with this rating.
trait-warp_body = Warp Weapon
    .about = Its Natural weapons gain Warp Weapon.
trait-blazing_body = Blazing Body
    .about = E(Fl) does it no harm, and it cannot catch fire. The GM deals 1d5+5 E(Fl) Pen 4 Flame each turn to whoever grapples with it.
trait-wrestler = Wrestler
    .about = Rerolls a failed opposed test of a grab or a grapple, once in its own turn and once between its turns. The GM rules on its rerolls of a Dodge.
trait-defiance = Defiance
    .about = Passes tests against Fear.
trait-resistance_radiation = Resistance (Radiation)
    .about = +10 on tests against radiation sickness.
