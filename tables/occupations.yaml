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
