# A coldtrail case. Edit freely, then run `coldtrail check` and `coldtrail render` on it.
format: 1
title: Retread
tagline: >-
  It only wants to know who was to blame. It is asking the wrong person.

# Where it came from
seed: lantern
version: '0.1.0'
plot: leash
incident: tire-yard
frame: road
hard_part: acquire
length: standard
danger: standard
system: cortex
content: [confinement, fire]

# The story
setting:
  town: Rio Manso
  state: California
  region: west-coast
  population: 5470
  date: '2027-08-12'
  weather: Dry grass hisses on the hills in the onshore wind.
sought: finding who is steering the dead woman, and how
truth: >-
  In 2004, scrapyard foreman Craig Sandoval hazed new hire Patricia Lowe, having Jill Johns trap her in stacked
  tires with a smoke bomb. The whole stack caught fire. The cause was hushed up.


  Patricia is back as an aufhocker, the "leap-upon" ghost of German roads, but cannot remember who was to blame,
  and accepts any name from whoever holds her gauge. Craig has it, and has had Patricia kill two innocents who were
  blocking the sale of Big Wheel Salvage. Next is Ethan Marshall, Patricia's grown son, whom Patricia will not recognize.
  The hunters can end this by making Patricia take a worn walking stick that bears the gauge, or by letting Patricia
  kill Craig.
rules: >-
  Every fourth night at Big Wheel Salvage, Patricia asks Craig, "Who was it?" At 9:25 pm Patricia kills the person
  named, within the county, and anyone who interferes. Whoever takes the gauge is asked instead, that same night,
  anywhere.
timeline:
- when: Fri Jul 23
  text: Ethan sues to stop Craig from selling to a developer.
- when: Fri Aug 6
  text: >-
    Wreckers give Craig the gauge. Patricia comes asking. Craig names Keisha Mullins, who won't sell the land next
    door. Keisha dies.
- when: Sun Aug 8
  text: >-
    Craig's surveyor, Miguel Cohen, finds proof of the old crime, and opposes the sale.
- when: Tue Aug 10
  text: >-
    Patricia asks again. Craig names Miguel, who dies. Jill plants a forged confession.
opening:
  when: Thursday, August 12
  text: >-
    It is four inches on page nine, under a tire ad, and the reporter thinks it is funny: half of Rio Manso is being
    woken at night by big tires dropping, one on another. The item below it is not funny.


    Surveyor Miguel Cohen was found in his model train shed on Tuesday night, bent double, strangled from behind
    by the crook of an arm. Keisha Mullins died the same way four nights before, in her pawnshop's back room. Both
    bodies are at the veterinary school lab. Miguel left a note confessing that the pair once killed someone.
  note: The reporter knows only what was printed.
wrong_answer: >-
  The victims killed Patricia, and poor Craig is next. But neither lived here in 2004.
countdown:
- when: Thu Aug 12, night
  hour: 12
  text: Patricia lingers under Ethan's window, not knowing why.
  stuck:
    text: Ethan asks them, "Was that you in my yard?"
    points_to: [ethan]
- when: Fri Aug 13, noon
  hour: 17
  text: Ethan's last plea to delay the demolition fails.
  stuck:
    text: Ethan asks them where to buy chain.
    points_to: [ethan]
- when: Sat Aug 14, dusk
  hour: 37
  text: Ethan starts a sit-in against the next morning's demolition.
  stuck:
    text: >-
      Jill phones, drunk: "Ethan Marshall dies tonight, at Big Wheel Salvage."
    points_to: [next]
- when: Sat Aug 14, 9:25 pm
  hour: 41
  text: >-
    Patricia rides down and throttles Ethan, without ever recognizing him.
  actor: craig
  victim: ethan
  instead: >-
    If Ethan is hidden within the county, Craig names him anyway. Otherwise Craig names the hunter who has asked
    the most questions. Run the showdown wherever that person is, with Craig following by car to watch.
- when: Wed Aug 18
  hour: 91
  text: Craig names a hunter.

# The trail
start: [trainshed, pawnshop, lab]
goals: [what, next, key, how]
losses: 2
places:
- id: trainshed
  name: Miguel Cohen's train shed
  aka: [trainshed]
  look: >-
    A model of the town fills the shed, waist high. One tiny neighbor's house has been given a sinkhole.
  access: >-
    By day the railroad club is counting boxcars. At night the light switch also starts the whistle.
- id: pawnshop
  name: Keisha Mullins's pawnshop
  aka: [pawnshop]
  look: >-
    Pawned guitars hang overhead like hams. Past the rings, a steel door is propped open with a tuba.
  access: >-
    Ticket holders wait outside all day. A patrol rattles the grate at midnight and two.
- id: lab
  name: the veterinary school lab
  aka: [lab]
  look: >-
    The coroner rents a corner of the veterinary school. The autopsy table was built for a horse.
  access: >-
    Rubber boots pass for a student ID. After hours, a tired resident holds the door.
  host: dyer
  about: >-
    Dyer doubts the confession. Both victims died the same way, at 9:25 pm.
- id: air
  name: the air quality office
  aka: [air]
  look: >-
    Filters hang in rows, white to black. Local newspapers are filed beneath them.
  access: Weekdays. Visitors who cough are seen first.
- id: salvage
  name: Big Wheel Salvage
  aka: [salvage]
  look: >-
    Steel tire cords cover thirty black acres, like hair. The retread shop stands untouched in the middle.
  access: >-
    The county's warning signs are the only fence. Loose wire goes through thin soles.
  uncanny: >-
    Uncanny, but no clue: after their first visit, the hunters' car needs a push.
  about: One pink tag marks Miguel's find (see the appendix).
