format: 1

# What a GM's `creature` gets for each field that it leaves out. Its slots are checked once it has been filled in.
stock:
  - id: creature
    threat:
      lore: Few who have met one have written it down.
      look: "{plot.figure}, until it comes close."
      limits: "{it} kills one person at a time, and only after dark."
      tactic: "{it} goes for whoever has hurt {it.him} most."
      emf: The needle jumps
      kills: kills
      onset: is struck down
      entrance: Everyone stops talking at once. Something is here, and it has stopped hiding.
      glimpse: something at the edge of their headlights
      animals: the town's dogs have taken to sleeping indoors, under the beds
      guise: a shape in a long, dark coat
      likeness: {trace: The skull has been handled until it shines., upkeep: "It visits the bones nightly, to keep the face."}
      tools: a box of spare parts that have no honest use
      learned: a box of papers bought at an estate sale
    # By its first sign.
    corpse:
      no-wound: without a mark
      broken: with a dozen broken bones
      bitten: bitten to death
      slashed: covered in long cuts
      choked: strangled
      poisoned: dead of a poison that no test can name
    profile: {body: flesh, resistance: fast-healing, might: 3, speed: 3, toughness: 3, senses: 3, cunning: 3, will: 3}
    attack: {no-wound: touch, broken: blow, bitten: bite, slashed: claw, choked: blow, poisoned: touch}
    weakness:
      why: Nothing else has ever worked.
      means: An hour's shopping will get what they need.
      stages:
        - text: Get within reach with {weakness.material}, without being noticed.
          check: sneak average
          miss: "{it} attacks whoever is carrying it."
        - text: See it through, while {it} fights back.
          check: force hard
          miss: That hunter is thrown clear, and someone must try again.
      end: It stops in the middle of a step. When you look again, it is over.
    clues:
      - {id: told-as-a-child, at: elder, to: [how], needs: [what], text: '"I was told this as a child. {weakness.text}"'}
      - {id: old-remedy, at: archive, to: [how], text: "A 1911 column on local customs has a remedy for such deaths: {weakness.name}."}
      - {id: underlined, at: notes, to: [how], text: "{here.notes} has one thing underlined three times: {weakness.name}."}
      - id: old-hand
        at: anywhere
        to: [how]
        needs: [what]
        check: lore average
        text: 'A retired hunter calls back. "I met one, once. The only thing that finishes it is {weakness.name}."'
      - {id: backed-off, at: eyewitness, to: [ward], text: '"It turned my way, then backed right off. All I had was {ward.name}."'}
      - {id: wide-berth, at: haunt, to: [ward], text: "Its tracks go everywhere, except around one spot, where someone left {ward.name}."}
      - {id: by-the-door, at: elder, to: [ward], text: '"My mother never went out at night without {ward.name}. They can''t abide it."'}
      - {id: shopping-list, at: notes, to: [ward], text: "{here.notes} says, \"To keep it off: {ward.name}.\""}
      - id: margin-note
        at: anywhere
        to: [ward]
        needs: [what]
        check: lore easy
        text: A note in an old bestiary's margin says that it shrinks from {ward.name}.
