format: 1

# The one who came back. The idea: a parent's standing offer, "Come home, no questions asked," has been taken up by
# something else, and the only people who can prove it would have to confess first.
# `lost` is the impostor, alive and with a scene. Text that means the dead person says "the real {lost}".
plot:
  - id: homecoming
    name: The one who came back
    tags: [deaths, dead-return]
    # In the barge and the attic, water lay between the survivors and anywhere that the bones could be.
    suits: {threat: [impostor], weakness: [body], incident: [ordeal+not oyster-barge+not church-attic]}
    content: [confinement]
    years_ago: [5, 9]
    creature_is: lost
    only_a_likeness: yes
    days: {note: -33, home: -30, copy: -29, first: -6, second: -2, eve: 1, showdown: 2, last: 5}
    figure: someone in a hooded orange rescue jacket
    words:
      in_turn:
        - You could have just been glad.
        - Please don't ask me that.
        - Everybody was so happy.
        - Who is it hurting?
        - I was invited, you know.
    oddity: somebody keeps crossing the street to avoid an old friend whom everyone else is hugging
    tagline: Three survivors knew that the homecoming was too good to be true. One of them is left.
    sought: proving who it is

    # Only a rider leaves somebody behind, so both endings must say what becomes of the hiker.
    ended:
      one_of:
        - suits: {threat: [not rider]}
          text: The town believes that the hunters murdered its miracle.
        - suits: {threat: [rider]}
          text: Robin wakes, and the town accuses the hunters of making {lost} disappear.
    departure:
      one_of:
        - suits: {threat: [not rider]}
          text: Then it leaves, to try another town.
        - suits: {threat: [rider]}
          text: Then it leaves town, with Robin still trapped inside.

    roles:
      lost:
        age_then: [25, 35]
        part: culprit
        job: impostor
        suits: {manner: [asks-after-you, uses-your-name, long-handshake, picks-a-favorite]}
        line: The creature. The real {lost}, a {incident.jobs.lost}, died in {year} at {lost.age_then}.
      leader:
        age_then: [36, 50]
        part: next
        build: ordinary
        job: former {incident.jobs.leader}
        suits: {manner: [aggressive, loner, hard-headed]}
        line: >-
          Let the real {lost} die. The last survivor, and the obvious suspect. Went back to warn {third} again on
          {day.second}, and saw {plot.figure} leave.
      mate:
        age_then: [30, 44]
        dead: yes
        job: former {incident.jobs.mate}
        line: A survivor of {year}. Caught the impostor in a lie, and died first.
      third:
        age_then: [25, 29]
        dead: yes
        job: former {incident.jobs.third}
        line: A survivor of {year}. Questioned the impostor too, and died second.
      parent:
        older_than: {lost: [24, 33]}
        family: lost
        build: frail
        job: retired mail carrier
        suits: {manner: [quiet, stoic, determined]}
        line: The real {lost}'s {parent.father}. Has known since the first night that this is not {lost}.
      witness:
        age_then: [30, 52]
        job: "{incident.jobs.witness}"
        suits: {manner: [frank, driven, vigilant]}
        line: >-
          Led the rescue, and is in the phone book. If asked: "I searched where all three pointed. It's all in the file
          at {records}."
      elder:
        age: [77, 88]
        job: stonecutter
        suits: {manner: [wise, frank]}
        line: >-
          Cut {lost}'s headstone, which is still in {elder.his} yard by the cemetery. If asked: "Things borrow the faces
          of the unburied, and go when the family says 'stranger.' {parent} hasn't told me to break up that stone."
      spouse:
        older_than: {mate: [-4, 4]}
        family: mate
        partner: mate
        suits: {manner: [brave, cynical, driven]}
        line: >-
          {mate}'s {spouse.widower}, found {spouse.where}. If asked: "We had {lost} to dinner. {lost.he} remembered a
          dog that {mate} had just made up. {mate} turned white, and went out back."
      sweetheart:
        older_than: {lost: [-3, 3]}
        suits: {manner: [instinctive, frank, quiet]}
        line: >-
          Was engaged to the real {lost}, has since married, and is found {sweetheart.where}. If asked: "I visited once.
          It was like meeting a very nice cousin."
      engraver:
        age: [40, 68]
        job: trophy engraver
        suits: {manner: [cowardly, cynical]}
        line: >-
          Made the copy of the {keepsake}, at the trophy shop. If pressed: "{parent} ordered it, from a photograph, and
          paid me to forget."
      printer:
        age: [22, 40]
        job: sign painter
        suits: {manner: [cowardly, instinctive, fearless]}
        line: >-
          Painted the welcome banners, and saw {mate}'s killer leave. If pressed: "Orange jacket, hood up, walking
          toward {parent}'s street."
      examiner:
        age: [42, 62]
        called: last
        job: medical examiner
        suits: {manner: [frank, cynical, vigilant]}
        line: >-
          Is being pushed to blame {leader}. If asked: "Both died at about {hour}, and I can't see how {leader} could
          have done it."
      sheriff:
        age: [40, 60]
        called: last
        build: armed
        good_at: [search, talk]
        job: sheriff
        suits: {manner: [hard-headed, ambitious, stoic]}
        line: >-
          Drove the homecomer down Main Street, and wept. If asked: "A neighbor saw an orange rescue jacket. {leader}
          was given one in {year}, and has no alibi. Leave {lost} in peace."

    scenes:
      - id: scene2
        draw: place
        suits: {place: [home]}
        victim: third
        carries: [scene]
        start: yes
      - id: scene1
        draw: place
        suits: {place: [outbuilding]}
        victim: mate
        carries: [scene]
        start: yes
        length: standard
        absent: The family has emptied it. A deputy says that anything worth seeing is at {scene2}.
      - id: morgue
        draw: morgue
        host: examiner
        victim: third
        carries: [body]
        start: yes
        about: "{examiner.he} doubts that {leader} did it. Both victims died the same way, at {hour}."
      - id: records
        like: incident.records
        carries: [archive]
      - id: site
        like: incident.site
        carries: [haunt]
      - id: lost
        about: >-
          Lives at {parent}'s, flaunts the copied {keepsake}, and wants {leader} blamed. Hard questions get "I wish I
          knew. Was I nice?"
      - id: leader
        carries: [eyewitness, notes]
        victim: third
        notes: In {leader}'s mail, a page of {mate}'s research
        about: >-
          {leader.he} is at home, writing a will. {leader.he} saw {third}'s killer leave, and talks to anyone
          who doubts {lost}.
      - id: parent
        about: >-
          {parent.he} loves the impostor, and swears to any alibi. Over the photo albums, {parent.he} lets things slip.
      - id: witness
        length: standard
        spare: yes
        about: >-
          {witness.he} led the rescue, and wants to find the spot that {witness.he} missed.
      - id: elder
        length: standard
        spare: yes
        carries: [elder]
        about: >-
          {elder.he} knows tales of killers with borrowed faces, and talks if they help move {lost}'s unused headstone.
      - id: spouse
        length: long
        carries: [notes]
        notes: In {mate}'s lunch box, an index card
        about: >-
          Back at work already, {spouse.where}. {spouse.he} wants someone arrested, and is not particular. {spouse.he}
          warms to whoever asks what {mate} was like before {year}.
      - id: sweetheart
        length: long
        about: >-
          Found {sweetheart.where}. {sweetheart.he} wants to be forgiven for not waiting, and claims to be thrilled.
          In private, {sweetheart.he} admits to doubts.
      - id: engraver
        length: long
        spare: yes
        about: >-
          Works behind a wall of bowling trophies. {engraver.he} took $200 to forget one order, and wants to give it
          back. {engraver.he} talks if they mention the two deaths.
      - id: printer
        length: long
        spare: yes
        carries: [eyewitness]
        victim: mate
        about: >-
          Up a ladder on Main Street. {printer.he} went to {mate}'s that night to collect a debt, and kept quiet because
          that is a motive. {printer.he} talks if they promise to leave the money out of it.

    truth: >-
      In {year}, {incident.ordeal} {lost.name} went off alone, was pinned by rubble within earshot, and called
      all night. {leader.name}, {mate.name} and {third.name} dared not help. When the calls stopped, they hid
      the spot and lied.


      The {lost} who just came home is {threat.kind}. It copied the face from the bones. Exposing it would mean a public
      confession. {mate} and {third} tried trick questions instead, and it killed them. {leader} will confront it on
      {day.showdown}, at {site}. End it by {weakness.deed}. It must also leave if {lost}'s {parent.father},
      {parent.name}, who invited it in, calls it a stranger and buries the bones.
    rules: >-
      It attacks anyone who tests its story, that night at {hour}. It has spared {leader} so far, to take the blame.
      {threat.likeness.upkeep} The real {lost} always {incident.habit}; the impostor never does.

    revelations:
      next:
        name: "{leader} is next"
        text: "{leader} is next, at {site} on {day.showdown} night."
      key:
        name: the impostor
        text: The homecomer is the creature. The real {lost} is dead.
      past:
        name: what the three did
        text: The three let {lost} die, and lied.
      secret:
        name: "{parent} knows"
        text: "{parent} knows that it is not {lost}, and prefers it to nobody."
      mercy:
        name: a burial would do
        text: It must leave if {parent} calls it a stranger and buries the real {lost}.

    timeline:
      - day: note
        text: "As every year, {parent} leaves {lost} a note at {site}: \"Come home. No questions asked.\""
      - day: home
        text: >-
          The creature comes. {parent} is not fooled, but soon has {lost}'s missing {keepsake} copied, to convince
          others.
      - day: first
        text: "{mate} questions it at dinner, and dies that night."
      - day: second
        text: "{third} questions it too, and dies that night."

    opening: >-
      A month ago {lost.name}, missing since {incident.name}, walked into town with no memory. Of the three who were
      rescued back then, two have just died. On {day.second}, {third.name} was found {scene2.found}, {threat.corpse}.
      {mate.name} went the same way four nights before, {scene1.found}. Both bodies are at {morgue}. Police are seeking
      someone in an orange jacket.
    news:
      title: Second death shadows homecoming
      text: >-
        {third.name}, {third.age}, died at home on {day.second} night, four days after {mate.name}, {mate.age}. Both
        survived {incident.name} in {year}. Sheriff {sheriff.name} would like to hear from anyone who saw an orange
        jacket. The deaths come a month after the return of {lost.name}, whose memory has yet to mend. "I'm told we were
        close," said {lost}, who is baking for both funerals. The bodies remain at {morgue}.
    wrong_answer: >-
      Rescuers gave each survivor an orange jacket, so police suspect {leader}, who burned {leader.hers} years ago.
      The killer wears the one meant for {lost}, which {parent} kept.
    refuted_by: key

    countdown:
      - day: opening
        time: night
        text: "{incident.echo} The real {lost} stirs, harmlessly."
        stuck:
          text: "{lost} invites them over for pie."
          to: lost
      - day: eve
        time: noon
        text: "{lost} \"remembers\" {leader} burying {lost.him} alive. Sheriff {sheriff} requests a warrant."
        stuck:
          text: "{leader} phones them, drunk: \"I never touched {lost.him}. I just didn't help.\""
          to: leader
      - day: showdown
        time: dusk
        text: "{leader} goes to gather the bones."
        stuck:
          text: "{lost} phones: \"{leader} wants me at {site} tonight.\""
          to: next
      - day: showdown
        time: "{hour}"
        text: "{it} {threat.kills} {leader}, and hides the body and the bones."
        actor: lost
        victim: leader
        instead: >-
          {it} waits by the bones, and nobody comes. It puts up its hood, and goes after the hunter who has asked the
          most questions.
      - day: last
        text: "The missing {leader} is blamed. Rescuer {witness.name} tests {lost}'s story, and dies."

    answers:
      happened: "Two survivors tested its story."
      went: "Home to {parent}'s. It often visits {site}."
      wants: "To be believed, and to stay."
      hidden: "Where the real {lost} lies."

    if_they:
      sweep for EMF: "{threat.emf}, near the bodies and {parent}'s house."
      test {lost}: It guesses wrong, and apologizes. At {hour} it attacks, hooded, and flees if resisted.
      watch {parent}'s house: At 3 am {lost} slips out in the orange jacket, bound for {site}.
      hold a séance: The real {lost} asks, "Who's that in my room?"
      strike early: By day it runs. By night, it fights in {parent}'s kitchen.
      tell {parent}: "\"Nonsense.\" Disowning it takes {leader}'s confession, beside the bones."
      report the bones: Sheriff {sheriff} stalls until next week.
      take the bones: It comes to get them back at {hour}. Run the showdown there.

    rulings:
      What counts as a test: >-
        A test is any question whose answer the asker already knows, or any medical sample, but "What do you remember?"
        is safe. The impostor can find the tester anywhere in the county. If that person is guarded or armed, it fights
        for one turn, runs home, and does not try them again before the showdown.
      The showdown ground: >-
        {leader} has carried the bones out of {site.inner}, and is one turn from where the impostor and the hunters
        arrive. {leader} has come to confess, does not run or fight, and keeps trying to speak. If {leader} survives,
        the deputies arrest {leader.him}, but the case is dropped within the week.
      "{parent} in the way": >-
        The surprise comes when a hunter first moves to attack, or at the end of turn 3. From then on {parent} chases
        the impostor and clutches its sleeve, and any attack that misses it hits {parent}. An average talk check gets
        {parent.him} to let go, and dragging {parent.him} clear takes a turn and breaks {parent.his} wrist.
      The confession: >-
        {leader} needs two turns free of attack, not necessarily in a row, and {parent} answers on the next. The
        impostor then harms nobody unless attacked, and the burial can be done by dawn. If {leader} dies first, {parent}
        never disowns it.
      What {leader} tells: >-
        "Our statements are true, up to where {lost} left us. {lost.he} found a way to {site.inner}, and part of it fell
        on {lost.him}. We got there by following the shouts. {lost.he} was eight feet in, and the rubble kept shifting,
        so we each waited for another to go. {lost.he} called for {lost.his} {parent.father} until dawn. Then we covered
        the gap, went back the way we came, and agreed to point the searchers somewhere else."
      Striking early: >-
        Attacked by day, it shows no power, runs to the neighbors, and comes for the hunters at {hour}. The kitchen
        has a heavy table, a kettle on the boil and a pantry that latches. Skip the read-aloud, and let turn 2 fall on
        the first hunter in. A peaceful end still needs {leader} and the bones.
      What {leader} plans: >-
        To anyone who doubts {lost}: "I've asked it to {site} on {day.showdown}, at {hour}. That's the minute when
        {lost} left us, and it's when that thing kills. I'll lay out the bones, and say what we did. If I'm found dead
        beside them, somebody will have to ask whose they are."
      Passing in town: >-
        It passes in company, by day or night. {parent} keeps the lamps low, turns doctors away, explains whatever is
        odd, and always knocks before going into its room. Hunters who know the real {lost}'s habit see in one visit
        that it is missing.
      Confessing early: >-
        An average talk check gets {leader} to confess before {day.showdown}, with no roll if the hunters have seen the
        bones. Bringing {leader}, {parent} and the bones together takes three hours. The impostor follows {parent}, so
        run the showdown wherever they meet.
      The bones: >-
        They lie eight feet down a gap that the impostor has reopened, under rubble that was still shifting in {year},
        and freeing them takes an hour. The impostor always knows where they are, and digs them up if they are buried
        before {parent} has called it a stranger. If the bones are destroyed, it attacks the hunters at {hour}, loses
        the face at dawn, and stays on at {parent}'s with its hood up.
      The {keepsake} and its copy: >-
        The real one is a {keepsake.full}, {keepsake.mark}, and lies with the bones. The impostor carries the copy,
        which {engraver.name} made from a photograph. Side by side, anyone can tell which is new.
      Exposing it: >-
        Only those who already have doubts believe the hunters, and a DNA test takes three weeks. {parent} has burned
        {lost}'s dental chart. Accused in private, the impostor asks to be left alone, but will not leave or promise to
        stop killing.
      The orange jackets: >-
        {witness} brought four to the rescue. {mate}'s and {third}'s are still in their closets, undamaged. The killer's
        hangs in {lost}'s room between outings, with one sleeve torn.

    showdown:
      where: "{site}"
      day: showdown
      time: "{hour}"
      look: >-
        {leader} lays out bones on a bedsheet, by lantern light. {threat.entrance}
      crowd: "{parent} has followed with a thermos. Deputies are twenty minutes behind."
      features: "{site.features}"
      turns:
        - "{it} lowers its hood, shows {lost}'s face and sighs, \"{plot.words}\""
        - "{leader} {threat.onset}."
        - "If attacked: {threat.tactic}"
      surprise: >-
        {parent} steps in front of it. "I've known since the first night. It says good morning to me. What have you got
        that's better?"
      choice: >-
        Destroy it while {parent} watches. Or keep {leader} alive to show the real {keepsake} and confess: "{lost}
        called for you all night. We let {lost.him} die." Then {parent} tells the impostor, "You're a stranger," and it
        surrenders.
      stage:
        text: Get {parent} to let go of its sleeve.
        check: talk average
        miss: "{parent.he} must be dragged clear, and breaks a wrist."

    aftermath:
      Destroyed: "{plot.ended} {parent} could clear them, and does not."
      Buried: It loses the face as {parent} buries the real {lost}. {plot.departure} {incident.peace}
      Failed: "{lost} leads next year's parade. People learn not to ask {lost.him} things."
      Loose end: Seven other grieving families have copied {parent}'s note.
    sequel: >-
      Seven grieving families copied the note that says "Come home. No questions asked," and one has had a knock. The
      mother has a phone in one hand and the bolt in the other. If the hunters get her to ask it one question, it
      leaves; otherwise it moves in.

