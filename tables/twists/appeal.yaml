format: 1

twist:
  - id: appeal-ride-along
    suits: {plot: [appeal]}
    kind: personal
    needs: [saint]
    until: [key]
    where: away
    say: >-
      The Porch Light van pulls over, and {saint.name} leans across to open the door. There is a thermos. "You look like
      somebody who's been carrying a thing a long way. Who is it you can't forgive? I've got until the pharmacy closes."
    text: >-
      {saint} gives one hunter a lift and honest comfort, then asks how the search for the killer is going.
    effect: >-
      Ask that player who it is. A true answer earns [reward]. If they also share their plans, that hunter takes
      [hindrance] on the first roll of the showdown.

  - id: appeal-volunteer-culprit
    suits: {plot: [appeal]}
    kind: innocent
    theme: confession
    say: >-
      A parolee with a packed paper sack stops you. "You're the ones asking. Well, I did it, both of them. If this drags
      on, they'll shut Porch Light, and I do all right inside. Walk me to the sheriff? And remind me how they died."
    text: >-
      Parolee {stranger.name} means to confess falsely, to save Porch Light. The sheriff would gladly close the case.
    newcomer: {job: dishwasher on parole, age: [48, 66], build: tough}
    check: talk average
    success: >-
      {stranger} unpacks, and owes them. At the showdown {stranger.he} waits outside, and comes in at a whistle, to pin
      down any one person but the killer.
    failure: >-
      The sheriff announces an arrest. The hunters take [hindrance] on persuading any officer that {witness} is
      still in danger.

  - id: appeal-tampering
    suits: {plot: [appeal]}
    kind: law
    theme: court-order
    phase: middle
    needs: [witness]
    say: >-
      A lawyer in running shoes hands each of you a paper. "Attorney general's office. You've been bothering a sealed
      witness. Come within five hundred feet of {witness.name} again, and it's tampering. Only the legal team and the
      approved driver are exempt."
    text: >-
      {stranger.name}, a lawyer for the state, bars the hunters from going near {witness}. The order leaves {saint} free
      to come and go.
    newcomer: {job: assistant attorney general, age: [33, 55], good_at: [talk, research]}
    check: [research average, talk hard]
    success: >-
      They get sworn in as the clinic's unpaid investigators, with lanyards, and may enter the courthouse at will.
    failure: >-
      They must break in to guard {witness}, and start the showdown a floor away, losing the first turn.

  - id: appeal-wrong-bedroom
    suits: {plot: [appeal]}
    kind: creature
    phase: middle
    where: away
    say: >-
      You wake to humming. Your clothes have been folded, and there is a bus ticket on each pile. Outside the window is
      {plot.figure}. It whispers, "You've all worked so hard."
    text: >-
      {saint} visits the hunters in disguise, begging them to leave. {saint.he} harms nobody, having never killed except
      on the eve of an oath.
    scare: creep average
    check: track hard
    success: >-
      The killer gets away, but they see how it moves, and hear a van door slide. Each gets [edge] on one roll at
      the showdown.
    failure: The quickest pursuer trips on the shoes that {saint} lined up by the door, and takes [light harm].

  - id: appeal-withdrawal
    suits: {plot: [appeal]}
    kind: betrayal
    phase: middle
    needs: [witness]
    say: >-
      A recording asks if you will accept a call from the state prison. "This is {hand.name}. Two people are dead of
      doing me a favor. I've got a form here that drops the appeal, and the mail cart comes in ten minutes. I can do the
      rest of my time. Tell me why not."
    text: >-
      {hand} is about to drop the appeal, to save {witness}. It would not work: {witness} has resolved to swear to
      it regardless.
    check: talk average
    success: >-
      {hand} tears up the form, and asks what {hand.he} can do. If the killer turns on {boss}, {hand} pleads from the
      cell without being asked.
    failure: >-
      The form goes out. The court still sends for {witness} and {hand}, but now only {boss}'s confession can free
      {hand}.

  - id: appeal-second-masker
    suits: {plot: [appeal]}
    kind: identity
    phase: middle
    needs: [what, boss]
    where: away
    say: >-
      Under the bank's security camera stands somebody in a party-store version of the killer's disguise, price
      tag dangling. The figure waves at the lens, and waits. Then it bares its face, to be sure of being
      recognized. It is {boss.name}.
    text: >-
      {boss} is posing as the killer on camera, to draw suspicion from {saint}. The costume was bought this morning.
    check: search easy
    success: >-
      They find today's receipt in the bag. {boss} sits on the curb, and asks them not to hurt whoever it is. They get
      [edge] on talk with {boss.him}.
    failure: >-
      It looks damning. The sheriff questions {boss} for an hour, as a formality, and the hunters for three.

  - id: appeal-vigil
    suits: {plot: [appeal]}
    kind: place
    phase: showdown
    say: >-
      Candles appear at every courthouse window. Dozens of parolees have joined hands around the building, out past
      curfew, to keep {witness.name} safe. Someone starts "Down in the Valley," because they all know it, and it comes
      in from every side.
    text: >-
      Porch Light's residents hold a vigil around the courthouse. Their singing hides the killer's humming, and they
      will see whoever is brought out.
    check: talk average
    success: They fall silent, and watch the exits. The killer cannot slip away unseen, nor can the hunters hush it up.
    failure: They sing louder. The hunters take [hindrance] on finding the killer, and on being heard.

  - id: appeal-dry-mouth
    suits: {plot: [appeal]}
    kind: luck
    phase: showdown
    say: >-
      {witness.name} tugs your sleeve, and nothing comes out but a creak. {witness.he} has been rehearsing aloud for
      three days. {witness.he} writes on the back of a subpoena, and holds it up: "VOICE GONE. IS THAT BAD?"
    text: >-
      {witness} has lost {witness.his} voice, and can neither call for help nor tell {saint} the story.
    check: medicine average
    success: Steam, honey and silence restore enough voice to tell the story once. The hunters choose when.
    failure: >-
      {witness} writes it all out. A hunter must read it aloud while {witness} nods, and the killer fights to stop the
      reader.
