# A coldtrail case. Edit freely, then run `coldtrail check` and `coldtrail render` on it.
format: 1
title: Dry Measure
tagline: >-
  It only wants to know who was to blame. It is asking the wrong person.

# Where it came from
seed: lantern
version: '0.1.0'
plot: leash
incident: grain-elevator
hard_part: acquire
length: standard
danger: standard
system: cortex
content: [confinement]

# The story
setting:
  town: Rudd Creek
  state: Oregon
  region: pacific-northwest
  population: 5470
  date: '2027-11-11'
  weather: A fine drizzle beads on sweaters without soaking in.
sought: finding who is steering the dead woman, and how
truth: >-
  In 2004, Patricia Contreras was inside a grain bin when co-op manager Craig Delgado told Jill Russo to start the
  auger. A train was waiting. The grain pulled her under.


  Patricia is back as a knocker, the ghost of someone killed at work, but cannot remember who was to blame, and
  believes whoever holds her whistle. Craig has it, and has had Patricia kill two innocents who were blocking the
  sale of the old co-op elevator. Next is Ethan Stevens, Patricia's grown son, whom she will not recognize. Hoisting
  the whistle in a bucket and calling the shift over ends this. So does letting Patricia kill Craig.
rules: >-
  Every fourth night, where she died, Patricia asks whoever holds the whistle, "Who was it?" At 10:20 pm she goes
  to kill the person named, and anyone who interferes. A new holder is asked at once, anywhere, and Patricia goes
  straight for the new name.
timeline:
- when: Sat Oct 23
  text: Ethan sues to stop Craig from selling to a developer.
- when: Fri Nov 5
  text: >-
    Craig digs up the whistle. That night Patricia asks, and Craig names Tim McGrath, whose land the developer needs.
    Tim dies.
- when: Sun Nov 7
  text: >-
    Mayra Becker, surveying for Craig, finds proof of the old crime and tells him.
- when: Tue Nov 9
  text: >-
    Patricia asks again. Craig names Mayra, who dies. Jill plants a forged confession.
opening:
  when: Thursday, November 11
  text: >-
    A motel key comes in the mail, for a paid-up room in Rudd Creek. An index card on the bed says that the pet
    store's canaries have all stopped singing, and sit watching the ceiling. Under it is a folder.


    Surveyor Mayra Becker was found in her dining room on Tuesday night, with ninety broken bones, and not a button
    out of place. Tim McGrath died the same way four nights before, in his bowling alley. Both bodies are at the
    courthouse morgue trailer. Mayra left a note confessing that the pair once killed someone.
  note: >-
    The sender is Todd Adams, the medical examiner, who admits it if asked.
wrong_answer: >-
  The victims killed Patricia, and poor Craig is next. But neither lived here in 2004.
countdown:
- when: Thu Nov 11, night
  hour: 12
  text: Patricia lingers under Ethan's window, not knowing why.
  stuck:
    text: Ethan asks them, "Was that you in my yard?"
    points_to: [ethan]
- when: Fri Nov 12, noon
  hour: 17
  text: A judge denies Ethan's plea to delay the demolition.
  stuck:
    text: Ethan asks them where to buy chain.
    points_to: [ethan]
- when: Sat Nov 13, dusk
  hour: 37
  text: Ethan starts a sit-in, to stop the demolition at dawn.
  stuck:
    text: >-
      Jill phones, drunk: "Ethan Stevens dies tonight, at the old co-op elevator."
    points_to: [next]
- when: Sat Nov 13, 10:20 pm
  hour: 41
  text: >-
    Patricia brings an unseen roof down on Ethan, and only then sees who it is.
  actor: craig
  victim: ethan
  instead: >-
    Craig names the hunter who has asked the most questions. Patricia starts walking, and only a new holder of the
    whistle can change the name.
- when: Wed Nov 17
  hour: 91
  text: Craig names a hunter.

# The trail
start: [bungalow, lanes, morgue]
goals: [what, past, next, key, how]
losses: 2
places:
- id: bungalow
  name: Mayra Becker's bungalow
  aka: [bungalow]
  look: >-
    A yellow bungalow with a porch swing. A jigsaw of Venice covers the table, finished except for the sky.
  access: >-
    Church women collecting dishes assume that strangers are family. At night, try under the plaster frog.
- id: lanes
  name: Tim McGrath's bowling lanes
  aka: [lanes]
  look: >-
    Eight dark lanes, and a carpet patterned with planets. Someone has laid carnations on the ball return.
  access: >-
    The mechanic admits anyone who will hold his flashlight. The night alarm rings only here.
- id: morgue
  name: the courthouse morgue trailer
  aka: [morgue]
  look: >-
    This has been the temporary morgue for six years. A ten-foot lettuce still shows through the paint.
  access: >-
    Visitors sign a clipboard that nobody reads. At night, the compressor drowns out a hacksaw.
  host: adams
  about: Adams helps anyone who doubts the confession.
- id: extension
  name: the county extension office
  aka: [extension]
  look: >-
    Seed calendars back to 1931, and every local newspaper, saved in apple boxes.
  access: Open until four-thirty. The key is under the rain gauge.
- id: elevator
  name: the old co-op elevator
  aka: [elevator]
  look: >-
    Pigeons go in and out of eight concrete silos, a hundred feet tall. One hatch has been welded shut.
  access: >-
    The fence is down by the tracks. At night a guard drives by hourly.
