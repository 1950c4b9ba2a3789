## The Act panel

button-attack = Атаковать
act-attack-at = Атаковать: { $names }
button-attack-many = Атаковать цели: { $count }
act-manoeuvre-many = { $manoeuvre }, целей: { $count }

menu-targets = Цель
menu-weapon = Оружие
menu-mode = Что сделать
menu-situation = Ситуация: прицел, свет…
menu-more = Ещё ({ $count }) ▶
menu-first = ◀ К началу списка
button-back = Вернуться
button-do-apart = Укрытие, стойка…
button-do-stand = Встать
button-do-aid = Первая Помощь
button-do-frenzy = Ярость
button-do-infamy = Бесчестие
act-about-aid = Кого лечите и от чего? Бросок делается сразу после выбора.
act-about-infamy = Каждое применение стоит одно очко, и оно тратится сразу после выбора.
act-each-own = Каждый своим последним оружием
act-fold-place = Избирательная атака в другое место…
act-fold-rare = Редкое или модификатор…
act-fold-back = ◀ Обычные
act-aim = Прицеливание
act-range = Дистанция
act-called = Избирательная атака
act-weak_spot = Уязвимое место
act-cover = Цель в укрытии, AP
act-clear_cover = Укрытие прозрачное
act-modifier = Модификатор
act-number = 🎯 Предел **{ $number }**
act-numbers = 🎯 — Предел теста.
act-done = Атака сделана.
act-turn-over = Этот ход закончен.
button-act-more = Ещё действие
act-nothing-to-repeat = Повторять нечего: прошлой атаки не было, её цель выбыла из боя или этого оружия больше нет. Выберите:
act-jammed = Прошлое оружие заклинило. Снимите Клин или возьмите другое:
act-cannot-repeat = Прошлую атаку сейчас повторить нельзя.
act-situation-cleared = Ситуация сброшена: она относилась к другой цели или другому оружию.
error-act-not-yours = Сейчас ходит **{ $name }**. Действовать может только игрок этого персонажа или ГМ. Вне хода используйте `/attack`.
error-act-dead = **{ $name }**: персонаж мёртв. Нажмите **{ button-next-turn }**.
error-act-no-target = Врагов не осталось. Чтобы атаковать кого-то ещё, выберите цель.
error-panel-used = Это уже сделано. Чтобы сделать что-то ещё, снова нажмите **{ button-act }**.
error-panel-outdated = С тех пор как эта панель открыта, кое-что изменилось. Снова нажмите **{ button-act }**.
error-panel-behind = Ваш последний выбор ещё не отобразился на панели. Проверьте её и нажмите снова.

## Adjusting a volley of more attackers than a form can list

attackers-listed = Чей бросок ({ $first }–{ $last } из { $count })
attackers-further = Броски атаки { $first }–{ $last } из { $count }

## Actions and orders that a rule set lists

button-do-all = Другие действия
act-about-all = Выберите, что сделать.
error-cannot-act = **{ $name }** не может действовать: { $obstacle }. ГМ может разрешить это опцией `override:True`.
error-order-on-self = **{ $name }** не может быть обеими сторонами. Укажите целью другого персонажа.
