format: 1

threat:
  - id: thirsty-blade
    name: Thirsty blade
    kind: the bearer of a thirsty blade, a Norse sword that drinks blood
    handle: the sword-bearer
    family: cursed-object
    tags: [mortal, solid]
    opening: slashed
    signs: [slashed, rust, bloodless, humming, blackouts, cold]
    lore: >-
      The sagas tell of swords, forged by dwarfs under duress, that cannot be put away until they have tasted blood. The
      bearer chooses when to draw, and the blade does the rest.
    look: >-
      {plot.figure}, towed along by a yard of bright, rippled steel. The arm is a master's, and the feet stumble after.
    limits: >-
      {it} draws only by night, and cannot sheathe the blade until it has had blood, if only {it.his} own.
    tactic: >-
      {it} cuts the best weapon in half, then is dragged toward whoever is bleeding.
    emf: The needle quivers like a thrown knife
    corpse: dead of one long cut from shoulder to hip
    kills: cuts down
    onset: staggers back from a first, shallow cut
    entrance: >-
      Steel slides out of leather, and goes on ringing. Every old scar that you have turns cold.
    glimpse: somebody walking the ditches at night, pulled along by one arm as if by a big dog
    animals: the deer have been coming into town to lie down on the hospital lawn
    guise: a figure in a gray blanket coat and an iron-masked helmet
    tools: a worn whetstone and an empty, sword-shaped case
    learned: a letter packed with the sword
    profile:
      body: flesh
      resistance: fast-healing
      might: 4
      speed: 4
      toughness: 3
      senses: 3
      cunning: 2
      will: 2
      good_at: [force, track]
      attack: {name: Long cut, kind: claw}
      powers:
        - name: The bearer's share
          kind: other
          text: The blade passes back some of what it drinks, and {it.his} wounds close.
        - name: Sword song
          kind: blink
          text: The note climbs, everyone loses a moment, and {it.he} is within reach.
      minion:
        name: Raven flock
        kind: swarm
        attack: Beaks
        text: Their family has followed this sword for a thousand years, and never gone hungry.
        ruling: >-
          Ravens come through any opening, but only when the blade has a real fight. A slab of liver thrown well away
          takes a flock with it.
    rulings:
      The sword: >-
        The bearer's share is the healing in the stat block, and no more. Once a fight, a hit cuts a weapon in half in
        place of harming its owner, but never the means of ending it. Nobody can wrest the sword away. If {it} chooses
        to stop, {it.he} nicks a thumb, sheathes it, and can hand it over.
      The liver: >-
        A tub holds six slabs, and each is good for one throw. With no fight on, a slab keeps the blade busy for a
        minute. In a fight it has to land nearer the point than any living blood.
      The sea chest: >-
        It had been locked since an emigrant brought it over. Inside were the sword, the helmet and a letter of warning
        that serves as instructions.

ward:
  - id: thirsty-blade-liver
    suits: {threat: [thirsty-blade]}
    name: raw liver
    grade: medium
    thing: a tub of raw beef liver
    text: The blade goes for the easiest blood. Throw it raw liver, and it must stop and drink that dry.

weakness:
  - id: thirsty-blade-peace
    suits: {threat: [thirsty-blade]}
    tags: [means]
    name: tying the peace bands
    grade: absolute
    method: rite
    material: a bootlace and willing blood
    text: Let three people each give the blade a drop of blood, freely. Then sheathe it and tie it in.
    deed: giving {it}'s sword three willing drops of blood and tying it into its sheath
    why: The sword, forged under threat, has only ever taken. A gift satisfies it.
    means: Any bootlace will do, and any three willing thumbs.
    stages:
      - text: >-
          Three people walk up empty-handed, and each offers the point a thumb.
        check: talk hard
        miss: Someone flinches, and the blade takes more than a drop.
      - text: >-
          Run the drowsing sword into the sheath on {it.his} back, and lace the hilt down.
        check: force average
        miss: >-
          {it.he} shakes it awake, and attacks.
    end: >-
      The note sinks to a purr, and stops. The bearer tugs at the hilt with an arm like wet string, then drags off the
      helmet to breathe.
    rulings:
      The three volunteers: >-
        Hunters count, and so does any bystander won over by an average talk check. Blood that the sword took for itself
        does not. The sheath is on {it}'s back.
  - id: thirsty-blade-sun
    suits: {threat: [thirsty-blade]}
    tags: [means]
    name: a sunlamp and hammer
    grade: absolute
    method: weapon
    material: a sunlamp and a hammer
    text: Shine a sunlamp on the bare blade until it turns to stone. Then break it with a hammer.
    deed: turning {it}'s sword to stone under a sunlamp and smashing it
    why: Daylight turns dwarfs to stone, and the dwarf who forged this put much of himself into it.
    means: The pet store sells a lizard's sunlamp for $25, and a battery to run it for $40.
    stages:
      - text: >-
          Keep the lamp on the steel, from a yard away, while the sword hunts the lamp's cord.
        check: tech average
        miss: The light slips, and the lamp's holder is attacked.
      - text: >-
          Gray creeps down to the hilt. Meet the next swing with the hammer.
        check: force hard
        miss: It only chips, and shakes off the stone like a crust.
    end: >-
      It breaks like a slate, and a thousand years of rust-red dust pours out. The helmet splits with it. The bearer
      kneels, bare-faced, holding a handle.
    rulings:
      The lamp: >-
        Any ultraviolet lamp will do, but not a flashlight. It has to shine on the bare blade from about a yard. One
        person can manage lamp and hammer, with the lamp taped to a forearm.

