format: 1

# What any local can tell a visitor. It is older than any incident, and holds nothing uncanny.
history:
  - id: stolen-county-seat
    suits: {region: [midwest]}
    text: >-
      In 1871 forty men from {town} stole the county records by night, in a hay wagon. The town that they robbed still
      refuses to play them at football.
  - id: button-works
    suits: {region: [midwest]}
    text: >-
      {town} once cut shirt buttons from river mussels. Plastic ended that, and the alleys are still paved with shells
      full of round holes.
  - id: two-lutherans
    suits: {region: [midwest]}
    text: >-
      Two Lutheran churches face each other across Second Street. They split in 1918 over whether to preach in English,
      and now share a snowblower.
  - id: one-car-company
    suits: {region: [midwest]}
    text: >-
      The {town} Motor Company built nineteen cars in 1911. The last one leads every parade, on a trailer.
  - id: canning-camp
    suits: {region: [midwest]}
    text: >-
      German prisoners of war canned peas at the fairground in 1944. Three came back afterward, and one was mayor for
      twenty years.
  - id: late-canal
    suits: {region: [midwest]}
    text: >-
      {town} borrowed a fortune to dig a canal, and finished it the year the railroad came. The dry locks are now a
      skate park.
  - id: moved-meetinghouse
    suits: {region: [new-england]}
    text: >-
      The meetinghouse was dragged downhill by sixty oxen in 1826, with the losing side of the vote still sitting in it.
  - id: ice-trade
    suits: {region: [new-england]}
    text: >-
      Ice from the {town} pond once went by way of Boston to Calcutta. That is why the library has a carved elephant on
      each side of the door.
  - id: shoe-shop
    suits: {region: [new-england]}
    text: >-
      The shoe mill brought half the town's great-grandparents down from Quebec. It shut in 1974, and its noon whistle is
      still blown by a volunteer.
  - id: year-without-summer
    suits: {region: [new-england]}
    text: >-
      It snowed here in June of 1816, and a third of {town} left for Ohio. Families who stayed still bring it up.
  - id: spite-house
    suits: {region: [new-england]}
    text: >-
      The house on the green is nine feet wide. A storekeeper built it in 1854 to block his brother's view, and lived in
      it for thirty years.
  - id: wrong-soldier
    suits: {region: [new-england]}
    text: >-
      The foundry sent {town} the wrong Civil War statue, a sailor. Town meeting has tabled the matter every March since
      1889.
  - id: two-plats
    suits: {region: [pacific-northwest]}
    text: >-
      Two founders platted {town} from opposite ends, and would not compare maps. Every street takes a jog at Division
      Avenue.
  - id: stump-post-office
    suits: {region: [pacific-northwest]}
    text: >-
      The first post office was a hollow cedar stump with a roof on it. It is behind the bank, and teenagers are
      regularly asked to come out of it.
  - id: finn-hall
    suits: {region: [pacific-northwest]}
    text: >-
      Finnish loggers struck here in 1917, for eight hours and clean bedding, and won. Their hall still runs a public
      sauna on Fridays.
  - id: kept-orchard
    suits: {region: [pacific-northwest]}
    text: >-
      When the Hayashi family was interned in 1942, one neighbor worked their orchard and banked every cent for them.
      Nobody else did likewise, and the museum now says so.
  - id: fishing-rights
    suits: {region: [pacific-northwest]}
    text: >-
      Tribal fishers were arrested at the bridge thirteen times in the 1960s, for using their treaty rights. One of them
      lived to cut the ribbon on the new bridge, which is named for her.
  - id: rail-car-town
    suits: {region: [pacific-northwest]}
    text: >-
      {town} began as a logging camp on flatcars, and stayed where the locomotive broke down. The oldest houses are all
      exactly ten feet wide.
  - id: round-town
    suits: {region: [southeast]}
    text: >-
      The town limits are a perfect circle, half a mile from a depot that is no longer there. The liquor store stands one
      foot outside it.
  - id: rosenwald-school
    suits: {region: [southeast]}
    text: >-
      Black farmers built the two-room school in 1923, each giving a bale or a month's labor. Its graduates hold a reunion
      that fills every bed in {county}.
  - id: mill-league
    suits: {region: [southeast]}
    text: >-
      The cotton mill hired men for their curveballs, and its team once beat the Yankees in an exhibition. The score is
      painted on the water tower.
  - id: mule-day
    suits: {region: [southeast]}
    text: >-
      {town} was the biggest mule market in the state. Main Street is a hundred feet wide, so that a team could turn
      around.
  - id: two-barbecues
    suits: {region: [southeast]}
    text: >-
      Two sisters divided their father's barbecue recipe in 1958, and opened across the road from each other. Candidates
      for sheriff must eat at both.
  - id: burned-courthouse
    suits: {region: [southeast]}
    text: >-
      The courthouse has burned three times, always just before an audit. The present one is solid concrete.
  - id: acequia
    suits: {region: [southwest]}
    text: >-
      The irrigation ditch is older than the state. Every household still owes it a day's digging each spring, and
      the ditch boss outranks the mayor.
  - id: bypassed
    suits: {region: [southwest]}
    text: >-
      {town} had fourteen motor courts until the interstate opened in 1973. The neon signs are all kept lit, though most
      stand in front of nothing.
  - id: salted-mine
    suits: {region: [southwest]}
    text: >-
      The town was founded on a silver strike that had been loaded into the rock with a shotgun. By the time that came
      out, people had planted trees.
  - id: camel-corps
    suits: {region: [southwest]}
    text: >-
      The Army tried camels here in 1858, and turned them loose. An ordinance still forbids riding one on the sidewalk,
      and the school teams are the Fighting Dromedaries.
  - id: false-front
    suits: {region: [southwest]}
    text: >-
      The Old West block was built for a movie in 1951, and has no back. The real old town was torn down to improve the
      shot.
  - id: sheep-boarding-house
    suits: {region: [southwest]}
    text: >-
      Basque sheepherders wintered at the hotel by the tracks. It still serves one supper, at one long table, at six, and
      latecomers go hungry.
  - id: sardine-bust
    suits: {region: [west-coast]}
    text: >-
      The sardines quit coming in 1951. Each cannery had its own whistle, and the oldest residents can still hum the one
      that called their mothers to work.
  - id: wreck-lumber
    suits: {region: [west-coast]}
    text: >-
      A lumber schooner broke up on the bar in 1907, and no cargo was ever recovered. Forty houses went up in {town} that
      summer.
  - id: holy-ghost-hall
    suits: {region: [west-coast]}
    text: >-
      Dairy families from the Azores built the big white hall. Once a year they feed beef and bread soup to anyone who
      walks in, about four thousand people.
  - id: commune
    suits: {region: [west-coast]}
    text: >-
      A commune bought the ridge in 1969, to abolish property. Its survivors own most of downtown, and are strict about
      parking.
  - id: moving-street
    suits: {region: [west-coast]}
    text: >-
      A fault runs under Third Street, and moves the curb half an inch a year. The same two neighbors have been in court
      over a fence since 1978.
  - id: seaweed-camp
    suits: {region: [west-coast]}
    text: >-
      Chinese families dried kelp and abalone on the point from the 1860s, until they were driven out. Their descendants
      bought it back, and charge the yacht club rent.
