format: 1

threat:
  - id: fear-gortach
    name: Fear gortach
    kind: a fear gortach, the "hungry one" of Irish lore
    handle: the fear gortach
    family: wendigo
    tags: [changed, predator, solid]
    opening: no-wound
    signs: [no-wound, growth, sour, knocking, chewed-cloth, animals]
    lore: >-
      In Ireland, hungry grass grows where someone starved and was left unburied, and the "far GUR-tukh" is what gets up
      from it. It goes from door to door, and whoever it touches learns how that death felt.
    look: >-
      {plot.figure}, thin as a hay rake, with one hand cupped. Pale grass grows from the cuffs, and roots trail from the
      heels.
    limits: >-
      {it} knocks on something before killing, and must tear up roots at every step.
    tactic: >-
      {it} spreads grass under the hunters, waits for one to faint, and kneels beside them.
    emf: The needle drops to empty
    corpse: unmarked, and dead of starvation on a full stomach
    kills: starves the life out of
    onset: folds up, too faint with hunger to stand
    entrance: >-
      There is a weak knock, low down. Every stomach growls. Pale grass is coming up between your feet.
    glimpse: somebody outside the supermarket after closing, reading the specials
    animals: the county's cows stand over their feed all day, and push half of it under the fence
    guise: a gaunt beggar in a coat of sacking
    profile:
      body: flesh
      resistance: invulnerable
      might: 2
      speed: 2
      toughness: 4
      senses: 4
      cunning: 2
      will: 5
      good_at: [track, talk]
      attack: {name: Begging hand, kind: touch}
      powers:
        - name: Hungry grass
          kind: drain
          text: Whoever stands on {it.his} grass grows weak with hunger.
        - name: Up with the weeds
          kind: blink
          text: >-
            {it.he} sinks into one patch of grass, and rises from another.
      minion:
        name: Roadside ghost
        kind: shade
        attack: Plucking hands
        text: Someone who was never buried has fallen in behind {it.him}, hoping that this is the line for something.
        ruling: >-
          Roadside ghosts are unburied travelers, with no part in this case. Get an oatcake into one's hands, and it is
          gone for good.
    rulings:
      Grass and roots: >-
        Each turn, at no cost, {it} raises a ten-foot patch of grass on any surface, though not beyond a shut door.
        Stepping off it takes a move. {it.he} overtakes any runner by rising from fresh grass ahead. The knock, on a
        wall, a tree or the ground, comes at least a turn before {it.he} is seen.
      Oats and alms: >-
        Quietly chewing oats keeps a person safe, but nobody can chew steadily and fight. A fighter must take a big bite
        just as {it} looks. Food thrown to {it.him} in a fight buys one turn, once.

ward:
  - id: gortach-oatcake
    suits: {threat: [fear-gortach]}
    name: a mouthful of oats
    grade: serious
    thing: a pocketful of oatcakes or granola bars
    text: It cannot starve anyone who is chewing oats, and it backs away, too ashamed to watch a person eat.

weakness:
  - id: gortach-spade
    suits: {threat: [fear-gortach]}
    tags: [body]
    name: a limed spade
    grade: absolute
    method: weapon
    material: a spade dusted with lime
    text: Let it stand until it takes root. Then cut the roots under its heels with a spade dusted in lime.
    deed: cutting the roots under {it}'s heels with a limed spade
    why: The hunger lives in the grass. Lime sweetens the ground against it.
    means: The garden center has a spade and a sack of lime for $35, and will ask about your lawn.
    stages:
      - text: >-
          Ask what {it.he} would like to eat. Keep {it.him} talking, on one spot, until the roots go down.
        check: talk average
        miss: >-
          {it.he} steps closer to answer, and touches the asker.
      - text: >-
          Walk in across the grass, fainting with hunger, and drive the spade under both heels.
        check: force hard
        miss: The digger drops, and must be dragged clear.
    end: >-
      The grass yellows from the edges in. What topples against you weighs no more than a coat. The cupped hand has
      finally closed.
    rulings:
      Taking root: >-
        {it} roots whenever {it.he} stops to feed or to answer a question, so one hunter talks while another digs. If it
        takes several hits, each cuts more roots. One dusting of lime lasts the fight.
  - id: gortach-door
    suits: {threat: [fear-gortach]}
    tags: [body]
    name: a funeral on a door
    grade: absolute
    method: rite
    material: a door and clean earth
    text: Answer its knock, and lay it on the door. Carry it feet first, then cover it with earth.
    deed: carrying {it} feet first on a door and covering {it.him} with earth
    why: The hunger began with someone who was never let in, and never buried. It still asks for both.
    means: The salvage yard sells doors for $15. Bring three sacks of topsoil.
    stages:
      - text: >-
          Stand the door up, and await the knock. Say "Come in and rest," and lay {it} on it.
        check: talk average
        miss: That sounded like charity. The speaker is attacked.
      - text: >-
          Carry {it.him} nine steps, starving a day with each. Then pour on the earth.
        check: force hard
        miss: A bearer faints, and {it} slides off.
    end: >-
      The earth rises once and settles, with the sigh of someone pushing back from a table. By morning it is covered in
      ordinary clover.
    rulings:
      The funeral: >-
        Any door will do, loose and held upright, and {it} leaves a victim to come and knock on it. Two people can carry
        the loaded door, or one can drag it, for nine steps. No grave is dug, as the topsoil is simply poured over.

