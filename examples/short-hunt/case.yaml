# A coldtrail case. Edit freely, then run `coldtrail check` and `coldtrail render` on it.
format: 1
title: Stay with Me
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
content: [animals, cannibalism, confinement, fire, illness, suicide]

# The story
setting:
  town: Ivarson
  state: Oregon
  region: pacific-northwest
  population: 6650
  date: '2027-09-08'
  weather: The afternoons are gold and still, and the nights turn cool.
sought: finding who is hiding it, and where
truth: >-
  In 2024, the air ambulance Mercy Two crashed and burned beside an abandoned ranger school, stranding all four
  aboard. Three were rescued. One, Priya Powell, had heard the missing Rachel Wilkins calling, yet swore that Rachel
  was dead. The search ended. Months later Rachel came home as a nachzehrer, the shroud-chewer of German lore.


  Only taking a life eases the hunger. Rachel's father Jeff Wilkins, the kindest person in town, keeps her in the
  cellar and supplies travelers. He marks each victim with a gift, tied with yarn from Rachel's old green sweater.
  Now travelers are staying away, so Priya will be the meal at Rachel's birthday supper on Friday. Holding Rachel
  face down with a brick between her jaws ends this. So does Jeff telling her to stop for good.
rules: >-
  Rachel hunts only when told to by Jeff, who does the driving. At 11:20 pm Rachel smells out the nearest green
  yarn, and kills whoever has it. Jeff carts the bodies to Tamarack Ranger School, and lets her roam there.
timeline:
- when: Thu Sep 2
  text: >-
    Rachel kills Nicole Clay. DeShawn Evans, another of the rescued, calls 911 before Jeff can hide the body.
- when: Mon Sep 6
  text: >-
    Jeff brings Greg Navarro a casserole. Rachel kills Greg, and DeShawn again raises the alarm.
- when: Tue Sep 7
  text: Jeff invites Priya to the supper.
opening:
  when: Wednesday, September 8
  text: >-
    The driver on the next stool adds forty miles to her route to miss Ivarson. She says that half of Ivarson is
    being woken at night by the wheeze of a blood pressure cuff. Then she slides her newspaper down the counter.


    Five travelers have vanished near Ivarson in ten months. Now two more have turned up dead. Nicole Clay died
    in the back of her moving van on September 2. On Monday night it was Greg Navarro, in a room at the bed-and-breakfast,
    with fifteen bites in a neat row up one arm. The bodies are at the courthouse morgue trailer.
  note: >-
    She is on channel 19 all week, and knows every road in Ebey County.
wrong_answer: >-
  DeShawn stalked both victims, and has five missing people's cars. In fact he towed the abandoned cars, found yarn
  in each, and tried to warn these two.
countdown:
- when: Wed Sep 8, night
  hour: 12
  text: >-
    All over town, small cuts close overnight, and smell of iodine. This is a harmless echo of 2024.
  stuck:
    text: A tow truck follows them, flashing its lights.
    points_to: [deshawn]
- when: Thu Sep 9, noon
  hour: 17
  text: >-
    Jeff hands the hunters a pie tied with green yarn. DeShawn lunges for it, and is jailed for assault.
  stuck:
    text: DeShawn yells, "Visit me! I'll explain!"
    points_to: [deshawn]
- when: Thu Sep 9, 11:20 pm
  hour: 27
  text: >-
    Rachel attacks whoever has the pie's yarn. After one turn, Jeff, parked nearby, panics and honks to call her
    off.
- when: Fri Sep 10, evening
  hour: 37
  text: Jeff seats Priya with her back to the cellar door.
  stuck:
    text: >-
      Priya begs them to adopt a cat. "I'm going to Jeff's tonight, and I won't be back."
    points_to: [next]
- when: Fri Sep 10, 11:20 pm
  hour: 41
  text: >-
    Rachel gnaws the life out of Priya. The guests all owe Jeff, and keep quiet.
  actor: jeff
  victim: priya
  instead: >-
    Jeff sends a pillow to DeShawn's cell, with the green bow sewn inside, and drives to the jail with Rachel and
    the sweater's tin. DeShawn gets one call through to the hunters. The back door holds for ten minutes; run the
    showdown there, with two deputies for guests.
- when: Tue Sep 14
  hour: 91
  text: >-
    Jeff bails DeShawn out, and hides yarn in the wrecker. DeShawn dies that night.

# The trail
start: [guestroom, morgue]
goals: [what, next, key]
losses: 2
places:
- id: guestroom
  name: Greg Navarro's guest room
  aka: [guestroom]
  look: >-
    Forty china dolls face the guest bed. Someone has turned six to the wall.
  access: >-
    By day the hostess shows it, after scones. At night she locks up, but there is a fire escape.
- id: morgue
  name: the courthouse morgue trailer
  aka: [morgue]
  look: >-
    The morgue is a retired produce trailer. A ten-foot lettuce still shows through the paint.
  access: >-
    Visitors sign a clipboard that nobody reads. At night, the compressor drowns out a hacksaw.
  host: carlson
  about: >-
    Both died the same way. Carlson hopes to trace their families.
