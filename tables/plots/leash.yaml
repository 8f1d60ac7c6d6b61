format: 1

# The dead used as a weapon. The idea: it asks "Who was it?", and the one person who knows keeps naming somebody else.
# The killings fall four nights apart, so `first`, `second`, `showdown` and `last` must too.
plot:
  - id: leash
    name: The dead used as a weapon
    tags: [deaths, dead-return]
    suits: {threat: [returned], weakness: [anchor], incident: [wrong]}
    years_ago: [14, 24]
    creature_is: lost
    days: {suit: -20, first: -6, proof: -4, second: -2, eve: 1, showdown: 2, after: 3, last: 6}
    figure: "{incident.figure}"
    words:
      in_turn:
        - Was it you?
        - "{incident.words}"
        - Then who was it?
        - I only want the name.
        - That wasn't the one.
    oddity: "{boss.name} has asked three different churches for a bodyguard"
    tagline: It only wants to know who was to blame. It is asking the wrong person.
    sought: finding who is steering the dead {lost.man}, and how

    roles:
      lost:
        age_then: [31, 34]
        dead: yes
        job: "{incident.jobs.lost}"
        line: Died in {year}, and will blame whomever {lost.he} is told to.
      boss:
        age_then: [38, 50]
        part: culprit
        build: armed
        good_at: [talk, sneak]
        job: landlord
        suits: {manner: [ambitious, cowardly, vigilant]}
        line: >-
          Caused {lost}'s death, as {incident.jobs.boss}. Holds the deed to {site}, and tells {lost} whom to kill.
      kin:
        older_than: {lost: [-24, -22]}
        part: next
        build: ordinary
        good_at: [research]
        pet: {one_of: [Peanut, Tadpole, Pickle, Doodlebug, Noodle]}
        suits: {manner: [determined, brave, hard-headed]}
        line: >-
          {lost}'s {kin.son}, born {kin.first} {lost.last} and nicknamed {kin.pet}. Took a new surname when adopted. Is
          suing over the death, which holds up the sale but not the demolition.
      hand:
        age_then: [24, 38]
        build: tough
        good_at: [force]
        job: former {incident.jobs.hand}
        suits: {manner: [cowardly, quiet, cynical]}
        line: >-
          Carried out the order that killed {lost}, and now runs {boss}'s errands. Drove {boss} to {site} on
          {day.second}, and planted the confession. Saw the killer leave: {incident.figure}.
      surveyor:
        age_then: [20, 27]
        dead: yes
        job: land surveyor
        line: >-
          Found proof of the old crime at {site}. The second victim, and innocent.
      holdout:
        age: [52, 70]
        dead: yes
        job: small-business owner
        line: >-
          Owned the land next to {site}, and would not sell. The first victim, and innocent.
      official:
        age_then: [42, 52]
        job: former {incident.jobs.official}
        suits: {manner: [cynical, vigilant, ambitious]}
        line: >-
          Signed the false report in {year}, and hides from {lost} in the country club bar. If promised protection: "I
          wrote what {boss} told me to. The two who just died had nothing to do with it."
      witness:
        age_then: [20, 30]
        job: former {incident.jobs.witness}
        suits: {manner: [quiet, loner, frank]}
        line: >-
          Saw what happened in {year}, and finally showed {surveyor} where to look. Hides in a cousin's camper. If
          promised secrecy: "It was {boss}'s doing. The proof is still out at {site}, until the wreckers start."
      elder:
        age: [77, 88]
        job: headstone carver
        suits: {manner: [wise, stoic]}
        line: >-
          Cut {lost}'s stone, in a yard by the cemetery. Tells anyone: "The dead don't know who killed them. They have
          to ask, and somebody is answering."
      foster:
        older_than: {lost: [2, 9]}
        family: kin
        job: school secretary
        suits: {manner: [vigilant, stoic, frank]}
        line: >-
          {lost}'s cousin, who adopted {kin}. Works at the grade school. Says: "{lost} would never know that child now.
          Please get {kin.him} to drop the lawsuit."
      buyer:
        age: [34, 55]
        job: developer
        suits: {manner: [ambitious, driven, aggressive]}
        line: >-
          Is paying $2 million for {site}, and has a sales trailer on the road there. Says: "Three people were holding
          up the sale, and now it's only {kin.name}. {boss} tells me not to worry."
      helper:
        age: [19, 24]
        job: part-time cleaner
        suits: {manner: [instinctive, brave, fearless]}
        line: >-
          Worked for {holdout}, and was outside that night. Is job-hunting at the diner. Says: "Something walked out of
          there, asking who else was to blame. {holdout} had just turned {boss} down again."
      examiner:
        age: [34, 62]
        called: last
        job: medical examiner
        suits: {manner: [frank, cynical, determined]}
        line: Gladly shows the bodies to anyone who thinks that the victims were innocent.
      sheriff:
        age: [40, 58]
        called: last
        build: armed
        good_at: [search]
        job: sheriff
        suits: {manner: [hard-headed, ambitious, stoic]}
        line: >-
          Believes the confession. Says: "Somebody is avenging {lost.name}. I have my eye on {kin.name}."

    scenes:
      - id: scene2
        draw: place
        suits: {place: [outbuilding, home]}
        victim: surveyor
        carries: [scene]
        start: yes
      - id: scene1
        draw: place
        suits: {place: [work]}
        victim: holdout
        carries: [scene]
        start: yes
        length: standard
        absent: Emptied and mopped. A sign in the window still says MY LAND IS NOT FOR SALE, {boss.first|upper}.
      - id: morgue
        draw: morgue
        host: examiner
        victim: surveyor
        carries: [body]
        start: yes
        about: "{examiner} doubts the confession. Both victims died the same way, at {hour}."
      - id: records
        like: incident.records
        carries: [archive]
      - id: site
        like: incident.site
        about: One pink tag marks {surveyor}'s find (see the appendix).
        carries: [haunt]
      - id: boss
        about: >-
          At home, hugging a zippered bank bag. {boss} lies: "Those two killed {lost}, on my watch. I'm next." {boss.he}
          asks everyone's full name.
      - id: hand
        carries: [eyewitness]
        victim: surveyor
        about: >-
          At the car wash, in {boss}'s car. {hand} waited outside while {surveyor} died. {hand.he} talks if warned that
          {boss} could name {hand.him} next.
      - id: kin
        about: >-
          Found {kin.where}. {kin} wants a day in court, and trusts whoever calls {surveyor} innocent.
      - id: official
        length: standard
        carries: [notes]
        notes:
          in_turn:
            - A medium's note in {official}'s bag
            - A priest's letter to {official}
        about: >-
          At the country club. {official} signed the false report, and talks if offered protection.
      - id: witness
        length: standard
        spare: yes
        about: >-
          Hiding in a cousin's camper. {witness} saw {boss} cause {lost}'s death, tipped off {surveyor}, and talks if
          promised secrecy.
      - id: elder
        length: standard
        spare: yes
        carries: [elder]
        about: >-
          In a yard of blank headstones. {elder} talks to whoever holds the stencil.
      - id: buyer
        length: long
        about: >-
          In a sales trailer, with a model of forty townhouses. {buyer} wants to close, and calls the deaths sad but
          timely. {buyer.he} shows anything to an investor.
      - id: foster
        length: long
        about: >-
          At the grade school's front desk. {foster} adopted {kin}, wants the lawsuit dropped, and keeps {lost}'s
          things in a box. Say that {kin} is in danger, and out it comes.
      - id: helper
        length: long
        spare: yes
        carries: [eyewitness]
        victim: holdout
        about: >-
          Filling out job applications at the diner. {helper} was late for work, saw it from the parking lot, and is
          ashamed of not going in. {helper.he} talks once told that it would not have helped.
      - id: title
        length: long
        spare: yes
        word: escrow
        name: the title company
        look: One long table, a jar of free pens, and a stack of papers bristling with yellow SIGN HERE flags.
        access: Open until five. The notary leaves any file on the table while she feeds the parking meter.
        absent: The notary will say only that the sale of {site} is waiting on one lawsuit.

    truth: >-
      In {year}, {incident.deed} The cause was hushed up.


      {lost} is back as {threat.kind}, but cannot remember who was to blame, and accepts any name from whoever holds
      {lost.his} {keepsake}. {boss} has it, and has had {lost} kill two innocents who were blocking the sale of {site}.
      Next is {kin.name}, {lost}'s grown {kin.son}, whom {lost} will not recognize. The hunters can end this by
      {weakness.deed}, or by letting {lost} kill {boss}.
    rules: >-
      Every fourth night at {site}, {lost} asks {boss}, "Who was it?" At {hour} {lost} kills the person named, within
      the county, and anyone who interferes. Whoever takes the {keepsake} is asked instead, that same night, anywhere.

    revelations:
      next:
        name: "{kin} is next"
        text: "{kin} is next, on {day.showdown} night at {site}."
      key:
        name: the {keepsake}
        text: It is tied to the {keepsake}, and {boss} holds that.
      past:
        name: "{boss}'s guilt"
        text: "{boss} was to blame for {lost}'s death."
      secret:
        name: the partners
        text: >-
          {hand} and {official} know that {boss} is behind the killings, and get a share of the sale for their silence.
      mercy:
        name: the bedtime game
        text: "{lost} would know {kin} by their old bedtime game."

    timeline:
      - day: suit
        text: "{kin} sues to stop {boss} from selling to a developer."
      - day: first
        text: >-
          Wreckers give {boss} the {keepsake}. {lost} comes asking. {boss} names {holdout.name}, who won't sell the land
          next door. {holdout} dies.
      - day: proof
        text: "{boss}'s surveyor, {surveyor.name}, finds proof of the old crime, and opposes the sale."
      - day: second
        text: "{lost} asks again. {boss} names {surveyor}, who dies. {hand} plants a forged confession."

    opening: >-
      Surveyor {surveyor.name} was found {scene2.found} on {day.second} night, {threat.corpse}. {holdout.name} died the
      same way four nights before, {scene1.found}. Both bodies are at {morgue}. {surveyor} left a note confessing that
      the pair once killed someone.
    news:
      title: Dead pair tied to {year} tragedy
      text: >-
        A note found with {surveyor.name}, {surveyor.age}, links {surveyor.him} and the late {holdout.name} to
        {incident.name}, Sheriff {sheriff.name} said. "Somebody is settling up," the sheriff added. The two died on
        {day.first.date} and {day.second.date}, each at {hour}. A memorial potluck has been canceled for lack of
        interest. Deputies have finished with {scene2}, and the bodies remain at {morgue}.
    wrong_answer: >-
      The victims killed {lost}, and poor {boss} is next. But neither lived here in {year}.
    refuted_by: key

    countdown:
      - day: opening
        time: night
        text: "{incident.echo} This is {lost}'s harmless doing."
        stuck:
          text: "{boss} begs them for protection."
          to: boss
      - day: eve
        time: noon
        text: "{kin} refuses $50,000 to drop the suit."
        stuck:
          text: "{kin} hands them a flyer: SURVEYOR FRAMED. ASK ME."
          to: kin
      - day: showdown
        time: dusk
        text: "{kin} starts a sit-in against the next morning's demolition."
        stuck:
          text: "{hand} phones, drunk: \"{kin.name} dies tonight, at {site}.\""
          to: next
      - day: showdown
        time: "{hour}"
        text: "{it} {threat.kills} {kin}, without ever recognizing {kin.him}."
        actor: boss
        victim: kin
        instead: >-
          If {kin} is hidden within the county, {boss} names {kin.him} anyway. Otherwise {boss} names the hunter who has
          asked the most questions. Run the showdown wherever that person is, with {boss} following by car to watch.
      - day: last
        text: "{boss} names a hunter."

    answers:
      happened: "{lost} was given two innocent names."
      went: "Back to {site}."
      wants: "To know who was to blame."
      hidden: "What {boss} did in {year}."

    if_they:
      sweep for EMF: "{threat.emf}, where the two died, and beside {boss}."
      search the web: Both victims moved here after {year}.
      guard or accuse {boss}: "{boss.he} weeps, stalls, and slips out on {day.showdown}."
      hold a séance: 'A voice asks, "Who has my {keepsake}?"'
      warn {kin}: "{kin.he} won't leave town without proof."
      strike early: >-
        At {hour}, whoever has the {keepsake} must name someone, or fight.
      call the police: Sheriff {sheriff} likes the confession, and gives {boss} a deputy.

    rulings:
      What {surveyor} found: >-
        {boss} does not know where the proof is, and trusts the wreckers to bury it. Among hundreds of orange survey
        tags at {site}, one is pink, and anyone who looks for it finds this, with no roll. {incident.proof_site}
      The {keepsake}: >-
        It is a {keepsake.full}, {keepsake.mark}, which the wreckers turned up {site.spot} while {boss} was showing the
        buyer and a reporter around. {boss.he} sleeps with it in the bank bag. Before the showdown, taking it needs a
        hard sneak check or an average force check. If they get it, run the showdown that night, wherever it is at
        {hour}. {boss} comes to get it back, and {kin} comes if phoned.
      Giving a name: >-
        Until {lost} knows {kin}, a name counts only when the holder says it in {lost}'s presence. A first name will do
        for someone in sight, and a new name for the same night replaces the last. A
        made-up name buys two turns and a dead person's buys three, once each. Given no name, or "nobody," {lost} keeps
        after the last living person named, or else asks for
        two turns and attacks the holder. If the person named is outside the county, {lost} asks for another.
      The sit-in: >-
        {kin} and {boss} start one turn from the hunters, on opposite sides, and the wreckers have cleared a way in for
        the car. The five friends freeze until given orders. One has the key, and can unchain {kin} in a turn, but
        {lost} follows wherever {kin} runs.
      "{boss} at the showdown": >-
        {boss} has shaken off any deputy, and unless stopped drives off with the bag at the end of turn 5. {boss} fires
        once a turn at the nearest hunter who gives chase. One average force check takes the bag, and another takes the
        pistol.
      The bedtime answer: >-
        {kin} calls it out as soon as a hunter suggests it, in any turn when {lost}'s attack is interrupted or has not
        begun. Merely telling {lost} who {kin} is buys one turn, once. {kin} accepts the promise of a trial on an
        average talk check, or with no roll once {boss} has confessed.
      Showing {lost} the proof: >-
        {lost} cannot follow evidence, and wants only a name from the holder. Offered the {keepsake}, {lost.he} will not
        take it without the name, and asks again. A wrong death brings no relief, so the asking stops only when {lost}
        kills {boss}, hears the bedtime answer from {kin}, or is ended by the hunters.
      What the proof changes: >-
        Sheriff {sheriff} promises to look into {year} next month, and the demolition goes ahead. The lawsuit blocks
        only the sale, and would die with {kin}. {kin.he} counts what {surveyor} found as proof, and will leave the
        county with photographs of it, on an average talk check.

    showdown:
      where: "{site}"
      day: showdown
      time: "{hour}"
      look: >-
        {threat.entrance} Then, a question: "Who was it?" A bag unzips, and {boss} whispers, "Sorry. There was one more.
        {kin.name}."
      crowd: >-
        {kin} is chained to the wreckers' generator, among five singing friends. {hand} waits in {boss}'s car.
      features: "{site.features}"
      turns:
        - "{it} starts for {kin}. {boss} backs away, pistol out."
        - "{kin} {threat.onset}."
        - "If attacked: {threat.tactic}"
      surprise: >-
        Once a hunter takes the {keepsake}, {lost} leaves {kin} for the next name their player says. A friend's
        name, shouted in warning, counts.
      choice: >-
        Disarmed, {boss} confesses: {incident.admission} The hunters can name {boss}, or end {lost}. Or they can have
        {kin} call out the old bedtime answer, "Nobody but {kin.pet}." Then {lost} knows {lost.his} child, and will rest
        or kill as asked. {kin} wants {boss} dead, unless promised a trial.
      stage:
        text: Get the bank bag from {boss} before {boss.he} drives off.
        check: force average
        miss: They get it, but not before {boss} names that hunter instead.

    aftermath:
      Someone names {boss}: >-
        {lost} kills {boss}, and is free. {incident.peace} Everyone present knows who gave the name.
      They end {lost}: "The killing stops. {boss} lives, and hires a lawyer."
      Laid to rest by {kin}: The two sit together until dawn. {hand} testifies, and both victims are cleared.
      Failed: "{boss} closes the sale, and starts naming people for a fee."
      Loose end: "{incident.loose_end}"

