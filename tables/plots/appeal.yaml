format: 1

# A rescue and a whodunit. The idea: the killer forgave the wrong person, and cannot afford to be told.
plot:
  - id: appeal
    name: Forgiveness on appeal
    tags: [deaths, whodunit, locked]
    suits: {threat: [mortal], weakness: [means], incident: [wrong]}
    years_ago: [15, 22]
    creature_is: saint
    # A showdown falls on a Friday or Saturday, so the oath is taken in chambers and the hearing is always Monday.
    days: {granted: -43, first: -22, second: -1, middle: 1, eve: 2, showdown: 3, oath: 4, last: 9}
    figure: "{threat.guise}"
    words:
      in_turn:
        - Hush. It was all settled.
        - You don't have to say it.
        - Please don't finish that sentence.
        - Nobody is angry with you.
    oddity: "{boss.name} has emptied a retirement account, and drives around all night with the cash"
    tagline: Three people came forward to free a prisoner. One is left, and has been promised a ride.
    sought: finding who is killing the witnesses

    roles:
      lost:
        age_then: [26, 36]
        dead: yes
        job: "{incident.jobs.lost}"
        line: Died in {year}, and was blamed for it until a second inquiry, a year later.
      saint:
        older_than: {lost: [1, 5]}
        family: lost
        part: culprit
        job: charity founder
        suits: {manner: [wise, brave, determined]}
        line: >-
          The killer. {lost}'s {saint.brother}, who wrote "Nothing Owed" about forgiving {hand}, and founded Porch
          Light, which houses forty parolees. Has guessed the truth, and hums whenever anyone comes near it.
      boss:
        older_than: {saint: [3, 10]}
        partner: saint
        build: ordinary
        good_at: [talk]
        job: former {incident.jobs.boss}
        suits: {manner: [hard-headed, vigilant, aggressive]}
        line: >-
          Gave the order that killed {lost}. Funded Porch Light out of guilt, then married {saint} for love. Has seen
          {saint.him} in the disguise, and means to take the blame.
      hand:
        age_then: [23, 34]
        off_stage: yes
        job: prisoner and former {incident.jobs.hand}
        suits: {manner: [stoic, quiet, frank]}
        line: >-
          Serving thirty years for {lost}'s death, and takes calls. {saint} visits every week. {hand} says: "{boss} paid
          my
          mother's rent, so I said I acted alone. Mom's gone now. But {saint} is my best friend, and I dread {saint.his}
          hearing it."
      official:
        age_then: [46, 56]
        dead: yes
        job: retired {incident.jobs.official}
        line: Signed the first lie, then helped pin everything on {hand}. Repented, and was the second to die.
      clerk:
        age_then: [38, 54]
        dead: yes
        job: retired bank teller
        line: Handled {boss}'s hush money, and was ready to say so. The first to die.
      witness:
        age_then: [20, 30]
        part: next
        build: ordinary
        suits: {manner: [cowardly, quiet, brave]}
        line: >-
          Was the {incident.jobs.witness} in {year}, knew what {boss} had done, and kept quiet. Dares not doubt {saint}.
      student:
        age: [23, 27]
        build: ordinary
        good_at: [research, talk]
        job: law student
        suits: {manner: [driven, ambitious, fearless]}
        line: Won {hand} the hearing by mail, and has never been in front of a judge.
      judge:
        age: [78, 88]
        job: retired judge
        suits: {manner: [wise, frank, cynical]}
        line: >-
          Sentenced {hand}, and now keeps pigeons. Says: "One defendant, and no motive. I should have asked who was
          giving the orders."
      writer:
        age: [44, 64]
        suits: {manner: [cynical, frank, loner]}
        line: >-
          Ghostwrote "Nothing Owed." Says: "Ninety hours of tape, and {saint} never once asked why {hand} did it."
      cook:
        age: [40, 63]
        build: tough
        job: Porch Light's cook
        suits: {manner: [vigilant, stoic, frank]}
        line: >-
          Did twelve years for armed robbery. Says: "{saint} was at the gate when I got out. Nobody else was."
      bailiff:
        age: [52, 66]
        called: last
        build: armed
        job: bailiff
        suits: {manner: [stoic, quiet, instinctive]}
        line: The only guard on {day.showdown} night. Would search anyone's bag but {saint}'s.
      examiner:
        age: [34, 62]
        called: last
        job: medical examiner
        suits: {manner: [frank, vigilant, driven]}
        line: Has read {saint}'s book twice, and cried both times.
      sheriff:
        age: [42, 60]
        called: last
        build: armed
        good_at: [search, talk]
        job: sheriff
        suits: {manner: [hard-headed, ambitious, stoic]}
        line: >-
          Sits on Porch Light's board, and will hear nothing against {saint}. Says: "Those parolees would kill for
          {saint.him}. I'm working through the list."

    scenes:
      - id: scene2
        word: camp
        name: {one_of: [Camp Galilee, Camp Tall Timber, Camp Good Hope]}
        look: >-
          Twelve cabins, ten of them shuttered. In the one where {official} died, a pressed suit hangs ready for court.
        access: A deputy naps at the gate. The lake path is unwatched.
        surface: {in_turn: [on the cot, by the hot plate]}
        hiding: inside the first-aid cabinet
        device: the laptop that {official} rehearsed on
        victim: official
        carries: [scene]
        start: yes
      - id: scene1
        draw: place
        suits: {place: [home]}
        victim: clerk
        carries: [scene]
        start: yes
        length: standard
        spare: yes
        absent: Porch Light's volunteers have cleaned it, free of charge. Nobody has touched {scene2}.
      - id: morgue
        draw: morgue
        host: examiner
        victim: official
        carries: [body]
        start: yes
        about: "{examiner} helps anyone who is guarding the last witness. Someone closed both victims' eyes."
      - id: clinic
        word: clinic
        name: the student law clinic
        look: Four desks fill a dead newspaper's office. The bound volumes serve as chairs.
        access: Someone is always awake.
        host: student
        carries: [archive]
        about: "{student} trades sealed papers for photocopying."
      - id: site
        like: incident.site
        about: "{saint} keeps supplies here, and rehearses by lamplight."
        carries: [haunt]
      - id: saint
        about: >-
          Loading casseroles into the Porch Light van. {saint} is truly kind, and wants nothing to change. Play
          {saint.him} as the hunters' best ally.
      - id: boss
        carries: [notes]
        notes:
          in_turn:
            - In {boss}'s glove box, an investigator's memo
            - Behind {boss}'s visor, a photocopy
        about: >-
          Usually parked behind the courthouse. {boss} knows who the killer is, and acts guilty on purpose. "The cash is
          for {witness}, to leave town."
      - id: witness
        carries: [eyewitness]
        victim: official
        about: >-
          Found {witness.where}. Saw {plot.figure} leave {official}'s cabin, so thinks hiding useless. Talks to anyone
          standing guard.
      - id: hand
        length: standard
        about: >-
          In the prison visiting room, or by phone. {hand} wants out without losing {saint}, and talks if asked about
          the friendship.
      - id: judge
        length: standard
        spare: yes
        carries: [elder]
        about: >-
          Up in {judge.his} pigeon loft. {judge} collects old local crimes, and talks to anyone who will hold a bird.
      - id: house
        length: long
        word: porchlight
        name: the Porch Light house
        look: A former nursing home, with forty names on the chore wheel. The bulb over the door has no switch.
        access: Anyone is fed, at any hour. Snoopers are walked out by six large residents.
        host: cook
        about: "{cook} wants the place to survive, and talks once promised that no parolee will be framed."
        absent: Forty parolees live here, and all were at bed check for both deaths. They adore {saint}.
      - id: records
        length: long
        spare: yes
        like: incident.records
        about: The {year} file shows that {boss} was in charge that night. The trial court never sent for it.
        absent: The court has just sent for the {year} file, and sealed it.
        carries: [archive]
      - id: writer
        length: long
        carries: [notes]
        notes: In {writer}'s file on old killings like these, a card
        about: >-
          Found {writer.where}. {writer} ghostwrote {saint}'s book for a flat fee, and tells everything to anyone who
          praises the prose. Chapter nine, which was cut, asked whose orders {hand} took.
      - id: court
        length: long
        spare: yes
        word: courthouse
        name: the county courthouse
        look: Three floors of iron galleries ring a rotunda. Someone is carrying a mattress up the stairs.
        access: Open until five, through a metal detector. Then one bailiff has it alone.
        host: bailiff
        about: >-
          {bailiff} is proud of the building, and gives tours unasked. They end at the coal door, which most plans leave
          out.
        absent: A bailiff is airing the old jury bedroom, for a guest on {day.showdown}.

    truth: >-
      In {year}, {incident.deed} Only {hand} went to prison.


      {lost}'s {saint.brother} {saint.name} famously forgave {hand}, founded the charity Porch Light, and married its
      chief donor: {boss}. Now a sealed appeal will show who gave the order. {saint} has guessed, and cannot bear to be
      told. {saint.he} drives the witnesses by day, and kills them by night as {threat.kind}. {witness.name} is the
      last. The hunters can end this by {weakness.deed}.
    rules: >-
      Until made to hear the truth, {saint} kills only witnesses, on the eve of their oath, at {hour}, when {lost} died.
      {saint.he} hums "Down in the Valley," hurts others only to get past, and returns unmasked to tend the body.

    revelations:
      next:
        name: "{witness} is next"
        text: "{witness} is next, on {day.showdown} night in the locked courthouse."
      key:
        name: "{saint} is the killer"
        text: The killer is {saint}.
      past:
        name: "{boss} was behind it"
        text: "{boss} was behind {lost}'s death."
      secret:
        name: "{boss} is covering"
        text: "{boss} killed neither witness, and means to take the blame for someone else."
      mercy:
        name: tell {saint} everything
        text: Made to hear the whole story, {saint} would let {witness} be.

    timeline:
      - day: granted
        text: Law student {student.name} wins {hand} a hearing. {saint} volunteers to drive the witnesses.
      - day: first
        text: >-
          {saint} kills {clerk.name}, who banked {boss}'s hush money. {student} trustingly has {saint} hide the others
          at {scene2}.
      - day: second
        text: "{saint} kills {official.name}, who signed the false report."
      - day: opening
        text: The court sets {witness}'s oath for {day.oath}, in chambers. The appeal follows on Monday.

    opening: >-
      Last night {official.name} was found at {scene2}, {threat.corpse}. Three weeks before, it was {clerk.name}, at
      home. Both lie at {morgue}. Each was about to testify for {hand.name}, in prison for killing {lost.name} in
      {year}. {lost}'s forgiving {saint.brother} is paying for the funerals.
    news:
      title: Appeal loses a second witness
      text: >-
        {official.name}, {official.age}, died {day.second} at {scene2}, hours before giving sealed evidence about
        {incident.name}. Another witness, {clerk.name}, died on {day.first.date}. Both remain at {morgue}. "I forgive
        whoever did this," said the founder of the Porch Light charity, whose {lost.brother} {lost.name} was the victim
        in {year}. Sheriff {sheriff.name} said that the county would be slower to forgive.
    wrong_answer: >-
      {boss} has every motive, and stalked the witnesses until they hid. {boss.he} only wanted them safely gone.
    refuted_by: key

    countdown:
      - day: middle
        time: morning
        text: "{boss} offers {witness} $60,000 to leave the state."
        stuck:
          text: "{witness.name} asks them whether that counts as a threat."
          to: witness
      - day: eve
        time: noon
        text: "{saint} takes flowers to the courthouse, and checks the coal door."
        stuck:
          text: "{saint} brings them lunch, and asks how it is going."
          to: saint
      - day: showdown
        time: dusk
        text: "{saint} drives {witness} to the courthouse, and later returns by the coal door."
        stuck:
          text: "{student} begs them to sit up with {witness} there."
          to: next
      - day: showdown
        time: "{hour}"
        text: "{saint} {threat.kills} {witness}."
        victim: witness
        instead: >-
          That takes defying the court. {student} asks to be sworn in {witness}'s place, for whatever hearsay is worth.
          {saint} goes for {student} at the courthouse, and {witness}'s statement can be read out there.
      - day: oath
        text: >-
          Monday's appeal has only {hand}'s word. {boss} confesses to the new murders, and {saint} forgives {boss.him}.

    answers:
      happened: Each died just before testifying.
      went: To {site}, then home to bed.
      wants: Never to be told.
      hidden: Who gave the order in {year}.

    if_they:
      sweep for EMF: "{threat.emf}, where each witness died."
      search the web: Millions have watched {saint} embrace {hand} in court.
      hide or record {witness}: >-
        The court accepts no recording, and still expects {witness} on {day.showdown} night.
      tell {saint} the truth: "{saint.he} hums, smiles and leaves."
      seize {saint} or the tools: "Home and van hold nothing deadly, and the sheriff frees {saint.him}."
      call the police: Sheriff {sheriff} suspects the parolees, and confides in {saint}.

    rulings:
      The courthouse: >-
        The courtroom is on the second floor, off the rotunda's gallery, and each floor or room is one turn from the
        next. Before turn 1, {saint} has dressed in the coal cellar and cut the gallery lights, and arrives one move
        from the jury bedroom. Its bolt gives at a push. If the coal door is blocked or watched, {saint} is waved in at
        the front, with a bundle of "bedding."
      Who does what: >-
        The attack begins on turn 2, and {witness} goes where the hunters say whenever it is interrupted; a ride in the
        elevator buys two turns. {boss}, who has cut the fire escape's chain, grabs one hunter a turn, who must pass an
        average force check or lose that turn. {student} hides, and {bailiff} holds the front door and radios for
        deputies, who take fifteen minutes.
      At the microphone: >-
        {witness} needs two turns there, not necessarily in a row, while nobody is attacking {witness.him}. {saint} then
        forgets every other weapon, and snatches up a brass hose nozzle. It hits as a club does, and {saint.he} uses no
        other power. With that it takes three undisturbed turns to
        kill {boss}, who does not resist. {hand} can be heard from the cell, and pleads as soon as a hunter spends a
        turn asking.
      What {witness} tells: >-
        {incident.testimony}
      Hushing it up: >-
        The hunters must disarm {saint} for good, and get {saint.him} out by the coal door before the deputies come.
        {boss} puts on what is left of the disguise, and takes the blame. {witness} and {student} let that stand, at a
        price: {boss} confesses to {year} too, which frees {hand}. {bailiff}, a floor
        below, sees none of it.
      Telling {saint} early: >-
        Only {witness}'s account sinks in, and {saint} hums over anything quieter than a loudspeaker. If the hunters
        shut {saint} in a room with {witness} and a loudspeaker, it works. {witness} is safe. {boss} then waits in the
        courtroom on {day.showdown} night, and {saint} comes for {boss.him} instead, as if {witness} had just finished
        at the microphone.
      The kit: >-
        The supplies at {site} are {threat.tools}. Wrecking those alone ends nothing. The law students finished there
        weeks ago. The disguise and a working kit are hidden nearby until {day.showdown} evening, and a hard search
        check finds them. If the hunters take all of it, {saint} comes barefaced, with a hose nozzle. One hunter can
        disarm {saint.him}, and the choice is the same.
      Old practice: >-
        {saint} found the method years ago in {threat.learned}, and practiced it on sleepless nights, meaning it for
        {hand}. Then {saint.he} forgave {hand} instead, and put it away. The disguise is so that nobody need die knowing
        that it was a friend. The tune is only a habit, and is not one of the journal's signs.
      The first death: >-
        {clerk} died alone at home, at {hour}, and was found the next noon with eyes closed and hair smoothed. Nobody
        saw the killer. Unless the home is one of the scenes, volunteers have cleaned it, and it holds no clue.
      The night at the camp: >-
        {saint} admits to bringing {official} supper at six, and claims to have seen nothing. Just after {hour}
        {witness} met the killer outside, and soon fled. {saint} went back in, switched off anything that might be
        recording, and unmasked to tend the body.
      The parolees: >-
        Porch Light is a former nursing home, where any caller is fed. Bed check clears all forty residents of both
        deaths, and none will hear a word against {saint}.
      What {boss} will say: >-
        Promised that {saint} will not be hurt, {boss} says, "I followed the van to {site}, and saw who put that thing
        on. I even found out how to stop it, and hadn't the nerve. It's my doing, so let it be me." {boss.he} will
        repeat it to no officer.
      The three stories of {year}: >-
        At first it was given out that {incident.lie}. A year later {hand}'s part came out, and how {lost} really died.
        {hand} swore that nobody had ordered it. That much is public, and neither inquiry searched {site}. The sealed
        petition adds that {boss} gave the order. Having sworn otherwise, {hand} will not be believed without a witness.

    showdown:
      where: the locked courthouse
      day: showdown
      time: "{hour}"
      look: >-
        Outside the jury bedroom, the gallery goes dark. Someone is humming. {threat.entrance}
      crowd: >-
        {student} lets the hunters in. The bedroom ({witness}) and holding cell ({hand}) adjoin the courtroom. Bailiff
        {bailiff} guards the front door.
      features:
        - A courtroom microphone, wired to every floor.
        - A cage elevator with room for two.
        - A canvas fire hose on each gallery.
      turns:
        - "{saint}, disguised, makes for {witness}. \"{plot.words}\""
        - "{witness} {threat.onset}."
        - "If attacked: {threat.tactic}"
      surprise: >-
        On turn 2, {boss} bursts in, shouting, "I killed them both! Take me instead!" {boss.he} tackles any hunter who
        goes for the killer.
      choice: >-
        Handing {saint} over ruins Porch Light and taints the appeal. {boss} begs to be blamed, and would even clear
        {hand}. Or, given two turns at the microphone, {witness} tells it all, and {boss} admits it:
        {incident.admission} {saint} turns to kill {boss}. Do the hunters step in? {saint} gives up if they get {hand}
        to plead, "You forgave me. You've got one more in you."

    aftermath:
      Handed over: >-
        Forty parolees lose their beds. {boss} admits nothing, the state calls {witness} coached, and {hand} stays in
        prison.
      Hushed up: "{boss} pleads to everything, and {hand} goes free. {saint} still lectures on forgiveness."
      Told, and stopped: >-
        {boss}'s confession frees {hand}, who keeps Porch Light half open, and visits {saint} in prison every week.
      Told, and not stopped: "{boss} dies. {hand} is freed, and {saint} gets life. Neither writes."
      Failed: "{hand} serves the full thirty years. {saint}'s second book outsells the first."
      Loose end: "{incident.loose_end}"

