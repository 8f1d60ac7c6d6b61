# A coldtrail case. Edit freely, then run `coldtrail check` and `coldtrail render` on it.
format: 1
title: Rank
tagline: >-
  Everything at the estate sale had to go. Something is following it.

# Where it came from
seed: keepsake
version: '0.1.0'
plot: errand
incident: rodeo-pens
frame: road
hard_part: apply
length: standard
danger: standard
system: cortex
tables: [../pack]
content: [animals, illness, insects]

# The story
setting:
  town: Point Harmony
  state: West Virginia
  region: southwest
  population: 1890
  date: '2027-05-05'
  weather: >-
    The cactus is in flower, and the swamp coolers are starting up.
sought: working out where Odell went every week
truth: >-
  In 1990, rodeo contractor Barry Kramer had Odell Tackett shock a tame bull, to impress a buyer. Burl Ansted was
  in the pen, brushing it, and went under the hooves.


  The death woke an untold hive, bees still seeking their long-dead keeper. As penance, Odell took it supper every
  Saturday and talked to it, so it stayed in its den. Then Odell had a stroke. His niece Faye Tackett sold the coat,
  lantern, chair and dish that went on every visit. The creature is searching the buyers' homes for Odell, and has
  killed two for not being him. Next is Marcella Yoder, who works at Odell's care home. End this by beheading the
  hive with a hot knife and boxing the head, or by finding it a new visitor.
rules: >-
  It now prowls nightly, but goes indoors only on Saturdays at 11:10 pm. It kills one buyer, fights any defender,
  and takes the purchase home. A stranger's supper and an hour's talk buy one week. It stops only if Odell introduces
  a new visitor. It parrots Odell's small talk.
timeline:
- when: Tue Mar 30
  text: >-
    Odell has the stroke. The creature waits out two missed visits.
- when: Sun Apr 11
  text: Faye holds an estate sale, to pay for Odell's care.
- when: Sat Apr 17
  text: It kills Wanda Pickens, who bought the coat.
- when: Sat Apr 24
  text: Eduardo Hodges, who bought the lantern, feeds it and lives.
- when: Sat May 1
  text: It kills Leon Rudd, who bought the chair.
opening:
  when: Wednesday, May 5
  text: >-
    A ham radio operator in Point Harmony has been reading the same obituaries on the air, every night, and asking
    if anyone copies.


    Last Saturday night Leon Rudd was found in his downtown apartment, swollen tight with a venom that the state
    lab cannot name. Only a folding chair was stolen. Two weeks earlier, Wanda Pickens died the same way, and lost
    an old coat. Both bodies are at the county morgue.
  pulls:
  - >-
    The ex-deputy's tie (the old partner who still covers for them) once got real help from Leon Rudd, and asks
    for this one as a favor. Ask the player what the help was.
  - >-
    The killer will notice the night nurse's mark (knows the hour when a patient will die). Once in any fight, that
    hunter can draw it off somebody else.
wrong_answer: >-
  Odell is a witch, or Faye is killing to recover valuables. But Odell kept it harmless, and the things are junk.
countdown:
- when: Wed May 5, night
  hour: 12
  text: The creature hangs out the lantern, in case Odell is lost.
  stuck:
    text: A trucker mentions a light at the old rodeo grounds.
    points_to: [pens]
- when: Thu May 6, noon
  hour: 17
  text: Sheriff Shepard seizes the sale money as evidence.
  stuck:
    text: Faye Tackett tries to sell them the last unsold lamp.
    points_to: [faye]
- when: Fri May 7, night
  hour: 40
  text: Odell dials 911 six times, and cannot get the words out.
  stuck:
    text: >-
      Their scanner reports six calls from Odell Tackett, at Fairview Manor.
    points_to: [odell]
- when: Sat May 8, evening
  hour: 51
  text: Marcella takes the dish to work.
  stuck:
    text: >-
      Faye phones: "It wants the dish, and Marcella's got that at Fairview Manor tonight."
    points_to: [next]
- when: Sat May 8, 11:10 pm
  hour: 55
  text: The hive fatally stings Marcella, then carries Odell off.
  victim: marcella
  instead: >-
    The hive has already trailed Marcella to Fairview Manor. It tries every door there until it finds Odell, and
    carries him off.
- when: Sat May 15
  hour: 147
  text: Odell has died in the den. The creature hunts weekly.

# The trail
start: [apartment, morgue]
goals: [what, next, key, how]
losses: 2
places:
- id: apartment
  name: Leon Rudd's apartment
  aka: [apartment]
  look: >-
    Nineteen stairs lead to three rooms over a shoe store. Its neon sign turns the tin ceilings pink.
  access: >-
    The landlord shows it to any renter. After hours, the door yields to a library card.
- id: morgue
  name: the county morgue
  aka: [morgue]
  look: >-
    Past the hospital laundry is an unmarked room with three steel drawers. Someone's lunch is in the top one.
  access: >-
    Any excuse works by day. At night the laundry crew props a door open to smoke.
  host: moody
  about: >-
    Both died alike, at 11:10 pm. Moody wonders who kills for junk.
- id: bungalow
  name: the Tackett bungalow
  aka: [bungalow]
  look: >-
    Bare rooms, and four worn hooks by the door. Nobody bought a century of local newspapers, marked READ ALOUD.
  access: The realtor leaves it unlocked.
- id: pens
  name: the old rodeo grounds
  aka: [pens]
  look: >-
    A maze of rusty pipe runs behind six bucking chutes. The rails of one pen bow outward.
  access: >-
    Anyone can climb in. A neighbor pastures mules there, and comes when they bray.
  uncanny: >-
    Uncanny: screws unwind themselves here. The hunters' first tool breaks in use.
