# A coldtrail case. Edit freely, then run `coldtrail check` and `coldtrail render` on it.
format: 1
title: Total Darkness
tagline: >-
  Three people survived the unsurvivable. Two have just died, and the third is giving out a prize.

# Where it came from
seed: quarry
version: '0.1.0'
plot: due
incident: show-cave
frame: road
hard_part: research
length: long
danger: deadly
system: cortex
content: [confinement]

# The story
setting:
  town: Halvard
  state: Iowa
  region: midwest
  population: 5850
  date: '2027-05-05'
  weather: >-
    Showers cross the fields, visible ten minutes before they arrive.
sought: finding the pledge that sealed the bargain
truth: >-
  In 2008, four workers at Marvel Caverns were changing bulbs after hours when the creek rose and sealed them in.
  Something offered a bargain: give it one life, and the other three get nineteen years. Aaron Sweeney said no,
  so the others handed him over. They kept his name badge, called the pledge because the contract is scratched on
  it.


  Time is up. The creature is a bottle imp, the spiritus familiaris of German legend. It has killed two survivors,
  Denise Mathews and Ryan Durham. The last is a beloved benefactor, Valerie Garner. Whoever accepts the pledge dies
  instead, and Valerie gets their remaining years. On Friday she will award it to a student, Miguel Vargas. If nobody
  accepts, Valerie dies. Selling the imp the name badge for half a cent voids the contract, but only with the creature
  present.
rules: >-
  It collects one survivor every fourth night at 11:10 pm, anywhere, and fights whoever interferes. Valerie can
  pass on the debt only on Friday night, to someone who freely says yes before witnesses.
timeline:
- when: Thu Apr 15
  text: >-
    Valerie magnifies the contract, and learns that the debt can be passed on.
- when: Thu Apr 29
  text: The imp kills Denise.
- when: Mon May 3
  text: >-
    Ryan begs Valerie for the pledge, in vain. The imp kills Ryan.
opening:
  when: Wednesday, May 5
  text: >-
    Three mornings running, your road atlas has lain open at Halvard, even when locked in the trunk. One phone call
    tells you that people in Halvard keep seeing somebody going through their recycling at night, holding each jar
    up to the streetlight. A second gets you the rest.


    In 2008, three people survived the Marvel Caverns flood. On April 29 one of them, Denise Mathews, was found
    in her schoolhouse home, black-lipped from a poison that matches nothing on file. On Monday a second, Ryan Durham,
    died the same way. The bodies are at the veterinary school lab.
  note: The atlas was a dead hunter's. It has nothing more to tell.
wrong_answer: >-
  Sarah seems to be avenging Aaron, with Valerie next. Ryan's voicemail disproves it.
countdown:
- when: Wed May 5, night
  hour: 12
  text: >-
    Every basement in town smells of limestone, and every faucet drips in time.
  stuck:
    text: >-
      Valerie sends a fruit basket, and asks for protection from Sarah.
    points_to: [valerie]
- when: Thu May 6, noon
  hour: 17
  text: >-
    Valerie promises Sarah something of Aaron's to bury, if she comes to the award.
  stuck:
    text: >-
      Sarah shows them the invitation. "Years of nothing, and now the front row. Why?"
    points_to: [sarah]
- when: Fri May 7, dusk
  hour: 37
  text: Jeff delivers the award to the rescue squad's fish fry.
  stuck:
    text: >-
      Miguel invites them along. "Valerie says that tonight I take her place."
    points_to: [next]
- when: Fri May 7, 11:10 pm
  hour: 41
  text: >-
    Miguel says, "I do." The imp poisons Miguel during the applause.
  actor: valerie
  victim: miguel
  instead: >-
    Valerie offers the award to Sarah, and then to any hunter in reach. The imp walks up the room, to collect from
    whoever says yes, or else from Valerie.
- when: Tue May 11
  hour: 91
  text: Valerie asks the imp what a second student would buy.

# The trail
start: [condo, schoolhouse, lab]
goals: [what, past, secret, next, key, ward, how]
losses: 2
places:
- id: condo
  name: Ryan Durham's condo
  aka: [condo]
  look: >-
    Twenty beige units, and one purple door. Inside, framed fines from the owners' association line the hall.
  access: >-
    The association's president escorts daytime callers. At night the gate code is 1234.
- id: schoolhouse
  name: Denise Mathews's schoolhouse
  aka: [schoolhouse]
  look: >-
    One big room, with the bell rope hanging over the couch. The blackboard says EGGS, STAMPS, FUSES.
  access: >-
    By day old pupils drop in and give tours. At night, forcing the door rings the bell.
- id: lab
  name: the veterinary school lab
  aka: [lab]
  look: >-
    The county rents a corner here. The table was built for a horse, and the scale reads to 3,000 pounds.
  access: >-
    Rubber boots pass for a student ID. After hours, a tired resident holds the door.
  host: burnett
  about: He helps anyone who will keep Valerie alive.
- id: caverns
  name: Marvel Caverns
  aka: [caverns]
  look: >-
    A headless concrete dinosaur guards a boarded gift shop. Behind it, steps go down into the hill.
  access: >-
    The gate's padlock is already cut. Phones quit at the ninetieth step.
  uncanny: >-
    Uncanny: visitors dwell on someone they failed. Whoever tells the others about it feels it lift.
- id: bureau
  name: the county tourism bureau
  aka: [bureau]
  look: >-
    Racks of brochures for things that have closed. Scrapbooks hold every local news story ever printed.
  access: >-
    Staffed from ten to three. The restroom window does not latch.
people:
- id: sarah
  name: Sarah Sweeney
  aka: [Sarah]
  age: 47
  pronouns: she/her
  job: paramedic
  line: >-
    Aaron's sister. Looks like an avenger, and is Valerie's second choice.
  manner: Aggressive; cracks one knuckle at a time while you talk.
  about: >-
    Found in the ambulance bay, reheating the same burrito. She wants something of Aaron's to bury. She lives near
    Ryan, and found the body. She softens if asked about Aaron, who always counted heads out loud on leaving any
    room.
  build: ordinary
- id: valerie
  name: Valerie Garner
  aka: [Valerie]
  age: 67
  pronouns: she/her
  job: philanthropist
  part: culprit
  line: >-
    The last survivor, and a head guide in 2008. Has done real good ever since, and thinks that it has earned her
    a longer life.
  manner: Brave; holds one shaking hand still with the other.
  about: >-
    At the Garner Foundation. She wants to live, and plays the victim: "Sarah blames us, and I'm next." She lies
    about 2008, saying that Aaron waded off after a draft, and his light went around a corner.
  build: ordinary
  good_at: [talk]
