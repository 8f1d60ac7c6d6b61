# A coldtrail case. Edit freely, then run `coldtrail check` and `coldtrail render` on it.
format: 1
title: Clean Plates
tagline: >-
  Three people knew that the homecoming was too good to be true. One of them is left.

# Where it came from
seed: keepsake-3
version: '0.1.0'
plot: homecoming
incident: railroad-tunnel
frame: road
hard_part: apply
length: standard
danger: standard
system: cortex
content: [confinement, insects, suicide]

# The story
setting:
  town: Vander Lake
  state: Illinois
  region: midwest
  population: 5100
  date: '2027-07-07'
  weather: Thunderheads pile up in the west, and mostly miss.
sought: proving who it is
truth: >-
  In 2019, Hogback Tunnel fell in on a track gang of four. The town lowered their suppers down a six-inch pipe.
  Zach Blevins went off alone, was pinned by rubble within earshot, and called all night. Stephanie Ali, Yolanda
  Flores and Omar Hess dared not help. When the calls stopped, they hid the spot and lied.


  The Zach who just came home is a shtriga, the breath-thief of Albanian lore. It copied the face from the bones.
  The survivors could expose it only by confessing. Yolanda and Omar tried trick questions instead, and it killed
  them. Stephanie will confront it on Friday, at Hogback Tunnel. End it by running the shtriga through with iron
  while it feeds. It must also leave if Zach's father, Reggie Blevins, who invited it in, calls it a stranger and
  buries the bones.
rules: >-
  It attacks anyone who tests its story, that night at 9:20 pm. It has spared Stephanie so far, to take the blame.
  It visits the bones nightly, to keep the face. The real Zach always rapped twice on the table after a meal, and
  turned the plate over; the impostor forgets to.
timeline:
- when: Fri Jun 4
  text: >-
    As every year, Reggie leaves Zach a note at Hogback Tunnel: "Come home. No questions asked."
- when: Mon Jun 7
  text: >-
    The creature comes. Reggie is not fooled, but has Zach's missing spoon ring copied, to convince the town.
- when: Thu Jul 1
  text: Yolanda questions it at dinner, and dies that night.
- when: Mon Jul 5
  text: Omar questions it too, and dies that night.
opening:
  when: Wednesday, July 7
  text: >-
    The driver on the next stool adds forty miles to her route to miss Vander Lake. She says that the bats have
    grown too fat to fly straight. Then she slides her newspaper down the counter.


    A month ago Zach Blevins, missing since the Hogback Tunnel collapse, walked into town with no memory. Of the
    three who were rescued back then, two have just died. On Monday, Omar Hess was found in his front hall, unmarked,
    and to all appearances halfway through a word. Yolanda Flores went the same way four nights before, in her pottery
    shed. Both bodies are at the county clinic annex. Police are seeking someone in an orange jacket.
  note: >-
    She is on channel 19 all week, and knows every road in Loomis County.
wrong_answer: >-
  Rescuers gave each survivor an orange jacket, so police suspect Stephanie, who burned hers years ago. The killer
  wears the one meant for Zach, which Reggie kept.
countdown:
- when: Wed Jul 7, night
  hour: 12
  text: Reggie washes the orange jacket again, and asks nothing.
  stuck:
    text: Reggie brings them sandwiches, and begs them to stop.
    points_to: [reggie]
- when: Thu Jul 8, noon
  hour: 17
  text: >-
    Reggie falsely swears to seeing Stephanie in orange. The sheriff believes it.
  stuck:
    text: >-
      Reggie asks them, trembling, whether a sworn statement can be taken back.
    points_to: [reggie]
- when: Fri Jul 9, dusk
  hour: 37
  text: Stephanie goes to gather the bones.
  stuck:
    text: 'Zach phones: "Stephanie wants me at Hogback Tunnel tonight."'
    points_to: [next]
- when: Fri Jul 9, 9:20 pm
  hour: 41
  text: >-
    The shtriga draws the last breath from Stephanie, and hides the body and the bones.
  actor: zach
  victim: stephanie
  instead: >-
    The shtriga waits by the bones, and nobody comes. It puts up its hood, and goes after the hunter who has asked
    the most questions.
- when: Mon Jul 12
  hour: 77
  text: >-
    The missing Stephanie is blamed. Rescuer Monique Ellis tests Zach's story, and dies.

# The trail
start: [duplex, pottery, clinic]
goals: [what, next, key, how]
losses: 2
places:
- id: duplex
  name: Omar Hess's duplex
  aka: [duplex]
  look: >-
    The duplex is half green and half tan, split exactly down the porch post. Police tape crosses the green door.
  access: >-
    The next-door tenant sleeps days, and hears every step. He leaves for work at nine.
- id: pottery
  name: Yolanda Flores's pottery shed
  aka: [pottery]
  look: >-
    Lopsided homemade mugs line the shed, by date. They do not get better.
  access: >-
    By day a friend is packing mugs, and gives everyone one. At night the key is in the kiln.
- id: clinic
  name: the county clinic annex
  aka: [clinic]
  look: >-
    The morgue was once the children's wing. Steel tables stand under painted giraffes, beside a knee-high sink.
  access: >-
    Even the sheriff takes a number. From seven to nine the cleaner is alone, in headphones.
  host: vaughan
  about: >-
    He doubts that Stephanie did it. Both victims died the same way, at 9:20 pm.
- id: museum
  name: the railroad museum
  aka: [museum]
  look: >-
    A retired mail car. Its pigeonholes hold accident files, and its sacks hold local papers, a decade to each.
  access: >-
    Open weekends, or whenever someone will listen to the caretaker talk about couplers.
- id: tunnel
  name: Hogback Tunnel
  aka: [tunnel]
  look: >-
    Rails run through a yellow brick arch into rubble. On the hill above stands a pipe, capped with a saucer.
  access: >-
    A crawlway leads through the rubble. Its grate is held on by two bolts.
  uncanny: >-
    Uncanny: echoes here come a second before the sound, so nobody can sneak up.
people:
- id: zach
  name: Zach Blevins
  aka: [Zach]
  age: 41
  pronouns: he/him
  job: impostor
  part: culprit
  line: >-
    The creature. The real Zach, a track welder, died in 2019 at 33.
  manner: Brave; keeps asking whether you are all right.
  about: >-
    It lives at Reggie's, is charming, and wants Stephanie blamed. Hard questions get "I wish I knew. Was I nice?"
