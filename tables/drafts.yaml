format: 1

# What `mend` uses to word the clues that it proposes for a GM's own case.

# The kind of a scene is the one that has one of its `words` in the name. The last such word decides.
# A listed person is always `person`, and a place that matches nothing is `place`.
# Order matters: "the coroner's office" and "the funeral home" must reach `morgue` before `records` or `home`.
scene-kind:
  - {id: person, tags: [someone], words: [father, sister, brother, pastor, reverend, rabbi, dr, doc, doctor, mr, mrs, ms, miss, aunt, uncle, widow, deputy, sheriff, detective, professor]}
  - id: police
    tags: [somewhere, indoors]
    words: [police, sheriff's, precinct, jail, jailhouse, lockup, cell, cells, prison, evidence, impound, dispatch,
      trooper, troopers, constable, interrogation]
  - id: morgue
    outranks: [home]  # a morgue trailer is no home
    tags: [somewhere, indoors]
    words: [morgue, mortuary, coroner, coroner's, autopsy, examiner, funeral, undertaker, hospital, clinic, infirmary,
      ward, hospice, emergency, icu, asylum, sanatorium]
  - id: grave
    tags: [somewhere]
    words: [cemetery, graveyard, churchyard, grave, graves, gravesite, crypt, tomb, tombs, mausoleum, catacombs,
      ossuary, burial, undercroft, boneyard]
  - id: church
    tags: [somewhere, indoors]
    words: [church, chapel, cathedral, parish, rectory, parsonage, vestry, abbey, convent, monastery, mission, shrine,
      temple, synagogue, mosque, tabernacle, belfry, wake]
  - id: records
    tags: [somewhere, indoors]
    words: [library, archive, archives, records, newspaper, courthouse, museum, office, historical, registry, clerk,
      gazette, herald, tribune, microfilm, stacks]
  - id: eatery
    tags: [somewhere, indoors]
    words: [diner, cafe, restaurant, grill, bakery, bar, pub, tavern, saloon, roadhouse, lounge, club, motel, hotel,
      inn, shop, store, market, pharmacy, pawnshop, laundromat, gas]
  - id: works
    tags: [somewhere, indoors]
    words: [mill, sawmill, mine, mines, shaft, quarry, factory, plant, foundry, cannery, refinery, warehouse, barn,
      silo, stable, garage, workshop, shed, junkyard, scrapyard, depot, slaughterhouse, shipyard]
  - id: home
    tags: [somewhere, indoors]
    words: [house, home, apartment, trailer, cabin, cottage, farmhouse, farm, ranch, mansion, manor, estate,
      residence, bungalow, condo, homestead, bedroom, kitchen, attic, cellar, basement]
  - id: wild
    tags: [somewhere]
    words: [woods, forest, grove, swamp, marsh, bayou, lake, pond, river, creek, shore, beach, road, highway,
      crossroads, bridge, trail, cave, caves, ridge, mountain, desert, field, campsite, campground]
  - {id: place, tags: [somewhere], words: []}
  - {id: anywhere, words: []}

