# A coldtrail case. Edit freely, then run `coldtrail check` and `coldtrail render` on it.
format: 1
title: Two Tugs
tagline: >-
  Three people survived the unsurvivable. Two have just died, and the third is giving out a prize.

# Where it came from
seed: quarry
version: '0.1.0'
plot: due
incident: breakwater-light
hard_part: research
length: long
danger: deadly
system: cortex
content: [drowning, possession]

# The story
setting:
  town: Jewett Corner
  state: New Hampshire
  region: new-england
  population: 5850
  date: '2027-03-04'
  weather: The dirt roads are soft, and the brooks are loud.
sought: finding the pledge that sealed the bargain
truth: >-
  In 2008, a gale threw four people from a capsized boat onto the harbor light. They roped together, in sight of
  shore. Something offered a bargain: give it one life, and the other three get nineteen years. Aaron Sweeney said
  no, so the others handed him over. They kept his bracelet, called the pledge because the contract is scratched
  on it.


  Time is up. The creature is a rider, a demon in a stolen body. It has killed two survivors, Denise Mathews and
  Ryan Durham. The last is a beloved benefactor, Valerie Garner. Whoever accepts the pledge dies in her place, so
  on Saturday she will award it to a student, Miguel Vargas. If nobody accepts, Valerie dies. Strapping the bracelet
  to a sawhorse and sawing that in two voids the contract, but only with the creature present.
rules: >-
  It collects one survivor every fourth night at 10:45 pm, and fights whoever interferes. Valerie can pass on the
  debt only on Saturday night, to someone who freely says yes before witnesses.
timeline:
- when: Fri Feb 12
  text: >-
    Valerie magnifies the scratch, and learns that the debt can be passed on.
- when: Tue Feb 23
  text: >-
    Valerie leaves the pledge with engraver Jeff Byrd, for mounting.
- when: Fri Feb 26
  text: The rider kills Denise.
- when: Tue Mar 2
  text: >-
    Ryan begs for the pledge, to void the contract. Valerie won't risk it. Ryan dies.
opening:
  when: Thursday, March 4
  text: >-
    The driver on the next stool adds forty miles to her route to miss Jewett Corner. She says that people in Jewett
    Corner keep seeing somebody running the county roads at three in the morning, flat out, in street shoes. Then
    she slides her newspaper down the counter.


    In 2008, three people survived the stranding at Cormorant Light. On February 26 one of them, Denise Mathews,
    was found in her schoolhouse home, folded backward at the waist, spine broken, heels behind the head. On Tuesday
    a second, Ryan Durham, died the same way. The bodies are at the veterinary school lab.
  note: >-
    She is on channel 19 all week, and knows every road in Ashcombe County.
wrong_answer: >-
  Sarah seems to be avenging Aaron, with Valerie next. Ryan's voicemail disproves it.
countdown:
- when: Thu Mar 4, night
  hour: 12
  text: >-
    All over town, blind cords, clotheslines and dog leashes give two tugs.
  stuck:
    text: >-
      Valerie sends a fruit basket, and asks for protection from Sarah.
    points_to: [valerie]
- when: Fri Mar 5, noon
  hour: 17
  text: >-
    Valerie promises Sarah something of Aaron's to bury, if she comes to the award.
  stuck:
    text: >-
      Sarah shows them the invitation. "Years of nothing, and now the front row. Why?"
    points_to: [sarah]
- when: Sat Mar 6, dusk
  hour: 37
  text: >-
    Jeff delivers the award to the lifeboat fund's chowder night.
  stuck:
    text: >-
      Miguel invites them along. "Valerie says that tonight I take her place."
    points_to: [next]
- when: Sat Mar 6, 10:45 pm
  hour: 41
  text: >-
    Miguel says, "I do." The rider wrenches the life out of Miguel during the applause.
  actor: valerie
  victim: miguel
  instead: >-
    Valerie offers the award to Sarah, and then to any hunter in reach. The rider walks up the room, to collect
    from whoever says yes, or else from Valerie.
- when: Wed Mar 10
  hour: 91
  text: Valerie asks the rider what a second student would buy.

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
- id: light
  name: Cormorant Light
  aka: [light]
  look: >-
    An iron tower ends half a mile of granite blocks. Every pane is gone, and the door is bent outward.
  access: >-
    The fenced breakwater is a twenty-minute walk. Any real wind puts waves across it.
- id: lifeboat
  name: the old lifeboat house
  aka: [lifeboat]
  look: >-
    Name boards from wrecks cover the walls. Dry bags hold the crew's logs, and local papers back to 1884.
  access: >-
    Someone is varnishing something until dusk. The slipway doors do not meet the ground.
- id: venue
  name: the pier pavilion
  aka: [venue]
  look: >-
    A photograph of Aaron, six feet high, leans against the wall. Two crosses of tape mark the floor, an arm's length
    apart.
  access: >-
    Anyone carrying a stack of chairs is taken for staff. The night janitor is on one of Valerie's scholarships.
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
    Found in the ambulance bay, reheating the same burrito. She wants something of Aaron's to bury. She found Ryan
    dead, and fears the blame. She softens if asked about Aaron, who always gave two tugs on a person's sleeve instead
    of saying hello.
  build: ordinary
