format: 1

# The idea: the voice behind the door knows only what it has been told, and there is one thing that nobody has told it.
plot:
  - id: collector-finale
    name: The hanging of the door
    tags: [deaths]
    suits: {threat: [predator], weakness: [body], incident: [ordeal], arc: [collector]}
    years_ago: [17, 26]
    days: {arrival: -12, first: -7, second: -2, eve: 1, showdown: 2, after: 3}
    figure: "{threat.guise}"
    words:
      in_turn:
        - It's only me. I forgot my key.
        - Why did you have to ask me that?
        - I can be anyone you're missing.
        - Don't get up. I let myself in.
    oddity: people {frame.where} have begun airing out the bedrooms of their dead, and buying their favorite cereal
    tagline: Two mourners asked their dead a question. Both got the wrong answer, and a visit.
    sought: finding the one thing that the voice has never been told

    roles:
      lost:
        age_then: [30, 40]
        dead: yes
        job: "{incident.jobs.lost}"
        line: Shut the creature in, from the far side, in {year}. Died there, and was never found.
      villain:
        age: [54, 64]
        part: culprit
        build: ordinary
        good_at: [tech, talk]
        job: house restorer
        suits: {manner: [quiet, determined, driven]}
        line: >-
          Built the door for a dead daughter, and will not believe that it kills. "Junie went out for milk, and never
          got home. I'm only letting her in."
      friend:
        age: [60, 71]
        build: ordinary
        good_at: [search, lore]
        job: estate-sale picker
        suits: {manner: [frank, wise, instinctive]}
        line: >-
          Scouted disasters for {villain}, and is ashamed. Makes the mourners' coffee, so as to keep an eye on them.
      rival:
        age: [34, 50]
        build: tough
        good_at: [force, track]
        job: monster hunter
        suits: {manner: [aggressive, loner, hard-headed]}
        line: >-
          Has always burned bad places, but the door will not burn. Has bought a hundred feet of rope, and feels
          foolish.
      agent:
        age: [36, 52]
        build: armed
        good_at: [search, research]
        job: federal investigator
        suits: {manner: [vigilant, stoic, cynical]}
        line: >-
          Came to arrest {villain}, and heard a dead brother, Teddy, behind the door. Is secretly the second volunteer.
      holder:
        older_than: {lost: [-27, -23]}
        family: lost
        part: next
        build: ordinary
        suits: {manner: [brave, determined, instinctive]}
        line: >-
          {lost}'s {holder.son}. Has volunteered to hold the door, and expects to walk back out with {lost}.
      doubter:
        age: [52, 66]
        dead: yes
        line: Caught the voice pretending to be {doubter.his} dead twin. The second to die.
      leader:
        age_then: [36, 46]
        dead: yes
        job: former {incident.jobs.leader}
        line: A survivor of {year}, who could tell that the voice was not {lost}'s. The first to die.
      mate:
        age_then: [26, 38]
        suits: {manner: [quiet, cowardly, vigilant]}
        line: >-
          A survivor, who once told {villain} the truth. "{lost} went through a gap, and shut it behind {lost.him}."
      third:
        age_then: [21, 30]
        off_stage: yes
        job: former {incident.jobs.third}
        line: A survivor, who moved overseas, and hangs up on anyone from {town}.
      witness:
        age_then: [30, 44]
        job: former {incident.jobs.witness}
        suits: {manner: [stoic, wise, frank]}
        line: Led the rescue in {year}. "I've been invited to meet the one I didn't find. I'm not going."
      examiner:
        age: [34, 62]
        called: last
        job: medical examiner
        suits: {manner: [frank, cynical, vigilant]}
        line: Has never known so many people to ask for their old death certificates to be canceled.
      sheriff:
        age: [42, 60]
        called: last
        build: armed
        good_at: [search, talk]
        job: sheriff
        suits: {manner: [hard-headed, aggressive, stoic]}
        line: >-
          Suspects {rival}. "A grief club with a door is no crime. Threatening its members is."

    scenes:
      - id: scene2
        draw: place
        suits: {place: [home]}
        victim: doubter
        carries: [scene]
        start: yes
      - id: scene1
        draw: place
        suits: {place: [home, outbuilding]}
        victim: leader
        carries: [scene]
        start: yes
        length: standard
        absent: It has been cleaned. A neighbor says that {scene2} has not.
      - id: morgue
        draw: morgue
        host: examiner
        victim: doubter
        carries: [body]
        start: yes
        about: "Both died alike, at {hour}. {examiner} helps anyone who agrees that the dead stay dead."
      - id: villain
        carries: [notes]
        notes:
          in_turn:
            - Under the truck's wiper, a warning from {doubter}
            - In the glove box, a page that {doubter} mailed to {villain}
        about: >-
          Oiling a hinge on a tailgate behind the lumberyard. Gentle, sleepless, and glad to see them. Says that Junie
          never got home.
      - id: holder
        about: >-
          Found {holder.where}. {lost}'s {holder.son}, happy for the first time in years. Talks to anyone who asks about
          {lost}.
      - id: rival
        carries: [eyewitness]
        victim: doubter
        about: >-
          Hiding at the car wash. {rival.he} was watching over {doubter}, and was too slow. Talks if nobody rubs it in.
      - id: records
        like: incident.records
        carries: [archive]
      - id: site
        like: incident.site
        about: >-
          The door stands by the way in, strapped and ajar. To a lone visitor, it speaks as someone whom they have lost.
        carries: [haunt]
      - id: friend
        length: standard
        carries: [elder]
        about: >-
          In a van full of lamps, outside the Grange. {friend.he} was raised on old stories, and longs to make amends.
      - id: agent
        length: standard
        about: >-
          In a parked sedan, holding an unserved warrant. {agent.he} shares the file freely, but will not discuss
          {agent.his} dead brother.
      - id: hall
        length: long
        word: grange
        name: the Grange hall
        look: A dozen cots stand in rows. Beside each is a second cot, freshly made, that nobody has slept in.
        access: The mourners sleep here, and welcome anyone who has lost somebody. Scoffers are shown out.
        absent: A dozen mourners are staying there. All have cards from {villain}, and none will hear a word against it.
      - id: mate
        length: long
        about: >-
          Found {mate.where}. A survivor of {year}, who has not gone near the door. {mate.he} talks once told that
          {lost}'s {holder.son} is in danger.
      - id: garage
        length: long
        spare: yes
        word: garage
        name: the rented garage
        look: Shavings lie ankle deep around two empty sawhorses. A porch light has been wired to the wall, and left on.
        access: "{villain} sleeps here, when {villain.he} sleeps. The door is never locked."
        absent: "{villain} has swept it out, and paid up."
      - id: witness
        length: long
        spare: yes
        about: >-
          Splitting kindling at home. {witness.he} led the rescue, has kept every note, and talks to whoever stacks.

    truth: >-
      In {year}, {incident.ordeal} One, {lost.name}, crossed into the dark beyond, and shut something in: {threat.kind}.


      {villain.name} has built a door there, for a dead daughter, Junie. The creature answers to her name, and slips out
      to kill doubters. On {day.showdown} the last hinge goes on, while {holder.name} holds the door from the far side.
      {friend.name}, {rival.name} and {agent.name} have followed it here. {villain} has never told anyone that
      {villain.he} locked Junie out, the night she died. Ask the voice about that, and it is unmasked. Then end it by
      {weakness.deed}.
    rules: >-
      In the doorway it passes for anyone's dead, but knows only what it has been told. It roams the county from dusk to
      dawn, and at {hour} kills whoever has caught it in a lie. It cannot be ended until the door opens wide, and then
      it kills freely.

    revelations:
      next:
        name: "{holder} is next"
        text: "{holder} will hold the door from the far side, on {day.showdown} night at {site}."
      key:
        name: the locked door
        text: "{villain} locked Junie out on the night that she died, and has never told the voice."
      past:
        name: what {lost} did
        text: "{lost} crossed over alive in {year}, and shut the way. That is why {villain} chose this place."
      secret:
        name: the second volunteer
        text: "{agent} has promised to hold the door if {holder} does not."
      mercy:
        name: Junie's message
        text: "{villain} carries a last message from Junie, and has never dared to play it."

    timeline:
      - day: arrival
        text: "{villain} sets up the door on two hinges, and cannot bear to shut it. Invited mourners begin visiting."
      - day: first
        text: "Survivor {leader.name} tells the voice that it is not {lost}, and dies that night."
      - day: second
        text: "{doubter.name} traps it with a question, and dies that night."

    opening: >-
      On {day.second} night {doubter.name} was found {scene2.found}, {threat.corpse}. On {day.first.date} it was
      {leader.name}, {scene1.found}. Both had lately told friends to expect wonderful news. The bodies are at {morgue}.
    news:
      title: Second death in grief circle
      text: >-
        {doubter.name}, {doubter.age}, was found dead late {day.second}, five nights after {leader.name}, {leader.age}.
        Both had joined a group for the bereaved that has lately drawn visitors from several states. Members declined to
        be named, but said that they were not downhearted, and that the two would probably be back. Sheriff
        {sheriff.name} is seeking a stranger who smells of gasoline. The bodies remain at {morgue}.
    wrong_answer: >-
      {rival} threatened both victims, and fled the second death. But {rival.he} was trying to scare them to safety.
    refuted_by: what

    countdown:
      - day: opening
        time: night
        text: "{villain} leaves each hunter a card: \"Bring anyone you are missing.\""
        stuck:
          text: "{villain} is still outside, and offers coffee."
          to: villain
      - day: eve
        time: noon
        text: Deputies impound {rival}'s gas cans, and search for their owner.
        stuck:
          text: "{rival} phones: \"I saw it. Come alone.\""
          to: rival
      - day: showdown
        time: afternoon
        text: "{holder} buys groceries for two."
        stuck:
          text: "{friend} calls: \"{holder.name} is going through, tonight, at {site}.\""
          to: next
      - day: showdown
        time: "{hour}"
        text: "The hinge goes on. {it} {threat.kills} {holder}."
        victim: holder
        instead: "{agent} holds the door instead, and the creature turns on {agent.him}."
      - day: after
        text: It starts on the other mourners. More things line up behind the door.

    answers:
      happened: Two people caught it lying.
      went: Back through the door at {site}.
      wants: The door open for good.
      hidden: Junie did get home.

    if_they:
      sweep for EMF: "{threat.emf}, at both deaths, and at the door."
      test the voice: It fails, and comes for that hunter at {hour}. The ward drives it home.
      wreck or shut the door: Nothing marks or moves it. It is ajar again by dusk.
      confront {villain}: >-
        "Junie will tell me herself, on {day.showdown}. It's her birthday."
      remove {holder} or {villain}: Another volunteer is ready, and any mourner can drive a screw.
      call the police: Sheriff {sheriff} visits the door alone, and comes back on its side.

    rulings:
      The night that Junie died: >-
        She had lost another key, so {villain} locked up to teach her a lesson, and lay listening to her knock. She left
        the milk on the step, set off for a friend's house, and was hit by a truck. If the first builder has died, the
        successor was the lodger, who heard her too, and now carries the phone.
      The voice: >-
        It takes its sound from the listener's memory, and its facts from what people say at the door. Until the
        showdown it speaks only to lone visitors, and {villain} excuses any reported mistake: "The dead forget things."
        It does not understand writing. Whoever tells it about the locked door spoils the question, and then only
        Junie's message will convince {villain}.
      The door: >-
        It was hauled in on a hand truck, and has rooted where it stands. The straps keep it to a gap of one foot, and
        cannot be undone before {hour} on {day.showdown}, when the way is thinnest. Until then the creature only flees
        through the gap when beaten. {villain} has a drawer of spare hinges.
      The clock: >-
        {villain} drives one screw on each of turns 2, 3 and 4, but only while somebody holds the door from the far
        side. The attack on that person begins on turn 2, and kills after three undisturbed turns. Any hit or use of the
        ward restarts the count. Once all three screws are in, a turn of hard force is needed to swing the door at all.
      Drawing it out: >-
        In the doorway it can fight, but ducks back from anything that would end it. Any question that catches it lying
        brings it out after the asker, and the mourners then see what it is. Only the question about Junie's last night
        also stops {villain}. The voice answers, "I never got home, {villain.dad}. You know that."
      Fetching someone back: >-
        The door is one turn from the hunters. Hauling a volunteer back takes a turn and an average force check, or no
        check with {rival}'s rope. Beyond the sill are cold, darkness and a bare floor. Anyone who is there when the
        door is shut or locked is gone for good.
      Junie's key, if they have it: >-
        It will not turn until the straps are off. From turn 1, a hunter at the door can spend a turn to shut and lock
        it, with no check, however many screws are in. That throws the creature out on this side, unmasked, and it uses
        the weaker stats from then on. It must still be ended by its own weakness. With no key, the door springs open
        again until the creature is dead.
      The three allies: >-
        {friend} leads the mourners clear in two turns, once they have seen the creature. {rival} anchors the rope, or
        fights, as asked. {agent} stops at the sill on an average talk check, or with no check if the hunters have ever
        answered {agent.him} honestly about the dead, and then guards {holder}.
      Junie's message: >-
        The phone is in {villain}'s shirt pocket, and the code is her birthday. Once the creature is unmasked, {villain}
        plays it on an average talk check, or for anyone who has been kind. Before that it must be stolen, with a hard
        sneak check. "It's me. Okay, fair. I'm walking over to Dee's, so don't get up. Milk's on the step. And keep it
        locked, {villain.dad}, I mean it, there's all kinds out here. Love you. Night."
      What happened in {year}: >-
        The survivors said that {incident.parting}. In truth a gap had opened beside them, and something in it was
        calling in the voices of their dead. {lost} went in, and pulled it shut. Nobody else living has ever crossed, so
        the way is thinnest here.

    showdown:
      where: "{site}"
      day: showdown
      time: "{hour}"
      look: >-
        The straps drop, and a door of forty different woods swings wide. {threat.entrance} "There's my girl," says
        {villain}.
      crowd: >-
        A dozen mourners hold spare coats, and each sees their own dead. {friend} and {agent} stand among them. {rival}
        has a rope.
      features:
        - A porch light on a pole.
        - Two ratchet straps.
        - A chest of chisels.
      turns:
        - "{holder} steps through, and takes the door's weight. {it} says, \"{plot.words}\""
        - "{villain} drives the first of three screws. {holder} {threat.onset}."
        - "If attacked: {threat.tactic}"
      surprise: >-
        When {holder} is pulled clear, {agent} lays down the badge, and steps up to hold the door instead.
      choice: >-
        Asked where it left the milk, the creature guesses wrong, and leaves the doorway to kill the asker. Afterward
        the door remains. They can let {villain} go through, to pull it shut forever. Or play Junie's message, and
        {villain} takes it apart. Or lock it, if they have her key.
      stage:
        text: Get through the mourners, and question the voice in {villain}'s hearing.
        check: [talk average, force average]
        miss: Another screw goes in.

    aftermath:
      Shut from inside: >-
        {villain} hands over the tools, and goes. The door falls into lumber. Somebody is heard saying sorry.
      Taken apart: "{villain} pleads guilty, and mails every piece home first. {incident.peace}"
      Locked: "{villain} is arrested on the doorstep, still knocking. The key is theirs to guard for life."
      Failed: "{villain} is killed last. {friend} and {rival} stay to guard the road, and {agent} is never found."
      If they won: >-
        {agent} loses their file, and visits a brother's grave. {friend} drives the mourners home, free. {rival} leaves
        a place standing, and keeps the rope.

