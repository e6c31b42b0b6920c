command-spar-ghost = Lucha contra el fantasma de un miembro, que juega igual. También vale el tuyo
button-spar = Practicar

ghost-name = Fantasma de { $name }
ghost-title = Combate fantasma · Ronda { $round }
ghost-title-ended =
    { $winner ->
        [0] ¡Victoria!
        [1] Gana el fantasma
       *[nobody] Empate
    }
ghost-opening = 👻 Este fantasma elige sus jugadas como suele hacerlo { $member }, y nunca ve las tuyas. No hay nada en juego y nadie se entera.
ghost-ending = 👻 El fantasma de { $member } se desvanece.

refusal-ghost-bot = Los bots no dejan fantasma. Elige a un miembro o practica sin fantasma.
refusal-ghost-class = Un fantasma lucha con la clase de su miembro. Indica `class` o `ghost`, pero no ambos.
refusal-ghost-no-hero = { $member } no tiene héroe en este servidor, así que tampoco fantasma. Elige a otro miembro o practica sin fantasma.
refusal-ghost-faint =
    { $whose ->
        [own] Tu fantasma
       *[other] El fantasma de { $member }
    } es demasiado tenue para luchar: necesita { $needed } jugadas registradas y tiene { $moves }. Cuentan las de duelos, prácticas y torneos.

challenge-erased = Este duelo se anula porque una de las partes ha dejado el juego. El oro apostado fue para la otra.
