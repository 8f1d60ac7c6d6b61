format: 1

# The opening is a hook around a trouble, and then the plot's own facts.

# How they hear. `text` is read aloud and leads into the facts. `note` is for the GM.
# A `caller` is a contact, as in frames.yaml, whom the hook can name. {victim} is the latest to die.
# {trouble.gist} ends its sentence, or what follows reads as part of it. A `home` hook says that they live in town.
hook:
  - id: news-item
    suits: {frame: [road], trouble: [not bizarre+not pattern+not locals-vanish]}
    text: >-
      It is four inches on page nine, under a tire ad, and the reporter thinks it is funny: {trouble.gist}. The item
      below it is not funny.
    note: The reporter knows only what was printed.
  - id: three-clippings
    suits: {frame: [road], trouble: [not bizarre+not pattern+not locals-vanish]}
    text: >-
      You clipped the first item for a laugh: {trouble.gist}. The second is from the same paper, and you did not laugh
      at that one.
    note: Ask who does the clipping, and why.
  - id: truckers
    suits: {frame: [road]}
    text: >-
      The driver on the next stool adds forty miles to her route to miss {town}. She says that {trouble.gist}. Then she
      slides her newspaper down the counter.
    note: She is on channel 19 all week, and knows every road in {county}.
  - id: omen
    suits: {frame: [road]}
    text: >-
      Three mornings running, your road atlas has lain open at {town}, even when locked in the trunk. One phone call
      tells you that {trouble.gist}. A second gets you the rest.
    note: The atlas was a dead hunter's. It has nothing more to tell.
  - id: friendly-hunter
    suits: {frame: [road]}
    text: >-
      A friend in the trade calls from a hospital bed, one leg in traction. "This one was mine. I hear that
      {trouble.gist}. Get a pencil."
    note: The friend is bored, and will look up any one thing by morning.
  - id: other-hunter
    suits: {frame: [road]}
    text: >-
      A hunter you have never liked is selling tips out of his van. Twenty dollars buys the news that {trouble.gist}.
      Another twenty buys the part that matters.
    note: He will turn up afterward, and tell the story as his own.
  - id: retired-hunter
    suits: {frame: [road]}
    text: >-
      The woman who taught you to pack a shell keeps bees now, and mails Christmas cards whenever she likes. This one
      says that {trouble.gist}. This morning's news is worse.
    note: Their teacher, Miss Eula, will answer the phone once, and say if a theory is stupid.
  - id: stumbling
    suits: {frame: [road]}
    text: >-
      Your water pump dies outside {town}, and the part is days away. The mechanic makes conversation: {trouble.gist}.
      You ask one polite question, and get all of this.
    note: The mechanic lends them a former hearse. Everyone in town knows it by sight.
  - id: victims
    suits: {frame: [road], threat: [not mortal+not turned], trouble: [not noise+not leavings]}
    text: >-
      You only stopped in {town} to sleep, and were woken at three by {incident.sound}. Over breakfast you hear that
      {trouble.gist}. Then you see the headline.
    note: The noise is a harmless echo of {incident.name}, and does not come again.
  - id: summons
    suits: {frame: [road]}
    text: >-
      A motel key comes in the mail, for a paid-up room in {town}. An index card on the bed says that {trouble.gist}.
      Under it is a folder.
    note: "The sender is {examiner.name}, the medical examiner, who admits it if asked."

  - id: casserole-list
    suits: {frame: [home], plot: [not strangers]}
    text: >-
      {caller.name} calls to put you down for a casserole. You live in {town}, and knew {victim.name} for years. You had
      heard that {trouble.gist}. "Tuna would be best," says {caller}.
    note: Ask each player what {victim} once lent them.
    caller:
      job: church secretary
      age: [48, 75]
      offers: Knows who is home, who is grieving and who is not speaking to whom. A covered dish gets them in any door.
      says: I don't repeat gossip, so listen closely the first time.
  - id: no-minute
    suits: {frame: [home], plot: [not strangers]}
    text: >-
      You live in {town}. Last month {victim.name} stopped you, and asked for a minute. You had none. Lately the talk is
      that {trouble.gist}. Now there is worse.
    note: Nobody knows what {victim} wanted. Ask why they had no minute.
  - id: pallbearers
    suits: {frame: [home], plot: [not strangers]}
    text: >-
      {caller.name} needs pallbearers for {victim.name}, your {town} neighbor, who once towed you off a mailbox. "No
      date yet. You'll have heard that {trouble.gist}."
    note: Ask a player what {victim} said about the mailbox.
    caller:
      job: funeral home attendant
      age: [24, 60]
      offers: Lends dark suits and a van with no windows, and vouches for them at the morgue.
      says: Walk slowly and look sorry. Nobody ever stops you.
  - id: empty-chair
    suits: {frame: [home], plot: [not strangers]}
    text: >-
      At home in {town}, your card game is one short. Nobody takes {victim.name}'s chair. Someone mentions that
      {trouble.gist}. Then {caller.name} lays down {caller.his} hand. "I drove the ambulance. I'm going to tell you
      everything."
    note: Ask which hunter still owed {victim} money.
    caller:
      job: volunteer ambulance driver
      age: [30, 60]
      offers: Comes at once when called, with no siren and no paperwork.
      says: I've seen it all twice, and I hadn't seen that.
  - id: porch-step
    suits: {frame: [home], plot: [not appeal+not strangers]}
    text: >-
      You live in {town}. At dawn {caller.name} is on your step. "You said to come if it ever got like before. Well,
      {trouble.gist}. {victim.name} is dead, and I know you were friendly." {caller.he} hands you your own newspaper.
    note: Ask the players what they once saved {caller} from, and what {victim} talked about.
    caller:
      job: newspaper carrier
      age: [19, 30]
      offers: Will watch any house from three in the morning until dawn, and text when something moves.
      says: I'm not scared. I'm just sitting here because it's on my way.
  - id: deputy-visit
    suits: {frame: [home], plot: [not appeal]}
    text: >-
      Deputy {caller.last}, who grew up with you here in {town}, stands in your kitchen. You were seen chatting with
      {victim.name} on {victim.his} last day. "I know it's nothing. But here's something odd: {trouble.gist}."
    note: The chat was about nothing. Ask what {victim} was looking forward to.
    caller:
      job: deputy
      age: [27, 50]
      offers: Will look the other way once, and warn them an hour before any arrest. Cannot overrule the sheriff.
      says: I'm going to go count the cones in my trunk. It takes me about twenty minutes.
  - id: jumper-cables
    suits: {frame: [home], plot: [not appeal]}
    text: >-
      You live in {town}, where {victim.name} recently gave your car a jump. The cables are still on your back seat.
      This morning the coffee line is saying that {trouble.gist}. Then somebody opens the paper.
    note: The cables are good ones. Ask the players who should have them now.
  - id: house-rule
    suits: {frame: [home]}
    text: >-
      You live in {town}, and your one rule is never to hunt there. You kept it when you heard that {trouble.gist}. Then
      you saw the photograph of {victim.name}, whom you last saw in line, buying gum.
    note: Ask the players what happened the last time they broke the rule.

  - id: claims-desk
    suits: {frame: [professional]}
    text: >-
      {caller.name} of Granite Mutual has a claim that fits no box on the form. "Our field notes say that {trouble.gist}.
      I can go to $6,000, if it stops and I get a sentence I can file." {caller.he} reads you the rest.
    note: "{caller} pays on Monday, less $1,000 for each further death."
    caller:
      job: claims adjuster
      age: [35, 62]
      offers: The client. Supplies a letter that makes them loss assessors, good for entering any damaged building.
      says: Was it sudden and accidental? Think carefully, and say yes.
  - id: cookie-tin
    suits: {frame: [professional], plot: [not strangers]}
    text: >-
      {caller.name} was like family to {victim.name}, and has driven nine hours with $2,300 in a cookie tin. "The
      sheriff keeps saying 'unusual.' I called around. They say {trouble.gist}. Is that your kind of thing?"
    note: The tin is all that {caller} has. The fee buys the truth, however bad.
    caller:
      job: school cafeteria manager
      age: [40, 66]
      offers: The client. People who would not talk to an investigator will talk with {caller.him} in the room.
      says: Don't make it nicer. I can tell when people are making it nicer.
  - id: chamber
    suits: {frame: [professional]}
    text: >-
      {caller.name} meets you two towns away, in sunglasses. "The visitors' guide goes to print next week, and now
      {trouble.gist}. The budget has $4,000 under Pest Control." {caller.he} slides a folder across.
    note: "{caller} halves the fee if any of this makes the state news."
    caller:
      job: regional tourism director
      age: [32, 58]
      offers: The client. Has vouchers for every meal and bed in {county}, and can get a road closed for "an event."
      says: We don't say 'killings.' We say 'a quieter week than usual.'
  - id: standing-order
    suits: {frame: [professional]}
    text: >-
      The Aldous Trust pays you $1,500 a day for any death that meets its late founder's checklist. {caller.name}
      phones, as always, at nine. "Reportedly, {trouble.gist}. That is one box. Here are the others."
    note: The trust pays for four days at most.
    caller:
      job: trust officer
      age: [55, 78]
      offers: The client. Wires up to $500 for expenses within the hour, if the request is in a complete sentence.
      says: Mr. Aldous would have been fascinated. I am merely required to be.
  - id: blank-certificates
    suits: {frame: [professional]}
    text: >-
      {caller.name} has a drawer in the state capital for certificates that nobody will sign, and your card is taped
      inside it. "It's {county} this time. Usual $3,500. For what it's worth, {trouble.gist}."
    note: "{caller} pays on getting a cause of death that can be printed."
    caller:
      job: deputy state registrar
      age: [42, 64]
      offers: The client. Reads them any birth, marriage or death certificate over the phone.
      says: I have eight blanks for cause of death, and I would like to retire with seven.
  - id: subcontract
    suits: {frame: [professional], plot: [not strangers+not raffle+not bait]}
    text: >-
      {victim.name}'s family hired {caller.name}, a private eye, who has had one look at {town} and wants out. "The
      $3,000 is yours. I do divorces. Did you know that {trouble.gist}?"
    note: "{caller} has kept back another $2,000, and gives it up if asked twice."
    caller:
      job: private investigator
      age: [38, 65]
      offers: The client. Will tail one person for a day, from a great distance, and lends a long lens.
      says: I'll be right behind you. Two, three exits behind you.
  - id: bank-appraisal
    suits: {frame: [professional], plot: [not raffle+not strangers]}
    text: >-
      {caller.name}'s bank holds four hundred mortgages in {town}, and offers you $8,000. "Three families have mailed in
      their keys. Our appraiser reports that {trouble.gist}. His report gets worse."
    note: The bank pays when a week has passed with no death.
    caller:
      job: bank risk officer
      age: [30, 55]
      offers: The client. Will say who in town is behind on a loan, and lends the key to any foreclosed house.
      says: I don't need to believe it. I need it to be nonrecurring.
  - id: documentary
    suits: {frame: [professional]}
    text: >-
      {caller.name} makes a true-crime show, and will not send a crew to {town} until it is safe. "I'll pay $4,500 once
      it's over. I love that {trouble.gist}. I don't love this next part."
    note: "{caller} adds $1,000 for footage, and will air it however it hurts the living."
    caller:
      job: television producer
      age: [28, 48]
      offers: The client. Sends press passes, and two cameras that can be left running anywhere.
      says: That's awful. That's so awful. Can you say it again, but start with the date?

