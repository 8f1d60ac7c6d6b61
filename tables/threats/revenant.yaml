format: 1

# A last breath that was never let out, and has gone bad.
threat:
  - id: revenant
    name: Revenant
    kind: a revenant, the swollen walking corpse of the English chronicles
    handle: the revenant
    family: zombie
    tags: [returned, changed, solid]
    opening: poisoned
    signs: [poisoned, rot, grave-dirt, knocking, insects, sour]
    lore: >-
      William of Newburgh wrote in the 1190s of corpses that went from door to door, swollen huge, fouling the air. Such
      a one refused to let go of its last breath, and now swallows other people's.
    look: >-
      {plot.figure}, swollen until the seams creak. The skin sweats graveyard clay, and every word leaks brown vapor.
    limits: >-
      {it} knocks before coming near, cannot run, and must breathe on a victim from arm's length.
    tactic: >-
      {it} lumbers into the thick of the hunters, takes one by the ears, and exhales.
    emf: The needle rises and rises and never falls
    corpse: slate-faced, with lungs full of a poison that no test can name
    kills: breathes death into
    onset: doubles over in a gust of brown breath
    entrance: >-
      A soft, fat fist knocks twice. Then the smell arrives, like a freezer a month unplugged, and the air stops moving.
    glimpse: somebody very stout at the roadside after dark, too winded to speak
    animals: the bullfrogs puff up at dusk as usual, and then just hold it
    profile:
      body: flesh
      resistance: fast-healing
      might: 4
      speed: 1
      toughness: 5
      senses: 2
      cunning: 2
      will: 4
      good_at: [force, track]
      attack: {name: Grave breath, kind: touch}
      powers:
        - name: Take your breath away
          kind: drain
          text: Whoever {it.he} holds is emptied of air, and {it.he} swells by that much.
        - name: Leak
          kind: other
          text: Any puncture jets foul air, and leaves an attacker within reach choking for a turn.
      minion:
        name: Churchyard company
        kind: thrall
        attack: Clumsy grab
        text: A corpse has caught a whiff of {it.his} breath, and got up to follow in its burial suit.
        ruling: >-
          Corpses from the newest graves in the county get up as {it.he} passes, and are nobody whom the hunters know.
          Hot vinegar in the face drops one for good. They will need putting back.
    rulings:
      The breath: >-
        {it} knocks one turn before coming within reach, so never has surprise, and wins a chase only when the runner
        stops to cough. A leak chokes only an attacker within arm's length, who loses their next turn. Breaking {it.his}
        hold takes an average force check.
      The vinegar: >-
        A thermos stays hot all night. A soaked sponge keeps out the leaks, but {it} pulls it aside to breathe on
        someone. In a fight the splash has to meet an open mouth.

ward:
  - id: revenant-vinegar
    suits: {threat: [revenant]}
    name: hot vinegar
    grade: medium
    thing: a sponge and a thermos of hot vinegar
    text: Hot vinegar cuts its breath. A soaked sponge stops stray fumes, and a splash makes it gag and back off.

weakness:
  - id: revenant-mirror
    suits: {threat: [revenant]}
    tags: [anchor]
    name: its last breath, on a mirror
    grade: absolute
    method: rite
    material: a hand mirror
    text: Hold its keepsake and a mirror to its lips. It will sigh out its last breath. Wait until the glass clears.
    deed: holding the {keepsake} and a mirror to {it}'s lips until the glass clears
    why: >-
      {it} is not dead until that breath is out, and only something dear can draw a sigh.
    means: A hand mirror is $6 at the drugstore.
    stages:
      - text: >-
          Walk up with the {keepsake} on the mirror, and coax {it} to look at it.
        check: talk average
        miss: >-
          {it.he} clamps {it.his} mouth shut, and swings.
      - text: >-
          The sigh goes on and on. Hold the mirror steady in it, and do not breathe.
        check: force hard
        miss: The holder gasps, and is attacked. Another must take over.
    end: >-
      The figure dwindles to the size it was in life. The last of the breath smells of spearmint gum. Then the mirror
      clears.
    rulings:
      Drawing the sigh: >-
        {it} has to see the {keepsake} lying on the glass. Any gentle words will do, such as "This is yours, isn't it?"
        Standing in the sigh takes no extra roll.
  - id: revenant-spade
    suits: {threat: [revenant]}
    tags: [body]
    name: a gravedigger's spade
    grade: absolute
    method: heart
    material: a spade that has dug a grave
    text: Drive a spade that has dug a grave through its heart, from behind, where the breath cannot reach you.
    deed: driving a gravedigger's spade through {it}'s heart
    why: The breath is knotted in {it.his} heart. Only a grave spade digs that deep.
    means: The cemetery shed has two, behind a $3 padlock. A spade that buried a dog counts.
    stages:
      - text: >-
          Knock on something. {it} always turns toward a knock, so slip around behind.
        check: sneak average
        miss: >-
          {it.he} turns back too soon, mouth open.
      - text: >-
          Trip {it.him}, set the spade under the left shoulder blade, and put your boot on it.
        check: force hard
        miss: It bounces off as from a tire, and {it.he} rolls over.
    end: >-
      A long brown gust goes straight up, with several voices in it. What is left is thin, and looks relieved.
    rulings:
      Getting behind: >-
        {it} always turns toward a knock, so one hunter can rap on something while another circles. A spade thrust from
        the front only makes a leak.

