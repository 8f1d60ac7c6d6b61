format: 1

threat:
  - id: bearsark
    name: Bearsark
    kind: a bearsark, the raging "bear-shirt" of the Norse sagas
    handle: the bearsark
    family: werebeast
    tags: [changed, turned, solid]
    opening: broken
    signs: [broken, shed, heavy, chewed-cloth, heat, blackouts]
    lore: >-
      The sagas tell of quiet people who once went through something terrible, and afterward put on the bear like a
      shirt. The fury is hot enough to feel across a field, and those who watch it often lose a few minutes.
    look: >-
      {plot.figure}, swollen to twice the width. Brown fur pushes through the seams, and the air above it ripples.
    limits: >-
      {it} rages only by night, and cannot sneak. By day {it.he} looks human, but parched.
    tactic: >-
      {it} roars, charges whoever struck last, and hugs until something gives.
    emf: The needle creeps up like an oven thermometer
    corpse: with every rib broken by one embrace
    kills: crushes
    onset: is gathered into a hug and begins to creak
    entrance: >-
      Heat rolls over you, as from an opened oven. Teeth grind, seams rip, and something keeps on standing up.
    glimpse: somebody sitting in the creek before dawn, up to the neck, sighing
    animals: the town's cats all sleep in one spot on the road each morning, and a different spot each day
    guise: a huge stooped figure in a shaggy brown coat
    profile:
      body: flesh
      resistance: invulnerable
      might: 5
      speed: 2
      toughness: 5
      senses: 2
      cunning: 1
      will: 4
      good_at: [force]
      attack: {name: Bear hug, kind: blow}
      powers:
        - name: Catching fury
          kind: command
          text: One person who hears the roar swings at a friend, and forgets it.
        - name: Blunting look
          kind: other
          text: Any blade that {it.he} glares at turns dull as a spoon.
      minion:
        name: Shield-biter
        kind: thrall
        attack: Swung chair
        text: A mild bystander has caught the fury, and wades in, purple-faced, with a necktie between his teeth.
        ruling: >-
          Shield-biters are passersby who came to see what the roaring was. Ice down the collar wakes one, mortified,
          with no memory of it.
    rulings:
      The roar and the glare: >-
        Someone who catches the fury wastes each turn on a wild punch at a friend, which does no damage. The glare takes
        no time, and spoils one blade a turn, which then hits like a stick. The heat gives {it} away a turn before
        {it.he} arrives.
      Ice: >-
        The heat and weight come with the fury and fade in an hour, and whatever is shed grows back by morning. A whole
        bag, packed on
        before the fury peaks, gives a minute of calm. In a fight, ice goes by the handful, has to hit the neck or face,
        and boils off within a turn. One bag has handfuls enough.

ward:
  - id: bearsark-ice
    suits: {threat: [bearsark]}
    name: crushed ice
    grade: medium
    thing: a ten-pound bag of crushed ice
    text: Ice on the neck or face cools its fury. It stands there steaming and confused until the ice has melted.

weakness:
  - id: bearsark-club
    suits: {threat: [bearsark]}
    tags: [body]
    name: a wooden club
    grade: absolute
    method: weapon
    material: bare wood
    text: Iron will not bite it. Let it tire itself out, then strike with a club that has no metal in it.
    deed: wearing {it} out and striking with an all-wood club
    why: The pelt was charmed against everything that a smith makes. Nobody thought of a stick.
    means: An ash baseball bat costs $30. A hickory ax handle, with no head, is $15.
    stages:
      - text: >-
          Keep {it.him} charging, and dodge each time, until the panting starts.
        check: sneak hard
        miss: The runner is caught and hugged.
      - text: >-
          {it.he} sags onto all fours for a few breaths. Swing now, with no ring or watch on.
        check: force average
        miss: The blow only stings, and the fury comes back fresh.
    end: >-
      The pelt splits down the back and slides off. Someone much smaller lies under it, cooling, with both fists open at
      last.
    rulings:
      Wearing {it} out: >-
        Each charge or hug leaves {it} shorter of breath, so one hunter draws the charge while another swings. A club
        with so much as a nail in it is only an ordinary weapon.
  - id: bearsark-foil
    suits: {threat: [bearsark]}
    tags: [body]
    content: [fire]
    name: its own heat
    grade: absolute
    method: fire
    material: foil blankets
    text: Wrap it in foil and enrage it, and it burns up in its own heat.
    deed: wrapping {it} in foil to trap {it.his} own heat
    why: Fury makes heat. Shut in, that heat has only the pelt to burn.
    means: Foil emergency blankets are $2 each in the camping aisle. Tape six together.
    stages:
      - text: >-
          Rush {it.him} from two sides with the foil stretched between you, and cross behind.
        check: force average
        miss: One arm stays free, and finds somebody.
      - text: >-
          Stand close, and say whatever will make {it.him} angriest. Keep on until the foil glows.
        check: talk hard
        miss: Your heart isn't in it. {it.he} calms enough to tear loose.
    end: >-
      The fur goes in one white flash. For a moment a human face looks out, not angry with anyone. The foil settles,
      ticking like a stove.
    rulings:
      Foil and fire: >-
        The foil has to be wrapped on, and the fury stoked with insults. The rolls to end {it.him} cover both. Flames
        from outside, even exploding fuel, count as ordinary attacks, because the pelt never catches from those.