people:
- id: craig
  name: Craig Delgado
  aka: [Craig]
  age: 65
  pronouns: he/him
  job: former co-op manager
  part: culprit
  line: >-
    Caused Patricia's death, still owns the old co-op elevator, and tells Patricia whom to kill.
  manner: Cowardly; starts nodding before you have said anything.
  about: >-
    At home, hugging a zippered bank bag. Craig lies: "Those two killed Patricia, and I covered for them. I'm next."
    He asks everyone's full name.
  build: armed
  good_at: [talk, sneak]
- id: jill
  name: Jill Russo
  aka: [Jill]
  age: 55
  pronouns: she/her
  job: former auger operator
  line: >-
    Carried out the order that killed Patricia. Now drives Craig to the old co-op elevator every fourth night, and
    planted the confession.
  manner: Cynical; snorts softly at the word "help."
  about: >-
    Washing Craig's car. Jill waited outside while Mayra died, then planted the confession. She talks if warned
    that Craig could name her next.
  build: tough
  good_at: [force]
- id: ethan
  name: Ethan Stevens
  aka: [Ethan]
  age: 31
  pronouns: he/him
  job: nurse
  part: next
  line: >-
    Patricia's son, born Ethan Contreras and nicknamed Pickle. Took a new surname when adopted. Is suing to stop
    the sale.
  manner: Brave; takes one deep breath, says "Okay," and goes on.
  about: >-
    Found eating lunch on the clinic's back steps. Ethan wants a day in court, and trusts whoever calls Mayra innocent.
  build: ordinary
  good_at: [research]
- id: scott
  name: Scott Pineda
  aka: [Scott]
  age: 69
  pronouns: he/him
  job: former safety inspector
  line: >-
    Signed the false report in 2004, and is found on the driving range. If promised protection: "I wrote what Craig
    told me to. The two who just died had nothing to do with it."
  manner: >-
    Vigilant; watches your hands, and stops talking when one nears a pocket.
  about: >-
    On the driving range. Scott signed the false report, is reading up on the dead, and talks if offered protection.
- id: rachel
  name: Rachel Fernandez
  aka: [Rachel]
  age: 47
  pronouns: she/her
  job: former scale clerk
  line: >-
    Saw what happened in 2004, and finally told Mayra where to look. If promised secrecy: "It was Craig's doing.
    The proof is still out at the old co-op elevator, until they tear it down."
  manner: Frank; tells you how tired you look, and goes into detail.
  about: >-
    Hiding behind the car wash. Rachel saw Craig cause Patricia's death, tipped off Mayra, and talks if promised
    secrecy.
revelations:
- id: what
  name: what it is
  text: It is a knocker, the ghost of someone killed at work.
- id: past
  name: Craig's guilt
  text: Craig was to blame for Patricia's death.
- id: next
  name: Ethan is next
  text: Ethan is next, on Saturday night at the old co-op elevator.
- id: key
  name: the whistle
  text: It is tied to the whistle, and Craig holds that.
  requires: 2
- id: how
  name: how to end it
  text: >-
    Put its keepsake in a bucket, hoist that overhead by rope, and call the end of the shift.
- id: mercy
  name: the bedtime game
  text: Patricia would know Ethan by their old bedtime game.
lineup:
  reveals: what
  answer: knocker
  opening: [broken]
  candidates:
  - id: knocker
    name: Knocker
    signs: [broken, clocks, static, glass, grave-dirt, knocking]
  - id: rider
    name: Rider
    signs: [broken, sulfur, borrowed-voice, animals, static, blackouts]
  - id: tallyman
    name: Tallyman
    signs: [broken, sulfur, bad-picture, counting, clocks, heat]
  sign_names:
    broken: broken bones
    clocks: stopped clocks
    static: a voice in the wires
    glass: cracked glass
    grave-dirt: grave dirt
    knocking: knocking
    sulfur: sulfur
    borrowed-voice: borrowed voices
    animals: frightened animals
    blackouts: lost time
    bad-picture: spoiled pictures
    counting: counting
    heat: scorching
clues:
- id: confession
  at: bungalow
  text: >-
    In the lid of the puzzle box is a typed confession. In it, Mayra admits to causing Patricia Contreras's death,
    and begs mercy for Craig Delgado.
  points_to: [craig]
  misleads: The victims were guilty.
  refuted_by: [key]
  note: Craig typed it, and Jill planted it.
- id: dead-air
  at: bungalow
  text: >-
    A propped-up tablet recorded three slow knocks, and Mayra asking who is there. A switched-off phone answers,
    "Was it you?" Then the recording ends.
  points_to: [what]
  check:
  - {approach: tech, difficulty: easy}
  shows: [static, knocking]
- id: offers
  at: lanes
  text: >-
    Five rising offers from Craig Delgado for Tim's land beside the old co-op elevator, all used as coasters.
  points_to: [craig, elevator]
- id: crazed
  at: lanes
  text: >-
    Every piece of glass near where Tim lay has cracked from the top down. A tumbler that looks whole falls in two
    when you touch it.
  points_to: [what]
  shows: [glass]
- id: complaint
  at: lanes
  text: >-
    Tim kept a nuisance diary: "Jill Russo cut my fence. Scott Pineda dropped by to say accidents happen."
  points_to: [jill, scott]
  check:
  - {approach: research, difficulty: easy}
