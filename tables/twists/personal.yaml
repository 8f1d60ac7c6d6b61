format: 1

twist:
  - id: borrowed-name
    kind: personal
    suits: {frame: [not home]}
    theme: alias
    say: >-
      {contact.name} calls back, and asks you to repeat the name on your card. Then to spell it. "Middle initial and
      all. That's funny. I was a pallbearer at that funeral. So before I tell you one thing, you're going to tell me how
      you came by it."
    text: >-
      One hunter's alias belonged to a dead friend of {contact}, who will not talk until it is explained. Ask that
      player what the name is, and where they got it.
    guards: contact
    check: talk average
    success: >-
      {contact} asks what the name has been up to. If it has saved anybody, they can keep it, and that hunter gets
      [reward].
    failure: >-
      {contact} reports the name, and its credit card dies. They can try again in an hour, with that hunter's real name.

  - id: took-the-fall
    kind: personal
    theme: guard
    say: >-
      A security guard, new on the job, comes to clear you out of {here}, and stops with one hand on the radio. "Well,
      look at that. Fourteen months I did. They kept asking who else was there, and I kept thinking, any day now, I'll
      get a postcard."
    text: >-
      {stranger.name}, now guarding {here}, once went to jail in a hunter's place. Ask that player what the crime was,
      and why they never wrote.
    newcomer: {job: security guard, age: [28, 55], good_at: [search, force]}
    guards: here
    check: [talk average, sneak hard]
    success: >-
      {stranger} takes a long coffee break. If they apologized, {stranger.he} leaves the keys, for [edge] on searching
      here.
    failure: >-
      {stranger} walks them out. They can try again in an hour, or at once if that hunter signs a confession to the old
      crime.

  - id: family-plan
    kind: personal
    theme: family
    say: >-
      A text from {met.name}: "Somebody from your family called. Goes through the phone bill, apparently, and tries all
      the numbers. We talked for two hours. I'm told that people around you get hurt, and that there's a guest room.
      Boarding now. You should call home more."
    text: >-
      A hunter's relative has talked {met} into leaving town, and means to rescue every witness on the phone bill. Ask
      that player who would do this.
    removes: met
    salvage: >-
      The relative gets the whole story out of {met} over pie, and sends it on, with pictures and remarks.
    check: talk average
    success: >-
      The relative stops dialing, in return for a visit. Ask for the date. That hunter gets [reward].
    failure: >-
      The relative keeps dialing, and has baby stories. That hunter takes [hindrance] on talk with witnesses until
      morning.

  - id: search-party-shirts
    kind: personal
    suits: {frame: [not home]}
    theme: family
    where: [home, works, wild, grave, church, eatery]
    say: >-
      A church bus pulls up at {here}. Thirty people pour out with poles and trash bags, and sweep through shoulder to
      shoulder, bagging everything. Their T-shirts say BRING OUR ANGEL HOME, over a terrible old photograph of one of
      you. A volunteer hands that one a flyer.
    text: >-
      Someone reported a hunter missing, and traced their phone to {here}, which the search party is now wrecking. Ask
      that player who never stopped looking.
    removes: here
    salvage: >-
      The volunteers logged and photographed everything at {here}, and post it all that evening.
    effect: >-
      If that hunter owns up, it costs an hour of hugging, and thirty people will run one errand. If not, the flyers go
      up: [hindrance] on using an alias, all case.

  - id: turned-back-atlas
    kind: personal
    suits: {plot: [not gratitude+not whodunit]}
    theme: mentor
    say: >-
      Two pages of your hand-me-down road atlas come unstuck. Somebody circled one spot years ago, where {unseen} is
      now. One of you knows the handwriting. "Bad ground. Trouble will come here sooner or later." Below, in
      another pen: "Kid called. Turning back. It'll keep."
    text: >-
      A hunter's teacher had a hunch about that spot, and dropped it to answer that hunter's call. Ask that player who
      it was, and why they called.
    reveals: unseen
    effect: >-
      If the player tells the story, that hunter gets [reward]. If they go to {unseen} next, each hunter gets [edge] on
      searching there.

  - id: three-obituaries
    kind: personal
    theme: grudge
    say: >-
      {contact.name} sends you a picture of three obituaries, from three states. Across each, someone has written TALKED
      TO THEM, and a date. "These were under my wiper, with a photo of one of you. I'm at {lead}, and I'm not going
      home. Tell me they're fake."
    text: >-
      {contact} fled to {lead} after a hunter's distant enemy sent three obituaries of past witnesses. Two are forged.
      Ask that player about the real one.
    moves: contact
    to: lead
    effect: >-
      Ask who the enemy is. They paid a courier, and are three states away. If that hunter tells {contact} the truth,
      they get [reward], and {contact} expects a guard tonight. If they lie, they take [hindrance] on talk with
      {contact} all case.

  - id: night-owl-forum
    kind: personal
    theme: confidant
    say: >-
      One of you has a message from Porchlight, a nameless friend on a forum for people who can't sleep. "Bad week.
      People are dying here, and I know something, and now there are people asking around. Glad I have you." The
      attached photo shows a coffee cup, and an envelope addressed to {unmet.name}.
    text: >-
      A hunter's anonymous 3 am confidant turns out to be {unmet}, who has no idea. Ask that player what they have told
      only this friend.
    reveals: unmet
    effect: >-
      Owning up earns that hunter [reward], but {unmet} knows their secret. Using the friendship on the sly gives [edge]
      on talk with {unmet}, and Porchlight never writes again.

  - id: you-first
    kind: personal
    theme: confidant
    say: >-
      {met.name} catches up with you, and picks one of you out. "There's a thing I didn't give you. It's easy for you
      people, going around making everybody say the hard part. I bet there's a call you've been putting off for years.
      Make it, on speaker. Then it's my turn."
    text: >-
      {met} held something back, and will trade it for hearing a hunter make one overdue phone call. Ask that player who
      picks up, and what was left unsaid.
    hands_over: met
    check: talk easy
    success: >-
      After a long quiet, the voice says, "I kept your stuff." {met} pays up, and that hunter gets [reward].
    failure: >-
      The line goes dead. That hunter takes [hindrance] on talk for an hour. {met} waits, in case another hunter has a
      call to make.

  - id: hours-owed
    kind: personal
    content: [possession]
    theme: debt
    say: >-
      Everyone's watch jumps. You are still at {here}, but you are standing in different places, and your shoulders
      ache. There is red clay on your shoes. One of you is holding a receipt: "For one life, saved. A few hours' labor,
      self and friends, at my convenience. PAID."
    text: >-
      Something that once saved a hunter's life has collected its fee: the whole party's last few hours. Ask that player
      when they should have died.
    ticks: 1
    scare: riddle average
    effect: >-
      The debt is cleared, and that hunter gets [reward]. Their phones hold one picture: all of them, smiling, digging
      something up. It has nothing to do with this case.

  - id: marrow-match
    kind: personal
    theme: donor
    content: [illness, children]
    say: >-
      A cheerful voice asks for one of you by your full name. "You joined the marrow registry, years ago? You're a
      match. The only one, actually. She's nine. We'd collect in ten days, so until then, no cuts, no bites, nothing
      that could get infected. You don't do anything dangerous for work, do you?"
    text: >-
      One hunter is a sick girl's only marrow match, and must finish this case without a serious wound. Ask that player
      for whose sake they signed up.
    effect: >-
      Anyone who takes a blow for the donor gets [reward]. If the donor is badly hurt, the girl must wait a
      frightening month. She makes it, and sends a drawing.

  - id: eager-student
    kind: personal
    theme: hunter
    say: >-
      A call, in a whisper. "It's {stranger.name}. You saved my life, remember? I got one. All by myself, the way you
      would. He's taped to a chair in my garage. He keeps saying he's a dental hygienist, but they lie, right? I just
      wanted you on the line when I do it."
    text: >-
      {stranger.name}, whom a hunter once saved, is about to kill an innocent neighbor, 600 miles away. Ask that player
      what parting advice they gave.
    content: [confinement]
    newcomer: {job: stock clerk, age: [19, 25], good_at: [sneak]}
    check: [talk average, lore average]
    success: >-
      They walk {stranger} through every test, and the man passes. Shaken, {stranger} takes up desk work for them:
      [edge] on research all case.
    failure: >-
      {stranger} hangs up. A call to the police there saves the man, and {stranger} names the hunter, who takes
      [hindrance] on talk with the law all case.

  - id: better-you
    kind: personal
    suits: {frame: [not home]}
    theme: alias
    say: >-
      Someone in a nice cardigan walks up, and greets one of you by your real, full name. "This is awkward. I've been
      you for six years. You weren't using it. You own a condo, and your credit is excellent. But lately somebody stands
      on my lawn all night, and I think it's for you."
    text: >-
      {stranger.name} stole a hunter's identity, improved it, and has attracted one of their old enemies. Ask that
      player who or what has come looking.
    newcomer: {job: identity thief, age: [30, 52], good_at: [research, tech]}
    effect: >-
      If the hunter lures the enemy off by phone, it comes for them next case, and {stranger} pays $2,000. If not,
      {stranger} tags along: [hindrance] on sneaking, all case.

  - id: recycled-number
    kind: personal
    theme: confidant
    say: >-
      A phone rings, showing the name of someone whom one of you buried. The voice is a stranger's. "Don't hang up. They
      gave me this number two years ago. I should have said something after the first message, and then it was too late.
      I've kept them all. Are you in trouble? I'm a nurse."
    text: >-
      {stranger.name} inherited a dead person's phone number, and believes every message left there about monsters. Ask
      which hunter still calls that number, and who died.
    newcomer: {job: night nurse, age: [35, 62], good_at: [medicine, talk]}
    effect: >-
      If the hunter talks to {stranger}, they get [edge] on medicine all case, and the number belongs to the living. If
      they ask {stranger.him} never to answer again, they get [reward].

  - id: lenders-bodyguard
    kind: personal
    theme: debt
    phase: showdown
    say: >-
      A very large person in a tracksuit steps in front of one of you, holding out a bicycle helmet. "{stranger.name}.
      I'm here about the eight thousand. No, put your hands down. The boss heard what you're about to do, and dead
      people don't pay. You're going to wait in my car."
    text: >-
      A hunter's creditor has sent {stranger.name} to keep that hunter alive, and out of the fight. Ask that player who
      lent the money, and what it bought.
    newcomer: {job: debt collector, age: [30, 50], good_at: [force], build: tough}
    check: [talk average, force hard]
    success: >-
      {stranger} settles for coming along, and takes the first blow meant for that hunter. It goes on the bill.
    failure: >-
      That hunter is carried off over a shoulder, and misses the first turn of the fight getting loose. They keep the
      helmet.

  - id: letters-sent-early
    kind: personal
    theme: family
    phase: showdown
    say: >-
      Every phone buzzes at once. It is an email from one of you, and the list of names is long. The subject is "If you
      are reading this, I didn't make it." The sender's phone begins to ring. It stops, and begins again.
    text: >-
      A hunter's farewell letter has gone out early, on a forgotten timer. Ask that player what it confesses, what it
      says about each companion, and who is calling.
    effect: >-
      If they answer, they miss the fight's first turn, and get [reward]. If not, the caller sends police, who arrive
      ten minutes after the fight starts.

  - id: first-one-lost
    kind: personal
    phase: showdown
    say: >-
      In the worst of the fight, everything slows. Someone is standing beside one of you, dressed as they were on the
      day you were too late. "I've been around," they say. "I wasn't ever mad. I can stop one of those for you, but I
      think that'll be all of me. Say when."
    text: >-
      The first person whom a hunter failed to save has followed them since, and offers to take one blow. Ask that
      player who it is.
    effect: >-
      When that player says "when," one attack on anyone does nothing, and the ghost is gone for good. If they never say
      it, the two get five minutes together afterward.
