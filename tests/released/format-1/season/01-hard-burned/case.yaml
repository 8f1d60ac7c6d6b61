# A coldtrail case. Edit freely, then run `coldtrail check` and `coldtrail render` on it.
format: 1
title: Hard Burned
tagline: >-
  Three people came forward to free a prisoner. One is left, and has been promised a ride.

# Where it came from
seed: keepsake-1
version: '0.1.0'
plot: appeal
incident: brick-kiln
frame: road
hard_part: research
length: standard
danger: low
system: cortex
content: [fire]

# The story
setting:
  town: Mount Alder
  state: Ohio
  region: midwest
  population: 1690
  date: '2027-05-19'
  weather: The lilacs are out, and so is every lawn mower.
sought: finding who is killing the witnesses
truth: >-
  In 2010, brickyard owner Tonya Skinner had Kristen Boyd plaster over a kiln's cracked dome. Mid-firing, to convince
  a buyer, Tonya sent Erin Armstrong out on top. It gave way. Only Kristen went to prison.


  Erin's brother Patrick Armstrong famously forgave Kristen, founded the charity Porch Light, and married its chief
  donor: Tonya. Now a sealed appeal will show who gave the order. Patrick has guessed, and cannot bear to be told.
  He drives the witnesses by day, and kills them by night as a spring-heel, a false devil made of sprung stilts,
  steel claws and stage fire. Sheena Ferrell is the last. The hunters can end this by emptying a fire extinguisher
  into the mesh on Patrick's chest.
rules: >-
  Until made to hear the truth, Patrick kills only witnesses, on the eve of their oath, at 11:40 pm, when Erin died.
  He hums "Down in the Valley," hurts others only to get past, and returns unmasked to lay out the body.
timeline:
- when: Tue Apr 6
  text: >-
    Law student Nathan Hogan wins Kristen a hearing. Patrick volunteers to drive the witnesses.
- when: Tue Apr 27
  text: >-
    Patrick kills Yvette Callahan, who banked Tonya's hush money. Nathan, suspecting nothing, has Patrick hide the
    others at Camp Good Hope.
- when: Tue May 18
  text: Patrick kills Vince Richards, who signed the false report.
- when: Wed May 19
  text: >-
    The court sets Sheena's oath for Sunday, in chambers. The appeal follows on Monday.
opening:
  when: Wednesday, May 19
  text: >-
    It is four inches on page nine, under a tire ad, and the reporter thinks it is funny: Tonya Skinner has emptied
    a retirement account, and drives around all night with the cash. The last paragraph is not funny.


    Last night Vince Richards was found at Camp Good Hope, raked from collar to belt by four long, even cuts. Three
    weeks before, it was Yvette Callahan. Both lie at the Church Street mortuary. Each was about to testify for
    Kristen Boyd, in prison for killing Erin Armstrong in 2010. Erin's forgiving brother is paying for the funerals.
  note: The reporter, told to drop it, will swap notes for lunch.
wrong_answer: >-
  Tonya has every motive, and has been stalking the witnesses. But she never learned where Vince was hidden.
countdown:
- when: Thu May 20, morning
  hour: 15
  text: Tonya offers Sheena $60,000 to leave the state.
  stuck:
    text: Sheena Ferrell asks them whether that counts as a threat.
    points_to: [sheena]
- when: Fri May 21, noon
  hour: 31
  text: >-
    Patrick speaks at Vince's memorial, and means every word. Tonya walks out.
  stuck:
    text: They find Tonya Skinner retching in the parking lot.
    points_to: [tonya]
- when: Sat May 22, dusk
  hour: 51
  text: >-
    Patrick drives Sheena to the courthouse, waves goodbye, and returns by the coal door.
  stuck:
    text: Nathan begs them to sit up with Sheena there.
    points_to: [next]
- when: Sat May 22, 11:40 pm
  hour: 55
  text: Patrick sinks steel claws into Sheena.
  victim: sheena
  instead: >-
    That takes keeping Sheena from every phone. Nathan then offers to swear to what Sheena said, and so becomes
    the witness. Patrick goes for Nathan at the courthouse, and Sheena's statement can be read out there.
- when: Sun May 23
  hour: 63
  text: >-
    No witness is left for Monday's appeal. Tonya confesses to the murders, and Patrick forgives her.

# The trail
start: [camp, bungalow, mortuary]
goals: [what, next, key, how]
losses: 2
places:
- id: camp
  name: Camp Good Hope
  aka: [camp]
  look: >-
    Twelve cabins, ten of them shuttered. In the one where Vince died, a pressed suit hangs ready for court.
  access: >-
    Since the murder, a deputy has napped at the gate. The lake path is unwatched.
- id: bungalow
  name: Yvette Callahan's bungalow
  aka: [bungalow]
  look: >-
    A yellow bungalow with a porch swing. A jigsaw of Venice covers the table, finished except for the sky.
  access: >-
    Church women collecting dishes admit anyone with a casserole. At night, try under the plaster frog.
- id: mortuary
  name: the Church Street mortuary
  aka: [mortuary]
  look: >-
    The carpet and organ music stop at the back room: white tile, two tables and a rack of spare neckties.
  access: >-
    Anyone in dark clothes is let right in. The hearse bay does not latch.
  host: gill
  about: >-
    Gill helps anyone who is guarding the last witness. Both bodies were tenderly laid out.
- id: clinic
  name: the student law clinic
  aka: [clinic]
  look: >-
    Four desks fill a dead newspaper's office. The bound volumes serve as chairs.
  access: Someone is always awake.
  host: nathan
  about: Nathan trades sealed papers for help.
- id: brickyard
  name: the Red Bank brickyard
  aka: [brickyard]
  look: >-
    Five round kilns squat in the weeds, hooped in rusty steel. The fourth is open on top, like a boiled egg.
  access: >-
    People come by day to steal bricks. The clay road will bog a car.
  uncanny: >-
    Uncanny: breath smokes here in any weather, which gives away anyone in hiding.
  about: Patrick keeps supplies here, and rehearses by lamplight.
people:
- id: patrick
  name: Patrick Armstrong
  aka: [Patrick]
  age: 50
  pronouns: he/him
  job: charity founder
  part: culprit
  line: >-
    The killer. Erin's brother, who wrote "Nothing Owed" about forgiving Kristen, and founded Porch Light, which
    houses forty parolees. Has guessed the truth, and hums whenever anyone comes near it.
  manner: >-
    Determined; never says "if," only "when," and corrects you too.
  about: >-
    Loading casseroles into the Porch Light van. Patrick is truly kind, and wants nothing to change. Play him as
    the hunters' best ally.
