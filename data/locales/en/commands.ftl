## What Discord shows as a command is typed: 100 characters at most.

command-play = Show your game, or switch to another map
    .map = The map to play. The one you leave is kept as it is
command-create = Make your hero and set out
    .name = What your hero is called
    .class = Warrior: tough. Wizard: spells. Queen: heals as she fights
command-move = Take one step
    .direction = Which way
command-attack = Play a move in a fight or a duel
    .move = Attack, unless you choose another
command-status = Your hero's sheet, tasks and rating
command-duel = Challenge a member to a live duel
    .opponent = Whom to challenge
    .stake = Gold that each of you puts in. The winner takes both
    .mode = Rated, unless you choose Heroic
command-spar = Practise duelling against a partner that learns your habits
    .class = Your partner's class
command-leaderboard = The best duellists of this server
command-battle = Watch two random characters fight it out
command-help = How to play
command-map = Load and manage this server's own maps
    .load = Check a map file and preview it before you publish
    .list = List this server's maps
    .show = Show a whole map and its versions
    .export = Download a map as a text file that you can edit and load again
    .rollback = Go back to an earlier version of a map
    .remove = Remove a map. Players in the middle of it can finish
    .default = Choose the map that new heroes begin on
    .file = A text grid, a spreadsheet (csv, xlsx) or a Tiled map (tmx, json)
    .new-name = What to call it. An existing name makes a new version
    .name = Which map
    .version = Which version. The one before the current one, unless you say

## Buttons. A label is its word alone; the symbol is the button's emoji.

button-north = North
button-south = South
button-east = East
button-west = West
button-attack = Attack
button-guard = Guard
button-feint = Feint
button-power = Power
button-flee = Flee
button-answer = Answer
button-status = Status
button-help = Help
button-play = Play
button-restart = Restart
button-keep-playing = Keep playing
button-try-again = Try again
button-play-again = Play again
button-next-map = Next map
button-keep-hero = Keep my hero
button-replace = Replace
button-previous = Previous
button-next = Next
button-accept = Accept
button-decline = Decline
button-withdraw = Withdraw
button-yield = Yield
button-fight-on = Fight on
button-rematch = Rematch
button-refresh = Refresh
button-adventure = Adventure
button-spar = Spar
button-spar-again = Spar again
button-publish = Publish
button-play-test = Play-test
button-use-suggestions = Use suggestions
button-more-questions = More questions
button-discard = Discard
button-keep-map = Keep it
button-remove = Remove

## When a request goes nowhere.

router-unknown-control = I don't know that one. Use `/play` to get back to your game.
router-managers-only = Only members with the Manage Server permission can do that. Ask one of them.
router-apology = Sorry, something went wrong on my side. Your game is safe: use `/play` to see where it stands.
not-your-run = That is someone else's adventure. Use `/play` for your own.
move-no-direction = Choose north, south, east or west.
page = Page { $page } of { $pages }
