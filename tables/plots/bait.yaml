format: 1

# A search-and-destroy. The idea: the best hunter they will ever work with is using live bait, and the method works.
plot:
  - id: bait
    name: An ally with live bait
    tags: [deaths, confined, locked]
    suits: {threat: [predator], weakness: [body], incident: [ordeal]}
    years_ago: [16, 27]
    days: {raid: -58, first: -19, second: -2, middle: 1, eve: 2, showdown: 3, last: 24}
    figure: "{threat.guise}"
    words:
      in_turn:
        - You have something of mine.
        - Somebody keeps moving it.
        - You aren't the one who took it, but you'll do.
        - It was here a moment ago.
    oddity: >-
      somebody has bought three secondhand recliners, and timed how long each takes to get out of
    tagline: House sitter wanted. One night, $200, supper provided.
    sought: finding what draws it to the houses, and who puts it there

    roles:
      lost:
        age_then: [26, 40]
        dead: yes
        job: "{incident.jobs.lost}"
        line: Drew the creature away from {third} in {year}, on purpose, and was never found.
      third:
        age_then: [20, 26]
        part: culprit
        build: armed
        good_at: [track, tech]
        job: monster hunter
        suits: {manner: [frank, brave, fearless]}
        line: >-
          Secretly runs Good Neighbor House Sitting, and truly likes the hunters. Carries the {keepsake} in a green
          thermos. Cornered: "Three lives now, or one a year forever. Show me better arithmetic."
      sitter:
        age: [22, 31]
        part: next
        build: ordinary
        suits: {manner: [instinctive, determined, quiet], occupation: [low-wage]}
        line: Sleeps in a car, and is $200 short of a deposit on a room. Has asked for chicken and dumplings.
      agent:
        age: [38, 62]
        job: rental agent
        suits: {manner: [cowardly, cynical, ambitious]}
        line: Lends out empty houses for cash, to a client who deals by envelope. The obvious suspect.
      trial1:
        age: [52, 65]
        dead: yes
        suits: {occupation: [low-wage]}
        line: The first sitter, who needed dental work. Proved that the creature drops its guard to kill.
      trial2:
        age: [27, 45]
        dead: yes
        suits: {occupation: [low-wage]}
        line: >-
          The second sitter, who was behind on truck payments. {third} put the body back in the chair, and called 911.
      buddy:
        age: [45, 60]
        dead: yes
        job: monster hunter
        line: >-
          {third}'s partner of nine years. Was holding the {keepsake} on the night of the raid, before either knew the
          danger. Lies buried at {site}, unreported.
      mate:
        age_then: [27, 38]
        suits: {manner: [vigilant, quiet, loner]}
        line: >-
          A survivor, who leaves flowers at the houses, and can be met there at dusk. "It's the thing that took {lost}.
          It never
          used to make house calls. Ask {third} what changed."
      leader:
        age_then: [34, 46]
        job: former {incident.jobs.leader}
        suits: {manner: [hard-headed, ambitious, stoic]}
        line: >-
          A survivor, who stays home and pays {third}'s expenses. "I write a check every month, and I don't read the
          receipts."
      witness:
        age_then: [30, 44]
        job: former {incident.jobs.witness}
        suits: {manner: [stoic, wise, determined]}
        line: >-
          Led the rescue, and now works at the fire hall. "I brought three people out. {third} has been trying to get
          back in ever since."
      elder:
        age: [76, 88]
        job: retired trapper
        suits: {manner: [wise, frank]}
        line: >-
          Taught {third} to trap. "Best pupil I ever had. Never could see why I wouldn't stake out a live rabbit."
      examiner:
        age: [34, 62]
        called: last
        job: medical examiner
        suits: {manner: [frank, vigilant, driven]}
        line: >-
          Doubts the sheriff. "Squatters don't get steak. Somebody was being nice to these people."
      sheriff:
        age: [40, 60]
        called: last
        build: armed
        good_at: [search, talk]
        job: sheriff
        suits: {manner: [hard-headed, cynical, stoic]}
        line: >-
          Thinks the world of {third}, who once found a lost deputy. "Two squatters, and {agent.name} had both keys."

    scenes:
      - id: scene2
        word: foreclosure
        name: {one_of: [the Orchard Street foreclosure, the Depot Road foreclosure, the Quince Lane foreclosure]}
        look: The bank left little behind. One room has a lamp, a TV tray, and a recliner turned to face the window.
        access: The police tape is down by day. At night a deputy passes hourly.
        surface: {in_turn: [on the TV tray, beside the recliner]}
        hiding: down the side of the recliner
        device: a trail camera that the deputies missed
        victim: trial2
        carries: [scene]
        start: yes
      - id: scene1
        word: cottage
        name: {one_of: [the Mill Pond cottage, the Quarry Road cottage]}
        look: Dust sheets cover everything but a recliner. Somebody washed one plate, and left it in the rack.
        access: It is for sale, and the lockbox hangs open.
        surface: {in_turn: [by the dish rack, on a dust sheet]}
        hiding: under the recliner
        device: a tablet that the deputies missed
        victim: trial1
        carries: [scene]
        start: yes
        length: standard
        absent: It has been scrubbed for sale. The sign gives the same agent as at {scene2}.
      - id: morgue
        draw: morgue
        host: examiner
        victim: trial2
        carries: [body]
        start: yes
        about: "Both died alike, at {hour}, after a fine supper. {examiner} helps anyone who pities them."
      - id: third
        carries: [notes]
        notes:
          in_turn:
            - A folded page in {third}'s binder
            - A card behind {third}'s sun visor
        about: >-
          Camps at the fairground. Funny, generous, and open about surviving {year}. Calls the creature "the Landlord,"
          and won't say what it is or what ends it, lest they strike early.
      - id: agent
        carries: [eyewitness]
        victim: trial2
        about: >-
          At the office, shredding. {agent.he} came to check on {trial2} that night, and met {plot.figure} leaving.
          Talks if
          promised no police.
      - id: sitter
        about: >-
          Found {sitter.where}. {sitter.he} sleeps in a car, and needs the $200 too badly to quit. Talks over lunch.
      - id: records
        like: incident.records
        about: The papers of {year} are here. House-sitter flyers hang over a drop box.
        carries: [archive]
      - id: site
        like: incident.site
        about: By day the creature attacks only in its den, {site.inner}.
        carries: [haunt]
      - id: blind
        length: standard
        spare: yes
        word: blind
        name: the deer blind
        look: A plywood box on stilts, smelling of bleach. Its one slot faces the recliner where {trial2} died.
        access: It is thirty yards behind the house. Deputies never climbed up.
        carries: [notes]
        notes: {in_turn: [A card tacked above the slot, A page taped to the ceiling]}
        absent: It has been taken down. Four post holes face the window of {scene2}.
      - id: elder
        length: standard
        spare: yes
        carries: [elder]
        about: >-
          Ties flies on the porch. {elder.he} found the creature's trail in {year}, and taught {third} to trap. Talks to
          whoever threads the hooks.
      - id: mate
        length: long
        about: >-
          Found {mate.where}. A survivor, seen at both houses, and ashamed of keeping quiet. {mate.he} talks once
          somebody else says "monster."
      - id: model
        length: long
        word: model
        name: the Larkspur model home
        look: >-
          One finished house stands among sixty empty lots. The fruit is wax, the books are hollow, and the
          ceiling is new.
        access: "{third} works here afternoons, as the builder's carpenter. To snoop, come in the morning."
        absent: >-
          {third} is hanging a net there, "to save the next sitter."
      - id: leader
        length: long
        spare: yes
        about: >-
          A survivor, who lives behind a good alarm and pays {third}'s bills. Wants it over, and sticks to the official
          story. Talks if afraid of being charged as an accessory.
      - id: witness
        length: long
        spare: yes
        about: >-
          Teaches first aid at the fire hall. {witness.he} led the rescue, wants to know what {witness.he} missed, and
          trades answer for answer.

    truth: >-
      In {year}, {incident.ordeal} {lost.name} was taken by {threat.kind}. Survivor {third.name} turned hunter to kill
      it. Nobody can beat it in its den. But two months ago {third} stole {lost}'s {keepsake} from there, and drew it
      out.


      Now {third} hires house sitters, plants the {keepsake} in their chair, and takes notes. Two have died. On
      {day.showdown}, {sitter.name} sits in the finished trap. {third} befriends the hunters as spare bait, in case the
      trap misses. End this by {weakness.deed}.
    rules: >-
      It seeks the {keepsake}, which {third} keeps in a thermos that blocks the scent. If the {keepsake} is out at
      {hour}, the creature comes and kills whoever is nearest, then anyone in the house carrying {incident.residue} from
      its den. Each time, {third} reels the {keepsake} back on a line. The creature dodges traps, except while killing.

    revelations:
      next:
        name: "{sitter} is next"
        text: "{sitter} is next, on {day.showdown} night at {model}."
      key:
        name: "{third}'s bait"
        text: It follows the {keepsake}, which {third} plants on the sitters.
      past:
        name: what {lost} did
        text: It came for {third} in {year}, and {lost} chose to draw it off.
      secret:
        name: the spare bait
        text: "{third} means to use the hunters as bait too."
      mercy:
        name: "{third} would sit"
        text: "{third} would take the chair, if someone swore to finish the job."

    timeline:
      - day: raid
        text: "{third} robs the den at {site}. The creature follows, and kills {third.his} partner, {buddy.name}."
      - day: first
        text: "{trial1.name} dies. {third} learns that it drops its guard while killing."
      - day: second
        text: "{trial2.name} dies. The creature then shreds a test coat that smells of its den."

    opening: >-
      On {day.second} night {trial2.name} was found in a recliner at {scene2}, {threat.corpse}. On {day.first.date} it
      was {trial1.name}, at {scene1}. Both houses were vacant. The bodies are at {morgue}.
    news:
      title: Second body in a vacant house
      text: >-
        {trial2.name}, {trial2.age}, a local {trial2.job}, was found dead at {scene2} late {day.second}, after a call
        from a passerby. {trial1.name}, {trial1.age}, died at {scene1} on {day.first.date}. Sheriff {sheriff.name}
        believes that both were squatting, though neither door was forced. Friends say that each had been short of
        money, and had seemed cheerful that day. Both bodies remain at {morgue}.
    wrong_answer: >-
      {agent.name} had both keys, and fled the second death. But {agent.he} only lends houses, for cash in an envelope.
    refuted_by: key

    countdown:
      - day: opening
        time: night
        text: "{third} buys them beers, and asks each hunter's favorite supper."
        stuck:
          text: "{third} says, \"Come by my camper tomorrow.\""
          to: third
      - day: middle
        time: noon
        text: On a tip from {third}, deputies question {agent} for hours.
        stuck:
          text: "{agent.name} phones: \"I saw what did it.\""
          to: agent
      - day: eve
        text: "{third} gives them pouches of {incident.residue}, \"to hide your scent,\" and proposes an ambush."
        stuck:
          text: "{sitter.name} begs a jump start: \"I'm house-sitting {model} tomorrow night.\""
          to: next
      - day: showdown
        time: "{hour}"
        text: "{it} is netted as it {threat.kills} {sitter}. {third} finishes the job."
        victim: sitter
        instead: >-
          {third} slips the {keepsake} into a hunter's coat, and asks them all to wait under the net.
      - day: last
        text: "{third} finds another monster, and prints more flyers."

    answers:
      happened: "Somebody ran an experiment."
      went: "Home to {site}."
      wants: "The {keepsake} back."
      hidden: "Who hires the sitters."

    if_they:
      sweep for EMF: "{threat.emf}, at both recliners."
      search the web: The sitting service has no reviews.
      warn {sitter}: "{sitter.he} quits if paid $200. {third} then plants the {keepsake} on a hunter."
      accuse {third}: >-
        "It takes a trespasser every year. I've spent two people." {third.he} vanishes until {day.showdown}.
      take the thermos: If it is open at {hour}, the creature comes for them. {third} tries to steal it back.
      raid the den: Nothing hurts it there. It mauls one hunter, and {third} drags them out.
      call the police: Sheriff {sheriff} asks {third} to look into it.

    rulings:
      The house: >-
        The recliner stands in the living room, under an open landing where {third} has the net's cord and winch. The
        stairs take a turn, as does getting from the pantry to the recliner. Breaking out through the pantry's foam wall
        takes another turn and an easy force check.
      Saving the victim: >-
        The attack begins on turn 2, and kills at the end of turn 4. Until the net drops, any hit or use of the ward
        makes the creature let go and turn on the hunters, and the count starts again. Once freed, {sitter} runs for the
        door. Tonight {third} leaves the {keepsake} in the chair, to keep the creature in the room.
      The net: >-
        A creature that is netted in the act of killing cannot scatter or slip away that night, whatever its powers.
        Once the cord is pulled, the
        winch runs by itself. The net needs two turns to draw tight, counting the one when it drops. In those turns
        nobody can reach the creature or the victim, though a turn at the winch frees both. Once it is tight the
        creature can harm nobody outside it, but goes on killing whoever is netted with it, and no hit or ward will make
        it stop. The hunters then end it in the usual way, paying out slack as needed, and a miss costs only the turn.
      What {third} does: >-
        On turn 1 {third} trips the shutters, which seal the windows but not the doors. Last thing on turn 3, {third.he}
        pulls the cord if the creature has hold of anyone, sliding the net along a ceiling track if need be. {third}
        wrestles anyone who grabs the cord, but never shoots a person, and fights beside the hunters after losing the
        cord.
      "{third} takes the chair": >-
        Any hunter can swear, with no check, at any time before the net drops. The swap takes a turn, once the creature
        is off {sitter}, and {third} throws the cord down to that hunter. {third} has trained for this, and lasts seven
        turns of its attack instead of three.
      The {keepsake}: >-
        It is {lost}'s {keepsake.full}, {keepsake.mark}. The creature keeps one thing from each person that it takes,
        and cannot bear to be one short. It treats whoever is nearest as the thief, even someone who is handing the
        thing over. It will not pick the thing up until the thief and any defenders are dead.
      Keeping the thermos: >-
        {third} steals it back on {day.showdown} afternoon, unless its keeper makes a hard search check. Caught,
        {third.he} admits the plan, and asks for help.
      The two deaths: >-
        {third} watched from outside, reeled the {keepsake} out a window, and went in once the creature had left. No
        camera saw {third.him}. {third} tried dummies first, and the creature ignored them. It takes a good handful
        of {incident.residue} to mark a person, and a stray trace does nothing.
      The drop box: >-
        It holds a few rejected applications. {third} empties it each morning, and if seen claims to be tracing the
        employer too. A hunter who applies gets a typed card: "Position filled. We will keep you in mind."
      An early fight: >-
        If the hunters draw it with the {keepsake}, there is no net, cord or sitter. It attacks whoever is nearest.
        {third} has been following them, and joins in on their side on turn 3.
      The den: >-
        It is {site.inner}. Watches, keys and eyeglasses lie along one side in a neat row, with one gap. Here its wounds
        close at once, and no rite will take.
      Giving it back: >-
        If they leave the {keepsake} at {site} and are gone by {hour}, the creature takes it, and stays home. It goes
        back to killing one trespasser a year. Within a month {third} robs the den again.
      The official story: >-
        The papers of {year} say: "{incident.report}" The survivors' public story was that {incident.parting}.
      What really happened in {year}: >-
        The creature left the four where they were stranded, saving them for later, and came in the dark to look
        them over. One night at {hour} it took {third} by the ankle. {lost} called, "Over here," until it let go and
        carried {lost.him} off instead. The three were ashamed, and soon agreed on a lie. Asked now, {third} says, "I
        could have called it back. I lay still, and I was glad."

    showdown:
      where: "{model}"
      day: showdown
      time: "{hour}"
      look: >-
        A catalog family smiles from every frame. Under the one lamp, a length of fishing line glints on the carpet.
        {threat.entrance}
      crowd: >-
        {sitter} is in the recliner, eating dumplings. {third} is upstairs, and wants the hunters in the pantry, by a
        switch marked NET.
      features:
        - A steel net above the recliner.
        - Counterweighted plywood shutters.
        - A pantry wall of painted foam.
      turns:
        - "{it} searches the room, saying, \"{plot.words}\""
        - "{sitter} {threat.onset}."
        - "If attacked: {threat.tactic}"
      surprise: >-
        The switch is a fake. It bolts the pantry, and showers {incident.residue} on whoever presses it. Their favorite
        suppers wait on the shelf. {third} has the net's real cord.
      choice: >-
        The net pins the victim too. Save {sitter} before it drops, and fight fair. Or let {sitter} die, and end the
        creature in the net. Or swear to finish the job at any cost: {third} then takes the chair, and lives if they
        are quick.
      stage:
        text: Seize the cord, unless siding with {third}.
        check: [talk hard, force average]
        miss: "{third} keeps hold of it."

    aftermath:
      Fought fair: "{sitter} lives, and asks who is paying. If the creature died, {third} surrenders."
      Let it run: It works perfectly. {third} asks them to be pallbearers, and then partners.
      "{third} sat": "Living or dead, {third} leaves the sheriff a signed account. {incident.peace}"
      Failed: "{agent} is charged. New flyers offer $300."
      Loose end: "{incident.loose_end}"

