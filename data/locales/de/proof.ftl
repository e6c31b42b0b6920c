# Was die Kartenprüfung sagt. $word ist das Kartenwort, wie es in der Datei steht.

proof-hero =
    { $class ->
       *[warrior] ein Krieger
        [wizard] ein Magier
        [queen] eine Königin
    }
proof-progress =
    { $total ->
        [0] Der beste Versuch kam nicht bis zu „{ $word }“ auf { $cell }.
       *[other] Der beste Versuch erledigte { $done } von { $total } { $total ->
            [one] Aufgabe
           *[other] Aufgaben
        } und kam bis { $last }; „{ $word }“ auf { $cell } stand noch aus.
    }
proof-advice = Versuch es mit einem Lager bei { $cell }, weniger Monstern oder einem höheren Wert für „level“.

## Die Karte ist nicht zu gewinnen

problem-proof-no-start = Der Held kann nirgends beginnen. Füge „start“ oder ein freies Feld hinzu.
problem-proof-no-goal = Es gibt weder Aufgabe noch Burg, wer auf { $cell } beginnt, hat also nichts zu gewinnen. Füge eine Burg hinzu oder eine Aufgabe, die das Ziel verlangt.
problem-proof-walled-off = „{ $word }“ auf { $cell } ist durch Mauern vom Start getrennt. Öffne einen Weg dorthin oder versetze es.
problem-proof-across-water = „{ $word }“ auf { $cell } liegt hinter Wasser, das niemand betreten kann. Füge einen Übergang oder ein Paar Portale hinzu.
problem-proof-past-portal = Der Weg zu „{ $word }“ auf { $cell } führt über ein Portal, und wer ein Portal betritt, wird immer versetzt. Lass einen Weg daran vorbei.
problem-proof-no-key = „{ $word }“ auf { $cell } liegt hinter der Tür auf { $door }, und kein Schlüssel ist erreichbar. Leg einen Schlüssel auf die Startseite der Tür.
problem-proof-too-few-keys = Die Schlüssel reichen in keiner Reihenfolge: „{ $word }“ auf { $cell } bleibt hinter der Tür auf { $door }, oder ein anderes Ziel hinter einer anderen. Füge einen Schlüssel hinzu oder entferne eine Tür.
problem-proof-need-missing = „{ $word }“ auf { $cell } braucht „{ $needs }“, doch das gibt es auf der Karte nirgends. Füge einen Schlüssel oder Hebel dieses Namens hinzu oder eine Truhe, die es enthält.
problem-proof-need-unreached = „{ $word }“ auf { $cell } braucht „{ $needs }“, doch das ist nicht erreichbar. Leg es auf die Startseite der Tür.
problem-proof-need-locked = „{ $word }“ auf { $cell } braucht „{ $needs }“, und die Schlüssel reichen nicht für den Weg dorthin und die übrigen Ziele. Füge einen Schlüssel hinzu oder entferne eine Tür.
problem-proof-unbeatable = „{ $word }“ auf { $cell } kann { proof-hero } selbst mit vollem Leben und perfektem Spiel nicht besiegen. Nimm ein schwächeres Monster oder einen höheren Wert für „level“.
problem-proof-guarded = Den Weg zu „{ $word }“ auf { $cell } versperrt „{ $monster }“ auf { $guard }, und dagegen gewinnt { proof-hero } selbst mit vollem Leben und perfektem Spiel nicht. Lass einen Weg daran vorbei oder nimm ein schwächeres Monster.
problem-proof-too-far = Vor „{ $word }“ auf { $cell } stirbt { proof-hero } an Erschöpfung: Jeder Weg dorthin hat mehr als { $steps } Schritte am Stück, auf denen nichts Ausdauer oder Leben gibt. Füge unterwegs Lager hinzu.
problem-proof-every-way-lost = Hier kann { proof-hero } nicht gewinnen: Die Prüfung hat jede Spielweise versucht. { proof-progress } { proof-advice }
problem-proof-more =
    { $count ->
        [one] Auch „{ $word }“ auf { $cell } scheidet aus.
       *[other] Auch { $count } weitere scheiden aus, zuerst „{ $word }“ auf { $cell }.
    }

## Die Prüfung weiß es nicht

