# A coldtrail case. Edit freely, then run `coldtrail check` and `coldtrail render` on it.
format: 1
title: No Vacancy
tagline: >-
  Both of the dead were only passing through. Both had just been shown a great kindness.

# Where it came from
seed: kettle
version: '0.1.0'
plot: kept
incident: motel-mudslide
hard_part: apply
length: short
danger: standard
system: cortex
content: [animals, confinement]

# The story
setting:
  town: Iverson Beach
  state: California
  region: west-coast
  population: 6650
  date: '2027-02-10'
  weather: Gulls sit out the wind on the ball field.
sought: finding who is hiding it, and where
truth: >-
  In 2024, a mudslide carried off a motel office and buried it, with four people inside. Crews dug where it had
  stood. Three were rescued. The fourth, Rachel Montoya, had gone missing. Survivor Phil Morales heard her calling,
  yet swore that she was dead. The search ended. Months later Rachel came home as a nachzehrer, the shroud-chewer
  of German lore.


  Rachel's father Jeff Montoya, the kindest person in town, hides her in the cellar and feeds her travelers. He
  marks each victim with a gift, tied with yarn from Rachel's old green sweater. Now travelers are staying away,
  so Phil will be the meal at Rachel's birthday supper on Friday. Holding Rachel face down with a brick between
  her jaws ends this. So does Jeff telling her to stop.
rules: >-
  Rachel obeys Jeff, and hunts only when sent. She smells out the latest gift's yarn, and at 11:30 pm kills whoever
  has it, and anyone in the way. Jeff hides the bodies at the Fern Court Motel, where Rachel was lost and likes
  to linger.
timeline:
- when: Thu Feb 4
  text: >-
    Rachel kills Hector Chandler. Fatima Evans, another of the rescued, calls 911 before Jeff can hide the body.
- when: Mon Feb 8
  text: >-
    Jeff brings Lisa Rocha a casserole. Rachel kills her, and Fatima again raises the alarm.
- when: Tue Feb 9
  text: Jeff invites Phil to the supper.
opening:
  when: Wednesday, February 10
  text: >-
    Your water pump dies outside Iverson Beach, and the part is days away. The tow driver makes conversation: half
    of Iverson Beach is being woken at night by a desk bell, rung under a pillow. You ask one polite question, and
    get all of this.


    Five travelers have vanished near Iverson Beach in ten months. Now two have been found. Hector Chandler died
    last week in the back of his moving van. On Monday night it was Lisa Rocha, in a room at the bed-and-breakfast,
    with eleven bites in a neat row up one arm. The bodies are at the courthouse morgue trailer.
  note: >-
    The tow driver lends them a former hearse. Everyone in town knows it by sight.
wrong_answer: >-
  Fatima stalked both victims, and has five missing people's cars. In fact she towed the abandoned cars, found yarn
  in each, and tried to warn these two.
countdown:
- when: Wed Feb 10, night
  hour: 12
  text: >-
    Phones ring all over town at six in the morning, and a tired voice apologizes. This is a harmless echo of 2024.
  stuck:
    text: A tow truck follows them, flashing its lights.
    points_to: [fatima]
- when: Thu Feb 11, noon
  hour: 17
  text: >-
    Jeff hands the hunters a pie tied with green yarn. Fatima lunges for it, and is jailed for assault.
  stuck:
    text: Fatima yells, "Visit me! I'll explain!"
    points_to: [fatima]
- when: Thu Feb 11, 11:30 pm
  hour: 27
  text: >-
    Rachel attacks whoever has the pie's yarn. After one turn, Jeff, parked nearby, panics and honks to call her
    off.
- when: Fri Feb 12, evening
  hour: 37
  text: Jeff seats Phil with his back to the cellar door.
  stuck:
    text: >-
      Phil begs them to adopt a cat. "I'm going to Jeff's tonight, and I won't be back."
    points_to: [next]
- when: Fri Feb 12, 11:30 pm
  hour: 41
  text: >-
    Rachel gnaws the life out of Phil. The guests all owe Jeff, and keep quiet.
  actor: jeff
  victim: phil
  instead: >-
    Jeff has sent the green bow to Fatima, on a slice of cake. Fatima gets one call through to the hunters, as Rachel
    starts on the door.
