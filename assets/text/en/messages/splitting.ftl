### split: A unit splits in two.

split = { $actor } runs into two.
