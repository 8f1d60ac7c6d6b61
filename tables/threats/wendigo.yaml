format: 1

# The wendigo belongs to Anishinaabe and Cree tradition. The ward and weaknesses here are our own fiction, so their
# clues come from loggers, cooks and hunters, and none is put in the mouth of those nations.
threat:
  - id: winter-wendigo
    name: Wendigo
    kind: a wendigo, the hunger of Anishinaabe and Cree tradition
    handle: the wendigo
    family: wendigo
    tags: [changed, predator, solid]
    suits: {incident: [cold, wild, earth]}
    content: [cannibalism]
    opening: bitten
    signs: [bitten, cold, climbs, rot, borrowed-voice, long-stride]
    lore: >-
      Anishinaabe and Cree people tell of the wendigo as a warning against greed: anyone who feeds on others may become
      one, in any country. It grows by the size of each meal, so it is never any less starved.
    look: >-
      {plot.figure}, until {it.he} straightens up and keeps straightening. Every rib shows. The face is a person's.
    limits: >-
      {it} must snatch any food being kept from {it.him}, and hunts with borrowed voices.
    tactic: >-
      {it} cries for help in one hunter's voice, and carries off whoever turns to look.
    emf: The meter eats a fresh battery flat
    corpse: partly eaten, by teeth that no dentist could chart
    kills: seizes and kills
    onset: is lifted clear off the ground by the collar
    entrance: >-
      The air smells like a failed freezer. Overhead, your own voice asks whether you're going to finish that.
    glimpse: one more pole along the county road at dusk than there is in the morning
    animals: every dog in town is begging at the table again five minutes after being fed
    guise: a very tall figure in the rags of a parka
    profile:
      body: flesh
      resistance: invulnerable
      might: 5
      speed: 4
      toughness: 4
      senses: 4
      cunning: 3
      will: 2
      good_at: [track, sneak]
      attack: {name: Starving bite, kind: bite}
      powers:
        - name: Kept voices
          kind: mimicry
          text: >-
            {it} calls in any voice {it.he} has heard, from any direction.
        - name: Long reach
          kind: climb
          text: >-
            {it} tops a wall or tree in one pull, carrying someone.
      minion:
        name: Starveling coyote
        kind: beast
        attack: Snapping jaws
        text: A scavenger trails {it}, hoping for scraps.
        ruling: >-
          Coyotes come for miles to trail {it.him}, and have not had a scrap yet. Feed one anything, and it is finished
          with the fight.
    rulings:
      Snatching: >-
        The first food that someone makes a show of keeping in a fight costs {it} a turn to snatch and swallow. After
        that {it.he} snatches in passing, and loses no time. Someone carried off is taken thirty feet a turn. Any hit
        makes {it.him} drop them.
      The shared supper: >-
        The giver must really skip that meal, and the food is held out openly, never guarded. In a fight {it} has to get
        the smell of it full in the face, and hunger soon wins again.

ward:
  - id: wendigo-shared-food
    suits: {threat: [winter-wendigo]}
    name: food given away
    grade: medium
    thing: a meal that someone else gave up
    text: It eats what it is served, but shrinks from a meal that one person gave up for another.

weakness:
  - id: wendigo-flare
    suits: {threat: [winter-wendigo]}
    tags: [body]
    content: [fire]
    name: fire, swallowed
    grade: absolute
    method: fire
    material: a road flare packed in suet
    text: Fire must get inside it. Let it snatch and swallow a lit road flare packed in suet.
    deed: getting the wendigo to swallow a lit flare packed in suet
    why: Flame soon gutters out on {it.his} skin. But {it.he} has never once spat anything out, and cannot begin now.
    means: The truck stop has flares, three for $12. The butcher gives suet away.
    stages:
      - text: >-
          Make a show of keeping the suet, until {it.he} wants it more than anyone here.
        check: talk average
        miss: >-
          {it} will have the hunter first, and suet after.
      - text: >-
          Strike the flare, let {it.him} snatch it, and stay out of reach while it burns down.
        check: sneak hard
        miss: >-
          {it} drops the flare, and catches an ankle.
    end: >-
      A red glow lights every rib. Even now {it.he} swallows, and then thaws to almost nothing.
    rulings:
      What counts as fire: >-
        Torches and gasoline hurt {it}, and soon gutter out on that cold skin. Only a swallowed flare finishes the job.
        An attack with the flare is the work of getting it snatched, which can be tried every turn. One that misses can
        be picked up, still burning.

  - id: wendigo-wedge
    suits: {threat: [winter-wendigo]}
    tags: [body]
    name: iron through the heart
    grade: absolute
    method: heart
    material: iron
    text: Its heart is ice. Set an iron wedge against the breastbone, and split it with a maul.
    deed: splitting the wendigo's heart of ice with an iron wedge
    why: >-
      {it.his} heart froze with the first mouthful, and thickens with each. Blades skid, but ice has a grain.
    means: Any woodpile has a wedge and maul. Someone must trust another's aim.
    stages:
      - text: >-
          Get under {it.his} arms, find the breastbone's seam by its creaking, and set the wedge.
        check: medicine average
        miss: The wedge skates off, leaving its holder in reach.
      - text: >-
          Drive the wedge home, while {it.he} begs you to stop in its holder's voice.
        check: force hard
        miss: The swing falters, and {it.he} bats the maul away.
    end: >-
      It booms like lake ice, and folds to anybody's size. In a voice not used before, it says, "That's enough, thank
      you."
    rulings:
      Reaching the heart: >-
        {it} stoops to bite, which brings the breastbone down to chest height. One person holds the wedge, and whoever
        swings makes any attack roll. A failed swing never hits the holder.