people:
- id: odell
  name: Odell Tackett
  aka: [Odell]
  age: 78
  pronouns: he/him
  job: retired chute boss
  line: >-
    Never missed a visit until the stroke, which took speech and writing but not wits or song. Can point, draw and
    decide for himself. Wants nobody else hurt, the creature included.
  manner: Quiet; half raises a hand, and waits to be called on.
  about: >-
    At Fairview Manor, a care home. Understands everything, answers by thumb, and has four words: "Saturday," "supper,"
    "late" and "sorry." Helps anyone who addresses him instead of the nurse.
  build: frail
- id: faye
  name: Faye Tackett
  aka: [Faye]
  age: 43
  pronouns: she/her
  job: school bus driver
  line: >-
    Odell's niece and only family. Held the sale to pay for Odell's bed, ignoring a letter that Odell wrote before
    the stroke. Has a new job and a sweetheart waiting in Alaska.
  manner: Frank; remarks on your technique. "So you're the nice one."
  about: >-
    Found at the bus barn between runs. Went to buy back the chair, and saw a stout figure in a straw hat and canvas
    gloves leave. Talks if asked what Odell's care costs.
  build: ordinary
- id: marcella
  name: Marcella Yoder
  aka: [Marcella]
  age: 25
  pronouns: he/him
  job: night aide
  part: next
  line: >-
    Bought the dish for $4, meaning to give it back to Odell full. Will not leave a resident in danger.
  manner: Brave; takes one deep breath, says "Okay," and goes on.
  about: >-
    Sleeps until two, then cooks. Wants to cheer Odell up. Talks to whoever chops the onions.
  build: ordinary
  good_at: [medicine, talk]
- id: eduardo
  name: Eduardo Hodges
  aka: [Eduardo]
  age: 46
  pronouns: he/him
  job: nurse
  line: >-
    Had the creature to supper. "It came in while I was eating. I gave it my plate and babbled for an hour, and
    it took the lantern and left. Never again."
  manner: Cowardly; starts nodding before you have said anything.
  about: >-
    Found eating lunch on the clinic's back steps. Bought the lantern, and lived. Talks if nobody laughs.
- id: rita
  name: Rita Ibarra
  aka: [Rita]
  age: 83
  pronouns: she/her
  job: retired telephone operator
  line: >-
    Lives across from Odell's bungalow. "Out every Saturday night with a covered dish, and never once to church.
    I know a witch when I see one."
  manner: Cynical; greets good news with "Give it a week."
  about: >-
    Lives opposite Odell, logs every outing, and reads up on monsters. Trades gossip for gossip.
revelations:
- id: what
  name: what it is
  text: >-
    It is an untold hive, bees still seeking their long-dead keeper.
- id: past
  name: Odell's guilt
  text: Odell caused Burl's death, on Barry's orders.
- id: next
  name: Marcella is next
  text: >-
    Marcella has the dish and is next, on Saturday night at Fairview Manor.
- id: key
  name: the errand
  text: >-
    Odell took it supper every week at the old rodeo grounds, in the feed cellar beneath the grandstand.
- id: how
  name: how to end it
  text: >-
    The queen lives in its head. Cut that off with a hot knife, and shut it in a box.
- id: mercy
  name: a new visitor
  text: A new weekly visitor would keep it peaceful.
lineup:
  reveals: what
  answer: untold-hive
  opening: [poisoned]
  candidates:
  - id: bottle-imp
    name: Bottle imp
    signs: [poisoned, glass, sulfur, wax, sour, bad-picture]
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
    rot: a smell of rot
    grave-dirt: grave dirt
    knocking: knocking
    insects: insects
    humming: humming
    animals: frightened animals
    counting: counting
clues:
- id: receipt
  at: apartment
  text: >-
    On the window seat is a receipt for the stolen chair. Faye Tackett sold it, at the Tackett bungalow.
  points_to: [bungalow, faye]
- id: postcard
  at: apartment
  text: >-
    A postcard from Rita Ibarra: "I saw you buy that chair. Burn it. Odell Tackett is a witch, and I have the dates."
  points_to: [rita, odell]
  misleads: Odell cursed the goods.
  refuted_by: [key]
- id: inventory
  at: apartment
  text: >-
    Leon's pills, coins and buttons have been sorted by kind, and counted into sixes. Each six is sealed under a
    neat cap of wax.
  points_to: [what]
  shows: [counting, wax]
- id: chair-feet
  at: apartment
  text: >-
    The chair's feet left four prints of brindle hair and sweet feed. Whoever carried it off dropped more, in a
    line toward the old rodeo grounds.
  points_to: [pens]
  check:
  - {approach: track, difficulty: easy}
- id: by-heart
  at: apartment
  text: >-
    A jammed cassette recorder caught the killer reciting: "My name is Odell Tackett. Barry gave the order, and
    I killed Burl Ansted. Have some pie."
  points_to: [past, odell]
  check:
  - {approach: tech}
  note: It is parroting Odell.
- id: name-tape
  at: morgue
  text: >-
    Wanda died gripping a scrap of coat collar, name-taped ODELL TACKETT. "Alive," says Moody. "Had a stroke. Try
    Fairview Manor."
  points_to: [odell]
- id: skipped-week
  at: morgue
  text: >-
    "They died two weeks apart. On the Saturday between, Eduardo Hodges dialed 911, and said, 'Never mind, it's
    finished eating.'"
  points_to: [eduardo]
- id: tip-line
  at: morgue
  text: >-
    "Rita Ibarra has left me nine messages about witchcraft. Annoyingly, one of them predicted the second death."
  points_to: [rita]
  check:
  - {approach: talk, difficulty: easy}
- id: sale-book
  at: bungalow
  text: >-
    In the sale book, Faye Tackett has dated three thefts, a week apart: coat, lantern, chair. Below: "Dish NEXT.
    Phoned Marcella Yoder, who's taking it to Fairview Manor Saturday night."
  points_to: [next, marcella]
- id: hatbox
  at: bungalow
  text: >-
    In 1931 a cook beheaded a prowler with a knife hot from the stove, and boxed the head. The coroner found only
    honeycomb and a queen bee.
  points_to: [how]
