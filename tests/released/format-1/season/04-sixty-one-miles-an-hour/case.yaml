# A coldtrail case. Edit freely, then run `coldtrail check` and `coldtrail render` on it.
format: 1
title: Sixty-One Miles an Hour
tagline: >-
  Two people signed for a letter. Two hundred more have only said yes to supper.

# Where it came from
seed: keepsake-4
version: '0.1.0'
plot: class-action-finale
incident: roller-coaster
frame: road
hard_part: research
length: standard
danger: deadly
system: cortex

# The story
setting:
  town: Ansel Junction
  state: Iowa
  region: midwest
  population: 4850
  date: '2027-08-05'
  weather: Window air conditioners hum up and down every street.
sought: >-
  finding what the lead plaintiff is tied to, and who has it now
truth: >-
  In 2007, park owner Felicia Foley wanted the state's fastest roller coaster, and had Rodney Barajas unbolt its
  brakes. Photographer Aaron Galloway rode in front. On the last turn, the seat tore loose. Monica Robinson of Goodfellow
  Mutual knew, and denied the claim. Kurt Malone sued, and lost.


  Now Kurt represents sixty dead. The lead plaintiff, Aaron, is back as a knocker, the ghost of someone killed at
  work, and has killed two people who were only to be questioned. On Saturday the whole class comes to the company's
  supper. Staff hunter Nicole Solomon has warded the hall, so Kurt has mailed Aaron's light meter there, and postal
  inspector Trevor Hinton will carry it in. The hunters can end this by hoisting the light meter in a bucket and
  calling the shift over. Or they can force a settlement, using an old offer that Kurt hid and court reporter Hector
  Watkins took down.
rules: >-
  Aaron kills only those who have been served, anywhere, at 9:15 pm on the night that the summons names. Signing
  for one counts. So does attending the supper, thanks to a legal notice. The dead cannot pass Nicole's wards unless
  the light meter is inside.
timeline:
- when: Fri Jul 16
  text: >-
    Kurt's legal notice summons all persons present at the supper.
- when: Sun Jul 25
  text: >-
    Felicia, who signed for a summons, is killed instead of questioned.
- when: Thu Jul 29
  text: Kurt mails the parcel, and a summons for Monica.
- when: Mon Aug 2
  text: Carla Walker dies, having been told to sign for Monica.
opening:
  when: Thursday, August 5
  text: >-
    A friend in the trade calls from a hospital bed, one leg in traction. "This one was mine. I hear that people
    in Ansel Junction are finding greasy white paint chips in rooms that they keep locked. Get a pencil."


    On Monday night Carla Walker, a mailroom clerk at Goodfellow Mutual, was found in her farmhouse mudroom, with
    ninety broken bones, and not a button out of place. Eight nights earlier it was Felicia Foley, in her breakfast
    nook. Each had signed for a letter. The bodies are at the old creamery morgue.
  note: >-
    The friend is bored, and will look up any one thing by morning.
wrong_answer: >-
  Whatever holds Aaron here is in the briefcase chained to Kurt's wrist. But that is a decoy, and holds crackers.
countdown:
- when: Thu Aug 5, night
  hour: 12
  text: >-
    Footprints circle the post office all night, and wear a path.
  stuck:
    text: Trevor asks them to come and look at the lawn.
    points_to: [trevor]
- when: Fri Aug 6, noon
  hour: 17
  text: >-
    Monica insures the lives of the whole staff, payable to the company.
  stuck:
    text: >-
      A frightened typist brings them the policy, and names Monica.
    points_to: [monica]
- when: Sat Aug 7, evening
  hour: 37
  text: >-
    Nicole searches two hundred people at the door, and misses Kurt in a waiter's jacket.
  stuck:
    text: >-
      Hector phones: "My machine just typed, 'Goodfellow Hall, tonight, Robinson first.'"
    points_to: [next]
- when: Sat Aug 7, 9:15 pm
  hour: 41
  text: >-
    Trevor carries in the parcel. Aaron brings an unseen roof down on Monica, and the class starts on the room.
  victim: monica
  instead: Aaron begins with the nearest waiter.
- when: Sun Aug 8
  hour: 49
  text: >-
    Nine people have survived. Kurt is one, and is told to draw up papers for the branch offices.

# The trail
start: [farmhouse, prefab, creamery]
goals: [what, next, key, how]
losses: 2
places:
- id: farmhouse
  name: Carla Walker's farmhouse
  aka: [farmhouse]
  look: >-
    A long lane ends at a white farmhouse. The mudroom is all boots and seed caps.
  access: >-
    The tenant farmer trades his key for gossip. At night he sees any headlights.
- id: prefab
  name: Felicia Foley's steel house
  aka: [prefab]
  look: >-
    The house is enameled steel, inside and out. Everything on the walls is held up by souvenir magnets.
  access: >-
    By day a preservation buff waits outside with the key. At night the back door pops if kicked.
- id: creamery
  name: the old creamery morgue
  aka: [creamery]
  look: >-
    The county bought this creamery for its drains. Gurneys wait behind an oak door a foot thick, still lettered
    BUTTER.
  access: >-
    By day, ring and give a case number. At night, nobody watches the milk-can hatch.
  host: osborne
  about: >-
    Both died alike, at 9:15 pm. Osborne helps anyone who is not from the insurance company.
- id: newsroom
  name: the newsroom of the Ansel Junction Courier
  aka: [newsroom]
  look: >-
    Old editions fill a former darkroom, still lit red. Each big story has a box of negatives and official papers.
  access: >-
    Open until the evening deadline. The press crew props the alley door to smoke.
- id: park
  name: Jubilee Park
  aka: [park]
  look: >-
    A white roller coaster rises from the trees. Over the gate, a painted dog chases FASTEST IN THE STATE.
  access: >-
    The turnstiles can be climbed. A scrap dealer watches from across the road.
  uncanny: >-
    Uncanny: visitors dwell on someone they failed. Whoever tells the others about it feels it lift.
people:
- id: trevor
  name: Trevor Hinton
  aka: [Trevor]
  age: 37
  pronouns: he/him
  job: postal inspector
  part: carrier
  line: >-
    Has the last parcel, and will deliver it at the supper to see who comes to watch. Does not open mail.
  manner: >-
    Determined; speaks through set teeth, as if carrying a sofa upstairs.
  about: >-
    At the post office, beside a parcel addressed to "Any Defendant." He traced a summons to Carla, and arrived
    as the killer left. Trades fact for fact.
  build: armed
  good_at: [search, talk]
