format: 1

# How to play someone: a temperament, and one habit that a GM can act at the table, in any room and any mood.
# The text has no pronoun. The tag is the temperament.
manner:
  - {id: finishes-sentences, tags: [driven], text: "Driven; finishes your sentences, wrongly."}
  - {id: counts-points, tags: [frank], text: Frank; numbers every point on raised fingers.}
  - {id: long-pause, tags: [stoic], suits: {age: [adult, old]}, text: Stoic; waits a full three seconds before any answer.}
