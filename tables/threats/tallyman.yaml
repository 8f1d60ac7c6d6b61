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
      {plot.figure}, pencil behind one ear. This body, ninety years dead, is maintained like a company car.
    limits: >-
      {it} must read out a debt before collecting it, and stops to hear a new offer.
    tactic: >-
      {it} quotes the price of interfering, in bones, and collects first from whoever answers back.
    emf: The meter chatters like an adding machine
    corpse: with hardly a bone unbroken, and both shoes still tied
    kills: crushes
    onset: cries out as one finger snaps, and then the next
    entrance: >-
      You smell struck matches. A page turns, and somebody clears a dry throat. "I won't keep you long."
    glimpse: somebody going along the mailboxes after dark, copying down the names
    animals: the crows have started bringing things back, and the bank's steps are littered with lost earrings
    guise: a small man in a brown raincoat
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
          text: >-
            {it} names a hunter's unpaid debt, and orders them to stand aside.
        - name: Repossess
          kind: telekinesis
          text: Gear that was borrowed or bought on credit jumps into {it.his} hand.
      minion:
        name: Defaulter
        kind: thrall
        attack: Strong-arm
        text: Old customers are working off the interest, in five decades' clothes. They apologize as they hit.
        ruling: >-
          Debtors from other towns step out from behind it when it turns a page. Pay one a dollar and say "We're
          square," and that one walks off, weeping with relief.
    rulings:
      Debts and offers: >-
        Reading out a debt takes one breath, as the attack begins. The tallyman stops for one turn to hear an offer,
        once from each person, but takes no money for a life. For a hunter's debt, ask the player what they never paid
        back. It cannot repossess the {keepsake}, or anything bought with cash. It cannot cross salt, but takes only a
        turn to pocket enough grains to open a gap.
      The body: >-
        Its first owner is ninety years dead, and past saving. Freeing him only lets his soul go, and the tallyman
        carries on in what is left.
      The gift: >-
        Away from a fight, the tallyman backs off for as long as the gift is held out, and goes around by another way.
        In a fight it keeps its eyes on its book, so the gift has to be offered just as it looks up. One parcel serves
        all night, since it never accepts.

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
    text: Wrap the bargain's pledge in a receipt marked PAID, and drive an iron spike through both.
    deed: spiking the {keepsake} through a receipt marked PAID
    why: >-
      {it} may stay only while the account is open. No clerk can take a bill off the spike.
    means: Receipt pad, spike and hammer cost $31 at the hardware store. Pay cash.
    stages:
      - text: >-
          Write the receipt, names and date correct, while {it} reads over your shoulder, offering better terms.
        check: research average
        miss: >-
          {it} breaks a finger for the error. Start again.
      - text: >-
          Wrap the {keepsake} and hammer the spike through, while the iron grows too hot to hold.
        check: force hard
        miss: The spike skids. {it} grabs for the hammer.
    end: >-
      It reads the receipt twice. "That all seems to be in order," it says, and ninety years catch up with the body.
    rulings:
      The receipt: >-
        It needs the name of anyone bound by the bargain, the year {year}, and the word PAID. Anyone may write it, but
        only in the tallyman's presence. Struck true, the spike will go through even metal or stone.
  - id: tallyman-shell-game
    suits: {threat: [tallyman]}
    tags: [anchor]
    name: a crooked shell game
    grade: absolute
    method: rite
    material: three tin cans
    text: Bet that it cannot follow the bargain's pledge under three cans, and cheat. Losing the bet ends it.
    deed: palming the {keepsake} to beat {it} at a shell game
    why: >-
      {it} is made of its winnings. One lost bet, and none of it adds up.
    means: Three matching coffee cans cost $21. Wear loose sleeves.
    stages:
      - text: >-
          Word the bet so that nothing forbids cheating. {it} goes over every clause.
        check: lore average
        miss: >-
          {it} finds the loophole, and fines you a rib.
      - text: >-
          Shuffle the cans, and slip the {keepsake} up your sleeve while a friend asks for their balance.
        check: sneak hard
        miss: >-
          "Left sleeve." {it} breaks that wrist. Change dealers.
    end: >-
      "The middle one," it says, and lifts the can. "There has been an error." It comes apart in thin gray sheets, all
      blank.
    rulings:
      The bet: >-
        It accepts any fair-sounding wager, and stakes the whole account against the shuffler's skeleton. It goes on
        collecting from others while it watches the cans. In an honest game it is always right, and breaks one bone on
        account.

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
          {victim}'s loose change stands in stacks, sorted by year. The total, $4.17, is scorched into the wall above
          it. There has been no fire.
      - id: ink-blot
        at: scene
        to: [what]
        shows: [bad-picture, sulfur]
        check: tech easy
        text: >-
          {here.device} shows {victim} pleading with an upright blot, in an otherwise sharp picture. Where the blot
          stood, the floor is dusted with yellow sulfur.
      - id: ruled-off
        at: body
        to: [what]
        shows: [heat, clocks]
        text: >-
          Two ruled lines are scorched across {victim}'s chest, though the shirt never burned. Every clock that
          {examiner} owns stopped when the body came.
      - id: mints
        at: eyewitness
        to: [what]
        shows: [counting, sulfur]
        weight: 3
        text: >-
          "The night {victim} died, out came {plot.figure}, reeking of sulfur. It took the mints from my pocket,
          counted them, and put them back. 'Seven. Nothing today.'"
      - id: six-shots
        at: haunt
        to: [what]
        shows: [bad-picture, clocks]
        text: >-
          A trespasser dropped a camera and a stopped watch. The last six shots show a black smear, person-high, getting
          nearer. Your watches have stopped too.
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
          {examiner} brushed a teaspoon of yellow powder out of {victim}'s right sleeve. "Sulfur. Up to the elbow, like
          you'd get from a good long handshake."
      - id: held-still
        at: eyewitness
        to: [what]
        shows: [bad-picture]
        text: >-
          "I got a picture of whoever came out the night {victim} died. It even waited while I focused. Look: every nail
          in the door, and one black smudge."
      - id: stocktaking
        at: haunt
        to: [what]
        shows: [counting]
        text: >-
          Every nail, pebble and bottle cap here has been sorted by size and laid out in tens. Three left over are set
          apart, in disgrace.

  - id: tallyman-gift-lore
    suits: {ward: [tallyman-gift]}
    clues:
      - id: gift-wrap
        at: eyewitness
        to: [ward]
        weight: 4
        text: >-
          "Whatever killed {victim} stopped me. I thought, mugging, and held out a gift I'd never unwrapped. 'Take it,
          no charge.' It backed off so fast it fell."
      - id: no-strings
        at: haunt
        to: [ward]
        weight: 3
        text: >-
          A gift-wrapped box is tagged "For whoever sleeps here. No charge." Shoe prints stop ten feet short, and
          retreat backward. Penciled where they stop: "REFUSED."
      - id: beholden
        at: elder
        to: [ward]
        weight: 8
        text: >-
          "Devils can't stand to be beholden. Wrap any old thing, hold it out and say, 'No charge.' I've had the same
          soap ready since Easter."
      - id: socks
        at: notes
        to: [ward]
        weight: 8
        text: >-
          {here.notes} advises: "Do not offer money, it LIKES that. Offer a present, wrapped, and say no charge. It has
          to back away. Socks will do."
      - id: fairing
        at: anywhere
        to: [ward]
        needs: [what]
        check: lore easy
        weight: 3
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
        weight: 4
        text: >-
          "You close a devil's account like any other. Wrap the bargain's pledge in a receipt marked PAID, and put an
          iron spike through both."
      - id: bank-counter
        at: archive
        to: [how]
        weight: 3
        text: >-
          A 1932 paper says a farmer spiked a PAID receipt, wrapped around "the pledge I gave the devil." His creditor
          stopped calling.
      - id: itemized
        at: notes
        to: [how]
        text: >-
          {here.notes} is an itemized bill. "The bargain's pledge. One receipt marked PAID, to wrap it. One iron
          spike, through both. Balance, nil."
      - id: quietus
        at: anywhere
        to: [how]
        needs: [what]
        check: lore average
        text: >-
          A disbarred lawyer calls back. "Don't fight the contract, close it. Wrap the pledge in a receipt marked PAID,
          and spike it with iron. No appeal."

  - id: tallyman-shell-game-lore
    suits: {weakness: [tallyman-shell-game]}
    clues:
      - id: carnival-summer
        at: elder
        to: [how]
        needs: [what]
        weight: 4
        text: >-
          "It kills a devil to lose a bet. Play him the shell game, with the bargain's pledge for the pea. And palm it,
          for heaven's sake."
      - id: county-fair
        at: archive
        to: [how]
        text: >-
          Fair news, 1928: a cheat bet his creditor which cup hid their pledge. It was in his cuff. The creditor
          guessed, "and fell to wastepaper."
      - id: practice
        at: notes
        to: [how]
        text: >-
          {here.notes} shows three cans and a sleeve. "Bet it can't find the pledge. Pledge goes HERE. One wrong guess
          and it's finished. PRACTICE."
      - id: thimblerig
        at: anywhere
        to: [how]
        needs: [what]
        check: lore average
        text: >-
          In a Yorkshire ballad, a weaver hides her pledge under three pots, then in her apron. The tallyman picks a
          pot, and dies of the mistake.
