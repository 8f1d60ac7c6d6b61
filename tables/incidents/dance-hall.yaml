format: 1

incident:
  - id: dance-hall
    tags: [wrong, fire]
    suits:
      region: [midwest, new-england, pacific-northwest, southeast, southwest, west-coast]
      month: [january, february, march, april, october, november, december]
    content: [fire]
    title: {one_of: [Two by Two, The Stage Door, Take Your Partner]}
    name: the Bluebird Ballroom fire
    hour: 10:35 pm
    jobs:
      lost: dance caller
      boss: ballroom owner
      hand: bouncer
      official: fire marshal
      witness: fiddler
    deed: >-
      ballroom owner {boss.name} had {hand.name} chain the stage door against gate-crashers. When fire broke out, caller
      {lost.name} talked everyone out the front, then died at the chained door.
    lie: "{lost} had chained the stage door {lost.himself}"
    cleared: the stage door was chained from outside
    inquiry: fire inquest
    headline: Lone ballroom victim had locked the exit
    report: >-
      Two hundred dancers left the burning Bluebird Ballroom in pairs, unhurt. Caller {lost.name}, {lost.age_then}, died
      backstage when the roof fell at {hour}.
    proof_site: >-
      Behind rubble, the stage door is still chained from outside. The padlock bears {boss.name}'s initials. Inside,
      where {lost.name} died, a microphone stand is bent in the gap.
    proof_paper: >-
      A hardware bill from the day of the fire charges a chain and padlock to {boss.name}. Its note says, "Stage door.
      Six got in free last week."
    testimony: >-
      "{lost.first} was behind that door, and {hand} had the key out. {boss} said unlocking it would prove we'd chained it, and threw the key away."
    admission: >-
      "It was my chain. People were slipping in, and it was four dollars a head."
    figure: a {lost.man} in a sooty western shirt
    words:
      in_turn:
        - Take your partner and walk, don't run.
        - Keep playing, whatever you hear.
        - Is that everybody?
        - Don't wait, I'll go out the back.
        - This door was open yesterday.
    residue: sooty mirror chips
    sound: shuffling feet and one fiddle
    keepsake:
      name: bolo tie
      full: silver bolo tie
      mark: inscribed TO {lost.first|upper} FROM THE SATURDAY CROWD
      worn: snug at the throat
      quirk: Its metal tips lean toward the nearest exit.
    site:
      word: ballroom
      name: the Bluebird Ballroom
      look: Four brick walls stand around a maple floor, open to the sky. A half-burned mirror ball lies in the middle.
      access: The ticket window is not boarded. Deputies park in the lot to eat.
      spot: just inside the stage door
      inner: the chair cellar under the bandstand
      features:
        - A fire curtain hanging by one rope.
        - Charred boards that will hold only one person.
        - A steel door that opens just three inches.
    records:
      word: firehouse
      name: the firehouse museum
      look: A hand pumper, a stuffed dalmatian, and the county's fire reports. Old local papers fill the hose loft.
      access: Whoever is on watch unlocks it. During an alarm, they have it to themselves.
    gathering:
      name: the old-timers' dance
      venue: the armory
      crowd: Sixty couples, and coat racks pushed across the side exit.
      features:
        - A canvas fire hose on a reel.
        - Bolt cutters in the janitor's cage.
        - A microphone that the whole room will obey.
      omen: Smoke gathers along the ceiling. Outside each door in turn, a chain rattles.
    echo: Every back door in town rattles briefly, and its knob turns warm.
    peace: At the Bluebird a chain drops, and one set of boot prints leads down the alley.
    loose_end: One dancer in that night's photographs is also in the crowd at two other ballroom fires.
    sequel: >-
      The dancer who was photographed at three ballroom fires, the Bluebird's included, is in line for the Legion dance.
      The doorman asks the hunters whether to admit her. Let in, she stares at the bad wiring until somebody notices;
      turned away, she watches from the curb as the hall burns.