# What is wrong. `gist` is a clause.
trouble:
  - id: locals-vanish
    suits: {plot: [locals-vanish]}
    weight: 4
    gist:
      one_of:
        - suits: {frame: [home]}
          text: people here have been going missing with the television still on
        - suits: {frame: [not home]}
          text: people in {town} have been going missing with the television still on
  - id: travelers-vanish
    suits: {plot: [travelers-vanish]}
    weight: 4
    gist:
      one_of:
        - suits: {frame: [home]}
          text: more people check in here than check out
        - suits: {frame: [not home]}
          text: more people check in at {town} than check out
  - id: pattern
    suits: {plot: [deaths]}
    gist:
      one_of:
        - suits: {frame: [home]}
          text: people here have taken to dying at {hour} exactly
        - suits: {frame: [not home]}
          text: people in {town} have taken to dying at {hour} exactly
  - id: bizarre
    suits: {plot: [deaths]}
    weight: 0.4
    gist:
      one_of:
        - suits: {frame: [home]}
          text: people here are dying in a way that no doctor can explain
        - suits: {frame: [not home]}
          text: people in {town} are dying in a way that no doctor can explain
  - id: sightings
    suits: {plot: [not confined+not understudy-finale]}
    gist:
      one_of:
        - suits: {frame: [home]}
          text: people here keep seeing {threat.glimpse}
        - suits: {frame: [not home]}
          text: people in {town} keep seeing {threat.glimpse}
  - id: odd-behavior
    gist: "{plot.oddity}"
  - id: animals
    gist: "{threat.animals}"
  - id: dead-return
    suits: {plot: [dead-return]}
    gist: somebody who was mourned in {year} has been seen out walking
  - id: noise
    suits: {threat: [not mortal+not turned]}
    gist:
      one_of:
        - suits: {frame: [home]}
          text: half the town is being woken at night by {incident.sound}
        - suits: {frame: [not home]}
          text: half of {town} is being woken at night by {incident.sound}
  - id: leavings
    suits: {threat: [not mortal+not turned]}
    gist:
      one_of:
        - suits: {frame: [home]}
          text: people here are finding calendar pages from {year} in locked rooms
        - suits: {frame: [not home]}
          text: people in {town} are finding calendar pages from {year} in locked rooms

# For the GM, in an appendix: what players find if they chase the trouble's gist, which has no scene of its own.
hearsay:
  - id: one-look
    suits: {trouble: [sightings]}
    text: >-
      If they chase the sightings in the opening, ten minutes' asking finds someone who got one poor look, and knows
      nothing more. A stakeout there is a quiet night.
  - id: uneasy-animals
    suits: {trouble: [animals]}
    text: >-
      If they look into the animals in the opening, everyone has a story about them. The animals are healthy, and lead
      nowhere.
  - id: no-source
    suits: {trouble: [noise]}
    text: >-
      If they follow the noise in the opening, it always seems one street away. It is a harmless echo of
      {incident.name}, and stops when the hunt ends.
  - id: swept-up
    suits: {trouble: [leavings]}
    text: >-
      If they ask to see the locked rooms in the opening, nothing was forced or taken. The pages are a harmless echo of
      {incident.name}, and mark nobody.
  - id: town-talk
    suits: {trouble: [not sightings+not animals+not noise+not leavings]}
    text: >-
      If they chase the talk in the opening, everyone has it secondhand, and sends them to one of the first leads.
