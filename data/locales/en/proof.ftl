# What the map check says. $cell is a cell's name, such as B3, and $word is the map word in it.

proof-hero =
    { $class ->
       *[warrior] Warrior
        [wizard] Wizard
        [queen] Queen
    }
proof-progress =
    { $total ->
        [0] Its best try did not get to the { $word } at { $cell }.
       *[other] Its best try cleared { $done } of { $total } { $total ->
            [one] task
           *[other] tasks
        } and came as far as { $last }, with the { $word } at { $cell } still to go.
    }
proof-advice = Try a camp near { $cell }, fewer monsters, or a higher level.

## The map cannot be won

problem-proof-no-start = The hero has nowhere to begin. Add a start or a plain cell.
problem-proof-no-goal = There is no task and no castle, so a hero who starts at { $cell } has nothing to win. Add a castle, or a task that the goal asks for.
problem-proof-walled-off = The { $word } at { $cell } is walled off from the start. Open a way to it, or move it.
problem-proof-across-water = The { $word } at { $cell } lies across water, which cannot be entered. Add a crossing or a pair of portals.
problem-proof-past-portal = The way to the { $word } at { $cell } leads over a portal, and stepping on a portal always teleports. Leave a way round it.
problem-proof-no-key = The { $word } at { $cell } is behind the door at { $door }, and no key can be reached. Put a key on the start's side of the door.
problem-proof-too-few-keys = The keys run out in whatever order the doors are opened, leaving the { $word } at { $cell } behind the door at { $door }, or another goal behind another door. Add a key or remove a door.
problem-proof-unbeatable = A { proof-hero } cannot beat the { $word } at { $cell }, even at full health and with perfect play. Use a weaker monster or a higher level.
problem-proof-guarded = The way to the { $word } at { $cell } is held by the { $monster } at { $guard }, which a { proof-hero } cannot beat even at full health and with perfect play. Leave a way round it, or use a weaker monster.
problem-proof-too-far = A { proof-hero } dies of exhaustion before reaching the { $word } at { $cell }: every way there has more than { $steps } steps in a row with nothing that gives stamina or health. Add camps along the way.
problem-proof-every-way-lost = A { proof-hero } cannot win: the check tried every way to play. { proof-progress } { proof-advice }
problem-proof-more =
    { $count ->
        [one] The { $word } at { $cell } is ruled out too.
       *[other] { $count } more are ruled out too, beginning with the { $word } at { $cell }.
    }

## The check could not tell

problem-proof-stuck = The check found no win for a { proof-hero }, though there may be one. { proof-progress } { proof-advice }
problem-proof-out-of-work = The check reached its limit of work before it found a win for a { proof-hero }. { proof-progress } { proof-advice } A smaller map is also quicker to check.
problem-proof-out-of-states = The check reached its limit of memory before it found a win for a { proof-hero }. { proof-progress } Try a smaller map, or tasks that lie closer together.
problem-proof-doors-unsolved = There are too many orders in which to open the doors, such as the one at { $cell }, and the check found none in which the keys last. Try more keys or fewer doors.

## The map can be won

problem-proof-needs-foresight = The check won as a { proof-hero } only by knowing the monsters' moves in advance, from the { $word } at { $cell } on. Players may need luck or several tries; another camp would help them.
