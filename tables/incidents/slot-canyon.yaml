format: 1

incident:
  - id: slot-canyon
    tags: [ordeal, water, wild]
    suits: {region: [southwest], month: [july, august, september]}
    content: [drowning]
    title: {one_of: [The Outside Edge, Scoot Over, Rain Somewhere Else]}
    name: the flood in Needle Narrows
    hour: 9:40 pm
    jobs:
      lost: field technician
      leader: bat biologist
      mate: canyon outfitter
      third: mapmaker
      witness: rope rescue captain
    party: a bat survey crew in Needle Narrows
    ordeal: >-
      a flash flood chased four bat surveyors onto a slot canyon ledge. A logjam kept the water from dropping.
    span: seven days
    parting: "{lost} crossed a wedged log to look for a wider ledge, and did not come back"
    miracle: the water had crested twelve feet above their ledge
    headline: Bat survey crew roped out of canyon, one short
    report: >-
      A rim team lifted {leader.name}, {mate.name} and {third.name} ninety feet out of Needle Narrows. Searchers
      downstream have found no trace of {lost.name}, {lost.age_then}.
    relic: >-
      Scratches above a ledge list whose turn it was to sit nearest the drop. Four names share the hours equally, until
      {lost.first}'s stops appearing.
    testimony: >-
      "I've measured that ledge. It holds three. I keep asking how four managed, and {mate.first} keeps telling me that
      {lost.first} never took up much room."
    habit: sat on the very end of a bench, with one arm across whoever was next
    figure: a silt-caked {lost.man} with a dead headlamp
    words:
      in_turn:
        - Scoot over, there's room for one more.
        - Isn't it somebody else's turn on the outside?
        - Why are all the bats leaving?
        - That isn't wind, so drop the net and climb.
        - It isn't even raining here.
    residue: red silt and shreds of bat net
    sound: boulders knocking together underwater
    keepsake:
      name: bat charm
      full: turquoise bat charm
      mark: with {lost.initials} cut under one wing
      worn: on a loop of climbing cord
      quirk: Wherever it is put down, it creeps to the very edge.
    site:
      word: narrows
      name: Needle Narrows
      look: A dry wash runs into a sandstone crack, two arms wide. Whole tree trunks are wedged forty feet overhead.
      access: A closure sign stands at the cattle guard. The wash is drivable as far as the crack.
      spot: in a scoured pothole below the ledge
      inner: the old prospector's tunnel
      features:
        - A fixed rope, left by the rescuers.
        - A boulder held overhead by one rotten log.
        - A patch of quicksand from wall to wall.
    records:
      word: district
      name: the flood control district
      look: Stream gauge charts hang in rolls, flat lines with sudden spikes. Local papers sit above flood level.
      access: The hydrologist leaves at four. The swamp cooler lifts out of its window.
    gathering:
      name: the canyon conservancy's enchilada dinner
      venue: the old wool warehouse
      crowd: Eighty people on benches, in a long room with one door.
      features:
        - A propane chile roaster, still turning.
        - A fine net strung up for a demonstration.
        - A ladder to a narrow loft.
      omen: A cold wind smelling of mud comes down the room. A finger of red foam follows it.
    echo: Everyone in town wakes on the last six inches of the bed.
    peace: At dusk the bats pour out of Needle Narrows, for the first time since {year}.
    loose_end: No gauge recorded rain that week in {year}. The flood came out of a side canyon forty yards long.
    sequel: >-
      The short side canyon that flooded Needle Narrows without rain is damp again. A ranger has found a carved stone
      plug in its back wall, and asks the hunters: crowbar or cement? Cement holds for her lifetime; the crowbar lets
      out a river, which takes the highway and never stops.
