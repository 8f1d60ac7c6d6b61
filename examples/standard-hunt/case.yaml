# A coldtrail case. Edit freely, then run `coldtrail check` and `coldtrail render` on it.
format: 1
title: Drift
tagline: >-
  It only wants to know who was to blame. It is asking the wrong person.

# Where it came from
seed: lantern
version: '0.1.0'
plot: leash
incident: duster-strip
hard_part: acquire
length: standard
danger: standard
system: cortex

# The story
setting:
  town: Rudd Creek
  state: Oregon
  region: pacific-northwest
  population: 5470
  date: '2027-05-13'
  weather: The river runs high and green under a pale sky.
sought: finding who is steering the dead woman, and how
truth: >-
  In 2004, Craig Delgado sent pilot Patricia Contreras up by night with banned pesticide. Fearing a raid, Craig
  had Jill Russo black out the airstrip. Patricia circled, ran dry, and crashed.


  Patricia is back as a knocker, the ghost of someone killed at work, but cannot remember who was to blame, and
  believes whoever holds her grasshopper pin. Craig has it, and has had Patricia kill two innocents who were blocking
  the sale of the Killdeer airstrip. Next is Ethan Stevens, Patricia's grown son, whom she will not recognize. Hoisting
  the grasshopper pin in a bucket and calling the shift over ends this. So does letting Patricia kill Craig.
rules: >-
  Every fourth night, where she died, Patricia asks whoever holds the grasshopper pin, "Who was it?" At 11:15 pm
  she goes to kill the person named, and anyone who interferes. A new holder is asked at once, anywhere, and Patricia
  goes straight for the new name.
timeline:
- when: Sat Apr 24
  text: Ethan sues to stop Craig from selling to a developer.
- when: Fri May 7
  text: >-
    Craig digs up the grasshopper pin. That night Patricia asks, and Craig names Keisha Adkins, whose land the developer
    needs. Keisha dies.
- when: Sun May 9
  text: >-
    Miguel Becker, surveying for Craig, finds proof of the old crime and tells him.
- when: Tue May 11
  text: >-
    Patricia asks again. Craig names Miguel, who dies. Jill plants a forged confession.
opening:
  when: Thursday, May 13
  text: >-
    It is four inches on page nine, under a tire ad, and the reporter thinks it is funny: people in Rudd Creek are
    finding bitter yellow spray dust in rooms that they keep locked. The last paragraph is not funny.


    Surveyor Miguel Becker was found in his model train shed on Tuesday night, with ninety broken bones, and not
    a button out of place. Keisha Adkins died the same way four nights before, in her pawnshop's back room. Both
    bodies are at the veterinary school lab. Miguel left a note confessing that the pair once killed someone.
  note: The reporter, told to drop it, will swap notes for lunch.
wrong_answer: >-
  The victims killed Patricia, and poor Craig is next. But neither lived here in 2004.
countdown:
- when: Thu May 13, night
  hour: 12
  text: Patricia lingers under Ethan's window, not knowing why.
  stuck:
    text: Ethan asks them, "Was that you in my yard?"
    points_to: [ethan]
- when: Fri May 14, noon
  hour: 17
  text: A judge denies Ethan's plea to delay the demolition.
  stuck:
    text: Ethan asks them where to buy chain.
    points_to: [ethan]
- when: Sat May 15, dusk
  hour: 37
  text: Ethan starts a sit-in, to stop the demolition at dawn.
  stuck:
    text: >-
      Jill phones, drunk: "Ethan Stevens dies tonight, at the Killdeer airstrip."
    points_to: [next]
- when: Sat May 15, 11:15 pm
  hour: 41
  text: >-
    Patricia brings an unseen roof down on Ethan, and only then sees who it is.
  actor: craig
  victim: ethan
  instead: >-
    Craig names the hunter who has asked the most questions. Patricia starts walking, and only a new holder of the
    grasshopper pin can change the name.
- when: Wed May 19
  hour: 91
  text: Craig names a hunter.

# The trail
start: [trainshed, pawnshop, lab]
goals: [what, past, next, key, how]
losses: 2
places:
- id: trainshed
  name: Miguel Becker's train shed
  aka: [trainshed]
  look: >-
    A model of the town fills the shed, waist high. One tiny neighbor's house has been given a sinkhole.
  access: >-
    By day the railroad club is counting boxcars. At night the light switch also starts the whistle.
- id: pawnshop
  name: Keisha Adkins's pawnshop
  aka: [pawnshop]
  look: >-
    Guitars hang overhead like hams. Past the class rings, a steel door is propped open with a tuba.
  access: >-
    Ticket holders wait outside all day. A patrol rattles the grate at eleven and two.
- id: lab
  name: the veterinary school lab
  aka: [lab]
  look: >-
    The county rents a corner here. The table was built for a horse, and the scale reads to 3,000 pounds.
  access: >-
    Rubber boots pass for a student ID. After hours, a tired resident holds the door.
  host: hatfield
  about: Hatfield helps anyone who doubts the confession.
