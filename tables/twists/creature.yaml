format: 1

# General twists, in this file and the others, rule out plots by three tags:
#   confined   the creature is not at large between its killings
#   crowd      the showdown is at a public event
#   locked     no passerby could walk in on the showdown
twist:
  - id: back-seat
    kind: creature
    suits: {plot: [not confined]}
    theme: car
    where: away
    say: >-
      Two miles down the road, the car starts chiming. The dashboard says that a passenger in the back has not buckled
      up. You count heads, and lift a coat. Under it is your own case file, weighted with a cinder block.
    text: >-
      {creature} searched the hunters' car last night, and left their whole case file stacked under a coat on the back
      seat, in a new order.
    scare: creep average
    check: search average
    success: >-
      They see which page it handled most: the one with their own names. Forewarned, each hunter gets [edge] on the next
      roll against it.
    failure: >-
      They miss that the spare key to their door is gone. Whoever sleeps behind that door tonight takes [hindrance]
      until noon.

  - id: federal-brick
    kind: creature
    suits: {plot: [not confined], threat: [not mortal+not poltergeist]}
    theme: arrest
    say: >-
      {met.name} calls, sounding relieved. "It stood at my bedroom window half the night. So I put a brick through the
      post office window and waited. That's federal! They're driving me two hundred miles. Would you go by and feed my
      fish?"
    text: >-
      {creature} stood outside {met}'s window, so {met} got arrested on purpose, to be taken far away. It will look in
      once more, tonight.
    removes: met
    salvage: >-
      {met} spends the one jailhouse phone call on the hunters, and tells them everything.
    scare: creep average
    effect: >-
      Whoever waits there can watch it from behind the aquarium, and gets [edge] on the first attack against it. One
      attack or shout, and it leaves, smashing the window: [light harm].

  - id: herded-witness
    kind: creature
    suits:
      threat: [not mortal+not draugr+not nachzehrer+not revenant+not fear-gortach+not barghest]
      plot: [not confined]
    say: >-
      A car rolls up on fumes, and {contact.name} falls out. "Five hours I've been trying to get home. Every turn I
      take, there's {plot.figure} standing in the road. Every turn but the ones that lead here. Who are you? What does
      it want me to meet you for?"
    text: >-
      {creature} has herded {contact} to the hunters at {here}, to overhear what both sides know. {contact} dares not
      leave.
    moves: contact
    to: here
    check: [search average, track average]
    success: >-
      They spot it listening, forty feet off, before they speak. It will believe one lie, which gives each hunter [edge]
      on the first roll of their next fight with it.
    failure: >-
      It hears everything. Each hunter takes [hindrance] on sneaking up on it, until they next hurt it.

  - id: quiet-game
    kind: creature
    suits: {threat: [not mortal+not barghest+not revenant+not stray-ground], plot: [not confined+not homecoming]}
    where: indoors
    say: >-
      Just above your heads, you hear {incident.sound}. It stops. When one of you speaks, it starts again, directly over
      that person. Dust sifts down onto their shoulders. It stops again. It seems to be waiting for the next word.
    text: >-
      {creature} is right above the hunters at {here}, following their voices. They must search in silence, and the
      players must plan in gestures.
    guards: here
    scare: creep average
    check: sneak average
    success: >-
      It loses interest and goes. If no player spoke aloud before the roll, each hunter gets [reward].
    failure: >-
      Part of the ceiling lands on the last to speak, for [light harm]. They can try again, more quietly.

  - id: every-nail
    kind: creature
    content: [confinement]
    suits: {threat: [not mortal+not returned], plot: [not confined+not petition]}
    where: [home, church, records, eatery]
    say: >-
      Five buckets stand in a row along the wall. They are full of nails, screws and bolts, thousands of them, still
      warm. Somewhere behind the wall there is a long squeak, and one more nail rolls out to your feet. The ceiling
      drops an inch. A voice in the back calls, "Hello? This door's stuck."
    text: >-
      {creature} has been pulling the nails out of {here}, which will fall in one minute. Meter reader {stranger.name}
      is stuck in a back room.
    newcomer: {job: meter reader, good_at: [search]}
    removes: here
    salvage: >-
      Going through the wreckage for the insurance, a clerk photographs everything, and sends the lot to the hunters by
      mistake.
    check: [force average, tech average]
    success: >-
      Everyone gets out. {stranger} lends them a uniform and a ring of keys, for [edge] on sneaking into buildings all
      case.
    failure: >-
      Everyone gets out, but the last hunter goes under the lintel, and takes [heavy harm].

  - id: left-earbud
    kind: creature
    suits: {threat: [not mortal+not spirit], plot: [not confined]}
    theme: tracker
    say: >-
      A phone buzzes: "Your left earbud is no longer with you." On the map, a dot crosses {town} in a dead straight
      line, ignoring the streets. It stops behind {unseen}. A minute later, another buzz. "Left earbud is in use."
    text: >-
      {creature} stole a hunter's wireless earbud, and is wearing it at {unseen}. It hears whatever they say into that
      hunter's phone.
    reveals: unseen
    effect: >-
      For ten minutes, until the battery dies, they can lure it anywhere, and visit {unseen} in peace. Otherwise it
      strikes the first to come for [light harm], and goes.

  - id: apology-flyer
    kind: creature
    suits: {threat: [not mortal+not spirit+not hungry-house+not stray-ground], plot: [not confined]}
    say: >-
      A flyer blows against your leg. "TO THE PERSON I HIT WITH MY CAR. You got up and left before I could apologize. I
      was doing fifty. Please let me pay for something. {unmet.name}." Along the bottom are ten tabs with a home
      address. One has been taken.
    text: >-
      {unmet}, who knows something, hit {creature} with a car, then posted apologies with a home address. It will come
      by tonight, only to look.
    reveals: unmet
    effect: >-
      If they promise to sit up on the porch, it keeps its distance, and they get [edge] on talk with {unmet}. Otherwise
      {unmet} sees it, and afterward talks only through the door.

  - id: twelve-forks
    kind: creature
    suits: {threat: [not mortal+not returned+not barghest], plot: [not confined+not petition]}
    say: >-
      {met.name} sends a photograph of a bedroom door, taken from the bed. A row of forks has been driven into it, up to
      the handles. Then a message. "I went back over it. I answered eleven questions for you. Count them. I own twelve
      forks."
    text: >-
      {creature} drove a fork into {met}'s bedroom door for each answer given to the hunters. {met} is too scared to
      answer another question.
    guards: met
    scare: creep average
    check: [talk hard, lore average]
    success: >-
      They find the loophole: {met} may volunteer things, so long as nobody asks. The first hunter to slip and ask sits
      on the twelfth fork later, for [light harm].
    failure: >-
      {met} hangs up. They can try again in person, once a hunter has stood guard there for two hours.

  - id: free-to-good-home
    kind: creature
    suits: {threat: [not mortal+not returned], plot: [not confined+not petition+not homecoming]}
    say: >-
      A pickup stops beside you, piled with boxes. "Better hurry," says the driver. "Everything from {lead} is out by
      the road, with a FREE sign. It's about picked clean. Quiet type running it. Helped me load." The driver's sleeves
      are covered in {incident.residue}. "Didn't want a dime. Just a look at my address."
    text: >-
      {creature} emptied {lead} onto the roadside, and let the neighbors carry off the evidence. It means to visit
      {stranger.name}, who got a good look at it.
    newcomer: {job: flea market dealer, good_at: [search]}
    removes: lead
    salvage: >-
      A neighbor posts a picture of a roadside bargain, and the comments piece the rest together.
    check: [talk average, sneak average]
    success: >-
      They talk {stranger} into leaving town, or steal the keys to keep {stranger.him} from going home. What
      {stranger.he} saw is worth [edge] on the next lore roll.
    failure: >-
      {stranger} drives home. Unless a hunter stands guard for three hours, it calls, and {stranger.he} leaves by a
      closed window.

  - id: sleep-talker
    kind: creature
    suits: {threat: [not barghest+not revenant+not mortal+not poltergeist], plot: [not confined+not warning]}
    say: >-
      A video call from {met.name}, who is on a couch, fast asleep. Both of the sleeper's hands are in the picture. The
      phone is being held from above, very steadily, and it moves closer. {met} has started to mumble, and it is about
      your case.
    text: >-
      {creature} video-calls the hunters from beside a sleeping {met}, who is mumbling something useful. It wants to
      learn which hunter will speak up for a near stranger.
    hands_over: met
    scare: creep hard
    effect: >-
      The mumbling gives them the clue. Then something reaches for {met}'s face. If a hunter speaks up, it leaves, and
      gets [edge] on its first attack on that hunter. Otherwise {met} wakes screaming.

  - id: tucked-in
    kind: creature
    suits: {threat: [not mortal+not barghest+not revenant], plot: [not confined]}
    theme: drugged
    where: away
    say: >-
      You only went back to change, and sat down for a minute. You wake in the pitch dark. Newspaper has been taped over
      the windows, six layers deep, from the inside. Your phones are off, and lined up in the bathtub. Each of you has
      been tucked in, very tightly.
    text: >-
      {creature} found the hunters dozing, blacked out their room and silenced their alarms. It wanted them out of the
      way, and they have lost hours.
    ticks: 1
    scare: creep average
    effect: >-
      It is the best sleep that they have had in years. Each hunter gets [edge] on the next roll to search or research.
      The chain is still on the door.

  - id: not-your-turn
    kind: creature
    suits: {threat: [not mortal+not barghest+not revenant], plot: [not confined]}
    say: >-
      Whoever is in front is yanked backward by the collar, hard enough to pop a button. Where that foot was about to
      land, a stripped power cable lies humming in a puddle. Behind you, something lets go, and smooths the collar flat.
      All your friends are in plain view.
    text: >-
      At {here}, {creature} pulls a hunter back from a live wire. That will not stop it from fighting them later.
    scare: shock average
    effect: >-
      The first hunter that it attacks is that one. Ask if they thank it. If so, that attack misses, and it expects the
      same courtesy. A hunter who then spares it for a turn gets [reward].

  - id: lemonade-change
    kind: creature
    suits: {threat: [not mortal+not spirit], plot: [not confined+not homecoming]}
    theme: child
    content: [children]
    where: away
    say: >-
      A child flags you down from a table of painted rocks. "Your friend was here. The one I didn't like. I said which
      way you went, and got paid with this." It is a driver's license, one of yours. "That's not money, so I said bring
      a dollar in ten minutes."
    text: >-
      {creature} is following the hunters. It paid a child, {stranger.name}, for directions with a hunter's stolen
      license, and will be back in ten minutes.
    newcomer: {job: rock seller, age: [9, 11], good_at: [talk]}
    effect: >-
      {stranger} goes indoors for $20. Whoever minds the table meets it, takes [light harm] from the handshake, and gets
      [edge] on lore about it all case. Left alone, {stranger} is unhurt, but will not speak for a month.

  - id: heard-the-plan
    kind: creature
    suits:
      plot: [not confined+not larder+not warning]
      threat: [not barghest+not revenant+not bearsark+not poltergeist+not spring-heel+not hungry-house+not stray-ground]
    theme: plan
    phase: showdown
    say: >-
      You finish going over who does what. Somebody says, "Any questions?" From just out of sight, six feet away, comes
      the small sound of something getting to its feet after sitting still for a long time. Then it walks off, in no
      hurry.
    text: >-
      {creature} sat through the hunters' whole plan for the final fight, and knows who has which job.
    scare: creep average
    effect: >-
      Anyone who keeps their job takes [hindrance] on it for the first two turns of the fight. Anyone who trades jobs
      gets [edge] on it for those turns.

  - id: center-line
    kind: creature
    suits: {plot: [not confined+not warning+not larder+not leash+not collector-finale]}
    phase: showdown
    theme: roadside
    say: >-
      On your way to finish this, you come over a rise and find somebody lying on the center line, breathing, beside a
      bicycle. Farther on there is another. Past that, a third. There is not one skid mark. Far off, a log truck is
      changing gears.
    text: >-
      Bound for the final fight, {creature} crossed in front of three cyclists, who fainted in the road. A truck is
      forty seconds away.
    check: [force average, medicine average]
    success: >-
      They drag or rouse all three in time. One is a paramedic, and lends a bag: [edge] on medicine until the hunt ends.
    failure: >-
      They stop the truck with their own car. Everyone lives, but they arrive on foot, and take [hindrance] on the
      fight's first turn.

  - id: on-speaker
    kind: creature
    suits: {plot: [not warning]}
    phase: showdown
    theme: family
    say: >-
      In the thick of the fight, a ringtone. One of you pats an empty pocket. Your enemy is holding your phone. It
      studies the screen, and presses the green button. A voice that you know says, "There you are! Listen, I'm mailing
      out the new address. Have you got a pen?"
    text: >-
      Mid-fight, {creature} answers a hunter's phone. Ask that player who would be calling. In one turn, the caller will
      read out a home address.
    check: [talk average, force hard]
    success: >-
      They get the caller to hang up, or smash the phone. Ask what the hunter shouts. That hunter gets [reward].
    failure: >-
      It hears the address, and seems to be learning it by heart. That hunter gets [edge] on attacks and takes
      [hindrance] on defense until the fight ends.

  # What it left behind when it was last out. These hold for a creature that is human by day, or well-meaning.
  - id: wet-cement
    kind: creature
    suits: {plot: [not kept], threat: [not stray-ground+not spirit+not hungry-house]}
    where: away
    say: >-
      A foreman is glaring at forty feet of new sidewalk. A line of marks runs down the middle, set hard. "Poured it
      last thing, the other day. Whoever that was kept right on, toward {unseen}. Stopped here a good while first. See
      how deep?" Behind him, a jackhammer starts.
    text: >-
      {creature} crossed wet cement one night, heading toward {unseen}. The crew is about to break up the only record
      of how it moves.
    reveals: unseen
    check: [talk average, science average]
    success: >-
      They win ten minutes, or measure fast. Knowing its stride, each hunter gets [edge] on the first roll to chase it
      or get away from it.
    failure: >-
      The foreman notices how interested they are, and decides that they did it. They can pay $300, or haul rubble for
      two hours.

  - id: sale-barn-fence
    kind: creature
    suits: {plot: [not kept], threat: [not stray-ground+not hungry-house]}
    theme: wildlife
    say: >-
      A rider on a lathered horse pulls up beside you. "Seen any steers? Something came through the sale barn's pens the
      other night, and sixty head left by the other side. Most of them are bunched up around {lead}. They're all facing
      outward, and they won't let a soul near."
    text: >-
      {creature} took a shortcut through the cattle pens. Sixty terrified steers now ring {lead}, and charge
      anything on two legs.
    guards: lead
    check: [track average, sneak hard]
    success: >-
      They find the lead steer, or a gap, and get through. The drover will come once when called, with a horse and a
      rope.
    failure: Whoever is in front is tossed over a fence, for [light harm]. The herd settles in an hour, for another try.

  - id: five-hour-recital
    kind: creature
    suits: {plot: [not confined], threat: [not mortal+not poltergeist]}
    theme: music
    say: >-
      {met.name} calls, hoarse. "I sing when I can't sleep. Last night I looked out, and I saw something stop at the
      fence to listen. I didn't dare quit. I did every song I know, and then commercials. What if it comes back? I've
      got no voice left."
    text: >-
      {creature} stopped outside {met}'s window last night, and listened to the singing. It will pass again tonight,
      wanting only one more song.
    scare: creep easy
    effect: >-
      Ask who will sing in {met}'s place, and what. It listens from far off, and goes. In the final fight, that song
      makes it miss one attack. If nobody goes, they take [hindrance] on talk with {met} all case.

  - id: up-the-billboard
    kind: creature
    suits: {plot: [not confined], threat: [not mortal]}
    theme: rescue
    where: away
    say: >-
      A shoe lands on your hood. Thirty feet up, {contact.name} is sitting on the ledge of a mattress billboard, with
      both arms around a lamp. "It went right under me. Last night. It didn't even look up." The ladder is lying in the
      ditch. "I'm fine here, thanks."
    text: >-
      {contact} met {creature} on the road last night, climbed a billboard and kicked the ladder away. {contact} is too
      scared to come down, and will not shout secrets.
    guards: contact
    check: [talk average, force average]
    success: >-
      They coax {contact} down, or all climb up. From the ledge, {contact} saw how it takes a corner: [edge] on their
      next roll to track it.
    failure: >-
      {contact} throws the other shoe, and has a good arm: [light harm]. They can try again in half an hour, with
      something hot to drink.
