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
      {plot.figure}, collar and cuffs eaten away. The left eye never shuts. The jaw never stops.
    limits: >-
      {it} never runs, and must keep chewing, usually cloth. {it.he} beds down in earth stolen from graves.
    tactic: >-
      {it} chews until someone freezes, takes hold of their sleeve, and eats along it.
    emf: The needle works up and down like a jaw
    corpse: with fifteen bites in a neat row up one arm
    kills: gnaws the life out of
    onset: goes rigid as the teeth start up one sleeve
    entrance: >-
      First the smell, then a slow, wet smacking. You would turn, but your neck is in no hurry.
    glimpse: someone standing among their clotheslines after dark, holding one thumb in the other fist
    animals: the county's hogs all stop eating at dusk and lift their heads, as if somebody had called them
    guise: a stooped figure in a torn nightshirt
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
          text: Whoever's clothing {it.he} chews grows weaker, however far they run.
      minion:
        name: Churchyard hog
        kind: beast
        attack: Tusks
        text: A stray boar heard {it.him} eating, and has taken {it.him} for the head of the family.
        ruling: >-
          Boars that broke out of a farm near the cemetery trot along behind. Each quits the fight for a bag of feed, or
          anything else that takes a while to eat.
    rulings:
      The chewing: >-
        A coat thrown to {it} buys one turn, once a fight, and plugged ears keep out the smacking. The wasting stops
        when the chewed garment is taken off. {it.he} never runs, so a runner who loses a chase has stopped to listen.
      The mothballs: >-
        {it} will not bite through clothes that reek of them, and spends a turn tearing those off first. In a fight, a
        handful has to be timed to go in between two chews.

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
    text: Sew its keepsake into clean linen with a coin for the journey, and leave the needle in.
    deed: sewing the {keepsake} into linen with a coin and the needle
    why: >-
      {it} was sent off hastily, with no fare, and will stop chewing when somebody does it properly.
    means: Thrift-store linen napkins are $1. Drugstores sell sewing kits. Bring a coin.
    stages:
      - text: >-
          Lure {it.him} off with coats and shirts while the {keepsake} and coin are folded in.
        check: sneak average
        miss: >-
          {it} bites the linen, and reels its holder in.
      - text: >-
          Close the seam with even stitches while that sound stiffens your fingers. Leave the needle in.
        check: medicine hard
        miss: That hunter freezes until someone covers their ears.
    end: >-
      The jaw stops. The figure draws one long thread from its teeth, lies down straight, and closes the left eye.
    rulings:
      The sewing: >-
        Any coin will do, and any real linen that covers the {keepsake}. Stitches made while {it} is elsewhere work
        loose, so the seam cannot be sewn ahead of time.

  - id: nachzehrer-brick
    suits: {threat: [nachzehrer]}
    tags: [body]
    name: a brick between the teeth
    grade: absolute
    method: rite
    material: a brick and wire
    text: Wedge a brick between its teeth, wire the jaw tight, and hold it face down until it stops.
    deed: holding {it} face down with a brick between {it.his} jaws
    why: Chewing is all the heartbeat that {it.he} has. One minute without it, and death catches up.
    means: Find half a brick, and coat hangers to wire the jaw shut.
    stages:
      - text: >-
          Offer {it.him} a sleeve with the brick inside it, where the arm should be.
        check: sneak average
        miss: "{it} chooses the other sleeve."
      - text: >-
          Wire {it.his} jaw, roll {it.him} face down, and pile on for a count of sixty.
        check: force hard
        miss: The brick cracks. {it.he} starts on the nearest trousers.
    end: >-
      The teeth grate on the brick, slower and slower, and stop. What you are kneeling on weighs no more than laundry.
    rulings:
      The count of sixty: >-
        Brick, wire and pinning are all covered by the rolls to end {it}. After the last success, the minute passes with
        no more struggle. Rope or tape in place of wire is eaten in one turn.

