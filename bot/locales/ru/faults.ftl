fault-stored = Изменение сохранено.
