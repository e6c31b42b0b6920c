INCLUDE wanderhold.ink
# title: The Beekeeper's Bell

// The story begins here. A line that starts with * is a choice, and -> goes somewhere else.
The orchard is in full blossom, {hero_name()}, and there is not one bee in it.
* [Go in at the gate] -> explore("orchard")

// Each word under "scenes" in a map opens the knot of that name.
=== maud ===
{has("bell"): -> bell_found}
"They come home when I ring for them, and something has dragged my bell into the root cellar." # speaker: Maud # objective: Bring Maud her bell.
// A choice with + can be taken again, and one with * only once.
* [Ask for something for the road]
    ~ give("healing")
    She hands you a small bottle. It smells of honey.
    -> back
+ [Go and look] -> back

= bell_found
"That is my bell," says Maud, and holds out her hand. # speaker: Maud
+ [Give it to her]
    ~ take("bell")
    She rings it twice, and the sky begins to hum. # ending: The bees come home
    -> END
+ [Ring it yourself]
    They come to whoever rings. You will never walk alone again. # ending: A new keeper
    -> END

=== steps ===
-> explore("cellar")

=== daylight ===
-> explore("orchard")

=== nest ===
{has("bell"): Only straw is left. -> back}
A badger is asleep with its chin on the bell.
+ [Ease it out # check: intelligence 10]
    {check("intelligence", 10): -> prize}
    The clapper swings.
+ [Wake the badger]
+ [Let it sleep] -> back
- -> fight("badger") ->
{won: -> prize}
-> back

= prize
~ give("bell")
The bell is yours, and still warm.
-> back
