format: 1

threat:
  - id: barghest
    name: Barghest
    kind: a barghest, the chain-dragging black dog of Yorkshire
    handle: the barghest
    family: demon
    tags: [predator, dealer, solid]
    opening: slashed
    signs: [slashed, sulfur, animals, rust, paralysis, clocks]
    lore: >-
      Yorkshire knows it as a black dog the size of a calf, which can stand up and walk as a man. It was somebody's
      watchdog in Hell, and it adds a link to its chain for everyone it gets.
    look: >-
      {plot.figure}, until it drops on all fours and is a huge black dog. Either way, a hooked chain drags from the
      neck.
    limits: >-
      {it} cannot take off the chain, which clanks whenever {it.he} comes to kill.
    tactic: >-
      {it} tells one hunter to stay, trips another with the chain, and claws whoever falls.
    emf: The needle jerks tight, like a dog reaching the end of its rope
    corpse: with three long cuts down the chest, as if something had pawed to be let in
    kills: pins and claws
    onset: is pinned under one black paw
    entrance: >-
      A chain is dragging toward you. Its owner arrives and sits down, and the chain goes on arriving for some time.
    glimpse: a big dark shape lying across their front steps, which turns out to be nothing
    animals: every dog in town walks down Main Street at dusk, in single file, as slow as a funeral
    guise: a heavy-jowled man in a black fur collar
    profile:
      body: flesh
      resistance: invulnerable
      might: 4
      speed: 3
      toughness: 3
      senses: 4
      cunning: 3
      will: 3
      good_at: [track, talk]
      attack: {name: Black paw, kind: claw}
      powers:
        - name: Stay
          kind: paralysis
          text: One person who is given the command cannot move.
        - name: Long chain
          kind: telekinesis
          text: The chain trips, drags and throws things by itself.
        - name: Hind legs
          kind: disguise
          text: >-
            {it.he} stands up, and passes for human in poor light.
      minion:
        name: Last link
        kind: shade
        attack: Rusty grip
        text: Someone it caught long ago is towed behind on the chain, and grabs at anyone passing.
        ruling: >-
          Anyone towed on the chain was caught in Yorkshire, centuries ago, and cannot speak. A well-aimed stream of
          water washes one loose, and that soul is free.
    rulings:
      The chain: >-
        The chain is heard one turn before {it} comes to kill, in either shape. On any other errand it carries the
        slack, and may make no sound. Tripping someone with it replaces an attack, and getting up takes their move.
        Hitching it to something solid is a hard force check, and tethers the dog for two turns, until the hitch rusts
        through. The chain sweeps a gap in a line of salt in one turn.
      Running water: >-
        A creek or a flowing gutter stops {it}, unless there is a bridge. It comes and goes at {incident.site} from
        below, and crosses no water there. In a fight it can run around the end of a sprayer's stream, so the squirt has
        to be timed. A full sprayer outlasts the fight.

ward:
  - id: barghest-stream
    suits: {threat: [barghest]}
    name: running water
    grade: medium
    thing: a pump sprayer full of water
    text: It cannot cross running water. A stream from a hose, jug or sprayer holds it back for as long as that flows.

weakness:
  - id: barghest-link
    suits: {threat: [barghest]}
    tags: [anchor]
    name: cutting the link
    grade: absolute
    method: rite
    material: bolt cutters
    text: Tap the dog's chain with the bargain's pledge until one link rings. Cut that link.
    deed: tapping the dog's chain with the {keepsake} and cutting the link that rings
    why: The whole chain hangs from that one promise, and the dog hangs from the chain.
    means: The rental yard has three-foot bolt cutters for $12 a day. They will come back rusted solid.
    stages:
      - text: >-
          Crawl along the moving chain, tapping each link with the {keepsake}, and listen.
        check: search average
        miss: The chain whips over, and {it} looks around.
      - text: >-
          Set the jaws on the ringing link and bear down, while {it.he} offers you anything you like.
        check: force hard
        miss: The cutters slip, and the link slides in among the others.
    end: >-
      The links burst one after another, each with a different person's sigh. The collar goes last. There is no dog
      inside it.
    rulings:
      Which link: >-
        There are two hundred, and the one that rings is six feet from the collar, within reach of the paws. Any other
        link closes up again behind the cutters. Even the right one cannot be cut until the {keepsake} has rung it.
  - id: barghest-hook
    suits: {threat: [barghest]}
    tags: [body]
    name: its own hook
    grade: absolute
    method: weapon
    material: the hook on its chain
    text: Catch the hook at the end of its chain, and sink that into its own hide.
    deed: sinking the hook on its own chain into its hide
    why: The dog's master put the hook there, for hauling strays back to Hell.
    means: A crowbar will pin the chain, and leather gloves will hold it. Both come to $40.
    stages:
      - text: >-
          Get behind {it.him}, follow the chain to its end, and pin the hook as it whips past.
        check: sneak average
        miss: The hook catches a cuff, and drags its wearer to the dog.
      - text: >-
          Run the hook up to the shoulder, past the paws, and set it deep.
        check: force hard
        miss: Only fur snags, and {it} attacks the holder.
    end: >-
      Far below, somebody whistles. The chain snaps tight, and pours straight down, out of sight, with the dog on it,
      tail between its legs.
    rulings:
      The hook: >-
        It is the size of a hay hook, and the chain is long enough to carry it back to the dog. It takes nothing below
        that did not come from there, so a person whom it snags is only dragged to the dog.

