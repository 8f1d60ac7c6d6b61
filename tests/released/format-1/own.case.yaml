# A case written by hand, with only the fields that `coldtrail check` needs.
format: 1
title: Night Shift
start: [bakery, clinic]
goals: [who, oven]
losses: 2

places:
  - {id: bakery, name: The bakery}
  - {id: clinic, name: The walk-in clinic}
  - {id: museum, name: The town museum}
people:
  - {id: ida, name: Ida Voss}
  - {id: teo, name: Teo Marchetti}

revelations:
  - {id: who, text: The first baker's ghost is working the night shift.}
  - {id: oven, text: His ashes are bricked into the old oven.}

lineup:
  reveals: who
  answer: ghost
  opening: [work-done]
  candidates:
    - {id: ghost, name: Ghost, signs: [work-done, cold, old-voice]}
    - {id: brownie, name: Brownie, signs: [work-done, tiny-prints]}

clues:
  - {id: dough, at: bakery, text: The morning's dough has frost on it., points_to: [who], shows: [cold]}
  - {id: rota, at: bakery, text: Ida Voss has crossed herself off every night shift., points_to: [ida]}
  - {id: plaque, at: bakery, text: The first oven's door is on loan to the museum., points_to: [museum]}
  - {id: burns, at: clinic, text: Teo Marchetti was treated for frostbite from a loaf., points_to: [who, teo], shows: [cold]}
  - {id: singing, at: ida, text: She hears a man counting loaves in German., points_to: [who], shows: [old-voice]}
  - id: bricks
    at: ida
    text: She admits that the old oven weeps gray dust, with bits of bone in it.
    points_to: [oven]
    check: {approach: talk, difficulty: hard}
  - {id: will, at: museum, text: The founder's will asks that he be kept in his oven., points_to: [oven]}
  - {id: shoved, at: teo, text: He was burned on the night he took a chisel to the old oven., points_to: [oven], needs: [who]}
