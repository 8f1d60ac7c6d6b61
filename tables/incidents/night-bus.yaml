format: 1

incident:
  - id: night-bus
    tags: [ordeal, cold]
    suits:
      region: [new-england, pacific-northwest, southwest]
      month: [november, december, january, february]
    not_in: [Arizona, Massachusetts]
    title: {one_of: [We Owe You, The Summit Road, Parcels and Passengers]}
    name: the loss of the night bus
    hour: 10:05 pm
    jobs:
      lost: bus driver
      leader: traveling sales rep
      mate: line cook
      third: shoe clerk
      witness: plow driver
    party: the four people on the night bus
    ordeal: >-
      a snowslide buried a night bus on the old summit road, with four aboard. The food lasted five days.
    span: nineteen days
    parting: "{lost} climbed out to flag down a plow that only {lost.he} could hear"
    miracle: two foodless weeks below zero had done no harm
    headline: Missing bus found with passengers living
    report: >-
      A plow has uncovered the night bus, with {leader.name}, {mate.name} and {third.name} alive. Of driver {lost.name},
      {lost.age_then}, only a cap remains.
    relic: >-
      Opened parcels fill the back seat, each with a note: "We owe you one fruitcake." The last, pinned to the driver's
      seat, says only "We owe you."
    testimony: >-
      "I dug down to the door and knocked. They talked it over before they opened. Then all three showed me their
      tickets."
    habit: left a written IOU for anything borrowed, even a stamp
    figure: a {lost.man} in a gray driver's jacket
    words:
      in_turn:
        - Everybody pays before they get off.
        - Can't any of you hear that plow?
        - Write down whatever you take.
        - Keep my seat warm.
        - I've never lost a passenger yet.
    residue: shredded brown parcel paper
    sound: a bus door sighing open
    keepsake:
      name: ticket punch
      full: nickel ticket punch
      mark: engraved {lost.initials}, SAFE DRIVER
      worn: on a belt chain
      quirk: Any paper left near it gets a small star punched out.
    site:
      word: bus
      name: the summit bus wreck
      look: The bus sits where the slide left it, its roof pressed into a V. Its sign still says {town|upper}.
      access: Boulders half close the old road. A careful driver can squeeze past.
      spot: in the well of the bus's front steps
      inner: the stone culvert that the bus hides
      features:
        - A baggage bay that latches from outside.
        - Road flares under the driver's seat.
        - A broken guardrail, over a long drop.
    records:
      word: terminal
      name: the bus terminal
      look: The county stores its files among the unclaimed luggage, with every local paper that never sold.
      access: It opens for each bus. Anyone with a ticket may wait inside all night.
    gathering:
      name: the food bank's benefit night
      venue: the food bank warehouse
      crowd: Sixty donors among wrapped boxes, with the loading dock shut.
      features:
        - A wire cage with a padlock.
        - Canvas hampers on fast wheels.
        - A pallet of sidewalk salt.
      omen: Snow packs the windows, bottom to top. One by one, the boxes unwrap.
    echo: Every pantry in town smells of diesel and snow for an hour.
    peace: The sign on the wrecked bus rolls over to NOT IN SERVICE.
    loose_end: The stranded four opened every parcel on the bus but one. That one has vanished.
    sequel: >-
      The parcel that vanished unopened from the buried bus has reached the post office, addressed to a hunter. The
      postmaster will open it or send it back, as they choose. Inside is a gift from someone whom that hunter has since
      buried: ask the player who, and what.
