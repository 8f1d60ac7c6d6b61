format: 1

# A search-and-destroy. The idea: the monster has set the hunt as an exam, and whoever does as taught will fail it.
plot:
  - id: understudy-finale
    name: The final exam
    tags: [deaths, confined, crowd]
    suits: {threat: [turned], weakness: [body], incident: [ordeal], arc: [understudy]}
    years_ago: [9, 14]
    creature_is: villain
    days: {first: -10, second: -2, eve: 1, showdown: 2, last: 4}
    figure: a straight-backed figure in a gray canvas coat
    words:
      in_turn:
        - You may begin.
        - Eyes on your own work.
        - I did hope that you'd be quicker.
        - Time is nearly up.
    oddity: an old knife sharpener {frame.where} has been asking everyone how fast they can run
    tagline: The exam has three questions. Two people have died to set them.
    sought: seeing through the teacher's three rules

    roles:
      villain:
        age: [66, 73]
        good_at: [track, lore]
        job: knife sharpener
        suits: {manner: [stoic, wise, vigilant]}
        line: >-
          Was Old Early, the best hunter alive. "What I'm turning into knows all that I know, and it won't fight fair.
          So a fair fight would prove nothing."
      friend:
        older_than: {villain: [-8, -2]}
        build: frail
        good_at: [lore, talk]
        off_stage: yes
        job: retired hunter
        suits: {manner: [frank, wise, quiet]}
        line: >-
          {villain}'s old partner, who faked the death and mailed the grades. Has never been allowed to see the change.
      rival:
        age: [28, 38]
        build: armed
        good_at: [track, force]
        off_stage: yes
        job: monster hunter
        suits: {manner: [driven, ambitious, determined]}
        line: The previous pupil, whose brother Dutch died in a test. Still believes in the three rules.
      agent:
        age: [42, 58]
        build: armed
        good_at: [search, talk]
        off_stage: yes
        job: federal cold-case agent
        suits: {manner: [hard-headed, cynical, vigilant]}
        line: Has followed {villain}'s thumbprint for years, and wants a living prisoner.
      lost:
        age_then: [24, 40]
        dead: yes
        job: "{incident.jobs.lost}"
        line: The first person whom {villain} killed. Lived for an hour, and left a message.
      leader:
        age_then: [34, 48]
        part: next
        build: ordinary
        job: former {incident.jobs.leader}
        suits: {manner: [brave, stoic, determined]}
        line: The last survivor of {year}, and warden of the town's emergency shelter. Keeps {lost}'s {keepsake}.
      mate:
        age_then: [27, 42]
        dead: yes
        job: former {incident.jobs.mate}
        line: A survivor of {year}, and the second to die. Left the door unlocked for {villain}.
      third:
        age_then: [21, 32]
        dead: yes
        job: former {incident.jobs.third}
        line: A survivor of {year}, and the first to die.
      witness:
        age_then: [52, 60]
        job: retired {incident.jobs.witness}
        suits: {manner: [wise, frank]}
        line: Found the three survivors, on an unsigned tip, and never believed their story.
      examiner:
        age: [34, 62]
        called: last
        job: medical examiner
        suits: {manner: [frank, driven, cynical]}
        line: Found both autopsy reports corrected in red pencil, and is angry that the corrections were right.
      sheriff:
        age: [40, 60]
        called: last
        build: armed
        good_at: [search, talk]
        job: sheriff
        suits: {manner: [hard-headed, aggressive, stoic]}
        line: >-
          Suspects {rival}. "I've got an armed drifter seen at both deaths, and you want me to arrest a senior citizen."

    scenes:
      - id: scene2
        draw: place
        suits: {place: [home]}
        victim: mate
        carries: [scene]
        start: yes
      - id: scene1
        draw: place
        suits: {place: [home, outbuilding]}
        victim: third
        carries: [scene]
        start: yes
        length: long
        absent: The family has cleaned up. They could not get a red "1" off the door.
      - id: morgue
        draw: morgue
        host: examiner
        victim: mate
        carries: [body]
        start: yes
        about: Both died alike, at {hour}. {examiner} helps anyone who can explain the red pencil.
      - id: leader
        about: >-
          At home, labeling things for the heirs. {leader.he} is sworn to silence about {year}, but talks to anyone who
          says "Old Early."
      - id: rival
        carries: [eyewitness]
        victim: mate
        about: >-
          Sleeps in a truck behind the car wash. {rival.he} was outside when {mate} died, waiting for it to come to
          {rival.him}. Talks if treated as an equal.
      - id: friend
        carries: [notes]
        notes:
          in_turn:
            - In Old Early's casebook for {year}, a page that was glued shut
            - A loose leaf in the casebook's spine
        about: >-
          At the campground, with a trailer full of Old Early's casebooks. {friend.he} wants forgiveness, and helps
          without it.
      - id: records
        like: incident.records
        carries: [archive]
      - id: site
        like: incident.site
        about: "{villain} comes here after each killing, and is gone by sunup."
        carries: [haunt]
      - id: villain
        length: standard
        about: >-
          Holds office hours at noon, in a crowded diner. {villain.he} admits both killings, and is glad to see them,
          but will not say what {villain.he} is.
      - id: agent
        length: standard
        about: >-
          Has filled a motel room with boxes. {agent.he} trades files for a promise to try taking {villain} alive.
      - id: witness
        length: standard
        carries: [elder]
        about: >-
          Led the rescue in {year}, and has collected monster stories ever since. Talks on the porch, to anyone who does
          not smile.
      - id: gym
        length: long
        word: gym
        name: the old high school gym
        look: >-
          Bleachers line two sides, and barred windows the third. The fourth is solid brick, under a scoreboard the size
          of a car.
        access: It is the town's emergency shelter. The key is over the door.
        absent: >-
          It is the town's emergency shelter, full of folded cots. The only solid wall is under the scoreboard.
      - id: room
        length: long
        spare: yes
        word: room
        name: the room over the feed store
        look: The bed is made tight enough to bounce a coin. The wall beside it has been torn down to the lath.
        access: "{villain} is out from eleven to two. A hair is pasted across the door."
        carries: [notes]
        notes: {in_turn: [A sheet headed ANSWER KEY, The back of the answer key]}
        absent: "{villain} has moved out, and left it cleaner than it was."
      - id: sheriff
        length: long
        spare: yes
        about: >-
          At the station, building a case against {rival}. {sheriff.he} talks to anyone who brings a federal agent or a
          better suspect.

    truth: >-
      In {year}, {incident.ordeal} The hunter Old Early, {villain.name}, saved three, was cursed, and killed the fourth.
      {villain} is now {threat.kind}, and is losing control.


      As the hunters' final exam, {villain} has killed two of those survivors. On {day.showdown} comes {leader.name},
      then the town. The three rules that {villain} taught them (stay together, get a wall at your back, let it come to
      you) are a trap. Ex-partner {friend.name}, failed pupil {rival.name} and federal agent {agent.name} have come for
      the end. The hunters must break the rules, and finish it by {weakness.deed}, or with a message from the dead.
    rules: >-
      A nightly routine keeps {villain} human, but fails on dates that {villain.he} can foresee. Next is
      {day.showdown}. Then {villain.he} changes at {hour}, follows the plan made by day, and can reach anyone in the
      county. Only the changed shape can be killed.

    revelations:
      next:
        name: "{leader} is next"
        text: "{leader} is next, on {day.showdown} night at {gym}."
      key:
        name: the rules are a trap
        text: The three rules are a trap, to put them where {villain} wants them.
      past:
        name: who killed {lost}
        text: "{villain} was cursed saving the others in {year}, and killed {lost}."
      secret:
        name: the false alarm
        text: "{villain} will fake a chlorine leak, to fill the gym with townspeople."
      mercy:
        name: "{lost}'s message"
        text: "{villain} would stop on hearing {lost}'s last words, that saving three out of four is passing."

    timeline:
      - day: first
        text: "{villain} kills {third.name}."
      - day: second
        text: "{villain} kills {mate.name}, and leaves the exam paper."

    opening: >-
      On {day.second} night {mate.name} was found {scene2.found}, {threat.corpse}. On {day.first.date} it was
      {third.name}. Their doors were numbered in red pencil. The bodies are at {morgue}.
    news:
      title: Second survivor found dead
      text: >-
        {mate.name}, {mate.age}, was found dead {scene2.found} late {day.second}, eight days after {third.name},
        {third.age}. Both had lived through {incident.name}. Sheriff {sheriff.name} would not discuss the numerals found
        on their doors, but asks residents to report an out-of-state truck. "They had {years|words} extra years," a
        neighbor said, "and it doesn't seem like enough." The bodies remain at {morgue}.
    wrong_answer: >-
      {villain} wants to lose, and the three rules are honest advice. But {villain.he} means to win.
    refuted_by: key

    countdown:
      - day: opening
        time: night
        text: "{villain} leaves their knives on the step of {frame.base}, sharpened. Nobody saw them taken."
        stuck:
          text: "{friend} phones: \"Come and read the casebooks.\""
          to: friend
      - day: eve
        time: noon
        text: Sheriff {sheriff} questions {rival} until {agent} pulls rank.
        stuck:
          text: "{rival} needs a ride, and saw the killer."
          to: rival
      - day: showdown
        time: 6 pm
        text: "{villain} fakes a chlorine leak. Deputies send two hundred people to the gym."
        stuck:
          text: "{leader.name} phones: \"I'm number three. Tonight, at {gym}.\""
          to: next
      - day: showdown
        time: "{hour}"
        text: "{it} {threat.kills} {leader}, then starts on the crowd."
        victim: leader
        instead: "{it} starts with {rival}, and takes marks off for the substitution."
      - day: last
        text: "{villain} gives up the routine, and starts hunting hunters."

    answers:
      happened: "A teacher set an exam."
      went: "To {site}, until sunup."
      wants: "To find out if anyone can win."
      hidden: "What the three rules are for."

    if_they:
      sweep for EMF: "{threat.emf}, where each victim died."
      search the web: Hunters' forums have Old Early dead in {year}, six different ways.
      move {leader}: The exam goes ahead, with the crowd.
      attack {villain} by day: >-
        {villain.he} has an exit ready. If caught or shot, {villain.he} changes that night, wherever {villain.he} is.
      refuse the exam: "{villain} holds it anyway."
      call the police: Sheriff {sheriff} asks where {rival} is.

    rulings:
      The three rules: >-
        They have been on every report card. {villain} believes that anyone who
        only does as taught is no match for the teacher, and has told nobody so.
      The gym: >-
        The only solid wall is under the scoreboard, one turn from {leader} at center court. Ask where each hunter
        stands before {villain} enters. Hunters who know that the rules are a trap find the sawn bolts and the tripping
        cord as soon as they look. Others need a hard search check, and a reason to look up.
      The scoreboard: >-
        Anyone under it makes a hard sneak check to dive clear, or is hurt as by one of the creature's hits, and pinned
        until somebody passes an average force check. Hunters who have found the cord can move it, and lure {villain}
        underneath with an average talk check. That pins {villain.him} for two turns.
      Breaking the rules: >-
        If the hunters spread out and strike first, {villain} loses a turn, and looks delighted. This adds to any
        ambush.
      Saving the victim: >-
        The attack on {leader} begins on turn 2, and kills after three undisturbed turns. Any hit or use of the ward
        restarts the count. With {leader} dead or absent, {villain} goes on to {rival}, and then to the crowd.
      The egg timer: >-
        The routine is to wind a timer, and name everyone whom {villain} ever saved. If the hunters have one, it costs
        no turn to wind, and runs for the whole fight. {villain} mutters names, and uses the weaker stat block. On turn
        3, {villain.he} reaches {third} and {mate}, and loses that turn. Only a timer that {villain} has used will do,
        and it cannot end {villain.him}.
      The three allies: >-
        {rival} stands under the scoreboard until persuaded of the trap by an average talk check, and then guards
        {leader}. {friend} was mailed the padlock key, marked "Proctor," and sits frozen until a hunter asks for it.
        With the key, {agent} clears the gym in three turns. Breaking a chain takes a hard force check.
      Stopping the false alarm: >-
        It is a smoke pot and a phone call, and there is no chlorine. With warning, {agent} or a hard talk check gets
        Sheriff {sheriff} to send people elsewhere. Thirty come to the gym anyway, as they were always told to.
      Striking early: >-
        Catching {villain} by day takes a hard track check. Ordinary wounds only lay {villain.him} out until {hour},
        when, with the routine missed, {villain.he} changes. Run the fight there, with no scoreboard and no crowd.
        {friend} brings {leader} in ten minutes, if phoned.
      The message: >-
        {lost} said, "Tell the old-timer that three out of four is passing," and gave {leader} the {keepsake} to send
        with it. {villain} walks away from any talk of {lost}, and listens only in the fight, once hit or warded.
        {leader} needs a turn free of attack, and a hunter's prompting. A hunter can say it instead, with the {keepsake}
        or a hard talk check. {villain} then turns human for the night.
      What happened in {year}: >-
        {villain} reached the four alone, on the track of a creature, and killed it, but took its curse. That night
        {villain.he} changed, struck down {lost}, and fled by a way that no human could follow. A charm in the pack that
        {villain.he} left kept the others alive. They hid the body, and said that {incident.parting}.
      Why this town: >-
        {villain} counts that night as {villain.his} only failure, and those three lives as {villain.hers} to spend. The
        crowd is there because a hunter with nobody to protect has not been tested.

    showdown:
      where: "{gym}"
      day: showdown
      time: "{hour}"
      look: >-
        Chains rattle tight outside the doors. Over the one solid wall, the scoreboard lights up: HOME 2, VISITORS 0.
        {threat.entrance}
      crowd: >-
        Evacuees fill the bleachers. {leader} is at center court. {friend} has the padlock key, which {agent} needs.
        {rival} waves the hunters over to the wall.
      features:
        - Two climbing ropes.
        - A steel cart of folded cots.
        - A motor that shuts the bleachers.
      turns:
        - "{it} trips a hidden cord, saying, \"{plot.words}\""
        - "{leader} {threat.onset}."
        - "If attacked: {threat.tactic}"
      surprise: >-
        The cord drops the scoreboard on everyone who is by the wall, as the three rules advise. Its bolts were sawn
        days ago.
      choice: >-
        End {villain}, who fights to the last. Or land one blow, and have {leader} give {lost}'s dying message: "Three
        out of four is passing." {villain} then turns human and surrenders, but is not cured. Someone must keep
        {villain.him} locked up for life.
      stage:
        text: Get the key from {friend}, so that {agent} can clear the gym.
        check: talk easy
        miss: It takes another turn, and someone is trampled.

    aftermath:
      Ended: >-
        In the coat are their report cards, already marked A. {friend} fills the empty grave. {agent} closes the file,
        and {rival} burns the old cards.
      Spared: >-
        {agent} finds a deep cell, where {villain} signs for every death. {friend} winds the timer, and {rival} stands
        guard. One night the hunters will get a call.
      Failed: >-
        {villain} goes free. {rival} is blamed, and {agent} resigns. {friend} brings them one last card: "Incomplete."
      The town: "{lost}'s bones are found at {site}, and buried at last. {incident.peace}"