- id: tattoo
  at: morgue
  text: >-
    "Mayra confessed to a killing here in 2004," says Adams, and shows you a Navy tattoo: INDIAN OCEAN 2004. "Look
    that death up at the county extension office."
  points_to: [extension]
- id: both-ears
  at: morgue
  text: >-
    Mayra died indoors, with both ears full of soil that Adams has matched to the cemetery. The wristwatch stopped
    at 10:20 pm, without a scratch on it.
  points_to: [what]
  shows: [grave-dirt, clocks]
- id: who-was-there
  at: extension
  text: >-
    An old clipping: "Patricia Contreras, 32, suffocated in Bin Six of the Farmers Co-op at 10:20 pm. Crews drained
    eleven thousand bushels to reach her." Neither Tim nor Mayra is mentioned. Craig Delgado and Jill Russo swore
    that Patricia had unclipped her own harness. Scott Pineda signed the report.
  points_to: [jill, craig, scott]
- id: groundbreaking
  at: extension
  text: >-
    Patricia's whistle is listed as never found. A news photo shows Craig digging it up, hours before Tim died.
  points_to: [key]
- id: docked
  at: extension
  text: >-
    In 1913 quarrymen hoisted a dead man's keepsake in a bucket and called his shift over. The accidents stopped.
    The company docked them the hour.
  points_to: [how]
- id: one-more
  at: elevator
  text: >-
    The demolition crew's noise monitor caught two voices on Tuesday evening. "Who was it?" Then a whisper: "Sorry,
    there was one more. Mayra Becker." A car chimes: "Connected to Craig Delgado's phone."
  points_to: [craig]
  scare: {kind: creep}
- id: at-heel
  at: elevator
  text: >-
    In the auger pit, a fresh hole holds the imprint of a whistle, and Craig's dropped business card. One set of
    footprints arrives. Two leave.
  points_to: [key]
- id: sign-in
  at: elevator
  text: >-
    The wreckers' sign-in sheet shows that Mayra brought a guide on Sunday. The name is scribbled out, but pressed
    through: Rachel Fernandez.
  points_to: [rachel]
- id: site-trailer
  at: elevator
  text: >-
    The wreckers' trailer is locked. Inside, their contract promises a bonus for speed, from the owner, Craig Delgado.
  points_to: [craig]
  check:
  - {approach: force}
- id: bank-bag
  at: craig
  text: >-
    In the bank bag you glimpse a brass signal whistle, stamped PC. It is always full of chaff, however often it
    is shaken. Craig zips it away. "It was Patricia's. It helps us talk. Pray, I mean."
  points_to: [key]
- id: good-news
  at: craig
  text: >-
    Craig's planner lies open. Tim and Mayra are crossed off on the nights they died. Saturday says "Ethan Stevens,
    at the old co-op elevator. Order wreath."
  points_to: [next]
- id: look-it-up
  at: craig
  text: >-
    "No need to bother Scott Pineda, or dig around at the county extension office. Really. I'd take it as a kindness."
  points_to: [extension, scott]
- id: driver
  at: jill
  text: >-
    "Tuesday I drove Craig out to the old co-op elevator, and that night Mayra died. We go again Saturday. He keeps
    rehearsing a name: 'Ethan Stevens.'"
  points_to: [next, ethan]
- id: not-a-scratch
  at: jill
  text: >-
    "If it was after the guilty, I'd be dead. So would Scott Pineda. The truth is that Patricia was never given
    a harness. Craig gave the order."
  points_to: [past, scott]
- id: bedtime
  at: ethan
  text: >-
    "Patricia Contreras was my mother. She'd never know me now, except by our bedtime game: 'Who's still up?' And
    I'd say, 'Nobody but Pickle.'"
  points_to: [mercy]
- id: sit-in
  at: ethan
  text: >-
    "Three of us were blocking that sale, and I'm what's left. Saturday night I'm chaining myself up at the old
    co-op elevator. Craig asked what time."
  points_to: [next]
- id: swap
  at: ethan
  text: >-
    "I saw Mom's whistle in Craig Delgado's bag, and offered to drop the suit for it. Craig said, 'I'm still using
    it.'"
  points_to: [key, craig]
- id: insurance
  at: scott
  text: >-
    Scott has kept the report's first draft, as insurance. It says that Patricia was never given a harness, and
    blames Craig.
  points_to: [past]
- id: work-order
  at: scott
  text: >-
    A scorecard in Scott's golf bag is a work order. "Load its keepsake in bucket. Hoist overhead by rope. Call
    end of shift, LOUD. Job overdue since 2004."
  points_to: [how]
- id: saw-it
  at: rachel
  text: >-
    "I said somebody was in Six. Craig only nodded to Jill. I could hear Patricia banging on the wall, and then
    I could hear just the grain."
  points_to: [past]
- id: overheard
  at: rachel
  text: >-
    "I spied on Craig Tuesday, and heard him name Mayra. Then: 'Ethan Stevens on Saturday, right here at the old
    co-op elevator, and I'm done.'"
  points_to: [next]
- id: pet-name
  at: rachel
  text: >-
    "I babysat Ethan Stevens, Patricia's kid. Every night Patricia asked, 'Who's still up?' and got, 'Nobody but
    Pickle.' She'd know those words anywhere."
  points_to: [mercy, ethan]
  check:
  - {approach: talk, difficulty: easy}
- id: hoistman
  at: anywhere
  text: >-
    A Butte hoistman recalls one extra trip after every death. He raised the man's keepsake in a bucket, and called
    the shift. "Else they stay on."
  points_to: [how]
  needs: [what]
  check:
  - {approach: lore}