- id: resthome
  name: the county rest home
  aka: [resthome]
  look: >-
    County files and local papers line the sunroom. Residents have corrected the obituaries in pen.
  access: >-
    Visiting ends at seven. Nobody stops a person carrying flowers.
  about: >-
    A MISSING poster shows Rachel in a green sweater. The search file is here.
- id: school
  name: Tamarack Ranger School
  aka: [school]
  look: >-
    Log classrooms stand among rows of labeled trees. An airplane's tail juts from the dormitory.
  access: >-
    The footbridge is down to one beam. Beyond it, follow the broken treetops.
  uncanny: >-
    Uncanny, but no clue: hunters who visit swap nightmares tonight. Have each player describe one.
people:
- id: deshawn
  name: DeShawn Evans
  aka: [DeShawn]
  age: 30
  pronouns: he/him
  job: tow truck driver
  line: >-
    One of the three rescued. Follows the victims to warn them, and is the obvious suspect.
  manner: >-
    Aggressive; sniffs hard and juts the jaw, like a boxer at the bell.
  about: >-
    Found in the wrecker, or later in jail. He saw Greg's killer leave, and at first denies recognizing Rachel.
    Mentioning yarn gets him talking.
- id: jeff
  name: Jeff Wilkins
  aka: [Jeff]
  age: 59
  pronouns: he/him
  job: volunteer for everything
  part: culprit
  line: Rachel's father, who has fed her seven strangers' lives.
  manner: Brave; meets bad news by squaring both shoulders.
  about: >-
    At home, baking. He lies that Rachel is dead. Asked about the gifts: "I do that for everybody. Now eat. Who
    knows that you're here?"
  build: ordinary
  good_at: [talk]
- id: priya
  name: Priya Powell
  aka: [Priya]
  age: 40
  pronouns: she/her
  job: former medevac pilot
  part: next
  line: One of the three rescued. Gave up on Rachel, and is next.
  manner: Loner; needs two throat-clearings to get a sentence started.
  about: >-
    At home, selling off the furniture. She has guessed what the supper is for, and means to go, as a penance. Any
    kind word about Rachel gets her talking.
  build: ordinary
  good_at: [force]
revelations:
- id: what
  name: what it is
  text: It is a nachzehrer, the shroud-chewer of German lore.
- id: past
  name: what Priya heard
  text: Priya heard Rachel calling, and still had the search ended.
- id: next
  name: Priya is next
  text: Priya is next, at Jeff's house on Friday night.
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
    On the lace runner is a death threat, scrawled on DeShawn Evans's towing receipt.
  points_to: [deshawn]
  misleads: DeShawn is the killer.
  refuted_by: [key]
- id: casserole
  at: guestroom
  text: >-
    A casserole has its lid tied on with crinkled green yarn. The card says, "Nobody should eat alone so far from
    home. Jeff Wilkins."
  points_to: [jeff]
- id: coat-hook
  at: guestroom
  text: >-
    A canvas jacket has been chewed to rags, from hem to hook. Beneath it is a heap of earth, with a cemetery's
    brass row marker in it.
  points_to: [what]
  shows: [chewed-cloth, grave-dirt]
- id: evidence-bag
  at: morgue
  text: >-
    Carlson holds up Greg's shirt, chewed to lace, and hurries it back into three bags. "It's not the body. That
    rotten-meat smell is the spit."
  points_to: [what]
  shows: [chewed-cloth, rot]
- id: swab
  at: morgue
  text: >-
    A stray hair on each body matches Rachel Wilkins, missing since 2024. The search file ended up at the county
    rest home.
  points_to: [resthome]
  check:
  - {approach: medicine}
  miss: The state lab phones on Thursday.
- id: clipping
  at: resthome
  text: >-
    "Pilot Priya Powell, medic Kristin Schultz and patient DeShawn Evans have been found alive. Nurse Rachel Wilkins,
    25, who treated them, has not." Later the search was dropped for good, on Priya's word. Rachel's father Jeff
    Wilkins protested, holding up Rachel's green sweater.
  points_to: [priya, jeff]
- id: weekly-ad
  at: resthome
  text: >-
    Jeff Wilkins advertised for Rachel to come home, weekly for five months. Then the ad changed, to ask for a steel
    cellar door and live calves.
  points_to: [key, jeff]
- id: graves
  at: school
  text: >-
    Five graves of heaped stone have flowers, in jars labeled "From the kitchen of Jeff Wilkins." One stone is chalked,
    "SORRY. I TRY TO STAY IN DAD'S CELLAR. RACHEL."
  points_to: [key, jeff]
  scare: {kind: riddle}
- id: eighth-hole
  at: school
  text: >-
    A grave marker lies ready, freshly painted: PRIYA POWELL, September 10. Stuck to the paint is an invitation
    to Jeff Wilkins's, that same night.
  points_to: [next, priya]
- id: bed
  at: school
  text: >-
    Chalked low down, many times: "I WANT TO STOP. I WILL WHEN DAD SAYS I CAN. RACHEL."
  points_to: [mercy]
