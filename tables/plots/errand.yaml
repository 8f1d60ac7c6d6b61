format: 1

# A fact-finding trip with no villain. The idea: one person kept the town safe with a covered dish, and cannot say so.
plot:
  - id: errand
    name: A standing engagement
    tags: [deaths, confined]
    # Nobody near eighty carries a chair and a hot dish down the mine's ladder, or up the ski hill.
    suits: {threat: [predator], weakness: [body], incident: [wrong+not mine-cage+not chairlift]}
    content: [illness]
    years_ago: [31, 40]
    # The three calls and the showdown are whole weeks apart, so that all fall on the visiting night.
    days: {stroke: -36, sale: -24, first: -18, spared: -11, second: -4, eve: 1, late: 2, showdown: 3, last: 10}
    figure: "{threat.guise}"
    words:
      in_turn:
        - It's only me, and I've brought supper.
        - Eggs have gone up again.
        - They're finally paving Third Street.
        - Careful, now, that's hot.
        - Well, and how was your week?
    home: {one_of: [Larkspur House, Maple Court, Fairview Manor, Linden Lodge]}
    oddity: "a stroke patient {frame.where} sits up by the door every {day.showdown} night, with shoes on"
    tagline: Everything at the estate sale had to go. Something is following it.
    sought: working out where {hand} went every week

    roles:
      lost:
        age_then: [26, 40]
        dead: yes
        job: "{incident.jobs.lost}"
        line: >-
          Died in {year}. The creature came afterward, and is not {lost}. At a séance, {lost.he} bears {hand} no grudge.
      hand:
        age_then: [38, 44]
        off_stage: yes
        build: frail
        job: retired {incident.jobs.hand}
        suits: {manner: [smooths-cuff, hums-answers, raises-hand]}
        line: >-
          Never missed a visit until the stroke, which took writing and most speech, but not wits or song. Can point,
          draw and decide for {hand.himself}. Wants nobody else hurt, the creature included.
      heir:
        older_than: {hand: [-37, -28]}
        family: hand
        build: ordinary
        suits: {manner: [driven, hard-headed, frank]}
        line: >-
          {hand}'s {heir.nephew} and only family. Held the sale to pay for {hand}'s bed. Still carries a letter, written
          before the stroke, that says never to sell the coat, lantern, chair or dish. Has a new job and a sweetheart
          waiting in Alaska.
      aide:
        age: [23, 38]
        part: next
        build: ordinary
        good_at: [medicine, talk]
        job: night aide
        suits: {manner: [brave, determined, instinctive]}
        line: >-
          Bought the dish for $4, meaning to give it back to {hand} full. Takes any warning for more cruel witch talk.
          Will not leave a resident in danger.
      buyer1:
        age: [34, 66]
        dead: yes
        line: Bought the coat, and was wearing it. The first to die.
      buyer2:
        age: [40, 66]
        dead: yes
        line: Bought the folding chair. The second to die.
      buyer3:
        age: [30, 62]
        suits: {manner: [cowardly, quiet, instinctive]}
        line: >-
          Had the creature to supper. "It came in while I was eating. I gave it my plate and babbled for an hour, and it
          took the lantern and left. Never again."
      neighbor:
        age: [79, 88]
        job: retired telephone operator
        suits: {manner: [vigilant, frank, cynical]}
        line: >-
          Lives across from {hand}'s bungalow. "Out every {day.showdown} night with a covered dish, and never once to
          church. I know a witch when I see one."
      grocer:
        age: [52, 66]
        job: grocer
        suits: {manner: [wise, frank, stoic]}
        line: >-
          Kept {hand}'s account. "Shopped for one all week, and bought supper for two every {day.showdown}."
      boss:
        age_then: [38, 47]
        job: former {incident.jobs.boss}
        suits: {manner: [cynical, hard-headed, ambitious]}
        line: >-
          Gave the order in {year}, and now holds court at the doughnut shop. "{hand} went peculiar afterward. Some
          people can't let a thing go."
      official:
        age_then: [36, 46]
        job: retired {incident.jobs.official}
        line: >-
          Signed the false report, and moved away. By phone: "Two more died that month, and I never learned of what.
          Then it just quit."
      witness:
        age_then: [20, 30]
        job: former {incident.jobs.witness}
        suits: {manner: [loner, quiet, stoic]}
        line: >-
          The cemetery's groundskeeper. Knew how {lost} died, and kept quiet. "We all owed something for that night.
          {hand} is the only one who paid."
      examiner:
        age: [34, 62]
        called: last
        job: medical examiner
        suits: {manner: [frank, cynical, driven]}
        line: Has two bodies with nothing in common but a morning's shopping.
      sheriff:
        age: [40, 60]
        called: last
        build: armed
        good_at: [search, talk]
        job: sheriff
        suits: {manner: [hard-headed, aggressive, determined]}
        line: >-
          Follows the money. "{heir.name} sold something valuable by mistake, and is killing to get it back."

    scenes:
      - id: scene2
        draw: place
        suits: {place: [home+not bungalow]}
        victim: buyer2
        carries: [scene]
        start: yes
      - id: scene1
        draw: place
        suits: {place: [home+not bungalow, outbuilding]}
        victim: buyer1
        carries: [scene]
        start: yes
        length: long
        absent: It has been cleaned. The family suggests {scene2}.
      - id: morgue
        draw: morgue
        host: examiner
        victim: buyer2
        carries: [body]
        start: yes
        about: "Both died alike, at {hour}. {examiner} wonders who kills for junk."
      - id: bungalow
        word: bungalow
        name: the {hand.last} bungalow
        look: >-
          Bare rooms, and four worn hooks by the door. A century of local newspapers, marked READ ALOUD, went unsold.
        access: The realtor leaves it unlocked.
        carries: [archive]
      - id: hand
        carries: [notes]
        notes: A recipe card from {hand}'s wallet
        about: >-
          At {plot.home}, a care home. Understands everything, answers by thumb, and has four words: "{day.showdown},"
          "supper," "late" and "sorry." Helps anyone who addresses {hand.him} instead of the nurse.
      - id: heir
        carries: [eyewitness]
        victim: buyer2
        about: >-
          Found {heir.where}. Went to buy back the chair, and saw {plot.figure} leave. Talks if asked what {hand}'s care
          costs.
      - id: aide
        about: >-
          Sleeps mornings, then cooks. Laughs off warnings about the dish. Talks to whoever chops onions.
      - id: site
        like: incident.site
        carries: [haunt]
      - id: buyer3
        length: standard
        about: >-
          Found {buyer3.where}. Bought the lantern, and lived. Talks if nobody laughs.
      - id: neighbor
        length: standard
        spare: yes
        carries: [elder]
        about: >-
          Lives opposite {hand}, logs every outing, and has researched the "familiar." Trades gossip for gossip.
      - id: market
        length: standard
        spare: yes
        word: market
        name: "{grocer.last}'s Market"
        host: grocer
        look: Three aisles and a meat case. Charge accounts are kept in shoeboxes, one to a family.
        access: Open seven to seven.
        about: "{grocer} misses {hand}, and talks to paying customers."
        absent: "{hand} bought supper for two here every {day.showdown}."
      - id: records
        length: long
        like: incident.records
        about: The {year} papers cover {lost}'s death, and two unsolved killings that month.
        carries: [archive]
        absent: The old newspapers were given to {hand} years ago. They are at {bungalow}.
      - id: witness
        length: long
        spare: yes
        about: >-
          Mows the cemetery, and takes longest over {lost}'s row. Wants to be let alone, but talks on hearing that
          {hand} is being called a witch.
      - id: boss
        length: long
        spare: yes
        carries: [notes]
        notes: A page that {hand} mailed {boss} in {year}
        about: >-
          Holds the corner table at the doughnut shop. Wants {year} left alone, and blames {hand} for everything. Talks
          if warned that the creature has learned {boss.his} name.

    truth: >-
      In {year}, {incident.deed}


      The deserted site drew {threat.kind}. As penance, {hand} took it supper every {day.showdown} and talked to it, so
      it stayed in its den. Then {hand} had a stroke. {hand.his} {heir.nephew} {heir.name} sold the coat, lantern, chair
      and dish that went on every visit. The creature is searching the buyers' homes for {hand}, and has killed two for
      not being {hand.him}. Next is {aide.name}, who works at {hand}'s care home. End this by {weakness.deed}, or by
      finding it a new visitor.
    rules: >-
      It now prowls nightly, but breaks in only on {day.showdown}s at {hour}. It kills one buyer, fights any defender,
      and takes the purchase home. A stranger's supper and an hour's talk buy one week. It settles down if {hand}
      introduces a new visitor. It parrots {hand}'s small talk.

    revelations:
      next:
        name: "{aide} is next"
        text: "{aide} has the dish and is next, on {day.showdown} night at {plot.home}."
      key:
        name: the errand
        text: "{hand} took it supper every week at {site}, in {site.inner}."
      past:
        name: "{hand}'s guilt"
        text: "{hand} caused {lost}'s death, on {boss}'s orders."
      secret:
        name: "{heir} was warned"
        text: "{hand} left {heir} written instructions. {heir} ignored them, and is hiding that."
      mercy:
        name: a new visitor
        text: A new weekly visitor would keep it peaceful.

    timeline:
      - day: stroke
        text: "{hand} has the stroke. The creature waits out two missed visits."
      - day: sale
        text: "{heir} holds an estate sale, to pay for {hand}'s care."
      - day: first
        text: It kills {buyer1.name}, who bought the coat.
      - day: spared
        text: "{buyer3.name}, who bought the lantern, feeds it and lives."
      - day: second
        text: It kills {buyer2.name}, who bought the chair.

    opening: >-
      Last {day.second} night {buyer2.name} was found {scene2.found}, {threat.corpse}. Only a folding chair was stolen.
      Two weeks earlier, {buyer1.name} died the same way, and lost an old coat. Both bodies are at {morgue}.
    news:
      title: Killer leaves cash, takes chair
      text: >-
        {buyer2.name}, {buyer2.age}, was found dead {scene2.found} on {day.second.date}. A wallet holding $140 was not
        touched. Sheriff {sheriff.name} would not rule out a link to {buyer1.name}, {buyer1.age}, found {scene1.found}
        on {day.first.date}. The two had never met. Relatives say that both loved a bargain. The bodies are being held
        at {morgue}.
    wrong_answer: >-
      {hand} is a witch, or {heir} is killing to recover valuables. But {hand} kept it harmless, and the things
      are junk.
    refuted_by: key

    countdown:
      - day: opening
        time: night
        text: The creature stands outside the empty bungalow, making small talk.
        stuck:
          text: A jogger tells them of a voice at {bungalow}.
          to: bungalow
      - day: eve
        time: noon
        text: "{heir} offers {aide} $200 for the dish, and is refused."
        stuck:
          text: "{aide.name} asks them why anyone would want old enamelware."
          to: aide
      - day: late
        time: night
        text: "{hand} wheels {hand.himself} half a mile, carrying a dinner roll."
        stuck:
          text: Their headlights find the wheelchair.
          to: hand
      - day: showdown
        time: evening
        text: "{aide} takes the dish to work."
        stuck:
          text: "{heir} phones: \"It wants the dish, and {aide} has it at {plot.home} tonight.\""
          to: next
      - day: showdown
        time: "{hour}"
        text: "{it} {threat.kills} {aide}, then carries {hand} off."
        victim: aide
        instead: >-
          {it} has already trailed {aide} to {plot.home}. It tries every door there until it knows {hand} by a hummed
          tune, and carries {hand.him} off.
      - day: last
        text: "{hand} has died in the den. The creature hunts weekly."

    answers:
      happened: "The wrong people had {hand}'s things."
      went: "Home to {site}."
      wants: "Its visitor."
      hidden: "What {hand} did on {day.showdown}s, and why."

    if_they:
      sweep for EMF: "{threat.emf}, where the buyers died, and near the dish."
      search the web: An old ad lists a sale at {bungalow}.
      remove the dish, {aide} or {hand}: It still comes to {plot.home}, and tries every bed.
      take it supper themselves: It asks for {hand}. The showdown comes a week later.
      strike early: It fights at {site}. Any peaceful end needs {hand} there.
      call the police: Sheriff {sheriff} questions {heir} overnight.

    rulings:
      The dayroom: >-
        {hand} will not eat on a {day.showdown} until {hour}, so {aide} serves supper then. The creature appears at the
        garden end, one move from {aide} and two from {hand}'s wheelchair. The fire doors lead to the bedrooms, and cost
        it a move once shut. {heir} comes out of the linen closet on turn 2, stands by the wheelchair, and does whatever
        a hunter says.
      Saving the victim: >-
        The attack on {aide} begins on turn 2, and kills at the end of turn 4. Any hit or use of the ward breaks its
        hold, and so does an offer of supper, with an average talk check. Once freed, {aide} runs to {hand}, calling
        {hand.his} name, and the creature looks again.
      If it picks up {hand}: >-
        It takes three turns to wrap {hand.him} up warmly and go. {hand} would not last a night in the den. If attacked,
        it puts {hand} down gently before fighting. Joining the song takes no check, and it listens until somebody
        attacks it.
      The introduction: >-
        This takes three quiet turns and no check, once the creature has recognized {hand}. {hand} passes the dish, the
        visitor gives a name and serves, and then tells one piece of news. A hunter can be the visitor, and {hand}, if
        asked, forgives {heir} with a raised thumb.
      Going to the den: >-
        The den is {site.inner}, and by day the creature shows itself there only if its things are touched or supper is
        served. Supper from the hunters works once, and never again without an introduction. Seeing {hand} in the old
        chair there is enough for it to know {hand.him}, and the introduction or the fight can happen then.
      Moving people, or the dish: >-
        It has heard {aide} speak of {hand} at {plot.home}, so it comes even if it is given the dish. If {hand} is gone,
        it turns every sleeper's face to the light, hurts only {aide} and those who fight, and returns each week. Shown
        proof, {aide} believes it, and comes to work anyway.
      The first death: >-
        {buyer1} was alone, and had the coat on. The creature studied {buyer1.his} face, killed {buyer1.him} just as it
        later killed {buyer2}, and took the coat. Nobody saw it come or go.
      The official story: >-
        The papers of {year} say: "{incident.report}" At the {incident.inquiry}, {boss} swore that {incident.lie}. Once
        frightened, {boss} admits that {incident.cleared}, and that the order was {boss.hers}.
      Clearing {lost}: >-
        Anyone who knows {hand}'s guilt can take down a confession, by thumb: "{boss} gave the order, I obeyed it, and
        {lost.name} died. I let the blame fall on {lost.him}." The county has ignored {hand}'s word before, but corrects
        the record once {witness} signs too. {witness} only needs asking. {incident.peace}
      How the visits began: >-
        After {lost} died, {site} stood deserted, and the creature made its den there. Within a month it killed a
        watchman and a scrap collector. {hand} went in to face it, and happened to have a sandwich. Clippings on all
        three deaths are among the newspapers at {bungalow}.

    showdown:
      where: "{plot.home}"
      day: showdown
      time: "{hour}"
      look: >-
        In the dayroom, {aide} lifts the lid off a blue enamel dish.
        {hand} sees it, and shouts, "Late!" {threat.entrance}
      crowd: Twenty residents sleep nearby. {heir} has come to steal the dish.
      features: [A patient hoist on wheels., Fire doors held open by magnets., An upright piano on casters.]
      turns:
        - "{it} turns {aide}'s face to the light, and asks, \"{hand.first}?\""
        - "{aide} {threat.onset}."
        - "If attacked: {threat.tactic}"
      surprise: >-
        The stroke has changed {hand}'s face. It recognizes {hand.him} once {aide} is dead, or has been free for a turn.
        Then it starts carrying {hand} home, a fatal trip. {hand} hums "Red River Valley," which ended every visit. If
        anyone joins in, {hand} sings every word, and it stops to listen.
      choice: >-
        Destroy a thing that was harmless for {years|words} years. Or {hand} introduces a new visitor, who owes it every
        {day.showdown} for life. {aide} offers. So does {heir}, giving up a move to Alaska, if told that {hand} forgives
        the sale.
      stage:
        text: Draw it away from everyone else.
        check: talk average
        miss: "{hand} is knocked down."

    aftermath:
      Destroyed: "{hand} grieves, and sleeps through a {day.showdown} at last."
      A new visitor: >-
        {hand} rides along and corrects the cooking. The visitor never takes another vacation. The dead get no justice.
      Failed: "{heir} is charged. The killings go on."
      Loose end: "{incident.loose_end}"

