format: 1

# A show-off made of its own thread. It cannot resist a guess, a spindle or a snatch.
threat:
  - id: spinner
    name: Spinner
    kind: a spinner, the gloating imp of English fireside tales
    handle: the spinner
    family: bargainer
    tags: [dealer, solid]
    opening: choked
    signs: [choked, knots, humming, counting, open-locks, knocking]
    lore: >-
      Suffolk had Tom Tit Tot and Scotland had Whuppity Stoorie, and both turned up when somebody was crying over an
      impossible job. Such an imp strikes a bargain, does the work overnight, and keeps back enough thread to go around
      a neck.
    look: >-
      {plot.figure}, with one huge, flat thumb. A thin tail twirls faster when it is pleased.
    limits: >-
      {it} knocks before killing, even on a fence post, and can tighten only one thread at a time.
    tactic: >-
      {it} loops a hunter's neck, ties the far end to another's ankle, and runs.
    emf: The needle winds around like a bobbin
    corpse: strangled, with forty fine lines around the neck
    kills: strangles
    onset: picks at a stray thread, which whips tight around the neck
    entrance: >-
      Small knuckles rap, low down. A whirring starts, and every loose thread on your clothes stands up and points.
    glimpse: somebody very short going along their clotheslines at night, feeling the goods
    animals: the spiders have all taken down their webs, as if they could not stand the competition
    guise: a tiny old man in an ankle-length cardigan
    profile:
      body: flesh
      resistance: fast-healing
      might: 2
      speed: 5
      toughness: 2
      senses: 3
      cunning: 4
      will: 3
      good_at: [sneak, talk]
      attack: {name: Slipknot, kind: force}
      powers:
        - name: Cat's cradle
          kind: paralysis
          text: One person is sewn fast inside their own clothes.
        - name: Dropline
          kind: climb
          text: >-
            {it} runs up a thread fastened to nothing, and hangs there.
      minion:
        name: Piecework
        kind: thrall
        attack: Woolen hug
        text: A knitted man, life size and empty, wraps both arms twice around whoever is nearest.
        ruling: >-
          It knits its men overnight, from sweaters taken off the town's clotheslines. Each has a loose end at the heel,
          and one turn of pulling unravels him.
    rulings:
      Its threads: >-
        Anyone sewn up by the cat's cradle is helpless, until they struggle loose or a friend spends a turn cutting. Any
        blade parts a noose in one turn. The spinner must slacken one neck to start on another.
      Guessing its name: >-
        Its name is in no book, and no guess will hit on it. Tom Tit Tot and Whuppity Stoorie are only cousins. It stops
        work to jeer at every spoken guess. In a fight it jeers fast, so the roll is for thrusting the open book under
        its nose as well.

ward:
  - id: spinner-guesses
    suits: {threat: [spinner]}
    name: guessing names
    grade: medium
    thing: a book of baby names
    text: Guess names at it, from a book if need be. It must drop its work to jeer at each wrong one.

weakness:
  - id: spinner-song
    suits: {threat: [spinner]}
    tags: [anchor]
    name: the name in its song
    grade: absolute
    method: rite
    material: a spindle and wool
    text: Twirl the bargain's pledge on a spindle until the imp sings its own name. Then say that name back.
    deed: twirling the {keepsake} on a spindle and repeating the name that {it} sings
    why: It cannot stay where it has been named, and it never could watch spinning without singing.
    means: The craft store has a drop spindle and wool for $14, and will push the class.
    stages:
      - text: >-
          Tie the {keepsake} to the spindle, and keep it whirling while {it} tugs threads to trip you.
        check: sneak average
        miss: It wobbles. {it} lassos the bungler's neck.
      - text: >-
          It gabbles a song. Pick out the name, Nib Nettlethrum, and shout it.
        check: search hard
        miss: Misheard. It jeers, and loops the guesser's neck.
    end: >-
      The tail stops. "Who told?" it shrieks, and spins so fast that it bores straight down, leaving a hole like a
      pencil's.
    rulings:
      The song: >-
        It sings, very fast, "Warp and weft and thread and thumb, who's to pay Nib Nettlethrum?" Gabble it at first, and
        sing it clearly only on the last success at ending it.
  - id: spinner-reel
    suits: {threat: [spinner]}
    tags: [anchor]
    name: hook it and unravel it
    grade: absolute
    method: rite
    material: a rod and reel
    text: Bait a fishhook with the bargain's pledge. When it snatches that, reel until it has all unraveled.
    deed: baiting a hook with the {keepsake} and reeling until {it} unravels
    why: It spun itself from one thread, and the loose end is in its thumb.
    means: A catfish rod costs $35 at the bait shop. Get the big reel.
    stages:
      - text: >-
          Cast the {keepsake} past {it}, and twitch it along until greed beats caution.
        check: track average
        miss: It grabs the line instead, and loops the angler.
      - text: >-
          Reel in a mile of gray thread, while what is left of {it} fights the line.
        check: force hard
        miss: The reel screams backward, and it knits itself whole.
    end: >-
      The legs go, then the cardigan, then the grin, row by row. The last inch of thread is still twirling when it
      reaches you.
    rulings:
      Casting the hook: >-
        The spinner cannot long resist the {keepsake} when that is dangled in its sight, even if it suspects the hook.
        It fights on as it unravels, from the feet up. The {keepsake} is still on the hook at the end.