- id: weeds
  name: the weed control office
  aka: [weeds]
  look: >-
    Pressed thistles hang in frames. Forty years of spray permits share the shelves with the local paper.
  access: >-
    The clerk is out on the roads until noon, and leaves the side door open.
- id: airstrip
  name: the Killdeer airstrip
  aka: [airstrip]
  look: >-
    A white X is painted at each end of the runway. Behind the hangar, a yellow plane lies folded where nothing
    grows.
  access: >-
    A farm lane runs right to it. The neighbor reports any headlights.
people:
- id: craig
  name: Craig Delgado
  aka: [Craig]
  age: 65
  pronouns: he/him
  job: former flying service owner
  part: culprit
  line: >-
    Caused Patricia's death, still owns the Killdeer airstrip, and tells Patricia whom to kill.
  manner: Cowardly; starts nodding before you have said anything.
  about: >-
    At home, hugging a zippered bank bag. Craig lies: "Those two killed Patricia, and I covered for them. I'm next."
    He asks everyone's full name.
  build: armed
  good_at: [talk, sneak]
- id: jill
  name: Jill Russo
  aka: [Jill]
  age: 59
  pronouns: she/her
  job: former chemical loader
  line: >-
    Carried out the order that killed Patricia. Now drives Craig to the Killdeer airstrip every fourth night, and
    planted the confession.
  manner: Cowardly; shows both palms whenever a voice is raised.
  about: >-
    Washing Craig's car. Jill waited outside while Miguel died, then planted the confession. She talks if warned
    that Craig could name her next.
  build: tough
  good_at: [force]
- id: ethan
  name: Ethan Stevens
  aka: [Ethan]
  age: 31
  pronouns: he/him
  job: nurse
  part: next
  line: >-
    Patricia's son, born Ethan Contreras and nicknamed Pickle. Took a new surname when adopted. Is suing to stop
    the sale.
  manner: Brave; takes one deep breath, says "Okay," and goes on.
  about: >-
    Found eating lunch on the clinic's back steps. Ethan wants a day in court, and trusts whoever calls Miguel innocent.
  build: ordinary
  good_at: [research]
- id: susan
  name: Susan McGrath
  aka: [Susan]
  age: 74
  pronouns: she/her
  job: former crash investigator
  line: >-
    Signed the false report in 2004, and is found on the driving range. If promised protection: "I wrote what Craig
    told me to. The two who just died had nothing to do with it."
  manner: >-
    Vigilant; quotes what you said five minutes ago, word for word.
  about: >-
    On the driving range. Susan signed the false report, is reading up on the dead, and talks if offered protection.
- id: tyler
  name: Tyler Blackwell
  aka: [Tyler]
  age: 47
  pronouns: he/him
  job: former field flagger
  line: >-
    Saw what happened in 2004, and finally told Miguel where to look. If promised secrecy: "It was Craig's doing.
    The proof is still out at the Killdeer airstrip, until they tear it down."
  manner: Quiet; gets yes, no and maybe out of one "Mm."
  about: >-
    Hiding behind the car wash. Tyler saw Craig cause Patricia's death, tipped off Miguel, and talks if promised
    secrecy.
revelations:
- id: what
  name: what it is
  text: It is a knocker, the ghost of someone killed at work.
- id: past
  name: Craig's guilt
  text: Craig was to blame for Patricia's death.
- id: next
  name: Ethan is next
  text: Ethan is next, on Saturday night at the Killdeer airstrip.
- id: key
  name: the grasshopper pin
  text: It is tied to the grasshopper pin, and Craig holds that.
  requires: 2
- id: how
  name: how to end it
  text: >-
    Put its keepsake in a bucket, hoist that overhead by rope, and call the end of the shift.
- id: mercy
  name: the bedtime game
  text: Patricia would know Ethan by their old bedtime game.
lineup:
  reveals: what
  answer: knocker
  opening: [broken]
  candidates:
  - id: knocker
    name: Knocker
    signs: [broken, clocks, static, glass, grave-dirt, knocking]
  - id: rider
    name: Rider
    signs: [broken, sulfur, borrowed-voice, animals, static, blackouts]
  - id: tallyman
    name: Tallyman
    signs: [broken, sulfur, bad-picture, counting, clocks, heat]
  sign_names:
    broken: broken bones
    clocks: stopped clocks
    static: a voice in the wires
    glass: cracked glass
    grave-dirt: grave dirt
    knocking: knocking
    sulfur: sulfur
    borrowed-voice: borrowed voices
    animals: frightened animals
    blackouts: lost time
    bad-picture: spoiled pictures
    counting: counting
    heat: scorching
clues:
- id: confession
  at: trainshed
  text: >-
    Across the tracks is a typed confession. In it, Miguel admits to causing Patricia Contreras's death, and begs
    mercy for Craig Delgado.
  points_to: [craig]
  misleads: The victims were guilty.
  refuted_by: [key]
  note: Craig typed it, and Jill planted it.