- id: miguel
  name: Miguel Vargas
  aka: [Miguel]
  age: 21
  pronouns: he/him
  job: nursing student
  part: next
  line: >-
    Lives on Valerie's scholarship. Was chosen for good health and no family.
  manner: Determined; hears "later" and asks, "What time?"
  about: >-
    Lives over Valerie's garage. He has no family, wants to deserve Valerie's kindness, and believes only written
    proof against her.
  build: ordinary
  good_at: [medicine]
- id: jeff
  name: Jeff Byrd
  aka: [Jeff]
  age: 54
  pronouns: he/him
  job: engraver
  part: carrier
  line: >-
    Is mounting the name badge on the award plaque. Safe, because merely holding it moves no debt.
  manner: Cynical; answers any promise with a flat "Sure, sure."
  about: >-
    Runs the trophy shop. He wants the work admired, and lends nothing. The safe's combination is engraved on the
    safe.
- id: paula
  name: Paula Morrison
  aka: [Paula]
  age: 70
  pronouns: she/her
  job: retired rescue diver
  line: >-
    Found the three in 2008. Would tell the hunters, "That was no miracle. Those three bought their way out, and
    Aaron was the price. Ask Valerie Garner why she isn't scared."
  manner: >-
    Stoic; takes any news with one nod, and thanks you for coming.
  about: >-
    Found the three survivors, and has studied folklore ever since. She wants the truth told, and throws out anyone
    who says "miracle."
- id: karina
  name: Karina Juarez
  aka: [Karina]
  age: 32
  pronouns: she/her
  job: foundation secretary
  line: >-
    Types everything for Valerie, and tries not to read it. Would tell the hunters, "I've never known her to rehearse
    an award before."
  manner: >-
    Vigilant; quotes what you said five minutes ago, word for word.
  about: >-
    Eats lunch alone in the park. She wants the foundation's forty scholarships to go on, and calls everything routine.
    She cracks if asked whether she would accept this award.
- id: wesley
  name: Wesley Mathews
  aka: [Wesley]
  age: 53
  pronouns: he/him
  job: electrician
  line: >-
    Denise's widower. Would tell the hunters, "Denise knew the date for years, and so did Valerie Garner."
  manner: Quiet; fades out just before the end of a sentence.
  about: >-
    Found head and shoulders inside the post office ceiling. He wants the life insurance, so denies that Denise
    saw it coming. He talks once sure that nothing will reach the insurer.
- id: natalie
  name: Natalie Krueger
  aka: [Natalie]
  age: 42
  pronouns: she/her
  job: private investigator
  line: >-
    Was hired to see whether anything came for Denise. Would tell the hunters, "Something did, at 11:10 pm. My client,
    Valerie Garner, only asked whether it was on time."
  manner: >-
    Cowardly; adds "You never heard that from me," even to directions.
  about: >-
    Lives in a minivan, which was parked outside on the night Denise died. Valerie paid her to watch, and then to
    forget. She wants to sleep again, and breaks a confidence for $100.
revelations:
- id: what
  name: what it is
  text: >-
    It is a bottle imp, the spiritus familiaris of German legend.
  requires: 2
- id: past
  name: the bargain
  text: The three survivors bought their lives with Aaron's.
- id: secret
  name: the runner-up
  text: If Miguel says no, Valerie will offer the award to Sarah.
- id: next
  name: Miguel is next
  text: >-
    Miguel is to die in Valerie's place, on Friday at the squad's truck bay.
- id: key
  name: the pledge
  text: The pledge is Aaron's name badge, now at Jeff's trophy shop.
- id: ward
  name: what holds it off
  text: >-
    It was bottled through a funnel. Point the wide end at it, and it must grab something and hang on.
- id: how
  name: how to end it
  text: >-
    Sell it a debtor's pledge for half a cent. Nobody can sell lower, and Hell takes the last buyer.
- id: mercy
  name: it can be refused
  text: >-
    If everyone refuses the award, or Valerie takes it back, only Valerie dies.
lineup:
  reveals: what
  answer: bottle-imp
  opening: [poisoned]
  candidates:
  - id: bottle-imp
    name: Bottle imp
    signs: [poisoned, glass, sulfur, wax, sour, bad-picture]
  - id: curse-tablet
    name: Lead-writer
    signs: [poisoned, human, grave-dirt, wet, rust, bad-picture]
  - id: revenant
    name: Revenant
    signs: [poisoned, rot, grave-dirt, knocking, insects, sour]
  - id: untold-hive
    name: Untold hive
    signs: [poisoned, insects, wax, humming, animals, counting]
  sign_names:
    poisoned: poison
    glass: cracked glass
    sulfur: sulfur
    wax: wax
    sour: spoiled food
    bad-picture: spoiled pictures
    human: a living hand
    grave-dirt: grave dirt
    wet: standing water
    rust: rust
    rot: a smell of rot
    knocking: knocking
    insects: insects
    humming: humming
    animals: frightened animals
    counting: counting
clues:
- id: postcard
  at: condo
  text: >-
    On the breakfast bar, a postcard from Sarah Sweeney: "You left my brother Aaron behind. Give back the name badge,
    or else."
  points_to: [sarah]
  misleads: Sarah is taking revenge.
  refuted_by: [next]
- id: copy-card
  at: condo
  text: >-
    A note from Paula Morrison, who found the survivors: "Others have escaped such bargains. Try the newspapers
    at the county tourism bureau."
  points_to: [bureau, paula]
- id: this-end
  at: condo
  text: >-
    Among Ryan's library books, a sheet of notepaper has a drawing of a kitchen funnel, with an arrow at the wide
    end. "THIS SIDE TOWARD IT. Can't advance. Feels the suction."
  points_to: [ward]
- id: fisheye
  at: condo
  text: >-
    On the video intercom, Ryan's visitor comes out as a green smear, though all else is sharp. The floor where
    it stood is spotted with red wax.
  points_to: [what]
  check:
  - {approach: tech, difficulty: easy}
  shows: [bad-picture, wax]
- id: not-my-turn
  at: schoolhouse
  text: >-
    A note from Valerie Garner: "No, you can't have the name badge. Be brave, old friend." It is on the back of
    Jeff Byrd's estimate for mounting one.
  points_to: [valerie, jeff]
- id: labels
  at: schoolhouse
  text: >-
    Denise stuck instructions on everything, for her husband, Wesley Mathews. One says, "Minivan outside is Natalie
    Krueger, a detective. Ignore."
  points_to: [wesley, natalie]
- id: handshake
  at: schoolhouse
  text: >-
    Red sealing wax is smeared on the door at the height of a handshake. More has dripped in a line to where Denise
    fell.
  points_to: [what]
  shows: [wax]
