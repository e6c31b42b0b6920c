# Lo que dice la comprobación. $word es la palabra del mapa, tal como figura en el archivo.

proof-hero =
    { $class ->
       *[warrior] un Guerrero
        [wizard] un Mago
        [queen] una Reina
    }
proof-progress =
    { $total ->
        [0] Su mejor intento no llegó hasta «{ $word }», en { $cell }.
       *[other] Su mejor intento cumplió { $done } de { $total } { $total ->
            [one] tarea
           *[other] tareas
        } y llegó hasta { $last }; faltaba «{ $word }», en { $cell }.
    }
proof-advice = Prueba con un campamento cerca de { $cell }, menos monstruos o un valor de «level» más alto.

## El mapa no se puede ganar

problem-proof-no-start = El héroe no tiene dónde empezar. Añade «start» o una casilla libre.
problem-proof-no-goal = No hay tareas ni castillo, así que quien empieza en { $cell } no tiene nada que ganar. Añade un castillo, o una tarea de las que pide el objetivo.
problem-proof-walled-off = Hay muros entre el inicio y «{ $word }», en { $cell }. Abre un camino o cámbialo de sitio.
problem-proof-across-water = «{ $word }», en { $cell }, queda al otro lado del agua, que no se puede pisar. Añade un paso o un par de portales.
problem-proof-past-portal = El camino a «{ $word }», en { $cell }, pasa por un portal, y pisar un portal siempre teletransporta. Deja un camino que lo rodee.
problem-proof-no-key = «{ $word }», en { $cell }, está tras la puerta de { $door }, y no hay ninguna llave al alcance. Pon una llave en el lado del inicio.
problem-proof-too-few-keys = Las llaves se acaban se abran las puertas en el orden que se abran: «{ $word }», en { $cell }, queda tras la puerta de { $door }, u otro objetivo tras otra. Añade una llave o quita una puerta.
problem-proof-need-missing = «{ $word }», en { $cell }, necesita «{ $needs }», y nada en el mapa lo da. Añade una llave o una palanca con ese nombre, o un cofre que lo contenga.
problem-proof-need-unreached = «{ $word }», en { $cell }, necesita «{ $needs }», que no está al alcance. Ponlo en el lado del inicio.
problem-proof-need-locked = «{ $word }», en { $cell }, necesita «{ $needs }», y las llaves no alcanzan para llegar hasta allí y a los demás objetivos. Añade una llave o quita una puerta.
problem-proof-unbeatable = Ni con toda la salud y un juego perfecto puede { proof-hero } vencer a «{ $word }», en { $cell }. Usa un monstruo más débil o un valor de «level» más alto.
problem-proof-guarded = El camino a «{ $word }», en { $cell }, lo guarda «{ $monster }», en { $guard }, a quien { proof-hero } no puede vencer ni con toda la salud y un juego perfecto. Deja un camino que lo rodee o usa un monstruo más débil.
problem-proof-too-far = Antes de llegar a «{ $word }», en { $cell }, { proof-hero } muere de agotamiento: todos los caminos tienen más de { $steps } pasos seguidos sin nada que dé aguante o salud. Añade campamentos por el camino.
problem-proof-every-way-lost = Aquí { proof-hero } no puede ganar: la comprobación probó todas las formas de jugar. { proof-progress } { proof-advice }
problem-proof-more =
    { $count ->
        [one] También se descarta «{ $word }», en { $cell }.
       *[other] También se descartan { $count } más, empezando por «{ $word }», en { $cell }.
    }

## La comprobación no lo sabe

problem-proof-stuck = La comprobación no halló una victoria para { proof-hero }, aunque puede haberla. { proof-progress } { proof-advice }
problem-proof-out-of-work = La comprobación llegó a su límite de cálculo antes de hallar una victoria para { proof-hero }. { proof-progress } { proof-advice } Un mapa más pequeño también se comprueba antes.
problem-proof-out-of-states = La comprobación llegó a su límite de memoria antes de hallar una victoria para { proof-hero }. { proof-progress } Prueba con un mapa más pequeño o con las tareas más juntas.
problem-proof-doors-unsolved = Las puertas, como la de { $cell }, se pueden abrir en demasiados órdenes, y la comprobación no halló ninguno en que alcancen las llaves. Prueba con más llaves o menos puertas.

## El mapa se puede ganar

problem-proof-needs-foresight = La comprobación solo ganó con { proof-hero } sabiendo de antemano las jugadas de los monstruos, a partir de «{ $word }», en { $cell }. Puede hacer falta suerte o varios intentos; otro campamento ayudaría.

## Historias. $path son las decisiones y escenas que llevan a un punto, y $count es cuántas son.

proof-path =
    { $count ->
        [0] Ocurre antes de la primera decisión.
       *[other] El camino hasta allí: { $path }
    }
problem-proof-story-error = La historia se detiene con un error: { $detail } — { proof-path }
problem-proof-story-limit =
    { $why ->
       *[steps] La historia da más de { $limit } pasos sin esperar una decisión. Busca un bucle sin opciones.
        [text] La historia cuenta más de { $limit } caracteres sin esperar una decisión.
        [choices] La historia ofrece más de { $limit } opciones a la vez.
        [changes] La historia cambia al héroe o su mochila más de { $limit } veces sin esperar una decisión.
        [state] La historia tiene más que recordar de lo que cabe en una partida guardada.
    } { proof-path }
problem-proof-story-ran-out = La historia se queda sin texto, y por eso termina. Añade una opción, «-> back» o «-> END». { proof-path }
problem-proof-story-dead-end = El héroe queda atrapado en { $cell }, en el mapa «{ $map }»: desde allí no se llega a ninguna escena ni objetivo. { proof-path }
problem-proof-story-shut-door = La comprobación nunca consiguió «{ $needs }», que necesita «{ $door }» en el mapa «{ $map }». Mira si está detrás de esa puerta.
problem-proof-story-more =
    { $count ->
        [one] Hay un error más en un punto posterior de la historia.
       *[other] Hay { $count } errores más en puntos posteriores de la historia.
    }
problem-proof-story-no-ending =
    { $class ->
        [all] La comprobación no llegó a ningún final, aunque puede haberlo.
       *[other] La comprobación no llegó a ningún final con { proof-hero }, aunque puede haberlo.
    } Un «walkthrough» en adventure.yaml le mostraría el camino.
problem-proof-story-unreached =
    { $count ->
        [one] La comprobación no llegó a este final, aunque quizá se pueda: { $names }
       *[other] La comprobación no llegó a estos finales, aunque quizá se pueda: { $names }
    }
problem-proof-story-misfit = El paso { $number } de «walkthrough», «{ $step }», no se ofrece cuando { proof-hero } llega a él. { proof-path }
problem-proof-story-cut-short = Con «walkthrough», { proof-hero } no llega a ningún final. { proof-path }
problem-proof-story-needs-foresight = La comprobación solo llegó a un final con { proof-hero } sabiendo de antemano las jugadas de los monstruos. Puede hacer falta suerte o varios intentos.
