too-fast = Du drückst zu schnell, deshalb hat das eben nicht gezählt. Warte kurz und versuche es noch einmal.
