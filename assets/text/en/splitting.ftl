## Tooltips and refusals

splits = A melee wound splits it in two, into { $most } at most, which share its health and its worth. Techniques do not
