format: 1

threat:
  - id: passing-vampire
    name: Vampire
    kind: a vampire, the sort that passes among the living
    handle: the vampire
    family: vampire
    tags: [changed, predator, impostor, turned, solid]
    opening: bitten
    signs: [bitten, bloodless, climbs, paralysis, eyeshine, bad-picture]
    lore: >-
      This kind can walk by day, weakly, and some eat, work and sleep without suspecting what they are. It hunts by
      studying people, and is remembered as a wonderful listener.
    look: >-
      {plot.figure}, terribly attentive. While hunting, {it.he} forgets to breathe, and copies your blinks.
    limits: >-
      By day {it} has only human strength. By night, {it.he} cannot help mirroring people.
    tactic: >-
      {it} asks the best-armed hunter to wait, vaults overhead, and lands behind whoever gives orders.
    emf: The needle sinks a hair below zero
    corpse: wearing a polite smile, with one wrist bitten to the bone
    kills: drinks the life out of
    onset: smiles helplessly and holds out one wrist
    entrance: >-
      Two eyes catch the light, red, and blink exactly when you do. A soft voice begs your pardon.
    glimpse: somebody just outside their porch lights at night, head tilted, listening to them talk
    animals: the town's cats have all begun leaving their mice along one stretch of road, like tribute
    guise: a well-mannered stranger in a camel coat
    likeness:
      trace: Sketches of the face lie all around, each better than the last.
      upkeep: It studies the skull nightly, and kneads its face to match.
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
          text: "By night, {it} walks straight up walls and trees."
      minion:
        name: Admirer
        kind: thrall
        attack: Tire iron
        text: A lonely night clerk has never felt so understood, and will defend {it.him}.
        ruling: >-
          Admirers are night workers whom {it.he} once listened to, and who have followed {it.him} here, beginning with
          Arlo Dunphy of the gas station. One who is asked about their troubles, with an average talk check, puts down
          the tire iron to answer.
    rulings:
      Mirrors and pictures: >-
        {it} mostly copies in passing, at no cost. Once a fight, a slow, plain gesture costs {it.him} a turn. {it.he}
        guards {it.his} neck, but often takes blows that will heal. Pictures taken while {it.he} hunts or
        climbs show a blur, with at most an outline and clothes to go by.
      The corpse's blood: >-
        An average talk check gets some from an undertaker or the morgue, enough for one night. In a fight it has to go
        into the mouth or under the skin, and {it} throws off the sickness quickly.

ward:
  - id: vampire-corpse-blood
    suits: {threat: [passing-vampire]}
    name: blood from a corpse
    grade: serious
    thing: a syringe of blood drawn from a corpse
    text: >-
      Blood from a corpse, splashed in its mouth or carried in on a point, leaves it sick and slow. Any undertaker has
      some.

weakness:
  - id: vampire-wire
    suits: {threat: [passing-vampire]}
    tags: [body]
    name: beheading with a wire
    grade: absolute
    method: behead
    material: steel wire
    text: Take off its head. It sees any swing coming, so stretch a steel wire and make it run.
    deed: taking off the vampire's head with a taut steel wire
    why: >-
      The hunger reads people, and dodges a blow before it starts. A wire has no intentions.
    means: The school's dead piano has two hundred wires. Bring gloves.
    stages:
      - text: >-
          Show a cut hand and act afraid until {it.he} charges. Do not glance at the wire.
        check: talk hard
        miss: >-
          {it} compliments the idea, and comes from above.
      - text: >-
          With one end made fast, haul the wire up taut as {it.he} passes, and hold on.
        check: force average
        miss: The wire tears loose, and {it.he} reaches the bait.
    end: >-
      The wire sounds one low note. The body takes four more steps, and kneels. The face, done with hunger, looks
      rested.
    rulings:
      Rigging the wire: >-
        Tying it neck high to anything solid takes two turns, or none if done beforehand, and a pinned vampire can
        simply be garroted. {it} chases anyone who runs bleeding, and the hunter on the free end makes the rolls to end
        {it.him}. A pass that falls short only gashes the neck, and the hunger brings {it.him} around again.
  - id: vampire-play-dead
    suits: {threat: [passing-vampire]}
    tags: [body]
    name: playing dead
    grade: absolute
    method: heart
    material: a wooden stake
    text: It copies whoever it studies. Hold its eye and play dead, and when it does too, stake its heart.
    deed: playing dead until {it} does too, then staking the heart
    why: The hunger learns by imitation, and cannot skip a lesson. While it lies still, it cannot dodge.
    means: A shovel handle, sawed to a point, costs $14. Rehearse the dying.
    stages:
      - text: >-
          Blink slowly until {it} blinks with you. Then sink down and die, with every detail right.
        check: medicine hard
        miss: Your throat flutters. {it.he} bends to take your pulse, and bites.
      - text: >-
          {it.he} lies down too. Creep in with the stake, before the first hunter has to breathe.
        check: sneak average
        miss: The corpse gasps, and both of them sit up.
    end: >-
      One of the two on the ground gets up. The other stays, with a small, tired look that was not copied from anyone.
    rulings:
      The two parts: >-
        One hunter meets {it}'s eye and plays dead, at night, and another holds the stake and makes any attack roll. If
        the stake falls short, {it} gets up, but the trick can be tried again, as often as needed. Any wood will do.

