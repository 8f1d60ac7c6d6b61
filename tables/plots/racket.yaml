format: 1

# A protection racket. The idea: the town already has a monster hunter, who needs there to be a monster. Everyone sits
# by the radio at the killing hour, waiting for their own name, which empties the streets and makes the alibi.
plot:
  - id: racket
    name: A ghost by subscription
    tags: [deaths, dead-return, whodunit, crowd]
    suits: {threat: [mortal], weakness: [means], incident: [wrong]}
    years_ago: [20, 30]
    creature_is: witness
    days: {founded: -160, slump: -30, first: -8, second: -2, turn: 1, eve: 2, showdown: 3, after: 6}
    figure: "{threat.guise}"
    words: "{incident.words}"
    oddity: hundreds of people in {town} go indoors every night to hear a list of names on the radio
    tagline: This town already has a monster hunter. Everyone who pays is perfectly safe.
    sought: finding who is playing the ghost

    roles:
      lost:
        age_then: [29, 40]
        dead: yes
        job: "{incident.jobs.lost}"
        line: Died in {year}, took the blame, and has never haunted anyone.
      boss:
        age_then: [36, 46]
        build: ordinary
        good_at: [talk]
        job: former {incident.jobs.boss}
        suits: {manner: [ambitious, aggressive, cowardly]}
        line: >-
          Caused {lost}'s death, and is terrified of the ghost. Tells the hunters, "I rent sixteen jars, and I've never
          had so much as a cold."
      hand:
        age_then: [32, 44]
        dead: yes
        job: former {incident.jobs.hand}
        line: Obeyed {boss} in {year}. Died of a bad heart, which the town blames on the ghost.
      official:
        age_then: [38, 48]
        job: retired {incident.jobs.official}
        suits: {manner: [cynical, vigilant, stoic]}
        line: >-
          Signed the false report, and kept {witness} from testifying. Grows dahlias behind a locked gate, and has paid
          far ahead for a jar.
      witness:
        age_then: [22, 31]
        part: culprit
        job: former {incident.jobs.witness}
        suits: {manner: [wise, quiet, brave]}
        line: Founder of the Door Club, and the killer. Remembers every birthday in town.
      kin:
        older_than: {lost: [-27, -22]}
        family: lost
        part: next
        build: ordinary
        suits: {manner: [frank, determined, fearless]}
        line: "{lost}'s {kin.son}, who is sick of hearing {lost.him} called a killer."
      skeptic:
        age: [33, 58]
        dead: yes
        job: science teacher
        line: Handed back a jar at a council meeting, and got a laugh. The first to be murdered.
      quitter:
        age: [35, 64]
        dead: yes
        line: Quit the Club in a crowded diner. The second to be murdered.
      collector:
        age: [28, 50]
        build: tough
        good_at: [force]
        job: dues collector
        suits: {manner: [stoic, aggressive, loner]}
        line: Used to repossess cars. Told {quitter} to apologize or else, and meant it as a warning.
      elder:
        age: [79, 90]
        job: retired lightning rod dealer
        suits: {manner: [frank, cynical, wise]}
        line: >-
          Quietly stopped paying months ago. Tells anyone who climbs the porch, "I keep buttons in mine. That ghost only
          minds if you make a show of it."
      engineer:
        age: [20, 34]
        job: night engineer
        suits: {manner: [quiet, loner, instinctive]}
        line: Puts the Roll on the air, down a line from {witness}'s kitchen, and has never seen it read.
      walker:
        age: [30, 64]
        suits: {manner: [cowardly, vigilant, instinctive]}
        line: >-
          Is found {walker.where}. Met {threat.guise} when {skeptic} died, and is ashamed of being out during the Roll.
      examiner:
        age: [34, 62]
        called: last
        job: medical examiner
        suits: {manner: [frank, cynical, driven]}
        line: Does not believe in the ghost, and pays anyway.
      sheriff:
        age: [42, 60]
        called: last
        build: armed
        good_at: [search, talk]
        job: sheriff
        suits: {manner: [hard-headed, stoic]}
        line: >-
          Has a jar in every cruiser. Tells the hunters, "{witness.name} was on the radio both nights. I heard my own
          name read."

    scenes:
      - id: scene2
        draw: place
        suits: {place: [home]}
        victim: quitter
        carries: [scene]
        start: yes
      - id: scene1
        draw: place
        suits: {place: [home, outbuilding]}
        victim: skeptic
        carries: [scene]
        start: yes
        length: standard
        spare: yes
        absent: Club volunteers have scrubbed it, and hung a jar on the door. They have not yet got to {scene2}.
      - id: morgue
        draw: morgue
        host: examiner
        victim: quitter
        carries: [body]
        start: yes
        about: "{examiner.he} helps anyone who says the word murder. Both bodies show the same injuries."
      - id: witness
        about: >-
          At a kitchen table, with a microphone and pie. {witness.he} calls everyone "dear heart," and the hunters "my
          junior colleagues." {witness.he} wants to be heard, and claims that every Roll is live.
      - id: club
        word: club
        name: the Door Club's jar room
        look: >-
          In a former shoe store, volunteers spoon {incident.residue} into baby food jars. One shelf is marked RETURNS.
        access: Busy until five. The back lock is broken.
        host: collector
        carries: [notes]
        notes:
          in_turn:
            - A library photocopy in {collector}'s receipt book
            - A library printout in {collector}'s lunch box
        about: "{collector.he} suspects a living killer, and talks only when alone."
      - id: records
        like: incident.records
        about: The {year} file blames {lost}, and mentions neither of the new victims.
        carries: [archive]
      - id: site
        like: incident.site
        about: "{witness} gathers the jars' contents here, and rehearses."
        carries: [haunt]
      - id: kin
        carries: [eyewitness]
        victim: quitter
        about: >-
          Found {kin.where}. {kin.he} went to thank {quitter}, and saw {threat.guise} leave. {kin.he} talks to fellow
          doubters.
      - id: boss
        length: standard
        about: >-
          Has a jar on every door, even the oven's. {boss.he} is sure that {boss.he} is next, and talks to anyone who
          inspects them.
      - id: elder
        length: standard
        spare: yes
        carries: [elder]
        about: On the porch. {elder.he} sold fear for forty years, and will discuss technique with any admirer.
      - id: station
        length: long
        word: station
        name: the radio station
        look: A cinder block hut stands under a mast. One fader on the board is labeled KITCHEN, and worn to bare metal.
        access: It runs itself by day. Ring twice after dark.
        host: engineer
        absent: It is locked, and runs itself. The Roll comes in by a line from {witness}'s kitchen.
        about: >-
          {engineer.he} wants a job in a city, and helps anyone who will listen to {engineer.his} demo. The Roll had a
          hum on both murder nights, and {engineer} admits that a tape would go out like a live voice.
      - id: official
        length: long
        about: >-
          Grows dahlias behind a locked gate. {official.he} wants to keep {official.his} pension, and talks once told
          that nothing is being written down.
      - id: walker
        length: long
        spare: yes
        carries: [eyewitness]
        victim: skeptic
        about: >-
          Found {walker.where}. {walker.he} was out after a loose dog when {skeptic} died, and is ashamed of being
          outdoors for the Roll. A promise not to tell the Club opens {walker.him} up.
      - id: hall
        length: long
        spare: yes
        word: venue
        name: "{gathering.venue}"
        look: The Door Club's potluck is in session. A paper thermometer on the wall has been colored in up to 400.
        access: Lunch daily, for members. Anyone carrying a covered dish is taken for one.
        absent: The Door Club's potluck is just over. The dishwashers say that they owe {witness} their lives.

    truth: >-
      In {year}, {incident.deed} The dead {lost.man} got the blame. {witness.name} knew better, but went unheard.


      Now {witness}'s Door Club rents out jars to repel {lost}'s ghost, and at last people listen. {lost} haunts nobody.
      When belief sagged, {witness} became {threat.kind}. {witness.he} has killed two customers who quit in public, with
      a taped broadcast for an alibi. Next is {lost}'s {kin.son} {kin.name}. The hunters can end this by
      {weakness.deed}. Then the customers will turn on {witness}.
    rules: >-
      {witness} kills whoever hands back or smashes a jar before an audience: that night at {hour}, in person, within
      the county. Anyone else is safe, paid up or not, unless they get in the way.

    revelations:
      next:
        name: "{kin} is next"
        text: "{kin} is next, on {day.showdown} night at {site}."
      key:
        name: "{witness} is the killer"
        text: "{witness} is the killer."
      past:
        name: "{boss}'s guilt"
        text: "{boss} caused {lost}'s death."
      secret:
        name: the unpaid doors
        text: "{collector} has been covering for sixty members who cannot pay, and all of them are unharmed."
      mercy:
        name: ask {witness}
        text: "{witness} will testify about {year} if {kin} asks."

    timeline:
      - day: founded
        text: "{hand}'s heart fails. {witness} blames a ghost, is believed, and founds the Club."
      - day: slump
        text: Members are drifting away. {witness} finds a method in {threat.learned}.
      - day: first
        text: "{skeptic} quits, laughing, at a council meeting, and dies."
      - day: second
        text: "{quitter} quits in a crowded diner, and dies."

    opening: >-
      On {day.second} night {quitter.name} was found {scene2.found}, {threat.corpse}. Six nights earlier it was
      {skeptic.name}. Both bodies are at {morgue}. The town blames the ghost of {lost.name}, dead since {year}. Four
      hundred homes rent a protective jar from the Door Club, at $40 a month. Both victims had quit. The founder,
      {witness.name}, was on the radio when they died, reading the nightly Roll of members.
    news:
      title: Second death at an unprotected address
      text: >-
        {quitter.name}, {quitter.age}, died {day.second} at {hour}, during the Roll. Teacher {skeptic.name} died at that
        hour on {day.first.date}. Many residents also count {hand.name}, who passed some months ago. "I blame myself,"
        said {witness.name} of the Door Club, which will pay for both funerals. Sheriff {sheriff.name} takes no official
        position on ghosts, but advises staying in. The bodies remain at {morgue}.
    wrong_answer: >-
      The ghost is avenging {year}, and {boss.name} is next. But neither victim lived here then. Dues collector
      {collector.name} threatened {quitter}, but only as a warning.
    refuted_by: key

    countdown:
      - day: opening
        time: night
        text: "{witness} welcomes the hunters on the air, and sends a free jar."
        stuck:
          text: A note with it invites them for pie.
          to: witness
      - day: turn
        time: night
        text: >-
          {witness} tells the listeners, "It's angrier since the meddling started."
        stuck:
          text: "{collector} mutters, \"Jar room. Come alone.\""
          to: club
      - day: eve
        time: noon
        text: Stores turn the hunters away. Members picket {frame.base}.
        stuck:
          text: "{kin} brings them sandwiches."
          to: kin
      - day: showdown
        time: dusk
        text: "{kin} smashes a jar at {site}, before the town, and sits down to wait."
        stuck:
          text: They follow the crowd.
          to: next
      - day: showdown
        time: "{hour}"
        text: "{it} {threat.kills} {kin}."
        victim: kin
        instead: "{collector} smashes a jar, and takes the chair. The killer comes for {collector.him}."
      - day: after
        text: The Club's membership doubles.

    answers:
      happened: "Each victim quit in public."
      went: "To {site}, then home."
      wants: "To be listened to."
      hidden: "{lost} never came back."

    if_they:
      sweep for EMF: "{threat.emf}, where each victim died."
      hold a séance: "{lost} does not answer."
      watch {witness}: Until {day.showdown}, the Roll is live. That night a tape plays, and {witness.he} slips out.
      warn {kin}: '"Good. Let them all see who comes." {kin.he} will not cancel.'
      seize {witness} or the tools: "Members free {witness.him} within the hour. The kit stays hidden."
      smash a jar in public: The killer comes that night. Run the showdown there.
      call the police: Sheriff {sheriff}, a member, heard {witness} on the radio both nights.

    rulings:
      The ring: >-
        Members stand in a wide ring at {site}, with only {kin} allowed inside. One average talk or force check gets all
        the hunters through, and members dare not follow. They
        part for the killer, whose attack begins on turn 2.
      The stoning: >-
        Once unmasked, {witness} has no protection left. The three turns start with the first jar, and the count pauses
        while a hunter shields {witness}, and is hit by one jar a turn, as if punched. Dragging {witness} clear takes
        two average force checks, one a turn, and then the sheriff makes the arrest. Stopping {boss} does not stop the
        crowd. {collector} fakes the dues of sixty members who cannot pay. If a hunter says so aloud, they hang back,
        and the
        stoning takes five turns.
      Getting {kin} to ask: >-
        {kin} will ask nothing of {witness} until the town has seen that the ghost is false, and nobody else's asking
        counts. After that, a hunter need only spend a turn saying that the answer will clear {lost}'s name. {kin} asks
        on the next turn, by phone if need be, and the stoning ends.
      The Roll and the tape: >-
        The Roll takes two hours, with {hour} in the middle. It hardly varies, and most members listen only for their
        own names. {witness} owns three copies of the tape, and if caught says that they are kept in case of a sore
        throat. Members are excused from staying indoors on {day.showdown}, when {witness} promises to hold the fort at
        the microphone.
      Telling the town: >-
        Whatever the hunters prove, members believe only an unmasking. Accused in private, {witness} says, "That's the
        ghost talking, dear heart," and wraps up some pie. {collector} and {kin} believe any real evidence, but {kin}
        only grows more determined. {boss} explains away any paper and denies any confession, so only {witness}'s
        testimony can clear {lost}.
      The kit: >-
        In {site.inner} are only supplies: {threat.tools}. The kit that does the killing is in a dumped freezer on the
        road to {site}, and {witness} fetches it while the tape plays. Tailing {witness.him} from the kitchen then, with
        an
        average sneak check, gives the hunters an ambush, and the noise brings the crowd in time for the unmasking.
      A tail before {day.showdown}: >-
        By day {witness} delivers pies, and visits {site} to fill buckets and pace out distances. After the Roll
        {witness.he} goes from porch to porch, "inspecting jars." {witness.he} knows every yard in town, and loses any
        tail before doing mischief.
      What {collector} will say: >-
        "What kind of ghost cares who quits out loud? That's a person. And I don't like to think which person."
      The first death: >-
        {skeptic} left the council meeting, and died alone at {hour}, with the same injuries as {quitter}.
      If a hunter smashes a jar: >-
        With an audience, and in time for that night's Roll, it makes that hunter the victim, in {kin}'s place. The
        members follow the hunter about to watch, with {boss} and {kin} among them. The ring forms wherever they stop.
      The ghost and the money: >-
        {witness} has taught the town that the killer's disguise is what the grave has made of {lost}, and sometimes
        phones {boss} as the ghost. The dues go on airtime, potlucks and funerals, and {witness} has never kept a cent.
      Why {witness} does it: >-
        {witness} stood by when {lost} died, and longed to own up. Told that the family did not care to hear it,
        {witness.he} swore to say nothing until one of them asked, and has kept to that even on the air. The ghost drew
        the audience that the truth never had, and {witness.he} would do anything to keep it.
      The official story: >-
        The {incident.inquiry} found that {incident.lie}, and {official.name} signed the report. Nobody was charged. The
        town reasons that {lost} resents the verdict, and is not particular about who pays.

    showdown:
      where: "{site}"
      day: showdown
      time: "{hour}"
      look: >-
        {kin} sits in a lawn chair. All around, pocket radios are playing the Roll. {threat.entrance}
      crowd: Hundreds of members, each holding a jar. {boss} hides among them. The sheriff will look away.
      features: "{incident.site.features}"
      turns:
        - "{it}, in disguise, comes for {kin}. Members close ranks against the hunters."
        - "{kin} {threat.onset}."
        - "If attacked: {threat.tactic}"
      surprise: >-
        When the killer is unmasked, the Roll is still playing. {boss} sees a chance to silence a witness to {year}, and
        throws the first jar. In three turns the crowd will have killed {witness}.
      choice: >-
        Stand aside, drag {witness} away, or shield {witness.him} while {kin} asks about {year}. Asked, {witness}
        answers, and the crowd stops, out of habit, to listen: {incident.testimony}
      stage:
        text: Get past the members, who fear any meddling.
        check: [talk average, force average]
        miss: A member clubs a hunter with a radio.

    aftermath:
      Left to the crowd: Nobody saw a thing. {lost} keeps the blame for {year}, and {boss} runs for mayor.
      Dragged away: "{witness} gets life, and keeps silent. {kin} never asks, and {lost} keeps the blame."
      Heard: "{witness} gets life, and testifies for two days. {boss} is indicted. {kin} orders a new headstone."
      Failed: The town calls {kin}'s death proof. Dues go up to $60.
      Loose end: "{witness} had mailed starter kits to three other towns."
    sequel: >-
      One of the Door Club's three starter kits has taken root, and a retired teacher two counties away has sixty
      subscribers. Her first customer has just quit, loudly. If the hunters phone and tell her what the Club came to,
      she refunds everyone; threats only make her careful.

