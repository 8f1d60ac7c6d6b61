format: 1

incident:
  - id: chairlift
    tags: [wrong, cold]
    suits:
      region: [midwest, new-england, pacific-northwest, southwest, west-coast]
      month: [december, january, february, march]
    title: {one_of: [Chair Forty, Last One Up, Ten Minutes]}
    name: the death on the Ptarmigan chairlift
    hour: 11:55 pm
    jobs:
      lost: ski instructor
      boss: ski school director
      hand: lift operator
      official: county coroner
      witness: lodge bartender
    deed: >-
      {boss.name} lost a ski race to {lost.name}, and for a joke had {hand.name} strand the winner on the chairlift.
      They went indoors. It was twenty below, and the joke ran all night.
    lie: "{lost} had sneaked onto the lift after closing, to show off"
    cleared: "{lost} was put on the lift by the staff, and left there on purpose"
    inquiry: coroner's inquest
    headline: After-hours stunt ends in chairlift death
    report: >-
      Club champion {lost.name}, {lost.age_then}, was found frozen in Chair 40 at Ptarmigan Hill, fifty feet above the
      snow. The coroner puts the death at {hour}, during the awards party.
    proof_site: >-
      The lift will not move without a key, held down by someone in the hut. Chalked on the wall beside it is
      "{lost.last|upper} on 40. Stop at Tower 9. Restart when {boss} says."
    proof_paper: >-
      The lift's log has {lost.name} boarding at 4:20, ten minutes before closing, "sent up by {boss.name} to fetch
      flags." The race results are stapled behind it, with first and second place swapped in ink.
    testimony: >-
      "{lost.first} had a cowbell, the prize for winning, and you could hear it from the bar. Every hour {hand} asked if
      that was long enough. {boss} would say ten more minutes, and have me turn up the music."
    admission: >-
      "I had {lost.him} left up there. {lost.he} beat me by half a second, in front of my own students."
    figure: a {lost.man} in a racing bib, with frost on both eyelids
    words: All right, very funny, bring me down.
    residue: red ski wax and crumbs of frayed steel cable
    sound: one small cowbell, high up, with long gaps
    keepsake:
      name: cowbell
      full: miniature brass cowbell
      mark: engraved FIRST PLACE, {lost.initials}
      worn: on a braided red cord
      quirk: It furs over with frost whenever somebody laughs.
    site:
      word: lift
      name: the Ptarmigan Hill ski area
      look: >-
        A line of chairs climbs through young spruce and out of sight. The lodge's big window looks straight up at the
        ninth tower, and somebody has painted it over.
      access: The road is gated at the bottom. Tower 9 is a twenty-minute climb from the lodge.
      spot: at the foot of Tower 9
      inner: the counterweight pit under the top station
      features:
        - A hand brake that lets the whole lift run backward.
        - A rescue toboggan at the top of a steep pitch.
        - A tower ladder with a locking cage.
    records:
      word: historical
      name: the historical society
      look: >-
        Wooden skis are crossed over every doorway. The old newspapers and the coroner's cast-off files share an
        unheated porch.
      access: Afternoons only. The curator lives upstairs, and takes out both hearing aids at nine.
    gathering:
      name: the ski club's hall of fame dinner
      venue: the club's chalet
      crowd: Seventy-five people in loud sweaters, under a balcony with one stair.
      features:
        - A fireplace big enough to stand in.
        - An iron chandelier on a rope and cleat.
        - A bucket of rock salt for the steps.
      omen: >-
        The fire shrinks to nothing, and the drinks freeze. Overhead, a pair of ski boots swings slowly among the
        rafters.
    echo: Porch swings sway on every street, each with a patch of frost where someone would sit.
    peace: The lift runs for six minutes with no power, and Chair 40 comes down to the bottom with its bar raised.
    loose_end: >-
      A farmer across the valley heard two bells that night. The second was answering the first, and moving uphill
      through the trees.
