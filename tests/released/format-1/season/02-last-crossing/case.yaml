# A coldtrail case. Edit freely, then run `coldtrail check` and `coldtrail render` on it.
format: 1
title: Last Crossing
tagline: >-
  This town already has a monster hunter. Everyone who pays is perfectly safe.

# Where it came from
seed: keepsake-2
version: '0.1.0'
plot: racket
incident: river-ferry
frame: road
hard_part: acquire
length: standard
danger: standard
system: cortex
content: [drowning]

# The story
setting:
  town: Lindqvist
  state: Wisconsin
  region: midwest
  population: 2840
  date: '2027-06-22'
  weather: The air is sticky, and smells of cut grass.
sought: finding who is playing the ghost
truth: >-
  In 2005, nurse Karen Colon had two wheels on the ferry when Captain Paul Buck, nine drinks in, told Greg York
  to cast off. The car went down with its lights on. The dead woman got the blame. Tara Warner knew better, but
  nobody asked.


  Now Tara's Door Club rents out jars to repel Karen's ghost, and at last people listen. There is no ghost. When
  belief sagged, Tara became an image-maker, a curse worker who kills people by washing away clay dolls of them.
  She has killed two customers who quit in public, with a taped broadcast for an alibi. Next is Karen's son Xavier
  Colon. The hunters can end this by baking Tara's clay hard with a heat gun. Then the customers will turn on Tara.
rules: >-
  Tara kills whoever hands back or smashes a jar before an audience: that night at 11:25 pm, in person, within the
  county. Anyone else is safe, paid up or not, unless they get in the way.
timeline:
- when: Wed Jan 13
  text: >-
    Greg's heart fails. Tara blames a ghost, is believed, and founds the Club.
- when: Sun May 23
  text: >-
    Members are drifting away. Tara finds a method in a Cape Breton great-aunt's letters.
- when: Mon Jun 14
  text: Christy quits, laughing, at a council meeting, and dies.
- when: Sun Jun 20
  text: Sean quits in a crowded diner, and dies.
opening:
  when: Tuesday, June 22
  text: >-
    Three mornings running, your road atlas has lain open at Lindqvist, even when locked in the trunk. One phone
    call tells you that a deputy in Lindqvist quit rather than see another corpse like the last. A second gets you
    the rest.


    On Sunday night Sean Wade was found in his front parlor, without a mark, and with no cause of death that anyone
    can find. Six nights earlier it was Christy Villanueva. Both bodies are at the veterinary school lab. The town
    blames the ghost of Karen Colon, dead since 2005. Four hundred homes rent a protective jar from the Door Club,
    at $40 a month. Both victims had quit. The founder, Tara Warner, was on the radio when they died, reading the
    nightly Roll of members.
  note: The atlas was a dead hunter's. It has nothing more to tell.
wrong_answer: >-
  The ghost is avenging 2005, and Paul Buck is next. But neither victim lived here then. Dues collector Marquis
  Atkins threatened both, but only to warn them.
countdown:
- when: Tue Jun 22, night
  hour: 12
  text: Tara has armbands sewn for the hunters, marked TRAINEE.
  stuck:
    text: They are asked to come for a fitting.
    points_to: [tara]
- when: Wed Jun 23, night
  hour: 26
  text: >-
    Tara cracks the jars on every door that the hunters have knocked at.
  stuck:
    text: Xavier phones. "They're blaming you. Welcome to my life."
    points_to: [xavier]
- when: Thu Jun 24, noon
  hour: 31
  text: Stores turn the hunters away. Members picket their motel.
  stuck:
    text: Xavier brings them sandwiches.
    points_to: [xavier]
- when: Fri Jun 25, dusk
  hour: 51
  text: >-
    Xavier smashes a jar at Sycamore Landing, before the town, and sits down to wait.
  stuck:
    text: They follow the crowd.
    points_to: [next]
- when: Fri Jun 25, 11:25 pm
  hour: 55
  text: Tara pours the life out of Xavier.
  victim: xavier
  instead: >-
    Marquis smashes a jar, and takes the chair. The killer comes for him.
- when: Mon Jun 28
  hour: 91
  text: The Club's membership doubles.

# The trail
start: [cottage, lab]
goals: [what, next, key, how]
losses: 2
places:
- id: cottage
  name: Sean Wade's cottage
  aka: [cottage]
  look: >-
    A fieldstone cottage with a five-foot doorway. A sponge is nailed to the lintel, under the word DUCK.
  access: >-
    By day a mason next door lends the key. At night his beagle reports all visitors.
- id: lab
  name: the veterinary school lab
  aka: [lab]
  look: >-
    The coroner rents a corner of the veterinary school. The autopsy table was built for a horse.
  access: >-
    Rubber boots pass for a student ID. After hours, a tired resident holds the door.
  host: acevedo
  about: >-
    She helps anyone who says the word murder. Both bodies show the same injuries.
- id: club
  name: the Door Club's jar room
  aka: [club]
  look: >-
    In a former shoe store, volunteers spoon sand and windshield glass into baby food jars. One shelf is marked
    RETURNS.
  access: Busy until five. The back lock is broken.
  host: marquis
  about: He suspects a living killer, and talks only when alone.
- id: highways
  name: the county highways office
  aka: [highways]
  look: >-
    Spare stop signs lean against the map cases. Behind them are bales of old local papers, kept for legal notices.
  access: >-
    Open from six to three. After that, the yard crew leaves the wash bay unlocked.
  about: >-
    The 2005 file blames Karen, and mentions neither of the new victims.
- id: landing
  name: Sycamore Landing
  aka: [landing]
  look: >-
    The road runs into the river, center line and all. A sign by the beached ferry says FLASH FOR SERVICE.
  access: >-
    The road is gated. People fishing the far bank see any flashlight.
  uncanny: >-
    Uncanny: anyone left alone here sits down and gives up, until called by name.
  about: Tara comes here for jar filling, and to rehearse.
people:
- id: tara
  name: Tara Warner
  aka: [Tara]
  age: 51
  pronouns: she/her
  job: former fare collector
  part: culprit
  line: >-
    Founder of the Door Club, and the killer. Remembers every birthday in town.
  manner: Brave; lifts the chin an inch whenever it trembles.
  about: >-
    At a kitchen table, with a microphone and pie. She calls everyone "dear heart," and the hunters "my junior colleagues."
    She wants to be heard, and claims that every Roll is live.