chain:
  - id: vampire-signs
    suits: {threat: [passing-vampire]}
    clues:
      - id: thumb-smear
        at: scene
        to: [what]
        shows: [bad-picture, paralysis]
        check: tech easy
        scare: creep average
        text: >-
          {here.device} has everything sharp but the visitor, who is a smear. "Don't get up," it says. {victim} sticks
          halfway to standing, straining, and cannot move.
      - id: ceiling-scuffs
        at: scene
        to: [what]
        shows: [climbs, bloodless]
        text: >-
          Footprints stroll up the wall and across the ceiling. Below, a deputy has chalked: "None in the body. None on
          the floor. WHERE IS THE BLOOD?"
      - id: last-snapshot
        at: body
        to: [what]
        shows: [bloodless, bad-picture]
        text: >-
          {examiner} could not find enough blood to fill one tube. The last five pictures on {victim}'s phone show a
          crisp background, behind a person-sized blot.
      - id: wait-there
        at: eyewitness
        to: [what]
        shows: [paralysis, eyeshine]
        text: >-
          "The night {victim} died, out came {plot.figure}, eyes shining like bike reflectors. It said, 'Wait there,
          would you?' I couldn't move for twenty minutes. Mid-sneeze."
      - id: photo-booth
        at: haunt
        to: [what]
        shows: [climbs, bad-picture]
        text: >-
          Footprints go straight up a sheer wall. A warden's trail camera faces them. In every shot the wall is sharp,
          and the climber is fog.
      - id: toe-marks
        at: scene
        to: [what]
        shows: [climbs]
        text: >-
          Toe marks come down the bare wall, from the ceiling to where {victim} lay, and go back up. There is nothing
          there to hold on to.
      - id: flat-veins
        at: body
        to: [what]
        shows: [bloodless]
        text: >-
          {victim} is the color of wax, and the veins lie flat as ribbon. The autopsy form has a box for blood volume.
          {examiner} has written "No."
      - id: polite-deer
        at: eyewitness
        to: [what]
        shows: [eyeshine]
        text: >-
          "Something came out the night {victim} died, and its eyes threw a car's headlights right back. I thought,
          deer. Then the deer nodded to me."
      - id: sitting-room
        at: haunt
        to: [what]
        shows: [paralysis]
        scare: creep average
        text: >-
          A trespasser has chalked a warning: "Somebody said Hush, and I couldn't move. Not even my eyes. Stood here
          till the steps went away."

  - id: vampire-corpse-blood-lore
    suits: {ward: [vampire-corpse-blood]}
    clues:
      - id: one-swallow
        at: eyewitness
        to: [ward]
        text: >-
          "{victim}'s killer stopped to retch, and said, 'Stupid. Never after the heart stops.' So a dead person's blood
          poisons it, right? I'd want some on me."
      - id: lab-cooler
        at: haunt
        to: [ward]
        text: >-
          A stolen cooler holds blood tubes, licked clean. One marked AUTOPSY, FROM CORPSE is short a single sip.
          Whoever took it left retching, on all fours.
      - id: pint-jar
        at: elder
        to: [ward]
        text: >-
          "A vampire can't take blood that's turned. Get a pint from a corpse, and put it on anything sharp. One
          scratch, and it staggers."
      - id: dosage
        at: notes
        to: [ward]
        text: >-
          {here.notes} is a prescription. "Blood, from someone already dead. 10 cc, by needle or by mouth. Causes
          weakness and staggering. Repeat as needed."
      - id: army-surgeon
        at: anywhere
        to: [ward]
        needs: [what]
        check: lore easy
        text: >-
          In 1732 an army surgeon dipped a lancet in a corpse's blood, and pricked a vampire. It could not stand, and he
          lived to publish.

  - id: vampire-wire-lore
    suits: {weakness: [vampire-wire]}
    clues:
      - id: piano-tuner
        at: elder
        to: [how]
        needs: [what]
        text: >-
          "A vampire's head must come off, and you'll never land an ax. A piano tuner got one, though. Strung a wire
          neck-high, and ran."
      - id: new-fence
        at: archive
        to: [how]
        text: >-
          A 1926 clipping: a salesman who bit people dodged five axes, then ran into a new wire fence. It beheaded him,
          and the bitings stopped.
      - id: playbook
        at: notes
        to: [how]
        text: >-
          {here.notes} diagrams a football play: X chases O between two posts. "Steel wire, neck high. Head off, stays
          dead. Can't hit it by hand. O DUCKS."
      - id: voice-memo
        at: anywhere
        to: [how]
        needs: [what]
        check: lore average
        text: >-
          A retired hunter dictates, having few fingers left. "Only beheading kills a vampire, and it sees every swing
          coming. Stretch steel wire, and get chased."

  - id: vampire-play-dead-lore
    suits: {weakness: [vampire-play-dead]}
    clues:
      - id: possum
        at: elder
        to: [how]
        needs: [what]
        text: >-
          "A vampire apes you. It can't help it. Look it in the eye and play possum, and down it goes too. Then your
          friend stakes the heart."
      - id: camille
        at: archive
        to: [how]
        text: >-
          A 1912 clipping: an actress played her death scene to a caller who bit. He copied it exactly, and lay still
          while her dresser staked his heart.
      - id: simon-says
        at: notes
        to: [how]
        text: >-
          {here.notes} says, "Blink, and it blinks. Sit, and it sits. So PLAY DEAD, and it will. Then wooden stake,
          heart, quickly."
      - id: coffin-myth
        at: anywhere
        to: [how]
        needs: [what]
        check: lore average
        text: >-
          A Serbian priest's letter explains why staked vampires are always lying down. "One of us feigns death before
          it. It must imitate him. Another pierces the heart."
