format: 1

twist:
  - id: the-lickers
    kind: identity
    say: >-
      Something the size of a greyhound, and the color of a peeled egg, is licking the ground. Where its tongue has
      been, everything is perfectly clean. Two more are sharing a sheet of paper. All three look up. The nearest one is
      staring at your sleeves.
    text: >-
      Three toothless scavengers, which trail after killers, have licked {here} clean of evidence. Now they want to eat
      the hunters' notes.
    beast:
      name: Licker
      kind: beast
      attack: Rasping tongue
      count: 3
      text: Toothless. They eat evidence, and flee from soap.
    removes: here
    salvage: >-
      A licker turns up under the hunters' car, and coughs up a pellet. Teased apart, it holds enough to work this out.
    check: [lore average, science average]
    success: >-
      They see the bare gums, and toss over a jacket. One licker tags along, hoping for leftovers, and gives [edge] on
      tracking {creature} all case.
    failure: >-
      The lickers swarm them for their notes. Each hunter takes [light harm], and loses both eyebrows.

  - id: paper-tenant
    kind: identity
    suits: {threat: [not untold-hive]}
    where: indoors
    content: [insects]
    say: >-
      Somebody gray is standing in the corner, facing the wall, and humming. There is print on its skin, in tiny curved
      strips. A wasp walks out of its ear, and another walks in.
    text: >-
      A gray figure at {here} is only a nest, which uncanny wasps built in imitation of whatever last scared them. They
      swarm anyone who searches nearby.
    beast: {name: Effigy wasps, kind: swarm, attack: Stings, text: Smoke puts them to sleep.}
    guards: here
    check: [science average, sneak average]
    success: >-
      They see that its feet are glued down, and get by without waking it. It is a fair likeness of {creature}, worth
      [edge] on the next lore roll.
    failure: >-
      The head comes off, and the wasps come out. Each hunter takes [light harm]. They can try again in ten minutes, or
      at once with smoke.

  - id: screaming-starlings
    kind: identity
    content: [animals]
    say: >-
      Overhead, somebody screams, "Who's there?" Then forty more people scream it, in the same voice. A flock of
      starlings wheels off toward {unseen}. A pickup goes after it, full of men with shotguns. One yells, "It's in the
      birds!"
    text: >-
      Starlings that roost at {unseen} have learned to mimic a scream. Armed locals take the harmless birds for the
      killer, and give chase.
    beast:
      name: Starlings
      kind: swarm
      attack: Beaks and wings
      text: Ordinary mimics. They mob anyone who fires a gun.
    reveals: unseen
    check: [science average, talk hard]
    success: >-
      They teach one bird a ringtone, and the men go home. The flock screams at any prowler, so nothing
      surprises the hunters at {unseen}.
    failure: >-
      The men blaze away and trample everything. Each hunter takes [hindrance] on the first search at {unseen}.

  - id: you-are-the-alibi
    kind: identity
    theme: mob
    say: >-
      {met.name} calls, whispering. "I'm hiding at {lead}. There's a doorbell video of something in an alley, and the
      whole street says it's me. They've boarded up my house. But look at the time on it! I was with you. Just tell them
      what we were talking about."
    text: >-
      Neighbors have decided that {met} is the creature, and {met} has fled to {lead}. The hunters are the alibi, but
      must sign a statement saying what they really do.
    moves: met
    to: lead
    effect: >-
      If they sign, they get [edge] on talk with {met} and take [hindrance] on talk with officials, all case. If not,
      the neighbors reach {lead} in three hours, with bats.

  - id: water-heater-confession
    kind: identity
    suits: {plot: [not gratitude+not kept+not neighbor+not raffle]}
    theme: confession
    content: [illness, confinement, suicide]
    say: >-
      A padlock key arrives by cab, with a note from {contact.name}. "I hear you hunt things. It's me. I lose hours, I
      wake up with my head splitting, and then somebody's dead. I have chained myself to the water heater. Please be
      quick, and don't let me talk you out of it."
    text: >-
      {contact} keeps blacking out, confesses to being the creature, and will discuss nothing else. The cause is carbon
      monoxide, from a faulty water heater.
    guards: contact
    check: [medicine average, tech average]
    success: >-
      They notice the yellow flame and the nest in the flue. Out on the lawn, {contact} cries, and then talks. Each
      hunter gets [reward].
    failure: >-
      Everyone gets the same headache, and takes [hindrance] on research and lore for an hour. That is a strong hint,
      and they can try again.

  - id: salted-hunters
    kind: identity
    suits: {plot: [not gratitude+not kept+not neighbor+not raffle]}
    say: >-
      Two pounds of salt land on your heads. Somebody in a bicycle helmet is holding out a library book like a shield.
      "I'm {unmet.name}, and I know what you are. You turn up wherever there's a body. You ask about the dead. Nobody
      has ever seen you eat a vegetable."
    text: >-
      {unmet} knows something real, but has concluded that the hunters are the monsters. A dated gas receipt would give
      them an alibi.
    reveals: unmet
    effect: >-
      If each passes a test (garlic, a mirror, a receipt), they get [edge] on talk with {unmet}. If anyone jokes, their
      photos go online: [hindrance] on talk with locals until tomorrow.

  - id: darted-poncho
    kind: identity
    theme: celebration
    say: >-
      Horns are honking all over {town}. A man leans out of a truck. "Warden got it! Nine feet tall, all flappy, with
      one shining eye. Took three bear darts!" He shows you a picture. Sticking out from under the monster are a
      stepladder and two ordinary shoes.
    text: >-
      A warden darted a "monster": {contact}, in a poncho and headlamp, fitting a security camera. {contact} has been
      airlifted out, and will sleep for a week.
    removes: contact
    salvage: >-
      A nurse calls. {contact} surfaced for two minutes, and insisted that she pass this on to the hunters.
    check: [talk average, research average]
    success: >-
      They match the shoes to the ambulance log. The mortified warden lends the dart rifle: [edge] on one attempt to
      subdue anything living.
    failure: >-
      The town prefers the good news. Each hunter takes [hindrance] on warning anyone, until the creature next strikes.

  - id: hob-rescue
    kind: identity
    say: >-
      A neighbor calls. "Something just carried {met.name} off, rolled in a quilt! It was three feet tall and all arms,
      and it went toward {unseen}. Then it came back for the toothbrush. Then it came back again and turned off the
      stove."
    text: >-
      The old hob that lives under {met}'s stairs smelled death in town, and has carried {met} to {unseen} for
      safety. It even packed a toothbrush.
    beast:
      name: Hob
      kind: thrall
      attack: Skillet
      text: A house spirit, badly frightened. It has never been outdoors before.
    moves: met
    to: unseen
    reveals: unseen
    effect: >-
      It attacks anyone armed. Offered milk, it lets them talk to {met}, and mends their gear for [edge] on one attack
      each. It will not let {met} leave until the hunt ends.

  - id: reward-carcass
    kind: identity
    content: [animals]
    theme: celebration
    say: >-
      A flatbed creeps past, with a crowd behind it. On the back lies something with too many joints. "{stranger.name},"
      says the driver, through a bullhorn. "I killed it, and I'll take that reward by check. You folks can unlock your
      doors." The crowd closes around you, cheering.
    text: >-
      Taxidermist {stranger.name} is passing off two deer and a hog as the killer, and calls it a {suspect}. The eyes
      are glass. The celebration blocks every street for hours.
    newcomer: {job: taxidermist, good_at: [science, talk]}
    ticks: 1
    check: [medicine average, search average]
    success: >-
      They find the stitches. To keep it quiet, {stranger} will recant, and build them a lifelike decoy of anyone:
      [edge] on one ambush.
    failure: >-
      They are booed as sore losers. Each hunter takes [hindrance] on talk with locals until tomorrow, when it starts to
      smell.

  - id: fifth-effect
    kind: identity
    theme: hoax
    say: >-
      A moan. A blast of cold. A handprint glows, and a chain rattles. Then somebody in a headset steps out, ashen.
      "{stranger.name}, Dead of Night Tours. Please don't tell. The moan, the cold, the hand and the chain are mine. I
      don't know who's been doing the breathing."
    text: >-
      {stranger.name} rigged {here} with a fake haunting, to sell ghost tours. The rig's hidden cameras have also caught
      a real clue.
    newcomer: {job: ghost tour guide, age: [22, 45], good_at: [tech, talk]}
    hands_over: here
    check: [tech average, search average]
    success: >-
      They trace every wire, and go through the footage for what is left. It shows them the clue.
    failure: >-
      They trip the whole rig, and the footage is wiped. The breathing stops. Whoever is nearest the exit takes [light
      harm] as something leaves.

  - id: jar-from-1958
    kind: identity
    say: >-
      Something is tapping, down by your feet. You uncover a gallon pickle jar, wired shut and sealed with wax. The
      label says GOT IT, with a date. Whatever is folded up inside turns over to look at you. It taps again, in the same
      spot, and a crack runs half an inch.
    text: >-
      In 1958, other hunters sealed a supposed {suspect} in a jar at {here}. It is not the killer. It breaks out in one
      minute.
    beast:
      name: The thing in the jar
      kind: shade
      attack: Pickled fingers
      text: Decades of vinegar have left it weak.
    check: [lore average, tech average]
    success: >-
      They read the date, and patch the jar. It taps at danger: carrying it gives [edge] on noticing
      an ambush, all case.
    failure: >-
      It bursts out, attacks for two turns, and flees to be a later case. Each reeks of dill: [hindrance] on sneaking
      until a shower.

  - id: false-confessor
    kind: identity
    suits: {plot: [not racket+not tontine]}
    theme: confession
    say: >-
      The air turns cold. A see-through man in a bow tie is wringing his hands. "All right, you've caught me. Lemuel
      Tibbs, died 1931. I killed them all, and I would again. I suppose you'll want to question me. For hours, I expect.
      Shall we sit?"
    text: >-
      A lonely, harmless ghost confesses to every death in {town}. He knows only what was in the newspaper, and will
      agree to any detail that they invent.
    beast: {name: Lemuel Tibbs, kind: shade, attack: Thrown crockery, text: Nobody came to his funeral.}
    effect: >-
      If they promise to visit his grave, he scouts one room for them, for [edge] on the first roll there. If snubbed,
      he follows them, confessing: [hindrance] on sneaking until they apologize.

  - id: porch-light-widow
    kind: identity
    suits:
      plot: [not confined]
      threat: [not stray-ground+not lobison+not kelpie+not mortal+not spirit+not hungry-house]
    theme: mourner
    say: >-
      Somebody very old, in a good coat, takes your arm. "{stranger.name}. I hear you mean to hurt my Walter. He's been
      dead six years. I only ever see his footprints, going past the gate. Look, I took pictures. Tonight I'm going out
      to meet him."
    text: >-
      {stranger.name} has seen only {creature}'s footprints, and takes them for {stranger.his} dead husband Walter's.
      But they come in pairs, and Walter had one leg.
    newcomer: {job: retired bookkeeper, age: [74, 88], good_at: [research]}
    check: [talk average, search average]
    success: >-
      They ask about Walter, and hear about the leg. "I know," says {stranger}, and hands over a log of every print:
      [edge] on tracking it all case.
    failure: >-
      {stranger} will be at the gate tonight, and will grab hold as it passes. A hunter who steps between them takes
      [heavy harm]. Otherwise {stranger} falls, and breaks an arm.

  - id: the-reenactor
    kind: identity
    phase: showdown
    theme: media
    say: >-
      You are still getting ready when it comes around the corner, early, and just as the witnesses said. It has not
      seen you. It stops ten feet away with its back turned, and rolls its neck. You will never get a better shot. Who
      takes it?
    text: >-
      Just before the final fight, actor {stranger.name} wanders up, dressed as the creature for a true-crime
      reenactment. The tell is a battery pack on the belt.
    newcomer: {job: actor, age: [22, 45], good_at: [talk, sneak]}
    check: search average
    success: >-
      Whoever aims sees the little green light in time. For $50, {stranger} will stand in the open, and draw the real
      one's first glance: [edge] on each hunter's first attack.
    failure: >-
      Anyone who attacks wounds an actor. {stranger} will live if one hunter spends the fight's first two turns on first
      aid.

  - id: next-in-line
    kind: identity
    suits: {threat: [not mortal]}
    phase: showdown
    say: >-
      Something like a wet toddler in a possum's skin is sitting on your gear. "Not me," it says. "You want the big one.
      Look at my little hands. But when the big one's gone, there's a vacancy. I could trip it for you. All you do is
      not come back."
    text: >-
      Before the final fight, a lesser thing offers help, hoping to inherit the territory. It is too small to be the
      killer. It eats only pigeons, so far.
    beast: {name: The runt, kind: beast, attack: Needle teeth, text: It will be full grown in nine years.}
    effect: >-
      If they swear, each hunter gets [edge] on one roll in the fight, and people start vanishing in nine years. If they
      refuse and let it go, it joins the other side.

  - id: abandon-ship
    kind: identity
    suits: {threat: [not mortal+not turned+not rat-king+not sluagh+not untold-hive]}
    phase: showdown
    content: [insects]
    say: >-
      Mid-fight, the thing shudders, and seems to come apart. Hundreds of black scraps, each the size of a thumb, pour
      away from it. For a moment it looks like victory. Then the scraps change course, toward whoever has hurt it most.
    text: >-
      {creature} seems to dissolve, but is only shedding its lice. They expect it to lose the fight, and want to move to
      the winner.
    beast: {name: Shadow lice, kind: swarm, attack: Cold bites, text: They never attack a host.}
    effect: >-
      A hunter who lets them board learns their old host's habits: [edge] on dodging for this fight. Dogs growl at that
      hunter for life. A turn under a flashlight scatters them.