# `suits` names the kind of scene that holds the clue. The tag says what it points to:
#   somewhere   {target} is a place's name: "the old mill"
#   someone     {target} is a person's name: "Father Abe"
#   conclusion  {target} is the GM's own sentence, with its full stop: "The bones are under the altar."
#   signs       a conclusion that names the creature; {signs} is a list such as "cold and an old voice"
# {source} is the name of the scene that holds it. Nobody's sex is known, nor anything else about the story.
draft:
  # person
  - id: long-way
    suits: {scene-kind: [person]}
    tags: [somewhere]
    text: >-
      {source} has started driving four miles out of the way to avoid {target}. "Go stand there at dusk. Then ask me
      why."
  - id: borrowed-cutters
    suits: {scene-kind: [person]}
    tags: [somewhere]
    text: >-
      {source} lent out a pair of bolt cutters just before the trouble began. They turned up at {target}, with one jaw
      snapped off.
  - id: pocket-dial
    suits: {scene-kind: [person]}
    tags: [somewhere]
    text: >-
      {source} plays a voicemail from a blocked number. Someone whispers directions to {target}, says "Bring help,"
      and sets the phone down very gently.
  - id: dog-came-back
    suits: {scene-kind: [person]}
    tags: [somewhere]
    text: >-
      "My dog ran off Tuesday," says {source}. "I found her at {target}, growling at nothing. She's slept in the
      bathtub ever since."
  - id: early-condolences
    suits: {scene-kind: [person]}
    tags: [someone]
    text: >-
      "I heard the bad news from {target} at six in the morning," says {source}. "Funny thing. Nobody called the
      police until eight."
  - id: two-lunches
    suits: {scene-kind: [person]}
    tags: [someone]
    text: >-
      {source} keeps checking the clock. "Six years of Monday lunches, and {target} has skipped two running. Says
      it isn't safe to be seen together."
  - id: same-questions
    suits: {scene-kind: [person]}
    tags: [someone]
    text: >-
      {source} stops halfway through an answer. "Don't you people compare notes? I went through all this last week
      with {target}, who brought pie."
  - id: held-parcel
    suits: {scene-kind: [person]}
    tags: [someone]
    text: >-
      {source} is minding a taped-up shoebox for {target}, who said to burn it if things got worse. Inside are
      clippings about the trouble, heavily underlined.
  - id: sat-on-it
    suits: {scene-kind: [person]}
    tags: [conclusion]
    text: >-
      {source} worked it out on an envelope days ago, checked every date twice, and has been afraid to show anyone.
      The last line reads: "{target}"
  - id: radio-on
    suits: {scene-kind: [person]}
    tags: [conclusion]
    text: >-
      {source} turns on the radio and leans close. "{target}" Then come the names of two witnesses, and both will back
      it up.
  - id: sleep-app
    suits: {scene-kind: [person]}
    tags: [conclusion]
    text: >-
      {source} uses an app to track snoring. On Sunday it recorded a stranger's voice listing every attack, even the
      unreported one, and then: "{target}"
  - id: binder
    suits: {scene-kind: [person]}
    tags: [conclusion]
    text: >-
      {source} spent a week trying to prove a rumor wrong, and has a binder full of failures. "Fine. I'll say it.
      {target}"
  - id: dying-word
    suits: {scene-kind: [person]}
    tags: [conclusion]
    text: >-
      {source} sat up with a dying neighbor, who foretold the trouble to the day and had breath for one thing more:
      "{target}"
  - id: false-statement
    suits: {scene-kind: [person]}
    tags: [conclusion]
    text: >-
      {source} lied to the police and has not slept since. The true statement is typed, signed and bad for its author.
      It begins: "{target}"
  - id: not-drinking
    suits: {scene-kind: [person]}
    tags: [signs]
    text: >-
      "I was sober, and I've regretted it ever since," says {source}, who tells the story three times. These details
      never change: {signs}.
  - id: pocket-calendar
    suits: {scene-kind: [person]}
    tags: [signs]
    text: >-
      {source} has been noting odd things on a pocket calendar, between the birthdays. The bad nights all carry the
      same note: {signs}.

  # records
  - id: call-slip
    suits: {scene-kind: [records]}
    tags: [somewhere]
    text: >-
      The sign-out book shows that one folder has been asked for three times this month. It is the one on {target}.
  - id: razored-map
    suits: {scene-kind: [records]}
    tags: [somewhere]
    text: >-
      A square has been razored out of the county map, and recently. The duplicate in the bottom drawer shows what it
      covered: {target}.
  - id: left-in-copier
    suits: {scene-kind: [records]}
    tags: [someone]
    text: >-
      Somebody copied forty pages on unexplained local deaths and left the last one in the machine. The copies were
      charged to {target}.
  - id: overdue-box
    suits: {scene-kind: [records]}
    tags: [someone]
    text: >-
      The box the hunters need is out, nineteen days overdue. The clerk would never name a borrower, and so glares at
      a slip signed by {target}.
  - id: spiked-story
    suits: {scene-kind: [records]}
    tags: [conclusion]
    text: >-
      A reporter's unprinted story has been misfiled under Zoning. Three sources are named, and the fact-checker has
      initialed every line, even the first: "{target}"
  - id: sworn-statement
    suits: {scene-kind: [records]}
    tags: [conclusion]
    text: >-
      An affidavit was filed last week with dated photographs, a notary's seal and the correct fee. The sworn part is
      one line: "{target}"
  - id: index-card
    suits: {scene-kind: [records]}
    tags: [conclusion]
    text: >-
      The retired archivist, never once caught in an error, has been indexing the trouble for fun. Sixty cards refer
      to one, which reads: "{target}"
  - id: crank-letters
    suits: {scene-kind: [records]}
    tags: [signs]
    text: >-
      A folder marked Cranks holds eighty years of letters. Five writers who never met, each in a bad year, complain
      of {signs}.

  # police
  - id: pin-holes
    suits: {scene-kind: [police]}
    tags: [somewhere]
    text: >-
      The wall map has a pin for every prowler call this month. They make a neat ring, and in the middle is {target}.
  - id: patrol-log
    suits: {scene-kind: [police]}
    tags: [somewhere]
    text: >-
      The night patrol logs a stop at {target} every shift. The cruiser's mileage says otherwise. "I went once," says
      the officer. "You go."
  - id: withdrawn-report
    suits: {scene-kind: [police]}
    tags: [someone]
    text: >-
      A report of "something following me" was filed at midnight and withdrawn at dawn. Both forms are signed by
      {target}, the second much less steadily.
  - id: asked-for-cell
    suits: {scene-kind: [police]}
    tags: [someone]
    text: >-
      The desk sergeant says {target} came in Tuesday and asked to be locked up until sunrise. "Hadn't done anything.
      Offered to."
  - id: interview-tape
    suits: {scene-kind: [police]}
    tags: [conclusion]
    text: >-
      On an interview tape, a witness gets three unreleased details right. The detective asks if there is anything
      else. "Yes. {target}"
  - id: detective-on-leave
    suits: {scene-kind: [police]}
    tags: [conclusion]
    text: >-
      The department's best detective was put on leave Monday over one memo. Nobody has found a hole in its nine
      pages, which end: "{target}"
  - id: tip-line
    suits: {scene-kind: [police]}
    tags: [conclusion]
    text: >-
      One caller has left four messages on the tip line. The first three all checked out. Nobody has played the
      fourth: "{target}"
  - id: first-draft
    suits: {scene-kind: [police]}
    tags: [signs]
    text: >-
      The first officer's report was sent back with "Rewrite, sober" across the top. The paragraph struck out in red
      describes {signs}.

  # morgue
  - id: ambulance-sheet
    suits: {scene-kind: [morgue]}
    tags: [somewhere]
    text: >-
      An ambulance sheet lists a pickup at {target} last week. Under Cause of Injury, the medic wrote "animal," then
      "fall," then "ask me in person."
  - id: effects-bag
    suits: {scene-kind: [morgue]}
    tags: [somewhere]
    text: >-
      An unclaimed bag of belongings holds one shoe, a brand-new flashlight and directions to {target}. The directions
      end with "Don't go alone."
  - id: after-hours-visitor
    suits: {scene-kind: [morgue]}
    tags: [someone]
    text: >-
      The visitors' log has {target} signing in three nights running. "Only ever asks one thing," says the attendant.
      "Whether we've had another."
  - id: off-the-books
    suits: {scene-kind: [morgue]}
    tags: [someone]
    text: >-
      A nurse patched up {target} off the books last week, and has now seen the same marks on somebody who could not
      be patched.
  - id: dictation
    suits: {scene-kind: [morgue]}
    tags: [conclusion]
    text: >-
      The pathologist's recorder was left running. After twenty minutes of careful measurements comes a long breath.
      "I've ruled out everything else. {target}"
  - id: came-around
    suits: {scene-kind: [morgue]}
    tags: [conclusion]
    text: >-
      An orderly swears that a patient, four minutes dead, sat up, described the trouble in details since confirmed,
      and finished with: "{target}"
  - id: pen-and-pad
    suits: {scene-kind: [morgue]}
    tags: [conclusion]
    text: >-
      A survivor with a wired jaw was given a notepad before being transferred. It says "water," then "I saw
      everything," then, through three sheets: "{target}"
  - id: pending-tray
    suits: {scene-kind: [morgue]}
    tags: [signs]
    text: >-
      Three recent charts sit in a tray marked Pending. The doctor has circled the same thing in each history, and
      cannot find a billing code for {signs}.

  # eatery
  - id: errand-kid
    suits: {scene-kind: [eatery]}
    tags: [somewhere]
    text: >-
      The kid who runs errands here will go anywhere for two dollars, except back to {target}. "Something came after
      me. My bike's still there."
  - id: never-came-back
    suits: {scene-kind: [eatery]}
    tags: [somewhere]
    text: >-
      A stranger left a suitcase behind the counter, asked the way to {target}, and promised to be back in an hour.
      That was Thursday.
  - id: paid-the-tab
    suits: {scene-kind: [eatery]}
    tags: [someone]
    text: >-
      After six years of owing, {target} came in yesterday and paid the whole tab. "Said it's best to be square before
      whatever's coming."
  - id: all-the-salt
    suits: {scene-kind: [eatery]}
    tags: [someone]
    text: >-
      The place is out of salt. The manager says {target} bought the whole supply at triple the price, and asked what
      time the sun sets.
  - id: back-of-receipt
    suits: {scene-kind: [eatery]}
    tags: [conclusion]
    text: >-
      A customer spent nine days here with maps and a police scanner, calling each incident before it happened. The
      last receipt says, on the back: "{target}"
  - id: overheard
    suits: {scene-kind: [eatery]}
    tags: [conclusion]
    text: >-
      The cashier, who never forgets an order, overheard two investigators finally agree last night, and can do both
      voices. The older one said: "{target}"
  - id: counter-camera
    suits: {scene-kind: [eatery]}
    tags: [conclusion]
    text: >-
      On the security tape, a muddy customer grabs the counter phone at 2 a.m., too scared to lie. "I've just seen the
      proof. {target}"
  - id: complaint-box
    suits: {scene-kind: [eatery]}
    tags: [signs]
    text: >-
      The comment box usually gets remarks about the restroom. This week three cards, in three different hands,
      mention the back lot and {signs}.

  # home
  - id: phone-pad
    suits: {scene-kind: [home]}
    tags: [somewhere]
    text: >-
      A pencil rubbed over the notepad by the phone brings up directions to {target}, a time after midnight and the
      words "tell nobody."
  - id: same-photo
    suits: {scene-kind: [home]}
    tags: [somewhere]
    text: >-
      A kitchen drawer holds thirty photographs of {target}, one for each night last month. In the later ones,
      something blurry is nearer the camera.
  - id: casserole-dish
    suits: {scene-kind: [home]}
    tags: [someone]
    text: >-
      A casserole dish on the step belongs to {target}, says the masking tape. A note under the lid reads, "I saw it
      too. Come talk."
  - id: answering-machine
    suits: {scene-kind: [home]}
    tags: [someone]
    text: >-
      The answering machine holds seven messages from {target}. The first six are about nothing much. The seventh
      says, "We have to tell somebody what we know."
  - id: freezer-letter
    suits: {scene-kind: [home]}
    tags: [conclusion]
    text: >-
      A letter in the freezer, under the peas, is marked "If anything happens." It gives dates that all check out, and
      ends: "{target}"
  - id: closet-wall
    suits: {scene-kind: [home]}
    tags: [conclusion]
    text: >-
      Behind the coats, the closet wall is covered in clippings, timetables and yarn. Annoyingly, the reasoning is
      sound. Every strand ends at one card: "{target}"
  - id: doorbell-camera
    suits: {scene-kind: [home]}
    tags: [conclusion]
    text: >-
      The doorbell camera caught a hooded caller at 4 a.m., who names the next day's trouble exactly, glances back,
      and adds: "{target}"
  - id: fridge-list
    suits: {scene-kind: [home]}
    tags: [signs]
    text: >-
      A list on the fridge is headed Things Wrong Lately. It starts with a dripping faucet and moves on, in worsening
      handwriting, to {signs}.

  # church
  - id: blessing-request
    suits: {scene-kind: [church]}
    tags: [somewhere]
    text: >-
      The appointment book shows three requests this month for a blessing at {target}. The first two are checked off.
      The third says "Didn't take."
  - id: missing-candles
    suits: {scene-kind: [church]}
    tags: [somewhere]
    text: >-
      Sixty candles have gone missing since the trouble began. The caretaker followed the thief as far as {target},
      heard something answer a prayer, and ran.
  - id: back-pew
    suits: {scene-kind: [church]}
    tags: [someone]
    text: >-
      The organist says {target}, never a churchgoer, now sits in back every evening, facing the door and muttering,
      "I should have said something."
  - id: offering-envelope
    suits: {scene-kind: [church]}
    tags: [someone]
    text: >-
      A month's pay turned up in the collection, marked "For the harm done." The envelope is reused, and was first
      addressed to {target}.
  - id: prayer-box
    suits: {scene-kind: [church]}
    tags: [conclusion]
    text: >-
      Unsigned cards in the prayer box have asked mercy for each victim, a day early. Today's card, in the same hand,
      says only: "{target}"
  - id: unpreached-sermon
    suits: {scene-kind: [church]}
    tags: [conclusion]
    text: >-
      Sunday's real sermon is in the wastebasket. It tells of six families visited, and one story heard six times. It
      comes down to this: "{target}"
  - id: leave-to-tell
    suits: {scene-kind: [church]}
    tags: [conclusion]
    text: >-
      The minister has kept an eyewitness's secret for days, and this morning got permission to pass on one sentence
      of it: "{target}"
  - id: old-register
    suits: {scene-kind: [church]}
    tags: [signs]
    text: >-
      The old burial register has a small cross beside certain names. A note on the flyleaf tells future clergy to
      watch for {signs}.

  # grave
  - id: wreath-moved
    suits: {scene-kind: [grave]}
    tags: [somewhere]
    text: >-
      A wreath stand here is empty again. The groundskeeper has fetched that wreath back three times, always from
      {target}, always torn to bits.
  - id: rubbing
    suits: {scene-kind: [grave]}
    tags: [somewhere]
    text: >-
      Someone fled halfway through making a rubbing of an inscription. The abandoned bag holds a map with two circles:
      this spot, and {target}.
  - id: florist-card
    suits: {scene-kind: [grave]}
    tags: [someone]
    text: >-
      Fresh lilies lie by a stone too worn to read. The card says, "Please make it stop." The florist charged them to
      {target}.
  - id: bent-crowbar
    suits: {scene-kind: [grave]}
    tags: [someone]
    text: >-
      Fresh pry marks scar one slab. Beside it lie a bent crowbar and the hardware store's receipt, made out to
      {target}.
  - id: letter-to-the-dead
    suits: {scene-kind: [grave]}
    tags: [conclusion]
    text: >-
      A mourner leaves weekly letters here in a jam jar, and has no reason to lie to the dead. The newest says: "I've
      seen proof, Mama. {target}"
  - id: ghost-hunters-recorder
    suits: {scene-kind: [grave]}
    tags: [conclusion]
    text: >-
      An amateur's recorder, left among the dead overnight, has caught a dry voice. It names each hunter, a day before
      they came, and adds: "{target}"
  - id: sexton-listens
    suits: {scene-kind: [grave]}
    tags: [conclusion]
    text: >-
      The caretaker hears everything that mourners tell the stones. This week three of them, strangers to each other,
      have whispered the same thing: "{target}"
  - id: hazard-pay
    suits: {scene-kind: [grave]}
    tags: [signs]
    text: >-
      The gravedigger has put in for hazard pay. The form gives dates, times and, under Nature of Hazard, in neat
      capitals, {signs}.

  # works
  - id: rental-slip
    suits: {scene-kind: [works]}
    tags: [somewhere]
    text: >-
      Something heavy was dragged out of here lately. The marks end at tire tracks and a dropped rental slip, with
      {target} written under Destination.
  - id: bedroll
    suits: {scene-kind: [works]}
    tags: [somewhere]
    text: >-
      A bedroll and a jar of nails are hidden behind the machinery. Whoever is keeping watch here has sketched
      {target} and written, "It goes here next."
  - id: new-padlock
    suits: {scene-kind: [works]}
    tags: [someone]
    text: >-
      One storeroom has a new padlock, and a door dented from the inside. The locksmith's tag says that the keys went
      to {target}.
  - id: torn-jacket
    suits: {scene-kind: [works]}
    tags: [someone]
    text: >-
      A jacket hangs from a bolt, ripped off somebody who did not stop running. In the pocket is this week's mail for
      {target}.
  - id: inspector-clipboard
    suits: {scene-kind: [works]}
    tags: [conclusion]
    text: >-
      An inspector's clipboard lies where it was dropped last week. After two pages of sober notes on wiring comes:
      "Saw proof myself, 4:10 p.m. {target}"
  - id: chalk-tally
    suits: {scene-kind: [works]}
    tags: [conclusion]
    text: >-
      Someone has chalked the date of every attack on a beam, including one the police kept quiet. Underneath, in the
      same chalk: "{target}"
  - id: watchman-radio
    suits: {scene-kind: [works]}
    tags: [conclusion]
    text: >-
      A two-way radio on a nail crackles. It is the watchman, who saw everything, quit, and is parked at the edge of
      range. "Listen. {target}"
  - id: repair-log
    suits: {scene-kind: [works]}
    tags: [signs]
    text: >-
      A repair log hangs by the fuse box. The last mechanic replaced everything twice, then wrote that no part in the
      catalog accounts for {signs}.

  # wild
  - id: flagging-tape
    suits: {scene-kind: [wild]}
    tags: [somewhere]
    text: >-
      Somebody tracked something through here, tying orange tape every fifty yards. The tape leads to {target}, where
      the rest of the roll lies on the ground.
  - id: dropped-gps
    suits: {scene-kind: [wild]}
    tags: [somewhere]
    text: >-
      A handheld GPS lies in the mud, still on. Its last trip starts at {target}, and covers the distance to here at a
      dead run.
  - id: lost-plate
    suits: {scene-kind: [wild]}
    tags: [someone]
    text: >-
      Deep ruts show where a car left here in a hurry, on the night of the trouble. It also left a license plate,
      registered to {target}.
  - id: watchers-chair
    suits: {scene-kind: [wild]}
    tags: [someone]
    text: >-
      A folding chair is hidden here, with a clear view of the way in and a week's sandwich wrappers. The thermos has
      a label: Property of {target}.
  - id: trail-camera
    suits: {scene-kind: [wild]}
    tags: [conclusion]
    text: >-
      A wildlife camera caught a ranger running past at 3 a.m. The ranger comes back, holds up a badge, and says:
      "I've seen proof. {target}"
  - id: field-notebook
    suits: {scene-kind: [wild]}
    tags: [conclusion]
    text: >-
      A biologist's waterproof notebook is wedged under a rock. Twelve nights of observations cross off every sensible
      theory. The one line left is: "{target}"
  - id: unsent-text
    suits: {scene-kind: [wild]}
    tags: [conclusion]
    text: >-
      A cracked phone lies where the signal gives out. One message is still trying to send: "You were right, I
      followed it and saw. {target}"
  - id: old-poacher
    suits: {scene-kind: [wild]}
    tags: [signs]
    text: >-
      An old poacher has given up coming here after dark. "Fifty years, and I know every animal out here. None of them
      accounts for {signs}."

  # place
  - id: flyer
    suits: {scene-kind: [place]}
    tags: [somewhere]
    text: >-
      A flyer posted here asks, "Did you hear it too?" It gives three dates, all bad ones, and says that the noise
      came from {target}.
  - id: lost-backpack
    suits: {scene-kind: [place]}
    tags: [somewhere]
    text: >-
      A backpack has been stuffed out of sight here. It holds salt, batteries and a list of five places. All are
      crossed off except {target}.
  - id: dropped-wallet
    suits: {scene-kind: [place]}
    tags: [someone]
    text: >-
      A wallet lies in a corner among fresh scuff marks, with sixty dollars still in it. It belongs to {target}, who
      has not come back for it.
  - id: passerby
    suits: {scene-kind: [place]}
    tags: [someone]
    text: >-
      A dog walker saw {target} leave here on the night of the trouble, walking backward, with a flashlight trained on
      the way out.
  - id: hunters-mark
    suits: {scene-kind: [place]}
    tags: [conclusion]
    text: >-
      A hunter's sign is scratched low down here, the one that means "checked twice." Tucked behind it is a note,
      dated last week: "{target}"
  - id: lost-recorder
    suits: {scene-kind: [place]}
    tags: [conclusion]
    text: >-
      A private investigator's recorder has been kicked out of sight here. It holds eleven patient interviews and one
      breathless summary: "It all fits. {target}"
  - id: claims-adjuster
    suits: {scene-kind: [place]}
    tags: [conclusion]
    text: >-
      An insurance adjuster is sitting here, very pale, having spent two weeks looking for any cheaper explanation.
      "There isn't one. {target}"
  - id: student-film
    suits: {scene-kind: [place]}
    tags: [signs]
    text: >-
      Two students shot a horror movie here last week. They are furious, because the best take was ruined by real
      life, in the form of {signs}.

  # anywhere
  - id: journal-margin
    suits: {scene-kind: [anywhere]}
    tags: [somewhere]
    text: >-
      A secondhand hunter's journal has half a page on this town. It gives directions to {target}, and adds, "Quiet
      for now. Check again if anything starts."
  - id: scanner
    suits: {scene-kind: [anywhere]}
    tags: [somewhere]
    text: >-
      The hunters' police scanner picks up the third disturbance call this week at {target}. Both cars on duty claim
      to have a flat.
  - id: old-contact
    suits: {scene-kind: [anywhere]}
    tags: [someone]
    text: >-
      A retired hunter finally calls back. "That town? Talk to {target}, who phoned me last month with some very good
      questions. And return my shovel."
  - id: deleted-post
    suits: {scene-kind: [anywhere]}
    tags: [someone]
    text: >-
      A post on the town's message board says, "I know why this is happening." It vanishes in minutes, but a
      screenshot shows it came from {target}.
  - id: night-owl
    suits: {scene-kind: [anywhere]}
    tags: [conclusion]
    text: >-
      A researcher who owes the hunters a favor calls at 4 a.m., having checked their notes against three archives.
      "You won't like it. {target}"
  - id: psychic-bill
    suits: {scene-kind: [anywhere]}
    tags: [conclusion]
    text: >-
      A psychic the hunters know, rude and never yet wrong, leaves a voicemail. "Your case is giving me a migraine.
      {target} That's forty dollars."
  - id: forwarded-postcard
    suits: {scene-kind: [anywhere]}
    tags: [conclusion]
    text: >-
      A postcard catches up with the hunters, from a careful colleague who worked this case first and has stopped
      answering. It reads: "Certain now. {target}"
  - id: cousins
    suits: {scene-kind: [anywhere]}
    tags: [signs]
    text: >-
      Everyone in town has a cousin who saw something. Take away the obvious lies, and every story still comes down to
      {signs}.

