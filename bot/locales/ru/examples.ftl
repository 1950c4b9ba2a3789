## A command that works, shown with each refusal. Command and option names stay English. Discord takes a pasted choice
## by its displayed name, so refer to the message that names it.

example-table-setup =
    { $rules ->
        [klo] /table setup rules:{ rules-klo }
       *[doombc] /table setup rules:{ rules-doombc }
    }
example-table-show = /table show
example-table-gm = /table gm user:@Ада
example-table-rule = /table rule name:approval value:on
example-table-link = /table link channel:#кампания
example-table-unlink = /table show
example-table-delete = /table delete
example-sheet-new =
    { $rules ->
        [klo] /sheet new name:Каэль stats:Atak 5 Obrona 4 IN 3 WYT 6
       *[doombc] /sheet new name:Каэль stats:WS 35 BS 40 S 33 T 42 A 31 I 30 P 30 W 35 F 28 Раны 12 AP 4/4/3/3
    }
example-sheet-edit =
    { $rules ->
        [klo] /sheet edit character:Каэль stats:WYT 7
       *[doombc] /sheet edit character:Каэль stats:T 45 Раны 14
    }
example-sheet-show = /sheet show character:Каэль
example-sheet-list = /sheet list
example-sheet-use = /sheet use character:Каэль
example-sheet-delete = /sheet delete character:Каэль
example-spawn =
    { $rules ->
        [klo] /spawn template:Каэль count:3 name:Бандит
       *[doombc] /spawn template:Культист Отребье count:3
    }
example-weapon-add =
    { $rules ->
        [klo] /weapon add weapon:S+(?x3) рубящие character:Каэль training:{ training-specialist }
       *[doombc] /weapon add weapon:100м S/3/- 1d10+3 E(Ls) Надёжное character:Каэль name:Старый друг
    }
example-weapon-remove =
    { $rules ->
        [klo] /weapon remove weapon:Кинжал character:Каэль
       *[doombc] /weapon remove weapon:Болтер character:Каэль
    }
example-armour-add =
    { $rules ->
        [klo] /armour add armour:1KLO+3 рубящие+5 дробящие-5 character:Каэль
       *[doombc] /armour add armour:4/4/3/3 Флак, Мягкая character:Каэль
    }
example-armour-remove =
    { $rules ->
        [klo] /armour remove armour:Кольчуга character:Каэль
       *[doombc] /armour remove armour:Флак Жилет character:Каэль
    }
example-damage =
    { $rules ->
        [klo] /damage target:Каэль damage:S+21 рубящие
       *[doombc] /damage target:Каэль damage:1d10+5 X Pen 4 Терзающее
    }
example-attack =
    { $rules ->
        [klo] /attack target:Ада weapon:Кинжал attacker:Каэль
       *[doombc] /attack target:Ада weapon:Болтер attacker:Каэль mode:{ mode-semi }
    }
example-roll = /roll dice:2d10+3
example-test = /test characteristic:{ characteristic-T } character:Каэль modifier:-10
example-heal = /heal target:Каэль amount:3
example-rest = /rest hours:8
example-ablative-add = /ablative add target:Каэль amount:4 source:Мутация
example-ablative-order = /ablative order target:Каэль sources:Мутация
example-ablative-remove = /ablative remove target:Каэль source:Мутация
example-characteristic-damage = /characteristic damage target:Каэль characteristic:{ characteristic-T } amount:1d10
example-characteristic-restore = /characteristic restore target:Каэль characteristic:{ characteristic-T } amount:5
example-characteristic-unblock = /characteristic unblock target:Каэль
example-effect-add = /effect add target:Каэль effect:Оглушение rounds:1
example-effect-remove = /effect remove target:Каэль effect:Сбит с ног
example-fight-start = /fight start
example-fight-add = /fight add character:Каэль initiative:9
example-fight-remove = /fight remove character:Каэль
example-fight-next = /fight next
example-fight-show = /fight show
example-fight-end = /fight end
example-undo = /undo
example-log = /log character:Каэль
example-crit-show = /crit show type:{ type-X } location:{ location-torso } level:3
example-crit-set = /crit set type:{ type-I } location:{ location-leg } level:7 character:Каэль use_level:3
example-crit-reset = /crit reset type:{ type-I } location:{ location-leg } level:7 character:Каэль
example-help = /help
example-rules =
    { $rules ->
        [klo] /rules topic:Таблица Жизни
       *[doombc] /rules topic:Поглощение
    }
