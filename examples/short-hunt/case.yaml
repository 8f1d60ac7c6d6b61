# A coldtrail case. Edit freely, then run `coldtrail check` and `coldtrail render` on it.
format: 1
title: One to Ten
tagline: >-
  Both of the dead were only passing through. Both had just been shown a great kindness.

# Where it came from
seed: kettle
version: '0.1.0'
plot: kept
incident: air-ambulance
frame: road
hard_part: apply
length: short
danger: standard
system: cortex
content: [animals, cannibalism, confinement, fire, insects, suicide]

# The story
setting:
  town: Ivarson
  state: Oregon
  region: pacific-northwest
  population: 6650
  date: '2027-09-08'
  weather: Dew stays on the spiderwebs until noon.
sought: finding who is hiding it, and where
truth: >-
  In 2024, an air ambulance crashed and burned beside an abandoned ranger school, stranding three crew and their
  patient. Three were rescued. One, Phil Morales, had heard the missing Rachel Montoya calling, yet swore that Rachel
  was dead. The search ended. Months later Rachel came home as a nachzehrer, the shroud-chewer of German lore.


  Only taking a life eases the hunger. Rachel's father Jeff Montoya, the kindest person in town, keeps her in the
  cellar and supplies travelers. He marks each victim with a gift, tied with yarn from Rachel's old green sweater.
  Now travelers are staying away, so Phil will be the meal at Rachel's birthday supper on Friday. Holding Rachel
  face down with a brick between her jaws ends this. So does Jeff telling her to stop.
rules: >-
  Rachel hunts only when told to by Jeff, who does the driving. At 11:20 pm Rachel smells out the nearest green
  yarn, and kills whoever has it. They hide the bodies at Tamarack Ranger School, where Rachel lingers.
timeline:
- when: Thu Sep 2
  text: >-
    Rachel kills Hector Chandler. Fatima Evans, another of the rescued, calls 911 before Jeff can hide the body.
- when: Mon Sep 6
  text: >-
    Jeff brings Lisa Rocha a casserole. Rachel kills Lisa, and Fatima again raises the alarm.
- when: Tue Sep 7
  text: Jeff invites Phil to the supper.
opening:
  when: Wednesday, September 8
  text: >-
    You clipped the first item for a laugh: somebody who was mourned in 2024 has been seen out walking. The second
    is from the same paper, and you did not laugh at that one.


    Five travelers have vanished near Ivarson in ten months. Now two more have turned up dead. Hector Chandler died
    last week in the back of his moving van. On Monday night it was Lisa Rocha, in a room at the bed-and-breakfast,
    with eleven bites in a neat row up one arm. The bodies are at the courthouse morgue trailer.
  note: One intern typed both items, and noticed nothing.
wrong_answer: >-
  Fatima stalked both victims, and has five missing people's cars. In fact she towed the abandoned cars, found yarn
  in each, and tried to warn these two.
countdown:
- when: Wed Sep 8, night
  hour: 12
  text: >-
    People all over town wake with their small cuts neatly bandaged. This is a harmless echo of 2024.
  stuck:
    text: A tow truck follows them, flashing its lights.
    points_to: [fatima]
- when: Thu Sep 9, noon
  hour: 17
  text: >-
    Jeff hands the hunters a pie tied with green yarn. Fatima lunges for it, and is jailed for assault.
  stuck:
    text: Fatima yells, "Visit me! I'll explain!"
    points_to: [fatima]
- when: Thu Sep 9, 11:20 pm
  hour: 27
  text: >-
    Rachel attacks whoever has the pie's yarn. After one turn, Jeff, parked nearby, panics and honks to call her
    off.
- when: Fri Sep 10, evening
  hour: 37
  text: Jeff seats Phil with his back to the cellar door.
  stuck:
    text: >-
      Phil begs them to adopt a cat. "I'm going to Jeff's tonight, and I won't be back."
    points_to: [next]
