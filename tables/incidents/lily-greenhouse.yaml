format: 1

incident:
  - id: lily-greenhouse
    tags: [wrong, cold]
    suits: {region: [new-england, southeast, west-coast], month: [march, april, may, june, september]}
    content: [confinement]
    title: {one_of: [Two Weeks' Notice, Forced Bulbs, No Flowers]}
    name: the death at Larkin Lilies
    hour: 11:20 pm
    jobs:
      lost: lily breeder
      boss: greenhouse owner
      hand: fumigator
      official: pesticide inspector
      witness: flower packer
    deed: >-
      lily breeder {lost.name} quit. For spite, grower {boss.name} had {hand.name} fumigate the greenhouse as {lost}
      packed. {lost} fled into the bulb freezer, and froze.
    lie: "{lost} had been stealing prize bulbs"
    cleared: "{lost} was deliberately left to freeze"
    inquiry: agriculture board hearing
    headline: Ex-employee ignored poison signs, grower says
    report: >-
      {lost.name}, {lost.age_then}, was found frozen in the bulb freezer at Larkin Lilies. Routine fumigation had begun
      outside it at {hour}.
    proof_site: >-
      Penciled plant labels are tucked behind a freezer shelf. "Gas outside." "{boss.name} said to pack tonight." "Saw
      me, and waved." "Sleepy now. {lost.name}."
    proof_paper: >-
      {lost.name}'s resignation thanks everyone warmly. Across it, {boss.name} has written, "Move fumigation up to
      tonight, while {lost.he} packs. No warning signs."
    testimony: >-
      "{boss} said let {lost.him} cough a little, and {hand} lit the poison. I had the warning signs under my arm. I
      never put them up."
    admission: >-
      "I taught {lost.him} everything, and {lost.he} was leaving. I wanted it to hurt."
    figure: a tear-streaked {lost.man} in a potting apron
    words:
      in_turn:
        - Is it safe to come out yet?
        - I'm only taking what's mine.
        - It isn't fumigation night.
        - I was going to name one after you.
        - I start Monday, they're expecting me.
    residue: orange lily pollen
    sound: smoke cans hissing down an aisle
    keepsake:
      name: locket
      full: silver seed locket
      mark: inscribed {lost.initials}
      worn: on green garden wire
      quirk: It always smells of lilies and smoke.
    site:
      word: greenhouse
      name: the Larkin Lilies greenhouse
      look: Two acres of whitewashed glass cover a brick floor. A steel door stands at the end of the aisle.
      access: Faded skull placards keep most people out. The side vents crank open from outside.
      spot: under a potting bench
      inner: the heating tunnel
      features:
        - A rolling bench, forty feet long.
        - A blackout curtain on a pull wire.
        - A freezer door six inches thick.
    records:
      word: garden
      name: the garden club library
      look: The county's old files and newspapers are here, with flowers pressed in them.
      access: Open after lunch. Wipe your feet, and admire something.
    gathering:
      name: the flower show awards
      venue: the park conservatory
      crowd: Eighty gardeners in single file, on narrow brick paths.
      features:
        - A misting system with one valve.
        - Long pruning shears, the first prize.
        - An iron catwalk among the palms.
      omen: White smoke curls from every blossom, and settles at knee height.
    echo: Every freezer in town smells of lilies until dawn.
    peace: The greenhouse vents all open. Somebody carrying a box walks off down the road.
    loose_end: Three other employees gave {boss} notice over the years. None of them reached the new job.
    sequel: >-
      Three employees who quit Larkin Lilies never reached their new jobs. Now lilies have come up in three long patches
      behind the bus depot, where paving starts tomorrow. If a hunter phones in a believable tip, three families get
      their funerals; talk of ghosts gets them a parking lot.
