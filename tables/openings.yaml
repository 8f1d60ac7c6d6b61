format: 1

# The opening is a hook around a trouble, and then the plot's own facts.

# How they hear. `text` is read aloud and leads into the facts. `note` is for the GM.
hook:
  - id: news-item
    text: >-
      It is four inches on page nine, under a tire ad, and the reporter thinks it is funny: {trouble.gist}. The last
      paragraph is not funny.
    note: The reporter, told to drop it, will swap notes for lunch.
  - id: three-clippings
    text: >-
      You clipped the first item for a laugh: {trouble.gist}. You were filing the second when you noticed that it came
      from the same paper.
    note: Nobody in town has put the two together, or wants to.
  - id: truckers
    text: >-
      The driver on the next stool adds forty miles to her route to miss {town}. She says that {trouble.gist}. Then she
      slides her newspaper down the counter.
    note: She is on channel 19 all week, and knows every road in {county}.
  - id: omen
    text: >-
      Three mornings running, your road atlas has lain open at {town}, even when locked in the trunk. One phone call
      tells you that {trouble.gist}. A second gets you the rest.
    note: The atlas was a dead hunter's. It has nothing more to tell.
  - id: friendly-hunter
    text: >-
      A friend in the trade calls from a hospital bed, one leg in traction. "This one was mine, in {town}. I hear that {trouble.gist}. Get a pencil."
    note: The friend is bored, and will look up any one thing by morning.
  - id: other-hunter
    text: >-
      A hunter you have never liked is selling tips out of his van. Twenty dollars buys the news that {trouble.gist}.
      Another twenty buys the part that matters.
    note: He will turn up afterward, and tell the story as his own.
  - id: retired-hunter
    text: >-
      The woman who taught you to pack a shell keeps bees now, and mails Christmas cards whenever she likes. This one
      says that {trouble.gist}, and a clipping falls out.
    note: She will answer the phone once, and say if a theory is stupid.
  - id: stumbling
    text: >-
      Your water pump dies outside {town}, and the part is days away. The tow driver makes conversation: {trouble.gist}.
      You ask one polite question, and get all of this.
    note: The tow driver lends them a former hearse. Everyone in town knows it by sight.
  - id: victims
    text: >-
      You only stopped in {town} to sleep. You woke up choking, with {incident.residue} on the blanket. The desk clerk has heard that {trouble.gist}. Then you see the paper.
    note: One of the dead had been in that room. A trace was left behind.
  - id: summons
    text: >-
      A motel key comes in the mail, for a paid-up room in {town}. An index card on the bed says that {trouble.gist}.
      Under it is a folder.
    note: "The sender is {examiner.name}, the medical examiner, who admits it if asked."

# What is wrong. `gist` is a clause.
trouble:
  - id: locals-vanish
    suits: {plot: [locals-vanish]}
    weight: 4
    gist: people in {town} have been going missing with supper on the stove
  - id: travelers-vanish
    suits: {plot: [travelers-vanish]}
    weight: 4
    gist: more people check in at {town} than check out
  - id: pattern
    suits: {plot: [deaths]}
    gist: "{town} has had two deaths on different nights, both at {hour} exactly"
  - id: bizarre
    suits: {plot: [deaths]}
    gist: "{county}'s medical examiner has rewritten one cause of death four times"
  - id: sightings
    gist: people in {town} keep seeing {threat.glimpse}
  - id: odd-behavior
    gist: "{plot.oddity}"
  - id: animals
    gist: "{threat.animals}"
  - id: dead-return
    suits: {plot: [dead-return]}
    gist: somebody who was mourned in {year} has been seen out walking
  - id: noise
    gist: half of {town} is being woken at night by {incident.sound}
  - id: leavings
    gist: people in {town} are finding {incident.residue} in rooms that they keep locked