- id: drawing
  at: odell
  text: >-
    Left-handed, Odell draws the old rodeo grounds, then the feed cellar beneath the grandstand. Two figures sit
    there with a dish. He taps the human one, then his chest. "Saturday. Supper."
  points_to: [key, pens]
- id: offered-tray
  at: odell
  text: >-
    Odell puts a covered plate in your hands, and points outside. Could somebody else take it? Would that stop the
    killing? Thumb up, twice.
  points_to: [mercy]
- id: last-lot
  at: faye
  text: >-
    "Coat, lantern, chair, one a week. That leaves the dish. Marcella Yoder won't sell, and is taking it to Fairview
    Manor on Saturday night."
  points_to: [next, marcella]
- id: transformer
  at: faye
  text: >-
    "The night Leon died, a stout figure in a straw hat and canvas gloves came out, humming like a transformer.
    Never stopped for breath. A dog somewhere snapped its chain getting away."
  points_to: [what]
  shows: [humming, animals]
- id: masking-tape
  at: marcella
  text: >-
    Old tape under Odell's dish reads, "If I am found dead, this supper is expected at the old rodeo grounds, in
    the feed cellar beneath the grandstand. Weekly. Do not be late."
  points_to: [key, pens]
- id: drive-through
  at: pens
  text: >-
    An untouched bucket of chicken, with a note: "Please stop. Marcella Yoder only bought the dish. Stay away from
    Fairview Manor on Saturday night."
  points_to: [next, marcella]
  note: Faye left it.
- id: painted
  at: pens
  text: >-
    Burl Ansted's grooming brush lies hoof-split in Pen Four. An electric prod is jammed through the rails from
    outside, its handle marked Barry Kramer. Nearby is painted, "Barry ordered it, and I did it. Forgive me, Burl.
    Odell Tackett."
  points_to: [past]
- id: stores
  at: pens
  text: >-
    Bees cover the ground here. They are rolling seeds, beads and shirt buttons into separate heaps, exactly sixty
    to a heap.
  points_to: [what]
  shows: [insects, counting]
- id: pork-chop
  at: eduardo
  text: >-
    "It was going to kill me. I panicked and offered it my pork chop. I talked about gutters for an hour, and it
    thanked me and left."
  points_to: [mercy]
- id: directions
  at: eduardo
  text: >-
    "It asked why Odell had stopped bringing supper. Then it gave directions, like I should pass them on: the old
    rodeo grounds, then the feed cellar beneath the grandstand."
  points_to: [key, pens]
- id: counted-off
  at: eduardo
  text: >-
    "It kept reciting: coat, lantern, chair, dish. Marcella Yoder got the dish. We chatted in line. Works Saturday
    nights at Fairview Manor."
  points_to: [next, marcella]
- id: sale-day
  at: rita
  text: >-
    "Two buyers dead, so I told Marcella Yoder to smash that dish. The fool's taking it to Fairview Manor, Saturday
    night."
  points_to: [next, marcella]
- id: uncapping
  at: rita
  text: >-
    "No queen, no hive, and she'll be up in the head. Take it off with a hot knife, same as cutting comb. Have a
    box ready."
  points_to: [how]
  needs: [what]
- id: extension-bulletin
  at: anywhere
  text: >-
    A withdrawn farm bulletin covers "colonies that walk." To destroy one, sever the head with a heated knife, and
    box it with the queen inside.
  points_to: [how]
  needs: [what]
  check:
  - {approach: lore}

# Off the trail, and the end
extras:
- id: burl
  name: Burl Ansted
  aka: [Burl]
  age: 32
  pronouns: he/him
  job: stock feeder
  dead: true
  line: >-
    Died in 1990. The death woke the creature, but Burl is no part of it. At a séance, he bears Odell no grudge.
- id: wanda
  name: Wanda Pickens
  aka: [Wanda]
  age: 59
  pronouns: she/her
  job: tattoo artist
  dead: true
  line: Bought the coat, and was wearing it. The first to die.
- id: leon
  name: Leon Rudd
  aka: [Leon]
  age: 62
  pronouns: he/him
  job: bookkeeper
  dead: true
  line: Bought the folding chair. The second to die.
- id: barry
  name: Barry Kramer
  aka: [Barry]
  age: 83
  pronouns: he/him
  job: former rodeo stock contractor
  line: >-
    Gave the order in 1990, and has slept well since. "Odell went peculiar afterward. Some people can't let a thing
    go."
  manner: >-
    Cynical; addresses comments on your questions to the ceiling.
- id: moody
  name: Caitlin Moody
  aka: [Moody]
  age: 41
  pronouns: she/her
  job: medical examiner
  line: >-
    Has two bodies with nothing in common but a morning's shopping.
  manner: Driven; winds one hand in the air to hurry you along.
- id: shepard
  name: Wesley Shepard
  aka: [Shepard]
  age: 44
  pronouns: he/him
  job: sheriff
  line: >-
    Follows the money. "Faye Tackett sold something valuable by mistake, and is killing to get it back."
  manner: >-
    Hard-headed; starts with "In my experience," on any subject at all.
  build: armed
  good_at: [search, talk]
elsewhere:
- id: condo
  name: Wanda Pickens's condo
  about: >-
    It has been cleaned. The family suggests Leon Rudd's apartment.
answers:
  happened: The wrong people had Odell's things.
  what: The hive.
  does: It fatally stings its victim.
  hurts: Ended with a hot knife. Held off by beating a pan.
  went: Home to the old rodeo grounds.
  wants: Its visitor.
  hidden: What Odell did on Saturdays, and why.
if_they:
  sweep for EMF: >-
    The needle dances a figure eight where the buyers died, and near the dish.
  search the web: An old ad lists a sale at the Tackett bungalow.
  remove the dish, Marcella or Odell: It still comes to Fairview Manor, and tries every bed.
  take it supper themselves: It asks for Odell. The showdown comes a week later.
  strike early: >-
    It fights at the old rodeo grounds. Faye and Marcella bring Odell, who insists.
  call the police: Sheriff Shepard questions Faye overnight.
