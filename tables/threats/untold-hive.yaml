format: 1

# The custom of telling the bees is English and New England's. What becomes of this hive is our own invention.
threat:
  - id: untold-hive
    name: Untold hive
    kind: an untold hive, bees still seeking their long-dead keeper
    handle: the hive
    family: swarm
    tags: [predator, solid]
    content: [insects]
    opening: poisoned
    signs: [poisoned, insects, wax, humming, animals, counting]
    lore: >-
      In England and New England, bees were counted as family, and took offense if left out of its news. A hive whose
      keeper never comes back may build a stand-in out of comb, and store people against the winter.
    look: >-
      {plot.figure}, built of honeycomb. The face is wax, and bees come and go at the mouth.
    limits: >-
      {it}'s bees sting only within a few steps of its wax body.
    tactic: >-
      {it} pats one hunter's face, searching, and sends a sleeveful of bees at the rest.
    emf: The needle dances a figure eight
    corpse: swollen tight with a venom that the state lab cannot name
    kills: fatally stings
    onset: vanishes to the shoulders under crawling bees
    entrance: >-
      You smell clover. One low note starts up in your fillings. Somebody walks in carefully, like a person carrying a
      full pail.
    glimpse: somebody stopping old people on the street at dusk, and looking hard under their hats
    animals: the county's bears have been sitting along one fence at night, drooling
    guise: a stout figure in a straw hat and canvas gloves
    profile:
      body: flesh
      resistance: invulnerable
      might: 2
      speed: 3
      toughness: 3
      senses: 5
      cunning: 2
      will: 4
      good_at: [search, track]
      attack: {name: A handful of stings, kind: touch}
      powers:
        - name: Capped over
          kind: paralysis
          text: Workers seal one person's limbs in wax, as for storage.
        - name: Alarm scent
          kind: other
          text: Whoever swats a bee is marked, and cannot hide from {it.him} until washed.
      minion:
        name: Afterswarm
        kind: thrall
        attack: Stinging kick
        text: A daughter colony has got as far as filling one pair of trousers.
        ruling: >-
          Daughter swarms with young queens of their own walk behind it, in clothes off a scarecrow. A turn of
          pan-beating settles one, and it will go into any open box.
    rulings:
      The keeper: >-
        She was Orpha Tibbets, who kept bees in {county} and died in 1921. Nobody told them. They swarmed off to look
        for her, and have been searching faces ever since. Any hive in the old papers was a different one.
        Their stings leave no barbs, and age has changed the venom.
      Smoke, spray and veils: >-
        Smoke costs the hive one turn, once a fight, and a bee suit delays its stings for two. Spraying or swatting
        marks that person, until they spend a turn with soap and water. A friend can crack someone out of the wax in one
        turn.
      The pan: >-
        Away from a fight, the hive sits for as long as the beating lasts, and an arm is good for ten minutes. Once
        roused, it hears little over its own hum. Then the din has to be timed for when the bees are in the air.

ward:
  - id: hive-tanging
    suits: {threat: [untold-hive]}
    name: beating a pan
    grade: serious
    thing: a saucepan and a steel spoon
    text: Beat a pan, as farmers did to bring down a swarm. It must settle where it is until the din stops.

weakness:
  - id: hive-telling
    suits: {threat: [untold-hive]}
    tags: [body]
    name: telling the bees
    grade: absolute
    method: rite
    material: black cloth and a door key
    text: Drape it in black, tap it with a door key, and tell it that its keeper is dead.
    deed: draping {it} in black, tapping it with a key and announcing its keeper's death
    why: The bees have worked a century past their time, because nobody said that they could stop.
    means: Black cloth is $4 a yard. Any house key will do.
    stages:
      - text: >-
          Walk up slowly, hang the cloth on {it.his} shoulders, and tap with the key. Do not swat.
        check: sneak average
        miss: A flinch crushes one bee. The rest attack.
      - text: >-
          Break the news kindly. {it.he} asks, "Was it something we did?" Answer.
        check: talk hard
        miss: >-
          {it.he} refuses to believe it, and shrugs off the cloth.
    end: >-
      The hum drops a full octave. The figure takes off its own face, and holds it like a hat. Then bees patter down for
      a whole minute.
    rulings:
      Breaking the news: >-
        The hunters need not know the keeper's name. If the hive asks whether it was to blame, any kind answer will do.
  - id: hive-hot-knife
    suits: {threat: [untold-hive]}
    tags: [body]
    name: a hot knife
    grade: absolute
    method: behead
    material: a hot knife
    text: The queen lives in its head. Cut that off with a hot knife, and shut it in a box.
    deed: beheading {it} with a hot knife and boxing the head
    why: The queen keeps the rest working. A cold blade sticks in the comb.
    means: A bread knife, camp stove and hatbox cost $35.
    stages:
      - text: >-
          Keep the blade hot, and saw through the neck while honey runs up your sleeve.
        check: force hard
        miss: The knife cools and sticks. Bees close the cut.
      - text: >-
          The queen runs from the fallen head. Find the long one among thousands, and box them together.
        check: search average
        miss: She reaches the collar, and a new head starts.
    end: >-
      The body feels around for its head, then sags into eighty pounds of black honey. What flies away is only bees.
    rulings:
      Keeping it hot: >-
        A turn in any flame heats the knife for three turns of cutting, and a friend can have a second one ready. Any
        box with a lid holds the head. The queen dies in it by morning. Telling this hive that its keeper is dead does
        nothing, since the queen will not believe it.

