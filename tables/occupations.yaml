format: 1

# Jobs for people whose plot gives them none. `where` follows "Found", and says where they are by day.
# `age` is young (under 25), adult (25 to 66) or old.
# `good_at` and `build` give the stats of someone made up in play. `good_at` is one or two of search, talk, research,
# lore, medicine, science, tech, sneak, track and force, with the best first. `build` is tough (can brawl) or armed
# (carries a pistol). Without it, the old are frail and everyone else is ordinary.
occupation:
  - {id: bus-driver, name: school bus driver, where: at the bus barn between runs, suits: {age: [adult]},
     good_at: [search]}
  - {id: mechanic, name: mechanic, where: under somebody else's pickup, suits: {age: [adult]},
     good_at: [tech, force], build: tough}
  - {id: bank-teller, name: bank teller, where: at the one open window of the bank, suits: {age: [adult]},
     good_at: [research, talk]}
  - {id: barber, name: barber, where: "at the barbershop, reading in the customer's chair", suits: {age: [adult, old]},
     good_at: [talk]}
  - {id: librarian, name: librarian, where: clearing a jam in the library's copier, suits: {age: [adult]},
     good_at: [research, lore]}
  - {id: fry-cook, name: short-order cook, where: "at the diner's grill, six tickets behind", suits: {age: [adult]},
     good_at: [talk]}
  - {id: plumber, name: plumber, where: "at the laundromat, with one arm down a drain", suits: {age: [adult]},
     good_at: [tech, search]}
  - {id: hygienist, name: dental hygienist, where: "at the dentist's, between mouths", suits: {age: [adult]},
     good_at: [medicine]}
  - {id: tow-driver, name: tow truck driver, where: "parked by the bad curve, waiting", suits: {age: [adult]},
     good_at: [force, tech], build: armed}
  - {id: clinic-nurse, name: nurse, where: eating lunch on the clinic's back steps, suits: {age: [adult]},
     good_at: [medicine, talk]}
  - {id: insurance-agent, name: insurance agent, where: in a storefront full of free calendars, suits: {age: [adult]},
     good_at: [talk, research]}
  - {id: bartender, name: bartender, where: signing for kegs in the alley behind the tavern, suits: {age: [adult]},
     good_at: [talk, force], build: tough}
  - {id: electrician, name: electrician, where: head and shoulders inside the post office ceiling, suits: {age: [adult]},
     good_at: [tech]}
  - {id: dog-groomer, name: dog groomer, where: "at the grooming parlor, losing to a sheepdog", suits: {age: [adult]},
     good_at: [track, medicine]}
  - {id: butcher, name: butcher, where: by ringing the bell at the meat counter, suits: {age: [adult]},
     good_at: [force, medicine], build: tough}
  - {id: real-estate-agent, name: real estate agent, where: holding an open house that nobody has come to, suits: {age: [adult]},
     good_at: [talk, search]}
  - {id: welder, name: welder, where: "at the machine shop, behind the sparks", suits: {age: [adult]},
     good_at: [force, tech], build: tough}
  - {id: band-director, name: band director, where: "in the high school band room, straightening a trombone", suits: {age: [adult]},
     good_at: [talk]}
  - {id: meter-reader, name: meter reader, where: "in one side yard or another, carrying dog biscuits", suits: {age: [adult]},
     good_at: [sneak, search]}
  - {id: baker, name: baker, where: "at the bakery, floured to the elbows", suits: {age: [adult]},
     good_at: [science]}
  - {id: bookkeeper, name: bookkeeper, where: "upstairs at the lumberyard, hunting a missing $11", suits: {age: [adult, old]},
     good_at: [research, search]}
  - {id: road-flagger, name: road crew flagger, where: holding up traffic at the county bridge, suits: {age: [adult]},
     good_at: [search], build: tough}
  - {id: day-care-owner, name: day care owner, where: "at the day care, and free only during nap time", suits: {age: [adult]},
     good_at: [talk, medicine]}
  - {id: house-painter, name: house painter, where: on a plank in the Methodists' stairwell, suits: {age: [adult]},
     good_at: [search]}
  - {id: motel-clerk, name: motel clerk, where: folding towels behind the front desk, suits: {age: [adult]},
     good_at: [search, talk]}
  - {id: dump-attendant, name: dump attendant, where: "at the town dump, in a booth furnished from it", suits: {age: [adult, old]},
     good_at: [search, track]}
  - {id: locksmith, name: locksmith, where: "in the bank lot, getting a key ring out of a locked sedan", suits: {age: [adult]},
     good_at: [sneak, tech]}
  - {id: animal-control, name: animal control officer, where: lying beside a porch with an open can of tuna, suits: {age: [adult]},
     good_at: [track, medicine]}
  - {id: water-operator, name: water plant operator, where: "under the water tower, holding a vial to the light", suits: {age: [adult]},
     good_at: [science, tech]}
  - {id: paramedic, name: paramedic, where: "in the ambulance bay, reheating the same burrito", suits: {age: [adult]},
     good_at: [medicine, force]}
  - {id: tattooist, name: tattoo artist, where: "at the tattoo shop, turning a name into a rose", suits: {age: [adult]},
     good_at: [lore, talk]}
  - {id: tree-trimmer, name: tree trimmer, where: thirty feet up the courthouse oak, suits: {age: [adult]},
     good_at: [force, search], build: tough}
  - {id: repo-agent, name: repo agent, where: idling across the street from a very nice boat, suits: {age: [adult]},
     good_at: [sneak, track], build: armed}
  - {id: deeds-clerk, name: deeds clerk, where: "in the courthouse basement, on a rolling ladder", suits: {age: [adult]},
     good_at: [research]}
  - {id: portrait-photographer, name: portrait photographer, where: "at the studio, squeaking a toy at a baby", suits: {age: [adult]},
     good_at: [search, tech]}
  - {id: wrestling-coach, name: wrestling coach, where: "at the high school gym, mopping the mats", suits: {age: [adult]},
     good_at: [force, talk], build: tough}

  - {id: carhop, name: carhop, where: on skates at the drive-in, suits: {age: [young]},
     good_at: [talk]}
  - {id: grocery-bagger, name: grocery bagger, where: rounding up carts in the supermarket lot, suits: {age: [young]},
     good_at: [force]}
  - {id: pizza-driver, name: pizza driver, where: "at the pizza place, folding boxes until the phone rings", suits: {age: [young]},
     good_at: [search, track]}
  - {id: usher, name: movie usher, where: scraping gum off row F at the theater, suits: {age: [young]},
     good_at: [sneak, search]}
  - {id: dishwasher, name: dishwasher, where: on an upturned bucket behind the steakhouse, suits: {age: [young, adult]},
     good_at: [sneak]}
  - {id: babysitter, name: babysitter, where: towing someone's twins down Main Street in a wagon, suits: {age: [young]},
     good_at: [talk, search]}
  - {id: feed-store-hand, name: feed store hand, where: slinging fifty-pound sacks off the loading dock, suits: {age: [young, adult]},
     good_at: [force, track], build: tough}
  - {id: gas-cashier, name: gas station cashier, where: "at the register, guarding the restroom key", suits: {age: [young, adult]},
     good_at: [search]}
  - {id: lifeguard, name: lifeguard, where: "at the indoor pool, whistling at retirees", suits: {age: [young]},
     good_at: [medicine, search]}
  - {id: phone-repairer, name: phone repairer, where: "at the repair kiosk, picking rice out of a phone", suits: {age: [young]},
     good_at: [tech]}
  - {id: stable-hand, name: stable hand, where: "at the boarding stable, behind a wheelbarrow", suits: {age: [young]},
     good_at: [track, force], build: tough}
  - {id: sign-spinner, name: sign spinner, where: "outside the mattress store, dressed as a pillow", suits: {age: [young]},
     good_at: [search, talk]}

  - {id: retired-mail-carrier, name: retired mail carrier, where: still walking the old route, suits: {age: [old]},
     good_at: [search, talk]}
  - {id: retired-teacher, name: retired English teacher, where: "at the library, marking up the newspaper in red", suits: {age: [old]},
     good_at: [research, lore]}
  - {id: retired-farmer, name: retired farmer, where: "at the diner, on a fifth free refill", suits: {age: [old]},
     good_at: [track, science]}
  - {id: organist, name: church organist, where: "in the choir loft, practicing in socks", suits: {age: [old, adult]},
     good_at: [lore]}
  - {id: thrift-volunteer, name: thrift store volunteer, where: "in back of the thrift store, checking the pockets", suits: {age: [old]},
     good_at: [search]}
  - {id: retired-trucker, name: retired trucker, where: "on the porch, criticizing how people park", suits: {age: [old]},
     good_at: [tech, lore]}
  - {id: bingo-caller, name: bingo caller, where: testing the microphone at the senior center, suits: {age: [old]},
     good_at: [talk]}
  - {id: retired-pharmacist, name: retired pharmacist, where: "on the drugstore bench, giving second opinions", suits: {age: [old]},
     good_at: [medicine, science]}
  - {id: crossing-guard, name: crossing guard, where: "on a lawn chair at the corner, writing down speeders", suits: {age: [old]},
     good_at: [search]}
  - {id: retired-bailiff, name: retired bailiff, where: "in the back row of traffic court, predicting the fines", suits: {age: [old]},
     good_at: [talk, research], build: armed}
  - {id: genealogist, name: genealogist, where: "at the cemetery, correcting a headstone in chalk", suits: {age: [old]},
     good_at: [research, lore]}
  - {id: clock-repairer, name: clock repairer, where: "at the clock shop, and best avoided at noon", suits: {age: [old]},
     good_at: [tech, science]}
