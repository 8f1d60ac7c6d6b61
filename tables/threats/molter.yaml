format: 1

# Our own invention, from no tradition.
threat:
  - id: molter
    name: Molter
    kind: a molter, which bites to learn a face
    handle: the molter
    family: shapeshifter
    tags: [impostor, predator, solid]
    opening: bitten
    signs: [bitten, animals, eyeshine, borrowed-voice, insects, shed]
    lore: >-
      No old country claims it; hunters named it for what they kept finding in motel bathtubs. One bite teaches it a
      face and a voice, and nobody has learned whether it has any of its own.
    look: >-
      {plot.figure}, with skin as new as a baby's. Behind one ear, an edge is lifting.
    limits: >-
      {it} gets faces but no memories, and needs an hour alone each day to reskin.
    tactic: >-
      {it} bites one hunter, ducks behind another, and gives orders in the bitten one's voice.
    emf: The meter crackles with static
    corpse: with a tidy bite on the hand and an untidy one higher
    kills: bites and kills
    onset: is held by the chin, inches from its teeth
    entrance: >-
      Someone clears their throat in four voices, and settles on one. Two eyes flash green. Something peels.
    glimpse: somebody a little way behind them on the street, practicing their walk
    animals: the dogs in town have taken to sniffing their own families twice before wagging
    guise: a tall stranger in clothes that fit badly
    likeness:
      trace: One fingertip has been nibbled.
      upkeep: It visits the bones nightly, to shed in private.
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
          text: Cornered, {it.he} sheds a skin and becomes anyone {it.he} has bitten.
        - name: Every voice
          kind: mimicry
          text: "{it} speaks as anyone {it.he} has tasted, whatever face is on."
      minion:
        name: Castoff
        kind: thrall
        attack: Smothering hug
        text: One of {it.his} shed skins still walks, and tries to wrap itself around people.
        ruling: >-
          Old skins get up from wherever it last shed, and follow it for a day or two. Nobody is inside. One squirt of
          alum shrivels a skin to the size of a glove.
    rulings:
      Changing faces: >-
        The daily hour grows one spare skin, so {it} can change face once in a fight, taking a turn. Clothes do not
        change, so it tackles the original, and rolls until nobody can tell whose are whose. A sharp eye can pick it out
        of the tangle, and so
        can a question about a shared memory. Its eyes shine, and moths and animals notice it, only while it hunts or
        sheds. Whatever it leaves or bites then draws moths and scares animals for days.
      The alum: >-
        Dabbed on a suspect, it puckers the molter's skin at once, and does nothing to a person. In a fight the spray
        has to catch bare skin, and the molter soon splits the tight layer and moves again.

ward:
  - id: molter-alum
    suits: {threat: [molter]}
    name: pickling alum
    grade: medium
    thing: a spray bottle of alum and water
    text: >-
      Alum, dry or in water, shrinks its new skin so tight that it can hardly move. It is sold with the pickling spices.