chain:
  - id: spinner-signs
    suits: {threat: [spinner]}
    clues:
      - id: button-rows
        at: scene
        to: [what]
        shows: [counting, open-locks]
        scare: riddle easy
        text: >-
          Every lock on the killer's way in hangs open, unscratched. Beside where {victim} lay, somebody has counted out
          buttons in rows of five.
      - id: low-caller
        at: scene
        to: [what]
        shows: [knocking, humming]
        check: tech easy
        text: >-
          {here.device|cap} picks up a knock, at about knee height. It also catches a hum like a spinning wheel, which
          runs for four minutes.
      - id: live-thread
        at: body
        to: [what]
        shows: [knots, humming]
        text: >-
          {victim}'s hair has been knotted to the collar, strand by strand. A thread that {examiner} drew from the neck
          lies in a dish, humming.
      - id: after-you
        at: eyewitness
        to: [what]
        shows: [knocking, open-locks]
        text: >-
          "The night {victim} died, {plot.figure} came out and knocked on a car. All four locks popped. Just wanted to
          feel the upholstery."
      - id: workroom
        at: haunt
        to: [what]
        shows: [knots, counting]
        text: >-
          Knotted cords crisscross the place at waist height. Under them lie hundreds of pins, sorted by length and
          counted into dozens.
      - id: lacework
        at: scene
        to: [what]
        shows: [knots]
        text: >-
          The cord of {victim}'s charger has been tied in ninety small knots. Held up to the light, they make a rather
          good lace edging.
      - id: drawer
        at: body
        to: [what]
        shows: [open-locks]
        text: >-
          {victim} carried a padlock on a key ring. It came in sprung open, and {examiner} cannot make it stay locked.
      - id: stitch-count
        at: eyewitness
        to: [what]
        shows: [counting]
        text: >-
          "Somebody short stopped me, the night {victim} died, and counted the stitches in my cuff. Two hundred and six.
          Then they said, 'Machine,' and spat."
      - id: treadle-tune
        at: haunt
        to: [what]
        shows: [humming]
        text: >-
          A thin hum rises and falls here, as steady as a foot on a treadle. Wherever you stand, it is just behind your
          knees.

  - id: spinner-guesses-lore
    suits: {ward: [spinner-guesses]}
    clues:
      - id: is-that-you
        at: eyewitness
        to: [ward]
        text: >-
          "Whatever killed {victim} had a string on me. I said, 'Bill? Ned?' It let go to laugh. I guessed names until I
          was well clear."
      - id: phone-book
        at: haunt
        to: [ward]
        text: >-
          A phone book lies by some abandoned spinning. Something had to stop work and write "NO, THAT AIN'T" beside
          every name. It has reached the Ms.
      - id: twins
        at: elder
        to: [ward]
        text: >-
          "If a spinning imp gets after you, guess its name. You'll be wrong, but it has to stop and tell you so. Bring
          a list."
      - id: baby-book
        at: notes
        to: [ward]
        text: >-
          {here.notes} says, "It can't work while you guess its name. Has to answer EVERY guess. Buy baby name book. Let
          the cashier think what she likes."
      - id: suffolk-nurse
        at: anywhere
        to: [ward]
        needs: [what]
        check: lore easy
        text: >-
          A Suffolk girl held off the imp until dawn by reading it names from the parish register. It put down its
          thread to mock each one.

  - id: spinner-song-lore
    suits: {weakness: [spinner-song]}
    clues:
      - id: sings-along
        at: elder
        to: [how]
        needs: [what]
        weight: 3
        text: >-
          "Twirl the bargain's pledge on a spindle, and the imp sings along. Its name's in the song. Say that back, and
          you're rid of it."
      - id: fair-ribbon
        at: archive
        to: [how]
        text: >-
          Fair news, 1902: a spinning contestant whirled a pledged ring on her spindle. A small heckler sang his own
          name. She repeated it, and he vanished.
      - id: three-steps
        at: notes
        to: [how]
        text: >-
          {here.notes} reads, "Pledge on spindle. Keep it turning. It WILL sing. Listen for the name and say it back.
          It goes, forever."
      - id: chalk-pit
        at: anywhere
        to: [how]
        needs: [what]
        check: lore average
        text: >-
          In the oldest telling, nobody overhears the name by luck. The debtor twirls the pledge on a spindle until the
          imp sings it, then says it back. The imp is never seen again.

  - id: spinner-reel-lore
    suits: {weakness: [spinner-reel]}
    clues:
      - id: all-sweater
        at: elder
        to: [how]
        needs: [what]
        text: >-
          "There's nobody inside that sweater. Put the bargain's pledge on a fishhook, let the imp grab it, and reel
          till there's no imp left."
      - id: odd-catch
        at: archive
        to: [how]
        text: >-
          Fishing news, 1927: a debtor baited his hook with the pledge, snagged his creditor, and reeled him into a ball
          of yarn. Weight, nine pounds.
      - id: tackle-sketch
        at: notes
        to: [how]
        text: >-
          {here.notes} shows a rod and hook. "Bait = the pledge. It's all ONE THREAD. Once it grabs, reel to the very
          end, or it grows back."
      - id: herring-wife
        at: anywhere
        to: [how]
        needs: [what]
        check: lore average
        text: >-
          A Fife ballad has a fishwife hook the imp, with its pledge for bait, and wind it away to nothing. She gets two
          pairs of socks out of it.
