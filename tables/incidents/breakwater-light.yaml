format: 1

incident:
  - id: breakwater-light
    tags: [ordeal, water]
    suits:
      region: [midwest, new-england, pacific-northwest, southeast, west-coast]
      month: [march, april, september, october, november]
    not_in: [Iowa, Vermont]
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
      a gale threw four people from a capsized boat onto the harbor light. They waited five days, roped together.
    span: five days
    parting: "{lost} went down to shut the door, and the rope came back light"
    miracle: waves went clean through the tower for three nights
    headline: Town watched four on the light, then three
    report: >-
      A lifeboat has taken {leader.name}, {mate.name} and {third.name} off Cormorant Light. Watchers ashore last saw
      {lost.name}, {lost.age_then}, on the second night.
    relic: >-
      A rope with four waist loops hangs from the stairs. Rescuers cut three open. The fourth was already empty, and
      nobody has untied its knot.
    testimony: >-
      "They wouldn't come off. They sat there with that rope, paying it out and taking it in. {leader.first} said to
      give it another minute."
    habit: gave two tugs on a person's sleeve instead of saying hello
    figure: a {lost.man} in a torn life vest
    words:
      in_turn:
        - Two tugs means haul me in.
        - Whatever happens, don't let go of your end.
        - Somebody has to go down and shut that door.
        - I can see my kitchen light from here.
        - Why has the rope gone slack?
    residue: tarred rope fiber
    sound: wet rope creaking under a load
    keepsake:
      name: bracelet
      full: bronze boat-shackle bracelet
      mark: stamped {lost.initials} HOLD FAST
      worn: on one wrist
      quirk: Now and then it gives two sharp tugs, toward deep water.
    site:
      word: light
      name: Cormorant Light
      look: An iron tower ends a long row of granite blocks. Every pane is gone, and the door is bent outward.
      access: The breakwater's fence is easily climbed. Any real wind puts waves across.
      spot: between two blocks below the door
      inner: the tower's oil cellar
      features:
        - An iron spiral stair, one person wide.
        - A hand-cranked foghorn, deafening indoors.
        - A boat davit that swings over the water.
    records:
      word: lifeboat
      name: the old lifeboat house
      look: Name boards from wrecks cover the walls. Dry bags hold the crew's logs, and generations of local papers.
      access: Someone is varnishing something until dusk. The slipway doors do not meet the ground.
    gathering:
      name: the lifeboat fund's chowder night
      venue: the harbor pavilion
      crowd: Ninety diners, with the sea wall at their backs.
      features:
        - A line-throwing gun, loaded for a demonstration.
        - A twenty-gallon kettle on a gas ring.
        - Storm shutters held up by one pin.
      omen: A wet rope slides in under the door, draws tight, and jerks twice.
    echo: All over town, blind cords, clotheslines and dog leashes give two tugs.
    peace: Cormorant Light shines for one full turn, with no lamp in it.
    loose_end: A photograph taken from shore on the fourth day shows five people on the tower.
    sequel: >-
      The photograph of five people on Cormorant Light, where four were stranded, has been enlarged. The fifth, holding
      their rope, is a keeper who vanished in 1951. His daughter grew up hearing that he deserted; if a hunter phones
      and convinces her otherwise, she mails them his storm lantern.
