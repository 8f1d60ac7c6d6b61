format: 1

# The idea: the monster is leaving town, legally, and everyone who lives there would like the hunters to let it.
plot:
  - id: easement-finale
    name: A road for a monster
    tags: [deaths]
    suits: {threat: [predator], weakness: [body], incident: [wrong], arc: [easement]}
    years_ago: [22, 27]
    days: {home: -15, first: -9, second: -2, eve: 1, showdown: 2, after: 3, last: 12}
    figure: "{threat.guise}"
    words:
      in_turn:
        - I am within my rights.
        - This one is paid for.
        - You will find that it is all in order.
        - One more, for the road.
    oddity: eighteen households {frame.where} have ordered party hats, and none of them will say what for
    tagline: It has eaten its way through forty-one lots. Now it has an offer on a bigger place.
    sought: finding what the sale of the road depends on

    roles:
      lost:
        age_then: [30, 35]
        dead: yes
        job: "{incident.jobs.lost}"
        line: "{heir}'s {lost.father}. Died in {year}, and was blamed for it."
      villain:
        age: [50, 58]
        family: lost
        part: culprit
        build: ordinary
        good_at: [talk, research]
        job: land agent
        suits: {manner: [uses-your-name, long-handshake]}
        line: >-
          {lost}'s {villain.brother}, who raised {heir}. Never lies. "I have been to forty-one funerals. It's only
          going to go and live somewhere else."
      heir:
        older_than: {lost: [-27, -24]}
        family: lost
        part: next
        build: ordinary
        suits: {manner: [frank, brave, instinctive]}
        line: Lives on Lot 42, and thinks that {villain} sells vacation property. Nobody has told {heir.him} anything.
      friend:
        age: [68, 76]
        build: frail
        good_at: [research, search]
        job: retired surveyor
        suits: {manner: [wise, frank]}
        line: Has mapped the whole road, and counted the 11,206 people who live on it.
      rival:
        age: [29, 44]
        build: tough
        good_at: [force, track]
        job: monster hunter
        suits: {manner: [aggressive, hard-headed, fearless]}
        line: Pulled up {villain}'s survey pins, which was just what made the deeds good. Wants to make up for it.
      agent:
        age: [41, 59]
        build: ordinary
        good_at: [research, talk]
        job: state title examiner
        suits: {manner: [vigilant, stoic, determined]}
        line: Has read every one of {villain}'s deeds, and hates that they are legal.
      boss:
        age_then: [38, 50]
        job: former {incident.jobs.boss}
        suits: {manner: [cowardly, cynical, hard-headed]}
        line: >-
          Caused {lost}'s death, and lives just outside the town line. "A voice in a hole offered me a dollar, and said
          nobody would ever poke around. Who reads the fine print?"
      hand:
        age_then: [26, 40]
        dead: yes
        job: former {incident.jobs.hand}
        line: Did as {boss} said in {year}. Lived on Lot 9.
      official:
        age_then: [38, 50]
        dead: yes
        job: former {incident.jobs.official}
        line: Signed the false report. Lived on Lot 23.
      witness:
        age_then: [22, 34]
        job: former {incident.jobs.witness}
        suits: {manner: [quiet, stoic, loner]}
        line: Saw how {lost} died, and then witnessed {boss}'s deed. Has lived in a camper ever since, on nobody's lot.
      forty:
        age: [38, 64]
        dead: yes
        line: Lived on Lot 40, and had no idea what that meant.
      teacher:
        age: [70, 82]
        dead: yes
        job: retired teacher
        line: Lived on Lot 41. Worked out the pattern, and stayed home so that it would not skip to {heir}.
      neighbor:
        age: [33, 48]
        suits: {manner: [determined, vigilant, cowardly]}
        line: >-
          Lives on Lot 43, and is treasurer of the Good Roads Club. "I have four people at my table. Name me one of
          your eleven thousand."
      examiner:
        age: [34, 62]
        called: last
        job: medical examiner
        suits: {manner: [frank, cynical, driven]}
        line: New to the county, and has begun reading the old files.
      sheriff:
        age: [42, 60]
        called: last
        build: armed
        good_at: [search, talk]
        job: sheriff
        suits: {manner: [stoic, hard-headed, quiet]}
        line: >-
          Lives on Lot 44, and chairs the Good Roads Club. "Natural causes. It'll all quiet down after {day.showdown}."

    scenes:
      - id: scene2
        word: cottage
        name: "{teacher}'s cottage"
        look: >-
          Every houseplant has a tag saying who is to get it. One chair faces the front door. Something has gouged 41
          into the doorpost.
        access: It is unlocked. Old pupils come by all day for their plants.
        surface: {in_turn: [on the piano, beside the chair]}
        hiding: behind the encyclopedias
        device: the tablet on the music stand
        victim: teacher
        carries: [scene]
        start: yes
      - id: scene1
        word: duplex
        name: "{forty}'s duplex"
        look: >-
          Half of the kitchen has been painted yellow, and the roller has dried in its tray. The doorpost is gouged 40.
        access: The key is in the mailbox. A deputy looks in at dusk.
        surface: {in_turn: [on the stepladder, on the drop cloth]}
        hiding: behind the stove
        device: the doorbell camera
        victim: forty
        carries: [scene]
        start: yes
        length: standard
        spare: yes
        absent: It has been cleared out. The doorpost is gouged 40, as the one at {scene2} is 41.
      - id: morgue
        draw: morgue
        host: examiner
        victim: teacher
        carries: [body]
        start: yes
        about: "Both died at {hour}. {examiner} has been told to write \"natural causes,\" and wants allies."
      - id: records
        like: incident.records
        carries: [archive]
      - id: site
        like: incident.site
        about: Its hole is in {site.inner}, too narrow to enter.
        carries: [haunt]
      - id: villain
        carries: [notes]
        notes:
          in_turn:
            - In the client's file, a page stamped TOO RISKY
            - Under the blotter, a much-folded card
        about: >-
          At the agency, in a gold blazer, with two cookie tins. {villain.he} never lies, is proud of the deal, and
          calls the client's species "confidential."
      - id: heir
        about: >-
          Found {heir.where}. {heir.he} wonders why the whole town is being so nice, and talks to anyone who will
          explain.
      - id: rival
        carries: [eyewitness]
        victim: teacher
        about: >-
          Sleeps in a pickup. {rival.he} reached {scene2} a minute late, cannot name what came out, and wants to be
          given orders.
      - id: friend
        length: standard
        carries: [elder]
        about: >-
          Is surveying Main Street. {friend.he} knows forty years of survey crews' ghost stories, and talks to whoever
          holds the pole.
      - id: agent
        length: standard
        about: At the motel, with deeds on both beds. {agent.he} wants one flaw, and shares everything.
      - id: boss
        length: standard
        spare: yes
        about: >-
          Lives eleven feet outside the town line, and never crosses it. {boss.he} talks if threatened with a ride
          downtown.
      - id: house
        length: long
        word: house
        name: 9 Meridian Street
        look: >-
          A child's heights climb the kitchen wall in pencil. The dining table has both leaves in, and a pen at each
          end.
        access: "{heir} lives here, works days, and never locks up. The neighbors note every visitor."
        absent: "{heir} lives here, and is out. The doorpost has fresh paint, over a gouged 42."
      - id: witness
        length: long
        about: >-
          Lives in a camper, and moves it nightly. {witness.he} wants to be forgiven, and talks on hearing that {heir}
          is in danger.
      - id: neighbor
        length: long
        spare: yes
        about: >-
          Found {neighbor.where}. {neighbor.he} lives on Lot 43, and says that all is well. Asked about
          {neighbor.his} family, {neighbor.he} cracks.
      - id: hall
        length: long
        spare: yes
        word: clubroom
        name: the Good Roads clubroom
        look: Eighteen folding chairs face a painted fundraising thermometer. It has been filled in to the top.
        access: It is over the hardware store. Members come at seven, and the fire escape is never locked.
        carries: [notes]
        notes: In the club's minutes, a motion that was voted down as too dangerous
        absent: It is locked. A card on the door says "Members meet {day.showdown} night, at {house}."

    truth: >-
      In {year}, {incident.deed} To keep inspectors out, {boss} deeded {site} to what lived under it: {threat.kind}.
      The deed included entry to every lot in town. It has killed on forty-one of them.


      {lost}'s {villain.brother} {villain.name} is its land agent, and has bought this client a road out of town, with
      11,206 strangers on it to eat. {friend.name}, {rival.name} and {agent.name} have come to stop the sale. It closes
      on {day.showdown}, when {villain} hands over the road's dirt from a cookie tin. But first the client will take
      {lost}'s {heir.son} {heir.name}, on Lot 42. End it by {weakness.deed}, or get {villain} to cheat it.
    rules: >-
      It can go only to {site}, the town, and the way between. It takes one person from each lot, in number order, at
      {hour} on a night that it chooses. If nobody is home, it takes the next lot. It harms others only if they
      interfere.

    revelations:
      next:
        name: "{heir} is next"
        text: "{heir} is next, on {day.showdown} night at {house}."
      key:
        name: the tin of dirt
        text: It gets its road only when {villain} pours out a cookie tin of dirt.
      past:
        name: "{boss}'s deed"
        text: To hide {boss.his} guilt for {lost}'s death, {boss} signed the deed that let it into town.
      secret:
        name: the club
        text: Sheriff {sheriff} and the Good Roads Club paid for the road, and will guard the closing.
      mercy:
        name: "{heir} can refuse"
        text: "{villain} will cheat the client if {heir} learns the price and says no."

    timeline:
      - day: home
        text: "{villain} reports that the road is ready. The client, which took a lot or two a year, starts to hurry."
      - day: first
        text: It kills {forty.name}, on Lot 40.
      - day: second
        text: >-
          It kills {teacher.name}, on Lot 41. {villain} asks it to spare Lot 42. It nods, and that night gouges 42 into
          {heir}'s doorpost. {villain} paints that over.

    opening: >-
      On {day.second} night {teacher.name}, a retired teacher, was found at home, {threat.corpse}. A week earlier it was
      {forty.name}, across town. The bodies are at {morgue}. The sheriff says natural causes.
    news:
      title: Town loses longtime teacher
      text: >-
        {teacher.name}, {teacher.age}, who taught arithmetic to most of {town}, died at home {day.second} night. The
        death follows that of {forty.name}, {forty.age}, on {day.first.date}. Sheriff {sheriff.name} said that both were
        natural, "for around here," and asked residents to be patient a few more days. Both remain at {morgue}. Funeral
        costs have been met, as usual, by a friend of the families.
    wrong_answer: >-
      {villain} kills people for their land, and called on both victims. But {villain.he} came only to say goodbye.
    refuted_by: what

    countdown:
      - day: opening
        time: night
        text: The 42 shows through the paint on {heir}'s doorpost. {villain} adds a coat.
        stuck:
          text: "{heir.name} asks them who would vandalize a door, then fix it."
          to: heir
      - day: eve
        time: noon
        text: Sheriff {sheriff} impounds {rival}'s pickup, weapons and all.
        stuck:
          text: "{rival} needs a ride."
          to: rival
      - day: showdown
        time: dusk
        text: Neighbors park across both ends of Meridian Street.
        stuck:
          text: "{agent} phones: \"It's {heir.name}, tonight, at {house}.\""
          to: next
      - day: showdown
        time: "{hour}"
        text: "{it} {threat.kills} {heir}. {villain} finishes pouring, a moment too late."
        victim: heir
        instead: >-
          It goes to Lot 43 for {neighbor.name}. {villain} and the club follow. Run the showdown there.
      - day: after
        text: It sets out along its road.
      - day: last
        text: Six people have died in three states, in a straight line.

    answers:
      happened: "Their lots came up."
      went: "Home to {site}."
      wants: "More room, and more people."
      hidden: "What the town is paying to be rid of it."

    if_they:
      sweep for EMF: "{threat.emf}, at each gouged doorpost."
      search the web: "{town} has had one or two odd deaths a year since {year}."
      warn {heir}: "{heir.he} will not leave, once {heir.he} learns that it would take Lot 43 instead."
      steal the tin: It takes a hard sneak check. There is no sale without it, but the client still comes for {heir}.
      hold {villain}: Sheriff {sheriff} frees {villain.him} by {day.showdown} evening.
      strike early: Between killings it flees down its hole, where nothing reaches it.
      call the police: Sheriff {sheriff} offers them gas money.

    rulings:
      The road: >-
        {villain} bought one square yard at each of many old disasters, with the lines between them. Everyone living on
        a line is deeded as a "fixture," to be eaten at will. In return, the client signs away the town and {site}, all
        but its hole. That release takes effect when {villain} declares the dirt delivered.
      The two clocks: >-
        {villain} starts pouring on turn 1, a bag at a time, and needs five turns. The attack on {heir} begins on turn
        2, and kills after three undisturbed turns. Any hit or use of the ward restarts that count. {villain} pours on
        regardless, since closing the sale would make the client let go and leave.
      The tin: >-
        Getting through the neighbors is a hard talk or average force check, and that hunter has the tin. The road
        passes whole or not at all, and only from {villain}'s hand. If anyone else scatters the dirt, the road is gone
        for good. If the tin was stolen or swapped earlier, {villain} notices, and stalls with the cookies. The client
        still signs, and can still be cheated.
      The neighbors: >-
        Eighteen of them link arms, but strike nobody, and Sheriff {sheriff} will not shoot a person. They shield only
        {villain}, so {heir} and the client can be reached at once. They stand aside when {heir} says no, or when the
        client is first badly hurt.
      The three allies: >-
        Each acts once, when a hunter asks. {rival} takes {heir}'s place in its grip for two turns. {agent} objects to a
        comma, which halts the pouring for a turn. {friend} reads out names from the road, and the neighbors let one
        hunter through.
      Cheating the client: >-
        Told who lives on the road, before the fight or in a turn of it, {heir} says no, with no check, and can gasp it
        even while held. If a hunter then promises to guard {heir}, {villain} waits until the client has signed, spends
        a turn pouring a pocketful of dirt from its own hole, and declares delivery made. The client has traded the town
        for nothing. It attacks {villain} and {heir} by turns for three turns, and then is dragged home. Fear of those
        turns is why {villain} never tried it.
      The square-inch deed: >-
        If the hunters have this 1955 cereal prize, it makes them part owners of the client's hole. Reading it aloud as
        the client arrives takes no action, and it uses the weaker stat block from turn 1 to the end. Read later, it
        takes a turn, and works from then on. It neither stops the sale nor replaces the weakness.
      The lots: >-
        They are numbered in the order first sold, so the deaths look scattered. The town has nine hundred, and few
        outside the Good Roads Club (Lots 43 to 60) know the pattern. {villain} once sent Lot 12 on vacation, and Lot 13
        died that night. Lot 12 was taken on coming home. So {villain} keeps {heir} at home, and trusts the nod.

    showdown:
      where: "{house}"
      day: showdown
      time: "{hour}"
      look: >-
        The dining table is laid with papers and a sheet cake. {villain} straightens a pen. "That'll be my client."
        {threat.entrance}
      crowd: >-
        {heir} is cutting the cake. {friend}, {rival} and {agent} come in with the hunters, and each will do one thing
        when asked.
      features:
        - An oak table that will tip over.
        - A floor furnace with a loose grate.
        - A shop vacuum in the hall.
      turns:
        - "{it} signs the papers, saying, \"{plot.words}\" {villain} starts pouring dirt, which takes five turns."
        - "{heir} {threat.onset}. {villain} cries, \"You nodded!\" and pours faster."
        - "If attacked: {threat.tactic}"
      surprise: >-
        Sheriff {sheriff} and seventeen neighbors, from Lots 43 to 60, file in wearing party hats. They link arms around
        {villain}. They paid for this road.
      choice: >-
        Guard {heir} and let the sale close: the town is safe, and strangers pay. Or stop the pouring and end the
        creature. Or tell {heir} who lives on the road, and promise {villain} to protect {heir.him}. {heir} says no, and
        {villain} pours dirt from the client's own hole instead. Cheated, the client rages for three turns, then is
        dragged home for good.
      stage:
        text: Get through the neighbors to the tin.
        check: [talk hard, force average]
        miss: "{villain} pours another bag."

    aftermath:
      Ended: >-
        The pin holes close. {villain} gives {agent} a full confession, and there is no law against any of it. {friend}
        takes that cruise. {rival} sells the brass for forty-one headstones.
      Cheated: >-
        It owns one hole. {agent} records the release, {friend} surveys the cap, and {rival} pours it. If {villain}
        lives, {villain.he} tells the town about {year}, and sells back each yard for a dollar. {incident.peace}
      The sale closed: >-
        The town holds a parade, which {villain} does not attend. {friend} works out where it will be each night,
        {agent} phones ahead, and {rival} drives. There is room in the pickup.
      Failed, with no sale: >-
        It goes on down the lots. {villain} starts again with one dollar. {friend}, {agent} and {rival}
        rent the next house on the list, and wait up.

