format: 1

threat:
  - id: lobison
    name: Lobisón
    kind: a lobisón, the dog-pig of Argentine and Portuguese lore
    handle: the lobisón
    family: werebeast
    tags: [changed, turned, solid]
    opening: bitten
    signs: [bitten, rot, eyeshine, sour, heavy, hoofprints]
    lore: >-
      From Portugal to the River Plate, this fate falls on a seventh child, or on anyone else who is left over. By day
      it is a neighbor with a poor appetite, and by night it roots through dumps and graveyards for what nobody wanted.
    look: >-
      {plot.figure}, turning beast: hound in front, hog behind. The long ears clap together at every step.
    limits: >-
      {it} looks human by day. The beast runs in straight lines, and corners badly.
    tactic: >-
      {it} bowls through the hunters at knee height, then turns on the slowest to rise.
    emf: The needle roots around at the bottom of the dial
    corpse: with one thigh bitten through by something that had both fangs and tusks
    kills: drags down and savages
    onset: goes over backward with one leg in a pair of jaws
    entrance: >-
      A stink of old meat rolls over you. Then comes a slow, wet clapping. It is the sound of ears.
    glimpse: somebody going through the curbside trash at night, and setting the broken toys upright
    animals: the runt of every litter in the county has suddenly begun to thrive
    guise: a sallow figure in ill-fitting hand-me-downs
    profile:
      body: flesh
      resistance: fast-healing
      might: 4
      speed: 3
      toughness: 4
      senses: 4
      cunning: 2
      will: 1
      good_at: [track, force]
      attack: {name: Fang and tusk, kind: bite}
      powers:
        - name: Midden breath
          kind: drain
          text: One person who gets a whiff retches, and goes weak-kneed.
        - name: Root under
          kind: other
          text: >-
            {it.he} plows beneath a fence, wall or car in one turn.
      minion:
        name: Dump hog
        kind: beast
        attack: Tusks
        text: A feral sow from the landfill has taken {it.him} for one of her litter.
        ruling: >-
          Feral sows from the county landfill follow {it.his} smell to the showdown. A tipped trash can or a thrown
          lunch takes one out of the fight.
    rulings:
      Dodging the charge: >-
        {it} loses a turn whenever the quarry rounds a corner, though never two turns running. Rooting under something
        uses a whole turn too, and fails on concrete or steel. The breath sickens only someone within arm's reach. The
        stink, weight and hooves come only with the beast.
      The slipper: >-
        Any mother's will do, if she has worn it, and anyone may raise it. In a fight {it} has to be looking when it
        goes up, which is what the roll is for.

ward:
  - id: lobison-slipper
    suits: {threat: [lobison]}
    name: a mother's slipper
    grade: medium
    thing: a worn slipper, borrowed from somebody's mother
    text: It is still somebody's child. It cowers from a mother's raised slipper, and a slap sends it yelping.

weakness:
  - id: lobison-wax
    suits: {threat: [lobison]}
    tags: [body]
    name: birthday candle wax
    grade: absolute
    method: heart
    material: birthday candle wax
    text: Coat a spike in the wax of seven birthday candles, lit just for it. Drive that into its heart.
    deed: piercing {it}'s heart with a spike dipped in birthday candle wax
    why: >-
      {it} can stomach anything secondhand. A thing made for {it.him} alone goes straight to the heart.
    means: Candles are $2 at the grocery, and a barbecue spit is $12. Both must be new.
    stages:
      - text: >-
          Light seven candles, say who they are for, and drip them on the point while {it.he} circles.
        check: lore average
        miss: One foul breath blows them out.
      - text: >-
          Brace the spike low, in the line of {it.his} charge, and do not jump.
        check: force hard
        miss: The holder is bowled over and bitten.
    end: >-
      The stink is gone, and there is a smell of cake. Someone thin and human looks down at the colored wax. "For me?"
      Those are the last words.
    rulings:
      The seven candles: >-
        They are lit in {it}'s hearing, with the words "These are for you." One waxing lasts the whole fight. Used
        candles or a borrowed spike make only an ordinary wound.
  - id: lobison-godchild
    suits: {threat: [lobison]}
    tags: [body]
    name: a godparent's washing
    grade: absolute
    method: rite
    material: water from seven houses
    text: Claim it aloud as your godchild, and wash it in water from seven houses. It dies clean.
    deed: claiming {it} as a godchild and washing {it.him} in water from seven houses
    why: Only the curse keeps {it} alive, and it lets go of anyone claimed as a godchild.
    means: Take a bucket and knock on seven doors. The water must be given, so allow an hour for chat.
    stages:
      - text: >-
          Take that face in both hands, say "This one is mine," and give one true reason.
        check: talk hard
        miss: >-
          {it.he} smells the lie, and bites.
      - text: >-
          Hold on and scrub, from snout to hooves, while {it.he} bucks and squeals.
        check: force average
        miss: >-
          {it.he} slips free, and rolls in the dirt. Start over.
    end: >-
      Bristles and filth run off with the water. You are holding someone clean, who leans on your arm, asks your
      blessing, and stops breathing.
    rulings:
      Standing godparent: >-
        Anyone may, of any faith or none, who can give one true reason for wanting {it}. A cup from each of seven
        households is water enough. Nobody refuses, though everybody asks why.