chain:
  - id: understudy-finale-trail
    suits: {plot: [understudy-finale]}
    clues:
      - id: exam-paper
        at: scene2
        to: [villain]
        must: yes
        misleads: The three rules will help.
        text: >-
          {here.surface} is an exam paper, addressed to you. It is signed by {villain.name}, who offers office hours.
        handout:
          title: The exam paper
          text: >-
            FINAL EXAMINATION. Open book. Show your work.


            1. What am I? (20 points)


            2. What ends me? (30 points)


            3. Who is next, and where, and when? (50 points)


            A practical follows. If you fail it, so does {town}.


            Remember the three rules. Stay together. Get a wall at your back. Let it come to you.


            Office hours are at noon, at the diner.


            {villain.name} (Old Early)
      - id: three-glasses
        at: scene2
        to: [leader]
        text: >-
          A snapshot shows {mate}, {third} and {leader.name} raising their glasses. On the back: "Still here, thanks to
          Old Early."
      - id: stopwatch
        at: scene2
        to: [rival]
        text: >-
          Someone stood for hours across the road, back against a wall, and dropped a stopwatch engraved
          {rival.name|upper}.
      - id: casserole
        at: scene2
        to: [friend]
        text: >-
          A casserole has been left on the step, with a note. "I could have stopped this. {friend.name}, at the
          campground."
      - id: tracked-in
        at: scene2
        to: [site]
        text: >-
          The killer tracked in {incident.residue}. Someone has circled it in red, and written, "From {site}. I should
          not have to point this out."
      - id: required-reading
        at: scene2
        to: [records]
        text: >-
          A red-penciled slip is tucked in the door frame. "Required reading: the papers for {year}, at {records}."
      - id: print-powder
        at: scene2
        to: [agent]
        check: search easy
        text: >-
          One scarred thumbprint has been dusted and tagged. "Federal case. Anyone who knows this thumb, see
          {agent.name}."
      - id: unsent-card
        at: scene2
        to: [mercy]
        check: search average
        text: >-
          {here.hiding} is a card that {mate} never mailed. "Old Early, you'd quit this if you knew {lost}'s last words.
          You saved three out of four, and {lost} called that passing."

      - id: corrections
        at: morgue
        to: [records]
        text: >-
          {examiner} shows you a report that somebody broke in to correct. The corrections send the reader to {records}.
        handout:
          title: The corrected autopsy
          text: >-
            {mate.last|upper}, {mate.first}, {mate.age}. Time of death, between eight and one.


            [In red: {hour}. Do not guess.]


            No defensive wounds. Decedent was presumably taken by surprise.


            [No. Had put out two cups.]


            Any link to the {third.last} death is probably chance.


            [Nothing is. See the papers for {year}, at {records}.]


            Death was instantaneous.


            [It was not. Kind of you, though. B minus.]
      - id: emergency-contact
        at: morgue
        to: [leader]
        text: >-
          "Both listed the same emergency contact, {leader.name}. Who came in, looked, and asked me what a plain
          cremation runs."
      - id: drifter
        at: morgue
        to: [rival]
        text: >-
          "One {rival.name} called in the second death, from right outside. Kept saying, 'It was supposed to come to
          me.'"
      - id: paid-up
        at: morgue
        to: [friend]
        text: >-
          "{friend.name} is paying for both funerals. No relation. Said, 'My partner broke them,' and left a campground
          address."
      - id: same-grit
        at: morgue
        to: [site]
        text: >-
          "The killer left {incident.residue} on both. I last saw that in {year}, on people brought back from {site}."
      - id: federal-hold
        at: morgue
        to: [agent]
        text: >-
          Both toe tags carry a federal hold. "{agent.name}," says {examiner}. "Claims to have nine boxes on whoever did
          it."
      - id: old-rescuer
        at: morgue
        to: [witness]
        check: talk easy
        text: >-
          "{witness.name} rescued these two, once. Came by yesterday with a book of fairy tales, to compare the
          pictures."

      - id: appointment
        at: scene1
        to: [leader]
        text: >-
          {third}'s last text went to {leader.name}: "Guess who's alive! Old Early wants to see all three of us, one at
          a time."
      - id: fresh-edges
        at: scene1
        to: [villain, room]
        text: >-
          Every blade here is newly sharpened. The receipt says "{villain.name}, no charge," and gives an address:
          {room}.
      - id: deputy-card
        at: scene1
        to: [sheriff, rival]
        text: >-
          A flyer on the door shows a truck. "Seen here {day.first.short}. Driver is {rival.name}. Call Sheriff
          {sheriff.name}."
      - id: scrapbook
        at: scene1
        to: [site, witness]
        text: >-
          {third}'s scrapbook lies open at {witness.name}'s rescue party, at {site}. The caption is "They never asked
          who got there first."
      - id: therapy-page
        at: scene1
        to: [past]
        check: search average
        text: >-
          {here.hiding} is a journal. "Old Early killed the thing for us, and caught its curse. That same night, Early
          killed {lost}. I still say thank you."

      - id: admission-slip
        at: leader
        to: [next]
        text: >-
          {leader} has a slip in red pencil: "Number 3, report to {gym} on {day.showdown} night." {leader.he} means to.
          "If I go, maybe it stops with me."
      - id: opposite-advice
        at: leader
        to: [key]
        text: >-
          "Those are Early's rules? Early told us the opposite. Scatter, and hit first. Said that you'd only teach
          somebody to huddle by a wall if you meant to kill them there."
      - id: undelivered
        at: leader
        to: [mercy]
        text: >-
          {leader} unwraps a {keepsake}. "{lost}'s. It goes with a message that Early ran off without hearing, that
          saving three out of four is passing. I think it would stop all this."
      - id: the-fifth
        at: leader
        to: [past]
        check: talk average
        text: >-
          "Something was stalking us, and Old Early came and killed it. Got cursed doing it. That night Early changed,
          and {lost} was nearest."
      - id: go-and-see
        at: leader
        to: [site, records]
        text: >-
          "The version we told is at {records}. The true one's still out at {site}. I've seen a light there."
      - id: two-callers
        at: leader
        to: [friend, rival]
        text: >-
          "Two people have offered to guard me. {friend.name} cried, and {rival.name} brought diagrams."
      - id: cot-count
        at: leader
        to: [secret, gym]
        text: >-
          "Early phoned to ask how many {gym} holds, if there was a chlorine scare. Then how long it'd take to fill."

      - id: retake
        at: rival
        to: [next, leader]
        text: >-
          "I've done question three. I tailed Early to {leader.name}'s mailbox, and read the slip. It's {day.showdown}
          night, at {gym}. Do I get credit?"
      - id: barn-photo
        at: rival
        to: [key]
        scare: riddle average
        note: "{rival} calls it a coincidence, and will need persuading."
        text: >-
          {rival} has a photo of the barn wall that fell on {rival.his} brother. The posts were sawn. One is marked,
          very small, in red: "The three rules will put them here."
      - id: lost-the-trail
        at: rival
        to: [site]
        text: >-
          "I tracked it from {mate}'s as far as {site}. I didn't go in. You're supposed to let it come to you."
      - id: postmarks
        at: rival
        to: [friend]
        text: >-
          "{friend.name} is in town, with every casebook that Early ever kept. Won't let me near them. You, probably."
      - id: homework
        at: rival
        to: [records, agent]
        text: >-
          "Early spent a whole day at {records}. I'd have looked, but {agent.name} had the desk, dusting it."
      - id: smoke-pots
        at: rival
        to: [secret]
        text: >-
          "Early bought yellow smoke pots and a CHLORINE placard. And asked where people go in an evacuation. It's the
          gym."

      - id: proctor
        at: friend
        to: [next, leader]
        text: >-
          {friend} was mailed a padlock key. The tag says, "Proctor. {gym|cap}, {day.showdown} night. Subject:
          {leader.name}."
      - id: casebook
        at: friend
        to: [key]
        must: yes
        text: >-
          In forty casebooks, Old Early never once follows the three rules. They appear on a single page, as a way to
          trap things.
        handout:
          title: From the casebooks
          text: >-
            Nest of five, Oklahoma. Too many to chase, so I spent a month teaching them.


            Picked off a stray, and they learned to stay together. Came from behind, and they learned to get a wall at
            their backs. Tripped the one that charged, and they learned to let me come to them.


            After that I knew to the foot where they would stand. Loosened the water tank over it. One pull.


            Would work on anybody. Pie at Guthrie, fair.
      - id: empty-grave
        at: friend
        to: [past]
        text: >-
          "Early came home in {year} and said, 'I saved three, I'm cursed, and I've killed one named {lost}.' Then asked
          me to pick out a headstone."
      - id: returned-letter
        at: friend
        to: [mercy]
        text: >-
          "{leader} sent on {lost}'s last words, that three saved out of four is passing. Early wouldn't open the
          letter, so I did. Said out loud, I believe it'd bring Early back."
      - id: last-job
        at: friend
        to: [site, records]
        text: >-
          "The last job was here, at {site}. I was laid up with my hip. All I've seen is what's at {records}."
      - id: other-pupil
        at: friend
        to: [rival, villain]
        text: >-
          "Look in on {rival.name}, who saw the last one. And go to the diner at noon. {villain.name} would be hurt if
          you didn't."
      - id: forwarding
        at: friend
        to: [room]
        text: >-
          "The grades came to me from {room}, this last time. I've never had the nerve to go up."

      - id: three-faces
        at: records
        to: [next, leader]
        text: >-
          A {year} photo of the three survivors has been numbered in red. The dead are 1 and 2. Over {leader.name} is
          "3, due {day.showdown} night at {gym}."
      - id: tracing
        at: records
        to: [key]
        check: research easy
        text: >-
          {villain.name} left a building plan among the papers. An X by one wall is labeled, "Pupils, if they keep the
          three rules. Drop it on them here."
      - id: official-story
        at: records
        to: [site, leader]
        text: >-
          From {year}: "{incident.headline}." It happened at {site}. Of those who came home, only {leader.name} is
          alive.
      - id: unexplained
        at: records
        to: [witness]
        text: >-
          In one clipping, rescuer {witness.name} asks how anyone lived, when {incident.miracle}. "I have a theory, and
          nobody wants it."
      - id: sign-in
        at: records
        to: [agent, friend]
        text: >-
          Two others signed for the {year} papers this week: {agent.name}, at the motel, and {friend.name}, at the
          campground.
      - id: disaster-plan
        at: records
        to: [secret, gym]
        text: >-
          The county disaster plan is marked in red. "Chlorine leak: all residents to {gym}." Beside it: "Smoke will do.
          {day.showdown}, suppertime."

      - id: rehearsal
        at: site
        to: [key]
        scare: creep average
        text: >-
          Dummies dressed like you stand together, backs to a wall, crushed by a dropped beam. The three rules are
          chalked above them, with "Works every time."
      - id: tally
        at: site
        to: [next, leader]
        text: >-
          Under the heading MINE TO SPEND are both victims' names, checked off. Then: "{leader.name}, {day.showdown}
          night, {gym}."
      - id: cairn
        at: site
        to: [past]
        text: >-
          Rubble hides a grave. A card on it says, "{lost.name}. I came to save four, took the curse, and killed this
          one. Grade: F. Old Early."
      - id: under-the-stone
        at: site
        to: [mercy]
        check: search average
        text: >-
          {site.spot} is a note from the survivors, never found. "Old Early, you can stop. {lost} died saying that three
          out of four is passing."
      - id: supper-pail
        at: site
        to: [friend]
        text: >-
          A covered supper sits at the way in, untouched. The lid is taped, "Please eat. Return dish to {friend.name}."
      - id: stakeout
        at: site
        to: [rival]
        check: track easy
        text: >-
          Boot prints follow the creature's to the way in, and stop. Their owner sat there filling out a report form, as
          {rival.name}.
      - id: rescue-plaque
        at: site
        to: [witness, records]
        text: >-
          A laminated sign says, "What really happened here? I led the rescue. Read the papers at {records}, then see
          {witness.name}."

      - id: partial-credit
        at: villain
        to: [next, leader]
        check: talk average
        miss: "\"Do your own work.\""
        text: >-
          "Question three? It'll cost you a letter grade. I take {leader.name} on {day.showdown} night, in {gym}. I
          saved that life, and I'm calling it in."
      - id: grade-book
        at: villain
        to: [key]
        check: sneak hard
        miss: "{villain} shuts the book, and gives a point for trying."
        text: >-
          The grade book has a column that you were never sent: "Still keeps the three rules?" Each yes is marked, "Then
          I can kill them."
      - id: study-hints
        at: villain
        to: [site, records]
        text: >-
          "I won't go easy. I had eggs this morning, and I'd like to go on having them. Start at {records}, then
          {site}."
      - id: classmates
        at: villain
        to: [rival, friend]
        text: >-
          "{rival.name} saw me work, so ask. And be gentle with {friend.name}, who only did it out of love."
      - id: admirer
        at: villain
        to: [agent]
        text: >-
          {villain} presses a thumb to a water glass. "Take that to {agent.name}, who has earned it, and has files that
          you'll need."
      - id: subject-closed
        at: villain
        to: [leader]
        text: >-
          Asked about {year}, {villain} bends a spoon without noticing. "That is not on the exam. {leader.name} was
          there, and may say what {leader.he} likes."

      - id: other-classes
        at: agent
        to: [key]
        text: >-
          "Three crews of people like you, all dead in a bunch by a wall. Each wall was rigged in advance. Each crew had
          a card with the same three rules."
        handout:
          title: The case summary
          text: >-
            Unknown subject, scarred right thumb. Related deaths:


            Idaho, three decedents, sawmill. Log deck released. Print on the chock.


            Ohio, two decedents, church cellar. Furnace toppled. Print on the wrench.


            Texas, four decedents, rail yard. Cargo door cut loose. Print on the torch.


            All were armed, shoulder to shoulder, and facing the entrance. None had fired. How did the subject know,
            days ahead, exactly where they would stand?
      - id: mail-cover
        at: agent
        to: [next, leader]
        text: >-
          "I've been opening the suspect's mail. One went to {leader.name}: 'You are third. Come to {gym},
          {day.showdown} night.'"
      - id: oldest-box
        at: agent
        to: [past]
        check: research average
        text: >-
          A {year} lab report finds the scarred thumbprint in {lost.name}'s blood, at {site}. It is there twice. The
          second time, it is no longer quite human.
      - id: known-associates
        at: agent
        to: [friend, witness]
        text: >-
          "Known associates, one: {friend.name}. People who've written us eleven letters about monsters, also one:
          {witness.name}."
      - id: warrant
        at: agent
        to: [room, sheriff]
        text: >-
          "The suspect rents {room}. I can't get a warrant, because Sheriff {sheriff.name} likes somebody else for it."
      - id: surveillance
        at: agent
        to: [villain]
        text: >-
          "{villain.name} is at the diner every noon. I've cuffed {villain.him} twice. Both times the cuffs came back
          oiled."

      - id: fifth-pack
        at: witness
        to: [past]
        text: >-
          {incident.testimony} Then: "Years after, {third} told me. A hunter saved them, caught the curse, and killed
          {lost}."
      - id: stretcher-talk
        at: witness
        to: [mercy]
        text: >-
          "{leader} kept repeating {lost}'s last words, about three out of four being a passing grade. They were meant
          for Old Early. In the stories, a thing like that turns them back."
      - id: goodbye-visit
        at: witness
        to: [next, leader]
        text: >-
          "{leader.name} brought back my ladder, after six years. Said {leader.he}'s been sent for, {day.showdown} night
          at {gym}, and won't be needing it."
      - id: lantern
        at: witness
        to: [site]
        text: >-
          "I still drive by {site}. Both nights that somebody died, something went in there afterward."

      - id: sawn-bolts
        at: gym
        to: [key]
        check: search average
        text: >-
          The three rules are posted on the brick wall, over a taped box just big enough for you all. Overhead, the
          scoreboard's bolts are sawn nearly through.
      - id: name-card
        at: gym
        to: [next]
        text: >-
          One chair stands at center court. Its card says, "{leader.name}, {day.showdown} night. Please be prompt."
      - id: early-signs
        at: gym
        to: [secret]
        text: >-
          Behind the cots are chains for every door, and a stack of red-lettered signs: CHLORINE LEAK, SHELTER HERE.
          They are dated {day.showdown}.
      - id: volunteer-sheet
        at: gym
        to: [room, sheriff]
        text: >-
          A new volunteer has been "fixing the scoreboard." The form gives {room} as an address, and Sheriff
          {sheriff.name} as a reference.

      - id: lesson-plan
        at: room
        to: [secret]
        text: >-
          A timetable for {day.showdown} is pinned over the bed. It uses a false chlorine alarm to fill the gym.
        handout:
          title: The timetable
          text: >-
            5 am. Rise. Boots. Two eggs.


            Noon. Office hours. Do not get fond.


            4 pm. Pay rent through next month. I expect to need it.


            6 pm. Smoke pot at the water plant. Phone in chlorine. Allow two hours for the old people to reach the gym.


            Then chains.


            {hour}. Practical.


            Afterward, if I am still here: no more timer. No more names. Sleep as late as I like.
      - id: fourth-question
        at: room
        to: [key]
        text: >-
          A draft of the exam has a fourth question, erased. "Why would something that means to kill you give you three
          rules for where to stand?"
      - id: wastebasket
        at: room
        to: [gym, witness]
        text: >-
          The wastebasket holds worn-out hacksaw blades, a floor plan of {gym}, and a note: "{witness.name} knows too
          many stories. Avoid."

      - id: helpful-citizen
        at: sheriff
        to: [secret, gym]
        text: >-
          "That nice knife sharpener asked what I'd do if somebody phoned in a chlorine leak. Send everybody to {gym}, I
          said. 'Without checking?' Well, sure."
      - id: prime-suspect
        at: sheriff
        to: [rival, room]
        text: >-
          "{rival.name} was outside both deaths. And spends all day staring at {room}, where some poor senior lives."
      - id: declined-guard
        at: sheriff
        to: [next]
        text: >-
          "I offered {leader.name} a deputy. No thanks, the killer's not due until {day.showdown} night, at {gym}. Shock
          takes people funny."

