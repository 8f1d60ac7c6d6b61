format: 1

threat:
  - id: curse-tablet
    name: Lead-writer
    kind: a lead-writer, a curse worker who poisons people by scratching their names on lead
    handle: the lead-writer
    family: curse-worker
    tags: [mortal, solid]
    opening: poisoned
    signs: [poisoned, human, grave-dirt, wet, rust, bad-picture]
    lore: >-
      In Roman Britain, people scratched their complaints on lead and sank them in graves and wells, for the powers
      below to judge. That court still sits, hears only one side, and has one sentence.
    look: >-
      {plot.figure}, dripping from the elbows. A folded tablet hangs at the neck, with a nail through it.
    limits: >-
      To kill, {it} must first sink the victim's name in a well or grave, then read it out face to face.
    tactic: >-
      {it} listens for a hunter's name, scratches it down, and reads it out backward.
    emf: The needle drops like a plumb bob, and hangs
    corpse: gray-gummed and doubled over, full of a poison that no test can name
    kills: reads a fatal curse over
    onset: tastes metal and folds up with cramps
    entrance: >-
      Your mouth tastes of pennies. Water wells up around your shoes, and a flat voice begins, "Whether man or woman..."
    glimpse: somebody stooped at their mailboxes after dark, copying down the spelling
    animals: the crows have been lining up on the courthouse rail, twelve at a time
    guise: a figure in a hooded slicker and a dull gray mask
    tools: a roll of roofing lead, tin snips and a box of square nails
    learned: a library book on Roman Britain, never returned
    profile:
      body: flesh
      resistance: invulnerable
      might: 2
      speed: 2
      toughness: 4
      senses: 2
      cunning: 4
      will: 5
      good_at: [research, lore]
      attack: {name: Name read backward, kind: force}
      powers:
        - name: Party to the case
          kind: other
          text: The powers below protect their plaintiff. Bullets and blades go soft as solder against {it.him}.
        - name: So ordered
          kind: command
          text: One person, called by name, must kneel or drop what they hold.
      minion:
        name: Bailiff
        kind: shade
        attack: Hand on the shoulder
        text: Each grave that took a tablet has sent its tenant, to keep order.
        ruling: >-
          Bailiffs rise from the water underfoot, but only when someone fights back. Tag one with a wrong name, and it
          goes below for good to sort that out.
    rulings:
      Names: >-
        Before setting out to kill, {it} sinks the victim's name in more wells and graves than anyone could search. A
        name scratched during the fight can hurt and knock out, but not kill. If {it} knows no names, "the one in the
        boots" will do for an attack, though not for an order.
      The tablet: >-
        Nobody else can cut or lift off the cord at {it}'s neck while the nail is in, and a gag rots through at once.
        Weapons that go soft still bruise, and are sound again afterward. Whatever the killer touches is left too damp
        to hold a fingerprint.
      Name tags: >-
        A false tag hides its wearer until {it} gets a good look and amends the curse, so in a fight the tag must be
        slapped on the curser.

ward:
  - id: curse-tablet-alias
    suits: {threat: [curse-tablet]}
    name: a false name tag
    grade: serious
    thing: a pad of stick-on name tags, filled in wrong
    text: A false name tag briefly hides its wearer from the curse. Slap one on the curser, and the curse stalls.

weakness:
  - id: curse-tablet-melt
    suits: {threat: [curse-tablet]}
    tags: [means]
    name: melting the first tablet
    grade: absolute
    method: rite
    material: pliers and a blowtorch
    text: Pull the nail from the tablet at the curser's neck, then melt the lead.
    deed: unnailing and melting the tablet that {it} wears
    why: The tablet is {it.his} first petition. Without it, the powers below have never heard of {it.him}.
    means: A plumber will lend the pliers and a blowtorch.
    stages:
      - text: >-
          Get the pliers on the nail and pull. The nail keeps coming, a foot or more.
        check: force hard
        miss: The nail sinks back, and the puller is attacked.
      - text: >-
          Keep a flame on the lead while well water rains upward from the ground.
        check: tech average
        miss: The torch goes out, and {it} grabs for the tablet.
    end: >-
      The letters swim, and are gone. The mask slumps off like a wet leaf. Whoever wore it goes on reciting, louder and
      louder, and nothing is listening.
    rulings:
      Melting the tablet: >-
        Once the nail is out, the tablet drops off its cord, and can be melted where it lies. {it} keeps every power
        until the last letter runs.
  - id: curse-tablet-settle
    suits: {threat: [curse-tablet]}
    tags: [means]
    name: settling the case
    grade: absolute
    method: rite
    material: six dimes and well water
    text: Drop six silver dimes in well water, and speak in defense of the cursed. The case is thrown out.
    deed: dropping six silver dimes in well water and speaking up for {it}'s victims
    why: >-
      Each curse is a lawsuit before the powers below, won because nobody answers it. One loss bars {it} for good.
    means: The pawnshop has silver dimes at $3 each. Any farm has well water.
    stages:
      - text: >-
          Pay the dimes into the pail one at a time, naming the dead, with no slips.
        check: lore average
        miss: The water spits them back. Begin again.
      - text: >-
          Something looks up out of the pail. Tell it why these people should have lived, while {it} objects.
        check: talk hard
        miss: Overruled. The speaker is attacked, and another must rise.
    end: >-
      Far down, something raps once. The mask falls off. Every scrap of lead takes on the weight of an anvil, tears
      loose, and sinks out of sight.
    rulings:
      The hearing: >-
        The dimes must be from 1964 or earlier, and a pail of well water is court enough. The judge is a gray face in
        the pail, which says only, "Go on." The defense needs one true, decent thing about each victim, and nobody has
        to be proved innocent.