rulings:
  Saving the victim: >-
    The attack on Marcella begins on turn 2, and kills at the end of turn 4. Any hit or use of the ward breaks its
    hold, and so does an offer of supper, with an average talk check. Once freed, Marcella runs to Odell, which
    is how the creature comes to notice him.
  The dayroom: >-
    The creature comes in from the garden, one move from Marcella and two from Odell's wheelchair. The fire doors
    lead to the bedrooms, and cost it a move once shut. Faye comes out of the linen closet on turn 2, stands by
    the wheelchair, and does whatever a hunter says.
  If it picks up Odell: >-
    It is out of the building in three turns, and Odell would not last a night in the den. If attacked, it puts
    Odell down gently before fighting. Joining the song takes no check, and it listens until somebody attacks it.
  The introduction: >-
    This takes three quiet turns and no check, once the creature has recognized Odell. Odell passes the dish, the
    visitor gives a name and serves, and then tells one piece of news. A hunter can be the visitor, and Odell, if
    asked, forgives Faye with a raised thumb.
  Going to the den: >-
    The den is the feed cellar beneath the grandstand, and by day the creature shows itself there only if its things
    are touched or supper is served. Supper from the hunters works once, and never again without an introduction.
    It knows Odell at once if he is brought there and put in the old chair, and the introduction or the fight can
    happen then.
  Moving people, or the dish: >-
    It has trailed Marcella to Fairview Manor and smelled Odell there, so it comes even if it is given the dish.
    If Odell is gone, it turns every sleeper's face to the light, hurts only those who fight, and returns each week.
    Told the truth, Marcella believes it, and comes to work anyway.
  The official story: >-
    The papers of 1990 say: "Burl Ansted, 32, was trampled in the rodeo's back pens at 11:10 pm. The bull, Biscuit,
    had fourteen prod burns, and stood over the body until dawn." At the livestock board hearing, Barry swore that
    Burl had been tormenting the bull with a prod.
  How the visits began: >-
    The creature had long slept under the old rodeo grounds, and in the month after Burl died it killed a watchman
    and a scrap collector. Odell went in to face it, and happened to have a sandwich. Clippings on all three deaths
    are among the newspapers at the Tackett bungalow.
  Smoke, spray and veils: >-
    Smoke costs the hive one turn, once a fight, and a bee suit delays its stings for two. Spraying or swatting
    marks that person, until they spend a turn with soap and water. A friend can crack someone out of the wax in
    one turn.
  The pan: >-
    Away from a fight, the hive sits for as long as the beating lasts, and an arm is good for ten minutes. Once
    roused, it hears little over its own hum. Then the din has to be timed for when the bees are in the air.
  Keeping it hot: >-
    A turn in any flame heats the knife for three turns of cutting, and a friend can have a second one ready. Any
    box with a lid holds the head. The queen dies in it by morning.
showdown:
  where: Fairview Manor
  when: Saturday, 11:10 pm
  look: >-
    In the dayroom, Marcella lifts the lid off a blue enamel dish. Odell sees it, and shouts, "Late!" You smell
    clover. One low note starts up in your fillings. Somebody walks in carefully, like a person carrying a full
    pail.
  crowd: >-
    Twenty residents sleep nearby. Faye has come to steal the dish.
  features: >-
    A patient hoist on wheels. Fire doors held open by magnets. An upright piano on casters.
  turns:
  - >-
    The hive turns Marcella's face to the light, and asks, "Odell?"
  - Marcella vanishes to the shoulders under crawling bees.
  - >-
    If attacked: the hive pats one hunter's face, searching, and sends a sleeveful of bees at the rest.
  surprise: >-
    It overlooks Odell until Marcella is dead, or has been free for a turn. Then it starts carrying Odell home,
    a fatal trip. Odell hums "Red River Valley," which ended every visit. If anyone joins in, Odell sings every
    word, and it stops to listen.
  choice: >-
    Destroy a thing that was harmless for thirty-seven years. Or Odell introduces a new visitor, who owes it every
    Saturday for life. Marcella offers. So does Faye, giving up a move to Alaska, if told that Odell forgives the
    sale.
  stages:
  - text: Draw it away from Odell.
    check:
    - {approach: talk}
    miss: Odell is knocked down.
  - text: >-
      Keep the blade hot, and saw through the neck while honey runs up your sleeve.
    check:
    - {approach: force, difficulty: hard}
    miss: The knife cools and sticks. Bees close the cut.
  - text: >-
      The queen runs from the fallen head. Find the long one among thousands, and box them together.
    check:
    - {approach: search}
    miss: She reaches the collar, and a new head starts.
threat:
  id: untold-hive
  family: swarm
  name: The hive
  kind: an untold hive, bees still seeking their long-dead keeper
  look: >-
    A stout figure in a straw hat and canvas gloves, built of honeycomb. The face is wax, and bees come and go at
    the mouth.
  limits: >-
    The hive carries its queen everywhere, and bees left behind do not sting.
  tactic: >-
    The hive pats one hunter's face, searching, and sends a sleeveful of bees at the rest.
  profile:
    body: flesh
    resistance: invulnerable
    might: 2
    speed: 3
    toughness: 3
    senses: 5
    cunning: 2
    will: 4
    good_at: [search, track]
    attack:
      name: A handful of stings
      kind: touch
    powers:
    - name: Capped over
      kind: paralysis
      text: Workers seal one person's limbs in wax, as for storage.
    - name: Alarm scent
      text: >-
        Whoever swats a bee is marked, and cannot hide from it until washed.
    minion:
      name: Afterswarm
      kind: thrall
      attack: Stinging kick
      text: >-
        A daughter colony has got as far as filling one pair of trousers.
      ruling: >-
        Daughter swarms with young queens of their own walk behind it, in clothes off a scarecrow. A turn of pan-beating
        settles one, and it will go into any open box.
  ward:
    id: hive-tanging
    name: beating a pan
    grade: serious
    thing: a saucepan and a steel spoon
    text: >-
      Beat a pan, as farmers did to bring down a swarm. It must settle where it is until the din stops.
  weakness:
    id: hive-hot-knife
    name: a hot knife
    grade: absolute
    method: behead
    material: a hot knife
    deed: beheading the hive with a hot knife and boxing the head
    why: >-
      Only the queen remembers the keeper. A cold blade sticks in the comb.
    means: A bread knife, camp stove and hatbox cost $35.
    end: >-
      The body feels around for its head, then sags into eighty pounds of black honey. What flies away is only bees.
