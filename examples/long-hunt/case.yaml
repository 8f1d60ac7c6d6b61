# A coldtrail case. Edit freely, then run `coldtrail check` and `coldtrail render` on it.
format: 1
title: Count Off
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
  Something offered a bargain: give it one life, and the other three get nineteen years. Aaron Farrell said no,
  so the others handed him over. They kept his name badge, called the pledge because the contract is scratched on
  it.


  Time is up. The creature is a bottle imp, the spiritus familiaris of German legend. It has killed two survivors,
  Derek Andersen and Renee Rangel. The last is a beloved benefactor, Valerie Goodman. Whoever accepts the pledge
  dies instead, and Valerie gets their remaining years. On Friday Valerie will award it to a student, Maya Carlson.
  If nobody accepts, Valerie dies. Selling the imp the name badge for half a cent voids the contract.
rules: >-
  It collects one survivor every fourth night at 11:10 pm, anywhere, and fights whoever interferes. Valerie can
  pass on the debt only on Friday night, to someone who says yes, unforced, before a witness.
timeline:
- when: Thu Apr 15
  text: >-
    Valerie magnifies the contract, and learns that the debt can be passed on.
- when: Thu Apr 29
  text: The imp kills Derek.
- when: Mon May 3
  text: >-
    Renee begs Valerie for the pledge, in vain. The imp kills Renee.
opening:
  when: Wednesday, May 5
  text: >-
    Three mornings running, your road atlas has lain open at Halvard, even when locked in the trunk. One phone call
    tells you that people in Halvard keep seeing somebody going through their recycling at night, holding each jar
    up to the streetlight. A second gets you the rest.


    In 2008, three people survived the Marvel Caverns flood. On April 29 one of them, Derek Andersen, was found
    in his schoolhouse home, black-lipped from a poison that matches nothing on file. On Monday a second, Renee
    Rangel, died the same way. The bodies are at the veterinary school lab.
  note: The atlas was a dead hunter's. It has nothing more to tell.
wrong_answer: >-
  Shane seems to be avenging Aaron, with Valerie next. But the dates were fixed in 2008.
countdown:
- when: Wed May 5, night
  hour: 12
  text: >-
    Every basement in town smells of limestone, and every faucet drips in time.
  stuck:
    text: >-
      Valerie sends a fruit basket, and asks for protection from Shane.
    points_to: [valerie]
- when: Thu May 6, noon
  hour: 17
  text: >-
    Valerie promises Shane something of Aaron's to bury, if he comes to the award.
  stuck:
    text: >-
      Shane shows them the invitation. "Years of nothing, and now the front row. Why?"
    points_to: [shane]
- when: Fri May 7, dusk
  hour: 37
  text: >-
    Kendra delivers the award, which will close the rescue squad's fish fry.
  stuck:
    text: >-
      Maya invites them along. "Valerie says that tonight I take her place."
    points_to: [next]
- when: Fri May 7, 11:10 pm
  hour: 41
  text: Maya says, "I do." The imp poisons Maya during the applause.
  actor: valerie
  victim: maya
  instead: >-
    Valerie offers the award to Shane, and then to any hunter in reach. The imp walks up the room, to collect from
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
  name: Renee Rangel's condo
  aka: [condo]
  look: >-
    Twenty beige condos, and one purple door. Inside, framed fines from the owners' association line the hall.
  access: >-
    The association's president escorts daytime callers. At night the gate code is 1234.
- id: schoolhouse
  name: Derek Andersen's schoolhouse
  aka: [schoolhouse]
  look: >-
    A one-room schoolhouse, with the bell rope hanging over the couch. The blackboard says EGGS, STAMPS, FUSES.
  access: >-
    By day old pupils drop in and give tours. At night, forcing the door rings the bell.
- id: lab
  name: the veterinary school lab
  aka: [lab]
  look: >-
    The coroner rents a corner of the veterinary school. The autopsy table was built for a horse.
  access: >-
    Rubber boots pass for a student ID. After hours, a tired resident holds the door.
  host: underwood
  about: >-
    He helps anyone protecting Valerie. Both victims died the same way.
- id: caverns
  name: Marvel Caverns
  aka: [caverns]
  look: >-
    A headless concrete dinosaur guards a boarded gift shop. Behind it, steps go down into the hill.
  access: >-
    The gate's padlock is already cut. There are ninety steps, all slick.
  uncanny: >-
    Uncanny, but no clue: the hunters' breath hangs here for minutes, betraying any who hide.
- id: bureau
  name: the county tourism bureau
  aka: [bureau]
  look: >-
    Racks of brochures for things that have closed. Scrapbooks hold every local news story ever printed.
  access: >-
    Staffed from ten to three. The restroom window does not latch.
people:
- id: shane
  name: Shane Farrell
  aka: [Shane]
  age: 52
  pronouns: he/him
  job: dental hygienist
  line: >-
    Aaron's brother. Looks like an avenger, and is Valerie's second choice.
  manner: Frank; reports each mood on arrival. "Now I'm annoyed."
  about: >-
    Found at the dentist's, between mouths. He wants something of Aaron's to bury. He lives near Renee, and found
    the body. He softens if asked about Aaron, who always counted heads out loud on leaving any room.
  build: ordinary
- id: valerie
  name: Valerie Goodman
  aka: [Valerie]
  age: 67
  pronouns: she/her
  job: philanthropist
  part: culprit
  line: >-
    The last survivor. Was a head guide in 2008, and then got rich on wild risks. Has done real good with the money,
    and thinks that it has earned her a longer life.
  manner: >-
    Determined; waits out an interruption, then resumes at the very same word.
  about: >-
    At the Goodman Foundation. She wants to live, and plays the victim: "Shane blames us, and I'm next." She lies
    about 2008, saying that Aaron waded off after a draft, and his light went around a corner.
  build: ordinary
  good_at: [talk]
- id: maya
  name: Maya Carlson
  aka: [Maya]
  age: 22
  pronouns: she/her
  job: nursing student
  part: next
  line: >-
    Lives on Valerie's scholarship. Was chosen for good health and no family.
  manner: >-
    Driven; gives you four minutes, and calls out how many are left.
  about: >-
    Lives over Valerie's garage. She has no family, wants to deserve Valerie's kindness, and is slow to think ill
    of her.
  build: ordinary
  good_at: [medicine]
- id: kendra
  name: Kendra Fleming
  aka: [Kendra]
  age: 46
  pronouns: she/her
  job: engraver
  part: carrier
  line: >-
    Is mounting the name badge on the award plaque. Safe, because merely holding it moves no debt.
  manner: Quiet; disagrees by means of one very small cough.
  about: >-
    Runs the trophy shop. She wants the work admired, and lends nothing. The safe's combination is engraved on the
    safe.
