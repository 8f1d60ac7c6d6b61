format: 1

incident:
  - id: tire-yard
    tags: [wrong, fire]
    suits: {region: [southeast, southwest, west-coast], month: [april, may, june, july, august, september]}
    content: [fire, confinement]
    title: {one_of: [One of Us Now, Retread, A Good Sport]}
    name: the Big Wheel tire fire
    hour: 9:25 pm
    jobs:
      lost: tire sorter
      boss: yard foreman
      hand: forklift driver
      official: arson investigator
      witness: tire patcher
    deed: >-
      scrapyard foreman {boss.name} hazed new hire {lost.name}, having {hand.name} trap {lost.him} in stacked tires with
      a smoke bomb. The whole stack caught fire.
    lie: "{lost} had been burning stolen wire"
    cleared: "{lost} burned in a hazing prank"
    inquiry: county fire inquiry
    headline: Copper thief blamed for million-tire blaze
    report: >-
      {lost.name}, {lost.age_then}, was carried dead from Big Wheel Salvage after fire erupted at {hour}. It may burn
      for months.
    proof_site: >-
      A hazing schedule has slipped behind the time clock. It ends, "{lost.name}. Tire stack, with smoke bomb!
      {boss.name}, Master of Ceremonies."
    proof_paper: >-
      An evidence envelope from {lost.name}'s death holds a burned smoke bomb, and {boss.name}'s receipt for it. The
      scene inventory lists no wire.
    testimony: >-
      "They did it to everybody. {hand} stacked the tires, and {boss} said smoke {lost.him} out. We thought {lost.first}
      was hamming it up. I was still clapping."
    admission: >-
      "It was my joke. I saw flames, and I took the picture first."
    figure: a sooty {lost.man} in brand-new work gloves
    words:
      in_turn:
        - Okay, you got me, that's a good one.
        - Does everybody have to do this?
        - I can't get my arms up.
        - Guys, is it supposed to do that?
        - I won't tell, I need this job.
    residue: black rubber crumbs
    sound: big tires dropping, one on another
    keepsake:
      name: gauge
      full: chrome tire gauge
      mark: scratched {lost.initials}
      worn: on a belt loop
      quirk: Its stem slides out whenever anybody says "just kidding."
    site:
      word: salvage
      name: Big Wheel Salvage
      look: Steel tire cords cover thirty black acres, like hair. The retread shop stands untouched in the middle.
      access: The county's warning signs are the only fence. Loose wire goes through thin soles.
      spot: in the cinders
      inner: the underground runoff tank
      features:
        - A leaning stack of tractor tires.
        - A hydraulic shear with a foot pedal.
        - A drum of foam that the firefighters left.
    records:
      word: air
      name: the air quality office
      look: Filters hang in rows, white to black. Local newspapers are filed beneath them.
      access: Weekdays. Visitors who cough are seen first.
    gathering:
      name: the speedway's awards night
      venue: the speedway clubhouse
      crowd: Sixty drivers and mechanics, packed wall to wall.
      features:
        - A stock car on display ramps.
        - An air hose on a reel.
        - A chest-high trophy, marble at the base.
      omen: Tires roll in through every door, and circle the lectern without falling.
    echo: Every parked tire in town turns warm, and smokes harmlessly.
    peace: The town stops smelling of rubber. Nobody had known that it still did.
    loose_end: Under the ashes, firefighters found a much older stack of tires. It had a skeleton in it.
    sequel: >-
      The skeleton in the older stack of tires at Big Wheel Salvage was a new hire too, in 1974. A retired yard hand
      asks the hunters whether confessing does any good this late. If they say yes, he dies in prison, and the dead
      man's sister can stop looking.