- when: Fri Sep 10, 11:20 pm
  hour: 41
  text: >-
    Rachel gnaws the life out of Phil. The guests all owe Jeff, and keep quiet.
  actor: jeff
  victim: phil
  instead: >-
    Jeff has sent the green bow to Fatima's cell, on a slice of cake. Fatima gets one call through to the hunters,
    as Rachel starts on the jail's back door.
- when: Tue Sep 14
  hour: 91
  text: Jeff bails Fatima out, with a gift. Fatima dies that night.

# The trail
start: [guestroom, morgue]
goals: [what, next, key]
losses: 2
places:
- id: guestroom
  name: Lisa Rocha's guest room
  aka: [guestroom]
  look: >-
    Forty china dolls face the bed. Someone has turned the nearest six to the wall.
  access: >-
    By day the hostess shows it, after scones. At night she locks up, but there is a fire escape.
- id: morgue
  name: the courthouse morgue trailer
  aka: [morgue]
  look: >-
    This has been the temporary morgue for six years. A ten-foot lettuce still shows through the paint.
  access: >-
    Visitors sign a clipboard that nobody reads. At night, the compressor drowns out a hacksaw.
  host: maldonado
  about: He hopes that they can trace the victims' families.
- id: resthome
  name: the county rest home
  aka: [resthome]
  look: >-
    The sunroom shelves hold every local paper. The residents have corrected the obituaries in pen.
  access: >-
    Visiting ends at seven. Nobody stops a person carrying flowers.
- id: school
  name: Tamarack Ranger School
  aka: [school]
  look: >-
    Log classrooms stand among rows of labeled trees. An airplane's tail juts from the dormitory.
  access: >-
    The footbridge is down to one beam. Beyond it, follow the broken treetops.
  uncanny: >-
    Uncanny: every surface here is as warm as skin. Thermal cameras show nothing at all.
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
    Found in the wrecker, or later in jail. She saw Lisa's killer leave, and at first denies recognizing Rachel.
    Mentioning yarn gets her talking.
- id: jeff
  name: Jeff Montoya
  aka: [Jeff]
  age: 58
  pronouns: he/him
  job: volunteer for everything
  part: culprit
  line: Rachel's father, who has fed her seven strangers' lives.
  manner: Brave; holds one shaking hand still with the other.
  about: >-
    At home, baking. He says that Rachel is dead. Of the gifts: "I do that for everybody. Now eat. Who knows that
    you're here?"
  build: ordinary
  good_at: [talk]
- id: phil
  name: Phil Morales
  aka: [Phil]
  age: 41
  pronouns: he/him
  job: former medevac pilot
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
  - id: rat-king
    name: Rat king
    signs: [bitten, knots, chewed-cloth, climbs, sour, animals]
  - id: passing-vampire
    name: Vampire
    signs: [bitten, bloodless, climbs, paralysis, eyeshine, bad-picture]
  sign_names:
    bitten: bites
    grave-dirt: grave dirt
    paralysis: paralysis
    rot: a smell of rot
    insects: insects
    chewed-cloth: chewed cloth
    knots: knots
    climbs: climbing
    sour: spoiled food
    animals: frightened animals
    bloodless: missing blood
    eyeshine: eyeshine
    bad-picture: spoiled pictures
clues:
- id: tow-ticket
  at: guestroom
  text: >-
    On the lace runner is a death threat, scrawled on Fatima Evans's towing receipt.
  points_to: [fatima]
  misleads: Fatima is the killer.
  refuted_by: [key]
- id: casserole
  at: guestroom
  text: >-
    A casserole has its lid tied on with crinkled green yarn. The card says, "Nobody should eat alone so far from
    home. Jeff Montoya."
  points_to: [jeff]
- id: coat-hook
  at: guestroom
  text: >-
    Lisa's coat has been chewed to rags, from hem to hook. Beneath it is a heap of earth, with a cemetery's brass
    row marker in it.
  points_to: [what]
  shows: [chewed-cloth, grave-dirt]
- id: leavings
  at: guestroom
  text: >-
    Where the killer stood, you find brown tamarack needles. A deputy remembers that from the 2024 rescue at Tamarack
    Ranger School.
  points_to: [school]
  check:
  - {approach: search, difficulty: easy}
