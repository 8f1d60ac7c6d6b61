format: 1

# Our own invention, from no tradition.
threat:
  - id: molter
    name: Molter
    kind: a molter, a thing that bites to learn a face and sheds the last one
    handle: the molter
    family: shapeshifter
    tags: [impostor, predator, solid]
    opening: bitten
    signs: [bitten, animals, eyeshine, borrowed-voice, insects, shed]
    lore: >-
      No old country claims it; hunters named it for what they kept finding in motel bathtubs. One bite teaches it a
      face and a voice for good, and nobody has learned whether it has any of its own.
    look: >-
      {plot.figure}, with skin as new as a baby's. Behind one ear, an edge has started to lift.
    limits: >-
      {it} can regrow any face that {it.he} has tasted, but gets no memories with it. A skin lasts about a day, and
      changing it takes an hour alone, unless a wound hurries it.
    tactic: >-
      {it} bites one hunter, slips out of sight, and starts giving orders in that hunter's voice.
    emf: The needle gives a small crackle, as it would for a sweater coming off,
    corpse: with one small, tidy bite on the hand and one at the neck that was neither
    kills: takes a long, studious bite of
    onset: is held by the chin and turned toward the light
    entrance: >-
      Someone clears their throat in four different voices, and settles on one. Two eyes flash green. There is a small,
      dry sound, like tape coming off a roll.
    glimpse: somebody a little way behind them on the street, practicing their walk
    animals: the dogs in town have taken to sniffing their own families twice before wagging
    profile:
      body: flesh
      resistance: fast-healing
      might: 3
      speed: 4
      toughness: 2
      senses: 4
      cunning: 4
      will: 2
      good_at: [talk, sneak]
      attack: {name: Tasting bite, kind: bite}
      powers:
        - name: The next face
          kind: disguise
          text: Hurt or cornered, {it.he} leaves a skin in someone's grip, and is anyone {it.he} has bitten.
        - name: Every voice
          kind: mimicry
          text: "{it} speaks as anyone {it.he} has tasted, whatever face is on."
      minion:
        name: Castoff
        kind: thrall
        attack: Smothering hug
        text: One of {it.his} old skins has not been told. It rustles along behind, hollow as a paper bag, trying to be put on.

ward:
  - id: molter-alum
    suits: {threat: [molter]}
    name: pickling alum
    grade: medium
    thing: a spray bottle of alum and water
    text: Alum, dry or in water, shrinks its new skin so tight that it can hardly move. It is sold with the pickling spices.

weakness:
  - id: molter-silver
    suits: {threat: [molter]}
    tags: [body]
    name: a silver blade
    grade: absolute
    method: weapon
    material: silver
    text: Stab it with solid silver. It heals by shedding, and it cannot shed a skin that silver has pierced.
    deed: stabbing the molter with solid silver
    why: Silver holds a likeness, as it does in a mirror or on film. It fixes {it.him} in one skin, with nothing underneath to run to.
    means: The pawnshop has a sterling cake knife for $60, engraved for a marriage that did not last. Plate will not do.
    stages:
      - text: >-
          {it} ducks out of sight and comes back as one of you. Ask something that a mouthful would not have taught {it.him}.
        check: talk average
        miss: They seize the wrong one, and the right one gets a free bite.
      - text: >-
          Drive the silver through the loose outer skin and into the new one, before {it.he} can wriggle out of both.
        check: force hard
        miss: The blade pins an empty sleeve of skin, and {it.he} is behind you.
    end: >-
      Gray spreads from the blade, like a print coming up in a darkroom. Face after face rises under the top one, and
      none gets through. What falls over is dry layers, all the way in, like a wasps' nest.

