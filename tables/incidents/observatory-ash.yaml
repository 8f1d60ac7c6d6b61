format: 1

incident:
  - id: observatory-ash
    tags: [ordeal, earth, fire]
    suits: {region: [pacific-northwest], month: [june, july, august, september, october]}
    title: {one_of: [Averted Vision, One Star, Red Lights Only]}
    name: the ashfall on Pruitt Peak
    hour: 10:35 pm
    jobs:
      lost: telescope operator
      leader: staff astronomer
      mate: machinist
      third: night assistant
      witness: snowcat driver
    party: the night crew of Pruitt Peak Observatory
    ordeal: >-
      volcanic ash cut off four people at a mountain observatory. It choked every engine that was sent for them.
    span: ten days
    parting: "{lost} went out to shovel the roof, and called down that {lost.he} could see a star"
    miracle: the ash should have choked them within a day
    headline: Three walk out of observatory as ash clears
    report: >-
      Rescuers used up thirty air filters reaching {leader.name}, {mate.name} and {third.name}. Drifts on Pruitt Peak
      are being probed for {lost.name}, {lost.age_then}.
    relic: >-
      The observing log lies open. Four nights running, {lost.name} has signed for "Sky: none." The fifth entry says
      "One star, low, not on the charts."
    testimony: >-
      "Every bird on that mountain had choked. And there's {leader.first}, no mask, sweeping the step. I asked where
      {lost.first} was, and all three looked up."
    habit: shut one eye before switching on a light, to save it for the dark
    figure: an ash-gray {lost.man} with a red flashlight
    words:
      in_turn:
        - Look a little to one side, and you'll see it.
        - No white lights, please.
        - Don't rub your eyes, it's glass.
        - Is this noon or midnight?
        - Stars don't get bigger, do they?
    residue: pumice grit and mirror flakes
    sound: a shovel scraping across a metal roof
    keepsake:
      name: thumb ring
      full: meteorite thumb ring
      mark: inscribed CLEAR SKIES, {lost.initials}
      worn: on the left hand
      quirk: Set on a table, it turns slowly, keeping pace with the stars.
    site:
      word: observatory
      name: Pruitt Peak Observatory
      look: A dented dome rises from gray dunes and dead firs. Its shutter is stuck a yard open.
      access: The road is gated at the last switchback. Every step raises dust that shows for miles.
      spot: in the wheel track under the dome's rim
      inner: the mirror-coating cellar
      features:
        - A three-ton telescope that swings at a push.
        - An observing platform that rises twelve feet.
        - A hatch with a roofload of ash on it.
    records:
      word: college
      name: the community college science library
      look: Labeled jars of ash serve as bookends. County files and local papers are boxed among the glass star plates.
      access: A student minds the desk until nine. Stargazers leave the roof door propped.
    gathering:
      name: the astronomy club's lecture night
      venue: the high school planetarium
      crowd: Seventy people tipped back in their seats, and one curtained exit.
      features:
        - A star projector on a swinging iron arm.
        - A forty-pound meteorite, meant for touching.
        - A catwalk behind the dome.
      omen: Warm grit settles on your face. Overhead the stars go out, all but one.
    echo: Every bulb in town burns dim and red until dawn.
    peace: The dome on Pruitt Peak grinds open, and the ash slides off the mirror.
    loose_end: An amateur has photographed a new star that {lost} logged. It shows in front of the ridge.
    sequel: >-
      The star that showed in front of the ridge at Pruitt Peak now shows in front of the photographer's fence. Each
      picture brings it closer, and he wants just one more. If the hunters talk him out of it, it slowly recedes;
      otherwise only his tripod is found.