- id: xavier
  name: Xavier Colon
  aka: [Xavier]
  age: 32
  pronouns: he/him
  job: real estate agent
  part: next
  line: Karen's son, who is sick of hearing her called a killer.
  manner: Frank; labels each remark as "fact," "guess" or "gossip."
  about: >-
    Found holding an open house that nobody has come to. He went to thank Sean, and saw the killer leave. He talks
    to anyone who does not call Karen a ghost.
  build: ordinary
- id: paul
  name: Paul Buck
  aka: [Paul]
  age: 67
  pronouns: he/him
  job: former ferry captain
  line: >-
    Caused Karen's death, and believes in the ghost. Tells the hunters, "I rent sixteen jars, and I've never had
    so much as a cold."
  manner: Aggressive; cracks one knuckle at a time while you talk.
  about: >-
    Has a jar on every door, even the oven's. He is sure that he is next, and talks to anyone who inspects them.
  build: ordinary
  good_at: [talk]
- id: lorraine
  name: Lorraine Krueger
  aka: [Lorraine]
  age: 86
  pronouns: she/her
  job: retired lightning rod dealer
  line: >-
    Quietly stopped paying months ago. Tells any visitor, "I keep buttons in mine. That ghost only minds if you
    say so out loud."
  manner: Frank; tells you what everything cost, funerals included.
  about: >-
    On the porch. She sold fear for forty years, and will discuss technique with any admirer.
revelations:
- id: what
  name: what it is
  text: >-
    It is an image-maker, a curse worker who kills people by washing away clay dolls of them.
- id: past
  name: Paul's guilt
  text: Paul caused Karen's death.
- id: next
  name: Xavier is next
  text: Xavier is next, on Friday night at Sycamore Landing.
- id: key
  name: Tara is the killer
  text: Tara is the killer.
  requires: 2
- id: how
  name: how to end it
  text: >-
    Dry the maker's clay hard with a heat gun, doll and all. Baked clay cannot curse.
- id: mercy
  name: ask Tara
  text: Tara will testify about 2005 if Xavier asks.
- id: arc-who
  name: who is signing up the dead
  text: >-
    Kurt Malone, a disbarred lawyer, is signing up the dead to sue Goodfellow Mutual.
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
  text: The trail goes on to Vander Lake and Ansel Junction.
lineup:
  reveals: what
  answer: clay-body
  opening: [no-wound]
  candidates:
  - id: cinder
    name: Cinder
    signs: [no-wound, static, clocks, bad-picture, animals, heat]
  - id: drowned
    name: Drowned dead
    signs: [no-wound, static, cold, heavy, sour, wet]
  - id: clay-body
    name: Image-maker
    signs: [no-wound, human, wet, grave-dirt, two-places, withering]
  sign_names:
    no-wound: no wound
    static: a voice in the wires
    clocks: stopped clocks
    bad-picture: spoiled pictures
    animals: frightened animals
    heat: scorching
    cold: cold
    heavy: great weight
    sour: spoiled food
    wet: standing water
    human: a living hand
    grave-dirt: grave dirt
    two-places: a double
    withering: sudden age
clues:
- id: welcome-card
  at: cottage
  text: >-
    The door has an empty hook. Under it is a membership card, with a note from Tara Warner: "Please have your jar
    again, free. Come and talk."
  points_to: [tara]
- id: scrawl
  at: cottage
  text: Chalked on the wall is I HAVE NOT FORGOTTEN PAUL BUCK.
  points_to: [paul]
  misleads: Paul is next.
  refuted_by: [key]
  note: Tara wrote it, to sell jars.
- id: high-water
  at: cottage
  text: >-
    An inch of creek water stands where Sean lay, far from any pipe. The flooring under it has aged fifty years,
    gray and split.
  points_to: [what]
  shows: [wet, withering]
- id: good-advice
  at: cottage
  text: >-
    Sean's phone has an unread text from Lorraine Krueger: "Should have asked me how to quit. There is a safe way."
  points_to: [lorraine]
  check:
  - {approach: tech, difficulty: easy}
- id: spooned-on
  at: lab
  text: >-
    Both bodies were sprinkled with sand and windshield glass, from Sycamore Landing. "Afterward," says Acevedo.
    "With a spoon."
  points_to: [landing]
- id: bad-heart
  at: lab
  text: >-
    "They say that ghost got Greg York first. Read my note. Then read about 2005, at the county highways office,
    and see if these two come into it."
  points_to: [highways]
- id: bruised-arm
  at: lab
  text: >-
    Finger bruises on Sean's arm are hours older than the death. "That was Marquis Atkins, from the Door Club's
    jar room. The whole diner saw."
  points_to: [club]
  misleads: Marquis attacked Sean.
  refuted_by: [key]
  note: Marquis was begging Sean to sit down.
- id: who-called
  at: lab
  text: >-
    "Xavier Colon called it in, and saw somebody leaving. The sheriff wouldn't take a statement from the ghost's
    own son."
  points_to: [xavier]
- id: license-photo
  at: lab
  text: >-
    Sean looks thirty years older than last month's license photo. In every new wrinkle is gray clay, which Acevedo
    has matched to the cemetery.
  points_to: [what]
  shows: [withering, grave-dirt]
- id: courtesy-call
  at: tara
  text: >-
    "Poor Xavier Colon means to smash a jar on Friday night, at Sycamore Landing, and sit there. Do talk him out
    of it. I can't bear another."
  points_to: [next, xavier]
- id: timer-plug
  at: tara
  text: >-
    Behind the flour, a recorder is wired into the microphone line. It holds one whole Roll, last played on Sunday
    night.
  points_to: [key]
  check:
  - {approach: search}
  miss: Tara notices, and cuts them more pie.
- id: early-wreath
  at: club
  text: >-
    A florist's slip orders Sean's funeral wreath. It is stamped hours before Sean died, and signed Tara Warner.
  points_to: [key]
- id: hair-dryer
  at: club
  text: >-
    The back page of Marquis's receipt book is smudged with gray. "Baked clay is dead clay, and the maker gets no
    more. Hair dryer too slow. HEAT GUN, on the doll and the coating."
  points_to: [how]
- id: button-jar
  at: club
  text: >-
    The route book has a star by Lorraine Krueger. The margin says, "Emptied the jar, and is fine. Knows all the
    old tricks."
  points_to: [lorraine]
  check:
  - {approach: research, difficulty: easy}
