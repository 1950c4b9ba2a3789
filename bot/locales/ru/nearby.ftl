button-nearby = Кто рядом?
button-nearby-within = Кто рядом? ({ $count } м)
nearby-pick = Выберите всех, кого это задевает. Остальное бросит бот.
title-nearby = Те, кто рядом
step-nearby = 📍 { $reminder }
step-confronts = 📍 Его противников ждёт: { $then }
error-nearby-over = Момент для этого уже прошёл.
error-nearby-nobody = Не осталось никого, кого это могло бы задеть.
