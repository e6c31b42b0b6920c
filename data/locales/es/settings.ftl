command-settings = Elige tu idioma y tus tableros; quien gestiona el servidor también lo configura aquí

## A member's own settings

settings-own-title = Tus ajustes
settings-own-note = Te acompañan a todos los servidores.
settings-automatic = el mismo que tu Discord
settings-language = **Idioma:** { $language }
settings-language-menu = Elige tu idioma…
settings-language-option = Idioma: { $language }
settings-boards =
    { $boards ->
        [text] **Tableros:** de texto, sin imágenes que cargar
       *[pictures] **Tableros:** con imágenes
    }
button-use-text = Usar tableros de texto
button-use-pictures = Usar tableros con imágenes

## A server's settings

settings-server-title = Ajustes de este servidor
button-server-settings = Ajustes del servidor
button-own-settings = Mis ajustes
settings-server-automatic = el que indica Discord, normalmente inglés
settings-server-language = **Idioma de los mensajes públicos:** { $language }
settings-server-language-menu = Elige el idioma del servidor…
settings-server-language-option = Idioma del servidor: { $language }
settings-adventures =
    { $adventures ->
        [public] **Aventuras:** públicas. El canal ve el tablero que se abre con `/play`, y solo quien juega puede pulsar.
       *[private] **Aventuras:** privadas. Solo quien juega ve el tablero.
    }
button-adventures-public = Hacer públicas las aventuras
button-adventures-private = Hacer privadas las aventuras
settings-door = **Puerta de entrada:** un panel para publicar aquí y fijar, y que nadie necesite un comando para empezar.
button-post-door = Publicar la puerta de entrada
settings-channels =
    { $count ->
        [0] **Canales:** todos
       *[other] **Canales:** solo { $channels }, hilos incluidos
    }
settings-channels-menu = Permitir jugar solo en…
button-all-channels = Permitir todos los canales
settings-elsewhere = En este servidor se juega a Wanderhold en { $channels }. ¡Nos vemos allí!
settings-stakes = **Apuestas en duelos:** { $cap }
settings-stakes-menu = Limitar las apuestas de los duelos…
settings-stakes-option = Apuestas en duelos: { $cap }
settings-no-cap = sin límite
settings-cap =
    { $cap ->
        [0] no permitidas
       *[other] hasta { $cap } de oro
    }
refusal-stake-capped =
    { $cap ->
        [0] Este servidor no permite apuestas. Lanza otro reto con `/duel`, sin apuesta.
       *[other] La apuesta es de { $stake } de oro, y este servidor permite hasta { $cap }. Lanza otro reto con `/duel` y una apuesta menor.
    }
settings-no-announcements = **Anuncio diario:** desactivado
settings-announcements = **Anuncio diario:** en { $channel }, una vez al día. El día cambia a medianoche UTC.
settings-announcements-menu = Anunciar la mazmorra diaria en…
button-stop-announcing = Dejar de anunciar
settings-trouble-gone = **El anuncio diario se ha detenido:** su canal se eliminó. Elige otro en `/settings`.
settings-trouble-forbidden = **El anuncio diario se ha detenido:** no puedo publicar en { $channel }. Dame allí «Ver canal» y «Enviar mensajes», y vuelve a elegir el canal en `/settings`.

## The front door

door-title = Wanderhold
door-text = La niebla se ha tragado los viejos caminos. En ella hay monstruos que burlar, acertijos que resolver y un castillo que espera a un héroe. **Podrías ser tú.**
door-ways =
    ▶️ **Jugar:** elige un héroe y ponte en marcha. La primera victoria lleva unos cinco minutos.
    🌅 **Mazmorra diaria:** una nueva cada día, la misma para todos.
    🏆 **Clasificación:** mira a quién tienes que superar.
door-wins = Victorias recientes
door-no-wins = Aún no hay ninguna. El primer nombre podría ser el tuyo.
door-win = **{ $name }** conquistó «{ $map }» { $when }
door-win-daily = **{ $name }** conquistó la mazmorra diaria { $when }
door-footer = Solo tú ves lo que abren estos botones.
button-door-daily = Mazmorra diaria

## The daily announcement

announcement-title = Se ha abierto una nueva mazmorra diaria
announcement-text = La niebla se ha movido esta noche, y hay una puerta donde antes no había nada.
    .stairs = Unas escaleras nuevas bajan hacia la oscuridad, y nadie tiene un mapa.
    .torches = Alguien ha encendido las antorchas ahí abajo. ¿Quién saldrá primero?
announcement-rules = Es la misma para todos, y cuenta tu primer intento. La siguiente se abre { $when }.
