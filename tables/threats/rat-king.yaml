format: 1

threat:
  - id: rat-king
    name: Rat king
    kind: a rat king, many rats knotted into one mind
    handle: the rat king
    family: swarm
    tags: [predator, solid]
    opening: bitten
    signs: [bitten, knots, chewed-cloth, climbs, sour, animals]
    lore: >-
      German millers sometimes pried up a floor and found a Rattenkönig: thirty rats, joined at the tails and fed by
      the rest. With three hundred, it learns to stand upright and collect taxes.
    look: >-
      {plot.figure}, whose clothes are full of rats. Each finger is one, and they take turns being the face.
    limits: >-
      {it} cannot come untied, so {it.he} needs a gap as wide as a dinner plate.
    tactic: >-
      {it} offers a hand to be kissed, and all five fingers bite the nearest hunter.
    emf: The needle scurries along the bottom of the dial
    corpse: dead of some three hundred small bites, all given at the same instant
    kills: enfolds and kills
    onset: is gripped by ten fingers, each with teeth
    entrance: >-
      Rats file in, and line up in two rows with their noses down. Between them, somebody walks toward you on no
      particular knees.
    glimpse: somebody strolling the alleys after midnight, nodding graciously to left and right
    animals: the town's cats have all resigned from mousing, and will not meet anyone's eye
    guise: a portly gentleman in a moth-eaten fur coat
    profile:
      body: flesh
      resistance: fast-healing
      might: 2
      speed: 4
      toughness: 3
      senses: 3
      cunning: 5
      will: 2
      good_at: [sneak, talk]
      attack: {name: The royal hand, kind: bite}
      powers:
        - name: Twelve hundred feet
          kind: climb
          text: Walls, pipes and ceilings are all floor to {it.him}.
        - name: Kneel
          kind: command
          text: Every throat gives a one-word order at once, and one person obeys.
      minion:
        name: Royal guard
        kind: beast
        attack: Chisel teeth
        text: A sewer rat the size of a spaniel is eager to be noticed dying for {it.him}.
        ruling: >-
          Its guards are big sewer rats that are not tied in, and they come out of any hole. A turn of piping leads one
          away, and it is too ashamed to come back.
    rulings:
      Shutting it out: >-
        The rat king gnaws a plate-sized gap through wood in three turns, and finds a vent or drain around anything
        harder in ten minutes. It will not touch poison, having tasters. Its one-word order is "Kneel."
      The whistle: >-
        It is played, never swung, and any tune will do. Away from a fight, the rat king stands wriggling until the
        piper stops for breath. In a fight the rats squeal to drown it out, so the roll is for coming in on a lull.

ward:
  - id: rat-king-whistle
    suits: {threat: [rat-king]}
    name: a tin whistle
    grade: medium
    thing: a tin whistle
    text: Pipe any tune. Each rat dances to it differently, and the body cannot take a step.

weakness:
  - id: rat-king-crown
    suits: {threat: [rat-king]}
    tags: [body]
    name: crowning one rat
    grade: absolute
    method: rite
    material: a gold ring
    text: Crown just one of its rats with a gold ring, and hail that one as king. The rest revolt.
    deed: crowning one of {it}'s rats with a gold ring
    why: Every rat believes that it is the king. The question has never come up.
    means: A wedding ring will do, or $70 at the pawnshop.
    stages:
      - text: >-
          Kneel, take {it.his} hand as if to kiss it, and slip the ring onto one finger's head.
        check: sneak average
        miss: The finger bites, and the ring rolls away.
      - text: >-
          Cry, "Long live the king!" Praise that one rat until the others cannot bear it.
        check: talk hard
        miss: They suspect flattery, and unite against the speaker.
    end: >-
      One small voice says, "I." There is a terrible pause. The clothes thrash for a minute, and a ring rolls out of the
      cuff.
    rulings:
      The coronation: >-
        Any real gold ring will do, on any one rat, and the fingers are the easiest to reach. The ring must stay on
        while that rat is hailed aloud. It can be picked up unharmed afterward.
  - id: rat-king-shears
    suits: {threat: [rat-king]}
    tags: [body]
    name: shearing the knot
    grade: absolute
    method: weapon
    material: oiled shears
    text: Its mind is the knot of tails in its belly. Cut through that with oiled shears.
    deed: cutting the knot in {it}'s belly with oiled shears
    why: Dead rats are replaced, but the tarry knot does the thinking. Tar clogs dry blades.
    means: Hedge shears and a quart of oil are $28 at the hardware store.
    stages:
      - text: >-
          Throw food to both sides of {it}. The rats strain apart, and the buttons burst.
        check: track average
        miss: It lands on one side, and they all lunge together.
      - text: >-
          Work the shears into a knot as big as a cabbage, while {it.he} offers you a dukedom.
        check: force hard
        miss: The tails take the shears, and tie up that wrist.
    end: >-
      It begins a proclamation, and loses the words one by one. Three hundred ordinary rats look at each other, and run.
    rulings:
      The knot: >-
        It sits behind the belt buckle, and shows when the rats lunge or strain apart. Any oil will do, even salad oil,
        and one coat lasts the fight. Dry shears stick fast, and take a turn to pull free.

