format: 1

# A worker who was never brought up, and is still on shift. It stops for a meal break, and goes when the shift is called.
threat:
  - id: knocker
    name: Knocker
    kind: a knocker, the miners' name for the ghost of someone killed at work
    handle: the knocker
    family: ghost
    tags: [returned, spirit]
    suits: {incident: [earth, machine]}
    opening: broken
    signs: [broken, clocks, static, glass, grave-dirt, knocking]
    lore: >-
      Cornish miners brought the knockers to America, where they became tommyknockers: dead workmates who rap on the
      rock before it falls. One that died of somebody's carelessness still gives the warning, and then supplies the
      fall.
    look: >-
      {plot.figure}, stooped as if under a low roof and caked with {incident.residue}. The knuckles are worn flat.
    limits: >-
      {it} must knock three times before doing harm, and then waits long enough for a quick person to move.
    tactic: >-
      {it} knocks beside whoever is giving the orders, and brings the weight down on that spot.
    emf: The needle trembles like a prop taking weight
    corpse: with a hundred and twelve broken bones, and not a button out of place
    kills: brings an unseen roof down on
    onset: buckles at the knees under a load that nobody can see
    entrance: >-
      Three knocks come up through the soles of your feet. Your ears pop, grit sifts down out of nothing, and everyone
      ducks without knowing why.
    glimpse: somebody waiting at the roadside before dawn, as if for a ride to work
    animals: the pet store's canaries have all stopped singing, and sit watching the ceiling
    profile:
      body: spirit
      resistance: dispersible
      might: 4
      speed: 2
      toughness: 3
      senses: 3
      cunning: 2
      will: 3
      good_at: [force, tech]
      attack: {name: Roof fall, kind: force}
      powers:
        - name: Kick the props
          kind: telekinesis
          text: Something stacked, hung or parked comes loose, and goes where {it.he} points.
        - name: Through the seam
          kind: blink
          text: "{it} steps into any wall or floor, and the knocking travels to where {it.he} will come out."
      minion:
        name: Old-timer
        kind: shade
        attack: Swung shovel
        text: Others who died on the job have come out in sympathy. They wear the work clothes of a hundred years, and close ranks.

ward:
  - id: knocker-crust
    suits: {threat: [knocker]}
    name: a share of lunch
    grade: serious
    thing: a packed lunch, half eaten
    text: Throw it the crust of something that you have been eating. It must take its break, and fades until the crust is gone.

weakness:
  - id: knocker-hoist
    suits: {threat: [knocker]}
    tags: [anchor]
    name: the last hoist
    grade: absolute
    method: rite
    material: a bucket and a rope
    text: Put its keepsake in a bucket, hoist that overhead on a rope, and call out that the shift is over.
    deed: hoisting the {keepsake} overhead in a bucket and calling the end of the shift
    why: >-
      Nobody ever told {it} to knock off. {it.he} has been on the job since {year}, waiting for the ride up.
    means: Any garage has a steel bucket and fifty feet of rope. A beam, a branch or a stepladder will do to haul over.
    stages:
      - text: >-
          Rig the rope over something high, and put the {keepsake} in the bucket. {it} raps on each support, and will
          not trust a bad job.
        check: tech average
        miss: The rig fails inspection, and comes down on whoever built it.
      - text: >-
          Haul. The bucket weighs as much as a grown person. Once it is overhead, shout, "Shift's over, all up!"
        check: force hard
        miss: The rope burns through their hands. {it} has been let down again, and attacks the hauler.
    end: >-
      The rope goes light. The figure straightens its back, a little at a time, and squints up as if at daylight. Much
      later, from very high up, come two knocks for thanks.