- id: rod-war
  at: highways
  text: >-
    A recent letter to the editor, from Lorraine Krueger: "That ghost is a sales pitch, and I should know. Ask me."
  points_to: [lorraine]
- id: brickyard
  at: highways
  text: >-
    In 1899 a clay-smeared prowler with a doll was cornered in the brickyard's hot-air shed, dried stiff, and chipped
    out alive. A wasting sickness ended.
  points_to: [how]
- id: dressing-room
  at: landing
  text: >-
    In the ferry's dry hull you find a pail of wet clay and a row of little practice heads. A cardigan hangs beside
    them, with a badge: "Tara. Ask me about jars!"
  points_to: [key]
- id: still-there
  at: landing
  text: >-
    Two gouges, a car's width apart, run backward off the ferry's own ramp. The barrier arm that Karen Colon supposedly
    crashed through was cut with a saw. The saw lies nearby, marked Paul Buck.
  points_to: [past]
- id: one-path
  at: landing
  text: >-
    One person has worn a path here, and dropped a birthday list, on notepaper printed "From the kitchen of Tara
    Warner."
  points_to: [tara]
  check:
  - {approach: track, difficulty: easy}
- id: lawn-chair
  at: xavier
  text: >-
    "Those two quit out loud, and died. So Friday night I'm smashing my jar at Sycamore Landing, in front of everybody.
    Let it come."
  points_to: [next]
- id: crossing-the-street
  at: xavier
  text: >-
    "Tara once told me, 'I saw how Karen died. Ask, and I'll tell the world.' I never had the nerve, and now I'm
    too angry."
  points_to: [mercy]
- id: waved-back
  at: xavier
  text: >-
    "My cousin passed Sean by the bridge at 11:25 pm, and waved. But that's right when Sean was dying, in there.
    We've had words about it."
  points_to: [what]
  shows: [two-places]
- id: last-words
  at: paul
  text: >-
    "The ghost phones me, and whispers things about 2005 that only Greg and Tara knew. And Greg's dead. So who else
    could it be?"
  points_to: [key]
- id: demonstration
  at: lorraine
  text: >-
    "Quit quietly, and you live. Xavier Colon is doing it with a brass band, Friday night at Sycamore Landing. No
    business could allow that."
  points_to: [next]
- id: flowerpot
  at: lorraine
  text: >-
    "Nobody was ever cursed by a flowerpot. Bake the doll hard, and the clay they're wearing too. One of those paint-stripping
    heat guns would do it."
  points_to: [how]
  needs: [what]
- id: arc-who-3
  at: paul
  text: >-
    "I jump-started a Buick for Kurt Malone. Used to be a lawyer. Says he has forty dead clients, all suing Goodfellow
    Mutual. The back seat was empty, and the bumper was dragging."
  points_to: [arc-who]
- id: arc-relic-1
  at: landing
  text: >-
    A legal form has been folded small and left for you. The box for "I opt out of this suit" is marked in sand
    and windshield glass. Below: "Read this to the other dead. They don't know they can."
  points_to: [arc-relic]
- id: arc-plan-1
  at: cottage
  text: >-
    A notice is tacked up here, facing the wall. "To all deceased claimants. Your case will be heard at the Goodfellow
    Mutual supper: Goodfellow Hall, Ansel Junction, Saturday, August 7. Come as you were."
  points_to: [arc-plan]
- id: arc-lead-4
  at: lorraine
  text: >-
    "That lawyer phoned me about Sean Wade's death, and then said never mind, too recent. Only takes old cases.
    I'm to forward any messages to the cheap motels in Vander Lake and Ansel Junction."
  points_to: [arc-road]

# Off the trail, and the end
extras:
- id: karen
  name: Karen Colon
  aka: [Karen]
  age: 37
  pronouns: she/her
  job: night nurse
  dead: true
  line: Died in 2005, took the blame, and has never haunted anyone.
- id: greg
  name: Greg York
  aka: [Greg]
  age: 60
  pronouns: he/him
  job: former deckhand
  dead: true
  line: >-
    Obeyed Paul in 2005. Died of a bad heart, which the town blames on the ghost.
- id: felicia
  name: Felicia Trujillo
  aka: [Felicia]
  age: 61
  pronouns: she/her
  job: retired state trooper
  line: >-
    Signed the false report, and kept Tara from testifying. Has paid far ahead for a jar, and is in fine health.
  manner: >-
    Vigilant; pats the same three pockets at every change of subject.
- id: christy
  name: Christy Villanueva
  aka: [Christy]
  age: 52
  pronouns: she/her
  job: science teacher
  dead: true
  line: >-
    Handed back a jar at a council meeting, and got a laugh. The first to be murdered.
- id: sean
  name: Sean Wade
  aka: [Sean]
  age: 38
  pronouns: he/him
  job: road crew flagger
  dead: true
  line: Quit the Club in a crowded diner. The second to be murdered.
- id: marquis
  name: Marquis Atkins
  aka: [Marquis]
  age: 28
  pronouns: he/him
  job: dues collector
  line: >-
    Used to repossess cars. Frightens everyone, and is trying to keep them alive.
  manner: Aggressive; says "pal" a little louder each time.
  build: tough
  good_at: [force]
- id: acevedo
  name: Megan Acevedo
  aka: [Acevedo]
  age: 38
  pronouns: she/her
  job: medical examiner
  line: Does not believe in the ghost, and pays anyway.
  manner: Frank; warns, "You won't like this," and is generally right.
- id: heath
  name: Ryan Heath
  aka: [Heath]
  age: 46
  pronouns: he/him
  job: sheriff
  line: >-
    Has a jar in every cruiser. Tells the hunters, "Tara Warner was on the radio both nights. I heard my own name
    read."
  manner: >-
    Hard-headed; when proved wrong, says, "That's what I've been telling you."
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
  happened: Each victim quit in public.
  what: The image-maker.
  does: It pours the life out of its victim.
  hurts: Ended with a heat gun. Held off by dry oatmeal.
  went: To Sycamore Landing, then home.
  wants: To be listened to.
  hidden: There never was a ghost.
if_they:
  sweep for EMF: >-
    The needle starts high and trickles away where each victim died.
  hold a séance: Karen does not answer.
  watch Tara: >-
    Until Friday, the Roll is live. That night a tape plays, and she slips out.
  warn Xavier: '"Good. Let them all see who comes." He will not cancel.'
  seize Tara or the tools: Members free her within the hour. Only spares turn up.
  smash a jar in public: The killer comes that night. Run the showdown there.
  call the police: >-
    Sheriff Heath, a member, heard Tara on the radio both nights.
