format: 1

threat:
  - id: baobhan-sith
    name: Baobhan sith
    kind: a baobhan sith, the blood-drinking dancer of Highland lore
    handle: the baobhan sith
    family: vampire
    tags: [turned, dealer, solid]
    opening: slashed
    signs: [slashed, bloodless, feathers, paralysis, bad-picture, eyeshine]
    lore: >-
      Highlanders say "BAA-van shee," and warn against wishing aloud after dark, since it may answer. It comes as a
      woman or a man, opens its partners with its nails as they dance, and can fold itself into a hooded crow.
    look: >-
      {plot.figure}, up on the toes and never still. The nails are four inches long, and the head tilts like a crow's.
    limits: >-
      {it} drinks only by night, from one partner at a time, and must keep step with any music.
    tactic: >-
      {it} bows to one hunter, and whirls that partner into the way of every blow.
    emf: The needle swings in strict reel time
    corpse: with five long, fine cuts across the back and both shoes worn through
    kills: dances the life out of
    onset: is swept into a reel and cannot let go
    entrance: >-
      Gray feathers whirl, and heels tap out a reel. Someone spins in on tiptoe, and bows.
    glimpse: somebody practicing dance steps alone on the ball field, long after the lights are off
    animals: the town's hens have begun pairing off at dusk, and walking around each other in figure eights
    guise: a slender dancer in a long green coat
    profile:
      body: flesh
      resistance: fast-healing
      might: 2
      speed: 5
      toughness: 2
      senses: 3
      cunning: 4
      will: 3
      good_at: [talk, sneak]
      attack: {name: Partner's nails, kind: claw}
      powers:
        - name: Wallflower
          kind: paralysis
          text: One onlooker cannot move, unless somebody offers a hand.
        - name: Crow step
          kind: blink
          text: >-
            {it.he} spins into a crow, and lands dancing somewhere else.
      minion:
        name: Crow flock
        kind: swarm
        attack: Beaks
        text: Forty crows wheel in two facing lines, and mob anyone who tries to cut in.
        ruling: >-
          The crows are local birds, caught up in the dance. A swung coat, a hose or a shotgun counts as an area attack
          on them.
    rulings:
      Music and partners: >-
        A slow tune holds {it} to one attack for one turn, and after that {it.he} dances it double time. A shot that
        misses {it.him} hits the partner, if there is one. Anyone may free a partner by tapping a shoulder to cut in,
        and then is the partner.
      Horseshoes: >-
        Two laid in a doorway stop {it}'s feet, and flying over as a crow costs {it.him} a turn. In a fight, one must be
        thrust underfoot on the beat, and a good dancer may recover. Stables give old shoes away.

ward:
  - id: baobhan-horseshoe
    suits: {threat: [baobhan-sith]}
    name: a used horseshoe
    grade: serious
    thing: an iron shoe that a horse has worn
    text: A horseshoe that has been worn makes it stumble and fall back. It cannot step between two of them.

weakness:
  - id: baobhan-last-dance
    suits: {threat: [baobhan-sith]}
    tags: [anchor]
    name: the last dance
    grade: absolute
    method: rite
    material: a ring of joined hands
    text: Join hands in a ring around the bargain's pledge, and sing "Auld Lang Syne" to the end.
    deed: singing "Auld Lang Syne" in a ring around the {keepsake}
    why: It may stay only until the dance is done, and no Scottish dance outlasts that song.
    means: Any library has the words. There are five verses, and nobody in town knows the second.
    stages:
      - text: >-
          Set down the {keepsake}, and get a ring of hands closed around it before {it} cuts in.
        check: talk average
        miss: One hand that you take has long nails. {it} attacks.
      - text: >-
          Sing all five verses, while {it.he} runs a nail along your wrists.
        check: lore hard
        miss: Someone lets go, and is attacked. Take it from the top.
    end: >-
      It holds the last step as long as it can, then bows to each of you. An old crow walks off, and does not get far.
    rulings:
      The ring and the song: >-
        Two people are enough for a ring, and bystanders count. The singers may read the words off a sheet on the
        ground. The players need only manage "Should auld acquaintance be forgot," and the rolls cover the rest.
  - id: baobhan-torch
    suits: {threat: [baobhan-sith]}
    tags: [body]
    content: [fire]
    name: silence and a torch
    grade: absolute
    method: fire
    material: a burning broom
    text: Play it a reel, and stop dead in mid-tune. It drops into crow shape, and then it will burn.
    deed: stopping a reel in mid-tune and burning the crow that {it} becomes
    why: Once changed, {it.he} is dry feathers, held in shape by the dance.
    means: A phone plays the reel. The torch is an oiled broom, $20.
    stages:
      - text: >-
          Start a reel and partner {it.him}, faster and faster, until {it.he} shuts {it.his} eyes.
        check: sneak hard
        miss: You miss a step, and the nails go in.
      - text: >-
          Kill the music in mid-leap. Swat the falling crow with a burning broom.
        check: force average
        miss: It flaps clear, and lands on two feet, offended.
    end: >-
      The sparks go up in pairs, turning. Under them lies someone with short nails and blistered feet, perfectly still
      at last.
    rulings:
      Burning the crow: >-
        Whoever swings the lit broom can stop the music in the same turn, and a fresh reel sets up the next try. {it}
        cannot refuse a reel, even knowing the trick. When {it.he} turns crow by choice, the change is too quick to hit.

chain:
  - id: baobhan-signs
    suits: {threat: [baobhan-sith]}
    clues:
      - id: cleared-floor
        at: scene
        to: [what]
        shows: [feathers, bloodless]
        text: >-
          The floor is scuffed in figure eights, and strewn with gray and black feathers. {victim} lost five quarts of
          blood here, and there is not one spot.
      - id: partner
        at: scene
        to: [what]
        shows: [bad-picture, eyeshine]
        check: tech easy
        scare: creep average
        text: >-
          {here.device} shows {victim}, in focus, dancing with a streak of ruined picture. At each turn, two eyes in the
          streak catch the light like dimes.
      - id: corsage
        at: body
        to: [what]
        shows: [bloodless, feathers]
        text: >-
          "Not enough blood left to stain a cuff," says {examiner}. A gray crow's feather was tucked behind {victim}'s
          ear, like a flower.
      - id: sat-out
        at: eyewitness
        to: [what]
        shows: [paralysis, eyeshine]
        text: >-
          "The night {victim} died, {plot.figure} came skipping out, eyes flashing like a cat's. It bowed, and I was
          stuck to the wall. Couldn't even tap my foot."
      - id: trail-camera
        at: haunt
        to: [what]
        shows: [feathers, bad-picture]
        text: >-
          A circle has been danced smooth here, inside a drift of crow feathers. A trail camera took ninety pictures of
          the dancer, and every one is blotched out.
      - id: gray-and-black
        at: scene
        to: [what]
        shows: [feathers]
        text: >-
          Gray and black feathers lie in a wide spiral around the place where {victim} fell. The deputies looked for a
          torn pillow, and gave up.
      - id: ten-pounds
        at: body
        to: [what]
        shows: [bloodless]
        text: >-
          {victim} came in ten pounds too light. "That's the blood," says {examiner}. "I'd like to know who has it."
      - id: held-door
        at: eyewitness
        to: [what]
        shows: [paralysis]
        text: >-
          "Somebody twirled past me the night {victim} died, and said, 'Not you, dear.' I couldn't move a muscle for a
          good ten minutes."
      - id: rafters
        at: haunt
        to: [what]
        shows: [eyeshine]
        scare: creep easy
        text: >-
          A trespasser has chalked a warning: "Two eyes back there. They threw my light back, bright as dimes. Then they
          BOWED."

  - id: baobhan-horseshoe-lore
    suits: {ward: [baobhan-horseshoe]}
    clues:
      - id: ringer
        at: eyewitness
        to: [ward]
        text: >-
          "{victim}'s killer came back for my hand. It got the horseshoe that I carry for luck. That graceful thing
          fell flat on its face."
      - id: dented-circle
        at: haunt
        to: [ward]
        text: >-
          Toe prints sweep around in perfect circles, except near one worn horseshoe. There they stagger, every time,
          and there is the mark of a knee.
      - id: fourth-hunter
        at: elder
        to: [ward]
        text: >-
          "Four lads met the green dancers, and one lived. He hid among the horses. It's the shoes they can't abide,
          once a horse has worn them."
      - id: farriers-bin
        at: notes
        to: [ward]
        text: >-
          {here.notes} has a horseshoe traced on it. "Trips it up. Won't step between two. Must be USED. The gift shop
          kind is worthless."
      - id: shieling
        at: anywhere
        to: [ward]
        needs: [what]
        check: lore easy
        text: >-
          A Ross-shire gamekeeper's diary says to sleep between two cast horseshoes. "She came at me thrice, and could
          not find the step."

  - id: baobhan-last-dance-lore
    suits: {weakness: [baobhan-last-dance]}
    clues:
      - id: stack-the-chairs
        at: elder
        to: [how]
        needs: [what]
        text: >-
          "It lasts as long as the dance. So join hands around the bargain's pledge, and sing 'Auld Lang Syne.' All of
          it. That finishes any dancer."
      - id: caledonian-club
        at: archive
        to: [how]
        text: >-
          In 1899 the Caledonian Club joined hands around a member's pledge, and sang "Auld Lang Syne." His creditor, a
          lady in green, bowed and expired.
      - id: dance-card
        at: notes
        to: [how]
        text: >-
          {here.notes} is ruled like a dance card. "LAST DANCE: pledge in middle, hands joined, Auld Lang Syne, five
          verses. Ends the dancer."
      - id: cape-breton
        at: anywhere
        to: [how]
        needs: [what]
        check: lore average
        text: >-
          A Cape Breton fiddler tells how his village killed one. They made a ring around the pledge it had taken, and
          sang "Auld Lang Syne" right through.

  - id: baobhan-torch-lore
    suits: {weakness: [baobhan-torch]}
    clues:
      - id: musical-chairs
        at: elder
        to: [how]
        needs: [what]
        text: >-
          "It's musical chairs. Play a reel, stop short, and the dancer's only a crow. Have your broom already burning.
          You get one swing."
      - id: broken-string
        at: archive
        to: [how]
        text: >-
          At a barn dance in 1912, a fiddle string broke in mid-reel. The best dancer fell down as a crow, struck a
          lantern, and burned to death.
      - id: bar-twelve
        at: notes
        to: [how]
        text: >-
          {here.notes} has a reel copied out, with one bar slashed in red. "STOP HERE. Turns crow. Crow burns. Have the
          fire ready."
      - id: unfinished-reel
        at: anywhere
        to: [how]
        needs: [what]
        check: lore average
        text: >-
          One old pipe reel breaks off halfway. A collector explains that the silence made a baobhan sith a crow, and
          the piper's wife stood by with a torch.
