### sealed (keys): The player comes to a floor with a gate.
### seal_weakened (keys): A key is taken, and more are missing.
### unsealed (keys): The last key of a floor is taken.

sealed =
    { $keys ->
        [one] The stairs seal behind you. The { $subject } needs { $keys } key.
       *[other] The stairs seal behind you. The { $subject } needs { $keys } keys.
    }
seal-weakened =
    { $keys ->
        [one] A seal breaks. The { $subject } needs { $keys } more key.
       *[other] A seal breaks. The { $subject } needs { $keys } more keys.
    }
unsealed = The seals burn away. The { $subject } is open.