chain:
  - id: untold-hive-signs
    suits: {threat: [untold-hive]}
    clues:
      - id: inventory
        at: scene
        to: [what]
        shows: [counting, wax]
        text: >-
          {victim}'s pills, coins and buttons have been sorted by kind, and counted into sixes. Each six is sealed under
          a neat cap of wax.
      - id: one-note
        at: scene
        to: [what]
        shows: [humming, counting]
        check: tech easy
        scare: creep average
        text: >-
          On {here.device}, a steady hum rattles the picture. Afterward {plot.figure} empties a sugar packet, and counts
          the grains with one finger.
      - id: sealed
        at: body
        to: [what]
        shows: [wax, insects]
        scare: shock average
        text: >-
          {victim}'s ears and nostrils were plugged with yellow wax. As {examiner} shows you, a bee walks out of the
          collar and joins others on the lamp.
      - id: transformer
        at: eyewitness
        to: [what]
        shows: [humming, animals]
        weight: 3
        text: >-
          "The night {victim} died, {plot.figure} came out, humming like a transformer. Never stopped for breath. A dog
          somewhere snapped its chain getting away."
      - id: stores
        at: haunt
        to: [what]
        shows: [insects, counting]
        text: >-
          Bees cover the ground here. They are rolling seeds, beads and shirt buttons into separate heaps, exactly sixty
          to a heap.
      - id: drafts-stopped
        at: scene
        to: [what]
        shows: [wax]
        text: >-
          Since {victim} died, every crack and keyhole here has been filled with soft yellow wax. The place has never
          been so snug.
      - id: mourners
        at: body
        to: [what]
        shows: [insects]
        text: >-
          Insects keep getting in to {victim}: ants, wasps and a few tired bees. {examiner} has hung flypaper, and
          changes it every hour.
      - id: no-tune
        at: eyewitness
        to: [what]
        shows: [humming]
        text: >-
          "Somebody walked by me the night {victim} died, humming. No tune, just the one note. I could feel it in my
          belt buckle."
      - id: raccoon
        at: haunt
        to: [what]
        shows: [animals]
        text: >-
          A raccoon ambles in ahead of you, licking its lips. It comes back at a dead run, straight over your shoes,
          screaming.

  - id: hive-tanging-lore
    suits: {ward: [hive-tanging]}
    clues:
      - id: raising-the-alarm
        at: eyewitness
        to: [ward]
        weight: 3
        text: >-
          "Whatever killed {victim} started toward me, so I beat on a hubcap to raise some help. It sat right down until
          I quit."
      - id: gummed-pans
        at: haunt
        to: [ward]
        weight: 4
        text: >-
          Every pan, can and lid here has been wrapped in rags, so that it cannot ring. Unwrap one and bang it, and
          every bee in sight drops.
      - id: dishpan
        at: elder
        to: [ward]
        weight: 8
        text: >-
          "Beat a pan with a spoon, and any swarm has to settle. Tanging, it's called. It's the only instrument I ever
          learned."
      - id: keep-banging
        at: notes
        to: [ward]
        weight: 4
        text: >-
          {here.notes} says, "Bug spray: makes it angry. Saucepan and spoon: it sits still as long as you bang. Bring
          someone to take turns."
      - id: bee-master
        at: anywhere
        to: [ward]
        needs: [what]
        check: lore easy
        weight: 4
        text: >-
          An English bee book of 1744 promises that the wickedest swarm must alight, and stay, while a pan is beaten.

  - id: hive-telling-lore
    suits: {weakness: [hive-telling]}
    clues:
      - id: next-of-kin
        at: elder
        to: [how]
        needs: [what]
        weight: 4
        text: >-
          "They have to be told. Hang black on them, tap with a door key, and say, 'Your keeper's dead.' Then they can
          die too, poor things."
      - id: late-notice
        at: archive
        to: [how]
        text: >-
          A 1908 paper says a widow draped an earlier "stinging man" in black, tapped him with her key, and announced
          his keeper's death. He crumbled.
      - id: script
        at: notes
        to: [how]
        text: >-
          {here.notes} reads, "To end it: black cloth, tap with house key, TELL IT." Four drafts follow of "I'm sorry,
          your keeper is dead."
      - id: etiquette
        at: anywhere
        to: [how]
        needs: [what]
        check: lore average
        text: >-
          A Vermont funeral manual says it is never too late. Drape the hive in black, tap with a key, announce the
          death, and it will perish quietly.

  - id: hive-hot-knife-lore
    suits: {weakness: [hive-hot-knife]}
    clues:
      - id: uncapping
        at: elder
        to: [how]
        needs: [what]
        weight: 3
        text: >-
          "No queen, no hive, and she'll be up in the head. Take it off with a hot knife, same as cutting comb. Have a
          box ready."
      - id: hatbox
        at: archive
        to: [how]
        text: >-
          A 1931 paper says a cook beheaded a prowler with a stove-hot knife, and boxed the head. The coroner found only
          honeycomb and a queen bee.
      - id: dotted-line
        at: notes
        to: [how]
        weight: 3
        text: >-
          {here.notes} shows a figure with a dotted line across its neck. "Queen in head. HOT knife, then box it. The
          rest dies by itself."
      - id: extension-bulletin
        at: anywhere
        to: [how]
        needs: [what]
        check: lore average
        text: >-
          A withdrawn farm bulletin covers "colonies that walk." To destroy one, sever the head with a heated knife, and
          box it with the queen inside.
