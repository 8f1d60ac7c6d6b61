format: 1

twist:
  - id: errand-your-news
    suits: {plot: [errand], threat: [not barghest]}
    kind: creature
    where: away
    say: >-
      After dark, somebody falls into step on the far side of a hedge: {plot.figure}. "The Hendersons have a new roof,"
      it says. "My knee's no better. They're closing the dime store." There has been no dime store for years. The figure
      stops when you stop, and waits, like someone whose turn is over.
    text: >-
      The creature tries {hand}'s old small talk on the hunters, hoping for some in return. It harms nobody tonight, and
      leaves if attacked.
    scare: creep average
    effect: >-
      Ask each player for one piece of their hunter's news. It repeats these at the showdown, and spares whoever gave
      the dullest from its first attack.

  - id: errand-relics
    suits: {plot: [errand]}
    kind: innocent
    theme: money
    needs: [heir]
    say: >-
      A card table has gone up on Main Street: RELICS OF THE WITCH HOUSE, $20. There are spoons, a doormat and a
      shoehorn. A customer is having hysterics. "I bought the toaster! Am I next?" The seller points at you. "Ask them.
      They're investigating." Eight people turn around, holding small appliances.
    text: >-
      {stranger.name} is reselling {hand}'s goods as cursed, and has started a panic. Only the coat, lantern, chair and
      dish ever drew the creature.
    newcomer: {job: flea market dealer, age: [30, 60], good_at: [talk]}
    check: talk average
    success: >-
      The crowd calms down, and tells them who bought what. They get [edge] on their next talk with anyone who was at
      the sale.
    failure: >-
      Everything is dumped on their car, for safety. Digging it out takes an hour, and the town calls all night.

  - id: errand-competency
    suits: {plot: [errand]}
    kind: law
    needs: [hand]
    say: >-
      A county caseworker hands you a form. "You've been asking {hand.name} about monsters, and {hand.he} has been very
      agitated. I'm stopping all visits, for {hand.his} own good. No, I haven't asked {hand.him}. {hand.he} can't talk,
      can {hand.he}?"
    text: >-
      Caseworker {stranger.name} has barred {hand}'s visitors, taking lost speech for lost wits. {hand} is furious, and
      can prove otherwise if anyone asks properly.
    newcomer: {job: county caseworker, age: [28, 58]}
    guards: hand
    check: [medicine easy, talk average]
    success: >-
      {hand} answers twenty questions by thumb, and a twenty-first with another finger. {stranger} apologizes to
      {hand.him}, and tears up the form.
    failure: The order stands. They can try again in two hours, when the speech therapist comes in.

  - id: errand-kill-the-keeper
    suits: {plot: [errand]}
    kind: rival
    phase: middle
    needs: [hand]
    say: >-
      Someone in brand-new scrubs and very old boots takes the next stool. "You're in the trade. So you know how it goes
      with a familiar. Stop the witch's heart and the thing drops. I start at the care home tomorrow. It'll look
      natural, and I'd thank you to stay clear."
    text: >-
      Hunter {stranger.name} believes that {hand} commands the creature, and plans a quiet murder. It would stop
      nothing, and leave nobody to introduce a new visitor.
    newcomer: {job: hunter, age: [38, 60], build: armed, good_at: [sneak, lore]}
    check: [lore average, talk hard]
    success: >-
      {stranger} agrees to meet {hand} first, and comes out ashamed. At the showdown {stranger.he} guards the bedrooms.
    failure: >-
      They must sit up with {hand} to keep {stranger} off. Whoever does takes [hindrance] on the next day's first roll,
      and is taught cribbage.

  - id: errand-standing-order
    suits: {plot: [errand]}
    kind: luck
    until: [key]
    say: >-
      A gas station attendant waves you down with a can of lamp oil. "You're the ones asking about that estate sale?
      This is paid up through next year. One quart a week, and nobody's come for five weeks. I've got the address. It's
      starting to be a fire hazard."
    text: >-
      {hand} prepaid for lamp oil, and {stranger.name} wants it collected. The address is {bungalow}, and the account
      goes back to {year}.
    newcomer: {job: gas station attendant, age: [19, 60]}
    reveals: bungalow
    effect: >-
      They get five quarts of lamp oil and {hand}'s address. Anyone who smells of the oil gets [edge] on their first try
      at talking to the creature.

  - id: errand-who-is-waiting
    suits: {plot: [errand]}
    kind: personal
    theme: family
    phase: middle
    needs: [key]
    say: >-
      Your phone shows a message from a number that you know by heart. "It's nothing. I made too much again, and
      I thought you might be passing. You said you'd come by, but I know you're busy. I'll put it in the freezer
      with the others."
    text: >-
      A hunter hears from someone whom they keep meaning to visit. Ask who. That person is well, lonely and two
      hours away.
    effect: >-
      A hunter who goes loses an evening, and gets [reward]. One who phones for an hour gets [edge] on talk with {hand}.
      If that hunter becomes the creature's visitor, ask how they break the news.

  - id: errand-one-who-objects
    suits: {plot: [errand]}
    kind: rival
    theme: revenge
    phase: showdown
    say: >-
      A florist's van has been behind you all day. Now its driver walks in, and takes a pistol out of a box of lilies.
      "You've been very helpful. {buyer2.first} was my best friend for thirty years. I hear there's talk of giving that
      thing its supper. Who's going to tell me that's fair?"
    text: >-
      {buyer2}'s friend {stranger.name} has tailed the hunters to get a shot at the creature. Gunfire will enrage it,
      and the walls are thin.
    newcomer: {job: florist, age: [48, 66], build: armed}
    check: [talk hard, force average]
    success: >-
      {stranger} gives up the gun, but demands a say in what happens. {stranger.he} accepts mercy only if someone tells
      {stranger.him} the whole story.
    failure: >-
      {stranger} fires on turn 1. A hunter takes [light harm] shielding a bystander, and the creature will hear no song
      or offer for two turns.

  - id: errand-sing-along
    suits: {plot: [errand]}
    kind: place
    phase: showdown
    say: >-
      Down the care home's hall, doors open one after another. Out come the residents, in robes and good shoes, each
      carrying something from dinner in a napkin. "We all dreamed somebody was waiting for us," says the one in front.
      "Is that who? Oh, the poor thing. Has it eaten?"
    text: >-
      The creature's longing has soaked into the residents' dreams. Six come out to meet it, led by {stranger.name}.
      They know about waiting for visitors.
    newcomer: {job: retired choir director, age: [84, 94], build: frail}
    effect: >-
      Getting them back to bed takes one hunter two turns. If they stay, they join any song, and give [edge] on any talk
      check with the creature. But each attack that misses knocks one of them down.
