format: 1

# A demon with no body of its own. It keeps its seat in a stolen one, and can be given a worse mount, or thrown.
threat:
  - id: rider
    name: Rider
    kind: a rider, a demon in a stolen body
    handle: the rider
    family: demon
    tags: [dealer, impostor, solid]
    content: [possession]
    opening: broken
    signs: [broken, sulfur, borrowed-voice, animals, static, blackouts]
    lore: >-
      Country exorcists in Europe wrote of a devil that waits where people get lost, until one of them would say yes to
      any bargain. It goes home in that body, and uses it as hard as a hired horse.
    look: >-
      {plot.figure}, mouth rubbed raw at the corners. The eyes turn first, and haul the head after.
    limits: >-
      The demon cannot change bodies at will, and must feed and rest this one.
    tactic: >-
      {it} begs for help in a loved one's voice, and breaks the arm that reaches.
    emf: The needle bucks and fights like a hooked fish
    corpse: folded backward at the waist, spine broken, heels behind the head
    kills: wrenches the life out of
    onset: is lifted by the jaw and bent slowly backward
    entrance: >-
      Every phone says, "Here I am." One of you loses a moment, and wakes shaking hands with somebody who is smiling.
    glimpse: somebody running the county roads at three in the morning, flat out, in street shoes
    animals: the cowbirds have come to town by the thousand, and are looking into every nest
    guise: a sunburned hitchhiker in a borrowed suit
    likeness:
      trace: Nearby is a missing hiker's pack, tagged Robin Achterberg.
      upkeep: It wears a living hiker, Robin Achterberg, reshaped nightly to match the skull.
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
          text: The demon briefly steers one person nearby, who remembers nothing.
        - name: Anybody's voice
          kind: mimicry
          text: >-
            {it} speaks in any voice {it.he} has heard, even through phones.
      minion:
        name: Led horse
        kind: thrall
        attack: Blind tackle
        text: Passersby trot behind {it.him}, heads down. They will wake sore, and ask what day it is.
        ruling: >-
          Passersby whom it broke in on the way here trot in behind it, asleep on their feet. A burr down the collar
          wakes one, unhurt and indignant.
    rulings:
      Taking the reins: >-
        The demon stays in its own mount, and steers a second person from up to thirty feet away. A hunter who is
        steered stands idle, or does one small thing, such as drop what they hold. It can take a new body only from
        someone who is lost, and says yes.
      The burrs: >-
        Any vacant lot yields a bagful in ten minutes. A line of them stops the rider until it finds a way around, which
        takes three turns. In a fight they have to be thrown so as to stick, and it tears them off fast.

ward:
  - id: rider-burrs
    suits: {threat: [rider]}
    name: a handful of burrs
    grade: medium
    thing: a bag of burrs or thistle heads
    text: >-
      Throw burrs on it, and the body bucks. It can do nothing else until it has picked them off, and it will not cross
      a line of them.

