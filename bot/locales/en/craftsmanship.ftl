reach-pistol = pistol
reach-rifle = rifle
reach-heavy = heavy
