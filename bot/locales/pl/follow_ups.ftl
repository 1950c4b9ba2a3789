button-follow-up = Okazja
follow-up-whose = { $names }: teraz można to zrobić.
follow-up-whom = Wybierz kogoś w zasięgu. Jeśli nikogo nie ma, zamknij tę wiadomość.
follow-up-target = Cel
follow-up-closed = Pozostałe okazje, jeśli są, znajdziesz pod wynikiem.
step-stepped-in = osłania sojusznika
step-offered = Okazja: { $name }
step-followed-up = **{ $name }**
error-follow-up-needs-gm = Ten stół ma włączone `approval`, więc ten przycisk naciska za ciebie MG.
error-follow-up-in-doubt = To, czy się należy, zależy od ukrytych wartości celu, więc poproś MG o naciśnięcie przycisku.
error-follow-up-unearned = Warunek nie został spełniony. Przy ukrytym celu przycisk pojawia się zawsze, aby niczego nie zdradzał graczom.
error-follow-up-none = Nie ma nic do wykorzystania. Ten przycisk pojawia się po każdym Parowaniu ukrytego BN-a, aby niczego nie zdradzał graczom.
error-follow-up-gone = Ta okazja została wykorzystana albo minęła.
error-follow-up-not-yours = Może to zrobić tylko gracz tej postaci albo MG.
error-follow-up-target-gone = Tego celu nie ma już w walce. Naciśnij przycisk jeszcze raz i wybierz inny.
title-follow-up = Okazja
replay-follow-up = ↻ Wpis { $entry } rozegrany ponownie z tymi samymi kośćmi.
step-spare-degrees-spent =
    { $degrees ->
        [0] Nadmiarowe stopnie sukcesu z poprzedniej obrony
       *[other] Nadmiarowe stopnie sukcesu z poprzedniej obrony: wydano { $degrees }
    }
situation-one_on_one = jeden na jednego
trait-riposte = Riposta
    .about = Po udanym Parowaniu przycisk daje darmowy atak drugą bronią z +0, a obrona przed nim ma -20. Wymaga wyważenia co najmniej 0 albo pistoletu i Walki dwiema broniami (dystansowej). Dzieli z Kontratakiem jedno użycie na rundę.
trait-furious_assault = Wściekły szturm
    .about = Po udanym ataku w trybie `all_out` przycisk daje drugi taki sam za Reakcję, ale nie tę z Kroku w bok.
trait-cleave = Rozpłatanie
    .about = Gdy pojedynczy cios zada co najmniej 16 po redukcji i wyłączy wroga z walki, przycisk daje darmowy atak z WS-10 na jego sąsiada. Ten atak nie daje kolejnego.
trait-bodyguard = Ochroniarz
    .about = Przycisk pod trafieniem wręcz w sojusznika pozwala je sparować, jeśli napastnik jest w zasięgu.
trait-fanatic = Fanatyk
    .about = Przycisk pod trafieniem w sojusznika pozwala za Reakcję przyjąć je na siebie, jeśli wystarczy do tego pół ruchu.
quality-dueling = Pojedynkowa
    .about = +10 do Parowania, Kontrataku, Riposty i ataku po udanej kontrze. +5 do trafienia w sytuacji `jeden na jednego`.