people:
- id: craig
  name: Craig Sandoval
  aka: [Craig]
  age: 65
  pronouns: he/him
  job: landlord
  part: culprit
  line: >-
    Caused Patricia's death, as yard foreman. Holds the deed to Big Wheel Salvage, and tells Patricia whom to kill.
  manner: >-
    Ambitious; repeats any good phrase softly, saving it for a speech.
  about: >-
    At home, hugging a zippered bank bag. Craig lies: "Those two killed Patricia, on my watch. I'm next." He asks
    everyone's full name.
  build: armed
  good_at: [talk, sneak]
- id: jill
  name: Jill Johns
  aka: [Jill]
  age: 53
  pronouns: she/her
  job: former forklift driver
  line: >-
    Carried out the order that killed Patricia, and now runs Craig's errands. Drove Craig to Big Wheel Salvage on
    Tuesday, and planted the confession. Saw the killer leave: a sooty woman in brand-new work gloves.
  manner: Cynical; snorts softly at the word "help."
  about: >-
    At the car wash, in Craig's car. Jill waited outside while Miguel died. She talks if warned that Craig could
    name her next.
  build: tough
  good_at: [force]
- id: ethan
  name: Ethan Marshall
  aka: [Ethan]
  age: 31
  pronouns: he/him
  job: barber
  part: next
  line: >-
    Patricia's son, born Ethan Lowe and nicknamed Tadpole. Took a new surname when adopted. Is suing over the death,
    which holds up the sale but not the demolition.
  manner: Brave; lifts the chin an inch whenever it trembles.
  about: >-
    Found at the barbershop, reading in the customer's chair. Ethan wants a day in court, and trusts whoever calls
    Miguel innocent.
  build: ordinary
  good_at: [research]
- id: susan
  name: Susan Hatfield
  aka: [Susan]
  age: 71
  pronouns: she/her
  job: former arson investigator
  line: >-
    Signed the false report in 2004, and hides from Patricia in the country club bar. If promised protection: "I
    wrote what Craig told me to. The two who just died had nothing to do with it."
  manner: >-
    Vigilant; identifies each noise under the breath. "Truck. Dog. Pipes."
  about: >-
    At the country club. Susan signed the false report, and talks if offered protection.
- id: ron
  name: Ron Payne
  aka: [Ron]
  age: 87
  pronouns: he/him
  job: headstone carver
  line: >-
    Cut Patricia's stone, in a yard by the cemetery. Tells anyone: "The dead don't know who killed them. They have
    to ask, and somebody is answering."
  manner: Wise; speaks more slowly as you speed up, until you match.
  about: >-
    In a yard of blank headstones. Ron talks to whoever holds the stencil.
revelations:
- id: what
  name: what it is
  text: It is an aufhocker, the "leap-upon" ghost of German roads.
- id: past
  name: Craig's guilt
  text: Craig was to blame for Patricia's death.
- id: next
  name: Ethan is next
  text: Ethan is next, on Saturday night at Big Wheel Salvage.
- id: key
  name: the gauge
  text: It is tied to the gauge, and Craig holds that.
  requires: 2
- id: how
  name: how to end it
  text: >-
    Fasten its keepsake to a well-used walking stick, and beat it with that until it takes the stick.
- id: mercy
  name: the bedtime game
  text: Patricia would know Ethan by their old bedtime game.
lineup:
  reveals: what
  answer: aufhocker
  opening: [choked]
  candidates:
  - id: aufhocker
    name: Aufhocker
    signs: [choked, heavy, handprint, cold, grave-dirt, paralysis]
  - id: hand-of-glory
    name: Hand of glory
    signs: [choked, wax, paralysis, blackouts, human, open-locks]
  - id: stray-ground
    name: Stray sod
    signs: [choked, growth, blackouts, grave-dirt, animals, counting]
  sign_names:
    choked: strangling
    heavy: great weight
    handprint: a handprint
    cold: cold
    grave-dirt: grave dirt
    paralysis: paralysis
    wax: wax
    blackouts: lost time
    human: a living hand
    open-locks: opened locks
    growth: strange growth
    animals: frightened animals
    counting: counting
clues:
- id: confession
  at: trainshed
  text: >-
    Across the tracks is the typed confession, which deputies only photographed. Miguel admits to killing Patricia
    Lowe, and begs mercy for Craig Sandoval.
  points_to: [craig]
  misleads: The victims were guilty.
  refuted_by: [key]
  note: Craig typed it, and Jill planted it.
- id: last-steps
  at: trainshed
  text: >-
    Miguel's last nine steps are pressed into the floor, each deeper, as if under half a ton. Cemetery soil and
    plastic petals lie along both sides.
  points_to: [what]
  shows: [heavy, grave-dirt]
- id: offers
  at: pawnshop
  text: >-
    Five rising offers from Craig Sandoval for Keisha's land beside Big Wheel Salvage, all used as coasters.
  points_to: [craig, salvage]
- id: tattoo
  at: lab
  text: >-
    Dyer's notes show that Miguel spent 2004 at sea. "So the confession's false. Get the real story at the air quality
    office."
  points_to: [air]
- id: stone-order
  at: lab
  text: >-
    "The headstone carver, Ron Payne, took one look at the bodies and said, 'Somebody set the dead on these two.'"
  points_to: [ron]
- id: early-lilies
  at: lab
  text: >-
    Lilies have come for Miguel: "So sorry. Craig Sandoval." The florist's slip is stamped four hours before the
    death.
  points_to: [craig]
  check:
  - {approach: search, difficulty: easy}
  scare: {kind: riddle, difficulty: easy}
- id: old-report
  at: lab
  text: >-
    Dyer has pulled Patricia Lowe's file. Susan Hatfield signed the report before the autopsy, on the word of Jill
    Johns.
  points_to: [susan, jill]
  check:
  - {approach: medicine}
- id: who-was-there
  at: air
  text: >-
    An old clipping: "Patricia Lowe, 32, was carried dead from Big Wheel Salvage after fire erupted at 9:25 pm.
    It may burn for months." Neither Keisha nor Miguel is mentioned. Craig Sandoval and Jill Johns swore that Patricia
    had been burning stolen wire. Susan Hatfield signed the report.
  points_to: [jill, craig, susan]