chain:
  - id: knocker-signs
    suits: {threat: [knocker]}
    clues:
      - id: knuckle-dents
        at: scene
        to: [what]
        shows: [knocking, glass]
        scare: shock easy
        text: >-
          Every piece of glass here is cracked, down to the light bulbs. The door is dented in threes, by knuckles. As
          you bend to look, it knocks.
      - id: dead-air
        at: scene
        to: [what]
        shows: [static, knocking]
        check: tech easy
        text: >-
          {here.device} recorded three slow knocks, and {victim} asking who is there. A switched-off phone answers,
          "{plot.words}" Then the recording ends.
      - id: both-ears
        at: body
        to: [what]
        shows: [grave-dirt, clocks]
        text: >-
          {victim} died indoors, with both ears full of soil that {examiner} has matched to the cemetery. The watch on
          the wrist stopped at {hour}, without a scratch on it.
      - id: both-lenses
        at: eyewitness
        to: [what]
        shows: [static, glass]
        text: >-
          "Out through the wall comes {plot.figure}. My phone was off, and it said, '{plot.words}' Then my glasses
          cracked, both lenses, right on my face."
      - id: on-shift
        at: haunt
        to: [what]
        shows: [knocking, clocks]
        scare: creep average
        text: >-
          Something underfoot knocks three times, then again, closer, like a worker testing for a hollow. You check the
          time. Every watch you have says {hour}, and none is running.
      - id: crazed
        at: scene
        to: [what]
        shows: [glass]
        text: >-
          Every piece of glass near where {victim} lay has cracked from the top down. A tumbler that looks whole falls
          in two when you touch it.
      - id: overtime
        at: body
        to: [what]
        shows: [clocks]
        text: >-
          The wall clock, the lab timer and {examiner}'s own watch all stopped when {victim} was wheeled in. "According
          to the time clock, I haven't been home since."
      - id: no-bars
        at: eyewitness
        to: [what]
        shows: [static]
        text: >-
          "I saw somebody leaving, and got my phone out. I hadn't dialed yet, and there was a voice on it. It said,
          '{plot.words}'"
      - id: commute
        at: haunt
        to: [what]
        shows: [grave-dirt]
        text: >-
          Boots have been stamped clean at the way in, night after night. The pile is cemetery dirt, with florist's wire
          in it and a little graveside flag.

  - id: knocker-crust-lore
    suits: {ward: [knocker-crust]}
    clues:
      - id: pizza-crust
        at: eyewitness
        to: [ward]
        text: >-
          "It came at me, and I threw what I had, which was the crust of the slice I was eating. It picked that up, sat
          down, and sort of faded out, chewing."
      - id: wrappers
        at: haunt
        to: [ward]
        text: >-
          Trespassers have painted advice by the way in: "BRING A SANDWICH. EAT HALF. THROW IT THE CRUST AND YOU GET 5
          MIN." Wrappers lie below, each folded neatly.
      - id: pasty
        at: elder
        to: [ward]
        text: >-
          "No Cornishman ever finished a pasty. You ate down to the crust, and threw that to whatever was in the dark.
          It has to stop and take its break, same as anybody."
      - id: union-rules
        at: notes
        to: [ward]
        text: >-
          {here.notes} has a grease spot on it. "Carry lunch AT ALL TIMES. Eat some, throw it the crust. It won't work
          through a meal break."
      - id: crib-time
        at: anywhere
        to: [ward]
        needs: [what]
        check: lore easy
        text: >-
          A Michigan copper company's rule book forbids throwing crusts to the knockers. A shift boss has written under
          it, "Ignore. A bit of your own dinner is all that stops them."

  - id: knocker-hoist-lore
    suits: {weakness: [knocker-hoist]}
    clues:
      - id: to-grass
        at: elder
        to: [how]
        needs: [what]
        text: >-
          "Bringing them to grass, it was called. Put the thing they always carried in a bucket, haul it up over your
          head, and holler that the shift's over. Poor souls don't know."
      - id: docked
        at: archive
        to: [how]
        text: >-
          In 1913 a quarry crew struck until they were allowed to hoist a dead man's keepsake in a bucket and call his
          shift over. The accidents stopped. The company docked them the hour.
      - id: work-order
        at: notes
        to: [how]
        text: >-
          {here.notes} is written as a work order. "Load its keepsake in bucket. Hoist overhead by rope. Call end of
          shift, LOUD. Job should have been done in {year}."
      - id: hoistman
        at: anywhere
        to: [how]
        needs: [what]
        check: lore average
        text: >-
          In an oral history from Butte, a hoistman admits to one extra trip after every death. He raised a bucket with
          the man's keepsake in it, and called the shift. "Else they stay on."
