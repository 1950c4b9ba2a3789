step-gms-asked = Przywróci też:
step-gm-role-back = { table-gm-role }
