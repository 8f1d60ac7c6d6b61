format: 1

# For `stat`. `might` and `speed` run from 1 to 5, where 2 is an ordinary adult.
animal:
  - {id: cat, name: Barn cat, might: 1, speed: 4, attack: Scratch, text: Fights only to get away.}
  - {id: crow, name: Crow, might: 1, speed: 4, attack: Peck, text: "Goes for the eyes, and remembers faces."}
  - {id: rattlesnake, name: Rattlesnake, might: 1, speed: 3, attack: Bite, text: A bite needs a hospital within hours.}
  - {id: dog, name: Guard dog, might: 2, speed: 3, attack: Bite, text: "Takes an arm, and holds on."}
  - {id: coyote, name: Coyote, might: 2, speed: 4, attack: Snap, text: Runs as soon as it is hurt.}
  - {id: wolf, name: Wolf, might: 3, speed: 4, attack: Bite, text: One draws the eye while the others circle.}
  - {id: hog, name: Feral hog, might: 3, speed: 2, attack: Tusks, text: "Charges, turns, and charges again."}
  - {id: cougar, name: Cougar, might: 3, speed: 5, attack: Pounce, text: Takes the last in line.}
  - {id: horse, name: Horse, might: 4, speed: 4, attack: Kick, text: Bolts if it has the room.}
  - {id: alligator, name: Alligator, might: 4, speed: 1, attack: Jaws, text: Drags whatever it bites toward water.}
  - {id: bull, name: Bull, might: 5, speed: 2, attack: Horns, text: Goes for whatever moves.}
  - {id: bear, name: Bear, might: 5, speed: 3, attack: Swipe, text: The first charge is a bluff.}
  - {id: rats, name: Rats, kind: swarm, attack: Small bites, text: They keep to walls and darkness.}
  - {id: wasps, name: Wasps, kind: swarm, attack: Stings, text: They follow for a hundred yards.}