chain:
  - id: bearsark-signs
    suits: {threat: [bearsark]}
    clues:
      - id: ironed-floor
        at: scene
        to: [what]
        shows: [heat, heavy]
        text: >-
          Two broad footprints are scorched into the floor, though nothing caught fire. They are sunk so deep that a
          dropped pen rolls into them.
      - id: towel
        at: scene
        to: [what]
        shows: [chewed-cloth, shed]
        check: search easy
        scare: creep average
        content: [gore]
        text: >-
          {here.hiding} is a towel, chewed to string. Inside it are handfuls of shed brown fur and ten whole human
          fingernails.
      - id: collar
        at: body
        to: [what]
        shows: [heat, chewed-cloth]
        text: >-
          Two arms are scorched across the back of {victim}'s shirt, as if by an iron. The collar has been chewed to
          rags.
      - id: eleven-minutes
        at: eyewitness
        to: [what]
        shows: [blackouts, heat]
        text: >-
          "The night {victim} died, {plot.figure} roared at me. Next I knew, it was ten minutes later, and my
          eyebrows were singed off. There wasn't any fire."
      - id: rubbing-post
        at: haunt
        to: [what]
        shows: [shed, heavy]
        text: >-
          Something rubs here, and leaves sheets of peeled skin with the fur still on. Where it lies down afterward, the
          ground has sagged like a mattress.
      - id: door-handle
        at: scene
        to: [what]
        shows: [heat]
        text: >-
          The paint has blistered brown on both sides of the doorway, at shoulder height. The fire marshal can find no
          trace of flame.
      - id: stepped-on
        at: body
        to: [what]
        shows: [heavy]
        text: >-
          The killer stepped on {victim}'s keys, and pressed them into one flat piece. "I tried that with my car," says
          {examiner}. "It wasn't heavy enough."
      - id: skinned-knuckles
        at: eyewitness
        to: [what]
        shows: [blackouts]
        text: >-
          "The night {victim} died, I heard a roar, and I'm missing the next quarter hour. I came to punching a post.
          I've never hit anything."
      - id: tarp
        at: haunt
        to: [what]
        shows: [chewed-cloth]
        text: >-
          A canvas tarp has been chewed along all four edges, down to a wet fringe. Somebody bit on it to keep from
          yelling.

  - id: bearsark-ice-lore
    suits: {ward: [bearsark-ice]}
    clues:
      - id: beer-run
        at: eyewitness
        to: [ward]
        text: >-
          "{victim}'s killer came back my way, and I threw my cup of ice. It stopped dead, steaming, like it forgot
          what it was mad about."
      - id: empty-bags
        at: haunt
        to: [ward]
        text: >-
          Everything here is smashed, except in one corner heaped with empty ice bags. Whatever sat there, packed in
          ice, was calm for a while.
      - id: icehouse
        at: elder
        to: [ward]
        text: >-
          "My great-uncle had the bear in him. When he started to growl, Aunt Sigrid put ice down his collar. It held
          him till it melted."
      - id: first-aid
        at: notes
        to: [ward]
        text: >-
          {here.notes} reads like first aid. "Do not argue. Do not shoot. Apply ICE to neck or face. Stops it for about
          a minute a bag."
      - id: snow-thrall
        at: anywhere
        to: [ward]
        needs: [what]
        check: lore easy
        text: >-
          One Norse king seated a servant behind each of his bearsarks, with a tub of broken ice. No guest was ever
          harmed.

  - id: bearsark-club-lore
    suits: {weakness: [bearsark-club]}
    clues:
      - id: fence-rail
        at: elder
        to: [how]
        needs: [what]
        text: >-
          "Iron won't bite a bear-shirt. Run it till it's winded, then kill it with plain wood. One nail in your club,
          and you're only annoying it."
      - id: camp-cook
        at: archive
        to: [how]
        text: >-
          A 1903 clipping: a raging logger shrugged off axes and bullets for an hour. When he tired, the cook killed him
          with a rolling pin, and wept.
      - id: batting-order
        at: notes
        to: [how]
        text: >-
          {here.notes} is laid out like a batting order. "1. Fastest runner tires it. 2. Wooden bat kills it. NOT
          ALUMINUM."
      - id: saga-clubs
        at: anywhere
        to: [how]
        needs: [what]
        check: lore average
        text: >-
          Swords fail against bearsarks in saga after saga. The hero who lives waits for the fit to flag, and finishes
          it with an oak club.

  - id: bearsark-foil-lore
    suits: {weakness: [bearsark-foil]}
    clues:
      - id: baked-potato
        at: elder
        to: [how]
        needs: [what]
        text: >-
          "You can't set fire to a bear-shirt. Wrap it in foil, like a potato, and make it mad. It burns itself up.
          Don't watch."
      - id: tinfoil-works
        at: archive
        to: [how]
        text: >-
          A 1931 clipping: a "bear" got tangled in foil at a candy factory. Workmen jeered until it raged and burst into
          flame. They found a wedding ring.
      - id: arrows-inward
        at: notes
        to: [how]
        text: >-
          {here.notes} shows a bear, with arrows bouncing back inward. "Heat must escape. Wrap in FOIL, make it angry,
          and it burns to death."
      - id: bathhouse
        at: anywhere
        to: [how]
        needs: [what]
        check: lore average
        text: >-
          Two saga bearsarks died shut in a bathhouse. A hunter's footnote adds, "Their own rage burns them, if the heat
          can't get out. Foil works."
