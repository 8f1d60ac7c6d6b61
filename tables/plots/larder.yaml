format: 1

# A rescue against the clock.
# The idea: it keeps people alive, and the one person who knows where cannot bear to believe that.
plot:
  - id: larder
    name: A rescue against the clock
    tags: [deaths, locals-vanish, locked]
    # The light and the barge stand in the sea, with no ground for a larder.
    suits: {threat: [predator], weakness: [body], incident: [ordeal+not breakwater-light+not oyster-barge]}
    content: [confinement]
    years_ago: [18, 32]
    days: {dig: -21, gone1: -17, gone2: -12, first: -7, second: -2, eve: 1, showdown: 2, after: 3, last: 33}
    figure: "{incident.figure}"
    words:
      in_turn:
        - Go on, I've got the door.
        - That isn't yours, put it back.
        - Somebody will be along for us soon.
        - Is anybody still out there?
    oddity: "somebody in an old pickup has bought every foot of chain in {county}"
    tagline: Five salvagers split a find five ways. Its owner is making house calls.
    sought: finding the way into its larder

    roles:
      lost:
        age_then: [24, 38]
        dead: yes
        job: "{incident.jobs.lost}"
        line: >-
          Stayed with it in {year}, and lived 41 days behind the chained door.
      witness:
        age_then: [28, 40]
        build: tough
        good_at: [force, track]
        job: former {incident.jobs.witness}
        suits: {manner: [stoic, loner, hard-headed]}
        line: >-
          Heard the creature in {year}, chained its door, and has checked the chain every Sunday since. Saw the crew's
          truck leaving. Cannot bear to think that it keeps people alive, because then {lost} was alive too.
      leader:
        age_then: [32, 44]
        job: former {incident.jobs.leader}
        suits: {manner: [ambitious, cynical, cowardly]}
        line: >-
          A survivor. Said that {lost} was dead, for fear that a rescue would break the bargain. Sold the crew a map to
          pay the mortgage.
      junior:
        age: [21, 27]
        part: next
        build: ordinary
        good_at: [sneak, tech]
        job: salvage hand
        suits: {manner: [brave, instinctive, driven]}
        line: >-
          The last of the crew. Has {lost}'s {keepsake}, and saw {chief}'s killer: {incident.figure}. Keeps losing
          {junior.his} nerve. Goes in at the last minute, believing that {witness} can stop the timer.
      sib:
        older_than: {junior: [3, 7]}
        family: junior
        build: frail
        job: salvage hand
        # Both captives are tied up, so they get habits that need only a voice.
        suits: {manner: [wobbly-joke, names-the-fear, asks-after-you, announces-mood, not-ideal, had-worse]}
        line: >-
          {junior}'s {sib.brother}, alive in the larder. If they call down: "We're tied to a shelf. Quiet, it's in here.
          Don't come until you can kill it."
      driver:
        age: [35, 55]
        build: frail
        job: salvage driver
        suits: {manner: [trails-off, hums-answers, never-mind, echoes-last-word, a-person, talks-chores, anyway]}
        line: >-
          The first to be taken, and barely alive in the larder. "It brings us water. It turns us over, so
          we won't spoil."
      chief:
        age: [45, 62]
        dead: yes
        job: owner of Five Star Salvage
        line: >-
          Clung to the loot, and so was killed instead of stored. The second to die.
      cutter:
        age: [32, 55]
        dead: yes
        job: torch cutter
        line: >-
          Would not give up the coins. The first to die.
      mate:
        age_then: [25, 38]
        job: former {incident.jobs.mate}
        suits: {manner: [vigilant, quiet, frank]}
        line: >-
          A survivor, who has read everything since. "Something kept us on a shelf, in the dark. Ask {leader.name} why
          only three came out."
      third:
        age_then: [20, 27]
        job: former {incident.jobs.third}
        suits: {manner: [quiet, cowardly, brave]}
        line: >-
          The youngest survivor, whom it had picked first. Found at the church food pantry. "I promised {leader.name}
          I'd never talk about {lost}. Ask {leader.him}."
      elder:
        age: [77, 88]
        job: antiques dealer
        suits: {manner: [wise, frank]}
        line: >-
          Was offered the hoard. "That crew brought me dead people's watches, from {site}. I said to put them back."
      clerk:
        age: [24, 50]
        job: farm supply clerk
        suits: {manner: [cowardly, cynical, instinctive]}
        line: >-
          Was outside when {cutter} died. "I sold {witness.name} the chain, but that wasn't {witness} leaving. It looked
          like {incident.figure}."
      examiner:
        age: [34, 62]
        called: last
        job: medical examiner
        suits: {manner: [frank, cynical, driven]}
        line: >-
          Has been told to make room for two more. "No person did this, and I can't write that down."
      sheriff:
        age: [40, 60]
        called: last
        build: armed
        good_at: [search, force]
        job: sheriff
        suits: {manner: [hard-headed, aggressive, determined]}
        line: >-
          Is searching hard, in the wrong place. "{witness.name}'s pickup was at three of the homes. Find me a body on
          that farm and I'll make the arrest."

    scenes:
      - id: scene2
        draw: place
        suits: {place: [home]}
        victim: chief
        carries: [scene]
        start: yes
      - id: scene1
        draw: place
        suits: {place: [home, outbuilding]}
        victim: cutter
        carries: [scene]
        start: yes
        length: standard
        absent: The family has emptied it. For the crew's papers, they suggest {scene2}.
      - id: morgue
        draw: morgue
        host: examiner
        victim: chief
        carries: [body]
        start: yes
        about: >-
          {examiner} wants a better theory than the sheriff's. Both victims died the same way, at {hour}.
      - id: records
        like: incident.records
        about: Old papers report thirty travelers lost near {site}.
        carries: [archive]
      - id: site
        like: incident.site
        about: >-
          Farther in is {site.inner}, with the larder's chained door. Outdoors, a dumped freezer hides the crew's crawl
          hole.
        carries: [haunt]
      - id: witness
        carries: [notes]
        notes: A library page in {witness}'s glove box
        about: >-
          Sleeps in a truck at the fairground. Denies everything until asked about {lost} by name.
      - id: junior
        carries: [eyewitness]
        victim: chief
        about: >-
          Hiding in a car wash, but answers texts. Was outside when {chief} died. Helps anyone who believes that
          {sib} is alive.
      - id: leader
        about: >-
          At home, beside three full refrigerators. {leader.he} wants to stay a local hero, and pretends that
          {incident.parting}. Mention chains or a door, and {leader} cracks.
      - id: mate
        length: standard
        spare: yes
        carries: [notes]
        notes: One of {mate.his} six hundred index cards
        about: >-
          Has taken every door in the house off its hinges. Survived in {year}, and talks to anyone who
          believes in monsters.
      - id: elder
        length: standard
        spare: yes
        carries: [elder]
        about: >-
          Runs a shop with one path through it. {elder.he} wants a sale, and remembers more after each.
      - id: farm
        length: long
        word: farm
        name: the {witness.last} farm
        host: sheriff
        look: Forty volunteers in orange vests cross a field at arm's length. A backhoe is taking the root cellar apart.
        access: Anyone who signs the sheet gets a vest and a sandwich. At night one deputy guards the coffee urn.
        about: "{sheriff} wants two live people, and will not hear that this is the wrong place."
        absent: Volunteers are digging up the root cellar, and finding potatoes. {witness} has moved to the fairground.
      - id: yard
        length: long
        word: yard
        name: the Five Star Salvage yard
        look: >-
          Bathtubs, church pews and a row of dead appliances. Four of the five stars on the sign have been painted out.
        access: The gate is open, and customers have been leaving money in a hubcap. Nobody comes at night.
        about: The crew's papers are in the office, and show $2,000 paid to {leader} for a map.
        absent: It is padlocked, and holds only scrap. {chief} kept the crew's papers at {scene2}.
      - id: clerk
        length: long
        spare: yes
        carries: [eyewitness]
        victim: cutter
        about: >-
          On the loading dock until six. {clerk.he} was bringing {cutter} stolen shotgun shells that night, and wants
          that forgotten. Promise, and {clerk.he} talks.
      - id: third
        length: long
        spare: yes
        about: >-
          Runs the church food pantry, and eats standing up. {third.he} wants to have been worth it, and claims to
          remember nothing until shown a picture of the missing.

    truth: >-
      In {year}, {incident.ordeal} Before help came, all four were dragged into the underground larder of {threat.kind}.
      {lost.name} offered to stay, so it put the others back. One, {leader.name}, lied that {lost} was dead, so rescuer
      {witness.name} chained the larder shut.


      Three weeks ago, five salvagers robbed the larder. The creature has killed two, and stored two alive. The last,
      {junior.name}, goes to ransom them on {day.showdown}, just as {witness}, who thinks the captives dead, dynamites
      the place. End it by {weakness.deed}.
    rules: >-
      Its chained door stops only people. One willing victim makes it sleep for years. The theft woke it. Every fifth
      night, at {hour}, it collects one thief and that thief's loot, killing any who resist. It dresses as {lost} did,
      and quotes {lost.him}.

    revelations:
      next:
        name: "{day.showdown} night"
        text: On {day.showdown} night, {witness} sets off dynamite at {site}.
      key:
        name: the larder
        text: The missing are alive, under {site}. A freezer hides the way in.
      past:
        name: "{lost}'s fate"
        text: "{lost} saved the other three, and was chained in alive."
      secret:
        name: "{leader} sold it"
        text: "{leader} sold the crew a map to the larder, knowing what was in it."
      mercy:
        name: one stays
        text: If one person offers to stay, it frees the rest.

    timeline:
      - day: dig
        text: The salvagers, with a map bought from {leader}, take old victims' valuables and {lost}'s {keepsake}.
      - day: gone1
        text: The creature carries off salvager {driver.name}.
      - day: gone2
        text: It carries off {junior}'s {sib.brother} {sib}.
      - day: first
        text: It kills {cutter.name}, and five nights later {chief.name}.

    opening: >-
      Five Star Salvage had five workers. {driver.name} and {sib.name} vanished. {cutter.name} died a week ago. On
      {day.second} night the boss, {chief.name}, was found {scene2.found}, {threat.corpse}. The bodies are at {morgue}.
    news:
      title: Salvage firm loses a fourth
      text: >-
        {chief.name}, {chief.age}, was found dead {scene2.found} on {day.second}. Employee {cutter.name} was found
        {scene1.found} on {day.first.date}. Their coworkers {driver.name} and {sib.name} have been missing since
        {day.gone1.date} and {day.gone2.date}. Sheriff {sheriff.name} says that the same pickup was seen at three of
        the homes, and that its owner's farm is being searched. Volunteers should bring boots and, the sheriff
        added, "realistic hopes."
    wrong_answer: >-
      {witness} looks like a kidnapper, but visited the victims to warn them, and buys chain for the larder door.
    refuted_by: what

    countdown:
      - day: opening
        time: night
        text: "{incident.echo} This is a harmless echo of {year}."
        stuck:
          text: "{leader.name} phones, drunk, to ask if anyone is feeding the missing."
          to: leader
      - day: eve
        text: "{witness} cements dynamite and a timer into the larder's roof. The timer is out of reach."
        stuck:
          text: "{witness}'s pickup passes, loaded with cement."
          to: witness
      - day: showdown
        time: evening
        text: "{junior} sets out with {junior.his} loot."
        stuck:
          text: >-
            {junior} texts: "{witness} blasts {site} tonight. Going in for {sib}. Feed my cat."
          to: next
      - day: showdown
        time: "{hour}"
        text: The creature kills {junior}. The blast kills both captives.
        actor: junior
        victim: junior
        instead: >-
          The timer runs regardless, and the blast kills {sib} and {driver} unless the hunters go down. If they do, run
          the showdown with a hunter in {junior}'s place: whoever carries the loot, or else the first one in.
      - day: last
        text: "{it} stirs, and kills {witness} for wrecking its larder."

    answers:
      happened: "It came for its thieves and their loot."
      went: "Under {site}."
      wants: "Its things back, and somebody to stay."
      hidden: "{lost} was alive when the door was chained."

    if_they:
      sweep for EMF: "{threat.emf}, at both deaths and at {site}. {witness} shows nothing."
      search the web: The crew's last post says "BIG find."
      guard {junior}: "{junior} keeps trying to escape. The blast still comes."
      hold a séance: They hear {incident.sound}. The missing do not answer.
      win over {witness}: "{witness.he} must see a captive's note come up."
      strike early: The creature collapses the crawl hole. {witness} has tailed them.
      call the police: Sheriff {sheriff} suspects a hoax, and keeps searching {witness}'s farm.

    rulings:
      The layout: >-
        The larder is one room, a turn's walk long, with the iron door at one end. At the other, the crawl hole comes
        out beside the captives' shelf, far below the freezer. The room is deep and dry. The creature uses a burrow of
        its own, which it stops up behind it. The door is easy to find.
        The freezer is one piece of junk among many, and takes a clue. {witness} drills the charges into the ground
        overhead, and takes any voice from within for a trick.
      The two who vanished: >-
        {driver} and {sib} were each carried off from home at {hour}, too frightened to fight. Nobody saw. Their homes
        show only a smear of {incident.residue}, and a bare spot where the loot was.
      The blast: >-
        {witness} chose dynamite sooner than face the creature. The timer is sealed in cement, and once it is set nobody
        can stop it. After turn 8 the roof falls, killing everyone inside except a volunteer and the creature, which
        sulks in the ruins for a month. Anyone who has moved for one turn beyond the door is safe.
      Getting out: >-
        Carrying a freed captive takes one person a turn to the door, and another to safety. {witness} has just arrived
        to watch from out of range, and runs up when the first charge fires. {witness.he} cuts the chains in two turns
        once anything is slid under the door, then helps to carry. Without that help, breaking out takes two successful
        hard force checks, each try taking a turn.
      Saving the victim: >-
        The creature needs three undisturbed turns to kill {junior}, starting on turn 2, and any hit or use of the ward
        restarts the count. Whenever {junior.he} is out of its grip, {junior} works on {sib}'s ropes. The creature is
        saving its captives for later, and even lets food reach them. It chases anyone who snatches something from a
        shelf (an average sneak check).
      Bargaining: >-
        The creature accepts returned loot, but still wants the thief, and comes for {junior} on {day.after} unless it
        is ended or the roof falls. If anyone says "I'll stay," it gives up {junior}, unties both captives in one turn,
        and keeps the volunteer alive, even through the blast. The timer runs on.
      Going down early: >-
        The creature is at home, and an average sneak check reaches the captives unnoticed, but touching their ropes
        alerts it. Skip the timer and the scripted turns: it pulls down the crawl hole, then attacks whoever touched the
        ropes. {witness}, who has been tailing them, reaches the door on turn 4, and opens it as in the surprise.
      Convincing {witness}: >-
        {sib} can free one hand, and will answer a pencil and paper lowered down the crawl hole, in ten minutes.
        {witness} calls any note a forgery unless {witness.he} sees it come up. Convinced, {witness} unchains the door,
        goes in with the hunters, and sets no more dynamite.
      The {keepsake}: >-
        It is a {keepsake.full}, {keepsake.mark}. {lost} pushed it under the chained door in {year}, and {witness},
        unable to face what that meant, hung it on a hook outside, where the crew found it. If it is what the hunters
        slide under, the chains come off a turn sooner.
      What happened in {year}: >-
        The larder was pitch dark. The survivors learned its shelves by feel, and cannot describe the creature.
        {witness} rescued the three, then found the iron door, and heard something inhuman behind it. {leader} swore
        that {lost} was dead, and neither {mate} nor {third} told {witness} otherwise. The public heard nothing of the
        door.

    showdown:
      where: "{site}"
      day: showdown
      time: "{hour}"
      look: >-
        The crawl hole ends among long, tidy shelves of other people's things. Two shapes on the bottom shelf are
        breathing. Inside the ceiling, a timer starts beeping. {threat.entrance}
      crowd: >-
        {sib} and {driver} are tied down: two turns each to free, and neither can walk. The dynamite blows after turn 8.
      # The site's own features are mostly outdoors, and this fight is sealed underground.
      features:
        - Shelves built of old doors, easily toppled.
        - A heap of old suitcases.
        - Dead travelers' lanterns and rope.
      turns:
        - "{junior} returns the stolen rings, but {it} wants the thief too. It quotes {lost}: \"{incident.words}\""
        - "{junior} throws a punch, then {threat.onset}."
        - "If attacked: {threat.tactic}"
      surprise: >-
        On turn 2, one charge fires early, collapsing the crawl hole. {witness} shouts through the chained door, "Voices
        prove nothing. Show me something!" {witness.he} opens up if they slide anything under it, as {lost} did in vain.
      choice: >-
        Save the captives, kill the creature, or split up. If someone offers to stay, the creature frees the rest.
        {witness} volunteers on seeing that {lost} scratched off 41 days inside the door.
      stage:
        text: Steal something from a shelf, to lure it away from the captives.
        check: sneak average
        miss: It catches the thief, and gets a free attack.

    aftermath:
      Ended: "{witness} finally holds {lost}'s funeral. {incident.peace}"
      Captives saved: They clear {witness}'s name. If the creature lives, it comes for the hunters in a month.
      Someone stayed: The volunteer is never seen again, and the creature sleeps. {junior} visits on Sundays.
      Failed: "{witness} hears who was inside, and confesses to killing them."
      Loose end: "{incident.loose_end}"

