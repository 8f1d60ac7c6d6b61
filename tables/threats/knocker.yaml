format: 1

# A worker who was never brought up, and is still on shift. It stops for a meal break, and hates a boss.
threat:
  - id: knocker
    name: Knocker
    kind: a knocker, the ghost of someone killed at work
    handle: the knocker
    family: ghost
    tags: [returned, spirit]
    suits: {incident: [earth, logging-yarder, night-laundry, paper-mill]}
    opening: broken
    signs: [broken, clocks, static, glass, grave-dirt, knocking]
    lore: >-
      Cornish miners brought the knockers to America, where they became tommyknockers: dead workmates who rap on the
      rock before it falls. One that died of somebody's carelessness still gives the warning, and then supplies the
      fall.
    look: >-
      {plot.figure}, bent as if under a low roof and crusted with {incident.residue}. The knuckles are flat.
    limits: >-
      {it} must knock three times before doing harm, so the quick can dodge.
    tactic: >-
      {it} knocks beside whoever is giving the orders, and drops an unseen weight there.
    emf: The needle trembles like a prop taking weight
    corpse: with ninety broken bones, and not a button out of place
    kills: brings an unseen roof down on
    onset: buckles at the knees under a load that nobody can see
    entrance: >-
      Three knocks come up through your soles. Grit sifts down from nothing, and everyone ducks without knowing why.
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
          text: Something stacked, hung or parked falls where {it.he} points.
        - name: Through the seam
          kind: blink
          text: >-
            {it} enters any wall or floor, and emerges with a knock.
      minion:
        name: Old-timer
        kind: shade
        attack: Swung shovel
        text: Others killed on the job have come out in sympathy, in a century's worth of overalls.
        ruling: >-
          Old-timers died on other jobs in this county, and climb up from underfoot. One that is thrown a crust clocks
          out for good.
    rulings:
      The knocks: >-
        They are part of each attack, a heartbeat apart. They mark the spot, so nobody is caught by surprise, and anyone
        free to move may dodge. Tables and helmets are no shelter from the weight. Dragging a victim out from under it
        is an average force check, and counts as interrupting.
      The crust: >-
        Away from a fight, a crust buys five minutes. In one, the crust has to land at {it}'s feet before the third
        knock, and {it.he} bolts it. Half a sandwich tears into enough pieces for the night.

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
    text: Put its keepsake in a bucket, hoist that overhead by rope, and call the end of the shift.
    deed: hoisting the {keepsake} in a bucket and calling the shift over
    why: >-
      Nobody told {it} to knock off. For {it.him}, that shift in {year} has never ended.
    means: Any garage has a bucket and rope. Haul over a branch or stepladder.
    stages:
      - text: >-
          Rig the rope overhead, with the {keepsake} in the bucket. {it} raps on each support, inspecting.
        check: tech average
        miss: The rig fails inspection, and falls on its builder.
      - text: >-
          Haul the bucket overhead, heavy as a grown person, and shout, "Shift's over, all up!"
        check: force hard
        miss: The rope slips. Let down again, {it} attacks.
    end: >-
      The rope goes light. The figure straightens, and squints as if at daylight. Later, from high up, come two knocks
      for thanks.
    rulings:
      The hoist: >-
        The bucket only has to rise above the hauler's head, so a door top or a stepladder will carry the
        rope. The load weighs as much as {it} did in life. The call is "Shift's over, all up!"
  - id: knocker-foreman
    suits: {threat: [knocker]}
    tags: [anchor]
    name: playing the foreman
    grade: absolute
    method: rite
    material: a foreman's hard hat
    text: Make it crush its own keepsake. Put that in a hard hat, give orders, then drop the hat and dive.
    deed: goading {it} into crushing the {keepsake} inside a foreman's hat
    why: Goaded, {it.he} will swing at anyone in a foreman's hat. Nothing else hits hard enough.
    means: A white hard hat costs $24 at the lumberyard.
    stages:
      - text: >-
          Wear the hat, with the {keepsake} taped inside. Tell {it} that safety costs money, and to hurry up.
        check: talk average
        miss: >-
          {it.he} isn't fooled, and strikes at someone else.
      - text: >-
          Stand still for two knocks. On the third, drop the hat where you stood, and dive.
        check: sneak hard
        miss: The diver is clipped, and the hat rolls clear.
    end: >-
      The hat goes flat as a plate. The figure looks it over, dusts off both hands, and says, "I quit." The grit stops
      falling.
    rulings:
      Playing the boss: >-
        Any order to hurry up or skip a precaution will do, and draws {it}'s attacks to the wearer. Blows that fall
        before the trick is finished hurt the wearer, and spare the hat. Nothing else can break the {keepsake}.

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
          Every piece of glass is cracked, down to the light bulbs. The door is dented in threes, by knuckles. As you
          bend to look, it knocks.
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
          {victim} came in with both ears full of soil that {examiner} has matched to the cemetery. The wristwatch
          stopped at {hour}, without a scratch on it.
      - id: both-lenses
        at: eyewitness
        to: [what]
        shows: [static, glass]
        text: >-
          "The night {victim} died, out comes {plot.figure}. My phone was off, and it said, '{plot.words}' Then my
          glasses cracked, both lenses, right on my face."
      - id: on-shift
        at: haunt
        to: [what]
        shows: [knocking, clocks]
        scare: creep average
        text: >-
          Something underfoot knocks three times, then again, closer, like a worker testing for a hollow. Every watch
          you have says {hour}, and none is running.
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
          Every clock here, and {examiner}'s own watch, stopped when {victim} was wheeled in. "According to the time
          clock, I haven't been home since."
      - id: no-bars
        at: eyewitness
        to: [what]
        shows: [static]
        text: >-
          "I saw somebody leaving, the night {victim} died, and got my phone out. I hadn't dialed yet, and there was a
          voice on it. It said, '{plot.words}'"
      - id: commute
        at: haunt
        to: [what]
        shows: [grave-dirt]
        text: >-
          Boots have been stamped clean at the way in, night after night. The pile is cemetery dirt, with florist's wire
          and a little graveside flag.

  - id: knocker-crust-lore
    suits: {ward: [knocker-crust]}
    clues:
      - id: pizza-crust
        at: eyewitness
        to: [ward]
        text: >-
          "Whatever killed {victim} turned my way, and I threw the crust I'd saved from my lunch. It sat down, and sort
          of faded out, chewing."
      - id: wrappers
        at: haunt
        to: [ward]
        weight: 3
        text: >-
          Trespassers have painted advice: "BRING A SANDWICH. EAT HALF. THROW IT THE CRUST AND YOU GET 5 MIN." Wrappers
          lie below, each folded neatly.
      - id: pasty
        at: elder
        to: [ward]
        text: >-
          "No Cornish miner finished a pasty. Eat to the crust, and throw that to whatever haunts you. It has to take
          its break, same as anybody."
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
          A mine's rule book forbids throwing crusts to knockers. A shift boss has added, "Ignore. A bit of your own
          dinner is all that stops them."

  - id: knocker-hoist-lore
    suits: {weakness: [knocker-hoist]}
    clues:
      - id: to-grass
        at: elder
        to: [how]
        needs: [what]
        text: >-
          "Folks killed at work don't know to quit. Put their keepsake in a bucket, haul it up overhead, and holler that
          the shift's over."
      - id: docked
        at: archive
        to: [how]
        text: >-
          In 1913 quarrymen hoisted a dead man's keepsake in a bucket and called his shift over. The accidents stopped.
          The company docked them the hour.
      - id: work-order
        at: notes
        to: [how]
        text: >-
          {here.notes} reads like a work order. "Load its keepsake in bucket. Hoist overhead by rope. Call end of shift,
          LOUD. Job overdue since {year}."
      - id: hoistman
        at: anywhere
        to: [how]
        needs: [what]
        check: lore average
        text: >-
          A Butte hoistman recalls one extra trip after every death. He raised the man's keepsake in a bucket, and
          called the shift. "Else they stay on."

  - id: knocker-foreman-lore
    suits: {weakness: [knocker-foreman]}
    clues:
      - id: white-hat
        at: elder
        to: [how]
        needs: [what]
        text: >-
          "Make it smash its own keepsake. Hide that in a foreman's hat, and talk like a foreman. Third knock, leave the
          hat and jump."
      - id: superintendent
        at: archive
        to: [how]
        text: >-
          In 1924 a mine boss scolded a ghost, heard knocking, and leaped from under his hat. It was crushed, with the
          dead man's keepsake inside. Peace followed.
      - id: three-count
        at: notes
        to: [how]
        text: >-
          {here.notes} says, "Only IT can break its keepsake, and that ends it. Put in hard hat. Give orders. Knock,
          knock, DROP HAT, DIVE."
      - id: shop-steward
        at: anywhere
        to: [how]
        needs: [what]
        check: lore average
        text: >-
          A union steward once finished a knocker. "I wore its keepsake in my hard hat, and acted like management. It
          flattened the hat. I'd just left."