- id: apology
  at: schoolhouse
  text: >-
    A stamped card to Paula Morrison: "You should have left us there. What we told the paper is at the county tourism
    bureau. None of it is so."
  points_to: [paula, bureau]
  check:
  - {approach: search, difficulty: easy}
- id: prepaid
  at: lab
  text: >-
    "The sheriff likes Sarah Sweeney for it. But Denise prepaid a funeral nine years ago, and got the date of death
    right."
  points_to: [sarah]
  note: This clears Sarah.
- id: physical
  at: lab
  text: >-
    "Valerie had me give a student, Miguel Vargas, a physical. She only wanted to know how long the kid would live."
  points_to: [miguel]
- id: right-palms
  at: lab
  text: >-
    Both right palms hold orange cave clay, sealed under the skin for years. "There's one place you'd pick that
    up, and it's Marvel Caverns."
  points_to: [caverns]
- id: old-charts
  at: lab
  text: >-
    By their 2008 charts, both should have died then. A doctor has added, "See the statement of rescuer Paula Morrison,
    at the county tourism bureau."
  points_to: [bureau, paula]
  check:
  - {approach: medicine}
  miss: Burnett notices by Thursday, and calls.
- id: relic
  at: caverns
  text: >-
    Above the mud line are four sets of initials in lamp soot, with the days tallied under each. The marks under
    AS stop at three. A fresh wreath is signed Valerie Garner.
  points_to: [valerie]
- id: vinegar
  at: caverns
  text: >-
    Teenagers stashed a party here yesterday, by the receipt. The wine is already vinegar, and the pizza has spoiled
    in its box.
  points_to: [what]
  shows: [sour]
- id: vote
  at: caverns
  text: >-
    Scratched low down, where someone lay: "It will save three of us if it can have one. I said no. They are whispering.
    AS."
  points_to: [past]
  check:
  - {approach: search, difficulty: easy}
- id: wreath-crate
  at: caverns
  text: >-
    A rusted-shut locker holds rescue gear for four. Its plaque says, "Gift of Valerie Garner, so that nobody has
    to choose again."
  points_to: [valerie]
  check:
  - {approach: force}
- id: voicemail
  at: sarah
  text: >-
    Sarah plays Ryan's last voicemail. Something sold the three survivors nineteen years. Aaron said no, so they
    paid with him.
  points_to: [past]
- id: quart-low
  at: sarah
  text: >-
    "Ryan's killer came at me, and all I could find to grab was an old funnel. It saw the wide end, and hugged a
    post till I left."
  points_to: [ward]
- id: diary
  at: valerie
  text: >-
    Valerie's planner runs on for months. Friday: "Award to Miguel Vargas at the squad's truck bay." Saturday: "Miguel's
    funeral flowers."
  points_to: [next, miguel]
- id: shortlist
  at: valerie
  text: >-
    Forty scholarship files have been sorted by number of living relatives. On top, with none, is Miguel Vargas.
  points_to: [miguel]
  check:
  - {approach: research, difficulty: easy}
- id: rehearsal
  at: miguel
  text: >-
    "Friday, the squad's truck bay, just before 11:10 pm. Valerie asks if I take the award, and her place. I say,
    'I do.' I wrote a thank-you speech, but she can't bear to hear it."
  points_to: [next]
- id: no-touching
  at: miguel
  text: >-
    "My award is Aaron's own name badge. Valerie calls it the pledge. It's at Jeff Byrd's shop, and I mustn't touch
    it early."
  points_to: [key, jeff]
- id: only-yes
  at: miguel
  text: >-
    "I said 'No thanks' in rehearsal, as a joke. Valerie threw up, and said, 'If nobody says yes, I'm the one who
    dies.'"
  points_to: [mercy]
- id: forms
  at: miguel
  text: >-
    "Karina Juarez walked me through the ceremony at the squad's truck bay, asked my favorite hymn, and went out
    to cry in the car."
  points_to: [karina]
- id: picnic
  at: miguel
  text: >-
    "Valerie drove me out to Marvel Caverns one night, and had me turn around slowly. Somebody behind us said, 'Oh,
    there's plenty left in that one.'"
  points_to: [caverns]
  check:
  - {approach: talk, difficulty: easy}
  scare: {kind: creep, difficulty: easy}
- id: small-print
  at: jeff
  text: >-
    On the bench is Aaron's enamel name badge, lettered ASK ME, I'M AARON. It glows faintly for a minute whenever
    a light goes out. Under a loupe, one scratch is writing: "This pledge secures..."
  points_to: [key]
- id: spare-plate
  at: jeff
  text: >-
    "Karina Juarez phoned in a second plate, in case the first is declined. Same award, made out to Sarah Sweeney."
  points_to: [secret, karina]
- id: last-line
  at: jeff
  text: >-
    The contract on the name badge is an old kind, which needs consent. If everyone refuses the award, only the
    giver dies.
  points_to: [mercy]
  check:
  - {approach: lore, difficulty: easy}
- id: estate-sale
  at: bureau
  text: >-
    At a 1932 farm auction, a debtor sold his pledge back to the lender for half a cent. The buyer, unable to resell,
    went screaming through the ground.
  points_to: [how]
- id: first-words
  at: bureau
  text: >-
    A reporter's notebook has what Ryan said under sedation: "We all shook its hand but Aaron. So it took Aaron
    for the deposit."
  points_to: [past]
  check:
  - {approach: research}
- id: testimony
  at: paula
  text: >-
    "I came up expecting bodies. They were sitting in a row in the dark, and not one of them asked me about Aaron."
    Paula shuts the door. "Denise told me, years after. They traded Aaron to something, for time."
  points_to: [past]
- id: no-thank-you
  at: paula
  text: >-
    "A debt like that can't be forced on you. If everybody says no, good and loud, it takes the one who owed."
  points_to: [mercy]
- id: other-callers
  at: paula
  text: >-
    "Wesley Mathews lived with it, so ask there. And a detective, Natalie Krueger, came wanting to know if such
    things are real."
  points_to: [wesley, natalie]
- id: bottom-price
  at: paula
  text: >-
    "An imp can't pass up a markdown. Sell it the bargain's pledge for half a cent. It can't ever sell lower, so
    the Devil takes it."
  points_to: [how]
  needs: [what]
- id: two-funerals
  at: karina
  text: >-
    "Miguel Vargas gets the award on Friday, at the squad's truck bay. So why did I book him a cemetery plot? Valerie
    canceled her own."
  points_to: [next]
- id: plan-b
  at: karina
  text: >-
    "There's a runner-up. Sarah Sweeney, who never applied. Valerie said, 'Not two from one family, unless I have
    to.'"
  points_to: [secret]