- id: stephanie
  name: Stephanie Ali
  aka: [Stephanie]
  age: 53
  pronouns: she/her
  job: former section boss
  part: next
  line: >-
    Let the real Zach die. The last survivor, and the obvious suspect. Went back to warn Omar again on Monday, and
    saw someone in a hooded orange rescue jacket leave.
  manner: Aggressive; jabs a finger at your breastbone on every name.
  about: >-
    She is at home, writing a will. She saw Omar's killer leave, and talks to anyone who doubts Zach.
  build: ordinary
- id: reggie
  name: Reggie Blevins
  aka: [Reggie]
  age: 65
  pronouns: he/him
  job: retired mail carrier
  line: >-
    The real Zach's father. Has known since the first night that this is not Zach.
  manner: Quiet; fades out just before the end of a sentence.
  about: >-
    He loves the impostor, and swears to any alibi. Over the photo albums, he lets things slip.
  build: frail
- id: donna
  name: Donna Carney
  aka: [Donna]
  age: 83
  pronouns: she/her
  job: stonecutter
  line: >-
    Cut a headstone for Zach. If asked: "Reggie hasn't told me to break it up. Wouldn't you, if yours came home?"
  manner: >-
    Frank; turns your tactful questions into blunt ones, then answers those.
  about: >-
    She knows tales of killers with borrowed faces, and talks if they help move Zach's unused headstone.
revelations:
- id: what
  name: what it is
  text: It is a shtriga, the breath-thief of Albanian lore.
- id: past
  name: what the three did
  text: The three let Zach die, and lied.
- id: next
  name: Stephanie is next
  text: Stephanie is next, at Hogback Tunnel on Friday night.
- id: key
  name: the impostor
  text: The homecomer is the creature. The real Zach is dead.
- id: how
  name: how to end it
  text: >-
    Strike it with iron while it is feeding. At any other time, iron cannot kill it.
- id: mercy
  name: a burial would do
  text: >-
    It must leave if Reggie calls it a stranger and buries the real Zach.
- id: arc-relic
  name: a signed opt-out
  text: >-
    They have an opt-out, signed by one of the dead. Read to the rest, it lets them leave the suit.
- id: arc-plan
  name: the hearing
  text: >-
    The dead will come to Goodfellow Mutual's supper at Goodfellow Hall, in Ansel Junction, on Saturday, August
    7.
- id: arc-road
  name: the road ahead
  text: The trail goes on to Ansel Junction.
lineup:
  reveals: what
  answer: moth-shtriga
  opening: [no-wound]
  candidates:
  - id: cinder
    name: Cinder
    signs: [no-wound, static, clocks, bad-picture, animals, heat]
  - id: mara
    name: Mara
    signs: [no-wound, paralysis, heavy, animals, insects, knots]
  - id: moth-shtriga
    name: Shtriga
    signs: [no-wound, handprint, insects, sour, bad-picture, withering]
  sign_names:
    no-wound: no wound
    static: a voice in the wires
    clocks: stopped clocks
    bad-picture: spoiled pictures
    animals: frightened animals
    heat: scorching
    paralysis: paralysis
    heavy: great weight
    insects: insects
    knots: knots
    handprint: a handprint
    sour: spoiled food
    withering: sudden age
clues:
- id: checklist
  at: duplex
  text: >-
    On the hall table, Omar's last note: "Zach Blevins always rapped twice on the table after a meal, and turned
    the plate over. This one doesn't. Yolanda asked questions, and died. I'm asking today."
  points_to: [zach]
- id: photocopies
  at: duplex
  text: >-
    A receipt from the railroad museum shows that Omar copied the 2019 rescue file there, shortly before dying.
  points_to: [museum]
- id: bad-honey
  at: duplex
  text: >-
    A bag of groceries has a receipt from the day Omar died. Everything in it has spoiled, including the canned
    soup and the honey.
  points_to: [what]
  shows: [sour]
- id: nailed-shut
  at: duplex
  text: >-
    One closet has been nailed shut. Inside is a box of 2019 clippings, and a note: "If I die, make Stephanie Ali
    tell it."
  points_to: [stephanie]
  check:
  - {approach: force}
- id: yearly-gift
  at: pottery
  text: >-
    Stubs show that Yolanda secretly paid Reggie Blevins's heating bill for eight years. The newest is marked, "Must
    warn him."
  points_to: [reggie]
- id: grit
  at: clinic
  text: >-
    "The killer left sooty yellow brick dust on both. Around here, that means Hogback Tunnel."
  points_to: [tunnel]
- id: early-order
  at: clinic
  text: >-
    "Donna Carney, the stonecutter, says there are old stories about deaths like these."
  points_to: [donna]
- id: cradled
  at: clinic
  text: >-
    A gray handprint has come up on Omar's nape, like tea through a napkin. It is where you would hold someone to
    help them drink.
  points_to: [what]
  shows: [handprint]
- id: statement
  at: museum
  text: >-
    In the 2019 file, Stephanie Ali says that Zach smelled bread baking, and crawled into a crack to find it. The
    other survivors use identical words. Next of kin: Reggie Blevins.
  points_to: [stephanie, reggie]
- id: struck-line
  at: museum
  text: >-
    Fresh ink crosses Omar's old statement: "Whoever came home can't be Zach. I listened to him die."
  points_to: [key]
- id: retraction
  at: museum
  text: >-
    An unsigned letter to the editor, never printed: "Zach did not just vanish. Three of us listened to him die,
    too scared to help."
  points_to: [past]
- id: night-nurse
  at: museum
  text: >-
    In 1919 a ward prowler shrugged off an iron poker. Next night a nurse used it while he was "sucking a patient's
    breath." That killed him.
  points_to: [how]
- id: remains
  at: tunnel
  text: >-
    Fresh tracks lead to an unfinished side bore behind the brickwork. A skeleton under rubble has a heavy spoon
    ring, with a curly ZB on what was the handle. Scratched beside it: "THEY CAN HEAR ME. THEY WON'T COME." The
    jaw has been eased open, as if for a kiss.
  points_to: [key]
  scare: {kind: shock}
- id: pact
  at: tunnel
  text: >-
    Among the ballast stones under the pipe is a pact in a sandwich bag, signed by all three: "We were scared and
    we let Zach die. Whoever tells, tells on everyone."
  points_to: [past]
- id: invitation
  at: zach
  text: >-
    "Stephanie Ali wants me alone at Hogback Tunnel, on Friday night. Couldn't somebody lock her up?"
  points_to: [next, stephanie]
  misleads: Stephanie is luring a victim.
  refuted_by: [key]
