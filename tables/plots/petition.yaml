format: 1

# A fraud on the creature. The idea: a petition with its top folded under is a contract, and the kindest signed first.
plot:
  - id: petition
    name: A petition with a fold in it
    tags: [deaths, crowd]
    suits: {threat: [dealer], weakness: [anchor], incident: [ordeal]}
    years_ago: [9, 17]
    days: {deal: -22, first: -13, second: -5, latest: -1, showdown: 1, last: 2, home: 3}
    figure: "{threat.guise}"
    words:
      in_turn:
        - I have never known such a generous town.
        - Nobody was asked twice. Imagine that.
        - It is a privilege to call on such people.
        - They all get nervous at the end.
    oddity: >-
      {leader.name}, who survived {incident.name}, has started slapping pens out of people's hands
    tagline: The three kindest people in town are dead. Could you spare a moment to sign something?
    sought: finding the contract behind the deaths, and its pledge

    roles:
      lost:
        age_then: [27, 38]
        job: "{incident.jobs.lost}"
        suits: {manner: [brave, stoic, frank]}
        line: >-
          Went with the creature in {year}, to save the other three. Still looks {lost.age_then}, and thinks that one
          night has passed. Always {incident.habit}. Told of the twelve lives: "Then I don't want it." The bargain
          ignores that.
      kin:
        older_than: {lost: [-3, 4]}
        family: lost
        partner: lost
        part: culprit
        build: ordinary
        good_at: [talk]
        suits: {manner: [determined, quiet, driven]}
        line: >-
          {lost}'s {kin.husband}, who keeps the sheet folded. After so many petitions, the town pities {kin.him}, and
          hides from the clipboard. Cornered: "If I stop now, {line1} died for nothing."
      line4:
        age: [37, 62]
        part: next
        build: ordinary
        suits: {manner: [brave, frank, instinctive]}
        line: Signed fourth. Has driven {kin} to every county hearing for {years|words} years.
      leader:
        age_then: [34, 48]
        build: tough
        job: former {incident.jobs.leader}
        suits: {manner: [aggressive, hard-headed, loner]}
        line: A survivor, who has refused the creature twice. Every warning that {leader.he} gives sounds like a threat.
      mate:
        age_then: [28, 42]
        suits: {manner: [cynical, vigilant, stoic]}
        line: >-
          A survivor, who follows {kin} from door to door. Says, "We told it no. Don't you sign anything."
      third:
        age_then: [21, 28]
        suits: {manner: [quiet, cowardly, instinctive]}
        line: >-
          The youngest survivor, found {third.where}. Says, "It offered us that sheet first. I held the pen a whole
          minute before I said no."
      witness:
        age_then: [53, 61]
        job: retired {incident.jobs.witness}
        suits: {manner: [wise, stoic, frank]}
        line: >-
          Led the rescue in {year}, and signed fifth. Is at home, oiling old gear. Says, "I'm the one who called off the
          search. Of course I signed."
      line1:
        age: [68, 82]
        dead: yes
        job: retired crossing guard
        line: Signed first, and asked {kin} in for soup.
      line2:
        age: [34, 60]
        dead: yes
        job: dial-a-ride driver
        line: Signed second. Never charged anyone who was crying.
      line3:
        age: [40, 66]
        dead: yes
        job: piano tuner
        line: Signed third. Once gave a kidney to a customer.
      examiner:
        age: [34, 62]
        called: last
        job: medical examiner
        suits: {manner: [frank, cynical, vigilant]}
        line: Pretended not to be home when {kin} knocked, and feels bad about it.
      sheriff:
        age: [42, 60]
        called: last
        build: armed
        good_at: [search, talk]
        job: sheriff
        suits: {manner: [hard-headed, aggressive, stoic]}
        line: >-
          Signed ninth, to get {kin} off the porch. Says, "Three people don't want that place searched. Ask
          yourself why."

    scenes:
      - id: scene3
        draw: place
        suits: {place: [home]}
        victim: line3
        carries: [scene]
        start: yes
      - id: scene2
        draw: place
        suits: {place: [home, outbuilding]}
        victim: line2
        carries: [scene]
        start: yes
        length: standard
        absent: Grateful passengers have scrubbed it and filled it with flowers. Nobody has touched {scene3} yet.
      - id: morgue
        draw: morgue
        host: examiner
        victim: line3
        carries: [body]
        start: yes
        about: "{examiner.he} liked all three. They died the same way, each with a numbered thumb."
      - id: clerk
        word: counter
        name: the county clerk's office
        look: Past a metal detector are chained pens, and a vault of old newspapers.
        access: Open even on weekends. Mrs. Tibbets, the clerk, has received no new petition.
        carries: [archive]
      - id: site
        like: incident.site
        about: "From {year}: {incident.relic}"
        carries: [haunt]
      - id: kin
        carries: [notes]
        notes:
          in_turn:
            - A page hidden in {kin}'s coat
            - A slip in {kin}'s library book
        about: >-
          Going door to door with a clipboard that opens like a box. {kin} wants {lost} home, mourns the dead, and lets
          the survivors take the blame.
      - id: leader
        carries: [eyewitness]
        victim: line3
        about: >-
          A survivor, scrubbing MURDERER off {leader.his} truck. {leader.he} came to warn {line3} in person, too late.
          {leader.he}
          talks to whoever doesn't laugh.
      - id: line4
        about: >-
          Found {line4.where}. {line4.he} wants {kin} happy, and believes no ill of {kin} without proof.
      - id: house
        length: standard
        spare: yes
        word: bungalow
        name: the {kin.last} bungalow
        look: >-
          The porch light has burned since {year}. Under a WELCOME HOME banner are an ironing board and a table laid for
          two.
        access: "{kin} is out until dark. The door stays unlocked, for {lost}."
        absent: The door is unlocked, the table is laid for two, and {kin} is out collecting signatures.
      - id: witness
        length: standard
        spare: yes
        carries: [elder]
        about: >-
          Oiling old rescue gear. {witness.he} signed fifth, is only now growing suspicious, and swaps old stories for
          help with the ropes.
      - id: mate
        length: long
        carries: [eyewitness]
        victim: line2
        about: >-
          Parked half a block behind {kin}, with binoculars. {mate.he} saw {plot.figure} leave on the night {line2}
          died. {mate.he} wants to be believed for once, and denies following anyone. {mate.he} opens up if shown a
          numbered thumb, or told of one.
      - id: third
        length: long
        carries: [notes]
        notes:
          in_turn:
            - A soft old card in {third}'s wallet
            - A laminated page in {third}'s pocket
        about: >-
          Found {third.where}. {third.he} wants to deserve having lived, and at first lies that {incident.parting}.
          Asked why {lost} really went, {third} tells the rest.
      - id: printer
        length: long
        spare: yes
        word: printshop
        name: the Quick Print shop
        look: One wall is a history of the same MISSING poster, in every paper stock. The face has never been updated.
        access: >-
          The owner prints {kin}'s posters free, and lately folded an old sheet for {kin.him} without reading it. The
          alley door stays open.
        absent: The owner has printed {kin}'s posters since {year}. The latest order was a WELCOME HOME banner.
      - id: hall
        length: long
        spare: yes
        word: venue
        name: "{gathering.venue}"
        look: A card table stands just inside the door, with a photograph of {lost}, a jar of pens and a volunteer list.
        access: Three volunteers short, the committee will take anyone. The key is under the mat.
        absent: The committee is three volunteers short. {line4.name} has their shifts on {day.showdown} night.

    truth: >-
      In {year}, {incident.ordeal} {lost.name} bought the others' rescue by going with {threat.kind}. It keeps
      {lost.him} unaged, and will trade {lost.him} for twelve lives, freely signed away.


      Survivors {leader.name}, {mate.name} and {third.name} refused this second contract. {lost}'s {kin.husband}
      {kin.name} folded its terms under, and calls it a petition to reopen the search. Nine have signed, and three are
      dead. {line4.name} is next. The creature thinks that they volunteered. The contract's pledge, {lost}'s {keepsake},
      is inside {kin}'s clipboard. {weakness.deed} saves the signers, but strands {lost}. Proving the fraud frees
      everyone, but dooms {kin}.
    rules: >-
      It collects signers in order, anywhere, at {hour}. The wait halves: eight nights, four, two, one, and then the
      rest by dawn. Each signer's thumb bears their line number. It fights whoever interferes.

    revelations:
      next:
        name: "{line4} is next"
        text: The signers die in order. {line4} is next, on {day.showdown} night at {gathering.venue}.
      key:
        name: the pledge
        text: The petition is a contract. Its pledge is the {keepsake} in {kin}'s clipboard.
      past:
        name: "{lost} volunteered"
        text: The survivors refused the creature. {lost} went willingly, to save them.
      secret:
        name: it has been cheated
        text: The creature believes that every signer read the terms.
      mercy:
        name: the debt can be shared
        text: Forty willing people can pay for one life, with a year each.

    timeline:
      - day: deal
        text: Denied another search, {kin} visits {site} alone, and is offered the sheet.
      - day: first
        text: "{it} kills {line1.name}, who signed first."
      - day: second
        text: It kills {line2.name}. {kin} keeps collecting names.
      - day: latest
        text: It kills {line3.name}. {leader} is seen outside.

    opening: >-
      Last night {line3.name}, a {line3.job}, was found {scene3.found}, {threat.corpse}. {line2.name} died that way four
      nights earlier, and {line1.name} eight nights before that. All were famously kind. The bodies are at {morgue}.
    news:
      title: Third good neighbor found dead
      text: >-
        {line3.name}, {line3.age}, was found dead {scene3.found} late {day.latest}. The death follows those of
        {line1.name}, {line1.age}, on {day.first.date} and {line2.name}, {line2.age}, on {day.second.date}. Sheriff
        {sheriff.name} would not discuss suspects. "We asked who would want to hurt them, and people just cried." All
        three remain at {morgue}. Meals on Wheels, the blood drive and the crisis line urgently need volunteers.
    wrong_answer: >-
      The survivors seem to be killing to prevent a search. Really they are warning people.
    refuted_by: key

    countdown:
      - day: opening
        time: noon
        text: >-
          {kin} stops the hunters. "It's to reopen the search for my {lost.husband}. I only need three more. Would
          you sign?"
        stuck:
          text: "{leader} knocks the pen into the gutter, and stalks off."
          to: leader
      - day: showdown
        time: morning
        text: The survivors try to force {line4} into a car. Neighbors intervene.
        stuck:
          text: >-
            {line4} phones. "They say I die tonight, while I'm helping at {gathering.venue}."
          to: next
      - day: showdown
        time: "{hour}"
        text: At {gathering}, {it} {threat.kills} {line4}. {kin} gets the last three names.
        victim: line4
        instead: >-
          {it} goes to wherever {line4} is, and {kin} follows with the clipboard. Kept off until dawn, it takes {line4}
          the next night, with the rest.
      - day: last
        time: "{hour}"
        text: It takes line five, {witness.name}. Lines six to twelve die by dawn.
      - day: home
        text: "{lost} walks home, past the hearses."

    answers:
      happened: "It killed the first three signers."
      went: "Back to {site}, where it keeps {lost}."
      wants: "Twelve lives, freely given."
      hidden: "The top of the petition."

    if_they:
      sign: >-
        They get a numbered thumb, and die on {day.last} night. Crossing out does nothing.
      grab the clipboard: >-
        {kin} screams for help. They get the terms and the pledge. Burning the sheet voids nothing.
      strike early: >-
        Voiding needs {it} present. Called after dark at {site}, it comes.
      tell it the truth: >-
        It demands proof. It has never seen the sheet folded.
      move {line4}: The creature follows.
      look for {lost}: Only the creature can lead {lost.him} out.
      sweep for EMF: "{threat.emf}, near the clipboard."
      search the web: The petition is not online.
      hold a séance: "{lost} is not among the dead."
      call the police: Sheriff {sheriff}, who signed ninth, suspects {leader}.

    rulings:
      The clerk's files: >-
        Mrs. Tibbets has a real petition from {kin} for every year, each denied. The public story is that {lost} went
        missing before the rescue came. The survivors' own statements are sealed, and Mrs. Tibbets will not discuss
        them. Before each death the creature leaves a card in her tray, with the name, night and place, "for your
        records." She has told the sheriff, who calls it a sick joke.
      The two bargains: >-
        In {year} the creature offered to save three if it could keep one. All refused, and then {lost} accepted in
        secret. Years later it offered the survivors the sheet, to buy {lost} back, and they refused that too.
      The clipboard: >-
        It holds the pledge that came with the sheet: {lost}'s {keepsake.full}, {keepsake.mark}. {kin} snatches the
        clipboard back from anyone who lifts the fold. Keeping hold of it takes an average force check. A pledge that is
        merely smashed or thrown away is soon back in the clipboard, whole.
      The first death: >-
        {line1} died alone in the kitchen, at {hour}. The house has since been emptied, and holds no clue. A neighbor
        remembers {kin} staying for soup, and {leader} pounding on the door a week later.
      The other signers: >-
        Signers blame their thumbs on {kin}'s leaky pen. Sheriff {sheriff} has not read the autopsies, and takes the 9
        for a smudge. Anyone who signed without seeing the terms will swear to being tricked, once shown the top of the
        real sheet. The town knows only that the survivors are against the petition. Blank lines do not delay the
        creature, which keeps {lost} until it has all twelve.
      The courtesy call: >-
        The creature has thanked the first four signers in person. {line4} took it for a crank, and is left alone until
        {day.showdown} night.
      The omen: >-
        Whatever happens to the room as the creature enters is a glimpse of {year}. It lasts a few seconds, harms
        nobody, and is over when turn 1 begins.
      The room: >-
        {kin}'s table is by the door, one turn's run from {line4}, and the other signers are in the crowd. {kin} keeps
        the sheet turned away from the creature, and from turn 2 gets one new name a turn, until stopped or the sheet is
        full. {lost} stands where the creature came in, only half here: hands pass through {lost.him}. Sheriff {sheriff}
        tackles whoever draws a weapon.
      Proving the fraud: >-
        It takes a turn, the folded sheet, a signer's oath and an average talk check, which can be tried again. If the
        sheet is burned or pressed flat, three signers must swear. Convinced, the creature releases {line4}, waits three
        turns for any offer, and then attacks {kin}.
      The confession: >-
        Told of the deaths, {lost} asks, "{kin.first}, what did you do?" and {kin} tells the whole room on the next
        turn: "It isn't a petition. It's twelve lives for {lost.first}'s, and I folded that part under. I went to the
        kindest first, because they wouldn't ask." A hard talk check gets the same confession. Either way, a signer must
        still swear to the fraud.
      Forty years: >-
        Nobody will give a year for {kin} until {kin.he} confesses. Then forty people raise a hand, which takes one
        turn, and each will die a year sooner. The creature accepts this for one life only, and {leader} shouts the idea
        from the doorway if nobody else has it. Spent on a signer, the years only move the creature on to the next line.
      An early showdown: >-
        At {site}, the creature produces {lost}, and {kin} arrives a turn later. It attacks no signer ahead of time, and
        there is no crowd, so the hunters must have a signer on hand to swear. If the fraud is proved, it allows until
        {hour} on {day.showdown} for {kin} to confess, and find forty people.

    showdown:
      where: "{gathering.venue}"
      day: showdown
      time: "{hour}"
      look: >-
        {line4} is serving coffee, and {kin} is offering the pen. {gathering.omen} {threat.entrance}
      crowd: "{gathering.crowd}"
      features: "{gathering.features}"
      turns:
        - '{it} thanks {line4}. "You read my terms, and still you signed." It puts any denial down to nerves.'
        - "{line4} {threat.onset}. Killing takes three undisturbed turns."
        - "If attacked: {threat.tactic}"
      surprise: >-
        It has brought {lost}, not a day older. {kin} cries, "A few more names!" and people rush to sign.
      choice: >-
        Void the contract, and nothing can lead {lost} home. Or show {it} the fold while a signer swears to being
        tricked: it frees everyone, and kills {kin}. Or, if {kin} also confesses, forty neighbors give a year each to
        save {kin}. {line4} goes first: "You could have asked."
      stage:
        text: Wrest the clipboard from {kin}.
        check: force average
        miss: A bystander signs.

    aftermath:
      Voided: "{lost} fades in mid-sentence. {kin} turns off the porch light."
      Fraud proved: "{kin} dies. {lost} goes home alone, to a table laid for two."
      Debt shared: >-
        Forty people find a gray hair. {kin} surrenders to the sheriff. {lost}, freed, may visit the prison someday.
      Failed: "{lost} finds the sheet, unfolds it, and walks back to {site}."
      Loose end: "{incident.loose_end}"

