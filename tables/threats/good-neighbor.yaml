format: 1

# Gentry in debt. It is vain, very old, and afraid of the tithe that it owes in its turn.
threat:
  - id: good-neighbor
    name: Fairy
    kind: a fairy, one of the Good Neighbors of Scotland and Ireland
    handle: the fairy
    family: bargainer
    tags: [dealer, solid]
    opening: poisoned
    signs: [poisoned, growth, sour, rust, humming, two-places]
    lore: >-
      Scots and Irish called them the Good Neighbors, in case they were listening, and blamed sudden deaths on their
      darts, or elf-shot. They followed the emigrants over, and bargain with anyone desperate enough, since they owe
      Hell a tithe of lives.
    look: >-
      {plot.figure}, lovely from the front. From behind, it is hollow as a rotten tree.
    limits: >-
      {it} cannot tell a lie, and must see whoever it shoots.
    tactic: >-
      {it} compliments one hunter, while its double flicks a dart at another from behind.
    emf: The needle sways in jig time
    corpse: dead of a poison that the lab cannot name, with green veins spreading from a pinprick
    kills: puts a poisoned dart in
    onset: slaps at a sting as green creeps up the veins
    entrance: >-
      Thin pipe music starts, somewhere below you. Clover pushes up around your shoes, and you feel badly dressed.
    glimpse: a tall rider at the edge of town, looking over the houses like a buyer
    animals: the hares come out at dusk and line both sides of the road, as if for a parade
    guise: a tall lady in a green riding coat
    profile:
      body: flesh
      resistance: invulnerable
      might: 2
      speed: 4
      toughness: 2
      senses: 4
      cunning: 4
      will: 3
      good_at: [talk, track]
      attack: {name: Elf-shot, kind: force}
      powers:
        - name: Co-walker
          kind: disguise
          text: A hollow copy of anyone present, itself included, walks about until touched.
        - name: Stray sod
          kind: other
          text: One person cannot find the way across ten feet of ground, until led by the hand.
      minion:
        name: Hill hound
        kind: beast
        attack: Silent bite
        text: A dark green dog the size of a calf, with a braided tail, keeps at its heel.
        ruling: >-
          Hill hounds arrive at the fairy's heel. They are flesh and blood, do not mind foot water, and run off when
          beaten.
    rulings:
      Tricks and truth: >-
        Once a fight, in place of an attack, {it} puts the stray sod under one person, who can still fight but cannot
        leave the spot until a friend spends a turn leading them. A double's darts are the fairy's own attacks, not
        extra ones, and nobody wholly behind cover can be shot. It answers direct questions truly, but changes the
        subject from its age or how to end it.
      Foot water and iron: >-
        A poured line stops {it} for as long as it stays wet, though darts fly over. In a fight the splash has to be
        timed, and it may swallow its pride. Iron, whatever the stories say, is an ordinary weapon, and rusts by
        morning.

ward:
  - id: good-neighbor-slops
    suits: {threat: [good-neighbor]}
    name: dirty foot water
    grade: medium
    thing: a jug of water that feet were washed in
    text: It is too proud to risk a splash of water that feet were washed in, and shies from a puddle of it.

weakness:
  - id: good-neighbor-eggshell
    suits: {threat: [good-neighbor]}
    tags: [anchor]
    name: brewing in an eggshell
    grade: absolute
    method: rite
    material: eggshells and a candle
    text: Boil water in eggshells, and solemnly steep the bargain's pledge. Amazed, the fairy tells its age, and dies.
    deed: brewing the {keepsake} among eggshells until {it} blurts out its age
    why: It trades here by passing for young. Once it admits its years, they all arrive.
    means: A dozen eggs and some tea lights cost $7. Somebody should practice a straight face.
    stages:
      - text: >-
          Boil water in half an eggshell and pour it over the {keepsake}, while darts tick around you.
        check: sneak average
        miss: A dart breaks the shell. The next is for the cook.
      - text: >-
          It asks what you are doing. Explain, without smiling, that this is beer for forty harvesters.
        check: talk hard
        miss: It sees the joke, and shoots whoever told it.
    end: >-
      "I saw this land under the sea, and I never saw that," it says, and claps a hand to its mouth. A mossy stump
      stands there.
    rulings:
      The brewing: >-
        Half a shell of water boils over a tea light, and is poured on the {keepsake}, which need not fit inside. Keep
        on, shell after shell, where {it} can see. If a shell breaks, take another.
  - id: good-neighbor-flint
    suits: {threat: [good-neighbor]}
    tags: [anchor]
    name: its shot returned
    grade: absolute
    method: weapon
    material: a flint arrowhead
    text: Lash the bargain's pledge behind a flint arrowhead, and stab the fairy. Hell takes it as payment.
    deed: stabbing {it} with a flint arrowhead lashed to the {keepsake}
    why: It pays Hell in lives, marked with flint. Once marked, it is the payment.
    means: The rock shop sells new-made flint points for $4. A broomstick makes a shaft.
    stages:
      - text: >-
          It becomes three. Find the one that has toadstools rising in its footprints.
        check: search average
        miss: They tackle a copy, and are shot in the back.
      - text: >-
          Drive the flint home, with the {keepsake} tied on, while it honestly offers your heart's desire.
        check: force hard
        miss: The hand slows to listen, and takes a dart.
    end: >-
      Bridles jingle, a long way down. It straightens its coat. "I was only short by a few," it says, and drops from
      sight.
    rulings:
      The flint: >-
        Lashing the {keepsake} on takes one turn, if the shaft is ready. The point must be held, not thrown. If one stab
        is not enough, the bridles sound nearer after each.

