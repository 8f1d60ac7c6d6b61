format: 1

# A debt repaid. The idea: a rescuer who once came back one short cannot rest until every name has answered. The roll
# call that looks like a cult's is all that keeps the street's monster harmless.
plot:
  - id: neighbor
    name: The whole street knows
    tags: [deaths, strangers, confined, locked]
    # Both died on one night, which the `pattern` trouble would deny.
    suits: {threat: [turned], weakness: [body], incident: [ordeal], trouble: [not pattern]}
    content: [fire, confinement]
    years_ago: [9, 18]
    creature_is: witness
    days: {arrived: -12, killed: -3, slip: -2, ultimatum: -1, showdown: 1, after: 2}
    figure: somebody in a hooded gray poncho
    words:
      in_turn:
        - Call out if you can hear me.
        - Stay where you are, I'm coming to you.
        - I'm still one short.
        - Don't try to move.
        - Who else is in there?
    oddity: the people on one street {frame.where} come out on their porches every night to answer a roll call
    tagline: Two strangers died in one night. Nine neighbors have the same alibi, word for word.
    sought: finding which neighbor it is
    # For GM text only, since it gives the creature away.
    ration:
      one_of:
        - {suits: {threat: [passing-vampire]}, text: a cup of blood}
        - {suits: {threat: [baobhan-sith]}, text: one dance and a little blood}
        - {suits: {threat: [mara]}, text: a night of bad dreams}
        - {suits: {threat: [moth-shtriga]}, text: a few breaths}
        - suits: {threat: [not passing-vampire+not baobhan-sith+not mara+not moth-shtriga]}
          text: a taste of blood

    roles:
      witness:
        age_then: [28, 42]
        job: former {incident.jobs.witness}
        suits: {manner: [stoic, quiet, wise]}
        line: Led the rescue in {year}, and is the creature. Had never killed until {day.killed}.
      partner:
        age: [50, 61]
        part: next
        build: armed
        good_at: [track, talk]
        job: monster hunter
        suits: {manner: [driven, determined, hard-headed]}
        line: Loved {first}, raised {second}, and ordered the torture by phone. Does not expect to survive the fire.
      first:
        older_than: {partner: [-6, 3]}
        partner: partner
        dead: yes
        job: monster hunter
        line: Posed as a traveler, and broke {mate}'s fingers. The first to die.
      second:
        age: [27, 33]
        dead: yes
        job: monster hunter
        line: Held {mate} down, then went back and cut the ropes. Died anyway.
      leader:
        age_then: [36, 52]
        build: ordinary
        good_at: [talk]
        job: former {incident.jobs.leader}
        suits: {manner: [hard-headed, vigilant, brave]}
        line: >-
          Was rescued in {year}. Keeps the casserole list, and calls the roll. Any neighbor stopped on the sidewalk
          says, "We were playing canasta. Ask {leader.first}."
      mate:
        age_then: [28, 44]
        job: former {incident.jobs.mate}
        suits: {manner: [quiet, frank, brave]}
        line: >-
          Was rescued in {year}, and is in bed on {street} with six broken fingers. If asked: "{first} did it, on
          {partner}'s orders. {second} came back and cut me loose. Said to tell {partner}, 'Quit, Skipper.'"
      third:
        age_then: [20, 28]
        suits: {manner: [cowardly, instinctive, cynical]}
        line: >-
          Was rescued in {year}, and nearly killed at the feeding on {day.slip}. Keeps indoors, on {street}. If asked:
          "I fell off a ladder. {leader} saw me fall."
      renter:
        age: [26, 50]
        suits: {manner: [vigilant, frank, instinctive]}
        line: Is new on {street}, and not one of the nine. Thinks that it is a cult.
      elder:
        age: [76, 88]
        suits: {manner: [wise, frank]}
        line: >-
          The oldest name on the list, found {elder.where}. If asked: "Nobody has a spell on me. I take my turn because
          three people came home in {year}."
      lost:
        age_then: [22, 40]
        dead: yes
        job: "{incident.jobs.lost}"
        line: Was never found. {witness} found only the {keepsake}, and wears it on a cord.
      examiner:
        age: [34, 62]
        called: last
        job: medical examiner
        suits: {manner: [frank, cynical, vigilant]}
        line: Has begun to doubt that the dead were tourists.
      sheriff:
        age: [40, 60]
        called: last
        build: armed
        good_at: [search, talk]
        job: sheriff
        suits: {manner: [stoic, cynical, hard-headed]}
        line: >-
          Tells the hunters, "Nine people on {street} were all playing canasta. Not one can tell me the rules."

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
        spare: yes
        absent: Helpful townspeople have bleached it.
      - id: morgue
        draw: morgue
        host: examiner
        victim: second
        carries: [body]
        start: yes
        about: "Both died the same way, and {examiner} welcomes any theory."
      - id: partner
        carries: [archive]
        about: >-
          Lives in a pickup, with {first}'s unread box of old local papers. Weeping, {partner.he} asks them which
          neighbor it is, and lies: "We never hurt a human being."
      - id: street
        word: street
        name: {one_of: [Quince Street, Larkspur Lane, Tanner Court, Alder Row]}
        host: leader
        look: A dozen houses share a dead end and one lawn mower. As you park, every curtain moves.
        access: A neighbor is usually on watch.
        about: >-
          {leader} swears that everyone was playing canasta, until sure that the hunters are not {partner}'s friends.
      - id: site
        like: incident.site
        carries: [haunt]
      - id: renter
        carries: [eyewitness]
        victim: second
        about: >-
          Found {renter.where}. New to {street}, {renter.he} took {second} for a prowler, followed, and saw the killer
          leave in a
          gray poncho. Nobody believes {renter.him}.
      - id: witness
        carries: [notes]
        notes:
          in_turn:
            - In {witness}'s will, a page headed "If it has to be stopped"
            - On {witness}'s refrigerator, a card marked "Last resort"
        about: >-
          At home on {street}, giving things away. {witness.he} is losing to the hunger. A promise to protect the street
          gets {witness.him} talking.
      - id: mate
        length: standard
        about: >-
          In bed, with six fingers splinted. {mate.he} is ashamed of giving up the name, and talks only to
          unarmed visitors.
      - id: elder
        length: standard
        spare: yes
        carries: [elder]
        about: >-
          Found {elder.where}. {elder.he} devised the roll call, and has promised {witness} to advise any decent hunter.
      - id: third
        length: long
        about: >-
          At home, barely able to stand. {third.he} was rescued in {year}, and hates being afraid of the rescuer.
          {third.he} blames a ladder, until someone says that {third.he} has repaid enough.
      - id: records
        length: long
        like: incident.records
        carries: [archive]
        about: The {year} file tells the public story, and names {witness} and the three survivors.
        absent: The {year} file is out. It was signed for by {first.name}.
      - id: store
        length: long
        spare: yes
        word: feedstore
        name: the farm supply store
        look: Salt blocks are stacked to the rafters. One shelf is bare, under a sign for fire extinguishers.
        access: The cashier loves to discuss other people's purchases. After six, the receipts are in the trash.
        about: "{partner} bought the gas cans here, and {leader} bought the extinguishers."
        absent: The cashier has sold {partner} six gas cans, and {leader} every fire extinguisher.
      - id: trailer
        length: long
        spare: yes
        word: trailer
        name: the horse trailer
        look: It is parked behind the fairground, with its vents welded over. No horse ever needed that many ringbolts.
        access: The padlock is good, but the hinges are not. {partner} looks in at dusk.
        about: "{mate} was kidnapped in it. {partner} now keeps papers here."
        absent: "{mate} was kidnapped in it. {partner} has hosed it out."

    truth: >-
      In {year}, {incident.ordeal} {lost.name} was never found. Rescuer {witness.name} saved three by using
      {witness.his} secret shape: {threat.kind}. Nine neighbors on {street}, those three included, keep {witness.him}
      harmless with a "casserole list": each in turn gives {plot.ration}.


      On {day.killed}, two hunters posing as travelers tortured {mate.name}, a survivor, for {witness}'s name. {witness}
      killed both, and is losing control. Their partner {partner.name} never got the name, and on {day.showdown} will
      burn a house with all nine inside. The hunters must stop {partner}, then either trust the street or end this by
      {weakness.deed}.
    rules: >-
      Since killing, {witness} changes nightly at {hour}. If the whole list answers a roll call, {witness.he} calms,
      feeds, and hides at {site}. Otherwise {witness.he} hunts anyone in the county who has hurt a neighbor, or else
      whoever is nearest, sparing those who have answered.

    revelations:
      next:
        name: "{partner}'s fire"
        text: "{partner} will set fire to {leader}'s house on {day.showdown} night, and die for it."
      key:
        name: it is {witness}
        text: The creature is {witness.name}.
      past:
        name: the debt
        text: The creature saved three lives in {year}, and the street is repaying it freely.
      secret:
        name: the attack on {third}
        text: It nearly killed {third} on {day.slip}, and {leader} is hiding that.
      mercy:
        name: the roll call
        text: It will not hunt anyone who joins the list and answers the roll, even an enemy.

    timeline:
      - day: killed
        time: noon
        text: "{first.name} and {second.name} torture {mate}, whom {second} later frees."
      - day: killed
        time: "{hour}"
        text: "{mate} is unconscious, so the roll fails. {witness} kills {first}, then {second}."
      - day: slip
        text: "{witness} cannot stop feeding, and nearly kills {third.name}. {leader} hushes it up."
      - day: ultimatum
        text: "{partner} tells the street to hand over its monster."

    opening: >-
      Two travelers died on {day.killed} night, miles apart. {first.name} was found {scene1.found}. {second.name} was
      found {scene2.found}, {threat.corpse}. Both bodies are at {morgue}.
    news:
      title: Two visitors dead in one night
      text: >-
        {first.name}, {first.age}, and {second.name}, {second.age}, died within an hour of each other on
        {day.killed.date}. The two had come to {town} separately, and each had told people of an interest in
        birdwatching. "Just nice folks passing through," said Sheriff {sheriff.name}, who reports an unusual number of
        residents phoning in to say that they saw nothing. The bodies are at {morgue}.
    wrong_answer: >-
      A cruel master holds {street} in thrall, and kills innocent travelers. In fact the neighbors volunteer.
    refuted_by: key

    countdown:
      - day: opening
        time: dusk
        text: "{partner} buys the hunters supper, and begs their help."
        stuck:
          text: '"Come by my truck. I have files."'
          to: partner
      - day: opening
        time: "{hour}"
        text: "{leader} calls the roll. {third} barely answers."
        stuck:
          text: Shouts of "Here" carry from {street}.
          to: street
      - day: showdown
        time: noon
        text: "{witness} begs to be handed over. The street votes no, nine to nothing."
        stuck:
          text: "{witness.name} leaves a note: \"I know your trade. Please visit.\""
          to: witness
      - day: showdown
        time: evening
        text: All nine gather around {witness} at {leader}'s house, hoping to shame {partner}.
        stuck:
          text: "{partner} phones: \"Stay clear of {leader}'s house tonight. I'm burning it, if it kills me.\""
          to: next
      - day: showdown
        time: "{hour}"
        text: "{it} {threat.kills} {partner}, whose fire kills three neighbors."
        victim: partner
        instead: >-
          With {partner} out of the county, no fire is set. But {third} panics, hides upstairs, and does not answer the
          roll. {leader} phones the hunters; the others can stall {witness} for ten minutes. An average talk check gets
          {third} to say "Here."
      - day: after
        text: The dead cannot answer the roll, so {witness} kills nightly.

    answers:
      happened: "The dead had tortured a neighbor."
      went: "To {site}, then home to {street}."
      wants: "Everyone accounted for."
      hidden: "Who saved them in {year}, and how."

    if_they:
      sweep for EMF: "{threat.emf}, all along {street}."
      search the web: Both victims were once suspected of arson.
      give {partner} the name: "{partner.he} still burns the nine who fed it."
      move the neighbors: They take {witness} along. {partner} follows.
      strike early: >-
        {witness} is willing, but can be ended only once changed, and then fights. {partner} still comes.
      stop {partner} early: >-
        No fire, but {third} panics and misses the roll. {witness} hunts {partner}, if in the county, or else {third}.
      call the police: The nine deny everything, so {partner} stays free.

    rulings:
      The rescue in {year}: >-
        The survivors say that {incident.parting}. The papers could not explain why the rest lived: {incident.miracle}.
        In fact {witness} changed, and reached the three early by a way that nobody human could take. Unable to bring
        them out, {witness.he} breathed a share of {witness.his} own unnatural life into each, and went back to steer
        help their way. It has left {witness.him} hungrier ever since.
      What {witness} can tell: >-
        {witness} has been this way since the age of twenty, does not know why, and fed in secret until {year}.
        {witness.he} cannot bear to say the word for it. Before the killings, {witness.he} fed twice a week, though the
        roll has always been called nightly. Of {lost}, {witness} found only the {keepsake.full}, {keepsake.mark}.
      The roll: >-
        The nine are {leader}, {mate}, {third}, {elder}, both Dombrowskis, Big Lou, Mrs. Achterberg and Pastor Wim.
        Anyone may read the list, which takes a turn; a late "Here" counts, even by phone, and holds for that night.
        Adding a name takes a turn, but only its owner can have it taken off, so the dead stay on. The roll stops the
        hunting, but does not make a feeding safe, and {witness} fights back against any attacker.
      The night of the killings: >-
        {witness} found {first} alone at {hour}, and {second} within the hour. Both died the same way. Shown proof of
        the torture, {partner} says, "I told them to do the other hand. I was four hundred miles off, and it was easy.
        If that street is human, I got them killed for nothing. So it isn't."
      What happened to {third}: >-
        {witness} pinned {third.him} and fed until {third.he} stopped breathing. {third} has cracked ribs and no
        strength, but nothing catching. An easy medicine check shows that no fall did this.
      Reasoning with {partner}: >-
        {first} would not give the name over the phone, and died before {partner} reached town. {partner} believes that
        anyone who feeds it is past saving, and calls any other story or recording a trick. The exception is what
        {second} told {mate}, repeated in person, since no thrall could know the pet name "Skipper." Whatever
        {partner.he} has promised, handing {witness} over does not stop the fire. {mate} is too afraid to face {partner}
        until the house is burning.
      Why the nine stay: >-
        They meet at {leader}'s every {day.showdown}, which is why {partner} chose it. They know of the threat, and that
        {partner} would follow them anywhere. They hope that a full house will shame {partner.him}, and plan to walk out
        the back if it does not. The chains go on when the lookout comes in for the roll.
      The house: >-
        {third} has gone upstairs to lie down. The rest start in the front room, as do hunters who did not choose the
        yard; {partner} is by the pickup, thirty feet from the porch. A window lets one person out each turn. A chained
        door takes a hard force check, or an easy one with the table, and then lets four out each turn.
      The fire: >-
        From turn 3, anyone inside without a wet towel loses every second turn to coughing. The stairs burn through at
        the end of turn 8, and the roof falls at the end of turn 12, killing anyone still inside. Each turn that a
        hunter spends with water or an extinguisher delays both by a turn.
      Reviving {third}: >-
        It takes a turn to get upstairs, and another to carry {third} down. An average medicine check, tried once a
        turn, then gets a "Here." Bathwater in the face makes the check easy.
      What the others do: >-
        After turn 2, {partner} shoots on each turn that {partner.he} is free of {witness}: at {witness} if possible, or
        else at whoever came out last. {partner} flees if disarmed or badly wounded. The neighbors will not leave
        without {third}, unless a hunter goes up for {third.him}.
      Adding {partner}: >-
        {leader} writes the name if asked, and {mate} needs a hunter's help for one turn to get outside. {mate}'s words
        take another turn and no roll, provided that {witness} has been knocked off {partner}. Once {partner} answers,
        {partner.he} unchains the doors, but {witness} hunts the nearest person who has not answered until {third} does.

    showdown:
      where: "{leader}'s house"
      day: showdown
      time: "{hour}"
      look: >-
        Gasoline creeps under the door. "Time's up," calls {partner}, and the porch catches. {witness} pulls up a gray
        hood, and backs out of sight. {threat.entrance}
      crowd: The neighbors clutch wet towels. {partner} has chained both doors, and aims at the windows.
      features:
        - A bathtub full of water.
        - A table for a battering ram.
        - "{partner}'s pickup, loaded with gas cans."
      turns:
        - >-
          {partner} wounds {leader}, interrupting the roll. {it} dives out a window, with a rescuer's call:
          "{plot.words}"
        - "{partner} fires again, then {threat.onset}."
        - "If attacked: {threat.tactic}"
      surprise: >-
        On turn 3 {leader} finishes the roll. {third} does not answer, and lies upstairs, overcome by smoke.
      choice: >-
        End {witness}, and {partner} still wants the nine dead. Or stand with the street: outfight {partner}, who shoots
        to kill, while holding {witness} off until {third} answers. Or add {partner} to the list. {partner} drops the
        gun and answers "Here" if {mate} is helped outside to say, "{second} cut me loose, and said, 'Quit, Skipper.'"
      stage:
        text: Talk the neighbors out of interfering.
        check: talk average
        miss: They grab at the hunters' arms.

    aftermath:
      Ended by force: The street never forgives them, though {third} sends thanks. {partner}, if free, tries again.
      Stood with the street: >-
        {partner} flees or dies, and other hunters hear. {witness} gives them a house key, in case the roll fails.
      A tenth name: >-
        {partner} stays, and takes a turn at the feedings, armed. Slowly, {witness} improves.
      Failed: Six neighbors survive, and move away. {witness} follows, calling for the other three.
      Loose end: "{incident.loose_end}"

