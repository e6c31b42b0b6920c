# The key is the monster's word in map files. Its name and tells are in locales/*/monsters.ftl.
# Habits: Attack, Guard, Feint, Power. Icons are names from game-icons.net.
rat:
  {
    strength: 12,
    intelligence: 3,
    armour: 3,
    health: 25,
    habits: AAF,
    bounty: { gold: 4, experience: 10 },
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
    bounty: { gold: 6, experience: 15 },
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
    bounty: { gold: 8, experience: 20 },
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
    bounty: { gold: 10, experience: 25 },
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
    bounty: { gold: 12, experience: 30 },
    portrait: { icon: ogre, light: "#f5d596", dark: "#cf9250" },
    emoji: 👹,
  }
lich:
  {
    strength: 9,
    intelligence: 12,
    armour: 6,
    health: 54,
    habits: AGFPA,
    spells: true,
    rank: elite,
    bounty: { gold: 20, experience: 40 },
    portrait: { icon: crowned-skull, light: "#e6fff4", dark: "#86e6c0" },
    emoji: ☠️,
  }
hag:
  {
    strength: 12,
    intelligence: 12,
    armour: 3,
    health: 70,
    habits: FAPFG,
    spells: true,
    rank: elite,
    bounty: { gold: 25, experience: 50 },
    portrait: { icon: medusa-head, light: "#e6ff9a", dark: "#6fbf8a" },
    emoji: 🐍,
  }
troll:
  {
    strength: 14,
    intelligence: 11,
    armour: 7,
    health: 82,
    habits: AAGPF,
    rank: elite,
    bounty: { gold: 30, experience: 60 },
    portrait: { icon: troll, light: "#e8f8ff", dark: "#8fc4e8" },
    emoji: 🦍,
  }
dragon:
  {
    strength: 14,
    intelligence: 13,
    armour: 10,
    health: 102,
    habits: AGPFAGP,
    spells: true,
    rank: boss,
    bounty: { gold: 100, experience: 100 },
    portrait: { icon: spiked-dragon-head, light: "#ffe070", dark: "#ff7a3c" },
    emoji: 🐉,
  }
