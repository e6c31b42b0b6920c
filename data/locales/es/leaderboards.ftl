## Leaderboards

board-option = Duelos, la mazmorra diaria, la semana o un mapa
board-name-duels = Clasificación de duelos
board-name-daily = Mazmorra de hoy
board-name-yesterday = Mazmorra de ayer
board-name-week = Esta semana
board-name-last-week = La semana pasada
board-name-map = Menos turnos: { $map }
board-title-week = Mazmorras de la semana del { $date }
board-version = Versión { $version }
board-old-version = Los nuevos intentos se juegan en otra versión de este mapa.
board-resets = Una nueva clasificación empieza { $when }.
board-empty = No hay nadie en esta clasificación.
board-no-hero = ¿Aún no tienes héroe? Elige una clase para empezar.
board-nameless = Un miembro
board-own = Puesto **{ $place }** de { $entrants } · { $feat }
board-join-daily = Aún sin puesto. Juega la mazmorra de hoy hasta el final.
board-join-week = Aún sin puesto. Cada mazmorra diaria da puntos.
board-join-map = Aún sin puesto. Gana un intento de récord.
board-missed = No estás en esta clasificación.
board-note-daily = Solo primeros intentos. Las victorias se ordenan por menos turnos; el resto, por tareas hechas.
board-note-week = Los puntos de cada mazmorra, de lunes a domingo (UTC). Una victoria más rápida da más.
board-note-map = Fichas estándar y los mismos dados para todos. Inténtalo cuantas veces quieras.
board-unknown = Esa clasificación no existe o ya no se conserva. Escribe `/leaderboard board:` y elige una de la lista.
feat-won =
    { $turns ->
        [one] 1 turno
       *[other] { $turns } turnos
    }
feat-fallen = Caída, { $done }/{ $all } tareas
feat-abandoned = Abandono, { $done }/{ $all } tareas
feat-week =
    { $points } puntos en { $days ->
        [one] 1 día
       *[other] { $days } días
    }
menu-boards = Otra clasificación…
menu-boards-more = Otra clasificación… (todas en /leaderboard board:)
menu-versions = Otra versión…
menu-routes = Ver una ruta…
button-leaderboard = Clasificación

## Records

button-record = Intento de récord
map-title-record = { $map } (intento de récord)
advice-record = Gana en los menos turnos posibles. Se juega con la ficha estándar de cada clase y los mismos dados, y nada se gana ni se pierde para siempre.
record-first = **¡Tienes el récord de este servidor!**
record-earlier-version = Eso es en la versión { $version } de este mapa, que se ha reemplazado.
record-replaced-question = Tienes a medias una versión de este mapa que se ha reemplazado, así que una victoria allí no entraría en la clasificación actual. ¿La terminas, o la abandonas y empiezas la versión actual?
button-finish-old-version = Terminar la antigua
button-begin-current-version = Empezar la actual
record-own-best = Tu mejor marca: puesto **{ $place }** de { $entrants }.
record-stands = Tu mejor marca sigue siendo **{ $turns }**: puesto { $place } de { $entrants }.

## Routes

route-by =
    { $outcome ->
        [won] { $who } ganó en el turno **{ $turns }**.
        [fallen] { $who } cayó en el turno **{ $turns }**.
       *[abandoned] { $who } abandonó en el turno **{ $turns }**.
    }
route-more = … y { $stops } más.
route-alt = El mapa entero, con la ruta como una línea. Sus paradas están numeradas hasta { $stops } y figuran en el texto.
route-spoiler = Una ruta desvelaría la mazmorra. Juégala antes hasta el final y podrás verlas todas.
route-gone = Esa entrada ya no está en la clasificación.
route-changed = Se jugó con reglas anteriores, así que la ruta no puede mostrarse. El resultado se mantiene.