chain:
  - id: neighbor-trail
    suits: {plot: [neighbor]}
    clues:
      - id: casserole-list
        at: scene2
        to: [street]
        must: yes
        text: >-
          {here.surface}, a casserole schedule from {street}. {second} has written across it, "{years|words} years, and
          nobody's sick. Who eats?"
        handout:
          title: The casserole list
          text: >-
            {street|upper} CASSEROLE LIST, {years|ordinal} YEAR!


            Two nights a week, in this order: {leader.first}, {mate.first}, {third.first}, {elder.first}, both
            Dombrowskis, Big Lou, Mrs. Achterberg, Pastor Wim.


            On your night, wear old clothes. No perfume, and no sudden moves. Take the next morning off.


            Swap if you must, but NEVER skip. Everybody out for roll call nightly, even with a cold. Potluck at
            {leader.first}'s every {day.showdown}.


            Please do not leave this where company can see it.
      - id: emergency-card
        at: scene2
        to: [partner]
        text: >-
          {second}'s bag holds silver shot, rock salt and a card: "If I'm dead, call {partner.name}. Don't let
          {partner.him} do anything."
      - id: bird-book
        at: scene2
        to: [site]
        text: >-
          {second}'s birding notebook has no birds in it. The last entry reads, "Noon, {site}. {first} says bring rope."
      - id: police-tape
        at: scene2
        to: [renter]
        text: >-
          A note is tucked in the police tape: "I saw what came out of here, and the sheriff won't
          listen. {renter.name}."
      - id: old-clipping
        at: scene2
        to: [witness]
        text: >-
          {second} kept a {year} clipping: "{incident.headline}." In the margin: "How did any live? Ask {witness.name},
          who led the rescue."
      - id: drugstore-bag
        at: scene2
        to: [mate]
        check: search easy
        text: >-
          {here.hiding}, a receipt for six finger splints, and an unfinished card to {mate.name}: "I should have
          stopped it."
      - id: unsent-message
        at: scene2
        to: [partner, site]
        check: tech average
        text: >-
          {second}'s spare phone holds a voice message to {partner.name}, never sent. It is about something done
          at {site}.
        handout:
          title: The unsent message
          text: >-
            (0:38. Not delivered.)


            "It's me. I know you're driving. I went back to {site} after, and I undid what I could. That was a
            person, {partner.first}. That was just some person. You took me in when I was twelve and you said we were
            the ones who stop things like that. I'm leaving in the morning. I wish you'd come. Hang on, there's
            somebody outside."

      - id: two-claims
        at: morgue
        to: [partner]
        text: >-
          "Total strangers, the sheriff says. So why has {partner.name} claimed them both, and cried in my parking lot
          all night?"
      - id: knuckles
        at: morgue
        to: [site]
        text: >-
          "Both had {incident.residue} on their knees, and rope burns on their palms. They tied something up at {site}."
        handout:
          title: Autopsy note
          text: >-
            Addendum to cases 41 ({first.last}) and 42 ({second.last}).


            Said to be strangers. Both show many healed wounds, sewn at home, with the same bad stitch.


            Both have fresh rope burns across the palms, as from pulling, not from being bound. Trouser knees carry
            {incident.residue}, known to me only from {site}.


            The blood on the cuffs of 41 belongs to neither of them.


            {examiner.initials}
      - id: covered-dishes
        at: morgue
        to: [street]
        misleads: The street is hiding its sacrifices.
        text: >-
          "Three people from {street} have brought me lasagna. Each one asked how soon I could cremate."
      - id: funeral-money
        at: morgue
        to: [witness]
        text: >-
          "{witness.name} wants to pay for both funerals. Never met them. I suppose once you've led a rescue,
          everybody's your business."
      - id: caller
        at: morgue
        to: [renter]
        text: >-
          "{renter.name} found {second}, and keeps phoning to say that no person did it. I'd ask why."
      - id: third-blood
        at: morgue
        to: [mate]
        check: medicine average
        text: >-
          The blood on {first}'s cuffs is a rare type. The county has one such donor, {mate.name}, who missed this
          week's drive.
      - id: whos-we
        at: morgue
        to: [elder]
        text: >-
          "{elder.name} stopped me at the bank, and asked if it was quick. Then said, 'We never meant it to come to
          this.' Who's we?"

      - id: tool-roll
        at: scene1
        to: [site, partner]
        text: >-
          {here.surface}, a tool roll stamped {partner.name|upper}, missing its pliers. A map marks {site} "nobody
          will hear."
      - id: stakeout-log
        at: scene1
        to: [street, renter]
        misleads: The street is enslaved.
        text: >-
          {first}'s log covers nine days on {street}. "All worn out, all lying. Thralls. Only {renter.name} is clean,
          and might talk."
      - id: three-faces
        at: scene1
        to: [mate, third]
        text: >-
          Snapshots of three survivors from {year}. {leader.name} is marked "won't crack," {third.name} "maybe," and
          {mate.name} "walks alone, take this one."
      - id: last-text
        at: scene1
        to: [partner]
        check: tech easy
        text: >-
          {first}'s last text went to {partner.name}: "Got the name. Not over the phone. Drive safe, love."
      - id: false-bottom
        at: scene1
        to: [witness, trailer]
        check: force average
        text: >-
          A locked case gives way. Inside are the key to {trailer} at the fairground, and a fresh sketch of
          {witness.name}'s house.
      - id: copy-card
        at: scene1
        to: [records]
        text: >-
          {first} spent $31 on photocopies at {records}. The receipt says "{year} rescue, entire file."

      - id: courtesy
        at: partner
        to: [next]
        text: >-
          "I've given them until {day.showdown} night, at {leader.name}'s house. Then I light a match. I expect the
          thing will get me."
      - id: pocket-call
        at: partner
        to: [key]
        check: tech average
        miss: "{partner} takes the phone back, and wonders what they heard."
        text: >-
          {partner} has a pocket call from {first}, all static. Through headphones, it clears: "...so it's
          {witness.name}. And they all volunteer."
      - id: thralls
        at: partner
        to: [street, renter]
        misleads: The neighbors are past saving.
        text: >-
          "It's got all of {street} bringing it supper. They aren't people anymore. Ask {renter.name}, who has to
          live there."
      - id: its-den
        at: partner
        to: [site]
        text: >-
          "My two did some work at {site}. I can't make myself go. If you find any of our gear, just bring it to me."
      - id: town-hero
        at: partner
        to: [witness]
        text: >-
          "That whole street's been strange since {incident.name}. {witness.name} led that rescue, and might talk
          to you."
      - id: an-interview
        at: partner
        to: [mate, elder]
        text: >-
          "My two had a chat with {mate.name}, who may exaggerate. Old {elder.name} knows the lore, and spat on
          my boot."
      - id: two-papers
        at: partner
        to: [store, trailer]
        text: >-
          {partner} sweeps two papers off the seat, too late: a long receipt from {store}, and a fairground parking stub
          for {trailer}.
      - id: second-key
        at: partner
        to: [trailer]
        check: sneak easy
        text: >-
          Under the pickup's seat are a padlock key, a bloody gag, and the title for {trailer} at the fairground.

      - id: what-we-owe
        at: street
        to: [past]
        must: yes
        text: >-
          "Three of us were dying in {year}," {leader} finally admits. "Your monster saved us. We asked to feed it."
      - id: ultimatum
        at: street
        to: [next, partner]
        text: >-
          Every mailbox holds the same note from {partner.name}, threatening to burn {leader}'s house on {day.showdown}
          night. "That fool will die trying," says {leader}.
        note: The offer is a lie. {partner} means to burn the house either way.
        handout:
          title: The note in the mailboxes
          text: >-
            To the residents:


            You have had two of mine. I only want one of yours.


            Have it on the porch of {leader.name}'s house by {hour} on {day.showdown}. If the porch is empty, I will
            burn that house, and then the next one, and work my way down.


            By all means call the sheriff, and explain what I am asking for.


            {partner.name}
      - id: nine-dishes
        at: street
        to: [key, witness]
        text: >-
          {witness.name} is going door to door, returning casserole dishes. You overhear, "You've fed me long enough.
          I've killed two people."
      - id: splints
        at: street
        to: [mate, site]
        text: >-
          A sickbed shows through one window, and two splinted hands. "{mate.name}," says {leader}. "Go see what those
          nice travelers left at {site}."
      - id: for-rent
        at: street
        to: [renter]
        text: >-
          One house has foil on its windows and a camera on its gutter. "{renter.name} is new, and follows people
          at night."
      - id: worn-path
        at: street
        to: [witness, site]
        check: track easy
        text: >-
          Last night's tracks end at {witness.name}'s back door. The mat has {incident.residue} on it, carried home from
          {site}.
      - id: no-ladder
        at: street
        to: [secret, third]
        text: >-
          The ladder that supposedly injured {third.name} is two feet tall. {leader} whispers, "{day.slip}'s feeding
          nearly killed {third.him}. The others mustn't know."
      - id: extinguishers
        at: street
        to: [store]
        text: >-
          Every porch has a new fire extinguisher, tagged by {store}. "The cashier there tipped us off," says {leader}.
      - id: founder
        at: street
        to: [elder]
        text: >-
          "{elder.name} worked out the list, from some old story," says {leader}. "If you want the whys, ask there."

      - id: pliers
        at: site
        to: [partner, mate]
        must: yes
        scare: shock easy
        text: >-
          Cut ropes, bloody pliers, and {mate.name}'s wallet. A dropped phone shows {partner.name}'s message: "Human or
          not, do the other hand."
      - id: recorder
        at: site
        to: [key]
        text: >-
          {site.spot}, a dropped recorder. Its third hour ends with someone sobbing, "It's {witness.name}. Please.
          {witness.he}'s never hurt anybody."
      - id: lines
        at: site
        to: [next]
        text: >-
          Scratched forty times, ever deeper: "{day.showdown} night {partner.name} brings fire to {leader}'s house. I
          will not kill {partner.him}." The last few lack the "not."
      - id: nine-names
        at: site
        to: [street]
        weight: 4
        text: >-
          Nine names are chalked in a column, with addresses on {street}. Each has hundreds of check marks. Under them
          is "{lost.first}," with none.
      - id: way-in
        at: site
        to: [past]
        check: track average
        text: >-
          Faint tracks lead to three painted handprints, and the words "{year}. YOU SHOWED US WHAT YOU ARE, TO SAVE US.
          NOW WE FEED YOU, GLADLY."
      - id: wreath
        at: site
        to: [witness]
        text: >-
          A fresh wreath, with a card: "To {lost.name}, the one I didn't reach. Now I have two more to be sorry
          for. {witness.name}."
      - id: trail-camera
        at: site
        to: [renter]
        text: >-
          A trail camera, crushed flat, is labeled "Property of {renter.name}. I KNOW WHAT I SAW."

      - id: same-trinket
        at: renter
        to: [key, witness]
        text: >-
          "The killer wore a {keepsake.full} on a cord. Next morning {witness.name} waved to me, wearing the same one."
      - id: measuring
        at: renter
        to: [next, partner]
        text: >-
          "{partner.name} was circling {leader}'s house with a gas can. Said, 'Be away {day.showdown} night. I don't
          expect to survive it.'"
      - id: porch-voices
        at: renter
        to: [street]
        misleads: It is a cult's rite.
        weight: 8
        text: >-
          "Come to {street} at {hour}. They stand on their porches, and one reads names. Something thrashes around until
          the last one answers."
      - id: dawn-walk
        at: renter
        to: [site]
        text: >-
          "I've twice spotted that poncho on the road since. It goes to {site}, and stays for hours."
      - id: dropped-off
        at: renter
        to: [mate]
        weight: 3
        text: >-
          "{second}, who died? Carried {mate.name} home the same afternoon, all bloody, then rang the bell and ran."
      - id: say-here
        at: renter
        to: [mercy]
        check: talk easy
        text: >-
          "I blundered right into it {day.ultimatum}, mid-roll. {leader} penciled me onto the list, and called my name.
          I said
          'Here,' and it turned away. I made them erase me."
      - id: planted-ladder
        at: renter
        to: [secret, third]
        text: >-
          "On {day.slip} I looked over my fence. The thing had {third.name} down, and wouldn't get off. I thought
          {third.he} was dead. Afterward {leader} laid a ladder on the lawn."

      - id: it-was-me
        at: witness
        to: [key]
        text: >-
          {witness.he} sets a gray poncho on the table. "It's me. I meant to kill {first}. {second} was sorry, and I
          knew it, and I couldn't stop."
      - id: third-body
        at: witness
        to: [next, partner]
        text: >-
          "{partner.name} is coming to burn {leader}'s house on {day.showdown} night. Stop {partner.him} first, or
          you'll have a third body."
      - id: blank-line
        at: witness
        to: [mercy]
        text: >-
          "The street calls a roll every night. Put anyone on that list, even an enemy. If they answer, they won't be
          hunted."
      - id: one-short
        at: witness
        to: [site, street]
        text: >-
          "I came back from {site} one short, and all I found was this {keepsake}. My neighbors here on {street} can
          tell you the rest."
      - id: before-you-judge
        at: witness
        to: [mate, elder]
        text: >-
          "Look at {mate.name}'s hands before you judge anybody. Then see {elder.name}, who started the list."
      - id: no-accident
        at: witness
        to: [secret, third]
        text: >-
          "{third.name} never fell off any ladder. That was the feeding on {day.slip}, and it was nearly a killing.
          {leader} won't let the others be told."
      - id: get-well
        at: witness
        to: [third, records]
        text: >-
          Two parcels are addressed. One, to {third.name}, says "Forgive me." The other sends a rescue medal to
          {records}, "to go with the {year} file."

      - id: said-it-once
        at: mate
        to: [key, witness]
        text: >-
          "I lasted six fingers. Then I said it was {witness.name}. {witness.he} wants to be found now, so I guess I can
          say it twice."
      - id: speakerphone
        at: mate
        to: [next, partner]
        text: >-
          "{partner.name} gave the order for my other hand. Now {partner.he}'s burning {leader}'s house on
          {day.showdown} night. If that spoils the roll, {partner.he}'s dead."
      - id: the-last-night
        at: mate
        to: [past]
        text: >-
          "We'd never have lasted {incident.span}. A rescuer changed shape to reach us, and lent us its own life. So we
          feed it."
      - id: pencil
        at: mate
        to: [mercy]
        text: >-
          "{second} cut me loose. It won't hunt anyone who's on our list and answers the roll. I meant to add
          {second.him}, and I passed out."
      - id: visitors
        at: mate
        to: [third, elder]
        text: >-
          "{third.name} hasn't been to see me since {day.slip}. {elder.name} comes daily, and knows how all this began."
      - id: the-ride
        at: mate
        to: [trailer, site]
        text: >-
          "They grabbed me behind the fairground, where they keep {trailer}. Then they took me to {site}."

      - id: first-meeting
        at: elder
        to: [past]
        text: >-
          "Those three came to my kitchen in {year}. They said, 'A monster saved our lives, and it's hungry. What do we
          do?' I got a calendar."
      - id: house-rule
        at: elder
        to: [mercy]
        text: >-
          "It won't hunt its own household. Whoever's written on the list and answers the roll is household. It needn't
          like them."
      - id: gutters
        at: elder
        to: [key]
        check: talk average
        text: >-
          "It's {witness.name}, who has cleaned my gutters for {years|words} years. I want you to know that when you
          do it."
      - id: good-china
        at: elder
        to: [next]
        text: >-
          "We're all sitting in at {leader}'s on {day.showdown} night, when {partner.name} brings the gasoline. One
          missed roll call, and {partner.he} dies."
      - id: smelling-salts
        at: elder
        to: [secret, third]
        text: >-
          "Ladder, my foot. It turned on {third.name} at {day.slip}'s feeding. I got {third.him} breathing, and {leader}
          swore me to silence."

      - id: as-far-as-the-yard
        at: third
        to: [secret]
        text: >-
          "There wasn't any ladder. It was my turn to feed it, and it couldn't stop. I got as far as the yard. {leader}
          says nobody can know."
      - id: carried
        at: third
        to: [past, key]
        text: >-
          "In {year} that thing reached us, and it was {witness.name}. {witness.he} could have kept the secret and let
          us die. So I signed up."
      - id: packed-bag
        at: third
        to: [next, store]
        text: >-
          "{partner.name} bought every gas can at {store}. It's for {leader}'s house, {day.showdown} night. If the roll
          fails, {partner.he} dies, and then who?"
      - id: read-the-file
        at: third
        to: [records, mate]
        text: >-
          "They found us through the file at {records}. They'd have taken me, but I drive to work, and
          {mate.name} walks."

      - id: left-out
        at: records
        to: [past]
        check: research easy
        text: >-
          A nurse's note from {year}: "All three say that a monster rescued them, and that they mean to look after it.
          Next day, all three deny it."
      - id: rescue-story
        at: records
        to: [third, mate]
        note: This is the public story. {witness} had reached them first.
        weight: 9
        text: >-
          From {year}: "{incident.report}" {first} has underlined {mate.name} and {third.name}.
      - id: radio-log
        at: records
        to: [key, witness]
        text: >-
          A search log, misfiled since {year}, has {witness.name} slipping off one night. One searcher saw {witness.him}
          "change into something, and go on ahead," and was sent home.
      - id: deeds
        at: records
        to: [street, elder]
        text: >-
          Within a year of {incident.name}, all three survivors had moved to {street}. {elder.name} lent each the
          down payment.

      - id: receipt
        at: store
        to: [next]
        text: >-
          "{partner.name} asked what time they sit down at {leader}'s on {day.showdown} night. Then bought six gas cans,
          and gave away {partner.his} watch."
        handout:
          title: The receipt
          text: >-
            {town|upper} FARM SUPPLY, {day.ultimatum.short}


            6 GAS CAN 5 GAL, 113.94. 20 FT LOG CHAIN, 58.00. 2 PADLOCK, 25.98. 1 PK ROAD FLARE, 14.49. 2 SYMPATHY
            CARD, 7.98.


            Customer: {partner.name}. Paid cash.


            Note: needs it all by {day.showdown} night, for a job at the {leader.last} place. Declined the warranty.
            Says {partner.he} won't be around to use it.
      - id: heavier-chain
        at: store
        to: [secret, third]
        text: >-
          "{leader} wanted our strongest straps. Said the dog nearly killed {third.name} on {day.slip}, and not to
          mention it. There's no dog on that street."

      - id: scrapbook
        at: trailer
        to: [next, partner]
        text: >-
          {partner.name}'s album shows four burned houses, each with a count of "thralls." A fifth page is headed
          "{leader}'s, {day.showdown} night. My last."
      - id: binoculars
        at: trailer
        to: [secret]
        text: >-
          {partner}'s stakeout notes for {day.slip} night: "Hooded thing crouched on {third.name}, who went limp.
          Couldn't see whose door it came from. {leader} planted a ladder afterward."
      - id: transcript
        at: trailer
        to: [past, mate]
        text: >-
          {first}'s notes on {mate.name}: "Insists it saved them in {year}, and they feed it by choice. No sign of
          compulsion. Leave that out."