- id: calvin
  name: Calvin Tate
  aka: [Calvin]
  age: 69
  pronouns: he/him
  job: retired rescue diver
  line: >-
    Found the three in 2008. At home, tells any caller, "That was no miracle. Those three bought their way out,
    and Aaron was the price. Ask Valerie Goodman why she isn't scared."
  manner: >-
    Loner; rehearses each reply in a mutter, then says the same aloud.
  about: >-
    Found the three survivors, and has studied folklore ever since. He wants the truth told, and throws out anyone
    who says "miracle."
- id: omar
  name: Omar Wang
  aka: [Omar]
  age: 52
  pronouns: he/him
  job: foundation secretary
  line: >-
    Types everything for Valerie at the foundation, and tries not to read it. If pressed, says, "I've never known
    her to rehearse an award before."
  manner: >-
    Vigilant; glances past you every few seconds, like a driver merging.
  about: >-
    Eats lunch alone in the park. He wants the foundation's forty scholarships to go on, and calls everything routine.
    He cracks if asked whether he would accept this award.
- id: yolanda
  name: Yolanda Andersen
  aka: [Yolanda]
  age: 56
  pronouns: she/her
  job: well driller
  line: >-
    Derek's widow, found beside a rig in a pasture, tasting the mud. In strict confidence, says, "Derek knew the
    date for years, and so did Valerie Goodman."
  manner: Frank; warns, "You won't like this," and is generally right.
  about: >-
    Found beside a rig in a pasture, tasting the mud. She wants the life insurance, so denies that Derek saw it
    coming. She talks once sure that nothing will reach the insurer.
- id: natalie
  name: Natalie Yu
  aka: [Natalie]
  age: 45
  pronouns: she/her
  job: private investigator
  line: >-
    Parks behind the bank. Was hired to see whether anything came for Derek. For $100, says, "Something did, at
    11:10 pm. My client, Valerie Goodman, asked whether it was on time."
  manner: Vigilant; deduces your morning from your clothes, out loud.
  about: >-
    Lives in a minivan, which was parked outside on the night Derek died. Valerie paid her to watch, and then to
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
  text: If Maya says no, Valerie will offer the award to Shane.
- id: next
  name: Maya is next
  text: >-
    Maya is to die in Valerie's place, on Friday at the squad's truck bay.
- id: key
  name: the pledge
  text: >-
    The pledge is Aaron's name badge, now at Kendra's trophy shop.
- id: ward
  name: what holds it off
  text: >-
    It was bottled through a funnel. Point the wide end at it, and it must grab something and hang on.
- id: how
  name: how to end it
  text: >-
    Sell it the bargain's pledge for half a cent. Nobody can sell lower, and Hell takes the last buyer.
- id: mercy
  name: it can be refused
  text: If nobody keeps the award, only Valerie dies.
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
    On the breakfast bar, a postcard from Shane Farrell: "You left my brother Aaron behind. Give back the name badge,
    or else."
  points_to: [shane]
  misleads: Shane is taking revenge.
  refuted_by: [next]
- id: copy-card
  at: condo
  text: >-
    A note from Calvin Tate, who found the survivors: "If anyone ever escaped such a bargain, try the newspapers
    at the county tourism bureau."
  points_to: [bureau, calvin]
- id: this-end
  at: condo
  text: >-
    Among Renee's library books, a sheet of notepaper has a drawing of a kitchen funnel, with an arrow at the wide
    end. "THIS SIDE TOWARD IT. Can't advance. Feels the suction."
  points_to: [ward]
- id: arithmetic-2
  at: condo
  text: >-
    In Renee's wastebasket, a page works a sum downward from a dollar. "Last buyer goes to Hell. So sell IT the
    pledge. Half a cent. No coin smaller!"
  points_to: [how]
- id: half-warning
  at: condo
  text: >-
    An unsent text on Renee's phone, to Maya Carlson: "You don't know me. Whatever Valerie gives you, don't take
    it."
  points_to: [maya]
  check:
  - {approach: tech, difficulty: easy}
- id: calendars
  at: schoolhouse
  text: >-
    Nineteen calendars count down to April 29. On the first is written, "We gave it Aaron, and it gave us these
    years."
  points_to: [past]
  scare: {kind: riddle, difficulty: easy}
- id: handshake
  at: schoolhouse
  text: >-
    Red sealing wax is smeared on the door at the height of a handshake. More has dripped in a line to where Derek
    fell.
  points_to: [what]
  shows: [wax]
- id: boots
  at: schoolhouse
  text: >-
    Cracks in the doorsill still hold what Derek's last visitor tracked in: orange cave clay, as found at Marvel
    Caverns.
  points_to: [caverns]
  check:
  - {approach: track, difficulty: easy}
- id: apology
  at: schoolhouse
  text: >-
    An unmailed card to Calvin Tate: "You should have left us there. What we told the paper is at the county tourism
    bureau. None of it is so."
  points_to: [calvin, bureau]
  check:
  - {approach: search, difficulty: easy}
- id: last-survivor
  at: lab
  text: >-
    "That leaves Valerie Goodman, who paid off my loans. Asked the exact time of both deaths, poor soul."
  points_to: [valerie]
  misleads: Valerie is the next victim.
  refuted_by: [next]
- id: prepaid
  at: lab
  text: >-
    "The sheriff likes Shane Farrell for it. But Derek prepaid a funeral nine years ago, and got the date of death
    right."
  points_to: [shane]
  note: This clears Shane.
- id: right-palms
  at: lab
  text: >-
    Both right palms hold orange cave clay, sealed under the skin for years. "There's one place you'd pick that
    up, and it's Marvel Caverns."
  points_to: [caverns]
- id: yellow-tongue
  at: lab
  text: >-
    Underwood brushed a teaspoon of sulfur off Renee's collar. "That isn't what did it. That's more like the packing
    material."
  points_to: [what]
  shows: [sulfur]
- id: old-charts
  at: lab
  text: >-
    By their 2008 charts, both should have died then. A doctor has added, "See the report of rescuer Calvin Tate,
    at the county tourism bureau."
  points_to: [bureau, calvin]
  check:
  - {approach: medicine}
  miss: Underwood notices by Thursday, and calls.
- id: relic
  at: caverns
  text: >-
    Above the mud line are four sets of initials in lamp soot, with the days tallied under each. The marks under
    AF stop at three. A fresh wreath is signed Valerie Goodman.
  points_to: [valerie]
- id: said-no
  at: caverns
  text: >-
    A reply is scratched here: "No, Valerie. If all refuse your prize, or you ask for it back, I take only you."
  points_to: [mercy]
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
    AF."
  points_to: [past]
  check:
  - {approach: search, difficulty: easy}
