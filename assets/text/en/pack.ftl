## Tooltips and refusals

splashes = It splashes everyone in { $side }×{ $side } tiles
full = Your pack is full. Drop or use something first.
bound = The { $item } will not leave you.
too-few = You have only { $count }.
flies = Thrown, it deals Attack ×{ $factor } as cursed damage
shatters = It shatters, and works on whoever it hits
thrown-cursed = { $damage } cursed damage
thrown-mundane = { $damage } damage, which spirits ignore
wall-in-the-way = A wall is in the way.
needs-aim = A throw needs a tile or a direction.
needs-open-ground = A throw needs open ground that you can see.
too-far = You can throw { $range } tiles, and no farther.
splash-caution = The { $name } will splash you too. Throw it anyway?

# In a simulation's report.
use-throw = Anything, thrown
