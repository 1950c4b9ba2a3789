step-no-forecast = 🛏️ Срок заживления неизвестен, пока действует: { $effects }
returns-depends = срок неизвестен, пока действует: { $effects }
