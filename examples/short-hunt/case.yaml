# A coldtrail case. Edit freely, then run `coldtrail check` and `coldtrail render` on it.
format: 1
title: The Last Tour
tagline: >-
  Both of the dead were only passing through. Both had just been shown a great kindness.

# Where it came from
seed: kettle
version: '0.1.0'
plot: kept
incident: show-cave
hard_part: apply
length: short
danger: standard
system: cortex
content: [animals, confinement]

# The story
setting:
  town: Dunkel
  state: Iowa
  region: midwest
  population: 5000
  date: '2027-04-21'
  weather: >-
    Showers cross the fields, visible ten minutes before they arrive.
sought: finding who is hiding it, and where
truth: >-
  In 2024, four workers at Marvel Caverns were changing bulbs after hours when the creek rose and sealed them in.
  Three were rescued. The fourth, Rachel Montoya, had gone missing. Survivor Phil Morales heard her calling, yet
  swore that she was dead. The search ended. Months later Rachel came home as a nachzehrer, the shroud-chewer of
  German lore.


  Rachel's father Jeff Montoya, the kindest person in town, hides her in the cellar and feeds her travelers. He
  marks each victim with a gift, tied with yarn from Rachel's old green sweater. Now travelers are staying away,
  so Phil will be the meal at Rachel's birthday supper on Friday. Holding Rachel face down with a brick between
  her jaws ends this. So does Jeff telling her to stop.
rules: >-
  Rachel obeys Jeff, and hunts only when sent. She smells out the latest gift's yarn, and at 11:10 pm kills whoever
  has it, and anyone in the way. Jeff hides the bodies at Marvel Caverns, where Rachel was lost and likes to linger.
timeline:
- when: Thu Apr 15
  text: >-
    Rachel kills Hector Chandler. Fatima Evans, another of the rescued, calls 911 before Jeff can hide the body.
- when: Mon Apr 19
  text: >-
    Jeff brings Lisa Rocha a casserole. Rachel kills her, and Fatima again raises the alarm.
- when: Tue Apr 20
  text: Jeff invites Phil to the supper.
opening:
  when: Wednesday, April 21
  text: >-
    You only stopped in Dunkel to sleep. You woke up choking, with orange cave clay on the blanket. The desk clerk
    has heard that Haskett County's medical examiner has rewritten one cause of death four times. Then you see the
    paper.


    Five travelers have vanished near Dunkel in ten months. Now two have been found. Hector Chandler died last week
    inside the highway rest stop. On Monday night it was Lisa Rocha, in the all-night coin laundry, with eleven
    bites in a neat row up one arm. The bodies are at the county clinic annex.
  note: >-
    One of the dead had been in that room. A trace was left behind.
wrong_answer: >-
  Fatima stalked both victims, and has five missing people's cars. In fact she towed the abandoned cars, found yarn
  in each, and tried to warn these two.
countdown:
- when: Wed Apr 21, night
  hour: 12
  text: >-
    Every basement in town smells of limestone, and every faucet drips in time. This is a harmless echo of 2024.
  stuck:
    text: A tow truck follows them, flashing its lights.
    points_to: [fatima]
- when: Thu Apr 22, noon
  hour: 17
  text: >-
    Jeff hands the hunters a pie tied with green yarn. Fatima lunges for it, and is jailed for assault.
  stuck:
    text: Fatima yells, "Visit me! I'll explain!"
    points_to: [fatima]
- when: Thu Apr 22, 11:10 pm
  hour: 27
  text: >-
    Rachel attacks whoever has the pie's yarn. After one turn, Jeff, parked nearby, panics and honks to call her
    off.
- when: Fri Apr 23, evening
  hour: 37
  text: Jeff seats Phil with his back to the cellar door.
  stuck:
    text: >-
      Phil begs them to adopt a cat. "I'm going to Jeff's tonight, and I won't be back."
    points_to: [next]
- when: Fri Apr 23, 11:10 pm
  hour: 41
  text: >-
    Rachel gnaws the life out of Phil. The guests all owe Jeff, and keep quiet.
  actor: jeff
  victim: phil
  instead: >-
    Jeff has sent the green bow to Fatima, on a slice of cake. Fatima gets one call through to the hunters, as Rachel
    starts on the door.
- when: Tue Apr 27
  hour: 91
  text: Jeff bails Fatima out, with a gift. Fatima dies that night.

# The trail
start: [laundry, clinic]
goals: [what, next, key]
losses: 2
places:
- id: laundry
  name: the highway coin laundry
  aka: [laundry]
  look: >-
    Ten washers face ten dryers under a buzzing light. One load is half folded, every shirt from somewhere else.
  access: >-
    The owner welcomes anyone who might get it reopened. His only lock is a bungee cord.
- id: clinic
  name: the county clinic annex
  aka: [clinic]
  look: >-
    This was the children's wing. Steel tables stand under painted giraffes, and the sink comes up to your knee.
  access: >-
    Even federal agents take a number. From seven to nine the cleaner is alone, in headphones.
  host: maldonado
  about: He hopes that they have come to claim the bodies.
