## Отклонённая форма

button-fix = Исправить
fix-keeps-text = «{ button-fix }» снова откроет форму с вашим текстом.
fix-without-file = «{ button-fix }» снова откроет форму с вашим текстом. Файл нужно приложить ещё раз.
faults-further = Ещё ошибок: { $count }. Покажу их, когда эти будут исправлены.
error-form-gear-unknown = **{ $name }** нет ни в каталоге, ни в библиотеке. Проверьте название или укажите параметры после двоеточия.
error-form-gone = Этой формы у меня больше нет. Её текст я храню час, пока она не принята и пока я не перезапущен. Откройте форму заново.

## Форма нового листа

form-new-stats-hint =
    { $rules ->
        [klo] Atak 5 Obrona 4 IN 3 WYT 6
       *[doombc] WS 35 BS 40 S 33 T 42 A 31 I 30 P 30 W 35 F 28 Раны 12, Уклонение+10, Истинная Стойкость
    }
form-stats-short = Параметры
form-new-weapons = Оружие
form-new-weapons-hint =
    { $rules ->
        [klo] { weapon-long_sword } [{ training-specialist }], { weapon-longbow } [{ training-proficient }], { weapon-dagger }
       *[doombc] { weapon-bolter }, { weapon-chainsword }, Пила: рукопашное 1d10+2 R Pen 2 Терзающее
    }
form-new-armour = Броня
form-new-armour-hint =
    { $rules ->
        [klo] { armour-mail }
       *[doombc] { armour-mesh_armour }
    }
form-new-file = Или файл: Foundry, xlsx или CSV
error-form-file-or-text = Нужен либо файл, либо параметры и снаряжение. Очистите эти поля, чтобы взять файл; остальное потом добавит кнопка **{ button-sheet-gear }** под листом.
error-form-file-whom = В файле несколько персонажей, и никого не зовут **{ $name }**: { $names }. Введите одно из этих имён или оставьте имя пустым, чтобы взять всех.
