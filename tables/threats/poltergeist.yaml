format: 1

# Someone trying to keep their temper, and failing. The counting and the tidy rows are the trying.
threat:
  - id: poltergeist
    name: Poltergeist
    kind: a poltergeist, a ghost too angry to keep its shape
    handle: the poltergeist
    family: ghost
    tags: [returned, spirit]
    suits: {incident: [not cold]}
    opening: slashed
    signs: [slashed, knocking, heat, counting, wet, humming]
    lore: >-
      The German means "racket ghost," and most only throw spoons. The bad ones died in the middle of saying something,
      and are so furious that they keep coming apart.
    look: >-
      {plot.figure}, fists clenched, counting to ten. At about seven the outline flies to pieces.
    limits: >-
      {it} flickers apart when enraged, and cuts only with what is lying around.
    tactic: >-
      {it} hangs every sharp thing in the air, and lets fly at whoever says "calm down."
    emf: The needle slams from pin to pin
    corpse: with a dozen long cuts, each from a different blade
    kills: turns every nearby blade on
    onset: starts to bleed inside a whirl of flying edges
    entrance: >-
      Something pounds, five times. Every key and blade starts to hum. A shaking voice says, "One. Two. Three."
    glimpse: somebody pacing under a streetlight, there and gone like a bad bulb
    animals: the town's dogs are all going around looking guilty, though nobody has said a word to them
    profile:
      body: spirit
      resistance: dispersible
      might: 4
      speed: 4
      toughness: 1
      senses: 2
      cunning: 2
      will: 4
      good_at: [force, search]
      attack: {name: Flying edges, kind: force}
      powers:
        - name: Clear the table
          kind: telekinesis
          text: Everything loose goes the same way at once, people included.
        - name: Fly to pieces
          kind: blink
          text: >-
            {it} bursts, and pulls {it.himself} together somewhere else.
      minion:
        name: Loose cutlery
        kind: swarm
        attack: Nick and jab
        text: Forks, nails and scissors have caught {it.his} mood, and go hunting in a flock.
        ruling: >-
          Forks, nails and scissors rise from the nearest drawer or toolbox when {it.he} arrives. A blanket thrown over
          a flock, with an average force check, brings it down for good.
    rulings:
      Hiding the knives: >-
        Clearing a place of sharp things takes an hour, and costs {it} one turn, spent breaking glass or pulling nails.
        {it.he} takes shape for a moment in every turn. If nobody says "calm down," the blades go for whoever sounds
        calmest.
      The pillow: >-
        One night's sleep on it is enough. In a fight the blades come from all sides, so it is no armor, and the swat
        has to land while {it} has a shape.

ward:
  - id: poltergeist-pillow
    suits: {threat: [poltergeist]}
    name: a slept-on pillow
    grade: medium
    thing: a pillow that somebody has slept on
    text: A swat with a slept-on pillow scatters it, and its blades drop for a moment.

weakness:
  - id: poltergeist-dishes
    suits: {threat: [poltergeist]}
    tags: [anchor]
    name: breaking dishes with it
    grade: absolute
    method: rite
    material: a crate of dishes
    text: Smash dishes around its keepsake, shouting on its behalf, until it is spent. Then sweep up.
    deed: smashing dishes around the {keepsake} and raging on {it}'s behalf
    why: Once somebody else does the shouting and breaking, {it.he} can stop.
    means: The thrift store sells odd plates at a quarter each. Buy sixty, and a broom.
    stages:
      - text: >-
          Set down the {keepsake}. Break a plate for each wrong done to {it}, and shout what it was.
        check: talk hard
        miss: It sounds polite. The pieces come flying back.
      - text: >-
          Sweep every shard into one heap, while the last few are still jumping.
        check: search average
        miss: One is missed, and {it.he} cuts the sweeper with it.
    end: >-
      "Eight," says the voice. "Nine. Ten." For the first time you see the whole face, and it is only tired. Then it is
      gone.
    rulings:
      What to shout: >-
        Three grievances are enough: that {it} should not have died, that somebody lied about it, and that everyone else
        went on as usual. Anyone may shout them, in their own words. Outdoors, break the plates on a spread coat or
        tarp. {it} leaves these shards alone, except on a miss.
  - id: poltergeist-blade
    suits: {threat: [poltergeist]}
    tags: [anchor]
    name: its own thrown blade
    grade: absolute
    method: rite
    material: a blade that it threw
    text: Tape its keepsake to a cutting board, and catch a thrown blade there. That blade cuts the ghost.
    deed: catching {it}'s blade on a board bearing the {keepsake}, and stabbing back
    why: Nearly hitting the last thing that {it.he} owns shames {it.him}, and shame gets through.
    means: A thick cutting board and duct tape cost $22. Bring steak knives to leave lying around.
    stages:
      - text: >-
          Provoke a throw, and catch it on the board beside the {keepsake}.
        check: force average
        miss: It comes in under the board.
      - text: >-
          Follow the counting, and be there with the blade when {it} next takes shape.
        check: track hard
        miss: They stab air, and {it.he} takes the blade back.
    end: >-
      The figure looks at the cut. "Is that what it feels like?" Everything in the air comes down, gently, handle first.
    rulings:
      Catching a blade: >-
        {it} throws whenever provoked, and pulls any throw that would hit the {keepsake}, so the blade sticks in the
        board beside it. The catch and the cut are both covered by the rolls to end {it.him}. No other blade will end
        {it.him}.

