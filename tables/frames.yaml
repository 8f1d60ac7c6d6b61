format: 1

# The campaign frames. `base` is where the hunters sleep, and `contacts` counts a hook's caller too.
# `where` places a rumor for them.
frame:
  - id: road
    base: their motel
    where: in {town}
    contacts: 0
    standing: >-
      The hunters are strangers in {town}. By their second morning, everyone knows what they drive and which room they
      are in. {hearsay}
  - id: home
    base: their house
    where: here
    contacts: 3
    standing: >-
      The hunters live in {town}. People recognize them, so a false badge gets a laugh, but nobody minds a neighbor
      asking questions. Tell them anything that is common knowledge, old news included, but no secrets. Whatever they do
      here, they will hear about at the grocery store. {hearsay}
  - id: professional
    base: their rented rooms
    where: in {town}
    contacts: 2
    standing: >-
      The hunters have a client, a fee and business cards that say "Consultants." The client's name opens an office door
      once. The client wants a call every evening, and does not pay for bail. {hearsay}

# People who hold no clue, and will do one kind of favor. `says` is a line in their voice.
ally:
  - id: dispatcher
    suits: {frame: [home]}
    job: night dispatcher
    age: [30, 58]
    offers: Bowls with one of the hunters. Will say where every patrol car is, and once send one to the wrong end of town.
    says: I never told you this, and you're buying the nachos.
  - id: hardware-owner
    suits: {frame: [home]}
    job: hardware store owner
    age: [50, 72]
    offers: Opens up at any hour, runs them a tab, and has stopped asking what things are for.
    says: If it's like last time, you'll want the thicker gloves.
  - id: farm-vet
    suits: {frame: [home]}
    job: large-animal vet
    age: [34, 62]
    offers: Stitches hunters on a steel table, files no report, and expects help with one calving.
    says: I'm guessing your weight as a small heifer. Hold still.
  - id: old-teacher
    suits: {frame: [home]}
    job: retired first-grade teacher
    age: [70, 86]
    offers: Taught half the town. One phone call gets the hunters ten polite minutes with anyone who grew up here.
    says: That child bit. They don't change, you know. Take a cookie.
  - id: cousin
    suits: {frame: [home]}
    job: used-car dealer
    age: [28, 55]
    offers: A hunter's cousin. Lends any car on the lot overnight, and tells the whole family about it.
    says: Bring it back with the same number of doors. That's all I ask.
  - id: next-door
    suits: {frame: [home]}
    job: retired railroad conductor
    age: [68, 84]
    offers: Lives next door, and never sleeps. Notes who calls at their house, and will swear that they were home all night.
    says: You had company at 2:14. Didn't knock.
  - id: pastor
    suits: {frame: [home]}
    job: Methodist pastor
    age: [32, 64]
    offers: Knows what the hunters do, and does not like it. Will shelter one person in the parsonage, no questions asked.
    says: The spare room is made up. Leave whatever that is on the porch.
  - id: mail-carrier
    suits: {frame: [home]}
    job: mail carrier
    age: [26, 58]
    offers: Owes the hunters for a thing in the attic. Can give any address in {county}, and say who has a dog.
    says: I don't read it. I just can't help what's on the outside.
  - id: office-manager
    suits: {frame: [professional]}
    job: the firm's office manager
    age: [40, 66]
    offers: Runs any name or license plate within the hour, from the office. Refuses expenses that have no receipt.
    says: I have you down for nine flashlights this quarter. Nine.
  - id: retained-lawyer
    suits: {frame: [professional]}
    job: the firm's lawyer
    age: [36, 68]
    offers: Gets one hunter out of a cell in three hours, once. The second time, it comes out of the fee.
    says: Don't tell me what it was. Tell me what it looked like to the deputy.
  - id: lab-tech
    suits: {frame: [professional]}
    job: moonlighting lab technician
    age: [25, 44]
    offers: Tests any sample by the next morning, which makes good one missed science or medicine roll.
    says: Label the bag this time. The last one got out.
  - id: supplier
    suits: {frame: [professional]}
    job: restaurant supply driver
    age: [30, 60]
    offers: Delivers anything legal in four hours, and anything else overnight, at three times the price.
    says: It'll be in the box marked NAPKINS. Don't shake it.
  - id: cleaner
    suits: {frame: [professional]}
    job: carpet cleaner
    age: [35, 62]
    offers: Makes one scene look as if the hunters were never there, for a tenth of the fee. Will not move a body.
    says: Is it still smoking? Then call me back.
  - id: former-agent
    suits: {frame: [professional]}
    job: retired state investigator
    age: [58, 74]
    offers: Answers the number on their cards, and tells one suspicious official that they are cleared to be there.
    says: Remind me which agency we are this week.
