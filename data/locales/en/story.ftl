## The shipped maps

level-larkspur = Larkspur Meadow
    .intro = The fog came down on Larkspur in a single night, and the castle barred its gate. It will open, **{ $name }**, to whoever sets the meadow right.
    .victory = The gate swings wide. Behind you the fog lifts off the meadow, and one lark tries a note to see if it still works.
level-classic = Classic
    .intro = Twelve fields, four goblins and one crystal. Every wanderer tells of this place, **{ $name }**, and most of them exaggerate.
    .victory = The steward counts four goblins and one crystal, twice, and lets you in.

story-intro = A new road, **{ $name }**, and fog all over it.
story-victory = The fog thins, and the road behind you is safe again.

## What happens. Attributes are other ways to say the same, used by turns.

story-step-meadow = You wade { $direction } through the long grass.
    .b = You go { $direction }. A bee comes along for a while.
    .c = The fog gives way as you walk { $direction }.
    .d = You head { $direction }, and the clover springs back behind you.
    .e = You walk { $direction }. Somewhere a sheep is complaining.
story-step-crypt = You go { $direction }, and your footsteps go on without you.
    .b = You edge { $direction } past the names of the dead.
    .c = Dust sighs as you step { $direction }.
    .d = You go { $direction }. Something drips. You hope it is water.
    .e = Your lamp leans { $direction }, and you follow it.
story-step-marsh = You squelch { $direction }.
    .b = You go { $direction }. The mud asks to keep your boot.
    .c = The frogs fall silent as you pass { $direction }.
    .d = You push { $direction } through the reeds.
    .e = A bubble bursts behind you. You hurry { $direction }.
story-step-frost = You crunch { $direction } through the snow.
    .b = You lean into the wind and go { $direction }.
    .c = You go { $direction }. Your breath stays behind, hanging.
    .d = The ice ticks under you as you step { $direction }.
    .e = You trudge { $direction }, thinking hard about soup.
story-step-ember = You go { $direction }, quickly, on account of your soles.
    .b = Ash puffs up as you step { $direction }.
    .c = You head { $direction }. The mountain clears its throat.
    .d = Sparks drift past as you go { $direction }.
    .e = You pick your way { $direction } between the cracks.

story-crystal = The crystal comes loose with a chime, and the ache goes out of your legs.
    .b = You lift the crystal. It is as warm as a new loaf.
    .c = The crystal hums one clear note, and the fog flinches.
story-riddle = "Correct," says the sphinx, a little sourly.
    .b = The sphinx blinks. "You have heard it before," she says, and pays up.
    .c = "Yes," sighs the sphinx. "That one took me a century."
story-key = You pocket a key. It will open any one door.
    .b = A key! Somewhere a door is getting nervous.
story-door = The key turns, and stays in the lock. The door is open for good.
    .b = The lock swallows your key and lets you through.
story-chest = The chest holds bread, cheese and dry socks.
    .b = Under the lid: provisions, and a note that says "Good luck".
story-trap = Snap! A trap bites your ankle.
    .b = Iron jaws leap out of the ground.
story-camp = You sleep by the fire and wake up whole.
    .b = Stew, bandages and a fire. You feel new.
story-camp-again = The stew is gone, but the fire still rests your legs.
    .b = You warm your feet at the old fire.
story-teleported = The world turns inside out, and you are somewhere else.
    .b = You step through, and your stomach follows a moment later.
story-barred =
    { $tasks ->
        [one] "One task left!" calls the gatekeeper. The gate stays shut.
       *[other] "{ $tasks } tasks left!" calls the gatekeeper. The gate stays shut.
    }
story-asked = A sphinx opens one eye.
    .b = A sphinx lies across the path, looking pleased with herself.
story-hurt-exhaustion = You stagger on, past the end of your strength.
    .b = Your legs have nothing left, so the step takes it from the rest of you.
story-hurt-riddle = "No," says the sphinx, and cuffs you with a paw.
    .b = "Interesting," says the sphinx, "but wrong." The paw is heavy.

story-met = The **{ $foe }** bars your way!
    .b = The **{ $foe }** has been waiting for someone like you.
    .c = The **{ $foe }** turns to face you.
story-fled = You run, and the { $foe } lands one on your back. It will be rested when you return.
story-slain = **The { $foe } falls.**
    .b = **That is the end of the { $foe }.**
    .c = **The { $foe } will trouble nobody now.**

## A round against a monster: the hero's move, then the monster's.

story-attack-attack = You and the { $foe } trade blows.
story-attack-guard = The { $foe } turns your blow aside and counters.
story-attack-feint = You catch the { $foe } in mid-trick!
story-attack-power = You land a blow, but the { $foe } lets loose everything.
story-guard-attack = You block the { $foe } and hit back.
story-guard-guard = You and the { $foe } eye each other over your guards.
story-guard-feint = The { $foe } slips round your guard.
story-guard-power = You weather the worst that the { $foe } has, and hit back.
story-feint-attack = The { $foe } is not fooled, and catches you wide open.
story-feint-guard = You slip round the guard of the { $foe }.
story-feint-feint = You and the { $foe } fool each other at once.
story-feint-power = You dodge the worst of it and sting the { $foe }.
story-power-attack = You let loose your Power as the { $foe } strikes.
story-power-guard = The { $foe } braces against your Power, and counters.
story-power-feint = The { $foe } twists away from half your Power.
story-power-power = Your Power meets that of the { $foe }, and the ground shakes.
story-damage =
    You deal **{ $dealt }**{ $healed ->
        [0] {""}
       *[other] , heal **{ $healed }**
    } and take **{ $taken }**.
