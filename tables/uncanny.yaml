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
    text: "Uncanny: pure white weeds grow here, and bruise black. No visit can be hidden."
  - id: closing-briars
    tags: [growth]
    suits: {threat: [not hoax]}
    resembles: [growth]
    text: "Uncanny: brambles close the way in behind visitors. Leaving takes a blade, or an hour."
  - id: same-dream
    tags: [dreams]
    suits: {threat: [not hoax]}
    text: "Uncanny: tonight, visitors all dream of this place, and can talk together in the dream."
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
    text: "Uncanny: phones here redial their last number, and leave the line open."
  - id: loose-screws
    tags: [breakdown]
    suits: {threat: [not hoax]}
    resembles: [rust, open-locks]
    text: "Uncanny: screws back out here. The first tool that they use falls apart."
  - id: no-start
    tags: [breakdown]
    resembles: [dead-batteries, clocks]
    text: "Uncanny: engines left here will not start until they have been pushed off the property."
  - id: short-tempers
    tags: [violence]
    text: "Uncanny: people have always come to blows here. The first hunter to disagree makes a fist."
  - id: old-wounds
    tags: [violence]
    suits: {threat: [not hoax]}
    text: "Uncanny: old scars ache here as if new. Ask each player who gave them one."
  - id: no-lies
    tags: [holy-ground]
    suits: {threat: [not hoax]}
    text: "Uncanny: mourners have half hallowed this ground. Anyone telling a lie stammers."
  - id: dropped-things
    tags: [cursed-ground]
    suits: {threat: [not hoax]}
    text: "Uncanny: this ground keeps something from every visitor. Each hunter loses one small item."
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
    text: "Uncanny: time runs thin here. A first visit takes an hour more than it seems to."
  - id: early-echo
    tags: [time]
    suits: {threat: [not hoax]}
    resembles: [borrowed-voice, knocking]
    text: "Uncanny: echoes here come a second before the sound, so nobody can be surprised."
