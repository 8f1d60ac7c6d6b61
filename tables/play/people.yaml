format: 1

# For people made up in play, with `manner` and `occupation`. `age` is young (under 25), adult or old (over 66).
look:
  - {id: two-glasses, text: "Long and stooped, with one pair of glasses on the nose and another lost in the hair.", suits: {age: [adult, old]}}
  - {id: fresh-cast, text: "Freckled and wiry, with a wrist cast that only one person has signed."}

want:
  - {id: truck-back, text: "To get a truck back from an ex. Will trade gossip for a ride to where it is parked."}

surname: [Abernathy, Baptiste, Castellano, Dombrowski, Espinoza, Fujimoto, Galloway, Haugen, Iverson, Jaramillo]