- id: tonya
  name: Tonya Skinner
  aka: [Tonya]
  age: 55
  pronouns: she/her
  job: former brickyard owner
  line: >-
    Gave the order that killed Erin. Funded Porch Light out of guilt, then married Patrick for love. Has found the
    disguise, and means to take the blame.
  manner: >-
    Vigilant; murmurs your height and eye color, in case of being asked.
  about: >-
    Usually parked behind the courthouse. Tonya knows who the killer is, and acts guilty on purpose. Only fear for
    Patrick opens her up.
  build: ordinary
  good_at: [talk]
- id: sheena
  name: Sheena Ferrell
  aka: [Sheena]
  age: 41
  pronouns: she/her
  job: parking officer
  part: next
  line: >-
    Was the brick sorter in 2010, knew what Tonya had done, and kept quiet. Trusts only Patrick.
  manner: >-
    Cowardly; makes one firm statement, then takes it back by inches.
  about: >-
    Found chalking tires along Main Street. Sheena quit hiding after meeting the killer outside Vince's cabin, and
    talks to anyone who will stand guard.
  build: ordinary
- id: kristen
  name: Kristen Boyd
  aka: [Kristen]
  age: 46
  pronouns: she/her
  job: prisoner and former yard mason
  line: >-
    Serving thirty years for Erin's death, and takes calls. Patrick visits every week. Says: "Tonya paid my mother's
    rent, so I said I acted alone. Mom's gone now. But Patrick is my best friend, and I dread his hearing it."
  manner: Quiet; saves the longest answer for when you turn to go.
  about: >-
    In the prison visiting room, or by phone. Kristen wants out without losing Patrick, and talks if asked about
    the friendship.
revelations:
- id: what
  name: what it is
  text: >-
    It is a spring-heel, a false devil made of sprung stilts, steel claws and stage fire.
  requires: 2
- id: past
  name: Tonya gave the order
  text: Tonya gave the order that killed Erin.
- id: next
  name: Sheena is next
  text: Sheena is next, on Saturday night in the locked courthouse.
- id: key
  name: Patrick is the killer
  text: The killer is Patrick.
- id: how
  name: how to end it
  text: >-
    Empty a powder extinguisher into the mesh on its chest. The wearer must unbuckle to breathe.
- id: mercy
  name: tell Patrick everything
  text: Made to hear the whole story, Patrick would let Sheena be.
- id: arc-who
  name: who is signing up the dead
  text: >-
    Kurt Malone, a disbarred lawyer, is signing up the dead to sue Goodfellow Mutual.
- id: arc-road
  name: the road ahead
  text: The trail goes on to Lindqvist and Vander Lake.
lineup:
  reveals: what
  answer: spring-heel
  opening: [slashed]
  candidates:
  - id: baobhan-sith
    name: Baobhan sith
    signs: [slashed, bloodless, feathers, paralysis, bad-picture, eyeshine]
  - id: barghest
    name: Barghest
    signs: [slashed, sulfur, animals, rust, paralysis, clocks]
  - id: loup-garou
    name: Loup-garou
    signs: [slashed, counting, eyeshine, animals, long-stride, heavy]
  - id: spring-heel
    name: Spring-heel
    signs: [slashed, human, long-stride, sulfur, climbs, heat]
  sign_names:
    slashed: long cuts
    bloodless: missing blood
    feathers: feathers
    paralysis: paralysis
    bad-picture: spoiled pictures
    eyeshine: eyeshine
    sulfur: sulfur
    animals: frightened animals
    rust: rust
    clocks: stopped clocks
    counting: counting
    long-stride: a long stride
    heavy: great weight
    human: a living hand
    climbs: climbing
    heat: scorching
clues:
- id: casserole
  at: camp
  text: >-
    On the cot, a casserole with a card, dated the day of the murder: "I'll drive you at eight tomorrow. Be brave.
    Patrick Armstrong."
  points_to: [patrick]
- id: apology
  at: camp
  text: >-
    A letter to Kristen Boyd at the state prison gets as far as "You and I both know what was left out. Tell anyone
    who asks."
  points_to: [kristen]
- id: singed-paint
  at: camp
  text: >-
    A fan of scorched paint spreads behind where Vince stood, though nothing caught fire. Yellow sulfur has settled
    along the baseboard.
  points_to: [what]
  shows: [heat, sulfur]
- id: doormat
  at: camp
  text: >-
    The killer's feet were wiped on the mat, coming in. They left glassy brick grit, which any local can trace to
    the Red Bank brickyard.
  points_to: [brickyard]
  check:
  - {approach: track, difficulty: easy}
- id: phone-tree
  at: bungalow
  text: >-
    A list from the student law clinic gives the order of testimony: Yvette Callahan, Vince Richards, Sheena Ferrell.
  points_to: [sheena, clinic]
- id: collect-calls
  at: bungalow
  text: >-
    The phone bill shows nine collect calls from Kristen Boyd at the state prison, the last on the day Yvette died.
  points_to: [kristen]
  check:
  - {approach: research, difficulty: easy}
- id: gutter
  at: bungalow
  text: >-
    Gouges run straight up the outside wall. On the roof, someone sat down to rest, and forgot a sweatband and a
    hex key.
  points_to: [what]
  check:
  - {approach: search, difficulty: easy}
  shows: [climbs, human]
- id: tucked-in
  at: mortuary
  text: >-
    "Somebody folded a coat under each head," says Gill, "and got glassy brick grit on it. You only find that at
    the Red Bank brickyard."
  points_to: [brickyard]
- id: struck-match
  at: mortuary
  text: >-
    Gill combs a spoonful of yellow grit out of Vince's hair. It is sulfur, and the whole room smells of it.
  points_to: [what]
  shows: [sulfur]
- id: two-people
  at: clinic
  text: >-
    "Only two of us knew where the witnesses were hidden: me and the driver, Patrick Armstrong. Six people saw me
    here all night. So we're bugged, right?"
  points_to: [key, patrick]
  scare: {kind: riddle, difficulty: easy}
- id: depot-devil
  at: clinic
  text: >-
    In 1938 a porter turned a powder extinguisher on the "Depot Devil," square in its mesh chest. A choking bookkeeper
    unbuckled, and surrendered.
  points_to: [how]
