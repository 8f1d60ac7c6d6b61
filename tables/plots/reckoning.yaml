format: 1

# A cover-up avenged. The idea: the lie itself is the trigger, and a student is going around asking people to tell it.
plot:
  - id: reckoning
    name: A cover-up avenged
    tags: [deaths, dead-return, crowd]
    suits: {threat: [returned], weakness: [anchor], incident: [wrong]}
    years_ago: [24, 36]
    creature_is: lost
    days: {found: -16, letters: -10, first: -6, second: -2, eve: 1, showdown: 2, after: 3, last: 5}
    figure: "{incident.figure}"
    words: "{incident.words}"
    oddity: "{boss.name}, who never missed a day of anything, has nailed {boss.his} own windows shut"
    tagline: Two retirees told the same old story into a microphone. Neither lived to see morning.
    sought: finding what the dead {lost.man} is tied to

    roles:
      lost:
        age_then: [29, 40]
        dead: yes
        job: "{incident.jobs.lost}"
        line: Died in {year}, and was blamed for it.
      boss:
        age_then: [36, 46]
        part: next
        build: ordinary
        good_at: [talk]
        job: former {incident.jobs.boss}
        suits: {manner: [ambitious, hard-headed, aggressive]}
        line: Caused {lost}'s death, and is next.
      hand:
        age_then: [36, 42]
        dead: yes
        job: retired {incident.jobs.hand}
        line: Did as {hand.he} was told in {year}. The first to die.
      official:
        age_then: [38, 48]
        dead: yes
        job: retired {incident.jobs.official}
        line: Signed the false report. The second to die.
      witness:
        age_then: [20, 30]
        job: former {incident.jobs.witness}
        suits: {manner: [stoic, quiet, loner]}
        line: >-
          Was there in {year}, and now lives at the end of a gravel road. Told that {kin} may go to prison, {witness.he}
          says, "I have known for {years|words} years that {incident.cleared}. That death was {boss}'s doing."
      kin:
        older_than: {lost: [-27, -22]}
        family: lost
        suits: {manner: [driven, determined, frank]}
        line: >-
          {lost}'s {kin.son}, and the obvious suspect. Has not told the sheriff about seeing {official}'s killer:
          {incident.figure}.
      finder:
        age: [19, 21]
        part: carrier
        build: ordinary
        good_at: [research, tech]
        job: history student
        suits: {manner: [instinctive, ambitious, fearless]}
        line: Is recording the town's memories, and wears {lost}'s {keepsake}.
      heir:
        older_than: {boss: [-32, -25]}
        family: boss
        build: ordinary
        job: lawyer
        suits: {manner: [cynical, vigilant, driven]}
        line: >-
          {boss}'s {heir.son}, who has an office over the bank, and has known the truth for a year. Tells the hunters,
          "That was settled under oath. {boss.dad} will say so again on {day.showdown}, and if {boss.he} can't, I will."
      elder:
        age: [78, 89]
        job: retired undertaker
        suits: {manner: [wise, frank]}
        line: >-
          Ran {lost}'s funeral, and lives over the old funeral parlor. Tells any visitor,
          "That one was sent off slandered, and without {lost.his} {keepsake}. I never expected {lost.him} to rest."
      spouse:
        older_than: {hand: [-4, 3]}
        family: hand
        partner: hand
        job: retired school cook
        suits: {manner: [quiet, cowardly, brave]}
        line: >-
          {hand}'s {spouse.widower}, now staying with a cousin. Tells a kind listener, "{hand} was fine until
          {finder.name} came asking about {year}."
      courier:
        age: [23, 45]
        job: pharmacy driver
        suits: {manner: [cowardly, instinctive, cynical]}
        line: >-
          Was delivering pills when {hand} died, and can be flagged down on the late route. Will tell the hunters, but
          not the police, about seeing {incident.figure}.
      examiner:
        age: [34, 62]
        called: last
        job: medical examiner
        suits: {manner: [frank, cynical, vigilant]}
        line: Has two bodies, and no idea who or what could have done it.
      sheriff:
        age: [42, 60]
        called: last
        build: armed
        good_at: [search, talk]
        job: sheriff
        suits: {manner: [hard-headed, aggressive, stoic]}
        line: >-
          Owes three elections to {boss}. Tells the hunters, "{kin.name} threatened two people, and they're both dead.
          Leave {year} out of it."

    scenes:
      - id: scene2
        draw: place
        suits: {place: [home]}
        victim: official
        carries: [scene]
        start: yes
      - id: scene1
        draw: place
        suits: {place: [home, outbuilding]}
        victim: hand
        carries: [scene]
        start: yes
        length: standard
        absent: Cleaners have been through. A neighbor says that it was just the same at {scene2}, which is untouched.
      - id: morgue
        draw: morgue
        host: examiner
        victim: official
        carries: [body]
        start: yes
        about: "{examiner.he} shows the bodies to anyone with a theory. Both victims died the same way, at {hour}."
      - id: records
        like: incident.records
        carries: [archive]
      - id: site
        like: incident.site
        carries: [haunt]
      - id: kin
        carries: [eyewitness]
        victim: official
        about: >-
          Found {kin.where}. {kin} went to plead with {official} on {day.second} night, saw the killer, and hardly
          believes who it was. {kin.he} trusts whoever calls {lost} innocent.
      - id: finder
        about: >-
          Bicycles everywhere, wearing the {keepsake}. {finder.he} wants an A, and plays the tapes if told that the
          deaths are not {finder.his} fault.
      - id: boss
        carries: [notes]
        notes:
          in_turn:
            - In {boss.his} unopened mail, a psychic's letter
            - In {boss.his} wastebasket, a psychic's $300 tip sheet
        about: >-
          At home with every light on, practicing a speech that blames {lost}. {boss.he} suspects that {lost} is back,
          but fears disgrace more. Flattery opens {boss.him} up. Pressed, {boss} repeats the lie.
      - id: witness
        length: standard
        spare: yes
        about: >-
          Lives at the end of a gravel road. {witness.he} is ashamed of {year}, and talks if told that {kin} may go to
          prison.
      - id: elder
        length: standard
        spare: yes
        carries: [elder]
        about: >-
          Lives over the old funeral parlor. {elder.he} has read of such deaths in its old daybooks, wants company, and
          answers one question per hand of gin rummy.
      - id: spouse
        length: long
        carries: [notes]
        notes: In {hand}'s Bible, a sheet in {hand.his} own writing
        about: >-
          Staying on a cousin's sofa. {spouse.he} wants to hear that {hand} was a good {hand.man}, and talks freely
          to anyone who helps with the funeral cards.
      - id: heir
        length: long
        about: >-
          Has an office over the bank. {heir.he} wants the family name to outlast {heir.his} {boss.father}, and calls
          the old story settled law. {heir.he} drops the act only when shown written evidence, and has burned any papers
          that {heir.he} took from other people.
      - id: courier
        length: long
        spare: yes
        carries: [eyewitness]
        victim: hand
        about: >-
          Drives the late route, and can be flagged down. {courier.he} wants to keep a job that drug-tests, so told the
          police that {courier.he} saw nothing. {courier.he} talks to anyone who is plainly not police.
      - id: hall
        length: long
        spare: yes
        word: venue
        name: "{gathering.venue}"
        look: Somebody is up a ladder with a roll of bunting. A lectern stands ready, with a glass of water on it.
        access: Volunteers come and go all day, and put anyone to work. Locked from six.
        absent: Volunteers are setting out chairs. Any of them can say that {boss} speaks on {day.showdown} night.

    truth: >-
      In {year}, {incident.deed} The dead {lost.man} got the blame: {boss}, {hand} and {incident.jobs.official}
      {official.name} swore that {incident.lie}.


      {lost} is back as {threat.kind}, and hears whatever is said near {lost.his} old {keepsake}. Student {finder.name}
      found it, and wears it while taping the town's memories. {hand} and {official} repeated the lie on tape, so {lost}
      killed them. {boss} will retell it on {day.showdown}, at {gathering}. The hunters can end this by {weakness.deed},
      or by getting {boss} to confess in public.
    rules: >-
      Whoever knowingly tells the lie within earshot of the {keepsake} dies that night, anywhere, at {hour} or soon
      after. Others are safe, unless they interfere or take the {keepsake} from {finder}.

    revelations:
      next:
        name: "{boss} is next"
        text: "{boss} is next, on {day.showdown} night at {gathering.venue}."
      key:
        name: the {keepsake}
        text: It is tied to the {keepsake} that {finder} wears.
      past:
        name: the cover-up
        text: "{boss} caused {lost}'s death, and the blame was put on {lost}."
      secret:
        name: "{heir} knows"
        text: "{heir} knows the truth, and is helping to bury it."
      mercy:
        name: a confession ends it
        text: A public confession ends it too.

    timeline:
      - day: found
        text: "{finder} finds the {keepsake} at {site}."
      - day: letters
        text: "{lost}'s {kin.son} {kin.name} sends the liars threatening letters."
      - day: first
        text: "{finder} interviews {hand}, {hand.age}, who dies that night."
      - day: second
        text: "{finder} interviews {official}, {official.age}, who dies that night."

    opening: >-
      On {day.second} night {official.name}, a {official.job}, was found {scene2.found}, {threat.corpse}. Four nights
      earlier it was {hand.name}, {scene1.found}, just the same. The bodies were taken to {morgue}.
    news:
      title: Second sudden death in a week
      text: >-
        {official.name}, {official.age}, was found dead {scene2.found} late {day.second}. It is the second such death
        since {day.first.date}, when {hand.name}, {hand.age}, died alone. Both had lived in {town} for decades. Sheriff
        {sheriff.name} said that there was no sign of theft, and that deputies are "looking at some correspondence."
        Services await the release of the bodies from {morgue}.
    wrong_answer: >-
      {kin} threatened both victims in writing, and has no alibi. But {kin.he} needed them alive, to clear
      {lost}'s name.
    refuted_by: what

    countdown:
      - day: opening
        time: night
        text: "{incident.echo} This is {lost}'s doing, and harms nobody."
        stuck:
          text: A student sleepwalks past {frame.base}, saying, "{incident.words}"
          to: finder
      - day: eve
        time: noon
        text: Sheriff {sheriff} arrests {kin} over the letters, and holds {kin.him} overnight.
        stuck:
          text: "{kin.he} spends {kin.his} phone call on them."
          to: kin
      - day: showdown
        time: evening
        text: "The speeches run long. {boss} goes last."
        stuck:
          text: "{boss} offers them $500 to stand by the lectern tonight."
          to: next
      - day: showdown
        time: "{hour}"
        text: "{it} {threat.kills} {boss} in front of everyone."
        victim: boss
        instead: >-
          {boss}'s {heir.son} {heir} reads the speech, knowing that it is a lie. {it} comes for {heir.him}, and
          {heir.he} runs straight to the hunters.
      - day: after
        text:
          one_of:
            - {weight: 9, content: [possession], text: '{lost} stays. {finder} begins answering to "{lost}."'}
            - {text: "{lost} stays, and follows {finder} everywhere, listening."}
      - day: last
        text: "{boss}'s {heir.son} {heir} repeats the lie at the funeral, near {finder}, and dies that night."

    answers:
      happened: "Each victim repeated the lie."
      went: "After the {keepsake}, or to {site}."
      wants: "To hear it told right."
      hidden: "How {lost} really died."

    if_they:
      sweep for EMF: "{threat.emf}, where each victim died, and wherever {finder} goes."
      search the web: "Nothing on {lost}. Old newspapers are at {records}."
      stake out a house: Nothing attacks {boss} before the speech. {finder} rides past at 2 am, asleep.
      hold a séance: They hear {incident.sound}. Then, "Tell it right."
      warn {boss} or {finder}: "{boss} will not cancel, leave or confess publicly. Sent away, {finder} sleepwalks back."
      take the {keepsake} early: "{lost} comes for it at {hour}. Run the fight there."
      call the police: Sheriff {sheriff} phones {boss}, then holds the hunters overnight.

    rulings:
      Saving the victim: >-
        The attack on {boss} begins on turn 2, and kills after three undisturbed turns. Any hit or use of the ward
        restarts the count. When next able to act, {lost} spends one turn on the hunters, then goes back to {boss}, or
        to {heir} if a hunter is guarding {boss}.
      The omen: >-
        What follows {boss}'s words at the microphone is {lost} making the crowd feel that night. It does no damage, and
        hinders nobody once turn 1 starts.
      The room: >-
        {finder} and {heir} are beside the lectern, one turn from anywhere else in the room, and {witness} sits by the
        door. After the surprise, {heir} stays with {boss}, {finder} keeps taping, and the crowd backs against the walls
        to watch. {kin}, who is free but cannot bear to listen, waits outside.
      Forcing the confession: >-
        Fetching {kin} takes one hunter two turns, or a hunter can shame {boss} with a hard talk check, once a turn.
        {boss} needs one turn free of attack to say it, and adds, "We lied under oath. The truth is that
        {incident.cleared}." If {boss} is dead or absent, an average talk check gets {heir} to say, "I have read the
        file. My {boss.father} caused that death, and {lost} was blameless." That also lays {lost} to rest.
      What counts as the lie: >-
        The lie is the sworn story, or any other claim that {lost} was to blame for {lost.his} own death, made aloud,
        within thirty feet of the {keepsake}, by someone who knows better. It does not count to play a tape, to be
        honestly mistaken, or to discuss the case. If the hunters bring the {keepsake} to {boss} and get {boss.him} to
        repeat the lie, run the fight that night, wherever {boss} is.
      Telling the town: >-
        Publishing proof starts talk, but does not stop {lost}, who wants to hear a liar own up before a crowd.
        If the hunters get the event canceled, {boss} gives the speech on the steps outside, at the same hour.
      The {keepsake}: >-
        It is a {keepsake.full}, {keepsake.mark}, and {finder} parts with it on an average talk check. On a night before
        the speech, if they give it to {lost} or are rid of it by {hour}, there is no fight, and {finder} wakes next
        morning wearing it.  {lost} can be ended only when {lost.he} appears.
      Keeping it from the speech: >-
        Dumped, smashed or locked up on {day.showdown}, the {keepsake} is back on {finder} by evening, whole. If the
        hunters keep it, or hold {finder} elsewhere, {lost} comes for them at {hour}, and the fight is there. {boss}
        then speaks unharmed.
      The interviews: >-
        {finder} has taped fifteen people, and only {hand} and {official} told the lie. {witness} refused to discuss it,
        and the rest only repeated what they had read, so they are safe.

    showdown:
      where: "{gathering.venue}"
      day: showdown
      time: "{hour}"
      look: >-
        "{lost} had only {lost.himself} to blame," {boss} tells the microphone. {gathering.omen} {threat.entrance}
      crowd: "{gathering.crowd} {finder} is taping up front, wearing the {keepsake}."
      features: "{gathering.features}"
      turns:
        - "{it} heads for the lectern, saying, \"{incident.words}\""
        - "{boss} {threat.onset}."
        - "If attacked: {threat.tactic}"
      surprise: >-
        Once the hunters intervene, {boss}'s {heir.son} {heir} grabs the page and knowingly finishes the lie, becoming a
        target.
      choice: >-
        End {lost} now, and the lie stands. Or shield {boss} and force a confession. If {heir} is attacked, or the
        hunters fetch {kin} from the parking lot to demand the truth, {boss} says: {incident.admission}
      stage:
        text: Coax the {keepsake} from {finder}, who is in a trance.
        check: talk average
        miss: Force works, but the crowd turns on them.

    aftermath:
      Ended by force: The killing stops, but {lost} keeps the blame. {kin} is never charged, and never trusted.
      Confessed: "{lost} listens, spares everyone, and is gone. {incident.peace}"
      Failed: "{kin} is charged with the first two deaths. {finder} leaves town, still wearing the {keepsake}."
      Loose end: "{incident.loose_end}"

