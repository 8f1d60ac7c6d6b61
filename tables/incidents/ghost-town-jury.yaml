format: 1

incident:
  - id: ghost-town-jury
    tags: [ordeal, wild, earth]
    suits:
      region: [southwest]
      month: [march, april, may, june, july, august, september]
    title: {one_of: [Three to One, Sequestered, The Holdout]}
    name: the Fairplay dust storm
    hour: 9:10 pm
    jobs:
      lost: upholsterer
      leader: feed dealer
      mate: pharmacist
      third: roofer
      witness: court bailiff
    party: four jurors in a mining claim case
    ordeal: >-
      a dust storm stranded four jurors who were viewing evidence in a ghost town. Dunes closed the road.
    span: twelve days
    parting: "{lost} was outvoted on whether to leave, and set out alone"
    miracle: the only well had been dry since 1911
    headline: Three jurors found in ghost town jail
    report: >-
      Jurors {leader.name}, {mate.name} and {third.name} have been dug out of Fairplay. With {lost.name},
      {lost.age_then}, still missing, a mistrial was declared.
    relic: >-
      The jail wall records the jurors' votes. "Share the gum, 4-0. Burn the bench, 4-0." The last says, "Motion
      carried, 3-1, {lost.first} dissenting."
    testimony: >-
      "I dug out the door and asked where {lost.first} was. {leader.first} stood up, formally, and said that they'd been
      instructed not to discuss it."
    habit: argued the other side, even about lunch
    figure: a dust-blind {lost.man} wearing a JUROR sticker
    words:
      in_turn:
        - It has to be unanimous.
        - I'd like to go around the room again.
        - Put your hand up where I can see it.
        - I still have a doubt.
        - Wasn't there a street here yesterday?
    residue: pink mine tailings
    sound: the hiss of sand on tin
    keepsake:
      name: silver concho
      full: hammered silver concho
      mark: stamped {lost.initials}
      worn: on a hatband
      quirk: It shivers whenever somebody raises a hand.
    site:
      word: fairplay
      name: Fairplay ghost town
      look: False fronts stick out of a pink dune. Only the stone jail has been shoveled clear.
      access: Sand stops cars at the cemetery. Follow the telegraph poles from there.
      spot: behind the jail's stovepipe
      inner: the buried saloon's beer cellar
      features:
        - A cell door that drops its own bar.
        - An ore wagon, chocked at the top of the street.
        - A rotten roof under smooth sand.
    records:
      word: library
      name: the county law library
      look: Green lamps light one table. Every local paper is bound in calfskin, for the legal notices.
      access: Open while court sits. The janitor takes everyone for a lawyer.
    gathering:
      name: the civic awards night
      venue: the old courtroom
      crowd: Eighty guests wedged into benches, with one center aisle.
      features:
        - A holding cell behind the bench.
        - An eight-foot flagpole with a brass spike.
        - A stout oak jury rail.
      omen: The windows go brown. Without meaning to, everyone but you raises a hand.
    echo: Every show of hands in town comes out one short of unanimous.
    peace: The dune moves off Fairplay overnight. Scratched on the jail wall is "Go home, 4-0."
    loose_end: One juror's notebook has nine pages of testimony, dated during the storm. The witness is not named.
    sequel: >-
      The nine pages of unsigned testimony in a Fairplay juror's notebook have become ten. The witness says that he was
      hanged in 1884 for taking a horse to fetch a doctor, and he wants a proper jury. Poll the hunters: any unanimous
      verdict stops the writing, and acquittal earns thanks.