chain:
  - id: revenant-signs
    suits: {threat: [revenant]}
    clues:
      - id: aired-out
        at: scene
        to: [what]
        shows: [rot, sour]
        text: >-
          Days later, the place still stinks of rotten meat. {victim}'s crackers spoiled that same night, inside
          a sealed box.
      - id: two-knocks
        at: scene
        to: [what]
        shows: [knocking, grave-dirt]
        check: tech easy
        scare: creep average
        text: >-
          {here.device|cap} caught two soft knocks, then {plot.figure}, hugely swollen, squeezing in. The doorframe
          scraped off a pound of graveyard clay.
      - id: screens
        at: body
        to: [what]
        shows: [insects, grave-dirt]
        content: [insects]
        text: >-
          Bluebottles gather on {victim}'s lips as fast as {examiner} can wave them off. Both ears are smeared with
          cemetery clay, where somebody took hold.
      - id: downwind
        at: eyewitness
        to: [what]
        shows: [knocking, rot]
        text: >-
          "I heard two knocks, the night {victim} died. Later {plot.figure} waddled out, blown up like a tick. It
          smelled like a deer in a ditch."
      - id: low-air
        at: haunt
        to: [what]
        shows: [insects, rot]
        content: [insects]
        text: >-
          A stink of spoiled meat lies here waist deep, like water. Thousands of flies hang along the top of it, in a
          level sheet.
      - id: fruit-bowl
        at: scene
        to: [what]
        shows: [sour]
        text: >-
          A bag of oranges sat near {victim}, fresh that day. Overnight each one went black, on the side that faced the
          door.
      - id: beetles
        at: body
        to: [what]
        shows: [insects]
        content: [insects]
        text: >-
          {examiner} has taped over the vents, but burying beetles keep arriving. They march in file, and gather around
          {victim}'s mouth.
      - id: clay-cuffs
        at: body
        to: [what]
        shows: [grave-dirt, sour]
        text: >-
          Two handprints of cemetery clay circle {victim}'s arms. {examiner} left a sandwich near them, and it molded
          within the hour.
      - id: swept-walk
        at: eyewitness
        to: [what]
        shows: [grave-dirt]
        text: >-
          "Somebody big came out, the night {victim} died, dropping clods at every step. Yellow clay. You only hit that
          at the cemetery, six feet down."
      - id: clay-bed
        at: haunt
        to: [what]
        shows: [grave-dirt, rot]
        text: >-
          Cemetery clay has been patted into a bed here, twice as wide as a person. It stinks of rotten meat.
      - id: held-nose
        at: haunt
        to: [what]
        shows: [rot]
        text: >-
          The smell of rotten meat comes in small puffs, about a minute apart, as if the place were trying to hold its
          breath.

  - id: revenant-vinegar-lore
    suits: {ward: [revenant-vinegar]}
    clues:
      - id: pickling
        at: eyewitness
        to: [ward]
        weight: 3
        text: >-
          "I sniff hot vinegar from a flask, for my sinuses. Lucky. Whatever killed {victim} passed close by, caught one
          whiff, and backed off gagging."
      - id: cruet
        at: haunt
        to: [ward]
        weight: 3
        text: >-
          Something's breath has left a long brown stain here. It swerves around a camp stove, where a trespasser has
          been boiling vinegar.
      - id: sponge
        at: elder
        to: [ward]
        text: >-
          "When the dead had bad air in them, the layers-out breathed through a sponge of hot vinegar. If one sat up, it
          got the rest of the pan."
      - id: thermos
        at: notes
        to: [ward]
        text: >-
          {here.notes} prescribes, "Vinegar, HOT, in thermos. Sponge over nose for stray fumes. Splash drives it back.
          Label the thermos."
      - id: berwick
        at: anywhere
        to: [ward]
        needs: [what]
        check: lore easy
        text: >-
          A monk's herbal says that the watchmen of Berwick carried sponges of hot vinegar, and that the walking corpse
          gagged and gave way before them.

  - id: revenant-mirror-lore
    suits: {weakness: [revenant-mirror]}
    clues:
      - id: let-it-out
        at: elder
        to: [how]
        needs: [what]
        text: >-
          "It's holding its last breath. Put its keepsake on a mirror, up to its lips, and it'll sigh. When the glass
          quits fogging, it's gone."
      - id: second-certificate
        at: archive
        to: [how]
        text: >-
          In 1887 a doctor held a mirror, with a wedding ring on it, to a walking dead man's lips. The man sighed until
          the glass cleared, and walked no more.
      - id: dont-inhale
        at: notes
        to: [how]
        text: >-
          {here.notes} says, "Keepsake on mirror. Mirror to mouth. It sighs out its last breath and dies properly. Hold
          till glass is clear. DO NOT INHALE."
      - id: looking-glass
        at: anywhere
        to: [how]
        needs: [what]
        check: lore average
        text: >-
          A Yorkshire chronicle has a widow bring her husband's keepsake to his lips on a looking glass. He sighed until
          it misted no more, and lay still.

  - id: revenant-spade-lore
    suits: {weakness: [revenant-spade]}
    clues:
      - id: sexton
        at: elder
        to: [how]
        needs: [what]
        weight: 4
        text: >-
          "For the swelled-up kind you want a spade that's dug a grave. Through the heart, and from the back, unless you
          care to be breathed on."
      - id: overtime
        at: archive
        to: [how]
        weight: 3
        text: >-
          In 1903 the sexton billed the county twice for one man. "Got up. Put my grave spade through his heart from
          behind. Stayed down."
      - id: x-marks
        at: notes
        to: [how]
        text: >-
          {here.notes} outlines a broad back, with an X over the heart. "Spade HERE kills it. Must have dug a grave.
          Knives only make it leak."
      - id: two-brothers
        at: anywhere
        to: [how]
        needs: [what]
        check: lore average
        text: >-
          A border chronicle tells how two brothers ended a revenant by going after its heart with the spade from its
          grave. A copyist adds, "Stand behind."