chain:
  - id: barghest-signs
    suits: {threat: [barghest]}
    clues:
      - id: drag-line
        at: scene
        to: [what]
        shows: [rust, sulfur]
        text: >-
          A line of yellow sulfur runs from the door to where {victim} lay, printed like a chain. Every hinge and nail
          along it rusted through overnight.
      - id: stay
        at: scene
        to: [what]
        shows: [paralysis, clocks]
        check: tech easy
        scare: creep average
        text: >-
          On {here.device}, something clanks, and a deep voice says, "Stay." {victim} halts in mid-step, unable to move.
          The room's clock is still stopped at that minute.
      - id: watchband
        at: body
        to: [what]
        shows: [rust, clocks]
        text: >-
          {victim}'s watch stopped at {hour}. {examiner} laid it on a new steel tray, and by morning the tray had rusted
          to lace.
      - id: tow-chain
        at: eyewitness
        to: [what]
        shows: [animals, sulfur]
        text: >-
          "The night {victim} died, a stray Rottweiler fled past me. Then {plot.figure} went by, clanking, stinking of
          sulfur, and sniffing the air."
      - id: worn-ring
        at: haunt
        to: [what]
        shows: [rust, animals]
        text: >-
          A wide circle is worn bare here, as in a dog run. A soda can with this month's date has rusted through. Birds
          veer off overhead, shrieking.
      - id: yellow-crust
        at: scene
        to: [what]
        shows: [sulfur]
        text: >-
          Something big lay across the doorway for a while, waiting. It left its outline in yellow powder that smells of
          struck matches.
      - id: new-zipper
        at: body
        to: [what]
        shows: [rust]
        text: >-
          {examiner} had to cut {victim} out of the bag. The zipper was new that night, and by morning it was one long
          scab of rust.
      - id: good-boy
        at: eyewitness
        to: [what]
        shows: [paralysis]
        text: >-
          "Somebody clinked past me the night {victim} died, and said, 'Sit.' I sat, right there. I couldn't move for
          ten minutes."
      - id: tagalong
        at: haunt
        to: [what]
        shows: [animals]
        text: >-
          A stray dog tags along happily until you are nearly there. Then it wets itself, backs up ten yards, and runs.

  - id: barghest-stream-lore
    suits: {ward: [barghest-stream]}
    clues:
      - id: gutter
        at: eyewitness
        to: [ward]
        text: >-
          "{victim}'s killer padded back later, so I hopped a little ditch with water running in it. It paced up and
          down. It couldn't cross."
      - id: leaking-pipe
        at: haunt
        to: [ward]
        text: >-
          Huge paw prints have set in old mud here. They go straight through where puddles stood, and all the way around
          wherever water was running.
      - id: over-the-beck
        at: elder
        to: [ward]
        text: >-
          "The black dog can't cross running water. Granddad held one off by emptying his flask, very slowly. He always
          said that it was water."
      - id: gallons
        at: notes
        to: [ward]
        text: >-
          {here.notes} works a sum. "Won't cross water while it RUNS. Jug, 20 seconds. Garden sprayer, 6 minutes.
          Puddle, no good at all."
      - id: dales-map
        at: anywhere
        to: [ward]
        needs: [what]
        check: lore easy
        text: >-
          A Yorkshire vicar mapped sixty barghest chases. Everyone who lived had put running water behind them, if only
          the spill from a pump.

  - id: barghest-link-lore
    suits: {weakness: [barghest-link]}
    clues:
      - id: weakest-link
        at: elder
        to: [how]
        needs: [what]
        text: >-
          "Each link on that dog is somebody's bargain. Run the pledge down the chain till one rings, and cut it. The
          whole beast comes apart."
      - id: blacksmith
        at: archive
        to: [how]
        text: >-
          An 1884 paper says a blacksmith tapped a black dog's chain with its pledge, and cut the link that rang. That
          dog never returned.
      - id: tuning
        at: notes
        to: [how]
        text: >-
          {here.notes} shows a chain with one link starred. "Touch pledge to each. Right one RINGS. Cut it and the dog's
          done. Long handles."
      - id: grassington
        at: anywhere
        to: [how]
        needs: [what]
        check: lore average
        text: >-
          A Dales chapel keeps one cut link in a case. The card says that it rang when touched with a pledge, and that
          cutting it killed a barghest.

  - id: barghest-hook-lore
    suits: {weakness: [barghest-hook]}
    clues:
      - id: other-end
        at: elder
        to: [how]
        needs: [what]
        text: >-
          "Everybody watches the dog. Watch the other end. There's a hook on that chain, and if you stick it in the dog,
          down it goes for good."
      - id: teamster
        at: archive
        to: [how]
        text: >-
          An 1897 paper says a local teamster struck a black dog with its chain's own hook. The ground swallowed that
          dog. He joined the Methodists.
      - id: closed-loop
        at: notes
        to: [how]
        text: >-
          {here.notes} shows a dog, and a chain curving back to it. "Its own hook drags it HOME. Put hook in dog. Then
          let go!"
      - id: gill-ballad
        at: anywhere
        to: [how]
        needs: [what]
        check: lore average
        text: >-
          A Yorkshire ballad's lost verse tells how a barghest was ended. "Nor lead nor steel shall lay him low, but his
          own hook in his own hide."
