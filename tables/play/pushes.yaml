format: 1

# Read aloud to stuck players. Each is something that happens to them, and gives away nothing but where to go.
push:
  - id: missed-calls
    suits: {scene-kind: [someone], visit: [first]}
    text: >-
      The motel clerk flags you down with three pink slips. "Somebody keeps calling to ask if you've talked to {source}
      yet. Wouldn't leave a name. Sounded like they were in a closet."
  - id: forgot-to-say
    suits: {scene-kind: [someone], visit: [again]}
    text: >-
      Your phone rings once and stops. It rings again, and stops. The number belongs to {source}.
  - id: marked-map
    suits: {scene-kind: [somewhere], visit: [first]}
    text: >-
      There is a gas station map under your wiper. Somebody has circled {source} so hard that the pen went through.
  - id: left-behind
    suits: {scene-kind: [somewhere], visit: [again]}
    text: >-
      One of you reaches for your flashlight, and it's gone. You last had it at {source}.
  - id: old-hand-calls
    suits: {scene-kind: [anywhere], visit: [first]}
    text: >-
      An old hunter phones to ask how it's going, listens for a minute, and sighs. "Has any of you opened a book?"
  - id: out-of-time
    suits: {visit: [done]}
    text: >-
      Every dog in town starts up at once, and then every one of them stops. Whatever you are going to do, it's time.
  - id: wrong-number
    suits: {visit: [dead-end]}
    text: >-
      Your phone rings. The voice is muffled, and very frightened. "I'll say this once, and you never heard it from me."
