format: 1

# Where a victim was found. Each has stood untouched for up to a week. It stands above ground, with a door, a floor to
# cross, and walls and a roof to climb, since a creature's traces may need them.
#   tags     home (where {victim} lived), outbuilding (on their land), work (their own business), roadside (for a stranger in town)
#   word     its id in the case
#   found    follows "was found"
#   look     read aloud. It shows no sign of any creature, and makes sense without the name.
#   access   for the GM: by day, and by night
#   surface, hiding   where a clue lies in plain sight, and where one is found by searching. The second of each
#            names nothing here, so that it still holds when the place is rerolled.
#   device   something that records picture and sound of the spot. It takes "the", since two clues may use it.
# A home or outbuilding suits a victim of 30 to 85, married or not. No entry says how long ago the death was.
place:
  - id: ranch-house
    tags: [home]
    word: house
    name: "{victim.name}'s house"
    found: at {victim.his} kitchen table
    look: A brick ranch with a concrete goose. In the kitchen, one chair is pushed back from a half-done crossword.
    access: By day a cousin is putting stickers on the furniture. At night the neighbor watches.
    surface: {in_turn: [under the salt shaker, close by]}
    hiding: {in_turn: [behind the cookbooks, hidden nearby]}
    device: the cat-watching camera

  - id: farmhouse
    tags: [home]
    word: farmhouse
    name: "{victim.name}'s farmhouse"
    found: in {victim.his} farmhouse mudroom
    look: A long lane ends at a white farmhouse. The mudroom is all boots and seed caps.
    access: The tenant farmer trades his key for gossip. At night he sees any headlights.
    surface: {in_turn: [on the lid of the washer, close by]}
    hiding: {in_turn: [down inside a rubber boot, hidden nearby]}
    device: the back-door camera

  - id: double-wide
    tags: [home]
    word: doublewide
    name: "{victim.name}'s doublewide"
    found: in {victim.his} doublewide
    look: Thirty pinwheels line the trailer park's only deck. The television is wider than the couch.
    access: The manager patrols by golf cart, and loves being consulted. She goes to bed at ten.
    surface: {in_turn: [on the arm of the couch, close by]}
    hiding: {in_turn: [under the floor register, hidden nearby]}
    device: the camera atop the television

  - id: upstairs-apartment
    tags: [home]
    word: apartment
    name: "{victim.name}'s apartment"
    found: in {victim.his} downtown apartment
    look: >-
      Nineteen stairs lead to three rooms over a shoe store. Its neon sign turns the tin ceilings pink.
    access: The landlord shows it to any renter. After hours, the door yields to a library card.
    surface: {in_turn: [on the window seat, close by]}
    hiding: {in_turn: [behind the radiator, hidden nearby]}
    device: the open laptop's camera

  - id: bungalow
    tags: [home]
    word: bungalow
    name: "{victim.name}'s bungalow"
    found: in {victim.his} dining room
    look: A yellow bungalow with a porch swing. A jigsaw of Venice covers the table, finished except for the sky.
    access: Church women collecting dishes admit anyone with a casserole. At night, try under the plaster frog.
    surface: {in_turn: [in the lid of the puzzle box, close by]}
    hiding: {in_turn: [beneath the good tablecloth in the sideboard, hidden nearby]}
    device: the propped-up tablet

  - id: log-cabin
    tags: [home]
    word: cabin
    name: "{victim.name}'s cabin"
    found: beside the woodstove in {victim.his} cabin
    look: The cabin was a kit, and the leftover logs are still outside. A mounted bass over the door wears sunglasses.
    access: A chain closes the long driveway. A deputy naps at the turnoff after midnight.
    surface: {in_turn: [on the cedar chest, close by]}
    hiding: {in_turn: [at the bottom of the kindling box, hidden nearby]}
    device: the indoor trail camera

  - id: half-duplex
    tags: [home]
    word: duplex
    name: "{victim.name}'s duplex"
    found: in {victim.his} front hall
    look: >-
      The duplex is half green and half tan, split exactly down the porch post. Police tape crosses the green door.
    access: The next-door tenant sleeps days, and hears every step. He leaves for work at nine.
    surface: {in_turn: [on the hall table, close by]}
    hiding: {in_turn: [in the pocket of a dress coat, hidden nearby]}
    device: the burglar alarm's hallway camera

  - id: half-restored-victorian
    tags: [home]
    word: victorian
    name: "{victim.name}'s old Victorian"
    found: at the foot of {victim.his} stairs
    look: The tall old house is one-third painted. Inside, six shades of blue have been tried beside the stairs.
    access: An unpaid contractor stays until five, happy to complain. The pantry window is only plastic sheeting.
    surface: {in_turn: [on the top step of a ladder, close by]}
    hiding: {in_turn: [inside the hollow newel post, hidden nearby]}
    device: the contractor's time-lapse camera

  - id: split-level
    tags: [home]
    word: den
    name: "{victim.name}'s basement den"
    found: in {victim.his} basement den
    look: Six steps down in a split-level is a paneled den, with a bamboo bar and a treadmill hung with shirts.
    access: The block captain notes license plates until dusk. The patio door lifts off its track.
    surface: {in_turn: [on the bar, close by]}
    hiding: {in_turn: [above a loose ceiling tile, hidden nearby]}
    device: the corner desk's webcam

  - id: a-frame
    tags: [home]
    word: aframe
    name: "{victim.name}'s A-frame"
    found: in {victim.his} living room
    look: The house is mostly roof. Every picture hangs straight down, a foot clear of the sloping wall.
    access: By day an appraiser wants someone to hold the tape. At night the loft window is unlatched.
    surface: {in_turn: [on the record player, close by]}
    hiding: {in_turn: [inside a zippered floor cushion, hidden nearby]}
    device: the camera in the rafters

  - id: old-schoolhouse
    tags: [home]
    word: schoolhouse
    name: "{victim.name}'s schoolhouse"
    found: in {victim.his} schoolhouse home
    look: A one-room schoolhouse, with the bell rope hanging over the couch. The blackboard says EGGS, STAMPS, FUSES.
    access: By day old pupils drop in and give tours. At night, forcing the door rings the bell.
    surface: {in_turn: [in the chalk tray, close by]}
    hiding: {in_turn: [under the lid of a school desk, hidden nearby]}
    device: the cloakroom camera

  - id: garden-condo
    tags: [home]
    word: condo
    name: "{victim.name}'s condo"
    found: in {victim.his} condo
    look: Twenty beige condos, and one purple door. Inside, framed fines from the owners' association line the hall.
    access: The association's president escorts daytime callers. At night the gate code is 1234.
    surface: {in_turn: [on the breakfast bar, close by]}
    hiding: {in_turn: [behind the water heater, hidden nearby]}
    device: the video intercom

  - id: stone-cottage
    tags: [home]
    word: cottage
    name: "{victim.name}'s cottage"
    found: in {victim.his} front parlor
    look: A fieldstone cottage with a five-foot doorway. A sponge is nailed to the lintel, under the word DUCK.
    access: By day a mason next door lends the key. At night his beagle reports all visitors.
    surface: {in_turn: [on the mantel, close by]}
    hiding: {in_turn: [in the piano bench, hidden nearby]}
    device: the mantel's security camera

  - id: dome-home
    tags: [home]
    word: dome
    name: "{victim.name}'s dome house"
    found: in {victim.his} dome house
    look: The roof is a shingled dome, and no furniture fits the round walls. A whisper carries from sink to bed.
    access: By day a roofer wanders in and out. At night one skylight is only a tarp.
    surface: {in_turn: [on the spiral stairs, close by]}
    hiding: {in_turn: [in the gap behind the bookcase, hidden nearby]}
    device: the roofer's leak camera

  - id: former-parsonage
    tags: [home]
    word: parsonage
    name: "{victim.name}'s old parsonage"
    found: in {victim.his} study
    look: The church sold this house, but its bulletin board stayed. In the study, it spells out a pizza order.
    access: By day the sexton lends a key he never gave up. At night, try the coal chute.
    surface: {in_turn: [on the desk blotter, close by]}
    hiding: {in_turn: [in a hollow dictionary, hidden nearby]}
    device: the desktop computer's camera

  - id: enamel-house
    tags: [home]
    word: steelhouse
    name: "{victim.name}'s steel house"
    found: in {victim.his} breakfast nook
    look: The house is enameled steel, inside and out. Everything on the walls is held up by souvenir magnets.
    access: By day a preservation buff waits outside with the key. At night the back door pops if kicked.
    surface: {in_turn: [under a lobster magnet, close by]}
    hiding: {in_turn: [in the slot of a pocket door, hidden nearby]}
    device: the video phone on the counter

  - id: unfinished-house
    tags: [home]
    word: newhouse
    name: "{victim.name}'s unfinished house"
    found: in {victim.his} unfinished house
    look: The house has been almost finished for years, and still wears tar paper. Blueprints line the stairwell.
    access: By day a neighbor unlocks it to check the sump pump. At night a window well opens.
    surface: {in_turn: [on top of the dehumidifier, close by]}
    hiding: {in_turn: [inside a blueprint tube, hidden nearby]}
    device: the camera guarding the tools

  - id: detached-garage
    tags: [outbuilding]
    word: garage
    name: "{victim.name}'s garage"
    found: in {victim.his} garage
    look: A convertible sits on blocks in the garage, engine out. Every wrench has its outline on the pegboard.
    access: A neighbor keeps coming to price the car. The big door shrieks, so use the side.
    surface: {in_turn: [under a wiper blade, close by]}
    hiding: {in_turn: [in the well for the spare tire, hidden nearby]}
    device: the door opener's camera

  - id: hay-barn
    tags: [outbuilding]
    word: barn
    name: "{victim.name}'s barn"
    found: just inside {victim.his} barn
    look: The barn leans east. It holds forty bales, a basketball hoop and three other people's boats.
    access: Anyone claiming a boat can walk in. After dark, a yard light gives them away.
    surface: {in_turn: [on a nail by the light switch, close by]}
    hiding: {in_turn: [under the lid of the oat bin, hidden nearby]}
    device: the owl-box camera

  - id: backyard-greenhouse
    tags: [outbuilding]
    word: greenhouse
    name: "{victim.name}'s greenhouse"
    found: in {victim.his} backyard greenhouse
    look: A brick shed, fronted with old storm windows. Every cactus has a first name on a stick.
    access: The garden club comes daily, eyeing the pots. At night a flashlight makes it all glow.
    surface: {in_turn: [on the potting bench, close by]}
    hiding: {in_turn: [between two nested flowerpots, hidden nearby]}
    device: the slug-watching camera

  - id: wood-shop
    tags: [outbuilding]
    word: workshop
    name: "{victim.name}'s workshop"
    found: in {victim.his} backyard workshop
    look: A tin shed that smells of cedar. The birdhouse in the vise is a fair likeness of the courthouse.
    access: A neighbor who wants his sander back will open up. Otherwise, unscrew the padlock's hasp.
    surface: {in_turn: [on the table saw, close by]}
    hiding: {in_turn: [beneath the bottom drawer, hidden nearby]}
    device: the camcorder on its tripod

  - id: train-shed
    tags: [outbuilding]
    word: trainshed
    name: "{victim.name}'s train shed"
    found: in {victim.his} model train shed
    look: A model of the town fills the shed, waist high. One tiny neighbor's house has been given a sinkhole.
    access: By day the railroad club is counting boxcars. At night the light switch also starts the whistle.
    surface: {in_turn: [across the tracks, close by]}
    hiding: {in_turn: [under the plaster mountain, hidden nearby]}
    device: the layout's overhead camera

  - id: honey-house
    tags: [outbuilding]
    word: honeyshed
    name: "{victim.name}'s honey shed"
    found: in {victim.his} honey shed
    look: Two hundred plastic bears stand in ranks, half of them full of honey. The floor is sticky.
    access: By day customers walk in and leave money in a box. At night a bicycle lock holds the door.
    surface: {in_turn: [under a honey jar, close by]}
    hiding: {in_turn: [inside an empty hive box, hidden nearby]}
    device: the camera over the coffee can

  - id: fallout-shelter
    tags: [outbuilding]
    word: shelter
    name: "{victim.name}'s bomb shelter"
    found: in {victim.his} backyard bomb shelter
    look: A concrete blockhouse fills the backyard. The crackers are from 1962, but the recliner is new.
    access: By day the neighbors assume it is a septic inspection. At night the door clangs, and wakes them.
    surface: {in_turn: [on the lower bunk, close by]}
    hiding: {in_turn: [in an empty water drum, hidden nearby]}
    device: the shelter's security camera

  - id: pottery-shed
    tags: [outbuilding]
    word: pottery
    name: "{victim.name}'s pottery shed"
    found: in {victim.his} pottery shed
    look: Lopsided homemade mugs line the shed, by date. They do not get better.
    access: By day a friend is packing mugs, and gives everyone one. At night the key is in the kiln.
    surface: {in_turn: [on the potter's wheel, close by]}
    hiding: {in_turn: [in a lidded casserole, hidden nearby]}
    device: the phone over the wheel

  - id: hardware-store
    tags: [work]
    word: store
    name: "{victim.name}'s hardware store"
    found: in {victim.his} hardware store
    look: Shelves of hardware rise to the ceiling. A card on the register says NO CREDIT, THIS MEANS YOU, LLOYD.
    access: "The clerk still comes in daily. At night: the county's best locks, and an open transom."
    surface: {in_turn: [beside the key cutter, close by]}
    hiding: {in_turn: [under the cash tray, hidden nearby]}
    device: the shoplifting camera

  - id: lunch-counter
    tags: [work]
    word: cafe
    name: "{victim.name}'s cafe"
    found: in the kitchen of {victim.his} cafe
    look: Chairs are up on the cafe's tables. Thirty mugs hang by the kitchen door, each with a regular's name.
    access: Regulars on the sidewalk know where the key is. The bread van comes at 4 am.
    surface: {in_turn: [on the order wheel, close by]}
    hiding: {in_turn: [behind the big cans of peaches, hidden nearby]}
    device: the camera above the pass-through

  - id: tax-office
    tags: [work]
    word: office
    name: "{victim.name}'s tax office"
    found: in {victim.his} tax office
    look: >-
      The tax office was a burger stand, and still has the drive-up window. Clients' receipts line one wall, in
      shoeboxes.
    access: A temp hands out files, no questions asked. After five, someone thin fits the drive-up window.
    surface: {in_turn: [in the out tray, close by]}
    hiding: {in_turn: [in a shoebox marked MISC, hidden nearby]}
    device: the computer's webcam

  - id: bowling-alley
    tags: [work]
    word: lanes
    name: "{victim.name}'s bowling lanes"
    found: at {victim.his} bowling lanes
    look: Eight dark bowling lanes, and carpet patterned with planets. Someone has laid carnations on the ball return.
    access: The mechanic admits anyone who will hold his flashlight. The night alarm rings only here.
    surface: {in_turn: [on the scorer's table, close by]}
    hiding: {in_turn: [inside a bowling bag in the lost and found, hidden nearby]}
    device: the camera that replays strikes

  - id: pawnshop
    tags: [work]
    word: pawnshop
    name: "{victim.name}'s pawnshop"
    found: in {victim.his} pawnshop's back room
    look: Pawned guitars hang overhead like hams. Past the rings, a steel door is propped open with a tuba.
    access: Ticket holders wait outside all day. A patrol rattles the grate at midnight and two.
    surface: {in_turn: [on the jeweler's scale, close by]}
    hiding: {in_turn: [in an accordion case, hidden nearby]}
    device: the shop's security camera

  - id: shoe-repair
    tags: [work]
    word: shoeshop
    name: "{victim.name}'s shoe shop"
    found: in {victim.his} shoe shop
    look: A six-foot plaster boot guards the door. One pair of mended wedding shoes has awaited pickup since 1998.
    access: By day the barber next door admits anyone with a ticket. At night, the shops share a cellar.
    surface: {in_turn: [on the stitching machine, close by]}
    hiding: {in_turn: [in the toe of a wader, hidden nearby]}
    device: the counter camera

  - id: flower-shop
    tags: [work]
    word: florist
    name: "{victim.name}'s flower shop"
    found: in {victim.his} flower shop
    look: Lilies crowd the florist's aisle. An unfinished ribbon says SORRY AGAIN, DENI.
    access: By day the driver is inside, making the funeral wreath. At night the key is in the van.
    surface: {in_turn: [among the ribbon spools, close by]}
    hiding: {in_turn: [behind the ferns in the cooler, hidden nearby]}
    device: the camera over the register

  - id: roller-rink
    tags: [work]
    word: rink
    name: "{victim.name}'s roller rink"
    found: in {victim.his} roller rink
    look: The rink's mirror ball still turns, because nobody can find the switch. Brown skates fill a wall of cubbies.
    access: By day the janitor admits anyone in socks. At night the fire door is propped ajar.
    surface: {in_turn: [on the rental counter, close by]}
    hiding: {in_turn: [down inside a size 14 skate, hidden nearby]}
    device: the birthday party camera

  - id: bait-shop
    tags: [work]
    word: baitshop
    name: "{victim.name}'s bait shop"
    found: in {victim.his} bait shop
    look: >-
      Minnow tanks bubble under snapshots of other people's fish. One cooler holds both the worms and the sandwiches.
    access: By day it runs on the honor system. At night it is padlocked, but every angler knows the numbers.
    surface: {in_turn: [on the fish scale, close by]}
    hiding: {in_turn: [in the bottom tray of a tackle box, hidden nearby]}
    device: the brag board's camera

  - id: furniture-store
    tags: [work]
    word: showroom
    name: "{victim.name}'s showroom"
    found: in {victim.his} furniture showroom
    look: Nine display living rooms stand in line, each with the same cardboard family. The books are painted wood.
    access: By day a salesman trails all visitors. At night the dock is open, but the showroom stays lit.
    surface: {in_turn: [on a glass coffee table, close by]}
    hiding: {in_turn: [inside a folded sofa bed, hidden nearby]}
    device: the showroom's ceiling camera

  - id: motel-room
    tags: [roadside]
    word: motel
    name: "{victim.name}'s motel room"
    found: in a roadside motel room
    look: Two motel beds, under two copies of one painting. A suitcase lies open on the rack, mostly packed.
    access: The housekeeper's passkey costs $20. Or rent the next room, which has a connecting door.
    surface: {in_turn: [on the nightstand, close by]}
    hiding: {in_turn: [between the mattress and the box spring, hidden nearby]}
    device: the laptop on the bed

  - id: rest-stop
    tags: [roadside]
    word: wayside
    name: the wayside rest stop
    found: inside the wayside rest stop
    look: A brick hut with a state map. Fingers touching YOU ARE HERE have worn the town off it.
    access: The caretaker moves the cones for any safety vest. Truckers park here all night anyway.
    surface: {in_turn: [on top of the brochure rack, close by]}
    hiding: {in_turn: [under the snack machine, hidden nearby]}
    device: the highway department's camera

  - id: camper
    tags: [roadside]
    word: camper
    name: "{victim.name}'s camper"
    found: in {victim.his} parked camper
    look: The camper's awning is out. A map on the door has stickers for thirty-one states, but not this one.
    access: The campground host hopes that they have come to tow it. Cars are barred after ten.
    surface: {in_turn: [on the fold-down table, close by]}
    hiding: {in_turn: [in the oven that serves as a filing cabinet, hidden nearby]}
    device: the travel-diary camera

  - id: truck-cab
    tags: [roadside]
    word: rig
    name: "{victim.name}'s big rig"
    found: in the trailer of {victim.his} big rig
    look: The rig sits behind the truck stop. Its trailer holds a cot, and one pallet of paper towels.
    access: The fuel desk lends the key to anyone polite. At night, other drivers keep watch.
    surface: {in_turn: [on the cot, close by]}
    hiding: {in_turn: [between the slats of the pallet, hidden nearby]}
    device: the insurer's trailer camera

  - id: bus-depot
    tags: [roadside]
    word: depot
    name: the bus depot
    found: in the bus depot's waiting room
    look: Twelve orange seats face a timetable with most of its towns taped over. A fan turns slowly overhead.
    access: The agent opens for the noon bus. The door code is penciled on the frame.
    surface: {in_turn: [on the end seat, close by]}
    hiding: {in_turn: [at the back of an unlatched locker, hidden nearby]}
    device: the ticket window's camera

  - id: coin-laundry
    tags: [roadside]
    word: laundry
    name: the highway coin laundry
    found: in the highway coin laundry
    look: Ten washers face ten dryers under a buzzing light. One load is half folded, every shirt from somewhere else.
    access: The owner welcomes anyone who might get it reopened. His only lock is a bungee cord.
    surface: {in_turn: [on the folding table, close by]}
    hiding: {in_turn: [down behind the last dryer, hidden nearby]}
    device: the change machine's camera

  - id: tourist-court
    tags: [roadside]
    word: cabin
    name: "{victim.name}'s tourist cabin"
    found: in a rented tourist cabin
    look: >-
      Six tourist cabins are named for presidents. Police tape crosses the Coolidge, where his portrait watches the bed.
    access: By day the owner leaves every cabin open to air. At night any cabin's key fits.
    surface: {in_turn: [on the luggage stand, close by]}
    hiding: {in_turn: [behind the portrait of Coolidge, hidden nearby]}
    device: the tablet on the pillow

  - id: bed-and-breakfast
    tags: [roadside]
    word: guestroom
    name: "{victim.name}'s guest room"
    found: in a room at the bed-and-breakfast
    look: Forty china dolls face the guest bed. Someone has turned six to the wall.
    access: By day the hostess shows it, after scones. At night she locks up, but there is a fire escape.
    surface: {in_turn: [on the lace runner, close by]}
    hiding: {in_turn: [under the biggest doll's skirt, hidden nearby]}
    device: the phone on the dresser

  - id: car-wash
    tags: [roadside]
    word: carwash
    name: the highway car wash
    found: inside the highway car wash
    look: An out-of-state hatchback stands between the car wash's blue brushes. Its front half is clean.
    access: By day the attendant wants help pushing the car out. At night the exit door lifts two feet.
    surface: {in_turn: [on the driver's seat, close by]}
    hiding: {in_turn: [under the floor mat, hidden nearby]}
    device: the damage-claims camera

  - id: moving-truck
    tags: [roadside]
    word: van
    name: "{victim.name}'s moving van"
    found: in the back of {victim.his} moving van
    look: A whole household is roped into the moving van. All fifty boxes are marked KITCHEN.
    access: By day the tow lot admits anyone who offers to unload. At night its fence has a gap.
    surface: {in_turn: [on an upended couch, close by]}
    hiding: {in_turn: [in a taped-shut dresser drawer, hidden nearby]}
    device: the cargo camera

  - id: welcome-center
    tags: [roadside]
    word: booth
    name: the coffeepot tourist booth
    found: inside the coffeepot tourist booth
    look: >-
      The booth is a stucco coffeepot, two stories tall. The guest book's last entry says "Just passing through!"
    access: By day a volunteer opens up for anyone who signs in. At night the key hangs under the handle.
    surface: {in_turn: [beside the guest book, close by]}
    hiding: {in_turn: [behind the stack of county maps, hidden nearby]}
    device: the video postcard machine
