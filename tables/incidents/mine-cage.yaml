format: 1

incident:
  - id: mine-cage
    tags: [wrong, earth]
    suits:
      region: [midwest, pacific-northwest, southeast, southwest, west-coast]
      month: [january, february, march, april, august, september, november, december]
    not_in: [Indiana, Iowa, Mississippi, Ohio]
    content: [confinement]
    title: {one_of: [Three Bells, Room for One More, The Nine Hundred Level]}
    name: the fall at the Long Chance mine
    hour: 11:40 pm
    jobs:
      lost: miner
      boss: shift boss
      hand: hoist operator
      official: mine inspector
      witness: ore car loader
    deed: >-
      miner {lost.name} carried {boss.name} out of a cave-in to the cage. Safe on top, {boss} forbade {hand.name} to
      lower it again. {lost} rang for nineteen minutes.
    lie: "{lost} had panicked and deserted the crew"
    cleared: "{lost} saved the whole crew"
    inquiry: state mine inquiry
    headline: Hero boss saves seven as miner flees to death
    report: >-
      Shift boss {boss.name} saved seven miners before the Long Chance fell in at {hour}. {lost.name}, {lost.age_then},
      was dug out days later.
    proof_site: >-
      In the hoist house, a work glove has been stuffed into the signal bell and wired there. The name inked on its cuff
      is {boss.name}.
    proof_paper: >-
      The mine's hoist log reads, "11:21, cage held on top, by order of {boss.name}. {lost.name} still ringing from
      below." The ringing stops at {hour}.
    testimony: >-
      "{lost.first} laid {boss} in the cage, and stepped back. Up top, {boss} screamed not to send it down, and {hand}
      let go. A trip was four minutes."
    admission: >-
      "{lost.he} carried me, and I wouldn't send the cage back. They gave me a medal."
    figure: a {lost.man} with a dying helmet lamp
    words:
      in_turn:
        - Go on up, I'll take the next one.
        - Put your arms around my neck.
        - Maybe the bell is broken.
        - Listen, the roof is talking.
        - It should be here any minute now.
    residue: glittering gray rock dust
    sound: a bell ringing in threes, far underground
    keepsake:
      name: brass tag
      full: brass mine tag
      mark: stamped 114 {lost.last|upper}
      worn: on a big safety pin at the collar
      quirk: Near any elevator or stairwell it rings, three times.
    site:
      word: mine
      name: the Long Chance mine
      look: The cage still hangs at the top of the shaft. On a board of numbered hooks, one is painted black.
      access: The gate is off its hinges. The ladderway is sound for 100 feet.
      spot: behind the shaft gate
      inner: the old powder tunnel
      features:
        - A cage held by one hand brake.
        - An ore car atop a steep grade.
        - One cracked timber under tons of rock.
    records:
      word: union
      name: the miners' union library
      look: >-
        Six shelves of westerns and forty of grievances. Local newspapers from the first strike onward hang on poles.
      access: Retirees play dominoes here until five. They admit anyone who is not from the company.
    gathering:
      name: the miners' memorial vigil
      venue: the Miners' Hall
      crowd: Seventy people in a basement, with one stair and one elevator.
      features:
        - A display of picks and iron drills.
        - A row of lit carbide lamps.
        - A screw jack under the main beam.
      omen: The elevator chimes three times, and starts up from below the lowest floor.
    echo: The town's doorbells ring in threes for nineteen minutes.
    peace: At the Long Chance, the cage goes down, comes back up, and slides its gate open.
    loose_end: The hoist chart also shows signals from a deeper level, which was sealed in 1952.
    sequel: >-
      Signals from the Long Chance's deepest level, sealed in 1952, are now ringing on a bell in the museum. They mean
      "men waiting." If the hunters have the curator ring back "cage coming," the bell stops, and next morning five old
      lunch pails stand on five porches.
