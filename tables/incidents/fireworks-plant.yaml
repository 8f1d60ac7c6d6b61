format: 1

incident:
  - id: fireworks-plant
    tags: [wrong, fire]
    suits:
      region: [midwest, new-england, southeast, southwest, west-coast]
      month: [may, june, july, august, september]
    content: [fire]
    title: {one_of: [A Good Blue, Total Loss, The Best Show We Ever Had]}
    name: the night the fireworks plant went up
    hour: 9:45 pm
    jobs:
      lost: color mixer
      boss: fireworks maker
      hand: truck driver
      official: insurance adjuster
      witness: bookkeeper
    deed: >-
      {boss.name} owed three banks, and paid {hand.name} to burn the family fireworks plant. They saw color mixer
      {lost.name} inside, mixing a new blue, and went ahead.
    lie: "{lost} had burned the place out of spite"
    cleared: "{lost} did not set the fire"
    inquiry: arson hearing
    headline: Dismissed worker dies in revenge blaze
    report: >-
      The fireworks plant exploded at {hour}, as {town} watched from lawn chairs. {lost.name}, {lost.age_then},
      reportedly dismissed that day, was found inside.
    proof_site: >-
      A buried firing wire runs from the mixing shed to {boss.name}'s parking space. In a tin nearby, {lost.name}'s
      notes end at 9:44: "That's it! Show {boss} tomorrow."
    proof_paper: >-
      The letter dismissing {lost.name} is on stationery printed a week after the fire. Under it is a form on which
      {boss.name} tripled the plant's insurance.
    testimony: >-
      "{hand} said {lost.first}'s lamp was on. {boss} said the policy ran out at midnight. It went up red, then the
      loveliest blue. I heard the town clapping."
    admission: >-
      "I had it burned. I saw {lost.his} lamp, and I knew {lost.he} was inside."
    figure: a green-fingered {lost.man} in a rubber apron
    words:
      in_turn:
        - Come and look, I've finally got the blue.
        - Go on home, I'll lock up.
        - Is somebody out there?
        - Does anyone else smell that?
        - They'll see this one for miles.
    residue: gunpowder and red tissue
    sound: far-off thumps and a crowd saying ooh
    keepsake:
      name: powder scoop
      full: tiny bronze powder scoop
      mark: scratched with the words {lost.first|upper}'S, PUT IT BACK
      worn: on a cotton lanyard
      quirk: Any flame within a yard of it burns deep blue.
    site:
      word: plant
      name: the {town} fireworks plant
      look: >-
        Little sheds stand far apart, each behind an earth bank. The seventh bank hides only a slab, stained every
        color.
      access: The gate warns of live explosives, and means it. Keep to the gravel paths.
      spot: on the far side of the seventh bank
      inner: the hillside powder magazine
      features:
        - A rack of steel mortars, one still loaded.
        - An earth bank that will stop any blast.
        - A rusty drum of flash powder.
    records:
      word: agency
      name: the county insurance agency
      look: >-
        Green filing cabinets, each with its own extinguisher. The founder kept every local newspaper, to check claims
        against.
      access: Nine to five. The clerk opens any drawer for someone who might buy a policy.
    gathering:
      name: the business awards night
      venue: the country club
      crowd: A hundred diners, between the kitchen and a plate-glass wall.
      features:
        - A crate of rockets on the terrace.
        - A sprinkler valve behind the coat check.
        - A raffle prize of golf irons.
      omen: The candles turn blue, table by table. A hiss travels along the baseboard.
    echo: Every flame lit in town spits colored sparks.
    peace: One shell climbs from the empty plant, and opens in a blue never seen before.
    loose_end: The plant's best stock left by van before the fire. It is still in somebody's barn, sweating.
    sequel: >-
      The fireworks plant's missing stock has turned up in a widow's barn: six tons, sweating crystals. Her nephew has a
      shovel, and wants tips. If the hunters talk him out of helping, the bomb squad gives {town} its finest show;
      otherwise he loses the barn and his hearing.