chain:
  - id: bait-trail
    suits: {plot: [bait]}
    clues:
      - id: colleague
        at: scene2
        to: [third]
        must: yes
        text: >-
          Someone with a green thermos is already here, measuring. "Hunters? Thank God. {third.name}. Come by my camper,
          and we'll talk shop."
      - id: application
        at: scene2
        to: [agent]
        must: yes
        misleads: "{agent} picks the victims."
        text: >-
          {here.hiding} is a copy of {trial2}'s house-sitting application. It says to get the key from {agent.name}.
        handout:
          title: The application
          text: >-
            GOOD NEIGHBOR HOUSE SITTING. One night, $200 cash.


            Name: {trial2.name}. Lives alone? Yes. Dependents? No. Heart trouble? No. Can you stay in one chair from
            nine until midnight? Ha, yes. Will anyone drop by? No.


            Favorite supper (anything at all, we mean it): Rib eye, and my aunt's lime Jell-O if you can find
            the recipe.


            Collect key from {agent.name} Rentals. Thank you. You are helping more than you know.
      - id: referral
        at: scene2
        to: [sitter]
        text: >-
          A note on a napkin, in {trial2}'s writing: "Easiest money ever. {sitter.name} applied too. Ask if {sitter.he}
          got it."
      - id: doorstep-line
        at: scene2
        to: [site]
        note: One of {third}'s experiments.
        text: >-
          Someone has poured {incident.residue} in a stripe from gate to door. Locals know the stuff from {site}.
      - id: reading-matter
        at: scene2
        to: [records]
        text: >-
          The lamp is leveled with a photocopy from {records}: "{incident.headline}." Across it is written, "This is
          where it started."
      - id: monofilament
        at: scene2
        to: [blind]
        text: >-
          The window is propped open, and fishing line has cut a groove in the sill. The groove points to {blind} out
          back.
      - id: flat-tire
        at: scene2
        to: [agent]
        check: track easy
        misleads: "{agent} fled the murder."
        text: >-
          A car left so fast that it took out the mailbox, and shed a magnetic door sign: {agent.name|upper} RENTALS.
      - id: closet-dummy
        at: scene2
        to: [secret]
        needs: [key]
        check: force average
        text: >-
          In a nailed-up closet hangs a shredded coat, full of {incident.residue}. Its tag is in {third}'s writing:
          "After a kill, it goes for this smell. Try on hunters."
      - id: carnations
        at: scene2
        to: [mate]
        misleads: "{mate} is the killer, and sorry."
        text: >-
          Carnations lie on the step. The card says, "I should have spoken up. {mate.name}."

      - id: last-meals
        at: morgue
        to: [sitter]
        text: >-
          {examiner} shows you the notes. "Both ate like the condemned. And a friend, {sitter.name}, phoned to ask if
          {trial2} got paid."
        handout:
          title: Autopsy notes
          text: >-
            {trial1.last|upper}: three bad teeth, glasses mended with tape. Stomach: lobster, peach pie.


            {trial2.last|upper}: twenty pounds underweight. Stomach: rib eye, lime gelatin.


            Each had two new $100 bills in a pocket. Each was found under a clean blanket, tucked in after death.
            Somebody got there before the ambulance, and took trouble.


            Return call to {sitter.name}, friend of second decedent.
      - id: cuffs
        at: morgue
        to: [site]
        text: >-
          "The killer left {incident.residue} on both. We get that on the gear of people who vanish at {site}."
      - id: passerby
        at: morgue
        to: [third]
        weight: 4
        text: >-
          "{third.name} called in both, and beat the ambulance. Listens to the scanner, I guess. Asks better questions
          than the sheriff."
      - id: key-tags
        at: morgue
        to: [agent]
        text: >-
          Each victim's bag holds a door key, on a paper tag: "Return to {agent.name}. Do not mention to owner."
      - id: old-folder
        at: morgue
        to: [records]
        text: >-
          "Somebody named {mate.name} phoned me, crying. Said this all began in {year}, and to look it up at {records}."
      - id: line-burn
        at: morgue
        to: [elder]
        check: medicine average
        text: >-
          A friction burn crosses {trial2}'s leg, and a scrap of fishing line is stuck in it. "That knot is
          {elder.name}'s," says {examiner}. "The old trapper. Taught half the county."
      - id: flyer-tab
        at: morgue
        to: [records]
        check: search easy
        text: >-
          In each wallet is a tab torn from a flyer: "House sitter, $200. Leave application at {records}."

      - id: lockbox
        at: scene1
        to: [agent]
        text: >-
          The lockbox log shows one opening on {day.first.date}, with {agent.name}'s code. No showing was booked.
      - id: thank-you-note
        at: scene1
        to: [records]
        text: >-
          {here.surface}, {trial1} left a note: "Lovely pie! So glad I saw your flyer at {records}. Any time."
      - id: chalk-marks
        at: scene1
        to: [third]
        text: >-
          Every mark on the floor has been neatly chalked and numbered. A card says "If you know why I did this, call
          me. {third.name}."
      - id: stilts
        at: scene1
        to: [blind]
        text: >-
          Four post holes face the window. A hauler's work order lies beside them: "Move {blind} to {scene2}."
      - id: trail-home
        at: scene1
        to: [site]
        check: track average
        text: >-
          The killer's tracks are mixed with {incident.residue}. Any local can tell you that it comes from {site}.
      - id: jaw-trap
        at: scene1
        to: [elder]
        text: >-
          Under the porch, somebody hid a bear trap for the killer. It lies sprung and empty, stamped
          {elder.name|upper}, TRAPPER.
      - id: waiting-list
        at: scene1
        to: [sitter]
        check: search easy
        text: >-
          {here.hiding}, a dropped index card is headed "Hired," over three names. The dead are the first two. The third
          is {sitter.name}.

      - id: ambush
        at: third
        to: [next, sitter]
        note: "{third} hired {sitter}, and is lying."
        text: >-
          "Somebody's hired {sitter.name} to sit {model}, {day.showdown} night. I've rigged it. Don't spook the kid.
          We'll drop the net in plenty of time."
      - id: thermos
        at: third
        to: [key]
        scare: riddle easy
        text: >-
          The thermos falls, and bursts open. Inside is a {keepsake.full} on fishing line, snagged with recliner
          stuffing. {third} dives. "Shut that! It follows the scent!"
      - id: binder
        at: third
        to: [records, site]
        text: >-
          "It took my friend {lost} in {year}. Read up at {records}, then see {site}. By daylight, please. I like you."
      - id: my-money
        at: third
        to: [agent]
        misleads: "{agent} serves the creature."
        note: "{third} is steering them."
        weight: 4
        text: >-
          "Two empty houses, one set of keys. I'd lean on {agent.name}. I tried, but I have too nice a face."
      - id: third-beer
        at: third
        to: [past]
        text: >-
          "In {year} it had me by the ankle. {lost} could have kept still, but yelled to draw it off. I got to watch."
      - id: one-person
        at: third
        to: [mercy]
        text: >-
          "I'd take the next sitter's place, if one person swore to finish the job. But anybody decent would stop to
          save me."
      - id: sewing
        at: third
        to: [secret]
        check: sneak average
        miss: "{third} catches them, laughs, and moves the camper."
        text: >-
          Under the bunk, {third} has filled out a house-sitting application for each of you. They are filed behind the
          dead sitters', under Spares.
      - id: credits
        at: third
        to: [elder, leader]
        text: >-
          "All I know, I got from {elder.name}. All I own, {leader.name} paid for. Go and say I'm eating properly."

      - id: third-envelope
        at: agent
        to: [next, sitter]
        text: >-
          "I've never met the client, so I can't cancel the last booking: {model}, {day.showdown} night, key to
          {sitter.name}."
      - id: reeled-in
        at: agent
        to: [key, third]
        text: >-
          "After {trial2} died, a {keepsake} slid past my feet on a line. That thing came hunting for it. And there was
          {third.name}, reeling. Who'd believe me?"
      - id: client-wants
        at: agent
        to: [site]
        text: >-
          "The client asks one thing about every house. How far is it from {site}, as the crow flies?"
      - id: dead-drop
        at: agent
        to: [records]
        text: >-
          "I pick up my envelopes at {records}. They're tucked in with the papers for {year}, always at the same page."
      - id: key-receipts
        at: agent
        to: [sitter]
        check: research easy
        text: >-
          Pieced together, the scraps in the shredder are three key receipts, signed by {trial1},
          {trial2} and {sitter.name}.
      - id: zoning
        at: agent
        to: [blind]
        text: >-
          "Have you seen {blind} behind my listing? It faces the house. What kind of deer is that?"
      - id: alterations
        at: agent
        to: [secret, model]
        text: >-
          "The carpenter at {model}, {third.name}, put a bolt outside the pantry. Said it's for some hunters, in case
          one sitter isn't enough."

      - id: big-break
        at: sitter
        to: [next]
        text: >-
          "Squatting? No, {trial2} had a job, like mine. I'm at {model}, {day.showdown} night. They're
          making me dumplings."
      - id: instructions
        at: sitter
        to: [key, third]
        text: >-
          {sitter}'s typed instructions mention a {keepsake} in the chair, whose owner may come for it. "{third.name}
          brought these by. Never said who from."
        handout:
          title: Instructions for the sitter
          text: >-
            Welcome aboard! Supper will be in the oven, and your pay under the plate.


            1. Please be in the recliner by nine, with the footrest up.


            2. The lump in the cushion is only a {keepsake}, on a string. Leave it be. Its owner may stop by for it.


            3. Pay no attention to any noises overhead. That is the pipes.


            4. Is there anyone you would like us to write to?
      - id: finder-fee
        at: sitter
        to: [agent]
        misleads: "{agent} runs the service."
        text: >-
          "The key comes from {agent.name}, who wouldn't look at me, and made me sign a waiver."
      - id: corkboard
        at: sitter
        to: [records]
        text: >-
          "The flyer's up at {records}. I use their restroom. Whoever posts it is always in the old newspapers, the
          clerk says."
      - id: errand
        at: sitter
        to: [site]
        text: >-
          "They paid me $20 extra to fetch a sack from outside {site}. It was only {incident.residue}."
      - id: good-samaritan
        at: sitter
        to: [third]
        check: talk easy
        text: >-
          "{third.name} bought me breakfast, and asked if I had family. Next day, the house-sitting job came through.
          Finally, some luck."
      - id: warned-off
        at: sitter
        to: [mate, model]
        text: >-
          "I drove out to see {model}, and somebody named {mate.name} was parked there crying. Told me to stay
          out of recliners."

      - id: survivors
        at: records
        to: [site, third]
        text: >-
          Someone has vanished at {site} every year since {year}. A survivor from that year, {third.name}, has signed
          out every story.
      - id: position-filled
        at: records
        to: [next, sitter]
        text: >-
          Three house-sitter flyers share one tack. Two match the deaths. The top one says "{model|cap}, {day.showdown}
          night. FILLED, thanks, {sitter.name}."
      - id: master-copy
        at: records
        to: [key]
        text: >-
          Stuck in the drop box is a note from {trial2}: "I know it's you, {third.name}! So I just sit on your
          {keepsake} until something comes for it?"
      - id: spiked
        at: records
        to: [past]
        check: research average
        text: >-
          An unprinted bedside interview quotes {third}, just rescued: "Something came for me. {lost} called it over, on
          purpose." The editor wrote "Shock. Cut."
      - id: envelopes
        at: records
        to: [agent]
        weight: 3
        text: >-
          An empty envelope falls out of the papers for {year}. It is marked "{agent.name}: $500 for one more house."
      - id: trapper-quoted
        at: records
        to: [elder]
        text: >-
          In a {year} letter to the editor, trapper {elder.name} says that something dens at {site}, and offers
          to explain.
      - id: reunion
        at: records
        to: [witness, leader]
        text: >-
          A tenth-anniversary piece has rescuer {witness.name} saying, "They never told it all." Survivor {leader.name}
          threatened to sue.

      - id: timetable
        at: site
        to: [next, sitter]
        text: >-
          By a shovel outside lies {sitter.name}'s dropped job slip: "Fill one sack here, by daylight. Then house-sit
          {model}, {day.showdown} night."
      - id: new-grave
        at: site
        to: [key, third]
        text: >-
          Deep in a fresh cairn is a page from {third.name}'s notebook. "It followed the {keepsake}, and killed
          {buddy.first}. So, a lure. Need a chair, and a sitter."
      - id: every-year
        at: site
        to: [past]
        text: >-
          {incident.relic} Nearby is scratched, "{lost.first}, it came for me, and you called it away. {third.first}."
      - id: tripwires
        at: site
        to: [third]
        weight: 8
        text: >-
          Bells and warning signs line the way in, all well kept: "PEOPLE DIE HERE. Ask me first. {third.name}, at the
          fairground."
      - id: listings
        at: site
        to: [agent]
        check: search easy
        text: >-
          {site.spot} is a bagged list of vacant houses, on {agent.name}'s letterhead. Both death houses are
          checked off.
      - id: borrowed-gear
        at: site
        to: [elder]
        check: track easy
        text: >-
          Years of snares surround the den, expertly set and all sprung. The oldest carry {elder.name}'s trapping tags.
      - id: plaque
        at: site
        to: [records, witness]
        text: >-
          A plaque thanks {witness.name} for the rescue. Under it is scratched, "Others have vanished since. Read the
          papers at {records}."

      - id: trial-log
        at: blind
        to: [key]
        scare: riddle average
        text: >-
          A fishing reel is screwed to the sill. Beside it, {third.name}'s log records luring the creature to two
          sitters with the {keepsake}.
        handout:
          title: The log
          text: >-
            Tried first: a dummy, a ham, a tape of snoring. It looks them over, and the trap never touches it. Barely
            got the lure back.


            TRIAL 1, {day.first.short}. Came straight to the {keepsake}. While killing, it dropped its guard. I put a
            spotlight on it, and it never turned. A net would hold it then. {trial1.first} washed the plate.


            TRIAL 2, {day.second.short}. Same. Reeled in, capped the thermos. It went on to tear up a coat that smelled
            of its den. I think {trial2.first} saw me.


            One more. Threw up after.
      - id: floor-plan
        at: blind
        to: [next, model]
        text: >-
          A sales brochure for {model} has a recliner drawn in, and a stick figure: "{sitter.name}, {day.showdown}
          night. Last one."
      - id: pantry-plan
        at: blind
        to: [secret]
        text: >-
          A list is pinned up: "Two deaths will bring hunters. Make friends. Spare bait, if the net misses."
      - id: resolution
        at: blind
        to: [mercy]
        text: >-
          Penciled small, in {third}'s writing: "Should be me in the chair. WOULD be, if anyone would swear to finish
          it."
      - id: camp-tag
        at: blind
        to: [third, agent]
        check: search easy
        text: >-
          Between the boards are a camping permit for {third.name}, and a note of {agent.name}'s license plate and time
          of arrival.
      - id: sight-line
        at: blind
        to: [site, records]
        text: >-
          A map with a ruled line from this house to {site} is tacked over a clipping from {records}.

      - id: hypothetical
        at: elder
        to: [key, third]
        text: >-
          "{third.name} showed me a {keepsake} out of its den, and said it follows that. Then asked how you'd get bait
          to sit still. I thought we meant goats."
      - id: cable-net
        at: elder
        to: [next, model]
        text: >-
          "I spliced a steel net for {model}. Now I hear that {sitter.name} has been hired to sit under it,
          {day.showdown} night."
      - id: first-lesson
        at: elder
        to: [past]
        text: >-
          "{third} told me about {year}, once. It had picked {third}, and {lost} hollered and drew it off. Like a
          killdeer from a nest."
      - id: own-hand
        at: elder
        to: [mercy]
        check: talk average
        text: >-
          "{third} always wanted to be the bait, and never trusted anybody to finish the job. Swear that you will, and
          {third.he}'ll do it."
      - id: other-two
        at: elder
        to: [mate, witness]
        text: >-
          "Ask who was there. {mate.name} was stranded with the thing in {year}, and {witness.name} led the rescue."

      - id: what-we-agreed
        at: mate
        to: [past]
        text: >-
          "It was keeping us, that's how we lived. When it chose {third}, {lost} said, 'Over here.' We made up the
          rest."
      - id: voicemail
        at: mate
        to: [key]
        text: >-
          {mate} has saved a voicemail from {third}, about luring it out with the {keepsake}. "I told myself it was only
          grief talking."
        handout:
          title: Voicemail, 4:12 am
          text: >-
            "It's {third.first}. Don't pick up. I got in, and I got {lost.first}'s {keepsake}, and it came OUT. It came
            all the way out after it. {years|words|cap} years, and that's all it took. {buddy.first} was holding it, so.
            [Long silence.] So now I know where it'll be, any night I like. I only need somebody sitting there. If you
            see a flyer, don't answer it."
      - id: dont-get-fond
        at: mate
        to: [secret]
        text: >-
          "Did {third} ask what you like for supper? {third.he} asked those two. You're not the help. You're the
          spare bait."
      - id: followed-truck
        at: mate
        to: [model, blind]
        text: >-
          "I've been following {third}'s truck. Days, it's at {model}. On {day.second} it was by {blind}, from
          sundown on."
      - id: checkbook
        at: mate
        to: [leader, witness]
        text: >-
          "{leader.name} was with us in {year}, and pays {third}'s bills. And {witness.name}, who rescued us, has never
          believed our story."

      - id: place-setting
        at: model
        to: [next]
        text: >-
          A TV tray is laid for one, under a hidden net. The card says "Welcome, {sitter.name}! {day.showdown} night."
      - id: pantry-bolt
        at: model
        to: [secret]
        text: >-
          The pantry bolts from outside. Within, {third} has set out a TV tray and a place card for each of you, just
          like the sitter's.
      - id: eyelets
        at: model
        to: [key]
        check: search average
        text: >-
          Eyelets lead a fishing line from upstairs into the recliner. Its clip is tagged, in {third}'s writing,
          "{keepsake.name|cap} (lure)."
      - id: invoice
        at: model
        to: [leader, elder]
        text: >-
          The winch was billed to {leader.name}. The net came from {elder.name}, with a note: "What is this FOR?"
      - id: slashed
        at: model
        to: [mate]
        check: tech easy
        text: >-
          The sales office camera shows {mate.name} at the door three nights running, with a crowbar, never
          quite using it.

      - id: expenses
        at: leader
        to: [secret]
        text: >-
          {leader} hands over {third}'s latest expense sheet, unread. It lists hunters under "bait."
        handout:
          title: Expenses
          text: >-
            {leader.first}, this should be the last of these.


            Cable, 400 ft, $610. Recliner, used, $45. Bleach, $9. Barrel bolt, $14. Headstones, two, anonymous, $1,900.


            Bait (sitter): $200 and dumplings.


            Spare bait (hunters): no charge, some always turn up. Their suppers, allow $62. I expect I'll like them,
            which is just my luck.


            {third.first}
      - id: my-turn
        at: leader
        to: [past]
        check: talk hard
        miss: "{leader} phones {third}, who is hurt that they didn't ask."
        text: >-
          "I was in charge, and I shut my eyes. It went for {third}, and {lost} led it away. That should have been me."
      - id: the-will
        at: leader
        to: [mercy]
        text: >-
          "{third} begged me to swear I'd finish it, so {third.he} could be the bait. I said no. Anybody's yes would
          have done."
      - id: title-deed
        at: leader
        to: [model, mate]
        text: >-
          "I'm paying for work on {model}, and I don't know why. Now {mate.name} calls at all hours, begging me to stop
          the checks."

      - id: stretcher
        at: witness
        to: [past]
        text: >-
          {incident.testimony} Then, lower: "{third} talked in {third.his} sleep, that first night. 'It wanted me, and
          {lost.first} made it take {lost.him}.'"
      - id: tourniquets
        at: witness
        to: [secret]
        text: >-
          "{third} asked how long a fit person lasts, with something killing them. Then how long several would, one
          after another. Then described you."
      - id: line-cuts
        at: witness
        to: [key]
        check: medicine easy
        text: >-
          The first-aid log has {third} in with fishing-line cuts on both death nights. "In shock, too. Kept saying, 'I
          put the {keepsake} in the chair, and it came.'"
      - id: check-on-them
        at: witness
        to: [mate, leader]
        text: >-
          "I look in on my three. Since these deaths, {mate.name} has quit sleeping, and {leader.name} has hired
          a lawyer."

