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
      ballroom owner {boss.name} had {hand.name} chain the stage door against gate-crashers. When fire broke out, dance
      caller {lost.name} talked two hundred people out the front, then tried to leave by the back.
    lie: "{lost} had chained the stage door {lost.himself}, to guard the band's gear"
    cleared: the stage door was chained from the alley, and {lost} had no key
    inquiry: fire inquest
    headline: Lone ballroom victim had locked the exit
    report: >-
      Two hundred dancers walked out of the burning Bluebird Ballroom in pairs, without so much as a turned ankle.
      Caller {lost.name}, {lost.age_then}, died behind the stage when the roof fell at {hour}.
    proof_site: >-
      The stage door is still chained. The padlock hangs on the alley side, with {boss.name}'s initials on it in nail
      polish. From inside, where {lost.name} died, a microphone stand has been bent double in the gap.
    proof_paper: >-
      A hardware bill from the morning before the fire charges four feet of chain and a padlock to {boss.name}. A note
      on it says, "Six got in free last week."
    testimony: >-
      "{lost.first} told me to keep playing and lead them out, and called it like any other figure. I ran around to the
      alley after. {hand} had the key out. {boss} said whoever was seen with that key would go to prison, and threw it
      on the roof."
    admission: >-
      "It was my chain. People were slipping in the back, and it was four dollars a head."
    figure: a {lost.man} in a scorched western shirt with pearl snaps
    words: Take your partner and walk, don't run.
    residue: soot and powdered dance wax
    sound: two hundred people shuffling in step, and one fiddle
    keepsake:
      name: bolo tie
      full: silver bolo tie
      mark: inscribed TO {lost.first|upper} FROM THE SATURDAY CROWD
      worn: snug at the throat
      quirk: Its metal tips click together in time, and are too hot to hold near a locked door.
    site:
      word: ballroom
      name: the Bluebird Ballroom
      look: >-
        Four brick walls stand around a maple floor, with sky for a ceiling. A mirror ball lies in the middle, burned
        black on one side.
      access: The front gate is boarded, and the ticket window is not. Deputies park in the lot to eat.
      spot: just inside the stage door
      inner: the chair cellar under the bandstand
      features:
        - A fire curtain hanging by one rope.
        - A charred patch of floor that will not hold a second person.
        - A steel door that opens three inches and no more.
    records:
      word: firehouse
      name: the firehouse museum
      look: >-
        A hand pumper, a stuffed dalmatian, and the report on every fire in the county. The local papers are filed
        whole, back to 1890.
      access: Whoever is on watch will unlock it. If the tones go off, they have it to themselves.
    gathering:
      name: the old-timers' dance
      venue: the armory
      crowd: Sixty couples on a drill floor, with the coat racks pushed across the side exit.
      features:
        - A canvas fire hose on a reel.
        - Bolt cutters in the janitor's cage.
        - A sound system that the whole room will obey.
      omen: Smoke gathers along the ceiling. Outside each door in turn, a chain rattles through the handles.
    echo: Back doors swing open by themselves, one street after another. The knobs are warm.
    peace: At the Bluebird a chain slides to the ground, and one set of boot prints leads away down the alley.
    loose_end: >-
      Nobody ever learned how the fire began. One dancer in that night's photographs is also in the crowd at two other
      ballroom fires.
