format: 1

threat:
  - id: strigoi
    name: Strigoi
    kind: a strigoi, the restless dead of Romanian lore
    handle: the strigoi
    family: vampire
    tags: [returned, changed, solid]
    opening: bitten
    signs: [bitten, bloodless, cold, grave-dirt, animals, counting]
    lore: >-
      In Romanian villages the dead are given forty days to find their way, and a strigoi is one who turned around and
      came home. It calls on the people it knew, and looks healthier after every visit.
    look: >-
      {plot.figure}, as red-cheeked as a skater. Between words, the lips go on counting.
    limits: >-
      {it} is drowsy by day, and naps in stolen grave dirt. Once a fight, {it.he} loses a turn counting anything
      spilled.
    tactic: >-
      {it} counts the hunters aloud, embraces the warmest, and afterward counts again.
    emf: The needle beats double, like two pulses
    corpse: with the collar turned neatly down from one deep bite
    kills: drains
    onset: is gathered into a hug and begins to go white
    entrance: >-
      Far off, dogs scream. A chill circles your ankles, and a mild voice begins counting heads.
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
          text: Whoever {it.he} holds weakens each turn, while {it.he} grows rosier.
        - name: Called by name
          kind: command
          text: Whoever answers when {it.he} calls their name must walk to {it.him}.
      minion:
        name: One who answered
        kind: thrall
        attack: Sleeper's grip
        text: A neighbor heard {it.him} call in the night, said, "Yes?" and came along barefoot, asleep.
        ruling: >-
          Sleepers nearby answered a voice in the night, and came as they were. Garlic under the nose wakes one, who
          wants to know where their shoes are.
    rulings:
      The embrace: >-
        Breaking it takes an average force check, from inside or out. {it} can call only a name that {it.he} has heard.
        Someone who answers is freed by a turn of being held back and talked to.
      The counting: >-
        A spill costs {it} a whole turn only once. {it.he} still cannot help looking at the next, which is distraction
        enough for any try at ending {it.him}.
      The garlic: >-
        It keeps its strength for one night. {it} spends a turn wiping a smeared throat before biting, and three finding
        a way around a smeared sill. In a fight, a handful has to be timed to hit the face.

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
    text: Cut a waxed cord to its height, coil that around its keepsake, and burn it all.
    deed: burning the {keepsake} in waxed cord cut to {it}'s height
    why: The dying are owed a candle to see the road by. Nobody held one for {it.him}.
    means: Clothesline and beeswax cost $18 at the hardware store. Dipping ruins a saucepan.
    stages:
      - text: >-
          Give {it.him} something to count, and measure {it.him} with the cord from behind, crown to heel.
        check: sneak average
        miss: >-
          {it} loses count, and turns to see who's responsible.
      - text: >-
          Coil the cord around the {keepsake}, light it, and keep {it.him} off until it all catches.
        check: force hard
        miss: >-
          {it} snuffs it, and bites the hand that relights.
    end: >-
      The coil throws a strip of light along the ground. The figure says, "Oh, that way," takes three steps, and is
      earth.
    rulings:
      The cord's length: >-
        Any relative or old license gives {it}'s height, but death has added an inch. So the cord is waxed long, then
        measured against {it.him} and cut, as part of the rolls to end {it.him}. A wrong length goes out at once, harms
        nothing, and can be tried again.

  - id: strigoi-sickle
    suits: {threat: [strigoi]}
    tags: [body]
    name: beheading with a sickle
    grade: absolute
    method: behead
    material: a harvest blade
    text: Behead it with a blade that has cut a crop, such as a sickle, scythe or corn knife.
    deed: beheading {it} with a blade that has cut a crop
    why: >-
      Death missed {it.him} like a stalk at the field's edge. Only a harvest tool can go back.
    means: The diner has a sickle over booth three. It needs an hour's filing.
    stages:
      - text: >-
          Scatter coins or seed, and call out wrong numbers until {it.he} kneels to settle the matter.
        check: talk average
        miss: >-
          {it} totals it instantly, and comes for the heckler.
      - text: >-
          Hook the blade under {it.his} chin and pull, low and level, before the count runs out.
        check: force hard
        miss: The cut closes, and {it.he} rises wearing the blade.
    end: >-
      It sounds like cutting straw. You hear one heart stop, and a second go on for six beats, waiting for it.
    rulings:
      Which blade: >-
        Any blade that has brought in something to eat will do, and an hour in somebody's corn or cabbages qualifies a
        new one. A neck cut with anything else closes in a turn.

