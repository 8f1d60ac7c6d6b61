format: 1

# What lingers at the incident's site, whatever the creature is. It is for the GM, and has an effect in play.
# It acts on the hunters, since a plot may have others live or work there, and it needs no particular landscape.
# A hoax has none. The tag is the feature. `resembles` lists signs that it could be taken for, which keeps it out of such
# lineups.
uncanny:
  - id: shift-of-shadows
    tags: [apparitions]
    suits: {threat: [not hoax+not mortal]}
    resembles: [two-places]
    text: "Uncanny: harmless shadows of past visitors wander here. Following one finds a missed clue."
  - id: extra-in-count
    tags: [apparitions]
    suits: {threat: [not hoax+not mortal]}
    resembles: [two-places, counting]
    text: "Uncanny, but no clue: the hunters cast one shadow too many here, until someone says goodbye."
  - id: white-weeds
    tags: [growth]
    suits: {threat: [not hoax]}
    resembles: [growth]
    text: "Uncanny, but no clue: white mold furs the hunters' footprints here, betraying their visit."
  - id: closing-briars
    tags: [growth]
    suits: {threat: [not hoax]}
    resembles: [growth, knots]
    text: "Uncanny, but no clue: the hunters' bootlaces take root here. Whoever searches longest must cut free."
  - id: same-dream
    tags: [dreams]
    suits: {threat: [not hoax]}
    text: "Uncanny, but no clue: tonight the hunters dream of standing here, and can confer in their sleep."
  - id: borrowed-dream
    tags: [dreams]
    suits: {threat: [not hoax]}
    text: "Uncanny, but no clue: hunters who visit swap nightmares tonight. Have each player describe one."
  - id: live-metal
    tags: [electrical]
    suits: {threat: [not hoax]}
    resembles: [static, dead-batteries, humming]
    text: "Uncanny, but no clue: the hunters crackle with static here. Any who sneak give off sparks."
  - id: redial
    tags: [electrical]
    suits: {threat: [not hoax]}
    resembles: [static, dead-batteries, borrowed-voice]
    text: "Uncanny, but no clue: the hunters' phones replay old voicemails here, spoiling any sneaking."
  - id: loose-screws
    tags: [breakdown]
    suits: {threat: [not hoax]}
    resembles: [rust, open-locks]
    text: "Uncanny, but no clue: the hunters' gear unscrews itself here. One flashlight falls apart."
  - id: no-start
    tags: [breakdown]
    suits: {threat: [not hoax]}
    resembles: [dead-batteries, clocks]
    text: "Uncanny, but no clue: after their first visit, the hunters' car needs a push."
  - id: short-tempers
    tags: [violence]
    suits: {threat: [not hoax]}
    text: "Uncanny, but no clue: newcomers' tempers fray here. The first hunter to disagree makes a fist."
  - id: old-wounds
    tags: [violence]
    suits: {threat: [not hoax]}
    text: "Uncanny, but no clue: the hunters' scars ache here. Ask each player about one."
  - id: no-lies
    tags: [holy-ground]
    suits: {threat: [not hoax]}
    text: "Uncanny, but no clue: hunters cannot lie to each other here. Let each ask one question."
  - id: dropped-things
    tags: [cursed-ground]
    suits: {threat: [not hoax]}
    text: "Uncanny, but no clue: the hunters' pockets leak here. Each player picks one trifle to lose."
  - id: why-bother
    tags: [despair]
    suits: {threat: [not hoax]}
    resembles: [paralysis]
    text: "Uncanny, but no clue: a hunter left alone here sits down, hopeless, until called by name."
  - id: unsent-apology
    tags: [despair]
    suits: {threat: [not hoax]}
    text: "Uncanny, but no clue: here each hunter dwells on someone they failed, until they say who."
  - id: body-warm
    tags: [temperature]
    suits: {threat: [not hoax]}
    resembles: [heat]
    text: "Uncanny, but no clue: every surface here is as warm as skin, which blinds thermal cameras."
  - id: showing-breath
    tags: [temperature]
    suits: {threat: [not hoax]}
    resembles: [cold]
    text: "Uncanny, but no clue: the hunters' breath hangs here for minutes, betraying any who hide."
  - id: long-hour
    tags: [time]
    suits: {threat: [not hoax]}
    resembles: [blackouts, clocks]
    text: "Uncanny, but no clue: the hunters' first visit here takes an hour longer than it seems."
  - id: early-echo
    tags: [time]
    suits: {threat: [not hoax]}
    resembles: [borrowed-voice, knocking]
    text: "Uncanny, but no clue: the hunters' footsteps echo a second early here, so they cannot sneak."
