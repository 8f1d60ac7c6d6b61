format: 1

# The idea: a true-crime author is writing the hunters as serial killers, and the book is very good.
arc:
  - id: last-chapter
    title: The Last Chapter
    tagline: Somebody is writing a book about the hunters. It is wrong, and nobody can put it down.
    truth: >-
      True-crime author {villain.name} noticed one car near many strange deaths, and sold a book that calls the hunters
      serial killers. It was an honest mistake. Then, spying on them in a dark dairy barn, {villain} met a real monster,
      and a hunter carried {villain.him} out. By then the $400,000 advance was spent. So {villain} goes ahead of them to
      towns with an old disaster and new rumors, and plants a hair or a receipt at deaths that {villain.he} had no part
      in.


      The book, Kind Strangers, lacks an ending. At its launch, at {finale.where} in {finale}, on {finale.date},
      {villain} will murder federal agent {agent.name}, and have the hunters arrested over the body. But {villain}
      cannot stop writing the true story of the barn, and throwing it away. Hearing it read would break {villain.his}
      nerve.

    people:
      villain:
        line: The anonymous author of a book that frames the hunters. A wonderful listener, who writes in green ink.
        meet: >-
          The customer ahead of you pays for your coffee, and signs the slip in green ink. "{villain.name}. You look as
          if nobody ever thanks you. Hold still." {villain.he} picks a hair off your collar, and looks around for
          somewhere to put it.
        successor: >-
          {villain.name}, who was {gone}'s uncredited co-author and was in the barn too, has the green pen and the debt.
      friend:
        line: A publisher's fact-checker, who keeps finding that the impossible parts are true. Has never told a lie.
        meet: >-
          Somebody with a pencil behind each ear asks you to spell your names, and looks hurt by the answers.
          "{friend.name}. I check facts for a publisher. Those aren't facts, but I'll put down that you said them."
        successor: "{friend.name} has been given {gone}'s desk, has rechecked all of {gone}'s notes, and cannot sleep."
      rival:
        line: A hunter of middling gifts, who has never once been noticed, and would do nearly anything to be in a book.
        meet: >-
          A stranger in a very long coat has been posing against your car. "{rival.name}. The Paducah ghoul? That was
          me." There is a pause. "It was in the Paducah paper. They put that it was raccoons."
        successor: "{rival.name}, who used to hold {gone}'s camera, now has the long coat, and the same hopes."
      agent:
        line: A decent federal agent with 23 unsolved deaths, who believes every word that the author sends.
        meet: >-
          Someone in a gray raincoat takes the next stool, and opens a wallet. Behind the badge is a thick pack of
          snapshots, all of different people. "{agent.name}. I promised their families an answer. What brings you to
          {town}?"
        successor: "{agent.name} has taken over {gone}'s raincoat, cases and snapshots, and has added one of {gone}."

    goals:
      who:
        name: who is framing them
        text: "{villain.name} is planting evidence against the hunters, for a book that calls them killers."
        worth: >-
          They know that {villain} cannot bear to be misquoted. Once, a hunter can get a line of the book wrong, and the
          killer loses a turn correcting it.
        clues:
          - at: someone
            text: >-
              "I saw a writer, {villain.name}, pressing an old boot into the ground near where {victim} died. Said it
              was for a book about some killers, and showed me their picture. It's a good one of you."
          - at: somewhere
            text: >-
              A pill organizer has been dropped here, labeled {villain.name|upper}. Each lid has one of your names, and
              hair under it. A note in green ink says, "One per death. Don't overdo it. The book must be believed."
          - at: someone
            text: >-
              "{villain.name} paid me $200 to remember you near {victim} that night. It's for a murder book. I had to
              learn it by heart, and when I changed one word, {villain.he} about had a stroke."
      relic:
        name: the barn chapter
        text: They have the chapter that the author keeps throwing away, which tells the truth about them.
        worth: >-
          A hunter can spend a turn reading the barn chapter aloud, which breaks {villain}'s nerve for the rest of the
          fight.
        clues:
          - at: somewhere
            text: >-
              Six crumpled pages lie here, in green ink, headed "The Barn." They say that a monster was real, and that
              you saved the writer from it. The margin says, "Cut. If I ever heard this aloud, I couldn't go on."
          - at: someone
            text: >-
              "That writer threw this out. It's about you, saving somebody from a thing in a barn. I read one line out
              loud, and the writer shook too hard to stand. You'd better have it." It is six pages, in green ink.
          - at: somewhere
            text: >-
              Pushed out of sight here is "The Barn, 31st draft," in green ink. It ends, "They are innocent. One of them
              carried me out, and went back for the cows." Below: "Never let anyone read me this. I would fall apart."
      plan:
        name: the launch
        text: >-
          The author plans a murder at the book's launch, to be blamed on the hunters: {finale.where}, {finale.town},
          {finale.date}.
        worth: They can get in with the caterers, and be hidden near the lectern before the killer comes.
        clues:
          - at: somewhere
            text: >-
              An index card has been dropped here, in green ink. "ENDING. Book launch, {finale.where}, {finale.town},
              {finale.date}. One more body (mine to arrange). They rush in to help, and are arrested over it."
          - at: someone
            text: >-
              "That writer hired my niece to photograph a book launch. {finale.date}, at {finale.where} in
              {finale.town}. Her list of shots goes cake, speeches, body, you in handcuffs."
          - at: somewhere
            text: >-
              A caterer's estimate has been left here: "Book launch, {finale.where}, {finale.town}, {finale.date}."
              Green ink has struck out dessert. "Nobody will want it after the murder. Coffee for police, while they
              cuff the strangers."
    without_relic: Unless the barn chapter is read aloud, {villain} believes the book, and never hesitates.

    # The first three are for the first episode, and each points to one town. The rest may point to one, two or three.
    leads:
      - at: someone
        text: >-
          "A writer was here before you, asking about {incident.name}. Described you exactly, and said you'd be along.
          Bet me five dollars that you'd turn up in {ahead.first} too."
      - at: somewhere
        text: >-
          An index card lies here, in green ink, with your license number at the top. "They like an old disaster and a
          new rumor. {town}, surely. Later on, {ahead.first} ({ahead.incident}, {ahead.year})."
      - at: somewhere
        text: >-
          A gas receipt has been tucked here for someone to find, with a good copy of your handwriting on it. A second
          is stuck to the back by mistake. That one is from {ahead.first}, where you have not been yet.
      - at: someone
        text: >-
          "That writer borrowed my phone to call long distance. Kept asking people if they'd seen you yet, and saying,
          'You will.' I looked up the numbers: {ahead}."
      - at: somewhere
        text: >-
          A pocket recorder has been left here. "Note to self. They'll be sorry about {victim}, they always look sorry.
          Use that. Then get to {ahead} before they do."
      - at: someone
        text: >-
          "A writer sent me a ham, for talking about you people. You hadn't even got here yet. The delivery man said
          that the same order has hams going to {ahead}."
      - at: somewhere
        text: >-
          A plaster cast of a boot sole lies here, broken, and gritty with {incident.residue}. The tread is yours. Its
          tag says, "Make a new one for {ahead}."
      - at: someone
        text: >-
          "A motel chain called here by mistake, to confirm your reservations in {ahead}. You didn't make any? Well,
          somebody's paid cash, and asked them to be sure and remember you."
      - at: somewhere
        text: >-
          A typed page has blown in here. It says how you looked as you drove into {ahead}, and it is so good that you
          almost remember. Green ink adds, "Go first, and check the scenery."
      - at: someone
        text: >-
          "I'm a sort of a clipper. That writer pays me a dollar apiece for any odd item out of {ahead}. It was {town}
          before, and look what happened to {victim}."
      - at: somewhere
        text: >-
          A padded mailer has come apart here, spilling your own old coffee lids, each in a sandwich bag. The bag marked
          {town} is empty. Others are marked for {ahead}.
      - at: someone
        text: >-
          "The writer had me sign a release, and the pad had other people's underneath, filled in and waiting. They were
          for {ahead}. Under 'Subject' it said 'Survivor,' with a question mark."
      - at: somewhere
        text: >-
          An editor's letter has been torn in half here. "No more extensions. You swear that they will strike in
          {ahead}, so go there, and bring me back something with a body in it."

    # What the villain does in each month. The sixth is the month of the turn.
    countdown:
      - "{villain} interviews half of {town}, and leaves a hunter's hair where {victim} died."
      - "{villain} learns to forge the hunters' handwriting, from a motel register."
      - "{villain} tries to return the advance, and is $388,000 short."
      - "{villain} mails {agent} a chapter, unsigned. {agent} reads it twice without taking off the raincoat."
      - "{villain} learns in time that {victim} is in danger, and takes notes instead of phoning."
      - A magazine prints three chapters, by Anonymous. {villain} stands by a newsstand all day, watching people read.
      - "{villain} sells the film rights, and pays for {victim}'s funeral."
      - The publisher asks to see the ending. {villain} says that it is being arranged.
      - "{villain} goes back through the research, looking for a way of killing that one person could manage."
      - "{villain} takes {agent} to dinner, and asks about {agent.his} childhood. It is for the obituary."
      - "{villain} rehearses a murder on a dressmaker's dummy, is sick, and makes a note of how that felt."

    before:
      - who: [friend]
        say: >-
          {friend} has a numbered list. "They send me loose sentences, never the book. Number 31 says there's an
          ordinary explanation for how {victim} died. I've made fourteen calls, and there isn't. Number 32 is your shoe
          sizes."
        text: >-
          {friend} is checking stray sentences about the hunters, for an author whose name is kept secret. For one true
          answer, {friend.he} will look up any public record, now or later.
      - who: [rival]
        say: >-
          {rival} has cleaned out your car, unasked, and is holding the trash bag. "Professional courtesy. Say, has
          anybody been interviewing you? For anything? If it comes up, I'm available."
        text: >-
          {rival} cleans the hunters' car, and asks how a person gets written about. Afterward a comb and a pair of old
          boots are missing.
      - who: [rival, agent]
        say: >-
          {agent} is copying down your mileage. {rival} stands close by, wrists out. "I was at all those places too, you
          know. Some of them first." Without looking up, {agent} says, "You're in my light."
        text: >-
          {rival} tries to become a suspect, and {agent} is interested only in the hunters. If they introduce {rival} as
          a colleague, {rival.he} guards a door for them in this hunt.
      - who: [friend]
        say: >-
          {friend} is sitting on the curb. "The author says you dig up graves for fun. So I got an exhumation order for
          one. The lid was clawed from the inside, and the nails were recent. I have two sources. What do I put?"
        text: >-
          {friend} has proved that one of the hunters' old monsters was real, and asks what to do about it. Told
          everything, {friend.he} takes it down, and buys salt.
      - who: [agent]
        say: >-
          {agent} lays an evidence bag on your table. In it is a diner check, in your handwriting. "Found ten feet from
          {victim}. Dated that night. I have a source who said that it would be there, and my source is never wrong."
        text: >-
          {agent} shows them a forged diner check that puts them at {victim}'s death. It is not enough for a warrant. If
          they prove an alibi, {agent.he} concludes that they have an accomplice.
    turn:
      who: [friend]
      say: >-
        Your faces are on the magazine rack, nine across. "KIND STRANGERS: three chapters from the book of the year, by
        Anonymous." It says that you drug people, dress them up as monsters, and kill them. It is beautifully written.
        {friend} is trying to buy every copy. "I marked 212 errors. They fixed a comma." The cashier has stopped
        chewing.
      text: >-
        A magazine prints the first chapters, and the hunters are famous as serial killers. There is no warrant yet, but
        from now on one witness in each town must be calmed before talking. Ask each player what the book got right.
    after:
      - who: [rival]
        say: >-
          {rival} throws the magazine on your table, soft with handling. "Eleven thousand words. I gave that author
          everything, and I swore not to tell the name. You know what I am? Page 40. 'A bystander.'"
        text: >-
          {rival} admits to helping the author, and is wounded at being left out, but guards the name in hope of a
          sequel. For a kind word, {rival.he} puts on a hunter's hat, and leads the sightseers away for a day.
      - who: [villain]
        say: >-
          The motel phone rings, and a whisper says, "This is your author. One question, for accuracy. When you carry
          somebody out of a place, and they never thank you, do you think about them afterward?" A pen is uncapped.
        text: >-
          {villain} phones without giving a name, to ask if they remember the people whom they save. Whatever they
          answer is in next month's magazine, made to sound like gloating.
      - who: [agent]
        say: >-
          {agent} is waiting with an old woman, who holds a framed graduation picture. "This is Mrs. Okafor. Her son is
          Chapter Two. She's come six hours on a bus to ask you why, and I said I'd see that she got to."
        text: >-
          {agent} brings a bereaved mother to face them. Ask the players what really killed her son. If they tell her
          gently, she believes them, and {agent} thinks it the cruelest thing yet.
      - who: [friend]
        say: >-
          {friend} smells of cows. "The author billed us for one night near a dairy barn, and never wrote it up. So I
          went. There are tooth marks in a steel beam, eleven feet up. You were there. Who else was?"
        text: >-
          {friend} has found the barn where the author met a monster. Ask which hunter carried a stranger out of it in
          the dark. {friend} could vouch for that night, but would never work again.
      - who: [friend, rival, agent]
        say: >-
          {friend} has smuggled you a proof of the book. {rival} takes it, and turns to the index. "It's out in
          {finale.month}," says {friend}, "and the last sixteen pages are blank. The author says that the ending hasn't
          happened yet." Across the street, {agent} lifts a coffee cup to you.
        text: >-
          {friend} brings a proof whose last chapter is blank, {rival} is not in the index, and {agent} is watching. All
          three will be at the launch. Ask the players how they would like the book to end.
