effect-radiation_sickness = Radiation sickness
    .about = 1 T damage every 8 hours. No rest or meditation returns any T meanwhile. The cure is 20 DoS of Medicae-30, one test a day, or Plumbata.
