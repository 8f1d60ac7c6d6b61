format: 1

incident:
  - id: radio-ridge
    tags: [ordeal, cold]
    suits: {region: [midwest, new-england, pacific-northwest, southeast], month: [december, january, february, march]}
    not_in: [Illinois, Indiana, Iowa, Mississippi]
    title: {one_of: [Dead Air, Top of the Hour, Stay Tuned]}
    name: the Signal Ridge ice storm
    hour: 11:00 pm
    jobs:
      lost: overnight announcer
      leader: station manager
      mate: broadcast engineer
      third: news reader
      witness: power line worker
    party: the night staff of {town}'s radio station
    ordeal: >-
      an ice storm shut four radio staff in their ridgetop station. They went without heat to stay on the air.
    span: eleven days
    parting: "{lost} put on a long record, and went to knock ice off the antenna"
    miracle: the studio had stood at nine degrees throughout
    headline: Crews reach silent station; announcer missing
    report: >-
      Crews brought {leader.name}, {mate.name} and {third.name} down from Signal Ridge today. Listeners last heard
      {lost.name}, {lost.age_then}, on the fifth night.
    relic: >-
      Four chairs face one microphone, inside a tent of carpet. The station log ends, "11 pm, {lost.first} out. Someone
      on the request line."
    testimony: >-
      "I chopped the door open, and {leader.first} held up a hand for quiet. They had their headphones on. There'd been
      no power for six days."
    habit: announced the time and temperature on coming into a room
    figure: a {lost.man} in unplugged headphones
    words:
      in_turn:
        - If you can hear me, leave a light on.
        - This next one goes out to you.
        - I'll be back before the record ends.
        - Go ahead, caller, I can hear you breathing.
        - It's nine degrees, and falling.
    residue: flaked tower paint
    sound: three slow harmonica notes, buried in static
    keepsake:
      name: harmonica pendant
      full: inch-long harmonica pendant
      mark: engraved {lost.first|upper} TILL DAWN
      worn: on a neck chain
      quirk: It breathes three notes at the top of every hour.
    site:
      word: station
      name: the Signal Ridge station
      look: A radio tower lies folded across a flat roof, among snapped trees. Through the window, a sign reads ON AIR.
      access: A cable blocks the steep road. The door has an ax hole beside the latch.
      spot: by the anchor block of the north guy wire
      inner: the basement emergency studio
      features:
        - A soundproof booth with a thick window.
        - A guy wire, tight enough to sever limbs.
        - A generator with ten minutes of gas.
    records:
      word: archive
      name: the radio reading service
      look: >-
        Volunteers record the local papers here for blind listeners. Every back issue is shelved beside the county's
        files.
      access: Open mornings, in whispers. Half an hour at the microphone earns a key.
    gathering:
      name: the radio fund drive
      venue: the high school auditorium
      crowd: A hundred people in bolted seats, and the whole county listening.
      features:
        - A live microphone on fifty feet of cable.
        - A row of donated kerosene heaters, filled.
        - A sandbag hanging over center stage.
      omen: All twelve donation phones ring at once. Clear ice spreads across the stage.
    echo: Unplugged radios all over town hiss with sleet for a minute.
    peace: On the old frequency someone says, "That's all from me, {town}. Good night."
    loose_end: The request line took a forty-minute call on the fifth night. The wires had been down for days.
    sequel: >-
      Whoever called Signal Ridge's request line while the wires were down never got the song, and now rings a different
      house each night, humming. Ask the players what the tune is. If they can coax any station into playing it, with a
      dedication, the calls end with a thank-you.
