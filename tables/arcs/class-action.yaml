format: 1

# The idea: a disbarred lawyer signs up the dead, is right about nearly everything, and names too many defendants.
arc:
  - id: class-action
    title: All Persons Present
    tagline: Killed at work? Lost and never found? You may be entitled to compensation.
    truth: >-
      One insurer, Goodfellow Mutual, has denied the claims from every old disaster that the hunters will hear of this
      season. {villain.name} sued it once, over {finale.incident}, lost, and was disbarred for throwing a chair. Now
      {villain.he} sets up a card table at each site at midnight, and signs up whoever is there. {villain} causes none
      of the hunters' cases, and is right about the company.


      The whole class will be brought to the company's annual supper at {finale.where}, in {finale}, on {finale.date}.
      The suit names "all persons present," which means two hundred clerks, spouses and waiters. {villain} is sure that
      the clients will listen to reason. An opt-out, signed by one of the dead, can send most of them home.

    people:
      villain:
        line: >-
          A disbarred injury lawyer who lives in a Buick, and represents the dead. Is funny, tired, and mostly right.
        meet: >-
          Someone in a slept-in suit is filling a briefcase with free crackers, and stops to watch you walk. "That's
          an old injury. Anybody pay you for it? No. They never do. {villain.name}. I'd give you a card, but I've been
          ordered not to."
        successor: >-
          {villain.name}, who was {gone}'s law partner and sat through the same lost trial, has the Buick and the
          clients, and has filed a change of counsel.
      friend:
        line: A court reporter, whose steno machine types by itself at midnight. Reads back what people really said.
        meet: >-
          At the next table, somebody is typing on a very small machine. "'Keep your voice down, the shovel's in the
          car,'" {friend.he} reads back. "Sorry. Habit. {friend.name}, court reporter. I think you may be the people I
          need."
        successor: >-
          {friend.name}, who shared an office with {gone}, has been left the machine and every box of old notes. It
          still types at midnight.
      rival:
        line: Goodfellow Mutual's staff hunter, with a salary and dental. Is very good, and never reads the whole file.
        meet: >-
          A clean white sedan parks beside you. The driver writes down the mileage, then unloads rock salt in labeled
          tubs. "{rival.name}, Goodfellow Mutual, Special Losses. You do this for nothing? Who covers your teeth?"
        successor: "{rival.name} has been promoted into {gone}'s job, sedan and open files, without a raise."
      agent:
        line: >-
          A postal inspector, tracing legal papers mailed to and by the dead. Has never opened another person's mail.
        meet: >-
          Someone is lying on the sidewalk, shining a flashlight up into a mailbox. A badge comes out, at ankle height.
          "{agent.name}, postal inspector. Yes, we're real. Yes, we're armed. Have you mailed anything damp?"
        successor: "{agent.name} has signed for {gone}'s sack of evidence, and read the notes on the hunters twice."

    goals:
      who:
        name: who is signing up the dead
        text: "{villain.name}, a disbarred lawyer, is signing up the dead to sue Goodfellow Mutual."
        worth: >-
          They know what {villain} misses most. Once, if they call {villain.him} "Counselor," {villain.he} shouts an
          objection for them, and the dead pause for a turn.
        clues:
          - at: someone
            text: >-
              "I lent a card table to a disbarred lawyer, {villain.name}. It came back from {incident.site} covered in
              {incident.residue}. {villain.he} said {villain.he}'s signing up the dead, to sue Goodfellow Mutual."
          - at: somewhere
            text: >-
              A carbon copy lies here. "I, the deceased, retain {villain.name} (disbarred) against Goodfellow Mutual,
              which never offered one cent." The signature is a smear of {incident.residue}.
          - at: someone
            text: >-
              "I jump-started a Buick for {villain.name}. Used to be a lawyer. Says {villain.he} has forty dead clients,
              all suing Goodfellow Mutual. The back seat was empty, and the bumper was dragging."
      relic:
        name: a signed opt-out
        text: They have an opt-out, signed by one of the dead. Read to the rest, it lets them leave the suit.
        worth: >-
          Read aloud, the opt-out sends most of the dead home. That frees the doors, and weakens the lead plaintiff.
        clues:
          - at: somewhere
            text: >-
              A legal form has been folded small and left for you. The box for "I opt out of this suit" is marked in
              {incident.residue}. Below: "Read this to the other dead. They don't know they can."
          - at: someone
            text: >-
              "This came under my door, with wet thumbprints. It's an opt-out from some lawsuit. Under 'Status' it says
              'Dead,' and under 'Reason' it says 'Tired. Read this out and the rest can quit too.' Please take it."
          - at: somewhere
            text: >-
              An opt-out card lies here, returned for postage, and nobody wants it. "I was a waiter before I died. I
              won't do this to waiters. Read my card to the class, and they can go home." It is signed with an X.
      plan:
        name: the hearing
        text: The dead will come to Goodfellow Mutual's supper at {finale.where}, in {finale.town}, on {finale.date}.
        worth: They can be in position, in waiters' jackets, before the case is called.
        clues:
          - at: somewhere
            text: >-
              A notice is tacked up here, facing the wall. "To all deceased claimants. Your case will be heard at the
              Goodfellow Mutual supper: {finale.where}, {finale.town}, {finale.date}. Come as you were."
          - at: someone
            text: >-
              "A lawyer asked me what it costs to charter a bus, if the passengers are dead. For Goodfellow Mutual's
              supper, {finale.date}, at {finale.where} in {finale.town}. One way."
          - at: somewhere
            text: >-
              Goodfellow Mutual's supper invitation lies here: {finale.where}, {finale.town}, {finale.date}. On the
              reply card, "Number in party" says 60. "Chicken or fish" says "Neither. Deceased."
    without_relic: >-
      With no opt-out, sixty dead hold the doors shut, and the lead plaintiff has the strength of the class.

    # The first three name one town each. The rest must read well with one, two or three.
    leads:
      - at: somewhere
        text: >-
          A page from a lawyer's datebook lies here. "Midnight, {incident.site}, free consultation." That is checked
          off. The next midnight is in {ahead.first}: "Re {ahead.incident}. Bring own chair."
      - at: someone
        text: >-
          "Some lawyer was out at {incident.site} at midnight, talking to an empty chair. Next morning I got asked if
          a Buick with no reverse could make it to {ahead.first}."
      - at: somewhere
        text: >-
          Two denial letters from Goodfellow Mutual lie here, alike to the comma. One, about {incident.name}, is marked
          "Signed up." The other, about {ahead.incident}, is marked "See them soon. {ahead.first}."
      - at: someone
        text: >-
          "That lawyer phoned me about {victim.name}'s death, and then said never mind, too recent. Only takes old
          cases. I'm to forward any messages to the cheap motels in {ahead}."
      - at: somewhere
        text: >-
          A flyer is stuck here, an inch off the floor. "DEAD? NOT YOUR FAULT? No fee unless we win." The tear-off
          tabs give midnight office hours in {ahead}. Several have been chewed off.
      - at: someone
        text: >-
          "There's a lawyer's ad on the radio at 3 am, between two stations. 'If you or a loved one has been killed.'
          Last week it said {town}. Now it says, 'Coming soon to {ahead}.'"
      - at: somewhere
        text: >-
          A witness list lies here, written in {incident.residue}. A lawyer has asked at the top, "Know anyone else that
          this happened to?" The answer is, "We hear crying from {ahead}."
      - at: someone
        text: >-
          "I got a wrong number from Goodfellow Mutual. A recording, for all staff. If a lawyer in a Buick asks about
          old claims in {ahead}, we're to say that the files were lost in a flood."
      - at: somewhere
        text: >-
          A pawn ticket has been dropped here, for one law school ring, $60. On the back, the money is budgeted to the
          penny: stamps, crackers, and gas to {ahead}.
      - at: someone
        text: >-
          "I witnessed a signature at {incident.site}, for ten dollars. The pen moved by itself. The lawyer said I had
          steady nerves, and could have the same work in {ahead}."
      - at: somewhere
        text: >-
          Green return-receipt cards are scattered here, from a law office with a license plate for an address. They
          went to "Occupant, Deceased," in {ahead}. Every one has been signed.
      - at: someone
        text: >-
          "My aunt does the Ouija board, and lately all she gets is 'ON ADVICE OF COUNSEL, NO COMMENT.' She asked where
          counsel could be reached. It spelled {ahead}."
      - at: somewhere
        text: >-
          A judge's order lies here, under a coffee ring. It denies a disbarred lawyer's motion "to hold night
          interviews in {ahead}, there being nobody there to interview." Across it: "Going anyway."

    # What the villain does in each month. The sixth is the month of the turn.
    countdown:
      - "{villain} sets up a card table at {incident.site}, days ahead of the hunters, and signs up whoever is there."
      - "{villain} mails Goodfellow Mutual a polite demand. It sends back a form letter and a calendar."
      - "{villain} files in a real court. The judge reads the complaint aloud at a party."
      - A widow gets $900 in an unmarked envelope. {villain} has sold a watch, and calls it an advance on damages.
      - The company has one of the clients salted and burned. {villain} holds a funeral alone, and stops being polite.
      - "{villain} gives up on living judges, and amends the complaint to name everyone who ever wronged the dead."
      - The clients start riding in the Buick. {villain} drives with the heater on, and sleeps outside.
      - A company typist finds her stapler full of teeth. {villain} sends flowers, and speaks sharply to the class.
      - "{villain} tries to strike the words \"all persons present\" from the suit. By morning they have grown back."
      - The lead plaintiff asks whether the company ever offered to settle. {villain} says, "Not one cent."
      - The lead plaintiff stops coming to meetings. {villain} gets a haircut, and practices an opening statement.

    before:
      - who: [friend]
        say: >-
          {friend} unfolds a yard of paper tape. "My machine types by itself at midnight. This is last week. 'Question:
          Is anybody here at {incident.site}? Answer: Yes. Question: Did the insurance pay? Answer: Witness laughs for
          eleven minutes.'"
        text: >-
          {friend} shows the hunters what {friend.his} steno machine typed by itself: somebody is interviewing the dead
          about insurance. If they take it seriously, {friend.he} will pull any court record for them.
      - who: [agent]
        say: >-
          {agent} sets down a sealed bag. The envelope inside is leaking {incident.residue}. "Mailed from
          {incident.site}, where there's no box and no pickup. I have thirty like it, all to one insurance company. And
          the postage is correct. That's what keeps me up."
        text: >-
          {agent} shows the hunters a letter mailed from {incident.site}, and asks who could have sent it. A straight
          answer earns one traced address. A lie gets their own mail watched.
      - who: [rival]
        say: >-
          {rival} pays for your lunch, and keeps the receipt. "Somebody's stirring up our closed claims. Fifty dollars
          for every card table you report. And if you're ever tired, we have an opening. There's a pension. Nobody's
          drawn it yet."
        text: >-
          {rival} buys lunch, and offers the hunters $50 a tip to inform for Goodfellow Mutual. The checks are good.
          Each place that they report is salted within the week.
      - who: [friend, agent]
        say: >-
          {agent} has a sack of form letters, turned in by the families, and {friend} is reading them out. "'The loss
          was foreseeable.' This one says, 'The loss was unforeseeable.' Same day. Same rubber stamp."
        text: >-
          {friend} and {agent} ask for help sorting old denial letters. It takes an evening, and shows that Goodfellow
          Mutual has cheated every family. Ask each player who paid for a funeral in their hunter's life.
      - who: [rival]
        say: >-
          {rival} is sitting in the sedan, smelling of smoke, with a form on the wheel. "I closed one in another county.
          It didn't fight. It showed me a piece of paper, and said that it had a lawyer. There's no box for that."
        text: >-
          {rival} has destroyed a harmless ghost on company orders, and asks the hunters whether they ever check first.
          If they answer honestly, {rival.he} begins reading the files.
    turn:
      who: [villain, friend]
      say: >-
        The person at your door hands each of you a cold envelope. "{villain.name}, for the dead. You've been served.
        I'm suing Goodfellow Mutual, and you're co-defendants, for every spirit you ever put down without a hearing.
        It's nothing personal. I'm a fan." Behind {villain.him}, {friend} holds a subpoena for {friend.his} notes.
        "Everything you've told me is in Exhibit C. I take it all down. I'm so sorry."
      text: >-
        {villain} serves the hunters as co-defendants, for every spirit that they have ever put down. The evidence is
        their own talk, subpoenaed from {friend}'s notes. The papers give no place or date, and come back if burned. Ask
        each player which name on the list is fair.
    after:
      - who: [villain]
        say: >-
          {villain} is waiting on your bumper with two hot dogs, and gives you one. "Deposition. Ten minutes. Of all the
          dead you've met, how many were wrong to be angry? Take your time. I've never had anyone get past two."
        text: >-
          {villain} deposes the hunters over hot dogs, and asks whether the dead were ever wrong to be angry. For honest
          answers, {villain.he} gives one true fact about their present hunt. Nothing makes {villain.him} drop the suit.
      - who: [rival]
        say: >-
          {rival} has the same cold envelope as you. "I sent it up to Legal. Legal says that I was never an employee.
          I'm an independent contractor, as of nineteen years ago. I have a mug. I have a ten-year mug."
        text: >-
          {rival} has been sued too, and learns that the company will pay {rival.his} wages but not {rival.his} defense.
          If the hunters do not gloat, {rival.he} gives them a trunkful of company salt and iron.
      - who: [agent]
        say: >-
          {agent} is holding an envelope by the edges. "My mother carried mail for thirty years, and died of a fall on
          the route. Goodfellow said it was her shoes. This is her handwriting. It's addressed to the lawyer, and it's
          my job to send it on."
        text: >-
          {agent} has found a letter from {agent.his} dead mother to the lawyer, and asks the hunters whether to lose
          it. Whatever they say, {agent.he} delivers it. If they sit up with {agent.him} first, {agent.he} owes them one
          use of the badge.
      - who: [friend, villain]
        say: >-
          {friend} reads you last night's tape. "'Counsel: We only want the board. Answer: Who typed the letters?
          Counsel: Well, typists. Answer: Who fed the typists?'" {friend.he} looks up. "Then it says, 'Counsel is asked
          to sit down.'"
        text: >-
          {friend} reads the hunters a transcript in which the dead overrule their own lawyer, and blame the whole
          staff. If they phone {villain}, {villain.he} says that it is all under control, and asks how one holds off a
          client.
      - who: [friend, rival, agent]
        say: >-
          {rival} has booked a motel conference room, with a sign: DEFENDANTS. {agent} brought stamps, for last letters.
          {friend} sets up the machine. "The hearing's in {finale.month}. For the record, does anybody think that the
          dead are wrong?" Nobody speaks. "Then what do we want?"
        text: >-
          {friend}, {rival} and {agent} call a meeting, and ask the hunters what a fair ending would be. {friend} takes
          down each player's answer. Keep the answers, and have {friend.him} read them back at the finale.
