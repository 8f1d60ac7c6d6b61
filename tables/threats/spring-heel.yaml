format: 1

threat:
  - id: spring-heel
    name: Spring-heel
    kind: a spring-heel, a false devil made of sprung stilts, steel claws and stage fire
    handle: the spring-heel
    family: hoax
    tags: [hoax, mortal, solid]
    opening: slashed
    signs: [slashed, human, long-stride, sulfur, climbs, heat]
    lore: >-
      In 1838 London was terrified of Spring-heeled Jack, who leaped walls, spat blue flame and had claws of metal.
      Anyone with a workshop can copy him, and a town that blames a devil does not look at the neighbors.
    look: >-
      {plot.figure}, bobbing on backward legs. The eyes are bicycle reflectors. Up close, it squeaks.
    limits: >-
      {it} cannot stand still on the stilts, and needs ten minutes to get into the rig.
    tactic: >-
      {it} flashes fire in one face, slashes another in passing, and bounds out of reach.
    emf: The needle finds nothing but ordinary wiring
    corpse: raked from collar to belt by four long, even cuts
    kills: sinks steel claws into
    onset: is bowled over, with four cuts across one arm
    entrance: >-
      Something thumps, far off, then much nearer. There is a blue flash and a shriek of metal, and a horned thing lands
      in front of you.
    glimpse: a pair of horns going past above the top of the hedge
    animals: the town's dogs keep coming home with scraps of black oilcloth
    guise: a tall, horned figure in a black oilcloth cape
    tools: a golf bag of spare springs, claw blades and black oilcloth
    learned: a dead stuntman's trunk, rig included
    profile:
      body: flesh
      resistance: invulnerable
      might: 3
      speed: 5
      toughness: 3
      senses: 2
      cunning: 3
      will: 2
      good_at: [tech, sneak]
      attack: {name: Steel claws, kind: claw}
      powers:
        - name: Plate under the cape
          kind: other
          text: Armor blunts what hits, and the head that people aim at is a dummy.
        - name: Sprung stilts
          kind: climb
          text: A bound and a hooked claw put {it.him} on any roof.
        - name: Stage fire
          kind: paralysis
          text: A blue flash leaves one person blind and groping.
      minion:
        name: Hellhound
        kind: beast
        attack: Bite
        text: A stolen junkyard dog in luminous paint, loyal to whoever has the hot dogs.
        ruling: >-
          Dogs taken from a junkyard in the next county, and painted to glow, are let off the leash as {it.he} arrives.
          Any food buys one off. The paint washes out.
    rulings:
      The rig: >-
        Blows and bullets bruise {it} through the plate, as the stat block allows, but anything aimed at the head is
        wasted. {it.he} must move every turn, and goes bent double under a ceiling. The flash cannot blind anyone who is
        warned and looks away.
      The marbles: >-
        Poured out beforehand, one bag closes a doorway or ten feet of any floor or ground to {it}. In a fight they have
        to be thrown where the next bound will land.
      The stilts: >-
        The springs do the work, so bounding takes more nerve than strength.

ward:
  - id: spring-heel-marbles
    suits: {threat: [spring-heel]}
    name: a bag of marbles
    grade: serious
    thing: a bag of marbles
    text: Stilts cannot land on marbles. Scatter some, and it must veer off or fall.

weakness:
  - id: spring-heel-net
    suits: {threat: [spring-heel]}
    tags: [means]
    name: netting the stilts
    grade: absolute
    method: rite
    material: a volleyball net
    text: Catch the stilts in a net as it lands, then pull the pin behind each knee.
    deed: netting {it}'s stilts and pulling the knee pins
    why: >-
      {it} cannot turn in midair. Without springs, the rig is seventy pounds of dead weight.
    means: The school gym has a spare net, and a door that does not latch.
    stages:
      - text: >-
          Judge where the next bound will end, and have the net there first.
        check: track average
        miss: >-
          {it.he} clears it, and slashes a holder.
      - text: >-
          Sit on the kicking legs, and work out both pins with the springs loaded.
        check: tech hard
        miss: A spring fires, and throws that hunter ten feet.
    end: >-
      One spring whangs off into the dark. The horned head rolls away, and is only cardboard. Lower down, strapped in
      and stuck like a turtle, somebody looks out at you.
    rulings:
      The net: >-
        Two people can hold it, or one with the far end tied off. Each knee pin has a ring on it, and needs no tool.
        With both out, {it} cannot stand or reach the buckles.
  - id: spring-heel-powder
    suits: {threat: [spring-heel]}
    tags: [means]
    name: a fire extinguisher
    grade: absolute
    method: weapon
    material: a fire extinguisher
    text: Empty a powder extinguisher into the mesh on its chest. The wearer must unbuckle to breathe.
    deed: emptying a fire extinguisher into the mesh on {it}'s chest
    why: >-
      The mesh hides the real face. Powder kills the fire, blinds the wearer and packs the only vent.
    means: An extinguisher hangs in every public hallway.
    stages:
      - text: >-
          Ignore the horns and the flash, and find the patch of mesh that is breathing.
        check: search average
        miss: The blast is wasted on the dummy head.
      - text: >-
          Stand your ground as {it.he} comes down at you, and hold the nozzle there.
        check: force hard
        miss: A stilt kicks the can away, and the claws follow.
    end: >-
      The devil coughs. It staggers in a circle, tears at its own buckles, and falls open down the front. Somebody
      crawls out on all fours, bare-faced and gasping.
    rulings:
      The extinguisher: >-
        Any dry-powder kind will do, and one lasts the fight in short bursts. It must be fired from within ten feet.
        Water or foam only puts out the stage fire. Damage from the powder counts how clogged the mesh is, and does the
        wearer no lasting harm.

