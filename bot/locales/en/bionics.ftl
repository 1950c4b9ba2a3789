stat-gear = Gear
column-gear = Gear
error-bionic-side-missing = Say which side **{ $name }** is on, as in `Bionic left arm`.

equipment-medkit = Medkit
    .about = +20 to Medicae for a trained medic, or +10 if it is Poor.Q. A Good.Q one is `guided`, and needs no training, or has `synthflesh`, and stops Bleeding and sets limbs without a roll. If the sheet says neither, it is the one that its bearer needs. Best.Q does both.
equipment-narthecium = Narthecium
    .about = +20 to Medicae, in place of a medkit's. It stops Bleeding without a roll and, unless it is Poor.Q, doubles I.b in first aid. Best.Q takes the better of two rolls.
equipment-medicae_mechadendrite = Medicae Mechadendrite
    .about = +10 to Medicae. It stops Bleeding, sets limbs and amputates without a roll.
equipment-bionic_arm = Bionic arm
    .about = +2 T.b against hits there. Poor.Q: -5 WS and BS with it, and -10 on `fine work`. Good.Q: +10 on `fine work`. Best.Q: that, and +5 WS, BS, S and A with it. A marine loses Unnatural S(4) with an arm that is not `Legion`; a Legion arm gives it to a human, at A -15. A weapon is in the right hand, unless that arm is disabled or the attack is `off hand`.
equipment-bionic_leg = Bionic leg
    .about = +2 T.b against hits there. Poor.Q: SPD -1, and a run or a charge calls for A+0 or a fall. Good.Q: Sprint, and +20 on a `jump`. Best.Q: that, and +5 WS, S and A with the legs, Dodge included. A marine needs a `Legion` leg.
equipment-bionic_eye = Bionic eye
    .about = Poor.Q sees no colour. Good.Q gives Dark Sight, and cannot be Blinded except by a critical effect. Best.Q also gives +10 on tests of `sight`.
equipment-bionic_hearing = Bionic hearing
    .about = Tests of `hearing` are at -20 if it is Poor.Q, and +10 from Good.Q up. Best.Q cannot be deafened except by a critical effect.
equipment-bionic_heart = Bionic heart
    .about = Poor.Q lasts 1d5+3 years. Good.Q gives +10 on T tests against Fatigue, and +1 T.b against hits on the torso. Best.Q also meets Haywire at 4 less. Haywire of strength 7 or more stops it, unless a marine has it.
equipment-bionic_lungs = Bionic lungs
    .about = Poor.Q gives -10 on Stealth and long `labour`. Good.Q gives +40 on T tests against `gas`. Best.Q is immune to gas and suffocation.
equipment-bionic_left_arm = Bionic left arm
equipment-bionic_right_arm = Bionic right arm
equipment-bionic_left_leg = Bionic left leg
equipment-bionic_right_leg = Bionic right leg
equipment-bionic_left_eye = Bionic left eye
equipment-bionic_right_eye = Bionic right eye
equipment-legion = Legion
equipment-guided = guided
equipment-synthflesh = synthflesh

trait-field_surgeon = Field Surgeon
    .about = The medic can operate without an apothecarion, at -20.
trait-mechanicum_implants = Mechanicum Implants
    .about = Recovery from an implant takes a tenth of the days.

situation-fine_work = fine work
situation-with_arms = with arms
situation-with_legs = with legs
situation-jump = jump
situation-sight = sight
situation-hearing = hearing
situation-gas = gas
situation-labour = labour
situation-fatigue = against fatigue

step-side-missing = **{ $name }** is only kept as text, as it names no side. Write it as in `Bionic left arm`.

situation-poor_apothecarion = poor apothecarion
situation-good_apothecarion = good apothecarion
situation-best_apothecarion = best apothecarion
situation-poor_quality = Poor.Q
situation-common_quality = Common.Q
situation-good_quality = Good.Q
situation-best_quality = Best.Q
situation-legion = Legion
situation-eye = eye
situation-heart = heart
situation-lungs = lungs
house-apothecarion = the grade of the party's apothecarion, for operations, disease and coma
house-apothecarion_quality = the craftsmanship of the party's apothecarion

effect-dead_limb = Beyond reattaching
    .about = An attempt to reattach the limb has failed. Only a bionic can replace it.
effect-healing_implant = Healing implant
    .about = A new bionic gives nothing until the days of recovery are over.
effect-healing_eye = Healing eye
    .about = A new bionic eye does not see until the days of recovery are over: -10 to BS.
effect-heart_stopped = Heart stopped
    .about = The character is unconscious, takes 1d10+5 T damage, and dies in T.b rounds. Remove the effect if the heart starts again.

step-bionic-fitted = Fitted: **{ $piece }**
step-recovery-rolled = Days of recovery: { $rolled } + 3 − T.b { $bonus }, at least 1: **{ $days }**
step-leg-unfit = A marine cannot use a bionic leg unless it is `Legion`, so this one gives nothing. Write it as in `Bionic left leg (Legion)`.
error-bionic-which = Say which bionic in `situation`: `eye` or `hearing` for the head, `heart` or `lungs` for the torso.
error-bionic-rejected = Regeneration rejects a bionic below Good.Q. Add `Good.Q` or `Best.Q` to `situation`.
error-limb-dead = That limb died in a failed operation. Only a bionic can replace it.
error-surgery-on-gangrene = That part has Gangrene, which must be cured first.
picture-bionic = Bionic
picture-splint = Splinted

topic-gear = Gear
    .about = `Gear:` in a stat line lists medical gear and bionics, as in `Gear: Medkit, Bionic left arm (Good.Q)`. Anything else is kept by name. In `/sheet edit`, `no Medkit` takes a piece off.
topic-surgery = Surgery
    .about = Reattaching a limb or fitting a bionic is Medicae-30 in an apothecarion. The part is then useless for 1d10+3-T.b days, at least 1. A failed implant deals 1d10 unsoakable R, and a limb that fails to reattach is gone for good. A Machine takes Tech-Use at a further +20, and needs no days. Regeneration rejects a bionic below Good.Q.
topic-apothecarion = Apothecarion
    .about = Grades 1 to 5 add +10, +30, +50, +70 and +90 to a treatment, on top of a kit. A poor one gives -10, a good one +10 and the best +20, as in `good apothecarion 3`. The table's own, set in `/infirmary`, counts for operations, disease and coma.
