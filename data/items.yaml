# What the merchant sells. Names and descriptions are in locales/*/items.ftl, and the effects in the engine's table
# of effects.

# A potion belongs to the run. `sureTells` is how many rounds of the next fight have them: all of its rounds would all
# but win it.
healing: { kind: potion, price: 15, emoji: 🧪, effects: { health: 15 } }
tonic: { kind: potion, price: 10, emoji: ☕, effects: { stamina: 60 } }
insight: { kind: potion, price: 30, emoji: 🦉, effects: { sureTells: 2 } }

# Gear lasts, and works while it is worn. `charges` are added at the start of a fight with a monster.
lantern: { kind: gear, price: 20, emoji: 🏮, effects: { sight: 2, spotsTraps: true } }
boots: { kind: gear, price: 50, emoji: 🥾, effects: { freeStepEvery: 2 } }
bow: { kind: gear, price: 30, emoji: 🏹, effects: { arrowsPerHit: 1 } }
charm: { kind: gear, price: 70, emoji: 🌩️, effects: { charges: 1 } }
gauntlets: { kind: gear, price: 110, emoji: 🧤, effects: { strength: 2 } }
circlet: { kind: gear, price: 110, emoji: 👑, effects: { intelligence: 2 } }
mail: { kind: gear, price: 120, emoji: 🦺, effects: { armour: 2 } }
