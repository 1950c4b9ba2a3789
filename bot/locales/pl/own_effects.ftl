## In play

word-inflicts = Nakłada
step-effect-kept-off = Odporność na efekt **{ $name }**.
odds-note-inflicts = Trafienie, które rani, nakłada też własny efekt stołu. Pominięto jego późniejsze skutki oraz liczbę trafień do powalenia.
odds-note-inflicts_unfollowed = Własny efekt stołu może zmienić wynik tego ataku, a obliczenia nie potrafią go uwzględnić. Podano tylko szanse, których nie zmienia.

## Refusals

error-effect-circle = Te efekty prowadziłyby do siebie w kółko: { $chain }.
error-effect-chain-long = Efekt **{ $name }** zaczynałby zbyt długi łańcuch efektów, z których każdy prowadzi do następnego. Limit: { $limit }.
error-effect-sets-off = Efekt **{ $name }** i te, do których prowadzi, miałyby za dużo skutków: { $count }. Limit: { $limit }.
error-effect-too-often = Efekt **{ $name }** działałby więcej niż { $limit } razy na dobę i nie dałoby się rozegrać odpoczynku. Wydłuż odstęp, skróć czas trwania albo użyj `co turę:`.
