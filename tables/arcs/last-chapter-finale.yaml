format: 1

# A frame-up. The idea: unmasking the killer only bears out the book, but the author writes first and kills afterward,
# and has had the murder postmarked.
plot:
  - id: last-chapter-finale
    name: A murder written in advance
    tags: [deaths, whodunit, crowd]
    suits: {threat: [mortal], weakness: [means], incident: [wrong], arc: [last-chapter]}
    years_ago: [22, 28]
    creature_is: villain
    days: {home: -13, taped: -8, mailed: -6, murder: -2, eve: 1, showdown: 2, after: 9}
    figure: "{threat.guise}"
    words:
      in_turn:
        - It has to end somehow.
        - Hold still. This is the good part.
        - You come out of it very well.
    oddity: every motel room {frame.where} has been taken by people reading the same magazine
    tagline: The book launch has cake, speeches and a murder. The hunters are down for the murder.
    sought: finding the proof that the author did it

    roles:
      villain:
        age: [50, 58]
        part: culprit
        job: true-crime author
        suits: {manner: [wise, quiet, ambitious]}
        line: The author, and the killer. Was a reporter here in {year}. Writes in green ink.
      agent:
        age: [40, 56]
        part: next
        build: armed
        good_at: [search, talk]
        job: federal agent
        suits: {manner: [stoic, determined, driven]}
        line: Believes every word of the book, and would die to catch the hunters.
      friend:
        age: [25, 36]
        build: ordinary
        good_at: [research]
        job: fact-checker
        suits: {manner: [frank, vigilant, determined]}
        line: Asked the author to comment on {witness}'s story, as the rules require, and will never get over it.
      rival:
        age: [32, 48]
        build: tough
        good_at: [force]
        job: monster hunter
        suits: {manner: [ambitious, fearless, instinctive]}
        line: Wants to be in the book, even as the murderer.
      lost:
        age_then: [29, 40]
        dead: yes
        job: "{incident.jobs.lost}"
        line: Died in {year}, and is known to a million readers as the one to blame.
      witness:
        age_then: [22, 34]
        dead: yes
        job: former {incident.jobs.witness}
        line: Told {villain} the truth in {year}, and nobody else until {friend} asked. Was murdered for it.
      boss:
        age_then: [36, 46]
        job: former {incident.jobs.boss}
        suits: {manner: [cowardly, hard-headed, cynical]}
        line: >-
          Caused {lost}'s death, and is the hero of {villain}'s first book. "I've read it so often that I remember it
          that way."
      hand:
        age_then: [34, 46]
        dead: yes
        job: former {incident.jobs.hand}
        line: Obeyed {boss} in {year}, and died in bed last year.
      official:
        age_then: [38, 48]
        job: retired {incident.jobs.official}
        suits: {manner: [cynical, stoic, loner]}
        line: Signed the false report. "Mine was four pages, and fooled nobody. It took a real writer."
      kin:
        older_than: {lost: [-27, -22]}
        family: lost
        suits: {manner: [frank, brave, aggressive]}
        line: >-
          {lost}'s {kin.son}, and the one local who will hide the hunters. "I know what it is to be in one of those
          books."
      elder:
        age: [78, 88]
        job: retired newspaper editor
        suits: {manner: [wise, frank, cynical]}
        line: Gave {villain} a first job. "Best I ever trained. I should have broken those fingers."
      examiner:
        age: [34, 62]
        called: last
        job: medical examiner
        suits: {manner: [frank, cynical, vigilant]}
        line: Has never before been left so much evidence, and feels insulted.
      sheriff:
        age: [42, 60]
        called: last
        build: armed
        good_at: [search, talk]
        job: sheriff
        suits: {manner: [hard-headed, stoic]}
        line: >-
          Takes orders from {agent}. "I'm told not to arrest you yet. My wife would like you to sign this."

    scenes:
      - id: scene
        draw: place
        suits: {place: [home]}
        victim: witness
        carries: [scene]
        start: yes
      - id: morgue
        draw: morgue
        host: examiner
        victim: witness
        carries: [body]
        start: yes
        about: "{examiner.he} thinks that the evidence is too good, and helps anyone who offers a hair for comparison."
      - id: villain
        carries: [notes]
        notes:
          in_turn:
            - A research card that {villain} is using as a coaster
            - A card that slides from {villain}'s research file
        about: >-
          In the inn's best suite, with a guard outside. {villain.he} is delighted to see them, wants quotes, and lies
          that the ending is unwritten. Praise sends {villain.him} off to fetch reviews.
      - id: agent
        about: >-
          Works from the sheriff's break room. {agent.he} wants the hunters caught in the act, and tells them things in
          order to watch their faces.
      - id: rival
        carries: [eyewitness]
        victim: witness
        about: >-
          Outside the jail, in a long coat, offering autographs. {rival.he} went to pester {witness}, saw the killer
          leave, and cannot identify it. Talks to anyone who takes notes.
      - id: records
        like: incident.records
        about: The {year} file blames {lost}, and so does {villain}'s first book.
        carries: [archive]
      - id: site
        like: incident.site
        about: "{villain} rehearses here before dawn."
        carries: [haunt]
      - id: friend
        length: standard
        carries: [notes]
        notes:
          in_turn:
            - A page of the author's research, stamped VERIFIED,
            - A note in {friend}'s checking file
        about: >-
          Hiding in the laundromat, with nine boxes of files. {friend.he} blames {friend.himself} for the murder, and
          helps anyone who tells no lies.
      - id: elder
        length: standard
        spare: yes
        carries: [elder]
        about: >-
          On the porch, correcting {paper}. {elder.he} gave {villain} a first job, and talks to anyone who can keep a
          question short.
      - id: boss
        length: standard
        spare: yes
        about: >-
          At home, with the chain on. {boss.he} takes the hunters for killers, and answers anything if they promise to
          leave.
      - id: room
        length: long
        word: unit
        name: Unit 12 at the motor court
        look: >-
          Your brand of coffee is on the shelf, and clothes in your sizes are on the floor. Nobody has ever slept here.
        access: >-
          It is booked in the hunters' names, so the manager hands over the key. Police will be sent after the launch.
        absent: It is booked in the hunters' names, and dressed as a killers' lair. The writing on the wall is green.
      - id: kin
        length: long
        about: >-
          Found {kin.where}. {kin.he} grew up as a character in {villain}'s first book, wants {lost} cleared, and offers
          the hunters a garage to hide in.
      - id: official
        length: long
        spare: yes
        about: >-
          Feeds ducks behind the inn, and sleeps badly. {official.he} wants to stay out of a second book, and talks if
          they put their pens away.
      - id: hall
        length: long
        spare: yes
        word: venue
        name: "{gathering.venue}"
        look: Cartons of books are stacked to the ceiling. You are already here, life size, in cardboard.
        access: The publicist takes them for hired look-alikes, and says that they are not very good. Locked at night.
        absent: A publicist is unpacking books. The last sixteen pages of each are blank.

    truth: >-
      {villain.name}'s book Kind Strangers frames the hunters as serial killers, and lacks an ending. It will be
      launched where {villain}'s career began. In {year}, {incident.deed} {villain} knew, and wrote a best seller
      blaming {lost}.


      When {witness.name} told this to fact-checker {friend.name}, {villain} became {threat.kind}, and killed {witness}.
      Fame-hungry hunter {rival.name} saw only the disguise. At the launch {villain} will kill federal agent
      {agent.name}, and the hunters will be arrested over the body. They can stop it by {weakness.deed}. Their proof is
      the last chapter, which {villain} mailed before the first murder.
    rules: >-
      {villain} writes a killing first, then does it as written: in person, in disguise, at {hour}. The last chapter has
      two deaths. Anyone else is attacked only for getting in the way.

    revelations:
      next:
        name: "{agent} is next"
        text: "{agent} is next, on {day.showdown} night at {gathering.venue}."
      key:
        name: the postmarked chapter
        text: "{villain} wrote up the murder before it happened. That chapter lies postmarked in post office Box 114."
      past:
        name: the first lie
        text: "{boss} caused {lost}'s death, and {villain} knowingly left that out."
      secret:
        name: "{rival}'s thefts"
        text: "{rival} stole the hunters' things for {villain} to plant."
      mercy:
        name: vouching for the barn
        text: "{villain} once saw a monster in a barn, and will confess if {friend} publicly vouches for that."

    timeline:
      - day: home
        text: "{villain} comes to town, with a way of killing found in {threat.learned}."
      - day: taped
        text: "{friend}, checking the preface, tapes {witness}, and asks {villain} for comment."
      - day: mailed
        text: "{villain} writes the last chapter, and from habit mails it to {villain.himself}, for the copyright."
      - day: murder
        text: "{villain} kills {witness}, and plants traces of the hunters."

    opening: >-
      On {day.murder} night {witness.name} was found {scene.found}, {threat.corpse}. The body is at {morgue}. Everyone
      knows who did it: you, the killers in the coming book Kind Strangers. Its anonymous author has just stepped
      forward as {villain.name}, and is in town to launch it.
    news:
      title: Have the Kind Strangers come to {town}?
      text: >-
        {witness.name}, {witness.age}, was found dead {scene.found} late {day.murder}, and taken to {morgue}. Sheriff
        {sheriff.name} says that hairs have gone to the state lab, and that one person has confessed and been asked to
        leave. "I only wish that I had been wrong," said author {villain.name}, once a reporter on this paper. The
        book's last chapter is not yet written, and will be mailed to purchasers. Tickets for the launch are sold out.
    wrong_answer: >-
      {rival} was seen at the murder, and has confessed. But {rival.he} only wants to be in the book, and got the wounds
      wrong.
    refuted_by: key

    countdown:
      - day: opening
        time: night
        text: Readers find {frame.base}, and hold a vigil outside.
        stuck:
          text: "{rival.name} is working the crowd: \"Ask me what I saw.\""
          to: rival
      - day: eve
        time: noon
        text: The lab matches the hairs. {villain} persuades {agent} to wait, and catch the hunters in the act.
        stuck:
          text: "{agent} invites them in for a talk."
          to: agent
      - day: showdown
        time: dusk
        text: >-
          {villain} fakes being kidnapped. A note in a hunter's writing says, "No arrests. Go on with the launch,
          {agent} alone at the lectern, or the author dies."
        stuck:
          text: "{friend} phones: \"You didn't write that. {agent} is going to die tonight, at {gathering.venue}.\""
          to: next
      - day: showdown
        time: "{hour}"
        text: "{it}, in disguise, {threat.kills} {agent}, and is later found tied up. The hunters are blamed."
        victim: agent
        instead: >-
          {rival} seizes the empty lectern. {villain} has a spare page for that, and comes for {rival}.
      - day: after
        text: The last chapter is published. The book sells two million copies.

    answers:
      happened: "A source was silenced, and the hunters framed."
      went: "To {site}, then back to the inn."
      wants: "An ending."
      hidden: "A chapter, written too soon."

    if_they:
      sweep for EMF: "{threat.emf}, where {witness} died."
      search the web: They have a fan club. {villain}'s first book was about {incident.name}.
      warn {agent}: "{agent.he} writes it down as a threat, and will not cancel."
      seize {villain} or the tools: The guard raises the alarm, and deputies free {villain}. Only spare tools turn up.
      fetch the envelope: >-
        Box 114 opens to an easy tech check, at any hour. The envelope is good proof only while sealed, and the law will
        not look at it before the unmasking.
      stay away: "{agent} dies anyway, with a hunter's button in one fist."
      call the police: Sheriff {sheriff} says that the book predicted this call.

    rulings:
      Saving the victim: >-
        The attack on {agent} begins on turn 2, and kills after three undisturbed turns. Any hit or use of the ward
        restarts the count. {agent} takes the killer for a drugged innocent, and will not shoot.
      Reading the barn chapter: >-
        This is for hunters who won it earlier in the season. One of them reads for a turn, within earshot and with no
        roll, and the killer's hands begin to shake: use the weaker stats from then on. There are pages enough for two
        more turns, each of which pauses the count on {agent}. It never unmasks the killer, which still takes
        {weakness.deed}.
      The barn: >-
        {villain} began the book in good faith. Then, spying on the hunters in a dark dairy barn, {villain.he} was
        mauled by a monster, and one of them carried {villain.him} out. {villain} has written that chapter over and
        over, and thrown it away, sure that nobody would believe it. {friend} has been to the barn, and can prove it.
      The envelope: >-
        It is marked LAST CHAPTER, and postmarked {day.mailed.date} across every seam. Its sixteen signed pages give
        {witness}'s death to the minute, and then {agent}'s. Opened by anyone but the law, it could be a forgery, and
        getting it believed takes a hard talk check. {villain} cannot bear to destroy a finished chapter, and leaves it
        in the box.
      Showing it early: >-
        The book warns that the hunters forge things, so {agent} and the sheriff hand it back unopened. Seeing who is
        under the mask gives them just enough doubt to look. If the hunters never fetched it, {friend} can break into
        the box and be back in three turns.
      After the unmasking: >-
        Six deputies come in at the end of the third turn after it, and until then the hunters can leave by the back.
        {agent} opens the envelope in one turn, with no roll, or the sheriff does if {agent} cannot. It works even once
        the hunters are in handcuffs, and even if {villain} is dead.
      Vouching: >-
        {friend} knows that saying "monster" into a microphone ends a fact-checker's career, and does it only if a
        hunter asks. It takes a turn, after the unmasking. {villain} asks, "You checked it? It stands?" and then tells
        everything, before the envelope or after it.
      "{rival} at the launch": >-
        {rival} poses for the cameras until a hunter calls out {rival.his} full name. From then on {rival.he} obeys any
        order, however dangerous, and can hold the door against the deputies for two more turns.
      The guard and the kit: >-
        The guard at the inn watches for people going in, and {villain} leaves by the fire escape. A search of {site}
        finds only spares: {threat.tools}. The real kit is in a book carton at {gathering.venue}, one of four hundred.
        Anyone who tails {villain} at dusk on {day.showdown}, with a hard sneak check, can start the fight in the
        storeroom there, and the noise brings everyone.
      The first book: >-
        The {incident.inquiry} found that {incident.lie}. {witness} told {villain} the truth, but the lie made a better
        story, and {villain}'s book Nobody Else to Blame sold a million. {villain} chose {town} for the launch because
        it has believed {villain.him} before.

    showdown:
      where: "{gathering.venue}"
      day: showdown
      time: "{hour}"
      look: >-
        The author's chair is empty. {agent} stands alone at the lectern, under a banner of your faces, and says, "I'm
        here. Let the writer go." {threat.entrance}
      crowd: >-
        Two hundred readers. {friend} is by the microphone cable, and {rival} by the cameras. Deputies wait up the
        street.
      features: "{gathering.features}"
      turns:
        - "{it}, in disguise, makes for {agent}, whispering, \"{plot.words}\""
        - "{agent} {threat.onset}."
        - "If attacked: {threat.tactic}"
      surprise: >-
        Unmasked, {villain} shows rope burns, and sobs, "They drugged me, and dressed me up." The book says that this is
        just what the hunters do. {agent} draws on them, and deputies are three turns away.
      choice: >-
        Flee. Or have {agent} open the envelope, which convicts {villain} of murder, but does not explain away the rest
        of the book. Or ask {friend} to throw away a career, by announcing that the monster {villain} once saw in a barn
        was real. Believed at last, {villain} confesses to everything.
      stage:
        text: Get through readers who know their faces.
        check: [sneak average, force average]
        miss: A brave reader hits a hunter with a hardback.

    aftermath:
      The envelope: >-
        {villain} gets life, and admits nothing. {agent} makes no arrest, but keeps the file. {friend} is promoted, and
        {rival} testifies for three happy days. Half the country still locks its doors at the sight of the hunters.
      Vouched for: >-
        {villain} lists every planted hair, clears {lost}, and writes the true book in prison. It is shelved as fiction,
        and {rival} is on page one. {agent} takes the hunters to meet 23 families. {friend}, fired, asks to ride along.
      Fled: >-
        {villain} tours as a survivor, and never dares kill again. {agent} hunts them for life. {rival} plays one of
        them on television. {friend} mails the publisher a correction every week.
      Failed: >-
        {villain} wins a prize, and the hunters are wanted in every state. If {agent} died, {rival} speaks at the
        funeral, uninvited. {friend} keeps checking, and will be their only hope of an appeal.