chain:
  - id: homecoming-trail
    suits: {plot: [homecoming]}
    clues:
      - id: checklist
        at: scene2
        to: [lost]
        must: yes
        text: >-
          {here.hiding} is {third}'s last note: "{lost.name} always {incident.habit}. This one never has. {mate} asked
          questions, and died. My turn."
        handout:
          title: The back of the note
          text: >-
            TO ASK {lost.name|upper} (be casual!!)


            Remember the fox we saw? (No fox.) The song that {mate} wouldn't stop singing? (Never sang.) My five
            dollars? (Never lent it.) A real amnesiac says no to all three.


            I know what I heard that night. But we never saw a body, and people do lose habits. One man in Ohio woke up
            liking jazz.


            Go after two. Take muffins. Sit near the door.


            If I'm wrong, I'm a terrible person, and I'll be so glad.


            Also need: stamps, dish soap.
      - id: warning
        at: scene2
        to: [leader]
        misleads: "{leader} is silencing them."
        text: >-
          A note from {leader.name} was pushed under the door. It has been crumpled and smoothed out again.
        handout:
          title: The note under the door
          text: >-
            {third},


            Stay away from {lost}. No visits, no trips down memory lane. {mate} wouldn't listen either.


            We agreed on what happened, and it stays happened. If you open your mouth I can't answer for what comes
            next. I know that you were home just now. I could hear the dryer.


            {leader.name}
      - id: casserole
        at: scene2
        to: [parent]
        text: >-
          An untouched casserole has a card from {parent.name}, dated {day.second.short}: "Please stop asking my
          {lost.son} things. Please."
      - id: photocopies
        at: scene2
        to: [records]
        text: >-
          A receipt from {records} shows that {third} copied the {year} rescue file there, shortly before dying.
        handout:
          title: The copy receipt
          text: >-
            {records|upper}


            Patron: {third.name}. File: {year}, rescue, box 2 of 2.


            Statements, 14 pages, $2.10. Search map, oversize, $1.00. Photograph of missing person, enlarged, $0.50.
            Same, face only, $0.50. Same, bigger, $0.50. Tissues, no charge.


            Total $4.60. Paid with a twenty, and left without the change, which is in an envelope at the desk.


            Originals may be seen by anyone. Please do not lick your finger to turn the pages.
      - id: map-search
        at: scene2
        to: [site]
        check: tech easy
        text: >-
          {third}'s last two web searches were for {site} and "how long do bones last."
      - id: nailed-shut
        at: scene2
        to: [leader]
        check: force average
        text: >-
          One closet has been nailed shut. Inside is a box of {year} clippings, and a note: "If I die, make
          {leader.name} tell it."
      - id: apology
        at: scene2
        to: [witness]
        check: search easy
        text: >-
          {here.hiding} are nine drafts of a letter to {witness.name}. None gets past "We let you search the
          wrong place."

      - id: orange-thread
        at: morgue
        to: [leader]
        misleads: It is {leader}'s jacket.
        text: >-
          Both victims had orange nylon under their nails. "It's from the jackets that rescuers gave the survivors. Only
          {leader.name} is still alive."
      - id: grit
        at: morgue
        to: [site]
        text: >-
          "The killer left {incident.residue} on both. Around here, that means {site}."
      - id: flowers
        at: morgue
        to: [lost]
        text: >-
          "{lost.name} brought flowers for both, the sweetheart. Asked whether either had left anything in writing, to
          help with the memory."
      - id: dental-chart
        at: morgue
        to: [parent]
        check: talk easy
        text: >-
          "The morning after the homecoming, {parent.name} took away my only copy of {lost}'s dental chart."
      - id: ground-teeth
        at: morgue
        to: [records, witness]
        check: medicine average
        miss: "{examiner} notices overnight, and calls."
        text: >-
          Both had ground their teeth flat. "Their dentist dates it from {year}, when {witness.name} rescued them. The
          rescue file's at {records}."
        handout:
          title: The dentist's fax
          text: >-
            Dr. {examiner.last}: Charts enclosed for {mate.name} and {third.name}. Yes, those are really their molars.
            Both had lovely teeth until {witness.name} brought them home in {year}, and both have ground them every
            night since. I made {mate.first} six night guards.


            I asked once what the dreams were about, and lost a patient for two years. The rescue file at {records} may
            tell you more.


            You are overdue for a cleaning yourself.
      - id: early-order
        at: morgue
        to: [elder]
        text: >-
          "{elder.name}, the stonecutter, says there are old stories about deaths like these."

      - id: no-dog
        at: scene1
        to: [lost]
        text: >-
          {mate}'s calendar ends on {day.first.date}: "{lost.name} to dinner. Be friendly. Ask about the dog. (There was
          no dog.)"
      - id: workbook
        at: scene1
        to: [past]
        check: search easy
        text: >-
          {here.hiding} is a therapy workbook. Under My Worst Moment: "{lost} died eight feet away, begging. None of us
          moved. Then we lied."
      - id: quarrel
        at: scene1
        to: [leader]
        misleads: "{leader} came to kill."
        text: >-
          A police form records a shouting match here, the day before the death. {leader.name} was heard to say, "You'll
          get us all killed."
      - id: unpaid-banner
        at: scene1
        to: [printer, spouse]
        text: >-
          A bill from {printer.name} says, "Coming {day.first} night for my money." Across it {spouse.name} has written,
          "What did you SEE?"
      - id: yearly-gift
        at: scene1
        to: [parent]
        text: >-
          Stubs show that {mate} secretly paid {parent.name}'s heating bill for {years|words} years. The newest is
          marked, "Must warn {parent.him}."
      - id: sketch-map
        at: scene1
        to: [site]
        text: >-
          A new shovel and a headlamp lie on a sketch map of {site}. {mate} has written, "Go and see if {lost.he}'s
          still there."

      - id: statement
        at: records
        to: [leader, parent]
        must: yes
        text: >-
          In the {year} file, {leader.name} says that {incident.parting}. The other survivors use identical words. Next
          of kin: {parent.name}.
        handout:
          title: The statement
          text: >-
            {leader.name}, interviewed in the hospital, {year}. Page 2.


            Q. And after you lost sight of {lost.name}?


            A. We called and called, but there was no reply.


            Q. Both of your friends said "but there was no reply."


            A. Then it must be right.


            Q. Anything to add?


            A. Is somebody going to eat that pudding?


            Note: The missing person's {parent.father}, {parent.name}, has been in the corridor since 5 am. Subject asks
            whether there is another way out.
      - id: struck-line
        at: records
        to: [key]
        text: >-
          In the file photo, {lost} lacks an earlobe. In the homecoming photo, it is back. {third} circled both.
      - id: waiver
        at: records
        to: [next]
        content: [suicide]
        text: >-
          Clipped to the rescue file is a new trespass waiver. {leader.name} will meet {lost} at {site} on
          {day.showdown} at {hour}, and does not expect to return.
        handout:
          title: The waiver
          text: >-
            {county|upper}, FORM 12-B. Entry to Closed Premises. Press hard, you are making three copies.


            Applicant: {leader.name}


            Premises: {site}


            When: {day.showdown}, {hour}


            Purpose (hunting, fishing, scientific, other): Other. Meeting {lost.first}.


            Number in party: Two going in.


            Expected time of return: Don't wait.


            Person to notify: They both just died.


            Fee $5. Office use only: Asked applicant if this was a joke. Applicant said no, and gave me {leader.his}
            fishing rod, having no more use for it.
      - id: cramming
        at: records
        to: [lost]
        text: >-
          The visitors' book shows {lost.name} reading the whole file on {lost.himself}, five days running. The early
          signatures look like practice.
      - id: classified
        at: records
        to: [parent, site]
        text: >-
          Every year the paper pictures {parent.name} leaving the same note at {site}: "Come home. No questions asked."
          This year's went up three days before the homecoming.
      - id: search-grid
        at: records
        to: [witness]
        check: research easy
        text: >-
          {witness.name}'s search map is half blank. The margin says, "All three swear {lost} went the other way. Why
          won't they look at me?"
      - id: retraction
        at: records
        to: [past]
        text: >-
          The file holds an anonymous letter, stamped CRANK: "{lost} did not just vanish. Three of us listened to
          {lost.him} die, too scared to help."
      - id: trophy-ad
        at: records
        to: [engraver]
        weight: 3
        text: >-
          Someone has cut the {keepsake} out of {lost}'s file photo. On the back is penciled, "{engraver.name},
          opens at 7."
      - id: engagement
        at: records
        to: [sweetheart]
        text: >-
          {lost}'s engagement notice names {sweetheart.name}, who signed out this same page last week, along with every
          old photograph.

      - id: remains
        at: site
        to: [key]
        must: yes
        scare: shock average
        text: >-
          Fresh tracks lead to {site.inner}. A skeleton under rubble has a {keepsake.full}, {keepsake.mark}. Scratched
          beside it: "THEY CAN HEAR ME. THEY WON'T COME." {threat.likeness.trace}
      - id: supplies
        at: site
        to: [next, leader]
        text: >-
          A lantern waits under a tarp, tagged: "If I am found here, I came {day.showdown} night to face
          {lost}. {leader.name}."
      - id: pact
        at: site
        to: [past]
        text: >-
          {site.spot} are dead flowers, and an unsigned card: "We three were scared, {lost}, and we let you die. Then we
          lied."
      - id: standing-offer
        at: site
        to: [parent]
        text: >-
          A laminated note is wired up at the way in: "Come home. No questions asked. {parent.name}." Someone has added,
          "Thank you."
      - id: side-path
        at: site
        to: [parent]
        check: track easy
        text: >-
          One visitor has worn a path here, over years. It ends at a kneeling pad marked {parent.name}.
      - id: rehearsal-notes
        at: site
        to: [lost]
        check: track easy
        text: >-
          Fresh tracks come and go from town. Beside them, {lost.name|upper} has been written in the dust two hundred
          times, like someone practicing a signature.

      - id: invitation
        at: lost
        to: [next, leader]
        text: >-
          "{leader.name} wants me at {site} on {day.showdown} night, to ask me things. The other two asked me things,
          poor souls."
      - id: wrong-keepsake
        at: lost
        to: [key]
        check: search average
        text: >-
          {lost} shows the {keepsake} that convinced the town. It is a fake, without a day's wear on it.
      - id: flinch
        at: lost
        to: [leader]
        must: yes
        misleads: "{lost} is in danger."
        text: >-
          "{leader.name} keeps phoning to ask what I remember. Doesn't {leader.he} own an orange jacket?"
      - id: homework
        at: lost
        to: [records]
        text: >-
          "All I know about {year} comes from the rescue file at {records}. Apparently I was a {incident.jobs.lost}!"
      - id: shoes
        at: lost
        to: [site]
        check: search easy
        text: >-
          "I couldn't ever go back to {site}," says {lost}. Caught in {lost.his} pants cuffs, you notice
          {incident.residue}.
      - id: alibi
        at: lost
        to: [parent]
        text: >-
          "I was home both those nights, playing cribbage. Ask {parent.dad}." In the kitchen, {parent.name}
          drops a dish.
      - id: coached
        at: lost
        to: [secret]
        check: sneak average
        text: >-
          Flash cards are tucked under a sofa cushion, in {parent}'s writing. One says, "The real {lost} was allergic to
          walnuts. Don't eat them in company."
      - id: leverage
        at: lost
        to: [past]
        note: It remembers nothing, but has read what is scratched by the bones.
        text: >-
          "One thing's coming back. I'm stuck, and calling, and those three hear me and won't come. I told {leader}, and
          {leader.he} threw up."
      - id: gift-box
        at: lost
        to: [engraver]
        text: >-
          {lost} keeps the {keepsake} in a new box, from the shop of {engraver.name}. "Only a cleaning," {lost.he} says,
          before you ask.
      - id: old-flame
        at: lost
        to: [sweetheart, witness]
        text: >-
          "Everyone's been so good. Only {sweetheart.name} won't come back, and {witness.name} keeps wanting me to point
          at a map."

      - id: appointment
        at: leader
        to: [next]
        text: >-
          "I've asked {lost} out to {site}. {day.showdown}, {hour}. Afterward I'll see the sheriff, if I'm alive."
      - id: certain
        at: leader
        to: [key, site]
        text: >-
          "That isn't {lost}. {lost} is lying dead at {site}. Don't ask me how I know."
      - id: eight-feet
        at: leader
        to: [past]
        check: talk hard
        miss: "{leader.he} saves it for the showdown."
        text: >-
          "{lost} was pinned, eight feet in. Any of us could have crawled to {lost.him}. We each waited for the others.
          {lost.he} died at dawn, and we lied."
      - id: burn-barrel
        at: leader
        to: [parent, witness]
        text: >-
          "I burned my orange jacket in {year}. But {witness.name} brought four to the rescue, and gave {lost}'s
          to {parent.name}."
      - id: tried-telling
        at: leader
        to: [secret]
        text: >-
          "I went to warn {parent}. I hadn't got a word out when {parent.he} said, 'I know what it is. I've lost one, so
          leave me this one.'"
      - id: the-test
        at: leader
        to: [lost]
        text: >-
          "They each tried trick questions on {lost.name}, and died that night. Go and look, but don't get clever."

      - id: eyebrow
        at: parent
        to: [key]
        scare: creep easy
        text: >-
          Every old photo shows a deep scar through {lost}'s eyebrow. The face in the next room has none. "I suppose it
          wore off," says {parent}.
      - id: spare-jacket
        at: parent
        to: [key]
        check: search easy
        text: >-
          An orange rescue jacket hangs in {lost}'s closet, freshly laundered. One sleeve has been clawed open.
          {third}'s house key is in the pocket.
      - id: calendar
        at: parent
        to: [next]
        text: >-
          "{leader.name} wants {lost} at {site} on {day.showdown} night. {lost} says not to worry, {leader} won't bother
          us after that."
      - id: first-night
        at: parent
        to: [secret]
        check: talk hard
        miss: "{parent.he} warns it about them."
        text: >-
          "I knew it wasn't {lost} before it had wiped its feet. But I'd written no questions asked, and it was so
          pleased with the room."
      - id: slipping
        at: parent
        to: [mercy]
        text: >-
          Under the albums, a book on changelings falls open: "Call it stranger, bury your own, and it must go."
      - id: canceled-stone
        at: parent
        to: [elder, engraver]
        text: >-
          Two bills are on the refrigerator. {elder.name} wants paying for a headstone. {engraver.name}'s says only
          "Rush job, as discussed," and is dated {day.copy.short}.
      - id: night-walks
        at: parent
        to: [site, records]
        text: >-
          "{lost} only goes to {records}, to study up. Not to {site}. I don't know why you'd mention it." Nobody had.

      - id: fourth-jacket
        at: witness
        to: [key, parent]
        text: >-
          "I gave my spare orange jacket to {parent.name}. I saw {lost} in it on {day.second} night, near {third}'s. The
          sheriff won't hear of it."
      - id: wrong-way
        at: witness
        to: [past]
        text: >-
          "All the way to the hospital, {third} kept mumbling that they'd sat and let {lost} die. I put it down to
          shock."
      - id: old-bones
        at: witness
        to: [next]
        text: >-
          "{leader.name} asked how you move old bones without breaking them. It's for {day.showdown} night, at {site}.
          Then {leader.he} said goodbye."
      - id: no-service
        at: witness
        to: [mercy, elder]
        check: talk average
        text: >-
          "{elder.name} says things borrow the faces of the unburied. They go if the family buries the body and says
          'stranger.' {parent} would want the whole story first."
      - id: dinner-guest
        at: witness
        to: [spouse]
        text: >-
          "{mate} phoned me after that dinner, and hung up. {spouse.name} was at the table. I'd start there."

      - id: stranger
        at: elder
        to: [mercy]
        text: >-
          "A borrowed face stays while it's welcome. Let {parent} call it a stranger and put the real one in the ground,
          and it has to move along. No parent will, without hearing how the child died."
      - id: own-stone
        at: elder
        to: [key]
        text: >-
          "{lost} came by to see {lost.his} own stone. Patted it, and said, 'Poor thing, {lost.he} was so cold when I
          found {lost.him}.' Then, 'I was, I mean.'"
      - id: conscience
        at: elder
        to: [past]
        text: >-
          "{third} wanted words added to {lost}'s stone: WE COULD HAVE REACHED YOU. Paid cash, cried, and canceled in
          the morning."
      - id: keep-it
        at: elder
        to: [secret]
        text: >-
          "I offered to grind the name off. {parent} said, 'No, it's still true. Just turn it to the wall.'"
      - id: prepaid
        at: elder
        to: [next]
        content: [suicide]
        text: >-
          "{leader.name} ordered {leader.his} own headstone, dated {day.showdown}. Said to look for the body at {site}."

      - id: the-dinner
        at: spouse
        to: [key]
        text: >-
          "Over the pie, {mate} said, 'Remember the dog we had with us?' {lost} said it was coming back now, dear old
          thing. There was no dog. {mate} whispered, 'Who are you?'"
      - id: nightmares
        at: spouse
        to: [past]
        text: >-
          "{mate} told me once, drunk. {lost} was stuck and calling, and all three sat there until it stopped. Then they
          covered up the hole."
      - id: under-the-table
        at: spouse
        to: [secret, printer]
        text: >-
          "{parent} was feeding {lost} the answers all through dinner. You don't do that if you believe it.
          {printer.name} came by later, and hasn't met my eye since."
      - id: asking-around
        at: spouse
        to: [sweetheart, engraver]
        text: >-
          "{mate} had been going around with questions. To {sweetheart.name}, about old times, and to {engraver.name},
          about that {keepsake}."

      - id: not-the-one
        at: sweetheart
        to: [key]
        check: talk average
        text: >-
          "{lost} had my name tattooed on one wrist. I looked, when that one poured the coffee. No ink and no scar.
          That's somebody else's arm."
      - id: be-kind
        at: sweetheart
        to: [secret]
        text: >-
          "I told {parent} that something was off. {parent.he} went on drying a plate. 'Of course it is, dear. Do you
          want me to have nobody?'"
      - id: memorial
        at: sweetheart
        to: [mercy]
        text: >-
          "My gran said a false face leaves once the family says 'stranger' and buries the real one. {parent} would need
          to hear how {lost} died."
      - id: shop-door
        at: sweetheart
        to: [engraver]
        weight: 3
        text: >-
          "I saw that {keepsake} every day for two years, and it doesn't look the way I remember. {engraver.name} would
          know, and hides when I come in."

      - id: rush-job
        at: engraver
        to: [secret]
        text: >-
          "{parent} was here at dawn on {day.copy.date}, wanting that {keepsake} copied from a photo. I asked where the
          real one was. {parent} said, 'With the real {lost}.'"
      - id: fitting
        at: engraver
        to: [key]
        text: >-
          "That {keepsake} is a fake. I made it. When {lost} came to collect it, {lost.his} face slipped, and {lost.he}
          pushed it back up."

      - id: followed
        at: printer
        to: [key, parent]
        text: >-
          "I followed the killer from {mate}'s. That orange jacket went in at {parent.name}'s back door, under my own
          banner. A light came on in {lost}'s room."
      - id: last-sign
        at: printer
        to: [next]
        content: [suicide]
        text: >-
          "{leader.name} had me paint {leader.his} own grave marker, dated {day.showdown}. Said to bring it to {site}
          the morning after."

