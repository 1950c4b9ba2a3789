## A table's own tests

step-klo-tested =
    {"**"}Test { $test }** { $left } przeciw { $right }: { $passed ->
        [1] **sukces**
       *[0] **porażka**
    }
step-klo-test-awaited = 📍 MG rozstrzyga test. Jego liczby są pod przyciskiem **Szczegóły**
step-klo-test-left = 📍 MG rozstrzyga test { $test } (teraz { $figure })
klo-if-failed = przy porażce: { $consequences }
klo-if-passed = przy sukcesie: { $consequences }
klo-effect-ends = efekt mija

## A table's own healing

klo-boxes = Kratki
step-klo-days-healed = { $days } leczenia: −{ $count }
step-klo-healing-waits = Rana śmiertelna goi się dopiero wtedy, gdy MG uzna, że postać żyje.
step-klo-boxes-mend = 🛏️ Wyzdrowieje za { $time } odpoczynku
klo-penalty-gone = kara zniknie za { $time }
klo-about = ok. { $time }
