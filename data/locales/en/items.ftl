item-healing = Healing draught
    .about = Restores { $health } health
item-tonic = Strong tea
    .about = Restores { $stamina } stamina
item-insight = Owl's draught
    .about = The first { $sureTells } tells of your next fight are sure
item-lantern = Lantern
    .about = See further, and spot traps from afar
item-boots = Long boots
    .about = Every second step costs nothing
item-bow = Yew bow
    .about = Where there is something to shoot, a hit costs no arrow
item-charm = Storm charm
    .about = Meet each monster with two charges
item-gauntlets = Gauntlets
    .about = +{ $strength } Strength
item-circlet = Circlet
    .about = +{ $intelligence } Intelligence
item-mail = Dwarf mail
    .about = +{ $armour } Armour (a Wizard's is at most 10)
item-at-limit = Adds nothing: you are at the limit already

menu-buy = Buy… (you hold { $gold } gold)
ware = { $item }: { $price } gold
ware-about =
    { $about } · { $kind ->
        [potion] for this map only
       *[gear] gear
    }
pack-title = Your pack
pack-potions = Potions ({ $count }/{ $max })
pack-gear = Gear ({ $count }/{ $max } worn)
pack-worn = worn
pack-no-potions = None. Chests hold them and merchants sell them. They last until you leave the map for good.
pack-no-gear = None. Merchants sell it.
pack-fighting = There is no time for the pack in a fight.
menu-drink = Drink…
menu-wear = Wear…
wear-instead = { $item }, in place of the { $instead }
