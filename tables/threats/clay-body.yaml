format: 1

threat:
  - id: clay-body
    name: Image-maker
    kind: an image-maker, a curse worker who washes away clay dolls of people
    handle: the image-maker
    family: curse-worker
    tags: [mortal, solid]
    opening: no-wound
    signs: [no-wound, human, wet, grave-dirt, two-places, withering]
    lore: >-
      In the Scottish Highlands, a corp criadh was a clay body, shaped like an enemy and left in a stream to wear away.
      That took months, until somebody thought of bringing a jug.
    look: >-
      {plot.figure}, cradling a gray doll and a jug. The doll's face is very good.
    limits: >-
      {it} must see the victim to finish the likeness, and can work only one at a time.
    tactic: >-
      {it} studies the strongest hunter, thumbs that face onto the doll, and pours.
    emf: The needle starts high and trickles away
    corpse: dead without a mark, and with no sign of a struggle
    kills: pours the life out of
    onset: sags, and wheezes like someone of ninety
    entrance: >-
      Water slops in a jug. Somebody gray and dripping looks from face to face, pinching at a doll.
    glimpse: somebody staring at them from the bushes, holding up a thumb like a painter
    animals: the beavers have walked away from a perfectly good dam
    guise: a figure in a tarp poncho and a mask of wet clay
    tools: a trowel and a row of cracked clay practice heads
    learned: a Cape Breton great-aunt's letters
    profile:
      body: flesh
      resistance: invulnerable
      might: 3
      speed: 2
      toughness: 4
      senses: 4
      cunning: 3
      will: 3
      good_at: [search, sneak]
      attack: {name: Thumb in the clay, kind: force}
      powers:
        - name: Smoothed over
          kind: other
          text: >-
            {it.he} wears wet clay. It deadens every blow, and a thumb mends the dents.
        - name: The pour
          kind: drain
          text: Water runs over the doll, and whoever it resembles ages inside.
      minion:
        name: Offcut
        kind: thrall
        attack: Lumpy fists
        text: A slab slides off {it.his} coating, swells, and stands up with half a face.
        ruling: >-
          Any offcut is shed as the fight starts, and has nobody inside. It can be smashed with a clear conscience.
    rulings:
      Grabbing the doll: >-
        Taking the doll is a hard sneak check, and any blow to it lands on the person whose face it has. {it} pinches a
        new doll from {it.his} coating at once, and can give it the face of anyone in sight, masked or not. So hasty a
        likeness takes six undisturbed turns to kill a bystander or the intended victim. Spilling the jug stops the
        pour, but not the thumb.
      What the clay leaves: >-
        While a doll is being worked, silent, harmless images of the victim appear, some close by and some miles off.
        Anyone rescued from the pour gets their years back in a week. A lab would need a month to trace the maker.
      Oatmeal: >-
        A handful has to land on the doll, which {it} shields with an elbow, and one canister lasts the fight.

ward:
  - id: clay-body-oatmeal
    suits: {threat: [clay-body]}
    name: dry oatmeal
    grade: medium
    thing: a canister of dry oatmeal
    text: Dry oatmeal, thrown on the doll, drinks the water and blurs the face. The maker must stop and pick it off.

weakness:
  - id: clay-body-bake
    suits: {threat: [clay-body]}
    tags: [means]
    name: baking the clay
    grade: absolute
    method: weapon
    material: a heat gun
    text: Dry the maker's clay hard with a heat gun, doll and all. Baked clay cannot curse.
    deed: baking {it}'s clay hard with a heat gun
    why: Doll and coating are one lump, alive only while wet. Baking ends the craft for good.
    means: The paint store rents cordless heat guns for $15 a day.
    stages:
      - text: >-
          Get the jug away from {it.him}, or {it.he} will wet down whatever you dry.
        check: sneak average
        miss: >-
          {it.he} gives the doll the thief's face, and attacks.
      - text: >-
          Hold the heat on the doll until it pales, while your own skin feels every degree.
        check: force hard
        miss: The holder flinches, and the clay softens again.
    end: >-
      The clay goes pale from the doll outward, and the figure stops in mid-step. One tap, and the face falls off in two
      halves. The one underneath is blinking.
    rulings:
      The heat gun: >-
        Heat on the coating counts as much as heat on the doll. Whatever damage it does is to the clay alone. The
        wearer, and whoever the doll resembles, feel it badly but get no worse than a sunburn.
  - id: clay-body-cup
    suits: {threat: [clay-body]}
    tags: [means]
    name: making it a cup
    grade: absolute
    method: rite
    material: whisky to drink from the doll
    text: Take the doll, gently reshape it into a cup, and drink the victims' health from it.
    deed: reshaping {it}'s doll into a cup and toasting the victims from it
    why: Clay would rather be useful. Once it has held a kind wish, it will not obey {it.him} again.
    means: Any whisky will do for the toast, and so will tea.
    stages:
      - text: >-
          Ease the doll out of {it.his} arms without squeezing. The doll has one hunter's face.
        check: sneak hard
        miss: That hunter feels the grip, and takes an attack.
      - text: >-
          Smooth away the face, hollow the clay, fill it, and give a toast that you mean.
        check: talk average
        miss: The cup leaks, and starts growing a nose.
    end: >-
      It is an ugly cup, but it holds. The rest of the clay slides off its maker in one sheet, leaving somebody
      bare-faced and shivering.
    rulings:
      The cup: >-
        Any doll taken from {it}'s hands will do, but practice heads are dead clay. Gentle reshaping feels to its
        subject like a warm washcloth. The toast must name the dead and wish them well. Whoever gives it drinks.

