format: 1

# A town that pays for its luck. The idea: the raffle's winner is the payment.
plot:
  - id: raffle
    name: The luckiest town in the state
    tags: [deaths, crowd]
    suits: {threat: [dealer], weakness: [anchor], incident: [wrong]}
    years_ago: [11, 18]
    days: {drawn: -4, again: -3, stuffed: -1, morrow: 1, eve: 2, showdown: 3, after: 4}
    figure: "{threat.guise}"
    words:
      in_turn:
        - One ticket, drawn once. It is not much to ask.
        - I have kept my side of it.
        - That one did not count.
        - Has anyone here had a bad year?
        - You need not be present to win.
    oddity: "{boss.name}, who chairs the {town} Boosters, has been asking which people in town get no mail"
    tagline: Nothing bad ever happens in this town. Tickets are a dollar.
    sought: finding the pledge that holds the town's luck

    # In a long hunt, whose ticket was hidden is a goal, so the prize letter only raises the question.
    palmed:
      one_of:
        - suits: {length: [long]}
          text: Whose?
        - suits: {length: [not long]}
          text: I could read it from there. It said {boss.name|upper}.

    roles:
      lost:
        age_then: [24, 40]
        dead: yes
        job: "{incident.jobs.lost}"
        line: Died in {year}, got the blame, and was counted as the first payment.
      boss:
        age_then: [38, 52]
        part: culprit
        build: ordinary
        good_at: [talk]
        job: chair of the Boosters
        suits: {manner: [ambitious, determined, hard-headed]}
        line: >-
          The {incident.jobs.boss} in {year}. Can name everyone whom the luck has saved. Told the other eight Boosters
          that {boss.he} hid the first ticket to spare {hand}.
      hand:
        age_then: [26, 42]
        build: tough
        job: shuttle driver
        suits: {manner: [stoic, quiet, cowardly]}
        line: >-
          A Booster, and the {incident.jobs.hand} in {year}. Drives each winner to {site}, and digs the grave. Is
          usually washing the club's van. Once talking, says, "Our own names went in with everybody's. That's how I
          slept."
      official:
        age_then: [40, 54]
        job: travel agent
        suits: {manner: [cynical, vigilant, cowardly]}
        line: >-
          A Booster, and the {incident.jobs.official} who signed the false report in {year}. Forges the winners'
          postcards, at Fair Winds Travel. Would tell the hunters, "People do fall in love with the islands."
      witness:
        age_then: [34, 50]
        job: former {incident.jobs.witness}
        suits: {manner: [wise, loner, frank]}
        line: >-
          Overheard the bargain in {year}, and kept quiet. Lives just past the town line. Would tell the hunters, "I've
          never bought a ticket. Ask yourself why no winner comes home for Christmas."
      teacher:
        age: [38, 63]
        dead: yes
        job: shop teacher
        line: The first substitute. Was still packing at {hour}, with the shuttle waiting outside.
      medic:
        age: [35, 60]
        dead: yes
        job: ambulance volunteer
        line: The second substitute, drawn behind closed doors. Would not come out to the shuttle.
      newcomer:
        age: [24, 36]
        part: next
        build: ordinary
        suits: {manner: [quiet, instinctive, brave]}
        line: Came to town five weeks ago, has no family, and thinks that the Boosters are being kind.
      winner:
        age: [36, 55]
        dead: yes
        line: Last year's winner. Said to be living in Aruba, but buried at {site}.
      kin:
        older_than: {winner: [-6, 5]}
        family: winner
        build: ordinary
        suits: {manner: [frank, brave, determined]}
        line: "{winner}'s {kin.brother}, whom the luck saved from a fall. Would never have traded a life for that."
      printer:
        age: [28, 66]
        job: printer
        suits: {manner: [cynical, frank, driven]}
        line: >-
          Prints the tickets behind the feed store, and is no Booster. Would tell the hunters, "Odd order this week. Ask
          {boss.name} about it."
      doctor:
        age: [44, 64]
        called: last
        job: clinic doctor
        suits: {manner: [driven, stoic, hard-headed]}
        line: >-
          A Booster. Would tell the hunters, "A town this size should bury three people a year too young. We lose one."
      examiner:
        age: [32, 60]
        called: last
        job: medical examiner
        suits: {manner: [frank, cynical, vigilant]}
        line: Lives across the county, and has not autopsied anyone from {town} until now.
      sheriff:
        age: [44, 60]
        called: last
        build: armed
        good_at: [search, talk]
        job: sheriff
        suits: {manner: [hard-headed, aggressive, stoic]}
        line: >-
          A Booster, who loses the missing-person reports. Tells the hunters, "We never had trouble until
          {newcomer.name} came. Bought your tickets yet?"

    scenes:
      - id: scene2
        draw: place
        suits: {place: [home]}
        victim: medic
        carries: [scene]
        start: yes
      - id: scene1
        draw: place
        suits: {place: [home]}
        victim: teacher
        carries: [scene]
        start: yes
        length: standard
        absent: The Boosters have scrubbed it, and left a ham.
      - id: morgue
        draw: morgue
        host: examiner
        victim: medic
        carries: [body]
        start: yes
        about: "{examiner.he} distrusts luck. Both victims were perfectly healthy, and died alike."
      - id: clubhouse
        word: clubhouse
        name: the Boosters' clubhouse
        look: >-
          Nine chairs, a century of newspapers, photos of winners in leis, and a brass raffle drum in a cage.
        access: Staffed by day. The kitchen window does not latch.
        carries: [archive]
      - id: vacant
        word: vacant
        name: "{winner.name}'s empty house"
        look: A banner sags over thriving ferns. It says BON VOYAGE TO OUR WINNER, and is a year old.
        access: The key is under the mat.
        host: kin
        about: >-
          {kin.he} once fell off the water tower, unhurt, and wants {kin.his} {winner.brother} {winner} found.
      - id: site
        like: incident.site
        about: The winners' graves lie out of sight.
        carries: [haunt]
      - id: newcomer
        carries: [eyewitness]
        victim: medic
        about: >-
          Found {newcomer.where}. {newcomer.he} is {medic}'s nearest neighbor, and was outside that night. Shunned
          since, {newcomer.he} talks to anyone.
      - id: boss
        carries: [notes]
        notes:
          in_turn:
            - In {boss.his} wastebasket, an unsigned letter
            - In {boss.his} mail, an anonymous card
        about: >-
          In a Main Street office. {boss.he} calls the deaths a curse. Cornered, {boss.he}
          lists the people whom the luck has saved.
      - id: hand
        length: standard
        spare: yes
        about: >-
          Washing the Boosters' van again. {hand.he} cannot sleep, and talks if asked to name the winners.
      - id: witness
        length: standard
        spare: yes
        carries: [elder]
        about: >-
          Lives ten feet past the town line, reading folklore. Ashamed, {witness.he} talks once they swear off the
          raffle: "Every winner is killed."
      - id: agency
        length: long
        word: travel
        name: Fair Winds Travel
        look: A cardboard ocean liner fills the window. The brochures have faded blue, and the phone is not plugged in.
        access: Open ten to two. The alley door gives to a credit card.
        host: official
        carries: [notes]
        notes:
          in_turn:
            - Under {official}'s blotter, a sheet
            - Filed under Cancellations, a memo
        about: >-
          A Booster, who forges the winners' mail. {official.he} wants to stay out of prison, and will inform on {boss}
          if promised that.
        absent: It is shut. Blank Aruba postcards cover the desk.
      - id: records
        like: incident.records
        carries: [archive]
        length: long
        spare: yes
        absent: The Boosters have borrowed the {year} file.
      - id: printer
        length: long
        spare: yes
        about: >-
          Works behind the feed store, in earplugs. {printer.he} wants an overdue bill paid, and shows the Boosters'
          orders to anyone who offers to collect it.
      - id: clinic
        length: long
        spare: yes
        word: clinic
        name: the {town} free clinic
        look: It has twelve beds, a helicopter pad and no patients. The nurses are doing a jigsaw.
        access: Always open. Anyone with a splinter is seen at once.
        host: doctor
        about: >-
          A Booster, who has not seen illness or accident kill anyone young since {year}. {doctor.he} wants to be told
          that it was worth it, and talks if reminded of a doctor's oath.
        absent: Every bed is empty. The doctor, a Booster, credits clean living.

    truth: >-
      In {year}, {incident.deed} Something took that death as a first payment, and offered the town luck for one life a
      year. It is {threat.kind}. The Boosters, a civic club, raffle off a "cruise," and the winner is the payment.


      This year {boss}, their chair, drew {boss.his} own name, hid it, and drew twice more. Both substitutes died, but
      the creature is still owed. For {day.showdown}'s fresh draw, every ticket names a newcomer, {newcomer.name}. The
      pledge is {lost}'s {keepsake.full}, inside the drum. The hunters can void the bargain by {weakness.deed}, but that
      undoes all the luck.
    rules: >-
      Whoever is read out at a draw dies at {hour}, anywhere in the county. Only the first ticket of a public
      draw pays for the year. A stuffed drum is allowed.

    revelations:
      next:
        name: "{newcomer} is next"
        text: "{newcomer} is to win the raffle and die, on {day.showdown} at {gathering.venue}."
      key:
        name: the pledge
        text: The pledge is {lost}'s {keepsake.full}, inside the drum.
      past:
        name: the first payment
        text: "{boss} caused {lost}'s death, which began the town's luck."
      secret:
        name: the hidden ticket
        text: "{boss} drew {boss.his} own name, and hid it from the club."
      mercy:
        name: give up the town
        text: If its people vote to abandon {town}, the bargain lapses, undoing nothing.

    timeline:
      - day: drawn
        text: >-
          {boss} cheats, and tells the club that the hidden ticket was {hand}'s. {it} kills {teacher}, but is not
          satisfied.
      - day: again
        text: "{boss} tries a private draw. {it} kills {medic}, and demands a public one."
      - day: stuffed
        text: The nine Boosters stuff the drum.

    opening: >-
      {town} is the luckiest town in {state}. Floods go around it. But on {day.drawn.date} {teacher.name}, the shop
      teacher, was found {scene1.found}, {threat.corpse}. The next night it was {medic.name}, who drove the ambulance.
      Locals blame a curse. The bodies are at {morgue}.
    news:
      title: Has our luck run out?
      text: >-
        {town} has lost two of its best in two nights. {teacher.name}, {teacher.age}, taught half of us to saw straight,
        and had just won the Boosters' cruise. {medic.name}, {medic.age}, found {scene2.found}, never missed an
        ambulance call. They are our first sudden deaths since {year}. Sheriff {sheriff.name} asked residents to think
        about "who or what is new around here."
    wrong_answer: >-
      {newcomer} has cursed the town's best people. The Boosters started that rumor, so that nobody will
      miss {newcomer.him}.
    refuted_by: next

    countdown:
      - day: opening
        time: night
        text: "{incident.echo} It is a harmless trace of {year}."
        stuck:
          text: "{boss} brings a pie, and asks what they've heard."
          to: boss
      - day: morrow
        time: noon
        text: The luck slips. The battery plant sends a shift home.
        stuck:
          text: "{kin.name} has odd postcards to show, at {vacant}."
          to: vacant
      - day: eve
        time: night
        text: "{hand}, the Boosters' driver, digs a grave at {site}."
        stuck:
          text: "{newcomer} has a new suitcase. \"They say I'll win tomorrow, at {gathering.venue}.\""
          to: next
      - day: showdown
        time: "{hour}"
        text: "{boss} reads the ticket. {it} {threat.kills} {newcomer}. Nobody moves."
        victim: newcomer
        instead: The Boosters have refilled the drum with one hunter's name, and that is read out.
      - day: after
        text: The Boosters vote to advertise for more newcomers.

    answers:
      happened: "Their names were drawn."
      went: "Back to {site}, to wait."
      wants: "One life, drawn by the rules."
      hidden: "No winner ever saw the sea."

    if_they:
      sweep for EMF: "{threat.emf}, where the two died, and near the drum."
      search the web: "The luck began after {lost} died at {site}."
      hold a séance: Many voices ask when the boat leaves.
      warn {newcomer}: Shown proof, {newcomer.he} flees. The Boosters use a hunter's name.
      swap the tickets: Easy, after {boss}'s check at dusk on {day.showdown}. Whoever is drawn still dies.
      steal the drum, or strike early: >-
        Voiding needs {it} present. It comes for the drum at {hour} that night.
      call the police: Sheriff {sheriff}, a Booster, loses their evidence.

    rulings:
      The first payment: >-
        The file from {year} says that {incident.lie}, as {boss}, {hand} and {official.name} all swore. {boss} gave the
        dead {lost.man}'s {keepsake}, {keepsake.mark}, as the pledge. Most of the town believes both that story and the
        winners' postcards.
      An ordinary year: >-
        The draw is at suppertime, and the winner is driven to {site}, killed at {hour}, and buried on waste ground
        under a blue suitcase. There is a grave for each year between {year} and this one, and anyone who walks the
        grounds finds them. The latest are {winner.name}, Opal Yoakum, Ray Kubica and old Mr. Sayre.
      The nine Boosters: >-
        They are {boss}, {hand}, {official}, Dr. {doctor}, Sheriff {sheriff}, Mr. Abend of the bank, Mrs. Quill the
        druggist, Principal Adeyemi, and Ms. Dray, who runs the battery plant. All know what becomes of the winners.
        {hand}, {official} and the doctor have found out whose ticket was hidden. Promised protection, each says, "It
        was {boss}'s own." That ticket is in {boss}'s wallet, and reading it out now kills nobody.
      The drum: >-
        It holds two thousand printed tickets, can be carried by one person, and stays in a padlocked cage at
        {clubhouse} until dusk on {day.showdown}. The padlock takes an average force check. So does tearing the pledge
        out of the drum, which takes a turn. If the drum or pledge is stolen, the creature fights the thief for it that
        night, and the bargain can be voided then.
      Other names: >-
        A ticket that does not name a living person in the county is no draw at all. After a blank or a false name,
        {boss} writes one for a hunter, and draws again next turn. A volunteer must be drawn like anyone else.
      The room: >-
        Having been cheated, the creature insists on watching this draw at its own hour, and collecting on the spot. The
        Boosters mean to blame the curse, and hush it up. The drum is at the front, two turns from the door. Getting
        through the linked neighbors takes a turn and an average force or talk check. The sheriff guards {boss}, the
        other Boosters keep their seats, and {newcomer} smiles and waits.
      Echoes of {year}: >-
        What comes over the room when the drum is cranked is a harmless trace of {lost}'s death, and has passed by turn
        1.
      Holding up the draw: >-
        If anyone objects or stops {boss} on turn 1, the creature waits five turns, and then draws and reads a ticket
        itself. Once a name is read, only voiding or the vote saves that person for good. Held off until dawn, the
        creature returns for them every night.
      The fair draw and the vote: >-
        Showing the hidden ticket takes a turn, as does asking the creature, which tells the truth; the Boosters then
        need two turns to write nine tickets and draw. The vote takes three turns: one to move it, one for {kin}, who
        speaks if asked, and one to count hands. The creature takes the room's word for the town's, as it once took
        {boss}'s. Winning a majority without {kin} takes a hard talk check.
      What they say: >-
        Exposed, {boss} says, "Yes, it was my name. I've read out a neighbor's every year, and I couldn't read mine."
        For the vote, {kin} names the latest winners, and says, "Not one came home. {winner.first} never even took a
        passport. I won't live here at that price."
      What voiding undoes: >-
        The luck has saved {kin}, a Sergeant Vukovich and twenty-nine others, and {boss} keeps the list. {kin}'s back
        breaks at once, and the others' old injuries and illnesses return within the week. All live if they are warned
        to get to a hospital, and otherwise six die.

    showdown:
      where: "{gathering.venue}"
      day: showdown
      time: "{hour}"
      look: >-
        {boss} cranks the drum, and something clatters inside. "Good luck, everybody." {gathering.omen}
        {threat.entrance}
      crowd: "{gathering.crowd} {kin} sits beside {newcomer}."
      features: "{gathering.features}"
      turns:
        - "{it} says, \"No hiding the first ticket this time.\" Unless somebody objects, {boss} draws and reads."
        - Whoever is drawn {threat.onset}.
        - "If attacked: {threat.tactic}"
      surprise: >-
        A dozen neighbors link arms around the drum. They guessed the truth years ago.
      choice: >-
        Void the bargain: the battery plant closes, and {kin}'s fall from the water tower finally breaks {kin.his} back.
        Or demand a draw among the nine Boosters. They agree once somebody asks whose ticket was hidden. Or call a vote
        to abandon {town}, which ends the bargain bloodlessly. The vote carries if {kin} names the vanished winners.
      stage:
        text: Break open the drum, and tear out the {keepsake}.
        check: force average
        miss: Sheriff {sheriff} drags one hunter away.

    aftermath:
      Voided: The plant closes. From a hospital bed, {kin} says, "I'd have done the same."
      Drawn honestly: It is {boss} again. The luck holds, and next year's draw has eight tickets.
      Abandoned: "Everyone saved stays saved. The town empties within a month. {incident.peace}"
      Failed: Nobody saw a thing. {newcomer} sends a postcard from Aruba.
      Loose end: "{incident.loose_end}"

