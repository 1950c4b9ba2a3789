button-nearby = Kto jest blisko?
button-nearby-within = Kto jest blisko? ({ $count } m)
nearby-pick = Wybierz wszystkich, których to dosięga. Resztę rzuci bot.
title-nearby = Ci, którzy są blisko
step-nearby = 📍 { $reminder }
step-confronts = 📍 Jego przeciwników czeka: { $then }
error-nearby-over = Chwila na to już minęła.
error-nearby-nobody = Nie został nikt, kogo mogłoby to dosięgnąć.