- id: flinch
  at: zach
  text: >-
    "Stephanie Ali keeps phoning to ask what I remember. Doesn't she own an orange jacket?"
  points_to: [stephanie]
  misleads: Zach is in danger.
  refuted_by: [key]
- id: new-coat
  at: stephanie
  text: >-
    "The night Omar died, someone in a hooded orange rescue jacket brushed my sleeve. That shirt was new. Now it's
    fifty years old. By morning, all my food had spoiled."
  points_to: [what]
  shows: [withering, sour]
- id: calendar
  at: reggie
  text: >-
    "Stephanie Ali wants Zach at Hogback Tunnel on Friday night. Zach says not to worry, Stephanie won't bother
    us after that."
  points_to: [next]
- id: slipping
  at: reggie
  text: >-
    "Zach made me promise never to call him a stranger, or hold a burial. Otherwise he'd have to leave."
  points_to: [mercy]
- id: spare-jacket
  at: reggie
  text: >-
    An orange rescue jacket hangs in Zach's closet, still damp from the wash. One sleeve has been clawed open. Omar's
    house key is in the pocket.
  points_to: [key]
  check:
  - {approach: search, difficulty: easy}
- id: stranger
  at: donna
  text: >-
    "A borrowed face stays on by being loved. Let Reggie call it a stranger and put the real one in the ground,
    and it has to move along."
  points_to: [mercy]
- id: prepaid
  at: donna
  text: >-
    "Stephanie Ali ordered her own headstone, dated Friday. Said to look for the body at Hogback Tunnel."
  points_to: [next]
- id: mouth-full
  at: donna
  text: >-
    "Iron kills a breath-thief, but only with its mouth full. So one of you gets fed on, and one stabs quick. Who's
    the better friend?"
  points_to: [how]
  needs: [what]
- id: two-brothers
  at: anywhere
  text: >-
    In a highland song, one brother baits the shtriga while another waits with an iron spit. It dies only while
    drinking. He waits too long.
  points_to: [how]
  needs: [what]
  check:
  - {approach: lore}
- id: arc-relic-3
  at: duplex
  text: >-
    An opt-out card lies here, returned for postage, and nobody wants it. "I was a waiter before I died. I won't
    do this to waiters. Read my card to the class, and they can go home." It is signed with an X.
  points_to: [arc-relic]
- id: arc-plan-3
  at: tunnel
  text: >-
    Goodfellow Mutual's supper invitation lies here: Goodfellow Hall, Ansel Junction, Saturday, August 7. On the
    reply card, "Number in party" says 60. "Chicken or fish" says "Neither. Deceased."
  points_to: [arc-plan]
- id: arc-lead-13
  at: clinic
  text: >-
    A judge's order lies here, under a coffee ring. It denies a disbarred lawyer's motion "to hold night interviews
    in Ansel Junction, there being nobody there to interview." Across it: "Going anyway."
  points_to: [arc-road]

# Off the trail, and the end
extras:
- id: yolanda
  name: Yolanda Flores
  aka: [Yolanda]
  age: 49
  pronouns: she/her
  job: former signal maintainer
  dead: true
  line: >-
    A survivor of 2019. Caught the impostor in a lie, and died first.
- id: omar
  name: Omar Hess
  aka: [Omar]
  age: 33
  pronouns: he/him
  job: former track laborer
  dead: true
  line: >-
    A survivor of 2019. Questioned the impostor too, and died second.
- id: monique
  name: Monique Ellis
  aka: [Monique]
  age: 57
  pronouns: she/her
  job: well driller
  line: >-
    Led the rescue. If asked: "All three swore that Zach was long gone, so I never searched close by. It's all in
    the file at the railroad museum."
  manner: >-
    Vigilant; gets a small fact wrong on purpose, to see if you catch it.
- id: leticia
  name: Leticia Galvan
  aka: [Leticia]
  age: 48
  pronouns: she/her
  job: trophy engraver
  line: >-
    Made the copy of the spoon ring. If pressed: "Reggie ordered it, from a photograph, and paid me to forget."
  manner: Cynical; says "I'm shocked," with no expression whatever.
- id: vaughan
  name: Terrell Vaughan
  aka: [Vaughan]
  age: 42
  pronouns: he/him
  job: medical examiner
  line: >-
    Is being pushed to blame Stephanie. If asked: "Both died at about 9:20 pm, and I can't see how Stephanie could
    have done it."
  manner: >-
    Vigilant; answers, then narrows both eyes. "Why that question?"
- id: hansen
  name: Tammy Hansen
  aka: [Hansen]
  age: 59
  pronouns: she/her
  job: sheriff
  line: >-
    Drove the homecomer down Main Street, and wept. If asked: "A neighbor saw an orange rescue jacket. Stephanie
    was given one in 2019, and has no alibi. Leave Zach in peace."
  manner: >-
    Stoic; takes any news with one nod, and thanks you for coming.
  build: armed
  good_at: [search, talk]
- id: kurt
  name: Kurt Malone
  aka: [Kurt]
  age: 62
  pronouns: he/him
  job: disbarred lawyer
  line: >-
    A disbarred injury lawyer who lives in a Buick, and represents the dead. Is funny, tired, and mostly right.
  manner: >-
    Frank; quotes people exactly, doing the voices and the swearing.
  build: ordinary
  good_at: [talk, research]
- id: trevor
  name: Trevor Hinton
  aka: [Trevor]
  age: 37
  pronouns: he/him
  job: postal inspector
  line: >-
    A postal inspector, tracing legal papers mailed to and by the dead. Has never opened another person's mail.
  manner: >-
    Determined; speaks through set teeth, as if carrying a sofa upstairs.
  build: armed
  good_at: [search, talk]
- id: nicole
  name: Nicole Solomon
  aka: [Nicole]
  age: 51
  pronouns: she/her
  job: staff hunter
  line: >-
    Goodfellow Mutual's staff hunter, with a salary and dental. Is very good, and never reads the whole file.
  manner: Hard-headed; listens to objections with both eyes shut.
  build: armed
  good_at: [track, search]
- id: hector
  name: Hector Watkins
  aka: [Hector]
  age: 52
  pronouns: he/him
  job: court reporter
  line: >-
    A court reporter, whose steno machine types by itself at midnight. Reads back what people really said.
  manner: Quiet; half raises a hand, and waits to be called on.
  build: ordinary
  good_at: [research]
answers:
  happened: Two survivors tested its story.
  what: The shtriga.
  does: It draws the last breath from its victim.
  hurts: Ended with iron. Held off by a pig-bone cross.
  went: Home to Reggie's, by way of Hogback Tunnel.
  wants: To be believed, and to stay.
  hidden: Where the real Zach lies.