- id: shrine
  at: brickyard
  text: >-
    Under a tarp, you find a golf bag holding two sprung stilts and a clawed glove. A snapshot of two children is
    signed in fresh ink: "Nearly done, Erin. Love from your big brother, Patrick."
  points_to: [key, patrick]
  scare: {kind: creep}
- id: tape-measure
  at: brickyard
  text: >-
    You find one footprint, small and deep, and no other. The next turns up fifteen feet on, and the next fifteen
    beyond that.
  points_to: [what]
  shows: [long-stride]
- id: worried
  at: patrick
  text: >-
    "My wife, Tonya Skinner, is out at all hours. Would you talk to her?" Asked what is wrong, Patrick hums "Down
    in the Valley," and counts casseroles.
  points_to: [tonya]
- id: pedals
  at: patrick
  text: >-
    "I haven't been to the Red Bank brickyard in years," says Patrick. Yet the van's pedals are caked with glassy
    brick grit from there. Under the seat is a scrap of the killer's disguise.
  points_to: [key, brickyard]
  check:
  - {approach: search, difficulty: easy}
- id: never-finished
  at: patrick
  text: >-
    "Sheena keeps starting to tell me something. If I ever heard it to the end, I think Sheena would be quite safe.
    But I can't seem to listen."
  points_to: [mercy]
  check:
  - {approach: talk}
- id: bolt-cutters
  at: tonya
  text: >-
    On the seat are bolt cutters and a courthouse plan, marked "Sheena Ferrell, Saturday night. Get there FIRST."
  points_to: [next]
  misleads: Tonya plans the third killing.
  refuted_by: [key]
- id: aim-lower
  at: tonya
  text: >-
    In Tonya's glove box, an investigator's memo quotes a police report. "Last faker shrugged off six bullets. One
    FIRE EXTINGUISHER in the chest mesh, and he had to come out for air."
  points_to: [how]
- id: overnight-bag
  at: sheena
  text: >-
    "I testify Sunday, so the killer will come Saturday night. They're locking me in the courthouse. I bought pajamas."
  points_to: [next]
- id: statement
  at: sheena
  text: >-
    "The buyer asked was it sound. Tonya said, 'Go up and stamp on it, Erin.' Kristen had covered that crack at
    noon, and held the ladder."
  points_to: [past]
- id: four-tries
  at: sheena
  text: >-
    "I've tried four times to tell Patrick the whole story. It's silly, but I feel that if he heard me out, the
    killing would stop."
  points_to: [mercy]
- id: transport
  at: kristen
  text: >-
    "They're moving me to the courthouse cell on Saturday night. Sheena sleeps next door, and swears in the morning.
    The others died the night before."
  points_to: [next]
- id: acted-alone
  at: kristen
  text: >-
    "Tonya Skinner gave the order, then paid my mother's rent so I'd say different. When Mom died, I still hadn't
    the heart to tell Patrick."
  points_to: [past, tonya]
- id: mascot
  at: anywhere
  text: >-
    A costume builder says that every tall suit breathes through chest mesh. "Hit that with a powder extinguisher,
    and they're out in ten seconds."
  points_to: [how]
  needs: [what]
  check:
  - {approach: research}
- id: arc-who-1
  at: tonya
  text: >-
    "I lent a card table to a disbarred lawyer, Kurt Malone. It came back from the Red Bank brickyard covered in
    glassy brick grit. He said he's signing up the dead, to sue Goodfellow Mutual."
  points_to: [arc-who]
- id: arc-lead-1
  at: clinic
  text: >-
    A page from a lawyer's datebook lies here. "Midnight, the Red Bank brickyard, free consultation." That is checked
    off. The next midnight is in Lindqvist, Wisconsin: "Re the drowning at Sycamore Landing. Bring own chair."
  points_to: [arc-road]
- id: arc-lead-2
  at: tonya
  text: >-
    "Some lawyer was out at the Red Bank brickyard at midnight, talking to an empty chair. Next morning I got asked
    if a Buick with no reverse could make it to Vander Lake, Illinois."
  points_to: [arc-road]

# Off the trail, and the end
extras:
- id: erin
  name: Erin Armstrong
  aka: [Erin]
  age: 28
  pronouns: she/her
  job: kiln burner
  dead: true
  line: >-
    Died in 2010, and was blamed for it until a second inquiry, a year later.
- id: vince
  name: Vince Richards
  aka: [Vince]
  age: 69
  pronouns: he/him
  job: retired insurance adjuster
  dead: true
  line: >-
    Signed the first lie, then helped pin everything on Kristen. Repented, and was the second to die.
- id: yvette
  name: Yvette Callahan
  aka: [Yvette]
  age: 65
  pronouns: she/her
  job: retired bank teller
  dead: true
  line: >-
    Handled Tonya's hush money, and was ready to say so. The first to die.
- id: nathan
  name: Nathan Hogan
  aka: [Nathan]
  age: 25
  pronouns: he/him
  job: law student
  line: >-
    Won Kristen the hearing by mail, and has never been in front of a judge.
  manner: Driven; jiggles one knee, faster whenever the talk wanders.
  build: ordinary
  good_at: [research, talk]
- id: walters
  name: Keith Walters
  aka: [Walters]
  age: 54
  pronouns: he/him
  job: bailiff
  line: >-
    The only guard on Saturday night. Would search anyone's bag but Patrick's.
  manner: >-
    Instinctive; gives up on a sentence halfway and mimes the rest.
  build: armed
- id: gill
  name: Tyler Gill
  aka: [Gill]
  age: 36
  pronouns: he/him
  job: medical examiner
  line: Has read Patrick's book twice, and would hate to be right.
  manner: Frank; numbers every point aloud from one.
- id: brennan
  name: Ebony Brennan
  aka: [Brennan]
  age: 47
  pronouns: she/her
  job: sheriff
  line: >-
    Sits on Porch Light's board, and will hear nothing against Patrick. Says: "Those parolees would kill for him.
    I'm working through the list."
  manner: >-
    Hard-headed; folds both arms, and hitches them higher with each argument.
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
  happened: Each died just before testifying.
  what: The spring-heel.
  does: It sinks steel claws into its victim.
  hurts: >-
    Ended with a fire extinguisher. Held off by a bag of marbles.
  went: To the Red Bank brickyard, then home to bed.
  wants: Never to be told.
  hidden: Who gave the order in 2010.
