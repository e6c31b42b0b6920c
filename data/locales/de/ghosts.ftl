command-spar-ghost = Kämpfe gegen den Geist eines Mitglieds, der wie dieses spielt. Auch gegen deinen eigenen
button-spar = Üben

ghost-name = Geist von { $name }
ghost-title = Geisterkampf · Runde { $round }
ghost-title-ended =
    { $winner ->
        [0] Sieg!
        [1] Der Geist gewinnt
       *[nobody] Unentschieden
    }
ghost-opening = 👻 Dieser Geist wählt seine Aktionen so, wie { $member } es meist tut, und sieht deine nie. Es geht um nichts, und niemand erfährt davon.
ghost-ending = 👻 Der Geist von { $member } verblasst.

refusal-ghost-bot = Bots hinterlassen keinen Geist. Wähle ein Mitglied oder übe ohne Geist.
refusal-ghost-class = Ein Geist kämpft in der Klasse seines Mitglieds. Gib `class` oder `ghost` an, aber nicht beides.
refusal-ghost-no-hero = { $member } hat auf diesem Server keinen Helden und daher keinen Geist. Wähle ein anderes Mitglied oder übe ohne Geist.
refusal-ghost-faint =
    { $whose ->
        [own] Dein Geist
       *[other] Der Geist von { $member }
    } ist zu blass zum Kämpfen: Er braucht { $needed } aufgezeichnete Aktionen und hat { $moves }. Duelle, Übungskämpfe und Turniere zählen alle.

challenge-erased = Dieses Duell fällt aus, weil eine Seite das Spiel verlassen hat. Gesetztes Gold ging an die andere.