- id: kurt
  name: Kurt Malone
  aka: [Kurt]
  age: 62
  pronouns: he/him
  job: disbarred lawyer
  part: culprit
  line: >-
    Counsel for the dead. Hid a $400,000 offer from Aaron's family, because it admitted no fault. "I thought I could
    get them the truth and the money. I was very good that week."
  manner: >-
    Frank; quotes people exactly, doing the voices and the swearing.
  about: >-
    In a Buick behind the courthouse, chained to a briefcase. Talks to anyone with food. Lies: "They never offered
    one cent," and "I can control my client."
  build: ordinary
  good_at: [talk, research]
- id: monica
  name: Monica Robinson
  aka: [Monica]
  age: 65
  pronouns: she/her
  job: insurance company president
  part: next
  line: >-
    Denied the claim on Aaron's death, knowing that it was good, and was promoted. Had Carla sign in her place.
  manner: >-
    Hard-headed; when doubted, says the same thing again, slower.
  about: >-
    At the home office, with no pens on the desk. Warm, and sorry for your loss. She trusts the wards, and sees
    anyone who claims to be a fellow defendant.
  build: ordinary
  good_at: [talk]
- id: hector
  name: Hector Watkins
  aka: [Hector]
  age: 52
  pronouns: he/him
  job: court reporter
  line: >-
    Took down the old trial, and is booked to take the minutes at the supper. Never throws away a note.
  manner: Quiet; half raises a hand, and waits to be called on.
  about: >-
    In a rented room, among boxes of notes from the old trial. His steno machine types whatever the dead say to
    their lawyer. Helps gladly.
  build: ordinary
  good_at: [research]
- id: nicole
  name: Nicole Solomon
  aka: [Nicole]
  age: 51
  pronouns: she/her
  job: staff hunter
  line: >-
    Works for Goodfellow Mutual. Warned Monica to sign nothing, and has not slept since Carla died.
  manner: Hard-headed; listens to objections with both eyes shut.
  about: >-
    Up a ladder, nailing wards to Goodfellow Hall. Knows the company's ghost files by heart. Says "no comment" until
    someone mentions Carla.
  build: armed
  good_at: [track, search]
revelations:
- id: what
  name: what it is
  text: It is a knocker, the ghost of someone killed at work.
  requires: 2
- id: past
  name: the claim was good
  text: Felicia caused Aaron's death, so Kurt should have won here.
- id: next
  name: the supper
  text: >-
    Monica is next, and then everyone present, on Saturday night at Goodfellow Hall.
- id: key
  name: the parcel
  text: >-
    It is tied to Aaron's light meter, which is in Trevor's parcel.
- id: how
  name: how to end it
  text: >-
    Put its keepsake in a bucket, hoist that overhead by rope, and call the end of the shift.
- id: mercy
  name: the hidden offer
  text: >-
    Kurt hid an offer to settle. If he owns up, Aaron will talk terms.
lineup:
  reveals: what
  answer: knocker
  opening: [broken]
  candidates:
  - id: fetch
    name: Fetch
    signs: [broken, bad-picture, borrowed-voice, cold, glass, two-places]
  - id: hungry-house
    name: Hungry house
    signs: [broken, open-locks, knocking, two-places, blackouts, dead-batteries]
  - id: knocker
    name: Knocker
    signs: [broken, clocks, static, glass, grave-dirt, knocking]
  - id: tallyman
    name: Tallyman
    signs: [broken, sulfur, bad-picture, counting, clocks, heat]
  sign_names:
    broken: broken bones
    bad-picture: spoiled pictures
    borrowed-voice: borrowed voices
    cold: cold
    glass: cracked glass
    two-places: a double
    open-locks: opened locks
    knocking: knocking
    blackouts: lost time
    dead-batteries: dead batteries
    clocks: stopped clocks
    static: a voice in the wires
    grave-dirt: grave dirt
    sulfur: sulfur
    counting: counting
    heat: scorching
clues:
- id: summons
  at: farmhouse
  text: >-
    On the lid of the washer, a summons from Kurt Malone is addressed to Monica Robinson. The receipt is signed
    by Carla.
  points_to: [kurt, monica]
- id: looked-it-up
  at: farmhouse
  text: >-
    Carla has written on a napkin, "Who is Aaron Galloway? What did I do to him? Ask at the newsroom of the Ansel
    Junction Courier."
  points_to: [newsroom]
- id: steno-strip
  at: farmhouse
  text: >-
    A wreath has been left by Hector Watkins, court reporter. The card says, "I have your last words, if the family
    wants them."
  points_to: [hector]
- id: crazed
  at: farmhouse
  text: >-
    Every piece of glass near where Carla lay has cracked from the top down. A tumbler that looks whole falls in
    two when you touch it.
  points_to: [what]
  shows: [glass]
- id: company-salt
  at: farmhouse
  text: >-
    Down inside a rubber boot, an unopened tub of salt has a note: "I only just heard. Use all of it. Call me. Nicole
    Solomon, Special Losses."
  points_to: [nicole]
  check:
  - {approach: search, difficulty: easy}
- id: evidence-slip
  at: prefab
  text: >-
    A federal receipt says that postal inspector Trevor Hinton took one envelope from here, "sender deceased, still
    moving."
  points_to: [trevor]
- id: knuckle-dents
  at: prefab
  text: >-
    Every piece of glass is cracked, down to the light bulbs. The door is dented in threes, by knuckles. As you
    bend to look, it knocks.
  points_to: [what]
  shows: [knocking, glass]
  scare: {kind: shock, difficulty: easy}
- id: overtime
  at: creamery
  text: >-
    Every clock here, and Osborne's own watch, stopped when Carla was wheeled in. "According to the time clock,
    I haven't been home since."
  points_to: [what]
  shows: [clocks]
- id: legal-notice
  at: newsroom
  text: >-
    A legal notice from the late Aaron Galloway summons Monica Robinson, "and then all persons present," at Goodfellow
    Hall on Saturday night.
  points_to: [next]
- id: docked
  at: newsroom
  text: >-
    In 1913 quarrymen hoisted a dead man's keepsake in a bucket and called his shift over. The accidents stopped.
    The company docked them the hour.
  points_to: [how]
