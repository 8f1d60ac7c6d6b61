format: 1

twist:
  - id: back-seat
    kind: creature
    theme: car
    where: away
    say: >-
      Two miles down the road, the car starts chiming. The dashboard says that a passenger in the back has not buckled
      up. You count heads. The chime is for one more than that.
    text: >-
      {creature} searched the hunters' car while they were busy, and left their whole case file belted into the back
      seat, in a new order.
    scare: creep average
    check: search average
    success: >-
      They see which page it handled most: the one with their own names. Forewarned, each gets [edge] on the next roll
      against it.
    failure: They miss that the spare motel key is gone. Whoever sleeps there tonight takes [hindrance] until noon.
