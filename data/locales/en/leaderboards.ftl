## Leaderboards

board-option = Duels, the daily, the week, or a map
board-name-duels = Duel ratings
board-name-daily = Today's daily
board-name-yesterday = Yesterday's daily
board-name-week = This week
board-name-last-week = Last week
board-name-map = Fewest turns: { $map }
board-title-week = Dailies in the week of { $date }
board-version = Version { $version }
board-old-version = New attempts are played on another version of this map.
board-resets = A new board begins { $when }.
board-empty = Nobody is on this board.
board-no-hero = No hero yet? Choose a class to begin.
board-nameless = A member
board-own = Rank **{ $place }** of { $entrants } · { $feat }
board-join-daily = Not ranked yet. Play today's dungeon to its end.
board-join-week = Not ranked yet. Every daily dungeon earns points.
board-join-map = Not ranked yet. Win a record attempt.
board-missed = You are not on this board.
board-note-daily = First attempts only. Wins rank by fewest turns, and the rest by tasks done.
board-note-week = The points of each daily, from Monday to Sunday (UTC). A quicker win earns more.
board-note-map = Standard sheets and the same dice for everyone. Try as often as you like.
board-unknown = There is no such board, or it is no longer kept. Type `/leaderboard board:` and choose one from the list.
feat-won =
    { $turns ->
        [one] 1 turn
       *[other] { $turns } turns
    }
feat-fallen = Fell, { $done }/{ $all } tasks
feat-abandoned = Gave up, { $done }/{ $all } tasks
feat-week =
    { $points } points in { $days ->
        [one] 1 day
       *[other] { $days } days
    }
menu-boards = Another board…
menu-boards-more = Another board… (/leaderboard board: has them all)
menu-versions = Another version…
menu-routes = See a route…
button-leaderboard = Leaderboard

## Records

button-record = Record attempt
map-title-record = { $map } (record attempt)
advice-record = Win in as few turns as you can. Everyone plays their class's standard sheet with the same dice, and nothing is won or lost for good.
record-first = **You hold this server's record!**
record-earlier-version = That is on version { $version } of this map, which has been replaced.
record-replaced-question = You are in the middle of a version of this map that has been replaced, so a win there would not be on the current leaderboard. Finish it, or give it up and begin the current version?
button-finish-old-version = Finish the old version
button-begin-current-version = Begin the current version
record-own-best = Your best so far: rank **{ $place }** of { $entrants }.
record-stands = Your best is still **{ $turns }**: rank { $place } of { $entrants }.

## Routes

route-by =
    { $outcome ->
        [won] { $who } won on turn **{ $turns }**.
        [fallen] { $who } fell on turn **{ $turns }**.
       *[abandoned] { $who } gave up on turn **{ $turns }**.
    }
route-more = … and { $stops } more.
route-alt = The whole map, with the route as a line. Its stops are numbered up to { $stops }, and listed in the text.
route-spoiler = A route would give the dungeon away. Play it to its end first, and then you can see them all.
route-gone = That entry is no longer on the board.
route-changed = That was played under earlier rules, so its route cannot be shown. The result stands.
