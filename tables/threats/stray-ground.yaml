format: 1

# The stray sod is Irish, and so is its lying over an unmarked grave. The walking figure is our own invention.
threat:
  - id: stray-ground
    name: Stray sod
    kind: a stray sod, the ground that leads walkers in circles in Irish lore
    handle: the stray sod
    family: haunted-place
    tags: [predator, solid]
    content: [confinement]
    opening: choked
    signs: [choked, growth, blackouts, grave-dirt, animals, counting]
    lore: >-
      In Ireland, whoever steps on the stray sod can walk a small field all night and never find the gate. It starts
      over an unmarked grave, and an old one grows a figure to go out and fetch more.
    look: >-
      {plot.figure}, woven of roots. It is only a lure, growing from a patch of turf that slides along underfoot.
    limits: >-
      {it} can spread over any floor or road, but harms only those standing on {it.his} turf.
    tactic: >-
      {it} slides turf under the boldest hunter, who charges in a circle, sinking.
    emf: The needle wanders in a full circle
    corpse: strangled by something as thin as twine, in shoes worn clean through
    kills: drags down and strangles
    onset: sinks to the knees, throat wound with roots
    entrance: >-
      Grass unrolls toward you like a rug. Somebody stands on it, arriving without walking. The way out is not where
      you left it.
    glimpse: somebody at the roadside after dark, helpfully pointing the wrong way
    animals: the county's homing pigeons have been turning up in other counties
    guise: a beckoning figure in a muddy green coat
    profile:
      body: flesh
      resistance: invulnerable
      might: 4
      speed: 1
      toughness: 5
      senses: 2
      cunning: 3
      will: 3
      good_at: [sneak, force]
      attack: {name: Bindweed noose, kind: force}
      powers:
        - name: Led astray
          kind: command
          text: One person walks in a circle, certain of going straight.
        - name: Closing over
          kind: other
          text: Anyone who falls is grassed over, and breathes there until dug out.
      minion:
        name: Strayed walker
        kind: shade
        attack: Desperate clutch
        text: Someone who stepped on {it.him} long ago grabs at passersby, asking for the road.
        ruling: >-
          Walkers whom it took long ago rise out of the grass, in the clothes of their day. Anyone who spends a turn
          giving one directions to the road is thanked, and that one goes.
    rulings:
      The turf: >-
        It is twelve feet across, slides at a walk, and takes a turn to climb onto anything that people stand on. A
        minute on it is a mile's walk. Digging out someone who is grassed over takes two turns by hand, or one with a
        tool.
      The figure: >-
        It is rooted in the turf, and neither can leave without the other, so a net or cage that holds the figure holds
        both. Anyone whom it carries rides along on the turf.
      The swapped shoes: >-
        Swapping takes a turn, and the wearer cannot be led astray, but is too clumsy to run, or to do the work of
        ending it. The roots can still reach them. In a fight, the kick has to catch the turf's edge as it slides in.

ward:
  - id: stray-shoes
    suits: {threat: [stray-ground]}
    name: swapped shoes
    grade: medium
    thing: a pair of shoes, worn on the wrong feet
    text: It cannot steer anyone whose shoes are on the wrong feet, and shrinks from their kick.

weakness:
  - id: stray-survey
    suits: {threat: [stray-ground]}
    tags: [body]
    name: staking and naming it
    grade: absolute
    method: rite
    material: four stakes and a string
    text: Stake the four corners of its turf, run a string around them, and give the place a name.
    deed: staking out {it}'s turf with string and naming the place
    why: It began as a grave that nobody could find. Marked and named, it is found.
    means: Tent stakes, a mallet and mason's line come to $18.
    stages:
      - text: >-
          Drive four stakes around the turf, while {it} keeps leading you back to the first.
        check: track hard
        miss: All four are in one hole, and the roots attack.
      - text: >-
          Pull the string tight against the heaving, and shout a name. The players choose it.
        check: force average
        miss: A corner tears loose. Stake it again.
    end: >-
      The figure looks around, and seems to know where it is. It goes to seed. Everyone can suddenly point to north.
    rulings:
      Staking it: >-
        The turf is deep soil, whatever floor lies under it, so stakes go in anywhere. It stops sliding once the first
        is driven. Any name will do that no other place in the county has.
  - id: stray-furrow
    suits: {threat: [stray-ground]}
    tags: [body]
    name: one straight furrow
    grade: absolute
    method: weapon
    material: a garden plow
    text: Ignore the figure, and plow one straight furrow across its turf. A hand plow will do.
    deed: plowing one straight furrow across {it}'s turf
    why: Every root in it runs in a circle, and one straight line cuts them all.
    means: The garden center's one-wheeled push plow costs $60, and folds.
    stages:
      - text: >-
          Set the blade at the turf's true edge, which keeps sliding behind you.
        check: search average
        miss: The plow starts in the middle, and sinks.
      - text: >-
          Steer at a friend's flashlight, and nothing else. Your whole body swears that you are veering left.
        check: force hard
        miss: The furrow curves, meets itself, and heals.
    end: >-
      The figure is yanked down by the ankles. The grass browns outward from the cut. In the furrow lies one very old
      boot, worn through.
    rulings:
      The furrow: >-
        The plow bites even indoors, since the turf brings its own depth of soil. If it takes several hits, each carries
        the line farther across. Blows to the figure tear a few roots, and count as ordinary attacks.