chain:
  - id: gortach-signs
    suits: {threat: [fear-gortach]}
    clues:
      - id: indoor-lawn
        at: scene
        to: [what]
        shows: [growth, sour]
        text: >-
          Pale grass has come up through the floor, knee high, in the shape of {victim}. Food that was fresh that
          evening had spoiled by morning.
      - id: any-little-thing
        at: scene
        to: [what]
        shows: [knocking, chewed-cloth]
        check: tech easy
        scare: creep average
        text: >-
          {here.device|cap} recorded ten minutes of feeble knocking. Then {plot.figure} enters, stands over {victim},
          and chews a jacket to rags.
      - id: seedlings
        at: body
        to: [what]
        shows: [growth, chewed-cloth]
        text: >-
          Grass is sprouting from {victim}'s shoes, and {examiner} has trimmed it twice. One sleeve was chewed off to
          the elbow, by somebody else's teeth.
      - id: next-door
        at: eyewitness
        to: [what]
        shows: [knocking, animals]
        text: >-
          "The night {victim} died, I heard knocking, ever so weak. A stray dog heard it too, and ran. Then out came
          {plot.figure}, thin as a rail."
      - id: green-path
        at: haunt
        to: [what]
        shows: [growth, animals]
        text: >-
          Footprints of long pale grass grow across this place. A mouse blunders onto one, screams, and bolts headlong
          into your boot.
      - id: casseroles
        at: scene
        to: [what]
        shows: [sour]
        text: >-
          Somebody has left food here, in {victim}'s memory. The fresh loaf is already black, and the ham is worse.
      - id: full-dish
        at: body
        to: [what]
        shows: [animals]
        text: >-
          Since {victim} came in, the pigeons have fled the roof. {examiner}'s cat bolted out the door, and left a full
          dish.
      - id: should-have-gone
        at: eyewitness
        to: [what]
        shows: [knocking]
        text: >-
          "The night {victim} died, somebody knocked and knocked before going in. Soft, like they hated to be a bother.
          I keep hearing it."
      - id: place-mat
        at: haunt
        to: [what]
        shows: [chewed-cloth]
        text: >-
          Someone has cut a burlap sack into squares, laid them on a hubcap like slices of bread, and chewed each one to
          threads.

  - id: gortach-oatcake-lore
    suits: {ward: [gortach-oatcake]}
    clues:
      - id: granola
        at: eyewitness
        to: [ward]
        text: >-
          "Whatever killed {victim} reached for me, and I got so hungry I bit my granola bar. It hid its face and backed
          off. Oats and honey."
      - id: crawl-marks
        at: haunt
        to: [ward]
        weight: 3
        text: >-
          Some trespasser has scrawled here, "Thin thing came. Couldn't stand up. Chewed dry oatmeal and it LEFT. Keep
          oats in your mouth."
      - id: coat-pocket
        at: elder
        to: [ward]
        weight: 3
        text: >-
          "No one in Mayo crossed the hill without an oatcake. Keep chewing, and the hungry one can't touch you. I've
          had this piece since Easter."
      - id: packing-list
        at: notes
        to: [ward]
        text: >-
          {here.notes} is greasy with crumbs. "Steak no help. Candy no help. OATS. It keeps away as long as you're
          chewing. Small bites."
      - id: postmans-ration
        at: anywhere
        to: [ward]
        needs: [what]
        check: lore easy
        text: >-
          An Irish postman's memoir lists his kit: cape, whistle and oatcake. He ate it walking, on one stretch, and the
          fear gortach stood aside.

  - id: gortach-spade-lore
    suits: {weakness: [gortach-spade]}
    clues:
      - id: like-a-dock
        at: elder
        to: [how]
        needs: [what]
        weight: 3
        text: >-
          "Pity the hungry one, but kill the grass. Keep it standing till it roots. Then lime your spade, and cut under
          the heels."
      - id: section-gang
        at: archive
        to: [how]
        text: >-
          In 1871 Irish tracklayers kept a "starved man" talking until he took root. One cut beneath his heels with a
          limed spade, and he fell dead.
      - id: weeding-guide
        at: notes
        to: [how]
        text: >-
          {here.notes} shows two feet with roots, and a dotted line below. "Let it stand. Spade + garden lime. Cut HERE
          or it grows back."
      - id: farm-pamphlet
        at: anywhere
        to: [how]
        needs: [what]
        check: lore average
        text: >-
          A Galway farming pamphlet treats hungry grass with lime and a sharp spade. "Should it be walking, let it root,
          and sever it under the heel."

  - id: gortach-door-lore
    suits: {weakness: [gortach-door]}
    clues:
      - id: off-its-hinges
        at: elder
        to: [how]
        needs: [what]
        text: >-
          "It never had a funeral. Answer the knock, lay it on the door, carry it feet first and put earth over it. It
          won't get up."
      - id: doorless
        at: archive
        to: [how]
        text: >-
          In 1886 the Gallaghers answered a starved caller, bore him out feet first on their own door, and heaped earth
          on him. The deaths ended.
      - id: pallbearers
        at: notes
        to: [how]
        text: >-
          {here.notes} plans a funeral. "One door. Let it knock, ask it in, lay it flat. Carry feet first. Earth on top
          ends it. Eat beforehand."
      - id: schools-collection
        at: anywhere
        to: [how]
        needs: [what]
        check: lore average
        text: >-
          A Donegal storyteller said in 1937 that the fear gortach knocks to be buried. Carried feet first on that door,
          and covered with earth, it rests.