chain:
  - id: molter-signs
    suits: {threat: [molter]}
    clues:
      - id: empty-glove
        at: scene
        to: [what]
        shows: [shed, insects]
        content: [insects]
        check: search easy
        scare: shock average
        text: >-
          {here.hiding} is what looks like a long, thin glove, crawling with moths. It is shed skin. It has
          fingernails, and the fine hairs of a forearm.
      - id: rehearsal
        at: scene
        to: [what]
        shows: [borrowed-voice, eyeshine]
        scare: creep average
        text: >-
          {here.device} caught a shape in the dark afterward, with eyes shining like a raccoon's. It says, "Hello, it's
          only me," nine times. By the ninth, the voice is exactly {victim}'s.
      - id: onion-peel
        at: body
        to: [what]
        shows: [shed, animals]
        text: >-
          {victim}'s fist held someone else's skin, dry as onion peel, with an eyebrow on it. {examiner} showed it to the
          sheriff's bloodhound, who went out through a screen door.
      - id: two-evenings
        at: eyewitness
        to: [what]
        shows: [animals, borrowed-voice]
        text: >-
          "A cat saw it first, and ran flat into a fence getting away. It said 'Evening' like an old man. Then it
          frowned, and said it again like a young woman."
      - id: wardrobe
        at: haunt
        to: [what]
        shows: [shed, eyeshine]
        content: [gore]
        scare: shock hard
        text: >-
          Five whole human skins hang here, hair and all, each split down the back like a cicada's. Beyond them two eyes
          throw your light back, green, and are gone.
      - id: bomb-dog
        at: scene
        to: [what]
        shows: [animals]
        text: >-
          A note from the K-9 officer is taped to the door. "Could not complete search. Duke got as far as the sill,
          screamed, and is under the car. He has done bomb work."
      - id: moth-drawer
        at: body
        to: [what]
        shows: [insects]
        content: [insects]
        text: >-
          Small brown moths cover the door of {victim}'s drawer, and no other. {examiner} has vacuumed them up twice.
          "They came in with the body. They like wherever it was touched."
      - id: green-eyes
        at: eyewitness
        to: [what]
        shows: [eyeshine]
        text: >-
          "Just {plot.figure}, I thought, and I put my flashlight on it. The eyes shone back green. People's don't. I've
          tried it since on everyone I know."
      - id: small-talk
        at: haunt
        to: [what]
        shows: [borrowed-voice]
        text: >-
          Up ahead, four or five people are chatting about gas prices. They never overlap, and they all breathe in the
          same place. You find one seat, and one set of tracks leaving.

  - id: molter-alum-lore
    suits: {ward: [molter-alum]}
    clues:
      - id: groceries
        at: eyewitness
        to: [ward]
        text: >-
          "I threw my groceries at it. The cans did nothing. Then the pickling alum burst, and its whole face drew up
          like a purse. It hobbled off with its elbows stuck."
      - id: styptic
        at: haunt
        to: [ward]
        text: >-
          A stolen shaving kit is laid out here, all but its block of alum. That is under a bucket, with a rock on
          top. Scratched on the bucket: "BURNS. TIGHT. COULD NOT MOVE."
      - id: dill-pickles
        at: elder
        to: [ward]
        text: >-
          "Put some pickling alum on your tongue. Go on. Now think of that all over, on skin an hour old. A squirt of
          alum water, and your face-stealer can't bend a knee."
      - id: mixing-ratio
        at: notes
        to: [ward]
        text: >-
          {here.notes} says, "Alum, spice aisle, four spoons to a spray bottle. Shrinks its skin and stops it in its
          tracks. Spray ALL visitors. Apologize after."
      - id: taxidermist
        at: anywhere
        to: [ward]
        needs: [what]
        check: lore easy
        text: >-
          A taxidermist who hunts on weekends says that a molter is just a green hide, walking. "Hit it with alum. It
          tightens right up, and you can stroll away."

  - id: molter-silver-lore
    suits: {weakness: [molter-silver]}
    clues:
      - id: good-silver
        at: elder
        to: [how]
        needs: [what]
        text: >-
          "Cut it with steel, and it just steps out of the cut. Stab it with sterling, and it has to stay and die like
          anybody. What did you think the good silver was for?"
      - id: fish-knife
        at: archive
        to: [how]
        text: >-
          A 1922 society page reports that a hostess stabbed a man posing as her husband. The steel carver had no effect,
          but the sterling fish knife killed him. The remains were "chiefly wrapping."
      - id: hallmarks
        at: notes
        to: [how]
        text: >-
          {here.notes} copies out silver hallmarks. "Must say STERLING or 925. Plate only annoys it. Grind a point, stab
          deep, and it can't heal. Be very sure who it is first."
      - id: darkroom
        at: anywhere
        to: [how]
        needs: [what]
        check: lore average
        text: >-
          The hunter who named the molter was a wedding photographer. "Silver fixes a face," she wrote. "Put a solid
          silver blade in one, and it dies in whoever it has on."
