command-settings = Choose your language and boards; managers also set up the server

## A member's own settings

settings-own-title = Your settings
settings-own-note = These follow you to every server.
settings-automatic = the same as your Discord
settings-language = **Language:** { $language }
settings-language-menu = Choose your language…
settings-language-option = Language: { $language }
settings-boards =
    { $boards ->
        [text] **Boards:** text, with no pictures to load
       *[pictures] **Boards:** pictures
    }
button-use-text = Use text boards
button-use-pictures = Use picture boards

## A server's settings

settings-server-title = This server's settings
button-server-settings = Server settings
button-own-settings = My settings
settings-server-automatic = as Discord has it, usually English
settings-server-language = **Language of public messages:** { $language }
settings-server-language-menu = Choose the server's language…
settings-server-language-option = Server language: { $language }
settings-adventures =
    { $adventures ->
        [public] **Adventures:** public. The channel can watch a board opened with `/play`, and only its player can press.
       *[private] **Adventures:** private. Only the player sees the board.
    }
button-adventures-public = Make adventures public
button-adventures-private = Make adventures private
settings-door = **Front door:** a panel to post here and pin, so that nobody needs a command to begin.
button-post-door = Post the front door
settings-channels =
    { $count ->
        [0] **Channels:** all
       *[other] **Channels:** only { $channels }, threads included
    }
settings-channels-menu = Allow play only in…
button-all-channels = Allow all channels
settings-elsewhere = In this server, Wanderhold is played in { $channels }. See you there!
settings-stakes = **Duel stakes:** { $cap }
settings-stakes-menu = Cap the stakes of duels…
settings-stakes-option = Duel stakes: { $cap }
settings-no-cap = no limit
settings-cap =
    { $cap ->
        [0] not allowed
       *[other] up to { $cap } gold
    }
refusal-stake-capped =
    { $cap ->
        [0] This server allows no stakes. Make a new challenge with `/duel`, and leave the stake out.
       *[other] The stake is { $stake } gold, and this server allows up to { $cap }. Make a new challenge with `/duel` and a smaller stake.
    }
settings-no-announcements = **Daily announcement:** off
settings-announcements = **Daily announcement:** in { $channel }, once a day. A new day begins at midnight UTC.
settings-announcements-menu = Announce the daily dungeon in…
button-stop-announcing = Stop announcing
settings-trouble-gone = **The daily announcement has stopped:** its channel was deleted. Choose another in `/settings`.
settings-trouble-forbidden = **The daily announcement has stopped:** I may not post in { $channel }. Give me View Channel and Send Messages there, then choose the channel again in `/settings`.

## The front door

door-title = Wanderhold
door-text = The fog has swallowed the old roads. Somewhere in it are monsters to outwit, riddles to crack, and a castle that waits for a hero. **It could be you.**
door-ways =
    ▶️ **Play:** pick a hero and set out. A first win takes about five minutes.
    🌅 **Daily:** one new dungeon a day, the same for everyone.
    🏆 **Leaderboard:** see whom you have to beat.
door-wins = Recent wins
door-no-wins = None yet. The first name here could be yours.
door-win = **{ $name }** conquered { $map } { $when }
door-win-daily = **{ $name }** conquered the daily dungeon { $when }
door-footer = Only you see what these buttons open.
button-door-daily = Daily

## The daily announcement

announcement-title = A new daily dungeon is open
announcement-text = The fog has shifted overnight, and there is a door where none stood before.
    .stairs = Fresh stairs lead down into the dark, and nobody has a map.
    .torches = Someone has lit the torches below. Who will be the first one out?
announcement-rules = It is the same for everyone, and your first attempt counts. The next one opens { $when }.
