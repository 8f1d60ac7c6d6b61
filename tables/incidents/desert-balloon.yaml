format: 1

incident:
  - id: desert-balloon
    tags: [ordeal, wild]
    suits: {region: [pacific-northwest, southwest, west-coast], month: [may, june, july, august, september, october]}
    title: {one_of: [A Thimbleful, Dry Wells, I'll Go Last]}
    name: the wreck of the balloon Marigold
    hour: 9:30 pm
    jobs:
      lost: balloon mender
      leader: balloon pilot
      mate: dentist
      third: wedding photographer
      witness: desert tracker
    party: the four who went up in the balloon Marigold
    ordeal: >-
      a balloon dumped four people in the desert, then blew forty miles on and drew the search after it. They had one
      quart of water.
    span: nine days
    parting: >-
      {lost} measured out the water in {lost.his} thimble, skipped {lost.his} own turn, and walked out on the dry lake
      toward what looked like a porch light
    miracle: a quart would not last one person a day out there, and the bottle was found half full
    headline: Balloon party found forty miles from search
    report: >-
      {leader.name}, {mate.name} and {third.name} walked to the ambulance after nine days at Dry Wells. Aircraft are
      still quartering the lake bed for {lost.name}, {lost.age_then}.
    relic: >-
      Four sun hoods hang on nails inside the pump house, sewn from yellow balloon cloth. Each has a name stitched on
      the brim. The one marked {lost.first|upper} is unfinished, with the needle still in it.
    testimony: >-
      "I've found plenty of thirsty people, and they'll break your fingers for the canteen. These three said no, thank
      you. I circled the place twice for {lost.first}'s tracks, but the wind had been at them."
    habit: poured for everyone else first, and ran a finger around the empty glass
    figure: a {lost.man} with split lips, wrapped in yellow balloon cloth
    words: One each, and I'll go last.
    residue: white alkali and snips of yellow thread
    sound: a very small amount of water being poured, four times
    keepsake:
      name: thimble
      full: silver thimble
      mark: with {lost.initials} pricked around the rim
      worn: on a necklace of waxed thread
      quirk: There is always one drop of warm water in the bottom.
    site:
      word: wells
      name: Dry Wells
      look: >-
        A stone pump house and a bladeless windmill stand at the edge of a white lake bed. A wicker basket lies on its
        side at the end of a long scrape.
      access: >-
        The ranch has locked its gate, so the last two miles are on foot. Anyone coming can be seen for all of them.
      spot: under the lip of the stock trough
      inner: the empty cistern beneath the pump house
      features:
        - A balloon burner with a little gas in one tank.
        - A well shaft covered by a sheet of tin.
        - Sixty feet of tether line, tied to the windmill.
    records:
      word: airfield
      name: the county airfield office
      look: >-
        A search map with its pins still in covers one wall. The first manager saved every local paper for the weather
        column, and nobody has dared to stop.
      access: Staffed until sunset. The door code is the radio frequency, which is painted on the roof.
    gathering:
      name: the balloon club's pilots' dinner
      venue: the club's hangar
      crowd: Eighty people under a hanging balloon, with the big door rolled shut.
      features:
        - A gas-powered fan that can blow a table over.
        - A trailer of propane tanks.
        - One rope that drops the balloon over half the room.
      omen: The water sinks in every pitcher, as if someone were drinking. All around the room, lips begin to crack.
    echo: The town's taps give one thimbleful at a time, with a minute's wait between.
    peace: The windmill at Dry Wells turns without its blades, and the trough fills to the brim.
    loose_end: >-
      Two pilots on the search reported a porch light in the middle of the dry lake. One went back to look on a day off,
      and the plane is still out there.