chain:
  - id: appeal-trail
    suits: {plot: [appeal]}
    clues:
      - id: casserole
        at: scene2
        to: [saint]
        must: yes
        text: >-
          {here.surface}, a casserole with a card, dated the day of the murder: "I'll drive you at eight tomorrow. Be
          brave. {saint.name}."
      - id: subpoena
        at: scene2
        to: [clinic]
        text: >-
          In the suit pocket is a subpoena, with a sticky note: "Tell NOBODY where you are. Questions to {clinic}."
      - id: next-cabin
        at: scene2
        to: [witness]
        text: >-
          The next cabin faces this one, and was left in a hurry. The pill bottle on its sill belongs to {witness.name}.
      - id: voicemail
        at: scene2
        to: [boss]
        misleads: "{boss} was hunting {official}."
        text: "{official}'s phone holds seven messages from {boss.name}, each more frantic than the last."
        handout:
          title: The last voicemail
          text: >-
            {day.second.short}, 6:52 pm, from {boss.name}


            "It's me again. I've tried your house and every motel in {county}. Where have they got you? Listen. You saw
            what happened to {clerk.first}. Get on a bus tonight, and I'll pay whatever you like. If you're still here
            in the morning... No. You won't be. That's what I'm telling you. Pick up."
      - id: doormat
        at: scene2
        to: [site]
        check: track easy
        text: >-
          The killer tracked in {incident.residue}. Any local can trace the stuff to {site}.
      - id: apology
        at: scene2
        to: [hand]
        text: >-
          An unfinished letter to {hand.name}, at the state prison, says, "You and I both know what was left out. Tell
          anyone who asks."
      - id: index-cards
        at: scene2
        to: [past]
        check: search average
        text: >-
          {here.hiding}, {official}'s cue cards for court: "1. I knew {incident.cleared}. 2. {boss.name} gave the order.
          3. Don't cry."
      - id: laundry-bag
        at: scene2
        to: [house]
        text: The sheets and groceries all came from {house}. Somebody there packed for two secret guests.

      - id: tucked-in
        at: morgue
        to: [site]
        text: >-
          "Somebody folded a coat under each head," says {examiner}, "and got {incident.residue} on it. That stuff comes
          from {site}."
        handout:
          title: Autopsy note
          text: >-
            {official.last|upper}, {official.first}, {official.age}. Time of death {hour}, as with {clerk.last|upper}.


            Body was tended after death: eyes closed, hair smoothed. Jaw tied shut with a clean handkerchief, in a bow.
            Debris on the clothing matches {site}.


            Not for the report: I have seen families take less care. Why the jaw?
      - id: asked-twice
        at: morgue
        to: [boss]
        misleads: "{boss} fears having left evidence."
        text: >-
          "{boss.name} was here at dawn, asking if I'd found hair or fingerprints. Then {boss.he} offered to pay for a
          quick cremation."
      - id: found-by
        at: morgue
        to: [witness]
        text: >-
          "{witness.name} had the next cabin, and called it in. Saw something, but was shaking too hard to tell me."
      - id: same-card
        at: morgue
        to: [clinic]
        text: >-
          Both wallets hold an appointment card from {clinic}. Each appointment was for the morning after its
          owner died.
      - id: identified
        at: morgue
        to: [saint]
        weight: 3
        text: >-
          "{saint.name} identified them both. Drove them everywhere, and knew them best. Go on over. You'll get fed."
      - id: old-robe
        at: morgue
        to: [judge]
        text: >-
          "Judge {judge.name}, who tried the case, keeps phoning me for details. Collects old murders, you know."
      - id: old-file
        at: morgue
        to: [records, hand]
        check: medicine easy
        text: >-
          The time of both deaths matches a {year} autopsy: {lost.name}, whom {hand.name} killed. The rest of that file
          went to {records}.

      - id: stubs
        at: scene1
        to: [boss]
        text: >-
          {here.surface}, a stack of old bank slips marked "Exhibit C." Each moves $900 from {boss.name} to
          {hand.name}'s mother.
      - id: signed-copy
        at: scene1
        to: [saint, writer]
        text: >-
          A copy of "Nothing Owed," by {saint.name} with {writer.name}, is inscribed, "Call me, day or night." {clerk}
          has penciled "Oh, you poor thing" all through it.
      - id: phone-tree
        at: scene1
        to: [witness, clinic]
        text: >-
          A list from {clinic} gives the order of testimony: {clerk.name}, {official.name}, {witness.name}.
      - id: collect-calls
        at: scene1
        to: [hand]
        check: research easy
        text: >-
          The phone bill shows nine collect calls from {hand.name} at the state prison, the last on the day
          {clerk} died.
      - id: diary
        at: scene1
        to: [saint]
        check: search easy
        text: "{here.hiding} is {clerk}'s diary. The last person in it is {saint.name}."
        handout:
          title: The teller's diary
          text: >-
            {day.first.date}. Hair cut for tomorrow, $22. {saint.name} drove, and would not take gas money. I thought
            {saint.he} ought to hear it from me first, so I started in at the red light. But {saint.he} was humming, and
            I don't think it carried. Asked was I quite sure about going through with it. I said yes. {saint.he} held my
            hand a long time. What a good person.

      - id: order
        at: clinic
        to: [next, witness]
        text: >-
          "Both died the night before their oath. {witness.name} swears on {day.oath}, and spends {day.showdown} night
          locked in the courthouse. That's safe, right?"
        handout:
          title: The court's order
          text: >-
            STATE v. {hand.name|upper}. Under seal.


            Two witnesses having died, the third, {witness.name}, shall be sworn in chambers on {day.oath},
            {day.oath.date}, at 9 am, ahead of Monday's hearing. The witness shall be lodged in the jury bedroom from
            dusk on {day.showdown}. The prisoner, who has a right to attend, shall be held on the premises. The county
            can spare one bailiff. The Court thanks the volunteer who proposed this arrangement.
      - id: two-people
        at: clinic
        to: [key, saint]
        check: talk average
        scare: riddle easy
        text: >-
          "Only the driver, {saint.name}, and I knew the hideout. We didn't even tell family. I was here all night. So
          we're bugged, right?"
      - id: petition
        at: clinic
        to: [past, boss]
        text: >-
          The sealed petition is one paragraph long. {hand} acted on a direct order from {boss.name}, who then bought
          everyone's silence.
      - id: two-inquiries
        at: clinic
        to: [site, hand]
        text: >-
          "The {incident.inquiry} found that {incident.lie}. A year later they put it all on {hand.name}. Call the
          prison. Then go see {site}."
      - id: tailgater
        at: clinic
        to: [boss]
        misleads: "{boss} is picking targets."
        weight: 4
        text: >-
          {student} has photographs of one car, parked outside each witness's house in turn. It belongs to {boss.name}.
      - id: volunteer
        at: clinic
        to: [saint]
        weight: 3
        text: >-
          "{saint.name} forgave the prisoner, and now drives our witnesses. Won't even read the petition. Nobody knew
          them better."
      - id: whiteboard
        at: clinic
        to: [witness]
        weight: 3
        text: Three names are on the whiteboard, and two have been wiped to a smear. The third is {witness.name}.
      - id: to-do
        at: clinic
        to: [judge, records]
        text: >-
          {student}'s list of things not yet done: "See Judge {judge.name} (has doubts?). Pull the {year} file at
          {records}. Eat."
      - id: walk-through
        at: clinic
        to: [court]
        text: '"Would you look over {court} for me? I only know it from diagrams, and I keep counting an extra door."'

      - id: chalk-plan
        at: site
        to: [next]
        text: >-
          One floor of the courthouse is laid out in new string. A card marks the jury bedroom: "{witness.last},
          {day.showdown}, {hour}."
      - id: shrine
        at: site
        to: [key, saint]
        scare: creep average
        text: >-
          Under a tarp, you find {threat.tools}. A childhood snapshot of {lost.first} and {saint.first} has fresh ink on
          the back: "Let them leave you in peace, little {lost.brother}."
      - id: van-tracks
        at: site
        to: [key, saint]
        check: track average
        text: >-
          Where a van has parked lie the key to {official}'s cabin and a gas receipt, signed {saint.name} an hour after
          the murder.
      - id: never-searched
        at: site
        to: [past]
        text: "{incident.proof_site}"
      - id: watcher
        at: site
        to: [boss]
        misleads: "{boss} practices here."
        note: "{boss} followed {saint} here, once."
        text: >-
          Someone crouched behind cover here, watching, and was sick. The reading glasses left behind are
          labeled {boss.name}.
      - id: evidence-flags
        at: site
        to: [clinic]
        text: >-
          Numbered flags from {clinic} once marked out the evidence here. Someone has pulled each one, and stacked
          them neatly.
      - id: stood-here
        at: site
        to: [witness]
        text: >-
          A new surveyor's stake has a ribbon on it: "Exhibit F. Ask {witness.name}, our third witness,
          about this spot."
      - id: plaque
        at: site
        to: [saint, house]
        text: >-
          A polished plaque: "Here I lost my {lost.brother}, and learned to forgive. {saint.name}. If you need a bed,
          come to {house}."

      - id: arrangements
        at: saint
        to: [next, witness]
        text: >-
          "They were both taken the night before. So on {day.showdown}, {witness.name} sleeps in the courthouse. I've
          arranged it all, down to the pillow."
      - id: last-words
        at: saint
        to: [key]
        note: A slip. Only the killer saw that.
        text: >-
          "I left {official} at six, and never went back. Poor soul, still up rehearsing at {hour}, in one slipper."
      - id: pedals
        at: saint
        to: [key, site]
        check: search easy
        text: >-
          "I haven't been to {site} in years," says {saint}. Yet the van's pedals show {incident.residue} from there.
          Under the seat is {official}'s watch, stopped at {hour}.
      - id: worried
        at: saint
        to: [boss]
        must: yes
        text: >-
          "My {boss.husband}, {boss.name}, is out at all hours. Would you talk to {boss.him}?" Asked what is wrong,
          {saint} hums "Down in the Valley," and counts casseroles.
      - id: visiting-day
        at: saint
        to: [hand]
        text: >-
          "{hand.name} killed my {lost.brother}, all alone, and is my dearest friend. Do visit. We're nine hundred games
          into cribbage."
      - id: those-children
        at: saint
        to: [clinic]
        text: >-
          "I don't ask what the evidence is. The children at {clinic} have it all. Take them some soup."
      - id: never-finished
        at: saint
        to: [mercy]
        needs: [key]
        check: talk average
        text: >-
          "{witness} keeps starting to tell me something. If I ever heard it to the end, I think {witness} would be
          quite safe. But I can't seem to listen."
      - id: come-to-supper
        at: saint
        to: [house, writer]
        text: >-
          "Eat with us at {house}, and see what came of it all. Or ask {writer.name}, who put my book into English."

      - id: bolt-cutters
        at: boss
        to: [next]
        misleads: "{boss} plans the third killing."
        text: >-
          On the seat are bolt cutters and a courthouse plan, marked "{witness.name}, {day.showdown} night. Get
          there FIRST."
      - id: alibi
        at: boss
        to: [key, saint]
        note: A lie, in every detail.
        text: >-
          "{saint} was in bed both nights. Never took the van. Never came in at one and ran the washer." Nobody has
          asked about {saint}.
      - id: owned-up
        at: boss
        to: [past]
        check: talk average
        miss: "{boss} drives off, and is back in an hour."
        text: >-
          "{lost} died on my say-so. I gave Porch Light money so I could sleep. I never meant to fall in love."
      - id: draft-confession
        at: boss
        to: [secret]
        text: A confession to both murders lies on the dashboard. Its author has had to guess at the details.
        handout:
          title: A draft confession
          text: >-
            I, {boss.name}, killed {clerk.name} and {official.name}, acting alone. I got into the cabin by the door
            (window? CHECK). I used a (find out). The costume is mine, though it may seem not to fit.


            Nobody else had any idea. I want that understood. Nobody else should be questioned, or asked to look at
            photographs, or told anything.
      - id: stay-away
        at: boss
        to: [site, witness]
        text: >-
          "Keep away from {site}. And tell {witness.name} to take my money and run, while {witness.he} can."
      - id: sue-them
        at: boss
        to: [clinic, hand]
        text: >-
          "Everybody was happy, even {hand.name}. Ask {hand.him}. Then {clinic} needed a class project, and now look."
      - id: check-stubs
        at: boss
        to: [writer, judge]
        text: >-
          {boss}'s checkbook shows $5,000 to {writer.name}, "for cuts," and holds a postcard from Judge {judge.name}: "I
          still think about that trial."

      - id: overnight-bag
        at: witness
        to: [next]
        text: >-
          "I testify {day.oath}, so the killer will come {day.showdown} night. They're locking me in the courthouse. I
          bought pajamas."
      - id: the-tune
        at: witness
        to: [key, saint]
        scare: riddle average
        text: >-
          "The killer was humming 'Down in the Valley,' and went flat on 'blow.' {saint.name} goes flat there too, in
          the van. I guess it's a hard note."
      - id: swung-loose
        at: witness
        to: [key]
        check: talk easy
        text: >-
          "The killer dropped {lost}'s {keepsake}, and snatched it up. {saint} always carries that, and still has it.
          There must be two. Mustn't there?"
      - id: statement
        at: witness
        to: [past]
        text: >-
          "I was the {incident.jobs.witness}. {lost} died on {boss.name}'s say-so, and I kept quiet. I'll tell the rest
          in court."
      - id: four-tries
        at: witness
        to: [mercy]
        needs: [key]
        text: >-
          "I've tried four times to tell {saint} the whole story. It's silly, but I feel I'd be safe if {saint.he} once
          heard me out."
      - id: gym-bag
        at: witness
        to: [boss]
        misleads: "{boss} is threatening {witness}."
        text: '"It has to be {boss.name}. Before I hid, {boss.he} used to park outside my house, and cry."'
      - id: went-back
        at: witness
        to: [site, clinic]
        text: >-
          "Last month I showed the kids from {clinic} around {site}. Somebody's been using that place. There's a path."
      - id: owe-a-call
        at: witness
        to: [hand, judge]
        text: >-
          "I sat mute while Judge {judge.name} gave {hand.name} thirty years. Talk to them. I can't face either one."

      - id: missed-visits
        at: hand
        to: [key]
        text: >-
          "The morning after {clerk} died, {saint} came here at nine to cry, instead of fetching {clerk.him}. The body
          wasn't found until noon."
      - id: transport
        at: hand
        to: [next]
        text: >-
          "They're moving me to the courthouse cell on {day.showdown} night. {witness} sleeps next door, and swears in
          the morning. The others died the night before."
      - id: acted-alone
        at: hand
        to: [past, boss]
        must: yes
        text: >-
          "{boss.name} gave the order, then paid my mother's rent so I'd say different. When Mom died, I still hadn't
          the heart to tell {saint}."
      - id: cribbage
        at: hand
        to: [mercy]
        needs: [key]
        text: >-
          "I think this is all to keep {saint} from hearing the truth. Make {saint.him} hear {witness} out, and
          {witness} is safe. I can't say who else is."
      - id: coaching
        at: hand
        to: [secret]
        text: >-
          "{boss} came to ask me how you confess to more than you did. What the detectives check. {boss.he} took notes."
      - id: sentencing
        at: hand
        to: [judge, house]
        text: >-
          "Judge {judge.name} sends me old crime stories, and knows hundreds. And try {cook.name}, the
          cook at {house}, who misses nothing."
      - id: look-after
        at: hand
        to: [witness, site]
        text: >-
          "Stay close to {witness.name}, who knows it all. And look at {site}. Two guards say there's a light out
          there."

      - id: jury-room
        at: judge
        to: [next, court]
        text: >-
          "My old bailiff says {witness} sleeps in {court} on {day.showdown} night, so that's where it will happen. I
          used to leave by the coal door."
      - id: borrowed
        at: judge
        to: [key]
        text: >-
          "Just after the trial, {saint.name} asked me if a certain kind of killing could be traced. It was exactly this
          kind."
      - id: glance
        at: judge
        to: [past, records]
        text: >-
          "{hand} looked at {boss} before every answer. That's who gave the order. The file sat at {records}, and I
          never sent for it."
      - id: hear-it-out
        at: judge
        to: [mercy]
        text: >-
          "Nobody kills to keep a secret that's been read out to them. Have {witness} tell it to the killer, start to
          finish."
      - id: plea-advice
        at: judge
        to: [secret, writer]
        text: >-
          "{boss} asked me if an innocent person's guilty plea closes a case for good. Asked that ghostwriter,
          {writer.name}, to polish it."

      - id: van-log
        at: house
        to: [key]
        text: >-
          The van's log shows trips to the prison and the store. On both murder nights it gained miles that nobody wrote
          down. {saint} has the only key.
      - id: bed-check
        at: house
        to: [secret]
        text: >-
          "{boss} was here scrubbing pots when {clerk} died. Now {boss.he} wants me to swear {boss.he} wasn't. Who buys
          the opposite of an alibi?"
      - id: supper-order
        at: house
        to: [next, court]
        text: >-
          The kitchen board says, "{day.showdown} night, {court}: one supper for {witness.name}." {cook} has made pie.
          "It's what you do for a last meal."
      - id: carton
        at: house
        to: [writer]
        text: >-
          A letter from {writer.name} is propping up a table leg. "You cannot keep leaving out chapter nine. I still
          have the tapes."
      - id: shredding
        at: house
        to: [records]
        text: >-
          "{boss} sent two of my dishwashers to steal a file from {records}. They're on parole. They told me instead."

      - id: unsent-for
        at: records
        to: [past]
        text: "{incident.proof_paper}"
      - id: reader-card
        at: records
        to: [key]
        text: >-
          A request slip from {saint.name}, dated just before the first murder, asks what minute {lost} died. Both
          witnesses were then killed at that very minute.
      - id: acknowledgments
        at: records
        to: [writer, judge]
        weight: 4
        text: >-
          The {year} file has been photocopied twice: for {writer.name}, "book research," and for Judge
          {judge.name}, "conscience."
      - id: blueprints
        at: records
        to: [house]
        check: research easy
        text: >-
          One old newspaper is missing: the issue that printed the courthouse floor plan. It was lent to someone
          at {house}.

      - id: chapter-nine
        at: writer
        to: [key]
        text: >-
          On an old tape, {saint} is asked what {saint.he} would do about new witnesses, and describes these murders.
        handout:
          title: Tape 61, cut from the book
          text: >-
            Q: Suppose somebody gave {hand} the order.


            {saint.first|upper}: Nobody did.


            Q: But suppose people came forward.


            {saint.first|upper}: I had one in me, you see. One forgiving. I've spent it. (Humming, 40 seconds.) I'd ask
            them not to. I'd give them until the very last night. And then I'd be as gentle as I could, and tie their
            poor mouths shut. Is that thing on?
      - id: cut-pages
        at: writer
        to: [past, records]
        text: >-
          "I found out at {records} that {boss} gave the order. Then {boss} paid me to find out that {boss.he} hadn't."
      - id: new-commission
        at: writer
        to: [secret]
        text: >-
          "{boss} wants help with a murder confession. Doesn't know the first thing about either death. It's a love
          letter, really."
      - id: bad-listener
        at: writer
        to: [mercy, house]
        needs: [key]
        text: >-
          "{saint} built {house} so as not to hear one sentence. Get {witness} to say it to {saint.his} face, and
          there's nothing left to silence."
      - id: sequel
        at: writer
        to: [next, court]
        text: >-
          "It's always the eve of the oath. For {witness.name}, that's {day.showdown}, in {court}. I've started the
          obituary."

      - id: made-bed
        at: court
        to: [next]
        text: >-
          The jury bedroom is being made up for {witness.name}, for {day.showdown} night. Someone has taken the screws
          out of its bolt, and glued the heads back on.
      - id: coal-door
        at: court
        to: [key]
        text: >-
          The coal door has been oiled, and someone has tracked {incident.residue} over its sill. "That's only got the
          one key," says {bailiff}. "I lent it to {saint}, for the bedding."
      - id: turned-away
        at: court
        to: [secret, house]
        text: >-
          "{boss} begged me to let in nobody from {house}. Then said, 'If anyone dies here, arrest me, whoever you see
          doing it.'"