- id: bureau
  name: the county tourism bureau
  aka: [bureau]
  look: >-
    Racks of brochures for things that have closed. Scrapbooks hold every local news story since 1902.
  access: >-
    Staffed from ten to three. The restroom window does not latch.
- id: caverns
  name: Marvel Caverns
  aka: [caverns]
  look: >-
    A headless concrete dinosaur guards a boarded gift shop. Behind it, steps go down into the hill.
  access: >-
    The gate's padlock is already cut. Phones quit at the ninetieth step.
people:
- id: fatima
  name: Fatima Evans
  aka: [Fatima]
  age: 26
  pronouns: she/her
  job: tow truck driver
  line: >-
    One of the three rescued. Follows the victims to warn them, and is the obvious suspect.
  manner: >-
    Driven; inks reminders on one wrist, and has reached the elbow.
  about: >-
    Sleeps in the wrecker, and wants to save just one traveler. She saw Lisa's killer leave, and hates to admit
    that it was Rachel. Mentioning yarn gets her talking.
- id: jeff
  name: Jeff Montoya
  aka: [Jeff]
  age: 58
  pronouns: he/him
  job: volunteer for everything
  part: culprit
  line: Rachel's father, who has given her seven strangers to eat.
  manner: Brave; holds one shaking hand still with the other.
  about: >-
    At home, baking. He cannot let Rachel starve, and says that she is dead. Of the gifts: "I do that for everybody.
    Now eat. Is anyone expecting you home?"
  build: ordinary
  good_at: [talk]
- id: phil
  name: Phil Morales
  aka: [Phil]
  age: 41
  pronouns: he/him
  job: former head guide
  part: next
  line: One of the three rescued. Gave up on Rachel, and is next.
  manner: Stoic; calls the very worst things "not ideal."
  about: >-
    At home, selling off the furniture. He has guessed what the supper is for, and means to go, as a penance. Any
    kind word about Rachel gets him talking.
  build: ordinary
  good_at: [force]
revelations:
- id: what
  name: what it is
  text: It is a nachzehrer, the shroud-chewer of German lore.
- id: past
  name: what Phil heard
  text: Phil heard Rachel calling, and still had the search ended.
- id: next
  name: Phil is next
  text: Phil is next, at Jeff's house on Friday night.
- id: key
  name: the cellar
  text: Jeff is keeping Rachel in the cellar at home.
- id: mercy
  name: Jeff's word
  text: Rachel wants to stop, and will if Jeff says so.
lineup:
  reveals: what
  answer: nachzehrer
  opening: [bitten]
  candidates:
  - id: nachzehrer
    name: Nachzehrer
    signs: [bitten, grave-dirt, paralysis, rot, insects, chewed-cloth]
  - id: passing-vampire
    name: Vampire
    signs: [bitten, bloodless, climbs, paralysis, eyeshine, bad-picture]
  - id: winter-wendigo
    name: Wendigo
    signs: [bitten, cold, climbs, rot, borrowed-voice, long-stride]
  sign_names:
    bitten: bites
    grave-dirt: grave dirt
    paralysis: paralysis
    rot: a smell of rot
    insects: insects
    chewed-cloth: chewed cloth
    bloodless: missing blood
    climbs: climbing
    eyeshine: eyeshine
    bad-picture: spoiled pictures
    cold: cold
    borrowed-voice: borrowed voices
    long-stride: a long stride
clues:
- id: tow-ticket
  at: laundry
  text: >-
    On the folding table is a note, on Fatima Evans's towing receipt: "I KNOW WHERE YOU'RE STOPPING."
  points_to: [fatima]
  misleads: Fatima is the killer.
  refuted_by: [key]
- id: casserole
  at: laundry
  text: >-
    A casserole has its lid tied on with crinkled green yarn. The card says, "Nobody should eat alone so far from
    home. Jeff Montoya."
  points_to: [jeff]
- id: coat-hook
  at: laundry
  text: >-
    Lisa's coat has been chewed to rags, from hem to hook. Beneath it is a heap of earth, with a cemetery's brass
    row marker in it.
  points_to: [what]
  shows: [chewed-cloth, grave-dirt]
- id: leavings
  at: laundry
  text: >-
    Down behind the last dryer, you find orange cave clay. A deputy remembers that from the 2024 rescue at Marvel
    Caverns.
  points_to: [caverns]
  check:
  - {approach: search, difficulty: easy}
- id: evidence-bag
  at: clinic
  text: >-
    Maldonado holds up Lisa's shirt, chewed to lace, and hurries it back into three bags. "The body's fresh. That
    rotten-meat smell is the spit."
  points_to: [what]
  shows: [chewed-cloth, rot]
- id: swab
  at: clinic
  text: >-
    A stray hair on each body matches Rachel Montoya, missing since 2024. The file went to the county tourism bureau.
  points_to: [bureau]
  check:
  - {approach: medicine}
  miss: The state lab phones on Thursday.