- id: objectors
  at: air
  text: >-
    A legal notice lists three objectors to the sale of Big Wheel Salvage: Keisha, Miguel and Ethan Marshall. Only
    Ethan is alive, and plans a sit-in there Saturday night.
  points_to: [next, ethan]
- id: mail-carrier
  at: air
  text: >-
    In 1899 a postman wired a dead tramp's medal to his own worn cane, and thrashed "the thing on the parson's back."
    It took the cane and left forever.
  points_to: [how]
- id: exhibit
  at: air
  text: >-
    Miguel marked one overlooked exhibit "Craig's doing." An evidence envelope from Patricia Lowe's death holds
    a burned smoke bomb, and Craig Sandoval's receipt for it. The scene inventory lists no wire.
  points_to: [past]
  check:
  - {approach: research}
- id: one-more
  at: salvage
  text: >-
    The demolition crew's noise monitor caught two voices on Tuesday evening. "Who was it?" Then a whisper: "Sorry,
    there was one more. Miguel Cohen." Their log says that owner Craig Sandoval stayed late.
  points_to: [craig]
  scare: {kind: creep}
- id: at-heel
  at: salvage
  text: >-
    The wreckers' log: "Found a gauge, gave it to Craig. Now strange footprints follow him around, like a dog at
    heel."
  points_to: [key]
- id: traced
  at: salvage
  text: >-
    A lawsuit is stapled up at the way in: Ethan Marshall against Craig Sandoval. Dirty fingers have traced "Ethan"
    over and over.
  points_to: [ethan]
- id: resting-place
  at: salvage
  text: >-
    One ledge here, at about the height of a person's shoulders, is so cold that your fingers stick to it. It overlooks
    the way in.
  points_to: [what]
  shows: [cold]
- id: site-trailer
  at: salvage
  text: >-
    In the wreckers' locked trailer, a contract from the owner, Craig Sandoval, promises a bonus for speed.
  points_to: [craig]
  check:
  - {approach: force}
- id: bank-bag
  at: craig
  text: >-
    In the bank bag you glimpse a chrome tire gauge, scratched PL. Its stem slides out whenever anybody says "just
    kidding." Craig zips it away. "It was Patricia's. It helps us talk. Pray, I mean."
  points_to: [key]
- id: like-a-dog
  at: jill
  text: >-
    "Craig holds up Patricia's gauge, and Patricia comes like a dog. Whoever holds it can give her any name."
  points_to: [key]
- id: sized-up
  at: jill
  text: >-
    "After Miguel died, a sooty woman in brand-new work gloves limped out and sized up my shoulders. I couldn't
    stir. There's still ice on the spot where it stood."
  points_to: [what]
  shows: [paralysis, cold]
- id: bedtime
  at: ethan
  text: >-
    "Patricia Lowe was my mother. She'd never know me now, except by our bedtime game: 'Who's still up?' And I'd
    say, 'Nobody but Tadpole.'"
  points_to: [mercy]
- id: sit-in
  at: ethan
  text: >-
    "Three of us were blocking that sale, and I'm what's left. Saturday night I'm chaining myself up at Big Wheel
    Salvage. Craig asked what time."
  points_to: [next]
- id: title-clear
  at: susan
  text: >-
    "I told Craig that Ethan Marshall could tie up the sale for years. Craig said, 'That ends Saturday night, out
    at Big Wheel Salvage.'"
  points_to: [next, ethan]
- id: property-list
  at: susan
  text: >-
    "The morning after Keisha died, Craig asked me whether Patricia's gauge was on any list. Said Patricia follows
    it."
  points_to: [key]
- id: milk-name
  at: ron
  text: >-
    "Patricia won't know Ethan grown. But I carved their bedtime game on the stone: 'Who's still up? Nobody but
    Tadpole.' The dead remember such things."
  points_to: [mercy]
- id: own-two-feet
  at: ron
  text: >-
    "Tie its keepsake to an old walking stick, and whale on it till it grabs the stick. Then it's got to walk to
    Judgment like everybody else."
  points_to: [how]
  needs: [what]
- id: stick-badges
  at: anywhere
  text: >-
    German hikers nail badges to their sticks. A Harz guidebook says why: a worn staff bearing an aufhocker's keepsake
    will beat it off the road for good.
  points_to: [how]
  needs: [what]
  check:
  - {approach: lore}

# Off the trail, and the end
extras:
- id: patricia
  name: Patricia Lowe
  aka: [Patricia]
  age: 32
  pronouns: she/her
  job: tire sorter
  dead: true
  line: Died in 2004, and will blame whomever she is told to.
- id: miguel
  name: Miguel Cohen
  aka: [Miguel]
  age: 48
  pronouns: he/him
  job: land surveyor
  dead: true
  line: >-
    Found proof of the old crime at Big Wheel Salvage. The second victim, and innocent.
- id: keisha
  name: Keisha Mullins
  aka: [Keisha]
  age: 57
  pronouns: she/her
  job: small-business owner
  dead: true
  line: >-
    Owned the land next to Big Wheel Salvage, and would not sell. The first victim, and innocent.
- id: dyer
  name: Hector Dyer
  aka: [Dyer]
  age: 62
  pronouns: he/him
  job: medical examiner
  line: >-
    Gladly shows the bodies to anyone who thinks that the victims were innocent.
  manner: Frank; shrugs, "That's all I've got," then thinks of more.
- id: giles
  name: Kristin Giles
  aka: [Giles]
  age: 56
  pronouns: she/her
  job: sheriff
  line: >-
    Believes the confession. Says: "Somebody is avenging Patricia Lowe. I have my eye on Ethan Marshall."
  manner: Stoic; turns away all sympathy with "I've had worse."
  build: armed
  good_at: [search]
