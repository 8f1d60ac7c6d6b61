format: 1

incident:
  - id: river-ferry
    tags: [wrong, water]
    suits:
      region: [midwest, new-england, pacific-northwest, southeast]
      month: [march, april, may, june, october, november]
    content: [drowning]
    title: {one_of: [Last Crossing, Low Beams, Fare Paid]}
    name: the drowning at Sycamore Landing
    hour: 11:25 pm
    jobs:
      lost: night nurse
      boss: ferry captain
      hand: deckhand
      official: state trooper
      witness: fare collector
    deed: >-
      nurse {lost.name} had two wheels on the ferry when Captain {boss.name}, nine drinks in, told {hand.name} to cast
      off. The car went down with its lights on.
    lie: "{lost} had crashed the barrier after the ferry left"
    cleared: "{lost} was waved aboard the ferry"
    inquiry: coroner's inquest
    headline: Speeding nurse drove off empty ferry ramp
    report: >-
      {lost.name}, {lost.age_then}, drove off Sycamore Landing at {hour} and sank in twenty feet of water. Police
      believe {lost.he} was running late.
    proof_site: >-
      Two gouges, a car's width apart, run backward off the ferry's ramp. Under it lies the barrier that {lost.name}
      supposedly crashed through, neatly cut, and a saw marked {boss.name}.
    proof_paper: >-
      The fare book has {lost.name} paying at 11:24, when the ferry was supposedly midstream. A drunken scrawl follows:
      "Cast off anyway. Captain {boss.name}."
    testimony: >-
      "{lost.first} was reaching for the change. {boss} hollered to let go, and {hand} let go. Those headlights stayed
      on until two. We made {boss} coffee by them."
    admission: >-
      "I'd been drinking since noon. I was seeing double, and I gave the order anyway."
    figure: a {lost.man} in white nurse's shoes
    words:
      in_turn:
        - You waved me on.
        - Are we moving already?
        - I'm still waiting for my change.
        - The window won't go down.
        - Somebody tell the ward I'll be late.
    residue: sand and green hull paint
    sound: a car horn, held down, deep underwater
    keepsake:
      name: medallion
      full: silver Saint Christopher medallion
      mark: engraved {lost.initials}, DRIVE SLOW
      worn: on a short chain
      quirk: It hangs a little sideways, as if in a current.
    site:
      word: landing
      name: Sycamore Landing
      look: The road runs into the river, center line and all. A sign by the beached ferry says FLASH FOR SERVICE.
      access: The road is gated. People fishing the far bank see any flashlight.
      spot: in the silt beside the ramp
      inner: the tollhouse cellar
      features:
        - A steel ramp held up by one pawl.
        - A wheelhouse searchlight, with battery clips.
        - Slimy concrete that slides runners into the river.
    records:
      word: highways
      name: the county highways office
      look: >-
        Spare stop signs lean against the map cases. Behind them are bales of old local papers, kept for legal notices.
      access: Open from six to three. After that, the yard crew leaves the wash bay unlocked.
    gathering:
      name: the river festival banquet
      venue: the boat club
      crowd: Eighty diners, with the river on three sides.
      features:
        - A flare pistol in a glass case.
        - An iron anchor on ten feet of chain.
        - A bar stocked with overproof rum.
      omen: Two headlights come on beneath the floor, and shine green between the boards.
    echo: All over town, parked cars flash their lights, wait, and flash again.
    peace: Across the river, two taillights climb the old ferry road and go over the hill.
    loose_end: Dredging for {lost}'s car brought up another car's bumper. Nobody went back for the rest.
    sequel: >-
      Divers have raised the second car at Sycamore Landing, whose bumper was once dredged up. It is empty: two lovers
      sank it in 1967, and are alive in Tucson. They beg the hunters' advice about the sister who still mourns; if told,
      she hangs up, and then buys a ticket.
