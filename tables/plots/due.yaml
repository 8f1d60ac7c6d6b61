format: 1

# The idea: the small print is really there, in a scratch on the keepsake, and the prize is the debt.
plot:
  - id: due
    name: A bargain come due
    tags: [deaths, crowd]
    suits: {threat: [dealer], weakness: [anchor], incident: [ordeal]}
    years_ago: [12, 21]
    days: {read: -20, shop: -9, first: -6, second: -2, eve: 1, showdown: 2, after: 3, last: 6}
    figure: "{threat.guise}"
    words:
      in_turn:
        - Don't mind me. I'm only here for the answer.
        - I hope they were good years.
        - Nobody made them shake my hand.
        - It's all written down.
        - I said a life. I never said whose.
    oddity: "{leader.name}, who paid for half of {town}, has been buying stronger and stronger magnifying glasses"
    tagline: Three people survived the unsurvivable. Two have just died, and the third is giving out a prize.
    sought: finding the pledge that sealed the bargain

    roles:
      lost:
        age_then: [25, 36]
        dead: yes
        job: "{incident.jobs.lost}"
        line: Refused the bargain in {year}. The other three paid for it with {lost.his} life.
      leader:
        age_then: [36, 48]
        part: culprit
        build: ordinary
        good_at: [talk]
        job: philanthropist
        suits: {manner: [ambitious, brave, determined]}
        line: >-
          The last survivor. Was a {incident.jobs.leader} in {year}, and then got rich on wild risks. Has done real good
          with the money, and thinks that it has earned {leader.him} a longer life.
      mate:
        age_then: [29, 42]
        dead: yes
        job: former {incident.jobs.mate}
        line: A survivor. Shook the creature's hand first, and so died first.
      third:
        age_then: [22, 27]
        dead: yes
        line: >-
          A survivor, who was a {incident.jobs.third} in {year}. Shook the creature's hand second, and died trying to
          undo the bargain.
      pupil:
        age: [19, 22]
        part: next
        build: ordinary
        good_at: [medicine]
        job: nursing student
        suits: {manner: [brave, driven, determined]}
        line: Lives on {leader}'s scholarship. Was chosen for good health and no family.
      kin:
        older_than: {lost: [-7, -2]}
        family: lost
        build: ordinary
        suits: {manner: [aggressive, frank, hard-headed]}
        line: "{lost}'s {kin.brother}. Looks like an avenger, and is {leader}'s second choice."
      engraver:
        age: [45, 72]
        part: carrier
        job: engraver
        suits: {manner: [quiet, frank, cynical]}
        line: Is mounting the {keepsake} on the award plaque. Safe, because merely holding it moves no debt.
      witness:
        age_then: [50, 58]
        job: retired {incident.jobs.witness}
        suits: {manner: [wise, stoic, loner]}
        line: >-
          Found the three in {year}. At home, tells any caller, "That was no miracle. Those three bought their way out,
          and {lost} was the price. Ask {leader.name} why {leader.he} isn't scared."
      aide:
        age: [30, 58]
        job: foundation secretary
        suits: {manner: [vigilant, driven, cowardly]}
        line: >-
          Types everything for {leader} at the foundation, and tries not to read it. If pressed, says, "I've never known
          {leader.him} to rehearse an award before."
      spouse:
        older_than: {mate: [-4, 4]}
        family: mate
        partner: mate
        suits: {manner: [frank, stoic, quiet]}
        line: >-
          {mate}'s {spouse.widower}, found {spouse.where}. In strict confidence, says, "{mate} knew the date for years,
          and so did {leader.name}."
      snoop:
        age: [35, 62]
        job: private investigator
        suits: {manner: [cynical, vigilant, cowardly]}
        line: >-
          Parks behind the bank. Was hired to see whether anything came for {mate}. For $100, says, "Something did, at
          {hour}. My client, {leader.name}, asked whether it was on time."
      examiner:
        age: [32, 39]
        called: last
        job: medical examiner
        suits: {manner: [frank, cynical, vigilant]}
        line: Had {examiner.his} student loans paid off by {leader}.
      sheriff:
        age: [42, 60]
        called: last
        build: armed
        good_at: [search, talk]
        job: sheriff
        suits: {manner: [hard-headed, aggressive, stoic]}
        line: >-
          Would take a bullet for {leader}, and suspects {kin}. Would tell the hunters, "{kin.name} threatened {third}
          in writing. Nobody is getting near {leader.name}."

    scenes:
      - id: scene2
        draw: place
        suits: {place: [home]}
        victim: third
        carries: [scene, notes]
        notes:
          in_turn:
            - Among {third}'s library books, a sheet of notepaper
            - In {third}'s wastebasket, a page
        start: yes
      - id: scene1
        draw: place
        suits: {place: [home, outbuilding]}
        victim: mate
        carries: [scene]
        start: yes
        length: standard
        absent: A charity has paid to have it scrubbed and painted. The painters are due at {scene2} next week.
      - id: morgue
        draw: morgue
        host: examiner
        victim: third
        carries: [body]
        start: yes
        about: "{examiner.he} helps anyone protecting {leader}. Both victims died the same way."
      - id: site
        like: incident.site
        carries: [haunt]
      - id: kin
        carries: [eyewitness]
        victim: third
        about: >-
          Found {kin.where}. {kin.he} wants something of {lost}'s to bury. {kin.he} lives near {third}, and found the
          body. {kin.he} softens if asked about {lost}, who always {incident.habit}.
      - id: leader
        about: >-
          At the {leader.last} Foundation. {leader.he} wants to live, and plays the victim: "{kin} blames us, and I'm
          next." {leader.he} lies about {year}, saying that {incident.parting}.
      - id: pupil
        about: >-
          Lives over {leader}'s garage. {pupil.he} has no family, wants to deserve {leader}'s kindness, and is slow to
          think ill of {leader.him}.
      - id: engraver
        about: >-
          Runs the trophy shop. {engraver.he} wants the work admired, and lends nothing. The safe's combination is
          engraved on the safe.
      - id: records
        like: incident.records
        carries: [archive]
        absent: "Rescuer {witness.name} wrote that the three should have died: {incident.miracle}."
        length: standard
        spare: yes
      - id: witness
        length: standard
        spare: yes
        carries: [elder]
        about: >-
          Found the three survivors, and has studied folklore ever since. {witness.he} wants the truth told, and throws
          out anyone who says "miracle."
      - id: aide
        length: long
        about: >-
          Eats lunch alone in the park. {aide.he} wants the foundation's forty scholarships to go on, and calls
          everything routine. {aide.he} cracks if asked whether {aide.he} would accept this award.
      - id: spouse
        length: long
        carries: [notes]
        notes:
          in_turn:
            - In {mate}'s glove box, a photocopy from {third}
            - In {mate}'s unopened mail, a page from {third}
        about: >-
          Found {spouse.where}. {spouse.he} wants the life insurance, so denies that {mate} saw it coming. {spouse.he}
          talks once sure that nothing will reach the insurer.
      - id: snoop
        length: long
        spare: yes
        carries: [eyewitness]
        victim: mate
        about: >-
          Lives in a minivan, which was parked outside on the night {mate} died. {leader} paid {snoop.him} to watch, and
          then to forget. {snoop.he} wants to sleep again, and breaks a confidence for $100.
      - id: hall
        length: long
        spare: yes
        word: venue
        name: "{gathering.venue}"
        look: >-
          A photograph of {lost}, six feet high, leans against the wall. Two crosses of tape mark the floor, an arm's
          length apart.
        access: Anyone carrying a stack of chairs is waved in. The night janitor is on one of {leader}'s scholarships.
        absent: A box of programs says that on {day.showdown}, {leader} presents an award to {pupil.name}.

    truth: >-
      In {year}, {incident.ordeal} Something offered a bargain: give it one life, and the other three get {years|words}
      years. {lost.name} said no, so the others handed {lost.him} over. They kept {lost.his} {keepsake}, called the
      pledge because the contract is scratched on it.


      Time is up. The creature is {threat.kind}. It has killed two survivors, {mate.name} and {third.name}. The last is
      a beloved benefactor, {leader.name}. Whoever accepts the pledge dies instead, and {leader} gets their remaining
      years. On {day.showdown} {leader} will award it to a student, {pupil.name}. If nobody accepts, {leader} dies.
      {weakness.deed} voids the contract.
    rules: >-
      It collects one survivor every fourth night at {hour}, anywhere, and fights whoever interferes. {leader} can pass
      on the debt only on {day.showdown} night, to someone who says yes, unforced, before a witness.

    revelations:
      next:
        name: "{pupil} is next"
        text: "{pupil} is to die in {leader}'s place, on {day.showdown} at {gathering.venue}."
      key:
        name: the pledge
        text: The pledge is {lost}'s {keepsake}, now at {engraver}'s trophy shop.
      past:
        name: the bargain
        text: The three survivors bought their lives with {lost}'s.
      secret:
        name: the runner-up
        text: If {pupil} says no, {leader} will offer the award to {kin}.
      mercy:
        name: it can be refused
        text: If nobody keeps the award, only {leader} dies.

    timeline:
      - day: read
        text: "{leader} magnifies the contract, and learns that the debt can be passed on."
      - day: first
        text: "{it} kills {mate}."
      - day: second
        text: >-
          {third} begs {leader} for the pledge, in vain. {it} kills {third}.

    opening: >-
      In {year}, three people survived {incident.name}. On {day.first.date} one of them, {mate.name}, was found
      {scene1.found}, {threat.corpse}. On {day.second} a second, {third.name}, died the same way. The bodies are
      at {morgue}.
    news:
      title: Second of "miracle three" dies
      text: >-
        {third.name}, {third.age}, was found dead {scene2.found} on {day.second} night, four days after {mate.name},
        {mate.age}. In {year} the two lived through {incident.span} that doctors said should have killed them. A
        companion, {lost.name}, was never found. Sheriff {sheriff.name} has promised the last survivor every protection,
        "considering what this town owes."
    wrong_answer: >-
      {kin} seems to be avenging {lost}, with {leader} next. But the dates were fixed in {year}.
    refuted_by: next

    countdown:
      - day: opening
        time: night
        text: "{incident.echo}"
        stuck:
          text: "{leader} sends a fruit basket, and asks for protection from {kin}."
          to: leader
      - day: eve
        time: noon
        text: "{kin} is arrested for making threats. {leader} pays the bail, and invites {kin.him} to the award."
        stuck:
          text: >-
            {kin} asks them to search {site}. "{leader} went there one night."
          to: site
      - day: showdown
        time: dusk
        text: "{engraver} delivers the award, which will close {gathering}."
        stuck:
          text: "{pupil} invites them along. \"{leader} says that tonight I take {leader.his} place.\""
          to: next
      - day: showdown
        time: "{hour}"
        text: "{pupil} says, \"I do.\" {it} {threat.kills} {pupil} during the applause."
        actor: leader
        victim: pupil
        instead: >-
          {leader} offers the award to {kin}, and then to any hunter in reach. {it} walks up the room, to collect from
          whoever says yes, or else from {leader}.
      - day: last
        text: "{leader} asks {it} what a second student would buy."

    answers:
      happened: "It collected on a bargain from {year}."
      went: "To watch {pupil}, and the trophy shop."
      wants: "One more life, and it is not fussy whose."
      hidden: "Three people paid with {lost}."

    if_they:
      sweep for EMF: "{threat.emf}, at both death scenes and the trophy shop."
      search the web: The last survivor is {leader.name}, who funds forty scholarships.
      stake out a house: "{it} watches {pupil}'s window, and leaves if approached."
      hold a séance: "{lost} says, \"I told them no. {leader} held me down.\""
      accuse the benefactor: >-
        Even shown proof, {leader} goes ahead. "One life, against all the good I do."
      get the student away: "{leader} offers the award to {kin}."
      steal the pledge: >-
        Theft moves no debt. That night {it} comes, and they can void the contract.
      call the police: Sheriff {sheriff} suspects {kin}, and guards {leader}.

    rulings:
      The old file: >-
        It is kept at {records}. The paper said, "{incident.report}" A report by rescuer {witness.name} adds that nobody
        could have lived. No search will find {lost}, whom the creature took whole.
      The night of the bargain: >-
        The creature came to the four in {year}, at {hour}. {mate} shook its hand first, then {third}, then {leader},
        who pinned {lost}'s arms. If {leader} ever tells it: "{lost.first} said we'd all get out together, or not at
        all. I said that was easy to say. It was over in a minute, and then we agreed on a story."
      The bodies: >-
        Both victims died at {hour}, and were found {threat.corpse}. Neither had been ill for a day since {year}.
      The pledge: >-
        The {keepsake.full}, {keepsake.mark}, stays at the trophy shop until dusk on {day.showdown}. Reading its
        contract takes a magnifying glass. The ending, now rubbed away, lets the giver take the debt back while the
        taker still breathes. At the award, wrenching it off the plaque in {leader}'s hands takes a turn and an average
        force check.
      What counts as a yes: >-
        Any spoken yes to {leader}'s offer counts, if one other person hears it, even from someone who does not know the
        price. A yes given under threat does not. A hunter may accept, but cannot pass the debt on again.
      Getting a no: >-
        {pupil} refuses if shown the contract, or any paper that foretells {pupil.his} death. Otherwise a shout makes
        {pupil} hesitate for a turn, and a hard talk check gets a no. {kin} does not know the price, takes any earlier
        warning for a trick to keep the {keepsake} from the family, and refuses only after an average talk check on the
        spot, or a promise of it to bury.
      The speech: >-
        {pupil} carries it in a pocket, and shows it to anyone who asks. Reading it aloud in the showdown takes two
        turns and no check. {leader} then takes the debt back, and the creature turns to {leader} at once.
      The room: >-
        {leader} has paid for {gathering}, in return for its last ten minutes. The rest of the program is over.
        {leader}, {pupil} and Sheriff {sheriff} stand at the front, with {kin} in the first row, one turn's run from the
        door. {leader} offers the award to {pupil}, {kin} and the hunters, in that order, and is then too ashamed to try
        the crowd. The guests take it all for a show until someone falls, and then the sheriff spends each turn clearing
        them out.
      The omen: >-
        As the debt falls due, {year} shows through. It hurts nobody, and the room is itself again before turn 1.
      Striking early: >-
        The creature comes at {hour} to anyone who has stolen the pledge, and the contract can be voided there and then.
        It fights to get the pledge back, but collects no debt ahead of time. Without the pledge, {leader} cannot pass
        on the debt.
      Stalling: >-
        If the award is canceled or {leader} is taken away, the creature finds {leader} at {hour} on {day.showdown}, and
        {leader}, if holding the pledge, offers it to whoever is near. If it is kept off until dawn, it returns
        on {day.last.date} for whoever then owes, and the debt can no longer move. If {leader} dies before anyone
        accepts, the debt is paid.

    showdown:
      where: "{gathering.venue}"
      day: showdown
      time: "{hour}"
      look: >-
        {leader} holds out the {keepsake} on its plaque. "Do you take this, and all that goes with it?"
        {gathering.omen} {threat.entrance}
      crowd: "{gathering.crowd}"
      features: "{gathering.features}"
      turns:
        - "{it} says, \"{plot.words}\" Unless stopped, {pupil} accepts."
        - Whoever accepted ({leader}, if nobody did) {threat.onset}. Killing takes it three undisturbed turns.
        - "If attacked: {threat.tactic}"
      surprise: >-
        If {pupil} hesitates, {leader} turns to {kin}. "Then it should go to the family." {kin}, not knowing the price,
        reaches out.
      choice: >-
        Voiding the contract saves everyone, even {leader}. Or get everyone to refuse: {it} kills {leader}, and leaves.
        Or read out {pupil}'s thank-you speech: even after a yes, {leader} takes the pledge back, and dies. "This is
        mine, I think."
      stage:
        text: Get the {keepsake} off the plaque, whoever is clutching it.
        check: force average
        miss: "{leader} cries for help, and the sheriff tackles the nearest hunter."

    aftermath:
      Voided: "{leader} lives to ninety, beloved. {pupil} mails back the scholarship."
      Paid: "{leader} dies, and the scholarships stop. {kin} buries the {keepsake}. {incident.peace}"
      Failed: "At the funeral, {leader} announces that the award will be annual."
      Loose end: "{incident.loose_end}"

