format: 1

# The last one living takes the money. The idea: the killer is the first victim, and nobody suspects the dead.
plot:
  - id: tontine
    name: The last one living
    tags: [deaths, dead-return, whodunit, locked]
    suits: {threat: [mortal], weakness: [means], incident: [ordeal]}
    content: [drowning]
    years_ago: [18, 27]
    creature_is: mate
    days: {lake: -243, first: -20, quit: -13, ambush: -8, second: -2, questioned: 1, eve: 2, showdown: 3, after: 24}
    figure: "{threat.guise}"
    words: "{incident.words}"
    oddity: "{leader.name} has been to two friends' funerals, and spent the second reading a boat catalog"
    tagline: One name is left on the list. Everyone has miscounted.
    sought: finding a killer who has already had a funeral

    roles:
      lost:
        age_then: [29, 40]
        dead: yes
        job: "{incident.jobs.lost}"
        line: Vanished in {year}. Gets the blame, and has no part in this.
      # No `part` and no scene: twists and lists of leads would show the players this name as a living person's.
      mate:
        age_then: [26, 32]
        job: former {incident.jobs.mate}
        suits: {manner: [driven, quiet, vigilant]}
        line: >-
          The killer, thought drowned. Was plump and well loved, but a miser at home. Is now gaunt and shaven-headed,
          with the same split eyebrow. Poses as Lucky, a soup kitchen's dishwasher with no memory: "They tell me I just
          walked in."
      leader:
        age_then: [32, 42]
        part: next
        build: ordinary
        good_at: [talk]
        suits: {manner: [cowardly, cynical, ambitious]}
        line: Survived {year}, and owes $190,000. Left {mate} to drown, looks guilty of everything, and is next.
      third:
        age_then: [25, 42]
        dead: yes
        job: former {incident.jobs.third}
        line: Survived {year}. Killed on {day.second}, for belonging to the trust.
      witness:
        age_then: [32, 46]
        dead: yes
        job: retired {incident.jobs.witness}
        line: Led the rescue in {year}. The first who really died.
      kin:
        older_than: {lost: [-24, -21]}
        family: lost
        suits: {manner: [frank, brave, determined]}
        line: "{lost}'s {kin.son}, who quit the trust and has been left alone since."
      spouse:
        older_than: {mate: [-4, 3]}
        family: mate
        partner: mate
        job: baker
        suits: {manner: [quiet, stoic, vigilant]}
        line: >-
          {mate}'s {spouse.widower}, and happier for it. Recognized the killer's walk on {day.ambush.date}, and has
          given nobody the name.
      trustee:
        age: [45, 66]
        called: last
        build: ordinary
        good_at: [research]
        job: trust officer
        suits: {manner: [stoic, hard-headed, vigilant]}
        line: >-
          Runs the signing at {bank}, and will not move it. Says, "In person, in ink, at {hour}. If nobody signs, we
          hold the money ninety days for any member who turns up."
      elder:
        age: [79, 90]
        job: retired judge
        suits: {manner: [wise, frank]}
        line: >-
          Drew up the trust, and lives on the lake. Says, "I thought it would make them look after their health."
      adjuster:
        age: [30, 60]
        job: insurance investigator
        suits: {manner: [cynical, driven, instinctive]}
        line: >-
          Paid {spouse} $400,000, and watches the bakery from a rented car. Says, "I like a body. I'm old-fashioned that
          way."
      neighbor:
        age: [26, 64]
        suits: {manner: [cowardly, instinctive, loner]}
        line: >-
          Is found {neighbor.where}. Was passing when {third} died, and saw {threat.guise}. Told deputies that it was
          {lost}, since everyone said so.
      examiner:
        age: [34, 62]
        called: last
        job: medical examiner
        suits: {manner: [frank, cynical, determined]}
        line: Has signed three death certificates for the trust, one of them without a body.
      sheriff:
        age: [42, 60]
        called: last
        build: armed
        good_at: [search, talk]
        job: sheriff
        suits: {manner: [hard-headed, aggressive, stoic]}
        line: >-
          Gave the eulogy for {mate}. Says, "Five names, three dead, one quit. I can subtract. It's {leader.name}."

    scenes:
      - id: scene2
        draw: place
        suits: {place: [home, outbuilding]}
        victim: third
        carries: [scene]
        start: yes
      - id: scene1
        draw: place
        suits: {place: [home]}
        victim: witness
        carries: [scene]
        start: yes
        length: long
        absent: It has been emptied for sale. The agent says that {scene2} is still just as it was found.
      - id: morgue
        draw: morgue
        host: examiner
        victim: third
        carries: [body]
        start: yes
        about: "{examiner} helps anyone who does not say \"ghost.\" {witness} died the same way, and is buried."
      - id: records
        like: incident.records
        about: The paper printed the trust's deed (see "If it comes up").
        carries: [archive]
      - id: site
        like: incident.site
        carries: [haunt]
        about: "{mate} camps in {site.inner}, and slips away from visitors."
      - id: kin
        carries: [eyewitness]
        victim: witness
        about: >-
          Found {kin.where}. {kin} saw {witness}'s killer leave, and talks to anyone who doubts that it was {lost}.
      - id: leader
        carries: [notes]
        notes:
          in_turn:
            - Among {leader}'s bills, a page copied at the library
            - In {leader}'s boat catalog, a card from a fortune-teller
        about: >-
          Found {leader.where}. {leader} sleeps somewhere new each night, and claims that {mate} fished alone. A $200
          loan opens {leader.him} up.
      - id: spouse
        about: >-
          {mate}'s {spouse.widower}, who bought a bakery with the life insurance. Over the till is {mate}'s photograph:
          plump, laughing, one eyebrow split. {spouse} has guessed the truth, and talks only while kneading.
      - id: mission
        length: standard
        word: mission
        name: the Open Door Mission
        look: >-
          A soup kitchen, one county over. A gaunt dishwasher in a paper hat finds you chairs. "I'm Lucky. That's all I
          know, I'm afraid."
        access: Open for lunch. The cook gossips.
        about: Lucky is {mate}, unknown here, and collecting witnesses to the amnesia.
        absent: A soup kitchen, one county over. Lucky, the dishwasher with no memory, has not been in this week.
      - id: bank
        length: standard
        spare: yes
        word: bank
        name: Drovers Bank
        host: trustee
        look: A marble lobby, three stories high. A table is being laid for five, with four chairs tipped forward.
        access: Open until three. The janitor props the alley door.
        about: "{trustee} answers anything put in writing."
        absent: A teller says that the trust is private, but that its deed is in the old papers at {records}.
      - id: elder
        length: standard
        spare: yes
        carries: [elder]
        about: On a porch above the lake. {elder} wants an argument, and talks once contradicted.
      - id: adjuster
        length: long
        carries: [notes]
        notes:
          in_turn:
            - In {adjuster}'s binder of odd claims, a typed sheet
            - Taped inside {adjuster}'s briefcase, a retired colleague's memo
        about: >-
          Works from a rented car across from the bakery. {adjuster} gets a tenth of any money recovered, and trades
          fact for fact. Whatever the hunters share will be used against {spouse}.
      - id: marina
        length: long
        spare: yes
        word: marina
        name: Warmwater Marina
        look: >-
          The lake cools the power plant, and never freezes. Past the new boats, one old skiff sits on sawhorses, full
          of plastic flowers.
        access: The salesman tells anything to a likely buyer. At night there is only a chain across the ramp.
        about: The skiff is {mate}'s, and was found adrift. There are fingernail marks down the outside.
        absent: "{mate}'s skiff has fingernail marks down the outside. {leader} keeps asking the salesman about sonar."
      - id: neighbor
        length: long
        spare: yes
        carries: [eyewitness]
        victim: third
        about: >-
          Found {neighbor.where}. {neighbor} has told the ghost story so often that it has grown. Asked what got left
          out, {neighbor} is relieved to say that the ghost was out of breath.

    truth: >-
      In {year}, {incident.ordeal} {lost.name} was never found. A lawsuit funded a trust for the survivors, their
      rescuer and {lost}'s child. The last member living gets $2.6 million.


      Eight months ago, survivor {mate.name} fell from a boat, and {leader.name} motored away. {mate} swam ashore, and
      played dead. Hiding at {site}, {mate} has become {threat.kind}. The town blames {lost}'s ghost for {mate.his} two
      murders. {leader} must die before signing for the money on {day.showdown}. Then {mate} will turn up, faking
      amnesia, and collect. The hunters can end this by {weakness.deed}.
    rules: >-
      {mate}'s method came from {threat.learned}. Posing as the ghost, {mate} kills at {hour}, anywhere in the county.
      {mate} kills only members, hurts anyone in the way, and will not strike with {spouse} watching.

    revelations:
      next:
        name: "{leader} is next"
        text: "{leader} is next, at the signing at {bank} on {day.showdown} night."
      key:
        name: "{mate} is alive"
        text: "{mate} never drowned, and stands to collect."
      past:
        name: the lake
        text: "{leader} left {mate} to drown."
      secret:
        name: "{spouse} knows"
        text: "{spouse} knows who the killer is, and is keeping quiet."
      mercy:
        name: "{spouse} can stop it"
        text: The killer will not strike with {spouse} watching.

    timeline:
      - day: first
        text: "{mate} kills the rescuer, {witness}."
      - day: quit
        text: "{lost}'s {kin.son} {kin} quits the trust, and is spared."
      - day: ambush
        text: "{mate} corners {leader} behind the bakery, but flees from {mate.his} own {spouse.husband}, {spouse}."
      - day: second
        text: "{mate} kills survivor {third}."

    opening: >-
      They say that the ghost of {lost.name}, lost in {year}, is killing those who came home without {lost.him}.
      {mate.name} drowned eight months ago. {witness.name} died three weeks ago. On {day.second} {third.name} was found
      {scene2.found}, {threat.corpse}. That body is at {morgue}.
    news:
      title: Third loss for circle bound by {year} ordeal
      text: >-
        {third.name}, {third.age}, was found dead {scene2.found} on {day.second}, and taken to {morgue}. Rescuer
        {witness.name} died the same way on {day.first.date}. The town is still mourning {mate.name}, whose boat was
        found adrift on the power plant lake, and whose funeral drew six hundred. All three drew $900 a year from a
        trust, set up after {incident.name}, that goes whole to its last living member. Sheriff {sheriff.name} asked
        residents to stop blaming {lost.name}, who was never found.
    wrong_answer: >-
      {leader} is the killer: {leader.he} inherits, is deep in debt, and has been pricing boats. In fact {leader.he}
      only wants sonar, to find {mate}'s body.
    refuted_by: key

    countdown:
      - day: opening
        time: night
        text: "{mate} scares teenagers away from {mate.his} camp."
        stuck:
          text: A shaking girl says that she saw {lost} at {site}.
          to: site
      - day: questioned
        time: noon
        text: Sheriff {sheriff} questions {leader} for six hours.
        stuck:
          text: "{leader} asks them to sell {leader.him} an alibi."
          to: leader
      - day: eve
        time: night
        text: "{mate} leaves roses at the bakery, with a card: \"Stay home tomorrow.\""
        stuck:
          text: "{spouse} phones: \"Keep {leader} away from {bank} tomorrow night, or {leader.he} dies.\""
          to: next
      - day: showdown
        time: "{hour}"
        text: "{it} {threat.kills} {leader}, one signature short of the money."
        victim: leader
        instead: >-
          Nobody signs, so the bank holds the money. {mate} tails the hunters to {leader}, and strikes the next night.
      - day: after
        text: "{mate} \"remembers,\" and comes home rich."

    answers:
      happened: "A trust member was murdered."
      went: "Back to {site}."
      wants: "To be the last one living."
      hidden: "One funeral had no body."

    if_they:
      sweep for EMF: "{threat.emf}, where {third} died."
      search the web: >-
        {mate}'s memorial page plays a voicemail greeting: "Can't talk now, but I'll get to every one of you!"
      hold a séance: Nobody answers.
      warn or hide {leader}: "{leader} already hides every night, but will not miss the signing."
      strike early: >-
        Caught by day, "Lucky" pleads amnesia. The sheriff refuses to see the likeness, and frees {mate.him}.
      call the police: Sheriff {sheriff} will hear of no suspect but {leader}.

    rulings:
      The lobby: >-
        {leader} hides every night, so this is the one time that {mate} can be sure of finding {leader.him}. The signing
        table is in the middle, one turn from the street door, the alley door and the vault. Anyone may attend, on
        signing the visitors' sheet. {mate} comes by the alley door, or by the washroom window if that door is watched.
      Who does what: >-
        On turn 1, {leader} backs away from the table. {trustee} and the notary run into the vault, where they see and
        hear nothing more. The attack on {leader} begins on turn 2, and whenever it is interrupted {leader} makes for
        the book: one turn to reach it, and one to sign. A signature counts at any point in the fight. After it, {mate}
        attacks only to pay {leader} back for the lake.
      Fetching {spouse}: >-
        {spouse} will not leave the van until the killer has appeared. Fetching {spouse.him} takes a turn out and a turn
        back, with an average talk check unless protection was promised beforehand. With {spouse} watching, {mate}
        stops, and surrenders with no roll.
      Settling it: >-
        {mate} would rather stay a beloved memory, and has no police record. The sheriff, who gave the eulogy, will
        admit no likeness. Naming {mate} takes {spouse}'s word, a dentist's chart or the bank's thumbprint file, and
        {spouse} will not lie if asked outright. A beaten {mate} says who drove the boat away, and one threat to tell
        the sheriff makes {leader} sign the money over, with no check.
      What {mate} says: >-
        "Let me stay drowned. It was a lovely funeral. Book me as Lucky, and I'll plead to both. But I had my hand on
        that ladder, and {leader.first} pulled it up. Ask what {leader.he} was counting."
      The deed: >-
        Members sign a book at {bank} once a year, next on {day.showdown} at {hour}, and the last one living takes
        everything on signing. Only a court can undo that, on proof that another member was alive, and {mate}'s amnesia
        would not survive a lawsuit. If nobody signs, the money waits ninety days for a member to appear.
      Reasoning with them: >-
        {leader} could quit the trust by a notice in the paper, and be spared, but is too deep in debt. Told that {mate}
        is alive, {leader} is all the keener to sign, and {trustee} wants more than a stranger's word. Before the
        showdown, {spouse} is too frightened to face {mate} or identify {mate.him}.
      The lake: >-
        {leader} beached {mate}'s skiff, shoved it back out empty, and let the town think that {mate} had fished alone.
        Cornered, {leader} says, "I never pushed. I only thought about the money, and by then the motor was running."
        {mate} decided on the swim ashore that the next signing would be the last.
      The camp and the kit: >-
        The camp holds the killer's spare supplies: {threat.tools}. The kit that {mate} kills with is buried
        beside the road there, and is found by tailing {mate.him} after dark, with a hard sneak check. That gives the
        hunters an ambush as {mate} puts it on, and a beaten {mate} makes the same offer as at the bank.
      What {kin} saw: >-
        {kin} was leaving {witness} a casserole after a late shift, when out came {threat.guise}. Inside, {witness} lay
        dead. The town takes the
        figure for {lost} because it quotes {lost.him}, and strews {incident.residue}. Before an attack, {mate} sends a
        black card of warning, in the hope that the member will quit.
      What happened in {year}: >-
        The ordeal lasted {incident.span}, until {witness} reached them. {leader} says that {incident.parting}. That is
        the truth, and nobody wronged {lost}.

    showdown:
      where: "{bank}"
      day: showdown
      time: "{hour}"
      look: >-
        The trust officer calls five names across the marble lobby. Only {leader} answers, and uncaps the pen.
        {threat.entrance}
      crowd: >-
        Trust officer {trustee.name} and a notary preside. {spouse} hides in a van outside, and comes in if promised
        protection.
      features:
        - A vault gate, heavy enough to pin someone.
        - A chandelier on a hand winch.
        - Brass posts, joined by velvet rope.
      turns:
        - "{it} makes for {leader}, quoting {lost}: \"{incident.words}\""
        - "{leader} {threat.onset}."
        - "If attacked: {threat.tactic}"
      surprise: >-
        Once helped, {leader} pushes the nearest hunter at the killer, and crawls back to sign the book.
      choice: >-
        Beaten, or faced by {spouse}, {mate} offers to plead guilty as a nameless drifter. Agree, and {leader} gets
        rich. Name {mate}, and {leader} gets nothing, but {spouse} must repay $400,000 of life insurance. Or leave
        {mate} nameless, and threaten {leader} with prison, until {leader.he} gives the money away.
      stage:
        text: Haul {leader} away from the book, and into cover.
        check: force average
        miss: "{leader} bites, and the killer gets a free attack."

    aftermath:
      Left nameless: >-
        {mate} gets life, under no name. {spouse} keeps the bakery, and never visits. {leader} buys a boat.
      Named: >-
        {mate} testifies about the lake, and {leader} goes to prison too. A judge gives {kin} the trust. The bakery is
        auctioned.
      "{leader} pays": >-
        A drifter gets life, and {leader} stays free and broke. The bereaved get the money, and never learn whom to
        hate.
      Failed: "{mate} collects, moves home, and sells the bakery. {spouse} phones the hunters, whispering."
      Loose end: "{incident.loose_end}"

