format: 1

# A season's finale. The idea: the one thing that can get the dead into a warded hall is the United States mail.
plot:
  - id: class-action-finale
    name: The dead have their day in court
    tags: [deaths, dead-return, crowd]
    suits: {threat: [returned], weakness: [anchor], incident: [wrong], arc: [class-action]}
    years_ago: [14, 20]
    creature_is: lost
    days: {notice: -20, first: -11, mailed: -7, second: -3, eve: 1, showdown: 2, after: 3}
    figure: "{incident.figure}"
    words: "{incident.words}"
    oddity: "{exec.name}, who runs Goodfellow Mutual, has stopped signing anything, even birthday cards"
    tagline: Two people signed for a letter. Two hundred more have only said yes to supper.
    sought: finding what the lead plaintiff is tied to, and who has it now

    roles:
      lost:
        age_then: [27, 38]
        dead: yes
        job: "{incident.jobs.lost}"
        line: The lead plaintiff. Died in {year}, was blamed for it, and has stopped taking counsel's advice.
      boss:
        age_then: [38, 52]
        dead: yes
        job: former {incident.jobs.boss}
        line: Caused {lost}'s death, and lied at the trial. Signed for the first summons.
      hand:
        age_then: [28, 42]
        off_stage: yes
        job: former {incident.jobs.hand}
        line: Did as {boss} said in {year}. Left the state with no forwarding address, and so is safe.
      official:
        age_then: [42, 54]
        off_stage: yes
        job: retired {incident.jobs.official}
        line: Signed the false report. Lives on a boat somewhere, and gets no mail.
      witness:
        age_then: [22, 34]
        suits: {manner: [stoic, quiet, loner]}
        job: former {incident.jobs.witness}
        line: >-
          Knew the truth, and dodged the trial. "{villain} held up that court for two hours, waiting for me. I was
          parked outside."
      villain:
        age: [54, 66]
        part: culprit
        build: ordinary
        good_at: [talk, research]
        job: disbarred lawyer
        suits: {manner: [frank, cynical, driven]}
        line: >-
          Counsel for the dead. Hid a $400,000 offer from {lost}'s family, because it admitted no fault. "I thought I
          could get them the truth and the money. I was very good that week."
      friend:
        age: [45, 58]
        build: ordinary
        good_at: [research]
        job: court reporter
        suits: {manner: [quiet, vigilant, brave]}
        line: Took down the old trial, and is booked to take the minutes at the supper. Never throws away a note.
      rival:
        age: [44, 57]
        build: armed
        good_at: [track, search]
        job: staff hunter
        suits: {manner: [hard-headed, stoic, determined]}
        line: Works for Goodfellow Mutual. Warned {exec} to sign nothing, and has not slept since {clerk} died.
      agent:
        age: [36, 54]
        part: carrier
        build: armed
        good_at: [search, talk]
        job: postal inspector
        suits: {manner: [vigilant, determined, stoic]}
        line: Has the last parcel, and will deliver it at the supper to see who comes to watch. Does not open mail.
      exec:
        age_then: [35, 46]
        part: next
        build: ordinary
        good_at: [talk]
        job: insurance company president
        suits: {manner: [ambitious, hard-headed]}
        line: >-
          Denied the claim on {lost}'s death, knowing that it was good, and was promoted. Had {clerk} sign in {exec.his}
          place.
      clerk:
        age: [58, 64]
        dead: yes
        job: mailroom clerk
        line: Was eleven weeks from a Goodfellow pension, and had never heard of {lost}. Signed for the second summons.
      spouse:
        older_than: {lost: [-3, 3]}
        family: lost
        partner: lost
        suits: {manner: [determined, frank, quiet]}
        line: >-
          {lost}'s {spouse.widower}, who lost the house. "{villain} sends a ham every Christmas, and can't look at me."
      judge:
        age: [76, 86]
        called: last
        job: retired judge
        suits: {manner: [wise, frank]}
        line: >-
          Tried the case, and ducked the chair that {villain} threw. "I ruled correctly. I have never been so ashamed."
      examiner:
        age: [34, 62]
        called: last
        job: medical examiner
        suits: {manner: [frank, cynical, vigilant]}
        line: Has two bodies, and a letter from Goodfellow Mutual suggesting natural causes.
      sheriff:
        age: [42, 60]
        called: last
        build: armed
        good_at: [search, talk]
        job: sheriff
        suits: {manner: [hard-headed, aggressive, stoic]}
        line: >-
          Has a sister in Claims, and a seat at the supper. "Half this town works for Goodfellow. It's that lawyer,
          and I'll prove it."

    scenes:
      - id: scene2
        draw: place
        suits: {place: [home]}
        victim: clerk
        carries: [scene]
        start: yes
      - id: scene1
        draw: place
        suits: {place: [home, outbuilding]}
        victim: boss
        carries: [scene]
        start: yes
        length: standard
        spare: yes
        absent: Company cleaners have stripped it. They are not due at {scene2} until next week.
      - id: morgue
        draw: morgue
        host: examiner
        victim: clerk
        carries: [body]
        start: yes
        about: "Both died alike, at {hour}. {examiner} helps anyone who is not from the insurance company."
      - id: records
        like: incident.records
        carries: [archive]
      - id: site
        like: incident.site
        carries: [haunt]
      - id: agent
        carries: [eyewitness]
        victim: clerk
        about: >-
          At the post office, beside a parcel addressed to "Any Defendant." {agent.he} traced a summons to {clerk}, and
          arrived as the killer left. Trades fact for fact.
      - id: villain
        about: >-
          In a Buick behind the courthouse, chained to a briefcase. Talks to anyone with food. Lies: "They never offered
          one cent," and "I can control my client."
      - id: exec
        carries: [notes]
        notes:
          in_turn:
            - In {exec}'s in-tray, an unread staff memo
            - Under {exec}'s coffee cup, a page from a company manual
        about: >-
          At the home office, with no pens on the desk. Warm, and sorry for your loss. {exec.he} trusts the wards, and
          sees anyone who claims to be a fellow defendant.
      - id: friend
        length: standard
        about: >-
          In a rented room, among boxes of notes from the old trial. {friend.his} steno machine types whatever the dead
          say to their lawyer. Helps gladly.
      - id: rival
        length: standard
        carries: [elder]
        about: >-
          Up a ladder, nailing wards to Goodfellow Hall. Knows the company's ghost files by heart. Says "no comment"
          until someone mentions {clerk}.
      - id: spouse
        length: standard
        spare: yes
        about: >-
          Found {spouse.where}. {spouse.he} lost the house after the trial, and talks to anyone who says that {lost} was
          not to blame.
      - id: witness
        length: long
        about: >-
          Has taken down {witness.his} mailbox. {witness.he} hid from the trial, and longs to be asked one more time.
      - id: judge
        length: long
        spare: yes
        carries: [elder]
        about: >-
          Grows tomatoes, and collects old tales of the dead. Tried the case, and answers anyone who stands to address
          {judge.him}.
      - id: mailroom
        length: long
        spare: yes
        word: mailroom
        name: the Goodfellow mailroom
        look: A cardigan hangs on an empty stool. Above it, a paper chain counts down the days to somebody's retirement.
        access: The clerks let in anyone who is sorry about {clerk}. At night, the loading dock does not lock.
        absent: The clerks have been sent home, and told to speak to nobody.

    truth: >-
      In {year}, {incident.deed} {exec.name} of Goodfellow Mutual knew, and denied the claim. {villain.name} sued, and
      lost.


      Now {villain} represents sixty dead. The lead plaintiff, {lost}, is back as {threat.kind}, and has killed two
      people who were only to be questioned. On {day.showdown} the whole class comes to the company's supper. Staff
      hunter {rival.name} has warded the hall, so {villain} has mailed {lost}'s {keepsake} there, and postal inspector
      {agent.name} will carry it in. The hunters can end this by {weakness.deed}. Or they can force a settlement, using
      an old offer that {villain} hid and court reporter {friend.name} took down.
    rules: >-
      {lost} kills only those who have been served, anywhere, at {hour} on the night that the summons names. Signing for
      one counts. So does attending the supper, thanks to a legal notice. The dead cannot pass {rival}'s wards unless
      the {keepsake} is inside.

    revelations:
      next:
        name: the supper
        text: "{exec} is next, and then everyone present, on {day.showdown} night at Goodfellow Hall."
      key:
        name: the parcel
        text: It is tied to {lost}'s {keepsake}, which is in {agent}'s parcel.
      past:
        name: the claim was good
        text: "{boss} caused {lost}'s death, so {villain} should have won here."
      secret:
        name: why {clerk} signed
        text: "{exec} knew that signing meant death, and had {clerk} do it."
      mercy:
        name: the hidden offer
        text: "{villain} hid an offer to settle. If {villain.he} owns up, {lost} will talk terms."

    timeline:
      - day: notice
        text: "{villain}'s legal notice summons all persons present at the supper."
      - day: first
        text: "{boss}, who signed for a summons, is killed instead of questioned."
      - day: mailed
        text: "{villain} mails the parcel, and a summons for {exec}."
      - day: second
        text: "{clerk.name} dies, having been told to sign for {exec}."

    opening: >-
      On {day.second} night {clerk.name}, a mailroom clerk at Goodfellow Mutual, was found {scene2.found},
      {threat.corpse}. Eight nights earlier it was {boss.name}, {scene1.found}. Each had signed for a letter. The bodies
      are at {morgue}.
    news:
      title: Goodfellow mourns a member of the family
      text: >-
        {clerk.name}, {clerk.age}, who sorted the mail at Goodfellow Mutual for thirty-one years, was found dead
        {scene2.found} on {day.second} night. Sheriff {sheriff.name} sees a likeness to the death of {boss.name} on
        {day.first.date}. Both bodies remain at {morgue}. The company said that its thoughts are with the family, and
        that the death was not work-related.
    wrong_answer: >-
      Whatever holds {lost} here is in the briefcase chained to {villain}'s wrist. But that is a decoy, and holds
      crackers.
    refuted_by: key

    countdown:
      - day: opening
        time: night
        text: "{incident.echo} The class is arriving, and harms nobody yet."
        stuck:
          text: A lawyer in a Buick asks them for a jump start.
          to: villain
      - day: eve
        time: noon
        text: "{exec} makes the supper compulsory, spouses included."
        stuck:
          text: "{agent} asks them why a parcel would sigh."
          to: agent
      - day: showdown
        time: evening
        text: "{rival} searches two hundred people at the door, and misses {villain} in a waiter's jacket."
        stuck:
          text: "{friend} phones: \"My machine just typed, 'Goodfellow Hall, tonight, {exec.last} first.'\""
          to: next
      - day: showdown
        time: "{hour}"
        text: "{agent} carries in the parcel. {it} {threat.kills} {exec}, and the class starts on the room."
        victim: exec
        instead: "{lost} begins with the nearest waiter."
      - day: after
        text: Nine people have survived. {villain} is one, and is told to draw up papers for the branch offices.

    answers:
      happened: Each victim signed for a summons.
      went: To {site} by day, and after the {keepsake} by night.
      wants: To be paid, by someone.
      hidden: An offer of $400,000.

    if_they:
      sweep for EMF: "{threat.emf}, where each victim died, and near {agent}."
      search the web: "{villain} lost a suit over {incident.name}, threw a chair, and was disbarred."
      hold a séance: They hear {incident.sound}. Then, "Not one cent."
      warn {exec} or the staff: "{exec} trusts the wards. The staff fear for their jobs, and come."
      seize {villain}: The notice still stands. Only {villain} can easily bring {lost} to terms.
      take the parcel early: They can sign for it, but {lost} will not face them before the supper.
      call the police: >-
        Sheriff {sheriff} questions {villain} for an hour, and comes out worried about {sheriff.his} own policy.

    rulings:
      Saving the victim: >-
        An attack kills after three undisturbed turns. Any hit or use of the ward breaks it, and {lost} moves on to the
        nearest waiter, clerk or hunter. The other dead only hold the doors, until somebody dies. Three turns after that
        they join in, and kill a table a turn, unless {lost} has been ended or has agreed to terms.
      The parcel: >-
        It holds a {keepsake.full}, {keepsake.mark}, which {villain} took from {site} as a retainer, and a summons to
        the supper. It is addressed to "Any Defendant," and the suit names the hunters, so {agent} hands it to one who
        says so and signs. Before the supper that takes an average talk check. At the supper, the signer becomes
        {lost}'s target in place of {exec}. Until then {lost} keeps out of reach, and cannot be ended.
      Keeping the parcel outside: >-
        This works, and {agent} agrees to it on a hard talk check. {rival} cannot stop a federal officer, even knowing
        what the parcel holds. Wherever the {keepsake} is, the dead gather on the hall's steps at {hour}, and wait for
        people to leave. {exec} comes out to order them off, with {villain}, {friend}, {rival} and one waiter behind.
        Run the fight there, with the crowd safe indoors.
      The opt-out: >-
        If they have one, reading it aloud takes one hunter's turn, with no check. On the next turn most of the dead
        walk out, the doors open, and {lost} uses the weaker stat block. Fifty people escape each turn after that, and
        no other dead ever join in. {lost} does not opt out, and must still be ended or settled with.
      The hall: >-
        The head table is one turn from the doors, and one from the kitchen. With no opt-out, a hard force check holds a
        door open for a turn, and ten people get through. The dead cannot open the safe. If the hunters get the hall
        closed, {exec} moves the supper to a tent on its lawn, where there are no wards.
      Making {villain} own up: >-
        {lost} believes no defendant, and must hear of the offer from counsel. {villain} confesses on a hard talk check,
        or with no check once {friend} reads the offer aloud, which {friend} does if asked what the record shows. If
        {villain} is dead or absent, the reading and a hard talk check will do. {lost} then stands still for three
        turns.
      Terms: >-
        In those turns {lost} will take either {exec}'s life or {exec}'s signature on all sixty claims. {exec} signs on
        a hard talk check, one try a turn, or at once if {rival} steps aside. If {exec} is dead or absent, the treasurer
        signs on an average one. With no deal, the fight goes on.
      What the others do: >-
        {rival} guards only {exec}, until a hunter names {clerk} or points to the waiter, and then steps aside and takes
        their orders. {agent} herds the crowd, and has the only pen. {friend} has the old trial notes under the table,
        and the dead do not touch the reporter while {friend.he} types. If {friend} once took down the hunters' ideas of
        a fair ending, {friend.he} reads those back before they choose.

    showdown:
      where: Goodfellow Hall
      day: showdown
      time: "{hour}"
      look: >-
        The last toast is up when {agent} walks in. "Parcel for any defendant." Behind {agent.him} come sixty shapes in
        work clothes, with faces you cannot make out. {threat.entrance}
      crowd: >-
        Two hundred clerks, spouses and waiters. {rival} guards {exec}, and {friend} takes the minutes. The dead hold
        the doors. The hunters are defendants too, so one can sign for the parcel.
      features:
        - A dessert cart, with a good run at the head table.
        - A live microphone on a long cord.
        - The founder's walk-in safe, which holds twelve.
      turns:
        - "{villain} drops a tray, and begins, \"May it please the court.\" {it} walks past {villain.him}."
        - "{exec} {threat.onset}."
        - "If attacked: {threat.tactic}"
      surprise: >-
        Once interrupted, {lost} turns on a nineteen-year-old waiter, since any defendant will do. {villain} objects.
        {lost} says, "You're fired."
      choice: >-
        End {lost}, and every claim stays denied. Or have {friend} read out the hidden offer, so that {villain} owns up
        and {lost} talks terms. Then they can hand over {exec} alone, or make {exec} sign all sixty claims, which ruins
        the company and costs the staff their jobs.
      stage:
        text: Reach {agent} through the crowd, sign, and open the parcel. The signer becomes {lost}'s target.
        check: [force average, talk average]
        miss: It takes another turn.

    aftermath:
      Ended by force: >-
        The class scatters, unpaid. {rival} gets a bonus, and quits. {agent} arrests {villain}, and {friend} mails the
        transcript to sixty families.
      Settled: >-
        {incident.peace} Goodfellow pays, and folds. {agent} delivers the checks, {friend} certifies the record, and
        {rival} asks the hunters for work. {villain} takes no fee, tells {lost}'s family the truth, and surrenders.
      "{exec} handed over": >-
        The dead take one life and go unpaid, and the staff keep their jobs. {friend} will not strike it from the
        record. {rival} and {agent} never speak to the hunters again, and {villain} pleads guilty to everything.
      Failed: >-
        {rival} dies getting a door open. {agent} carries {friend} out, still typing. The Buick heads for the next
        office, and {villain} is not driving.

