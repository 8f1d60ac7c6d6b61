format: 1

incident:
  - id: cypress-airboat
    tags: [ordeal, wild, water]
    suits: {region: [southeast], month: [may, june, july, august, september]}
    title: {one_of: [The Count, Who Cooks for You, Heading North]}
    name: the Tupelo Swamp stranding
    hour: 10:55 pm
    jobs:
      lost: wildlife technician
      leader: airboat pilot
      mate: alligator trapper
      third: biology teacher
      witness: bloodhound handler
    party: four people on the state's alligator count
    ordeal: >-
      four alligator counters wrecked their airboat at a derelict camp in Tupelo Swamp. Seeking help, they waded in
      circles.
    span: twelve days
    parting: "{lost} heard someone answer {lost.his} owl call, and waded off to meet them"
    miracle: the three had seven cottonmouth bites among them
    headline: Swamp party found a mile from the road
    report: >-
      Dogs found {leader.name}, {mate.name} and {third.name} at Pullboat Camp, which had been searched twice. The hunt
      continues for {lost.name}, {lost.age_then}.
    relic: >-
      Nine survey ribbons are tied to one cypress knee. Eight say "Heading north, four of us," in {lost}'s writing. The
      ninth, in another hand, says "Staying put."
    testimony: >-
      "Forty gators lay around that boat, every one facing away. I gave my dog {lost.first}'s scent, and she
      lay down and shook."
    habit: hooted like a barred owl before coming indoors
    figure: a {lost.man} in hip waders and a dead headlamp
    words:
      in_turn:
        - We've passed this tree before.
        - Gator eyes shine red, so whose are those?
        - Slide your feet, and don't splash.
        - If I hoot, you hoot back.
        - I can hear trucks, it has to be this way.
    residue: duckweed and red cypress sawdust
    sound: a barred owl, calling a little too slowly
    keepsake:
      name: gator tooth
      full: silver-capped gator tooth
      mark: carved with an owl and {lost.initials}
      worn: on a loop of trotline cord
      quirk: Laid flat, it creeps around in a slow circle.
    site:
      word: camp
      name: Pullboat Camp
      look: A logging camp's brick chimney rises from a shell mound. Vines fill the cage of a stranded airboat.
      access: Rescuers laid a plank road to it. Compasses point at the boiler.
      spot: under the airboat's high seat
      inner: the caved-in boiler pit
      features:
        - A rusty log cable, stretched at shin height.
        - A mat of floating peat that looks like ground.
        - A two-handed crosscut saw, left in a stump.
    records:
      word: refuge
      name: the wildlife refuge office
      look: Tagged alligator skulls weigh down stacks of local papers, the oldest from the logging days.
      access: Open until five. The screen porch has only a hook.
    gathering:
      name: the airboat club's frog leg supper
      venue: the fish camp's dining room
      crowd: Seventy people on benches, with the swamp out back.
      features:
        - A rack of ten-foot frog gigs.
        - A spotlight, clipped to a boat battery.
        - A scrap hatch that opens over the water.
      omen: The frogs outside all stop. Pairs of red eyes open under the tables.
    echo: For one hour, every street in town leads walkers back home.
    peace: An owl calls from the driveway of {lost}'s old house, and the porch door opens and shuts.
    loose_end: >-
      The stranded party's alligator tally lists one pair of eyes nineteen inches apart, each night nearer the road.
    sequel: >-
      The eyes from the Tupelo Swamp count, nineteen inches apart, have reached the highway, and wait there nightly.
      Their owner only wants to cross. If the hunters invent a reason to stop traffic for an hour, it goes on to the
      sea; otherwise it meets a truck, and wins.
