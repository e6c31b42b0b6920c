command-tournament = Organiza una eliminatoria de duelos en este servidor
    .open = Abre un torneo en este canal para que se apunten los miembros
    .minutes = Cuánto dura la inscripción antes de que empiece solo
    .start = Cierra la inscripción y empieza el torneo ya
    .cancel = Cancela el torneo de este servidor

button-tournament-join = Unirse
button-tournament-leave = Salir
button-tournament-start = Empezar ya
button-tournament-bout = Mi combate
button-tournament-withdraw = Retirarse

## For managers

tournament-cannot-post = Un torneo publica por su cuenta, y en este canal el bot no tiene { $missing }. Concédelo en los permisos del canal o abre el torneo en otro.
tournament-needs =
    .ViewChannel = Ver canal
    .SendMessages = Enviar mensajes
    .SendMessagesInThreads = Enviar mensajes en hilos
    .EmbedLinks = Insertar enlaces
    .AttachFiles = Adjuntar archivos
tournament-bad-minutes = La inscripción puede durar de { $min } a { $max } minutos. Indica un número en ese intervalo u omítelo.
tournament-one-at-a-time = Este servidor ya tiene [un torneo]({ $link }). Deja que termine o ponle fin con `/tournament cancel`. Si su mensaje se borró, se está publicando de nuevo.
tournament-none = No hay ningún torneo en marcha. Abre uno con `/tournament open`.
tournament-started = El torneo está en marcha.
tournament-too-few = Un torneo necesita al menos dos participantes. Espera a que se unan más.
tournament-cancelled = El torneo queda cancelado. Abre otro con `/tournament open`.

## The sign-up

tournament-title-open = 🏆 Torneo abierto
tournament-invitation = Una eliminatoria de duelos empieza **{ $when }**. Pulsa Unirse y recibirás un aviso cuando comience tu combate.
tournament-rules = Todos luchan con la ficha estándar de su clase, ordenados por puntuación, sin oro ni puntuación en juego. En caso de empate pasa el mejor cabeza de serie. Si faltas a dos turnos seguidos, quedas fuera.
tournament-roster = **Participantes: { $count } de { $most }**
tournament-newcomers = ¿Aún no tienes héroe? Elige una clase para crearlo y unirte.
tournament-joined = Ya estás dentro. Recibirás un aviso cuando comience tu combate.
tournament-not-joined = No estás en este torneo. Pulsa Unirse para participar.
tournament-full = No quedan plazas. Si alguien sale, vuelve a pulsar Unirse.
tournament-closed = La inscripción ha terminado. Si participas, con «Mi combate» puedes jugar o retirarte.
tournament-gone = Ese torneo terminó hace tiempo. Quien gestione el servidor puede abrir otro con `/tournament open`.
tournament-off-cancelled = La administración ha cancelado este torneo.
tournament-off-too-few = Se apuntaron menos de dos miembros, así que el torneo no se celebra.
tournament-off-unseen = Este torneo se anula porque su mensaje no pudo mostrarse aquí. Se puede abrir otro con `/tournament open`.

## The bracket

tournament-title = 🏆 Torneo
tournament-title-won = ¡Victoria! El torneo tiene campeón
tournament-title-over = El torneo ha terminado
tournament-tier =
    { $seats ->
        [2] Final
        [4] Semifinales
        [8] Cuartos de final
        [16] Octavos de final
       *[other] Últimos { $seats }
    }
tournament-call = ⚔️ **{ $tier }**: ¡tu combate ha empezado! Elige tus jugadas en [el mensaje del torneo]({ $link }) o pulsa «Mi combate».
tournament-call-over = **{ $tier }**: ronda terminada. Mira [el mensaje del torneo]({ $link }).
tournament-pair = { $a } vs. { $b }
tournament-turn = La ronda { $round } acaba { $when }
tournament-last-round = { $a } causó { $dealtByA }, { $b } causó { $dealtByB }
tournament-key = Los botones juegan tu combate, en secreto. ✅ ha elegido · ⏳ está pensando · ❤️ salud · ⚡ cargas · ⏰ turno perdido
tournament-just-decided = Recién decidido:
tournament-bye = { $a } pasa sin rival
tournament-withdrew = { $name } se retiró
tournament-result =
    { $how ->
        [yield] { $a } gana; { $b } se retiró
        [forfeit] { $a } gana; { $b } no respondió
        [draw] { $a } empató con { $b } y pasa
        [absent] { $a } y { $b } no respondieron: fuera
       *[other] { $a } venció a { $b }
    }
tournament-champion = 🏆 ¡**{ $name }** gana el torneo entre { $count } participantes!
tournament-no-champion = Nadie se quedó hasta el final, así que no hay campeón.
tournament-erased = Antiguo miembro
tournament-picture-champion = Campeón
tournament-picture-nobody = Sin campeón
tournament-picture-bye = libre
tournament-alt =
    El cuadro de { $count } participantes. { $heading }. { $left ->
        [0] Todos están fuera.
       *[other] Invictos: { $names }.
    }

## A member's own bout

tournament-watching = En este torneo solo miras. Mientras tanto, prueba `/duel` o `/spar`.
tournament-own-round = { $tier } · Ronda { $round }
tournament-own-title =
    { $fate ->
        [out] Fuera
       *[other] ¡Victoria!
    } · { $tier }
tournament-own-fighting = Elige aquí o en el mensaje del torneo, que se actualiza solo.
tournament-own-chosen = Tu jugada está fijada. El mensaje del torneo muestra la ronda en cuanto se juega; aquí, pulsa Actualizar.
tournament-own-bye = Pasas sin rival. Recibirás un aviso cuando comience tu próximo combate.
tournament-own-through = Pasas de ronda. Recibirás un aviso cuando comience tu próximo combate.
tournament-own-draw = Acaban con la misma salud. 🏆 ¡Gana { $winner }, como mejor cabeza de serie!
tournament-own-walkover = { $loser } se retira del torneo. 🏆 ¡Gana { $winner }!
tournament-own-withdrawn = Te has retirado del torneo.
tournament-own-out = Quedas fuera del torneo. Practica para el próximo con `/spar`.
tournament-own-champion = 🏆 ¡Has ganado el torneo!
tournament-withdraw-question = ¿Retirarte del torneo? Tu rival pasa de ronda y no podrás volver.
