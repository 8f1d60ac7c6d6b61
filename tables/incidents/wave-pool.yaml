format: 1

incident:
  - id: wave-pool
    tags: [wrong, water]
    suits: {region: [southeast, southwest, west-coast], month: [may, june, july, august, september]}
    content: [drowning]
    title: {one_of: [Surf's Up, One More Take, The Deep End]}
    name: the drowning at Breaker Bay
    hour: 10:10 pm
    jobs:
      lost: lifeguard
      boss: park owner
      hand: pump mechanic
      official: health inspector
      witness: camera operator
    deed: >-
      water park owner {boss.name}, starring in a commercial, had {hand.name} remove the wave machine's ugly safety
      grates. Lifeguard {lost.name} was sucked inside, and drowned.
    lie: "{lost} had unbolted the grates {lost.himself}"
    cleared: "{lost} never touched the safety grates"
    inquiry: health board hearing
    headline: Lifeguard's after-hours stunt ends in drowning
    report: >-
      {lost.name}, {lost.age_then}, drowned inside the wave machine at Breaker Bay at {hour}. The park's new commercial
      will air as planned.
    proof_site: >-
      Four grates lie behind a plywood sunset. A shot list is taped on: "Hide these, they spoil my close-up. {lost.name}
      swims behind. {boss.name}."
    proof_paper: >-
      A film editor's invoice to {boss.name} reads, "Cropped {lost.name} going under, take four. Takes five and six
      were fine as shot."
    testimony: >-
      "{boss} said the grates looked like a jail, so {hand} pulled them. I watched {lost.first} go in, through the
      viewfinder. I kept the focus on {boss}."
    admission: >-
      "I saw {lost.him} go under. My hair was perfect, so I kept talking."
    figure: a {lost.man} with a zinc-white nose
    words:
      in_turn:
        - Everybody out of the water.
        - Is it supposed to pull like this?
        - How long do I have to keep smiling?
        - I'm not waving, cut, cut.
        - My mom's going to tape this.
    residue: turquoise pool paint flakes
    sound: a klaxon, then heavy surf
    keepsake:
      name: anklet
      full: steel bead anklet
      mark: spelling {lost.initials}
      worn: doubled around one wrist
      quirk: Every ninety seconds it lifts, as if on a swell.
    site:
      word: waterpark
      name: Breaker Bay water park
      look: Fiberglass palms ring a tiki pavilion. A concrete beach slopes down to four square holes in a wall.
      access: The turnstiles are chained. Skateboarders have cut the fence behind the slides.
      spot: in the imported sand
      inner: the wave machine's chambers
      features:
        - A lifeguard's twelve-foot rescue hook.
        - A tube slide down to bare concrete.
        - A blower that can knock a person flat.
    records:
      word: channel
      name: the Channel 9 library
      look: Videotapes climb three walls. Case files and local newspapers are piled against the fourth.
      access: The receptionist admits anyone claiming a news tip.
    gathering:
      name: the swim team's banquet
      venue: the YMCA gym
      crowd: A hundred swimmers and parents, watching a slide show.
      features:
        - A lane rope on a reel.
        - Bleachers that fold by motor.
        - A blinding projector on a cart.
      omen: A klaxon sounds. The floor rises in a swell, table after table.
    echo: All night, every bed in town rocks like a raft.
    peace: A voice at Breaker Bay calls closing time. Sandy footprints lead out the gate.
    loose_end: The commercial's raw tape shows five swimmers in the background. The park hired only four.
    sequel: >-
      The fifth swimmer in Breaker Bay's commercial, whom nobody hired, now appears in every video shot at the town
      pool. She is always in the deep end, with one arm up. If the hunters think to have a lifeguard rescue the empty
      spot, the next video shows her toweling off.