# Scenes that `mend` can add when a case has too few. `tags` is its kind.
spare-scene:
  - id: clipping-room
    tags: [records]
    name: The historical society
    about: Two rooms over the bank. The volunteer has waited years for anyone to ask a question.
  - id: night-dispatcher
    tags: [person]
    name: The night dispatcher
    about: >-
      Has taken every strange call this month, and knits faster when lying. Talks on the 3 a.m. break to anyone who
      says that the callers are not crazy.
  - id: mail-carrier
    tags: [person]
    name: The mail carrier
    about: >-
      Knows who has stopped opening the curtains, and wants one person on the route checked on. Answers questions only
      while walking, and walks fast.
  - id: impound-lot
    tags: [police]
    name: The impound lot
    about: >-
      Thirty cars, a plywood booth and an elderly German shepherd. The officer on duty is studying for the sergeant's
      exam, and trades a look around for a quiz.
  - id: county-clinic
    tags: [morgue]
    name: The county clinic
    about: >-
      Six chairs, a fish tank and a cold room that doubles as the morgue. The only nurse has been up for two days, and
      talks to whoever helps fold sheets.
  - id: truck-stop
    tags: [eatery]
    name: The truck stop
    about: >-
      Open all night, with a scanner muttering beside the pie case. The cook answers one question for each thing
      ordered.
  - id: old-cemetery
    tags: [grave]
    name: The old cemetery
    about: >-
      Two acres of leaning stones, chained shut at dusk. The caretaker runs off sightseers, but warms to anyone who
      picks up a rake.
  - id: gravel-road
    tags: [wild]
    name: The end of the gravel road
    about: >-
      A turnaround in the trees, with a fire ring and no phone signal. The teenagers who park here will talk if nobody
      tells their parents.
