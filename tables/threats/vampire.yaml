format: 1

threat:
  - id: vampire
    name: Vampire
    kind: a vampire, of the sort that passes among the living
    handle: the vampire
    family: vampire
    tags: [changed, predator, impostor, solid]
    opening: bitten
    signs: [bitten, bloodless, climbs, paralysis, eyeshine, bad-picture]
    lore: >-
      Daylight only tires this kind, and it needs no invitation, though it usually gets one. It lives by studying
      people, and is often remembered as a wonderful listener.
    look: >-
      {plot.figure}, at ease and attentive. The chest rises only just before speaking, and the blinks are copied from yours.
    limits: >-
      By day {it} is no stronger than anyone who has worked a double shift. {it.he} can keep food down for ten minutes,
      and steers clear of other people's cameras.
    tactic: >-
      {it} asks the best-armed hunter to wait a moment, goes up out of reach, and drops behind whoever gave the orders.
    emf: The needle sinks a hair below zero, and stays there,
    corpse: wearing a polite smile, with a bite in one wrist that goes to the bone
    kills: sinks teeth into
    onset: smiles helplessly and holds out one wrist
    entrance: >-
      Two coins of red light open in the dark, well above where a face should be. They come down without a sound,
      and someone begs your pardon.
    glimpse: somebody in the all-night diner who warms both hands on a coffee and never drinks it
    animals: the town's cats have all begun leaving their mice along one stretch of road, like tribute
    profile:
      body: flesh
      resistance: fast-healing
      might: 3
      speed: 5
      toughness: 3
      senses: 4
      cunning: 4
      will: 3
      good_at: [talk, sneak]
      attack: {name: Second teeth, kind: bite}
      powers:
        - name: Don't get up
          kind: paralysis
          text: One person whom {it.he} politely asks to stay put cannot move.
        - name: Any way up
          kind: climb
          text: "{it} strolls up walls and trees, hands in pockets."
      minion:
        name: Admirer
        kind: thrall
        attack: Tire iron
        text: A pale night clerk in long sleeves has never felt so understood, and will not let anyone lay a hand on {it.him}.

ward:
  - id: vampire-corpse-blood
    suits: {threat: [vampire]}
    name: blood from a corpse
    grade: serious
    thing: a syringe of blood drawn from a corpse
    text: Blood from a corpse, splashed in its mouth or carried in on a point, leaves it sick and slow. Any undertaker has some.

weakness:
  - id: vampire-wire
    suits: {threat: [vampire]}
    tags: [body]
    name: beheading with a wire
    grade: absolute
    method: behead
    material: steel wire
    text: Take off its head. It sees any swing coming, so stretch a steel wire and make it run.
    deed: taking off the vampire's head with a taut steel wire
    why: >-
      {it} passes for living by reading people, and sees a blow in the shoulder before it starts. A wire has no
      intentions, and {it.he} is too quick to stop.
    means: The school's dead piano has two hundred wires, and the farm store sells fence wire at $25 a coil. Bring gloves.
    stages:
      - text: >-
          Show a cut hand and act afraid, until {it.he} forgets {it.his} manners and charges. Do not glance at the wire.
        check: talk hard
        miss: "{it} follows the glance, compliments the idea, and comes from above."
      - text: >-
          With one end made fast, haul the wire up taut as {it.he} passes, and hold on.
        check: force average
        miss: The wire tears loose, and {it.he} reaches the bait with a thin line already healing.
    end: >-
      The wire sounds one low note. The body goes on for four graceful steps, and sits down. The face tries two or three
      expressions, and then, for the first time, does not bother.

