format: 1

twist:
  - id: neighbor-five-confessions
    suits: {plot: [neighbor]}
    kind: law
    theme: arrest
    phase: early
    say: >-
      Sheriff {sheriff} calls, sounding tired. "I've got five people from {street} in my lobby, and each one killed
      those travelers alone. One used a rake. One brought a cushion for the cell. I'm keeping the lot overnight, unless
      somebody gives me a reason not to."
    text: >-
      Five neighbors have confessed, to draw the law off {witness}. They forgot that they are needed for tonight's roll.
    reveals: street
    check: [talk average, research average]
    success: >-
      The confessions fall apart, and the five are home by dark. The hunters get [edge] on talk with anyone on {street}.
    failure: >-
      The five must answer by jail phone, and one hunter must hold up the receiver on a dark porch. Something shoves
      past, for [light harm].

  - id: neighbor-old-photograph
    suits: {plot: [neighbor]}
    kind: personal
    theme: family
    needs: [partner]
    say: >-
      {partner} is waiting by your car, with a creased photograph. In it, somebody you know well is grinning outside a
      burned barn, with an arm around {first}. "I thought I knew you. That's who taught you, isn't it? Never had any
      complaints about how we worked."
    text: >-
      {partner} once hunted with someone whom a hunter loves, and calls in the favor: a nightly report on all that
      they learn.
    effect: >-
      Pick a hunter, and ask who is in the picture. Agreeing earns [edge] on talk with {partner}, who then expects their
      plan at the showdown. Refusing earns [reward], and {partner} says that the barn had people in it, and that the
      loved one barred the door.

  - id: neighbor-wrong-rescue
    suits: {plot: [neighbor]}
    kind: creature
    until: [key]
    say: >-
      An hour before dawn, a crash brings you outside. A car lies upside down in the ditch, and {plot.figure} has torn
      off its door. The driver is laid gently on the grass. "You're out. I've got you." Then the hood sinks toward the
      driver, jerks back, and sinks again.
    text: >-
      On the way home from {site}, {witness} has pulled {stranger.name} from a crashed car, and is fighting the urge to
      feed.
      Any interruption would be welcome.
    newcomer: {job: night baker, age: [24, 60]}
    scare: creep average
    check: [talk average, force hard]
    success: >-
      It whispers, "Thank you," and runs. It will remember that hunter, and loses its first attack on them at
      the showdown.
    failure: >-
      It flings that hunter aside for [light harm], stares at its own hands, and flees. The driver lives.

  - id: neighbor-i-am-the-monster
    suits: {plot: [neighbor]}
    kind: identity
    needs: [street]
    until: [key]
    say: >-
      A small, very old {stranger.man} is waiting for you, in a gray poncho that drags on the ground. "I'm
      {stranger.name}, from {street}, and I'm the monster. Grr. I've had my lunch and fed the cat, so we can go see that
      {partner.last} person now."
    text: >-
      {stranger.name}, too frail for the list, means to die in {witness}'s place. {partner} would shoot {stranger.him},
      and still burn the house.
    newcomer: {job: retired piano teacher, age: [84, 92], build: frail}
    check: talk average
    success: >-
      {stranger} gives up, and asks for a ride home. The street sees who brings {stranger.him} back. Each hunter gets
      [edge] on talk there.
    failure: >-
      {stranger} calls a taxi. Heading it off before it reaches {partner} costs two hours and the fare.

  - id: neighbor-one-vote
    suits: {plot: [neighbor]}
    kind: betrayal
    phase: middle
    needs: [partner, street]
    say: >-
      A whisper on the phone. "This is {third.name}, from {street}. {partner.name} is coming to my back window in twenty
      minutes. I give one name, and the rest of us get left alone. That's fair, isn't it? Tell me that's fair. You
      people keep your word?"
    text: >-
      {third} is about to sell {witness}'s name for the street's safety. {partner} will take the name, and keep
      no promise.
    check: [talk average, sneak average]
    success: >-
      {third} keeps the window shut, and owes them. At the showdown {third.he} collapses at the foot of the stairs
      instead, which saves the two turns of fetching {third.him}.
    failure: >-
      {partner} gets the name, will not share it, and studies that neighbor's habits. {partner} has [edge] on the first
      attack at the showdown.

  - id: neighbor-sign-here
    suits: {plot: [neighbor]}
    kind: weakness
    phase: middle
    needs: [what, key, how]
    say: >-
      Your trunk has been opened and neatly repacked. Anything meant for {witness} is gone. In its place are a warm tuna
      casserole and an index card. "You may have your things back when one of you has taken a turn, and seen what you'd
      be killing. {leader.first}."
    text: >-
      The neighbors have stolen the means of ending {witness}. The ransom is one feeding, and a name on the list.
    effect: >-
      Replacing it all takes three hours. Or one hunter signs, gives {plot.ration}, takes [light harm] and gets
      [reward]. From then on, the roll fails unless that hunter answers too.

  - id: neighbor-mutual-aid
    suits: {plot: [neighbor]}
    kind: rival
    phase: showdown
    say: >-
      A motorcycle stops across the mouth of {street}. The rider checks a pistol, and nods to you as one professional to
      another. "{partner.first} put out a call. Says it's a nest, nothing human left, and I'm to drop whatever comes out
      the back. That how you read it?"
    text: >-
      {stranger.name}, an honest hunter, has believed {partner}, and will shoot at anyone who escapes from the back of
      {leader}'s house.
    newcomer: {job: monster hunter, age: [30, 52], build: armed, foe: yes}
    check: talk hard
    success: >-
      {stranger} changes sides, and shoots the chain off the back door. Showing {mate}'s hands wins this with no roll.
    failure: >-
      {stranger} takes them for thralls, and fights beside {partner} until the first neighbor crawls out coughing.

  - id: neighbor-home-early
    suits: {plot: [neighbor]}
    kind: innocent
    phase: showdown
    say: >-
      As the neighbors gather at {leader}'s house, a taxi drops off someone with a duffel bag of laundry. "Surprise! I
      got an earlier bus. Is it somebody's birthday?" The newcomer looks around. "Why are all the towels wet?"
    text: >-
      {leader}'s {stranger.nephew} {stranger.first} arrives before the fire, knows nothing, and is not on the list. If
      the roll fails, {witness} will not spare {stranger.him}.
    newcomer: {job: college student, age: [19, 22]}
    check: talk average
    success: >-
      {stranger.first} takes the truth well, signs the list, and mans the garden hose. The stairs and the roof each last
      two turns longer.
    failure: >-
      {stranger.first} laughs, and goes to start the laundry. Fetching {stranger.him} from the basement takes two turns.
      Once {partner} is dead, gone or on the list, {witness} hunts {stranger.first} next.
