format: 1

incident:
  - id: paper-mill
    tags: [wrong, machine]
    suits: {region: [new-england, pacific-northwest, southeast], month: [march, april, may, june, september, october]}
    content: [drowning]
    title: {one_of: [Watermark, Carried Forward, Fully Vested]}
    name: the death in the pulper
    hour: 10:40 pm
    jobs:
      lost: bookkeeper
      boss: mill treasurer
      hand: pulper operator
      official: state auditor
      witness: paper tester
    deed: >-
      {boss.name} robbed the paper mill's pensions. Bookkeeper {lost.name} chased the ledgers up the pulper's conveyor.
      {boss} had {hand.name} speed it up. {lost} fell in.
    lie: "{lost} had died destroying stolen ledgers"
    cleared: "{lost} never touched the pension money"
    inquiry: pension fund hearing
    headline: Embezzler dies shredding mill's pension books
    report: >-
      Bookkeeper {lost.name}, {lost.age_then}, drowned in Alder Paper's pulper at {hour}. The body was recovered, but
      three hundred pensions were not.
    proof_site: >-
      A ledger is wedged in rafters above the conveyor. Inside is penciled, "Every withdrawal is {boss.name}'s. Tell the
      crew I checked twice. {lost.name}."
    proof_paper: >-
      A deed shows {boss.name} buying a lake house for cash. The price matches the sum that {lost.name} supposedly
      stole, to the dollar.
    testimony: >-
      "{lost.first} was crawling up the belt, throwing ledgers clear. {boss} told {hand}, 'Faster.' We drained the vat
      by dawn. I carried the body out, and said nothing."
    admission: >-
      "I took the pensions. {lost} could add, so I let {lost.him} die."
    figure: a {lost.man} in a pulp-spattered gray cardigan
    words:
      in_turn:
        - That's everybody's old age in there.
        - I only need the green one.
        - Why is it going faster?
        - I thought the mistake was mine.
        - Here, somebody, catch.
    residue: green-ruled paper pulp
    sound: pages riffling faster and faster
    keepsake:
      name: magnifier
      full: folding steel magnifier
      mark: initialed {lost.initials}
      worn: on an eyeglass chain
      quirk: Any figure read through it shows in red ink.
    site:
      word: mill
      name: the Alder Paper mill
      look: A brick hall runs two blocks along the river. Inside, a conveyor climbs to a vat twenty feet across.
      access: The footbridge over the dam is gated. Every pensioner in town kept a key.
      spot: in the conveyor's sweepings
      inner: the vaulted pulp cellar
      features:
        - A two-ton paper roll, held by a wedge.
        - A conveyor that still runs uphill.
        - A trimming blade as wide as a door.
    records:
      word: retirees
      name: the mill retirees' club
      look: Unanswered pension appeals cover the pool table. Local newspapers fill the old lockers.
      access: Open mornings. Expect to lose at cribbage first.
    gathering:
      name: the pensioners' bean supper
      venue: the Elks lodge
      crowd: Seventy old mill hands, many of them on walkers.
      features:
        - A steam table on casters.
        - A mounted elk head, barely bolted.
        - A hundred-foot roll of table paper.
      omen: Green ledger lines spread across the walls, and fill with guests' names.
    echo: Every receipt in town prints one extra line, reading STILL OWED.
    peace: Old mill hands find their statements in the mail, corrected in neat pencil.
    loose_end: One mill pension was never interrupted. It goes to an employee hired in 1871, who signs monthly.
    sequel: >-
      A new auditor has ordered the mill's oldest pensioner, hired in 1871, to appear in person. He has replied politely
      that he is not fit to be seen, but will come tonight. Unless the hunters persuade her to settle for a signature,
      she meets him, and never sleeps unlit again.
