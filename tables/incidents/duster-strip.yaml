format: 1

incident:
  - id: duster-strip
    tags: [wrong, machine]
    suits:
      region: [midwest, pacific-northwest, southeast, southwest, west-coast]
      month: [april, may, june, july, august, september]
    title: {one_of: [Leave a Light On, Once More Around, Drift]}
    name: the Killdeer airstrip crash
    hour: 11:15 pm
    jobs:
      lost: crop duster
      boss: flying service owner
      hand: chemical loader
      official: crash investigator
      witness: field flagger
    deed: >-
      {boss.name} sent pilot {lost.name} up by night with banned pesticide. Fearing a raid, {boss} had {hand.name} black
      out the airstrip. {lost} circled, ran dry, and crashed.
    lie: "{lost} had taken the plane for a joyride"
    cleared: "the runway lights were shut off while {lost} was trying to land"
    inquiry: state aviation hearing
    headline: Night joyride ends in crop duster's death
    report: >-
      Pilot {lost.name}, {lost.age_then}, hit the windbreak at the Killdeer airstrip at {hour}. The wreck did not burn,
      and the owner will not bill the family.
    proof_site: >-
      Under the wreck's seat is that night's spray order, from {boss.name} to {lost.name}. Penciled across it: "10:40,
      no runway lights. 11:00, no lights. Why?"
    proof_paper: >-
      A deputy, parked for supper by the airstrip, logged the night {lost.name} crashed: "Plane circling. {boss.name}
      saw my car, yelled, and the runway went dark."
    testimony: >-
      "{lost.first} kept calling for lights. {boss} made {hand} leave them off, and turned the radio down. We all stood
      there and heard the engine quit."
    admission: >-
      "I sent {lost.him} up, and I put the lights out. The fine would have been two thousand dollars."
    figure: a {lost.man} in a split flight helmet
    words:
      in_turn:
        - I can't find you, turn on the lights.
        - I'll go around once more.
        - Even a flashlight would do.
        - I won't set this load down near the houses.
        - It's awfully quiet up here now.
    residue: bitter yellow spray dust
    sound: a circling engine that coughs and quits
    keepsake:
      name: grasshopper pin
      full: green enamel grasshopper pin
      mark: engraved {lost.initials} 1,000 HOURS
      worn: on the collar
      quirk: Laid flat, it creeps around to face the nearest lamp.
    site:
      word: airstrip
      name: the Killdeer airstrip
      look: A white X is painted at each end of the runway. Behind the hangar, a yellow plane lies folded where nothing grows.
      access: A farm lane runs right to it. The neighbor reports any headlights.
      spot: under the windbreak
      inner: the buried tank car where the drums were hidden
      features:
        - A breaker that lights the whole runway.
        - A loading truck with a long auger arm.
        - A rinse pit under rotten plywood.
    records:
      word: weeds
      name: the weed control office
      look: Pressed thistles hang in frames. Forty years of spray permits share the shelves with the local paper.
      access: The clerk is out on the roads until noon, and leaves the side door open.
    gathering:
      name: the growers' scholarship barbecue
      venue: the tractor dealer's showroom
      crowd: Eighty people among new tractors, behind a wall of plate glass.
      features:
        - A combine with twelve work lights.
        - A full backpack sprayer.
        - An overhead door on a pull chain.
      omen: The lights go out, two by two. Something passes low over the roof, and turns.
    echo: Every porch light in town comes on by itself, and burns until dawn.
    peace: Lights come on along the Killdeer airstrip. Tires chirp once, and roll to a stop.
    loose_end: The hangar's ledger shows sixty drums of the banned spray. Nineteen went to someone who owns no land.
    sequel: >-
      The landless man who bought nineteen drums of the airstrip's banned spray has been pouring it down a hole behind
      the dump. He has run out, and something is climbing. Ask the hunters what he should pour instead: anything salty
      or caustic buys a year, and anything else feeds it.
