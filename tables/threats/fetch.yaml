format: 1

# A likeness that has outlasted its moment. It is a reflection got loose, and an omen of a death that nobody has waked.
threat:
  - id: fetch
    name: Fetch
    kind: a fetch, the living double of Irish lore
    handle: the fetch
    family: shapeshifter
    tags: [impostor, dealer, solid]
    opening: broken
    signs: [broken, bad-picture, borrowed-voice, cold, glass, two-places]
    lore: >-
      In Ireland, to meet someone's double in the morning means a long life for them, and to meet it at night means the
      other thing. Most fetches fade within the hour, but now and then one likes having a face, and will steal or
      bargain to keep it.
    look: >-
      {plot.figure}, perfect but the wrong way around. The hair parts opposite, and the buttons fasten backward.
    limits: >-
      {it} keeps one everyday face, borrows others only briefly, and must guess at memories.
    tactic: >-
      {it} takes a hunter's face and grapples the original, so that nobody dares to swing.
    emf: The needle copies every move of its holder's hand
    corpse: chest down and face up, the neck broken through a half turn
    kills: murders
    onset: is taken by the chin, almost tenderly, and made to look farther and farther left
    entrance: >-
      Every piece of glass cracks. You put a hand to your face. A figure in the shadows does the same, slightly sooner.
    glimpse: somebody on the edge of funerals and ball games, whom everyone takes for a cousin
    animals: the town's dogs have started sniffing their owners twice before they wag
    guise: a stranger with an oddly familiar face
    likeness:
      trace: A shaving mirror is propped beside the skull.
      upkeep: It visits the bones nightly, to keep the face.
    profile:
      body: flesh
      resistance: fast-healing
      might: 4
      speed: 3
      toughness: 2
      senses: 4
      cunning: 4
      will: 2
      good_at: [talk, sneak]
      attack: {name: Wringing hands, kind: blow}
      powers:
        - name: Spit and image
          kind: disguise
          text: >-
            {it.he} turns around and is anyone in sight, mirror-reversed.
        - name: Out of your mouth
          kind: mimicry
          text: >-
            {it} shouts orders in a hunter's voice, just before they can.
      minion:
        name: Bad likeness
        kind: shade
        attack: Clumsy grab
        text: Faces that {it.he} tried and threw away follow {it.him} about. Each is nearly someone you know.
        ruling: >-
          Bad likenesses peel off the cracked glass or out of the shadows, and are nobody real. One that gets the turned
          coat in its face comes unstitched for good.
    rulings:
      Which is which: >-
        Changing faces takes {it} no time. Anyone who attacks while it grapples its original must first see through the
        disguise, or else toss a coin for who is hit. Asking both about a shared memory also shows it up, but takes a
        turn.
      The turned coat: >-
        Its wearer cannot be copied, and {it} hangs back from them for three turns. After that, or in a fight, it looks
        away and comes on, so the seams must be flapped in its face at the right moment.
      Between hunts: >-
        Glass cracks, pictures spoil and the cold spreads only while {it} hunts or drops the act, though the cold
        lingers for days. At other times it passes, except that it is reversed.

ward:
  - id: fetch-turncoat
    suits: {threat: [fetch]}
    name: a turned coat
    grade: medium
    thing: a coat turned inside out
    text: It cannot copy a coat turned inside out. It recoils from the wearer, and its face slips while it looks.

weakness:
  - id: fetch-silver
    suits: {threat: [fetch]}
    tags: [body]
    name: mirror silver
    grade: serious
    method: weapon
    material: mirror silver
    text: Stab it with a blade coated in silver scraped from the back of an old mirror.
    deed: stabbing {it} with a blade coated in mirror silver
    why: >-
      {it} is a reflection that got loose, and silver is what holds a reflection in place.
    means: Scrape a $15 antique mirror. Nail polish glues the silver to three knives.
    stages:
      - text: >-
          {it} has copied someone here, and both are shouting. Find the one with backward buttons.
        check: search average
        miss: The real one is nicked, and {it} attacks.
      - text: >-
          Get past an opponent who mirrors your every move. The heart is on the right.
        check: force hard
        miss: "{it} matches the lunge, catches the wrist, and twists."
    end: >-
      It runs through every face it has worn, and yours is among them. Then it turns sideways, and has no thickness.
    rulings:
      Mirror silver: >-
        The mirror must be older than 1940, and preparing the knives takes an hour. The coating lasts through one fight.
        Other silver may hurt {it}, but cannot end it.

  - id: fetch-wake
    suits: {threat: [fetch]}
    tags: [anchor]
    name: a proper wake
    grade: absolute
    method: rite
    material: a white cloth, candles and a drink
    text: Hold a wake for the bargain's pledge, with a white cloth, two candles and a toast.
    deed: laying out the {keepsake} and drinking at its wake
    why: >-
      A fetch is an omen of death, kept waiting by its pledge. No omen can outstay the wake.
    means: Any diner can spare a white napkin and two candles. Whiskey is customary.
    stages:
      - text: >-
          Cover the {keepsake}, and keep both candles alight while {it} circles in, wearing friends' faces.
        check: search average
        miss: The friend who helps is {it}, who attacks.
      - text: >-
          Toast the {keepsake} and its first owner, truly and kindly, while {it} begs in that voice.
        check: talk hard
        miss: The speaker says "is" for "was," and is attacked.
    end: >-
      "Sorry for your trouble," it says, in a small voice you have not heard before. It clears like breath from a
      window.
    rulings:
      The wake: >-
        Speak of the {keepsake} as of a dead friend, in the past tense: "It was well loved, and it was carried a long
        way." Then drink. A snuffed candle can be relit with no ground lost.

