format: 1

threat:
  - id: mara
    name: Mara
    kind: a mara, the night-rider of Germanic and Slavic lore
    handle: the mara
    family: shtriga
    tags: [dealer, predator, turned, solid]
    opening: no-wound
    signs: [no-wound, paralysis, heavy, animals, insects, knots]
    lore: >-
      Swedes say mara and Poles say zmora, and it is the "mare" in nightmare. It may be an ancient bargainer or a
      sleeping neighbor, but it comes by the keyhole and rides your chest until you founder.
    look: >-
      {plot.figure}. By night the hair is matted, the fingers keep plaiting, and any perch groans.
    limits: >-
      {it} smothers one person at a time, and only by night.
    tactic: >-
      {it} trips the quickest hunter, springs onto the strongest, and sits there getting heavier.
    emf: The needle sags below zero, as if leaned on
    corpse: without a bruise, eyes screwed shut like someone waiting for a needle
    kills: presses the life out of
    onset: sinks down flat and cannot lift a finger
    entrance: >-
      Everyone yawns. Your shoelaces draw themselves tight. Something small lands nearby, and everything loose jumps.
    glimpse: somebody crouched on their gateposts at night, knees up by the ears
    animals: every horse in the county sleeps until noon, flat on its side
    guise: a thin barefoot woman in a gray nightgown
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
          text: One person's body falls asleep. Shouting their name wakes it.
        - name: Through the keyhole
          kind: blink
          text: >-
            By night {it.he} thins to thread, and follows any draft.
        - name: Marelocks
          kind: telekinesis
          text: Laces, straps and hair tie themselves to things.
      minion:
        name: Night mount
        kind: thrall
        attack: Blind trample
        text: At a click of {it}'s tongue, a sleepwalker in pajamas charges like a horse.
        ruling: >-
          Any sleepwalker is a local, starting with Fitz Pruitt, who drives the bread
          truck. Cold water or a turn of hard shaking wakes one, who remembers only a dream of galloping.
    rulings:
      Shutting the mara out: >-
        {it} gets through a keyhole or any other crack in one turn, and few rooms lack one. As thread, {it.he} must
        leave the way {it.he} came. Plug that crack, found by an average search check, and {it.he} cannot slip away as
        thread. Anyone tied by the marelocks spends a turn cutting loose. The weight and other signs show only in the
        night shape.
      The holed stone: >-
        The hole must be natural, and an hour in any creek bed finds one such stone. {it} cannot settle on a wearer, so
        first spends a turn making the string untie itself. To make {it.him} flinch in a fight, the stone has to be
        thrust out at the right moment.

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
    text: Serve the bargain's pledge on buttered bread, and ask it aloud to breakfast. It cannot refuse.
    deed: serving the {keepsake} on buttered bread and asking {it} to breakfast
    why: >-
      A mara's life is one long night. To sit down to breakfast is to admit it's morning.
    means: Any diner will sell buttered toast for $3, and not miss the plate.
    stages:
      - text: >-
          Lay a proper place, with the {keepsake} on the bread, while your sleeves tie themselves together.
        check: lore average
        miss: >-
          {it.he} scorns a slovenly table. Lay it again.
      - text: >-
          Say, "Good morning, come and eat," and mean it, with {it.him} bearing down on you.
        check: talk hard
        miss: The host squeaks, and is attacked. Another must ask.
    end: >-
      It sits, and takes one bite. Sunlight from nowhere crosses the plate. When you look up, you are already forgetting
      its face.
    rulings:
      The invitation: >-
        It works at any hour, from anyone, once the {keepsake} is on the bread. {it} cannot say no, but fights to keep
        the host from getting the words out, which is what the rolls decide.
  - id: mara-straw
    suits: {threat: [mara]}
    tags: [body]
    name: holding and burning it
    grade: absolute
    method: fire
    material: fire
    text: Hold it by the hair through every shape, until it turns to straw. Then burn the straw.
    deed: holding {it} by the hair and burning what {it.he} becomes
    why: By night {it} is straw weighted with bad dreams. Burn that, and nothing is left to wake.
    means: Welding gloves and road flares cost $30 at the auto parts store.
    stages:
      - text: >-
          Grip {it.his} hair while {it.he} becomes a cat, an eel and the holder's worst dream.
        check: force hard
        miss: The hand opens, and {it} attacks the holder.
      - text: >-
          {it.he} collapses into straw, which slides away stalk by stalk. Find it all and light it.
        check: search average
        miss: One stalk escapes, and {it.he} rises from it whole.
    end: >-
      The straw flares once. Someone sighs, like a sleeper turning over at last, and a weight lifts from every chest.
    rulings:
      The shapes: >-
        {it} becomes a cat, then an eel, then the holder's worst dream with their mother's face, and last a sheaf of
        straw. The rolls to end {it.him} cover the grip, so spread the shapes across them, and keep the straw for the
        last. While held, {it.he} cannot thin to thread.