aftermath:
  Destroyed: >-
    Odell grieves, and sleeps through a Saturday at last. Every gate at the rodeo grounds swings open. Boot prints
    lead out, with hoofprints alongside.
  A new visitor: >-
    Odell rides along and corrects the cooking. The visitor never takes another vacation. Two families get no justice.
  Failed: Faye is charged. The killings go on.
  Loose end: >-
    Every fall, one of the bull's descendants breaks a fence somewhere and walks toward Point Harmony. This year
    nine have.
twists:
- id: tie-emergency-contact
  kind: personal
  theme: hospital
  phase: early
  say: >-
    A nurse calls for the ex-deputy, from a long way off. "You're down as the emergency contact. It's a broken hip,
    and it's going to be fine. But we operate in an hour, and the patient is scared, and keeps asking if you're
    on your way."
  text: >-
    The ex-deputy's tie (a daughter at college) is about to have surgery. The hunter cannot get there, but could
    stay on the phone.
  effect: >-
    Staying on the line takes that hunter out of the next scene, and earns [reward]. Hanging up means [hindrance]
    on fear rolls until the hospital calls back, at dawn.
- id: errand-your-news
  kind: creature
  phase: middle
  say: >-
    After dark, somebody falls into step on the far side of a hedge: a stout figure in a straw hat and canvas gloves.
    "The Hendersons have a new roof," it says. "My knee's no better. They're closing the dime store." There has
    been no dime store for years. The figure stops when you stop, and waits, like someone whose turn is over.
  text: >-
    The creature tries Odell's old small talk on the hunters, hoping for some in return. It harms nobody tonight,
    and leaves if attacked.
  scare: {kind: creep}
  effect: >-
    Ask each player for one piece of their hunter's news. It repeats these at the showdown, and spares whoever gave
    the dullest from its first attack.
- id: errand-sing-along
  kind: place
  phase: showdown
  say: >-
    Down the care home's hall, doors open one after another. Out come the residents, in robes and good shoes, each
    carrying something from dinner in a napkin. "We all dreamed somebody was waiting for us," says the one in front.
    "Is that who? Oh, the poor thing. Has it eaten?"
  text: >-
    The creature's longing has soaked into the residents' dreams. Six come out to meet it, led by Otis Palumbo.
    They know about waiting for visitors.
  effect: >-
    Getting them back to bed takes one hunter two turns. If they stay, they join any song, and give [edge] on any
    talk check with the creature. But each attack that misses knocks one of them down.
  newcomers:
  - name: Otis Palumbo
    pronouns: he/him
    age: 93
    job: retired choir director
    build: frail
handouts:
- title: >-
    The Point Harmony Prospector: Killer leaves cash, takes chair
  text: >-
    Leon Rudd, 62, was found dead in his downtown apartment on May 1. A wallet holding $140 was not touched. Sheriff
    Wesley Shepard would not rule out a link to Wanda Pickens, 59, found in her condo on April 17. The two had never
    met. Relatives say that both loved a bargain. The bodies are being held at the county morgue.
  kind: clipping
- title: >-
    From the hunters' journal: what kills with a poison that no test can name
  text: >-
    BOTTLE IMP. German soldiers passed around a sealed flask, holding something not quite a spider and not quite
    a scorpion. It brings luck, cannot be thrown away, and can only be sold for less than it cost. Signs: food spoils
    overnight; glass and mirrors crack; it leaves sulfur; it leaves wax; pictures of it come out spoiled. To hold
    it off: It was bottled through a funnel. Point the wide end at it, and it must grab something and hang on.


    REVENANT. William of Newburgh wrote in the 1190s of corpses that went from door to door, swollen huge, fouling
    the air. Such a one refused to let go of its last breath, and now swallows other people's. Signs: food spoils
    overnight; insects gather; it knocks before it comes; it sheds grave dirt; it smells of rotten meat. To hold
    it off: Hot vinegar cuts its breath. A soaked sponge guards the face, and a splash makes it gag and back off.


    UNTOLD HIVE. In England and New England, bees were counted as family, and took offense if left out of its news.
    One hive whose keeper never came back has built a new one, and stores people against the winter. Signs: a hum
    or thin music goes with it; animals panic or flee; insects gather; it counts and sorts small things; it leaves
    wax. To hold it off: Beat a pan, as farmers did to bring down a swarm. It must settle where it is until the
    din stops.
  kind: journal
- title: The receipt
  text: >-
    ESTATE SALE, April 11, at the Tackett bungalow. OWNER IS NOT DEAD, AND NOT A WITCH. PLEASE STOP ASKING.


    Lot 61, from beside the back door. Sold separately: wool coat $12, lantern $8, folding chair $3, covered dish
    $4. All have a cellar smell.


    This buyer: CHAIR. Paid in quarters. No refunds, no holds, no "it's what Odell would have wanted."


    Received, Faye Tackett
  clue: receipt
