format: 1

threat:
  - id: mara
    name: Mara
    kind: a mara, the night-rider of Germanic and Slavic lore
    handle: the mara
    family: shtriga
    tags: [dealer, predator, solid]
    opening: no-wound
    signs: [no-wound, paralysis, heavy, animals, insects, knots]
    lore: >-
      Swedes say mara and Poles say zmora, and it is the "mare" in nightmare. It comes in by the keyhole, sits on your
      chest and rides you, for one night or for many, until you founder like a horse.
    look: >-
      {plot.figure}, with hair matted into ropes and fingers that never stop plaiting. {it.he} perches on things rather
      than sitting, and they groan.
    limits: >-
      {it} rides only between dusk and dawn, and one person at a time, asleep or awake. {it.he} must leave a place by the
      same gap that let {it.him} in.
    tactic: >-
      {it} ties the quickest hunter's laces, springs onto the strongest, and sits there getting heavier while the rest try to lift {it.him} off.
    emf: The needle sags below zero, as if leaned on,
    corpse: without a bruise, eyes screwed shut like someone waiting for a needle
    kills: presses the life out of
    onset: sinks down flat and cannot lift a finger
    entrance: >-
      Everyone yawns. Your legs go thick and far away, as they do in dreams, and your shoelaces draw themselves tight.
      Something hops down in front of you, and the ground jumps.
    glimpse: somebody crouched on their gateposts at night, knees up by the ears
    animals: every horse in the county sleeps until noon, flat on its side
    profile:
      body: flesh
      resistance: invulnerable
      might: 4
      speed: 2
      toughness: 4
      senses: 3
      cunning: 3
      will: 3
      good_at: [sneak, force]
      attack: {name: Sit and press, kind: blow}
      powers:
        - name: Waking sleep
          kind: paralysis
          text: One person's body falls asleep with the mind still in it. Hearing their own name shouted ends it.
        - name: Through the keyhole
          kind: blink
          text: "{it.he} draws out as thin as a thread, and passes any gap that a draft could."
        - name: Marelocks
          kind: telekinesis
          text: Laces, straps and hair within ten feet tie themselves to whatever is nearest.
      minion:
        name: Night mount
        kind: thrall
        attack: Blind trample
        text: A sleepwalker in pajamas, whom {it.he} has broken to ride, charges wherever {it.he} clicks {it.his} tongue.

ward:
  - id: mara-stone
    suits: {threat: [mara]}
    name: a holed stone
    grade: medium
    thing: a creek stone with a hole through it, on a string
    text: It flinches from a stone with a hole through it, and cannot settle on anyone who wears one.

weakness:
  - id: mara-breakfast
    suits: {threat: [mara]}
    tags: [anchor]
    name: asking it to breakfast
    grade: absolute
    method: rite
    material: bread and butter
    text: Serve the pledge that it was given on buttered bread, and ask it aloud to breakfast. It cannot refuse, and morning ends it.
    deed: serving the {keepsake} on buttered bread and asking {it} to breakfast
    why: >-
      A mara's bargain holds until the night is over, so for {it.him} that one night has never ended. To sit down to breakfast over the pledge is to admit that it is morning.
    means: Any diner will sell an order of buttered toast for $3, and not miss the plate.
    stages:
      - text: >-
          Lay a proper place on anything flat, with the {keepsake} on the bread and the knife on the correct side, while your sleeves tie themselves together.
        check: lore average
        miss: "{it.he} need not sit at a slovenly table. The plate goes flying, and must be laid again."
      - text: >-
          Say, "Good morning, come and eat," and sound as if you mean it, with {it.him} kneeling on your chest.
        check: talk hard
        miss: Only a squeak comes out. The host is attacked at once, and someone else must ask.
    end: >-
      It sits, and takes one bite. Sunlight from no direction falls across the plate. By the time you look up, you are
      already forgetting its face, and the butter has melted.
  - id: mara-straw
    suits: {threat: [mara]}
    tags: [body]
    name: hold fast and burn
    grade: absolute
    method: fire
    material: fire
    text: Seize it by the hair, and hold on through every shape until it turns to straw. Then burn the straw.
    deed: holding {it} by the hair and burning the straw that {it.he} becomes
    why: A mara is old bed straw that too many bad dreams soaked into. All the weight is the sleeper's fear, and it drains away from anyone who grabs back.
    means: Welding gloves and a pack of road flares come to $30 at the auto parts store.
    stages:
      - text: >-
          Get a fist into {it.his} hair, and keep it there while {it.he} turns into a cat, an eel and the holder's worst dream. Ask the player what that is.
        check: force hard
        miss: The hand opens. {it} lands on the holder's chest, and attacks at once.
      - text: >-
          {it.he} collapses into an armload of straw, and starts to slide away a stalk at a time. Find it all and set it alight.
        check: search average
        miss: One stalk gets out of reach, and {it.he} stands up from it whole.
    end: >-
      It goes up in one puff, smelling of old mattress. Everyone present remembers a nightmare from childhood, and for the first time it seems silly.

