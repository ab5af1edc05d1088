heap-name = { $name } ×{ $count }
