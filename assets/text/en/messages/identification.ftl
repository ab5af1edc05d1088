unmasked = The { $subject } shows its nature.
identified = It is the { $subject }.
noted = You mark it: { $subject }.