- id: clipping
  at: bureau
  text: >-
    "Divers brought Phil Morales, Kristen Soto and Fatima Evans out of Marvel Caverns on the sixth day. Guide Rachel
    Montoya, 25, has not been found." A later story has the search ending on Phil's advice, though Rachel's father
    Jeff Montoya objected. Its photo shows Rachel in a green sweater.
  points_to: [phil, jeff]
- id: weekly-ad
  at: bureau
  text: >-
    Jeff Montoya ran a weekly ad, "Rachel, come home," for five months. Then it changed: "Wanted: steel cellar door,
    and live calves."
  points_to: [key, jeff]
- id: graves
  at: caverns
  text: >-
    Five graves of heaped stone have flowers, in jars labeled "From the kitchen of Jeff Montoya." One has a note:
    "Forgive us. It is so hard to keep Rachel down cellar when she's hungry."
  points_to: [key, jeff]
  scare: {kind: riddle}
- id: bed
  at: caverns
  text: >-
    Chalked over a hollow the size of a body: "I WANT TO LIE DOWN AND STOP. I WILL WHEN DAD SAYS I CAN."
  points_to: [mercy]
- id: olive-pits
  at: caverns
  text: >-
    A smell of rotten meat leads to a wallow of graveyard earth. It is full of coffin handles, pushed to one side
    like olive pits.
  points_to: [what]
  shows: [grave-dirt, rot]
- id: scratched
  at: caverns
  text: >-
    Scratched under the boardwalk by the wishing pool: "CALLED ALL NIGHT. PHIL MORALES HEARD ME, AND TOLD THEM I
    WAS DEAD."
  points_to: [past, phil]
  check:
  - {approach: search, difficulty: easy}
- id: cart-ruts
  at: caverns
  text: >-
    Fresh cart ruts come in heavy and go out light. Beside them lies an oven mitt, marked Jeff Montoya.
  points_to: [jeff]
  check:
  - {approach: track}
- id: warning
  at: fatima
  text: >-
    "I was warning them! All five who vanished had green yarn in their cars. Now Phil Morales has some, on an invitation
    to Jeff's, Friday night."
  points_to: [next, phil]
- id: four-of-us
  at: fatima
  text: >-
    "This started at Marvel Caverns. Four of us were trapped, and only three came home. The whole story's at the
    county tourism bureau."
  points_to: [caverns, bureau]
- id: last-night
  at: fatima
  text: >-
    "Our last night trapped, I heard Rachel calling. Phil said it was nothing, then told the searchers to quit.
    Ask Kristen Soto."
  points_to: [past]
- id: place-cards
  at: jeff
  text: >-
    The table is laid for Friday night, Rachel's birthday. One card is tied with green yarn: Phil Morales. That
    place has no plate.
  points_to: [next, phil]
- id: invitation
  at: phil
  text: >-
    An invitation, threaded with green yarn: "Rachel's birthday, Friday, my house. Cake at 11:10 pm, the minute
    you last saw her. It can't happen without you. Jeff Montoya."
  points_to: [next, jeff]
- id: mowing
  at: phil
  text: >-
    "I do chores for Jeff Montoya. Last month, at the cellar window, Rachel said my name. Then Jeff hung a curtain."
  points_to: [key, jeff]

# Off the trail, and the end
extras:
- id: rachel
  name: Rachel Montoya
  aka: [Rachel]
  age: 28
  pronouns: she/her
  job: former cave guide
  line: Never found in 2024. Is herself for a few minutes a day.
  manner: Quiet; gets yes, no and maybe out of one "Mm."
- id: kristen
  name: Kristen Soto
  aka: [Kristen]
  age: 39
  pronouns: she/her
  job: former electrician
  line: >-
    One of the three rescued. If asked: "Rachel was calling to us, that last night. Phil heard it too, and still
    told the searchers to quit. I kept my mouth shut."
  manner: >-
    Cynical; hangs air quotes on every job title, yours included.
- id: hector
  name: Hector Chandler
  aka: [Hector]
  age: 48
  pronouns: he/him
  job: traveler
  dead: true
  line: >-
    Had a button sewn on for free. The sixth to die, and the first to be found.
- id: lisa
  name: Lisa Rocha
  aka: [Lisa]
  age: 64
  pronouns: she/her
  job: traveler
  dead: true
  line: Was brought a hot supper. The seventh to die.
- id: maldonado
  name: Jose Maldonado
  aka: [Maldonado]
  age: 42
  pronouns: he/him
  job: medical examiner
  line: Has two bodies that nobody has come for.
  manner: Frank; when you say "passed away," says "Died."
- id: nichols
  name: Tina Nichols
  aka: [Nichols]
  age: 49
  pronouns: she/her
  job: sheriff
  line: >-
    If asked: "Fatima had five missing people's cars, and was seen near both bodies. And you leave Jeff alone. I
    got through a year of chemotherapy on his soup."
  manner: Aggressive; cracks one knuckle at a time while you talk.
  build: armed
  good_at: [search, talk]
