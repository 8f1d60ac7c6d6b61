format: 1

# Merchandise that has become its own salesman, and whose price can only fall.
threat:
  - id: bottle-imp
    name: Bottle imp
    kind: a bottle imp, the spiritus familiaris of German legend
    handle: the imp
    family: bargainer
    tags: [dealer, solid]
    opening: poisoned
    signs: [poisoned, glass, sulfur, wax, sour, bad-picture]
    lore: >-
      German soldiers passed around a sealed flask, holding something not quite a spider and not quite a scorpion. It
      sells rescue and riches, takes its price in lives, and can only be resold for less than it cost.
    look: >-
      {plot.figure}. The body is sealing wax, and the real imp scrabbles in a flask behind the necktie.
    limits: >-
      {it} must uncork itself to sting, and stops to inspect anything on sale.
    tactic: >-
      {it} offers one hunter $1,000 to step aside, then $500, and stings whoever laughs.
    emf: The needle starts high and keeps dropping
    corpse: black-lipped from a poison that matches nothing on file
    kills: poisons
    onset: gags on something bitter, lips turning black
    entrance: >-
      A cork squeaks. A crack runs across every phone screen, and small legs begin ticking against glass.
    glimpse: somebody going through their recycling at night, holding each jar up to the streetlight
    animals: the hermit crabs at the pet store have all left their shells, and will not go back in
    guise: a shiny-faced salesman in a checked suit
    profile:
      body: flesh
      resistance: invulnerable
      might: 2
      speed: 3
      toughness: 4
      senses: 2
      cunning: 5
      will: 3
      good_at: [talk, search]
      attack: {name: Free sample, kind: claw}
      powers:
        - name: No returns
          kind: blink
          text: Thrown out or shut in, it turns up at somebody's elbow.
        - name: Buyer's remorse
          kind: drain
          text: Whoever takes its bribe weakens, until they sell that money at a loss.
      minion:
        name: Empties
        kind: swarm
        attack: Broken necks
        text: Clinking packs of bottles roll after it, breaking themselves to get an edge.
        ruling: >-
          The empties have rolled here from the town's recycling bins, and each pack fights as one swarm. A push broom
          or a thrown table counts as an area attack.
    rulings:
      Cork, flask and bribe: >-
        Uncorking takes no time, but the squeak means that no sting is a surprise, and the flask cannot be broken or
        kept hold of. Once a fight, offering anything at a discount costs {it} a turn; as a hint, have it ask what they
        paid for their coats. A bribe sickens only if taken during the fight, and selling it takes a turn and any buyer,
        who comes to no harm.
      The funnel: >-
        The suction reaches ten feet. In a fight {it} keeps sidling out of line, so the aim has to be timed, and it may
        haul itself clear. Nothing will draw it all the way in. Cornered away from a fight, it hangs on for as long as
        somebody keeps aiming.

ward:
  - id: bottle-imp-funnel
    suits: {threat: [bottle-imp]}
    name: a kitchen funnel
    grade: serious
    thing: a funnel, the wider the better
    text: It was bottled through a funnel. Point the wide end at it, and it must grab something and hang on.

weakness:
  - id: bottle-imp-sale
    suits: {threat: [bottle-imp]}
    tags: [anchor]
    name: a half-cent sale
    grade: absolute
    method: rite
    material: a price tag
    text: Sell it the bargain's pledge for half a cent. Nobody can sell lower, and Hell takes the last buyer.
    deed: selling {it} the {keepsake} for half a cent
    why: An imp that buys its own pledge must resell it cheaper, or pay for everything.
    means: Yard sale tags cost $2. The imp has a half cent, minted in 1851.
    stages:
      - text: >-
          Tag the {keepsake} at a dollar, and keep marking it down while a friend pretends to want it.
        check: talk average
        miss: It spots the shill, and stings.
      - text: >-
          At half a cent, snatch its coin and shout "Sold!" before it does the arithmetic.
        check: sneak hard
        miss: The fist shuts on that hand, and the cork comes out.
    end: >-
      It beams at its purchase. Then it turns to each of you. "Quarter of a cent? Anyone?" Something below pulls the
      cork.
    rulings:
      Making the sale: >-
        {it} knows the danger, and still cannot resist a falling price. Whoever holds the {keepsake} may sell it, and
        takes on no debt by doing so. The half cent is a payment, not a bribe, and is safe to keep.
  - id: bottle-imp-brandy
    suits: {threat: [bottle-imp]}
    tags: [anchor]
    content: [fire]
    name: burning brandy
    grade: absolute
    method: fire
    material: burning brandy
    text: Steep the bargain's pledge in strong brandy, throw the brandy over the imp, and light it.
    deed: dousing {it} in burning brandy that the {keepsake} has steeped in
    why: A German sale is sealed with a drink. This one melts the seal, and boils the imp.
    means: Overproof plum brandy is $28 at the liquor store, under dust.
    stages:
      - text: >-
          Swirl the {keepsake} in a mug of brandy, and lure {it} close by proposing a toast to business.
        check: talk average
        miss: It drinks first, and poisons the mug. Pour another.
      - text: >-
          Douse and light the imp. When the flask rolls from the wax, kick it back into the flames.
        check: track hard
        miss: The flask turns up in a hunter's pocket, uncorked.
    end: >-
      The salesman runs down into his shoes, still smiling. The flask whistles like a kettle, and then it is only a
      flask.
    rulings:
      The brandy: >-
        One turn of steeping is enough, and the {keepsake} can then be fished out. Throwing a mugful and lighting it
        take one turn together. A bottle holds enough for the fight.

