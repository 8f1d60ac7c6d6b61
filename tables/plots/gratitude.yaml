format: 1

# The monster does not know. The idea: it goes to whoever it is grateful to, so the one who loves it most has to be
# hateful.
plot:
  - id: gratitude
    name: The monster does not know
    tags: [deaths, confined, crowd]
    suits: {threat: [turned], weakness: [body], incident: [ordeal]}
    content: [possession]
    years_ago: [1, 1]
    creature_is: mate
    days: {journal: -33, first: -31, vigil: -18, second: -8, latest: -2, spite: 1, eve: 2, showdown: 3, last: 8}
    figure: something wrapped in a red-and-white quilt
    words:
      in_turn:
        - You were so good to me.
        - You really shouldn't have.
        - I had to come and tell you in person.
        - How can I ever repay you?
    oddity: >-
      {spouse.name}, once the nicest {spouse.man} {frame.where}, has started throwing casseroles at the people who
      bring them
    tagline: Somebody is killing the kindest people in town, one good turn at a time.
    sought: finding who the creature is by day

    roles:
      mate:
        age_then: [30, 46]
        job: former {incident.jobs.mate}
        suits: {manner: [brave, quiet]}
        line: One of the three rescued. Is the creature, and has no idea.
      spouse:
        older_than: {mate: [-3, 4]}
        family: mate
        partner: mate
        build: ordinary
        good_at: [sneak]
        suits: {manner: [cruel]}
        line: "{mate}'s {spouse.husband}, and the obvious suspect. Rehearses insults in the car, then cries."
      witness:
        age_then: [36, 56]
        part: next
        build: tough
        good_at: [force]
        job: "{incident.jobs.witness}"
        suits: {manner: [stoic, determined, hard-headed]}
        line: Led the rescue, has dodged all thanks for a year, and is next.
      lost:
        age_then: [26, 42]
        dead: yes
        job: "{incident.jobs.lost}"
        line: Never found. Sat up with {mate} through the worst night, and gave {mate.him} a {keepsake} for luck.
      leader:
        age_then: [40, 56]
        job: former {incident.jobs.leader}
        suits: {manner: [loner, cynical, hard-headed]}
        line: >-
          One of the three rescued, living in a camper. Does no favors, but will sell this for a dollar: "Something kept
          us alive. I had the sense not to speak to it. {mate} said thank you."
      third:
        age_then: [24, 29]
        suits: {manner: [vigilant, cowardly, instinctive]}
        line: >-
          One of the three rescued, and last year a {incident.jobs.third}. Found {third.where}. If asked: "Whatever
          visited us, it left {leader} and me alone. It liked {mate}."
      neighbor:
        age: [58, 74]
        dead: yes
        line: Rebuilt {mate}'s porch steps, unasked. The first to die. {spouse} staged it as a car wreck.
      lender:
        age: [48, 68]
        dead: yes
        job: small-business owner
        line: Paid off {mate}'s hospital bill. The second to die.
      friend:
        older_than: {mate: [0, 3]}
        dead: yes
        line: "{mate}'s oldest friend, who got past {spouse} with a birthday cake. The third to die."
      counselor:
        age: [38, 64]
        job: counselor
        suits: {manner: [wise, frank]}
        line: >-
          Suggested the journal, which has helped forty other people. With {mate}'s permission: "One name at bedtime, if
          someone has been truly kind. Not mine. I'm paid."
      elder:
        age: [76, 89]
        job: head of the quilting circle
        suits: {manner: [wise, frank]}
        line: >-
          If asked: "We made four quilts alike. Three went to the survivors, and {lost}'s was left at {site}."
      examiner:
        age: [34, 62]
        called: last
        job: medical examiner
        suits: {manner: [frank, cynical, vigilant]}
        line: Has two bodies, and regrets signing for {neighbor} without an autopsy.
      sheriff:
        age: [40, 60]
        called: last
        build: armed
        good_at: [search, talk]
        job: sheriff
        suits: {manner: [hard-headed, aggressive, stoic]}
        line: >-
          If asked: "{spouse.name} threatened those people. I'm one fingerprint from an arrest, and then poor {mate} can
          have some visitors."

    scenes:
      - id: scene3
        draw: place
        suits: {place: [home]}
        victim: friend
        carries: [scene]
        start: yes
      - id: morgue
        draw: morgue
        host: examiner
        victim: friend
        carries: [body]
        start: yes
        about: "{examiner} liked both victims, and says that they died the same way."
      - id: mate
        start: yes
        about: >-
          At home, starved for kindness. Each survivor was given a quilt, and {lost}'s was left at {site}. {mate} thinks
          that the killer wears that one. It wears {mate}'s own.
      - id: spouse
        carries: [notes]
        notes:
          in_turn:
            - In {spouse}'s glovebox, a tear-stained page
            - Behind {spouse}'s sun visor, an index card
        about: >-
          Found {spouse.where}. {spouse.he} wants {mate} alive and friendless, and lies: "I'm sick of playing nurse."
          {spouse.he} breaks if asked when {spouse.he} last slept.
      - id: witness
        carries: [eyewitness]
        victim: friend
        about: >-
          At home. {friend} phoned about a prowler, and {witness} arrived in time to see the killer leave. {witness.he}
          talks unless called a hero.
      - id: records
        like: incident.records
        carries: [archive]
        about: The newspaper stores its files here, printed and unprinted.
      - id: site
        like: incident.site
        carries: [haunt]
      - id: counselor
        length: standard
        about: >-
          Works over the pharmacy, wants {mate} well, and needs {mate}'s permission to talk. One call gets it.
      - id: laundry
        length: standard
        spare: yes
        word: laundromat
        name: the Wash Tub laundromat
        look: Twelve washers face a silent television. The biggest has a chair pulled up to it.
        access: Always open. The attendant talks while folding.
        about: "{spouse} washes one quilt here, at dawn."
        absent: The attendant says that {spouse} washes one quilt at 5 am, on the morning after each death.
      - id: elder
        length: standard
        spare: yes
        carries: [elder]
        about: >-
          At home, sewing. {elder.he} made the quilts, wants their good name back, and talks if someone threads needles.
      - id: scene2
        draw: place
        suits: {place: [work]}
        victim: lender
        carries: [scene]
        length: long
        absent: It has been cleaned. A note on the door thanks {lender} for paying {mate}'s hospital bill.
      - id: leader
        length: long
        about: >-
          Lives in a camper, pointed at the highway. {leader.he} wants to owe nobody anything, and says that they were
          just lucky. {leader.he} will sell the truth for a dollar, so that it is not a favor.
      - id: third
        length: long
        spare: yes
        carries: [eyewitness]
        victim: lender
        about: >-
          The youngest survivor, found {third.where}. {third.he} walks at night, and was passing when {lender} died.
          {third.he} owns a matching quilt, fears being blamed, and talks once they agree that the quilt is spotless.
      - id: storage
        length: long
        spare: yes
        carries: [notes]
        notes: Taped to the wall, a page in {spouse}'s writing
        word: storage
        name: Unit 19 at Keep-Safe Storage
        look: The walls are lined with mattresses. There is a cot, a night-light, and a chain with a fleece-lined cuff.
        access: The manager opens it for $20. At night, the gate code is written on the keypad.
        about: "{spouse} rented it to lock {mate} in. It was used once, on the night that {lender} died."
        absent: "{spouse} rented it to lock {mate} in. The manager says that something broke out the first night."

    truth: >-
      A year ago, {incident.ordeal} Something unseen kept three alive, and only {mate.name} thanked it. Now {mate} is
      sometimes {threat.kind}, and does not know.


      It hunts whoever {mate} thanks. All year {mate} thanked the whole town, harmlessly, until a gratitude journal
      asked for one name. Three helpers have died. {mate}'s {spouse.husband} {spouse.name} knows, and acts cruel to
      drive helpers off. On {day.showdown}, {mate} will publicly thank {witness.name}, who led the rescue. The hunters
      can end this, fatally, by {weakness.deed}. Or {mate} can live harmlessly, thanking only {lost.name}, who was never
      found.
    rules: >-
      After giving heartfelt thanks, aloud or on paper, {mate} falls asleep that night and changes. Planning to thank
      someone does not count. At {hour} it attacks the last person singled out, anywhere in the county. {mate} forgets
      the night, and {spouse} cuts each victim's page from the journal.

    revelations:
      next:
        name: "{witness} is next"
        text: "{witness} is next, on {day.showdown} night at {gathering.venue}."
      key:
        name: it is {mate}
        text: The creature is {mate}, asleep.
      past:
        name: what {mate} thanked
        text: Something kept the survivors alive. {mate} thanked it, and was changed.
      secret:
        name: "{spouse}'s act"
        text: "{spouse}'s cruelty is an act, to keep people alive."
      mercy:
        name: thanking {lost}
        text: When {mate} thanks {lost}, nobody dies.

    timeline:
      - day: first
        text: "{neighbor.name} fixes {mate}'s porch, becomes the journal's first name, and dies. {spouse} turns cruel."
      - day: vigil
        text: "{mate} writes {lost}'s name. It searches all night, and harms nobody."
      - day: second
        text: "{lender.name} pays {mate}'s hospital bill, and dies."
      - day: latest
        text: "{friend.name} brings {mate} a birthday cake, and dies."

    opening: >-
      On {day.latest} night {friend.name} was found {scene3.found}, {threat.corpse}. Six days earlier it was
      {lender.name}. Both bodies are at {morgue}. Rumor blames {plot.figure}. Then {mate.name}, who survived
      {incident.name}, hears you've been asking. "My neighbor {neighbor.first}'s car wreck was no accident. Something
      followed me home, and it's killing my friends."
    news:
      title: Town loses another good neighbor
      text: >-
        {friend.name}, {friend.age}, was found dead {scene3.found} on {day.latest}, six days after {lender.name},
        {lender.age}. Both were known for helping out. Sheriff {sheriff.name} said that each had lately been threatened
        by the same person, and that owning a red-and-white quilt is not a crime, so please stop calling. The bodies
        remain at {morgue}. Volunteers are needed to take over fourteen committees.
    wrong_answer: >-
      {spouse} looks guilty, but threatened two victims only to scare them to safety.
    refuted_by: key

    countdown:
      - day: opening
        time: night
        text: >-
          Until {day.showdown}, a hunter who is kind to {mate} goes in the journal, and is attacked that night.
        stuck:
          text: >-
            {spouse.name} spits on their windshield.
          to: spouse
      - day: spite
        time: noon
        text: "{spouse} sells {mate}'s piano, and makes {mate.him} help load it."
        stuck:
          text: >-
            {mate} phones. "It came from {site}. Please look."
          to: site
      - day: eve
        time: evening
        text: "{spouse} smashes {witness}'s headlights, to keep {witness.him} home tomorrow."
        stuck:
          text: "{witness} asks them for a ride."
          to: witness
      - day: showdown
        time: evening
        text: "{gathering} runs late. {mate} speaks last, to thank {witness}."
        stuck:
          text: >-
            {spouse} begs, "{witness} dies tonight, at {gathering.venue}. Help me."
          to: next
      - day: showdown
        time: "{hour}"
        text: "{it} {threat.kills} {witness}."
        victim: witness
        instead: >-
          {mate}'s speech thanks whichever hunter got {witness} to safety. Run the showdown wherever that hunter next
          spends a night in the county, with {spouse} following by car.
      - day: last
        text: After the funeral {spouse} comforts {mate}, is thanked, and dies.

    answers:
      happened: "Each victim had just helped {mate}."
      went: "To {site}. {spouse} fetches {mate} home."
      wants: "To say thank you."
      hidden: "Why {spouse} turned cruel."

    if_they:
      sweep for EMF: "{threat.emf}, over {mate}'s bed."
      search the web: The dead all donated to {mate}'s recovery.
      lock {mate} up, or take the journal: Neither stops it. Being rude to {mate} keeps a hunter safe.
      hold a séance: Three voices say, "It was no trouble."
      warn {witness}, or move {mate}: >-
        {witness} won't cancel: "Better me than someone else." Whoever moves {mate} earns the thanks.
      tell {mate}, or strike early: >-
        Killing {mate} awake is murder. Told the truth, {mate} blurts out thanks, and the teller is hunted that night.
      call the police: Sheriff {sheriff} questions {spouse}, and gets insults.

    rulings:
      The story of last year: >-
        The survivors say that {incident.parting}. {witness}'s report, at {records}, cannot explain why the rest lived:
        {incident.miracle}. {mate} remembers thanking something, and takes that for a dream. Until the journal,
        {mate.he} felt too deep in debt to single out anyone in town, even {spouse}.
      The quilts and the gift: >-
        {lost}'s quilt still lies at {site}, sealed in plastic, and {elder} needs an hour to match any scrap of the
        killer's to {mate}'s. No washing gets the {incident.residue} out of its seams. {lost}'s gift is the
        {keepsake.full}, {keepsake.mark}. {mate} carries it everywhere, and shows it to anyone who asks about {lost}.
      The first death: >-
        {spouse} found {neighbor} dead at home, and rolled the body into a ditch in {neighbor}'s own car. The house has
        been scrubbed, and there was no autopsy. Digging up the body takes a night, and shows the same death as the
        other two.
      The second death: >-
        {lender} died at work, alone after closing. The staff say that {lender.he} had paid {mate}'s hospital bill that
        morning, and that {spouse} came in raging about it.
      When {spouse} breaks: >-
        "I followed {mate} to {neighbor}'s that night, and I saw. In the morning {mate.he} made pancakes. If I'm hateful
        enough, nobody comes near us, and nobody gets thanked. Twice I wasn't hateful enough."
      If a hunter is thanked: >-
        A passing "thanks" is only manners, and wakes nothing. After a small kindness, the creature attacks for two
        turns; after a great one, it fights until beaten or until the ward has worked twice. It then runs to {site},
        where {spouse} collects {mate} before dawn. Anyone who follows, with an average track check, sees it turn back
        into {mate}.
      If they steer the thanks: >-
        Getting {mate} to thank {lost}, or several people equally, buys one safe night. That cannot last while {spouse}
        lives at home, since sooner or later {mate} will thank {spouse.him}. Even knowing the truth, {mate} comes to
        {gathering} to say goodbye, sees {witness}, and cannot hold the words in.
      If they stop the speech: >-
        A hunter who takes {mate} or {witness} away to safety earns the thanks. Otherwise {mate} thanks {witness}
        anyway, in the parking lot or by phone. The showdown keeps its hour, and happens wherever the one thanked is. If
        that person has left the county, it waits for their return. No insult from {witness} can outweigh the rescue.
      Who stands where: >-
        The speech closes {gathering}. {mate} lies down on the coats, thirty feet from
        {witness}, with the bag alongside. {witness} will not hit {mate}, and {spouse} waits by the exit until the
        surprise. The crowd takes it for a skit on turn 1, jams the exit on turns 2 to 4, and is then gone; deputies
        come in ten minutes.
      After the surprise: >-
        The creature drops its victim for good, and starts on {spouse} the next turn, with a fresh count of three turns.
        {spouse} never fights it, and while free blocks one attack on {mate} each turn until talked aside (an average
        talk check) or dragged clear (a turn). It uses its turn 3 tactic only on hunters who attack it or stand in the
        way.
      Sending it after {lost}: >-
        Fetching the {keepsake} takes a turn, and holding it up takes another, with no roll; if nobody thinks of it,
        {mate} mumbles, "{lost.first} gave me something. In my bag." {spouse} would sooner die than leave, but will not
        have others bleed for that. Any wound to a hunter, or a hard talk check, gets the promise. The creature lets go
        at once, and leaves for {site}.

    showdown:
      where: "{gathering.venue}"
      day: showdown
      time: "{hour}"
      look: >-
        "{witness.name}, I owe you every day I've got." {mate} yawns, and goes to lie down under a
        quilt. {threat.entrance}
      crowd: "{gathering.crowd}"
      features: "{gathering.features}"
      turns:
        - "{it}, hooded in the quilt, goes to {witness}. \"{plot.words}\""
        - "{witness} {threat.onset}."
        - "If attacked: {threat.tactic}"
      surprise: >-
        When the hunters first attack, {spouse} runs between. "Don't! I never meant a word, sweetheart." {mate} half
        wakes, understands the cruelty, and whispers, "Thank you." It turns on {spouse}.
      choice: >-
        "Stop me," says {mate}. They can kill {mate.him}. Or they can hold up {lost}'s gift, the {keepsake} in {mate}'s
        bag. If {spouse} also swears to leave forever, {mate} thanks {lost}, and it goes off searching. A hunter's wound
        would persuade {spouse}.
      stage:
        text: Get {spouse} to stop shielding {mate}.
        check: talk average
        miss: "{spouse} must be dragged clear, which takes a turn."

    aftermath:
      Ended by force: "{spouse} takes the blame for the deaths, so that {mate} is remembered kindly."
      Sent after {lost}: >-
        {mate} lives alone, and searches {site} nightly. Nobody may be openly kind to {mate.him} again. Groceries
        come unsigned.
      Failed: The town rallies around poor {mate}. Forty people sign up to help.
      Loose end: "{incident.loose_end}"

