not-on-the-map = { $x },{ $y } is not on the map