- id: trace
  at: morgue
  text: >-
    Maldonado combed the same stuff off both bodies: brown tamarack needles. "I last saw that on the survivors from
    Tamarack Ranger School."
  points_to: [school]
- id: soil-report
  at: morgue
  text: >-
    Maldonado combed soil out of Lisa's hair. The lab found casket varnish, embalming fluid and lily pollen, and
    asks which grave it was taken from.
  points_to: [what]
  shows: [grave-dirt]
- id: clipping
  at: resthome
  text: >-
    "Pilot Phil Morales, medic Kristen Soto and patient Fatima Evans have been found alive. Nurse Rachel Montoya,
    25, who treated them, has not." Later the search was dropped for good, on Phil's word. Rachel's father Jeff
    Montoya protested, holding up Rachel's green sweater.
  points_to: [phil, jeff]
- id: notice
  at: resthome
  text: >-
    Today's paper: "Jeff Montoya will mark missing daughter Rachel's birthday at home, late Friday. Phil Morales
    is forgiven, and must come. There will be no supper without him."
  points_to: [next]
- id: weekly-ad
  at: resthome
  text: >-
    Jeff Montoya advertised for Rachel to come home, weekly for five months. Then the ad changed, to ask for a steel
    cellar door and live calves.
  points_to: [key, jeff]
- id: statement
  at: resthome
  text: >-
    Phil told the searchers that Rachel was certainly dead. A withdrawn statement by Kristen Soto says, "Rachel
    called to us the last night. Phil heard it too."
  points_to: [past]
  check:
  - {approach: research}
- id: graves
  at: school
  text: >-
    Five graves of heaped stone have flowers, in jars labeled "From the kitchen of Jeff Montoya." One has a note:
    "Forgive us. It is so hard to keep Rachel in our cellar when she's hungry."
  points_to: [key, jeff]
  scare: {kind: riddle}
- id: relic
  at: school
  text: >-
    Four pulses are charted on a classroom blackboard. Day by day, three get stronger. The one headed "Rachel (me)"
    gets weaker by the same amount. A card on a wreath says, "Read their story at the county rest home."
  points_to: [resthome]
- id: cart-ruts
  at: school
  text: >-
    Old cart ruts come in heavy and go out light. Beside them lies an oven mitt, marked Jeff Montoya.
  points_to: [jeff]
  check:
  - {approach: track}
- id: warning
  at: fatima
  text: >-
    "I was warning them! All five who vanished had green yarn in their cars. Now Phil Morales has some, on an invitation
    to Jeff's, Friday night."
  points_to: [next, phil]
- id: fly-veil
  at: fatima
  text: >-
    "Something came out the night Lisa died, in flies as thick as a veil. One walked across my lip, and I couldn't
    lift a hand, or anything else."
  points_to: [what]
  shows: [insects, paralysis]
- id: place-cards
  at: jeff
  text: >-
    The table is laid for Friday night, Rachel's birthday. One card is tied with green yarn: Phil Morales. That
    place has no plate.
  points_to: [next, phil]
- id: scrapbook
  at: jeff
  text: >-
    "My Rachel always took a person's pulse while shaking hands. I gave my clippings about the search to the county
    rest home. I don't need them now."
  points_to: [resthome]
- id: good-days
  at: jeff
  text: >-
    Jeff's diary says that Rachel, when briefly herself, begs to be told to stop, and would obey. Jeff never says
    it.
  points_to: [mercy]
  check:
  - {approach: search}
- id: invitation
  at: phil
  text: >-
    An invitation, threaded with green yarn: "Rachel's birthday, Friday, my house. Cake at 11:20 pm, the minute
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
  job: former flight nurse
  line: Never found in 2024. Is herself for a few minutes a day.
  manner: Quiet; gets yes, no and maybe out of one "Mm."
