format: 1

# A rescue against the clock. The idea: it keeps people alive, and the one person who knows where cannot bear to believe that.
plot:
  - id: larder
    name: A rescue against the clock
    tags: [deaths, locals-vanish]
    suits: {threat: [predator], weakness: [body], incident: [ordeal]}
    content: [confinement]
    years_ago: [18, 32]
    days: {dig: -21, gone1: -17, gone2: -12, first: -7, second: -2, eve: 1, showdown: 2, after: 3, last: 33}
    figure: "{incident.figure}"
    words:
      in_turn:
        - Go on, I've got the door.
        - That isn't yours, put it back.
        - Somebody will be along for us soon.
        - Is anybody still out there?
    oddity: "{witness.name}, who once led a famous rescue, has bought every foot of chain in {county}"
    tagline: Five salvagers split a find five ways. The owner is making house calls.
    sought: finding the way into the den

    roles:
      lost:
        age_then: [24, 38]
        dead: yes
        job: "{incident.jobs.lost}"
        line: Held the door in {year}, and lived 41 days behind it.
      witness:
        age_then: [28, 40]
        build: tough
        good_at: [force, track]
        job: former {incident.jobs.witness}
        suits: {manner: [stoic, loner, hard-headed]}
        line: Has checked the door every Sunday since {year}. Looks like a kidnapper.
      leader:
        age_then: [32, 44]
        job: former {incident.jobs.leader}
        suits: {manner: [ambitious, cynical, cowardly]}
        line: A survivor. Told {witness} that {lost} was dead, and sold the crew a map.
      junior:
        age: [21, 27]
        part: next
        build: ordinary
        good_at: [sneak, tech]
        job: salvage hand
        suits: {manner: [brave, instinctive, driven]}
        line: The last of the crew. Has {lost}'s {keepsake}.
      sib:
        older_than: {junior: [3, 7]}
        family: junior
        build: frail
        job: salvage hand
        line: "{junior}'s {sib.brother}. Alive in the den."
      driver:
        age: [35, 55]
        build: frail
        job: salvage driver
        line: The first to be taken. Alive in the den, barely.
      chief:
        age: [45, 62]
        dead: yes
        job: owner of Five Star Salvage
        line: Met it with a shotgun. The second to die.
      cutter:
        age: [32, 55]
        dead: yes
        job: torch cutter
        line: Met it with a pipe wrench. The first to die.
      mate:
        age_then: [25, 38]
        job: former {incident.jobs.mate}
        suits: {manner: [vigilant, quiet, frank]}
        line: A survivor, who has read everything since.
      third:
        age_then: [20, 27]
        job: former {incident.jobs.third}
        suits: {manner: [quiet, cowardly, brave]}
        line: The youngest survivor, and the one it meant to eat first.
      elder:
        age: [77, 88]
        job: antiques dealer
        suits: {manner: [wise, frank]}
        line: Was offered the hoard, and would not have it in the shop.
      clerk:
        age: [24, 50]
        job: farm supply clerk
        suits: {manner: [cowardly, cynical, instinctive]}
        line: Has sold to both sides, and was outside when {cutter} died.
      examiner:
        age: [34, 62]
        called: last
        job: medical examiner
        suits: {manner: [frank, cynical, driven]}
        line: Has been told to make room for two more.
      sheriff:
        age: [40, 60]
        called: last
        build: armed
        good_at: [search, force]
        job: sheriff
        suits: {manner: [hard-headed, aggressive, determined]}
        line: Is searching hard, in the wrong place.

    scenes:
      - id: scene2
        draw: place
        suits: {place: [home]}
        victim: chief
        carries: [scene]
        start: yes
      - id: scene1
        draw: place
        suits: {place: [home, outbuilding]}
        victim: cutter
        carries: [scene]
        start: yes
        length: standard
        absent: The family has emptied it. For the crew's papers, they suggest {scene2}.
      - id: morgue
        draw: morgue
        host: examiner
        victim: chief
        carries: [body]
        start: yes
        about: "{examiner} wants a better theory than the sheriff's."
      - id: records
        like: incident.records
        carries: [archive]
      - id: site
        like: incident.site
        about: The den's iron door is chained. Nearby, a bottomless freezer caps the crew's crawl.
        carries: [haunt]
      - id: witness
        carries: [notes]
        notes: On {witness.his} visor, a page from an old library book
        about: >-
          Sleeps in a truck at the fairground. {witness.he} wants this over, and says that nothing is out there. Ask what
          {lost} was like, and the lying stops.
      - id: junior
        carries: [eyewitness]
        victim: chief
        about: >-
          Hiding in a car wash. {junior.he} wants {sib} back. {junior.he} came to beg for {chief}'s share on
          {day.second}, ran, and is ashamed. Say "is" about {sib}, never "was."
      - id: leader
        about: >-
          At home, beside three full refrigerators. {leader.he} wants to stay a local hero, and says that {incident.parting}.
          Mention chain, and {leader.he} cracks.
      - id: mate
        length: standard
        spare: yes
        carries: [notes]
        notes: One of {mate.his} six hundred index cards
        about: >-
          Has taken every door in the house off its hinges. {mate.he} wants to be believed, and talks to whoever admits to a monster first.
      - id: elder
        length: standard
        spare: yes
        carries: [elder]
        about: >-
          Runs a shop with one path through it. {elder.he} wants a sale, and remembers more after each.
      - id: farm
        length: long
        word: farm
        name: the {witness.last} farm
        host: sheriff
        look: Forty volunteers in orange vests cross a field at arm's length. A backhoe is taking the root cellar apart.
        access: Anyone who signs the sheet gets a vest and a sandwich. At night one deputy guards the coffee urn.
        about: "{sheriff} wants two live people, and has no other idea where to look."
        absent: Volunteers are digging up the root cellar, and finding potatoes. {witness} has moved to the fairground.
      - id: yard
        length: long
        word: yard
        name: the Five Star Salvage yard
        look: Bathtubs, church pews and a row of dead appliances, with one gap in it. Four of the five stars on the sign have been painted out.
        access: The gate is open, and customers have been leaving money in a hubcap. Nobody comes at night.
        absent: It is padlocked. A note sends callers to {scene2}.
      - id: clerk
        length: long
        spare: yes
        carries: [eyewitness]
        victim: cutter
        about: >-
          On the loading dock until six. {clerk.he} was bringing {cutter} stolen shotgun shells that night, and wants that
          forgotten. Promise, and {clerk.he} talks.
      - id: third
        length: long
        spare: yes
        about: >-
          Runs the church food pantry, and eats standing up. {third.he} wants to have been worth it, and claims to
          remember nothing until shown a picture of the missing.

    truth: >-
      In {year}, {incident.ordeal} They were kept alive, as stores, by {threat.kind}. {lost.name} held its door from
      inside while three were saved. Rescuer {witness.name} chained it shut.


      Three weeks ago, five salvagers tunneled in and split its hoard. It is collecting. Two fought, and died. Two are
      alive in its den. On {day.showdown} the last, {junior.name}, goes in to trade, and {witness} dynamites the place.
      Only {weakness.deed} ends it.
    rules: >-
      Every fifth night, at {hour}, it calls on one thief. It kills fighters, and stores the rest. It wears
      {lost}'s clothes, and repeats what {lost} said in the dark.

    revelations:
      next:
        name: "{day.showdown} night"
        text: On {day.showdown} night {junior} enters {site}, and {witness} blows it up.
      key:
        name: the den
        text: The missing are alive in {site.inner}. A dumped freezer hides the crawl in.
      past:
        name: the door
        text: "{lost} saved the other three, and was chained in alive."
      secret:
        name: "{leader} sold it"
        text: "{leader} sold the crew the way to the den, knowing what was in it."
      mercy:
        name: one stays
        text: One willing captive frees the rest, and keeps it home as no chain can.

    timeline:
      - day: dig
        text: The crew tunnels past the door at {site}, and pockets {lost}'s {keepsake}.
      - day: gone1
        text: It carries off {driver.name}. {witness} starts calling on the others.
      - day: gone2
        text: It carries off {junior}'s {sib.brother} {sib}.
      - day: first
        text: It kills {cutter}, and five nights later {chief}.

    opening: >-
      Five Star Salvage is running out of staff. {driver.name} and {sib.name} vanished. {cutter.name} died a
      week ago. On {day.second} night the owner, {chief.name}, was found {scene2.found}, {threat.corpse}. The bodies are at {morgue}.
    news:
      title: Salvage firm loses a fourth
      text: >-
        {chief.name}, {chief.age}, was found dead {scene2.found} on {day.second}. Employee {cutter.name} was found
        {scene1.found} on {day.first.date}. Their coworkers {driver.name} and {sib.name} have been missing since
        {day.gone1.date} and {day.gone2.date}. Sheriff {sheriff.name} says that the same pickup was seen at three of the
        homes, and that its owner's farm is being searched. Volunteers should bring boots and, the sheriff added, "realistic hopes."
    wrong_answer: >-
      {witness} visited the victims, and is buying chain. But the visits were warnings, and the chain is for a door.

    countdown:
      - day: opening
        time: night
        text: "{incident.echo}"
        stuck:
          text: "{leader.name} phones, drunk, to ask if the missing had eaten."
          to: leader
      - day: eve
        text: While deputies search {witness.his} farm, {witness} walls in dynamite and a clock.
        stuck:
          text: "{witness}'s pickup passes them, riding low."
          to: witness
      - day: showdown
        time: late
        text: "{junior}, whose turn is tomorrow, sets out to trade."
        stuck:
          text: "{junior} texts: \"{site} tonight, for {sib}. Feed my cat.\""
          to: next
      - day: showdown
        time: "{hour}"
        text: The clock lights the fuse. The blast kills {junior} and both captives.
      - day: last
        text: "{it} digs out, and calls on {witness}."

    if_they:
      sweep for EMF: "{threat.emf} at both deaths and at {site}. {witness} shows nothing."
      search the web: The crew's last post says "BIG find." For {year}, try {records}.
      guard {junior}: "{junior} leaves by a window on {day.showdown}."
      hold a séance: They hear {incident.sound}. The missing do not answer.
      win over {witness}: It takes proof of life. The clock is past reaching, but {witness} will have the door open.
      strike early: It is home. Run the showdown with no fuse, and it caves in the crawl itself.
      call the police: County files say that the holes were filled. {sheriff} won't look.

    showdown:
      where: "{site}"
      day: showdown
      time: "{hour}"
      look: >-
        The crawl ends among tidy shelves of other people's things. Two shapes on the bottom shelf are breathing. Inside the
        wall, an alarm clock rings. {threat.entrance}
      crowd: "{sib} and {driver} are wired down: two turns each to free, and neither can walk. The fuse lasts eight turns. Beyond the door:"
      features: "{site.features}"
      turns:
        - "{junior} holds out {junior.his} share. {it} says, \"{incident.words}\""
        - "{junior} {threat.onset}."
        - "{threat.tactic}"
      surprise: >-
        One charge goes early, and drops the crawl. That leaves the chained door. {witness} is outside, saying goodbye to
        {lost}, and opens only for the {keepsake}, slid underneath.
      choice: >-
        Carry the captives out, or stay and finish it. Doing both means splitting up. Or one stays, and the rest
        go free. {witness} volunteers, on seeing 41 days scratched inside the door.
      stage:
        text: Draw it away from the shelves, or it uses {sib} as a shield.
        check: sneak average
        miss: It follows, dragging {sib} along.

    aftermath:
      Ended: "{witness} finally holds {lost}'s funeral. {incident.peace}"
      Captives saved: They clear {witness}'s name. If it lives, it digs out in a month, with a new list of thieves.
      Someone stayed: It does not dig. {junior} hangs the {keepsake} on the rubble, and comes on Sundays.
      Failed: "{witness} hears who was inside, and pleads guilty to all five."
      Loose end: "{incident.loose_end}"

