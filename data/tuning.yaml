# How many cells a hero sees. The Queen sees further in return for her costly steps.
sight: { warrior: 3, wizard: 3, queen: 4 }

# Health that a step costs when there is too little stamina for it.
exhaustion: 2

# What clearing a cell gives back. A camp fills stamina on every visit, and health on the first.
refresh:
  crystal: { health: 0, stamina: 30 }
  riddle: { health: 5, stamina: 30 }
  monster:
    warrior: { health: 5, stamina: 20 }
    wizard: { health: 5, stamina: 20 }
    queen: { health: 5, stamina: 50 }
  chest: { health: 10, stamina: 20 }

# Health lost to a wrong answer, and to a trap.
wrongAnswer: 3
trap: 6

# From map level 2, a monster that lives to this round stops guarding, and each round adds this to its blows.
fury: { fromRound: 5, damage: 2 }

# Each level after the first adds health, and one point to the next statistic in the class's list.
growth:
  health: 4
  statistics:
    warrior: [strength, armour, intelligence]
    wizard: [intelligence, strength, armour]
    queen: [strength, intelligence, armour]

# A member's first purse, and what cells of shipped maps pay, once. Monsters' gold is in monsters.yaml.
gold: { start: 50, crystal: 10, riddle: 10, chest: 25 }

duel:
  # How long a challenge stays open.
  challengeSeconds: 300
  # After a challenge, how long further ones from the same member to the same opponent notify nobody.
  pingQuietSeconds: 1800
  # What is played for a duellist who misses a turn.
  missedMove: attack
  # A pair's rated games count for less for this long after their first.
  pairMemoryHours: 24
