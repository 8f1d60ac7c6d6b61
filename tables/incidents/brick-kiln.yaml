format: 1

incident:
  - id: brick-kiln
    tags: [wrong, fire]
    suits:
      region: [midwest, new-england, pacific-northwest, southeast, southwest, west-coast]
      month: [february, march, april, may, september, october, november]
    content: [fire]
    title: {one_of: [Sound as a Bell, Hard Burned, A Coat of Paint]}
    name: the collapse of Kiln Four
    hour: 11:40 pm
    jobs:
      lost: kiln burner
      boss: brickyard owner
      hand: yard mason
      official: insurance adjuster
      witness: brick sorter
    deed: >-
      brickyard owner {boss.name} had {hand.name} plaster over a kiln's cracked dome. Mid-firing, to convince a
      buyer, {boss} sent {lost.name} out on top. It gave way.
    lie: "{lost} had slept on shift and let the kiln overheat"
    cleared: "{lost} was sent onto a kiln roof known to be cracked"
    inquiry: workers' compensation hearing
    headline: Dozing worker blamed for kiln collapse
    report: >-
      {lost.name}, {lost.age_then}, fell through the roof of Kiln Four at {hour}. Coworkers pulled the body out with
      hooks, minutes too late.
    proof_site: >-
      Clay plaster peels from the dome that dropped {lost.name}, baring a crack stuffed with rags. Chalked beside it:
      "Cover before buyer comes. {boss.name}."
    proof_paper: >-
      The kiln's chart shows steady heat, initialed by {lost.name} every quarter hour. Stapled behind is an older warning,
      "Dome will not bear a dog," countersigned by {boss.name}.
    testimony: >-
      "The buyer asked was it sound. {boss} said, 'Go up and stamp on it, {lost.first}.' {hand} had covered that crack
      at noon, and held the ladder."
    admission: >-
      "{lost.he} was wide awake. I'd seen the crack, and I sent {lost.him} up. It only had to last one night."
    figure: a {lost.man} in wooden-soled boots
    words:
      in_turn:
        - Sound as a bell, come up and see.
        - Right here in the middle?
        - Somebody's given this a fresh coat.
        - Best burn I've had all year.
        - Why are you standing so far back?
    residue: glassy brick grit
    sound: hot bricks ticking and grinding together
    keepsake:
      name: clay marble
      full: salt-glazed clay marble
      mark: bearing a thumbprint and the letters {lost.initials}
      worn: in a twist of wire at the neck
      quirk: In the dark it glows a dull cherry red.
    site:
      word: brickyard
      name: the Red Bank brickyard
      look: Five round kilns squat in the weeds, hooped in rusty steel. The fourth is open on top, like a boiled egg.
      access: People come by day to steal bricks. The clay road will bog a car.
      spot: in a slot of the kiln floor
      inner: the flue between the kilns and the stack
      features:
        - An iron damper hung on a chain.
        - A loaded brick cart on sloping rails.
        - A twelve-foot stack of unmortared brick.
    records:
      word: abstract
      name: the title abstract office
      look: Every sale in the county has a folder, even those that fell through. Bound local papers fill the vault.
      access: Five dollars an hour, weekdays. The owner naps from one to two.
    gathering:
      name: the Main Street preservation ball
      venue: the restored freight depot
      crowd: Seventy donors under a brick vault, with a door at each end.
      features:
        - A mason's scaffold on wheels.
        - A pyramid of engraved paving bricks.
        - A stock tank of ice and bottles.
      omen: Footsteps cross the roof, and something stamps twice. The mortar begins to glow.
    echo: Every brick wall in town turns as warm as a loaf, and ticks until dawn.
    peace: The brickyard's stack lets go one clean breath of smoke, and dew forms on Kiln Four.
    loose_end: The bricks from that firing were sold anyway. One house was built of them, and has had seven owners.
    sequel: >-
      The house built from Kiln Four's fatal firing has an eighth owner, whose wallpaper is scorching in the shape of
      hands. She has an offer from newlyweds, and asks the hunters whether to take it. Selling passes the trouble on;
      demolition ends it, and costs her everything that she has.