chain:
  - id: gratitude-trail
    suits: {plot: [gratitude]}
    clues:
      - id: voicemail
        at: scene3
        to: [spouse]
        must: yes
        misleads: "{spouse} is the killer."
        text: >-
          {friend}'s last voicemail is a threat from {spouse.name}.
        handout:
          title: The voicemail
          text: >-
            {day.latest.short}, 9:12 am. 41 seconds.


            "It's {spouse.first}. I hear you bought candles. There is no birthday. {mate.first} never liked you, you
            know. We do your laugh at dinner. If you come up my steps with a cake, you'll be dead by morning, and I am
            not being colorful. [Pause.] Please. [Pause.] You leech."
      - id: last-call
        at: scene3
        to: [witness]
        text: >-
          A deputy's sketch shows where the phone fell. {friend}'s last call was to {witness.name}, who got here first
          and has not given a statement.
      - id: wiped-feet
        at: scene3
        to: [site]
        text: >-
          The visitor wiped both feet, but a trailing hem left {incident.residue}. A deputy's tag says "Same as at
          {site}?"
      - id: library-slip
        at: scene3
        to: [records]
        text: >-
          {here.surface}, a list in {friend}'s writing: "Eggs. Candles. Two deaths, any link? Check papers
          at {records}."
      - id: ride-chart
        at: scene3
        to: [counselor]
        text: >-
          {friend}'s calendar has a year of rides given to {mate}. The last entry says "Tell {counselor.name} about the
          missing nights."
      - id: snagged-square
        at: scene3
        to: [elder]
        check: search easy
        text: >-
          A scrap of red-and-white patchwork is caught in the door. Its label says "Pieced by {elder.name} and
          the circle."
      - id: parked-outside
        at: scene3
        to: [spouse, laundry]
        check: track easy
        misleads: "{spouse} came to kill."
        text: >-
          Tire marks show that somebody raced here that night. The driver dropped a punch card from {laundry},
          signed {spouse.name}.
      - id: two-funerals
        at: scene3
        to: [scene2, witness]
        text: >-
          {friend} left a letter half written. "{witness.name} and I went by {scene2}. Nobody has touched a thing. Who
          would hurt such a generous soul?"

      - id: autopsy-note
        at: morgue
        to: [site]
        text: >-
          "Both were hugged," says {examiner}, "by something that had been at {site}."
        handout:
          title: The autopsy note
          text: >-
            {friend.last|upper}, {friend.first}, {friend.age}. Addendum.


            Red and white cotton fibers across the back and both shoulders, as from an embrace. Caught in them:
            {incident.residue}. I last saw this on the survivors from {site}.


            After death, someone folded the hands, and tucked something soft under the head. Same for {lender.last}. I
            have no box for this. Time of death, both cases: {hour}.
      - id: reopened
        at: morgue
        to: [records]
        text: >-
          "I called {neighbor.name} an accident, a month ago. Now I wonder. Read the last month's papers at {records},
          and see what those three had in common."
      - id: first-on-scene
        at: morgue
        to: [witness]
        text: >-
          "{witness.name} found {friend}, and has been gray ever since. Asked me if a person can kill in their sleep."
      - id: no-flowers
        at: morgue
        to: [spouse]
        misleads: "{spouse} hated the victims."
        text: >-
          "{spouse.name} came to look at both of them. Said, 'I told you so,' and was sick in my sink."
      - id: forty-washes
        at: morgue
        to: [laundry]
        check: science easy
        text: >-
          Quilt fibers from both bodies are stiff with a pink commercial soap. In {town}, only {laundry} sells it.
      - id: hand-stitched
        at: morgue
        to: [elder, counselor]
        text: >-
          "There was quilting thread in {friend}'s fist. {elder.name} runs the quilting circle. And {counselor.name}
          phoned, wanting the exact dates."
      - id: old-bloodwork
        at: morgue
        to: [leader, records]
        check: medicine average
        miss: "{examiner} spots it by {day.eve}, and phones."
        text: >-
          By last year's hospital charts, all three survivors should be dead. {leader.name} refused to explain. The
          story is at {records}.

      - id: journal
        at: mate
        to: [counselor]
        text: >-
          "It's a gratitude journal. {counselor.name} says one name at bedtime. I never remember who I put." Three pages
          have been cut out.
      - id: the-speech
        at: mate
        to: [next, witness]
        text: >-
          "It takes whoever's been best to me. That leaves {witness.name}. I'm saying thank you {day.showdown} night at
          {gathering.venue}, while I can. A crowd's safe, isn't it?"
      - id: used-to-sing
        at: mate
        to: [spouse]
        misleads: "{spouse} came to hate {mate}."
        weight: 3
        text: >-
          "{spouse.name} nursed me all year. Then {neighbor} died, and it was like a switch. Last night I was called a
          bad investment."
      - id: followed-out
        at: mate
        to: [site, records]
        text: >-
          "It's from {site}. I wake up hearing {incident.sound}. I can't tell that story, but it's all at {records}."
      - id: never-thanked
        at: mate
        to: [witness]
        text: >-
          "{witness.name} got me out alive, and ducks me in the grocery store. Since {day.latest} {witness.he}'s been
          parking across the street, just looking."
      - id: one-page-left
        at: mate
        to: [mercy]
        text: >-
          {mate}'s gratitude journal has a page cut out for each night of a death. One page remains, thanking {lost}.
          Nobody died that night.
        handout:
          title: The page that was left in
          text: >-
            {day.vigil.date}


            Tonight I am grateful to: {lost.name}


            Because: On the worst night you sat up with me, though you were as scared as I was. You gave me your
            {keepsake} for luck, and I got all of it. I know it's supposed to be somebody from today. Nobody came today.
            I wish I knew where you were. I would come and tell you.
      - id: quarters
        at: mate
        to: [laundry, spouse]
        check: search easy
        text: >-
          {mate}'s quilt is freshly washed. The house has a good washer, yet {spouse.name}'s dresser holds rolls of
          quarters from {laundry}.
      - id: snapshot-of-three
        at: mate
        to: [leader, third]
        text: >-
          A hospital photograph shows three people under matching quilts. "{leader.name} and {third.name}. They cross
          the street when they see me. Ask them why."
      - id: the-bill
        at: mate
        to: [scene2]
        text: >-
          "My whole hospital bill, paid off. I went to {scene2} and bawled. {lender} died there that same night."

      - id: cut-pages
        at: spouse
        to: [key]
        scare: riddle easy
        text: >-
          {spouse}'s wallet holds three journal pages in {mate}'s writing. Each thanks a victim, on the night of that
          death. "{mate} writes a name, falls asleep, and goes there. And never remembers."
        handout:
          title: Three cut pages
          text: >-
            {day.first.date}. {neighbor.name}, for the porch steps. I never even asked. (Saving {spouse.first} for when
            I can do it properly.)


            {day.second.date}. {lender.name}. $8,650, and says it was a bookkeeping error. I could run over there right
            now.


            {day.latest.date}. {friend.name}. Lemon cake. Came right past {spouse.first} with it. So sleepy. I ought to
            go and say. I ought to go and go and go
      - id: stop-the-speech
        at: spouse
        to: [next, witness]
        text: >-
          "{mate} thanks people, and they die. On {day.showdown} night it's {witness.name}, at {gathering.venue}, with a
          microphone. And I'm out of ways to be horrible."
      - id: cue-cards
        at: spouse
        to: [secret]
        text: >-
          A list falls from {spouse}'s sleeve: "Forget birthday. Sigh at dinner. If {mate} is grateful to NOBODY, nobody
          dies. No hugs, however much you want to."
      - id: odometer
        at: spouse
        to: [site]
        misleads: "{spouse} is the creature."
        text: >-
          {spouse}'s passenger seat has {incident.residue} on it. The dashboard map shows four trips to {site}, all just
          before dawn.
      - id: one-good-night
        at: spouse
        to: [mercy]
        check: talk average
        miss: "{spouse} shouts it at the showdown."
        text: >-
          "One night {mate} thanked {lost}, and nobody died. It could be every night, if nobody living ever came near.
          Including me."
      - id: go-bother
        at: spouse
        to: [records, witness]
        text: >-
          "Go read about last year at {records}, like the other ghouls. Or pester {witness.name}, who sneaks around
          after dark."
      - id: that-quack
        at: spouse
        to: [counselor, elder]
        text: >-
          "I told {counselor.name} to stop that gratitude journal, and {elder.name} to take back the quilt. Those two
          started this."
      - id: padlock-key
        at: spouse
        to: [storage]
        text: >-
          A key on {spouse}'s ring is tagged {storage}. {spouse.he} sees you read it, and makes a fist.

      - id: under-the-quilt
        at: witness
        to: [key]
        check: talk average
        text: >-
          "I've told nobody. Under that quilt, the face was all wrong. But I think it was {mate.name}, sound asleep."
      - id: guest-of-honor
        at: witness
        to: [next]
        text: >-
          "Three people did {mate} a good turn, got thanked, and died that night. I get thanked {day.showdown} night, at
          {gathering.venue}. I promised."
      - id: glory-hound
        at: witness
        to: [secret, spouse]
        text: >-
          "{spouse.name} called me a glory hound in front of the whole bank. Then whispered, 'I don't mean it. Hate us,
          stay away, and you'll live.'"
      - id: same-heading
        at: witness
        to: [site, records]
        text: >-
          "It made off toward {site}. My report on last year's rescue there is at {records}, odd parts and all."
      - id: headcount
        at: witness
        to: [past]
        text: >-
          "It made no sense: {incident.miracle}. {mate} told me, 'Something took care of us. I thanked it, and it
          climbed in.'"
      - id: debrief
        at: witness
        to: [counselor, leader]
        text: >-
          "I sent all three to {counselor.name}. Only {mate} went. {leader.name} said that talking was how the
          trouble started."
      - id: early-shift
        at: witness
        to: [laundry, elder]
        text: >-
          "The killer wore a quilt. I saw it next morning, going around in a dryer at {laundry}. {elder.name} made it."

      - id: rescue-story
        at: records
        to: [witness, site]
        must: yes
        text: >-
          "{incident.report}" {witness.name} led the rescue at {site}.
      - id: good-neighbors
        at: records
        to: [next]
        text: >-
          The paper's Good Neighbors column shows that each victim died hours after helping {mate}, who was very
          grateful. {witness.name} will be thanked {day.showdown} night, at {gathering.venue}.
      - id: letter-to-editor
        at: records
        to: [key]
        text: >-
          An unprinted letter from a pizza driver: "Twice I've seen {mate.name} sleepwalk outside in a quilt, and turn
          into something." Somebody died on both nights.
      - id: blotter
        at: records
        to: [spouse, laundry]
        misleads: "{spouse} is violent."
        text: >-
          The police column has {spouse.name} nine times in four weeks, for chasing off {mate}'s visitors, and once for
          screaming in {laundry} at dawn.
      - id: interview-tape
        at: records
        to: [past, leader]
        check: research average
        text: >-
          An unprinted interview with {leader.name}: "Something came and kept us alive. {mate} thanked it, and it went
          inside {mate.him}."
      - id: four-quilts
        at: records
        to: [elder, site]
        text: >-
          A photograph shows {elder.name} with four red-and-white quilts. Three went to the survivors. {lost}'s was left
          at {site}.
      - id: advice-column
        at: records
        to: [secret]
        text: >-
          An unsigned letter to the advice column asks, "How do you make someone stop loving you, to save lives? I've
          tried insults." The envelope has {spouse.name}'s address label.
      - id: porch-prowler
        at: records
        to: [counselor, third]
        text: >-
          For months {third.name} reported a prowler who stood at every door in town, harmlessly. That stopped on
          {day.journal.date}, the week that {counselor.name} advertised free journals.

      - id: night-guard
        at: site
        to: [key]
        text: >-
          {lost}'s memorial quilt is still sealed in plastic. Where the killer has slept lie red threads and a dental
          night guard, labeled {mate.name|upper}.
      - id: rehearsal
        at: site
        to: [next, witness]
        scare: creep easy
        text: >-
          THANK YOU is scratched beside each victim's name. Below lies a flyer, with one line circled: "{witness.name},
          honored {day.showdown} night, {gathering.venue}."
      - id: thermos
        at: site
        to: [laundry, spouse]
        text: >-
          Someone has often waited here. By a lawn chair are spare slippers, and a bag from {laundry}. The thermos is
          marked {spouse.name|upper}.
      - id: all-night-search
        at: site
        to: [mercy]
        check: track average
        text: >-
          One night's tracks search every corner, and never head for town. Beside them is scratched THANK YOU
          {lost.first|upper}, and {day.vigil.short}. Nobody died that night.
      - id: fifth-place
        at: site
        to: [past]
        text: >-
          {site.spot}, a survivor's note: "Something is keeping us alive. Do not speak to it." Under that: "{mate}
          thanked it. {mate} is different."
      - id: inquiry-seal
        at: site
        to: [records, witness]
        text: >-
          A plaque honors {witness.name} for the rescue, and sends the curious to {records}. Something has rubbed the
          name until it shines.
      - id: hatch
        at: site
        to: [counselor]
        check: force average
        text: >-
          Wreckage blocks the way to {site.inner}. Inside are red threads, and a pencil printed
          "{counselor.name}, Counseling."
      - id: warning-sign
        at: site
        to: [leader]
        text: >-
          A painted board says "IF IT HELPS YOU, SAY NOTHING." It is signed {leader.name}.

      - id: sleep-study
        at: counselor
        to: [key]
        text: >-
          "{mate} loses whole nights, and wakes with cut feet. I've just checked the dates. Every death fell on one of
          those nights. Oh, no."
      - id: next-step
        at: counselor
        to: [next, witness]
        text: >-
          "{mate} thanked all three, on the days they died. And we've worked for months toward thanking {witness.name}.
          That's {day.showdown} night, at {gathering.venue}."
      - id: first-session
        at: counselor
        to: [past]
        text: >-
          "{mate} told me once that something kept them alive out there. 'I said thank you, and it went down my throat.'
          I took it for a figure of speech."
      - id: those-gone
        at: counselor
        to: [mercy]
        text: >-
          "I said the name can be someone who's gone. {mate} chose {lost} once, and lost that night too. But nobody
          was hurt."
      - id: bad-actor
        at: counselor
        to: [secret, spouse]
        text: >-
          "I know cruelty, and {spouse.name} is faking. {spouse.he} asked me what would stop a person feeling grateful.
          Said that lives depended on it, and took notes."
      - id: go-and-see
        at: counselor
        to: [site, records]
        text: >-
          "{mate} dreams of {site} as it looks now, and swears {mate.he}'s never been back. I checked the pictures
          at {records}."
      - id: called-me
        at: counselor
        to: [spouse]
        weight: 8
        text: >-
          "{spouse.name} tried to burn {mate}'s journal, and won't say why. I'm worried about that house."

      - id: attendant
        at: laundry
        to: [key, spouse]
        text: >-
          The attendant says, "{spouse.name} brings that quilt in after every death. Peels it off {mate.name}, asleep in
          the car. Once the face hadn't finished changing back."
      - id: spin-cycle
        at: laundry
        to: [secret]
        text: >-
          The security tape shows {spouse} practicing "I wish they'd never found you," and sobbing. Then: "Again. If
          {mate} loves you, you're dead."
      - id: lint-trap
        at: laundry
        to: [site]
        check: search easy
        text: >-
          The big washer's drain is packed with {incident.residue}, tangled in red thread. The repairman's note asks,
          "Who keeps going to {site}?"
      - id: corkboard
        at: laundry
        to: [next, witness]
        text: >-
          A poster says that {mate} will thank {witness.name} on {day.showdown} night, at {gathering.venue}. Someone has
          added the victims' names, and "THEY GOT THANKED TOO."
      - id: lost-and-found
        at: laundry
        to: [storage, records]
        text: >-
          The attendant saved what was in {spouse}'s pockets: a receipt for {storage}, and a copier slip from {records}
          marked "sleepwalkers, old cases."

      - id: own-stitches
        at: elder
        to: [key]
        text: >-
          "The sheriff showed me a scrap. It's from {mate}'s quilt, and {mate} can't sleep without it. Whatever wears
          that at night got out of {mate}'s side of the bed."
      - id: never-thank
        at: elder
        to: [past]
        text: >-
          "Something kept those three alive, and such things must never be thanked. It's an open door. {mate} told me
          {mate.he} did. Nicely brought up, poor lamb."
      - id: dead-letter
        at: elder
        to: [mercy]
        text: >-
          "That thing goes wherever the thanks go. So send them to {lost}. It can't hurt someone it can't find. But then
          nobody living can ever earn any."
      - id: mending
        at: elder
        to: [spouse, site]
        text: >-
          "{spouse.name} called me a hag, then asked how to mend a quilt. It had {incident.residue} in the seams,
          from {site}."

      - id: paid-in-full
        at: scene2
        to: [spouse]
        misleads: "{spouse} wanted {lender} dead."
        text: >-
          {here.surface}, a receipt for {mate}'s hospital bill. {spouse.name} has written across it in marker.
        handout:
          title: The receipt
          text: >-
            {county|upper} HOSPITAL, PATIENT ACCOUNTS


            {day.second.short}. Patient: {mate.name}. Balance: $8,650.00. Paid by: {lender.name}. Now owing: $0.00.
            Payer asks to remain anonymous. Clerk regrets that she had already phoned the patient.


            Across it, in marker: "TAKE IT BACK. Say it was a mistake. Say it was a LOAN, at 30 percent. Do it before
            bedtime, you stupid, stupid saint. {spouse.name}"
      - id: night-walker
        at: scene2
        to: [third]
        text: >-
          A deputy's canvass sheet lists one person on the street that night: {third.name}, "shaking, saw nothing."
      - id: returned-check
        at: scene2
        to: [leader, witness]
        text: >-
          {lender} wrote checks to others from last year's rescue. {witness.name} gave one to charity. {leader.name}
          sent one back, marked "Never do us favors. Ask me why."
      - id: back-door
        at: scene2
        to: [storage]
        check: search average
        text: >-
          {here.hiding} lies a broken link of new chain, and a gate tag from {storage}.

      - id: one-dollar
        at: leader
        to: [past]
        text: >-
          "After {lost} went, something came and kept us breathing. Two of us played dead. {mate} said, 'Thank you,
          whoever you are.' And it moved in."
      - id: be-rude
        at: leader
        to: [secret, spouse]
        text: >-
          "{spouse.name} came begging for a cure. I said, be so mean that {mate} can't thank you, and run off anyone
          kind. It's an act, and it's saved lives."
      - id: send-regrets
        at: leader
        to: [next]
        text: >-
          "It kills whoever {mate} thanks. I told {witness} to be in Canada on {day.showdown} night, and not
          at {gathering.venue}."
      - id: ask-the-kid
        at: leader
        to: [third, scene2]
        text: >-
          "{third.name} was outside {scene2} when it happened, and phoned me screaming. I hung up. It was kinder."

      - id: knew-me
        at: third
        to: [key]
        weight: 3
        text: >-
          "It stopped and said, 'Hello, {third.first}, you look tired.' I spent {incident.span} next to that voice.
          It's {mate}."
      - id: pretending
        at: third
        to: [past]
        check: talk average
        weight: 3
        text: >-
          "We had a visitor, and it's why we lived. I kept my eyes shut. I heard {mate} thank it, and then I heard
          {mate} swallow."
      - id: slippers
        at: third
        to: [secret, storage]
        weight: 3
        text: >-
          "{spouse} ran up too late, crying, 'I was as awful as I could be! Why wouldn't they stay away?' And dropped
          this key tag, for {storage}."

      - id: trial-log
        at: storage
        to: [secret]
        text: >-
          {spouse}'s log: "Chain, failed. Pills, failed. Hiding journal, failed. Being hateful, worked for 22 nights.
          Keep it up. I love {mate.him} so much."
      - id: baby-monitor
        at: storage
        to: [key]
        check: tech easy
        scare: shock average
        text: >-
          A recorder by the cot has {spouse} carrying {mate} in, asleep. {mate} mumbles, "Bless {lender}." Then the
          breathing changes, and the chain snaps.
      - id: pinned-map
        at: storage
        to: [scene2, site]
        text: >-
          A county map traces one night's route in red: from here to {scene2}, and on to {site}.