if_they:
  sweep for EMF: >-
    The needle finds nothing but ordinary wiring where each witness died.
  search the web: Millions have watched Patrick embrace Kristen in court.
  hide or tape Sheena: >-
    Sheena phones Patrick from any hideout. Move the showdown there. Tapes are inadmissible.
  tell Patrick the truth: He hums, smiles and leaves.
  seize Patrick or the tools: Home and van hold nothing deadly, and the sheriff frees him.
  call the police: >-
    Sheriff Brennan suspects the parolees, and tells Patrick everything.
rulings:
  Saving the victim: >-
    Killing takes three undisturbed turns, from the turn that the attack begins. Any hit or use of the ward interrupts
    it, and the count starts again.
  The courthouse: >-
    The courtroom is on the second floor, off the rotunda's gallery, and each floor or room is one turn from the
    next. Patrick comes up from the coal cellar, having cut only the rotunda's lights, and the bedroom's bolt gives
    at a push. If the coal door is blocked or watched, Patrick is waved in at the front, with a bundle of "bedding."
  Who does what: >-
    The attack begins on turn 2, and Sheena goes where the hunters say whenever it is interrupted; a ride in the
    elevator buys two turns. Tonya, who has cut the fire escape's chain, grabs one hunter a turn, who must pass
    an average force check or lose that turn. Nathan hides, and Walters holds the front door and radios for deputies,
    who take fifteen minutes.
  At the microphone: >-
    Sheena needs two turns there, not necessarily in a row, while nobody is attacking her. Patrick then takes three
    undisturbed turns to kill Tonya, who does not resist; if already disarmed, Patrick uses a brass hose nozzle.
    Kristen can be heard from the cell, and pleads as soon as a hunter spends a turn asking.
  Hushing it up: >-
    The hunters must end Patrick's power, and get him out by the coal door before the deputies come. Tonya puts
    on what is left of the disguise, and confesses to 2010 as well. Sheena, Nathan and Kristen keep quiet for Porch
    Light's sake, and Walters saw nothing.
  Telling Patrick early: >-
    Only Sheena's account sinks in, and Patrick hums over anything quieter than a loudspeaker. If the hunters shut
    Patrick in a room with Sheena and a loudspeaker, it works. Sheena is safe, and Patrick comes for Tonya that
    night at 11:40 pm: run the showdown wherever Tonya is.
  The kit: >-
    The supplies at the Red Bank brickyard are a golf bag holding two sprung stilts and a clawed glove. By day,
    the kit that does the killing lies in the courthouse coal bin, where a hard search check finds it. Without it
    Patrick still comes, with a hose nozzle and no powers. There is no fight: one hunter can disarm him, and the
    choice is the same.
  The night at the camp: >-
    Patrick admits to bringing Vince supper at six, and claims to have seen nothing. At 11:40 pm Sheena looked out,
    met a tall, horned figure in a black oilcloth cape, and ran for help. Patrick then went back in to lay out the
    body.
  The three stories of 2010: >-
    At first it was given out that Erin had slept on shift and let the kiln overheat. A year later Kristen was convicted,
    and swore to having acted alone. The sealed petition and Sheena both say that Erin was sent onto a kiln roof
    known to be cracked, and that Tonya gave the order; Nathan tells this much on an average talk check.
  The clay marble: >-
    Patrick always wears Erin's salt-glazed clay marble, bearing a thumbprint and the letters EA, even over the
    disguise. It has no power. Asked about it, Patrick says that it is there to remind him of what was forgiven.
  The rig: >-
    Blows and bullets bruise Patrick through the plate, as the stat block allows, but anything aimed at the head
    is wasted. He must move every turn, and goes bent double under a ceiling. The flash cannot blind anyone who
    is warned and looks away.
  The marbles: >-
    Poured out beforehand, one bag closes a doorway or ten feet of hard floor to Patrick. In a fight they have to
    be thrown where the next bound will land.
  The extinguisher: >-
    Any dry-powder kind will do, and one lasts the fight in short bursts. It must be fired from within ten feet.
    Water or foam only puts out the stage fire.
showdown:
  where: the locked courthouse
  when: Saturday, 11:40 pm
  look: >-
    The rotunda goes dark. Someone is humming, inside the building. Something thumps, far off, then much nearer.
    There is a blue flash and a shriek of laughter, and a horned thing lands in front of you.
  crowd: >-
    Nathan lets the hunters in. The jury bedroom (Sheena) and holding cell (Kristen) adjoin the courtroom. Bailiff
    Walters guards the front door.
  features: >-
    A courtroom microphone, wired to every floor. A cage elevator that locks from inside. A canvas fire hose on
    each gallery.
  turns:
  - >-
    Patrick, disguised, makes for Sheena. "Hush. It was all settled."
  - Sheena is bowled over, with four cuts across one arm.
  - >-
    If attacked: Patrick flashes fire in one face, slashes another in passing, and bounds out of reach.
  surprise: >-
    On turn 2, Tonya bursts in, shouting, "I killed them both! Take me instead!" She tackles any hunter who goes
    for the killer.
  choice: >-
    Handing Patrick over ruins Porch Light and taints the appeal. Tonya begs to be blamed instead, and nobody present
    would tell. Or, given two turns at the microphone, Sheena tells it all, and Tonya admits it: "She was wide awake.
    I'd seen the crack, and I sent her up. It only had to last one night." Patrick turns to kill Tonya. Do the hunters
    step in? Patrick gives up if they get Kristen to plead, "You forgave me. You've got one more in you."