rulings:
  Saving the victim: >-
    Killing takes three undisturbed turns, from the turn that the attack begins. Any hit or use of the ward interrupts
    it, and the count starts again.
  The ring: >-
    The Club has opened the way into Sycamore Landing, and members stand in as wide a ring as it allows, with only
    Xavier allowed inside. Each hunter needs one average talk or force check to get through, and members dare not
    follow. They part for the killer, whose attack begins on turn 2.
  The stoning: >-
    The three turns start with the first jar, and the count pauses while a hunter shields Tara, taking the equal
    of one punch a turn. Dragging Tara clear takes two average force checks, one a turn, and then the sheriff makes
    the arrest. Stopping Paul does not stop the crowd.
  Getting Xavier to ask: >-
    Xavier will ask nothing of Tara until the town has seen that the ghost is false, and nobody else's asking counts.
    After that, a hunter need only spend a turn saying that the answer will clear Karen's name. Xavier asks on the
    next turn, by phone if need be, and the stoning ends.
  The Roll and the tape: >-
    The Roll takes two hours, with 11:25 pm in the middle. Tara owns three copies of the tape, and if caught says
    that they are kept in case of a sore throat. Members are excused from staying indoors on Friday, when Tara promises
    to hold the fort at the microphone.
  Telling the town: >-
    Whatever the hunters prove, members believe only an unmasking. Accused in private, Tara says, "That's the ghost
    talking, dear heart," and wraps up some pie. Marquis and Xavier believe any real evidence, but Xavier only grows
    more determined.
  The kit: >-
    In the ferry's dry hull are only spares and supplies: a pail of wet clay and a row of little practice heads.
    The kit that does the killing is hidden nearby, and is found only by tailing Tara from the kitchen while the
    tape plays, with an average sneak check. That gives the hunters an ambush, and the noise brings the crowd in
    time for the unmasking.
  If a hunter smashes a jar: >-
    With an audience, and in time for that night's Roll, it makes that hunter the victim, in Xavier's place. The
    members follow the hunter about to watch, with Paul and Xavier among them. The ring forms wherever they stop.
  The ghost and the money: >-
    Coming to thank Sean, Xavier saw a figure in a tarp poncho and a mask of wet clay leave. Tara has taught the
    town that this is what the grave has made of Karen. The dues go on airtime, potlucks and funerals, and Tara
    has never kept a cent.
  The official story: >-
    The coroner's inquest found that Karen had crashed the barrier after the ferry left, and Felicia Trujillo signed
    the report. Nobody was charged. The town reasons that Karen resents the verdict, and is not particular about
    who pays.
  Grabbing the doll: >-
    Taking the doll is a hard sneak check, and any blow to it lands on the person whose face it has. Tara pinches
    a new doll from her coating at once, and can give it the face of anyone in sight, masked or not. Spilling the
    jug stops the pour, but not the thumb.
  What the clay leaves: >-
    While a doll is being worked, a silent, harmless image of the victim appears somewhere in the county. Anyone
    rescued from the pour gets their years back in a week. The maker's litter could be anybody's, and a lab would
    need a month for the sweat.
  Oatmeal: >-
    A handful has to land on the doll, which Tara shields with an elbow, and one canister lasts the fight.
  The heat gun: >-
    Heat on the coating counts as much as heat on the doll. Whatever damage it does is to the clay alone. The wearer,
    and whoever the doll resembles, feel it badly but get no worse than a sunburn.
showdown:
  where: Sycamore Landing
  when: Friday, 11:25 pm
  look: >-
    Xavier sits in a lawn chair. All around, pocket radios are playing the Roll. You hear water being poured. One
    of you feels a huge, gentle thumb on both cheekbones, getting the shape.
  crowd: >-
    Hundreds of members, each holding a jar. Paul is in front. The sheriff will look away.
  features: >-
    A steel ramp held up by one pawl. A wheelhouse searchlight, with battery clips. Slimy concrete that slides runners
    into the river.
  turns:
  - >-
    Tara, in disguise, comes for Xavier. Members close ranks against the hunters.
  - Xavier sags, and grows thinner by the second.
  - >-
    If attacked: Tara studies the strongest hunter, thumbs that face onto the doll, and pours.
  surprise: >-
    When the killer is unmasked, the Roll is still playing. Paul sees a chance to silence the last witness to 2005,
    and throws the first jar. In three turns the crowd will have killed Tara.
  choice: >-
    Stand aside, drag Tara away, or shield her while Xavier asks about 2005. Asked, Tara answers, and the crowd
    stops, out of habit, to listen: "Karen was reaching for the change. Paul hollered to let go, and Greg let go.
    Those headlights stayed on until two. We made Paul coffee by them."
threat:
  id: clay-body
  family: curse-worker
  name: Tara Warner
  kind: >-
    an image-maker, a curse worker who kills people by washing away clay dolls of them
  look: >-
    A figure in a tarp poncho and a mask of wet clay, cradling a gray doll and a jug. The doll's face is very good.
  limits: >-
    Tara must see the victim to finish the likeness, and can work only one at a time.
  tactic: >-
    Tara studies the strongest hunter, thumbs that face onto the doll, and pours.
  profile:
    body: flesh
    resistance: invulnerable
    might: 3
    speed: 2
    toughness: 4
    senses: 4
    cunning: 3
    will: 3
    good_at: [search, sneak]
    attack: {name: Thumb in the clay, kind: force}
    powers:
    - name: Smoothed over
      text: >-
        She wears wet clay. Weapons only dent the coating, and a thumb mends that.
    - name: The pour
      kind: drain
      text: >-
        Water runs over the doll, and whoever it resembles grows old.
    minion:
      name: First attempt
      kind: thrall
      attack: Lumpy fists
      text: >-
        A life-size practice piece lurches after her. It was meant to be somebody.
      ruling: >-
        Any practice piece is solid clay with nobody inside, and was walked here from a car trunk. It can be smashed
        with a clear conscience.
  ward:
    id: clay-body-oatmeal
    name: dry oatmeal
    grade: medium
    thing: a canister of dry oatmeal
    text: >-
      Dry oatmeal, thrown on the doll, drinks the water and blurs the face. The maker must stop and pick it off.
  weakness:
    id: clay-body-bake
    name: baking the clay
    grade: absolute
    method: weapon
    material: a heat gun
    deed: baking Tara's clay hard with a heat gun
    why: >-
      Doll and coating are one lump, alive only while wet. No other clay will obey Tara.
    means: The paint store rents cordless heat guns for $15 a day.
    end: >-
      The clay goes pale from the doll outward, and the figure stops in mid-step. One tap, and the face falls off
      in two halves. The one underneath is blinking.
    spares: true
