format: 1

# Where a victim was found. Each is indoors or enclosed, and has stood untouched for up to a week.
#   tags     home (where {victim} lived), outbuilding (on their land), work (their own business), roadside (for a stranger in town)
#   word     its id in the case
#   found    follows "was found"
#   look     read aloud. It shows no sign of any creature.
#   access   for the GM: by day, and by night
#   surface, hiding   where a clue lies in plain sight, and where one is found by searching
#   device   something that records picture and sound of the spot
# A home or outbuilding suits a victim of 30 to 85, married or not. No entry says how long ago the death was.
place:
  - id: ranch-house
    tags: [home]
    word: house
    name: "{victim.name}'s house"
    found: at {victim.his} kitchen table
    look: A brick ranch with a concrete goose on the step. In the kitchen, one chair is pushed back from a half-done crossword.
    access: By day a cousin is here, putting colored stickers on the furniture. At night the neighbor watches through her blinds.
    surface: under the salt shaker
    hiding: behind the cookbooks
    device: a camera bought to watch the cat

  - id: farmhouse
    tags: [home]
    word: farmhouse
    name: "{victim.name}'s farmhouse"
    found: in the mudroom of {victim.his} farmhouse
    look: A quarter mile of lane ends at a front door that nobody has ever used. Around back, the mudroom is all boots and seed caps.
    access: The man who rents the fields has a key, and trades it for gossip. After dark he can see headlights in the lane from his bed.
    surface: on the lid of the washer
    hiding: down inside a rubber boot
    device: the camera over the back door

  - id: double-wide
    tags: [home]
    word: doublewide
    name: "{victim.name}'s mobile home"
    found: in the living room of {victim.his} mobile home
    look: Lot 14 has the only deck in the park, and eleven pinwheels. Indoors, the television is wider than the couch.
    access: The park manager arrives by golf cart within two minutes, and loves a badge. She takes out her hearing aids at ten.
    surface: on the arm of the couch
    hiding: under the floor register
    device: the camera on top of the television

  - id: upstairs-apartment
    tags: [home]
    word: apartment
    name: "{victim.name}'s apartment"
    found: in {victim.his} apartment over the shoe store
    look: Nineteen stairs lead up to three tall rooms with tin ceilings. The shoe store's sign turns everything faintly pink.
    access: The landlord will show it to anyone who might rent it. Once the store closes, the street door yields to a library card.
    surface: on the window seat
    hiding: behind the radiator
    device: a laptop left open on the bookcase

  - id: bungalow
    tags: [home]
    word: bungalow
    name: "{victim.name}'s bungalow"
    found: in {victim.his} dining room
    look: A yellow bungalow with a porch swing. A jigsaw of Venice covers the dining table, finished except for the sky.
    access: Church women come by day to collect their dishes, and assume that strangers are family. At night, try under the plaster frog.
    surface: in the lid of the puzzle box
    hiding: beneath the good tablecloth in the sideboard
    device: a tablet propped up for video calls

  - id: log-cabin
    tags: [home]
    word: cabin
    name: "{victim.name}'s cabin"
    found: beside the woodstove in {victim.his} cabin
    look: The cabin came as a kit, and the leftover logs are still in the yard. A mounted bass over the door wears sunglasses.
    access: A chain bars the drive, so it is a ten-minute walk in. A deputy naps at the turnoff from midnight to three.
    surface: on the cedar chest
    hiding: at the bottom of the kindling box
    device: a trail camera being tested on the mantel

  - id: half-duplex
    tags: [home]
    word: duplex
    name: "{victim.name}'s duplex"
    found: in the front hall of {victim.his} duplex
    look: Half of the building is green and half is tan, split exactly down the porch post. Police tape crosses the green door.
    access: The tenant next door sleeps days, and hears every step through the wall. He leaves for work at nine each night.
    surface: on the hall table
    hiding: in the pocket of a dress coat
    device: the burglar alarm's hallway camera

  - id: half-restored-victorian
    tags: [home]
    word: victorian
    name: "{victim.name}'s old Victorian"
    found: at the foot of {victim.his} front stairs
    look: Three stories of gingerbread trim, one of them painted. Six shades of blue have been tried on the wall by the stairs.
    access: A contractor who is owed $4,000 hangs around until five, happy to complain. The pantry window is only a sheet of plastic.
    surface: on the top step of a ladder
    hiding: inside the hollow newel post
    device: a camera set up to catch a tool thief

  - id: split-level
    tags: [home]
    word: den
    name: "{victim.name}'s split-level"
    found: in {victim.his} basement den
    look: The last house on a cul-de-sac. Six steps down is a paneled den, with a bamboo bar and a treadmill hung with shirts.
    access: The block captain writes down license plates from breakfast until dusk. The patio door lifts right off its track.
    surface: on the bar
    hiding: above a loose ceiling tile
    device: the webcam on the corner desk

  - id: detached-garage
    tags: [outbuilding]
    word: garage
    name: "{victim.name}'s garage"
    found: in the garage behind {victim.his} house
    look: A convertible sits on blocks, with its engine on a door laid across two barrels. Every wrench has its outline on the pegboard.
    access: A man from down the street keeps dropping by to price the car. At night the big door shrieks, but the side one does not.
    surface: under a wiper blade
    hiding: in the well for the spare tire
    device: the camera on the door opener

  - id: hay-barn
    tags: [outbuilding]
    word: barn
    name: "{victim.name}'s barn"
    found: just inside the door of {victim.his} barn
    look: The barn leans a little to the east. It holds forty bales, a basketball hoop and three other people's boats.
    access: Anyone who claims to own a boat can walk in. A yard light snaps on after dark, in full view of the road.
    surface: on a nail by the light switch
    hiding: under the lid of the oat bin
    device: a camera meant for the owl box

  - id: backyard-greenhouse
    tags: [outbuilding]
    word: greenhouse
    name: "{victim.name}'s greenhouse"
    found: in {victim.his} backyard greenhouse
    look: Old storm windows have been bolted together over a brick floor. Every cactus on the bench has a first name on a stick.
    access: The garden club is here most days, eyeing the best pots. There is no lock, but at night a flashlight makes the whole thing glow.
    surface: on the potting bench
    hiding: between two nested flowerpots
    device: a camera put up to settle who was taking cuttings

  - id: wood-shop
    tags: [outbuilding]
    word: workshop
    name: "{victim.name}'s workshop"
    found: in the workshop out back of {victim.his} house
    look: A tin shed that smells of cedar. A birdhouse is clamped in the vise, and it is a fair likeness of the courthouse.
    access: By day a neighbor will open up, since he wants his sander back. Otherwise it is padlocked, with the hinge screws on the outside.
    surface: on the table saw
    hiding: taped beneath the bottom drawer
    device: a camcorder set up for a how-to video

  - id: hardware-store
    tags: [work]
    word: store
    name: "{victim.name}'s hardware store"
    found: behind the counter of {victim.his} hardware store
    look: Four narrow aisles rise to the ceiling, over a floor that creaks. A card on the register says NO CREDIT, THIS MEANS YOU, LLOYD.
    access: The clerk still turns up at seven, not knowing what else to do. At night they face the best locks in the county, and an open transom.
    surface: beside the key cutter
    hiding: under the cash tray
    device: the shoplifting camera

  - id: lunch-counter
    tags: [work]
    word: cafe
    name: "{victim.name}'s cafe"
    found: in the kitchen of {victim.his} cafe
    look: The chairs are up on half of the tables. Thirty mugs hang by the kitchen door, each with a regular's name on it.
    access: The regulars meet on the sidewalk until noon, and know where the key is. The bread van comes down the alley at 4 am.
    surface: clipped to the order wheel
    hiding: behind the big cans of peaches
    device: the camera above the pass-through

  - id: tax-office
    tags: [work]
    word: office
    name: "{victim.name}'s tax office"
    found: at the desk in {victim.his} tax office
    look: It used to be a burger stand, and still has the drive-up window. Clients' shoeboxes line one wall, shoulder high.
    access: A temp is handing back files, and asks for no identification. After five, a thin person can get through the drive-up window.
    surface: in the out tray
    hiding: in a shoebox marked MISC
    device: the computer's webcam

  - id: bowling-alley
    tags: [work]
    word: lanes
    name: "{victim.name}'s bowling alley"
    found: at the shoe counter of {victim.his} bowling alley
    look: Eight dark lanes, and a carpet patterned with planets. Someone has laid carnations on the ball return.
    access: The pinsetter mechanic lets in anyone who will hold his flashlight. At night the fire door has an alarm, but it rings only here.
    surface: on the scorer's table
    hiding: inside a bowling bag in the lost and found
    device: the camera that replays strikes

  - id: pawnshop
    tags: [work]
    word: pawnshop
    name: "{victim.name}'s pawnshop"
    found: in the back room of {victim.his} pawnshop
    look: Guitars hang overhead like hams. Past the chain saws and class rings, a steel door is propped open with a tuba.
    access: People with tickets wait out front all day, and would notice a break-in. The night patrol rattles the grate at eleven and at two.
    surface: on the jeweler's scale
    hiding: in an accordion case
    device: the only real camera out of five

  - id: motel-room
    tags: [roadside]
    word: motel
    name: "{victim.name}'s motel room"
    found: in Room 9 of a motel on the bypass
    look: Two beds, and the same painting of a covered bridge over each. A suitcase lies open on the rack, still mostly packed.
    access: The housekeeper has a passkey, and thinks that $20 is fair. Or they can rent Room 10 for the night, which has a connecting door.
    surface: on the nightstand
    hiding: between the mattress and the box spring
    device: a laptop open on the other bed

  - id: rest-stop
    tags: [roadside]
    word: wayside
    name: the highway rest stop
    found: in the lobby of the highway rest stop
    look: A brick hut with two vending machines and a state map. So many fingers have touched YOU ARE HERE that the town is worn away.
    access: Cones block the ramp, and the caretaker moves them for anyone in a safety vest. All night, truckers park there anyway.
    surface: on top of the brochure rack
    hiding: under the snack machine
    device: the highway department's camera

  - id: camper
    tags: [roadside]
    word: camper
    name: "{victim.name}'s camper"
    found: in {victim.his} camper at the county campground
    look: The awning is out and the wheels are chocked. A map on the door has stickers for thirty-one states, but not yet this one.
    access: The campground host wants the site back, and hopes that they have come to tow it. The gate shuts at ten, but only to cars.
    surface: on the fold-down table
    hiding: in the oven that serves as a filing cabinet
    device: a travel-diary camera clamped over the sink

  - id: truck-cab
    tags: [roadside]
    word: rig
    name: "{victim.name}'s truck"
    found: in the sleeper cab of {victim.his} truck
    look: The rig sits in the truck stop's last row, hitched to twenty tons of paper towels. The cab is carpeted, and tall enough to stand in.
    access: The fuel desk has the keys, and is expecting someone from the freight company. At night the other drivers keep watch, with tire thumpers.
    surface: on the dashboard
    hiding: in the locker under the bunk
    device: the insurer's in-cab camera

  - id: bus-depot
    tags: [roadside]
    word: depot
    name: the bus depot
    found: in the waiting room of the bus depot
    look: Twelve orange seats are bolted to the floor, facing a timetable with most of its towns taped over. Nobody has claimed the duffel bag.
    access: The agent comes in for the noon bus, and sells tickets around the police tape. The night drivers' door code is penciled on the frame.
    surface: on the end seat
    hiding: at the back of an unlatched locker
    device: the camera in the ticket window

  - id: coin-laundry
    tags: [roadside]
    word: laundry
    name: the coin laundry by the highway
    found: in the all-night laundry by the highway
    look: Ten washers face ten dryers under a buzzing light. One load is half folded, and every shirt is from somewhere else.
    access: The owner is losing $90 a day, and welcomes anyone who might speed things up. Having never closed before, he has shut the door with a bungee cord.
    surface: on the folding table
    hiding: down behind the last dryer
    device: the camera that guards the change machine
