format: 1

# Jobs for people whose plot gives them none. `where` follows "Found", and says where they are by day.
# `age` is young (under 25), adult (25 to 66) or old.
# `low-wage` is for a role that is short of money to ask for.
# `good_at` and `build` give the stats of someone made up in play. `good_at` is one or two of search, talk, research,
# lore, medicine, science, tech, sneak, track and force, with the best first. `build` is tough (can brawl) or armed
# (carries a pistol). Without it, the old are frail and everyone else is ordinary.
# `says` is a line in the voice of the trade, and `want`, which follows "Wants", is something that the hunters could help with.
occupation:
  - id: bus-driver
    suits: {age: [adult]}
    name: school bus driver
    where: at the bus barn between runs
    good_at: [search]
    says: Sit down and tell me from there. I don't talk to people who are standing.
    want: to know which child keeps leaving a second lunch on seat nine.
  - id: mechanic
    suits: {age: [adult]}
    name: mechanic
    where: under somebody else's pickup
    good_at: [tech, force]
    build: tough
    says: Who did this to it? No, before you. Somebody did this on purpose.
    want: a part that is only to be had from a junkyard with a grudge.
  - id: bank-teller
    suits: {age: [adult]}
    name: bank teller
    where: at the one open window of the bank
    good_at: [research, talk]
    says: I can't discuss that account. I can raise my eyebrows at it.
    want: somebody to ask for the manager and say something nice.
  - id: barber
    suits: {age: [adult, old]}
    name: barber
    where: at the barbershop, reading in the customer's chair
    good_at: [talk]
    says: Chin down. You didn't hear it from me, and he didn't say it in this chair.
    want: one customer under sixty, and will cut for free to get one.
  - id: librarian
    suits: {age: [adult]}
    name: librarian
    where: clearing a jam in the library's copier
    good_at: [research, lore]
    says: That's not quite the question, is it? What are you really trying to find?
    want: a cookbook back from a judge, who has had it since 2009.
  - id: fry-cook
    tags: [low-wage]
    suits: {age: [adult]}
    name: short-order cook
    where: at the diner's grill, six tickets behind
    good_at: [talk]
    says: Talk while I flip. Whatever's short, say that.
    want: someone to order the special, which nobody has in two years.
  - id: plumber
    suits: {age: [adult]}
    name: plumber
    where: at the laundromat, with one arm down a drain
    good_at: [tech, search]
    says: People lie. Traps don't. I've pulled three wedding rings out of this street.
    want: a thin person to go under a house.
  - id: hygienist
    suits: {age: [adult]}
    name: dental hygienist
    where: at the dentist's, between mouths
    good_at: [medicine]
    says: You grind your teeth, don't you? Don't answer. I can hear it.
    want: to finish one conversation with someone who can reply.
  - id: tow-driver
    suits: {age: [adult], plot: [not kept]}
    name: tow truck driver
    where: parked by the bad curve, waiting
    good_at: [force, tech]
    build: armed
    says: They all say a deer ran out. We don't have that many deer.
    want: the owner of a sedan that has sat in the yard, with a wrapped gift in it, for a year.
  - id: clinic-nurse
    suits: {age: [adult]}
    name: nurse
    where: eating lunch in the clinic's supply closet
    good_at: [medicine, talk]
    says: How long has it looked like that? And you thought you'd wait?
    want: a stubborn farmer brought in, by any means, to have a mole looked at.
  - id: insurance-agent
    suits: {age: [adult]}
    name: insurance agent
    where: in a storefront full of free calendars
    good_at: [talk, research]
    says: And if something did happen to you, who'd be left holding that?
    want: to sell one more policy by Friday, and asks about their hobbies.
  - id: bartender
    suits: {age: [adult]}
    name: bartender
    where: signing for kegs in the alley behind the tavern
    good_at: [talk, force]
    build: tough
    says: I remember drinks, not names. You want Rye-and-Ginger. Left at ten.
    want: a regular walked home without being made to feel it.
  - id: electrician
    suits: {age: [adult]}
    name: electrician
    where: head and shoulders inside the post office ceiling
    good_at: [tech]
    says: Don't touch that. Or that. Put your hands in your pockets, and go on.
    want: to learn what one switch in the courthouse does.
  - id: dog-groomer
    tags: [low-wage]
    suits: {age: [adult]}
    name: dog groomer
    where: at the grooming parlor, losing to a sheepdog
    good_at: [track, medicine]
    says: Who's a nosy stranger? You are. Yes, you are.
    want: help telling a rich client that this is not the same poodle.
  - id: butcher
    suits: {age: [adult]}
    name: butcher
    where: by ringing the bell at the meat counter
    good_at: [force, medicine]
    build: tough
    says: That's a little over. You mind if it's a little over? Most things are.
    want: a cousin to come into the shop, and a stranger to bring it up with her.
  - id: real-estate-agent
    suits: {age: [adult]}
    name: real estate agent
    where: holding an open house that nobody has come to
    good_at: [talk, search]
    says: I wouldn't say 'died in.' I'd say 'stayed until the very end.'
    want: three names on the open-house sheet before the owner calls.
  - id: welder
    suits: {age: [adult]}
    name: welder
    where: at the machine shop, behind the sparks
    good_at: [force, tech]
    build: tough
    says: Say again? Other ear. No, that's the same ear.
    want: an honest opinion of a nine-foot steel heron.
  - id: band-director
    suits: {age: [adult]}
    name: band director
    where: in the high school band room, straightening a trombone
    good_at: [talk]
    says: Stop. From the beginning, and this time don't rush.
    want: a truck and two strong backs, to move the timpani tonight.
  - id: meter-reader
    suits: {age: [adult]}
    name: meter reader
    where: in one side yard or another, carrying dog biscuits
    good_at: [sneak, search]
    says: I see the back of every house in town. The fronts are just advertising.
    want: one gate held shut against one goose.
  - id: baker
    suits: {age: [adult], plot: [not tontine]}
    name: baker
    where: at the bakery, floured to the elbows
    good_at: [science]
    says: I'm up at three, so I see who's still out. Eat that, it's ugly, I can't sell it.
    want: to know who orders a birthday cake each month and never collects it.
  - id: bookkeeper
    suits: {age: [adult, old]}
    name: bookkeeper
    where: upstairs at the lumberyard, hunting a missing $14
    good_at: [research, search]
    says: About? I don't have 'about.' Was it forty, or was it forty-one?
    want: the missing $14, and will not accept it as a gift.
  - id: road-flagger
    tags: [low-wage]
    suits: {age: [adult]}
    name: road crew flagger
    where: holding up traffic at the county bridge
    good_at: [search]
    build: tough
    says: You can wait. Everybody can wait. It's the great secret.
    want: ten minutes' relief, and will hand over the sign and the vest.
  - id: day-care-owner
    suits: {age: [adult]}
    name: day care owner
    where: at the day care, and free only during nap time
    good_at: [talk, medicine]
    says: We use our indoor voices, and we tell the truth the first time.
    want: to talk about anything at all that is unsuitable for children.
  - id: house-painter
    tags: [low-wage]
    suits: {age: [adult]}
    name: house painter
    where: on a plank in the Methodists' stairwell
    good_at: [search]
    says: There's always another color underneath. I could tell you some things about beige.
    want: to be paid by a deacon who is never in.
  - id: motel-clerk
    tags: [low-wage]
    suits: {age: [adult]}
    name: motel clerk
    where: folding towels behind the front desk
    good_at: [search, talk]
    says: I don't notice things. It's $20 if you'd like me to have noticed.
    want: one good review, and will dictate it.
  - id: dump-attendant
    tags: [low-wage]
    suits: {age: [adult, old]}
    name: dump attendant
    where: at the town dump, in a booth furnished from it
    good_at: [search, track]
    says: You can learn all you need about a marriage from one Saturday load.
    want: to return an urn that somebody threw out by mistake, or not.
  - id: locksmith
    suits: {age: [adult]}
    name: locksmith
    where: in the bank lot, getting a key ring out of a locked sedan
    good_at: [sneak, tech]
    says: That lock's not keeping anyone out. It's just asking.
    want: to see inside a safe that has beaten three locksmiths.
  - id: animal-control
    suits: {age: [adult]}
    name: animal control officer
    where: lying beside a porch with an open can of tuna
    good_at: [track, medicine]
    says: Get low, look bored, and don't smile. Works on people too.
    want: a home for a three-legged hound before the week is up.
  - id: water-operator
    suits: {age: [adult]}
    name: water plant operator
    where: under the water tower, holding a vial to the light
    good_at: [science, tech]
    says: Nobody thinks about me, and that's how you know I'm good.
    want: someone to take the tour. There is a tour.
  - id: paramedic
    suits: {age: [adult]}
    name: paramedic
    where: in the ambulance bay, reheating the same burrito
    good_at: [medicine, force]
    says: Is anybody not breathing? Then it can wait till I've chewed.
    want: to hear how one patient turned out, and is not allowed to ask.
  - id: tattooist
    suits: {age: [adult]}
    name: tattoo artist
    where: at the tattoo shop, turning a name into a rose
    good_at: [lore, talk]
    says: Everybody tells me why. I never ask, and everybody tells me why.
    want: a customer found before he learns what the Latin says.
  - id: tree-trimmer
    suits: {age: [adult]}
    name: tree trimmer
    where: thirty feet up the courthouse oak
    good_at: [force, search]
    build: tough
    says: Looks fine from down there, doesn't it? It's hollow as a drum.
    want: to spare an oak that the council has voted to fell.
  - id: repo-agent
    suits: {age: [adult]}
    name: repo agent
    where: idling across the street from a very nice boat
    good_at: [sneak, track]
    build: armed
    says: I'm not here, you're not talking to me, and that's not my boat yet.
    want: a doorbell rung, and a man kept chatting for four minutes.
  - id: deeds-clerk
    suits: {age: [adult]}
    name: deeds clerk
    where: in the courthouse basement, on a rolling ladder
    good_at: [research]
    says: Book and page, please. 'The old place' is not a legal description.
    want: to tell somebody that the mayor's garage is in the next county.
  - id: portrait-photographer
    suits: {age: [adult]}
    name: portrait photographer
    where: at the studio, squeaking a toy at a baby
    good_at: [search, tech]
    says: Hold that. No, the face you had before you knew I was looking.
    want: to deliver a family portrait to a family that has since split three ways.
  - id: wrestling-coach
    suits: {age: [adult]}
    name: wrestling coach
    where: at the high school gym, mopping the mats
    good_at: [force, talk]
    build: tough
    says: Is that a reason or an excuse? Take a lap and think about it.
    want: a heavyweight talked out of quitting, by someone with scars.
  - id: sign-painter
    suits: {age: [adult]}
    name: sign painter
    where: lettering a lawyer's window, backward, from inside
    good_at: [search]
    says: I did GOING OUT OF BUSINESS for that store three years running.
    want: to fix an apostrophe on the water tower, and needs a lookout.
  - id: septic-pumper
    suits: {age: [adult]}
    name: septic pumper
    where: eating a sandwich on the running board, alone
    good_at: [tech, force]
    build: tough
    says: No, don't shake hands. You're nice to offer.
    want: to return a set of dentures without saying where they were.
  - id: beekeeper
    suits: {age: [adult, old]}
    name: beekeeper
    where: behind the feed store, nailing hive frames together
    good_at: [science, track]
    says: Stand still and think kind thoughts. That one's only looking.
    want: to know who moved two hives in the night, and how.
  - id: auctioneer
    suits: {age: [adult]}
    name: auctioneer
    where: numbering somebody's furniture with masking tape
    good_at: [talk, search]
    says: Don't scratch your nose around me. That's how people get canoes.
    want: one opening bid on a portrait that nobody will stand near.
  - id: upholsterer
    suits: {age: [adult, old]}
    name: upholsterer
    where: behind a gutted sofa, with a mouthful of tacks
    good_at: [search]
    says: I can tell who sat where for thirty years, and who slept there.
    want: advice about a love letter found in the wrong man's recliner.
  - id: driving-instructor
    suits: {age: [adult]}
    name: driving instructor
    where: in a parked hatchback, breathing into cupped hands
    good_at: [talk, search]
    says: Good. Good. And what did we forget? That's right, the pedestrian.
    want: someone to ride in back for a student's ninth attempt.
  - id: vending-stocker
    tags: [low-wage]
    suits: {age: [adult]}
    name: vending machine stocker
    where: in the courthouse lobby, freeing a bag of pretzels
    good_at: [tech, sneak]
    says: When a town's nervous, the chocolate goes first. I'm out of chocolate.
    want: to meet whoever keeps paying with Canadian quarters.
  - id: surveyor
    suits: {age: [adult]}
    name: land surveyor
    where: in a ditch, squinting through a tripod
    good_at: [science, track]
    says: Everybody's fence is wrong. I just tell them by how much.
    want: a striped pole held upright in a patch of nettles.
  - id: tailor
    suits: {age: [adult, old]}
    name: tailor
    where: at the dry cleaner's, letting out a funeral suit
    good_at: [search, talk]
    says: Arms up. You carry something heavy on the left, don't you?
    want: a model, for ten minutes, who is about the size of the bride.
  - id: exterminator
    suits: {age: [adult]}
    name: exterminator
    where: backing out from under the Baptist church
    good_at: [track, science]
    says: If you've seen one, you've got forty. That goes for most things.
    want: to release a skunk somewhere nice, in someone else's car.
  - id: farrier
    suits: {age: [adult]}
    name: farrier
    where: at the fairground, bent under a mule
    good_at: [force, track]
    build: tough
    says: Talk to the back of my head. Everyone does.
    want: the front end of a mule distracted for five minutes.
  - id: optician
    suits: {age: [adult]}
    name: optician
    where: at the eyeglass shop, bending a frame over steam
    good_at: [search, medicine]
    says: Half your witnesses can't read the top line. I'm only saying.
    want: the car keys taken, tactfully, from a former mayor.
  - id: radio-host
    suits: {age: [adult], plot: [not racket]}
    name: swap-show host
    where: in the radio station's window, reading out used freezers
    good_at: [talk, tech]
    says: Go ahead, caller. Sorry. Go ahead, person.
    want: anybody at all to phone in during the next half hour.
  - id: chimney-sweep
    suits: {age: [adult]}
    name: chimney sweep
    where: on the library roof, lowering a brush
    good_at: [sneak, search]
    says: Letters never burn all the way. People should know that.
    want: a ladder put back up. It fell an hour ago.
  - id: court-reporter
    suits: {age: [adult]}
    name: court reporter
    where: on the courthouse steps, soaking both wrists
    good_at: [research, search]
    says: One at a time, please. And I can't take down a nod.
    want: to be asked for an opinion, after so long typing other people's.
  - id: cab-driver
    tags: [low-wage]
    suits: {age: [adult, old]}
    name: cab driver
    where: asleep in the town's only taxi
    good_at: [track, talk]
    says: It's six dollars anywhere. Eight if you're going to cry.
    want: to find the fare who left one crutch and a hundred-dollar tip.
  - id: well-driller
    suits: {age: [adult]}
    name: well driller
    where: beside a rig in a pasture, tasting the mud
    good_at: [science, force]
    build: tough
    says: I charge by the foot, so I'm never sorry to hear it goes deeper.
    want: to be right, just once, where the dowser was wrong.
  - id: caterer
    suits: {age: [adult]}
    name: caterer
    where: wedging a sheet cake into a minivan
    good_at: [talk]
    says: Weddings eat the chicken. Funerals eat everything.
    want: ninety stuffed mushrooms eaten, since the engagement is off.
  - id: parking-officer
    suits: {age: [adult]}
    name: parking officer
    where: chalking tires along Main Street
    good_at: [search, track]
    says: Everybody was only a minute. I've never met anyone who was two.
    want: company at lunch, since nobody in town will be seen giving it.
  - id: piano-teacher
    suits: {age: [adult, old]}
    name: piano teacher
    where: at home between pupils, enjoying the silence
    good_at: [talk, lore]
    says: You haven't practiced that story, have you? I can always tell.
    want: four more people in the audience at a recital.
  - id: carhop
    tags: [low-wage]
    suits: {age: [young]}
    name: carhop
    where: on skates at the burger stand
    good_at: [talk]
    says: I can't stop, I can only circle. Keep talking, I'll be back around.
    want: a ride to an audition in the city, and nobody at home to know.
  - id: grocery-bagger
    tags: [low-wage]
    suits: {age: [young]}
    name: grocery bagger
    where: rounding up carts in the supermarket lot
    good_at: [force]
    says: Bleach, rope and a sheet cake. I don't judge, I just remember.
    want: a reference from somebody with a title, any title.
  - id: pizza-driver
    tags: [low-wage]
    suits: {age: [young]}
    name: pizza driver
    where: at the pizza place, folding boxes until the phone rings
    good_at: [search, track]
    says: I don't know the street name. It's two lefts past the bad tippers.
    want: company on one delivery to a house where nobody ever comes to the door.
  - id: usher
    tags: [low-wage]
    suits: {age: [young]}
    name: movie usher
    where: scraping gum off row F at the theater
    good_at: [sneak, search]
    says: I've seen the last ten minutes of everything. It's usually the friend.
    want: extras for a zombie film that is shooting on Sunday.
  - id: dishwasher
    tags: [low-wage]
    suits: {age: [young, adult]}
    name: dishwasher
    where: on an upturned bucket behind the steakhouse
    good_at: [sneak]
    says: Nobody lowers their voice for a dishwasher. It's like being a plant.
    want: three weeks' back pay, and someone large to stand nearby while asking.
  - id: babysitter
    suits: {age: [young]}
    name: babysitter
    where: towing someone's twins down Main Street in a wagon
    good_at: [talk, search]
    says: We'll talk about the D-E-A-D people after snack.
    want: a toy rabbit found before bedtime. It could be anywhere in town.
  - id: feed-store-hand
    tags: [low-wage]
    suits: {age: [young, adult]}
    name: feed store hand
    where: slinging fifty-pound sacks off the loading dock
    good_at: [force, track]
    build: tough
    says: Yes ma'am. Sir. Sorry. Where do you want it?
    want: help wording a text to someone who buys a lot of chicken feed.
  - id: gas-cashier
    tags: [low-wage]
    suits: {age: [young, adult]}
    name: gas station cashier
    where: at the register, guarding the restroom key
    good_at: [search]
    says: Pump four's prepay. Everything's prepay. Life is prepay.
    want: to be quizzed for a nursing exam, between customers.
  - id: lifeguard
    suits: {age: [young]}
    name: lifeguard
    where: at the indoor pool, whistling at retirees
    good_at: [medicine, search]
    says: Walk, please. Whatever it is, you can walk to it.
    want: to rescue somebody just once, and follows likely people around.
  - id: phone-repairer
    suits: {age: [young]}
    name: phone repairer
    where: at the repair kiosk, picking rice out of a phone
    good_at: [tech]
    says: It 'just stopped,' huh? It smells like a lake.
    want: to get a dead man's voicemails back for the widow, and lacks one cable.
  - id: stable-hand
    tags: [low-wage]
    suits: {age: [young]}
    name: stable hand
    where: at the boarding stable, behind a wheelbarrow
    good_at: [track, force]
    build: tough
    says: Come up on the left, and let me see your hands. Sorry. Habit.
    want: $600 to buy an old gelding before the auction does.
  - id: sign-spinner
    suits: {age: [young]}
    name: sign spinner
    where: outside the mattress store, dressed as a pillow
    good_at: [search, talk]
    says: I can't see much in here, but I'm on this corner nine hours a day.
    want: someone to work the zipper, which has been stuck since morning.
  - id: retired-mail-carrier
    suits: {age: [old]}
    name: retired mail carrier
    where: still walking the old route
    good_at: [search, talk]
    says: That's 114 Elm. Was the Dorseys, then the nurses, then the man with the ferrets.
    want: to deliver one letter that slipped behind a seat in 1998.
  - id: retired-teacher
    suits: {age: [old]}
    name: retired English teacher
    where: at the library, marking up the newspaper in red
    good_at: [research, lore]
    says: It's 'whom.' Go on, you were describing a corpse.
    want: to know whether anyone ever used any of it.
  - id: retired-farmer
    suits: {age: [old]}
    name: retired farmer
    where: at the diner, on a fifth free refill
    good_at: [track, science]
    says: Could be. Could be not. I've seen it go both ways.
    want: to be driven past the old place, slowly, without discussing it.
  - id: organist
    suits: {age: [old, adult]}
    name: church organist
    where: in the choir loft, practicing in socks
    good_at: [lore]
    says: I see every funeral in a little mirror. You learn who's really crying.
    want: a page turner for Sunday, and will not hear no.
  - id: thrift-volunteer
    suits: {age: [old]}
    name: thrift store volunteer
    where: in back of the thrift store, checking the pockets
    good_at: [search]
    says: That coat's been through here three times. It outlives people.
    want: the owner of a medal that came in with a suit.
  - id: retired-trucker
    suits: {age: [old]}
    name: retired trucker
    where: at the diner window, criticizing how people park
    good_at: [tech, lore]
    says: You came in on the state road? Well, that was your first mistake.
    want: to back their vehicle into a tight spot, to prove something to a son.
  - id: bingo-caller
    suits: {age: [old]}
    name: bingo caller
    where: testing the microphone at the senior center
    good_at: [talk]
    says: I'll say it once, and I'll say it clear. Once, and clear.
    want: to catch a sweet old lady who has won seven weeks running.
  - id: retired-pharmacist
    suits: {age: [old]}
    name: retired pharmacist
    where: on the drugstore bench, giving second opinions
    good_at: [medicine, science]
    says: Who put you on that? Is he still practicing?
    want: to be consulted, and will identify any pill or powder for the pleasure of it.
  - id: crossing-guard
    suits: {age: [old]}
    name: crossing guard
    where: at the school corner, writing down speeders
    good_at: [search]
    says: Blue pickup, 3:12, doing forty. I have it all in the book.
    want: somebody in authority to read the book.
  - id: retired-bailiff
    suits: {age: [old]}
    name: retired bailiff
    where: in the back row of traffic court, predicting the fines
    good_at: [talk, research]
    build: armed
    says: The guilty ones bring their mothers. Hat off, please.
    want: to see one man who walked free in 1994 get a parking ticket.
  - id: genealogist
    suits: {age: [old]}
    name: genealogist
    where: at the cemetery, correcting a headstone in chalk
    good_at: [research, lore]
    says: And who were your people? No, before that.
    want: a rubbing of one stone that is behind a fence, with a bull.
  - id: clock-repairer
    suits: {age: [old]}
    name: clock repairer
    where: at the clock shop, and best avoided at noon
    good_at: [tech, science]
    says: It isn't broken. It has been misunderstood by somebody with a screwdriver.
    want: younger knees to climb the courthouse tower with an oil can.
