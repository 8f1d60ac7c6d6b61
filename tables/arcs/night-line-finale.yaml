format: 1

# The idea: it promised that the host would never hear of one death again, and it keeps that promise by killing.
plot:
  - id: night-line-finale
    name: The anniversary broadcast
    tags: [deaths, crowd]
    suits: {threat: [dealer], weakness: [anchor], incident: [wrong], arc: [night-line]}
    years_ago: [25, 25]
    days: {arrival: -10, first: -8, second: -2, booked: -1, eve: 1, showdown: 2, after: 3}
    figure: "{threat.guise}"
    words:
      in_turn:
        - Our host is not taking that call.
        - I promised that it would never be mentioned.
        - Please stay on the line.
        - I am a longtime listener.
        - That is all we have time for.
    oddity: "{witness.name}, who hates public speaking, has been rehearsing something in a parked car"
    tagline: Two people told a radio host the same piece of old news. The host does not recall it, and they are dead.
    sought: finding where the signal really comes from

    roles:
      lost:
        age_then: [26, 34]
        dead: yes
        job: "{incident.jobs.lost}"
        line: "{villain}'s elder {lost.brother}. Died in {year}, and got the blame."
      villain:
        age: [46, 50]
        part: culprit
        build: ordinary
        good_at: [talk]
        job: radio host
        suits: {manner: [wise, quiet, determined]}
        line: >-
          Born {villain.first} {lost.last}. Left town in {year}, took a radio name, and is recognized by few. Calls the
          creature the Sponsor, and does not know that it kills.
      friend:
        age: [41, 60]
        build: tough
        off_stage: yes
        good_at: [force]
        job: trucker
        suits: {manner: [frank, brave, instinctive]}
        line: Hauls the show's gear, and no longer trusts it. Is afraid of forgetting Lou, a dead co-driver.
      rival:
        age: [30, 43]
        build: armed
        off_stage: yes
        good_at: [track, force]
        job: monster hunter
        suits: {manner: [hard-headed, vigilant, driven]}
        line: Guards {villain}, who saved {rival.his} mother's life by making her forget a dead son, Teddy.
      agent:
        age: [34, 52]
        build: ordinary
        off_stage: yes
        good_at: [tech, search]
        job: FCC field agent
        suits: {manner: [stoic, determined, cynical]}
        line: Has a warrant for the transmitter, and a meter that points somewhere else.
      witness:
        age_then: [24, 40]
        part: next
        build: ordinary
        job: former {incident.jobs.witness}
        suits: {manner: [quiet, stoic, loner]}
        line: Was {lost}'s friend, saw the bargain made, and has kept quiet about all of it.
      hand:
        age_then: [26, 42]
        dead: yes
        job: former {incident.jobs.hand}
        line: Knew {villain}'s voice, and went to confess to a part in {lost}'s death. The first victim.
      manager:
        age: [68, 80]
        dead: yes
        job: retired station manager
        line: Gave {villain} a first job in radio, and stopped by to talk about {lost}. The second victim.
      boss:
        age_then: [36, 48]
        job: former {incident.jobs.boss}
        suits: {manner: [ambitious, cynical, hard-headed]}
        line: >-
          Caused {lost}'s death. Has guessed why the two died, and got {witness} booked as a guest. Says, "I only paid
          for the hall. It's time this town moved on."
      official:
        age_then: [34, 48]
        job: retired {incident.jobs.official}
        suits: {manner: [cowardly, cynical, vigilant]}
        line: Signed the false report in {year}. Says, "I'm looking forward to that show more than I can tell you."
      elder:
        age: [77, 88]
        job: retired radio engineer
        suits: {manner: [wise, frank]}
        line: Ran the town's old station, and has collected devil stories since the night its host walked out.
      mourner:
        age: [45, 66]
        suits: {manner: [frank, fearless, instinctive]}
        line: Gave up a dead spouse in the trailer last week. Says, "Never better. Do you know whose ring this is?"
      examiner:
        age: [34, 62]
        called: last
        job: medical examiner
        suits: {manner: [frank, cynical, vigilant]}
        line: Works nights with the Night Line on, and has lately been turning it off.
      sheriff:
        age: [40, 60]
        called: last
        build: armed
        good_at: [search, talk]
        job: sheriff
        suits: {manner: [hard-headed, aggressive, stoic]}
        line: >-
          Is on the show's waiting list, about a deputy. Says, "Look at the bodyguard all you like. That broadcast goes
          ahead."

    scenes:
      - id: scene2
        draw: place
        suits: {place: [home]}
        victim: manager
        carries: [scene]
        start: yes
      - id: scene1
        draw: place
        suits: {place: [home, outbuilding]}
        victim: hand
        carries: [scene]
        start: yes
        length: long
        absent: It has been cleaned out. A neighbor says that {hand} went to see the radio host, and came home crying.
      - id: morgue
        draw: morgue
        host: examiner
        victim: manager
        carries: [body]
        start: yes
        about: "Both died alike, at {hour}. {examiner} helps anyone else who looks short of sleep."
      - id: villain
        about: >-
          In a silver trailer behind {gathering.venue}, one hand on the microphone. Wants to help them, and admits to
          the forgetting. "I was the first. I don't know who I lost, and I'm fine."
      - id: friend
        carries: [eyewitness]
        victim: manager
        about: >-
          At the truck stop, and glad to see them. {friend} went to borrow cable from {manager}, and arrived as the
          killer left.
      - id: witness
        carries: [notes]
        notes:
          in_turn:
            - In {witness}'s scrapbook, a page
            - On {witness}'s refrigerator, a card
        about: >-
          At home, labeling things for relatives. {witness.he} saw the bargain made in {year}, and means to tell
          {villain} on the air, whatever it costs. Talks to anyone who says {lost}'s name.
      - id: records
        like: incident.records
        carries: [archive]
      - id: site
        like: incident.site
        carries: [haunt]
      - id: rival
        length: standard
        carries: [notes]
        notes:
          in_turn:
            - In {rival}'s open journal, an entry
            - Dropped from {rival}'s coat, a sheet
        about: >-
          In a lawn chair by the trailer. The show saved {rival.his} mother. The deaths shake {rival.him}, and
          {rival.he} talks if asked about her.
      - id: agent
        length: standard
        about: >-
          In a white van by the water tower. Wants one reading that makes sense, and trades data for a straight answer.
      - id: elder
        length: standard
        carries: [elder]
        about: >-
          Housebound, among ham radios. {elder.he} has studied devils since {year}, and talks to whoever holds the
          solder.
      - id: boss
        length: long
        about: >-
          Hanging banners for the broadcast. {boss.he} wants {year} forgotten, says that {lost} was careless, and grows
          boastful if praised for public spirit.
      - id: station
        length: long
        word: station
        name: the old radio station
        look: A cinder-block hut squats under a fallen mast. In the booth, a chair has lain on its back since {year}.
        access: The padlock is for show. After dark, all three telephones blink.
        absent: It closed in {year}, when the night host walked out in the middle of the news.
      - id: official
        length: long
        spare: yes
        about: >-
          At home, with a new radio in every room. {official.he} longs to forget signing the false report, and talks if
          reminded that after {day.showdown} nobody can ask.
      - id: mourner
        length: long
        spare: yes
        carries: [eyewitness]
        victim: hand
        about: >-
          Found {mourner.where}. {mourner.he} gave up a dead spouse last week, just ahead of {hand} in line, and passed
          {hand}'s door that night. Tells anyone anything, beaming.

    truth: >-
      In {year}, {incident.deed} {lost}'s {villain.brother}, now radio host {villain.name}, begged never to hear of it
      again. Something agreed, and has eaten callers' memories of their dead ever since. It is {threat.kind}. Its pledge
      is {lost}'s {keepsake}, inside the microphone.


      Now the Night Line has come home, and two people have died for reminding {villain}. On {day.showdown},
      {witness.name} will try, just as {villain} makes every listener forget. Hunter {rival.name} guards the host.
      Trucker {friend.name} and FCC agent {agent.name} will help. End it by {weakness.deed}.
    rules: >-
      Whoever tells {villain} that {lost} was family is attacked that night at {hour}, anywhere in the county, or at
      once if they are on the air. {villain} forgets it within a minute. Others are safe, unless they interfere or take
      the {keepsake}.

    revelations:
      next:
        name: "{witness} is next"
        text: "{witness} is next, on the air from {gathering.venue} on {day.showdown} night."
      key:
        name: the microphone
        text: The pledge, which powers the show, is the {keepsake} inside the microphone.
      past:
        name: "{villain}'s own dead"
        text: "{boss} caused {lost}'s death, and {lost} was {villain}'s {lost.brother}."
      secret:
        name: "{boss}'s booking"
        text: "{boss} got {witness} onto the show, expecting it to be fatal."
      mercy:
        name: the first callers
        text: "{villain}'s first callers were all {lost}, doing voices. Told that on the air, {villain} will remember."

    timeline:
      - day: arrival
        text: The Night Line returns to where it began, and tapes guests by day. It airs reruns until the anniversary.
      - day: first
        text: "{hand} confesses to {villain}, is thrown out by {rival}, and dies that night."
      - day: second
        text: "{manager.name} recognizes {villain}, offers condolences, and is also thrown out, then killed."
      - day: booked
        text: "{boss} sees the pattern, and gets {witness} booked as a guest."

    opening: >-
      The Night Line is in town for its anniversary broadcast. On {day.second} night {manager.name}, who once ran the
      local station, was found {scene2.found}, {threat.corpse}. {hand.name} died the same way on {day.first.date}. The
      bodies are at {morgue}.
    news:
      title: Radio pioneer is second to die
      text: >-
        {manager.name}, {manager.age}, who read this county its hog prices and school closings until {year}, was found
        dead {scene2.found} on {day.second}. {hand.name}, {hand.age}, died on {day.first.date}. Sheriff {sheriff.name}
        said that each had been in "a scuffle" earlier in the day, and asked residents not to let it spoil a big week
        for {town}. Both bodies remain at {morgue}. The motels are full.
    wrong_answer: >-
      {rival} threatened both victims, hours before they died. But {rival.he} never left the trailer door on either
      night.
    refuted_by: what

    countdown:
      - day: opening
        time: night
        text: Listeners arrive by the busload. Every radio in town now gets only the Night Line.
        stuck:
          text: "{friend} hails them: \"I saw what did it.\""
          to: friend
      - day: eve
        time: noon
        text: "{villain} rehearses. Three stagehands forget their dead."
        stuck:
          text: "{villain} invites them to the trailer for coffee."
          to: villain
      - day: showdown
        time: dusk
        text: "{rival} searches the audience for weapons."
        stuck:
          text: >-
            {witness} leaves them a cat. "I'm on the air tonight, at {gathering.venue}. I don't expect to be back."
          to: next
      - day: showdown
        time: "{hour}"
        text: "{it} {threat.kills} {witness} on the air. Two million listeners forget their dead."
        victim: witness
        instead: "Unless a hunter does the telling, {friend} reads out a letter from {witness}, and is attacked."
      - day: after
        text: Funerals are canceled in forty states. The Night Line goes daily.

    answers:
      happened: "Each told {villain} about {lost}."
      went: "To {site}, where the bargain was made."
      wants: "To eat two million listeners' memories."
      hidden: "What is in the microphone."

    if_they:
      sweep for EMF: "{threat.emf}, where the two died, and near the microphone."
      search the web: No {villain.name} existed before {year}.
      tell {villain} about {lost}: It slides off. That night the creature comes for the teller.
      warn {witness}: "\"I know.\" {witness.he} stays away only if a hunter promises to do the telling."
      smash the transmitter: The show does not even flicker.
      steal the microphone: >-
        The creature comes for it at {hour}, with {rival} and {villain} close behind. Run the showdown there.
      call the police: Sheriff {sheriff} holds {rival} for an hour, and will not stop the show.

    rulings:
      The broadcast clock: >-
        On turn 1 {villain} starts asking every listener, "May I take that from you?" It is a long, gentle speech, given
        with eyes shut and headphones on, and it ends with turn 6. Then everyone listening who has not said no forgets
        their dead. The speech stops for good if {villain} remembers {lost}, or the {keepsake} leaves the microphone. If
        {villain} is absent or silenced, the rehearsal plays on from nowhere, on the same clock.
      Saving the victim: >-
        The attack on {witness} begins on turn 2, and kills after three undisturbed turns. Any hit or use of the ward
        starts the count again. The creature leaves {witness} for anyone who speaks of {lost} on the air, or holds the
        {keepsake}.
      Getting the {keepsake}: >-
        It is a {keepsake.full}, {keepsake.mark}. The stage is one turn from the seats. Getting past {rival} takes a
        hard talk check or an average force check, and unscrewing the microphone's base takes a turn. Before the show,
        stealing the microphone takes a hard sneak check. The creature can be ended only while it is present.
      Arvella's tape: >-
        If they have a reel, {friend} or a hunter starts it on the stage deck as the creature enters, at no cost in
        turns. Use the weaker stat block from turn 1. On turn 6 Arvella says, "No, thank you. I'm keeping him," and the
        listeners say it with her. {villain} must start over, and now finishes with turn 9. The tape ends nothing by
        itself.
      Reaching {villain}: >-
        The guest microphone stands below the stage, unguarded. The story of the first callers takes two turns there,
        with no roll, and a second hunter can finish it. It sticks because {villain} never knew it, and so never gave it
        up. Hunters who lack it can tell of {lost}'s life from what they have learned, with a hard talk check each turn.
        News of the death never works. {villain} then spends one turn warning the listeners, and hands over the
        {keepsake}. {rival} stands aside.
      "{friend}, {agent} and {rival}": >-
        Once, if asked, {friend} steps between the creature and its victim for a turn. Once, {agent} can jam the signal,
        which adds a turn to the clock; if {agent.he} has called the show, this needs an average talk check. {rival}
        wrestles but never shoots a person, and changes sides if the hunters promise to get someone to {rival.his}
        mother tonight, which {friend} can arrange by CB.
      The hunter who called: >-
        If no hunter has yet been named as a past caller, ask for a volunteer now, and ask whom they gave up. The
        memory costs that hunter one turn. Saying yes to the creature loses it again, and spares the turn.
      The creature's offer: >-
        Once a hunter holds the {keepsake}, the creature offers to call it quits. If they accept, and hand it over, the
        creature leaves for good with all that it has eaten, and the signal dies. If it is ended instead, every memory
        goes home.
      An early showdown: >-
        If the creature comes for a stolen microphone, there is no audience and no clock, and it attacks the holder. The
        microphone is live, so whatever is said near it counts as on the air.
      If a hunter tells {villain} early: >-
        The creature attacks that hunter at {hour}. Without the {keepsake} it cannot be ended, but two uses of the ward
        or five turns of fighting send it off until the showdown. Talking about {lost} to anyone else is safe.
      The night of the bargain: >-
        {villain} was the town's night host, and read {lost}'s name off a news bulletin, live. {villain.he} rushed to
        {site} with a microphone still in hand, and found the {keepsake} and the creature. The relief was so great that
        {villain} asked to share it. {boss}, {hand} and {official.name} later swore that {incident.lie}.

    showdown:
      where: "{gathering.venue}"
      day: showdown
      time: "{hour}"
      look: >-
        The ON AIR lamp glows. "{villain.first}," says {witness}, "you had a {lost.brother}." Every phone line lights
        at once. {threat.entrance}
      crowd: >-
        Two hundred mourners hold photographs. {rival} guards the stage steps, {friend} is in the wings, and {agent}
        waits by the door.
      features:
        - A guest microphone, always live.
        - A tape deck, wired to the loudspeakers.
        - Sixty feet of heavy cable.
      turns:
        - >-
          {it} says, "{plot.words}" {villain}, eyes shut, starts a speech. After turn 6, every listener forgets their
          dead.
        - "{witness} {threat.onset}."
        - "If attacked: {threat.tactic}"
      surprise: >-
        One hunter once called the show, and forgot someone. After turn 2, the creature gives that memory back, grief
        and all. "Nine thousand people will feel that, if you end me. May I take it from you?"
      choice: >-
        Seize the {keepsake} and end the creature, and every past caller's grief returns unannounced. Or first tell
        {villain}, on the air, that {villain.his} earliest callers were all {lost}: {villain} remembers, warns the
        listeners, and helps them end it. Or trade the creature the {keepsake}, and it leaves with what it has eaten.
      stage:
        text: Unless {villain} hands it over, get past {rival} and open the microphone.
        check: [talk hard, force average]
        miss: "{rival} throws that hunter off the stage."

    aftermath:
      Ended without warning: >-
        Nine thousand people remember, alone, and so does {villain}, who never speaks on the air again. {rival}'s mother
        goes back to bed, and {rival} does not forgive them. {friend} keeps Lou. {agent} logs the frequency as clear.
      "{villain} remembered": >-
        "Go and wake somebody," {villain} told them, so few are alone when it comes. {friend}'s truckers knock on doors.
        {rival}'s mother phones, crying, to talk about Teddy. {agent} finds {villain} a license, and the first show
        clears {lost}. {incident.peace}
      Traded: >-
        The forgotten stay forgotten. {rival} shakes their hands, and {friend} cannot. {agent} arrests {villain}, who
        never learns whose {keepsake} it was.
      Failed: >-
        {villain} sleeps soundly, with {rival} at the door. {agent} drops the case. {friend} asks who left a jacket on
        the passenger seat.