chain:
  - id: class-action-finale-trail
    suits: {plot: [class-action-finale]}
    clues:
      - id: summons
        at: scene2
        to: [villain, exec]
        must: yes
        text: >-
          {here.surface}, a summons from {villain.name} is addressed to {exec.name}. The receipt is signed by {clerk}.
        handout:
          title: The summons
          text: >-
            {lost.name|upper}, deceased, and others like {lost.him}, against GOODFELLOW MUTUAL and others.


            To {exec.name}, or whoever signs for this. You will be called upon at home on {day.second.date}, at {hour},
            to answer a few questions. You need not get the door.


            My client has been reminded that they are only questions.


            {villain.name}, formerly Attorney at Law. Offices in the brown Buick behind the courthouse.
      - id: door-card
        at: scene2
        to: [agent]
        text: >-
          A card is wedged in the door, from {agent.name}, postal inspector. "Came about a letter that you signed for.
          Will try again tonight."
      - id: looked-it-up
        at: scene2
        to: [records]
        text: >-
          {clerk} has written on a napkin, "Who is {lost.name}? What did I do to {lost.him}? Ask at {records}."
      - id: fruit-basket
        at: scene2
        to: [exec]
        text: >-
          A sympathy basket from {exec.name}, president of Goodfellow Mutual, was ordered the day before {clerk} died.
      - id: wrong-party
        at: scene2
        to: [site, villain]
        check: tech easy
        text: >-
          {clerk}'s last voicemail is from {villain.name}, begging {clerk.him} to run. "My client has already left
          {site}."
        handout:
          title: The voicemail
          text: >-
            "This is {villain.name}, you don't know me. I just got the green card back, and that's not the name I wanted
            on it. Why would you sign that? It wasn't for you.


            "Listen. I came out to {site} to explain the mix-up, and my client's gone. Have you got a car? I don't know
            that it helps. Get in the car.


            "I'm going to straighten this out. There's a form for it. There must be a form."
      - id: company-salt
        at: scene2
        to: [rival]
        check: search easy
        text: >-
          {here.hiding}, an unopened tub of salt has a note: "I only just heard. Use all of it. Call me. {rival.name},
          Special Losses."
      - id: retirement-card
        at: scene2
        to: [mailroom]
        text: >-
          A card from everyone at {mailroom} says, "Eleven weeks to go!" One hand adds, "We saw what happened. We'll
          back you up."
      - id: steno-strip
        at: scene2
        to: [friend]
        text: >-
          A wreath has been left by {friend.name}, court reporter. The card says, "I have your last words, if the family
          wants them."

      - id: mouthful
        at: morgue
        to: [site]
        text: >-
          "Both had {incident.residue} on the writing hand, and it won't wash off. You'd only pick that up at {site}."
      - id: federal-interest
        at: morgue
        to: [agent]
        text: >-
          "A postal inspector, {agent.name}, called in the second one. Saw something leave, and wouldn't tell the
          sheriff what."
      - id: suggested-wording
        at: morgue
        to: [exec]
        text: >-
          "{exec.name} at Goodfellow Mutual sent over {clerk}'s death certificate, already typed. It got here before the
          body did."
        handout:
          title: The company's letter
          text: >-
            GOODFELLOW MUTUAL. You're among friends.


            Dear Dr. {examiner.last}: To spare you trouble at this sad time, we enclose a completed certificate for
            {clerk.name}. You will see that the cause was a prior condition, that it arose outside office hours, and
            that the deceased was partly at fault.


            Please accept the enclosed calendar.


            {exec.name}, President (dictated but not signed)
      - id: mourner
        at: morgue
        to: [villain]
        misleads: The killer is in the briefcase.
        text: >-
          "That lawyer, {villain.name}, came to see the clerk, and threw up. Had a briefcase chained on, and kept
          telling it, 'We discussed this.'"
      - id: old-chart
        at: morgue
        to: [records]
        check: medicine average
        miss: "{examiner} finds it by {day.eve}, and phones."
        text: >-
          One older county case has the same time of death: {lost.name}, {year}. {boss} was a witness. The file went to
          {records}.
      - id: second-opinion
        at: morgue
        to: [rival, spouse]
        check: talk easy
        text: >-
          "Goodfellow's specialist, {rival.name}, took one look and said, 'That's {lost.name}.' Then asked me where to
          find the {spouse.widower}, {spouse.name}."

      - id: first-summons
        at: scene1
        to: [villain, site]
        text: >-
          {here.surface}, a summons from {villain.name} orders {boss} to answer for what happened at {site}. {boss}
          used it as a coaster.
      - id: witness-fee
        at: scene1
        to: [exec, records]
        text: >-
          A framed clipping from {records} shows {boss} and {exec.name} on the courthouse steps, laughing. "Insurer
          prevails."
      - id: rehearsal
        at: scene1
        to: [past]
        check: search average
        text: >-
          {here.hiding}, {boss}'s trial script has a company lawyer's note: "We all know that {incident.cleared}, and
          that you caused it. Just don't say so."
      - id: transcript-order
        at: scene1
        to: [friend, witness]
        text: >-
          {boss}'s phone pad has two jobs, neither crossed off. "Buy trial notes from {friend.name}, burn. Make sure
          {witness.name} stays quiet."
      - id: evidence-slip
        at: scene1
        to: [agent]
        text: >-
          A federal receipt says that postal inspector {agent.name} took one envelope from here, "sender deceased, still
          moving."

      - id: legal-notice
        at: records
        to: [next]
        must: yes
        text: >-
          A legal notice from the late {lost.name} summons {exec.name}, "and then all persons present," at Goodfellow
          Hall on {day.showdown} night.
        handout:
          title: The legal notice
          text: >-
            NOTICE BY PUBLICATION. {lost.name} and fifty-nine others, all deceased, having waited long enough, will be
            heard at the annual supper in Goodfellow Hall, on {day.showdown}, {day.showdown.date}, at {hour}.


            Judgment will be collected from whoever presides ({exec.name}), and then from all persons present, including
            officers, clerks, spouses, caterers and certain hunters.


            To attend is to be served. This notice cannot be withdrawn.


            FOR SALE, canoe, some damage.
      - id: trial-report
        at: records
        to: [villain, exec]
        text: >-
          From {year}: "{incident.report}" {exec.name} denied the claim, saying that {incident.lie}. {villain.name}
          sued, and lost.
      - id: copier-lid
        at: records
        to: [key, agent]
        text: >-
          Left in the copier is a picture of {lost} with a {keepsake}, marked "Client is tied to this." Under it is a
          parcel label: "{keepsake.name|cap}. Route via Inspector {agent.name}."
      - id: found-too-late
        at: records
        to: [past]
        check: research average
        text: "{incident.proof_paper} {villain} has added, \"This would have won it.\""
      - id: plat
        at: records
        to: [site]
        text: >-
          A map of {site} is filed under {lost.name}'s death. Someone has penciled on it, "Client's present address."
      - id: courtroom-sketch
        at: records
        to: [friend, judge]
        text: >-
          A photo from {lost}'s trial shows a chair in midair. Judge {judge.name} ducks. Reporter {friend.name}, who
          "heard everything," keeps typing.
      - id: foreclosure
        at: records
        to: [spouse, witness]
        text: >-
          The trial story says that {witness.name}, the key witness, never came. A year on, {lost}'s {spouse.widower}
          {spouse.name} is in the foreclosures.

      - id: sixty-chairs
        at: site
        to: [next]
        scare: riddle easy
        text: >-
          A seating plan of Goodfellow Hall is drawn in {incident.residue}, headed {day.showdown|upper} NIGHT. All two
          hundred places are numbered. Number one is {exec.name}.
      - id: packing
        at: site
        to: [key, agent]
        text: >-
          Dragging footprints circle the outline of a {keepsake}, among scraps of parcel paper. A lawyer's note says,
          "Follow your {keepsake}. Inspector {agent.name} will carry it."
      - id: card-table
        at: site
        to: [villain]
        text: >-
          A card table stands here, stenciled {villain.name|upper}. It has been broken in half from the client's side.
      - id: tagged-exhibit
        at: site
        to: [past]
        text: "{incident.proof_site} A lawyer's sticker says, \"Found a year after I lost.\""
      - id: company-padlock
        at: site
        to: [rival, exec]
        check: track easy
        text: >-
          Someone has dug everywhere, and dropped a work order: "{rival.name} to find what holds claimant here. Urgent.
          Per {exec.name}." It is marked, "Already taken."
      - id: lunch-pail
        at: site
        to: [spouse]
        text: >-
          A fresh sandwich sits where {lost} died, with a note from {spouse.name}. "I know you're up. Come and talk to
          me first."
      - id: cross-reference
        at: site
        to: [records]
        text: >-
          Pages of a lawsuit are spread out under stones. Each is stamped, "Full file and public notice at {records}."

      - id: small-parcel
        at: agent
        to: [key]
        text: >-
          "I can't open it, but I X-rayed it. One {keepsake.full}. The return address is {lost.name}, and those
          footprints turn up wherever I set it down."
        handout:
          title: The inspector's log
          text: >-
            Item 61. Small parcel, registered, to "Any Defendant." Sender {lost.name} (deceased). Postage correct.


            X-ray shows one {keepsake} and one folded paper.


            Night 1. Locked in my car. Footprints around car.


            Night 2. Locked in post office safe. Footprints around post office.


            Night 3. Kept it in my room. Somebody stood outside until five. It does not want me. It goes where the
            parcel goes.
      - id: controlled-delivery
        at: agent
        to: [next, exec]
        text: >-
          "Each letter was marked with the night that its signer died. The parcel says {day.showdown} night, Goodfellow
          Hall, '{exec.name} and then everybody.'"
      - id: meter-number
        at: agent
        to: [villain]
        misleads: The briefcase must matter.
        text: >-
          "{villain.name} buys the stamps. Lives in a Buick behind the courthouse, and has taken to wearing a briefcase
          on a chain."
      - id: postmark
        at: agent
        to: [site, records]
        text: >-
          "Both summonses give the plaintiff's address as {site}. They cite a notice, which you'd find at {records}."
      - id: carriers-statement
        at: agent
        to: [secret]
        check: talk average
        text: >-
          "The carrier heard it all. {exec} said, 'That thing kills whoever signs,' and rang down for {clerk}."
      - id: colleagues
        at: agent
        to: [rival, friend]
        text: >-
          "{rival.name} is searching everyone at that supper but me. And {friend.name} has transcripts of both deaths,
          which I'd like explained."

      - id: opening-statement
        at: villain
        to: [next]
        text: >-
          "{day.showdown} night, Goodfellow Hall. {exec.name} first, and then technically everybody. That's just
          boilerplate. I'll ask them to go easy on the waiters."
      - id: crackers
        at: villain
        to: [key, agent]
        check: sneak average
        miss: "{villain} sleeps on the briefcase, and they must try again by day."
        text: >-
          The briefcase holds crackers, and a parcel receipt. On it: "{lost}'s {keepsake}. Client can't be parted from
          it. Nobody frisks {agent.name}."
      - id: travel-arrangements
        at: villain
        to: [key]
        text: >-
          Asked about the wards, {villain.he} cannot help bragging. "My client can go wherever {lost.his} {keepsake}
          goes. And who'd stop a postal inspector with a parcel?"
      - id: summation
        at: villain
        to: [past]
        text: >-
          "{boss} killed {lost}. I can prove now that {incident.cleared}, and Goodfellow always knew it. I lost that
          case two blocks from here. Where else would I bring them?"
      - id: visor
        at: villain
        to: [mercy]
        check: search average
        text: >-
          Behind the sun visor is Goodfellow's old offer to settle, and a confession that {villain} has never found the
          nerve to give {lost}.
        handout:
          title: Behind the sun visor
          text: >-
            GOODFELLOW MUTUAL, without admitting fault, offers the family of {lost.name} $400,000. Good until the jury
            returns. Counsel will please inform the family.


            (On the back, in several inks:)


            {lost.first}, there is something I should have


            {lost.first}, when I said "not one cent," what I


            I thought we'd win. I wanted them to say it out loud. I never told anyone.


            If I tell you, you'll stop and talk terms. I know that. Tomorrow.
      - id: discovery
        at: villain
        to: [site, records]
        text: >-
          "Don't take my word. The file's at {records}. My client's at {site}, but isn't seeing anyone. Including me."
      - id: opposing-parties
        at: villain
        to: [exec, agent]
        text: >-
          "Ask {exec.name} why a clerk signed that letter. And give my best to Inspector {agent.name}, who is so
          reliable."
      - id: old-times
        at: villain
        to: [friend, spouse]
        text: >-
          "Leave {spouse.name} out of it, the family's had enough. And don't go through {friend.name}'s trial notes.
          They're very dull."

      - id: head-table
        at: exec
        to: [next]
        text: >-
          "The crank says that I die {day.showdown} night at Goodfellow Hall, and then my guests. I'll be presiding.
          We've paid for the chicken."
      - id: risk-report
        at: exec
        to: [key, agent]
        check: search easy
        text: >-
          A detective's report lies unread: "Claimant follows a {keepsake}. Lawyer seen mailing it. Parcel now held by
          Inspector {agent.name}."
      - id: no-pens
        at: exec
        to: [secret]
        check: talk hard
        miss: Security walks them out, with a calendar each.
        text: >-
          "I was advised that whoever signed would die. Someone had to. {clerk} was nearest to a pension, so it was also
          a saving."
      - id: good-faith
        at: exec
        to: [mercy]
        text: >-
          "We offered that family $400,000, and their own lawyer sat on it. If {villain} ever admitted that, the client
          would be at my table, haggling."
      - id: precautions
        at: exec
        to: [rival, villain]
        text: >-
          "{rival.name} has made the hall quite ghostproof. Our only problem is {villain.name}, who lives behind the
          courthouse in a car."
      - id: first-denial
        at: exec
        to: [site, records]
        text: >-
          Framed on the wall is the letter that made {exec}'s career. It denies a death at {site}, citing a report kept
          at {records}.
      - id: inspectors-call
        at: exec
        to: [agent, mailroom]
        text: >-
          "An Inspector {agent.name} keeps pestering {mailroom} about who signed what. I've told them all to forget."

      - id: read-back
        at: friend
        to: [mercy]
        must: yes
        text: >-
          "My trial notes show a $400,000 offer. I phoned the family, and {villain} never told them. And here's {lost},
          last month: 'If counsel tells me they ever offered one cent, I'll talk terms.'"
      - id: last-words
        at: friend
        to: [site]
        must: yes
        scare: creep average
        text: >-
          {friend} reads back {clerk}'s death. "'Witness: I only work in the mailroom. Plaintiff: I was nobody, too. Go
          and see what they did to me at {site}.'"
      - id: midnight-tape
        at: friend
        to: [key, agent]
        text: >-
          "Last week's tape. 'Plaintiff: I can't get in there without my {keepsake}. Counsel: It's in the mail.
          Inspector {agent.name} will bring it.'"
      - id: booked-twice
        at: friend
        to: [next]
        text: >-
          "I'm booked twice for {day.showdown} night at Goodfellow Hall. Once for the minutes, and once by the dead.
          Their docket is {exec}, then everyone."
      - id: appearances
        at: friend
        to: [judge, witness]
        text: >-
          "Judge {judge.name} still calls me about that trial. So does {witness.name}, who never testified, and hangs
          up."
      - id: both-sides
        at: friend
        to: [villain, exec]
        text: >-
          "It's the same case all over again. {villain.name} for the plaintiff, {exec.name} for the company. Go and see
          them both."

      - id: my-advice
        at: rival
        to: [secret]
        text: >-
          "I told {exec} that whoever signed would die. I meant, send it back. {exec.he} thanked me, and rang for
          {clerk}."
      - id: one-gap
        at: rival
        to: [key, agent]
        text: >-
          "Nothing dead gets in unless {lost}'s {keepsake} does, and I'm searching everyone. Except {agent.name}, who
          has a parcel from the lawyer, just that size. Oh, no."
      - id: capacity
        at: rival
        to: [next]
        text: >-
          "{day.showdown} night, in this hall. They'll take {exec} first, then two hundred more. My orders cover the
          head table."
      - id: whole-file
        at: rival
        to: [past]
        text: >-
          "I finally read the file. Our own people found that {incident.cleared}, and that {boss} was to blame. The
          lawyer was right."
      - id: next-of-kin
        at: rival
        to: [spouse, mailroom]
        text: >-
          "I'm supposed to be watching {lost}'s {spouse.widower}, {spouse.name}. And keeping {mailroom} quiet. I'm on a
          break."
      - id: surveillance
        at: rival
        to: [villain, site]
        misleads: What {villain} took is in the briefcase.
        text: >-
          "{villain.name} took something from {site} before I could. My money was on that briefcase."

      - id: never-told
        at: spouse
        to: [mercy]
        text: >-
          "The court reporter asked me why I'd turned down $400,000. First I'd heard of it. {villain} hid it. If
          {villain.he}'d only say so to {lost.first}, {lost.first} would sit down and bargain."
      - id: kitchen-window
        at: spouse
        to: [key, agent]
        text: >-
          "{villain} came by to borrow tape, and boxed up {lost.first}'s {keepsake}. Now {lost.first} trails after that
          inspector, {agent.name}, and never looks my way."
      - id: stay-home
        at: spouse
        to: [next]
        text: >-
          "It was written on my step. STAY AWAY FROM GOODFELLOW HALL {day.showdown|upper} NIGHT. {exec.last|upper} THEN
          ALL. That's {lost.first}'s printing."
      - id: empty-chair
        at: spouse
        to: [witness, judge]
        text: >-
          "{witness.name} saw it all, and never came to court. Judge {judge.name} wouldn't wait. They both cross the
          street from me."

      - id: sworn-at-last
        at: witness
        to: [past]
        must: yes
        text: "{incident.testimony} {witness} wipes {witness.his} eyes. \"That's what I owed the jury.\""
      - id: parked-outside
        at: witness
        to: [mercy]
        check: talk average
        text: >-
          "{villain} told me, 'I've turned down $400,000, and the family doesn't know, so you'd better come.' Get
          {villain.him} to tell {lost.first} that. {lost.first} would always bargain with anyone who came clean."
      - id: nephew
        at: witness
        to: [mailroom, judge]
        text: >-
          "My nephew at {mailroom} says that clerk was set up. I tried to confess to Judge {judge.name}, who only wanted
          to talk about ghosts."

      - id: in-chambers
        at: judge
        to: [mercy]
        text: >-
          "There was an offer, and I doubt that {villain} ever passed it on. Let counsel admit it. The dead will always
          treat, once their own side stops lying."
      - id: excluded
        at: judge
        to: [past]
        text: >-
          "I saw proof that {incident.cleared}, and that {boss} was at fault. It was filed a day late, so the jury never
          did."
      - id: hypothetical
        at: judge
        to: [secret, exec]
        text: >-
          "{exec.name} phoned me with a hypothetical. If one knows that a letter kills, and has a clerk sign for it, is
          that murder? I said yes."

      - id: buzzer
        at: mailroom
        to: [secret]
        text: >-
          A clerk plays a recording of {exec}, who had left the intercom on. "If it's fatal, send me up somebody from
          the mailroom. Who's oldest?"
      - id: expected-item
        at: mailroom
        to: [key, agent]
        text: >-
          A tracking slip shows a parcel held by Inspector {agent.name}. "Contents: one {keepsake}. Note: sender is
          attached to it, and will arrive with it."
      - id: place-cards
        at: mailroom
        to: [next]
        text: >-
          Two hundred place cards wait for {day.showdown} night at Goodfellow Hall. Each is stamped DUE, and smeared
          with {incident.residue}. {exec}'s is on top.

