split = { $actor } runs into two.
