format: 1

threat:
  - id: drowned
    name: Drowned dead
    kind: one of the drowned dead
    handle: the drowned one
    family: ghost
    tags: [returned, spirit]
    suits: {incident: [water]}
    content: [drowning]
    opening: no-wound
    signs: [no-wound, static, cold, heavy, sour, wet]
    lore: >-
      Every coast and river town tells of someone who went under and later came home. It has never stopped drowning, and
      like anyone drowning, it pulls others under.
    look: >-
      {plot.figure}, chin tipped up, with hair and clothes adrift in a current nobody else can feel.
    limits: >-
      {it} moves as if wading, and can drown only one person at a time.
    tactic: >-
      {it} drags the farthest hunter off balance, then pushes the nearest down by the shoulders.
    emf: The needle bobs like a boat at a mooring
    corpse: without a mark, arms stretched overhead and hands closed on nothing
    kills: drowns
    onset: coughs up a cupful of water, and then a quart
    entrance: >-
      Half an inch of water slides around your shoes. Somebody wades through it as if it were chest-high.
    glimpse: somebody far off at dusk, waving both arms, who is gone when they get there
    animals: the town's ducks have quit the water and are walking everywhere
    profile:
      body: spirit
      resistance: dispersible
      might: 4
      speed: 1
      toughness: 3
      senses: 2
      cunning: 2
      will: 4
      good_at: [force, track]
      attack: {name: Hold under, kind: touch}
      powers:
        - name: Undertow
          kind: telekinesis
          text: An unseen current drags one person ten feet toward {it.him}.
        - name: Resurface
          kind: blink
          text: >-
            {it.he} sinks, and rises from any puddle or drinking glass nearby.
      minion:
        name: Floater
        kind: shade
        attack: Ankle grip
        text: Others who drowned drift after {it.him}, face down, a foot above the ground.
        ruling: >-
          Floaters drowned elsewhere, in other years, and bear no grudge. Throw one the rope, and it climbs away out of
          sight, for good.
    rulings:
      Being held under: >-
        The water in a victim's lungs vanishes as soon as the drowning is interrupted. Climbing on something is no help,
        nor is mopping up, since {it} brings the puddles along. {it.he} wades slowly, but slick ground trips runners,
        and {it.he} can resurface ahead. {it.his} great weight dents a floor, but never breaks one.
      Throwing the rope: >-
        In a fight the rope has to land across {it.his} hands, or {it.he} does not notice it. Afterward the rope lies
        there, ready for another throw. Whoever hangs on to their end is pulled within reach.

ward:
  - id: drowned-lifeline
    suits: {threat: [drowned]}
    name: a thrown rope
    grade: serious
    thing: a coil of rope
    text: Throw it a rope, and it drops everything to take hold. Let go of your end, and it sinks from sight for a while.

weakness:
  - id: drowned-salt-fire
    suits: {threat: [drowned]}
    tags: [anchor]
    name: salt and fire
    grade: absolute
    method: rite
    material: salt and fire
    text: Pack its keepsake in salt, and burn it until the steam stops.
    deed: salting and burning the {keepsake}
    why: The {keepsake} keeps {it.him} afloat. Salt draws its water out, and fire keeps it out.
    means: Any gas station sells rock salt and lighter fluid, for $15.
    stages:
      - text: >-
          Bury the {keepsake} in salt. It streams water, so keep pouring, braced against the undertow.
        check: force average
        miss: The pourer is dragged within {it.his} reach.
      - text: >-
          Get a fire going on soaked salt, and keep it fed while {it.he} wades closer.
        check: science hard
        miss: The flame drowns, and whoever tends it is attacked.
    end: >-
      The steam thins and quits. The figure comes up on tiptoe and takes one enormous breath. It leaves a dry spot.
    rulings:
      Salt and fire: >-
        The {keepsake} need not be able to burn. It only has to stop steaming, under about five pounds of salt. A hubcap
        or a bare patch of ground will do for a hearth.
  - id: drowned-revive
    suits: {threat: [drowned]}
    tags: [anchor]
    name: first aid, years late
    grade: absolute
    method: rite
    material: a life-size dummy
    text: Button its keepsake inside a dummy's shirt, then give the dummy CPR until it coughs.
    deed: giving CPR to a dummy with the {keepsake} in its shirt
    why: >-
      {it} is still waiting to be brought around, and will settle for an honest try.
    means: The firehouse lends out its CPR dummy. Stuffed coveralls also work.
    stages:
      - text: >-
          Button the {keepsake} in. The dummy sinks into a puddle. Reach down, arm-deep, and grope for it.
        check: search average
        miss: You catch {it}'s hand instead, and are pulled under.
      - text: >-
          Pump the chest and give breaths. Each brings up a gallon. Keep count, though it now has {it}'s face.
        check: medicine hard
        miss: The water runs into the rescuer. Swap places.
    end: >-
      The dummy coughs, and pats your wrist twice. "You can stop now," it says. "Thanks for trying." Then it is only a
      dummy.
    rulings:
      The dummy: >-
        Anyone may try, trained or not: thirty pushes, two breaths, and again. Rescuers can trade places without losing
        ground. {it} fights on meanwhile, as the drowning do.

