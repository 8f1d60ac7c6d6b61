format: 1

# Stock evidence of each sign, on each carrier, for a GM's creature that has no clues of its own. A clue is one or two
# of them.
trace:
  - id: no-wound
    scene: A deputy's sketch of the body lies where it was found. Under "Mark all wounds," the little figure is blank.
    body: >-
      The examiner has been over every inch twice, even between the toes. There is no wound, not so much as a pinprick.
    eyewitness: Once it left, I ran in with my first-aid kit. Dead, and not a scratch anywhere to put a bandage on.
    haunt: A police notice at the way in asks about a hiker, found dead here without a mark on him.

  - id: broken
    scene: >-
      The victim was thrown hard enough to snap three wall studs. An evidence tag there reads, "Spine, pelvis, both legs
      broken."
    body: >-
      The X-rays show both thighbones wrung apart like celery. The examiner says that no person alive is that strong.
    eyewitness: Before it came out, I heard bones go, big ones, one after another. Easy as you'd snap beans.
    haunt: Dry old beef bones lie about, as thick as your wrist. Something has snapped each one in two, with no tool.

  - id: bitten
    scene: >-
      The victim held up a phone book as a shield, and teeth went clean through. Its evidence tag says, "Second bite
      fatal."
    body: One bite, under the jaw, was the cause of death. The examiner's plaster cast shows every tooth.
    eyewitness: I heard teeth snap shut, and the yelling stopped. Then it came out, still licking them clean.
    haunt: A store mannequin has been dragged here for practice. Its throat is bitten through to the steel rod.

  - id: slashed
    scene: One cut runs six feet along the wall. It skips the stretch where the victim was standing.
    body: Three cuts run from shoulder to hip, each made in one stroke. The examiner had to borrow a yardstick.
    eyewitness: I looked in after it left. I gutted fish for twenty years, and I never saw cuts that long.
    haunt: A dumped mattress has been stood upright and slashed from corner to corner, each time in one long stroke.

  - id: choked
    scene: >-
      Heel marks drum up the wall, a foot off the floor. A deputy has penciled beside them, "Lifted and strangled."
    body: >-
      A band of bruising circles the throat, and the eyes are flecked with red. The examiner's finding is strangulation.
    eyewitness: >-
      I heard somebody being strangled in there, trying and trying to get one word out. It left when that stopped.
    haunt: A scarecrow in a stolen coat lies here. Its neck has been throttled down to the width of a broomstick.

  - id: poisoned
    scene: >-
      A hazmat notice is taped to the door. It says, "Fatal poisoning, substance unknown to the state lab, touch
      nothing."
    body: The liver says poison, and so do the blue gums. Three labs have tried four hundred tests, and cannot name it.
    eyewitness: >-
      It flicked one drop on me, leaving, and I nearly died too. Poison Control still can't tell me what that was.
    haunt: >-
      A county warning stake stands beside a gummy spill. Its tag reads, "Deadly poison, tested three times, not
      identified."

  - id: animals
    scene: >-
      A neighbor's cat peers in at the door behind you. It sees where the body lay, and flees with its tail bristling.
    body: >-
      The examiner's goldfish has been cowering at the far end of its tank since this body came. Now it is thrashing.
    eyewitness: A horse trailer was going by when it came out. Those horses panicked so hard that they rocked the truck.
    haunt: Deer have torn through a fence in their panic to get away from here. Every nest in sight stands deserted.

  - id: bad-picture
    scene: >-
      The victim's camera holds one last picture, aimed at the door. Whatever was coming in has turned out as a purple
      blotch.
    body: Something visited the body last night. The morgue's security stills show it only as a block of wavy lines.
    eyewitness: I shoot weddings, and I don't miss. I took twelve of it leaving, and every one looks like my thumb.
    haunt: >-
      A birdwatcher's trail camera is strapped up here. In every shot, whatever tripped it has run like wet ink.

  - id: blackouts
    scene: A deputy's log hangs by the door. "Heard it come back at 2:05, stood up, and somehow it was 2:30."
    body: Something came in last night to see the body. The attendant turned to look, and lost the next half hour.
    eyewitness: >-
      I'd just lit a cigarette when it came toward me. Next thing, ten minutes were gone and I was holding the filter.
    haunt: >-
      Something stirs close by, as one of you starts a sentence. By the end of the sentence, twelve minutes have gone
      missing.

  - id: bloodless
    scene: >-
      The cleaners have left a note. "We were told the victim bled out here, but found only one drop, so no charge."
    body: The undertaker came to drain the body, and went home early. Barely a spoonful of blood was left in it.
    eyewitness: I went in after it left. I'm a nurse, and that body had no blood in it, or anywhere around it.
    haunt: >-
      Dozens of stolen blood-bank bags are heaped here. Every one has been drained flat, and not a drop was spilled.

  - id: borrowed-voice
    scene: >-
      The victim's last note lies by the door. "Something outside was using Dad's voice, and now it's doing Aunt Carol."
    body: >-
      Last night something stood outside the morgue, asking for the body in the examiner's own voice. The examiner was
      inside, listening.
    eyewitness: It told me to go on home, in my late husband's voice. When I didn't, it tried my sister's.
    haunt: >-
      Out of sight, something is rehearsing the word "help." It tries an old man's voice, a waitress's, and then yours.

  - id: chewed-cloth
    scene: A wool cap lies where it was spat out, chewed to a wad of yarn. The killer also started on a sock.
    body: The victim's jeans have been chewed to rags from the knees down. The legs inside them were left alone.
    eyewitness: It snatched my scarf in passing, and went off chewing. I found the rags all down the road.
    haunt: >-
      Someone's wash is strewn about, with the clothespins still on. Every sheet and pillowcase has been chewed to
      ribbons.

  - id: climbs
    scene: >-
      The deputies dusted the floor for tracks, and got none. The killer's go up the wall, and across the ceiling.
    body: Something came back to see the body. Its scuffs go up the morgue's outside wall, and stop at a roof vent.
    eyewitness: It went straight up the nearest wall, and off along the top. I never saw it touch ground.
    haunt: >-
      The highest perch here is worn smooth with use. Scrapes lead thirty feet up to it, where no ladder could stand.

  - id: clocks
    scene: >-
      A clock on the wall stopped at the moment of death. Its second hand still twitches, and cannot get past the mark.
    body: >-
      The examiner has opened the victim's watch, and found nothing wrong. It stopped at the killing, and will not go.
    eyewitness: It went past me, and my granddad's pocket watch stopped. Eighty years, and never a missed tick before.
    haunt: A crate of junked alarm clocks lies here. Wind one, and it stops dead until you carry it off the property.

  - id: cold
    scene: Frost furs the floor in one spot, the size of a doormat, and does not melt under your hand.
    body: The body has been out of the cooler for an hour, and is still too cold to touch.
    eyewitness: It leaned on a railing as it left. Hours later, that rail was still cold enough to take my skin off.
    haunt: Old cobwebs have frozen stiff in one bitterly cold corner. They tinkle when you brush them.

  - id: counting
    scene: A jar of screws broke during the killing. The killer stayed to sort them by size, and count them into eights.
    body: >-
      The victim's bead bracelet snapped. The beads arrived in one pocket, sorted by color, with a correct count
      scratched on the clasp.
    eyewitness: I dropped my sunflower seeds when it came out. It stopped and counted every one, and I got away.
    haunt: >-
      Thousands of cigarette butts have been gathered here and sorted by brand. Tally marks in the dirt give each total.

  - id: dead-batteries
    scene: Every bulb here has failed. The deputies have left a bucket of flashlight batteries, all new, all drained.
    body: The lamp over the body is on its sixth bulb. The examiner's recorder drains a fresh battery in one sentence.
    eyewitness: The streetlights died one by one as it went under them. Then my truck needed a jump.
    haunt: >-
      A surveyor has abandoned four work lamps here. Every bulb is black, and the spare batteries have gone flat in
      their wrappers.

  - id: eyeshine
    scene: A deputy's notebook lies open on the floor. "Put my light on the doorway, and two eyes shone back yellow."
    body: >-
      The attendant who unloaded the body saw something watching from across the lot. Its eyes threw back the van's
      lights like mirrors.
    eyewitness: It looked back once, just as the porch light came on. Its eyes lit up like a road sign.
    haunt: Your light picks out two amber sparks, side by side in a deep shadow. They are eyes, and they turn away.

  - id: feathers
    scene: A barred feather, as long as your forearm, is caught in the door hinge. Smaller ones swirl up as you walk.
    body: The examiner pried open the victim's fist, and found a clump of feathers, pulled out by the roots.
    eyewitness: It shoved past me, and I was picking feathers out of my sweater all night. Here, I saved one.
    haunt: Something sleeps in a hollow here, and has molted into it. You could fill three pillows with the feathers.

  - id: glass
    scene: A small mirror hangs here, split into a dozen slivers that are all still in the frame. Nothing struck it.
    body: The morgue's viewing window cracked from side to side as the body went past. Tape is holding it together.
    eyewitness: It passed a row of parked cars, and each windshield cracked as it got there. It never touched them.
    haunt: >-
      Old glass bottles lie all over, and every one is crazed with cracks. Another splits with a tick while you watch.

  - id: grave-dirt
    scene: >-
      Clods have dropped wherever the killer paused. One holds the corner of a funeral card, and the words "loving
      memory."
    body: >-
      The victim fought back, and has earth under every nail. The sexton knew it at once, from the cemetery's east end.
    eyewitness: Dirt was sifting off it the whole way. I dig graves for the county, and I know my own dirt.
    haunt: Something shakes itself off here. The ring of flung earth is full of casket hinges and scraps of burial lace.

  - id: growth
    scene: Toadstools have sprung up from the bare floor, in a line from the door. Some are already as wide as saucers.
    body: >-
      Tiny white mushrooms are coming up through the victim's jacket, wherever the killer touched it. They are taller
      than when you arrived.
    eyewitness: It cut across the blacktop. By morning there was a strip of grass there, up to my shins.
    haunt: Something has been resting here on a sheet of tin. Thick green grass has sprung from the bare metal.

  - id: handprint
    scene: Someone has put three coats of paint over a handprint by the door. The stain has come through again.
    body: >-
      A plum-colored hand is stained across the victim's face, fingers spread. The undertaker's makeup will not cover
      it.
    eyewitness: >-
      It moved me aside by the shoulder. Look, that's its hand, stained right into me, and I've scrubbed it raw.
    haunt: A post at the way in bears one inky handprint. Whittle at it, and the stain goes all the way through.

  - id: heat
    scene: >-
      The light switch has melted and the wall around it is scorched. There is no soot, and nothing ever caught fire.
    body: >-
      The victim's buttons have melted, and the cloth between them is scorched. The lungs show no smoke, and there was
      no fire.
    eyewitness: It brushed a hedge going out, and the leaves scorched black and curled up. I never saw a spark.
    haunt: A stack of newspapers is scorched right through where something sat on it. The edges never caught fire.

  - id: heavy
    scene: >-
      The floor now slopes toward the spot where the killer stood. An engineer has chalked there, "Two tons, at least."
    body: >-
      The killer trod on the victim's wallet. Its weight pressed the numbers of a credit card through six layers of
      leather.
    eyewitness: It stepped off the curb, and the curb crumbled under it. I felt the weight come up through my knees.
    haunt: >-
      Something has been walking over a junked car. The roof is pressed down to the seats, and the axles have snapped.

  - id: hoofprints
    scene: The deputies have set paper cups over the killer's tracks. Lift any cup, and there is a hoofprint under it.
    body: >-
      A muddy hoofprint is stamped on the tail of the victim's shirt. The county vet cannot match it to any local stock.
    eyewitness: I heard clopping as it went, so I checked the flower bed. Hoofprints, right through the middle.
    haunt: The way in is churned with hoofprints, old and new. Nobody has kept livestock within miles of here.

  - id: human
    scene: >-
      The killer left a cough drop wrapper by the door, and a sweaty thumb smudge. Outside, a car peeled rubber getting
      away.
    body: A stranger's contact lens was caught in the victim's cuff. The killer is a living person, and nearsighted.
    eyewitness: It went around the corner, wheezing. Then I heard a car door, and the chime for the seat belt.
    haunt: Fresh tire ruts end at a drive-through bag and a gas receipt. Whoever waits here has been taking antacids.

  - id: humming
    scene: A few thin notes hang in the air where the body lay, like a music box running down. They never quite stop.
    body: The examiner hands you the stethoscope. Inside the still chest, something is humming a slow tune.
    eyewitness: There was music around it, thin, like an ice cream truck three streets over. The tune followed it away.
    haunt: A low hum comes from everywhere here, and buzzes in your ribs. The power was cut off years ago.

  - id: insects
    content: [insects]
    scene: Ants are pouring in from all four corners. They have gathered ankle deep on the spot where the killer stood.
    body: Crickets have found their way into the morgue by the hundred. They sit in a ring around this one body.
    eyewitness: Every bug left the streetlight and went after it. Gnats, beetles, moths, a whole cloud of them.
    haunt: >-
      The ground crunches as you step in. Earwigs and beetles have gathered from edge to edge, and more are arriving.

  - id: knocking
    scene: The victim's last text is still on a phone here. "Something keeps knocking, hang on, I'll go see."
    body: >-
      Something followed the body to the morgue, and let itself in at the back. It knocked first, four times.
    eyewitness: It knocked before it went in, five slow ones. I remember thinking, well, at least it has manners.
    haunt: Three hard knocks sound from the way you came in. After a polite pause, you hear something enter.

  - id: knots
    scene: >-
      A mop stands in the corner, with every strand knotted to the next. The light cord is knotted up to the ceiling.
    body: >-
      The victim's hair is tied in dozens of hard little knots. The examiner has given up, and sent out for clippers.
    eyewitness: It only passed behind me. My hair was so full of knots afterward that my sister had to cut them out.
    haunt: A hundred feet of old rope lies here, knotted so many times that it would now fit in a hat.

  - id: long-stride
    scene: The killer left one track just inside the door. The next is at the far wall, with nothing in between.
    body: A plaster track came in with the body, tagged "1 of 2." The tag adds, "Next one was six yards on."
    eyewitness: It crossed the road in one step. I went and found the tracks, one on each shoulder.
    haunt: A line of tracks leads in through the dirt. You could park a car between each one and the next.

  - id: open-locks
    scene: >-
      The victim had added a deadbolt, a chain and a padlock. All three were found neatly open, with no sign of force.
    body: The examiner turns the key on the victim's drawer, and tells you to watch. The lock turns itself back open.
    eyewitness: It headed for a padlocked gate, and never slowed down. The lock just dropped open for it.
    haunt: An old safe has been dumped here, and stands open. Shut it and spin the dial, and it unlocks itself again.

  - id: paralysis
    scene: >-
      A delivery driver's statement lies forgotten here. "I saw it all from the doorway, and I could not move to help."
    body: >-
      The morgue's janitor saw something bending over the body. He stood locked in place, mop in midair, until it had
      gone.
    eyewitness: I had my thumb on the last 1 of 911. As long as it was in sight, I couldn't move to press.
    haunt: >-
      You glimpse something shifting, far in, and every muscle sets like plaster. You cannot move until it slips out of
      view.

  - id: rot
    scene: >-
      The place has been bleached twice, and still smells like a butcher's dumpster. The rotten-meat stink is worst
      where the killer waited.
    body: The body itself is fresh. Its hair, where the killer breathed on it, reeks of rotten meat.
    eyewitness: >-
      Ever open a meat freezer after two weeks with the power off? That's how it smelled, from across the street.
    haunt: A stench of rotten meat meets you at the way in, thick enough to taste. There is no carcass anywhere.

  - id: rust
    scene: >-
      Orange streaks run down from every nail in the walls. In photos from the day before the death, the nails are
      bright.
    body: The victim's belt buckle was shiny when the examiner logged it. Next morning it was a spoonful of rust.
    eyewitness: It brushed my new bike on the way out. By breakfast, the chain had rusted solid.
    haunt: >-
      A realtor's steel sign is dated yesterday on the back. It has already rusted so thin that your finger goes
      through.

  - id: shed
    scene: A strip of shed skin is snagged on the door latch, papery and a yard long. Loose hair and nails lie below.
    body: The victim grabbed the killer, and a sleeve of old skin slid off. It is in a jar now, hair and all.
    eyewitness: >-
      It stopped to scratch against a pole, and left skin behind in sheets. Hair, too, and what I think was a toenail.
    haunt: What looks like a heap of dead leaves is shed skin. Hanks of hair and whole nails are mixed in.

  - id: sour
    scene: A deputy left fresh doughnuts here overnight. They have slumped into gray slime, and soaked through the box.
    body: The morgue's vending machine was filled the day the body came. By morning, everything in it had spoiled.
    eyewitness: I was carrying a dozen fresh eggs when it passed me. Next morning, every one had gone bad.
    haunt: >-
      A camper has fled, leaving a cooler and yesterday's receipt. The cheese has turned to soup, and the bread is blue.

  - id: static
    scene: An old phone lies here with its cord torn out. It rings, and a voice says, "You just missed me."
    body: The examiner's radio cuts out in the middle of a song. A voice in the static says, "Cover that back up."
    eyewitness: As it left, it spoke to me out of my car radio. It said, you didn't see a thing.
    haunt: A gutted CB radio lies in the trash here, wired to nothing. It crackles, and says, "I can hear you walking."

  - id: sulfur
    scene: >-
      The doorknob leaves your palm yellow and gritty. It is sulfur, and the crack under the door is packed with more.
    body: Yellow crystals have formed on the victim's eyelashes. The lab's whole report is one word, "Sulfur."
    eyewitness: It left yellow dust hanging in the air. I grow roses, so I know sulfur when I get a mouthful.
    haunt: Sulfur has crusted over everything in one corner, bright as mustard. Your eyes sting from ten feet away.

  - id: two-places
    scene: >-
      Two witness statements are clipped to the door. At the same minute, one neighbor was seen both here and at the
      bowling alley.
    body: >-
      The attendant saw the examiner working on this body at noon. At noon, a full courtroom watched the examiner
      testify.
    eyewitness: Right after it left, I saw my neighbor at the corner. She was also standing next to me, holding my arm.
    haunt: You see one of your party walk by, far ahead, in the same clothes. The original is still behind you.

  - id: wax
    scene: Your shoes skid where the body lay. The floor is glazed with drips of wax, and there is no candle here.
    body: >-
      The examiner has peeled a skin of white wax off the victim's eyelids. More has hardened in the folds of the
      clothes.
    eyewitness: It was dripping something as it went. I picked a bit off the pavement after, and it was wax.
    haunt: Wax has dribbled in one spot for so many nights that it stands in a spike, as high as your knee.

  - id: wet
    scene: Water stands ankle deep in one half of the room. The floor is level, and the plumber has found no leak.
    body: The victim's pockets are full of water. The examiner has emptied them four times, and they are full now.
    eyewitness: >-
      Where it stopped to look at me, there's water standing, a good bucketful. I've swept it off twice, and it comes
      back.
    haunt: A bucket with no bottom lies here, full to the brim with still water. Everything around it is dry.

  - id: withering
    scene: >-
      The killer touched this week's newspaper. The pages have aged a hundred years, and fall to brown flakes when you
      lift them.
    body: One arm, where the killer held it, is spotted and shrunken with great age. The other is fifty years younger.
    eyewitness: It bumped my left hand, going by. Look at the two together, and tell me that one isn't ninety years old.
    haunt: >-
      New lumber has been stacked here for repairs, price tags and all. Wherever something has brushed it, the wood is
      ancient.
