format: 1

# Where a hunt is set. Any town, county or weather may meet any of the region's states.
#   towns, counties   invented. A county is given without the word County.
#   papers            follows the town's name: "the Orrin Grove Courier"
#   weather           one sentence of at most 12 words, ordinary for the whole season
region:
  - id: midwest
    name: Midwest
    states: [Illinois, Indiana, Iowa, Ohio, Wisconsin]
    towns: [Orrin Grove, Amsler, Bascom Center, New Tilsit, Carmody, Dunkel, Eberly, Fenn Prairie, Gantry, Halvard,
            Ansel Junction, Jessop Mills, Kettering Ford, Lindqvist, Mount Alder, Norbeck Corners, Ostrem, Pell Station,
            Quill Creek, Rademacher, St. Odile, Teller's Grove, Vander Lake, West Harmon]
    counties: [Aldrich, Brubaker, Corwith, Dellinger, Haskett, Kimmel, Loomis, Pruden, Stroud, Wendell]
    papers: [Courier, Republican, Pilot, Gazette, Plaindealer, Advocate]
    weather:
      winter:
        one_of:
          - Thin snow lies between the rows of corn stubble.
          - The sky is dishwater gray, and every car wears road salt.
          - Pickups idle empty outside the store, with their heaters running.
      spring:
        one_of:
          - The fields are mud, and so is everyone's doormat.
          - A steady wind keeps the flag rope clanking on its pole.
          - Showers cross the fields, visible ten minutes before they arrive.
      summer:
        one_of:
          - The air is sticky, and smells of cut grass.
          - Thunderheads pile up in the west, and mostly miss.
          - Window air conditioners hum up and down every street.
      fall:
        one_of:
          - A dry wind rattles whatever corn is still standing.
          - Jackets go on at breakfast and come off by noon.
          - Geese pass over, under a high, clean sky.

  - id: new-england
    name: New England
    states: [Maine, Massachusetts, New Hampshire, Vermont]
    towns: [Abbot's Mills, Bramhall Falls, Corliss Green, Dunsford, East Pomroy, Farrowby, Gilead Notch, Hatherly,
            Ipsley, Jewett Corner, Kenniston, Little Wexcombe, Marlbury, North Tarbox, Orcutt Village, Pellingham,
            Quimby Falls, Rindle, South Amity, Thaxter, Upper Sawtelle, Varnum Center, West Loring, Wickmere]
    counties: [Ashcombe, Bellingford, Cranmore, Dorrance, Hallam, Kenmoor, Pembury, Standish, Thornbury, Wexcombe]
    papers: [Transcript, Eagle, Packet, Monitor, Recorder, Journal]
    weather:
      winter:
        one_of:
          - Snowbanks have narrowed every street by a yard.
          - Woodsmoke stands straight up from the chimneys.
          - The sidewalks are glazed, and people walk in the road.
      spring:
        one_of:
          - The dirt roads are soft, and the brooks are loud.
          - A raw drizzle comes and goes over the hills.
          - It is warm in the sun and chilly everywhere else.
      summer:
        one_of:
          - The days are muggy, and the screen doors have swollen.
          - A breeze turns up the pale sides of the maple leaves.
          - Brief showers leave the stone walls steaming.
      fall:
        one_of:
          - Fog fills the river valley until midmorning.
          - Wet leaves stick to windshields and shoes.
          - The air is sharp, and somebody is always stacking firewood.

  - id: pacific-northwest
    name: Pacific Northwest
    states: [Oregon, Washington]
    towns: [Alder Slough, Bergstrom, Camp Eleven, Dunnage, Elk Ferry, Fir Landing, Gault, Hemlock Bar, Ivarson,
            Jarvi, Kettle Prairie, Lindahl Falls, McTeague, Nyland, Osprey Bend, Port Ansgar, Quarles Mill, Rudd Creek,
            Salal, Tolvanen, Upper Marten, Vesper Falls, Whipsaw, Yarrow Gap]
    counties: [Ansgar, Brannock, Corliss, Drummond, Ebey, Hultgren, Ledyard, McKay, Three Forks, Wyeth]
    papers: [Argus, Chronicle, Leader, Outlook, World, Review]
    weather:
      winter:
        one_of:
          - It rains without a break, and nobody carries an umbrella.
          - Clouds sit on the ridges, and headlights stay on all day.
          - Every gutter is running, and the moss is thriving.
      spring:
        one_of:
          - Sun and showers trade places every twenty minutes.
          - The river runs high and green under a pale sky.
          - The firs go on dripping long after each rain.
      summer:
        one_of:
          - Morning overcast burns off by lunch.
          - The long, dry days smell of warm pitch.
          - The sky is clear, and everyone mentions the mountain.
      fall:
        one_of:
          - Mist hangs in the firs like wool on a fence.
          - A fine drizzle beads on sweaters without soaking in.
          - Dew stays on the spiderwebs until noon.

  - id: southeast
    name: Southeast
    states: [Alabama, Georgia, Mississippi, North Carolina, South Carolina]
    towns: [Alcorn Level, Bethel Ferry, Cato's Bluff, Dabney Station, Eudalia, Fontaine Mill, Gaskin Crossroads,
            Hebron Church, Ivey's Landing, Jubal, Kinchen, Loftis, Mount Tirzah, New Canty, Ozella, Pettibone,
            Quarterman, Rainey's Store, Sweetgum Ford, Tarpley, Ulmer's Chapel, Vashti Springs, Wimbish, Yancey Grove]
    counties: [Alston, Bellamy, Culver, Dabney, Gaither, Hargrove, Merritt, Pettway, Sizemore, Tarver]
    papers: [Democrat, Progress, Messenger, Clarion, Dispatch, Ledger]
    weather:
      winter:
        one_of:
          - A chilly rain darkens the pines and the clay.
          - Frost whitens the yards, and is gone by nine.
          - It is forty-five degrees, and everyone is dressed for the Arctic.
      spring:
        one_of:
          - Pollen has turned every windshield yellow.
          - Warm showers blow through and set the frogs going.
          - It is mild enough to leave the windows open.
      summer:
        one_of:
          - Eyeglasses fog the moment anyone steps outdoors.
          - It thunders at four each afternoon, and cools nothing.
          - Shirts stick to backs, and people park for the shade.
      fall:
        one_of:
          - The days are warm and dry, and dust follows every truck.
          - Ground fog lies on the bottomland at sunup.
          - A light wind brings pine straw down on the roofs.

  - id: southwest
    name: Southwest
    states: [Arizona, Nevada, New Mexico]
    towns: [Agua Lenta, Bitter Tank, Caliche Wells, Dos Cuervos, El Descanso, Fort Larrabee, Gypsum Flat, Hatcher's Well,
            Isidro Springs, Jornada Gap, Kincaid Siding, La Tinaja, Mule Spring, Nueva Loma, Ojo Pardo, Piedra Sola,
            Quartz Butte, Rincon Seco, San Telmo, Tres Norias, Ulibarri, Vado Ancho, Whitlow Mesa, Yeso Junction]
    counties: [Almagre, Bascom, Cienega, Escalera, Larrabee, Mesquite, Peralta, Salinero, Tinaja, Verdugo]
    papers: [Miner, Independent, Sun, Prospector, Headlight, Range]
    weather:
      winter:
        one_of:
          - The sun is warm, but the shade needs a coat.
          - Snow shows on the far peaks and nowhere else.
          - Nights are cold, and so clear that the stars look close.
      spring:
        one_of:
          - The wind rises at noon and puts grit in every sandwich.
          - Tumbleweeds are stacking up along the west fences.
          - Dust devils wander the flats under an empty sky.
      summer:
        one_of:
          - Seat belt buckles are too hot to touch by ten.
          - Clouds build over the mountains, trailing rain that never lands.
          - The highway shimmers, and sweat dries before it shows.
      fall:
        one_of:
          - The air is still, and you can see sixty miles.
          - The day's warmth leaves the minute the sun does.
          - It is bright and dry, and everyone's lips are chapped.

  - id: west-coast
    name: West Coast
    states: [California, Oregon]
    towns: [Abalone Point, Bellmar, Cape Serrano, Dorrit's Landing, Estero Beach, Farallon View, Gull Harbor,
            Hollis Bay, Iverson Beach, Junipero, Kelp Rock, Laurel Mesa, Madrone Flat, North Almira, Otter Shoals,
            Port Amparo, Quarry Cove, Rio Manso, San Lauro, Tanoak, Union Wharf, Valmar, Whaler's Rest, Zinnia]
    counties: [Almira, Bodega, Cabrillo, Del Cabo, Estero, Larkin, Madrone, Pacheco, Stockard, Vizcaino]
    papers: [Beacon, Tribune, Breeze, Register, Sentinel, Light]
    weather:
      winter:
        one_of:
          - Rain comes in off the ocean, with bright gaps between.
          - The hills are green, and the air is damp and cool.
          - Gulls sit out the wind on the ball field.
      spring:
        one_of:
          - A stiff sea breeze flattens the new grass every afternoon.
          - The sun is out, but nobody gives up a sweatshirt.
          - Low clouds drift inland, dropping a sprinkle now and then.
      summer:
        one_of:
          - Fog lifts at eleven and is back for supper.
          - It is hot ten miles inland, and sixty-two degrees here.
          - Dry grass hisses on the hills in the onshore wind.
      fall:
        one_of:
          - The days are clear and mild, with hardly any wind.
          - A salt haze softens everything past the next block.
          - Heavy dew drips off the eaves each morning.
