too-fast = Du drückst zu schnell, deshalb hat das eben nicht gezählt. Warte kurz und versuche es noch einmal.
too-busy = Gerade spielen zu viele auf einmal, deshalb hat das eben nicht gezählt. Versuche es in einer Minute noch einmal.
restarting = Ich starte gerade neu, deshalb hat das eben nicht gezählt. Versuche es in einer Minute noch einmal.
