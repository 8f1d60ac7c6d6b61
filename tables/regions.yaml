format: 1

# Where a hunt is set. Any town, county or weather may meet any of the region's states.
#   towns, counties   invented. A county is given without the word County.
#   neighbors         the regions that a season may drive to next
#   papers            follows the town's name: "the Orrin Grove Courier"
#   weather           one sentence of at most 12 words, for each month
region:
  - id: midwest
    neighbors: [new-england, southeast, southwest, pacific-northwest]
    name: Midwest
    states: [Illinois, Indiana, Iowa, Michigan, Ohio, Wisconsin]
    towns: [Orrin Grove, Amsler, Bascom Center, New Tilsit, Carmody, Dunkel, Eberly, Fenn Prairie, Gantry, Halvard,
            Ansel Junction, Jessop Mills, Kettering Ford, Lindqvist, Mount Alder, Norbeck Corners, Ostrem, Pell Station,
            Quill Creek, Rademacher, St. Odile, Teller's Grove, Vander Lake, West Harmon]
    counties: [Aldrich, Brubaker, Corwith, Dellinger, Haskett, Kimmel, Loomis, Pruden, Stroud, Wendell]
    papers: [Courier, Republican, Pilot, Gazette, Plaindealer, Advocate]
    weather:
      january:
        one_of:
          - It is nine degrees, and the snow squeaks underfoot.
          - Pickups idle empty outside the store, with their heaters running.
      february:
        one_of:
          - The sky is dishwater gray, and every car wears road salt.
          - The plowed heaps in the parking lots have gone black.
      march:
        one_of:
          - The fields are mud, and so is everyone's doormat.
          - It thaws by day, and every puddle freezes again by supper.
      april:
        one_of:
          - A steady wind keeps the flag rope clanking on its pole.
          - Cold showers keep the planters waiting in their sheds.
      may:
        one_of:
          - Showers cross the fields, visible ten minutes before they arrive.
          - The lilacs are out, and so is every lawn mower.
      june:
        one_of:
          - The air is sticky, and smells of cut grass.
          - It stays light until nine, and then the fireflies start.
      july:
        one_of:
          - Thunderheads pile up in the west, and mostly miss.
          - It is ninety degrees, and the corn hides every crossroads.
      august:
        one_of:
          - Window air conditioners hum up and down every street.
          - The lawns have browned, and the cicadas never let up.
      september:
        one_of:
          - Jackets go on at breakfast and come off by noon.
          - The bean fields are turning yellow under a mild sun.
      october:
        one_of:
          - A dry wind rattles whatever corn is still standing.
          - Combines work late, in clouds of their own dust.
      november:
        one_of:
          - Geese pass over, under a high, clean sky.
          - The trees are bare, and the first sleet ticks on windshields.
      december:
        one_of:
          - Thin snow lies between the rows of corn stubble.
          - It is dark by supper, and the wind comes straight from Canada.

  - id: new-england
    neighbors: [midwest, southeast]
    name: New England
    states: [Maine, Massachusetts, New Hampshire, Vermont]
    towns: [Abbot's Mills, Bramhall Falls, Corliss Green, Dunsford, East Pomroy, Farrowby, Gilead Notch, Hatherly,
            Ipsley, Jewett Corner, Kenniston, Little Wexcombe, Marlbury, North Tarbox, Orcutt Village, Pellingham,
            Quimby Falls, Rindle, South Amity, Thaxter, Upper Sawtelle, Varnum Center, West Loring, Wickmere]
    counties: [Ashcombe, Bellingford, Cranmore, Dorrance, Hallam, Kenmoor, Pembury, Standish, Thornbury, Wexcombe]
    papers: [Transcript, Eagle, Packet, Monitor, Recorder, Journal]
    weather:
      january:
        one_of:
          - Woodsmoke stands straight up from the chimneys.
          - It is cold enough that the house nails pop at night.
      february:
        one_of:
          - Snowbanks have narrowed every street by a yard.
          - Icicles as long as oars hang from the eaves.
      march:
        one_of:
          - The dirt roads are soft, and the brooks are loud.
          - Sap buckets are out, over a foot of gray snow.
      april:
        one_of:
          - A raw drizzle comes and goes over the hills.
          - The last snow lies along the north side of the walls.
      may:
        one_of:
          - It is warm in the sun and chilly everywhere else.
          - The apple trees are in bloom, and the blackflies are biting.
      june:
        one_of:
          - A breeze turns up the pale sides of the maple leaves.
          - The evenings are long and cool, and smell of first-cut hay.
      july:
        one_of:
          - The days are muggy, and the screen doors have swollen.
          - Thunder wanders around the hills most afternoons.
      august:
        one_of:
          - Brief showers leave the stone walls steaming.
          - The days are hot, but the nights already want a blanket.
      september:
        one_of:
          - Fog fills the river valley until midmorning.
          - The swamp maples have turned, under a hard blue sky.
      october:
        one_of:
          - Wet leaves stick to windshields and shoes.
          - There is frost at dawn, and a tour bus by ten.
      november:
        one_of:
          - The air is sharp, and somebody is always stacking firewood.
          - The woods are bare and gray, and the ponds have a skin.
      december:
        one_of:
          - The sidewalks are glazed, and people walk in the road.
          - Light snow falls, and the sun is gone by quarter past four.

  - id: pacific-northwest
    neighbors: [west-coast, southwest, midwest]
    name: Pacific Northwest
    states: [Oregon, Washington]
    towns: [Alder Slough, Bergstrom, Camp Two, Dunnage, Elk Ferry, Fir Landing, Gault, Hemlock Bar, Ivarson,
            Jarvi, Kettle Prairie, Lindahl Falls, McTeague, Nyland, Osprey Bend, Port Ansgar, Quarles Mill, Rudd Creek,
            Salal, Tolvanen, Upper Marten, Vesper Falls, Whipsaw, Yarrow Gap]
    counties: [Ansgar, Brannock, Corliss, Drummond, Ebey, Hultgren, Ledyard, McKay, Three Forks, Wyeth]
    papers: [Argus, Chronicle, Leader, Outlook, World, Review]
    weather:
      january:
        one_of:
          - It rains without a break, and nobody carries an umbrella.
          - Wet snow falls overnight, and is slush by nine.
      february:
        one_of:
          - Every gutter is running, and the moss is thriving.
          - One false day of spring has brought out shorts and crocuses.
      march:
        one_of:
          - Sun and showers trade places every twenty minutes.
          - Hail bounces off the daffodils, and is gone in a minute.
      april:
        one_of:
          - The firs go on dripping long after each rain.
          - Wet cherry petals are pasted to every parked car.
      may:
        one_of:
          - The river runs high and green under a pale sky.
          - Cottonwood fluff drifts through the mild afternoons.
      june:
        one_of:
          - Morning overcast burns off by lunch.
          - It is fifty-eight and gray, and people apologize for it.
      july:
        one_of:
          - The sky is clear, and everyone mentions the mountain.
          - It has not rained in weeks, and dusk lasts until ten.
      august:
        one_of:
          - The long, dry days smell of warm pitch.
          - The roadside blackberries are ripe, and gray with dust.
      september:
        one_of:
          - Dew stays on the spiderwebs until noon.
          - The afternoons are gold and still, and the nights turn cool.
      october:
        one_of:
          - Mist hangs in the firs like wool on a fence.
          - The rains are back, and mushrooms are up in every lawn.
      november:
        one_of:
          - A fine drizzle beads on sweaters without soaking in.
          - Gusts throw fir boughs across the roads.
      december:
        one_of:
          - Clouds sit on the ridges, and headlights stay on all day.
          - The low pastures are flooded, and it is dark by half past four.

  - id: southeast
    neighbors: [midwest, new-england, southwest]
    name: Southeast
    states: [Alabama, Georgia, Mississippi, North Carolina, South Carolina]
    towns: [Alcorn Level, Bethel Ferry, Cato's Bluff, Dabney Station, Eudalia, Fontaine Mill, Gaskin Crossroads,
            Hebron Church, Ivey's Landing, Jubal, Kinchen, Loftis, Mount Tirzah, New Canty, Ozella, Pettibone,
            Quarterman, Rainey Crossing, Sweetgum Ford, Tarpley, Ulmer's Chapel, Vashti Springs, Wimbish, Yancey Grove]
    counties: [Alston, Bellamy, Culver, Dabney, Gaither, Hargrove, Merritt, Pettway, Sizemore, Tarver]
    papers: [Democrat, Progress, Messenger, Clarion, Dispatch, Ledger]
    weather:
      january:
        one_of:
          - It is forty-five degrees, and everyone is dressed for the Arctic.
          - Snow is rumored, and the store is out of bread.
      february:
        one_of:
          - A chilly rain darkens the pines and the clay.
          - Daffodils are up in the ditches, under a raw gray sky.
      march:
        one_of:
          - Warm showers blow through and set the frogs going.
          - The redbuds are out, and the wind cannot settle.
      april:
        one_of:
          - Pollen has turned every windshield yellow.
          - The mornings are cool, and the azaleas are showing off.
      may:
        one_of:
          - It is mild enough to leave the windows open.
          - The nights are warm, and heavy with honeysuckle.
      june:
        one_of:
          - It thunders at four each afternoon, and cools nothing.
          - The kudzu has reached the stop signs again.
      july:
        one_of:
          - Eyeglasses fog the moment anyone steps outdoors.
          - It is still eighty at midnight, and the katydids are deafening.
      august:
        one_of:
          - Shirts stick to backs, and people park for the shade.
          - The sky is white with heat, and the dogs stay under porches.
      september:
        one_of:
          - Ground fog lies on the bottomland at sunup.
          - The tail of a Gulf storm brings warm rain in bands.
      october:
        one_of:
          - The days are warm and dry, and dust follows every truck.
          - Cotton lint lines the roadsides, under a deep blue sky.
      november:
        one_of:
          - A light wind brings pine straw down on the roofs.
          - The mornings are crisp, and somebody is burning leaves.
      december:
        one_of:
          - Frost whitens the yards, and is gone by nine.
          - It is damp and fifty, and mistletoe shows in the bare oaks.

  - id: southwest
    neighbors: [west-coast, pacific-northwest, midwest, southeast]
    name: Southwest
    states: [Arizona, Nevada, New Mexico]
    towns: [Agua Lenta, Bitter Tank, Caliche Wells, Dos Cuervos, El Descanso, Fort Larrabee, Gypsum Flat, Hatcher's Well,
            Isidro Springs, Jornada Gap, Kincaid Siding, La Tinaja, Mule Spring, Nueva Loma, Ojo Pardo, Piedra Sola,
            Quartz Butte, Rincon Seco, San Telmo, Tres Norias, Ulibarri, Vado Ancho, Whitlow Mesa, Yeso Junction]
    counties: [Almagre, Bascom, Cienega, Escalera, Larrabee, Mesquite, Peralta, Salinero, Tinaja, Verdugo]
    papers: [Miner, Independent, Sun, Prospector, Headlight, Range]
    weather:
      january:
        one_of:
          - Snow shows on the far peaks and nowhere else.
          - Stock tanks freeze overnight, and the town smells of piñon smoke.
      february:
        one_of:
          - The sun is warm, but the shade needs a coat.
          - A rare soft rain has darkened the gravel yards.
      march:
        one_of:
          - Tumbleweeds are stacking up along the west fences.
          - It is seventy at noon, and near freezing by dawn.
      april:
        one_of:
          - The wind rises at noon and puts grit in every sandwich.
          - Blowing dust has turned the horizon tan.
      may:
        one_of:
          - Dust devils wander the flats under an empty sky.
          - The cactus is in flower, and the swamp coolers are starting up.
      june:
        one_of:
          - Seat belt buckles are too hot to touch by ten.
          - The highway shimmers, and sweat dries before it shows.
      july:
        one_of:
          - Clouds build over the mountains, trailing rain that never lands.
          - Dry lightning walks along the mesas every evening.
      august:
        one_of:
          - Afternoon cloudbursts fill the washes, and are over in twenty minutes.
          - The nights are hot, and smell of wet creosote bush.
      september:
        one_of:
          - It is bright and dry, and everyone's lips are chapped.
          - The heat has broken, and chiles are roasting outside the market.
      october:
        one_of:
          - The air is still, and you can see sixty miles.
          - The cottonwoods along the wash have gone yellow.
      november:
        one_of:
          - The day's warmth leaves the minute the sun does.
          - Thin, high clouds make long red sunsets.
      december:
        one_of:
          - Nights are cold, and so clear that the stars look close.
          - Frost furs the windshields, and is gone at first sun.

  - id: west-coast
    neighbors: [pacific-northwest, southwest]
    name: West Coast
    states: [California]
    towns: [Abalone Point, Bellmar, Cape Serrano, Dorrit's Landing, Estero Beach, Farallon View, Gull Harbor,
            Hollis Bay, Iverson Beach, Junipero, Kelp Rock, Laurel Mesa, Madrone Flat, North Almira, Otter Shoals,
            Port Amparo, Quarry Cove, Rio Manso, San Lauro, Tanoak, Union Wharf, Valmar, Whaler's Rest, Zinnia]
    counties: [Almira, Bodega, Cabrillo, Del Cabo, Estero, Larkin, Madrone, Pacheco, Stockard, Vizcaino]
    papers: [Beacon, Tribune, Breeze, Register, Sentinel, Light]
    weather:
      january:
        one_of:
          - Rain comes in off the ocean, with bright gaps between.
          - The surf is so big that it can be heard downtown.
      february:
        one_of:
          - The hills are green, and the air is damp and cool.
          - Wild mustard is blooming between the showers.
      march:
        one_of:
          - Low clouds drift inland, dropping a sprinkle now and then.
          - The creeks are full, and the air has been rinsed clean.
      april:
        one_of:
          - A stiff sea breeze flattens the new grass every afternoon.
          - Poppies open on the road cuts whenever the sun shows.
      may:
        one_of:
          - The sun is out, but nobody gives up a sweatshirt.
          - The hills are fading from green to tan, under a gray lid.
      june:
        one_of:
          - Fog lifts at eleven and is back for supper.
          - The overcast has not broken in nine days.
      july:
        one_of:
          - It is hot ten miles inland, and sixty-two degrees here.
          - Fog drips from the cypresses, and the tourists are buying fleeces.
      august:
        one_of:
          - Dry grass hisses on the hills in the onshore wind.
          - The mornings are gray, and the afternoons smell of dust and fennel.
      september:
        one_of:
          - The days are clear and mild, with hardly any wind.
          - The real summer has come at last, and nobody owns a fan.
      october:
        one_of:
          - A salt haze softens everything past the next block.
          - A hot, dry wind is blowing out to sea.
      november:
        one_of:
          - Heavy dew drips off the eaves each morning.
          - The first rain since spring has made the roads slick.
      december:
        one_of:
          - Gulls sit out the wind on the ball field.
          - High tides slop over the low road, under a cold, bright sky.
