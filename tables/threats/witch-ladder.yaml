format: 1

threat:
  - id: witch-ladder
    name: Knot-tier
    kind: a knot-tier, a curse worker who strangles with a feathered cord
    handle: the knot-tier
    family: curse-worker
    tags: [mortal, solid]
    opening: choked
    signs: [choked, knots, feathers, human, sour, animals]
    lore: >-
      In 1878 workmen in Somerset found a feathered rope in a sealed attic, and called it a witch's ladder. Its maker
      stands across the room and ties nine knots, and each one takes away some of your breath.
    look: >-
      {plot.figure}, wound about with yards of cord. Black feathers stick out of every knot.
    limits: >-
      {it} must see the victim, and needs both hands and nine knots to kill.
    tactic: >-
      {it} ties one hunter's ankles together from afar, then starts on the loudest one's throat.
    emf: The needle climbs in nine jerks
    corpse: strangled, with nine dents around the throat and no rope in sight
    kills: strangles
    onset: claws at a cord that is not there
    entrance: >-
      Your collar feels a size too small. A black feather drifts down, and somebody behind you says, "One."
    glimpse: somebody going along the back fences at night, counting under their breath
    animals: the hens at three farms have taken to walking backward
    guise: a figure in a burlap hood and a long barn coat
    tools: a feed sack of cord and black feathers
    learned: a grandmother's daybook
    profile:
      body: flesh
      resistance: invulnerable
      might: 2
      speed: 3
      toughness: 3
      senses: 3
      cunning: 4
      will: 4
      good_at: [sneak, lore]
      attack: {name: Drawn knot, kind: force}
      powers:
        - name: Tied off
          kind: other
          text: Any wound is caught in a knot of the cord, and never reaches {it.him}.
        - name: Hobble
          kind: paralysis
          text: One quick hitch, and someone's ankles are bound.
      minion:
        name: Rooster mob
        kind: swarm
        attack: Spurs
        text: They gave the feathers, and follow the cord in a bald fury, trying to get them back.
        ruling: >-
          Plucked roosters from the farms where {it.he} got the feathers have walked here after the cord. A scattered
          pocketful of corn or crackers takes a mob out of the fight.
    rulings:
      The nine knots: >-
        {it} ties three a turn, and they all slip if the victim gets out of sight or someone pins one of {it.his} hands.
        The cord catches wounds but not their force, so {it.he} can still be knocked down. Cutting it gives {it.him} two
        cords, and an extra attack next turn.
      The lard: >-
        A greased throat slips the first three knots, which wipe it clean, and so buys one turn. In a fight, a flung
        handful has to hit the stretch of cord between {it}'s hands.

ward:
  - id: witch-ladder-lard
    suits: {threat: [witch-ladder]}
    name: a smear of lard
    grade: medium
    thing: a tub of lard
    text: No knot holds on grease. Lard on a throat slips the curse, and a flung handful fouls the cord.

weakness:
  - id: witch-ladder-unpick
    suits: {threat: [witch-ladder]}
    tags: [means]
    name: unpicking the knots
    grade: absolute
    method: rite
    material: a knitting needle
    text: Unpick the cord's knots with a knitting needle, newest first. Never cut it.
    deed: unpicking {it}'s cord with a knitting needle
    why: The oldest knot is the promise that {it.he} made to the cord. All the others hang from it.
    means: The thrift store has a jar of odd needles, at a quarter each.
    stages:
      - text: >-
          Catch the loose end, and keep some slack in it while {it.he} hauls.
        check: force average
        miss: The cord whips free, and its catcher is attacked.
      - text: >-
          Work back knot by knot. Each lets out somebody's last breath. Find the oldest.
        check: search hard
        miss: It was the wrong knot, and the rest draw tight again.
    end: >-
      The last knot sighs open. So does every stitch in the disguise. Someone stands there in everyday clothes, fumbling
      with a string, unable to tie so much as a shoe.
    rulings:
      Which knot is newest: >-
        It is the one nearest the loose end, which trails a yard behind {it}. A knot picked out of order ties itself
        again. The oldest is over {it.his} heart.
  - id: witch-ladder-rake
    suits: {threat: [witch-ladder]}
    tags: [means]
    name: raking out the feathers
    grade: absolute
    method: weapon
    material: a garden rake
    text: Strip every feather from the cord with a garden rake. A bare cord is only string.
    deed: raking the feathers out of {it}'s cord
    why: The feathers are the ladder's rungs. Without them, the curse cannot climb as high as a throat.
    means: A rake leans in every garage in town.
    stages:
      - text: >-
          Drag the rake down the cord while {it.he} throws hitches at the handle.
        check: force hard
        miss: The rake is tied to its holder's leg.
      - text: >-
          One small feather is left, tucked away for luck. Spot it, and hook it out.
        check: search average
        miss: >-
          {it.he} gets a knot onto the raker's throat.
    end: >-
      Feathers come down like a burst pillow. The killer yanks the bare cord, and yanks again, and only gets tangled.
      The hood has come away on the rake.
    rulings:
      The feathers: >-
        Any rake with teeth will do, and its damage is done to the cord alone. Feathers pulled by hand grow back in a
        turn.

