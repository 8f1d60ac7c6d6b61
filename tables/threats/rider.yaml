format: 1

# A demon with no body of its own. It keeps its seat in a stolen one, and can be given a worse mount, or thrown.
threat:
  - id: rider
    name: Rider
    kind: a rider, a demon that goes about in a stolen body
    handle: the rider
    family: demon
    tags: [dealer, impostor, solid]
    content: [possession]
    opening: broken
    signs: [broken, sulfur, borrowed-voice, animals, static, blackouts]
    lore: >-
      Country exorcists in Europe wrote of a devil that waits where people get lost, until one of them would say yes to
      anything. It goes home in that body, and uses it as hard as a hired horse.
    look: >-
      {plot.figure}, standing a little too straight. The eyes turn first and the head is hauled after them. Both corners
      of the mouth are rubbed raw.
    limits: >-
      The demon cannot change bodies at will, and must feed and rest this one. It knows only what the body's owner has
      let slip, and bluffs the rest.
    tactic: >-
      {it} begs for help in the voice of someone a hunter loves, and breaks the arm that reaches out.
    emf: The needle bucks and fights like a hooked fish
    corpse: folded backward at the waist, with the spine broken and both heels behind the head
    kills: snaps the spine of
    onset: is lifted by the jaw and bent slowly backward
    entrance: >-
      Every phone in reach says, "Here I am." Then you are all standing a few feet from where you were, in a ring,
      around somebody who is smiling.
    glimpse: somebody running the county roads at three in the morning, flat out, in street shoes
    animals: the cowbirds have come to town by the thousand, and are looking into every nest
    profile:
      body: host
      resistance: fast-healing
      might: 4
      speed: 4
      toughness: 2
      senses: 3
      cunning: 4
      will: 3
      good_at: [talk, force]
      attack: {name: Wrench, kind: blow}
      powers:
        - name: Take the reins
          kind: possession
          text: Without leaving its own seat, the demon steers one person nearby for a moment. They remember none of it.
        - name: Anybody's voice
          kind: mimicry
          text: "{it} can use any voice {it.he} has heard, from {it.his} own mouth or from the nearest phone."
      minion:
        name: Led horse
        kind: thrall
        attack: Blind tackle
        text: Passersby trot along behind {it.him} with their heads down. They will wake up sore, and ask what day it is.

ward:
  - id: rider-burrs
    suits: {threat: [rider]}
    name: a handful of burrs
    grade: medium
    thing: a bag of burrs or thistle heads
    text: Throw burrs on it, and the body bucks. It can do nothing else until it has picked them off, and it will not cross a line of them.

weakness:
  - id: rider-sawhorse
    suits: {threat: [rider]}
    tags: [anchor]
    name: a change of horses
    grade: absolute
    method: rite
    material: a sawhorse, a belt and a saw
    text: Strap the pledge that it was given to a sawhorse. When it has changed mounts, saw the horse in two.
    deed: strapping the {keepsake} to a sawhorse and cutting the horse in two
    why: >-
      The pledge is the demon's saddle, and it must sit wherever that is cinched. It cannot get down from a mount that
      has never been alive.
    means: Any building site has a wooden sawhorse and a saw, unwatched after four. Somebody will have to give up a belt.
    stages:
      - text: >-
          Belt the {keepsake} to the sawhorse and pull to the last hole, keeping the horse between you and {it}.
        check: sneak average
        miss: Whoever has the belt loses a minute, and comes to undoing the buckle.
      - text: >-
          The sawhorse screams and starts to kick. Sit on it, and saw through its back.
        check: force hard
        miss: It throws the sawyer and slips the belt. The demon is back in the body in one breath, and attacks.
    end: >-
      The body drops like a coat off a hook. The two halves of the sawhorse take a few steps in different directions,
      swearing in a dozen voices, and fall over.

  - id: rider-exorcism
    suits: {threat: [rider]}
    tags: [body]
    name: chalk and an exorcism
    grade: absolute
    method: rite
    material: chalk and a prayer book
    text: Close a chalk circle around it. Then read an exorcism right through, calling the body's owner by name.
    deed: reading an exorcism over {it} inside a closed chalk circle
    why: >-
      The demon stays on by keeping the body moving and its owner forgotten. Stood still and called by name, the body
      throws it.
    means: The dollar store has chalk, and spray chalk for rough ground. Any of the local clergy will lend a book, and most will ask to come.
    stages:
      - text: >-
          Draw a circle with a gap in it, coax or goad {it} inside, and close the gap.
        check: talk average
        miss: "{it} stops with one foot over the line, looks down, and attacks whoever has the chalk."
      - text: >-
          Read to the last word, putting in the owner's name, while {it} reads along in your own voice, one line wrong.
        check: lore hard
        miss: The reader follows the wrong line, blacks out, and wakes scuffing the chalk. Mend it and start the page again.
    end: >-
      The back arches, and something lets go of the corners of the mouth. A stink of sulfur goes off along the ground.
      What is left in the circle has a tired, ordinary face.