chain:
  - id: wendigo-signs
    suits: {threat: [winter-wendigo]}
    clues:
      - id: two-prints
        at: scene
        to: [what]
        shows: [long-stride, climbs]
        text: >-
          Outside, narrow footprints approach, twelve feet apart. Gouges carry on up the nearest high wall, and over the
          top.
      - id: open-up
        at: scene
        to: [what]
        shows: [borrowed-voice, cold]
        check: tech easy
        scare: creep average
        text: >-
          On {here.device}, a caller pleads as an old woman, then a young man, then {victim}. The door opens, and frost
          crosses the floor. The frost has not melted.
      - id: heat-lamp
        at: body
        to: [what]
        shows: [cold, rot]
        text: >-
          Even under a heat lamp, {victim} will not thaw. "So nothing's decayed," says {examiner}. "So that stink of
          rotten meat rubbed off somebody else."
      - id: three-steps
        at: eyewitness
        to: [what]
        shows: [borrowed-voice, long-stride]
        weight: 3
        text: >-
          "The night {victim} died, something called me in my first-grade teacher's voice. I went back and paced off its
          tracks, and it's five of my steps to one."
      - id: empty-cans
        at: haunt
        to: [what]
        shows: [long-stride, rot]
        text: >-
          Hundreds of stolen cans lie scraped clean, yet the place reeks of rotten meat. One trail circles them, around
          and around, four yards to a step.
      - id: air-fresheners
        at: scene
        to: [what]
        shows: [rot]
        text: >-
          Deputies have hung a dozen pine air fresheners. Under the pine is a smell of rotten meat, with nothing here to
          account for it.
      - id: thermometer
        at: body
        to: [what]
        shows: [cold]
        text: >-
          By body temperature, says {examiner}, {victim} died last winter, outdoors, in Alaska. The reading has not
          risen, and your knuckles ache a foot from the table.
      - id: light-pole
        at: eyewitness
        to: [what]
        shows: [climbs]
        text: >-
          "The night {victim} died, I watched the door, like a fool. Something was already overhead. It came down a wall
          headfirst, and went up a tree."
      - id: over-here
        at: haunt
        to: [what]
        shows: [borrowed-voice]
        scare: creep average
        text: >-
          An echo lingers here, calling, "Over here, I found something." It uses the voice of one of you, who has not
          said a word.

  - id: wendigo-shared-food-lore
    suits: {ward: [wendigo-shared-food]}
    clues:
      - id: half-sandwich
        at: eyewitness
        to: [ward]
        weight: 3
        text: >-
          "Whatever killed {victim} sniffed my way. I held out a meal a friend had gone without to give me. It backed
          off. From egg salad."
      - id: one-biscuit
        at: haunt
        to: [ward]
        weight: 3
        text: >-
          Someone's lost pack lies here, eaten to the buckles. One biscuit is untouched, tagged "Take mine, I'll go
          without." Claw marks stop a yard short of it.
      - id: camp-rule
        at: elder
        to: [ward]
        weight: 3
        text: >-
          "Lumberjacks feared a man-eater, so each gave his biscuit away and carried another's. Hold out food somebody
          went without for you, and it can't come near."
      - id: go-without
        at: notes
        to: [ward]
        weight: 3
        text: >-
          {here.notes} says, "It can't face food that somebody went without to give you. Hold it up in front. Bought
          doesn't count. MUST BE A GIFT."
      - id: swap-suppers
        at: anywhere
        to: [ward]
        needs: [what]
        check: lore easy
        text: >-
          Two Duluth hunters swap suppers before a wendigo job, and carry them uneaten. "Hold it out, and it backs off.
          You do get awfully hungry."

  - id: wendigo-flare-lore
    suits: {weakness: [wendigo-flare]}
    clues:
      - id: dog-pill
        at: elder
        to: [how]
        needs: [what]
        text: >-
          "Burn a wendigo from the inside. Ever give a dog a pill? Wrap a lit flare in suet, and act like you don't want
          to share."
      - id: brakeman
        at: archive
        to: [how]
        text: >-
          In 1936 "a starved giant" survived burning oil, then swallowed a brakeman's lit flare, greasy with suet. "It
          burned from within, and was no more."
      - id: corn-dog
        at: notes
        to: [how]
        text: >-
          {here.notes} diagrams a corn dog. The stick is "road flare, LIT" and the batter "suet." Below: "Fire only
          kills it from inside. It will swallow anything."
      - id: smokejumper
        at: anywhere
        to: [how]
        needs: [what]
        check: lore average
        text: >-
          A smokejumper saw a wendigo walk out of a forest fire. She killed it by letting it steal and swallow a
          lit flare packed in suet.

  - id: wendigo-wedge-lore
    suits: {weakness: [wendigo-wedge]}
    clues:
      - id: icehouse
        at: elder
        to: [how]
        needs: [what]
        weight: 3
        text: >-
          "A wendigo's heart is ice, and you don't stab ice. Iron wedge on the breastbone, one lick with a maul. Marry
          whoever holds the wedge."
      - id: woodcutters
        at: archive
        to: [how]
        text: >-
          In 1904 two woodcutters killed their bulletproof, man-eating foreman by splitting his heart with an iron
          wedge. Half of it was Exhibit A, until it melted.
      - id: two-man
        at: notes
        to: [how]
        text: >-
          {here.notes} gives three steps. "1. Iron wedge over the heart. 2. Maul. 3. It splits like pond ice." Step 1
          has a footnote: "Needs a volunteer."
      - id: bent-knives
        at: anywhere
        to: [how]
        needs: [what]
        check: lore average
        text: >-
          A hunter's snapshot shows six bent knives. On the back: "Wendigo heart is solid ice. Don't cut, split. Iron
          wedge, dead center, biggest maul you've got."
