format: 1

# A devil made of bookkeeping. It cannot bear to owe, and cannot argue with a closed account.
threat:
  - id: tallyman
    name: Tallyman
    kind: a tallyman, a devil that lends and keeps accounts
    handle: the tallyman
    family: demon
    tags: [dealer, solid]
    opening: broken
    signs: [broken, sulfur, bad-picture, counting, clocks, heat]
    lore: >-
      In English mill towns the tallyman sold on credit and called on Fridays, and some streets had the same one for two
      hundred years. It delivers exactly what was asked for, and it has never lost a bill.
    look: >-
      {plot.figure}, with a pencil behind one ear. The body died ninety years ago, and has been kept up like a company
      car.
    limits: >-
      {it} cannot lie about a debt, and must say what is owed before taking it. {it.he} will always stop to hear an
      offer.
    tactic: >-
      {it} quotes each hunter the price of interfering, in bones, and collects first from whoever answers back.
    emf: The meter chatters like an adding machine
    corpse: with hardly a whole bone between collar and shoes, and both shoes still tied
    kills: breaks every long bone of
    onset: cries out as one finger snaps, and then the next
    entrance: >-
      You smell struck matches. Close by, a page turns, and somebody clears a very dry throat. "I won't keep you long."
    glimpse: somebody going along the mailboxes after dark, copying down the names
    animals: the crows have started bringing things back, and the bank's steps are littered with lost earrings
    profile:
      body: host
      resistance: fast-healing
      might: 4
      speed: 2
      toughness: 3
      senses: 3
      cunning: 5
      will: 4
      good_at: [talk, research]
      attack: {name: Take it out in bone, kind: blow}
      powers:
        - name: Call in a favor
          kind: command
          text: "{it} names something that a hunter never paid back. That hunter must obey one short order."
        - name: Repossess
          kind: telekinesis
          text: Anything borrowed, stolen or bought on credit jumps out of its holder's grip and into {it.his} own.
      minion:
        name: Defaulter
        kind: thrall
        attack: Strong-arm
        text: Old customers are working off the interest, in the clothes of five different decades. They apologize as they hit.

ward:
  - id: tallyman-gift
    suits: {threat: [tallyman]}
    name: a free gift
    grade: serious
    thing: any small present, wrapped
    text: It dares not be in anyone's debt. Hold out a wrapped gift and say "No charge," and it must back away.

weakness:
  - id: tallyman-spike
    suits: {threat: [tallyman]}
    tags: [anchor]
    name: a spiked receipt
    grade: absolute
    method: rite
    material: a receipt and an iron spike
    text: Wrap the pledge that it was given in a receipt marked PAID, and drive an iron spike through both.
    deed: wrapping the {keepsake} in a receipt marked PAID and driving a spike through both
    why: >-
      {it} is in the world on business, and may stay only while the account is open. No clerk can take a bill back off
      the spike.
    means: The hardware store has a receipt pad, a ten-inch spike and a four-pound hammer for $31. Pay cash.
    stages:
      - text: >-
          Write out the receipt, with the right date and names, while {it} reads over your shoulder and offers better
          terms.
        check: research average
        miss: "{it} points out an error, and breaks one of the writer's fingers as a fee. Start a clean sheet."
      - text: >-
          Fold the paper around the {keepsake} and hammer the spike through, though the iron is growing too hot to hold.
        check: force hard
        miss: The spike skids off, and {it} takes the hammer and uses it.
    end: >-
      It reads the receipt twice, looking for the mistake. "That all seems to be in order," it says, and ninety years
      catch up with the body before it lands.

