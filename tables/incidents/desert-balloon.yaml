format: 1

incident:
  - id: desert-balloon
    tags: [ordeal, wild]
    suits: {region: [southwest], month: [may, june, july, august, september, october]}
    title: {one_of: [A Thimbleful, Dry Wells, One Quart]}
    name: the wreck of the balloon Marigold
    hour: 9:30 pm
    jobs:
      lost: balloon mender
      leader: balloon pilot
      mate: dentist
      third: wedding photographer
      witness: desert tracker
    party: the four who went up in the balloon Marigold
    ordeal: a balloon wreck left four people in the desert with one quart of water. Searchers looked forty miles away.
    span: nine days
    parting: "{lost} skipped {lost.his} turn at the water, and walked toward a distant porch light"
    miracle: one quart should not have lasted them a day
    headline: Balloon party found forty miles from search
    report: >-
      {leader.name}, {mate.name} and {third.name} walked to the ambulance after nine days at Dry Wells. Aircraft are
      still searching for {lost.name}, {lost.age_then}.
    relic: >-
      Four sun hoods of yellow balloon cloth hang in the pump house, each stitched with a name. The one marked
      {lost.first|upper} still has the needle in it.
    testimony: >-
      "Thirsty people will break your fingers for the canteen. These three said no, thank you. I circled twice, and
      never found {lost.first}'s tracks."
    habit: poured for everyone else first, and ran a finger around the empty glass
    figure: a {lost.man} wrapped in yellow balloon cloth
    words:
      in_turn:
        - One each, and I'll go last.
        - I'm not thirsty, you have mine.
        - Somebody has left a porch light on for us.
        - Hold still, and don't spill any.
        - It can't be more than a mile.
    residue: alkali and yellow thread
    sound: a thimbleful of water, poured four times
    keepsake:
      name: silver thimble
      full: silver thimble
      mark: with {lost.initials} pricked around the rim
      worn: on a necklace of waxed thread
      quirk: It always holds one drop of warm water.
    site:
      word: wells
      name: Dry Wells
      look: A pump house and bladeless windmill face a white lake bed. A long scrape ends at rags of yellow balloon.
      access: A ranch track crosses the flat, in plain view the whole way.
      spot: under the lip of the stock trough
      inner: the pump house cistern
      features:
        - A balloon burner with a little gas left.
        - A well shaft under a sheet of tin.
        - Sixty feet of rope, tied to the windmill.
    records:
      word: airfield
      name: the county airfield office
      look: The search map still has its pins in. Every local paper has been saved, for the weather column.
      access: Staffed until sunset. The door code is the radio frequency, painted on the roof.
    gathering:
      name: the balloon club's pilots' dinner
      venue: the club's hangar
      crowd: Eighty people under a hanging balloon, with the big door shut.
      features:
        - A fan that can blow a table over.
        - A cart of ballast sandbags.
        - A rope that drops the balloon on everyone.
      omen: The water sinks in every pitcher. All around the room, lips begin to crack.
    echo: For an hour, the town's taps give only thimblefuls.
    peace: The bladeless windmill at Dry Wells turns, and the trough fills to the brim.
    loose_end: Two search pilots reported a porch light on the dry lake. One went to look, and never returned.
    sequel: >-
      The porch light that lured a search pilot onto the dry lake is burning again. His wife has driven out, and can be
      reached by phone, a hundred yards from someone who is waving. Unless the hunters talk her into turning back, the
      next pilot sees two people waving.