answers:
  happened: Patricia was given two innocent names.
  what: The aufhocker.
  does: It rides down and throttles its victim.
  hurts: >-
    To end it: its own walking stick. Held off by a doll riding piggyback.
  went: Back to Big Wheel Salvage.
  wants: To know who was to blame.
  hidden: What Craig did in 2004.
if_they:
  sweep for EMF: >-
    The needle drags, as if uphill, where the two died, and beside Craig.
  search the web: Both victims moved here after 2004.
  guard or accuse Craig: He weeps, stalls, and slips out on Saturday.
  hold a séance: A voice asks, "Who has my gauge?"
  warn Ethan: He won't leave town without proof.
  strike early: >-
    At 9:25 pm, whoever has the gauge must name someone, or fight.
  call the police: >-
    Sheriff Giles likes the confession, and gives Craig a deputy.
rulings:
  Saving the victim: >-
    Killing takes three undisturbed turns, from the turn that the attack begins. Any hit or use of the ward interrupts
    it, and the count starts again.
  What Miguel found: >-
    Craig does not know where the proof is, and trusts the wreckers to bury it. Among hundreds of orange survey
    tags at Big Wheel Salvage, one is pink, and anyone who looks for it finds this, with no roll. A hazing schedule
    has slipped behind the time clock. It ends, "Patricia Lowe. Tire stack, with smoke bomb! Craig Sandoval, Master
    of Ceremonies."
  The gauge: >-
    It is a chrome tire gauge, scratched PL, which the wreckers turned up in the cinders while Craig was showing
    the buyer and a reporter around. He sleeps with it in the bank bag. Before the showdown, taking it needs a hard
    sneak check or an average force check. If they get it, run the showdown that night, wherever it is at 9:25 pm.
    Craig comes to get it back, and Ethan comes if phoned.
  Giving a name: >-
    Until Patricia knows Ethan, a name counts only when the holder says it in Patricia's presence. A first name
    will do for someone in sight, and a new name for the same night replaces the last. A made-up name buys two turns
    and a dead person's buys three, once each. Given no name, or "nobody," Patricia keeps after the last living
    person named, or else asks for two turns and attacks the holder. If the person named is outside the county,
    Patricia asks for another.
  The sit-in: >-
    Ethan and Craig start one turn from the hunters, on opposite sides, and the wreckers have cleared a way in for
    the car. The five friends freeze until given orders. One has the key, and can unchain Ethan in a turn, but Patricia
    follows wherever Ethan runs.
  Craig at the showdown: >-
    Craig has shaken off any deputy, and unless stopped drives off with the bag at the end of turn 5. Craig fires
    once a turn at the nearest hunter who gives chase. One average force check takes the bag, and another takes
    the pistol.
  The bedtime answer: >-
    Ethan calls it out as soon as a hunter suggests it, in any turn when Patricia's attack is interrupted or has
    not begun. Merely telling Patricia who Ethan is buys one turn, once. Ethan accepts the promise of a trial on
    an average talk check, or with no roll once Craig has confessed.
  Showing Patricia the proof: >-
    Patricia cannot follow evidence, and wants only a name from the holder. Offered the gauge, she will not take
    it without the name, and asks again. A wrong death brings no relief, so the asking stops only when Patricia
    kills Craig, hears the bedtime answer from Ethan, or is ended by the hunters.
  What the proof changes: >-
    Sheriff Giles promises to look into 2004 next month, and the demolition goes ahead. The lawsuit blocks only
    the sale, and would die with Ethan. He counts what Miguel found as proof, and will leave the county with photographs
    of it, on an average talk check.
  Backs to the wall: >-
    Patricia cannot mount someone who lies face up or stands against a wall, and waits for a back to show. Whoever
    moves, fights or helps a friend shows a back for that turn. Bare hands cannot pull the rider off.
  Wearing the doll: >-
    A doll worn piggyback keeps a walker safe on a quiet road. In a fight it flops aside and leaves room, so it
    must be shoved at Patricia.
  The walking stick: >-
    Any cane that somebody has leaned on for a year will do, and a shoelace will hold the gauge on. The blows do
    no damage. They are an offer, repeated until Patricia gives in and grabs hold.
showdown:
  where: Big Wheel Salvage
  when: Saturday, 9:25 pm
  look: >-
    Dragging steps come up behind you, whichever way you face. Your shoulders ache. Someone sighs against your neck.
    Then, a question: "Who was it?" A bag unzips, and Craig whispers, "Sorry. There was one more. Ethan Marshall."
  crowd: >-
    Ethan is chained to the wreckers' generator, among five singing friends. Jill waits in Craig's car.
  features: >-
    A leaning stack of tractor tires. A hydraulic shear with a foot pedal. A drum of foam that the firefighters
    left.
  turns:
  - Patricia starts for Ethan. Craig backs away, pistol out.
  - Ethan bends double, with two gray arms around the neck.
  - >-
    If attacked: Patricia leaps on whoever turns away first, and steers that hunter into the rest.
  surprise: >-
    Once a hunter takes the gauge, Patricia leaves Ethan for the next name their player says. A friend's name, shouted
    in warning, counts.
  choice: >-
    Disarmed, Craig confesses: "It was my joke. I saw flames, and I took the picture first." The hunters can name
    Craig, or end Patricia. Or they can have Ethan call out the old bedtime answer, "Nobody but Tadpole." Then Patricia
    knows her child, and will rest or kill as asked. Ethan wants Craig dead, unless promised a trial.