# Off the trail, and the end
extras:
- id: patricia
  name: Patricia Contreras
  aka: [Patricia]
  age: 32
  pronouns: she/her
  job: elevator hand
  dead: true
  line: Died in 2004, and believes whatever she is told about it.
- id: mayra
  name: Mayra Becker
  aka: [Mayra]
  age: 44
  pronouns: she/her
  job: land surveyor
  dead: true
  line: >-
    Found proof of the old crime at the old co-op elevator. The second victim, and innocent.
- id: tim
  name: Tim McGrath
  aka: [Tim]
  age: 63
  pronouns: he/him
  job: small-business owner
  dead: true
  line: >-
    Owned the land next to the old co-op elevator, and would not sell. The first victim, and innocent.
- id: adams
  name: Todd Adams
  aka: [Adams]
  age: 58
  pronouns: he/him
  job: medical examiner
  line: Does not believe the confession.
  manner: Frank; when you say "passed away," says "Died."
- id: khan
  name: Wendy Khan
  aka: [Khan]
  age: 50
  pronouns: she/her
  job: sheriff
  line: >-
    Believes the confession. Says: "Somebody is avenging Patricia Contreras. Bring me a relative, and I'll make
    an arrest."
  manner: >-
    Hard-headed; when doubted, says the same thing again, slower.
  build: armed
  good_at: [search]
answers:
  happened: It was given two innocent names.
  what: The knocker.
  does: It brings an unseen roof down on people.
  hurts: >-
    Ended with a bucket and a rope. Held off by a share of lunch.
  went: Back to the old co-op elevator, or to Craig's heel.
  wants: To know who was to blame.
  hidden: What Craig did in 2004.
if_they:
  sweep for EMF: >-
    The needle trembles like a prop taking weight where the two died, and beside Craig.
  search the web: Both victims moved here after 2004.
  guard or accuse Craig: He weeps, admits nothing, and slips out on Saturday.
  hold a séance: A voice asks, "Who has my whistle?"
  warn Ethan: >-
    He won't leave town without proof. If he goes, Craig names a hunter.
  strike early: >-
    If they take the whistle, Patricia comes, and attacks unless answered. Run the showdown there. Ethan comes if
    phoned.
  call the police: Sheriff Khan likes the confession, and gives Craig a deputy.
showdown:
  where: the old co-op elevator
  when: Saturday, 10:20 pm
  look: >-
    Three knocks come up through your soles. Grit sifts down from nothing, and everyone ducks without knowing why.
    It asks, "Who was it?" A bag unzips, and Craig answers. "Sorry. There was one more. Ethan Stevens."
  crowd: >-
    Ethan is chained to a bulldozer, among five friends. One has the key. Jill waits in Craig's car.
  features: >-
    A one-person hoist with a hand rope. A chute that dumps a ton of grain. Dust thick enough to flash at a spark.
  turns:
  - Patricia starts for Ethan. Craig backs away, pistol out.
  - Ethan buckles at the knees under a load that nobody can see.
  - >-
    Patricia knocks beside whoever is giving the orders, and drops an unseen weight there.
  surprise: >-
    Once a hunter takes the whistle, the next name that player says becomes the target, even a friend's, shouted
    in warning. Until then, Patricia keeps after Ethan.
  choice: >-
    Disarmed, Craig kneels. "I knew she was in there. I thought she'd have time to climb." The hunters can name
    Craig, or end Patricia unanswered. Or Ethan can call out his old bedtime answer, "Nobody but Pickle." Then Patricia
    knows him, and will rest or kill as he asks. Ethan wants Craig dead, unless promised a trial.
threat:
  id: knocker
  family: ghost
  name: Patricia Contreras
  kind: a knocker, the ghost of someone killed at work
  look: >-
    A woman in a caked dust mask, stooped as if under a low roof and crusted with chaff and cracked wheat. The knuckles
    are flat.
  limits: >-
    Patricia must knock three times before doing harm, then waits a moment. The quick can dodge.
  tactic: >-
    Patricia knocks beside whoever is giving the orders, and drops an unseen weight there.
  profile:
    body: spirit
    resistance: dispersible
    might: 4
    speed: 2
    toughness: 3
    senses: 3
    cunning: 2
    will: 3
    good_at: [force, tech]
    attack: {name: Roof fall, kind: force}
    powers:
    - name: Kick the props
      kind: telekinesis
      text: Something stacked, hung or parked falls where she points.
    - name: Through the seam
      kind: blink
      text: >-
        Patricia enters any wall or floor, and emerges where it knocks.
    minion:
      name: Old-timer
      kind: shade
      attack: Swung shovel
      text: >-
        Others killed on the job have come out in sympathy, in a century's worth of overalls.
  ward:
    id: knocker-crust
    name: a share of lunch
    grade: serious
    thing: a packed lunch, half eaten
    text: >-
      Throw it the crust of something that you have been eating. It must take its break, and fades until the crust
      is gone.
  weakness:
    id: knocker-hoist
    name: the last hoist
    grade: absolute
    method: rite
    material: a bucket and a rope
    deed: hoisting the whistle in a bucket and calling the shift over
    why: >-
      Nobody told Patricia to knock off. She has been on shift since 2004, awaiting the ride up.
    means: >-
      Any garage has a bucket and rope. Haul over a branch or stepladder.
    end: >-
      The rope goes light. The figure straightens, and squints as if at daylight. Later, from high up, come two
      knocks for thanks.
