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
problem-proof-need-missing = The { $word } at { $cell } needs { $needs }, which nothing on the map gives. Add a key or a lever of that name, or a chest that holds it.
problem-proof-need-unreached = The { $word } at { $cell } needs { $needs }, which cannot be reached. Put it on the start's side of the door.
problem-proof-need-locked = The { $word } at { $cell } needs { $needs }, and the keys do not last for both the way to that and the other goals. Add a key or remove a door.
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

## Stories. $path is the choices and scenes that lead somewhere, and $count is how many they are.

proof-path =
    { $count ->
        [0] This happens before the first choice.
       *[other] The way there: { $path }
    }
problem-proof-story-error = The story stops with an error: { $detail } — { proof-path }
problem-proof-story-limit =
    { $why ->
       *[steps] The story takes more than { $limit } steps without waiting for the player. Look for a loop with no choice in it.
        [text] The story says more than { $limit } characters without waiting for the player.
        [choices] The story offers more than { $limit } choices at once.
        [changes] The story changes the hero or the pack more than { $limit } times without waiting for the player.
        [state] The story has more to remember than a save can hold.
    } { proof-path }
problem-proof-story-ran-out = The story runs out of text, and so ends. Add a choice, “-> back” or “-> END”. { proof-path }
problem-proof-story-dead-end = The hero is stuck at { $cell } on the map { $map }: no scene and no goal can be reached from there. { proof-path }
problem-proof-story-shut-door = The check never came by “{ $needs }”, which “{ $door }” on the map { $map } needs. See whether it lies behind that door.
problem-proof-story-more =
    { $count ->
        [one] One more mistake lies further into the story.
       *[other] { $count } more mistakes lie further into the story.
    }
problem-proof-story-no-ending =
    { $class ->
        [all] The check reached no ending, though there may be one.
       *[other] The check reached no ending as a { proof-hero }, though there may be one.
    } A walkthrough in adventure.yaml would show it the way.
problem-proof-story-unreached =
    { $count ->
        [one] The check did not reach this ending, though a player may: { $names }
       *[other] The check did not reach these endings, though a player may: { $names }
    }
problem-proof-story-misfit = Step { $number } of the walkthrough, “{ $step }”, is not on offer when a { proof-hero } comes to it. { proof-path }
problem-proof-story-cut-short = The walkthrough does not bring a { proof-hero } to an ending. { proof-path }
problem-proof-story-needs-foresight = The check reached an ending as a { proof-hero } only by knowing the monsters' moves in advance. Players may need luck or several tries.