threat:
  id: aufhocker
  family: ghost
  name: Patricia Lowe
  kind: an aufhocker, the "leap-upon" ghost of German roads
  look: >-
    A sooty woman in brand-new work gloves, footsore and swaying. The arms have stretched to the knees from hanging
    on.
  limits: >-
    Patricia can kill only from a person's back, and goes at a limp between backs.
  tactic: >-
    Patricia leaps on whoever turns away first, and steers that hunter into the rest.
  profile:
    body: spirit
    resistance: dispersible
    might: 5
    speed: 1
    toughness: 4
    senses: 2
    cunning: 2
    will: 3
    good_at: [force, sneak]
    attack: {name: Hang on tight, kind: blow}
    powers:
    - name: Leap up
      kind: blink
      text: Patricia lands on any back that is turned to her.
    - name: Leaden legs
      kind: paralysis
      text: One onlooker feels all of her weariness, and cannot move.
    minion:
      name: Straggler
      kind: shade
      attack: Ankle drag
      text: >-
        Others who died along the county's roads crawl after her, hoping for a lift.
      ruling: >-
        Stragglers are old road deaths, with no part in this case. Shove the doll at one, and it sees that the seat
        is taken, and crawls away for good.
  ward:
    id: aufhocker-passenger
    name: a doll riding piggyback
    grade: serious
    thing: a big doll or teddy bear, with straps
    text: >-
      It will not share a back with a doll. Shove one at it, and it lets go.
  weakness:
    id: aufhocker-stick
    name: its own walking stick
    grade: absolute
    method: rite
    material: a walking stick
    deed: >-
      making Patricia take a worn walking stick that bears the gauge
    why: With a stick of her own, she has no claim on anyone's back.
    means: >-
      The senior center has a barrel of unclaimed canes. Take the most worn.
    end: >-
      A gray hand catches the stick. The figure leans on it, tries a step, and sets off. You hear the tapping for
      a long time.
aftermath:
  Someone names Craig: >-
    Patricia kills Craig, and is free. The town stops smelling of rubber. Nobody had known that it still did. Everyone
    present knows who gave the name.
  They end Patricia: The killing stops. Craig lives, and hires a lawyer.
  Laid to rest by Ethan: >-
    The two sit together until dawn. Jill testifies, and both victims are cleared.
  Failed: Craig closes the sale, and starts naming people for a fee.
  Loose end: >-
    Under the ashes, firefighters found a much older stack of tires. It had a skeleton in it.
twists:
- id: leash-legal-names
  kind: betrayal
  theme: money
  phase: early
  until: [craig]
  say: >-
    A bank messenger hands you an envelope, with $500 in it for each of you. "I fear I am next," says the note.
    "Please come and protect me. Craig Sandoval. P.S. For my taxes, kindly give the bearer your full legal names,
    and how they are pronounced." The messenger clicks a pen.
  text: >-
    Craig hires the hunters as bodyguards, only to learn their real names. With those, Craig can send Patricia after
    them.
  effect: >-
    Note what each player writes. A real name earns [edge] on talk with Craig all hunt. If Craig ever names a false
    one, Patricia wastes two turns looking.
  reveals: [craig]
- id: low-ceiling
  kind: place
  phase: middle
  at: air
  say: >-
    Sheriff Kristin Giles walks in, and the door jams shut. "Relax, I was only passing." With a grinding noise,
    the ceiling drops a foot. Sheriff Giles does not look up. "Fine, I followed you. Now. What is it that you people
    really do? And why here?"
  text: >-
    Something that the case woke shuts Sheriff Giles and the hunters in at the air quality office. The ceiling drops
    a foot per lie. Three true answers open the door.
  effect: >-
    The third question is "What is hurting people?" At four feet, everyone takes [heavy harm] and the door bursts.
    Total honesty earns [edge] on talk with Sheriff Giles for the hunt.
- id: leash-namesake
  kind: innocent
  phase: showdown
  needs: [ethan]
  say: >-
    A Buick pulls up, and a retiree climbs out with an armload of mail. "I'm looking for Ethan Marshall. The other
    one. I'm Ethan Marshall the dentist. I get all the subpoenas, and I never complain, but today somebody sent
    a wreath. I mean to hand it over at this sit-in, personally."
  text: >-
    A retired dentist, also named Ethan Marshall, is bringing misdelivered mail to the sit-in. Given that name,
    Patricia goes for whichever of them is nearer.
  check:
  - {approach: talk}
  success: >-
    The dentist goes home or, if told everything, offers to be bait. Idling just ahead of Patricia, the Buick draws
    her off for two turns, and then stalls.
  failure: >-
    The dentist stays, and stands nearest. A hunter must spend the first turn hauling the dentist clear, or take
    [heavy harm] stepping between.
handouts:
- title: 'The Rio Manso Tribune: Dead pair tied to 2004 tragedy'
  text: >-
    A note found with Miguel Cohen, 48, links him and the late Keisha Mullins to the Big Wheel tire fire, Sheriff
    Kristin Giles said. "Somebody is settling up," the sheriff added. The two died on August 6 and August 10, each
    at 9:25 pm. A memorial potluck has been canceled for lack of interest. Deputies have finished with Miguel Cohen's
    train shed, and the bodies remain at the veterinary school lab.
  kind: clipping
- title: 'From the hunters'' journal: what strangles'
  text: >-
    AUFHOCKER. German travelers told of the dead who never reached home, and who jump on a living back to be carried.
    The load grows with every step, and the arms tighten for fear of being dropped. Signs: cold lingers where it
    has been; it sheds grave dirt; it weighs far more than it should; its hand leaves a stain; onlookers cannot
    move. To hold it off: It will not share a back with a doll. Shove one at it, and it lets go.


    HAND OF GLORY. English burglars pickled a hanged man's hand and set a candle in it, to open doors and keep a
    household still. The hand remembers how its owner died, and likes to show people. Signs: it leaves wax; locks
    open for it; onlookers cannot move; people near it lose minutes; someone living was there, who sweats, drives
    and drops things. To hold it off: The hand takes a ringing alarm clock for morning. Thrust one at it, and it
    flinches and lets go.


    STRAY SOD. In Ireland, whoever steps on the stray sod can walk a small field all night and never find the gate.
    It starts over an unmarked grave, and an old one grows a figure to go out and fetch more. Signs: animals panic
    or flee; grass and toadstools spring up where it has been; it counts and sorts small things; it sheds grave
    dirt; people near it lose minutes. To hold it off: It cannot steer anyone whose shoes are on the wrong feet,
    and shrinks from their kick.
  kind: journal
