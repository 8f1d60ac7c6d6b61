format: 1

# How a clue comes at second hand. The clue follows word for word.
salvage:
  - id: late-voicemail
    suits: {scene-kind: [someone]}
    text: >-
      A message from {source}, sent earlier with pictures attached, has only now found a signal.
  - id: adjuster
    suits: {scene-kind: [somewhere]}
    text: >-
      An insurance adjuster went through {source} with a camera and a recorder, and will trade the lot for a ride.
  - id: forwarded
    suits: {scene-kind: [anywhere]}
    text: >-
      A friend in the trade had the same idea, and phones with what turned up.
