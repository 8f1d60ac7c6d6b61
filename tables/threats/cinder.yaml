format: 1

threat:
  - id: cinder
    name: Cinder
    kind: a cinder, the ghost of someone who burned
    handle: the cinder
    family: ghost
    tags: [returned, spirit]
    suits: {incident: [fire]}
    content: [fire]
    opening: no-wound
    signs: [no-wound, static, clocks, bad-picture, animals, heat]
    lore: >-
      Firefighters know that a blaze can hide in a wall for days, and the old ones say that it can hide in the dead for
      years. A cinder never shows a flame, but it uses up all the air that you were going to breathe.
    look: >-
      {plot.figure}, wavering like the air over blacktop. When {it.he} speaks, there is an orange light behind the teeth.
    limits: >-
      {it} must stay within a few steps of someone to use up their air, and cannot set anything alight. {it.he} stops to
      feel every closed door before passing through it.
    tactic: >-
      {it} gets between the hunters and the way out, makes their weapons too hot to hold, and crowds whoever is coughing.
    emf: The meter chirps once a minute, like a smoke alarm with a low battery,
    corpse: dead without a scratch, one arm reaching toward the nearest door
    kills: smothers
    onset: drops to all fours, hunting for air near the ground
    entrance: >-
      Your fillings grow warm. Every scrap of paper in sight browns at the edges and curls, and the shimmer in front of
      the way out turns its head.
    glimpse: somebody going down the street at night, laying the back of one hand against each door
    animals: the crows bathe all day long, in every dog dish and gutter in town
    profile:
      body: spirit
      resistance: dispersible
      might: 2
      speed: 4
      toughness: 2
      senses: 3
      cunning: 2
      will: 4
      good_at: [search, force]
      attack: {name: Burn the air, kind: force}
      powers:
        - name: Backdraft
          kind: telekinesis
          text: Everything loose slides toward {it.him} for a second, then is flung outward, people included.
        - name: Hot to the touch
          kind: other
          text: One metal thing in sight, such as a gun or a doorknob, cannot be held barehanded.
      minion:
        name: Smoke
        kind: shade
        attack: Down the throat
        text: The smoke of that night still follows {it.him}. It has learned to stand up, and it goes for whoever is shouting.

ward:
  - id: cinder-blanket
    suits: {threat: [cinder]}
    name: a wet blanket
    grade: serious
    thing: a wool blanket, soaked through
    text: A swat with wet wool snuffs it out for a while, and it cannot harm anyone who is wrapped in some.

weakness:
  - id: cinder-milk
    suits: {threat: [cinder]}
    tags: [anchor]
    name: quenching in milk
    grade: absolute
    method: rite
    material: milk
    text: Sink its keepsake in milk, and keep pouring until the boiling stops.
    deed: quenching the {keepsake} in milk
    why: >-
      The last of the fire is inside the {keepsake}, and {it.he} is inside the fire. German farmers held that milk puts
      out what water cannot. It is also the first thing that anyone has brought for the burns.
    means: Five gallons of whole milk and a steel mop bucket, $35 at the grocery. Skim will not do.
    stages:
      - text: >-
          Get the {keepsake} into the bucket. It glows like a stove coil once the milk is open, and eats through whatever is used to lift it.
        check: science average
        miss: It drops through the glove or the tongs, and rolls toward {it.him}.
      - text: >-
          Stand in the steam and pour, jug after jug, on one breath, while {it.he} burns the air away.
        check: force hard
        miss: The bucket boils dry. The pourer is attacked at once, and someone else must take the jugs.
    end: >-
      The milk heaves once and lies still. The figure dims from orange to gray, looks at both sides of its hands, and
      says, "Oh, that's better." It comes down as a spoonful of ash.

