## Tooltips and refusals

clings = Once on, it will not come off for { $turns } turns
will-not-come-off = The { $name } will not come off for { $left } yet.