chain:
  - id: curse-tablet-signs
    suits: {threat: [curse-tablet]}
    clues:
      - id: brimming
        at: scene
        to: [what]
        shows: [wet, rust]
        text: >-
          A round pool of water stands where {victim} fell, and fills again when mopped. Every screw and hinge near it
          rusted through in one night.
      - id: served
        at: scene
        to: [what]
        shows: [bad-picture, human]
        check: tech easy
        scare: creep average
        text: >-
          {here.device} has {victim} sharp, but the visitor is a patch of gray scratches. It pants, sneezes and drips
          sweat. The recording ends there.
      - id: fillings
        at: body
        to: [what]
        shows: [grave-dirt, rust]
        text: >-
          Under {victim}'s tongue was a plug of cemetery earth, with a chip of headstone in it. The forceps that took it
          out rusted shut overnight.
      - id: snapshot
        at: eyewitness
        to: [what]
        shows: [bad-picture, wet]
        text: >-
          "I saw {plot.figure} the night {victim} died, and took a picture. Look, a smear. There's still a puddle where
          it stood. On a slope."
      - id: writing-desk
        at: haunt
        to: [what]
        shows: [human, grave-dirt]
        text: >-
          Someone has been scratching on lead here, and left a sweaty work glove. Their trowel is caked with cemetery
          dirt and plastic lily petals.
      - id: kneeprints
        at: scene
        to: [what]
        shows: [grave-dirt]
        text: >-
          Two kneeprints of black soil face the spot where {victim} died. Pressed into one is a little flag from a
          veteran's grave.
      - id: new-zipper
        at: body
        to: [what]
        shows: [rust]
        text: >-
          {examiner} has to cut {victim}'s body bag open. It is brand new, and the zipper is one long seam of rust.
      - id: scratched-out
        at: eyewitness
        to: [what]
        shows: [bad-picture]
        text: >-
          "I took five pictures of whoever left when {victim} died. In every one, they're scratched out, like with a
          nail. On a phone!"
      - id: parking-spot
        at: haunt
        to: [what]
        shows: [human]
        text: >-
          A spare gray mask hangs on a nail. Its strap is stiff with sweat, and the inside smells of toothpaste.

  - id: curse-tablet-alias-lore
    suits: {ward: [curse-tablet-alias]}
    clues:
      - id: work-shirt
        at: eyewitness
        to: [ward]
        text: >-
          "I blocked {victim}'s killer, who read something at me. It didn't take. My jacket was borrowed, and the name
          tag said Chela."
      - id: spoiled-drafts
        at: haunt
        to: [ward]
        text: >-
          Five potted geraniums have been named, and cursed on strips of lead. Four are dead. The fifth wears the wrong
          name tag.
      - id: wrong-party
        at: elder
        to: [ward]
        weight: 3
        text: >-
          "A written curse is like a process server. Pin a wrong name on your shirt, and it has to beg your pardon and
          move along."
      - id: hello-sticker
        at: notes
        to: [ward]
        text: >-
          {here.notes} has a sticker on it: HELLO, MY NAME IS NAPOLEON. "Curse can't find you under a false label. Buy
          the whole pad."
      - id: bath-tags
        at: anywhere
        to: [ward]
        needs: [what]
        check: lore easy
        text: >-
          A dig report from Bath puzzles over bathers who wore tags with false names. One tag adds, "Let the lead look
          elsewhere."

  - id: curse-tablet-melt-lore
    suits: {weakness: [curse-tablet-melt]}
    clues:
      - id: sinkers
        at: elder
        to: [how]
        needs: [what]
        text: >-
          "They wear the first one around their neck. Pull the nail, melt the lead, and they're out of business. My
          uncle got four sinkers from one."
      - id: tinsmith
        at: archive
        to: [how]
        text: >-
          A 1921 paper: "Tinsmith draws nail from lead charm at lodger's neck, and melts the lead. Boardinghouse's
          mystery colic ends that hour."
      - id: order-of-work
        at: notes
        to: [how]
        text: >-
          {here.notes} gives advice. "Don't bother dragging wells. The master tablet is worn at the neck. Nail OUT, then
          melt. That voids them all."
      - id: magistrate
        at: anywhere
        to: [how]
        needs: [what]
        check: lore average
        text: >-
          A Roman magistrate's letter tells how to disarm a curser: unnail the tablet hung at the throat, and melt it.
          "Then try him like any citizen."

  - id: curse-tablet-settle-lore
    suits: {weakness: [curse-tablet-settle]}
    clues:
      - id: by-default
        at: elder
        to: [how]
        needs: [what]
        text: >-
          "They only win by default. Put six silver dimes in well water, and speak up for the ones they cursed. Lose
          once, and they're through."
      - id: country-lawyer
        at: archive
        to: [how]
        text: >-
          A 1908 paper: "Lawyer drops six silver dimes into well water, and defends cursed client to it. Curser loses
          all power. Counsel's first win."
      - id: filing-fee
        at: notes
        to: [how]
        text: >-
          {here.notes} is headed APPEAL. "Pail of well water. Fee, 6 silver dimes. Defend the victims out loud. Loser
          can never curse again."
      - id: countersuit
        at: anywhere
        to: [how]
        needs: [what]
        check: lore average
        text: >-
          One Roman tablet records a defeat. "She paid six small silver coins into the well's water, and spoke for the
          accused. Now I am not heard."