problem-proof-stuck = Die Prüfung fand keinen Weg, auf dem { proof-hero } gewinnt, auch wenn es einen geben mag. { proof-progress } { proof-advice }
problem-proof-out-of-work = Die Prüfung stieß an ihre Rechengrenze, bevor { proof-hero } gewonnen hatte. { proof-progress } { proof-advice } Eine kleinere Karte ist auch schneller geprüft.
problem-proof-out-of-states = Die Prüfung stieß an ihre Speichergrenze, bevor { proof-hero } gewonnen hatte. { proof-progress } Versuch es mit einer kleineren Karte oder mit Aufgaben, die näher beieinander liegen.
problem-proof-doors-unsolved = Die Türen, etwa die auf { $cell }, lassen sich in zu vielen Reihenfolgen öffnen, und die Prüfung fand keine, in der die Schlüssel reichen. Versuch es mit mehr Schlüsseln oder weniger Türen.

## Die Karte ist zu gewinnen

problem-proof-needs-foresight = In der Prüfung gewann { proof-hero } nur, weil die Aktionen der Monster ab „{ $word }“ auf { $cell } vorab bekannt waren. Wer spielt, braucht vielleicht Glück oder mehrere Versuche; ein weiteres Lager würde helfen.

## Geschichten. $path sind die Entscheidungen und Szenen, die dorthin führen, und $count ist ihre Zahl.

proof-path =
    { $count ->
        [0] Das geschieht vor der ersten Entscheidung.
       *[other] Der Weg dorthin: { $path }
    }
problem-proof-story-error = Die Geschichte bricht mit einem Fehler ab: { $detail } — { proof-path }
problem-proof-story-limit =
    { $why ->
       *[steps] Die Geschichte macht mehr als { $limit } Schritte, ohne auf eine Entscheidung zu warten. Such nach einer Schleife ohne Auswahl.
        [text] Die Geschichte erzählt mehr als { $limit } Zeichen, ohne auf eine Entscheidung zu warten.
        [choices] Die Geschichte bietet mehr als { $limit } Möglichkeiten auf einmal.
        [changes] Die Geschichte ändert den Helden oder das Gepäck mehr als { $limit }-mal, ohne auf eine Entscheidung zu warten.
        [state] Die Geschichte muss sich mehr merken, als in einen Spielstand passt.
    } { proof-path }
problem-proof-story-ran-out = Der Geschichte geht der Text aus, und so endet sie. Füge eine Auswahl, „-> back“ oder „-> END“ hinzu. { proof-path }
problem-proof-story-dead-end = Der Held sitzt auf { $cell } der Karte „{ $map }“ fest: Von dort ist keine Szene und kein Ziel erreichbar. { proof-path }
problem-proof-story-shut-door = Die Prüfung kam nie an „{ $needs }“, was „{ $door }“ auf der Karte „{ $map }“ braucht. Sieh nach, ob es hinter dieser Tür liegt.
problem-proof-story-more =
    { $count ->
        [one] Ein weiterer Fehler liegt tiefer in der Geschichte.
       *[other] { $count } weitere Fehler liegen tiefer in der Geschichte.
    }
problem-proof-story-no-ending =
    { $class ->
        [all] Die Prüfung hat kein Ende erreicht, auch wenn es eines geben mag.
       *[other] Die Prüfung fand keinen Weg, auf dem { proof-hero } ein Ende erreicht, auch wenn es einen geben mag.
    } Ein „walkthrough“ in adventure.yaml würde ihr den Weg zeigen.
problem-proof-story-unreached =
    { $count ->
        [one] Dieses Ende hat die Prüfung nicht erreicht, auch wenn es erreichbar sein mag: { $names }
       *[other] Diese Enden hat die Prüfung nicht erreicht, auch wenn sie erreichbar sein mögen: { $names }
    }
problem-proof-story-misfit = Schritt { $number } in „walkthrough“, „{ $step }“, steht nicht zur Wahl, wenn { proof-hero } dort ankommt. { proof-path }
problem-proof-story-cut-short = Mit „walkthrough“ erreicht { proof-hero } kein Ende. { proof-path }
problem-proof-story-needs-foresight = In der Prüfung erreichte { proof-hero } nur ein Ende, weil die Aktionen der Monster vorab bekannt waren. Wer spielt, braucht vielleicht Glück oder mehrere Versuche.
