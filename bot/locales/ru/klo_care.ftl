## A table's own tests

step-klo-tested =
    {"**"}Тест { $test }** { $left } против { $right }: { $passed ->
        [1] **успех**
       *[0] **провал**
    }
step-klo-test-awaited = 📍 Тест решает ГМ. Его числа — под кнопкой **Подробнее**
step-klo-test-left = 📍 Тест { $test } (сейчас { $figure }) решает ГМ
klo-if-failed = при провале: { $consequences }
klo-if-passed = при успехе: { $consequences }
klo-effect-ends = эффект заканчивается

## A table's own healing

klo-boxes = Клетки
step-klo-days-healed = { $days } лечения: −{ $count }
step-klo-healing-waits = Смертельная рана заживает, только когда ГМ решит, что персонаж жив.
step-klo-boxes-mend = 🛏️ Отдых до выздоровления: { $time }
klo-penalty-gone = до снятия штрафа: { $time }
klo-about = ≈ { $time }
