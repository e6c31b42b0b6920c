class-warrior = Krieger
    .about = Dicke Rüstung und ein harter Konter. Macht: Spalthieb.
class-wizard = Magier
    .about = Zauber, die durch jede Rüstung gehen. Macht: Feuerball.
class-queen = Königin
    .about = Sieht weiter und ermüdet schneller. Macht: Tribut, der sie heilt.

offer-title = Willkommen in Wanderhold
offer-text = Der Nebel hat die alten Straßen verschluckt, und irgendwer muss sie gehen. **Wähle eine Klasse**, und schon bist du unterwegs.
offer-footer = Deine Figur trägt deinen Namen. Einen anderen wählst du mit /create.

create-no-name = Ein Name braucht mindestens ein sichtbares Zeichen. Führe `/create` mit einem anderen aus.
create-no-class = Wähle eine Klasse: Krieger, Magier oder Königin.
create-duelling = Du steckst mitten in einem Duell. Beende es oder gib auf, und erschaffe dann deinen neuen Helden. `/play` zeigt das Duell.
replace-question =
    Willst du **{ $old }** ({ $oldClass }) durch **{ $name }** ({ $class }) ersetzen?
    Du verlierst deine Stufe, deinen Stand in der Kampagne und alle angefangenen Karten. Gold, Ausrüstung, Erfolge und Duellwertung bleiben, und Orte, die schon Gold gezahlt haben, zahlen nicht noch einmal.

## Die Werte

strength = Stärke { $strength }
intelligence = Intelligenz { $intelligence }
armour = Rüstung { $armour }
health = Leben { $value }/{ $max }
stamina = Ausdauer { $value }/{ $max }
gold = Gold { $gold }
keys = Schlüssel { $keys }
ammo = Pfeile { $ammo }
score = Punkte { $score }
level = Stufe { $level }
experience = Erfahrung { $experience }/{ $next }
experience-top = Erfahrung { $experience }
position = Position { $cell }
charges = ⚡ { $charges }

status-title = Deine Figur
status-alt = Ein Porträt von { $name }, { $standing }. { $health }, { $stamina }.
status-sheet = Werte
status-pack = Beutel
status-no-gear = Keine Ausrüstung
status-no-potions = Keine Tränke
status-condition = Zustand
status-tasks = Aufgaben
status-duels = Duelle
status-own-gold = Deine eigenen { $gold } Gold sind sicher.
status-fighting = Im Kampf.
status-won = Gewonnen.
status-fallen = Gefallen. Mit Spielen geht es weiter.

## Der Schaukampf

battle-names = Aschmantel | Dornenfaust | Glimmdocht | Dämmerkutte | Glutlocke | Kieselkinn | Trübsal | Distelhelm | Eisenpfiff | Lerchenschreck | Moosbart | Nesselkrone | Eulenglas | Pfützenschritt | Krähenfeder | Pusteblume
battle-title = Schaukampf: { $winner } gewinnt
battle-result = **{ $winner }** streckt **{ $loser }** nach { $blows } Hieben nieder und hat noch { $health } Leben.
battle-blow = Trifft für { $damage }
battle-fallen = Gefallen
battle-offer = Lieber selbst kämpfen? Wähle eine Klasse.
battle-cli-sheet = { $name } ({ $class }): Stärke { $strength }, Intelligenz { $intelligence }, Rüstung { $armour }, Leben { $maxHealth }
battle-cli-blow = { $name } trifft für { $damage }.
battle-cli-winner = { $name } gewinnt mit { $health } Leben. (Seed { $seed })