- id: dead-air
  at: trainshed
  text: >-
    The layout's overhead camera recorded three slow knocks, and Miguel asking who is there. A switched-off phone
    answers, "Was it you?" Then the recording ends.
  points_to: [what]
  check:
  - {approach: tech, difficulty: easy}
  shows: [static, knocking]
- id: offers
  at: pawnshop
  text: >-
    Five rising offers from Craig Delgado for Keisha's land beside the Killdeer airstrip, all used as coasters.
  points_to: [craig, airstrip]
- id: crazed
  at: pawnshop
  text: >-
    Every piece of glass near where Keisha lay has cracked from the top down. A tumbler that looks whole falls in
    two when you touch it.
  points_to: [what]
  shows: [glass]
- id: complaint
  at: pawnshop
  text: >-
    Keisha kept a nuisance diary: "Jill Russo cut my fence. Susan McGrath dropped by to say accidents happen."
  points_to: [jill, susan]
  check:
  - {approach: research, difficulty: easy}
- id: tattoo
  at: lab
  text: >-
    "Miguel confessed to a killing here in 2004," says Hatfield, and shows you a Navy tattoo: INDIAN OCEAN 2004.
    "Look that death up at the weed control office."
  points_to: [weeds]
- id: both-ears
  at: lab
  text: >-
    Miguel died indoors, with both ears full of soil that Hatfield has matched to the cemetery. The wristwatch stopped
    at 11:15 pm, without a scratch on it.
  points_to: [what]
  shows: [grave-dirt, clocks]
- id: who-was-there
  at: weeds
  text: >-
    An old clipping: "Pilot Patricia Contreras, 32, struck the windbreak beside Killdeer Field at 11:15 pm. The
    wreck did not burn, and the owner will not bill the family." Neither Keisha nor Miguel is mentioned. Craig Delgado
    and Jill Russo swore that Patricia had taken the plane for a joyride. Susan McGrath signed the report.
  points_to: [jill, craig, susan]
- id: groundbreaking
  at: weeds
  text: >-
    Patricia's grasshopper pin is listed as never found. A news photo shows Craig digging it up, hours before Keisha
    died.
  points_to: [key]
- id: docked
  at: weeds
  text: >-
    In 1913 quarrymen hoisted a dead man's keepsake in a bucket and called his shift over. The accidents stopped.
    The company docked them the hour.
  points_to: [how]
- id: one-more
  at: airstrip
  text: >-
    The demolition crew's noise monitor caught two voices on Tuesday evening. "Who was it?" Then a whisper: "Sorry,
    there was one more. Miguel Becker." A car chimes: "Connected to Craig Delgado's phone."
  points_to: [craig]
  scare: {kind: creep}
- id: at-heel
  at: airstrip
  text: >-
    Under the windbreak, a fresh hole holds the imprint of a grasshopper pin, and Craig's dropped business card.
    One set of footprints arrives. Two leave.
  points_to: [key]
- id: sign-in
  at: airstrip
  text: >-
    The wreckers' sign-in sheet shows that Miguel brought a guide on Sunday. The name is scribbled out, but pressed
    through: Tyler Blackwell.
  points_to: [tyler]
- id: site-trailer
  at: airstrip
  text: >-
    The wreckers' trailer is locked. Inside, their contract promises a bonus for speed, from the owner, Craig Delgado.
  points_to: [craig]
  check:
  - {approach: force}
- id: bank-bag
  at: craig
  text: >-
    In the bank bag you glimpse a green enamel grasshopper pin, engraved PC 1,000 HOURS. Laid flat, it creeps around
    to face the nearest lamp. Craig zips it away. "It was Patricia's. It helps us talk. Pray, I mean."
  points_to: [key]
- id: good-news
  at: craig
  text: >-
    Craig's planner lies open. Keisha and Miguel are crossed off on the nights they died. Saturday says "Ethan Stevens,
    at the Killdeer airstrip. Order wreath."
  points_to: [next]
- id: look-it-up
  at: craig
  text: >-
    "No need to bother Susan McGrath, or dig around at the weed control office. Really. I'd take it as a kindness."
  points_to: [weeds, susan]
- id: driver
  at: jill
  text: >-
    "Tuesday I drove Craig out to the Killdeer airstrip, and that night Miguel died. We go again Saturday. He keeps
    rehearsing a name: 'Ethan Stevens.'"
  points_to: [next, ethan]
- id: not-a-scratch
  at: jill
  text: >-
    "If it was after the guilty, I'd be dead. So would Susan McGrath. The truth is that the runway lights were shut
    off while Patricia was trying to land. Craig gave the order."
  points_to: [past, susan]
- id: bedtime
  at: ethan
  text: >-
    "Patricia Contreras was my mother. She'd never know me now, except by our bedtime game: 'Who's still up?' And
    I'd say, 'Nobody but Pickle.'"
  points_to: [mercy]
- id: sit-in
  at: ethan
  text: >-
    "Three of us were blocking that sale, and I'm what's left. Saturday night I'm chaining myself up at the Killdeer
    airstrip. Craig asked what time."
  points_to: [next]
