format: 1

incident:
  - id: granite-quarry
    tags: [wrong, earth]
    suits: {region: [new-england, southeast, west-coast], month: [april, may, june, july, august, september, october]}
    not_in: [Mississippi]
    content: [gore]
    title: {one_of: [Not a Crack, Twenty Tons, A Steady Hand]}
    name: the accident at Gannet Quarry
    hour: 9:55 pm
    jobs:
      lost: stonecutter
      boss: quarry owner
      hand: derrick operator
      official: labor commissioner
      witness: tool sharpener
    deed: >-
      quarry owner {boss.name} bet that {hand.name} could lower twenty tons onto an egg without cracking it.
      {lost.name}, made to hold the egg, was crushed.
    lie: "{lost} had ducked under the load"
    cleared: "{lost} was crushed for a bet"
    inquiry: state labor hearing
    headline: Shortcut under derrick costs stonecutter's life
    report: >-
      {lost.name}, {lost.age_then}, was crushed by a granite block at Gannet Quarry at {hour}. Several visiting monument
      dealers saw nothing.
    proof_site: >-
      A betting slip has dropped behind the derrick's brake: "Block touches egg, no crack, $500. {lost.name} holds it or
      is fired. {boss.name}."
    proof_paper: >-
      A misfiled dealer's letter returns $500 to {boss.name}. "I can't keep it. I never thought you'd really put
      {lost.name} under that stone."
    testimony: >-
      "{hand} said the brake was bad. {boss} said a bet's a bet. {lost.first} lay there holding that egg, and never
      shook. I had ten dollars on it."
    admission: >-
      "I put {lost.him} under that stone. They'd laughed at my derrick over dinner."
    figure: a {lost.man} in gritty stonecutter's goggles
    words:
      in_turn:
        - That's close enough, isn't it?
        - Couldn't we stand it in some sand?
        - Nobody talk, please.
        - I'm holding still, it's the stone that's moving.
        - Do I get any of the five hundred?
    residue: granite dust and eggshell
    sound: a winch brake slipping by inches
    keepsake:
      name: chisel
      full: tiny lettering chisel
      mark: engraved {lost.initials}
      worn: on a loop of mason's line
      quirk: Dropped, it stops an egg's height above the floor.
    site:
      word: quarry
      name: Gannet Quarry
      look: Gray ledges step down from a cutting shed with tall windows. One block sits alone under the derrick.
      access: Boulders close the haul road. Teenagers have worn a path around them.
      spot: beside the fallen block
      inner: the cutting shed's saw pit
      features:
        - A slab hanging from a chain hoist.
        - A row of blank headstones on rollers.
        - An unfenced ledge with a sixty-foot drop.
    records:
      word: cemetery
      name: the cemetery commission office
      look: Sample headstones serve as bookends for the local newspaper, saved for its obituaries.
      access: Ask the sexton, who is usually out mowing.
    gathering:
      name: the stonecutters' statue unveiling
      venue: the courthouse rotunda
      crowd: Eighty people on a marble floor, under one dome.
      features:
        - A nine-foot statue under canvas.
        - A balcony with a low rail.
        - Brass posts linked by velvet rope.
      omen: An egg rolls across the floor. The ceiling inches down toward it.
    echo: For one breakfast, no egg in town will crack.
    peace: At the quarry, the block has moved aside. Under it lies one whole egg.
    loose_end: A dealer's betting book lists six similar wagers, at other quarries. One is dated next month.
    sequel: >-
      A monument dealer's book listed one more wager like Gannet Quarry's, and it is set for tonight. The apprentice who
      must hold the egg under the block needs the $500. The hunters can outbid that, or frighten the crane operator; if
      they do neither, she loses the hand.
