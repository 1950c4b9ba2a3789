## A table's own tests

step-klo-tested =
    {"**"}Test { $test }** { $left } przeciw { $right }: { $passed ->
        [1] **sukces**
       *[0] **porażka**
    }
step-klo-test-left = 📍 MG rozstrzyga test { $test } (teraz { $figure })
klo-if-failed = przy porażce: { $consequences }
klo-if-passed = przy sukcesie: { $consequences }
klo-clears = leczy { $amount }
klo-effect-ends = efekt mija

## A table's own healing

klo-boxes = Kratki
step-klo-days-healed = wyleczono przez { $days }: { $count }
step-klo-boxes-mend = 🛏️ Odpoczynek do pełni zdrowia: { $time }
klo-penalty-gone = do zniknięcia kary: { $time }
klo-about = ok. { $time }
klo-effects-not-counted = nie licząc efektów
