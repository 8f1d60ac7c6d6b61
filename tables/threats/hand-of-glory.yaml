format: 1

threat:
  - id: hand-of-glory
    name: Hand of glory
    kind: the bearer of a hand of glory, a hanged man's hand made into a candle
    handle: the candle-bearer
    family: cursed-object
    tags: [mortal, solid]
    opening: choked
    signs: [choked, wax, paralysis, blackouts, human, open-locks]
    lore: >-
      English burglars pickled a hanged man's hand and set a candle in it, to open doors and keep a household still. The
      hand remembers how its owner died, and likes to show people.
    look: >-
      {plot.figure}, holding up a dry brown hand. A candle burns in it, and so do the fingertips.
    limits: >-
      {it} must hold the hand up, and can strangle only with its shadow.
    tactic: >-
      {it} stills the nearest hunter with the light, then tilts the hand until its shadow finds a throat.
    emf: The needle drops, jerks, and swings slowly to rest
    corpse: strangled, with the neck stretched as if by a hanging
    kills: sets a strangling shadow on
    onset: rises onto tiptoe and cannot make a sound
    entrance: >-
      The nearest latches click open. A small blue light comes toward you, and a whisper: "Let those who rest more
      deeply sleep."
    glimpse: a little blue light going from porch to porch, long after bedtime
    animals: the roosters have stopped crowing at dawn, and have to be woken
    guise: a muffled figure in a long black oilskin
    tools: a pickle crock, a ball of wicking and one very large mitten
    learned: a dead burglar's trunk, hand included
    profile:
      body: flesh
      resistance: fast-healing
      might: 3
      speed: 2
      toughness: 3
      senses: 3
      cunning: 4
      will: 4
      good_at: [sneak, search]
      attack: {name: Hangman's shadow, kind: force}
      powers:
        - name: Sealed with tallow
          kind: other
          text: While the candle burns, {it.his} wounds fill with wax and close.
        - name: Lie still
          kind: paralysis
          text: One person in the light stops dead, even in mid-stride.
        - name: Lost minute
          kind: blink
          text: The flame dips, everyone nods, and {it.he} has walked elsewhere.
      minion:
        name: Gallows mate
        kind: shade
        attack: Trailing rope
        text: A man who was hanged beside the hand's owner drifts after the light, toes dangling.
        ruling: >-
          A gallows mate comes only when someone fights the bearer, so no witness has seen one. Ring the clock in its
          face, and it drops from sight for good.
    rulings:
      Snuffing or snatching the hand: >-
        Blowing, water and extinguishers do nothing, though the bearer can pinch the flames out at will. While they
        burn, tallow welds the hand to {it}'s fist. A hard force check drags that arm down, which stops the shadow and
        the light for one turn.
      The shadow and the tallow: >-
        The shadow reaches twenty feet, even in a lit room, and anything solid blocks it. Whatever the bearer touches is
        left too greasy to hold a fingerprint.
      The alarm clock: >-
        In a fight the clock must go off within arm's length of the hand, which takes timing, and it rewinds in a
        moment.
      The burglar's trunk: >-
        The hand was in a crock at the bottom, under a memoir that explains how to light it.

ward:
  - id: hand-of-glory-alarm
    suits: {threat: [hand-of-glory]}
    name: a ringing alarm clock
    grade: serious
    thing: a wind-up alarm clock
    text: The hand takes a ringing alarm clock for morning. Thrust one at it, and it flinches and lets go.

weakness:
  - id: hand-of-glory-milk
    suits: {threat: [hand-of-glory]}
    tags: [means]
    name: dousing with skim milk
    grade: absolute
    method: weapon
    material: skim milk
    text: Douse every flame on the hand with skim milk, and it never relights. Water is useless.
    deed: dousing {it}'s candle with skim milk
    why: The candle burns fat, and flares up at anything rich. Milk with the fat taken out starves it.
    means: A gallon costs $4. Two percent will not do.
    stages:
      - text: >-
          Creep within splashing range, keeping to the shadows of other things.
        check: sneak hard
        miss: The light catches the carrier, who stops in mid-throw.
      - text: >-
          The hand clenches to shelter its last flame. Pry up the thumb, and pour.
        check: force average
        miss: The thumb relights the rest, and {it} attacks.
    end: >-
      It hisses out, and is only a sad old piece of leather. Every sleepless night comes due at once. The bearer sits
      down hard, face bare, and yawns.
    rulings:
      Six flames: >-
        There is the candle, and one on each finger, with the thumb the last to go. Any damage from the milk is to the
        flames, and only wets {it}. A gallon is enough, thrown by the cupful.
  - id: hand-of-glory-pardon
    suits: {threat: [hand-of-glory]}
    tags: [means]
    name: a pardon and a handshake
    grade: absolute
    method: rite
    material: a written pardon
    text: Read the hanged man a written pardon, then shake his hand. He stops serving the bearer.
    deed: reading a pardon to the hanged man and shaking his hand
    why: He thinks that serving {it} is part of his sentence. Nobody has told him that it is over.
    means: Anyone may write the pardon. A diner napkin is legal enough.
    stages:
      - text: >-
          Read the pardon out to the end, as the shadow tightens on your throat.
        check: talk hard
        miss: The reader's voice fails. Another must take the page.
      - text: >-
          Take the burning hand in yours, and give it a firm shake while {it} pulls away.
        check: force average
        miss: The shaker lets go too soon, and is attacked.
    end: >-
      The hand squeezes back. Then it pinches out its own candle, plucks off the bearer's disguise, and closes around
      both wrists like a cuff.
    rulings:
      The pardon: >-
        Nobody knows the hanged man's name, and it is not needed. "To the owner of this hand: your sentence is served,
        and you are free to go" will do. The flames do not burn whoever shakes it.

chain:
  - id: hand-of-glory-signs
    suits: {threat: [hand-of-glory]}
    clues:
      - id: drip-trail
        at: scene
        to: [what]
        shows: [wax, open-locks]
        text: >-
          Drips of yellow wax run from the door to where {victim} died. Every lock along the way stands open, without a
          scratch.
      - id: held-pose
        at: scene
        to: [what]
        shows: [paralysis, human]
        check: tech easy
        scare: creep average
        text: >-
          On {here.device}, a blue light falls on {victim}, who freezes halfway out of a chair. Whoever holds it wipes
          off sweat, and fumbles a key ring. The recording ends.
      - id: never-blinked
        at: body
        to: [what]
        shows: [wax, paralysis]
        text: >-
          Candle wax dripped on {victim}'s cheek, fourteen drops on one spot. "Alive and awake," says {examiner}, "and
          couldn't move enough to flinch."
      - id: ten-minutes
        at: eyewitness
        to: [what]
        shows: [blackouts, open-locks]
        text: >-
          "The night {victim} died, I saw {plot.figure}, carrying a light. Next I knew, it was ten minutes later, and
          every lock in sight had opened itself."
      - id: wick-trimmings
        at: haunt
        to: [what]
        shows: [wax, human]
        text: >-
          A ledge is shaggy with yellow wax. Below it someone has left a disposable lighter, a sweaty towel and half a
          granola bar.
      - id: cash-box
        at: scene
        to: [what]
        shows: [open-locks]
        text: >-
          The door was found unlocked, without a scratch. So was a cash box whose key has been lost for years.
      - id: dictation
        at: body
        to: [what]
        shows: [blackouts]
        text: >-
          {examiner} sniffed the soot on {victim}'s collar at ten past two. Suddenly it was half past. The recorder
          caught only breathing.
      - id: arm-up
        at: eyewitness
        to: [what]
        shows: [paralysis]
        text: >-
          "I was reaching for my hat when {victim}'s killer came by with a light. My arm stayed up there. I couldn't
          have moved it for money."
      - id: lawn-chair
        at: haunt
        to: [what]
        shows: [human]
        text: >-
          A black muffler hangs on a nail, with eyeholes cut in it. It is damp with sweat, and smells of coffee.

  - id: hand-of-glory-alarm-lore
    suits: {ward: [hand-of-glory-alarm]}
    clues:
      - id: pill-time
        at: eyewitness
        to: [ward]
        text: >-
          "{victim}'s killer came back, and a shadow crept up to my neck. Then the old alarm clock I carry for my pills
          went
          off, and it shrank back."
      - id: gagged-clock
        at: haunt
        to: [ward]
        text: >-
          Wax drips run up to a wind-up alarm clock, then leap back a yard, as if it rang. Someone has since gagged its
          bells.
      - id: hanged-at-dawn
        at: elder
        to: [ward]
        weight: 3
        text: >-
          "Men were hanged at the morning bell, and their hands still dread it. Ring an alarm clock at one, and watch it
          curl up."
      - id: two-bells
        at: notes
        to: [ward]
        text: >-
          {here.notes} says, "Hand lets go for an ALARM CLOCK. Wind-up, real bells, held close. It doesn't know what a
          phone is."
      - id: patent
        at: anywhere
        to: [ward]
        needs: [what]
        check: lore easy
        text: >-
          A Yorkshire clockmaker's handbill offers "alarums for innkeepers, at whose ringing the Dead Man's Candle is
          warranted to shrink back."

  - id: hand-of-glory-milk-lore
    suits: {weakness: [hand-of-glory-milk]}
    clues:
      - id: blue-milk
        at: elder
        to: [how]
        needs: [what]
        text: >-
          "Water won't put that candle out, and beer makes it worse. Skim milk, on every finger, and it's out for good.
          I knew it had some use."
      - id: hired-girl
        at: archive
        to: [how]
        text: >-
          An 1891 paper: "Maid throws skim milk over burglar's five-fingered lamp. It will not light again. He is taken
          up sound asleep."
      - id: dairy-case
        at: notes
        to: [how]
        text: >-
          {here.notes} has one part underlined. "Runs on fat, so starve it. SKIM MILK kills the hand for good. Get all
          the flames. It hides the thumb."
      - id: stainmore
        at: anywhere
        to: [how]
        needs: [what]
        check: lore average
        text: >-
          In the tale of the inn on Stainmore, nothing will quench the robber's hand of glory until a servant tries
          skimmed milk. That finishes it.

  - id: hand-of-glory-pardon-lore
    suits: {weakness: [hand-of-glory-pardon]}
    clues:
      - id: time-served
        at: elder
        to: [how]
        needs: [what]
        text: >-
          "That poor man's still doing time. Write him a pardon, read it out, and shake his hand. He'll quit whoever's
          carrying him on the spot."
      - id: justice
        at: archive
        to: [how]
        text: >-
          An 1884 court report: "The justice read a pardon to the thief's pickled hand, and shook it. The exhibit then
          seized the defendant."
      - id: whereas
        at: notes
        to: [how]
        text: >-
          {here.notes} shows a pardon for "the owner of this hand." Below: "Read aloud, then SHAKE. Yes, while lit.
          Frees him from the bearer."
      - id: chaplain
        at: anywhere
        to: [how]
        needs: [what]
        check: lore average
        text: >-
          A prison chaplain's diary claims three hands of glory retired. He read each a written pardon, and shook it. He
          admired their grip.
