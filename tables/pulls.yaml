format: 1

# How a hunter's own tie or mark draws them into the opening. {tie} and {mark} are the player's words, in any form, so
# they stand in parentheses. A tie may be a person, a family or a group, and a mark may not be visible.
pull:
  - id: knew-the-victim
    suits: {bond: [tie]}
    text: >-
      {tie.hunter}'s tie ({tie}) once got real help from {victim.name}, and asks for this one as a favor. Ask the player
      what the help was.
  - id: plans-in-town
    suits: {bond: [tie]}
    text: >-
      {tie.hunter}'s tie ({tie}) has plans in {town} on the day after the showdown, and will not cancel without a reason
      that makes sense.
  - id: found-card
    suits: {bond: [tie]}
    text: >-
      A card from {tie.hunter}'s tie ({tie}) was among {victim}'s things. It is innocent, but the sheriff will be calling
      that number tomorrow.
  - id: promised-weekend
    suits: {bond: [tie]}
    text: >-
      {tie.hunter} promised this week to a tie ({tie}), for the third time. Ask what the occasion is. A message comes
      every evening, each one shorter.
  - id: saw-the-news
    suits: {bond: [tie]}
    text: >-
      {tie.hunter}'s tie ({tie}) has seen the news from {town}, and guessed who would go. The deal is a call by midnight
      each night, or the police get one.
  - id: old-snapshot
    suits: {bond: [tie]}
    text: >-
      {tie.hunter} has a snapshot of a happy day with a tie ({tie}). In the background is {incident.site}. Ask what they
      were doing there.
  - id: stirs-twice
    suits: {bond: [mark]}
    text: >-
      {mark.hunter}'s mark ({mark}) stirs at the name {victim.name}. It will do so once more, a turn before the showdown
      begins. Ask how that feels.
  - id: gone-quiet
    suits: {bond: [mark]}
    text: >-
      {mark.hunter}'s mark ({mark}) has given no trouble since this began, for the first time ever. It comes back when
      the hunt ends. Say so early.
  - id: named-aloud
    suits: {bond: [mark]}
    text: >-
      At the first scene, a passing old woman names {mark.hunter}'s mark ({mark}) aloud, says, "You'll do," and remembers
      nothing of it.
  - id: woke-at-the-hour
    suits: {bond: [mark]}
    text: >-
      {mark.hunter}'s mark ({mark}) flared at {hour} on the night that {victim} died. It will again each night until this
      is over.
  - id: drawn-to-it
    suits: {bond: [mark]}
    text: >-
      The killer will notice {mark.hunter}'s mark ({mark}). Once in any fight, that hunter can draw it off somebody
      else.
  - id: dreamed-sound
    suits: {bond: [mark]}
    text: >-
      Since the news came, {mark.hunter}'s mark ({mark}) has brought dreams of {incident.sound}. Ask what it was right
      about last time.
