elite-name = { $title } { $name }
elite-class = Elite { $class }