if_they:
  sweep for EMF: >-
    The needle flutters faintly near the bodies and Reggie's house.
  test Zach: >-
    It guesses wrong, and apologizes. At 9:20 pm it attacks, hooded, and flees if resisted.
  watch Reggie's house: >-
    At 3 am Zach slips out in the orange jacket, bound for Hogback Tunnel.
  hold a séance: The real Zach asks, "Who's that in my room?"
  strike early: >-
    Run the showdown in Reggie's kitchen. A peaceful end needs Stephanie and the bones.
  tell Reggie: >-
    "I know." Only Stephanie's confession, beside the bones, moves him.
  report the bones: Sheriff Hansen stalls until next week.
  take the bones: >-
    It comes to get them back at 9:20 pm. Run the showdown there.
rulings:
  Saving the victim: >-
    Killing takes three undisturbed turns, from the turn that the attack begins. Any hit or use of the ward interrupts
    it, and the count starts again.
  What counts as a test: >-
    A test is any question whose answer the asker already knows, or any medical sample, but "What do you remember?"
    is safe. The impostor can find the tester anywhere in the county. If that person is guarded or armed, it fights
    for one turn, runs home, and does not try them again before the showdown.
  The showdown ground: >-
    Stephanie has carried the bones just clear of the rubble, one turn from where the impostor and the hunters arrive.
    Stephanie does not run or fight, and keeps trying to speak. If Stephanie survives, the deputies arrest her,
    but the case is dropped within the week.
  Reggie in the way: >-
    The surprise comes when a hunter first moves to attack, or at the end of turn 3. From then on Reggie chases
    the impostor and clutches its sleeve, and any attack that misses it hits Reggie. An average talk check gets
    him to let go, and dragging him clear takes a turn and breaks his wrist.
  The confession: >-
    Stephanie needs two turns free of attack, not necessarily in a row, and Reggie answers on the next. The impostor
    then harms nobody unless attacked, and the burial can be done by dawn. If Stephanie dies first, nothing moves
    Reggie.
  Confessing early: >-
    An average talk check gets Stephanie to confess before Friday, with no roll if the hunters have seen the bones.
    Bringing Stephanie, Reggie and the bones together takes three hours. The impostor follows Reggie, so run the
    showdown wherever they meet.
  The bones: >-
    They lie eight feet down a gap that the impostor has reopened, under rubble that was still shifting in 2019,
    and freeing them takes an hour. The impostor always knows where they are, and digs them up if they are buried
    before Reggie has called it a stranger. If the bones are destroyed, it attacks the hunters at 9:20 pm, loses
    the face at dawn, and stays on at Reggie's with its hood up.
  The spoon ring and its copy: >-
    The real one is a heavy spoon ring, with a curly ZB on what was the handle, and lies with the bones. The impostor
    carries the copy, which Leticia Galvan made from a photograph. Side by side, anyone can tell which is new.
  Exposing it: >-
    Nobody in town believes the hunters, and a DNA test takes three weeks. Reggie has burned Zach's dental chart.
    Accused in private, the impostor asks to be left alone, but will not leave or promise to stop killing.
  The orange jackets: >-
    Monique brought four to the rescue. Yolanda's and Omar's are still in their closets, undamaged. The killer's
    hangs in Zach's room between outings, with one sleeve torn.
  Breaking the feed: >-
    The shtriga must let go of one person to turn on another, and dragging the victim clear takes an average force
    check. Stolen years come back after a night's sleep. With every light out, it has nowhere to gather, and cannot
    go to moths.
  The pig bones: >-
    Cooked ones will do. Hung on a door, they close that door only, and the shtriga finds another way in three turns.
    In a fight the cross has to be thrust between its mouth and a face at the right moment.
  When it is feeding: >-
    The shtriga is feeding all through an attempt to kill, and for one turn after it hits anyone. A hunter who offers
    to be the meal is taken at once. Cast or wrought iron works, and steel does not.
showdown:
  where: Hogback Tunnel
  when: Friday, 9:20 pm
  look: >-
    Stephanie lays out bones on a bedsheet, by lantern light. Moths crowd every light. You can hear each other breathing.
    Somebody has joined you, and is not.
  crowd: >-
    Reggie has followed with a thermos. Deputies are twenty minutes behind.
  features: >-
    A loaded rail cart on a downhill grade. A cutting torch, not quite empty. A hydraulic jack that holds the crawlway
    open.
  turns:
  - >-
    The shtriga lowers its hood, shows Zach's face and sighs, "You could have just been glad."
  - Stephanie begins a sigh that does not stop.
  - >-
    If attacked: the shtriga speaks too softly to be heard, and takes hold of whoever leans in.
  surprise: >-
    Reggie steps in front of it. "I've known since the first night. It says good morning to me. What have you got
    that's better?"
  choice: >-
    Destroy it while Reggie watches. Or keep Stephanie alive to show the real spoon ring and confess: "Zach called
    for you all night. We let him die." Then Reggie tells the impostor, "You're a stranger," and it surrenders.
  stages:
  - text: Get Reggie to let go of its sleeve.
    check:
    - {approach: talk}
    miss: He must be dragged clear, and breaks a wrist.
  - text: >-
      One hunter must seem spent and alone, and let it begin to feed.
    check:
    - {approach: talk}
    miss: It smells the iron, and turns on its holder.
  - text: >-
      Drive the iron home before that breath runs out. The two of them are inches apart.
    check:
    - {approach: force, difficulty: hard}
    miss: The iron raises only dust. The bait is attacked.
