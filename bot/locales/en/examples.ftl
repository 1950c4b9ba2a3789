## A command that works, shown with each refusal. Command and option names stay English. Discord takes a pasted choice
## by its displayed name, so refer to the message that names it.

example-table-setup =
    { $rules ->
        [klo] /table setup rules:{ rules-klo }
       *[doombc] /table setup rules:{ rules-doombc }
    }
example-table-show = /table show
example-table-gm = /table gm user:@Ada
example-table-rule = /table rule name:approval value:on
example-table-link = /table link channel:#campaign
example-table-unlink = /table show
example-table-delete = /table delete
example-sheet-new =
    { $rules ->
        [klo] /sheet new name:Kael stats:Atak 5 Obrona 4 IN 3 WYT 6
       *[doombc] /sheet new name:Kael stats:WS 35 BS 40 S 33 T 42 A 31 I 30 P 30 W 35 F 28 Wounds 12 AP 4/4/3/3
    }
example-sheet-edit =
    { $rules ->
        [klo] /sheet edit character:Kael stats:WYT 7
       *[doombc] /sheet edit character:Kael stats:T 45 Wounds 14
    }
example-sheet-show = /sheet show character:Kael
example-sheet-list = /sheet list
example-sheet-use = /sheet use character:Kael
example-sheet-delete = /sheet delete character:Kael
example-spawn =
    { $rules ->
        [klo] /spawn template:Kael count:3 name:Bandit
       *[doombc] /spawn template:Cultist Rabble count:3
    }
example-weapon-add =
    { $rules ->
        [klo] /weapon add weapon:S+(?x3) slashing character:Kael training:{ training-specialist }
       *[doombc] /weapon add weapon:100m S/3/- 1d10+3 E(Ls) Reliable character:Kael name:Old Faithful
    }
example-weapon-remove =
    { $rules ->
        [klo] /weapon remove weapon:Dagger character:Kael
       *[doombc] /weapon remove weapon:Bolter character:Kael
    }
example-armour-add =
    { $rules ->
        [klo] /armour add armour:1KLO+3 slashing+5 blunt-5 character:Kael
       *[doombc] /armour add armour:4/4/3/3 Flak, Soft character:Kael
    }
example-armour-remove =
    { $rules ->
        [klo] /armour remove armour:Mail character:Kael
       *[doombc] /armour remove armour:Flak Vest character:Kael
    }
example-damage =
    { $rules ->
        [klo] /damage target:Kael damage:S+21 slashing
       *[doombc] /damage target:Kael damage:1d10+5 X Pen 4 Tearing
    }
example-attack =
    { $rules ->
        [klo] /attack target:Ada weapon:Dagger attacker:Kael
       *[doombc] /attack target:Ada weapon:Bolter attacker:Kael mode:{ mode-semi }
    }
example-roll = /roll dice:2d10+3
example-test = /test characteristic:{ characteristic-T } character:Kael modifier:-10
example-heal = /heal target:Kael amount:3
example-rest = /rest hours:8
example-ablative-add = /ablative add target:Kael amount:4 source:Mutation
example-ablative-order = /ablative order target:Kael sources:Mutation
example-ablative-remove = /ablative remove target:Kael source:Mutation
example-characteristic-damage = /characteristic damage target:Kael characteristic:{ characteristic-T } amount:1d10
example-characteristic-restore = /characteristic restore target:Kael characteristic:{ characteristic-T } amount:5
example-characteristic-unblock = /characteristic unblock target:Kael
example-effect-add = /effect add target:Kael effect:Stunned rounds:1
example-effect-remove = /effect remove target:Kael effect:Prone
example-fight-start = /fight start
example-fight-add = /fight add character:Kael initiative:9
example-fight-remove = /fight remove character:Kael
example-fight-next = /fight next
example-fight-show = /fight show
example-fight-end = /fight end
example-undo = /undo
example-log = /log character:Kael
example-crit-show = /crit show type:{ type-X } location:{ location-torso } level:3
example-crit-set = /crit set type:{ type-I } location:{ location-leg } level:7 character:Kael use_level:3
example-crit-reset = /crit reset type:{ type-I } location:{ location-leg } level:7 character:Kael
example-help = /help
example-rules =
    { $rules ->
        [klo] /rules topic:Life Table
       *[doombc] /rules topic:Soak
    }
