step-no-forecast = 🛏️ No date for healing while under: { $effects }
returns-depends = no date while under: { $effects }