chain:
  - id: raffle-trail
    suits: {plot: [raffle]}
    clues:
      - id: prize-letter
        at: scene2
        to: [boss]
        must: yes
        text: >-
          {here.surface}, a letter from {boss.name} awards {teacher}'s raffle prize to {medic}, who died an hour later.
        handout:
          title: The prize letter
          text: >-
            {day.again.date}, by hand


            Dear {medic.first},


            CONGRATULATIONS! Following our sad loss, the committee met tonight and drew again. You have won fourteen
            nights in the Caribbean.


            Our shuttle will call for you within the hour. The prize cannot be refused or exchanged for cash.


            You have done more for this town than you will ever know.


            {boss.name}, Chair, {town} Boosters


            Penciled below: "Not going. I had the first aid table at the raffle, right behind the drum. {boss} pulled a
            ticket before {teacher}'s, and pocketed it. {plot.palmed}"
      - id: casserole
        at: scene2
        to: [newcomer]
        misleads: "{newcomer} brought the curse."
        text: >-
          A casserole dish lies smashed outside, with a note: "Thanks for the welcome. I hope you get all you
          deserve. {newcomer.name}."
      - id: stub
        at: scene2
        to: [clubhouse]
        text: >-
          A raffle stub will not come out of {medic}'s wallet. It says, "Need not be present to win.
          Inquire at {clubhouse}."
      - id: ask-about-aruba
        at: scene2
        to: [vacant]
        text: >-
          {medic}'s last jotting: "Why don't winners come home? Ask {kin.name}, at {vacant}."
      - id: run-log
        at: scene2
        to: [site]
        check: search easy
        text: >-
          {here.hiding}, an ambulance log. Once a year, on raffle night, it says, "Scream reported at {site}. Sheriff
          canceled the call."
      - id: waiting-van
        at: scene2
        to: [hand]
        text: >-
          A van sat outside long enough to leave a heap of cigarette butts, and a dropped cap: "Boosters Shuttle. Your
          driver is {hand.name}."
      - id: told-you
        at: scene2
        to: [witness]
        text: >-
          {witness.name} is on the answering machine. "I beg you every year not to buy a ticket. Come out here and I'll
          finally say why."
      - id: booking
        at: scene2
        to: [agency]
        check: tech easy
        text: >-
          {medic} was looking up the prize cruise, booked by {agency}. The last page open says that the ship was
          scrapped in 1998.

      - id: void
        at: morgue
        to: [clubhouse]
        text: >-
          {examiner} shows you a note. Under each victim's tongue was a raffle ticket, sold at {clubhouse}.
        handout:
          title: The autopsy note
          text: >-
            Addendum, {teacher.last} and {medic.last}.


            Both were in remarkable health. Time of death {hour}, one night apart.


            Foreign body, each case: one red paper ticket beneath the tongue, quite dry. Front has the decedent's name.
            Back reads "Annual Raffle, sold at {clubhouse}."


            Both are stamped VOID. The ink is still wet after two days in the dryer cabinet.


            {examiner.name}
      - id: shoe-scrapings
        at: morgue
        to: [site]
        text: >-
          "Whatever touched them left {incident.residue}. The last time this office saw that was {year}, on a
          body from {site}."
      - id: two-caskets
        at: morgue
        to: [boss]
        text: >-
          "{boss.name} is paying for both funerals. Phoned about {medic} twenty minutes before the body was found."
      - id: sheriffs-hint
        at: morgue
        to: [newcomer]
        misleads: "{newcomer} is the killer."
        text: >-
          "The sheriff keeps telling me that {newcomer.name} had supper with both of them, and is new here. Wants it in
          my report."
      - id: monthly-call
        at: morgue
        to: [vacant]
        text: >-
          "{kin.name} calls monthly, asking if I have last year's raffle winner in a drawer. You'll find
          {kin.him} at {vacant}."
      - id: death-rate
        at: morgue
        to: [clinic, records]
        check: medicine average
        miss: "{examiner} runs the numbers overnight, and calls."
        text: >-
          The files show nobody from {town} dying young between {year} and these two, which is impossible. The charts
          are at {clinic}, and that year's last case at {records}.
      - id: mourner
        at: morgue
        to: [hand, witness]
        text: >-
          "{hand.name} sat in my hallway all night, saying it should have been {hand.him}. {witness.name} came
          by, and agreed."

      - id: voicemail
        at: scene1
        to: [boss]
        text: >-
          {teacher}'s phone has a message from a student's mother, who saw {boss.name} pull two tickets at the raffle.
        handout:
          title: The voicemail
          text: >-
            "It's Dee, Corky's mom. Congratulations, you lucky thing! Nobody deserves it more. Listen, this is silly,
            but I was right up front with the coffee urn, and I'd swear {boss.name} pulled a ticket before yours. Went
            white as a plate, had a little cough, and stuck a hand back in. Probably two were stuck together. Don't you
            dare give it back. Bring me a shell!"
      - id: itinerary
        at: scene1
        to: [site, agency]
        text: >-
          On a half-packed suitcase lies an itinerary from {agency}. It has one line: "Shuttle to {site}, to
          meet your connection."
      - id: call-home
        at: scene1
        to: [vacant]
        text: >-
          A note from {kin.name}: "If you see my {winner.brother} down there, say call home." The return address
          is {vacant}.
      - id: diary
        at: scene1
        to: [newcomer]
        text: >-
          The last entry in {teacher}'s diary: "{newcomer.name} to supper. Lonely. Says the Boosters ask a lot of
          personal questions."
      - id: send-off
        at: scene1
        to: [clubhouse]
        check: track easy
        text: >-
          Footprints show that nine people stood outside, as if to see {teacher} off. One dropped a key, tagged
          for {clubhouse}.
      - id: early-sympathy
        at: scene1
        to: [past, witness]
        text: >-
          A sympathy card from {witness.name}, left hours before the death: "{boss} got {lost.name} killed in {year},
          and sold that for our luck. I'm sorry it's you."

      - id: full-drum
        at: clubhouse
        to: [next, newcomer]
        scare: riddle easy
        text: >-
          Tickets have spilled under the drum. Every one says {newcomer.name}. A poster says, "FRESH DRAW!
          {day.showdown} night, {gathering.venue}."
      - id: clatter
        at: clubhouse
        to: [key]
        text: >-
          The drum's packing list says, "Pledge, wired inside: one {keepsake.full}, {keepsake.mark}. Never remove."
      - id: minutes
        at: clubhouse
        to: [site, boss]
        text: >-
          The minute book, signed by {boss.name}, records a "delivery" to {site} after every raffle.
        handout:
          title: The Boosters' minutes
          text: >-
            Last year's annual meeting. All nine present.


            1. Members showed that their own tickets were in the drum, as always.


            2. Delivery was made to {site} at {hour}. Our friend was satisfied.


            3. Noted with thanks: the tornado turned, the plant is hiring, and Sergeant Vukovich is home without a
            scratch.


            4. {hand}'s usual motion. No second. One minute's silence.


            5. Lemon bars.


            {boss.name}, Chair
      - id: rule-nine
        at: clubhouse
        to: [mercy]
        text: >-
          Rule Nine is taped over: "The bargain is with the town. Should its people vote to move away forever, the
          raffle ends, with nothing repaid."
      - id: charter
        at: clubhouse
        to: [past]
        check: force average
        text: >-
          The strongbox holds a receipt from {year}: "Of {boss.name}, one life, {lost.name}, already killed. Luck to
          commence at once."
      - id: chore-chart
        at: clubhouse
        to: [vacant, hand]
        text: >-
          A chore chart: "Paint porch at {vacant}. Another pie for {kin.name}. Shuttle and shovel, {hand.name}."
      - id: holdout
        at: clubhouse
        to: [witness]
        weight: 3
        text: >-
          A sales map has a red pin in every home but one. That one is flagged "{witness.name}. KNOWS. Do not knock."
      - id: bills
        at: clubhouse
        to: [printer, agency, clinic]
        text: >-
          Three bills are marked "Not for the minutes": rush tickets from {printer.name}, foreign stamps for {agency},
          and sedatives from {clinic}.

      - id: postcards
        at: vacant
        to: [clubhouse]
        must: yes
        scare: creep easy
        text: >-
          "Twelve postcards from Aruba, yet {winner}'s passport is still in the drawer. No winner comes back. I asked at
          {clubhouse}, and got a pie."
        handout:
          title: The latest postcard
          text: >-
            Greetings from ARUBA, One Happy Island.


            Dear {kin.first},


            Still here! The weather is warm and the people are friendly. I have decided to stay on a while longer. There
            is no telephone where I am, so do not worry if you cannot reach me. It is too far to visit.


            So glad that you are still on your feet. Do stop pestering the Boosters. If anybody broke the raffle, all
            our luck would be taken back, and you would land from that water tower after all. Thirty other people would
            be no better off.


            Sincerely, your {winner.brother}, {winner.name}
      - id: same-suitcase
        at: vacant
        to: [next, newcomer]
        text: >-
          "Winners get a blue suitcase, and vanish. Yesterday I saw one tagged {newcomer.name}. The draw isn't until
          {day.showdown} night, at {gathering.venue}."
      - id: turned-the-crank
        at: vacant
        to: [key]
        text: >-
          "They let me fill the drum once. {lost.name}'s {keepsake} is wired inside. {boss} said, 'That's our pledge. No
          pledge, no luck.'"
      - id: last-ping
        at: vacant
        to: [site]
        check: tech easy
        text: >-
          {winner}'s tablet shows where {winner.his} phone last was: at {site}, on last year's raffle night.
      - id: wrong-way
        at: vacant
        to: [site, hand]
        text: >-
          "I waved the shuttle off. {hand.name} turned left, and the airport's right. There's nothing that way
          but {site}."
      - id: count-blessings
        at: vacant
        to: [boss, clinic]
        text: >-
          "I fell ninety feet, and {clinic} couldn't find a bruise. When I ask about {winner}, {boss.name}
          reminds me of that."
      - id: pack-tonight
        at: vacant
        to: [mercy]
        check: talk average
        text: >-
          "The Boosters' driver got drunk, and said the raffle ends, no harm done, if we all vote to leave town for
          good. I'd pack tonight."

      - id: luggage
        at: site
        to: [vacant]
        scare: creep average
        text: >-
          On a patch of waste ground, blue suitcases stand like headstones on a row of mounds. The newest tag gives the
          address of {vacant}.
      - id: staked-out
        at: site
        to: [next, newcomer]
        text: >-
          A grave is marked out with string. A dropped shuttle schedule says, "{newcomer.name}. Collect from
          {gathering.venue}, {day.showdown} night."
      - id: statement
        at: site
        to: [key, clubhouse]
        text: >-
          A notice lies {site.spot}: "OVERDUE, one life. Pledge: {lost.name}'s {keepsake}, kept in the
          drum at {clubhouse}."
      - id: cornerstone
        at: site
        to: [past]
        text: >-
          {incident.proof_site} Nearby, someone has written, "Our luck began here."
      - id: pleading
        at: site
        to: [boss]
        weight: 8
        text: >-
          A fruit basket has been stamped flat. Its card says, "Surely two is more than enough? Warmly, {boss.name}."
      - id: van-ruts
        at: site
        to: [hand, clubhouse]
        check: track easy
        text: >-
          One van has worn ruts here over many years. Where it parks lies a gas card: "{hand.name}, care
          of {clubhouse}."
      - id: fair-copy
        at: site
        to: [secret]
        text: >-
          Every raffle's result is chalked up here. This year's line says, "Drawn: {boss.name}. Not read out. SPOILED."
      - id: county-seal
        at: site
        to: [records, witness]
        text: >-
          An old closure notice says that the {year} file is at {records}. Across it is written, "All
          lies. Ask {witness.name}."

      - id: sure-thing
        at: newcomer
        to: [next]
        text: >-
          "The Boosters bought me two thousand tickets for {day.showdown}, at {gathering.venue}. {teacher} won and died
          the same night, but it seemed rude to say no."
      - id: through-the-door
        at: newcomer
        to: [key, clubhouse]
        text: >-
          "They showed me the drum at {clubhouse}. There's a {keepsake.full} wired inside. Somebody snapped, 'Never
          touch the pledge.'"
      - id: questionnaire
        at: newcomer
        to: [boss, clubhouse]
        text: >-
          "People call me a jinx, but {boss.name} had me to lunch at {clubhouse}. Asked who'd miss me, and hugged
          me when I said nobody."
      - id: house-offer
        at: newcomer
        to: [vacant]
        text: >-
          "I asked about renting {vacant}. {kin.name} said the owner won last year's raffle, and that I should
          get in my car."
      - id: followed-it
        at: newcomer
        to: [site]
        text: >-
          "I saw {medic}'s killer again the next night, on foot. I followed in my car, as far as {site}."
      - id: measured
        at: newcomer
        to: [hand, witness]
        weight: 3
        text: >-
          "{hand.name} asked my height, and started crying. And someone called {witness.name} keeps leaving me
          bus schedules."
      - id: spelling
        at: newcomer
        to: [printer, clinic]
        text: >-
          "{printer.name} phoned to check how I spell my name. Then {clinic} sent me two pills, to take before
          the raffle."

      - id: index-card
        at: boss
        to: [next, newcomer]
        text: >-
          {boss}'s cue card for {day.showdown} night at {gathering.venue} is already typed: "And the winner is
          {newcomer.name}! (Do not look at {newcomer.him}.)"
      - id: policy
        at: boss
        to: [key, clubhouse]
        text: >-
          A framed policy insures the drum at {clubhouse} for $200, and "one {keepsake} inside it, held in pledge," for
          nine million.
      - id: wallet
        at: boss
        to: [secret]
        text: >-
          {boss} drops {boss.his} wallet, and snatches it up. You glimpse a crumpled raffle ticket, stamped FIRST DRAWN,
          with {boss.his} own name on it.
      - id: jinx
        at: boss
        to: [newcomer, vacant]
        misleads: "{newcomer} is a jinx."
        text: >-
          "I don't say that {newcomer.name} brought a curse. Others do. And stay away from {vacant}. {kin}
          imagines things."
      - id: good-shoes
        at: boss
        to: [site]
        check: search easy
        text: >-
          Under the desk are good shoes, caked with {incident.residue}, and a key tagged for {site}.
      - id: arithmetic
        at: boss
        to: [past]
        check: talk hard
        miss: "{boss} smiles, and phones the sheriff."
        text: >-
          "{lost} was dead already, and it was my fault. Then I was offered a way to make it count. Look at this town,
          and say I was wrong."
      - id: crossed-out
        at: boss
        to: [mercy]
        check: research average
        text: >-
          An undelivered speech moves that everyone abandon {town}, "ending the raffle, with no life taken back." The
          margin says, "But I love it here."
      - id: call-list
        at: boss
        to: [hand, agency]
        text: >-
          Today's list: "Keep {hand.name} sober, and stop {hand.him} talking. Order more postcards from {agency}."

      - id: first-fare
        at: hand
        to: [past]
        text: >-
          "{lost} died because I did what {boss} said. Afterward, somebody came and offered us luck for it. That was the
          first payment."
      - id: run-sheet
        at: hand
        to: [next]
        text: >-
          "Every winner, I drive out and bury. {day.showdown} it's {newcomer.name}, from {gathering.venue}. We never
          used to know ahead."
      - id: wired-it
        at: hand
        to: [key]
        text: >-
          "It wanted a pledge, so I wired {lost}'s {keepsake} inside the drum. I hear it rattle in my sleep."
      - id: eight-of-nine
        at: hand
        to: [secret]
        text: >-
          "{boss} says that the hidden ticket was mine. But I emptied the drum, and just found mine in the sack. The one
          that's missing is {boss}'s."
      - id: route
        at: hand
        to: [site, vacant]
        text: >-
          "They're all at {site}. Last year's sang the whole way. I can't drive past {vacant} anymore."
      - id: voted-down
        at: hand
        to: [mercy]
        check: talk average
        text: >-
          "No town, no bargain. Vote to clear out, all of us, and nobody else gets hurt. I move it every year, and
          nobody seconds."

      - id: that-night
        at: witness
        to: [past]
        text: >-
          {incident.testimony} Then, more quietly: "Our luck started the next morning."
      - id: handshake
        at: witness
        to: [key, clubhouse]
        text: >-
          "I watched {boss} hold out {lost}'s {keepsake} as the pledge. It's been rattling in the drum at {clubhouse}
          ever since."
      - id: nobody-buying
        at: witness
        to: [next, newcomer]
        text: >-
          "Winners die. And the Boosters have stopped sweating, so it's fixed. It'll be that {newcomer.name}, on
          {day.showdown}, at {gathering.venue}."
      - id: other-terms
        at: witness
        to: [mercy]
        text: >-
          "It dealt with the town, so let folks vote to quit the place forever. Nobody dies, and nothing's taken back.
          But try telling a Booster."
      - id: go-and-count
        at: witness
        to: [site, records]
        text: >-
          "Read what they swore about {lost}, at {records}. Then go to {site}, and count suitcases."

      - id: drafts
        at: agency
        to: [next]
        text: >-
          A year's postcards from Aruba are ready, all signed {newcomer.name}. The first begins, "Since winning on
          {day.showdown} at {gathering.venue}..."
      - id: scrutineer
        at: agency
        to: [secret]
        text: >-
          "I hold the drum steady, so I saw the first ticket. It said {boss.name}. {boss} told the club
          it was {hand}'s."
      - id: signed-it
        at: agency
        to: [past]
        check: talk average
        text: >-
          "I wrote that {incident.lie}. It was {boss}'s doing. But the luck had already started, and I
          had two mortgages."
      - id: pen-drawer
        at: agency
        to: [vacant, printer]
        text: >-
          A drawer holds handwriting samples from every winner, one stolen from {vacant}. The postmarks are rubber
          stamps, made by {printer.name}.

      - id: wrong-box
        at: records
        to: [past]
        text: >-
          {incident.proof_paper} The next week's paper begins a column called "Lucky Us."
      - id: founders
        at: records
        to: [boss, hand, agency]
        weight: 3
        text: >-
          From {year}: "{incident.report}" {boss.name}, {hand.name} and {official.name} of {agency} blamed {lost}, and
          founded the Boosters that month.
      - id: first-raffle
        at: records
        to: [key]
        check: research easy
        text: >-
          In a photo of the first raffle, {boss} holds {lost}'s {keepsake} over the open drum. The caption calls it "our
          pledge to a friend of the town."

      - id: work-order
        at: printer
        to: [next]
        text: >-
          The Boosters' rush order is for {day.showdown}'s draw at {gathering.venue}. Every ticket is to
          say {newcomer.name}.
        handout:
          title: The work order
          text: >-
            JOB 4471, RUSH. Customer: {town} Boosters.


            2,000 raffle tickets, red, same as always. Back to read NEED NOT BE PRESENT TO WIN.


            Name line NOT blank this time. Print "{newcomer.name}" on all. Use the font that looks like handwriting.


            For use {day.showdown} night, {gathering.venue}.


            Asked customer if this is legal. Customer says that it is a surprise.


            $140, unpaid.
      - id: reprint
        at: printer
        to: [secret, boss]
        text: >-
          "{boss.name} brought me the ticket that came up first, and asked if I could change the name to {hand}'s. It
          was {boss}'s own."
      - id: old-plate
        at: printer
        to: [mercy]
        text: >-
          The first year's plate has a line that was later filed off: "Raffle ends without penalty if residents vote to
          abandon {town}."

      - id: pulse
        at: clinic
        to: [secret]
        text: >-
          "I treated {boss} for shock after the draw. There was a ticket in that fist, and the name was {boss}'s own. I
          haven't told the club."
      - id: prescription
        at: clinic
        to: [next]
        check: medicine easy
        text: >-
          Each winner's chart ends with the same heavy sedative. The latest is for {newcomer.name}: "Give {day.showdown}
          night, at {gathering.venue}."
      - id: what-it-bought
        at: clinic
        to: [vacant, clubhouse]
        text: >-
          "Thirty-one people have been spared a coffin or a wheelchair. Wreck the raffle at {clubhouse}, and their bad
          luck comes back. Go to {vacant}, and look at {kin.name} first."

