format: 1

threat:
  - id: sluagh
    name: Sluagh
    kind: the sluagh (SLOO-ah), a flock of unforgiven dead from Gaelic lore
    handle: the sluagh
    family: swarm
    tags: [predator, solid]
    opening: slashed
    signs: [slashed, feathers, climbs, animals, cold, knocking]
    lore: >-
      In the Hebrides they say that the dead whom nobody forgave fly in from the west, wheeling like starlings. They
      snatch up the living for company, and put them down in worse condition.
    look: >-
      {plot.figure}, stuffed with hundreds of small black birds. The face is folded wings.
    limits: >-
      {it}, a flock wearing human clothes, always arrives from the west.
    tactic: >-
      {it} bursts from {it.his} collar, mobs the guiltiest hunter, and starts lifting.
    emf: The needle swings due west like a weathervane
    corpse: scored with hundreds of long, fine cuts, all running from west to east
    kills: cuts down
    onset: is hoisted onto tiptoe by a blur of beaks
    entrance: >-
      Something taps, off to the west. Empty clothes blow in, and black birds pour into them until they stand.
    glimpse: somebody coming up their front walks at sundown, who gets as far as the door
    animals: the town's pigeons have all moved to the east side of the street
    guise: a round-shouldered man in a restless black overcoat
    profile:
      body: flesh
      resistance: fast-healing
      might: 2
      speed: 5
      toughness: 2
      senses: 4
      cunning: 2
      will: 3
      good_at: [track, search]
      attack: {name: Beaks in passing, kind: claw}
      powers:
        - name: Scatter and settle
          kind: blink
          text: The birds fly apart, and gather on any perch in sight.
        - name: Taken up
          kind: telekinesis
          text: The flock lifts one person ten feet at most, and lets go.
      minion:
        name: Straggler
        kind: shade
        attack: Half-grown beak
        text: One of the newly dead, not yet all bird, flaps along behind and pecks at eyes.
        ruling: >-
          Stragglers are people who died unforgiven somewhere to the west, and they arrive a wingbeat behind the flock.
          Anyone who spends a turn saying "I forgive you" sends one off.
    rulings:
      Being taken up: >-
        The flock lifts for one turn and lets go on the next, and the fall hurts like one of its attacks. A friend who
        grabs an ankle, with an average force check, prevents it. To find the guiltiest hunter, ask the players who
        sleeps worst.
      The shutter: >-
        Slammed in a doorway, it closes that way for the night, and the flock needs three turns to find another. In the
        open it has to be slammed just as the birds dive, and they soon wheel around it.

ward:
  - id: sluagh-shutter
    suits: {threat: [sluagh]}
    name: a slammed shutter
    grade: medium
    thing: a window shutter, hinged to a board
    text: It cannot pass a shutter that is slammed in its face, even one that you carry.

weakness:
  - id: sluagh-crumbs
    suits: {threat: [sluagh]}
    tags: [body]
    name: crumbs of forgiveness
    grade: absolute
    method: rite
    material: a loaf of bread
    text: Forgive a real wrong aloud while breaking bread, and feed it the crumbs.
    deed: forgiving a real wrong over bread and feeding {it} the crumbs
    why: These dead need forgiveness so badly that a crumb of somebody else's will do.
    means: Day-old bread is $2. Anyone present may do the forgiving.
    stages:
      - text: >-
          Break the loaf, name someone who wronged you, and forgive them. The player says what they did.
        check: talk hard
        miss: The birds hear that it is not meant, and attack.
      - text: >-
          Scatter crumbs until every bird has eaten. The worst ones hang back and hide.
        check: search average
        miss: One goes unfed, and screams the rest back.
    end: >-
      Each bird swallows, sighs like a person, and flies east. The last takes a long time to believe it. The clothes lie
      down.
    rulings:
      What counts as forgiving: >-
        Any real wrong will do, if it was done to the speaker and still stings. Ask a player who hurt their hunter, and
        how. Someone in the cast may forgive instead, if an average talk check brings them to it.
  - id: sluagh-flint
    suits: {threat: [sluagh]}
    tags: [body]
    name: flint for the leader
    grade: absolute
    method: heart
    material: a flint arrowhead
    text: One gray bird leads the flock, from where the heart would be. Pierce it with a flint arrowhead.
    deed: piercing the gray bird in {it}'s chest with flint
    why: The first sinner keeps the rest for company. Only stone is old enough to reach it.
    means: The rock shop sells flint points for $5. Tape one to a broomstick.
    stages:
      - text: >-
          Accuse {it} of something, loudly. The flock flies out to deny it, baring one gray bird.
        check: talk average
        miss: It answers with something true about the accuser, and attacks.
      - text: >-
          Lunge through the wings, and spit the gray bird before they close.
        check: force hard
        miss: The flint takes the wrong bird, which whispers, "Thank you."
    end: >-
      The gray bird says one word, in a language that nobody speaks now. The rest circle, leaderless, and thin away like
      smoke.
    rulings:
      The gray bird: >-
        It shows in the figure's chest whenever the flock attacks or argues. A point knapped last week works as well as
        an old one.

