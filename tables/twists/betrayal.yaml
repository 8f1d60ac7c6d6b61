format: 1

twist:
  - id: cold-feet
    kind: betrayal
    theme: flight
    say: >-
      A text from {met.name}: "Come now, I remembered something." The door is open when you get there. So are the
      dresser drawers. On the table is a phone, and under it a note: "Sorry. I needed you looking the other way."
    text: >-
      {met} lured the hunters across town as decoys, in case anything was watching, and has slipped away on the
      interstate for good.
    where: away
    removes: met
    salvage: >-
      At a rest stop, {met} has a fit of conscience, and sends a long message with photographs.
    check: [sneak average, talk hard]
    success: They are gone, or have a story, before the neighbor finishes dialing.
    failure: The neighbor reports a burglary, with descriptions. Each takes [hindrance] on talk with the law.
