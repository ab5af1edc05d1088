full-name = { $given } { $surname }
barrier = Stops every direct hit
marks-with = mark { $who } with { $name }
critical-strike = Critical strike of { $damage } (×{ $factor })
expanded-area = +{ $tiles } to a radius and to each side of a line, for ×{ $factor } energy
output-choices = Output can be { $choices }.
# A step by which a forecast works out a critical strike.
term-power = Technique Power

## Problems in content files. Words in backquotes are names in those files.

no-plain-output = `outputs` lacks the Output that a run begins with: add 1
