format: 1

frame:
  - id: road
    base: their motel
