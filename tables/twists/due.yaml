format: 1

twist:
  - id: due-witness-fee
    suits: {plot: [due]}
    kind: creature
    say: >-
      Each of you, name your worst scar. Now look: it is gone. In your pocket is a slip of paper, still warm. "Witness
      fee, paid in advance. You need only stand and watch. To decline, say so aloud at {site}."
    text: >-
      {it} needs witnesses, and has paid the hunters by taking away their scars. Anyone who does not decline at {site}
      has agreed not to interfere.
    reveals: site
    scare: creep easy
    effect: >-
      Whoever declines there gets the wound back fresh, as [light harm], and gets [reward]. Whoever does not takes
      [hindrance] on their first roll in each fight with {it}.

  - id: due-signed-ransom
    suits: {plot: [due]}
    kind: innocent
    theme: theft
    say: >-
      The medical examiner comes to you at a run, holding a note. "Somebody just wheeled {third.name} out my back door.
      'You get yours back when I get mine.' It's signed {kin.name}. Who signs a ransom note? You have one hour, and
      then I have to call the sheriff."
    text: >-
      {kin} has stolen {third}'s body, to trade for something of {lost}'s to bury. {kin.he} is parked behind the ice
      plant, already sorry.
    reveals: kin
    guards: morgue
    check: [talk average, sneak average]
    success: The body is back within the hour, and nobody need know. They get [edge] on their next talk with {kin}.
    failure: >-
      Deputies fetch the body, let {kin} off for now, and put a guard on {morgue}. The hunters can try the guard
      once an hour.

  - id: due-bequeathed-cat
    suits: {plot: [due]}
    kind: luck
    theme: delivery
    say: >-
      A pet sitter sets a carrier at your feet. "You're here about {third.name}? Then this is Deposit. I was booked to
      collect him the morning after, which I didn't think about until later." The tag says, "For {pupil.name}. You
      should have somebody who would miss you."
    text: >-
      {third} left {third.his} cat to {pupil}, a stranger with no family. The cat saw the killing, and screams whenever
      {it} is within a hundred feet.
    reveals: pupil
    effect: >-
      While they keep the cat, {it} cannot surprise them. If they deliver him, they get [edge] on talk with {pupil} for
      the rest of the hunt.

  - id: due-forty-copies
    suits: {plot: [due]}
    kind: weakness
    phase: middle
    needs: key
    say: >-
      {engraver.name} gets hold of you, whispering. "The foundation ordered forty copies of that {keepsake}, as party
      favors. I do very good work. I have just knocked the real one into the box, and I've been looking for an hour. How
      are your eyes?"
    text: >-
      {engraver} has dropped the pledge among forty perfect copies, and wants help sorting them. A yes to a copy would
      move no debt.
    check: [search average, lore average]
    success: >-
      They find the pledge first, by its scratch. If they hand {engraver} a copy, the real one goes to the award in the
      box of favors, and {leader} cannot pass on the debt. If they steal the real one, {it} comes for it that night.
    failure: >-
      {engraver} finds it first, counts the copies twice, and moves a cot into the shop. They take [hindrance] on
      sneaking in there from now on.

  - id: due-five-weeks
    suits: {plot: [due]}
    kind: rival
    phase: middle
    needs: next
    content: [illness, suicide]
    say: >-
      Someone in a good coat, two sizes too big, has been waiting for you. "{stranger.name}. I drove {third} to the
      library, so I know what the prize is. I've got five weeks, and that kid has sixty years. Get me on that stage. I'd
      like to win something."
    text: >-
      {stranger.name}, who is dying, wants the award in {pupil}'s place. {leader} would gain only five weeks, so the
      hunters must forge a clean bill of health.
    newcomer: {job: cab driver, age: [48, 60], build: frail, good_at: [talk]}
    check: [medicine average, talk hard]
    success: >-
      {leader} offers the award first to {stranger}, who says yes, and dies unless the contract is voided. {stranger}
      gets two hunters backstage, as nurses.
    failure: >-
      {leader} phones the real doctor, and learns how much the hunters know. They take [hindrance] on getting
      into {gathering.venue}.

  - id: due-happy-news
    suits: {plot: [due]}
    kind: personal
    theme: money
    phase: middle
    needs: leader
    say: >-
      One of you: which loved one needs money worst, and why? That person is on the phone, laughing and crying.
      "Eighty thousand dollars! I never even applied! They said you put in a word. It just needs somebody called
      {leader.name} to sign, on {day.after}."
    text: >-
      {leader} has promised $80,000 to someone whom a hunter loves. It is paid on {day.after}, if {leader} is alive and
      still admired.
    effect: >-
      A hunter who says "Turn it down" is hung up on, and gets [reward]. Otherwise they take [hindrance] on rolls
      against {leader}, and the money is real.

  - id: due-hold-this
    suits: {plot: [due]}
    kind: betrayal
    phase: showdown
    needs: [next, key]
    say: >-
      At {gathering.venue}, with everyone looking, {leader} comes straight to one of you. {leader.he} is gray, and
      shaking. "You were right. I can't do it to that child. Will you take this thing off my hands? The whole wretched
      business? Please. Just say you will."
    text: >-
      At the award, {leader} pretends to repent, and begs a hunter to take the pledge. Any yes, before all those
      witnesses, moves the debt to that hunter.
    effect: >-
      On a yes, that hunter holds the pledge, gets [reward], and is the one whom {it} comes for. Snatching the pledge
      without a word moves nothing. On a no, {leader} turns to {pupil}.

  - id: due-over-capacity
    suits: {plot: [due]}
    kind: law
    phase: showdown
    needs: [next, key]
    say: >-
      Just before the award, somebody with a clicker stops beside you. "{stranger.name}, fire marshal. This place is six
      people over its limit. {leader} says that it has to be done in front of people, or it doesn't count. Funny thing
      to say. I can't clear the room unless somebody complains."
    text: >-
      One complaint, and the fire marshal empties {gathering.venue}. {leader} slips back in with {pupil}. A yes needs a
      witness, and any hunter who follows is one.
    newcomer: {job: fire marshal, age: [40, 62], good_at: [search]}
    effect: >-
      If they complain and stay out, {pupil}'s yes is void, and {leader} dies. If they complain and follow, the yes
      counts, but the crowd, the sheriff and {kin} are all outside.
