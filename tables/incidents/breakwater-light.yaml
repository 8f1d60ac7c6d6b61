format: 1

incident:
  - id: breakwater-light
    tags: [ordeal, water]
    suits:
      region: [midwest, new-england, pacific-northwest, southeast, west-coast]
      month: [march, april, september, october, november]
    content: [drowning]
    title: {one_of: [Two Tugs, The Fourth Loop, In Sight of Land]}
    name: the stranding at Cormorant Light
    hour: 10:45 pm
    jobs:
      lost: boat rigger
      leader: charter skipper
      mate: deckhand
      third: schoolteacher
      witness: lifeboat coxswain
    party: four people off a capsized charter boat
    ordeal: >-
      a gale threw four people from a capsized boat onto the harbor light, and submerged the breakwater. They roped
      together, in full view of shore.
    span: five days
    parting: "{lost} went down the stairs on the end of the rope to shut the sea door, and the rope came back light"
    miracle: green water went through the tower from top to bottom for three nights
    headline: Town watched four on the light, then three
    report: >-
      A lifeboat reached Cormorant Light at the ninth attempt, and took off {leader.name}, {mate.name} and {third.name}.
      Watchers on shore had not seen {lost.name}, {lost.age_then}, since the second night.
    relic: >-
      A rope is made fast to the top of the stairs, with four waist loops in it. Three were cut open by the lifeboat
      crew. The fourth is whole, still knotted, and too small to slip over anyone's shoulders.
    testimony: >-
      "They wouldn't come off. They were sitting on the stairs with that rope in their laps, paying it out and taking it
      in. {leader.first} said to give it another minute."
    habit: gave two tugs on a person's sleeve instead of saying hello
    figure: a {lost.man} in a torn life vest, with a rope burn around the waist
    words: Two tugs means haul me in.
    residue: rope fiber and bits of thick green lens glass
    sound: wet rope creaking under a load
    keepsake:
      name: shackle
      full: small bronze shackle
      mark: stamped {lost.initials} HOLD FAST
      worn: on a tarred cord around the wrist
      quirk: Now and then it gives two sharp tugs, toward deep water.
    site:
      word: light
      name: Cormorant Light
      look: >-
        An iron tower stands at the end of half a mile of granite blocks. Every pane in its lantern is gone, and the
        door at its foot is bent outward.
      access: >-
        The breakwater is fenced at the shore end, and takes twenty minutes to walk. Any real wind puts waves across it.
      spot: between two blocks below the sea door
      inner: the oil cellar, under a plate at the foot of the stairs
      features:
        - An iron spiral stair, one person wide.
        - A hand-cranked foghorn, deafening indoors.
        - A boat davit that swings out over the water.
    records:
      word: lifeboat
      name: the old lifeboat house
      look: >-
        Name boards from wrecks cover the walls. The crew's logs are kept in dry bags, along with each week's local
        paper since 1884.
      access: Someone is always varnishing something until dusk. The slipway doors do not meet the ground.
    gathering:
      name: the lifeboat fund's chowder night
      venue: the pier pavilion
      crowd: Ninety diners and their chowder are at the end of a pier, a hundred yards from land.
      features:
        - A line-throwing gun, loaded for a demonstration.
        - A twenty-gallon kettle on a gas ring.
        - Storm shutters that drop when a pin is pulled.
      omen: A wet rope slides in under the door, crosses the floor, and draws tight. It jerks twice.
    echo: Blind cords, clotheslines and dog leashes give two tugs, all over town at the same moment.
    peace: Cormorant Light shows for one full turn with no lamp in it. On the stairs, the fourth loop has come untied.
    loose_end: A photograph taken from shore on the fourth day shows five people on the gallery.
