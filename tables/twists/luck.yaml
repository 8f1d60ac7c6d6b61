format: 1

twist:
  - id: wrong-order
    kind: luck
    theme: delivery
    say: >-
      A delivery driver thrusts a warm bag at you, and is already walking off. "You're the ones asking about all this,
      right? So's my two o'clock. Figured you were together." The ticket stapled to the bag says {unmet.name}.
    text: >-
      A driver hands the hunters {unmet}'s lunch by mistake. {unmet} really does know something, and the address is on
      the ticket.
    reveals: unmet
    effect: If they deliver the food while it is hot, they get [edge] on talk with {unmet}.

  - id: golden-waffle
    kind: luck
    say: >-
      {contact.name} comes around the corner with a rake and a newspaper. "The Jaycees' Golden Waffle is here somewhere.
      Five hundred dollars. I've been over every inch, and I did notice one odd thing." Something flat and brass is
      under your left shoe.
    text: >-
      {contact} is camped at {here} for a treasure hunt, and has noticed a real clue by accident. A hunter is standing
      on the prize.
    moves: contact
    to: here
    hands_over: here
    effect: >-
      They can pocket $500, and let {contact} rake on. Or they lift the shoe, and get [edge] on talk with {contact}, who
      stays to show everyone the spot.

  - id: the-kidney-call
    kind: luck
    theme: hospital
    content: [illness]
    say: >-
      {met.name} phones, laughing or crying. "They've got a kidney. Three years on the list, I never told anybody, and
      they've got one. I have to be at the airstrip in twenty minutes, and my hands won't work the car keys. Nobody else
      is picking up."
    text: >-
      {met}'s transplant has come through, two states away. It will go well, but {met} is out of the hunt, and needs a
      fast driver now.
    removes: met
    salvage: Waking in the recovery room, {met} makes a nurse take down a message for the hunters.
    effect: >-
      A ride costs an hour. The driver gets [reward], and {met}'s keys: a full fridge, a car that the law is not
      watching, and beds where nobody will look for them.

  - id: doorstop-shell
    kind: luck
    theme: evacuation
    say: >-
      Every phone buzzes with a county alert: AVOID THE AREA. An artillery shell has turned up at {lead}. The bomb squad
      is two hours out. Someone nearby snorts at the photo. "That's Grandpa's doorstop. It's full of pennies. I wondered
      where that went."
    text: >-
      A harmless old artillery shell has emptied {lead}. One volunteer guards the police tape. Past that, the hunters
      have the place to themselves.
    guards: lead
    check: [sneak easy, talk average]
    success: Nobody will disturb them, and each hunter gets [edge] on searching. The shell holds $23.40.
    failure: >-
      They are marched back to the tape, and lectured for an hour. They can try again when the volunteer goes to eat.

  - id: wrong-linda
    kind: luck
    theme: mistaken
    say: >-
      Your phone buzzes thirteen times. You have been added to a group called Casserole Committee. "Welcome Rhoda!!"
      "Has anybody told those snoops about {unseen}?" "NO and nobody is going to." "Rhoda you are down for 48 deviled
      eggs."
    text: >-
      One wrong digit has put a hunter in the town's best gossip thread, as Rhoda. The others are discussing {unseen},
      and expect deviled eggs.
    reveals: unseen
    effect: >-
      If 48 eggs reach the Grange porch within three hours, Rhoda stays in: [edge] on research about locals for the
      hunt. Otherwise, [hindrance] on talk with locals for a day.

  - id: warned-off
    kind: luck
    say: >-
      {lawman.name} walks up, already tired. "I knew I'd find you here. And I know where you're headed next, so I'll
      save you the gas. Stay away from {unseen}." There is a pause. {lawman} studies your faces. "You did know about
      that."
    text: >-
      {lawman} finds the hunters at {here}, overestimates them, and warns them off {unseen}, which they had not thought
      of.
    reveals: unseen
    check: talk average
    success: >-
      They act as if it were old news. {lawman} sighs, and complains that nobody has searched it properly. Each hunter
      gets [edge] on the first roll there.
    failure: >-
      {lawman} sees the mistake, and will be parked there in an hour. After that, being watched gives each hunter
      [hindrance] on the first roll there.

  - id: placemat-puzzle
    kind: luck
    say: >-
      One of you has a diner placemat in a pocket, with the word search done. The words are PIE, GRAVY, FUNERAL and
      COWARDS. The leftover letters, read in order, are not random. They say: SOMEBODY ASK {unmet.name|upper}.
    text: >-
      The diner's puzzle writer thinks that {unmet} knows something, is right, and is too polite to gossip. The hint is
      hidden in five hundred placemats.
    reveals: unmet
    effect: >-
      Within two hours, they find {unmet} alone, and get [edge] on talk there. Any later, eight retirees are there
      first, with pencils, and repeat every word around town.

  - id: lost-flamingo
    kind: luck
    say: >-
      A van full of people in vests pulls up. "Which way to {lead}? There's a flamingo! First state record!" Six more
      cars are behind it. "We're to report to somebody called {contact.name}, who saw it first and is doing the
      parking."
    text: >-
      A stray flamingo has drawn two hundred birders to {lead}, where {contact} is directing traffic. For a few hours,
      odd equipment attracts no notice.
    moves: contact
    to: lead
    effect: >-
      The birders miss nothing, and give [edge] on one search there. One gunshot or broken door flushes the bird, and
      then each hunter takes [hindrance] on talk with {contact} for the hunt.

  - id: observant-burglar
    kind: luck
    content: [confinement]
    theme: theft
    where: indoors
    say: >-
      Somebody sneezes, inside a space that you would have called too small. A person unfolds from it, holding a
      pillowcase that clanks. "Nineteen hours I've been in there. The latch stuck. I've had a good long look at this
      place. Walk me out, and I'll tell you what I noticed."
    text: >-
      Burglar {stranger.name} has been stuck in hiding at {here}, and spotted a clue. The price is an escort past
      {lawman}, who has just parked outside.
    newcomer: {job: burglar, age: [22, 50], good_at: [sneak, search]}
    hands_over: here
    effect: >-
      {stranger} pays first. Passed off as one of the party, {stranger.he} will open any one lock later. Turned in,
      {stranger.he} is worth [edge] on talk with {lawman} for the hunt.

  - id: responsible-adult
    kind: luck
    theme: hospital
    where: away
    say: >-
      As you pass the dentist's, a receptionist steers {contact.name} into your arms. "You must be the ride. Nothing
      chewy, and no legal decisions." {contact} beams at you through the gauze. "I know who you are. I wasn't going to
      tell you a thing. You have such nice heads."
    text: >-
      The hunters are mistaken for {contact}'s ride home from the dentist. Still full of sedative, {contact} gives up a
      secret, and will remember doing so.
    hands_over: contact
    effect: >-
      Heating some soup and asking nothing earns [edge] on talk with {contact} for the hunt. Prying gets every clue that
      {contact} has, then [hindrance] on talk with locals for a day.

  - id: d-minus
    kind: luck
    say: >-
      A student holds out a binder. "You're real investigators? We had to document a scene, any scene, so I did {lead}.
      Sixty pages." The cover is marked D MINUS, DO NOT INVENT THINGS. "I didn't. I lose my scholarship over this. Would
      you call my instructor?"
    text: >-
      Forensics student {stranger.name} recorded a real clue at {lead}, and was failed for it. The hunters get the
      report by vouching for it.
    newcomer: {job: forensics student, age: [19, 23], good_at: [search, science]}
    hands_over: lead
    check: [science average, talk hard]
    success: >-
      The grade becomes a B. {stranger} hands over the binder, and will run one lab test for them, no questions asked.
    failure: >-
      The instructor, a retired trooper, checks their credentials. Each hunter takes [hindrance] on talk with the law
      for a day. {stranger} takes the binder home.

  - id: own-back-seat
    kind: luck
    content: [confinement]
    where: away
    say: >-
      A cruiser is parked behind the car wash, with its windows fogged. {lawman.name} is in the back, where the doors
      have no handles, holding half a sandwich. "I dropped a pickle. The door swung. The mayor walks a dog past here in
      four minutes."
    text: >-
      {lawman} has been locked in the back of the cruiser for two hours, too proud to shout. The case file is lying on
      the front seat.
    effect: >-
      Open up now, and {lawman} will overlook one crime short of bloodshed. Or read the file first: [edge] on research,
      but [hindrance] on talk with {lawman}, both for the hunt.

  - id: dead-ringer-dusty
    kind: luck
    suits: {frame: [not home]}
    theme: mistaken
    say: >-
      A passerby stops dead, staring at one of you. "Dusty? Dusty Kowalczyk? From half court, at the buzzer, at State?"
      You are being hugged. "We all thought you'd never come back. Wait till your old coach hears. It's hospice now, you
      know. Asks for you every day."
    text: >-
      One hunter is the image of Dusty Kowalczyk, a basketball hero who left {town} for good. Everybody will help Dusty,
      who is expected at a dying coach's bedside.
    content: [illness]
    effect: >-
      Playing along gives [edge] on talk with locals for the hunt, if Dusty visits. The coach knows at once, and
      whispers, "Stay anyway." Staying two hours earns [reward].

  - id: disaster-drill
    kind: luck
    suits: {plot: [not crowd+not locked+not homecoming]}
    content: [children]
    phase: showdown
    say: >-
      A teenager with a rubber pipe through his neck wanders up, eating chips. "Are you victims too? County disaster
      drill. It's just down the road, till whenever. Everybody's been told to ignore any screaming." He offers you a
      handful of red tags. "These get you the ambulance."
    text: >-
      A disaster drill is running near the final fight. Nobody will report the noise, and real paramedics are waiting,
      but six pretend casualties are straying closer.
    effect: >-
      Any tagged hunter who falls is treated within a minute. On turn two, six teenagers lie down in the middle of the
      fight. Clearing them takes one hunter two turns.

  - id: useful-miss
    kind: luck
    phase: showdown
    say: >-
      That last wild swing or shot hit something after all. There is a long creak. The biggest thing standing anywhere
      near you has started to lean, and it is now held up by one thin, splintering piece, about waist high.
    text: >-
      A miss in the final fight has left something huge ready to fall. One kick drops it wherever the hunters like, but
      the kicker is underneath.
    effect: >-
      Play this after a miss, and ask that player what is leaning. Kicked, it costs {creature} a whole turn, and the
      kicker takes [light harm]. It stands for three turns.

  - id: tow-truck-medic
    kind: luck
    phase: showdown
    say: >-
      A tow truck slows beside you while you check your gear. The driver looks you over. "I was a medic. I know what
      people look like beforehand. I won't ask." A pen comes out. "Where, what time do I start worrying, and who do I
      call for each of you?"
    text: >-
      {stranger.name}, a tow truck driver and former Army medic, offers to come in after the hunters. The price is a
      phone number for each one's next of kin.
    newcomer: {job: tow truck driver, age: [35, 62], good_at: [medicine, force]}
    effect: >-
      Ask each hunter whom they name. The first to fall in the fight is dragged clear and patched up. Afterward,
      {stranger} phones that person anyway, and tells them everything.