chain:
  - id: spring-heel-signs
    suits: {threat: [spring-heel]}
    clues:
      - id: singed-paint
        at: scene
        to: [what]
        shows: [heat, sulfur]
        text: >-
          A fan of scorched paint spreads behind where {victim} stood, though nothing caught fire. Yellow sulfur has
          settled along the baseboard.
      - id: gutter
        at: scene
        to: [what]
        shows: [climbs, human]
        check: search easy
        text: >-
          Outside, gouges run straight up the wall. On the roof, someone sat down to rest, and forgot a sweatband and a
          hex key.
      - id: eyebrows
        at: body
        to: [what]
        shows: [heat, human]
        text: >-
          {victim}'s eyebrows are scorched off, yet there was no fire. {examiner} found somebody else's sweat on the
          collar, and a wing nut inside it.
      - id: three-steps
        at: eyewitness
        to: [what]
        shows: [long-stride, climbs]
        scare: shock easy
        text: >-
          "The night {victim} died, {plot.figure} got past me in three steps. I paced them: five yards each. Then it
          went up a wall."
      - id: practice-lap
        at: haunt
        to: [what]
        shows: [long-stride, sulfur]
        text: >-
          Small, deep prints go around and around the place, five yards apart. Wherever they turn, the ground is dusted
          with sulfur.
      - id: toasted
        at: scene
        to: [what]
        shows: [heat]
        text: >-
          A calendar near where {victim} died is toasted brown on one side. The fire marshal swears that there was no
          fire.
      - id: struck-match
        at: body
        to: [what]
        shows: [sulfur]
        text: >-
          {examiner} combs a spoonful of yellow grit out of {victim}'s hair. It is sulfur, and the whole room smells of
          it.
      - id: over-the-top
        at: eyewitness
        to: [what]
        shows: [climbs]
        text: >-
          "The night {victim} died, somebody came out and went straight up a wall. Over the top, like a squirrel. It
          rained grit on me."
      - id: tape-measure
        at: haunt
        to: [what]
        shows: [long-stride]
        text: >-
          Among the ordinary tracks here are some that are small and deep, and fifteen feet apart.

  - id: spring-heel-marbles-lore
    suits: {ward: [spring-heel-marbles]}
    clues:
      - id: yard-sale
        at: eyewitness
        to: [ward]
        text: >-
          "{victim}'s killer landed near me, and I dropped the marbles I'd bought my nephew. You never saw anything back
          off so fast."
      - id: swept-track
        at: haunt
        to: [ward]
        text: >-
          Three stray marbles lie at the start of a long skid, which ends in a person-sized dent. Every later track
          swings wide of them.
      - id: recess
        at: elder
        to: [ward]
        text: >-
          "We had a jumping devil when I was nine. We poured our marbles down the alley, and it never dared land there
          again. It was the milkman."
      - id: footprint-sum
        at: notes
        to: [ward]
        text: >-
          {here.notes} says, "1926 leaper was cornered by schoolboys with MARBLES. Each foot is two inches wide. Won't
          risk landing on them."
      - id: stilt-rider
        at: anywhere
        to: [ward]
        needs: [what]
        check: research easy
        text: >-
          A circus stilt-jumper's contract bans just one thing from the grounds: marbles. "If I see one, I go the other
          way."

  - id: spring-heel-net-lore
    suits: {weakness: [spring-heel-net]}
    clues:
      - id: seine
        at: elder
        to: [how]
        needs: [what]
        text: >-
          "My dad caught one of those fakers. Spread a net where he'd land, and pulled a pin behind each knee. Fellow
          couldn't even sit up."
      - id: tennis-club
        at: archive
        to: [how]
        text: >-
          1904: "LEAPING FIEND IS DENTIST." He landed in a tennis net. A constable drew a pin from behind each knee, and
          the springs fell off.
      - id: patent-drawing
        at: notes
        to: [how]
        text: >-
          {here.notes} sketches a stilt taken from an old faker. "Couldn't steer in the air. They NETTED the landing,
          then pulled these two knee pins."
      - id: recall
        at: anywhere
        to: [how]
        needs: [what]
        check: research average
        text: >-
          A safety sheet for jumping stilts warns that any netting will snare them. "Remove the pin behind each knee,
          and the wearer cannot rise."

  - id: spring-heel-powder-lore
    suits: {weakness: [spring-heel-powder]}
    clues:
      - id: usher
        at: elder
        to: [how]
        needs: [what]
        text: >-
          "The head's a fake. They breathe through mesh in the chest. An usher in Cleveland once emptied a fire
          extinguisher into that, and out the fellow climbed."
      - id: depot-devil
        at: archive
        to: [how]
        text: >-
          A 1938 paper: "Porter turns powder extinguisher on Depot Devil, square in its mesh chest. Choking bookkeeper
          unbuckles, surrenders."
      - id: aim-lower
        at: notes
        to: [how]
        text: >-
          {here.notes} quotes a police report. "Last faker shrugged off six bullets. One FIRE EXTINGUISHER in the chest
          mesh, and he had to come out for air."
      - id: mascot
        at: anywhere
        to: [how]
        needs: [what]
        check: research average
        text: >-
          A costume builder says that every tall suit breathes through chest mesh. "Hit that with a powder extinguisher,
          and they must come out for air."