threat:
  id: spring-heel
  family: hoax
  name: Patrick Armstrong
  kind: >-
    a spring-heel, a false devil made of sprung stilts, steel claws and stage fire
  look: >-
    A tall, horned figure in a black oilcloth cape, bobbing on backward legs. The eyes are bicycle reflectors. Up
    close, it squeaks.
  limits: >-
    Patrick cannot stand still on the stilts, and needs ten minutes to get into the rig.
  tactic: >-
    Patrick flashes fire in one face, slashes another in passing, and bounds out of reach.
  profile:
    body: flesh
    resistance: invulnerable
    might: 3
    speed: 5
    toughness: 3
    senses: 2
    cunning: 3
    will: 2
    good_at: [tech, sneak]
    attack: {name: Steel claws, kind: claw}
    powers:
    - name: Plate under the cape
      text: >-
        Armor stops what hits, and the head that people aim at is a dummy.
    - name: Sprung stilts
      kind: climb
      text: A bound and a hooked claw put him on any roof.
    - name: Stage fire
      kind: paralysis
      text: A blue flash leaves one person blind and groping.
    minion:
      name: Hellhound
      kind: beast
      attack: Bite
      text: >-
        A stolen junkyard dog in luminous paint, loyal to whoever has the hot dogs.
      ruling: >-
        Dogs taken from a junkyard in the next county, and painted to glow, are let off the leash as he arrives.
        Any food buys one off. The paint washes out.
  ward:
    id: spring-heel-marbles
    name: a bag of marbles
    grade: serious
    thing: a bag of marbles
    text: >-
      Stilts cannot land on marbles. Scatter some, and it must veer off or fall.
  weakness:
    id: spring-heel-powder
    name: a fire extinguisher
    grade: absolute
    method: weapon
    material: a fire extinguisher
    deed: >-
      emptying a fire extinguisher into the mesh on Patrick's chest
    why: >-
      The mesh hides the real face. Powder kills the fire, blinds the wearer and packs the only vent.
    means: An extinguisher hangs in every public hallway.
    end: >-
      The devil coughs. It staggers in a circle, tears at its own buckles, and falls open down the front. Somebody
      crawls out on all fours, bare-faced and gasping.
    spares: true
aftermath:
  Handed over: >-
    Forty parolees lose their beds. The state says that the killer coached Sheena, and Kristen waits two more years.
  Hushed up: >-
    Tonya pleads to everything, and Kristen goes free. Patrick, powerless, still lectures on forgiveness.
  Told, and stopped: >-
    Patrick and Tonya both confess. Kristen walks out, keeps Porch Light half open, and visits Patrick every week.
  Told, and not stopped: >-
    Tonya dies. Kristen is freed, and Patrick gets life. Neither writes.
  Failed: >-
    Kristen serves the full thirty years. Patrick's second book outsells the first.
  Loose end: >-
    The bricks from that firing were sold anyway. One house was built of them, and has had seven owners.
twists:
- id: appeal-volunteer-culprit
  kind: innocent
  theme: confession
  phase: early
  say: >-
    A parolee with a packed paper sack stops you. "You're the ones asking. Well, I did it, both of them. If this
    drags on, they'll shut Porch Light, and I do all right inside. Walk me to the sheriff? And remind me how they
    died."
  text: >-
    Parolee Barry Abernathy means to confess falsely, to save Porch Light. The sheriff would gladly close the case.
  check:
  - {approach: talk}
  success: >-
    Barry unpacks, and owes them. At the showdown he waits outside, and comes in at a whistle, to pin down any one
    person but the killer.
  failure: >-
    The sheriff announces an arrest. The hunters take [hindrance] on persuading any officer that Sheena is still
    in danger.
  newcomers:
  - name: Barry Abernathy
    pronouns: he/him
    age: 66
    job: dishwasher on parole
    build: tough
- id: appeal-tampering
  kind: law
  theme: court-order
  phase: middle
  needs: [sheena]
  say: >-
    A lawyer in running shoes hands each of you a paper. "Attorney general's office. You've been bothering a sealed
    witness. Come within five hundred feet of Sheena Ferrell again, and it's tampering. Only the legal team and
    the approved driver are exempt."
  text: >-
    Derek Kimbrough, a lawyer for the state, bars the hunters from going near Sheena. The order leaves Patrick free
    to come and go.
  check:
  - {approach: research}
  - {approach: talk, difficulty: hard}
  success: >-
    They get sworn in as the clinic's unpaid investigators, with lanyards, and may enter the courthouse at will.
  failure: >-
    They must break in to guard Sheena, and start the showdown a floor away, losing the first turn.
  newcomers:
  - name: Derek Kimbrough
    pronouns: he/him
    age: 51
    job: assistant attorney general
    good_at: [talk, research]
- id: appeal-vigil
  kind: place
  phase: showdown
  needs: [sheena]
  say: >-
    Candles appear at every courthouse window. Forty parolees have joined hands around the building, out past curfew,
    to keep Sheena Ferrell safe. Someone starts "Down in the Valley," because they all know it, and it comes in
    from every side.
  text: >-
    Porch Light's residents hold a vigil around the courthouse. Their singing hides the killer's humming, and they
    will see whoever is brought out.
  check:
  - {approach: talk}
  success: >-
    They fall silent, and watch the exits. The killer cannot slip away unseen, nor can the hunters hush it up.
  failure: >-
    They sing louder. The hunters take [hindrance] on finding the killer, and on being heard.
handouts:
- title: 'The Mount Alder Gazette: Appeal loses a second witness'
  text: >-
    Vince Richards, 69, died Tuesday at Camp Good Hope, hours before giving sealed evidence about the collapse of
    Kiln Four. Another witness, Yvette Callahan, died on April 27. Both remain at the Church Street mortuary. "I
    forgive whoever did this," said the founder of the Porch Light charity, whose sister Erin Armstrong was the
    victim in 2010. Sheriff Ebony Brennan said that the county would be slower to forgive.
  kind: clipping
- title: 'From the hunters'' journal: what kills with long cuts'
  text: >-
    BAOBHAN SITH. Highlanders say "BAA-van shee," and warn against wishing aloud for company after dark. It comes
    as a woman or a man, opens its partners with its nails as they dance, and is a hooded crow between times. Signs:
    it leaves feathers; its eyes throw back the light; onlookers cannot move; pictures of it come out spoiled; too
    little blood is left. To hold it off: A horseshoe that has been worn makes it stumble and fall back. It cannot
    step between two of them.


    BARGHEST. Yorkshire knows it as a black dog the size of a calf, which can walk as a man when it has business
    to discuss. It was somebody's watchdog in Hell, and it adds a link to its chain for everyone it gets. Signs:
    animals panic or flee; clocks stop; it leaves sulfur; metal rusts overnight; onlookers cannot move. To hold
    it off: It cannot cross running water. A stream from a hose, jug or sprayer holds it back for as long as that
    flows.


    LOUP-GAROU. The wolf's curse came from France to the bayous, where they say rougarou, and it takes no notice
    of the moon. Whoever carries it is anybody's neighbor by day, and by night counts like a clock. Signs: animals
    panic or flee; it counts and sorts small things; it weighs far more than it should; its eyes throw back the
    light; its tracks are yards apart. To hold it off: Throw down thirteen pennies. It must count them, loses its
    place after twelve, and starts again.


    SPRING-HEEL. In 1838 London was terrified of Spring-heeled Jack, who leaped walls, spat blue flame and had claws
    of metal. Anyone with a workshop can copy him, and a town that blames a devil does not look at the neighbors.
    Signs: it comes and goes by walls and roofs; it leaves sulfur; its tracks are yards apart; someone living was
    there, who sweats, drives and drops things; things scorch with no fire. To hold it off: Stilts cannot land on
    marbles. Scatter some, and it must veer off or fall.
  kind: journal