chain:
  - id: reckoning-trail
    suits: {plot: [reckoning]}
    clues:
      - id: letter
        at: scene2
        to: [kin]
        must: yes
        misleads: "{kin} is the killer."
        text: >-
          {here.surface}, a letter from {kin.name} gives {official} one last chance to take back what
          {official.he} swore.
        handout:
          title: The letter
          text: >-
            {day.letters.date}


            I hear there is a student going around with a recorder. You will be asked about my {lost.father}. I was
            {kin.age_then} years old, and I have had {years|words} years of people lowering their voices when I walk in.


            Take back what you swore, and tell it properly. This is your last chance, and then I stop asking.


            {kin.name}
      - id: release
        at: scene2
        to: [finder]
        text: >-
          Two coffee cups, and a release form dated {day.second.short}: "{town} Remembers. Interviewer: {finder.name}."
      - id: get-well
        at: scene2
        to: [witness]
        text: >-
          A note in {official}'s wastebasket, signed {witness.name}: "I kept your secret in {year}. Don't ask me again."
      - id: call-slip
        at: scene2
        to: [records]
        text: >-
          A slip from {records} shows that {official} asked to see "the {year} file" last week.
      - id: redial
        at: scene2
        to: [boss]
        check: tech easy
        text: >-
          {official}'s phone recorded a last, frightened call to {boss.name}, about sticking to what they had agreed.
        handout:
          title: The last call
          text: >-
            {boss.first|upper}: I'm eating.


            {official.first|upper}: I said what we agreed. Word for word.


            {boss.first|upper}: Then that's that.


            {official.first|upper}: So why do I feel like somebody heard? I've been through the house twice. I looked
            behind the ironing board.


            {boss.first|upper}: Take an aspirin and watch your program.


            {official.first|upper}: Did {hand.first} call you too? Afterward?


            {boss.first|upper}: {hand.first} called about all sorts of things. I have a pork chop here. Good night.
      - id: snapshot
        at: scene2
        to: [site, boss]
        check: search easy
        text: >-
          {here.hiding}, a {year} photograph of {official} shaking hands with {boss.name} at {site}. It was torn up,
          then taped.
      - id: strongbox
        at: scene2
        to: [boss]
        check: force average
        text: >-
          Pried open, a strongbox holds {official}'s deposit slips from {year}, and one calling card: "With
          thanks, {boss.name}."
        handout:
          title: The deposit slips
          text: >-
            {town|upper} SAVINGS AND LOAN, {year}. Account of {official.name}.


            Payroll, $611.40.


            Payroll, $611.40.


            Refund on storm door, $38.00.


            Cash, $4,000.00. Source of funds: "Bingo."


            Cash, $4,000.00. Source of funds: "Aunt."


            Cash, $4,000.00. Source of funds left blank. Teller's note: Came in an envelope of {boss.name}'s. Customer
            asked to have the envelope back.


            Ask about our Christmas Club! Free blender with every new account.
      - id: first-draft
        at: scene2
        to: [past]
        check: search hard
        miss: A deputy walks in on them.
        text: >-
          Taped under a drawer is {official}'s first report on {lost.name}'s death. It blames {boss.name}, and says
          that {incident.cleared}. Across it is written "Redo."

      - id: sweepings
        at: morgue
        to: [site]
        text: >-
          {examiner} has a jar of {incident.residue}, taken from both victims' clothes. "I only know one place you'd
          pick that up, and that's {site}."
      - id: visitor-log
        at: morgue
        to: [boss]
        text: >-
          "{boss.name} has been in twice, and is no relation. Didn't ask how they died. Asked if they'd said
          anything first."
      - id: effects
        at: morgue
        to: [records]
        text: >-
          In {hand}'s wallet is a clipping worn soft as cloth: "{incident.headline}." The rest is gone, but it is
          stamped as a copy from {records}.
      - id: lapel-mic
        at: morgue
        to: [finder]
        text: >-
          A tiny microphone was still clipped to {official}'s collar. Its label says "If found, call {finder.name},
          History Dept."
      - id: claimant
        at: morgue
        to: [kin]
        check: talk easy
        misleads: "{kin} killed them."
        text: >-
          "{kin.name} came by and asked to see them. Stood there a minute and said, 'That's not what I wanted.'"
      - id: undertaker
        at: morgue
        to: [elder]
        text: >-
          "The old undertaker, {elder.name}, phoned. Described both bodies to me exactly, and hasn't seen either one."
      - id: same-minute
        at: morgue
        to: [records, witness]
        check: medicine average
        miss: "{examiner} works it out by {day.eve}, and phones."
        text: >-
          Both died at {hour}. So did one other person in the county's files: {lost.name}, {year}, death reported by
          {witness.name}. The papers went to {records}.
        handout:
          title: The examiner's memo
          text: >-
            To file. Re: {hand.last}, {official.last}.


            I can usually fix a death to within two hours. For these two, the neighbors and I agree on {hour}, four
            nights apart.


            Typed that into the county index during lunch, mostly to avoid my salad. One hit in sixty years:
            {lost.name}, {year}. Informant, {witness.name}.


            Our folder is empty except for a slip saying "Transferred to {records}."


            Probably nothing. Have not mentioned it to the sheriff, who would agree.

      - id: calendar
        at: scene1
        to: [finder]
        text: >-
          The last entry on {hand}'s calendar, on {day.first.date}: "{finder.name}, 2 pm, about the old days. STICK
          TO IT."
      - id: money-orders
        at: scene1
        to: [witness]
        text: >-
          A coffee can holds {years|words} Christmas cards from {hand} to {witness.name}, each with $50 inside. All were
          returned unopened.
      - id: wreath
        at: scene1
        to: [site]
        text: >-
          A florist's bill for one wreath, ordered every year since {year}: "Leave outside {site}. No card."
      - id: unsent
        at: scene1
        to: [past, kin]
        text: >-
          {here.surface}, a reply to {kin.name} that was never mailed: "You are right.
          We all knew that {incident.cleared}. {boss} gave the order, and I obeyed."
      - id: pension
        at: scene1
        to: [boss]
        check: research easy
        text: >-
          {hand}'s bank book shows $400 a month since {year}, from the personal account of {boss.name}.
      - id: forwarding
        at: scene1
        to: [spouse, courier]
        text: >-
          A note on the door from {spouse.name} gives a cousin's address. Under it hangs a pharmacy bag, delivered by
          {courier.name} at about the time that {hand} died.

      - id: transcript
        at: records
        to: [boss, kin]
        must: yes
        text: >-
          From {year}: "{incident.report}" At the {incident.inquiry}, {hand.name}, {official.name} and {boss.name} swore
          that {incident.lie}. {lost} left one child, {kin.name}.
      - id: program
        at: records
        to: [next]
        text: >-
          The {year} file lists three witnesses: both victims and {boss.name}. A new flyer says that {boss} will tell
          "the real story" on {day.showdown} night, at {gathering.venue}.
      - id: newsletter
        at: records
        to: [key, finder]
        text: >-
          In a {year} picture, {lost} wears a {keepsake.full}. In last week's paper, student {finder.name} wears it, and
          a blurred hand reaches for it from behind.
        handout:
          title: Last week's paper
          text: >-
            STUDENT WANTS YOUR STORIES


            If a bicycle stops at your gate, put the coffee on. {finder.name}, {finder.age}, is taping old-timers for a
            history class, and has so far been given seven slices of pie. "They say they've got nothing to tell, and
            then I run out of tape," {finder.he} said.


            Pictured: {finder.last}, with the lucky {keepsake} that {finder.he} found and now wears everywhere. We
            regret that we could not identify the blurry person standing behind {finder.him}.
      - id: misfiled
        at: records
        to: [past]
        check: research average
        text: "{incident.proof_paper}"
      - id: site-plan
        at: records
        to: [site]
        text: >-
          The file's plan of {site} marks where {lost} died. {official}, its last borrower, circled the spot until the
          paper tore.
      - id: borrower
        at: records
        to: [secret, heir]
        text: >-
          The sign-out card shows that {heir.name} borrowed the sealed exhibits last year. They came back thirty pages
          short. The index lists those pages as "Evidence against {boss.name}."
      - id: obituary
        at: records
        to: [elder]
        text: >-
          {lost}'s funeral notice has a line penciled in the margin by the undertaker, {elder.name}: "This one will not
          stay put. Ask me."

      - id: three-names
        at: site
        to: [next, boss]
        scare: riddle easy
        text: >-
          Three names are traced in {incident.residue}. {hand.last|upper} and {official.last|upper} are struck through.
          The last line reads {boss.name|upper}, {day.showdown|upper} NIGHT, {gathering.venue|upper}.
      - id: survey-flag
        at: site
        to: [key, finder]
        text: >-
          {site.spot}, a survey flag says "{keepsake.name|cap} found here. {finder.name}, History Dept." The student's
          footprints lead away. A second, dragging set follows them.
      - id: lens-cap
        at: site
        to: [finder]
        weight: 3
        text: >-
          A dropped notebook, marked {finder.name}, lists people to interview. Both victims are on it.
      - id: left-behind
        at: site
        to: [past]
        text: "{incident.proof_site}"
      - id: jam-jar
        at: site
        to: [kin]
        weight: 8
        text: >-
          Flowers in a jam jar, a week old, with a tag: "Still working on it, {lost.dad}. Love, {kin.name}."
      - id: tire-track
        at: site
        to: [finder]
        check: track easy
        text: >-
          A bicycle track stops at the way in. Beside it lies a college ID card: {finder.name}.
      - id: folding-chair
        at: site
        to: [witness]
        check: track easy
        text: >-
          Years of one person's footprints lead to a folding chair, set near where {lost} died. It is
          stenciled {witness.name|upper}.

      - id: third-letter
        at: kin
        to: [next, boss]
        text: >-
          "I wrote to all three. {boss.name} is the only one left, and sent back a ticket. {day.showdown} night,
          {gathering.venue}. {boss.he}'s going to tell it again, with a microphone."
      - id: never-returned
        at: kin
        to: [key, finder]
        text: >-
          "We got everything back but the {keepsake}. Then that student, {finder.name}, turned up wearing it, and I
          swear I felt {lost.dad} come in behind {finder.him}."
      - id: bedside
        at: kin
        to: [mercy]
        text: >-
          "I dream about {lost.dad} every night. {lost.he} says that if one of them confesses in public, {lost.he}
          can go."
      - id: shoebox
        at: kin
        to: [records, site]
        text: >-
          "They lied about how {lost.dad} died. The file's at {records}. It happened at {site}, if you can stand to go."
      - id: no-charge
        at: kin
        to: [elder, witness]
        text: >-
          "{witness.name} was there when {lost.dad} died, and still can't look at me. And the undertaker, {elder.name},
          said to call if {lost.dad} ever came back."
      - id: settlement
        at: kin
        to: [secret, heir]
        text: >-
          "{heir.name} offered me $40,000 last year to sign that the old story was true. Nobody pays that unless they
          know it isn't."

      - id: wearing-it
        at: finder
        to: [key]
        text: >-
          {finder.he} wears a {keepsake.full} {keepsake.worn}, {keepsake.mark}. {keepsake.quirk} "I found it at {site}.
          I keep meaning to take it off."
      - id: schedule
        at: finder
        to: [next, boss]
        text: >-
          "Both died the night I taped them. The third who testified is {boss.name}, whose speech I'm taping
          {day.showdown} night at {gathering.venue}."
      - id: tapes
        at: finder
        to: [records]
        must: yes
        scare: creep average
        text: >-
          On tape, both victims insist that in {year}, {incident.lie}. Each time, another voice whispers, "No." {finder}
          read about {lost.name}'s death at {records}.
      - id: blank-tape
        at: finder
        to: [witness]
        text: >-
          "I taped {witness.name} too. Forty minutes, wouldn't say one word about it. And {witness.he}'s fine."
      - id: room-tone
        at: finder
        to: [mercy]
        check: tech average
        text: >-
          Cleaned up, the silence at the end of {official}'s tape is a voice: "Say what you did, where they can all
          hear. Then I'll quit."
      - id: redline
        at: finder
        to: [secret, hall]
        text: >-
          "{heir.name} wants me at {hall} for the speech, but vetted my questions first, and cut {lost} out. Said, 'I
          know what
          happened, and it's staying buried.'"

      - id: speech
        at: boss
        to: [next]
        text: >-
          {boss.his} speech for {day.showdown} night at {gathering.venue} blames {lost}, just as {hand} and {official}
          did. That page is covered in {incident.residue}.
        handout:
          title: The speech, page 3
          text: >-
            Remarks by {boss.name}, for {day.showdown} night at {gathering.venue}. GO LAST.


            (Slow down. Glasses off.)


            Friends, I can't sit down without a word about {year}. Three of us gave evidence then, and it falls to me to
            give it once more.


            We were all fond of {lost.name}. But fondness is not fact, and what happened was nobody's doing
            but {lost.hers}.


            (Sip water. Look sad, not sorry.)


            On a happier note, you will have noticed the new gravel in the parking lot.
      - id: followed-in
        at: boss
        to: [key, finder]
        text: >-
          "{hand} phoned me that last afternoon, shaking. Said {finder.name} had visited, wearing {lost}'s
          {keepsake}, and something followed {finder.him} in."
      - id: trespass
        at: boss
        to: [site, kin]
        misleads: "{kin} is raising the dead."
        text: >-
          "Your killer is {kin.name}. {kin.he}'s out at {site} at all hours, talking to the dead. Leaves flowers."
      - id: slip
        at: boss
        to: [past]
        check: talk hard
        miss: "{boss.he} calls Sheriff {sheriff}."
        text: >-
          Flattered and tipsy, {boss.he} shuts the door. "All right, so {incident.cleared}. {lost} died because of me.
          I'll deny I said so."
      - id: handwriting
        at: boss
        to: [secret, heir]
        text: >-
          A note from {heir.name} is clipped to the speech: "I've read the real file, {boss.dad}. Say it exactly as
          written. If you can't, I will."

      - id: that-night
        at: witness
        to: [past]
        must: yes
        text: "{incident.testimony}"
      - id: good-name
        at: witness
        to: [mercy]
        check: talk average
        miss: "{witness.he} says it anyway, at the showdown."
        text: >-
          "{lost.first} never held a grudge past an apology. If {boss} owned up in public, that would end it."
      - id: doorstep
        at: witness
        to: [key, finder]
        text: >-
          "{finder.name} came here wearing {lost.first}'s {keepsake}, and I glimpsed {lost.first} at the window,
          watching it like a dog tied outside a store."
      - id: invitation
        at: witness
        to: [next]
        text: >-
          "Three people lied about {lost}, and two are dead. {boss} means to tell it again, {day.showdown} night at
          {gathering.venue}."
      - id: ask-the-undertaker
        at: witness
        to: [elder, spouse]
        text: >-
          "{hand} always said {lost} would come back. Ask {spouse.name}. Or ask {elder.name}, the undertaker, who put
          extra screws in the coffin."

      - id: inventory
        at: elder
        to: [key, finder]
        text: >-
          "{lost}'s {keepsake} belonged in the coffin, but nobody could find it. Now {finder.name} wears it. The dead
          follow a thing like that."
      - id: epitaph
        at: elder
        to: [mercy]
        text: >-
          "The slandered dead lie down if the liar confesses before the town. I've never known a liar who would."
      - id: washing
        at: elder
        to: [past, witness]
        text: >-
          "{boss} got drunk at {lost}'s funeral, and told me, 'It was my fault, and we pinned it on {lost.him}.'
          {witness.name} was there the night {lost} died."

      - id: sleep-talk
        at: spouse
        to: [past]
        weight: 3
        text: >-
          "{hand.first} talked in {hand.his} sleep for {years|words} years, always to {boss}. 'You told me to do it. And
          we let {lost} take the blame.'"
      - id: last-supper
        at: spouse
        to: [key, finder]
        text: >-
          "{finder.name} leaned over to fix the microphone, and {hand.first} saw that {keepsake} and went white. After,
          {hand.he} said, 'That was {lost.first}'s. {lost.first} heard me.'"
      - id: condolences
        at: spouse
        to: [secret, heir]
        text: >-
          "{heir.name} came with a ham and left with {hand.first}'s diaries. Said {heir.he} already knew what was in
          them, and nobody else should."
      - id: delivery
        at: spouse
        to: [courier]
        text: >-
          "I was away that night. But {courier.name} left our pills on the door right about then, and must have seen
          something."

      - id: safe
        at: heir
        to: [secret, past]
        check: sneak average
        miss: "{heir.he} has them served with a restraining order."
        text: >-
          In the office safe are {heir}'s own case notes, a year old: "{boss.dad} caused {lost}'s death, and swore the
          blame onto {lost.him}. Still chargeable. Admit nothing."
      - id: understudy
        at: heir
        to: [next, hall]
        text: >-
          "Two of the three are dead, so yes, I'm worried. But {boss.dad} speaks at {hall} on {day.showdown} night, if I
          have to hold {boss.him} up."
      - id: privilege
        at: heir
        to: [secret]
        text: >-
          "Off the record? I know what my {boss.father} did in {year}. The town will hear the old story on
          {day.showdown}, if I have to read it myself."
      - id: releases
        at: heir
        to: [spouse, witness]
        text: >-
          Two agreements to keep silent lie ready for signing, made out to {spouse.name} and {witness.name}.

      - id: asked-the-way
        at: courier
        to: [site]
        weight: 3
        text: >-
          "I saw that thing again at the end of my route. It turned in at {site}, like somebody getting home from work."
      - id: passenger
        at: courier
        to: [key, finder]
        text: >-
          "I've glimpsed that thing twice since. Both times it was behind {finder.name}, reaching for that {keepsake}
          {finder.he} wears."
      - id: new-prescription
        at: courier
        to: [boss, spouse]
        weight: 3
        text: >-
          "Two new orders for sleeping pills this week. {spouse.name}, well, sure. But why {boss.name}?"

      - id: place-cards
        at: hall
        to: [next]
        text: >-
          The head table for {day.showdown} night had three guests of honor. {hand}'s and {official}'s place cards have
          been taken away. {boss}'s is buried in {incident.residue}, however often it is brushed off.
      - id: second-copy
        at: hall
        to: [secret, heir]
        weight: 3
        text: >-
          Inside the lectern is a spare copy of the speech, marked for {heir.name}. Beside the part about {lost} is
          penciled, "Not true. Don't slow down."
      - id: seating
        at: hall
        to: [finder, witness]
        text: >-
          The seating chart puts {finder.name} right under the lectern, "for the recording." {witness.name} has asked to
          be by the door.

