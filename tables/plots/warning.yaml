format: 1

# A creature in the right. The idea: the haunting is the only honest safety inspection that the place has had.
# The floor holds thirty, two hundred are coming, and the dead worker never says more than three words at a time.
plot:
  - id: warning
    name: A warning taken for a threat
    tags: [dead-return, crowd]
    suits: {threat: [returned], weakness: [anchor], incident: [wrong]}
    years_ago: [15, 27]
    creature_is: lost
    days: {found: -31, survey: -24, words: -19, death: -3, showdown: 1, last: 8}
    figure: "{incident.figure}"
    words:
      in_turn:
        - All of you.
        - Nobody leaves.
        - Down you go.
        - Last warning.
        - So many people.
    oddity: somebody {frame.where} has stolen forty car jacks, and left the cars
    tagline: The wall says ALL OF YOU and NOBODY LEAVES. The grand opening is sold out.
    sought: getting at what ties the dead {lost.man} to the pavilion

    roles:
      lost:
        age_then: [26, 42]
        dead: yes
        job: "{incident.jobs.lost}"
        line: Died in {year}, and means to keep two hundred dancers from dying on the same ground.
      owner:
        age: [47, 56]
        part: next
        build: ordinary
        good_at: [talk]
        job: developer
        suits: {manner: [ambitious, driven, determined]}
        line: Knows that the floor is rotten, and will risk anyone on it but {child}.
      engineer:
        age: [52, 66]
        dead: yes
        job: structural engineer
        line: Took $20,000 to pass a floor that {engineer.he} would not stand on.
      junior:
        age: [22, 27]
        job: engineering trainee
        suits: {manner: [frank, instinctive, quiet]}
        line: Worked for {engineer}, and saw the killer leave. Was never allowed under the floor.
      child:
        older_than: {owner: [-25, -21]}
        family: owner
        build: ordinary
        suits: {manner: [brave, frank, determined]}
        line: >-
          {owner}'s {child.son}, who knows nothing of the rot. Says, "{owner.dad} bought me a trip, so I'd miss the
          opening. I'm sneaking back for the first dance."
      boss:
        age_then: [38, 50]
        job: former {incident.jobs.boss}
        suits: {manner: [cowardly, aggressive, cynical]}
        line: >-
          Caused {lost}'s death, and has sat up at home for weeks, expecting a visit. Says, "It walked right past my
          house. After what I did! Doesn't that count for anything?"
      hand:
        age_then: [22, 33]
        suits: {manner: [quiet, stoic, loner]}
        line: >-
          Carried out {boss}'s order in {year}, and is found {hand.where}. Says, "I met {lost.first} in my driveway, and
          shut my eyes. All {lost.he} took was my jack."
      official:
        age_then: [40, 52]
        job: retired {incident.jobs.official}
        suits: {manner: [cynical, frank, vigilant]}
        line: >-
          Signed the false report in {year}, and has not been harmed. Fishes off the highway bridge. Says, "My lie came
          after the funeral. Ask what that engineer was signing."
      witness:
        age_then: [20, 30]
        suits: {manner: [vigilant, quiet, stoic]}
        line: >-
          The {incident.jobs.witness} in {year}, who knew what {boss} did and was afraid to testify. Is found
          {witness.where}. Says, "{lost.first} never threatened a soul. Are you sure you've read it right?"
      elder:
        age: [76, 88]
        job: retired dance teacher
        suits: {manner: [wise, frank]}
        line: >-
          Taught the whole town to waltz, {lost} included, in a studio over the drugstore. Says, "I tried that new
          floor, and I have returned my ticket."
      builder:
        age: [36, 58]
        job: carpenter
        suits: {manner: [hard-headed, frank, stoic]}
        line: >-
          Laid the dance floor on the old deck, never saw under it, and now works at the lumberyard. Says, "{owner} told
          me another outfit was replacing the beams. I never heard who."
      examiner:
        age: [34, 62]
        called: last
        job: medical examiner
        suits: {manner: [frank, cynical, vigilant]}
        line: Has one baffling death, and two tickets to the opening.
      sheriff:
        age: [42, 60]
        called: last
        build: armed
        good_at: [search]
        job: sheriff
        suits: {manner: [hard-headed, stoic, ambitious]}
        line: >-
          Has savings in the pavilion, like half the town. Says, "I've got one death, two threats and forty missing car
          jacks. Nobody is spoiling that dance."

    scenes:
      - id: scene1
        draw: place
        suits: {place: [home, outbuilding]}
        victim: engineer
        carries: [scene]
        start: yes
      - id: morgue
        draw: morgue
        host: examiner
        victim: engineer
        carries: [body]
        start: yes
        about: "{engineer} was in good health until about {hour}. {examiner} trades findings for gossip."
      - id: owner
        start: yes
        carries: [notes]
        notes:
          in_turn:
            - Among {owner}'s unpaid bills, a medium's report
            - On {owner}'s dashboard, the last ghost hunter's parting advice
        about: >-
          {owner} lives in a van, buys them pie, and swears that the building is sound. Shown proof: "It only has to
          hold one night. Then I can afford to fix it."
      - id: hall
        word: pavilion
        name: {one_of: [the Encore Pavilion, the Starlight Pavilion, the Landmark Pavilion]}
        look: >-
          A new pine-and-glass hall stands on a razed storehouse's foundation at {site}. Tables face a ribboned-off
          dance floor. Your steps rattle distant glasses.
        access: Decorators are working around the clock.
      - id: site
        like: incident.site
        carries: [haunt]
        access: Behind the new pavilion. A crawlway leads under the dance floor.
      - id: records
        like: incident.records
        about: The official story of {lost}'s death is here (see "If it comes up").
        carries: [archive]
      - id: junior
        carries: [eyewitness]
        victim: engineer
        about: >-
          Boxing up the office. Says, "The safety certificate was overdue, so I waited outside {engineer}'s for it. Then
          {plot.figure} came out."
      - id: child
        length: standard
        about: >-
          Found {child.where}. {owner}'s {child.son} co-signed the loan, knows nothing of the rot, and helps anyone who
          is helping {owner}.
      - id: witness
        length: standard
        spare: yes
        about: >-
          Found {witness.where}. {witness} never testified in {year}, but talks if asked what {lost} was like.
      - id: elder
        length: standard
        spare: yes
        carries: [elder]
        about: >-
          In a mirrored studio over the drugstore. {elder} once met a dead aunt, who only wanted the gas turned off.
          Talks only while waltzing.
      - id: yard
        length: long
        host: builder
        word: lumberyard
        name: the lumberyard
        look: Stacks of pine stand in rows. The rack for heavy posts is nearly bare.
        access: Open from six. After dark the gate is held shut with a bungee cord.
        about: >-
          {builder} laid the dance floor, was let go, and now works the saw here. {builder} is owed $31,000, and talks
          to anyone who admires the joinery.
        absent: The clerk says that {owner} priced steel beams, and never ordered them.
      - id: boss
        length: long
        carries: [notes]
        notes: On {boss}'s knee, a digest of nine ghost books
        about: >-
          Sitting up in a hallway, fully dressed. {boss} has waited weeks for {lost}'s revenge, and is almost insulted
          to be passed over. {boss} talks to anyone who will keep watch for an hour.
      - id: hand
        length: long
        spare: yes
        about: >-
          Found {hand.where}. {hand} carried out the order that killed {lost}, wants to be of some use, and talks if
          given a job to do.
      - id: official
        length: long
        spare: yes
        about: >-
          Fishing off the highway bridge. {official} signed the lie in {year}, and can smell a bought signature. Asking
          for an expert's view opens {official.him} up.
      - id: bank
        length: long
        spare: yes
        word: bank
        name: the savings bank
        look: A cardboard pavilion stands in the lobby. Each shingle bears the name of a neighbor who put in savings.
        access: The loan officer takes anyone in a tie for an auditor. The shredding bin stands unlocked in the alley.
        about: "{owner} drew $20,000 in cash on {day.survey.date}, and must open on {day.showdown} or lose everything."
        absent: A teller says that {owner} must open on {day.showdown}, or lose everything.

    truth: >-
      In {year}, {incident.deed}


      Now {owner.name} is opening a dance pavilion at {site}, with {lost}'s {keepsake} set in the floor. {owner.he} is
      deep in debt, and knows that the floor is rotten. {lost}, back as {threat.kind}, wants the floor kept empty. Weeks
      of warnings did no good, so {lost} killed {engineer.name}, who faked the safety certificate. {owner} is next. The
      hunters can end the haunting by {weakness.deed}, but then nothing keeps two hundred dancers off that floor.
      Emptying the building saves everyone.
    rules: >-
      {lost} can rarely manage more than three words together. {lost.he} kills only those who knowingly send people onto
      that floor: at {hour}, once words have failed. {lost.he} guards any crowd there, and fights whoever interferes.

    revelations:
      next:
        name: "{owner} is next"
        text: "{owner} is next, on {day.showdown} night at {hall}."
      key:
        name: the {keepsake}
        text: It is tied to the {keepsake}, set under glass in the dance floor.
      past:
        name: "{boss}'s guilt"
        text: "{boss} caused {lost}'s death, and was never punished."
      secret:
        name: "{owner} knows"
        text: "{owner} knows that the floor is unsafe, and is hiding it."
      mercy:
        name: they are warnings
        text: The floor is rotten, and {lost} only wants people kept off it.

    timeline:
      - day: found
        text: "Builders find the {keepsake}, and set it in the dance floor. {lost} wakes, and feels the rot below."
      - day: survey
        text: "{engineer} says that the floor will hold thirty people. {owner} offers a bribe."
      - day: words
        text: >-
          {lost} carves FLOOR WON'T HOLD / ALL OF YOU / IF IT GOES / NOBODY LEAVES. {owner} paints out two lines.
      - day: death
        text: "{engineer} signs the false certificate, and dies before it is delivered."

    opening: >-
      On {day.death} night, engineer {engineer.name} was found {scene1.found}, {threat.corpse}. The body is at {morgue}.
      {engineer}'s last client, {owner.name}, will pay anyone who can get rid of a ghost by tomorrow night.
    news:
      title: Bridge and bleacher inspector found dead
      text: >-
        {engineer.name}, {engineer.age}, who inspected most of {county}'s bleachers and bridges, was found dead
        {scene1.found} on {day.death.date}. The body was taken to {morgue}. Sheriff {sheriff.name} would not link the
        death to recent vandalism, or to the theft of some forty car jacks. "We have lost a dear friend," said developer
        {owner.name}, a client, who asks that anyone with experience of "unusual pests" get in touch.
    wrong_answer: >-
      {lost} seems to be promising a massacre, for revenge. Really {lost.he} means harm only to {owner}.
    refuted_by: next

    countdown:
      - day: opening
        time: dusk
        text: Sheriff {sheriff} helpfully delivers the dead engineer's certificate. The permit is granted.
        stuck:
          text: "{junior.name} phones: \"I saw what killed my boss.\""
          to: junior
      - day: showdown
        time: noon
        text: The pavilion's fuse box is found wrecked. {owner} rents a generator.
        stuck:
          text: Their own jack is gone. Drag marks lead to {site}.
          to: site
      - day: showdown
        time: evening
        text: Two hundred sit down to dinner. The first dance is at {hour}, in {lost}'s memory.
        stuck:
          text: "{owner} begs them, \"It's coming for me tonight, at {hall}.\""
          to: next
      - day: showdown
        time: "{hour}"
        text: "{it} {threat.kills} {owner} at the ribbon. The guests flee, alive."
        victim: owner
        instead: >-
          {lost} will not leave the crowd to follow {owner}. {owner}'s {child.son} {child} cuts the ribbon, knowing
          nothing. {lost} will harm no guest, and with no death to scare them, the guests take the haunting for a show.
          Unless the hunters start clearing the room, they take the floor on turn 3. If {child} has seen the beams, the
          mayor cuts the ribbon instead.
      - day: last
        text: Knowing nothing, {child} holds the wake there. {lost}'s jacks buckle, and thirty-four die.

    answers:
      happened: "It tried to stop a false certificate."
      went: "Back under the dance floor."
      wants: "An empty building."
      hidden: "The floor is rotten."

    if_they:
      sweep for EMF: "{threat.emf}, where {engineer} died, and at the center of the dance floor."
      search the web: "{owner} has three liens, and no enemies."
      hold a séance: They hear {incident.sound}. Then, "Look underneath."
      report the floor: Half the town has invested, and nobody listens. A county inspection takes ten days.
      take {owner} away: "{child} innocently cuts the ribbon, and the crowd takes the floor."
      strike early: "{lost} defends the {keepsake}. If they win, the dance goes ahead."
      wreck the floor first: A deputy guards it. If they succeed, nobody dies, and {lost} rests.

    rulings:
      The hall: >-
        The tables stand on solid ground, between the kitchen and the railed dance floor, and the ribbon hangs across
        the near gap in the rail. The front doors are past the far gap, and the band's gear now fills the aisle by
        which the guests came in. The {keepsake} is at the center, one move from the ribbon.
      Saving the victim: >-
        {lost} attacks {owner} in the gap on turn 2, and kills {owner.him} at the end of turn 4. Any hit or use of the
        ward interrupts the attack, and the count starts again. While free, {owner} tells the guests that it is all part
        of the show, and they watch from their tables.
      Emptying the hall: >-
        Driving everyone out through the kitchen takes three turns, or two if somebody spends a turn moving the kegs.
        Holding the gap against the crowd is an average force check each turn, and {lost} does it unasked once the
        hunters start clearing the room. This works even after {lost} is ended, if a hunter holds the gap.
      If the floor falls: >-
        The beams have sagged since the survey, and only the jacks keep the floor up. It bears a fight, but falls two
        turns after more than thirty people are on it. In each of those turns, a hunter can get five dancers clear with
        an average talk or force check. The drop is twenty feet and kills thirty-four, less one for each dancer saved.
      "{child} and the truth": >-
        {child} leaves for the airport on {day.showdown} morning, and is back by dinner. {child.he} asks the hunters why
        {owner} wants {child.him} off that floor, and will call the whole crowd to the first dance if they suggest it.
        {owner} then confesses into the microphone, and the guests file out through the kitchen in three turns, with no
        check. Nothing less makes {owner} cancel, not even {child} pleading beforehand.
      Talking to {lost}: >-
        After dark {lost} can be found under the floor, tending the jacks, and harms nobody who leaves them and the
        {keepsake} alone. Offered help, {lost.he} says, "Get them out." {lost.he} is giving {owner} until the ribbon to
        cancel, and has no time for revenge on {boss}. {lost.he} once told {child}, "Do not dance," which was taken for
        a threat. Whatever {lost.his} limits in a fight, {lost} can carve, haul and lift, given time.
      What {boss} can do: >-
        Faced with the truth about {year}, {boss} will come to the dance if asked, and take the microphone. "I got
        {lost.name} killed, and {lost.he} hasn't touched me. This isn't revenge. Go out by the kitchen." Emptying the
        hall then takes one turn less.
      The wake: >-
        {lost} will not harm {child} to stop it, and the mourners take the haunting for {owner} saying goodbye.
      Bringing it down early: >-
        Somebody is always working on the floor, so {lost} props it up. Getting the deputy and six decorators outside
        takes a hard talk check, or real smoke. Then a truck, a chain and an hour's work will drag out the jacks, and
        the floor drops into the cellar.
      The {keepsake}: >-
        It is {lost}'s {keepsake.full}, {keepsake.mark}. Any hammer breaks the glass over it in one turn, but the noise
        brings the deputy and {lost}. Taking it away does not free {lost} or mend the floor.
      The official story: >-
        The papers of {year} say: "{incident.report}" The {incident.inquiry} found that {incident.lie}. {owner} knows
        better, and says so only in private.

    showdown:
      where: "{hall}"
      day: showdown
      time: "{hour}"
      look: >-
        "Everybody on the floor!" {owner} calls, and lifts the scissors. {threat.entrance} In mid-floor stands
        {plot.figure}. "All of you."
      crowd: >-
        Two hundred guests, unsure if this is a show. {owner}'s {child.son} {child}, sent away for safety, has
        sneaked back.
      features:
        - The band's live microphone.
        - A cart of flaming desserts.
        - A kitchen exit, narrowed by kegs.
      turns:
        - "{it} herds guests back from the ribbon."
        - "The ribbon falls. {owner} {threat.onset}."
        - "If attacked: {threat.tactic}"
      surprise: >-
        The shortest way out is across the dance floor. Any panic stampedes everyone onto it, unless {lost} or a hunter
        blocks the way.
      choice: >-
        End {lost}, and the cheering crowd takes the floor, which falls two turns later. Let {owner} die, and {lost}
        scares everyone out safely. Or block the floor, and drive the guests out through the kitchen with smoke or
        gunshots. Or have {child} lead the dancing, so that {owner} screams the truth. Once the crowd starts leaving,
        {lost} spares {owner}.
      stage:
        text: Slip past {lost} to mid-floor, and break the {keepsake} from its glass.
        check: sneak average
        miss: They get it, but {lost} attacks them.

    aftermath:
      They end {lost}: Unless they block it, the floor goes down with the dancers on it.
      They let {owner} die: "The guests live. {child} holds the wake on that floor, unless shown the beams."
      They empty it: >-
        {lost} lets the empty floor fall, and rests. The hunters are blamed, unless {owner} confessed. {incident.peace}
      Loose end: "{engineer} also certified the high school's bleachers."
    sequel: >-
      The engineer who passed the pavilion's floor also certified the high school's bleachers, and a pencil goes right
      through their beams. The big game is tonight. The principal will close them for any hunter who sounds like an
      insurance company; otherwise they fall at halftime, and thirty people are hurt.