aftermath:
  Left to the crowd: >-
    Nobody saw a thing. Karen keeps the blame for 2005, and Paul runs for mayor.
  Dragged away: >-
    Tara gets life, and keeps silent. Xavier never asks, and Karen keeps the blame.
  Heard: >-
    Tara gets life, and testifies for two days. Paul is indicted. Xavier orders a new headstone.
  Failed: The town calls Xavier's death proof. Dues go up to $60.
  Loose end: Tara had mailed starter kits to three other towns.
twists:
- id: billed-in-advance
  kind: weakness
  theme: psychic
  phase: early
  until: [how, highways]
  say: >-
    A call. "Debbie Yazzie, Foresight Supply, about the order you're going to place. No, I can't say what it is,
    you haven't found out yet. It's $300, and I bill ahead, because some of you aren't around after. I'll leave
    it at the county highways office. Never been? You will."
  text: >-
    Debbie Yazzie, a psychic supplier, will leave the hunters a useful parcel at the county highways office, and
    so lets slip that the place matters.
  effect: >-
    If they pay, and open it only once they know the method, it gives [edge] on rolls to end the image-maker. Opened
    sooner, it holds a note: "Knew you would."
  newcomers:
  - name: Debbie Yazzie
    pronouns: she/her
    age: 69
    job: mail-order supplier
    good_at: [lore, research]
  reveals: [highways]
- id: racket-house-call
  kind: creature
  phase: middle
  say: >-
    That night, something taps on the glass. Across the road, under the one streetlight, is a figure in a tarp poncho
    and a mask of wet clay. It points at you, and then at a neighbor's door, where a jar hangs. It makes a show
    of shrinking from the jar. All down the street, curtains are moving.
  text: >-
    Long after the Roll, Tara stages a harmless haunting, so that the neighbors see the hunters attract the ghost.
  check:
  - {approach: track}
  success: >-
    The figure gets away, but leaves a gap in a fence and a cough drop. They get [edge] on their next search for
    who it is.
  failure: >-
    They blunder through a yard, and knock down a jar. They take [hindrance] on talk with locals until the next
    night.
- id: racket-all-of-us
  kind: luck
  phase: showdown
  needs: [xavier]
  say: >-
    A retired lunch lady stops you, with her jar in her purse. "I fed Xavier Colon for twelve years, and I am not
    going to stand and watch. There's nine of us from the choir. If we all broke ours at once, it couldn't get everybody.
    Could it?"
  text: >-
    Nine choir members offer to smash their jars beside Xavier. The killer will have ten targets, and some are over
    eighty.
  effect: >-
    If they agree, the killer wastes a turn choosing, so every listed turn comes one later, and the crowd will not
    throw jars past the choir for two turns. A hunter must spend a turn moving the slowest singer out of the killer's
    path, or she takes [heavy harm].
handouts:
- title: >-
    The Lindqvist Plaindealer: Second death at an unprotected address
  text: >-
    Sean Wade, 38, died Sunday at 11:25 pm, during the Roll. Teacher Christy Villanueva died at that hour on June
    14. Many residents also count Greg York, who passed some months ago. "I blame myself," said Tara Warner of the
    Door Club, which will pay for both funerals. Sheriff Ryan Heath takes no official position on ghosts, but advises
    staying in. The bodies remain at the veterinary school lab.
  kind: clipping
- title: 'From the hunters'' journal: what kills without a wound'
  text: >-
    CINDER. Firefighters know that a blaze can hide in a wall for days, and the old ones say that it can hide in
    the dead for years. A cinder never shows a flame, but it uses up all the air that you were going to breathe.
    Signs: animals panic or flee; clocks stop; it speaks through phones and radios; pictures of it come out spoiled;
    things scorch with no fire. To hold it off: A swat with wet wool snuffs it out for a while. Wrapping up in some
    is a brief protection.


    DROWNED DEAD. Every coast and river town tells of someone who went under and later came home. It has never stopped
    drowning, and like anyone drowning, it takes down whoever it can reach. Signs: cold lingers where it has been;
    food spoils overnight; it speaks through phones and radios; it weighs far more than it should; water stands
    where none should be. To hold it off: Throw it a rope, and it drops everything to take hold. Let go of your
    end, and it sinks from sight for a while.


    IMAGE-MAKER. In the Scottish Highlands, a corp criadh was a clay body, shaped like an enemy and left in a stream
    to wear away. That took months, until somebody thought of bringing a jug. Signs: it sheds grave dirt; someone
    is seen in two places at once; someone living was there, who sweats, drives and drops things; water stands where
    none should be; what it touches ages. To hold it off: Dry oatmeal, thrown on the doll, drinks the water and
    blurs the face. The maker must stop and pick it off.
  kind: journal
- title: The membership card
  text: >-
    THE DOOR CLUB. Member 212, Sean Wade.


    1. Hang your jar at eye level. Do not open or wash it.


    2. Be indoors for the Roll, and listen for your name. Allow two hours, with birthdays.


    3. Dues are $40, on the first.


    4. Do not hate Karen Colon. The dead come back in strange shapes, and cannot help it.


    Frightened? Call at any hour. I am always up. Tara Warner
  clue: welcome-card
- title: The examiner's note
  text: >-
    ADDENDUM, re Greg York.


    For the ninth caller this week: decedent had three blocked arteries, and was carrying a sofa upstairs. Manner
    of death is NATURAL. It has nothing in common with the Villanueva and Wade cases, which I believe are murders.


    Decedent was present at the drowning at Sycamore Landing. The other two had not yet moved here. Please stop
    leaving jars on my car.


    Megan Acevedo
  clue: bad-heart
- title: The florist's slip
  text: >-
    MAIN STREET FLORAL, after-hours drop box


    Stamped: 6/20, 7:10 pm


    1 standing wreath, white carnations, $85. Charge to the Door Club.


    Ribbon to read: SEAN, WE WILL MISS YOU AT THE ROLL


    Deliver to: funeral home, when they have the body


    Remarks: No lilies, he was allergic.


    Ordered by: Tara Warner
  clue: early-wreath
