# The key is the monster's word in map files. Its name and tells are in locales/*/monsters.ftl.
# Habits: Attack, Guard, Feint, Power. Icons are names from game-icons.net.
rat:
  {
    strength: 12,
    intelligence: 3,
    armour: 3,
    health: 25,
    habits: AAF,
    gold: 4,
    portrait: { icon: rat, light: "#f0dccf", dark: "#bf9c8c" },
    emoji: 🐀,
  }
goblin:
  {
    strength: 14,
    intelligence: 8,
    armour: 6,
    health: 28,
    habits: FAGA,
    gold: 6,
    portrait: { icon: goblin-head, light: "#e6ff9a", dark: "#8fdc55" },
    emoji: 👺,
  }
skeleton:
  {
    strength: 13,
    intelligence: 4,
    armour: 12,
    health: 26,
    habits: GAGP,
    gold: 8,
    portrait: { icon: harry-potter-skull, light: "#ffffff", dark: "#d9cfae" },
    emoji: 💀,
  }
witch:
  {
    strength: 5,
    intelligence: 12,
    armour: 4,
    health: 28,
    habits: AFPG,
    spells: true,
    gold: 10,
    portrait: { icon: witch-face, light: "#dcb8ff", dark: "#8fdc9a" },
    emoji: 🧹,
  }
ogre:
  {
    strength: 16,
    intelligence: 3,
    armour: 7,
    health: 31,
    habits: AGPA,
    gold: 12,
    portrait: { icon: ogre, light: "#f5d596", dark: "#cf9250" },
    emoji: 👹,
  }
dragon:
  {
    strength: 12,
    intelligence: 14,
    armour: 10,
    health: 88,
    habits: AGPFAGP,
    spells: true,
    gold: 50,
    portrait: { icon: spiked-dragon-head, light: "#ffe070", dark: "#ff7a3c" },
    emoji: 🐉,
  }