chain:
  - id: errand-trail
    suits: {plot: [errand]}
    clues:
      - id: receipt
        at: scene2
        to: [bungalow, heir]
        must: yes
        text: >-
          {here.surface} is a receipt for the stolen chair. {heir.name} sold it, at {bungalow}.
        handout:
          title: The receipt
          text: >-
            ESTATE SALE, {day.sale.date}, at {bungalow}. OWNER IS NOT DEAD, AND NOT A WITCH. PLEASE STOP ASKING.


            Lot 61, from beside the back door. Sold separately: barn coat $12, lantern $8, folding chair $3, covered
            dish $4. All have a cellar smell.


            This buyer: CHAIR. Paid in quarters. No refunds, no holds, no "it's what {hand} would have wanted."


            Received, {heir.name}
      - id: voicemail
        at: scene2
        to: [heir]
        misleads: "{heir} killed for the chair."
        text: >-
          {buyer2}'s last voicemail is from {heir.name}, demanding the chair back.
        handout:
          title: Voicemail, {day.second.date}, 6:12 pm
          text: >-
            "It's {heir.name} again. Look, I'll go to fifty dollars. It's a three-dollar chair. No, there's nothing
            hidden in it, quit asking me that. [pause] Just put it out in the road, would you? Before tonight? I can't
            tell you why. You'll be sorry if you don't. That came out wrong. I'm coming over."
      - id: get-well
        at: scene2
        to: [hand]
        text: >-
          A get-well card, never mailed, to {hand.name} at {plot.home}: "Enjoying your chair. Odd question. Did somebody
          use to visit you at night?"
      - id: matched-set
        at: scene2
        to: [aide]
        text: >-
          {buyer2}'s list of bargains has one regret: "Blue dish, same sale as my chair. {aide.name} got there first."
      - id: chair-feet
        at: scene2
        to: [site]
        check: track easy
        text: >-
          The chair's feet left four prints of {incident.residue}. Any local would think of {site}.
      - id: warning
        at: scene2
        to: [buyer3]
        text: >-
          A note from {buyer3.name} is stuck in the door: "I was at that sale too. If you get a caller, BE POLITE."
      - id: postcard
        at: scene2
        to: [neighbor, hand]
        misleads: "{hand} cursed the goods."
        text: >-
          A postcard from {neighbor.name}: "I saw you buy that chair. Burn it. {hand.name} is a witch, and I
          have the dates."
      - id: seat-pocket
        at: scene2
        to: [market]
        check: search easy
        text: >-
          {here.hiding} is a bag labeled "Found in chair." It holds sixty receipts from {market}, all
          dated on {day.showdown}s.
      - id: by-heart
        at: scene2
        to: [past, hand]
        check: tech average
        note: It is parroting {hand}.
        text: >-
          {buyer2} dialed a friend, whose voicemail caught the killer reciting: "My name is {hand.name}. {boss} gave the
          order, and I killed {lost.name}. Have some pie."

      - id: name-tape
        at: morgue
        to: [hand]
        text: >-
          {buyer1} died gripping a scrap of coat collar, name-taped {hand.name|upper}. "Alive," says {examiner}. "Had a
          stroke. Try {plot.home}."
      - id: autopsy
        at: morgue
        to: [site]
        text: >-
          Both faces bore traces of {incident.residue}, which {examiner} has matched to {site}.
        handout:
          title: Autopsy addendum
          text: >-
            Re: {buyer1.last}, {day.first.short}, and {buyer2.last}, {day.second.short}.


            Before death, each was held by the jaw and turned toward the nearest light, first left, then right. The hair
            was lifted off the forehead. This did no injury. Residue on both chins matches a sample from {site}.


            Not for the report: I have seen families do this, when I ask them if it's anyone they know.


            {examiner.initials}
      - id: same-sale
        at: morgue
        to: [bungalow]
        text: >-
          "They never met. But both wrote the same thing in their phones for {day.sale.date}: a sale, at {bungalow}."
      - id: property-claim
        at: morgue
        to: [heir]
        misleads: "{heir} only cares about the goods."
        text: >-
          "{heir.name} came in after the first one. Not to pay respects. To ask if the coat had turned up."
      - id: skipped-week
        at: morgue
        to: [buyer3]
        text: >-
          "They died two weeks apart. On the {day.showdown} between, {buyer3.name} dialed 911, and said, 'Never mind,
          it's finished eating.'"
      - id: worried-call
        at: morgue
        to: [aide]
        text: >-
          "{aide.name} phoned from {plot.home}. A resident saw both obituaries and wept, and {aide} wants to know why."
      - id: old-cases
        at: morgue
        to: [records, bungalow]
        check: medicine average
        text: >-
          Two deaths in {year} match these. The files went to {records}, and someone had copies mailed to {bungalow}.
      - id: tip-line
        at: morgue
        to: [neighbor]
        check: talk easy
        text: >-
          "{neighbor.name} has left me nine messages about witchcraft. Annoyingly, one of them predicted the
          second death."

      - id: empty-folder
        at: morgue
        to: [records]
        text: >-
          "My predecessor left one folder marked 'If it starts again.' All it says is to read {year} at {records}."

      - id: reading-up
        at: scene1
        to: [records, boss]
        text: >-
          {buyer1} found half a clipping in the coat's lining, and made a list: "Get the rest at {records}. Who
          is {boss.name}?"
      - id: coat-pockets
        at: scene1
        to: [market, bungalow]
        text: >-
          {buyer1} had emptied the coat's pockets into a bowl: two forks, a charge slip from {market}, and a key tagged
          for {bungalow}.
      - id: cleaner
        at: scene1
        to: [site]
        weight: 3
        text: >-
          A dry cleaner's slip: "Cannot get {incident.residue} out of hem. Did the last owner live at {site}?"
      - id: lining
        at: scene1
        to: [hand, witness]
        check: search average
        text: >-
          A funeral card for {lost.name} fell from the stolen coat, and was kicked into a corner. It is inscribed to
          {hand.name} by {witness.name}: "We both know."
      - id: followed-home
        at: scene1
        to: [buyer3, heir]
        text: >-
          {buyer1}'s last text went to {buyer3.name}: "Somebody follows me whenever I wear this coat. Same with your
          lantern? {heir.name} won't refund."

      - id: calendars
        at: bungalow
        to: [key, site]
        text: >-
          Decades of calendars hang in a closet, every {day.showdown} checked off until the stroke. The oldest says,
          "Take it supper at {site}, in {site.inner}."
      - id: sale-book
        at: bungalow
        to: [next, aide]
        text: >-
          In the sale book, {heir.name} has dated three thefts, a week apart: coat, lantern, chair. Below: "Dish NEXT.
          Phoned {aide.name}, who's taking it to {plot.home} {day.showdown} night."
      - id: envelope
        at: bungalow
        to: [past]
        text: >-
          Under a loose floorboard is a folder of copied records: "How I killed {lost.first}, on {boss}'s orders."
          {incident.proof_paper}
      - id: daybook
        at: bungalow
        to: [mercy]
        check: search easy
        text: >-
          Behind the stove is a page of {hand}'s daybook, about a guest who is peaceful while somebody visits.
        handout:
          title: A page of the daybook
          text: >-
            Meat loaf. It ate the ketchup off. Told it about the school board.


            Twenty years now and nobody hurt. I used to think it was the food, but it leaves most of that. It wants the
            hour. Anybody would do, if they came every week and I introduced them.


            Sang "Red River Valley" so it would know I was going. It carried my chair out for me.
      - id: pantry-door
        at: bungalow
        to: [hand]
        weight: 3
        misleads: "{hand} bred it to kill."
        text: >-
          Penciled inside the pantry: "IT LIKES liver, marrow, anything red. If it gets out, that is my
          doing. {hand.name}."
      - id: forwarding
        at: bungalow
        to: [hand, heir]
        text: >-
          Taped to the mailbox: "{hand.name} is at {plot.home}. Visitors welcome. Bills to {heir.name}."
      - id: curtain
        at: bungalow
        to: [neighbor, market]
        text: >-
          A carton from {market} sits on the step, marked "Standing order." Across the street, {neighbor.name} is
          writing down your license plate.
      - id: fuel-can
        at: bungalow
        to: [buyer3, aide]
        text: >-
          Two things await pickup, with notes. "Spare wicks, for {buyer3.name}, who bought the lantern." "Potholders,
          for {aide.name}, who bought the dish."
      - id: boot-tray
        at: bungalow
        to: [site]
        check: science easy
        text: >-
          The boot tray is caked with years of {incident.residue}. The only place to get that on your boots is {site}.
      - id: torn-open
        at: bungalow
        to: [secret, heir]
        text: >-
          In the trash is an empty envelope: "For {heir.name}, if I am laid up. INSTRUCTIONS. Lives depend." Its back
          was used to work out sale prices.
      - id: clipping
        at: bungalow
        to: [records, boss]
        check: force easy
        text: >-
          A stuck kitchen drawer holds one clipping from {records}: "{incident.headline}." {boss.name}'s picture has
          been scratched out.

      - id: drawing
        at: hand
        to: [key, site]
        text: >-
          Left-handed, {hand} draws {site}, then {site.inner}. Two figures sit there with a dish. {hand.he} taps the
          human one, then {hand.his} chest. "{day.showdown}. Supper."
      - id: chart
        at: hand
        to: [next, aide]
        text: >-
          A staff note says that {aide.name} will bring {hand}'s old dish here on {day.showdown} night. Hearing this,
          {hand} grips your wrist and points to both buyers' obituaries.
        handout:
          title: Staff note, room 9
          text: >-
            Use {hand.his} name, NOT "sweetie." Ask yes/no questions and WAIT. {hand.first} is all there.


            Very distressed on {day.showdown} nights. Wants shoes on. Saves food in a napkin. Can't name a spoon yet,
            but sang a whole verse in music hour!


            Don't spoil it: I bought {hand.his} own dish at the sale, and I'm bringing supper in it on my {day.showdown}
            night shift, here at {plot.home}.


            {aide.name}
      - id: own-chest
        at: hand
        to: [past]
        text: >-
          {hand} unfolds a clipping on {lost.name}'s death. Twenty questions establish that {incident.cleared}. Whose
          fault? {hand} points to {boss.name}'s name, mimes obeying, and taps {hand.his} own chest.
      - id: offered-tray
        at: hand
        to: [mercy]
        text: >-
          {hand} puts a covered plate in your hands, and points outside. Could somebody else take it, once introduced?
          Would the killing stop? Thumb up, twice.
      - id: house-key
        at: hand
        to: [bungalow]
        text: >-
          {hand} presses a key on you, tagged for {bungalow}, and mimes turning pages. "Late," {hand.he} says.
          "Late, late."
      - id: visitors
        at: hand
        to: [heir, buyer3]
        text: >-
          The guest book shows {heir.name} daily, never past the lobby. {buyer3.name} came once, and wrote, "I
          met your friend."
      - id: blank-wall
        at: hand
        to: [site]
        weight: 4
        text: >-
          {hand} has turned {hand.his} chair from the garden to face a blank wall. A map shows what lies that
          way: {site}.
      - id: two-cards
        at: hand
        to: [market, witness]
        text: >-
          There are two get-well cards. One, from {market}, asks, "Hold your usual?" {witness.name}'s asks, "Who is
          going out there now?"
      - id: phone-book
        at: hand
        to: [boss, records]
        weight: 8
        text: >-
          {hand} hunts through a picture board for "ask" and "newspaper." Then {hand.he} finds {boss.name} and {records}
          in the phone book.
      - id: asked-already
        at: hand
        to: [secret]
        check: medicine easy
        text: >-
          Twenty patient questions get it. Did {hand} leave instructions? Yes. With {heir}? Yes. Did {heir} follow them?
          Thumb down. Has {heir} owned up? {hand} looks away.

      - id: stray-cats
        at: heir
        to: [key, site]
        text: >-
          "I drove {hand} to {site} once, and carried a hot supper as far as {site.inner}. Every week, {hand.he} said. I
          figured it was for stray cats."
      - id: last-lot
        at: heir
        to: [next, aide]
        text: >-
          "Coat, lantern, chair, one a week. That leaves the dish. {aide.name} won't sell, and is taking it to
          {plot.home} on {day.showdown} night."
      - id: invoice
        at: heir
        to: [hand, bungalow]
        text: >-
          "Profiteer? {hand}'s bed at {plot.home} is $8,400 a month. I emptied {bungalow} and cleared $1,900. Go look."
      - id: instructions
        at: heir
        to: [secret]
        text: >-
          {heir} hands over a letter, limp from rereading. "I read it before the sale. I thought it was dementia."
        handout:
          title: The instructions
          text: >-
            Dear {heir.first},


            If you have this, I am laid up. Sell what you like, but NOT my coat, lantern, folding chair or blue dish.
            Somebody knows me by them, and would come looking.


            Come to me before {day.showdown} and ask what needs doing. It will sound foolish. I have never asked you for
            anything, and I am sorry that this is the first.


            Your loving {hand.uncle}
      - id: refund
        at: heir
        to: [buyer3]
        text: >-
          "{buyer3.name} lost the lantern, and is still alive. I've asked how. {buyer3.he} hangs up on me."
      - id: debts
        at: heir
        to: [market, neighbor]
        text: >-
          "{hand} lived alone, and owed {market} for two people's groceries. Ask {neighbor.name}, who's spied on that
          house for decades."
      - id: early-bird
        at: heir
        to: [boss, witness]
        text: >-
          "Two people came to the sale and bought nothing. {boss.name} asked if there were diaries. {witness.name} cried
          in the yard."
      - id: returned-checks
        at: heir
        to: [boss, records]
        check: research easy
        text: >-
          {hand}'s papers include an uncashed check from {boss.name}, dated {year}, and a reader's card for {records}.

      - id: surprise-supper
        at: aide
        to: [next]
        text: >-
          "I bought {hand}'s dish, at the same sale as the victims. Since {buyer2} died, something's been in my hedge.
          Raccoons, probably. I'm taking it to {plot.home} {day.showdown} night."
      - id: masking-tape
        at: aide
        to: [key, site]
        text: >-
          Old tape under {hand}'s dish reads, "If I am found dead, this supper is expected at {site}, in {site.inner}.
          Weekly. Do not be late."
      - id: four-words
        at: aide
        to: [hand]
        text: >-
          "Everyone thinks {hand.name} is asking for supper. I think {hand.he} owes somebody supper. Go ask, and give
          {hand.him} time."
      - id: haggling
        at: aide
        to: [heir, bungalow]
        misleads: "The dish is valuable."
        text: >-
          "{heir.name} emptied {bungalow} twelve days after the stroke. Now {heir.he} says my dish is dangerous. What's
          it really worth?"
      - id: sandwich
        at: aide
        to: [mercy]
        text: >-
          "Some poor soul paces behind our fence at work. Calms right down if I chat, and asks to be properly
          introduced. Just needs a regular visitor, I think."
      - id: lobby
        at: aide
        to: [secret]
        text: >-
          "{heir} sits in our parking lot, reading a letter from {hand}. Once I heard, 'You told me not to sell them,
          and I did.'"
      - id: life-story
        at: aide
        to: [witness, records]
        weight: 4
        text: >-
          "I make every resident a memory book. {hand}'s stops in {year}. {witness.name} won't say why, and I can't get
          to {records} on my hours."
      - id: recipe
        at: aide
        to: [market, buyer3]
        text: >-
          "I got the recipe from {market}, where they know all {hand}'s habits. {buyer3.name} saw me with the dish
          there, and dropped a jar."

      - id: parlor
        at: site
        to: [key]
        scare: creep average
        text: >-
          A worn path enters {site.inner}. The coat taken from {buyer1} sits in the chair, beside a lantern and years of
          supper menus signed {hand.name}.
      - id: drive-through
        at: site
        to: [next, aide]
        note: "{heir} left it."
        text: >-
          An untouched bucket of chicken, with a note: "Please stop. {aide.name} only bought the dish. Stay away from
          {plot.home} on {day.showdown} night."
      - id: painted
        at: site
        to: [past]
        text: >-
          {incident.proof_site} Nearby is painted, "{boss} ordered it, and I did it. Forgive me,
          {lost.first}. {hand.name}."
      - id: handrail
        at: site
        to: [hand]
        text: >-
          Over the years somebody has added a handrail, then a bench. A cane leans on it, labeled {hand.name}.
      - id: mail
        at: site
        to: [bungalow]
        text: >-
          Five weeks of junk mail has been carried here and neatly stacked. All of it is addressed to {bungalow}.
      - id: turned-back
        at: site
        to: [heir]
        check: track easy
        text: >-
          One person has walked halfway in three times, and run back. A debit card lies among the
          footprints: {heir.name}.
      - id: plaque
        at: site
        to: [witness, boss]
        text: >-
          A homemade plaque to {lost.name} reads, "We know better: {boss.name}, {witness.name}, and I."
      - id: lunch-tin
        at: site
        to: [mercy]
        check: force average
        text: >-
          {site.spot}, a jammed tin holds a card: "To whoever comes after me. Have me introduce you. Then bring supper
          weekly, and talk an hour. It will harm nobody."

      - id: pork-chop
        at: buyer3
        to: [mercy]
        must: yes
        text: >-
          "It was going to kill me, so I offered my pork chop, and talked gutters. It said I could visit weekly, if
          {hand} introduced us."
      - id: directions
        at: buyer3
        to: [key, site]
        text: >-
          "It asked why {hand} had stopped bringing supper. Then it gave directions, like I should pass them on: {site},
          then {site.inner}."
      - id: counted-off
        at: buyer3
        to: [next, aide]
        text: >-
          "It kept reciting: coat, lantern, chair, dish. {aide.name} got the dish. We chatted in line. Works
          {day.showdown} nights at {plot.home}."
      - id: grace
        at: buyer3
        to: [past]
        text: >-
          "It said a secondhand grace. 'I, {hand.name}, killed {lost.name} because {boss} told me to. The truth is that
          {incident.cleared}.'"
      - id: whose-lantern
        at: buyer3
        to: [hand, bungalow]
        text: >-
          "I got that lantern at {bungalow}. The thing held it to my face and said, '{hand.name}?' It
          sounded so hopeful."

      - id: logbook
        at: neighbor
        to: [key, site]
        text: >-
          "Every {day.showdown} since {year}, out with a hot dish. I followed once, to {site}. {hand} was feeding
          something in {site.inner}."
      - id: broken-hip
        at: neighbor
        to: [hand, heir]
        misleads: "{hand} commands it."
        weight: 4
        text: >-
          "{hand.name} went out every {day.showdown}, even on a broken hip. Missed {heir.name}'s graduation. What keeps
          a person that regular, but the Devil?"
      - id: sale-day
        at: neighbor
        to: [next, aide]
        text: >-
          "Two buyers dead, so I told {aide.name} to smash that dish. The fool's taking it to {plot.home},
          {day.showdown} night."
      - id: party-line
        at: neighbor
        to: [past, boss]
        check: talk average
        text: >-
          "My scanner picked up cordless phones. In {year} {hand} called {boss.name}, crying. 'You gave the order, but
          I'm the one who killed {lost}.'"
      - id: porch-letter
        at: neighbor
        to: [secret]
        text: >-
          "{heir} read a letter from {hand} on that porch, marked INSTRUCTIONS. Said, 'Oh, for heaven's sake,' and went
          on pricing. Told the sheriff there was no letter."

      - id: shoebox
        at: market
        to: [key, site]
        text: >-
          {hand}'s slips show supper for two, weekly since {year}. One order was delivered to {site}, for a
          guest in {site.inner}.
        handout:
          title: A charge slip
          text: >-
            {hand.last|upper}, {day.showdown}. The usual.


            2 pork chops. 2 baking potatoes. Pie, 2 slices. Matches. 1 newspaper, "any with good news in it."


            Car won't start, so we ran {hand.him} out to {site}. Driver carried the box as far as {site.inner}, and was
            told to wait outside. Heard two talking. Driver has given notice.
      - id: noodles
        at: market
        to: [next, aide]
        text: >-
          "The coat's buyer died, then the chair's. {aide.name} has the dish, and is taking supper to {plot.home} in it,
          {day.showdown} night. I sold {aide.him} the noodles."
      - id: news-of-the-week
        weight: 4
        at: market
        to: [hand, bungalow]
        text: >-
          "{hand.name} always asked me for news, and wrote it down. Said a shut-in liked to hear it. Took all my unsold
          newspapers home to {bungalow}."
      - id: substitute
        at: market
        to: [mercy]
        check: talk easy
        text: >-
          "{hand} asked me once to take over. Said anybody could, once introduced. Just supper and talk, and nobody
          dies. I laughed."
      - id: half-told
        at: market
        to: [secret, heir]
        text: >-
          "{heir.name} came about the bill, and asked if {hand} was confused. Had a letter full of instructions, and
          didn't mean to follow them."

      - id: three-weeks
        at: records
        to: [key, site]
        text: >-
          In {year}, two people died just as {buyer2} did. The killing stopped the week {hand.name} was first cited for
          trespass at {site}, "taking a casserole into {site.inner}."
      - id: hearing
        at: records
        to: [boss, witness]
        text: >-
          The {incident.inquiry} into {lost.name}'s death took one morning. {boss.name} did most of the talking.
          {witness.name} was on the witness list, and was never called.
      - id: retraction
        at: records
        to: [past, hand]
        check: research average
        text: >-
          {hand.name} wrote to {official.name} every year: "I caused that death, on {boss}'s orders. Let the record show
          that {incident.cleared}." Each is stamped NO ACTION.
      - id: discards
        at: records
        to: [bungalow]
        weight: 3
        text: >-
          The spare copies of every local paper are signed out to {bungalow}. The reason given is "reading to a friend."

      - id: that-night
        at: witness
        to: [past]
        text: >-
          {incident.testimony} Then: "{boss} gave the order. {hand} obeyed, and has never gotten over it."
      - id: penance
        at: witness
        to: [key, site]
        text: >-
          "Something moved in after {lost} died. {hand} went into {site.inner} to face it, and happened to bring a
          sandwich. Been feeding it at {site} ever since."
      - id: too-scared
        at: witness
        to: [mercy]
        weight: 3
        text: >-
          "It needn't be {hand}. Anybody {hand.he} introduced could sit with it once a week, and it'd stay home. I got
          as far as buying a chair."
      - id: told-heir
        at: witness
        to: [secret, heir]
        weight: 4
        text: >-
          "{hand} wrote it all down for {heir.name}. I phoned to make sure. {heir} said, 'I read it,' and held
          the sale anyway."

      - id: owned-up
        at: boss
        to: [past]
        check: talk hard
        miss: "{boss} has them put out of the shop."
        weight: 3
        text: >-
          Asked about {lost}, {boss} lowers {boss.his} voice. {incident.admission} Then: "But I only gave the order.
          {hand} carried it out."
      - id: keeper
        at: boss
        to: [hand, site]
        misleads: "{hand} set it loose."
        weight: 4
        text: >-
          "{hand.name} keeps something out at {site}. Asked me to help with the feed bill. Now it's off the chain, and
          whose fault is that?"
      - id: crank-letter
        at: boss
        to: [secret, heir]
        text: >-
          "{heir.name} showed me {hand}'s instructions, and asked if there was anything to them. I said senile. I said
          go ahead and sell."

