trouble-full = Sorry, my disk is full, so I can't save anything just now. Your earlier progress is safe. Tell whoever hosts me, then use `/play` to see where your game stands.
trouble-busy = Sorry, my database is busy, so I couldn't finish that. Your earlier progress is safe. Use `/play` in a moment to see where your game stands.
trouble-unreachable = Sorry, I can't reach my database, so that may not have been saved. Your earlier progress is safe. Use `/play` in a moment to see where your game stands.
trouble-unreadable-run = Sorry, I can't read the save of this run. It is kept, in case whoever hosts me can mend it, and your hero and gold are safe. Use `/play` and choose a map to play on.
