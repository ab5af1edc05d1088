# How texts are put together.

list-separator = {", "}
phrase-separator = {". "}
sentence-separator = {" "}
sentence = { $phrase }.