elsewhere:
- id: wayside
  name: the wayside rest stop
  about: Jeff volunteered to scrub it, and left nothing.
answers:
  happened: Each victim accepted a gift.
  what: The nachzehrer.
  does: It gnaws the life out of people.
  hurts: >-
    Ended with a brick and wire. Held off by mothballs or camphor.
  went: To Marvel Caverns, then home to Jeff's cellar.
  wants: To be fed, and to be good.
  hidden: That Rachel came back.
if_they:
  sweep for EMF: >-
    The needle works up and down like a jaw near the yarn and in Jeff's kitchen.
  search the web: >-
    Fatima comes up as one of three survivors. The story is at the county tourism bureau.
  stake out Jeff's house: At 3 am he is on the cellar steps, reading aloud.
  get rid of the yarn: It works. Rachel goes home hungry.
  hold a séance: Seven voices say how nice Jeff was.
  get Phil out of town: He comes back. If he cannot, Fatima is the meal.
  strike early: >-
    Jeff pleads, then unbolts the cellar. Start the showdown at turn 3, without guests.
  call the police: Nichols adores Jeff, and tells him who has been asking.
showdown:
  where: Jeff's house
  when: Friday, 11:10 pm
  look: >-
    Jeff ties a green bow on Phil's wrist, carries in the cake, and puts out the lights. Under the singing, a bolt
    slides. First the smell, then a slow, wet smacking. You would turn, but your neck is in no hurry.
  crowd: Five neighbors in paper hats, expecting a memorial.
  features: >-
    An oak table, heavy enough to pin someone. A gas range, with a pan of hot lard. Steep cellar stairs, behind
    a door with three bolts.
  turns:
  - >-
    Rachel stops behind Phil's chair, and repeats something from 2024: "Stay together, and watch your heads."
  - >-
    Phil, who will not run, goes rigid as the teeth start up one sleeve.
  - >-
    Rachel chews until someone freezes, takes hold of their sleeve, and eats along it.
  surprise: >-
    If they shield Phil, Jeff puts on the half-unraveled sweater, offering himself instead. Rachel turns toward
    the yarn, weeping.
  choice: >-
    Destroy Rachel while Jeff fights them. Or shame him into asking what Rachel wants. Rachel says, "No more, Dad,"
    and Jeff tells her to stop.
  stages:
  - text: Talk Jeff into standing aside.
    check:
    - {approach: talk}
    miss: Jeff must be dragged, and the guests take his side.
  - text: >-
      Offer her a sleeve with the brick inside it, where the arm should be.
    check:
    - {approach: sneak}
    miss: Rachel chooses the other sleeve.
  - text: >-
      Wire her jaw, roll her face down, and pile on for a count of sixty.
    check:
    - {approach: force, difficulty: hard}
    miss: The brick cracks. She starts on the nearest trousers.
threat:
  id: nachzehrer
  family: zombie
  name: Rachel Montoya
  kind: a nachzehrer, the shroud-chewer of German lore
  look: >-
    A woman in a muddy guide's blazer, collar and cuffs eaten away. The left eye never shuts. The jaw never stops.
  limits: >-
    Rachel never runs, and must always be chewing cloth. She beds down in earth stolen from graves.
  tactic: >-
    Rachel chews until someone freezes, takes hold of their sleeve, and eats along it.
  profile:
    body: flesh
    resistance: invulnerable
    might: 4
    speed: 1
    toughness: 5
    senses: 2
    cunning: 1
    will: 4
    good_at: [force, track]
    attack: {name: Grinding jaws, kind: bite}
    powers:
    - name: The smacking
      kind: paralysis
      text: One person who stops to listen to her chew cannot move.
    - name: Wasting
      kind: drain
      text: >-
        Whoever's clothing she chews grows weaker, however far they run.
    minion:
      name: Churchyard hog
      kind: beast
      attack: Tusks
      text: >-
        A stray boar heard her eating, and has taken her for the head of the family.
  ward:
    id: nachzehrer-camphor
    name: mothballs or camphor
    grade: medium
    thing: a sock full of mothballs
    text: >-
      It cannot bite anyone whose clothes reek of mothballs or camphor, and a handful in the mouth sends it reeling.
  weakness:
    id: nachzehrer-brick
    name: a brick between the teeth
    grade: absolute
    method: rite
    material: a brick and wire
    deed: holding Rachel face down with a brick between her jaws
    why: >-
      Chewing is all the heartbeat that she has. One minute without it, and death catches up.
    means: Half a brick and two coat hangers. Rope would only be eaten.
    end: >-
      The teeth grate on the brick, slower and slower, and stop. What you are kneeling on weighs no more than laundry.
