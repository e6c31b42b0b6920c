## Leaderboards

board-option = Duelle, das Tagesverlies, die Woche oder eine Karte
board-name-duels = Duellwertung
board-name-daily = Tagesverlies von heute
board-name-yesterday = Tagesverlies von gestern
board-name-week = Diese Woche
board-name-last-week = Letzte Woche
board-name-map = Wenigste Züge: { $map }
board-title-week = Tagesverliese der Woche vom { $date }
board-version = Version { $version }
board-old-version = Neue Versuche werden auf einer anderen Version dieser Karte gespielt.
board-resets = Eine neue Liste beginnt { $when }.
board-empty = Auf dieser Liste steht niemand.
board-no-hero = Noch kein Held? Wähle eine Klasse, um anzufangen.
board-nameless = Ein Mitglied
board-own = Platz **{ $place }** von { $entrants } · { $feat }
board-join-daily = Noch ohne Platz. Spiele das heutige Verlies zu Ende.
board-join-week = Noch ohne Platz. Jedes Tagesverlies bringt Punkte.
board-join-map = Noch ohne Platz. Gewinne einen Rekordversuch.
board-missed = Du stehst nicht auf dieser Liste.
board-note-daily = Nur erste Versuche. Bei Siegen zählen die wenigsten Züge, sonst die erledigten Aufgaben.
board-note-week = Die Punkte aller Tagesverliese von Montag bis Sonntag (UTC). Ein schnellerer Sieg bringt mehr.
board-note-map = Standardwerte und dieselben Würfel für alle. Versuche es, so oft du willst.
board-unknown = Diese Liste gibt es nicht oder nicht mehr. Tippe `/leaderboard board:` und wähle eine aus.
feat-won =
    { $turns ->
        [one] 1 Zug
       *[other] { $turns } Züge
    }
feat-fallen = Gefallen, { $done }/{ $all } Aufgaben
feat-abandoned = Aufgegeben, { $done }/{ $all } Aufgaben
feat-week =
    { $points } Punkte an { $days ->
        [one] 1 Tag
       *[other] { $days } Tagen
    }
menu-boards = Andere Liste…
menu-boards-more = Andere Liste… (/leaderboard board: hat alle)
menu-versions = Andere Version…
menu-routes = Einen Weg ansehen…
button-leaderboard = Bestenliste

## Records

button-record = Rekordversuch
map-title-record = { $map } (Rekordversuch)
advice-record = Gewinne in möglichst wenigen Zügen. Alle spielen mit den Standardwerten ihrer Klasse und denselben Würfeln. Nichts wird auf Dauer gewonnen oder verloren.
record-first = **Du hältst den Rekord dieses Servers!**
record-earlier-version = Das gilt für Version { $version } dieser Karte, die ersetzt wurde.
record-replaced-question = Du steckst mitten in einer Version dieser Karte, die ersetzt wurde. Ein Sieg dort käme nicht auf die aktuelle Bestenliste. Willst du sie zu Ende spielen, oder aufgeben und die aktuelle Version beginnen?
button-finish-old-version = Alte Version beenden
button-begin-current-version = Aktuelle Version beginnen
record-own-best = Deine Bestleistung: Platz **{ $place }** von { $entrants }.
record-stands = Deine Bestleistung bleibt **{ $turns }**: Platz { $place } von { $entrants }.

## Routes

route-by =
    { $outcome ->
        [won] { $who } gewann in Zug **{ $turns }**.
        [fallen] { $who } fiel in Zug **{ $turns }**.
       *[abandoned] { $who } gab in Zug **{ $turns }** auf.
    }
route-more = … und { $stops } weitere.
route-alt = Die ganze Karte mit dem Weg als Linie. Die Stationen sind bis { $stops } nummeriert und stehen im Text.
route-spoiler = Ein Weg würde das Verlies verraten. Spiele es erst zu Ende, dann kannst du alle ansehen.
route-gone = Dieser Eintrag steht nicht mehr auf der Liste.
route-changed = Das wurde nach früheren Regeln gespielt, daher lässt sich der Weg nicht zeigen. Das Ergebnis gilt weiter.
