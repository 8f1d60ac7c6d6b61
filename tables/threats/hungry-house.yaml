format: 1

# Our own invention, from no tradition.
threat:
  - id: hungry-house
    name: Hungry house
    kind: a hungry house, a room that nobody built, which hunts
    handle: the hungry house
    family: haunted-place
    tags: [predator, solid]
    content: [confinement]
    opening: broken
    signs: [broken, open-locks, knocking, two-places, blackouts, dead-batteries]
    lore: >-
      Any old place may grow one more room, out of sight, and wreckers call that a hungry house. It keeps guests until
      it is hungry, and then it closes on them like a stomach.
    look: >-
      {plot.figure}, a lure of plaster in real clothes. The door behind opens on a yellow room.
    limits: >-
      {it} walks about as a plaster figure, and opens {it.his} door anywhere within ten steps.
    tactic: >-
      {it} opens {it.his} door behind a hunter, and the figure shoves.
    emf: The needle finds live wiring in midair
    corpse: with every long bone broken, folded to the size of a nightstand
    kills: shuts in and crushes
    onset: is pulled into a room that starts shrinking
    entrance: >-
      Every light browns out. Something knocks. A stiff, smiling figure stands by a door that was not there before. It
      opens on yellow wallpaper.
    glimpse: somebody on the sidewalk at night, studying how their furniture is arranged
    animals: the town's cats have been sitting in front of blank walls, asking to be let in
    guise: a smiling woman in a flowered housedress
    profile:
      body: flesh
      resistance: invulnerable
      might: 5
      speed: 2
      toughness: 4
      senses: 2
      cunning: 3
      will: 3
      good_at: [force, talk]
      attack: {name: Slammed door, kind: blow}
      powers:
        - name: Another entrance
          kind: blink
          text: The door shuts here and opens there, in a wall, the ground or the air.
        - name: Family portrait
          kind: disguise
          text: A plaster copy of someone present waves from inside the room.
      minion:
        name: Furnishing
        kind: beast
        attack: Oak legs
        text: An armchair with too many legs gallops out to scoop people up.
        ruling: >-
          Armchairs come out of the yellow room as its door opens, and try to carry people back in. They break like real
          furniture, and are full of hair.
    rulings:
      The yellow room: >-
        The room starts twelve feet square, and the door does not latch until the victim is dead. Hauling someone out is
        an average force check, and whatever hits or holds the figure does the same to the door. A plaster copy only
        waves, to tempt a rescuer inside.
      The doorstop: >-
        Set while the door is at rest, the wedge holds until morning. In a fight it has to be kicked under a swinging
        door, which works it loose by the next turn. It can be picked up and used again.

ward:
  - id: house-doorstop
    suits: {threat: [hungry-house]}
    name: a doorstop
    grade: serious
    thing: a rubber doorstop
    text: With a doorstop kicked under it, its door cannot shut or move, and the figure stalls.

weakness:
  - id: house-warming
    suits: {threat: [hungry-house]}
    tags: [body]
    content: [fire]
    name: a housewarming
    grade: absolute
    method: fire
    material: fire from a lived-in home
    text: Light a flame in a home where people live, carry it through the door, and burn the room.
    deed: burning {it}'s room with fire from a lived-in home
    why: The room is made of emptiness. No other fire will catch there.
    means: A storm lantern costs $15. Light it at a family's stove, and keep it lit.
    stages:
      - text: >-
          Get the flame past the figure, which keeps trying to pinch it out.
        check: sneak average
        miss: The flame shrinks to a spark, and the figure attacks.
      - text: >-
          Light the curtains, and pick the real way out. There are now six doors.
        check: search hard
        miss: That one is a closet. It squeezes, as one attack.
    end: >-
      For a moment the room looks like somewhere you were happy. Then the door burns down to a knob, which drops at your
      feet.
    rulings:
      The flame: >-
        A house or trailer where somebody lives will serve, but a motel will not. Candles or rags lit from that flame
        count too, so carry spares. Other fire can scorch the figure, but not end it. This fire does not spread beyond
        the room, and everyone inside tumbles out as it goes.
  - id: house-post
    suits: {threat: [hungry-house]}
    tags: [body]
    name: breaking its post
    grade: absolute
    method: heart
    material: a sledgehammer
    text: One post inside the room holds it up, and has a pulse. Go in and break that with a sledgehammer.
    deed: entering {it}'s room and breaking its one post with a sledgehammer
    why: Nobody built the room, so it has no foundation. Everything hangs from that post.
    means: The rental yard charges $12 a day for a ten-pound sledge.
    stages:
      - text: >-
          Accept {it}'s invitation. Inside, feel along the wallpaper for a pulse.
        check: search average
        miss: A wall slams inward, as one attack.
      - text: >-
          Break the post, with less room for each swing.
        check: force hard
        miss: It only cracks. The ceiling drops, as one attack.
    end: >-
      The figure stops in mid-smile. The room folds flat, then flat again, down to one scrap of yellow wallpaper.
    rulings:
      The post: >-
        The post slides about behind the wallpaper, so a swing at it is rolled like a swing at the figure. Walls and
        ceiling attack with the door's numbers. Walking in takes one move. {it} never refuses a guest, even one with a
        sledgehammer. When the post breaks, everyone inside is left standing where the door was.

