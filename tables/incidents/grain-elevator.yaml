format: 1

incident:
  - id: grain-elevator
    tags: [wrong, earth, machine]
    suits: {region: [midwest, pacific-northwest], month: [september, october, november]}
    content: [confinement]
    title: {one_of: [Walking Down the Grain, Bin Six, Dry Measure]}
    name: the accident in Bin Six             # what the town calls it
    hour: 10:20 pm
    jobs:                                     # at the time, without an article
      lost: elevator hand
      boss: co-op manager
      hand: auger operator
      official: safety inspector
      witness: scale clerk
    # The truth, after "In 1988,". It gives the full names of lost, boss and hand, in 28 words or fewer.
    deed: >-
      {lost.name} was inside a grain bin when co-op manager {boss.name} told {hand.name} to start the auger. A train was
      waiting. The grain pulled {lost.him} under.
    lie: "{lost} had unclipped {lost.his} own harness"          # after "swore that"
    cleared: "{lost} was never given a harness"                 # after "says that"
    inquiry: state safety hearing
    headline: Worker's own error blamed in elevator death
    # The public story as printed at the time: two sentences.
    report: >-
      {lost.name}, {lost.age_then}, suffocated in Bin Six of the Farmers Co-op at {hour}. Crews drained eight thousand
      bushels to reach {lost.him}.
    # Three proofs of the deed. Each is read aloud, and makes sense alone. Only the testimony need name hand.
    proof_site: >-
      The harness that {lost.name} supposedly unclipped hangs in its locker, still sealed in the maker's bag. Its tag says "Do not issue. {boss.name}."
    proof_paper: >-
      A railroad bill shows loading from Bin Six at 10:18, two minutes before {lost.name} died in it. It is signed
      "rush, per {boss.name}."
    testimony: >-
      "I said somebody was in Six. {boss} only nodded to {hand}. I could hear {lost.first} banging on the wall, and then
      I could hear just the grain."
    # What boss says on confessing.
    admission: >-
      "I knew {lost.he} was in there. I thought {lost.he}'d have time to climb."
    figure: a {lost.man} in a caked dust mask                   # how lost looked that night
    words:                                                      # five things that lost said that night, the best first
      in_turn:
        - Shut it off, I'm still in here.
        - Who started the auger?
        - It's up to my belt, throw me something.
        - Give me five more minutes, it's nearly loose.
        - I can see the hatch from here.
    residue: chaff and cracked wheat                            # a phrase; only the site has it
    sound: the long hiss of pouring grain
    keepsake:                                 # small, worn, and still whole after years outdoors
      name: whistle
      full: brass signal whistle
      mark: stamped {lost.initials}
      worn: on a bootlace around the neck     # no pronoun
      quirk: It is always full of chaff, however often it is shaken.
    site:
      word: elevator                          # its id in the case
      name: the old co-op elevator
      look: Pigeons go in and out of eight concrete silos, a hundred feet tall. Bin Six's hatch is welded shut.
      access: The fence is down by the tracks. At night a guard drives by hourly.
      spot: in the auger pit                  # where a small thing could lie for years
      inner: the tunnel under the bins        # a hidden part, big enough for a den
      features:                               # three things to use in a fight there
        - A one-person hoist with a hand rope.
        - A chute that dumps a ton of grain.
        - Dust thick enough to flash at a spark.
    records:                                  # holds old local newspapers as well as its own files
      word: extension
      name: the county extension office
      look: Seed calendars back to 1931, and every local newspaper, saved in apple boxes.
      access: Open until four-thirty. The key is under the rain gauge.
    gathering:                                # a public evening, indoors, with speeches
      name: the co-op's harvest supper
      venue: the Grange hall
      crowd: Ninety people at long tables, and one narrow exit.
      features:
        - A kitchen hatch with a steel shutter.
        - A barrel of ice cream salt.
        - A hay rope over the stage.
      omen: Wheat begins to trickle from the light fixtures, and then to pour.
    echo: Every drain and boot in town is found full of wheat.  # harmless, and all over town
    peace: The pigeons leave the elevator in one flock, and its welded hatch swings open.
    loose_end: The co-op's books list two more hands who "left without notice." Bin Two has never been emptied.
    # The loose end two months on, in 50 words or fewer: what came of it, and what the hunters can settle from afar.
    sequel: >-
      The co-op's Bin Two has been emptied, and held one of the two hands who "left without notice." The other saw it
      happen, and has hidden in Manitoba ever since. If a hunter phones and convinces him that it is safe, he comes home
      to name the bones.