chain:
  - id: strigoi-signs
    suits: {threat: [strigoi]}
    clues:
      - id: matchsticks
        at: scene
        to: [what]
        shows: [counting, grave-dirt]
        text: >-
          Spilled matches have been laid out in tens. Whoever knelt to do it left two mounds of earth, and a scrap of
          green graveside carpet.
      - id: pennies
        at: scene
        to: [what]
        shows: [counting, animals]
        check: tech easy
        scare: creep average
        text: >-
          {here.device} shows {plot.figure} stepping over {victim} to count a dish of pennies, twice. Behind the
          whispered numbers, every dog in earshot is yelping in terror.
      - id: one-cup
        at: body
        to: [what]
        shows: [bloodless, cold]
        text: >-
          "A body holds five quarts of blood," says {examiner}. "I found a cupful. And with the cooler off, {victim} is
          still at 26 degrees. Wear mittens."
      - id: full-cuffs
        at: eyewitness
        to: [what]
        shows: [animals, grave-dirt]
        text: >-
          "The night {victim} died, every bird took off screeching. Somebody came out dribbling dirt, with bits of
          funeral wreath in it. One bit said BELOVED."
      - id: forties
        at: haunt
        to: [what]
        shows: [counting, cold]
        scare: riddle easy
        text: >-
          Every pebble, nail and bottle cap is sorted into piles of exactly forty, furred with frost. Wipe one, and the
          frost grows back while you watch.
      - id: dustpan
        at: scene
        to: [what]
        shows: [grave-dirt]
        text: >-
          A deputy has swept a dustpan of earth from where {victim} lay. In it are a coffin screw and a chip of
          headstone.
      - id: nine-pounds
        at: body
        to: [what]
        shows: [bloodless]
        text: >-
          {victim} weighs nine pounds too little. "That's the blood," says {examiner}. "I sent a deputy back to look for
          it. He thought I was hazing him."
      - id: fillings
        at: eyewitness
        to: [what]
        shows: [cold]
        text: >-
          "Somebody passed me the night {victim} died, so cold my fillings ached. Hours later there was a stripe of it
          still there, like the freezer aisle."
      - id: stray
        at: haunt
        to: [what]
        shows: [animals]
        text: >-
          A stray dog follows your sandwiches as far as the way in. There it takes one sniff, drops a crust, and runs
          out of sight.

  - id: strigoi-garlic-lore
    suits: {ward: [strigoi-garlic]}
    clues:
      - id: scampi
        at: eyewitness
        to: [ward]
        text: >-
          "Whatever killed {victim} brushed my wrist, gagged, and backed away. I rub crushed garlic there, for aches. I
          haven't washed that hand."
      - id: long-detour
        at: haunt
        to: [ward]
        weight: 3
        text: >-
          A camper's garlic bulb lies crushed in the easiest way through. Rather than step over it, something has spent
          nights clawing a second way around.
      - id: saint-andrew
        at: elder
        to: [ward]
        text: >-
          "Our Romanian neighbors rubbed garlic on their sills and necks, crushed that day. The restless dead never came
          near them. Nor did anyone."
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
          A folklorist's diary from Oltenia says that a strigoi cannot bite through crushed garlic, or pass a sill
          smeared with it. The book still smells.

  - id: strigoi-candle-lore
    suits: {weakness: [strigoi-candle]}
    clues:
      - id: owed-light
        at: elder
        to: [how]
        needs: [what]
        text: >-
          "The dead walk for want of a candle. Wax a string as long as they're tall, wind it around their keepsake, and
          burn it right down."
      - id: boarder
        at: archive
        to: [how]
        text: >-
          In 1913 a Romanian widow burned her dead husband's pipe in a coil of waxed cord, cut to his height. He stopped
          coming to supper.
      - id: five-nine
        at: notes
        to: [how]
        text: >-
          {here.notes} has a spiral labeled "waxed cord, its EXACT height," around "whatever it treasured." Below: "Burn
          it all and it's over. Measuring is the hard part."
      - id: toiag
        at: anywhere
        to: [how]
        needs: [what]
        check: lore average
        text: >-
          A catalog shows a coiled Romanian funeral candle, corpse-length. A hunter has added: "Waxed cord works. Put
          the strigoi's keepsake inside, and burn it all."

  - id: strigoi-sickle-lore
    suits: {weakness: [strigoi-sickle]}
    clues:
      - id: two-hearts
        at: elder
        to: [how]
        needs: [what]
        weight: 4
        text: >-
          "Stake a strigoi? Which heart? No, take the head, with something that's brought in a crop. Sickle, scythe. Why
          do you think Death carries one?"
      - id: threshing-crew
        at: archive
        to: [how]
        text: >-
          In 1919 threshers tried guns and an ax on a walking corpse, "to no purpose." The cook beheaded him with her
          barley sickle, which did it.
      - id: want-ad
        at: notes
        to: [how]
        text: >-
          {here.notes} drafts a want ad. "Sickle or scythe. Must have cut a real crop. Needed by dark." Underneath:
          "Head right off, or it gets up."
      - id: reaped
        at: anywhere
        to: [how]
        needs: [what]
        check: lore average
        text: >-
          A Cleveland hunter calls back. "Strigoi? Head off, with a blade that's cut a harvest. My machete did nothing.
          I used a restaurant's wall sickle."