beat:
  - id: neighbor-tailgate-wake
    suits: {plot: [neighbor]}
    day: opening
    time: dusk
    text: "{partner} holds a wake on a tailgate, alone, with three glasses."
    stuck:
      text: >-
        {partner.name} hails them: "I know hunters when I see them."
      to: partner
  - id: neighbor-welcome-basket
    suits: {plot: [neighbor]}
    day: opening
    time: dusk
    text: "{leader} leaves banana bread at {frame.base}, with a list of nicer towns."
    stuck:
      text: The pan is labeled "Return to {street}."
      to: street
  - id: neighbor-bought-out
    suits: {plot: [neighbor]}
    day: opening
    time: dusk
    text: The neighbors offer {renter} a free week at the beach, starting now.
    stuck:
      text: >-
        {renter.name} asks them, "Is this a bribe or a threat?"
      to: renter
  - id: neighbor-hydrant
    suits: {plot: [neighbor]}
    day: showdown
    time: morning
    text: "{partner} wrecks the only hydrant on {street}."
    stuck:
      text: A water crew is grumbling about vandals on {street}.
      to: street
  - id: neighbor-fire-drill
    suits: {plot: [neighbor]}
    day: showdown
    time: morning
    text: "{witness} drills the neighbors in crawling under smoke."
    stuck:
      text: >-
        {witness.name} asks them, "Do any of you know first aid?"
      to: witness
  - id: neighbor-back-for-the-chair
    suits: {plot: [neighbor]}
    day: showdown
    time: morning
    text: "{partner} drives out to hide the evidence of torture, but cannot face it."
    stuck:
      text: They pass {partner}'s pickup, idling on the road to {site}.
      to: site
