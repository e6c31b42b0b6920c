command-tournament = Ein K.-o.-Turnier aus Duellen für diesen Server ausrichten
    .open = In diesem Kanal ein Turnier eröffnen, dem Mitglieder beitreten können
    .minutes = Wie lange man beitreten kann, bevor es von selbst beginnt
    .start = Die Anmeldung schließen und das Turnier sofort starten
    .cancel = Das Turnier dieses Servers absagen

button-tournament-join = Mitmachen
button-tournament-leave = Abmelden
button-tournament-start = Jetzt starten
button-tournament-bout = Mein Kampf
button-tournament-withdraw = Aussteigen

## For managers

tournament-cannot-post = Ein Turnier schreibt von selbst, und in diesem Kanal fehlt dem Bot: { $missing }. Erlaube das in den Kanalberechtigungen oder eröffne das Turnier in einem anderen Kanal.
tournament-needs =
    .ViewChannel = Kanal anzeigen
    .SendMessages = Nachrichten senden
    .SendMessagesInThreads = Nachrichten in Threads senden
    .EmbedLinks = Links einbetten
    .AttachFiles = Dateien anhängen
tournament-bad-minutes = Die Anmeldung kann { $min } bis { $max } Minuten dauern. Gib eine Zahl in diesem Bereich an oder lass sie weg.
tournament-one-at-a-time = Dieser Server hat schon [ein Turnier]({ $link }). Warte sein Ende ab oder beende es mit `/tournament cancel`. Falls seine Nachricht gelöscht wurde, erscheint sie gleich neu.
tournament-none = Gerade läuft kein Turnier. Eröffne eins mit `/tournament open`.
tournament-started = Das Turnier läuft.
tournament-too-few = Ein Turnier braucht mindestens zwei Teilnehmer. Warte, bis mehr mitmachen.
tournament-cancelled = Das Turnier ist abgesagt. Ein neues eröffnest du mit `/tournament open`.

## The sign-up

tournament-title-open = 🏆 Ein Turnier ist eröffnet
tournament-invitation = Ein K.-o.-Turnier aus Duellen beginnt **{ $when }**. Drück Mitmachen, und du wirst benachrichtigt, sobald dein Kampf beginnt.
tournament-rules = Alle kämpfen mit den Standardwerten ihrer Klasse und werden nach Wertung gesetzt; es geht weder um Gold noch um Wertung. Bei Unentschieden kommt weiter, wer besser gesetzt ist. Wer zwei Züge in Folge verpasst, scheidet aus.
tournament-roster = **Teilnehmer: { $count } von { $most }**
tournament-newcomers = Noch kein Held? Wähle eine Klasse, um einen zu erschaffen und mitzumachen.
tournament-joined = Du bist dabei. Du wirst benachrichtigt, sobald dein Kampf beginnt.
tournament-not-joined = Du bist nicht angemeldet. Drück Mitmachen, um teilzunehmen.
tournament-full = Alle Plätze sind vergeben. Meldet sich jemand ab, drück noch einmal Mitmachen.
tournament-closed = Die Anmeldung ist vorbei. Wenn du dabei bist, kannst du über „Mein Kampf“ spielen oder aussteigen.
tournament-gone = Dieses Turnier ist lange vorbei. Wer den Server verwaltet, kann mit `/tournament open` ein neues eröffnen.
tournament-off-cancelled = Die Serververwaltung hat dieses Turnier abgesagt.
tournament-off-too-few = Weniger als zwei Mitglieder haben sich angemeldet, daher fällt das Turnier aus.
tournament-off-unseen = Dieses Turnier fällt aus, weil seine Nachricht hier nicht angezeigt werden konnte. Ein neues lässt sich mit `/tournament open` eröffnen.

## The bracket

tournament-title = 🏆 Turnier
tournament-title-won = Sieg! Das Turnier hat einen Champion
tournament-title-over = Das Turnier ist vorbei
tournament-tier =
    { $seats ->
        [2] Finale
        [4] Halbfinale
        [8] Viertelfinale
        [16] Achtelfinale
       *[other] Die letzten { $seats }
    }
tournament-call = ⚔️ **{ $tier }**: Dein Kampf hat begonnen! Wähle deine Aktionen in [der Turniernachricht]({ $link }) oder drück „Mein Kampf“.
tournament-call-over = **{ $tier }**: vorbei. Mehr in [der Turniernachricht]({ $link }).
tournament-pair = { $a } vs. { $b }
tournament-turn = Runde { $round } endet { $when }
tournament-last-round = { $a } traf für { $dealtByA }, { $b } für { $dealtByB }
tournament-key = Die Knöpfe gelten geheim für deinen Kampf. ✅ hat gewählt · ⏳ überlegt · ❤️ Leben · ⚡ Ladungen · ⏰ Zug verpasst
tournament-just-decided = Eben entschieden:
tournament-bye = { $a } hat ein Freilos
tournament-withdrew = { $name } stieg aus
tournament-result =
    { $how ->
        [yield] { $a } siegt, { $b } stieg aus
        [forfeit] { $a } siegt, { $b } fehlte
        [draw] { $a } ist nach Remis gegen { $b } weiter
        [absent] { $a } und { $b } fehlten und sind raus
       *[other] { $a } besiegte { $b }
    }
tournament-champion = 🏆 **{ $name }** ist Champion unter { $count } Teilnehmern!
tournament-no-champion = Niemand blieb bis zum Schluss, also gibt es keinen Champion.
tournament-erased = Ehemaliges Mitglied
tournament-picture-champion = Champion
tournament-picture-nobody = Kein Champion
tournament-picture-bye = Freilos
tournament-alt =
    Der Turnierbaum mit { $count } Teilnehmern. { $heading }. { $left ->
        [0] Alle sind ausgeschieden.
       *[other] Ungeschlagen: { $names }.
    }

## A member's own bout

tournament-watching = Bei diesem Turnier schaust du nur zu. Probier inzwischen `/duel` oder `/spar`.
tournament-own-round = { $tier } · Runde { $round }
tournament-own-title =
    { $fate ->
        [out] Ausgeschieden
       *[other] Sieg!
    } · { $tier }
tournament-own-fighting = Wähle hier oder in der Turniernachricht, die sich von selbst aktualisiert.
tournament-own-chosen = Deine Wahl steht fest. Die Turniernachricht zeigt die Runde, sobald sie gespielt ist; hier drückst du „Neu laden“.
tournament-own-bye = Du hast ein Freilos. Du wirst benachrichtigt, sobald dein nächster Kampf beginnt.
tournament-own-through = Du bist weiter. Du wirst benachrichtigt, sobald dein nächster Kampf beginnt.
tournament-own-draw = Am Ende haben beide gleich viel Leben. 🏆 { $winner } ist besser gesetzt und gewinnt!
tournament-own-walkover = { $loser } steigt aus dem Turnier aus. 🏆 { $winner } gewinnt!
tournament-own-withdrawn = Du bist aus dem Turnier ausgestiegen.
tournament-own-out = Du bist ausgeschieden. Mit `/spar` übst du für das nächste Turnier.
tournament-own-champion = 🏆 Du bist Champion!
tournament-withdraw-question = Aus dem Turnier aussteigen? Dein Gegenüber kommt weiter, und du kannst nicht zurück.
