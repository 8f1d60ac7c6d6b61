# A coldtrail case. Edit freely, then run `coldtrail check` and `coldtrail render` on it.
format: 1
title: All Persons Present
tagline: >-
  Killed at work? Lost and never found? You may be entitled to compensation.

# Where it came from
seed: keepsake
version: '0.1.0'
frame: road
system: cortex
content: [confinement, drowning, fire, insects, suicide]
truth: >-
  One insurer, Goodfellow Mutual, has denied the claims from every old disaster that the hunters will hear of this
  season. Kurt Malone sued it once, over the Whippet roller coaster accident, lost, and was disbarred for throwing
  a chair. Now he sets up a card table at each site at midnight, and signs up whoever is there. Kurt causes none
  of the hunters' cases, and is right about the company.


  The whole class will be brought to the company's annual supper at Goodfellow Hall, in Ansel Junction, Iowa, on
  Saturday, August 7. The suit names "all persons present," which means two hundred clerks, spouses and waiters.
  Kurt is sure that the clients will listen to reason. An opt-out, signed by one of the dead, can send most of them
  home.
countdown:
- when: May
  text: >-
    Kurt sets up a card table at the Red Bank brickyard, days ahead of the hunters, and signs up whoever is there.
- when: June
  text: >-
    Kurt gives up on living judges, and amends the complaint to name everyone who ever wronged the dead.
- when: July
  text: >-
    The lead plaintiff stops coming to meetings. Kurt gets a haircut, and practices an opening statement.
- when: August
  text: >-
    Trevor carries in the parcel. Aaron brings an unseen roof down on Monica, and the class starts on the room.

# The trail
start: [episode-1]
goals: [arc-who, arc-relic, arc-plan, episode-4]
losses: 1
places:
- id: episode-1
  name: 1. Hard Burned
  aka: [Mount Alder]
  look: >-
    Three people came forward to free a prisoner. One is left, and has been promised a ride.
  about: >-
    May, in Mount Alder, Ohio. It is a spring-heel, a false devil made of sprung stilts, steel claws and stage fire.
    Danger: low.

    Hector shows the hunters what his steno machine typed by itself: somebody is interviewing the dead about insurance.
    If they take it seriously, he will pull any court record for them.
- id: episode-2
  name: 2. Last Crossing
  aka: [Lindqvist]
  look: >-
    This town already has a monster hunter. Everyone who pays is perfectly safe.
  about: >-
    June, in Lindqvist, Wisconsin. It is an image-maker, a curse worker who kills people by washing away clay dolls
    of them. Danger: standard.

    The turn. Kurt serves the hunters as co-defendants, for every spirit that they have ever put down. The evidence
    is their own talk, subpoenaed from Hector's notes. The papers give no place or date, and come back if burned.
    Ask each player which name on the list is fair.
- id: episode-3
  name: 3. Clean Plates
  aka: [Vander Lake]
  look: >-
    Three people knew that the homecoming was too good to be true. One of them is left.
  about: >-
    July, in Vander Lake, Illinois. It is a shtriga, the breath-thief of Albanian lore. Danger: standard.

    Hector, Nicole and Trevor call a meeting, and ask the hunters what a fair ending would be. Hector takes down
    each player's answer. Keep the answers, and have him read them back at the finale.
- id: episode-4
  name: 4. Sixty-One Miles an Hour
  aka: [Ansel Junction]
  look: >-
    Two people signed for a letter. Two hundred more have only said yes to supper.
  about: >-
    August, in Ansel Junction, Iowa. It is a knocker, the ghost of someone killed at work. Danger: deadly.
revelations:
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
clues:
- id: '1-who-1'
  at: episode-1
  text: >-
    "I lent a card table to a disbarred lawyer, Kurt Malone. It came back from the Red Bank brickyard covered in
    glassy brick grit. He said he's signing up the dead, to sue Goodfellow Mutual."
  points_to: [arc-who]
  note: 'From: Tonya Skinner.'
- id: '1-lead-1'
  at: episode-1
  text: >-
    A page from a lawyer's datebook lies here. "Midnight, the Red Bank brickyard, free consultation." That is checked
    off. The next midnight is in Lindqvist, Wisconsin: "Re the drowning at Sycamore Landing. Bring own chair."
  points_to: [episode-2]
  note: 'From: the student law clinic.'
- id: '1-lead-2'
  at: episode-1
  text: >-
    "Some lawyer was out at the Red Bank brickyard at midnight, talking to an empty chair. Next morning I got asked
    if a Buick with no reverse could make it to Vander Lake, Illinois."
  points_to: [episode-3]
  note: 'From: Tonya Skinner.'
- id: '2-who-3'
  at: episode-2
  text: >-
    "I jump-started a Buick for Kurt Malone. Used to be a lawyer. Says he has forty dead clients, all suing Goodfellow
    Mutual. The back seat was empty, and the bumper was dragging."
  points_to: [arc-who]
  note: 'From: Paul Buck.'
- id: '2-relic-1'
  at: episode-2
  text: >-
    A legal form has been folded small and left for you. The box for "I opt out of this suit" is marked in sand
    and windshield glass. Below: "Read this to the other dead. They don't know they can."
  points_to: [arc-relic]
  note: 'From: Sycamore Landing.'
- id: '2-plan-1'
  at: episode-2
  text: >-
    A notice is tacked up here, facing the wall. "To all deceased claimants. Your case will be heard at the Goodfellow
    Mutual supper: Goodfellow Hall, Ansel Junction, Saturday, August 7. Come as you were."
  points_to: [arc-plan]
  note: 'From: Sean Wade''s cottage.'
- id: '2-lead-4'
  at: episode-2
  text: >-
    "That lawyer phoned me about Sean Wade's death, and then said never mind, too recent. Only takes old cases.
    I'm to forward any messages to the cheap motels in Vander Lake and Ansel Junction."
  points_to: [episode-3, episode-4]
  note: 'From: Lorraine Krueger.'
- id: '3-relic-3'
  at: episode-3
  text: >-
    An opt-out card lies here, returned for postage, and nobody wants it. "I was a waiter before I died. I won't
    do this to waiters. Read my card to the class, and they can go home." It is signed with an X.
  points_to: [arc-relic]
  note: 'From: Omar Hess''s duplex.'
- id: '3-plan-3'
  at: episode-3
  text: >-
    Goodfellow Mutual's supper invitation lies here: Goodfellow Hall, Ansel Junction, Saturday, August 7. On the
    reply card, "Number in party" says 60. "Chicken or fish" says "Neither. Deceased."
  points_to: [arc-plan]
  note: 'From: Hogback Tunnel.'
- id: '3-lead-13'
  at: episode-3
  text: >-
    A judge's order lies here, under a coffee ring. It denies a disbarred lawyer's motion "to hold night interviews
    in Ansel Junction, there being nobody there to interview." Across it: "Going anyway."
  points_to: [episode-4]
  note: 'From: the county clinic annex.'

# Off the trail, and the end
extras:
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
season:
  arc: class-action
  folders:
  - '01-hard-burned'
  - '02-last-crossing'
  - '03-clean-plates'
  - '04-sixty-one-miles-an-hour'
  seal: xa097fdb8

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