beat:
  - id: gratitude-soup
    suits: {plot: [gratitude]}
    day: spite
    time: noon
    text: "{spouse} pours six neighbors' soup down the storm drain, while they watch."
    stuck:
      text: A weeping neighbor begs them to look into {spouse}.
      to: spouse
  - id: gratitude-ring
    suits: {plot: [gratitude]}
    day: spite
    time: noon
    text: "{spouse} pawns {spouse.his} wedding ring, and leaves the ticket on {mate}'s plate."
    stuck:
      text: They see {spouse} sneak back to redeem it.
      to: spouse
  - id: gratitude-cards
    suits: {plot: [gratitude]}
    day: spite
    time: noon
    text: "{spouse} burns {mate}'s three hundred get-well cards in the driveway."
    stuck:
      text: A scorched clipping about the rescue blows by, stamped by {records}.
      to: records
  - id: gratitude-slander
    suits: {plot: [gratitude]}
    day: eve
    time: evening
    text: "{spouse} tells {mate} that {witness} wanted to quit searching. {mate} does not believe it."
    stuck:
      text: "{mate} asks them to get {witness}'s side."
      to: witness
  - id: gratitude-warrant
    suits: {plot: [gratitude]}
    day: eve
    time: evening
    text: Deputies search {spouse}'s car, and find red threads. The lab needs two days.
    stuck:
      text: A deputy says that the car keeps visiting {site}.
      to: site
  - id: gratitude-rats
    suits: {plot: [gratitude]}
    day: eve
    time: evening
    text: "{spouse} reports rats at {gathering.venue}, to stop tomorrow's speech. It passes inspection."
    stuck:
      text: "{witness} asks them who would do that."
      to: witness
