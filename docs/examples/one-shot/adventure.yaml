monsters:
  puddle:
    name: Puddle
    proper: true
    icon: golem-head
    rank: boss
    strength: 11
    intelligence: 5
    armour: 5
    health: 24
    habits: GAPA
    intro: '"We are shut," says a large man made of clay. "I did put a notice up."'
    defeat: He sits down by the tap, in stages. "All right. Come over here and I'll tell you."
    tells:
      attack: '"Mind your head," he says, and means it.'
      guard: He folds his arms. They stick.
      power: '"Sorry about this." He picks up the bench.'
items:
  wellkey: { name: The well-house key, text: It has been used to open bottles., icon: key }
