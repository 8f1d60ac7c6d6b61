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
      {lost.name} working late on a new blue, and went ahead.
    lie: "{lost} had been let go that day, and came back to burn the place"
    cleared: "{lost} was never let go, and died at {lost.his} bench in a fire set from outside"
    inquiry: arson hearing
    headline: Dismissed worker dies in revenge blaze
    report: >-
      The fireworks plant exploded at {hour}, and much of {town} watched from lawn chairs. The body of {lost.name},
      {lost.age_then}, who is said to have held a grudge, was found in the mixing shed.
    proof_site: >-
      A buried firing wire runs from the mixing shed to the owner's parking space. In the ditch beside it, a tin case
      holds {lost.name}'s lab notes. They end at 9:44 with "That's it! Show {boss} in the morning."
    proof_paper: >-
      The letter dismissing {lost.name} is on stationery that was not printed until a week after the fire. Under it is a
      form on which {boss.name} tripled the plant's insurance.
    testimony: >-
      "I was loading the good stock into a van when {hand} said there was a lamp on in the mixing shed. {boss} said the
      policy ran out at midnight. It went up red, and gold, and then the loveliest blue. I could hear the town
      clapping."
    admission: >-
      "I had it burned, and I saw the lamp. I told myself {lost.he}'d left it on. {lost.he} never left anything on."
    figure: a {lost.man} in a rubber apron, with copper-green fingers
    words: Come and look, I've finally got the blue.
    residue: black powder and scraps of red tissue
    sound: far-off thumps, each followed by a crowd saying ooh
    keepsake:
      name: scoop
      full: tiny bronze powder scoop
      mark: scratched with the words {lost.first|upper}'S, PUT IT BACK
      worn: on a cotton lanyard
      quirk: Any flame within a yard of it burns deep blue.
    site:
      word: plant
      name: the {town} fireworks plant
      look: >-
        Twelve little sheds stand far apart in a field, each behind its own earth bank. The seventh bank has nothing
        behind it but a slab, stained every color.
      access: The gate warns of live explosives, and means it. Keep to the gravel paths.
      spot: on the far side of the seventh bank
      inner: the powder magazine, dug into the hill behind an oak door
      features:
        - A rack of steel mortars, one of them loaded.
        - An earth bank that will stop any blast.
        - A drum of flash powder with a rusted lid.
    records:
      word: agency
      name: the county mutual insurance office
      look: >-
        Green filing cabinets, each with its own extinguisher. The founder trusted nobody, and bound every local
        newspaper to check claims against.
      access: Nine to five. The clerk opens any drawer for someone who might buy a policy.
    gathering:
      name: the chamber of commerce awards night
      venue: the country club
      crowd: A hundred and ten people at round tables, between the kitchen and a wall of plate glass.
      features:
        - A crate of rockets on the terrace, for afterward.
        - A sprinkler valve behind the coat check.
        - A bag of golf irons, first prize in the raffle.
      omen: The candles turn blue, table by table. A hiss travels along the baseboard toward the lectern.
    echo: Nobody in town can light a stove or a cigarette without a fountain of colored sparks.
    peace: One shell climbs from the empty plant and opens over {town}, in a blue that nobody has seen before.
    loose_end: >-
      The van that took away the good stock was never unloaded. It is still parked in somebody's barn, and the powder is
      sweating.