weakness:
  - id: molter-silver
    suits: {threat: [molter]}
    tags: [body]
    name: a silver blade
    grade: absolute
    method: weapon
    material: silver
    text: Stab it with solid silver. It heals by shedding, and cannot shed a skin that silver has pierced.
    deed: stabbing the molter with solid silver
    why: Silver holds a likeness, as on film. Once pierced, {it} cannot shed the wound.
    means: The pawnshop has a sterling cake knife, $60, engraved for a failed marriage.
    stages:
      - text: >-
          {it} nips one of you, and becomes them. Ask something that a mouthful cannot teach.
        check: talk average
        miss: They seize the wrong one. The other bites.
      - text: >-
          Drive the silver through the loose skin and into the new, before {it.he} wriggles out.
        check: force hard
        miss: The blade pins empty skin. {it.he} is behind you.
    end: >-
      Face after face rises under the top one, and none gets through. What falls over is dry layers, like a wasps' nest.
    rulings:
      Which silver: >-
        Anything marked STERLING or 925 will do if it has a point, even a fork. Plate makes an ordinary wound.
  - id: molter-own-skin
    suits: {threat: [molter]}
    tags: [body]
    name: a taste of itself
    grade: absolute
    method: rite
    material: its own shed skin
    text: Wrap your arm in its freshly shed skin, and make it bite. It becomes itself, which is nobody.
    deed: tricking the molter into biting its own shed skin
    why: >-
      {it} is only what it has swallowed, and has no face of its own.
    means: Skin peels from behind its ear. Pad the arm with a magazine and tape.
    stages:
      - text: >-
          Catch the loose edge behind its ear, and peel off a fresh strip. Wind that around your arm.
        check: sneak hard
        miss: The strip tears short, and {it} bites the bare hand.
      - text: >-
          Offer the arm. When it bites, hold its head there until it swallows.
        check: force average
        miss: It spits, and bites higher up. Now it has your voice.
    end: >-
      It chews, puzzled. The face smooths over like a thumb. "Hello, it's only," it says, and the clothes drop empty.
    rulings:
      Getting the skin: >-
        Scraps found during the hunt have dried too long to taste of anything, as an easy lore check warns. The strip
        must come fresh from behind its ear, and snatching it is part of the rolls to end it. It cannot resist an
        offered arm.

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
          {here.device} caught a shape afterward, eyes shining like a raccoon's. It says, "Hello, it's only me," nine
          times. By the ninth, the voice is exactly {victim}'s.
      - id: onion-peel
        at: body
        to: [what]
        shows: [shed, animals]
        text: >-
          {victim}'s fist held someone's shed skin, dry as onion peel, with an eyebrow on it. Shown it, the sheriff's
          bloodhound left through a screen door.
      - id: two-evenings
        at: eyewitness
        to: [what]
        shows: [animals, borrowed-voice]
        text: >-
          "The night {victim} died, somebody came out, and a cat fled in terror. The stranger said 'Evening' like an old
          man, frowned, and tried again like a young woman."
      - id: wardrobe
        at: haunt
        to: [what]
        shows: [shed, eyeshine]
        content: [gore]
        scare: shock hard
        text: >-
          Five shed human skins hang here, each split down the back like a cicada's. On a trespasser's dropped phone,
          two eyes among them throw the flash back green.
      - id: bomb-dog
        at: scene
        to: [what]
        shows: [animals]
        text: >-
          The K-9 officer left a note. "Could not complete search. Duke reached the sill, screamed, and is under the
          car. He has done bomb work."
      - id: moth-drawer
        at: body
        to: [what]
        shows: [insects]
        content: [insects]
        text: >-
          Small brown moths cover {victim}'s drawer. {examiner} has vacuumed them up twice. "They came with the body.
          They like wherever it was touched."
      - id: green-eyes
        at: eyewitness
        to: [what]
        shows: [eyeshine]
        text: >-
          "The night {victim} died, I put my flashlight on {plot.figure}, leaving. The eyes shone back green. People's
          don't. I've tried it since on everyone I know."
      - id: dress-rehearsal
        at: haunt
        to: [what]
        shows: [shed, borrowed-voice]
        text: >-
          A papery scrap of shed skin is caught in a tape recorder's lid. On the tape, one speaker tries a sentence in
          five people's voices.
      - id: small-talk
        at: haunt
        to: [what]
        shows: [borrowed-voice]
        text: >-
          On a tape marked PRACTICE, five people chat about gas prices. They never overlap, and all breathe in the same
          place. You find one seat, and one set of tracks.

  - id: molter-alum-lore
    suits: {ward: [molter-alum]}
    clues:
      - id: groceries
        at: eyewitness
        to: [ward]
        text: >-
          "I carry powdered alum, for canker sores. I threw it at {victim}'s killer, and the thing drew up like a purse,
          barely moving."
      - id: styptic
        at: haunt
        to: [ward]
        weight: 3
        text: >-
          A stolen shaving kit's block of alum is under a bucket, with a rock on top. Scratched on the bucket: "BURNS.
          TIGHT. COULD NOT MOVE."
      - id: dill-pickles
        at: elder
        to: [ward]
        text: >-
          "Face-stealers have skin an hour old. Ever taste pickling alum? One squirt of alum water, and they pucker
          until they can't bend a knee."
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
          A taxidermist who hunts on weekends calls a molter a green hide, walking. "Hit it with alum. It tightens right
          up, and you can stroll away."

  - id: molter-silver-lore
    suits: {weakness: [molter-silver]}
    clues:
      - id: good-silver
        at: elder
        to: [how]
        needs: [what]
        text: >-
          "A skin-shedder gets over any steel cut. Stab it with sterling, and it dies. What did you think good silver
          was for?"
      - id: fish-knife
        at: archive
        to: [how]
        text: >-
          In 1922 a hostess stabbed her husband's impostor. The steel carver only slowed him, but the sterling fish
          knife killed him. The remains were "chiefly wrapping."
      - id: hallmarks
        at: notes
        to: [how]
        text: >-
          {here.notes} is about silver. "Must say STERLING or 925. Plate only annoys it. Stab deep, and it can't heal.
          Be very sure who it is first."
      - id: darkroom
        at: anywhere
        to: [how]
        needs: [what]
        check: lore average
        text: >-
          A wedding photographer named the molter. "Silver fixes a face," she wrote. "Stab one with solid silver, and it
          dies in whoever it has on."

  - id: molter-own-skin-lore
    suits: {weakness: [molter-own-skin]}
    clues:
      - id: tidy-eater
        at: elder
        to: [how]
        needs: [what]
        text: >-
          "A toad eats its old skin. A face-stealer doesn't dare. Wrap some fresh on your arm and let it bite. It turns
          into itself, and that's nobody."
      - id: dogcatcher
        at: archive
        to: [how]
        text: >-
          In 1931 a dogcatcher padded his sleeve with skin just torn from a prowler. The prowler bit it, "lost all
          expression, then all features," and left only a suit.
      - id: times-zero
        at: notes
        to: [how]
        text: >-
          {here.notes} reasons it out. "Bites you, becomes you. Bites its OWN shed skin, becomes nothing. Wear a FRESH
          strip."
      - id: snake-keeper
        at: anywhere
        to: [how]
        needs: [what]
        check: lore average
        text: >-
          A zoo's reptile keeper killed a molter by accident. "It bit my glove, which had a strip of its own skin on it.
          One
          swallow of itself, and nobody was there."
