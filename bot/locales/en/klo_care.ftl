## A table's own tests

step-klo-tested =
    {"**"}Test of { $test }** { $left } against { $right }: { $passed ->
        [1] **passed**
       *[0] **failed**
    }
step-klo-test-awaited = 📍 The GM rules on a test, whose figures are under **Details**
step-klo-test-left = 📍 The GM rules on a test of { $test } (now { $figure })
klo-if-failed = if it fails: { $consequences }
klo-if-passed = if it is passed: { $consequences }
klo-effect-ends = the effect ends

## A table's own healing

klo-boxes = Boxes
step-klo-days-healed = { $days } of healing: −{ $count }
step-klo-healing-waits = A mortal wound heals only once the GM has ruled that the character lives.
step-klo-boxes-mend = 🛏️ Healed after { $time } of rest
klo-penalty-gone = no penalty after { $time }
klo-about = about { $time }