chain:
  - id: last-chapter-finale-trail
    suits: {plot: [last-chapter-finale]}
    clues:
      - id: your-things
        at: scene
        to: [agent]
        must: yes
        scare: creep easy
        text: >-
          Numbered markers show where police found your boot print, your comb and your gas receipt. A card is propped on
          the last: "Thought you'd come back. Let's talk. {agent.name}."
      - id: inscribed
        at: scene
        to: [villain]
        text: >-
          {here.surface} is an old best seller about {incident.name}, signed in green by {villain.name}. {witness} has
          written "LIAR" on the title page, and the author's room number at the inn.
      - id: head-shot
        at: scene
        to: [rival]
        misleads: "{rival} is the killer."
        text: >-
          Outside, in trampled ground, lies a signed photograph of someone in a long coat: "{rival.name}. I was here
          {day.murder} night."
      - id: query-letter
        at: scene
        to: [friend]
        text: A letter from fact-checker {friend.name} thanks {witness} for talking, and has a frightened postscript.
        handout:
          title: The fact-checker's letter
          text: >-
            Dear {witness.name},


            Thank you for the two hours on {day.taped.date}, and the sandwich (egg). Your account differs from our
            author's preface in nineteen places. As our rules require, I have put all nineteen to the author for
            comment.


            Yours accurately, {friend.name}


            P.S. The author's only comment was to ask whether you live alone. That is not a usual comment. Please call
            me.
      - id: copy-order
        at: scene
        to: [records]
        text: >-
          A list is headed "To prove it." Everything is crossed off but "Get the {year} file from {records}."
      - id: tracked-in
        at: scene
        to: [site]
        text: >-
          Your boot print is perfectly clean. A smudged one beside it, which police missed, is full of
          {incident.residue} from {site}.
      - id: machine
        at: scene
        to: [boss]
        check: tech easy
        text: >-
          A deleted phone message: "It's {boss.name}. Don't talk to that checker. It isn't me you should be scared of."
      - id: room-key
        at: scene
        to: [room]
        check: search easy
        text: "{here.hiding}, where police were meant to look, is a key to {room}. Your names are on the tag."
      - id: unsent-apology
        at: scene
        to: [kin]
        text: >-
          An envelope for {kin.name} holds one line so far: "I should have come to you about your {lost.father} long
          ago."

      - id: too-good
        at: morgue
        to: [villain]
        text: >-
          "Your hairs were in the victim's fist, all facing one way, with a dab of green ink. The only person I know who
          uses green is {villain.name}."
        handout:
          title: The examiner's note
          text: >-
            Re: {witness.name}, {witness.age}. Died {day.murder}, {hour}.


            Right fist held six hairs. They were combed. Nobody tears combed hair from an attacker, and the fingers were
            closed afterward. Speck of green ink on the thumb, not the victim's.


            In twenty years I have been left one usable clue, and it was a wallet. Here I have eleven.


            Raised this at the briefing. Was lent a magazine.
      - id: federal-hold
        at: morgue
        to: [agent]
        text: >-
          "{agent.name} sat up all night with the body, apologizing. Said that if you came, I should send you over to
          the sheriff's break room."
      - id: bad-confession
        at: morgue
        to: [rival]
        misleads: "{rival} had inside knowledge, and is guilty."
        text: >-
          "One {rival.name} has confessed, and got the wounds all wrong. Had the time right, though, and we never
          released that."
      - id: swab
        at: morgue
        to: [site]
        text: >-
          "The killer left {incident.residue} on the clothes. That's from {site}, and it's the one clue that wasn't
          laid out for me."
      - id: pocket-slip
        at: morgue
        to: [records]
        text: In {witness}'s pocket was a request slip from {records}, for "everything on {incident.name}."
      - id: spelling
        at: morgue
        to: [friend]
        text: >-
          "A fact-checker, {friend.name}, came to confirm the death. Said, 'I did this,' and asked for somewhere to
          hide. I suggested the laundromat."
      - id: old-editor
        at: morgue
        to: [elder]
        check: medicine easy
        text: >-
          The county's index has one death like this, long ago. The note says, "Ask the newspaper's {elder.name}, who
          keeps all the stories."

      - id: dedication
        at: villain
        to: [next]
        scare: riddle easy
        text: >-
          A proof of the dedication lies on the bed. It mourns {agent.name}, killed on {day.showdown} night at
          {gathering.venue}. "Printers," says {villain}, turning it over.
        handout:
          title: The dedication, second printing
          text: >-
            For {agent.name}, who stood alone at {gathering.venue} on the night of {day.showdown.date}, so that the rest
            of us could sleep.


            You believed me when it was not yet fashionable. I would give every word of this book to have you back.


            (In green ink: "Every word" is too much. Try "almost anything." Hold this page until after {day.showdown}.)
      - id: bookmark
        at: villain
        to: [key]
        text: >-
          {villain}'s bookmark is a postal receipt from {day.mailed.date}, four days before the murder. It is noted in
          green: "Last chapter, with {witness}'s death."
        handout:
          title: The postal receipt
          text: >-
            {town|upper} POST OFFICE. {day.mailed.date}, 9:14 am.


            Large envelope, 16 sheets, $2.90. Hand canceled across all seams, at customer's request.


            From: {villain.name}. To: {villain.name}, Box 114, {town}.


            Anything liquid, fragile or hazardous? Customer laughed.


            Box lobby is open 24 hours.


            (In green ink: Last chapter, with {witness}'s death. Done! Deductible.)
      - id: scar
        at: villain
        to: [mercy]
        text: >-
          {villain} shows you a huge bite scar. "Between us, I did see one monster, in a barn. If {friend.name} stood up
          and said that it checked out, I think I'd confess to anything."
      - id: research-trip
        at: villain
        to: [site, records]
        text: >-
          "Start where I did, at {records}. I haven't been near {site} in years." There is {incident.residue} in
          {villain.his} cuffs.
      - id: best-reader
        at: villain
        to: [agent, rival]
        text: >-
          "{agent.name} is my ideal reader. Do go and be interrogated. And if you see {rival.name}, who runs my errands,
          I'm out."
      - id: iou
        at: villain
        to: [secret]
        check: sneak average
        miss: The guard walks them out.
        text: >-
          In a drawer: "Received from {rival.name}, the subjects' comb, boots and receipts. I owe one chapter."
      - id: acknowledgments
        at: villain
        to: [boss, elder]
        text: >-
          The new preface thanks {elder.name}, "who taught me," and {boss.name}, "who knows what we owe each other."

      - id: bait
        at: agent
        to: [next]
        text: >-
          "{day.showdown} night I'll be alone at the lectern at {gathering.venue}, with no vest. The author's idea.
          Asked how I'd like to be remembered, too."
      - id: guard-log
        at: agent
        to: [key]
        text: >-
          "The last chapter covers this murder, so it's barely begun." But the guard's log for {day.mailed.date}, days
          before the murder, says, "Author mailed envelope marked LAST CHAPTER to own box, 114."
      - id: source
        at: agent
        to: [villain]
        text: >-
          "{villain.name} has told me where to find every hair you ever dropped. Go to the inn, and look that person in
          the eye."
      - id: crank
        at: agent
        to: [rival, friend]
        text: >-
          "I've got {rival.name} confessing one minute and blaming a costume the next, and {friend.name} claiming that
          you didn't. What do you pay these people?"
      - id: off-limits
        at: agent
        to: [site, records]
        text: >-
          "{witness} spent that last week at {records}. And there've been lights at {site}, but the author says not to
          waste people on it."
      - id: wall-map
        at: agent
        to: [room]
        check: search easy
        text: >-
          A tip in green ink is pinned to the map: "They are staying at {room}. Don't look until after the launch."
      - id: call-list
        at: agent
        to: [boss, kin]
        text: >-
          "{witness}'s last calls were to {boss.name} and {kin.name}. Something about {year}. It isn't in the book, so I
          haven't followed up."

      - id: stand-in
        at: rival
        to: [next]
        text: >-
          "The author had me lie down by the lectern at {gathering.venue}, to check the view for {day.showdown} night.
          Said I was just {agent.name}'s size."
      - id: held-to-light
        at: rival
        to: [key]
        text: >-
          "I peeked at the last chapter, looking for me. It had {witness} dead. That was {day.mailed.date}, days early.
          Then the author sealed it, and mailed it to Box 114."
      - id: driver
        at: rival
        to: [site, villain]
        text: >-
          "I've carried {villain.name}'s bags all over. One really heavy one went out to {site}. You'd think that would
          rate a paragraph."
      - id: told-the-law
        at: rival
        to: [agent, records]
        text: >-
          "I told {agent.name} all this. And how I first saw {witness} at {records}, crying over a file. Not one note
          was taken."
      - id: comb
        at: rival
        to: [secret]
        check: talk average
        miss: "{rival} sulks, and owns up by phone at 3 am."
        text: >-
          "All right. I took your comb, and the boots, and the receipts. The author said it was for color. I was
          supposed to get a chapter."
      - id: fellow-sufferer
        at: rival
        to: [friend, elder]
        text: >-
          "{friend.name} is in the laundromat, and says I can't be verified. So I tried the old editor, {elder.name},
          who seemed to know what I'd seen."

      - id: obituary
        at: records
        to: [next]
        text: >-
          Left in the copier is an obituary for {agent.name}, corrected in green: "died {day.showdown} night at
          {gathering.venue}."
      - id: borrowed-tape
        at: records
        to: [key]
        text: >-
          A clerk lent {villain} tape on {day.mailed.date}, to seal a chapter for post office Box 114. "It began with
          {witness}'s murder. But {witness} was in here the next week, alive."
      - id: byline
        at: records
        to: [villain, boss]
        text: >-
          "{incident.headline}," by {villain.name}, {year}. It quotes {boss.name} at length, and {witness}, who was
          there, not at all.
      - id: checked-out
        at: records
        to: [past]
        check: research easy
        text: >-
          {incident.proof_paper} {villain} signed this out in {year}, and never printed a word of it.
      - id: floor-plan
        at: records
        to: [site]
        text: >-
          The plan of {site} has a new note on it, in green: "Room to practice. Nobody comes."
      - id: other-readers
        at: records
        to: [friend, agent]
        text: >-
          {friend.name} has copied the whole {year} file, and left a set marked "For {agent.name}. PLEASE read." It has
          not been collected.
      - id: letters-page
        at: records
        to: [elder, kin]
        text: >-
          Every year, {kin.name} writes to the paper that {lost} was libeled. Once the editor, {elder.name}, answered in
          print: "I know."
      - id: signature
        at: records
        to: [official]
        text: >-
          The {year} report is signed by {official.name}. Its grammar has been improved in green ink.
      - id: clippings-of-me
        at: records
        to: [rival]
        text: >-
          Somebody has slipped a homemade clipping into this week's paper: "{rival.name|upper} SAW KILLER, IS
          AVAILABLE."

      - id: dummy
        at: site
        to: [next, agent]
        scare: shock easy
        text: >-
          A ruined dummy in a gray raincoat stands at a plank lectern, tagged {agent.name|upper}. Chalked beside it:
          "{gathering.venue|cap}, {day.showdown} night. Forty seconds."
      - id: carbon
        at: site
        to: [key]
        text: >-
          An unsigned carbon of the book's last chapter, dated {day.mailed.date}, describes {witness}'s murder four days
          early. Green ink adds, "Signed original mailed to self, Box 114."
        handout:
          title: The carbon
          text: >-
            KIND STRANGERS. Last chapter. {day.mailed.date}.


            They came for {witness.name} on a {day.murder}, at {hour}, when a person has stopped expecting anything of
            the day. {witness} had never done a remarkable thing, except once to see something and keep quiet. They were
            gentle about it. They always are. One of them dropped a comb.


            (In green ink: Signed original mailed to self, Box 114. Buy milk. Bring comb.)
      - id: spoils-it
        at: site
        to: [past]
        text: >-
          {incident.proof_site} An old note in {villain}'s green ink adds, "Spoils my story. Leave out."
      - id: plaque
        at: site
        to: [villain, records]
        text: >-
          A tourist plaque says, "Made famous by {villain.name}. Learn more at {records}." Someone who comes here often
          has polished the name.
      - id: thrown-away
        at: site
        to: [mercy]
        check: search average
        text: >-
          A scrap in green ink: "The thing in the barn was real. If {friend} would stand up and say so, I could stop,
          and tell them all of it."
      - id: wreath
        at: site
        to: [kin, rival]
        text: >-
          A wreath from {kin.name} has a note on it. "To {rival.name}: I saw you unload that bag. Stop parking on my
          {lost.father}'s flowers."

      - id: the-tape
        at: friend
        to: [past]
        must: yes
        text: >-
          {friend} plays a tape of {witness}: {incident.testimony} Then, "I told {villain.name} all that in {year}."
      - id: caption
        at: friend
        to: [next, agent]
        text: >-
          "I was sent a photo caption to check. 'Where {agent.name} fell: {gathering.venue}, {day.showdown} night.' I
          can't confirm it. It hasn't happened."
      - id: habit
        at: friend
        to: [key]
        text: >-
          "The author mails each finished chapter to Box 114, for the postmark. The last went {day.mailed.date}, and its
          title is '{witness} Dies.' Look at the date."
      - id: it-stands
        at: friend
        to: [mercy]
        text: >-
          "The author saw a monster in a barn, and once told me, drunk, 'Say in public that it's true, and I'll confess
          to the rest.' It is true. I'd never work again."
      - id: expenses
        at: friend
        to: [secret, rival]
        text: >-
          "Here's the author's expense sheet. Postage due, nine parcels from {rival.name}. Contents: your hair, your
          boots and your trash."
      - id: second-sources
        at: friend
        to: [boss, official]
        text: >-
          "I need a second source on {year}. {boss.name} and {official.name} both hung up on me. They might be more
          afraid of you."
      - id: mileage
        at: friend
        to: [site, hall]
        text: >-
          "The author claims mileage to {site} every night, and has moved one carton at {hall} three times. Neither is
          research."

      - id: my-fault
        at: elder
        to: [past]
        text: >-
          "{villain} had it cold that {boss} caused {lost}'s death. Then said the other way read better. It did, and I
          ran it."
      - id: old-trick
        at: elder
        to: [key]
        text: >-
          "I taught {villain} to mail finished work to Box 114, for the postmark. On {day.mailed.date} I heard,
          'Ending's mailed. Poor {witness}.' {witness} wasn't dead yet."
      - id: one-true-thing
        at: elder
        to: [mercy]
        text: >-
          "{villain} saw something in a barn, and is sick with not being believed. Let that checker vouch for it in
          public, and you'll get a full confession."
      - id: go-ask
        at: elder
        to: [boss, official]
        text: >-
          "Who benefits? {boss.name} got to be a hero, and {official.name} got a pension. Go knock. Wipe your feet."

      - id: hero
        at: boss
        to: [past]
        text: >-
          "Don't hurt me. {lost} died because of me, and {villain} knew it. Said that I'd make a better hero than
          a crook."
      - id: good-seat
        at: boss
        to: [next, hall]
        text: >-
          "{villain} wants me at {hall} on {day.showdown} night, to say that I saw you kill {agent.name}. If I fluff my
          lines, there'll be a new book about me."
      - id: landlord
        at: boss
        to: [room, site]
        text: >-
          "I only did two favors. I told {villain} how to get into {site}, and I booked {room} in your names."
      - id: cosigner
        at: boss
        to: [official, elder]
        text: >-
          "Why pick on me? {official.name} signed the report, and {elder.name} printed it. They both live alone."

      - id: shrine
        at: room
        to: [next]
        text: >-
          Photographs of {agent.name} cover one wall, with the eyes scratched out. Your own handwriting says,
          "{day.showdown} night, {gathering.venue}."
      - id: parcels
        at: room
        to: [secret, rival]
        text: >-
          The dirty laundry really is yours. It came in parcels from {rival.name}, each marked "More of their stuff. How
          is my chapter coming?"
      - id: prop-list
        at: room
        to: [key]
        check: search average
        text: >-
          Under the mat, a checklist in green: "Dress room to match last chapter (mailed to self {day.mailed.date}, Box
          114). Then do {witness}, as written."
      - id: tickets
        at: room
        to: [hall]
        text: One ticket for each of you is fanned out on the dresser, with a floor plan of {hall}.

      - id: last-call
        at: kin
        to: [past]
        text: >-
          "{witness} phoned me, crying. Said that {incident.cleared}, and it was {boss}'s doing, and {villain} always
          knew."
      - id: trash-picker
        at: kin
        to: [secret]
        text: >-
          "I follow {villain} around. Twice I've seen {rival.name} hand over a bag and say, 'Straight out of their
          car.'"
      - id: next-box
        at: kin
        to: [key]
        text: >-
          "I was behind {villain} in the post office on {day.mailed.date}. The envelope was for Box 114, and said 'Last
          chapter: {witness}'s murder.' I took it for a figure of speech."
      - id: duck-pond
        at: kin
        to: [official, room]
        text: >-
          "{official.name} signed the lie, and watches that inn all night. And why does {villain} take groceries to
          {room}?"

      - id: four-pages
        at: official
        to: [past]
        text: >-
          "I knew that {boss} was to blame. So did {villain}, who read my false report, and offered to make it more
          convincing."
      - id: fire-escape
        at: official
        to: [site, room]
        text: >-
          "That author comes down the inn's fire escape every night. Some nights it's toward {site}, and some toward
          {room}."
      - id: quarrel
        at: official
        to: [secret]
        text: >-
          "{rival.name} was under the author's window, yelling, 'I robbed my own colleagues for you! You said it was for
          color!'"

      - id: tape-mark
        at: hall
        to: [next]
        text: >-
          The running order for {day.showdown} night ends at "{agent.name}, alone." Every camera is aimed at the floor
          beside the lectern, and the carpet there has been taken up.
      - id: display-case
        at: hall
        to: [secret]
        text: >-
          A glass case shows your lost socks and coffee cups. A card has been added by hand: "Stolen for the author, at
          great risk, by {rival.name}."
      - id: door-list
        at: hall
        to: [kin, friend]
        text: >-
          The door list says to let you straight in. It says to keep out {kin.name}, and to keep {friend.name} away from
          the microphone.