chain:
  - id: poltergeist-signs
    suits: {threat: [poltergeist]}
    clues:
      - id: laid-out
        at: scene
        to: [what]
        shows: [counting, wet]
        text: >-
          Everything sharp here has been sorted by length and laid out in tens. The rows lie in a pool of clear water,
          and nothing is leaking.
      - id: pounding
        at: scene
        to: [what]
        shows: [knocking, humming]
        check: tech easy
        scare: shock average
        text: >-
          {here.device|cap} records furious knocking, then a rising hum. {victim} turns around. A pair of scissors is
          hanging in the air at eye level.
      - id: seared
        at: body
        to: [what]
        shows: [heat, wet]
        text: >-
          {victim}'s shirt is scorched along every cut, though nothing burned. Water keeps pooling under the table.
          {examiner} tested it, and says that it's tears.
      - id: count-to-ten
        at: eyewitness
        to: [what]
        shows: [knocking, heat]
        text: >-
          "I heard pounding, the night {victim} died. Then {plot.figure} stormed out, flickering. No flame anywhere, but
          look how it scorched my sleeve."
      - id: nail-rows
        at: haunt
        to: [what]
        shows: [counting, humming]
        text: >-
          Old nails have been counted into tens, flung about, and patiently counted again. They are all humming, like a
          struck fork.
      - id: stamp-marks
        at: scene
        to: [what]
        shows: [heat]
        text: >-
          There was no fire, but the floor is scorched in one spot, over and over, as if somebody had stamped a foot.
      - id: pocket-pins
        at: body
        to: [what]
        shows: [counting]
        text: >-
          {examiner} shows you thirty tacks and staples stuck in {victim}'s collar. Somebody sorted them by size, and
          counted them into three rows of ten.
      - id: door-slammer
        at: eyewitness
        to: [what]
        shows: [knocking]
        text: >-
          "Before {victim} screamed, there was knocking. Not company knocking. The way you'd knock if you'd been on hold
          for years."
      - id: saw-blade
        at: haunt
        to: [what]
        shows: [humming]
        text: >-
          A high, tight hum fills the place, like someone holding in a remark. It gets louder whenever one of you says
          anything cheerful.

  - id: poltergeist-pillow-lore
    suits: {ward: [poltergeist-pillow]}
    clues:
      - id: laundry-run
        at: eyewitness
        to: [ward]
        text: >-
          "I carry my bed pillow around, for my back. Whatever killed {victim} flickered by, and I swatted it with that.
          It came all apart."
      - id: one-soft-thing
        at: haunt
        to: [ward]
        weight: 3
        text: >-
          A drifter's bedding has been slashed to ribbons, except for a pillow with the dent of a head in it. Thrown
          nails lie in a ring, a foot short.
      - id: sleep-on-it
        at: elder
        to: [ward]
        weight: 3
        text: >-
          "For a ghost that throws things, take the pillow off your bed and swat it. There's sleep in a pillow, and it
          can't stay mad through that."
      - id: not-new
        at: notes
        to: [ward]
        weight: 3
        text: >-
          {here.notes} reports, "Swing a PILLOW, and the thing scatters and drops its knives. Must be slept on. A new
          one is no good."
      - id: rectory
        at: anywhere
        to: [ward]
        needs: [what]
        check: lore easy
        weight: 3
        text: >-
          In an 1850 poltergeist case, only the maid was never cut. She carried her own pillow about the house, and
          cleared rooms by swinging it.

  - id: poltergeist-dishes-lore
    suits: {weakness: [poltergeist-dishes]}
    clues:
      - id: take-its-side
        at: elder
        to: [how]
        needs: [what]
        text: >-
          "Never hush an angry ghost. Set down its keepsake, smash plates around it, and holler that it was wronged.
          Then sweep up, and it's over."
      - id: wedding-china
        at: archive
        to: [how]
        text: >-
          In 1919 a mother broke all her china around her dead son's watch, cursing the Army for him. She swept up, and
          the knives never flew again.
      - id: get-mad
        at: notes
        to: [how]
        text: >-
          {here.notes} says, "Its keepsake in the middle. Break dishes. Get mad FOR it, out loud, till it's worn out.
          Sweep up every bit. Then it can go."
      - id: polterabend
        at: anywhere
        to: [how]
        needs: [what]
        check: lore average
        text: >-
          Germans smash crockery before a wedding. An older custom laid a ghost: break it around the keepsake, shout the
          dead one's grievances, and sweep.

  - id: poltergeist-blade-lore
    suits: {weakness: [poltergeist-blade]}
    clues:
      - id: breadboard
        at: elder
        to: [how]
        needs: [what]
        text: >-
          "Fix its keepsake to a breadboard, and catch what it throws. A knife that's stuck there will cut the ghost,
          and finish it."
      - id: knife-act
        at: archive
        to: [how]
        text: >-
          In 1908 a cook nailed a dead chef's medal to her chopping board, caught his flying cleaver on it, and struck
          back. The kitchen went quiet.
      - id: shield
        at: notes
        to: [how]
        text: >-
          {here.notes} sketches a cutting board held like a shield. "Tape its keepsake here. Catch blade. Pull out. Cut
          ghost when it shows. That ends it."
      - id: researcher
        at: anywhere
        to: [how]
        needs: [what]
        check: lore average
        text: >-
          A psychic researcher with eight fingers explains it. Catch a poltergeist's blade on a board bearing its
          keepsake, and that blade can kill it.
