format: 1

# The idea: somebody solves every case a week before the hunters do, saves nobody, and mails them a grade.
arc:
  - id: understudy
    title: Red Pencil
    tagline: Somebody solves every case before they do, saves nobody, and mails them a grade.
    truth: >-
      Hunters still toast Old Early, who always got there before the second funeral, and who died in {finale.year}. But
      Old Early was cursed, not killed, and now sharpens knives under a real name that few hunters ever knew:
      {villain.name}. A nightly routine holds the curse off, and it is failing. So {villain} is training the only people
      who might be able to kill {villain.him}. {villain.he} scouts each case, solves it, lets it run, and grades the
      hunters. People die of the lessons. {villain.his} old partner {friend.name} mails the grades.


      The final exam is at {finale.where}, in {finale}, on {finale.date}, with the town as the stakes. {villain} wants
      to live, and will fight to win. The three rules on every report card are a trap, which only the finale reveals.
      An egg timer from the routine can slow {villain.him} down.

    people:
      villain:
        line: A traveling knife sharpener, who is secretly Old Early. Patient, exact, and always indoors by dark.
        meet: >-
          An old {villain.man} has a grinding wheel set up on a tailgate, and does one of your knives for nothing.
          "{villain.name}. Somebody's been opening cans with this. Never mind. It's good steel, and it can be brought
          along." You look up from the edge, and the truck has gone.
        successor: >-
          {villain.name} was cursed beside {gone}, and has shared the routine ever since. Now {villain.he} has the
          grinding wheel, the grade book and the name of Old Early.
      friend:
        line: Old Early's former partner, who keeps the legend alive and the hunters fed. Secretly mails the grades.
        meet: >-
          Somebody with a bad hip has paid for your breakfast. "{friend.name}. I know hunters by how they pick a booth.
          I rode twenty-two years with Old Early, the best there ever was. Eat, and I'll tell you lies."
        successor: >-
          {friend.name}, who also rode with Old Early once, has taken in {gone}'s casebooks and unanswered mail, and
          phones to see if the hunters are eating.
      rival:
        line: The previous pupil, who obeyed every report card, lost a brother, and was dropped. Wants another chance.
        meet: >-
          A stranger in the corner seat has been timing you with a stopwatch. "{rival.name}. So you're who gets the
          cards now. I got them for two years. I honestly don't see what's so special."
        successor: "{rival.name} flunked out of the same crew as {gone}, lost a brother too, and now has the stopwatch."
      agent:
        line: Works federal cold cases. A thumbprint from a thirty-year-old beheading keeps turning up on new evidence.
        meet: >-
          Someone with a federal badge picks up your coffee cup in a handkerchief, and holds it to the light.
          "{agent.name}, cold cases. No, you're not my thumb. But you keep coming to town a week behind it."
        successor: "{agent.name} has inherited {gone}'s cold case: nine boxes, one thumbprint, and the hunters' number."

    goals:
      who:
        name: who grades them
        text: "{villain.name} is Old Early, alive and cursed, and is the one who grades them."
        worth: >-
          They have had time to study {villain}. Once in the fight, they may hear what {villain.he} is about to do, and
          act first.
        clues:
          - at: someone
            text: >-
              "That knife sharpener, {villain.name}, was watching you and filling out a report card. I asked, were you a
              teacher? 'No, I was Old Early. Then I was cursed, and it seemed best to be dead.'"
          - at: somewhere
            text: >-
              A grade book has been left here, gritty with {incident.residue}. Your names are in it, below a list of
              crossed-out ones. The flyleaf says, "{villain.name}, called Old Early. Cursed {finale.year}. Not dead. If
              found after dark, run."
          - at: someone
            text: >-
              "Old Early saved my mother, so I know the face. It's that knife sharpener, {villain.name}. I begged for
              help here. {villain.he} said, 'I'm under a curse, and I have pupils to grade. If I help, they won't
              learn.'"
      relic:
        name: the egg timer
        text: They have one of the egg timers that Old Early uses to stay human.
        worth: While it ticks, {villain} cannot help starting the old routine, and fights with half a mind.
        clues:
          - at: somewhere
            text: >-
              An egg timer shaped like a hen has rolled into a corner, its paint thumbed off. The label is in red
              pencil: "Nightly. Wind it. Name everyone you saved. While it ticks, you are still Old Early." It is yours
              to take.
          - at: someone
            text: >-
              "My lodger wound this every night, and recited names. Said the ticking kept Old Early human, whoever that
              is. Last week it went through the window. Take it." It is an egg timer, with tooth marks.
          - at: somewhere
            text: >-
              A parcel with your names on it holds a steel egg timer, and a shaky note. "This keeps me human. When I
              hear it I have to say the names, whatever shape I'm in. Tomorrow I will be sorry I gave it to you. Old
              Early."
      plan:
        name: the final exam
        text: The final exam is at {finale.where}, in {finale.town}, on {finale.date}.
        worth: They can be inside the gym and hidden before {villain} arrives.
        clues:
          - at: somewhere
            text: >-
              A pocket calendar lies here, with each night scored in red pencil. The scores fall steadily. The last
              entry is {finale.date}: "Final exam, {finale.where}, {finale.town}. Pupils to be told later."
          - at: someone
            text: >-
              "I notarized a will for an old {villain.man} with a red pencil. It's void unless {villain.he} loses a
              final exam. {finale.date}, at {finale.where} in {finale.town}. {villain.he} said not to expect it to be
              needed."
          - at: somewhere
            text: >-
              A hardware store's carbon has been dropped here, for four chains and four padlocks. "Deliver to
              {finale.where}, {finale.town}, by {finale.date}." Under "Job," in red pencil: "Final exam."
    without_relic: With no timer, nothing calls {villain} back, and {villain.he} fights with a lifetime's skill.

    # The first three are for the first episode, and each points to one town. The rest may point to one, two or three.
    leads:
      - at: somewhere
        text: >-
          An index card is tacked up here, in red pencil. "{town}: solved in five hours. Left as found, for the pupils.
          Next lesson, {ahead.first}."
      - at: someone
        text: >-
          "An old {villain.man} asked me all these same questions, in a better order. Then gave me $10 to tell you to
          read up on {ahead.incident}, in {ahead.first}."
      - at: somewhere
        text: >-
          Someone has corrected a news story about {incident.name} in red pencil, and left it here. The margin says,
          "Compare {ahead.first}, {ahead.year}. Harder. Save for later."
      - at: somewhere
        text: >-
          A camp stool is hidden here, with a view of everything that you have done. Under one leg, to level it, are
          folded bus schedules for {ahead}, marked in red pencil.
      - at: someone
        text: >-
          "An old {villain.man} ordered flowers for {victim} a day too soon. The florist told me. Same customer has
          wreaths on hold for {ahead}, names to follow."
      - at: somewhere
        text: >-
          A sealed envelope here says HINT, COSTS ONE LETTER GRADE. Inside is a pinch of {incident.residue}, and a slip:
          "You would have found this anyway. Go on to {ahead}."
      - at: someone
        text: >-
          "Somebody phoned, claiming to be your old teacher, and asked if you'd been polite. Said you had given me as a
          reference, for work in {ahead}."
      - at: somewhere
        text: >-
          A hunter's kit is stashed here, packed for this very job and never opened. The tag is in red pencil: "Could
          have. Didn't. Leave the same in {ahead}."
      - at: someone
        text: >-
          "A hunter I know was all set to look into {ahead}. Woke up to four slit tires, and a note in red pencil.
          'Reserved for students.'"
      - at: somewhere
        text: >-
          A pocket recorder was left running here. An old voice says, "Saw {victim} today, alive. One word would do it."
          A long breath. "No. Proceed to {ahead}."
      - at: someone
        text: >-
          "The motel clerk says that an old {villain.man} paid ahead for people of your description. Rooms in {ahead},
          ground floor. Asked for desks."
      - at: someone
        text: >-
          "I found an old {villain.man} out by {incident.site} at dawn, barefoot, not knowing the year. Had {ahead}
          written up one arm in red, under the words GO HERE."
      - at: somewhere
        text: >-
          One word has been practiced all down a wall here, in red pencil, less steadily each time. It is PUPILS. At the
          bottom, gouged with something else: "Bring them to {ahead}."

    # What the villain does in each month. The sixth is the month of the turn.
    countdown:
      - "{villain} solves the case in {town} in an afternoon, and leaves it for the hunters."
      - "{villain} watches the hunters through field glasses, and catches {villain.himself} cheering."
      - The nightly routine used to take three minutes. It now takes {villain} an hour.
      - "{villain} attends {victim}'s funeral, and enters the name in the grade book, under Tuition."
      - "{villain} sleeps chained in a rented meat locker, as a precaution. In the morning one link is open."
      - The routine fails for a whole night. {villain} wakes nine miles away, and is ashamed of how good it felt.
      - "{villain} tries the last cure on a list of sixty, and crosses it off."
      - Two old hunters recognize {villain}, and try to end it. They last forty seconds.
      - "{villain} follows the hunters all one night, to grade them, and takes no notes at all."
      - "{villain} drafts a fair fight in an empty quarry, and tears it up. Anyone can be brave with nobody to protect."
      - "{villain} rents a room in {finale.town}, and counts the people on each street."

    before:
      - who: [friend]
        say: >-
          A report card has come in the mail, grading your last job in red pencil. "C plus. Learn the three rules. Stay
          together. Get a wall at your back. Let it come to you." {friend} reads it twice. "Old Early used a red pencil.
          But I put up that headstone myself, in {finale.year}."
        text: >-
          An unsigned report card arrives, with three rules: stay together, get a wall at your back, let it come to you.
          {friend} says that it looks like the work of Old Early, a dead legend. Send a card after every hunt, with a
          fair grade, one true remark, and the rules.
      - who: [agent]
        say: >-
          {agent} lays down two thumbprints, with the same scar. "This one's off an ax, thirty years ago. This one's off
          a sympathy card for {victim}, left the day before the death. So my thumb knew who was next, and just stood
          there. Who does that?"
        text: >-
          {agent} shows them that a suspect in an old beheading knew that {victim} would die. If they share a
          report card, it bears the same thumbprint, and {agent} owes them one look at any police file.
      - who: [rival]
        say: >-
          {rival} deals out old report cards like solitaire. A, A, A, A. "Then came a test, in a barn. We kept all three
          rules, and my brother Dutch died. Here's the last one." It says, "F. No further lessons."
        text: >-
          {rival} tells of earning straight A's, losing a brother in a test, and being dropped. Anyone who asks what
          Dutch was like gets {rival}'s help for one scene.
      - who: [friend]
        say: >-
          {friend} pours one glass too many, and leaves it standing. "Early's birthday. Four hundred and six people
          saved, and could name every one. Once drove through two states on a bare rim, for a stranger. Whatever else
          you hear, that happened too."
        text: >-
          {friend} holds a birthday supper for Old Early, and will not hear that the legend might be alive. Ask each
          player who taught their hunter, and what that teacher got wrong.
      - who: [rival, agent]
        say: >-
          {agent} has caught {rival} going through your mail. "I only wanted to see what they got," {rival} says.
          {agent} holds the envelope by its edges. "And I only want to know why it's never postmarked where my thumb
          is."
        text: >-
          {rival} steals their latest report card, and {agent} makes the arrest. Whichever of the two is allowed to keep
          the card owes them a favor.
    turn:
      who: [friend]
      say: >-
        {friend}'s bag tips over, and out slide stamped envelopes, all addressed to you. {friend.he} does not pick them
        up. "Early's alive. Cursed, and losing. I've always known. Early finds your cases first, and lets them run, so
        you'll get good enough to do what I couldn't. I mail the grades. I knew about {victim} in time, and I bought
        stamps."
      text: >-
        {friend} is caught with the envelopes, and admits to mailing the grades all along. Old Early is cursed, and is
        training them for a fight to the death. {friend} does not know what Old Early turns into, and has sworn never to
        give the real name. Ask the players whether {friend} still eats at their table.
    after:
      - who: [villain]
        say: >-
          The phone rings at dusk. Behind the voice, something is ticking. "This is Old Early. Don't mistake me. I like
          being alive, and when the night comes I'll do my level best to kill you. That's why you have to be good. You
          may ask one question."
        text: >-
          Old Early phones to promise a real fight, and takes one question. The answer is true, but never covers the
          curse, the exam, the three rules or the caller's name.
      - who: [agent]
        say: >-
          {agent} has not slept. "I had that old beheading dug up. I've seen the teeth. So my thumb was a hero, thirty
          years ago." A second folder comes out. "These are the people it has watched die since. Which file do I close?"
        text: >-
          {agent} learns that the cold case's victim was a monster, and asks what Old Early deserves. If they give an
          honest answer, {agent} squares one problem with the local police.
      - who: [rival]
        say: >-
          {rival} calls from a hospital. "I left a note, asking to retake it. Early came up behind me in broad daylight,
          broke my wrist, and set it. Beautifully. Didn't say a word. What have you got that I haven't?"
        text: >-
          {rival} begs Old Early for another chance, and gets a broken wrist. Fetching {rival} from the hospital costs
          two hours, and earns a loyal, irritating ally.
      - who: [friend]
        say: >-
          {friend} brings this month's card by hand, having quit the mail. It has no grade. It lists where each of you
          sleeps, and who is slowest to wake. "That's Early's writing," {friend} says. "I don't think it's Early's
          idea."
        text: >-
          {friend} delivers a report card that reads like a predator's notes. Ask the players what they change about
          their nights. The next card praises the change.
      - who: [friend, rival, agent]
        say: >-
          {friend} has called a study group. {rival} brought flash cards, and {agent} brought nine boxes. On the table
          is a report card with no stamp. "No more lessons. Final exam in {finale.month}. Remember the three rules. I
          have been proud of you, and it will not help."
        text: >-
          Old Early announces a final exam, and {friend}, {rival} and {agent} all mean to be there. Ask each player what
          grade they would give their teacher.
