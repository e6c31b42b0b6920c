# What the merchant sells. Names and descriptions are in locales/*/items.ftl.

# A potion belongs to the run. `insight` makes the tells of the next fight sure.
healing: { kind: potion, price: 15, emoji: 🧪, health: 20 }
tonic: { kind: potion, price: 10, emoji: ☕, stamina: 60 }
insight: { kind: potion, price: 20, emoji: 🦉, insight: true }

# Gear lasts, and works while it is worn. `lightSteps` makes every second step free, `charges` are added at the start
# of a fight with a monster, and `returnsArrows` gives back each shot that hits.
lantern: { kind: gear, price: 40, emoji: 🏮, sight: 1, spotsTraps: true }
boots: { kind: gear, price: 70, emoji: 🥾, lightSteps: true }
bow: { kind: gear, price: 60, emoji: 🏹, returnsArrows: true }
charm: { kind: gear, price: 110, emoji: 🌩️, charges: 1 }
gauntlets: { kind: gear, price: 130, emoji: 🧤, strength: 2 }
circlet: { kind: gear, price: 130, emoji: 👑, intelligence: 2 }
mail: { kind: gear, price: 130, emoji: 🦺, armour: 2 }
