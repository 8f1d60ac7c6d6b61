format: 1

incident:
  - id: cranberry-bog
    tags: [wrong, water]
    suits: {region: [new-england], month: [september, october, november]}
    not_in: [Vermont]
    content: [drowning]
    title: {one_of: [Wet Harvest, Seven Planks, Hold Until Morning]}
    name: the drowning at Teal Bog
    hour: 9:35 pm
    jobs:
      lost: harvest hand
      boss: cranberry grower
      hand: bog foreman
      official: fish warden
      witness: berry screener
    deed: >-
      {lost.name} stood below a cranberry bog's dam to stop grower {boss.name} from dumping poisoned floodwater. {boss}
      had {hand.name} pull the planks. The flood took {lost}.
    lie: "{lost} had let the poison into the brook"
    cleared: "{lost} died trying to save the brook"
    inquiry: fish kill hearing
    headline: Bog hand's blunder leaves brook dead
    report: >-
      {lost.name}, {lost.age_then}, drowned at {hour} after opening the wrong flume at Teal Bog. Dead herring line
      three miles of brook.
    proof_site: >-
      The planks that {lost.name} supposedly lifted by hand lie sunken, wrapped in a tractor chain. Its hook is stamped
      {boss.name|upper}.
    proof_paper: >-
      A note from {lost.name} asks the state to test Teal Bog for banned spray. It is marked "Warned {boss.name}," and
      dated the day {lost} drowned.
    testimony: >-
      "{boss} told {hand} that anybody would move once the tractor started. {lost.first} just took hold of the planks.
      The berries went through for an hour afterward."
    admission: >-
      "I sprayed that bog, and I had the planks pulled. I was sure {lost.he}'d step aside."
    figure: a {lost.man} in bulging chest waders
    words:
      in_turn:
        - I'm not moving, so you'd better not.
        - People's wells are down that way.
        - What's the chain for?
        - It only has to hold until morning.
        - My waders are filling.
    residue: dried cranberries and peat
    sound: wet planks squealing loose, one by one
    keepsake:
      name: glass berry
      full: thumbnail-sized red glass berry
      mark: etched {lost.initials}
      worn: on a length of fishing line
      quirk: Set down anywhere, it bounces once by itself.
    site:
      word: bog
      name: Teal Bog
      look: Swamp maples stand in forty sunken acres of cranberry vine. Every ditch runs toward one concrete slot.
      access: A cable blocks the sand road. The dikes will bear walkers, but no car.
      spot: in the silt below the flume
      inner: the stone culvert under the main dike
      features:
        - A long floating boom that tangles legs.
        - A berry-beating reel that still starts.
        - A neck-deep ditch hidden by vines.
    records:
      word: growers
      name: the growers' association library
      look: Barrel labels paper the walls. Local newspapers and water disputes fill the old picking crates.
      access: Mornings only. The secretary leaves callers alone to go record the frost forecast.
    gathering:
      name: the growers' chowder night
      venue: the town screenhouse
      crowd: Eighty people on benches, in a shed with one ramp.
      features:
        - A rack of steel-toothed scoops.
        - A twenty-gallon kettle at the boil.
        - A berry chute to the cellar.
      omen: Brown water slides in under the doors, with cranberries riding on it.
    echo: Cranberries bob up in the town's bathtubs and coffee pots.
    peace: A heron comes down on the bog, the first bird to land there since {year}.
    loose_end: "{boss} bought twelve drums of that spray, and used three. The new school stands on {boss.his} old sand pit."
    sequel: >-
      Nine drums of Teal Bog's poison were never found, and grass at the new school is dying in nine circles. The
      janitor asks the hunters whom to tell. The state would close the school for a year; his cousin would dig them up
      on Saturday, and never be well again.
