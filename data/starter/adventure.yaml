# The monsters and the named items of all the maps. An icon is any name from game-icons.net.
monsters:
  badger:
    name: Badger
    icon: bear-face
    strength: 8
    intelligence: 4
    armour: 3
    health: 14
    habits: AGA
    intro: It is not a morning animal.
    defeat: It backs into the wall, grumbling.
items:
  bell: { name: Maud's bell, text: The handle is sticky with wax., icon: ringing-bell }
