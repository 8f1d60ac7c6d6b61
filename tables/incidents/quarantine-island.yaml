format: 1

incident:
  - id: quarantine-island
    tags: [ordeal, water, wild]
    suits: {region: [new-england, southeast], month: [july, august, september, october, november]}
    not_in: [Vermont]
    content: [drowning]
    title: {one_of: [Cleared to Land, The Yellow Flag, The Other Half]}
    name: the Lazaret Island hurricane
    hour: 10:30 pm
    jobs:
      lost: lifeguard
      leader: drawbridge tender
      mate: shrimper
      third: house painter
      witness: Guard sergeant
    party: the last four people on Lazaret Island
    ordeal: >-
      a hurricane caught four stragglers on a barrier island. They fled to its old quarantine station.
    span: five days
    parting: "{lost} went out during the eye of the storm to raise a flag"
    miracle: the surge had gone clean over their roof
    headline: Three walk off island believed swept clean
    report: >-
      Guardsmen sent to Lazaret Island for bodies have returned with {leader.name}, {mate.name} and {third.name}.
      Lifeguard {lost.name}, {lost.age_then}, is unaccounted for.
    relic: >-
      The quarantine register ends in 1937, then resumes in ballpoint with four names. Three are stamped CLEARED TO
      LAND. The fourth, {lost.name}, is stamped DETAINED.
    testimony: >-
      "They stood behind the old yellow line, and wouldn't cross it. {mate.first} asked whether {lost.first} had to stay
      for good. I hadn't said a word yet."
    habit: sat facing the water, even at dinner
    figure: a {lost.man} in a red lifeguard's parka
    words:
      in_turn:
        - You're out too far.
        - That was only the first half.
        - Don't fight me, or we both go under.
        - Come and look, it's perfectly calm.
        - Everybody find your buddy and hold on.
    residue: whitewash and eelgrass
    sound: a flag cracking in a gale
    keepsake:
      name: beach tag
      full: aluminum beach tag
      mark: stamped GUARD 1, {lost.initials}
      worn: on an ankle strap
      quirk: It flutters like a flag, even in still air.
    site:
      word: quarantine
      name: the Lazaret quarantine station
      look: A brick ward stands alone on the sand, its seaward end collapsed. A yellow line crosses the porch.
      access: The drawbridge is stuck open, but a sandbar will bear a car.
      spot: inside the doctor's roll-top desk
      inner: the buried fumigation vault
      features:
        - An iron baggage steamer, big enough to shut someone in.
        - A row of bedsteads on wheels.
        - A visitors' grille that divides the room.
    records:
      word: customs
      name: the old customs house
      look: Confiscated trunks serve as tables. They are packed with local papers, a decade to each.
      access: A volunteer opens at noon. One storm shutter hangs loose.
    gathering:
      name: the dune fund's clambake
      venue: the carousel house
      crowd: Ninety people eating around the carousel, with the shutters down.
      features:
        - A lever that starts the carousel.
        - A brass pole, loose in its socket.
        - A tub of red-hot stones.
      omen: A gale shakes the shutters, and stops dead. Stars show through the roof.
    echo: A yellow line appears across every doorstep in town, and fades by noon.
    peace: On Lazaret Island, the old quarantine register shows {lost.name} stamped CLEARED TO LAND.
    loose_end: The station's old register has sixty names stamped DETAINED. Its cemetery has nine graves.
    sequel: >-
      Lazaret Island's register has sixty people stamped DETAINED, and only nine got graves. The rest now line up
      nightly in the shallows off the mainland, holding bundles. If a hunter claims an official title and clears them
      over the beach loudspeaker, they wade ashore, and are gone by the dunes.