chain:
  - id: witch-ladder-signs
    suits: {threat: [witch-ladder]}
    clues:
      - id: blind-cords
        at: scene
        to: [what]
        shows: [knots, sour]
        text: >-
          Every cord in the room has nine hard knots in it. A sandwich, bought the day that {victim} died, was green
          clear through by morning.
      - id: practice-piece
        at: scene
        to: [what]
        shows: [feathers, human]
        check: search easy
        text: >-
          {here.hiding}, the killer has stuffed a sweat-stained glove, a gum wrapper and three black rooster feathers.
      - id: windpipe
        at: body
        to: [what]
        shows: [feathers, knots]
        scare: creep average
        text: >-
          {examiner} drew a black feather out of {victim}'s throat, perfectly dry. Behind one ear, the hair is tied in a
          row of tiny knots.
      - id: turn-signal
        at: eyewitness
        to: [what]
        shows: [animals, human]
        text: >-
          "The night {victim} died, every dog in earshot broke its chain and ran. Out came {plot.figure}, puffing and
          sweating, with keys jingling."
      - id: plucking-stool
        at: haunt
        to: [what]
        shows: [feathers, sour]
        text: >-
          Black feathers lie ankle deep around a stool. A carton of milk, with two weeks left on its date, has set as
          solid as soap.
      - id: shoelaces
        at: scene
        to: [what]
        shows: [knots]
        text: >-
          The shoes that {victim} wore were left behind. Each lace is one long row of knots, evenly spaced, right out to
          the tip.
      - id: pigeons
        at: body
        to: [what]
        shows: [animals]
        text: >-
          "We always had pigeons in the eaves," says {examiner}. "When {victim} came in, they left so fast that two hit
          the flagpole."
      - id: dropped-keys
        at: eyewitness
        to: [what]
        shows: [human]
        text: >-
          "Whatever left when {victim} died, it dropped its keys in the dark. I watched it pat around for them. Do
          ghosts have keys?"
      - id: snagged
        at: haunt
        to: [what]
        shows: [feathers]
        text: >-
          Small black feathers are caught on every nail and splinter along one path, from knee height to the shoulder.

  - id: witch-ladder-lard-lore
    suits: {ward: [witch-ladder-lard]}
    clues:
      - id: chest-rub
        at: eyewitness
        to: [ward]
        text: >-
          "I was in the killer's way. Something went around my neck, and slid right off. I'd rubbed lard on for a cough,
          like my mother did."
      - id: greasy-yard
        at: haunt
        to: [ward]
        text: >-
          Yards of good cord have been thrown out, kinked where the knots slid loose. It had touched a lard can, which
          has been kicked flat.
      - id: greased-pig
        at: elder
        to: [ward]
        weight: 3
        text: >-
          "Ever try to rope a greased pig? Well, a curse can't either. Lard your neck, and throw what's left at the
          string."
      - id: laundry-bill
        at: notes
        to: [ward]
        text: >-
          {here.notes} says, "Knots won't hold on LARD. Thick on the throat, or slung at the cord. Wear a shirt you
          hate."
      - id: carters
        at: anywhere
        to: [ward]
        needs: [what]
        check: lore easy
        text: >-
          A Somerset glossary defines "to go larded": to grease one's neck before visiting a neighbor who ties ladders.

  - id: witch-ladder-unpick-lore
    suits: {weakness: [witch-ladder-unpick]}
    clues:
      - id: dropped-stitch
        at: elder
        to: [how]
        needs: [what]
        text: >-
          "Cut a ladder and you've got two. You unpick it with a knitting needle, newest knot first. After that they
          can't curse a fly."
      - id: sewing-circle
        at: archive
        to: [how]
        text: >-
          A 1902 society page: "The sewing circle sat on the strangler, and unpicked his feathered cord with knitting
          needles, last knot first."
      - id: nine-to-one
        at: notes
        to: [how]
        text: >-
          {here.notes} numbers a row of knots backward. "NO SCISSORS. Knitting needle, newest first. The power goes out
          with the oldest."
      - id: museum-label
        at: anywhere
        to: [how]
        needs: [what]
        check: lore average
        text: >-
          A museum label reads: "Witch's ladder, unpicked from its newest knot with the knitting needle shown. Its maker
          lived thirty more years, harmless."

  - id: witch-ladder-rake-lore
    suits: {weakness: [witch-ladder-rake]}
    clues:
      - id: no-rungs
        at: elder
        to: [how]
        needs: [what]
        text: >-
          "What's a ladder with no rungs? Take a garden rake to that cord, and get every feather. Then it's just some
          fool with a string."
      - id: hayfield
        at: archive
        to: [how]
        text: >-
          An 1887 paper has a half-choked gardener raking at a neighbor's feathered rope. "As the last feather fell he
          breathed, and the neighbor wept."
      - id: reach
        at: notes
        to: [how]
        text: >-
          {here.notes} reasons it out. "Feathers = rungs. Strip ALL and the curse is done for good. Need teeth and a
          long handle. RAKE."
      - id: thatcher
        at: anywhere
        to: [how]
        needs: [what]
        check: lore average
        text: >-
          A Somerset thatcher told a collector that he raked the feathers out of any ladder he met. No owner ever worked
          another curse.
