command-tournament = Hold a knockout of duels for this server
    .open = Open a tournament in this channel, for members to join
    .minutes = How long members can join before it starts by itself
    .start = Close the sign-up and start the tournament now
    .cancel = Call off this server's tournament

button-tournament-join = Join
button-tournament-leave = Leave
button-tournament-start = Start now
button-tournament-bout = My bout
button-tournament-withdraw = Withdraw

## For managers

tournament-cannot-post = A tournament posts by itself, and in this channel the bot lacks { $missing }. Grant that in the channel's permissions, or open the tournament in another channel.
tournament-needs =
    .ViewChannel = View Channel
    .SendMessages = Send Messages
    .SendMessagesInThreads = Send Messages in Threads
    .EmbedLinks = Embed Links
    .AttachFiles = Attach Files
tournament-bad-minutes = The sign-up can last from { $min } to { $max } minutes. Give a number in that range, or leave it out.
tournament-one-at-a-time = This server has [a tournament]({ $link }) already. Let it finish, or end it with `/tournament cancel`. If its message was deleted, it is being posted again.
tournament-none = No tournament is on. Open one with `/tournament open`.
tournament-started = The tournament is under way.
tournament-too-few = A tournament needs at least two entrants. Wait for more to join.
tournament-cancelled = The tournament is called off. Open another with `/tournament open`.

## The sign-up

tournament-title-open = 🏆 A tournament is open
tournament-invitation = A knockout of duels starts **{ $when }**. Press Join, and you are notified when your bout begins.
tournament-rules = Everyone fights on their class's standard sheet, seeded by rating, with no gold or rating at stake. A draw goes to the better seed. Miss two turns in a row and you are out.
tournament-roster = **Entrants: { $count } of { $most }**
tournament-newcomers = No hero yet? Choose a class to make one and join.
tournament-joined = You are in. You will be notified when your bout begins.
tournament-not-joined = You are not in this tournament. Press Join to enter.
tournament-full = Every place is taken. If someone leaves, press Join again.
tournament-closed = The sign-up is over. If you are in the tournament, My bout on its message lets you play or withdraw.
tournament-gone = That tournament is long over. A manager can open another with `/tournament open`.
tournament-off-cancelled = A manager called this tournament off.
tournament-off-too-few = Fewer than two members joined, so this tournament is off.
tournament-off-unseen = This tournament is off, as its message could not be shown here. A manager can open another with `/tournament open`.

## The bracket

tournament-title = 🏆 Tournament
tournament-title-won = Victory! The tournament has a champion
tournament-title-over = The tournament is over
tournament-tier =
    { $seats ->
        [2] Final
        [4] Semi-finals
        [8] Quarter-finals
       *[other] Last { $seats }
    }
tournament-call = ⚔️ **{ $tier }**: your bout has begun! Choose your moves on [the tournament's message]({ $link }), or press My bout.
tournament-call-over = **{ $tier }**: over. See [the tournament's message]({ $link }).
tournament-pair = { $a } v { $b }
tournament-turn = Round { $round } ends { $when }
tournament-last-round = { $a } dealt { $dealtByA }, { $b } dealt { $dealtByB }
tournament-key = The buttons play your own bout, in secret. ✅ has chosen · ⏳ is thinking · ❤️ health · ⚡ charges · ⏰ missed a turn
tournament-just-decided = Just decided:
tournament-bye = { $a } has a bye
tournament-withdrew = { $name } withdrew
tournament-result =
    { $how ->
        [yield] { $a } wins, as { $b } withdrew
        [forfeit] { $a } wins, as { $b } timed out
        [draw] { $a } drew with { $b }, and wins on seeding
        [absent] { $a } and { $b } timed out, and are out
       *[other] { $a } beat { $b }
    }
tournament-champion = 🏆 **{ $name }** is the champion of { $count } entrants!
tournament-no-champion = Nobody stayed to the end, so there is no champion.
tournament-erased = Former member
tournament-picture-champion = Champion
tournament-picture-nobody = No champion
tournament-picture-bye = bye
tournament-alt =
    The bracket of { $count } entrants. { $heading }. { $left ->
        [0] All are out.
       *[other] Unbeaten: { $names }.
    }

## A member's own bout

tournament-watching = You are only watching this tournament. Try `/duel` or `/spar` in the meantime.
tournament-own-round = { $tier } · Round { $round }
tournament-own-title =
    { $fate ->
        [out] Out
       *[other] Victory!
    } · { $tier }
tournament-own-fighting = Choose here, or on the tournament's message, which updates by itself.
tournament-own-chosen = Your move is locked in. The tournament's message shows the round as soon as it is played; here, press Refresh.
tournament-own-bye = You have a bye. You will be notified when your next bout begins.
tournament-own-through = You are through. You will be notified when your next bout begins.
tournament-own-draw = It ends with equal health, and 🏆 { $winner } wins as the better seed!
tournament-own-walkover = { $loser } withdraws from the tournament. 🏆 { $winner } wins!
tournament-own-withdrawn = You have withdrawn from the tournament.
tournament-own-out = You are out of the tournament. `/spar` is good practice for the next.
tournament-own-champion = 🏆 You are the champion!
tournament-withdraw-question = Withdraw from the tournament? Your opponent goes through, and you cannot come back.
