# These topics of `/rules` stand for a whole group, and lead to its members.

topic-stances = Stances
    .about = A stance is picked on the Act panel, and lasts until you change it, fall or leave the fight. `/rules` explains each by its name: { effect-aggressive_stance }, { effect-defensive_stance }, { effect-covering_stance }, { effect-springing_stance }, { effect-hedge_stance }.
also-topic-stances = { button-do-stance }
topic-conditions = Conditions and states
    .about = Hits leave them, and `/effect add` gives one by hand. `/rules` explains each by its name, as in: { effect-fatigue }, { effect-stunned }, { effect-prone }, { effect-helpless }, { effect-unconscious }, { effect-blinded }, { effect-deaf }, { effect-poisoned }, { effect-bleeding }, { effect-blood_loss }, { effect-burning }, { effect-suffocating }, { effect-frenzy }.
also-topic-conditions = conditions, condition
topic-qualities = Qualities
    .about = A quality follows the figures of a weapon or of armour, as in `1d10+5 X Pen 4 Tearing`. `/rules` explains each by its name. Craftsmanship is written in the same way, as `Poor.Q`, `Good.Q` or `Best.Q`.
also-topic-qualities = quality, craftsmanship
topic-injuries = Injuries and treatments
    .about = `/infirmary` offers each treatment with its chance. Setting a limb is Medicae+0. Dressing a stump and amputating are at -10, curing Gangrene at -30, and waking from a coma at -40. Cauterising stops Bleeding for 1d5 Fatigue and 1d10 T damage, if the patient passes W-20 or is held.
also-topic-injuries = injury, limbs, treatment, infirmary, { treat-limb }, { treat-stump }, { treat-amputate }, { treat-cauterise }, { treat-gangrene }, { treat-coma }, { remedy-limb }
topic-diseases = Diseases
    .about = A medic tests Medicae once a day, and the DoS add up to the cure. The test is at +0 in bed, -20 at rest and -40 for an active patient. `/rules` explains each by its name: { effect-light_disease }, { effect-serious_disease }, { effect-deadly_disease }, { effect-radiation_sickness }, { effect-nurgles_rot }.
also-topic-diseases = disease, illness, { treat-disease }
topic-bionics = Bionics
    .about = A surgeon fits one from `/infirmary`, or it is listed under `Gear:` in a stat line. `/rules` gives the grades of each by its name: { equipment-bionic_arm }, { equipment-bionic_leg }, { equipment-bionic_eye }, { equipment-bionic_hearing }, { equipment-bionic_heart }, { equipment-bionic_lungs }.
also-topic-bionics = bionic, implants, prosthetics
also-topic-surgery = operation, { treat-reattach }, { treat-bionic }
also-topic-cover = { button-do-cover }, { button-do-uncover }
also-topic-rest = healing, { kind-bed }
also-topic-critical = crits
