format: 1

incident:
  - id: roller-coaster
    tags: [wrong, machine]
    suits:
      region: [midwest, new-england, pacific-northwest, southeast, southwest, west-coast]
      month: [april, may, june, july, august, september]
    title: {one_of: [Remain Seated, The Front Car, Sixty-One Miles an Hour]}
    name: the last run of the Whippet
    hour: 9:15 pm
    jobs:
      lost: newspaper photographer
      boss: amusement park owner
      hand: ride mechanic
      official: ride inspector
      witness: ride attendant
    deed: >-
      park owner {boss.name} wanted the state's fastest roller coaster, and had {hand.name} unbolt its brakes.
      Photographer {lost.name} was given the front seat. On the last turn, the seat tore loose.
    lie: "{lost} had stood up in the car to get a picture"
    cleared: "{lost} was sitting down, on a ride with no brakes"
    inquiry: ride licensing hearing
    headline: Photographer stood up on coaster, park says
    report: >-
      {lost.name}, {lost.age_then}, was thrown from the Whippet at {hour}, during a press night at Jubilee Park. The
      management reminds the public that signs are posted.
    proof_site: >-
      In the briars beyond the last turn lies a whole coaster seat, its lap bar locked and its belt buckled. Four brakes
      are stacked under the platform, tagged "{boss.name} wants these off for press night."
    proof_paper: >-
      The last frame from {lost.name}'s camera was shot by accident, on the last turn. It shows two knees under a locked
      lap bar. Clipped to it is {boss.name}'s claim to a speed record, mailed the next morning.
    testimony: >-
      "I buckled {lost.first} in myself. {lost.he} was scared of the thing, and asked me to check it twice. {hand} had
      pulled the brakes at supper, on orders. When the train came back a seat short, {boss} was looking at the
      stopwatch."
    admission: >-
      "I had the brakes taken off. A park upstate was doing sixty, and I wanted sixty-one."
    figure: a {lost.man} with windblown hair and a smashed camera
    words: Is it supposed to go this fast?
    residue: white paint chips and dried chain grease
    sound: a lift chain clacking uphill, slower and slower
    keepsake:
      name: light meter
      full: steel-cased light meter
      mark: labeled {lost.last|upper}, PRESS
      worn: on a neck strap
      quirk: Its needle ignores the light. It creeps to the top of the dial, hangs there, and drops.
    site:
      word: park
      name: Jubilee Park
      look: >-
        A white wooden roller coaster rises out of the trees. Over the gate, a painted dog chases the words FASTEST IN
        THE STATE, and the paint has been kept up.
      access: >-
        The turnstiles only turn outward, but can be climbed. A scrap dealer keeps an eye on the place from across the
        road.
      spot: under the last turn
      inner: the motor room inside the lift hill
      features:
        - A train parked on a slope, behind one wooden chock.
        - A catwalk sixty feet up, with a rail on one side.
        - A lift chain that will drag anything hooked to it.
    records:
      word: newsroom
      name: the back-issue room at {paper}
      look: >-
        Old editions fill a former darkroom, still lit by its red bulb. Each big story has a box of negatives and
        official papers.
      access: Open until the evening deadline. The press crew props the alley door to smoke.
    gathering:
      name: the Jubilee Park employees' reunion
      venue: the roller rink
      crowd: Three generations of summer help fill a floor too slick to run on, inside a waist-high rail.
      features:
        - A cart of rental skates.
        - An old coaster car on casters, there for photographs.
        - A booth that works the strobes and the organ.
      omen: >-
        Something clacks under the floor, and the whole room seems to tilt back. A flashbulb goes off where nobody is
        standing.
    echo: Everyone in town who is sitting down feels a bar lock across their lap, and then a long drop.
    peace: An empty train rolls once around the Whippet at a walking pace, and stops gently at the platform.
    loose_end: >-
      The Whippet's other train went to a traveling carnival, which has changed its name after each of three accidents.
      Its posters are up in the next county.
