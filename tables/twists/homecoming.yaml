format: 1

twist:
  - id: homecoming-cheek-swab
    suits: {plot: [homecoming]}
    kind: law
    theme: test
    until: key
    say: >-
      The medical examiner wants your opinion. "I swabbed our famous amnesiac today, just to close the missing person
      file. Couldn't have been nicer. Then the {parent.father}, {parent.name}, followed me to my car, and asked if I had
      anywhere out of town to sleep tonight. Is that a threat? It didn't sound like one."
    text: >-
      {examiner}, the medical examiner, took a cheek swab from {lost}, which counts as a test. The impostor
      will attack {examiner.him} at {hour}. The lab needs three weeks.
    reveals: parent
    effect: >-
      If anyone stands guard, it comes hooded, fights one turn and flees. They get [edge] on their next roll against it.
      Otherwise {examiner} barely lives, and can only write notes.

  - id: homecoming-wearing-orange
    suits: {plot: [homecoming]}
    kind: rival
    theme: mob
    content: [gore]
    say: >-
      A meter reader in an orange vest drops at your feet, one sleeve full of birdshot and blood. "Three pickups. They
      yelled, 'That you, {leader.name}?' and didn't wait to hear. They were real sorry. They asked me for the right
      address, and I gave it to them."
    text: >-
      Six neighbors are hunting the orange jacket. They have shot meter reader {stranger.name} by mistake, and will
      reach {leader}'s house in ten minutes.
    newcomer: {job: meter reader, age: [22, 55]}
    reveals: leader
    check: [talk average, force hard]
    success: The trucks go home. The hunters get [edge] on their next talk with {leader}, who had not locked the door.
    failure: >-
      The nearest hunter takes [heavy harm] from a shot meant for {leader}. Having shot two wrong people, the
      posse goes home.
    effect: One hunter must stay behind to stop the bleeding, or {stranger} loses the arm.

  - id: homecoming-paid-research
    suits: {plot: [homecoming]}
    kind: creature
    theme: money
    until: key
    say: >-
      Someone with a new notebook waits shyly for you to finish. "I'm {lost.name}, they tell me. You'll be talking to
      people who knew me, and they only cry when I ask. Twenty dollars for every little thing you learn? What I was
      like. What I'm getting wrong. And who noticed."
    text: >-
      The impostor hires the hunters to find out what the real {lost} was like, and who has doubts. It uses everything
      that they bring.
    reveals: lost
    effect: >-
      If they tell it anything, they take [hindrance] on exposing it to locals. It treats any doubter they name, except
      {leader}, as having tested it. If they invent a habit, it shows that habit off by morning.

  - id: homecoming-memory-lane
    suits: {plot: [homecoming]}
    kind: innocent
    theme: test
    phase: middle
    needs: key
    say: >-
      {lost} phones, from what sounds like a closet. "My old teacher has brought the whole class over. Nineteen of them.
      They've made a quiz, to jog my memory. We start in half an hour, after the cake." A long breath. "You know what I
      do about questions. Please. Nineteen would take all night."
    text: >-
      Nineteen classmates are about to quiz the impostor for fun. It attacks anyone who tests it, and begs the hunters
      to break up the party.
    newcomer: {job: retired teacher, age: [70, 84], build: frail}
    scare: creep easy
    check: [talk average, tech average]
    success: >-
      A tall story or a false gas leak empties the house. It thanks them, and they get half an hour to search the place
      while it returns the chairs.
    failure: >-
      The teacher, {stranger.name}, gets one question out, and frowns at the answer. Unless guarded at {hour} or taken
      out of the county, {stranger.he} dies.

  - id: homecoming-last-family
    suits: {plot: [homecoming]}
    kind: rival
    theme: family
    phase: middle
    needs: key
    say: >-
      A stranger with out-of-state plates shows you a photo of a boy in a mortarboard. "It was my Daniel for four years.
      Then people like you came, and got me to say what it was. They were right, and now I eat alone, over the sink.
      Don't hurt it. I've kept the room."
    text: >-
      {stranger.name} drove the impostor out of another town, and wants it back. {stranger.he} will warn it of any plan
      that {stranger.he} overhears.
    newcomer: {job: retired bookkeeper, age: [62, 76], good_at: [sneak]}
    check: talk hard
    success: >-
      {stranger} admits that it killed Daniel's sister, for asking about a scar, and will tell {parent} so. They get
      [edge] on talk with {parent} from now on.
    failure: >-
      {stranger} follows them everywhere, two cars back. They take [hindrance] on any ambush until they send
      {stranger.him} off with a false plan.

  - id: homecoming-second-offer
    suits: {plot: [homecoming]}
    kind: personal
    phase: middle
    needs: key
    say: >-
      One of you: whom have you buried that you would most like back? A sympathy card is in your coat, in {lost}'s
      careful new handwriting. "It shows, you know. I won't always be needed here. Tell me where the grave is, and leave
      me be until then. I'm a quick study."
    text: >-
      The impostor offers to dig up and become one hunter's own dead, once {parent} is gone. It wants peace until then,
      and the grave's address.
    effect: >-
      Whoever names the grave gets [edge] on their first roll against it, but it goes there if it survives. Whoever lies
      or refuses gets [reward], and is the first hunter that it attacks.

  - id: homecoming-last-words
    suits: {plot: [homecoming]}
    kind: weakness
    phase: showdown
    needs: [next, key]
    say: >-
      Where the bones lay, {lost} pats a patch that has been scraped smooth. "There was more written here, {parent.dad}.
      Ten words, and they were for you. I learned them before I rubbed them out. I thought I'd give you one every
      birthday." {parent} turns to you. "Don't you touch {lost.him}."
    text: >-
      At the showdown, the impostor holds the real {lost}'s last words hostage: "Don't wait up. Get a dog. You did
      everything right." {parent} shields it, to hear them.
    check: [search hard, science average]
    success: >-
      A light held flat to the patch shows every word. Read aloud, they make {parent} step aside, and the hunters get
      [edge] on talk with {parent.him} tonight.
    failure: >-
      They get only "Don't wait," and can try again next turn. While {parent} is in the way, they take [hindrance] on
      every roll against it.

  - id: homecoming-eight-feet
    suits: {plot: [homecoming]}
    kind: place
    phase: showdown
    needs: [next, key]
    content: [confinement]
    say: >-
      The rubble that hid the bones lets go. When the dust thins, {parent} is under it, eight feet in, calling. {lost}
      has both shoulders beneath the biggest slab, and the face is starting to slide. "I can't hold this and fight you,"
      it says. {leader} stands exactly where {leader.he} stood in {year}.
    text: >-
      Mid-showdown, rubble traps {parent}. The impostor releases {leader} and holds up a slab. It can last three turns,
      but drops the slab if they attack.
    check: [talk average, force hard]
    success: >-
      They get {leader} to crawl in this time, or go themselves. {parent} is out, and they get [edge] on their next roll
      against it, while it is spent.
    failure: A hunter drags {parent} out at the last moment, and takes [heavy harm]. It shrugs off the slab, and fights.
    effect: If they attack instead, the slab kills {parent}, and they get [edge] on rolls against it all fight.
