format: 1

incident:
  - id: fire-lookout
    tags: [ordeal, fire, wild]
    suits:
      region: [pacific-northwest, southeast, southwest, west-coast]
      month: [april, june, july, august, september, october]
    not_in: [Mississippi]
    content: [fire]
    title: {one_of: [Call It in the Air, Three Shelters, Best Two of Three]}
    name: the Tinder Knob fire
    hour: 9:50 pm
    jobs:
      lost: fire lookout
      leader: crew boss
      mate: chainsaw operator
      third: firefighter
      witness: helicopter pilot
    party: three firefighters and the lookout they came to fetch
    ordeal: >-
      a wildfire trapped three firefighters and a lookout on Tinder Knob. They had three foil shelters among four.
    span: three days
    parting: "{lost} tossed a dollar for the last shelter, lost, laughed, and walked downhill"
    miracle: their foil shelters were found burned to lace
    headline: Crew survives burnover; no trace of lookout
    report: >-
      A helicopter has lifted {leader.name}, {mate.name} and {third.name} off Tinder Knob. Searchers sifting for
      {lost.name}, {lost.age_then}, have not found a button.
    relic: >-
      Three pale, person-sized shapes mark the scorched rock. Four names are scratched nearby, paired off for coin tosses. The last
      toss is {lost.first} against {third.first}, and neither is circled.
    testimony: >-
      "Black to the horizon, and three yellow shirts, clean as laundry. {mate.first} kept a hand on my empty fourth
      seat, all the way down."
    habit: tossed a coin over the smallest choice, and then asked for two out of three
    figure: a {lost.man} with binoculars and ashy boots
    words:
      in_turn:
        - Call it in the air.
        - Best two out of three?
        - Keep your faces down, and don't look up.
        - It sounds like a train, doesn't it?
        - Is there room in there for one more?
    residue: ash and burned foil
    sound: a spinning coin that never settles
    keepsake:
      name: silver dollar
      full: drilled silver dollar
      mark: with {lost.initials} cut across the eagle
      worn: on a loop of copper wire
      quirk: Tossed, it comes down hot, and always against whoever called it.
    site:
      word: lookout
      name: the Tinder Knob lookout
      look: Four steel legs hold up a stairway to nothing. Window glass hangs from the struts in long drips.
      access: The fire road is closed, but passable. A ranger notes any car.
      spot: in a crack between the tower's footings
      inner: the summit's spring cave
      features:
        - A dead pine that one shove would fell.
        - Five flights of stairs, ending in midair.
        - Two axes and a drip torch.
    records:
      word: station
      name: the ranger station
      look: A wooden bear gives today's fire danger. Behind it are the dispatch logs, and all the old local papers.
      access: Eight to four. If there is smoke somewhere, it is empty and unlocked.
    gathering:
      name: the firefighters' casino night
      venue: the fairground exhibit barn
      crowd: A hundred people at card tables, on sawdust, with one door.
      features:
        - A brush truck with a full water tank.
        - A six-foot prize wheel on a loose axle.
        - A foil fire shelter, big enough for one.
      omen: Every window turns orange. The chips and coins stand on edge, and spin.
    echo: All the loose change in town lies tails up, too hot to touch.
    peace: At Tinder Knob, a coin tossed in {year} rings on the rock, and lies flat.
    loose_end: The lookout's last log reports someone walking ahead of the fire. Two other towers have seen it since.
    sequel: >-
      The figure that walked ahead of the Tinder Knob fire has been seen from another tower, with no smoke anywhere. It
      is strolling toward a full campground. If the hunters get the place emptied tonight, by any lie that they like,
      tomorrow's fire takes only tents.