threat:
  id: moth-shtriga
  family: shtriga
  name: The shtriga
  kind: a shtriga, the breath-thief of Albanian lore
  look: >-
    Someone in a hooded orange rescue jacket. After dark it is pale-eyed and dusty, and does not breathe.
  limits: >-
    The shtriga steals breath only after dark, from one person at a time, and from inches away.
  tactic: >-
    The shtriga speaks too softly to be heard, and takes hold of whoever leans in.
  profile:
    body: flesh
    resistance: invulnerable
    might: 3
    speed: 3
    toughness: 2
    senses: 3
    cunning: 4
    will: 3
    good_at: [talk, sneak]
    attack: {name: Draw breath, kind: touch}
    powers:
    - name: Secondhand years
      kind: drain
      text: Each stolen breath ages the victim, and warms the thief.
    - name: Go to moths
      kind: blink
      text: >-
        It scatters into moths, and gathers beside any light in view.
    - name: Good color
      kind: disguise
      text: By day it is warm, and would pass a physical.
    minion:
      name: Moth cloud
      kind: swarm
      attack: Stop the mouth
      text: >-
        A few thousand moths live on what it spills. They make for anything breathing hard.
      ruling: >-
        Clouds of moths shake loose from its clothes when the fight starts. A bright lamp, set down well away from
        everyone, draws them all off in two turns.
  ward:
    id: shtriga-bones
    name: a pig-bone cross
    grade: serious
    thing: two pig bones tied in a cross
    text: >-
      It backs away from a cross of pig bones, and cannot get in or out by a door where one hangs.
  weakness:
    id: shtriga-iron
    name: iron while it feeds
    grade: absolute
    method: weapon
    material: iron
    deed: running the shtriga through with iron while it feeds
    why: >-
      The night shape is dust until it feeds. Mid-swallow, it is as alive as anyone.
    means: >-
      The junk shop has an iron picket, $12. Someone must be the meal.
    end: >-
      The wound whistles for a full minute, giving back every stolen breath. The last one is small, and sounds like
      relief.
aftermath:
  Destroyed: >-
    The town believes that the hunters murdered its miracle. Reggie could clear them, and does not.
  Buried: >-
    It loses the face as Reggie buries the real Zach. Then it leaves, to try another town. A can rises from the
    Hogback pipe, its supper untouched, with a note: "Had enough, thanks."
  Failed: >-
    Zach leads next year's parade. People learn not to ask him things.
  Loose end: Seven other grieving families have copied Reggie's note.
twists:
- id: not-your-turn
  kind: creature
  phase: early
  at: duplex
  say: >-
    Whoever is in front is yanked backward by the collar, hard enough to pop a button. Where that foot was about
    to land, a stripped power cable lies humming in a puddle. Behind you, something lets go, and smooths the collar
    flat. All your friends are in plain view.
  text: >-
    At Omar Hess's duplex, the shtriga pulls a hunter back from a live wire. That will not stop it from fighting
    them later.
  scare: {kind: shock}
  effect: >-
    The first hunter that it attacks is that one. Ask if they thank it. If so, that attack misses, and it expects
    the same courtesy. A hunter who then spares it for a turn gets [reward].
- id: nine-hundred-steps
  kind: place
  phase: middle
  needs: [reggie]
  say: >-
    A text from Reggie Blevins: "I hear you handle odd things. Went down to the cellar behind the post office for
    a folding table. It has 12 steps. I have gone down 900. Going up is also down. Battery 6%. I think I see the
    bottom, and I don't want to."
  text: >-
    Reggie is trapped on a cellar stairway in Vander Lake that keeps adding steps. It shrinks back once somebody
    measures it.
  check:
  - {approach: science}
  - {approach: search, difficulty: hard}
  success: >-
    They run a tape measure down it, and it sulks back to twelve steps. Reggie is sitting on the ninth.
  failure: >-
    The tape drags a hunter down forty steps, for [light harm]. They can try again. A last text comes: "Is that
    you coming up?"
  guards: reggie
  salvage: >-
    A process server called on Reggie Blevins earlier, with a body camera running. The file reaches your phone with
    a note: "Is this anything?"
- id: ring-of-trucks
  kind: rival
  theme: posse
  phase: showdown
  say: >-
    Headlights come on, all the way around you, a few hundred yards out. Someone hollers, "We've got it surrounded,
    boys! Walk in slow, and when I blow the horn, shoot whatever's in the middle!" You are in the middle. Behind
    you, whichever way you face, is somebody's neighbor.
  text: >-
    Amy Guidry has ringed the final fight with fourteen scared neighbors and their deer rifles. In three turns they
    all fire inward, at the hunters and each other.
  check:
  - {approach: talk, difficulty: hard}
  - {approach: sneak}
  success: >-
    They talk Amy down, or steal the air horn. The posse holds the lights steady, giving [edge] on each hunter's
    next attack.
  failure: >-
    On turn three, any hunter still standing upright takes [heavy harm]. Two neighbors fall wounded, and the rest
    run. The shtriga is untouched.
  newcomers:
  - name: Amy Guidry
    pronouns: she/her
    age: 53
    job: feed store owner
    build: armed
    good_at: [talk]
    foe: true
handouts:
- title: 'The Vander Lake Advocate: Second death shadows homecoming'
  text: >-
    Omar Hess, 33, died at home on Monday night, four days after Yolanda Flores, 49. Both survived the Hogback Tunnel
    collapse in 2019. Sheriff Tammy Hansen would like to hear from anyone who saw an orange jacket. The deaths come
    a month after the return of Zach Blevins, whose memory doctors hope will mend. "I'm told we were close," said
    Zach, who is baking for both funerals. The bodies remain at the county clinic annex.
  kind: clipping
- title: 'From the hunters'' journal: what kills without a wound'
  text: >-
    CINDER. Firefighters know that a blaze can hide in a wall for days, and the old ones say that it can hide in
    the dead for years. A cinder never shows a flame, but it uses up all the air that you were going to breathe.
    Signs: animals panic or flee; clocks stop; it speaks through phones and radios; pictures of it come out spoiled;
    things scorch with no fire. To hold it off: A swat with wet wool snuffs it out for a while. Wrapping up in some
    is a brief protection.


    MARA. Swedes say mara and Poles say zmora, and it is the "mare" in nightmare. It may be something ancient or
    a sleeping neighbor, but it comes by the keyhole and rides your chest until you founder. Signs: animals panic
    or flee; hair and cords are found knotted; insects gather; it weighs far more than it should; onlookers cannot
    move. To hold it off: It flinches from a stone with a hole through it, and cannot settle on anyone who wears
    one.


    SHTRIGA. Albanian highlanders say that a shtriga can share your supper, perhaps meaning no harm, and come back
    as a moth. By night it has no breath of its own, and lives on those that others had left. Signs: food spoils
    overnight; insects gather; its hand leaves a stain; pictures of it come out spoiled; what it touches ages. To
    hold it off: It backs away from a cross of pig bones, and cannot get in or out by a door where one hangs.
  kind: journal
- title: The back of the note
  text: >-
    TO ASK ZACH BLEVINS (be casual!!)


    What we ate the first night. The song that Yolanda wouldn't stop singing. Which of us owes the other five dollars.


    We never did go back and look. Suppose he only fainted? Could be amnesia, and people do lose habits. One man
    in Ohio woke up liking jazz.


    Go after two. Take muffins. Sit near the door.


    If I'm wrong, I'm a terrible person, and I'll be so glad.


    Also need: stamps, dish soap.
  clue: checklist
