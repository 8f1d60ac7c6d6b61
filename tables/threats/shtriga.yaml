format: 1

threat:
  - id: moth-shtriga
    name: Shtriga
    kind: a shtriga, the breath-thief of Albanian lore
    handle: the shtriga
    family: shtriga
    tags: [dealer, impostor, predator, turned, solid]
    content: [insects]
    opening: no-wound
    signs: [no-wound, handprint, insects, sour, bad-picture, withering]
    lore: >-
      Albanian highlanders say that a shtriga can share your supper, under its own face or a dead person's, and come
      back as a moth. It lives on the breaths that others had left, and will bargain for them.
    look: >-
      {plot.figure}. While hunting, {it.he} is pale-eyed, and does not breathe.
    limits: >-
      {it} steals breath only after dark, from one person at a time, and from inches away.
    tactic: >-
      {it} speaks too softly to be heard, and takes hold of whoever leans in.
    emf: The needle flutters faintly
    corpse: with no wound, apparently halfway through a word
    kills: draws the last breath from
    onset: begins a sigh that does not stop
    entrance: >-
      Moths fill the air. In the hush, you can hear everyone breathing, except for one.
    glimpse: somebody on their porches late at night, standing very close to the bulb
    animals: the bats have grown too fat to fly straight
    guise: an old woman in gray church clothes
    likeness:
      trace: The jaw has been eased open, as if for a kiss.
      upkeep: It visits the bones nightly, to keep the face.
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
          text: Each stolen breath ages the lungs, and warms the thief.
        - name: Go to moths
          kind: blink
          text: >-
            {it.he} scatters into moths, and gathers beside any light in view.
        - name: Good color
          kind: disguise
          text: Between hunts {it.he} is warm, and would pass a physical.
      minion:
        name: Moth cloud
        kind: swarm
        attack: Stop the mouth
        text: A few thousand moths live on what {it.he} spills. They make for anything breathing hard.
        ruling: >-
          Clouds of moths shake loose from {it.his} clothes when the fight starts. A bright lamp, set down well away
          from everyone, draws them all off in two turns.
    rulings:
      Breaking the feed: >-
        {it} must let go of one person to turn on another, and dragging the victim clear takes an average force check.
        Anyone who gets away has the years back after a night's sleep. With every light out, {it.he} has nowhere to
        gather, and cannot go to moths.
      The pig bones: >-
        Cooked ones will do. Hung on a door, they close that door only, and {it} finds another way in three turns. In a
        fight the cross has to be thrust between {it.his} mouth and a face at the right moment.
      Between hunts: >-
        The stains, moths and other signs show only when {it} hunts or shows {it.his} true shape. By day {it.he} cannot
        feed.

ward:
  - id: shtriga-bones
    suits: {threat: [moth-shtriga]}
    name: a pig-bone cross
    grade: serious
    thing: two pig bones tied in a cross
    text: It backs away from a cross of pig bones, and cannot get in or out by a door where one hangs.

weakness:
  - id: shtriga-jar
    suits: {threat: [moth-shtriga]}
    tags: [anchor]
    name: a jar and candle
    grade: absolute
    method: rite
    material: a jar and a candle
    text: Seal the bargain's pledge in a jar with a lit candle, until the flame dies.
    deed: sealing the {keepsake} in a jar with a burning candle
    why: A shtriga stores its stolen breaths in its pledge. The shut-in candle burns them all up.
    means: A canning jar and a candle cost $5 at the hardware store.
    stages:
      - text: >-
          Jar the lit candle with the {keepsake}, unseen. {it} sucks out any flame in view.
        check: sneak average
        miss: The candle goes out before the lid is on.
      - text: >-
          Hold the lid for half a minute, while it unscrews itself and moths swarm your face.
        check: force hard
        miss: The lid lifts, and {it.he} drinks the holder's breath.
    end: >-
      The flame quits. The figure opens its mouth, finds nothing there, and folds like a paper bag. The jar never opens
      again.
    rulings:
      The jar: >-
        Any clear jar that holds the {keepsake} will do. It works only with {it} present, and fighting to get the lid
        off. The flame dies with the last of the rolls to end {it.him}.
  - id: shtriga-iron
    suits: {threat: [moth-shtriga]}
    tags: [body]
    name: iron while it feeds
    grade: absolute
    method: weapon
    material: iron
    text: Strike it with iron, not steel, while it is feeding. At other times, iron fails.
    deed: running {it} through with iron while {it.he} feeds
    why: Weapons meet only dust until it feeds. Mid-swallow, {it.he} is as alive as anyone.
    means: Steel will not do. The junk shop has an iron picket, $12.
    stages:
      - text: >-
          One hunter must seem spent and alone, and let {it.him} begin to feed.
        check: talk average
        miss: >-
          {it.he} smells the iron, and turns on its holder.
      - text: >-
          Drive the iron home before that breath runs out. The two of them are inches apart.
        check: force hard
        miss: The iron raises only dust. The bait is attacked.
    end: >-
      The wound whistles for a full minute, giving back every stolen breath. The last one is small, and sounds
      like relief.
    rulings:
      When it is feeding: >-
        {it} is feeding all through an attempt to kill, and for one turn after {it.he} hits anyone. A hunter can tempt
        {it.him} by seeming spent and alone. Cast or wrought iron works, and steel does not.

