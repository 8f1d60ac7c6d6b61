format: 1

# Fields without a comment have the form given in grain-elevator.yaml.
incident:
  - id: show-cave
    tags: [ordeal, earth, water]
    suits: {region: [midwest, southeast], month: [march, april, may]}
    not_in: [Michigan, Mississippi, South Carolina]
    content: [confinement]
    title: {one_of: [Total Darkness, The Last Tour, Count Off]}
    name: the Marvel Caverns flood
    hour: 11:10 pm                            # when lost was last seen
    jobs:
      lost: cave guide
      leader: head guide
      mate: electrician
      third: ticket seller
      witness: rescue diver
    party: four of the staff at Marvel Caverns                  # a phrase for the four
    # What befell them, after "In 1988,". It names nobody, in 20 words or fewer.
    ordeal: >-
      four workers at Marvel Caverns were changing bulbs after hours when the creek rose and sealed them in.
    span: six days
    # How lost was parted from the rest, as the survivors tell it. After "says that".
    parting: "{lost} waded off after a draft, and {lost.his} light went around a corner"
    # Why nobody should have lived. A clause.
    miracle: the chamber held air for two days at most
    headline: Three alive after six days in flooded cave
    report: >-
      Divers brought {leader.name}, {mate.name} and {third.name} out of Marvel Caverns on the sixth day. Guide
      {lost.name}, {lost.age_then}, has not been found.
    # What the four left at the site. Read aloud. It takes no side on what happened.
    relic: >-
      Above the mud line are four sets of initials in lamp soot, with the days tallied under each. The marks under
      {lost.initials} stop at three.
    # What witness says of finding the three. It takes no side either.
    testimony: >-
      "I came up expecting bodies. They were sitting in a row in the dark, and not one of them asked me about
      {lost.first}."
    # Something that lost always did, which family would know. After "{lost} always".
    habit: counted heads out loud on leaving any room
    figure: a {lost.man} in a muddy guide's blazer
    words:
      in_turn:
        - Stay together, and watch your heads.
        - I make it three, so who are we missing?
        - This is what we call total darkness.
        - I'll just see where that draft is coming from.
        - Please don't touch the formations.
    residue: orange cave clay
    sound: water dripping in a very large room
    keepsake:
      name: name badge
      full: enamel name badge
      mark: lettered ASK ME, I'M {lost.first|upper}
      worn: pinned inside a jacket
      quirk: It glows faintly for a minute whenever a light goes out.
    site:
      word: caverns
      name: Marvel Caverns
      look: A headless concrete dinosaur guards a boarded gift shop. Behind it, steps go down into the hill.
      access: The gate's padlock is already cut. There are ninety steps, all slick.
      spot: under the boardwalk by the wishing pool
      inner: the unlit Bridal Chamber
      features:
        - A breaker box that works the colored floodlights.
        - A flat tour boat on a black pool.
        - A squeeze that fits one at a time.
    records:
      word: bureau
      name: the county tourism bureau
      look: Racks of brochures for things that have closed. Scrapbooks hold every local news story ever printed.
      access: Staffed from ten to three. The restroom window does not latch.
    gathering:
      name: the rescue squad's fish fry
      venue: the squad's truck bay
      crowd: Seventy people on folding chairs, with both bay doors down.
      features:
        - Two propane fryers, at full boil.
        - A winch with a hundred feet of cable.
        - A rack of floodlights.
      omen: The lights go out. It is so dark that you cannot find your hand.
    echo: Every basement in town smells of limestone, and every faucet drips in time.
    peace: A slab comes down across the cave mouth, and the creek runs clear at last.
    loose_end: The rescue map shows a passage beyond the chamber, marked in pencil "voices, did not pursue."
    sequel: >-
      Drillers have lowered a telephone into the Marvel Caverns passage marked "voices, did not pursue," and can connect
      the hunters. It is a tour party from 1934, asking how much longer. Given cheerful directions, they file out at
      dawn and fade; told the year, they wail for a week.