- id: valerie
  name: Valerie Garner
  aka: [Valerie]
  age: 67
  pronouns: she/her
  job: philanthropist
  part: culprit
  line: >-
    The last survivor, and a charter skipper in 2008. Has done real good ever since, and thinks that it has earned
    her a longer life.
  manner: Brave; holds one shaking hand still with the other.
  about: >-
    At the Garner Foundation. She wants to live, and plays the victim: "Sarah blames us, and I'm next." She lies
    about 2008, saying that Aaron went down to shut the door, and the rope came back light.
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
    Is mounting the bracelet on the award plaque. Safe, because merely holding it moves no debt.
  manner: Cynical; answers any promise with a flat "Sure, sure."
  about: >-
    Runs the trophy shop. He wants the work admired, and lends nothing. The safe's combination is engraved on the
    safe.
- id: paula
  name: Paula Morrison
  aka: [Paula]
  age: 70
  pronouns: she/her
  job: retired lifeboat coxswain
  line: >-
    Led the rescue in 2008. Would tell the hunters, "That was no miracle. Those three bought their way out, and
    Aaron was the price. Ask Valerie Garner why she isn't scared."
  manner: >-
    Stoic; takes any news with one nod, and thanks you for coming.
  about: >-
    Led the rescue, and has studied folklore ever since. She wants the truth told, and throws out anyone who says
    "miracle."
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
    saw it coming. He talks once sure that the hunters are not from the insurer.
revelations:
- id: what
  name: what it is
  text: It is a rider, a demon in a stolen body.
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
    Miguel is to die in Valerie's place, on Saturday at the pier pavilion.
- id: key
  name: the pledge
  text: The pledge is Aaron's bracelet, now at Jeff's shop.
- id: ward
  name: what holds it off
  text: >-
    Throw burrs on it, and the body bucks. It can do nothing else until it has picked them off, and it will not
    cross a line of them.
- id: how
  name: how to end it
  text: >-
    Strap the bargain's pledge to a sawhorse. The demon must mount it. Then saw it in two.
- id: mercy
  name: it can be refused
  text: >-
    If the award is refused aloud, or Valerie takes it back, only Valerie dies.
lineup:
  reveals: what
  answer: rider
  opening: [broken]
  candidates:
  - id: draugr
    name: Draugr
    signs: [broken, counting, animals, cold, grave-dirt, heavy]
  - id: fetch
    name: Fetch
    signs: [broken, bad-picture, borrowed-voice, cold, glass, two-places]
  - id: rider
    name: Rider
    signs: [broken, sulfur, borrowed-voice, animals, static, blackouts]
  - id: tallyman
    name: Tallyman
    signs: [broken, sulfur, bad-picture, counting, clocks, heat]
  sign_names:
    broken: broken bones
    counting: counting
    animals: frightened animals
    cold: cold
    grave-dirt: grave dirt
    heavy: great weight
    bad-picture: spoiled pictures
    borrowed-voice: borrowed voices
    glass: cracked glass
    two-places: a double
    sulfur: sulfur
    static: a voice in the wires
    blackouts: lost time
    clocks: stopped clocks
    heat: scorching
clues:
- id: postcard
  at: condo
  text: >-
    On the breakfast bar, a postcard from Sarah Sweeney: "You left my brother Aaron behind. Give back the bracelet,
    or else."
  points_to: [sarah]
  misleads: Sarah is taking revenge.
  refuted_by: [next]
- id: shop-list
  at: condo
  text: >-
    A list of jewelers and pawnshops is headed "Where did Valerie take the bracelet?" All are crossed out but Jeff
    Byrd, Trophies.
  points_to: [jeff]
- id: gas-receipts
  at: condo
  text: >-
    A map has the way to Cormorant Light worn through. In the margin: "Went back. Asked for one more year. It laughed."
  points_to: [light]
- id: copy-card
  at: condo
  text: >-
    A note from Paula Morrison, who led the rescue: "Others have escaped such bargains. Try the old papers at the
    old lifeboat house."
  points_to: [lifeboat, paula]
- id: not-velcro
  at: condo
  text: >-
    Among Ryan's library books, a sheet of notepaper has a cocklebur taped to it. "Throw these ON it. It has to
    stop and get every one off. Velcro does not work."
  points_to: [ward]
- id: half-warning
  at: condo
  text: >-
    An unsent text on Ryan's phone, to Miguel Vargas: "You don't know me. Whatever Valerie gives you, don't"
  points_to: [miguel]
  check:
  - {approach: tech, difficulty: easy}
- id: calendars
  at: schoolhouse
  text: >-
    Nineteen calendars count down to February 26. On the first is written, "What we got for Aaron. Don't waste it."
  points_to: [past]
  scare: {kind: riddle, difficulty: easy}
- id: labels
  at: schoolhouse
  text: >-
    Everything has a label explaining it to Wesley Mathews. One on the window says, "Minivan outside is Natalie
    Krueger, a detective. Ignore."
  points_to: [wesley]
- id: yellow-spit
  at: schoolhouse
  text: >-
    Someone stood over Denise long enough to spit, twice. Both spots have dried to a yellow crust, and the whole
    place smells of sulfur.
  points_to: [what]
  shows: [sulfur]
- id: apology
  at: schoolhouse
  text: >-
    A stamped card to Paula Morrison: "You should have left us there. What we told the paper is at the old lifeboat
    house. None of it is so."
  points_to: [paula, lifeboat]
  check:
  - {approach: search, difficulty: easy}
- id: property-bag
  at: lab
  text: >-
    Ryan's phone is sealed in a property bag, its battery dead. As you lean over the body, the phone says, "That
    one's finished with."
  points_to: [what]
  shows: [static]
- id: old-charts
  at: lab
  text: >-
    Their 2008 charts show perfect health after five days. Rescuer Paula Morrison disputed that, in a statement
    filed at the old lifeboat house.
  points_to: [lifeboat, paula]
  check:
  - {approach: medicine}
  miss: Burnett notices by Friday, and calls.
