format: 1

# The wendigo belongs to Anishinaabe and Cree tradition. The ward and weaknesses here are our own fiction, so their
# clues come from loggers, cooks and hunters, and none is put in the mouth of those nations.
threat:
  - id: wendigo
    name: Wendigo
    kind: a wendigo, the endless hunger that Anishinaabe and Cree tradition warns against
    handle: the wendigo
    family: wendigo
    tags: [changed, predator, solid]
    suits: {incident: [cold, wild, earth]}
    content: [cannibalism]
    opening: bitten
    signs: [bitten, cold, climbs, rot, borrowed-voice, long-stride]
    lore: >-
      Anishinaabe and Cree people tell of the wendigo as a warning against greed: it is what anyone may become who
      feeds on others. It grows by the size of each meal, so it is never any less starved.
    look: >-
      {plot.figure}, until it straightens up and keeps on straightening. Every rib shows, and the face is still a person's.
    limits: >-
      {it} must snatch any food that is being kept from {it.him}, and cannot put down anything that {it.he} has taken.
      Every voice that {it.he} uses belongs to someone else.
    tactic: >-
      {it} calls for help in one hunter's voice, and carries off whoever comes to look.
    emf: The needle does nothing, but a fresh battery is eaten flat
    corpse: with both arms thrown up, and a bite in one shoulder that no dentist could chart
    kills: stoops and bites into
    onset: is lifted clear off the ground by the collar
    entrance: >-
      The air hurts your teeth, and smells like a failed freezer. Overhead, in the voice of the person next to you,
      something asks whether you are going to finish that.
    glimpse: one more pole along the county road at dusk than there is in the morning
    animals: every dog in town is begging at the table again five minutes after being fed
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
          text: "{it} can call in any voice that {it.he} has heard, from any direction."
        - name: Long reach
          kind: climb
          text: "{it} is up a wall or a tree in one pull, even with someone under an arm."
      minion:
        name: Starveling coyote
        kind: beast
        attack: Snapping jaws
        text: It has followed {it.him} for weeks in hope of scraps, and there has never been one.

ward:
  - id: wendigo-shared-food
    suits: {threat: [wendigo]}
    name: food given away
    grade: medium
    thing: half of someone else's supper, freely given
    text: It shrinks from anyone who holds out food that another person went without to give them.

weakness:
  - id: wendigo-flare
    suits: {threat: [wendigo]}
    tags: [body]
    content: [fire]
    name: fire, swallowed
    grade: absolute
    method: fire
    material: a road flare packed in suet
    text: Fire ends it, but only from within. Pack a road flare in suet, light it, and let it be snatched and swallowed.
    deed: getting the wendigo to swallow a lit flare packed in suet
    why: Flame gutters out on {it.his} skin. But {it.he} has never once spat anything out, and cannot begin now.
    means: The truck stop sells flares at three for $12. The butcher gives suet away, and asks what kind of birds they get.
    stages:
      - text: >-
          Make a show of keeping the suet for yourself, until {it.he} wants it more than anyone here.
        check: talk average
        miss: "{it} decides to have the hunter first, and the suet after."
      - text: >-
          Strike the flare, let {it.him} snatch it, and stay out of that reach while it burns down.
        check: sneak hard
        miss: "{it} catches an ankle, and will not let go even now."
    end: >-
      A red glow goes down the long throat and shows every rib, like a lantern. It could still cough the thing up. It
      covers its mouth with both hands, and thaws away to almost nothing.

  - id: wendigo-wedge
    suits: {threat: [wendigo]}
    tags: [body]
    name: iron through the heart
    grade: absolute
    method: heart
    material: iron
    text: Its heart is a block of ice. Set an iron wedge against the breastbone, and split it with a maul.
    deed: splitting the wendigo's heart of ice with an iron wedge
    why: >-
      {it.his} heart froze with the first mouthful, and has added a layer with each one since. Blades skid off, but
      ice has a grain.
    means: Any house with a woodpile has an iron wedge and a maul. The job takes two people, and one must trust the other's aim.
    stages:
      - text: >-
          Get in under {it.his} arms, and find the seam in the breastbone by its creaking. Set the wedge there.
        check: medicine average
        miss: The wedge skates off, and its holder is exactly where {it.he} wants them.
      - text: >-
          Drive the wedge home, while {it.he} begs you to stop in the voice of whoever is holding it.
        check: force hard
        miss: The swing falters, and {it.he} takes the maul and keeps it.
    end: >-
      There is a boom like a lake breaking up. It folds down, and down, until it is the size of anybody. In a voice that
      it has not used yet, it says, "That's enough, thank you."

