format: 1

twist:
  - id: gratitude-spell-it
    suits: {plot: [gratitude]}
    kind: personal
    until: key
    say: >-
      {mate} catches up with you, holding a little book and a pencil. "You're the first people who didn't tell me I was
      imagining it. I don't want to embarrass anybody. But how do you spell your name?"
    text: >-
      {mate} is grateful just to be believed, and means to write down one hunter tonight. Ask the players who has
      been gentlest.
    effect: >-
      It attacks that hunter at the usual hour, for two turns. A hunter who first says something unforgivable is spared,
      but takes [hindrance] on talk with {mate}. Ask what they say.

  - id: gratitude-on-the-step
    suits: {plot: [gratitude]}
    kind: creature
    where: away
    phase: early
    say: >-
      Late at night, something is set down outside your door. It is a jar of pickles with a bow on it. Across the
      road stands {plot.figure}, swaying, looking from one of you to the next. "You've all been so nice," it says. "I
      can't decide."
    text: >-
      {mate} thanked all the hunters equally at bedtime, so the creature has no one name. It harms nobody, and
      leaves if approached.
    scare: creep average
    check: track average
    success: >-
      They follow it for a mile before losing it, and learn its gait. Each gets [edge] on the first roll against it.
    failure: >-
      It doubles back, and pats the tracker's cheek. "You, I think." That hunter takes [hindrance] until they
      next sleep.

  - id: gratitude-convertible
    suits: {plot: [gratitude]}
    kind: innocent
    phase: middle
    needs: [key]
    say: >-
      A stranger in brand-new boots asks you the way to {mate.name}'s house. "I read about it all, and I
      thought, that poor soul needs a lift. Don't spoil it." {stranger.he} shows you a set of keys, with a
      ribbon. "It's a convertible."
    text: >-
      Lottery winner {stranger.name} has driven 600 miles to give {mate} a car. If it is delivered, the creature goes
      for {stranger} tonight.
    newcomer: {job: lottery winner, age: [45, 70]}
    check: [talk average, sneak average]
    success: >-
      They talk {stranger} into an unsigned gift, or hide the car. Either way, they have the use of a convertible
      until {day.showdown}.
    failure: >-
      {mate} cries for joy. They must get {stranger} over the county line by dark, which takes three hours and a lie.

  - id: gratitude-supper-shifts
    suits: {plot: [gratitude]}
    kind: law
    theme: arrest
    phase: middle
    needs: [key, spouse]
    say: >-
      The sheriff phones, cheerful. "I've got {spouse.name} in a cell until tomorrow, and the whole street is
      celebrating. They're taking supper over to {mate} in shifts. Funny thing. When I mentioned that, the prisoner
      tried to go through the bars."
    text: >-
      With {spouse} jailed overnight, nobody is keeping the neighbors away. Fifteen of them are on their way to {mate},
      each hoping to be the most help.
    check: [talk average, force average]
    success: >-
      They hold the porch, by rudeness or by muscle, and {mate} has nobody to thank. {spouse} hears of it, and they get
      [edge] on talk with {spouse.him}.
    failure: >-
      A neighbor gets in, and washes {mate}'s hair. Guarding that neighbor takes all night, and one hunter takes
      [heavy harm].

  - id: gratitude-mortgage
    suits: {plot: [gratitude]}
    kind: betrayal
    phase: middle
    needs: [key, next, spouse]
    say: >-
      {mate} phones, barely able to speak. "You paid off our mortgage. Don't deny it, {spouse} told me, and said that
      you didn't want me to know. I'll be thinking of you all night."
    text: >-
      {spouse} has emptied a pension to pay the mortgage, and credited the best-armed hunter. {spouse} wants it to go
      after someone who can fight back, and forget {witness}.
    check: talk hard
    success: >-
      They convince {mate} that it was a bank error, without giving {spouse} away. {spouse}, ashamed, obeys one order at
      the showdown.
    failure: >-
      It visits that hunter tonight, and deals [heavy harm] before they drive it off. {spouse} brings bandages, and does
      not apologize.

  - id: gratitude-quilt-drive
    suits: {plot: [gratitude]}
    kind: identity
    phase: early
    say: >-
      A red-and-white quilt goes around the corner ahead, on somebody's shoulders. Then another comes out of the
      bank. A woman at a card table has a stack. "Twenty dollars. We're showing {mate} that this town isn't scared of
      a blanket."
    text: >-
      Well-wishers are wearing copies of the quilt, to support {mate}. Frightened people with shotguns have not heard
      about the campaign.
    check: [talk average, search average]
    success: >-
      They get the copies called in. The seller notes that the real ones are hand-stitched, which gives [edge] on one
      search for the killer's traces.
    failure: >-
      A farmer fires rock salt at a quilted dentist. The nearest hunter takes [light harm], and an hour goes
      on statements.

  - id: gratitude-warm-spot
    suits: {plot: [gratitude]}
    kind: place
    where: away
    needs: [site]
    say: >-
      On the road by {site}, your engine dies. You hear {incident.sound}. Then every ache you have stops, one at a
      time, like lamps being put out. The engine starts by itself. Something in the dark waits politely for you to
      say something.
    text: >-
      Some of what kept the survivors alive is still near {site}, doing favors. It wants another thank-you. Listen to
      what the players really say.
    scare: creep average
    effect: >-
      Each hunter recovers from [light harm]. Anyone who thanks it takes [hindrance] until the hunt ends, and starts
      waking with dirty feet. If all keep silent, each gets [reward].

  - id: gratitude-open-microphone
    suits: {plot: [gratitude]}
    kind: luck
    phase: showdown
    say: >-
      The host taps the microphone. "Before {mate} speaks, a little bird tells me that some other folks have been
      looking after our {mate.first} these last few days. Where are they? Come on up. Tell us which of you did
      the most."
    text: >-
      The host calls the hunters up, just before {mate}'s speech. {mate} will thank {witness}, and then
      any hunter who takes the credit. The last one named is hunted.
    effect: >-
      A hunter who boasts takes {witness}'s place in turns 1 and 2, can pick the ground, and gets [reward]. If all play
      it down, it goes for {witness}, and they start the fight across the room.