- id: relic
  at: light
  text: >-
    A rope with four waist loops hangs from the stairs. Rescuers cut three open. The fourth is still knotted, and
    too small to slip over anyone's shoulders. A fresh wreath is signed Valerie Garner.
  points_to: [valerie]
- id: left-nests
  at: light
  text: >-
    The dust is full of tracks, raccoon, rat and fox, all leaving at a run. A stray cat that followed you here screams
    and bolts.
  points_to: [what]
  shows: [animals]
- id: vote
  at: light
  text: >-
    Scratched low down, where someone lay: "It will save three of us if it can have one. I said no. They are whispering.
    AS."
  points_to: [past]
  check:
  - {approach: search, difficulty: easy}
- id: wreath-crate
  at: light
  text: >-
    A padlocked crate, pried open, holds a dead wreath for every year since 2008. Each card is signed Valerie Garner.
  points_to: [valerie]
  check:
  - {approach: force}
- id: voicemail
  at: sarah
  text: >-
    Sarah plays Ryan's voicemail from Tuesday: "Something sold the three of us nineteen years. Aaron said no, so
    we paid with him. Mine run out tonight. Come over."
  points_to: [past]
- id: habit
  at: sarah
  text: >-
    "Valerie Garner came back from Cormorant Light without my brother, and got a street named after her."
  points_to: [light, valerie]
- id: said-no
  at: sarah
  text: >-
    "Ryan told me, 'If Valerie offers anyone a prize, they must say no, out loud. Then only Valerie dies.'"
  points_to: [mercy]
- id: all-fine
  at: sarah
  text: >-
    "The night Ryan died, somebody came out and said, 'Everything's fine in there.' In Ryan's voice. I watched the
    mouth move, and it wasn't Ryan's."
  points_to: [what]
  shows: [borrowed-voice]
- id: protection
  at: valerie
  text: >-
    "Sarah Sweeney has never forgiven us for leaving Cormorant Light without Aaron. I'm all that's left. Would $2,000
    keep you watching her?"
  points_to: [sarah, light]
  misleads: Sarah is stalking Valerie.
  refuted_by: [next]
- id: diary
  at: valerie
  text: >-
    Valerie's planner runs on for months. Saturday: "Award to Miguel Vargas at the pier pavilion." Sunday: "Miguel's
    funeral flowers."
  points_to: [next, miguel]
- id: shortlist
  at: valerie
  text: >-
    Forty scholarship files have been sorted by number of living relatives. On top, with none, is Miguel Vargas.
  points_to: [miguel]
  check:
  - {approach: research, difficulty: easy}
- id: second-card
  at: valerie
  text: >-
    In Valerie's coat are two cue cards, typed by Karina Juarez. The second begins, "If refused: turn to Sarah."
  points_to: [secret, karina]
  check:
  - {approach: sneak}
- id: rehearsal
  at: miguel
  text: >-
    "Saturday, the pier pavilion, just before 10:45 pm. Valerie asks if I take the award, and her place. I say,
    'I do.' I wrote a thank-you speech, but she can't bear to hear it."
  points_to: [next]
- id: no-touching
  at: miguel
  text: >-
    "My award is Aaron's own bracelet. Valerie calls it the pledge. It's at Jeff Byrd's shop, and I mustn't touch
    it early."
  points_to: [key, jeff]
- id: only-yes
  at: miguel
  text: >-
    "I said 'No thanks' in rehearsal, as a joke. Valerie threw up, and said, 'That one word would kill me.'"
  points_to: [mercy]
- id: forms
  at: miguel
  text: >-
    "Karina Juarez walked me through it at the pier pavilion, and asked my favorite hymn. Then went and sat in the
    car."
  points_to: [karina, venue]
- id: picnic
  at: miguel
  text: >-
    "Valerie drove me out to Cormorant Light, and had me turn around slowly. Somebody behind us said, 'Oh, there's
    plenty left in that one.'"
  points_to: [light]
  check:
  - {approach: talk, difficulty: easy}
  scare: {kind: creep, difficulty: easy}
- id: small-print
  at: jeff
  text: >-
    On the bench is Aaron's bronze boat-shackle bracelet, stamped AS HOLD FAST. Now and then it gives two sharp
    tugs, toward deep water. Under a loupe, one scratch is writing: "This pledge secures..."
  points_to: [key]
- id: spare-plate
  at: jeff
  text: >-
    "Karina Juarez phoned in a second plate, in case the first is declined. Same award, made out to Sarah Sweeney."
  points_to: [secret, karina]
- id: last-line
  at: jeff
  text: >-
    Contracts like this one need consent. If the award gets a spoken no, only the giver dies.
  points_to: [mercy]
  check:
  - {approach: lore, difficulty: easy}
- id: property-form
  at: lifeboat
  text: >-
    In 2008, Valerie signed for Aaron's bracelet as "our pledge." A new clipping shows Jeff Byrd mounting it on
    a plaque.
  points_to: [key, jeff]
- id: main-street
  at: lifeboat
  text: >-
    In 1926 a carpenter strapped a devil's pledge to a sawhorse. It bolted down Main Street. He sawed it in two,
    and that finished the devil.
  points_to: [how]
- id: old-trick
  at: paula
  text: >-
    "In the stories, the last debtor passes the debt to some youngster. That's Miguel Vargas, Saturday, at the pier
    pavilion."
  points_to: [next, miguel]