chain:
  - id: easement-finale-trail
    suits: {plot: [easement-finale]}
    clues:
      - id: farewell
        at: scene2
        to: [villain]
        must: yes
        text: >-
          {here.surface}, a letter to {villain.name} says that a "client" is killing its way through the town, and that
          {villain} has bought it a road out.
        handout:
          title: The teacher's letter
          text: >-
            Dear {villain.first},


            You never could hide your work. One from each lot, in order, ever since {year}. I am Lot 41. If I go to my
            sister's, your client simply moves on to the next number, so I shall be in.


            I have also looked up this road that you are buying it, one square yard at a time. People live there. Moving
            a remainder to another column is not the same as solving the problem.


            See me after.


            {teacher.name}
      - id: fern
        at: scene2
        to: [heir]
        text: >-
          The biggest fern is tagged, "For {heir.name}, who is the reason I stayed home. Somebody ought to tell
          {heir.him} why."
      - id: pry-marks
        at: scene2
        to: [rival]
        text: >-
          The back door was levered open, too late to help. The pry bar still lies there, with {rival.name|upper} burned
          into its grip.
      - id: homework
        at: scene2
        to: [records]
        text: >-
          Forty obituaries are pasted in a grade book, each with a lot number. {teacher} has noted, "Cause is in the
          {year} legal notices, at {records}."
      - id: doormat
        at: scene2
        to: [site]
        text: >-
          A trail of {incident.residue} comes up the exact middle of the walk. {teacher} saved some in a jar, labeled
          "Same as at Lot 40. From {site}."
      - id: appointment
        at: scene2
        to: [agent]
        text: >-
          The answering machine blinks. "{agent.name}, title examiner, at the motel. You're right about the deeds.
          Please don't stay in tonight."
      - id: pupil
        at: scene2
        to: [friend]
        check: search easy
        text: >-
          {here.hiding} is a town map, with forty-one lots shaded. It is signed, "Your arithmetic is right, and I'm
          sorry. {friend.name}, surveyor."
      - id: returned-dues
        at: scene2
        to: [secret, hall]
        check: search average
        text: >-
          A torn invitation to {hall}: "Help us buy it a road, and keep meddlers from the closing. Sheriff {sheriff},
          chair." {teacher} has graded it F.

      - id: prepaid
        at: morgue
        to: [villain]
        misleads: "{villain} murdered them."
        text: >-
          "{villain.name}, the land agent, paid for both funerals. Look at the dates on the checks. Each is the day
          before."
      - id: back-files
        at: morgue
        to: [records]
        text: >-
          {examiner} has written a memo. "Thirty-nine more like these, and none before {year}. Whatever changed, it'll
          be in the papers at {records}."
        handout:
          title: The examiner's memo
          text: >-
            To: Sheriff {sheriff.name}. Re: "natural causes."


            I have pulled my predecessor's files. Counting {forty.last} and {teacher.last}, I find forty-one deaths
            since {year} with the same findings. All at home. All at {hour}. Never two at one address.


            On one certificate he gives the cause as "Its turn."


            I will be checking the old papers at {records}. Please stop sending me pie.
      - id: cuffs
        at: morgue
        to: [site]
        text: >-
          "I combed {incident.residue} out of both. You'd have to go to {site} for that, and it's been shut for years."
      - id: carried-in
        at: morgue
        to: [rival]
        text: >-
          "A stranger named {rival.name} did chest compressions on {teacher} for fifty minutes. Kept saying, 'I saw it.
          I had it right there.'"
      - id: third-check
        at: morgue
        to: [heir]
        text: >-
          "The funeral home rang to ask how tall {heir.name} is. I said {heir.he}'s alive. They said they like to
          plan."
      - id: subpoena
        at: morgue
        to: [agent, friend]
        check: talk easy
        text: >-
          "Two people wanted the victims' lot numbers, of all things. {agent.name}, from some state office, and a
          surveyor, {friend.name}."
      - id: first-file
        at: morgue
        to: [boss]
        check: medicine average
        text: >-
          The oldest file shows the same marks as these bodies. A note in it says that {boss.name} viewed that one,
          threw up, and moved out of town the same day.

      - id: casserole
        at: scene1
        to: [villain]
        misleads: "{villain} wanted the house."
        text: >-
          {here.surface} is a will kit, with a card dated the day before {forty} died. "No reason! {villain.name}, Land
          and Lots."
      - id: tax-bill
        at: scene1
        to: [records]
        text: >-
          {forty} circled a line on the tax bill: "Lot 40, subject to right of entry, {year}." Beside it: "Whose? Ask at
          {records}."
      - id: square-corners
        at: scene1
        to: [site]
        check: track easy
        text: >-
          Whatever left here turned square corners, and never cut across a ditch. Its trail of {incident.residue} ends
          at {site}.
      - id: hub-stake
        at: scene1
        to: [friend]
        text: >-
          A new stake stands by the step, with a ribbon: "No. 40. If you know why I'm counting, find {friend.name}."
      - id: paint-help
        at: scene1
        to: [heir]
        text: >-
          A note on the paint can: "Back tomorrow for the trim. Did you find out who carved your door? Everyone I ask
          starts crying. {heir.name}."

      - id: dollar-deed
        at: records
        to: [site, villain]
        must: yes
        text: >-
          A {year} legal notice deeds {site} to "the Occupant," with entry to every lot in town. A new one names
          {villain.name} as the Occupant's agent.
        handout:
          title: Two legal notices
          text: >-
            {year}. For one dollar, the premises known as {site} are conveyed to THE OCCUPANT of the hole thereunder,
            together with the old utility easement, being a right of entry on Lots 1 to 900, Town of {town}.


            {day.home.date}, this year. THE OCCUPANT proposes to release the above, in exchange for a private road, one
            yard wide, through nineteen states, with all fixtures (11,206) now living thereon. Inquiries to
            {villain.name}, agent. Have a wonderful day.
      - id: plat
        at: records
        to: [next, heir]
        text: >-
          Matched to the town map, the obituaries run from Lot 1 to Lot 41. Lot 42 is {heir.name}, {house}. A classified
          ad says, "42, {day.showdown} night. The Occupant."
      - id: seisin
        at: records
        to: [key]
        text: >-
          A law book on hold for {villain.name} says that land once passed by handing over a clod. The bookmark reads,
          "Client insists. No road until I pour the dirt. Keep in cookie tin."
      - id: same-week
        at: records
        to: [past]
        text: >-
          {incident.proof_paper} Clipped to it is {boss}'s deed to "the Occupant," who may enter the town, and must keep
          inspectors away.
      - id: sign-out
        at: records
        to: [agent]
        text: >-
          Every legal notice since {year} has a yellow flag on it: "Do not reshelve. Questions to {agent.name}, at the
          motel."
      - id: moved-away
        at: records
        to: [boss, witness]
        check: research easy
        text: >-
          The {year} sale of {site} was signed by {boss.name}, and witnessed by {witness.name}. Both gave up their
          houses in town within the year.
      - id: bake-sales
        at: records
        to: [secret, neighbor]
        check: research average
        text: >-
          Years of bake-sale ads raise money "for {villain}'s road." The latest, from Sheriff {sheriff} and
          {neighbor.name}, calls all Good Roads members to guard the closing.

      - id: tally
        at: site
        to: [next, heir]
        scare: riddle easy
        text: >-
          Forty-one house keys lie in a row by a hole. Scratched at the end of the row is "42. {heir.name|upper}.
          {house|upper}. {day.showdown|upper} NIGHT."
      - id: counteroffer
        at: site
        to: [key, villain]
        text: >-
          PAPER IS NOT GROUND is gouged into a contract. {villain.name} has replied, "Understood! Dirt from every yard,
          in my cookie tin. The road's yours when I pour it."
      - id: undisturbed
        at: site
        to: [past]
        text: >-
          {incident.proof_site} A note is wedged in a nearby hole: "Keep them away from this, and you can have the run
          of the town. {boss.first}."
      - id: lawn-chair
        at: site
        to: [villain]
        text: >-
          A lawn chair faces a hole in the ground. Years of visits have worn ruts under it. Its cushion advertises
          {villain.name}, Land and Lots.
      - id: dynamite
        at: site
        to: [rival]
        text: >-
          Six sticks of dynamite lie beside a hole, neatly returned, with their fuses bitten off. The crate is addressed
          to {rival.name}.
      - id: plumb-line
        at: site
        to: [friend]
        text: >-
          A plumb line runs down a hole, and something is gently tugging it. The reel says, "900 feet, no bottom. Please
          return to {friend.name}."
      - id: posted
        at: site
        to: [records, boss]
        check: search easy
        text: >-
          {site.spot} lies a fallen sign: "SOLD by {boss.name}, {year}. New owner eats trespassers. Notice on file at
          {records}."

      - id: nodded
        at: villain
        to: [next, heir]
        text: >-
          "Lot 42 is my {heir.nephew}, {heir.name}. But we close {day.showdown} night at {house}, and my client has
          agreed to skip {heir.him}. Well, it nodded."
      - id: wrong-tin
        at: villain
        to: [key]
        text: >-
          Offering cookies, {villain} opens the wrong tin. It is full of little bags of dirt, labeled by town. The lid
          says, "THE ROAD. Sale void unless poured before client."
      - id: disclosure
        at: villain
        to: [records, site]
        text: >-
          "I can't discuss a client. I can tell you that its deed is public, at {records}, and that it resides at
          {site}."
      - id: my-family
        at: villain
        to: [past]
        check: talk average
        text: >-
          "{boss.name} got {lost} killed, then sold my client this town to keep it quiet. I was a trainee. I typed that
          deed, and never asked."
      - id: spare-bag
        at: villain
        to: [mercy]
        text: >-
          Asked what {heir} thinks of the road, {villain} stops smiling. "There's a way to cheat it, at an awful risk.
          If {heir} knew the price and told me no, I'd have to. So {heir.he} doesn't know."
      - id: referrals
        at: villain
        to: [rival, agent]
        text: >-
          "Do look in on {rival.name}, who saw my client at work and isn't eating. And {agent.name} has read all my
          deeds. Nobody else ever has!"
      - id: ledger
        at: villain
        to: [secret, hall]
        check: sneak average
        miss: "{villain} catches them, and offers to make copies tomorrow."
        text: >-
          The ledger shows every pin paid for by members of {hall}. The last line is "Security for closing: Sheriff
          {sheriff} and all members, no charge."

      - id: stay-in
        at: heir
        to: [next]
        text: >-
          "Lot number? Forty-two, same as somebody carved on my door at {house}. {villain} made me swear to be home
          {day.showdown} night, to meet a client."
      - id: rehearsal
        at: heir
        to: [key, villain]
        text: >-
          "My {villain.uncle} {villain} practices in the garage, with a cookie tin full of dirt. Mimes pouring it, and
          says, 'With this earth, and not before, the road is yours.'"
      - id: never-fibbed
        at: heir
        to: [mercy]
        text: >-
          "{villain} raised me, and has never once gone against me when I knew the facts and said no. Tore up a
          million-dollar sale over some frogs."
      - id: anniversary
        at: heir
        to: [site, records]
        text: >-
          "My {lost.father} died at {site}, and the other funerals started right after. I tried to look it up at
          {records}, and they suddenly closed for lunch."
      - id: prowler
        at: heir
        to: [rival]
        text: >-
          "Somebody named {rival.name} parks outside my house all night. Says {rival.he} saw what killed {teacher}, and
          won't be late twice."
      - id: measured
        at: heir
        to: [friend, agent]
        text: >-
          "A surveyor, {friend.name}, measured my yard and then hugged me. And one {agent.name} keeps asking to see my
          deed."
      - id: casseroles
        at: heir
        to: [neighbor, house]
        text: >-
          "Go look in my freezer at {house}. Eleven casseroles. {neighbor.name} brought four, and begged me not to go
          away this week."

      - id: overheard
        at: rival
        to: [next, heir]
        text: >-
          "It stopped at the gate, like a meter reader, and said, 'Forty-two. {heir.name}, {house}, {day.showdown}
          night.'"
      - id: briefcase
        at: rival
        to: [key, villain]
        text: >-
          "I burned {villain.name}'s deeds, and got offered a cookie. Then I bumped the other tin, the one full of dirt,
          and {villain.he} screamed, 'That's the road! I can't close without it!'"
      - id: tailed
        at: rival
        to: [site]
        text: >-
          "Next day I tracked it to {site}. It had kept to the road the whole way, like there were walls."
      - id: readers
        at: rival
        to: [friend, agent]
        text: >-
          "I pulled up those survey pins, and that's what made the deeds good. So now I ask first. {friend.name} has the
          map, and {agent.name} has the law."
      - id: library-card
        at: rival
        to: [records]
        check: talk easy
        text: >-
          "I yelled that it had no right. It said, 'I have. See the notice for {year}, at {records}.' I'm no good at
          that stuff."
      - id: roadblock-drill
        at: rival
        to: [secret, hall]
        text: >-
          "I looked in at {hall}. The sheriff had them practicing linking arms. Said they'd paid for that road, and
          nobody was stopping the closing."

      - id: traverse
        at: friend
        to: [next]
        text: >-
          "It's taking the lots in order. Forty-two is {heir.name}, at {house}. The road's first stake is in that yard,
          dated {day.showdown} night."
      - id: turf-and-twig
        at: friend
        to: [key]
        text: >-
          "There's a scoop gone from beside every pin. Before deeds, you sold land by handing over the dirt. That road's
          in {villain}'s cookie tin, and it's not sold till it's poured."
      - id: jog
        at: friend
        to: [mercy]
        text: >-
          "Between pins, the line swerves just once, around a summer camp that {heir} loved. {villain} can't bear to
          shame that kid. Tell {heir} the price, and one 'no' would turn {villain}."
      - id: point-of-beginning
        at: friend
        to: [site, boss]
        text: >-
          "Every measurement runs back to one hole, at {site}. And ask {boss.name} why a person builds eleven feet past
          the town line."
      - id: field-book
        at: friend
        to: [villain, house]
        check: research easy
        text: >-
          The field book traces the road across nineteen states. Every deed is {villain.name}'s, and the line starts at
          {house}.

      - id: in-kind
        at: agent
        to: [key]
        text: >-
          "Clause nine. The road passes only 'on delivery of the soil itself, from the agent's tin.' I took it for
          ornament, until I saw {villain} belt a cookie tin into the car."
      - id: chain-of-title
        at: agent
        to: [past, boss]
        text: >-
          "{boss.name} caused {lost.name}'s death, and sold the scene the day before a search warrant. The buyer was
          that thing, and entry to the whole town went with it."
      - id: proration
        at: agent
        to: [next, heir]
        text: >-
          "The closing is {day.showdown} night, at {house}. The buyer keeps 'all rents due that day.' The rent due that
          day is {heir.name}."
      - id: schedule-b
        at: agent
        to: [villain]
        scare: creep easy
        text: >-
          {agent} shows you one page of the road's "fixtures." "There are four hundred pages. {villain.name} typed them
          all. Go and ask how."
        handout:
          title: Schedule B, page 212
          text: >-
            FIXTURES CONVEYED WITH THE ROAD, continued. Prepared by {villain.name}.


            5,930. Water heater repairman, 44, sleeps soundly.


            5,931. His wife.


            5,932. Mrs. Odom, 71, slow on stairs.


            5,933 to 5,961. Night shift, Tri-County Bakery.


            5,962. Man in a blue house, plays the accordion, sold me a yard and gave me tomatoes.


            Buyer takes all fixtures as is, and may remove them at its convenience.
      - id: source-of-funds
        at: agent
        to: [secret, neighbor]
        text: >-
          "I traced the money to eighteen households, Lots 43 to 60. {neighbor.name} keeps the books. The sheriff has
          sworn them all in as deputies, for the closing."
      - id: attesting
        at: agent
        to: [witness, records]
        check: talk easy
        text: >-
          "The thing's first deed is printed in the {year} papers, at {records}. Its witness, {witness.name}, hangs up
          on me."

      - id: one-dollar
        at: boss
        to: [past]
        text: >-
          Asked about {lost}, {boss} sags. {incident.admission} Then: "A voice in a hole offered to keep the inspectors
          out. I signed. I didn't know the town went with it."
      - id: wet-dollar
        at: boss
        to: [key]
        text: >-
          "My deed did nothing till I poured it a cup of town dirt. This road will be the same. Why do you think
          {villain} hugs that cookie tin?"
      - id: binoculars
        at: boss
        to: [next, heir]
        text: >-
          "It comes to the town line and tells me, to be friendly. {day.showdown} night, {house}. {heir.name}. {lost}'s
          own kid."
      - id: cosigner
        at: boss
        to: [witness, site]
        text: >-
          "Don't put it all on me. {witness.name} stood right there at {site}, and held the flashlight while I signed."

      - id: flashlight
        at: witness
        to: [past]
        must: yes
        text: >-
          {incident.testimony} Then: "To hide that, {boss} signed the place over to a hole, and the town with it. I
          witnessed."
      - id: graveside
        at: witness
        to: [mercy]
        text: >-
          "{villain} told me once that the thing could be cheated. 'And I'd try it, if {heir} ever found out and said
          no.'"
      - id: asked-to-join
        at: witness
        to: [secret, hall]
        text: >-
          "The sheriff's bunch bought that road, with raffles. They meet at {hall}. They'll stand between you and the
          closing, and they're nice people."
      - id: next-door
        at: witness
        to: [neighbor, house]
        text: >-
          "I park near {house} some nights. So does {neighbor.name}, watching to be sure that {heir} stays home."

      - id: under-the-paint
        at: house
        to: [next]
        text: >-
          Lit from the side, the repainted doorpost shows gouges: "42. {heir.first|upper}. {day.showdown|upper} NIGHT.
          HERE."
      - id: run-sheet
        at: house
        to: [key]
        text: >-
          {villain}'s checklist lies on a tarp. "1. Client signs. 2. Pour ALL the dirt from the cookie tin (no road
          until last bag!). 3. Cake."
      - id: unsent
        at: house
        to: [mercy]
        check: search average
        text: >-
          In the sideboard is an unsent letter from {villain} to {heir}. "If you knew who pays for this, you'd say no,
          and I'd have to cheat my client. I know how."
      - id: coat-list
        at: house
        to: [secret, neighbor]
        text: >-
          Eighteen party hats wait in a closet, with a note from {neighbor.name}: "We paid for this road. Sheriff says
          if anyone objects, we link arms."

      - id: forty-three
        at: neighbor
        to: [secret, hall]
        text: >-
          "Yes, we paid for it. The sheriff, all of us, Lots 43 to 60. It's in the minutes at {hall}. And we'll be at
          that closing, so don't try anything."
      - id: must-stay
        at: neighbor
        to: [next]
        text: >-
          "It comes for {heir} {day.showdown} night, at {house}. If {heir.he}'s out, it comes to mine. I let the air out
          of {heir.his} tires. And I like the kid."
      - id: one-rule
        at: neighbor
        to: [mercy]
        check: talk average
        text: >-
          "The club has one rule: nobody tells {heir}. One 'no' from that kid, and {villain} would double-cross the
          client."
      - id: old-story
        at: neighbor
        to: [witness, boss]
        text: >-
          "We didn't let it in. Ask {boss.name} who did. Ask {witness.name}, who watched."

      - id: minutes
        at: hall
        to: [secret]
        text: The club's minutes show who paid for the road, and how Sheriff {sheriff} means to guard the closing.
        handout:
          title: Minutes of the Good Roads Club
          text: >-
            Sheriff {sheriff} presiding. Present: Lots 43 to 60.


            Treasurer {neighbor.name} reports that the chili supper cleared $412, and that the road is paid in full.


            Moved, that all members attend the closing, and keep outsiders off {villain.first} by linking arms. Carried.


            Lot 51 asked again who lives along the road. Ruled out of order. Lot 51 was given a glass of water.


            Lemon bars by Lot 47.
      - id: seating
        at: hall
        to: [next, house]
        text: >-
          A chalkboard has 40 and 41 crossed out. Under them: "42, {heir.name}, {house}, {day.showdown} night. Close
          FAST."
      - id: treasurer
        at: hall
        to: [neighbor, witness]
        text: >-
          The cash box is labeled {neighbor.name}. In it is a check returned by {witness.name}: "I helped that thing
          once already."