chain:
  - id: larder-trail
    suits: {plot: [larder]}
    clues:
      - id: split
        at: scene2
        to: [junior]
        must: yes
        text: >-
          {here.surface}, a list divides old valuables among the four victims and {junior.name}. {chief}'s
          share is gone.
        handout:
          title: The split
          text: >-
            {day.dig.date}. Drawn from a hat, so NO WHINING.


            In order. {driver}: watches (31). {sib}: lockets, medals. {cutter}: coins. {chief} (me): gold teeth,
            spectacles. {junior.name}: rings, plus the {keepsake} that hung on the door.


            Nobody tells the law. Nobody goes back. That breathing we heard was the wind.
      - id: doorstep
        at: scene2
        to: [witness]
        misleads: "{witness} is the kidnapper."
        text: >-
          Under the door is {witness.name}'s receipt for chain, with a threat to {chief} on the back.
        handout:
          title: The receipt for chain
          text: >-
            {county|upper} FARM SUPPLY. Account: {witness.name}.


            Log chain, 3/8 inch, 200 ft, $778.00. Padlocks, 12, $167.88. Work gloves, $9.49. Antacid, large, $6.29. You
            saved $4.10 today!


            On the back, in carpenter's pencil:


            I have asked you nicely three times. I know what you took, and I know where you sleep. Give it back or you
            go like the others. Setting the sprinklers on me changes nothing.
      - id: check-stub
        at: scene2
        to: [leader]
        text: >-
          {chief}'s checkbook shows $2,000 paid a month ago to {leader.name}. The memo line says "directions."
      - id: photocopies
        at: scene2
        to: [records]
        text: >-
          {chief} had been reading up. A folder from {records} holds half a story from {year}: "{incident.headline}."
      - id: mileage
        at: scene2
        to: [site]
        check: search easy
        text: >-
          {here.hiding} is the crew's real job book. It lists {day.dig.date} at {site} as "gutters."
        handout:
          title: The real job book
          text: >-
            Methodist church, pews. 14 miles. Told the tax man: pews.


            Old high school, copper pipe. 6 miles. Told the tax man: donation.


            Widow on Route 9, clawfoot tub. 22 miles. Dropped it. Told the widow: it was like that.


            {day.dig.date}, {site}. All five of us. Lost one shovel. Best day in 19 years of business. Nobody wanted
            lunch. Told the tax man: gutters.
      - id: flash-photo
        at: scene2
        to: [past]
        check: tech average
        scare: riddle average
        text: >-
          {chief}'s phone has a picture of an iron door, from inside. Scratched on it: "{lost.name}, {year}. I stayed so
          they could go. WHY THE CHAIN?"
      - id: appraisal
        at: scene2
        to: [elder]
        text: >-
          An appraisal slip from {elder.name}, antiques. In the space for a price is written "Put it back."
      - id: locked-trunk
        at: scene2
        to: [site]
        check: force average
        text: >-
          A nailed-up crate holds new rope, three headlamps, and a road map with {site} circled.
      - id: voicemail
        at: scene2
        to: [yard, farm]
        text: >-
          {chief}'s last message is from a deputy: "We're getting a warrant for {farm}. Stay away from {yard}. That
          pickup's been seen there."

      - id: blisters
        at: morgue
        to: [site]
        text: >-
          "Both had old digging blisters, and {incident.residue} in their coat pockets. I've only seen that at {site}."
      - id: caller
        at: morgue
        to: [witness]
        text: >-
          "The sheriff suspects {witness.name}, whose truck keeps turning up. But I can't see how any person did this."
      - id: description
        at: morgue
        to: [junior]
        text: >-
          "{junior.name} calls every morning to check that I haven't got {junior.his} {sib.brother}, and then says,
          'Good, there's still time.'"
      - id: mustnt
        at: morgue
        to: [leader]
        text: >-
          "{leader.name} called to ask if these two had held on to something. I said yes. {leader.he} said, 'Well, you
          mustn't,' and hung up."
      - id: scrap
        at: morgue
        to: [records]
        text: >-
          {chief}'s pocket holds a moldy driver's license, for {lost.name}. "Missing since {year}," says {examiner}.
          "Try the newspapers at {records}."
      - id: swallowed
        at: morgue
        to: [elder]
        check: medicine easy
        text: >-
          {cutter} had swallowed a gold coin of 1854, rather than give it up. A pocket holds its sleeve, from
          {elder.name}'s antique shop.
      - id: reprints
        at: morgue
        to: [mate]
        text: >-
          "{mate.name} writes every year, asking if I've had a body like this. I've been filing it under cranks."
        handout:
          title: This year's letter
          text: >-
            Dear Dr. {examiner.last},


            It is me again. Has anyone been brought in this year whom you could not explain? I enclose the usual
            postcard, so you need only check YES or NO. You have never sent one back, and stamps keep going up.


            I am not a crank. I have six hundred index cards. When it is YES, come at any hour. There is no need to
            knock, as I don't have doors.


            Yours truly,


            {mate.name}

      - id: plate-number
        at: scene1
        to: [witness]
        misleads: "{witness} stalked the victims."
        text: >-
          {cutter} logged a pickup that sat outside three nights running. A friend ran the plate: "{witness.name}.
          CHAINS in the back."
      - id: packed-bag
        at: scene1
        to: [junior]
        text: >-
          A packed bag, and a text from {junior.name}: "It's going down the list. Give me your coins and I'll take
          everything back myself."
      - id: souvenir
        at: scene1
        to: [site]
        text: >-
          {cutter} kept a sign from every job, dated in chalk. The newest, from three weeks ago, is the KEEP
          OUT from {site}.
      - id: napkin
        at: scene1
        to: [leader]
        check: search easy
        text: >-
          {here.hiding} is a map of a door and some shelves, drawn from memory on {leader.name}'s notepaper.
      - id: to-do
        at: scene1
        to: [records, mate]
        text: >-
          {here.surface}, a last to-do list: "Who was {lost.name}? Try {records}. Ask {mate.name} (survivor).
          Buy bigger wrench."
      - id: shells
        at: scene1
        to: [clerk]
        text: >-
          A box of shotgun shells lies burst outside. The slip inside is dated the night of the death: "You never got
          these from {clerk.name}."

      - id: rescue
        at: records
        to: [leader, witness]
        must: yes
        text: >-
          From {year}: "{incident.report}" {witness.name} led the rescue. Their survival was baffling:
          {incident.miracle}. {leader} would not explain.
      - id: arithmetic
        at: records
        to: [next, site]
        text: >-
          This week's paper has a tiny legal notice from {witness.name}: "Blasting at {site}, {day.showdown}, {hour}.
          Keep away."
      - id: peddler
        at: records
        to: [key]
        text: >-
          {junior} has pinned up a flyer about the missing: "They're ALIVE, under {site}. Move the freezer. The sheriff
          won't."
      - id: filled-in
        at: records
        to: [site, witness]
        weight: 3
        text: >-
          In {year}, {witness.name} certified every hole at {site} as filled. The attached bill has no concrete on
          it, only chain.
      - id: first-statement
        at: records
        to: [past]
        check: research average
        text: >-
          A reporter's unused note quotes {third.name}, under sedation: "{lost} stayed with the thing so we could go.
          They've chained the door, and {lost.he}'s alive!"
      - id: hired-man
        at: records
        to: [mercy]
        check: lore average
        text: >-
          A 1946 clipping says that something held five lost pickers, and freed them when their foreman offered to stay.
        handout:
          title: The 1946 clipping
          text: >-
            FIVE RESTORED TO FAMILIES. Foreman Still Absent.


            The pickers given up for lost on the ninth walked into town Tuesday, thin but sound. They will not say
            who detained them. One states that the foreman, Mr. A. Haugland, took off his hat and said, "Keep me and
            welcome, but let these go," whereupon they were shown out directly. "It only wanted one to be willing," the
            man said.


            The sheriff suspects liquor. Mr. Haugland's mule may be had for its feed.
      - id: reunion
        at: records
        to: [mate, third]
        text: >-
          A ten-years-on feature quotes two survivors. {mate.name}: "Ask me what kept us." {third.name}: "Please don't."
      - id: sponsor
        at: records
        to: [secret, leader]
        text: >-
          {chief} last borrowed the {year} file, and left a bookmark in it. It is {leader.name}'s receipt for one map:
          "It still lives there, so go quietly."

      - id: iron-door
        at: site
        to: [witness]
        text: >-
          An old iron door is buried in chains, beside an empty hook. A notebook on a string says
          "Holding" for every Sunday, signed {witness.name}.
      - id: drill-holes
        at: site
        to: [next]
        text: >-
          A sign hangs at the way in: "BLASTING {day.showdown|upper}, {hour|upper}. {junior.first|upper}, STAY HOME.
          {witness.initials}."
      - id: freezer
        at: site
        to: [key]
        scare: creep easy
        text: >-
          Boot prints end at a freezer. Its bottom is cut out, over a crawl hole. Far below, two people cough. One asks
          what day it is.
      - id: care-package
        at: site
        to: [junior]
        weight: 3
        text: >-
          Somebody has left sandwiches and an inhaler, with a note: "For {sib}, please. I have
          your things. {junior.name}."
      - id: four-of-them
        at: site
        to: [records]
        text: >-
          {incident.relic} A memorial plaque says that the full story is at {records}.
      - id: under-the-door
        at: site
        to: [past]
        check: search average
        text: >-
          Tweezers draw a brown slip of paper from inside a chained door's frame. "I stayed so the others could go. I'm
          alive. Why are you chaining it? {lost}."
      - id: loafers
        at: site
        to: [leader]
        check: track easy
        text: >-
          Loafer prints come as far as the entrance, again and again, and turn back. Among them lies {leader.name}'s
          pill bottle.

      - id: forty-sticks
        at: witness
        to: [next, site]
        must: yes
        text: >-
          "The thing lives at {site}. It comes every fifth night, and only {junior}'s left, so {day.showdown} night I
          blow the place. It doesn't keep people alive. I have to believe that."
      - id: draft
        at: witness
        to: [key]
        text: >-
          "It lives under {site}. A freezer hides that crew's tunnel. I hear two people crying down it, but that's a
          trick."
      - id: sworn-dead
        at: witness
        to: [past, leader]
        text: >-
          "{leader.name} swore {lost} was dead, so I chained that door. Next morning {lost.his} {keepsake} had been
          pushed under it. I tell myself it was there before."
      - id: commendation
        at: witness
        to: [leader, records]
        text: >-
          {incident.testimony} {witness} shrugs. "The clippings are at {records}. For the rest, ask {leader.name}."
      - id: last-one
        at: witness
        to: [junior]
        weight: 4
        text: >-
          "The others ran me off. {junior.name} listened, and then tried to tell me they're alive. I won't
          have that said."
      - id: my-turn
        at: witness
        to: [mercy]
        check: talk average
        miss: "{witness} starts the truck."
        text: >-
          "My grandmother said it frees its captives if one person offers to stay. If it had any, I'd offer."
      - id: receipts
        at: witness
        to: [clerk, farm]
        text: >-
          "{clerk.name} saw the thing. Want to help? Go to {farm}, and keep the sheriff digging there, out of danger."

      - id: trade
        at: junior
        to: [next, site]
        text: >-
          "I keep losing my nerve. But {witness} blasts {site} on {day.showdown} night, so I've got until then to trade
          my loot for my {sib.brother}."
      - id: canteen
        at: junior
        to: [key]
        text: >-
          "They're under {site}. We hid our hole with a freezer. I lowered water and a pencil, and the bottle came back
          with a note."
        handout:
          title: The note in the bottle
          text: >-
            {junior.first}, you idiot, I knew that was your string. We are ALIVE, me and {driver.first}. Bottom shelf,
            right where our hole comes out. I can work one hand loose while it dozes. {driver.first} sleeps a lot.


            Put the freezer back after, there's a draft. Send more water, and not the lemon kind.


            My truck payment is due. Do NOT come down here.


            {sib.first}


            (Below, very faint:) {driver.first}
      - id: off-the-hook
        at: junior
        to: [records]
        text: >-
          {junior} shows a {keepsake.full}, {keepsake.mark}. {keepsake.quirk} "It hung on the door. {chief} looked the
          owner up at {records}, and went quiet."
      - id: the-guide
        at: junior
        to: [leader]
        text: >-
          "{leader.name} told us which shelf the loot was on. How would anyone know that?"
      - id: shouting
        at: junior
        to: [witness]
        misleads: "{witness} took {sib}."
        text: >-
          "{witness.name} came shouting about a door, the day before {sib} vanished. The sheriff believed that part."
      - id: doorstop
        at: junior
        to: [past]
        check: talk easy
        text: >-
          "There were bones against the inside of the door. Over them it said {lost.first|upper}, with 41 days scratched
          off. The chain's on the outside."
      - id: finders-fee
        at: junior
        to: [secret, yard]
        text: >-
          "{leader} sold us the place, and told {chief} to go only at noon, and not wake anything. They drew up a
          contract at {yard}."

      - id: kept
        at: leader
        to: [past]
        must: yes
        text: >-
          "Something kept us, like apples. {lost} stayed so we could go. I was scared, and lied that {lost} was dead, so
          {witness} would chain the door."
      - id: shelf-life
        at: leader
        to: [key]
        text: >-
          "Of course they're alive. It hates waste. They're at {site}, down the hole that {chief} hid with a freezer."
      - id: two-goodbyes
        at: leader
        to: [next, junior]
        text: >-
          "{junior.name} told me {junior.he}'s going into {site} on {day.showdown} night. That's when {witness} blows it
          up. I didn't like to interfere."
      - id: correction
        at: leader
        to: [witness]
        weight: 3
        text: >-
          An old letter to {witness.name}, stamped but never mailed, says only, "I told you something untrue."
      - id: anniversary
        at: leader
        to: [site, records]
        text: >-
          A framed clipping, copied at {records}, shows {leader} being helped away from {site}. It faces the wall.
      - id: the-offer
        at: leader
        to: [mercy]
        check: talk hard
        miss: "{leader} remembers an appointment."
        text: >-
          "It likes a volunteer best. One says 'I'll stay,' and the rest can walk. I had days to say it."
      - id: arrears
        at: leader
        to: [secret]
        check: search easy
        text: >-
          A foreclosure notice is clipped to a carbon, signed by {leader}: "Received of {chief.name}, $2,000, for a map.
          Go at noon. Do not wake it."
      - id: the-others
        at: leader
        to: [mate, third]
        text: >-
          "Don't go bothering {mate.name} or {third.name}. They remember it wrong, and they both remember it wrong
          the same way."

      - id: card-file
        at: mate
        to: [key]
        text: >-
          "They're alive. It stores you for later. {chief} told me they dug in under an old freezer, at {site}."
      - id: habit
        at: mate
        to: [past]
        text: >-
          "{lost} always {incident.habit}. {lost.he} gave {lost.himself} up for us, and we let
          {witness} chain {lost.him} in alive."
      - id: volunteer
        at: mate
        to: [mercy]
        text: >-
          "I've found nine old cases, all alike. One person offers to stay, and it lets the rest go. I think it likes
          being chosen."
      - id: advice
        at: mate
        to: [next, junior]
        text: >-
          "{junior.name} borrowed my headlamp for {day.showdown} night at {site}. That's when {witness} dynamites it.
          Each thinks the other will back down."
      - id: cut-in
        at: mate
        to: [secret, third]
        text: >-
          "{leader} wanted to sell that crew the spot, and split it three ways. I said it's still in there.
          {third.name} just cried."

      - id: inscriptions
        at: elder
        to: [records, site]
        weight: 3
        text: >-
          "Every watch was engraved, and I knew the names. All lost around where {site} is. Look them up at {records}."
      - id: pantry
        at: elder
        to: [key]
        text: >-
          "That kind keeps its catch breathing, so they're alive. {chief} told me where: at {site}, down a hole under a
          freezer."
      - id: lodger
        at: elder
        to: [mercy]
        text: >-
          "My father knew a man who got out. If one person offers to stay, it frees the rest."
      - id: polish
        at: elder
        to: [junior]
        weight: 4
        text: >-
          "{junior.name} came in for silver polish. Said the rings were going back to the owner, and ought
          to look nice."
      - id: provenance
        at: elder
        to: [secret, leader]
        text: >-
          "{leader.name} asked me who'd pay for a map to thirty old watches. I said {chief}. Then {leader.he} asked if
          that crew could run fast."

      - id: root-cellar
        at: farm
        to: [site, witness]
        text: >-
          The dreaded cellar holds potatoes, and {years|words} calendars. On each, {witness} has marked
          every Sunday "{site}."
      - id: empty-crates
        at: farm
        to: [next]
        check: search average
        text: >-
          Nobody has checked the mailbox. In it are {witness}'s bill for dynamite, and a permit to blast at {site} on
          {day.showdown} night.
      - id: tip-line
        at: farm
        to: [secret, leader]
        text: >-
          "{leader.name} tipped us to this place," says {sheriff}. "Funny thing. {leader.he} sold {chief} a map a month
          ago, and ordered five wreaths the same day."
      - id: canvass
        at: farm
        to: [clerk, yard]
        text: >-
          The search board has two jobs that nobody has taken: "Reinterview {clerk.name} (sold the chain,
          sweating)" and "{yard}."

      - id: cutout
        at: yard
        to: [key]
        text: >-
          A sketch on the wall shows {site}, and a hole hidden under a junked freezer. {junior} has added two stick
          figures: "STILL ALIVE."
      - id: contract
        at: yard
        to: [secret]
        text: >-
          A bill of sale on the office spike has {leader.name} selling "one hole, with contents" for $2,000. A clause is
          added: "Seller not liable for occupant."
      - id: time-clock
        at: yard
        to: [next, junior]
        text: >-
          {junior.name} has signed out a rope and two stretchers: "{day.showdown} night, {site}, before {witness} blasts
          it. If not returned, keep my pay."
      - id: complaints
        at: yard
        to: [third, mate]
        check: tech easy
        text: >-
          The answering machine has two calls from before the dig. {mate.name} lists reasons not to. {third.name}
          only says, "Please."

      - id: stump-permit
        at: clerk
        to: [next, witness]
        text: >-
          "{witness.name} bought forty sticks of dynamite and a long timer. For stumps. Then asked if anyone'd be near
          {site} on {day.showdown} night."
      - id: alibi
        at: clerk
        to: [farm]
        text: >-
          "Go tell the sheriff, out at {farm}. {witness} was home that night. I drove past on my way to {cutter}'s."
      - id: baby-food
        at: clerk
        to: [yard, junior]
        text: >-
          "{junior.name} is still ordering things to {yard}. Baby food, foil blankets. Who's that for, if
          they're all dead?"

      - id: first-in-line
        at: third
        to: [past]
        text: >-
          "It had picked me. {lost} stayed instead, and said, 'Go on, I've got the door.' We knew {lost.he} was alive,
          and we let {witness} chain it."
      - id: swap
        at: third
        to: [mercy]
        weight: 4
        text: >-
          "It had hold of my ankle. {lost} said, 'I'll stay,' and it simply let go. It would again, for anyone who
          offered."
      - id: hush-money
        at: third
        to: [secret]
        text: >-
          {third} hands over $600 in an envelope. "My cut, from {leader}, for selling those people the way in. We all
          knew it wasn't dead."
      - id: deliveries
        at: third
        to: [key]
        check: talk average
        weight: 3
        text: >-
          "I've been dropping soup cans down that freezer at {site}. It's a tunnel. Yesterday somebody called up, 'We
          need an opener.' The sheriff hung up on me."