- when: Tue Feb 16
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
  about: He hopes that they have come to claim the bodies.
- id: district
  name: the soil conservation district
  aka: [district]
  look: >-
    Air photos show the same hills, a little lower each year. Local newspapers fill the bottom map drawers.
  access: >-
    Open weekdays until four. The building has settled, and the side door no longer shuts.
- id: slide
  name: the Fern Court Motel
  aka: [slide]
  look: >-
    A neon sign stands knee-high among young alders. Beside it, a shored trench slopes down to a door marked OFFICE.
  access: >-
    The highway was moved, and the old one is barricaded. Stakes mark where the hill still creeps.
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
  job: former motel owner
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
  at: guestroom
  text: >-
    On the lace runner is a note, on Fatima Evans's towing receipt: "I KNOW WHERE YOU'RE STOPPING."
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
    Under the biggest doll's skirt, you find blue mud and pink soap flakes. A deputy remembers that from the 2024
    rescue at the Fern Court Motel.
  points_to: [slide]
  check:
  - {approach: search, difficulty: easy}
- id: evidence-bag
  at: morgue
  text: >-
    Maldonado holds up Lisa's shirt, chewed to lace, and hurries it back into three bags. "The body's fresh. That
    rotten-meat smell is the spit."
  points_to: [what]
  shows: [chewed-cloth, rot]
- id: swab
  at: morgue
  text: >-
    A stray hair on each body matches Rachel Montoya, missing since 2024. The file went to the soil conservation
    district.
  points_to: [district]
  check:
  - {approach: medicine}
  miss: The state lab phones on Thursday.
- id: clipping
  at: district
  text: >-
    "A culvert crew has dug Phil Morales, Kristen Soto and Fatima Evans out of the Fern Court slide. Clerk Rachel
    Montoya, 25, is still unaccounted for." A later story has the search ending on Phil's advice, though Rachel's
    father Jeff Montoya objected. Its photo shows Rachel in a green sweater.
  points_to: [phil, jeff]
- id: weekly-ad
  at: district
  text: >-
    Jeff Montoya ran a weekly ad, "Rachel, come home," for five months. Then it changed: "Wanted: steel cellar door,
    and live calves."
  points_to: [key, jeff]
- id: graves
  at: slide
  text: >-
    Five graves of heaped stone have flowers, in jars labeled "From the kitchen of Jeff Montoya." One has a note:
    "Forgive us. It is so hard to keep Rachel down cellar when she's hungry."
  points_to: [key, jeff]
  scare: {kind: riddle}
- id: bed
  at: slide
  text: >-
    Chalked over a hollow the size of a body: "I WANT TO LIE DOWN AND STOP. I WILL WHEN DAD SAYS I CAN."
  points_to: [mercy]
- id: olive-pits
  at: slide
  text: >-
    A smell of rotten meat leads to a wallow of graveyard earth. It is full of coffin handles, pushed to one side
    like olive pits.
  points_to: [what]
  shows: [grave-dirt, rot]
- id: scratched
  at: slide
  text: >-
    Scratched in a pigeonhole behind the front desk: "CALLED ALL NIGHT. PHIL MORALES HEARD ME, AND TOLD THEM I WAS
    DEAD."
  points_to: [past, phil]
  check:
  - {approach: search, difficulty: easy}
- id: cart-ruts
  at: slide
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
    "This started at the Fern Court Motel. Four of us were trapped, and only three came home. The whole story's
    at the soil conservation district."
  points_to: [slide, district]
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
    An invitation, threaded with green yarn: "Rachel's birthday, Friday, my house. Cake at 11:30 pm, the minute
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
  job: former night clerk
  line: Never found in 2024. Is herself for a few minutes a day.
  manner: Quiet; gets yes, no and maybe out of one "Mm."
- id: kristen
  name: Kristen Soto
  aka: [Kristen]
  age: 39
  pronouns: she/her
  job: former log truck driver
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
- id: van
  name: Hector Chandler's moving van
  about: Jeff volunteered to scrub it, and left nothing.