chain:
  - id: nachzehrer-signs
    suits: {threat: [nachzehrer]}
    clues:
      - id: coat-hook
        at: scene
        to: [what]
        shows: [chewed-cloth, grave-dirt]
        text: >-
          A canvas jacket has been chewed to rags, from hem to hook. Beneath it is a heap of earth, with a cemetery's
          brass row marker in it.
      - id: eight-minutes
        at: scene
        to: [what]
        shows: [paralysis, chewed-cloth]
        check: tech easy
        scare: creep hard
        text: >-
          {here.device} shows {plot.figure} eating a towel. It takes eight minutes. {victim}, one step from the door the
          whole time, can move nothing but {victim.his} eyes.
      - id: evidence-bag
        at: body
        to: [what]
        shows: [chewed-cloth, rot]
        text: >-
          {examiner} holds up {victim}'s shirt, chewed to lace, and hurries it back into three bags. "It's not the body.
          That rotten-meat smell is the spit."
      - id: fly-veil
        at: eyewitness
        to: [what]
        shows: [insects, paralysis]
        content: [insects]
        text: >-
          "Something came out the night {victim} died, in flies as thick as a veil. One walked across my lip, and I
          couldn't lift a hand, or anything else."
      - id: olive-pits
        at: haunt
        to: [what]
        shows: [grave-dirt, rot]
        text: >-
          A smell of rotten meat leads to a wallow of graveyard earth. It is full of coffin handles, pushed to one side
          like olive pits.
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
          {examiner} combed soil out of {victim}'s hair. The lab found casket varnish, embalming fluid and lily pollen,
          and asks which grave it was taken from.
      - id: mouth-open
        at: eyewitness
        to: [what]
        shows: [paralysis, rot]
        text: >-
          "Something shuffled out the night {victim} died, stinking of bad meat. I stopped to listen to it chew, and
          then I couldn't move."
      - id: pot-roast
        at: eyewitness
        to: [what]
        shows: [rot]
        text: >-
          "The night {victim} died, something shuffled past me. It smelled like a pot roast left in a trunk for a month.
          I threw out my jacket."
      - id: slow-meal
        at: haunt
        to: [what]
        shows: [paralysis]
        scare: creep average
        text: >-
          A trespasser's dropped recorder holds a soft, steady noise. Whoever presses Play cannot move a finger until it
          ends.

  - id: nachzehrer-camphor-lore
    suits: {ward: [nachzehrer-camphor]}
    clues:
      - id: attic-coat
        at: eyewitness
        to: [ward]
        text: >-
          "{victim}'s killer brushed my sleeve, then coughed and reeled away. That coat was six years in
          mothballs. Every pocket's full now. Take some."
      - id: two-trunks
        at: haunt
        to: [ward]
        text: >-
          Two stolen trunks of clothes lie here. One is emptied to the lining. The other, packed with mothballs, has
          been pushed away with a long stick.
      - id: sunday-best
        at: elder
        to: [ward]
        text: >-
          "Think the old German ladies smelled of camphor by accident? Mothballs in every pocket, and the dead won't
          bite. A shroud-chewer's only a big moth."
      - id: care-label
        at: notes
        to: [ward]
        text: >-
          {here.notes} is headed CARE INSTRUCTIONS. "Store self in mothballs. It won't bite through the smell. Throw the
          spares at its mouth. Do not launder."
      - id: apothecary
        at: anywhere
        to: [ward]
        needs: [what]
        check: lore easy
        text: >-
          A Leipzig apothecary's 1725 ledger shows camphor sold to every gravedigger. No nachzehrer would bite those who
          wore it in their clothes. Mothballs should do.

  - id: nachzehrer-shroud-lore
    suits: {weakness: [nachzehrer-shroud]}
    clues:
      - id: bus-fare
        at: elder
        to: [how]
        needs: [what]
        text: >-
          "The dead chew when their send-off's skimped. Sew its dearest keepsake into clean linen with a coin, and leave
          the needle. That's the dead's now."
      - id: sewing-circle
        at: archive
        to: [how]
        text: >-
          Church notes, 1898: "The Ladies' Aid sewed the late Mr. Voss's spectacles into linen, with a dime and the
          needle. He has not been about since."
      - id: pattern
        at: notes
        to: [how]
        text: >-
          {here.notes} is a pattern for a six-inch shroud. "Clean linen. Sew in one coin, and the thing it misses. Leave
          needle. It lies down for good."
      - id: zehrpfennig
        at: anywhere
        to: [how]
        needs: [what]
        check: lore average
        text: >-
          A German dictionary explains Zehrpfennig, a coin for the road. Sewn into linen with a nachzehrer's dearest
          possession, needle left in, it settles one forever.

  - id: nachzehrer-brick-lore
    suits: {weakness: [nachzehrer-brick]}
    clues:
      - id: like-sharks
        at: elder
        to: [how]
        needs: [what]
        text: >-
          "A shroud-chewer dies if it stops. Brick in the mouth, wire it shut, hold it face down a minute. I've wished
          it on several neighbors."
      - id: bricklayer
        at: archive
        to: [how]
        text: >-
          In 1907 a bricklayer killed a "night biter" by wiring half a brick into its mouth and holding it face down. He
          billed for the brick.
      - id: dental-chart
        at: notes
        to: [how]
        text: >-
          {here.notes} shows a skull biting a brick. "Dies if it can't chew. Tie with WIRE, it eats rope. Face down,
          sixty seconds. Mind fingers."
      - id: plague-pit
        at: anywhere
        to: [how]
        needs: [what]
        check: lore average
        text: >-
          An archaeology journal shows how gravediggers ended a nachzehrer: face down, a brick wired between its jaws.
          The authors recommend against removing the brick.
