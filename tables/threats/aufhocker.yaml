format: 1

# Someone who never got home, and is too tired to walk there.
threat:
  - id: aufhocker
    name: Aufhocker
    kind: an aufhocker, the "leap-upon" ghost of German roads
    handle: the aufhocker
    family: ghost
    tags: [returned, spirit]
    opening: choked
    signs: [choked, heavy, handprint, cold, grave-dirt, paralysis]
    lore: >-
      German travelers told of the dead who never reached home, and who jump on a living back to be carried. The load
      grows with every step, and the arms tighten for fear of being dropped.
    look: >-
      {plot.figure}, footsore and swaying. The arms have stretched to the knees from hanging on.
    limits: >-
      {it} can kill only from a person's back, and goes at a limp between backs.
    tactic: >-
      {it} leaps on whoever turns away first, and steers that hunter into the rest.
    emf: The needle drags, as if uphill
    corpse: bent double, strangled from behind by the crook of an arm
    kills: rides down and throttles
    onset: bends double, with two gray arms around the neck
    entrance: >-
      Dragging steps come up behind you, whichever way you face. Your shoulders ache. Someone sighs against your neck.
    glimpse: somebody sitting on the guardrail outside town, rubbing both feet
    animals: the possums will not carry their young, and are making them walk
    profile:
      body: spirit
      resistance: dispersible
      might: 5
      speed: 1
      toughness: 4
      senses: 2
      cunning: 2
      will: 3
      good_at: [force, sneak]
      attack: {name: Hang on tight, kind: blow}
      powers:
        - name: Leap up
          kind: blink
          text: >-
            {it} lands on any back that is turned to {it.him}.
        - name: Leaden legs
          kind: paralysis
          text: One onlooker feels all of {it.his} weariness, and cannot move.
      minion:
        name: Straggler
        kind: shade
        attack: Ankle drag
        text: Others who died along the county's roads crawl after {it.him}, hoping for a lift.
        ruling: >-
          Stragglers are old road deaths, with no part in this case. Shove the doll at one, and it sees that the seat is
          taken, and crawls away for good.
    rulings:
      Backs to the wall: >-
        {it} cannot mount someone who lies face up or stands against a wall, and waits for a back to show. Whoever
        moves, fights or helps a friend shows a back for that turn. Bare hands cannot pull the rider off.
      Wearing the doll: >-
        A doll worn piggyback keeps a walker safe on a quiet road. In a fight it flops aside and leaves room, so it must
        be shoved at {it}.

ward:
  - id: aufhocker-passenger
    suits: {threat: [aufhocker]}
    name: a doll riding piggyback
    grade: serious
    thing: a big doll or teddy bear, with straps
    text: It will not share a back with a doll. Shove one at it, and it lets go.

weakness:
  - id: aufhocker-lift
    suits: {threat: [aufhocker]}
    tags: [anchor]
    name: a willing ride home
    grade: absolute
    method: rite
    material: a doormat
    text: Lay its keepsake on a doormat, offer it your back, and carry it forty steps to the mat.
    deed: giving {it} a piggyback to a doormat that holds the {keepsake}
    why: Dying kept {it.him} from getting home that night. Any doormat under {it.his} things will do.
    means: A WELCOME mat is $9, or free from any porch.
    stages:
      - text: >-
          Put the {keepsake} on the mat, forty steps off. Kneel, turn your back, and say, "Hop on."
        check: talk average
        miss: A flinch. {it} grabs the throat, not the shoulders.
      - text: >-
          Walk, while {it.he} grows as heavy as a piano. Friends may hold you up.
        check: force hard
        miss: The knees go, and the arms tighten. Start again.
    end: >-
      The weight slides off. Two feet wipe themselves on the mat, and a door that is not there shuts. You feel an inch
      taller.
    rulings:
      The forty steps: >-
        They may go in circles, so any room is big enough, but the last must land on the mat. {it} always accepts the
        offer, and drops any victim to do so. A rider can still kick and throttle, so the attacks go on during the walk.
  - id: aufhocker-stick
    suits: {threat: [aufhocker]}
    tags: [anchor]
    name: its own walking stick
    grade: absolute
    method: rite
    material: a walking stick
    text: Fasten its keepsake to a well-used walking stick, and beat it with that until it takes the stick.
    deed: making {it} take a worn walking stick that bears the {keepsake}
    why: With a stick of {it.his} own, {it.he} has no claim on anyone's back.
    means: The senior center has a barrel of unclaimed canes. Take the most worn.
    stages:
      - text: >-
          One hunter turns away as bait. Another ties the {keepsake} to the stick, and gets behind them both.
        check: sneak average
        miss: >-
          {it} jumps on the one with the stick.
      - text: >-
          Knock {it.him} loose without braining the friend underneath.
        check: force hard
        miss: The friend takes the blow, and the grip tightens.
    end: >-
      A gray hand catches the stick. The figure leans on it, tries a step, and sets off. You hear the tapping for a long
      time.
    rulings:
      The walking stick: >-
        Any cane that somebody has leaned on for a year will do, and a shoelace will hold the {keepsake} on. The blows
        do no damage. They are an offer, repeated until {it} gives in and grabs hold.