- id: sixty-chairs
  at: park
  text: >-
    A seating plan of Goodfellow Hall is drawn in greasy white paint chips, headed SATURDAY NIGHT. All two hundred
    places are numbered. Number one is Monica Robinson.
  points_to: [next]
  scare: {kind: riddle, difficulty: easy}
- id: packing
  at: park
  text: >-
    Dragging footprints circle the outline of a light meter, among scraps of parcel paper. A lawyer's note says,
    "Follow your light meter. Inspector Trevor Hinton will carry it."
  points_to: [key, trevor]
- id: company-padlock
  at: park
  text: >-
    Someone has dug everywhere, and dropped a work order: "Nicole Solomon to find what holds claimant here. Urgent.
    Per Monica Robinson." It is marked, "Already taken."
  points_to: [nicole, monica]
  check:
  - {approach: track, difficulty: easy}
- id: small-parcel
  at: trevor
  text: >-
    "I can't open it, but I X-rayed it. One steel-cased light meter. The return address is Aaron Galloway, and those
    footprints turn up wherever I set it down."
  points_to: [key]
- id: no-bars
  at: trevor
  text: >-
    "I saw somebody leaving, the night Carla died, and got my phone out. I hadn't dialed yet, and there was a voice
    on it. It said, 'Is it supposed to go this fast?'"
  points_to: [what]
  shows: [static]
- id: travel-arrangements
  at: kurt
  text: >-
    Asked about the wards, he cannot help bragging. "My client can go wherever his light meter goes. And who'd stop
    a postal inspector with a parcel?"
  points_to: [key]
- id: summation
  at: kurt
  text: >-
    "Felicia killed Aaron. I can prove now that Aaron died on a ride with no brakes, and Goodfellow always knew
    it. I lost that case two blocks from here. Where else would I bring them?"
  points_to: [past]
- id: head-table
  at: monica
  text: >-
    "The crank says that I die Saturday night at Goodfellow Hall, and then my guests. I'll be presiding. We've paid
    for the chicken."
  points_to: [next]
- id: good-faith
  at: monica
  text: >-
    "We offered that family $400,000, and their own lawyer sat on it. If Kurt ever admitted that, the client would
    be at my table, haggling."
  points_to: [mercy]
- id: precautions
  at: monica
  text: >-
    "Nicole Solomon has made the hall quite ghostproof. Our only problem is Kurt Malone, who lives behind the courthouse
    in a car."
  points_to: [nicole, kurt]
- id: work-order
  at: monica
  text: >-
    In Monica's in-tray, an unread staff memo is a work order. "Load its keepsake in bucket. Hoist overhead by rope.
    Call end of shift, LOUD. Job overdue since 2007."
  points_to: [how]
- id: read-back
  at: hector
  text: >-
    "My trial notes show a $400,000 offer. I phoned the family, and Kurt never told them. And here's Aaron, last
    month: 'If counsel tells me they ever offered one cent, I'll talk terms.'"
  points_to: [mercy]
- id: last-words
  at: hector
  text: >-
    Hector reads back Carla's death. "'Witness: I only work in the mailroom. Plaintiff: I was nobody, too. Go and
    see what they did to me at Jubilee Park.'"
  points_to: [park]
  scare: {kind: creep}
- id: to-grass
  at: nicole
  text: >-
    "Folks killed at work don't know to quit. Put their keepsake in a bucket, haul it up overhead, and holler that
    the shift's over."
  points_to: [how]
  needs: [what]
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
- id: aaron
  name: Aaron Galloway
  aka: [Aaron]
  age: 33
  pronouns: he/him
  job: newspaper photographer
  dead: true
  line: >-
    The lead plaintiff. Died in 2007, was blamed for it, and has stopped taking counsel's advice.
- id: felicia
  name: Felicia Foley
  aka: [Felicia]
  age: 68
  pronouns: she/her
  job: former amusement park owner
  dead: true
  line: >-
    Caused Aaron's death, and lied at the trial. Signed for the first summons.
- id: rodney
  name: Rodney Barajas
  aka: [Rodney]
  age: 48
  pronouns: he/him
  job: former ride mechanic
  line: >-
    Did as Felicia said in 2007. Left the state with no forwarding address, and so is safe.
  manner: >-
    Stoic; tells personal things like a police report, with times.
- id: carla
  name: Carla Walker
  aka: [Carla]
  age: 64
  pronouns: she/her
  job: mailroom clerk
  dead: true
  line: >-
    Was eleven weeks from a Goodfellow pension, and had never heard of Aaron. Signed for the second summons.
- id: osborne
  name: Kristin Osborne
  aka: [Osborne]
  age: 49
  pronouns: she/her
  job: medical examiner
  line: >-
    Has two bodies, and a letter from Goodfellow Mutual suggesting natural causes.
  manner: >-
    Vigilant; lifts a finger for silence, listens, then says, "Go on."
- id: ponce
  name: Tyrone Ponce
  aka: [Ponce]
  age: 49
  pronouns: he/him
  job: sheriff
  line: >-
    Has a sister in Claims, and a seat at the supper. "Half this town works for Goodfellow. It's that lawyer, and
    I'll prove it."
  manner: >-
    Hard-headed; asks of everything, "Did you see that yourself?"
  build: armed
  good_at: [search, talk]
answers:
  happened: Each victim signed for a summons.
  what: The knocker.
  does: It brings an unseen roof down on its victim.
  hurts: >-
    Ended with a bucket and a rope. Held off by a share of lunch.
  went: To Jubilee Park by day, and after the light meter by night.
  wants: To be paid, by someone.
  hidden: An offer of $400,000.
if_they:
  sweep for EMF: >-
    The needle trembles like a prop taking weight where each victim died, and near Trevor.
  search the web: >-
    Kurt lost a suit over the Whippet roller coaster accident, threw a chair, and was disbarred.
  hold a séance: >-
    They hear a lift chain clacking slowly uphill. Then, "Not one cent."
  warn Monica or the staff: >-
    Monica trusts the wards. The staff fear for their jobs, and come.
  seize Kurt: >-
    The notice still stands. Only Kurt can easily bring Aaron to terms.
  take the parcel early: >-
    They can sign for it, but Aaron will not face them before the supper.
  call the police: >-
    Sheriff Ponce questions Kurt for an hour, and comes out worried about his own policy.
