## Choices of `treat`, and words of `situation`

treat-stump = Dress a stump
treat-amputate = Amputation
treat-cauterise = Cauterising
treat-gangrene = Cure Gangrene
treat-coma = Wake from a coma
treat-disease = Treat a disease
treat-reattach = Reattach a limb
treat-bionic = Fit a bionic
situation-tourniquet = tourniquet
situation-held = held down
situation-plain_blade = plain blade
situation-energy_blade = energy blade
situation-apothecarion = apothecarion

## Options

option-heal-location = The limb to treat. By default, each that needs it
option-heal-situation = Such as: tourniquet, held down, plain blade, apothecarion 3
option-heal-rolled = The results of the treatment's other real dice, such as: 4 5

## What a result says

situation-patient_acted = the patient acted

## Refusals

error-treatment-needless = { $treat }: the patient has nothing that this treats.
error-treatment-not-there = { $treat } does not apply to this part ({ $location }). Name another `location`, or leave it out.
error-treatment-needs-location = { $treat }: say which part, with `location`.
error-treatment-needs-apothecarion = { $treat } needs an operating room. Give its grade from 1 to 5 in `situation`, such as `apothecarion 1`.
error-treatment-untested = No test is rolled for this treatment as it is given, so `{ $name }` has no use. Leave it out, or name a `medic` if there is none.

## Injuries that run their course

effect-stump = Undressed stump
effect-festering = Risk of festering
effect-unsteady = Walks on stumps
effect-cannot_walk = Cannot walk
effect-waking_tried = No new try at waking
effect-drained = Close to fainting
about-effect-stump = A lost limb leaves it. Medicae-10 or cauterising dresses it. Left for T.b days, it turns to Gangrene on 1–8 of a d10.
about-effect-festering = A ruined limb must be amputated within T.b days. Otherwise a d10 brings Gangrene on 1–6 if failed tries ruined it, or on 1–7 if time did.
about-effect-unsteady = With both feet lost, walking needs a test of Acrobatics-10.
about-effect-cannot_walk = With both legs lost, the character cannot walk, run or charge.
about-effect-waking_tried = A try at ending a coma has failed. The next may come after 10 − T.b days, and at least 1.
about-effect-drained = Blood Loss is above 5, or 10 for a marine. The character tests W+0 at once and every 12 rounds, or falls unconscious.
situation-movement = movement
situation-range_finding = judging distance
purpose-hold_still = Holding still
step-pulled-away = ▸ Pulls away, and nothing is cauterised
need-stump = an undressed stump
need-amputate = a limb to amputate
need-gangrene = Gangrene
need-coma = a coma
error-coma-without-intelligence = The patient cannot be woken while I is 0. Let them rest until it rises.
error-coma-tried = Waking this patient was tried too recently. Hours of `/rest` until the next try: { $hours }.
threat-ruin = is ruined for good
threat-gangrene = may turn to Gangrene
counter-tries = failed tries
reminder-gangrene_limb = The cure costs the limb, but none was named. Amputate it without a `medic`.