chain:
  - id: rat-king-signs
    suits: {threat: [rat-king]}
    clues:
      - id: rosette
        at: scene
        to: [what]
        shows: [knots, chewed-cloth]
        text: >-
          Every cord in the place has been dragged to the middle, and tied in one great knot. It sits on a cushion of
          chewed-up cloth.
      - id: royal-portion
        at: scene
        to: [what]
        shows: [sour, climbs]
        check: search easy
        text: >-
          {here.hiding} is a sandwich dated the day {victim} died, already black with mold. A greasy smear runs from it
          up the wall and across the ceiling.
      - id: lacework
        at: body
        to: [what]
        shows: [knots, animals]
        text: >-
          {victim}'s hair was tied in dozens of knots, and so were the shoelaces. A deputy's terrier took one sniff at
          the tangle,
          and fled the building.
      - id: drainpipe
        at: eyewitness
        to: [what]
        shows: [climbs, knots]
        text: >-
          "The night {victim} died, {plot.figure} went up a wall without bending anything. Left along the phone wire.
          It's all in knots now, go look."
      - id: throne
        at: haunt
        to: [what]
        shows: [chewed-cloth, sour]
        weight: 3
        text: >-
          Coats and flags have been chewed to rags, and heaped into a chair with arms. Before it lies a stolen loaf,
          dated today and already green.
      - id: tithe
        at: scene
        to: [what]
        shows: [sour]
        text: >-
          Every scrap of food here spoiled the night {victim} died, even what was sealed. A tenth of each thing is
          missing.
      - id: trimmings
        at: body
        to: [what]
        shows: [chewed-cloth]
        text: >-
          {examiner} lifts {victim}'s shirt with tongs. It has been chewed to lace, and the collar carried off whole.
      - id: tomcat
        at: eyewitness
        to: [what]
        shows: [animals]
        text: >-
          "There's a one-eared tomcat out there that fights trucks. The night {victim} died, it ran up my leg and hid in
          my jacket."
      - id: high-road
        at: haunt
        to: [what]
        shows: [climbs]
        text: >-
          A greasy path, as wide as a man, runs straight up one sheer side of the place, and carries on high overhead.

  - id: rat-king-whistle-lore
    suits: {ward: [rat-king-whistle]}
    clues:
      - id: ringtone
        at: eyewitness
        to: [ward]
        weight: 3
        text: >-
          "Whatever killed {victim} came right by me. Then my phone rang, and it's a pennywhistle jig. The thing just
          stood there, wriggling all over."
      - id: confiscated
        at: haunt
        to: [ward]
        weight: 3
        text: >-
          Dozens of toy flutes and tin whistles have been hauled here, and gnawed until they cannot play. Something
          dreads a tune. It missed one.
      - id: hot-cross-buns
        at: elder
        to: [ward]
        text: >-
          "Pipe at rats and they have to dance, and tied ones can't dance and walk. A tin whistle does it. You needn't
          be any good."
      - id: fingering
        at: notes
        to: [ward]
        text: >-
          {here.notes} gives tin whistle fingering for "Three Blind Mice." Underneath: "It can't take a step while you
          play. Breathe FAST."
      - id: catchers-guild
        at: anywhere
        to: [ward]
        needs: [what]
        check: lore easy
        text: >-
          Saxon ratcatchers had to carry a tin pipe, "that the king's members may fall to dancing, and he come no
          nearer."

  - id: rat-king-crown-lore
    suits: {weakness: [rat-king-crown]}
    clues:
      - id: favorite
        at: elder
        to: [how]
        needs: [what]
        weight: 3
        text: >-
          "Put a gold ring on one rat's head, and call that one king. The others will tear the whole thing apart. I've
          seen it in church committees."
      - id: brewery
        at: archive
        to: [how]
        text: >-
          An 1897 paper says a brewer's wife crowned one "knotted rat" with her wedding ring, and hailed it king. The
          rats fought to the last.
      - id: politics
        at: notes
        to: [how]
        text: >-
          {here.notes} shows a rat wearing a gold ring. "Crown ONE. Hail it as king. The rest kill it, and each other.
          Politics."
      - id: thuringian-tale
        at: anywhere
        to: [how]
        needs: [what]
        check: lore average
        text: >-
          In a Thuringian tale, a goose girl asks which rat is the king, and crowns the smallest with her ring. The
          civil war destroys them all.

  - id: rat-king-shears-lore
    suits: {weakness: [rat-king-shears]}
    clues:
      - id: belly
        at: elder
        to: [how]
        needs: [what]
        weight: 3
        text: >-
          "Killing the rats is just giving it a haircut. It lives in the knot, in its belly. Cut that with shears, and
          oil them first."
      - id: tailor
        at: archive
        to: [how]
        text: >-
          Police news, 1919: a tailor drove oiled shears into a burglar's belly, and "cut some kind of knot." The
          burglar ran off in all directions, permanently.
      - id: wheel
        at: notes
        to: [how]
        text: >-
          {here.notes} shows a wheel of rats, with an arrow to the hub. "Knot = brain. Belt high. Cut it to kill it. OIL
          THE SHEARS."
      - id: specimen
        at: anywhere
        to: [how]
        needs: [what]
        check: lore average
        text: >-
          A German museum keeps a severed knot of tails in a jar. The donor wrote that the king survived poison and
          shot, but not oiled shears.