- title: The copy receipt
  text: >-
    THE RAILROAD MUSEUM


    Patron: Omar Hess. File: 2019, rescue, box 2 of 2.


    Statements, 14 pages, $2.10. Search map, oversize, $1.00. Photograph of missing person, enlarged, $0.50. Same,
    face only, $0.50. Same, bigger, $0.50. Tissues, no charge.


    Total $4.60. Paid with a twenty, and left without the change, which is in an envelope at the desk.


    Originals may be seen by anyone. Please do not lick your finger to turn the pages.
  clue: photocopies
- title: The statement
  text: >-
    Stephanie Ali, interviewed in the hospital, 2019. Page 2.


    Q. And after you lost sight of Zach Blevins?


    A. We called and called, but there was no reply.


    Q. Both of your friends said "but there was no reply."


    A. Then it must be right.


    Q. Anything to add?


    A. Is somebody going to eat that pudding?


    Note: The missing person's father, Reggie Blevins, has been in the corridor since 5 am. Subject asks whether
    there is another way out.
  clue: statement
around_town:
  standing: >-
    The hunters are strangers in Vander Lake. By their second morning, everyone knows what they drive and which
    room they are in. If they look into the animals in the opening, the story is true. The animals are healthy,
    lead nowhere, and go back to normal when the hunt ends.
  history: >-
    Two Lutheran churches face each other across Second Street. They split in 1918 over whether to preach in English,
    and now share a snowblower.
  bystanders:
  - name: Kevin Renfro
    pronouns: he/him
    age: 39
    job: feed store hand
    about: >-
      Found slinging fifty-pound sacks off the loading dock. Wants help wording a text to someone who buys a lot
      of chicken feed.
    says: Yes ma'am. Sir. Sorry. Where do you want it?
  - name: Ashley Mulvaney
    pronouns: she/her
    age: 44
    job: day care owner
    about: >-
      Found at the day care, and free only during nap time. Wants to talk about anything at all that is unsuitable
      for children.
    says: >-
      We use our indoor voices, and we tell the truth the first time.
thread:
  season: All Persons Present
  number: 3
  of: 4
  travel: >-
    It is 15 days since they came to Lindqvist, Wisconsin, which is a day's drive or less from here.
  happenings:
  - label: Meanwhile
    text: >-
      The lead plaintiff stops coming to meetings. Kurt gets a haircut, and practices an opening statement.
  - label: Between scenes
    say: >-
      Nicole has booked a motel conference room, with a sign: DEFENDANTS. Trevor brought stamps, for last letters.
      Hector sets up the machine. "The hearing's in August. For the record, does anybody think that the dead are
      wrong?" Nobody speaks. "Then what do we want?"
    text: >-
      Hector, Nicole and Trevor call a meeting, and ask the hunters what a fair ending would be. Hector takes down
      each player's answer. Keep the answers, and have him read them back at the finale.
  - label: A loose end
    text: >-
      Tonya Skinner phones from Mount Alder. The house built from Kiln Four's fatal firing has an eighth owner,
      whose wallpaper is scorching in the shape of hands. She has an offer from newlyweds, and asks the hunters
      whether to take it. Selling passes the trouble on; demolition ends it, and costs her everything that she has.
  cast: {villain: kurt, agent: trevor, rival: nicole, friend: hector}
  added:
  - arc-relic-3
  - arc-plan-3
  - arc-lead-13
  - arc-relic
  - arc-plan
  - arc-road
  - kurt
  - trevor
  - nicole
  - hector
  seal: x1bb0966a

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
      template: shtriga
      attributes: {agility: d12, strength: d12, vitality: d8, alertness: d8, intelligence: d10, willpower: d10}
      skills:
        Athletics: d6
        Covert: d6
        Covert/Stealth: d8
        Discipline: d4
        Influence: d6
        Influence/Persuasion: d8
        Perception: d6
        Unarmed Combat: d6
        Unarmed Combat/Grasping: d10
      attack:
        name: Draw breath
        skill: Unarmed Combat/Grasping
        damage: d6 B
        per_turn: 2
      hide: 2
    minion:
      template: swarm
      attributes: {agility: d6, strength: d2, vitality: d2, alertness: d6, intelligence: d2, willpower: d2}
      skills: {Perception: d4, Unarmed Combat: d2}
      attack: {name: Stop the mouth, damage: d4 S}
    minions: 1
  fights: 1000
  fight:
    unprepared: {win: 0.0, hunter_down: 1.0, health_lost: 0.884}
    armed: {win: 0.664, hunter_down: 0.637, health_lost: 0.688}
    ambush: {win: 0.94, hunter_down: 0.21, health_lost: 0.33}
  measured_for: '15034c9d'
  cast:
    stephanie:
      attributes: {agility: d6, strength: d6, vitality: d6, alertness: d6, intelligence: d6, willpower: d6}
      skills: {Athletics: d2, Discipline: d2, Drive: d4, Influence: d2, Perception: d4}
    reggie:
      attributes: {agility: d4, strength: d4, vitality: d4, alertness: d6, intelligence: d6, willpower: d6}
      skills: {Discipline: d4, Influence: d2, Knowledge: d4, Perception: d4}
    hansen:
      attributes: {agility: d6, strength: d6, vitality: d8, alertness: d8, intelligence: d6, willpower: d6}
      skills: {Athletics: d4, Discipline: d4, Drive: d4, Guns: d6, Influence: d6, Perception: d6, Unarmed Combat: d4}
      weapons: [medium pistol]

