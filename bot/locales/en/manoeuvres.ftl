## Names

option-manoeuvre = A special attack, or a move in a grapple
manoeuvre-feint = Feint
manoeuvre-swing = Wide swing
manoeuvre-thrust = Thrust
manoeuvre-saw = Saw
manoeuvre-stun = Stun
manoeuvre-knock_down = Knock down
manoeuvre-disarm = Disarm
manoeuvre-grab = Grab
manoeuvre-wide_burst = Wide burst
manoeuvre-suppress = Suppressing fire
manoeuvre-squeeze = Squeeze
manoeuvre-wrench = Wrench
manoeuvre-force = Force
manoeuvre-break_free = Break free
manoeuvre-slip = Slip out
manoeuvre-take_over = Take over
manoeuvre-throw = Throw
manoeuvre-bite = Free bite
option-test-against = An opposed test against this character. For another test on their side: Bor: Acrobatics
situation-damage_only = damage only
situation-fatigue_only = Fatigue only
situation-drag = drag
purpose-resist = Resisting
reason-swing = wide swing
reason-thrust = thrust
reason-saw = saw
reason-grab = grab
reason-take_over = taking over
reason-target_in_grapple = target in a grapple
weapon-unnamed = a weapon

## Effects and talents

effect-grappled = Grappled
    .about = Held in a grapple. Cannot attack with a weapon, dodge or parry, and others hit at +20. Can break free, slip out or take over.
effect-grappling = Holding
    .about = Holds someone in a grapple. Cannot charge, and others hit at +20. Lets go when Stunned, in a stupor or Helpless.
effect-firm_hold = Holding with both hands
    .about = Takes the better of two rolls in the grapple, and has no hand for a weapon.
effect-weighed_down = Weighed down
    .about = Cannot dodge while holding someone who is larger or too heavy to carry.
effect-squeezed = Squeezed
    .about = −10 a level on physical acts in the next own turn, while still held.
effect-feinting = Feint won
    .about = The foe who fell for the feint cannot evade this character's attacks in this turn.
effect-feinted = Fell for a feint
    .about = Cannot evade the attacks of the one who feinted, until that turn ends.
effect-disarmed = Disarmed
    .about = A weapon lies on the ground, and cannot attack or parry until it is picked up.
trait-disarm = Disarm
    .about = Allows the Disarm manoeuvre: WS against WS to knock a weapon away.
trait-takedown = Takedown
    .about = May stun with any melee weapon and without aiming at the head, and may knock the stunned target Prone.
trait-flip = Flip
    .about = A passed Acrobatics+0 test undoes being knocked Prone.

## Titles and steps

title-manoeuvre = Manoeuvre
title-winner = Opposed test: { $name } wins
manoeuvre-heading = { $name } → { $names } · { $manoeuvre } ({ $weapon })
step-mode-used = { $mode }
heading-squeeze = { $name } squeezes { $names }
heading-wrench = { $name } wrenches { $names }
heading-force = { $name } forces { $names }
heading-throw = { $name } tries to throw { $names }
heading-break_free = { $name } tries to break free of { $names }
heading-slip = { $name } tries to slip from { $names }
heading-take_over = { $name } tries to take the hold over from { $names }
step-contested =
    { $won ->
        [1] succeeds by { $margin }
       *[0] fails by { $margin }
    }
step-contest-seen =
    { $won ->
        [1] succeeds
       *[0] fails
    }
contest-verdict = {"**"}Opposed test** The manoeuvre { $verdict }.
step-weapon-dropped = Falls to the ground: { $weapon }.
step-nothing-to-drop = There is no weapon that can be knocked away.
step-no-hold = The hold is no longer possible.
step-dragged = 📍 Both move up to { $metres } m, where the holder wishes.
step-dragged-seen = 📍 Both move where the holder wishes. A GM has the distance under Details.
step-thrown =
    📍 Up to ¼ of the thrower's carrying weight: { $light_metres } m, { $light_damage } I(Cr).
    { $metres ->
        [0] Up to ½: the throw fails.
       *[other] Up to ½: { $metres } m, { $damage } I(Cr).
    }
    Up to all of it, the test is at −30. Whatever is hit takes the same damage, and the one thrown takes it past armour. Let go if the throw is made.

## Buttons and menus

button-do-grapple = Grapple
act-about-grapple = Pick a move of the grapple.
button-do-pick_up = Pick up the weapon
grapple-one_hand = Hold with one hand
grapple-both_hands = Hold with both hands
grapple-damage_only = Wrench: damage only
grapple-fatigue_only = Wrench: Fatigue only
grapple-drag = Force: drag
grapple-let_go = Let go
extra-slam = Add damage and Fatigue
extra-takedown = Knock Prone
extra-disarm_second = Knock a second weapon away
extra-take_weapon = Take the weapon

## Topics of /rules

topic-opposed_tests = Opposed tests
    .about = Both sides roll, and the higher result wins by the difference. Degrees of failure count as negative. A tie goes to the higher target number, and then to the defender.
topic-manoeuvres = Manoeuvres
    .about = Feint: WS against WS, and the foe cannot evade you this turn. Wide swing: Dodge −10, Parry +10. Thrust: the reverse. Saw: −10 and half S.b, past force fields. Stun: a blow at the head that stuns a round for every 2 unsoaked. Knock down: Athletics against Athletics or Acrobatics. Disarm: WS against WS. Grab: an attack parried at −30, then Athletics against Athletics.
topic-grapple = Grapple
    .about = Others hit either side at +20, and the smaller side has −10 a Size. The holder may squeeze, wrench, force, throw, bite or let go. The one held may break free, slip out or take over, and cannot use a weapon or evade.
also-topic-manoeuvres = feint, wide swing, thrust, saw, knock down, grab, { manoeuvre-stun }, maneuvers
also-topic-grapple = squeeze, wrench, break free, slip out, take over, { manoeuvre-throw }

## Odds

odds-of-succeed = for the manoeuvre to succeed
odds-of-succeed_greatly = to win by 5 or more
odds-of-throw_half = to throw up to ½ of the carrying weight (up to ¼ needs no test)
odds-of-throw_whole = to throw up to all of it
odds-of-stun = to leave the target Stunned

## Refusals

error-manoeuvre-mode = { $manoeuvre } goes only with these modes: { $modes }.
error-manoeuvre-horde = { $manoeuvre } cannot be made by a horde or against one.
error-manoeuvre-weapon-type = { $manoeuvre } needs a melee weapon of one of these types: { $types }. A weapon's line gives its type after `melee`.
error-manoeuvre-melee-only = { $manoeuvre } needs a melee weapon or a bare hand.
error-manoeuvre-saw-quality = { $manoeuvre } needs a weapon with Tearing or Power Field.
error-manoeuvre-talent = { $manoeuvre } needs the talent of that name on the sheet.
error-manoeuvre-option = { $manoeuvre } cannot be combined with the option `{ $name }`.
error-manoeuvre-one-weapon = { $manoeuvre } is made with one weapon, not two.
error-manoeuvre-too-large = { $manoeuvre } does not work on a target that is two or more Sizes larger.
error-grapple-already = { $manoeuvre } is not possible: one of the two is in a grapple already.
error-grapple-not-grappling = { $manoeuvre } is a move of the holder in a grapple, and this character holds nobody.
error-grapple-not-grappled = { $manoeuvre } is a move of the one who is held, and nobody holds this character.
error-grapple-other-side = { $manoeuvre } must be aimed at the other side of the grapple.
error-grapple-too-close = The holder can attack the one held only with a pistol, or with a standard attack of a short weapon. Let go first, or use a move of the grapple.
