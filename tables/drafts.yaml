format: 1

# What `mend` uses to word the clues that it proposes for a GM's own case.

# The kind of a scene is the first here that has one of its `words` in the scene's name, or else in its description.
# A listed person is always `person`, and a place that matches nothing is `place`.
scene-kind:
  - {id: person, tags: [someone], words: [father, sister, brother, pastor, reverend, rabbi, dr, doc, doctor, mr, mrs, ms, miss, aunt, uncle, widow, deputy, sheriff, detective, professor]}
  - {id: records, tags: [somewhere], words: [library, archive, archives, records, newspaper, courthouse, museum, office]}
  - {id: place, tags: [somewhere], words: []}
  - {id: anywhere, words: []}

# `suits` names the kind of scene that holds the clue. The tag says what it points to:
#   somewhere   {target} is a place's name: "the old mill"
#   someone     {target} is a person's name: "Father Abe"
#   conclusion  {target} is the GM's own sentence, with its full stop: "The bones are under the altar."
#   signs       a conclusion that names the creature; {signs} is a list such as "cold and an old voice"
# {source} is the name of the scene that holds it. Nobody's sex is known, nor anything else about the story.
draft:
  - id: call-slip
    suits: {scene-kind: [records]}
    tags: [somewhere]
    text: The sign-out book shows that one folder has been asked for three times this month. It is the one on {target}.
  - id: sat-on-it
    suits: {scene-kind: [person]}
    tags: [conclusion]
    text: >-
      {source} wrote it on the back of an envelope days ago, and has been afraid to show anyone: "{target}"

# Scenes that `mend` can add when a case has too few. `tags` is its kind.
spare-scene:
  - id: clipping-room
    tags: [records]
    name: The historical society
    about: Two rooms over the bank. The volunteer has waited years for anyone to ask a question.