- id: scratched
  at: school
  text: >-
    Under the teacher's desk is a scrawl, signed Rachel: "I CALLED ALL NIGHT. PRIYA POWELL HUSHED THE OTHERS. THE
    SEARCHERS WENT HOME."
  points_to: [past, priya]
  check:
  - {approach: search, difficulty: easy}
- id: cart-ruts
  at: school
  text: >-
    Old cart ruts come in heavy and go out light. Beside them lies a gardening glove, marked Jeff Wilkins.
  points_to: [jeff]
  check:
  - {approach: track}
- id: warning
  at: deshawn
  text: >-
    "I was warning them! All five who vanished had green yarn in their cars. Now Priya Powell has some, on an invitation
    to Jeff's, Friday night."
  points_to: [next, priya]
- id: four-of-us
  at: deshawn
  text: >-
    "This started at Tamarack Ranger School. Four of us were stuck, and only three came home. The whole story's
    at the county rest home."
  points_to: [school, resthome]
- id: last-night
  at: deshawn
  text: >-
    "The night before our rescue, I heard Rachel calling. Priya said it was nothing, then told the searchers to
    quit. Ask Kristin Schultz."
  points_to: [past]
- id: pot-roast
  at: deshawn
  text: >-
    "The night Greg died, something shuffled past me. It smelled like a pot roast left in a trunk for a month. I
    threw out my jacket."
  points_to: [what]
  shows: [rot]
- id: place-cards
  at: jeff
  text: >-
    The table is laid for Friday night, Rachel's birthday. One card is tied with green yarn: Priya Powell. That
    place has no plate.
  points_to: [next, priya]
- id: invitation
  at: priya
  text: >-
    An invitation, threaded with green yarn: "Rachel's birthday, Friday, my house. Cake at 11:20 pm sharp. It can't
    happen without you. Jeff Wilkins."
  points_to: [next, jeff]
- id: mowing
  at: priya
  text: >-
    "I do chores for Jeff Wilkins. Last month, at the cellar window, Rachel said my name. Then Jeff hung a curtain."
  points_to: [key, jeff]

# Off the trail, and the end
extras:
- id: rachel
  name: Rachel Wilkins
  aka: [Rachel]
  age: 28
  pronouns: she/her
  job: former flight nurse
  line: Never found in 2024. Is herself for a few minutes a day.
  manner: Quiet; softly repeats your last word before replying.
- id: kristin
  name: Kristin Schultz
  aka: [Kristin]
  age: 49
  pronouns: she/her
  job: former paramedic
  line: >-
    One of the three rescued, who seldom leaves home. If asked: "Rachel was calling to us, that last night. Priya
    heard it too, and still told the searchers to quit. I told once, then took it back."
  manner: >-
    Cynical; raises one eyebrow, and leaves it there until you rephrase.
- id: nicole
  name: Nicole Clay
  aka: [Nicole]
  age: 53
  pronouns: she/her
  job: traveler
  dead: true
  line: >-
    Had a button sewn on for free. The sixth to die, and the first to be found.
- id: greg
  name: Greg Navarro
  aka: [Greg]
  age: 59
  pronouns: he/him
  job: traveler
  dead: true
  line: Was brought a hot supper. The seventh to die.
- id: carlson
  name: Tyrone Carlson
  aka: [Carlson]
  age: 61
  pronouns: he/him
  job: medical examiner
  line: Has two bodies that nobody has come for.
  manner: Frank; reports each mood on arrival. "Now I'm annoyed."
- id: york
  name: Diana York
  aka: [York]
  age: 41
  pronouns: she/her
  job: sheriff
  line: >-
    If asked: "DeShawn found both bodies, and was seen following both of them. And you leave Jeff alone. I got through
    my divorce on his soup."
  manner: >-
    Hard-headed; hears you out, says "Be that as it may," and has not budged.
  build: armed
  good_at: [search, talk]
elsewhere:
- id: van
  name: Nicole Clay's moving van
  about: Jeff volunteered to scrub it, and left nothing.
answers:
  happened: Each victim accepted a gift.
  what: The nachzehrer.
  does: It gnaws the life out of its victim.
  hurts: >-
    To end it: a brick between the teeth. Held off by mothballs or camphor.
  went: Home to Jeff's cellar. Sometimes to Tamarack Ranger School.
  wants: To be fed, and to be good.
  hidden: That Rachel came back.
if_they:
  sweep for EMF: >-
    The needle works up and down like a jaw, near the yarn and in Jeff's kitchen.
  search the web: >-
    DeShawn comes up as one of three survivors. The story is at the county rest home.
  stake out Jeff's house: At 3 am Jeff is reading aloud on the cellar steps.
  get rid of the pie's yarn: It works. Rachel goes home hungry.
  hold a séance: Seven voices say how nice Jeff was.
  get Priya out of town: She comes back. If she cannot, DeShawn is the meal.
  strike early: >-
    Jeff pleads, then unbolts the cellar. Start the showdown at turn 3, without guests.
  call the police: York adores Jeff, and tells him who has been asking.