chain:
  - id: night-line-finale-trail
    suits: {plot: [night-line-finale]}
    clues:
      - id: diary
        at: scene2
        to: [villain]
        must: yes
        text: >-
          {here.surface} is {manager}'s diary. The last entry is about visiting {villain.name}'s trailer, with news that
          would not stay told.
        handout:
          title: The last diary entry
          text: >-
            {day.second}. Took a coffee cake to the Night Line trailer. I'd know that voice anywhere. I hired it!


            Said how sorry I still was about {lost.first}, and that nobody ever had a better {lost.brother}.
            {villain.first} went gray and asked me to go on. A minute later {villain.he} smiled and said, "Now, who did
            you come about?"


            Tried twice more, louder. Was shown out.


            Radio keeps coming on by itself. Must have it looked at.
      - id: cable-note
        at: scene2
        to: [friend]
        text: >-
          A note is wedged in the door: "Here for the cable, {day.second}, {hour}. Somebody's in there with you, so I'll
          wait. {friend.name}, at the truck stop."
      - id: call-back
        at: scene2
        to: [witness]
        text: >-
          A message blinks on the machine. "It's {witness.name}. Don't go to that trailer. I know what happened to
          {hand.first}, and I know why."
      - id: bulletin
        at: scene2
        to: [site, records]
        text: >-
          {manager} had dug out a {year} news bulletin about a death at {site}. On it is written, "The night we lost our
          host. Full story at {records}."
      - id: warned-off
        at: scene2
        to: [rival]
        misleads: "{rival} is the killer."
        text: >-
          A squashed coffee cake has a card stuck in it. "Upset the host again and it will be the last time.
          {rival.name}, security."
      - id: staff-picture
        at: scene2
        to: [elder, station]
        text: >-
          In a staff picture from {station}, one young face is freshly circled. "Same person? Ask
          {elder.name}, who ran the board."
      - id: interference
        at: scene2
        to: [agent]
        check: search easy
        text: >-
          {here.hiding} is a card from {agent.name} of the FCC. "Thanks for reporting the voice on 1710. I'll point an
          antenna your way {day.second} night."
      - id: phone-bill
        at: scene2
        to: [mercy]
        check: search average
        text: >-
          An old station log lists {villain}'s first callers, all from one number. {manager} has added, "All {lost},
          doing voices. {villain} never knew, so can't have forgotten. Try it ON AIR."

      - id: hand-stamps
        at: morgue
        to: [villain]
        text: >-
          Both bodies have NIGHT LINE GUEST stamped on one hand. "Each saw {villain.name} on the day they died. So did
          sixty others, who are fine."
        handout:
          title: The examiner's note
          text: >-
            Re: {hand.last}, {manager.last}.


            Purple stamp, back of right hand, under twelve hours old in each case. I have seen the same stamp all over
            town this week, on people who look ten years younger. These two had been crying.


            What did they say to {villain.name} that the rest didn't?


            Unrelated: both hearing aids in the property drawer are playing a talk show. I have taken the batteries out.
            They are still playing it.
      - id: grit
        at: morgue
        to: [site]
        text: >-
          "The killer left {incident.residue} on both of them. You'd have to spend a lot of time at {site} to shed
          that much."
      - id: trucker-called
        at: morgue
        to: [friend]
        text: >-
          "A trucker called in the second one. {friend.name}. Told the deputies what came out of the door, and they
          asked for a breath test."
      - id: third-drawer
        at: morgue
        to: [witness]
        text: >-
          "{witness.name} came by to ask whether it had been quick. Then left me dental records, to save me trouble
          later."
      - id: old-clipping
        at: morgue
        to: [records]
        text: >-
          {hand}'s pocket held a {year} headline, "{incident.headline}," copied at {records}. Across it is written,
          "Tell the family."
      - id: collar-bruise
        at: morgue
        to: [rival]
        check: medicine easy
        misleads: "{rival} came back to finish the job."
        text: >-
          Each has a grip mark on one arm, hours older than the death. "That'll be the show's bouncer, {rival.name}."
      - id: federal-request
        at: morgue
        to: [agent]
        text: >-
          "{agent.name} from the FCC phoned, and told me both times of death. To the second. I hadn't released them."
      - id: old-engineer
        at: morgue
        to: [elder]
        check: talk easy
        text: >-
          "{elder.name}, the old radio engineer, sent word that I should stop looking for a person, and come and borrow
          a book."

      - id: confession
        at: scene1
        to: [past, villain]
        text: >-
          {here.surface} is what {hand} practiced saying to {villain.name}: that {lost} was {villain}'s {lost.brother},
          and died because of {boss.name}.
        handout:
          title: What {hand} practiced
          text: >-
            You won't know me. I have listened every night since {year}, because I knew who you were.


            I didn't come to have it taken off me. I ought to keep it.


            You had a {lost.brother}, {lost.name}. We told everybody it was {lost.his} own fault. It was {boss.name}'s,
            and it was mine for going along.


            (Don't mumble. Don't ask to be forgiven. If offered coffee, say no.)
      - id: hush-ham
        at: scene1
        to: [boss]
        text: >-
          A fruit basket is rotting in its cellophane. "Sleep on it, old friend. Some things are better left alone.
          {boss.name}."
      - id: pact
        at: scene1
        to: [witness, official]
        text: >-
          A list is headed "Who else knows." {official.name} is marked "won't." {witness.name} is marked "will, if I go
          first."
      - id: next-in-line
        at: scene1
        to: [mourner]
        text: >-
          A borrowed handkerchief is pinned to a note: "Return to {mourner.name}, who was ahead of me in line, and walks
          by here nights."
      - id: worn-map
        at: scene1
        to: [site, records]
        check: search easy
        text: >-
          {here.hiding} is a plan of {site}, stamped by {records}. {hand} has marked one spot, and written, "I hear
          somebody moving around out there."

      - id: guest-book
        at: villain
        to: [records]
        must: yes
        scare: creep easy
        text: >-
          The guest book shows that both victims came about {lost.name}. "Who?" You point. {villain} reads it, and
          smiles. "Who? Try {records}. I'm no good with that name."
      - id: running-order
        at: villain
        to: [next, witness]
        text: >-
          The running order for {day.showdown} at {gathering.venue} has one guest, {witness.name}, on "the same subject
          as {hand} and {manager}."
        handout:
          title: The running order
          text: >-
            THE NIGHT LINE AT 25. Live from {gathering.venue}, {day.showdown}.


            9:00. Theme. Welcome the buses. Thank {boss.name} for the hall.


            9:05. Letters, and some records.


            {hour}. Guest: {witness.name}. Says it is the same subject as {hand} and {manager}. (What was that? Look
            up.)


            Straight after: ask everybody. Go slowly. They needn't answer.


            Then: a word from our Sponsor.


            Then: nobody hurts anymore. Stack chairs.
      - id: cracked-base
        at: villain
        to: [key]
        text: >-
          Through a crack in the microphone's base you see a {keepsake.full}. When it slides, the ON AIR lamp flickers.
          {villain} covers it. "That's only the deposit."
      - id: never-told
        at: villain
        to: [key]
        check: talk hard
        miss: "{villain} asks, kindly, who it was that they lost."
        text: >-
          "I've never told anyone. I pledged somebody's {keepsake}, and it's in this microphone. Some nights I take it
          out, and try to think whose."
      - id: first-memory
        at: villain
        to: [site]
        text: >-
          "The show began at {site}. I was on my knees there, with a wet face and no idea why. I've never felt so well."
      - id: our-driver
        at: villain
        to: [friend]
        text: >-
          "Our driver, {friend.name}, was at that poor {manager.man}'s door when it happened, and won't look at me now.
          Would you see if {friend.he}'s eating?"
      - id: minders
        at: villain
        to: [rival, agent]
        text: >-
          "I'm told I was upset on both days. {rival.name} saw it all. And {agent.name} records every word I say, for
          the government."
      - id: benefactor
        at: villain
        to: [boss, mourner]
        text: >-
          "{boss.name} paid for the hall, and even chose my guest. If you doubt that I do good, go and see
          {mourner.name}."

      - id: dropped-it
        at: friend
        to: [key]
        text: >-
          "I dropped {villain}'s microphone unloading, and a {keepsake} fell out of the base. Every radio in the lot
          went dead until I put it back."
      - id: guest-chair
        at: friend
        to: [next, witness]
        text: >-
          "Both of them told {villain} about some {lost.first}, and died. Now {witness.name} means to, {day.showdown}
          night at {gathering.venue}. I set out the chair."
      - id: tailed-it
        at: friend
        to: [site]
        text: >-
          "I followed that thing in the rig, lights off. The Night Line got louder the whole way, right up to {site}."
      - id: never-lost
        at: friend
        to: [villain, records]
        text: >-
          "{villain.name} knew every turn into this town, and cried at one mailbox without noticing. Look up {year}
          at {records}."
      - id: channel-19
        at: friend
        to: [elder]
        text: >-
          "An old ham named {elder.name} keeps breaking in on my CB. Claims to know what our Sponsor is."
      - id: both-sides
        at: friend
        to: [rival, agent]
        text: >-
          "{rival.name} has been reading up on that thing, and looks sick. {agent.name} has it on a graph. They won't
          talk to each other."

      - id: saw-the-bargain
        at: witness
        to: [key]
        text: >-
          "After {lost} died, I saw {villain} hand a stranger {lost}'s {keepsake}. The stranger shut it inside
          {villain}'s microphone, and said, 'My pledge. Keep it close.'"
      - id: my-turn
        at: witness
        to: [next]
        text: >-
          "It kills whoever tells {villain} about {lost}. So I'll do it with two million listening. {day.showdown}
          night, at {gathering.venue}."
      - id: that-night
        at: witness
        to: [past]
        text: >-
          {incident.testimony} Then, lower: "{villain} is {lost}'s kid {villain.brother}."
      - id: funny-voices
        at: witness
        to: [mercy]
        text: >-
          "Nobody phoned {villain}'s first show, so {lost} did, nightly, in different voices. {villain} never knew. Told
          on the air, that might stick. I'd never get through it."
      - id: go-and-look
        at: witness
        to: [site, records]
        text: >-
          "The bargain was made at {site}, and the thing still goes back there. The lies are on file at {records}."
      - id: lent-books
        at: witness
        to: [elder, friend]
        text: >-
          "{elder.name} has read more about it than I have. And that trucker, {friend.name}, has seen it up close."
      - id: good-of-boss
        at: witness
        to: [secret, boss]
        text: >-
          "{boss.name} got me the booking, the morning after {manager} died. Said, 'Tell it just the way they did,' and
          asked if my affairs were in order."

      - id: old-story
        at: records
        to: [site, witness]
        text: >-
          From {year}: "{incident.report}" A picture shows {witness.name} at {site}, staring at something out of frame.
      - id: misfiled
        at: records
        to: [past]
        text: >-
          {incident.proof_paper} The obituary shows a {villain.brother}, with {villain}'s first name and face.
      - id: spiked-picture
        at: records
        to: [key]
        text: >-
          A {year} list has {lost}'s {keepsake} as missing. It shows in last week's paper, inside the microphone that
          {villain} is cleaning. "Can't broadcast without it," says the caption.
      - id: sign-out
        at: records
        to: [next, witness]
        text: >-
          Three people have borrowed {lost}'s file "to show {villain}": both victims, and {witness.name}, who needs it
          for {day.showdown} night at {gathering.venue}.
      - id: walked-out
        at: records
        to: [villain, elder]
        text: >-
          A {year} item says that the night host, {villain.first} {lost.last}, walked out in mid-sentence. Engineer
          {elder.name} is quoted. The picture is of a young {villain.name}.
      - id: sworn
        at: records
        to: [boss, official]
        text: >-
          At the {incident.inquiry}, {hand}, {boss.name} and {official.name} all blamed {lost}. Two of them are still
          alive.
      - id: license-file
        at: records
        to: [agent, station]
        check: research easy
        text: >-
          {agent.name} of the FCC has bookmarked every story about {station}, and left a card: "Call me if you
          know what happened in {year}."
      - id: complaint-column
        at: records
        to: [friend]
        text: >-
          This week's police column has trucker {friend.name} reporting "a prowler, not human" at {manager}'s door.

      - id: counterweight
        at: site
        to: [key]
        text: >-
          {site.spot} lies the iron weight from a microphone's base. Scratched on it: "Removed {year}, to make room for
          one {keepsake}, held in pledge."
      - id: call-sheet
        at: site
        to: [next, witness]
        scare: riddle easy
        text: >-
          A call sheet is traced in {incident.residue}. "Line 1, {hand}, disconnected. Line 2, {manager}, disconnected.
          Line 3, {witness.name}, holding for {day.showdown} night, {gathering.venue}."
      - id: left-behind
        at: site
        to: [past]
        text: >-
          {incident.proof_site} Nearby is scratched, "I had a {lost.brother}. {villain.first}, {year}."
      - id: headphones
        at: site
        to: [villain, station]
        text: >-
          Rotted headphones lie here, stenciled for {station}. They are whispering, in {villain.name}'s
          voice, "Please, I never want to hear of it again."
      - id: rig-tracks
        at: site
        to: [friend]
        text: >-
          A semi has turned around here in a hurry, and lost a mud flap. It says {friend.name|upper} AND LOU.
      - id: stakeout
        at: site
        to: [rival]
        check: track easy
        text: >-
          Somebody lay watching this place, and left without firing. A dropped crew pass says {rival.name}, SECURITY.
      - id: logger
        at: site
        to: [agent]
        text: >-
          A signal recorder is chained up here, its needle bent. "Federal property. If it is screaming, call
          {agent.name}."

      - id: what-they-said
        at: rival
        to: [next, witness]
        text: >-
          "They both told {villain} about some {lost.first}, and that's what killed them. {witness.name} is booked to do
          the same, {day.showdown} night at {gathering.venue}."
      - id: fire-drill
        at: rival
        to: [key]
        check: talk average
        miss: "{rival} searches them twice on {day.showdown}."
        text: >-
          "In a fire, I'm to save the microphone first. I looked. There's a {keepsake} in it, and that's the whole
          contract. Touch it, and Mom gets Teddy's death back."
      - id: had-a-shot
        at: rival
        to: [site]
        text: >-
          "I tracked the Sponsor to {site}, and had it in my sights. Then I thought of Mom, bowling."
      - id: alibi
        at: rival
        to: [agent, friend]
        text: >-
          "I was in this chair both nights. {agent.name} has me on film. Ask {friend.name} what did it."
      - id: turned-away
        at: rival
        to: [elder]
        text: >-
          "{elder.name} keeps phoning, with some story that'll fix {villain}. I keep hanging up."
      - id: asked-twice
        at: rival
        to: [secret, boss]
        text: >-
          "{boss.name} asked me exactly what those two said before they died. Then went and found us a guest who'd say
          it again."

      - id: bearings
        at: agent
        to: [key]
        text: >-
          "The transmitter's a prop. Every bearing ends at the microphone, so I X-rayed it. No wiring. One {keepsake}."
        handout:
          title: The FCC field report
          text: >-
            FIELD REPORT 212. Station: unlicensed, 1710 kHz. Agent: {agent.name}.


            Estimated power: 50,000 watts. Power drawn from mains: none.


            Source of emission: one desk microphone, examined by portable X-ray through the trailer wall.


            Components found: one {keepsake.full}, in base.


            Other components: none.


            Applicable regulation: I have looked.


            Recommended action: remove the {keepsake}. Request backup, or failing that, a week off.
      - id: three-dips
        at: agent
        to: [next, witness]
        text: >-
          "Before each death, a second voice on 1710 read out the victim's name. Now it's saying, '{witness.name},
          {day.showdown}, {gathering.venue}.'"
      - id: return-path
        at: agent
        to: [site]
        text: >-
          "Radio goes outward. This also comes back, and it all drains into {site}."
      - id: last-licensee
        at: agent
        to: [elder, station]
        text: >-
          "The first report of this signal came from {station}, in {year}. The engineer, {elder.name}, wrote
          'God help us' on a federal form."
      - id: name-change
        at: agent
        to: [records, villain]
        text: >-
          "{villain.name} held an operator's permit here as {villain.first} {lost.last}. That surname has a thick file
          at {records}."
      - id: on-film
        at: agent
        to: [rival]
        text: >-
          "I film the trailer all night. Just before each death, {rival.name} looks at a watch, and prays."

      - id: all-one-caller
        at: elder
        to: [mercy]
        must: yes
        text: >-
          "{villain}'s first callers were all {lost}, doing voices, so the kid wouldn't quit. {villain} never knew, so
          it never got eaten. Tell it on the air, and the rest will follow."
      - id: came-back-light
        at: elder
        to: [key]
        text: >-
          "{villain} came back at dawn, smiling, and quit. Kept our microphone, with {lost}'s {keepsake} rattling in
          it. That's a pledge, if I ever heard one."
      - id: who-saw
        at: elder
        to: [witness, site]
        text: >-
          "{villain} read out a death at {site}, and went straight there from the booth. {witness.name} saw who was
          waiting."
      - id: whole-town-lied
        at: elder
        to: [past]
        check: talk easy
        text: >-
          "{lost} was {villain}'s {lost.brother}. {hand} told me last month that {incident.cleared}, and that it was
          {boss}'s doing."
      - id: spare-key
        at: elder
        to: [station]
        text: >-
          "Go and see {station}. I locked it that week, and never touched the booth."

      - id: insurance
        at: boss
        to: [secret]
        check: search average
        text: >-
          {boss}'s pocket diary: "{hand} told, died. {manager} told, died. Get {witness} on the show." A wreath is
          ordered for {day.after}.
      - id: good-deed
        at: boss
        to: [next, witness]
        text: >-
          "{witness.name} has the same thing to say as those two poor souls. So I've arranged a microphone,
          {day.showdown} night at {gathering.venue}."
      - id: clean-slate
        at: boss
        to: [secret, past]
        check: talk hard
        miss: "{boss} has Sheriff {sheriff} follow them."
        text: >-
          "So I got {villain}'s {lost.brother} killed. I booked the last witness, and I know what happens to those. Come
          {day.after}, who'll remember any of it?"
      - id: ask-the-report
        at: boss
        to: [official, records]
        text: >-
          "It was all settled in {year}. {official.name} signed the report, and you can read it at {records}."

      - id: pay-phone-log
        at: station
        to: [mercy]
        text: >-
          A note from {lost} is taped inside the phone log: "Don't let {villain} find out that all these callers are me.
          If the kid ever forgets who loves {villain.him}, tell it on the air."
      - id: aircheck
        at: station
        to: [witness, site]
        scare: creep average
        text: >-
          On the last tape, a young {villain} reads, "Dead at {site}, according to {witness.name}, is..." A chair falls
          over. A door bangs.
      - id: equipment-card
        at: station
        to: [key]
        text: >-
          The sign-out card for Microphone 2 is filled in with scorched letters: "On loan to {villain}, with one
          {keepsake} inside as my pledge."
      - id: sealed-letter
        at: station
        to: [past, official]
        check: search easy
        text: >-
          An unopened letter from {official.name} waits in {villain}'s pigeonhole. "Your {lost.brother} {lost} was not
          to blame. {boss.name} was."

      - id: signed-it
        at: official
        to: [past]
        text: >-
          "I knew that {incident.cleared}, and I covered for {boss}. Then {lost}'s kid {villain.brother} turned into
          {villain.name}, and I've had to hear that voice every night."
      - id: two-birds
        at: official
        to: [secret, boss]
        text: >-
          "{boss.name} says not to fret about {witness}. Says one interview will take care of it, the same as it did for
          {hand}."
      - id: dead-air
        at: official
        to: [station]
        text: >-
          "I wrote it all down once, and mailed it to {station}. I suppose it's still there."

      - id: overheard
        at: mourner
        to: [rival, villain]
        text: >-
          "I heard {hand} in the trailer, shouting, 'Your own {lost.brother}!' {villain.name} kept saying, 'Sorry, who?'
          Then {rival.name} went in."
      - id: warm-base
        at: mourner
        to: [key]
        text: >-
          "When I said yes, the microphone glowed like an egg with a candle behind it. There's a {keepsake} inside.
          That's where whoever-it-was went."
      - id: taking-notes
        at: mourner
        to: [secret, boss]
        text: >-
          "{boss.name} asked what I'd overheard, and said, 'So that's what does it. {witness} would say the same.' And
          looked so pleased."