chain:
  - id: drowned-signs
    suits: {threat: [drowned]}
    clues:
      - id: brimful
        at: scene
        to: [what]
        shows: [wet, sour]
        text: >-
          Every cup, shoe and light fixture is brimful of water, though nothing leaks. A sealed pack of crackers,
          dated next year, is green with mold.
      - id: last-call
        at: scene
        to: [what]
        shows: [static, cold]
        check: tech easy
        scare: creep average
        text: >-
          {victim}'s phone is cold enough to stick to your fingers. Though it is switched off, a voice comes through it
          in a hiss: "{plot.words}"
      - id: drain-pan
        at: body
        to: [what]
        shows: [wet, cold]
        text: >-
          {examiner} keeps draining {victim}'s body bag, and within the hour the water is back. Ice forms around the
          ears, even under the lamp.
      - id: low-bumper
        at: eyewitness
        to: [what]
        shows: [heavy, static]
        text: >-
          "The night {victim} died, {plot.figure} leaned one hand on a parked pickup, and the bumper touched the road.
          Then the truck's radio said, '{plot.words}'"
      - id: full-prints
        at: haunt
        to: [what]
        shows: [heavy, wet]
        text: >-
          Ordinary footprints are sunk four inches into ground that your heel cannot dent. Each is full of water, which
          stands at a slant.
      - id: trodden-keys
        at: scene
        to: [what]
        shows: [heavy]
        text: >-
          A ring of keys has been trodden flush into the floor, at the bottom of one ordinary shoe print. A piano would not have done it.
      - id: break-room
        at: body
        to: [what]
        shows: [sour]
        text: >-
          "Since {victim} came in, nothing keeps," says {examiner}, and shows you a sandwich in a coat of gray fur. "That's yesterday's. I had plans for it."
      - id: pocket-call
        at: eyewitness
        to: [what]
        shows: [static]
        text: >-
          "Somebody walked out the night {victim} died, and my phone started talking in my pocket. It said,
          '{plot.words}' That battery had been dead since lunch."
      - id: wading-in
        at: haunt
        to: [what]
        shows: [cold]
        text: >-
          A bitter cold lies here, level as a tabletop. It takes your ankles, then your knees. At the far end it is over
          your head.

  - id: drowned-lifeline-lore
    suits: {ward: [drowned-lifeline]}
    clues:
      - id: clothesline
        at: eyewitness
        to: [ward]
        text: >-
          "Whatever killed {victim} went by, flailing, so I threw it some old rope. It grabbed on. I let go, and it sank
          from sight. I feel terrible."
      - id: tow-rope
        at: haunt
        to: [ward]
        weight: 3
        text: >-
          A wet rope lies beside a puddle. Nearby, a trespasser has painted: "THROW IT A LINE. LET GO. IT
          SINKS. SORRY."
      - id: bargemen
        at: elder
        to: [ward]
        text: >-
          "When the drowned come walking, throw them a rope. They have to take it. Then turn loose, and down they go,
          awhile. It isn't nice."
      - id: safety-card
        at: notes
        to: [ward]
        text: >-
          {here.notes} copies a lifeguard's rule, with one change: "THROW IT A ROPE. When it has a good grip, LET GO. It
          will be back."
      - id: surfmans-log
        at: anywhere
        to: [ward]
        needs: [what]
        check: lore easy
        text: >-
          A lifeboat station's log has one dead sailor coming ashore nine nights running. "Hove him a line and let go,
          as usual. Quiet for a spell."

  - id: drowned-salt-fire-lore
    suits: {weakness: [drowned-salt-fire]}
    clues:
      - id: dry-out
        at: elder
        to: [how]
        needs: [what]
        text: >-
          "The drowned hang on to one keepsake. Salt it like a ham, and burn it till it quits steaming. Wouldn't you
          want to be dry?"
      - id: landlady
        at: archive
        to: [how]
        text: >-
          In 1927 a landlady was fined $2 for salting a drowned lodger's fiddle and burning it. She told the judge that
          he had finally moved out.
      - id: recipe
        at: notes
        to: [how]
        text: >-
          {here.notes} reads like a recipe. "Take the one thing it held on to. Cover in salt. Burn until no more steam.
          Gone for good."
      - id: tenth-ring
        at: anywhere
        to: [how]
        needs: [what]
        check: lore average
        text: >-
          A retired hunter answers on the tenth ring. "Drowned? Forget the bones. There'll be one keepsake. Salt it,
          burn it, and bring extra matches."

  - id: drowned-revive-lore
    suits: {weakness: [drowned-revive]}
    clues:
      - id: scarecrow
        at: elder
        to: [how]
        needs: [what]
        text: >-
          "The drowned want somebody to try. We buttoned my cousin's keepsake into a scarecrow, pumped its chest and
          breathed for it. He never dripped here again."
      - id: scout-drill
        at: archive
        to: [how]
        text: >-
          In 1938 lifeguards practiced reviving a dummy that wore a drowned man's keepsake. It brought up nine gallons
          and a minnow. The beach's haunting ended.
      - id: thirty-and-two
        at: notes
        to: [how]
        text: >-
          {here.notes} amends the CPR steps. "FIRST put its keepsake in the dummy's shirt. 30 pushes, 2 breaths. When
          the dummy coughs, the ghost is gone."
      - id: humane-society
        at: anywhere
        to: [how]
        needs: [what]
        check: lore average
        text: >-
          An Amsterdam rescue society's rules of 1767 cover the drowned who walk. "Clothe an effigy, the keepsake at its
          breast. Press and give breath, and they depart."
