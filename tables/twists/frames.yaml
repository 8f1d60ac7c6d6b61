format: 1

twist:
  # The hunters live here.
  - id: safest-house-in-town
    kind: innocent
    suits: {frame: [home]}
    theme: shelter
    where: away
    say: >-
      You stop at home, and cannot get the door all the way open for sleeping bags. {contact.name} is at your stove, in
      your apron. "The key was under the frog. Everybody says that nothing ever gets into this house. There's fourteen
      of us. Somebody's in your basement, looking for a cot."
    text: >-
      Fourteen frightened townspeople have moved into the hunters' house, and one is about to find the weapons.
      {contact} offers something useful by way of rent.
    hands_over: contact
    effect: >-
      If the guests stay, the town learns what is in the basement, and each hunter gets [reward]. If they are sent home,
      each hunter takes [hindrance] on talk with locals until tomorrow.

  - id: fourth-grandmother
    kind: personal
    suits: {frame: [home]}
    theme: day-job
    say: >-
      One of you has a day job, and the boss is calling. "I've been looking at your time off. That's four grandmothers
      you've buried. I sent flowers every time. Now, I need a package run out to {unseen}, and the last two people I
      sent came back with it, shaking. Take it, or you're fired."
    text: >-
      A hunter's boss has run out of patience, and has an errand at {unseen} that nobody else will do. Ask that player
      what the job is.
    reveals: unseen
    effect: >-
      If that hunter goes within two hours, the errand is good cover: [edge] on the first roll there. Otherwise they are
      fired. Ask which bill goes unpaid first.

  - id: chapter-six
    kind: betrayal
    suits: {frame: [home]}
    theme: media
    say: >-
      {contact.name} sends you a photograph of a typed page. "This was read out at the library writers' group. It says I
      have 'shifty eyes, worth leaning on.' The detectives have your dishes." You know the author. {stranger.name} has
      your spare key, and waters your plants.
    text: >-
      The hunters' neighbor {stranger.name} has been reading their case notes, and turning them into a novel. {contact}
      is in chapter six, and is too offended to talk.
    newcomer: {job: retired school secretary, age: [64, 80], good_at: [research, sneak]}
    guards: contact
    check: [talk average, research hard]
    success: >-
      They apologize, or get the chapter rewritten, and {contact} relents. {stranger} hands back the key, with an index
      of all their old cases: [edge] on the next lore roll.
    failure: >-
      {contact} mails the page to everyone in it. Each hunter takes [hindrance] on talk with locals until tomorrow. They
      can try again in an hour.

  - id: not-zoned-for-it
    kind: law
    suits: {frame: [home]}
    theme: search
    where: away
    say: >-
      The town's code officer is in your driveway, holding a padlock and looking wretched. "I only came about the
      gutters, but the garage has a window. Nine hundred pounds of salt is a warehouse. I don't even have a box for the
      swords. Please tell me this is a hobby."
    text: >-
      Code officer {stranger.name} has seen inside the hunters' garage, and must seal it until the zoning board meets
      next month. {stranger.he} would love an excuse not to.
    newcomer: {job: code officer, age: [30, 60], good_at: [search, research]}
    check: [research average, talk hard]
    success: >-
      Ask what hobby explains it all. {stranger} writes that down, asks to join, and will lend them the floor plan of
      any building in {town}.
    failure: >-
      Each hunter may carry out one armload before the padlock goes on. Anything else must be bought or borrowed, which
      takes an hour each time.

  - id: safety-coordinator
    kind: rival
    suits: {frame: [home]}
    theme: grudge
    say: >-
      A golf cart with an amber light cuts you off. {stranger.name} has been competing with one of you for years, and
      now has a vest. "Special Safety Coordinator. The council voted. I've got volunteers posted at {lead}, and nobody
      gets by without a pass. You could apply. You know what I want to hear."
    text: >-
      A hunter's old rival, {stranger.name}, has cordoned off {lead}. Ask that player what contest they
      still argue about, and who won.
    newcomer: {job: real estate agent, age: [30, 55], good_at: [talk]}
    guards: lead
    check: [talk hard, sneak average]
    success: >-
      They get past. The volunteers are cousins and old classmates, and will quietly phone the hunters first about
      anything that they see.
    failure: >-
      They are driven home in the golf cart, and can try again in an hour. Or that hunter concedes the contest over the
      bullhorn, gets passes for all, and earns [reward].

  - id: house-says-no
    kind: place
    suits: {frame: [home]}
    theme: doors
    phase: showdown
    where: away
    content: [confinement]
    say: >-
      You stop at home for the last of the gear, and the front door will not open again. Nor will the back. The car keys
      slide under the refrigerator. Down the hall, the bathtub starts to fill, and you hear every bed being turned down.
    text: >-
      The hunters' house has seen them come home bleeding too often, and will not let them leave for the final fight. It
      wants a promise.
    effect: >-
      It opens once each hunter names a repair that they will come back to do. Each then finds a bandage in a pocket,
      for [edge] on one medicine roll. Breaking out costs [light harm], and the hot water for a year.

  # The hunters have a client.
  - id: your-new-assistant
    kind: betrayal
    suits: {frame: [professional], plot: [not night-line-finale]}
    theme: wire
    say: >-
      Your client calls, for once in a good mood. "No need to report tonight. I went over everything with your new
      assistant, who phoned to check the file. Who you've seen, where you're going next, all of it. Such nice manners.
      Whatever you're paying, it isn't enough." You have no assistant.
    text: >-
      {culprit} phoned the hunters' client, posing as their assistant, and was told everything in their reports. The
      "assistant" has promised to call again this evening.
    check: talk average
    success: >-
      The client, mortified, will read out any script that they write. The caller believes it, and hangs up untraced.
      Each hunter gets [edge] on one roll that relies on the lie.
    failure: >-
      The client takes offense, and scolds the caller, who now knows that they know. Each hunter takes [hindrance] on
      the next roll to sneak or talk around {culprit}.

  - id: no-cure-no-fee
    kind: rival
    suits: {frame: [professional]}
    theme: money
    say: >-
      Your client forwards an email, with the words "Should I be talking to these people?" It is from ClearHome
      Solutions, who offer to finish your job for half the price. "Our team has already identified {unseen}, which your
      current vendor has overlooked. We begin fogging in two hours."
    text: >-
      Franchise owner {stranger.name} is after the hunters' contract. {stranger.he} is right about {unseen} by pure
      luck, and means to soak the place in lavender disinfectant.
    newcomer: {job: ghost-removal franchisee, age: [28, 50], good_at: [talk, tech]}
    reveals: unseen
    effect: >-
      If they get there first, {stranger} hears how the victims died, quits the trade and leaves them the van. Otherwise
      they take [hindrance] on rolls to search there, and the client wants ten percent off.

  - id: class-c-license
    kind: law
    suits: {frame: [professional]}
    theme: questioning
    say: >-
      Someone reads your business card, front and back, and then shows you a better one. "State licensing board. Asking
      questions for money is private investigation, and you're not on my list. You'll stay away from {contact.name},
      who has had a letter. Unless you're some other kind of consultant?"
    text: >-
      Inspector {stranger.name} has told {contact} not to speak to unlicensed detectives. The law exempts only
      exterminators and fortune-tellers, whose permits cost $15.
    newcomer: {job: licensing inspector, age: [38, 62], good_at: [research, search]}
    guards: contact
    check: [research average, talk hard]
    success: >-
      They find the exemption, and {contact} will talk. Ask which permit they take. For the rest of the case, they must
      begin each interview by checking for termites or reading a palm.
    failure: >-
      The fine is $400, and their client gets a copy. They can try again in an hour, at the county clerk's window.

  - id: clients-godchild
    kind: innocent
    suits: {frame: [professional]}
    theme: tagalong
    say: >-
      Someone in a borrowed blazer is waiting by your car, with a packed lunch. Then a text comes from your client:
      "That is {stranger.name}, my godchild, who needs a direction in life. Nothing dangerous." {stranger} waves. "I got
      here early, so I went and had a look at {lead}. Was that okay?"
    text: >-
      The client has sent a godchild, {stranger.name}, to learn the trade. {stranger.he} has already noticed something
      at {lead}, and is now afraid of nothing.
    newcomer: {job: college dropout, age: [19, 23], good_at: [search]}
    hands_over: lead
    effect: >-
      If {stranger} stays, {stranger.he} gives [edge] on rolls to search, and a hunter must spend the first turn of any
      fight getting {stranger.him} clear. Sent home, {stranger.he} cries, and the client stops paying expenses.

  - id: one-year-guarantee
    kind: personal
    suits: {frame: [professional]}
    theme: past
    say: >-
      A former client calls, and reads you your own invoice. "'Guaranteed for one year.' Well, it's been eleven months,
      and I'm not satisfied. No, she hasn't come back. No footsteps, no humming, nobody moves my glasses. I didn't know
      it would be this quiet. I want her put back."
    text: >-
      {stranger.name} once paid the hunters to banish {stranger.his} mother's ghost, and now wants her back. That is
      impossible. Ask a player what the ghost's last words were.
    newcomer: {job: retired pharmacist, age: [60, 72], good_at: [medicine, science]}
    check: talk average
    success: >-
      {stranger} hears what was left out of the report, and has a long cry. That hunter gets [reward], and a pharmacist
      who will pick up at any hour.
    failure: >-
      {stranger} phones their present client to complain. They can refund $1,500, or take [hindrance] on talk with the
      client for the rest of the case.

  - id: paid-in-full
    kind: luck
    suits: {frame: [professional]}
    theme: money
    phase: showdown
    say: >-
      Your phone chimes. The whole fee has just landed in your account. Then your client calls. "That's everything, and
      the job is over. I keep picturing the calls to your families. I hired you to look into it, and I won't have you
      killed on my money. Go home."
    text: >-
      Just before the final fight, the hunters' client pays in full and calls them off, to save their lives. Nobody is
      paying them to go in.
    effect: >-
      Ask each hunter why they are going anyway. Each who answers gets [reward]. If they tell the client the truth, an
      ambulance is waiting down the road when the fight ends.
