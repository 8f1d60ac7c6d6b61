format: 1

twist:
  - id: tontine-sold-twice
    suits: {plot: [tontine]}
    kind: rival
    theme: money
    say: >-
      Someone in a very good coat is waiting by your car. "I hear you're asking about {leader.name}. I've lent that
      {leader.man} $90,000, so I take an interest in {leader.his} health. Until {day.showdown}, {leader.he} sees nobody
      without a badge. I've got {leader.him} in my van, with a humidifier."
    text: >-
      Loan shark {stranger.name} has made {leader} a pampered prisoner until the signing, and suspects the hunters of
      being the killers.
    newcomer: {job: loan shark, age: [40, 66], build: armed}
    reveals: leader
    guards: leader
    check: [talk average, sneak hard]
    success: >-
      They get half an hour in the van. If they explain the danger, {stranger} comes to the signing and holds up the
      killer for one turn.
    failure: >-
      One hunter takes [light harm], and is apologized to. They can try again when the van stops for {leader}'s
      vitamins.

  - id: tontine-one-percent
    suits: {plot: [tontine]}
    kind: betrayal
    needs: [leader]
    say: >-
      Your phone rings. "It's {leader.first}. Good news, I've cut you in. I put it in the paper: I've sold you my place
      in the trust, for a dollar. It isn't legal, so don't get excited. But whoever's doing this won't know that, will
      they? Where are you sleeping tonight?"
    text: >-
      {leader} has announced a sham sale of {leader.his} share to the hunters, as bait. The killer is not fooled, but
      comes to look them over.
    effect: >-
      At {hour} a figure watches their window, and leaves by moped. Hunters who sit up get [edge] on their first roll at
      the showdown. Those who sleep find their tires cut.

  - id: tontine-fifty-cents
    suits: {plot: [tontine]}
    kind: creature
    until: [key]
    say: >-
      A call from a pay phone. The voice is a whisper, with {incident.sound} behind it. "This is {lost.name}. Leave me
      to my own." There is a click, and the sound starts over from the beginning. Then a recording asks for fifty cents,
      and the ghost says, "Oh, for crying out loud."
    text: >-
      {mate} phones the hunters as {lost}, with a tape for atmosphere. {mate} is too thrifty to put in more coins.
    check: tech average
    success: >-
      They trace the call to a booth on the road to {site}. A cough drop is stuck to the shelf, still wet. They get
      [edge] on tracking today.
    failure: >-
      They spend two hours at the wrong booth, and are seen there. The town decides that they can talk to the dead.

  - id: tontine-empty-coffin
    suits: {plot: [tontine]}
    kind: law
    theme: arrest
    phase: middle
    needs: [key]
    say: >-
      Sheriff {sheriff} pulls you over, and takes off the hat. "I hear you've been saying things about {mate.name}.
      {mate.first} coached my kid. {mate.first} drove my mother to dialysis. I carried that casket, and I don't care
      that it was light. Now say it to me."
    text: >-
      Word is out that the hunters suspect {mate}, whom the whole town loved. Sheriff {sheriff} wants it taken back.
    check: talk hard
    success: >-
      The sheriff goes quiet, and leaves. A deputy reaches the showdown on turn 3, and does what the hunters say.
    failure: >-
      The speaker is held for three hours. No diner will serve them, and they take [hindrance] on talk with locals until
      morning.

  - id: tontine-stand-in
    suits: {plot: [tontine]}
    kind: identity
    say: >-
      Someone is crossing the road ahead of you, very slowly: {plot.figure}, shedding {incident.residue}. The figure
      stops under a streetlight, and moans. Then it checks a wristwatch. Behind it, a dozen people with lanterns come
      around the corner, and one of them is raising a shotgun.
    text: >-
      {stranger.name} plays {lost} for a new ghost tour, at $15 a head. One customer, a cousin of {third}'s, has come to
      shoot the ghost.
    newcomer: {job: community theater actor, age: [22, 50], good_at: [talk]}
    check: [force average, talk average]
    success: >-
      The gun comes down. {stranger} got the whole legend from unsigned letters to the paper, and shares them. The
      hunters get [edge] on their next research.
    failure: >-
      The nearest hunter takes [light harm] from rock salt. The tour sells out, and gawkers crowd the bank's steps on
      {day.showdown}.

  - id: tontine-banns
    suits: {plot: [tontine]}
    kind: innocent
    theme: family
    phase: middle
    needs: [spouse]
    say: >-
      A flour delivery driver stops you, blushing. "You've talked to {spouse.first}. Is eight months too soon? I've got
      a ring, and I've paid for the big sign at the car wash. It goes up at six. Funny thing, somebody's been following
      my truck on a moped."
    text: >-
      {stranger.name} is about to propose to {spouse} in letters two feet high. {mate} will see it, and take it out on
      the flour truck.
    newcomer: {job: flour delivery driver, age: [42, 62], build: tough}
    check: talk average
    success: >-
      {stranger} agrees to wait a week. Told of it, {spouse} cries, and will need no persuading when fetched at the
      showdown.
    failure: >-
      The sign goes up. By morning the truck is in the lake, with nobody in it, and {spouse} is terrified. The hunters
      take [hindrance] on talk with {spouse}.

  - id: tontine-time-lock
    suits: {plot: [tontine], threat: [not hand-of-glory]}      # the hand opens every lock
    kind: place
    phase: showdown
    content: [confinement]
    say: >-
      As the signing begins, a bell rings under the floor. Steel shutters start down over every window and door. "Oh
      dear," says the trust officer. "That is the new night lock. Nobody has told it about the signing. It opens again
      at eight."
    text: >-
      The bank's new night shutters come down on the signing, with the killer already inside. In two turns nobody can
      get in or out, including {spouse}.
    check: [force average, tech average]
    success: >-
      One shutter jams, two feet up. Bystanders can crawl out, and {spouse} can crawl in.
    failure: >-
      Everyone is sealed in until morning, killer and all. {spouse} can still be seen and heard, at the drive-up window.

  - id: tontine-back-in
    suits: {plot: [tontine]}
    kind: luck
    phase: showdown
    say: >-
      {kin.name} comes up the bank steps, holding tonight's paper. "Page twelve. I took it back. Turns out you get
      thirty days." {kin.he} has brought {kin.his} own pen. "That money has my {lost.father}'s name on it. Let it come
      for me, and you be ready."
    text: >-
      {kin} has rejoined the trust, to serve as bait. Now {mate} must kill two people, and is fond of one of them.
    effect: >-
      If they let {kin} answer to {kin.his} name, {mate} dithers: every listed turn comes one later, and they get [edge]
      on rolls to stop {mate.him}. {mate} goes for {kin} once {leader} is dead or out of reach. While {kin} is a member,
      {leader} cannot collect, but {kin} will quit again if asked.