twist:
  - id: larder-yard-sale
    suits: {plot: [larder]}
    kind: innocent
    text: >-
      A motel maid shows off her engagement ring, which {junior} sold her boyfriend last week. It is inscribed 1911. {it} will want it back.
  - id: larder-restocking
    suits: {plot: [larder]}
    kind: creature
    text: >-
      {driver} is failing, so {it} restocks early. Sheriff {sheriff} vanishes on {day.eve} night, and is a third captive to carry.
  - id: larder-arrest
    suits: {plot: [larder]}
    kind: law
    text: >-
      Deputies arrest {witness} at noon on {day.showdown}. Nobody will be outside the door, and its key is in the property room. The clock is still running.
  - id: larder-planted
    suits: {plot: [larder]}
    kind: betrayal
    text: >-
      {leader} slips a watch from the hoard into a hunter's coat, hoping that it will come for them instead. It goes for that hunter first.
  - id: larder-sixth-share
    suits: {plot: [larder]}
    kind: rival
    text: >-
      {chief}'s cousin Dwight wants the rest of the hoard. He follows them in, and fills his pockets while the fuse burns.
  - id: larder-older-stock
    suits: {plot: [larder]}
    kind: innocent
    text: >-
      A hitchhiker who picked up a dropped coin is on a back shelf. She speaks up when they are nearly out: "What about me?"

