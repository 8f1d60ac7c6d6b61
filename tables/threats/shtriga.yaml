format: 1

threat:
  - id: shtriga
    name: Shtriga
    kind: a shtriga, the breath-thief of Albanian lore
    handle: the shtriga
    family: shtriga
    tags: [dealer, impostor, predator, solid]
    content: [insects]
    opening: no-wound
    signs: [no-wound, handprint, insects, sour, bad-picture, withering]
    lore: >-
      In the Albanian highlands they say that a shtriga can sit at your table by day and come back as a moth at night. It
      has no breath of its own, and lives on all the ones that other people had left.
    look: >-
      {plot.figure}, with very pale eyes and a fine dust on the skin. The chest moves only when {it.he} has something to say.
    limits: >-
      {it} feeds only after dark, on one person at a time, from a few inches away. {it.he} can sip for nights or take
      everything at once, and cannot blow out so much as a match.
    tactic: >-
      {it} speaks too softly to be heard, and takes hold of whoever leans in. Surrounded, {it.he} goes to moths and
      gathers again behind the straggler.
    emf: The needle barely lifts, and flutters there,
    corpse: unmarked, and to all appearances halfway through a word
    kills: drinks the breath of
    onset: begins a sigh that does not stop
    entrance: >-
      Moths settle on every light until you can barely see. Everyone breathes out together, without meaning to, and
      somebody close by breathes it all in.
    glimpse: somebody on their porches late at night, standing very close to the bulb
    animals: the bats have grown too fat to fly straight
    profile:
      body: flesh
      resistance: invulnerable
      might: 3
      speed: 3
      toughness: 2
      senses: 3
      cunning: 4
      will: 3
      good_at: [talk, sneak]
      attack: {name: Draw breath, kind: touch}
      powers:
        - name: Secondhand years
          kind: drain
          text: Each breath taken leaves the victim weaker and grayer, and makes {it.him} stronger.
        - name: Go to moths
          kind: blink
          text: "{it.he} falls apart into moths, and gathers again beside any light in view."
        - name: Good color
          kind: disguise
          text: Once fed, {it.he} is warm and has a pulse, and would pass a physical.
      minion:
        name: Miller moths
        kind: swarm
        attack: Stop the mouth
        text: A few thousand moths live on what {it.he} spills. They make for anything that is breathing hard.

ward:
  - id: shtriga-bones
    suits: {threat: [shtriga]}
    name: a pig-bone cross
    grade: serious
    thing: two pig bones tied in a cross
    text: It backs away from a cross of pig bones, and cannot get in or out by a door where one hangs.

weakness:
  - id: shtriga-jar
    suits: {threat: [shtriga]}
    tags: [anchor]
    name: a jar and candle
    grade: absolute
    method: rite
    material: a jar and a candle
    text: Shut the pledge that it was given in a jar with a lit candle, and hold the lid on until the flame dies.
    deed: sealing the {keepsake} in a jar until a candle has burned up the air
    why: A shtriga draws every breath through the pledge that it holds. When the {keepsake} has no air, neither has {it.he}.
    means: The hardware store sells half-gallon canning jars for $4, and plumber's candles for $1. A pickle jar will do.
    stages:
      - text: >-
          Light the candle and get it into the jar with the {keepsake}, unseen. {it} can suck out any flame in view.
        check: sneak average
        miss: The flame leans toward {it.him} and goes out, and now {it.he} knows who has the jar.
      - text: >-
          Hold the lid down for half a minute, while it unscrews itself and the moths come for your face.
        check: force hard
        miss: The lid lifts, and {it.he} takes the next breath out of whoever held it.
    end: >-
      The flame shrinks to a blue bead and quits. The figure opens its mouth, finds nothing there, and folds up like a
      paper bag. The jar will never open again.
  - id: shtriga-iron
    suits: {threat: [shtriga]}
    tags: [body]
    name: iron while it feeds
    grade: absolute
    method: weapon
    material: iron
    text: Strike it with iron while it is feeding. At any other time the blow does nothing.
    deed: running {it} through with iron while {it.he} feeds
    why: Between meals there is nothing in {it.him} to kill. While a stolen breath is going down, {it.he} is as alive as anyone.
    means: The junk shop has a wrought iron fence picket for $12, with the point still on. Someone will have to be the meal.
    stages:
      - text: >-
          One hunter must seem spent and alone, and let {it.him} begin to feed.
        check: talk average
        miss: "{it.he} smells the iron, and turns on whoever is holding it."
      - text: >-
          Drive the iron in under the ribs before that breath runs out. The two of them are inches apart.
        check: force hard
        miss: "{it.he} breaks off in time. The iron raises only dust, and the bait is attacked at once."
    end: >-
      The wound whistles. It goes on for a full minute, all warm breath, smelling of coffee and toothpaste and other
      people's cigarettes. Then there are only clothes on the iron.