beat:
  - id: class-action-finale-night-drop
    suits: {plot: [class-action-finale]}
    day: opening
    time: night
    text: Sixty muddy claim forms come through Goodfellow's night slot.
    stuck:
      text: "{exec.name} sends a car for them, as fellow defendants."
      to: exec
  - id: class-action-finale-client-meeting
    suits: {plot: [class-action-finale]}
    day: opening
    time: night
    text: "{villain} pleads with {lost} at {site} until dawn. Nobody answers."
    stuck:
      text: "{villain}, hoarse, asks them for a ride back to the Buick."
      to: villain
  - id: class-action-finale-vigil
    suits: {plot: [class-action-finale]}
    day: opening
    time: night
    text: Footprints circle the post office all night, and wear a path.
    stuck:
      text: "{agent} asks them to come and look at the lawn."
      to: agent
  - id: class-action-finale-extra-staff
    suits: {plot: [class-action-finale]}
    day: eve
    time: noon
    text: "{villain} tries to bribe the waiters to stay home, with $31 in all."
    stuck:
      text: A waiter asks them if the lawyer in the Buick is serious.
      to: villain
  - id: class-action-finale-warrant
    suits: {plot: [class-action-finale]}
    day: eve
    time: noon
    text: A magistrate refuses {agent} a warrant to open the parcel.
    stuck:
      text: "{agent} asks what they can tell by shaking it."
      to: agent
  - id: class-action-finale-key-person
    suits: {plot: [class-action-finale]}
    day: eve
    time: noon
    text: "{exec} insures the lives of the whole staff, payable to the company."
    stuck:
      text: A frightened typist brings them the policy, and names {exec}.
      to: exec