- id: wreath-crate
  at: caverns
  text: >-
    A jammed locker holds rescue gear for four. Its plaque says, "Gift of Valerie Goodman, so that nobody has to
    choose again."
  points_to: [valerie]
  check:
  - {approach: force}
- id: voicemail
  at: shane
  text: >-
    Shane plays Renee's last voicemail. Something sold the three survivors nineteen years. Aaron said no, so they
    paid with him.
  points_to: [past]
- id: shop-window
  at: shane
  text: >-
    "Renee once let slip that Aaron's name badge was the pledge on a loan. I've seen it in Kendra Fleming's trophy
    shop."
  points_to: [key, kendra]
- id: empty-case
  at: valerie
  text: >-
    A magnifying glass lies on an empty box, labeled "Aaron's name badge. Pledged 2008." Inside is a claim check
    from Kendra Fleming.
  points_to: [key, kendra]
- id: shortlist
  at: valerie
  text: >-
    Forty scholarship files have been sorted by number of living relatives. On top, with none, is Maya Carlson.
  points_to: [maya]
  check:
  - {approach: research, difficulty: easy}
- id: arithmetic
  at: valerie
  text: >-
    "Four dead, or one. It made the offer, and I held Aaron's arms. I've saved hundreds since. You do the math."
  points_to: [past]
  check:
  - {approach: talk, difficulty: hard}
  miss: Valerie weeps, and a deputy shows them out.
- id: rehearsal
  at: maya
  text: >-
    "Friday, the squad's truck bay, 11:10 pm. I accept an award, and take Valerie's place. There'll be an ambulance,
    oddly. She can't bear to hear my thank-you speech."
  points_to: [next]
- id: no-touching
  at: maya
  text: >-
    "My award is Aaron's own name badge. Valerie calls it the pledge. It's at Kendra Fleming's shop, and I mustn't
    touch it early."
  points_to: [key, kendra]
- id: only-yes
  at: maya
  text: >-
    "I said 'No thanks' in rehearsal, as a joke. Valerie threw up, and said, 'If nobody takes it, it'll be the death
    of me.' Such a worrier."
  points_to: [mercy]
- id: forms
  at: maya
  text: >-
    "Omar Wang walked me through the ceremony at the squad's truck bay, asked my favorite hymn, and went out to
    cry in the car."
  points_to: [omar]
- id: picnic
  at: maya
  text: >-
    "Valerie drove me out to Marvel Caverns one night, and had me turn around slowly. Somebody behind us said, 'Oh,
    there's plenty left in that one.'"
  points_to: [caverns]
  check:
  - {approach: talk, difficulty: easy}
  scare: {kind: creep, difficulty: easy}
- id: small-print
  at: kendra
  text: >-
    On the bench is Aaron's enamel name badge, lettered ASK ME, I'M AARON. It glows faintly for a minute whenever
    a light goes out. Under a loupe, one scratch is writing: "This pledge secures..."
  points_to: [key]
- id: spare-plate
  at: kendra
  text: >-
    "Omar Wang phoned in a second plate, in case the first is declined. Same award, made out to Shane Farrell."
  points_to: [secret, omar]
- id: last-line
  at: kendra
  text: >-
    The contract on the name badge is an old kind, which needs consent. If everyone refuses the award, only the
    giver dies.
  points_to: [mercy]
  check:
  - {approach: lore, difficulty: easy}
- id: press-release
  at: bureau
  text: >-
    Filed with the newest papers is a tribute that Valerie sent in early. It says that Maya Carlson died at the
    squad's truck bay, this coming Friday.
  points_to: [next, maya]
- id: estate-sale
  at: bureau
  text: >-
    Auction news, 1932: a debtor sold his pledge back to the lender for half a cent. The buyer, unable to resell,
    went screaming through the ground.
  points_to: [how]
- id: other-callers
  at: calvin
  text: >-
    "Yolanda Andersen was married to Derek, so ask there. And a detective, Natalie Yu, came wanting to know if such
    things are real."
  points_to: [yolanda, natalie]
- id: way-it-went-in
  at: calvin
  text: >-
    "How do you think they got the imp in the bottle? Show it the big end of a funnel. It remembers, and it hangs
    on for dear life."
  points_to: [ward]
- id: two-funerals
  at: omar
  text: >-
    "Maya Carlson gets the award on Friday, at the squad's truck bay. So why did I book her a cemetery plot? Valerie
    canceled her own."
  points_to: [next]
- id: plan-b
  at: omar
  text: >-
    "There's a runner-up. Shane Farrell, who never applied. Valerie said, 'Not two from one family, unless I have
    to.'"
  points_to: [secret]
- id: invoices
  at: omar
  text: >-
    "We paid Natalie Yu to watch Derek for one night. And I ordered Yolanda Andersen's sympathy flowers the day
    before."
  points_to: [natalie, yolanda]
- id: quarrel
  at: yolanda
  text: >-
    "Derek said, just give Shane the name badge. Valerie said, 'I may, if my first choice turns it down.' Omar Wang
    was there."
  points_to: [secret, omar]
- id: custody
  at: yolanda
  text: >-
    "They took turns keeping the name badge. The pledge, they called it. This year Valerie wouldn't pass it on,
    and took it to Kendra Fleming."
  points_to: [key, kendra]
- id: minivan
  at: yolanda
  text: >-
    "Derek sent me to the movies that night. When I got back, Natalie Yu's minivan was leaving across our lawn."
  points_to: [natalie]
- id: background-checks
  at: natalie
  text: >-
    "Valerie had me check two people. Who'd miss them, and would they say yes. The student came first. Shane Farrell
    is the backup."
  points_to: [secret]
- id: snapshot
  at: natalie
  text: >-
    "I got three pictures of whoever came out, the night Derek died. Look. All ruined, like I shot them through
    the bottom of a bottle."
  points_to: [what]
  shows: [bad-picture]
- id: tail
  at: natalie
  text: >-
    "It left orange cave clay behind, and I traced that to Marvel Caverns. Omar Wang signed for my report, and hasn't
    looked well since."
  points_to: [caverns, omar]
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
  name: Aaron Farrell
  aka: [Aaron]
  age: 35
  pronouns: he/him
  job: cave guide
  dead: true
  line: >-
    Refused the bargain in 2008. The other three paid for it with his life.
- id: derek
  name: Derek Andersen
  aka: [Derek]
  age: 57
  pronouns: he/him
  job: former electrician
  dead: true
  line: >-
    A survivor. Shook the creature's hand first, and so died first.
- id: renee
  name: Renee Rangel
  aka: [Renee]
  age: 41
  pronouns: she/her
  job: farrier
  dead: true
  line: >-
    A survivor, who was a ticket seller in 2008. Shook the creature's hand second, and died trying to undo the bargain.
