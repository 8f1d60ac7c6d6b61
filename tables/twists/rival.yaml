format: 1

twist:
  - id: exclusive-rights
    kind: rival
    theme: media
    say: >-
      Someone with a ring light and a clipboard steps between you and {contact.name}. "{stranger.name}, Small Town
      Screams. I've bought this story, through the end of the month. You can hear it when it airs, like everybody else."
    text: >-
      Podcaster {stranger.name} has paid {contact} $400 to talk to nobody else. The contract is worthless, but
      {contact} does not know that.
    newcomer: {job: podcaster, age: [24, 38], good_at: [talk, tech]}
    guards: contact
    check: [research average, talk hard]
    success: They show that the contract binds nobody, and {contact} is glad to talk.
    failure: >-
      {stranger} records the whole argument. They can try again in an hour, or at once by giving {stranger.him} an
      interview.

  - id: the-real-ones
    kind: rival
    suits: {frame: [not home]}
    theme: impostor
    say: >-
      A voicemail from {contact.name}. "I know you've been asking for me, and you can stop. The real ones were already
      here." Then come your own names, one by one. "They warned me that some people would turn up pretending to be them.
      They had much better ID."
    text: >-
      Hoping for a reward, bounty hunter {stranger.name} and crew interviewed {contact} under the hunters' names.
      {contact} now takes the hunters for fakes.
    newcomer: {job: bounty hunter, build: armed, good_at: [talk, sneak], foe: yes}
    guards: contact
    check: [talk hard, tech average]
    success: They prove who they are, or turn up {stranger}'s mug shot. {contact} talks, and the crew leaves town.
    failure: >-
      {contact} phones the "real ones." {stranger} arrives in ten minutes with a tire iron. Once {stranger.he} is seen
      off, they can try again.

  - id: paid-to-sit
    kind: rival
    suits: {plot: [not bait]}
    theme: bait
    say: >-
      {met.name} calls, chewing. "Can't meet, I've got a job. One of your colleagues is paying me two hundred a day to
      sit in a chair at {lead}. I just have to say out loud, every so often, that I'm all alone. Is the bell on my ankle
      normal?"
    text: >-
      Hunter {stranger.name} has staked out {met} as bait at {lead}, and watches through a rifle scope. {stranger} will
      shoot only once the creature has {met}.
    newcomer: {job: hunter, build: armed, good_at: [sneak, track], foe: yes}
    moves: met
    to: lead
    check: [track average, sneak hard]
    success: >-
      They come up behind {stranger}'s blind, and can take the rifle. {met} has been paid for the week, and insists on
      staying.
    failure: >-
      A warning shot sprays them with grit. The first hunter in takes [light harm], and {stranger} shifts to a new
      blind.

  - id: step-off-slowly
    kind: rival
    theme: trap
    say: >-
      Something clicks under your foot. A walkie-talkie, taped at knee height, crackles. "If you can understand me,
      you're not what I'm after, and I'd keep my weight on that leg. There's thirteen more around you. I'm at the
      dentist until four."
    text: >-
      Trapper {stranger.name} has rigged {here} with fourteen spring traps for {creature}, and lost the map. One hunter
      is standing on the first.
    newcomer: {job: trapper, age: [45, 70], build: tough, good_at: [track, tech], foe: yes}
    guards: here
    check: [tech average, search hard]
    success: >-
      They clear the place, and can keep a trap. Set beforehand, it gives [edge] on the first attack of one fight.
    failure: >-
      That hunter takes [heavy harm], or loses a boot and an hour. They can try again. {stranger} will want $90 for each
      trap sprung.

  - id: recovered-memories
    kind: rival
    theme: media
    say: >-
      {met.name} comes up to you, glowing, with a signed paperback. "I had it all wrong, what I was going to tell you.
      Dr. {stranger.last} put me under for six hours, and now I remember. It was a silver disk. They were very gentle.
      I'm going to be chapter nine."
    text: >-
      Author {stranger.name} hypnotized {met} for a flying saucer book, and has overwritten everything useful. What
      {met} said before still stands.
    newcomer: {job: saucer author, age: [50, 72], good_at: [talk, medicine]}
    removes: met
    salvage: >-
      {stranger}'s typist quits in disgust, and brings them what {met} gave up before the hypnosis. It is marked
      "Boring, cut."
    check: [medicine average, talk hard]
    success: >-
      They spot the trick, and can ruin {stranger} with it. To buy their silence, {stranger.he} leaves town and hands
      over $800.
    failure: >-
      {stranger} holds a free group session. The hunters take [hindrance] on talk with new witnesses until tomorrow,
      because everyone keeps bringing up the disk.

  - id: second-tracker
    kind: rival
    content: [confinement]
    theme: tracker
    say: >-
      Your bag beeps: low battery. Sewn into the lining is a tracking tag, with an account number on the back. The
      password is "password." The map shows a dot labeled AMATEURS, which is you. A second dot, labeled ME, has been at
      {unseen} for nineteen hours without moving.
    text: >-
      Rival hunter {stranger.name} bugged the hunters, got ahead of them and fell down a dry cistern behind {unseen}.
      {stranger.he} is alive, with a broken ankle.
    newcomer: {job: hunter, age: [24, 45], good_at: [tech, sneak]}
    reveals: unseen
    effect: >-
      If they go within two hours, {stranger} owes them, and lends six tags. Any later, {stranger.he} is unconscious,
      and the hospital run costs them two hours.

  - id: perfect-replica
    kind: rival
    theme: hoax
    say: >-
      You find a claw mark, then a bloodstain, then a second claw mark with a price sticker on it. Someone steps out
      with a caulking gun. "Convincing, isn't it? Forty dollars at the hardware store. I've put in sixty fake clues, to
      show how easily you people are fooled."
    text: >-
      Debunker {stranger.name} has salted {here} with sixty fake clues, and no longer knows which are {stranger.hers}.
      Anything found before now was real.
    newcomer: {job: retired stage magician, age: [55, 76], good_at: [science, sneak]}
    guards: here
    check: [science average, search hard]
    success: >-
      They pile up sixty fakes, and there is something left over. {stranger} counts twice, sits down and offers to build
      them any one illusion.
    failure: They spend an hour on a tooth made of soap, and {stranger} films it. They can try again.

  - id: act-of-god
    kind: rival
    theme: money
    say: >-
      A person in a gray raincoat opens a binder. "Great Plains Mutual. We've insured against this sort of thing since
      1871. We just don't like to pay. Sign here, saying that the victims brought it on themselves, and I'll tell you
      who else to see." A thumb fails to cover the name: {unmet.name}.
    text: >-
      Investigator {stranger.name} knows that monsters exist, and wants a statement that voids the victims' life
      insurance. {stranger.his} file leads to {unmet}.
    newcomer: {job: insurance investigator, good_at: [research, talk]}
    reveals: unmet
    effect: >-
      Signing buys the file, and [edge] on talk with {unmet}. It costs the heirs $100,000 each. Refusing earns [reward],
      but {stranger} has the hunters' credit cards frozen tonight.

  - id: lying-in-wait
    kind: rival
    where: indoors
    theme: hunter
    say: >-
      A heap of tarp in the corner clears its throat. Under it is someone of about eighty, with a shotgun and a thermos.
      "This is my hunt. I've been lying in wait since yesterday, and I found something you didn't. Now move along." A
      pause. "In a minute. I can't get up."
    text: >-
      Old hunter {stranger.name} has lain in ambush at {here} all night, and cannot straighten up. {stranger.he} found a
      clue, and dreads being sent home.
    newcomer: {job: hunter, age: [78, 83], build: frail, good_at: [lore, search]}
    hands_over: here
    check: [medicine average, talk average]
    success: >-
      They get {stranger.him} upright without once saying "retire." {stranger} shares the clue below, seen or overheard,
      and asks to drive the car.
    failure: >-
      Stung, {stranger} says nothing and hobbles off. {stranger.he} turns up at the final fight, too slow to dodge,
      unless they phone {stranger.his} niece.

  - id: dinner-bell
    kind: rival
    theme: bait
    content: [animals]
    say: >-
      A woman starts screaming, just out of sight. She screams for eight seconds, coughs, and screams exactly the same
      way again. It comes from a speaker, chained to a post above a bucket of chicken livers. Something is already
      trotting toward it. Several somethings.
    text: >-
      Outfitter {stranger.name} set a lure outside {here}, to get a paying client a shot at {creature}. It has drawn
      three feral hogs, who prefer the hunters.
    newcomer: {job: big-game outfitter, build: armed, good_at: [track], foe: yes}
    beast: {name: Feral hog, kind: beast, attack: Tusks, text: It runs once it is badly hurt., count: 3}
    guards: here
    check: [tech average, force average]
    success: >-
      The scream stops, and the hogs settle for the livers. The speaker is marked "2 of 5," with a map. Number 3 is
      behind the nursing home, and starts in an hour.
    failure: The hogs charge. Afterward they can try again, and {stranger} wants $500 for spoiling the client's shot.

  - id: sorry-about-the-coffee
    kind: rival
    theme: drugged
    where: away
    say: >-
      Somebody has left coffee at your door, and it is unusually good. You wake on the floor, with pillows under your
      heads, and the light is all wrong. Your weapons are gone. A note says, "Sorry. I've buried enough kids. I'll
      handle this one." Outside, a pickup is idling. It has not moved.
    text: >-
      Veteran hunter {stranger.name} drugged the hunters, to spare them and go alone. {stranger.he} has sat at the curb
      ever since, too frightened to drive.
    newcomer: {job: hunter, age: [58, 70], build: armed, good_at: [medicine, lore]}
    ticks: 1
    check: [talk average, force hard]
    success: >-
      They get their weapons back, and {stranger}'s own kit. It gives one hunter [edge] on attacks in the next fight.
    failure: >-
      Ashamed, {stranger} floors it for the state line. Their weapons turn up in two hours, at a truck stop's lost and
      found.

  - id: estate-buyer
    kind: rival
    theme: omen
    say: >-
      Someone is tying a price tag to your bag. "Don't mind me. I follow hunters, and buy what's left. I only ever drive
      out for a sure thing." Nearby stands a van, hung with old coats, each with a name pinned on. One hanger is empty.
      It already has a name.
    text: >-
      Relic dealer {stranger.name} collects dead hunters' gear, and expects a death here. {stranger.he} has no second
      sight, only a notebook of the hunters' bad habits.
    newcomer: {job: relic dealer, age: [50, 75], good_at: [lore, track]}
    scare: creep average
    effect: >-
      Pick the boldest hunter, and ask what habit will get them killed. Trading a keepsake buys that page of the
      notebook, and [edge] on dodging in the final fight.

  - id: extra-credit
    kind: rival
    content: [confinement]
    theme: students
    say: >-
      A college student in pajamas shows you a worksheet. "Are you locals? It's for Folklore 210. Ten points for an
      interview, fifty for a photo of the thing, and an automatic A if you touch it. There's twenty-two of us. Well,
      twenty. Brynlee and Josh aren't answering."
    text: >-
      Professor {stranger.name} is sure that the creature is real, and is using a class to flush it out. Two students
      are lost in a storm drain, unhurt.
    newcomer: {job: folklore professor, age: [42, 66], good_at: [lore, research], foe: yes}
    check: [track average, tech average]
    success: >-
      They find the pair in twenty minutes. The class mutinies, and does the hunters' reading instead: [edge] on
      research until tomorrow.
    failure: >-
      It takes two hours. The other twenty decide that the hunters are the way to an A, and follow: [hindrance] on rolls
      to sneak until tomorrow.

  - id: wanted-alive
    kind: rival
    suits: {threat: [not mortal], plot: [not crowd+not locked+not errand+not kept+not easement-finale]}
    theme: capture
    phase: showdown
    say: >-
      A dart with a pink tuft thumps in beside your head. Behind you, a horse trailer has backed up, lined with steel
      plate. Someone on its roof is reloading. "That was manners. It's worth two million intact, and nothing the way you
      do it. Step away from my animal."
    text: >-
      Collector {stranger.name} joins the final fight to capture {creature}, and darts whoever is closest to ending it.
      {stranger.his} trailer would not hold it for a minute.
    newcomer: {job: collector, build: armed, good_at: [track, science], foe: yes}
    check: [lore average, force hard]
    success: >-
      They explain what it will do to the trailer, or pull {stranger.him} off the roof. The dart gun is theirs, and
      works on any human.
    failure: >-
      Whoever rolled is darted, and takes [hindrance] on every roll for three turns. {stranger} has two darts left, and
      fires every other turn.

  - id: ring-of-trucks
    kind: rival
    suits: {plot: [not crowd+not locked+not errand+not kept+not easement-finale]}
    theme: posse
    phase: showdown
    say: >-
      Headlights come on, all the way around you, a few hundred yards out. Someone hollers, "We've got it surrounded,
      boys! Walk in slow, and when I blow the horn, shoot whatever's in the middle!" You are in the middle. Behind you,
      whichever way you face, is somebody's neighbor.
    text: >-
      {stranger.name} has ringed the final fight with fourteen scared neighbors and their deer rifles. In three turns
      they all fire inward, at the hunters and each other.
    newcomer: {job: feed store owner, age: [40, 65], build: armed, good_at: [talk], foe: yes}
    check: [talk hard, sneak average]
    success: >-
      They talk {stranger} down, or steal the air horn. The posse holds the lights steady, giving [edge] on each
      hunter's next attack.
    failure: >-
      On turn three, any hunter still standing upright takes [heavy harm]. Two neighbors fall wounded, and the rest run.
      {creature} is untouched.

  - id: nine-years-behind
    kind: rival
    theme: revenge
    phase: showdown
    say: >-
      Someone is sitting on your gear, with a pistol in one hand and an autopsy report in the other. "That thing took my
      brother in Idaho. I've given it nine years, a marriage and a house. You can tell me how it's done, but I'm the one
      who does it."
    text: >-
      Just before the final fight, {stranger.name} demands to be the one who ends {creature}. The dates and wounds do
      not match: something else killed {stranger.his} brother.
    newcomer: {job: former mail carrier, age: [32, 52], build: armed, good_at: [track, research]}
    effect: >-
      Any hunter sees the mistake. Told, {stranger} leaves, to keep looking. Left believing, {stranger.he} takes the
      first blow meant for a hunter, and goes home maimed but at peace.