around_town:
  standing: >-
    The hunters are strangers in Lindqvist. By their second morning, everyone knows what they drive and which room
    they are in. If they chase the talk in the opening, everyone has it secondhand, and sends them to one of the
    first leads.
  history: >-
    Lindqvist once cut shirt buttons from river mussels. Plastic ended that, and the alleys are still paved with
    shells full of round holes.
  bystanders:
  - name: Miguel Umstead
    pronouns: he/him
    age: 25
    job: auctioneer
    about: >-
      Found numbering somebody's furniture with masking tape. Wants one opening bid on a portrait that nobody will
      stand near.
    says: >-
      Don't scratch your nose around me. That's how people get canoes.
  - name: Brianna Whitlock
    pronouns: she/her
    age: 36
    job: plumber
    about: >-
      Found at the laundromat, with one arm down a drain. Wants a thin person to go under a house.
    says: >-
      People lie. Traps don't. I've pulled three wedding rings out of this street.
thread:
  season: All Persons Present
  number: 2
  of: 4
  travel: >-
    It is 34 days since they came to Mount Alder, Ohio, which is a day's drive or less from here.
  happenings:
  - label: Meanwhile
    text: >-
      Kurt gives up on living judges, and amends the complaint to name everyone who ever wronged the dead.
  - label: A first meeting
    say: >-
      A clean white sedan parks beside you. The driver writes down the mileage, then unloads rock salt in labeled
      tubs. "Nicole Solomon, Goodfellow Mutual, Special Losses. You do this for nothing? Who covers your teeth?"
  - label: A first meeting
    say: >-
      Someone is lying on the sidewalk, shining a flashlight up into a mailbox. A badge comes out, at ankle height.
      "Trevor Hinton, postal inspector. Yes, we're real. Yes, we're armed. Have you mailed anything damp?"
  - label: A first meeting
    say: >-
      Someone in a slept-in suit is filling a briefcase with free crackers, and stops to watch you walk. "That's
      an old injury. Anybody pay you for it? No. They never do. Kurt Malone. I'd give you a card, but I've been
      ordered not to."
  - label: The turn
    say: >-
      The person at your door hands each of you a cold envelope. "Kurt Malone, for the dead. You've been served.
      I'm suing Goodfellow Mutual, and you're co-defendants, for every spirit you ever put down without a hearing.
      It's nothing personal. I'm a fan." Behind him, Hector holds a subpoena for his notes. "Everything you've told
      me is in Exhibit C. I take it all down. I'm so sorry."
    text: >-
      Kurt serves the hunters as co-defendants, for every spirit that they have ever put down. The evidence is their
      own talk, subpoenaed from Hector's notes. The papers give no place or date, and come back if burned. Ask each
      player which name on the list is fair.
  cast: {villain: kurt, agent: trevor, rival: nicole, friend: hector}
  added:
  - arc-who-3
  - arc-relic-1
  - arc-plan-1
  - arc-lead-4
  - arc-who
  - arc-relic
  - arc-plan
  - arc-road
  - kurt
  - trevor
  - nicole
  - hector
  seal: x5ae5b188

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
      template: hardened
      attributes: {agility: d10, strength: d12, vitality: d12, alertness: d10, intelligence: d8, willpower: d10}
      skills: {Athletics: d4, Covert: d6, Covert/Stealth: d8, Discipline: d4, Perception: d6, Perception/Search: d8,
        Unarmed Combat: d6, Unarmed Combat/Hurling: d12}
      attack:
        name: Thumb in the clay
        skill: Unarmed Combat/Hurling
        damage: d8 B
        per_turn: 2
      hide: 2
    minion:
      attributes: {agility: d6, strength: d8, vitality: d6, alertness: d4, intelligence: d6, willpower: d6}
      skills: {Athletics: d2, Perception: d4, Unarmed Combat: d6}
      attack: {name: Lumpy fists, damage: d4 B}
    minions: 1
  fights: 1000
  fight:
    unprepared: {win: 0.0, hunter_down: 1.0, health_lost: 0.872}
    armed: {win: 0.695, hunter_down: 0.697, health_lost: 0.681}
    ambush: {win: 0.911, hunter_down: 0.371, health_lost: 0.42}
  measured_for: '669d0ebe'
  cast:
    xavier:
      attributes: {agility: d6, strength: d6, vitality: d6, alertness: d6, intelligence: d6, willpower: d6}
      skills: {Athletics: d2, Discipline: d2, Drive: d4, Influence: d2, Perception: d4}
    paul:
      attributes: {agility: d6, strength: d6, vitality: d6, alertness: d6, intelligence: d6, willpower: d8}
      skills: {Athletics: d2, Discipline: d2, Drive: d4, Influence: d6, Perception: d4}
    marquis:
      attributes: {agility: d6, strength: d8, vitality: d8, alertness: d6, intelligence: d6, willpower: d6}
      skills: {Athletics: d6, Discipline: d4, Drive: d4, Perception: d4, Unarmed Combat: d6}
    heath:
      attributes: {agility: d6, strength: d6, vitality: d8, alertness: d8, intelligence: d6, willpower: d6}
      skills: {Athletics: d4, Discipline: d4, Drive: d4, Guns: d6, Influence: d6, Perception: d6, Unarmed Combat: d4}
      weapons: [medium pistol]

