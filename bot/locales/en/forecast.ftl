step-forecast-without = ⚠️ This holds only once out of: { $hazards }
