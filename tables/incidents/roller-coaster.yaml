format: 1

incident:
  - id: roller-coaster
    tags: [wrong, machine]
    suits:
      region: [midwest, new-england, pacific-northwest, southeast, southwest, west-coast]
      month: [april, may, june, july, august, september]
    title: {one_of: [Remain Seated, The Front Car, Sixty-One Miles an Hour]}
    name: the Whippet roller coaster accident
    hour: 9:15 pm
    jobs:
      lost: newspaper photographer
      boss: amusement park owner
      hand: ride mechanic
      official: ride inspector
      witness: ride attendant
    deed: >-
      park owner {boss.name} wanted the state's fastest roller coaster, and had {hand.name} unbolt its brakes.
      Photographer {lost.name} rode in front. On the last turn, the seat tore loose.
    lie: "{lost} had stood up to get a picture"
    cleared: "{lost} died on a ride with no brakes"
    inquiry: ride licensing hearing
    headline: Photographer stood up on coaster, park says
    report: >-
      {lost.name}, {lost.age_then}, was thrown from Jubilee Park's Whippet coaster at {hour}. The management reminds the
      public that signs are posted.
    proof_site: >-
      A whole coaster seat lies in the briars, its lap bar still locked. Four brakes are stacked under the platform,
      tagged "{boss.name} wants these off."
    proof_paper: >-
      The last frame from {lost.name}'s camera shows two knees under a locked lap bar. Clipped to it is {boss.name}'s
      claim to a speed record, mailed next morning.
    testimony: >-
      "I buckled {lost.first} in myself. {hand} had pulled the brakes, on orders. When the train came back a seat short,
      {boss} was looking at the stopwatch."
    admission: >-
      "I had the brakes taken off. A park upstate was doing sixty, and I wanted sixty-one."
    figure: a windblown {lost.man} with a smashed camera
    words:
      in_turn:
        - Is it supposed to go this fast?
        - Would you check my belt once more?
        - Everybody look this way, and hold still.
        - I can see the whole town from here.
        - I'd like to get off now.
    residue: greasy white paint chips
    sound: a lift chain clacking slowly uphill
    keepsake:
      name: light meter
      full: steel-cased light meter
      mark: labeled {lost.last|upper}, PRESS
      worn: on a neck strap
      quirk: Its needle creeps to the top, hangs there, and drops.
    site:
      word: park
      name: Jubilee Park
      look: A white roller coaster rises from the trees. Over the gate, a painted dog chases FASTEST IN THE STATE.
      access: The turnstiles can be climbed. A scrap dealer watches from across the road.
      spot: under the last turn
      inner: the motor room inside the lift hill
      features:
        - A train held by one wooden chock.
        - A one-railed catwalk, sixty feet up.
        - A lift chain that drags whatever it hooks.
    records:
      word: newsroom
      name: the newsroom of {paper}
      look: >-
        Old editions fill a former darkroom, still lit red. Each big story has a box of negatives and official papers.
      access: Open until the evening deadline. The press crew props the alley door to smoke.
    gathering:
      name: the Jubilee Park employees' reunion
      venue: the roller rink
      crowd: Three generations of summer help, on a floor slick as ice.
      features:
        - A cart of rental skates.
        - An old coaster car on casters.
        - A booth that works the strobes and organ.
      omen: Something clacks underfoot, and the room tilts back. A flashbulb pops where nobody stands.
    echo: Everyone seated in town feels a lap bar lock, then a long drop.
    peace: An empty train rolls once around the Whippet at a walking pace, and stops gently.
    loose_end: The Whippet's other train went to a carnival, three accidents ago. Its posters are up one county over.
    sequel: >-
      The carnival that runs the Whippet's other train, three accidents later, opens tonight. Its mechanic admits that
      the front seat throws one rider a year, and asks the hunters for ideas. Any dummy with a paid ticket satisfies it;
      roping off the seat only moves the trouble back a row.
