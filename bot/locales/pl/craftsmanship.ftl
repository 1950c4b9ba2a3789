reach-pistol = pistolet
reach-rifle = karabin
reach-heavy = ciężka