chain:
  - id: stray-ground-signs
    suits: {threat: [stray-ground]}
    clues:
      - id: indoor-lawn
        at: scene
        to: [what]
        shows: [growth, counting]
        text: >-
          New grass grows from the floor, in a ring that {victim} walked. Beside it, seeds have been counted into heaps
          of ten, one heap for each lap.
      - id: nine-feet
        at: scene
        to: [what]
        shows: [blackouts, growth]
        check: tech easy
        scare: creep average
        text: >-
          {here.device} shows {victim} circling blankly for twenty minutes, then asking the time. Toadstools are coming
          up in every footprint.
      - id: seedlings
        at: body
        to: [what]
        shows: [grave-dirt, growth]
        text: >-
          {victim}'s cuffs were packed with grave dirt, and one coffin nail. {examiner} has clipped the grass that
          sprouts from them twice since breakfast.
      - id: long-way
        at: eyewitness
        to: [what]
        shows: [blackouts, animals]
        weight: 3
        text: >-
          "The night {victim} died, every dog in earshot ran off howling. I stepped toward {plot.figure}, and it was
          half an hour later."
      - id: lost-property
        at: haunt
        to: [what]
        shows: [grave-dirt, counting]
        weight: 4
        text: >-
          Black graveyard earth has welled up here, with bits of coffin in it. On top, lost keys are sorted by size into
          rows of twelve.
      - id: tracked-in
        at: scene
        to: [what]
        shows: [grave-dirt]
        text: >-
          A broad smear of dirt crosses the floor to where {victim} lay. It holds a coffin handle and shreds of
          shroud.
      - id: pocket-count
        at: body
        to: [what]
        shows: [counting]
        text: >-
          {victim} came in carrying eighty pebbles, sorted by color and counted out exactly twenty to a pocket.
          {examiner} checked twice.
      - id: short-cut
        at: eyewitness
        to: [what]
        shows: [blackouts]
        text: >-
          "Somebody waved me over, just after {victim} died. It was ten steps. I lost forty minutes on the way, and my
          feet were killing me."
      - id: rabbit
        at: haunt
        to: [what]
        shows: [animals]
        text: >-
          A rabbit hops to the edge of this place, and puts one paw down. It shrieks, flips over backward, and bolts.

  - id: stray-shoes-lore
    suits: {ward: [stray-shoes]}
    clues:
      - id: dressed-in-the-dark
        at: eyewitness
        to: [ward]
        weight: 4
        text: >-
          "{victim}'s killer tried me again later, and couldn't get a grip. I'd emptied my shoes, and put them on the
          wrong feet."
      - id: one-straight-trail
        at: haunt
        to: [ward]
        weight: 8
        text: >-
          Old footprints go around and around here. Only one set walks straight out, and it has the left shoe on the
          right foot.
      - id: home-from-the-dance
        at: elder
        to: [ward]
        weight: 4
        text: >-
          "Some turn their coats, but my people in Mayo swapped shoes. Left on right, and bad ground can't steer you.
          You limp, but you limp home."
      - id: blisters
        at: notes
        to: [ward]
        weight: 3
        text: >-
          {here.notes} says, "Compass useless. GPS worse. Shoes on WRONG FEET and it can't lead you. Hates being kicked
          with them, too."
      - id: schools-collection
        at: anywhere
        to: [ward]
        needs: [what]
        check: lore easy
        weight: 4
        text: >-
          An Irish midwife told collectors that she crossed the stray sod nightly, with her boots on the wrong feet. It
          drew back from her.

  - id: stray-survey-lore
    suits: {weakness: [stray-survey]}
    clues:
      - id: every-field
        at: elder
        to: [how]
        needs: [what]
        weight: 4
        text: >-
          "Why do you think every field in Ireland has a name? Four stakes, a string around, and call it something. It
          dies of being somewhere."
      - id: county-surveyor
        at: archive
        to: [how]
        text: >-
          A 1903 paper says a surveyor staked and strung some grass that had strangled two men. He named it Maybelle
          Meadow, and it never stirred again.
      - id: plat
        at: notes
        to: [how]
        weight: 3
        text: >-
          {here.notes} shows a figure inside a square. "Stake 4 corners of its grass. String them. NAME the place, out
          loud. That kills it."
      - id: ordnance-survey
        at: anywhere
        to: [how]
        needs: [what]
        check: lore average
        text: >-
          A mapmaker's letter of 1838 boasts of destroying thirty stray sods. He pegged out each with a line, and gave
          it a name.

  - id: stray-furrow-lore
    suits: {weakness: [stray-furrow]}
    clues:
      - id: plowing-match
        at: elder
        to: [how]
        needs: [what]
        weight: 4
        text: >-
          "Never mind the one waving, it's the grass you kill. Plow a single furrow across it, dead straight. Pick a
          light to aim at, and don't trust your legs."
      - id: steeple
        at: archive
        to: [how]
        weight: 3
        text: >-
          Farm news, 1886: a neighbor plowed one straight furrow through a "wandering pasture," steering by a steeple.
          It bled sap, and took nobody else.
      - id: rings
        at: notes
        to: [how]
        weight: 3
        text: >-
          {here.notes} shows a ruled line through a nest of circles. "Person is bait. Plow ONE STRAIGHT ROW across the
          grass and it dies."
      - id: land-agent
        at: anywhere
        to: [how]
        needs: [what]
        check: lore average
        weight: 3
        text: >-
          A Galway estate's accounts show five shillings paid to the champion plowman, "for killing the stray sod with
          one true furrow."