beat:
  - id: errand-washed-fork
    suits: {plot: [errand]}
    day: opening
    time: night
    text: The creature leaves a washed fork on {aide}'s windowsill.
    stuck:
      text: "{aide.name} asks whether they have lost a fork."
      to: aide
  - id: errand-lantern-lit
    suits: {plot: [errand]}
    day: opening
    time: night
    text: The creature hangs out the lantern, in case {hand} is lost.
    stuck:
      text: A trucker mentions a light at {site}.
      to: site
  - id: errand-spray-paint
    suits: {plot: [errand]}
    day: eve
    time: noon
    text: Someone paints WITCH on {hand}'s garage. {heir} scrubs it off.
    stuck:
      text: A crowd outside {bungalow} blocks their car.
      to: bungalow
  - id: errand-cash-box
    suits: {plot: [errand]}
    day: eve
    time: noon
    text: Sheriff {sheriff} seizes the sale money as evidence.
    stuck:
      text: "{heir.name} tries to sell them the last unsold lamp."
      to: heir
  - id: errand-six-calls
    suits: {plot: [errand]}
    day: late
    time: night
    text: "{hand} dials 911 six times, and cannot get the words out."
    stuck:
      text: Their scanner reports six calls from {hand.name}, at {plot.home}.
      to: hand
  - id: errand-break-in
    suits: {plot: [errand]}
    day: late
    time: night
    text: "{heir} breaks into {aide}'s kitchen, and steals the wrong dish."
    stuck:
      text: "{heir} bumps into them, fleeing with a stolen lasagna."
      to: heir