- id: underwood
  name: Jalen Underwood
  aka: [Underwood]
  age: 32
  pronouns: he/him
  job: medical examiner
  line: Had his student loans paid off by Valerie.
  manner: >-
    Cynical; explains people by rubbing a thumb and two fingers together.
- id: foley
  name: Doug Foley
  aka: [Foley]
  age: 49
  pronouns: he/him
  job: sheriff
  line: >-
    Would take a bullet for Valerie, and suspects Shane. Would tell the hunters, "Shane Farrell threatened Renee
    in writing. Nobody is getting near Valerie Goodman."
  manner: Aggressive; meets each question with "Meaning what?"
  build: armed
  good_at: [search, talk]
elsewhere:
- id: venue
  name: the squad's truck bay
  about: >-
    A box of programs says that on Friday, Valerie presents an award to Maya Carlson.
answers:
  happened: It collected on a bargain from 2008.
  what: The imp.
  does: It poisons its victim.
  hurts: 'To end it: a half-cent sale. Held off by a kitchen funnel.'
  went: To watch Maya, and the trophy shop.
  wants: One more life, and it is not fussy whose.
  hidden: Three people paid with Aaron.
if_they:
  sweep for EMF: >-
    The needle starts high and keeps dropping, at both death scenes and the trophy shop.
  search the web: >-
    The last survivor is Valerie Goodman, who funds forty scholarships.
  stake out a house: The imp watches Maya's window, and leaves if approached.
  hold a séance: Aaron says, "I told them no. Valerie held me down."
  accuse the benefactor: >-
    Even shown proof, Valerie goes ahead. "One life, against all the good I do."
  get the student away: Valerie offers the award to Shane.
  steal the pledge: >-
    Theft moves no debt. That night the imp comes, and they can void the contract.
  call the police: Sheriff Foley suspects Shane, and guards Valerie.
rulings:
  Saving the victim: >-
    Killing takes three undisturbed turns, from the turn that the attack begins. Any hit or use of the ward interrupts
    it, and the count starts again.
  The old file: >-
    It is kept at the county tourism bureau. The paper said, "Divers brought Valerie Goodman, Derek Andersen and
    Renee Rangel out of Marvel Caverns on the sixth day. Guide Aaron Farrell, 35, has not been found." A report
    by rescuer Calvin Tate adds that nobody could have lived. No search will find Aaron, whom the creature took
    whole.
  The night of the bargain: >-
    The creature came to the four in 2008, at 11:10 pm. Derek shook its hand first, then Renee, then Valerie, who
    pinned Aaron's arms. If Valerie ever tells it: "Aaron said we'd all get out together, or not at all. I said
    that was easy to say. It was over in a minute, and then we agreed on a story."
  The bodies: >-
    Both victims died at 11:10 pm, and were found black-lipped from a poison that matches nothing on file. Neither
    had been ill for a day since 2008.
  The pledge: >-
    The enamel name badge, lettered ASK ME, I'M AARON, stays at the trophy shop until dusk on Friday. Reading its
    contract takes a magnifying glass. The ending, now rubbed away, lets the giver take the debt back while the
    taker still breathes. At the award, wrenching it off the plaque in Valerie's hands takes a turn and an average
    force check.
  What counts as a yes: >-
    Any spoken yes to Valerie's offer counts, if one other person hears it, even from someone who does not know
    the price. A yes given under threat does not. A hunter may accept, but cannot pass the debt on again.
  Getting a no: >-
    Maya refuses if shown the contract, or any paper that foretells her death. Otherwise a shout makes Maya hesitate
    for a turn, and a hard talk check gets a no. Shane does not know the price, takes any earlier warning for a
    trick to keep the name badge from the family, and refuses only after an average talk check on the spot, or a
    promise of it to bury.
  The speech: >-
    Maya carries it in a pocket, and shows it to anyone who asks. Reading it aloud in the showdown takes two turns
    and no check. Valerie then takes the debt back, and the creature turns to Valerie at once.
  The room: >-
    Valerie has paid for the rescue squad's fish fry, in return for its last ten minutes. The rest of the program
    is over. Valerie, Maya and Sheriff Foley stand at the front, with Shane in the first row, one turn's run from
    the door. Valerie offers the award to Maya, Shane and the hunters, in that order, and is then too ashamed to
    try the crowd. The guests take it all for a show until someone falls, and then the sheriff spends each turn
    clearing them out.
  The omen: >-
    As the debt falls due, 2008 shows through. It hurts nobody, and the room is itself again before turn 1.
  Striking early: >-
    The creature comes at 11:10 pm to anyone who has stolen the pledge, and the contract can be voided there and
    then. It fights to get the pledge back, but collects no debt ahead of time. Without the pledge, Valerie cannot
    pass on the debt.
  Stalling: >-
    If the award is canceled or Valerie is taken away, the creature finds Valerie at 11:10 pm on Friday, and Valerie,
    if holding the pledge, offers it to whoever is near. If it is kept off until dawn, it returns on May 11 for
    whoever then owes, and the debt can no longer move. If Valerie dies before anyone accepts, the debt is paid.
  Cork, flask and bribe: >-
    Uncorking takes no time, but the squeak means that no sting is a surprise, and the flask cannot be broken or
    kept hold of. Once a fight, offering anything at a discount costs the imp a turn; as a hint, have it ask what
    they paid for their coats. A bribe sickens only if taken during the fight, and selling it takes a turn and any
    buyer, who comes to no harm.
  The funnel: >-
    The suction reaches ten feet. In a fight the imp keeps sidling out of line, so the aim has to be timed, and
    it may haul itself clear. Nothing will draw it all the way in. Cornered away from a fight, it hangs on for as
    long as somebody keeps aiming.
  Making the sale: >-
    The imp knows the danger, and still cannot resist a falling price. Whoever holds the name badge may sell it,
    and takes on no debt by doing so. The half cent is a payment, not a bribe, and is safe to keep.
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
    The imp says, "Don't mind me. I'm only here for the answer." Unless stopped, Maya accepts.
  - >-
    Whoever accepted (Valerie, if nobody did) gags on something bitter, lips turning black. Killing takes it three
    undisturbed turns.
  - >-
    If attacked: the imp offers one hunter $1,000 to step aside, then $500, and stings whoever laughs.
  surprise: >-
    If Maya hesitates, Valerie turns to Shane. "Then it should go to the family." Shane, not knowing the price,
    reaches out.
  choice: >-
    Voiding the contract saves everyone, even Valerie. Or get everyone to refuse: the imp kills Valerie, and leaves.
    Or read out Maya's thank-you speech: even after a yes, Valerie takes the pledge back, and dies. "This is mine,
    I think."
