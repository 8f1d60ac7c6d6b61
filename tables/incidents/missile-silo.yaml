format: 1

incident:
  - id: missile-silo
    tags: [ordeal, machine, earth]
    suits: {region: [pacific-northwest, southwest]}
    not_in: [Nevada, Oregon]
    content: [confinement]
    title: {one_of: [No Lone Zone, Sold As Is, Read It Back]}
    name: the entrapment at Silo Nine
    hour: 10:05 pm
    jobs:
      lost: locksmith
      leader: real estate agent
      mate: building inspector
      third: mushroom grower
      witness: demolition welder
    party: four people viewing a surplus missile silo
    ordeal: >-
      four people were viewing a surplus missile silo when a jack slipped, and the three-ton blast door fell shut.
    span: fifteen days
    parting: "{lost} went alone to try the escape hatch, and they heard sand pouring"
    miracle: their only water was lethally tainted
    headline: Missile silo gives up three of four
    report: >-
      Torches freed {leader.name}, {mate.name} and {third.name} from Silo Nine after fifteen days. Locksmith
      {lost.name}, {lost.age_then}, was not inside. No other exit was open.
    relic: >-
      Grease pencil on the blast door lists thirty ways to open it, each crossed out and initialed by four people.
      Number thirty-one says only "Ask."
    testimony: >-
      "I burned through a foot of steel to reach them. {leader.first} looked out the hole, and asked me to prove which
      side I was on."
    habit: read back any instruction, word for word, before following it
    figure: a {lost.man} in a locksmith's canvas vest
    words:
      in_turn:
        - Nobody goes anywhere alone, that's the rule.
        - Who moved the jack?
        - Read that back to me.
        - Every door opens for somebody.
        - It was built to keep out worse than us.
    residue: flakes of mint-green lead paint
    sound: heavy steel bolts sliding home
    keepsake:
      name: brass key
      full: uncut brass key
      mark: stamped {lost.initials} DO NOT DUPLICATE
      worn: on a belt chain
      quirk: Sometimes it turns, as if in a lock.
    site:
      word: silo
      name: Silo Nine
      look: A concrete doorway stands alone in a pasture, beside a FOR SALE sign. The stairs are stenciled NO LONE ZONE.
      access: The rancher lends the gate key. Rescuers cut the blast door open.
      spot: in the sand below the escape hatch
      inner: the collapsed equipment bay
      features:
        - A second blast door, held by one bottle jack.
        - A hanging floor that bounces on giant springs.
        - A ninety-foot drop with no rail.
    records:
      word: defense
      name: the county civil defense office
      look: Drums of survival crackers hold up the shelves. Local papers were stockpiled here, so that history would survive.
      access: The director comes in after lunch. The air shaft has a ladder.
    gathering:
      name: the emergency volunteers' banquet
      venue: the old armory
      crowd: Ninety guests on a drill floor, with no windows below twelve feet.
      features:
        - A steel truck door on a chain hoist.
        - A cutting torch, on display with its tanks.
        - A gun cage that locks from outside.
      omen: A klaxon sounds. One after another, the doors swing shut and their bolts turn.
    echo: Doors all over town stick, until two people pull together.
    peace: Every lock in the county clicks open, and a long breath of stale air leaves Silo Nine.
    loose_end: The Air Force drawings show eight levels. The survivors' sketch shows nine, and a light on.
    sequel: >-
      A retired airman has explained Silo Nine's lighted ninth level, which is on no drawing: two officers are still on
      alert there, since 1964. He has their phone number. A hunter who sounds like a general can stand them down;
      anything less sets off every siren in the county.