chain:
  - id: warning-trail
    suits: {plot: [warning]}
    clues:
      - id: ride
        at: scene1
        to: [junior]
        text: >-
          {here.surface}, {engineer}'s planner for the night of the death: "{junior.name} picking up certificate, late.
          Wait outside."
      - id: old-drawings
        at: scene1
        to: [records, site]
        text: >-
          A tube of drawings of {site}, borrowed from {records}. {engineer} has circled a cellar, and written "Oh no."
      - id: tickets
        at: scene1
        to: [hall]
        weight: 8
        text: >-
          Two free tickets to the opening of {hall} lie torn up in the trash. The envelope says, "For our engineer!"
      - id: coveralls
        at: scene1
        to: [site, junior]
        text: >-
          {engineer}'s coveralls are black with rotten wood. In the pocket is a job ticket for {site}: "Underside.
          {junior.name} to stay in truck."
      - id: first-figures
        at: scene1
        to: [mercy, secret]
        check: search average
        miss: "{junior} finds it on {day.showdown}, and phones."
        text: >-
          {here.hiding}, a report that condemns the dance floor, initialed by {owner}. Across it, in {incident.residue}:
          SEND THIS ONE.
        handout:
          title: The first report
          text: >-
            {day.survey.date}. To {owner.name}, by hand.


            I probed all twelve beams under your dance floor. My screwdriver went into nine of them up to the handle.


            Safe load: 30 persons, standing still. You have sold 200 tickets, and they will be dancing in step. Do
            not open.


            {engineer.name}, P.E.


            Seen, {owner.initials}. Can we talk about this?


            SEND THIS ONE
      - id: site-history
        at: scene1
        to: [past, witness]
        text: >-
          {engineer}'s site notes quote {witness.name}: "The {year} death was {boss.name}'s doing. We all knew
          that {incident.cleared}."
      - id: cash
        at: scene1
        to: [bank]
        text: >-
          A boot box holds $20,000, still in bands from {bank}. They are stamped {day.survey.short}.
      - id: lockbox
        at: scene1
        to: [hall, records]
        check: force easy
        text: >-
          A steel job box gives up one folder, for {hall}. Inside is a note: "Saw the ghost. Ask {records} about
          {year}."

      - id: envelope
        at: morgue
        to: [hall, junior]
        text: >-
          "The sheriff took an envelope out of the shirt pocket. Safety certificate for {hall}. {junior.name} was
          waiting outside for it, poor kid."
      - id: under-the-nails
        at: morgue
        to: [site]
        text: >-
          {examiner} brushed {incident.residue} off the body. "That comes from {site}. The clothes were fresh on, so the
          killer brought it."
      - id: receipt
        at: morgue
        to: [records]
        text: >-
          {engineer}'s wallet holds a copying receipt from {records}, dated the last afternoon: "{year} death,
          everything. Customer in a hurry."
      - id: last-message
        at: morgue
        to: [next]
        text: >-
          {engineer}'s phone holds a voice memo, never sent. It says that {owner} will die next, at {hall} on
          {day.showdown} night.
        handout:
          title: Voice memo, unsent
          text: >-
            "{owner.first}, it's me. It's signed, so you can stop calling. Listen, that thing's been outside three
            nights running. I asked what it wanted, and it said, 'You, then {owner.first}.' I asked when your turn would
            be. It said, 'At the ribbon.' That's {day.showdown} night, at {hall}. So maybe get someone else to... Hang
            on. That's it now."
      - id: old-card
        at: morgue
        to: [records, witness]
        check: medicine easy
        miss: "{examiner} spots it overnight, and phones."
        text: >-
          You fix the death at {hour}. An old index card has the same time: "{lost.name}, {year}. Witness,
          {witness.name}. File at {records}."
      - id: caller
        at: morgue
        to: [elder, child]
        text: >-
          "Two people have asked if a dead person could do this. Old {elder.name}, who sounded sure, and {owner}'s
          {child.son} {child.name}, who sounded scared."
      - id: wrong-body
        at: morgue
        to: [boss, official]
        text: >-
          "{boss.name} and {official.name} both phoned when they heard I had a body. Each was sure it would be the
          other. They wouldn't say why."

      - id: the-job
        at: owner
        to: [hall]
        must: yes
        misleads: It means to kill the guests.
        text: >-
          "It's {lost.name}, who died on my land. It hides tools, and pulls the fire alarm. Now it's carved ALL OF YOU
          and NOBODY LEAVES at {hall}."
        handout:
          title: The work order
          text: >-
            {owner.last|upper} ATTRACTIONS. "Something to do in {town}!"


            Job: remove one (1) ghost from {hall}.


            Damage to date: fire alarm pulled 19 times (now disconnected). Tickets soaked. Road sign turned around. Left
            shoes taken from entire band.


            Fee: $500 now, $2,500 after the first dance. Free dinner.


            Please don't alarm the caterers, or my {child.son} {child}. I am sending {child.him} on a trip, and whatever
            happens, {child.he} is NOT to come dancing. You people are lifesavers!


            {owner.first}
      - id: keep-out
        at: owner
        to: [site, records]
        text: >-
          "Don't go poking around {site}, out back. There's nothing there. Nothing at all. Try {records}. They have the
          whole sad story."
      - id: poor-kid
        at: owner
        to: [junior, child]
        text: >-
          "{junior.name} saw it the night {engineer} died. Go gently. And don't frighten my {child.son} {child}, who
          keeps asking questions."
      - id: scissors
        at: owner
        to: [next]
        text: >-
          {owner} shows you the big scissors for {day.showdown} night at {hall}. Scratched down one blade is CUT AND
          DIE. "And I'm the one cutting."
      - id: centerpiece
        at: owner
        to: [key]
        check: talk average
        text: >-
          "All right. It started the day we set {lost}'s {keepsake} in the dance floor. But that stays. We're selling
          replicas."
      - id: seller
        at: owner
        to: [past, boss]
        text: >-
          "Why pick on me? {boss.name} got {lost} killed, then claimed that {incident.lie}. Told me over drinks."
      - id: glovebox
        at: owner
        to: [secret, yard]
        check: sneak average
        miss: "{owner} catches them, and is terribly hurt."
        text: >-
          In the van is an estimate from {yard}, for twelve steel beams. {owner} has written on it, "After opening. IF
          it holds. Tell no one."

      - id: whole-wall
        at: hall
        to: [mercy]
        must: yes
        check: search easy
        miss: They see only the two threats, until they look again.
        scare: riddle easy
        text: >-
          Two of the four lines carved in the wall have been puttied and painted. A slanted flashlight shows them all:
          FLOOR WON'T HOLD. ALL OF YOU. IF IT GOES. NOBODY LEAVES.
      - id: under-glass
        at: hall
        to: [key]
        text: >-
          Under glass in the dance floor lies {lost}'s {keepsake.full}, {keepsake.mark}. Tracks of {incident.residue}
          start from it, and all come back.
        handout:
          title: The brass plate
          text: >-
            THIS {keepsake.name|upper} belonged to {lost.name}, {lost.job}, who lost {lost.his} life near this spot in
            {year}. Our builders found it {site.spot}, and laid it here on {day.found.date}.


            "Still with us, and still on the job."


            Please do not tap the glass. Replicas are $14.95 in the gift shop.
      - id: poster
        at: hall
        to: [next]
        text: >-
          Every poster says that {owner} cuts the ribbon here on {day.showdown} night. On each, {owner}'s face is
          scratched out, over the words YOU ARE NEXT.
      - id: credits
        at: hall
        to: [records, junior]
        text: >-
          A display on {lost}'s death thanks {records} for "the full story." The next panel shows {engineer} inspecting,
          with trainee {junior.name}.
      - id: ratchet
        at: hall
        to: [site]
        text: >-
          Something under the floor is clicking, like a ratchet. "All night long," says a decorator. "You'd have to
          crawl in from {site}, out back."
      - id: regrets
        at: hall
        to: [elder, witness]
        text: >-
          Two tickets have been returned. {elder.name} wrote, "I know a haunting when I see one." {witness.name} wrote,
          "I was there in {year}."
      - id: place-card
        at: hall
        to: [child]
        text: >-
          The card for {child.name} has been taken off the head table. "{owner}'s own {child.son}," says the florist.
          "And nobody will say why."
      - id: punch-list
        at: hall
        to: [yard, bank]
        text: >-
          Two notices are stapled behind the bandstand. {builder.name}, care of {yard}, wants paying for the floor. So
          does {bank}, for everything else.
      - id: old-timers
        at: hall
        to: [boss, hand, official]
        text: >-
          Table nine is for "Those Who Remember {year}": {boss.name}, {hand.name} and {official.name}. "It's the one
          table the ghost leaves alone," says a waiter.

      - id: jacks
        at: site
        to: [mercy]
        must: yes
        text: >-
          The dance floor spans a deep cellar, on beams that crumble like cake. Forty stolen car jacks, smeared with
          {incident.residue}, hold them up from stacks of timber. One beam says KEEP THEM OFF.
      - id: worn-place
        at: site
        to: [key]
        text: >-
          From below, you see {lost}'s {keepsake}, set in glass in the dance floor. Finger marks cover the underside,
          and a trail of {incident.residue} keeps returning there.
      - id: two-hats
        at: site
        to: [next, hall]
        scare: creep easy
        text: >-
          Two hard hats hang on nails. {engineer}'s is marked DONE. {owner}'s is marked NEXT, and holds a ticket for
          {day.showdown} night at {hall}.
      - id: old-proof
        at: site
        to: [past]
        text: "{incident.proof_site}"
      - id: gate-log
        at: site
        to: [junior, records]
        text: >-
          A clipboard on the fence shows that {engineer} came three times with {junior.name}. The last entry is "Saw it
          again. Check {year} at {records}."
      - id: ran-from-here
        at: site
        to: [junior]
        check: track easy
        text: >-
          Someone stood at the crawlway's mouth, and left at a run. Along the way lies a tape measure,
          marked {junior.name}.
      - id: knee-prints
        at: site
        to: [secret]
        check: track average
        text: >-
          Dress shoes have visited the worst beam again and again. Dated pencil marks follow its sag, an inch a week.
          Each is initialed {owner.initials}, like {owner}'s checks.
      - id: name-on-jack
        at: site
        to: [hand, witness]
        text: >-
          Two of the jacks have tags tied on: "Keep it. I owe you for {year}." One is signed {hand.name}, and the
          other {witness.name}.

      - id: old-story
        at: records
        to: [site, witness]
        text: >-
          The {year} front page reads "{incident.headline}." A map of {site} marks the spot. {witness.name} knew {lost}
          well, and had no comment.
      - id: found-object
        at: records
        to: [key, hall]
        text: >-
          A recent paper shows {lost}'s {keepsake} being set into the floor of {hall}. The police log has the first
          disturbance there that very night.
      - id: advertisement
        at: records
        to: [next]
        text: >-
          In this week's paper, someone has blacked out two names with a thumb: {engineer}'s in the obituaries, and
          {owner}'s in "cuts the ribbon {day.showdown} night at {hall}."
      - id: wrong-folder
        at: records
        to: [past]
        check: research easy
        text: "{incident.proof_paper}"
      - id: condemned
        at: records
        to: [mercy]
        check: research average
        text: >-
          An old survey condemns the beams where the dance floor now stands. Something has pulled it half out of its
          drawer, and smudged it TELL THEM PLEASE.
      - id: readers
        at: records
        to: [junior, child]
        text: >-
          Two people have had {lost}'s file out since {engineer} died: {junior.name}, who wrote "I saw this person" on
          the slip, and {child.name}.
      - id: sworn
        at: records
        to: [boss, official, hand]
        text: >-
          At the {incident.inquiry}, {boss.name}, {official.name} and {hand.name} swore that {incident.lie}. All three
          are in this year's phone book.
      - id: letter-to-editor
        at: records
        to: [elder]
        text: >-
          Last week's paper has a letter from {elder.name}: "I have met the walking dead before. Will nobody come and
          ask me?"
      - id: legal-notices
        at: records
        to: [bank, yard]
        text: >-
          The legal notices list claims against {owner}: one from {bank}, and one from a carpenter at {yard}, for "one
          dance floor."

      - id: passing-word
        at: junior
        to: [next, hall]
        text: >-
          "The killer stopped at my car window and said, '{owner.first} next.' Then it laid a ticket on my hood.
          {day.showdown} night, {hall}."
      - id: level
        at: junior
        to: [key]
        text: >-
          "I've seen the killer at the pavilion, kneeling over that {keepsake} in the dance floor. Wherever it goes, it
          always comes back to that."
      - id: stay-home
        at: junior
        to: [mercy]
        check: talk easy
        text: >-
          "{engineer} wouldn't walk on that floor, then came into money and passed it. The ghost once hauled me off it,
          saying, 'Not safe, kid.'"
      - id: in-the-truck
        at: junior
        to: [site, records]
        text: >-
          "{engineer} crawled under the floor from {site}, and came out gray. We drove straight to {records}. I was told
          nothing at either stop."
      - id: overheard
        at: junior
        to: [secret, bank]
        weight: 3
        text: >-
          "I heard {owner} crying, 'I know it's not safe. Name a price.' Then they both went to {bank}. I was told it
          was about a handrail."
      - id: interviews
        at: junior
        to: [witness, elder]
        text: >-
          "I've been asking around. {witness.name} knew the dead {lost.man}. And {elder.name}, the dance teacher, has
          met the dead before."
      - id: worried-call
        at: junior
        to: [child, yard]
        text: >-
          "{child.name} keeps calling, about why {owner} can't sleep. So does the carpenter who was let go, and works at
          {yard} now."

      - id: plane-ticket
        at: child
        to: [secret]
        text: >-
          "{owner.dad} bought me a trip, so I'll miss the opening. Begged me to keep off that floor. Said, 'I've seen
          what's under it.' The ghost, I guess."
      - id: new-will
        at: child
        to: [next]
        text: >-
          "The ghost came to the van. It said, 'You're next, {owner.first},' and tapped the poster: {day.showdown}
          night, {hall}. Now {owner.dad}'s made a will."
      - id: polish
        at: child
        to: [key]
        text: >-
          "Our night watchman quit. He said the ghost always sets out from {lost}'s {keepsake}, in the dance floor, and
          always ends up back there."
      - id: plaque
        at: child
        to: [past, records]
        text: >-
          "The file at {records} blames {lost}. But {boss.name} caused that death, and told {owner.dad} so. We left it
          off the plaque."
      - id: shoes
        at: child
        to: [elder, site]
        text: >-
          "It stole my dancing shoes, right out of my lesson with {elder.name}, who wasn't even surprised. They turned
          up at {site}, set side by side."
      - id: co-signer
        at: child
        to: [bank, boss]
        text: >-
          "I co-signed at {bank}, and they won't show me the file. And {boss.name} keeps phoning, to ask if the ghost
          has mentioned {boss.him}."

      - id: what-i-saw
        at: witness
        to: [past]
        text: "{incident.testimony}"
      - id: kitchen-visit
        at: witness
        to: [mercy]
        text: >-
          "{lost.first} came here, and I asked if it was about {year}. {lost.he} said, 'No. Floor's rotten.' And then,
          'Warn them, {witness.first}.' I haven't dared."
      - id: never-without
        at: witness
        to: [key, hall]
        text: >-
          "{lost.first} was never without that {keepsake}. The day they set it in the floor of {hall}, {lost.he}
          started walking."
      - id: seen-pacing
        at: witness
        to: [next]
        text: >-
          "{lost.first} followed that engineer, and the engineer died. Now it's {owner} being followed. I asked when,
          and got, '{day.showdown} night. Pavilion.'"
      - id: still-breathing
        at: witness
        to: [boss, hand, official]
        text: >-
          "If this is revenge, why are {boss.name}, {hand.name} and {official.name} still breathing?"

      - id: bad-floor
        at: elder
        to: [mercy]
        text: >-
          "I tried four bars on that floor, and it's hollow as a drum and rotten besides. {lost.first} took my arm and
          walked me off it. Is that a murderer's manners?"
      - id: wallflower
        at: elder
        to: [key]
        text: >-
          "The dead stay by their own things. They've laid {lost}'s {keepsake} in that dance floor, so {lost.he} feels
          every step."
      - id: pupils
        at: elder
        to: [past, witness]
        text: >-
          "People tell you things in a foxtrot. {witness.name} told me that {incident.cleared}. The death was
          {boss.name}'s doing."
      - id: secret-lessons
        at: elder
        to: [child, junior]
        text: >-
          "{child.name} is taking lessons to surprise {owner}, and something watches through the skylight. {junior.name}
          has seen it closer."

      - id: twelve-beams
        at: yard
        to: [secret]
        text: >-
          "{owner} came to me white as lard. Said the old beams wouldn't hold, and had me price steel. Then {owner.he}
          saw the total, and let me go."
        handout:
          title: The estimate
          text: >-
            ESTIMATE 4471, for {owner.name}. RUSH.


            12 steel beams, to replace rotten timber under dance floor: $188,000


            Crane and crew, six weeks: $122,000


            Total: $310,000


            Customer asks if it can be done by {day.showdown.date}. No. Asks if half would do. No. Asks what happens if
            it is not done. Told customer.


            DECLINED. Customer says another firm is handling it. Do not discuss.
      - id: glazing
        at: yard
        to: [key]
        text: >-
          "I set that {keepsake} in the floor myself. That night I went back for my level, and there was
          {incident.figure} kneeling by it, one hand on the glass."
      - id: day-labor
        at: yard
        to: [hand, official]
        text: >-
          "{hand.name} buys timber here, and leaves it out for the ghost. And {official.name} came asking who signed for
          that floor."
      - id: missing-props
        at: yard
        to: [site, bank]
        text: >-
          "Posts go missing every night, and the drag marks run to {site}. I'd bill {owner}, but {bank} is ahead of me
          in line."

      - id: rehearsed
        at: boss
        to: [past]
        text: >-
          {boss} has a confession ready for {lost}, and tries it on you. {incident.admission}
      - id: walked-past
        at: boss
        to: [next]
        text: >-
          "I went out and knelt in the road. It said, 'Not you. {owner.first}.' I said when, and it pointed at the
          billboard. {day.showdown} night, {hall}."
      - id: disclosure
        at: boss
        to: [secret]
        check: talk average
        text: >-
          "I told {owner} it was all rotten underneath, and {owner.he} said the engineer thought so too. Then {owner.he}
          offered me free drinks for life to hush."
      - id: old-crew
        at: boss
        to: [hand, official]
        text: >-
          "It's been to see {hand.name}, and never laid a finger. {official.name} has a theory, and won't tell me."

      - id: my-part
        at: hand
        to: [past]
        text: >-
          "{boss} said do it, and I did it, and {lost.first} died. Then we all swore it was {lost.his} own fault."
      - id: night-shift
        at: hand
        to: [mercy, site]
        text: >-
          "I followed {lost.first} to {site}, and {lost.he} handed me a flashlight. We propped up that rotten floor
          until dawn. The sheriff says I dreamed it."
      - id: paint-job
        at: hand
        to: [secret]
        text: >-
          "I watched through the pavilion window at five one morning. {owner} read FLOOR WON'T HOLD, nodded, and went
          for the putty."
      - id: owed-a-visit
        at: hand
        to: [boss, yard]
        text: >-
          "{boss.name} is sitting up nights with a stack of ghost books. Me, I'd ask at {yard} what never got built."

      - id: professional-courtesy
        at: official
        to: [secret]
        text: >-
          "{engineer} came to ask how I live with it. Said the floor was rotten, and {owner} had paid $20,000 to
          hear otherwise."
      - id: my-signature
        at: official
        to: [past, boss]
        text: >-
          "I knew that {incident.cleared}. It was {boss.name}'s fault, and I signed what {boss} wanted. I got a boat."
      - id: going-rate
        at: official
        to: [bank, junior]
        weight: 3
        text: >-
          "Honest engineers don't work nights. Ask {bank} who drew cash lately, and ask {junior.name} who was kept out
          of the room."

      - id: refused-loan
        at: bank
        to: [secret]
        text: >-
          {owner} applied for $310,000 more, "to replace unsafe floor," and was refused. Next day {owner.he} wrote that
          it had been a typing error.
      - id: key-person
        at: bank
        to: [next]
        check: research easy
        text: >-
          {owner} has just doubled {owner.his} life insurance, and asked if it covers "being killed on {day.showdown}
          night at {hall}, as threatened."
      - id: shingles
        at: bank
        to: [child, yard]
        text: >-
          The loan file shows that {child.name} co-signed, and stands to lose everything. It is flagged "Call {yard}
          re: beams."

