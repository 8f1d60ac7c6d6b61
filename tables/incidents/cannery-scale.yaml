format: 1

incident:
  - id: cannery-scale
    tags: [wrong, water]
    suits:
      region: [new-england, pacific-northwest, southeast, west-coast]
      month: [june, july, august, september, october]
    not_in: [Vermont]
    content: [drowning, confinement]
    title: {one_of: [Short Weight, Nine Pounds Light, Slack Tide]}
    name: the death under the cannery dock
    hour: 10:50 pm
    jobs:
      lost: boat skipper
      boss: cannery owner
      hand: weighmaster
      official: harbor constable
      witness: fish packer
    deed: >-
      skipper {lost.name} entered the cannery's walled scale pit and found it rigged. Owner {boss.name} had {hand.name}
      bolt the trapdoor until {lost} promised silence. The tide came first.
    lie: "{lost} had drowned while rigging the scale {lost.himself}"
    cleared: "{lost} was shut under the dock on purpose"
    inquiry: harbor commission hearing
    headline: Skipper drowns while tampering with fish scale
    report: >-
      The tide caught {lost.name}, {lost.age_then}, beneath the Tern Point cannery at {hour}. The company has offered to
      forgive {lost.his} cheating at its scale.
    proof_site: >-
      Scratched deep inside the scale pit: "SCALE CHEATS 9 LB IN 100. {boss.name|upper} HAD ME BOLTED IN. TIDE COMING.
      {lost.name|upper}."
    proof_paper: >-
      The cannery's books show more fish shipped than bought. The week after {lost.name} drowned, {boss.name} signed for
      one trapdoor bolt, "old one bent from below."
    testimony: >-
      "{hand} stood on the trapdoor. {boss} kept asking what the scale said now, and {lost.first} kept giving the same
      answer. Then water came up between the planks."
    admission: >-
      "I kept {lost.him} down there. {lost.he} only had to say that my scale weighed true."
    figure: a {lost.man} in orange oilskins
    words:
      in_turn:
        - It's still nine pounds light.
        - Is somebody standing on the door?
        - What time is high tide tonight?
        - There's about four inches of air left.
        - Everything gets weighed sooner or later.
    residue: dry fish scales
    sound: water slapping higher and higher under planks
    keepsake:
      name: brass weight
      full: two-ounce brass test weight
      mark: punched with the letters {lost.initials}
      worn: on a loop of net twine
      quirk: It gets heavier for six hours, then lighter for six.
    site:
      word: cannery
      name: the Tern Point cannery
      look: >-
        A street-long tin shed stands over the mud on black pilings. A scale's dial, four feet across, faces the water.
      access: Anyone can walk around the chained gate at low tide. High tide cuts them off.
      spot: between two pilings under the dock
      inner: the brick brine vault
      features:
        - A trapdoor that bolts from above.
        - A swinging boom with a cargo net.
        - A walk-in steam cooker with a wheel lock.
    records:
      word: harbormaster
      name: the harbormaster's office
      look: One window, one kettle, and a sail loft stacked with tide books and local papers from the schooner days.
      access: Open whenever the launch is tied up outside. The loft has its own ladder.
    gathering:
      name: the fleet blessing supper
      venue: the fish auction shed
      crowd: A hundred people in good clothes, between two sliding doors.
      features:
        - A pallet of curing salt.
        - A rack of iron gaffs.
        - A hose that can knock a person over.
      omen: The empty auction scale swings to 160 pounds. Water slaps under the floor.
    echo: In every house in town, a wet line climbs the wallpaper, then dries.
    peace: The tide goes out farther than ever before, and the cannery's big dial settles on zero.
    loose_end: Under the cannery's trapdoor is an older set of scratches, painted over before {lost} was born.
    sequel: >-
      A student has uncovered the older scratches under the cannery's trapdoor: a dying man's list of thirty boats, and
      what each was cheated of. She asks the hunters who should see it. The newspaper would get him a memorial; the
      founder's heirs would pay all thirty families to hush it.