answers:
  happened: Each victim accepted a gift.
  what: The nachzehrer.
  does: It gnaws the life out of people.
  hurts: >-
    Ended with a brick and wire. Held off by mothballs or camphor.
  went: To the Fern Court Motel, then home to Jeff's cellar.
  wants: To be fed, and to be good.
  hidden: That Rachel came back.
if_they:
  sweep for EMF: >-
    The needle works up and down like a jaw near the yarn and in Jeff's kitchen.
  search the web: >-
    Fatima comes up as one of three survivors. The story is at the soil conservation district.
  stake out Jeff's house: At 3 am he is on the cellar steps, reading aloud.
  get rid of the yarn: It works. Rachel goes home hungry.
  hold a séance: Seven voices say how nice Jeff was.
  get Phil out of town: He comes back. If he cannot, Fatima is the meal.
  strike early: >-
    Jeff pleads, then unbolts the cellar. Start the showdown at turn 3, without guests.
  call the police: Nichols adores Jeff, and tells him who has been asking.
showdown:
  where: Jeff's house
  when: Friday, 11:30 pm
  look: >-
    Jeff ties a green bow on Phil's wrist, carries in the cake, and puts out the lights. Under the singing, a bolt
    slides. First the smell, then a slow, wet smacking. You would turn, but your neck is in no hurry.
  crowd: Five neighbors in paper hats, expecting a memorial.
  features: >-
    An oak table, heavy enough to pin someone. A gas range, with a pan of hot lard. Steep cellar stairs, behind
    a door with three bolts.
  turns:
  - >-
    Rachel stops behind Phil's chair, and repeats something from 2024: "This is your wake-up call."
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
    A woman in a mud-stiffened cardigan, collar and cuffs eaten away. The left eye never shuts. The jaw never stops.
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
    Rachel walks back to where she was lost, and dies. The half-buried sign at Fern Court buzzes, and lights up
    the word VACANCY. Jeff confesses to all seven deaths.
  Failed: >-
    Fatima takes the blame. Jeff puts up a sign by the highway: ROOM, FREE TO TRAVELERS.
  Loose end: >-
    Diggers found one more car than the motel had guests. Its hood was warm.
twists:
- id: act-of-god
  kind: rival
  theme: money
  phase: early
  until: [fatima]
  say: >-
    A person in a gray raincoat opens a binder. "Great Plains Mutual. We've insured against this sort of thing since
    1871. We just don't like to pay. Sign here, saying that the victims brought it on themselves, and I'll tell
    you who else to see." A thumb fails to cover the name: Fatima Evans.
  text: >-
    Investigator Lauren Ishikawa knows that monsters exist, and wants a statement that voids the victims' life insurance.
    Her file leads to Fatima.
  effect: >-
    Signing buys the file, and [edge] on talk with Fatima. It costs the families $100,000 each. Refusing earns [reward],
    but Lauren reports the hunters' credit cards tonight.
  newcomers:
  - name: Lauren Ishikawa
    pronouns: she/her
    age: 29
    job: insurance investigator
    good_at: [research, talk]
  reveals: [fatima]
- id: kept-four-minutes
  kind: creature
  phase: middle
  needs: [key, jeff]
  say: >-
    A call from Jeff's landline. The voice is young, and hoarse. "This is Rachel. I'm me for about four minutes,
    so be quick. Don't be hard on Dad. Coming home was my idea. What do you need? And listen, when I start asking
    about you, hang up."
  text: >-
    Rachel phones the hunters while briefly herself, and tells them a way into the cellar. Then the hunger takes
    over, in the same voice.
  effect: >-
    Time the call. "Use the coal chute. Dad naps at two." They get [edge] on sneaking in. At four minutes: "When
    are you coming?" Any answer makes it [hindrance] instead.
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
    That hunter finds it in time, down the back of their collar, and can lead Rachel anywhere with it. Everyone
    gets [edge] on their next roll against her.
  failure: >-
    Rachel walks past Phil, and finds it first. That hunter takes [heavy harm]. Phil will fight them to get it back.
handouts:
- title: >-
    The Iverson Beach Breeze: Second visitor dead; motorists keep driving
  text: >-
    Lisa Rocha, 64, a visitor from out of state, was found dead in a room at the bed-and-breakfast on Monday. Another,
    Hector Chandler, 48, died on February 4. Sheriff Tina Nichols is seeking a tow truck seen near both, and denies
    any link to five cars found abandoned in the past year. Hardly a traveler has stopped all week. Neighbors are
    taking up a collection to send the bodies home from the courthouse morgue trailer.
