help-start =
    Durchquere eine Karte im Nebel, erledige ihre Aufgaben und geh in die Burg. Der erste Sieg dauert etwa fünf Minuten, und fünf Level führen zu einer Drachin. Nach jedem Knopfdruck wird gespeichert.

    `/play` zeigt jederzeit dein Spiel. `/play map:` wechselt die Karte.
    `/create` erschafft einen Helden mit einem Namen deiner Wahl.
    `/move` und `/attack` tun dasselbe wie die Knöpfe.
    `/status` zeigt deine Werte, `/achievements` deine Taten.
    `/duel` fordert ein Mitglied heraus, mit `/spar` übst du.
    `/daily` ist jeden Tag ein neues Verlies, für alle dasselbe.
    `/leaderboard` zeigt die Besten in Duellen, im Tagesverlies und auf jeder Karte.
    `/battle` lässt zwei zufällige Figuren kämpfen.
    .title = So spielst du Wanderhold
    .tab = Start
help-credit = Symbole von game-icons.net, CC BY 3.0, umgefärbt. Maschinell übersetzt.

help-explore =
    Was ein goldenes **!** trägt, ist eine Aufgabe: 💎 Nimm die Kristalle, ❓ antworte den Sphinxen, 👺 besiege die Monster. Dann geh in die 🏰 Burg.

    🥾 Jeder Schritt kostet Ausdauer: 5, bei der Königin 10. Reicht sie nicht, kostet er Leben. Aufgaben geben Ausdauer zurück.
    🔥 Ein Lager füllt jedes Mal deine Ausdauer auf, und einmal dein Leben.
    🔑 Ein Schlüssel öffnet eine beliebige 🚪 Tür.
    🌀 Ein Portal führt zu seinem Gegenstück.
    🪤 Eine Falle zeigt sich, sobald du daneben stehst.
    🛒 Ein Händler verkauft Tränke, die einen Versuch lang halten, und Ausrüstung, die dir bleibt. Beides steckt in deinem **Beutel**.
    🧭 **Reisen nach…** führt dich an einen bekannten Ort und hält an, wenn etwas geschieht.

    Manches zieht, wenn du ziehst, und markiert sein nächstes Feld. ✨ Fang **Irrlichter** für Punkte und Ausdauer. 🐺 **Schleicher** jagen dich, 🌵 **Spucker** spucken: Jeder Zusammenstoß kostet 1 Leben. 🏹 Sie ziehen, bevor dein Schuss trifft, also **schieß** auf die Markierung. Im Lauf eines Levels werden sie schneller.

    Wenn du fällst, endet der Versuch, nie der Held: Ein Druck, und die Karte beginnt neu.
    .title = Erkunden
    .tab = Erkunden

help-fight =
    Beide Seiten wählen eine Aktion, und beide treffen zugleich. Das **Anzeichen** 👁️ eines Monsters verrät, was es wohl tun wird.

    🗡️ **Angriff** schlägt Finte: Er macht 8 Schaden mehr, die Finte gar keinen.
    🛡️ **Abwehr** schlägt Angriff und Macht: Sie halbiert beide, schlägt zurück und bringt eine Ladung ⚡ (höchstens zwei).
    🎭 **Finte** schlägt Abwehr und halbiert Macht.
    ⚡ **Macht** kostet eine Ladung und trifft am härtesten. Am besten wirkt sie gegen Angriff.
    🏃 **Fliehen** kostet etwas Leben, aber nie das letzte. Das Monster erholt sich.

    Nach dem ersten Level passt ein Anzeichen zu zwei Aktionen, und ein Monster, das lange lebt, gerät in Rage. Du fällst, wenn dein Leben **unter** 0 sinkt.
    .title = Kämpfen
    .tab = Kampf

help-duel =
    `/duel` fordert ein Mitglied heraus, auf Wunsch auch um Gold. Ihr wählt beide in derselben Nachricht; sie zeigt, wer gewählt hat, aber nie, was.

    🗡️ **Angriff** schlägt Finte. 🎭 **Finte** schlägt Abwehr. 🛡️ **Abwehr** schlägt Angriff und bringt eine Ladung. ⚡ **Macht** kostet eine und trifft am härtesten, doch Abwehr und Finte halbieren sie. Die vier Zahlen unter jedem Namen sind der Schaden dieser Aktionen.

    Es endet, wenn jemand fällt, oder nach Runde 15, und wer mehr Leben hat, gewinnt. Verpasst du einen Zug, greifst du an; verpasst du zwei in Folge, verlierst du.

    Im **gewerteten** Duell gelten die Standardwerte jeder Klasse, es zählt also nur, wer wen durchschaut. Im **heroischen** kämpfen eure Helden, wie sie sind. Wiederholte Paarungen, kampflose Siege und Siege über Neulinge zählen weniger.
    .title = Duelle
    .tab = Duelle

help-maps =
    Wer „Server verwalten“ darf, fügt mit `/map load` Karten hinzu: eine Textdatei, eine Tabelle oder eine Tiled-Karte. Die Kartenwörter sind englisch. Das hier ist schon eine ganze Karte:
    ```
    start  o     crystal
    wall   wall  goblin
    castle camp  o
    ```
    Bei Wörtern, die ich nicht kenne, frage ich nach. Dann beweise ich, dass die Karte zu gewinnen ist, zeige sie dir und warte auf „Veröffentlichen“. Gespielt wird sie mit `/play map:`.
    .title = Eigene Karten
    .tab = Karten