beat:
  - id: bait-fan-belt
    suits: {plot: [bait]}
    day: opening
    time: night
    text: "{third} tunes their engine, unasked, and gets them talking about favorite suppers."
    stuck:
      text: >-
        {third} leaves a note on the dash: "Compare theories?"
      to: third
  - id: bait-last-meal-game
    suits: {plot: [bait]}
    day: opening
    time: night
    text: "{third} brings pie to {frame.base}, and starts a game: name your favorite supper."
    stuck:
      text: "{third} offers a look at {site}, by daylight."
      to: site
  - id: bait-packed-car
    suits: {plot: [bait]}
    day: middle
    time: noon
    text: "{agent} tries to skip town. {third} has removed the spark plugs."
    stuck:
      text: "{agent.name}, dragging a suitcase, asks them for a ride."
      to: agent
  - id: bait-headstones
    suits: {plot: [bait]}
    day: middle
    time: noon
    text: At a vigil for both victims, {third} weeps, and means it.
    stuck:
      text: A mourner, {sitter.name}, mentions having the same job.
      to: sitter
  - id: bait-sewing-night
    suits: {plot: [bait]}
    day: eve
    text: "{third} plans an ambush, and stitches {incident.residue} into their cuffs, as \"camouflage.\""
    stuck:
      text: >-
        {third} says, "Tomorrow night, {model}. The sitter is {sitter.name}."
      to: next
  - id: bait-new-vests
    suits: {plot: [bait]}
    day: eve
    text: "{third} lends them padded vests for an ambush. The padding is {incident.residue}."
    stuck:
      text: >-
        {agent} texts: "{sitter.name}, {model}, tomorrow night. Stop it."
      to: next
