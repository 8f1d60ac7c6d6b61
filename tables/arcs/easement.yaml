format: 1

# The idea: someone is buying one square yard at every old disaster, and the yards join up into a road.
arc:
  - id: easement
    title: Right of Way
    tagline: Somebody is paying a dollar for one square yard of every place where things went wrong.
    truth: >-
      {villain.name} is a land agent with one client, which has lived in a hole since before there were deeds. It cannot
      cross ground that it has no right to. Since {finale.year} it has had the right to {villain}'s hometown, and has
      been eating the neighbors. It will trade the town for a road. So {villain} buys a square yard at one old disaster
      after another, where land is cheap, and drives a brass pin. Each deed includes the line to the next pin, and lists
      everyone living on that line as "fixtures." A yard joins the road only when an enemy pulls its pin, and
      {rival.name} is pulling them all. {villain} causes none of the hunters' cases.


      The sale closes at {finale.where}, in {finale}, on {finale.date}. The client's title has one flaw: in 1955, a
      cereal company gave away its hole by the square inch.

    people:
      villain:
        line: Is cheerfully buying a road for a monster. Has never told a lie or missed a birthday.
        meet: >-
          Someone in a gold blazer is feeding your parking meter. "{villain.name}, land and lots! Have a snickerdoodle.
          No, not that tin, the other one. Do you folks own, or rent?"
        successor: >-
          {villain.name} grew up in the same house as {gone}, and kept the agency's books. {villain.he} has put on the
          gold blazer, and has the same people to save.
      friend:
        line: Is mapping the brass pins for fun, and has not been so happy in years.
        meet: >-
          "Hold this, would you? Straighter." You have been handed a striped pole. Its owner squints at you through a
          telescope. "{friend.name}, forty years a county surveyor. I'm supposed to be on a cruise."
        successor: >-
          {friend.name}, who held the other end of {gone}'s tape for thirty years, has the field books and wants the
          answer.
      rival:
        line: Pulls up every brass pin, on the principle that whatever the enemy wants is bad.
        meet: >-
          A pickup stops beside you, and a bucket of brass spikes slides across its bed. The driver counts your
          flashlights. "Hunters. Me too. {rival.name}. You look like the kind who read up first."
        successor: >-
          {rival.name} has {gone}'s pickup, bucket and pry bar, and takes on {gone}'s mistakes as a family debt.
      agent:
        line: Is sure that the dollar deeds are a fraud, and cannot find a comma wrong.
        meet: >-
          Someone with a rubber thimble on one thumb shows you a very small badge. "{agent.name}, state title examiner.
          Not this state. I'm using my vacation. Has anyone offered you a dollar?"
        successor: >-
          {agent.name} had the desk next to {gone}'s, has read the whole file twice, and has put in for leave.

    goals:
      who:
        name: who is buying the yards
        text: "{villain.name} is buying the yards, to make a road for a client that is not human."
        worth: >-
          They can demand full disclosure. {villain} is scrupulous, and stops the closing for one turn to give it.
        clues:
          - at: someone
            text: >-
              "I watched a land agent, {villain.name}, buy one square yard of {incident.site}. Said it was for a road,
              for a client who's been shut in a hole nine thousand years. I laughed, and {villain.he} gave me a
              calendar."
          - at: somewhere
            text: >-
              A carbon copy lies here, marked with {incident.residue}. "Bought by {villain.name}, agent: one square
              yard, for client's private road. Client's age: unknown. Client's species: declines to state."
          - at: someone
            text: >-
              "{villain.name} borrowed my phone, to tell a client that its road had reached {town}, a yard at a time.
              I heard the answer. That was no person. It asked how many of us there were, and whether we ran."
      relic:
        name: a square-inch deed
        text: They hold a 1955 cereal-box deed to one square inch of the client's own hole.
        worth: >-
          Read aloud to the client, it clouds the title. The client fights as a trespasser, and is the weaker for it.
        clues:
          - at: somewhere
            text: >-
              A 1955 prize from Oat Scouts cereal lies here, free to take: "Bearer owns ONE SQUARE INCH of a Real
              Bottomless Pit!" A land agent's note is stuck to it. "This pit is where my client lives. Deed is older
              than ours, and would weaken client badly. Must buy."
          - at: someone
            text: >-
              "This came in my family's Oat Scouts in 1955. It's a deed to one square inch of a pit. That land agent
              begged for it. Said the client lives in that pit, and takes sick if the thing's read aloud. I don't like
              being begged. You have it."
          - at: somewhere
            text: >-
              An envelope marked "For whoever is following the pins" holds a 1955 cereal-box deed to one square inch of
              a pit. "I was counsel to Oat Scouts. The buyer of those yards lives in this pit, and our deeds are good.
              Read this aloud to it, and watch it shrink."
      plan:
        name: the closing
        text: The sale of the road closes at {finale.where}, in {finale.town}, on {finale.date}.
        worth: They can be inside the house, and hidden, before the client arrives.
        clues:
          - at: somewhere
            text: >-
              A legal notice has been posted here, in tiny type. "To all fixtures in {town}: a right-of-way through you
              will be conveyed on {finale.date}, at {finale.where}, {finale.town}. No action is required."
          - at: someone
            text: >-
              "That land agent's hunting for a notary who doesn't faint. It's for the closing on some road,
              {finale.date}, at {finale.where} in {finale.town}. Pays $900, and you keep your eyes on the paper."
          - at: somewhere
            text: >-
              A bakery order has been dropped here, on a land agent's letterhead. "One sheet cake, for the closing.
              {finale.date}, {finale.where}, {finale.town}. Pipe a road on it, and the words SAFE AT LAST."
    without_relic: With no older deed to cloud its title, the client stands on its own ground, at full strength.

    # The first three are for the first episode, and each points to one town. The rest may point to one, two or three.
    leads:
      - at: somewhere
        text: >-
          A spoiled brass survey pin has been tossed here. Its cap is stamped "{town|upper}, ONE SQUARE YARD, THENCE TO
          {ahead.first|upper}."
      - at: someone
        text: >-
          "A land agent just paid a dollar for one square yard of {incident.site}. Then asked if I had people in
          {ahead.first}, who might know who owns the scene of {ahead.incident}."
      - at: somewhere
        text: >-
          A realtor's sheet of "comparable properties" lies here, and it lists only two. One is {incident.name}. The
          other is {ahead.incident}, {ahead.first}, marked "Make offer."
      - at: someone
        text: >-
          "Ever since that brass pin went in at {incident.site}, the ants have been strange. I left my road atlas on the
          porch, and they ate one thin line across it, from here through {ahead}."
      - at: somewhere
        text: >-
          A land agent's giveaway calendar hangs here, brand new. "Now serving {town}!" it says. "Coming soon to
          {ahead}!"
      - at: someone
        text: >-
          "I got a wrong-number voicemail from an engraver. Said the {town} pin was paid for, and was that how you
          spell {ahead}?"
      - at: somewhere
        text: >-
          A deed to one yard of {incident.site} has come back from the recorder, to the wrong address. Its description
          runs on past the county line, "thence by straight courses through {ahead}."
      - at: someone
        text: >-
          "I asked that land agent where a person could move, to get away from {incident.name}. The smile went right
          out. 'Anywhere but {ahead}. Promise me.'"
      - at: somewhere
        text: >-
          A dollar bill lies here, folded in a bank's paper band. The teller has written, "Crisp ones, for land
          purchases. Customer will pick up more in {ahead}."
      - at: someone
        text: >-
          "I put my ear to the ground where that pin was driven, on a dare. Something way down was practicing names,
          like a kid before a trip. '{town}. {ahead}.'"
      - at: somewhere
        text: >-
          A title insurer's letter has blown in here. "We cannot cover your road at {incident.site}, nor where it enters
          {ahead}. Our man went to look into {ahead.incident}, and has resigned."
      - at: someone
        text: >-
          "The land agent left a gold blazer at the cleaner's, with {incident.residue} all down it. I was next in line.
          They're to mail it on, and try the motels in {ahead}."
      - at: somewhere
        text: >-
          A pilot's invoice lies here, for photographing a survey line. In the picture, a stripe of dead ground one yard
          wide leaves {town}. The note says, "Same stripe seen in {ahead}. Those flights are extra."

    # What the villain does in each month. The sixth is the month of the turn.
    countdown:
      - "{villain} buys one square yard of {incident.site} for a dollar, drives a pin, and takes a scoop of the dirt."
      - "{villain} orders two hundred more pins, and mails every seller a thank-you card."
      - One owner will not sell. {villain} cleans her gutters and drives her to church until she does.
      - A county clerk asks what "fixtures" covers. {villain} tells him, and he takes it for a joke.
      - "{villain} goes home for a neighbor's funeral, and comes back driving eighteen hours a day."
      - "{villain} checks the old yards, finds nearly every pin pulled, and orders a fruit basket."
      - "{villain} leaves the price of scrap brass posted by each new pin. Any thief counts as an enemy."
      - Dogs that live on the line will no longer cross it. {villain} sends their owners a box of biscuits.
      - The client dictates a list of its fixtures, by name. {villain} types it without looking at the page.
      - "{villain} begs the client to settle for a desert. It asks who lives there."
      - "{villain} records the last deed, and sits in the courthouse parking lot until dark."

    before:
      - who: [rival]
        say: >-
          {rival} holds out a pry bar. "Somebody's been driving brass pins wherever people died. There's a new one at
          {incident.site}. I don't know what they're for, and I don't need to. Want to do the honors?"
        text: >-
          {rival} invites the hunters to pull the brass pin at {incident.site}, and does it if they will not. It comes
          out as if greased. Note who pulled it.
      - who: [friend]
        say: >-
          {friend} has spread a map over your hood. "Every one of those brass pins is aimed at the next, true to a hair.
          It's the prettiest work I ever saw. It's a road, one yard wide. Now, who needs a road with no gas stations?"
        text: >-
          {friend} shows the hunters that the pins make a road, one yard wide. For a ride and a sandwich, {friend.he}
          will draw them a true plan of any one place in this hunt.
      - who: [agent]
        say: >-
          {agent} slides a deed across the table. "One yard, one dollar, and the line to the next yard, 'with all
          fixtures.' That means sinks. So why does the attached list say 'Mrs. Odom, 71, slow on stairs'?"
        text: >-
          {agent} has found that the deeds list people as fixtures. If the hunters say plainly what they do for a
          living, {agent.he} will get them any one public record, at any hour.
      - who: [friend, rival]
        say: >-
          {friend} is sitting on a brass pin, arms folded, and {rival} is standing over {friend.him} with a pry bar.
          "It's a survey monument," says one. "It's a fuse," says the other. They both turn to you.
        text: >-
          {friend} wants a pin left for study, and {rival} wants it out. Whoever the hunters back owes them a favor.
          Either way, {rival} has pulled it by morning.
      - who: [villain]
        say: >-
          You have a flat tire, and {villain.name} is already kneeling by it, blazer folded on the curb. "No trouble!
          Say, where do you folks call home? And your families?" {villain.he} unfolds a map with one long red line on
          it. "No reason."
        text: >-
          {villain} changes the hunters' tire, and asks where their families live. {villain.he} admits to buying land,
          and will not discuss the client. Pick one hunter whose family lives on the line: at that answer, {villain}
          goes quiet.
    turn:
      who: [agent, rival, villain]
      say: >-
        {rival} is holding a fruit basket like a bomb. The card says, "Couldn't have done it without you!
        {villain.name}." {agent} reads from a deed. "'Title is perfected when a hostile party removes the marker.' The
        pins did nothing. The buyer lives in a hole, and holes are what it owns. How many have you made?" Across the
        street, someone in a gold blazer waves.
      text: >-
        {agent} finds the clause: a yard joins the client's road only when an enemy pulls its pin. {rival} has built the
        road, and any hunter who helped gets a basket from {villain} too. The holes cannot be filled, and they breathe.
    after:
      - who: [rival]
        say: >-
          {rival} is gray with cement dust. "Eleven bags, down a hole the size of my thumb. It said thank you. There's a
          school on that line. I ate my lunch across from it, feeling like a hero."
        text: >-
          {rival} has been trying to fill the holes, and has stopped sleeping. Given a real job in this hunt, {rival.he}
          does it well. Turned away, {rival.he} goes door to door along the line, and is arrested.
      - who: [villain]
        say: >-
          {villain.name} is alone in a diner booth, signing sympathy cards from a box of fifty. "I buy in bulk. It's my
          hometown, you see. That's where my client lives now. If it was yours, and there was a road out, what would you
          do?"
        text: >-
          {villain} tells the hunters that the client is eating {villain.his} hometown, and that the road leads it away.
          {villain.he} will not name the town, hears out their answer, and picks up the check.
      - who: [agent]
        say: >-
          {agent} has taken off the thimble. "I got it before a judge. He said that it was the cleanest title he'd ever
          seen. So last night I went to a courthouse, and I ate a page of Deed Book 212. This morning it was back."
        text: >-
          {agent} has lost in court, and found that the deeds cannot be destroyed. {agent.he} asks to be taught to
          shoot. A hunter who agrees has a friend for life.
      - who: [friend]
        say: >-
          {friend} has not unrolled the map. "I ran the line out, just for the pleasure of it. It goes through my
          granddaughter's kitchen. She's on the list, between the stove and the cat. I called it pretty, didn't I?"
        text: >-
          {friend} has found a granddaughter listed as a fixture, and moving house does not take her off the list.
          {friend.he} is done admiring the puzzle, and asks the hunters for a promise.
      - who: [friend, rival, agent]
        say: >-
          {friend} has the map, {agent} has the deeds, and {rival} has brought everyone coffee without being asked.
          "Eleven thousand people live on that road, and the buyer gets to eat them," says {friend}. "The sale closes in
          {finale.month}," says {agent}. "And nothing's final until it closes."
        text: >-
          {friend}, {rival} and {agent} have pooled what they know: the sale closes in {finale.month}, and can be
          stopped until then. All three mean to be there. Ask the players what job they give to each.
