step-gms-asked = It also brings these back:
step-gm-role-back = { table-gm-role }
