step-no-forecast = 🛏️ Срок заживления неизвестен, пока действует: { $effects }
returns-depends = неизвестно когда, пока действует: { $effects }
