format: 1

twist:
  - id: bait-good-catch
    suits: {plot: [bait]}
    kind: luck
    theme: rescue
    needs: [third]
    until: [key]
    say: >-
      A parked grain truck starts rolling, with nobody in it. You have just turned to look when {third.name} hits one of
      you at waist height. The truck goes by, over {third.his} hat. {third.he} lies there with a wrist bent wrong.
      "Don't you dare die," {third.he} says. "I've made plans."
    text: >-
      {third} saves a hunter from a real accident without stopping to think, and breaks a wrist. {third.he} still means
      to use them as bait.
    check: medicine average
    success: >-
      The wrist is set well, and {third} cannot meet that hunter's eye. That hunter gets [edge] on talk with {third} at
      the showdown.
    failure: >-
      It sets badly. The net will fall a turn late if {third} pulls the cord, and {third.he} tells nobody.

  - id: bait-undercut
    suits: {plot: [bait]}
    kind: innocent
    theme: money
    needs: [sitter]
    say: >-
      Somebody in a pressed shirt has been waiting by your car. "You're asking about the house sitting, so you must be
      them. I know {sitter.name} got it. I'll do it for $150. I'll do a hundred. I don't need the supper." A résumé is
      held out, in a plastic sleeve.
    text: >-
      Laid-off {stranger.name} takes the hunters for the employer, and wants the job. {third} has already thrown out
      {stranger.his} application, because it listed dependents.
    newcomer: {job: laid-off machinist, age: [48, 63], good_at: [tech]}
    effect: >-
      Paid $100 to find the next house and look it over by day, {stranger} stays safe, and reports that the NET switch
      is a fake. Turned away, {stranger.he} comes to {model} on {day.showdown} night to ask again, and is one more
      person in the room.

  - id: bait-cold-coffee
    suits: {plot: [bait]}
    kind: creature
    phase: middle
    needs: [third]
    say: >-
      After dark, a noise brings you to the window. Out by your car is {plot.figure}, sniffing the door that
      {third.name} leaned on. The figure tries the glovebox, and feels under the mats. Then it looks at you, and holds
      out one hand, palm up.
    text: >-
      {third} handled the {keepsake}, and left a trace of it on the hunters' car. The creature has caught the scent. It
      only searches, and slips away if attacked.
    scare: creep average
    effect: >-
      Whoever walks out and turns their pockets inside out gets [reward], and at the showdown it ignores any
      {incident.residue} on that hunter. Told of the visit, {third} asks what time it was, and forgets to ask if anyone
      was hurt.

  - id: bait-partners-sibling
    suits: {plot: [bait]}
    kind: rival
    theme: hunter
    needs: [third]
    say: >-
      The stranger has a pistol in a lunch box. "I'm looking for {buddy.name}. We're family. Hunts with {third.name},
      and hasn't called in two months. I get postcards saying all's well." One lands in front of you. "Nice and neat.
      {buddy.first} never spelled 'Wednesday' right in {buddy.his} life."
    text: >-
      {stranger.name} is seeking a relative: {third}'s dead partner, {buddy}. {third} has been forging {buddy}'s
      postcards, and {stranger} will start shooting on learning why.
    newcomer: {job: hunter, age: [40, 58], build: armed, good_at: [force, track]}
    check: talk hard
    success: >-
      {stranger} agrees to wait until the creature is dead, and will guard one door at the showdown.
    failure: >-
      {stranger} trails them to the showdown, and goes for {third} on turn 2. Whoever steps between takes [heavy harm].

  - id: bait-deputized
    suits: {plot: [bait]}
    kind: law
    theme: warrant
    phase: middle
    needs: [key]
    say: >-
      Sheriff {sheriff} pulls alongside, with one elbow out the window. "Friend of mine is worried about you. Says
      you're worn out, and might start telling stories. So I'm keeping your guns until {day.showdown} supper.
      {third.first} will sign for them, and bring them wherever you're all meeting."
    text: >-
      {third} knows that they know, and has asked the sheriff to hold their weapons. {third.he} wants them to come to
      the trap unarmed.
    check: [talk hard, sneak average]
    success: >-
      They keep their gear, and the sheriff wonders how {third} knew where it was stowed. One phone call will now bring
      a deputy.
    failure: >-
      Their guns will be in the pantry at {model}, cleaned and oiled. Fetching them takes a turn, on the wrong
      side of a bolt.

  - id: bait-reference
    suits: {plot: [bait]}
    kind: personal
    theme: family
    needs: [third]
    say: >-
      A call from someone you love, who never has enough money. "Your friend {third.first} phoned, so nice. Wanted to
      know who to write to if anything happened to you, and what you're like. We talked for an hour. And now there's
      $2,000 in my account. Is something going to happen to you?"
    text: >-
      {third} has paid a hunter's next of kin in advance, meaning to use that hunter as bait. Asked why, {third.he}
      says, "It's a dangerous trade."
    effect: >-
      Pick a hunter, and ask who called and what the money would fix. Sending it back earns [reward]. If it is kept,
      that hunter takes [hindrance] on the first roll against {third}.

  - id: bait-borrowed-gear
    suits: {plot: [bait]}
    kind: weakness
    theme: remedy
    phase: middle
    needs: [how, third]
    say: >-
      You go to check the gear that you set aside for ending it. It is gone, and a dozen doughnuts sit in its place,
      still warm. There is a note on the lid. "Borrowed these, so nobody gets brave before {day.showdown}. It's all
      taken care of. Eat something. {third.first}."
    text: >-
      {third} has taken the hunters' gear for ending it, so that nobody can strike before the trap has run.
    check: [sneak average, search hard]
    success: >-
      They get it back from {third}'s camper, much improved by an expert. They get [edge] on its first use.
    failure: >-
      Replacing it takes three hours. Otherwise they must get it from {third}, who will have it upstairs
      at the showdown.

  - id: bait-open-house
    suits: {plot: [bait]}
    kind: betrayal
    phase: showdown
    say: >-
      Headlights swing across the empty lots. {agent.name} gets out with two young people, one carrying a tape measure.
      "Evening is really when you get the feel of a place," {agent} is saying, too loudly. Then, to you, through a
      smile: "Nobody would try anything in front of customers. Would they?"
    text: >-
      {agent} has lost {agent.his} nerve, and brings two buyers to {model}, hoping that witnesses will stop the killing.
      They will not.
    check: talk average
    success: >-
      One mention of termites sends the couple home. {agent} stays, shaking, and will unbolt the pantry if they are
      locked in.
    failure: >-
      The couple tour the house. On turn 1, one of them asks to try the recliner. On turn 2 that buyer is attacked, in
      place of {sitter}.
