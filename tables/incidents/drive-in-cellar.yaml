format: 1

incident:
  - id: drive-in-cellar
    tags: [ordeal, earth]
    suits: {region: [midwest, southeast], month: [april, may, june, july, august, september]}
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
      a tornado dropped the drive-in's screen on a cellar with four workers inside. Nobody looked there for days.
    span: thirteen days
    parting: "{lost} was telling them a movie in the dark, and vanished before the end"
    miracle: the cellar was crushed to fourteen inches, with no water
    headline: Voices under drive-in screen, a week after memorial
    report: >-
      Workers lifting the Moonglow's screen found {leader.name}, {mate.name} and {third.name} alive. There was no sign
      of {lost.name}, {lost.age_then}, and no way out.
    relic: >-
      Seven movie titles are crayoned on the low cellar ceiling. Six have four ratings each, in stars. The last is
      "{lost.first}'s Own," and nobody has rated it.
    testimony: >-
      "They were lying side by side, with a gap where {lost.first} would go. {third.first} asked me to put the slab
      back, because it wasn't over."
    habit: told the whole plot of a movie with all the voices, and refused to give away the ending
    figure: a plaster-gray {lost.man} in a projectionist's apron
    words:
      in_turn:
        - Now, where did we leave off?
        - Close your eyes, you'll see it better.
        - This is the part where somebody goes missing.
        - Whose hand am I holding?
        - You'll never guess how it ends.
    residue: silver screen paint
    sound: a storm siren in tinny little speakers
    keepsake:
      name: projector lens
      full: brass-rimmed projector lens
      mark: with {lost.initials} etched on the rim
      worn: on a cord like a monocle
      quirk: Whatever is seen through it happens two seconds late.
    site:
      word: theater
      name: the Moonglow Drive-In theater
      look: Rows of speaker posts, all bent the same way, face a patch of empty sky. The marquee says HELD OVER.
      access: Only a sawhorse blocks the lane. Couples park along the back fence, and notice everything.
      spot: under the bottom step of the storm cellar
      inner: the underground film vault
      features:
        - A slab of screen, propped on timbers.
        - A projector lamp that blinds at fifty yards.
        - Ankle-high wire between the speaker posts.
    records:
      word: courthouse
      name: the courthouse storm shelter
      look: "Cots, water drums, and whatever would not fit upstairs: disaster files, and the local paper's back issues."
      access: By law it is never locked. A deputy looks in at ten and two.
    gathering:
      name: the storm relief benefit show
      venue: the downtown movie house
      crowd: A full house in the dark, under a sagging balcony.
      features:
        - A follow spot in the balcony.
        - A velvet curtain weighted with iron chain.
        - A fifty-pound sack of popcorn salt.
      omen: Everyone's ears pop, and the ceiling seems lower. A head's shadow crosses the screen.
    echo: Every television in town goes black five minutes before the ending.
    peace: For a moment THE END hangs over the Moonglow, where the screen used to be.
    loose_end: In the cellar, {lost} made up movies. In the last, some people go around town asking questions.
    sequel: >-
      The last movie told in the drive-in's cellar, about people asking questions, has turned up as a typescript, and it
      matches the hunters' case exactly. There is one more page. If they have it read to them, ask the players what
      narrow escape it describes: that happens, when next needed.
