format: 1

incident:
  - id: river-ferry
    tags: [wrong, water]
    suits:
      region: [midwest, new-england, pacific-northwest, southeast, southwest]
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
      nurse {lost.name} had two wheels on the river ferry when its captain, {boss.name}, nine drinks in, shouted for
      {hand.name} to cast off. The car went down with its lights on.
    lie: "{lost} had crashed the barrier while the ferry was in midstream"
    cleared: the barrier was up, and {lost} was waved aboard
    inquiry: coroner's inquest
    headline: Speeding nurse drove off empty ferry ramp
    report: >-
      A car driven by {lost.name}, {lost.age_then}, left the end of Sycamore Landing at {hour} and sank in twenty feet
      of water. Police believe that {lost.he} was late for work.
    proof_site: >-
      Two gouges, a car's width apart, run backward off the ferry's own ramp. The landing's barrier arm lies in the
      weeds, marked as evidence against {lost.name}. It was cut with a saw.
    proof_paper: >-
      The fare book has {lost.name} paying on board at 11:24, when the ferry was supposedly in midstream. Captain
      {boss.name} has signed the page, and missed the line by two inches.
    testimony: >-
      "{lost.first} was holding a hand out the window for the change. {boss} was singing up in the wheelhouse, and
      hollered to let go, and {hand} let go. Those headlights stayed on until two. We made {boss} coffee by them."
    admission: >-
      "I'd been drinking since noon. I saw two cars, and one of them was all the way on."
    figure: a {lost.man} in a cardigan and white nurse's shoes
    words: You waved me on.
    residue: river sand and crumbs of windshield glass
    sound: a car horn, held down, under twenty feet of water
    keepsake:
      name: medal
      full: silver Saint Christopher medal
      mark: engraved {lost.initials}, DRIVE SLOW
      worn: on a short chain
      quirk: It hangs a little sideways, as if in a current.
    site:
      word: landing
      name: Sycamore Landing
      look: >-
        The road runs downhill and straight into the river, center line and all. A six-car ferry sits tilted in the mud,
        beside a sign that says FLASH LIGHTS FOR SERVICE.
      access: A highway gate closes the road a quarter mile up. People fishing the far bank see any flashlight.
      spot: in the silt beside the ramp
      inner: the ferry's hull, through a hatch in the car deck
      features:
        - A steel ramp held up by one pawl.
        - A wheelhouse searchlight, with battery clips.
        - Concrete so slimy that anything running ends up in the river.
    records:
      word: highways
      name: the county road department
      look: >-
        Spare stop signs lean against the map cases. A century of local newspapers is shelved behind them, kept for the
        legal notices.
      access: Open from six to three. After that, the yard crew leaves the wash bay unlocked.
    gathering:
      name: the river festival banquet
      venue: the boat club
      crowd: The dining room stands on stilts and seats eighty. One gangway leads to shore.
      features:
        - A flare pistol in a glass case.
        - An iron anchor and ten feet of chain, hung as decoration.
        - A bar stocked with overproof rum.
      omen: Two headlights come on beneath the floor, and shine up green between the boards.
    echo: All over town, parked cars flash their lights twice, wait, and flash them again.
    peace: Across the river, a pair of taillights climbs the old ferry road and goes over the hill.
    loose_end: The wrecker's first hook brought up the bumper of a different car. Nobody went back for the rest.
