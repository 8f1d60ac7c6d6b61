format: 1

threat:
  - id: nachzehrer
    name: Nachzehrer
    kind: a nachzehrer, the shroud-chewer of German lore
    handle: the nachzehrer
    family: zombie
    tags: [returned, changed, predator, solid]
    opening: bitten
    signs: [bitten, grave-dirt, paralysis, rot, insects, chewed-cloth]
    lore: >-
      German sextons used to listen at the ground for it: one of the dead, sent off in a hurry, who woke and began on
      the shroud. When the cloth runs out, it starts on the neighbors.
    look: >-
      {plot.figure}, with collar and cuffs eaten away. The left eye never shuts, and the jaw never stops.
    limits: >-
      {it} never runs, and must always have something to chew. Cotton and wool keep {it.him} quiet by day, and {it.he}
      roots in the cemetery for older linen. Stopped ears are proof against the sound.
    tactic: >-
      {it} chews until someone freezes, takes hold of their sleeve, and eats along it.
    emf: The needle works up and down, about once a second,
    corpse: with shoes still tied and eleven bites in a row up one arm
    kills: gnaws the life out of
    onset: goes rigid as the teeth start up one sleeve
    entrance: >-
      First comes the smell, and then a slow, wet smacking, like a hog at a trough. You mean to turn toward it, and
      find that your neck is in no hurry.
    glimpse: someone standing among their clotheslines after dark, holding one thumb in the other fist
    animals: the county's hogs all stop eating at dusk and lift their heads, as if somebody had called them
    profile:
      body: flesh
      resistance: invulnerable
      might: 4
      speed: 1
      toughness: 5
      senses: 2
      cunning: 1
      will: 4
      good_at: [force, track]
      attack: {name: Grinding jaws, kind: bite}
      powers:
        - name: The smacking
          kind: paralysis
          text: One person who stops to listen to {it.him} chew cannot move.
        - name: Wasting
          kind: drain
          text: While {it.he} chews a scrap of someone's clothing, its owner weakens, however far they run.
      minion:
        name: Churchyard hog
        kind: beast
        attack: Tusks
        text: A stray boar heard {it.him} eating, and has taken {it.him} for the head of the family.

ward:
  - id: nachzehrer-camphor
    suits: {threat: [nachzehrer]}
    name: mothballs or camphor
    grade: medium
    thing: a sock full of mothballs
    text: It cannot bite anyone whose clothes reek of mothballs or camphor, and a handful in the mouth sends it reeling.

weakness:
  - id: nachzehrer-shroud
    suits: {threat: [nachzehrer]}
    tags: [anchor]
    name: a shroud and a coin
    grade: absolute
    method: rite
    material: clean linen and a coin
    text: Sew its keepsake into clean linen with a coin for the journey, and leave the needle in the cloth.
    deed: sewing the {keepsake} into a linen shroud with a coin and the needle
    why: >-
      {it} was sent off in a hurry, with no fare. {it.he} chews at the bad job as a tongue worries a tooth, and
      will stop when somebody does it properly.
    means: The thrift store has linen napkins at $1, and the motel gives away sewing kits. The coin must come from a hunter's own pocket.
    stages:
      - text: >-
          {it} wants the linen. Lead {it.him} off with coats and shirts, one at a time, while the {keepsake} and the coin are folded in.
        check: sneak average
        miss: "{it} gets a corner of the linen, and reels in whoever is holding it."
      - text: >-
          Close the seam with small, even stitches while that sound stiffens your fingers. Leave the needle in.
        check: medicine hard
        miss: The thread snaps, and that hunter cannot move until someone covers their ears.
    end: >-
      The jaw slows, and stops. The figure draws one long thread from between its teeth, lies down straight, and closes
      the left eye. You had forgotten what quiet was like.

  - id: nachzehrer-brick
    suits: {threat: [nachzehrer]}
    tags: [body]
    name: a brick between the teeth
    grade: absolute
    method: rite
    material: a brick and wire
    text: Wedge a brick between its teeth, wire the jaw tight, and hold it face down until it stops.
    deed: stopping the nachzehrer's jaws with a brick and holding it face down
    why: Chewing is all the heartbeat that {it.he} has. One minute without it, and death catches up.
    means: Half a brick and two coat hangers, from behind any motel. Rope or a belt would only be eaten.
    stages:
      - text: >-
          Offer {it.him} a sleeve with the brick inside it, where the arm should be.
        check: sneak average
        miss: "{it} chooses the other sleeve."
      - text: >-
          Twist the wire around {it.his} jaw, roll {it.him} face down, and pile on for a count of sixty.
        check: force hard
        miss: The brick cracks, and {it.he} starts on the nearest trouser leg.
    end: >-
      The teeth grate on the brick, slower and slower, like a mill with the water shut off. Something long overdue goes
      through the body. What you are kneeling on weighs no more than laundry.