rulings:
  Saving the victim: >-
    An attack kills after three undisturbed turns. Any hit or use of the ward breaks it, and Aaron moves on to the
    nearest waiter, clerk or hunter. The other dead only hold the doors, until somebody dies. Three turns after
    that they join in, and kill a table a turn, unless Aaron has been ended or has agreed to terms.
  The parcel: >-
    It holds a steel-cased light meter, labeled GALLOWAY, PRESS, which Kurt took from Jubilee Park as a retainer,
    and a summons to the supper. It is addressed to "Any Defendant," and the suit names the hunters, so Trevor hands
    it to one who says so and signs. Before the supper that takes an average talk check. At the supper, the signer
    becomes Aaron's target in place of Monica. Until then Aaron keeps out of reach, and cannot be ended.
  Keeping the parcel outside: >-
    This works, and Trevor agrees to it on a hard talk check. Nicole cannot stop a federal officer, even knowing
    what the parcel holds. Wherever the light meter is, the dead gather on the hall's steps at 9:15 pm, and wait
    for people to leave. Monica comes out to order them off, with Kurt, Hector, Nicole and one waiter behind. Run
    the fight there, with the crowd safe indoors.
  The opt-out: >-
    If they have one, reading it aloud takes one hunter's turn, with no check. On the next turn most of the dead
    walk out, the doors open, and Aaron uses the weaker stat block. Fifty people escape each turn after that, and
    no other dead ever join in. Aaron does not opt out, and must still be ended or settled with.
  The hall: >-
    The head table is one turn from the doors, and one from the kitchen. With no opt-out, a hard force check holds
    a door open for a turn, and ten people get through. The dead cannot open the safe. If the hunters get the hall
    closed, Monica moves the supper to a tent on its lawn, where there are no wards.
  Making Kurt own up: >-
    Aaron believes no defendant, and must hear of the offer from counsel. Kurt confesses on a hard talk check, or
    with no check once Hector reads the offer aloud, which Hector does if asked what the record shows. If Kurt is
    dead or absent, the reading and a hard talk check will do. Aaron then stands still for three turns.
  Terms: >-
    In those turns Aaron will take either Monica's life or Monica's signature on all sixty claims. Monica signs
    on a hard talk check, one try a turn, or at once if Nicole steps aside. If Monica is dead or absent, the treasurer
    signs on an average one. With no deal, the fight goes on.
  What the others do: >-
    Nicole guards only Monica, until a hunter names Carla or points to the waiter, and then steps aside and takes
    their orders. Trevor herds the crowd, and has the only pen. Hector has the old trial notes under the table,
    and the dead do not touch the reporter while he types. If Hector once took down the hunters' ideas of a fair
    ending, he reads those back before they choose.
  The knocks: >-
    They take no time, but mark the spot, so nobody is ever caught by surprise, and everyone may dodge. Tables and
    helmets are no shelter from the weight. Dragging a victim out from under it is an average force check, and counts
    as interrupting.
  The crust: >-
    Away from a fight, a crust buys five minutes. In one, the crust has to land at Aaron's feet between knocks,
    and he bolts it. Half a sandwich tears into enough pieces for the night.
  The hoist: >-
    The bucket only has to rise above the hauler's head, so a door top or a friend's raised shovel will carry the
    rope. The load weighs as much as Aaron did in life. The call is "Shift's over, all up!"
showdown:
  where: Goodfellow Hall
  when: Saturday, 9:15 pm
  look: >-
    The last toast is up when Trevor walks in. "Parcel for any defendant." Behind him come sixty shapes in work
    clothes, with faces you cannot make out. Three knocks come up through your soles. Grit sifts down from nothing,
    and everyone ducks without knowing why.
  crowd: >-
    Two hundred clerks, spouses and waiters. Nicole guards Monica, and Hector takes the minutes. The dead hold the
    doors. The hunters are defendants too, so one can sign for the parcel.
  features: >-
    A dessert cart, with a good run at the head table. A live microphone on a long cord. The founder's walk-in safe,
    which holds twelve.
  turns:
  - >-
    Kurt drops a tray, and begins, "May it please the court." Aaron walks past him.
  - >-
    Monica buckles at the knees under a load that nobody can see.
  - >-
    If attacked: Aaron knocks beside whoever is giving the orders, and drops an unseen weight there.
  surprise: >-
    Once interrupted, Aaron turns on a nineteen-year-old waiter, since any defendant will do. Kurt objects. Aaron
    says, "You're fired."
  choice: >-
    End Aaron, and every claim stays denied. Or have Hector read out the hidden offer, so that Kurt owns up and
    Aaron talks terms. Then they can hand over Monica alone, or make Monica sign all sixty claims, which ruins the
    company and costs the staff their jobs.
threat:
  id: knocker
  family: ghost
  name: Aaron Galloway
  kind: a knocker, the ghost of someone killed at work
  look: >-
    A windblown man with a smashed camera, stooped as if under a low roof and crusted with greasy white paint chips.
    The knuckles are flat.
  limits: >-
    Aaron must knock three times before doing harm, then waits a moment. The quick can dodge.
  tactic: >-
    Aaron knocks beside whoever is giving the orders, and drops an unseen weight there.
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
      text: Something stacked, hung or parked falls where he points.
    - name: Through the seam
      kind: blink
      text: Aaron enters any wall or floor, and emerges with a knock.
    minion:
      name: Old-timer
      kind: shade
      attack: Swung shovel
      text: >-
        Others killed on the job have come out in sympathy, in a century's worth of overalls.
      ruling: >-
        Any old-timers died on other jobs in this county, and climb up out of the ground. One that is thrown a crust
        clocks out for good.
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
    deed: >-
      hoisting the light meter in a bucket and calling the shift over
    why: >-
      Nobody told Aaron to knock off. He has been on shift since 2007, awaiting the ride up.
    means: >-
      Any garage has a bucket and rope. Haul over a branch or stepladder.
    end: >-
      The rope goes light. The figure straightens, and squints as if at daylight. Later, from high up, come two
      knocks for thanks.