chain:
  - id: collector-finale-trail
    suits: {plot: [collector-finale]}
    clues:
      - id: biscuit
        at: scene2
        to: [site, villain]
        must: yes
        text: >-
          {here.surface}, {doubter}'s diary tells of testing a voice behind {villain.name}'s door, at {site}. It knew
          only what it had been told.
        handout:
          title: The diary
          text: >-
            {day.second}. Out to {site} again, for my ten minutes at the door. It is my twin to the life, even the
            whistle on the S.


            But it only ever says things that I said first. So today I told it that Biscuit sends his love. It said,
            "Oh, that dear old cat."


            We never had a cat. I said so. It was quiet, and then it asked where I live.


            Must tell {villain.name} tomorrow.
      - id: get-out
        at: scene2
        to: [rival]
        must: yes
        misleads: "{rival} is the killer."
        text: >-
          A note that smells of gasoline: "Stay away from that door, or you'll end up like {leader}. {rival.name}."
      - id: casserole
        at: scene2
        to: [holder]
        text: >-
          A sympathy card is addressed to the dead {doubter.man}: "Don't worry, I'll look for you too while I'm in
          there. {holder.name}."
      - id: reading-list
        at: scene2
        to: [records]
        text: >-
          {doubter}'s last to-do list says, "Why HERE? Look up {incident.name} at {records}."
      - id: lamp-loan
        at: scene2
        to: [friend]
        text: >-
          A night-light is plugged in, with its tag still on: "No charge. If you hear anything, call me. {friend.name}."
      - id: second-seal
        at: scene2
        to: [agent]
        check: search easy
        text: >-
          {here.hiding} is a federal evidence marker. Someone named {agent.name} searched here before the deputies did.
      - id: potluck
        at: scene2
        to: [hall]
        text: A chore chart puts {doubter} down for breakfasts at {hall}, "for the out-of-town mourners."

      - id: invitations
        at: morgue
        to: [villain]
        text: Each victim carried the same printed card, signed by {villain.name}.
        handout:
          title: The card
          text: >-
            JUNIE IS COMING HOME.


            You are receiving this because you have lost somebody too. I have built a door. It is nearly done, and you
            are welcome to come and talk through it, one at a time. There is no charge, and nothing to believe.


            Bring anyone you are missing. Bring them a coat, as I understand that it is cold there.


            {villain.name}, restorations. Ask behind the lumberyard.
      - id: one-ear
        at: morgue
        to: [site]
        text: >-
          "Each had {incident.residue} in one ear, as if they'd been listening at something. That stuff comes from
          {site}."
      - id: no-embalming
        at: morgue
        to: [holder]
        text: >-
          "{holder.name} came in, and asked me not to embalm them. Said they might be needing their bodies by the end of
          the week."
      - id: caller
        at: morgue
        to: [rival]
        misleads: "{rival} is destroying evidence."
        text: >-
          "Somebody named {rival.name} offered me $300 to cremate them both at once. Had a cut lip, and wouldn't say
          where from."
      - id: old-chart
        at: morgue
        to: [records]
        text: >-
          "{leader} survived {incident.name}, and told a doctor that it would come back to finish. The story's at
          {records}."
      - id: federal-hold
        at: morgue
        to: [agent]
        text: >-
          "{agent.name} put a federal hold on both. Has a file this thick, and asked me whether the dead feel cold."
      - id: splinters
        at: morgue
        to: [friend]
        check: medicine average
        text: >-
          Splinters in {doubter}'s cheek come from five different old buildings. "Show {friend.name}," says {examiner}.
          "That one's been asking about lumber."

      - id: torn-card
        at: scene1
        to: [villain, site]
        text: >-
          {here.surface} is a note for {villain.name}: "Take your door away from {site}. That is not {lost} in there,
          and I told it so."
      - id: unsent-warning
        at: scene1
        to: [holder]
        text: >-
          {leader} had addressed an envelope to {holder.name}. The letter gets as far as, "That voice is not your
          {lost.father}."
      - id: scrapbook
        at: scene1
        to: [records]
        text: >-
          A frame holds one headline, "{incident.headline}." On its back: "The rest is at {records}. None of it is how
          it happened."
      - id: boot-heel
        at: scene1
        to: [rival]
        check: track easy
        misleads: "{rival} stalked {leader}."
        text: Someone stood outside for hours, and dropped a receipt for five cans of gasoline, signed {rival.name}.
      - id: doorknobs
        at: scene1
        to: [friend]
        text: >-
          {leader} had just sold every doorknob that {leader.he} owned. The buyer's slip says, "This won't help, dear.
          Come and talk. {friend.name}."
      - id: speed-dial
        at: scene1
        to: [mate, witness]
        text: >-
          A pad lists {leader}'s last calls, to {mate.name} and {witness.name}. Beside both is written, "Told them it's
          open again."

      - id: good-shoulders
        at: villain
        to: [next, holder]
        text: >-
          "Someone living has to hold it from the far side, while I set this. {holder.name} has offered to, at {site} on
          {day.showdown} night."
      - id: dozing
        at: villain
        to: [key]
        text: >-
          {villain} nods off, and mutters, "I heard you knock, Junie. I locked you out, and you died." Then, waking:
          "I've never told anyone that. Not even her."
      - id: why-here
        at: villain
        to: [past]
        text: >-
          "Elsewhere, people only died. Here {lost} went through alive, and pulled it shut. A thing that's been shut can
          be opened."
      - id: one-new-message
        at: villain
        to: [mercy]
        text: >-
          An old phone glows in {villain}'s pocket: JUNIE, 1 NEW MESSAGE. "From that night. I can't. I know what she
          must have said."
      - id: try-it
        at: villain
        to: [site, records]
        text: >-
          "Go to {site}, and talk to her yourselves. Or check my homework. I did it all at {records}."
      - id: poor-soul
        at: villain
        to: [rival]
        misleads: "{rival} is killing the mourners."
        text: >-
          "Junie wouldn't hurt anyone. But {rival.name} followed both those poor people home. I saw the pickup."
      - id: old-helpers
        at: villain
        to: [friend, agent]
        text: >-
          "{friend.name} cleared my house, and {agent.name} has read my whole life. Ask them if I'm a wicked person."
      - id: understudy
        at: villain
        to: [secret]
        check: talk hard
        miss: "{villain} says that it was told in confidence."
        text: >-
          "If my volunteer takes fright, {agent.name} has promised to go instead. I didn't even have to ask."
      - id: spare-key
        at: villain
        to: [garage, hall]
        text: >-
          "I'm at {garage} nights, and the guests are at {hall}. Walk in. I don't lock things."

      - id: my-turn
        at: holder
        to: [next]
        text: >-
          "{day.showdown} night at {site}, I go through and hold the door. It's only three screws. Then {lost.dad} and I
          walk out together."
      - id: borrowed-coat
        at: holder
        to: [key]
        text: >-
          {holder} has been lent {villain}'s coat. In the lining is a birthday card for Junie, which admits to locking
          her out.
        handout:
          title: The birthday card
          text: >-
            Junie,


            We talk every night now, and you have been good enough not to bring it up. So I never have either, to you or
            to anyone.


            You did get home. I had locked the door, to teach you about keys. I counted eleven knocks. I was going to
            come down at twelve.


            In the morning there was a trooper on the step, and the milk.


            Many happy returns. {villain.dad}
      - id: tired-arms
        at: holder
        to: [past]
        text: >-
          "{lost.dad} told me through the door. {lost.he} crossed over in {year}, and shut it to save the others. That's
          why it has to be here."
      - id: visiting-hours
        at: holder
        to: [site, villain]
        text: >-
          "{villain.name} gave me my {lost.father} back. Go out to {site}, alone, and listen. Who did you lose?"
      - id: shaken
        at: holder
        to: [rival]
        text: >-
          "{rival.name} grabbed me by the collar, and claimed to have seen what killed {doubter}. I didn't stay to
          hear."
      - id: clippings
        at: holder
        to: [records]
        text: >-
          "I grew up on the clippings at {records}. {villain} spent a week there, and cried over one of them."
      - id: waiting-list
        at: holder
        to: [secret, agent]
        text: >-
          "If I back out, {agent.name} gets my place. Asks me every day if I'm sure. Hopefully, sort of."
      - id: godparent
        at: holder
        to: [mate]
        text: >-
          "{mate.name} was with {lost.dad} at the end, and won't even come and say hello. What is {mate.he} scared of?"

      - id: rehearsal
        at: rival
        to: [next, holder]
        text: >-
          "I watched them rehearse. {holder.name} walks through that door {day.showdown} night, at {site}. Like a worm
          climbing onto the hook."
      - id: neighbor
        at: rival
        to: [key]
        text: >-
          "I found {villain}'s old neighbor. Junie got home that night, and {villain} left her knocking. Never admitted
          it, even to that door. I've listened."
      - id: tracks-home
        at: rival
        to: [site, villain]
        text: >-
          "I trailed it to {site}. It went in through {villain.name}'s door, and said good night in a girl's voice."
      - id: no-patience
        at: rival
        to: [records]
        text: >-
          "Something like this got stopped here once, way back. It'll be at {records}. I'm barred, over a lighter."
      - id: gone-soft
        at: rival
        to: [agent, friend]
        text: >-
          "{friend.name} knows the old stories, and {agent.name} has the file. I've got nothing. The thing won't burn."
      - id: measured
        at: rival
        to: [secret]
        text: >-
          "I saw {agent} practicing with that door's weight, after the others left. That's no stakeout. That's the spare
          volunteer."

      - id: four-went
        at: records
        to: [site, holder]
        text: >-
          From {year}: "{incident.report}" A picture shows {lost}'s child, {holder.name}, waiting at {site}.
      - id: notice
        at: records
        to: [next, holder]
        text: >-
          This week's paper has a notice: "{holder.name} will step through to fetch {lost.name}, {day.showdown} night at
          {site}. No flowers."
      - id: advice
        at: records
        to: [key]
        text: >-
          {villain}'s call slip marks an old advice column, blotted with tears. An unsigned carpenter confesses to
          locking out a daughter, J., the night she died.
        handout:
          title: The advice column
          text: >-
            DEAR MARGE: I fix old houses. My daughter J. was always losing her key, so one night I locked up and let her
            knock. She left the milk on the step, walked off, and was killed. I tell everyone that she never got home. I
            will never say otherwise aloud, to the living or the dead. How do I put it right? CARPENTER


            DEAR CARPENTER: You can't. Please don't try. Is there someone you could stay with?
      - id: struck-page
        at: records
        to: [past]
        text: >-
          A withheld statement by {leader}: "A gap opened, and something called us. {lost} went in and shut it." Beside
          that, {villain} has penciled, "HERE."
      - id: borrowers
        at: records
        to: [villain, agent]
        text: >-
          {villain.name} has signed out everything on {year}. Next day, {agent.name} signed out everything that
          {villain} had.
      - id: blotter
        at: records
        to: [rival]
        check: research easy
        text: The police blotter has {rival.name} seen running from {doubter}'s street on {day.second} night.
      - id: want-ad
        at: records
        to: [friend]
        text: >-
          A want ad has run all week: "Been invited to a door? DON'T. See {friend.name}, in the van. I helped build it."
      - id: anniversary
        at: records
        to: [witness, mate]
        text: >-
          In an anniversary story, rescuer {witness.name} says that the survivors left something out. {mate.name} walked
          out of the interview.

      - id: handholds
        at: site
        to: [next, holder]
        text: >-
          Two handprints are chalked just inside the door, labeled {holder.name|upper}. A schedule on the frame says
          "{day.showdown} night, here. Holder goes through first."
      - id: top-edge
        at: site
        to: [key]
        text: >-
          On the door's top edge, where carpenters sign, is penciled, "I locked Junie out, and she died of it. Never
          said aloud. {villain.name}."
      - id: through-the-gap
        at: site
        to: [past]
        scare: creep average
        text: >-
          Through the gap, your light finds bones wearing {lost}'s {keepsake}. The hands are still clenched, from
          pulling something shut. {villain}'s survey pegs center on them.
      - id: makers-plate
        at: site
        to: [villain]
        text: >-
          Each piece of the door is labeled with a town and a year. You know some of them. The brass plate says
          {villain.name}, RESTORATIONS.
      - id: scorch
        at: site
        to: [rival]
        text: >-
          A black ring surrounds the spotless door. An empty can is marked {rival.name}. Boot prints follow something's
          tracks toward town.
      - id: sign-up
        at: site
        to: [agent, hall]
        text: >-
          A sign-up sheet from {hall} hangs on a nail. {agent.name} has booked ten minutes at the door every day.
      - id: thermos-row
        at: site
        to: [friend]
        text: >-
          Paper cups stand along the path. Under each is written, "It isn't them. Ask me. {friend.name}."
      - id: plaque
        at: site
        to: [records]
        check: search easy
        text: >-
          {site.spot} is {villain}'s lost folder of photocopies from {records}. The cover says, "See also the advice
          page. No, don't."

      - id: estate
        at: friend
        to: [next, holder]
        text: >-
          "{holder.name} has me pricing a second bed. The poor lamb's holding that door from inside, {day.showdown}
          night at {site}."
      - id: doormat
        at: friend
        to: [key]
        text: >-
          "I cleared {villain}'s house, and found this, dated the night Junie died: 'Locked. Next time, mind your key.'
          {villain.he}'s never told a soul. Nor that door."
      - id: best-tip
        at: friend
        to: [past]
        text: >-
          "I sold {villain} this story myself. How {lost} walked into a gap, alive, and shut it on something. I got
          forty dollars."
      - id: charger
        at: friend
        to: [mercy]
        text: >-
          "I keep finding {villain} batteries for one old phone. Junie's last message is on it, never played. That's the
          only voice {villain.he} needs."
      - id: hiding-out
        at: friend
        to: [rival, villain]
        text: >-
          "{rival.name} saw the killer, and I take sandwiches. {villain.name} won't eat at all. Do go and look at them
          both."
      - id: sold-suit
        at: friend
        to: [secret, agent]
        text: >-
          "{agent.name} bought my thickest gloves. Said they're for holding the door, if the first volunteer can't."
      - id: delivery
        at: friend
        to: [garage, mate]
        text: >-
          "I used to deliver to {garage}. And it was {mate.name} who told me about {year}. I owe an apology there."

      - id: surveillance
        at: agent
        to: [next, holder]
        text: >-
          "{holder.name} has signed a waiver, to go through that door. {day.showdown} night, {site}. I could stop it. I
          keep meaning to."
      - id: trooper
        at: agent
        to: [key]
        text: >-
          "Read the trooper's report. Junie got home, and was locked out. {villain} has never admitted it, even to the
          door. I have it bugged."
        handout:
          title: The trooper's report
          text: >-
            Pedestrian, female, 24, struck on the county road at 12:40 am. No key on her person.


            Parent states that she went for milk and never got home.


            Note that she was walking AWAY from the house. Note that when I called there, a half gallon of milk was on
            the step. I heard the bolt drawn back. Parent was fully dressed, and had not slept.


            No offense disclosed. I did not ask again.
      - id: phone-records
        at: agent
        to: [mercy]
        text: >-
          "Junie left a voicemail that night. I've heard the phone company's copy, and she isn't angry. {villain}
          carries it around, unplayed."
      - id: resignation
        at: agent
        to: [secret]
        check: search average
        text: >-
          Behind the visor is {agent}'s resignation, dated {day.showdown.short}: "I am second in line to hold a door. I
          expect to be with my brother."
      - id: exhibit
        at: agent
        to: [past]
        check: research easy
        text: >-
          The file has {villain}'s list of sites. One is starred: "{lost.name} crossed ALIVE, and closed it from behind.
          Thinnest place there is."
      - id: route
        at: agent
        to: [records, site]
        text: >-
          "Forty thefts, and every piece ended up at {site}. {villain} picked the spot after a week at {records}."
      - id: alibi
        at: agent
        to: [rival]
        text: >-
          "The sheriff wants {rival.name}. I had a tracker on that pickup. {rival.he}'s a witness, not a killer."
      - id: warrant
        at: agent
        to: [garage, witness]
        text: >-
          "Take my warrant for {garage}. And see {witness.name}, whose rescue notes were the first thing stolen."

      - id: cake
        at: hall
        to: [next]
        text: >-
          A sheet cake says THANK YOU {holder.first|upper}. "For going through to hold the door," a widow explains.
          "{day.showdown} night, at {site}."
      - id: straws
        at: hall
        to: [secret]
        text: >-
          A blackboard shows how the volunteers drew straws to hold the door. First, {holder.name}. Second,
          {agent.name}.
      - id: sharing-circle
        at: hall
        to: [mercy]
        text: >-
          "We all played our last voicemails, in a circle. {villain} took out Junie's, and couldn't press the button.
          Six years, and never heard it."
      - id: refusals
        at: hall
        to: [mate, witness]
        text: >-
          Two invitations have come back. {mate.name} wrote, "I know what that is." {witness.name} wrote, "Count your
          people."
      - id: laundry
        at: hall
        to: [garage]
        text: >-
          "I take {villain} soup, at {garage}. You can hear {villain.him} in there, saying the same thing over and
          over."

      - id: what-we-saw
        at: mate
        to: [past]
        text: >-
          "A gap opened, and my dead mother called from it. {lost} stepped through, and it closed. I told that to a junk
          dealer, and now there's a door."
      - id: signature
        at: mate
        to: [next]
        text: >-
          "{holder.name} asked me to water the plants. {holder.he}'s going in where {lost} went, {day.showdown} night at
          {site}."
      - id: two-questions
        at: mate
        to: [secret]
        text: >-
          "{agent.name} asked me if it hurt {lost}, crossing. Then admitted to being next in line, after {holder}."
      - id: kept-notes
        at: mate
        to: [witness, hall]
        text: >-
          "{witness.name} saw the marks it left. Get {witness.him} to tell those poor people at {hall}. I tried."

      - id: practice-tape
        at: garage
        to: [key]
        text: >-
          On a recorder, {villain} practices: "Junie, that night, it was me who locked you out." Then, "No. I can't tell
          her that." There are sixty takes.
      - id: phone-bills
        at: garage
        to: [mercy]
        text: >-
          Six years of bills keep one old phone alive. Each says, "1 unheard message." On the latest is penciled,
          "Junie's. If I heard it, I'd have to stop."
      - id: fittings
        at: garage
        to: [secret]
        text: >-
          Two door grips lie carved to fit two people's hands. One is tagged {holder.name}, and the other "Spare holder,
          {agent.name}."
      - id: drawings
        at: garage
        to: [past, mate]
        check: research easy
        text: >-
          The drawings cite {mate.name}: "{lost} went through living, and shut it. So hang it there."

      - id: drag-marks
        at: witness
        to: [past]
        text: >-
          {incident.testimony} Then: "Later they told me. {lost.first} went through a gap, and shut it on something.
          That carpenter knows."
      - id: harness
        at: witness
        to: [next]
        text: >-
          "{holder.name} is going through that door {day.showdown} night, at {site}. I offered a safety line.
          {holder.he} said that it would look mistrustful."
      - id: confessor
        at: witness
        to: [mercy]
        check: talk average
        text: >-
          "{villain} showed me a phone with the girl's last message, never played. I've seen that before. They dig until
          somebody makes them listen."
      - id: head-count
        at: witness
        to: [hall, mate]
        text: >-
          "I count heads at {hall} every morning. And I look in on {mate.name}, the last survivor left in town."

