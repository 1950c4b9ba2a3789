step-forecast-without = ⚠️ Dopiero gdy ustanie: { $hazards }