- title: 'From the hunters'' journal: what kills with its teeth'
  text: >-
    NACHZEHRER. German sextons used to listen at the ground for it: one of the dead, sent off in a hurry, who woke
    and began on the shroud. When the cloth runs out, it starts on the neighbors. Signs: insects gather; it chews
    cloth to rags; it sheds grave dirt; it smells of rotten meat; onlookers cannot move. To hold it off: It cannot
    bite anyone whose clothes reek of mothballs or camphor, and a handful in the mouth sends it reeling. To end
    it: Wedge a brick between its teeth, wire the jaw tight, and hold it face down until it stops.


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
    IVERSON BEACH WRECKER, 24 HOURS. Driver: Fatima Evans. Date: 2/8.


    I KNOW WHERE YOU'RE STOPPING. YOU SHOULD NOT HAVE RUN FROM ME. THE LAST ONE RAN TOO.


    YOU TOOK SOMETHING YOU SHOULDN'T HAVE. GET RID OF IT BY 11:30 PM OR YOU'RE DEAD.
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
    incident: motel-mudslide
    region: west-coast
    month: february
    trouble: noise
    frame: road
    hook: stumbling
    wording: standard
  county: Estero
  paper: Breeze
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
    records: district
    site: slide
  drawn:
    scene2: bed-and-breakfast
    scene1: moving-truck
    morgue: refrigerated-trailer
    records: motel-mudslide
    site: motel-mudslide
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
  title: '00e40add'
  tagline: '115070c9'
  setting.town: 166981a3 town
  setting.weather: fd2afab1
  sought: '9efc6f64'
  truth: 04c120e5 rachel phil jeff
  rules: 0b052c3d rachel jeff slide
  timeline.0.when: '4e5d8e6a'
  timeline.0.text: 38929391 rachel hector fatima jeff
  timeline.1.when: '4df109d2'
  timeline.1.text: 1b67dd69 jeff lisa rachel fatima
  timeline.2.when: b28816f7
  timeline.2.text: 4cfd6b1f jeff phil
  opening.text: 01484f4a town hector van lisa guestroom morgue
  opening.note: '11e06672'
  wrong_answer: b2769eb1 fatima
  countdown.0.when: '62b027aa'
  countdown.0.text: c7abf04e
  countdown.0.stuck.text: '0b59f35b'
  countdown.1.when: b6091e73
  countdown.1.text: e9afb9d6 jeff fatima
  countdown.1.stuck.text: c6e93c10 fatima
  countdown.2.when: eda1b6eb
  countdown.2.text: 8bb6ec61 rachel jeff
  countdown.3.when: '45b6dee2'
  countdown.3.text: 685abe3d jeff phil
  countdown.3.stuck.text: 40532c6a phil jeff
  countdown.4.when: '83b62ce9'
  countdown.4.text: 8ad39370 rachel phil jeff
  countdown.4.instead: 30c14b95 jeff fatima rachel
  countdown.5.when: '886ef554'
  countdown.5.text: 4dc70bb5 jeff fatima
  answers.happened: ef8d1a0d
  answers.went: 2a183193 slide jeff
  answers.wants: cc80e654
  answers.hidden: b2c04751 rachel
  answers.what: '3abe0bbf'
  answers.does: '7824e40e'
  answers.hurts: '92b161ee'
  if_they.sweep for EMF: 2b2aead3 jeff
  if_they.search the web: 29c17c2d fatima district
  if_they.stake out Jeff's house: 96b8c62b jeff
  if_they.get rid of the yarn: b5850f8e rachel
  if_they.hold a séance: d0c33b46 jeff
  if_they.get Phil out of town: 63be1a18 phil fatima
  if_they.strike early: 779689d3 jeff
  if_they.call the police: 979f0cee nichols jeff
  showdown.where: dbd59170 jeff
  showdown.when: bcd6e6b5
  showdown.look: ae8b30d6 jeff phil
  showdown.crowd: '0844f317'
  showdown.features: '23f003cb'
  showdown.surprise: 66961bd9 phil jeff rachel
  showdown.choice: 1b510c9a rachel jeff
  showdown.turns.0: bcd7b1a6 rachel phil
  showdown.turns.1: 43f5ef69 phil
  showdown.turns.2: eb7acb15 rachel
  showdown.stages.0.text: e45ae682 jeff
  showdown.stages.0.miss: 43003dc2 jeff
  showdown.stages.1.text: 362cf164 rachel
  showdown.stages.1.miss: 9e1f39cf rachel
  showdown.stages.2.text: 0bc8ff58 rachel
  showdown.stages.2.miss: c111f60f rachel
  threat.kind: e3ed5c7d
  threat.look: 8d348ebc rachel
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
  aftermath.Told to stop: f4600e85 rachel jeff
  aftermath.Failed: ba768175 fatima jeff
  aftermath.Loose end: f6f2068d
  places.guestroom.name: 798b7cf7 guestroom lisa
  places.guestroom.look: 9565cd2c guestroom
  places.guestroom.access: 7c10b5f3 guestroom
  places.morgue.name: 0332f373 morgue
  places.morgue.look: 6c90eaac morgue
  places.morgue.access: b45b9d6d morgue
  places.morgue.about: 7b1108f8 maldonado
  places.district.name: f4237af4 district
  places.district.look: 5f9ecd00 district
  places.district.access: 51835fc3 district
  places.slide.name: 4b8e1238 slide
  places.slide.look: 602ffe4c slide
  places.slide.access: de2585e2 slide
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
  people.phil.job: 682238f5 phil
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
  clues.tow-ticket.text: 5397e1cc guestroom fatima
  clues.tow-ticket.misleads: e2f596ac fatima
  clues.casserole.text: 9e808fd0 jeff
  clues.coat-hook.text: 1334d971 lisa
  clues.leavings.text: cb44c101 guestroom slide
  clues.evidence-bag.text: 131a4f0c maldonado lisa
  clues.swab.text: f42c125c rachel district
  clues.swab.miss: '16389c0b'
  clues.clipping.text: e066cb7c phil kristen fatima rachel jeff
  clues.weekly-ad.text: 9a3dc4d1 jeff rachel
  clues.graves.text: e469b28d jeff rachel
  clues.bed.text: 191f070e jeff
  clues.olive-pits.text: e8c2323a
  clues.scratched.text: 96e5ccb8 slide phil
  clues.cart-ruts.text: caa69d47 jeff
  clues.warning.text: 24fff5ac phil jeff
  clues.four-of-us.text: 58ba7dc8 slide district
  clues.last-night.text: 27273907 rachel phil kristen
  clues.place-cards.text: f2cb2991 rachel phil
  clues.invitation.text: f2bbd220 rachel jeff
  clues.mowing.text: 8d650eed jeff rachel
  handouts.0.title: 6f4b1e2d town
  handouts.0.text: a767781c lisa guestroom hector nichols morgue
  handouts.1.title: '25663362'
  handouts.1.text: '743dbd2e'
  handouts.2.title: '05b39fbe'
  handouts.2.text: ba90d6dc town fatima
  extras.rachel.name: a31df74b rachel
  extras.rachel.job: 7fc5df19 rachel
  extras.rachel.line: cc6b3584 rachel
  extras.rachel.manner: '7fc4038c'
  extras.kristen.name: bc010f21 kristen
  extras.kristen.job: 86d4d865 kristen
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
  elsewhere.van.name: 0fbc96f9 van hector
  elsewhere.van.about: b2a05087 jeff
  twists.act-of-god.say: 8a4c5128 fatima
  twists.act-of-god.text: d1f34243 fatima
  twists.act-of-god.effect: 9570a456 fatima
  twists.kept-four-minutes.say: c17eb860 jeff rachel
  twists.kept-four-minutes.text: 7fa02ce5 rachel
  twists.kept-four-minutes.effect: 044fc9f7 jeff
  twists.kept-passed-along.say: a1c50d17 fatima phil
  twists.kept-passed-along.text: 38ce01a4 fatima phil
  twists.kept-passed-along.success: f7dc7db5 rachel
  twists.kept-passed-along.failure: 2198385d rachel phil