- title: Autopsy note
  text: >-
    RICHARDS, Vince, 69. Time of death 11:40 pm, as with CALLAHAN.


    Body was moved after death: laid straight, eyes closed, hair smoothed. Jaw tied shut with a clean handkerchief,
    in a bow. Debris on the clothing matches the Red Bank brickyard.


    Not for the report: I have seen families take less care. Why the jaw?
  clue: tucked-in
around_town:
  standing: >-
    The hunters are strangers in Mount Alder. By their second morning, everyone knows what they drive and which
    room they are in. If they chase the talk in the opening, everyone has it secondhand, and sends them to one of
    the first leads.
  history: >-
    In 1871 forty men from Mount Alder stole the county records by night, in a hay wagon. The town that they robbed
    still refuses to play them at football.
  bystanders:
  - name: Damon Klassen
    pronouns: he/him
    age: 53
    job: sign painter
    about: >-
      Found lettering a lawyer's window, backward, from inside. Wants to fix an apostrophe on the water tower, and
      needs a lookout.
    says: >-
      I did GOING OUT OF BUSINESS for that store three years running.
  - name: Carla Hairston
    pronouns: she/her
    age: 63
    job: dog groomer
    about: >-
      Found at the grooming parlor, losing to a sheepdog. Wants help telling a rich client that this is not the
      same poodle.
    says: Who's a nosy stranger? You are. Yes, you are.
thread:
  season: All Persons Present
  number: 1
  of: 4
  happenings:
  - label: Meanwhile
    text: >-
      Kurt sets up a card table at the Red Bank brickyard, days ahead of the hunters, and signs up whoever is there.
  - label: A first meeting
    say: >-
      At the next table, somebody is typing on a very small machine. "'Keep your voice down, the shovel's in the
      car,'" he reads back. "Sorry. Habit. Hector Watkins, court reporter. I think you may be the people I need."
  - label: Between scenes
    say: >-
      Hector unfolds a yard of paper tape. "My machine types by itself at midnight. This is last week. 'Question:
      Is anybody here at the Red Bank brickyard? Answer: Yes. Question: Did the insurance pay? Answer: Witness laughs
      for eleven minutes.'"
    text: >-
      Hector shows the hunters what his steno machine typed by itself: somebody is interviewing the dead about insurance.
      If they take it seriously, he will pull any court record for them.
  cast: {villain: kurt, friend: hector}
  added: [arc-who-1, arc-lead-1, arc-lead-2, arc-who, arc-road, kurt, hector]
  seal: x926654d5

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
      attributes: {agility: d12+d2, strength: d10, vitality: d10, alertness: d6, intelligence: d8, willpower: d6}
      skills:
        Athletics: d6
        Athletics/Dodge: d10
        Covert: d6
        Covert/Stealth: d8
        Discipline: d4
        Perception: d4
        Tech: d6
        Tech/Electronics: d8
        Unarmed Combat: d6
        Unarmed Combat/Clawing: d8
      attack:
        name: Steel claws
        skill: Unarmed Combat/Clawing
        damage: d2 W
        per_turn: 2
      hide: 1
  fights: 1000
  fight:
    unprepared: {win: 0.0, hunter_down: 1.0, health_lost: 0.882}
    armed: {win: 0.902, hunter_down: 0.225, health_lost: 0.368}
    ambush: {win: 0.999, hunter_down: 0.006, health_lost: 0.027}
  measured_for: '2ca036ea'
  cast:
    tonya:
      attributes: {agility: d6, strength: d6, vitality: d6, alertness: d6, intelligence: d6, willpower: d8}
      skills: {Athletics: d2, Discipline: d2, Drive: d4, Influence: d6, Perception: d4}
    sheena:
      attributes: {agility: d6, strength: d6, vitality: d6, alertness: d6, intelligence: d6, willpower: d6}
      skills: {Athletics: d2, Discipline: d2, Drive: d4, Influence: d2, Perception: d4}
    nathan:
      attributes: {agility: d6, strength: d6, vitality: d6, alertness: d6, intelligence: d8, willpower: d6}
      skills: {Athletics: d2, Discipline: d2, Drive: d4, Influence: d6, Knowledge: d6, Perception: d4}
    walters:
      attributes: {agility: d6, strength: d6, vitality: d8, alertness: d8, intelligence: d6, willpower: d6}
      skills: {Athletics: d4, Discipline: d4, Drive: d4, Guns: d6, Unarmed Combat: d4}
      weapons: [medium pistol]
    brennan:
      attributes: {agility: d6, strength: d6, vitality: d8, alertness: d8, intelligence: d6, willpower: d6}
      skills: {Athletics: d4, Discipline: d4, Drive: d4, Guns: d6, Influence: d6, Perception: d6, Unarmed Combat: d4}
      weapons: [medium pistol]

