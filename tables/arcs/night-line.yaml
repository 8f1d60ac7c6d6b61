format: 1

# The idea: the kindest voice on the radio can take away grief, and the dead person goes with it.
arc:
  - id: night-line
    title: The Night Line
    tagline: Tell the worst night of your life on the air, and you will never miss anyone again.
    truth: >-
      {villain.name} hosts the Night Line, an overnight call-in show at 1710 AM, and tours old disasters in a silver
      trailer. A guest tells of a death. {villain} asks, "May I take that from you?" Whoever says yes feels wonderful,
      and forgets that the dead person ever lived. The memories feed something in the signal, which {villain} calls the
      Sponsor. {villain} does it out of kindness, and causes none of the hunters' cases. One hunter has already called
      in, and learns so at mid-season.


      The 25th anniversary show airs from {finale.where}, in {finale}, on {finale.date}. {villain} will ask every
      listener at once, and silence will count as yes. Only one guest ever refused, and her three reels of tape weaken
      the Sponsor.

    people:
      villain:
        line: Hosts the Night Line, and is the best listener alive. Cannot bear to leave anyone in pain.
        meet: >-
          Someone on the step of a silver trailer is pouring coffee for a crying man, and pours yours without asking.
          You have never heard a kinder voice. "{villain.name}. I do a little radio show. You look as if you're up
          nights."
        successor: >-
          {villain.name}, {gone}'s twin, has the same voice and has forgotten the same things. The Night Line has not
          missed a show.
      friend:
        line: A trucker who never misses the Night Line, and hauls its gear for free. Still mourns a co-driver, Lou.
        meet: >-
          A semi stops to let you cross, and the driver leans out. "{friend.name}. You people keep my hours. Ever need a
          tow or a lift, holler on channel 19. Anywhere but the passenger seat. That's Lou's."
        successor: "{friend.name} owned a third of the truck with {gone} and Lou, and now drives it for them both."
      rival:
        line: A hunter who brings survivors to the Night Line, and guards its host. Has seen forgetting save a life.
        meet: >-
          A stranger with a shotgun under one arm is tucking a blanket around somebody in a back seat. "{rival.name}.
          Same trade as you. You kill the thing and leave town, right? I'm who stays for the widow."
        successor: >-
          {rival.name} was raised by {gone}'s mother, alongside {gone} and Teddy, and has taken up the shotgun for her
          sake.
      agent:
        line: An FCC field agent, chasing an unlicensed station. Believes in meters, and suspects the hunters' gear.
        meet: >-
          A white van creeps up, with a loop antenna turning on its roof. The loop stops, pointing at your trunk.
          "{agent.name}, Federal Communications Commission. No, nobody ever is expecting us. What have you got in
          there?"
        successor: "{agent.name} has signed out {gone}'s van, and has read all nine notebooks in the glove box."

    goals:
      who:
        name: why people forget
        text: "{villain.name} of the Night Line takes people's memories of their dead, and feeds them to something."
        worth: >-
          They can tell {villain} what forgetting did to one guest. {villain.he} stops to listen, which delays the
          broadcast by one turn.
        clues:
          - at: someone
            text: >-
              "My aunt never got over {incident.name}, until she told it to {villain.name} on the Night Line. Now she
              asks who that is in her photographs. I heard the show. When she finished, something on the line
              swallowed."
          - at: somewhere
            text: >-
              A cue card has been dropped here, gritty with {incident.residue}. "NIGHT LINE, {villain.name}. 1. Get the
              dead one's name. 2. Ask to take it. 3. Stay quiet while the Sponsor eats. 4. Guest won't know the name
              now. Offer coffee."
          - at: someone
            text: >-
              "My neighbor went on the Night Line, and came home not knowing he'd ever had a wife. I asked
              {villain.name} where she went. 'Something eats them,' {villain.he} said. 'But did you see him smile?'"
      relic:
        name: Arvella's tape
        text: They have a master reel of Arvella Haskew, who refused to forget. It sickens the thing in the signal.
        worth: >-
          Played at the broadcast, it weakens the Sponsor for the whole fight, and holds off the forgetting for three
          turns.
        clues:
          - at: somewhere
            text: >-
              A reel of tape has been pushed out of sight here, for anyone to take. "NIGHT LINE MASTER. Arvella Haskew,
              1 of 3. Guest refused to forget husband. NEVER AIR. Made the Sponsor sick for a week."
          - at: someone
            text: >-
              "The Night Line threw this reel out, and you'd better have it. It's a Arvella Haskew, saying, 'No, thank
              you. It hurts because he was good.' I played it near my radio, and something in the radio screamed."
          - at: somewhere
            text: >-
              A parcel has been left here, "for whoever is looking into things." It holds a Night Line master reel, and
              a note. "That thing on the radio wanted my Orrie. I said no, and it choked. Play it this. Mrs. Arvella
              Haskew."
      plan:
        name: the anniversary show
        text: >-
          Every listener's dead will be taken in a broadcast from {finale.where}, in {finale.town}, on {finale.date}.
        worth: They can get onto the stage crew in advance, and be in position before the show begins.
        clues:
          - at: somewhere
            text: >-
              A dead radio here lights up. "The Night Line turns twenty-five on {finale.date}, live from {finale.where}
              in {finale.town}. No need to call. Just listen, and by morning not one of you will miss anybody."
          - at: someone
            text: >-
              "I wrote the Night Line that I was too shy to phone, and got this card. 'Tune in {finale.date}. We'll be
              at {finale.where}, {finale.town}, taking everyone's dead at once. You needn't say a word.'"
          - at: somewhere
            text: >-
              A Night Line rental form has been dropped here, for {finale.where} in {finale.town}, on {finale.date}.
              Under "Attendance" is written "Two million, by radio." Under "Purpose": "They all forget their dead."
    without_relic: >-
      With no reel of Arvella's, no listener thinks of saying no, and the Sponsor is at full strength.

    # The first three are for the first episode, and each points to one town. The rest may point to one, two or three.
    leads:
      - at: somewhere
        text: >-
          A flyer is taped up here. "Still awake over {incident.name}? Tell the Night Line, 1710 AM, and feel better for
          good." {town} is crossed out, and a sticker says "Next stop: {ahead.first}."
      - at: someone
        text: >-
          "Some radio people were here, taping about {incident.name}. Folks went into that trailer crying and came out
          whistling. It wasn't natural. They asked me how long a drive it is to {ahead.first}."
      - at: somewhere
        text: >-
          A pocket radio lies here, playing without batteries. A woman sobs about {ahead.incident}, back in
          {ahead.year}. "Hold on, dear," says the host. "The Night Line is coming to {ahead.first}."
      - at: someone
        text: >-
          "My cousin sorts the mail. The Night Line got eleven sacks in the week it was parked here, and more keeps
          coming. It's all being forwarded to {ahead}."
      - at: somewhere
        text: >-
          An FCC plotting sheet has blown in here. Old bearings on the Night Line cross at {town}. Newer ones cross at
          {ahead}. In the margin: "Signal arrives BEFORE trailer?"
      - at: someone
        text: >-
          "The night {victim} died I couldn't sleep, so I phoned the Night Line. I never got past hold. The recording
          said I could be seen in person, in {ahead}."
      - at: somewhere
        text: >-
          Someone has thrown out a shoebox of family pictures here, with a note: "Not mine? Found in my closet." The
          note is on the back of a Night Line tour schedule, which goes on to {ahead}.
      - at: someone
        text: >-
          "I've got a steel crown that picks up the Night Line. I hear it even off the air. All last night, somebody who
          wasn't the host kept saying, '{ahead}. Hurry. I'm hungry.'"
      - at: somewhere
        text: >-
          Yards of recording tape are snarled here, clotted with {incident.residue}. The box says "Night Line, {town},
          spoiled." A supplier's label shows the rest of the order going to {ahead}.
      - at: someone
        text: >-
          "My brother-in-law buys back cemetery plots. He follows that Night Line trailer, since people sell cheap once
          it's been through. He's booked motels in {ahead}."
      - at: somewhere
        text: >-
          A church bulletin has been left here, with one item circled. "Grief group disbanded, as nobody needs it since
          the Night Line came. We have phoned a warning to the pastors in {ahead}."
      - at: someone
        text: >-
          "The Night Line paid me $40 to look up next of kin. I did {incident.name} first. Then they had me start on
          {ahead}, beginning with {ahead.year}."
      - at: somewhere
        text: >-
          A lost-person poster is tacked up here. "Our dad, 74. Keeps following the Night Line trailer, to ask what he
          left in it. He copied down its route, so please watch for him in {ahead}."

    # What the villain does in each month. The sixth is the month of the turn.
    countdown:
      - "{villain} tapes three people who never got over {incident.name}. All three sleep till noon."
      - A widower who was on the show returns a headstone, saying that it was delivered by mistake.
      - "{villain} sits up five hours with a frightened caller, off the air, and takes nothing. The Sponsor sulks."
      - The Night Line now comes in on baby monitors, hearing aids and one church organ.
      - A town that {villain} has visited takes down its war memorial, to make room for parking.
      - The Sponsor asks for ten guests a night instead of one. {villain} adds phone lines.
      - A guest gives up a dead mother, and loses the Spanish that she taught him. {villain} sends flowers.
      - "{villain} tries a night of nothing but records. Six hundred people phone, begging, and {villain.he} gives in."
      - "{villain} works out that the waiting list would take ninety years. The Sponsor suggests a quicker way."
      - As a test, {villain} asks one sleeping nursing home, and takes silence for yes. Breakfast is very cheerful.
      - "{villain} mails ten thousand free radios to hospices and funeral homes. They get only one station."

    before:
      - who: [friend]
        say: >-
          {friend} shares a thermos with you on the running board, and turns up the radio. A man is telling how his wife
          died. He stops, and then laughs like a boy. "That's the Night Line. Fixes them every time. I've dialed it
          twice about Lou, and hung up. Think I should?"
        text: >-
          {friend} plays them the Night Line, and asks whether to call in about Lou, a dead co-driver. Whatever they
          advise, {friend.he} puts it off, and tells them a story about Lou instead. Have a player invent it, and note
          it for the finale.
      - who: [agent]
        say: >-
          {agent} has spread a map on your hood. "1710 AM. No license, no call sign, and it comes in at the bottom of a
          salt mine. Wherever I trace it, I find you, carrying homemade electronics. I can fine you $10,000 a day, or
          you can help me."
        text: >-
          {agent} suspects the hunters of running the pirate station at 1710 AM. If they log its signal for one night,
          {agent.he} lends them a good meter. If they refuse, {agent.he} impounds theirs.
      - who: [rival]
        say: >-
          {rival} shows you two pictures of one woman. In the first she weighs ninety pounds. In the second she is
          bowling. "My mother. Six years in bed, after my brother Teddy. Then one phone call to a radio show. When
          you're done in {town}, give me the names of whoever's left."
        text: >-
          {rival}, whose mother was cured of grief by the Night Line, asks for the names of this hunt's mourners. Any
          that the hunters give are happy within the month, and never visit the grave again.
      - who: [villain]
        say: >-
          The car radio turns itself on. "This is {villain.name}, and this next one is for some people working late in
          {town}. Nobody is going to thank you, so I will. Somebody should be thinking of {victim} tonight, too. Drive
          carefully." It is your favorite song.
        text: >-
          {villain} dedicates a song to the hunters on the air, and means it kindly. Ask the players which song.
          Everyone who listens has the best night's sleep in months.
      - who: [agent, friend]
        say: >-
          {agent} has stopped {friend}'s truck, and pried open a crate marked NIGHT LINE. The transmitter inside is
          warm, and humming. {agent} holds up its cord, which has never had a plug. "I just haul it," says {friend}.
          "Would one of you tell me that's normal?"
        text: >-
          {agent} finds the Night Line's transmitter in {friend}'s truck, running with no power. If the hunters speak up
          for {friend}, the truck is not impounded. Seized or smashed, the transmitter is back in its crate by morning.
    turn:
      who: [friend]
      say: >-
        {friend} sets a tape deck on your table. "I haul the Night Line's old reels, and I got to listening. By the end
        of every one, the caller doesn't know who they called about. Clean gone. Then I got to this one." The voice on
        the tape is crying too hard to give its name. It doesn't need to. It belongs to one of you.
      text: >-
        {friend} plays a tape which proves that one hunter called the Night Line years ago, and gave up someone dear.
        Ask for a volunteer, and ask that player who it was. The hunter does not remember, and loses the name within a
        minute of hearing it, until the finale.
    after:
      - who: [villain]
        say: >-
          A pay phone rings as you pass. "It's {villain.name}. I hear that one of you found a tape. I remember that
          night. You'd pulled over, and couldn't see to drive. I can't give it back, but I have to know. Haven't you
          been better?"
        text: >-
          {villain} phones the hunter who once called in, to ask whether life has been better since. {villain.he} will
          answer three questions about the forgotten person, tenderly. Let that player supply the answers.
      - who: [rival]
        say: >-
          {rival} is letting the air out of your tires, and does not stop. "Mom's lost every day that had Teddy in it.
          I was in most of those. She calls me her nice visitor. And she eats, and she sings, and if you touch that
          show she gets it all back. So don't."
        text: >-
          {rival} disables their car, and warns that ending the Night Line would give every caller's grief back,
          starting with {rival.his} mother's. It costs them an hour. Ask what they would do for her, and note any
          promise.
      - who: [agent]
        say: >-
          {agent} is parked in the dark, in funeral clothes. "My father, last week. I've monitored that station for
          eight hundred hours, and I know the number by heart. I'd like you to hold my phone until morning. This is not
          an official request."
        text: >-
          {agent}'s father has died, and {agent.he} asks for help in not calling the show. If a hunter sits up all
          night, {agent} is their ally for good. Otherwise {agent.he} calls, and goes back to work humming.
      - who: [friend]
        say: >-
          {friend} has found a birthday card in the Night Line's files, pinned to a release form. It is addressed to one
          of you, and worn soft from being carried. "You mailed it in afterward. Your note says it must have come to the
          wrong house."
        text: >-
          {friend} brings the hunter who called in a birthday card from the forgotten person. Ask another player to say
          what is written in it. To that hunter it is a stranger's handwriting, and still hard to put down.
      - who: [friend, rival, agent]
        say: >-
          {friend} is writing LOU on one arm in laundry marker. "Something big's coming in {finale.month}. I'm staying
          on as their driver, so you'll have somebody inside." {agent} has a warrant. Across the lot, {rival} calls,
          "I'll be working the door. Please don't make me."
        text: >-
          {friend} and {agent} offer their help at the Night Line's big show in {finale.month}, and {rival} promises to
          stand in the way. {friend} asks them to remember Lou, in case {friend.he} can't. Ask each player whom their
          hunter could not bear to forget.