chain:
  - id: wendigo-signs
    suits: {threat: [wendigo]}
    clues:
      - id: two-prints
        at: scene
        to: [what]
        shows: [long-stride, climbs]
        text: >-
          Outside, narrow footprints come straight toward this place, eleven feet apart. They do not go to the door.
          Gouges carry on up the side and over the edge of the roof.
      - id: open-up
        at: scene
        to: [what]
        shows: [borrowed-voice, cold]
        check: tech easy
        scare: creep average
        text: >-
          {here.device} has a caller outside pleading as an old woman, then a young man, then as {victim}. The door
          opens, and frost runs across the floor. That frost is still here.
      - id: heat-lamp
        at: body
        to: [what]
        shows: [cold, rot]
        text: >-
          {victim} has been under a heat lamp for two days, and will not thaw. "So nothing's decayed," says {examiner}.
          "So that stink of rotten meat rubbed off somebody else."
      - id: three-steps
        at: eyewitness
        to: [what]
        shows: [borrowed-voice, long-stride]
        text: >-
          "It said, 'Come here and let me look at you,' in the voice of my first-grade teacher. Then it left. I paced
          off the tracks after, and it's five of my steps to one."
      - id: empty-cans
        at: haunt
        to: [what]
        shows: [long-stride, rot]
        text: >-
          Hundreds of stolen cans are heaped here, every one scraped clean. Still the place reeks of rotten meat. One
          trail circles the heap, around and around, at four yards to a step.
      - id: air-fresheners
        at: scene
        to: [what]
        shows: [rot]
        text: >-
          The deputies have hung up eleven pine air fresheners. Under the pine is a smell of rotten meat, strongest up
          by the ceiling, and nothing here to account for it.
      - id: thermometer
        at: body
        to: [what]
        shows: [cold]
        text: >-
          By body temperature, says {examiner}, {victim} died last winter, outdoors, in Alaska. The reading has not risen
          since, and your knuckles ache a foot from the table.
      - id: light-pole
        at: eyewitness
        to: [what]
        shows: [climbs]
        text: >-
          "I was watching the door, like a fool. It was on the roof. It came down the wall headfirst, had a look around,
          and went up a light pole."
      - id: over-here
        at: haunt
        to: [what]
        shows: [borrowed-voice]
        scare: creep average
        text: >-
          From farther in, one of you calls, "Over here, I found something." It is a perfect likeness. The person whose
          voice it is stands beside you, mouth shut.

  - id: wendigo-shared-food-lore
    suits: {ward: [wendigo-shared-food]}
    clues:
      - id: half-sandwich
        at: eyewitness
        to: [ward]
        text: >-
          "I'd missed lunch, and a friend had given me hers. I held it out, thinking, take that instead. The thing
          backed off like I'd pulled a gun. From egg salad."
      - id: one-biscuit
        at: haunt
        to: [ward]
        text: >-
          Everything edible here is gone, down to the candles, except one biscuit tagged "Take mine, I'm not hungry." Claw
          marks stop a yard short of that gift on every side.
      - id: camp-rule
        at: elder
        to: [ward]
        text: >-
          "In the lumber camps, nobody went out at night with his own biscuit. You gave yours away, and carried
          another man's. Hold that out, and the hungry thing can't come near."
      - id: go-without
        at: notes
        to: [ward]
        text: >-
          {here.notes} says, "It can't face food that somebody went without to give you. Hold it up in front. Bought
          doesn't count. WHO WOULD GIVE ME THEIRS?"
      - id: swap-suppers
        at: anywhere
        to: [ward]
        needs: [what]
        check: lore easy
        text: >-
          Two hunters from Duluth swap suppers before a wendigo job, and carry them uneaten. "Hold it out, and it backs
          off. It can't stand a gift. You do get awfully hungry."

  - id: wendigo-flare-lore
    suits: {weakness: [wendigo-flare]}
    clues:
      - id: dog-pill
        at: elder
        to: [how]
        needs: [what]
        text: >-
          "It won't burn from outside. Ever give a dog a pill? Wrap a lit flare in suet, and act like you don't want to share."
      - id: brakeman
        at: archive
        to: [how]
        text: >-
          In 1936 a brakeman fought off "a starved giant" that had shrugged off burning oil. It snatched his lit signal
          flare, greasy with suet, and swallowed it. "It burned from within, and was no more."
      - id: corn-dog
        at: notes
        to: [how]
        text: >-
          {here.notes} has a cutaway drawing, like a corn dog. The stick is "road flare, LIT" and the batter is "suet."
          The caption: "Fire only kills it from inside. It will swallow anything."
      - id: smokejumper
        at: anywhere
        to: [how]
        needs: [what]
        check: lore average
        text: >-
          A smokejumper's letter says that she saw a wendigo walk unhurt through a forest fire. She killed it the next
          night, by letting it steal and swallow a lit flare packed in suet.

  - id: wendigo-wedge-lore
    suits: {weakness: [wendigo-wedge]}
    clues:
      - id: icehouse
        at: elder
        to: [how]
        needs: [what]
        text: >-
          "Its heart's ice, and you don't stab ice. Ask anyone who worked an icehouse. Iron wedge on the breastbone, one
          good lick with a maul. Marry whoever holds the wedge."
      - id: woodcutters
        at: archive
        to: [how]
        text: >-
          Two woodcutters told a 1904 jury that bullets had not slowed their man-eating foreman, so they split his
          heart with an iron wedge. Half of the heart was Exhibit A, until it melted.
      - id: two-man
        at: notes
        to: [how]
        text: >-
          {here.notes} gives three steps. "1. Iron wedge over the heart. 2. Maul. 3. It splits like pond ice, and that's
          the end." Step 1 has a footnote: "Needs a volunteer."
      - id: bent-knives
        at: anywhere
        to: [how]
        needs: [what]
        check: lore average
        text: >-
          Tucked in the journal is a snapshot of six bent knives. On the back: "Wendigo heart is solid ice. Don't cut,
          split. Iron wedge, dead center, and the biggest maul you can swing."