beat:
  - id: larder-soup
    suits: {plot: [larder]}
    day: opening
    time: night
    text: >-
      {junior} lowers soup to the captives. {driver} is too weak to eat.
    stuck:
      text: >-
        {junior} asks them how long a person can live on water.
      to: junior
  - id: larder-shelf-space
    suits: {plot: [larder]}
    day: opening
    time: night
    text: >-
      {it} clears a space on its shelf, just {junior}'s length.
    stuck:
      text: >-
        {leader.name} corners them, sweating. "It'll be making room for {junior}. I know its ways."
      to: leader
  - id: larder-another-chain
    suits: {plot: [larder]}
    day: opening
    time: night
    text: >-
      {witness} hears crying through the larder door, and adds another chain.
    stuck:
      text: >-
        {witness} blocks their way with a pickup. "Go home. I'm handling it."
      to: witness
  - id: larder-plea
    suits: {plot: [larder]}
    day: eve
    time: noon
    text: Ignoring {junior}'s pleas, {witness} seals dynamite and a timer deep in the larder's roof.
    stuck:
      text: >-
        {junior} texts: "{witness} won't listen. Will you?"
      to: junior
  - id: larder-same-lie
    suits: {plot: [larder]}
    day: eve
    time: noon
    text: >-
      {leader} swears that the captives are dead. {witness} cements timed dynamite into the larder's roof.
    stuck:
      text: >-
        {leader} phones: "I told {witness} they're dead. They aren't."
      to: leader
  - id: larder-exact-time
    suits: {plot: [larder]}
    day: eve
    time: noon
    text: "{witness} buries the dynamite in the larder's roof, on a timer that no arrest can stop."
    stuck:
      text: >-
        {witness}, gray with cement, warns them to stay aboveground.
      to: witness
