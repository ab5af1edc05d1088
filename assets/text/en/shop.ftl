## Refusals

no-shop = There is no shop here.
not-sold = That is not sold here.
sold-out = That is sold out.
