format: 1

creature:
  - name: Mothman
    tags: [predator]
    signs: [slashed, eyeshine, static, dead-batteries, climbs, insects]
    lore: A winged figure with red eyes, seen along the Ohio River in 1966. It is drawn to places that are about to give way.
    guise: a tall gray figure with its shoulders hunched up over its head
    look: "{plot.figure}. The shoulders are wings, and the eyes are in the chest."
    kills: stoops on and slashes
    onset: is caught in a red glare, and cannot look away
    profile: {might: 3, speed: 5, senses: 5, toughness: 2}
    ward: a pocketful of mothballs
    weakness:
      name: a bonfire in the dark
      method: fire
      text: Put out every other light, and build one bonfire. It cannot keep from flying in.
      deed: luring {it} into a bonfire
      means: The lumberyard gives away broken pallets.

ban:
  threat: [hoax]

reweight:
  region: {midwest: 4, southeast: 4}
