format: 1

# A corpse that will not give up what is its own. Both endings are from the sagas: the door court, and the lever and pyre.
threat:
  - id: draugr
    name: Draugr
    kind: a draugr, the walking corpse of the Icelandic sagas
    handle: the draugr
    family: zombie
    tags: [returned, changed, predator, solid]
    opening: broken
    signs: [broken, counting, animals, cold, grave-dirt, heavy]
    lore: >-
      The Icelandic sagas tell of people too stubborn to stay dead, who got up in their own bodies and went on keeping
      what was theirs. A draugr is always hungry, holds a grudge like a deed to land, and likes to wrestle.
    look: >-
      {plot.figure}, bruise-blue and swollen until the seams creak. Graveyard earth works out through the skin, like
      sweat.
    limits: >-
      {it} is slow and stupid by day, and cannot run even at night. {it.he} will not leave anything of {it.his} own
      uncounted.
    tactic: >-
      {it} ignores all weapons, picks the biggest hunter, and opens both arms.
    emf: The needle heaves over and lies there, like a hog in mud,
    corpse: with both shoulders broken inward until the seams of the shirt met
    kills: crushes the life out of
    onset: is gathered into a hug, and something gives
    entrance: >-
      Far off, every dog starts screaming. You feel the footsteps in your back teeth before you hear them, and whatever
      you are standing on tilts a little toward them.
    glimpse: somebody broad sitting on a hill outside town at moonrise, looking over the houses like an owner
    animals: the cattle have taken to lying down at sunset, all together, like a congregation
    profile:
      body: flesh
      resistance: invulnerable
      might: 5
      speed: 1
      toughness: 5
      senses: 2
      cunning: 2
      will: 4
      good_at: [force, track]
      attack: {name: Wrestler's hug, kind: blow}
      powers:
        - name: Dead weight
          kind: other
          text: "{it} can weigh as much as an ox at will. Floors give way, and whoever is underneath stays there."
        - name: Barrow breath
          kind: drain
          text: Anyone {it.he} holds grows cold and weak, and feels it for a week.
      minion:
        name: Barrow cat
        kind: beast
        attack: Smothering pounce
        text: The only animal that will go near {it.him} is a dead one. This gray cat sits on a chest, and gets heavier.

ward:
  - id: draugr-verse
    suits: {threat: [draugr]}
    name: an unfinished rhyme
    grade: serious
    thing: a pocket book of rhymes
    text: Shout a rhyme at it, and leave off the end. It cannot take a step until it has capped the verse. Each rhyme works once.

weakness:
  - id: draugr-door-court
    suits: {threat: [draugr]}
    tags: [anchor]
    name: a door court
    grade: absolute
    method: rite
    material: a doorway and a sworn witness
    text: Lay its keepsake in a doorway, charge it with trespass before a witness, and order it out.
    deed: laying the {keepsake} in a doorway and trying its owner for trespass
    why: >-
      {it} stays because {it.he} still has property here. Nobody respects property law more, and {it.he} will abide by
      an eviction.
    means: The courthouse gives out eviction forms free. Any doorway will serve, or three planks nailed into one, and any adult can be the witness.
    stages:
      - text: >-
          Set the {keepsake} on the threshold, and hold the doorway against {it} while the witness is sworn.
        check: force hard
        miss: "{it} walks through the frame and whoever is in it. The court needs another door."
      - text: >-
          Name {it.him}, state the charge, and answer {it.his} one objection, which is a fair one: "Who was wronged
          first?" Then give the verdict.
        check: talk average
        miss: "{it} finds the answer wanting, and lays hold of the judge."
    end: >-
      It hears the verdict out, and thinks it over. "I stayed as long as I was let," it says. It ducks through the
      doorway, and only earth comes out on the other side.

  - id: draugr-pyre
    suits: {threat: [draugr]}
    tags: [body]
    content: [fire]
    name: a lever and fire
    grade: serious
    method: fire
    material: fire
    text: It will not burn while it stands. Lever it off its feet, then burn it to ash.
    deed: levering {it} off {it.his} feet and burning {it.him} to ash
    why: >-
      {it} draws on the ground that should be holding {it.him}, through the soles of the feet. Toppled, {it.he} is only
      a dry old corpse.
    means: The farm supply has a six-foot pry bar, five gallons of kerosene and road flares, for $90. They will ask if it is a stump.
    stages:
      - text: >-
          Get a bar under one heel as {it} steps forward, and throw everyone's weight on the other end.
        check: force hard
        miss: "{it} stands on the bar, and reels in whoever is holding it."
      - text: >-
          Douse and light {it.him} before a foot finds the ground again, staying clear of the arms.
        check: sneak average
        miss: One heel touches. The flames go out like a stove, and {it} sits up with a fistful of somebody's coat.
    end: >-
      It burns low and blue, like peat, and glares at you for as long as it has anything to glare with. All that weight
      leaves about a coffee can of ash.

chain:
  - id: draugr-signs
    suits: {threat: [draugr]}
    clues:
      - id: sunk-floor
        at: scene
        to: [what]
        shows: [heavy, counting]
        text: >-
          Two ordinary shoe prints are sunk an inch into the floor, as if by a truck jack. Whoever stood there sorted
          all of {victim}'s keys, pills and coins into rows of twelve.
      - id: coffin-tack
        at: scene
        to: [what]
        shows: [animals, grave-dirt]
        check: search easy
        text: >-
          {here.hiding} is a clod of cemetery turf, with a coffin tack in it. Carry it outside, and every bird in sight
          takes off, while a dog drags its owner the other way.
      - id: shoe-size
        at: body
        to: [what]
        shows: [heavy, cold]
        text: >-
          Something stepped on {victim}'s belt buckle and rolled it flat. "Size nine shoe," says {examiner}, "and about
          eleven hundred pounds." The buckle is still too cold to hold.
      - id: leaf-springs
        at: eyewitness
        to: [what]
        shows: [heavy, animals]
        text: >-
          "First the dogs, the whole road's worth, going by me with their tails under. Then {plot.figure}. It stepped on
          a trailer hitch, and the truck's front wheels left the ground."
      - id: spoon-piles
        at: haunt
        to: [what]
        shows: [counting, grave-dirt]
        scare: creep easy
        text: >-
          Graveyard earth has been heaped into a seat, with bits of headstone in it. Within arm's reach are spoons,
          buttons and hubcaps, sorted into piles, with a tally scratched beside each.
      - id: by-dozens
        at: scene
        to: [what]
        shows: [counting]
        text: >-
          After {victim} died, somebody stayed to empty a box of matches and count them out in dozens. The used ones
          have a pile of their own.
      - id: shirt-soil
        at: body
        to: [what]
        shows: [grave-dirt]
        text: >-
          Black soil is ground into the front of {victim}'s shirt. {examiner} has sieved it, and found coffin varnish
          and a thread of satin lining.
      - id: old-dog
        at: eyewitness
        to: [what]
        shows: [animals]
        text: >-
          "I hardly saw it, I was busy with my dog. Thirteen years old, bad hips, once bit a bull. He took one sniff and
          went over a six-foot fence."
      - id: ice-seat
        at: haunt
        to: [what]
        shows: [cold]
        text: >-
          One corner is so cold that your fillings ache. Frost outlines the place where somebody broad sits, hour after
          hour, facing the way in.

  - id: draugr-verse-lore
    suits: {ward: [draugr-verse]}
    clues:
      - id: lay-me
        at: eyewitness
        to: [ward]
        text: >-
          "It turned on me, and all I could think of was 'Now I lay me down to sleep.' I stuck there. So did it,
          muttering, hunting for the rhyme. I was long gone by 'sheep.'"
      - id: limerick
        at: haunt
        to: [ward]
        text: >-
          Someone has spray-painted four lines of a limerick here. Footprints stop dead in front of it. Thirty last
          lines are gouged underneath, and the prints go on only after one that rhymes.
      - id: capping
        at: elder
        to: [ward]
        text: >-
          "Some of the dead are vain about their poetry. Holler half a rhyme, and they can't stir until they've finished
          it. Never the same one twice, and they've heard 'orange.'"
      - id: greeting-cards
        at: notes
        to: [ward]
        text: >-
          {here.notes} is covered in greeting-card verses, each missing its last line. "Shout one. It STOPS until it
          thinks of the ending. One use each."
      - id: power-poet
        at: anywhere
        to: [ward]
        needs: [what]
        check: lore easy
        text: >-
          Icelandic farms used to send for a poet. Given half a verse, a draugr must stand until it has made the other
          half, and one was kept in a hayfield until morning.

  - id: draugr-door-court-lore
    suits: {weakness: [draugr-door-court]}
    clues:
      - id: tenant
        at: elder
        to: [how]
        needs: [what]
        text: >-
          "The Icelanders sued theirs. I'm serious. Put what it treasures in a doorway, charge it with trespass before a
          witness, and order it out. Dead or not, it's a tenant."
      - id: docket
        at: archive
        to: [how]
        text: >-
          An 1893 court column lists a man eight months buried, tried for trespass in his own doorway. His keepsake lay
          on the sill, a neighbor witnessed, and he was ordered out. "Defendant complied."
      - id: eviction
        at: notes
        to: [how]
        text: >-
          {here.notes} drafts a notice to quit, addressed to THE DECEASED. "Put its keepsake in a doorway. Read charge
          of trespass. Order it out. Needs one witness, living."
      - id: eyrbyggja
        at: anywhere
        to: [how]
        needs: [what]
        check: lore average
        text: >-
          In Eyrbyggja saga, the dead are tried for trespass at the door, and leave. A later hand adds the procedure:
          its keepsake on the threshold, one witness, the charge, the order to go.

  - id: draugr-pyre-lore
    suits: {weakness: [draugr-pyre]}
    clues:
      - id: stump
        at: elder
        to: [how]
        needs: [what]
        text: >-
          "Ever clear a stump? It won't burn while it's in the ground. Get a bar under that thing, tip it off its feet,
          and then light it. Stay until it's ash."
      - id: fence-rails
        at: archive
        to: [how]
        text: >-
          In 1907, six farmers were fined for burning a corpse that "would not lie down." It had not caught while
          standing, they testified. Levered over with fence rails, it burned to ash.
      - id: stick-figure
        at: notes
        to: [how]
        text: >-
          {here.notes} has two stick figures in flames. The upright one is smiling. The other has been tipped over with
          a pry bar: "Feet OFF ground, THEN burn. All of it."
      - id: twist-foot
        at: anywhere
        to: [how]
        needs: [what]
        check: lore average
        text: >-
          The sagas tell how Thorolf Twist-Foot was levered up with poles and burned to ash. A hunter has underlined the
          order: "Off its feet first, or it won't catch."
