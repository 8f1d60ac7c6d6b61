format: 1

# Jobs for people whose plot gives them none. `where` follows "Found", and says where they are by day.
# `age` is young (under 25), adult (25 to 66) or old.
occupation:
  - {id: bus-driver, name: school bus driver, where: at the bus barn between runs, suits: {age: [adult]}}
  - {id: mechanic, name: mechanic, where: under somebody else's pickup, suits: {age: [adult]}}
  - {id: bank-teller, name: bank teller, where: at the one open window of the bank, suits: {age: [adult]}}
  - {id: barber, name: barber, where: "at the barbershop, reading in the customer's chair", suits: {age: [adult, old]}}
  - {id: librarian, name: librarian, where: clearing a jam in the library's copier, suits: {age: [adult]}}
  - {id: fry-cook, name: short-order cook, where: "at the diner's grill, six tickets behind", suits: {age: [adult]}}
  - {id: plumber, name: plumber, where: "at the laundromat, with one arm down a drain", suits: {age: [adult]}}
  - {id: hygienist, name: dental hygienist, where: "at the dentist's, between mouths", suits: {age: [adult]}}
  - {id: tow-driver, name: tow truck driver, where: "parked by the bad curve, waiting", suits: {age: [adult]}}
  - {id: clinic-nurse, name: nurse, where: eating lunch on the clinic's back steps, suits: {age: [adult]}}
  - {id: insurance-agent, name: insurance agent, where: in a storefront full of free calendars, suits: {age: [adult]}}
  - {id: bartender, name: bartender, where: signing for kegs in the alley behind the tavern, suits: {age: [adult]}}
  - {id: electrician, name: electrician, where: head and shoulders inside the post office ceiling, suits: {age: [adult]}}
  - {id: dog-groomer, name: dog groomer, where: "at the grooming parlor, losing to a sheepdog", suits: {age: [adult]}}
  - {id: butcher, name: butcher, where: by ringing the bell at the meat counter, suits: {age: [adult]}}
  - {id: real-estate-agent, name: real estate agent, where: holding an open house that nobody has come to, suits: {age: [adult]}}
  - {id: welder, name: welder, where: "at the machine shop, behind the sparks", suits: {age: [adult]}}
  - {id: band-director, name: band director, where: "in the high school band room, straightening a trombone", suits: {age: [adult]}}
  - {id: meter-reader, name: meter reader, where: "in one side yard or another, carrying dog biscuits", suits: {age: [adult]}}
  - {id: baker, name: baker, where: "at the bakery, floured to the elbows", suits: {age: [adult]}}
  - {id: bookkeeper, name: bookkeeper, where: "upstairs at the lumberyard, hunting a missing $11", suits: {age: [adult, old]}}
  - {id: road-flagger, name: road crew flagger, where: holding up traffic at the county bridge, suits: {age: [adult]}}
  - {id: day-care-owner, name: day care owner, where: "at the day care, and free only during nap time", suits: {age: [adult]}}
  - {id: house-painter, name: house painter, where: on a plank in the Methodists' stairwell, suits: {age: [adult]}}
  - {id: motel-clerk, name: motel clerk, where: folding towels behind the front desk, suits: {age: [adult]}}
  - {id: dump-attendant, name: dump attendant, where: "at the town dump, in a booth furnished from it", suits: {age: [adult, old]}}

  - {id: carhop, name: carhop, where: on skates at the drive-in, suits: {age: [young]}}
  - {id: grocery-bagger, name: grocery bagger, where: rounding up carts in the supermarket lot, suits: {age: [young]}}
  - {id: pizza-driver, name: pizza driver, where: "at the pizza place, folding boxes until the phone rings", suits: {age: [young]}}
  - {id: usher, name: movie usher, where: scraping gum off row F at the theater, suits: {age: [young]}}
  - {id: dishwasher, name: dishwasher, where: on an upturned bucket behind the steakhouse, suits: {age: [young, adult]}}
  - {id: babysitter, name: babysitter, where: towing someone's twins down Main Street in a wagon, suits: {age: [young]}}
  - {id: feed-store-hand, name: feed store hand, where: slinging fifty-pound sacks off the loading dock, suits: {age: [young, adult]}}
  - {id: gas-cashier, name: gas station cashier, where: "at the register, guarding the restroom key", suits: {age: [young, adult]}}

  - {id: retired-mail-carrier, name: retired mail carrier, where: still walking the old route, suits: {age: [old]}}
  - {id: retired-teacher, name: retired English teacher, where: "at the library, marking up the newspaper in red", suits: {age: [old]}}
  - {id: retired-farmer, name: retired farmer, where: "at the diner, on a fifth free refill", suits: {age: [old]}}
  - {id: organist, name: church organist, where: "in the choir loft, practicing in socks", suits: {age: [old, adult]}}
  - {id: thrift-volunteer, name: thrift store volunteer, where: "in back of the thrift store, checking the pockets", suits: {age: [old]}}
  - {id: retired-trucker, name: retired trucker, where: "on the porch, criticizing how people park", suits: {age: [old]}}
  - {id: bingo-caller, name: bingo caller, where: testing the microphone at the senior center, suits: {age: [old]}}
  - {id: retired-pharmacist, name: retired pharmacist, where: "on the drugstore bench, giving second opinions", suits: {age: [old]}}