# From here on, records that `coldtrail reroll` uses. No need to edit them.
origin:
  entries:
    plot: homecoming
    threat: moth-shtriga
    weakness: shtriga-iron
    ward: shtriga-bones
    incident: railroad-tunnel
    region: midwest
    month: july
    trouble: animals
    frame: road
    hook: truckers
    wording: standard
  county: Loomis
  paper: Advocate
  years_ago: 8
  roles:
    lost: zach
    leader: stephanie
    mate: yolanda
    third: omar
    parent: reggie
    witness: monique
    elder: donna
    engraver: leticia
    examiner: vaughan
    sheriff: hansen
    scene2: duplex
    scene1: pottery
    morgue: clinic
    records: museum
    site: tunnel
  drawn: {scene2: half-duplex, scene1: pottery-shed, morgue: clinic-annex, records: railroad-tunnel, site: railroad-tunnel}
  clues:
    checklist: homecoming-trail/checklist
    photocopies: homecoming-trail/photocopies
    nailed-shut: homecoming-trail/nailed-shut
    grit: homecoming-trail/grit
    early-order: homecoming-trail/early-order
    yearly-gift: homecoming-trail/yearly-gift
    statement: homecoming-trail/statement
    struck-line: homecoming-trail/struck-line
    retraction: homecoming-trail/retraction
    remains: homecoming-trail/remains
    pact: homecoming-trail/pact
    invitation: homecoming-trail/invitation
    flinch: homecoming-trail/flinch
    spare-jacket: homecoming-trail/spare-jacket
    calendar: homecoming-trail/calendar
    slipping: homecoming-trail/slipping
    stranger: homecoming-trail/stranger
    prepaid: homecoming-trail/prepaid
    new-coat: shtriga-signs/new-coat
    bad-honey: shtriga-signs/bad-honey
    cradled: shtriga-signs/cradled
    mouth-full: shtriga-iron-lore/mouth-full
    night-nurse: shtriga-iron-lore/night-nurse
    two-brothers: shtriga-iron-lore/two-brothers
  color:
  - manner asks-after-you
  - manner jabs-finger
  - manner trails-off
  - manner test-mistake
  - manner translates
  - manner give-it-a-week
  - occupation insurance-agent
  - manner mouths-along
  - occupation hygienist
  - manner deadpan-shock
  - manner picks-a-favorite
  - manner why-ask
  - manner single-nod
  - place half-duplex
  - place pottery-shed
  - morgue clinic-annex
  - history two-lutherans
  - occupation feed-store-hand
  - occupation day-care-owner
  - uncanny early-echo