- title: The confession
  text: >-
    To whom it may concern:


    Keisha Mullins and I killed Patricia Lowe. Now Patricia has come for Keisha, and I am sure that I deserve the
    same.


    I pray that Patricia spares Craig Sandoval, who never suspected us in 2004, and has done so much for this town.


    Please do not let this delay any pending business.


    Miguel Cohen (typed)
  clue: confession
- title: The autopsy notes
  text: >-
    Miguel Cohen, 48. External exam. Weathered neck, pencil callus, one bad knee.


    Left forearm: tattoo of a sea turtle in a sailor hat, lettered INDIAN OCEAN 2004. That is the year of the killing
    in the confession.


    Phoned the Navy. On hold fifty minutes. Decedent was aboard a supply ship from January to December, with no
    home leave.


    Told sheriff. Sheriff says that people can fly.


    The old story should be at the air quality office. Also, we are out of large gloves.
  clue: tattoo
- title: The legal notice
  text: >-
    NOTICE OF SALE AND DEMOLITION. In the matter of Big Wheel Salvage, with all fixtures, easements and debris.
    Objections were received from:


    (1) Keisha Mullins, adjoining owner. Withdrawn, deceased.


    (2) Miguel Cohen, licensed surveyor. Withdrawn, deceased.


    (3) Ethan Marshall, plaintiff. Outstanding.


    Objector (3) gives notice of a peaceful assembly on the premises, Saturday from dusk until removed, and has
    been advised that the county does not supply toilets. Publication fee $31.50, paid.
  clue: objectors
around_town:
  standing: >-
    The hunters are strangers in Rio Manso. By their second morning, everyone knows what they drive and which room
    they are in. If they follow the noise in the opening, it always seems one street away. It is a harmless echo
    of the Big Wheel tire fire, and stops when the hunt ends.
  history: >-
    A fault runs under Third Street, and moves the curb half an inch a year. The same two neighbors have been in
    court over a fence since 1978.
  bystanders:
  - name: Vanessa Niemi
    pronouns: she/her
    age: 46
    job: exterminator
    about: >-
      Found backing out from under the Baptist church. Wants to release a skunk somewhere nice, in someone else's
      car.
    says: >-
      If you've seen one, you've got forty. That goes for most things.
  - name: Nathan Tillery
    pronouns: he/him
    age: 47
    job: cab driver
    about: >-
      Found asleep in the town's only taxi. Wants to find the fare who left one crutch and a hundred-dollar tip.
    says: It's six dollars anywhere. Eight if you're going to cry.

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
      attributes: {alertness: d6, intelligence: d6, willpower: d8}
      skills: {Athletics: d6, Covert: d6, Covert/Stealth: d8, Discipline: d4, Perception: d4, Unarmed Combat: d6,
        Unarmed Combat/Brawling: d8}
      traits: {Spirit: d12}
      attack:
        name: Hang on tight
        skill: Unarmed Combat/Brawling
        per_turn: 2
      threshold: 50
  fights: 1000
  fight:
    unprepared: {win: 0.0, hunter_down: 1.0, health_lost: 0.896}
    armed: {win: 0.673, hunter_down: 0.553, health_lost: 0.603}
    ambush: {win: 0.829, hunter_down: 0.383, health_lost: 0.456}
  measured_for: '2403abc6'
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
    giles:
      attributes: {agility: d6, strength: d6, vitality: d8, alertness: d8, intelligence: d6, willpower: d6}
      skills: {Athletics: d4, Discipline: d4, Drive: d4, Guns: d6, Perception: d6, Unarmed Combat: d4}
      weapons: [medium pistol]

# From here on, records that `coldtrail reroll` uses. No need to edit them.
origin:
  entries:
    plot: leash
    threat: aufhocker
    weakness: aufhocker-stick
    ward: aufhocker-passenger
    incident: tire-yard
    region: west-coast
    month: august
    trouble: noise
    frame: road
    hook: news-item
    wording: standard
  county: Stockard
  paper: Tribune
  years_ago: 23
  roles:
    lost: patricia
    boss: craig
    kin: ethan
    hand: jill
    surveyor: miguel
    holdout: keisha
    official: susan
    elder: ron
    examiner: dyer
    sheriff: giles
    scene2: trainshed
    scene1: pawnshop
    morgue: lab
    records: air
    site: salvage
  drawn: {scene2: train-shed, scene1: pawnshop, morgue: vet-school, records: tire-yard, site: tire-yard, kin: barber}
  clues:
    confession: leash-trail/confession
    tattoo: leash-trail/tattoo
    early-lilies: leash-trail/early-lilies
    old-report: leash-trail/old-report
    stone-order: leash-trail/stone-order
    offers: leash-trail/offers
    who-was-there: leash-trail/who-was-there
    objectors: leash-trail/objectors
    exhibit: leash-trail/exhibit
    one-more: leash-trail/one-more
    at-heel: leash-trail/at-heel
    traced: leash-trail/traced
    site-trailer: leash-trail/site-trailer
    bank-bag: leash-trail/bank-bag
    like-a-dog: leash-trail/like-a-dog
    bedtime: leash-trail/bedtime
    sit-in: leash-trail/sit-in
    title-clear: leash-trail/title-clear
    property-list: leash-trail/property-list
    milk-name: leash-trail/milk-name
    last-steps: aufhocker-signs/last-steps
    sized-up: aufhocker-signs/sized-up
    resting-place: aufhocker-signs/resting-place
    own-two-feet: aufhocker-stick-lore/own-two-feet
    mail-carrier: aufhocker-stick-lore/mail-carrier
    stick-badges: aufhocker-stick-lore/stick-badges
  color:
  - manner sound-bites
  - manner chin-up
  - occupation barber
  - manner nose-laugh
  - manner names-noises
  - manner mouths-along
  - manner slows-down
  - manner your-turn
  - manner drops-names
  - manner handles-things
  - manner thats-the-lot
  - manner had-worse
  - place train-shed
  - place pawnshop
  - morgue vet-school
  - history moving-street
  - occupation exterminator
  - occupation cab-driver
  - uncanny no-start

