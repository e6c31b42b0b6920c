item-healing = Poción curativa
    .about = Repone { $health } de salud
    .form-el = la poción curativa
    .form-un = una poción curativa
item-tonic = Té cargado
    .about = Repone { $stamina } de aguante
    .form-el = el té cargado
    .form-un = un té cargado
item-insight = Elixir de búho
    .about = Los primeros { $sureTells } gestos de tu próximo combate son seguros
    .form-el = el elixir de búho
    .form-un = un elixir de búho
item-lantern = Farol
    .about = Ves más lejos y descubres las trampas a distancia
    .form-el = el farol
item-boots = Botas de legua
    .about = Uno de cada dos pasos no cuesta nada
    .form-el = las botas de legua
item-bow = Arco de tejo
    .about = Donde hay a qué disparar, acertar no gasta flecha
    .form-el = el arco de tejo
item-charm = Amuleto de tormenta
    .about = Empiezas cada combate con dos cargas
    .form-el = el amuleto de tormenta
item-gauntlets = Guanteletes
    .about = +{ $strength } de Fuerza
    .form-el = los guanteletes
item-circlet = Diadema
    .about = +{ $intelligence } de Inteligencia
    .form-el = la diadema
item-mail = Cota enana
    .about = +{ $armour } de Armadura (un Mago tiene 10 como máximo)
    .form-el = la cota enana
item-at-limit = No suma nada: ya estás en el límite

menu-buy = Comprar… (tienes { $gold } de oro)
ware = { $item }: { $price } de oro
ware-about =
    { $about } · { $kind ->
        [potion] solo en este mapa
       *[gear] equipo
    }
pack-title = Tu bolsa
pack-potions = Pociones ({ $count }/{ $max })
pack-gear = Equipo ({ $count }/{ $max } en uso)
pack-worn = en uso
pack-no-potions = Ninguna. Las hay en los cofres y las venden los mercaderes. Duran hasta que dejas el mapa para siempre.
pack-no-gear = Nada. Lo venden los mercaderes.
pack-fighting = En combate no hay tiempo para la bolsa.
menu-drink = Beber…
menu-wear = Equipar…
wear-instead = { $item } en vez de { $instead }