chain:
  - id: clay-body-signs
    suits: {threat: [clay-body]}
    clues:
      - id: high-water
        at: scene
        to: [what]
        shows: [wet, withering]
        text: >-
          An inch of creek water stands where {victim} lay, far from any pipe. The flooring under it has aged fifty
          years, gray and split.
      - id: both-at-once
        at: scene
        to: [what]
        shows: [two-places, human]
        check: tech easy
        scare: creep average
        text: >-
          {here.device|cap} shows {victim} collapsing, while a second {victim} stands by the wall. Between them is
          {plot.figure}, who pants, sweats, and fumbles for keys.
      - id: license-photo
        at: body
        to: [what]
        shows: [withering, grave-dirt]
        text: >-
          {victim}'s heart and bones have aged fifty years. From both ears {examiner} has dug gray graveyard clay,
          flecked with plastic petals.
      - id: out-here-too
        at: eyewitness
        to: [what]
        shows: [two-places, wet]
        text: >-
          "The minute {victim} died indoors, I saw {victim} outside too, plain as you. The spot's been a puddle ever
          since. It won't drain."
      - id: studio
        at: haunt
        to: [what]
        shows: [human, grave-dirt]
        text: >-
          A wheelbarrow rut leads to a heap of gray clay, with a brass coffin tack in it. Whoever hauled it left a
          sweat-soaked towel and a soda can.
      - id: full-drawers
        at: scene
        to: [what]
        shows: [wet]
        text: >-
          The ceiling is dry and the pipes are sound. Yet every cup, shoe and drawer near where {victim} died is level
          full of water.
      - id: bone-age
        at: body
        to: [what]
        shows: [withering]
        text: >-
          {examiner} sent {victim}'s X-rays out for a second opinion. The reply congratulates the patient on reaching a
          hundred.
      - id: waved-back
        at: eyewitness
        to: [what]
        shows: [two-places]
        text: >-
          "My cousin passed {victim} by the bridge at {hour}, and waved. But that's right when {victim} was dying. We've
          had words about it."
      - id: six-feet-down
        at: haunt
        to: [what]
        shows: [grave-dirt]
        text: >-
          Crumbs of gray earth lead in and out. They are mixed with green plastic grass, the kind laid around an open
          grave.

  - id: clay-body-oatmeal-lore
    suits: {ward: [clay-body-oatmeal]}
    clues:
      - id: groceries
        at: eyewitness
        to: [ward]
        weight: 3
        text: >-
          "I got in the killer's way, and it raised a doll, and I sagged. I threw my groceries. Dry oatmeal coated the
          doll, and I felt fine."
      - id: picked-clean
        at: haunt
        to: [ward]
        text: >-
          A ruined clay head lies in a corner, stuck all over with dry oatmeal. Someone tried tweezers on it, and gave
          up.
      - id: apron-pocket
        at: elder
        to: [ward]
        weight: 3
        text: >-
          "Highland people kept dry oatmeal in a pocket. Fling it on a clay body, and it sops up the harm. It's good for
          you either way."
      - id: not-instant
        at: notes
        to: [ward]
        text: >-
          {here.notes} says, "Doll has to be wet, and has to look like you. Thrown OATMEAL spoils both. Dry, not
          cooked."
      - id: skye-minister
        at: anywhere
        to: [ward]
        needs: [what]
        check: lore easy
        text: >-
          A minister on Skye complained in 1840 that his flock wasted good oatmeal, throwing it on clay images. He
          admitted that it worked.

  - id: clay-body-bake-lore
    suits: {weakness: [clay-body-bake]}
    clues:
      - id: flowerpot
        at: elder
        to: [how]
        needs: [what]
        text: >-
          "Nobody was ever cursed by a flowerpot. Bake the doll hard, and the clay they're wearing too. One of those
          paint-stripping heat guns would do it."
      - id: brickyard
        at: archive
        to: [how]
        text: >-
          An 1899 paper: "Clay-smeared prowler with doll cornered in brickyard's hot-air shed. Dried stiff, chipped out
          alive. Wasting sickness ends."
      - id: hair-dryer
        at: notes
        to: [how]
        text: >-
          {here.notes} is smudged with gray. "Baked clay is dead clay, and the maker gets no more. Hair dryer too slow.
          HEAT GUN, on the doll and the coating."
      - id: inverness
        at: anywhere
        to: [how]
        needs: [what]
        check: lore average
        text: >-
          A Scottish curator says that baking a corp criadh ends its maker's power for life. Her museum uses a heat gun.

  - id: clay-body-cup-lore
    suits: {weakness: [clay-body-cup]}
    clues:
      - id: never-smash
        at: elder
        to: [how]
        needs: [what]
        text: >-
          "Never smash the doll. That's somebody. Pat it into a cup, and drink the victims' health from it. Clay won't
          work for that maker again."
      - id: fair-ribbon
        at: archive
        to: [how]
        text: >-
          County fair, 1912: "Mrs. MacRae showed a cup, reshaped from a cursing doll. Since she toasted its victims from
          it, the maker is harmless. Third prize."
      - id: pinch-pot
        at: notes
        to: [how]
        text: >-
          {here.notes} shows a doll becoming a cup, in four steps. "GENTLY. Fill, toast the victims, drink. Breaks the
          maker's hold for good."
      - id: quaich
        at: anywhere
        to: [how]
        needs: [what]
        check: lore average
        text: >-
          In a Gaelic tale, a girl kneads a corp criadh into a cup and drinks to those it harmed. Its maker is left with
          plain mud.
