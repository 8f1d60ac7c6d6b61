format: 1

twist:
  - id: warning-failed-inspection
    suits: {plot: [warning]}
    kind: creature
    theme: car
    say: >-
      Your car is sitting on four stacks of bricks. The wheels are piled neatly on the curb, dusted with
      {incident.residue}. Across the windshield, a finger has written YOU WILL DIE.
    text: >-
      {lost} noticed that the hunters' brake line is cracked, and has made the car impossible to drive. The message
      is advice.
    check: [tech easy, search average]
    success: >-
      They find the crack, with a rag tied around it to mark the place. Whoever first sees that the threat was a warning
      gets [reward].
    failure: >-
      They put the wheels back on. At the next stop sign the pedal goes to the floor, and the driver takes [light harm].

  - id: warning-sign-here
    suits: {plot: [warning]}
    kind: betrayal
    theme: money
    say: >-
      {owner.name} catches up with you, carrying doughnuts and a clipboard. "The accountant won't let me write
      'ghost removal,' so I've put you down as safety consultants. It's another $500 today. Just sign by the flags.
      Who likes maple?"
    text: >-
      {owner} wants someone to share the blame. Page four of the hunters' new contract says that they inspected the
      whole building, and found it safe.
    check: research average
    success: >-
      They spot page four, which mentions the floor three times. {owner} cannot meet their eyes. They get [edge] on
      pressing {owner.him} for the truth.
    failure: >-
      It reads like any contract. Whoever signs gets the money, and takes [hindrance] on persuading anyone that the
      building is unsafe.

  - id: warning-silver-steppers
    suits: {plot: [warning]}
    kind: innocent
    phase: middle
    needs: [hall]
    say: >-
      A decorator phones from {hall}. "There's a {stranger.name} here with two dozen senior cloggers, wanting to try the
      floor. I said it's not open, but they're lacing up. And something's started pounding underneath. Is that your
      department?"
    text: >-
      {stranger.name}'s clogging club has come for a secret rehearsal, on a floor that holds thirty standing still.
      {lost} is busy below with the jacks, and can only pound.
    newcomer: {job: retired gym teacher, age: [68, 80], good_at: [talk]}
    check: [talk average, sneak average]
    success: >-
      They move the rehearsal to the parking lot, or make off with the music. The pounding stops at once. At the
      showdown, the club leads a conga line out through the kitchen when asked, and emptying the hall takes one turn
      less.
    failure: >-
      Eight bars in, a board snaps and takes {stranger} to the hip. A hunter takes [light harm] in the rescue. {owner}
      blames the ghost, and lays a rug.

  - id: warning-recovered-property
    suits: {plot: [warning]}
    kind: law
    phase: middle
    needs: [site]
    say: >-
      {lawman} pulls alongside, looking pleased. "Cracked the jack case. A kid's drone spotted them, in a hole
      out at {site}. I've got two trusties and a flatbed going over to yank them all out. People will have them
      back by supper."
    text: >-
      The law means to recover the forty stolen jacks that hold up the dance floor. Two jail inmates will be underneath,
      pulling them.
    check: [talk hard, tech average]
    success: >-
      They get the jacks left in place, as bait for the thief. That night, one hunter finds THANK YOU written on
      a mirror.
    failure: >-
      Ten come out before a noise sends the inmates running. The hunters spend two hours putting in new props, or the
      floor falls one turn sooner at the showdown.

  - id: warning-lower-bid
    suits: {plot: [warning]}
    kind: rival
    theme: hunter
    say: >-
      Someone with a burn-scarred toolbox is leaning on your car. "{stranger.name}. No hard feelings, but {owner}
      called me too, and only one of us gets paid. I don't do interviews, and I don't ask what it wants. I'm
      generally home by midnight."
    text: >-
      {owner} has hired a second hunter, {stranger.name}, who is quick, competent and incurious. {stranger.he} means to
      end {lost} at the dance.
    newcomer: {job: hunter for hire, age: [35, 58], build: tough, good_at: [lore, force]}
    effect: >-
      Shown the underside of the floor, {stranger} changes sides and moves the kegs from the kitchen exit. Otherwise
      {stranger.he} starts on the {keepsake} in the showdown's first turn, and ends {lost} on the fourth.

  - id: warning-lucky-winner
    suits: {plot: [warning]}
    kind: personal
    theme: family
    say: >-
      One of your phones rings, and it is a voice from way back. "You'll never guess. I won two tickets off the radio,
      to that big dance in {town}. I haven't been out since the funeral. I bought shoes. Tell me I'm not being silly."
    text: >-
      Someone dear to a hunter has won tickets to the opening. Pick a hunter, and ask who taught them to dance, and whom
      that person lost.
    effect: >-
      Talked out of coming, the caller is hurt, and safe. Otherwise the caller is first at the ribbon, and believes
      whatever that hunter says: [edge] on moving the crowd. Promising a dance elsewhere earns [reward].

  - id: warning-understudy
    suits: {plot: [warning]}
    kind: identity
    theme: hoax
    phase: showdown
    say: >-
      Beside the coat rack stands what looks like {plot.figure}. The head turns slowly toward you. One arm rises. Then
      the figure checks an index card, and whispers, "Am I on? I was told after the salad."
    text: >-
      {owner} has hired actor {stranger.name} to play the ghost, so that guests will applaud the real one
      instead of running.
    newcomer: {job: dinner theater actor, age: [24, 50], good_at: [talk]}
    check: talk average
    success: >-
      {stranger} takes direction, and announces that the show continues outside, through the kitchen. Sixty guests
      follow, and emptying the hall takes one turn less.
    failure: >-
      {stranger} stays in character, and the crowd takes everything for an act. The hunters take [hindrance] on scaring
      anyone out.

  - id: warning-marching-band
    suits: {plot: [warning]}
    kind: luck
    phase: showdown
    content: [children]
    say: >-
      A whistle blows in the parking lot, and drums start up. Through the glass you see plumes, sixty of them, forming
      ranks at the front doors. A woman near you clasps her hands. "It's the high school. It's a surprise for
      {owner.first}. They're going to march right in!"
    text: >-
      The high school band means to march in through the front doors, straight across the dance floor. It weighs twice
      what the floor will bear.
    check: [talk average, force hard]
    success: >-
      They turn the drum major, or hold the doors. The band plays in the parking lot, and half the guests go out by the
      kitchen to watch. Emptying the hall takes one turn less.
    failure: >-
      {lost} drops everything to hold the doors, and can neither attack nor dodge for two turns. If they end {lost.him}
      then, the band comes in. Otherwise it gives up.
