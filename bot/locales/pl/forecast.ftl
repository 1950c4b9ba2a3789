step-no-forecast = 🛏️ Termin wyleczenia nieznany, póki trwa: { $effects }
returns-depends = termin nieznany, póki trwa: { $effects }
