class-warrior = Warrior
    .about = Thick armour and a fierce counter. Power: Cleave.
class-wizard = Wizard
    .about = Spells that pass through armour. Power: Fireball.
class-queen = Queen
    .about = Sees further and tires faster. Power: Tribute, which heals her.

offer-title = Welcome to Wanderhold
offer-text = The fog has swallowed the old roads, and someone has to walk them. **Choose your hero** and you are on your way.
offer-footer = Your hero takes your name. To choose another, use /create.

create-no-name = A hero's name needs at least one letter or symbol that can be seen. Run `/create` again with another.
create-no-class = Choose a class: Warrior, Wizard or Queen.
create-duelling = You are in the middle of a duel. Finish it or yield, and then make your new hero. `/play` shows the duel.
replace-question =
    Replace **{ $old }** ({ $oldClass }) with **{ $name }** ({ $class })?
    You lose your level, your way through the campaign and every unfinished run. Gold, gear, achievements and duel rating stay, and places that have paid gold do not pay again.

## The sheet

strength = Strength { $strength }
intelligence = Intelligence { $intelligence }
armour = Armour { $armour }
health = Health { $value }/{ $max }
stamina = Stamina { $value }/{ $max }
gold = Gold { $gold }
keys = Keys { $keys }
ammo = Arrows { $ammo }
score = Score { $score }
level = Level { $level }
experience = Experience { $experience }/{ $next }
experience-top = Experience { $experience }
position = Position { $cell }
charges = ⚡ { $charges }

status-title = Your hero
status-alt = A portrait of { $name }, { $standing }. { $health }, { $stamina }.
status-sheet = Sheet
status-pack = Pack
status-no-gear = No gear
status-no-potions = No potions
status-condition = Condition
status-tasks = Tasks
status-duels = Duels
status-own-gold = Your own { $gold } gold is safe.
status-fighting = In a fight.
status-won = Won.
status-fallen = Fallen. Press Play to go on.

## The auto-battle

battle-names = Ashcloak | Bramblefist | Cinderwick | Duskmantle | Emberlock | Flintjaw | Gloomsby | Hollyhelm | Ironwhistle | Larkbane | Mossbeard | Nettlecrown | Owlglass | Puddlestride | Rookfeather | Thistledown
battle-title = Auto-battle: { $winner } wins
battle-result = **{ $winner }** fells **{ $loser }** after { $blows } blows, with { $health } health to spare.
battle-blow = Hits for { $damage }
battle-fallen = Fallen
battle-offer = Want to do your own fighting? Choose a hero.
battle-cli-sheet = { $name } ({ $class }): Strength { $strength }, Intelligence { $intelligence }, Armour { $armour }, Health { $maxHealth }
battle-cli-blow = { $name } hits for { $damage }.
battle-cli-winner = { $name } wins with { $health } health left. (Seed { $seed })
