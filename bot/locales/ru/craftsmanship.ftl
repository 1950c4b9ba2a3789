reach-pistol = пистолет
reach-rifle = винтовка
reach-heavy = тяжёлое
