command-settings = Wähle Sprache und Spielfeld; wer den Server verwaltet, richtet ihn hier ein

## A member's own settings

settings-own-title = Deine Einstellungen
settings-own-note = Sie gelten für dich auf jedem Server.
settings-automatic = wie in deinem Discord
settings-language = **Sprache:** { $language }
settings-language-menu = Wähle deine Sprache…
settings-language-option = Sprache: { $language }
settings-boards =
    { $boards ->
        [text] **Spielfeld:** als Text, ganz ohne Bilder
       *[pictures] **Spielfeld:** als Bild
    }
button-use-text = Spielfeld als Text
button-use-pictures = Spielfeld als Bild

## A server's settings

settings-server-title = Einstellungen dieses Servers
button-server-settings = Servereinstellungen
button-own-settings = Meine Einstellungen
settings-server-automatic = wie von Discord vorgegeben, meist Englisch
settings-server-language = **Sprache öffentlicher Nachrichten:** { $language }
settings-server-language-menu = Wähle die Sprache des Servers…
settings-server-language-option = Serversprache: { $language }
settings-adventures =
    { $adventures ->
        [public] **Abenteuer:** öffentlich. Der Kanal sieht ein mit `/play` geöffnetes Spielfeld, drücken kann nur, wer es spielt.
       *[private] **Abenteuer:** privat. Das Spielfeld sieht nur, wer es spielt.
    }
button-adventures-public = Abenteuer öffentlich machen
button-adventures-private = Abenteuer privat machen
settings-door = **Eingangstor:** eine Tafel, die du hier postest und anheftest, damit niemand zum Anfangen einen Befehl braucht.
button-post-door = Eingangstor posten
settings-channels =
    { $count ->
        [0] **Kanäle:** alle
       *[other] **Kanäle:** nur { $channels }, samt Threads
    }
settings-channels-menu = Spielen nur erlauben in…
button-all-channels = Alle Kanäle erlauben
settings-elsewhere = Auf diesem Server wird Wanderhold in { $channels } gespielt. Bis gleich!
settings-stakes = **Einsätze im Duell:** { $cap }
settings-stakes-menu = Einsätze im Duell begrenzen…
settings-stakes-option = Einsätze im Duell: { $cap }
settings-no-cap = unbegrenzt
settings-cap =
    { $cap ->
        [0] nicht erlaubt
       *[other] bis { $cap } Gold
    }
refusal-stake-capped =
    { $cap ->
        [0] Dieser Server erlaubt keine Einsätze. Fordere mit `/duel` neu heraus und lass den Einsatz weg.
       *[other] Der Einsatz beträgt { $stake } Gold, und dieser Server erlaubt höchstens { $cap }. Fordere mit `/duel` und einem kleineren Einsatz neu heraus.
    }
settings-no-announcements = **Tägliche Ankündigung:** aus
settings-announcements = **Tägliche Ankündigung:** in { $channel }, einmal am Tag. Ein neuer Tag beginnt um Mitternacht UTC.
settings-announcements-menu = Das Tagesverlies ankündigen in…
button-stop-announcing = Nicht mehr ankündigen
settings-trouble-gone = **Die tägliche Ankündigung ruht:** Ihr Kanal wurde gelöscht. Wähle in `/settings` einen anderen.
settings-trouble-forbidden = **Die tägliche Ankündigung ruht:** Ich darf in { $channel } nicht schreiben. Gib mir dort „Kanal anzeigen“ und „Nachrichten senden“, und wähle den Kanal dann in `/settings` erneut.

## The front door

door-title = Wanderhold
door-text = Der Nebel hat die alten Straßen verschluckt. Irgendwo darin lauern Monster, harren Rätsel, und eine Burg wartet auf einen Helden. **Vielleicht auf dich.**
door-ways =
    ▶️ **Spielen:** Wähle einen Helden und zieh los. Der erste Sieg dauert etwa fünf Minuten.
    🌅 **Tagesverlies:** jeden Tag ein neues, für alle dasselbe.
    🏆 **Bestenliste:** Sieh nach, wen du schlagen musst.
door-wins = Letzte Siege
door-no-wins = Noch keine. Der erste Name hier könnte deiner sein.
door-win = **{ $name }** bezwang „{ $map }“, { $when }
door-win-daily = **{ $name }** bezwang das Tagesverlies, { $when }
door-footer = Was diese Knöpfe öffnen, siehst nur du.
button-door-daily = Tagesverlies

## The daily announcement

announcement-title = Ein neues Tagesverlies ist offen
announcement-text = Über Nacht ist der Nebel gewandert, und wo nichts war, steht nun eine Tür.
    .stairs = Neue Stufen führen hinab ins Dunkel, und niemand hat eine Karte.
    .torches = Jemand hat unten die Fackeln entzündet. Wer ist zuerst wieder draußen?
announcement-rules = Es ist für alle dasselbe, und dein erster Versuch zählt. Das nächste öffnet { $when }.
