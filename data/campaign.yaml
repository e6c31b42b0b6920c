# The levels of maps/, in the order in which they open. A new hero begins on the first.
# Each level gives its lessons at the moment that they matter: see src/features/adventure/screens/advice.ts.
larkspur: [move, stamina, monster, tells, riddle, camp, camp-again, travel, castle]
crypt: [key, door, trap, two-tells, merchant, elite]
fen: [wisp, prowler, aim, ammo]
glacier: [wrap, spitter]
cinder: [portal, boss]