- id: swap
  at: ethan
  text: >-
    "I saw Mom's grasshopper pin in Craig Delgado's bag, and offered to drop the suit for it. Craig said, 'I'm still
    using it.'"
  points_to: [key, craig]
- id: insurance
  at: susan
  text: >-
    Susan has kept the report's first draft, as insurance. It says that the runway lights were shut off while Patricia
    was trying to land, and blames Craig.
  points_to: [past]
- id: work-order
  at: susan
  text: >-
    A scorecard in Susan's golf bag is a work order. "Load its keepsake in bucket. Hoist overhead by rope. Call
    end of shift, LOUD. Job overdue since 2004."
  points_to: [how]
- id: saw-it
  at: tyler
  text: >-
    "Patricia kept calling for lights. Craig made Jill leave them off, and turned the radio down. We all stood there
    and heard the engine quit."
  points_to: [past]
- id: overheard
  at: tyler
  text: >-
    "I spied on Craig Tuesday, and heard him name Miguel. Then: 'Ethan Stevens on Saturday, right here at the Killdeer
    airstrip, and I'm done.'"
  points_to: [next]
- id: pet-name
  at: tyler
  text: >-
    "I babysat Ethan Stevens, Patricia's kid. Every night Patricia asked, 'Who's still up?' and got, 'Nobody but
    Pickle.' She'd know those words anywhere."
  points_to: [mercy, ethan]
  check:
  - {approach: talk, difficulty: easy}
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
- id: patricia
  name: Patricia Contreras
  aka: [Patricia]
  age: 32
  pronouns: she/her
  job: crop duster
  dead: true
  line: Died in 2004, and believes whatever she is told about it.
- id: miguel
  name: Miguel Becker
  aka: [Miguel]
  age: 50
  pronouns: he/him
  job: land surveyor
  dead: true
  line: >-
    Found proof of the old crime at the Killdeer airstrip. The second victim, and innocent.
- id: keisha
  name: Keisha Adkins
  aka: [Keisha]
  age: 52
  pronouns: she/her
  job: small-business owner
  dead: true
  line: >-
    Owned the land next to the Killdeer airstrip, and would not sell. The first victim, and innocent.
- id: hatfield
  name: Irene Hatfield
  aka: [Hatfield]
  age: 48
  pronouns: she/her
  job: medical examiner
  line: Does not believe the confession.
  manner: >-
    Determined; chops one hand into the other, once per syllable.
- id: ayers
  name: Andre Ayers
  aka: [Ayers]
  age: 57
  pronouns: he/him
  job: sheriff
  line: >-
    Believes the confession. Says: "Somebody is avenging Patricia Contreras. Bring me a relative, and I'll make
    an arrest."
  manner: Stoic; calls the very worst things "not ideal."
  build: armed
  good_at: [search]
answers:
  happened: It was given two innocent names.
  what: The knocker.
  does: It brings an unseen roof down on people.
  hurts: >-
    Ended with a bucket and a rope. Held off by a share of lunch.
  went: Back to the Killdeer airstrip, or to Craig's heel.
  wants: To know who was to blame.
  hidden: What Craig did in 2004.
if_they:
  sweep for EMF: >-
    The needle trembles like a prop taking weight where the two died, and beside Craig.
  search the web: Both victims moved here after 2004.
  guard or accuse Craig: He weeps, admits nothing, and slips out on Saturday.
  hold a séance: A voice asks, "Who has my grasshopper pin?"
  warn Ethan: >-
    He won't leave town without proof. If he goes, Craig names a hunter.
  strike early: >-
    If they take the grasshopper pin, Patricia comes, and attacks unless answered. Run the showdown there. Ethan
    comes if phoned.
  call the police: >-
    Sheriff Ayers likes the confession, and gives Craig a deputy.
showdown:
  where: the Killdeer airstrip
  when: Saturday, 11:15 pm
  look: >-
    Three knocks come up through your soles. Grit sifts down from nothing, and everyone ducks without knowing why.
    It asks, "Who was it?" A bag unzips, and Craig answers. "Sorry. There was one more. Ethan Stevens."
  crowd: >-
    Ethan is chained to a bulldozer, among five friends. One has the key. Jill waits in Craig's car.
  features: >-
    A breaker that lights the whole runway. A loading truck with a long auger arm. A rinse pit under rotten plywood.
  turns:
  - Patricia starts for Ethan. Craig backs away, pistol out.
  - Ethan buckles at the knees under a load that nobody can see.
  - >-
    Patricia knocks beside whoever is giving the orders, and drops an unseen weight there.
  surprise: >-
    Once a hunter takes the grasshopper pin, the next name that player says becomes the target, even a friend's,
    shouted in warning. Until then, Patricia keeps after Ethan.
  choice: >-
    Disarmed, Craig kneels. "I sent her up, and I put the lights out. The fine would have been two thousand dollars."
    The hunters can name Craig, or end Patricia unanswered. Or Ethan can call out his old bedtime answer, "Nobody
    but Pickle." Then Patricia knows him, and will rest or kill as he asks. Ethan wants Craig dead, unless promised
    a trial.
