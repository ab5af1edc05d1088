### illuminated (was_dark): A room is lit.

illuminated-was-dark = Every lamp on the floor catches at once.
illuminated = The lamps flare, but none of them had gone out.
