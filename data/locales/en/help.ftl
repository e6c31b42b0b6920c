help-start =
    Cross a map under fog, clear its tasks, and walk into the castle. A first win takes about five minutes, and five levels lead to a dragon. Your game is saved after every press.

    `/play` shows your game, at any time. `/play map:` switches maps.
    `/create` makes a hero with a name that you choose.
    `/move` and `/attack` do what the buttons do.
    `/status` shows your sheet, and `/achievements` your deeds.
    `/duel` challenges a member, and `/spar` lets you practise.
    `/daily` is one new dungeon a day, the same for everyone.
    `/leaderboard` ranks duels, dailies and the fewest turns on each map.
    `/battle` lets two random characters fight.
    .title = How to play Wanderhold
    .tab = Start
help-credit = Icons by the artists of game-icons.net, CC BY 3.0, recoloured.

help-explore =
    Whatever wears a gold **!** is a task: 💎 take the crystals, ❓ answer the sphinxes, 👺 beat the monsters. Then enter the 🏰 castle.

    🥾 Each step costs stamina: 5, or 10 for the Queen. With too little left, it costs health. Tasks give stamina back.
    🔥 A camp fills your stamina every time, and your health once.
    🔑 A key opens any one 🚪 door.
    🌀 A portal leads to its partner.
    🪤 A trap shows once you stand beside it.
    🛒 A merchant sells potions, which last for one attempt, and gear, which is yours for good. Use them from your **Pack**.
    🧭 **Travel to…** walks to a place that you know, and stops when something happens.

    Some things move when you do, and mark the cell that they enter next. ✨ Catch **wisps** for points and stamina. 🐺 **Prowlers** chase you and 🌵 **spitters** spit: each collision costs 1 health. 🏹 They move before your shot lands, so **shoot** at the mark. They get quicker as a level goes on.

    Falling ends the attempt, never the hero: one press starts the map again.
    .title = Exploring
    .tab = Exploring

help-fight =
    Both sides choose a move, and both land at once. A monster's **tell** 👁️ gives away what it is likely to do.

    🗡️ **Attack** beats Feint: it does 8 more, and the Feint does nothing.
    🛡️ **Guard** beats Attack and Power: it halves them, hits back, and earns a charge ⚡ (two at most).
    🎭 **Feint** beats Guard, and halves Power.
    ⚡ **Power** spends a charge and hits hardest. It is best against Attack.
    🏃 **Flee** costs a little health, never your life. The monster recovers.

    After the first level a tell fits two moves, and a monster that lives long grows furious. You fall when your health goes **below** 0.
    .title = Fighting
    .tab = Fighting

help-duel =
    `/duel` challenges a member, for gold too if you like. You both press a move on the same message; it shows who has chosen, never what.

    🗡️ **Attack** beats Feint. 🎭 **Feint** beats Guard. 🛡️ **Guard** beats Attack and earns a charge. ⚡ **Power** spends one and hits hardest, but Guard and Feint halve it. The four numbers under each duellist are what those moves do.

    It ends when one falls or after round 15, and the higher health wins. Miss a turn and you Attack; miss two in a row and you forfeit.

    A **rated** duel uses each class's standard sheet, so only reading your opponent counts. A **heroic** one uses your heroes as they are. Repeated games against one opponent, walkovers and wins over newcomers count for less.
    .title = Duels
    .tab = Duels

help-maps =
    Members with Manage Server can add maps with `/map load`: a text file, a spreadsheet or a Tiled map. This is a whole map:
    ```
    start  o     crystal
    wall   wall  goblin
    castle camp  o
    ```
    Words that I don't know, I ask about. Then I prove that the map can be won, show it to you, and wait for Publish. Members play it with `/play map:`.
    .title = Your own maps
    .tab = Maps
