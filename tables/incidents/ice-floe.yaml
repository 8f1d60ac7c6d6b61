format: 1

incident:
  - id: ice-floe
    tags: [ordeal, cold, water]
    suits: {region: [midwest, new-england], month: [january, february, march]}
    not_in: [Illinois, Indiana, Iowa, Massachusetts, New Hampshire]
    content: [drowning]
    title: {one_of: [Good Ice, Eleven Paces, Step Where I Step]}
    name: the Burbot Bay breakaway
    hour: 9:50 pm
    jobs:
      lost: bait dealer
      leader: fishing guide
      mate: propane driver
      third: barber
      witness: helicopter medic
    party: four ice fishers from one shanty
    ordeal: >-
      a floe carried four ice fishers off into fog. It shrank daily, until it grounded by an abandoned fishery.
    span: eight days
    parting: "{lost} went ahead to test a way ashore, and the tapping stopped"
    miracle: the ice under them was half an inch thick
    headline: Lost shanty drifts in with three aboard
    report: >-
      {leader.name}, {mate.name} and {third.name} were lifted off a floe at Burbot Point. Bait dealer
      {lost.name}, {lost.age_then}, was no longer on it.
    relic: >-
      On the shanty wall, the floe is drawn once for each day, always smaller. The last outline holds three sets of
      initials. {lost.initials} is written outside it.
    testimony: >-
      "I put one boot on that ice and went in to my neck. They stood there on it, dry. {mate.first} said I'd stepped
      wrong."
    habit: stamped one heel on a floor before walking out on it
    figure: a {lost.man} in a quilted snowmobile suit
    words:
      in_turn:
        - Spread out, it won't hold all of us.
        - It was forty paces this morning, and now it's eleven.
        - Step where I step.
        - Which of you is the heaviest?
        - That noise is only the lake making ice.
    residue: icehouse sawdust and herring scales
    sound: a steel chisel tapping across ice
    keepsake:
      name: fishing lure
      full: hookless copper fishing lure
      mark: engraved {lost.initials} DERBY CHAMP
      worn: as a zipper pull
      quirk: Laid on a table, it drifts slowly toward the edge.
    site:
      word: fishery
      name: the Burbot Point fishery
      look: Net reels lean beside a half-fallen stone icehouse. A red plywood shanty sits on the beach, its curtains drawn.
      access: The road has washed down to cobbles, and must be driven slowly.
      spot: behind the shanty's heater
      inner: the fishery's ice vault
      features:
        - A six-foot ice chisel.
        - A gill net, wound on a reel that still turns.
        - A dock with every third plank rotten.
    records:
      word: hatchery
      name: the state fish hatchery
      look: Fingerlings flicker in long troughs. The county keeps its files and old local papers here, in egg crates.
      access: Visitors are welcome until four. The feed room is never locked.
    gathering:
      name: the ice derby's prize night
      venue: the curling club
      crowd: Eighty people at tables on the carpeted ice, far from the door.
      features:
        - First prize, a gas auger with a full tank.
        - A row of forty-pound curling stones.
        - A hot-water hose for flooding the rink.
      omen: A crack booms across the floor. The side with the exit begins to drift away.
    echo: Floors all over town creak and tilt, like drifting ice.
    peace: A line of wet bootprints comes up the beach at Burbot Point, and turns toward town.
    loose_end: The floe was tied to the fishery dock when it was found. None of the three had a rope.
    sequel: >-
      Nobody knows whose rope tied the floe to the fishery dock, and a tavern has hung it over the bar. Now wet
      footprints wait outside every night. If the hunters advise throwing it back, with thanks, lost boats keep turning
      up moored; if it stays, every knot in town slips.