threat:
  id: knocker
  family: ghost
  name: Patricia Contreras
  kind: a knocker, the ghost of someone killed at work
  look: >-
    A woman in a split flight helmet, stooped as if under a low roof and crusted with bitter yellow spray dust.
    The knuckles are flat.
  limits: >-
    Patricia must knock three times before doing harm, then waits a moment. The quick can dodge.
  tactic: >-
    Patricia knocks beside whoever is giving the orders, and drops an unseen weight there.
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
      text: Something stacked, hung or parked falls where she points.
    - name: Through the seam
      kind: blink
      text: >-
        Patricia enters any wall or floor, and emerges where it knocks.
    minion:
      name: Old-timer
      kind: shade
      attack: Swung shovel
      text: >-
        Others killed on the job have come out in sympathy, in a century's worth of overalls.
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
      hoisting the grasshopper pin in a bucket and calling the shift over
    why: >-
      Nobody told Patricia to knock off. She has been on shift since 2004, awaiting the ride up.
    means: >-
      Any garage has a bucket and rope. Haul over a branch or stepladder.
    end: >-
      The rope goes light. The figure straightens, and squints as if at daylight. Later, from high up, come two
      knocks for thanks.
aftermath:
  They name Craig: >-
    Patricia kills him, and is free. Two rows of lights shine at Killdeer Field. Tires chirp once, and roll to a
    stop. Five witnesses heard who gave the name.
  They end Patricia: >-
    Patricia goes, still asking. Craig lives, and hires a lawyer.
  Laid to rest by Ethan: >-
    The two sit together until dawn. Jill testifies, and both victims are cleared.
  Failed: Craig closes the sale, and starts naming people for a fee.
  Loose end: >-
    The hangar's ledger shows sixty drums of the banned spray. Nineteen went to someone who owns no land.
twists:
- id: not-your-turn
  kind: creature
  phase: early
  at: trainshed
  say: >-
    Whoever is in front is yanked backward by the collar, hard enough to pop a button. Where that foot was about
    to land, a stripped power cable lies humming in a puddle. Behind you, something lets go, and smooths the collar
    flat. All your friends are in plain view.
  text: >-
    At Miguel Becker's train shed, the knocker has just saved a hunter's life. It keeps to its own order of business,
    and that hunter's turn has not come.
  scare: {kind: shock}
  effect: >-
    Its first attack is on that hunter. Ask if they thank it. If so, that attack misses, and it expects the same
    courtesy. A hunter who then spares it for a turn gets [reward].
- id: spare-juror
  kind: law
  theme: court
  phase: middle
  needs: [tyler]
  say: >-
    A call from Tyler Blackwell, in a whisper. "I hear you want me. I went to renew my plates, and they put me on
    a jury. We're locked up at the Elks lodge. They let in lunch and the pill nurse, and that's..." A bailiff says,
    "Whose phone is that?"
  text: >-
    A judge who was one juror short grabbed Tyler from the courthouse hallway. The jury is sequestered for nine
    days, over a stolen bull.
  check:
  - {approach: sneak}
  - {approach: medicine}
  success: >-
    They get in with the sandwiches or the blood pressure cuff, and have ten minutes with Tyler in the coatroom.
  failure: >-
    The judge fines one hunter $300 for tampering, or jails that hunter for three hours. Another can try at the
    next meal.
  guards: tyler
  salvage: >-
    A deputy visited Tyler Blackwell earlier, and nobody read the report. A clerk now emails it to you by mistake,
    with transcript and photographs.
- id: leash-namesake
  kind: innocent
  phase: showdown
  needs: [ethan]
  say: >-
    A Buick pulls up, and a retiree climbs out with an armload of mail. "I'm looking for Ethan Stevens. The other
    one. I'm Ethan Stevens the dentist. I get all the subpoenas, and I never complain, but today somebody sent a
    wreath. I mean to hand it over at this sit-in, personally."
  text: >-
    A retired dentist, also named Ethan Stevens, is bringing misdelivered mail to the sit-in. Given that name, Patricia
    goes for whichever of them is nearer.
  check:
  - {approach: talk}
  success: >-
    The dentist goes home or, if told everything, offers to drive slow laps of the Killdeer airstrip. That draws
    Patricia off for two turns, and then the Buick stalls.
  failure: >-
    The dentist stays, and stands nearest. A hunter must spend the first turn hauling the dentist clear, or take
    [heavy harm] stepping between.
handouts:
- title: 'The Rudd Creek Chronicle: Dead pair tied to 2004 tragedy'
  text: >-
    A note found with Miguel Becker, 50, links him and the late Keisha Adkins to the crash at Killdeer Field, Sheriff
    Andre Ayers said. "Somebody is settling up," the sheriff added. The two died on May 7 and May 11, each at 11:15
    pm. A memorial potluck has been canceled for lack of interest. Deputies have finished with Miguel Becker's train
    shed, and the bodies remain at the veterinary school lab.