chain:
  - id: hungry-house-signs
    suits: {threat: [hungry-house]}
    clues:
      - id: open-house
        at: scene
        to: [what]
        shows: [open-locks, dead-batteries]
        text: >-
          The killer's way in is a line of opened locks and dead bulbs. On the floor, a door has scraped an arc where
          there is no door.
      - id: other-one
        at: scene
        to: [what]
        shows: [knocking, two-places]
        check: tech easy
        scare: creep average
        text: >-
          On {here.device}, something knocks inside a blank wall, and {victim} turns to look. A door opens there, and a
          second {victim} waves from inside.
      - id: drawer
        at: body
        to: [what]
        shows: [open-locks, knocking]
        text: >-
          "Something knocked inside {victim}'s chest, that whole first night," says {examiner}. "Each time, every lock
          in here clicked open."
      - id: porch-light
        at: eyewitness
        to: [what]
        shows: [dead-batteries, blackouts]
        text: >-
          "The night {victim} died, {plot.figure} came out and held a door for me. My flashlight and phone quit. I can't
          account for the next ten minutes."
      - id: already-home
        at: haunt
        to: [what]
        shows: [two-places, dead-batteries]
        scare: creep average
        weight: 3
        text: >-
          Your flashlights drain in seconds. Far off, through a doorway, one of you is sitting in a yellow room. That
          person is also right beside you.
      - id: from-the-wall
        at: scene
        to: [what]
        shows: [knocking]
        text: >-
          Something knocked and knocked, near where {victim} died. The knuckle dents are on a blank wall, pushed out
          from the inside.
      - id: padlocked
        at: body
        to: [what]
        shows: [open-locks]
        text: >-
          {victim} carried a little padlock on a key ring. It was found unlocked and unscratched, as if expecting
          company.
      - id: both-ends
        at: eyewitness
        to: [what]
        shows: [two-places]
        text: >-
          "I saw {victim} that night, waving from a window I'd never noticed. And through the next window, same moment,
          there was {victim} again."
      - id: wiped-feet
        at: haunt
        to: [what]
        shows: [blackouts]
        text: >-
          You stop to look at a doorknob lying on the ground. Then it is twenty minutes later, and you have all taken
          off your shoes.

  - id: house-doorstop-lore
    suits: {ward: [house-doorstop]}
    clues:
      - id: rubber-heel
        at: eyewitness
        to: [ward]
        weight: 4
        text: >-
          "{victim}'s killer came back, by its own door. My rubber heel came off and wedged under it, like a doorstop.
          The whole thing stalled, and I ran."
      - id: wedge-pile
        at: haunt
        to: [ward]
        weight: 8
        text: >-
          A rubber doorstop lies here, with the ground torn up around it where a door fought to move. Inked on it: "HELD
          TILL MORNING."
      - id: wreckers-rule
        at: elder
        to: [ward]
        weight: 4
        text: >-
          "My father wrecked houses, and always carried a doorstop. Wedge a door that shouldn't be there, and it can't
          bite or run."
      - id: packing-list
        at: notes
        to: [ward]
        weight: 4
        text: >-
          {here.notes} warns, "Don't lock it, it likes locks. Kick a DOORSTOP under it. Door sticks, and so does the
          person in front."
      - id: appraisers
        at: anywhere
        to: [ward]
        needs: [what]
        check: lore easy
        weight: 4
        text: >-
          A home inspectors' forum has one locked thread, on extra rooms. All agree that a rubber doorstop holds one
          open and harmless.

  - id: house-warming-lore
    suits: {weakness: [house-warming]}
    clues:
      - id: borrowed-coals
        at: elder
        to: [how]
        needs: [what]
        weight: 4
        text: >-
          "Matches won't take in a room like that. Bring fire from a kitchen where people live, and it burns to nothing.
          That's what a housewarming was for."
      - id: no-damage
        at: archive
        to: [how]
        weight: 3
        text: >-
          A 1926 paper says a mother threw coals from her stove into "a room we do not have." It burned away, screaming.
          The insurer paid nothing.
      - id: pilot-light
        at: notes
        to: [how]
        weight: 3
        text: >-
          {here.notes} lists flares and gasoline as failures. "Flame must come from a LIVED-IN home. Carry it through
          the door. Burn the room, kill the thing."
      - id: settlers
        at: anywhere
        to: [how]
        needs: [what]
        check: lore average
        text: >-
          A ghost town history tells how the last residents destroyed rooms that grew. They torched each one with a
          brand from a family's hearth.

  - id: house-post-lore
    suits: {weakness: [house-post]}
    clues:
      - id: load-bearing
        at: elder
        to: [how]
        needs: [what]
        weight: 4
        text: >-
          "Everything's got one piece holding it up. Go in, find the post with a heartbeat, and give it a sledgehammer.
          Then don't stay to admire it."
      - id: hotel-carpenter
        at: archive
        to: [how]
        text: >-
          A 1938 clipping tells of a local hotel's extra room, which crushed guests. A carpenter took a sledge inside,
          and broke "a post that throbbed." The room vanished.
      - id: floor-plan
        at: notes
        to: [how]
        text: >-
          {here.notes} has a floor plan, with one post circled in red. "Pulse 40. This is its heart. Sledgehammer, from
          INSIDE."
      - id: engineers-report
        at: anywhere
        to: [how]
        needs: [what]
        check: lore average
        text: >-
          An engineer lost her license over a report on rooms that grow. Each hangs from one pulsing post, she wrote,
          and dies when a sledge breaks it.