beat:
  - id: night-line-finale-photographs
    suits: {plot: [night-line-finale]}
    day: opening
    time: night
    text: Listeners start a heap of photographs outside the trailer, to save throwing them out later.
    stuck:
      text: "{villain} asks them to help carry it in."
      to: villain
  - id: night-line-finale-sleepwalk
    suits: {plot: [night-line-finale]}
    day: opening
    time: night
    text: "{villain} sleepwalks to {lost}'s grave, and wakes puzzled."
    stuck:
      text: "{villain} asks them for a ride to the trailer."
      to: villain
  - id: night-line-finale-convoy
    suits: {plot: [night-line-finale]}
    day: opening
    time: night
    text: "{friend} begs other truckers not to tune in, and is laughed off the channel."
    stuck:
      text: "{friend} calls: \"You'll believe what I saw.\""
      to: friend
  - id: night-line-finale-will
    suits: {plot: [night-line-finale]}
    day: eve
    time: noon
    text: "{witness} pays for a funeral in advance."
    stuck:
      text: "{witness.name} asks two of them to witness a will."
      to: witness
  - id: night-line-finale-seizure
    suits: {plot: [night-line-finale]}
    day: eve
    time: noon
    text: "{agent} impounds the transmitter. The signal gets stronger."
    stuck:
      text: "{friend} calls: \"Wrong box. Come and see me.\""
      to: friend
  - id: night-line-finale-echo
    suits: {plot: [night-line-finale]}
    day: eve
    time: noon
    text: "{incident.echo} {villain} alone cannot notice it."
    stuck:
      text: "{witness.name} stops them: \"That's {lost}, trying to be remembered.\""
      to: witness