- id: kristen
  name: Kristen Soto
  aka: [Kristen]
  age: 39
  pronouns: she/her
  job: former paramedic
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
    If asked: "Fatima found both bodies, and has five strangers' cars out back. And you leave Jeff alone. I got
    through my divorce on his soup."
  manner: Aggressive; cracks one knuckle at a time while you talk.
  build: armed
  good_at: [search, talk]
elsewhere:
- id: van
  name: Hector Chandler's moving van
  about: Jeff volunteered to scrub it, and left nothing.
answers:
  happened: Each victim accepted a gift.
  what: The nachzehrer.
  does: It gnaws the life out of its victim.
  hurts: >-
    Ended with a brick and wire. Held off by mothballs or camphor.
  went: To Tamarack Ranger School, then home to Jeff's cellar.
  wants: To be fed, and to be good.
  hidden: That Rachel came back.
if_they:
  sweep for EMF: >-
    The needle works up and down like a jaw near the yarn and in Jeff's kitchen.
  search the web: >-
    Fatima comes up as one of three survivors. The story is at the county rest home.
  stake out Jeff's house: At 3 am Jeff is reading aloud on the cellar steps.
  get rid of the yarn: It works. Rachel goes home hungry.
  hold a séance: Seven voices say how nice Jeff was.
  get Phil out of town: He comes back. If he cannot, Fatima is the meal.
  strike early: >-
    Jeff pleads, then unbolts the cellar. Start the showdown at turn 3, without guests.
  call the police: Nichols adores Jeff, and tells him who has been asking.
rulings:
  Saving the victim: >-
    Killing takes three undisturbed turns, from the turn that the attack begins. Any hit or use of the ward interrupts
    it, and the count starts again.
showdown:
  where: Jeff's house
  when: Friday, 11:20 pm
  look: >-
    Jeff ties a green bow on Phil's wrist, carries in the cake, and puts out the lights. Under the singing, he unbolts
    the cellar. First the smell, then a slow, wet smacking. You would turn, but your neck is in no hurry.
  crowd: Five neighbors in paper hats, expecting a memorial.
  features: >-
    An oak table, heavy enough to pin someone. A gas range, with a pan of hot lard. Steep cellar stairs, behind
    a door with three bolts.
  turns:
  - >-
    Rachel stops behind Phil's chair, and repeats something from 2024: "On a scale of one to ten, how bad is it?"
  - >-
    Phil, who will not run, goes rigid as the teeth start up one sleeve.
  - >-
    If attacked: Rachel chews until someone freezes, takes hold of their sleeve, and eats along it.
  surprise: >-
    If they shield Phil, Jeff puts on the half-unraveled sweater, offering himself instead. Rachel turns toward
    the yarn, weeping.
  choice: >-
    Destroy Rachel while Jeff fights them. Or ask Rachel what she wants: "No more, Dad." Hearing it before the neighbors,
    Jeff tells her to stop.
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
    A woman in a torn flight suit, collar and cuffs eaten away. The left eye never shuts. The jaw never stops.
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
    Rachel walks back to where she was lost, and dies. The blackboard at Tamarack is wiped clean, except for the
    words "Off duty." Jeff confesses to all seven deaths.
  Failed: >-
    Fatima takes the blame. Jeff puts up a sign by the highway: ROOM, FREE TO TRAVELERS.
  Loose end: >-
    The school's graduates still meet yearly. They paid to have that valley left off the air charts.
twists:
- id: kept-writing-home
  kind: law
  theme: hoax
  phase: early
  until: [key, resthome]
  say: >-
    Sheriff Nichols deals five faxed postcards out in front of you. "There's your vanished travelers. Every one
    writes home monthly, so quit scaring people." All five went through the postage meter at the county rest home.
    One says, "Not in any pain. Everyone here was so kind. Are you eating?"
  text: >-
    Jeff sends postcards in the dead travelers' names, so that their families will not worry. The sheriff has closed
    all five cases.
  check:
  - {approach: research}
  - {approach: science}
  success: >-
    One hand wrote all five, with a little loop on every K. They will know Jeff's writing on sight, and get [edge]
    on talk with him if they show a card.
  failure: >-
    The sheriff makes them phone one of the mothers and apologize. Word spreads, and they take [hindrance] on talk
    with locals until tomorrow.
  reveals: [resthome]
