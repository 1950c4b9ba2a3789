change-follows = As a result: { $changes }
change-list = a full list of { $heading }
step-nothing-changed = Nothing has changed.
step-loss-kept = { $name }: the file's { $given }, with the permanent { $change } from play.
step-beyond-the-file = Kept, though the file does not have it:
step-already-up-to-date = Characters for whom the file has nothing new: { $count }