chain:
  - id: racket-trail
    suits: {plot: [racket]}
    clues:
      - id: welcome-card
        at: scene2
        to: [witness]
        must: yes
        text: >-
          The door has an empty hook. Under it is a membership card, with a note from {witness.name}: "Please have your
          jar again, free. Come and talk."
        handout:
          title: The membership card
          text: >-
            THE DOOR CLUB. Member 212, {quitter.name}.


            1. Hang your jar at eye level. Do not open or wash it.


            2. Be indoors for the Roll, and listen for your name. Allow two hours.


            3. Dues are $40, on the first.


            4. Do not hate {lost.name}. The dead come back in strange shapes, and cannot help it.


            Frightened? Call at any hour. I am always up. {witness.name}
      - id: last-warning
        at: scene2
        to: [club]
        weight: 3
        misleads: "{collector} is the killer."
        text: >-
          A voicemail from {collector.name}, at {club}, tells {quitter} to apologize tonight, or else.
        handout:
          title: The voicemail
          text: >-
            {day.second}, 6:52 pm. 24 seconds.


            "It's {collector.name}, down at the jar room. That was a stupid thing you did, in front of all those people.
            The teacher did the same, and look what happened. You go back in that diner and say you were joking. Do it
            tonight. I know where you live, and I'm not the only one."
      - id: thank-you
        at: scene2
        to: [kin]
        text: >-
          On the step lies a dropped coffee cake, with a tag: "Thanks for saying that my {lost.father} is no murderer.
          {kin.name}."
      - id: homework
        at: scene2
        to: [records]
        text: >-
          {here.surface}, a list in {quitter}'s writing: "Why would a ghost want the TEACHER? Look up {lost.name} at
          {records}."
      - id: heel-marks
        at: scene2
        to: [site]
        text: >-
          Someone has sprinkled {incident.residue} where the body lay, very evenly. A deputy's tag says, "Same as the
          jars. From {site}."
      - id: scrawl
        at: scene2
        to: [boss]
        must: yes
        misleads: "{boss} is next."
        note: "{witness} wrote it, to sell jars."
        text: >-
          Chalked on the wall is I HAVE NOT FORGOTTEN {boss.name|upper}.
      - id: adding-tape
        at: scene2
        to: [club]
        check: search easy
        text: >-
          {here.hiding}, {quitter}'s arithmetic: "400 x $40 = $16,000 a MONTH. Who counts it? Try {club}."
      - id: good-advice
        at: scene2
        to: [elder]
        check: tech easy
        text: >-
          {quitter}'s phone has an unread text from {elder.name}: "Should have asked me how to quit. There is a safe
          way."

      - id: spooned-on
        at: morgue
        to: [site]
        text: >-
          Both bodies were sprinkled with {incident.residue}. "Jar filling, from {site}," says {examiner}. "Spooned on
          afterward."
      - id: bad-heart
        at: morgue
        to: [records]
        text: >-
          "They say that ghost got {hand.name} first. Read my note. Then read about {year}, at {records}, and see if
          these two come into it."
        handout:
          title: The examiner's note
          text: >-
            ADDENDUM, re {hand.name}.


            For the ninth caller this week: decedent had three blocked arteries, and was carrying a sofa upstairs.
            Manner of death is NATURAL. It has nothing in common with the {skeptic.last} and {quitter.last} cases, which
            I believe are murders.


            Decedent was present at {incident.name}. The other two had not yet moved here. Yes, I have a jar. Please
            stop asking.


            {examiner.name}
      - id: funeral-bill
        at: morgue
        to: [witness]
        weight: 4
        text: >-
          "{witness.name} is paying for both funerals, and sat with each of them for an hour. Nobody knows more about
          this so-called ghost."
      - id: bruised-arm
        at: morgue
        to: [club]
        misleads: "{collector} attacked {quitter}."
        note: "{collector} was begging {quitter} to sit down."
        text: >-
          Finger bruises on {quitter}'s arm are hours older than the death. "That was {collector.name}, from {club}. The
          whole diner saw."
      - id: who-called
        at: morgue
        to: [kin]
        text: >-
          "{kin.name} called it in, and saw somebody leaving. The sheriff wouldn't take a statement from the ghost's own
          {kin.son}."
      - id: worried-well
        at: morgue
        to: [boss]
        check: talk easy
        text: >-
          "{boss.name} phones daily to ask if it hurts. Seems to think that these two were a mistake in the address."
      - id: radio-timing
        at: morgue
        to: [station]
        check: medicine easy
        text: >-
          Under a lamp, smudged ballpoint shows on {quitter}'s palm: "Something wrong with tonight's Roll. Ask
          {station}."

      - id: science-fair
        at: scene1
        to: [site, witness]
        text: >-
          {skeptic}'s lab report on a jar: "Contents: {incident.residue}, from {site}. Active ingredient: none. Sent
          {witness.name} a copy, as a courtesy."
      - id: door-hanger
        at: scene1
        to: [club]
        misleads: "{collector} threatened {skeptic}."
        text: >-
          A dues notice from {club} is nailed up outside. Across it, {collector.name} has printed LAST CHANCE.
      - id: class-project
        at: scene1
        to: [records, kin]
        text: >-
          {here.surface}, notes for a council speech: "No ghost. Checked the file at {records}. This is cruel to
          {kin.name}, who lost a {lost.father}."
      - id: control-group
        at: scene1
        to: [elder]
        text: >-
          A chart of local mishaps, with jar and without. One dot is circled: "{elder.name}. Emptied it. Fine. WHY?"
      - id: dog-leash
        at: scene1
        to: [walker]
        check: track easy
        text: >-
          Someone was outside that night, and dropped a leash. Its tag gives a number for {walker.name}.
      - id: unanswered
        at: scene1
        to: [boss, official]
        check: search easy
        text: >-
          {here.hiding}, a draft letter to {boss.name} and {official.name}: "You were the first two to rent a jar. What
          were you afraid of?"

      - id: courtesy-call
        at: witness
        to: [next, kin]
        text: >-
          "Poor {kin.name} means to smash a jar on {day.showdown} night, at {site}, and sit there. Do talk {kin.him} out
          of it. I can't bear another."
      - id: too-much-detail
        at: witness
        to: [key]
        when: On a second visit.
        note: "{witness} was supposedly on the air."
        text: >-
          "I can't forget the look that {quitter} gave me, right at the end." The pie knife stops. "Gave the ghost, I
          mean. I imagine."
      - id: timer-plug
        at: witness
        to: [key]
        check: search average
        miss: "{witness} notices, and cuts them more pie."
        text: >-
          Behind the flour, a recorder is wired into the microphone line. It holds one whole Roll, last played on
          {day.second} night.
      - id: field-trip
        at: witness
        to: [club, records]
        text: >-
          "Start with the basics. Read up on {lost} at {records}, then tour {club}. Don't mind {collector}'s temper."
      - id: keep-away
        at: witness
        to: [site]
        text: >-
          "I gather the filling myself, at {site}. Nobody else must go there. It takes years of experience."
      - id: best-customer
        at: witness
        to: [boss]
        misleads: The ghost wants {boss}.
        weight: 3
        text: >-
          "The ghost is really after {boss.name}. Go and see. {boss.he} never used to notice me, and now {boss.he} calls
          every night."
      - id: family-matter
        at: witness
        to: [kin]
        text: >-
          "{kin.name} claims to have seen the ghost. Be gentle. Imagine learning that your own {lost.father} does such
          things."
      - id: never-asked
        at: witness
        to: [mercy]
        check: talk average
        text: >-
          "I was there in {year}, you know. If {lost}'s {kin.son} ever asked me what happened, I'd tell it all. Not for
          anyone else."
      - id: night-caller
        at: witness
        to: [past, boss]
        text: >-
          A pad by the phone logs callers. "{boss.name}, 3 am. Admits causing the death, and that {incident.cleared}.
          Wants another jar."
      - id: the-rounds
        at: witness
        to: [hall, station]
        text: >-
          "Come to the potluck at {hall}, and meet my people. And look in at {station}. We outdraw the ball game."

      - id: returns-shelf
        at: club
        to: [next, kin]
        text: >-
          RETURNS holds the two victims' jars. A third space is labeled {kin.name}. "Smashing it {day.showdown} night,
          at {site}," says {collector}. "Invited everybody."
      - id: early-wreath
        at: club
        to: [key]
        text: >-
          Three weeks before the first killing, {witness.name} signed this florist's slip for funeral wreaths, "names to
          follow."
        handout:
          title: The florist's slip
          text: >-
            MAIN STREET FLORAL, after-hours drop box


            Stamped: {day.slump.short}, 11:10 pm


            3 standing wreaths, white carnations, $85 each. Charge to the Door Club.


            Ribbons to read: WE WILL MISS YOU AT THE ROLL


            Deliver to: funeral home, one at a time, when I call


            Remarks: Names to follow. I hope not to need all three.


            Ordered by: {witness.name}
      - id: empty-chair
        at: club
        to: [key]
        check: talk average
        miss: "{collector} tells them a day later."
        text: >-
          "The night {quitter} died, I took the dues to {witness}'s. That voice was on my radio. Through the window, the
          chair was empty."
      - id: two-books
        at: club
        to: [secret]
        text: >-
          "Sixty doors can't pay. I mark them paid, and tell them to shut up. Not one's been touched. It's only the loud
          ones."
      - id: supply-run
        at: club
        to: [site, witness]
        text: >-
          A sign over the buckets: "Filling comes from {site}. DO NOT fetch your own. See {witness.name}."
      - id: gold-members
        at: club
        to: [boss, official]
        text: >-
          The honor board lists {boss.name}, sixteen jars, and {official.name}, paid through next year. "Those two ran
          things in {year}. Never a scratch."
      - id: free-jar
        at: club
        to: [kin, records]
        text: >-
          "{kin.name} gets a free one, and hates it. Keeps telling us to go read what really happened, at {records}."
      - id: button-jar
        at: club
        to: [elder]
        check: research easy
        text: >-
          The route book has a star by {elder.name}. The margin says, "Emptied the jar, and is fine. Knows all the old
          tricks."

      - id: old-story
        at: records
        to: [boss, kin]
        weight: 4
        text: >-
          "{incident.report}" {boss.name} swore that {incident.lie}. Neither victim is mentioned. {lost} left a child,
          {kin.name}.
      - id: paid-notice
        at: records
        to: [next, kin]
        text: >-
          {kin.name} has left flyers here, vowing to smash a jar at {site} on {day.showdown} night. Across one, somebody
          has written, "Then you die next."
        handout:
          title: The flyer
          text: >-
            MY {lost.father|upper} NEVER HURT ANYBODY.


            {lost.he} kept spiders alive in a cup until {lost.he} could get them outside. You knew {lost.him}. Some of
            you still owe {lost.him} money.


            On {day.showdown} at dusk I will take the jar that the Club keeps leaving on my step, break it at {site},
            and sit there until morning. Come and watch. When you have seen that it is not {lost.him}, I want an apology
            from each of you, in person.


            {kin.name}
      - id: reading-list
        at: records
        to: [key]
        text: >-
          A request slip, dated three weeks before the first killing, asks for old reports of deaths just like these. It
          is signed {witness.name}.
      - id: roll-column
        at: records
        to: [key, witness]
        check: research easy
        text: >-
          A letter in this week's paper: "Why did {witness.name} read dead {skeptic} as safe on {day.second}? It was an
          old Roll, sneeze and all."
      - id: stray-page
        at: records
        to: [past]
        check: research average
        text: "{incident.proof_paper}"
      - id: not-called
        at: records
        to: [witness, official]
        text: >-
          The file of the {incident.inquiry} lists {witness.name} as a witness to {lost}'s death. {official.name} struck
          out the name, and wrote, "Only the {incident.jobs.witness}."
      - id: no-sightings
        at: records
        to: [site, club]
        text: >-
          In {years|words} years of papers, nobody reports {lost}'s ghost at {site}. The first mention is an
          advertisement for {club}.
      - id: rod-war
        at: records
        to: [elder]
        text: >-
          An old advertisement for {elder.name}'s lightning rods has the Door Club's very slogan: "Why be the only house
          without?"

      - id: dressing-room
        at: site
        to: [key]
        text: >-
          In {site.inner} you find {threat.tools}. A cardigan hangs beside them, with a badge: "{witness.first}. Ask me
          about jars!"
      - id: rehearsal
        at: site
        to: [next, kin]
        text: >-
          A chalk X is marked {kin.name|upper}'S CHAIR, {day.showdown|upper} NIGHT. Someone has paced out the way to it
          from a hiding place, many times.
      - id: still-there
        at: site
        to: [past]
        text: "{incident.proof_site}"
      - id: buckets
        at: site
        to: [club]
        text: >-
          Somebody has been scraping up {incident.residue} for months. The buckets are stenciled "Return to {club}."
      - id: sign-remover
        at: site
        to: [kin]
        weight: 4
        text: >-
          MURDERER has been painted on the way in, and scrubbed off, at least three times. The scrub pail belongs to
          {kin.name}.
      - id: peace-offering
        at: site
        to: [boss]
        check: search easy
        text: >-
          {site.spot} lies an envelope holding $2,000. "{lost.first}, take anybody else. {boss.name}."
      - id: one-path
        at: site
        to: [witness]
        check: track easy
        text: >-
          One person has worn a path here, and dropped a birthday list, on notepaper printed "From the kitchen of
          {witness.name}."

      - id: lawn-chair
        at: kin
        to: [next]
        text: >-
          "Those two quit out loud, and died. So {day.showdown} night I'm smashing their free jar at {site}, in public.
          Let it come."
      - id: pardon-me
        at: kin
        to: [key, witness]
        text: >-
          "That thing startled me, and it said, 'Pardon me, dear heart.' Only {witness.name} says that. I must have
          heard somebody's radio."
      - id: crossing-the-street
        at: kin
        to: [mercy]
        text: >-
          "{witness} once told me, 'I know how {lost} died. Ask, and I'll tell the world.' I never had the nerve, and
          now I'm too angry."
      - id: read-the-file
        at: kin
        to: [records, site]
        text: >-
          "First they blamed {lost.dad} for dying, and now this. The file's at {records}. And somebody living has been
          using {site}."
      - id: followed-home
        at: kin
        to: [club]
        misleads: "{collector} is stalking {kin}."
        note: "{collector} is standing guard."
        text: >-
          "{collector.name}, from {club}, parks outside my place all night now. With a tire iron."
      - id: on-account
        at: kin
        to: [secret]
        check: talk easy
        text: >-
          "My neighbor's broke, and hasn't paid in months. {collector} marks her paid. There's sixty like her, and
          nothing's come for them."

      - id: last-words
        at: boss
        to: [key]
        text: >-
          "The ghost phoned before each death, and named who. Behind it I heard a cuckoo clock, just like {witness}'s,
          on the Roll."
      - id: front-row
        at: boss
        to: [next, kin]
        text: >-
          "{kin.name} is breaking a jar at {site}, {day.showdown} night. Good. Maybe the ghost will take its own child,
          and be satisfied."
      - id: dry-run
        at: boss
        to: [past]
        check: talk average
        miss: "{boss} reports them to the Club."
        text: >-
          Asked why {lost} would want {boss.him}, {boss} turns up the radio and whispers. {incident.admission}
      - id: referral
        at: boss
        to: [witness, club]
        text: >-
          "I have professional help. {witness.name} comes in person, and {club} delivers. What are your qualifications?"
      - id: co-signer
        at: boss
        to: [official, records]
        text: >-
          "{year} is settled. {official.name} signed it, and it's on file at {records}. I'm merely a cautious
          {boss.man}."
      - id: surcharge
        at: boss
        to: [secret]
        text: >-
          "I had {collector} followed. Sixty deadbeats, marked paid, and all in perfect health. So what am I paying
          for?"

      - id: trade-secret
        at: elder
        to: [key]
        text: >-
          "{witness} asked me a month ago what I did when sales fell off. I said, pray for lightning. {witness.he} said,
          'And if you couldn't wait?'"
      - id: demonstration
        at: elder
        to: [next]
        text: >-
          "Quit quietly, and you live. {kin.name} is doing it with a brass band, {day.showdown} night at {site}. No
          business could allow that."
      - id: bench
        at: elder
        to: [mercy]
        text: >-
          "{witness} sat outside that {incident.inquiry} for three days, waiting to be called. If {lost}'s {kin.son}
          asked, it would all pour out."
      - id: open-secret
        at: elder
        to: [past, boss]
        text: >-
          "{hand} told me, drunk, that {incident.cleared}. That death was {boss.name}'s doing. Best sales lead I ever
          heard."
      - id: soft-touch
        at: elder
        to: [secret, club]
        text: >-
          "{collector.name}, at {club}, marks me paid and growls at me to hush. There's sixty of us, all thriving."

      - id: same-sneeze
        at: station
        to: [key]
        text: >-
          {engineer} lines up the Rolls from both murder nights. They match to the second. {witness} was not at the
          microphone for either.
        handout:
          title: The station log
          text: >-
            {day.first.short}. Roll, from kitchen. Ran 1:58:12. Sneeze after the Abbotts. Did not pick up when I rang
            about the hum.


            Next five nights. Ran 2:04, 1:51, 2:09, 2:00, 2:13. No hum.


            {day.second.short}. Roll, from kitchen. Ran 1:58:12. Hum is back. Sneeze after the Abbotts. Allergic to the
            Abbotts? Rang twice, no answer.


            {engineer.initials}
      - id: spot-refused
        at: station
        to: [next, kin]
        text: >-
          {kin.name} has bought airtime to announce a jar smashing, {day.showdown} night at {site}. The station is
          drafting an obituary.
      - id: open-mic
        at: station
        to: [mercy, past]
        check: tech average
        text: >-
          A microphone left on caught {witness} alone, rehearsing. "Since you ask, {kin.first}, it was {boss} who killed
          {lost.first}. You only had to ask."
      - id: call-ins
        at: station
        to: [walker, hall]
        text: >-
          "{walker.name} called in about seeing it, then hung up. The regulars all do their talking at {hall}."

      - id: signed-blind
        at: official
        to: [past]
        text: >-
          "I knew that {incident.cleared}. {boss} caused that death, and then bought me a boat. I'll never say so under
          oath."
      - id: in-the-hallway
        at: official
        to: [mercy]
        text: >-
          "I told {witness} that the family didn't care to hear it. {witness.he} said, 'The day that child asks me, I'll
          testify.'"
      - id: audit
        at: official
        to: [secret, club]
        check: research average
        text: >-
          {official} audits the books for {club}. Sixty accounts are marked paid in {collector}'s writing, with no money
          behind them. Every one of those members is alive.
      - id: night-drive
        at: official
        to: [key, station]
        text: >-
          "On {day.second} {witness} drove by {quitter}'s home, while supposedly live on the air. Ask {station} how. I
          don't
          want {witness.him} in any courtroom."

      - id: seat-belt
        at: walker
        to: [key]
        text: >-
          "It went around the corner. Later a car pulled out from there: {witness.name}'s, with the big jar on the roof.
          I suppose a ghost can steal a car."
      - id: too-late
        at: walker
        to: [club]
        misleads: "{collector} was at the scene."
        note: "{collector} had come to warn {skeptic}."
        weight: 8
        text: >-
          "Afterward {collector.name} pulled up in the truck from {club}. Looked inside, and was sick."
      - id: headed-out
        at: walker
        to: [site, station]
        weight: 3
        text: >-
          "It left toward {site}. And the Roll had a hum on it that night. I complained to {station}."

      - id: carpool
        at: hall
        to: [next]
        text: >-
          A sheet offers rides to {site} on {day.showdown} night, "to see what happens to {kin.name}." Someone has
          already signed up for the funeral ham.
      - id: seconds
        at: hall
        to: [secret]
        check: talk average
        text: >-
          A thin man takes thirds. "Don't tell. Sixty of us can't pay, and {collector} writes down that we did.
          Nothing's happened yet."
      - id: head-table
        at: hall
        to: [official, boss]
        text: >-
          {boss.name} and {official.name} have seats at opposite ends. When {lost} is prayed for, each looks at the
          other.

