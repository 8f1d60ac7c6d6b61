format: 1

# The idea: someone is a week ahead of the hunters at every old disaster, taking away a piece of the doorway.
arc:
  - id: collector
    title: The Last Door
    tagline: Wherever somebody once failed to come home, a piece of the doorway has gone missing.
    truth: >-
      {villain.name} restores old houses. Six years ago {villain.his} grown daughter Junie went out for milk, and died
      on the road. {villain} has learned that a way out which somebody never came back through stays a little open. So
      {villain.he} visits old disasters, and takes a hinge here and a sill there, to build one door that opens all the
      way. {villain.he} causes none of the hunters' cases, but the same old wounds draw them both.


      The door will be hung at {finale.where}, in {finale}, on {finale.date}. What comes through will not be Junie. Its
      lock is from her own front door, so any of the keys that she was always losing will turn it.

    people:
      villain:
        line: A restorer of old houses, who is building a door for a dead daughter. Is gentle, and never stops.
        meet: >-
          In a parking lot, somebody is roping a crate to a panel truck, and asks you to put a finger on the knot.
          "{villain.name}. Architectural salvage. People throw away the most important things."
        successor: >-
          {villain.name}, who was {gone}'s business partner and lodger, and helped to raise Junie, has the truck and the
          drawings, and means to finish.
      friend:
        line: Picks through estate sales, and sells the hunters odd things at cost. Also sells to {villain}.
        meet: >-
          A van full of lamps pulls up beside you. "{friend.name}. I buy what the family doesn't want. You're the kind
          who need iron at midnight, aren't you? Take a card. Take two, they're free."
        successor: "{friend.name} has inherited {gone}'s van, and found the hunters' number taped to the visor."
      rival:
        line: A hunter who burns every bad place to the ground, and thinks that the others leave jobs half done.
        meet: >-
          A stranger is filling five gas cans at one pump, and looks at your boots. "{rival.name}. Same line of work.
          Except that when I leave a place, there's no place."
        successor: "{rival.name} learned the trade from {gone}, carries the same five cans, and blames the hunters."
      agent:
        line: A federal investigator of thefts from disaster sites. Has noticed who else keeps turning up.
        meet: >-
          Someone in a government windbreaker is photographing your license plate, and does not stop when you walk up.
          "{agent.name}. Don't mind me. I just like to have the whole set."
        successor: "{agent.name} has been handed {gone}'s file, with the hunters' pictures on top."

    goals:
      who:
        name: who takes the doorways
        text: "{villain.name} is taking the pieces, to build a door for a dead daughter."
        worth: >-
          {villain} respects how long they have known, and once in the showdown will stop work for a turn to hear them.
        clues:
          - at: someone
            text: >-
              "A {villain.man} named {villain.name} paid me $50 for directions to {incident.site}, and came back with a
              hinge. Said it was for a door, so {villain.his} daughter could get home. I asked where she'd gone. Died."
          - at: somewhere
            text: >-
              A work glove marked {villain.name|upper} has been dropped here, gritty with {incident.residue}. Inside is
              a funeral card for Junie, 24, with a door sketched on the back, and a list of its parts.
          - at: someone
            text: >-
              "{villain.name} stayed on my couch. Sat up all night planing a board from {incident.site}, and telling
              a dead daughter about it. 'Nearly done, Junie. I've left the porch light on.'"
      relic:
        name: Junie's key
        text: They have one of Junie's house keys, which can lock the door.
        worth: Turned in the lock, it shuts the door on whatever is still coming through, and weakens what is out.
        clues:
          - at: somewhere
            text: >-
              A house key on a plastic daisy, labeled JUNIE, has been left here with a note. "Found at {incident.site}.
              Now I dream of a girl who says, 'If my {villain.father} builds that door, lock it with this.' Please take
              it."
          - at: someone
            text: >-
              "This key was in a coat that I bought secondhand. Ever since, a girl named Junie turns up in my dreams.
              She says it locks the door her {villain.father}'s making, and it's for you." It is on a bottle opener.
          - at: somewhere
            text: >-
              An envelope addressed to you lies here under {incident.residue}, postmarked six years ago. It holds a
              house key, and a milk coupon. On the back: "For locking the door. Please. It won't be me. Junie."
      plan:
        name: the hanging of the door
        text: The door will be hung at {finale.where}, in {finale.town}, on {finale.date}.
        worth: They can be there first, and hidden, before the last hinge goes on.
        clues:
          - at: somewhere
            text: >-
              A freight slip has been dropped here, soiled with {incident.residue}. "One door, oversize, DO NOT OPEN.
              For {villain.name}. Deliver to {finale.where}, {finale.town}, in time for {finale.date}."
          - at: someone
            text: >-
              "That salvage {villain.man} asked if I'd hold one end of a door. Not now. {finale.date}, at
              {finale.where}, way off in {finale.town}. Said that it had to be somebody who'd lost someone."
          - at: somewhere
            text: >-
              Someone has left a stack of printed cards. "Junie is coming home. {finale.date}, {finale.where},
              {finale.town}. Bring anyone you are missing." {villain.name} has signed each one.
    without_relic: With no key, the door stands open all through the fight, and the thing is at its full strength.

    # The first three are for the first episode, and each points to one town. The rest may point to one, two or three.
    leads:
      - at: somewhere
        text: >-
          A salvage dealer's notebook page lies here. "{town}, {incident.name}: got one hinge. Next, {ahead.first}:
          {ahead.incident}, {ahead.year}. Try for a latch."
      - at: someone
        text: >-
          "Somebody was here last week, unscrewing things at {incident.site}. Asked me the best road to {ahead.first}.
          Seemed to think that they'd had a tragedy too."
      - at: somewhere
        text: >-
          A clipping about {incident.name} has been left here, with a doorway in the picture circled. Pinned behind it
          is another, from {ahead.first}, about {ahead.incident}. That one says "Later."
      - at: someone
        text: >-
          "A salvage truck backed into my mailbox. The driver said to send the bill ahead, care of general delivery in
          {ahead}. Said that {ahead.incident} had left a very good threshold."
      - at: somewhere
        text: >-
          A road map has been used to wrap something square, and thrown away. {town} is crossed off in carpenter's
          pencil. The line runs on to {ahead}.
      - at: someone
        text: >-
          "My cousin at the lumberyard cut some packing crates for that salvage dealer. Empty, and already stenciled for
          pickup in {ahead}."
      - at: somewhere
        text: >-
          A library slip lies here, for reels on {incident.name}. The same borrower has asked to have reels sent on from
          {ahead}, starting with {ahead.year}.
      - at: someone
        text: >-
          "I found an old latch at {incident.site}, and sold it online. The buyer's other bids were showing. Nothing but
          hardware from accidents, in {ahead}."
      - at: somewhere
        text: >-
          A sawn-off end of board from {incident.site} lies here, marked OFFCUT in carpenter's pencil. However you set
          it down, it swings like a compass needle. On a map, its line runs to {ahead}.
      - at: someone
        text: >-
          "I told that salvage dealer about {victim}, and got asked which door the body went out by. Then the dealer
          borrowed my phone, and booked motel rooms in {ahead}."
      - at: somewhere
        text: >-
          A paper template for a mortise is taped up here, forgotten. "Too big for the {town} piece," it says. "See what
          they have in {ahead}."
      - at: someone
        text: >-
          "The salvage dealer cried in my kitchen, from being so tired. Said {incident.site} had been hard to bear, and
          dreaded doing it all again in {ahead}."
      - at: somewhere
        text: >-
          A salvage truck's speeding ticket, from the road out of {town}, has blown in here. Under "Destination," the
          trooper wrote {ahead}. Under "Remarks": "Cargo was knocking."

    # What the villain does in each month. The sixth is the month of the turn.
    countdown:
      - "{villain} takes a hinge from {incident.site}, a week before the hunters come."
      - "{villain} sells the family house, and keeps only its lock."
      - The frame is glued up. Flies that go through it do not come out the other side.
      - "{villain} hangs a first panel, and hears someone set down a grocery bag behind it."
      - A night watchman tries to stop {villain}, and loses two fingers to a pry bar. {villain} pays the hospital.
      - "{villain} opens the door one inch. Something uses Junie's voice, and asks for it wider."
      - "{villain} stops sleeping. The voice has begun to say which pieces it wants."
      - "{villain} writes to the bereaved of every town on the route, and hints that there may be room for theirs."
      - "{villain} passes a potted geranium through the door. What is handed back has to be buried twice."
      - "{villain} has doubts, and says so. The voice cries for three days, until {villain.he} apologizes."
      - The door is finished, but for one hinge. It has to be strapped shut for the drive.

    before:
      - who: [friend]
        say: >-
          {friend} buys you pie. "Funny thing. I went out to {incident.site} to see what was loose, and somebody'd
          beaten me to it. Left everything worth money. Took one hinge, and swept up after."
        text: >-
          Over pie, {friend} tells the hunters that somebody has taken one hinge from {incident.site}, and nothing else.
          {friend} is honestly puzzled, and sells them any one ordinary tool at cost.
      - who: [rival]
        say: >-
          {rival} is sitting on your hood. "You've got two days, and then I'm burning {incident.site}. Somebody's
          going around taking cuttings from these places. You know what cuttings do?"
        text: >-
          {rival} threatens to burn {incident.site}, because somebody is carrying off pieces of such places. Asked why
          it matters, {rival.he} tells of a souvenir that killed half of {rival.his} hometown, and agrees to wait.
      - who: [agent]
        say: >-
          {agent} lays photographs on your table: empty screw holes, a sawn-off sill. "Every one of these is a place
          where somebody died. And every time, I find your tire tracks. Help me not to think what I'm thinking."
        text: >-
          {agent} shows the hunters photographs of thefts from disaster sites, and all but accuses them. If they open
          their trunk, {agent.he} finds no hinges, but keeps one weapon. If not, {agent.he} tails them for a day.
      - who: [friend]
        say: >-
          {friend} has a new transmission, and is shy about it. "Business has picked up, that's all. Get in, I'm buying.
          Now, what's this I hear about {incident.name}? You know how I love a sad story."
        text: >-
          {friend} has come into a little money, buys the hunters a steak dinner, and asks about every case that they
          have heard of. Pressed about the money, {friend} mentions a good customer, and orders dessert.
      - who: [rival, agent]
        say: >-
          {agent} has {rival} in handcuffs by the road, beside five gas cans. Both look at you. "Friend of yours?" says
          one. "Tell the nice officer about the hinges," says the other.
        text: >-
          {agent} has arrested {rival} on the road to {incident.site}, and each asks the hunters for backing. Whichever
          they side with owes them a favor. {rival} is free by morning either way.
    turn:
      who: [friend, villain]
      say: >-
        {friend} is waiting at your door, gray-faced. "I've been selling tips to a salvage dealer, {villain.name}. Every
        sad old story that I heard from you or anyone. Last night I made a delivery, and saw what it's all for. It's a
        door. It was open an inch, and it said hello to me in my mother's voice."
      text: >-
        {friend} confesses to scouting disasters for {villain.name}, who is building a door that speaks in the voices of
        the dead. From now on {friend} wants to make up for it, and {villain} knows the hunters' names. Ask each player
        whose voice they would open a door for.
    after:
      - who: [villain]
        say: >-
          Your phone rings at 3 am. "This is {villain.name}. I know what you think. I only want to ask, since you've
          seen so much. Has any of them ever come back right? Even one?"
        text: >-
          {villain} phones at 3 am, to ask whether the dead ever come back right. {villain.he} hears the hunters out,
          thanks them, and goes on building. A kind answer is remembered in the finale.
      - who: [rival]
        say: >-
          {rival} has no eyebrows. "I found the truck, and I lit it. The fire went in through that door like water down
          a drain. Then somebody on the other side said, 'Thank you, it's so cold in here.'"
        text: >-
          {rival} has tried to burn the door, which swallowed the flames and said thank you. Nothing was even scorched
          but {rival}, who is frightened, and for once asks what the hunters would do.
      - who: [agent]
        say: >-
          {agent} has brought no camera. "I got a letter. It says I can have my brother back. It has the name of his dog
          in it." {agent.he} puts the badge on the table. "Tell me that it's a fraud. I'd like to hear it from a
          professional."
        text: >-
          {agent} has had a letter from {villain}, offering a dead brother back, and asks the hunters if it is a fraud.
          A straight answer closes the file on them, and counts in the finale. {agent} keeps the letter regardless.
      - who: [friend]
        say: >-
          {friend} calls from a ditch. "I tried to steal a piece back. I got the doorbell. I'm fine, the van's not. Only
          it keeps ringing, and it isn't wired to anything. Could you come and get it? Could you come now?"
        text: >-
          {friend} has stolen the door's bell, which will not stop ringing, and has run the van into a ditch. The rescue
          costs two hours, and salt silences the bell. If nobody comes, {friend} does not sleep for a week.
      - who: [friend, rival, agent]
        say: >-
          Three vehicles are parked outside your room, and three people who dislike each other are sharing a bag of
          doughnuts. "{finale.month}," says {agent}. "That's all we've got. We thought you might want the help."
        text: >-
          {friend}, {rival} and {agent} have pooled what they know, which is only that the door will be hung in
          {finale.month}. All three mean to be there, and offer their help. Ask the players what they say to each.
