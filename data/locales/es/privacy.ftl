command-privacy = Consulta, descarga o borra lo que se guarda sobre ti
    .policy = Qué se guarda sobre ti, y por cuánto tiempo
    .export = Descarga en un archivo todo lo que se guarda sobre ti
    .erase = Borra todo lo que se guarda sobre ti, en todos los servidores

privacy-policy =
    📦 **Lo que guardo:** tu ID de Discord, tus héroes con sus nombres y partidas, tu oro, tus resultados y repeticiones, tus hábitos en los duelos y tus ajustes. Solo sirve para el juego. No puedo leer tus mensajes.

    ⏳ **Por cuánto tiempo:** hasta que lo borres. Los datos de un servidor se borran { $days } días después de que me quiten de él.

    `/privacy export` te da una copia, y `/privacy erase` lo borra todo.

    { $url ->
        [none] Si tienes dudas o problemas, pregunta a quienes gestionan el servidor quién me aloja.
       *[other] La política completa, y a quién avisar de un problema: <{ $url }>
    }
privacy-exported = Aquí tienes todo lo que guardo sobre ti, de todos los servidores. No incluye datos de otros miembros ni lo que delataría el próximo movimiento de un monstruo.
privacy-export-denied = Ahora mismo Discord no me deja subir archivos en este servidor. Usa `/privacy export` en otro servidor o inténtalo más tarde.
privacy-erase-question =
    ⚠️ **¿Borrar todo sobre ti, en todos los servidores?** No se puede deshacer.

    Desaparecen tus héroes, tu oro, tus puntuaciones, récords, racha, fantasma y ajustes. Sales de cualquier incursión o torneo, y la apuesta de un duelo en curso pasa a tu rival. Los mensajes que ya están en un canal pueden quedarse.

    Si antes quieres una copia, usa `/privacy export`.
privacy-erased = Hecho. Ya no guardo nada sobre ti. Si vuelves, empezarás de cero.
privacy-kept = No se ha borrado nada.
button-confirm = Confirmar
button-keep-data = Conservar mis datos
