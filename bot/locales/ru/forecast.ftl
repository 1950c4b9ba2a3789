step-forecast-without = ⚠️ Только после того, как прекратится: { $hazards }
