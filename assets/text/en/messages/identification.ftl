### identified (harmful): A kind of item becomes known.
### unmasked: An unknown item is about to be named.
### noted: The player writes a guess on an item.

unmasked = The { $subject } shows its nature.
identified = It is the { $subject }.
noted = You mark it: { $subject }.