rulings:
  Saving the victim: >-
    Killing takes three undisturbed turns, from the turn that the attack begins. Any hit or use of the ward interrupts
    it, and the count starts again.
  The search file: >-
    It says that Rachel went to the creek for water, and only the kettle was found. It cannot explain why the others
    lived: all three had injuries that kill within a day.
  What Rachel remembers: >-
    Rachel called until something old came instead of the searchers, and left its hunger in her. After five months
    in hiding at Tamarack Ranger School, she came home. In an apron pocket, Jeff keeps something that came back
    with her: the steel stethoscope tag, engraved NURSE RACHEL. It has no power.
  The five who vanished: >-
    They were Royce Tibbets, Lurleen Spivak, Thuy Dao, Femi Oyelaran and Dot Marchetti, each stranded alone. Tibbets
    hunted monsters, and Jeff kept his notes. All five lie under heaped stones at Tamarack Ranger School, and an
    hour's search finds them. Shown the graves, Sheriff York blames DeShawn.
  The yarn: >-
    Only yarn from the sweater counts, and only within a hundred yards. Jeff shuts the sweater in a cookie tin whenever
    Rachel is let out. At the supper, Jeff puts every scrap but the bow in there too. Taking the bow from Priya
    needs an average force check, and Rachel then goes for whoever has it.
  Sightings in town: >-
    Let out to roam, Rachel sometimes strays to look at the town. With no order given, she harms nobody, and is
    back in time for the ride home.
  Feeding Rachel something else: >-
    Calves served until the money ran out, ten months ago. Since the first traveler, no animal will do. One traveler
    used to last her two months, and now lasts four days.
  The house: >-
    The cellar's steel door opens into the dining room, twelve feet behind Priya's chair, and the kitchen is through
    an arch. Below are a place to sleep, a barred window, and a coal chute padlocked from outside. Jeff cannot turn
    anyone away from a meal, and lays plates for hunters who come to the supper.
  In their own words: >-
    Priya, owning up: "Rachel called to us all the last night. I was afraid that they'd send me back to look, so
    I said that she was dead." Jeff, owning up: "Seven. I picked ones who were alone, and I saw that they had a
    good meal first. Everybody else quit on my child. I wasn't going to."
  If they confront or remove Jeff: >-
    Shown proof, Jeff admits it all and asks for one more day, meaning to hold the supper. With Jeff jailed or kept
    away, there is no supper, and Rachel stays bolted in, starving. Rachel must still be destroyed, and fights back,
    or else be told to stop; a phone call from Jeff will do.
  What the people do: >-
    Priya sits still, and fights only to get the bow back. Each turn, Jeff grabs the arm of whoever is nearest to
    hurting Rachel, until talked aside (an average talk check) or dragged clear (a turn). The guests sing through
    turn 1, freeze until turn 5, and then run.
  After the surprise: >-
    The sweater outweighs any other yarn, so Rachel leaves Priya, and starts on Jeff the next turn, with a fresh
    count of three turns. Pulling the sweater off takes an average force check. If Jeff dies, nobody can tell Rachel
    to stop.
  Telling Rachel to stop: >-
    Calling Rachel off, or saying "Wait," is only a pause; Jeff must say to stop for good. Asking what Rachel wants
    takes a turn and no roll, and Jeff gives the order on the next turn, even while being attacked. With no guest
    there to hear the answer, Jeff must also be persuaded, by a hard talk check.
  The chewing: >-
    A coat thrown to Rachel buys one turn, once a fight, and plugged ears keep out the smacking. The wasting stops
    when the chewed garment is taken off. She never runs, so a runner who loses a chase has stopped to listen.
  The mothballs: >-
    Rachel will not bite through clothes that reek of them, and spends a turn tearing those off first. In a fight,
    a handful has to be timed to go in between two chews.
  The count of sixty: >-
    Brick, wire and pinning are all covered by the rolls to end Rachel. After the last success, the minute passes
    with no more struggle. Rope or tape in place of wire is eaten in one turn.
showdown:
  where: Jeff's house
  when: Friday, 11:20 pm
  look: >-
    Jeff ties a green bow on Priya's wrist, carries in the cake, and puts out the lights. Under the singing, he
    unbolts the cellar, and calls, "Supper!" First the smell, then a slow, wet smacking. You would turn, but your
    neck is in no hurry.
  crowd: Five neighbors in paper hats, expecting a memorial.
  features: >-
    An oak table, heavy enough to pin someone. A gas range, with a pan of hot lard. Steep cellar stairs, behind
    a door with three bolts.
  turns:
  - >-
    Rachel stops behind Priya's chair, and says, from old habit, "On a scale of one to ten, how bad is it?"
  - >-
    Priya, who will not run, goes rigid as the teeth start up one sleeve.
  - >-
    If attacked: Rachel chews until someone freezes, takes hold of their sleeve, and eats along it.
  surprise: >-
    If they shield Priya, Jeff puts on the half-unraveled sweater, offering himself instead. Rachel turns toward
    the yarn, weeping.
  choice: >-
    Destroy Rachel while Jeff fights them. Or ask Rachel what she wants: "No more, Dad." Hearing that in front of
    the neighbors, Jeff tells Rachel to stop for good.
  stages:
  - text: Talk Jeff into standing aside.
    check:
    - {approach: talk}
    miss: Jeff must be dragged clear, which takes a turn.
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
  name: Rachel Wilkins
  kind: a nachzehrer, the shroud-chewer of German lore
  look: >-
    A woman in a torn flight suit, collar and cuffs eaten away. The left eye never shuts. The jaw never stops.
  limits: >-
    Rachel never runs, and must keep chewing, usually cloth. She beds down in earth stolen from graves.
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
      ruling: >-
        Boars that broke out of a farm near the cemetery trot along behind. Each quits the fight for a bag of feed,
        or anything else that takes a while to eat.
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
    means: Find half a brick, and coat hangers to wire the jaw shut.
    end: >-
      The teeth grate on the brick, slower and slower, and stop. What you are kneeling on weighs no more than laundry.