aftermath:
  Ended by force: >-
    The class scatters, unpaid. Nicole gets a bonus, and quits. Trevor arrests Kurt, and Hector mails the transcript
    to sixty families.
  Settled: >-
    An empty train rolls once around the Whippet at a walking pace, and stops gently. Goodfellow pays, and folds.
    Trevor delivers the checks, Hector certifies the record, and Nicole asks the hunters for work. Kurt takes no
    fee, tells Aaron's family the truth, and surrenders.
  Monica handed over: >-
    The dead take one life and go unpaid, and the staff keep their jobs. Hector will not strike it from the record.
    Nicole and Trevor never speak to the hunters again, and Kurt pleads guilty to everything.
  Failed: >-
    Nicole dies getting a door open. Trevor carries Hector out, still typing. The Buick heads for the next office,
    and Kurt is not driving.
twists:
- id: bought-the-buick
  kind: innocent
  theme: car
  phase: early
  until: [nicole]
  say: >-
    A stranger with a taped eyebrow hands you half a brick. A note on it says KEEP YOUR MOUTH SHUT. "That's the
    third. I hear you're investigators. I just moved here! I don't know anything! All I've done is buy a green Buick
    from somebody named Nicole Solomon."
  text: >-
    Nicole knows something. Neighbor Orv Tarbox, who dreads a scandal, keeps throwing warning bricks at Nicole's
    old Buick, unaware that newcomer Nathan Kaminski just bought it.
  effect: >-
    The next brick comes within the hour. If they trade cars, their driver takes [light harm], gets [reward], and
    catches Orv, who is 71, has only heard gossip, and gives up at once. Otherwise Nathan crashes, and they take
    [hindrance] on their first talk with Nicole.
  newcomers:
  - name: Nathan Kaminski
    pronouns: he/him
    age: 39
    job: substitute teacher
    good_at: [research]
  reveals: [nicole]
- id: class-action-finale-unlicensed
  kind: law
  theme: arrest
  phase: middle
  needs: [kurt]
  say: >-
    A collect call. "Kurt Malone. I've been picked up for practicing without a license. I said, show me one living
    client. That went badly. Bail's $300, and I have eleven. I know that we're adverse parties, but who else do
    I know?"
  text: >-
    Sheriff Ponce has jailed Kurt, who will talk his way out in three hours, but would be touched if the hunters
    paid.
  effect: >-
    If they pay, Kurt writes an IOU, and they get [edge] on making him own up to anything. If not, they must do
    any talking at the jail until then.
- id: waiting-dead
  kind: weakness
  phase: showdown
  needs: [how]
  say: >-
    Six people are standing in line behind you, in the clothes they were buried in. The one in front holds his hat.
    "Pardon us. We heard you talking about a bucket and a rope. We're no trouble to anybody, but it's been a very
    long time. Do you suppose that would work on us?"
  text: >-
    Six harmless ghosts have overheard the plan, and want to be ended too. All they need is for someone to go through
    the motions, and say their names.
  scare: {kind: creep, difficulty: easy}
  effect: >-
    Whoever obliges takes [light harm] from the cold, and the practice gives [edge] on rolls to end the knocker.
    Refused, the six follow, coughing politely: [hindrance] on sneaking until dawn.
handouts:
- title: >-
    The Ansel Junction Courier: Goodfellow mourns a member of the family
  text: >-
    Carla Walker, 64, who sorted the mail at Goodfellow Mutual for thirty-one years, was found dead in her farmhouse
    mudroom on Monday night. Sheriff Tyrone Ponce sees a likeness to the death of Felicia Foley on July 25. Both
    bodies remain at the old creamery morgue. The company said that its thoughts are with the family, and that the
    death was not work-related.
  kind: clipping
- title: >-
    From the hunters' journal: what breaks bones with more than human strength
  text: >-
    FETCH. In Ireland, to meet someone's double in the morning means a long life for them, and to meet it at night
    means the other thing. Most fetches fade within the hour, but now and then one finds that it likes having a
    face. Signs: cold lingers where it has been; glass and mirrors crack; it speaks in other people's voices; pictures
    of it come out spoiled; someone is seen in two places at once. To hold it off: It cannot copy a coat turned
    inside out. It recoils from the wearer, and its face slips while it looks.


    HUNGRY HOUSE. Any place left empty too long may grow one more room, and wreckers call that a hungry house. It
    wants somebody to live in it, and has only a rough idea of how much space a person needs. Signs: batteries drain
    and bulbs fail; it knocks before it comes; locks open for it; people near it lose minutes; someone is seen in
    two places at once. To hold it off: With a doorstop kicked under it, its door cannot shut or move, and the figure
    stalls.


    KNOCKER. Cornish miners brought the knockers to America, where they became tommyknockers: dead workmates who
    rap on the rock before it falls. One that died of somebody's carelessness still gives the warning, and then
    supplies the fall. Signs: clocks stop; glass and mirrors crack; it knocks before it comes; it sheds grave dirt;
    it speaks through phones and radios. To hold it off: Throw it the crust of something that you have been eating.
    It must take its break, and fades until the crust is gone.


    TALLYMAN. In English mill towns the tallyman sold on credit and called on Fridays, and some streets had the
    same one for two hundred years. It delivers exactly what was asked for, and it has never lost a bill. Signs:
    clocks stop; it counts and sorts small things; it leaves sulfur; pictures of it come out spoiled; things scorch
    with no fire. To hold it off: It dares not be in anyone's debt. Hold out a wrapped gift and say "No charge,"
    and it must back away.
  kind: journal
- title: The summons
  text: >-
    AARON GALLOWAY, deceased, and others like him, against GOODFELLOW MUTUAL and others.


    To Monica Robinson, or whoever signs for this. You will be called upon at home on August 2, at 9:15 pm, to answer
    a few questions. You need not get the door.


    My client has been reminded that they are only questions.


    Kurt Malone, formerly Attorney at Law. Offices in the brown Buick behind the courthouse.
  clue: summons
- title: The legal notice
  text: >-
    NOTICE BY PUBLICATION. Aaron Galloway and fifty-nine others, all deceased, having waited long enough, will be
    heard at the annual supper in Goodfellow Hall, on Saturday, August 7, at 9:15 pm.


    Judgment will be collected from whoever presides (Monica Robinson), and then from all persons present, including
    officers, clerks, spouses, caterers and certain hunters.


    To attend is to be served. This notice cannot be withdrawn.


    FOR SALE, canoe, some damage.
  clue: legal-notice