beat:
  - id: warning-night-drop
    suits: {plot: [warning]}
    day: opening
    time: dusk
    text: A deputy finds the certificate in an evidence bag, and files it as a kindness.
    stuck:
      text: The deputy mentions that {junior.name} saw the killer.
      to: junior
  - id: warning-mayor
    suits: {plot: [warning]}
    day: opening
    time: dusk
    text: The mayor, an investor, grants the permit on a photograph of the certificate.
    stuck:
      text: "{owner} drives them to {hall}, to celebrate."
      to: hall
  - id: warning-memorial-permit
    suits: {plot: [warning]}
    day: opening
    time: dusk
    text: The county accepts the certificate from the sheriff, out of respect for {engineer}.
    stuck:
      text: A clerk wonders what {engineer} was copying at {records}.
      to: records
  - id: warning-barricade
    suits: {plot: [warning]}
    day: showdown
    time: noon
    text: The pavilion's road is found blocked with stolen sawhorses. Volunteers clear it.
    stuck:
      text: A volunteer saw something drag a jack into {site}.
      to: site
  - id: warning-piano
    suits: {plot: [warning]}
    day: showdown
    time: noon
    text: The band's piano is found in a ditch. {owner} rents another.
    stuck:
      text: "{owner} phones: \"Get over to {hall}. What am I paying you for?\""
      to: hall
  - id: warning-radio-spot
    suits: {plot: [warning]}
    day: showdown
    time: noon
    text: "{owner} tells the radio station that the hunters have got rid of the ghost."
    stuck:
      text: "{junior.name} hears it, and comes to say that it is still out there."
      to: junior
