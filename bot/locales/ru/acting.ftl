## The tracker

button-act = Действие
button-again = Повтор
tracker-initiative = Инициатива · { $values }
menu-one-hit = Или ответьте на попадания по одному
button-attack = Атаковать
waiting-none = Больше ни одно попадание не ждёт вашего ответа.
