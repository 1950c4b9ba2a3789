button-nearby = Who is near?
button-nearby-within = Who is near? ({ $count } m)
nearby-pick = Pick everyone whom it reaches. The bot rolls the rest.
title-nearby = Those who are near
step-nearby = 📍 { $reminder }
step-confronts = 📍 Its foes face: { $then }
error-nearby-over = The moment for that has passed.
error-nearby-nobody = Nobody is left whom this could reach.