chain:
  - id: due-trail
    suits: {plot: [due]}
    clues:
      - id: postcard
        at: scene2
        to: [kin]
        must: yes
        misleads: "{kin} is taking revenge."
        text: >-
          {here.surface}, a postcard from {kin.name}: "You left my {lost.brother} {lost} behind. Give back the
          {keepsake}, or else."
      - id: to-do
        at: scene2
        to: [leader]
        text: >-
          {third}'s last list: "Cancel paper. Find home for cat. Beg {leader.name} ONE more time."
      - id: shop-list
        at: scene2
        to: [engraver]
        text: >-
          A list of jewelers and pawnshops is headed "Where did {leader} take the {keepsake}?" All are crossed out but
          {engraver.name}, Trophies.
      - id: half-warning
        at: scene2
        to: [pupil]
        check: tech easy
        text: >-
          An unsent text on {third}'s phone, to {pupil.name}: "You don't know me. Whatever {leader} gives you, don't
          take it."
      - id: gas-receipts
        at: scene2
        to: [site]
        text: >-
          A gas receipt marks the last page of {third}'s journal: "Went back to {site}. Begged for another year. It
          laughed."
      - id: copy-card
        at: scene2
        to: [records, witness]
        text: >-
          A note from {witness.name}, who found the survivors: "If anyone ever escaped such a bargain, try the
          newspapers at {records}."

      - id: last-survivor
        at: morgue
        to: [leader]
        misleads: "{leader} is the next victim."
        text: >-
          "That leaves {leader.name}, who paid off my loans. Asked the exact time of both deaths, poor soul."
      - id: prepaid
        at: morgue
        to: [kin]
        weight: 4
        note: This clears {kin}.
        text: >-
          "The sheriff likes {kin.name} for it. But {mate} prepaid a funeral nine years ago, and got the date of
          death right."
      - id: physical
        at: morgue
        to: [pupil]
        text: >-
          "{leader} had me give a student, {pupil.name}, a physical. {leader.he} only wanted to know how long the kid
          would live."
      - id: right-palms
        at: morgue
        to: [site]
        text: >-
          Both right palms hold {incident.residue}, sealed under the skin for years. "There's one place you'd pick that
          up, and it's {site}."
        handout:
          title: The pathology slip
          text: >-
            Specimens A ({mate.last}) and B ({third.last}), each from the right palm.


            Foreign matter under healed skin: {incident.residue}. No scar shows how it got in. Judging by the tissue
            around it, both have carried it for about {years|words} years. It lies just where you would take hold to
            shake hands.


            Their {year} charts show the same stuff on their clothes, when they were brought in from {site}.


            Whoever keeps putting yogurt in the specimen refrigerator, I know who you are.


            {examiner.name}
      - id: old-charts
        at: morgue
        to: [records, witness]
        check: medicine average
        miss: "{examiner} notices by {day.eve}, and calls."
        text: >-
          By their {year} charts, both should have died then. A doctor has added, "See the report of rescuer
          {witness.name}, at {records}."
      - id: business-card
        at: morgue
        to: [engraver]
        text: >-
          In {third}'s pocket is a card for {engraver.name}, Trophies. On the back: "The {keepsake} is HERE. Opens at 9
          tomorrow. Too late for me."

      - id: calendars
        at: scene1
        to: [past]
        scare: riddle easy
        text: >-
          {years|words} calendars count down to {day.first.date}. On the first is written, "We gave it {lost}, and it
          gave us these years."
      - id: not-my-turn
        at: scene1
        to: [leader, engraver]
        text: >-
          A note from {leader.name}: "No, you can't have the {keepsake}. Be brave, old friend." It is on the back of
          {engraver.name}'s estimate for mounting one.
      - id: paid-lessons
        at: scene1
        to: [pupil]
        text: >-
          A newsletter shows the third survivor, {leader.name}, with an arm around student {pupil.name}. {mate} has
          written across it, "Why isn't {leader} scared?"
      - id: boots
        at: scene1
        to: [site]
        check: track easy
        text: >-
          Cracks in the doorsill still hold what {mate}'s last visitor tracked in: {incident.residue}, as found at
          {site}.
      - id: apology
        at: scene1
        to: [witness, records]
        check: search easy
        text: >-
          An unmailed card to {witness.name}: "You should have left us there. What we told the paper is at {records}.
          None of it is so."
      - id: labels
        at: scene1
        to: [spouse, snoop]
        text: >-
          {mate} stuck instructions on everything, for {mate.his} {spouse.husband}, {spouse.name}. One says, "Minivan
          outside is {snoop.name}, a detective. Ignore."

      - id: sample
        at: site
        to: [next, pupil]
        scare: riddle average
        text: >-
          A photo of {pupil.name} is propped up here. Block capitals ask, "This one instead? {day.showdown},
          {gathering.venue}." Someone has answered, "Very nice."
      - id: forwarding
        at: site
        to: [key, engraver]
        text: >-
          A note has been left {site.spot}: "To our lender: your pledge, the {keepsake}, is safe with {engraver.name},
          engraver. {leader}."
      - id: relic
        at: site
        to: [leader]
        must: yes
        text: >-
          {incident.relic} A fresh wreath is signed {leader.name}.
      - id: vote
        at: site
        to: [past]
        check: search easy
        text: >-
          Scratched low down, where someone lay: "It will save three of us if it can have one. I said no. They are
          whispering. {lost.initials}."
      - id: spade
        at: site
        to: [kin]
        weight: 4
        text: >-
          Someone has searched here for years, chalking off each corner. A flyer says, "Still looking for
          {lost}. Call {kin.name}."
      - id: wreath-crate
        at: site
        to: [leader]
        check: force average
        text: >-
          A jammed locker holds rescue gear for four. Its plaque says, "Gift of {leader.name}, so that nobody has to
          choose again."
      - id: measuring
        at: site
        to: [witness, records]
        text: >-
          Survey flags, initialed by {witness.name}, stand everywhere. One says, "Not survivable. See my report
          at {records}."

      - id: voicemail
        at: kin
        to: [past]
        must: yes
        text: >-
          {kin} plays {third}'s last voicemail. Something sold the three survivors {years|words} years. {lost} said no,
          so they paid with {lost.him}.
        handout:
          title: The voicemail
          text: >-
            {day.second}, 1 minute 4 seconds.


            "{kin.first}, it's {third.first}. I got your postcard. Don't hang up, or, well, you can't. We didn't lose
            {lost.first}. Something came and made us an offer, {years|words} years each, for one of us. {lost.first}
            told it no. And then we three all sort of looked at each other. I always meant to do something big with
            mine. Get down, cat. I tried to find a way out, but I left it too late, and it's tonight. Come over, and you
            can hit me."
      - id: shop-window
        at: kin
        to: [key, engraver]
        text: >-
          "{third} once let slip that {lost}'s {keepsake} was the pledge on a loan. I've seen it in {engraver.name}'s
          trophy shop."
      - id: overheard
        at: kin
        to: [next, pupil]
        check: talk average
        text: >-
          "I told {leader}, you're next. {leader.he} said, 'No, {pupil.name} is,' and then, 'For the award, I mean.
          {day.showdown}, at {gathering.venue}.'"
      - id: habit
        at: kin
        to: [site, leader]
        weight: 3
        text: >-
          "{leader.name} came back from {site} without my {lost.brother}, and got a street named after {leader.him}."
      - id: said-no
        at: site
        to: [mercy]
        text: >-
          A reply is scratched here: "No, {leader}. If all refuse your prize, or you ask for it back, I take only you."
      - id: one-friend
        at: kin
        to: [witness, records]
        text: >-
          "{witness.name} found the other three, and apologizes to me every Christmas. The clippings are at {records}."

      - id: protection
        at: leader
        to: [kin, site]
        weight: 2
        misleads: "{kin} is stalking {leader}."
        text: >-
          "{kin.name} has never forgiven us for leaving {site} without {lost}. I'm all that's left. Would $2,000 keep
          you watching {kin.him}?"
      - id: diary
        at: leader
        to: [next, pupil]
        text: >-
          A florist queries {leader}'s order for {pupil.name}. "Roses {day.showdown} at {gathering.venue}, and a funeral
          wreath {day.after}?"
      - id: empty-case
        at: leader
        to: [key, engraver]
        text: >-
          A magnifying glass lies on an empty box, labeled "{lost}'s {keepsake}. Pledged {year}." Inside is a claim
          check from {engraver.name}.
        handout:
          title: The claim check
          text: >-
            {engraver.name|upper}. Trophies, Plaques, Pet Tags. "We Spell It Right."


            No. 0388. Received {day.shop.date}, from {leader.name}: one {keepsake}, used.


            Mount on walnut, 9 by 12. Do not clean, buff or improve.


            Declared value: customer laughed.


            Customer calls it "the pledge," and wants it in the safe overnight. Release to nobody else, however upset.


            $64.00, paid. Not responsible for goods left over 30 days. Bowling leagues, ask about our rates.
      - id: shortlist
        at: leader
        to: [pupil]
        check: research easy
        text: >-
          Forty scholarship files have been sorted by number of living relatives. On top, with none, is {pupil.name}.
      - id: arithmetic
        at: leader
        to: [past]
        check: talk hard
        miss: "{leader} weeps, and a deputy shows them out."
        text: >-
          "Four dead, or one. It made the offer, and I held {lost}'s arms. I've saved hundreds since. You do the math."
      - id: cut-speech
        at: leader
        to: [mercy]
        text: >-
          You catch {leader} cutting a speech from a program, and praying. "Let somebody take the award. If they all
          refuse, only I die."
      - id: second-card
        at: leader
        to: [secret, aide]
        check: sneak average
        text: >-
          In {leader}'s coat are two cue cards, typed by {aide.name}. The second begins, "If refused: turn to {kin}."

      - id: rehearsal
        at: pupil
        to: [next]
        must: yes
        text: >-
          "{day.showdown}, {gathering.venue}, {hour}. I accept an award, and take {leader}'s place. There'll be an
          ambulance, oddly. {leader.he} can't bear to hear my thank-you speech."
        handout:
          title: "{pupil}'s thank-you speech"
          text: >-
            I had thirteen addresses before I was eighteen. At every one, somebody was paid to have me, and I always
            knew how much.


            Then {leader.first} gave me a key. I kept waiting to find out what it would cost. I'm ashamed of that now.
            You are the only person who ever wanted nothing from me, and I hope I live long enough to be like you.
      - id: no-touching
        at: pupil
        to: [key, engraver]
        text: >-
          "My award is {lost}'s own {keepsake}. {leader} calls it the pledge. It's at {engraver.name}'s shop, and I
          mustn't touch it early."
      - id: everything
        at: pupil
        to: [leader]
        text: >-
          "{leader.name} paid for my teeth, my books, this room. Lately {leader.he} keeps asking what I'd like for
          dinner. Anything I want."
      - id: picnic
        at: pupil
        to: [site]
        check: talk easy
        scare: creep easy
        text: >-
          "{leader} drove me out to {site} one night, and had me turn around slowly. Somebody behind us said, 'Oh,
          there's plenty left in that one.'"
      - id: shouter
        at: pupil
        to: [kin]
        misleads: "{kin} is dangerous."
        weight: 4
        text: >-
          "{kin.name} grabbed me outside class, and said I had no right to the award. I've still got the bruise."
      - id: only-yes
        at: pupil
        to: [mercy]
        text: >-
          "I said 'No thanks' in rehearsal, as a joke. {leader} threw up, and said, 'If nobody takes it, it'll be the
          death of me.' Such a worrier."
      - id: essay
        at: pupil
        to: [records, witness]
        text: >-
          "I read up on the rescue at {records}, for my speech. {witness.name}, who was there, told me to leave town."
      - id: forms
        at: pupil
        to: [aide, hall]
        text: >-
          "{aide.name} walked me through the ceremony at {hall}, asked my favorite hymn, and went out to cry in
          the car."

      - id: small-print
        at: engraver
        to: [key]
        must: yes
        text: >-
          On the bench is {lost}'s {keepsake.full}, {keepsake.mark}. {keepsake.quirk} Under a loupe, one scratch is
          writing: "This pledge secures..."
        handout:
          title: The scratch, magnified
          text: >-
            THIS PLEDGE secures {years|words} years of life, lent to three. Deposit received, with thanks.


            When the years are up, I collect one life every fourth night, in the order that they shook my hand. Nothing
            done to this pledge has force unless I am present.


            The last of the three may give this pledge away, on the night that their own life is due. Whoever says yes
            to it, unforced and before a witness, dies instead, and the giver has their years. But if the giver asks for
            it back


            (The rest has been rubbed smooth by a thumb.)
      - id: plate
        at: engraver
        to: [next, pupil]
        text: >-
          "The award's for {pupil.name}, {day.showdown} at {gathering.venue}. {leader} wants the kid's birth year on it,
          a dash, and this year. That's a headstone."
      - id: work-order
        at: engraver
        to: [leader]
        text: >-
          "{leader.name} ordered the plaque. Two screws and no glue, so the {keepsake} can change hands. And I'm not to
          polish out any scratches."
      - id: customer
        at: engraver
        to: [kin]
        weight: 4
        text: >-
          "{kin.name} stands at my window every lunchtime. Offered me a truck for the {keepsake}. Cried, when I
          said no."
      - id: sweepings
        at: engraver
        to: [site]
        text: >-
          "Somebody stops on my step most nights, and leaves {incident.residue}. That's from {site}."
      - id: last-line
        at: engraver
        to: [mercy]
        check: lore easy
        text: >-
          The contract on the {keepsake} is an old kind, which needs consent. If everyone refuses the award, only the
          giver dies.
      - id: spare-plate
        at: engraver
        to: [secret, aide]
        text: >-
          "{aide.name} phoned in a second plate, in case the first is declined. Same award, made out to {kin.name}."

      - id: front-page
        at: records
        to: [leader, kin]
        weight: 3
        text: >-
          "{incident.headline}." The three should have died: {incident.miracle}. A photo has {leader.name} refusing to
          face {lost}'s {kin.brother}, {kin.name}.
      - id: first-words
        at: records
        to: [past]
        check: research average
        text: >-
          A reporter's notebook has what {third} said under sedation: "We all shook its hand but {lost}. So it took
          {lost} for the deposit."
      - id: property-form
        at: records
        to: [key, engraver]
        text: >-
          In {year}, {leader} signed for {lost}'s {keepsake} as "our pledge." A new clipping shows engraver
          {engraver.name} mounting it on a plaque.
      - id: press-release
        at: records
        to: [next, pupil]
        text: >-
          Filed with the newest papers is a tribute that {leader} sent in early. It says that {pupil.name} died at
          {gathering.venue}, this coming {day.showdown}.
        handout:
          title: The tribute
          text: >-
            From the {leader.last} Foundation. HOLD UNTIL {day.after|upper}.


            We mourn {pupil.name}, {pupil.age}, taken from us on {day.showdown} night at {gathering.venue}, in a moment
            of great happiness. {pupil.he} would have made a wonderful nurse. {pupil.he} liked crosswords and (ask
            {pupil.him} what else).


            "I would have given anything to go in {pupil.his} place," said {leader.name}.


            There are no survivors to list. Please use the smiling photograph.
      - id: search-map
        at: records
        to: [site, witness]
        text: >-
          Rescuer {witness.name}'s report ends, "I found three people, but heard a fourth voice. It is still at {site}."

      - id: testimony
        at: witness
        to: [past]
        text: >-
          {incident.testimony} {witness} shuts the door. "{mate} told me, years after. They traded {lost} to something,
          for time."
      - id: closed-fist
        at: witness
        to: [key, engraver]
        text: >-
          "Every bargain has a pledge, and {leader} came out clutching {lost}'s {keepsake}. It's at {engraver.name}'s
          shop now."
      - id: old-trick
        at: witness
        to: [next, pupil]
        text: >-
          "In the stories, the last debtor passes the debt to some youngster. That's {pupil.name},
          {day.showdown}, at {gathering.venue}."
      - id: no-thank-you
        at: witness
        to: [mercy]
        text: >-
          "A debt like that can't be forced on you. If everybody says no, good and loud, it takes the one who owed."
      - id: other-callers
        at: witness
        to: [spouse, snoop]
        text: >-
          "{spouse.name} was married to {mate}, so ask there. And a detective, {snoop.name}, came wanting to know if
          such things are real."

      - id: two-funerals
        at: aide
        to: [next, hall]
        text: >-
          "{pupil.name} gets the award on {day.showdown}, at {hall}. So why did I book {pupil.him} a cemetery plot?
          {leader} canceled {leader.his} own."
      - id: plan-b
        at: aide
        to: [secret]
        text: >-
          "There's a runner-up. {kin.name}, who never applied. {leader} said, 'Not two from one family, unless I
          have to.'"
      - id: invoices
        at: aide
        to: [snoop, spouse]
        text: >-
          "We paid {snoop.name} to watch {mate} for one night. And I ordered {spouse.name}'s sympathy flowers
          the day before."
      - id: insured
        at: aide
        to: [key, engraver]
        check: research easy
        text: >-
          The foundation has insured one {keepsake} for a million dollars, while at {engraver.name}'s shop. It is listed
          as "pledge against a loan."

      - id: anniversary
        at: spouse
        to: [past]
        text: >-
          "{mate} never saw a doctor. Said the years were bought and paid for, and {lost.name} was what they paid."
      - id: quarrel
        at: spouse
        to: [secret, aide]
        text: >-
          "{mate} said, just give {kin} the {keepsake}. {leader} said, 'I may, if my first choice turns it down.'
          {aide.name} was there."
      - id: custody
        at: spouse
        to: [key, engraver]
        text: >-
          "They took turns keeping the {keepsake}. The pledge, they called it. This year {leader} wouldn't pass it on,
          and took it to {engraver.name}."
      - id: minivan
        at: spouse
        to: [snoop]
        text: >-
          "{mate} sent me to the movies that night. When I got back, {snoop.name}'s minivan was leaving across
          our lawn."

      - id: background-checks
        at: snoop
        to: [secret]
        text: >-
          "{leader} had me check two people. Who'd miss them, and would they say yes. The student came first. {kin.name}
          is the backup."
      - id: report
        at: snoop
        to: [next, pupil]
        weight: 3
        text: >-
          "I phoned to say it came. {leader} said, 'Then it has to be {pupil.name},' and confirmed the award for
          {day.showdown} at {gathering.venue}."
      - id: tail
        at: snoop
        to: [site, aide]
        check: talk easy
        text: >-
          "It left {incident.residue} behind, and I traced that to {site}. {aide.name} signed for my report, and hasn't
          looked well since."

      - id: running-order
        at: hall
        to: [next, pupil]
        text: >-
          {day.showdown}'s running order ends, "{hour}, {pupil.name} accepts. {leader} steps well back." An ambulance is
          booked, with no rush.
      - id: third-cross
        at: hall
        to: [secret]
        text: >-
          A third cross of tape, by the front row, is marked "{kin.name}, if {pupil} says no."
      - id: sign-in
        at: hall
        to: [aide, spouse]
        weight: 3
        text: >-
          A memo from {aide.name} says that everyone must sign in, "as witnesses." {spouse.name} has sent back a ticket,
          marked "I know what you three did."

