format: 1

# Somebody is feeding it. The idea: every victim was done a good turn, and every good turn came tied with green yarn
# from a sweater that is running out.
plot:
  - id: kept
    name: Somebody is feeding it
    tags: [deaths, dead-return, travelers-vanish, strangers, confined]
    suits: {threat: [changed], weakness: [body], incident: [ordeal]}
    # `suicide` is plot-wide because the next victim means to die, which the secret and the showdown both rest on.
    content: [animals, cannibalism, confinement, suicide]
    years_ago: [2, 3]
    creature_is: lost
    days: {first: -6, second: -2, invited: -1, eve: 1, showdown: 2, after: 3, last: 6}
    figure: "{incident.figure}"
    words: "{incident.words}"
    oddity: a tow truck driver {frame.where} has taken to pounding on strangers' windows and screaming about yarn
    tagline: Both of the dead were only passing through. Both had just been shown a great kindness.
    sought: finding who is hiding it, and where

    roles:
      lost:
        age_then: [23, 31]
        job: former {incident.jobs.lost}
        suits: {manner: [quiet]}
        line:
          one_of:
            - suits: {threat: [not turned]}
              text: Never found in {year}. Is {lost.himself} for a few minutes a day.
            - suits: {threat: [turned]}
              text: Never found in {year}. Looks human by day, but is too hungry to think for all but a few minutes.
      parent:
        older_than: {lost: [29, 37]}
        family: lost
        part: culprit
        build: ordinary
        good_at: [talk]
        job: volunteer for everything
        suits: {manner: [wise, brave]}
        line: "{lost}'s {parent.father}, who has fed {lost.him} seven strangers' lives."
      leader:
        age_then: [36, 52]
        part: next
        build: ordinary
        good_at: [force]
        job: former {incident.jobs.leader}
        suits: {manner: [stoic, hard-headed, loner]}
        line: One of the three rescued. Gave up on {lost}, and is next.
      third:
        age_then: [20, 27]
        job: tow truck driver
        suits: {manner: [driven, vigilant, aggressive]}
        line: One of the three rescued. Follows the victims to warn them, and is the obvious suspect.
      mate:
        age_then: [30, 48]
        job: former {incident.jobs.mate}
        suits: {manner: [cowardly, cynical]}
        line: >-
          One of the three rescued, who seldom leaves home. If asked: "{lost} was calling to us, that last night.
          {leader} heard it too, and still told the searchers to quit. I told once, then took it back."
      witness:
        age_then: [34, 56]
        job: "{incident.jobs.witness}"
        suits: {manner: [determined, frank, stoic]}
        line: >-
          Led the rescue, and is in the phone book. If asked: "I quit because {leader} swore that {lost} was dead.
          {parent} phoned me daily for five months, and then one morning said that I could stop looking."
      first:
        age: [34, 66]
        dead: yes
        job: traveler
        line: Had a button sewn on for free. The sixth to die, and the first to be found.
      second:
        age: [30, 64]
        dead: yes
        job: traveler
        line: Was brought a hot supper. The seventh to die.
      sibling:
        older_than: {lost: [2, 6]}
        family: lost
        suits: {manner: [frank, driven, cynical]}
        job: mail carrier
        line: >-
          {lost}'s older {sibling.brother}. If asked: "{parent.dad} hasn't let me in the house since I tried the cellar
          door. I'm not even invited to the birthday."
      elder:
        age: [76, 88]
        job: retired farm vet
        suits: {manner: [wise, frank]}
        line: >-
          If asked: "Before the travelers it was calves, and it was never coyotes. Every carcass had green yarn around
          its neck."
      clerk:
        age: [22, 50]
        job: gas station clerk
        suits: {manner: [cowardly, instinctive, quiet]}
        line: >-
          Works by the highway, and is trying not to add things up. If asked: "When a traveler's stuck and alone, I
          phone {parent}, who takes them a little something."
      examiner:
        age: [34, 62]
        called: last
        job: medical examiner
        suits: {manner: [frank, cynical, vigilant]}
        line: Has two bodies that nobody has come for.
      sheriff:
        age: [40, 60]
        called: last
        build: armed
        good_at: [search, talk]
        job: sheriff
        suits: {manner: [hard-headed, aggressive, ambitious]}
        line: >-
          If asked: "{third} found both bodies, and was seen following both of them. And you leave {parent} alone. I got
          through my divorce on {parent.his} soup."

    scenes:
      - id: scene2
        draw: place
        suits: {place: [roadside]}
        victim: second
        carries: [scene]
        start: yes
      - id: scene1
        draw: place
        suits: {place: [roadside]}
        victim: first
        carries: [scene]
        start: yes
        length: standard
        absent: "{parent} volunteered to scrub it, and left nothing."
      - id: morgue
        draw: morgue
        host: examiner
        victim: second
        carries: [body]
        start: yes
        about: "Both died the same way. {examiner} hopes to trace their families."
      - id: records
        like: incident.records
        carries: [archive]
        about: A MISSING poster shows {lost} in a green sweater. The search file is here.
      - id: site
        like: incident.site
        carries: [haunt]
      - id: third
        carries: [eyewitness]
        victim: second
        about: >-
          Found in the wrecker, or later in jail. {third.he} saw {second}'s killer leave, and at first denies
          recognizing {lost}. Mentioning yarn gets {third.him} talking.
      - id: parent
        carries: [notes]
        notes: In the recipe box, a page from a hunter's notebook
        about: >-
          At home, baking. {parent.he} lies that {lost} is dead. Asked about the gifts: "I do that for everybody. Now
          eat. Who knows that you're here?"
      - id: leader
        about: >-
          At home, selling off the furniture. {leader.he} has guessed what the supper is for, and means to go, as a
          penance. Any kind word about {lost} gets {leader.him} talking.
      - id: witness
        length: standard
        spare: yes
        about: >-
          Led the search, and still wants to find {lost}. {witness.he} talks to anyone who will hold the other
          end of a map.
      - id: elder
        length: standard
        spare: yes
        carries: [elder]
        about: >-
          Keeps nine goats, indoors at night. {elder.he} wants to hear somebody admit that it was never coyotes.
      - id: sibling
        length: long
        carries: [notes]
        notes: Found by {sibling} in {parent}'s trash, a page in a stranger's writing
        about: >-
          {lost}'s older {sibling.brother}, out on the mail route. {sibling.he} wants to be asked home, and says that
          the family is fine until someone mentions the birthday.
      - id: mate
        length: long
        about: >-
          The third survivor, living behind four locks. {mate.he} fears being {parent}'s next guest, and remembers
          nothing until someone offers to stand guard overnight.
      - id: clerk
        length: long
        spare: yes
        carries: [eyewitness]
        victim: first
        about: >-
          Works the pumps by the highway. {clerk.he} went to return {first}'s credit card that night, and keeps quiet
          because {clerk.he} has since used it. A promise not to tell gets {clerk.him} talking.
      - id: barn
        length: long
        spare: yes
        word: auction
        name: the livestock auction
        look: Plywood bleachers rise around a sawdust ring. The lunch window sells pie by the half.
        access: >-
          The bookkeeper is in until four, and loves to be asked about prices. At night, go in by the loading chute.
        about: A regular buyer of single calves ran out of money ten months ago.
        absent: The bookkeeper says that {parent} bought a calf a week until ten months ago, and owns no pasture.

    truth: >-
      In {year}, {incident.ordeal} Three were rescued. One, {leader.name}, had heard the missing {lost.name} calling,
      yet swore that {lost} was dead. The search ended. Months later {lost} came home as {threat.kind}.


      Only taking a life eases the hunger. {lost}'s {parent.father} {parent.name}, the kindest person in town, keeps
      {lost.him} in the cellar and supplies travelers. {parent.he} marks each victim with a gift, tied with yarn from
      {lost}'s old green sweater. Now travelers are staying away, so {leader} will be the meal at {lost}'s birthday
      supper on {day.showdown}. {weakness.deed} ends this. So does {parent} telling {lost.him} to stop for good.
    rules: >-
      {lost} hunts only when told to by {parent}, who does the driving. At {hour} {lost} smells out the nearest green
      yarn, and kills whoever has it. {parent} carts the bodies to {site}, and lets {lost.him} roam there.

    revelations:
      next:
        name: "{leader} is next"
        text: "{leader} is next, at {parent}'s house on {day.showdown} night."
      key:
        name: the cellar
        text: "{parent} is keeping {lost} in the cellar at home."
      past:
        name: what {leader} heard
        text: "{leader} heard {lost} calling, and still had the search ended."
      secret:
        name: "{leader} is willing"
        text: "{leader} knows what the supper is for, and is going anyway."
      mercy:
        name: "{parent}'s word"
        text: "{lost} wants to stop, and will if {parent} says so."

    timeline:
      - day: first
        text: >-
          {lost} kills {first.name}. {third.name}, another of the rescued, calls 911 before {parent} can hide the body.
      - day: second
        text: >-
          {parent} brings {second.name} a casserole. {lost} kills {second}, and {third} again raises the alarm.
      - day: invited
        text: "{parent} invites {leader} to the supper."

    opening: >-
      Five travelers have vanished near {town} in ten months. Now two more have turned up dead. {first.name} died
      {scene1.found} on {day.first.date}. On {day.second} night it was {second.name}, {scene2.found}, {threat.corpse}.
      The bodies are at {morgue}.
    news:
      title: Second visitor dead; motorists keep driving
      text: >-
        {second.name}, {second.age}, a visitor from out of state, was found dead {scene2.found} on {day.second}.
        Another, {first.name}, {first.age}, died on {day.first.date}. Sheriff {sheriff.name} has questioned the tow
        truck driver who found both, and will not discuss five cars abandoned in the past year. Hardly a traveler has
        stopped all week. Neighbors are taking up a collection to bury the two, who lie unclaimed at {morgue}.
    wrong_answer: >-
      {third} stalked both victims, and has five missing people's cars. In fact {third.he} towed the abandoned cars,
      found yarn in each, and tried to warn these two.
    refuted_by: key

    countdown:
      - day: opening
        time: night
        text: "{incident.echo} This is a harmless echo of {year}."
        stuck:
          text: A tow truck follows them, flashing its lights.
          to: third
      - day: eve
        time: noon
        text: >-
          Sheriff {sheriff} jails {third} on suspicion. Afraid of the hunters, {parent} leaves them a pie tied with
          green yarn.
        stuck:
          text: The tin is marked {parent.name|upper}.
          to: parent
      - day: eve
        time: "{hour}"
        text: >-
          {lost} attacks whoever has the pie's yarn. After one turn, {parent}, parked nearby, panics and honks to call
          {lost.him} off.
      - day: showdown
        time: evening
        text: "{parent} seats {leader} with {leader.his} back to the cellar door."
        stuck:
          text: >-
            {leader} begs them to adopt a cat. "I'm going to {parent}'s tonight, and I won't be back."
          to: next
      - day: showdown
        time: "{hour}"
        text: "{it} {threat.kills} {leader}. The guests all owe {parent}, and keep quiet."
        actor: parent
        victim: leader
        instead: >-
          {parent} sends a pillow to {third}'s cell, with the green bow sewn inside, and drives to the jail with {lost}
          and the sweater's tin. {third} gets one call through to the hunters. The back door holds for ten minutes; run
          the showdown there, with two deputies for guests.
      - day: last
        text: "{parent} bails {third} out, and hides yarn in the wrecker. {third} dies that night."

    answers:
      happened: "Each victim accepted a gift."
      went: "Home to {parent}'s cellar. Sometimes to {site}."
      wants: "To be fed, and to be good."
      hidden: "That {lost} came back."

    if_they:
      sweep for EMF: "{threat.emf}, near the yarn and in {parent}'s kitchen."
      search the web: "{third} comes up as one of three survivors. The story is at {records}."
      stake out {parent}'s house: At 3 am {parent} is reading aloud on the cellar steps.
      get rid of the pie's yarn: It works. {lost} goes home hungry.
      hold a séance: Seven voices say how nice {parent} was.
      get {leader} out of town: "{leader.he} comes back. If {leader.he} cannot, {third} is the meal."
      strike early:
        one_of:
          - suits: {threat: [not bearsark+not lobison+not loup-garou]}
            text: "{parent} pleads, then unbolts the cellar. Start the showdown at turn 3, without guests."
          - suits: {threat: [bearsark, lobison, loup-garou]}
            text: By day {lost} is human, with no beast to end. By night, start the showdown at turn 3.
      call the police: "{sheriff} adores {parent}, and tells {parent.him} who has been asking."

    rulings:
      The search file: >-
        It says that {incident.parting}. It cannot explain why the others lived: {incident.miracle}.
      What {lost} remembers: >-
        {lost} called until something old came instead of the searchers, and left its hunger in {lost.him}. After five
        months in hiding at {site}, {lost.he} came home. In an apron pocket, {parent} keeps something that came back
        with {lost.him}: the {keepsake.full}, {keepsake.mark}. It has no power.
      The five who vanished: >-
        They were Royce Tibbets, Lurleen Spivak, Thuy Dao, Femi Oyelaran and Dot Marchetti, each stranded alone. Tibbets
        hunted monsters, and {parent} kept his notes. All five lie under heaped stones at {site}, and an hour's search
        finds them. Shown the graves, Sheriff {sheriff} blames {third}.
      The yarn: >-
        Only yarn from the sweater counts, and only within a hundred yards. {parent} shuts the sweater in a cookie tin
        whenever {lost} is let out. At the supper, {parent} puts every scrap but the bow in there too. Taking the bow
        from {leader} needs an average force check, and {lost} then goes for whoever has it.
      Sightings in town: >-
        Let out to roam, {lost} sometimes strays to look at the town. With no order given, {lost.he} harms nobody, and
        is back in time for the ride home.
      Feeding {lost} something else: >-
        Calves served until the money ran out, ten months ago. Since the first traveler, no animal will do. One traveler
        used to last {lost.him} two months, and now lasts four days.
      The house: >-
        The cellar's steel door opens into the dining room, twelve feet behind {leader}'s chair, and the kitchen is
        through an arch. Below are a place to sleep, a barred window, and a coal chute padlocked from outside. {parent}
        cannot turn anyone away from a meal, and lays plates for hunters who come to the supper.
      In their own words: >-
        {leader}, owning up: "{lost.first} called to us all the last night. I was afraid that they'd send me back to
        look, so I said that {lost.he} was dead." {parent}, owning up: "Seven. I picked ones who were alone, and I saw
        that they had a good meal first. Everybody else quit on my child. I wasn't going to."
      If they confront or remove {parent}: >-
        Shown proof, {parent} admits it all and asks for one more day, meaning to hold the supper. With {parent} jailed
        or kept away, there is no supper, and {lost} stays bolted in, starving. {lost} must still be destroyed, and
        fights back, or else be told to stop; a phone call from {parent} will do.
      What the people do: >-
        {leader} sits still, and fights only to get the bow back. Each turn, {parent} grabs the arm of whoever is
        nearest to hurting {lost}, until talked aside (an average talk check) or dragged clear (a turn). The guests sing
        through turn 1, freeze until turn 5, and then run.
      After the surprise: >-
        The sweater outweighs any other yarn, so {lost} leaves {leader}, and starts on {parent} the next turn, with a
        fresh count of three turns. Pulling the sweater off takes an average force check. If {parent} dies, nobody can
        tell {lost} to stop.
      Telling {lost} to stop: >-
        Calling {lost} off, or saying "Wait," is only a pause; {parent} must say to stop for good. Asking
        what {lost} wants takes a turn and no roll, and {parent} gives the order on the next turn, even while being
        attacked. With no guest there to hear the answer, {parent} must also be persuaded, by a hard talk check.

    showdown:
      where: "{parent}'s house"
      day: showdown
      time: "{hour}"
      look: >-
        {parent} ties a green bow on {leader}'s wrist, carries in the cake, and puts out the lights. Under the singing,
        {parent.he} unbolts the cellar, and calls, "Supper!" {threat.entrance}
      crowd: Five neighbors in paper hats, expecting a memorial.
      features:
        - An oak table, heavy enough to pin someone.
        - A gas range, with a pan of hot lard.
        - Steep cellar stairs, behind a door with three bolts.
      turns:
        - "{it} stops behind {leader}'s chair, and says, from old habit, \"{incident.words}\""
        - "{leader}, who will not run, {threat.onset}."
        - "If attacked: {threat.tactic}"
      surprise: >-
        If they shield {leader}, {parent} puts on the half-unraveled sweater, offering {parent.himself} instead.
        {lost} turns toward the yarn, weeping.
      choice: >-
        Destroy {lost} while {parent} fights them. Or ask {lost} what {lost.he} wants: "No more, {parent.dad}." Hearing
        that in front of the neighbors, {parent} tells {lost} to stop for good.
      stage:
        text: Talk {parent} into standing aside.
        check: talk average
        miss: "{parent} must be dragged clear, which takes a turn."

    aftermath:
      Ended by force: "{parent} confesses to clear {third}. The town blames the hunters instead."
      Told to stop: >-
        {lost} goes back to where {lost.he} was lost, and dies. {incident.peace} {parent} confesses to all seven deaths.
      Failed: "{third} takes the blame. {parent} puts up a sign by the highway: ROOM, FREE TO TRAVELERS."
      Loose end: "{incident.loose_end}"