aftermath:
  Ended by force: >-
    Jeff confesses to clear DeShawn. The town blames the hunters instead.
  Told to stop: >-
    Rachel goes back to where she was lost, and dies. On a blackboard at Tamarack, fresh chalk says "Off duty."
    Jeff confesses to all seven deaths.
  Failed: >-
    DeShawn takes the blame. Jeff puts up a sign by the highway: ROOM, FREE TO TRAVELERS.
  Loose end: >-
    The school's graduates still meet yearly. They paid to have that valley left off the air charts.
twists:
- id: kept-writing-home
  kind: law
  theme: hoax
  phase: early
  until: [key, resthome]
  say: >-
    Sheriff York deals five faxed postcards out in front of you. "There's your vanished travelers. Every one writes
    home monthly, so quit scaring people." All five went through the postage meter at the county rest home. One
    says, "Not in any pain. Everyone here was so kind. Are you eating?"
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
- id: kept-one-kidney
  kind: betrayal
  phase: middle
  needs: [school]
  say: >-
    A flatbed stops beside you, carrying a muddy backhoe. The driver pulls up a shirttail to show you a long scar.
    "Somebody in this town gave me a kidney. Didn't hardly know me. So I've been out at Tamarack Ranger School,
    tidying, and there's no call for you to go there now."
  text: >-
    Jeff once gave Jamal Ellingson a kidney. In return, Jamal has hauled away five bodies, and every other clue
    at Tamarack Ranger School.
  check:
  - {approach: talk, difficulty: hard}
  - {approach: track}
  success: >-
    They find the five bodies, reburied with care behind Jamal's shed. They get [edge] on talk with the law from
    now on. He names nobody.
  failure: >-
    Jamal apologizes, and later sets the backhoe's bucket down on their hood. They take [hindrance] on driving for
    the rest of the hunt.
  newcomers:
  - name: Jamal Ellingson
    pronouns: he/him
    age: 55
    job: backhoe operator
    good_at: [force]
  removes: [school]
  salvage: >-
    Jamal cannot sleep, and leaves a long voicemail about what was out there.
- id: kept-answering-machine
  kind: weakness
  phase: showdown
  needs: [next, key, jeff]
  say: >-
    With Rachel halfway across the room, the kitchen phone rings. The machine picks up, in Jeff's warmest voice:
    "Now you wait right there, dear, and I'll be with you in a minute." Rachel stops with one foot in the air. Beep.
    Somebody wants to discuss the gutters. The foot comes down.
  text: >-
    At the showdown, Rachel obeys the greeting on Jeff's answering machine. The number is on the refrigerator, and
    Jeff is already heading for the plug.
  check:
  - {approach: force}
  - {approach: talk, difficulty: hard}
  success: >-
    They keep Jeff from the plug. A hunter who spends a turn dialing costs Rachel a turn. After three calls, the
    tape is full.
  failure: >-
    They get one such call through. Then Jeff yanks the cord, and says, "Don't mind anyone but the real me, dear."
handouts:
- title: >-
    The Ivarson Leader: Second visitor dead; motorists keep driving
  text: >-
    Greg Navarro, 59, a visitor from out of state, was found dead in a room at the bed-and-breakfast on Monday.
    Another, Nicole Clay, 53, died on September 2. Sheriff Diana York has questioned the tow truck driver who found
    both, and will not discuss five cars abandoned in the past year. Hardly a traveler has stopped all week. Neighbors
    are taking up a collection to bury the two, who lie unclaimed at the courthouse morgue trailer.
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


    VAMPIRE. This kind can walk by day, weakly, and some eat, work and sleep without suspecting what they are. It
    hunts by studying people, and is remembered as a wonderful listener. Signs: it comes and goes by walls and roofs;
    its eyes throw back the light; onlookers cannot move; pictures of it come out spoiled; too little blood is left.
    To hold it off: Blood from a corpse, splashed in its mouth or carried in on a point, leaves it sick and slow.
    Any undertaker has some. To end it: Take off its head. It sees any swing coming, so stretch a steel wire and
    make it run.
  kind: journal
- title: The towing receipt
  text: >-
    IVARSON WRECKER, 24 HOURS. Driver: DeShawn Evans. Date: 9/6.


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


    Jeff Wilkins
  clue: casserole
