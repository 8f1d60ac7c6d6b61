format: 1

twist:
  - id: spare-juror
    kind: law
    theme: court
    say: >-
      A call from {contact.name}, in a whisper. "I hear you want me. I went to renew my plates, and they put me on a
      jury. We're locked up at the Elks lodge. They let in lunch and the pill nurse, and that's..." A bailiff says,
      "Whose phone is that?"
    text: >-
      A judge who was one juror short grabbed {contact} from the courthouse hallway. The jury is sequestered for nine
      days, over a stolen bull.
    guards: contact
    check: [sneak average, medicine average]
    success: >-
      They get in with the sandwiches or the blood pressure cuff, and have ten minutes with {contact} in the coatroom.
    failure: >-
      The judge fines one hunter $300 for tampering, or jails that hunter for three hours. Another can try at the next
      meal.

  - id: protected-roost
    kind: law
    theme: wildlife
    where: indoors
    say: >-
      Something ticks overhead, then rustles from wall to wall. A game warden backs in behind you, unrolling tape.
      "Bats. Protected ones. Four thousand of them left a perfectly good cave, and I'd love to know why. Everybody out,
      on tiptoe. It's a federal fine per bat."
    text: >-
      Rare bats have packed the rafters at {here}. Warden {stranger.name} bars all but biologists.
    newcomer: {job: game warden, build: armed, good_at: [track, science]}
    guards: here
    check: [science average, sneak hard]
    success: >-
      They get back in, and are lent a stray in a shoebox. It frets at danger, giving [edge] on noticing the next
      ambush.
    failure: The whole roost drops at once. Whoever rolled takes [light harm]. It settles in an hour, for another try.

  - id: ankle-monitor-typo
    kind: law
    theme: arrest
    say: >-
      {contact.name} calls, over a steady beeping. "I got house arrest, for parking tickets, and the county typed in the
      wrong house. If I go a hundred feet from {lead}, it's ninety days. I don't like it here. Could you bring a
      blanket? And a light?"
    text: >-
      A clerk's typo has tethered {contact} to {lead} by an ankle monitor, day and night. The help line is a recording.
    moves: contact
    to: lead
    check: tech average
    success: >-
      Once there, they stretch the limit to a half mile, which is room to run. They get [edge] on talk with {contact}
      for the case.
    failure: >-
      The strap reports tampering. {lawman} arrives in ten minutes, takes everyone's name and keeps their tools until
      morning.

  - id: stay-away-order
    kind: law
    theme: court
    say: >-
      A process server taps each of you with an envelope. A judge orders you to stay five hundred feet from
      {unmet.name}, and lists the addresses to avoid. Under "Reason," a cousin has written, "They are going to ask about
      it." The name has not come up once.
    text: >-
      {unmet} knows something. Without asking, a fretful cousin has gotten a restraining order against the hunters, and
      so gives them the name.
    reveals: unmet
    check: research average
    success: The order says nothing about phones, notes or bullhorns. It also lapses if {unmet} walks up to them.
    failure: >-
      They find no loophole. {unmet} will still talk, but {lawman} arrives fifteen minutes into any visit, and jails
      whoever is there for three hours.

  - id: asleep-on-patrol
    kind: law
    theme: sleep
    say: >-
      {lawman} walks up, unshowered, and hands you a service pistol, grip first. "Three nights running, I've gone to bed
      at home and woken up parked at {unseen}. In uniform. Today I'm two rounds short. I can't put that in a report.
      Would you go look?"
    text: >-
      {lawman} half noticed something wrong at {unseen}, and keeps sleepwalking back to it. Last night {lawman} put two
      bullets in a mailbox there.
    reveals: unseen
    scare: creep easy
    effect: >-
      If they keep the secret, {lawman} looks away from one crime. If they report it, {lawman} gets a doctor, and they
      take [hindrance] on talk with deputies all case.

  - id: witness-protection
    kind: law
    theme: marshals
    say: >-
      Someone in a windbreaker shows you a real federal badge. "You've been saying the name {met.name} all over town.
      That person testifies for us next month, and was supposed to attract no attention. Well, you won't meet again. Who
      sent you? And think hard, because I've been up all night packing a stranger's dishes."
    text: >-
      {met} is a secret witness against a trucking racket. The hunters' questions spooked Marshal {stranger.name}, who
      has moved {met} to another state.
    newcomer: {job: deputy U.S. marshal, age: [32, 56], build: armed, good_at: [track, talk]}
    removes: met
    salvage: >-
      {stranger} drops off an envelope, every page stamped CLEARED. "My witness wouldn't get on the plane until I
      promised."
    check: [talk hard, research average]
    success: >-
      They show that they have never heard of the racket. {stranger} will run one name or license plate for them.
    failure: >-
      {stranger} takes their fingerprints, and follows them. Each hunter takes [hindrance] on rolls to sneak until
      morning.

  - id: unknown-sample
    kind: law
    suits: {threat: [not hoax]}
    theme: cleanup
    where: indoors
    say: >-
      Plastic sheeting drops over the door. Someone in a yellow hood unzips it. "State health department. We ran a swab
      from here, and the lab tech quit. In five minutes we gut this place to the studs. Anything on you gets burned, so
      strip. We have paper suits."
    text: >-
      A swab from {here} matched nothing on file. Inspector {stranger.name} is incinerating the contents, along with the
      hunters' clothes and whatever is in their pockets.
    newcomer: {job: health inspector, good_at: [science, medicine]}
    removes: here
    salvage: '{stranger} cannot sleep, and sends them one item from the disposal record, with the words "Explain this."'
    check: [sneak average, medicine hard]
    success: >-
      They slip out, or pass as colleagues, and keep their gear. They can also walk off with a yellow suit and a state
      badge.
    failure: >-
      Each hunter saves one thing, and loses the rest. In paper suits, they take [hindrance] on talk until they spend an
      hour shopping.

  - id: inquest-on-site
    kind: law
    theme: court
    say: >-
      Six people file in with lawn chairs, followed by a very old person with a gavel. "I'm justice of the peace, and
      under an act of 1887 this spot is now my courtroom. Nobody touches a thing. You, there. Raise your right hand.
      What do you think is going on in {town}?"
    text: >-
      Justice {stranger.name} convenes an inquest at {here}, and lets only sworn experts examine the place.
      {stranger.he} has heard fifty years of lies, and wants the truth.
    newcomer: {job: justice of the peace, age: [78, 90], build: frail, good_at: [talk, research]}
    guards: here
    check: [lore average, talk hard]
    success: >-
      The court accepts an expert, and they may search. If the witness told the truth about monsters, all six jurors
      volunteer for one errand each.
    failure: The witness is held in contempt, in a lawn chair, for an hour. Another hunter can take the oath at once.

  - id: legally-deceased
    kind: law
    theme: letter
    say: >-
      A lawyer in a black armband holds out an envelope. "I'm sorry to tell you that {contact.name} is dead. My client
      left this for whoever came asking questions." You have just torn it open when the lawyer's phone rings. The screen
      says {contact.name}.
    text: >-
      The state listed {contact} as dead by mistake, so a lawyer delivered {contact}'s just-in-case letter. {contact} is
      alive, locked out of the bank and furious.
    hands_over: contact
    effect: >-
      The letter holds the clue below. If they spend an hour swearing to a notary that {contact} is alive, they get
      [edge] on talk with {contact} all case.

  - id: forgotten-body-camera
    kind: law
    suits: {plot: [not confined]}
    theme: camera
    say: >-
      Something chirps. A police body camera is lying face up, almost at your feet, where it has heard every word you
      said. Its screen reads "Still recording. Motion detected. Signal found. Uploading to Sheriff's Office, 4 percent."
      Then it says 9 percent.
    text: >-
      {lawman} dropped a body camera at {here}. It recorded the sound of {creature} passing, and the hunters talking.
      Now it is uploading to the county's server.
    check: tech hard
    success: >-
      They divert the file to a phone. The picture is all sky or ceiling, but they hear how the thing moves. Each hunter
      gets [edge] on the first dodge against it.
    failure: >-
      They must choose. Smashed, it tells them nothing. Uploaded, it gives each hunter [edge] on the first dodge against
      the creature, and {lawman} holds them for two hours of questions.

  - id: last-appeal
    kind: law
    theme: past
    say: >-
      A public defender with a taped-up briefcase lays a photograph in front of you. It is one of you, younger, leaving
      a farmhouse. "My client Royce is doing life for what happened in there. He says that the killer had too many arms,
      and that you shot it. His last appeal closes in three hours."
    text: >-
      An innocent man went to prison for deaths on one hunter's old case. Lawyer {stranger.name} can free him with a
      sworn statement.
    newcomer: {job: public defender, good_at: [research, talk]}
    effect: >-
      Ask who is in the photograph. Signing frees Royce and earns [reward], but {lawman} reads it tonight, and learns
      what that hunter really does. If nobody signs, {stranger} thanks them anyway.

  - id: one-blank-warrant
    kind: law
    content: [gore]
    theme: warrant
    say: >-
      An old judge in slippers shows you a search warrant, signed, with the address left blank. "I know what you are.
      This is yours, for one answer." Beside it goes an autopsy photograph from 1994. "My daughter. They told me it was
      a dog, and that it was quick."
    text: >-
      Judge {stranger.name} will trade a blank warrant for the truth about {stranger.his} grown daughter's death. A
      monster killed her, and it took hours. It is unrelated to this case.
    newcomer: {job: county judge, age: [72, 84], build: frail, good_at: [talk, research]}
    check: [medicine average, lore average]
    success: >-
      They see the truth, and that the daughter died holding a door shut for someone. Told that, {stranger} gives them
      the warrant, good for any one building.
    failure: >-
      They see only how long it took. Saying so earns the warrant, and breaks the judge. A kind lie is caught, and earns
      only thanks.

  - id: routine-stop
    kind: law
    suits: {plot: [not confined], threat: [not mortal+not barghest]}
    theme: car
    where: away
    say: >-
      Blue lights, on an empty road after dark. {lawman} comes to your window, and holds your license without reading
      it. It is upside down. "You weren't speeding. Keep looking at me, and act annoyed. Something was standing by my
      cruiser, and now my back door is open. Please don't drive away."
    text: >-
      {lawman} glimpsed {creature}, and pulled the hunters over so as not to be alone. It is in the ditch, and leaves if
      approached.
    scare: creep average
    effect: >-
      Whoever walks {lawman} back to the cruiser gets [reward], and one favor from the law. If they drive off, {lawman}
      has their car towed within the hour.

  - id: cuffed-together
    kind: law
    suits: {plot: [not locked+not racket+not easement-finale]}
    theme: arrest
    phase: showdown
    say: >-
      A cuff snaps shut on your wrist. The other one is on {lawman}. "Got you. You have the right to remain..." The
      flashlight drifts past your shoulder, and stops. Something small and metal hits the ground, and bounces away into
      the dark.
    text: >-
      As the fight starts, {lawman} handcuffs the nearest hunter, wrist to wrist, then sees {creature} and drops the
      key.
    check: [search average, force hard]
    success: It takes one turn to get loose. {lawman} says, "Tell me what to do," and does it.
    failure: >-
      That hunter takes [hindrance] on dodging until someone spends a turn and passes the roll. Any blow that the hunter
      dodges hits {lawman}.

  - id: nearest-unit
    kind: law
    suits: {plot: [not crowd+not homecoming]}
    theme: radio
    phase: showdown
    say: >-
      You are nearly there when your phone rings. "County dispatch. I know where you're headed, and I've lost enough
      callers to be glad. But somebody dialed 911, and my nearest unit is {stranger.name}, who started last week. I can
      send the kid somewhere else, but then I can't send you an ambulance."
    text: >-
      A caller reports the final fight. The dispatcher offers the hunters a choice: rookie deputy {stranger.name} and an
      ambulance, or nobody at all.
    newcomer: {job: rookie deputy, age: [21, 23], build: armed}
    effect: >-
      If they send the rookie away, no help comes for an hour. Otherwise {stranger} walks up to {creature} on turn two,
      and medics arrive on turn five, in time to save anyone dying.

  - id: list-of-demands
    kind: law
    theme: siege
    phase: showdown
    say: >-
      Floodlights slam on, a long way back. A bullhorn squeals. "This is {stranger.name}, with the state police.
      Nobody's in trouble. I'm speaking to whoever is in charge in there. What can we get you?" A field telephone comes
      sailing in on a cord, and starts to ring.
    text: >-
      State police have mistaken the final fight for a hostage crisis. Negotiator {stranger.name} will meet almost any
      demand to keep the hunters talking.
    newcomer: {job: police negotiator, age: [38, 60], good_at: [talk]}
    check: talk average
    success: >-
      Each turn that a hunter spends on the phone gets one demand met: lights, tools, a medic. Unless one is a getaway
      van, they leave in cuffs.
    failure: >-
      Tear gas comes in two turns later. Each hunter takes [hindrance] on attacks for three turns. The cloud will cover
      an escape.