beat:
  - id: racket-ride-along
    suits: {plot: [racket]}
    day: opening
    time: night
    text: "{witness} has armbands sewn for the hunters, marked TRAINEE."
    stuck:
      text: They are asked to come for a fitting.
      to: witness
  - id: racket-late-rush
    suits: {plot: [racket]}
    day: opening
    time: night
    text: Members line up for second jars, some in pajamas.
    stuck:
      text: A volunteer begs for help with the lids.
      to: club
  - id: racket-cracked-jars
    suits: {plot: [racket]}
    day: turn
    time: night
    text: "{witness} cracks the jars on every door that the hunters have knocked at."
    stuck:
      text: "{kin} phones. \"They're blaming you. Welcome to my life.\""
      to: kin
  - id: racket-left-off
    suits: {plot: [racket]}
    day: turn
    time: night
    text: "{witness} weeps on the air, and says that amateurs have stirred up the ghost."
    stuck:
      text: A caller saw lights at {site}, and blames them.
      to: site
  - id: racket-escort
    suits: {plot: [racket]}
    day: eve
    time: noon
    text: Six cars follow the hunters everywhere, honking to warn people.
    stuck:
      text: "{collector} waves them in at the jar room's back door."
      to: club
  - id: racket-packed-bags
    suits: {plot: [racket]}
    day: eve
    time: noon
    text: Members pack the hunters' bags, and leave them outside {frame.base}.
    stuck:
      text: "{kin} offers them a sofa."
      to: kin
