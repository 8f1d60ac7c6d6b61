format: 1

incident:
  - id: fire-lookout
    tags: [ordeal, fire, wild]
    suits:
      region: [pacific-northwest, southeast, southwest, west-coast]
      month: [april, june, july, august, september, october]
    content: [fire]
    title: {one_of: [Call It in the Air, Three Shelters, Best Two of Three]}
    name: the Tinder Knob burnover
    hour: 9:50 pm
    jobs:
      lost: fire lookout
      leader: crew boss
      mate: chainsaw operator
      third: rookie firefighter
      witness: helicopter pilot
    party: three firefighters and the lookout they came to fetch
    ordeal: >-
      three firefighters climbed Tinder Knob to fetch its lookout, and the fire closed the trail behind them. They had
      three foil shelters among four.
    span: three days
    parting: >-
      {lost} tossed {lost.his} own dollar for the last shelter, lost, laughed, and started down toward the spring
    miracle: the heat melted the tower's windows, and the shelters were found burned to lace
    headline: Crew survives burnover; no trace of lookout
    report: >-
      When the smoke lifted from Tinder Knob, a helicopter took off {leader.name}, {mate.name} and {third.name}.
      Searchers have sifted forty acres of ash for {lost.name}, {lost.age_then}, without finding a button.
    relic: >-
      Three pale shapes, each the size of a person lying down, mark the scorched rock. On a tower footing, four names
      are scratched in pairs, like a playoff. The last toss is {lost.first} against {third.first}, and neither is
      circled.
    testimony: >-
      "It was black to the horizon, and there were three yellow shirts, clean as laundry. I said I had four seats.
      {mate.first} sat in one and kept a hand on the empty one, all the way down."
    habit: tossed a coin over the smallest choice, and then asked for two out of three
    figure: a {lost.man} with binoculars and scorched boots
    words: Call it in the air.
    residue: white ash and flakes of burned foil
    sound: a coin spinning on rock, and never quite settling
    keepsake:
      name: silver dollar
      full: drilled silver dollar
      mark: with {lost.initials} cut across the eagle
      worn: on a loop of copper wire
      quirk: Tossed, it comes down hot, and always against whoever called it.
    site:
      word: lookout
      name: the Tinder Knob lookout
      look: >-
        Four steel legs hold up a stairway to nothing. Window glass hangs from the struts in long drips, and dead trunks
        stand all around like burnt matches.
      access: >-
        The trail is closed for falling trees, and takes thirty minutes. A ranger notes any car left at the bottom.
      spot: in a crack between the tower's footings
      inner: the spring cave, behind a fallen trunk below the summit
      features:
        - A dead pine that one good shove would fell.
        - Five flights of stairs, ending in midair.
        - A crew cache with two axes and a drip torch.
    records:
      word: ranger
      name: the ranger station
      look: >-
        A wooden bear holds a sign giving today's fire danger. Behind it are the dispatch logs, and the local papers
        that ninety years of lookouts carried down and could not throw away.
      access: Eight to four, unless there is smoke somewhere. Then it is empty and unlocked.
    gathering:
      name: the firefighters' casino night
      venue: the fairground exhibit barn
      crowd: A hundred people at card tables, on sawdust, with a door at the far end only.
      features:
        - A brush truck on display, with a full tank of water.
        - A six-foot prize wheel on a loose axle.
        - A demonstration fire shelter, big enough for one.
      omen: Every window turns orange. On all the tables, the chips and coins stand up on edge and begin to spin.
    echo: All the loose change in town is too hot to pick up, and lying tails.
    peace: >-
      A coin rings on the rock at Tinder Knob, and lies flat. By morning the three pale shapes have grown over with
      moss.
    loose_end: >-
      The lookout's last log reports someone walking ahead of the fire, at the same speed. Two other towers have logged
      the same thing since.