beat:
  - id: easement-finale-welcome-basket
    suits: {plot: [easement-finale]}
    day: opening
    time: night
    text: "{villain} leaves muffins at {frame.base}, with a map of scenic drives out of the county."
    stuck:
      text: The card says, "Questions? Drop by!"
      to: villain
  - id: easement-finale-stakeout
    suits: {plot: [easement-finale]}
    day: opening
    time: night
    text: "{rival} empties a shotgun down the hole at {site}. The pellets are handed back."
    stuck:
      text: "{rival} knocks, and asks what to try next."
      to: rival
  - id: easement-finale-early-wake
    suits: {plot: [easement-finale]}
    day: opening
    time: night
    text: Neighbors sing on {heir}'s lawn, and cannot say why. It is not {heir.his} birthday.
    stuck:
      text: "{heir.name} asks them, \"Am I dying?\""
      to: heir
  - id: easement-finale-injunction
    suits: {plot: [easement-finale]}
    day: eve
    time: noon
    text: "{agent} asks a judge to halt the sale. The judge lives on Lot 58."
    stuck:
      text: "{agent} sends them to read the {year} notices."
      to: records
  - id: easement-finale-stakes-pulled
    suits: {plot: [easement-finale]}
    day: eve
    time: noon
    text: Somebody runs over {friend}'s tripod, and leaves $200 under the wreck.
    stuck:
      text: "{friend} asks for company out at {site}."
      to: site
  - id: easement-finale-canceled-trip
    suits: {plot: [easement-finale]}
    day: eve
    time: noon
    text: "{heir} plans a night away. The garage says that {heir.his} car needs a part."
    stuck:
      text: "{heir.name} asks them to look at a perfectly good engine."
      to: heir