chain:
  - id: kept-trail
    suits: {plot: [kept]}
    clues:
      - id: tow-ticket
        at: scene2
        to: [third]
        must: yes
        misleads: "{third} is the killer."
        text: >-
          {here.surface} is a death threat, scrawled on {third.name}'s towing receipt.
        handout:
          title: The towing receipt
          text: >-
            {town|upper} WRECKER, 24 HOURS. Driver: {third.name}. Date: {day.second.short}.


            I KNOW WHERE YOU'LL BE TONIGHT. YOU SHOULD NOT HAVE RUN FROM ME. THE LAST ONE RAN TOO.


            YOU TOOK SOMETHING YOU SHOULDN'T HAVE. GET RID OF IT BY {hour|upper} OR YOU'RE DEAD.


            No charge for mileage. We appreciate your business!
      - id: casserole
        at: scene2
        to: [parent]
        must: yes
        text: >-
          A casserole has its lid tied on with crinkled green yarn. The card says, "Nobody should eat alone so far from
          home. {parent.name}."
        handout:
          title: The back of the card
          text: >-
            Chicken and rice. It's hot now, but just as good cold, and I've put in a fork. I left out the onions,
            since you mentioned.


            It was so nice to hear about your trip. You looked worn out, so promise me you won't leave town tonight.
            Excuse the yarn, but that lid has never fit. Don't trouble to wash the dish, as I'll be by for it.


            God bless,


            {parent.name}
      - id: postcard
        at: scene2
        to: [records]
        text: >-
          An unmailed postcard: "Got a gift tied with green yarn! It matches the sweater on a MISSING
          poster at {records}."
      - id: leavings
        at: scene2
        to: [site]
        check: search easy
        text: >-
          Where the killer stood, you find {incident.residue}. A deputy remembers that from the {year} rescue at {site}.
      - id: vet-card
        at: scene2
        to: [elder]
        text: >-
          A note is stuck to the police tape: "Same as those dead calves. I told you it would get to people.
          {elder.name}, D.V.M."
      - id: sign-in
        at: scene2
        to: [leader, witness]
        text: >-
          A deputy logged two visitors. {leader.name} asked whether such a death is quick. {witness.name}
          measured the tracks.
        handout:
          title: The deputy's log
          text: >-
            0610. Relieved the night shift. Tape up. No coffee.


            0725. {leader.name} at tape. Not a relative. Asked if it was quick. Told {leader.him} I couldn't say. Asked
            if it would go quicker for a person who held still.


            0840. {witness.name}, with own tape measure. Moved along.


            0855. Same, other side of lot. Wanted to know which way the tracks went. Moved along.


            1015. Tape down.


            1020. Tape up.

      - id: grease
        at: morgue
        to: [third]
        misleads: "{third} attacked {second}."
        weight: 3
        text: >-
          {second} had engine grease on one sleeve. "{third.name} grabbed {second.him} in a parking lot that afternoon.
          Six people saw."
      - id: swab
        at: morgue
        to: [records]
        check: medicine average
        miss: The state lab phones on {day.eve}.
        text: >-
          A stray hair on each body matches {lost.name}, missing since {year}. The search file ended up at {records}.
        handout:
          title: The lab report
          text: >-
            STATE CRIME LABORATORY, Trace Section.


            Item 1, hair, from collar of {first.name}. Item 2, hair, from cuff of {second.name}.


            Both match a hairbrush submitted in {year} for {lost.name}, missing, presumed dead. As this is not possible,
            we have assumed a mix-up at your end. Please review your bagging procedure (leaflet enclosed).


            We no longer hold that case. The paperwork was returned to {records}.


            How are we doing? Take our short survey.
      - id: burial-clothes
        at: morgue
        to: [parent]
        weight: 8
        text: >-
          "{parent.name} brought burial clothes for them both, bless {parent.him}. The right sizes, too."
      - id: trace
        at: morgue
        to: [site]
        text: >-
          {examiner} combed the same stuff off both bodies: {incident.residue}. "I last saw that on the
          survivors from {site}."
      - id: x-rays
        at: morgue
        to: [leader]
        text: >-
          "{leader.name} came in yesterday, in perfect health, and left me a set of dental X-rays. To save me trouble."
      - id: searcher
        at: morgue
        to: [witness, elder]
        check: talk easy
        text: >-
          "{witness.name} checks every body I get, looking for somebody. This time the old vet, {elder.name}, came too,
          and had seen calves killed this way."

      - id: button
        at: scene1
        to: [parent]
        text: >-
          {first}'s spare coat has one button sewn on with green yarn. In the pocket: "No charge! Safe
          travels. {parent.name}."
      - id: closer
        at: scene1
        to: [third]
        check: tech easy
        misleads: "{third} was hunting {first}."
        text: >-
          {first}'s phone has nine pictures of a tow truck, each closer. Its door says {third.name|upper}.
      - id: dropped-flyer
        at: scene1
        to: [records, witness]
        text: >-
          Dropped where {first} died is a {year} MISSING flyer, the face rubbed away by a thumb. "Tips to
          {witness.name}, care of {records}."
      - id: tarp
        at: scene1
        to: [site]
        check: track easy
        text: >-
          Somebody meant to move the body. In the weeds is a garden cart, caked with {incident.residue} from {site}.
      - id: gas-slip
        at: scene1
        to: [clerk, barn]
        text: >-
          {here.surface} is a gas receipt: "Sit tight, I'm sending somebody nice. {clerk.name}." Somebody left a
          body-sized sack, from {barn}.

      - id: clipping
        at: records
        to: [leader, parent]
        must: yes
        text: >-
          "{incident.report}" Later the search was dropped for good, on {leader}'s word. {lost}'s {parent.father}
          {parent.name} protested, holding up {lost}'s green sweater.
      - id: notice
        at: records
        to: [next]
        text: >-
          Today's paper says that {parent.name} will mark {lost}'s birthday at home, late {day.showdown}. Among the
          place cards pictured, {leader.name}'s alone has green yarn.
      - id: weekly-ad
        at: records
        to: [key, parent]
        text: >-
          {parent.name} advertised for {lost} to come home, weekly for five months. Then the ad changed, to ask for a
          steel cellar door and live calves.
        handout:
          title: Three classified ads
          text: >-
            {lost.first|upper}, the porch light is on and nobody is cross. Call collect. {parent.dad}. (Runs 22 weeks.)


            THANK YOU, St. Jude, for a favor received. Please cancel my other notice. {parent.initials}.


            WANTED: Steel door to fit cellar, must bolt from outside. Old mattresses, for the walls. Calves, any breed,
            must be living. Also long westerns, for reading aloud. Will trade preserves. Phone first,
            do not just drop by. {parent.name}.
      - id: statement
        at: records
        to: [past, mate]
        check: research average
        text: >-
          {leader} told the searchers that {lost} was certainly dead. A withdrawn statement by {mate.name} says, "{lost}
          called to us the last night. {leader} heard it too."
      - id: blotter
        at: records
        to: [third, site]
        text: >-
          The police column lists five abandoned cars, all towed by survivor {third.name}. After each, someone reported
          a lantern at {site}.
      - id: stock-losses
        at: records
        to: [elder, barn]
        text: >-
          Months after the search, calves began vanishing. The vet, {elder.name}, wrote in to say it was not coyotes.
          Then a mystery buyer turned up at {barn}.
      - id: probate
        at: records
        to: [secret]
        text: >-
          A new legal notice has {leader.name} settling all debts "before my death on {day.showdown}," and leaving the
          rest to the lost travelers' families.

      - id: graves
        at: site
        to: [key, parent]
        scare: riddle average
        text: >-
          Five graves of heaped stone have flowers, in jars labeled "From the kitchen of {parent.name}." One stone is
          chalked, "SORRY. I TRY TO STAY IN {parent.dad|upper}'S CELLAR. {lost.first|upper}."
      - id: eighth-hole
        at: site
        to: [next, leader]
        text: >-
          A grave marker lies ready, freshly painted: {leader.name|upper}, {day.showdown.date}. Stuck to the paint is an
          invitation to {parent.name}'s, that same night.
      - id: relic
        at: site
        to: [records]
        text: >-
          {incident.relic} A card on a wreath says, "Read their story at {records}."
      - id: scratched
        at: site
        to: [past, leader]
        check: search easy
        text: >-
          {site.spot} is a scrawl, signed {lost.first}: "I CALLED ALL NIGHT. {leader.name|upper} HUSHED THE OTHERS. THE
          SEARCHERS WENT HOME."
      - id: bed
        at: site
        to: [mercy]
        text: >-
          Chalked low down, many times: "I WANT TO STOP. I WILL WHEN {parent.dad|upper} SAYS I CAN. {lost.first|upper}."
      - id: winch-marks
        at: site
        to: [third]
        misleads: "{third} has a lair here."
        weight: 4
        text: >-
          Where you park, a truck has sat many nights. Coffee cups and blank receipts from {third.name}'s towing service
          litter the spot.
      - id: cart-ruts
        at: site
        to: [parent]
        check: track average
        text: >-
          Old cart ruts come in heavy and go out light. Beside them lies a gardening glove, marked {parent.name}.
      - id: flagging
        at: site
        to: [witness]
        text: >-
          Survey flags mark where a line of footprints once led out. Each flag is signed {witness.name}, and dated five
          months after the search.

      - id: warning
        at: third
        to: [next, leader]
        must: yes
        text: >-
          "I was warning them! All five who vanished had green yarn in their cars. Now {leader.name} has some, on an
          invitation to {parent}'s, {day.showdown} night."
      - id: followed-it
        at: third
        to: [key, parent]
        text: >-
          "A car picked it up, and I followed. {parent.name} led it indoors, calling it {lost.first}. Then the cellar
          light came on. I can't report it. {parent} bought me this truck."
      - id: four-of-us
        at: third
        to: [site, records]
        text: >-
          "This started at {site}. Four of us were stuck, and only three came home. The whole story's at {records}."
      - id: spoke
        at: third
        to: [mercy]
        check: talk average
        text: >-
          "It was {lost}, and {lost.he} knew me. Said, 'I want to quit, but I can't till {parent.dad} says. Get
          {parent.dad} to say.'"
      - id: last-night
        at: third
        to: [past, mate]
        text: >-
          "The night before our rescue, I heard {lost} calling. {leader} said it was nothing, then told the searchers to
          quit. Ask {mate.name}."
      - id: tried-leader
        at: third
        to: [secret]
        text: >-
          "I told {leader} what the yarn does. {leader.he} said, 'I know,' and put it back in {leader.his} pocket."

      - id: place-cards
        at: parent
        to: [next, leader]
        text: >-
          The table is laid for {day.showdown} night, {lost}'s birthday. One card is tied with green yarn:
          {leader.name}. That place has no plate.
      - id: sweater
        at: parent
        to: [key]
        scare: creep average
        text: >-
          In the mending basket is a green sweater, unraveled to the armpits. From the cellar, hoarsely: "{parent.dad}?
          Who's that? Are they for me?"
      - id: came-back
        at: parent
        to: [key]
        check: search easy
        text: >-
          From {parent}'s apron falls a {keepsake.full}, {keepsake.mark}. Asked, {parent.he} blurts, "{lost} vanished
          with it, and brought it home," then backs against the cellar door.
      - id: good-days
        at: parent
        to: [mercy]
        check: search average
        text: >-
          {parent}'s diary says that {lost}, when briefly {lost.himself}, begs to be told to stop, and would obey.
          {parent} never says it.
        handout:
          title: The diary
          text: >-
            Did the altar flowers. Soup to the Hendersons.


            A good day, six whole minutes. {lost.first} knew me, and asked if we still had the blue bicycle. Then it was
            the same old thing. "Tell me to quit, {parent.dad}. You only have to say it, and I'll lie down." And
            {lost.he} would, too. {lost.he} always minded.


            I had my mouth open to do it. Then I said, doesn't your hair need cutting.


            Out of brown sugar.
      - id: poor-thing
        at: parent
        to: [third, site]
        misleads: "{third} is unhinged."
        note: "{parent} hates saying it."
        text: >-
          "I shouldn't tell tales. But poor {third.name} follows people, and sits out at {site} all night."
      - id: fridge
        at: parent
        to: [sibling, clerk]
        text: >-
          Two numbers are on the refrigerator: "{sibling.name} (do NOT let drop by)" and "{clerk.name}, gas station
          (calls about travelers)."
      - id: scrapbook
        at: parent
        to: [records]
        text: >-
          "My {lost.first} always {incident.habit}. I gave my clippings about the search to {records}. I don't
          need them now."

      - id: invitation
        at: leader
        to: [next, parent]
        text: >-
          An invitation, threaded with green yarn: "{lost}'s birthday, {day.showdown}, my house. Cake at {hour} sharp.
          It can't happen without you. {parent.name}."
      - id: mowing
        at: leader
        to: [key, parent]
        text: >-
          "I do chores for {parent.name}. Last month, at the cellar window, {lost} said my name. Then {parent}
          hung a curtain."
      - id: heard
        at: leader
        to: [past]
        check: talk average
        miss: "{leader.he} says it at the supper."
        text: >-
          "It's true that {incident.parting}. But later I heard {lost.him} calling, and I swore {lost.he} was dead. I
          wanted to go home."
      - id: disconnect
        at: leader
        to: [secret]
        text: >-
          The phone is being cut off on {day.after}. "I know what {parent} is serving. Better me than somebody with kids
          in the car."
      - id: the-others
        at: leader
        to: [third, site]
        text: >-
          "{third.name} never hurt anyone. We came out of the same trouble. If you want to understand any of this, go
          look at {site}."
      - id: afterward
        at: leader
        to: [mate, sibling]
        text: >-
          Two sealed letters wait by the door, marked "Afterward." They are for {mate.name} and {sibling.name}.

      - id: rescue
        at: witness
        to: [leader]
        weight: 4
        text: >-
          {incident.testimony} {witness} taps the order that ended the search. It quotes {leader.name}.
      - id: one-more-day
        at: witness
        to: [past]
        text: >-
          "{leader} swore to me {lost} was dead, so I quit. Last year {leader.he} turned up drunk and said, 'I could
          hear {lost.him}.'"
      - id: stopped-calling
        at: witness
        to: [key, parent]
        text: >-
          "{parent.name} phoned me daily for five months. Then one morning, 'You can stop looking.' That week
          {parent.he} bought a cellar door that bolts from outside."
      - id: guest
        at: witness
        to: [next]
        text: >-
          "{parent} never forgave {leader} for ending the search. Now {parent.he} wants me to get {leader} to supper
          there, {day.showdown} night. Says no ride home is needed."
      - id: pins
        at: witness
        to: [site, elder]
        text: >-
          Red pins are missing calves, from {elder.name}'s list. Black pins are missing people. Every trail that
          {witness} has followed passes {site}.

      - id: house-call
        at: elder
        to: [key, parent]
        text: >-
          "{parent.name} asked me what would quiet a big dog in a cellar. I asked how big. '{lost}'s size,' {parent.he}
          said, and hung up."
      - id: weaning
        at: elder
        to: [mercy]
        text: >-
          "A hand-fed thing obeys whoever feeds it. If that person says lie down and die, it will. The trouble is
          getting them to say it."
      - id: calves
        at: elder
        to: [barn, witness]
        text: >-
          "Before travelers it was calves, each with green yarn on. First stolen, then bought at {barn}. I gave
          {witness.name} the list."

      - id: locked-out
        at: sibling
        to: [key]
        text: >-
          "I tried the cellar door, wanting pickles, and {parent.dad} slapped me and changed the locks. I'd heard {lost}
          cough. I know that cough."
      - id: always-minded
        at: sibling
        to: [mercy]
        text: >-
          "{lost} once sat still for sixteen stitches because {parent.dad} said to. Whatever {lost.he} is now, one word
          from {parent.dad} would stop {lost.him}."
      - id: deed
        at: sibling
        to: [secret, mate]
        text: >-
          "{leader} signed a car over to me. Said {parent.dad} needs {leader.him} for one meal, and it's only fair.
          {mate.name} witnessed it."
      - id: savings
        at: sibling
        to: [barn, elder]
        check: research easy
        text: >-
          {parent}'s bank statements show $31,000 spent at {barn}, until the money ran out ten months ago. One is
          marked, "Ask {elder.name} about sedatives."

      - id: hush
        at: mate
        to: [past]
        text: >-
          "{lost} called all through that last night. {leader} said, 'Nobody heard that.' Once we were safe, {leader.he}
          told the searchers to go home."
      - id: goodbye
        at: mate
        to: [secret]
        text: >-
          "{leader} came to say goodbye. {leader.he} knows {leader.he}'s the supper. Said if {leader.he} goes quietly,
          {parent} might not need me."
      - id: regrets
        at: mate
        to: [next, sibling]
        text: >-
          "{leader}'s invited to {parent}'s on {day.showdown} night, with green yarn on the card. My turn will come.
          {sibling.name} isn't invited, and that's family."

      - id: strays
        at: clerk
        to: [parent]
        weight: 8
        text: >-
          "When somebody's stuck and alone, I call {parent.name}. Jump starts, hot meals. I've called seven times.
          Seven's just a number."
      - id: ride-home
        at: clerk
        to: [key]
        check: talk easy
        text: >-
          "A car picked the killer up. I heard, 'Watch your head, {lost.first}. Straight down to the cellar when we get
          home.' It sounded like {parent}, but it can't have been."
      - id: caller
        at: clerk
        to: [secret, mate]
        text: >-
          "{leader.name} told me to quit sending people to {parent}. Said {leader.he}'d be the next meal
          {leader.himself}. {mate.name} phoned later, begging me to stop it."

      - id: ledger
        at: barn
        to: [key, parent]
        text: >-
          {parent.name} bought a calf a week until ten months ago, and owns no pasture. Each slip says, "Deliver live,
          for the cellar. Ignore any voice calling '{parent.dad}.'"
      - id: credit
        at: barn
        to: [secret, sibling]
        text: >-
          {parent}'s unpaid bill went to {sibling.name}, but {leader.name} settled it. Offered one more calf, {leader}
          said, "No need. On {day.showdown}, I'm the calf."
      - id: inspector
        at: barn
        to: [elder, clerk]
        weight: 4
        text: >-
          A notice from {elder.name} begs sellers to ask where their calves go. Below it: "Stranded? Alone? Tell
          {clerk.name} at the gas station."

