## A fight's report

report-health = { $rules ->
        [klo] Таблица Жизни { $change } · отмечено клеток: { $lost }
        [magnitude] Магнитуда { $change } из { $maximum } · потери: { $lost }
       *[doombc] Раны { $change } из { $maximum } · потеряно: { $lost }
    }
report-chart = { $rules ->
        [klo] Таблица Жизни после каждого раунда
       *[doombc] Раны после каждого раунда
    }
step-fared = { $look }
step-fared-seen = { $look }
step-report-begins = Журнал хранит данные только с раунда { $round }, с него и начинается отчёт.
step-wounds-mend = 🛏️ Постельный режим: { $bed } · Отдых: { $about ->
        [1] ≈ { $rest }
       *[0] { $rest }
    }
step-characteristics-mend = ⏱️ Восстановление характеристик: { $time }
mend-held = приостановлено, пока есть: { $effect }
mend-after = приостановлено до выполнения условия: { $condition }
mend-too-long = более { $days } дней

## What is left to be seen to

step-see-to = { need-heading }
need-heading = ⚠️ **Ещё требует внимания**
need-hits = попадания без ответа: { $count }
need-wounds = без Первой Помощи
need-limb = невылеченная травма
need-verdict = смерть или потеря сознания?
button-settle-hits = Разыграть попадания
button-drop-hits = Снять попадания
need-end = Снять: { $effect }
button-tend = Первая Помощь
title-settle-hits = Ждущие попадания
title-drop-hits = Попадания сняты
title-end-danger = { title-effect-remove }
title-give-aid = { title-heal }
step-hits-dropped = Снято без последствий: { $count }
tend-help = Помощь оказывает **{ $name }**. Выбор пациента сразу бросает кубики.
tend-who = Кто оказывает
tend-medic = Медик: { $name }
tend-whom = Кого лечить
tend-done = Лечить больше некого.
error-no-medic = Ни один из ваших персонажей сейчас не может оказать Первую Помощь.
error-aid-stale = С тех пор как открыт этот список, у персонажа **{ $name }** что-то изменилось. Выберите снова.