aftermath:
  They name Craig: >-
    Patricia kills him, and is free. The pigeons leave the elevator in one flock, and the town's drains run clear.
    Five witnesses heard who gave the name.
  They end Patricia: >-
    Patricia goes, still asking. Craig lives, and hires a lawyer.
  Laid to rest by Ethan: >-
    The two sit together until dawn. Jill testifies, and both victims are cleared.
  Failed: Craig closes the sale, and starts naming people for a fee.
  Loose end: >-
    The co-op's books list two more hands who "left without notice." Bin Two has never been emptied.
twists:
- id: stay-away-order
  kind: law
  theme: court
  phase: early
  until: [rachel]
  say: >-
    A process server taps each of you with an envelope. A judge orders you to stay five hundred feet from Rachel
    Fernandez, and lists the addresses to avoid. Under "Reason" is written, "They are going to ask me about it."
    You have never heard of this person.
  text: >-
    Rachel knows something, panicked and got a restraining order against the hunters. It is the first that they
    have heard of Rachel.
  check:
  - {approach: research}
  success: >-
    The order says nothing about phones, notes or bullhorns. It also lapses if Rachel walks up to them.
  failure: >-
    They find no loophole. Rachel will still talk, but Sheriff Khan arrives fifteen minutes into any visit, and
    jails whoever is there for three hours.
  reveals: [rachel]
- id: one-shoe
  kind: personal
  theme: past
  phase: middle
  at: jill
  say: >-
    Jill Russo has been staring at one of you. "I know where it was. That night at the motel, with the ambulance.
    You were a kid, sitting on the curb in one shoe. I gave you my jacket. I always wondered how you turned out."
  text: >-
    Years ago, passing through, Jill was kind to one hunter on the worst night of their life. Ask that player what
    had happened.
  effect: >-
    If that hunter drops the cover story, they get [reward], and [edge] on talk with Jill all case. They also take
    [hindrance] on any roll to threaten or deceive Jill.
- id: leash-namesake
  kind: innocent
  phase: showdown
  needs: [ethan]
  say: >-
    A Buick pulls up, and a retiree climbs out with an armload of mail. "I'm looking for Ethan Stevens. The other
    one. I'm Ethan Stevens the dentist. I get all the subpoenas, and I never complain, but today somebody sent a
    wreath. I mean to hand it over at this sit-in, personally."
  text: >-
    A retired dentist, also named Ethan Stevens, is bringing misdelivered mail to the sit-in. Given that name, Patricia
    goes for whichever of them is nearer.
  check:
  - {approach: talk}
  success: >-
    The dentist goes home or, if told everything, offers to drive slow laps of the old co-op elevator. That draws
    Patricia off for two turns, and then the Buick stalls.
  failure: >-
    The dentist stays, and stands nearest. A hunter must spend the first turn hauling the dentist clear, or take
    [heavy harm] stepping between.
handouts:
- title: 'The Rudd Creek Chronicle: Dead pair tied to 2004 tragedy'
  text: >-
    A note found with Mayra Becker, 44, links her and the late Tim McGrath to the accident in Bin Six, Sheriff Wendy
    Khan said. "Somebody is settling up," the sheriff added. The two died on November 5 and November 9, each at
    10:20 pm. A memorial potluck has been canceled for lack of interest. Deputies have finished with Mayra Becker's
    bungalow, and the bodies remain at the courthouse morgue trailer.
- title: >-
    From the hunters' journal: what breaks bones with more than human strength
  text: >-
    KNOCKER. Cornish miners brought the knockers to America, where they became tommyknockers: dead workmates who
    rap on the rock before it falls. One that died of somebody's carelessness still gives the warning, and then
    supplies the fall. Signs: clocks stop; glass and mirrors crack; it knocks before it comes; it sheds grave dirt;
    it speaks through phones and radios. To hold it off: Throw it the crust of something that you have been eating.
    It must take its break, and fades until the crust is gone.


    RIDER. Country exorcists in Europe wrote of a devil that waits where people get lost, until one of them would
    say yes to anything. It goes home in that body, and uses it as hard as a hired horse. Signs: animals panic or
    flee; it leaves sulfur; it speaks in other people's voices; it speaks through phones and radios; people near
    it lose minutes. To hold it off: Throw burrs on it, and the body bucks. It can do nothing else until it has
    picked them off, and it will not cross a line of them.


    TALLYMAN. In English mill towns the tallyman sold on credit and called on Fridays, and some streets had the
    same one for two hundred years. It delivers exactly what was asked for, and it has never lost a bill. Signs:
    clocks stop; it counts and sorts small things; it leaves sulfur; pictures of it come out spoiled; things scorch
    with no fire. To hold it off: It dares not be in anyone's debt. Hold out a wrapped gift and say "No charge,"
    and it must back away.
- title: The confession
  text: >-
    To whom it may concern:


    Tim McGrath and I were to blame for the accident in Bin Six in 2004. Now Patricia Contreras has come for him,
    and I am sure that I deserve the same.


    I only pray that it spares Craig Delgado, who knew nothing, and has done so much for this town.


    Please do not let this delay any pending business.


    Mayra Becker (typed)
  clue: confession

