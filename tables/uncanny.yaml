format: 1

# What lingers at the incident's site, whatever the creature is. It is for the GM, and has an effect in play.
# The tag is the feature. `resembles` lists signs that it could be taken for, which keeps it out of such lineups.
uncanny:
  - id: shift-of-shadows
    tags: [apparitions]
    suits: {threat: [not hoax]}
    resembles: [two-places]
    text: "Uncanny: harmless shadows replay the place's last ordinary day. Following one finds a missed clue."
  - id: extra-in-count
    tags: [apparitions]
    suits: {threat: [not hoax]}
    resembles: [two-places, counting]
    text: "Uncanny: a head count here always comes out one too high, until someone says goodbye."
  - id: white-weeds
    tags: [growth]
    resembles: [growth]
    text: "Uncanny: white weeds here blacken when stepped on, so every visitor leaves tracks."
  - id: closing-briars
    tags: [growth]
    suits: {threat: [not hoax]}
    resembles: [growth]
    text: "Uncanny: brambles close the way in behind visitors. Leaving takes a blade, or an hour."
  - id: same-dream
    tags: [dreams]
    suits: {threat: [not hoax]}
    text: "Uncanny: tonight, visitors dream of standing here together. They can talk, and nothing else comes."
  - id: borrowed-dream
    tags: [dreams]
    suits: {threat: [not hoax]}
    text: "Uncanny: visitors swap nightmares tonight. Have each player describe theirs to the next."
  - id: live-metal
    tags: [electrical]
    resembles: [static, dead-batteries, humming]
    text: "Uncanny: bare metal bites with static here. Anyone sneaking gives off a blue spark."
  - id: redial
    tags: [electrical]
    suits: {threat: [not hoax]}
    resembles: [static, dead-batteries]
    text: "Uncanny: phones here replay old voicemails aloud, giving away anyone who sneaks."
  - id: loose-screws
    tags: [breakdown]
    suits: {threat: [not hoax]}
    resembles: [rust, open-locks]
    text: "Uncanny: screws unwind themselves here. The hunters' first tool breaks in use."
  - id: no-start
    tags: [breakdown]
    resembles: [dead-batteries, clocks]
    text: "Uncanny: after a visit here, the hunters' car will not start until pushed fifty yards."
  - id: short-tempers
    tags: [violence]
    text: "Uncanny: people have always come to blows here. The first hunter to disagree makes a fist."
  - id: old-wounds
    tags: [violence]
    suits: {threat: [not hoax]}
    text: "Uncanny: old scars ache here as if new. Ask each player about one."
  - id: no-lies
    tags: [holy-ground]
    suits: {threat: [not hoax]}
    text: "Uncanny: nobody can tell a lie here without stammering, the hunters included."
  - id: dropped-things
    tags: [cursed-ground]
    suits: {threat: [not hoax]}
    text: "Uncanny: pockets leak here. Each player picks one small item, which is lost forever."
  - id: why-bother
    tags: [despair]
    text: "Uncanny: anyone left alone here sits down and gives up, until called by name."
  - id: unsent-apology
    tags: [despair]
    text: "Uncanny: visitors dwell on someone they failed. Whoever tells the others about it feels it lift."
  - id: body-warm
    tags: [temperature]
    suits: {threat: [not hoax]}
    resembles: [heat]
    text: "Uncanny: every surface here is as warm as skin. Thermal cameras show nothing at all."
  - id: showing-breath
    tags: [temperature]
    resembles: [cold]
    text: "Uncanny: breath smokes here in any weather, which gives away anyone in hiding."
  - id: long-hour
    tags: [time]
    suits: {threat: [not hoax]}
    resembles: [blackouts, clocks]
    text: "Uncanny: clocks outrun visitors here. The hunters' first visit takes an extra hour."
  - id: early-echo
    tags: [time]
    suits: {threat: [not hoax]}
    resembles: [borrowed-voice, knocking]
    text: "Uncanny: echoes here come a second before the sound, so nobody can sneak up."
