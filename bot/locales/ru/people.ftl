step-gms-asked = Также вернётся:
step-gm-role-back = { table-gm-role }
