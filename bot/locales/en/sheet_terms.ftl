## Whose rules /rules is giving

rules-of-another = ⚠️ These are the rules of { $rules }, which this table does not play.
rules-of-one = In { $rules }

## The terms on a sheet

topic-characteristics = Characteristics
about-topic-characteristics = WS melee, BS shooting, S strength, T toughness, A agility, I intelligence, P perception, W willpower, F fellowship, Inf infamy and Cor corruption. Each is what a d100 test has to be at or under. A sheet shows `30/35` for one that is damaged, and its bonus in brackets where that is not simply its tens.
topic-bonus = Characteristic bonus (T.b, S.b)
about-topic-bonus = The tens of a characteristic's current value, plus its Unnatural rating. T.b soaks damage, S.b adds to melee damage, and A.b to initiative.
topic-armour_points = Armour points (AP)
about-topic-armour_points = What armour takes off each hit on a location, after Pen has lowered it. `AP 4/4/3/3` is head, torso, arms and legs, and one figure covers them all.
topic-weapon_line = Weapon line
about-topic-weapon_line = `100m S/3/- 1d10+5 X Pen 4 Tearing` is the range, the rate of fire, the damage, its type, Pen and the qualities. In the rate of fire, S allows a single shot, and the two figures are the most hits of a semi-auto and a full-auto burst. `melee` and `thrown` weapons add S.b.
topic-klo_stats = Atak, Obrona, IN and WYT
about-topic-klo_stats = Attack, defence, initiative and toughness. Wounds lower all four. WYT comes off the points of each hit, and IN gives the turn order. Atak and Obrona are shown for the GM to rule on, unless the table has its own `to_hit`. An armour's WYT is its durability, and is only kept.
topic-klo_effects = Conditions
about-topic-klo_effects = These rules give none. The bot keeps and times the ones that you add, but rolls nothing for them, Bleeding included. A character who is stunned, unconscious or helpless attacks only if the GM allows it.

## Other words that find a topic, between commas

also-topic-characteristics = WS, BS, S, T, A, Ag, I, Int, P, Per, W, WP, F, Fel, Inf, Cor, { characteristic-WS }, { characteristic-BS }, { characteristic-S }, { characteristic-T }, { characteristic-A }, { characteristic-I }, { characteristic-P }, { characteristic-W }, { characteristic-F }, { characteristic-Inf }, { characteristic-Cor }
also-topic-bonus = T.b, S.b, A.b, W.b, I.b, P.b, F.b, WS.b, BS.b, Inf.b, TB, SB
also-topic-armour_points = AP, armour, armor, { location-head }, { location-torso }, { location-right_arm }, { location-left_arm }, { location-right_leg }, { location-left_leg }
also-topic-weapon_line = weapons, rate of fire, RoF, range, melee, thrown, grenade
also-topic-klo_stats = Atak, Obrona, IN, WYT, attack, defence, toughness
also-topic-klo_effects = effects, { effect-stunned }, { effect-prone }, { effect-bleeding }, { effect-burning }, { effect-blinded }, { effect-poisoned }, { effect-unconscious }, { effect-helpless }
also-topic-klo_turns = initiative
also-topic-training = wound die, ?, { training-untrained }, { training-proficient }, { training-specialist }, { training-master }, { training-grandmaster }
also-topic-wound_classes = wounds, L, S, C, K, Ś
also-topic-life_table = boxes, life, healing, rest
also-topic-wound_line = weapons, damage, { type-slashing }, { type-piercing }, { type-blunt }
also-topic-klo_hit = armour, armor, Wytrzymałość
also-topic-secrets = NPC, hidden, off stage, { look-unhurt }, { look-light }, { look-medium }, { look-heavy }, { look-critical }, { look-mortal }, { look-dead }
also-topic-tests = DoS, DoF, degrees, target number
also-topic-types = R, X, E, C, { type-I }, { type-R }, { type-X }, { type-E }, { type-C }
also-topic-durations = effects
also-topic-pen = penetration
also-topic-powers = PR, { reach-power }, { reach-bolt }, { reach-barrage }, { reach-storm }
also-topic-balance = Bl
also-topic-talents = { stat-talents }, { stat-traits }
also-topic-skills = { stat-skills }, { skill-acrobatics }, { skill-athletics }, { skill-awareness }, { skill-charm }, { skill-command }, { skill-commerce }, { skill-common_lore }, { skill-deceive }, { skill-forbidden_lore }, { skill-inquiry }, { skill-interrogate }, { skill-intimidate }, { skill-linguistics }, { skill-logic }, { skill-navigation }, { skill-operate }, { skill-psyniscience }, { skill-scholastic_lore }, { skill-scrutiny }, { skill-security }, { skill-sleight_of_hand }, { skill-stealth }, { skill-survival }, { skill-tech_use }, { skill-trade }