aftermath:
  Ended by force: >-
    Jeff confesses to clear Fatima. The town blames the hunters instead.
  Told to stop: >-
    Rachel walks back to where she was lost, and dies. A slab comes down across the cave mouth, and the creek runs
    clear at last. Jeff confesses to all seven deaths.
  Failed: >-
    Fatima takes the blame. Jeff puts up a sign by the highway: ROOM, FREE TO TRAVELERS.
  Loose end: >-
    The rescue map shows a passage beyond the chamber, marked in pencil "voices, did not pursue."
twists:
- id: jar-from-1958
  kind: identity
  phase: early
  at: laundry
  until: [what]
  say: >-
    Something is tapping, down by your feet. You uncover a gallon pickle jar, wired shut and sealed with wax. The
    label says GOT IT, with a date. Whatever is folded up inside turns over to look at you. It taps again, in the
    same spot, and a crack runs half an inch.
  text: >-
    Earlier hunters bottled a vampire at the highway coin laundry. It fits the signs, but the wax has been unbroken
    since 1958. The glass will last one more minute.
  check:
  - {approach: lore}
  - {approach: tech}
  success: >-
    They read the date, and patch the jar. It taps whenever the nachzehrer is near: carrying it gives [edge] on
    noticing an ambush, all case.
  failure: >-
    It bursts out, attacks for two turns, and flees to be a later case. Each reeks of dill: [hindrance] on sneaking
    until a shower.
  beast:
    name: The thing in the jar
    kind: shade
    attack: Pickled fingers
    text: Decades of vinegar have left it weak.
- id: own-back-seat
  kind: luck
  phase: middle
  say: >-
    A cruiser is parked behind the car wash, with its windows fogged. Sheriff Tina Nichols is in the back, where
    the doors have no handles, holding half a sandwich. "I dropped a pickle. The door swung. The mayor walks a dog
    past here in four minutes."
  text: >-
    Sheriff Nichols has been locked in the back of the cruiser for two hours, too proud to shout. The case file
    is lying on the front seat.
  effect: >-
    Open up now, and Sheriff Nichols will overlook one crime short of bloodshed. Or read the file first: [edge]
    on research, but [hindrance] on talk with Sheriff Nichols, both for the hunt.
- id: borrowed-jacket
  kind: innocent
  phase: showdown
  needs: [next, phil]
  say: >-
    You spot Phil Morales from behind, in quite the wrong place, out in the open. The jacket is right. The walk
    is not. It is a neighbor, Gary Crenshaw, with a nine iron. "I overheard you. I'm eighty-one, and I've had my
    turn. Let it make a mistake."
  text: >-
    Gary Crenshaw, an old neighbor, has dressed as Phil to die instead. The nachzehrer will not be fooled, but will
    go through anyone who stands in the way.
  check:
  - {approach: talk, difficulty: hard}
  success: >-
    Gary accepts a real job, such as holding the door or the light. The hunter whom he helps gets [edge] on one
    roll in the fight.
  failure: >-
    Gary charges on the first turn. A hunter takes [heavy harm] in his place and gets [reward], or he leaves in
    an ambulance.
  newcomers:
  - name: Gary Crenshaw
    pronouns: he/him
    age: 81
    job: retired lineman
    good_at: [force]
handouts:
- title: >-
    The Dunkel Courier: Second visitor dead; motorists keep driving
  text: >-
    Lisa Rocha, 64, a visitor from out of state, was found dead in the all-night coin laundry on Monday. Another,
    Hector Chandler, 48, died on April 15. Sheriff Tina Nichols is seeking a tow truck seen near both, and denies
    any link to five cars found abandoned in the past year. Hardly a traveler has stopped all week. Neighbors are
    taking up a collection to send the bodies home from the county clinic annex.
- title: 'From the hunters'' journal: what kills with its teeth'
  text: >-
    NACHZEHRER. German sextons used to listen at the ground for it: one of the dead, sent off in a hurry, who woke
    and began on the shroud. When the cloth runs out, it starts on the neighbors. Signs: it chews cloth to rags;
    it sheds grave dirt; it smells of rotten meat; moths or flies gather; onlookers cannot move. To hold it off:
    It cannot bite anyone whose clothes reek of mothballs or camphor, and a handful in the mouth sends it reeling.
    To end it: Wedge a brick between its teeth, wire the jaw tight, and hold it face down until it stops.


    VAMPIRE. Daylight only tires this kind, and it needs no invitation, though it usually gets one. It lives by
    studying people, and is often remembered as a wonderful listener. Signs: it comes and goes by walls and roofs;
    its eyes throw back the light; onlookers cannot move; pictures of it come out spoiled; too little blood is left.
    To hold it off: Blood from a corpse, splashed in its mouth or carried in on a point, leaves it sick and slow.
    Any undertaker has some. To end it: Take off its head. It sees any swing coming, so stretch a steel wire and
    make it run.


    WENDIGO. Anishinaabe and Cree people tell of the wendigo as a warning against greed: it is what anyone may become
    who feeds on others. It grows by the size of each meal, so it is never any less starved. Signs: cold lingers
    where it has been; it comes and goes by walls and roofs; it smells of rotten meat; it speaks in other people's
    voices; its tracks are yards apart. To hold it off: It shrinks from anyone who holds out food that another person
    went without to give them. To end it: It burns only from within. Let it snatch and swallow a lit road flare
    packed in suet.