chain:
  - id: sluagh-signs
    suits: {threat: [sluagh]}
    clues:
      - id: west-wall
        at: scene
        to: [what]
        shows: [feathers, cold]
        text: >-
          Black feathers have drifted ankle deep along the west wall. Reach in, and the drift is still cold enough to
          make your wrist ache.
      - id: every-pane
        at: scene
        to: [what]
        shows: [knocking, climbs]
        check: tech easy
        scare: creep average
        text: >-
          {here.device|cap} caught a minute of knocking, like a hundred pencils. Then {plot.figure} comes down the wall
          headfirst, in ripples.
      - id: down
        at: body
        to: [what]
        shows: [feathers, animals]
        text: >-
          {examiner} has picked 212 black feathers off {victim}. The building's cat, a keen birder, sniffed one and fled
          into the ductwork.
      - id: ridgepole
        at: eyewitness
        to: [what]
        shows: [knocking, feathers]
        text: >-
          "I heard tapping and tapping, the night {victim} died. Later {plot.figure} came out, coughed, and left a
          handful of feathers on the air."
      - id: roost
        at: haunt
        to: [what]
        shows: [climbs, cold]
        text: >-
          Boot scuffs run straight up the tallest thing here, on its west side. Cold air pours down from the top, and
          frosts your hair.
      - id: lampshade
        at: scene
        to: [what]
        shows: [feathers]
        text: >-
          Somebody has swept, but small black feathers are stuck in the ceiling, quill first, above where {victim} lay.
      - id: no-thaw
        at: body
        to: [what]
        shows: [cold]
        text: >-
          {victim} came in as cold as a stowaway in a jet's wheel well. {examiner} still wears mittens to work on the
          body.
      - id: over-the-top
        at: eyewitness
        to: [what]
        shows: [climbs]
        text: >-
          "The night {victim} died, somebody went up a wall and along the top. No ladder. They hardly bothered with
          hands."
      - id: let-us-in
        at: haunt
        to: [what]
        shows: [knocking]
        text: >-
          Something knocks, off to the west, quick and light. Others join in, dozens of them, a little nearer. Then they
          all wait.

  - id: sluagh-shutter-lore
    suits: {ward: [sluagh-shutter]}
    clues:
      - id: yard-sale
        at: eyewitness
        to: [ward]
        text: >-
          "Whatever killed {victim} swept my way. I ducked behind two old shutters, and they clapped shut. It stopped
          like it had hit a house."
      - id: loose-shutter
        at: haunt
        to: [ward]
        weight: 4
        text: >-
          Someone camped here behind one shutter, hinged to a post. The ground is clawed up everywhere else. Penciled on
          it: "SLAM IT AT THEM."
      - id: deathbed
        at: elder
        to: [ward]
        text: >-
          "At a deathbed, my job was the west shutter. Slam it in their faces, and they can't pass. They're used to
          being shut out."
      - id: no-house
        at: notes
        to: [ward]
        text: >-
          {here.notes} shows a shutter hinged to a plank. "Slam in its face and it can't pass. Does NOT need a house
          attached."
      - id: barra-postman
        at: anywhere
        to: [ward]
        needs: [what]
        check: lore easy
        text: >-
          A postman on Barra walked his night round with a shutter on his back. He slammed it at the host, which never
          got by.

  - id: sluagh-crumbs-lore
    suits: {weakness: [sluagh-crumbs]}
    clues:
      - id: sister
        at: elder
        to: [how]
        needs: [what]
        weight: 3
        text: >-
          "Forgive somebody out loud while you break bread, and throw that flock the crumbs. It ends them. Mother had to
          use her sister, and never got over it."
      - id: line-fence
        at: archive
        to: [how]
        text: >-
          An 1889 paper says two feuding neighbors forgave each other over a loaf. "The murdering birds ate the crumbs,
          and never returned."
      - id: recipe
        at: notes
        to: [how]
        text: >-
          {here.notes} reads, "Break bread. Forgive a REAL wrong, aloud. Feed them the crumbs and they're finished."
          Below: "Harder than it sounds."
      - id: uist-sermon
        at: anywhere
        to: [how]
        needs: [what]
        check: lore average
        text: >-
          A Gaelic sermon says that the host is starving for pardon. Crumbs from a loaf broken in true forgiveness will
          release every soul in it.

  - id: sluagh-flint-lore
    suits: {weakness: [sluagh-flint]}
    clues:
      - id: ringleader
        at: elder
        to: [how]
        needs: [what]
        weight: 3
        text: >-
          "There's one gray bird, where the heart goes, and the rest only fell in with it. Put a flint arrowhead through
          that one, and it's over."
      - id: relic-hunter
        at: archive
        to: [how]
        text: >-
          Police news, 1922: a plowman jabbed an attacker's chest with a flint arrowhead, leaving an empty coat and one
          dead gray bird. The slashings stopped.
      - id: score-sheet
        at: notes
        to: [how]
        text: >-
          {here.notes} warns, "Birdshot only delays it. To kill it, get the GRAY one in the chest. Flint point only."
      - id: elf-shot
        at: anywhere
        to: [how]
        needs: [what]
        check: lore average
        text: >-
          An Edinburgh museum labels one flint arrowhead, "Said to have destroyed a sluagh, by piercing the gray bird at
          its heart."