beat:
  - id: appeal-slashed-tires
    suits: {plot: [appeal]}
    day: middle
    time: morning
    text: "{boss} slashes the Porch Light van's tires. Parolees patch them by noon."
    stuck:
      text: "{boss.name} hurries past them, folding a knife."
      to: boss
  - id: appeal-gentle-word
    suits: {plot: [appeal]}
    day: middle
    time: morning
    text: "{saint} gently urges {witness} to back out. {witness} refuses."
    stuck:
      text: "{witness.name} asks them to witness a will."
      to: witness
  - id: appeal-dean
    suits: {plot: [appeal]}
    day: middle
    time: morning
    text: The dean orders the case dropped. {student} unplugs the phone.
    stuck:
      text: "{student} asks them to help guard the files."
      to: clinic
  - id: appeal-roundup
    suits: {plot: [appeal]}
    day: eve
    time: noon
    text: Deputies jail six parolees. {saint} bails out every one.
    stuck:
      text: "{saint} asks them to help drive people home."
      to: saint
  - id: appeal-eulogy
    suits: {plot: [appeal]}
    day: eve
    time: noon
    text: "{saint} speaks at {official}'s memorial, and means every word. {boss} walks out."
    stuck:
      text: They find {boss.name} retching in the parking lot.
      to: boss
  - id: appeal-rehearsal
    suits: {plot: [appeal]}
    day: eve
    time: noon
    text: "{saint} paces out {saint.his} route at {site}, then delivers lunches."
    stuck:
      text: A mail carrier tells them of humming at {site}.
      to: site