threat:
  id: bottle-imp
  family: bargainer
  name: The imp
  kind: a bottle imp, the spiritus familiaris of German legend
  look: >-
    A shiny-faced salesman in a checked suit. The body is sealing wax, and the real imp scrabbles in a flask behind
    the necktie.
  limits: >-
    The imp must uncork itself to sting, and stops to inspect anything on sale.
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
      text: Thrown out or shut in, it turns up at somebody's elbow.
    - name: Buyer's remorse
      kind: drain
      text: >-
        Whoever takes its bribe weakens, until they sell that money at a loss.
    minion:
      name: Empties
      kind: swarm
      attack: Broken necks
      text: >-
        Clinking packs of bottles roll after it, breaking themselves to get an edge.
      ruling: >-
        The empties have rolled here from the town's recycling bins, and each pack fights as one swarm. A push broom
        or a thrown table counts as an area attack.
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
      An imp that buys its own pledge must resell it cheaper, or pay for everything.
    means: >-
      Yard sale tags cost $2. The imp has a half cent, minted in 1851.
    end: >-
      It beams at its purchase. Then it turns to each of you. "Quarter of a cent? Anyone?" Something below pulls
      the cork.
aftermath:
  Voided: >-
    Valerie lives to ninety, beloved. Maya mails back the scholarship.
  Paid: >-
    Valerie dies, and the scholarships stop. Shane buries the name badge. A slab comes down across the cave mouth,
    and the creek runs clear at last.
  Failed: >-
    At the funeral, Valerie announces that the award will be annual.
  Loose end: >-
    The rescue map shows a passage beyond the chamber, marked in pencil "voices, did not pursue."
twists:
- id: billed-in-advance
  kind: weakness
  theme: psychic
  phase: early
  until: [how, bureau]
  say: >-
    A call. "Julie Abernathy, Foresight Supply, about the order you're going to place. No, I can't say what it is,
    you haven't found out yet. It's $300, and I bill ahead, because some of you aren't around after. I'll leave
    it at the county tourism bureau. Never been? You will."
  text: >-
    Julie Abernathy, a psychic supplier, will leave the hunters a useful parcel at the county tourism bureau, and
    so lets slip that the place matters.
  effect: >-
    If they pay, and open it only once they know the method, it gives [edge] on rolls to end the imp. Opened sooner,
    it holds a note: "Knew you would."
  newcomers:
  - name: Julie Abernathy
    pronouns: she/her
    age: 59
    job: mail-order supplier
    good_at: [lore, research]
  reveals: [bureau]
- id: full-house
  kind: place
  phase: middle
  say: >-
    One of you makes a remark, and about three hundred people laugh. There is nobody there. Seats creak. Someone
    unwraps a candy. Then you turn to go, and all three hundred draw in a breath, and one whispers, "Oh, not that
    way."
  text: >-
    The ghostly audience of Halvard's demolished opera house has taken to following the hunters, unseen. It laughs
    at their jokes, and gasps before any danger.
  effect: >-
    Its gasps mean that they cannot be ambushed. Its chuckles give each hunter [hindrance] on rolls to sneak. Both
    last until the hunters join hands and take a bow.
- id: due-over-capacity
  kind: law
  phase: showdown
  needs: [next, key, valerie]
  say: >-
    Just before the award, somebody with a clicker stops beside you. "Aisha Ruelas, fire marshal. This place is
    six people over its limit. Valerie says that it has to be done in front of people, or it doesn't count. Funny
    thing to say. I can't clear the room unless somebody complains."
  text: >-
    One complaint, and the fire marshal empties the squad's truck bay. Valerie slips back in with Maya. A yes needs
    a witness, and any hunter who follows is one.
  effect: >-
    If they complain and stay out, Maya's yes is void, and Valerie dies. If they complain and follow, the yes counts,
    but the crowd, the sheriff and Shane are all outside.
  newcomers:
  - name: Aisha Ruelas
    pronouns: she/her
    age: 51
    job: fire marshal
    good_at: [search]
handouts:
- title: 'The Halvard Gazette: Second of "miracle three" dies'
  text: >-
    Renee Rangel, 41, was found dead in her condo on Monday night, four days after Derek Andersen, 57. In 2008 the
    two lived through six days that doctors said should have killed them. A companion, Aaron Farrell, was never
    found. Sheriff Doug Foley has promised the last survivor every protection, "considering what this town owes."
  kind: clipping
- title: >-
    From the hunters' journal: what kills with a poison that no test can name
  text: >-
    BOTTLE IMP. German soldiers passed around a sealed flask, holding something not quite a spider and not quite
    a scorpion. It sells rescue and riches, takes its price in lives, and can only be resold for less than it cost.
    Signs: food spoils overnight; glass and mirrors crack; it leaves sulfur; it leaves wax; pictures of it come
    out spoiled.


    LEAD-WRITER. In Roman Britain, people scratched their complaints on lead and sank them in graves and wells,
    for the powers below to judge. That court still sits, hears only one side, and has one sentence. Signs: it sheds
    grave dirt; metal rusts overnight; pictures of it come out spoiled; someone living was there, who sweats, drives
    and drops things; water stands where none should be.


    REVENANT. William of Newburgh wrote in the 1190s of corpses that went from door to door, swollen huge, fouling
    the air. Such a one refused to let go of its last breath, and now swallows other people's. Signs: food spoils
    overnight; insects gather; it knocks before it comes; it sheds grave dirt; it smells of rotten meat.


    UNTOLD HIVE. In England and New England, bees were counted as family, and took offense if left out of its news.
    A hive whose keeper never comes back may build a stand-in out of comb, and store people against the winter.
    Signs: a hum or thin music goes with it; animals panic or flee; insects gather; it counts and sorts small things;
    it leaves wax.
  kind: journal
- title: The pathology slip
  text: >-
    Specimens A (Andersen) and B (Rangel), each from the right palm.


    Foreign matter under healed skin: orange cave clay. No scar shows how it got in. Judging by the tissue around
    it, both have carried it for about nineteen years. It lies just where you would take hold to shake hands.


    Their 2008 charts show the same stuff on their clothes, when they were brought in from Marvel Caverns.


    Whoever keeps putting yogurt in the specimen refrigerator, I know who you are.


    Jalen Underwood
  clue: right-palms
- title: The voicemail
  text: >-
    Monday, 1 minute 4 seconds.


    "Shane, it's Renee. I got your postcard. Don't hang up, or, well, you can't. We didn't lose Aaron. Something
    came and made us an offer, nineteen years each, for one of us. Aaron told it no. And then we three all sort
    of looked at each other. I always meant to do something big with mine. Get down, cat. I tried to find a way
    out, but I left it too late, and it's tonight. Come over, and you can hit me."
  clue: voicemail
