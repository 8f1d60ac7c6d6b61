format: 1

# Where the bodies are kept, and where {examiner} works. The fields are those of places.yaml.
morgue:
  - id: hospital-basement
    word: morgue
    name: the county morgue
    look: Past the hospital laundry, a door with no sign. There are three steel drawers, and someone's lunch is in the top one.
    access: Any badge gets them in by day. At night the laundry props the loading door open to smoke.