chain:
  - id: bottle-imp-signs
    suits: {threat: [bottle-imp]}
    clues:
      - id: ring-mark
        at: scene
        to: [what]
        shows: [glass, sulfur]
        text: >-
          A ring of yellow sulfur marks the floor, the size of a bottle's base. Every piece of glass within ten feet of
          it has cracked.
      - id: fisheye
        at: scene
        to: [what]
        shows: [bad-picture, wax]
        check: tech easy
        text: >-
          On {here.device}, {victim}'s visitor comes out as a green smear, though all else is sharp. The floor where it
          stood is spotted with red wax.
      - id: sealed
        at: body
        to: [what]
        shows: [wax, glass]
        scare: creep easy
        text: >-
          {victim}'s throat was neatly stoppered with red wax. Every glass tube that {examiner} fills with the blood has
          cracked within the hour.
      - id: cold-call
        at: eyewitness
        to: [what]
        shows: [sulfur, sour]
        text: >-
          "The night {victim} died, {plot.figure} came out stinking of sulfur, and tried to buy my sandwich. One look,
          and the bread grew fur."
      - id: cellar
        at: haunt
        to: [what]
        shows: [glass, sour]
        text: >-
          Something has been trying on old jars, and has cracked every one. While you look, the gum and snacks in your
          pockets go gray with mold.
      - id: handshake
        at: scene
        to: [what]
        shows: [wax]
        text: >-
          Red sealing wax is smeared on the door at the height of a handshake. More has dripped in a line to where
          {victim} fell.
      - id: yellow-tongue
        at: body
        to: [what]
        shows: [sulfur]
        text: >-
          {examiner} brushed a teaspoon of sulfur off {victim}'s collar. "That isn't what did it. That's more like the
          packing material."
      - id: snapshot
        at: eyewitness
        to: [what]
        shows: [bad-picture]
        text: >-
          "I got three pictures of whoever came out, the night {victim} died. Look. All ruined, like I shot them through
          the bottom of a bottle."
      - id: vinegar
        at: haunt
        to: [what]
        shows: [sour]
        text: >-
          Teenagers stashed a party here yesterday, by the receipt. The wine is already vinegar, and the pizza has
          spoiled in its box.

  - id: bottle-imp-funnel-lore
    suits: {ward: [bottle-imp-funnel]}
    clues:
      - id: quart-low
        at: eyewitness
        to: [ward]
        text: >-
          "{victim}'s killer turned my way, and all I could find to grab was an old funnel. It saw the wide end, and
          hugged a post till I left."
      - id: stamped-flat
        at: haunt
        to: [ward]
        weight: 4
        text: >-
          An old tin funnel lies on its side. In front of the wide end, ten finger grooves show where something clawed
          to keep from going in.
      - id: way-it-went-in
        at: elder
        to: [ward]
        weight: 4
        text: >-
          "How do you think they got the imp in the bottle? Show it the big end of a funnel. It remembers, and it hangs
          on for dear life."
      - id: this-end
        at: notes
        to: [ward]
        text: >-
          {here.notes} has a drawing of a kitchen funnel, with an arrow at the wide end. "THIS SIDE TOWARD IT. Can't
          advance. Feels the suction."
      - id: woodcut
        at: anywhere
        to: [ward]
        needs: [what]
        check: lore easy
        text: >-
          A Nuremberg woodcut shows an apothecary aiming a funnel like a blunderbuss. His imp clings to the doorframe,
          legs streaming out behind.

  - id: bottle-imp-sale-lore
    suits: {weakness: [bottle-imp-sale]}
    clues:
      - id: bottom-price
        at: elder
        to: [how]
        needs: [what]
        text: >-
          "An imp can't pass up a markdown. Sell it the bargain's pledge for half a cent. It can't ever sell lower, so
          the Devil takes it."
      - id: estate-sale
        at: archive
        to: [how]
        text: >-
          Auction news, 1932: a debtor sold his pledge back to the lender for half a cent. The buyer, unable to resell,
          went screaming through the ground.
      - id: arithmetic
        at: notes
        to: [how]
        text: >-
          {here.notes} works a sum downward from a dollar. "Last buyer goes to Hell. So sell IT the pledge. Half a cent.
          No coin smaller!"
      - id: half-heller
        at: anywhere
        to: [how]
        needs: [what]
        check: lore average
        text: >-
          In a Saxon tale, a carter sells the imp its own pledge for half the smallest coin, and Hell collects the imp.
          Half a cent would do here.

  - id: bottle-imp-brandy-lore
    suits: {weakness: [bottle-imp-brandy]}
    clues:
      - id: plum-pudding
        at: elder
        to: [how]
        needs: [what]
        text: >-
          "Soak the bargain's pledge in brandy, throw the brandy on the imp, and light it like a pudding. No other fire
          will melt that seal."
      - id: saloon
        at: archive
        to: [how]
        text: >-
          An 1897 paper says a brewer dipped a pledged watch in brandy, flung the drink on a peddler, and lit it. He
          melted.
      - id: cocktail
        at: notes
        to: [how]
        text: >-
          {here.notes} reads like a cocktail. "One pledge, one pint strong brandy. Stir. Pour over imp. Ignite. Kills
          it."
      - id: wine-purchase
        at: anywhere
        to: [how]
        needs: [what]
        check: research average
        text: >-
          A German law book tells how to destroy an imp. Steep the bargain's pledge in brandy, then douse the imp and
          set it alight.
