step-size-converted = Размер { $printed } из редакций, где у человека 4, здесь равен { $size }.
step-rating-missing = У записи **{ $text }** нет понятного рейтинга, поэтому она не действует. Задайте его через `/sheet edit`, например `{ $name } (3)`.
step-name-nearly-known = **{ $text }** сохранено только как текст. Может быть, **{ $suggestion }**?
