### What each critical row does to the body. A line holds however the row's tests fall, for either side and any gender.
### It does not promise anything in `_UNTOLD` of rules/doombc/damage/criticals.py.

## Around the lines

sheet-criticals = **{ topic-critical }**
step-withstood = ▹ { $test } test passed: { $spared }
withstood-death = the shock does not kill
withstood-lost_hand = the hand is kept
withstood-lost_foot = the foot is kept
withstood-lost_leg = the leg is kept
withstood-lost_eye = the eye is kept
withstood-useless_arm = the arm still works
withstood-useless_leg = the leg still works
withstood-useless_foot = the foot still works
withstood-stunned = no stun
withstood-prone = no fall
withstood-fatigue = no added Fatigue
withstood-bleeding = no new Bleeding
withstood-burning = nothing catches fire
withstood-blinded = sight is kept
withstood-unconscious = no blackout
withstood-forbidden = running and charging are not hindered
withstood-lost_turn = the turn is kept
withstood-characteristic_damage = no damage to { $of }
withstood-permanent_damage = no permanent damage to { $of }

## I, head

row-line-I-head-1 = The blow leaves the ears ringing.
row-line-I-head-2 = The blow muddles thought and senses.
row-line-I-head-3 = A blow to the face blacks out the sight.
row-line-I-head-4 = The blow lands hard on the temple.
row-line-I-head-5 = A heavy blow snaps the head back.
row-line-I-head-6 = The blow jolts the brain.
row-line-I-head-7 = A bad concussion makes each step unsure.
row-line-I-head-8 = The skull caves in.
row-line-I-head-9 = The skull flies to pieces.
row-line-I-head-10 = The blow destroys the head and carries on.

## I, torso

row-line-I-torso-1 = The blow cuts a breath short.
row-line-I-torso-2 = The blow lands in the pit of the stomach.
row-line-I-torso-3 = The ribs are badly bruised.
row-line-I-torso-4 = A rib cracks.
row-line-I-torso-5 = The blow bruises the organs.
row-line-I-torso-6 = The chest takes the full force of the blow.
row-line-I-torso-7 = A broken rib lodges by the heart.
row-line-I-torso-8 = Something ruptures deep inside.
row-line-I-torso-9 = The chest is crushed.
row-line-I-torso-10 = The blow breaks the spine.

## I, arm

row-line-I-arm-1 = The blow jars the wrist.
row-line-I-arm-2 = The arm is bruised to the bone.
row-line-I-arm-3 = The elbow takes a hard knock.
row-line-I-arm-4 = Pain shoots from wrist to shoulder.
row-line-I-arm-5 = The shoulder comes out of joint.
row-line-I-arm-6 = The blow crushes the fingers.
row-line-I-arm-7 = The forearm breaks.
row-line-I-arm-8 = The arm is crushed past saving.
row-line-I-arm-9 = The blow takes the arm and caves in the side.
row-line-I-arm-10 = The arm shatters into flying splinters.

## I, leg

row-line-I-leg-1 = The shin takes a painful knock.
row-line-I-leg-2 = The thigh goes numb for a moment.
row-line-I-leg-3 = The blow twists the knee.
row-line-I-leg-4 = The hip is badly bruised.
row-line-I-leg-5 = The knee will bear no weight.
row-line-I-leg-6 = The blow crushes the foot.
row-line-I-leg-7 = The thigh bone breaks.
row-line-I-leg-8 = The leg is crushed past saving.
row-line-I-leg-9 = The blow takes the leg and breaks the pelvis.
row-line-I-leg-10 = The leg is smashed off with a deafening crack.

## R, head

row-line-R-head-1 = The hit glances off the head.
row-line-R-head-2 = A cut over the brow spoils the aim.
row-line-R-head-3 = The hit rakes the side of the head.
row-line-R-head-4 = A cut runs across the eye socket.
row-line-R-head-5 = The hit tears across the crown of the head.
row-line-R-head-6 = Part of the face is cut away.
row-line-R-head-7 = The eyes and mouth are cut to ruin.
row-line-R-head-8 = The cut reaches the brain.
row-line-R-head-9 = The skull is split in two.
row-line-R-head-10 = The head is cut clean off.

## R, torso

row-line-R-torso-1 = The hit scrapes along the ribs.
row-line-R-torso-2 = A painful cut opens on the side.
row-line-R-torso-3 = The cut bites into the chest muscle.
row-line-R-torso-4 = A long gash opens across the body.
row-line-R-torso-5 = A wide wound opens between the ribs.
row-line-R-torso-6 = The side is cut deep.
row-line-R-torso-7 = The belly is cut open and must be held shut.
row-line-R-torso-8 = The cut reaches the vital organs.
row-line-R-torso-9 = The heart is cut through.
row-line-R-torso-10 = The body is cut in two.