chain:
  - id: larder-trail
    suits: {plot: [larder]}
    clues:
      - id: split
        at: scene2
        to: [junior]
        must: yes
        text: >-
          {here.surface}, a list divides old valuables five ways. Four names are missing or dead. The fifth is
          {junior.name}. {chief}'s strongbox is empty.
        handout:
          title: The split
          text: >-
            {day.dig.date}. Drawn from a hat, so NO WHINING.


            1. {driver}: watches (31). 2. {sib}: lockets, medals. 3. {cutter}: coins. 4. Me: gold teeth, spectacles.
            5. {junior.name}: rings, plus the {keepsake} off the door.


            Nobody says where. Nobody goes back. That was the wind.
      - id: doorstep
        at: scene2
        to: [witness]
        misleads: "{witness} is the kidnapper."
        text: >-
          A receipt for sixty feet of chain, made out to {witness.name}, was pushed under the door. On the back: "Give it back or you go like the others."
      - id: check-stub
        at: scene2
        to: [leader]
        text: >-
          {chief}'s checkbook shows $2,000 paid last month to {leader.name}. The memo line says "directions."
      - id: photocopies
        at: scene2
        to: [records]
        text: >-
          {chief} had been reading up. A folder from {records} holds half a story from {year}: "{incident.headline}."
      - id: mileage
        at: scene2
        to: [site]
        check: search easy
        text: >-
          {here.hiding} is the crew's real job book. It has six nights at {site}, all billed as "gutters."
      - id: flash-photo
        at: scene2
        to: [past]
        check: tech average
        scare: riddle average
        text: >-
          {chief}'s phone has a picture of an iron door, from inside. Scratched on it: "{lost.name}, {year}. Held it. They got out. WHY THE CHAIN?"
      - id: appraisal
        at: scene2
        to: [elder]
        text: >-
          An appraisal slip from {elder.name}, antiques. In the space for a price is written "Put it back."
      - id: voicemail
        at: scene2
        to: [yard, farm]
        text: >-
          {chief}'s last message is from a deputy: "Stay away from {yard} till we're done at {farm}. We think they're in the root cellar."

      - id: blisters
        at: morgue
        to: [site]
        text: >-
          "Both had digging blisters, and both had {incident.residue} in their boot treads. I've only seen that at {site}."
      - id: caller
        at: morgue
        to: [witness]
        text: >-
          "The sheriff likes {witness.name} for it, whose truck was at both houses. But {chief} fired twice, point-blank, and {witness} hasn't a scratch."
      - id: description
        at: morgue
        to: [junior]
        text: >-
          "{junior.name} comes every morning to check that I haven't got {junior.his} {sib.brother}. Then says, 'Good, there's still time.'"
      - id: mustnt
        at: morgue
        to: [leader]
        text: >-
          "{leader.name} rang to ask if these two had put up a fight. I said yes. {leader.he} said, 'Well, you mustn't,' and hung up."
      - id: scrap
        at: morgue
        to: [records]
        text: >-
          {chief} tore a laundry tag off the attacker: {lost.name|upper}. "Missing since {year}," says {examiner}. "It'll all be at {records}."
      - id: swallowed
        at: morgue
        to: [elder]
        check: medicine easy
        text: >-
          {cutter} had swallowed a gold coin of 1854, sooner than give it up. Its paper sleeve is from {elder.name}'s antique shop.
      - id: reprints
        at: morgue
        to: [mate]
        text: >-
          "{mate.name} writes every year, asking if I've had a body like this. I've been filing it under cranks."

      - id: plate-number
        at: scene1
        to: [witness]
        misleads: "{witness} stalked the victims."
        text: >-
          {cutter} logged a pickup that sat outside three nights running. A friend ran the plate: "{witness.name}. CHAINS in the back."
      - id: packed-bag
        at: scene1
        to: [junior]
        text: >-
          A packed bag, and a text from {junior.name}: "It's going down the list. Give me your coins and I'll take everything back myself."
      - id: souvenir
        at: scene1
        to: [site]
        text: >-
          {cutter} kept a sign from every job, dated in chalk. The newest, from three weeks ago, is the KEEP OUT from {site}.
      - id: napkin
        at: scene1
        to: [leader]
        check: search easy
        text: >-
          {here.hiding} is a map of a door and some shelves, drawn from memory on {leader.name}'s notepaper.
      - id: to-do
        at: scene1
        to: [records, mate]
        text: >-
          {here.surface}, a last to-do list: "Who was {lost.name}? Try {records}. Try {mate.name}, was there. Bigger wrench."
      - id: shells
        at: scene1
        to: [clerk]
        text: >-
          A box of shotgun shells lies burst outside. The slip inside is dated the night of the death: "You never got these from {clerk.name}."

      - id: rescue
        at: records
        to: [leader, witness]
        must: yes
        text: >-
          From {year}: "{incident.report}" {witness.name} led the rescue. {leader} would not explain how they lived, when {incident.miracle}.
      - id: arithmetic
        at: records
        to: [next, site]
        text: >-
          {witness} had the plan of {site} out this week, and left sums on it: "40 sticks. {day.showdown}, {hour}, while it's home. Before it gets {junior}."
      - id: peddler
        at: records
        to: [key]
        text: >-
          A 1902 item has a peddler found alive after a month, "shelved" underground. The crew's sketch, left as a bookmark, puts
          the spot in {site.inner}: "Tunnel in, freezer on top."
      - id: filled-in
        at: records
        to: [site, witness]
        text: >-
          In {year}, {witness.name} certified every hole at {site} as filled. The attached bill has no concrete on it, only chain.
      - id: first-statement
        at: records
        to: [past]
        check: research average
        text: >-
          {third}'s first statement, stamped DELIRIOUS: "{lost} went in with it and held the door. We could still hear {lost.him} when they carried us off."
      - id: hired-man
        at: records
        to: [mercy]
        check: lore average
        text: >-
          In 1931 five lost pickers came home together. Their foreman had "offered to stop behind with the landlord." Nobody else vanished for decades.
      - id: reunion
        at: records
        to: [mate, third]
        text: >-
          A ten-years-on feature got one quote each. {mate.name}: "Ask me what kept us." {third.name}: "Please don't."
      - id: sponsor
        at: records
        to: [secret, leader]
        text: >-
          The visitors' book has {leader.name} and {chief.name} signing in together, a month ago. Under Purpose, {chief} put "buying a map." {leader} added "as is."

      - id: iron-door
        at: site
        to: [witness]
        text: >-
          An old iron door wears {years|words} years of chains, and an empty hook. A notebook on a string says "Holding" for every Sunday, signed {witness.name}.
      - id: drill-holes
        at: site
        to: [next]
        text: >-
          Fresh holes have been drilled around a chained door. A sign is wired up: "BLASTING {day.showdown|upper}, {hour|upper}. {junior.first|upper}, STAY HOME. {witness.initials}."
      - id: freezer
        at: site
        to: [key]
        scare: creep easy
        text: >-
          Drag marks end at a dumped chest freezer. It has no bottom, only a crawl. Far along it two people are coughing, and one asks what day it is.
      - id: care-package
        at: site
        to: [junior]
        text: >-
          Somebody has left sandwiches and an inhaler, with a note: "For {sib}, please. I have your things. {junior.name}."
      - id: four-of-them
        at: site
        to: [records]
        text: >-
          {incident.relic} A memorial plaque says that the full story is at {records}.
      - id: under-the-door
        at: site
        to: [past]
        check: search average
        text: >-
          A brown slip of paper is wedged deep under a chained door. "Still holding it. Did the others get out? I can hear you working. {lost}."
      - id: loafers
        at: site
        to: [leader]
        check: track easy
        text: >-
          Five sets of work boots follow one pair of loafers, which stop well short and turn back. Their owner dropped a pill bottle: {leader.name}.

      - id: forty-sticks
        at: witness
        to: [next, site]
        must: yes
        text: >-
          "I tried to warn that crew. It's getting out of {site}, so {day.showdown} night I blow the place, before it gets {junior}.
          The missing are dead. It kills right off. It has to."
      - id: draft
        at: witness
        to: [key]
        text: >-
          "It dens in {site.inner}. Lately I hear two people crying in there, but that's a trick. And those fools dumped a freezer nearby. It has a draft."
      - id: sworn-dead
        at: witness
        to: [past, leader]
        text: >-
          "{leader.name} swore {lost} was dead, so I chained that door. Then the {keepsake} was lying on my side of it. I've decided it was there before."
      - id: commendation
        at: witness
        to: [leader, records]
        text: >-
          {incident.testimony} {witness} shrugs. "That much is at {records}. For the rest, see {leader.name}."
      - id: last-one
        at: witness
        to: [junior]
        text: >-
          "The others ran me off. {junior.name} listened, and then tried to tell me they're alive. I won't have that said."
      - id: my-turn
        at: witness
        to: [mercy]
        check: talk average
        miss: "{witness} starts the truck."
        text: >-
          "It never tried that door once, all those years. It had one who chose to stay, and that contents it. I've thought who the next should be."
      - id: receipts
        at: witness
        to: [clerk, farm]
        text: >-
          "Let them dig up {farm}. It keeps them clear. And {clerk.name} at the farm supply has seen it too, and sold me the rest without a word."

      - id: trade
        at: junior
        to: [next, site]
        text: >-
          "I'm buying back the rings I sold. {day.showdown} night I take them to {site}, and ask for my {sib.brother}. {witness} says be out by {hour}, or be buried."
      - id: canteen
        at: junior
        to: [key]
        text: >-
          "We dug into {site.inner}, and put a freezer over the hole. I lowered water in. The bottle came back signed by {sib} and {driver}."
      - id: off-the-hook
        at: junior
        to: [records]
        text: >-
          {junior} shows a {keepsake.full}, {keepsake.mark}. {keepsake.quirk} "It hung on the door. {chief} looked the owner up at {records}, and went quiet."
      - id: the-guide
        at: junior
        to: [leader]
        text: >-
          "It was all on shelves, like a pantry. {leader.name} had told us which shelf. How would you know that?"
      - id: shouting
        at: junior
        to: [witness]
        misleads: "{witness} took {sib}."
        text: >-
          "{witness.name} came to {sib}'s the day before, shouting about a door. I told the sheriff that. It's all I did tell."
      - id: doorstop
        at: junior
        to: [past]
        check: talk easy
        text: >-
          "There were bones against the inside of the door, heels dug in. Over them it said {lost.first|upper}, and 41 days scratched off. The chain's on the outside."
      - id: finders-fee
        at: junior
        to: [secret, yard]
        text: >-
          "{leader} sold us the place, and told {chief} to go only at noon, and not wake anything. The contract's at {yard}."

      - id: kept
        at: leader
        to: [past]
        must: yes
        text: >-
          "Something kept us, like apples. {lost} held its door from inside. I lied that {lost} was dead, so {witness} would chain it."
      - id: shelf-life
        at: leader
        to: [key]
        text: >-
          "Of course they're alive. It hates waste. They're at {site}, down the hole that {chief} hid with a freezer."
      - id: two-goodbyes
        at: leader
        to: [next, junior]
        text: >-
          "{junior.name} is going into {site} on {day.showdown} night. {witness} is blowing it up on {day.showdown} night. They each told me. I didn't like to interfere."
      - id: correction
        at: leader
        to: [witness]
        text: >-
          A sealed letter to {witness.name} has had five stamps added as the rates went up. "It's nothing. A correction."
      - id: anniversary
        at: leader
        to: [site, records]
        text: >-
          A framed front page from {records} shows {leader} being helped away from {site}. It has been turned to the wall, recently.
      - id: the-offer
        at: leader
        to: [mercy]
        check: talk hard
        miss: "{leader} remembers an appointment."
        text: >-
          "It takes a volunteer over any number of the other kind. One says 'I'll stay,' and the rest can walk. I had days to say it."
      - id: arrears
        at: leader
        to: [secret]
        check: search easy
        text: >-
          A foreclosure notice is clipped to a carbon, signed by {leader}: "Received of {chief.name}, $2,000, for location of valuables. Premises vacant."
      - id: the-others
        at: leader
        to: [mate, third]
        text: >-
          "Don't go bothering {mate.name} or {third.name}. They remember it wrong, and they both remember it wrong the same way."

      - id: card-file
        at: mate
        to: [key]
        text: >-
          "They're alive. It puts you by for later. I watched that crew haul a freezer with no bottom out to {site}. Look under it."
      - id: habit
        at: mate
        to: [past]
        text: >-
          "{lost} always {incident.habit}. Did it one last time, went in, and held the door. We let {witness} chain it. We knew."
      - id: volunteer
        at: mate
        to: [mercy]
        text: >-
          "Nine cases, and the same in each. One person offers to stay, and it loses interest in the rest. I think it likes being chosen."
      - id: advice
        at: mate
        to: [next, junior]
        text: >-
          "{junior.name} asked me how to talk to it, for {day.showdown} night at {site}. And {witness} told me to expect a bang then. Do those two know?"
      - id: cut-in
        at: mate
        to: [secret, third]
        text: >-
          "{leader} wanted to sell that crew the spot, and split it three ways. I said it's still in there. {third.name} threw a can."

      - id: inscriptions
        at: elder
        to: [records, site]
        text: >-
          "Every watch was engraved, and I knew the names. All lost around where {site} is. Look them up at {records}."
      - id: pantry
        at: elder
        to: [key]
        text: >-
          "That kind keeps its meat breathing. Your two are alive in {site.inner}. {chief} bragged to me about the entrance. 'Just look in the freezer.'"
      - id: lodger
        at: elder
        to: [mercy]
        text: >-
          "There's always been somebody who stayed. One goes in willing, the rest come out, and it's quiet for a generation."
      - id: polish
        at: elder
        to: [junior]
        text: >-
          "{junior.name} came in for silver polish. Said the rings were going back to the owner, and ought to look nice."
      - id: provenance
        at: elder
        to: [secret, leader]
        text: >-
          "{leader.name} asked me last spring what thirty old watches would fetch. Then asked how long a thing can live without eating."

      - id: root-cellar
        at: farm
        to: [site, witness]
        text: >-
          The dreaded cellar holds potatoes, and {years|words} calendars. On each, {witness} has marked every Sunday "{site}."
      - id: empty-crates
        at: farm
        to: [next]
        check: search average
        text: >-
          Under the porch are two empty dynamite crates, and {witness}'s will. It is to be opened "if I am not back from {site} on {day.showdown} night."
      - id: tip-line
        at: farm
        to: [secret, leader]
        text: >-
          "{leader.name} tipped us to this place," says {sheriff}. "Funny thing. {leader.he} banked a check from {chief} for 'directions,' and won't say to where."
      - id: canvass
        at: farm
        to: [clerk, yard]
        text: >-
          The search board has two jobs that nobody has taken: "Reinterview {clerk.name} (sold the chain, sweating)" and "{yard}."

      - id: cutout
        at: yard
        to: [key]
        text: >-
          The bottom of a chest freezer lies here, with a sketch of it capping a crawl into {site.inner}. {junior} has added two stick figures: "STILL ALIVE."
      - id: contract
        at: yard
        to: [secret]
        text: >-
          On the office spike, {leader} sells "one hole, with contents" for $2,000. A clause is added in the same pen: "Seller not liable for occupant."
      - id: time-clock
        at: yard
        to: [next, junior]
        text: >-
          {junior.name} has signed out a rope and two stretchers: "{day.showdown} night, {site}. If not returned, keep my pay."
      - id: complaints
        at: yard
        to: [third, mate]
        check: tech easy
        text: >-
          The answering machine has two calls from before the dig. {mate.name} lists reasons not to. {third.name} only says, "Please."

      - id: stump-permit
        at: clerk
        to: [next, witness]
        text: >-
          "{witness.name} got forty sticks and a windup clock. For stumps. Then asked if anyone'd be near {site} on {day.showdown} night."
      - id: alibi
        at: clerk
        to: [farm]
        text: >-
          "They're wasting their time at {farm}. I passed it going to {cutter}'s, and {witness} was on the porch, oiling a padlock."
      - id: baby-food
        at: clerk
        to: [yard, junior]
        text: >-
          "{junior.name} is still ordering things to {yard}. Baby food, foil blankets. Who's that for, if they're all dead?"

      - id: first-in-line
        at: third
        to: [past]
        text: >-
          "It had picked me. {lost} said, 'Go on, I've got the door.' {lost.he} was still saying it when we were rescued. And we let {witness} chain it."
      - id: swap
        at: third
        to: [mercy]
        text: >-
          "It had hold of my ankle. {lost} said, 'I'll stay,' and it simply let go. It would again, for anyone who meant it."
      - id: hush-money
        at: third
        to: [secret]
        text: >-
          {third} hands over $600 in an envelope. "My cut, from {leader}, for selling those people the way in. We all knew it wasn't dead."
      - id: deliveries
        at: third
        to: [key]
        check: talk average
        text: >-
          "I've been dropping soup cans down that freezer at {site}. It's a tunnel. Yesterday somebody called up, 'We need an opener.'"
