format: 1

threat:
  - id: loup-garou
    name: Loup-garou
    kind: a loup-garou, the cursed werewolf of France and Louisiana
    handle: the loup-garou
    family: werebeast
    tags: [changed, turned, solid]
    opening: slashed
    signs: [slashed, counting, eyeshine, animals, long-stride, heavy]
    lore: >-
      The wolf's curse came from France to the bayous, where they say rougarou, and no two parishes agree on how it is
      caught. Whoever carries it is anybody's neighbor by day, and by night counts like a clock.
    look: >-
      {plot.figure}, but wolf underneath, with a white spot on the brow. The jaws mutter numbers.
    limits: >-
      {it} looks human by day. As the wolf, {it.he} cannot count past twelve, or stop trying.
    tactic: >-
      {it} counts heads aloud, around and around, then leaps on whoever is twelve.
    emf: The needle ticks up twelve times and drops back
    corpse: with four long cuts from shoulder to hip, as even as ruled lines
    kills: runs down and slashes
    onset: is knocked flat under a spread of claws
    entrance: >-
      A hoarse voice is counting, deeper with each number. "Ten. Eleven. Twelve." It whimpers. "One."
    glimpse: somebody at the crossroads after dark, turning around and around before sitting down
    animals: the county's coyotes have taken to singing in the afternoon, and keeping quiet all night
    guise: a rangy figure in a burst work shirt
    profile:
      body: flesh
      resistance: fast-healing
      might: 3
      speed: 5
      toughness: 3
      senses: 5
      cunning: 1
      will: 2
      good_at: [track, sneak]
      attack: {name: Raking claws, kind: claw}
      powers:
        - name: Bayou leap
          kind: blink
          text: One bound clears a crowd or a ditch.
        - name: Head count
          kind: other
          text: Nobody whom {it.he} has counted can hide before dawn.
      minion:
        name: Swamp cur
        kind: beast
        attack: Hamstring bite
        text: One old hog dog was too proud to run away, and now herds people toward {it.him}.
        ruling: >-
          Any cur is a stray that has followed {it.his} scent to the showdown. A firm "Go home!" and an average talk
          check send one off.
    rulings:
      Being counted: >-
        {it} has counted anyone who was in sight for one turn, and they fail every try at hiding from {it.him} until
        dawn. To find number twelve, count around the players from your left. Counting heads costs {it.him} no time. The
        signs show only in the wolf, and a wound from it does not pass on the curse.
      The pennies: >-
        Away from a fight, thirteen pennies hold {it} for ten minutes, until {it.he} flings them down and runs. In a
        fight there are heads to count instead, so the coins have to land right under {it.his} nose, and buy only a
        moment. Gathering them for another throw takes a turn, so bring several rolls.

ward:
  - id: garou-pennies
    suits: {threat: [loup-garou]}
    name: thirteen pennies
    grade: serious
    thing: a roll of thirteen pennies
    text: Throw down thirteen pennies. It must count them, loses its place after twelve, and starts again.

weakness:
  - id: garou-key
    suits: {threat: [loup-garou]}
    tags: [body]
    name: a sharpened key
    grade: absolute
    method: weapon
    material: a sharpened door key
    text: File an old door key to a point, and drive it into the white spot on its brow.
    deed: driving a sharpened door key into the white spot on {it}'s brow
    why: The curse is a lock, and the white spot is its keyhole. The life leaves with the wolf.
    means: The junk shop has a jar of skeleton keys, $2 each. Filing takes an hour.
    stages:
      - text: >-
          {it.he} fights head down, hiding the spot. Call out wrong numbers until {it.he} looks up.
        check: talk average
        miss: The caller is made number twelve, and attacked.
      - text: >-
          Step in between the claws, drive the key home, and turn it.
        check: force hard
        miss: The key skids off bone, and must be picked up.
    end: >-
      Something clicks. The wolf drops away like a heavy coat. The person inside has one breath left, and uses it to ask
      what time it is.
    rulings:
      Which key: >-
        Any metal key that once opened a door will serve. The white spot is the size of a quarter, and only the
        finishing blow finds it.
  - id: garou-bell
    suits: {threat: [loup-garou]}
    tags: [body]
    name: striking thirteen
    grade: absolute
    method: rite
    material: a bell
    text: Strike a bell thirteen times, counting aloud with it. If it says the last number, it dies.
    deed: striking a bell until {it} counts aloud to thirteen
    why: The curse holds {it.him} at twelve, like a stopped clock. One stroke more, and time runs out.
    means: The Methodist handbell choir lends to anyone who promises to wear the gloves.
    stages:
      - text: >-
          Ring twelve even strokes, backing out of reach on each, while {it.he} counts along.
        check: sneak average
        miss: A claw muffles the bell. Begin again at one.
      - text: >-
          Stand still, ring once more, and coax the word out of {it.him}, like a patient teacher.
        check: talk hard
        miss: >-
          {it.he} howls "One," and attacks the ringer.
    end: >-
      "Thirteen," says a human voice, amazed. "Fourteen. Fifteen." Someone very tired lies down, still counting, and
      gets as far as twenty-two.
    rulings:
      The thirteenth stroke: >-
        Any bell will do, but not a recording. {it} counts along to twelve while still fighting, and cannot find the
        next number alone. The rolls to end {it.him} are the work of teaching it.

