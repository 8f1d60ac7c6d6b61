format: 1

incident:
  - id: canal-headgate
    tags: [wrong, water]
    suits:
      region: [southwest, west-coast]
      month: [march, april, may, june, july, august, september, october]
    content: [drowning]
    title: {one_of: [Out of Turn, Two Pairs of Boots, First in Right]}
    name: the drowning at the Highline headgate
    hour: 11:05 pm
    jobs:
      lost: ditch rider
      boss: pecan grower
      hand: orchard irrigator
      official: district watermaster
      witness: beekeeper
    deed: >-
      grower {boss.name} opened a canal gate to steal water, and had {hand.name} unplank its catwalk. Ditch rider
      {lost.name} came by night to shut it, and fell through.
    lie: "{lost} had gone swimming on duty"
    cleared: "{lost} fell through a catwalk whose planks had been pulled"
    inquiry: irrigation district hearing
    headline: Night swim proves fatal for ditch rider
    report: >-
      {lost.name}, {lost.age_then}, drowned under the Highline headgate at {hour}. The body was found downstream, and
      boots set neatly on the bank.
    proof_site: >-
      Where {lost.name} drowned, three catwalk planks have been pried up, then wired back with orchard ties. A crowbar
      wedged beneath is stamped "{boss.name}."
    proof_paper: >-
      A deputy's inventory says that {lost.name}, the supposed swimmer, was recovered in laced boots. The pair on the
      bank was "returned to owner, {boss.name}."
    testimony: >-
      "I was moving hives. I saw {lost.first}'s flashlight go out along the catwalk, and drop. {hand} put the planks
      back, and {boss} walked home in socks."
    admission: >-
      "I had the planks pulled. Those were my boots. My trees were dying, and my turn was nine days off."
    figure: a {lost.man} in mud-stained khakis
    words:
      in_turn:
        - It isn't your turn.
        - Who's got this gate open?
        - There are people below you with dry wells.
        - I could walk this thing blindfolded.
        - The sides are too slick, I can't get hold.
    residue: gray silt and tiny clamshells
    sound: water gulping under a steel gate
    keepsake:
      name: stopwatch
      full: nickel-plated stopwatch
      mark: lettered {lost.initials} in red paint
      worn: on a braided horsehair lanyard
      quirk: It starts itself whenever someone opens a tap.
    site:
      word: headgate
      name: the old Highline headgate
      look: An iron wheel and a plank catwalk stand over a dry concrete canal. Tumbleweeds are packed against the gate.
      access: The bank road has a cable across it, which lifts off its post.
      spot: at the bottom of the gauge well
      inner: the siphon that runs under the wash
      features:
        - A steel gate held up by one pawl.
        - Canal walls too steep to climb without a run.
        - A fourteen-foot trash rake.
    records:
      word: district
      name: the irrigation district office
      look: A ditch map covers one wall. Behind it are the delivery books, and local papers saved for their legal notices.
      access: Opens at six, for water orders. Visitors are asked whose lawyer they are.
    gathering:
      name: the water users' annual dinner
      venue: the packing house
      crowd: A hundred growers on folding chairs, and one ramp out.
      features:
        - A sorting belt with a pull cord.
        - A cold room with an outside latch.
        - A propane weed burner.
      omen: Every pitcher brims over with brown water, and it all runs toward the lectern.
    echo: Garden taps open by themselves, one house at a time, for exactly ten minutes each.
    peace: The Highline's wheel turns itself shut. Miles down the ditch, a dry well fills.
    loose_end: The district still delivers one night's water a year to Gate 31. No map shows a field there.
    sequel: >-
      The water district has canceled its yearly delivery to Gate 31, where no map shows a field. Since then, wells have
      been failing in a line toward {town}. The board gives the hunters two minutes on speakerphone: any reason sane
      enough to print restores the delivery, and the wells.
