format: 1

twist:
  - id: leash-legal-names
    suits: {plot: [leash], frame: [not home]}
    kind: betrayal
    theme: money
    say: >-
      A bank messenger hands you an envelope, with $500 in it for each of you. "I fear I am next," says the note.
      "Please come and protect me. {boss.name}. P.S. For my taxes, kindly give the bearer your full legal names, and how
      they are pronounced." The messenger clicks a pen.
    text: >-
      {boss} hires the hunters as bodyguards, only to learn their real names. With those, {boss} can send {lost} after
      them.
    reveals: boss
    effect: >-
      Note what each player writes. A real name earns [edge] on talk with {boss} all hunt. If {boss} ever names a false
      one, {lost} wastes two turns looking.

  - id: leash-first-line
    suits: {plot: [leash]}
    kind: innocent
    theme: family
    say: >-
      The medical examiner calls. "{surveyor.first}'s step{stranger.father} drove all night, got one line into that
      confession, and won't claim the body. Now {stranger.he}'s at {scene2}, with the door locked and a box of trash
      bags. Says it's all going to the dump by morning."
    text: >-
      {surveyor}'s step{stranger.father} {stranger.name} believes the forged confession, and is bagging everything at
      {scene2} for the dump. {stranger.he} never read as far as the date.
    newcomer: {job: retired mail carrier, age: [73, 84], build: frail}
    guards: scene2
    check: [talk average, sneak hard]
    success: >-
      They get in. Told the date, {stranger} sits down on the floor. "{year}? {surveyor.first} was at sea. I have the
      postcards." Whoever stays to help unpack gets [reward].
    failure: >-
      Another dozen bags are tied shut. They can try again in an hour, but take [hindrance] on any search there.

  - id: leash-twelve-copies
    suits: {plot: [leash]}
    kind: luck
    say: >-
      A copy shop clerk hurries up, still in the apron. "You look into things, right? I'm not supposed to read the
      orders." It is a typed confession to a killing in {year}, with a blank for the name. "That's for {hand.name},
      pickup in an hour. Is that a normal thing to want twelve of?"
    text: >-
      {boss} is planning ahead, and has sent {hand} to get twelve blank confessions printed. The clerk, {stranger.name},
      has taken one, and {hand} will count them.
    newcomer: {job: copy shop clerk, age: [19, 26], good_at: [tech]}
    reveals: hand
    check: [sneak average, talk average]
    success: >-
      They slip the copy back, and photograph {hand} paying. Showing it gives [edge] on talk with {hand} or the sheriff,
      once each.
    failure: >-
      {hand} comes up one short, and reads the clerk's name tag. Finding {stranger} a place to hide costs two hours and
      a bus ticket.

  - id: leash-second-opinion
    suits: {plot: [leash]}
    kind: creature
    say: >-
      You hear {incident.sound}. Then you see {plot.figure}, a polite distance away. "Those two didn't know me. I was
      told they would. One asked if I needed a doctor." The head turns to each of you. "Wouldn't you know somebody, if
      you'd killed them?"
    text: >-
      {lost} has begun to doubt the names that {lost.he} is given, and asks the hunters. {lost.he} harms nobody, and
      leaves if asked who supplies the names.
    scare: creep average
    check: talk average
    success: >-
      The doubt takes root. At the showdown, {lost} spends the first turn asking, "Are you sure?"
    failure: >-
      "You sound guilty." {lost.he} studies that hunter's face, and goes. That hunter takes [hindrance] on the first
      roll against {lost.him} at the showdown.

  - id: leash-toward-memphis
    suits: {plot: [leash]}
    kind: weakness
    phase: middle
    needs: [key, boss]
    say: >-
      A bank teller finds you, shaking. "{boss.name} deposited the wrong bag. Working late, I picked up this {keepsake},
      and somebody knocked and said, 'Who was it?' I panicked. I said, 'Elvis Presley?' It left. Toward Memphis, I
      think. Then {boss.first} came for the thing, and asked how I spell my name."
    text: >-
      Teller {stranger.name} held the {keepsake} for one evening, and found that a dead person's name sends {lost}
      wandering. {boss} called {lost} back, and wants no witnesses.
    newcomer: {job: bank teller, age: [24, 58]}
    effect: >-
      The trick will work once more, and buys the holder three turns. Unless they get {stranger} out of town, {boss}
      names {stranger.him} at the showdown, as soon as {kin} is dead.

  - id: leash-kindly-bail
    suits: {plot: [leash]}
    kind: law
    theme: arrest
    phase: middle
    needs: [key, kin, boss]
    say: >-
      A collect call from the county jail. "It's {kin.first}. The sheriff has decided I'm the avenger. Bail is $20,000,
      and here's the funny part. {boss.name} is on the way over to pay it. I'm suing that {boss.man}. Why would
      {boss.he} care if I'm out by {day.showdown}?"
    text: >-
      Sheriff {sheriff} has arrested {kin} for both deaths. {boss} is hurrying to post bail, because {kin} dying in a
      cell would be hard to explain.
    effect: >-
      If they get there first and pledge their car as bail, {kin} obeys one order at the showdown. If they persuade the
      sheriff to refuse bail, {kin} stays locked up, and on {day.showdown} {boss} names a hunter instead. Otherwise
      {kin} is out in an hour.

  - id: leash-namesake
    suits: {plot: [leash]}
    kind: innocent
    phase: showdown
    say: >-
      A Buick pulls up, and a retiree climbs out with an armload of mail. "I'm looking for {kin.name}. The other one.
      I'm {kin.name} the dentist. I get all the subpoenas, and I never complain, but today somebody sent a wreath. I
      mean to hand it over at this sit-in, personally."
    text: >-
      A retired dentist, also named {kin.name}, is bringing misdelivered mail to the sit-in. Given that name, {lost}
      goes for whichever of them is nearer.
    check: talk average
    success: >-
      The dentist goes home or, if told everything, offers to be bait. Idling just ahead of {lost}, the Buick draws
      {lost.him} off for two turns, and then stalls.
    failure: >-
      The dentist stays, and stands nearest. A hunter must spend the first turn hauling the dentist clear, or take
      [heavy harm] stepping between.

  - id: leash-honest-answer
    suits: {plot: [leash]}
    kind: rival
    phase: showdown
    content: [suicide]
    say: >-
      Your phone rings. "It's {hand.name}. Don't talk, just listen. When that bag comes open, I'm going to grab what's
      in it. {lost.first} will ask me who it was, and I'm going to say me. I did what I was told, but I did it. I only
      called to ask if you think it's quick."
    text: >-
      {hand} means to snatch the {keepsake} at the showdown, and name {hand.himself}. It would fix nothing: {boss} was
      to blame, and {lost} would go on asking.
    check: talk hard
    success: >-
      {hand} agrees to live and testify, and throws away the car keys, so {boss} cannot drive off. They get [edge] on
      taking the bank bag.
    failure: >-
      {hand} does it on turn 2, and {lost} turns from {kin}. They have three turns to take the {keepsake} and give
      another name. {hand} does not fight back.
