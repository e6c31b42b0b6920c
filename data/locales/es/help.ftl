help-start =
    Cruza un mapa cubierto de niebla, cumple sus tareas y entra en el castillo. La primera victoria lleva unos cinco minutos, y cinco niveles conducen a una dragona. La partida se guarda con cada pulsación.

    `/play` muestra tu partida en cualquier momento. `/play map:` cambia de mapa.
    `/create` crea un héroe con el nombre que elijas.
    `/move` y `/attack` hacen lo mismo que los botones.
    `/status` muestra tu ficha, y `/achievements`, tus hazañas.
    `/duel` reta a un miembro, y con `/spar` practicas.
    `/daily` es una mazmorra nueva cada día, la misma para todos.
    `/leaderboard` clasifica los duelos, las mazmorras diarias y los récords de cada mapa.
    `/battle` enfrenta a dos personajes al azar.
    .title = Cómo jugar a Wanderhold
    .tab = Inicio
help-credit = Iconos de game-icons.net, CC BY 3.0, recoloreados. Traducción automática.

help-explore =
    Todo lo que lleva un **!** dorado es una tarea: 💎 recoge los cristales, ❓ responde a las esfinges, 👺 vence a los monstruos. Luego entra en el 🏰 castillo.

    🥾 Cada paso cuesta aguante: 5, o 10 para la Reina. Si no te alcanza, cuesta salud. Las tareas reponen aguante.
    🔥 Un campamento repone tu aguante siempre, y tu salud una vez.
    🔑 Una llave abre una 🚪 puerta cualquiera.
    🌀 Un portal lleva a su pareja.
    🪤 Una trampa se ve cuando estás a su lado.
    🛒 El mercader vende pociones, que duran un intento, y equipo, que es tuyo para siempre. Úsalos desde tu **Bolsa**.
    🧭 **Viajar a…** te lleva a un lugar conocido, y se detiene si pasa algo.

    Algunas cosas se mueven cuando tú, y marcan su próxima casilla. ✨ Atrapa **luces errantes** para ganar puntos y aguante. 🐺 Los **acechadores** te persiguen y 🌵 los **escupidores** escupen: cada choque cuesta 1 de salud. 🏹 Se mueven antes de que llegue tu tiro, así que **dispara** a la marca. Se aceleran a medida que avanza el nivel.

    Caer acaba con el intento, nunca con el héroe: un botón reinicia el mapa.
    .title = Explorar
    .tab = Explorar

help-fight =
    Cada bando elige una jugada, y las dos caen a la vez. El **gesto** 👁️ de un monstruo delata lo que probablemente hará.

    🗡️ **Ataque** vence a Finta: hace 8 más, y la Finta no hace nada.
    🛡️ **Defensa** vence a Ataque y a Poder: los reduce a la mitad, contraataca y da una carga ⚡ (dos como máximo).
    🎭 **Finta** vence a Defensa y reduce Poder a la mitad.
    ⚡ **Poder** gasta una carga y pega más fuerte que nada. Va mejor contra Ataque.
    🏃 **Huir** cuesta algo de salud, nunca la vida. El monstruo se recupera.

    Tras el primer nivel, cada gesto encaja con dos jugadas, y un monstruo que dura mucho se enfurece. Caes cuando tu salud queda **por debajo** de 0.
    .title = Combatir
    .tab = Combate

help-duel =
    `/duel` reta a un miembro, también por oro si quieres. Cada cual pulsa su jugada en el mismo mensaje, que muestra quién ha elegido, pero nunca qué.

    🗡️ **Ataque** vence a Finta. 🎭 **Finta** vence a Defensa. 🛡️ **Defensa** vence a Ataque y da una carga. ⚡ **Poder** gasta una y pega más fuerte, pero Defensa y Finta lo reducen a la mitad. Los cuatro números bajo cada duelista son el daño de esas jugadas.

    Termina cuando alguien cae o tras la ronda 15, y gana quien tenga más salud. Si faltas a un turno, atacas; si faltas a dos seguidos, pierdes.

    Un duelo **puntuado** usa la ficha estándar de cada clase, así que solo cuenta leer a tu rival. Uno **heroico** usa a los héroes tal como son. Repetir rival, ganar por abandono y vencer a principiantes cuenta menos.
    .title = Duelos
    .tab = Duelos

help-maps =
    Quien tenga «Gestionar servidor» puede añadir mapas con `/map load`: un archivo de texto, una hoja de cálculo o un mapa de Tiled. Las palabras del mapa van en inglés. Esto ya es un mapa entero:
    ```
    start  o     crystal
    wall   wall  goblin
    castle camp  o
    ```
    Si no conozco una palabra, pregunto. Luego demuestro que el mapa se puede ganar, te lo enseño y espero a que pulses Publicar. Se juega con `/play map:`.
    .title = Tus propios mapas
    .tab = Mapas