twist:
  - id: class-action-finale-joint-defense
    suits: {plot: [class-action-finale]}
    kind: rival
    theme: money
    say: >-
      A young lawyer in a beautiful coat has found you. "Goodfellow Mutual would like to retain you. Five thousand each,
      today. You'd only agree to destroy the claimants on sight, and never to discuss terms with them. Initial by the
      little flags."
    text: >-
      Company lawyer {stranger.name} offers the hunters $5,000 each to rule out a settlement. Page nine makes them
      liable for any deaths at the supper.
    newcomer: {job: company lawyer, age: [27, 34], good_at: [talk]}
    effect: >-
      Whoever signs is paid, and takes [hindrance] on all talk with {villain} or {lost}. Whoever reads page nine aloud
      to {rival} gets [reward].

  - id: class-action-finale-first-job
    suits: {plot: [class-action-finale]}
    kind: innocent
    theme: family
    needs: [next]
    say: >-
      Someone carrying a rented jacket stops you. "You're the ones saying not to go? It's my first week. I had to put
      down forty dollars on this, and if I miss a shift they keep it. Is it a gas leak, or what? My mom's in Billing.
      She's got a new dress."
    text: >-
      {stranger.name}, a new waiter, will believe the hunters if they tell the truth well, and could get the other
      waiters to listen.
    newcomer: {job: banquet waiter, age: [19, 19]}
    check: talk average
    success: >-
      {stranger} will not leave a mother behind, but briefs the kitchen. The waiters have the hunters' gear laid out
      ready, which gives [edge] on the first roll of the showdown.
    failure: >-
      {stranger} tells the caterer, who passes around their description. They take [hindrance] on getting into the hall.

  - id: class-action-finale-interrogatory
    suits: {plot: [class-action-finale]}
    kind: creature
    say: >-
      You hear {incident.sound}. Across the road stands {plot.figure}, holding a legal pad upside down. "Counsel says I
      may only ask questions. Here is one. The clerk said it was just a job. Is yours?"
    text: >-
      {lost} questions the hunters, and cannot harm them before the supper. {lost.he} is troubled by {clerk}'s death,
      and leaves once answered.
    scare: creep average
    check: talk average
    success: >-
      "I'll take that under advisement." At the showdown, {lost} hesitates for a turn before attacking any waiter.
    failure: >-
      "Nonresponsive." The pad tears. That hunter takes [hindrance] on the first roll against {lost} at the showdown.

  - id: class-action-finale-unlicensed
    suits: {plot: [class-action-finale]}
    kind: law
    theme: arrest
    needs: [villain]
    say: >-
      A collect call. "{villain.name}. I've been picked up for practicing without a license. I said, show me one living
      client. That went badly. Bail's $300, and I have eleven. I know that we're adverse parties, but who else do I
      know?"
    text: >-
      Sheriff {sheriff} has jailed {villain}, who will talk {villain.his} way out in three hours, but would be touched
      if the hunters paid.
    effect: >-
      If they pay, {villain} writes an IOU, and they get [edge] on making {villain.him} own up to anything. If not, they
      must do any talking at the jail until then.

  - id: class-action-finale-character-witness
    suits: {plot: [class-action-finale]}
    kind: personal
    phase: showdown
    needs: [next]
    say: >-
      One gray shape has come ahead of the rest, and stops in front of you, turning a cap in its hands. "We've heard
      what you did to some of us. It's all in the exhibits. I wondered if there was anything that got left out."
    text: >-
      One of the sixty dead asks for the hunters' side. Ask each player to tell of one time when their hunter was kind
      to the dead, or wished to be.
    effect: >-
      Each hunter who answers gets [reward]. If all do, the shape speaks up for them, and they get [edge] on talk about
      terms.

  - id: class-action-finale-read-back
    suits: {plot: [class-action-finale]}
    kind: luck
    say: >-
      Your phone prints a text, one capital at a time. "Q. AND WHO ARE THESE PEOPLE? A. NOT PARTIES, COUNSEL. NOT YET."
      A second follows. "This is {friend.name}. My machine just typed that by itself. I think it means you. Come and
      read the rest."
    text: >-
      The dead are discussing the hunters, and {friend}'s steno machine is taking it down. They have not decided which
      side the hunters are on.
    reveals: friend
    effect: >-
      Ask each player what their hunter wants on the record. Whoever says something true about a death that they failed
      to stop gets [reward].
