format: 1

incident:
  - id: avalanche-hut
    tags: [ordeal, cold, wild]
    suits:
      region: [pacific-northwest, southwest]
      month: [december, january, february, march, april]
    not_in: [Arizona]
    content: [confinement]
    title: {one_of: [The Last Piece, Edges First, All Sky]}
    name: the Gunsight Hut avalanche
    hour: 10:40 pm
    jobs:
      lost: hut caretaker
      leader: mountain guide
      mate: veterinarian
      third: bank teller
      witness: ski patroller
    party: three snowshoers and the hut's caretaker
    ordeal: >-
      an avalanche buried four people in a mountain hut. They worked a jigsaw puzzle to keep from screaming.
    span: fourteen days
    parting: "{lost} tunneled out for help, and the snow closed behind {lost.him}"
    miracle: their stove had filled the hut with deadly fumes
    headline: Probe strikes hut roof, three found living
    report: >-
      Searchers reached Gunsight Hut through twenty feet of snow, freeing {leader.name}, {mate.name} and {third.name}.
      Caretaker {lost.name}, {lost.age_then}, is presumed dead.
    relic: >-
      A jigsaw of a beach covers the table, one piece short. On the lid, {lost.name} and three others have signed
      "Nobody leaves until it's done."
    testimony: >-
      "They were on their knees when I broke in. I thought they were praying for {lost.first}. They were looking for a
      puzzle piece."
    habit: fitted coasters and napkins together like a jigsaw
    figure: a {lost.man} in long johns and slippers
    words:
      in_turn:
        - I know just where you fit.
        - Nobody leaves until it's done.
        - Spit, and you'll know which way is down.
        - Turn out your pockets, all of you.
        - The rest is only sky.
    residue: blue cardboard crumbs
    sound: fingers stirring a box of puzzle pieces
    keepsake:
      name: puzzle piece
      full: pewter puzzle piece
      mark: engraved {lost.first|upper}, PUZZLE FIEND
      worn: on a braided wrist cord
      quirk: Laid down, it turns itself, trying to fit.
    site:
      word: hut
      name: Gunsight Hut
      look: A stripe of flattened forest runs down to a stone hut. Boulders and tree trunks bury its back half.
      access: A jeep track passes the CLOSED sign. Go in by the loft.
      spot: behind the stovewood box
      inner: the buried bunkroom
      features:
        - A long-handled snow shovel.
        - A cracked beam, held by one prop.
        - A supply sled, with a towrope.
    records:
      word: outfitter
      name: the mountain outfitter's shop
      look: Resoled boots hang from the beams. The county rents the loft, for files and old local papers.
      access: Open from dawn. The owner trades the loft key for beer.
    gathering:
      name: the trail club's slide show
      venue: the Unitarian parish house
      crowd: Sixty people in the dark, boots left at the door.
      features:
        - Crossed ice axes on the wall.
        - A twenty-foot blackout curtain.
        - A forty-cup urn of boiling cider.
      omen: Every slide comes up white. A rumble starts, high above the roof.
    echo: For an hour, pictures all over town show jigsaw cracks.
    peace: The puzzle in Gunsight Hut is found finished, and the door stands open.
    loose_end: The puzzle's lid shows an empty beach. In the puzzle itself, somebody is wading ashore.
    sequel: >-
      Gunsight Hut's jigsaw, in which somebody is wading ashore, has reached the senior center, and the figure is now on
      dry sand. One piece remains. If the hunters say to fit it, a soaked, grateful stranger knocks that night; if they
      say to burn it, the box drips for weeks.