chain:
  - id: fetch-signs
    suits: {threat: [fetch]}
    clues:
      - id: all-sober
        at: scene
        to: [what]
        shows: [two-places, glass]
        scare: riddle easy
        text: >-
          Every pane and mirror is cracked. {here.surface}, a deputy's note: "Two saw {victim} here. Three saw
          {victim.him} across town, the same minute. All sober."
      - id: elocution
        at: scene
        to: [what]
        shows: [bad-picture, borrowed-voice]
        check: tech easy
        scare: creep average
        text: >-
          On {here.device}, the visitor is only a streak of glare. {victim} asks, "Who are you?" The visitor repeats it
          until it has {victim}'s voice exactly.
      - id: magnifier
        at: body
        to: [what]
        shows: [cold, glass]
        text: >-
          Frost keeps growing along {victim}'s jaw, even under the lamp. {examiner} leaned in with a magnifying glass,
          and it cracked across. So did the spare.
      - id: cold-sleeve
        at: eyewitness
        to: [what]
        shows: [two-places, cold]
        text: >-
          "That night I saw {victim} lying dead inside, and {victim}'s face on somebody walking away. Both at once.
          Where that one brushed me, I'm still cold."
      - id: sitting
        at: haunt
        to: [what]
        shows: [bad-picture, cold]
        text: >-
          In a pocket of freezing air lie a stolen instant camera and forty photos. In each, the background is sharp and
          the sitter is a white smear.
      - id: bad-side
        at: scene
        to: [what]
        shows: [bad-picture]
        text: >-
          {here.device} got a fine picture of {victim}, looking up in surprise. Whoever has just come in is scrambled
          into colored blocks, in every frame.
      - id: no-thaw
        at: body
        to: [what]
        shows: [cold]
        text: >-
          {examiner} has had {victim} under a heat lamp for hours, and works in mittens. The body is still twenty
          degrees colder than the drawer.
      - id: that-me
        at: eyewitness
        to: [what]
        shows: [borrowed-voice]
        text: >-
          "The night {victim} died, somebody came out. I called, 'Everything okay?' It said, 'Oh, fine,' in my voice. Do
          I really sound like that?"
      - id: compacts
        at: haunt
        to: [what]
        shows: [glass]
        text: >-
          Somebody has been carrying mirrors here: compacts, shaving mirrors, one off a truck. Each has cracked from the
          center, and been turned face down.

  - id: fetch-turncoat-lore
    suits: {ward: [fetch-turncoat]}
    clues:
      - id: tag-out
        at: eyewitness
        to: [ward]
        text: >-
          "Whatever killed {victim} came right by me. I had my coat on inside out. It stared at the seams, and backed
          off like it might be sick."
      - id: lining
        at: haunt
        to: [ward]
        text: >-
          Stolen coats lie in a heap, all tried on. One came off inside out. Tracks scramble backward from it, and never
          go near it again.
      - id: seams
        at: elder
        to: [ward]
        weight: 3
        text: >-
          {here} wears a cardigan with the seams showing. "I'm not senile. Turn your coat inside out, and no double can
          come near. Go on, I'll wait."
      - id: look-stupid
        at: notes
        to: [ward]
        text: >-
          {here.notes} says, "Wear coat INSIDE OUT after dark. It can't work out which way you go, and keeps its
          distance. Yes, people will talk."
      - id: schools-book
        at: anywhere
        to: [ward]
        needs: [what]
        check: lore easy
        text: >-
          Irish schoolchildren wrote down their neighbors' stories in 1937. Sixty of them agree that a fetch will
          shrink from anyone whose coat is turned inside out.

  - id: fetch-silver-lore
    suits: {weakness: [fetch-silver]}
    clues:
      - id: not-spoons
        at: elder
        to: [how]
        needs: [what]
        text: >-
          "To kill a double, scrape the silver off the back of an old mirror. Paint it on a knife, and be very sure who
          you're sticking."
      - id: posted-bail
        at: archive
        to: [how]
        text: >-
          In 1904 a barber confessed to killing "a thing got up as my wife," with a razor coated in silver from his
          mirror. She posted bail.
      - id: backing
        at: notes
        to: [how]
        text: >-
          {here.notes} is smudged with gray flakes. "Only the silver off a mirror's back kills it. Coat a blade, and
          stab. OLD mirror. New ones are aluminum."
      - id: silverer
        at: anywhere
        to: [how]
        needs: [what]
        check: lore average
        text: >-
          A Dublin mirror maker sold silver scraped from old mirrors, "for dressing the only knife that will kill a
          fetch." He did not give refunds.

  - id: fetch-wake-lore
    suits: {weakness: [fetch-wake]}
    clues:
      - id: send-off
        at: elder
        to: [how]
        needs: [what]
        text: >-
          "No double outstays a wake. Lay out the bargain's pledge, white cloth over, two candles. Then drink to it
          as dead. Sandwiches optional."
      - id: no-deceased
        at: archive
        to: [how]
        text: >-
          In 1889, Irish miners laid a double's pledge under white linen between two candles, and drank to it as dead.
          The double vanished from its chair.
      - id: past-tense
        at: notes
        to: [how]
        text: >-
          {here.notes} is headed ARRANGEMENTS. "Deceased: the bargain's pledge. White cloth, two candles, one toast.
          Use the past tense, and the thing has to go."
      - id: keener
        at: anywhere
        to: [how]
        needs: [what]
        check: lore average
        text: >-
          On a 1951 recording, a Connemara woman explains ending a fetch. Lay its pledge under white cloth between two
          candles, and drink to it as dead.