chain:
  - id: rider-signs
    suits: {threat: [rider]}
    clues:
      - id: right-outside
        at: scene
        to: [what]
        shows: [blackouts, static]
        text: >-
          {here.surface}, in {victim}'s writing: "The radio talks to me, unplugged. It says it's right outside. Each
          time I go and look, it's twenty minutes later and I don't know where I've been."
      - id: both-parts
        at: scene
        to: [what]
        shows: [borrowed-voice, sulfur]
        check: tech easy
        scare: creep average
        text: >-
          {here.device} has a clear view of a visitor's back. The visitor speaks as an old woman, then a child, then as
          {victim}. There is yellow sulfur on the floor at that spot.
      - id: police-dog
        at: body
        to: [what]
        shows: [sulfur, animals]
        text: >-
          {victim}'s collar is stiff with sulfur. A police dog was brought in to take the scent. It slipped its leash,
          {examiner} says, and was picked up four miles away, still running.
      - id: good-evening
        at: eyewitness
        to: [what]
        shows: [blackouts, borrowed-voice]
        text: >-
          "It was {plot.figure}, and it said good evening in my mother's voice. Next thing I know, it's a quarter hour
          later and I'm across the road, holding my shoes."
      - id: mice
        at: haunt
        to: [what]
        shows: [static, animals]
        scare: shock easy
        text: >-
          All your phones speak at once, with no call showing: "Make yourselves at home." Mice pour out of every crack
          and bolt across your feet, away from here.
      - id: yellow-spit
        at: scene
        to: [what]
        shows: [sulfur]
        text: >-
          Someone stood over {victim} long enough to spit, twice. Both spots have dried to a yellow crust, and the whole
          place smells of sulfur.
      - id: property-bag
        at: body
        to: [what]
        shows: [static]
        text: >-
          {victim}'s phone is sealed in a property bag, with its battery dead. As you lean over the body, a stranger's
          voice comes out of it: "That one's finished with."
      - id: all-fine
        at: eyewitness
        to: [what]
        shows: [borrowed-voice]
        text: >-
          "It passed me as close as you are, and said, 'Everything's fine in there.' In {victim}'s voice. I watched the
          mouth move, and it wasn't {victim}'s mouth."
      - id: left-nests
        at: haunt
        to: [what]
        shows: [animals]
        text: >-
          The dust is full of tracks, raccoon, rat and fox, all leaving at a run. A stray cat that has followed you this
          far screams and bolts.

  - id: rider-burrs-lore
    suits: {ward: [rider-burrs]}
    clues:
      - id: stickers
        at: eyewitness
        to: [ward]
        text: >-
          "It chased me through the weeds, and got burrs all up its legs. Well, it went off like a rodeo. It was still
          picking them out when I got to the road."
      - id: weeded
        at: haunt
        to: [ward]
        text: >-
          Every burr and thistle along the way in has been pulled up with a pair of tongs. Where one was missed, the
          ground is kicked to pieces around a torn-off sock with one burr in it.
      - id: cockleburs
        at: elder
        to: [ward]
        text: >-
          "What does a burr do under a saddle? Well, then. If somebody's being ridden, throw a good handful on them, and
          stand clear of the feet."
      - id: not-velcro
        at: notes
        to: [ward]
        text: >-
          {here.notes} has a cocklebur taped to it. "Throw these ON it. It has to stop and get every one off. Velcro
          does not work."
      - id: teasels
        at: anywhere
        to: [ward]
        needs: [what]
        check: lore easy
        text: >-
          An herbal of 1688 recommends burdock for boils and devils. "Cast the burs upon his coat, and the rider shall
          have much ado to keep his seat."

  - id: rider-sawhorse-lore
    suits: {weakness: [rider-sawhorse]}
    clues:
      - id: half-horse
        at: elder
        to: [how]
        needs: [what]
        text: >-
          "It isn't particular what kind of horse. Strap the pledge it was given to a sawhorse, wait for the kicking,
          and saw it in two. Your chair's made from the last one."
      - id: main-street
        at: archive
        to: [how]
        text: >-
          In 1926 a sawhorse bolted down Main Street. A carpenter caught it and cut it in two. He said that he had
          strapped a devil's pledge to it, and that the devil was now finished.
      - id: cut-here
        at: notes
        to: [how]
        text: >-
          {here.notes} shows a sawhorse wearing a belt, with a dotted line through its middle. "Strap its pledge here.
          It HAS to get on. Then cut here."
      - id: trestle
        at: anywhere
        to: [how]
        needs: [what]
        check: lore average
        text: >-
          A Tyrolean museum lists half a sawhorse, with bite marks. The village strapped a rider's pledge to it, let the
          demon change mounts, and sawed it through. The other half is in Innsbruck.

  - id: rider-exorcism-lore
    suits: {weakness: [rider-exorcism]}
    clues:
      - id: held-chalk
        at: elder
        to: [how]
        needs: [what]
        text: >-
          "I held the chalk once. Get it inside a circle and close it. Then read the exorcism clear through, calling the
          poor soul by name. Use the bathroom first, because you can't stop."
      - id: gym-floor
        at: archive
        to: [how]
        text: >-
          In 1938 the school board billed a pastor for chalking a circle on its gymnasium floor. He had shut a possessed
          salesman inside, and read a whole exorcism, calling the man by name. "It left at the amen."
      - id: in-order
        at: notes
        to: [how]
        text: >-
          {here.notes} gives three steps: "Chalk circle, close it BEHIND it. Read exorcism, all of it. Keep saying the
          name of whoever's body that is."
      - id: night-line
        at: anywhere
        to: [how]
        needs: [what]
        check: lore average
        text: >-
          A retired diocesan exorcist talks over his ball game. "Close a chalk circle on it, and read the whole rite.
          Never mind the demon's name. Call the person's. They do the pushing."