- title: The towing receipt
  text: >-
    DUNKEL WRECKER, 24 HOURS. Driver: Fatima Evans. Date: 4/19.


    I KNOW WHERE YOU'RE STOPPING. YOU SHOULD NOT HAVE RUN FROM ME. THE LAST ONE RAN TOO.


    YOU TOOK SOMETHING YOU SHOULDN'T HAVE. GET RID OF IT BY 11:10 PM OR YOU'RE DEAD.
  clue: tow-ticket

# Numbers
party:
  system: cortex
  level: rookie
  hunters:
  - name: The Bruiser
    attributes: {agility: d8, strength: d8, vitality: d8, alertness: d6, intelligence: d6, willpower: d6}
    skills:
      Athletics: d6
      Covert: d2
      Discipline: d4
      Drive: d6
      Guns: d6
      Guns/Shotguns: d8
      Influence: d2
      Lore: d4
      Mechanic: d4
      Melee Weapons: d6
      Melee Weapons/Axes: d8
      Perception: d4
      Survival: d6
      Survival/Tracking: d8
      Unarmed Combat: d6
    traits: {Tough: d4, Natural Athlete: d2, Anger Issues: d4, Overconfident: d2}
    weapons: [pump shotgun, hatchet]
  - name: The Scholar
    attributes: {agility: d6, strength: d6, vitality: d6, alertness: d6, intelligence: d10, willpower: d8}
    skills:
      Athletics: d4
      Discipline: d6
      Drive: d2
      Guns: d4
      Influence: d2
      Knowledge: d6
      Knowledge/History: d8
      Lore: d6
      Lore/Mythology: d10
      Medicine: d6
      Melee Weapons: d4
      Perception: d4
      Science: d6
      Tech: d4
      Unarmed Combat: d2
    traits: {Higher Education: d2, Natural Linguist: d2, Insatiable Curiosity: d4}
    weapons: [light pistol, knife]
stats:
  encounter:
    threat:
      template: zombie
      attributes: {agility: d4, strength: d10, vitality: d12, alertness: d6, intelligence: d4, willpower: d10}
      skills: {Athletics: d6, Discipline: d4, Perception: d4, Survival: d6, Survival/Tracking: d8, Unarmed Combat: d6,
        Unarmed Combat/Biting: d8}
      attack:
        name: Grinding jaws
        skill: Unarmed Combat/Biting
        damage: d2 W
      threshold: 50
  fights: 1000
  fight:
    unprepared: {win: 0.0, hunter_down: 0.991, health_lost: 0.983}
    armed: {win: 0.743, hunter_down: 0.519, health_lost: 0.671}
    ambush: {win: 0.843, hunter_down: 0.396, health_lost: 0.557}
  measured_for: '25092300'
  cast:
    jeff:
      attributes: {agility: d6, strength: d6, vitality: d6, alertness: d6, intelligence: d6, willpower: d8}
      skills: {Athletics: d2, Discipline: d2, Drive: d4, Influence: d6, Perception: d4}
    phil:
      attributes: {agility: d6, strength: d8, vitality: d6, alertness: d6, intelligence: d6, willpower: d6}
      skills: {Athletics: d6, Discipline: d2, Drive: d4, Influence: d2, Perception: d4}
    nichols:
      attributes: {agility: d6, strength: d6, vitality: d8, alertness: d8, intelligence: d6, willpower: d6}
      skills: {Athletics: d4, Discipline: d4, Drive: d4, Guns: d6, Influence: d6, Perception: d6, Unarmed Combat: d4}
      weapons: [medium pistol]

# From here on, records that `coldtrail reroll` uses. No need to edit them.
origin:
  entries:
    plot: kept
    threat: nachzehrer
    weakness: nachzehrer-brick
    ward: nachzehrer-camphor
    incident: show-cave
    region: midwest
    month: april
    trouble: bizarre
    hook: victims
    frame: standard
  county: Haskett
  paper: Courier
  years_ago: 3
  roles:
    lost: rachel
    parent: jeff
    leader: phil
    third: fatima
    mate: kristen
    first: hector
    second: lisa
    examiner: maldonado
    sheriff: nichols
    scene2: laundry
    scene1: wayside
    morgue: clinic
    records: bureau
    site: caverns
  drawn: {scene2: coin-laundry, scene1: rest-stop, morgue: clinic-annex, records: show-cave, site: show-cave}
  clues:
    tow-ticket: kept-trail/tow-ticket
    casserole: kept-trail/casserole
    leavings: kept-trail/leavings
    swab: kept-trail/swab
    clipping: kept-trail/clipping
    weekly-ad: kept-trail/weekly-ad
    graves: kept-trail/graves
    scratched: kept-trail/scratched
    bed: kept-trail/bed
    cart-ruts: kept-trail/cart-ruts
    warning: kept-trail/warning
    four-of-us: kept-trail/four-of-us
    last-night: kept-trail/last-night
    place-cards: kept-trail/place-cards
    invitation: kept-trail/invitation
    mowing: kept-trail/mowing
    coat-hook: nachzehrer-signs/coat-hook
    evidence-bag: nachzehrer-signs/evidence-bag
    olive-pits: nachzehrer-signs/olive-pits

