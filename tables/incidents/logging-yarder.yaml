format: 1

incident:
  - id: logging-yarder
    tags: [wrong, wild]
    suits: {region: [pacific-northwest, west-coast], month: [april, may, june, july, august, september, october]}
    title: {one_of: [The Record Log, Sound Timber, Heartwood]}
    name: the death at Camp Twelve
    hour: 9:10 pm
    jobs:
      lost: log rigger
      boss: logging contractor
      hand: yarder operator
      official: state forester
      witness: camp cook
    deed: >-
      chasing the heaviest-log record, {boss.name} had {hand.name} secretly fill a hollow fir with concrete. Logger
      {lost.name} hoisted it on ordinary cable, and was crushed.
    lie: "{lost} had rigged a frayed cable"
    cleared: "a concrete-filled log crushed {lost}"
    inquiry: forestry board hearing
    headline: Rigger's blunder mars record log haul
    report: >-
      {lost.name}, {lost.age_then}, was killed by a falling log at Camp Twelve at {hour}. At sixty-two tons, it sets a
      record.
    proof_site: >-
      The record log has split, showing a core of concrete. Scratched into that is "Plug both ends. {lost.name} mustn't
      know. {boss.name}."
    proof_paper: >-
      {boss.name}'s receipt for twelve yards of concrete says "Pump into log." Stapled behind is {lost.name}'s cable
      arithmetic, exactly right for wood.
    testimony: >-
      "{boss} had {hand} pour concrete in that log. I brought coffee. At supper {lost.first} asked why it felt warm. I
      said have some more pie."
    admission: >-
      "{lost} asked me what it weighed. I wanted that plaque, so I lied."
    figure: a {lost.man} in a flattened tin hat
    words:
      in_turn:
        - No tree weighs that.
        - I've figured it three times, it'll hold.
        - Slack off, slack off!
        - What did you people put in there?
        - Get the crew back, I'll watch it.
    residue: fir needles and cement
    sound: steel strands parting, one by one
    keepsake:
      name: ruler
      full: steel folding ruler
      mark: etched {lost.initials}
      worn: hooked to a suspender
      quirk: It creaks like a cable under load.
    site:
      word: camp
      name: Logging Camp Twelve
      look: A steel tower leans over a hillside of stumps. Beside the long cookhouse lies one enormous log.
      access: Nine miles of gravel end at a company gate, which is only wired shut.
      spot: among the sword ferns
      inner: the cookhouse root cellar
      features:
        - A log pile held by one chain.
        - A carriage that runs down a cable.
        - A two-person saw over the cookhouse door.
    records:
      word: scalers
      name: the log scaling bureau
      look: Load tickets hang from nails. Local newspapers are stacked and measured like cordwood.
      access: Opens at five in the morning, and shuts by two.
    gathering:
      name: the Timber Days kickoff
      venue: the plywood warehouse
      crowd: Ninety people in suspenders, between stacks twelve feet high.
      features:
        - A rack of throwing axes.
        - A forty-foot climbing pole.
        - A tank with a floating log.
      omen: Fir needles sift down. A log's shadow swings slowly over the crowd.
    echo: Every woodpile in town groans like an overloaded cable.
    peace: The record plaque is found blank. At Camp Twelve, someone whistles quitting time.
    loose_end: Something was wintering in that hollow fir when they poured. Its shape is in the concrete, empty.
    sequel: >-
      Whatever left its shape in the concrete at Camp Twelve has been trying other hollow places: a culvert, a canoe, a
      chimney. It only wants to sleep. A carpenter will build whatever the hunters describe, and if that is snug, dark
      and far from saws, it moves in for good.
