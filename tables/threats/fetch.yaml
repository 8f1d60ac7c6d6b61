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
      other thing. Most fetches fade within the hour, but now and then one finds that it likes having a face.
    look: >-
      {plot.figure}, right in every detail and the wrong way around. The hair parts on the other side, and the buttons
      do up backward.
    limits: >-
      {it} has one face for everyday, and can hold any other for only an hour. {it.he} copies looks and voices, but has
      to guess at memories.
    tactic: >-
      {it} takes a hunter's face and grapples with the original, so that nobody else dares to swing.
    emf: The needle copies every move of the hand that holds it
    corpse: lying chest down and face up, with the neck broken through a full half turn
    kills: wrings the neck of
    onset: is taken by the chin, almost tenderly, and made to look farther and farther left
    entrance: >-
      A crack runs across every piece of glass in sight. You put a hand up to your face, and a little way off, somebody
      does the same, slightly sooner.
    glimpse: somebody on the edge of funerals and ball games, whom everyone takes for a cousin
    animals: the town's dogs have started sniffing their owners twice before they wag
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
          text: In the time it takes to turn around, {it.he} becomes anyone in sight, with left and right reversed.
        - name: Out of your mouth
          kind: mimicry
          text: "{it} shouts orders in a hunter's voice, just before that hunter can."
      minion:
        name: Bad likeness
        kind: shade
        attack: Clumsy grab
        text: Faces that {it.he} tried and threw away still follow {it.him} about. Each is nearly someone you know.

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
    text: Scrape the silver from the back of an old mirror, coat a blade with it, and stab it with that.
    deed: stabbing {it} with a blade coated in mirror silver
    why: >-
      {it} is a reflection that got loose. Silver is what holds a reflection in its place, and those cuts do not close.
    means: The thrift store has a spotted dresser mirror for $15. An hour with a razor and some clear nail polish will silver three knives.
    stages:
      - text: >-
          {it} has become somebody else who is here, and both are shouting. Find the one whose buttons are backward.
        check: search average
        miss: The blade nicks the real one, and {it} attacks from behind.
      - text: >-
          Get past an opponent who makes each of your moves as you make it. The heart is on the right.
        check: force hard
        miss: "{it} matches the lunge, catches the wrist, and twists."
    end: >-
      It runs through every face it has ever worn, faster and faster, and yours is among them. Then it turns sideways,
      and has no thickness at all.

  - id: fetch-wake
    suits: {threat: [fetch]}
    tags: [anchor]
    name: a proper wake
    grade: absolute
    method: rite
    material: a white cloth, candles and a drink
    text: Wake the pledge that it was given. Lay that under a white cloth between two candles, and drink to it as dead.
    deed: laying out the {keepsake} like a corpse and drinking at its wake
    why: >-
      A fetch belongs to the hour before a death, and the pledge has kept that hour from ending. No omen can outstay the
      wake.
    means: Any diner can spare a white napkin and two table candles. Whiskey is customary, but tea has been known to work.
    stages:
      - text: >-
          Lay out the {keepsake} under the cloth, and keep both candles alight while {it} circles in, wearing one
          friend's face after another.
        check: search average
        miss: The friend who kneels to help is {it}, who pinches out a candle and attacks.
      - text: >-
          Say something true and kind about whoever first wore the {keepsake}, and drink, while {it} weeps and begs in
          that person's voice.
        check: talk hard
        miss: The speaker slips and says "is" for "was." The cloth slides off, and {it} has them by the chin.
    end: >-
      "Sorry for your trouble," it says, in a small voice that you have not heard before. The face clears away like
      breath from a window, and the rest goes with it.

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
          Every pane and mirror here is cracked down the middle. {here.surface}, a deputy's note: "Two callers saw
          {victim} here at nine. Three saw {victim.him} at the gas station at nine. All sober."
      - id: elocution
        at: scene
        to: [what]
        shows: [bad-picture, borrowed-voice]
        check: tech easy
        scare: creep average
        text: >-
          On {here.device}, the visitor is only a streak of glare. {victim} asks, "Who are you?" The visitor repeats it
          four times, until it has {victim}'s voice exactly.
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
          "I saw {victim} through the door, lying there, and I saw {victim} walking off down the road. Both at once.
          Where the walking one brushed me, my sleeve's still cold. Feel."
      - id: sitting
        at: haunt
        to: [what]
        shows: [bad-picture, cold]
        text: >-
          A folding stool sits in a pocket of freezing air. Around it lie forty instant photos, all taken at arm's
          length. In each, the background is sharp and the sitter is a white smear.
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
          {examiner} has had {victim} out under a heat lamp since breakfast, and works in mittens. The body is still
          twenty degrees colder than the drawer.
      - id: that-me
        at: eyewitness
        to: [what]
        shows: [borrowed-voice]
        text: >-
          "It was too dark for faces. I called out, 'Everything okay?' It said, 'Oh, fine,' in my voice. Do I really
          sound like that?"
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
          "I'd dressed in a hurry, and had my coat on inside out. It came at me, stared at the seams, and backed off
          like it was going to be sick."
      - id: lining
        at: haunt
        to: [ward]
        text: >-
          Stolen coats lie in a heap, all tried on. One came off inside out, and lies where it fell. Someone has
          scrambled away from it backward, and never used that corner again.
      - id: seams
        at: elder
        to: [ward]
        text: >-
          {here} is wearing a cardigan with the seams showing. "I'm not senile. Turn your coat inside out, and a certain
          kind of thing can't bear to come near. Go on, I'll wait."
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
          Irish schoolchildren wrote down their neighbors' stories in 1937. Eleven of them agree that a fetch will
          shrink from anyone whose coat is turned inside out.

  - id: fetch-silver-lore
    suits: {weakness: [fetch-silver]}
    clues:
      - id: not-spoons
        at: elder
        to: [how]
        needs: [what]
        text: >-
          "Leave the spoons alone, that's the wrong silver. You want what's on the back of an old mirror. Scrape it off,
          paint it on a knife, and be very sure who you're sticking."
      - id: posted-bail
        at: archive
        to: [how]
        text: >-
          In 1904 a barber confessed to killing "a thing got up as my wife," with a razor coated in silver from the back
          of his mirror. No body was found. His wife posted bail.
      - id: backing
        at: notes
        to: [how]
        text: >-
          {here.notes} is smudged with gray flakes. "It heals from anything but the silver off a mirror's back. Coat a
          blade with that, and stab. OLD mirror. New ones are aluminum."
      - id: silverer
        at: anywhere
        to: [how]
        needs: [what]
        check: lore average
        text: >-
          A Dublin mirror maker's daybook records selling the scraped silver by the ounce, "for dressing a knife, the
          only one that will kill a fetch." He did not give refunds.

  - id: fetch-wake-lore
    suits: {weakness: [fetch-wake]}
    clues:
      - id: send-off
        at: elder
        to: [how]
        needs: [what]
        text: >-
          "It can't stay past the wake, so give it one. Lay out the pledge it was given, white cloth over, a candle each
          end. Then drink to it as dead. Sandwiches are optional."
      - id: no-deceased
        at: archive
        to: [how]
        text: >-
          An 1889 column reports a wake with no corpse. Irish railroad hands laid "a certain pledge" under white linen
          between two candles, and drank to it. The lodger who had held it vanished from his chair.
      - id: past-tense
        at: notes
        to: [how]
        text: >-
          {here.notes} is headed ARRANGEMENTS. "Deceased: the pledge it was given. White cloth, two candles, one toast.
          Speak of it in the past tense, and the thing has to go."
      - id: keener
        at: anywhere
        to: [how]
        needs: [what]
        check: lore average
        text: >-
          On a 1951 field recording, a Connemara woman tells how to be rid of a fetch. Wake its pledge like a body,
          under white cloth between two candles, and drink its rest.