around_town:
  standing: >-
    The hunters are strangers in Point Harmony. By their second morning, everyone knows what they drive and which
    room they are in. If they chase the talk in the opening, everyone has it secondhand, and sends them to one of
    the first leads.
  history: >-
    The irrigation ditch is older than the state. Every household still owes it a day's digging each spring, and
    the ditch boss outranks the mayor.
  bystanders:
  - name: Whitney Nishimura
    pronouns: she/her
    age: 28
    job: land surveyor
    about: >-
      Found in a ditch, squinting through a tripod. Wants a striped pole held upright in a patch of nettles.
    says: Everybody's fence is wrong. I just tell them by how much.
  - name: Jalen Gilchrist
    pronouns: he/him
    age: 27
    job: caterer
    about: >-
      Found wedging a sheet cake into a minivan. Wants ninety stuffed mushrooms eaten, since the engagement is off.
    says: Weddings eat the chicken. Funerals eat everything.

# Numbers
party:
  system: cortex
  level: rookie
  hunters:
  - name: The ex-deputy
    ties:
    - a daughter at college
    - the old partner who still covers for them
    attributes: {agility: d8, strength: d8, vitality: d8, alertness: d8, intelligence: d4, willpower: d6}
    skills:
      Athletics: d6
      Covert: d4
      Discipline: d4
      Drive: d6
      Guns: d6
      Guns/Pistols: d10
      Influence: d6
      Melee Weapons: d6
      Perception: d6
      Perception/Search: d8
      Survival: d6
      Unarmed Combat: d6
    traits: {Tough: d4, Out for Blood: d4}
    weapons: [heavy pistol, nightstick]
    armor: undercover vest
  - name: The night nurse
    mark: knows the hour when a patient will die
    attributes: {agility: d6, strength: d4, vitality: d6, alertness: d8, intelligence: d10, willpower: d8}
    skills:
      Athletics: d4
      Discipline: d6
      Guns: d2
      Influence: d4
      Knowledge: d6
      Lore: d6
      Lore/Mythology: d8
      Medicine: d6
      Medicine/Forensics: d10
      Melee Weapons: d4
      Perception: d6
      Science: d6
      Tech: d6
    traits: {Cool Under Fire: d4, Insatiable Curiosity: d4}
    weapons: [knife]
stats:
  encounter:
    threat:
      template: hardened
      attributes: {agility: d6, strength: d4, vitality: d8, alertness: d12, intelligence: d6, willpower: d8}
      skills: {Athletics: d6, Discipline: d4, Perception: d6, Perception/Search: d8, Survival: d6, Survival/Tracking: d8,
        Unarmed Combat: d4}
      attack:
        name: A handful of stings
        skill: Unarmed Combat/Grasping
        damage: d2 B
  fights: 1000
  fight:
    unprepared: {win: 0.0, hunter_down: 0.011, health_lost: 0.339}
    armed: {win: 0.671, hunter_down: 0.003, health_lost: 0.131}
    ambush: {win: 0.73, hunter_down: 0.0, health_lost: 0.082}
  measured_for: '2f5484f4'
  cast:
    odell:
      attributes: {agility: d4, strength: d4, vitality: d4, alertness: d6, intelligence: d6, willpower: d6}
      skills: {Discipline: d4, Influence: d2, Knowledge: d4, Perception: d4}
    faye:
      attributes: {agility: d6, strength: d6, vitality: d6, alertness: d6, intelligence: d6, willpower: d6}
      skills: {Athletics: d2, Discipline: d2, Drive: d4, Influence: d2, Perception: d4}
    marcella:
      attributes: {agility: d6, strength: d6, vitality: d6, alertness: d6, intelligence: d8, willpower: d6}
      skills: {Athletics: d2, Discipline: d2, Drive: d4, Influence: d6, Medicine: d6, Perception: d4}
    shepard:
      attributes: {agility: d6, strength: d6, vitality: d8, alertness: d8, intelligence: d6, willpower: d6}
      skills: {Athletics: d4, Discipline: d4, Drive: d4, Guns: d6, Influence: d6, Perception: d6, Unarmed Combat: d4}
      weapons: [medium pistol]

# From here on, records that `coldtrail reroll` uses. No need to edit them.
origin:
  entries:
    plot: errand
    threat: untold-hive
    weakness: hive-hot-knife
    ward: hive-tanging
    incident: rodeo-pens
    region: southwest
    month: may
    trouble: odd-behavior
    frame: road
    hook: hooks-a-ham-radio-operator-1
    wording: standard
  county: Larrabee
  paper: Prospector
  years_ago: 37
  roles:
    lost: burl
    hand: odell
    heir: faye
    aide: marcella
    buyer1: wanda
    buyer2: leon
    buyer3: eduardo
    neighbor: rita
    boss: barry
    examiner: moody
    sheriff: shepard
    scene2: apartment
    scene1: condo
    morgue: morgue
    bungalow: bungalow
    site: pens
  drawn:
    scene2: upstairs-apartment
    scene1: garden-condo
    morgue: hospital-basement
    site: rodeo-pens
    heir: bus-driver
    buyer1: tattooist
    buyer2: bookkeeper
    buyer3: clinic-nurse
  clues:
    receipt: errand-trail/receipt
    chair-feet: errand-trail/chair-feet
    postcard: errand-trail/postcard
    by-heart: errand-trail/by-heart
    name-tape: errand-trail/name-tape
    skipped-week: errand-trail/skipped-week
    tip-line: errand-trail/tip-line
    sale-book: errand-trail/sale-book
    drawing: errand-trail/drawing
    offered-tray: errand-trail/offered-tray
    last-lot: errand-trail/last-lot
    masking-tape: errand-trail/masking-tape
    drive-through: errand-trail/drive-through
    painted: errand-trail/painted
    pork-chop: errand-trail/pork-chop
    directions: errand-trail/directions
    counted-off: errand-trail/counted-off
    sale-day: errand-trail/sale-day
    inventory: untold-hive-signs/inventory
    transformer: untold-hive-signs/transformer
    stores: untold-hive-signs/stores
    uncapping: hive-hot-knife-lore/uncapping
    hatbox: hive-hot-knife-lore/hatbox
    extension-bulletin: hive-hot-knife-lore/extension-bulletin
  color:
  - manner raises-hand
  - manner spots-the-routine
  - occupation bus-driver
  - manner one-breath
  - occupation tattooist
  - occupation bookkeeper
  - manner agrees-early
  - occupation clinic-nurse
  - manner give-it-a-week
  - manner translates
  - manner tells-the-ceiling
  - manner names-the-fear
  - manner long-pause
  - manner rolls-hand
  - manner years-here
  - place upstairs-apartment
  - place garden-condo
  - morgue hospital-basement
  - history acequia
  - occupation surveyor
  - occupation caterer
  - pull knew-the-victim
  - pull drawn-to-it
  - uncanny loose-screws

