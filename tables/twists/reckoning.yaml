format: 1

twist:
  - id: reckoning-fourth-voice
    suits: {plot: [reckoning]}
    kind: innocent
    say: >-
      Somebody very old, in funeral clothes, taps you with a cane. "I need a ride, and you'll do. I'm seeing that
      history student, {finder.name}, in an hour. I took the minutes in {year}, both sets. With {hand.first} and
      {official.first} gone, somebody ought to tell it the way we agreed."
    text: >-
      Retired stenographer {stranger.name} knows how {lost} really died, and is about to tell {finder} the lie, out of
      loyalty. That would be fatal by morning.
    newcomer: {job: retired stenographer, age: [80, 91], build: frail, good_at: [research]}
    reveals: finder
    check: talk average
    success: >-
      Asked about "both sets," {stranger} admits that one set of minutes was false, and cancels. {stranger.he} tells
      them how things were filed: they get [edge] on research into {year} all hunt.
    failure: >-
      {stranger} starts to tell it, and everyone hears {incident.sound}. They cut the interview short by smashing the
      recorder. They take [hindrance] on talk with {finder} until they replace it.

  - id: reckoning-corrections
    suits: {plot: [reckoning]}
    kind: place
    say: >-
      A janitor calls from {records}, very quietly. "I'm told you handle odd things. Somebody's in the back room, which
      I locked. They've got out everything from {year}, and they're crossing out one sentence, in every copy. With a
      fingernail. The nail's going into the table. Should I ask them to leave?"
    text: >-
      {lost} is at {records}, striking out the lie in every copy. It stays legible. Janitor
      {stranger.name} will get in the way unless the hunters come now.
    newcomer: {job: janitor, age: [45, 68]}
    reveals: records
    scare: creep average
    check: sneak average
    success: >-
      They glimpse {plot.figure}, who finishes and is gone. Every page that matters is left lying open: they get [edge]
      on research there today.
    failure: >-
      {stranger} coughs politely, and a filing cabinet crosses the room. Whoever pulls {stranger.him} clear takes [light
      harm]. Sorting the papers takes an hour.

  - id: reckoning-day-in-court
    suits: {plot: [reckoning]}
    kind: law
    say: >-
      Someone with a packed overnight bag walks up to you. "I'm {kin.name}. You're looking into {hand.first} and
      {official.first}? I need to know exactly how they died. The things only the killer would know." {kin.he} uncaps a
      pen. "I'm going to confess, and I want to get it right."
    text: >-
      {kin} killed nobody, but plans to confess to both deaths. A murder trial is the only way left to get {boss}
      questioned under oath about {lost}.
    reveals: kin
    check: talk average
    success: >-
      {kin} gives them until {day.showdown} night to find a better way. Until then {kin.he} comes whenever they call,
      unless locked up, and they get [edge] on talk with {kin.him}.
    failure: >-
      {kin} confesses, gets it all wrong, and is sent home. Sheriff {sheriff} hears who was consulted, and they take
      [hindrance] on talk with the law until {day.showdown}.

  - id: reckoning-retraction
    suits: {plot: [reckoning]}
    kind: betrayal
    theme: arrest
    phase: middle
    needs: [what, key, past, finder]
    say: >-
      Sheriff {sheriff.name} walks up, smiling, with a typed card. "You've been upsetting people. One of you reads this
      out loud, and we're square. Otherwise it's six hours in my cells." The card says that {incident.lie}. "I brought
      {finder.first} to tape it." The {keepsake} catches the light.
    text: >-
      At {boss}'s request, Sheriff {sheriff} demands that a hunter recite the lie, right beside the {keepsake}. The
      sheriff believes it. The hunters know better.
    effect: >-
      Refuse, and one hunter is held six hours. {lost} comes that night to kill whoever reads the card, unless that
      hunter first takes the words back in front of a crowd.

  - id: reckoning-borrowed-voice
    suits: {plot: [reckoning]}
    kind: creature
    phase: middle
    needs: [what, finder, kin]
    content: [possession]
    say: >-
      A call from {finder.name}'s phone. The voice is {finder.first}'s, but slower, and older. Behind it is
      {incident.sound}. "The student dozed off. You've seen my {kin.first}. Tell me how {kin.he} turned out, and I'll
      answer three questions, yes or no. Each will cost the student some memories."
    text: >-
      {lost} borrows the sleeping {finder} to ask after {kin}, and will answer three yes-or-no questions in return. Each
      answer costs {finder} a year of childhood memories.
    scare: riddle average
    effect: >-
      Answers are true. After each, {finder}'s own voice whimpers, "What was my dog's name?" or the like. If they ask
      all three, they take [hindrance] on coaxing {finder} at the showdown.

  - id: reckoning-refund
    suits: {plot: [reckoning]}
    kind: rival
    theme: psychic
    phase: middle
    needs: boss
    say: >-
      Someone in a great many scarves grabs your sleeve. "I'm {boss.name}'s psychic. I'm a fraud, I get it all from
      library books. I sold {boss.him} a bag of aquarium gravel and said nothing could touch {boss.him}. Then I saw the
      real thing. Help me rig a séance, and scare {boss.him} properly."
    text: >-
      Fake psychic {stranger.name} sold {boss} a useless charm, then glimpsed {lost}. Now {stranger} wants help rigging
      a séance, to frighten {boss} into confessing.
    newcomer: {job: storefront psychic, age: [38, 66], good_at: [talk, sneak]}
    check: [tech average, sneak average]
    success: >-
      The table raps out TELL IT RIGHT, which was not in the script. {boss} is shaken. They get [edge] on pressing
      {boss.him} to confess at the showdown.
    failure: >-
      {boss} finds the fishing line, and now thinks the whole haunting a trick. They take [hindrance] on talk with
      {boss.him} until {lost} appears.

  - id: reckoning-let-it
    suits: {plot: [reckoning]}
    kind: betrayal
    phase: showdown
    say: >-
      {kin.name} calls, sounding rested for the first time. "It's off. {boss.first} has lost {boss.his} voice, so no
      speech. And I've found somebody who'll swear to everything, but only at the truck stop, twenty miles out, at
      {hour}. Go ahead without me." Behind {kin.him}, a microphone squeals.
    text: >-
      {kin} has worked out what kills the liars, and has stopped wanting an apology. {kin.he} invents {boss}'s sore
      throat and a faraway witness, so that nobody will save {boss}.
    check: talk average
    success: >-
      {kin} cracks. "I only wanted one word with {lost.dad}." Promised that, {kin.he} waits beside the lectern, and can
      demand the truth on turn 1.
    failure: >-
      {kin} hangs up, and locks {kin.himself} in a car at {gathering.venue}. Fetching {kin.him} takes an extra turn. Any
      hunter who went to the truck stop arrives on turn 3.

  - id: reckoning-party-favors
    suits: {plot: [reckoning]}
    kind: weakness
    phase: showdown
    say: >-
      A volunteer with a carton presses something into your hand. It is the {keepsake}. So is the one that your friend
      gets. "Favors, for {gathering}! We saw that student's, and had a crate of them made. Can't tell them apart, can
      you? We gave {finder.first} four more, as a thank-you."
    text: >-
      The committee has copied the {keepsake} as a party favor. At the showdown every guest wears one, and {finder}
      wears five. Only the real one matters.
    check: [search average, lore average]
    success: >-
      They know the real one by its wear. Offering a copy in trade gives [edge] on coaxing it from {finder}.
    failure: >-
      The first one that they take from {finder} is a copy. {lost} ignores it, and they lose a turn going back for the
      real one.