beat:
  - id: last-chapter-finale-fruit-basket
    suits: {plot: [last-chapter-finale]}
    day: opening
    time: night
    text: "{villain} sends a fruit basket to {frame.base}, and a photographer."
    stuck:
      text: The card says, "Come and give your side. {villain.name}."
      to: villain
  - id: last-chapter-finale-second-confession
    suits: {plot: [last-chapter-finale]}
    day: opening
    time: night
    text: "{rival} confesses again, on local radio, and is cut off for the farm prices."
    stuck:
      text: "They hear {rival.name} say, \"Well, I did see it.\""
      to: rival
  - id: last-chapter-finale-night-watch
    suits: {plot: [last-chapter-finale]}
    day: opening
    time: night
    text: "{agent} parks outside {frame.base}, and rereads the magazine until dawn."
    stuck:
      text: "{agent} knocks, to borrow a flashlight and ask why they do it."
      to: agent
  - id: last-chapter-finale-dress-rehearsal
    suits: {plot: [last-chapter-finale]}
    day: eve
    time: night
    text: "{villain} rehearses at {site}, and cuts the murder by ten seconds."
    stuck:
      text: A reader asks them, "Was that you, out at {site}?"
      to: site
  - id: last-chapter-finale-will
    suits: {plot: [last-chapter-finale]}
    day: eve
    time: noon
    text: "{agent} makes a will. {villain} witnesses it, and suggests a better opening."
    stuck:
      text: "{agent} asks them for one last interview."
      to: agent
  - id: last-chapter-finale-weeding
    suits: {plot: [last-chapter-finale]}
    day: eve
    time: noon
    text: "{villain} offers to buy the whole {year} file, as a keepsake, and is refused."
    stuck:
      text: A clerk phones from {records}, wanting to know what is in it.
      to: records

