trouble-full = Lo siento, mi disco está lleno y ahora no puedo guardar nada. Tu progreso anterior está a salvo. Avisa a quien me aloja y luego usa `/play` para ver cómo va tu partida.
trouble-busy = Lo siento, mi base de datos está ocupada y no he podido terminar eso. Tu progreso anterior está a salvo. Usa `/play` en un momento para ver cómo va tu partida.
trouble-unreachable = Lo siento, no llego a mi base de datos y puede que eso no se haya guardado. Tu progreso anterior está a salvo. Usa `/play` en un momento para ver cómo va tu partida.
trouble-unreadable-run = Lo siento, no puedo leer esta partida guardada. La conservo por si quien me aloja puede repararla, y tu héroe y tu oro están a salvo. Usa `/play` y elige un mapa para seguir jugando.
trouble-unreadable-hero = Lo siento, no puedo leer los datos de tu héroe. Tu oro, tu puntuación y tus récords están a salvo. Elige una clase, o usa `/create`, para seguir con un héroe nuevo desde el primer mapa. Conservo los datos antiguos por si quien me aloja puede repararlos.
trouble-unreadable-other = Lo siento, no puedo leer el héroe de otro miembro. Si usa `/play`, le ofreceré uno nuevo.
trouble-newer-save = Lo siento, esta partida la guardó una versión más reciente de mí, y la dejo como está. Pide a quien me aloja que me actualice.
