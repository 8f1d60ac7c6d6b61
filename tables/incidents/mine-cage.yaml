format: 1

incident:
  - id: mine-cage
    tags: [wrong, earth]
    suits:
      region: [midwest, pacific-northwest, southeast, southwest, west-coast]
      month: [january, february, march, april, august, september, november, december]
    content: [confinement]
    title: {one_of: [Three Bells, Room for One More, The Nine Hundred Level]}
    name: the fall at the Long Chance mine
    hour: 11:40 pm
    jobs:
      lost: miner
      boss: shift boss
      hand: hoist operator
      official: mine inspector
      witness: apprentice miner
    deed: >-
      miner {lost.name} carried shift boss {boss.name} out from under a failing roof. Safe on top, {boss} panicked, and
      forbade {hand.name} to lower the cage again. {lost} rang for it for nineteen minutes.
    lie: "{lost} had bolted and left the crew, and died running the wrong way"
    cleared: "{lost} saved the whole crew, and died waiting at the shaft"
    inquiry: state mine inquiry
    headline: Hero boss saves seven as miner flees to death
    report: >-
      Shift boss {boss.name} brought seven miners up from the Long Chance before its nine hundred level fell in at
      {hour}. {lost.name}, {lost.age_then}, was dug out on the third day.
    proof_site: >-
      In the hoist house, a work glove has been stuffed into the signal bell and wired there. The name inked on its cuff
      is {boss.name}.
    proof_paper: >-
      The hoist's paper chart shows the cage reaching the top at 11:21, and never moving again. A second pen records
      signals from the level where {lost.name} died. It makes three marks, over and over, until {hour}.
    testimony: >-
      "The cage held eight. {lost.first} laid {boss} in it and stepped back, and said to send it right down. Up top,
      {boss} kept screaming that the shaft would take us all with it, and {hand} let go of the lever. A trip was four
      minutes."
    admission: >-
      "{lost.he} carried me, and I wouldn't send the cage back. I couldn't stand that bell. They gave me a medal."
    figure: a {lost.man} in a hard hat, with the lamp burned down to orange
    words: Go on up, I'll take the next one.
    residue: gray rock dust that glitters with fool's gold
    sound: a signal bell ringing in threes, a long way down
    keepsake:
      name: brass tag
      full: miner's brass tag
      mark: stamped 114 {lost.last|upper}
      worn: on a big safety pin at the collar
      quirk: Near any elevator or stairwell it rings, three times.
    site:
      word: mine
      name: the Long Chance mine
      look: >-
        A steel headframe stands over the shaft, with the cage still hanging at the top. By the hoist house is a board
        of numbered hooks, and one is painted black.
      access: The haul road is gated, which means a half-mile walk. The ladderway is sound for the first hundred feet.
      spot: behind the shaft gate
      inner: the pump station, sixty feet down the ladderway
      features:
        - A cage that drops when the brake is knocked off.
        - An ore car at the top of a grade.
        - One cracked timber holding up a great deal of rock.
    records:
      word: union
      name: the miners' union library
      look: >-
        Six shelves of westerns and forty of grievances. Local newspapers from the first strike onward hang on wooden
        poles.
      access: Retirees play dominoes here until five. They admit anyone who is not from the company.
    gathering:
      name: the miners' memorial dinner
      venue: the Miners' Hall
      crowd: Seventy people, many on canes, in a basement with a narrow stair and an elevator that holds eight.
      features:
        - A display of picks and iron drill steels.
        - A row of lit carbide lamps, one for each of the dead.
        - A screw jack under the main beam.
      omen: >-
        Grit sifts onto the tablecloths. The elevator chimes three times, and starts up from a floor that the building
        does not have.
    echo: The town's doorbells ring in threes for nineteen minutes.
    peace: The wheel on the headframe turns for four minutes. The cage comes back up, and its gate slides open.
    loose_end: The hoist chart has signals from the twelve hundred level too. That level was sealed in 1952.