- id: custody
  at: wesley
  text: >-
    "They took turns keeping the name badge. The pledge, they called it. This year Valerie wouldn't pass it on,
    and took it to Jeff Byrd."
  points_to: [key, jeff]
- id: arithmetic
  at: wesley
  text: >-
    In Denise's glove box, a photocopy from Ryan works a sum downward from a dollar. "Last buyer goes to Hell. So
    sell IT the pledge. Half a cent. No coin smaller!"
  points_to: [how]
- id: background-checks
  at: natalie
  text: >-
    "Valerie had me check two people. Who'd miss them, and would they say yes. The student came first. Sarah Sweeney
    is the backup."
  points_to: [secret]
- id: snapshot
  at: natalie
  text: >-
    "I got three pictures of whoever came out, the night Denise died. Look. All ruined, like I shot them through
    the bottom of a bottle."
  points_to: [what]
  shows: [bad-picture]
- id: tail
  at: natalie
  text: >-
    "It left orange cave clay behind, and I traced that to Marvel Caverns. Karina Juarez signed for my report, and
    hasn't looked well since."
  points_to: [caverns, karina]
  check:
  - {approach: talk, difficulty: easy}
- id: woodcut
  at: anywhere
  text: >-
    A Nuremberg woodcut shows an apothecary aiming a funnel like a blunderbuss. His imp clings to the doorframe,
    legs streaming out behind.
  points_to: [ward]
  needs: [what]
  check:
  - {approach: lore, difficulty: easy}
- id: half-heller
  at: anywhere
  text: >-
    In a Saxon tale, a carter sells the imp its own pledge for half the smallest coin, and Hell collects the imp.
    Half a cent would do here.
  points_to: [how]
  needs: [what]
  check:
  - {approach: lore}

# Off the trail, and the end
extras:
- id: aaron
  name: Aaron Sweeney
  aka: [Aaron]
  age: 35
  pronouns: he/him
  job: cave guide
  dead: true
  line: >-
    Refused the bargain in 2008. The other three paid for it with his life.
- id: denise
  name: Denise Mathews
  aka: [Denise]
  age: 51
  pronouns: she/her
  job: former electrician
  dead: true
  line: >-
    A survivor. Shook the creature's hand first, and so died first.
- id: ryan
  name: Ryan Durham
  aka: [Ryan]
  age: 43
  pronouns: he/him
  job: deeds clerk
  dead: true
  line: >-
    A survivor, who was a ticket seller in 2008. Shook the creature's hand second, and died trying to undo the bargain.
- id: burnett
  name: Jalen Burnett
  aka: [Burnett]
  age: 36
  pronouns: he/him
  job: medical examiner
  line: Went through school on Valerie's money.
  manner: >-
    Vigilant; pats the same three pockets at every change of subject.
- id: cardenas
  name: Vince Cardenas
  aka: [Cardenas]
  age: 42
  pronouns: he/him
  job: sheriff
  line: >-
    Would take a bullet for Valerie, and suspects Sarah. Would tell the hunters, "Sarah Sweeney threatened the dead
    in writing. Nobody gets near Valerie Garner before Friday's award."
  manner: >-
    Hard-headed; when doubted, says the same thing again, slower.
  build: armed
  good_at: [search, talk]
elsewhere:
- id: venue
  name: the squad's truck bay
  about: >-
    A box of programs says that on Friday, Valerie presents an award to Miguel Vargas.
answers:
  happened: It collected on a bargain from 2008.
  what: The imp.
  does: It poisons its victim.
  hurts: Ended with a price tag. Held off by a kitchen funnel.
  went: To watch Miguel, and the trophy shop.
  wants: One more life, and it is not fussy whose.
  hidden: Three people paid with Aaron.
if_they:
  sweep for EMF: >-
    The needle starts high and keeps dropping at both death scenes and the trophy shop.
  search the web: >-
    The last survivor is Valerie Garner, who funds forty scholarships.
  stake out a house: The imp watches Miguel's window, and leaves if approached.
  hold a séance: Aaron says, "I told them no. Valerie held me down."
  accuse the benefactor: >-
    Even shown proof, Valerie goes ahead. "One life, against all the good I do."
  get the student away: Valerie offers the award to Sarah.
  steal the pledge: >-
    Theft moves no debt. That night, the imp comes to return it to Valerie.
  call the police: Sheriff Cardenas suspects Sarah, and guards Valerie.
rulings:
  Saving the victim: >-
    Killing takes three undisturbed turns, from the turn that the attack begins. Any hit or use of the ward interrupts
    it, and the count starts again.
showdown:
  where: the squad's truck bay
  when: Friday, 11:10 pm
  look: >-
    Valerie holds out the name badge on its plaque. "Do you take this, and all that goes with it?" The lights go
    out. It is so dark that you cannot find your hand. A cork squeaks. A crack runs across every phone screen, and
    small legs begin ticking against glass.
  crowd: Seventy people on folding chairs, with both bay doors down.
  features: >-
    Two propane fryers, at full boil. A winch with a hundred feet of cable. A rack of floodlights.
  turns:
  - >-
    The imp says, "Don't mind me. I'm only here for the answer." Unless stopped, Miguel accepts.
  - >-
    Whoever accepted (Valerie, if nobody did) gags on something bitter, lips turning black. Killing takes it three
    undisturbed turns.
  - >-
    If attacked: the imp offers one hunter $1,000 to step aside, then $500, and stings whoever laughs.
  surprise: >-
    If Miguel hesitates, Valerie turns to Sarah. "Then it should go to the family." Sarah is already reaching for
    it.
  choice: >-
    Voiding the contract saves everyone, even Valerie. Or get Miguel and Sarah to refuse: the imp kills Valerie,
    and leaves. Or read out Miguel's thank-you speech: even after a yes, Valerie takes the pledge back, and dies.
    "This is mine, I think."