# From here on, records that `coldtrail reroll` uses. No need to edit them.
origin:
  entries:
    plot: racket
    threat: clay-body
    weakness: clay-body-bake
    ward: clay-body-oatmeal
    incident: river-ferry
    region: midwest
    month: june
    trouble: bizarre
    frame: road
    hook: omen
    wording: standard
  county: Kimmel
  paper: Plaindealer
  years_ago: 22
  roles:
    lost: karen
    boss: paul
    hand: greg
    official: felicia
    witness: tara
    kin: xavier
    skeptic: christy
    quitter: sean
    collector: marquis
    elder: lorraine
    examiner: acevedo
    sheriff: heath
    scene2: cottage
    morgue: lab
    club: club
    records: highways
    site: landing
  drawn: {scene2: stone-cottage, morgue: vet-school, records: river-ferry, site: river-ferry, kin: real-estate-agent,
    quitter: road-flagger}
  clues:
    welcome-card: racket-trail/welcome-card
    scrawl: racket-trail/scrawl
    good-advice: racket-trail/good-advice
    spooned-on: racket-trail/spooned-on
    bad-heart: racket-trail/bad-heart
    bruised-arm: racket-trail/bruised-arm
    who-called: racket-trail/who-called
    courtesy-call: racket-trail/courtesy-call
    timer-plug: racket-trail/timer-plug
    early-wreath: racket-trail/early-wreath
    button-jar: racket-trail/button-jar
    rod-war: racket-trail/rod-war
    dressing-room: racket-trail/dressing-room
    still-there: racket-trail/still-there
    one-path: racket-trail/one-path
    lawn-chair: racket-trail/lawn-chair
    crossing-the-street: racket-trail/crossing-the-street
    last-words: racket-trail/last-words
    demonstration: racket-trail/demonstration
    high-water: clay-body-signs/high-water
    license-photo: clay-body-signs/license-photo
    waved-back: clay-body-signs/waved-back
    flowerpot: clay-body-bake-lore/flowerpot
    brickyard: clay-body-bake-lore/brickyard
    hair-dryer: clay-body-bake-lore/hair-dryer
  color:
  - manner cracks-knuckles
  - manner pats-pockets
  - manner chin-up
  - manner labels-gossip
  - occupation real-estate-agent
  - occupation road-flagger
  - manner calls-you-pal
  - manner names-prices
  - manner hums-answers
  - manner shows-palms
  - occupation caterer
  - manner wont-like-this
  - manner never-wrong
  - place stone-cottage
  - place former-parsonage
  - morgue vet-school
  - history button-works
  - occupation auctioneer
  - occupation plumber
  - uncanny why-bother