chain:
  - id: nachzehrer-signs
    suits: {threat: [nachzehrer]}
    clues:
      - id: coat-hook
        at: scene
        to: [what]
        shows: [chewed-cloth, grave-dirt]
        text: >-
          {victim}'s coat has been chewed to rags, from the hem up to the hook. Beneath it is a heap of earth, with
          a cemetery's little brass row marker in it.
      - id: eight-minutes
        at: scene
        to: [what]
        shows: [paralysis, chewed-cloth]
        check: tech easy
        scare: creep hard
        text: >-
          {here.device} shows {plot.figure} slowly eating a towel. It takes eight minutes. {victim} is one step from the
          door the whole time, and can move nothing but {victim.his} eyes.
      - id: evidence-bag
        at: body
        to: [what]
        shows: [chewed-cloth, rot]
        text: >-
          {examiner} holds up {victim}'s shirt, chewed to lace, and hurries it back into three bags. "The body's fresh.
          That rotten-meat smell is the spit."
      - id: fly-veil
        at: eyewitness
        to: [what]
        shows: [insects, paralysis]
        content: [insects]
        text: >-
          "It came out in so many flies that I took them for a veil. One walked across my lip, and I couldn't lift a
          hand. I couldn't move at all until it was gone."
      - id: olive-pits
        at: haunt
        to: [what]
        shows: [grave-dirt, rot]
        text: >-
          The smell of rotten meat leads you to a wallow of dark earth. None of it is from here. It is full of coffin
          handles, pushed to one side like olive pits.
      - id: shoulders
        at: scene
        to: [what]
        shows: [insects]
        content: [insects]
        text: >-
          Hundreds of flies and clothes moths sit packed on one patch of wall. Wave them
          off, and they settle in the same shape, with shoulders.
      - id: soil-report
        at: body
        to: [what]
        shows: [grave-dirt]
        text: >-
          {examiner} combed a spoonful of soil out of {victim}'s hair. The lab found casket varnish, embalming fluid and
          lily pollen, and asks which grave it was taken from.
      - id: pot-roast
        at: eyewitness
        to: [what]
        shows: [rot]
        text: >-
          "I smelled it before I saw it. Like a pot roast left in a car trunk for a month. It only shuffled past me,
          and I've had to throw out my jacket."
      - id: slow-meal
        at: haunt
        to: [what]
        shows: [paralysis]
        scare: creep average
        text: >-
          A soft, steady noise starts up somewhere close, and your limbs lock. Your flashlight slides out of your hand,
          and you cannot even look down. Then the noise moves off.

  - id: nachzehrer-camphor-lore
    suits: {ward: [nachzehrer-camphor]}
    clues:
      - id: attic-coat
        at: eyewitness
        to: [ward]
        text: >-
          "It took hold of my sleeve, then coughed and shoved me away. That coat had been six years in mothballs. I've
          got them in every pocket now. Here, take some."
      - id: two-trunks
        at: haunt
        to: [ward]
        text: >-
          Two stolen trunks of old clothes lie here. One has been emptied to the lining. The other is packed with
          mothballs, and has been pushed as far off as possible with a long stick.
      - id: sunday-best
        at: elder
        to: [ward]
        text: >-
          "You think the old German ladies smelled of camphor by accident? Mothballs in every pocket, at every
          funeral. A chewer's only a big moth, when you come down to it."
      - id: care-label
        at: notes
        to: [ward]
        text: >-
          {here.notes} is headed CARE INSTRUCTIONS. "Store self in mothballs. Pockets, cuffs, collar. It won't bite
          through the smell. Throw the spares at its mouth. Do not launder."
      - id: apothecary
        at: anywhere
        to: [ward]
        needs: [what]
        check: lore easy
        text: >-
          A Leipzig apothecary's ledger for 1725 shows camphor sold to every gravedigger in town, to be worn in the
          clothes. No nachzehrer would put its mouth near them. Mothballs should do.

  - id: nachzehrer-shroud-lore
    suits: {weakness: [nachzehrer-shroud]}
    clues:
      - id: bus-fare
        at: elder
        to: [how]
        needs: [what]
        text: >-
          "Somebody skimped that send-off, so do it over, small. Take what it set most store by, and sew that up in clean
          linen with a coin. Leave the needle. That's the dead's now."
      - id: sewing-circle
        at: archive
        to: [how]
        text: >-
          Church notes, 1898: "The Ladies' Aid sewed the late Mr. Voss's spectacles into linen, with a dime and the needle
          left in. He has not been about since. Coffee was served."
      - id: pattern
        at: notes
        to: [how]
        text: >-
          {here.notes} is a sewing pattern for a shroud six inches long. "Clean linen. Inside: one coin, and the thing it
          misses. Leave needle in. Then it lies down for good."
      - id: zehrpfennig
        at: anywhere
        to: [how]
        needs: [what]
        check: lore average
        text: >-
          A German dictionary explains Zehrpfennig, a penny for the road. To settle a nachzehrer, one was sewn into fresh
          linen with its dearest possession, and the needle left in the seam.

  - id: nachzehrer-brick-lore
    suits: {weakness: [nachzehrer-brick]}
    clues:
      - id: like-sharks
        at: elder
        to: [how]
        needs: [what]
        text: >-
          "A shark has to swim, and that has to chew. Brick in the mouth, wire it shut, face down, and sit on it a
          minute. I've wished it on several of the living."
      - id: bricklayer
        at: archive
        to: [how]
        text: >-
          A 1907 headline: BRICKLAYER ENDS NUISANCE. A night biter had survived two shotguns. Mr. Dietz wired half a brick
          into its mouth, and held it face down until it quit. He billed the county for the brick.
      - id: dental-chart
        at: notes
        to: [how]
        text: >-
          {here.notes} shows a skull in profile, with a brick between the teeth. "Dies if it can't chew. Tie with WIRE, it
          eats rope. Face down, sixty seconds. Mind fingers."
      - id: plague-pit
        at: anywhere
        to: [how]
        needs: [what]
        check: lore average
        text: >-
          An archaeology journal pictures a skeleton laid face down, with a brick bound between its jaws. That was how
          gravediggers ended a nachzehrer. The authors recommend against removing the brick, and do not say why.
