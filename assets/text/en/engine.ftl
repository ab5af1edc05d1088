write-it-as = Write it as: { $usage }
run-is-over = The run is over.
