effect-radiation_sickness = Choroba popromienna
    .about = 1 obrażenie T co 8 godzin. Odpoczynek i medytacja nie przywracają wtedy T. Leczy ją 20 stopni sukcesu na Medicae-30, jeden test dziennie, albo Plumbata.
