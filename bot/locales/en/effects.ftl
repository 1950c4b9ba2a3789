# What effects do in every rule set.

effect-own = The table’s own effect
step-effect-acts = **{ $effect }**
step-effect-reminds = 📍 **{ $effect }**: { $text }
step-effect-counted = { $effect }: { $count } of { $limit }
step-opposed =
    { $won ->
        [1] Wins the opposed test by { $margin }.
       *[0] Loses the opposed test by { $margin }.
    }
step-opposed-seen =
    { $won ->
        [1] Wins the opposed test.
       *[0] Loses the opposed test.
    }
limit-chain = effects that set one another off
limit-events = times that effects act in one rest
limit-endings = effects that run out in one rest, added up over everyone who rests

## When an effect ends

lasts-this-turn = until the end of this turn
lasts-this-round = for this round
lasts-to-next-turn = until the { $edge ->
        [start] start
       *[end] end
    } of { $name }'s next turn (round { $round })
lasts-to-turn = until the { $edge ->
        [start] start
       *[end] end
    } of { $name }'s turn in round { $round }
lasts-to-empty-turn = until the same point of round { $round }
lasts-rounds =
    { $count ->
        [one] for 1 round
       *[other] for { $count } rounds
    }
lasts-turns =
    { $count ->
        [one] for their next turn
       *[other] for their next { $count } turns
    }
lasts-time = for { $time }
lasts-time-or-aid = for { $time }, or until first aid
until-treated = until treated
until-first_aid = until first aid
until-permanent = for good
until-freed = until freed
until-restored = until it rises

## Names. Users type these back in, so each is also among the words of its declaration.

effect-stunned = Stunned
effect-prone = Prone
effect-bleeding = Bleeding
effect-blood_loss = Blood Loss
effect-fatigue = Fatigue
effect-burning = Burning
effect-blinded = Blinded
effect-deaf = Deaf
effect-poisoned = Poisoned
effect-suffocating = Suffocating
effect-helpless = Helpless
effect-unconscious = Unconscious
effect-field_down = Force field down
effect-frenzy = Frenzy
effect-gangrene = Gangrene
effect-crippled = Crippled
effect-corroded = Corroded armour
effect-scar = Scar
effect-speech_impaired = Impaired speech
effect-half_action = Half action only
effect-lost_turn = Turn lost
effect-penalty = Penalty
effect-fumbling = Fumbling
effect-forbidden = Forbidden
effect-slowed = Speed halved
effect-crawling = Crawling
effect-limping = Limping
effect-rough_going = All ground is difficult
effect-hard_to_treat = Hard to treat
effect-lingering = Lingering injury
effect-lost_helmet = Helmet off
effect-lost_eye = Lost eye
effect-lost_ear = Lost ear
effect-lost_nose = Lost nose
effect-lost_teeth = Lost teeth
effect-lost_fingers = Lost fingers
effect-broken_fingers = Broken fingers
effect-lost_hand = Lost hand
effect-lost_arm = Lost arm
effect-lost_foot = Lost foot
effect-lost_leg = Lost leg
effect-useless_arm = Useless arm
effect-useless_foot = Useless foot
effect-useless_leg = Useless leg
effect-no_melee = No melee attacks
effect-no_shooting = No shooting
effect-paralysed = Paralysed
effect-coma = Coma
effect-no_senses = No senses
effect-nightmare_sleep = Nightmare sleep
effect-no_speech = Cannot communicate
effect-death = Death
effect-characteristic_damage = Characteristic damage
effect-permanent_damage = Permanent damage
effect-unsoakable = Unsoakable damage
effect-knockback = Knockback
effect-drop = Drop
effect-destroy_held = Destroy held
effect-rad = Radiation
effect-dead = Dead
effect-mortal = Mortal wound
