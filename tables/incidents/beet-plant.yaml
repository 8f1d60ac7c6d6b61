format: 1

incident:
  - id: beet-plant
    tags: [wrong, cold]
    suits: {region: [midwest], month: [november, december, january, february]}
    not_in: [Illinois, Indiana, Iowa]
    title: {one_of: [The Long Campaign, No Fixed Address, Warm in the Middle]}
    name: the death in the beet pile
    hour: 11:40 pm
    jobs:
      lost: beet sampler
      boss: sugar plant superintendent
      hand: yard mechanic
      official: deputy coroner
      witness: gate guard
    deed: >-
      {lost.name}, long unpaid, lived in a beet plant's sample shack. Superintendent {boss.name} had
      {hand.name} take its door off in a blizzard. The cold did the rest.
    lie: "{lost} had drunk {lost.his} wages and passed out"
    cleared: "{lost} was sober, unpaid and driven into the cold"
    inquiry: county inquest
    headline: Payday spree ends in beet pile
    report: >-
      {lost.name}, {lost.age_then}, was found frozen in an air duct under the sugar plant's beet pile. Its cooling fans
      had started automatically at {hour}.
    proof_site: >-
      Under some pallets lies the shack's door, hinge pins taped on. Its tag says "Rehang when {lost.name} leaves.
      {boss.name}."
    proof_paper: >-
      Nine paychecks for {lost.name} are marked "Hold" by {boss.name}. The supposed drunk's autopsy, stapled behind
      them, finds no alcohol.
    testimony: >-
      "{boss} pointed, and {hand} carried off the shack's door. {lost.first} came tapping at my booth. I said that beets
      make their own heat, go try the pile."
    admission: >-
      "I had {lost.his} pay in my desk. I knew the forecast, and I took {lost.his} door."
    figure: a {lost.man} with sample sacks tied over {lost.his} coat
    words:
      in_turn:
        - Could I come in, just for a minute?
        - I'll go as soon as I'm paid.
        - Where are you taking that door?
        - I've got a kid expecting that money.
        - It's not so bad in here, out of the wind.
    residue: dried beet pulp
    sound: a row of big fans winding up
    keepsake:
      name: hand warmer
      full: dented nickel hand warmer
      mark: with {lost.initials} pricked into the lid
      worn: on a strip of flannel
      quirk: Its lid chatters now and then, like teeth.
    site:
      word: plant
      name: the shuttered sugar plant
      look: Steel ducts lie in rows across twenty paved acres. Under the smokestack stands a shack with no door.
      access: The gate booth is empty. Follow the rail spur, since the lime pond's crust is thin.
      spot: at the mouth of the last duct
      inner: the dry beet flume under the yard
      features:
        - A piler boom that swings overhead.
        - A four-foot fan with no guard.
        - A long-handled beet fork.
    records:
      word: aid
      name: the legal aid office
      look: Wage claims fill a former bakery's racks. Old local newspapers are shelved in the ovens.
      access: The lawyer comes twice a week. A volunteer admits anyone who looks cold.
    gathering:
      name: the winter coat benefit
      venue: the Lutheran church basement
      crowd: Eighty donors on folding chairs, hemmed in by coat racks.
      features:
        - A furnace room with an iron door.
        - A forty-cup urn of scalding coffee.
        - A folding partition on a track.
      omen: The hinge pins rise out of every door. Snow blows in along the floor.
    echo: All over town, the sugar freezes solid in its bowls.
    peace: A stove glows in the sample shack until morning, behind a shut door.
    loose_end: "{boss} held back pay from thirty other seasonal hands. Somebody has begun cashing the checks, oldest first."
    sequel: >-
      Somebody has been cashing the sugar plant's thirty withheld paychecks. A bank teller has traced it to the old
      payroll clerk, who mails the money to the workers' families, and asks the hunters whether to report it. Silence
      gets the last four paid; a report gets the clerk two years.
