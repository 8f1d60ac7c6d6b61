format: 1

threat:
  - id: gasser
    name: Phantom gasser
    kind: a phantom gasser, a poisoner who uses a sprayer and lock picks to pass for a ghost
    handle: the gasser
    family: hoax
    tags: [hoax, mortal, solid]
    opening: poisoned
    signs: [poisoned, human, sulfur, open-locks, blackouts, animals]
    lore: >-
      In 1944 the people of Mattoon, Illinois, told of a prowler who sprayed something sweet through their windows, and
      was never caught. The trick takes two mixtures: a fog that makes witnesses see a phantom, and a poison for one
      person.
    look: >-
      {plot.figure}, seeming to drift in three places at once. The real one wears a tank, and works a squeaky pump.
    limits: >-
      {it} can fog a crowd, but must come within arm's length to use the poison.
    tactic: >-
      {it} fogs the hunters, lets them attack a phantom, and steps up behind whoever is alone.
    emf: The needle does not stir, even with fresh batteries
    corpse: blue-lipped and faintly smiling, dead of a poison that matches nothing on file
    kills: sprays poison on
    onset: breathes something sweet and starts to sway
    entrance: >-
      You smell gardenias, then bad eggs. Everything grows a halo. Three figures walk out of the haze, all in step.
    glimpse: somebody outside their windows at night, testing the wind with a strip of ribbon
    animals: the bees have been flying home sideways, and missing the hive
    guise: a figure in gray coveralls and a long-snouted gas mask
    tools: spare nozzles, mask filters and two unlabeled jugs
    learned: a bankrupt exterminator's formula book
    profile:
      body: flesh
      resistance: invulnerable
      might: 2
      speed: 3
      toughness: 2
      senses: 3
      cunning: 5
      will: 3
      good_at: [sneak, science]
      attack: {name: Faceful of spray, kind: touch}
      powers:
        - name: A yard to the left
          kind: other
          text: Everyone near is drugged. Shots and blows seem to pass through {it.him}, because they miss.
        - name: Heavy dose
          kind: paralysis
          text: One person stands dreaming, and loses the time.
      minion:
        name: Dosed onlooker
        kind: thrall
        attack: Panicked swing
        text: Someone got a lungful, and sees the hunters as the monsters.
        ruling: >-
          Any dosed onlooker is a passer-by who followed the sweet smell, and came the way that the killer did. A turn
          of
          holding one still, with eyes covered, calms them.
    rulings:
      The fog: >-
        The fog fills a room, or thirty feet outdoors, and only the killer's filter stops it. A held breath or a bought
        mask gives one clear turn. A whiff brings phantoms, and a heavy dose blanks out minutes. Any damage done is from
        lucky grazes, and if {it} seems to drop and rise again, it was a phantom that fell.
      The poison: >-
        It comes from a second nozzle, and a victim who is rescued in time is well by morning. The mixtures have no
        names, and a lab would need a month to identify them or the killer.
      The leaf blower: >-
        It has to catch a puff as it leaves the nozzle, and does nothing for fog already taken in.
      The formula book: >-
        It was packed with the sprayer and the lock picks. It gives both mixtures, and no antidote.

ward:
  - id: gasser-blower
    suits: {threat: [gasser]}
    name: a leaf blower
    grade: serious
    thing: a cordless leaf blower
    text: A leaf blower throws the spray back, and drives the gasser off to find another angle.

weakness:
  - id: gasser-clamp
    suits: {threat: [gasser]}
    tags: [means]
    name: following the squeak
    grade: absolute
    method: rite
    material: a blindfold and locking pliers
    text: Go in blindfolded, follow the squeak of the pump, and clamp the hose with locking pliers.
    deed: finding {it} by ear and clamping the sprayer's hose
    why: The phantoms fool only the eyes, and fade as soon as the fog stops.
    means: Locking pliers cost $12. A necktie will do for the eyes.
    stages:
      - text: >-
          Cover your eyes, get everybody quiet, and walk toward the squeak.
        check: track hard
        miss: The listener tackles a friend, and {it} attacks.
      - text: >-
          Feel along the tank for the hose, and lock the pliers on it while {it.he} twists.
        check: force average
        miss: The hose slips, and sprays its holder.
    end: >-
      The tank groans, and splits a seam. Three phantoms slide together into one person of ordinary size, pumping a dead
      handle. The mask comes off with one finger.
    rulings:
      Going in blind: >-
        A blindfolded hunter hears only one figure, and takes no penalty for finding or holding it. The hose is
        steel-braided, so it can be pinched shut but not cut. Once the pliers lock, {it} is an ordinary person with
        forty pounds of tank on.
  - id: gasser-tarp
    suits: {threat: [gasser]}
    tags: [means]
    name: a tarp, held down
    grade: absolute
    method: rite
    material: a big plastic tarp
    text: Throw a big tarp over all the phantoms, and hold down the edges. The trapped fog beats the mask.
    deed: trapping {it} under a tarp with {it.his} own fog
    why: A wide throw needs no aim. No filter can cope with that much.
    means: The lumberyard sells a twenty-foot tarp for $30.
    stages:
      - text: >-
          Work around behind all three figures, with the tarp spread between you.
        check: sneak average
        miss: The plastic crackles, and {it} attacks a thrower.
      - text: >-
          Lie on the edges until the thrashing stops, whatever you see crawling out.
        check: force hard
        miss: A corner lifts, and that hunter gets the whole cloud.
    end: >-
      The lump under the tarp starts to giggle. When you peel it back, the killer is sitting cross-legged with the mask
      off, apologizing to people who are not there. Slowly the eyes clear.
    rulings:
      The tarp: >-
        Two people can throw it, and furniture or bystanders can hold the far edges. Only fog builds up underneath, not
        poison, so anyone caught in there with {it} only takes a heavy dose.