chain:
  - id: garou-signs
    suits: {threat: [loup-garou]}
    clues:
      - id: dozens
        at: scene
        to: [what]
        shows: [counting, heavy]
        text: >-
          The killer stayed to sort {victim}'s loose change into rows of twelve. Where it crouched, the floor has sunk
          two inches.
      - id: three-steps
        at: scene
        to: [what]
        shows: [eyeshine, long-stride]
        check: tech easy
        scare: shock average
        text: >-
          On {here.device}, two eyes flare green in the light. Their owner leaves in three steps. The prints outside are
          twelve feet apart.
      - id: buttons
        at: body
        to: [what]
        shows: [counting, animals]
        text: >-
          {victim}'s buttons and keys were found counted into dozens. {examiner} called in a tracking dog, which took
          one sniff and fled through a screen door.
      - id: high-beams
        at: eyewitness
        to: [what]
        shows: [eyeshine, animals]
        text: >-
          "The night {victim} died, cats and possums came running by me together. Behind them was {plot.figure}, with
          eyes that lit up like a gator's."
      - id: running-track
        at: haunt
        to: [what]
        shows: [long-stride, heavy]
        text: >-
          Something runs laps here. Its prints are four yards apart, and each has broken the ground like pie crust.
      - id: matches
        at: scene
        to: [what]
        shows: [counting]
        text: >-
          A box of matches has been counted out on the floor, twelve to a pile. The leftover one has been worried to
          splinters.
      - id: hedge-photo
        at: body
        to: [what]
        shows: [eyeshine]
        text: >-
          {examiner} shows you the last photo on {victim}'s phone. Far back in the dark, two green eyes are throwing the
          flash back. "That's no cat."
      - id: paced-off
        at: eyewitness
        to: [what]
        shows: [long-stride]
        text: >-
          "Somebody ran off the night {victim} died. I lay down between two of the footprints, with my arms stretched. I
          didn't reach."
      - id: left-in-a-hurry
        at: haunt
        to: [what]
        shows: [animals]
        text: >-
          Every animal that lived here has fled. Their tracks all lead away, at a dead run, over dropped food.

  - id: garou-pennies-lore
    suits: {ward: [garou-pennies]}
    clues:
      - id: split-pocket
        at: eyewitness
        to: [ward]
        weight: 3
        text: >-
          "When {victim}'s killer came out, I dropped my change. Thirteen pennies. It got down to count them, over and
          over."
      - id: worn-smooth
        at: haunt
        to: [ward]
        weight: 3
        text: >-
          Thirteen dropped pennies have been handled until Lincoln is gone. Beside them are knee marks, where something
          had to stop and count.
      - id: doorsill
        at: elder
        to: [ward]
        text: >-
          "Mawmaw left thirteen pennies on the sill. The wolf has to count, and it's only got twelve numbers. Best
          burglar alarm in the parish."
      - id: expenses
        at: notes
        to: [ward]
        text: >-
          {here.notes} gives a trapper's advice. "Silver is useless. Throw down thirteen pennies, and the wolf must stop
          to count. TWELVE WILL NOT DO."
      - id: trappers-purse
        at: anywhere
        to: [ward]
        needs: [what]
        check: lore easy
        text: >-
          A Louisiana museum displays a trapper's purse of thirteen cents, never spent. It was for throwing down when
          the loup-garou followed.

  - id: garou-key-lore
    suits: {weakness: [garou-key]}
    clues:
      - id: baptism-spot
        at: elder
        to: [how]
        needs: [what]
        text: >-
          "There's a white spot on the wolf's forehead. Put a sharpened door key in it. That kills it, and then you see
          who it was."
      - id: millers-key
        at: archive
        to: [how]
        text: >-
          An 1889 paper says that a miller killed a wolf with a filed door key, through its brow's white spot. The wolf
          got a church funeral.
      - id: key-tracing
        at: notes
        to: [how]
        text: >-
          {here.notes} traces a door key, filed sharp. "White spot on brow = keyhole. In and turn. Fatal. Be sure
          first."
      - id: poitou
        at: anywhere
        to: [how]
        needs: [what]
        check: lore average
        text: >-
          In Poitou they called a werewolf "locked." Shot never stopped one, but a pointed key in the white of its
          forehead killed it outright.

  - id: garou-bell-lore
    suits: {weakness: [garou-bell]}
    clues:
      - id: past-midnight
        at: elder
        to: [how]
        needs: [what]
        text: >-
          "Ring a bell, and the wolf counts along. Ring thirteen, and help it say so. It dies of that, poor thing, but
          it dies glad."
      - id: schoolteacher
        at: archive
        to: [how]
        text: >-
          A 1922 clipping: a teacher rang her bell thirteen times at a wolf, making it count aloud. It died on the last
          number. The postman never came again.
      - id: tally-of-strokes
        at: notes
        to: [how]
        text: >-
          {here.notes} shows thirteen bells, the last one circled. "Count WITH it. Get it to say this one and it dies.
          Be patient."
      - id: bayou-waltz
        at: anywhere
        to: [how]
        needs: [what]
        check: lore average
        text: >-
          In a 1929 Cajun waltz, a wife rings the dinner bell thirteen times. Her loup-garou husband counts every stroke
          aloud, and she is a widow.
