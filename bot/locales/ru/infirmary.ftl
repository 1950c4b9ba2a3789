## The screen

command-infirmary = лазарет
    .description = Посмотреть, кто ранен и сколько осталось времени, и заняться лечением
example-infirmary = /infirmary
button-infirmary = Лазарет
button-refresh = Обновить
infirmary-title = Лазарет · раненых: { $count }
infirmary-empty = Раненых нет.
infirmary-hidden = скрыт
infirmary-percent = { $whole },{ $digits }%
infirmary-no-medic = никто не может действовать
infirmary-needs-room = нужна операционная
infirmary-risky = ⚠️ { $treatment }: провал может искалечить или убить, сначала залечите Раны
infirmary-also = Ещё можно: { $treatments }
infirmary-not-your-medic = Указаны лучшие медики отряда. Выбор в меню бросает за вашего персонажа.
infirmary-by-choice = На здоровой части тела: { $treatments }
infirmary-cut = Часть строк сокращена. Выберите пациента, чтобы увидеть всё.
infirmary-cut-alone = Часть строк сокращена. Все эффекты покажет `/sheet show`.

## Its menus

infirmary-treat = Лечить: выбор действует сразу
infirmary-medic = Медик
infirmary-best-medic = Медик: ваш лучший
infirmary-patient = Пациент
infirmary-all-patients = Все пациенты
infirmary-room = Операционная
infirmary-no-room = Без операционной
infirmary-room-grade = Апотекарион { $grade }
infirmary-heal-one = Вылечить 1
infirmary-heal-all = Вылечить полностью
title-treat = { title-heal }
title-mend = { title-heal }
infirmary-gm-picks-room = Операционную отряда выбирает ГМ в меню `/infirmary`.

## Treatments, as things to do

remedy-wounds = Первая Помощь
remedy-bleeding = Остановить кровь
remedy-burning = Потушить огонь
remedy-limb = Лечение травмы
remedy-stump = { treat-stump }
remedy-amputate = { treat-amputate }
remedy-cauterise = { treat-cauterise }
remedy-gangrene = { treat-gangrene }
remedy-coma = { treat-coma }
remedy-disease = { treat-disease }
remedy-reattach = { treat-reattach }
remedy-bionic = { treat-bionic }

## Deadlines

deadline = ⏳ { $effect }: через **{ $time }** { $threat }
deadline-counted = { $line } · { $counter }: **{ $count } из { $limit }**
reason-difficulty = сложность
