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
      {plot.figure}, wavering like air over blacktop. When {it.he} speaks, orange light shows behind the teeth.
    limits: >-
      {it} smothers only within a few steps, lights no fires, and stops to feel closed doors.
    tactic: >-
      {it} cuts off the hunters' retreat, makes one weapon too hot, and crowds whoever coughs.
    emf: The meter chirps like a dying smoke alarm
    corpse: dead without a scratch, one arm reaching toward the nearest door
    kills: smothers
    onset: drops to all fours, hunting for air near the ground
    entrance: >-
      Your fillings grow warm. Every scrap of paper browns and curls, and a shimmer turns its head.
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
          text: Everything loose slides toward {it.him}, then flies outward, people included.
        - name: Hot to the touch
          kind: other
          text: One metal thing grows too hot to hold without gloves.
      minion:
        name: Smoke
        kind: shade
        attack: Down the throat
        text: That night's smoke has learned to stand up, and goes for whoever is shouting.
        ruling: >-
          The walking smoke pours out of {it.his} clothes on arrival. One good flap of the wet blanket scatters one
          smoke figure for good.
    rulings:
      Heat and doors: >-
        Once a turn, at no cost, {it} makes one metal thing too hot to hold until the turn after. A closed door delays
        {it.him} for one turn. Water and extinguishers only hiss, and nothing that {it.he} heats ever ignites.
      Wet wool: >-
        Wrapped in the blanket, someone who keeps still is safe for three turns, until it steams dry. Anyone who moves
        or fights leaves gaps. A swat has to be timed, and a blanket used that way stays wet all fight.

ward:
  - id: cinder-blanket
    suits: {threat: [cinder]}
    name: a wet blanket
    grade: serious
    thing: a wool blanket, soaked through
    text: A swat with wet wool snuffs it out for a while. Wrapping up in some is a brief protection.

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
      The fire's last coal is inside the {keepsake}. German farmers held that milk quenches what water cannot.
    means: Five gallons and a steel bucket, $35 at the grocery. Not skim.
    stages:
      - text: >-
          Get the {keepsake} into the bucket. It glows, and eats through whatever lifts it.
        check: science average
        miss: The {keepsake} drops, and rolls toward {it.him}.
      - text: >-
          Pour jug after jug on one breath, while {it.he} burns the air away.
        check: force hard
        miss: The pourer is attacked. Someone else must take over.
    end: >-
      The milk lies still. The figure dims from orange to gray, says, "Oh, that's better," and falls as a spoonful of
      ash.
    rulings:
      The quenching: >-
        The {keepsake} starts to glow only when the milk is opened, and wet wool or pliers will last just long enough to
        reach the bucket. Five gallons is enough, however many turns the boiling lasts. What is left at the bottom is
        whole, and cold.
  - id: cinder-window
    suits: {threat: [cinder]}
    tags: [anchor]
    name: out by the window
    grade: absolute
    method: rite
    material: a window and a hammer
    text: Call it to a window, break the glass, and hand its keepsake through to someone on the other side.
    deed: handing the {keepsake} out through a broken window
    why: >-
      {it} is still seeking a way out, and every door feels hot to {it.his} touch.
    means: Any window will do, even a $10 storm sash propped on chairs.
    stages:
      - text: >-
          Crawl to the window with the {keepsake}, calling, "This way!" until {it} trusts you and follows.
        check: talk hard
        miss: >-
          {it} panics, and burns the caller's air.
      - text: >-
          Smash the pane, and reach the {keepsake} through to a friend, against the backdraft.
        check: force average
        miss: The draft flings the bearer back at {it.his} feet.
    end: >-
      Old smoke pours through the frame. On the far side somebody coughs, stands up, and walks off into the cool.
    rulings:
      The window: >-
        This takes two living people, one on each side, and a bystander can be the second. A car window counts. Anything
        hard will break the pane, and it does not matter which side is really outdoors.