threat:
  id: bottle-imp
  family: bargainer
  name: The imp
  kind: a bottle imp, the spiritus familiaris of German legend
  look: >-
    A shiny-faced salesman in a checked suit. The body is sealing wax, and the real imp scrabbles in a flask behind
    the necktie.
  limits: >-
    The imp must uncork itself to sting, and cannot pass anything marked down without a look.
  tactic: >-
    The imp offers one hunter $1,000 to step aside, then $500, and stings whoever laughs.
  profile:
    body: flesh
    resistance: invulnerable
    might: 2
    speed: 3
    toughness: 4
    senses: 2
    cunning: 5
    will: 3
    good_at: [talk, search]
    attack: {name: Free sample, kind: claw}
    powers:
    - name: No returns
      kind: blink
      text: >-
        Thrown out, shut in or left behind, it turns up at somebody's elbow.
    - name: Buyer's remorse
      kind: drain
      text: >-
        Whoever has taken anything from its hand sickens each turn, until they sell that.
    minion:
      name: Empties
      kind: swarm
      attack: Broken necks
      text: >-
        Clinking packs of bottles roll after it, breaking themselves to get an edge.
  ward:
    id: bottle-imp-funnel
    name: a kitchen funnel
    grade: serious
    thing: a funnel, the wider the better
    text: >-
      It was bottled through a funnel. Point the wide end at it, and it must grab something and hang on.
  weakness:
    id: bottle-imp-sale
    name: a half-cent sale
    grade: absolute
    method: rite
    material: a price tag
    deed: selling the imp the name badge for half a cent
    why: >-
      The bargain goes with the pledge, always at a loss. Whoever cannot resell pays for everything.
    means: >-
      Yard sale tags cost $2. The imp has a half cent, minted in 1851.
    end: >-
      It beams at its purchase. Then it turns to each of you. "Quarter of a cent? Anyone?" Something below pulls
      the cork.
aftermath:
  Voided: >-
    Valerie lives to ninety, beloved. Miguel mails back the scholarship.
  Paid: >-
    Valerie dies, and the scholarships stop. Sarah buries the name badge. A slab comes down across the cave mouth,
    and the creek runs clear at last.
  Failed: >-
    At Miguel's funeral, Valerie announces that the award will be annual.
  Loose end: >-
    The rescue map shows a passage beyond the chamber, marked in pencil "voices, did not pursue."
twists:
- id: protected-roost
  kind: law
  theme: wildlife
  phase: early
  at: condo
  say: >-
    Something ticks overhead, then rustles from wall to wall. A game warden backs in behind you, unrolling tape.
    "Bats. Protected ones. Four thousand of them left a perfectly good cave, and I'd love to know why. Everybody
    out, on tiptoe. It's a federal fine per bat."
  text: >-
    Bats fleeing the imp have packed the rafters at Ryan Durham's condo. Warden Ian Villarreal bars all but biologists
    for three hours.
  check:
  - {approach: science}
  - {approach: sneak, difficulty: hard}
  success: >-
    They get back in, and are lent a stray in a shoebox. It frets at danger, giving [edge] on noticing the next
    ambush.
  failure: >-
    The whole roost drops at once. Whoever rolled takes [light harm]. It settles in an hour, for another try.
  newcomers:
  - name: Ian Villarreal
    pronouns: he/him
    age: 34
    job: game warden
    build: armed
    good_at: [track, science]
  guards: condo
  salvage: >-
    An insurance adjuster went through Ryan Durham's condo with a camera and a recorder, and will trade the lot
    for a ride.
- id: due-happy-news
  kind: personal
  theme: money
  phase: middle
  needs: [valerie]
  say: >-
    One of you: which loved one needs money worst, and why? That person is on the phone, laughing and crying. "Eighty
    thousand dollars! I never even applied! They said you put in a word. It just needs somebody called Valerie Garner
    to sign, on Saturday."
  text: >-
    Valerie has promised $80,000 to someone whom a hunter loves. It is paid on Saturday, if Valerie is alive and
    still admired.
  effect: >-
    A hunter who says "Turn it down" is hung up on, and gets [reward]. Otherwise they take [hindrance] on rolls
    against Valerie, and the money is real.
- id: due-hold-this
  kind: betrayal
  phase: showdown
  needs: [next, key, valerie]
  say: >-
    At the squad's truck bay, with everyone looking, Valerie comes straight to one of you. She is gray, and shaking.
    "You were right. I can't do it to that child. Will you take this thing off my hands? The whole wretched business?
    Please. Just say you will."
  text: >-
    At the award, Valerie pretends to repent, and begs a hunter to take the pledge. Any yes, before all those witnesses,
    moves the debt to that hunter.
  effect: >-
    On a yes, that hunter holds the pledge, gets [reward], and is the one the imp comes for. Snatching it without
    a word moves nothing. On a no, Valerie turns to Miguel.
handouts:
- title: 'The Halvard Gazette: Second of "miracle three" dies'
  text: >-
    Ryan Durham, 43, was found dead in his condo on Monday night, four days after Denise Mathews, 51. In 2008 the
    two lived through six days that doctors said should have killed them. A companion, Aaron Sweeney, was never
    found. Sheriff Vince Cardenas is withholding the last survivor's name and movements, "although you all know
    who it is, and what this town owes."
  kind: clipping
- title: >-
    From the hunters' journal: what kills with a poison that no test can name
  text: >-
    BOTTLE IMP. German soldiers passed around a sealed flask, holding something not quite a spider and not quite
    a scorpion. It brings luck, cannot be thrown away, and can only be sold for less than it cost. Signs: food spoils
    overnight; glass and mirrors crack; it leaves sulfur; it leaves wax; pictures of it come out spoiled.


    LEAD-WRITER. In Roman Britain, people scratched their complaints on lead and sank them in graves and wells,
    for the powers below to judge. That court still sits, hears only one side, and has one sentence. Signs: it sheds
    grave dirt; metal rusts overnight; pictures of it come out spoiled; someone living was there, who sweats, drives
    and drops things; water stands where none should be.


    REVENANT. William of Newburgh wrote in the 1190s of corpses that went from door to door, swollen huge, fouling
    the air. Such a one refused to let go of its last breath, and now swallows other people's. Signs: food spoils
    overnight; insects gather; it knocks before it comes; it sheds grave dirt; it smells of rotten meat.


    UNTOLD HIVE. In England and New England, bees were counted as family, and took offense if left out of its news.
    One hive whose keeper never came back has built a new one, and stores people against the winter. Signs: a hum
    or thin music goes with it; animals panic or flee; insects gather; it counts and sorts small things; it leaves
    wax.
  kind: journal
- title: The pathology slip
  text: >-
    Specimens A (Mathews) and B (Durham), each from the right palm.


    Foreign matter under healed skin: orange cave clay. No scar shows how it got in. Judging by the tissue around
    it, both have carried it for about nineteen years. It lies just where you would take hold to shake hands.


    Compared with our reference drawer. One match, Marvel Caverns.


    Whoever keeps putting yogurt in the specimen refrigerator, I know who you are.


    Jalen Burnett
  clue: right-palms
- title: The voicemail
  text: >-
    Monday, 1 minute 4 seconds.


    "Sarah, it's Ryan. I got your postcard. Don't hang up, or, well, you can't. We didn't lose Aaron. Something
    came and made us an offer, nineteen years each, for one of us. Aaron told it no. And then we three all sort
    of looked at each other. I spent mine on nothing, you know? I watched a lot of television. Get down, cat. Anyway,
    it runs out tonight. Come over, and you can hit me."
  clue: voicemail
