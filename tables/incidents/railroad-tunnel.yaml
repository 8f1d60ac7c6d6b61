format: 1

incident:
  - id: railroad-tunnel
    tags: [ordeal, earth]
    suits:
      region: [midwest, new-england, pacific-northwest, southeast, southwest, west-coast]
      month: [january, february, march, april, may, july, august, october, november, december]
    content: [confinement]
    title: {one_of: [Four Suppers, The Six-Inch Pipe, Clean Plates]}
    name: the Hogback Tunnel collapse
    hour: 9:20 pm
    jobs:
      lost: track welder
      leader: section boss
      mate: signal maintainer
      third: track laborer
      witness: well driller
    party: a track gang of four
    ordeal: >-
      Hogback Tunnel fell in at both ends of a four-person track gang. The town drilled a six-inch pipe, and lowered
      suppers down it.
    span: sixteen days
    parting: "{lost} smelled bread baking, and crawled into a crack in the wall to see where it came from"
    miracle: the gas coming up the pipe by the second week would put out a match
    headline: Tunnel rescue ends one short
    report: >-
      Diggers broke into Hogback Tunnel at dawn and led out {leader.name}, {mate.name} and {third.name}. Only then did
      the families learn that {lost.name}, {lost.age_then}, had been gone for a week.
    relic: >-
      Under the end of the pipe, a railroad tie has been laid as a table, with four places chalked and named. The supper
      cans are stacked at each, scraped clean. All four stacks are the same height.
    testimony: >-
      "Every night I sent down four suppers, and four cans came up empty. Somebody always tapped thanks on the pipe, the
      way {lost.first} did with that ring. I've never asked which of them it was."
    habit: rapped twice on the table after a meal, and turned the plate over
    figure: a {lost.man} in welder's leathers, with a napkin tucked in the collar
    words: Send down four, same as always.
    residue: locomotive soot and crumbs of yellow brick
    sound: a tin can scraping slowly down a long pipe
    keepsake:
      name: spoon ring
      full: heavy spoon ring
      mark: with a curly {lost.initials} on what was the handle
      worn: on one thumb
      quirk: Whoever has it on is hungry again as soon as the meal is over.
    site:
      word: tunnel
      name: Hogback Tunnel
      look: >-
        Rails run into a yellow brick arch and stop at a wall of rubble, with a timbered crawlway through it. On the
        hill above, a pipe sticks out of the grass with a saucer on top.
      access: It is a fifteen-minute walk along the closed line. The crawlway's grate is held on by two bolts.
      spot: among the ballast stones under the pipe
      inner: an unfinished side bore, through a crack in the brickwork
      features:
        - A rail cart loaded with ties, on a downhill grade.
        - A cutting torch and two tanks, not quite empty.
        - A hydraulic jack that holds the crawlway open.
    records:
      word: railroad
      name: the railroad museum
      look: >-
        A retired mail car on forty feet of track. Its pigeonholes hold the line's accident files, and its sacks hold
        the local papers, a decade to each.
      access: Open weekends, or whenever someone will listen to the caretaker talk about couplers.
    gathering:
      name: the tunnel volunteers' potluck
      venue: the old freight house
      crowd: Eighty neighbors and sixty covered dishes fill one long room, with the loading doors barred.
      features:
        - A baggage wagon carrying three coffee urns.
        - A keg of iron spikes, used as a doorstop.
        - A coal stove with its pipe glowing.
      omen: Somebody taps twice on the stovepipe, from inside. Under their lids, all the dishes have been scraped clean.
    echo: Families come down to find the table laid with one place too many, and that plate turned over.
    peace: >-
      A can rises out of the pipe on Hogback with its supper untouched, and a note: "Had enough, thanks."
    loose_end: >-
      Someone in {town} still lowers a supper down the pipe on Sundays. Lately the can has been coming up with requests.
