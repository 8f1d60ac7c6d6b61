format: 1

incident:
  - id: wedding-band
    tags: [ordeal, cold]
    suits: {region: [pacific-northwest, southwest], month: [november, december, january, february, march]}
    title: {one_of: [And on Bass, A Short Break, Last Set]}
    name: the Hygeia Springs blizzard
    hour: 11:45 pm
    jobs:
      lost: bass player
      leader: bandleader
      mate: fiddler
      third: wedding singer
      witness: state trooper
    party: the four members of a wedding band
    ordeal: >-
      a blizzard stranded a four-piece wedding band at a derelict mountain spa. They burned instruments for warmth.
    span: seven days
    parting: "{lost} went to fetch cake from the van, and lost the way back"
    miracle: thirty below, in evening clothes, had left no mark
    headline: Wedding band found alive, one player short
    report: >-
      {leader.name}, {mate.name} and {third.name} were rescued from the Hygeia Springs Hotel. Bassist {lost.name},
      {lost.age_then}, is still missing.
    relic: >-
      The lobby fireplace is full of guitar frets and fiddle pegs. Beside it, unburned, stands a whole night's firewood:
      an upright bass stenciled {lost.name|upper}.
    testimony: >-
      "My coffee froze in the thermos, and I'd brought body bags. {leader.first} introduced the band to me, and left a
      pause for {lost.first}."
    habit: stayed after a party to stack the chairs
    figure: a {lost.man} in a powder-blue tuxedo
    words:
      in_turn:
        - Everybody up, nobody sits this one out.
        - We're going to take a short break.
        - Burn mine last, it isn't paid for.
        - Are you with the bride or the groom?
        - We're booked until midnight.
    residue: sequins and green grout
    sound: guitar strings snapping in a fireplace
    keepsake:
      name: tuning fork
      full: steel tuning fork
      mark: engraved {lost.initials}, 500 WEDDINGS
      worn: through a buttonhole
      quirk: A few grains of rice turn up wherever it has lain.
    site:
      word: hotel
      name: the Hygeia Springs Hotel
      look: One wing has slumped into the empty swimming pool. A van lettered THE MOONLIGHTERS blocks the drive.
      access: The road is gated. The veranda doors have fallen in.
      spot: under the lobby's marble counter
      inner: the buried steam room
      features:
        - A cast-iron bathtub on casters.
        - An antler chandelier, held up by one chain.
        - A laundry chute that drops two floors.
    records:
      word: bridal
      name: the bridal shop
      look: The county rents the back room. Behind the gowns are its files, and old local papers.
      access: Open until five. Anyone engaged may stay as long as needed.
    gathering:
      name: the county's golden anniversary ball
      venue: the Elks lodge
      crowd: Thirty elderly couples, with walkers parked across the exit.
      features:
        - A five-tier cake on a steel cart.
        - A folding wall that halves the room.
        - A champagne saber.
      omen: Rice patters down on the tablecloths. It thickens until you cannot see the doors.
    echo: A bass line hums in the town's floorboards until morning.
    peace: At Hygeia Springs a bass plays one last bar, and the van's doors shut.
    loose_end: The band was paid in old silver dollars that night. Nobody can find the couple who married.
    sequel: >-
      The vanished couple who paid the stranded band in silver dollars have written, wanting music for their hundredth
      anniversary. No musician will dial the number. If a hunter does, and sings one slow song, two people are heard
      dancing, and a silver dollar comes in the mail.