- title: Miguel's thank-you speech
  text: >-
    I had eleven addresses before I was eighteen. At every one, somebody was paid to have me, and I always knew
    how much.


    Then Valerie gave me a key. I kept waiting to find out what it would cost. I'm ashamed of that now. You are
    the only person who ever wanted nothing from me, and I hope I live long enough to be like you.
  clue: rehearsal
- title: The scratch, magnified
  text: >-
    THIS PLEDGE secures nineteen years of life, lent to three. Deposit received, with thanks.


    When the years are up, I collect one life every fourth night, in the order that they shook my hand. Nothing
    done to this pledge has force unless I am present.


    The last of the three may give this pledge away, on the night that I come. Whoever accepts it, freely and before
    witnesses, dies instead, and the giver has their years. But if the giver asks for it back


    (The rest has been rubbed smooth by a thumb.)
  clue: small-print
around_town:
  standing: >-
    The hunters know nobody in Halvard. By their second morning, everyone knows what they drive and which room they
    are in.
  history: >-
    Halvard borrowed a fortune to dig a canal, and finished it the year the railroad came. The dry locks are now
    a skate park.
  bystanders:
  - name: Marquis Guidry
    pronouns: he/him
    age: 28
    job: animal control officer
    about: >-
      Found lying beside a porch with an open can of tuna. Wants a home for a three-legged hound before the week
      is up.
    says: Get low, look bored, and don't smile. Works on people too.
  - name: Hector Cavazos
    pronouns: he/him
    age: 28
    job: band director
    about: >-
      Found in the high school band room, straightening a trombone. Wants a truck and two strong backs, to move
      the timpani tonight.
    says: Stop. From the beginning, and this time don't rush.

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
  - name: The Medic
    attributes: {agility: d8, strength: d6, vitality: d8, alertness: d8, intelligence: d10, willpower: d8}
    skills:
      Athletics: d6
      Discipline: d6
      Drive: d6
      Guns: d6
      Influence: d4
      Knowledge: d4
      Lore: d4
      Medicine: d6
      Medicine/First Aid: d8
      Medicine/Forensics: d10
      Melee Weapons: d6
      Perception: d6
      Science: d6
      Science/Life: d8
    traits: {Cool Under Fire: d4, Duty: d4, Sensitive: d4}
    weapons: [light pistol, bat]
stats:
  encounter:
    threat:
      template: hardened
      attributes: {agility: d12, strength: d10, vitality: d12, alertness: d6, intelligence: d12, willpower: d10}
      skills: {Athletics: d6, Discipline: d4, Influence: d6, Influence/Persuasion: d8, Perception: d6, Perception/Search: d8,
        Unarmed Combat: d6, Unarmed Combat/Clawing: d10}
      attack:
        name: Free sample
        skill: Unarmed Combat/Clawing
        damage: d4 W
        per_turn: 3
      threshold: 65
    minion:
      template: swarm
      attributes: {agility: d6, strength: d2, vitality: d2, alertness: d6, intelligence: d2, willpower: d2}
      skills: {Perception: d4, Unarmed Combat: d2}
      attack: {name: Broken necks, damage: d4 S}
    minions: 2
  fights: 1000
  fight:
    unprepared: {win: 0.0, hunter_down: 1.0, health_lost: 0.931}
    armed: {win: 0.398, hunter_down: 0.926, health_lost: 0.86}
    ambush: {win: 0.742, hunter_down: 0.699, health_lost: 0.609}
  measured_for: '1c27827a'
  cast:
    sarah:
      attributes: {agility: d6, strength: d6, vitality: d6, alertness: d6, intelligence: d6, willpower: d6}
      skills: {Athletics: d2, Discipline: d2, Drive: d4, Influence: d2, Perception: d4}
    valerie:
      attributes: {agility: d6, strength: d6, vitality: d6, alertness: d6, intelligence: d6, willpower: d8}
      skills: {Athletics: d2, Discipline: d2, Drive: d4, Influence: d6, Perception: d4}
    miguel:
      attributes: {agility: d6, strength: d6, vitality: d6, alertness: d6, intelligence: d8, willpower: d6}
      skills: {Athletics: d2, Discipline: d2, Drive: d4, Influence: d2, Medicine: d6, Perception: d4}
    cardenas:
      attributes: {agility: d6, strength: d6, vitality: d8, alertness: d8, intelligence: d6, willpower: d6}
      skills: {Athletics: d4, Discipline: d4, Drive: d4, Guns: d6, Influence: d6, Perception: d6, Unarmed Combat: d4}
      weapons: [medium pistol]

# From here on, records that `coldtrail reroll` uses. No need to edit them.
origin:
  entries:
    plot: due
    threat: bottle-imp
    weakness: bottle-imp-sale
    ward: bottle-imp-funnel
    incident: show-cave
    region: midwest
    month: may
    trouble: sightings
    frame: road
    hook: omen
    wording: standard
  county: Aldrich
  paper: Gazette
  years_ago: 19
  roles:
    lost: aaron
    leader: valerie
    mate: denise
    third: ryan
    pupil: miguel
    kin: sarah
    engraver: jeff
    witness: paula
    aide: karina
    spouse: wesley
    snoop: natalie
    examiner: burnett
    sheriff: cardenas
    scene2: condo
    scene1: schoolhouse
    morgue: lab
    site: caverns
    records: bureau
    hall: venue
  drawn: {scene2: garden-condo, scene1: old-schoolhouse, morgue: vet-school, site: show-cave, records: show-cave,
    third: deeds-clerk, kin: paramedic, spouse: electrician}
  clues:
    postcard: due-trail/postcard
    copy-card: due-trail/copy-card
    prepaid: due-trail/prepaid
    physical: due-trail/physical
    right-palms: due-trail/right-palms
    old-charts: due-trail/old-charts
    not-my-turn: due-trail/not-my-turn
    apology: due-trail/apology
    labels: due-trail/labels
    relic: due-trail/relic
    vote: due-trail/vote
    wreath-crate: due-trail/wreath-crate
    voicemail: due-trail/voicemail
    diary: due-trail/diary
    shortlist: due-trail/shortlist
    rehearsal: due-trail/rehearsal
    no-touching: due-trail/no-touching
    picnic: due-trail/picnic
    only-yes: due-trail/only-yes
    forms: due-trail/forms
    small-print: due-trail/small-print
    last-line: due-trail/last-line
    spare-plate: due-trail/spare-plate
    first-words: due-trail/first-words
    testimony: due-trail/testimony
    no-thank-you: due-trail/no-thank-you
    other-callers: due-trail/other-callers
    two-funerals: due-trail/two-funerals
    plan-b: due-trail/plan-b
    custody: due-trail/custody
    background-checks: due-trail/background-checks
    tail: due-trail/tail
    fisheye: bottle-imp-signs/fisheye
    handshake: bottle-imp-signs/handshake
    snapshot: bottle-imp-signs/snapshot
    vinegar: bottle-imp-signs/vinegar
    quart-low: bottle-imp-funnel-lore/quart-low
    this-end: bottle-imp-funnel-lore/this-end
    woodcut: bottle-imp-funnel-lore/woodcut
    bottom-price: bottle-imp-sale-lore/bottom-price
    estate-sale: bottle-imp-sale-lore/estate-sale
    arithmetic: bottle-imp-sale-lore/arithmetic
    half-heller: bottle-imp-sale-lore/half-heller

