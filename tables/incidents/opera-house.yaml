format: 1

incident:
  - id: opera-house
    tags: [wrong, machine]
    suits:
      region: [midwest, new-england, pacific-northwest, southeast, southwest, west-coast]
      month: [january, february, march, april, may, october, november, december]
    title: {one_of: [Once More with Feeling, Six Feet of Slack, The Angel's Entrance]}
    name: the fall at the opera house
    hour: 9:45 pm
    jobs:
      lost: amateur actor
      boss: theater director
      hand: stage rigger
      official: building inspector
      witness: prompter
    deed: >-
      director {boss.name} wanted a real scream from actor {lost.name}, and had {hand.name} hide six feet of slack in the
      flying wire. The jolt snapped it.
    lie: "{lost} had stepped off the catwalk before being hooked on"
    cleared: "{lost}'s wire was left slack on purpose, and broke"
    inquiry: coroner's inquest
    headline: Actor's missed cue blamed for fatal fall
    report: >-
      {lost.name}, {lost.age_then}, fell twenty-six feet at {hour}, while rehearsing an angel's part at the opera house.
      Tickets will be refunded.
    proof_site: >-
      {lost.name}'s harness is buried in a trunk, snapped wire attached. Tape on its hauling rope reads, "Slack to here.
      {boss.name} wants a scream."
    proof_paper: >-
      A rehearsal note in {boss.name}'s writing is dated the day of the fall. "Scream still false. Drop the angel six
      feet tonight. Do NOT warn {lost.name}."
    testimony: >-
      "{hand} said the wire wouldn't take a jolt. {boss} said do it anyway. {lost.first} screamed, and just before
      {lost.he} hit, I heard {boss} say, 'Better.'"
    admission: >-
      "{lost.he} went exactly on cue. I ordered the slack. I wanted {lost.him} frightened."
    figure: a {lost.man} in crushed muslin wings
    words:
      in_turn:
        - You've got me, haven't you?
        - I can do it better, let me try again.
        - Is it supposed to hang this loose?
        - You all look so small from here.
        - Somebody give me my line.
    residue: gilded muslin threads
    sound: rope racing through a wooden pulley
    keepsake:
      name: glass ruby
      full: costume glass ruby
      mark: with {lost.initials} scratched in its back
      worn: on a length of curtain cord
      quirk: When dropped, it hangs in the air for one breath.
    site:
      word: theater
      name: the old opera house
      look: Three hundred folded seats face a sky of painted clouds. Sandbags hang in the dark above, turning a little.
      access: The lobby is padlocked. The fire escape reaches the balcony, in full view of the street.
      spot: in the footlight trough
      inner: the trap room beneath the stage
      features:
        - A rail of pins, each holding up a sandbag.
        - A catwalk with a gap in its railing.
        - A gauze drop that hides whoever is unlit.
    records:
      word: printer
      name: the job printer's shop
      look: One copy of everything ever printed here hangs on wires, from court records to the local paper.
      access: Open until five. Shout over the press, and wash your hands first.
    gathering:
      name: the community players' gala
      venue: the high school auditorium
      crowd: Two hundred people in tight rows, with coats on their knees.
      features:
        - A blinding follow spot.
        - A stack of iron stage weights.
        - An orchestra pit, five feet deep.
      omen: Gold feathers drift down through the lights. A wire lowers itself, and draws tight.
    echo: All over town, curtains open by themselves, and the blind cords fall slack.
    peace: In the empty opera house, three hundred seats tip down, and the curtain gently closes.
    loose_end: The same play was rehearsed here in 1926, and never opened. That program has the angel's name inked out.
    sequel: >-
      The town players are reviving the 1926 play whose angel was inked out of the program, and rehearsals have one
      voice too many. The director asks the hunters about casting. Any living angel keeps having accidents; if the part
      is left open, it is played once, beautifully, by nobody visible.
