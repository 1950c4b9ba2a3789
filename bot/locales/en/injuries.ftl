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

reason-patient_acted = the patient acted

## Refusals

error-treatment-needless = { $treat }: the patient has nothing that this treats.
error-treatment-not-there = { $treat } does not apply to this part ({ $location }). Name another `location`, or leave it out.
error-treatment-needs-location = { $treat }: say which part, with `location`.
error-treatment-needs-apothecarion = { $treat } needs an operating room. Give its grade from 1 to 5 in `situation`, such as `apothecarion 1`.
error-treatment-untested = No test is rolled for this treatment as it is given, so `{ $name }` has no use. Leave it out, or name a `medic` if there is none.