- id: lost-property
  kind: place
  phase: middle
  at: school
  say: >-
    Something clinks behind you. There is a heap that was not there before: mittens, keys, retainers, wedding rings,
    hundreds of single socks. A hearing aid slides down the side. On top sits something of yours, which you lost
    a long way from here.
  text: >-
    Lost things wash up at Tamarack Ranger School, and the tide is in for ten minutes. Anyone may take one back,
    but must leave something that they will miss.
  effect: >-
    Ask each hunter what they lost, and who gave it to them. A fair trade earns [reward]. Whoever just takes it
    loses their best weapon until the hunt ends.
- id: kept-passed-along
  kind: betrayal
  phase: showdown
  needs: [next, key, fatima, phil]
  say: >-
    As the singing starts, Fatima bursts in through the kitchen, half a handcuff swinging. She hugs Phil, hard.
    She hugs each of you. "You people have guns and everything," she sobs, and goes out the window. Phil is staring
    at a bare wrist.
  text: >-
    Fatima escapes custody, crashes the supper, and plants Phil's green bow on the best-armed hunter. She means
    to save somebody at last.
  check:
  - {approach: search}
  success: >-
    That hunter finds the bow in time, down the back of their collar, and can lead Rachel anywhere with it. Everyone
    gets [edge] on their next roll against her.
  failure: >-
    Rachel walks past Phil, and finds the bow first. That hunter takes [heavy harm]. Phil will fight them to get
    it back.
handouts:
- title: >-
    The Ivarson Leader: Second visitor dead; motorists keep driving
  text: >-
    Lisa Rocha, 64, a visitor from out of state, was found dead in a room at the bed-and-breakfast on Monday. Another,
    Hector Chandler, 48, died on September 2. Sheriff Tina Nichols has questioned the tow truck driver who found
    both, and will not discuss five cars abandoned in the past year. Hardly a traveler has stopped all week. Neighbors
    are taking up a collection to send the bodies home from the courthouse morgue trailer.
  kind: clipping
- title: 'From the hunters'' journal: what kills with its teeth'
  text: >-
    NACHZEHRER. German sextons used to listen at the ground for it: one of the dead, sent off in a hurry, who woke
    and began on the shroud. When the cloth runs out, it starts on the neighbors. Signs: insects gather; it chews
    cloth to rags; it sheds grave dirt; it smells of rotten meat; onlookers cannot move. To hold it off: It cannot
    bite anyone whose clothes reek of mothballs or camphor, and a handful in the mouth sends it reeling. To end
    it: Wedge a brick between its teeth, wire the jaw tight, and hold it face down until it stops.


    RAT KING. German millers sometimes pried up a floor and found a Rattenkönig: thirty rats, joined at the tails
    and fed by the rest. With three hundred, it learns to stand upright and collect taxes. Signs: animals panic
    or flee; food spoils overnight; hair and cords are found knotted; it chews cloth to rags; it comes and goes
    by walls and roofs. To hold it off: Pipe any tune. Each rat dances to it differently, and the body cannot take
    a step. To end it: Crown just one of its rats with a gold ring, and hail that one as king. The rest revolt.


    VAMPIRE. This kind walks by day, and some eat, work and sleep without suspecting what they are. It hunts by
    studying people, and is remembered as a wonderful listener. Signs: it comes and goes by walls and roofs; its
    eyes throw back the light; onlookers cannot move; pictures of it come out spoiled; too little blood is left.
    To hold it off: Blood from a corpse, splashed in its mouth or carried in on a point, leaves it sick and slow.
    Any undertaker has some. To end it: Take off its head. It sees any swing coming, so stretch a steel wire and
    make it run.
  kind: journal