- title: The inspector's log
  text: >-
    Item 61. Small parcel, registered, to "Any Defendant." Sender Aaron Galloway (deceased). Postage correct.


    X-ray shows one light meter and one folded paper.


    Night 1. Locked in my car. Footprints around car.


    Night 2. Locked in post office safe. Footprints around post office.


    Night 3. Kept it in my room. Somebody stood outside until five. It does not want me. It goes where the parcel
    goes.
  clue: small-parcel
around_town:
  standing: >-
    The hunters are strangers in Ansel Junction. By their second morning, everyone knows what they drive and which
    room they are in. If they ask to see the locked rooms in the opening, nothing was forced or taken. The mess
    is a harmless echo of the Whippet roller coaster accident, and its finders are in no danger from it.
  history: >-
    German prisoners of war canned peas at the fairground in 1944. Three came back afterward, and one was mayor
    for twenty years.
  bystanders:
  - name: Vince Pulliam
    pronouns: he/him
    age: 66
    job: short-order cook
    about: >-
      Found at the diner's grill, six tickets behind. Wants someone to order the special, which nobody has in two
      years.
    says: Talk while I flip. Whatever's short, say that.
  - name: Kendra Tafoya
    pronouns: she/her
    age: 39
    job: animal control officer
    about: >-
      Found lying beside a porch with an open can of tuna. Wants a home for a three-legged hound before the week
      is up.
    says: Get low, look bored, and don't smile. Works on people too.
thread:
  season: All Persons Present
  number: 4
  of: 4
  travel: >-
    It is 29 days since they came to Vander Lake, Illinois, which is a day's drive or less from here.
  happenings:
  - label: A loose end
    text: >-
      Paul Buck phones from Lindqvist. One of the Door Club's three starter kits has taken root, and a retired teacher
      two counties away has sixty subscribers. Her first customer has just quit, loudly. If the hunters phone and
      tell her what the Club came to, she refunds everyone; threats only make her careful.
  stakes:
    who: >-
      They know what Kurt misses most. Once, if they call him "Counselor," he shouts an objection for them, and
      the dead pause for a turn.
    plan: >-
      They can be in position, in waiters' jackets, before the case is called.
    relic: >-
      Read aloud, the opt-out sends most of the dead home. That frees the doors, and weakens the lead plaintiff.
    without_relic: >-
      With no opt-out, sixty dead hold the doors shut, and the lead plaintiff has the strength of the class.
  cast: {villain: kurt, agent: trevor, rival: nicole, friend: hector}
  seal: xd2ffea06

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
        Unarmed Combat/Hurling: d10}
      traits: {Spirit: d12}
      attack:
        name: Roof fall
        skill: Unarmed Combat/Hurling
        per_turn: 2
      threshold: 55
    minion:
      template: ghost
      attributes: {alertness: d6, intelligence: d4, willpower: d6}
      skills: {Perception: d2, Unarmed Combat: d4}
      traits: {Spirit: d2}
      attack: {name: Swung shovel, damage: d2 S}
    minions: 1
  fights: 1000
  fight:
    unprepared: {win: 0.0, hunter_down: 1.0, health_lost: 0.926}
    armed: {win: 0.413, hunter_down: 0.779, health_lost: 0.797}
    ambush: {win: 0.723, hunter_down: 0.515, health_lost: 0.567}
  measured_for: a6e6a307
  cast:
    trevor:
      attributes: {agility: d6, strength: d6, vitality: d8, alertness: d8, intelligence: d6, willpower: d6}
      skills: {Athletics: d4, Discipline: d4, Drive: d4, Guns: d6, Influence: d6, Perception: d6, Unarmed Combat: d4}
      weapons: [medium pistol]
    kurt:
      attributes: {agility: d6, strength: d6, vitality: d6, alertness: d6, intelligence: d6, willpower: d8}
      skills: {Athletics: d2, Discipline: d2, Drive: d4, Influence: d6, Knowledge: d6, Perception: d4}
    monica:
      attributes: {agility: d6, strength: d6, vitality: d6, alertness: d6, intelligence: d6, willpower: d8}
      skills: {Athletics: d2, Discipline: d2, Drive: d4, Influence: d6, Perception: d4}
    hector:
      attributes: {agility: d6, strength: d6, vitality: d6, alertness: d6, intelligence: d8, willpower: d6}
      skills: {Athletics: d2, Discipline: d2, Drive: d4, Influence: d2, Knowledge: d6, Perception: d4}
    nicole:
      attributes: {agility: d6, strength: d6, vitality: d8, alertness: d8, intelligence: d6, willpower: d6}
      skills: {Athletics: d4, Discipline: d4, Drive: d4, Guns: d6, Perception: d6, Survival: d6, Unarmed Combat: d4}
      weapons: [medium pistol]
    ponce:
      attributes: {agility: d6, strength: d6, vitality: d8, alertness: d8, intelligence: d6, willpower: d6}
      skills: {Athletics: d4, Discipline: d4, Drive: d4, Guns: d6, Influence: d6, Perception: d6, Unarmed Combat: d4}
      weapons: [medium pistol]

