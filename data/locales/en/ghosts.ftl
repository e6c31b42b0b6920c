command-spar-ghost = Fight a member's ghost, which plays as they do. Your own counts too
button-spar = Spar

ghost-name = Ghost of { $name }
ghost-title = Ghost bout · Round { $round }
ghost-title-ended =
    { $winner ->
        [0] Victory!
        [1] The ghost wins
       *[nobody] A draw
    }
ghost-opening = 👻 This ghost chooses its moves as { $member } tends to, and never sees yours. Nothing is at stake, and nobody is told.
ghost-ending = 👻 The ghost of { $member } fades away.

refusal-ghost-bot = Bots leave no ghost. Choose a member, or spar without one.
refusal-ghost-class = A ghost fights in its member's own class. Give `class` or `ghost`, but not both.
refusal-ghost-no-hero = { $member } has no hero in this server, and so no ghost. Choose another member, or spar without one.
refusal-ghost-faint =
    { $whose ->
        [own] Your ghost
       *[other] The ghost of { $member }
    } is too faint to fight: it needs { $needed } moves on record, and has { $moves }. Moves in duels, sparring and tournaments all count.

challenge-erased = This duel is off, as one of the two has left the game. Any gold that was staked went to the other.
