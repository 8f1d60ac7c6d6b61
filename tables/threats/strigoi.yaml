format: 1

threat:
  - id: strigoi
    name: Strigoi
    kind: a strigoi, one of the restless dead of Romanian lore
    handle: the strigoi
    family: vampire
    tags: [returned, changed, solid]
    opening: bitten
    signs: [bitten, bloodless, cold, grave-dirt, animals, counting]
    lore: >-
      In Romanian villages the dead are given forty days to find their way, and a strigoi is one who turned around and
      came home. It calls on the people it knew, and looks healthier after every visit.
    look: >-
      {plot.figure}, as red-cheeked as a skater. The lips never stop moving, and it is all numbers.
    limits: >-
      {it} is drowsy from cockcrow to dusk, and haunts the cemetery for its earth. Once a night, a handful of anything
      spilled stops {it.him} for a turn to count it.
    tactic: >-
      {it} counts the hunters aloud, embraces the warmest, and afterward counts again.
    emf: The needle beats double, like two pulses out of step,
    corpse: with the collar turned neatly down, and one deep bite where it had been
    kills: bites the throat of
    onset: is gathered into a hug and begins to go white
    entrance: >-
      A long way off, dogs start screaming. A chill slides in around your ankles, and a mild voice begins counting
      heads. It gets to you, and goes on.
    glimpse: a red-cheeked someone at their windows at suppertime, watching them eat
    animals: every rooster in the county has started crowing at midnight, as if to hurry things along
    profile:
      body: flesh
      resistance: fast-healing
      might: 4
      speed: 2
      toughness: 4
      senses: 3
      cunning: 2
      will: 3
      good_at: [force, track]
      attack: {name: Homecoming kiss, kind: bite}
      powers:
        - name: Borrowed color
          kind: drain
          text: Whoever {it.he} holds grows weaker each turn, and {it.his} own wounds close.
        - name: Called by name
          kind: command
          text: Anyone who answers when {it.he} calls their name must walk to {it.him}.
      minion:
        name: One who answered
        kind: thrall
        attack: Sleeper's grip
        text: A neighbor heard {it.him} call in the night and said, "Yes?" They have come along barefoot, sound asleep.

ward:
  - id: strigoi-garlic
    suits: {threat: [strigoi]}
    name: crushed raw garlic
    grade: medium
    thing: a jar of fresh-crushed garlic
    text: It cannot bite skin or cross a sill rubbed with fresh-crushed garlic, and a faceful drives it back.

weakness:
  - id: strigoi-candle
    suits: {threat: [strigoi]}
    tags: [anchor]
    name: a candle its own length
    grade: absolute
    method: rite
    material: waxed cord and fire
    text: Cut a waxed cord to its height, coil that around its keepsake, and burn the coil to the end.
    deed: burning the {keepsake} in a coil of waxed cord as long as the strigoi is tall
    why: The dying are owed a candle to see the road by. Nobody held one for {it.him}, so {it.he} took the only road {it.he} knew.
    means: Cotton clothesline and a pound of beeswax cost $18 at the hardware store. The dipping takes half an hour and ruins a saucepan.
    stages:
      - text: >-
          Give {it.him} something to count, and take {it.his} measure with the cord from behind, crown to heel.
        check: sneak average
        miss: "{it} loses count, and turns around to see whose fault that is."
      - text: >-
          Coil the cord around the {keepsake}, light it, and keep {it.him} off until the whole coil catches.
        check: force hard
        miss: "{it} pinches out the flame, and bites the hand that relights it."
    end: >-
      The coil goes up all at once, and throws a long strip of light along the ground. The figure says, "Oh, that way,"
      takes three steps down it, and settles into clean earth.

  - id: strigoi-sickle
    suits: {threat: [strigoi]}
    tags: [body]
    name: beheading with a sickle
    grade: absolute
    method: behead
    material: a harvest blade
    text: Take off its head with a blade that has cut a crop, such as a sickle, a scythe or a corn knife.
    deed: taking off the strigoi's head with a blade that has cut a crop
    why: >-
      {it} has two hearts, and each restarts the other. Death missed {it.him} like a stalk at the field's edge, and only
      a harvest tool can go back for that.
    means: The diner has a sickle wired to the wall, over booth three. It needs an hour with a file.
    stages:
      - text: >-
          Scatter coins or seed, and call out wrong numbers until {it.he} kneels to settle the matter.
        check: talk average
        miss: "{it} gets the total at a glance, and comes for the heckler."
      - text: >-
          Hook the blade under {it.his} chin and pull, low and level, before the count runs out.
        check: force hard
        miss: The cut closes on the blade, and {it.he} stands up wearing it.
    end: >-
      It makes no more noise than cutting straw. You hear one heart stop, and the other go on for six beats, waiting for
      it. The red drains out of a very tired face.

