## Tooltips and refusals

splashes = (On a monster that it is thrown at: { $effects })
needs-direction = A throw needs a direction.
wall-in-the-way = A wall is in the way.
throw-equipped = You have the { $name } equipped, and may not get it back. Throw it anyway?
ray = on the first monster in line: { $effects }
fetch = brings it next to you
drain-life = takes half your health, and shares it as damage among the monsters in your room
bolt = a bolt of { $name } that flies { $length } tiles, bounces off walls, and deals { $damage } to the first who fails to save
shoot = a shot that may hit for { $damage }