- title: The claim check
  text: >-
    KENDRA FLEMING. Trophies, Plaques, Pet Tags. "We Spell It Right."


    No. 0388. Received April 26, from Valerie Goodman: one name badge, used.


    Mount on walnut, 9 by 12. Do not clean, buff or improve.


    Declared value: customer laughed.


    Customer calls it "the pledge," and wants it in the safe overnight. Release to nobody else, however upset.


    $64.00, paid. Not responsible for goods left over 30 days. Bowling leagues, ask about our rates.
  clue: empty-case
- title: Maya's thank-you speech
  text: >-
    I had thirteen addresses before I was eighteen. At every one, somebody was paid to have me, and I always knew
    how much.


    Then Valerie gave me a key. I kept waiting to find out what it would cost. I'm ashamed of that now. You are
    the only person who ever wanted nothing from me, and I hope I live long enough to be like you.
  clue: rehearsal
- title: The scratch, magnified
  text: >-
    THIS PLEDGE secures nineteen years of life, lent to three. Deposit received, with thanks.


    When the years are up, I collect one life every fourth night, in the order that they shook my hand. Nothing
    done to this pledge has force unless I am present.


    The last of the three may give this pledge away, on the night that their own life is due. Whoever says yes to
    it, unforced and before a witness, dies instead, and the giver has their years. But if the giver asks for it
    back


    (The rest has been rubbed smooth by a thumb.)
  clue: small-print
- title: The tribute
  text: >-
    From the Goodman Foundation. HOLD UNTIL SATURDAY.


    We mourn Maya Carlson, 22, taken from us on Friday night at the squad's truck bay, in a moment of great happiness.
    She would have made a wonderful nurse. She liked crosswords and (ask her what else).


    "I would have given anything to go in her place," said Valerie Goodman.


    There are no survivors to list. Please use the smiling photograph.
  clue: press-release
around_town:
  standing: >-
    The hunters are strangers in Halvard. By their second morning, everyone knows what they drive and which room
    they are in. If they chase the sightings in the opening, ten minutes' asking finds someone who got one poor
    look, and knows nothing more. A stakeout there is a quiet night.
  history: >-
    Halvard borrowed a fortune to dig a canal, and finished it the year the railroad came. The dry locks are now
    a skate park.
  bystanders:
  - name: Luke Ahlgren
    pronouns: he/him
    age: 27
    job: animal control officer
    about: >-
      Found lying beside a porch with an open can of tuna. Wants a home for a three-legged hound before the week
      is up.
    says: Get low, look bored, and don't smile. Works on people too.
  - name: Elijah Urbina
    pronouns: he/him
    age: 25
    job: sign painter
    about: >-
      Found lettering a lawyer's window, backward, from inside. Wants to fix an apostrophe on the water tower, and
      needs a lookout.
    says: >-
      I did GOING OUT OF BUSINESS for that store three years running.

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
  measured_for: '0cc52d93'
  cast:
    shane:
      attributes: {agility: d6, strength: d6, vitality: d6, alertness: d6, intelligence: d6, willpower: d6}
      skills: {Athletics: d2, Discipline: d2, Drive: d4, Influence: d2, Perception: d4}
    valerie:
      attributes: {agility: d6, strength: d6, vitality: d6, alertness: d6, intelligence: d6, willpower: d8}
      skills: {Athletics: d2, Discipline: d2, Drive: d4, Influence: d6, Perception: d4}
    maya:
      attributes: {agility: d6, strength: d6, vitality: d6, alertness: d6, intelligence: d8, willpower: d6}
      skills: {Athletics: d2, Discipline: d2, Drive: d4, Influence: d2, Medicine: d6, Perception: d4}
    foley:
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
    mate: derek
    third: renee
    pupil: maya
    kin: shane
    engraver: kendra
    witness: calvin
    aide: omar
    spouse: yolanda
    snoop: natalie
    examiner: underwood
    sheriff: foley
    scene2: condo
    scene1: schoolhouse
    morgue: lab
    site: caverns
    records: bureau
    hall: venue
  drawn: {scene2: garden-condo, scene1: old-schoolhouse, morgue: vet-school, site: show-cave, records: show-cave,
    third: farrier, kin: hygienist, spouse: well-driller}
  clues:
    postcard: due-trail/postcard
    half-warning: due-trail/half-warning
    copy-card: due-trail/copy-card
    last-survivor: due-trail/last-survivor
    prepaid: due-trail/prepaid
    right-palms: due-trail/right-palms
    old-charts: due-trail/old-charts
    calendars: due-trail/calendars
    boots: due-trail/boots
    apology: due-trail/apology
    relic: due-trail/relic
    vote: due-trail/vote
    wreath-crate: due-trail/wreath-crate
    voicemail: due-trail/voicemail
    shop-window: due-trail/shop-window
    said-no: due-trail/said-no
    empty-case: due-trail/empty-case
    shortlist: due-trail/shortlist
    arithmetic: due-trail/arithmetic
    rehearsal: due-trail/rehearsal
    no-touching: due-trail/no-touching
    picnic: due-trail/picnic
    only-yes: due-trail/only-yes
    forms: due-trail/forms
    small-print: due-trail/small-print
    last-line: due-trail/last-line
    spare-plate: due-trail/spare-plate
    press-release: due-trail/press-release
    other-callers: due-trail/other-callers
    two-funerals: due-trail/two-funerals
    plan-b: due-trail/plan-b
    invoices: due-trail/invoices
    quarrel: due-trail/quarrel
    custody: due-trail/custody
    minivan: due-trail/minivan
    background-checks: due-trail/background-checks
    tail: due-trail/tail
    handshake: bottle-imp-signs/handshake
    yellow-tongue: bottle-imp-signs/yellow-tongue
    snapshot: bottle-imp-signs/snapshot
    vinegar: bottle-imp-signs/vinegar
    way-it-went-in: bottle-imp-funnel-lore/way-it-went-in
    this-end: bottle-imp-funnel-lore/this-end
    woodcut: bottle-imp-funnel-lore/woodcut
    estate-sale: bottle-imp-sale-lore/estate-sale
    arithmetic-2: bottle-imp-sale-lore/arithmetic
    half-heller: bottle-imp-sale-lore/half-heller
  color:
  - manner as-i-was-saying
  - occupation farrier
  - manner time-budget
  - manner announces-mood
  - occupation hygienist
  - manner polite-cough
  - manner mutters-asides
  - manner checks-behind
  - manner wont-like-this
  - occupation well-driller
  - manner reads-you
  - manner rubs-fingers
  - manner meaning-what
  - place garden-condo
  - place old-schoolhouse
  - morgue vet-school
  - history late-canal
  - occupation animal-control
  - occupation sign-painter
  - uncanny showing-breath