# Numbers
party:
  system: cortex
  hunters:
  - name: The Bruiser
    attributes: {agility: d8, strength: d10, vitality: d8, alertness: d8, intelligence: d6, willpower: d8}
    skills:
      Athletics: d6
      Covert: d2
      Discipline: d6
      Drive: d6
      Guns: d6
      Guns/Shotguns: d8
      Influence: d2
      Lore: d4
      Mechanic: d4
      Melee Weapons: d6
      Melee Weapons/Axes: d10
      Perception: d6
      Survival: d6
      Survival/Tracking: d8
      Unarmed Combat: d6
    traits: {Tough: d4, Natural Athlete: d4, Anger Issues: d4, Overconfident: d2, Brawler: d2}
    weapons: [pump shotgun, hatchet]
  - name: The Scholar
    attributes: {agility: d6, strength: d6, vitality: d8, alertness: d8, intelligence: d10, willpower: d10}
    skills:
      Athletics: d6
      Discipline: d6
      Drive: d2
      Guns: d4
      Influence: d2
      Knowledge: d6
      Knowledge/History: d8
      Lore: d6
      Lore/Mythology: d10
      Medicine: d6
      Medicine/Forensics: d8
      Melee Weapons: d4
      Perception: d4
      Science: d6
      Tech: d6
      Unarmed Combat: d2
    traits: {Higher Education: d2, Natural Linguist: d2, Insatiable Curiosity: d4, Unbreakable Will: d4}
    weapons: [light pistol, knife]
  - name: The Grifter
    attributes: {agility: d8, strength: d6, vitality: d8, alertness: d10, intelligence: d8, willpower: d8}
    skills:
      Athletics: d6
      Covert: d6
      Covert/Stealth: d8
      Discipline: d4
      Drive: d4
      Guns: d6
      Guns/Pistols: d8
      Influence: d6
      Influence/Persuasion: d10
      Knowledge: d2
      Lore: d4
      Melee Weapons: d6
      Perception: d6
      Perception/Search: d8
      Performance: d4
      Tech: d4
    traits: {Good-Natured: d2, Alternate Identity: d2, Wrong Side of the Law: d4, Contacts: d4}
    weapons: [medium pistol, knife]
stats:
  encounter:
    threat:
      template: ghost
      attributes: {alertness: d8, intelligence: d6, willpower: d8}
      skills: {Athletics: d6, Discipline: d4, Perception: d6, Tech: d6, Tech/Electronics: d8, Unarmed Combat: d6,
        Unarmed Combat/Hurling: d8}
      traits: {Spirit: d10}
      attack:
        name: Roof fall
        skill: Unarmed Combat/Hurling
        per_turn: 2
      threshold: 50
  fights: 1000
  fight:
    unprepared: {win: 0.0, hunter_down: 1.0, health_lost: 0.899}
    armed: {win: 0.749, hunter_down: 0.466, health_lost: 0.535}
    ambush: {win: 0.871, hunter_down: 0.296, health_lost: 0.373}
  measured_for: e6d64fc6
  cast:
    craig:
      attributes: {agility: d6, strength: d6, vitality: d8, alertness: d8, intelligence: d6, willpower: d8}
      skills: {Athletics: d4, Covert: d6, Discipline: d4, Drive: d4, Guns: d6, Influence: d6, Unarmed Combat: d4}
      weapons: [medium pistol]
    jill:
      attributes: {agility: d6, strength: d8, vitality: d8, alertness: d6, intelligence: d6, willpower: d6}
      skills: {Athletics: d6, Discipline: d4, Drive: d4, Perception: d4, Unarmed Combat: d6}
    ethan:
      attributes: {agility: d6, strength: d6, vitality: d6, alertness: d6, intelligence: d8, willpower: d6}
      skills: {Athletics: d2, Discipline: d2, Drive: d4, Influence: d2, Knowledge: d6, Perception: d4}
    khan:
      attributes: {agility: d6, strength: d6, vitality: d8, alertness: d8, intelligence: d6, willpower: d6}
      skills: {Athletics: d4, Discipline: d4, Drive: d4, Guns: d6, Perception: d6, Unarmed Combat: d4}
      weapons: [medium pistol]

# From here on, records that `coldtrail reroll` uses. No need to edit them.
origin:
  entries:
    plot: leash
    threat: knocker
    weakness: knocker-hoist
    ward: knocker-crust
    incident: grain-elevator
    region: pacific-northwest
    month: november
    trouble: animals
    hook: summons
    frame: standard
  county: Three Forks
  paper: Chronicle
  years_ago: 23
  roles:
    lost: patricia
    boss: craig
    kin: ethan
    hand: jill
    surveyor: mayra
    holdout: tim
    official: scott
    witness: rachel
    examiner: adams
    sheriff: khan
    scene2: bungalow
    scene1: lanes
    morgue: morgue
    records: extension
    site: elevator
  drawn:
    scene2: bungalow
    scene1: bowling-alley
    morgue: refrigerated-trailer
    records: grain-elevator
    site: grain-elevator
    kin: clinic-nurse
  clues:
    confession: leash-trail/confession
    tattoo: leash-trail/tattoo
    offers: leash-trail/offers
    complaint: leash-trail/complaint
    who-was-there: leash-trail/who-was-there
    groundbreaking: leash-trail/groundbreaking
    one-more: leash-trail/one-more
    at-heel: leash-trail/at-heel
    site-trailer: leash-trail/site-trailer
    sign-in: leash-trail/sign-in
    bank-bag: leash-trail/bank-bag
    good-news: leash-trail/good-news
    look-it-up: leash-trail/look-it-up
    driver: leash-trail/driver
    not-a-scratch: leash-trail/not-a-scratch
    bedtime: leash-trail/bedtime
    sit-in: leash-trail/sit-in
    swap: leash-trail/swap
    insurance: leash-trail/insurance
    saw-it: leash-trail/saw-it
    overheard: leash-trail/overheard
    pet-name: leash-trail/pet-name
    dead-air: knocker-signs/dead-air
    both-ears: knocker-signs/both-ears
    crazed: knocker-signs/crazed
    docked: knocker-hoist-lore/docked
    work-order: knocker-hoist-lore/work-order
    hoistman: knocker-hoist-lore/hoistman

