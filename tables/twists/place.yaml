format: 1

twist:
  - id: shown-the-door
    kind: place
    suits: {threat: [not hoax]}
    theme: doors
    where: [church, records, works]
    say: >-
      You step through an inside doorway, and you are outdoors, with the entrance shutting behind you. You go back in
      and try another. Outdoors again. This time your things have been set out after you, in a neat row.
    text: >-
      Something at {here} is sick of visitors, so every doorway shows the hunters out. It wants them to wipe their feet
      and ask nicely.
    guards: here
    check: [lore average, talk hard]
    success: >-
      They mind their manners, and the door opens. Each hunter gets [edge] on searching here, until somebody swears.
    failure: The next doorway lets out eight feet above the ground. Whoever leads takes [light harm], and can try again.

  - id: painted-on
    kind: place
    suits: {threat: [not hoax]}
    where: [church, records, works]
    content: [confinement]
    say: >-
      You reach for something by the far wall, and stub your fingers. It is painted on. So is everything beside it,
      quite skillfully, shadows and all. The brushstrokes are spreading across the floor toward you. One of your
      bootlaces has already gone flat.
    text: >-
      The town's trouble has spread to {here}, which is turning into a mural of itself. In one minute it will all be
      paint, along with anyone inside.
    scare: riddle average
    removes: here
    salvage: Seen from the doorway, the mural is exact. One detail has been picked out in fresh red.
    check: [force average, search hard]
    success: Everybody gets out, by the last door that still has a real knob.
    failure: >-
      Everybody gets out, but the last hunter's left hand is flat and glossy. That hunter takes [hindrance] on
      two-handed work until it is scrubbed with turpentine.

  - id: new-downhill
    kind: place
    suits: {threat: [not hoax]}
    say: >-
      A pen rolls past your foot, on level ground. Then a bottle. Then you notice that you are all leaning. Everything
      that hangs is hanging the same way, and when you lay that line on a map, it runs straight to {unseen}.
    text: >-
      The trouble has put a dent in {town}. From {here}, level ground tilts toward {unseen}, where there is something to
      find.
    reveals: unseen
    effect: >-
      The tilt follows them until they go there. Until then, each hunter takes [hindrance] on sneaking and lifting, and
      spills every drink.

  - id: laundry-basket
    kind: place
    suits: {threat: [not hoax]}
    theme: doors
    where: [church, records, works]
    content: [confinement, fire]
    say: >-
      A door opens, and {met.name} backs through it in socks, carrying a basket of laundry. "This is not my hallway."
      {met} marches out by the main entrance, and at once comes in again by the first door. "Which of you did this?"
    text: >-
      A lonely presence has pulled {met} from home to {here}. Every exit leads {met} back in, until it has had enough
      company.
    moves: met
    to: here
    effect: >-
      {met} has left the iron on. If a hunter goes at once, all get [edge] on talk with {met} for the hunt. Otherwise
      the bedroom burns: [hindrance] instead.

  - id: scabbing-over
    kind: place
    suits: {threat: [not hoax]}
    content: [gore]
    say: >-
      The spot that you meant to search next has a skin on it. It is pink, tight and shiny, and it is closing from the
      edges, over everything there. When you press it, the ground flinches under all of you.
    text: >-
      {here} is healing from the town's troubles, and growing scar tissue over the evidence. It can be cut open, but it
      feels the knife.
    scare: creep average
    guards: here
    check: [medicine average, force hard]
    success: >-
      It opens cleanly, and everything is still underneath. Whoever stays to stitch it up afterward gets [reward].
    failure: The whole place bucks. Everyone takes [light harm], and the cut closes. They can try again at once.

  - id: every-label
    kind: place
    suits: {threat: [not hoax]}
    say: >-
      The nearest scrap of print says {unmet.name}. So does the next, over and over, in the proper typeface. So do the
      tag in your jacket, the dollar in your pocket, and the name on every piece of ID that you own.
    text: >-
      At {here}, something that the case woke turns all print but the evidence into the name of {unmet}, a witness they
      missed.
    reveals: unmet
    effect: >-
      The print changes back once they have heard {unmet} out. Until then, all their papers bear the wrong name, and
      each hunter takes [hindrance] on talk with officials.

  - id: skipped-address
    kind: place
    suits: {threat: [not hoax]}
    say: >-
      A mail carrier hurries up, holding a bundle. "You were asking about {lead}? It's not there. I don't mean torn
      down. What was on the left is touching what was on the right. I've got a thing that needs signing for."
    text: >-
      {lead} has vanished, and will be gone a month. Any occupants were left outside. Only {stranger.name}, the mail
      carrier,
      finds this odd.
    newcomer: {job: mail carrier, good_at: [track, search]}
    removes: lead
    salvage: An envelope works its way out of the seam, addressed to the hunters. It holds a full account of one thing.
    effect: >-
      {stranger} is close to tears. If they go and look, and say that they see it too, they gain a guide: [edge] on
      research about locals for the hunt.

  - id: nine-hundred-steps
    kind: place
    content: [confinement]
    say: >-
      A text from {contact.name}: "I hear you handle odd things. Went down to the cellar behind the post office for a
      folding table. It has 12 steps. I have gone down 900. Going up is also down. Battery 6%. I think I see the bottom,
      and I don't want to."
    text: >-
      {contact} is trapped on a cellar stairway in {town} that keeps adding steps. It shrinks back once somebody
      measures it.
    guards: contact
    check: [science average, search hard]
    success: They run a tape measure down it, and it sulks back to twelve steps. {contact} is sitting on the ninth.
    failure: >-
      The tape drags a hunter down forty steps, for [light harm]. They can try again. A last text comes: "Is that you
      coming up?"

  - id: lint-town
    kind: place
    suits: {threat: [not hoax]}
    where: [church, records, works]
    say: >-
      In a corner, the dust has built a model of {town}, four feet across, with lint for trees and tiny people. As you
      bend over it, your breath slides them all forward an inch. Far off, every car horn in the real town sounds at
      once.
    text: >-
      Dust at {here} has formed a model of {town} that controls the real one. A hunter's breath on it advances the
      countdown.
    ticks: 1
    check: [science average, sneak average]
    success: >-
      With tweezers, they can block one road, open one locked door or move one parked car, anywhere in town. Then it
      crumbles.
    failure: A thumb slips, and the model crumbles. Their own car now lies on its side, and takes an hour to right.

  - id: low-ceiling
    kind: place
    suits: {threat: [not hoax]}
    where: [church, records, works]
    content: [confinement]
    say: >-
      {lawman.name} walks in, and the door jams shut. "Relax, I was only passing." With a grinding noise, the ceiling
      drops a foot. {lawman} does not look up. "Fine, I followed you. Now. What is it that you people really do? And why
      here?"
    text: >-
      Something that the case woke shuts {lawman} and the hunters in at {here}. The ceiling drops a foot per lie. Three
      true answers open the door.
    effect: >-
      The third question is "What is hurting people?" At four feet, everyone takes [heavy harm] and the door bursts.
      Total honesty earns [edge] on talk with {lawman} for the hunt.

  - id: lost-property
    kind: place
    suits: {threat: [not hoax]}
    say: >-
      Something clinks behind you. There is a heap that was not there before: mittens, keys, retainers, wedding rings,
      hundreds of single socks. A hearing aid slides down the side. On top sits something of yours, which you lost
      years ago.
    text: >-
      Long-lost belongings follow the hunters to {here}, for ten minutes. Each hunter may take one of theirs back, but
      must leave something that they will miss.
    effect: >-
      Ask each hunter what they lost, and who gave it to them. A fair trade earns [reward]. Whoever just takes it loses
      their best weapon until the hunt ends.

  - id: upstairs-bedroom
    kind: place
    theme: memory
    where: away
    say: >-
      Over a vacant lot, someone of about eighty is standing twenty feet up, on nothing, opening a window that is not
      there. "This was my room," {stranger.he} calls. "Now, was the landing on the left, or..." One foot drops through
      the air to the knee.
    text: >-
      {stranger.name} is stranded in midair, upstairs in a childhood home razed in 1988. Its floors exist only while
      remembered, and {stranger.he} is forgetting them.
    newcomer: {job: retired switchboard operator, age: [78, 84], good_at: [talk, research]}
    check: [talk average, research hard]
    success: >-
      They get {stranger.him} telling it, room by room, down to the porch. {stranger} knows everybody, and gives [edge]
      on talk with older locals for the hunt.
    failure: >-
      The stairs give out halfway. Either a hunter makes the catch and takes [heavy harm], or {stranger} breaks a hip.

  - id: full-house
    kind: place
    say: >-
      One of you makes a remark, and about three hundred people laugh. There is nobody there. Seats creak. Someone
      unwraps a candy. Then you turn to go, and all three hundred draw in a breath, and one whispers, "Oh, not that
      way."
    text: >-
      The ghostly audience of {town}'s demolished opera house has taken to following the hunters, unseen. It laughs at
      their jokes, and gasps before any danger.
    effect: >-
      Its gasps mean that they cannot be ambushed. Its chuckles give each hunter [hindrance] on rolls to sneak. Both
      last until the hunters join hands and take a bow.

  - id: hometown-exit
    kind: place
    suits: {frame: [not home]}
    phase: showdown
    theme: family
    where: away
    say: >-
      On the way there, your headlights find an exit ramp that this road has never had. The green sign names the street
      where one of you grew up, hundreds of miles from here. You can see it, at the bottom of the ramp. The porch light
      is on.
    text: >-
      On the way to the final fight, an impossible exit ramp leads to one hunter's faraway childhood street. It is real,
      and stays for ten minutes.
    effect: >-
      Pick a hunter. Ask who answers the door, and what needs saying. Going earns [reward], but that person insists on
      coming along. Refusing them brings [hindrance] on the fight's first roll.

  - id: keep-moving
    kind: place
    suits: {threat: [not hoax], plot: [not warning]}
    phase: showdown
    content: [confinement]
    say: >-
      Something that you dropped sinks out of sight, without a mark. You look down. What you are standing on looks as
      solid as ever, and you are in it to the ankles. The foot that you lift comes free. The other goes deeper.
    text: >-
      At the final fight, any hunter who stands still begins to sink. It spares bystanders, and sets hard when the fight
      ends.
    effect: >-
      Whoever spends two turns in one spot sinks to the waist, and takes [hindrance] on dodging until a friend spends a
      turn hauling. A spread coat holds one person for three turns.

  - id: spilled-light
    kind: place
    suits: {threat: [not hoax]}
    phase: showdown
    say: >-
      Your flashlight beam sags in the middle, like a hose losing pressure, and splashes on your shoes. Every light in
      sight is dribbling down. It runs together in the low spots, and lies there, glowing. Above your knees, everything
      is going black.
    text: >-
      At the final fight, light has turned runny. It can be scooped up in a hat and thrown, and it sticks to whatever it
      hits. Flames still burn.
    effect: >-
      Everyone takes [hindrance] on attacks until someone spends a turn splashing {creature}. Then all get [edge]
      instead, for the fight. The thrower glows to the elbows, and is attacked next.
