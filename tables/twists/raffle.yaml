format: 1

twist:
  - id: raffle-lucky-streak
    suits: {plot: [raffle], frame: [not home]}
    kind: luck
    theme: money
    phase: early
    say: >-
      The gas station clerk hands over your change, and a scratch card that nobody asked for. It wins $500. So does the
      next. Outside, that noise in your engine has stopped. "It takes about a day to kick in," says the clerk. "Isn't it
      nice? You'll never want to leave."
    text: >-
      The town's luck now covers the hunters, who may take it or leave it. The raffle's dead paid for it, and it comes
      due at the showdown.
    effect: >-
      Any hunter may take [edge] on any one roll each day. Keep count. At the showdown, each use becomes [hindrance] on
      one roll. Whoever never uses it gets [reward].

  - id: raffle-house-key
    suits: {plot: [raffle], frame: [not home]}
    kind: personal
    theme: family
    phase: middle
    needs: [boss]
    say: >-
      {boss.name} falls into step beside you, and holds out a door key. "There's a house free on Alder Street. Everybody
      has someone they worry about. Bring yours here to live. This week aside, nobody comes to harm in {town}. All we
      ask is that you're a good neighbor."
    text: >-
      {boss} offers one hunter a home under the town's luck, for someone they love. The offer is real, and lasts as long
      as the raffle.
    effect: >-
      Ask that player who comes to mind. Keeping the key gives [edge] on talk with Boosters, and [hindrance] on voiding
      the bargain. Handing it back earns [reward].

  - id: raffle-auditor
    suits: {plot: [raffle]}
    kind: creature
    phase: middle
    needs: [what]
    say: >-
      After dark, someone is waiting beside your car: {plot.figure}. "You are not Boosters, so you are impartial. I need
      an observer for {day.showdown}. There were irregularities. You would stand by the drum, and say whether one ticket
      was drawn, once. Will you serve?"
    text: >-
      {it} wants a neutral observer at the fresh draw, and asks the hunters. It comes in peace, and will not discuss
      what is on the tickets.
    scare: creep average
    effect: >-
      A hunter who agrees starts the showdown beside the drum, and can delay the draw one extra turn with a point of
      order. If that hunter lies at the draw, {it} attacks them first.

  - id: raffle-gaming-permit
    suits: {plot: [raffle]}
    kind: law
    phase: middle
    needs: [clubhouse, next]
    say: >-
      Someone with a state lanyard asks you the way to {clubhouse}. "{stranger.name}, Charitable Gaming. These people
      have never filed for a permit. It's only a spot check. I pull one ticket, read it into my recorder, and see that
      it's a real person. Two minutes."
    text: >-
      State inspector {stranger.name} means to test the drum by drawing a ticket and reading it out. That would kill
      {newcomer}, and pay for nothing.
    newcomer: {job: state gaming inspector, age: [30, 60], good_at: [research]}
    check: [talk average, research average]
    success: >-
      {stranger} agrees to watch the real draw instead, and there orders the sheriff back. They get [edge] on reaching
      the drum.
    failure: >-
      A hunter has to tackle {stranger} in mid-syllable. That costs three hours in a cell, and a thank-you pie
      from the Boosters.

  - id: raffle-half-a-heart
    suits: {plot: [raffle]}
    kind: innocent
    content: [children, illness]
    phase: middle
    needs: [key]
    say: >-
      Someone is sitting on your bumper, holding a sleeping toddler. "I'm not a Booster. I don't know anything. But
      Tansy was born with half a heart, and it grew. They don't do that." The child's shoe falls off. "Whatever you're
      going to break, does it only stop? Or does it go back?"
    text: >-
      {stranger.name}'s daughter is alive because of the luck. {stranger} has guessed what the hunters mean to do, and
      wants an honest answer.
    newcomer: {job: battery plant worker, age: [24, 38]}
    effect: >-
      Told the truth, {stranger} takes Tansy to a city hospital, where surgeons can save her if the luck is undone, and
      returns to second any vote to abandon {town}. Lied to, {stranger} guards the drum, and they take [hindrance] on
      reaching it.

  - id: raffle-second-drum
    suits: {plot: [raffle]}
    kind: weakness
    phase: middle
    needs: [key, clubhouse]
    say: >-
      A flatbed is unloading at {clubhouse}. Two brass raffle drums come off it, on loan from the Elks and Saint Anne's,
      and are wheeled inside. You hear somebody drop a handful of bolts into each. A Booster locks up, sees you, and
      waves.
    text: >-
      The Boosters have borrowed two matching drums as decoys, and made all three rattle. Only the real one
      holds the {keepsake}.
    check: [search average, sneak average]
    success: >-
      Only one drum sheds {incident.residue}. They mark it unseen, and the Boosters stop watching them.
    failure: >-
      They cannot tell which is which. Stealing the drum means taking all three, and the Boosters post a guard. Only the
      real one goes to the draw.

  - id: raffle-cold-feet
    suits: {plot: [raffle]}
    kind: betrayal
    phase: showdown
    needs: [vacant]
    say: >-
      {kin.name} will not look at you. "I couldn't feel my legs this morning. Ten minutes. {boss} came and sat with me,
      and said that it'll clear up as soon as the raffle's over." A long breath. "I told {boss.him} everything I know
      about you. I was so scared."
    text: >-
      {kin}, afraid that the old fall is catching up, has told the Boosters about the hunters. Their gear must get past
      two deputies at the door.
    check: [talk average, sneak hard]
    success: >-
      Their gear gets in. If they forgave {kin}, {kin.he} carries it past the deputies in a cake box, and they
      get [reward].
    failure: >-
      Their gear is locked in a cruiser. Fetching it costs one hunter the first turn.

  - id: raffle-next-town
    suits: {plot: [raffle]}
    kind: rival
    phase: showdown
    say: >-
      A pickup with out-of-county plates is idling near {gathering.venue}, tailgate down. The driver wears a mayor's
      pin. "I know what's in that drum. We've lost our mill, our school and fourteen people to the highway. One a year?
      We'd be glad to. You just look the other way."
    text: >-
      {stranger.name}, mayor of the next town over, means to steal the drum during the confusion, and take the
      bargain home.
    newcomer: {job: mayor, age: [45, 68], good_at: [talk]}
    check: talk hard
    success: >-
      Asked whose name would go in first, {stranger} has no answer. {stranger.he} stays, and holds the neighbors back
      for a turn.
    failure: >-
      On turn 2, {stranger} runs for the truck with the drum. Stopping {stranger.him} takes a hunter's turn, and that
      hunter takes [light harm].