# For each generated text: its hash as generated, and whom it mentions.
provenance:
  title: '54e7bb59'
  tagline: '115070c9'
  setting.town: 368b231b town
  setting.weather: '033d042b'
  sought: '9efc6f64'
  truth: c6050436 rachel phil jeff
  rules: d3c7178c rachel jeff caverns
  timeline.0.when: f3f35125
  timeline.0.text: 38929391 rachel hector fatima jeff
  timeline.1.when: '07b2750a'
  timeline.1.text: 1b67dd69 jeff lisa rachel fatima
  timeline.2.when: '8f92e449'
  timeline.2.text: 4cfd6b1f jeff phil
  opening.text: 88586713 town hector wayside lisa laundry clinic
  opening.note: '4f4fa976'
  wrong_answer: b2769eb1 fatima
  countdown.0.when: '0c7538cc'
  countdown.0.text: '1bc54a6c'
  countdown.0.stuck.text: '0b59f35b'
  countdown.1.when: '9ad4cee3'
  countdown.1.text: e9afb9d6 jeff fatima
  countdown.1.stuck.text: c6e93c10 fatima
  countdown.2.when: '77e58389'
  countdown.2.text: 8bb6ec61 rachel jeff
  countdown.3.when: '98acfb9e'
  countdown.3.text: 685abe3d jeff phil
  countdown.3.stuck.text: 40532c6a phil jeff
  countdown.4.when: '65456be7'
  countdown.4.text: 8ad39370 rachel phil jeff
  countdown.4.instead: 30c14b95 jeff fatima rachel
  countdown.5.when: '6687455d'
  countdown.5.text: 4dc70bb5 jeff fatima
  answers.happened: ef8d1a0d
  answers.went: 4ecdaac4 caverns jeff
  answers.wants: cc80e654
  answers.hidden: b2c04751 rachel
  answers.what: '3abe0bbf'
  answers.does: '7824e40e'
  answers.hurts: '92b161ee'
  if_they.sweep for EMF: 2b2aead3 jeff
  if_they.search the web: cb004172 fatima bureau
  if_they.stake out Jeff's house: 96b8c62b jeff
  if_they.get rid of the yarn: b5850f8e rachel
  if_they.hold a séance: d0c33b46 jeff
  if_they.get Phil out of town: 63be1a18 phil fatima
  if_they.strike early: 779689d3 jeff
  if_they.call the police: 979f0cee nichols jeff
  showdown.where: dbd59170 jeff
  showdown.when: e05dd73a
  showdown.look: ae8b30d6 jeff phil
  showdown.crowd: '0844f317'
  showdown.features: '23f003cb'
  showdown.surprise: 66961bd9 phil jeff rachel
  showdown.choice: 1b510c9a rachel jeff
  showdown.turns.0: de3b7fd1 rachel phil
  showdown.turns.1: 43f5ef69 phil
  showdown.turns.2: eb7acb15 rachel
  showdown.stages.0.text: e45ae682 jeff
  showdown.stages.0.miss: 43003dc2 jeff
  showdown.stages.1.text: 362cf164 rachel
  showdown.stages.1.miss: 9e1f39cf rachel
  showdown.stages.2.text: 0bc8ff58 rachel
  showdown.stages.2.miss: c111f60f rachel
  threat.kind: e3ed5c7d
  threat.look: 56756a07 rachel
  threat.limits: c948105f rachel
  threat.tactic: eb7acb15 rachel
  threat.name: a31df74b rachel
  threat.profile.powers.0.text: f4120880 rachel
  threat.profile.powers.1.text: 4422c6b6 rachel
  threat.profile.minion.text: df582f77 rachel
  threat.ward.name: '74781b4e'
  threat.ward.thing: e7929b66
  threat.ward.text: '2d72f096'
  threat.weakness.name: '3954ff46'
  threat.weakness.material: '25081048'
  threat.weakness.deed: 074a76fb rachel
  threat.weakness.why: 83d3f0dc rachel
  threat.weakness.means: '70054904'
  threat.weakness.end: d0b65840
  aftermath.Ended by force: da4641e7 jeff fatima
  aftermath.Told to stop: bf1a49ce rachel jeff
  aftermath.Failed: ba768175 fatima jeff
  aftermath.Loose end: '1b8b2372'
  places.laundry.name: e3943703 laundry
  places.laundry.look: 8d41c8d8 laundry
  places.laundry.access: d7f6acbb laundry
  places.clinic.name: df501205 clinic
  places.clinic.look: 31b3fab7 clinic
  places.clinic.access: 4d44aa2c clinic
  places.clinic.about: 7b1108f8 maldonado
  places.bureau.name: a299f526 bureau
  places.bureau.look: a8cc97d4 bureau
  places.bureau.access: 79fe5291 bureau
  places.caverns.name: 2723c5f0 caverns
  places.caverns.look: f23a1f9d caverns
  places.caverns.access: 9fd1fbf5 caverns
  people.fatima.name: 8263a7a1 fatima
  people.fatima.job: 9178405f fatima
  people.fatima.line: '656a4922'
  people.fatima.manner: '54fe6833'
  people.fatima.about: 938c27a9 fatima lisa rachel
  people.jeff.name: fd2602ca jeff
  people.jeff.job: 1cf013a8 jeff
  people.jeff.line: a54c3d53 rachel jeff
  people.jeff.manner: e434aa32
  people.jeff.about: 7c08bd1e jeff rachel
  people.phil.name: adfef2aa phil
  people.phil.job: c5e81bce phil
  people.phil.line: 534666ae rachel
  people.phil.manner: '23ba555e'
  people.phil.about: 6410d544 phil rachel
  revelations.what.name: '63ba9a46'
  revelations.what.text: '203572b6'
  revelations.past.name: a590d654 phil
  revelations.past.text: 7fc55b0c phil rachel
  revelations.next.name: ce87fb1c phil
  revelations.next.text: b153b349 phil jeff
  revelations.key.name: dd886d06
  revelations.key.text: ba9f881e jeff rachel
  revelations.mercy.name: 645eac58 jeff
  revelations.mercy.text: 42a8e49b rachel jeff
  clues.tow-ticket.text: 0ccafb14 laundry fatima
  clues.tow-ticket.misleads: e2f596ac fatima
  clues.casserole.text: 9e808fd0 jeff
  clues.coat-hook.text: 1334d971 lisa
  clues.leavings.text: 8bfa8932 laundry caverns
  clues.evidence-bag.text: 131a4f0c maldonado lisa
  clues.swab.text: 9fec3a19 rachel bureau
  clues.swab.miss: '16389c0b'
  clues.clipping.text: ea4b7ae8 phil kristen fatima rachel jeff
  clues.weekly-ad.text: 9a3dc4d1 jeff rachel
  clues.graves.text: e469b28d jeff rachel
  clues.bed.text: 191f070e jeff
  clues.olive-pits.text: e8c2323a
  clues.scratched.text: 9dc5080b caverns phil
  clues.cart-ruts.text: caa69d47 jeff
  clues.warning.text: 24fff5ac phil jeff
  clues.four-of-us.text: 4cc4488a caverns bureau
  clues.last-night.text: 27273907 rachel phil kristen
  clues.place-cards.text: f2cb2991 rachel phil
  clues.invitation.text: c05ed26c rachel jeff
  clues.mowing.text: 8d650eed jeff rachel
  handouts.0.title: 7d6bd464 town
  handouts.0.text: 9dc9de44 lisa laundry hector nichols clinic
  handouts.1.title: '25663362'
  handouts.1.text: '1f0a92eb'
  handouts.2.title: '05b39fbe'
  handouts.2.text: 3d459f15 town fatima
  extras.rachel.name: a31df74b rachel
  extras.rachel.job: 6be72b32 rachel
  extras.rachel.line: cc6b3584 rachel
  extras.rachel.manner: '7fc4038c'
  extras.kristen.name: bc010f21 kristen
  extras.kristen.job: 01f42761 kristen
  extras.kristen.line: e769a28e rachel phil
  extras.kristen.manner: d51cc13e
  extras.hector.name: 8403a115 hector
  extras.hector.job: cd50fc99 hector
  extras.hector.line: b79fc398
  extras.lisa.name: 53df739f lisa
  extras.lisa.job: cd50fc99 lisa
  extras.lisa.line: a608064e
  extras.maldonado.name: 30a2e25e maldonado
  extras.maldonado.job: 9a27f03c maldonado
  extras.maldonado.line: '8e6fed17'
  extras.maldonado.manner: aecce1f4
  extras.nichols.name: 74c556c0 nichols
  extras.nichols.job: 7c051122 nichols
  extras.nichols.line: b9641463 fatima jeff
  extras.nichols.manner: fd988a1c
  elsewhere.wayside.name: b54049bc wayside
  elsewhere.wayside.about: b2a05087 jeff
  twists.jar-from-1958.say: b66f1469
  twists.jar-from-1958.text: b0988b55 laundry
  twists.jar-from-1958.success: d7025810
  twists.jar-from-1958.failure: '8a781b21'
  twists.own-back-seat.say: 8c3e7910 nichols
  twists.own-back-seat.text: 0d08f9db nichols
  twists.own-back-seat.effect: 2e8b6854 nichols
  twists.borrowed-jacket.say: 05a4d001 phil
  twists.borrowed-jacket.text: cd5e9633 phil
  twists.borrowed-jacket.success: '0f807102'
  twists.borrowed-jacket.failure: c48b2f35
