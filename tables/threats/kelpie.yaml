format: 1

threat:
  - id: kelpie
    name: Kelpie
    kind: a kelpie, the shape-changing water horse of Scotland
    handle: the kelpie
    family: shapeshifter
    tags: [predator, impostor, solid]
    suits: {incident: [water, wild, cold]}
    opening: choked
    signs: [choked, wet, hoofprints, heavy, borrowed-voice, animals]
    lore: >-
      At Scottish fords it waits as a fine horse, and at dances as a fine stranger with sand in its hair. It never has
      to chase anyone: people want to touch it, and then they cannot let go.
    look: >-
      {plot.figure}, better looking than seems fair. The hair never dries, and the boots hide hooves.
    limits: >-
      {it} holds people only by bare skin, and only when {it.he} chooses.
    tactic: >-
      {it} lets one hunter land a punch, then gallops off with the fist still attached.
    emf: The needle leans toward you, and sticks
    corpse: strangled, with both arms held out as if for a waltz
    kills: embraces and strangles
    onset: is stuck fast to it, throat wrapped in mane
    entrance: >-
      Water slides over your shoes. You hear four feet coming, then two. You would very much like to shake this
      person's hand.
    glimpse: somebody good-looking on the bridge at dusk, offering to see people home
    animals: every mare in the county has been standing at the creek fence, tossing her mane
    guise: a handsome stranger in a dark tweed suit
    likeness:
      trace: A pool has been dug beside the skull, to reflect it.
      upkeep: It visits the bones nightly, to drink their reflection.
    profile:
      body: flesh
      resistance: fast-healing
      might: 5
      speed: 4
      toughness: 3
      senses: 2
      cunning: 3
      will: 2
      good_at: [talk, force]
      attack: {name: Hoof and mane, kind: blow}
      powers:
        - name: Stuck fast
          kind: paralysis
          text: One person who touches {it.his} skin cannot pull away.
        - name: Call from the bank
          kind: mimicry
          text: >-
            {it.he} cries for help in any voice that {it.he} has heard.
      minion:
        name: Old rider
        kind: thrall
        attack: Sodden grip
        text: Someone who took {it.his} hand a century ago still follows, holding out the other one.
        ruling: >-
          Old riders drowned long ago, and wade up out of the water underfoot. Weapons work on them, and they are past
          saving.
    rulings:
      Sticking: >-
        Gloves and sleeves do not stick, so {it} goes for the face or wrist. A stuck hunter is dragged wherever it goes,
        and cannot pull free by strength. Willpower does it, and so does rowan, or a friend's hit on {it}. A cold hand
        weapon does its damage and then sticks, until an average force check frees it.
      Rowan: >-
        Any tree nursery has a mountain ash, and one switch lasts the fight. A touch of it always frees someone who is
        stuck. Making {it} shy as well takes a timed swat across the face.
      Between hunts: >-
        {it} is heavy, drips pools and frightens animals only while it hunts or shows its true shape, though the pools
        last for
        days. At other times there is just the damp hair, and the boots stay on.

ward:
  - id: kelpie-rowan
    suits: {threat: [kelpie]}
    name: rowan and red thread
    grade: medium
    thing: a rowan switch tied with red thread
    text: It shies from rowan (mountain ash) tied with red thread. One swat frees anyone stuck to it.

weakness:
  - id: kelpie-halter
    suits: {threat: [kelpie]}
    tags: [body]
    name: a halter and work
    grade: absolute
    method: rite
    material: a halter marked with a cross
    text: Put a cross-marked halter on it, and make it haul a load. Work in harness kills it.
    deed: putting a cross-marked halter on {it} and making {it.him} haul a load
    why: A kelpie is wild water. Harnessed, it is only water.
    means: A halter and towrope cost $25 at the feed store. Ink the cross yourself.
    stages:
      - text: >-
          Buckle the halter on {it} without touching skin. {it.he} keeps offering a cheek.
        check: sneak hard
        miss: A wrist brushes {it.him}, and sticks.
      - text: >-
          Hitch {it.him} to anything heavy, and drive {it.him} nine steps while {it.he} begs in voices you love.
        check: force average
        miss: The rope goes slack, and {it.he} kicks.
    end: >-
      A black horse leans into the rope, lower at each step. Then forty buckets of pond water hit the ground, and the
      halter drops.
    rulings:
      Halter and load: >-
        A horse's halter fits, whatever shape {it} is in. The load is anything too heavy for one person to lift, and
        must move nine steps. Haltered, it can still kick and bite, but cannot get the straps off.
  - id: kelpie-spit
    suits: {threat: [kelpie]}
    tags: [body]
    name: a hot iron spit
    grade: absolute
    method: weapon
    material: red-hot iron
    text: Run it through with a red-hot iron spit. Cold weapons stick to it.
    deed: running {it} through with red-hot iron
    why: Under the good looks is cold river jelly, which boils.
    means: Rebar, oven mitts and a plumber's torch come to $45.
    stages:
      - text: >-
          Get the iron glowing, while {it} shakes {it.his} wet mane at the flame.
        check: tech average
        miss: The torch sputters out, and must be dried.
      - text: >-
          Someone takes {it.his} hand. Too greedy to let go, {it.he} cannot dodge. Now thrust.
        check: force hard
        miss: >-
          {it.he} swings the volunteer into the way.
    end: >-
      It screams like a horse, then like a kettle. When the steam clears, there is a heap of gray jelly and some very
      nice boots.
    rulings:
      Keeping the iron hot: >-
        A plumber's torch reddens the tip in one turn, and this can be done beforehand. With the torch taped alongside,
        it stays red through the fight. Hot iron never sticks.

