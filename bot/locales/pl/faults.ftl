fault-stored = Zmiana została zapisana.
