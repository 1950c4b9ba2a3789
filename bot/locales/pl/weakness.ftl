effect-weakness_ague = Choroba Słabości
    .about = 1d5 obrażeń A za każdą turę, w której zużyto wszystkie akcje; zadaje je MG. A wraca po 1 na 3 godziny, także w medytacji. Mija, gdy wróci całe A.
effect-weakness_by_blood = Choroba Słabości przez krew
    .about = T-20 albo 2d10 obrażeń A i zakażenie. Zakażony choruje po 10 godzinach.
effect-weakness_incubating = Choroba Słabości, inkubacja
    .about = Gdy się skończy, postać choruje, chyba że wróciło całe A. MG odejmuje godzinę za każdą turę, w której zużyto wszystkie akcje.
reminder-weakness = Choroba Słabości: 1d5 obrażeń A, jeśli w tej turze zużyto wszystkie akcje.
