format: 1

incident:
  - id: chairlift
    tags: [wrong, cold]
    suits:
      region: [midwest, new-england, pacific-northwest, southwest]
      month: [december, january, february, march]
    not_in: [Arizona, Illinois, Indiana, Iowa, Ohio]
    title: {one_of: [Chair Forty, Last One Up, Ten Minutes]}
    name: the death on the Ptarmigan ski lift
    hour: 11:55 pm
    jobs:
      lost: ski instructor
      boss: ski school director
      hand: lift operator
      official: county coroner
      witness: lodge bartender
    deed: >-
      {boss.name} lost a ski race to {lost.name}, and for a joke had {hand.name} strand the winner on the chairlift. At
      twenty below, the joke ran all night.
    lie: "{lost} had sneaked onto the lift after closing"
    cleared: "{lost} was left on the lift on purpose"
    inquiry: coroner's inquest
    headline: After-hours stunt ends in chairlift death
    report: >-
      Club champion {lost.name}, {lost.age_then}, froze to death on the Ptarmigan ski lift. The coroner puts it at
      {hour}, hours after the prizes.
    proof_site: >-
      A note has slipped behind the lift's stop switch: "{lost.last|upper} on Chair 40. Stop at Tower 9. Restart when
      {boss} says."
    proof_paper: >-
      The lift's log has {lost.name} boarding before closing, "sent up by {boss.name}." Race results are stapled behind
      it, with first and second place swapped in ink.
    testimony: >-
      "You could hear {lost.first}'s prize cowbell from the bar. Every hour {hand} asked if that was long enough. {boss}
      said ten more minutes, and turned up the music."
    admission: >-
      "I had {lost.him} left up there. {lost.he} beat me in front of my own students."
    figure: a {lost.man} in goggles and racing bib
    words:
      in_turn:
        - All right, very funny, bring me down.
        - I can see you all through the window.
        - Does anybody know I'm up here?
        - It's funny, I'm not even cold anymore.
        - Save me a seat by the fire.
    residue: red lift paint
    sound: one small cowbell, ringing high overhead
    keepsake:
      name: prize cowbell
      full: miniature brass cowbell
      mark: engraved FIRST PLACE, {lost.initials}
      worn: on a braided red cord
      quirk: It rings once whenever somebody laughs.
    site:
      word: lift
      name: the Ptarmigan ski lift
      look: >-
        Empty chairs climb through young spruce. The lodge's big window faces the ninth tower, and somebody has painted
        it over.
      access: The road is gated. Tower 9 is a five-minute climb from the lodge.
      spot: at the foot of Tower 9
      inner: the lift's counterweight pit
      features:
        - A brake that lets the lift run backward.
        - A rescue toboggan above a steep pitch.
        - A tower ladder with a locking cage.
    records:
      word: historical
      name: the historical society
      look: >-
        Wooden skis cross over every doorway. Old newspapers and the coroner's cast-off files share an unheated porch.
      access: Afternoons only. The curator lives upstairs, and takes out both hearing aids at nine.
    gathering:
      name: the ski club's awards party
      venue: the club's chalet
      crowd: Seventy-five people in loud sweaters, under a balcony with one stair.
      features:
        - A fireplace big enough to stand in.
        - An iron chandelier on a rope and cleat.
        - A bucket of rock salt for the steps.
      omen: The drinks freeze. Overhead, a pair of ski boots swings slowly among the rafters.
    echo: Porch swings sway on every street, each frosted where someone would sit.
    peace: The lift runs with no power, and Chair 40 comes down with its bar raised.
    loose_end: On the night of the accident, a farmer heard the lift bell. A second bell answered it, moving uphill.
    sequel: >-
      The second bell, heard climbing toward the Ptarmigan lift on the fatal night, now circles a farmer's barn. It
      belongs to a ski patrol dog, dead since 1961 and still searching. If a hunter calls off the search by
      speakerphone, and says "Good dog," it lies down at last.
