format: 1

incident:
  - id: night-bus
    tags: [ordeal, cold]
    suits:
      region: [new-england, pacific-northwest, southwest, west-coast]
      month: [november, december, january, february]
    title: {one_of: [We Owe You, The Summit Road, Parcels and Passengers]}
    name: the loss of the night bus
    hour: 10:05 pm
    jobs:
      lost: bus driver
      leader: traveling sales rep
      mate: line cook
      third: college student
      witness: plow driver
    party: the four people on the night bus
    ordeal: >-
      a night bus took the old summit road by mistake, and a snowslide buried it with four aboard. They lived on the
      parcels.
    span: nineteen days
    parting: "{lost} climbed out through the roof hatch to flag down a plow that only {lost.he} could hear"
    miracle: the last food ran out on the fourth day, and none of the three had lost a pound
    headline: Missing bus found with passengers living
    report: >-
      A plow has uncovered the night bus, with {leader.name}, {mate.name} and {third.name} inside. They handed over the
      cap of their driver, {lost.name}, {lost.age_then}, and asked what day it was.
    relic: >-
      Opened parcels are stacked on the back seat, each with a note signed by all four. "We owe you one fruitcake." "We
      owe you six candles." The last note says only "We owe you," and is pinned to the driver's seat.
    testimony: >-
      "My blade rang on the roof, and I dug down to the door and knocked. They talked it over before they opened. Then
      all three showed me their tickets."
    habit: left a written IOU for anything borrowed, even a stamp
    figure: a {lost.man} in a gray driver's jacket, with a scarf of brown wrapping paper
    words: Everybody pays before they get off.
    residue: road cinders and shredded brown paper
    sound: a bus door sighing open, and nobody getting on
    keepsake:
      name: ticket punch
      full: nickel ticket punch
      mark: engraved {lost.initials}, SAFE DRIVER
      worn: on a belt chain
      quirk: Any paper left near it is found with a small star punched out.
    site:
      word: bus
      name: the old summit road
      look: >-
        A bus sits against the mountainside where the slide left it, its roof pressed into a shallow V. The sign over
        the windshield still says {town|upper}.
      access: The state has closed the road with boulders. It is a mile on foot, with no phone signal.
      spot: in the well of the bus's front steps
      inner: the stone culvert under the road, behind the baggage doors
      features:
        - A baggage bay that latches from outside.
        - A bundle of road flares under the driver's seat.
        - A gap in the guardrail, over a long drop.
    records:
      word: terminal
      name: the bus terminal
      look: >-
        Unclaimed luggage goes up to the ceiling. The newsstand has never thrown out an unsold local paper, and the
        bottom ones are tied with string from 1920.
      access: The agent unlocks for an hour around each bus. Anyone with a ticket may wait inside all night.
    gathering:
      name: the food bank's charity auction
      venue: the post office sorting room
      crowd: Sixty bidders among tables of wrapped boxes, with the loading dock shut.
      features:
        - A wire cage for registered mail.
        - Canvas hampers on fast wheels.
        - A pallet of sidewalk salt.
      omen: Snow packs against the windows, from the bottom to the top. One by one, the boxes begin to unwrap.
    echo: People all over town find one thing gone from the pantry, and a penciled IOU in its place.
    peace: The sign on the bus rolls over to NOT IN SERVICE. Some very late parcels turn up on porches around {town}.
    loose_end: >-
      The waybill lists thirty-one parcels, and thirty were opened. The four agreed to leave one alone, and it is no
      longer on the bus.