chain:
  - id: gasser-signs
    suits: {threat: [gasser]}
    clues:
      - id: keyhole
        at: scene
        to: [what]
        shows: [open-locks, sulfur]
        text: >-
          The night {victim} died, every lock here was found open and unbroken. A yellow bloom of sulfur rings each
          keyhole.
      - id: rubber-glove
        at: scene
        to: [what]
        shows: [human, blackouts]
        check: search easy
        scare: creep easy
        text: >-
          {here.hiding} is a rubber glove, sweaty inside. You sniff it, and then it is six minutes later and you are
          facing the other way.
      - id: police-dog
        at: body
        to: [what]
        shows: [sulfur, animals]
        text: >-
          {victim}'s nostrils are rimmed with sulfur. {examiner} had a police dog in to sniff the clothes, and it broke
          its leash and fled.
      - id: cats-first
        at: eyewitness
        to: [what]
        shows: [animals, blackouts]
        text: >-
          "The night {victim} died, every animal in earshot lit out. Then I saw {plot.figure}. Then it was twenty
          minutes later."
      - id: padlock-row
        at: haunt
        to: [what]
        shows: [open-locks, human]
        text: >-
          A dozen padlocks hang open on a wire, with no keys anywhere. Sweaty gloves and coffee cups show that someone
          comes here to practice.
      - id: yellow-sill
        at: scene
        to: [what]
        shows: [sulfur]
        text: >-
          Everything within a yard of where {victim} fell has a faint crust. Rubbed between the fingers, it stinks of
          sulfur.
      - id: second-donor
        at: body
        to: [what]
        shows: [human]
        text: >-
          "The killer took {victim}'s pulse," says {examiner}. "The cuff has poison on it, and sweat. Too little to
          test,
          but ghosts don't leave any."
      - id: stampede
        at: eyewitness
        to: [what]
        shows: [animals]
        text: >-
          "Just before {victim} died, things came running from that direction. Rabbits, a possum, somebody's cat. They
          went right over my feet."
      - id: short-visit
        at: haunt
        to: [what]
        shows: [blackouts]
        text: >-
          You lean into a closed corner that smells of flowers. When you straighten up, your friends have been calling
          you for five minutes.

  - id: gasser-blower-lore
    suits: {ward: [gasser-blower]}
    clues:
      - id: yard-work
        at: eyewitness
        to: [ward]
        text: >-
          "{victim}'s killer came back, trailing mist. I grabbed a leaf blower, out of pure fright. The mist blew back,
          and the
          thing veered off."
      - id: wind-log
        at: haunt
        to: [ward]
        text: >-
          A spray was tested here, and its stains all bend one way. Even a draft turned it. A leaf blower would throw it
          right back.
      - id: electric-fan
        at: elder
        to: [ward]
        text: >-
          "Our phantom turned out to be a druggist. Mother blew his gas right back with a fan, and he fell off the
          porch. I'd use a leaf blower."
      - id: upwind
        at: notes
        to: [ward]
        text: >-
          {here.notes} says, "1933 gasser was driven into the deputies' arms by an orchard fan. Only mist, after all.
          LEAF BLOWER."
      - id: crop-sprayer
        at: anywhere
        to: [ward]
        needs: [what]
        check: science easy
        text: >-
          A spraying manual says that no hand pump can push mist against a strong draft. A leaf blower would send it all
          back.

  - id: gasser-clamp-lore
    suits: {weakness: [gasser-clamp]}
    clues:
      - id: piano-tuner
        at: elder
        to: [how]
        needs: [what]
        text: >-
          "A blind piano tuner caught the last one. Walked up to the squeak of the pump, and put pliers on the hose.
          Cover your eyes and you could too."
      - id: party-game
        at: archive
        to: [how]
        text: >-
          A 1935 paper has a "gas phantom" raiding a party. One guest, blindfolded for a game, followed its squeaking
          pump and clamped the hose.
      - id: ears-work
        at: notes
        to: [how]
        text: >-
          {here.notes} sums up an old arrest. "Phantoms fool eyes, NOT ears. Deputy wore a blindfold, followed the pump
          squeak, locked pliers on the hose."
      - id: toxicologist
        at: anywhere
        to: [how]
        needs: [what]
        check: science average
        text: >-
          A toxicologist says that such a fog would spare the hearing. "Blindfold yourself, find the pump by ear, and
          clamp the hose. It wears off fast."

  - id: gasser-tarp-lore
    suits: {weakness: [gasser-tarp]}
    clues:
      - id: hay-cover
        at: elder
        to: [how]
        needs: [what]
        text: >-
          "My uncles couldn't hit theirs, so they threw a hay tarp over all three of him and sat on the edges. He gassed
          himself silly."
      - id: picnic
        at: archive
        to: [how]
        text: >-
          A 1946 paper: "Picnickers hold tarpaulin down over phantom anesthetist. His own fumes get through his mask.
          Arrested singing."
      - id: no-aim
        at: notes
        to: [how]
        text: >-
          {here.notes} sums up an old case. "How Ohio caught its faker: BIG TARP, no aiming, edges held down. Fog built
          up, mask quit. He woke in jail."
      - id: filter-rating
        at: anywhere
        to: [how]
        needs: [what]
        check: science average
        text: >-
          A fumigator says that no mask copes with trapped fog. "Hold a tarp down over that sprayer, and
          whoever's wearing it takes a nap."
