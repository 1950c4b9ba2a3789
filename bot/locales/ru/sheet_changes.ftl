change-follows = В итоге: { $changes }
change-list = полный список: { $heading }
step-nothing-changed = Ничего не изменилось.
step-loss-kept = { $name }: { $given } из файла и перманентное изменение { $change } из игры.
step-beyond-the-file = Осталось, хотя в файле этого нет:
step-already-up-to-date = Персонажей, для которых в файле нет нового: { $count }