- title: >-
    From the hunters' journal: what breaks bones with more than human strength
  text: >-
    KNOCKER. Cornish miners brought the knockers to America, where they became tommyknockers: dead workmates who
    rap on the rock before it falls. One that died of somebody's carelessness still gives the warning, and then
    supplies the fall. Signs: clocks stop; glass and mirrors crack; it knocks before it comes; it sheds grave dirt;
    it speaks through phones and radios. To hold it off: Throw it the crust of something that you have been eating.
    It must take its break, and fades until the crust is gone.


    RIDER. Country exorcists in Europe wrote of a devil that waits where people get lost, until one of them would
    say yes to anything. It goes home in that body, and uses it as hard as a hired horse. Signs: animals panic or
    flee; it leaves sulfur; it speaks in other people's voices; it speaks through phones and radios; people near
    it lose minutes. To hold it off: Throw burrs on it, and the body bucks. It can do nothing else until it has
    picked them off, and it will not cross a line of them.


    TALLYMAN. In English mill towns the tallyman sold on credit and called on Fridays, and some streets had the
    same one for two hundred years. It delivers exactly what was asked for, and it has never lost a bill. Signs:
    clocks stop; it counts and sorts small things; it leaves sulfur; pictures of it come out spoiled; things scorch
    with no fire. To hold it off: It dares not be in anyone's debt. Hold out a wrapped gift and say "No charge,"
    and it must back away.
- title: The confession
  text: >-
    To whom it may concern:


    Keisha Adkins and I were to blame for the crash at Killdeer Field in 2004. Now Patricia Contreras has come for
    her, and I am sure that I deserve the same.


    I only pray that it spares Craig Delgado, who knew nothing, and has done so much for this town.


    Please do not let this delay any pending business.


    Miguel Becker (typed)
  clue: confession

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
        Unarmed Combat/Hurling: d8}
      traits: {Spirit: d10}
      attack:
        name: Roof fall
        skill: Unarmed Combat/Hurling
        per_turn: 2
      threshold: 50
  fights: 1000
  fight:
    unprepared: {win: 0.0, hunter_down: 1.0, health_lost: 0.899}
    armed: {win: 0.749, hunter_down: 0.466, health_lost: 0.535}
    ambush: {win: 0.871, hunter_down: 0.296, health_lost: 0.373}
  measured_for: e6d64fc6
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
    ayers:
      attributes: {agility: d6, strength: d6, vitality: d8, alertness: d8, intelligence: d6, willpower: d6}
      skills: {Athletics: d4, Discipline: d4, Drive: d4, Guns: d6, Perception: d6, Unarmed Combat: d4}
      weapons: [medium pistol]

# From here on, records that `coldtrail reroll` uses. No need to edit them.
origin:
  entries:
    plot: leash
    threat: knocker
    weakness: knocker-hoist
    ward: knocker-crust
    incident: duster-strip
    region: pacific-northwest
    month: may
    trouble: leavings
    frame: road
    hook: news-item
    wording: standard
  county: Three Forks
  paper: Chronicle
  years_ago: 23
  roles:
    lost: patricia
    boss: craig
    kin: ethan
    hand: jill
    surveyor: miguel
    holdout: keisha
    official: susan
    witness: tyler
    examiner: hatfield
    sheriff: ayers
    scene2: trainshed
    scene1: pawnshop
    morgue: lab
    records: weeds
    site: airstrip
  drawn: {scene2: train-shed, scene1: pawnshop, morgue: vet-school, records: duster-strip, site: duster-strip, kin: clinic-nurse}
  clues:
    confession: leash-trail/confession
    tattoo: leash-trail/tattoo
    offers: leash-trail/offers
    complaint: leash-trail/complaint
    who-was-there: leash-trail/who-was-there
    groundbreaking: leash-trail/groundbreaking
    one-more: leash-trail/one-more
    at-heel: leash-trail/at-heel
    site-trailer: leash-trail/site-trailer
    sign-in: leash-trail/sign-in
    bank-bag: leash-trail/bank-bag
    good-news: leash-trail/good-news
    look-it-up: leash-trail/look-it-up
    driver: leash-trail/driver
    not-a-scratch: leash-trail/not-a-scratch
    bedtime: leash-trail/bedtime
    sit-in: leash-trail/sit-in
    swap: leash-trail/swap
    insurance: leash-trail/insurance
    saw-it: leash-trail/saw-it
    overheard: leash-trail/overheard
    pet-name: leash-trail/pet-name
    dead-air: knocker-signs/dead-air
    both-ears: knocker-signs/both-ears
    crazed: knocker-signs/crazed
    docked: knocker-hoist-lore/docked
    work-order: knocker-hoist-lore/work-order
    hoistman: knocker-hoist-lore/hoistman

