too-fast = You are pressing too fast, so that one did not count. Wait a moment and try again.