chain:
  - id: shtriga-signs
    suits: {threat: [moth-shtriga]}
    clues:
      - id: old-door
        at: scene
        to: [what]
        shows: [handprint, withering]
        text: >-
          A gray handprint is stained into the door. The door has aged a century around it: paint in scales, wood soft
          as cork.
      - id: leaning-in
        at: scene
        to: [what]
        shows: [bad-picture, insects]
        check: tech easy
        scare: creep average
        text: >-
          {here.device|cap} shows {victim} leaning in to hear someone. The visitor is a smear, though all else is sharp.
          Then moths gather until they cover the lens.
      - id: old-lungs
        at: body
        to: [what]
        shows: [withering, insects]
        text: >-
          "{victim} was {victim.age}, and these lungs are a hundred and twenty." {examiner} brushes the moths off to
          show you. More are squeezing in under the door.
      - id: new-coat
        at: eyewitness
        to: [what]
        shows: [withering, sour]
        text: >-
          "The night {victim} died, {plot.figure} brushed my sleeve. That shirt was new. Now it's fifty years old. By
          morning, all my food had spoiled."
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
          A bag of groceries has a receipt from the day {victim} died. Everything in it has spoiled, including the
          canned soup and the honey.
      - id: cradled
        at: body
        to: [what]
        shows: [handprint]
        text: >-
          A gray handprint has come up on {victim}'s nape, like tea through a napkin. It is where you would hold someone
          to help them drink.
      - id: bad-shot
        at: eyewitness
        to: [what]
        shows: [bad-picture]
        text: >-
          "I filmed somebody leaving, the night {victim} died. Here. You can read the label on the trash can, and that
          smudge is the face."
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
          "Whatever killed {victim} caught me eating ribs. I held up two pork bones in a cross, sauce and all. It backed
          clear off."
      - id: pork-stake
        at: haunt
        to: [ward]
        text: >-
          Someone camped here behind a cross of two pork bones. Narrow footprints come straight at it, night after
          night, and every set backs away.
      - id: free-bones
        at: elder
        to: [ward]
        text: >-
          "Our Albanian butcher gave every customer two pig bones tied in a cross. Hold it up or hang it up, and no
          breath-thief gets past."
      - id: no-beef
        at: notes
        to: [ward]
        text: >-
          {here.notes} has a greasy thumbprint beside one line: "Two PIG bones, tied in a cross, and it keeps its
          distance. Beef no good."
      - id: highland-diary
        at: anywhere
        to: [ward]
        needs: [what]
        check: lore easy
        text: >-
          A 1908 traveler in Albania saw two pig bones crossed over a church door. No shtriga can go near such a cross,
          even to leave Mass.

  - id: shtriga-jar-lore
    suits: {weakness: [shtriga-jar]}
    clues:
      - id: canning
        at: elder
        to: [how]
        needs: [what]
        text: >-
          "A breath-thief stores breath in the bargain's pledge. Put that up like peaches: jar, lit candle, lid on
          tight. When the candle dies, it dies."
      - id: pickle-jar
        at: archive
        to: [how]
        text: >-
          In 1922 a baker sealed the pledge of a bargain in a jar with a lit candle. His creditor, standing by,
          suffocated. No charge would fit.
      - id: experiment
        at: notes
        to: [how]
        text: >-
          {here.notes} shows the school experiment with a candle in a sealed jar. An arrow points inside: "The pledge
          goes HERE. Hold lid. Flame dies, it dies."
      - id: tirana
        at: anywhere
        to: [how]
        needs: [what]
        check: lore average
        text: >-
          A Tirana folklorist emails: "To kill it, close its pledge in a jar with a candle, until the flame fails. This
          is for a novel, yes?"

  - id: shtriga-iron-lore
    suits: {weakness: [shtriga-iron]}
    clues:
      - id: mouth-full
        at: elder
        to: [how]
        needs: [what]
        text: >-
          "Iron kills a breath-thief, but only with its mouth full. So one of you gets fed on, and one stabs quick.
          Who's the better friend?"
      - id: night-nurse
        at: archive
        to: [how]
        text: >-
          An old clipping: in 1919 a ward prowler shrugged off an iron poker. Next night a nurse used it while he was "sucking a
          patient's breath." That killed him.
      - id: not-before
        at: notes
        to: [how]
        text: >-
          {here.notes} says, "IRON kills it, but only WHILE IT FEEDS. Not before, not after." Under that, smaller:
          "Needs a volunteer."
      - id: two-brothers
        at: anywhere
        to: [how]
        needs: [what]
        check: lore average
        text: >-
          In a highland song, one brother baits the shtriga while another waits with an iron spit. It dies only while
          drinking. He waits too long.
