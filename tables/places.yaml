format: 1

# Where a victim was found. Each is indoors or enclosed, and has stood untouched for up to a week.
#   tags     home (where {victim} lived), outbuilding (on their land), work (their own business), roadside (for a stranger in town)
#   word     its id in the case
#   found    follows "was found"
#   look     read aloud. It shows no sign of any creature.
#   access   for the GM: by day, and by night
#   surface, hiding   where a clue lies in plain sight, and where one is found by searching
#   device   something that records picture and sound of the spot
place:
  - id: ranch-house
    tags: [home]
    word: house
    name: "{victim.name}'s house"
    found: at {victim.his} kitchen table
    look: A brick ranch with four newspapers on the step. Inside, supper is still laid for one.
    access: By day a niece is here, putting colored stickers on the furniture. At night the neighbor watches through her blinds.
    surface: under the salt shaker
    hiding: behind the cookbooks
    device: a camera bought to watch the cat
