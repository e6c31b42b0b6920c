trouble-full = Lo siento, mi disco está lleno y ahora no puedo guardar nada. Tu progreso anterior está a salvo. Avisa a quien me aloja y luego usa `/play` para ver cómo va tu partida.
trouble-busy = Lo siento, mi base de datos está ocupada y no he podido terminar eso. Tu progreso anterior está a salvo. Usa `/play` en un momento para ver cómo va tu partida.
trouble-unreachable = Lo siento, no llego a mi base de datos y puede que eso no se haya guardado. Tu progreso anterior está a salvo. Usa `/play` en un momento para ver cómo va tu partida.
trouble-unreadable-run = Lo siento, no puedo leer esta partida guardada. La conservo por si quien me aloja puede repararla, y tu héroe y tu oro están a salvo. Usa `/play` y elige un mapa para seguir jugando.
