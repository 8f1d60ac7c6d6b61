format: 1

incident:
  - id: oyster-barge
    tags: [ordeal, water]
    suits:
      region: [new-england, pacific-northwest, southeast, west-coast]
      month: [september, october, november, december, january, february, march, april]
    not_in: [Vermont]
    content: [drowning, confinement]
    title: {one_of: [Save Your Breath, Keel Up, Small Sips]}
    name: the Alma Rose capsizing
    hour: 10:15 pm
    jobs:
      lost: oyster culler
      leader: barge captain
      mate: dredger
      third: shucker
      witness: salvage master
    party: the four hands of an oyster barge
    ordeal: >-
      the oyster barge Alma Rose capsized on the flats, with four workers trapped in an air pocket.
    span: four days
    parting: "{lost} dove to look for the hatch, and did not come back up"
    miracle: the water was cold enough to kill in hours
    headline: Salvage crew opens hull, finds three breathing
    report: >-
      Workers scrapping the Alma Rose found {leader.name}, {mate.name} and {third.name} alive inside. The bay is being
      dragged for {lost.name}, {lost.age_then}.
    relic: >-
      To save air, the crew talked in crayon on the hull, mostly about baseball. The last line, initialed
      {lost.initials}, asks, "How long with only three?"
    testimony: >-
      "I cut through the hull, and hauled up three. Out in the fresh air, they went on taking turns to breathe. They
      left a turn for {lost.first}."
    habit: took a deep breath before any doorway
    figure: a {lost.man} in orange bib oilskins
    words:
      in_turn:
        - You're using more than your share.
        - Small sips, everybody.
        - Don't talk, write it down.
        - Remember, the stairs go the other way now.
        - Whose leg is that, if it isn't yours?
    residue: purple oyster shell grit
    sound: slow breathing inside a steel tank
    keepsake:
      name: oyster gauge
      full: bronze oyster gauge
      mark: punched {lost.first|upper}, KEEPER
      worn: clipped to a suspender
      quirk: Held to the ear, it breathes in small sips.
    site:
      word: barge
      name: the Alma Rose wreck
      look: A barge lies keel up against a hill of oyster shells. A square is cut in its side.
      access: Walk out at low tide. The path floods for four hours.
      spot: behind a rib of the hull
      inner: the buried lime kiln
      features:
        - A pair of twelve-foot oyster tongs.
        - An iron dredge, dangling from what was the floor.
        - A slope of sharp shells, ready to slide.
    records:
      word: warden
      name: the shellfish warden's office
      look: Water samples line the sills. Local papers, saved for their tide tables, fill the loft.
      access: The warden is in at high tide. Otherwise, try the hatch.
    gathering:
      name: the oyster shucking championship
      venue: the Portuguese hall
      crowd: A hundred people on bleachers, all shouting at once.
      features:
        - Twelve oyster knives, laid out ready.
        - A dory full of crushed ice.
        - A chain-mail apron.
      omen: The hall rolls slowly, like a boat. Everyone is suddenly short of breath.
    echo: Empty cups all over town roll upside down by themselves.
    peace: A long breath goes out of the Alma Rose, and the hull settles.
    loose_end: The barge drifted six miles against the tide. Witnesses saw a towline, running straight down.
    sequel: >-
      Whatever towed the Alma Rose against the tide wants its fee. Every boat in the harbor has a line running straight
      down, and the harbormaster is holding an ax. Cutting sinks a boat a week; if the hunters suggest paying, one day's
      catch makes the lines let go.