beat:
  - id: raffle-jinx
    suits: {plot: [raffle]}
    day: opening
    time: night
    text: Somebody paints JINX on {newcomer}'s car. {boss} pays to have it cleaned.
    stuck:
      text: "{newcomer.name} asks them what takes off house paint."
      to: newcomer
  - id: raffle-inspection
    suits: {plot: [raffle]}
    day: opening
    time: night
    text: "{it} calls at {clubhouse}, and oils the drum's crank."
    stuck:
      text: A dog walker saw {plot.figure} go into {clubhouse}.
      to: clubhouse
  - id: raffle-arrears
    suits: {plot: [raffle]}
    day: morrow
    time: noon
    text: With the year unpaid, a car wreck hurts somebody, for the first time since {year}.
    stuck:
      text: At the roadside, {boss.name} mutters, "We're paying, we're paying."
      to: boss
  - id: raffle-early-card
    suits: {plot: [raffle]}
    day: morrow
    time: noon
    text: A forged postcard from Aruba reaches the school, signed {teacher}. It was mailed right after the draw.
    stuck:
      text: "{kin} has a dozen like it, at {vacant}."
      to: vacant
  - id: raffle-send-off
    suits: {plot: [raffle]}
    day: eve
    time: evening
    text: The Boosters take {newcomer} out for steak. None of them can eat.
    stuck:
      text: >-
        They overhear a toast: "To {newcomer}, tomorrow at {gathering.venue}. Forgive us."
      to: next
  - id: raffle-volunteer
    suits: {plot: [raffle]}
    content: [suicide]
    day: eve
    time: night
    text: "{hand}, the Boosters' driver, begs {it} to take {hand.him} instead. It takes only whoever is drawn."
    stuck:
      text: >-
        {hand} phones them. "We're killing {newcomer.name} tomorrow, at {gathering.venue}."
      to: next