twist:
  - id: easement-finale-fixture
    suits: {plot: [easement-finale]}
    kind: innocent
    theme: visitor
    say: >-
      Someone in a good coat gets off the bus, and shows you a postcard with a {town} postmark. "This says that I'm a
      fixture, number 8,114, and no action is required. My neighbor got 8,115. I've come nine hundred miles to ask what
      that means."
    text: >-
      {stranger.name} lives on the road, and has come to ask about it. The Good Roads Club has never had to look at a
      fixture.
    newcomer: {job: retired bus mechanic, age: [66, 78], build: frail}
    effect: >-
      Brought to the closing, {stranger} gives [edge] on talk with the neighbors and {villain}, but needs guarding. Sent
      home with the truth, {stranger.he} thanks them, and whoever told it gets [reward].

  - id: easement-finale-title-search
    suits: {plot: [easement-finale]}
    kind: creature
    say: >-
      You hear {incident.sound}. Then you see {plot.figure}, at the very edge of the pavement, toes exactly on the
      line. "You are not from here," it says. "I am thinking of traveling. Where do your people live?"
    text: >-
      The client looks the hunters over, and asks about their homes. It harms nobody, and leaves when answered, refused
      or attacked.
    scare: creep average
    effect: >-
      Whoever names a real place hears it say the street and number, and takes [hindrance] on their first roll against
      it. Whoever asks to see its deed gets [reward].

  - id: easement-finale-parking
    suits: {plot: [easement-finale]}
    kind: law
    theme: car
    say: >-
      Your car has a boot on each wheel. Sheriff {sheriff} is writing the ticket very slowly. "Paperwork should clear
      the morning after {day.showdown}. I've got a family, and a real low lot number. You understand me?"
    text: >-
      Sheriff {sheriff} boots the hunters' car, to slow them until the sale has closed. The sheriff lives on Lot 44, and
      is ashamed.
    check: [talk hard, tech average]
    success: The boots come off. If they talked, the sheriff will be the first to stand aside at the closing.
    failure: They are on foot for three hours, until {agent} finds a misprint on the ticket.

  - id: easement-finale-sublet
    suits: {plot: [easement-finale]}
    kind: rival
    needs: [next]
    say: >-
      {rival} shows you a lease, written on a paper plate. "{heir} rented me the couch. So I live on Lot 42 now, and it
      only takes one from each. I read up. First time for everything."
    text: >-
      {rival} has rented {heir}'s couch, meaning to die in {heir}'s place. It will not work, since the client has
      already chosen.
    check: [talk average, research average]
    success: >-
      {rival} is persuaded to fight instead of die, and gives one hunter [edge] on their first attack at the closing.
    failure: >-
      {rival} comes to the closing unarmed, and takes [heavy harm] on stepping into the client's way.

  - id: easement-finale-lot-fifty-one
    suits: {plot: [easement-finale]}
    kind: luck
    phase: [showdown]
    theme: defector
    where: away
    say: >-
      Someone in a party hat catches your sleeve, and whispers. "I'm Lot 51. I baked for that road for six years. Then I
      looked up one of the people on it, and she has my mother's name. Can you really kill it? Don't be nice."
    text: >-
      {stranger.name}, of Lot 51, helped to pay for the road, and will break ranks at the closing if the hunters have a
      real plan.
    newcomer: {job: school bus driver, age: [40, 62]}
    effect: >-
      If they explain how they will end it, {stranger} lets one hunter through to {villain} with no roll. If they bluff,
      {stranger.he} warns the sheriff, and they take [hindrance] on getting past the neighbors.

  - id: easement-finale-backsight
    suits: {plot: [easement-finale]}
    kind: place
    say: >-
      A voice crackles from a toy walkie-talkie on the curb. "{friend.name} here. Don't turn around. I've got you in my
      instrument, and you are nine inches lower than the street. Would you walk toward me, please? Briskly?"
    text: >-
      The hunters are standing on the creature's right of way, and it is passing underneath. {friend} has seen the
      ground sag.
    reveals: friend
    effect: >-
      Whoever walks gets a chalk map of the safe sidewalks, and [edge] on their next roll to track it. Whoever stays to
      feel it go by takes [light harm], and gets [reward].
