format: 1

incident:
  - id: store-elevator
    tags: [ordeal, earth, machine]
    suits: {region: [pacific-northwest, southwest, west-coast], month: [january, february, october, november, december]}
    content: [confinement]
    title: {one_of: [Going Down, Lower Level, For Display Only]}
    name: the Lindqvist's store collapse
    hour: 9:50 pm
    jobs:
      lost: window dresser
      leader: floor manager
      mate: stock clerk
      third: tailor
      witness: search dog handler
    party: the display crew at Lindqvist's department store
    ordeal: >-
      an earthquake dropped a department store's freight elevator into the subbasement, with four workers and a load of mannequins.
    span: nine days
    parting: "{lost} squeezed under the gate, toward someone who seemed to be waving"
    miracle: a broken main had filled the shaft with gas
    headline: After twenty mannequins, a hand that gripped back
    report: >-
      {leader.name}, {mate.name} and {third.name} were hoisted from the freight shaft at Lindqvist's. Aftershocks have
      interrupted the search for {lost.name}, {lost.age_then}.
    relic: >-
      Four beds of winter coats line the elevator car, each with a name on a price tag. In {lost.first}'s, someone has
      tucked in a bolster, hat and all.
    testimony: >-
      "My dog never missed a live one, and she walked over those three twice. I shouted down, how many? {third.first}
      said four. Then there was some whispering."
    habit: tucked in other people's collar tags, even a stranger's
    figure: a dusty {lost.man} with a mouthful of pins
    words:
      in_turn:
        - Hold that pose.
        - Going down, housewares, luggage, lost and found.
        - That's not one of us, that's plaster.
        - I only loaded nineteen of these.
        - Let me fix your collar before they find us.
    residue: mannequin plaster and glitter
    sound: hundreds of coat hangers starting to jingle
    keepsake:
      name: cuff link
      full: mother-of-pearl cuff link
      mark: monogrammed {lost.initials}
      worn: through a lapel buttonhole
      quirk: It rattles by itself, a second before any door slams.
    site:
      word: store
      name: Lindqvist's department store
      look: Steel props hold up a three-story front with little behind it. One show window still has a family at breakfast.
      access: The doors are red-tagged, and face Main Street. The parcel chute in the alley is only wired shut.
      spot: among the buffer springs in the elevator pit
      inner: the subbasement fur vault
      features:
        - A slatted elevator gate that drops at a tug.
        - A counterweight hanging by one cable.
        - A crowd of mannequins to hide among.
    records:
      word: permits
      name: the building permit office
      look: Every shelf is strapped to the wall. Damage surveys share them with all the old local papers.
      access: Take a number before three. The back door has been waiting years for a lock.
    gathering:
      name: the merchants' charity fashion show
      venue: the old hotel ballroom
      crowd: A hundred guests along a runway, with one exit.
      features:
        - A rolling rack of gowns.
        - A garment steamer, scalding hot.
        - A three-way mirror on casters.
      omen: The chandeliers all swing one way. Your stomach lifts, as if the room were going down.
    echo: Shop dummies all over town tremble, as if in an aftershock.
    peace: A bell dings under Lindqvist's, and something rises past floors that are no longer there.
    loose_end: The elevator fell with nineteen mannequins, and rescuers hoisted out twenty. A bridal shop bought them.
    sequel: >-
      A bridal shop bought the twenty mannequins from Lindqvist's elevator, which held nineteen, and now its lunches go
      missing. The owner has lined them up, and will try any test that the hunters suggest. Whatever would make a person
      flinch or laugh works, and the twentieth walks out, mortified.