chain:
  - id: leash-trail
    suits: {plot: [leash]}
    clues:
      - id: confession
        at: scene2
        to: [boss]
        must: yes
        misleads: The victims were guilty.
        note: "{boss} typed it, and {hand} planted it."
        text: >-
          {here.surface} is the typed confession, which deputies only photographed. {surveyor} admits to killing
          {lost.name}, and begs mercy for {boss.name}.
        handout:
          title: The confession
          text: >-
            To whom it may concern:


            {holdout.name} and I killed {lost.name}. Now {lost} has come for {holdout}, and I am sure that I deserve
            the same.


            I pray that {lost} spares {boss.name}, who never suspected us in {year}, and has done so much for this town.


            Please do not let this delay any pending business.


            {surveyor.name} (typed)
      - id: field-book
        at: scene2
        to: [site]
        text: >-
          {surveyor}'s field book ends on {day.proof.short}, at {site}: "Found something. Tagged it pink. Not telling
          client where."
      - id: subpoena
        at: scene2
        to: [kin]
        text: >-
          A subpoena calls {surveyor} as a witness for {kin.name}, next week. {surveyor} has written on it, "Gladly."
      - id: punch-card
        at: scene2
        to: [hand]
        text: >-
          Near the confession, the deputies missed a dropped car wash punch card. It belongs to {hand.name}.
      - id: copy-receipt
        at: scene2
        to: [records]
        text: >-
          A receipt from {records} for sixty photocopies, dated {day.second.short}. On the back: "Who was {lost.name}?"
      - id: tip-off
        at: scene2
        to: [witness, site]
        check: search easy
        text: >-
          {here.hiding} is a napkin map of {site}, with an X: "Look here. Don't say I told you. {witness.name}."
      - id: voicemail
        at: scene2
        to: [official]
        check: tech easy
        text: >-
          A saved voicemail from {official.name}: "My report was final in {year}. Forget what you found, for your
          own sake."

      - id: tattoo
        at: morgue
        to: [records]
        must: yes
        text: >-
          {examiner}'s notes show that {surveyor} spent {year} at sea. "So the confession's false. Get the real story
          at {records}."
        handout:
          title: The autopsy notes
          text: >-
            {surveyor.name}, {surveyor.age}. External exam. Weathered neck, pencil callus, one bad knee.


            Left forearm: tattoo of a sea turtle in a sailor hat, lettered INDIAN OCEAN {year}. That is the year of the
            killing in the confession.


            Phoned the Navy. On hold fifty minutes. Decedent was aboard a supply ship from January to December, with no
            home leave.


            Told sheriff. Sheriff says that people can fly.


            The old story should be at {records}. Also, we are out of large gloves.
      - id: early-lilies
        at: morgue
        to: [boss]
        check: search easy
        weight: 3
        scare: riddle easy
        text: >-
          Lilies have come for {surveyor}: "So sorry. {boss.name}." The florist's slip is stamped four hours before
          the death.
      - id: one-mourner
        at: morgue
        to: [kin]
        text: >-
          "{kin.name} came by after that confession, said, 'That's both my allies gone,' and kicked
          my wastebasket."
      - id: pink-tape
        at: morgue
        to: [site]
        text: >-
          In {surveyor}'s pocket, a pink survey tag, and a reminder: "Go back to {site}. Photograph it before it
          disappears."
      - id: pockets
        at: morgue
        to: [hand]
        text: >-
          "{hand.name} came asking for {surveyor}'s things, for the family. I checked, and the family's never heard of
          {hand.him}."
      - id: old-report
        at: morgue
        to: [official, hand]
        check: medicine average
        text: >-
          {examiner} has pulled {lost.name}'s file. {official.name} signed the report before the autopsy, on the word of
          {hand.name}.
      - id: stone-order
        at: morgue
        to: [elder]
        text: >-
          "The headstone carver, {elder.name}, took one look at the bodies and said, 'Somebody set the dead on
          these two.'"

      - id: offers
        at: scene1
        to: [boss, site]
        text: >-
          Five rising offers from {boss.name} for {holdout}'s land beside {site}, all used as coasters.
      - id: newcomer
        at: scene1
        to: [records]
        weight: 3
        text: >-
          A framed article welcomes {holdout} from Alaska, six years ago. A note is stuck to it: "What happened in
          {year}? Ask at {records}."
      - id: petition
        at: scene1
        to: [kin]
        text: >-
          {here.surface}, a petition against the demolition. {holdout} signed second, right under the organizer,
          {kin.name}.
      - id: complaint
        at: scene1
        to: [hand, official]
        check: research easy
        text: >-
          {holdout} kept a nuisance diary. It has {hand.name} cutting the fence, and {official.name} making threats.
        handout:
          title: The nuisance diary
          text: >-
            No. 41. Fence cut again. Saw {hand.name} do it. {hand.he} waved, then looked sick about it.


            No. 42. Fourteen pizzas that I did not order. Kept the sausage.


            No. 43. {official.name} dropped by in golf shoes, on my linoleum. Admired the place. Said accidents happen,
            and {official.he} ought to know, having written up so many.


            No. 44. Fence.


            No. 45. Nothing today. Don't care for it.
      - id: time-card
        at: scene1
        to: [helper]
        text: >-
          The schedule has {helper.name} coming to mop ten minutes before {holdout} died. {helper} never clocked in, or
          came for the paycheck.
      - id: brochure
        at: scene1
        to: [buyer, title]
        text: >-
          A townhouse brochure from {buyer.name} shows a road across {holdout}'s land. "Sign any time at {title}!"

      - id: who-was-there
        at: records
        to: [hand, boss, official]
        must: yes
        text: >-
          An old clipping: "{incident.report}" Neither {holdout} nor {surveyor} is mentioned. {boss.name} and
          {hand.name} swore that {incident.lie}. {official.name} signed the report.
      - id: objectors
        at: records
        to: [next, kin]
        text: >-
          A legal notice lists three objectors to the sale of {site}: {holdout}, {surveyor} and {kin.name}. Only {kin}
          is alive, and plans a sit-in there {day.showdown} night.
        handout:
          title: The legal notice
          text: >-
            NOTICE OF SALE AND DEMOLITION. In the matter of {site}, with all fixtures, easements and debris. Objections
            were received from:


            (1) {holdout.name}, adjoining owner. Withdrawn, deceased.


            (2) {surveyor.name}, licensed surveyor. Withdrawn, deceased.


            (3) {kin.name}, plaintiff. Outstanding.


            Objector (3) gives notice of a peaceful assembly on the premises, {day.showdown} from dusk until removed,
            and has been advised that the county does not supply toilets. Publication fee $31.50, paid.
      - id: groundbreaking
        at: records
        to: [key]
        text: >-
          {lost}'s {keepsake} is listed as never found. A news photo shows {boss} pocketing it, with a blurred figure at
          heel, hours before
          {holdout} died.
      - id: exhibit
        at: records
        to: [past]
        check: research average
        text: >-
          {surveyor} marked one overlooked exhibit "{boss}'s doing." {incident.proof_paper}
      - id: adoption
        at: records
        to: [kin, foster]
        text: >-
          A court notice, a year after {lost} died: {foster.name} adopts the orphan {kin.first} {lost.last},
          now {kin.name}.
      - id: permit
        at: records
        to: [site, buyer]
        text: >-
          A demolition permit covers {site}, where {lost} died. It was moved up to {day.after}, to please buyer
          {buyer.name}.
      - id: never-called
        at: records
        to: [witness]
        text: >-
          {witness.name} was listed to testify at the {incident.inquiry}, and never called. {surveyor}'s pink tag marks
          the page.

      - id: one-more
        at: site
        to: [boss]
        must: yes
        scare: creep average
        text: >-
          The demolition crew's noise monitor caught two voices on {day.second} evening. "Who was it?" Then a whisper:
          "Sorry, there was one more. {surveyor.name}." Their log says that owner {boss.name} stayed late.
      - id: index-cards
        at: site
        to: [next, kin]
        text: >-
          The wreckers' schedule warns of {kin.name}'s sit-in, {day.showdown} night. The foreman adds, "Owner says
          objector will quit, like the other two."
      - id: at-heel
        at: site
        to: [key]
        text: >-
          The wreckers' log: "Found a {keepsake}, gave it to {boss}. Now strange footprints follow {boss.him} around,
          like a dog at heel."
      - id: flagged
        at: site
        to: [past]
        weight: 3
        text: >-
          Folded behind the pink tag is {surveyor}'s note: "So {incident.cleared}. {boss.name} caused that death."
      - id: traced
        at: site
        to: [kin]
        weight: 3
        text: >-
          A lawsuit is stapled up at the way in: {kin.name} against {boss.name}. Dirty fingers have traced "{kin.first}"
          over and over.
      - id: lookout
        at: site
        to: [hand]
        check: track easy
        text: >-
          Near the way in, somebody has paced for hours beside a parked car. A dropped pill bottle says {hand.name},
          for nerves.
      - id: site-trailer
        at: site
        to: [boss]
        check: force average
        text: >-
          In the wreckers' locked trailer, a contract from the owner, {boss.name}, promises a bonus for speed.
      - id: sign-in
        at: site
        to: [witness]
        text: >-
          The wreckers' sign-in sheet shows that {surveyor} brought a guide on {day.proof}. The name is scribbled out,
          but pressed through: {witness.name}.
        handout:
          title: The sign-in sheet
          text: >-
            ALL VISITORS SIGN IN. HARD HATS ARE NOT OPTIONAL, DUANE.


            {day.proof.date}


            7:05, Dub. Purpose: overtime.


            8:30, portable toilet man. Purpose: guess.


            9:10, {surveyor.name}. Purpose: boundary survey. Out 3:45.


            9:10, a name scribbled over. Rubbed with a pencil, it reads {witness.name}. Purpose: showing surveyor
            around. Been here before? Once too often. Out 9:40.


            Foreman's note: Second party left at a run, and still has our hat.

      - id: bank-bag
        at: boss
        to: [key]
        text: >-
          In the bank bag you glimpse a {keepsake.full}, {keepsake.mark}. {keepsake.quirk} {boss} zips it away. "It was
          {lost}'s. It helps us talk. Pray, I mean."
      - id: good-news
        at: boss
        to: [next]
        text: >-
          In {boss}'s planner, {holdout} and {surveyor} are crossed off on the nights they died. {day.showdown} has
          {kin.name}, at {site}.
        handout:
          title: The planner
          text: >-
            {day.first.date}: Walk-through, wear old shoes. {holdout.name} (crossed off).


            {day.proof.date}: Sympathy card. Get the box of twelve, it works out cheaper.


            {day.second.date}: Dry cleaning. Lilies. {surveyor.name} (crossed off).


            {day.eve.date}: Chicken or fish for the Rotary? FISH.


            {day.showdown}, {day.showdown.date}: Nap. Gas in car. {kin.name}, at {site}, {hour}. Order wreath, medium.


            {day.after.date}: Sleep in!
      - id: poor-me
        at: boss
        to: [kin]
        misleads: "{kin} raised it."
        text: >-
          "Somebody stirred that poor soul up, and I'd ask {kin.name}. Suing me, out there at all hours. Now, how do you
          spell your name?"
      - id: drafts
        at: boss
        to: [hand]
        check: sneak average
        miss: "{boss} catches them, and is very understanding."
        text: >-
          The shredder has jammed on a draft of {surveyor}'s confession. In the margin: "{hand.name}, leave where
          they'll see it."
      - id: for-sale
        at: boss
        to: [site, buyer]
        text: >-
          "I never go out to {site} anymore. {buyer.name} handles all that." The shoes by the door are caked with
          {incident.residue}.
      - id: look-it-up
        at: boss
        to: [records, official]
        text: >-
          "No need to bother {official.name}, or dig around at {records}. Really. I'd take it as a kindness."
      - id: rehearsal
        at: boss
        to: [past]
        check: talk hard
        miss: "{boss} weeps, and writes down the asker's name."
        text: >-
          Asked suddenly, "Who was it?" {boss} says, "Me," and claps a hand over {boss.his} mouth.
      - id: three-ways
        at: boss
        to: [secret]
        text: >-
          The answering machine picks up. It is {official}: "That's two you've had killed. {hand} and I are keeping
          quiet, so don't forget our ten percent each."

      - id: driver
        at: hand
        to: [next, kin]
        text: >-
          "{day.second} I drove {boss} out to {site}, and that night {surveyor} died. We go again {day.showdown}.
          {boss.he} keeps rehearsing a name: '{kin.name}.'"
      - id: like-a-dog
        at: hand
        to: [key]
        text: >-
          "{boss} holds up {lost}'s {keepsake}, and {lost} comes like a dog. Whoever holds it can give {lost.him} any
          name."
      - id: not-a-scratch
        at: hand
        to: [past, official]
        text: >-
          "If it was after the guilty, I'd be dead. So would {official.name}. The truth is that {incident.cleared}.
          {boss} got {lost.him} killed."
      - id: errands
        at: hand
        to: [site, records]
        text: >-
          "I'm supposed to find the evidence at {site}, and steal the {year} clippings from {records}. I haven't dared."
      - id: ten-percent
        at: hand
        to: [secret]
        check: talk average
        text: >-
          "Sure we know who's behind it, {official} and me. We keep quiet for ten percent each, or {boss} gives it our
          names. You'd take the ten."
      - id: look-for
        at: hand
        to: [witness]
        text: >-
          "{boss} keeps asking who showed {surveyor} around. I've said I don't know. It was {witness.name}."

      - id: bedtime
        at: kin
        to: [mercy]
        must: yes
        text: >-
          "{lost.name} was my {lost.father}. {lost.he}'d never know me now, except by our bedtime game: 'Who's still
          up?' And I'd say, 'Nobody but {kin.pet}.'"
      - id: sit-in
        at: kin
        to: [next]
        text: >-
          "Three of us were blocking that sale, and I'm what's left. {day.showdown} night I'm chaining myself up at
          {site}. {boss} asked what time."
      - id: swap
        at: kin
        to: [key, boss]
        text: >-
          "I saw {lost.dad}'s {keepsake} in {boss.name}'s bag, and begged to buy it. {boss} said, 'I'm still using it.'"
      - id: my-exhibits
        at: kin
        to: [site, records]
        text: >-
          "{surveyor} never met {lost}. {surveyor.he} found something at {site}, checked it at {records}, and was dead
          in two days."
      - id: deposed
        at: kin
        to: [hand, official]
        text: >-
          "Revenge? Then why are the guilty fine? {hand.name} was there that night, and has a new truck. {official.name}
          signed the report, and has a tan."
      - id: raised-by
        at: kin
        to: [foster, elder]
        text: >-
          "{foster.name} raised me, and kept all {lost.dad}'s things. {elder.name} cut the headstone, and always said
          {lost.dad} wouldn't stay under it."

      - id: insurance
        at: official
        to: [past]
        text: >-
          {official} has kept the report's first draft, as insurance. It says that {incident.cleared}, and
          blames {boss}.
      - id: title-clear
        at: official
        to: [next, kin]
        text: >-
          "I told {boss} that {kin.name} could tie up the sale for years. {boss} said, 'That ends {day.showdown} night,
          out at {site}.'"
      - id: property-list
        at: official
        to: [key]
        text: >-
          "The morning after {holdout} died, {boss} asked me whether {lost}'s {keepsake} was on any list. Said {lost}
          follows it."
      - id: boat-money
        at: official
        to: [secret, title]
        text: >-
          A boat order is marked "balance on closing, from {title}." {official} shrugs. "{hand} and I know how {boss} is
          getting rid of people. We each get a share for not saying."
      - id: consulted
        at: official
        to: [elder]
        text: >-
          "I went to price a headstone, and asked {elder.name} some questions, for a friend. That old goat knows all
          about the dead coming back."

      - id: saw-it
        at: witness
        to: [past]
        text: "{incident.testimony}"
      - id: from-the-weeds
        at: witness
        to: [key]
        text: >-
          "I was hiding at {site} on {day.second}. {boss} held up {lost}'s {keepsake}, and {lost} came out of the dark
          to it, and waited. {boss} gave {surveyor}'s name."
      - id: overheard
        at: witness
        to: [next]
        text: >-
          "I spied on {boss} {day.second}, and heard {boss.him} name {surveyor}. Then: '{kin.name} on
          {day.showdown}, right here at {site}, and I'm done.'"
      - id: pet-name
        at: witness
        to: [mercy, kin]
        check: talk easy
        text: >-
          "I babysat {kin.name}, {lost}'s kid. Every night {lost} asked, 'Who's still up?' and got, 'Nobody but
          {kin.pet}.' {lost.he}'d know those words anywhere."

      - id: sent-for
        at: elder
        to: [key, boss]
        text: >-
          "The dead take a name from anyone who holds what they died wearing. With {lost} it was a {keepsake}.
          {boss.name} showed it to me, and asked if the trick wears off."
      - id: third-stone
        at: elder
        to: [next]
        text: >-
          "{boss} is paying for both stones, and asked how to spell {kin.name} for a third. That kid's sit-in is
          {day.showdown} night, at {site}."
      - id: milk-name
        at: elder
        to: [mercy]
        text: >-
          "{lost} won't know {kin} grown. But I carved their bedtime game on the stone: 'Who's still up? Nobody but
          {kin.pet}.' The dead remember such things."

      - id: guarantee
        at: buyer
        to: [next]
        text: >-
          "{boss} promised that {holdout} and {surveyor} would stop objecting, and they died. Now I'm promised
          {kin.name} will stop, {day.showdown} night at {site}."
      - id: consultants
        at: buyer
        to: [secret, title]
        text: >-
          "{hand} and {official} cornered {boss} right here, the morning after {holdout} died. 'We know how you did it,
          and we want in.' So {title} is cutting three checks."
      - id: lucky-piece
        at: buyer
        to: [key]
        text: >-
          "A {keepsake} turned up on our walk-through. {boss} pocketed it, and stayed behind. Calls it 'my negotiator.'
          Since then, people just stop objecting."
      - id: background
        at: buyer
        to: [foster]
        check: tech average
        text: >-
          {buyer}'s laptop has a detective's report on {kin}: "Adopted. Pressure point is {foster.name}, who has the
          family papers."

      - id: home-video
        at: foster
        to: [mercy]
        text: >-
          A home video. {lost} leans in at a dark doorway: "Who's still up?" A small voice says, "Nobody but {kin.pet},"
          and {lost}'s whole face changes.
      - id: hush-money
        at: foster
        to: [past]
        text: >-
          In the box is an uncashed check from {boss}, dated {year}, with a note: "For the child. It was my doing.
          Please burn this."
      - id: two-callers
        at: foster
        to: [secret]
        text: >-
          "{hand} and {official} came together. They said {boss} was behind both deaths, and they each had a share for
          keeping quiet, so would I please call {kin} off."
      - id: checking
        at: foster
        to: [boss, helper]
        text: >-
          "{boss.name} phoned to ask if {lost} would know {kin} by sight these days. And {helper.name} keeps calling to
          warn us, and hanging up."

      - id: not-the-one
        at: helper
        to: [key]
        text: >-
          "Afterward that thing stood in the parking lot, muttering, 'Was that all of them? The one with my {keepsake}
          will know.' Next day I saw {boss} with a {keepsake}."
      - id: checking-up
        at: helper
        to: [secret]
        text: >-
          "Next morning, {hand} and {official} came to gawk. One said, 'So {boss} can make it kill.' The other said,
          'Then we want ten percent to keep quiet.'"
      - id: last-quarrel
        at: helper
        to: [boss, buyer]
        text: >-
          "That same afternoon, {holdout} ran {boss.name} and {buyer.name} off with a broom. {holdout} said, 'I'll
          never sell.'"

      - id: payees
        at: title
        to: [secret]
        text: >-
          A new rider gives {hand} and {official} 10 percent each. The notary heard one tell {boss}, "Cheap, for not
          saying who had {holdout} killed."
      - id: checklist
        at: title
        to: [next]
        text: >-
          Of three "clouds on title," {holdout} and {surveyor} are marked cleared. By {kin.name}: "Seller will clear
          {day.showdown} pm, at {site}."
      - id: disclosure
        at: title
        to: [past]
        check: research average
        text: >-
          The title insurer's own investigator reports that {incident.cleared}. "{boss.name} caused the death, and could
          still be charged. Raise the premium."

