format: 1

incident:
  - id: cannery-scale
    tags: [wrong, water]
    suits:
      region: [new-england, pacific-northwest, southeast, west-coast]
      month: [june, july, august, september, october]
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
      skipper {lost.name} crawled under the cannery's dock scale and found it rigged. Owner {boss.name} had {hand.name}
      bolt the trapdoor until {lost} promised silence. {lost.he} would not, and the tide came in.
    lie: "{lost} had gone under the dock to rig the scale in {lost.his} own favor"
    cleared: the cannery rigged its own scale, and {lost} was shut under the dock for finding out
    inquiry: harbor commission hearing
    headline: Skipper drowns while tampering with fish scale
    report: >-
      The tide caught {lost.name}, {lost.age_then}, beneath the Tern Point cannery at {hour}. The company has offered to
      forgive whatever {lost.he} overcharged it.
    proof_site: >-
      Under the scale, a lead block is wired to the beam so that every load reads light. Only the buyer could gain by
      it. Scratched on the underside of the trapdoor is "9 LB IN 100. {lost.initials}"
    proof_paper: >-
      The cannery's books show it shipping more fish than it bought, eleven years running. The week after {lost.name}
      drowned, {boss.name} approved the cost of one trapdoor bolt, "old one bent from below."
    testimony: >-
      "{boss} pulled up a chair by the trapdoor, and every ten minutes asked what the scale said now. {lost.first} kept
      giving the same answer. {hand} stood on the door. The last time {boss} asked, water came up between the planks."
    admission: >-
      "It was my scale, and I kept {lost.him} down there. All {lost.he} had to say was that it weighed true."
    figure: a {lost.man} in orange oilskins, with a flashlight
    words: It's still nine pounds light.
    residue: dry fish scales and crushed barnacle
    sound: water slapping under planks, with less room each time
    keepsake:
      name: test weight
      full: two-ounce brass test weight
      mark: punched with the letters {lost.initials}
      worn: on a loop of net twine
      quirk: It gets heavier for six hours, then lighter for six.
    site:
      word: cannery
      name: the Tern Point cannery
      look: >-
        A tin shed as long as a street stands over the mud on black pilings. The dial of a platform scale faces the
        water, four feet across.
      access: The gate is chained, but low tide lets anyone walk around it. High tide cuts that way off.
      spot: between two pilings under the scale
      inner: the brick brine vault behind the last row of pilings
      features:
        - A trapdoor that bolts from above.
        - A swinging boom with a cargo net.
        - A walk-in steam cooker with a wheel lock.
    records:
      word: harbormaster
      name: the harbormaster's office
      look: >-
        One window, one kettle, and a sail loft stacked with tide books and every local paper since the days of
        schooners.
      access: Open whenever the launch is tied up outside. The loft has its own ladder.
    gathering:
      name: the Blessing of the Fleet supper
      venue: the fish auction shed
      crowd: A hundred people in their good clothes, on a wet floor with a sliding door at each end.
      features:
        - A pallet of curing salt.
        - A rack of iron gaffs.
        - A washdown hose that can knock a person over.
      omen: The needle of the old scale on the wall swings to 160 pounds. Something knocks under the floor.
    echo: A wet line climbs the wallpaper in every house in town, stops an inch below the ceiling, and dries.
    peace: The tide goes out farther than anyone has seen it go, and the cannery's big dial settles on zero.
    loose_end: >-
      The underside of the trapdoor has a second set of scratches. They were painted over before {lost} was born.