beat:
  - id: understudy-finale-pencils
    suits: {plot: [understudy-finale]}
    day: opening
    time: night
    text: Each hunter finds a sharpened pencil under the pillow.
    stuck:
      text: A note with it says, "Have you been to {site}?"
      to: site
  - id: understudy-finale-last-plea
    suits: {plot: [understudy-finale]}
    day: opening
    time: night
    text: "{friend} begs {villain} to call it off, and is driven home and tucked in."
    stuck:
      text: "{friend} phones at 3 am, ready to talk."
      to: friend
  - id: understudy-finale-drills
    suits: {plot: [understudy-finale]}
    day: opening
    time: night
    text: "{rival} drills the three rules in a parking lot until dawn."
    stuck:
      text: "{rival} asks them to play the monster."
      to: rival
  - id: understudy-finale-cuffs
    suits: {plot: [understudy-finale]}
    day: eve
    time: noon
    text: "{agent} arrests {villain}, who is gone from the back seat by the first stoplight."
    stuck:
      text: "{agent} asks them to check on {leader.name}."
      to: leader
  - id: understudy-finale-yard-sale
    suits: {plot: [understudy-finale]}
    day: eve
    time: noon
    text: "{leader} holds a yard sale, with everything free."
    stuck:
      text: "{leader.name} waves them over: \"You're the pupils.\""
      to: leader
  - id: understudy-finale-siren
    suits: {plot: [understudy-finale]}
    day: eve
    time: noon
    text: "{villain} oils the town's siren, and is thanked for it."
    stuck:
      text: "{villain} calls down, \"You haven't done the reading at {records}.\""
      to: records