chain:
  - id: tontine-trail
    suits: {plot: [tontine]}
    clues:
      - id: statement
        at: scene2
        to: [leader, bank]
        must: yes
        misleads: "{leader} is the killer."
        text: >-
          {here.surface}, a trust statement from {bank}. {third} has crossed out the dead, and circled {leader.name}.
        handout:
          title: The trust statement
          text: >-
            DROVERS BANK. The {lost.name} Memorial Trust.


            Principal: $2,614,080.12. Your yearly payment: $900.00.


            Members: {mate.name} (crossed out), {witness.name} (crossed out), the {lost.last} heir (marked "quit"),
            {third.name}, {leader.name} (circled twice).


            The whole principal is payable to the last member living. Thank you for banking with us, and we wish you
            continued good health.
      - id: sympathy-loaf
        at: scene2
        to: [spouse]
        text: >-
          A loaf from {spouse.name}'s bakery, with a note: "Please go stay at your sister's. Don't ask me why."
      - id: quit-form
        at: scene2
        to: [kin]
        text: >-
          A notice for the paper, quitting the trust, was never mailed. Clipped to it: "It worked for me. I saw that
          thing. Do it TODAY. {kin.name}."
      - id: sprinkled
        at: scene2
        to: [site]
        text: >-
          The floor is strewn with {incident.residue}, too evenly for an accident. A deputy's tag says, "Same as at
          {site}."
      - id: copy-receipt
        at: scene2
        to: [records]
        text: >-
          {third}'s last errand was at {records}. The receipt says, "Trust deed, 1 copy. Obituaries, 2."
      - id: meal-ticket
        at: scene2
        to: [mission]
        check: search easy
        text: >-
          {here.hiding} is a lunch ticket from {mission}, stamped {day.second.short}. By all accounts, {third} never ate
          there.
      - id: kept-letter
        at: scene2
        to: [past]
        check: search average
        miss: A deputy walks in on them.
        text: >-
          {third}'s diary is in a boot box. "{leader} got drunk and told me. Watched {mate} go overboard, and drove the
          boat away."
      - id: judge-appointment
        at: scene2
        to: [elder]
        text: >-
          A reminder on the door: "Ask Judge {elder.name} about the trust. Wrote the thing, and misses nothing."

      - id: certificates
        at: morgue
        to: [spouse]
        text: >-
          "{third} and {witness} match exactly. I never got to compare {mate}. {spouse.name}, at the bakery, had to bury
          a tackle box."
      - id: early-bird
        at: morgue
        to: [leader]
        misleads: "{leader} cannot wait to collect."
        text: >-
          "{leader.name} wanted the death certificate before I had my gloves off. Needed it for a boat loan."
      - id: autopsy-note
        at: morgue
        to: [site]
        text: >-
          {examiner}'s notes trace the {incident.residue} on both bodies to {site}.
        handout:
          title: The examiner's note
          text: >-
            {third.last|upper}, {third.first}, {third.age}. Died {day.second.short}, about {hour}. Findings as for
            {witness.last|upper}, {day.first.short}.


            On the clothing: {incident.residue}, matching samples from {site}. All of it lies on the upper side. None is
            under the body, so it was added afterward, by the handful.


            Family asks if I can put "{lost.first}" as the cause. I cannot.
      - id: finder-of-body
        at: morgue
        to: [kin, records]
        text: >-
          "{kin.name} found {witness}, and saw who left. Then {kin.he} read the trust deed at {records}, and quit."
      - id: dish-soap
        at: morgue
        to: [mission]
        text: >-
          "Both collars had a smear of bulk dish soap. The supplier has one customer for it, {mission}."
      - id: hull-photos
        at: morgue
        to: [past]
        check: medicine average
        miss: "{examiner} sees it by {day.eve}, and phones."
        text: >-
          Photographs show fingernail marks down the outside of {mate}'s boat. An overlooked lab slip puts {leader}'s
          prints on the pulled-up ladder.
      - id: insurance-caller
        at: morgue
        to: [adjuster, neighbor]
        text: >-
          "An insurance snoop, {adjuster.name}, has been through all this already. Wanted the name of who called it in.
          That was {neighbor.name}."

      - id: supper-dish
        at: scene1
        to: [kin]
        text: >-
          A casserole still lies where it was dropped, on the step. The tape on the dish says "Return to {kin.name}."
      - id: search-map
        at: scene1
        to: [marina, site]
        text: >-
          {witness} was still searching the lake, from {marina}. The last log entry says, "Nothing again. Who is burning
          a lamp at {site}?"
      - id: loan-refused
        at: scene1
        to: [leader]
        misleads: "{leader} made a threat."
        text: >-
          {here.surface}, a note from {leader.name}: "Fine, don't lend it to me. I'll have it all someday anyhow."
      - id: business-card
        at: scene1
        to: [adjuster]
        text: >-
          A card from {adjuster.name}, insurance investigator, is marked, "Call me about {mate.last}. I have doubts
          too."
      - id: drift-test
        at: scene1
        to: [past]
        check: science easy
        text: >-
          {witness}'s drift charts work out. {mate} went in at mid-lake, but the boat was pushed off from shore, where
          {leader}'s truck was parked.
      - id: late-flowers
        at: scene1
        to: [secret, spouse]
        text: >-
          On the door is a wreath from {spouse.name}. The card inside says, "I know who did this now, and I am too much
          of a coward to say."

      - id: deed
        at: records
        to: [next]
        text: >-
          The trust's deed has {leader} signing at {bank} on {day.showdown} night. Inked in the margin are both victims'
          death dates, then that night, for {leader}.
        handout:
          title: The deed of trust
          text: >-
            7. The members shall meet at Drovers Bank every {day.showdown.date}, at {hour}, the hour when {lost.name}
            was last seen, and prove that they are living by signing the book.


            8. The last member living takes all, on signing. Only a court may undo it.


            9. Should none sign, the fund is held ninety days for any member who appears.


            10. A member may withdraw by notice in the newspaper, and has thirty days to think better of it.


            In the margin, in green ink: "{witness.last} {day.first.short}. {third.last} {day.second.short}.
            {leader.last} {day.showdown.short}." The first two are crossed off.
      - id: own-mourner
        at: records
        to: [key]
        scare: riddle easy
        text: >-
          The paper's picture of {witness}'s funeral shows a gaunt stranger behind the hedge. Lay {mate}'s obituary
          beside it: same ears, same split eyebrow.
      - id: five-names
        at: records
        to: [leader, kin]
        text: >-
          From {year}: "{incident.report}" Of the survivors, the last one left is {leader.name}. {lost}'s child is
          {kin.name}.
      - id: lovely-funeral
        at: records
        to: [spouse]
        text: >-
          {mate}'s obituary says that the lake was dragged for nine days, in vain. Later issues advertise {mate.his}
          {spouse.widower} {spouse.name}'s new bakery.
      - id: legend-letters
        at: records
        to: [site, mission]
        check: research easy
        text: >-
          The legend began with unsigned letters to the paper, warning people away from {site}. One, shown in a
          photograph, is on a menu from {mission}.
      - id: missing-plan
        at: records
        to: [site]
        text: >-
          Someone has razored the rescuers' map of {site} out of a {year} paper. The cut is fresh.
      - id: signatures
        at: records
        to: [elder, bank]
        text: >-
          Judge {elder.name} drew up the trust, and has since begged {bank}, in three open letters, to break it up.
      - id: blotter
        at: records
        to: [past]
        check: research average
        text: >-
          The paper's police log, from the night {mate} drowned: "Angler saw two in boat, then one. Heard
          '{leader.first}, come back!' No action."

      - id: rehearsal
        at: site
        to: [key]
        text: >-
          Beside a warm bedroll lies {mate}'s funeral program, with one correction: "I never liked that hymn." On the
          back is a script.
        handout:
          title: The back of the program
          text: >-
            WHEN FOUND


            1. Wait three weeks after the last one.


            2. See own picture somewhere. Drop a plate.


            3. "Is that... me? Am I {mate.name}?"


            4. Remember water, then nothing. NOT the boat.


            5. When told about the others, cry. (Onion.)


            6. Let somebody else bring up the money.
      - id: floor-plan
        at: site
        to: [next, leader]
        text: >-
          A floor plan of {bank} is chalked here. On it sits a stuffed sack, marked {leader.name|upper},
          {day.showdown|upper} NIGHT. Someone has been practicing murder on it.
      - id: bread-bags
        at: site
        to: [spouse]
        weight: 3
        text: >-
          Dozens of bags from {spouse.name}'s bakery have been fished from the trash, smoothed flat and kept in date
          order.
      - id: house-rule
        at: site
        to: [mercy, spouse]
        text: >-
          A snapshot of {spouse.name} has tape over the eyes. On it: "I can't kill with you looking."
      - id: lake-chart
        at: site
        to: [past]
        text: >-
          A chart of the lake has an X, "{mate.initials} fell in," and an arrow: "{leader} pulled up the ladder, and
          left."
      - id: moped-track
        at: site
        to: [mission]
        check: track easy
        text: >-
          Footprints lead back to the road, where a moped parks daily. The ditch there is full of soup tubs from
          {mission}.
      - id: struck-off
        at: site
        to: [kin, records]
        text: >-
          Photographs of {kin.name}, taken through windows, are bundled with a legal notice copied at {records}. On top:
          "Quit. No need."
      - id: old-relic
        at: site
        to: [records]
        text: >-
          {incident.relic} Nearby lie fresh clippings, copied at {records}.

      - id: button
        at: kin
        to: [key]
        text: >-
          "It saw me, and said, 'Sorry, Button,' all out of breath. Only {mate} ever called me that. It was {mate}'s
          voice. And I sang at that funeral."
      - id: countdown-cards
        at: kin
        to: [next, leader]
        text: >-
          "We each got a black card before it came. {leader.name} showed me a new one: '{day.showdown} night, {bank}.'"
      - id: legal-notices
        at: kin
        to: [records]
        text: >-
          "It stalked me until I quit the trust in the paper. Since when does my dead {lost.father} read legal notices?
          The deed's at {records}."
      - id: not-my-parent
        at: kin
        to: [site, mission]
        text: >-
          "{lost.dad} always {incident.habit}. Does that sound like a killer? Somebody living is camped at {site},
          leaving tubs from {mission}."
      - id: porch-light
        at: kin
        to: [mercy, spouse]
        text: >-
          "{leader} says it had {leader.him} cornered last week. Then {spouse.name} came out, and it hid its face and
          ran. It can't stand {spouse} watching."
      - id: two-in-the-boat
        at: kin
        to: [past]
        check: talk average
        text: >-
          "At {mate}'s funeral I heard {leader} praying in the coatroom. 'I saw you in the water, and I kept going.'"
      - id: good-advice
        at: kin
        to: [elder, bank]
        text: >-
          "Judge {elder.name} told me to quit, and knows some awful old stories. Over at {bank} they just wanted their
          pen back."
      - id: you-were-right
        at: kin
        to: [secret]
        text: >-
          "I told {spouse} it wasn't {lost.dad}. {spouse.he} said, 'No, I know who it is.' Then swore {spouse.he} hadn't
          said it."

      - id: black-card
        at: leader
        to: [next]
        text: >-
          {leader} has a black card that says, "{day.showdown} night, {bank}. Your turn." {leader.he} shrugs. "The
          others got these. But if I don't sign, I don't collect."
      - id: warm-breath
        at: leader
        to: [key]
        text: >-
          "It jumped me last week, and said, 'Hello, skipper,' in {mate}'s voice. I keep telling myself {mate.he}'s
          dead. But do the drowned suck cough drops?"
      - id: sonar
        at: leader
        to: [past]
        text: >-
          "I only want a boat for the sonar. I want {mate} buried. I was there, all right? {mate.he} fell in, and I
          thought, that's one fewer to outlive. I drove off."
      - id: unsent-message
        at: leader
        to: [past]
        check: tech easy
        text: >-
          {leader} calls {mate}'s voicemail nightly. The phone recorded one call, in which {leader} admits leaving
          {mate} in the lake.
        handout:
          title: The voicemail
          text: >-
            GREETING: Hi, it's {mate.first}! Can't talk now, but I'll get to every one of you!


            CALLER, 3:12 am: It's {leader.first} again. I was going to help you up. I had the ladder in my hand. And I
            thought, two point six million. It only took a second. Then you were a long way back. (Pause.) It was a nice
            service.
      - id: back-door
        at: leader
        to: [mercy, spouse]
        text: >-
          "It had me down behind the bakery. Then {spouse.name} came out, and it just quit. It wouldn't do it with
          {spouse.him} looking."
      - id: other-suspects
        at: leader
        to: [kin, site]
        text: >-
          "Why not pester {kin.name}, who saw it kill? Or go see who's burning a lamp at {site}. I'm not going."
      - id: fine-print
        at: leader
        to: [records, elder]
        text: >-
          "I didn't write the thing. Judge {elder.name} did. Read it yourself, at {records}."
      - id: free-lunch
        at: leader
        to: [mission]
        text: >-
          "I tried {mission} once, for a free lunch. Somebody in the kitchen dropped a whole tray, and ran out the
          back."
      - id: brochures
        at: leader
        to: [marina, adjuster]
        text: >-
          {leader}'s pockets hold five quotes from {marina}, and five messages to call {adjuster.name} about the
          drowning.
      - id: said-something
        at: leader
        to: [secret]
        text: >-
          "{spouse} got a good look at it, and said, 'Oh, no. Not you.' Then told the deputies it was too dark to see."

      - id: phone-bill
        at: spouse
        to: [key]
        text: >-
          The phone bill shows {mate}'s voicemail being checked weekly. "Only {mate} knew the code. It's a mistake, or I
          owe the insurance $400,000."
      - id: cake-order
        at: spouse
        to: [next, leader]
        text: >-
          An unsigned order came under the door: "Rolls for {leader.name}'s funeral. {leader.he} dies {day.showdown}
          night, at {bank}. You stay home."
      - id: night-visitor
        at: spouse
        to: [site]
        text: >-
          "Somebody goes through my trash at night. They track {incident.residue} all over, like out at {site}."
      - id: allowance
        at: spouse
        to: [leader]
        weight: 4
        text: >-
          "Everyone loved {mate}. I got forty dollars a week, and showed receipts. Ask {leader.name}, who hasn't met my
          eye since the lake."
      - id: two-lunches
        at: spouse
        to: [past]
        text: >-
          "I packed two lunches that day. {leader} brought back my thermos after the funeral, crying. {leader.he} was in
          that boat, and left {mate} out there."
      - id: packed-bag
        at: spouse
        to: [secret]
        check: sneak average
        miss: "{spouse} catches them, and closes for the day."
        text: >-
          Behind the flour is a packed suitcase, and a letter to the sheriff: "I have known since {day.ambush.date} who
          it is." It has no stamp.
      - id: day-old
        at: spouse
        to: [mission]
        text: >-
          "My day-olds go to {mission}. Their dishwasher keeps asking my driver if I'm seeing anyone."
      - id: scrapbook
        at: spouse
        to: [records, kin]
        text: >-
          "The trust's deed is at {records}, with the old papers. {kin.name} read it, and had the sense to get out."
      - id: parked-car
        at: spouse
        to: [adjuster]
        text: >-
          "That's {adjuster.name} across the street, from the insurance. One roll a day, and a hundred questions."

      - id: paper-hat
        at: mission
        to: [key]
        text: >-
          The cook's intake photo shows Lucky eight months ago: plump, with a split eyebrow. It is the face in
          {mate.name}'s obituary.
        note: Once this is found, Lucky leaves by the back.
        handout:
          title: The intake form
          text: >-
            OPEN DOOR MISSION. Name: does not know. We are calling {mate.him} Lucky.


            Age: about {mate.age}. Marks: old scar through left eyebrow. Pale band on ring finger. Nails badly torn.


            Walked in the week of {day.lake.date}, in somebody else's clothes, smelling of lake. Declines a bed, a
            doctor and the police.


            Asked twice if we would write down the date, and that {mate.he} could not remember anything.
      - id: night-off
        at: mission
        to: [next]
        text: >-
          "I mail Lucky's sympathy cards," says the cook. "They go out before the person dies. {leader}'s said
          {day.showdown} night, {bank}."
      - id: lucky-says
        at: mission
        to: [leader]
        misleads: "Lucky is a harmless bystander."
        text: >-
          "I only know what I read," says Lucky, bringing you pie. "But I'd ask that {leader.name} about boats."
      - id: sleeps-rough
        at: mission
        to: [site]
        text: >-
          "Lucky won't take a bed," says the cook. "Camps out by {site}, poor soul, right where that ghost walks."
      - id: delivery-day
        at: mission
        to: [mercy, spouse]
        check: talk easy
        text: >-
          "That ghost?" says the bread van's driver. "I saw it jump somebody behind our bakery. {spouse.name} just
          looked at it, and it ran off ashamed."
      - id: clippings
        at: mission
        to: [kin, records]
        text: >-
          Over the sink are clippings copied at {records}, including {kin.name}'s notice of quitting. "Lucky follows the
          case," says the cook.

      - id: the-book
        at: bank
        to: [next]
        text: >-
          In the signing book, {leader}'s line for {day.showdown} night is already struck out, like those of the dead.
          "That was not us," says {trustee}.
      - id: deposit-box
        at: bank
        to: [key]
        text: >-
          {mate}'s lockbox in the all-night vestibule was emptied last month. The lock takes a thumbprint. "It matched.
          We have reported the fault."
      - id: hypothetical
        at: bank
        to: [mission]
        text: >-
          "Someone phoned to ask if a member can collect after being ill a long while. The call came from {mission}."
      - id: overdraft
        at: bank
        to: [leader, spouse]
        text: >-
          "{leader.name} has tried to borrow against the trust six times. And {spouse.name}, the baker, keeps begging us
          to call off the signing."
      - id: loan-file
        at: bank
        to: [past]
        check: sneak average
        miss: "{trustee} has them walked out."
        text: >-
          {leader}'s loan file has a message left at 9 pm: "{mate} just drowned, I saw it. What's my share now?" Nobody
          called for help until morning.
      - id: in-whose-name
        at: bank
        to: [secret]
        text: >-
          "{spouse} asked whether it is a crime to recognize a murderer and say nothing. For a friend. I said that it
          could be."

      - id: across-water
        at: elder
        to: [past]
        text: >-
          "The night {mate} drowned, I heard, '{leader.first}, the ladder!' Then a motor, going away. I told myself it
          was horseplay."
      - id: clothesline
        at: elder
        to: [key]
        text: >-
          "The morning after the drowning, somebody took dry clothes off my line. Last week I found the wet ones under
          my porch, with {mate}'s license."
      - id: last-chance
        at: elder
        to: [next]
        text: >-
          "Once {leader} signs, it takes a lawsuit to get that money back. So whoever wants it will kill {leader.him}
          first, on {day.showdown} night at {bank}."
      - id: good-character
        at: elder
        to: [mercy, spouse]
        text: >-
          "It ran from {spouse.name}, I hear. Every killer I sentenced had one person they couldn't do it in front of.
          Bring {spouse.him}."
      - id: best-evidence
        at: elder
        to: [records, marina]
        text: >-
          "Never mind ghosts. Read my deed at {records}, and look hard at that skiff at {marina}."

      - id: prescription
        at: adjuster
        to: [key]
        text: >-
          "{mate}'s thyroid pills have been refilled twice since the funeral. Here's the drugstore video. Thinner, but
          look at the eyebrow."
      - id: new-policy
        at: adjuster
        to: [next]
        text: >-
          "{leader} tried to buy a life policy, and had to disclose a death threat, for {day.showdown} night at
          {bank}. We declined."
      - id: long-lens
        at: adjuster
        to: [secret]
        text: >-
          "I had a microphone on the bakery. {spouse} sat in the pantry all night saying, 'I know it's you, I know it's
          you. Please stop killing them.'"
      - id: tower-records
        at: adjuster
        to: [past]
        check: research easy
        weight: 3
        text: >-
          Phone records put {leader} and {mate} together at mid-lake. {mate}'s signal dies. {leader}'s waits ninety
          seconds, and heads for shore.
      - id: loose-threads
        at: adjuster
        to: [neighbor, mission]
        text: >-
          "Two I haven't run down. {neighbor.name} saw more than the report says. And somebody at {mission} keeps
          phoning to ask if we've paid."

      - id: skiff
        at: marina
        to: [past]
        text: >-
          "{leader} beached that skiff and shoved it back out empty, with somebody still hollering out there. I'd have
          spoken up, but {leader.he}'s a customer."
      - id: locker
        at: marina
        to: [key]
        check: force easy
        text: >-
          {mate}'s old locker holds a damp towel, and last week's paper. The crossword is done in the same green
          capitals as {mate}'s fishing log.
      - id: delivery-date
        at: marina
        to: [leader, elder]
        text: >-
          "{leader.name} doesn't care about speed, only how deep the sonar sees. Judge {elder.name}, up the shore, says
          that figures."
      - id: second-thoughts
        at: marina
        to: [secret, spouse]
        text: >-
          "{spouse.name} came down after {third} died, and kicked that skiff. Said, 'I could stop this with one name,
          and I can't.'"

      - id: eyebrow
        at: neighbor
        to: [key]
        weight: 4
        text: >-
          "Down the road it stopped, and took off all that getup. It was {mate.name}, skinny as a rake. I was a
          pallbearer. Who could I tell?"
      - id: putt-putt
        at: neighbor
        to: [site]
        weight: 4
        text: >-
          "I leave out the moped, which spoils the story. That ghost packed up its things, took the turn for {site}, and
          signaled."
      - id: hush-pie
        at: neighbor
        to: [secret, spouse]
        weight: 4
        text: >-
          "{spouse.name} came asking if I'd seen its face. Then described how it walks, exactly, and begged me not to
          say."
      - id: one-to-go
        at: neighbor
        to: [next]
        weight: 4
        text: >-
          "It was muttering, like a person with errands. 'Just {leader} now. {day.showdown} night, {bank}, and home.'"