chain:
  - id: good-neighbor-signs
    suits: {threat: [good-neighbor]}
    clues:
      - id: indoor-ring
        at: scene
        to: [what]
        shows: [growth, rust]
        text: >-
          A ring of toadstools has come up through the floor around where {victim} lay. Inside it, a new set of keys has
          rusted into one lump.
      - id: two-of-them
        at: scene
        to: [what]
        shows: [two-places, humming]
        check: tech easy
        scare: creep average
        text: >-
          {here.device|cap} shows {victim} lying dead, and also standing six feet away, looking at the body. Thin pipe
          music plays throughout.
      - id: clover
        at: body
        to: [what]
        shows: [growth, sour]
        text: >-
          Live clover is sprouting from the pinprick in {victim}'s neck. Since the body came, all the food in
          {examiner}'s refrigerator has spoiled.
      - id: both-sides
        at: eyewitness
        to: [what]
        shows: [two-places, sour]
        text: >-
          "The night {victim} died, {plot.figure} passed me. She was across the road too, both at once. By morning all
          the food I had was bad."
      - id: hill-door
        at: haunt
        to: [what]
        shows: [humming, rust]
        text: >-
          Faint fiddles are playing somewhere underfoot. Where they are loudest, a beer can with this month's date has
          rusted to lace.
      - id: no-goodness
        at: scene
        to: [what]
        shows: [sour]
        text: >-
          {victim} bought milk and apples that last evening. Deputies found them spoiled by morning, the milk solid and
          the apples brown to the core.
      - id: scalpels
        at: body
        to: [what]
        shows: [rust]
        text: >-
          {examiner} drew a splinter of flint from {victim}'s neck, and left it in a steel tray. Overnight the tray
          rusted through.
      - id: earworm
        at: eyewitness
        to: [what]
        shows: [humming]
        text: >-
          "Somebody tall went by, the night {victim} died, and a thin little tune went with them. Pipes, maybe. I've
          been homesick since, for nowhere I've ever been."
      - id: green-path
        at: haunt
        to: [what]
        shows: [growth]
        text: >-
          Someone paces here, up and down. Each narrow footprint has filled with new grass and white toadstools.

  - id: good-neighbor-slops-lore
    suits: {ward: [good-neighbor-slops]}
    clues:
      - id: bunions
        at: eyewitness
        to: [ward]
        weight: 4
        text: >-
          "I ran through a ditch, and emptied my shoe. Whatever killed {victim} saw that foot water, gathered up its
          coat, and backed clear off."
      - id: wash-pan
        at: haunt
        to: [ward]
        weight: 4
        text: >-
          A camper left a basin here, with soap and socks beside it. Narrow boot prints approach the dirty foot water,
          and leave at a run.
      - id: mind-yourselves
        at: elder
        to: [ward]
        weight: 3
        text: >-
          "In Mayo they shouted a warning before they threw out the foot water. The Good People can't abide it. So save
          yours, and don't shout."
      - id: no-soap
        at: notes
        to: [ward]
        weight: 3
        text: >-
          {here.notes} advises, "It is a SNOB. Wash feet, keep the water, carry in jug. It won't come near. Dirtier the
          better."
      - id: schools-collection
        at: anywhere
        to: [ward]
        needs: [what]
        check: lore easy
        text: >-
          An Irish folklore archive tells of a widow who routed a whole fairy hunt with the water that her sons had
          washed their feet in.

  - id: good-neighbor-eggshell-lore
    suits: {weakness: [good-neighbor-eggshell]}
    clues:
      - id: never-ask
        at: elder
        to: [how]
        needs: [what]
        text: >-
          "Boil water in an eggshell, and brew the bargain's pledge with it, dead serious. A fairy gets so astonished it
          tells its age. That finishes it."
      - id: dry-raid
        at: archive
        to: [how]
        text: >-
          Police news, 1923: a Mrs. Gallagher was brewing a pledged brooch in eggshells. Her creditor cried, "I am nine
          thousand years old," and became a stump.
      - id: recipe
        at: notes
        to: [how]
        text: >-
          {here.notes} gives a recipe. "Boil water in eggshell. Add the pledge. Call it beer. DON'T LAUGH. When it says
          how old it is, it's done for."
      - id: brewery
        at: anywhere
        to: [how]
        needs: [what]
        check: lore average
        text: >-
          The eggshell brewery is told of from Kerry to Shetland. Brew a fairy's pledge that way, and it exclaims at its
          own great age, which then overtakes it.

  - id: good-neighbor-flint-lore
    suits: {weakness: [good-neighbor-flint]}
    clues:
      - id: sauce-for-goose
        at: elder
        to: [how]
        needs: [what]
        text: >-
          "They mark us for their tithe with flint. So tie the bargain's pledge to a flint arrowhead, and stick the
          fairy. Hell isn't particular."
      - id: museum-loan
        at: archive
        to: [how]
        text: >-
          Court news, 1888: a shepherd stabbed "a lady he owed" with a flint point, tied to her pledge. The earth
          swallowed her. No body, so no charge.
      - id: return-to-sender
        at: notes
        to: [how]
        text: >-
          {here.notes} diagrams a spear: flint tip, the pledge lashed just behind. "Stab it with this and IT goes as the
          tithe. Return to sender."
      - id: minister
        at: anywhere
        to: [how]
        needs: [what]
        check: lore average
        text: >-
          A Highland minister wrote in 1691 that a fairy pierced with flint, its own pledge bound to the shaft, is
          carried off for the tithe that it owes.