beat:
  - id: homecoming-planted-wallet
    suits: {plot: [homecoming]}
    day: opening
    time: night
    text: >-
      {lost} plants {third}'s wallet in {leader}'s trash.
    stuck:
      text: >-
        {leader} phones them: "Somebody's been in my yard. Come look."
      to: leader
  - id: homecoming-laundry
    suits: {plot: [homecoming]}
    day: opening
    time: night
    text: >-
      {parent} washes the orange jacket again, and asks nothing.
    stuck:
      text: >-
        {parent} brings them sandwiches, and begs them to stop.
      to: parent
  - id: homecoming-vigil
    suits: {plot: [homecoming]}
    day: opening
    time: night
    text: >-
      {lost} leads a vigil, and wonders aloud where {leader} is.
    stuck:
      text: >-
        {lost} hands them candles. "Come visit me."
      to: lost
  - id: homecoming-bruises
    suits: {plot: [homecoming]}
    day: eve
    time: noon
    text: >-
      {lost} shows the sheriff faked bruises, and blames {leader}. Deputies seek a warrant.
    stuck:
      text: >-
        {lost} asks them to come over and stand guard.
      to: lost
  - id: homecoming-painted-door
    suits: {plot: [homecoming]}
    day: eve
    time: noon
    text: Neighbors paint KILLER on {leader}'s door. The sheriff promises an arrest soon.
    stuck:
      text: >-
        {leader} asks them to witness a will. Nobody else would.
      to: leader
  - id: homecoming-false-oath
    suits: {plot: [homecoming]}
    day: eve
    time: noon
    text: >-
      {parent} falsely swears to seeing {leader} in orange. The sheriff believes it.
    stuck:
      text: >-
        {parent} asks them, trembling, whether a sworn statement can be taken back.
      to: parent