chain:
  - id: kelpie-signs
    suits: {threat: [kelpie]}
    clues:
      - id: dance-steps
        at: scene
        to: [what]
        shows: [hoofprints, wet]
        text: >-
          Hoofprints circle the floor in waltz time, facing {victim}'s shoe prints. Each is still brimming with pond
          water.
      - id: give-me-a-hand
        at: scene
        to: [what]
        shows: [borrowed-voice, heavy]
        check: tech easy
        scare: creep average
        text: >-
          On {here.device}, {plot.figure} says, "Give me a hand up," in a child's voice, then an old woman's. The floor
          bows under it like a diving board.
      - id: stepped-on
        at: body
        to: [what]
        shows: [hoofprints, heavy]
        text: >-
          One of {victim}'s shoes bears a hoofprint, pointing backward. {examiner} figures that whoever trod there
          weighed 1,400 pounds.
      - id: my-own-voice
        at: eyewitness
        to: [what]
        shows: [borrowed-voice, wet]
        text: >-
          "The night {victim} died, {plot.figure} offered me an arm, in my own voice. There's a puddle where it stood.
          It hasn't gone down any."
      - id: wallow
        at: haunt
        to: [what]
        shows: [wet, animals]
        text: >-
          A pool of black water stands here on a slope, and does not run off. A rat comes to drink, takes one sniff, and
          bolts squealing.
      - id: good-chair
        at: scene
        to: [what]
        shows: [heavy]
        text: >-
          {victim} seems to have offered somebody a seat. The chair's legs have been driven an inch into the floor.
      - id: mopping
        at: body
        to: [what]
        shows: [wet]
        text: >-
          {victim} was dry when found, yet lies in an inch of clear water. {examiner} drains the tray, and it fills
          again.
      - id: stampede
        at: eyewitness
        to: [what]
        shows: [animals]
        text: >-
          "Somebody lovely came out, the night {victim} died. I'd have gone over, but a stray dog took one look, bolted,
          and knocked me flat."
      - id: practice
        at: haunt
        to: [what]
        shows: [borrowed-voice]
        text: >-
          An echo lingers here, calling, "I've slipped, grab my hand." It tries one stranger's voice after another. Then
          it tries yours.

  - id: kelpie-rowan-lore
    suits: {ward: [kelpie-rowan]}
    clues:
      - id: craft-fair
        at: eyewitness
        to: [ward]
        text: >-
          "Whatever killed {victim} came right by me, saw my lucky key ring, and shied like a horse. It's only rowan
          twigs and red thread."
      - id: walking-stick
        at: haunt
        to: [ward]
        weight: 3
        text: >-
          Something has trampled everything here but a lost walking stick. The tracks rear back from it. It is rowan
          wood, wound with red thread.
      - id: rhyme
        at: elder
        to: [ward]
        weight: 4
        text: >-
          "Rowan tree and red thread. You'd call it mountain ash, there's one behind the bank. One swat, and a water
          horse drops whoever it's got."
      - id: solvents
        at: notes
        to: [ward]
        text: >-
          {here.notes} is headed "If stuck." Soap, turpentine and a hatchet are ruled out. "Rowan switch + red thread.
          It lets go and backs off."
      - id: ferrymen
        at: anywhere
        to: [ward]
        needs: [what]
        check: lore easy
        text: >-
          Drovers on the Spey carried rowan switches bound in red thread, to beat the kelpie off at fords.

  - id: kelpie-halter-lore
    suits: {weakness: [kelpie-halter]}
    clues:
      - id: honest-day
        at: elder
        to: [how]
        needs: [what]
        text: >-
          "Get a halter on it with a cross on the strap, and make it pull something. Work kills it. I was engaged to a
          man like that."
      - id: stump-pulling
        at: archive
        to: [how]
        text: >-
          In 1891 a Scottish teamster put a cross-marked halter on a "strangling dandy," and set him to pull a stump.
          The prisoner turned to water.
      - id: nine-steps
        at: notes
        to: [how]
        text: >-
          {here.notes} says, "Halter, cross on cheek strap. DON'T TOUCH SKIN. Hitch to a load. Nine steps of hauling and
          it's dead."
      - id: laird
        at: anywhere
        to: [how]
        needs: [what]
        check: lore average
        text: >-
          A Scottish laird caught a kelpie in a halter stamped with a cross, and made it haul stone. In this telling,
          one load killed it.

  - id: kelpie-spit-lore
    suits: {weakness: [kelpie-spit]}
    clues:
      - id: smiths-daughter
        at: elder
        to: [how]
        needs: [what]
        text: >-
          "A water horse took the smith's daughter, so he ran it through with a red-hot spit. Cold iron sticks. By
          morning it was jelly."
      - id: barbecue
        at: archive
        to: [how]
        text: >-
          At a 1912 ox roast, a handsome stranger would not release his partner. Her aunt stabbed him with the red-hot
          spit, and he boiled away.
      - id: cherry-red
        at: notes
        to: [how]
        text: >-
          {here.notes} reads, "Knives stick to it. Clubs stick to it. Takes an iron rod, RED HOT, right through. That
          one it won't survive."
      - id: starch
        at: anywhere
        to: [how]
        needs: [what]
        check: lore average
        text: >-
          Highland tales agree on one way to kill a kelpie: iron spits, heated red and driven in. What remains looks
          like wet starch.
