trouble-full = Sorry, my disk is full, so I can't save anything just now. Your earlier progress is safe. Tell whoever hosts me, then use `/play` to see where your game stands.
trouble-busy = Sorry, my database is busy, so I couldn't finish that. Your earlier progress is safe. Use `/play` in a moment to see where your game stands.
trouble-unreachable = Sorry, I can't reach my database, so that may not have been saved. Your earlier progress is safe. Use `/play` in a moment to see where your game stands.
trouble-unreadable-run = Sorry, I can't read the save of this run. It is kept, in case whoever hosts me can mend it, and your hero and gold are safe. Use `/play` and choose a map to play on.
trouble-unreadable-hero = Sorry, I can't read your hero's save. Your gold, rating and records are safe. Choose a class, or use `/create`, to go on with a new hero from the first map. The old save is kept, in case whoever hosts me can mend it.
trouble-unreadable-other = Sorry, I can't read the save of another member's hero. If they use `/play`, I will offer them a new one.
trouble-newer-save = Sorry, a newer version of me wrote this save, and I leave it as it is. Ask whoever hosts me to upgrade me.
