format: 1

twist:
  - id: petition-parcel
    suits: {plot: [petition]}
    kind: betrayal
    theme: delivery
    needs: [kin]
    say: >-
      A courier has a parcel for you, and a slip to sign. The slip is a slot cut in a sheet of cardboard. Through it you
      can see one ruled line, on very old paper. "Lost my scanner," says the courier. "The customer lent me this, and is
      waiting around the corner."
    text: >-
      Short of names, {kin} has disguised the petition as a delivery slip, and sent a courier to the hunters with a
      boxed brick.
    effect: >-
      Whoever signs gets a numbered thumb, and is due on {day.last} night. {kin} runs up for the clipboard either way.
      The cardboard gives [edge] on proving the fraud.

  - id: petition-with-thanks
    suits: {plot: [petition]}
    kind: creature
    needs: [line4]
    say: >-
      After dark you have a caller: {plot.figure}, holding a box of chocolates. "You have met {line4.name}. Soft
      centers, do you think? One likes to bring something. I have had a great many customers, and never any like these."
    text: >-
      {it} wants the hunters' advice on a gift for {line4}. It sincerely admires the signers, and harms nobody tonight.
    scare: creep average
    check: talk hard
    success: >-
      They plant a doubt. "Show me, then, on {day.showdown}." At the showdown it waits one turn for their proof.
    failure: >-
      "You are jealous of better people." It leaves offended, and that hunter takes [hindrance] on talk with it.

  - id: petition-civics-class
    suits: {plot: [petition]}
    kind: innocent
    theme: school
    content: [children]
    needs: [kin]
    say: >-
      A teacher is counting ninth graders onto the sidewalk. "It's the civics club," says {stranger.name}. "We heard
      that poor {kin.name} can't get the last few signatures, so we're going to be a surprise. They've all brought their
      own pens."
    text: >-
      {stranger.name} is marching twenty students off to sign the petition. {kin} has never asked a child, and is
      getting desperate.
    newcomer: {job: civics teacher, age: [26, 55]}
    check: [talk average, research easy]
    success: >-
      Told that minors cannot sign a petition, the class goes for ice cream. {kin} sees them leave, and weeps
      with relief.
    failure: >-
      The class gets there. {kin} holds the clipboard overhead and screams at them to go away. {stranger} blames the
      hunters, who take [hindrance] on talk with locals today.

  - id: petition-restraining-order
    suits: {plot: [petition]}
    kind: law
    theme: arrest
    needs: [kin]
    say: >-
      Sheriff {sheriff} hands you each a paper. "Five hundred feet from {kin.name}. That {kin.man} has been
      through enough." The sheriff rubs at a mark on one thumb. "Darn pen. Won't wash off. I can't tell if
      that's a six or a nine."
    text: >-
      {kin} has complained of harassment. Sheriff {sheriff}, who signed ninth, orders the hunters to keep away.
    check: talk hard
    success: >-
      Told about the other thumbs, the sheriff sits down on the curb. The order is torn up, and the sheriff will swear
      at the showdown to having been tricked.
    failure: >-
      The order stands. Any hunter seen near {kin} before {day.showdown} night spends two hours in a cell.

  - id: petition-survivors-plan
    suits: {plot: [petition]}
    kind: rival
    phase: middle
    needs: [key, leader]
    say: >-
      {mate.name} calls, over the noise of an engine. "{leader} says you believe us, so you get a vote. We were there
      first, and we never paid. Three of us, and there's room on the sheet. We're going to sign, and ask it to take us
      next. That buys you a couple of days."
    text: >-
      The three survivors mean to sign, hoping to die before {line4}. It would not work: the creature never goes out
      of order.
    content: [suicide]
    check: talk average
    success: >-
      Reminded what {lost} paid for their lives, they turn around. At the showdown they hold back the crowd, giving
      [edge] on reaching the clipboard.
    failure: >-
      {leader} signs before the others can, and {line4} is still next. Having read the terms, {leader} cannot swear to
      any fraud.

  - id: petition-others-held
    suits: {plot: [petition]}
    kind: personal
    theme: family
    phase: middle
    needs: [kin]
    say: >-
      One of you finds a card under a wiper blade, in an old-fashioned hand. "I hold others besides {lost.name}. I
      believe that one of them is yours, and in excellent condition. Sheets are available on request." Pinned to it is
      something small that you know at once.
    text: >-
      Pleased with {town}, the creature offers a hunter the same contract. Ask which of their loved ones vanished, and
      what token it sends.
    scare: shock average
    effect: >-
      A hunter who shows the card to the others gets [reward]. One who shows it to {kin} gets [edge] on talk with {kin}
      all hunt. Ending the creature ends this offer too.

  - id: petition-one-night
    suits: {plot: [petition]}
    kind: place
    needs: [kin]
    say: >-
      Your phone rings, and its screen says {year}. "Hello? This is {lost.name}. That thing has stepped out, so I've
      only got a minute. Did the others get home? Good. Would you tell {kin.first} I'll be late? It feels like I've been
      here all night."
    text: >-
      {lost} gets one minute on the phone, and thinks that it is still {year}. {lost.he} knows nothing about
      the petition.
    effect: >-
      If they tell {lost} about the deaths, {lost.he} arrives at the showdown shouting at {kin}, and nobody pushes to
      sign. If they carry the message kindly instead, they get [edge] on taking the clipboard.

  - id: petition-coffee-urn
    suits: {plot: [petition]}
    kind: weakness
    phase: showdown
    say: >-
      {kin.name} has seen you looking at the clipboard. {kin.he} slides the sheet off it, unfolds it, and lays it on a
      hot coffee urn. Then {kin.he} begins smoothing it with both bare hands, and does not seem to feel the heat.
    text: >-
      {kin} is pressing the crease out of the sheet, to destroy the proof of the fraud. That takes two turns.
    check: [force average, sneak average]
    success: >-
      They get the sheet with its crease intact. {kin} still has the clipboard, but {kin.his} blistered hands give the
      hunters [edge] on taking it.
    failure: >-
      The hunter takes [light harm] from the urn, and the sheet is flat. Proving the fraud now takes three signers'
      oaths. {line4}, {witness} and Sheriff {sheriff} are all in the room.