twist:
  - id: understudy-finale-pop-quiz
    suits: {plot: [understudy-finale]}
    kind: creature
    theme: car
    where: away
    say: >-
      At the top of a long hill, your brake pedal goes to the floor. A card drops from the visor. "Pop quiz. You have
      about twenty seconds. You should have looked under the car."
    text: "{villain} has drained their brakes as a pop quiz, and is waiting at the bottom of the hill with a watch."
    check: [tech average, force hard]
    success: >-
      They stop a yard short of {villain}, who says, "Good," and hands over a can of brake fluid. The driver gets
      [reward].
    failure: They end in a ditch, and everyone takes [light harm]. By the time that they climb out, {villain} has gone.

  - id: understudy-finale-copying
    suits: {plot: [understudy-finale]}
    kind: rival
    theme: theft
    where: away
    say: >-
      Your notes are not where you left them. Across the street, {rival.name} is feeding them through the drugstore's
      copier, and crying with anger. "I only need to see how you got number one."
    text: "{rival} steals the hunters' notes, hoping to hand in the answers first and be taken back as the pupil."
    effect: >-
      If they share freely, {rival} obeys one order at the showdown, even against the three rules. If they shame
      {rival.him}, {rival.he} keeps a page, and they take [hindrance] on their next research.

  - id: understudy-finale-sleeping-pills
    suits: {plot: [understudy-finale]}
    kind: betrayal
    theme: drugged
    where: away
    say: >-
      {friend.name} has brought you cocoa, and is not having any. The car outside is {friend.hers}, with the back seat
      made up as a bed, and a road map open to Canada.
    text: "{friend} has drugged the cocoa, meaning to drive the hunters out of danger and face {villain} alone."
    check: [medicine easy, talk average]
    success: Nobody drinks. Told that they are staying, {friend} hands over the padlock key now.
    failure: They wake four hours later at a rest stop, where {friend} has lost heart and is already turning around.

  - id: understudy-finale-task-force
    suits: {plot: [understudy-finale]}
    kind: law
    theme: raid
    say: >-
      {agent.name} phones. "My office finally believes me, and I wish they didn't. They want to send six people in body
      armor. I've read their plan. They stay together, along a wall."
    text: >-
      {agent}'s superiors are sending an arrest team, which {villain} would kill. {agent} needs a lie that will stall
      them.
    check: [talk average, tech average]
    success: >-
      The team raids an empty farm in the next state. {agent}'s gratitude gives them [edge] on one roll at the showdown.
    failure: >-
      The team comes, and {villain} puts all six in the hospital by daylight. They take [hindrance] on talk with the
      law.

  - id: understudy-finale-extra-credit
    suits: {plot: [understudy-finale]}
    kind: personal
    phase: [showdown]
    say: >-
      For a moment the voice is an old teacher's again, and it is speaking to one of you. "You were the best of them. It
      doesn't have to be a curse, you know, for the first few years. Think how many you could save."
    text: >-
      {villain} offers to pass the curse to the best pupil, along with the routine. It is half a feint, and half meant.
    scare: creep average
    effect: >-
      Pick a hunter, and ask what tempts them about it. An honest refusal earns [reward]. Anyone who steps closer takes
      [heavy harm], and no curse.

  - id: understudy-finale-office-hours
    suits: {plot: [understudy-finale]}
    kind: rival
    say: >-
      {rival.name} has backed a truck against a brick wall, and is sitting in the bed with a shotgun. "Wall at my back.
      Let it come to me. That's two out of three." The barrels swing your way. "It could be anybody. Stay there."
    text: >-
      {rival} has not slept in three nights, is following the old rules to the letter, and will let nobody near.
    guards: rival
    check: [talk hard, force average]
    success: >-
      {rival} gives up the gun, which is not loaded, and sleeps for an hour with a hunter on watch. That hunter gets
      [reward].
    failure: >-
      {rival} throws a full thermos, for [light harm], and apologizes. They can try again in an hour.