# From here on, records that `coldtrail reroll` uses. No need to edit them.
origin:
  entries:
    plot: appeal
    threat: spring-heel
    weakness: spring-heel-powder
    ward: spring-heel-marbles
    incident: brick-kiln
    region: midwest
    month: may
    trouble: odd-behavior
    frame: road
    hook: news-item
    wording: standard
  county: Dellinger
  paper: Gazette
  years_ago: 17
  roles:
    lost: erin
    saint: patrick
    boss: tonya
    hand: kristen
    official: vince
    clerk: yvette
    witness: sheena
    student: nathan
    bailiff: walters
    examiner: gill
    sheriff: brennan
    scene2: camp
    scene1: bungalow
    morgue: mortuary
    clinic: clinic
    site: brickyard
  drawn: {scene1: bungalow, morgue: funeral-home, site: brick-kiln, witness: parking-officer}
  clues:
    casserole: appeal-trail/casserole
    doormat: appeal-trail/doormat
    apology: appeal-trail/apology
    tucked-in: appeal-trail/tucked-in
    phone-tree: appeal-trail/phone-tree
    collect-calls: appeal-trail/collect-calls
    two-people: appeal-trail/two-people
    shrine: appeal-trail/shrine
    pedals: appeal-trail/pedals
    worried: appeal-trail/worried
    never-finished: appeal-trail/never-finished
    bolt-cutters: appeal-trail/bolt-cutters
    overnight-bag: appeal-trail/overnight-bag
    statement: appeal-trail/statement
    four-tries: appeal-trail/four-tries
    transport: appeal-trail/transport
    acted-alone: appeal-trail/acted-alone
    singed-paint: spring-heel-signs/singed-paint
    gutter: spring-heel-signs/gutter
    struck-match: spring-heel-signs/struck-match
    tape-measure: spring-heel-signs/tape-measure
    depot-devil: spring-heel-powder-lore/depot-devil
    aim-lower: spring-heel-powder-lore/aim-lower
    mascot: spring-heel-powder-lore/mascot
  color:
  - manner says-when
  - manner describes-you
  - manner saves-it-for-last
  - manner takes-it-back
  - occupation parking-officer
  - manner jiggles-knee
  - manner sure-twice
  - manner early-goodbye
  - occupation bank-teller
  - manner barks-laugh
  - manner draws-in-air
  - manner counts-points
  - manner folds-arms
  - place bungalow
  - morgue funeral-home
  - history stolen-county-seat
  - occupation sign-painter
  - occupation dog-groomer
  - uncanny showing-breath

