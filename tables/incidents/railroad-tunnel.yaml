format: 1

incident:
  - id: railroad-tunnel
    tags: [ordeal, earth]
    suits:
      region: [midwest, new-england, pacific-northwest, southeast, southwest, west-coast]
      month: [january, february, march, april, may, july, august, october, november, december]
    not_in: [Iowa, Michigan, Mississippi]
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
      Hogback Tunnel fell in on a track gang of four. The town lowered their suppers down a six-inch pipe.
    span: sixteen days
    parting: "{lost} smelled bread baking, and crawled into a crack to find it"
    miracle: the air down there would put out a match
    headline: Tunnel rescue ends one short
    report: >-
      Diggers led {leader.name}, {mate.name} and {third.name} from Hogback Tunnel at dawn. {lost.name}, {lost.age_then},
      had been gone a week.
    relic: >-
      A railroad tie is laid as a table, with four names chalked on it. Empty supper cans are stacked at each. {lost}'s stack is as tall as the rest.
    testimony: >-
      "Every night, four cans came up empty. Somebody always tapped thanks on the pipe, the way {lost.first} did. I've
      never asked which of them it was."
    habit: rapped twice on the table after a meal, and turned the plate over
    figure: a {lost.man} in dusty welder's leathers
    words:
      in_turn:
        - Send down four, same as always.
        - Can't you smell that bread?
        - Are you going to finish that?
        - It gets wider a little farther in.
        - Don't start without me.
    residue: sooty yellow brick dust
    sound: a can scraping down a long pipe
    keepsake:
      name: spoon ring
      full: heavy spoon ring
      mark: with a curly {lost.initials} on what was the handle
      worn: on one thumb
      quirk: It always smells of baking bread.
    site:
      word: tunnel
      name: Hogback Tunnel
      look: Rails run through a yellow brick arch into rubble. On the hill above stands a pipe, capped with a saucer.
      access: A crawlway leads through the rubble. Its grate is held on by two bolts.
      spot: among the ballast stones under the pipe
      inner: the unfinished side bore
      features:
        - A loaded rail cart on a downhill grade.
        - A cutting torch, not quite empty.
        - A hydraulic jack that holds the crawlway open.
    records:
      word: museum
      name: the railroad museum
      look: A retired mail car. Its pigeonholes hold accident files, and its sacks hold local papers, a decade to each.
      access: Open weekends, or whenever someone will listen to the caretaker talk about couplers.
    gathering:
      name: the tunnel volunteers' potluck
      venue: the old freight house
      crowd: Eighty neighbors and sixty covered dishes, with the loading doors barred.
      features:
        - A baggage wagon carrying three coffee urns.
        - A keg of iron spikes.
        - A coal stove with its pipe glowing.
      omen: Somebody taps twice from inside the stovepipe. Every dish has been scraped clean.
    echo: At suppertime, every drainpipe in town clinks like a lowered can.
    peace: >-
      A can rises from the Hogback pipe, its supper untouched, with a note: "Had enough, thanks."
    loose_end: Someone still lowers a supper down the pipe on Sundays. Lately the can comes up with requests.
    sequel: >-
      The supper can that goes down the Hogback pipe has come up with a new request: "Company." The widow who lowers it
      is thinking of going, and lets the hunters dictate her reply. Offered a radio or a pen pal, it is content; flatly
      refused, it starts asking her neighbors.