beat:
  - id: collector-finale-squeak
    suits: {plot: [collector-finale]}
    day: opening
    time: night
    text: "{villain} comes to {frame.base} to ask them not to interfere, and fixes a sticking door."
    stuck:
      text: "{villain} says, \"Come and see me tomorrow.\""
      to: villain
  - id: collector-finale-porch-lights
    suits: {plot: [collector-finale]}
    day: opening
    time: night
    text: The mourners go around {town}, asking everyone to leave a porch light on.
    stuck:
      text: "{holder.name} offers them a bulb."
      to: holder
  - id: collector-finale-prowler
    suits: {plot: [collector-finale]}
    day: opening
    time: night
    text: The creature tries every doorknob on {holder}'s street, and harms nobody.
    stuck:
      text: Its trail leads back to {site}.
      to: site
  - id: collector-finale-bus
    suits: {plot: [collector-finale]}
    day: eve
    time: noon
    text: "{rival} tries to herd the mourners onto a bus, and is beaten with handbags."
    stuck:
      text: "{rival} asks them for ice, and advice."
      to: rival
  - id: collector-finale-headstone
    suits: {plot: [collector-finale]}
    day: eve
    time: noon
    text: "{holder} has {lost}'s memorial stone taken up."
    stuck:
      text: "{holder.name} asks them to help lift it."
      to: holder
  - id: collector-finale-cake
    suits: {plot: [collector-finale]}
    day: eve
    time: noon
    text: "{villain} orders a birthday cake, and a half gallon of milk."
    stuck:
      text: They find {villain} weeping in the dairy aisle.
      to: villain