chain:
  - id: lobison-signs
    suits: {threat: [lobison]}
    clues:
      - id: trotters
        at: scene
        to: [what]
        shows: [hoofprints, sour]
        text: >-
          Split hoofprints lead from where {victim} lay to the wastebasket. A sealed sandwich beside it, bought that
          day, was green by morning.
      - id: looking-up
        at: scene
        to: [what]
        shows: [eyeshine, heavy]
        check: tech easy
        scare: creep average
        text: >-
          {here.device|cap} shows {plot.figure} nosing through the trash, eyes shining red in the light. The floor bends
          under it like a diving board.
      - id: staff-fridge
        at: body
        to: [what]
        shows: [rot, sour]
        text: >-
          {victim} is well preserved, but the killer's slobber reeks of rotten meat. Every lunch in the building spoiled
          as soon as {examiner} took the swab.
      - id: dumpster-wind
        at: eyewitness
        to: [what]
        shows: [rot, eyeshine]
        text: >-
          "The night {victim} died, I smelled meat gone bad. My flashlight found {plot.figure}, and the eyes shone back
          red. It looked embarrassed."
      - id: wallow
        at: haunt
        to: [what]
        shows: [hoofprints, heavy]
        text: >-
          Split hoofprints lead to a nest of thrown-out sofa cushions. They are small prints, but driven a foot deep,
          and one has split a flat rock.
      - id: fruit-basket
        at: scene
        to: [what]
        shows: [sour]
        text: >-
          Every scrap of food here turned in a single night. The crackers are furry, and a can of peaches has swollen
          round as a ball.
      - id: third-bag
        at: body
        to: [what]
        shows: [rot]
        text: >-
          {victim}'s clothes stink of month-old meat wherever the killer brushed them. {examiner} has them inside three
          bags, and you can still tell.
      - id: two-taillights
        at: eyewitness
        to: [what]
        shows: [eyeshine]
        text: >-
          "The night {victim} died, my light caught two red reflectors out in the dark. I thought it was a trailer. Then
          they blinked."
      - id: bedsprings
        at: haunt
        to: [what]
        shows: [heavy]
        text: >-
          Somebody has dragged in a castoff bed and lain down on it once. The iron legs have gone into the ground up to
          the frame.

  - id: lobison-slipper-lore
    suits: {ward: [lobison-slipper]}
    clues:
      - id: moms-slippers
        at: eyewitness
        to: [ward]
        text: >-
          "Whatever killed {victim} snuffled at me. I live in my mother's old slippers, so I pulled one off and raised
          it. That monster cringed."
      - id: mothers-day
        at: haunt
        to: [ward]
        text: >-
          Every bit of junk here has been rooted through, except one old slipper stitched WORLD'S BEST MOM. The tracks
          tiptoe around it.
      - id: alpargata
        at: elder
        to: [ward]
        text: >-
          "In Corrientes the men went after the dog-pig with rifles, and lost. Then somebody's mother took off her
          slipper. It ran for miles."
      - id: size-six
        at: notes
        to: [ward]
        text: >-
          {here.notes} copies a rancher's trials. "Boot: ate it. New slipper: ate it. Slipper worn by a mother of five:
          hid behind shed."
      - id: gaucho-saddle
        at: anywhere
        to: [ward]
        needs: [what]
        check: lore easy
        text: >-
          A traveler of 1880 asks why each gaucho carries one of his mother's slippers. It is the only thing, they say,
          that a lobisón respects.

  - id: lobison-wax-lore
    suits: {weakness: [lobison-wax]}
    clues:
      - id: never-a-cake
        at: elder
        to: [how]
        needs: [what]
        text: >-
          "A seventh child never gets its own cake. Light seven birthday candles for it, wax a spike with them, and go
          for the heart."
      - id: dairyman
        at: archive
        to: [how]
        text: >-
          A 1926 clipping: a dairyman killed a "hog-dog" with a new goad through the heart. He had waxed the point with
          seven birthday candles, lit for the beast.
      - id: party-list
        at: notes
        to: [how]
        text: >-
          {here.notes} looks like a party list. "7 birthday candles. Say they're for IT. Drip on spike. Through heart.
          No balloons."
      - id: altar-wax
        at: anywhere
        to: [how]
        needs: [what]
        check: lore average
        text: >-
          Brazilian hunters aimed for the heart, with a point dipped in wax. It took seven candles, lit for the beast
          alone. Birthday candles worked best.

  - id: lobison-godchild-lore
    suits: {weakness: [lobison-godchild]}
    clues:
      - id: madrina
        at: elder
        to: [how]
        needs: [what]
        text: >-
          "Somebody has to want it. Call it your godchild, and wash it in water from seven houses. Then you pay for the
          funeral. Godparents do."
      - id: laundress
        at: archive
        to: [how]
        text: >-
          A 1908 clipping: a laundress called the graveyard beast her godson, and bathed it in water begged from seven
          neighbors. It died a very clean young man.
      - id: seven-taps
        at: notes
        to: [how]
        text: >-
          {here.notes} ticks off seven addresses. "Water from each. Claim it as godchild, MEAN it, wash it. It won't
          survive. Bring a towel anyway."
      - id: seven-fonts
        at: anywhere
        to: [how]
        needs: [what]
        check: lore average
        text: >-
          A country priest writes that a godparent and water from seven houses will save a seventh baby. Used on a grown
          lobisón, they bring a gentle death.
