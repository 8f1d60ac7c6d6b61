format: 1

# These fit only a party whose sheets give a tie or a mark. The player's own words stay out of `say`.
twist:
  - id: tie-surprise-visit
    kind: personal
    suits: {frame: [not home]}
    theme: family
    say: >-
      {tie.hunter}, your phone buzzes, and it is somebody you would always pick up for. "Surprise! Guess who's in
      {town}. I asked around for you, and everyone's been so interested. I told them all about what you really do. Where
      shall we eat?"
    text: >-
      {tie.hunter}'s tie ({tie}) has turned up unannounced, and has cheerfully wrecked the hunters' cover.
    check: talk average
    success: >-
      Over one meal, the visitor agrees to go back and say that it was a joke. If told the truth, {tie.hunter} gets
      [reward].
    failure: >-
      The visitor stays, hurt, and wants to help. All take [hindrance] on passing as officials until morning.

  - id: tie-emergency-contact
    kind: personal
    content: [illness]
    theme: hospital
    say: >-
      A nurse calls for {tie.hunter}, from a long way off. "You're down as the emergency contact. It's a broken hip, and
      it's going to be fine. But we operate in an hour, and the patient is scared, and keeps asking if you're on your
      way."
    text: >-
      {tie.hunter}'s tie ({tie}) is about to have surgery. The hunter cannot get there, but could stay on the phone.
    effect: >-
      Staying on the line takes that hunter out of the next scene, and earns [reward]. Hanging up means [hindrance] on
      fear rolls until the hospital calls back, at dawn.

  - id: tie-paid-a-call
    kind: betrayal
    suits: {plot: [not night-line-finale]}
    theme: threat
    phase: [middle]
    say: >-
      An envelope is waiting for {tie.hunter}, with no stamp. Inside is a printout of a web page, showing someone you
      care about. The address has been circled. Underneath, in neat capitals: YOU HAVE PEOPLE TOO. PLEASE THINK OF THEM,
      AND STOP.
    text: >-
      {culprit} has looked up {tie.hunter}'s tie ({tie}), hoping to scare the hunters off. It is a bluff.
    check: [tech average, research average]
    success: >-
      The page was printed at the public library this morning, by someone who has not left town. That hunter gets [edge]
      on the next roll against whoever sent it.
    failure: >-
      Getting the tie somewhere safe takes two hours of calls, and an explanation that is long overdue.

  - id: tie-knows-a-witness
    kind: luck
    say: >-
      {tie.hunter}, you get a message from someone dear to you. "Is it {contact.name} you need to see? We shared a
      hospital waiting room for nine days once. I've already called. I said you were the best person I know, so don't
      make me a liar."
    text: >-
      {tie.hunter}'s tie ({tie}) is an old friend of {contact}, and has vouched for the hunters.
    hands_over: contact
    effect: >-
      {contact} phones, and offers this freely. If they later lie to {contact}, the tie hears of it. Ask what that
      costs.

  - id: tie-followed-them
    kind: innocent
    theme: tagalong
    phase: [showdown]
    say: >-
      Headlights swing in behind you, and {tie.hunter} knows the car. The door opens. "I tracked your phone. I'm sorry.
      I had to see what it is that's always more important. Is this it? Is it in there?"
    text: >-
      {tie.hunter}'s tie ({tie}) has followed them to the showdown, and will not wait outside without hearing the truth.
    check: talk hard
    success: >-
      The tie stays at the wheel with the engine running, and can get one person clear. {tie.hunter} gets [reward].
    failure: >-
      The tie comes in on turn 2. A hunter must spend a turn shielding them, or take [heavy harm] in their place.

  - id: tie-badge-at-the-door
    kind: law
    theme: questioning
    say: >-
      {lawman} holds up a phone, on speaker. "I ran your plate, and called the number on the paperwork. Nice talk. I've
      got them right here. Now, {tie.hunter}, why don't you tell us both what you're doing this week?"
    text: >-
      {lawman} has {tie.hunter}'s tie ({tie}) on the line. The hunter has told each of them a different story.
    effect: >-
      Keeping the cover story means that the tie hears a lie. Ask what that breaks. Dropping it earns [reward], and
      [hindrance] on talk with the law all case.

  - id: mark-recognized
    kind: rival
    theme: rival-test
    say: >-
      Someone has been watching {mark.hunter} from a parked van, and now gets out, with one hand inside a coat. "I came
      for whatever's killing people. Then I saw you. I know what you've got. Stand still, and let me check something."
    text: >-
      {stranger.name}, a hunter, has spotted {mark.hunter}'s mark ({mark}), and thinks that it explains the deaths.
    newcomer: {job: hunter, age: [35, 60], build: armed, good_at: [lore, track]}
    check: [lore average, talk hard]
    success: >-
      {stranger} apologizes, and tells of one other person with that mark, and how it ended. Ask the player what they
      hope to hear.
    failure: >-
      The test involves a hot nail, for [light harm]. It proves nothing, and {stranger} leaves to fetch a second
      opinion.

  - id: mark-answers-the-place
    kind: place
    content: [possession]
    say: >-
      {mark.hunter}, the moment you stop moving at {here}, the thing you carry wakes up. It has never been this strong.
      It leans, like a dog on a leash, toward one spot. You could let it have its head.
    text: >-
      Something at {here} calls to {mark.hunter}'s mark ({mark}). Giving in finds a clue, and lets the mark grow.
    hands_over: here
    check: lore average
    success: The hunter rides it out, and it passes.
    failure: >-
      It passes, after [light harm]. Ask the player what is different about the mark from now on.

  - id: mark-seen-by-witness
    kind: personal
    theme: kindred
    say: >-
      {speaker} breaks off, and looks hard at {mark.hunter}. "My grandmother had that. What you've got. She thought
      nobody could tell, either." A pause. "She lived to be ninety. Do you want to know what she did about it?"
    text: >-
      {speaker} grew up with someone who bore {mark.hunter}'s mark ({mark}). Ask the player what small daily habit eases
      it.
    effect: >-
      If the hunter listens, they get [reward], and [edge] on talk with {speaker}. If they deny having it, the interview
      is over for an hour.

  - id: mark-spreads
    kind: personal
    theme: contagion
    phase: [middle]
    say: >-
      {met.name} calls, and asks for {mark.hunter} alone. "Ever since you shook my hand, I've been having something
      happen." The description is exact. You have never told it to anyone so well. "Is it going to stop?"
    text: >-
      An echo of {mark.hunter}'s mark ({mark}) has rubbed off on {met}. It will fade in three days, but nobody knows
      that.
    scare: creep average
    effect: >-
      An hour spent teaching {met} to bear it earns [reward]. Otherwise {met} tells the whole town who is to blame.

  - id: mark-and-the-means
    kind: weakness
    suits: {threat: [not mortal]}
    theme: backlash
    phase: [middle, showdown]
    say: >-
      You lay out what you need for the job: {means}. {mark.hunter} reaches to help, and stops an inch short. It is like
      putting a hand toward a stove. Nobody else feels anything at all.
    text: >-
      What ends the threat also hurts {mark.hunter}, through the mark ({mark}). Using it quiets the mark.
    effect: >-
      That hunter takes [light harm] on first helping with the deed. If they see it through, the mark sleeps for a
      month. Ask whether they want that.

  - id: mark-lights-up
    kind: luck
    phase: [showdown]
    say: >-
      {mark.hunter}, everything goes very slow and clear. The thing you have carried all this time knows what is about
      to happen here, and where. For once it is on your side. It would like something in return.
    text: >-
      {mark.hunter}'s mark ({mark}) offers one moment of foresight, at a price.
    effect: >-
      If the player accepts, every hunter gets [edge] on the first turn. Ask what the mark wants, and collect in a later
      hunt.