# For each generated text: its hash as generated, and whom it mentions.
provenance:
  title: '8b4c8240'
  tagline: '8ef034cc'
  setting.town: 3b28b263 town
  setting.weather: c6358910
  sought: 5cb6fcc3 patricia
  truth: b8ce7f55 craig patricia jill airstrip ethan
  rules: bf9f53e5 patricia
  timeline.0.when: ac7ae8e2
  timeline.0.text: 72a026f0 ethan craig
  timeline.1.when: '31b6099a'
  timeline.1.text: 76faee99 craig patricia keisha
  timeline.2.when: '99cb3b35'
  timeline.2.text: 38f1e4a9 miguel craig
  timeline.3.when: '36c01376'
  timeline.3.text: 965b813a patricia craig miguel jill
  opening.text: c0ba57e2 town miguel trainshed keisha pawnshop lab
  opening.note: '6cfbec40'
  wrong_answer: 922fd4ee patricia craig
  countdown.0.when: d2c33251
  countdown.0.text: 27322301 patricia ethan
  countdown.0.stuck.text: bd52a65c ethan
  countdown.1.when: '86c2f738'
  countdown.1.text: d5f286f7 ethan
  countdown.1.stuck.text: 17f4c01e ethan
  countdown.2.when: '9fed8e33'
  countdown.2.text: fa18afda ethan
  countdown.2.stuck.text: 8a41bc93 jill ethan airstrip
  countdown.3.when: d19194a3
  countdown.3.text: ca32e941 patricia ethan
  countdown.3.instead: cc8cb4fe craig patricia
  countdown.4.when: ebddf7ea
  countdown.4.text: c48f9122 craig
  answers.happened: eb4dda2a
  answers.went: c9194b75 airstrip craig
  answers.wants: c5db5102
  answers.hidden: 251fe257 craig
  answers.what: '0177fd8d'
  answers.does: ed91a6dd
  answers.hurts: '1b1870ba'
  if_they.sweep for EMF: 276240bd craig
  if_they.search the web: '1f6f3e0e'
  if_they.guard or accuse Craig: a6e56958 craig
  if_they.hold a séance: '9fca260d'
  if_they.warn Ethan: d7bbe138 ethan craig
  if_they.strike early: 9a7429d7 patricia ethan
  if_they.call the police: 4d09f735 ayers craig
  showdown.where: 7c3c448f airstrip
  showdown.when: '83f835f0'
  showdown.look: b61195df craig ethan
  showdown.crowd: 29299212 ethan jill craig
  showdown.features: 27c42bfe airstrip
  showdown.surprise: 93d2c2a2 patricia ethan
  showdown.choice: 8e5769f2 craig patricia ethan
  showdown.turns.0: 2da70ac2 patricia ethan craig
  showdown.turns.1: 4fb3141b ethan
  showdown.turns.2: d9adb467 patricia
  threat.kind: '91e90f19'
  threat.look: afc15941 patricia
  threat.limits: ce9f4617 patricia
  threat.tactic: d9adb467 patricia
  threat.name: 57daac70 patricia
  threat.profile.powers.0.text: 842f9f59 patricia
  threat.profile.powers.1.text: 75cf5214 patricia
  threat.profile.minion.text: '30618d74'
  threat.ward.name: '8c967000'
  threat.ward.thing: '42ed6db0'
  threat.ward.text: '6ff54ffe'
  threat.weakness.name: '711bf1ed'
  threat.weakness.material: '62279417'
  threat.weakness.deed: '7eec3624'
  threat.weakness.why: 724025ee patricia
  threat.weakness.means: '60888dfe'
  threat.weakness.end: '85d33256'
  aftermath.They name Craig: b0fd3a0a patricia craig
  aftermath.They end Patricia: b25e3149 patricia craig
  aftermath.Laid to rest by Ethan: c514fa7a jill
  aftermath.Failed: 8c699eb9 craig
  aftermath.Loose end: f1ca6707
  places.trainshed.name: ea19074f trainshed miguel
  places.trainshed.look: ee7cfc5f trainshed
  places.trainshed.access: f20153de trainshed
  places.pawnshop.name: bf2934b9 pawnshop keisha
  places.pawnshop.look: 76fe4e7f pawnshop
  places.pawnshop.access: 92d4f4e6 pawnshop
  places.lab.name: c8f2c584 lab
  places.lab.look: e1fd8b06 lab
  places.lab.access: f15316fe lab
  places.lab.about: 63d4ec67 hatfield
  places.weeds.name: 71b5c13d weeds
  places.weeds.look: 9ddaa427 weeds
  places.weeds.access: 77a12371 weeds
  places.airstrip.name: 7c3c448f airstrip
  places.airstrip.look: 2c65c2d2 airstrip
  places.airstrip.access: bf3cbe4d airstrip
  people.craig.name: 4f6729ae craig
  people.craig.job: 56e61769 craig
  people.craig.line: 32a9d40d patricia airstrip
  people.craig.manner: b7c0be5d
  people.craig.about: bef149de craig patricia
  people.jill.name: 1cdb97a6 jill
  people.jill.job: 6c12d7bb jill
  people.jill.line: 35a78212 patricia craig airstrip
  people.jill.manner: '58379e70'
  people.jill.about: e3c1ca01 craig jill miguel
  people.ethan.name: 5840936d ethan
  people.ethan.job: 781e5116 ethan
  people.ethan.line: 5ea7bca6 patricia ethan
  people.ethan.manner: '86892bdd'
  people.ethan.about: 7136dd12 ethan miguel
  people.susan.name: 11bda8fc susan
  people.susan.job: 5559e160 susan
  people.susan.line: a7555299 craig
  people.susan.manner: '34384044'
  people.susan.about: ed6bba47 susan
  people.tyler.name: 47da92ba tyler
  people.tyler.job: ac0c325a tyler
  people.tyler.line: 7ebc70fc miguel craig airstrip
  people.tyler.manner: '7fc4038c'
  people.tyler.about: 3330375d tyler craig patricia miguel
  revelations.what.name: '63ba9a46'
  revelations.what.text: '1ea19538'
  revelations.past.name: 39f14982 craig
  revelations.past.text: 9f0d8b47 craig patricia
  revelations.next.name: 4a0255d8 ethan
  revelations.next.text: 8268ff0f ethan airstrip
  revelations.key.name: '8a2a643c'
  revelations.key.text: ea1e9b28 craig
  revelations.how.name: '31dd561b'
  revelations.how.text: d2cde6aa
  revelations.mercy.name: '585d2652'
  revelations.mercy.text: 21952ce1 patricia ethan
  clues.confession.text: 7c5e42fb trainshed miguel patricia craig
  clues.confession.misleads: b6fa0add
  clues.confession.note: a8a99687 craig jill
  clues.dead-air.text: f6d3d6de trainshed miguel
  clues.offers.text: 84cecde8 craig keisha airstrip
  clues.crazed.text: f43532cb keisha
  clues.complaint.text: 7623352c keisha jill susan
  clues.tattoo.text: 27f71f83 miguel hatfield weeds
  clues.both-ears.text: c825a854 miguel hatfield
  clues.who-was-there.text: 6aee3649 patricia keisha miguel craig jill susan
  clues.groundbreaking.text: f9a5d28a patricia craig keisha
  clues.docked.text: c61c9dc7
  clues.one-more.text: ab26ecce miguel craig
  clues.at-heel.text: 31cb4b23 airstrip craig
  clues.sign-in.text: 31e277b5 miguel tyler
  clues.site-trailer.text: 539126ca craig
  clues.bank-bag.text: dff1efb3 patricia craig
  clues.good-news.text: 54b95421 craig keisha miguel ethan airstrip
  clues.look-it-up.text: eae25faf susan weeds
  clues.driver.text: 83a12160 craig airstrip miguel ethan
  clues.not-a-scratch.text: af8ecac9 susan patricia craig
  clues.bedtime.text: 7fed19e4 patricia ethan
  clues.sit-in.text: b8a3c3ee airstrip craig
  clues.swap.text: 0ca540f7 patricia craig
  clues.insurance.text: e1c776d7 susan patricia craig
  clues.work-order.text: 7728270a susan
  clues.saw-it.text: 855b7d8a patricia craig jill
  clues.overheard.text: 0e173317 craig miguel ethan airstrip
  clues.pet-name.text: c4d534ba ethan patricia
  clues.hoistman.text: cbaab68b
  handouts.0.title: b3170ee4 town
  handouts.0.text: c3d13b00 miguel keisha ayers trainshed lab
  handouts.1.title: cfb30512
  handouts.1.text: a05dfec5
  handouts.2.title: '200f3617'
  handouts.2.text: d2aa1154 keisha patricia craig miguel
  extras.patricia.name: 57daac70 patricia
  extras.patricia.job: 69f33422 patricia
  extras.patricia.line: 14c7a433 patricia
  extras.miguel.name: 6527fc05 miguel
  extras.miguel.job: 564e9e31 miguel
  extras.miguel.line: f759e720 airstrip
  extras.keisha.name: 3a994b9e keisha
  extras.keisha.job: 8ee3eec3 keisha
  extras.keisha.line: 29b99110 airstrip
  extras.hatfield.name: 65e2d301 hatfield
  extras.hatfield.job: 9a27f03c hatfield
  extras.hatfield.line: a94ebd3e
  extras.hatfield.manner: bd5b0789
  extras.ayers.name: f4d4314b ayers
  extras.ayers.job: 7c051122 ayers
  extras.ayers.line: 5497165d patricia
  extras.ayers.manner: '23ba555e'
  twists.not-your-turn.say: '4144521f'
  twists.not-your-turn.text: fa7028a7 trainshed
  twists.not-your-turn.effect: c4ca3a19
  twists.spare-juror.say: 4b9c784b tyler
  twists.spare-juror.text: bec7f549 tyler
  twists.spare-juror.success: a3933512 tyler
  twists.spare-juror.failure: '5c10cbdf'
  twists.spare-juror.salvage: 00a7aba2 tyler
  twists.leash-namesake.say: d08caba4 ethan
  twists.leash-namesake.text: be12c21f ethan patricia
  twists.leash-namesake.success: bef89266 airstrip patricia
  twists.leash-namesake.failure: cd880886
