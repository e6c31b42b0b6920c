INCLUDE wanderhold.ink
# title: The Well at Nether Tansy

The well at Nether Tansy has been dry for nine days. There has been a meeting about it, and a second meeting about the first. The Pollards, who have five children, are talking of moving to town.
You are the only person in the village with a weapon and no opinion. # objective: Ask at the inn.
* [Walk in] -> explore("village")

=== innkeeper ===
{innkeeper == 1:
    "No beer, no soup, no baths. You can have a chair." # speaker: Dot Arkle
- else:
    "Your chair's still free." # speaker: Dot Arkle
}
- (talk)
* [Ask about the well]
    "Puddle works the tap, three floors down. My great-gran made him out of the river bank. Ninety years, and never a day off." # speaker: Dot Arkle
    She lays an iron key on the bar. "Find out what's up. Wipe your feet." # objective: Go down the well and find Puddle.
    ~ give("wellkey")
    -> talk
* [Ask how they are managing]
    "Buckets. It's two miles to the river. Mrs Pollard does it with the baby on her back. Wait till there's ice." # speaker: Dot Arkle
    -> talk
* [Ask for something for the road]
    She finds a bottle behind the clock.
    "Elderberry. It's good for cuts, from either side." # speaker: Dot Arkle
    ~ give("healing")
    -> talk
+ [Get on] -> back

// Each stair names the cell that it comes out on.
=== well ===
-> enter("store", "B1")

=== daylight ===
-> enter("village", "F4")

=== steps ===
-> enter("cistern", "F5")

=== steps_up ===
-> enter("store", "F5")

=== ladder ===
-> enter("spring", "B1")

=== ladder_up ===
-> enter("cistern", "B1")

// Puddle stands in the only way to this scene, so he has been beaten by now.
=== tap ===
{tap == 1:
    Puddle holds up a hand. It has two fingers left, and somebody's thumbprint in the palm.
    "The tap only stays open if I stand in the race and hold it. The water takes a bit of me each day. I've one winter left, about." # speaker: Puddle
    "I thought I'd like to see what it was all for. Then I couldn't think how to ask." # speaker: Puddle # objective: Decide about the tap.
- else:
    Puddle is where you left him, keeping his feet dry.
}
- (decide)
* [Ask if a prop would hold it]
    "Tried oak. Tried iron. It's a proud sort of spring. It wants a person, and your sort drown." # speaker: Puddle
    -> decide
* [Ask what he wants]
    "To see a hen. But there's a baby up there, I've heard it down the shaft. A winter's long enough to dig a new well. You say, and I'll do it." # speaker: Puddle
    -> decide
+ [Ask him for one more winter] -> water
+ [Take him up to the village] -> buckets
+ [Think it over] -> back

= water
He nods, and steps down into the race. The water beats you to the top.
All winter the village digs a new well. On Sundays Dot goes down the old one with a hen under her arm.
The Pollards stay. In March the water runs brown for a morning, and then stops. Nobody pours that bucket away. # ending: One more winter
-> END

= buckets
The ladder takes him an hour. At the top he looks at the washing lines for a long time.
It is a hard winter, two miles each way. The Pollards leave before Christmas, and the school shuts for want of children.
Puddle has the chair by the inn door, out of the rain. He knows all the hens by name. Most people say good morning. # ending: A chair by the door
-> END
