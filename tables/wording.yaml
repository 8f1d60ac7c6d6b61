format: 1

# Wording that every hunt shares.
wording:
  - id: standard
    year: 2027
    revelations:
      what: {name: what it is, text: "It is {threat.kind}."}
      how: {name: how to end it, text: "{weakness.text}"}
      ward: {name: what holds it off, text: "{ward.text}"}
    answers:
      what: "{threat.handle}."
      does: It {threat.kills} its victim.
      hurts: "To end it: {weakness.name}. Held off by {ward.name}."
    # A plot replaces one of these by giving a ruling with the same name.
    rulings:
      Saving the victim: >-
        Killing takes three undisturbed turns, from the turn that the attack begins. Any hit or use of the ward
        interrupts it, and the count starts again.
    news: "{paper|cap}: {plot.news.title}"
    journal:
      title: "From the hunters' journal: what {sign.text}"
      signs: "Signs:"
      ward: "To hold it off:"
      weakness: "To end it:"

month:
  - {id: january, tags: [winter]}
  - {id: february, tags: [winter]}
  - {id: march, tags: [spring]}
  - {id: april, tags: [spring]}
  - {id: may, tags: [spring]}
  - {id: june, tags: [summer]}
  - {id: july, tags: [summer]}
  - {id: august, tags: [summer]}
  - {id: september, tags: [fall]}
  - {id: october, tags: [fall]}
  - {id: november, tags: [fall]}
  - {id: december, tags: [winter]}

# The words that follow a person's sex. Slots use the keys, as in {kin.father}.
sex:
  - {id: male, he: he, him: him, his: his, hers: his, himself: himself, man: man, boy: boy, father: father, dad: Dad,
     son: son, brother: brother, husband: husband, widower: widower, uncle: uncle, nephew: nephew,
     grandfather: grandfather, grandson: grandson, mr: Mr.}
  - {id: female, he: she, him: her, his: her, hers: hers, himself: herself, man: woman, boy: girl, father: mother, dad: Mom,
     son: daughter, brother: sister, husband: wife, widower: widow, uncle: aunt, nephew: niece,
     grandfather: grandmother, grandson: granddaughter, mr: Ms.}

# Surnames that would be misread when they stand alone in a sentence, or could make a famous name.
unusable:
  - id: surnames
    words: [Archer, Baker, Ball, Banks, Barber, Bass, Bean, Beard, Bell, Benjamin, Berry, Best, Bird, Bishop, Black, Blanchard,
      Bond, Booth, Branch, Bridges, Brooks, Brown, Burns, Bush, Butler, Cannon, Carpenter, Case, Castle, Chambers, Chase,
      Cherry, Christian, Church, Coffey, Combs, Cook, Crane, Cross, Curry, Day, Dean, Duke, English, Farmer, Fields, Fisher,
      Flowers, Ford, Foster, Fox, French, Frost, Fry, Fuller, Gamble, Gardner, Gates, Gay, Glass, Golden, Good, Graves,
      Gray, Green, Gross, Hall, Hardy, Hill, Holder, Hood, Horn, House, Huff, Hull, Hunt, Hunter, Key, King, Knight, Lamb,
      Lane, Little, Long, Love, Lynch, Marks, Marsh, May, Mayo, Meadows, Miles, Mills, Moon, Moss, Noble, Page, Park,
      Parks, Pitts, Pope, Potts, Powers, Price, Reed, Rice, Rich, Riddle, Rivers, Roach, Rose, Rush, Santana, Sellers, Sexton, Sharp,
      Sheppard, Shepherd, Shields, Short, Singer, Small, Snow, Sparks, Spears, Stark, Stone, Stout, Strong, Summers, Wall,
      Walls, Ward, Ware, Waters, Watts, Weeks, Wells, West, White, Wiley, Winchester, Winters, Wise, Wolf, Wood, Woods, Young,
      Bates, Brady, Griffin, Grimes, Kennedy, Krueger, Myers, Nixon, Potter, Simpson]

# A default seed is one word from each entry, and a number.
seed:
  - id: first
    words: [amber, bitter, black, broken, cold, copper, crooked, damp, dusty, empty, faded, frozen, green, hidden, hollow,
      hungry, iron, last, lonely, lost, muddy, narrow, northern, open, quiet, rusty, salty, silent, silver, slow, smoky, sunken]
  - id: second
    words: [anvil, attic, barn, bridge, bucket, candle, cellar, chapel, crow, ditch, engine, fence, ferry, garden, hammer,
      harbor, kettle, ladder, lantern, mirror, motel, needle, orchard, pillow, porch, quarry, radio, river, shovel, tunnel,
      wagon, window]