# For each generated text: its hash as generated, and whom it mentions.
provenance:
  title: '9ef83a0d'
  tagline: '8ef034cc'
  setting.town: 3b28b263 town
  setting.weather: f9ad2eab
  sought: 5cb6fcc3 patricia
  truth: b63b61ea patricia craig jill elevator ethan
  rules: 346ec846 patricia
  timeline.0.when: '831b7796'
  timeline.0.text: 72a026f0 ethan craig
  timeline.1.when: ba37589b
  timeline.1.text: fed67bd8 craig patricia tim
  timeline.2.when: dae9f9ec
  timeline.2.text: a652b33e mayra craig
  timeline.3.when: '86ebba1a'
  timeline.3.text: 25d5e86c patricia craig mayra jill
  opening.text: 231b4b82 town mayra bungalow tim lanes morgue
  opening.note: 0e5636ef adams
  wrong_answer: 922fd4ee patricia craig
  countdown.0.when: '371c3fdc'
  countdown.0.text: 27322301 patricia ethan
  countdown.0.stuck.text: bd52a65c ethan
  countdown.1.when: '61ae5187'
  countdown.1.text: d5f286f7 ethan
  countdown.1.stuck.text: 17f4c01e ethan
  countdown.2.when: '04ad6395'
  countdown.2.text: fa18afda ethan
  countdown.2.stuck.text: 1112ca03 jill ethan elevator
  countdown.3.when: '56eaec30'
  countdown.3.text: ca32e941 patricia ethan
  countdown.3.instead: e5d3c346 craig patricia
  countdown.4.when: c0339af6
  countdown.4.text: c48f9122 craig
  answers.happened: eb4dda2a
  answers.went: 08280a6c elevator craig
  answers.wants: c5db5102
  answers.hidden: 251fe257 craig
  answers.what: '0177fd8d'
  answers.does: ed91a6dd
  answers.hurts: '1b1870ba'
  if_they.sweep for EMF: 276240bd craig
  if_they.search the web: '1f6f3e0e'
  if_they.guard or accuse Craig: a6e56958 craig
  if_they.hold a séance: '1773b217'
  if_they.warn Ethan: d7bbe138 ethan craig
  if_they.strike early: 1e1a030b patricia ethan
  if_they.call the police: dbc6bcd7 khan craig
  showdown.where: 59284a27 elevator
  showdown.when: '48d97257'
  showdown.look: b61195df craig ethan
  showdown.crowd: 29299212 ethan jill craig
  showdown.features: 3576e9c1 elevator
  showdown.surprise: 919465e1 patricia ethan
  showdown.choice: 79f160a6 craig patricia ethan
  showdown.turns.0: 2da70ac2 patricia ethan craig
  showdown.turns.1: 4fb3141b ethan
  showdown.turns.2: d9adb467 patricia
  threat.kind: '91e90f19'
  threat.look: d4f4c5f9 patricia
  threat.limits: ce9f4617 patricia
  threat.tactic: d9adb467 patricia
  threat.name: 57daac70 patricia
  threat.profile.powers.0.text: 842f9f59 patricia
  threat.profile.powers.1.text: 75cf5214 patricia
  threat.profile.minion.text: '30618d74'
  threat.ward.name: '8c967000'
  threat.ward.thing: '42ed6db0'
  threat.ward.text: '6ff54ffe'
  threat.weakness.name: '711bf1ed'
  threat.weakness.material: '62279417'
  threat.weakness.deed: '6bc0307c'
  threat.weakness.why: 724025ee patricia
  threat.weakness.means: '60888dfe'
  threat.weakness.end: '85d33256'
  aftermath.They name Craig: 962c916b patricia craig
  aftermath.They end Patricia: b25e3149 patricia craig
  aftermath.Laid to rest by Ethan: c514fa7a jill
  aftermath.Failed: 8c699eb9 craig
  aftermath.Loose end: bee68457
  places.bungalow.name: d7ea8aa3 bungalow mayra
  places.bungalow.look: 67065aff bungalow
  places.bungalow.access: 495ab314 bungalow
  places.lanes.name: 8915f118 lanes tim
  places.lanes.look: 96e02c86 lanes
  places.lanes.access: 828be15e lanes
  places.morgue.name: 0332f373 morgue
  places.morgue.look: 6c90eaac morgue
  places.morgue.access: b45b9d6d morgue
  places.morgue.about: 33661bdf adams
  places.extension.name: 37b3f0ab extension
  places.extension.look: 82c2a79e extension
  places.extension.access: b3310f0d extension
  places.elevator.name: 59284a27 elevator
  places.elevator.look: 8d80c035 elevator
  places.elevator.access: 170cc3f2 elevator
  people.craig.name: 4f6729ae craig
  people.craig.job: 91323aa1 craig
  people.craig.line: cfdc190f patricia elevator
  people.craig.manner: b7c0be5d
  people.craig.about: bef149de craig patricia
  people.jill.name: 1cdb97a6 jill
  people.jill.job: 93de97f7 jill
  people.jill.line: c4961f33 patricia craig elevator
  people.jill.manner: f33e1b83
  people.jill.about: e410b10f craig jill mayra
  people.ethan.name: 5840936d ethan
  people.ethan.job: 781e5116 ethan
  people.ethan.line: 5ea7bca6 patricia ethan
  people.ethan.manner: '86892bdd'
  people.ethan.about: c40364c2 ethan mayra
  people.scott.name: a0066247 scott
  people.scott.job: 2171c70e scott
  people.scott.line: a7555299 craig
  people.scott.manner: '436a670f'
  people.scott.about: be80f5c7 scott
  people.rachel.name: 916784db rachel
  people.rachel.job: eea2fc8a rachel
  people.rachel.line: 388b6a1a mayra craig elevator
  people.rachel.manner: ec8e0ba8
  people.rachel.about: 8d2c3a74 rachel craig patricia mayra
  revelations.what.name: '63ba9a46'
  revelations.what.text: '1ea19538'
  revelations.past.name: 39f14982 craig
  revelations.past.text: 9f0d8b47 craig patricia
  revelations.next.name: 4a0255d8 ethan
  revelations.next.text: 4054efab ethan elevator
  revelations.key.name: '3f7959e0'
  revelations.key.text: 71f0285a craig
  revelations.how.name: '31dd561b'
  revelations.how.text: d2cde6aa
  revelations.mercy.name: '585d2652'
  revelations.mercy.text: 21952ce1 patricia ethan
  clues.confession.text: 2b032bea bungalow mayra patricia craig
  clues.confession.misleads: b6fa0add
  clues.confession.note: a8a99687 craig jill
  clues.dead-air.text: 5d3cabb9 bungalow mayra
  clues.offers.text: 5a002cd7 craig tim elevator
  clues.crazed.text: b2521ec5 tim
  clues.complaint.text: c78b2c84 tim jill scott
  clues.tattoo.text: 4e1586e5 mayra adams extension
  clues.both-ears.text: cce98227 mayra adams
  clues.who-was-there.text: f61b55af patricia tim mayra craig jill scott
  clues.groundbreaking.text: 57f90d22 patricia craig tim
  clues.docked.text: c61c9dc7
  clues.one-more.text: ea6c1e3b mayra craig
  clues.at-heel.text: c401ee41 elevator craig
  clues.sign-in.text: 1f8d2201 mayra rachel
  clues.site-trailer.text: 539126ca craig
  clues.bank-bag.text: 412945da patricia craig
  clues.good-news.text: 96b22b4a craig tim mayra ethan elevator
  clues.look-it-up.text: c4888e55 scott extension
  clues.driver.text: 56e2a22f craig elevator mayra ethan
  clues.not-a-scratch.text: 547f2e83 scott patricia craig
  clues.bedtime.text: 7fed19e4 patricia ethan
  clues.sit-in.text: 15470859 elevator craig
  clues.swap.text: ab0f6f66 patricia craig
  clues.insurance.text: 6e527590 scott patricia craig
  clues.work-order.text: 6851b3c9 scott
  clues.saw-it.text: c95471a8 craig jill patricia
  clues.overheard.text: 054a3e2c craig mayra ethan elevator
  clues.pet-name.text: c4d534ba ethan patricia
  clues.hoistman.text: cbaab68b
  handouts.0.title: b3170ee4 town
  handouts.0.text: 84b7ed60 mayra tim khan bungalow morgue
  handouts.1.title: cfb30512
  handouts.1.text: a05dfec5
  handouts.2.title: '200f3617'
  handouts.2.text: 42bf739f tim patricia craig mayra
  extras.patricia.name: 57daac70 patricia
  extras.patricia.job: 42d3bf40 patricia
  extras.patricia.line: 14c7a433 patricia
  extras.mayra.name: d6a35301 mayra
  extras.mayra.job: 564e9e31 mayra
  extras.mayra.line: 0e65019d elevator
  extras.tim.name: 169a2904 tim
  extras.tim.job: 8ee3eec3 tim
  extras.tim.line: 795105ba elevator
  extras.adams.name: cc0d18bc adams
  extras.adams.job: 9a27f03c adams
  extras.adams.line: a94ebd3e
  extras.adams.manner: aecce1f4
  extras.khan.name: 16ddf951 khan
  extras.khan.job: 7c051122 khan
  extras.khan.line: 5497165d patricia
  extras.khan.manner: '952a5ad1'
  twists.stay-away-order.say: 8743ee67 rachel
  twists.stay-away-order.text: f162308c rachel
  twists.stay-away-order.success: 350ccdc9 rachel
  twists.stay-away-order.failure: 3f8a7117 rachel khan
  twists.one-shoe.say: 4619f051 jill
  twists.one-shoe.text: 66d3c35d jill
  twists.one-shoe.effect: 7a2cd195 jill
  twists.leash-namesake.say: d08caba4 ethan
  twists.leash-namesake.text: be12c21f ethan patricia
  twists.leash-namesake.success: 1e1ecfea elevator patricia
  twists.leash-namesake.failure: cd880886