# For each generated text: its hash as generated, and whom it mentions.
provenance:
  title: '59c88639'
  tagline: '6db5dbd7'
  setting.town: 753411cf town
  setting.weather: '033d042b'
  sought: '00c62e92'
  truth: 017d7684 aaron denise ryan valerie miguel
  rules: ea9e08b6 valerie
  timeline.0.when: f3f35125
  timeline.0.text: 05ade761 valerie
  timeline.1.when: f876009b
  timeline.1.text: edd35edd denise
  timeline.2.when: '83f034cc'
  timeline.2.text: 727f9f38 ryan valerie
  opening.text: 0e4bbcad town denise schoolhouse ryan lab
  opening.note: c600304b
  wrong_answer: 176a0582 sarah aaron valerie ryan
  countdown.0.when: '95d56ca0'
  countdown.0.text: '7a7ab6be'
  countdown.0.stuck.text: 44dcd987 valerie sarah
  countdown.1.when: f966f66f
  countdown.1.text: 47142cde valerie sarah aaron
  countdown.1.stuck.text: d455342d sarah
  countdown.2.when: c06d35ee
  countdown.2.text: 22e0fd35 jeff
  countdown.2.stuck.text: 519f9998 miguel valerie
  countdown.3.when: '77de054e'
  countdown.3.text: d3aefb43 miguel
  countdown.3.instead: 473ebd07 valerie sarah
  countdown.4.when: '36c01376'
  countdown.4.text: 58b2f23e valerie
  answers.happened: '67feaed2'
  answers.went: 8179ca68 miguel
  answers.wants: '80ee128c'
  answers.hidden: 6f8f0a2f aaron
  answers.what: '3a3d86b5'
  answers.does: '11e65b67'
  answers.hurts: ba3e1115
  if_they.sweep for EMF: '34f25aeb'
  if_they.search the web: 6a3029dd valerie
  if_they.stake out a house: 81cb8ea6 miguel
  if_they.hold a séance: 6013e0f6 aaron valerie
  if_they.accuse the benefactor: e266ddff valerie
  if_they.get the student away: 3b0a7f7a valerie sarah
  if_they.steal the pledge: 6b0c3b69 valerie
  if_they.call the police: 66634c3e cardenas sarah valerie
  rulings.Saving the victim: '0938b0af'
  showdown.where: '7e8dd02e'
  showdown.when: e05dd73a
  showdown.look: 3f4a2898 valerie
  showdown.crowd: '2709289b'
  showdown.features: '2034704e'
  showdown.surprise: 69ed7f24 miguel valerie sarah
  showdown.choice: 6fd05c2d valerie miguel sarah
  showdown.turns.0: fc42b968 miguel
  showdown.turns.1: 68d232e0 valerie
  showdown.turns.2: '8df5d21e'
  threat.kind: '143270a7'
  threat.look: '6aad3828'
  threat.limits: f3946e92
  threat.tactic: '247ddde1'
  threat.name: '4ec83ed0'
  threat.profile.powers.0.text: '64dfd99a'
  threat.profile.powers.1.text: '3ebe8a7d'
  threat.profile.minion.text: '5e24c591'
  threat.ward.name: '4a9a6b0e'
  threat.ward.thing: '4e5a6744'
  threat.ward.text: '43b8fcc4'
  threat.weakness.name: '7217bb68'
  threat.weakness.material: deab1bf2
  threat.weakness.deed: '8d434ec5'
  threat.weakness.why: '05c1d421'
  threat.weakness.means: c4b09fed
  threat.weakness.end: '9619223d'
  aftermath.Voided: 010c18d5 valerie miguel
  aftermath.Paid: fd90edc6 valerie sarah
  aftermath.Failed: a1430c29 miguel valerie
  aftermath.Loose end: '1b8b2372'
  places.condo.name: 2107f911 condo ryan
  places.condo.look: f895d1f7 condo
  places.condo.access: 3d6fa4ba condo
  places.schoolhouse.name: ccf424ac schoolhouse denise
  places.schoolhouse.look: b0f0457c schoolhouse
  places.schoolhouse.access: 72b6b4fe schoolhouse
  places.lab.name: c8f2c584 lab
  places.lab.look: e1fd8b06 lab
  places.lab.access: f15316fe lab
  places.lab.about: a7dec442 burnett valerie
  places.caverns.name: 2723c5f0 caverns
  places.caverns.look: f23a1f9d caverns
  places.caverns.access: 9fd1fbf5 caverns
  places.caverns.uncanny: '861d3135'
  places.bureau.name: a299f526 bureau
  places.bureau.look: cb69f710 bureau
  places.bureau.access: 79fe5291 bureau
  people.sarah.name: e356bbd5 sarah
  people.sarah.job: f6c792d7 sarah
  people.sarah.line: b5b5280e aaron sarah valerie
  people.sarah.manner: fd988a1c
  people.sarah.about: 24a275f8 sarah aaron ryan
  people.valerie.name: 229c32ba valerie
  people.valerie.job: e6797003 valerie
  people.valerie.line: ce04a0e8 valerie
  people.valerie.manner: e434aa32
  people.valerie.about: 21aa53fa valerie sarah aaron
  people.miguel.name: 0e4480b0 miguel
  people.miguel.job: f71fcd95 miguel
  people.miguel.line: 46a1b6f3 valerie
  people.miguel.manner: '4621c318'
  people.miguel.about: 9313b28f valerie miguel
  people.jeff.name: 84701552 jeff
  people.jeff.job: a0a7f94f jeff
  people.jeff.line: '961e6109'
  people.jeff.manner: '97751d87'
  people.jeff.about: e56c0bd9 jeff
  people.paula.name: 4d4a6082 paula
  people.paula.job: 5cc54cb6 paula
  people.paula.line: 6954e495 aaron valerie
  people.paula.manner: f6806941
  people.paula.about: d01f3a18 paula
  people.karina.name: 3c47b0ff karina
  people.karina.job: f8e7d1c3 karina
  people.karina.line: 40e3e113 valerie
  people.karina.manner: '34384044'
  people.karina.about: fa80a951 karina
  people.wesley.name: 0e56c76a wesley
  people.wesley.job: f2a95525 wesley
  people.wesley.line: e6e1b7d2 denise wesley valerie
  people.wesley.manner: '27637b2e'
  people.wesley.about: af4feb00 wesley denise
  people.natalie.name: b0867b57 natalie
  people.natalie.job: 1d11f75a natalie
  people.natalie.line: 8bb5f35b denise valerie
  people.natalie.manner: a5c280dd
  people.natalie.about: 48d6aa69 denise valerie natalie
  revelations.what.name: '63ba9a46'
  revelations.what.text: '5c2da926'
  revelations.past.name: ee46e822
  revelations.past.text: a00c7a63 aaron
  revelations.secret.name: a48d3fd1
  revelations.secret.text: c26c7eab miguel valerie sarah
  revelations.next.name: a9bf23be miguel
  revelations.next.text: 4590193c miguel valerie
  revelations.key.name: '41bf379f'
  revelations.key.text: 26a145eb aaron jeff
  revelations.ward.name: '61cac5d6'
  revelations.ward.text: '43b8fcc4'
  revelations.how.name: '31dd561b'
  revelations.how.text: '683590dd'
  revelations.mercy.name: d5ab661a
  revelations.mercy.text: fb47456c valerie
  clues.postcard.text: 1fde75a8 condo sarah aaron
  clues.postcard.misleads: 1ac3c6db sarah
  clues.copy-card.text: ebd978b4 paula bureau
  clues.this-end.text: 1b660021 condo ryan
  clues.fisheye.text: 7c5df273 condo ryan
  clues.not-my-turn.text: 407508e8 valerie jeff
  clues.labels.text: aa9bddba denise wesley natalie
  clues.handshake.text: 2b1ece2c denise
  clues.apology.text: 9dc95dbf paula bureau
  clues.prepaid.text: 9ee52df1 sarah denise
  clues.prepaid.note: 4c76b9a6 sarah
  clues.physical.text: 4f84ef07 valerie miguel
  clues.right-palms.text: 73ee5f27 caverns
  clues.old-charts.text: 1d915b64 paula bureau
  clues.old-charts.miss: f4b12374 burnett
  clues.relic.text: f6af9d87 aaron valerie
  clues.vinegar.text: dc29f44a
  clues.vote.text: 54260499 aaron
  clues.wreath-crate.text: 4ed938d3 valerie
  clues.voicemail.text: 8eb8ba71 sarah ryan aaron
  clues.quart-low.text: 56854310 ryan
  clues.diary.text: 304dcfe8 valerie miguel
  clues.shortlist.text: 6df6005d miguel
  clues.rehearsal.text: 059b6a82 valerie
  clues.no-touching.text: ddd58b5f aaron valerie jeff
  clues.only-yes.text: 9f91e61d valerie
  clues.forms.text: d56fbad3 karina venue
  clues.picnic.text: f406b1df valerie caverns
  clues.small-print.text: 59e4fcb4 aaron
  clues.spare-plate.text: 77638879 karina sarah
  clues.last-line.text: bc5afa96
  clues.estate-sale.text: '0387cda1'
  clues.first-words.text: 31358f51 ryan aaron
  clues.testimony.text: 18456776 aaron paula denise
  clues.no-thank-you.text: '79541f7f'
  clues.other-callers.text: e3d2baf3 wesley natalie
  clues.bottom-price.text: f308fb48
  clues.two-funerals.text: 54880448 miguel venue valerie
  clues.plan-b.text: 04ece7a0 sarah valerie
  clues.custody.text: 7d79622c valerie jeff
  clues.arithmetic.text: a415409a wesley denise ryan
  clues.background-checks.text: e46104ca valerie sarah
  clues.snapshot.text: c3fffbf4 denise
  clues.tail.text: 73d8fc53 caverns karina
  clues.woodcut.text: '5590874c'
  clues.half-heller.text: e9dd9f96
  handouts.0.title: 4b5aef0a town
  handouts.0.text: 82359825 ryan condo denise aaron cardenas
  handouts.1.title: '170ee61b'
  handouts.1.text: '845995ce'
  handouts.2.title: '05890b78'
  handouts.2.text: bb12cdbd denise ryan caverns burnett
  handouts.3.title: fc553486
  handouts.3.text: 22f47b41 sarah ryan aaron
  handouts.4.title: 28ee3f2c miguel
  handouts.4.text: d983a412 valerie
  handouts.5.title: d3f42493
  handouts.5.text: '255b442f'
  around_town.standing: a14bc129 town
  around_town.history: 7099d309 town
  around_town.bystanders.0.about: '1eb73b7b'
  around_town.bystanders.0.says: '41d61211'
  around_town.bystanders.1.about: '05ce52ad'
  around_town.bystanders.1.says: acad6fd0
  extras.aaron.name: d79961e6 aaron
  extras.aaron.job: d8ced04e aaron
  extras.aaron.line: c8c25d86 aaron
  extras.denise.name: 3649772b denise
  extras.denise.job: 01f42761 denise
  extras.denise.line: '7f662d82'
  extras.ryan.name: de61f144 ryan
  extras.ryan.job: ddca93cb ryan
  extras.ryan.line: b185cd18
  extras.burnett.name: 59da916f burnett
  extras.burnett.job: 9a27f03c burnett
  extras.burnett.line: a70c131e valerie
  extras.burnett.manner: '77fc2b2e'
  extras.cardenas.name: b7594fd8 cardenas
  extras.cardenas.job: 7c051122 cardenas
  extras.cardenas.line: d66f24e4 valerie sarah
  extras.cardenas.manner: '952a5ad1'
  elsewhere.venue.name: 7e8dd02e venue
  elsewhere.venue.about: 967bfa97 valerie miguel
  twists.protected-roost.say: f16828d6
  twists.protected-roost.text: 9fd37d6b condo
  twists.protected-roost.success: babaf86b
  twists.protected-roost.failure: '322ba201'
  twists.protected-roost.salvage: 707db25f condo
  twists.due-happy-news.say: 1c818c4e valerie
  twists.due-happy-news.text: ebc5f036 valerie
  twists.due-happy-news.effect: cb8db901 valerie
  twists.due-hold-this.say: c31c4f6c valerie
  twists.due-hold-this.text: bc3d2074 valerie
  twists.due-hold-this.effect: e5831056 valerie miguel