beat:
  - id: reckoning-chalk
    suits: {plot: [reckoning]}
    day: opening
    time: night
    text: Asleep, {finder} chalks TELL IT RIGHT all down {boss}'s street.
    stuck:
      text: >-
        {finder.name}, white with chalk, asks them, "What did I do last night?"
      to: finder
  - id: reckoning-dump-run
    suits: {plot: [reckoning]}
    day: opening
    time: night
    text: >-
      {boss} hauls {boss.his} {year} diaries to the dump, then lengthens the speech.
    stuck:
      text: >-
        {boss.name} backs into their car, and begs them not to report it.
      to: boss
  - id: reckoning-garage-door
    suits: {plot: [reckoning]}
    day: opening
    time: night
    text: >-
      {kin} paints YOUR TURN on {boss}'s garage. Deputies call it a death threat.
    stuck:
      text: >-
        {kin.name}, paint to the elbows, asks them for an alibi.
      to: kin
  - id: reckoning-named-suspect
    suits: {plot: [reckoning]}
    day: eve
    time: noon
    text: Sheriff {sheriff} publicly names {kin} as the murder suspect.
    stuck:
      text: >-
        {kin} dives into their car, fleeing angry neighbors.
      to: kin
  - id: reckoning-complaint
    suits: {plot: [reckoning]}
    day: eve
    time: noon
    text: >-
      {boss} has {kin} booked for stalking. Bail takes all night.
    stuck:
      text: >-
        {boss} asks them to testify against {kin}.
      to: boss
  - id: reckoning-copied-tapes
    suits: {plot: [reckoning]}
    day: eve
    time: noon
    text: Deputies copy {finder}'s tapes, to build a case against {kin}.
    stuck:
      text: >-
        {finder} begs them, "Hear what the deputies missed."
      to: finder