beat:
  - id: leash-errand
    suits: {plot: [leash]}
    day: opening
    time: night
    text: >-
      {boss} sends {hand} to hunt for the proof. {hand} doesn't dare.
    stuck:
      text: >-
        {hand} tails them, badly, in {boss}'s car.
      to: hand
  - id: leash-under-the-window
    suits: {plot: [leash]}
    day: opening
    time: night
    text: >-
      {lost} lingers under {kin}'s window, not knowing why.
    stuck:
      text: >-
        {kin} asks them, "Was that you in my yard?"
      to: kin
  - id: leash-spelling
    suits: {plot: [leash]}
    day: opening
    time: night
    text: >-
      {boss} collects the hunters' names, to give {lost} later.
    stuck:
      text: >-
        {boss} phones to check the spelling of their names.
      to: boss
  - id: leash-denied
    suits: {plot: [leash]}
    day: eve
    time: noon
    text: "{kin}'s last plea to delay the demolition fails."
    stuck:
      text: >-
        {kin} asks them where to buy chain.
      to: kin
  - id: leash-stolen-files
    suits: {plot: [leash]}
    day: eve
    time: noon
    text: On {boss}'s orders, {hand} steals {kin}'s lawsuit files.
    stuck:
      text: >-
        {hand} collides with them, spilling {kin}'s papers.
      to: hand
  - id: leash-dare
    suits: {plot: [leash]}
    day: eve
    time: noon
    text: >-
      {boss} dares {kin} to come and stop the bulldozers.
    stuck:
      text: >-
        {boss} offers them $300 to leave town.
      to: boss