# For each generated text: its hash as generated, and whom it mentions.
provenance:
  title: '26ba3544'
  tagline: '307bf04a'
  setting.town: ec1ddddd town
  setting.weather: '091cf0f9'
  sought: '9497f4b3'
  truth: 6542e1fc zach stephanie yolanda omar tunnel reggie
  rules: 5bb7e7c9 stephanie zach
  timeline.0.when: '43542641'
  timeline.0.text: d18dbbb3 reggie zach tunnel
  timeline.1.when: c95f5c9e
  timeline.1.text: ad71c52a reggie zach
  timeline.2.when: bb4e5387
  timeline.2.text: 53b3ffc5 yolanda
  timeline.3.when: daa41b62
  timeline.3.text: 29527241 omar
  opening.text: a70bf154 town zach omar duplex yolanda pottery clinic
  opening.note: '9cbab55d'
  wrong_answer: b5d0a2d4 stephanie zach reggie
  countdown.0.when: '29a75d81'
  countdown.0.text: 9682638a reggie
  countdown.0.stuck.text: 5c7dd0d8 reggie
  countdown.1.when: '770ea019'
  countdown.1.text: ac951c09 reggie stephanie
  countdown.1.stuck.text: a583879a reggie
  countdown.2.when: '9c75485b'
  countdown.2.text: 2e98b182 stephanie
  countdown.2.stuck.text: 9d68a15b zach stephanie tunnel
  countdown.3.when: '7e5a9b48'
  countdown.3.text: 61db82c6 stephanie
  countdown.3.instead: '827c7c28'
  countdown.4.when: '6a97bd7a'
  countdown.4.text: 3affaa09 stephanie monique zach
  answers.happened: '59175b07'
  answers.went: cb1ab8e3 reggie tunnel
  answers.wants: eab568ac
  answers.hidden: 292554bf zach
  answers.what: '4a6b700a'
  answers.does: '7dd2ba6c'
  answers.hurts: '2dd5d022'
  if_they.sweep for EMF: 76108d8e reggie
  if_they.test Zach: '89346db2'
  if_they.watch Reggie's house: 41f15b16 zach tunnel
  if_they.hold a séance: f67a8457 zach
  if_they.strike early: 4b5817eb reggie stephanie
  if_they.tell Reggie: 46839d5b stephanie reggie
  if_they.report the bones: 4b9fd5e6 hansen
  if_they.take the bones: '709e2a04'
  rulings.Saving the victim: '0938b0af'
  rulings.What counts as a test: f08460f8
  rulings.The showdown ground: 7b2b116f stephanie
  rulings.Reggie in the way: a38fb7ae reggie
  rulings.The confession: 6e40fdc1 stephanie reggie
  rulings.Confessing early: 98ea9506 stephanie reggie
  rulings.The bones: 189de769 reggie
  rulings.The spoon ring and its copy: 9e3c953e zach leticia
  rulings.Exposing it: b23f5811 reggie zach
  rulings.The orange jackets: 968496a2 monique yolanda omar zach
  rulings.Breaking the feed: '700fb7c6'
  rulings.The pig bones: a6978fe0
  rulings.When it is feeding: '19a8b74d'
  showdown.where: 8b8b87ed tunnel
  showdown.when: ddd51e18
  showdown.look: 5bdc1253 stephanie
  showdown.crowd: 4e558020 reggie
  showdown.features: 103993a6 tunnel
  showdown.surprise: 93642be3 reggie
  showdown.choice: 1a104d9c reggie stephanie zach
  showdown.turns.0: c0421067 zach
  showdown.turns.1: b51a5679 stephanie
  showdown.turns.2: '50aaed30'
  showdown.stages.0.text: cac17201 reggie
  showdown.stages.0.miss: fd1ff380 reggie
  showdown.stages.1.text: e1d0cbe9
  showdown.stages.1.miss: '5201c98c'
  showdown.stages.2.text: '0b6f4a9b'
  showdown.stages.2.miss: '55721338'
  threat.kind: '039958e7'
  threat.look: '36753b37'
  threat.limits: c70deece
  threat.tactic: '37003b87'
  threat.name: '0abfab48'
  threat.profile.powers.0.text: b05689b8
  threat.profile.powers.1.text: b039e10b
  threat.profile.powers.2.text: '45cb2949'
  threat.profile.minion.text: '749eaeb4'
  threat.profile.minion.ruling: f1492f0c
  threat.ward.name: '9b9b950f'
  threat.ward.thing: fca8ae10
  threat.ward.text: a679b1dc
  threat.weakness.name: '8a08788a'
  threat.weakness.material: '04e9c0db'
  threat.weakness.deed: '37e8e855'
  threat.weakness.why: '9fd60d73'
  threat.weakness.means: '6fd57a9f'
  threat.weakness.end: fafc8212
  aftermath.Destroyed: 5647466d reggie
  aftermath.Buried: 4ea69ec7 reggie zach
  aftermath.Failed: b807f33a zach
  aftermath.Loose end: 6a4cf38b reggie
  places.duplex.name: fbc7fe5e duplex omar
  places.duplex.look: a68498a4 duplex
  places.duplex.access: 88330dd4 duplex
  places.pottery.name: e027635a pottery yolanda
  places.pottery.look: 0bb030ae pottery
  places.pottery.access: 5492cb68 pottery
  places.clinic.name: df501205 clinic
  places.clinic.look: 4f4d13fb clinic
  places.clinic.access: f3576fec clinic
  places.clinic.about: eb88e202 vaughan stephanie
  places.museum.name: 1dd4d853 museum
  places.museum.look: 04d88359 museum
  places.museum.access: 02f9e951 museum
  places.tunnel.name: 8b8b87ed tunnel
  places.tunnel.look: ec5de576 tunnel
  places.tunnel.access: ec8e92fa tunnel
  places.tunnel.uncanny: '2a268ee4'
  people.zach.name: dfebf1f6 zach
  people.zach.job: aa77a43d zach
  people.zach.line: a337fc68 zach
  people.zach.manner: '1422ab70'
  people.zach.about: 0b617803 reggie stephanie
  people.stephanie.name: 65da7f15 stephanie
  people.stephanie.job: e802437a stephanie
  people.stephanie.line: cd8c991a zach omar
  people.stephanie.manner: aea163e0
  people.stephanie.about: 1f0aec19 stephanie omar zach
  people.reggie.name: c037947b reggie
  people.reggie.job: 1e906d7c reggie
  people.reggie.line: 07e13dfd zach reggie
  people.reggie.manner: '27637b2e'
  people.reggie.about: 528433aa reggie
  people.donna.name: f30e99f6 donna
  people.donna.job: b8047b89 donna
  people.donna.line: a6f2d8f2 zach reggie
  people.donna.manner: '907e77db'
  people.donna.about: 8d69f66d donna zach
  revelations.what.name: '63ba9a46'
  revelations.what.text: '5c3e3b99'
  revelations.past.name: e33e6dca
  revelations.past.text: c55d361f zach
  revelations.next.name: 980d4dfe stephanie
  revelations.next.text: 115c29a7 stephanie tunnel
  revelations.key.name: cfe3a1fb
  revelations.key.text: a0df0a65 zach
  revelations.how.name: '31dd561b'
  revelations.how.text: '1f5ac3bb'
  revelations.mercy.name: '02e776d9'
  revelations.mercy.text: 2c615208 reggie zach
  clues.checklist.text: 41af224c duplex omar zach yolanda
  clues.photocopies.text: 5aff7c72 museum omar
  clues.bad-honey.text: ac86ca92 omar
  clues.nailed-shut.text: a30a52cf stephanie
  clues.yearly-gift.text: 7450bd0c yolanda reggie
  clues.grit.text: 3d3c43a4 tunnel
  clues.early-order.text: d2889413 donna
  clues.cradled.text: 582ac993 omar
  clues.statement.text: 8b3a0ca8 stephanie zach reggie
  clues.struck-line.text: fc67e8e9 omar zach
  clues.retraction.text: a2412364 zach
  clues.night-nurse.text: de117a41
  clues.remains.text: 9dee42ce tunnel zach
  clues.pact.text: eb0d63c3 tunnel zach
  clues.invitation.text: 65a254c9 stephanie tunnel
  clues.invitation.misleads: 2ffa7f68 stephanie
  clues.flinch.text: bc2b00cc stephanie
  clues.flinch.misleads: 1de95d3f zach
  clues.new-coat.text: 80b40747 omar
  clues.calendar.text: d03987ce stephanie zach tunnel
  clues.slipping.text: e8e5b217 zach
  clues.spare-jacket.text: e1e035cd zach omar
  clues.stranger.text: ccd73020 reggie
  clues.prepaid.text: 962b749d stephanie tunnel
  clues.mouth-full.text: '8347097b'
  clues.two-brothers.text: '6aba5e7d'
  handouts.0.title: 1d455818 town
  handouts.0.text: ebc156fc omar yolanda hansen zach clinic
  handouts.1.title: '84fdffb9'
  handouts.1.text: efa180b1
  handouts.2.title: ca0faf0c
  handouts.2.text: 2c861359 zach yolanda
  handouts.3.title: '3b161da3'
  handouts.3.text: 8b5fb0f5 museum omar
  handouts.4.title: '4fdbca4c'
  handouts.4.text: a144768a stephanie zach reggie
  around_town.standing: fa2c0ece town
  around_town.history: '99ec7ded'
  around_town.bystanders.0.about: '8368215e'
  around_town.bystanders.0.says: f4b2eb1d
  around_town.bystanders.1.about: bdb95758
  around_town.bystanders.1.says: ab86bbbe
  extras.yolanda.name: aceeb9fe yolanda
  extras.yolanda.job: c63e272e yolanda
  extras.yolanda.line: '4a5c3479'
  extras.omar.name: fd40120a omar
  extras.omar.job: e0816d87 omar
  extras.omar.line: '5a395aeb'
  extras.monique.name: fca40e4a monique
  extras.monique.job: b1deb177 monique
  extras.monique.line: 7c8d2f49 zach museum
  extras.monique.manner: '09cd7003'
  extras.leticia.name: 0684c859 leticia
  extras.leticia.job: 73980cf6 leticia
  extras.leticia.line: a8d75814 reggie
  extras.leticia.manner: '7fe62af7'
  extras.vaughan.name: b2ddd8d1 vaughan
  extras.vaughan.job: 9a27f03c vaughan
  extras.vaughan.line: 43bdbfe2 stephanie
  extras.vaughan.manner: bbb912a3
  extras.hansen.name: e4df95cc hansen
  extras.hansen.job: 7c051122 hansen
  extras.hansen.line: 341876ae stephanie zach
  extras.hansen.manner: f6806941
  twists.not-your-turn.say: '4144521f'
  twists.not-your-turn.text: ff7b0c24 duplex
  twists.not-your-turn.effect: da149747
  twists.nine-hundred-steps.say: 758b76e7 reggie
  twists.nine-hundred-steps.text: 035f16fe reggie town
  twists.nine-hundred-steps.success: d901d564 reggie
  twists.nine-hundred-steps.failure: '03edad6b'
  twists.nine-hundred-steps.salvage: 2e773090 reggie
  twists.ring-of-trucks.say: '232e7a2c'
  twists.ring-of-trucks.text: '9d07f9ca'
  twists.ring-of-trucks.success: '087a96fd'
  twists.ring-of-trucks.failure: '9ab120ad'
