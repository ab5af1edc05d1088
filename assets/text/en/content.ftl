# Problems in content files. Write each as "cause: suggestion"; the first colon and space outside
# backticks divides the two.

## Names that are not known

# What one entry is called. $english is the plugin's own word, such as "creature". A translation
# chooses its word by $id, which is that same word and never changes.
noun = { $english }
unknown = unknown { $noun } `{ $name }`
unknown-wrong-case = unknown { $noun } `{ $name }`: letter case matters here, so write `{ $choice }`
unknown-misspelt = unknown { $noun } `{ $name }`: did you mean `{ $choice }`?
unknown-one-of = unknown { $noun } `{ $name }`: expected one of { $choices }
unknown-closest = unknown { $noun } `{ $name }`: the closest are { $choices }
entry-needs-mechanic = the { $noun } `{ $name }` needs a mechanic that is left out

field-needs-mechanic = this ruleset has no { $mechanic }