# For each generated text: its hash as generated, and whom it mentions.
provenance:
  title: '58e6a31d'
  tagline: '8ef034cc'
  setting.town: de86994f town
  setting.weather: '0e909408'
  sought: 5cb6fcc3 patricia
  truth: c4403aec craig patricia jill salvage ethan
  rules: 51df7a6f salvage patricia craig
  timeline.0.when: '824e4fb4'
  timeline.0.text: 72a026f0 ethan craig
  timeline.1.when: df42dda6
  timeline.1.text: d6c5f592 craig patricia keisha
  timeline.2.when: '504b9f4c'
  timeline.2.text: e21eca60 craig miguel
  timeline.3.when: a2efd274
  timeline.3.text: 965b813a patricia craig miguel jill
  opening.text: 370851ba town miguel trainshed keisha pawnshop lab
  opening.note: e20964f7
  wrong_answer: 922fd4ee patricia craig
  countdown.0.when: '3af1214e'
  countdown.0.text: 27322301 patricia ethan
  countdown.0.stuck.text: bd52a65c ethan
  countdown.1.when: '278e6661'
  countdown.1.text: 9d6d8d10 ethan
  countdown.1.stuck.text: 17f4c01e ethan
  countdown.2.when: '5bb5ee23'
  countdown.2.text: 54440357 ethan
  countdown.2.stuck.text: 08e5c664 jill ethan salvage
  countdown.3.when: '491d2fb7'
  countdown.3.text: 9d7d8b26 patricia ethan
  countdown.3.instead: d3a59da5 ethan craig
  countdown.4.when: c917e642
  countdown.4.text: c48f9122 craig
  answers.happened: c062509a patricia
  answers.went: 7d2788ee salvage
  answers.wants: c5db5102
  answers.hidden: 251fe257 craig
  answers.what: d9a7cb4e
  answers.does: '88191255'
  answers.hurts: b74200e0
  if_they.sweep for EMF: 6a9a1d5e craig
  if_they.search the web: '1f6f3e0e'
  if_they.guard or accuse Craig: 998b9f32 craig
  if_they.hold a séance: '7915381a'
  if_they.warn Ethan: 1ca3f07d ethan
  if_they.strike early: '8a7cb558'
  if_they.call the police: 7a4348dd giles craig
  rulings.Saving the victim: '0938b0af'
  rulings.What Miguel found: bbefd8b2 craig salvage patricia
  rulings.The gauge: 2228f66f patricia salvage craig ethan
  rulings.Giving a name: 109b5e58 patricia ethan
  rulings.The sit-in: 85510602 ethan craig patricia
  rulings.Craig at the showdown: 201f4cd4 craig
  rulings.The bedtime answer: a441ad3c ethan patricia craig
  rulings.Showing Patricia the proof: 70b212ae patricia craig ethan
  rulings.What the proof changes: 7be70d6d giles ethan miguel
  rulings.Backs to the wall: 0a5a9963 patricia
  rulings.Wearing the doll: f0b426f0 patricia
  rulings.The walking stick: 5b6d9f69 patricia
  showdown.where: 25d99384 salvage
  showdown.when: d38ae3bd
  showdown.look: dc4ec82d craig ethan
  showdown.crowd: bb44ed41 ethan jill craig
  showdown.features: d0419b72 salvage
  showdown.surprise: f1c4003e patricia ethan
  showdown.choice: 7c4a7a30 craig patricia ethan
  showdown.turns.0: 2da70ac2 patricia ethan craig
  showdown.turns.1: e53f5051 ethan
  showdown.turns.2: 90655203 patricia
  threat.kind: '1fe5099d'
  threat.look: 296e69b8 patricia
  threat.limits: ed4ec039 patricia
  threat.tactic: afe27428 patricia
  threat.name: acc5280a patricia
  threat.profile.powers.0.text: 08a9d645 patricia
  threat.profile.powers.1.text: b3248e20 patricia
  threat.profile.minion.text: 4e38e0ce patricia
  threat.profile.minion.ruling: '4bbda346'
  threat.ward.name: '4faa1ac2'
  threat.ward.thing: '46b0738b'
  threat.ward.text: '1db896c1'
  threat.weakness.name: d5a66a3f
  threat.weakness.material: e062e05b
  threat.weakness.deed: 3d41fc2f patricia
  threat.weakness.why: c2c0b53a patricia
  threat.weakness.means: '1b813af7'
  threat.weakness.end: d22ed7aa
  aftermath.Someone names Craig: 742e1c8f patricia craig
  aftermath.They end Patricia: 48760759 craig
  aftermath.Laid to rest by Ethan: c514fa7a jill
  aftermath.Failed: 8c699eb9 craig
  aftermath.Loose end: '2f63507a'
  places.trainshed.name: d8455c60 trainshed miguel
  places.trainshed.look: ee7cfc5f trainshed
  places.trainshed.access: f20153de trainshed
  places.pawnshop.name: 78a559ca pawnshop keisha
  places.pawnshop.look: d82ca7d5 pawnshop
  places.pawnshop.access: 4bf06880 pawnshop
  places.lab.name: c8f2c584 lab
  places.lab.look: 763e1f5f lab
  places.lab.access: f15316fe lab
  places.lab.about: 2d53406e dyer
  places.air.name: 1f10b520 air
  places.air.look: 2a434576 air
  places.air.access: a47af205 air
  places.salvage.name: 25d99384 salvage
  places.salvage.look: c553948b salvage
  places.salvage.access: 3da6cd22 salvage
  places.salvage.about: a5c9be55 miguel
  places.salvage.uncanny: '53a2bc4d'
  people.craig.name: b2943b90 craig
  people.craig.job: c4a11b3a craig
  people.craig.line: d82e78b7 patricia salvage
  people.craig.manner: '6344478d'
  people.craig.about: c08fc26a craig patricia
  people.jill.name: 1712eed4 jill
  people.jill.job: 5a79fc90 jill
  people.jill.line: 69813371 patricia craig salvage
  people.jill.manner: f33e1b83
  people.jill.about: c1a0e5fd craig jill miguel
  people.ethan.name: c8ce2e1f ethan
  people.ethan.job: b67b8e2e ethan
  people.ethan.line: cb65ec5d patricia ethan
  people.ethan.manner: a3c4bce4
  people.ethan.about: 6d943f15 ethan miguel
  people.susan.name: 3e1aa375 susan
  people.susan.job: a7e13fd5 susan
  people.susan.line: d878ecdc patricia craig
  people.susan.manner: '33515f38'
  people.susan.about: 21a1e252 susan
  people.ron.name: 1333382d ron
  people.ron.job: 94b83dbe ron
  people.ron.line: 1d9429ee patricia
  people.ron.manner: '1cf8ceeb'
  people.ron.about: e025d83d ron
  revelations.what.name: '63ba9a46'
  revelations.what.text: '994d626a'
  revelations.past.name: 39f14982 craig
  revelations.past.text: 9f0d8b47 craig patricia
  revelations.next.name: 4a0255d8 ethan
  revelations.next.text: 3e52a7e6 ethan salvage
  revelations.key.name: '3eca4208'
  revelations.key.text: 6837a63d craig
  revelations.how.name: '31dd561b'
  revelations.how.text: '92f538f1'
  revelations.mercy.name: '585d2652'
  revelations.mercy.text: 21952ce1 patricia ethan
  clues.confession.text: d3bc940b trainshed miguel patricia craig
  clues.confession.misleads: b6fa0add
  clues.confession.note: a8a99687 craig jill
  clues.last-steps.text: ea3755a4 miguel
  clues.offers.text: b2b0857b craig keisha salvage
  clues.tattoo.text: 0f220f7a dyer miguel air
  clues.stone-order.text: be63f7ef ron
  clues.early-lilies.text: 7915855b miguel craig
  clues.old-report.text: 2bcc00a0 dyer patricia susan jill
  clues.who-was-there.text: 541561b7 patricia keisha miguel craig jill susan
  clues.objectors.text: 2e78f3f9 salvage keisha miguel ethan
  clues.mail-carrier.text: d834a7d9
  clues.exhibit.text: 2f3212f3 miguel craig patricia
  clues.one-more.text: ebf2b0ca miguel craig
  clues.at-heel.text: cf0ea8b5 craig
  clues.traced.text: 147435ae ethan craig
  clues.resting-place.text: '80075495'
  clues.site-trailer.text: c9a92a93 craig
  clues.bank-bag.text: 1c56e046 patricia craig
  clues.like-a-dog.text: f0ed3af0 craig patricia
  clues.sized-up.text: 74426483 miguel patricia
  clues.bedtime.text: bf3770cc patricia ethan
  clues.sit-in.text: 21fb51ad salvage craig
  clues.title-clear.text: 863958de craig ethan salvage
  clues.property-list.text: dac04563 keisha craig patricia
  clues.milk-name.text: 12518f18 patricia ethan
  clues.own-two-feet.text: '9b59c933'
  clues.stick-badges.text: b1b2dd11
  handouts.0.title: fb14baaa town
  handouts.0.text: 8da4024f miguel keisha giles trainshed lab
  handouts.1.title: '55302b92'
  handouts.1.text: '734ba689'
  handouts.2.title: '200f3617'
  handouts.2.text: 3e012308 keisha patricia craig miguel
  handouts.3.title: '2cc51fef'
  handouts.3.text: 5f9856ae miguel air
  handouts.4.title: ed96ecfe
  handouts.4.text: 9927131c salvage keisha miguel ethan
  around_town.standing: 41eedf19 town
  around_town.history: '7983714b'
  around_town.bystanders.0.about: e03004f1
  around_town.bystanders.0.says: '1683ea4e'
  around_town.bystanders.1.about: '764c3bdb'
  around_town.bystanders.1.says: fe573d3b
  extras.patricia.name: acc5280a patricia
  extras.patricia.job: 48294bdd patricia
  extras.patricia.line: abbc4f00 patricia
  extras.miguel.name: fb4022bd miguel
  extras.miguel.job: 564e9e31 miguel
  extras.miguel.line: 4d8178de salvage
  extras.keisha.name: cc52d29e keisha
  extras.keisha.job: 8ee3eec3 keisha
  extras.keisha.line: 3c906671 salvage
  extras.dyer.name: 65e03f41 dyer
  extras.dyer.job: 9a27f03c dyer
  extras.dyer.line: cf6447f2
  extras.dyer.manner: '53119d58'
  extras.giles.name: d086b5c1 giles
  extras.giles.job: 7c051122 giles
  extras.giles.line: 315870b4 patricia ethan
  extras.giles.manner: '78b312fc'
  twists.leash-legal-names.say: 946ca982 craig
  twists.leash-legal-names.text: b2a8df81 craig patricia
  twists.leash-legal-names.effect: 42bb311e craig patricia
  twists.low-ceiling.say: 9f605e26 giles
  twists.low-ceiling.text: 55bf7527 giles air
  twists.low-ceiling.effect: e286c2eb giles
  twists.leash-namesake.say: 5dea96dd ethan
  twists.leash-namesake.text: 6dc6c3d7 ethan patricia
  twists.leash-namesake.success: 8bab7231 patricia
  twists.leash-namesake.failure: cd880886