- title: The towing receipt
  text: >-
    IVARSON WRECKER, 24 HOURS. Driver: Fatima Evans. Date: 9/6.


    I KNOW WHERE YOU'LL BE TONIGHT. YOU SHOULD NOT HAVE RUN FROM ME. THE LAST ONE RAN TOO.


    YOU TOOK SOMETHING YOU SHOULDN'T HAVE. GET RID OF IT BY 11:20 PM OR YOU'RE DEAD.


    No charge for mileage. We appreciate your business!
  clue: tow-ticket
- title: The back of the card
  text: >-
    Chicken and rice. It's hot now, but just as good cold, and I've put in a fork. I left out the onions, since
    you mentioned.


    It was so nice to hear about your trip. You looked worn out, so promise me you won't leave town tonight. Excuse
    the yarn, but that lid has never fit. Don't trouble to wash the dish, as I'll be by for it.


    God bless,


    Jeff Montoya
  clue: casserole
- title: Three classified ads
  text: >-
    RACHEL, the porch light is on and nobody is cross. Call collect. Dad. (Runs 22 weeks.)


    THANK YOU, St. Jude, for a favor received. Please cancel my other notice. JM.


    WANTED: Steel door to fit cellar, must bolt from outside. Old mattresses, for the walls. Calves, any breed,
    must be living. Also long westerns, for reading aloud. Will trade preserves. Phone first, do not just drop by.
    Jeff Montoya.
  clue: weekly-ad
- title: The diary
  text: >-
    Did the altar flowers. Soup to the Hendersons.


    A good day, six whole minutes. Rachel knew me, and asked if we still had the blue bicycle. Then it was the same
    old thing. "Tell me to quit, Dad. You only have to say it, and I'll lie down." And she would, too. She always
    minded.


    I had my mouth open to do it. Then I said, doesn't your hair need cutting.


    Out of brown sugar.
  clue: good-days
around_town:
  standing: >-
    The hunters know nobody in Ivarson. By their second morning, everyone knows what they drive and which room they
    are in.
  history: >-
    When the Hayashi family was interned in 1942, one neighbor worked their orchard and banked every cent for them.
    Nobody else did likewise, and the museum now says so.
  bystanders:
  - name: Xavier Nunley
    pronouns: he/him
    age: 34
    job: electrician
    about: >-
      Found head and shoulders inside the post office ceiling. Wants to learn what one switch in the courthouse
      does.
    says: >-
      Don't touch that. Or that. Put your hands in your pockets, and go on.
  - name: Jill Vang
    pronouns: she/her
    age: 58
    job: bookkeeper
    about: >-
      Found upstairs at the lumberyard, hunting a missing $11. Wants the missing $11, and will not accept it as
      a gift.
    says: >-
      About? I don't have 'about.' Was it forty, or was it forty-one?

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
    incident: air-ambulance
    region: pacific-northwest
    month: september
    trouble: dead-return
    frame: road
    hook: three-clippings
    wording: standard
  county: Ebey
  paper: Leader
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
    scene2: guestroom
    scene1: van
    morgue: morgue
    records: resthome
    site: school
  drawn:
    scene2: bed-and-breakfast
    scene1: moving-truck
    morgue: refrigerated-trailer
    records: air-ambulance
    site: air-ambulance
  clues:
    tow-ticket: kept-trail/tow-ticket
    casserole: kept-trail/casserole
    leavings: kept-trail/leavings
    trace: kept-trail/trace
    clipping: kept-trail/clipping
    notice: kept-trail/notice
    weekly-ad: kept-trail/weekly-ad
    statement: kept-trail/statement
    graves: kept-trail/graves
    relic: kept-trail/relic
    cart-ruts: kept-trail/cart-ruts
    warning: kept-trail/warning
    place-cards: kept-trail/place-cards
    good-days: kept-trail/good-days
    scrapbook: kept-trail/scrapbook
    invitation: kept-trail/invitation
    mowing: kept-trail/mowing
    coat-hook: nachzehrer-signs/coat-hook
    fly-veil: nachzehrer-signs/fly-veil
    soil-report: nachzehrer-signs/soil-report