# For each generated text: its hash as generated, and whom it mentions.
provenance:
  title: '6b27d1b1'
  tagline: '6db5dbd7'
  setting.town: 753411cf town
  setting.weather: '033d042b'
  sought: '00c62e92'
  truth: 21613d94 aaron derek renee valerie maya
  rules: 6fd277c9 valerie
  timeline.0.when: f3f35125
  timeline.0.text: 05ade761 valerie
  timeline.1.when: f876009b
  timeline.1.text: 07272d97 derek
  timeline.2.when: '83f034cc'
  timeline.2.text: 816c3306 renee valerie
  opening.text: afdba103 town derek schoolhouse renee lab
  opening.note: c600304b
  wrong_answer: 8f7cc929 shane aaron valerie
  countdown.0.when: '95d56ca0'
  countdown.0.text: '7a7ab6be'
  countdown.0.stuck.text: 240ffa89 valerie shane
  countdown.1.when: f966f66f
  countdown.1.text: 4ae64c26 valerie shane aaron
  countdown.1.stuck.text: cff5025e shane
  countdown.2.when: c06d35ee
  countdown.2.text: 0ada958c kendra
  countdown.2.stuck.text: dd58bd66 maya valerie
  countdown.3.when: '77de054e'
  countdown.3.text: 2a789095 maya
  countdown.3.instead: 50403d3c valerie shane
  countdown.4.when: '36c01376'
  countdown.4.text: 58b2f23e valerie
  answers.happened: '67feaed2'
  answers.went: d42c3b25 maya
  answers.wants: '80ee128c'
  answers.hidden: 6f8f0a2f aaron
  answers.what: '3a3d86b5'
  answers.does: '11e65b67'
  answers.hurts: ce17870c
  if_they.sweep for EMF: '8f3e38f3'
  if_they.search the web: f013dc27 valerie
  if_they.stake out a house: cfc45361 maya
  if_they.hold a séance: 6013e0f6 aaron valerie
  if_they.accuse the benefactor: e266ddff valerie
  if_they.get the student away: 8d188bae valerie shane
  if_they.steal the pledge: d47571f3
  if_they.call the police: 32f32f22 foley shane valerie
  rulings.Saving the victim: '0938b0af'
  rulings.The old file: fbda75ba bureau valerie derek renee aaron calvin
  rulings.The night of the bargain: 739adba9 derek renee valerie aaron
  rulings.The bodies: '2400bf0d'
  rulings.The pledge: cb07c2c2 aaron valerie
  rulings.What counts as a yes: 760f48e7 valerie
  rulings.Getting a no: 1e70053d maya shane
  rulings.The speech: c100f8cd maya valerie
  rulings.The room: 77ddb449 valerie maya foley shane
  rulings.The omen: '039f3cbf'
  rulings.Striking early: 32cbb6db valerie
  rulings.Stalling: d265f147 valerie
  rulings.Cork, flask and bribe: '48a1c3b5'
  rulings.The funnel: abd08814
  rulings.Making the sale: '29a62ee3'
  showdown.where: '7e8dd02e'
  showdown.when: e05dd73a
  showdown.look: 3f4a2898 valerie
  showdown.crowd: '2709289b'
  showdown.features: '2034704e'
  showdown.surprise: a4d12eeb maya valerie shane
  showdown.choice: 70568a4c valerie maya
  showdown.turns.0: 73e331bb maya
  showdown.turns.1: 68d232e0 valerie
  showdown.turns.2: '8df5d21e'
  threat.kind: '143270a7'
  threat.look: '6aad3828'
  threat.limits: '895a1306'
  threat.tactic: '247ddde1'
  threat.name: '4ec83ed0'
  threat.profile.powers.0.text: e6d8f9e9
  threat.profile.powers.1.text: '1d5faca4'
  threat.profile.minion.text: '5e24c591'
  threat.profile.minion.ruling: '84d0db7e'
  threat.ward.name: '4a9a6b0e'
  threat.ward.thing: '4e5a6744'
  threat.ward.text: '43b8fcc4'
  threat.weakness.name: '7217bb68'
  threat.weakness.material: deab1bf2
  threat.weakness.deed: '8d434ec5'
  threat.weakness.why: '3eebc747'
  threat.weakness.means: c4b09fed
  threat.weakness.end: '9619223d'
  aftermath.Voided: eadfc17a valerie maya
  aftermath.Paid: 53221667 valerie shane
  aftermath.Failed: 97f60d2a valerie
  aftermath.Loose end: '1b8b2372'
  places.condo.name: 0b12b215 condo renee
  places.condo.look: 844c79b2 condo
  places.condo.access: 3d6fa4ba condo
  places.schoolhouse.name: e69b0de3 schoolhouse derek
  places.schoolhouse.look: 92831c89 schoolhouse
  places.schoolhouse.access: 72b6b4fe schoolhouse
  places.lab.name: c8f2c584 lab
  places.lab.look: 763e1f5f lab
  places.lab.access: f15316fe lab
  places.lab.about: a91ed57f underwood valerie
  places.caverns.name: 2723c5f0 caverns
  places.caverns.look: f23a1f9d caverns
  places.caverns.access: c0b698e9 caverns
  places.caverns.uncanny: '74563152'
  places.bureau.name: a299f526 bureau
  places.bureau.look: cb69f710 bureau
  places.bureau.access: 79fe5291 bureau
  people.shane.name: bffd589e shane
  people.shane.job: fc485945 shane
  people.shane.line: b73a3e81 aaron shane valerie
  people.shane.manner: '51577642'
  people.shane.about: 868aa9bd shane aaron renee
  people.valerie.name: bb5408c6 valerie
  people.valerie.job: e6797003 valerie
  people.valerie.line: 33a9e29b valerie
  people.valerie.manner: '927b7bea'
  people.valerie.about: 693b8a7b valerie shane aaron
  people.maya.name: a692aaf7 maya
  people.maya.job: f71fcd95 maya
  people.maya.line: 46a1b6f3 valerie
  people.maya.manner: b082d405
  people.maya.about: 2609559c valerie maya
  people.kendra.name: 12d2d73c kendra
  people.kendra.job: a0a7f94f kendra
  people.kendra.line: '961e6109'
  people.kendra.manner: '0eed7510'
  people.kendra.about: 0ebfec36 kendra
  people.calvin.name: 8b9325cc calvin
  people.calvin.job: 5cc54cb6 calvin
  people.calvin.line: 7b89b1f3 aaron valerie
  people.calvin.manner: '78c34295'
  people.calvin.about: 5f2abac4 calvin
  people.omar.name: 6e08af8b omar
  people.omar.job: f8e7d1c3 omar
  people.omar.line: dff729cb valerie
  people.omar.manner: ab8e47a1
  people.omar.about: ec86acb7 omar
  people.yolanda.name: 5e41da3e yolanda
  people.yolanda.job: b1deb177 yolanda
  people.yolanda.line: 04aba844 derek yolanda valerie
  people.yolanda.manner: fb2515ff
  people.yolanda.about: 18471232 yolanda derek
  people.natalie.name: 6ceb1385 natalie
  people.natalie.job: 1d11f75a natalie
  people.natalie.line: 163c6214 derek valerie
  people.natalie.manner: '6948bc0e'
  people.natalie.about: 965c2320 derek valerie natalie
  revelations.what.name: '63ba9a46'
  revelations.what.text: '5c2da926'
  revelations.past.name: ee46e822
  revelations.past.text: a00c7a63 aaron
  revelations.secret.name: a48d3fd1
  revelations.secret.text: 8a0b51df maya valerie shane
  revelations.next.name: 07302def maya
  revelations.next.text: 09ecc1e6 maya valerie
  revelations.key.name: '41bf379f'
  revelations.key.text: a528e6a4 aaron kendra
  revelations.ward.name: '61cac5d6'
  revelations.ward.text: '43b8fcc4'
  revelations.how.name: '31dd561b'
  revelations.how.text: '219ac62c'
  revelations.mercy.name: d5ab661a
  revelations.mercy.text: b9bde945 valerie
  clues.postcard.text: 1caf811a condo shane aaron
  clues.postcard.misleads: 02dc4a37 shane
  clues.copy-card.text: 93c3d6b9 calvin bureau
  clues.this-end.text: c2bd42e2 condo renee
  clues.arithmetic-2.text: 54d50a25 condo renee
  clues.half-warning.text: f5076648 renee maya valerie
  clues.calendars.text: 8d6570de aaron
  clues.handshake.text: 0b504c94 derek
  clues.boots.text: dbaa5cd4 derek caverns
  clues.apology.text: 493f0572 calvin bureau
  clues.last-survivor.text: c635cb8b valerie
  clues.last-survivor.misleads: 4dbf64a6 valerie
  clues.prepaid.text: 2f6ba701 shane derek
  clues.prepaid.note: 9c8c1f29 shane
  clues.right-palms.text: 73ee5f27 caverns
  clues.yellow-tongue.text: 0e3fa5c0 underwood renee
  clues.old-charts.text: 1f61dbd5 calvin bureau
  clues.old-charts.miss: 7222212d underwood
  clues.relic.text: 8f399577 aaron valerie
  clues.said-no.text: 00449887 valerie
  clues.vinegar.text: dc29f44a
  clues.vote.text: 4e7703ee aaron
  clues.wreath-crate.text: e793469a valerie
  clues.voicemail.text: 50f03776 shane renee aaron
  clues.shop-window.text: 9bca9e4e renee aaron kendra
  clues.empty-case.text: ebbe3213 aaron kendra
  clues.shortlist.text: fb7c8399 maya
  clues.arithmetic.text: bb033406 aaron
  clues.arithmetic.miss: 5d7490cd valerie
  clues.rehearsal.text: cb206a63 valerie
  clues.no-touching.text: 2bd805a9 aaron valerie kendra
  clues.only-yes.text: f8a4ef39 valerie
  clues.forms.text: 0fc2b4b8 omar venue
  clues.picnic.text: f406b1df valerie caverns
  clues.small-print.text: 59e4fcb4 aaron
  clues.spare-plate.text: 06c5c4c0 omar shane
  clues.last-line.text: bc5afa96
  clues.press-release.text: 725c6c39 valerie maya
  clues.estate-sale.text: '3d24a92f'
  clues.other-callers.text: a0bae4cb yolanda derek natalie
  clues.way-it-went-in.text: e876d855
  clues.two-funerals.text: 1917fa87 maya venue valerie
  clues.plan-b.text: e54977fa shane valerie
  clues.invoices.text: 765481a4 natalie derek yolanda
  clues.quarrel.text: fb1c110a derek shane valerie omar
  clues.custody.text: 6613ed21 valerie kendra
  clues.minivan.text: 44a4dd55 derek natalie
  clues.background-checks.text: 2f1e3831 valerie shane
  clues.snapshot.text: 2ce81c02 derek
  clues.tail.text: bc71316c caverns omar
  clues.woodcut.text: '5590874c'
  clues.half-heller.text: e9dd9f96
  handouts.0.title: 4b5aef0a town
  handouts.0.text: e284acca renee condo derek aaron foley
  handouts.1.title: '170ee61b'
  handouts.1.text: ed80b5d5
  handouts.2.title: '05890b78'
  handouts.2.text: 850cf8a3 derek renee caverns underwood
  handouts.3.title: fc553486
  handouts.3.text: 86ef4975 shane renee aaron
  handouts.4.title: '45d0704d'
  handouts.4.text: 0391d741 kendra valerie
  handouts.5.title: cc52cc44 maya
  handouts.5.text: 350740a4 valerie
  handouts.6.title: d3f42493
  handouts.6.text: '95ec2415'
  handouts.7.title: '69fb077d'
  handouts.7.text: afb530e8 valerie maya
  around_town.standing: c7e88cd8 town
  around_town.history: 7099d309 town
  around_town.bystanders.0.about: '1eb73b7b'
  around_town.bystanders.0.says: '41d61211'
  around_town.bystanders.1.about: ddd1b5d5
  around_town.bystanders.1.says: '5fcddf15'
  extras.aaron.name: d3d70b45 aaron
  extras.aaron.job: d8ced04e aaron
  extras.aaron.line: c8c25d86 aaron
  extras.derek.name: 9b5e8668 derek
  extras.derek.job: 01f42761 derek
  extras.derek.line: '7f662d82'
  extras.renee.name: c1c1e132 renee
  extras.renee.job: 68eb7aa2 renee
  extras.renee.line: b185cd18
  extras.underwood.name: e259ac54 underwood
  extras.underwood.job: 9a27f03c underwood
  extras.underwood.line: 788c15b5 underwood valerie
  extras.underwood.manner: '2499cec8'
  extras.foley.name: f41fd40d foley
  extras.foley.job: 7c051122 foley
  extras.foley.line: a049c4ae valerie shane renee
  extras.foley.manner: c97df149
  elsewhere.venue.name: 7e8dd02e venue
  elsewhere.venue.about: 858846d9 valerie maya
  twists.billed-in-advance.say: d0dbf1f9 bureau
  twists.billed-in-advance.text: ab97a0d5 bureau
  twists.billed-in-advance.effect: cbf07369
  twists.full-house.say: ef201a0c
  twists.full-house.text: 21089477 town
  twists.full-house.effect: '6d69fe01'
  twists.due-over-capacity.say: c76d93f2 valerie
  twists.due-over-capacity.text: b85eb43d valerie maya
  twists.due-over-capacity.effect: 76a4e7a2 maya valerie shane