## R, arm

row-line-R-arm-1 = The hit nicks the knuckles.
row-line-R-arm-2 = A painful cut crosses the forearm.
row-line-R-arm-3 = The cut runs close to the veins of the wrist.
row-line-R-arm-4 = A nerve is nicked, and the arm goes limp.
row-line-R-arm-5 = The tendons of the arm are cut.
row-line-R-arm-6 = The cut goes through the fingers.
row-line-R-arm-7 = The arm's muscles are cut to the bone.
row-line-R-arm-8 = The arm is severed.
row-line-R-arm-9 = The cut takes the arm and goes on into the chest.
row-line-R-arm-10 = The arm is cut away with the shoulder.

## R, leg

row-line-R-leg-1 = A shallow cut stings the calf.
row-line-R-leg-2 = The hit catches the knee.
row-line-R-leg-3 = The calf is cut open.
row-line-R-leg-4 = A tendon behind the knee is nicked.
row-line-R-leg-5 = The thigh muscle is torn.
row-line-R-leg-6 = The cut goes deep into the foot.
row-line-R-leg-7 = The leg's muscles are cut to the bone.
row-line-R-leg-8 = The leg is severed.
row-line-R-leg-9 = The leg is severed at the groin.
row-line-R-leg-10 = The leg is cut away with part of the pelvis.

## X, head

row-line-X-head-1 = The bang brings a moment's confusion.
row-line-X-head-2 = For a moment there is only glare and roar.
row-line-X-head-3 = Fragments pepper the face.
row-line-X-head-4 = The blast marks the face and jolts the brain.
row-line-X-head-5 = The blast ruins the hearing and marks the face.
row-line-X-head-6 = The blast breaks the skull open.
row-line-X-head-7 = The blast takes the head and sweeps over the body.
row-line-X-head-8 = The head is scattered over the ground.
row-line-X-head-9 = Nothing is left above the shoulders.
row-line-X-head-10 = The head is blown apart, a horror to see.

## X, torso

row-line-X-torso-1 = The shock wave shoves at the chest.
row-line-X-torso-2 = The shock wave knocks the breath out.
row-line-X-torso-3 = Fragments strike the side.
row-line-X-torso-4 = The blast hits the whole body at once.
row-line-X-torso-5 = The blast shakes the organs.
row-line-X-torso-6 = Fragments lodge deep in the chest.
row-line-X-torso-7 = The blast tears the side open.
row-line-X-torso-8 = The blast destroys the heart and lungs.
row-line-X-torso-9 = The body is blown in two.
row-line-X-torso-10 = The body is blown to pieces.

## X, arm

row-line-X-arm-1 = The blast wrenches the arm.
row-line-X-arm-2 = The blast flings the arm aside.
row-line-X-arm-3 = The blast goes off right at the fingers.
row-line-X-arm-4 = The blast breaks the arm.
row-line-X-arm-5 = The blast mangles the hand.
row-line-X-arm-6 = Fragments shred the arm's muscles.
row-line-X-arm-7 = The arm is blown off.
row-line-X-arm-8 = The blast takes the arm and the shoulder.
row-line-X-arm-9 = The blast takes the arm and opens the chest.
row-line-X-arm-10 = The arm and half the body are blown away.

## X, leg

row-line-X-leg-1 = The shock wave tugs at the legs.
row-line-X-leg-2 = The blast numbs the leg.
row-line-X-leg-3 = Fragments riddle the calf.
row-line-X-leg-4 = The blast twists the ankle.
row-line-X-leg-5 = The blast damages the knee for good.
row-line-X-leg-6 = The blast splinters the shin.
row-line-X-leg-7 = The leg is blown off.
row-line-X-leg-8 = The blast takes the leg and the hip.
row-line-X-leg-9 = The leg bursts into splinters of bone.
row-line-X-leg-10 = The leg and half the body are blown away.

## E, head

row-line-E-head-1 = Heat brushes the face.
row-line-E-head-2 = The flash dazzles.
row-line-E-head-3 = A sharp burn stings the cheek.
row-line-E-head-4 = Scorched eyelids swell shut.
row-line-E-head-5 = The glare sears the eyes.
row-line-E-head-6 = A deep burn marks the face and clouds the eyes.
row-line-E-head-7 = The eyes are burnt out.
row-line-E-head-8 = The burn reaches the brain.
row-line-E-head-9 = The head burns to ash.
row-line-E-head-10 = The head burns like a torch.