chain:
  - id: cinder-signs
    suits: {threat: [cinder]}
    clues:
      - id: toasted
        at: scene
        to: [what]
        shows: [heat, clocks]
        text: >-
          The ceiling is scorched brown above where {victim} was found, yet a matchbook right below never lit. A wristwatch
          and a plug-in clock have both stopped on the same minute.
      - id: white-out
        at: scene
        to: [what]
        shows: [bad-picture, static]
        check: tech easy
        scare: creep average
        text: >-
          On {here.device}, {victim} is perfectly sharp, backing away from a blot of ruined pixels. Then {victim.his}
          phone lights up by itself and says, "{plot.words}"
      - id: singed-sheet
        at: body
        to: [what]
        shows: [heat, animals]
        text: >-
          {victim}'s skin is unburned, but has scorched three sheets like a forgotten iron. A police dog, brought in to
          sniff for gasoline, slipped its collar and ran four miles.
      - id: no-likeness
        at: eyewitness
        to: [what]
        shows: [animals, bad-picture]
        text: >-
          "Every bird on the road took off screaming, in the dark. Then it came out, {plot.figure}. I took six pictures.
          Look: door, doorknob, big white smear."
      - id: scorched-path
        at: haunt
        to: [what]
        shows: [heat, static]
        text: >-
          A path is scorched around and around this place, though dry litter lies on it unburned. As you cross it, all
          your phones crackle and say together, "{plot.words}"
      - id: bagged-radio
        at: scene
        to: [what]
        shows: [static]
        text: >-
          A deputy has pulled the batteries from a pocket radio and shut it in an evidence bag. It is still whispering: "{plot.words}"
      - id: time-of-death
        at: body
        to: [what]
        shows: [clocks]
        text: >-
          "{victim}'s watch stopped at the time of death, which was handy," says {examiner}. "Then mine stopped, and then the wall clock. I've been billing by guesswork."
      - id: stampede
        at: eyewitness
        to: [what]
        shows: [animals]
        text: >-
          "Just before it came out, a cat, two rats and a possum ran over my feet, shoulder to shoulder, scared out of
          their minds. Nobody was chasing anybody."
      - id: polaroids
        at: haunt
        to: [what]
        shows: [bad-picture]
        text: >-
          Some trespasser dropped a dozen instant photos of this place. Each is spoiled by one upright white streak, about
          as tall as a person. It is closer in every shot.

  - id: cinder-blanket-lore
    suits: {ward: [cinder-blanket]}
    clues:
      - id: sopping
        at: eyewitness
        to: [ward]
        text: >-
          "It came at me, and I swung what I could grab, a sopping old wool blanket off the fence. It went out like a
          birthday candle. Came back, but I was gone."
      - id: bedroll
        at: haunt
        to: [ward]
        text: >-
          An army blanket soaks in a bucket, under a drifter's chalked advice: "WOOL. KEEP IT WET. Wear it and the thing can't get you. Swat it and it goes out."
      - id: sitting-up
        at: elder
        to: [ward]
        text: >-
          "Whoever sat up with the burned dead wore a wet wool blanket, and swatted the deceased with it if need be. People have called me a wet blanket. I'm still here."
      - id: fire-drill
        at: notes
        to: [ward]
        text: >-
          {here.notes} sets out a drill. "1. Soak blanket (WOOL). 2. Get under it. 3. If it comes close, beat it out like a grass fire. 4. It relights. Run."
      - id: overhaul
        at: anywhere
        to: [ward]
        needs: [what]
        check: lore easy
        text: >-
          An 1898 fire manual has one odd paragraph: "Should the deceased be met walking the ruins, wear wet wool, and beat
          him down with the same. He will rekindle."

  - id: cinder-milk-lore
    suits: {weakness: [cinder-milk]}
    clues:
      - id: whole-milk
        at: elder
        to: [how]
        needs: [what]
        text: >-
          "Nobody ever put that poor soul out, that's all. The fire's in something they had on them. Drop it in milk and
          pour until it quits boiling. Not water, they've had water."
      - id: dairy-bill
        at: archive
        to: [how]
        text: >-
          In 1934 the fire company billed the county for eleven gallons of milk, "poured on the late Mr. Voigt's razor until
          it ceased to boil." Voigt, burned that March, was not seen again.
      - id: milk-sums
        at: notes
        to: [how]
        text: >-
          {here.notes} works it as a sum: "Its keepsake = the last coal. Sink in MILK, top up till it stops boiling = no more ghost. 5 gal.?"
      - id: two-fires
        at: anywhere
        to: [how]
        needs: [what]
        check: lore average
        text: >-
          A German almanac names two fires that only milk will quench: lightning, and the burned dead. For the second, sink
          the dead one's keepsake and pour until it lies quiet.