# For each generated text: its hash as generated, and whom it mentions.
provenance:
  title: a4130d7d
  tagline: '3c0e3538'
  setting.town: 2ead10b4 town
  setting.weather: '4082779b'
  sought: 2d398111 odell
  truth: eeb6f13d barry odell burl faye marcella
  rules: 91f74848 odell
  timeline.0.when: bae07b27
  timeline.0.text: 6536b699 odell
  timeline.1.when: '73826fd0'
  timeline.1.text: cbbce4e8 faye odell
  timeline.2.when: e8328fe9
  timeline.2.text: fe10fe67 wanda
  timeline.3.when: ac7ae8e2
  timeline.3.text: 42d949c6 eduardo
  timeline.4.when: dbe4a385
  timeline.4.text: 51614d61 leon
  opening.text: 3a2e6c97 town leon apartment wanda morgue
  opening.pulls.0: e60e157f leon
  opening.pulls.1: '48654cde'
  wrong_answer: 3bcf5255 odell faye
  countdown.0.when: '95d56ca0'
  countdown.0.text: 423cf367 odell
  countdown.0.stuck.text: 9548c48d pens
  countdown.1.when: f966f66f
  countdown.1.text: 56812163 shepard
  countdown.1.stuck.text: dcb53664 faye
  countdown.2.when: '3bbfc3ef'
  countdown.2.text: d0ba9fb5 odell
  countdown.2.stuck.text: 7b505984 odell
  countdown.3.when: d78c2406
  countdown.3.text: fe80b1df marcella
  countdown.3.stuck.text: b03ba6e1 faye marcella
  countdown.4.when: e0c0dab8
  countdown.4.text: e8788be1 marcella odell
  countdown.4.instead: ad2e4904 marcella odell
  countdown.5.when: fae48cc6
  countdown.5.text: 0a50ddbb odell
  answers.happened: d194f651 odell
  answers.went: 81d07bf8 pens
  answers.wants: b23f7b8e
  answers.hidden: e902401f odell
  answers.what: '0fc832c4'
  answers.does: fba2148b
  answers.hurts: '20877fd2'
  if_they.sweep for EMF: '8c6013c5'
  if_they.search the web: 34905d07 bungalow odell
  if_they.remove the dish, Marcella or Odell: '775d022a'
  if_they.take it supper themselves: 2132af2c odell
  if_they.strike early: 7229ca93 pens faye marcella odell
  if_they.call the police: 2311dc07 shepard faye
  rulings.Saving the victim: e49bf2d9 marcella odell
  rulings.The dayroom: 9ad77021 marcella odell faye
  rulings.If it picks up Odell: 3eade896 odell
  rulings.The introduction: 343f04f3 odell faye
  rulings.Going to the den: 31e88c71 pens odell
  rulings.Moving people, or the dish: 1677f63a marcella odell
  rulings.The official story: 843b62c0 burl barry
  rulings.How the visits began: 19be235d pens burl odell bungalow
  rulings.Smoke, spray and veils: fb0c98da
  rulings.The pan: '6b54a18b'
  rulings.Keeping it hot: '114bddc8'
  showdown.where: '75f1915e'
  showdown.when: '8325bfec'
  showdown.look: 4911b9a4 marcella odell
  showdown.crowd: 2b0cc75e faye
  showdown.features: c9eafa00
  showdown.surprise: 33c9cce7 odell marcella
  showdown.choice: dc190785 odell marcella faye
  showdown.turns.0: c233a558 marcella odell
  showdown.turns.1: dc66e1b0 marcella
  showdown.turns.2: f630a092
  showdown.stages.0.text: 60b41128 odell
  showdown.stages.0.miss: 6f93933f odell
  showdown.stages.1.text: c4b63426
  showdown.stages.1.miss: b8dbf4db
  showdown.stages.2.text: '975ee5f8'
  showdown.stages.2.miss: cbc4cddf
  threat.kind: '11e90e40'
  threat.look: c270109c
  threat.limits: fef48bee
  threat.tactic: '7e06d8cd'
  threat.name: e394cd2b
  threat.profile.powers.0.text: '1ab582d4'
  threat.profile.powers.1.text: '031392ae'
  threat.profile.minion.text: '4b847803'
  threat.profile.minion.ruling: '8d531d91'
  threat.ward.name: e125335d
  threat.ward.thing: a215bdfa
  threat.ward.text: a0345b51
  threat.weakness.name: ea21300e
  threat.weakness.material: ea21300e
  threat.weakness.deed: c6476523
  threat.weakness.why: '8183e778'
  threat.weakness.means: d3e8f44c
  threat.weakness.end: '861ed437'
  aftermath.Destroyed: f1478fd4 odell
  aftermath.A new visitor: 61482ead odell
  aftermath.Failed: e8c6a3aa faye
  aftermath.Loose end: 039a3c11 town
  places.apartment.name: e850106a apartment leon
  places.apartment.look: a64ed2af apartment
  places.apartment.access: 194f8f77 apartment
  places.morgue.name: 9c6519ee morgue
  places.morgue.look: 29cbeef9 morgue
  places.morgue.access: 2fae0357 morgue
  places.morgue.about: 2186c7e2 moody
  places.bungalow.name: a89c3084 bungalow odell
  places.bungalow.look: 05bbfaa6 bungalow
  places.bungalow.access: 91f320a5 bungalow
  places.pens.name: d77b86f1 pens
  places.pens.look: ecb11bb1 pens
  places.pens.access: e3549aa1 pens
  places.pens.uncanny: '1fcf9fe3'
  people.odell.name: 56a7219a odell
  people.odell.job: 84a6f1fe odell
  people.odell.line: 8b8c1787 odell
  people.odell.manner: c7fd556e
  people.odell.about: b0dedc7f odell
  people.faye.name: a20df5a7 faye
  people.faye.job: 71d4889d faye
  people.faye.line: b182601f odell faye
  people.faye.manner: '1d5fa3e2'
  people.faye.about: 8ffa5fe9 faye odell
  people.marcella.name: 1c04d626 marcella
  people.marcella.job: 1c62d6ff marcella
  people.marcella.line: 6c2a9e7d odell
  people.marcella.manner: '86892bdd'
  people.marcella.about: 29fad536 odell
  people.eduardo.name: 6f3beb43 eduardo
  people.eduardo.job: 781e5116 eduardo
  people.eduardo.line: b87c679f
  people.eduardo.manner: b7c0be5d
  people.eduardo.about: 7c7e6f0c eduardo
  people.rita.name: c213af68 rita
  people.rita.job: 9b695180 rita
  people.rita.line: 62faa154 odell
  people.rita.manner: dbb8a7cf
  people.rita.about: a3d90e8f odell
  revelations.what.name: '63ba9a46'
  revelations.what.text: '7a61ccd5'
  revelations.past.name: 19301ebe odell
  revelations.past.text: 6e864ea8 odell burl barry
  revelations.next.name: 4b5dc1d8 marcella
  revelations.next.text: 0b60c4e3 marcella
  revelations.key.name: '6623e07b'
  revelations.key.text: c0f12a95 odell pens
  revelations.how.name: '31dd561b'
  revelations.how.text: '33e473a0'
  revelations.mercy.name: '09ef7e57'
  revelations.mercy.text: '779ef91a'
  clues.receipt.text: 4f546faa apartment faye bungalow odell
  clues.postcard.text: 96f6df1b rita odell
  clues.postcard.misleads: 786b01e3 odell
  clues.inventory.text: 0868f528 leon
  clues.chair-feet.text: 924b709c pens
  clues.by-heart.text: 8915cd3a odell barry burl
  clues.by-heart.note: def49c80 odell
  clues.name-tape.text: 8fa08ed2 wanda odell moody
  clues.skipped-week.text: 55bc6441 eduardo
  clues.tip-line.text: 455cc263 rita
  clues.sale-book.text: 77a00f64 faye marcella
  clues.hatbox.text: a0fce155
  clues.drawing.text: 76e0cceb odell pens
  clues.offered-tray.text: eeb56a1a odell
  clues.last-lot.text: c76cd610 marcella
  clues.transformer.text: 9b839d00 leon
  clues.masking-tape.text: f7cc13ac odell pens
  clues.drive-through.text: cc375e83 marcella
  clues.drive-through.note: e81e82df faye
  clues.painted.text: c91f97eb burl barry odell
  clues.stores.text: ad8a29d2
  clues.pork-chop.text: '816ba0d9'
  clues.directions.text: 915be587 odell pens
  clues.counted-off.text: b18d6d61 marcella
  clues.sale-day.text: 94190397 marcella
  clues.uncapping.text: '802ff0cd'
  clues.extension-bulletin.text: a7e03822
  handouts.0.title: dc5468cc town
  handouts.0.text: 9beaba60 leon apartment shepard wanda condo morgue
  handouts.1.title: '170ee61b'
  handouts.1.text: f45b94d6
  handouts.2.title: c188bbf1
  handouts.2.text: 8b481d39 bungalow odell faye
  around_town.standing: eeb5dc17 town
  around_town.history: '1bb59e5a'
  around_town.bystanders.0.about: '951bc9c5'
  around_town.bystanders.0.says: a2eff0f6
  around_town.bystanders.1.about: '2cfd9926'
  around_town.bystanders.1.says: cd06d408
  extras.burl.name: fe06682d burl
  extras.burl.job: d80af68e burl
  extras.burl.line: 50a97d2e burl odell
  extras.wanda.name: 6e2ab63b wanda
  extras.wanda.job: 3bbbf202 wanda
  extras.wanda.line: bb4485e9
  extras.leon.name: f0373bb9 leon
  extras.leon.job: 5687fc0c leon
  extras.leon.line: '2ad799cb'
  extras.barry.name: 84f8a701 barry
  extras.barry.job: e3a95eec barry
  extras.barry.line: d8363fe9 odell
  extras.barry.manner: '529fb8fd'
  extras.moody.name: f8d4e70b moody
  extras.moody.job: 9a27f03c moody
  extras.moody.line: '4c7fca8c'
  extras.moody.manner: b123a2df
  extras.shepard.name: a5bb8cb7 shepard
  extras.shepard.job: 7c051122 shepard
  extras.shepard.line: a0207afd faye
  extras.shepard.manner: '80aa1072'
  elsewhere.condo.name: 09512145 condo wanda
  elsewhere.condo.about: d85c471a apartment leon
  twists.tie-emergency-contact.say: d345e940
  twists.tie-emergency-contact.text: '0be5578b'
  twists.tie-emergency-contact.effect: '161cbbc8'
  twists.errand-your-news.say: acbe9266
  twists.errand-your-news.text: 79d7a779 odell
  twists.errand-your-news.effect: a52721f0
  twists.errand-sing-along.say: f931a98d
  twists.errand-sing-along.text: '776cd93a'
  twists.errand-sing-along.effect: '597410df'
