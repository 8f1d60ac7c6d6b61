format: 1

incident:
  - id: boring-machine
    tags: [ordeal, machine, fire]
    suits: {region: [midwest, new-england, southwest, west-coast]}
    content: [confinement, fire]
    title: {one_of: [Out of Plumb, Line and Grade, Holing Through]}
    name: the aqueduct fire
    hour: 11:50 pm
    jobs:
      lost: tunnel surveyor
      leader: shift boss
      mate: oiler
      third: grouter
      witness: fire captain
    party: the night crew of a boring machine
    ordeal: >-
      fire broke out in an unfinished water tunnel, and trapped four workers inside their boring machine.
    span: three days
    parting: "{lost} crawled out through the cutter head to look for a cooler place"
    miracle: their shelter had been hot enough to fire pottery
    headline: Aqueduct fire burns out, three emerge
    report: >-
      {leader.name}, {mate.name} and {third.name} met firefighters halfway down the aqueduct, on foot. Surveyor
      {lost.name}, {lost.age_then}, was not with them.
    relic: >-
      Four hard hats hang in the machine's steel shelter. Three have melted down the wall. The one marked
      {lost.first|upper} looks new.
    testimony: >-
      "My boots were melting, and here they came, single file. I asked how they'd found their way in that
      smoke. They said {lost.first} had marked it."
    habit: straightened the pictures in other people's houses
    figure: a {lost.man} in a sooty reflective vest
    words:
      in_turn:
        - A little to your left, and hold it there.
        - This thing doesn't back up.
        - Don't lean on the walls.
        - We're closer than you think.
        - By my figures, there's a room behind this.
    residue: green rock chips
    sound: steel wheels grinding through rock
    keepsake:
      name: plumb bob
      full: steel plumb bob
      mark: engraved {lost.initials}, DEAD ON
      worn: in a little belt holster
      quirk: Hung from a string, it points well off to one side.
    site:
      word: aqueduct
      name: the unfinished aqueduct
      look: A round hole, two stories tall, enters the hill. Rails lead to a blackened machine named DOLORES.
      access: The grate has a bar missing. The machine is eighty yards in.
      spot: under the machine operator's seat
      inner: the half-collapsed side tunnel
      features:
        - A rail cart with a hand brake.
        - A two-ton concrete slab, hanging from a hoist.
        - An air duct wide enough to crawl through.
    records:
      word: engineer
      name: the town engineer's office
      look: Rock cores fill the shelves. Local papers hang on poles, back to the first sewer.
      access: Open until three. Anyone in a hard hat is waved through.
    gathering:
      name: the waterworks' benefit night
      venue: the old pumping station
      crowd: Seventy visitors on iron catwalks, with one spiral stair.
      features:
        - A twelve-foot flywheel, turning for show.
        - A wrench as long as a leg.
        - An open floor hatch.
      omen: The back wall starts to shudder. A circle is being cut from behind it.
    echo: Crooked pictures all over town swing level by themselves, then sag again.
    peace: The aqueduct's last wall of rock falls, opening it exactly where surveyed.
    loose_end: Ahead of the machine, test drills have found forty feet of finished tunnel that nobody dug.
    sequel: >-
      The forty feet of tunnel that nobody dug, beyond the aqueduct's end, is now a mile long. It follows the old survey
      stakes, which run under the hospital. The county will move the stakes wherever the hunters say, and in a month
      that place falls into a hole.