weakness:
  - id: rider-sawhorse
    suits: {threat: [rider]}
    tags: [anchor]
    name: a change of horses
    grade: absolute
    method: rite
    material: a sawhorse, a belt and a saw
    text: Strap the bargain's pledge to a sawhorse. When the demon mounts, saw the horse in two.
    deed: strapping the {keepsake} to a sawhorse and sawing that in two
    why: >-
      The pledge is the demon's saddle. It must mount any horse that wears it, even a wooden one.
    means: Any building site has a sawhorse and saw. Somebody gives up a belt.
    stages:
      - text: >-
          Belt the {keepsake} tight to the sawhorse, keeping the horse between you and {it}.
        check: sneak average
        miss: The hunter blacks out, and wakes undoing the buckle.
      - text: >-
          The sawhorse screams and starts to kick. Sit on it, and saw through its back.
        check: force hard
        miss: It bucks the belt loose, retakes the body, and attacks.
    end: >-
      The body drops like a coat off a hook. The sawhorse's halves take a few steps apart, swearing, and fall over.
    rulings:
      The body: >-
        It belongs to Dale Okerlund, a hitchhiker who got lost and said yes. He wakes an hour after the sawing, with his
        wounds closed, and asks what year it is. The demon mounts only a sawhorse that it can see.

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
      The demon keeps the body moving and its owner forgotten. Held still and called by name, the owner throws it off.
    means: The dollar store has chalk. Any clergy will lend a book.
    stages:
      - text: >-
          Draw a circle with a gap, coax or goad {it} inside, and close the gap.
        check: talk average
        miss: >-
          {it} looks down, and attacks whoever has the chalk.
      - text: >-
          Read it through, naming the owner, while {it} reads along in your voice, one line wrong.
        check: lore hard
        miss: The reader blacks out, and loses the place.
    end: >-
      The back arches, and a stink of sulfur goes off along the ground. What is left has a tired, ordinary face.
    rulings:
      The owner's name: >-
        It is Robin Achterberg. The name is on the lost pack by the bones, and an easy research check finds it among
        missing hikers. Any faith's rite will serve, and Robin wakes an hour after it, with all wounds closed. Until
        then the demon must guess at memories. It gives itself away only when it hunts or is cornered, though the
        traces last for days.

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
          time I go look, I lose twenty minutes."
      - id: both-parts
        at: scene
        to: [what]
        shows: [borrowed-voice, sulfur]
        check: tech easy
        scare: creep average
        text: >-
          On {here.device}, a recording shows a visitor speaking as an old woman, then a child, then {victim}. There is
          yellow sulfur on the floor where the visitor stood.
      - id: police-dog
        at: body
        to: [what]
        shows: [sulfur, animals]
        text: >-
          {victim}'s collar is stiff with sulfur. A police dog took one sniff, {examiner} says, and was picked up four
          miles away, still running.
      - id: good-evening
        at: eyewitness
        to: [what]
        shows: [blackouts, borrowed-voice]
        text: >-
          "The night {victim} died, {plot.figure} said good evening in my mother's voice. Next thing I know, it's a
          quarter hour later and I'm holding my shoes."
      - id: mice
        at: haunt
        to: [what]
        shows: [static, animals]
        scare: shock easy
        text: >-
          All your phones speak at once, with no call showing: "Make yourselves at home." Mice pour from every crack and
          bolt across your feet.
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
          {victim}'s phone is sealed in a property bag, its battery dead. As you lean over the body, the phone says,
          "That one's finished with."
      - id: all-fine
        at: eyewitness
        to: [what]
        shows: [borrowed-voice]
        text: >-
          "The night {victim} died, somebody came out and said, 'Everything's fine in there.' In {victim}'s voice. I
          watched the mouth move, and it wasn't {victim}'s."
      - id: left-nests
        at: haunt
        to: [what]
        shows: [animals]
        text: >-
          The dust is full of tracks, raccoon, rat and fox, all leaving at a run. A stray cat that followed you here
          screams and bolts.

  - id: rider-burrs-lore
    suits: {ward: [rider-burrs]}
    clues:
      - id: stickers
        at: eyewitness
        to: [ward]
        text: >-
          "Whatever killed {victim} left through the weeds, and got burrs on it. It went off like a rodeo, then stopped
          to pick out every one."
      - id: weeded
        at: haunt
        to: [ward]
        text: >-
          Every burr along the way in has been pulled with tongs. Where one was missed, the ground is kicked to pieces
          around a torn-off sock.
      - id: cockleburs
        at: elder
        to: [ward]
        weight: 3
        text: >-
          "What does a burr do under a saddle? Well, then. If a devil's riding somebody, throw a handful on them, and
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
          A 1688 herbal recommends burdock for boils and devils. "Cast the burs upon his coat, and the rider shall have
          much ado to keep his seat."

  - id: rider-sawhorse-lore
    suits: {weakness: [rider-sawhorse]}
    clues:
      - id: half-horse
        at: elder
        to: [how]
        needs: [what]
        text: >-
          "A devil will ride any horse. Strap the bargain's pledge to a sawhorse, wait for the kicking, and saw it in
          two."
      - id: main-street
        at: archive
        to: [how]
        text: >-
          A 1926 paper says a carpenter strapped a devil's pledge to a sawhorse, which bolted down Main Street. Sawing
          it in two finished that devil.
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
          A Tyrolean museum lists half a sawhorse. Villagers ended a rider by strapping its pledge on, letting it mount,
          and sawing. Innsbruck has the other half.

  - id: rider-exorcism-lore
    suits: {weakness: [rider-exorcism]}
    clues:
      - id: held-chalk
        at: elder
        to: [how]
        needs: [what]
        text: >-
          "To shift a demon, close a chalk circle around it. Read the exorcism clear through, calling the poor soul by
          name. Use the bathroom first."
      - id: gym-floor
        at: archive
        to: [how]
        text: >-
          Church news, 1938: a pastor chalked a circle around a possessed salesman, and read a whole exorcism, calling
          him by name. "It left at the amen."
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
          A retired exorcist talks over his ball game. "Close a chalk circle on it. Read the whole rite, calling the
          person's name. They do the pushing."