twist:
  - id: collector-finale-regards
    suits: {plot: [collector-finale]}
    kind: personal
    theme: family
    say: >-
      A mourner in a cardigan touches your sleeve. "Somebody at the door was asking for you. I said that I'd pass it on.
      They said they're not cross about it any more, and could you come by yourself?"
    text: >-
      The voice has heard the hunters' names from {villain}, and sends one a message from their dead. It is guessing
      that there was a quarrel.
    effect: >-
      Pick a hunter, and ask who they hope it is, and what the quarrel was. If they tell the others, they get [reward].
      If they go alone, they take [hindrance] on their first roll at the showdown.

  - id: collector-finale-wrong-name
    suits: {plot: [collector-finale]}
    kind: innocent
    phase: middle
    say: >-
      "Can I ask you something?" It is one of the mourners, twisting a hat. "I've just been to the door. My sister
      called me by my right name, and she never did that in her life. I told her so. Was that rude? She asked where I'm
      staying."
    text: >-
      Mourner {stranger.name} has caught the voice in a lie without meaning to. The creature will come for
      {stranger.him} at its usual hour tonight.
    newcomer: {job: retired bus driver, age: [66, 80], build: frail}
    effect: >-
      A drive over the county line saves {stranger}, and costs three hours. So does standing guard with the ward, for
      [light harm]. Once saved, {stranger} speaks up at the showdown, which gives [edge] on getting past the mourners.

  - id: collector-finale-good-intentions
    suits: {plot: [collector-finale]}
    kind: betrayal
    phase: middle
    needs: [key]
    say: >-
      {friend} has left a message. "I can't stop thinking about that girl, knocking. Suppose it is her, just a bit of
      her? Somebody ought to tell her that her {villain.father}'s sorry. I'm going out there now. It won't take a
      minute."
    text: >-
      {friend} has worked out that Junie was locked out, and is going to apologize for {villain}. That would tell the
      voice what it does not know.
    check: [talk average, track average]
    success: >-
      They stop {friend} in time, by phone or on the path. Horrified, {friend} offers to ask the question at the
      showdown, and be the bait.
    failure: >-
      The voice learns of the lock, but {friend} never mentions the milk. They must ask about that, and take [hindrance]
      on questioning it.

  - id: collector-finale-simple-way
    suits: {plot: [collector-finale]}
    kind: rival
    phase: middle
    say: >-
      {rival} sends you a photograph of a claw hammer, and then calls. "I can't hurt the door. But a carpenter has ten
      fingers. I'm only telling you so that you can say you tried to stop me. So go ahead. Try."
    text: >-
      {rival} means to break {villain}'s hands, and hopes to be talked out of it. It would not help, since any mourner
      can drive a screw.
    check: [talk average, force hard]
    success: "{rival} hands over the hammer. {villain} hears of it, and counts it as a kindness at the showdown."
    failure: >-
      {villain} loses the use of one hand, and works with the other. The mourners close ranks, and the hunters take
      [hindrance] on talk with them.

  - id: collector-finale-escort
    suits: {plot: [collector-finale]}
    kind: law
    theme: arrest
    phase: showdown
    say: >-
      A cruiser blocks the way to {site}. The deputy has been crying, and has a woman's raincoat over one arm. "Invited
      guests only," the deputy says. "I'm sorry. My mom's coming tonight, and she doesn't like a fuss."
    text: >-
      A deputy who was sent to inspect the door has heard a dead mother behind it, and now guards the approach against
      troublemakers.
    check: [talk average, sneak average]
    success: They get by. A hunter who names their own dead is waved through, and lent a flashlight.
    failure: One hunter is handcuffed to the cruiser. {agent} unlocks the cuffs, but that hunter misses the first turn.

  - id: collector-finale-still-holding
    suits: {plot: [collector-finale]}
    kind: luck
    phase: showdown
    say: >-
      From far behind the door comes {incident.sound}. Something small skitters out over the sill, and stops against
      your shoe. It is a {keepsake}, very cold. None of the voices sent it. They have all gone quiet.
    text: >-
      What is left of the real {lost} has pushed the {keepsake} out through the door, as a warning to {holder}.
    effect: >-
      Shown the {keepsake}, {holder} asks the voice what it is, and gets no answer. {holder} then comes back over the
      sill unaided, and the creature follows.

  - id: collector-finale-good-home
    suits: {plot: [collector-finale]}
    kind: innocent
    say: >-
      Six mourners have formed a ring around a van full of lamps. "{friend.name} sold my husband's doorknob," says one,
      "and he'll be needing it." The rest have lists too. Nobody is angry. Nobody is leaving.
    text: >-
      Mourners have penned {friend} in the van. They want back what was cleared from their dead's houses, in time for
      the homecoming.
    guards: friend
    check: [talk average, search average]
    success: >-
      The ring breaks up, clutching odds and ends. They remember the hunters kindly, which gives [edge] on getting past
      them at the showdown.
    failure: >-
      The mourners send out for folding chairs. The hunters can try again in an hour.