beat:
  - id: due-practice
    suits: {plot: [due]}
    day: opening
    time: night
    text: >-
      {leader} has {pupil} practice saying "I do" until it sounds natural.
    stuck:
      text: >-
        {pupil.name} begs them to protect {leader}. "I've got nobody else."
      to: pupil
  - id: due-window-shopping
    suits: {plot: [due]}
    day: opening
    time: night
    text: >-
      {it} peers into the trophy shop, checking on its pledge.
    stuck:
      text: The engraver, {engraver}, heard a prowler, and offers them $50 for an escort home.
      to: engraver
  - id: due-cocoa
    suits: {plot: [due]}
    day: opening
    time: night
    text: >-
      {kin} shouts outside {leader}'s house until deputies come. {leader} sends out cocoa.
    stuck:
      text: >-
        {kin} flags them down. "{third} left me a voicemail."
      to: kin
  - id: due-something-to-bury
    suits: {plot: [due]}
    day: eve
    time: noon
    text: >-
      {leader} promises {kin} something of {lost}'s to bury, if {kin.he} comes to the award.
    stuck:
      text: >-
        {kin} shows them the invitation. "Years of nothing, and now the front row. Why?"
      to: kin
  - id: due-paperwork
    suits: {plot: [due]}
    day: eve
    time: noon
    text: >-
      {leader} has {pupil} sign an organ donor card, then sends {kin} a ticket to the award.
    stuck:
      text: >-
        {pupil} asks them, "Do most awards need to know your next of kin?"
      to: pupil
  - id: due-picket
    suits: {plot: [due]}
    day: eve
    time: noon
    text: >-
      {kin} pickets the foundation. {leader} comes out, hugs {kin.him} before a crowd, and offers a seat at the award.
    stuck:
      text: >-
        {leader} offers them $200 to make sure that {kin} attends.
      to: leader