chain:
  - id: aufhocker-signs
    suits: {threat: [aufhocker]}
    clues:
      - id: last-steps
        at: scene
        to: [what]
        shows: [heavy, grave-dirt]
        text: >-
          {victim}'s last nine steps are pressed into the floor, each deeper, as if under half a ton. Cemetery soil and
          plastic petals lie along both sides.
      - id: piggyback
        at: scene
        to: [what]
        shows: [paralysis, handprint]
        check: tech easy
        scare: creep average
        text: >-
          {here.device} shows {victim} unable to move while {plot.figure} climbs on, piggyback. It steadies itself on
          the wall, where a gray handprint remains.
      - id: shorter
        at: body
        to: [what]
        shows: [heavy, cold]
        text: >-
          Some huge weight has left {victim} two inches shorter. The back is still furred with frost, in the shape of
          someone's chest.
      - id: sized-up
        at: eyewitness
        to: [what]
        shows: [paralysis, cold]
        text: >-
          "After {victim} died, {plot.figure} limped out and sized up my shoulders. I couldn't stir. There's still ice
          on the spot where it stood."
      - id: handrail
        at: haunt
        to: [what]
        shows: [handprint, grave-dirt]
        text: >-
          Gray handprints stain everything that a tired person might lean on. Where they stop, someone has emptied two
          shoes of graveyard dirt.
      - id: sat-down
        at: scene
        to: [what]
        shows: [heavy]
        text: >-
          {victim} seems to have tried sitting down. The steel chair is crushed to ankle height, as if by half a ton.
      - id: down-the-collar
        at: body
        to: [what]
        shows: [grave-dirt]
        text: >-
          {examiner} poured two cups of dirt out of the back of {victim}'s shirt. There was a coffin tack in it, and a
          scrap of funeral ribbon.
      - id: dead-tired
        at: eyewitness
        to: [what]
        shows: [paralysis]
        text: >-
          "Somebody limped past, the night {victim} died, and my whole body quit. Like I'd walked from Alaska. I
          couldn't move until they were out of sight."
      - id: resting-place
        at: haunt
        to: [what]
        shows: [cold]
        text: >-
          One ledge here, at about the height of a person's shoulders, is so cold that your fingers stick to it. It
          overlooks the way in.

  - id: aufhocker-passenger-lore
    suits: {ward: [aufhocker-passenger]}
    clues:
      - id: carnival-bear
        at: eyewitness
        to: [ward]
        text: >-
          "My backpack is a big teddy bear. Don't ask. {victim}'s killer circled back behind me, saw the bear, and
          said, 'Oh. Sorry.'"
      - id: scarecrows
        at: haunt
        to: [ward]
        weight: 3
        text: >-
          Two scarecrows stand here. One has been ridden into the ground. The other has a rag doll tied on piggyback,
          and has not been touched.
      - id: seats-taken
        at: elder
        to: [ward]
        text: >-
          "Oma never walked home at night without a doll strapped on her back. The dead won't climb on if the seat's
          taken. They were raised right."
      - id: one-rider
        at: notes
        to: [ward]
        weight: 3
        text: >-
          {here.notes} insists, "ONE RIDER PER BACK. A doll counts. Wear it, or push it at the thing and it has to make
          room."
      - id: toy-peddlers
        at: anywhere
        to: [ward]
        needs: [what]
        check: lore easy
        text: >-
          Thuringian toy peddlers were never leapt upon. Each had a doll riding on top of the pack, and soon other
          travelers bought one too.

  - id: aufhocker-lift-lore
    suits: {weakness: [aufhocker-lift]}
    clues:
      - id: just-offer
        at: elder
        to: [how]
        needs: [what]
        weight: 3
        text: >-
          "Nobody ever offers. Put its keepsake on a doormat, offer your back, and carry it forty steps to that mat.
          It's home, and it stays there."
      - id: iceman
        at: archive
        to: [how]
        text: >-
          In 1915 an iceman invited a ghost onto his back, and bore it forty steps to a doormat that held its locket. It
          left for good. He took Monday off.
      - id: lift-with-legs
        at: notes
        to: [how]
        text: >-
          {here.notes} says, "It rests once it's carried home. Home = doormat + its keepsake. 40 steps. You have to
          OFFER. Lift with legs."
      - id: threshold
        at: anywhere
        to: [how]
        needs: [what]
        check: lore average
        text: >-
          In Rhineland tales the rider drops off at a house door. Carried willingly for forty steps, to a mat with its
          keepsake on it, it never returns.

  - id: aufhocker-stick-lore
    suits: {weakness: [aufhocker-stick]}
    clues:
      - id: own-two-feet
        at: elder
        to: [how]
        needs: [what]
        text: >-
          "Tie its keepsake to an old walking stick, and whale on it till it grabs the stick. Then it's got to walk to
          Judgment like everybody else."
      - id: mail-carrier
        at: archive
        to: [how]
        text: >-
          In 1899 a postman wired a dead tramp's medal to his own worn cane, and thrashed "the thing on the parson's
          back." It took the cane and left forever.
      - id: cane-sketch
        at: notes
        to: [how]
        text: >-
          {here.notes} shows a cane. "USED one, with miles on it. Fasten its keepsake here. Hit until it takes hold. Let
          it keep the cane, and it's gone."
      - id: stick-badges
        at: anywhere
        to: [how]
        needs: [what]
        check: lore average
        text: >-
          German hikers nail badges to their sticks. A Harz guidebook says why: a worn staff bearing an aufhocker's
          keepsake will beat it off the road for good.