twist:
  - id: last-chapter-finale-book-club
    suits: {plot: [last-chapter-finale]}
    kind: innocent
    theme: fans
    say: >-
      Five people in matching sweatshirts have surrounded you, at a respectful distance. The leader holds a can of wasp
      spray and a list. "We're the Thursday book club, and this is a citizen's arrest. But first, we had some discussion
      questions."
    text: >-
      A book club led by {stranger.name} tries to arrest the hunters. Its members read closely, and have noticed that
      the dates do not add up.
    newcomer: {job: retired English teacher, age: [62, 76], good_at: [research]}
    check: talk average
    success: >-
      The club changes sides, and clears an aisle at the launch. Each hunter gets [edge] on getting through the crowd.
    failure: The nearest hunter is sprayed, and takes [hindrance] on searching until morning.

  - id: last-chapter-finale-new-plant
    suits: {plot: [last-chapter-finale]}
    kind: law
    theme: search
    say: >-
      Your glove box will not shut. The trouble is a wallet, and the license in it is {witness.name}'s. Two blocks back,
      a cruiser pulls out, in no hurry, and puts on its lights.
    text: "{villain} has planted the victim's wallet in their car, and phoned in a tip."
    check: [sneak average, talk hard]
    success: >-
      The deputy leaves with nothing. There is a green thumb smudge on the license, too blurred to prove anything.
    failure: >-
      They are held for three hours, until {agent} has them let go. The deputy keeps the best weapon in the car.

  - id: last-chapter-finale-look-alike
    suits: {plot: [last-chapter-finale]}
    kind: rival
    theme: mob
    needs: [rival]
    say: >-
      There is shouting behind the feed store. Four of {witness}'s cousins have somebody down, who is wearing a jacket
      just like yours. It is {rival}, who could stop this with a word, and is saying, "Yes, I'm one of them. That's
      {rival.last}, do you want it spelled?"
    text: "{rival} has dressed as one of the hunters, and is taking a beating meant for them, happily."
    effect: >-
      Whoever wades in takes [light harm], and at the showdown {rival} steps in front of the first attack on that
      hunter. Left there, {rival} comes to the launch on crutches, and can hold no door.

  - id: last-chapter-finale-offer
    suits: {plot: [last-chapter-finale]}
    kind: betrayal
    theme: money
    phase: middle
    needs: [villain]
    say: >-
      One of you finds a note in a pocket, in green ink. "You were always my favorite. Every such gang has one who was
      led astray. Sign the enclosed, and I will write you that way. You could go home." The enclosed is a statement
      against the others.
    text: "{villain} privately offers one hunter a way out. Pick whoever has most to go home to, and pass the note."
    effect: >-
      A hunter who shows the others gets [reward]. One who signs, or pretends to, is given a front seat at the launch,
      and starts the fight beside {agent}.

  - id: last-chapter-finale-box-rent
    suits: {plot: [last-chapter-finale]}
    kind: luck
    theme: mail
    phase: middle
    needs: [key]
    say: >-
      A letter carrier stops you, looking both ways. "You're them. In Chapter Three you burn down a house in Ohio. That
      was my sister's, and she's told me what was in it. She sleeps fine now. Is there anything that the post office can
      do for you?"
    text: Letter carrier {stranger.name} knows that the book is wrong, because the hunters once saved a sister.
    newcomer: {job: letter carrier, age: [35, 58], good_at: [talk]}
    effect: >-
      {stranger} opens Box 114 with no roll, if it is still full, and comes to the launch to swear to the postmark. The
      envelope then counts as proof even if the hunters have opened it.

  - id: last-chapter-finale-applause
    suits: {plot: [last-chapter-finale]}
    kind: place
    theme: crowd
    phase: showdown
    say: >-
      Somebody starts to clap, and it spreads. "It's a reenactment," a woman tells her husband. "Those aren't even the
      real ones." People are leaving their seats, and coming closer for pictures.
    text: Once the fight starts, the audience takes it for part of the launch, and crowds in around the killer.
    check: talk average
    success: Told that the show needs room, they form a tidy ring. The next hunter to act gets [edge].
    failure: >-
      A reader gets between them and the killer. One hunter loses a turn hauling him clear, or takes [light harm].

  - id: last-chapter-finale-errata
    suits: {plot: [last-chapter-finale]}
    kind: luck
    say: >-
      A slip of paper is under your wiper. "Page 212 has you in Tulsa on a night when page 190 has you in Maine. I have
      flagged this four times. Could you confirm which? Or neither? {friend.name}, fact-checking. Please. I am not
      sleeping."
    text: >-
      {friend} has found that the book puts the hunters in two places at once, and wants their side of it.
    reveals: friend
    effect: >-
      Ask the players where they really were. If they give {friend} a true alibi, however strange, they get [edge] on
      their next roll to talk with the law.
