## Faults in content. What stands in backticks is a field or an id, and is not translated.

ability-unsuited = { $id } does not suit this `usage`: give it an ability with no cost, and with the aim { $aim }
status-gloss = { $status }: { $effect }