chain:
  - id: vampire-signs
    suits: {threat: [vampire]}
    clues:
      - id: thumb-smear
        at: scene
        to: [what]
        shows: [bad-picture, paralysis]
        check: tech easy
        scare: creep average
        text: >-
          {here.device} has everything sharp but the visitor, who is a smear in every frame. "Don't get up," it says.
          {victim} sticks halfway to standing, straining, and cannot move again.
      - id: ceiling-scuffs
        at: scene
        to: [what]
        shows: [climbs, bloodless]
        text: >-
          Footprints go up the wall and across the ceiling, at a stroll. Below them, a deputy has chalked beside the
          outline: "None in the body. None on the floor. WHERE IS THE BLOOD?"
      - id: last-snapshot
        at: body
        to: [what]
        shows: [bloodless, bad-picture]
        text: >-
          {examiner} could not find enough blood to fill one tube. {victim}'s phone is in the property bag. Its last
          five pictures show a crisp background, and a person-sized blot in front.
      - id: wait-there
        at: eyewitness
        to: [what]
        shows: [paralysis, eyeshine]
        text: >-
          "Out came {plot.figure}, and the eyes lit up red, like bike reflectors. It said, 'Wait there, would you?' I
          couldn't move a finger for twenty minutes. I was mid-sneeze."
      - id: photo-booth
        at: haunt
        to: [what]
        shows: [climbs, bad-picture]
        text: >-
          Footprints go straight up the side of the tallest thing here. Photo-booth strips have fluttered down from
          the top, dozens of tries. In each the curtain is sharp, and the sitter is fog.
      - id: toe-marks
        at: scene
        to: [what]
        shows: [climbs]
        text: >-
          The lock was never touched. An opening high overhead has been pried from the roof side. Toe marks come down
          the bare wall from it, and go back up.
      - id: flat-veins
        at: body
        to: [what]
        shows: [bloodless]
        text: >-
          {victim} is the color of candle wax, and the veins lie flat as ribbon. The autopsy form has a box for blood
          volume. {examiner} has written "No."
      - id: polite-deer
        at: eyewitness
        to: [what]
        shows: [eyeshine]
        text: >-
          "A car went by just as it came out, and its eyes threw the headlights right back. I thought, deer. Then the
          deer nodded to me."
      - id: sitting-room
        at: haunt
        to: [what]
        shows: [paralysis]
        scare: creep average
        text: >-
          Somewhere out of sight, someone says, "Hush." None of you can move, not even your eyes. Unhurried steps go
          away, and a full minute later your legs come back.

  - id: vampire-corpse-blood-lore
    suits: {ward: [vampire-corpse-blood]}
    clues:
      - id: one-swallow
        at: eyewitness
        to: [ward]
        text: >-
          "It came out retching, on its hands and knees. It kept saying, 'Stupid. Never after the heart stops.' So a dead
          person's blood poisons it, right? I'd want some on me."
      - id: lab-cooler
        at: haunt
        to: [ward]
        text: >-
          A stolen lab cooler is full of blood tubes, licked clean. One marked AUTOPSY is short a single sip. From
          there, the marks of someone crawling go ten feet and stop for a long rest.
      - id: pint-jar
        at: elder
        to: [ward]
        text: >-
          "You wouldn't drink milk that had turned. Get a pint from a corpse, and put it on anything sharp. One scratch,
          and a vampire's as weak as a kitten."
      - id: dosage
        at: notes
        to: [ward]
        text: >-
          {here.notes} is set out like a prescription. "Blood, from someone already dead. 10 cc, by needle or in the
          face. Causes weakness and staggering. Repeat until out of town."
      - id: army-surgeon
        at: anywhere
        to: [ward]
        needs: [what]
        check: lore easy
        text: >-
          An army surgeon wondered in 1732 why vampires never feed on the dead. He dipped a lancet in a corpse's
          blood, and pricked one. It could not stand, and he lived to publish.

  - id: vampire-wire-lore
    suits: {weakness: [vampire-wire]}
    clues:
      - id: piano-tuner
        at: elder
        to: [how]
        needs: [what]
        text: >-
          "The head has to come off, and you'll never land an ax. It reads you like a menu. The only man who ever got
          one was a piano tuner. Strung a wire, and ran."
      - id: new-fence
        at: archive
        to: [how]
        text: >-
          In 1926 a well-liked salesman dodged five men with axes, then chased one into a new wire fence and was
          beheaded. The doctor put him at forty years dead. The bitings stopped.
      - id: playbook
        at: notes
        to: [how]
        text: >-
          {here.notes} is drawn like a football play. An X chases an O between two posts. "Steel wire, its neck high.
          Head off = stays dead. Can't hit it by hand. O DUCKS."
      - id: voice-memo
        at: anywhere
        to: [how]
        needs: [what]
        check: lore average
        text: >-
          A retired hunter dictates, having few fingers left. "Only beheading kills a vampire, and it sees every swing
          coming. Stretch steel wire, make it chase you, and don't look at the wire."