- title: The lab report
  text: >-
    STATE CRIME LABORATORY, Trace Section.


    Item 1, hair, from collar of Nicole Clay. Item 2, hair, from cuff of Greg Navarro.


    Both match a hairbrush submitted in 2024 for Rachel Wilkins, missing, presumed dead. As this is not possible,
    we have assumed a mix-up at your end. Please review your bagging procedure (leaflet enclosed).


    We no longer hold that case. The paperwork was returned to the county rest home.


    How are we doing? Take our short survey.
  clue: swab
- title: Three classified ads
  text: >-
    RACHEL, the porch light is on and nobody is cross. Call collect. Dad. (Runs 22 weeks.)


    THANK YOU, St. Jude, for a favor received. Please cancel my other notice. JW.


    WANTED: Steel door to fit cellar, must bolt from outside. Old mattresses, for the walls. Calves, any breed,
    must be living. Also long westerns, for reading aloud. Will trade preserves. Phone first, do not just drop by.
    Jeff Wilkins.
  clue: weekly-ad
around_town:
  standing: >-
    The hunters are strangers in Ivarson. By their second morning, everyone knows what they drive and which room
    they are in. If they follow the noise in the opening, it always seems one street away. It is a harmless echo
    of the crash of Mercy Two, and stops when the hunt ends.
  history: >-
    When the Hayashi family was interned in 1942, one neighbor worked their orchard and banked every cent for them.
    Nobody else did likewise, and the museum now says so.
  bystanders:
  - name: Ben Guidry
    pronouns: he/him
    age: 38
    job: dog groomer
    about: >-
      Found at the grooming parlor, losing to a sheepdog. Wants help telling a rich client that this is not the
      same poodle.
    says: Who's a nosy stranger? You are. Yes, you are.
  - name: Bryce Kealoha
    pronouns: he/him
    age: 35
    job: mechanic
    about: >-
      Found under somebody else's pickup. Wants a part that is only to be had from a junkyard with a grudge.
    says: >-
      Who did this to it? No, before you. Somebody did this on purpose.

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
  measured_for: '617cf8e5'
  cast:
    jeff:
      attributes: {agility: d6, strength: d6, vitality: d6, alertness: d6, intelligence: d6, willpower: d8}
      skills: {Athletics: d2, Discipline: d2, Drive: d4, Influence: d6, Perception: d4}
    priya:
      attributes: {agility: d6, strength: d8, vitality: d6, alertness: d6, intelligence: d6, willpower: d6}
      skills: {Athletics: d6, Discipline: d2, Drive: d4, Influence: d2, Perception: d4}
    york:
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
    trouble: noise
    frame: road
    hook: truckers
    wording: standard
  county: Ebey
  paper: Leader
  years_ago: 3
  roles:
    lost: rachel
    parent: jeff
    leader: priya
    third: deshawn
    mate: kristin
    first: nicole
    second: greg
    examiner: carlson
    sheriff: york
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
    swab: kept-trail/swab
    clipping: kept-trail/clipping
    weekly-ad: kept-trail/weekly-ad
    graves: kept-trail/graves
    eighth-hole: kept-trail/eighth-hole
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
    pot-roast: nachzehrer-signs/pot-roast
  color:
  - manner echoes-last-word
  - manner squares-shoulders
  - manner rusty-voice
  - manner sniffs-hard
  - manner one-eyebrow
  - manner talks-chores
  - manner drops-words
  - manner kind-word
  - manner saves-it-for-last
  - manner announces-mood
  - manner be-that-as-it-may
  - place bed-and-breakfast
  - place moving-truck
  - morgue refrigerated-trailer
  - history kept-orchard
  - occupation dog-groomer
  - occupation mechanic
  - uncanny borrowed-dream

