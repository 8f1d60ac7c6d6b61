format: 1

# A corpse that will not give up what is its own. Both endings are from the sagas: the door court, and the lever and pyre.
threat:
  - id: draugr
    name: Draugr
    kind: a draugr, the walking corpse of the Icelandic sagas
    handle: the draugr
    family: zombie
    tags: [returned, changed, predator, solid]
    opening: broken
    signs: [broken, counting, animals, cold, grave-dirt, heavy]
    lore: >-
      The Icelandic sagas tell of people too stubborn to stay dead, who got up in their own bodies and went on keeping
      what was theirs. A draugr is always hungry, holds a grudge like a deed to land, and likes to wrestle.
    look: >-
      {plot.figure}, bruise-blue and swollen until the seams creak. Graveyard earth works through the skin like sweat.
    limits: >-
      {it} is sluggish by day, never runs, and counts {it.his} belongings constantly.
    tactic: >-
      {it} ignores all weapons, picks the biggest hunter, and opens both arms.
    emf: The needle falls flat
    corpse: with both shoulders broken inward until the seams of the shirt met
    kills: crushes the life out of
    onset: is gathered into a hug, and something gives
    entrance: >-
      Far off, dogs start screaming. You feel the footsteps in your back teeth.
    glimpse: somebody broad sitting on a hill outside town at moonrise, looking over the houses like an owner
    animals: the cattle have taken to lying down at sunset, all together, like a congregation
    guise: a huge man in a rotted overcoat
    profile:
      body: flesh
      resistance: invulnerable
      might: 5
      speed: 1
      toughness: 5
      senses: 2
      cunning: 2
      will: 4
      good_at: [force, track]
      attack: {name: Wrestler's hug, kind: blow}
      powers:
        - name: Dead weight
          kind: other
          text: Whoever {it.he} kneels on is pinned until others lever {it.him} off.
        - name: Barrow breath
          kind: drain
          text: Anyone {it.he} holds grows cold and weak for a week.
      minion:
        name: Barrow cat
        kind: beast
        attack: Smothering pounce
        text: Only a dead animal will go near {it.him}. This one sits on chests, and gets heavier.
        ruling: >-
          Barrow cats are dead strays, swollen to the size of hogs by the company they keep. Ordinary weapons put them
          down.
    rulings:
      Weight and habits: >-
        After a hit, {it} may kneel on that person in place of another attack, and levering {it.him} off is a hard force
        check, or an average one with a bar. Once a fight, spilled coins or matches cost {it.him} a turn of counting. By
        day {it.he} acts only every other turn, and at any hour catches a runner only by never tiring.
      Rhymes: >-
        Caught at leisure, {it} may puzzle for hours. In a fight a rhyme must be shouted into a lull, and the answer
        comes fast, and always on one theme: "Roses are red, violets are blue" gets "All this is mine, and so are you."
        The book never runs out.

ward:
  - id: draugr-verse
    suits: {threat: [draugr]}
    name: an unfinished rhyme
    grade: serious
    thing: a pocket book of rhymes
    text: Shout half a rhyme. It cannot take a step until it has finished the verse. Each rhyme works once.

weakness:
  - id: draugr-door-court
    suits: {threat: [draugr]}
    tags: [anchor]
    name: a door court
    grade: absolute
    method: rite
    material: a doorway and a sworn witness
    text: Lay its keepsake in a doorway, charge it with trespass before a witness, and order it out.
    deed: laying the {keepsake} in a doorway and trying {it} for trespass
    why: >-
      {it} stays because {it.he} has property here. Nobody respects property law more, or obeys an eviction faster.
    means: Courthouse eviction forms are free. Three planks make a doorway. Anyone can witness.
    stages:
      - text: >-
          Set the {keepsake} on the threshold, and hold the doorway while the witness is sworn.
        check: force hard
        miss: >-
          {it} shoulders the holder aside. Begin again.
      - text: >-
          State the charge, answer {it.his} fair objection ("Who wronged whom?"), and give the verdict.
        check: talk average
        miss: Unconvinced, {it} lays hold of the judge.
    end: >-
      "I stayed as long as I was let," it says. It ducks through the doorway, and only earth comes out.
    rulings:
      The trial: >-
        Say, "You are dead, and you are trespassing. Go out by this door." If {it} objects, any answer will do that
        admits the wrong done to {it.him}, and insists that the dead own nothing. Judge and witness must be two
        different living people.

  - id: draugr-pyre
    suits: {threat: [draugr]}
    tags: [body]
    content: [fire]
    name: a lever and fire
    grade: serious
    method: fire
    material: fire
    text: It will not burn while it stands. Lever it off its feet, then burn it to ash.
    deed: levering {it} off {it.his} feet and burning {it.him} to ash
    why: >-
      {it} draws strength from the ground, through the feet. Toppled, {it.he} is weak, and dry as kindling.
    means: Pry bar, kerosene and flares, $90 at the farm supply. "Stump?" they ask.
    stages:
      - text: >-
          Get a bar under one heel as {it} steps, and throw everyone's weight on it.
        check: force hard
        miss: >-
          {it} grabs the bar and reels its holder in.
      - text: >-
          Douse and light {it.him} before a foot finds the ground again, staying clear of the arms.
        check: sneak average
        miss: One heel touches. The flames die, and {it} attacks.
    end: >-
      It burns low and blue, glaring while it has anything to glare with. All that weight leaves a coffee can of ash.
    rulings:
      Lever and fire: >-
        Whenever the fire does real harm, the bar has got both heels off the ground. {it} fights on from there, flat on
        {it.his} back. Fire used without the lever counts as an ordinary attack.

chain:
  - id: draugr-signs
    suits: {threat: [draugr]}
    clues:
      - id: sunk-floor
        at: scene
        to: [what]
        shows: [heavy, counting]
        text: >-
          Two footprints are sunk an inch into the floor. Whoever stood there sorted all of {victim}'s keys, pills and
          coins into rows of twelve.
      - id: coffin-tack
        at: scene
        to: [what]
        shows: [animals, grave-dirt]
        check: search easy
        text: >-
          {here.hiding} is a clod of cemetery turf, with a coffin tack in it. Carry it outside, and every bird and dog
          in sight bolts.
      - id: shoe-size
        at: body
        to: [what]
        shows: [heavy, cold]
        text: >-
          Something stepped on {victim}'s belt buckle and flattened it. "A human foot," says {examiner}, "and nine
          hundred pounds." The buckle is still too cold to hold.
      - id: leaf-springs
        at: eyewitness
        to: [what]
        shows: [heavy, animals]
        text: >-
          "The night {victim} died, every dog went by me, tail under. Then {plot.figure} stepped on a trailer hitch, and
          the truck's front wheels left the ground."
      - id: spoon-piles
        at: haunt
        to: [what]
        shows: [counting, grave-dirt]
        scare: creep easy
        text: >-
          Graveyard earth and bits of headstone are heaped into a seat. Around it are spoons, buttons and hubcaps,
          sorted into piles, with a tally beside each.
      - id: by-dozens
        at: scene
        to: [what]
        shows: [counting]
        text: >-
          After {victim} died, somebody stayed to empty a box of matches and count them out in dozens. The used ones
          have a pile of their own.
      - id: shirt-soil
        at: body
        to: [what]
        shows: [grave-dirt]
        text: >-
          Black soil is ground into the front of {victim}'s shirt. {examiner} has sieved it, and found coffin varnish
          and a thread of satin lining.
      - id: old-dog
        at: eyewitness
        to: [what]
        shows: [animals]
        text: >-
          "I hardly saw who came out the night {victim} died. Some old dog did. Gray muzzle, bad hips, all scars. He
          fled over a six-foot fence."
      - id: ice-seat
        at: haunt
        to: [what]
        shows: [cold]
        text: >-
          One corner is so cold that your fillings ache. Frost outlines the place where somebody broad sits, hour after
          hour, facing the way in.

  - id: draugr-verse-lore
    suits: {ward: [draugr-verse]}
    clues:
      - id: lay-me
        at: eyewitness
        to: [ward]
        text: >-
          "{victim}'s killer came my way. I yelled 'Now I lay me down to sleep,' and forgot the rest. It stood
          stock-still, hunting for the rhyme."
      - id: limerick
        at: haunt
        to: [ward]
        text: >-
          Old graffiti gives four lines of a limerick. Deep footprints stop dead before it, and go on only after thirty
          gouged tries at the rhyme.
      - id: capping
        at: elder
        to: [ward]
        text: >-
          "Walking corpses are vain about their poetry. Holler half a rhyme, and they can't stir until they've finished
          it. Never repeat one, and they've heard 'orange.'"
      - id: greeting-cards
        at: notes
        to: [ward]
        text: >-
          {here.notes} is covered in greeting-card verses, each missing its last line. "Shout one. It STOPS until it
          thinks of the ending. One use each."
      - id: power-poet
        at: anywhere
        to: [ward]
        needs: [what]
        check: lore easy
        text: >-
          Icelandic farms sent for a poet. Shout half a verse, and a draugr must stand until it makes the rest. One
          stood until morning.

  - id: draugr-door-court-lore
    suits: {weakness: [draugr-door-court]}
    clues:
      - id: tenant
        at: elder
        to: [how]
        needs: [what]
        text: >-
          "Icelanders sued their walking dead. Put what it treasures in a doorway, charge it with trespass before a
          witness, and order it out. It's a tenant."
      - id: docket
        at: archive
        to: [how]
        text: >-
          An 1893 docket has a dead man tried for trespass. With his keepsake in the doorway and a neighbor witnessing,
          he was ordered out. "Defendant complied."
      - id: eviction
        at: notes
        to: [how]
        text: >-
          {here.notes} drafts an eviction for THE DECEASED. "Put its keepsake in a doorway. Read charge of trespass.
          Order it out. Needs one witness, living."
      - id: eyrbyggja
        at: anywhere
        to: [how]
        needs: [what]
        check: lore average
        text: >-
          Eyrbyggja saga evicts its dead. A marginal note gives the procedure: its keepsake in a doorway, one witness, a
          charge of trespass, the order to go.

  - id: draugr-pyre-lore
    suits: {weakness: [draugr-pyre]}
    clues:
      - id: stump
        at: elder
        to: [how]
        needs: [what]
        text: >-
          "A walking corpse is like a stump. It won't burn while it's planted. Pry it off its feet, then light it. Stay
          until it's ash."
      - id: fence-rails
        at: archive
        to: [how]
        text: >-
          In 1907, farmers were fined for burning a corpse that "would not lie down." Standing, it wouldn't catch.
          Levered over with rails, it burned to ash.
      - id: stick-figure
        at: notes
        to: [how]
        text: >-
          {here.notes} has two stick figures in flames. The upright one smiles. The other has been pried over: "Feet OFF
          ground, THEN burn. All of it."
      - id: twist-foot
        at: anywhere
        to: [how]
        needs: [what]
        check: lore average
        text: >-
          In the sagas, Thorolf Twist-Foot is levered up and burned to ash. A hunter has added: "Off its feet first, or
          it won't catch."
