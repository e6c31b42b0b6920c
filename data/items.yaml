# What the merchant sells. Names and descriptions are in locales/*/items.ftl.

# A potion belongs to the run. `insight` is how many rounds of the next fight have sure tells: all of them would
# all but win it.
healing: { kind: potion, price: 15, emoji: 🧪, health: 15 }
tonic: { kind: potion, price: 10, emoji: ☕, stamina: 60 }
insight: { kind: potion, price: 30, emoji: 🦉, insight: 2 }

# Gear lasts, and works while it is worn. `lightSteps` makes every second step free, `charges` are added at the start
# of a fight with a monster, and `returnsArrows` gives back each shot that hits.
lantern: { kind: gear, price: 20, emoji: 🏮, sight: 2, spotsTraps: true }
boots: { kind: gear, price: 50, emoji: 🥾, lightSteps: true }
bow: { kind: gear, price: 30, emoji: 🏹, returnsArrows: true }
charm: { kind: gear, price: 70, emoji: 🌩️, charges: 1 }
gauntlets: { kind: gear, price: 110, emoji: 🧤, strength: 2 }
circlet: { kind: gear, price: 110, emoji: 👑, intelligence: 2 }
mail: { kind: gear, price: 120, emoji: 🦺, armour: 2 }