chain:
  - id: tallyman-signs
    suits: {threat: [tallyman]}
    clues:
      - id: small-change
        at: scene
        to: [what]
        shows: [counting, heat]
        scare: riddle easy
        text: >-
          {victim}'s loose change stands on the floor in stacks, sorted by year. The total, $4.17, is scorched into the
          wall above it. There has been no fire.
      - id: ink-blot
        at: scene
        to: [what]
        shows: [bad-picture, sulfur]
        check: tech easy
        text: >-
          {here.device} shows {victim} pleading with an upright blot, like spilled ink. The rest of the picture is
          sharp. Where the blot stood, the floor is dusted with yellow sulfur.
      - id: ruled-off
        at: body
        to: [what]
        shows: [heat, clocks]
        text: >-
          Two straight lines are scorched across {victim}'s chest, as under a sum, though the shirt never burned.
          {examiner} has hung three clocks in here since the body came. All three have stopped.
      - id: mints
        at: eyewitness
        to: [what]
        shows: [counting, sulfur]
        text: >-
          "Out comes {plot.figure}, reeking of sulfur. It took the mints from my pocket, counted them, and put them
          back. It said, 'Eleven. Nothing today.'"
      - id: six-shots
        at: haunt
        to: [what]
        shows: [bad-picture, clocks]
        text: >-
          A trespasser has dropped a camera and a stopped watch. The last six shots each have a black smear in them, the
          height of a person, getting nearer. Your own watches have stopped too.
      - id: closing-time
        at: scene
        to: [what]
        shows: [clocks]
        text: >-
          A wind-up clock and a battery clock have both quit at the minute {victim} died. Neither winding nor a new
          battery will start them.
      - id: yellow-cuff
        at: body
        to: [what]
        shows: [sulfur]
        text: >-
          {examiner} has brushed a teaspoon of yellow powder out of {victim}'s right sleeve. "Sulfur. It goes up to the
          elbow, like you'd get from a good long handshake."
      - id: held-still
        at: eyewitness
        to: [what]
        shows: [bad-picture]
        text: >-
          "I got a picture. It even waited while I focused. Look, there's the door, there's every nail in the door, and
          there's a big black smudge."
      - id: stocktaking
        at: haunt
        to: [what]
        shows: [counting]
        text: >-
          Every nail, pebble and bottle cap in the place has been sorted by size and laid out in tens. Three left over
          are set apart, in disgrace.

  - id: tallyman-gift-lore
    suits: {ward: [tallyman-gift]}
    clues:
      - id: gift-wrap
        at: eyewitness
        to: [ward]
        text: >-
          "I thought it was a mugging. I had a birthday present with me, all wrapped, so I held that out. 'Take it, no
          charge.' It backed off so fast it fell down."
      - id: no-strings
        at: haunt
        to: [ward]
        text: >-
          Some well-wisher has left a wrapped box, tagged "For whoever sleeps here. No charge." Shoe prints stop ten
          feet short of it, and retreat backward. Penciled where they stop: "REFUSED."
      - id: beholden
        at: elder
        to: [ward]
        text: >-
          "There's a kind of caller that can't stand to be beholden. Wrap up any old thing, hold it out and say, 'No
          charge.' I've had the same bar of soap ready since Easter."
      - id: socks
        at: notes
        to: [ward]
        text: >-
          {here.notes} advises: "Do not offer money, it LIKES that. Offer a present, wrapped, and say no charge. It has
          to back away. Socks will do."
      - id: fairing
        at: anywhere
        to: [ward]
        needs: [what]
        check: lore easy
        text: >-
          A Lancashire chapbook has a widow drive the tallyman down her whole street, by holding out a wrapped parcel
          and crying, "No charge!"

  - id: tallyman-spike-lore
    suits: {weakness: [tallyman-spike]}
    clues:
      - id: feed-bill
        at: elder
        to: [how]
        needs: [what]
        text: >-
          "Ever see a storekeeper close an account? Same thing. Get hold of the pledge it was given, wrap that in a
          receipt marked PAID, and put an iron spike through the both."
      - id: bank-counter
        at: archive
        to: [how]
        text: >-
          In 1932 a farmer was fined for driving a railroad spike into the bank's counter, through a PAID receipt
          wrapped around "the pledge I gave the devil." His creditor, he said, had stopped calling.
      - id: itemized
        at: notes
        to: [how]
        text: >-
          {here.notes} is laid out like a bill. "Item, the pledge it was given. Item, one receipt marked PAID, to wrap
          it. Item, one iron spike, through both. Balance, nil."
      - id: quietus
        at: anywhere
        to: [how]
        needs: [what]
        check: lore average
        text: >-
          A disbarred lawyer who owes you a favor calls back. "Don't fight the contract, close it. Wrap the pledge in a
          receipt marked PAID, and spike it with iron. There's no appeal."
