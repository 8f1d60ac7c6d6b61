format: 1

twist:
  # Before they know how to end it.
  - id: quicksilver-cure
    kind: weakness
    theme: remedy
    until: how
    say: >-
      Your phone buzzes with a county alert: mercury spill at {lead}, sealed for ninety days. Someone reading over your
      shoulder sighs. "Spill, they call it. That was three hours' work. Well, they'll thank me when I've done the
      school." Something heavy slides in a pickle jar.
    text: >-
      {stranger.name} poured mercury all over {lead}, to keep evil out. It does nothing to {creature}, the state has
      sealed the site, and the grade school is next.
    content: [children]
    newcomer: {job: retired thermostat repairer, age: [66, 82], good_at: [tech]}
    removes: lead
    salvage: >-
      {stranger} recorded the whole treatment at {lead}, and is proud to play it for anyone.
    check: [talk average, science average]
    success: >-
      {stranger} surrenders the jar, and offers a workshop. They get [edge] on one roll to build or prepare something.
    failure: >-
      They get the jar by wrestling, and it slops. Whoever grabbed it takes [hindrance] on fine handiwork until morning.

  - id: nine-days-silence
    kind: weakness
    theme: remedy
    until: how
    say: >-
      {contact.name} calls you back, on video, with a dime clamped between the front teeth, and holds up a page from an
      old almanac. "To be rid of a Visitor, neither speak nor write for nine days. Who breaks off early, it takes
      instead." One finger goes up. Day one.
    text: >-
      {contact} is trying to end the killings with an almanac's nine days of silence. It does nothing, but {contact}
      would sooner faint than risk a word.
    guards: contact
    check: [lore average, talk hard]
    success: >-
      They sell {contact} a loophole: someone else can take over the dime. That hunter cannot speak for the rest of the
      interview.
    failure: >-
      {contact} blurts, "Go away," turns gray, and starts over. They can try again in an hour, in person.

  - id: rival-bidder
    kind: weakness
    theme: money
    until: how
    say: >-
      A friend sends a link. A county coroner's private notebook, "Deaths I Did Not Certify," is up for auction, with
      four minutes left. It stands at $640. The only bidder lives in {town}, and has been careless enough to use a real
      name: {unmet.name}.
    text: >-
      A notebook on killing unnatural things is up for auction. The only bidder is {unmet}, who knows something about
      the case, and can go to $900.
    reveals: unmet
    effect: >-
      For $901, they get scans now, and [edge] on their next two lore rolls. If they phone {unmet} and offer to stay
      out, they get [edge] on talk there instead.

  - id: remedy-forty
    kind: weakness
    theme: remedy
    until: how
    say: >-
      A voicemail from {met.name}, out of breath. "I found a pamphlet, A Hundred Ways to Lay a Devil, so I'm at {lead},
      trying them in order. It'll save you time. That was thirty-one. Forty looks easy. You just shut your eyes, and
      invite it to stand behind you."
    text: >-
      {met} has set up at {lead} to test a hundred folk remedies, and will not leave. In twenty minutes, {met} reaches
      one that invites a passing spirit in.
    moves: met
    to: lead
    effect: >-
      If they go now, {met}'s list of failures gives [edge] on their next lore roll. Otherwise something breathes on
      {met}'s neck, and they take [hindrance] on talk with {met} all case.

  - id: billed-in-advance
    kind: weakness
    theme: psychic
    until: how
    say: >-
      A call. "{stranger.name}, Foresight Supply, about the order you're going to place. No, I can't say what it is, you
      haven't found out yet. It's $300, and I bill ahead, because some of you aren't around after. I'll leave it at
      {unseen}. Never been?
      You will."
    text: >-
      {stranger.name}, a psychic supplier, will leave the hunters a useful parcel at {unseen}, and so lets slip that the
      place matters.
    newcomer: {job: mail-order supplier, age: [45, 70], good_at: [lore, research]}
    reveals: unseen
    effect: >-
      If they pay, and open it only once they know the method, it gives [edge] on rolls to end {creature}. Opened
      sooner, it holds a note: "Knew you would."

  - id: collect-call-expert
    kind: weakness
    theme: expert
    until: how
    say: >-
      "This is a collect call from an inmate at a state facility." Then a dry voice. "{stranger.name}. I hear you need
      to kill something. I've done it twenty ways, and I was right nineteen times. We have fifteen minutes. First you're
      going to do something for me."
    text: >-
      {stranger.name}, a hunter serving life for killing a human by mistake, will trade advice for one call: tell the
      victim's mother that her son never did anything wrong.
    newcomer: {job: imprisoned hunter, age: [50, 72], good_at: [lore, track]}
    check: talk average
    success: >-
      The mother says, "I know. But nobody ever said it." {stranger} talks until the line cuts. Each hunter gets [edge]
      on their first roll against {creature}.
    failure: >-
      She hangs up and calls the warden. {stranger} has time for one tip, worth [edge] on one lore roll, and loses the
      phone for a year.

  - id: tattooed-index
    kind: weakness
    theme: expert
    until: how
    say: >-
      The old expert's number is answered by his widow. "Oh, honey. Burl passed. No, he never kept a notebook, he didn't
      trust paper. He had it all tattooed on him, A to Z. The viewing's until the top of the hour, one town over, and
      then he's being cremated. He's in his blue suit."
    text: >-
      The best index of what kills what is tattooed on a dead hunter, who will be cremated within the hour. The family
      wants him left dressed.
    check: [sneak average, talk hard]
    success: >-
      They get five minutes alone with Burl and a camera, and [edge] on lore all case. The widow asks for prints.
    failure: >-
      His sons walk in at the letter F. One hunter takes [light harm], and the pictures give [edge] on just one lore
      roll.

  # Once they know what ends it, or what holds it off.
  - id: nebraska-tape
    kind: weakness
    suits: {threat: [not hoax]}
    theme: expert
    phase: [middle, showdown]
    say: >-
      A friend sends a recording, copied off a cassette. A young woman says, "June 1988, Nebraska. Trying {means}. If
      this goes wrong, somebody figure out why." A door opens. She says, quite softly, "Oh, there you are." There are
      six minutes left, and she is alive for four of them.
    text: >-
      A hunter taped her own death while trying {means} on a similar case. The method was right. She stopped just short
      of finishing, to see if it was working.
    scare: shock hard
    effect: >-
      Only those who keep listening face the scare. They hear her mistake, and each hunter gets [edge] on rolls to end
      {creature}, all through the fight.

  - id: waiting-dead
    kind: weakness
    suits: {threat: [not mortal]}
    phase: [middle, showdown]
    say: >-
      Six people are standing in line behind you, in the clothes they were buried in. The one in front holds his hat.
      "Pardon us. We heard you talking about {means}. We're no trouble to anybody, but it's been a very long time. Do
      you suppose that would work on us?"
    text: >-
      Six harmless ghosts have overheard the plan, and want to be ended too. All they need is for someone to go through
      the motions, and say their names.
    scare: creep easy
    effect: >-
      Whoever obliges takes [light harm] from the cold, and the practice gives [edge] on rolls to end {creature}.
      Refused, the six follow, coughing politely: [hindrance] on sneaking until dawn.

  - id: roadside-charms
    kind: weakness
    suits: {plot: [not locked]}
    theme: hoax
    phase: [middle, showdown]
    say: >-
      Someone hands you a flyer, with a photograph of you on it. "THE PROFESSIONALS TRUST {charm|upper}. Now in a handy
      keychain replica, $20." The seller has not looked up from counting. "Only three left. There's a bunch going out
      after dark to try theirs."
    text: >-
      {stranger.name} overheard the hunters, and has sold forty plastic models of their ward. The models do nothing, and
      nine buyers mean to go looking for {creature}.
    newcomer: {job: print shop owner, age: [24, 55], good_at: [talk, tech]}
    check: [talk average, tech average]
    success: >-
      A recall reaches all forty, who want the real thing. They bring spares: [edge] on the first roll to hold off
      {creature}.
    failure: >-
      Three buyers turn up at the final fight, keychains out. One hunter must spend the first two turns herding them
      away.

  - id: list-in-evidence
    kind: weakness
    theme: search
    phase: [middle, showdown]
    say: >-
      {lawman.name} walks up, holding a napkin in an evidence bag. "Waitress turned this in. It says, and I quote,
      '{means}.' Then it says 'DO NOT MISS,' underlined twice. Then there's a drawing. I've had a long week, so I'd like
      you to show me. I'll be the stick figure."
    text: >-
      {lawman} has a napkin with the hunters' plan on it, and will impound their supplies unless they act the whole
      thing out, here, in public.
    check: [talk average, lore hard]
    success: >-
      {lawman} decides that it is theater, and points out where they left their backs open. Each hunter gets [edge] on
      their first dodge in the final fight.
    failure: >-
      Their supplies leave in the cruiser. Replacing them takes an hour and $60, or they improvise, with [hindrance] on
      the first roll to end {creature}.

  # The last preparations, and the fight.
  - id: two-handed-job
    kind: weakness
    theme: injury
    phase: showdown
    say: >-
      You are unloading, and somebody slams the trunk. There is a short silence. Whoever was going to finish this job is
      standing very still, with four fingers on the other side of the lid.
    text: >-
      Minutes before the final fight, the hunter who was to end {creature} breaks two fingers in the trunk. Ask who
      slammed it.
    check: medicine average
    success: >-
      Tape and a spoon handle hold. That hunter can do the job, and takes [light harm] each time that a roll for it
      fails.
    failure: >-
      That hunter takes [hindrance] on the job, all fight. Or whoever slammed the trunk takes over, and gets [reward].

  - id: it-sits-down
    kind: weakness
    suits: {threat: [not mortal+not poltergeist], plot: [not warning]}
    theme: surrender
    phase: showdown
    say: >-
      It sees what you have brought, and stops. It looks at each thing in turn, like somebody reading a bill. Then it
      lowers itself to the ground, turns its back on you, and waits. It is shaking.
    text: >-
      {creature} recognizes what will end it, and truly gives up. Its nerve will last two turns. Anyone who gloats or
      hurts it restarts the fight.
    scare: creep average
    effect: >-
      For two turns it attacks nobody, unless provoked. Then it panics, and gets [edge] on its next two attacks. A
      hunter who says something kind to it gets [reward].

  - id: finishers-fee
    kind: weakness
    suits: {threat: [not mortal]}
    phase: showdown
    say: >-
      A text from an old hand: "Nobody warned you? It works, but whoever finishes one of those loses a day. Always a
      good one. I have pictures of my wedding, and it looks like it was nice. If you choose the day first, and tell it
      to somebody, at least they've got it."
    text: >-
      Whoever ends {creature} will forget one happy day forever. A hunter can choose which, by telling it to the others
      first. Otherwise the best one goes.
    effect: >-
      Ask who will do it, and which day they give up. If they tell it aloud, they get [edge] on rolls to end {creature},
      and each listener gets [reward].

  - id: one-question-first
    kind: weakness
    suits: {threat: [not mortal], plot: [not locked]}
    theme: revenge
    phase: showdown
    say: >-
      Just as you are ready to finish it, someone steps in the way, holding up a school photograph gone soft at the
      corners. "Wait. Please. I've followed stories like this for nineteen years. Once you're through with it, nobody
      can tell me where my sister is. Let me ask it. One minute."
    text: >-
      {stranger.name} blocks the hunters, to ask {creature} about a long-lost sister. There is no connection, and one
      blank look at her photograph will prove it.
    newcomer: {job: long-haul trucker, age: [34, 52], good_at: [track, force]}
    effect: >-
      If they wait, {creature} gets a free turn, and then {stranger} fights beside them. Shoved aside, {stranger.he}
      hangs on: [hindrance] on the next two rolls to end it.

  - id: quarreling-experts
    kind: weakness
    suits: {threat: [not hoax]}
    theme: expert
    phase: showdown
    say: >-
      Your phone rings, and it is two people. "We heard what you're about to try. Start from the left." "The right,
      Thaddeus." "I wrote the book, June." "I typed it, and I fixed it." A pause. "One of us got somebody killed in
      Duluth. Go on, tell them which."
    text: >-
      Two divorced experts phone with opposite last-minute advice. Either way works. Each secretly takes the blame for
      the death of a hunter, who was simply slow.
    check: [lore average, research hard]
    success: >-
      They show that both ways work. After a long silence, the pair coach them together: [edge] on rolls to end
      {creature}, all fight.
    failure: >-
      To be safe, they must do it from both sides. Ending {creature} takes one turn longer.