chain:
  - id: strigoi-signs
    suits: {threat: [strigoi]}
    clues:
      - id: matchsticks
        at: scene
        to: [what]
        shows: [counting, grave-dirt]
        text: >-
          Spilled matches have been laid out on the floor in tens, with three left over. Whoever knelt to do it left two
          mounds of earth, and a scrap of green graveside carpet.
      - id: pennies
        at: scene
        to: [what]
        shows: [counting, animals]
        check: tech easy
        scare: creep average
        text: >-
          {here.device} shows {plot.figure} stepping over {victim} to count a dish of pennies, twice. Behind the
          whispered numbers, every dog in earshot is yelping and fighting its chain.
      - id: one-cup
        at: body
        to: [what]
        shows: [bloodless, cold]
        text: >-
          "A body holds five quarts of blood," says {examiner}. "I found a cupful. And I've had the cooler off since
          yesterday, and {victim} is still at 26 degrees. Wear mittens."
      - id: full-cuffs
        at: eyewitness
        to: [what]
        shows: [animals, grave-dirt]
        text: >-
          "Every bird on the place took off in the dark, screeching. Then it came out, dribbling dirt from its cuffs.
          Dirt with bits of funeral wreath in it. One bit said BELOVED."
      - id: forties
        at: haunt
        to: [what]
        shows: [counting, cold]
        scare: riddle easy
        text: >-
          Every pebble, nail and bottle cap here has been sorted into piles of exactly forty. The piles are furred with
          frost. Wipe one, and it grows back while you watch.
      - id: dustpan
        at: scene
        to: [what]
        shows: [grave-dirt]
        text: >-
          A deputy has swept up a full dustpan of damp earth from around where {victim} lay. There is a coffin screw in
          it, and a chip of headstone with half a date.
      - id: nine-pounds
        at: body
        to: [what]
        shows: [bloodless]
        text: >-
          {victim} weighs nine pounds less than at last month's checkup. "That's the blood," says {examiner}. "I sent a
          deputy back to look for it. He thought I was hazing him."
      - id: fillings
        at: eyewitness
        to: [what]
        shows: [cold]
        text: >-
          "It passed about as close as you are, and the cold made my fillings ache. I went back next noon. There's a
          stripe of it still there, like the freezer aisle."
      - id: stray
        at: haunt
        to: [what]
        shows: [animals]
        text: >-
          A stray dog tags along for your sandwiches as far as the way in. There it takes one sniff, drops the crust,
          and runs until you cannot see it.

  - id: strigoi-garlic-lore
    suits: {ward: [strigoi-garlic]}
    clues:
      - id: scampi
        at: eyewitness
        to: [ward]
        text: >-
          "It had me by the wrist. Then it sniffed my fingers, gagged, and let go. I'd been crushing garlic all
          afternoon for a spaghetti supper. I haven't washed that hand."
      - id: long-detour
        at: haunt
        to: [ward]
        text: >-
          A camper's garlic bulb has been trodden flat in the easiest way through. Rather than step over it, something
          has spent nights clawing a second way around.
      - id: saint-andrew
        at: elder
        to: [ward]
        text: >-
          "The Romanian family next door rubbed garlic on their sills and their necks every Saint Andrew's Eve. Raw, and
          crushed that day. No strigoi came near them. Nor did anyone."
      - id: not-powder
        at: notes
        to: [ward]
        text: >-
          {here.notes} reads like a recipe. "Six heads garlic, crushed fresh. NOT POWDER. Apply to throat, wrists and
          windowsills. Keep the rest to throw. Serves one night."
      - id: field-diary
        at: anywhere
        to: [ward]
        needs: [what]
        check: lore easy
        text: >-
          A folklorist's diary from Oltenia says that a strigoi cannot bite through crushed garlic, or pass a sill smeared
          with it. The book still smells.

  - id: strigoi-candle-lore
    suits: {weakness: [strigoi-candle]}
    clues:
      - id: owed-light
        at: elder
        to: [how]
        needs: [what]
        text: >-
          "Died without a candle, that's all that ails it. Wax a string as long as it is tall, wind that around the thing
          it clings to, and burn it right down. Better late."
      - id: boarder
        at: archive
        to: [how]
        text: >-
          In 1913 a Romanian landlady was fined $2 for burning a dead boarder's shaving mug in a coil of waxed cord, cut
          to his height. She told the judge that he had finally moved out.
      - id: five-nine
        at: notes
        to: [how]
        text: >-
          {here.notes} has a spiral labeled "waxed cord, its EXACT height." The center is marked "whatever it treasured."
          Below: "Burn to the end and it's over. How do I measure it?"
      - id: toiag
        at: anywhere
        to: [how]
        needs: [what]
        check: lore average
        text: >-
          A museum catalog shows the toiag, a coiled Romanian funeral candle as long as the dead person. A hunter has
          added: "Waxed cord works. Put the strigoi's keepsake inside, and burn it all."

  - id: strigoi-sickle-lore
    suits: {weakness: [strigoi-sickle]}
    clues:
      - id: two-hearts
        at: elder
        to: [how]
        needs: [what]
        text: >-
          "Stake it? Which heart? No, you take the head, with something that's brought in a crop. Sickle, scythe, corn
          knife. Why do you think Death carries one?"
      - id: threshing-crew
        at: archive
        to: [how]
        text: >-
          A 1919 inquest heard that a threshing crew shot a night caller twice and tried an ax, "to no purpose." The
          cook beheaded him with her barley sickle. He had been buried in March.
      - id: want-ad
        at: notes
        to: [how]
        text: >-
          {here.notes} drafts a want ad. "Sickle or scythe. Must have cut a real crop, no replicas. Needed by dark."
          Underneath: "Head right off, or it gets up."
      - id: reaped
        at: anywhere
        to: [how]
        needs: [what]
        check: lore average
        text: >-
          A hunter in Cleveland returns your call. "Strigoi? Head off, with a blade that's cut a harvest. My machete did
          nothing. I finished with a sickle from a restaurant wall."
