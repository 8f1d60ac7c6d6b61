format: 1

twist:
  - id: wrong-order
    kind: luck
    theme: delivery
    say: >-
      A delivery driver thrusts a warm bag at you, and is already walking off. "You're the ones asking about all this,
      right? So's my two o'clock. Figured you were together." The ticket stapled to the bag says {unmet.name}.
    text: >-
      A driver hands the hunters {unmet}'s lunch by mistake. {unmet} really does know something, and the address is on
      the ticket.
    reveals: unmet
    effect: If they deliver the food while it is hot, they get [edge] on talk with {unmet}.