- id: other-callers
  at: paula
  text: >-
    "Wesley Mathews lived with it, so ask there. And a detective, Natalie Krueger, came wanting to know if such
    things are real."
  points_to: [wesley]
- id: cockleburs
  at: paula
  text: >-
    "What does a burr do under a saddle? Well, then. If a devil's riding somebody, throw a handful on them, and
    stand clear of the feet."
  points_to: [ward]
- id: two-funerals
  at: karina
  text: >-
    "Miguel Vargas gets the award on Saturday, at the pier pavilion. So why did I book him a cemetery plot? Valerie
    canceled her own."
  points_to: [next, venue]
- id: plan-b
  at: karina
  text: >-
    "There's a runner-up. Sarah Sweeney, who never applied. Valerie said, 'Not two from one family, unless I have
    to.'"
  points_to: [secret]
- id: anniversary
  at: wesley
  text: >-
    "Denise never wore a seat belt. Said the years were bought and paid for, and Aaron Sweeney was what they paid."
  points_to: [past]
- id: cut-here
  at: wesley
  text: >-
    In Denise's glove box, a photocopy from Ryan shows a sawhorse wearing a belt, with a dotted line through its
    middle. "Strap its pledge here. It HAS to get on. Then cut here."
  points_to: [how]
- id: third-cross
  at: venue
  text: >-
    A third cross of tape, by the front row, is marked "Sarah Sweeney, if Miguel says no."
  points_to: [secret]
- id: sign-in
  at: venue
  text: >-
    A memo from Karina Juarez says that everyone must sign in, "as witnesses." Wesley Mathews has sent back a ticket,
    marked "I know what you three did."
  points_to: [karina, wesley]
- id: teasels
  at: anywhere
  text: >-
    A 1688 herbal recommends burdock for boils and devils. "Cast the burs upon his coat, and the rider shall have
    much ado to keep his seat."
  points_to: [ward]
  needs: [what]
  check:
  - {approach: lore, difficulty: easy}
- id: trestle
  at: anywhere
  text: >-
    A Tyrolean museum lists half a sawhorse. Villagers ended a rider by strapping its pledge on, letting it mount,
    and sawing. Innsbruck has the other half.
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
  job: boat rigger
  dead: true
  line: >-
    Refused the bargain in 2008. The other three paid for it with his life.
- id: denise
  name: Denise Mathews
  aka: [Denise]
  age: 51
  pronouns: she/her
  job: former deckhand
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
    A survivor, who was a schoolteacher in 2008. Shook the creature's hand second, and died trying to undo the bargain.
- id: natalie
  name: Natalie Krueger
  aka: [Natalie]
  age: 42
  pronouns: she/her
  job: private investigator
  line: >-
    Was hired to see whether anything came for Denise. Would tell the hunters, "Something did, at 10:45 pm. My client,
    Valerie Garner, only asked whether it was on time."
  manner: >-
    Cowardly; adds "You never heard that from me," even to directions.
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
    in writing. Nobody gets near Valerie Garner before Saturday's award."
  manner: >-
    Hard-headed; when doubted, says the same thing again, slower.
  build: armed
  good_at: [search, talk]
answers:
  happened: It collected on a bargain from 2008.
  what: The rider.
  does: It wrenches the life out of people.
  hurts: >-
    Ended with a sawhorse, a belt and a saw. Held off by a handful of burrs.
  went: To watch Miguel, and the trophy shop.
  wants: One more life, and it is not fussy whose.
  hidden: Three people paid with Aaron.
if_they:
  sweep for EMF: >-
    The needle bucks and fights like a hooked fish at both death scenes and the trophy shop.
  search the web: >-
    The last survivor is Valerie Garner, who funds forty scholarships.
  stake out a house: >-
    Valerie sleeps soundly. The rider watches Miguel's window, and leaves if approached.
  hold a séance: Aaron says, "I told them no. Valerie held me down."
  accuse the benefactor: >-
    Valerie denies it. Shown proof: "One life, against all the good I do." The award goes ahead.
  get the student away: Valerie offers the award to Sarah.
  steal the pledge: >-
    Theft moves no debt. The rider comes that night. Unless ended then, it returns the pledge to Valerie.
  call the police: Sheriff Cardenas suspects Sarah, and guards Valerie.
showdown:
  where: the pier pavilion
  when: Saturday, 10:45 pm
  look: >-
    Valerie holds out the bracelet on its plaque. "Do you take this, and all that goes with it?" A wet rope slides
    in under the door, draws tight, and jerks twice. Every phone says, "Here I am." Then you are all standing in
    a ring, around somebody smiling.
  crowd: Ninety diners on a pier, a hundred yards from land.
  features: >-
    A line-throwing gun, loaded for a demonstration. A twenty-gallon kettle on a gas ring. Storm shutters held up
    by one pin.
  turns:
  - >-
    The rider says, "I hope they were good years." Unless stopped, Miguel accepts.
  - >-
    Whoever accepted (Valerie, if nobody did) is lifted by the jaw and bent slowly backward. Killing takes it three
    undisturbed turns.
  - >-
    The rider begs for help in a loved one's voice, and breaks the arm that reaches.
  surprise: >-
    If Miguel hesitates, Valerie turns to Sarah. "Then it should go to the family." Sarah is already reaching for
    it.
  choice: >-
    Voiding the contract saves everyone, even Valerie. Or get Miguel and Sarah to refuse: the rider kills Valerie,
    and leaves. Or read out Miguel's thank-you speech. Even after a yes, Valerie is shamed into taking the pledge
    back, and dies. "This is mine, I think."
