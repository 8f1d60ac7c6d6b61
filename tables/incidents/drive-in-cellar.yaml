format: 1

incident:
  - id: drive-in-cellar
    tags: [ordeal, earth]
    suits: {region: [midwest, southeast, southwest], month: [april, may, june, july, august, september]}
    content: [confinement]
    title: {one_of: [Intermission, How It Ends, Held Over]}
    name: the drive-in tornado
    hour: 10:10 pm
    jobs:
      lost: projectionist
      leader: drive-in manager
      mate: snack bar cook
      third: parking attendant
      witness: crane operator
    party: the closing shift at the Moonglow Drive-In
    ordeal: >-
      a tornado dropped the drive-in's screen on the cellar where four workers had sheltered. Everyone thought they had
      blown away, so nobody dug.
    span: thirteen days
    parting: >-
      {lost} was telling them a movie in the dark, stopped just before the end, and was not there when they felt around
    miracle: the screen had pressed the cellar down to fourteen inches, and there was nothing to drink
    headline: Voices under drive-in screen, a week after memorial
    report: >-
      A cleanup crew at the Moonglow has lifted the screen and found {leader.name}, {mate.name} and {third.name} alive.
      There was no sign of projectionist {lost.name}, {lost.age_then}, and no way out.
    relic: >-
      On the cellar ceiling, low enough to write on lying down, someone has crayoned NOW SHOWING and six movie titles.
      Each has four ratings in stars. The seventh title is "{lost.first}'s Own," and nobody has rated it.
    testimony: >-
      "I lifted that slab and they didn't even cover their eyes. They were lying side by side, with a gap where a fourth
      would go. {third.first} asked me to put it back, because it wasn't over."
    habit: told the whole plot of a movie with all the voices, and refused to give away the ending
    figure: a {lost.man} in a red usher's vest, gray with plaster
    words: Now, where did we leave off?
    residue: unpopped corn and flakes of silver screen paint
    sound: a storm siren, played through a hundred tinny little speakers
    keepsake:
      name: lens
      full: brass-rimmed projector lens
      mark: with {lost.initials} etched on the rim
      worn: on a cord like a monocle
      quirk: Whatever is seen through it happens about two seconds late.
    site:
      word: theater
      name: the Moonglow Drive-In
      look: >-
        Rows of speaker posts, all bent the same way, face a patch of empty sky. The screen lies in pieces on the
        ground. The marquee says HELD OVER.
      access: The ticket lane is blocked with a sawhorse. Couples park along the back fence, and notice everything.
      spot: under the bottom step of the storm cellar
      inner: a dry storm drain, through a split in the cellar wall that the rescuers missed
      features:
        - A slab of screen, propped on a stack of timbers.
        - A projector lamp that can blind at fifty yards.
        - Ankle-high speaker wire between every pair of posts.
    records:
      word: courthouse
      name: the courthouse storm shelter
      look: >-
        Cots, water drums, and whatever the county had no room for upstairs. That includes the disaster files, and the
        local papers back to 1896.
      access: By law it is never locked. A deputy looks in at ten and two.
    gathering:
      name: the storm relief benefit show
      venue: the downtown movie house
      crowd: A hundred and forty people in the dark, with two aisles and a sagging balcony.
      features:
        - A follow spot in the balcony.
        - A velvet curtain weighted with iron chain.
        - A fifty-pound sack of popcorn salt.
      omen: Everyone's ears pop. The ceiling seems a good deal lower, and the shadow of a head rises across the screen.
    echo: Whatever anyone in town is watching goes black five minutes before the end.
    peace: For a moment THE END hangs in the air over the Moonglow, just where the screen used to be.
    loose_end: >-
      None of the three will say what the seventh movie was about. One has let slip that some strangers come to town in
      it, asking questions.