# For each generated text: its hash as generated, and whom it mentions.
provenance:
  title: '913fde6e'
  tagline: '115070c9'
  setting.town: 352f2833 town
  setting.weather: fafd9e6e
  sought: '9efc6f64'
  truth: c439afa3 priya rachel jeff
  rules: 86a7558e rachel jeff school
  timeline.0.when: d1840ea1
  timeline.0.text: f78480ad rachel nicole deshawn jeff
  timeline.1.when: f0255646
  timeline.1.text: dfb7e738 jeff greg rachel deshawn
  timeline.2.when: e939b4b3
  timeline.2.text: ed25e5ac jeff priya
  opening.text: 2c2f6cb3 town nicole van greg guestroom morgue
  opening.note: '7d06caba'
  wrong_answer: 789740e4 deshawn
  countdown.0.when: facbf635
  countdown.0.text: '8486b334'
  countdown.0.stuck.text: '0b59f35b'
  countdown.1.when: a3158612
  countdown.1.text: 09d5c86d jeff deshawn
  countdown.1.stuck.text: 7198699a deshawn
  countdown.2.when: '109432fd'
  countdown.2.text: 8bb6ec61 rachel jeff
  countdown.3.when: '2fc5398b'
  countdown.3.text: 349682d6 jeff priya
  countdown.3.stuck.text: 1f925d5b priya jeff
  countdown.4.when: '994a4ce5'
  countdown.4.text: 6f7f3465 rachel priya jeff
  countdown.4.instead: 273592bf jeff deshawn rachel
  countdown.5.when: '4b7bdd91'
  countdown.5.text: 5a85cac4 jeff deshawn
  answers.happened: ef8d1a0d
  answers.went: d2ca24db jeff school
  answers.wants: cc80e654
  answers.hidden: b2c04751 rachel
  answers.what: '3abe0bbf'
  answers.does: '39a05c66'
  answers.hurts: e63f6b64
  if_they.sweep for EMF: ea6b2be1 jeff
  if_they.search the web: 8089fbca deshawn resthome
  if_they.stake out Jeff's house: 9e3c31de jeff
  if_they.get rid of the pie's yarn: b5850f8e rachel
  if_they.hold a séance: d0c33b46 jeff
  if_they.get Priya out of town: 8257d5c4 priya deshawn
  if_they.strike early: 779689d3 jeff
  if_they.call the police: 9be16092 york jeff
  rulings.Saving the victim: '0938b0af'
  rulings.The search file: b0ac1464 rachel
  rulings.What Rachel remembers: d5ef6937 rachel school jeff
  rulings.The five who vanished: 6e211331 jeff school york deshawn
  rulings.The yarn: 3f9038e2 jeff rachel priya
  rulings.Sightings in town: 055bc619 rachel
  rulings.Feeding Rachel something else: ac021705 rachel
  rulings.The house: 1df91bde priya jeff
  rulings.In their own words: 7540ebba priya rachel jeff
  rulings.If they confront or remove Jeff: 3ab72109 jeff rachel
  rulings.What the people do: 23ceef11 priya jeff rachel
  rulings.After the surprise: 8cbd999d rachel priya jeff
  rulings.Telling Rachel to stop: e2c2eb79 rachel jeff
  rulings.The chewing: 1951eae9 rachel
  rulings.The mothballs: 21cefb37 rachel
  rulings.The count of sixty: c456b241 rachel
  showdown.where: dbd59170 jeff
  showdown.when: '15107cb4'
  showdown.look: f7284330 jeff priya
  showdown.crowd: '0844f317'
  showdown.features: '23f003cb'
  showdown.surprise: 2896251a priya jeff rachel
  showdown.choice: d0ec7179 rachel jeff
  showdown.turns.0: b16f821e rachel priya
  showdown.turns.1: aed81eae priya
  showdown.turns.2: 691e3f6e rachel
  showdown.stages.0.text: e45ae682 jeff
  showdown.stages.0.miss: 12f674ec jeff
  showdown.stages.1.text: 362cf164 rachel
  showdown.stages.1.miss: 9e1f39cf rachel
  showdown.stages.2.text: 0bc8ff58 rachel
  showdown.stages.2.miss: c111f60f rachel
  threat.kind: e3ed5c7d
  threat.look: 74b39974 rachel
  threat.limits: cfc1d8fe rachel
  threat.tactic: eb7acb15 rachel
  threat.name: f25e170d rachel
  threat.profile.powers.0.text: f4120880 rachel
  threat.profile.powers.1.text: 4422c6b6 rachel
  threat.profile.minion.text: df582f77 rachel
  threat.profile.minion.ruling: '4f42053b'
  threat.ward.name: '74781b4e'
  threat.ward.thing: e7929b66
  threat.ward.text: '2d72f096'
  threat.weakness.name: '3954ff46'
  threat.weakness.material: '25081048'
  threat.weakness.deed: 074a76fb rachel
  threat.weakness.why: 83d3f0dc rachel
  threat.weakness.means: '5312785e'
  threat.weakness.end: d0b65840
  aftermath.Ended by force: f5231b74 jeff deshawn
  aftermath.Told to stop: a33c6e46 rachel jeff
  aftermath.Failed: d4de57c1 deshawn jeff
  aftermath.Loose end: '645f3ef7'
  places.guestroom.name: 8f2c537b guestroom greg
  places.guestroom.look: 764147d0 guestroom
  places.guestroom.access: 7c10b5f3 guestroom
  places.morgue.name: 0332f373 morgue
  places.morgue.look: 62c026bf morgue
  places.morgue.access: b45b9d6d morgue
  places.morgue.about: 3b6f8f03 carlson
  places.resthome.name: db68c6bb resthome
  places.resthome.look: 9841bf07 resthome
  places.resthome.access: 97c9954a resthome
  places.resthome.about: e03879ef rachel
  places.school.name: 46612294 school
  places.school.look: 595a9103 school
  places.school.access: 733d5799 school
  places.school.uncanny: cff6feaf
  people.deshawn.name: 9964bf3b deshawn
  people.deshawn.job: 9178405f deshawn
  people.deshawn.line: '656a4922'
  people.deshawn.manner: '2d7245ea'
  people.deshawn.about: 5ad5d1e2 deshawn greg rachel
  people.jeff.name: 3ce7de6b jeff
  people.jeff.job: 1cf013a8 jeff
  people.jeff.line: fea084c4 rachel jeff
  people.jeff.manner: c5d1ad92
  people.jeff.about: 21f628d1 jeff rachel
  people.priya.name: 63fb98f8 priya
  people.priya.job: b74ab312 priya
  people.priya.line: 534666ae rachel
  people.priya.manner: a7ec50dd
  people.priya.about: ffcdc185 priya rachel
  revelations.what.name: '63ba9a46'
  revelations.what.text: '203572b6'
  revelations.past.name: 0ada0e99 priya
  revelations.past.text: fc8e5ee4 priya rachel
  revelations.next.name: 3606089f priya
  revelations.next.text: f5091b22 priya jeff
  revelations.key.name: dd886d06
  revelations.key.text: ba9f881e jeff rachel
  revelations.mercy.name: 645eac58 jeff
  revelations.mercy.text: 42a8e49b rachel jeff
  clues.tow-ticket.text: d5ae1511 guestroom deshawn
  clues.tow-ticket.misleads: 2896ebb0 deshawn
  clues.casserole.text: b0376817 jeff
  clues.coat-hook.text: '7dabfe1a'
  clues.evidence-bag.text: 65b35366 carlson greg
  clues.swab.text: 6bd1b815 rachel resthome
  clues.swab.miss: '16389c0b'
  clues.clipping.text: 3a55b501 priya kristin deshawn rachel jeff
  clues.weekly-ad.text: 4c9ac4ae jeff rachel
  clues.graves.text: 8cc50ed4 jeff rachel
  clues.eighth-hole.text: 2f46c0b3 priya jeff
  clues.bed.text: 42bbc057 jeff rachel
  clues.scratched.text: 3ee8ff44 school rachel priya
  clues.cart-ruts.text: 96d37cce jeff
  clues.warning.text: 2f96e6bb priya jeff
  clues.four-of-us.text: 14a8708b school resthome
  clues.last-night.text: 34b659b3 rachel priya kristin
  clues.pot-roast.text: 4aafb47c greg
  clues.place-cards.text: d0d0de3c rachel priya
  clues.invitation.text: 01481fa2 rachel jeff
  clues.mowing.text: c2319332 jeff rachel
  handouts.0.title: 2f9b4522 town
  handouts.0.text: 23c9c92a greg guestroom nicole york morgue
  handouts.1.title: '25663362'
  handouts.1.text: '738cf040'
  handouts.2.title: '05b39fbe'
  handouts.2.text: 2c04fbd4 town deshawn
  handouts.3.title: a6766ac7
  handouts.3.text: dc51d208 jeff
  handouts.4.title: '5873d680'
  handouts.4.text: adaadc95 nicole greg rachel resthome
  handouts.5.title: '543f26ff'
  handouts.5.text: 663d37a9 rachel jeff
  around_town.standing: 294c7159 town
  around_town.history: '439e0151'
  around_town.bystanders.0.about: '2d0adb19'
  around_town.bystanders.0.says: cfc59185
  around_town.bystanders.1.about: '9143e12f'
  around_town.bystanders.1.says: '93bf59c2'
  extras.rachel.name: f25e170d rachel
  extras.rachel.job: 02a8a6f4 rachel
  extras.rachel.line: cc6b3584 rachel
  extras.rachel.manner: '70348a3a'
  extras.kristin.name: b0fbb720 kristin
  extras.kristin.job: 2bc95871 kristin
  extras.kristin.line: 0a6bed14 rachel priya
  extras.kristin.manner: '769b123e'
  extras.nicole.name: 2431b44c nicole
  extras.nicole.job: cd50fc99 nicole
  extras.nicole.line: b79fc398
  extras.greg.name: 2403416a greg
  extras.greg.job: cd50fc99 greg
  extras.greg.line: a608064e
  extras.carlson.name: 3941a157 carlson
  extras.carlson.job: 9a27f03c carlson
  extras.carlson.line: '8e6fed17'
  extras.carlson.manner: '51577642'
  extras.york.name: 94839738 york
  extras.york.job: 7c051122 york
  extras.york.line: ee56f360 deshawn jeff
  extras.york.manner: de53b40b
  elsewhere.van.name: 936bdb0f van nicole
  elsewhere.van.about: b2a05087 jeff
  twists.kept-writing-home.say: 23e251a7 york resthome
  twists.kept-writing-home.text: 83b455ff jeff
  twists.kept-writing-home.success: c3c6f42a jeff
  twists.kept-writing-home.failure: '0ffbb113'
  twists.kept-one-kidney.say: 9b56db98 school
  twists.kept-one-kidney.text: ebe77ade jeff school
  twists.kept-one-kidney.success: '9c20cc16'
  twists.kept-one-kidney.failure: '407b02c8'
  twists.kept-one-kidney.salvage: ceb93a30
  twists.kept-answering-machine.say: a3e602fd rachel jeff
  twists.kept-answering-machine.text: 5f4d3b7e rachel jeff
  twists.kept-answering-machine.success: 0724be54 jeff rachel
  twists.kept-answering-machine.failure: efe96c10 jeff
