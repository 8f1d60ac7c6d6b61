format: 1

# Twists of every kind that break in on a conversation. {speaker} may be a bystander, the culprit or the next victim.
twist:
  - id: do-not-turn
    kind: creature
    suits:
      threat: [not mortal+not barghest+not revenant+not poltergeist+not spinner]
      plot: [not confined+not homecoming]
    say: >-
      {speaker.name} stops in the middle of a word, looking just past your shoulder, and then goes on in a bright,
      steady voice. "Anyway, they're repaving Third Street. Keep looking at me. Both lanes. It's about four feet behind
      you. And how is your family?"
    text: >-
      {creature} has come to listen to the hunters question {speaker}. It will leave after one minute, if they bore it.
    scare: creep average
    check: talk average
    success: >-
      The players keep up a minute of small talk, and it goes. It now thinks them harmless: each hunter gets [edge] on
      the next roll to sneak up on it.
    failure: Somebody turns around. There is a glimpse, a shove for [light harm], and it is gone.
  - id: written-answers
    kind: creature
    suits: {threat: [not mortal+not barghest+not returned], plot: [not confined+not petition]}
    theme: letter
    say: >-
      {speaker.name} reaches into a pocket, frowns, and unfolds a sheet of paper. "This isn't mine." It is a list, in
      pencil, pressed very hard. Every question that you have asked so far is on it, in order. There is one more line,
      under {speaker}'s thumb.
    text: >-
      {creature} has overheard the hunters' interviews, and slipped a list of their questions into {speaker}'s pocket.
      Terrified, {speaker} will answer nothing that is on it.
    effect: The hidden line says, "Then they leave you alone."
    scare: riddle average
    guards: speaker
    check: [talk average, lore average]
    success: They ask something that is not on the list, or promise to stay an hour, and {speaker} goes on talking.
    failure: >-
      {speaker} will not be the one to finish the list. They can try again in an hour, with new questions.
  - id: shadow-stowaway
    kind: identity
    theme: lodger
    say: >-
      Something sneezes, very near {speaker.name}, who has not moved. {speaker}'s shadow wipes its nose. Then it sees
      you watching, and hurries to get back into position.
    text: >-
      A small, timid spirit has hidden in {speaker}'s shadow since the trouble began. {speaker} does not know. The
      spirit has hurt nobody.
    scare: creep easy
    beast:
      name: The stowaway
      kind: shade
      attack: Underfoot
      text: It only fights when cornered, and runs at the first hit.
    effect: >-
      Offered a hunter's shadow, it moves over, and shivers at danger: that hunter gets [edge] on noticing
      an ambush, all case. Attacked, it trips {speaker}, and they take [hindrance] on this talk.
  - id: first-client
    kind: law
    theme: lawyer
    say: >-
      Somebody in a brand-new suit arrives at a run, and claps a hand over {speaker.name}'s mouth. "{stranger.name}. I'm
      this person's attorney, as of the bar results, which came out at noon. My client has no comment. Sorry. Was that
      too loud?"
    text: >-
      {stranger.name}, a neighbor's child and a lawyer for less than a day, has appointed {stranger.himself} to protect
      {speaker} from the hunters.
    newcomer: {job: brand-new lawyer, age: [25, 28], good_at: [research]}
    guards: speaker
    check: [research average, talk hard]
    success: >-
      They let {stranger} win something, such as a signed promise of immunity. {speaker} may talk, and {stranger} will
      handle their first arrest free.
    failure: >-
      {stranger} objects to everything, and has them spell their names twice. They can try again in an hour, when
      {stranger.he} leaves for a party.
  - id: wearing-a-wire
    kind: law
    suits: {frame: [not home]}
    theme: wire
    say: >-
      {speaker.name}'s collar says, in a tiny voice, "Get them to say they're federal agents again." There is a silence.
      {speaker} smiles at you. The collar says, "Wait, is this on two-way?"
    text: >-
      {lawman} slipped a transmitter into {speaker}'s collar, to catch the hunters impersonating officers, and is
      listening from a van. {speaker} had no idea.
    check: [talk average, tech average]
    success: >-
      They play to the microphone, or jam it. {lawman} will believe one thing that they let slip, and drive off to act
      on it.
    failure: >-
      {lawman} has enough for a warning, and takes their badges. Each hunter takes [hindrance] on talk with officials
      until they get new ones.
  - id: double-booked
    kind: rival
    suits: {frame: [not home]}
    theme: impostor
    say: >-
      Somebody in a dark suit steps up beside you, and shows {speaker.name} a badge. "Agent {stranger.last}. I'll take
      it from here." It is the same badge as yours. It has the same number, and the same small spelling mistake.
    text: >-
      Hunter {stranger.name} interrupts an interview, carrying a fake badge identical to theirs. {speaker} will talk
      only to whichever side seems real.
    newcomer: {job: hunter, age: [28, 55], build: armed, good_at: [talk, lore]}
    guards: speaker
    check: talk average
    success: >-
      They pull rank, and {stranger} has to take the notes. {stranger.he} sulks, but passes on a tip: [edge] on the next
      lore roll.
    failure: >-
      {speaker} sends everybody away. They can try again at once if they team up with {stranger}, and let
      {stranger.him} be the boss.
  - id: going-live
    kind: betrayal
    theme: camera
    say: >-
      {speaker.name}'s phone slides off its perch and lands face up between you. It is showing your own faces, live. In
      the corner it says 212 watching. A comment floats by: "Ask the tall one what's in the trunk."
    text: >-
      {speaker} has been streaming the whole interview to the neighborhood group, in case anything should happen. The
      hunters now have the town's ear.
    check: talk average
    success: >-
      They address the audience. The town will follow one simple instruction tonight, such as staying indoors, or
      leaving the lights on.
    failure: They become a joke by suppertime. Each hunter takes [hindrance] on talk with locals until tomorrow.
  - id: kept-talking
    kind: betrayal
    theme: arrest
    say: >-
      A horn honks twice, nearby. {speaker.name} will not meet your eye. "That's for you. They said they were friends of
      yours, and asked me to call when you came, and keep you talking. They didn't look like friends, once I'd hung up."
    text: >-
      Bail enforcer {stranger.name} tricked {speaker} into giving the hunters away, and wants one of them for a missed
      court date.
    newcomer: {job: bail enforcer, build: armed, good_at: [track, force], foe: yes}
    check: [sneak average, force hard]
    success: >-
      {speaker} points out a back way, and hates being used. They get [edge] on talk with {speaker} all case.
    failure: >-
      Ask who skipped court, and for what. That hunter takes [light harm], and is held until they pay $500 or promise to
      come quietly after the hunt.
  - id: chest-pains
    kind: innocent
    theme: hospital
    content: [illness]
    say: >-
      {speaker.name} sits down on the ground, looking puzzled. "Give me a second. It's only my arm." The face has gone
      the color of putty. "I haven't slept since this started. Where was I? There was something I wanted to tell you."
    text: >-
      The strain has given {speaker} a heart attack, in mid-interview. {speaker} will live, but is going to a hospital
      ninety miles away.
    removes: speaker
    salvage: >-
      From the cardiac ward, {speaker} dictates to a chaplain, who phones the hunters and reads it out.
    check: medicine average
    success: The paramedics say that it made all the difference. That hunter gets [reward].
    failure: >-
      It is a near thing, and the paramedics take names. Each hunter takes [hindrance] on talk with locals until
      {speaker} wakes tomorrow and clears them.
  - id: go-look
    kind: innocent
    theme: child
    content: [children]
    say: >-
      As {speaker.name} finishes, you notice a bicycle lying a few yards off, with its wheel still turning. A girl of
      about ten was sitting right there a moment ago. Her notebook is on the ground. The last line says, "GO LOOK."
    text: >-
      {stranger.name}'s daughter Posy overheard everything that {speaker} said, and has run off on foot to find the
      creature herself.
    newcomer: {job: frantic parent, age: [30, 46]}
    check: track average
    success: >-
      They catch her in ten minutes. She knows every shortcut and loose board in {town}: [edge] on their next roll to
      sneak.
    failure: >-
      It takes two hours. She is up a water tower, unhurt, and {stranger} tells everyone whose fault it was: [hindrance]
      on talk with locals until tomorrow.
  - id: one-shoe
    kind: personal
    theme: past
    say: >-
      {speaker.name} has been staring at one of you. "I know where it was. That night at the motel, with the ambulance.
      You were sitting on the curb in one shoe. I gave you my jacket. I always wondered how you turned out."
    text: >-
      Years ago, a long way from here, {speaker} was kind to one hunter on the worst night of their life. Ask that
      player what had happened.
    effect: >-
      If that hunter tells {speaker} how they really turned out, they get [reward], and [edge] on talk with {speaker}
      all case. They also take [hindrance] on any roll to threaten or deceive {speaker}.
  - id: words-run-late
    kind: place
    suits: {threat: [not hoax]}
    theme: echo
    say: >-
      {speaker.name}'s lips stop moving, but the voice goes on for another second. Then it is two seconds. Your own next
      question comes out long after you have asked it. Somewhere far off, you can hear yourselves saying hello.
    text: >-
      Sound has begun to run late around {speaker}. Everything said here will be heard again, loudly, on Main Street, in
      one hour.
    guards: speaker
    check: [science average, lore average]
    success: >-
      They find the edge of it, twenty steps away, and go on there. They can also leave one announcement for Main
      Street.
    failure: >-
      Nobody can follow a word. They can try again in ten minutes, but the town will hear it all: [hindrance] on talk
      with locals until tomorrow.
  - id: wrong-confession
    kind: luck
    say: >-
      "All right!" says {speaker.name}, though you have only cleared your throat. "All right. I knew you'd find out
      about the parking permit. Look, if I give you something real, can we forget the permit?"
    text: >-
      {speaker} has been forging a parking permit for six years, thinks that the hunters have come about it, and blurts
      out a real clue to distract them.
    hands_over: speaker
    effect: If they keep a straight face and let it go, they also get the permit, which is good anywhere in {town}.
  - id: face-up-phone
    kind: luck
    say: >-
      {speaker.name}'s phone rings, face up, between you. The screen says {unmet.name}. {speaker} turns it over, a
      little too quickly. It rings again, and crawls an inch toward you.
    text: >-
      {unmet}, who knows something, is phoning everyone in town to ask what the hunters want, and calls {speaker} at
      just the wrong moment.
    reveals: unmet
    check: [talk average, sneak average]
    success: They get to answer it, and hear {unmet} say too much. They get [edge] on their first talk there.
    failure: >-
      {speaker} picks up and says, "They're here now." They take [hindrance] on their first talk with {unmet}.
