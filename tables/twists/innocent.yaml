format: 1

twist:
  - id: spilled-ashes
    kind: innocent
    say: >-
      "Nobody move!" A stranger in funeral clothes has followed you in, and tripped. A coffee can rolls to your feet.
      Fine gray grit lies over everything. "That's Dale. He read meters for forty years, and I'm leaving a spoonful at
      every stop. Please. You're standing in him."
    text: >-
      {stranger.name} has spilled a late spouse's ashes all over {here}, and will let nobody touch anything until every
      speck is swept up.
    newcomer: {job: retired bookkeeper, age: [68, 84], good_at: [talk]}
    guards: here
    check: [search average, talk hard]
    success: >-
      They get nearly all of Dale, and have now seen every inch of the place. Each hunter gets [edge] on the next roll
      to search it.
    failure: >-
      Somebody sneezes. They can try again in an hour, or at once by promising to take Dale to his last nine stops.

  - id: inside-the-wall
    kind: innocent
    suits: {plot: [not confined]}
    theme: rescue
    where: [home, works, church, eatery]
    content: [confinement]
    say: >-
      Something scratches inside the wall, level with your face. It stops when you stop. Then a dry whisper: "Is it
      gone? I was up top, running cable, and I heard it go by, and I stepped back." A fingertip pokes out beside the
      outlet. "What day is it?"
    text: >-
      Cable installer {stranger.name} hid from {creature}, and slid down inside a wall at {here}. Getting {stranger.him}
      out brings down the ceiling, and the building is condemned.
    newcomer: {job: cable installer, age: [22, 45], good_at: [tech]}
    removes: here
    salvage: >-
      {stranger} had a long look around before falling, and tells the hunters about it between sips of water.
    scare: shock easy
    check: [force average, science average]
    success: >-
      Everyone is outside when the ceiling goes. {stranger} lends them the van and two uniforms: [edge] on rolls to
      sneak into buildings today.
    failure: >-
      They get {stranger.him} out, but the last hunter through the door takes [heavy harm].

  - id: little-pitchers
    kind: innocent
    content: [children]
    theme: child
    say: >-
      {contact.name} calls, sounding very bright. "I'd love to chat! I'm watching the neighbor's Junie, who is five, and
      only just sleeping again, and who is holding on to my leg. So we'll use happy words, won't we?" A small voice,
      close to the phone: "Is it about the monster?"
    text: >-
      {contact} is minding a terrified five-year-old, and will talk only if the hunters never say dead, kill, blood,
      body or monster.
    guards: contact
    check: talk average
    effect: >-
      The players must really ask that way. Whoever slips takes [hindrance] on this roll.
    success: >-
      Junie gives the gentlest hunter a plastic stegosaurus, good for [edge] on one roll against fear.
    failure: >-
      Junie can spell. They can try again in an hour, after checking every closet in the house, with weapons, to her
      satisfaction.

  - id: bought-the-buick
    kind: innocent
    theme: car
    say: >-
      A stranger with a taped eyebrow hands you half a brick. A note on it says KEEP YOUR MOUTH SHUT. "That's the third.
      I hear you're investigators. I just moved here! I don't know anything! All I've done is buy a green Buick from
      somebody named {unmet.name}."
    text: >-
      {unmet} knows something. Neighbor Orv Tarbox, who dreads a scandal, keeps throwing warning bricks at {unmet}'s old
      Buick, unaware that newcomer {stranger.name} just bought it.
    newcomer: {job: substitute teacher, age: [24, 40], good_at: [research]}
    reveals: unmet
    effect: >-
      The next brick comes within the hour. If they trade cars, their driver takes [light harm], gets [reward], and
      catches Orv, who is 71, has only heard gossip, and gives up at once. Otherwise {stranger} crashes, and they take
      [hindrance] on their first talk with {unmet}.

  - id: junior-detective
    kind: innocent
    suits: {plot: [not kept]}
    theme: child
    content: [children, illness]
    say: >-
      A toy walkie-talkie crackles in your bag. You have never seen it before. A child whispers, "This is Agent Tobin.
      I've been helping you. I found where the bad thing went, and I'm hiding at {unseen}." A long breath. "I'd like to
      stop helping now. Over."
    text: >-
      Tobin, ten, followed what he took for {creature}'s trail to {unseen}. He is safe,
      but dares not move, and his inhaler is on his bike.
    reveals: unseen
    check: [talk average, medicine average]
    success: >-
      They keep him breathing slowly until they get there. His notebook is surprisingly good: [edge] on rolls to search
      the place.
    failure: >-
      He needs the emergency room, and his mother wants names. They lose two hours, and take [hindrance] on talk with
      the law until morning.

  - id: number-nine-bus
    kind: innocent
    suits: {threat: [not mortal+not poltergeist+not barghest], plot: [not confined+not warning]}
    content: [illness]
    say: >-
      {contact.name} calls. "I can't meet you. I'm at {lead}, with somebody in slippers who's waiting for the Number
      Nine bus. There hasn't been one since 1974. I can't just leave." Then, lower: "We've been asked to make room for
      the other passenger. I don't see any other passenger."
    text: >-
      {stranger.name} has wandered from a care home to {lead}, and will leave only by bus. {contact} is keeping
      {stranger.him} company, and {creature} is watching them both.
    newcomer: {job: retired cannery hand, age: [84, 94]}
    moves: contact
    to: lead
    check: [talk average, tech average]
    success: >-
      With a cap and a cardboard sign, their car is the Number Nine. The driver gets [reward], and a dime. {contact}
      stays behind to talk.
    failure: >-
      {stranger} bolts straight toward the watcher. The hunter who gets there first takes [heavy harm], and it
      withdraws. {contact} stays behind, shaking.

  - id: only-helping
    kind: innocent
    theme: injury
    say: >-
      A helicopter goes over, low. Then a paramedic calls. "Are you the people in this notebook? We've got {met.name}
      here, off a twelve-foot ladder, with binoculars. Going to pull through, but not talking for a week. The first page
      says WAYS I CAN HELP. Number four is crossed off."
    text: >-
      {met} tried to keep watch for the hunters, fell, and has been flown to the city. {met} had already posted forty
      flyers with the hunters' phone number.
    removes: met
    salvage: >-
      The paramedic reads out the last page of {met}'s notebook, headed THINGS I SHOULD HAVE TOLD THEM.
    effect: >-
      The flyers ask people to go out and look for the killer. Taking them down costs two hours. Otherwise volunteers
      are everywhere: [hindrance] on rolls to sneak or track until morning.

  - id: camper-out-back
    kind: innocent
    content: [children]
    theme: family
    say: >-
      Someone in a grocery store apron catches up with you, out of breath. "I hear you're going to {lead}. My kids and I
      sleep behind there, in the camper. Nobody knows. Police turn up wherever you go, and my custody hearing's in three
      days. Please. Go anyplace else."
    text: >-
      {stranger.name} and two children live secretly in a broken-down camper behind {lead}. Any fuss there brings a
      deputy, and loses {stranger.him} a custody hearing.
    newcomer: {job: grocery clerk, age: [26, 42], good_at: [sneak]}
    guards: lead
    check: [sneak average, tech average]
    success: >-
      They get in unnoticed, or get the camper running. {stranger} gives them the code to the grocery's back door, for
      any supplies that they need.
    failure: >-
      A cruiser slows down, and they have to back off. They can try again in two hours, or at once by giving the family
      their own beds.

  - id: foot-on-the-plate
    kind: innocent
    where: indoors
    theme: trap
    say: >-
      "Excuse me," says someone, very evenly. It is a mail carrier, standing just outside with one foot on a flattened
      box. Rusty steel teeth show on both sides of the ankle. "It clicked, but it didn't close. That was twenty minutes
      ago. I'm getting a cramp."
    text: >-
      Frightened neighbor Opal Odom hid three bear traps around {here}. Mail carrier {stranger.name} is standing on one,
      and children use the path as a shortcut.
    content: [children, confinement]
    newcomer: {job: mail carrier, age: [30, 62], good_at: [search]}
    effect: Opal, who is 79, owns up at once. She cannot remember where she put the other two.
    check: [tech average, force hard]
    success: >-
      {stranger} steps clear. An hour's search finds the other two. They can keep one, for [edge] on the first attack in
      an ambush.
    failure: >-
      {stranger} gets clear, and the hunter's arm does not: [heavy harm]. Finding the other two still takes an hour.

  - id: proof-of-delivery
    kind: innocent
    content: [children]
    suits:
      threat: [not mortal+not draugr+not nachzehrer+not revenant+not fear-gortach]
      plot: [not confined+not homecoming+not warning]
    theme: delivery
    say: >-
      A courier is sitting on the ground beside a van, gray in the face. "I photograph every drop. It's policy. I did
      one at {lead}, and now something keeps turning up behind me, one stop back. I've got sixty stops left. Some of
      them are day cares."
    text: >-
      Courier {stranger.name} took pictures at {lead}, and {creature} has trailed the van ever since, out of curiosity.
      {stranger} will be fired for quitting the route.
    newcomer: {job: courier, age: [21, 45], good_at: [track]}
    hands_over: lead
    check: [track average, sneak average]
    success: >-
      They draw it off in their own car, and it loses interest. {stranger} shows them every picture, and tells all that
      {stranger.he} saw and heard there.
    failure: >-
      It sticks with the van, and {stranger} flees on foot with the pictures. They lose two hours driving it out of
      town, packages and all.

  - id: brought-own-chain
    kind: innocent
    theme: confession
    say: >-
      A stranger in pajamas and a good coat sets a logging chain in front of you, with the receipt. "I'm
      {stranger.name}. I think it's me. I wake up outdoors, with mud on my feet, and then I hear that somebody's dead.
      I've left the cat with my sister. Where do you want me?"
    text: >-
      {stranger.name} merely sleepwalks, thanks to a new prescription, but is sure of being the monster. Unless chained
      up or convinced, {stranger.he} confesses to {lawman} in an hour.
    newcomer: {job: piano tuner, age: [40, 66], good_at: [search]}
    check: [medicine average, talk hard]
    success: >-
      They find the pills, or an alibi. {stranger} sobs with relief, and offers a spare room, a station wagon and thirty
      feet of chain.
    failure: >-
      {stranger} confesses, and the town relaxes and unlocks its doors. Each hunter takes [hindrance] on warning anyone
      until {stranger.he} is cleared.

  - id: your-old-room
    kind: innocent
    suits: {frame: [not home], plot: [not confined+not warning+not homecoming], threat: [not mortal+not poltergeist]}
    theme: motel
    content: [children]
    say: >-
      The motel clerk calls. "Hope you don't mind, I moved your things to Nine. A family needed the two beds. Anyhow,
      your friend came by, and I said the old number without thinking. Not a talker, is he? Or she?" A pause. "Still out
      there. Just standing at their door."
    text: >-
      {creature} came to look the hunters over, but a family now has their old motel room. The father is about to open
      the door and complain.
    scare: creep easy
    check: [talk average, tech average]
    success: >-
      They ring the room and keep the father talking, or set off the motel's alarm. The visitor leaves. Its fresh trail
      gives [edge] on rolls to track tonight.
    failure: >-
      He opens it, faints, and cracks his head. He will live. The motel evicts the hunters, who take [hindrance] on
      research until they find a new base.

  - id: same-black-duffel
    kind: innocent
    theme: luggage
    say: >-
      You unzip the weapons bag, and find twelve hand puppets. The tag says {stranger.name}, Officer Otter's Safety
      Show. You try the number. "Can't talk, I'm next in line for the metal detector! Big audition at the sheriff's
      office. Gosh, these guys feel heavy today."
    text: >-
      Puppeteer {stranger.name} took the hunters' identical duffel at the gas station, and is about to hand three
      unregistered guns and a machete to {lawman}.
    newcomer: {job: puppeteer, age: [26, 64], good_at: [talk]}
    check: [talk average, tech hard]
    success: >-
      They talk {stranger} out of the line, or trip the building's alarm, and swap bags in the parking lot. They may
      keep the otter.
    failure: >-
      {stranger} is arrested. A hunter can own up, lose four hours and get [reward]. Either way, they take [hindrance]
      on attacks until they replace the weapons.

  - id: good-samaritan
    kind: innocent
    suits: {plot: [not crowd+not locked+not kept+not homecoming]}
    phase: showdown
    say: >-
      Just as you get an opening, someone in scrubs runs in and stands with {stranger.his} back to your target, arms
      spread. "I saw the whole thing! All of you, ganging up on one! You should be ashamed!" Then, over one shoulder,
      without looking: "You're safe now, honey. I'm a nurse."
    text: >-
      Passing nurse {stranger.name} takes the fight for a mugging, and is shielding {creature}. {stranger} has not yet
      turned around for a good look.
    newcomer: {job: nurse, age: [35, 62], good_at: [medicine]}
    check: [talk average, force average]
    success: >-
      {stranger} turns around, or is hauled clear, and says one short word. Then {stranger.he} stays, and gives [edge]
      on medicine until the fight is over.
    failure: >-
      {stranger} is swatted aside, unless a hunter takes [heavy harm] instead. Until {stranger.he} is carried out,
      everyone takes [hindrance] on attacks.

  - id: not-your-ride
    kind: innocent
    theme: car
    phase: showdown
    where: away
    say: >-
      You are nearly there, with no time to spare, when the blanket in the back of the car sits up. It is wearing a sash
      that says FINALLY 21. "Is this the ride for {stranger.name}?" A long look at the weapons. "You guys are going to
      get such a good review."
    text: >-
      {stranger.name}, very drunk, took the hunters' car for a rideshare and fell asleep. There is no time to turn back,
      and {stranger.he} wants to come along.
    newcomer: {job: student, age: [21, 21], good_at: [talk]}
    check: [talk average, medicine average]
    success: >-
      {stranger} stays in the car, in charge of the horn. One time only, a hunter can shout for a long blast, and get
      [edge] on an attack or a dodge.
    failure: >-
      {stranger} wanders in on the second turn, looking for a bathroom. One hunter spends a turn on the rescue, or takes
      [heavy harm] as a shield.

  - id: borrowed-jacket
    kind: innocent
    suits: {plot: [not locked+not due+not kept+not raffle+not collector-finale]}
    content: [suicide]
    phase: showdown
    say: >-
      You spot {intended.name} from behind, in quite the wrong place. The jacket is right. The walk is not. It is a
      neighbor, {stranger.name}, with a nine iron. "I overheard you. I'm eighty-one, and I've had my turn. Let it make a
      mistake."
    text: >-
      {stranger.name}, an old neighbor, has dressed as {intended} to die instead. {creature} will not be fooled, but
      will go through anyone who stands in the way.
    newcomer: {job: retired lineman, age: [81, 81], good_at: [force]}
    check: talk hard
    success: >-
      {stranger} accepts a real job, such as holding the door or the light. The hunter whom {stranger.he} helps gets
      [edge] on one roll in the fight.
    failure: >-
      {stranger} charges on the first turn. A hunter takes [heavy harm] in {stranger.his} place and gets [reward], or
      {stranger.he} leaves in an ambulance.