beat:
  - id: tontine-water-tower
    suits: {plot: [tontine]}
    day: opening
    time: night
    text: "{mate} paints ONE MORE on the water tower, and signs it {lost.first|upper}."
    stuck:
      text: "{kin.name} asks for help scrubbing it off."
      to: kin
  - id: tontine-repossessed
    suits: {plot: [tontine]}
    day: opening
    time: night
    text: "{leader}'s truck is repossessed, with {leader} asleep in it."
    stuck:
      text: "{leader.name}, in socks, begs a ride."
      to: leader
  - id: tontine-bench
    suits: {plot: [tontine]}
    day: questioned
    time: noon
    text: The town dedicates a bench to {mate}, who watches from a distance.
    stuck:
      text: "{spouse.name} faints at the ribbon, and into their arms."
      to: spouse
  - id: tontine-planted
    suits: {plot: [tontine]}
    day: questioned
    time: noon
    text: "{mate} mails {third}'s keys to {leader}, to scare {leader.him} into quitting."
    stuck:
      text: "The envelope holds {incident.residue}, from {site}."
      to: site
  - id: tontine-thermostat
    suits: {plot: [tontine]}
    day: eve
    time: night
    text: "{mate}, still a miser, creeps home and turns {spouse}'s thermostat down."
    stuck:
      text: "{spouse} asks them to change the locks, tonight."
      to: spouse
  - id: tontine-dry-run
    suits: {plot: [tontine], threat: [not hand-of-glory]}      # the hand opens every lock
    day: eve
    time: night
    text: "{mate} tapes the latch of the bank's alley door."
    stuck:
      text: The janitor brings them {leader}'s place card for tomorrow's signing, edged in black.
      to: next