## E, torso

row-line-E-torso-1 = The heat makes it hard to breathe.
row-line-E-torso-2 = A jolt of heat strikes the chest.
row-line-E-torso-3 = The side is badly burnt.
row-line-E-torso-4 = A wide burn makes each breath hurt.
row-line-E-torso-5 = Fierce heat washes over the body.
row-line-E-torso-6 = The chest is burnt through the skin.
row-line-E-torso-7 = The heat scorches the lungs.
row-line-E-torso-8 = Deep burns cover the whole trunk.
row-line-E-torso-9 = The chest is burnt right through.
row-line-E-torso-10 = The body is burnt to cinders.

## E, arm

row-line-E-arm-1 = A light burn makes the hand shake.
row-line-E-arm-2 = The jolt leaves the arm numb.
row-line-E-arm-3 = The burn locks the elbow.
row-line-E-arm-4 = The scorched arm seizes up.
row-line-E-arm-5 = The arm blisters from wrist to shoulder.
row-line-E-arm-6 = The hand is badly burnt.
row-line-E-arm-7 = The arm is burnt to the bone.
row-line-E-arm-8 = The arm is burnt off.
row-line-E-arm-9 = The arm burns away to the shoulder.
row-line-E-arm-10 = The heat takes the arm and reaches the heart.

## E, leg

row-line-E-leg-1 = A burn on the heel rules out running.
row-line-E-leg-2 = The shin is scorched.
row-line-E-leg-3 = The jolt cramps the calf.
row-line-E-leg-4 = The knee is painfully burnt.
row-line-E-leg-5 = The leg blisters from ankle to hip.
row-line-E-leg-6 = The foot is badly burnt.
row-line-E-leg-7 = The burn goes deep into the leg.
row-line-E-leg-8 = The leg is burnt off.
row-line-E-leg-9 = The leg burns away to the hip.
row-line-E-leg-10 = The heat takes the leg and reaches the gut.

## C, head

row-line-C-head-1 = The fumes make the head swim.
row-line-C-head-2 = The eyes sting and water.
row-line-C-head-3 = The throat tightens and the sight blurs.
row-line-C-head-4 = The poison brings a wave of vertigo.
row-line-C-head-5 = The poison dulls every sense.
row-line-C-head-6 = The chemical eats into the face.
row-line-C-head-7 = The poison brings on a seizure.
row-line-C-head-8 = The chemical destroys the eyes.
row-line-C-head-9 = The poisoned brain flares into a last rage.
row-line-C-head-10 = The poison shuts down the brain.

## C, torso

row-line-C-torso-1 = Nausea makes it hard to pay attention.
row-line-C-torso-2 = Cramps grip the stomach.
row-line-C-torso-3 = A fit of coughing breaks all focus.
row-line-C-torso-4 = The airways swell shut.
row-line-C-torso-5 = Spasms shake the whole body.
row-line-C-torso-6 = The chemical eats at the blood vessels.
row-line-C-torso-7 = The poison drains the muscles of strength.
row-line-C-torso-8 = The poison brings violent vomiting.
row-line-C-torso-9 = The poison makes the heart falter.
row-line-C-torso-10 = The poison stops the heart.

## C, arm

row-line-C-arm-1 = The fingers clench and will not open.
row-line-C-arm-2 = The arm goes slack for a moment.
row-line-C-arm-3 = The poison sets the arm trembling.
row-line-C-arm-4 = The arm swells and stiffens.
row-line-C-arm-5 = Every move of the arm burns.
row-line-C-arm-6 = The arm twitches out of control.
row-line-C-arm-7 = The poison attacks the arm's nerves.
row-line-C-arm-8 = The poison sinks deep and paralyses the arm.
row-line-C-arm-9 = The flesh of the arm begins to die.
row-line-C-arm-10 = The poison runs from the arm to the heart.

## C, leg

row-line-C-leg-1 = The knee suddenly weakens.
row-line-C-leg-2 = A burning ache spreads through the calf.
row-line-C-leg-3 = The foot loses its feel for the ground.
row-line-C-leg-4 = The leg swells and grows heavy.
row-line-C-leg-5 = The leg twitches out of control.
row-line-C-leg-6 = The chemical eats into the foot.
row-line-C-leg-7 = The poison attacks the leg's nerves.
row-line-C-leg-8 = The poison sinks deep and paralyses the leg.
row-line-C-leg-9 = The flesh of the leg begins to die.
row-line-C-leg-10 = The poison runs from the leg to the heart.
