too-fast = You are pressing too fast, so that one did not count. Wait a moment and try again.
too-busy = Too many people are playing right now, so that one did not count. Try again in a minute.
restarting = I am restarting, so that one did not count. Try again in a minute.