# From here on, records that `coldtrail reroll` uses. No need to edit them.
origin:
  entries:
    plot: class-action-finale
    threat: knocker
    weakness: knocker-hoist
    ward: knocker-crust
    incident: roller-coaster
    region: midwest
    month: august
    trouble: leavings
    frame: road
    hook: friendly-hunter
    wording: standard
  county: Wendell
  paper: Courier
  years_ago: 20
  roles:
    lost: aaron
    boss: felicia
    hand: rodney
    villain: kurt
    friend: hector
    rival: nicole
    agent: trevor
    exec: monica
    clerk: carla
    examiner: osborne
    sheriff: ponce
    scene2: farmhouse
    scene1: prefab
    morgue: creamery
    records: newsroom
    site: park
  drawn: {scene2: farmhouse, scene1: enamel-house, morgue: old-creamery, records: roller-coaster, site: roller-coaster}
  clues:
    summons: class-action-finale-trail/summons
    looked-it-up: class-action-finale-trail/looked-it-up
    company-salt: class-action-finale-trail/company-salt
    steno-strip: class-action-finale-trail/steno-strip
    evidence-slip: class-action-finale-trail/evidence-slip
    legal-notice: class-action-finale-trail/legal-notice
    sixty-chairs: class-action-finale-trail/sixty-chairs
    packing: class-action-finale-trail/packing
    company-padlock: class-action-finale-trail/company-padlock
    small-parcel: class-action-finale-trail/small-parcel
    travel-arrangements: class-action-finale-trail/travel-arrangements
    summation: class-action-finale-trail/summation
    head-table: class-action-finale-trail/head-table
    good-faith: class-action-finale-trail/good-faith
    precautions: class-action-finale-trail/precautions
    read-back: class-action-finale-trail/read-back
    last-words: class-action-finale-trail/last-words
    knuckle-dents: knocker-signs/knuckle-dents
    crazed: knocker-signs/crazed
    overtime: knocker-signs/overtime
    no-bars: knocker-signs/no-bars
    to-grass: knocker-hoist-lore/to-grass
    docked: knocker-hoist-lore/docked
    work-order: knocker-hoist-lore/work-order
    hoistman: knocker-hoist-lore/hoistman
  color:
  - manner like-a-report
  - manner thinks-aloud
  - manner all-questions
  - manner does-the-voices
  - manner raises-hand
  - manner shuts-eyes
  - manner set-teeth
  - manner same-but-slower
  - manner didnt-answer
  - occupation cab-driver
  - manner kind-word
  - manner hushes-you
  - manner did-you-see-it
  - place farmhouse
  - place enamel-house
  - morgue old-creamery
  - history canning-camp
  - occupation fry-cook
  - occupation animal-control
  - uncanny unsent-apology