chain:
  - id: mara-signs
    suits: {threat: [mara]}
    clues:
      - id: macrame
        at: scene
        to: [what]
        shows: [knots, heavy]
        text: >-
          Every cord and lace is tied in tiny knots. Where {victim} lay, the floor is dented by two knees, as if a safe
          had knelt.
      - id: six-minutes
        at: scene
        to: [what]
        shows: [paralysis, knots]
        check: tech easy
        scare: creep average
        text: >-
          {here.device} shows {plot.figure}, and {victim} locked rigid but for the eyes. The visitor spends six minutes
          knotting a power cord before turning around.
      - id: plaits
        at: body
        to: [what]
        shows: [knots, insects]
        content: [insects]
        text: >-
          {victim}'s hair is knotted all over, down to the eyelashes. {examiner} has lost two combs in it, and keeps
          waving off long-legged crane flies.
      - id: no-legs
        at: eyewitness
        to: [what]
        shows: [paralysis, animals]
        text: >-
          "The night {victim} died, a stray dog tore past me, screaming. Then came {plot.figure}. I'd have run too, but
          I couldn't move one toe."
      - id: perch
        at: haunt
        to: [what]
        shows: [heavy, insects]
        content: [insects]
        text: >-
          A steel beam lies here, bowed like a hammock under the polished spot where something likes to squat. Midges
          hang over it in a column.
      - id: filing-in
        at: scene
        to: [what]
        shows: [insects]
        content: [insects]
        text: >-
          Long-legged crane flies are filing in through the crack of the door. Several hundred have already settled
          where {victim} was found, all facing the middle.
      - id: stirrups
        at: body
        to: [what]
        shows: [knots, animals]
        text: >-
          {victim}'s hair is knotted into dozens of tiny stirrups. The building's cat took one sniff, and fled through a
          window screen.
      - id: chain-work
        at: haunt
        to: [what]
        shows: [heavy, knots]
        text: >-
          A tow chain lies here, tied in forty neat knots. Whoever did it sat on a steel toolbox, which is now an inch
          thick.
      - id: beagle
        at: body
        to: [what]
        shows: [animals]
        text: >-
          {examiner}'s old beagle has napped through nine years of autopsies. When {victim} was wheeled in, it bolted
          howling, and it is still under the car.
      - id: wide-awake
        at: eyewitness
        to: [what]
        shows: [paralysis]
        text: >-
          "Ever wake up before your body does? I had that standing up, the night {victim} died. Somebody strolled out,
          and I couldn't move a finger."
      - id: flat-bucket
        at: haunt
        to: [what]
        shows: [heavy]
        text: >-
          Something has been trying out places to sit. A bucket, a toolbox and a steel drum are each squashed flat under
          the same narrow seat.

  - id: mara-stone-lore
    suits: {ward: [mara-stone]}
    clues:
      - id: lucky-rock
        at: eyewitness
        to: [ward]
        text: >-
          "Whatever killed {victim} saw this around my neck, and flinched. It's only a rock with a hole in it. No, get
          your own, the creek's full."
      - id: swept-stones
        at: haunt
        to: [ward]
        text: >-
          Every stone with a hole through it has been shoved away with a long pole. Whatever comes here fears them. One
          would fit on a bootlace.
      - id: two-marriages
        at: elder
        to: [ward]
        text: >-
          "Wear a stone with a hole through it, and no nightmare can ride you. We had one on every horse. I wore mine
          through two marriages."
      - id: sleep-log
        at: notes
        to: [ward]
        text: >-
          {here.notes} quotes a clinic's 1970 case. "Pills: it came. Lights on: it came. Wore creek stone with hole in
          it: it
          stood in the corner and sulked."
      - id: farrier
        at: anywhere
        to: [ward]
        needs: [what]
        check: lore easy
        text: >-
          A horse doctor's handbook of 1790 prescribes a holed stone, hung at the neck, to keep the mare off. "The same
          serves for the groom."

  - id: mara-breakfast-lore
    suits: {weakness: [mara-breakfast]}
    clues:
      - id: good-manners
        at: elder
        to: [how]
        needs: [what]
        text: >-
          "You finish a night-rider with manners. Serve the bargain's pledge on buttered bread, and ask it to breakfast.
          It can't refuse, and one bite does it."
      - id: society-page
        at: archive
        to: [how]
        text: >-
          Social notes, 1906: "Mrs. Wojcik asked her night caller to breakfast, and served the pledge he held on
          buttered bread. He perished. Coffee followed."
      - id: place-setting
        at: notes
        to: [how]
        text: >-
          {here.notes} sketches a place setting. "Bread, butter, the pledge on top. Ask it to BREAKFAST, out loud. This
          kills it. Not a joke."
      - id: forty-tales
        at: anywhere
        to: [how]
        needs: [what]
        check: lore average
        text: >-
          Forty Pomeranian tales end alike. The debtor lays the pledge on buttered bread and bids the mara to breakfast.
          It accepts, and is never seen again.

  - id: mara-straw-lore
    suits: {weakness: [mara-straw]}
    clues:
      - id: hang-on
        at: elder
        to: [how]
        needs: [what]
        text: >-
          "Grab a night-rider by the hair. It'll be a cat, an eel, your mother. Hang on till it's straw, and burn that.
          Most quit at mother."
      - id: hired-man
        at: archive
        to: [how]
        text: >-
          An 1894 clipping: a farmhand held "the nightmare" by its hair until it became straw, then lit it. He lost the
          bunkhouse, and slept very well.
      - id: stick-figures
        at: notes
        to: [how]
        text: >-
          {here.notes} has three panels: a fist gripping hair, the same fist gripping straw, and a bonfire. "DON'T LET
          GO. Burn ALL of it and it's dead."
      - id: last-straw
        at: anywhere
        to: [how]
        needs: [what]
        check: lore average
        text: >-
          A Silesian miller was tried for killing a mara. He held its hair through four shapes, and burned the last,
          which was straw. He was acquitted.
