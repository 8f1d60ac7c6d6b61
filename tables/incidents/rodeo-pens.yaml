format: 1

incident:
  - id: rodeo-pens
    tags: [wrong, wild]
    suits:
      region: [pacific-northwest, southwest, west-coast]
      month: [may, june, july, august, september]
    content: [animals]
    title: {one_of: [Bottle Calf, Rank, The Back Pens]}
    name: the trampling at the rodeo grounds
    hour: 11:10 pm
    jobs:
      lost: stock feeder
      boss: rodeo stock contractor
      hand: chute boss
      official: livestock inspector
      witness: rodeo timer
    deed: >-
      rodeo contractor {boss.name} had {hand.name} shock a tame bull, to impress a buyer. {lost.name} was in the pen,
      brushing it, and went under the hooves.
    lie: "{lost} had been tormenting the bull with a prod"
    cleared: "{lost} never tormented any bull"
    inquiry: livestock board hearing
    headline: Bull turns on cruel handler
    report: >-
      {lost.name}, {lost.age_then}, was trampled in the rodeo's back pens at {hour}. The bull, Biscuit, had fourteen
      prod burns, and stood over the body until dawn.
    proof_site: >-
      {lost.name}'s grooming brush lies hoof-split in Pen Four. Half buried outside the rails is an electric prod, its
      handle marked {boss.name}.
    proof_paper: >-
      A buyer's offer for the bull Biscuit says "$900, too gentle." Hours after {lost.name} died, {boss.name} got $30,000,
      and wrote in "proven man-killer."
    testimony: >-
      "{lost.first} raised that bull on a bottle. {boss} kept saying 'Again,' and {hand} kept reaching through the rails.
      It was only trying to hide behind {lost.first}."
    admission: >-
      "{lost.he} never owned a prod. I saw {lost.him} in the pen, and I said to keep going."
    figure: a {lost.man} in a hoof-torn snap shirt
    words:
      in_turn:
        - Easy, now, it's only me.
        - Put that thing down, you're scaring him.
        - Who's been a good boy?
        - Let me get to the gate first.
        - Don't shoot him, he didn't mean it.
    residue: sweet feed and arena dirt
    sound: something huge slamming against pipe gates
    keepsake:
      name: calf tag
      full: yellow plastic calf tag
      mark: inked {lost.first|upper}'S BISCUIT
      worn: on a twist of baling twine
      quirk: It always smells of warm milk.
    site:
      word: pens
      name: the old rodeo grounds
      look: A maze of rusty pipe runs behind six bucking chutes. The rails of one pen bow outward.
      access: Anyone can climb in. A neighbor pastures mules there, and comes when they bray.
      spot: under the trough in Pen Four
      inner: the feed cellar beneath the grandstand
      features:
        - An alley with a sliding gate at each end.
        - A clown's padded barrel.
        - A catwalk above the chutes.
    records:
      word: brands
      name: the brand recorder's office
      look: Every brand in the county is burned into the door. Sale papers and local newspapers fill a stock trailer.
      access: Closed on auction days. The trailer is only wired shut.
    gathering:
      name: the rodeo club's banquet
      venue: the sale barn
      crowd: A hundred people in clean hats, on steep tiers around the ring.
      features:
        - A ring gate worked by a rope.
        - A stack of fifty-pound salt blocks.
        - A display of branding irons.
      omen: Sparks snap from every belt buckle. Hoofprints cross the sawdust, with nothing in them.
    echo: Every doorknob in town gives a small, stinging shock.
    peace: Every gate at the rodeo grounds swings open. Boot prints lead out, with hoofprints alongside.
    loose_end: >-
      Every fall, one of the bull's descendants breaks a fence somewhere and walks toward {town}. This year nine have.
    sequel: >-
      Nine cattle descended from the rodeo's tame bull have broken their fences, walked to {town}, and stopped at the
      cemetery gate. Their owners are bringing prods, which will start a stampede. If the hunters get someone to open
      the gate first, the herd stands by one grave, then goes home.
