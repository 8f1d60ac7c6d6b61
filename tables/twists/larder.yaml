format: 1

twist:
  - id: larder-standing-order
    suits: {plot: [larder]}
    kind: luck
    content: [gore]
    say: >-
      Someone in a gas station shirt stops you, holding a new box of bullets. "You investigate things? Every night two
      jugs of water walk off my rack. Two. The empties come back rinsed, with {incident.residue} underneath. That's from
      {site}. Well, tonight I'm sitting up."
    text: >-
      The creature takes its captives' water from {stranger.name}'s gas station. Anything taped under a jug will reach
      them, unless {stranger} shoots at the creature tonight.
    newcomer: {job: gas station owner, age: [48, 70], build: armed}
    reveals: site
    check: talk average
    success: >-
      {stranger} goes to bed, and leaves the jugs to them. If they send down a blade, each captive takes one turn to
      free instead of two.
    failure: >-
      {stranger} sits up. A hunter who drags {stranger.him} clear takes [light harm]. Otherwise {stranger.he} loses an
      arm. Either way, no more jugs go down.

  - id: larder-engagement-ring
    suits: {plot: [larder]}
    kind: innocent
    say: >-
      A motel housekeeper catches up with you, one hand wrapped in a towel. Under it is an old garnet ring, on a finger
      swollen purple. "It's from the pawnshop. I only got engaged last week. Now somebody stands outside my window at
      night, saying, 'That isn't yours, put it back.'"
    text: >-
      {junior} pawned one ring from the creature's hoard. Now it is stuck on {stranger.name}'s finger, and the creature
      counts whoever has it as a sixth thief.
    newcomer: {job: motel housekeeper, age: [21, 34]}
    check: [medicine average, tech average]
    success: >-
      The ring comes off, and makes good bait. Whoever carries it gets [edge] on luring the creature, and is the first
      hunter that it attacks.
    failure: >-
      It takes a surgeon, three hours and $400. The ring comes back in pieces, and whoever has them takes [hindrance] on
      luring or bargaining with the creature.

  - id: larder-own-chain
    suits: {plot: [larder]}
    kind: rival
    theme: mob
    say: >-
      Three pickups tear past, full of orange search vests. The last one brakes. "We found {witness.name}, out at the
      fairground! All that chain came in handy. {stranger.name}'s going to tow {witness.him} around the track until we
      hear where {driver.first} is. You coming?"
    text: >-
      Search volunteers led by {driver}'s cousin {stranger.name} have chained {witness} to a trailer hitch. {witness}
      took nobody, but feels guilty enough to let them drive.
    newcomer: {job: roofer, age: [30, 50], build: tough, good_at: [force]}
    reveals: witness
    check: [talk average, force hard]
    success: >-
      The engine is switched off. Nobody has stood up for {witness} in years, and they get [edge] on talk with
      {witness.him} for the rest of the hunt.
    failure: >-
      It stops after half a lap, when a hunter grabs the chain and takes [light harm]. With a broken wrist, {witness}
      needs an extra turn to unchain the larder door.

  - id: larder-leftovers
    suits: {plot: [larder]}
    kind: creature
    say: >-
      The medical examiner calls, whispering. "I stepped out for ten minutes. Both bodies are gone, with their effects
      and my gurney. The sheets are folded. Somebody mopped. And I'd made out toe tags for the missing two, to save
      time. Those are in the wastebasket."
    text: >-
      The creature hates waste, and has fetched {chief} and {cutter} from {morgue}. It threw out the toe tags for {sib}
      and {driver}, because they are alive.
    removes: morgue
    salvage: >-
      {examiner} recorded and photographed everything, and sends it all to the hunters before the state can ask.
    scare: riddle easy
    check: track average
    success: >-
      They follow the wheel marks half a mile, and glimpse how it moves before it is gone. Each gets [edge] on the first
      roll to sneak past it.
    failure: >-
      Deputies find them beside the dropped gurney. Each takes [hindrance] on talk with the law until tomorrow night.

  - id: larder-night-watchman
    suits: {plot: [larder]}
    kind: betrayal
    phase: middle
    needs: leader
    say: >-
      Somebody in a thrift store suit asks you how to knot a tie. "First job in two years. Night watchman, room
      included, starting {day.showdown}. {leader.name} set it up, and didn't even mind that I've got no family. I just
      go in, meet the owner, and say, 'I'll stay.'"
    text: >-
      The creature frees everyone if one person offers to stay. {leader} has tricked {stranger.name}, who lives in a
      car, into making the offer. It would work.
    newcomer: {job: laid-off machinist, age: [48, 62], good_at: [tech]}
    effect: >-
      {leader} admits it if asked. Keep quiet, and the creature frees the captives and keeps {stranger}. Warn
      {stranger}, and {stranger.he} comes anyway, to carry one captive out.

  - id: larder-same-favor
    suits: {plot: [larder]}
    kind: innocent
    phase: middle
    needs: [key, junior]
    content: [confinement]
    say: >-
      A voicemail, barely a whisper. "This is {sib.first}. {junior.first} lowered me a phone, with your number in it.
      Listen. That idiot is going to come down here after me. Say you found my body. Say it was quick. Make it stick,
      okay? It's coming to turn us over."
    text: >-
      From the larder, {sib} begs the hunters to say that {sib.he} is dead, so that {junior} will stay away. The same
      lie once doomed {lost}.
    effect: >-
      Lie, and {junior} stays home, giving them the loot and the {keepsake}. Whoever carries those takes {junior}'s
      place in the showdown. Share the voicemail, and {junior} still goes, but takes their orders.

  - id: larder-search-party
    suits: {plot: [larder]}
    kind: law
    phase: showdown
    say: >-
      Every phone buzzes with a county alert, from Sheriff {sheriff.name}. "NEW LEAD. All volunteers to {site},
      {day.showdown}, {hour}. We will walk every foot, shoulder to shoulder. Scouts welcome." Then a text, just for you.
      "Had you followed. You were right. Thank me later."
    text: >-
      Sheriff {sheriff} is finally searching the right place, and is sending forty volunteers onto the larder's roof
      just as the dynamite is due.
    content: [children]
    check: [talk hard, tech average]
    success: >-
      By argument or a faked alert, the line halts 200 yards out, with stretchers and a medic. Any captive brought
      outside is carried to safety at once.
    failure: >-
      The volunteers spread out overhead. Clearing them off takes one hunter three turns, or {witness} two, if
      {witness.he} is told that children are up there.

  - id: larder-put-away
    suits: {plot: [larder]}
    kind: place
    phase: showdown
    content: [confinement]
    say: >-
      Down in the larder, your light runs along the bottom shelf. Between the two captives' heads, somebody has put away
      six red sticks, sorted by length, labels facing out. Cheap dynamite sweats, and this is dripping. {sib.first}
      speaks without moving {sib.his} jaw. "It found them outside. It's so pleased."
    text: >-
      At the showdown, they find that the creature has tidied {witness}'s spare dynamite onto the captives' own shelf.
      Moving either captive will set those sticks off, killing both.
    check: [science average, sneak hard]
    success: >-
      A hunter makes the sticks safe in one turn. If one is left on the floor, the creature stoops to put it away:
      [edge] on the next attack.
    failure: >-
      They take two turns to make safe, and the last blasting cap goes off in that hunter's hand, for [heavy harm].