# For each generated text: its hash as generated, and whom it mentions.
provenance:
  title: '1a05d7ee'
  tagline: '3f16025f'
  setting.town: d800e7cd town
  setting.weather: a262d9ef
  sought: c784ba3f
  truth: 564554f5 tonya kristen erin patrick sheena
  rules: 6a2528ed patrick erin
  timeline.0.when: '284ff2ee'
  timeline.0.text: 156d57fe nathan kristen patrick
  timeline.1.when: '6687455d'
  timeline.1.text: cc6daea8 patrick yvette tonya nathan camp
  timeline.2.when: '79441f9f'
  timeline.2.text: da664b26 patrick vince
  timeline.3.when: ebddf7ea
  timeline.3.text: 5aaa802d sheena
  opening.text: >-
    520ccc29 tonya vince camp yvette mortuary kristen erin patrick
  opening.note: '6cfbec40'
  wrong_answer: b8ea4623 tonya vince
  countdown.0.when: b9c6e52d
  countdown.0.text: 06b8cf99 tonya sheena
  countdown.0.stuck.text: 6f6decc0 sheena
  countdown.1.when: b989c40f
  countdown.1.text: 32cbb772 patrick vince tonya
  countdown.1.stuck.text: faed99fe tonya
  countdown.2.when: '0fe87190'
  countdown.2.text: 363d6361 patrick sheena
  countdown.2.stuck.text: dfe70630 nathan sheena
  countdown.3.when: '281a9d89'
  countdown.3.text: b53d5403 patrick sheena
  countdown.3.instead: 948f2b60 sheena nathan patrick
  countdown.4.when: '45ab88e8'
  countdown.4.text: a504feae tonya patrick
  answers.happened: dafb08b0
  answers.went: 1a5e7ad4 brickyard
  answers.wants: '8ea117d8'
  answers.hidden: dd12f662
  answers.what: '1e2bb427'
  answers.does: '69a7256c'
  answers.hurts: '9e3fa319'
  if_they.sweep for EMF: '9b7afce8'
  if_they.search the web: 5841c1e3 patrick kristen
  if_they.hide or tape Sheena: 812a7154 sheena patrick
  if_they.tell Patrick the truth: d34cba62 patrick
  if_they.seize Patrick or the tools: d2b7072f patrick
  if_they.call the police: 8a549fb4 brennan patrick
  rulings.Saving the victim: '0938b0af'
  rulings.The courthouse: 2b4a5efe patrick
  rulings.Who does what: 7d83de14 sheena tonya nathan walters
  rulings.At the microphone: c895b1c3 sheena patrick tonya kristen
  rulings.Hushing it up: 4e6e09ea patrick tonya sheena nathan kristen walters
  rulings.Telling Patrick early: d01b3d6e sheena patrick tonya
  rulings.The kit: 9ee0a47a brickyard patrick
  rulings.The night at the camp: 865a8a7f patrick vince sheena
  rulings.The three stories of 2010: 7ba20c18 erin kristen sheena tonya nathan
  rulings.The clay marble: 5bc01a75 patrick erin
  rulings.The rig: 5933b183 patrick
  rulings.The marbles: fa31ade4 patrick
  rulings.The extinguisher: '2fad89df'
  showdown.where: d0debe44
  showdown.when: '211e6373'
  showdown.look: c91293e1
  showdown.crowd: 484ce675 nathan sheena kristen walters
  showdown.features: aacd7f42
  showdown.surprise: 06c10e48 tonya
  showdown.choice: 5663c919 patrick tonya sheena erin kristen
  showdown.turns.0: 86ec320e patrick sheena
  showdown.turns.1: 04c30df2 sheena
  showdown.turns.2: 67496530 patrick
  threat.kind: '2f540d0b'
  threat.look: '778845e7'
  threat.limits: 163bdd55 patrick
  threat.tactic: 2302ee63 patrick
  threat.name: 5a5d0166 patrick
  threat.profile.powers.0.text: '126ecdad'
  threat.profile.powers.1.text: b7ad8ca9 patrick
  threat.profile.powers.2.text: fb7bbfff
  threat.profile.minion.text: b7517325
  threat.profile.minion.ruling: f9fe7964 patrick
  threat.ward.name: e7c5544a
  threat.ward.thing: e7c5544a
  threat.ward.text: '741cdb15'
  threat.weakness.name: '39c2a03e'
  threat.weakness.material: '39c2a03e'
  threat.weakness.deed: 99601855 patrick
  threat.weakness.why: '36d17a04'
  threat.weakness.means: bfeead56
  threat.weakness.end: '0ba9952c'
  aftermath.Handed over: cfc4bc68 sheena kristen
  aftermath.Hushed up: c9e742ad tonya kristen patrick
  aftermath.Told, and stopped: a4cc767d patrick tonya kristen
  aftermath.Told, and not stopped: 7152e1b1 tonya kristen patrick
  aftermath.Failed: 5d2cadc7 kristen patrick
  aftermath.Loose end: ecd9656d
  places.camp.name: 0bc9aeaf camp
  places.camp.look: b50ada03 camp vince
  places.camp.access: 60a3be73 camp
  places.bungalow.name: 4b4fc2b5 bungalow yvette
  places.bungalow.look: 67065aff bungalow
  places.bungalow.access: 71e0744d bungalow
  places.mortuary.name: 7547f24e mortuary
  places.mortuary.look: e3d65119 mortuary
  places.mortuary.access: f7aef530 mortuary
  places.mortuary.about: f5694da0 gill
  places.clinic.name: db1d6c77 clinic
  places.clinic.look: 7ec6df8f clinic
  places.clinic.access: 9546d41d clinic
  places.clinic.about: 65ffff6b nathan
  places.brickyard.name: ed1420e5 brickyard
  places.brickyard.look: 4a4e9cec brickyard
  places.brickyard.access: cb8193b2 brickyard
  places.brickyard.about: 1d54c44c patrick
  places.brickyard.uncanny: '6efa53ad'
  people.patrick.name: 5a5d0166 patrick
  people.patrick.job: 1b002cb4 patrick
  people.patrick.line: 9a929125 erin patrick kristen
  people.patrick.manner: '515b5cac'
  people.patrick.about: ebf4f90e patrick
  people.tonya.name: 04b0b519 tonya
  people.tonya.job: 6780fc6e tonya
  people.tonya.line: 8a822f2a erin patrick
  people.tonya.manner: '90fb76e8'
  people.tonya.about: 6c8c46d4 tonya patrick
  people.sheena.name: 897d9485 sheena
  people.sheena.job: a05ea4b1 sheena
  people.sheena.line: f44f6192 tonya patrick
  people.sheena.manner: '811bfd84'
  people.sheena.about: 16e35446 sheena vince
  people.kristen.name: 3d03335a kristen
  people.kristen.job: 96245df9 kristen
  people.kristen.line: 2cbc931d erin patrick tonya
  people.kristen.manner: '1e0e02f5'
  people.kristen.about: 8a66b371 kristen patrick
  revelations.what.name: '63ba9a46'
  revelations.what.text: '9316bc44'
  revelations.past.name: fa660402 tonya
  revelations.past.text: ca7b02fd tonya erin
  revelations.next.name: 061833da sheena
  revelations.next.text: fc1a2e3f sheena
  revelations.key.name: a85c8dc6 patrick
  revelations.key.text: 1bce3ae6 patrick
  revelations.how.name: '31dd561b'
  revelations.how.text: b5bbc58c
  revelations.mercy.name: 23212b7a patrick
  revelations.mercy.text: e04e33b0 patrick sheena
  clues.casserole.text: 653ce7fe camp patrick
  clues.apology.text: 13961dbe kristen
  clues.singed-paint.text: 38b56c42 vince
  clues.doormat.text: c6db6a50 brickyard
  clues.phone-tree.text: 1aa93e80 clinic yvette vince sheena
  clues.collect-calls.text: 26634205 kristen yvette
  clues.gutter.text: '2221ac62'
  clues.tucked-in.text: 4f76cdd6 gill brickyard
  clues.struck-match.text: e0ec61cf gill vince
  clues.two-people.text: 9347920c patrick
  clues.depot-devil.text: ab62c4e9
  clues.shrine.text: f65719ac erin patrick
  clues.tape-measure.text: '13e95852'
  clues.worried.text: 12b5cfa5 tonya patrick
  clues.pedals.text: c58b05ea brickyard patrick
  clues.never-finished.text: ebff7a2a sheena
  clues.bolt-cutters.text: 93f18d7e sheena
  clues.bolt-cutters.misleads: 4b2c5801 tonya
  clues.aim-lower.text: fcb34610 tonya
  clues.overnight-bag.text: '1e58feb8'
  clues.statement.text: 06176c6a tonya erin kristen
  clues.four-tries.text: 7d692bf6 patrick
  clues.transport.text: 7252b157 sheena
  clues.acted-alone.text: d8ac938b tonya patrick
  clues.mascot.text: f17216e9
  handouts.0.title: ff7c6333 town
  handouts.0.text: a5f9193f vince camp yvette mortuary erin brennan
  handouts.1.title: '078a32cb'
  handouts.1.text: a295039d
  handouts.2.title: de0b85b0
  handouts.2.text: 79c7bc4a vince yvette brickyard
  around_town.standing: 2f60d6ac town
  around_town.history: 47bd4546 town
  around_town.bystanders.0.about: ddd1b5d5
  around_town.bystanders.0.says: '5fcddf15'
  around_town.bystanders.1.about: '2d0adb19'
  around_town.bystanders.1.says: cfc59185
  extras.erin.name: 0985232b erin
  extras.erin.job: a38119bb erin
  extras.erin.line: a015f7e3
  extras.vince.name: f7778e9c vince
  extras.vince.job: 6b217685 vince
  extras.vince.line: 7cef2e79 kristen
  extras.yvette.name: 30fa62b0 yvette
  extras.yvette.job: 0ca9c566 yvette
  extras.yvette.line: 31da2918 tonya
  extras.nathan.name: 5034cd6d nathan
  extras.nathan.job: cb229817 nathan
  extras.nathan.line: eab00667 kristen
  extras.nathan.manner: '97b9bf34'
  extras.walters.name: bdea492b walters
  extras.walters.job: ec644822 walters
  extras.walters.line: 062e2e59 patrick
  extras.walters.manner: '692559fe'
  extras.gill.name: c1ea5599 gill
  extras.gill.job: 9a27f03c gill
  extras.gill.line: 3c40c998 patrick
  extras.gill.manner: '2bbdcfd7'
  extras.brennan.name: 06d0c41a brennan
  extras.brennan.job: 7c051122 brennan
  extras.brennan.line: bb14242f patrick
  extras.brennan.manner: '3de5a18e'
  twists.appeal-volunteer-culprit.say: ed7338f9
  twists.appeal-volunteer-culprit.text: dbc2e63c
  twists.appeal-volunteer-culprit.success: '395a81aa'
  twists.appeal-volunteer-culprit.failure: b1b59747 sheena
  twists.appeal-tampering.say: 28625cdc sheena
  twists.appeal-tampering.text: 228dea44 sheena patrick
  twists.appeal-tampering.success: '529e9e1a'
  twists.appeal-tampering.failure: 90be97a7 sheena
  twists.appeal-vigil.say: 35ad2849 sheena
  twists.appeal-vigil.text: cbd3aba8
  twists.appeal-vigil.success: '64cab846'
  twists.appeal-vigil.failure: b8fd7221