threat:
  id: rider
  family: demon
  name: The rider
  kind: a rider, a demon in a stolen body
  look: >-
    A sunburned hitchhiker in a borrowed suit, mouth rubbed raw at the corners. The eyes turn first, and haul the
    head after.
  limits: >-
    The demon cannot change bodies at will, must feed and rest this one, and must guess at memories.
  tactic: >-
    The rider begs for help in a loved one's voice, and breaks the arm that reaches.
  profile:
    body: host
    resistance: fast-healing
    might: 4
    speed: 4
    toughness: 2
    senses: 3
    cunning: 4
    will: 3
    good_at: [talk, force]
    attack: {name: Wrench, kind: blow}
    powers:
    - name: Take the reins
      kind: possession
      text: >-
        The demon briefly steers one person nearby, who remembers nothing.
    - name: Anybody's voice
      kind: mimicry
      text: >-
        The rider speaks in any voice it has heard, even through phones.
    minion:
      name: Led horse
      kind: thrall
      attack: Blind tackle
      text: >-
        Passersby trot behind it, heads down. They will wake sore, and ask what day it is.
  ward:
    id: rider-burrs
    name: a handful of burrs
    grade: medium
    thing: a bag of burrs or thistle heads
    text: >-
      Throw burrs on it, and the body bucks. It can do nothing else until it has picked them off, and it will not
      cross a line of them.
  weakness:
    id: rider-sawhorse
    name: a change of horses
    grade: absolute
    method: rite
    material: a sawhorse, a belt and a saw
    deed: strapping the bracelet to a sawhorse and sawing that in two
    why: >-
      The pledge is the demon's saddle. It must sit wherever that is cinched, and cannot dismount dead wood.
    means: >-
      Any building site has a sawhorse and saw. Somebody gives up a belt.
    end: >-
      The body drops like a coat off a hook. The sawhorse's halves take a few steps apart, swearing, and fall over.
aftermath:
  Voided: >-
    Valerie lives to ninety, beloved. Miguel mails back the scholarship.
  Paid: >-
    Valerie dies, and the scholarships stop. Sarah buries the bracelet. Cormorant Light shines for one full turn,
    with no lamp in it.
  Failed: >-
    At Miguel's funeral, Valerie announces that the award will be annual.
  Loose end: >-
    A photograph taken from shore on the fourth day shows five people on the tower.
twists:
- id: every-label
  kind: place
  phase: early
  at: condo
  until: [karina]
  say: >-
    The nearest scrap of print says Karina Juarez. So does the next, over and over, in the proper typeface. So do
    the tag in your jacket, the dollar in your pocket, and the name on every piece of ID that you own.
  text: >-
    Ryan Durham's condo is sick of watching the hunters miss a witness, and has put Karina's name on everything
    but the evidence.
  effect: >-
    The print changes back once they have heard Karina out. Until then, all their badges bear one local's name,
    and each takes [hindrance] on talk with officials.
  reveals: [karina]
- id: due-happy-news
  kind: personal
  theme: money
  phase: middle
  needs: [valerie]
  say: >-
    One of you: who back home needs money worst, and what for? That person is on the phone, laughing and crying.
    "Eighty thousand dollars! I never even applied! They said you put in a word. It just needs somebody called Valerie
    Garner to sign, on Sunday."
  text: >-
    Valerie has promised $80,000 to someone whom a hunter loves. It is paid on Sunday, if Valerie is alive and still
    admired.
  effect: >-
    A hunter who says "Turn it down" is hung up on, and gets [reward]. Otherwise they take [hindrance] on rolls
    against Valerie, and the money is real.
- id: thank-you-thermos
  kind: betrayal
  theme: drugged
  phase: showdown
  needs: [next, miguel]
  say: >-
    Somebody has left a thermos with your gear, and a note from Miguel Vargas: "For a long night. You've done enough."
    Pick whoever drinks the most coffee. It is very good, and a little chalky. Halfway down the second cup, you
    notice how far away your feet are.
  text: >-
    Miguel means to get through this alone, with nobody else hurt and nobody watching, and has put sleeping pills
    in the hunters' coffee.
  check:
  - {approach: medicine}
  - {approach: science}
  success: >-
    Charcoal and a brisk walk fix it in time. Ashamed, Miguel will obey one order in the fight, at once and without
    arguing.
  failure: >-
    That hunter arrives on time, but takes [hindrance] on every roll until first hurt. A friend can oblige, for
    [light harm].
handouts:
- title: 'The Jewett Corner Monitor: Second of "miracle three" dies'
  text: >-
    Ryan Durham, 43, was found dead in his condominium on Tuesday night, four days after Denise Mathews, 51. In
    2008 the two lived through five days that doctors said should have killed them. A companion, Aaron Sweeney,
    was never found. Sheriff Vince Cardenas is withholding the last survivor's name and movements, "although you
    all know who it is, and what this town owes."