twist:
  - id: night-line-finale-line-two
    suits: {plot: [night-line-finale]}
    kind: creature
    say: >-
      Your phone rings, and you hear {incident.sound}. "This is the Sponsor, with a special offer. Leave town tonight,
      and I'll take any one thing off your mind. It needn't be a death. Something you did, perhaps. Take your time. I
      like the breathing."
    text: >-
      The creature phones, and offers to remove any one memory if the hunters leave. It can take nothing without a yes,
      and is sizing them up.
    scare: creep average
    effect: >-
      Ask each player what their hunter thought of. Whoever says it aloud to the others gets [reward]. Whoever says yes
      forgets it, and takes [hindrance] on the first roll against the creature.

  - id: night-line-finale-two-days-more
    suits: {plot: [night-line-finale]}
    kind: innocent
    theme: family
    say: >-
      Someone in a good coat, slept in, is waiting by your car. "They say you're here to stop it. I rode nineteen hours
      on a bus. My wife's been gone three years, and I still set out two cups. What have you got for me instead?"
    text: >-
      {stranger.name}, a listener, has heard that the hunters mean to stop the show. Unless answered, {stranger.he}
      tells the other mourners what they look like.
    newcomer: {job: retired bus mechanic, age: [66, 79]}
    check: talk average
    success: >-
      {stranger} talks about her for an hour, and decides to keep her. At the showdown {stranger.he} trips {rival},
      which gives [edge] on reaching the stage.
    failure: >-
      Word goes around the buses. The hunters take [hindrance] on any roll to get through the audience.

  - id: night-line-finale-mother
    suits: {plot: [night-line-finale]}
    kind: rival
    phase: middle
    say: >-
      {rival} hands you a phone. "It's my mother. Five minutes." A bright voice tells you about her tomatoes and her
      bowling average. "The only funny thing is this extra bedroom. I go and stand in it sometimes. Do you suppose I
      was expecting someone?"
    text: >-
      {rival} puts {rival.his} happy mother on the phone, to show what the hunters would destroy. She has begun to
      notice the gap where her son was.
    check: talk average
    success: >-
      Asked whether she would want to know, she says, "Oh, I think so." {rival} hears it. They get [edge] on talk with
      {rival} from now on.
    failure: >-
      She gets frightened, and hangs up. {rival} hits the hunter who spoke, for [light harm].

  - id: night-line-finale-obstruction
    suits: {plot: [night-line-finale]}
    kind: law
    theme: arrest
    say: >-
      {agent} phones, very level. "I am in the county jail. I attempted to serve a federal warrant, and the sheriff tore
      it in half. My van is parked outside with the keys in it, and a tow truck has been called."
    text: >-
      Sheriff {sheriff}, who longs for the broadcast, has jailed {agent} for an hour as a pretext to tow the FCC van and
      its jammer.
    check: [sneak average, talk hard]
    success: >-
      They save the van. {agent} is let out, shows them the jammer, and can use it twice at the showdown.
    failure: >-
      The van is towed. {agent} is let out with an armful of notes and meters, but cannot jam the broadcast.

  - id: night-line-finale-lou
    suits: {plot: [night-line-finale]}
    kind: betrayal
    phase: showdown
    say: >-
      {friend} has stopped walking. "Lou would've been sixty today. I woke up and bought the doughnut, the one with
      the sprinkles, and then I had to sit there with it. I'm so tired. What if I just didn't help? What if I just
      listened?"
    text: >-
      It is Lou's birthday, and {friend} wants to let the broadcast happen. {friend.he} needs to hear that somebody else
      will remember Lou too.
    check: talk average
    success: >-
      {friend} splits the doughnut with them, and will step in front of the creature twice. A hunter who retells one of
      {friend}'s stories about Lou gets [reward].
    failure: >-
      {friend} sits down in the audience with Lou's picture, and helps only once a hunter is hurt.

  - id: night-line-finale-dead-air
    suits: {plot: [night-line-finale]}
    kind: law
    say: >-
      A white van sits with its door open. {agent.name} is inside, wearing headphones, and smiling at nothing. "I only
      meant to check the frequency," {agent} says. "Do you know, there's a boy's picture in my wallet. It must have come
      with it."
    text: >-
      {agent} has listened to a recording of the show, and is forgetting a dead nephew. {agent} is too contented to
      work.
    guards: agent
    check: [talk average, tech average]
    success: >-
      They get the tape stopped, and the name comes back: Colby. {agent} cries, thanks them, and is furious. Whoever
      asks about Colby gets [reward].
    failure: >-
      {agent} turns the tape over. They can try again in an hour, before the rest of the family goes.