chain:
  - id: shtriga-signs
    suits: {threat: [shtriga]}
    clues:
      - id: old-door
        at: scene
        to: [what]
        shows: [handprint, withering]
        text: >-
          A gray hand is stained into the door, and will not wipe off. The door has aged a century around it: paint in
          scales, hinges rusted to lace.
      - id: leaning-in
        at: scene
        to: [what]
        shows: [bad-picture, insects]
        check: tech easy
        scare: creep average
        text: >-
          {here.device|cap} shows {victim} leaning in to hear someone. The visitor is a smear in every frame, though all
          else is sharp. Then moths gather until they cover the lens.
      - id: old-lungs
        at: body
        to: [what]
        shows: [withering, insects]
        text: >-
          "{victim} was {victim.age}, and these lungs are a hundred and twenty." {examiner} has to brush the moths off to
          show you. More are squeezing in under the door.
      - id: new-coat
        at: eyewitness
        to: [what]
        shows: [withering, sour]
        text: >-
          "It was {plot.figure}, and it brushed my sleeve. That shirt was new. Now it's fifty years old. By morning, all the food in my house had spoiled."
      - id: furred-wall
        at: haunt
        to: [what]
        shows: [insects, handprint]
        text: >-
          One wall looks furred, until it stirs. Thousands of moths are packed around a single bare patch, where a
          long-fingered hand has left a gray stain.
      - id: bad-honey
        at: scene
        to: [what]
        shows: [sour]
        text: >-
          A bag of groceries has a receipt from the day {victim} died. Everything in it has spoiled, including the canned soup and the honey.
      - id: cradled
        at: body
        to: [what]
        shows: [handprint]
        text: >-
          {examiner} lifts {victim}'s head. A gray handprint has come up on the nape, like tea through a napkin. It is where
          you would hold someone to help them drink.
      - id: bad-shot
        at: eyewitness
        to: [what]
        shows: [bad-picture]
        text: >-
          "I filmed it coming out, ten feet away, and it waited while I focused. Here. You can read the label on the trash can, and that smudge is its face."
      - id: moth-drift
        at: haunt
        to: [what]
        shows: [insects]
        text: >-
          No lamp is burning here, but hundreds of moths are circling one spot, at about the height of a mouth.

  - id: shtriga-bones-lore
    suits: {ward: [shtriga-bones]}
    clues:
      - id: spareribs
        at: eyewitness
        to: [ward]
        text: >-
          "I'd been eating pork ribs. When it came close I held up two bones in a cross, like an idiot, sauce and all. It backed clear across the road."
      - id: pork-stake
        at: haunt
        to: [ward]
        text: >-
          Someone once camped here behind a cross of two pork bones, wired to a stake. Narrow footprints come straight at it, night after night, and every set backs away.
      - id: free-bones
        at: elder
        to: [ward]
        text: >-
          "Our butcher came from Shkodër. Every new customer got two pig bones tied in a cross, free. Hold it up or hang
          it on the door, he said, and no shtriga gets past."
      - id: no-beef
        at: notes
        to: [ward]
        text: >-
          {here.notes} has a greasy thumbprint beside one line: "Two PIG bones, tied in a cross, and it keeps its distance. Beef no good."
      - id: highland-diary
        at: anywhere
        to: [ward]
        needs: [what]
        check: lore easy
        text: >-
          A traveler in Albania in 1908 heard of pig bones crossed over a church door at Easter. Any shtriga at Mass had
          to stay inside, for none can go near such a cross.

  - id: shtriga-jar-lore
    suits: {weakness: [shtriga-jar]}
    clues:
      - id: canning
        at: elder
        to: [how]
        needs: [what]
        text: >-
          "It breathes through whatever it was given for a pledge. So put that up like peaches. In the jar, lit candle in
          after, lid on tight. When the candle dies, it dies."
      - id: pickle-jar
        at: archive
        to: [how]
        text: >-
          In 1922 a pale stranger suffocated in the open street. Across town, an Albanian baker had just sealed the pledge of
          their bargain in a jar with a lit candle. No charge could be thought of.
      - id: experiment
        at: notes
        to: [how]
        text: >-
          {here.notes} shows the school experiment with a candle in a sealed jar. An arrow points inside: "The pledge goes HERE. Hold lid. Flame dies, it dies."
      - id: tirana
        at: anywhere
        to: [how]
        needs: [what]
        check: lore average
        text: >-
          A folklorist in Tirana answers your email: "To kill one that has made a bargain, close its pledge in a jar with
          a burning candle, until the flame fails. This is for a novel, yes?"

  - id: shtriga-iron-lore
    suits: {weakness: [shtriga-iron]}
    clues:
      - id: mouth-full
        at: elder
        to: [how]
        needs: [what]
        text: >-
          "Iron kills it, but only with its mouth full. Any other time you're beating a rug. So one of you gets fed on, and
          one of you had better be quick. Who's the better friend?"
      - id: night-nurse
        at: archive
        to: [how]
        text: >-
          A 1919 item has a ward prowler shrugging off five bullets and an iron poker. Next night a nurse used the same
          poker while he was "sucking at a patient's breath." That killed him.
      - id: not-before
        at: notes
        to: [how]
        text: >-
          {here.notes} says, "IRON kills it, but only WHILE IT FEEDS. Not before, not after." Under that, smaller: "Who could I ask?"
      - id: two-brothers
        at: anywhere
        to: [how]
        needs: [what]
        check: lore average
        text: >-
          In a highland song, one brother lies down for the shtriga while the other waits with an iron spit. It can die
          only while it drinks. The last verse is about waiting too long.
