format: 1

incident:
  - id: dealership-sinkhole
    tags: [ordeal, earth, machine]
    suits: {region: [midwest, southeast, southwest], month: [february, march, april, may, june, july, august]}
    content: [confinement]
    title: {one_of: [Nothing Down, Everything Must Go, The Trade-In]}
    name: the Big Valley Motors sinkhole
    hour: 9:25 pm
    jobs:
      lost: car detailer
      leader: sales manager
      mate: bookkeeper
      third: mechanic
      witness: county geologist
    party: the closing shift at Big Valley Motors
    ordeal: >-
      a sinkhole swallowed a car showroom and four employees. They sheltered in a new minivan, sixty feet down.
    span: five days
    parting: "{lost} climbed out the sunroof to reach a pickup with a better horn"
    miracle: six more cars had landed on top of theirs
    headline: Horn leads rescuers to three in sinkhole
    report: >-
      {leader.name}, {mate.name} and {third.name} were winched from under Big Valley Motors. {lost.name},
      {lost.age_then}, has not been found.
    relic: >-
      A sales contract on the minivan's dash sells it to {lost.name} for one cough drop. Three coworkers have cosigned.
      Under "Trade-in," something is scribbled out.
    testimony: >-
      "I went down that rope expecting scrap metal. A window rolled down. They all had their seat belts on, and
      {lost.first}'s was buckled too."
    habit: polished doorknobs with a shirt cuff
    figure: a {lost.man} in coveralls with a chamois
    words:
      in_turn:
        - What would it take to get you in here today?
        - Nobody shift your weight.
        - Wipe your feet, this one's sold.
        - There's more room in back.
        - I don't think we've hit bottom.
    residue: gypsum and pennant scraps
    sound: a car roof slowly buckling
    keepsake:
      name: hood ornament
      full: chrome hood ornament
      mark: engraved {lost.initials}, FIVE SPOTLESS YEARS
      worn: as a belt buckle
      quirk: When dropped, it takes a second too long to land.
    site:
      word: sinkhole
      name: Big Valley Motors
      look: Strings of pennants slope into a pit where the showroom stood. Far down, the windshields still have prices.
      access: The fence has fallen in. A slab of parking lot makes a ramp.
      spot: inside the minivan's glove box
      inner: the buried service bay
      features:
        - A pickup on a ledge, held by its parking brake.
        - A tilted display turntable that spins freely.
        - An airbag that has not gone off.
    records:
      word: licensing
      name: the motor vehicle office
      look: Old license plates cover the walls. The waiting room has never thrown out a local paper.
      access: Take a number before four. Nobody watches the alley door.
    gathering:
      name: the Little League sponsors' dinner
      venue: the Legion post
      crowd: Sixty parents and coaches, packed behind a trophy table.
      features:
        - A barrel of aluminum bats.
        - A pitching machine, loaded for the raffle.
        - A rolled infield tarp.
      omen: Baseballs roll off the tables and meet in the middle. The floor is sagging.
    echo: Prices form in the dust on every windshield, then fade.
    peace: Down in the sinkhole, one dome light goes out, and the ground stops settling.
    loose_end: The minivan fell with four miles on its odometer. It now shows 212.
    sequel: >-
      The minivan that fell into the sinkhole keeps gaining miles, and people now meet it on back roads, driverless,
      with its price in the window. It wants to be sold. If a hunter phones the bankrupt dealer and haggles, it is
      parked outside by morning, muddy and quite ordinary.