chain:
  - id: thirsty-blade-signs
    suits: {threat: [thirsty-blade]}
    clues:
      - id: clean-floor
        at: scene
        to: [what]
        shows: [bloodless, rust]
        text: >-
          The deputies found not one drop of blood here. The stroke also nicked a steel chair, which rusted to lace
          overnight.
      - id: one-note
        at: scene
        to: [what]
        shows: [humming, cold]
        check: search easy
        scare: creep average
        text: >-
          A slit in the wall, behind where {victim} stood, is still humming one thin note. Its edges are furred with
          frost.
      - id: teacup
        at: body
        to: [what]
        shows: [bloodless, cold]
        text: >-
          {examiner} found about a teacup of blood in {victim}, and none on the clothes. The cut is so cold that gloves
          freeze to it.
      - id: wineglass
        at: eyewitness
        to: [what]
        shows: [humming, blackouts]
        text: >-
          "The night {victim} died, {plot.figure} came out, and something was humming like a wineglass. Then I was
          alone, and a quarter hour was gone."
      - id: sword-rest
        at: haunt
        to: [what]
        shows: [rust, humming]
        text: >-
          Two new spikes, a yard apart, have been driven in to hang something on. They are already rusted thin, and hum
          like a struck fork.
      - id: staples
        at: scene
        to: [what]
        shows: [rust]
        text: >-
          A deputy left a new tape measure where {victim} fell. By the next morning, it was crumbling with rust.
      - id: five-quarts
        at: body
        to: [what]
        shows: [bloodless]
        text: >-
          "A person holds five quarts," says {examiner}. "I've added up {victim}, the clothes and the floor, and I can't
          fill a mug."
      - id: earworm
        at: eyewitness
        to: [what]
        shows: [humming]
        text: >-
          "Somebody went by when {victim} died, and a high hum went along with them. I found it on the piano. It's
          between two keys."
      - id: cold-stripe
        at: haunt
        to: [what]
        shows: [cold]
        text: >-
          Thin stripes of bitter cold hang in the air here, where something was swung. Walking through one makes your
          teeth ache.

  - id: thirsty-blade-liver-lore
    suits: {ward: [thirsty-blade-liver]}
    clues:
      - id: catfish-bait
        at: eyewitness
        to: [ward]
        text: >-
          "{victim}'s killer came back, and the blade swerved. It dove into some raw liver in the trash, and stayed. I
          ran."
      - id: butcher-tubs
        at: haunt
        to: [ward]
        weight: 3
        text: >-
          A practice dummy stands uncut. Every sword stroke swerved into a butcher's tub beside it, and drank the raw
          liver there dry as cork.
      - id: lazy-steel
        at: elder
        to: [ward]
        weight: 4
        text: >-
          "A sword like that is a drunk. It takes the nearest glass. Toss it raw liver, and it won't look at you till
          that's gone."
      - id: meat-counter
        at: notes
        to: [ward]
        weight: 3
        text: >-
          {here.notes} says, "Armor useless. Blade turns aside for RAW LIVER, and has to finish it. Throw it well away
          from your feet."
      - id: offal-bearer
        at: anywhere
        to: [ward]
        needs: [what]
        check: lore easy
        text: >-
          A minor saga has a farmer survive a cursed sword by pelting it with ox liver. He is called Ketil Offal ever
          after.

  - id: thirsty-blade-peace-lore
    suits: {weakness: [thirsty-blade-peace]}
    clues:
      - id: never-offered
        at: elder
        to: [how]
        needs: [what]
        text: >-
          "Nobody ever offers it any. Three people, a drop of blood each, freely. Put it in its sheath and tie it there.
          It'll never draw again."
      - id: lodge-hall
        at: archive
        to: [how]
        text: >-
          A 1905 paper: "Three Icelandic sisters prick thumbs on killer's sword, sheathe it, tie it with bootlace. Two
          blacksmiths cannot draw it."
      - id: donors
        at: notes
        to: [how]
        text: >-
          {here.notes} shows three bloody thumbprints. "3 willing donors, 1 drop each, on the blade. Sheathe. TIE IT IN.
          Sleeps forever."
      - id: peace-bands
        at: anywhere
        to: [how]
        needs: [what]
        check: lore average
        text: >-
          Saga swords were tied into their sheaths with peace bands. On a cursed one, a scribe notes, they hold once
          three people have freely blooded it.

  - id: thirsty-blade-sun-lore
    suits: {weakness: [thirsty-blade-sun]}
    clues:
      - id: night-work
        at: elder
        to: [how]
        needs: [what]
        weight: 3
        text: >-
          "Why's it never drawn by day? Sun turns dwarf work to stone. Put a sunlamp on the bare blade, and then any
          hammer will break it."
      - id: sanatorium
        at: archive
        to: [how]
        text: >-
          A 1931 paper: "Swordsman chases nurse into hospital's sunlamp room. His blade turns to slate. She breaks it
          with a hammer."
      - id: lizard-lamp
        at: notes
        to: [how]
        text: >-
          {here.notes} shows a sword under a lamp. "Dwarf-made, so sunlight petrifies it. Won't come out by day, so
          BRING the day. Sunlamp, then hammer."
      - id: alvis
        at: anywhere
        to: [how]
        needs: [what]
        check: lore average
        text: >-
          Norse dwarfs turn to stone at sunrise, and so do their swords. An Oslo conservator proved it with a sunlamp.
          One hammer tap shattered the exhibit.
