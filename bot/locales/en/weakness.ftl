effect-weakness_ague = Ague of Weakness
    .about = 1d5 A damage for each turn in which all actions are used, which the GM deals. A returns at 1 in 3 hours, even in meditation. It passes when all A is back.
effect-weakness_by_blood = Ague of Weakness by blood
    .about = T-20, or 2d10 A damage and infection. The infected are ill in 10 hours.
effect-weakness_incubating = Ague of Weakness, incubating
    .about = The character falls ill when this ends, unless all A is back. The GM takes an hour off for each turn in which all actions are used.
reminder-weakness = Ague of Weakness: 1d5 A damage if all of this turn's actions were used.
