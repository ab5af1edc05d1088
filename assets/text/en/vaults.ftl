## Tooltips and refusals

case-plate = Opens when anyone but you stands on the { $plate }
case-floats = Opens when water lies beside it
prize-held = You have this relic already. Another is worth { $coins } coins.
# $summary says what the relic does.
unlock = the case opens on { $name } ({ $summary })
no-case = There is no case here to open.
surrender = lose { $item }
# $sort is a heading of the pack, such as "Elixirs".
nothing-of-sort = Your pack has nothing to spare under { $sort }.
