format: 1

incident:
  - id: church-attic
    tags: [ordeal, water]
    suits: {region: [midwest, southeast], month: [april, may, june, july]}
    not_in: [Georgia, Michigan, North Carolina, South Carolina]
    content: [drowning, confinement]
    title: {one_of: [Perfect Attendance, We Three Kings, Present]}
    name: the Shiloh levee break
    hour: 11:35 pm
    jobs:
      lost: piano tuner
      leader: levee commissioner
      mate: soybean farmer
      third: mail carrier
      witness: game warden
    party: the last four sandbaggers on the Shiloh levee
    ordeal: >-
      a levee burst, and chased four sandbaggers into a church attic. They kept warm in the Christmas pageant costumes.
    span: seven days
    parting: "{lost} swam for the belfry, and the current took {lost.him}"
    miracle: the river had stood four feet over the roof
    headline: Three cut living from roof of drowned church
    report: >-
      Boatmen chopped {leader.name}, {mate.name} and {third.name} out of Shiloh Chapel as the river fell. Crews are
      dragging the fields for {lost.name}, {lost.age_then}.
    relic: >-
      A roll of four names is crayoned on an attic rafter. Three are marked present for seven days. {lost}'s
      last two boxes say "excused."
    testimony: >-
      "I'd run my boat over that roof twice. When we opened it, there sat three kings in bathrobes. {third.first} was
      holding the shepherd's crook."
    habit: answered the telephone by saying Present
    figure: a {lost.man} in a muddy shepherd's costume
    words:
      in_turn:
        - Say present when I call your name.
        - That's another stair gone under.
        - Those are the pews, knocking on the ceiling.
        - I have never missed a Sunday yet.
        - Put your mouth up by the nails, there's air.
    residue: river silt and gold glitter
    sound: floating pews bumping a ceiling
    keepsake:
      name: attendance pin
      full: Sunday school attendance pin
      mark: with {lost.initials} on the top bar
      worn: on the collar
      quirk: Its ladder of yearly bars has kept on growing.
    site:
      word: chapel
      name: Shiloh Chapel
      look: A brick church stands to its sills in sand, mud-stained past the eaves. There is an ax hole in the roof.
      access: The levee road is gated. The way in is through a window.
      spot: under the straw in the pageant manger
      inner: the chapel's coal cellar
      features:
        - A heap of pews, ready to slide.
        - An attic floor that is only plaster between the joists.
        - A rolling pulpit of solid oak.
    records:
      word: levee
      name: the levee district office
      look: Crest heights are painted up the door frame. The minutes and local papers are all on the top shelves.
      access: Open mornings. The pump operator sleeps in back, and answers a knock.
    gathering:
      name: the Shiloh congregation's all-night singing
      venue: the new fellowship hall
      crowd: A hundred singers in a hollow square, with latecomers blocking the doors.
      features:
        - An upright piano on casters.
        - A pull-down ladder to the loft.
        - An ax in every corner, by church rule.
      omen: Brown water wells through the carpet. The empty chairs lift, and begin to knock together.
    echo: By morning, every staircase in town is wet halfway up.
    peace: The Shiloh bell rings once, from somewhere under the bean fields.
    loose_end: The pageant trunk also held an angel costume. A towboat pilot saw someone on the roof, wearing it.
    sequel: >-
      The angel costume once seen on Shiloh Chapel's roof is now standing on the new levee, empty, pointing at its feet.
      If the hunters can bluff the levee engineer into digging there, he finds a leak in time. Otherwise forty farms go
      under at the next high water.