# For each generated text: its hash as generated, and whom it mentions.
provenance:
  title: a7d94e6f
  tagline: '202f581f'
  setting.town: 81cf5b82 town
  setting.weather: '96a0d460'
  sought: c4eb5adc
  truth: 3b56a735 karen paul greg tara xavier
  rules: 89a356fd tara
  timeline.0.when: '3fc321d0'
  timeline.0.text: ec5cd319 greg tara
  timeline.1.when: '45ab88e8'
  timeline.1.text: edd6ab27 tara
  timeline.2.when: c0197818
  timeline.2.text: 540179c7 christy
  timeline.3.when: c847708b
  timeline.3.text: 73e2aeda sean
  opening.text: da356479 town sean cottage christy lab karen tara
  opening.note: c600304b
  wrong_answer: 5b838abf paul marquis
  countdown.0.when: '2717f007'
  countdown.0.text: 14b242de tara
  countdown.0.stuck.text: '803181bb'
  countdown.1.when: '2eff5b8d'
  countdown.1.text: 8cb2471f tara
  countdown.1.stuck.text: 13f1aaa4 xavier
  countdown.2.when: d65e8d6d
  countdown.2.text: '44225dd3'
  countdown.2.stuck.text: eb736276 xavier
  countdown.3.when: '446258df'
  countdown.3.text: 8a8e29c1 xavier landing
  countdown.3.stuck.text: '4a993c55'
  countdown.4.when: '08f6f84c'
  countdown.4.text: 5bfb550c tara xavier
  countdown.4.instead: fd1a6241 marquis
  countdown.5.when: '13e5a1dc'
  countdown.5.text: '16710909'
  answers.happened: d43fc481
  answers.went: 6171264c landing
  answers.wants: e585d924
  answers.hidden: '3438c247'
  answers.what: '7e967c24'
  answers.does: d83ea4b0
  answers.hurts: '745fdee5'
  if_they.sweep for EMF: d1ee959c
  if_they.hold a séance: 26bf75ee karen
  if_they.watch Tara: 4e8aadfb tara
  if_they.warn Xavier: b8127575 xavier
  if_they.seize Tara or the tools: 834f5a8d tara
  if_they.smash a jar in public: '37bcab79'
  if_they.call the police: 0606e303 heath tara
  rulings.Saving the victim: '0938b0af'
  rulings.The ring: a1e25cc1 landing xavier
  rulings.The stoning: 603b70cd tara paul
  rulings.Getting Xavier to ask: c97f529d xavier tara karen
  rulings.The Roll and the tape: a89b6d44 tara
  rulings.Telling the town: 5e4494d5 tara marquis xavier
  rulings.The kit: 4e755216 landing tara
  rulings.If a hunter smashes a jar: 8f977abc xavier paul
  rulings.The ghost and the money: 4485c256 sean xavier tara karen
  rulings.The official story: d26abb5b karen felicia
  rulings.Grabbing the doll: 29baa6e2 tara
  rulings.What the clay leaves: '887c60e6'
  rulings.Oatmeal: 2083f0f0 tara
  rulings.The heat gun: '29160d78'
  showdown.where: a35c35ac landing
  showdown.when: a675a173
  showdown.look: 22d1b5f4 xavier
  showdown.crowd: 99df8559 paul
  showdown.features: '0725883d'
  showdown.surprise: 31ef01fb paul tara
  showdown.choice: ce33854e tara xavier karen paul greg
  showdown.turns.0: 568d274d tara xavier
  showdown.turns.1: cf470661 xavier
  showdown.turns.2: e9c9a7ca tara
  threat.kind: af0457b3
  threat.look: '46fbb25b'
  threat.limits: 18be712d tara
  threat.tactic: a7737247 tara
  threat.name: 46b6d788 tara
  threat.profile.powers.0.text: f225c8dc tara
  threat.profile.powers.1.text: '309b2c42'
  threat.profile.minion.text: f8ecddc9 tara
  threat.profile.minion.ruling: e9e15824
  threat.ward.name: '93babd40'
  threat.ward.thing: '5da15391'
  threat.ward.text: f15988ff
  threat.weakness.name: '66779835'
  threat.weakness.material: '27c06973'
  threat.weakness.deed: 7e0322a1 tara
  threat.weakness.why: 79edfcf5 tara
  threat.weakness.means: '4dee9628'
  threat.weakness.end: '13f12cd4'
  aftermath.Left to the crowd: fd602adf karen paul
  aftermath.Dragged away: ee2d9d55 tara xavier karen
  aftermath.Heard: 5907cf2d tara paul xavier
  aftermath.Failed: e2731dd8 xavier
  aftermath.Loose end: 03d4c9d1 tara
  places.cottage.name: c4a43097 cottage sean
  places.cottage.look: f3aa9389 cottage
  places.cottage.access: 065a86d3 cottage
  places.lab.name: c8f2c584 lab
  places.lab.look: 763e1f5f lab
  places.lab.access: f15316fe lab
  places.lab.about: a5b624f7 acevedo
  places.club.name: 6543b0b9 club
  places.club.look: c1de5dab club
  places.club.access: 075d4db7 club
  places.club.about: d24de972 marquis
  places.highways.name: 403ff60c highways
  places.highways.look: 01e9bdc0 highways
  places.highways.access: 1bd43bff highways
  places.highways.about: 41e2feca karen
  places.landing.name: a35c35ac landing
  places.landing.look: 874dac4c landing
  places.landing.access: 6275154c landing
  places.landing.about: 8faabecd tara
  places.landing.uncanny: '71f3686b'
  people.tara.name: 46b6d788 tara
  people.tara.job: 6ab294fc tara
  people.tara.line: d54bb315
  people.tara.manner: a3c4bce4
  people.tara.about: 5579ceca tara
  people.xavier.name: 37c131f7 xavier
  people.xavier.job: 1455ae43 xavier
  people.xavier.line: e4e047ae karen xavier
  people.xavier.manner: e5eee18a
  people.xavier.about: 09f1b5ab xavier sean karen
  people.paul.name: a895b368 paul
  people.paul.job: efda64d0 paul
  people.paul.line: 36edd3e3 karen
  people.paul.manner: fd988a1c
  people.paul.about: fed7a38d paul
  people.lorraine.name: 9e071f0f lorraine
  people.lorraine.job: 71be5449 lorraine
  people.lorraine.line: '2c903358'
  people.lorraine.manner: '16da65ce'
  people.lorraine.about: a0424159 lorraine
  revelations.what.name: '63ba9a46'
  revelations.what.text: '32d5e8b3'
  revelations.past.name: 8e27904d paul
  revelations.past.text: 2ac33514 paul karen
  revelations.next.name: 29e07723 xavier
  revelations.next.text: c55035fc xavier landing
  revelations.key.name: 81a67500 tara
  revelations.key.text: 81affef5 tara
  revelations.how.name: '31dd561b'
  revelations.how.text: '0f2f1ff4'
  revelations.mercy.name: cdc01020 tara
  revelations.mercy.text: 42de85e8 tara xavier
  clues.welcome-card.text: a7f82733 tara
  clues.scrawl.text: 6efbe50c paul
  clues.scrawl.misleads: 89368ee3 paul
  clues.scrawl.note: f6ed62b6 tara
  clues.high-water.text: 0518b83f sean
  clues.good-advice.text: 74a70908 sean lorraine
  clues.spooned-on.text: 0b65c4e9 landing acevedo
  clues.bad-heart.text: 729a2e72 greg highways
  clues.bruised-arm.text: dc2d5b34 sean marquis club
  clues.bruised-arm.misleads: e4ce3c9f marquis sean
  clues.bruised-arm.note: f78febab marquis sean
  clues.who-called.text: e4b4eb7c xavier
  clues.license-photo.text: 22651ec9 sean acevedo
  clues.courtesy-call.text: 23df8149 xavier landing
  clues.timer-plug.text: d27ec766
  clues.timer-plug.miss: 6a474bbb tara
  clues.early-wreath.text: b338e98b sean tara
  clues.hair-dryer.text: a2018ddb club marquis
  clues.button-jar.text: 20e4d831 lorraine
  clues.rod-war.text: 20684839 lorraine
  clues.brickyard.text: a0855553
  clues.dressing-room.text: 51b14283 landing tara
  clues.still-there.text: 4da6b883 karen paul
  clues.one-path.text: 826b7125 tara
  clues.lawn-chair.text: 46e53a7b landing
  clues.crossing-the-street.text: e3e7e329 tara karen
  clues.waved-back.text: ebf8bcd7 sean
  clues.last-words.text: 6632662b greg tara
  clues.demonstration.text: c0d86a1b xavier landing
  clues.flowerpot.text: '32903328'
  handouts.0.title: 31c000ab town
  handouts.0.text: c0d6a403 sean christy greg tara heath lab
  handouts.1.title: '84fdffb9'
  handouts.1.text: '18527fe7'
  handouts.2.title: '2644a1ae'
  handouts.2.text: 8d3a4bf0 sean karen tara
  handouts.3.title: f12e5dd3
  handouts.3.text: 53345420 greg christy sean acevedo
  handouts.4.title: '2139a1b6'
  handouts.4.text: 35f7dca4 sean tara
  around_town.standing: 33679995 town
  around_town.history: ec0644b7 town
  around_town.bystanders.0.about: '802557f6'
  around_town.bystanders.0.says: '95162945'
  around_town.bystanders.1.about: d336be77
  around_town.bystanders.1.says: '22a6c8b3'
  extras.karen.name: 27ee5cc2 karen
  extras.karen.job: 221a1b45 karen
  extras.karen.line: bd605f39
  extras.greg.name: bee8e15c greg
  extras.greg.job: ad3ccd37 greg
  extras.greg.line: 3ecfc99d paul
  extras.felicia.name: 053eb1df felicia
  extras.felicia.job: a68fc7bb felicia
  extras.felicia.line: 4e1333f5 tara
  extras.felicia.manner: '77fc2b2e'
  extras.christy.name: 4d2bd0ee christy
  extras.christy.job: dd22951e christy
  extras.christy.line: '441a7fdd'
  extras.sean.name: 1c9dcb54 sean
  extras.sean.job: 51f2fdf7 sean
  extras.sean.line: ba6ca67d
  extras.marquis.name: d07b2c5c marquis
  extras.marquis.job: 8bb53f64 marquis
  extras.marquis.line: a30d5a78
  extras.marquis.manner: '5f3621ac'
  extras.acevedo.name: 63144251 acevedo
  extras.acevedo.job: 9a27f03c acevedo
  extras.acevedo.line: feb6173f
  extras.acevedo.manner: fb2515ff
  extras.heath.name: 67bac3bd heath
  extras.heath.job: 7c051122 heath
  extras.heath.line: 638ab449 tara
  extras.heath.manner: e0118688
  twists.billed-in-advance.say: 6dfad1f5 highways
  twists.billed-in-advance.text: d7e2f777 highways
  twists.billed-in-advance.effect: '217620e4'
  twists.racket-house-call.say: ad4693f7
  twists.racket-house-call.text: 2d89120d tara
  twists.racket-house-call.success: bc8f419e
  twists.racket-house-call.failure: c134c2bb
  twists.racket-all-of-us.say: a09cbf5d xavier
  twists.racket-all-of-us.text: 05c0bd1d xavier
  twists.racket-all-of-us.effect: '79a29936'