chain:
  - id: cinder-signs
    suits: {threat: [cinder]}
    clues:
      - id: toasted
        at: scene
        to: [what]
        shows: [heat, clocks]
        text: >-
          The ceiling is scorched above where {victim} lay, yet a matchbook there never lit. A wristwatch and a plug-in
          clock stopped on the same minute.
      - id: white-out
        at: scene
        to: [what]
        shows: [bad-picture, static]
        check: tech easy
        scare: creep average
        text: >-
          {here.device} shows {victim}, perfectly sharp, backing away from a blot of ruined pixels. Then {victim.his}
          phone lights up by itself and says, "{plot.words}"
      - id: singed-sheet
        at: body
        to: [what]
        shows: [heat, animals]
        text: >-
          {victim}'s skin is unburned, but has scorched three sheets like a forgotten iron. A police dog took one sniff,
          slipped its collar and ran four miles.
      - id: no-likeness
        at: eyewitness
        to: [what]
        shows: [animals, bad-picture]
        text: >-
          "The night {victim} died, every bird took off screaming. Out came {plot.figure}, and I got a picture. Look:
          door, doorknob, big white smear."
      - id: scorched-path
        at: haunt
        to: [what]
        shows: [heat, static]
        text: >-
          A scorched path circles this place, with dry litter unburned on top. As you cross it, all your phones crackle
          and say, "{plot.words}"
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
          "Just after {victim} died, a cat, two rats and a possum ran over my feet, shoulder to shoulder, terrified.
          Nobody was chasing anybody."
      - id: polaroids
        at: haunt
        to: [what]
        shows: [bad-picture]
        text: >-
          Some trespasser dropped a dozen instant photos of this place. Each is spoiled by a white streak, person-high.
          It is closer in every shot.

  - id: cinder-blanket-lore
    suits: {ward: [cinder-blanket]}
    clues:
      - id: sopping
        at: eyewitness
        to: [ward]
        weight: 3
        text: >-
          "Whatever killed {victim} came right by me. I swung a wet wool blanket off somebody's fence, and it went out
          like a birthday candle. Briefly."
      - id: bedroll
        at: haunt
        to: [ward]
        weight: 4
        text: >-
          An army blanket soaks in a bucket, under a drifter's chalked advice: "WET WOOL. Wearing it buys time. Swat the
          thing and it goes out."
      - id: sitting-up
        at: elder
        to: [ward]
        weight: 3
        text: >-
          "When the burned dead walk, wear a wet wool blanket, and swat them with it. People have called me a wet
          blanket. I'm still here."
      - id: fire-drill
        at: notes
        to: [ward]
        text: >-
          {here.notes} sets out a drill. "1. Soak blanket (WOOL). 2. Get under it. 3. Beat the thing out like a grass
          fire. 4. It relights. Run."
      - id: overhaul
        at: anywhere
        to: [ward]
        needs: [what]
        check: lore easy
        text: >-
          An 1898 fire manual advises: "Should the deceased be met walking the ruins, wear wet wool, and beat him down
          with the same. He will rekindle."

  - id: cinder-milk-lore
    suits: {weakness: [cinder-milk]}
    clues:
      - id: whole-milk
        at: elder
        to: [how]
        needs: [what]
        weight: 3
        text: >-
          "A burned ghost's fire is in some keepsake they carried. Sink that in milk, and pour until it quits boiling.
          Not water, they've had water."
      - id: dairy-bill
        at: archive
        to: [how]
        text: >-
          In 1934 firemen billed for five gallons of milk, "poured on the late Mr. Voigt's razor until it ceased to
          boil." Voigt's ghost never returned.
      - id: milk-sums
        at: notes
        to: [how]
        text: >-
          {here.notes} works it as a sum: "Its keepsake + MILK, topped up till it stops boiling = no more ghost. 5
          gal.?"
      - id: two-fires
        at: anywhere
        to: [how]
        needs: [what]
        check: lore average
        text: >-
          A German almanac says that only milk quenches lightning and the burned dead. For the second, sink their
          keepsake and pour until it stops boiling.

  - id: cinder-window-lore
    suits: {weakness: [cinder-window]}
    clues:
      - id: still-inside
        at: elder
        to: [how]
        needs: [what]
        weight: 3
        text: >-
          "The burned dead think they're still inside. Call them to a window, bust it, and hand their keepsake out to
          somebody. They'll climb after it."
      - id: glazier
        at: archive
        to: [how]
        text: >-
          In 1908 a hotel maid called a burned ghost to a window, broke the pane, and passed his keepsake to the porter.
          Room 12 finally cooled.
      - id: escape-plan
        at: notes
        to: [how]
        text: >-
          {here.notes} shows an escape plan, every door crossed out. "WINDOW. Call it over, break glass, hand keepsake
          through. It leaves for good."
      - id: last-rescue
        at: anywhere
        to: [how]
        needs: [what]
        check: lore average
        text: >-
          A fire chaplain has freed three cinders. "It's a rescue, only late. Shout them to a window, break it, and pass
          the keepsake to your partner."
