## Actions and orders that a rule set lists

button-do-all = Другие действия
act-about-all = Выберите, что сделать.
error-cannot-act = **{ $name }** не может действовать: { $obstacle }. ГМ может разрешить это опцией `override:True`.
error-order-on-self = **{ $name }** не может быть обеими сторонами. Укажите целью другого персонажа.
