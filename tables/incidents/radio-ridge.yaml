format: 1

incident:
  - id: radio-ridge
    tags: [ordeal, cold]
    suits: {region: [midwest, new-england, pacific-northwest, southeast], month: [december, january, february, march]}
    title: {one_of: [Dead Air, Top of the Hour, Stay Tuned]}
    name: the ice storm broadcast
    hour: 11:00 pm
    jobs:
      lost: overnight announcer
      leader: station manager
      mate: broadcast engineer
      third: news reader
      witness: power line worker
    party: the night staff of {town}'s radio station
    ordeal: >-
      an ice storm shut four radio staff in their ridgetop station. They burned the generator's fuel to stay on the air,
      and went without heat.
    span: eleven days
    parting: >-
      {lost} blew the station's three notes on {lost.his} harmonica, put on a long record, and went out to knock ice off
      the antenna
    miracle: it was nine degrees in the studio, and none of the three had so much as a frostbitten toe
    headline: Crews reach silent station; announcer missing
    report: >-
      The voices that saw {town} through the blackout came down from Signal Ridge today, where {leader.name},
      {mate.name} and {third.name} had sheltered in one booth. Listeners last heard {lost.name}, {lost.age_then}, at
      {hour} on the fifth night.
    relic: >-
      Four chairs are drawn up to one microphone, inside a tent of carpet. The station log is kept hourly in four
      handwritings. Its last entry is "11 pm, {lost.first} out. Someone on the request line."
    testimony: >-
      "We cut through two hundred trees to get up there. I chopped the door open, and {leader.first} held up a hand for
      quiet. They had their headphones on. There'd been no power for six days."
    habit: announced the time and temperature on coming into a room
    figure: a {lost.man} in headphones, with the cord trailing behind
    words: If you can hear me, leave a light on.
    residue: chips of white insulator and red tower paint
    sound: static, with three slow harmonica notes somewhere inside it
    keepsake:
      name: harmonica
      full: inch-long harmonica
      mark: engraved {lost.first|upper} TILL DAWN
      worn: on a neck chain
      quirk: It breathes three notes by itself at the top of every hour.
    site:
      word: station
      name: the station on Signal Ridge
      look: >-
        A radio tower lies folded across a flat-roofed building. Every tree around it has lost its top at the same
        height. Through the window, a sign reads ON AIR.
      access: A cable blocks the service road, and the last stretch is steep. The door has an ax hole beside the latch.
      spot: by the anchor block of the north guy wire
      inner: the emergency studio, down a hatch behind the transmitter
      features:
        - A soundproof booth with a thick window.
        - A guy wire, still tight enough to take off a limb.
        - A generator that will run ten minutes on a can of gas.
    records:
      word: reading
      name: the talking newspaper's office
      look: >-
        Volunteers read the local news onto recordings here, for blind subscribers. The originals are shelved back to
        1912, beside the radio station's old logs.
      access: Open mornings, in whispers. Half an hour at the microphone earns the loan of a key.
    gathering:
      name: the heating fund's radio pledge night
      venue: the high school auditorium
      crowd: A hundred and twenty people in bolted seats, and the whole county listening at home.
      features:
        - A live microphone on fifty feet of cable.
        - A row of donated kerosene heaters, filled.
        - A sandbag hanging over center stage.
      omen: >-
        All twelve pledge phones ring at once. Clear ice runs down the microphone stand and spreads across the stage.
    echo: Radios switch themselves on at {hour}, and a tired voice reads out who in town has left a light on.
    peace: On the old frequency someone says, "That's all from me, {town}. Good night." After that it is only static.
    loose_end: >-
      The phone company shows a forty-minute call to the request line on the fifth night. The wires had been down since
      the first.
