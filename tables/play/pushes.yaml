format: 1

# Read aloud to stuck players. Each is something that happens to them, and gives away nothing but where to go.
push:
  - id: missed-calls
    suits: {scene-kind: [someone], visit: [first]}
    text: >-
      The cashier from the diner flags you down, with three messages on an order pad. "Somebody keeps calling to ask if
      you've talked to {source} yet. Wouldn't leave a name. Sounded like they were in a closet."
  - id: diner-pool
    suits: {scene-kind: [someone], visit: [first]}
    text: >-
      A waitress stops you, holding a coffee can full of dollar bills. "We've got a pool on who you'll bother next. I
      have five on {source}, and it runs out in an hour."
  - id: name-in-dust
    suits: {scene-kind: [someone], visit: [first]}
    text: >-
      Somebody has written in the dust on your back window. It used to say WASH ME. That has been rubbed out, and now it
      says ASK {source|upper}.
  - id: deputy-list
    suits: {scene-kind: [someone], visit: [first]}
    text: >-
      A deputy pulls alongside you and reads from a pad. "I'm to tell you to quit pestering people. Especially
      {source}." The deputy looks up. "You haven't yet? Well, don't."
  - id: returned-notebook
    suits: {scene-kind: [someone], visit: [first]}
    text: >-
      A boy on a bicycle brings back a notebook that you hadn't missed. Someone has been through your list of names with
      a red pencil, and ticked off every one but {source}.
  - id: paid-messenger
    suits: {scene-kind: [someone], visit: [first]}
    text: >-
      A girl with a new five-dollar bill plants herself in front of you and recites. "Go see {source}. Don't phone
      first." She thinks. "And I'm not supposed to say who paid me."
  - id: other-strangers
    suits: {scene-kind: [someone], visit: [first]}
    text: >-
      A gas station cashier waves you down. "You with that fellow in the rental car? He was asking the way to {source}.
      I sent him the long way. Didn't like his gloves."
  - id: reporter-trade
    suits: {scene-kind: [someone], visit: [first]}
    text: >-
      A reporter catches up with you, out of breath. "I got four words out of {source}, and two were 'no comment.' You
      look harder to get rid of. Call me after?"
  - id: bad-forgery
    suits: {scene-kind: [someone], visit: [first]}
    text: >-
      A note is taped to your steering wheel: "NO NEED TO TALK TO {source|upper}. SINCERELY, THE FBI." It is on paper
      with a border of ducks.
  - id: widow-errand
    suits: {scene-kind: [someone], visit: [first]}
    text: >-
      An old woman takes your sleeve. "I dreamed that you gave up without seeing {source}, and I had to buy another
      black dress. I can't afford another dress."

  - id: forgot-to-say
    suits: {scene-kind: [someone], visit: [again]}
    text: >-
      Your phone rings once and stops. It rings again, and stops. The number belongs to {source}.
  - id: pocket-recording
    suits: {scene-kind: [someone], visit: [again]}
    text: >-
      Your phone is out of storage. It recorded your whole visit with {source} from inside a pocket. Played back, there
      is a place where {source} draws breath to speak, and one of you interrupts.
  - id: retired-detective
    suits: {scene-kind: [someone], visit: [again]}
    text: >-
      A retired detective strolls over, eating peanuts. "Heard you saw {source}. Once? Thirty years, I never got a thing
      the first time. Go back and say you forgot your hat."
  - id: booth-eavesdropper
    suits: {scene-kind: [someone], visit: [again]}
    text: >-
      The man who always has the next booth at the diner stops you. "Your voices carry. I've been following along, and
      I've made a chart. You let {source} off awfully easy."
  - id: swapped-keys
    suits: {scene-kind: [someone], visit: [again]}
    text: >-
      There is a strange key ring in your pocket, with a plastic tag. The name on the tag is {source}. You can't think
      how it got there, but it is a reason to go back.
  - id: card-returned
    suits: {scene-kind: [someone], visit: [again]}
    text: >-
      A street sweeper hands you the number that you left with {source}. The paper has been crumpled, smoothed flat and
      crumpled again. "Somebody couldn't make up their mind."
  - id: photo-of-you
    suits: {scene-kind: [someone], visit: [again]}
    text: >-
      An unknown number sends a photograph of you with {source}, taken from some way off. A second message follows. "So
      close. Go back."

  - id: marked-map
    suits: {scene-kind: [somewhere], visit: [first]}
    text: >-
      There is a gas station map under your wiper. Somebody has circled {source} so hard that the pen went through.
  - id: prepaid-cab
    suits: {scene-kind: [somewhere], visit: [first]}
    text: >-
      A taxi pulls up, and the driver checks you against a slip. "You're my pickup, going to {source}. It's paid for.
      Cash in an envelope, and a decent tip."
  - id: scanner-call
    suits: {scene-kind: [somewhere], visit: [first]}
    text: >-
      A parked tow truck has its police scanner turned up. "Anybody ever finish looking around at {source}?" A long
      pause. "I thought you did." A longer one. "I'll put it down as done."
  - id: cleaners-lost
    suits: {scene-kind: [somewhere], visit: [first]}
    text: >-
      A van stops, and the driver leans out. "Which way to {source}? We're booked to clear out every scrap tomorrow, and
      I like to see a job first."
  - id: dare-refund
    suits: {scene-kind: [somewhere], visit: [first]}
    text: >-
      Two teenagers want you to settle a bet. One was dared to spend ten minutes at {source}, and lasted four. He won't
      say why. He says you go, if it's so funny.
  - id: accused-early
    suits: {scene-kind: [somewhere], visit: [first]}
    text: >-
      A deputy stops you. "Got a complaint that you people were poking around at {source}." You haven't been near the
      place. The deputy checks the form. "Huh. Somebody's in a hurry to keep you out."
  - id: scratched-postcard
    suits: {scene-kind: [somewhere], visit: [first]}
    text: >-
      A mail carrier hands you a postcard with your names on it, and no stamp. The front says WISH YOU WERE HERE. The
      picture has been scratched off with a coin, and the back says only "{source}."
  - id: pizza-address
    suits: {scene-kind: [somewhere], visit: [first]}
    text: >-
      A pizza place calls to confirm your order. You didn't place one. "Well, it's your name and number. Large cheese,
      going to {source}. The note says, 'They'll be there if they have any sense.'"
  - id: hunter-receipt
    suits: {scene-kind: [somewhere], visit: [first]}
    text: >-
      An old hunter texts you a photograph of a page from a dead friend's address book. Under this town there is one
      entry, underlined: "{source}. Next time."
  - id: stranded-nurse
    suits: {scene-kind: [somewhere], visit: [first]}
    text: >-
      A home nurse with a dead battery begs a lift, and talks the whole way. "Here's fine," she says, and climbs out.
      You look up. You are within sight of {source}.

  - id: left-behind
    suits: {scene-kind: [somewhere], visit: [again]}
    text: >-
      One of you reaches for your flashlight, and it's gone. You last had it at {source}.
  - id: count-the-photos
    suits: {scene-kind: [somewhere], visit: [again]}
    text: >-
      Your phone offers you a slide show, with music, of your visit to {source}. Watching it, you notice that every
      picture faces the same way. Nobody turned around.
  - id: bill-for-damage
    suits: {scene-kind: [somewhere], visit: [again]}
    text: >-
      A man with a clipboard wants $60 for the mess you made at {source}. You describe where you went. He frowns. "No,
      the other end. You never went down the other end?"
  - id: kid-critic
    suits: {scene-kind: [somewhere], visit: [again]}
    text: >-
      A girl of about ten looks you over. "I watched you at {source}. You're bad at looking. My mom would've made you go
      back and do it right."
  - id: second-visitor
    suits: {scene-kind: [somewhere], visit: [again]}
    text: >-
      A paper carrier flags you down. "Right after you left {source}, somebody else pulled up and hunted all over. Came
      away empty-handed, and kicked a tire."
  - id: overdue-sketch
    suits: {scene-kind: [somewhere], visit: [again]}
    text: >-
      A page slides out of your notes: your own sketch of {source}. One corner is blank, except for the words "come back
      to this."
  - id: thank-you-note
    suits: {scene-kind: [somewhere], visit: [again]}
    text: >-
      An envelope is tucked in your car door. Inside are two twenties and a typed line: "Thank you for not looking any
      harder at {source}."

  - id: old-hand-calls
    suits: {scene-kind: [anywhere], visit: [first]}
    text: >-
      An old hunter phones to ask how it's going, listens for a minute, and sighs. "Has any of you opened a book?"
  - id: box-of-books
    suits: {scene-kind: [anywhere], visit: [first]}
    text: >-
      You brake hard, and the box of books in the back goes over. Half of them have not been opened since this began.
      One lands against your foot.
  - id: storage-unit
    suits: {scene-kind: [anywhere], visit: [first]}
    text: >-
      The man who rents you a storage unit calls about the bill. "What is all this, anyway? Forty boxes of monster
      books. Don't you people ever need to look anything up?"
  - id: favor-owed
    suits: {scene-kind: [anywhere], visit: [first]}
    text: >-
      A text arrives from a folklore professor whom you once pulled out of a crypt. "Stuck in an airport for six hours,
      with my whole library on my laptop. Still owe you one. Ask me anything."
  - id: librarian-hold
    suits: {scene-kind: [anywhere], visit: [first]}
    text: >-
      A librarian hurries up with a slip of paper. "Our computer's free, and I've put the password on here. I hear what
      you've been asking people. Somebody, somewhere, has written it down."

  - id: out-of-time
    suits: {visit: [done]}
    text: >-
      Along the street, one porch light after another goes out. Whatever you are going to do, it's time.
  - id: on-the-house
    suits: {visit: [done]}
    text: >-
      A waitress runs after you with a sack of sandwiches and a full thermos. "I don't know what you're about to do,"
      she says. "Bring back the thermos."
  - id: last-check-in
    suits: {visit: [done]}
    text: >-
      An old hunter calls, and hears you out. "Then you know all you're going to. Tell me where you're parked, and who
      gets the car."
  - id: fresh-page
    suits: {visit: [done]}
    text: >-
      You turn to a fresh page to list what you still need to find out. A minute later it is still blank. Someone goes
      out to check what's in the trunk.
  - id: another-night
    suits: {visit: [done]}
    text: >-
      The owner of the diner catches you, pen in hand. "Shall I save you a booth tomorrow?" A look at your faces, and at
      what you're carrying. "I'll put it in pencil."

  - id: wrong-number
    suits: {visit: [dead-end]}
    text: >-
      Your phone rings. The voice is muffled, and very frightened. "I'll say this once, and you never heard it from me."
  - id: dead-hunters-page
    suits: {visit: [dead-end]}
    text: >-
      A courier hands you an envelope from a hunter who worked this case before you, and quit. Inside is one page of
      notes. Everything is crossed out but one line.
  - id: hospice-message
    content: [illness]
    suits: {visit: [dead-end]}
    text: >-
      A hospice aide finds you, and unfolds a napkin. "One of my patients hears everything in this town. She made me
      write this down for you, and read it back twice."
  - id: back-of-receipt
    suits: {visit: [dead-end]}
    text: >-
      A stranger bumps your shoulder, and is around the corner before you can turn. There is a receipt in your pocket
      that wasn't there before. One sentence is penciled on the back.
