format: 1

incident:
  - id: night-laundry
    tags: [wrong, machine]
    content: [confinement]
    title: {one_of: [A Thousand Safe Days, Heavy Soil, No Lost Time]}
    name: the death at Snowdrop Linen
    hour: 11:25 pm
    jobs:
      lost: washer loader
      boss: laundry manager
      hand: linen porter
      official: compensation examiner
      witness: sheet folder
    deed: >-
      a laundry sling fell on {lost.name}. Manager {boss.name}, due a safety bonus at midnight, had {hand.name} hide
      {lost.him} under sheets until then. Midnight was too late.
    lie: "{lost} had smothered while napping in a linen cart"
    cleared: "{lost} was hurt at work and denied an ambulance"
    inquiry: workers' compensation hearing
    headline: Nap proves fatal for laundry worker
    report: >-
      {lost.name}, {lost.age_then}, died under a cartload of sheets at Snowdrop Linen around {hour}. Being off the clock,
      {lost.he} does not affect its safety record.
    proof_site: >-
      Inside a canvas cart is written, in laundry marker, "Sling fell on me 10:05. {boss.name} says wait for midnight.
      Can't. {lost.name}."
    proof_paper: >-
      {lost.name}'s last time card is signed out at ten, in {boss.name}'s writing. Clipped to it is {boss}'s bonus
      stub, for 1,000 days without injury.
    testimony: >-
      "{lost.first} kept groaning, so {boss} had {hand} put on more sheets. I folded right beside that cart. At midnight
      they brought out a cake, and I ate some."
    admission: >-
      "I took the phone off the hook. I let {lost.him} lie there for two thousand dollars."
    figure: a stooped {lost.man} in a hairnet and work whites
    words:
      in_turn:
        - Is it midnight yet?
        - Somebody did call them, didn't they?
        - Please, no more on top.
        - I don't want to spoil it for everybody.
        - I'm getting these all dirty.
    residue: gray lint and starch
    sound: a laden cart with one chirping wheel
    keepsake:
      name: laundry pin
      full: five-inch steel laundry pin
      mark: with {lost.initials} filed into the clasp
      worn: through the collar
      quirk: Cloth around it rises and falls in short breaths.
    site:
      word: laundry
      name: the Snowdrop Linen plant
      look: Canvas slings hang full from rails in the ceiling. A sign boasts 1,000 DAYS WITHOUT AN ACCIDENT.
      access: The doors are padlocked, but the soil chute is not. Bring a rope.
      spot: in the clogged drain trench
      inner: the lint room behind the dryers
      features:
        - A three-hundred-pound sling with a pull cord.
        - A sheet ironer with a hand crank.
        - A train of carts atop a ramp.
    records:
      word: claims
      name: the county claims office
      look: Take-a-number tickets litter the floor. Denied claims and bound local newspapers go up to the ceiling.
      access: Weekdays until four. Anyone carrying a box is assumed to work there.
    gathering:
      name: the county safety banquet
      venue: the hotel ballroom
      crowd: A hundred guests in name tags, with dessert carts blocking the exits.
      features:
        - A linen chute behind a screen.
        - A table of new fire extinguishers.
        - Cans of jellied fuel, all lit.
      omen: Every tablecloth lifts in the middle, over the shape of a face.
    echo: Wash comes out of every dryer in town already folded, and cold.
    peace: The sign at the laundry clacks back to zero, and everyone in town sleeps late.
    loose_end: The laundry's first-aid log has a page razored out at Day 412. Nobody remembers whose name was on it.
    sequel: >-
      The page razored from the laundry's first-aid log was in Locker 9. It names a woman who died at work, and whom
      even her mother has forgotten. If a hunter phones the mother and says the name, she gets back her daughter and her
      grief together; otherwise the ink fades.
