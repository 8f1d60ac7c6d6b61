format: 1

threat:
  - id: gjenganger
    name: Gjenganger
    kind: a gjenganger, the "again-walker" of Norwegian lore
    handle: the gjenganger
    family: ghost
    tags: [returned, spirit]
    opening: no-wound
    signs: [no-wound, cold, clocks, handprint, paralysis, grave-dirt]
    lore: >-
      Norwegian farmers called it the again-walker: someone buried with an account still open. It looks as solid as a
      neighbor, and it kills by taking hold and not letting go.
    look: >-
      {plot.figure}, solid until you look for the shadow. One bare hand is slate blue.
    limits: >-
      {it} must touch to kill, and is held to a walk while someone watches steadily.
    tactic: >-
      {it} pins the nearest hunter with a look, then walks over with one hand out.
    emf: The needle climbs in slow steps, like footfalls
    corpse: bolt upright and open-eyed, with a sound heart that had simply quit
    kills: lays a killing hand on
    onset: turns gray and cannot draw breath
    entrance: >-
      Your breath smokes. Every small sound stops, and there is one more person here than before.
    glimpse: somebody standing at the end of their driveways after dark, facing the house
    animals: every cat in town has taken to sitting on the cemetery wall, all facing one way
    profile:
      body: spirit
      resistance: dispersible
      might: 3
      speed: 2
      toughness: 3
      senses: 3
      cunning: 2
      will: 4
      good_at: [sneak, track]
      attack: {name: Dead man's pinch, kind: touch}
      powers:
        - name: Fixed stare
          kind: paralysis
          text: One person who meets {it.his} eyes cannot move.
        - name: Suddenly nearer
          kind: blink
          text: Whenever nobody is looking, {it.he} is somewhere else.
      minion:
        name: Grave-follower
        kind: shade
        attack: Cold fingers
        text: Older dead have trailed {it.him} from the cemetery, gray and faceless, clutching at anyone warm.
        ruling: >-
          Grave-followers lay in the neighboring plots, and want only warmth. One hit with the tarred iron sends a
          follower back for good.
    rulings:
      Keeping watch: >-
        One person who does nothing but watch holds {it} to a walk, and stops the sudden moves. Watching the feet avoids
        the stare. People who are fighting, working or panicking glance away too often, and darkness spoils it.
      Tar: >-
        A can of roofing tar is $12, and does for a crowbar and several doorframes. {it} never passes a tarred doorway,
        but finds another way in after three turns. In a fight the bar has to be swung, not just carried.

ward:
  - id: tar-cross
    suits: {threat: [gjenganger]}
    name: tar and iron          # labels an arrow: two to four words
    grade: serious
    thing: an iron bar daubed with tar
    text: Iron daubed with tar scatters it, and it cannot pass a tarred doorway.

weakness:
  - id: cairn
    suits: {threat: [gjenganger]}
    tags: [anchor]
    name: a cairn and three circles
    grade: absolute
    method: rite
    material: salt and stones
    # The revelation, and the journal's line for it.
    text: Carry its keepsake three times around it, then bury that under salt and stones.
    # Starts a sentence that goes on "... ends it."
    deed: burying the {keepsake} under salt and stones after three circles
    why: The circles get {it.him} lost, and the stones are the grave {it.he} will accept.
    means: A bucketful of rock salt and cobbles costs $20 at the feed store.
    stages:
      - text: >-
          Carry the {keepsake} three times around {it.him}, counterclockwise, without being touched.
        check: sneak average
        miss: A touch breaks the circle. The count starts over.
      - text: >-
          Heap salt and stones on top, and hold them down while the heap bucks and heaves.
        check: force hard
        miss: The heap bursts, and whoever held it is attacked.
    end: >-
      The figure turns once, like someone who has entered a room and forgotten why. Then there is only the heap of
      stones.
    rulings:
      Circles and stones: >-
        Each circle goes around {it}, at any distance, and one person must walk all three. No digging is needed, so a
        floor will do. The heap only has to hide the {keepsake}.
  - id: gjenganger-boots
    suits: {threat: [gjenganger]}
    tags: [anchor]
    name: boots for the road
    grade: absolute
    method: rite
    material: a pair of new boots
    text: Drop its keepsake in new boots, and point them north. Shut your eyes until it steps in, then tie them.
    deed: lacing {it} into new boots, pointed north, with the {keepsake} inside
    why: The Norse shod their dead for the long road north. Unshod, {it.he} keeps turning back.
    means: Work boots cost $45 at the farm store. Nobody may try them on.
    stages:
      - text: >-
          Drop the {keepsake} in a boot, and aim the pair north. Compasses point only at {it.him}.
        check: track average
        miss: Aimed wrong, they walk {it.him} into a hunter.
      - text: >-
          All shut their eyes. Something fills the boots. Kneel, find the laces by feel, and tie them.
        check: search hard
        miss: You find the blue hand instead, and it attacks.
    end: >-
      The boots stamp once, trying the fit. They set off north, and you can hear them for much longer than you should.
    rulings:
      The boots: >-
        Any size fits, and a map or the stars will give north. Only the hunters need shut their eyes.

chain:
  - id: gjenganger-signs
    suits: {threat: [gjenganger]}
    clues:
      - id: clocks
        at: scene
        to: [what]
        shows: [clocks, grave-dirt]
        text: >-
          Every clock here stopped at {hour}. Black earth trails from the door to where {victim} died, with a petal from
          a graveside wreath in it.
      - id: footage
        at: scene
        to: [what]
        shows: [paralysis, clocks]
        check: tech easy
        scare: creep average
        text: >-
          {here.device|cap} caught {plot.figure} crossing toward {victim}, who is stuck rigid with one foot off the
          floor. A clock behind them stops at {hour}.
      - id: handprint
        at: body
        to: [what]
        shows: [handprint, cold]
        text: >-
          Under {victim}'s collarbone is a blue hand, four fingers and a thumb. It is no bruise, and it has frosted the
          sheet above it.
      - id: rooted
        at: eyewitness
        to: [what]
        shows: [paralysis, cold]
        text: >-
          "The night {victim} died, {plot.figure} walked right out past me. I couldn't even blink. When I got my legs
          back, my coffee had frozen solid."
      - id: hollow
        at: haunt
        to: [what]
        shows: [grave-dirt, handprint]
        weight: 3
        text: >-
          Someone has been lying here on a bed of cemetery sod. Beside it is one blue handprint, dozens of times over,
          where they push themselves up.
      - id: frost
        at: scene
        to: [what]
        shows: [cold]
        text: >-
          You can still see your breath in one spot, about the size of a person standing.
      - id: stain
        at: body
        to: [what]
        shows: [handprint]
        text: >-
          {examiner} has tried alcohol and bleach on the dark hand shape around {victim}'s wrist. It goes down to the bone.
      - id: statue
        at: eyewitness
        to: [what]
        shows: [paralysis]
        text: >-
          "Somebody came out the night {victim} died, and I meant to yell. I stood there with my mouth open until
          they'd gone. Couldn't even shut it."
      - id: watches
        at: haunt
        to: [what]
        shows: [clocks]
        text: >-
          Ten steps in, your watches stop, and so does the clock on your phone. They start again when you back out.

  - id: tar-cross-lore
    suits: {ward: [tar-cross]}
    clues:
      - id: tire-iron
        at: eyewitness
        to: [ward]
        weight: 3
        text: >-
          "Later, {victim}'s killer came back. I grabbed a tarry old iron bar and swung it, and the thing went to
          pieces like smoke."
      - id: tar-drum
        at: haunt
        to: [ward]
        weight: 3
        text: >-
          Muddy footprints cross and recross the whole place, but swing six feet wide of an iron rail that someone once painted with tar.
      - id: doorposts
        at: elder
        to: [ward]
        weight: 4
        text: >-
          "When the dead walked, the old Norwegians tarred the doorposts, and kept a tarred iron poker by the bed. It
          wasn't for the damp."
      - id: shopping-list
        at: notes
        to: [ward]
        weight: 3
        text: >-
          {here.notes} lists garlic, crucifix and sage, each crossed out. The last line is circled: "Tar on iron. IT BACKED UP."
      - id: parish-rule
        at: anywhere
        to: [ward]
        needs: [what]
        check: lore easy
        weight: 3
        text: >-
          A Lutheran pastor's memoir says that no again-walker will pass tar, or stand against a tarred iron.

  - id: cairn-lore
    suits: {weakness: [cairn]}
    clues:
      - id: three-times
        at: elder
        to: [how]
        needs: [what]
        text: >-
          "Grandmother's dead uncle kept visiting. She carried his favorite thing around him three times to get him
          lost, then piled salt and rocks on it. That worked."
      - id: rock-pile
        at: archive
        to: [how]
        text: >-
          In 1911 a widow carried her late husband's pipe three times around his ghost, and buried it under salt and
          stones. "His visits have ceased."
      - id: diagram
        at: notes
        to: [how]
        text: >-
          {here.notes} shows three circles around a heap. "Its own belonging. Around it 3x, then salt, then stones. But
          WHICH belonging?"
      - id: varp
        at: anywhere
        to: [how]
        needs: [what]
        check: lore average
        text: >-
          A folklore survey explains Norway's roadside cairns. Under each lies something a restless corpse had owned,
          carried three times around it and salted.

  - id: gjenganger-boots-lore
    suits: {weakness: [gjenganger-boots]}
    clues:
      - id: stocking-feet
        at: elder
        to: [how]
        needs: [what]
        weight: 4
        text: >-
          "Dead folks come back because it's too far in socks. New boots, toes north, their keepsake inside. Don't peek
          till you've tied them on."
      - id: shoe-dealer
        at: archive
        to: [how]
        text: >-
          In 1903 a blindfolded cobbler laced his dead partner into new boots, with a keepsake in one toe. He had faced
          them north. The tracks never turned.
      - id: fitting
        at: notes
        to: [how]
        text: >-
          {here.notes} has a boot traced on it, and an arrow marked N. "NEW pair. Keepsake in. Eyes shut. Tie when full.
          One-way trip."
      - id: hel-shoes
        at: anywhere
        to: [how]
        needs: [what]
        check: lore average
        text: >-
          A saga scholar explains Hel-shoes. "Set out a new pair, facing north, holding its keepsake. It steps in
          unwatched. Tie them, and it can't come back."
