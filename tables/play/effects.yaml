format: 1

effect:
  - {id: claws, words: [claw], attack: claw}
