format: 1

# What a GM might call a trait in `sketch`, and what that means in the bestiary's terms. A word also matches with -s,
# -ed, -ing or -y. A creature shows the effect if any one meaning holds. The first `attack` is the one that it gains.
effect:
  - {id: claws, words: [claw, talon, nail, scratch, rend, rake], attack: [claw, bite]}
  - {id: slashed, words: [slash, gash, cut, cutting, slice, slicing, blade, razor], sign: slashed, attack: claw}
  - {id: bite, words: [bite, biting, bitten, fang, teeth, tooth, jaw, maw, gnaw, tusk], sign: bitten, attack: bite}
  - {id: crush, words: [crush, broken bone, breaks bone, snaps bone, fist, slam, smash], sign: broken, attack: blow}
  - {id: choked, words: [strangle, strangling, choke, choking, throttle, garrote, noose], sign: choked, attack: blow}
  - {id: poisoned, words: [poison, poisonous, venom, venomous, toxic, toxin, sting], sign: poisoned}
  - {id: no-wound, words: [no wound, no mark, without a wound, without a mark, unmarked, heart attack, smother, suffocate], sign: no-wound}
  - {id: touch, words: [touch, grip, grasp], attack: touch}
  - {id: strong, words: [strong, strength, mighty, powerful, huge, brute, brawn], rating: might}
  - {id: fast, words: [fast, quick, speed, swift, agile, agility, nimble], rating: speed}
  - {id: tough, words: [tough, toughness, thick hide, armor, sturdy], rating: toughness}
  - {id: senses, words: [keen, scent, tracker, night vision, sees in the dark, hearing, senses], rating: senses}
  - {id: clever, words: [clever, cunning, smart, sly, patient, trap], rating: cunning}
  - {id: relentless, words: [relentless, stubborn, fearless, willpower, rage], rating: will}
  - {id: bodiless, words: [ghost, ghostly, spirit, incorporeal, intangible, invisible, unseen, transparent, see through, through wall, float, emf, ectoplasm], body: spirit}
  - {id: solid, words: [solid, flesh, footprint, fur, hairy, bleed, corpse, undead], body: [flesh, host]}
  - {id: heals, words: [heal, heals fast, fast healing, regenerate, regenerating, regeneration, regrow], resistance: fast-healing}
  - {id: bulletproof, words: [bulletproof, invulnerable, unkillable, ignores bullet, shrugs off], resistance: invulnerable}
  - {id: blink, words: [vanish, teleport, blink, flicker, disappear, keyhole, locked room], power: blink}
  - {id: telekinesis, words: [telekinesis, telekinetic, throws thing, moves thing, moves object, poltergeist, levitate, hurl], power: telekinesis}
  - {id: disguise, words: [disguise, shapeshift, shapeshifter, changes shape, changes face, looks human, impostor,
     wears faces, human face, human form, human shape], power: disguise}
  - {id: possession, words: [possess, possession, takes over, black eye], power: possession, body: host}
  - {id: command, words: [command, hypnotic, hypnosis, mesmerize, charm, compel, mind control, lure, luring], power: command}
  - {id: drain, words: [drain, feeds on, leech, wasting, steals breath, life force], power: drain}
  - {id: paralysis, words: [paralysis, paralyze, paralyzing, cannot move, cant move, stare, gaze], sign: paralysis, power: paralysis}
  - {id: voice, words: [mimic, mimicry, borrowed voice, imitate, steals voice, copies voice, voices, human voice],
     sign: borrowed-voice, power: mimicry}
  - {id: climbs, words: [climb, climber, ceiling, roof, wall crawl, wall crawler], sign: climbs, power: climb}
  - {id: animals, words: [animal, dog, horse, bird, livestock, pets], sign: animals}
  - {id: picture, words: [picture, photo, photograph, camera, video, no reflection], sign: bad-picture}
  - {id: blackouts, words: [blackout, lost time, missing time, amnesia, memory, forget], sign: blackouts}
  - {id: blood, words: [blood, bloodless, bloodsucker, drinks blood, drains blood, drained of blood], sign: bloodless}
  - {id: cloth, words: [chewed cloth, chews cloth, shroud, rags], sign: chewed-cloth}
  - {id: clocks, words: [clock, watches, stopped watch], sign: clocks}
  - {id: cold, words: [cold, cold touch, chill, frost, freeze, freezing, frozen, ice, icy], sign: cold}
  - {id: counting, words: [count, sort, tally], sign: counting}
  - {id: batteries, words: [battery, batteries, drains batteries, drained batteries, bulb, lights fail, lights flicker,
     flickering light, power cut], sign: dead-batteries}
  - {id: eyeshine, words: [eyeshine, glowing eye, shining eye, eyes glow, eyes shine, red eye, yellow eye], sign: eyeshine}
  - {id: feathers, words: [feather, plumage, quill], sign: feathers}
  - {id: glass, words: [glass, mirror, shatter], sign: glass}
  - {id: grave-dirt, words: [dirt, soil, grave, mud, muddy], sign: grave-dirt}
  - {id: growth, words: [growth, grass, toadstool, mushroom, fungus, moss, vine, weed, sprout], sign: growth}
  - {id: handprint, words: [handprint, hand print, stain], sign: handprint}
  - {id: heat, words: [heat, hot, scorch, burn, burnt, fire, flame, ash, smoke], sign: heat}
  - {id: heavy, words: [heavy, weight, weigh], sign: heavy}
  - {id: hoofprints, words: [hoofprint, hoof, hooves, hoofbeat, cloven], sign: hoofprints}
  - {id: human, words: [human, mortal, living person, fingerprint, sweat, tire track], sign: human}
  - {id: humming, words: [hum, humming, buzz, drone, droning, music, tune], sign: humming}
  - {id: insects, words: [insect, moth, flies, bug, maggot, swarm], sign: insects}
  - {id: knocking, words: [knock, rapping, tapping, banging], sign: knocking}
  - {id: knots, words: [knot, knotted, tangle, braid], sign: knots}
  - {id: stride, words: [stride, tall, leap, long leg], sign: long-stride}
  - {id: locks, words: [unlock, lock, lockpick, opens door, doors open], sign: open-locks}
  - {id: rot, words: [rot, rotten, rotting, stench, stink, reek, decay, carrion], sign: rot}
  - {id: rust, words: [rust, corrode, corroding, corrosion, tarnish], sign: rust}
  - {id: shed, words: [shed, shedding, molt, sheds skin, loose skin], sign: shed}
  - {id: sour, words: [sour, spoil, curdle, mold], sign: sour}
  - {id: static, words: [static, radio, phone, electric, electrical, evp], sign: static}
  - {id: sulfur, words: [sulfur, sulphur, brimstone, rotten egg], sign: sulfur}
  - {id: double, words: [double, twin, two places, doppelganger, lookalike], sign: two-places}
  - {id: wax, words: [wax, beeswax, candle, tallow], sign: wax}
  - {id: wet, words: [wet, wet footprint, water, puddle, drip, dripping, drown, damp], sign: wet}
  - {id: withering, words: [wither, age, aging, gray hair], sign: withering}
