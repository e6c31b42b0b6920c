class-warrior = Guerrero
    .about = Armadura gruesa y un contraataque feroz. Poder: Tajo.
class-wizard = Mago
    .about = Hechizos que atraviesan la armadura. Poder: Bola de fuego.
class-queen = Reina
    .about = Ve más lejos y se cansa antes. Poder: Tributo, que la cura.

offer-title = Te damos la bienvenida a Wanderhold
offer-text = La niebla se ha tragado los viejos caminos, y alguien tiene que recorrerlos. **Elige una clase** y en marcha.
offer-footer = Tu personaje lleva tu nombre. Para elegir otro, usa /create.

create-no-name = El nombre necesita al menos una letra o un símbolo visible. Usa `/create` de nuevo con otro.
create-no-class = Elige una clase: Guerrero, Mago o Reina.
create-duelling = Estás en pleno duelo. Termínalo o ríndete, y crea después tu nuevo héroe. `/play` muestra el duelo.
replace-question =
    ¿Reemplazar a **{ $old }** ({ $oldClass }) por **{ $name }** ({ $class })?
    Pierdes tu nivel, tu avance en la campaña y todas las partidas a medias. Conservas el oro, el equipo, los logros y la puntuación de duelo, y los lugares que ya dieron oro no vuelven a darlo.

## La ficha

strength = Fuerza { $strength }
intelligence = Inteligencia { $intelligence }
armour = Armadura { $armour }
health = Salud { $value }/{ $max }
stamina = Aguante { $value }/{ $max }
gold = Oro { $gold }
keys = Llaves { $keys }
ammo = Flechas { $ammo }
score = Puntos { $score }
level = Nivel { $level }
experience = Experiencia { $experience }/{ $next }
experience-top = Experiencia { $experience }
position = Posición { $cell }
charges = ⚡ { $charges }

status-title = Tu personaje
status-alt = Un retrato de { $name }, { $standing }. { $health }, { $stamina }.
status-sheet = Ficha
status-pack = Bolsa
status-no-gear = Sin equipo
status-no-potions = Sin pociones
status-condition = Estado
status-tasks = Tareas
status-duels = Duelos
status-own-gold = Tu propio oro ({ $gold }) está a salvo.
status-fighting = En combate.
status-won = Ganado.
status-fallen = Has caído. Pulsa Jugar para seguir.

## El combate automático

battle-names = Capaceniza | Puñozarza | Mechaviva | Mantoscuro | Rizoascua | Pedernal | Malasombra | Yelmoacebo | Silbahierro | Matalondras | Barbamusgo | Ortigón | Ojobúho | Saltacharcos | Plumagrajo | Vilano
battle-title = Combate automático: gana { $winner }
battle-result = **{ $winner }** derriba a **{ $loser }** tras { $blows } golpes, con { $health } de salud de sobra.
battle-blow = Hace { $damage } de daño
battle-fallen = Fuera de combate
battle-offer = ¿Prefieres luchar tú? Elige una clase.
battle-cli-sheet = { $name } ({ $class }): Fuerza { $strength }, Inteligencia { $intelligence }, Armadura { $armour }, Salud { $maxHealth }
battle-cli-blow = { $name } hace { $damage } de daño.
battle-cli-winner = Gana { $name } con { $health } de salud. (Semilla { $seed })