# For each generated text: its hash as generated, and whom it mentions.
provenance:
  title: '2ca99520'
  tagline: '32aa26f5'
  setting.town: f63635e7 town
  setting.weather: '7b1ecea9'
  sought: '7fea2e13'
  truth: >-
    25d47a7e felicia rodney aaron monica kurt nicole trevor hector
  rules: ef457aba aaron nicole
  timeline.0.when: '27ba66c5'
  timeline.0.text: ea7b51b8 kurt
  timeline.1.when: '112d1bd2'
  timeline.1.text: 04c45f1a felicia
  timeline.2.when: b712d653
  timeline.2.text: 7b843ffe kurt monica
  timeline.3.when: cb3b8047
  timeline.3.text: 29f2fcff carla monica
  opening.text: 2ebe4fd5 town carla farmhouse felicia prefab creamery
  opening.note: fc814266
  wrong_answer: a57459a9 aaron kurt
  countdown.0.when: '2f8fbe36'
  countdown.0.text: b588426e
  countdown.0.stuck.text: 8be49741 trevor
  countdown.1.when: c106c3da
  countdown.1.text: 8dc41db5 monica
  countdown.1.stuck.text: 02c0a20e monica
  countdown.2.when: '0d395600'
  countdown.2.text: c7637f60 nicole kurt
  countdown.2.stuck.text: 33a9c2de hector monica
  countdown.3.when: fccbb624
  countdown.3.text: 70592900 trevor aaron monica
  countdown.3.instead: 6957c2b4 aaron
  countdown.4.when: '504b9f4c'
  countdown.4.text: 19f20da4 kurt
  answers.happened: '6665f777'
  answers.went: 1b774ccd park
  answers.wants: d21f5180
  answers.hidden: efe21efc
  answers.what: '0177fd8d'
  answers.does: '8f1f35c9'
  answers.hurts: '1b1870ba'
  if_they.sweep for EMF: a4dcffe5 trevor
  if_they.search the web: 370082ac kurt
  if_they.hold a séance: '54185ff5'
  if_they.warn Monica or the staff: 9ff7371c monica
  if_they.seize Kurt: 19b7816a kurt aaron
  if_they.take the parcel early: bbd2794b aaron
  if_they.call the police: 7bfabf0e ponce kurt
  rulings.Saving the victim: 74072f93 aaron
  rulings.The parcel: d9881f2e aaron kurt park trevor monica
  rulings.Keeping the parcel outside: 3708c8d4 trevor nicole monica kurt hector
  rulings.The opt-out: 9c2870ac aaron
  rulings.The hall: 4318f706 monica
  rulings.Making Kurt own up: b4173d6a aaron kurt hector
  rulings.Terms: 58322a7e aaron monica nicole
  rulings.What the others do: 972cdf96 nicole monica carla trevor hector
  rulings.The knocks: '12dbc81e'
  rulings.The crust: bfdbf6d8 aaron
  rulings.The hoist: 0dc8d03a aaron
  showdown.where: '36e7cf6f'
  showdown.when: '7c49e1f5'
  showdown.look: c45be6f8 trevor
  showdown.crowd: 3714a826 nicole monica hector
  showdown.features: '3d11e83b'
  showdown.surprise: 5c777f90 aaron kurt
  showdown.choice: c4d33d62 aaron hector kurt monica
  showdown.turns.0: 0d89bc11 kurt aaron
  showdown.turns.1: c9a923c0 monica
  showdown.turns.2: 06f9b6b7 aaron
  threat.kind: '91e90f19'
  threat.look: e25de922 aaron
  threat.limits: f57f8eef aaron
  threat.tactic: cd5d346b aaron
  threat.name: 451bca88 aaron
  threat.profile.powers.0.text: 873e8c3d aaron
  threat.profile.powers.1.text: e7525cf5 aaron
  threat.profile.minion.text: '30618d74'
  threat.profile.minion.ruling: '923ce799'
  threat.ward.name: '8c967000'
  threat.ward.thing: '42ed6db0'
  threat.ward.text: '6ff54ffe'
  threat.weakness.name: '711bf1ed'
  threat.weakness.material: '62279417'
  threat.weakness.deed: '4fa53341'
  threat.weakness.why: 78ec8646 aaron
  threat.weakness.means: '60888dfe'
  threat.weakness.end: '85d33256'
  aftermath.Ended by force: e4ff4c4d nicole trevor kurt hector
  aftermath.Settled: 084a6354 trevor hector nicole kurt aaron
  aftermath.Monica handed over: e7558362 hector nicole trevor kurt
  aftermath.Failed: 4eb2a83f nicole trevor hector kurt
  places.farmhouse.name: 532f6b19 farmhouse carla
  places.farmhouse.look: 7bdacbd1 farmhouse
  places.farmhouse.access: f90e28c4 farmhouse
  places.prefab.name: a78d311f prefab felicia
  places.prefab.look: 9c42ff26 prefab
  places.prefab.access: 022af1d2 prefab
  places.creamery.name: 3f4adc83 creamery
  places.creamery.look: 4fa39940 creamery
  places.creamery.access: 81d76d8c creamery
  places.creamery.about: 3e755041 osborne
  places.newsroom.name: cf7ec137 newsroom town
  places.newsroom.look: d2ede193 newsroom
  places.newsroom.access: 85c4b5d3 newsroom
  places.park.name: da2414ee park
  places.park.look: 2ffa4a8d park
  places.park.access: 78b425d1 park
  places.park.uncanny: '861d3135'
  people.trevor.name: a595cf71 trevor
  people.trevor.job: 8b3e54fb trevor
  people.trevor.line: '05aa09cc'
  people.trevor.manner: '2b129a77'
  people.trevor.about: e0b2ed9e trevor carla
  people.kurt.name: aa7a5249 kurt
  people.kurt.job: 3c5bf0c5 kurt
  people.kurt.line: 11f17ce5 aaron
  people.kurt.manner: ca579bc8
  people.kurt.about: '364f1bea'
  people.monica.name: 130eca06 monica
  people.monica.job: 560c890b monica
  people.monica.line: d341b8ec aaron carla monica
  people.monica.manner: '952a5ad1'
  people.monica.about: dea0a22f monica
  people.hector.name: 58425116 hector
  people.hector.job: 34cdecbb hector
  people.hector.line: a6cfdd6f
  people.hector.manner: c7fd556e
  people.hector.about: a12a4476 hector
  people.nicole.name: 0c4314da nicole
  people.nicole.job: 51e1e03c nicole
  people.nicole.line: 2d6d5cc9 monica carla
  people.nicole.manner: bef05fe4
  people.nicole.about: d4bc4677 carla
  revelations.what.name: '63ba9a46'
  revelations.what.text: '1ea19538'
  revelations.past.name: d7c15578
  revelations.past.text: bcdaf174 felicia aaron kurt
  revelations.next.name: '716bf838'
  revelations.next.text: f8a9b608 monica
  revelations.key.name: '84494c80'
  revelations.key.text: 297ac185 aaron trevor
  revelations.how.name: '31dd561b'
  revelations.how.text: d2cde6aa
  revelations.mercy.name: '7f3cce73'
  revelations.mercy.text: 8c60ea86 kurt aaron
  clues.summons.text: 0cc2596f farmhouse kurt monica carla
  clues.looked-it-up.text: a0274663 carla aaron newsroom town
  clues.steno-strip.text: e0bf37d9 hector
  clues.crazed.text: a43eccd7 carla
  clues.company-salt.text: 36ce8c95 farmhouse nicole
  clues.evidence-slip.text: d1d04157 trevor
  clues.knuckle-dents.text: bd528a8c
  clues.overtime.text: 926b24aa osborne carla
  clues.legal-notice.text: c4f05144 aaron monica
  clues.docked.text: c61c9dc7
  clues.sixty-chairs.text: 20d03428 monica
  clues.packing.text: 25dfd0a1 trevor
  clues.company-padlock.text: 5c3ddcf6 nicole monica
  clues.small-parcel.text: 7abfed3a aaron
  clues.no-bars.text: d5a1b7b7 carla
  clues.travel-arrangements.text: 706d3aab kurt aaron
  clues.summation.text: 988d62a5 felicia aaron
  clues.head-table.text: '5b6d9f67'
  clues.good-faith.text: bff8f715 kurt
  clues.precautions.text: ee068168 nicole kurt
  clues.work-order.text: 435c3daa monica
  clues.read-back.text: d91aad2c kurt aaron
  clues.last-words.text: 52b2a182 hector carla park
  clues.to-grass.text: '71c19276'
  clues.hoistman.text: cbaab68b
  handouts.0.title: 70ccab56 town
  handouts.0.text: 39e460a2 carla farmhouse ponce felicia creamery
  handouts.1.title: cfb30512
  handouts.1.text: '46ca3fc6'
  handouts.2.title: '622dd920'
  handouts.2.text: 84abf24d aaron monica kurt
  handouts.3.title: ed96ecfe
  handouts.3.text: 86c6c65a aaron monica
  handouts.4.title: '2845fc42'
  handouts.4.text: 816528c8 aaron
  around_town.standing: a5de35a6 town
  around_town.history: '6f35671c'
  around_town.bystanders.0.about: '2be6c448'
  around_town.bystanders.0.says: e8d5f293
  around_town.bystanders.1.about: '1eb73b7b'
  around_town.bystanders.1.says: '41d61211'
  extras.aaron.name: 451bca88 aaron
  extras.aaron.job: 287780f0 aaron
  extras.aaron.line: '92c559e8'
  extras.felicia.name: ac900cd7 felicia
  extras.felicia.job: 489f70a5 felicia
  extras.felicia.line: ebba5b76 aaron
  extras.rodney.name: 31ccc5c7 rodney
  extras.rodney.job: 18525ef4 rodney
  extras.rodney.line: bd8dd935 felicia
  extras.rodney.manner: c497ed3c
  extras.carla.name: e49947f9 carla
  extras.carla.job: 1b57d410 carla
  extras.carla.line: e6814050 aaron
  extras.osborne.name: aa5f2b66 osborne
  extras.osborne.job: 9a27f03c osborne
  extras.osborne.line: ffc5e514
  extras.osborne.manner: f211689f
  extras.ponce.name: 61f11dd6 ponce
  extras.ponce.job: 7c051122 ponce
  extras.ponce.line: e116ec75
  extras.ponce.manner: '690ef13c'
  twists.bought-the-buick.say: 692fe70a nicole
  twists.bought-the-buick.text: 221d8433 nicole
  twists.bought-the-buick.effect: 5fff3e46 nicole
  twists.class-action-finale-unlicensed.say: b9ecc4b1 kurt
  twists.class-action-finale-unlicensed.text: 638cab64 ponce kurt
  twists.class-action-finale-unlicensed.effect: c0442eeb kurt
  twists.waiting-dead.say: '09aca0a2'
  twists.waiting-dead.text: bd6bcf41
  twists.waiting-dead.effect: '6c7eec15'