beat:
  - id: kept-empty-highway
    suits: {plot: [kept]}
    day: opening
    time: night
    text: >-
      {parent} cruises the highway with a thermos, looking for a stranded traveler, and finds none.
    stuck:
      text: >-
        {parent} pulls alongside them. "Seen anyone stranded, dears? Come by anyway."
      to: parent
  - id: kept-two-more-days
    suits: {plot: [kept]}
    day: opening
    time: night
    text: >-
      {leader} kneels at {parent}'s cellar window, and whispers, "Two more days." Inside, {lost} cries.
    stuck:
      text: >-
        {leader.name} offers them good tools, free. "I'm finished with them."
      to: leader
  - id: kept-county-line
    suits: {plot: [kept]}
    day: opening
    time: night
    text: >-
      {third} tows a sleeping couple's camper over the county line, to save them. They report a kidnapping.
    stuck:
      text: The hunters catch {third} searching their car for yarn.
      to: third
  - id: kept-raffle
    suits: {plot: [kept]}
    day: eve
    time: noon
    text: >-
      {third} is arrested. Fearing the hunters, {parent} rigs a raffle. They win a pie tied with green yarn.
    stuck:
      text: The tin must go back to {parent}.
      to: parent
  - id: kept-lunge
    suits: {plot: [kept]}
    day: eve
    time: noon
    text: >-
      {parent} hands the hunters a pie tied with green yarn. {third} lunges for it, and is jailed for assault.
    stuck:
      text: >-
        {third} yells, "Visit me! I'll explain!"
      to: third
  - id: kept-unheeded
    suits: {plot: [kept]}
    day: eve
    time: noon
    text: >-
      {third} tries warning the sheriff, and is jailed. {parent} sends the hunters a pie tied with green yarn.
    stuck:
      text: A deputy says that {third} wants them.
      to: third