# For each generated text: its hash as generated, and whom it mentions.
provenance:
  title: '772827d3'
  tagline: '115070c9'
  setting.town: 352f2833 town
  setting.weather: '189a0b5c'
  sought: '9efc6f64'
  truth: a20cba3d phil rachel jeff
  rules: 30474b8b rachel jeff school
  timeline.0.when: d1840ea1
  timeline.0.text: 38929391 rachel hector fatima jeff
  timeline.1.when: f0255646
  timeline.1.text: 4d9b8aae jeff lisa rachel fatima
  timeline.2.when: e939b4b3
  timeline.2.text: 4cfd6b1f jeff phil
  opening.text: 9b32668e town hector van lisa guestroom morgue
  opening.note: '0ba2fc0e'
  wrong_answer: b2769eb1 fatima
  countdown.0.when: facbf635
  countdown.0.text: ff14272b
  countdown.0.stuck.text: '0b59f35b'
  countdown.1.when: a3158612
  countdown.1.text: e9afb9d6 jeff fatima
  countdown.1.stuck.text: c6e93c10 fatima
  countdown.2.when: '109432fd'
  countdown.2.text: 8bb6ec61 rachel jeff
  countdown.3.when: '2fc5398b'
  countdown.3.text: 685abe3d jeff phil
  countdown.3.stuck.text: 40532c6a phil jeff
  countdown.4.when: '994a4ce5'
  countdown.4.text: 8ad39370 rachel phil jeff
  countdown.4.instead: abceb659 jeff fatima rachel
  countdown.5.when: '4b7bdd91'
  countdown.5.text: 4dc70bb5 jeff fatima
  answers.happened: ef8d1a0d
  answers.went: a4dcb829 school jeff
  answers.wants: cc80e654
  answers.hidden: b2c04751 rachel
  answers.what: '3abe0bbf'
  answers.does: '39a05c66'
  answers.hurts: '92b161ee'
  if_they.sweep for EMF: 2b2aead3 jeff
  if_they.search the web: ad913b34 fatima resthome
  if_they.stake out Jeff's house: 9e3c31de jeff
  if_they.get rid of the yarn: b5850f8e rachel
  if_they.hold a séance: d0c33b46 jeff
  if_they.get Phil out of town: 63be1a18 phil fatima
  if_they.strike early: 779689d3 jeff
  if_they.call the police: 979f0cee nichols jeff
  rulings.Saving the victim: '0938b0af'
  showdown.where: dbd59170 jeff
  showdown.when: '15107cb4'
  showdown.look: c620e043 jeff phil
  showdown.crowd: '0844f317'
  showdown.features: '23f003cb'
  showdown.surprise: 66961bd9 phil jeff rachel
  showdown.choice: be4e32b1 rachel jeff
  showdown.turns.0: 3ae7c267 rachel phil
  showdown.turns.1: 43f5ef69 phil
  showdown.turns.2: 691e3f6e rachel
  showdown.stages.0.text: e45ae682 jeff
  showdown.stages.0.miss: 43003dc2 jeff
  showdown.stages.1.text: 362cf164 rachel
  showdown.stages.1.miss: 9e1f39cf rachel
  showdown.stages.2.text: 0bc8ff58 rachel
  showdown.stages.2.miss: c111f60f rachel
  threat.kind: e3ed5c7d
  threat.look: 74b39974 rachel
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
  aftermath.Told to stop: a5353b80 rachel jeff
  aftermath.Failed: ba768175 fatima jeff
  aftermath.Loose end: '645f3ef7'
  places.guestroom.name: 798b7cf7 guestroom lisa
  places.guestroom.look: 9565cd2c guestroom
  places.guestroom.access: 7c10b5f3 guestroom
  places.morgue.name: 0332f373 morgue
  places.morgue.look: 6c90eaac morgue
  places.morgue.access: b45b9d6d morgue
  places.morgue.about: 4beea221 maldonado
  places.resthome.name: db68c6bb resthome
  places.resthome.look: 7cb72e47 resthome
  places.resthome.access: 97c9954a resthome
  places.school.name: 46612294 school
  places.school.look: 595a9103 school
  places.school.access: 733d5799 school
  places.school.uncanny: '3040a74b'
  people.fatima.name: 8263a7a1 fatima
  people.fatima.job: 9178405f fatima
  people.fatima.line: '656a4922'
  people.fatima.manner: '54fe6833'
  people.fatima.about: 67ee7c38 fatima lisa rachel
  people.jeff.name: fd2602ca jeff
  people.jeff.job: 1cf013a8 jeff
  people.jeff.line: fea084c4 rachel jeff
  people.jeff.manner: e434aa32
  people.jeff.about: ad4ff6be jeff rachel
  people.phil.name: adfef2aa phil
  people.phil.job: b74ab312 phil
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
  clues.tow-ticket.text: 1eac3274 guestroom fatima
  clues.tow-ticket.misleads: e2f596ac fatima
  clues.casserole.text: 9e808fd0 jeff
  clues.coat-hook.text: 1334d971 lisa
  clues.leavings.text: 54303bed school
  clues.trace.text: 293eb6bd maldonado school
  clues.soil-report.text: 2501de76 maldonado lisa
  clues.clipping.text: e609b9da phil kristen fatima rachel jeff
  clues.notice.text: e6347ebc jeff rachel phil
  clues.weekly-ad.text: 0bdea43d jeff rachel
  clues.statement.text: 5fa62964 phil rachel kristen
  clues.graves.text: 515b7573 jeff rachel
  clues.relic.text: d904923d rachel resthome
  clues.cart-ruts.text: 0182c006 jeff
  clues.warning.text: 24fff5ac phil jeff
  clues.fly-veil.text: 0eaa9ab5 lisa
  clues.place-cards.text: f2cb2991 rachel phil
  clues.scrapbook.text: 5e6f2a2f rachel resthome
  clues.good-days.text: 092a3b13 jeff rachel
  clues.invitation.text: 5ccb4d59 rachel jeff
  clues.mowing.text: 8d650eed jeff rachel
  handouts.0.title: 2f9b4522 town
  handouts.0.text: 3ed32a41 lisa guestroom hector nichols morgue
  handouts.1.title: '25663362'
  handouts.1.text: '63cf1d98'
  handouts.2.title: '05b39fbe'
  handouts.2.text: 0360290b town fatima
  handouts.3.title: a6766ac7
  handouts.3.text: 9f7d0bdc jeff
  handouts.4.title: '543f26ff'
  handouts.4.text: fd818389 rachel jeff
  handouts.5.title: '4b67e88b'
  handouts.5.text: ef90b428 rachel jeff
  around_town.standing: e42c7aa9 town
  around_town.history: '439e0151'
  around_town.bystanders.0.about: '87be6b1c'
  around_town.bystanders.0.says: '67ecc261'
  around_town.bystanders.1.about: '09e39e3b'
  around_town.bystanders.1.says: '51d76630'
  extras.rachel.name: a31df74b rachel
  extras.rachel.job: 02a8a6f4 rachel
  extras.rachel.line: cc6b3584 rachel
  extras.rachel.manner: '7fc4038c'
  extras.kristen.name: bc010f21 kristen
  extras.kristen.job: 2bc95871 kristen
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
  extras.nichols.line: dd099742 fatima jeff
  extras.nichols.manner: fd988a1c
  elsewhere.van.name: 0fbc96f9 van hector
  elsewhere.van.about: b2a05087 jeff
  twists.kept-writing-home.say: 5191fb24 nichols resthome
  twists.kept-writing-home.text: 83b455ff jeff
  twists.kept-writing-home.success: c3c6f42a jeff
  twists.kept-writing-home.failure: '0ffbb113'
  twists.lost-property.say: '43cc559b'
  twists.lost-property.text: b18d86f4 school
  twists.lost-property.effect: '0b98a498'
  twists.kept-passed-along.say: a1c50d17 fatima phil
  twists.kept-passed-along.text: 38ce01a4 fatima phil
  twists.kept-passed-along.success: 0d3eaca0 rachel
  twists.kept-passed-along.failure: 76bbb0e5 rachel phil
