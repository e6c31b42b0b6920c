item-healing = Heiltrank
    .about = Gibt { $health } Leben zurück
    .form-acc = den Heiltrank
    .form-a = ein Heiltrank
item-tonic = Starker Tee
    .about = Gibt { $stamina } Ausdauer zurück
    .form-acc = den starken Tee
    .form-a = ein starker Tee
item-insight = Eulentrank
    .about = Die ersten { $sureTells } Anzeichen im nächsten Kampf sind sicher
    .form-acc = den Eulentrank
    .form-a = ein Eulentrank
item-lantern = Laterne
    .about = Du siehst weiter und erkennst Fallen von fern
    .form-acc = die Laterne
item-boots = Meilenstiefel
    .about = Jeder zweite Schritt kostet nichts
    .form-acc = die Meilenstiefel
item-bow = Eibenbogen
    .about = Wo es etwas zu schießen gibt, kostet ein Treffer keinen Pfeil
    .form-acc = den Eibenbogen
item-charm = Sturmamulett
    .about = Du beginnst jeden Kampf mit zwei Ladungen
    .form-acc = das Sturmamulett
item-gauntlets = Panzerhandschuhe
    .about = +{ $strength } Stärke
    .form-acc = die Panzerhandschuhe
item-circlet = Stirnreif
    .about = +{ $intelligence } Intelligenz
    .form-acc = den Stirnreif
item-mail = Zwergenpanzer
    .about = +{ $armour } Rüstung (Magier haben höchstens 10)
    .form-acc = den Zwergenpanzer
item-at-limit = Bringt nichts: Du bist schon am Höchstwert

menu-buy = Kaufen… (du hast { $gold } Gold)
ware = { $item }: { $price } Gold
ware-about =
    { $about } · { $kind ->
        [potion] nur für diese Karte
       *[gear] Ausrüstung
    }
pack-title = Dein Beutel
pack-potions = Tränke ({ $count }/{ $max })
pack-gear = Ausrüstung ({ $count }/{ $max } angelegt)
pack-worn = angelegt
pack-no-potions = Keine. Es gibt sie in Truhen und bei Händlern. Sie halten, bis du die Karte endgültig verlässt.
pack-no-gear = Keine. Händler verkaufen welche.
pack-fighting = Im Kampf ist keine Zeit für den Beutel.
menu-drink = Trinken…
menu-wear = Anlegen…
wear-instead = { $item } statt { $instead }