- title: >-
    From the hunters' journal: what breaks bones with more than human strength
  text: >-
    DRAUGR. The Icelandic sagas tell of people too stubborn to stay dead, who got up in their own bodies and went
    on keeping what was theirs. A draugr is always hungry, holds a grudge like a deed to land, and likes to wrestle.
    Signs: animals panic or flee; cold lingers where it has been; it counts and sorts small things; it sheds grave
    dirt; it weighs far more than it should.


    FETCH. In Ireland, to meet someone's double in the morning means a long life for them, and to meet it at night
    means the other thing. Most fetches fade within the hour, but now and then one finds that it likes having a
    face. Signs: cold lingers where it has been; glass and mirrors crack; it speaks in other people's voices; pictures
    of it come out spoiled; someone is seen in two places at once.


    RIDER. Country exorcists in Europe wrote of a devil that waits where people get lost, until one of them would
    say yes to anything. It goes home in that body, and uses it as hard as a hired horse. Signs: animals panic or
    flee; it leaves sulfur; it speaks in other people's voices; it speaks through phones and radios; people near
    it lose minutes.


    TALLYMAN. In English mill towns the tallyman sold on credit and called on Fridays, and some streets had the
    same one for two hundred years. It delivers exactly what was asked for, and it has never lost a bill. Signs:
    clocks stop; it counts and sorts small things; it leaves sulfur; pictures of it come out spoiled; things scorch
    with no fire.
- title: Miguel's thank-you speech
  text: >-
    I had eleven addresses before I was eighteen. At every one, somebody was paid to have me, and I always knew
    how much.


    Then Valerie gave me a key. I kept waiting to find out what it would cost. I'm ashamed of that now. You are
    the only person who ever wanted nothing from me, and I hope I live long enough to be like you.
  clue: rehearsal
- title: The scratch, magnified
  text: >-
    THIS PLEDGE secures nineteen years of life, lent to three. Received as deposit, one boat rigger, unwilling.


    When the years are up, I collect one life every fourth night, in the order that they shook my hand. Nothing
    done to this pledge has force unless I am present.


    The last of the three may give this pledge away, on the night that I come. Whoever accepts it, freely and before
    witnesses, dies instead. If it is refused or taken back, I collect the giver.
  clue: small-print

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
      template: demon
      attributes: {agility: d12+d2, strength: d12+d2, vitality: d8, alertness: d8, intelligence: d10, willpower: d10}
      skills: {Athletics: d6, Athletics/Dodge: d8, Discipline: d4, Influence: d6, Influence/Persuasion: d8, Perception: d6,
        Unarmed Combat: d6, Unarmed Combat/Brawling: d10}
      attack:
        name: Wrench
        skill: Unarmed Combat/Brawling
        damage: d6 B
        per_turn: 2
      threshold: 70
    minion:
      attributes: {agility: d6, strength: d8, vitality: d6, alertness: d4, intelligence: d6, willpower: d6}
      skills: {Athletics: d2, Perception: d4, Unarmed Combat: d6}
      attack: {name: Blind tackle, damage: d4 B}
    minions: 1
  fights: 1000
  fight:
    unprepared: {win: 0.0, hunter_down: 1.0, health_lost: 0.896}
    armed: {win: 0.452, hunter_down: 0.893, health_lost: 0.824}
    ambush: {win: 0.71, hunter_down: 0.686, health_lost: 0.638}
  measured_for: f80f85db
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
    threat: rider
    weakness: rider-sawhorse
    ward: rider-burrs
    incident: breakwater-light
    region: new-england
    month: march
    trouble: sightings
    frame: road
    hook: truckers
    wording: standard
  county: Ashcombe
  paper: Monitor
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
    site: light
    records: lifeboat
    hall: venue
  drawn: {scene2: garden-condo, scene1: old-schoolhouse, morgue: vet-school, site: breakwater-light, records: breakwater-light,
    third: deeds-clerk, kin: paramedic, spouse: electrician}
  clues:
    postcard: due-trail/postcard
    shop-list: due-trail/shop-list
    half-warning: due-trail/half-warning
    gas-receipts: due-trail/gas-receipts
    copy-card: due-trail/copy-card
    old-charts: due-trail/old-charts
    calendars: due-trail/calendars
    apology: due-trail/apology
    labels: due-trail/labels
    relic: due-trail/relic
    vote: due-trail/vote
    wreath-crate: due-trail/wreath-crate
    voicemail: due-trail/voicemail
    habit: due-trail/habit
    said-no: due-trail/said-no
    protection: due-trail/protection
    diary: due-trail/diary
    shortlist: due-trail/shortlist
    second-card: due-trail/second-card
    rehearsal: due-trail/rehearsal
    no-touching: due-trail/no-touching
    picnic: due-trail/picnic
    only-yes: due-trail/only-yes
    forms: due-trail/forms
    small-print: due-trail/small-print
    last-line: due-trail/last-line
    spare-plate: due-trail/spare-plate
    property-form: due-trail/property-form
    old-trick: due-trail/old-trick
    other-callers: due-trail/other-callers
    two-funerals: due-trail/two-funerals
    plan-b: due-trail/plan-b
    anniversary: due-trail/anniversary
    third-cross: due-trail/third-cross
    sign-in: due-trail/sign-in
    yellow-spit: rider-signs/yellow-spit
    property-bag: rider-signs/property-bag
    all-fine: rider-signs/all-fine
    left-nests: rider-signs/left-nests
    cockleburs: rider-burrs-lore/cockleburs
    not-velcro: rider-burrs-lore/not-velcro
    teasels: rider-burrs-lore/teasels
    main-street: rider-sawhorse-lore/main-street
    cut-here: rider-sawhorse-lore/cut-here
    trestle: rider-sawhorse-lore/trestle

