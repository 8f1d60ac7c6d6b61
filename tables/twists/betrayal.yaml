format: 1

twist:
  - id: cold-feet
    kind: betrayal
    theme: flight
    say: >-
      A text from {met.name}: "Come now, I remembered something." The door is open when you get there. So are the
      dresser drawers. On the table is a phone, and under it a note: "Sorry. I needed you looking the other way."
    text: >-
      {met} lured the hunters across town as decoys, in case anything was watching, and has slipped away on the
      interstate for good.
    where: away
    removes: met
    salvage: >-
      At a rest stop, {met} has a fit of conscience, and sends a long message with photographs.
    check: [sneak average, talk hard]
    success: They are gone, or have a story, before the neighbor finishes dialing.
    failure: The neighbor reports a burglary, with descriptions. Each hunter takes [hindrance] on talk with the law.

  - id: booking-fee
    kind: betrayal
    theme: money
    say: >-
      A text from {contact.name}: "I don't talk to people who sell appointments. Tell your agent that I want my money
      back." There is a photo of a handwritten receipt for a $40 booking fee. It is signed {met.name}.
    text: >-
      To feel important, {met} is posing as the hunters' agent, and has charged a dozen people $40 for appointments.
      {contact} is disgusted, and will not talk.
    guards: contact
    check: talk average
    success: "{contact} believes them. If they keep it quiet, {met} repays everyone, and owes them a ride or an alibi."
    failure: >-
      All twelve compare receipts. Each hunter takes [hindrance] on talk with locals until morning. They can try again
      in an hour, or refund the $480.

  - id: wrong-thread
    kind: betrayal
    say: >-
      Three texts from {met.name}. "They're nice, but people like that get you killed. I kept your name out of it."
      Then: "If they come, you never heard of {unmet.name}. Say you're there about the gutters." Then, after a full
      minute: "Please disregard."
    text: >-
      {met} has been shielding {unmet}, who knows something. A text warning {unmet} about the hunters has just gone to
      them by mistake.
    reveals: unmet
    effect: >-
      If they first promise {met} to guard {unmet} tonight, they get [edge] on talk with both today. If they just show
      up, they lose an hour to gutters.

  - id: box-of-crackers
    kind: betrayal
    theme: grudge
    say: >-
      {met.name} phones from a moving car. "I asked around about you. The last time you did this, somebody died, right
      after talking to you. So I've put {contact.name} where you can't do that again. I wish I'd never opened the door
      to you."
    text: >-
      {met} heard that the hunters' witnesses tend to die, and has hidden {contact} at {unseen}, with a sleeping bag and
      a box of crackers.
    moves: contact
    to: unseen
    check: [talk average, track hard]
    success: >-
      They learn where {contact} is. Ask the players: who died last time? A straight answer earns [reward].
    failure: >-
      They learn where only after three hours. By then {contact} has heard the worst, and they take [hindrance] on that
      first talk.

  - id: murder-memorabilia
    kind: betrayal
    theme: theft
    say: >-
      Your phone offers you an auction: "REAL ITEMS from the {town} case, fresh from {lead}!" There are ninety lots, all
      marked SOLD. The seller thanks a local source. Then a text from {met.name}: "It was $3,000. That's first and last
      month's rent, somewhere with no monster."
    text: >-
      To afford to leave town, {met} sold the hunters' next lead to a dealer in crime souvenirs, who has picked {lead}
      clean.
    removes: lead
    salvage: >-
      The dealer's listing has forty photographs and a video tour. One detail went unnoticed by the bidders.
    effect: >-
      Lot 91 is the hunters' names and where they sleep, and closes in an hour. They can pay $200, or take [hindrance]
      on rolls to sneak until morning, as the fans arrive.

  - id: porch-offering
    kind: betrayal
    where: away
    say: >-
      On the step outside {met.name}'s door, things are laid out on a clean towel. A coffee cup that you drank from.
      Your gum. Some hair, in your color. A card gives directions to where you sleep, and says THEM, NOT ME, PLEASE. A
      label says GLOVE, but something has already taken that.
    text: >-
      Sleepless with fear, {met} has offered the hunters to {creature} as a trade, and is now barricaded inside, too
      ashamed to speak.
    guards: met
    scare: creep average
    check: [talk average, force hard]
    success: >-
      The door opens, and {met} talks. Whoever forgives the offering gets [reward]. A raccoon has the glove, which they
      will learn at dawn.
    failure: >-
      They can try again in an hour. {met} makes more cards, and the neighbors read them. Each hunter takes [hindrance]
      on talk with locals until morning.

  - id: kindly-gas-leak
    kind: betrayal
    suits: {plot: [not tontine+not night-line-finale]}
    say: >-
      A gas company truck pulls up, and a man starts stringing yellow tape. "Everybody out. We had a call." Across the
      road stands {stranger.name}, who always slips you free pie at the diner. {stranger.he} is holding a phone, and
      will not look at you.
    text: >-
      {culprit} convinced diner server {stranger.name} that the hunters would die at {here}. To save them, {stranger}
      reported a gas leak there.
    where: indoors
    newcomer: {job: diner server, age: [45, 68], good_at: [talk]}
    guards: here
    check: [science average, sneak hard]
    success: >-
      They prove the air clean, or slip back in. {stranger} will not name the worried friend, but stops passing on their
      table talk. The pie continues.
    failure: >-
      The crew digs up the walk. They can try again in two hours. {stranger} keeps {culprit} informed: [hindrance] on
      their next roll to sneak.

  - id: old-friend-first
    kind: betrayal
    theme: hunter
    say: >-
      Someone has searched here already, and put everything back the way that you would. There is a chewed cinnamon
      toothpick. You know one person who leaves those: {stranger.name}, who swore last night to be in Nebraska. Your
      phone rings. "Don't be sore. You make such good noise."
    text: >-
      Old ally {stranger.name} searched {here} first, and is using the hunters to draw attention. {stranger.he} wants
      one last solo kill, and is headed for {unseen}.
    newcomer: {job: aging hunter, age: [62, 74], build: armed, good_at: [sneak, track]}
    reveals: unseen
    effect: >-
      {stranger} lets the address slip. If they go now and share the credit, they get [edge] on rolls to search there.
      Otherwise {stranger.he} breaks a hip there, alone.

  - id: open-line
    kind: betrayal
    suits: {plot: [not neighbor+not tontine+not night-line-finale]}
    say: >-
      {met.name} stops by with sandwiches, and asks how it's all going. You are well into the answer when a shirt pocket
      beeps: low battery. The screen glows through the cloth. A call has been open for nineteen minutes, to a hidden
      number. It hangs up. "The sandwiches were my own idea," says {met}.
    text: >-
      {met} owes {culprit} $6,000, and is working it off at $100 a call by letting {culprit} listen in on the hunters.
      They have lost their head start.
    ticks: 1
    check: talk average
    success: >-
      {met} dares not name the lender, but will pass on one lie of their choosing. Each hunter gets [edge] on the first
      roll that relies on it.
    failure: >-
      {met} panics, and reports this too. Each hunter takes [hindrance] on the next roll to sneak or talk around
      {culprit}.

  - id: tidied-away
    kind: betrayal
    where: indoors
    say: >-
      One patch here is cleaner than all the rest, and smells of lemon. Behind you, someone sets down a bucket. It is
      {met.name}, in rubber gloves. "I know I said I'd help. But when you're done, this will always be the town where it
      happened. I did take pictures first."
    text: >-
      {met} has begun scrubbing away evidence at {here}, to spare the town from becoming a ghost tour, but kept a record
      of it.
    hands_over: here
    check: [talk average, search hard]
    success: >-
      They get what was tidied away. {met} asks one thing: that nobody ever prints the name of the town.
    failure: >-
      {met} deletes the pictures. They can still find the clue the usual way, but take [hindrance] on rolls to search
      here today.

  - id: rigorous-honesty
    kind: betrayal
    suits: {frame: [not home]}
    say: >-
      The phone rings. It is {stranger.name}, who plays your supervisor whenever somebody calls the number on your
      cards. "So, I'm ninety days sober, and I've promised to quit lying. I should have told you first. {lawman} just
      called. I said you were good people. Then there were follow-up questions."
    text: >-
      {stranger.name}, who backs up the hunters' cover by phone, has sworn off lying, and told {lawman} everything.
      {lawman} is twenty minutes away.
    newcomer: {job: answering service, age: [38, 66], good_at: [talk]}
    check: [talk hard, sneak average]
    success: >-
      {lawman} gives them a day to prove it, or misses them. Whoever congratulates {stranger} on the ninety days gets
      [reward].
    failure: >-
      {lawman} takes their badges and cards. Each hunter takes [hindrance] on talk with officials for the rest of the
      case.

  - id: secondhand-names
    kind: betrayal
    suits: {frame: [not home]}
    theme: alias
    say: >-
      A stranger walks up, reads one of your aliases off an envelope, and tucks it in your pocket. "Served. You owe for
      five jet skis. I'm to follow you until I see where you keep them." Your forger answers on the first ring. "Okay.
      Some of the names were lightly used."
    text: >-
      To cover a daughter's tuition, the hunters' forger sold them a swindler's old alias. Collector {stranger.name} now
      follows them everywhere, taking notes.
    newcomer: {job: debt collector, age: [35, 60], good_at: [track, research]}
    check: [research average, sneak hard]
    success: >-
      They trace the swindler to Lake Havasu, or lose the tail. The forger, mortified, sends any one document overnight,
      free.
    failure: >-
      {stranger} attends every interview, and mentions the jet skis. That hunter takes [hindrance] on talk until they
      pass this roll, trying once a scene.

  - id: welfare-check
    kind: betrayal
    content: [illness]
    theme: family
    say: >-
      Pick a hunter, and ask whom they phone after a bad night. That person texts: "I played your messages for a doctor.
      Please don't hate me. I told them where you are." A white county van pulls up. Someone in a cardigan gets out,
      hands showing. "I hear you've been seeing monsters."
    text: >-
      A hunter's confidant, frightened by the late calls, has sent crisis counselor {stranger.name}, who is kind and
      sharp, and can order an overnight hold.
    newcomer: {job: crisis counselor, age: [32, 60], good_at: [talk, medicine]}
    check: [talk average, medicine average]
    success: >-
      {stranger} signs off, and mentions that six locals have described the same thing. Each hunter gets [edge] on the
      next research roll. Calling the confidant back earns [reward].
    failure: >-
      The evaluation takes four hours, and the hunter's weapons spend the night in a county locker.

  - id: eleven-miles-out
    kind: betrayal
    theme: hunter
    phase: showdown
    say: >-
      The phone rings. It is {stranger.name}, an old hand who promised to bring the big lights and back you up. You can
      hear a turn signal ticking. "I'm one bend away. I've been one bend away for three hours. I keep telling my foot.
      I'm so sorry. It won't go."
    text: >-
      The hunters' promised backup, {stranger.name}, has lost {stranger.his} nerve after thirty years, and is parked on
      the shoulder with their floodlights and medical kit.
    newcomer: {job: veteran hunter, age: [55, 68], build: armed, good_at: [force, medicine]}
    check: talk hard
    success: >-
      {stranger} arrives on the second turn, shaking, with every light blazing. Each hunter gets [edge] on the next roll
      against {creature}.
    failure: >-
      {stranger} goes home. Without the kit, they take [hindrance] on medicine until the fight is over. Whoever says
      that it is all right gets [reward].

  - id: no-way-back
    kind: betrayal
    suits: {plot: [not racket+not easement-finale+not last-chapter-finale]}
    theme: car
    phase: showdown
    say: >-
      As you unload, a wrecker pulls away with your car on the hook. Then {lawman} calls. "I believe you now. That's the
      trouble. If it goes badly you'll run, and it'll follow you through town, past my mother's. So you're not running.
      You can have the car back after."
    text: >-
      {lawman} finally believes the hunters, and has towed their car from the showdown so that they cannot flee. Their
      spare gear is in the trunk.
    check: [talk hard, force average]
    success: >-
      They shame {lawman} into bringing the car back, or run it down and empty the trunk. Fired up, each hunter gets
      [edge] on the first roll of the fight.
    failure: >-
      They have only what is in their hands, which includes whatever ends this. Each hunter takes [hindrance] on
      medicine and on fleeing until the fight is over.

  - id: thank-you-thermos
    kind: betrayal
    suits:
      plot: [not crowd+not confined+not appeal+not leash+not tontine+not collector-finale+not easement-finale]
    theme: drugged
    phase: showdown
    say: >-
      Somebody has left a thermos with your gear, and a note from {intended.name}: "For a long night. You've done
      enough." Pick whoever drinks the most coffee. It is very good, and a little chalky. Halfway down the second cup,
      you notice how far away your feet are.
    text: >-
      {intended} means to face the end alone, with nobody else hurt and nobody watching, and has put sleeping pills in
      the hunters' coffee.
    check: [medicine average, science average]
    success: >-
      Charcoal and a brisk walk fix it in time. Ashamed, {intended} will obey one order in the fight, at once and
      without arguing.
    failure: >-
      That hunter arrives on time, but takes [hindrance] on every roll until first hurt. A friend can oblige, for [light
      harm].