chain:
  - id: mara-signs
    suits: {threat: [mara]}
    clues:
      - id: macrame
        at: scene
        to: [what]
        shows: [knots, heavy]
        text: >-
          Every cord and lace here is tied in tiny knots, hundreds to the yard. Where {victim} was found, the floor is
          dented by two knees, as if a safe had knelt.
      - id: six-minutes
        at: scene
        to: [what]
        shows: [paralysis, knots]
        check: tech easy
        scare: creep average
        text: >-
          On {here.device}, {victim} sees {plot.figure} and locks up, with only the eyes moving. The visitor spends six
          minutes tying knots in a power cord before turning around.
      - id: plaits
        at: body
        to: [what]
        shows: [knots, insects]
        content: [insects]
        text: >-
          {victim}'s hair is knotted all over, down to the eyelashes. {examiner} has lost two combs in it, and keeps waving
          off the small white moths that crowd the table.
      - id: no-legs
        at: eyewitness
        to: [what]
        shows: [paralysis, animals]
        text: >-
          "A big stray dog tore past me, screaming like a person. Then it came out, {plot.figure}. I'd have run too, but I couldn't move one toe until it looked away."
      - id: perch
        at: haunt
        to: [what]
        shows: [heavy, insects]
        content: [insects]
        text: >-
          A length of steel beam lies here, bowed like a hammock under the polished spot where something likes to squat. Moths hang over the place in a column.
      - id: filing-in
        at: scene
        to: [what]
        shows: [insects]
        content: [insects]
        text: >-
          Small white moths are filing in through the crack of the door. Several hundred have already settled where {victim} was found, all facing the middle.
      - id: beagle
        at: body
        to: [what]
        shows: [animals]
        text: >-
          {examiner}'s old beagle has napped through nine years of autopsies. When {victim} was wheeled in, it bolted howling for the parking lot, and it is still under the car.
      - id: wide-awake
        at: eyewitness
        to: [what]
        shows: [paralysis]
        text: >-
          "You know when you wake up and your body hasn't? I had that standing up, outdoors. It strolled out and looked me
          over, and I couldn't move a finger."
      - id: flat-bucket
        at: haunt
        to: [what]
        shows: [heavy]
        text: >-
          Something has been trying out places to sit. A bucket, a toolbox and a steel drum stand in a row, each squashed flat under the same narrow seat.

  - id: mara-stone-lore
    suits: {ward: [mara-stone]}
    clues:
      - id: lucky-rock
        at: eyewitness
        to: [ward]
        text: >-
          "It was fixing to jump on me, until it saw this and flinched. It's only a rock with a hole in it. I wear it for luck. No, get your own, the creek's full."
      - id: swept-stones
        at: haunt
        to: [ward]
        text: >-
          Every stone with a hole through it has been shoved out of this place with a ten-foot pole. Whatever comes here
          dares not touch them. You could wear one on a bootlace.
      - id: two-marriages
        at: elder
        to: [ward]
        text: >-
          "Find a stone with a hole through it and wear it on a string. Then nothing can ride you. We had one on every
          horse, and I wore mine through two marriages."
      - id: sleep-log
        at: notes
        to: [ward]
        text: >-
          {here.notes} quotes a sleep diary. "Pills: it came. Lights on: it came. Wore creek stone with hole in it: it stood in the corner and sulked."
      - id: farrier
        at: anywhere
        to: [ward]
        needs: [what]
        check: lore easy
        text: >-
          A horse doctor's handbook of 1790 prescribes a holed stone, hung at the neck, to keep the mare off. "The same serves for the groom."

  - id: mara-breakfast-lore
    suits: {weakness: [mara-breakfast]}
    clues:
      - id: good-manners
        at: elder
        to: [how]
        needs: [what]
        text: >-
          "You finish a zmora with manners. Put the pledge it was given on buttered bread, and ask it to breakfast. It can't
          say no, and it can't live through a morning."
      - id: society-page
        at: archive
        to: [how]
        text: >-
          From the social notes, 1906: "Mrs. Wojcik asked her night caller to breakfast, and served the pledge he held on
          buttered bread. He perished at the first bite. Coffee followed."
      - id: place-setting
        at: notes
        to: [how]
        text: >-
          {here.notes} has a sketch of a place setting. "Bread, butter, the pledge on top. Ask it to BREAKFAST, out loud. This kills it. I am not joking."
      - id: forty-tales
        at: anywhere
        to: [how]
        needs: [what]
        check: lore average
        text: >-
          Forty tales from Pomerania end alike. The debtor lays the pledge on bread and butter and bids the mara to breakfast. It must accept, and is never seen again.

  - id: mara-straw-lore
    suits: {weakness: [mara-straw]}
    clues:
      - id: hang-on
        at: elder
        to: [how]
        needs: [what]
        text: >-
          "Get it by the hair. It'll be a cat, it'll be an eel, it'll be your mother. Hang on till it's straw, and burn
          that. Most people let go at the mother."
      - id: hired-man
        at: archive
        to: [how]
        text: >-
          In 1894 a Swedish hired man held "the nightmare" by its hair until it turned to straw, then put a match to it.
          He lost the bunkhouse, and reports sleeping very well.
      - id: stick-figures
        at: notes
        to: [how]
        text: >-
          {here.notes} has three stick-figure panels: a fist gripping hair, the same fist gripping straw, and a bonfire. "DON'T LET GO. Burn ALL of it and it's dead."
      - id: last-straw
        at: anywhere
        to: [how]
        needs: [what]
        check: lore average
        text: >-
          A Silesian court record tells how a miller killed a mara. He held its hair through seven shapes, and burned the last, which was straw. He was acquitted.
