format: 1

twist:
  - id: racket-guest-spot
    suits: {plot: [racket]}
    kind: rival
    theme: radio
    until: [key]
    say: >-
      Your phone rings, and you hear your own hello come out of a radio nearby. "You're on the air, dear hearts. It's
      {witness.name}, with a special bulletin. My junior colleagues have been working so hard. Won't you tell everyone
      what you've found out, and where you'll look next?"
    text: >-
      {witness} puts the hunters on live radio, to learn what they know. The whole town is listening.
    reveals: witness
    check: talk average
    success: >-
      They give nothing away, and sound kind. They get [edge] on talk with Club members until tomorrow night.
    failure: >-
      Ask which place they mention. {witness} sends volunteers to tidy it, and they take [hindrance] on any search
      there.

  - id: racket-baseball
    suits: {plot: [racket]}
    kind: innocent
    theme: child
    content: [children]
    say: >-
      A {stranger.man} runs up with a dish towel full of broken glass. "My boy hit it with a ball. The whole street saw.
      He's eight, he didn't mean anything by it. The Club's out of jars until tomorrow. Does it count? You people would
      know. Does it count?"
    text: >-
      {stranger.name}'s son has broken the family's jar by accident, which does not count. But the neighbors want the
      family off the street by dark.
    newcomer: {job: roofer, age: [30, 44]}
    effect: >-
      Whoever sits up with the family loses the night, and gets [reward]. Then {stranger} brings ten friends to the
      showdown, who let the hunters through the crowd with no roll. Otherwise the family sleeps in their truck.

  - id: racket-no-permit
    suits: {plot: [racket]}
    kind: law
    theme: court
    say: >-
      A deputy hands you a citation, and cannot meet your eye. "Council passed it this morning. Unlicensed agitation of
      the deceased. It's $300 a day, or you can work under a licensed practitioner." The deputy turns the page over.
      "There's only {witness.name}."
    text: >-
      The council has outlawed freelance ghost hunting. The hunters must pay a fine, or report daily to {witness}.
    reveals: witness
    effect: >-
      Paying costs $300 a day. Reporting costs an hour, and gives [edge] on searching that kitchen, but whoever talks
      most takes [hindrance] on their first roll against the killer.

  - id: racket-gift-membership
    suits: {plot: [racket]}
    kind: personal
    theme: family
    phase: middle
    say: >-
      A jar has been left on your hood, with a gift tag. "For your loved one. I took the liberty of calling, and we had
      such a nice long talk. They worry about you. First month free." The address on the tag is correct.
    text: >-
      {witness} has traced someone whom a hunter loves, and signed them up. It is a kindness and a threat.
    effect: >-
      Pick a hunter, and ask whose address it is. An hour on the phone, telling that person the truth, earns [reward].
      Until then, that hunter takes [hindrance] on talk with {witness}.

  - id: racket-tire-iron
    suits: {plot: [racket]}
    kind: identity
    theme: mob
    phase: middle
    needs: [club]
    until: [key]
    say: >-
      {quitter}'s brother calls, out of breath. "I hear it might be a person. Well, we've got one. Caught
      {collector.name} sneaking around with a tire iron. We're behind {club}, and we'll ask until we get an answer."
    text: >-
      {quitter}'s family has seized {collector}, who was out guarding doors. {collector} will not explain, for fear of
      exposing members who cannot pay.
    hands_over: club
    check: [talk average, force hard]
    success: >-
      They get {collector} away unhurt. {collector.he} will hold back the crowd's jars for one turn at the showdown.
    failure: >-
      One hunter takes [light harm] in the scuffle. {collector} goes back to work with a broken hand, and without a
      word.

  - id: racket-house-call
    suits: {plot: [racket]}
    kind: creature
    say: >-
      That night, something taps on the glass. Across the road, under the one streetlight, is {plot.figure}. It points
      at you, and then at a neighbor's door, where a jar hangs. It makes a show of shrinking from the jar. All down the
      street, curtains are moving.
    where: away
    text: >-
      Long after the Roll, {witness} stages a harmless haunting, so that the neighbors see the hunters attract the
      ghost.
    check: track average
    success: >-
      The figure gets away, but leaves a gap in a fence and a cough drop. They get [edge] on their next search for who
      it is.
    failure: >-
      They blunder through a yard, and knock down a jar. They take [hindrance] on talk with locals until the next night.

  - id: racket-sold-out
    # Nobody could hand in a pardon or willing blood.
    suits: {plot: [racket], weakness: [not hand-of-glory-pardon+not thirsty-blade-peace]}
    kind: weakness
    phase: middle
    needs: [how]
    say: >-
      There is a new announcement on the radio, every quarter hour. "Certain ordinary items have been found to enrage
      the ghost. Please bring them to the Club for safekeeping." A list of twenty things follows. Buried in the middle
      is just what you need: {means}.
    text: >-
      {witness} has guessed what the hunters are after, and has the town hand it all in. The heap is at {club}.
    reveals: club
    check: [sneak average, talk hard]
    success: >-
      They get what they need from the heap. Ask who in town could have known to put it on that list.
    failure: >-
      They must drive to the next county for it, which takes three hours. Members are watching for it, so they take
      [hindrance] on getting through the crowd at the showdown.

  - id: racket-all-of-us
    suits: {plot: [racket]}
    kind: luck
    phase: showdown
    say: >-
      A retired lunch lady stops you, with her jar in her purse. "I fed {kin.name} for twelve years, and I am not going
      to stand and watch. There's nine of us from the choir. If we all broke ours at once, it couldn't get everybody.
      Could it?"
    text: >-
      Nine choir members offer to smash their jars beside {kin}. The killer will have ten targets, and some are over
      eighty.
    effect: >-
      If they agree, the killer wastes a turn choosing, so every listed turn comes one later, and the crowd will not
      throw jars past the choir for two turns. A hunter must spend a turn moving the slowest singer out of the killer's
      path, or she takes [heavy harm].
