format: 1

twist:
  - id: kept-spare-sofa
    suits: {plot: [kept]}
    kind: luck
    until: key
    say: >-
      Somebody steers a college kid up to you by the backpack. A volunteer's badge says {parent.name}. "This child's car
      has died, and nobody knows where {stranger.he} is, and {stranger.he} wants my sofa. Would you run {stranger.him}
      to the bus? It's forty miles. Here's gas money. Now, please. Before I think about it."
    text: >-
      {parent} has been handed a perfect victim, {stranger.name}, but balks at one so young. {parent.he} begs the
      hunters to drive {stranger.him} out of town.
    newcomer: {job: college student, age: [19, 22]}
    reveals: parent
    effect: >-
      The drive takes two hours, earns [reward], and yields this: "{parent.he} asked what I weigh, then cried."
      Otherwise {stranger} gets the sofa, {parent} weakens, and there is a second green bow at {day.showdown}'s supper.

  - id: kept-next-of-kin
    suits: {plot: [kept]}
    kind: rival
    theme: family
    phase: early
    until: key
    say: >-
      Someone who has driven all night lays a pistol down in front of you. "{second.name} was my cousin, and all the
      family I had. They say it was the tow driver, {third.name}. I've reported a breakdown at the quarry, and the
      wrecker's due in twenty minutes. If you know any different, I'd hear it now."
    text: >-
      {second}'s cousin {stranger.name} has called {third} out to a fake breakdown, to shoot {third.him}. {third}
      always comes, and was only trying to warn the victims.
    newcomer: {job: rancher, age: [65, 70], build: armed, good_at: [track]}
    reveals: third
    check: [talk hard, sneak average]
    success: >-
      They get the pistol, or its bullets. {third} pulls up yelling, "Has anybody given you anything?" They get [edge]
      on their next talk with {third.him}.
    failure: >-
      {stranger} wings {third}, and throws up. {third} thinks that the hunters set it up. They take [hindrance] on talk
      with {third.him} until they mention yarn.

  - id: kept-writing-home
    suits: {plot: [kept]}
    kind: law
    theme: hoax
    until: key
    say: >-
      Sheriff {sheriff} deals five faxed postcards out in front of you. "There's your vanished travelers. Every one
      writes home monthly, so quit scaring people." All five went through the postage meter at {records}. One says, "Not
      in any pain. Everyone here was so kind. Are you eating?"
    text: >-
      {parent} sends postcards in the dead travelers' names, so that their families will not worry. The sheriff has
      closed all five cases.
    reveals: records
    check: [research average, science average]
    success: >-
      One hand wrote all five, with a little loop on every K. They will know {parent}'s writing on sight, and get [edge]
      on talk with {parent.him} if they show a card.
    failure: >-
      The sheriff makes them phone one of the mothers and apologize. Word spreads, and they take [hindrance] on talk
      with locals until tomorrow.

  - id: kept-four-minutes
    suits: {plot: [kept]}
    kind: creature
    phase: middle
    needs: key
    say: >-
      A call from {parent}'s landline. The voice is young, and hoarse. "This is {lost}. I'm me for about four minutes,
      so be quick. Don't be hard on {parent.dad}. Coming home was my idea. What do you need? And listen, when I start
      asking about you, hang up."
    text: >-
      {lost} phones the hunters from the cellar extension while briefly {lost.himself}, and tells them a way into the
      cellar. Then the hunger takes over, in the same voice.
    effect: >-
      Time the call. "Use the coal chute. The key's under the birdbath. {parent.dad} naps at two." They get [edge] on
      sneaking in. At four minutes: "When are you coming?" If they answer, they take [hindrance] on it instead.

  - id: kept-eleven-pompoms
    suits: {plot: [kept]}
    kind: innocent
    theme: child
    phase: middle
    needs: [key, parent]
    content: [children]
    say: >-
      A den leader sells you a raffle ticket, and pins a crinkled green pom-pom on your coat. "Aren't they sweet? We ran
      out of yarn, so I raided {parent}'s mending basket. {parent.he} won't mind, {parent.he} gives everything away. The
      kids made twelve more, and wore them home."
    text: >-
      A den of Cub Scouts has gone home wearing yarn from {lost}'s sweater. The next time that {lost} is sent out,
      {lost.he} will go for the nearest.
    check: [talk average, track average]
    success: >-
      In two hours and $55 they have all twelve. Thrown, the bagful draws {lost} off for one turn, once.
    failure: >-
      One six-year-old will not sell, and sleeps in it. Whoever guards that house each night takes [hindrance]
      until noon.
    effect: If they tell {parent} instead, {parent.he} has every one back in an hour, and knows that they know.

  - id: kept-one-kidney
    suits: {plot: [kept]}
    kind: betrayal
    phase: middle
    content: [illness]
    say: >-
      A flatbed stops beside you, carrying a muddy backhoe. The driver pulls up a shirttail to show you a long scar.
      "Somebody in this town gave me a kidney. Didn't hardly know me. So I've been out at {site}, tidying, and there's
      no call for you to go there now."
    text: >-
      {parent} once gave {stranger.name} a kidney. In return, {stranger} has hauled away five bodies, and every other
      clue at {site}.
    newcomer: {job: backhoe operator, age: [40, 60], good_at: [force]}
    removes: site
    salvage: >-
      {stranger} cannot sleep, and leaves a long voicemail about what was out there.
    check: [talk hard, track average]
    success: >-
      They find the five bodies, reburied with care behind {stranger}'s shed. They get [edge] on talk with the law from
      now on. {stranger.he} names nobody.
    failure: >-
      {stranger} apologizes, and later sets the backhoe's bucket down on their hood. They take [hindrance] on driving
      for the rest of the hunt.

  - id: kept-passed-along
    suits: {plot: [kept]}
    kind: betrayal
    phase: showdown
    needs: [next, key]
    say: >-
      As the singing starts, {third} bursts in through the kitchen, half a handcuff swinging. {third.he} hugs {leader},
      hard. {third.he} hugs each of you. "You people have guns and everything," {third.he} sobs, and goes out the
      window. {leader} is staring at a bare wrist.
    text: >-
      {third} escapes custody, crashes the supper, and plants {leader}'s green bow on the best-armed hunter. {third.he}
      means to save somebody at last.
    check: search average
    success: >-
      That hunter finds the bow in time, down the back of their collar, and can lead {lost} anywhere with it. Everyone
      gets [edge] on their next roll against {lost.him}.
    failure: >-
      {lost} walks past {leader}, and finds the bow first. That hunter takes [heavy harm]. {leader} will fight them to
      get it back.

  - id: kept-answering-machine
    suits: {plot: [kept]}
    kind: weakness
    phase: showdown
    needs: [next, key]
    say: >-
      With {lost} halfway across the room, the kitchen phone rings. The machine picks up, in {parent}'s warmest voice:
      "Now you wait right there, dear, and I'll be with you in a minute." {lost} stops with one foot in the air. Beep.
      Somebody wants to discuss the gutters. The foot comes down.
    text: >-
      At the showdown, {lost} obeys the greeting on {parent}'s answering machine. The number is on the refrigerator, and
      {parent} is already heading for the plug.
    check: [force average, talk hard]
    success: >-
      They keep {parent} from the plug. A hunter who spends a turn dialing costs {lost} a turn. After three calls, the
      tape is full.
    failure: >-
      They get one such call through. Then {parent} yanks the cord, and says, "Don't mind anyone but the real me, dear."
