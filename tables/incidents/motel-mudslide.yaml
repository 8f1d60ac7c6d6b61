format: 1

incident:
  - id: motel-mudslide
    tags: [ordeal, earth]
    suits: {region: [pacific-northwest, west-coast], month: [november, december, january, february, march]}
    content: [confinement]
    title: {one_of: [Wake-Up Call, No Vacancy, Late Checkout]}
    name: the Fern Court mudslide
    hour: 11:30 pm
    jobs:
      lost: night clerk
      leader: motel owner
      mate: log truck driver
      third: housekeeper
      witness: road crew boss
    party: four people in the office of the Fern Court Motel
    ordeal: >-
      a mudslide carried off a motel office and buried it, with four people inside. Crews dug in the wrong place.
    span: eight days
    parting: "{lost} heard a room phone ringing, and crawled down the hall to answer it"
    miracle: the office was packed solid with mud, except where they sat
    headline: Motel office found across highway, three living
    report: >-
      A culvert crew has dug {leader.name}, {mate.name} and {third.name} out of the Fern Court slide. Clerk
      {lost.name}, {lost.age_then}, is still unaccounted for.
    relic: >-
      The wake-up sheet is nailed above the mud. Every hour, {lost.initials} has checked off three sleepers. Then
      another hand writes, "{lost.first}, 6 am." That box is empty.
    testimony: >-
      "We'd parked our trucks on top of them all week. When my shovel broke through, {mate.first} whispered to keep it
      down, {lost.first} hadn't slept in days."
    habit: woke people by squeezing one foot and announcing checkout time
    figure: a {lost.man} in a mud-stiffened cardigan
    words:
      in_turn:
        - This is your wake-up call.
        - Chin up, you're sliding under again.
        - That's Room Nine ringing, and I never rented Nine.
        - You sleep, I'm up all night anyhow.
        - Were those trees always so close?
    residue: blue mud and pink soap flakes
    sound: a desk bell, rung under a pillow
    keepsake:
      name: agate pendant
      full: polished agate pendant
      mark: engraved {lost.first|upper}, NIGHT OWL
      worn: on a bathtub-plug chain
      quirk: Held to the ear, it dings like a desk bell.
    site:
      word: slide
      name: the Fern Court Motel
      look: A neon sign stands knee-high among young alders. Beside it, a shored trench slopes down to a door marked OFFICE.
      access: The highway was moved, and the old one is barricaded. Stakes mark where the hill still creeps.
      spot: in a pigeonhole behind the front desk
      inner: the buried Room Nine
      features:
        - A screw jack that holds up the ceiling.
        - An ice machine, poised on a tilted floor.
        - A thigh-deep sink of mud under a carpet.
    records:
      word: district
      name: the soil conservation district
      look: Air photos show the same hills, a little lower each year. Local newspapers fill the bottom map drawers.
      access: Open weekdays until four. The building has settled, and the side door no longer shuts.
    gathering:
      name: the innkeepers' midnight breakfast
      venue: the Timber Lodge dining room
      crowd: Eighty diners, and a picture window facing straight uphill.
      features:
        - A six-foot griddle, smoking hot.
        - A crosscut saw over the mantel.
        - A loaded luggage cart atop a ramp.
      omen: The syrup leans in every bottle. One after another, the room phones start ringing.
    echo: Every phone in town rings once at six, for a wake-up call nobody ordered.
    peace: The half-buried sign at Fern Court buzzes, and lights up the word VACANCY.
    loose_end: Diggers found one more car than the motel had guests. Its hood was warm.
    sequel: >-
      The extra car from the Fern Court mudslide sits in the impound lot, its hood still warm. Each night a tired voice
      inside asks the guard about a vacancy. If the hunters book it a room somewhere, it drives off, and that motel's
      number seven is never free again.
