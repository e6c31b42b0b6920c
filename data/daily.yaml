# What daily dungeons are made from. docs/daily-maps.md has the method. Any change here changes the maps of all days.

# Layouts take turns, a day each. In a plan each letter is a room, a repeated letter a larger one, and ~ a lake.
# `width` and `height` are the least and most cells for one letter. `between` is what separates the rooms.
layouts:
  halls:
    plans: [[abc, def, ghi], [aab, cde, fgh], [abc, dde, fgh]]
    width: [3, 4]
    height: [3, 3]
    pools: 2
  isles:
    plans: [[abc, def, ghi], [abc, dde, fgh], ["abc~", defg, "~hij"]]
    width: [3, 3]
    height: [2, 3]
    between: water
  court:
    plans: [[abcd, effg, "hij~"], ["~ab~", cdde, fghi], [abc, def, geh]]
    width: [2, 3]
    height: [2, 3]
    pools: 1
  ring:
    plans: [[abc, def, ghi], [aab, cde, fgh], [abc, "d~e", fgh]]
    width: [3, 3]
    height: [2, 3]
    pools: 1
    wrap: true
  river:
    plans: [[abcd, efgh], [abc, def, ghi]]
    width: [3, 3]
    height: [3, 4]
    river: true
  lake:
    plans: [[abcd, "e~fg", "hij~"], ["abc~", "d~ef", ghij], [abbc, "d~ef", ghhi]]
    width: [2, 3]
    height: [2, 3]
    portals: true

# From Monday to Sunday. The guardian stands before the castle, and guards and traps on short cuts. `locks` counts the
# doors besides the castle's. No cell is more than `campReach` steps from a camp. `par` is the least and most allowed.
week:
  - { level: 1, guardians: [ogre, witch], guards: [rat, goblin], crystals: 3, riddles: 1, locks: 0, chests: 1, traps: 1, movers: [wisp], campReach: 7, par: [36, 60] }
  - { level: 2, guardians: [ogre, witch], guards: [rat, goblin, skeleton], crystals: 3, riddles: 1, locks: 1, chests: 1, traps: 2, movers: [], campReach: 7, par: [40, 64] }
  - { level: 3, guardians: [lich], guards: [goblin, skeleton], crystals: 3, riddles: 1, locks: 1, chests: 1, traps: 2, movers: [prowler, wisp], campReach: 7, par: [44, 68] }
  - { level: 3, guardians: [lich], guards: [goblin, skeleton, witch], crystals: 4, riddles: 1, locks: 1, chests: 1, traps: 3, movers: [], campReach: 7, par: [46, 72] }
  - { level: 4, guardians: [hag], guards: [skeleton, witch, ogre], crystals: 4, riddles: 1, locks: 1, chests: 2, traps: 2, movers: [spitter, wisp], campReach: 7, par: [48, 76] }
  - { level: 5, guardians: [troll], guards: [skeleton, witch, ogre], crystals: 4, riddles: 1, locks: 2, chests: 2, traps: 3, movers: [prowler, wisp], campReach: 7, par: [52, 80] }
  - { level: 6, guardians: [dragon], guards: [goblin, witch, ogre], crystals: 4, riddles: 1, locks: 2, chests: 2, traps: 3, movers: [], campReach: 7, par: [52, 84] }

# The fewest steps that a short cut has to save, and how many short cuts a map has at least and at most.
shortCuts: { saving: 6, count: [2, 3] }