# For each generated text: its hash as generated, and whom it mentions.
provenance:
  title: '242c3983'
  tagline: '6db5dbd7'
  setting.town: cc32756c town
  setting.weather: e74224aa
  sought: '00c62e92'
  truth: 2f5da411 aaron denise ryan valerie miguel
  rules: fa35fcd4 valerie
  timeline.0.when: '8640e87f'
  timeline.0.text: f822f93d valerie
  timeline.1.when: '15758985'
  timeline.1.text: 6da3951e valerie jeff
  timeline.2.when: '0beb4fe4'
  timeline.2.text: 8e6fe484 denise
  timeline.3.when: '39359fba'
  timeline.3.text: 4b375103 ryan valerie
  opening.text: a6fbc187 town denise schoolhouse ryan lab
  opening.note: a2575846
  wrong_answer: 176a0582 sarah aaron valerie ryan
  countdown.0.when: '5efdf989'
  countdown.0.text: '1b7d3e42'
  countdown.0.stuck.text: 44dcd987 valerie sarah
  countdown.1.when: '9483f465'
  countdown.1.text: 47142cde valerie sarah aaron
  countdown.1.stuck.text: d455342d sarah
  countdown.2.when: '6007145c'
  countdown.2.text: 6dca21b3 jeff
  countdown.2.stuck.text: 519f9998 miguel valerie
  countdown.3.when: '2fe93fd3'
  countdown.3.text: d3980c6f miguel
  countdown.3.instead: 59be7b09 valerie sarah
  countdown.4.when: '0b122a7c'
  countdown.4.text: 2357da3f valerie
  answers.happened: '67feaed2'
  answers.went: 8179ca68 miguel
  answers.wants: '80ee128c'
  answers.hidden: 6f8f0a2f aaron
  answers.what: '5275e1b4'
  answers.does: '591af1c1'
  answers.hurts: '6b5cb4c7'
  if_they.sweep for EMF: '1757afc7'
  if_they.search the web: 6a3029dd valerie
  if_they.stake out a house: 93d7b119 valerie miguel
  if_they.hold a séance: 6013e0f6 aaron valerie
  if_they.accuse the benefactor: a198b85f valerie
  if_they.get the student away: 3b0a7f7a valerie sarah
  if_they.steal the pledge: cfd52f12 valerie
  if_they.call the police: 66634c3e cardenas sarah valerie
  showdown.where: '9f956fb0'
  showdown.when: '32b361bf'
  showdown.look: aea034cf valerie
  showdown.crowd: '623dcc0c'
  showdown.features: '95167a41'
  showdown.surprise: 69ed7f24 miguel valerie sarah
  showdown.choice: c01bb1d8 valerie miguel sarah
  showdown.turns.0: e1b34ce4 miguel
  showdown.turns.1: 617f9645 valerie
  showdown.turns.2: d78f8d7f
  threat.kind: '8eae015e'
  threat.look: '99d0ac7f'
  threat.limits: '3ab7fa38'
  threat.tactic: d78f8d7f
  threat.name: '1c3d8116'
  threat.profile.powers.0.text: '4f498def'
  threat.profile.powers.1.text: '1e536ee2'
  threat.profile.minion.text: bc752092
  threat.ward.name: '0c2f9684'
  threat.ward.thing: d2c82c6c
  threat.ward.text: '18945c22'
  threat.weakness.name: b32eccd1
  threat.weakness.material: '5bd03cb3'
  threat.weakness.deed: d807ac6c
  threat.weakness.why: '3e9db2d7'
  threat.weakness.means: f4d09c3f
  threat.weakness.end: '709fd619'
  aftermath.Voided: 010c18d5 valerie miguel
  aftermath.Paid: 832a4391 valerie sarah
  aftermath.Failed: a1430c29 miguel valerie
  aftermath.Loose end: '050e0714'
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
  places.light.name: b481a2f5 light
  places.light.look: 98beb2a4 light
  places.light.access: f11a32e0 light
  places.lifeboat.name: 3710492f lifeboat
  places.lifeboat.look: 3c98ef05 lifeboat
  places.lifeboat.access: 61890a1c lifeboat
  places.venue.name: 9f956fb0 venue
  places.venue.look: 86fdf91f venue aaron
  places.venue.access: 5c761819 venue valerie
  people.sarah.name: e356bbd5 sarah
  people.sarah.job: f6c792d7 sarah
  people.sarah.line: b5b5280e aaron sarah valerie
  people.sarah.manner: fd988a1c
  people.sarah.about: d29bc931 sarah aaron ryan
  people.valerie.name: 229c32ba valerie
  people.valerie.job: e6797003 valerie
  people.valerie.line: 981b1901 valerie
  people.valerie.manner: e434aa32
  people.valerie.about: 8d97eccd valerie sarah aaron
  people.miguel.name: 0e4480b0 miguel
  people.miguel.job: f71fcd95 miguel
  people.miguel.line: 46a1b6f3 valerie
  people.miguel.manner: '4621c318'
  people.miguel.about: 9313b28f valerie miguel
  people.jeff.name: 84701552 jeff
  people.jeff.job: a0a7f94f jeff
  people.jeff.line: '7e06d016'
  people.jeff.manner: '97751d87'
  people.jeff.about: e56c0bd9 jeff
  people.paula.name: 4d4a6082 paula
  people.paula.job: 391dba38 paula
  people.paula.line: 090a8f12 aaron valerie
  people.paula.manner: f6806941
  people.paula.about: 90a2e512 paula
  people.karina.name: 3c47b0ff karina
  people.karina.job: f8e7d1c3 karina
  people.karina.line: 40e3e113 valerie
  people.karina.manner: '34384044'
  people.karina.about: fa80a951 karina
  people.wesley.name: 0e56c76a wesley
  people.wesley.job: f2a95525 wesley
  people.wesley.line: e6e1b7d2 denise wesley valerie
  people.wesley.manner: '27637b2e'
  people.wesley.about: 574b5a19 wesley denise
  revelations.what.name: '63ba9a46'
  revelations.what.text: fd5683ff
  revelations.past.name: ee46e822
  revelations.past.text: a00c7a63 aaron
  revelations.secret.name: a48d3fd1
  revelations.secret.text: c26c7eab miguel valerie sarah
  revelations.next.name: a9bf23be miguel
  revelations.next.text: dd61b94f miguel valerie
  revelations.key.name: '41bf379f'
  revelations.key.text: 52393e7b aaron jeff
  revelations.ward.name: '61cac5d6'
  revelations.ward.text: '18945c22'
  revelations.how.name: '31dd561b'
  revelations.how.text: f2370883
  revelations.mercy.name: d5ab661a
  revelations.mercy.text: d33b8307 valerie
  clues.postcard.text: 94e5657a condo sarah aaron
  clues.postcard.misleads: 1ac3c6db sarah
  clues.shop-list.text: bcc58618 valerie jeff
  clues.gas-receipts.text: 4a2fafbf light
  clues.copy-card.text: e176d94d paula lifeboat
  clues.not-velcro.text: 0d045657 condo ryan
  clues.half-warning.text: 90501437 ryan miguel valerie
  clues.calendars.text: a21cd0d8 aaron
  clues.labels.text: 52f0f7ff wesley natalie
  clues.yellow-spit.text: 1e44e337 denise
  clues.apology.text: ea7f556e paula lifeboat
  clues.property-bag.text: 1f05ea6b ryan
  clues.old-charts.text: 1a6d7663 paula lifeboat
  clues.old-charts.miss: de0037ea burnett
  clues.relic.text: b0d837bc valerie
  clues.left-nests.text: b13defb8
  clues.vote.text: 54260499 aaron
  clues.wreath-crate.text: bdf4b138 valerie
  clues.voicemail.text: 372eb60c sarah ryan aaron
  clues.habit.text: 6fa62030 valerie light aaron
  clues.said-no.text: c709b8aa ryan valerie
  clues.all-fine.text: cc1c9867 ryan
  clues.protection.text: 0606c8ef sarah light aaron
  clues.protection.misleads: 2e5ea345 sarah valerie
  clues.diary.text: a6165994 valerie miguel
  clues.shortlist.text: 6df6005d miguel
  clues.second-card.text: 647d961e valerie karina sarah
  clues.rehearsal.text: 21c93472 valerie
  clues.no-touching.text: 94e6d1d0 aaron valerie jeff
  clues.only-yes.text: 5f2f0287 valerie
  clues.forms.text: 2379acd1 karina venue
  clues.picnic.text: 5ead3df0 valerie light
  clues.small-print.text: 791513ba aaron
  clues.spare-plate.text: 77638879 karina sarah
  clues.last-line.text: '8d422d2a'
  clues.property-form.text: 77138e5e valerie aaron jeff
  clues.main-street.text: df5655a5
  clues.old-trick.text: a696ffe2 miguel
  clues.other-callers.text: e3d2baf3 wesley natalie
  clues.cockleburs.text: '82542e43'
  clues.two-funerals.text: 0c6bce5b miguel venue valerie
  clues.plan-b.text: 04ece7a0 sarah valerie
  clues.anniversary.text: b82c3d18 denise aaron
  clues.cut-here.text: 7cabeb3f wesley denise ryan
  clues.third-cross.text: cf4369f5 sarah miguel
  clues.sign-in.text: bfd2aa3a karina wesley
  clues.teasels.text: c98fefc8
  clues.trestle.text: '34b8c005'
  handouts.0.title: 484ab225 town
  handouts.0.text: b67134c3 ryan condo denise aaron cardenas
  handouts.1.title: cfb30512
  handouts.1.text: '60a1a7de'
  handouts.2.title: 28ee3f2c miguel
  handouts.2.text: d983a412 valerie
  handouts.3.title: d3f42493
  handouts.3.text: '14ad9a36'
  extras.aaron.name: d79961e6 aaron
  extras.aaron.job: 5158f334 aaron
  extras.aaron.line: c8c25d86 aaron
  extras.denise.name: 3649772b denise
  extras.denise.job: ad3ccd37 denise
  extras.denise.line: '7f662d82'
  extras.ryan.name: de61f144 ryan
  extras.ryan.job: ddca93cb ryan
  extras.ryan.line: '0bb787b7'
  extras.natalie.name: b0867b57 natalie
  extras.natalie.job: 1d11f75a natalie
  extras.natalie.line: 4097a898 denise valerie
  extras.natalie.manner: a5c280dd
  extras.burnett.name: 59da916f burnett
  extras.burnett.job: 9a27f03c burnett
  extras.burnett.line: a70c131e valerie
  extras.burnett.manner: '77fc2b2e'
  extras.cardenas.name: b7594fd8 cardenas
  extras.cardenas.job: 7c051122 cardenas
  extras.cardenas.line: 0f419fec valerie sarah
  extras.cardenas.manner: '952a5ad1'
  twists.every-label.say: 06c9e3ee karina
  twists.every-label.text: f5a0b1cc condo karina
  twists.every-label.effect: 6a25d0cb karina
  twists.due-happy-news.say: 0be58ac7 valerie
  twists.due-happy-news.text: 36457383 valerie
  twists.due-happy-news.effect: cb8db901 valerie
  twists.thank-you-thermos.say: 7f365834 miguel
  twists.thank-you-thermos.text: a668890b miguel
  twists.thank-you-thermos.success: 256f9e12 miguel
  twists.thank-you-thermos.failure: e391e74e