chain:
  - id: petition-trail
    suits: {plot: [petition]}
    clues:
      - id: voice-message
        at: scene3
        to: [line4, secret]
        must: yes
        scare: creep easy
        text: >-
          The night before dying, {line3} began a voice message to {line4.name}. A visitor interrupts, grateful for a
          signature.
        handout:
          title: The voice message
          text: >-
            {line3.first|upper}: {line4.first}, it's me. Did you ever get that ink off? Mine won't... hang on, that's
            the door.


            VISITOR: You signed the sheet?


            {line3.first|upper}: Well, yes. I was glad to.


            VISITOR: You read every word, and were glad to. You are the third. I am very moved.


            {line3.first|upper}: Every word? There was only the one sentence.


            VISITOR: The other two said that. It's just nerves. Until tomorrow, then. One life, as agreed.
      - id: warning
        at: scene3
        to: [leader]
        must: yes
        misleads: The survivors are killing the signers.
        text: >-
          {here.surface}, a letter from {leader.name}: "You should never have signed. You'll go like the other two."
      - id: thank-you
        at: scene3
        to: [kin]
        text: >-
          A card has come with a very expensive ham. "Thank you for signing my petition. Please don't save this for
          later. {kin.name}."
      - id: errands
        at: scene3
        to: [clerk]
        text: >-
          {line3}'s last list: "Blood drive. Tune the school piano. Ask {clerk} why there's no record of our petition."
      - id: work-gloves
        at: scene3
        to: [site]
        text: >-
          New work gloves and a flashlight wait in a bag, labeled "For when they let us search {site}."
      - id: callers-prints
        at: scene3
        to: [site, leader]
        check: track easy
        text: >-
          Two visitors came. One tracked in {incident.residue}, as found at {site}. The other stayed outside, and
          dropped a glove marked {leader.name}.
      - id: phone-tree
        at: scene3
        to: [witness, house]
        check: search easy
        text: >-
          {here.hiding} is a search party roster, headed by {witness.name}. "Meet at {house}" is crossed out. "{kin}
          doesn't want anyone inside."

      - id: thumbs
        at: morgue
        to: [line4]
        scare: riddle easy
        weight: 3
        text: >-
          Each right thumb has a small number inked under the skin: 1, 2, 3. "{line4.name} brought flowers today, and
          has a 4."
      - id: stickers
        at: morgue
        to: [kin, clerk]
        text: >-
          All three owned a sticker: I SIGNED FOR {lost.first|upper}. "That's {kin.name}'s petition. It should be on
          file at {clerk}."
      - id: same-dirt
        at: morgue
        to: [site]
        text: >-
          "Each had {incident.residue} on the right palm, as if from a handshake. That comes from {site}."
      - id: eleven-more
        at: morgue
        to: [leader]
        misleads: "{leader} is keeping score."
        weight: 3
        text: >-
          "After the first one, {leader.name} phoned and said, 'That's one out of twelve.' Then hung up."
      - id: mourner
        at: morgue
        to: [kin, house]
        check: talk easy
        text: >-
          "{kin.name} offered to pay for the funerals. Started borrowing against {house} before anyone had even died."
      - id: ink-report
        at: morgue
        to: [site, witness]
        check: medicine average
        miss: The lab phones the result on {day.showdown} morning.
        text: >-
          The ink in the thumbs is still wet. It matches a sample that {witness.name} brought back from {site}
          in {year}.
        handout:
          title: Autopsy addendum
          text: >-
            Re: {line3.name}, {line3.age}. Time of death {hour}, as in the two prior cases.


            Numeral 3, 4 mm high, in the pad of the right thumb. No puncture. Pigment lies beneath intact skin and has
            not dried. Excised twice; back within the hour.


            One match on file: fluid collected at {site}, {year}, by {witness.name}. Never identified.


            Left kidney absent (donated). Heart unremarkable, which I dispute. {examiner.initials}

      - id: fare-book
        at: scene2
        to: [site, kin]
        text: >-
          {line2}'s fare book, {day.deal.date}, near midnight: "{kin.name}, on foot, coming from {site}. Laughing and
          crying. No charge."
      - id: three-callers
        at: scene2
        to: [leader, mate]
        misleads: The survivors threatened {line2}.
        text: >-
          A complaint form, half filled in: "{leader.name} and {mate.name} say I'll die for signing. I don't want them
          in trouble, just looked at."
      - id: pie-tin
        at: scene2
        to: [line4]
        weight: 3
        text: >-
          A pie tin has a note taped on: "We signed the same afternoon, so we're search buddies! {line4.name}."
      - id: five-hundred
        at: scene2
        to: [clerk]
        text: >-
          {here.surface}, a county petition form has room for 500 names. {line2} has penciled, "Why did ours have 12?
          Ask {clerk}."
      - id: delivery
        at: scene2
        to: [house, printer]
        check: research easy
        text: >-
          {line2}'s datebook lists one last favor: "Pick up banner at {printer}, take to {house}. Promised not to peek."
      - id: dont-mind
        at: scene2
        to: [witness, third]
        text: >-
          A note from {witness.name}: "Glad you signed. Don't mind {third.name}. The survivors have never wanted us back
          in there."

      - id: never-filed
        at: clerk
        to: [kin, leader]
        weight: 3
        text: >-
          "{kin.name} filed every year since {lost} was lost, and survivor {leader.name} objected every time. This new
          petition was never filed."
      - id: early-notice
        at: clerk
        to: [next, line4]
        text: >-
          "Death notices keep turning up in my tray, a few days early. Three came true. This one says {line4.name},
          {day.showdown} night, at {gathering.venue}."
      - id: detector
        at: clerk
        to: [key, kin]
        text: >-
          "{kin.name} came in for pens, and security opened that clipboard. Inside was {lost}'s {keepsake}, tagged
          'Pledge of the above contract.' Some petition."
      - id: old-story
        at: clerk
        to: [site, witness]
        text: >-
          From {year}: "{incident.report}" Rescuer {witness.name} could not explain the survivors at {site}:
          {incident.miracle}.
      - id: sealed-statements
        at: clerk
        to: [past]
        check: research average
        text: >-
          The survivors' sealed statements lie misfiled. "Something offered to save three for one. We all refused. Then
          {lost} took the offer without telling us."
      - id: forty-names
        at: clerk
        to: [mercy]
        text: >-
          A deed from 1887 is made out to "the Stranger." Forty neighbors give one year each, "in place of the life owed
          by Widow Amsel." She lived.
      - id: voter-roll
        at: clerk
        to: [house, line4]
        text: >-
          "{line4.name} drove {kin} here to put {lost} back on the voter roll. Resident at {house} as of {day.home}, if
          you please."

      - id: twelve-places
        at: site
        to: [next, line4]
        scare: riddle average
        text: >-
          Twelve stones stand in a row, three with flowers. The fourth is labeled "{line4.name}, {day.showdown} night,
          {gathering.venue}. With admiration."
      - id: counterfoil
        at: site
        to: [key, kin]
        text: >-
          {site.spot} is a stub: "To {kin.name}, one contract, twelve lines. Also its pledge, one {keepsake}, to be
          carried with it."
      - id: still-warm
        at: site
        to: [past]
        text: >-
          In {site.inner}, a blanket is still warm. Scratched nearby: "The others refused its bargain. I took it, to get
          them out. {lost.first}."
      - id: keep-out
        at: site
        to: [leader]
        misleads: The survivors are hiding a body.
        weight: 8
        text: >-
          A new sign says NOTHING HERE TO FIND, and is signed {leader.name}.
      - id: tribute
        at: site
        to: [secret]
        weight: 4
        text: >-
          An old-fashioned hand has chalked three names under the words, "THEY READ MY TERMS AND SIGNED ANYWAY. I was
          wrong about people."
      - id: price-list
        at: site
        to: [mercy]
        check: search average
        text: >-
          A price list is chalked low down: "In place of one life, I accept a year each from forty willing people."
      - id: worn-path
        at: site
        to: [kin, house]
        check: track easy
        text: >-
          One person's tracks come and go, many times. They pass a dropped gas bill, sent to {kin.name} at {house}.
      - id: denied
        at: site
        to: [clerk, line4]
        check: force average
        text: >-
          You haul out a box that somebody has kicked into a hole. It holds years of petitions, stamped DENIED by
          {clerk}. {line4.name} witnessed every one.
      - id: rope-bag
        at: site
        to: [witness, clerk]
        text: >-
          Fresh rescue gear is stacked ready, tagged "{witness.name}. Do not move. Waiting to hear from {clerk}."

      - id: the-sheet
        at: kin
        to: [line4]
        must: yes
        text: >-
          The petition's top third is folded under. The first three names are the dead. The fourth is {line4.name}.
        handout:
          title: The petition
          text: >-
            WE, THE UNDERSIGNED, want {lost.name} brought home from {site}, and are willing to bear the cost.


            (1) {line1.name}. Bless you, dear!


            (2) {line2.name}


            (3) {line3.name}. Anything I can do.


            (4) {line4.name}


            (5) {witness.name}


            (6) Pastor D. Obuya


            (7) Bev at the diner


            (8) T. Thorsrud, Scoutmaster


            (9) Sheriff {sheriff.name}


            (10)


            (11)


            (12)
      - id: pocket-diary
        at: kin
        to: [next]
        text: >-
          {kin}'s pocket diary falls open. Each death is marked with a cross. So is {day.showdown} night: "{line4.name},
          {gathering.venue}. Forgive me."
      - id: rattle
        at: kin
        to: [key]
        text: >-
          The clipboard slips open. Inside is {lost}'s {keepsake.full}, tagged "Pledge of the above contract." {kin}
          slams the lid.
      - id: wont-sign
        at: kin
        to: [leader, site]
        misleads: The survivors killed {lost}.
        text: >-
          "Three came out of {site} without {lost}, and not one will sign. Ask {leader.name} what they're afraid
          we'll find."
      - id: every-year
        at: kin
        to: [clerk, witness]
        text: >-
          "I asked properly for {years|words} years. It's all at {clerk}. Now even {witness.name}, who led the rescue,
          has signed."
      - id: groceries
        at: kin
        to: [house, printer]
        text: >-
          {kin}'s bag holds new clothes in {lost}'s size, and a bill from {printer}, addressed to {house}. "No, you
          can't visit. It's a mess."
      - id: rehearsal
        at: kin
        to: [secret]
        check: sneak average
        miss: "{kin} notices, and asks that hunter to sign."
        text: >-
          Alone, {kin} practices a lie, bowing to an empty chair. "Yes, every signer read your terms. I'm glad
          you're pleased."
      - id: shadowed
        at: kin
        to: [mate, third]
        text: >-
          "That's {mate.name} in the parked car. Follows me everywhere. And {third.name} was sick in the hedge, just
          from seeing my clipboard."

      - id: the-terms
        at: leader
        to: [key]
        must: yes
        text: >-
          "That petition's a contract. We turned it down once, and I copied the top. I've seen its pledge, {lost}'s
          {keepsake}, in {kin}'s clipboard."
        handout:
          title: The top of the sheet
          text: >-
            I hold {lost.name}, living and no older, and will give {lost.him} up for twelve lives.


            Each shall be signed away freely, by one who has read this. I shall collect in order, and halve the wait
            each time.


            The {keepsake} is the pledge. It can be undone, by one method that I do not advertise, and then the contract
            is void. But nobody else knows the way to {lost.first}.


            If any name is got by a trick, {lost.first} and the signers go free, and I take the trickster's
            life instead.


            (My copy. On {kin}'s sheet, all of this is folded out of sight. {leader.initials})
      - id: arithmetic
        at: leader
        to: [next, line4]
        text: >-
          "It goes down the sheet, and halves the wait. Eight nights, four, two. That's {line4.name}, {day.showdown}
          night, while working at {gathering.venue}."
      - id: we-said-no
        at: leader
        to: [past]
        text: >-
          "In {year} it offered to save three if it could keep one. We all said no. Then {lost} went and said yes,
          for us."
      - id: installments
        at: leader
        to: [mercy]
        check: talk average
        miss: "{leader} shouts it during the showdown."
        text: >-
          "It takes small change, you know. A year each from forty people pays for one life. But they have to be told
          the truth."
      - id: go-and-look
        at: leader
        to: [site, kin]
        text: >-
          "We fought that search so nobody would meet what's at {site}. Then {kin.name} went in alone."
      - id: on-record
        at: leader
        to: [clerk, witness]
        text: >-
          "We told the truth once. It's sealed up at {clerk}. {witness.name} heard it too, and called it shock."
      - id: other-two
        at: leader
        to: [mate, third]
        text: >-
          "Don't take my word. {mate.name} and {third.name} came out with me in {year}. Ask them."
      - id: lights-on
        at: leader
        to: [house]
        text: >-
          "Look inside {house}. That's not somebody hoping for a search. That's somebody with a delivery date."

      - id: extra-shift
        at: line4
        to: [next]
        text: >-
          {line4} shows a 4 on one thumb, and laughs. "{leader} says we signers die in order, and I'm {day.showdown}. I
          can't. I'm helping at {gathering.venue} that night."
      - id: spare-pen
        at: line4
        to: [key, kin]
        text: >-
          "I opened {kin.name}'s clipboard for a pen, and there was {lost}'s {keepsake}. The tag called it the pledge
          for a contract. Funny word for a petition."
      - id: admirer
        at: line4
        to: [secret]
        scare: creep average
        text: >-
          "Somebody stopped me after dark, to say how brave I was to sign, having read the terms. It seemed so sincere.
          What terms?"
      - id: a-year
        at: line4
        to: [mercy]
        text: >-
          "A stranger told me forty people can pay off one life, at a year apiece, only nobody ever asks. I'd give a
          year. Wouldn't you?"
      - id: drove-out
        at: line4
        to: [site, clerk]
        text: >-
          "Three weeks ago {kin} was turned down again at {clerk}, went out to {site}, and came back cheerful."
      - id: on-the-lawn
        at: line4
        to: [leader]
        misleads: "{leader} is stalking the next victim."
        weight: 4
        text: >-
          "{leader.name} was outside my place at dawn, with a crowbar. I took out some coffee. It seemed rude not to."
      - id: not-asked-in
        at: line4
        to: [house, witness]
        text: >-
          "{witness.name} signed right after me, and we both noticed. {kin} won't let anyone into {house} anymore."
      - id: booked-table
        at: line4
        to: [hall, printer]
        text: >-
          "{kin} has set up a signing table at {hall}. And I got shouted at for
          offering to run the petition over to {printer}."

      - id: big-heart
        at: house
        to: [next]
        text: >-
          The calendar has the three deaths, numbered. {day.showdown} night says "4, {line4.name}, {gathering.venue}."
          {day.home} is one big heart.
      - id: ironing
        at: house
        to: [secret]
        text: >-
          On the ironing board is a card, in an old-fashioned hand. "You tell me that every signer read my terms. I
          gladly take your word."
      - id: cut-foam
        at: house
        to: [key]
        check: search easy
        text: >-
          The carton for a box clipboard holds a yellowed wrapper: "One {keepsake}, in pledge. Keep with the contract
          until twelve have signed."
      - id: letter-home
        at: house
        to: [past]
        text: >-
          On the pillow is a letter in {lost}'s writing, dated {year}. The ink is fresh. It says that {lost} chose to
          stay behind.
        handout:
          title: The letter on the pillow
          text: >-
            Dear {kin.first},


            It says that it will carry one letter. I'm not hurt. It offered to get three of us out if one stayed, and
            the others told it where to go. So I went and found it myself. Don't you be hard on them.


            It has only been a few hours since I left them, and I miss you already. Don't do anything silly.


            Love, {lost.first}
      - id: street-map
        at: house
        to: [line4, witness]
        text: >-
          A street map ranks the town by who has been kindest. After the three dead come {line4.name}
          and {witness.name}.
      - id: returned-mail
        at: house
        to: [leader, site]
        text: >-
          A postcard from {leader.name}: "I know what you met at {site}. We told it no. So can you."

      - id: fifth
        at: witness
        to: [next, line4]
        text: >-
          "I'm line five, and I can count. Eight nights, then four. So it's {line4.name}, {day.showdown} night, who'll
          be working at {gathering.venue}."
      - id: heft
        at: witness
        to: [key, kin]
        text: >-
          "{lost} vanished with that {keepsake}, and I glimpsed it in {kin.name}'s clipboard. That makes it a pledge. I
          think I signed a contract."
      - id: stretcher
        at: witness
        to: [past]
        text: >-
          {incident.testimony} {witness} coils a rope. "Later they said something wanted one of them. They refused, and
          {lost} volunteered."
      - id: passing-the-hat
        at: witness
        to: [mercy]
        text: >-
          "My grandmother's village once owed a life to something that made bargains. They passed the hat. Forty people
          put in a year each, and it went away paid."
      - id: sticklers
        at: witness
        to: [secret]
        check: lore easy
        weight: 3
        text: >-
          "In the old stories, a thing that buys lives won't touch one got by a trick. If that's what this is, it
          believes we all read its terms."
      - id: old-map
        at: witness
        to: [site, leader]
        weight: 3
        text: >-
          "The day I signed, I set out for {site}, to look for {lost}. {leader.name} lay down in front of my truck."
      - id: setting-up
        at: witness
        to: [hall]
        text: >-
          "Somebody's been at {hall} after dark, reading the volunteer list. All three of the dead were on that list."

      - id: door-log
        at: mate
        to: [next, hall]
        text: >-
          {mate}'s notebook logs who signed, in order, and who died. The last entry: "{line4.name}, {day.showdown}
          night. Will be at {hall}."
      - id: binoculars
        at: mate
        to: [key]
        text: >-
          "Between houses, {kin} opens the clipboard and talks to {lost}'s {keepsake}. That's the pledge, for the same
          contract we turned down."
      - id: gloating
        at: mate
        to: [secret]
        text: >-
          "It spoke to me outside {line2}'s. It said, 'You told me nobody would agree to my terms, and look at all these
          names.' It thinks they read the thing."
      - id: four-votes
        at: mate
        to: [past, third]
        check: talk average
        text: >-
          "We talked over its offer, and all four of us said no. Then {lost} went and took it, for us. {third.name}
          was keeping watch."

      - id: on-watch
        at: third
        to: [past]
        text: >-
          "We'd all refused it. Then I saw {lost} go and shake its hand, so we could live. {lost.he} put a finger to
          {lost.his} lips."
      - id: haggled
        at: third
        to: [mercy]
        text: >-
          "I haggled once. In place of a life, it'll take a year each from forty people. I didn't know
          forty people."
      - id: warned-printer
        at: third
        to: [printer, mate]
        text: >-
          "{kin} took that sheet to {printer} first. {mate.name} watched through the window."
      - id: courage
        at: third
        to: [secret]
        check: search easy
        text: >-
          An unstamped card has come for {third}: "Nine people have read the terms that you refused, and signed. I
          thought you should know what courage is."

      - id: job-ticket
        at: printer
        to: [key]
        text: >-
          A job ticket shows that {kin} had an old contract folded, and bought a clipboard to hold its pledge,
          a {keepsake}.
        handout:
          title: Quick Print job ticket
          text: >-
            Customer: {kin.name}


            Fold 1 old contract, top third under. Customer's own. DO NOT READ. No charge.


            1 steel box clipboard, $24.00. Must be deep enough for 1 {keepsake} ("the pledge").


            12 stickers, I SIGNED FOR {lost.first|upper}. Told customer the minimum is 500. Customer says 12 is plenty.


            1 banner, WELCOME HOME, $38.00. Hang in there, hon.
      - id: memorial-cards
        at: printer
        to: [next, hall]
        check: tech easy
        text: >-
          {kin}'s print queue holds four memorial cards. The last is for {line4.name}, "taken from us at {hall}," and is
          dated {day.showdown} night.
      - id: bribe
        at: printer
        to: [mate, house]
        text: >-
          "{mate.name} offered me $100 for a look at {kin}'s order. Too late. The order had gone to {house}."

      - id: duty-roster
        at: hall
        to: [next]
        text: >-
          On {day.showdown} night's volunteer list, the three dead are struck out. Beside {line4.name}, a strange hand
          has written, "Until {hour} only."
      - id: early-wreath
        at: hall
        to: [secret]
        text: >-
          An unsigned wreath has come early. Its ribbon says, "For the nine who read my contract, and signed it anyway."
      - id: banned
        at: hall
        to: [mate, third]
        text: >-
          A notice bars {mate.name} and {third.name} from the building, "after the incident with the petition table."

beat:
  - id: petition-lunch
    suits: {plot: [petition]}
    day: opening
    time: noon
    text: >-
      {kin} pays for the hunters' lunch, then shyly offers a pen. "It's to find my {lost.husband}. Only if you want."
    stuck:
      text: The waitress says that poor {line4.name} signed too, and can't get the ink off.
      to: line4
  - id: petition-dropped-posters
    suits: {plot: [petition]}
    day: opening
    time: noon
    text: >-
      {kin} drops a stack of MISSING posters at the hunters' feet, and asks whoever helps to sign the petition.
    stuck:
      text: The posters say, "Last seen at {site}."
      to: site
  - id: petition-forty-doors
    suits: {plot: [petition]}
    day: opening
    time: noon
    text: >-
      The hunters see a door slammed on {kin}, who turns to them. "It's only to reopen a search. Would you sign?"
    stuck:
      text: A passerby says that {clerk} has no record of this petition.
      to: clerk
  - id: petition-brick
    suits: {plot: [petition]}
    day: showdown
    time: morning
    text: A crowd breaks {leader}'s windows. {kin} begs them to stop, but does not say why.
    stuck:
      text: >-
        {leader}, bleeding, shouts to the hunters, "{line4.name}! Tonight, at {gathering.venue}!"
      to: next
  - id: petition-best-day
    suits: {plot: [petition]}
    day: showdown
    time: morning
    text: "{kin} takes {line4} out for the best breakfast in the county, and cannot eat."
    stuck:
      text: >-
        {line4} phones them. "Why did {kin} just ask what hymns I like?"
      to: line4
  - id: petition-radio-plea
    suits: {plot: [petition]}
    day: showdown
    time: morning
    text: Survivor {third.name} reads the real terms on a call-in show, and is cut off as a crank.
    stuck:
      text: >-
        The last words on the air are, "Ask {leader.name}."
      to: leader
