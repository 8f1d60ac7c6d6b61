format: 1

# How to play someone: a temperament, and one habit that a GM can act at the table, in any room and any mood.
# The text has no pronoun. The tag is the temperament. A habit goes around a plot's quoted lines, so it never dictates
# their wording or casts doubt on them.
# Plots ask for some temperaments far more than others, so those have more entries.
manner:
  - {id: jabs-finger, tags: [aggressive], text: "Aggressive; jabs a finger at your breastbone on every name."}
  - {id: meaning-what, tags: [aggressive], text: 'Aggressive; meets each question with "Meaning what?"'}
  - {id: cracks-knuckles, tags: [aggressive], text: "Aggressive; cracks one knuckle at a time while you talk."}
  - {id: calls-you-pal, tags: [aggressive], suits: {age: [adult, old]}, text: 'Aggressive; says "pal" a little louder each time.'}
  - {id: steps-closer, tags: [aggressive], text: "Aggressive; takes half a step closer with every answer."}
  - {id: say-it-again, tags: [aggressive], text: 'Aggressive; dares you to repeat yourself. "Go on. Say that again."'}
  - {id: sniffs-hard, tags: [aggressive], text: "Aggressive; sniffs hard and juts the jaw, like a boxer at the bell."}

  - {id: uses-your-name, tags: [ambitious], text: "Ambitious; learns your first name, and wears it out."}
  - {id: long-handshake, tags: [ambitious], text: "Ambitious; greets you like an old friend, and prolongs every goodbye."}
  - {id: asks-for-boss, tags: [ambitious], text: "Ambitious; asks who you report to, and how that is spelled."}
  - {id: better-word, tags: [ambitious], text: "Ambitious; stops in mid-sentence to trade up to a longer word."}
  - {id: drops-names, tags: [ambitious], text: "Ambitious; drops the names of county officials, and watches them land."}
  - {id: sound-bites, tags: [ambitious], text: "Ambitious; repeats any good phrase softly, saving it for a speech."}
  - {id: says-we, tags: [ambitious], text: 'Ambitious; turns each of your ideas into "our idea" within a minute.'}

  - {id: one-breath, tags: [brave], text: 'Brave; takes one deep breath, says "Okay," and goes on.'}
  - {id: chin-up, tags: [brave], text: "Brave; lifts the chin an inch whenever it trembles."}
  - {id: asks-after-you, tags: [brave], text: "Brave; keeps asking whether you are all right."}
  - {id: squares-shoulders, tags: [brave], text: "Brave; meets bad news by squaring both shoulders."}
  - {id: worst-first, tags: [brave], text: "Brave; asks for the worst part first, and does not look away."}
  - {id: wobbly-joke, tags: [brave], text: "Brave; makes one small, bad joke whenever the voice starts to wobble."}
  - {id: names-the-fear, tags: [brave], text: 'Brave; announces "I''m scared," as if giving the time, and carries on.'}
  - {id: volunteers, tags: [brave], text: 'Brave; offers to help before you have said with what.'}

  - {id: not-from-me, tags: [cowardly], text: 'Cowardly; adds "You never heard that from me," even to directions.'}
  - {id: agrees-early, tags: [cowardly], text: "Cowardly; starts nodding before you have said anything."}
  - {id: shows-palms, tags: [cowardly], text: "Cowardly; shows both palms whenever a voice is raised."}
  - {id: says-sorry, tags: [cowardly], text: 'Cowardly; opens with "Sorry," and apologizes for that too.'}
  - id: asking-for-friend
    tags: [cowardly]
    text: 'Cowardly; asks nervous questions on behalf of "a friend."'
  - {id: takes-it-back, tags: [cowardly], text: "Cowardly; shrinks an inch after making any firm statement."}
  - {id: nervous-giggle, tags: [cowardly], text: "Cowardly; giggles at the worst moments, and looks horrified."}
  - {id: dry-swallow, tags: [cowardly], text: "Cowardly; swallows audibly before saying anyone's name."}
  - {id: am-i-in-trouble, tags: [cowardly], text: 'Cowardly; stops every few answers to ask, "Am I in trouble?"'}

  - {id: mimics-you, tags: [cruel], suits: {plot: [not petition]}, text: "Cruel; repeats your last few words in a small, silly voice."}
  - {id: wrong-name, tags: [cruel], suits: {plot: [not petition]}, text: "Cruel; gets your name wrong, a new way each time."}
  - {id: no-offense, tags: [cruel], suits: {plot: [not petition]}, text: 'Cruel; says "No offense," then takes careful aim.'}
  - {id: corrects-grammar, tags: [cruel], suits: {age: [adult, old], plot: [not petition]}, text: "Cruel; corrects the grammar of whoever is most upset."}
  - {id: yawns-at-grief, tags: [cruel], suits: {plot: [not petition]}, text: "Cruel; yawns, slowly, when anyone speaks from the heart."}
  - {id: lets-you-flounder, tags: [cruel], suits: {plot: [not petition]}, text: "Cruel; lets you hunt for a word, smiling, and never supplies it."}

  - {id: air-quotes, tags: [cynical], text: "Cynical; hangs air quotes on every job title, yours included."}
  - {id: sure-twice, tags: [cynical], text: 'Cynical; answers any promise with a flat "Sure, sure."'}
  - {id: rubs-fingers, tags: [cynical], text: "Cynical; explains people by rubbing a thumb and two fingers together."}
  - {id: nose-laugh, tags: [cynical], text: 'Cynical; snorts softly at the word "help."'}
  - {id: gives-odds, tags: [cynical], text: 'Cynical; quotes odds against whatever you plan. "Nine to one."'}
  - {id: here-it-comes, tags: [cynical], text: 'Cynical; hears a compliment, sighs, and says, "Here it comes."'}
  - {id: headline-voice, tags: [cynical], text: "Cynical; sums up bad news as a cheery newspaper headline."}
  - {id: one-eyebrow, tags: [cynical], text: "Cynical; raises one eyebrow, and leaves it there until you rephrase."}
  - {id: allegedly, tags: [cynical], text: 'Cynical; adds "allegedly" to anything nice that is said of anybody.'}
  - {id: deadpan-shock, tags: [cynical], text: 'Cynical; says "I''m shocked," with no expression whatever.'}
  - {id: your-angle, tags: [cynical], text: 'Cynical; asks each hunter in turn, "And what do you get out of it?"'}
  - {id: give-it-a-week, tags: [cynical], text: 'Cynical; greets good news with "Give it a week."'}
  - {id: tells-the-ceiling, tags: [cynical], text: "Cynical; addresses comments on your questions to the ceiling."}
  - {id: calls-you-sherlock, tags: [cynical], text: 'Cynical; calls whoever asks the most questions "Sherlock."'}
  - {id: funeral-march, tags: [cynical], text: "Cynical; hums a few bars of a funeral march at any hopeful remark."}

  - {id: as-i-was-saying, tags: [determined], text: "Determined; waits out an interruption, then resumes at the very same word."}
  - {id: chops-palm, tags: [determined], text: "Determined; chops one hand into the other, once per syllable."}
  - {id: says-yet, tags: [determined], text: 'Determined; tacks "yet" onto anything you say cannot be done.'}
  - {id: day-and-hour, tags: [determined], text: 'Determined; hears "later" and asks, "What time?"'}
  - id: didnt-answer
    tags: [determined]
    text: 'Determined; notes each dodge with "That''s not what I asked," and asks again.'
  - {id: plan-b, tags: [determined], text: 'Determined; meets every setback with "Fine. Then here''s what we do."'}
  - {id: says-when, tags: [determined], text: 'Determined; corrects your every "if" to "when."'}
  - {id: set-teeth, tags: [determined], text: "Determined; speaks through set teeth, as if carrying a sofa upstairs."}

  - {id: finishes-sentences, tags: [driven], text: "Driven; finishes your sentences, wrongly."}
  - {id: rolls-hand, tags: [driven], text: "Driven; winds one hand in the air to hurry you along."}
  - {id: drops-words, tags: [driven], text: 'Driven; waves off anything already known. "Saw that. Next."'}
  - {id: writes-on-wrist, tags: [driven], text: "Driven; inks reminders on one wrist, and has reached the elbow."}
  - {id: jiggles-knee, tags: [driven], text: "Driven; jiggles one knee, faster whenever the talk wanders."}
  - {id: time-budget, tags: [driven], text: "Driven; gives you four minutes, and calls out how many are left."}
  - {id: runs-out-of-air, tags: [driven], text: "Driven; talks until the air runs out, gasps, and goes on."}
  - {id: earlier-question, tags: [driven], text: "Driven; is still answering your last question when you ask the next."}

  - {id: leans-in, tags: [fearless], text: "Fearless; leans closer as the story gets worse."}
  - {id: says-huh, tags: [fearless], text: 'Fearless; greets a threat with a mildly interested "Huh."'}
  - {id: handles-things, tags: [fearless], text: "Fearless; picks up your equipment first, and asks about the buttons second."}
  - {id: never-whispers, tags: [fearless], text: "Fearless; answers a whisper at full volume."}
  - {id: whistles, tags: [fearless], text: "Fearless; whistles a little tune through any tense silence."}
  - {id: can-i-see, tags: [fearless], text: 'Fearless; hears of anything horrible and asks, "Can I see?"'}

  - {id: counts-points, tags: [frank], text: Frank; ticks off points on raised fingers.}
  - {id: you-look-awful, tags: [frank], text: "Frank; tells you how tired you look, and goes into detail."}
  - {id: says-dead, tags: [frank], text: 'Frank; when you say "passed away," says "Died."'}
  - {id: grades-questions, tags: [frank], text: 'Frank; grades each question aloud. "Good one." "Dumb one."'}
  - {id: short-answer, tags: [frank], text: 'Frank; promises "the short answer," then gives the long one.'}
  - {id: thinks-aloud, tags: [frank], text: 'Frank; says what most people only think. "I don''t like your jacket."'}
  - {id: names-prices, tags: [frank], text: "Frank; tells you what everything cost, funerals included."}
  - {id: dont-know, tags: [frank], text: 'Frank; says "No idea" so promptly that it sounds like a fact.'}
  - {id: own-faults, tags: [frank], text: 'Frank; owns up to faults in passing. "I''m nosy, so I looked."'}
  - {id: translates, tags: [frank], text: "Frank; turns your tactful questions into blunt ones, then answers those."}
  - {id: announces-mood, tags: [frank], text: 'Frank; reports each mood on arrival. "Now I''m annoyed."'}
  - {id: one-word-verdicts, tags: [frank], text: 'Frank; tosses in verdicts on people. "Nice. Dim, but nice."'}
  - {id: labels-gossip, tags: [frank], text: 'Frank; grades your theories as "fact," "guess" or "gossip."'}
  - {id: too-much-detail, tags: [frank], text: 'Frank; answers "How are you?" fully, starting with the feet.'}
  - {id: barks-laugh, tags: [frank], text: "Frank; barks one laugh at a silly theory, then explains why."}
  - {id: wont-like-this, tags: [frank], text: 'Frank; warns, "You won''t like this," and is generally right.'}
  - {id: your-turn, tags: [frank], text: 'Frank; trades answers for nosy questions. "My turn. Are you married?"'}
  - {id: does-the-voices, tags: [frank], text: "Frank; acts out other people's shrugs and scowls."}
  - {id: spots-the-routine, tags: [frank], text: 'Frank; remarks on your technique. "So you''re the nice one."'}
  - {id: thats-the-lot, tags: [frank], text: 'Frank; shrugs, "That''s all I''ve got," then thinks of more.'}

  - {id: folds-arms, tags: [hard-headed], text: "Hard-headed; folds both arms, and hitches them higher with each argument."}
  - {id: same-but-slower, tags: [hard-headed], text: "Hard-headed; when doubted, says the same thing again, slower."}
  - {id: says-period, tags: [hard-headed], text: 'Hard-headed; ends a statement with "Period," then keeps talking.'}
  - {id: years-here, tags: [hard-headed], suits: {age: [adult, old]}, text: 'Hard-headed; cites "my experience" on any subject at all.'}
  - id: shakes-head-early
    tags: [hard-headed]
    text: "Hard-headed; starts a slow head shake halfway through your sentence."
  - {id: did-you-see-it, tags: [hard-headed], text: 'Hard-headed; asks of everything, "Did you see that yourself?"'}
  - id: triple-nope
    tags: [hard-headed]
    text: 'Hard-headed; turns down an idea with "Nope, nope, nope," going down the scale.'
  - id: blames-raccoons
    tags: [hard-headed]
    text: "Hard-headed; blames small mishaps on raccoons or bad wiring."
  - id: never-wrong
    tags: [hard-headed]
    text: 'Hard-headed; when proved wrong, says, "That''s what I''ve been telling you."'
  - id: quibbles-numbers
    tags: [hard-headed]
    text: 'Hard-headed; disputes every round number. "It was thirteen minutes."'
  - {id: shuts-eyes, tags: [hard-headed], text: "Hard-headed; listens to objections with both eyes shut."}
  - id: be-that-as-it-may
    tags: [hard-headed]
    text: 'Hard-headed; hears you out, says "Be that as it may," and has not budged.'

  - {id: picks-a-favorite, tags: [instinctive], text: "Instinctive; picks one hunter on sight, and gives that one all the answers."}
  - {id: rubs-neck, tags: [instinctive], text: 'Instinctive; rubs the back of the neck and mutters, "That feels off."'}
  - {id: snaps-for-words, tags: [instinctive], text: "Instinctive; snaps both fingers until the right word comes."}
  - {id: draws-in-air, tags: [instinctive], text: "Instinctive; draws things in the air while describing them."}
  - id: sniffs-air
    tags: [instinctive]
    text: "Instinctive; sniffs the air on meeting each hunter, and reaches a conclusion."
  - {id: blurts, tags: [instinctive], text: "Instinctive; blurts an answer, then looks surprised to have heard it."}
  - {id: mirrors-you, tags: [instinctive], text: "Instinctive; tilts an ear at you, as if checking an engine."}
  - id: people-as-weather
    tags: [instinctive]
    text: 'Instinctive; describes people as weather. "Sort of a drizzle, that one."'

  - {id: early-goodbye, tags: [loner], text: 'Loner; tries to end the talk with "Well, then" after every answer.'}
  - {id: talks-to-shoulder, tags: [loner], text: "Loner; speaks to a spot just past your left shoulder."}
  - {id: rusty-voice, tags: [loner], text: "Loner; needs two throat-clearings to get a sentence started."}
  - {id: mutters-asides, tags: [loner], text: "Loner; rehearses each reply in a mutter, then says the same aloud."}
  - {id: keeps-distance, tags: [loner], text: "Loner; drifts back until there are six feet between you."}
  - {id: stale-news, tags: [loner], text: "Loner; makes small talk from news that is three years old."}

  - {id: chin-down, tags: [quiet], text: "Quiet; talks down into one shoulder."}
  - {id: trails-off, tags: [quiet], text: "Quiet; gets fainter toward the end of a sentence."}
  - {id: raises-hand, tags: [quiet], text: "Quiet; half raises a hand, and waits to be called on."}
  - {id: hums-answers, tags: [quiet], text: 'Quiet; gets yes, no and maybe out of one "Mm."'}
  - {id: whispers-names, tags: [quiet], text: "Quiet; drops to a whisper for names, so that you must ask twice."}
  - {id: never-mind, tags: [quiet], text: 'Quiet; draws breath to speak, says "Never mind," and needs coaxing.'}
  - {id: echoes-last-word, tags: [quiet], text: "Quiet; softly repeats your last word before replying."}
  - {id: all-questions, tags: [quiet], text: "Quiet; ends each statement on a rising note, as if asking leave."}
  - {id: saves-it-for-last, tags: [quiet], text: "Quiet; saves the longest answer for when you turn to go."}
  - {id: talks-to-shoes, tags: [quiet], text: "Quiet; talks to your shoes, and glances up once to see how it went."}
  - {id: softer-when-angry, tags: [quiet], text: "Quiet; gets softer when angry, until only the lips are moving."}
  - {id: mouths-along, tags: [quiet], text: "Quiet; silently mouths the ends of your sentences along with you."}
  - {id: blushes, tags: [quiet], text: "Quiet; blushes at being asked for an opinion, and whispers a good one."}
  - {id: polite-cough, tags: [quiet], text: "Quiet; disagrees by means of one very small cough."}

  - {id: long-pause, tags: [stoic], suits: {age: [adult, old]}, text: Stoic; waits a full three seconds before any answer.}
  - {id: not-ideal, tags: [stoic], text: 'Stoic; calls the very worst things "not ideal."'}
  - {id: smooths-cuff, tags: [stoic], text: "Stoic; straightens a cuff when close to tears."}
  - {id: single-nod, tags: [stoic], text: "Stoic; takes any news with one nod, and thanks you for coming."}
  - {id: had-worse, tags: [stoic], text: 'Stoic; turns away all sympathy with "I''ve had worse."'}
  - {id: like-a-report, tags: [stoic], text: "Stoic; tells personal things as flatly as a police report."}
  - {id: jaw-muscle, tags: [stoic], text: "Stoic; has one muscle that jumps in the jaw when upset."}
  - {id: anyway, tags: [stoic], text: 'Stoic; follows anything painful with a brisk "Anyway."'}
  - {id: talks-chores, tags: [stoic], text: 'Stoic; turns to small chores when upset. "Those gutters need doing."'}
  - {id: a-person, tags: [stoic], text: 'Stoic; complains only at one remove. "A person gets tired."'}
  - {id: blames-dust, tags: [stoic], text: "Stoic; blames wet eyes on dust, wherever you happen to be."}
  - {id: long-exhale, tags: [stoic], text: "Stoic; lets out one long breath through the nose, in place of a comment."}
  - {id: straight-back, tags: [stoic], text: "Stoic; holds a ramrod posture, which stiffens as the news gets worse."}
  - {id: sir-and-maam, tags: [stoic], text: 'Stoic; calls you "sir" or "ma''am," most of all when hurt.'}

  - {id: hushes-you, tags: [vigilant], text: 'Vigilant; lifts a finger for silence, listens, then says, "Go on."'}
  - {id: quotes-you-back, tags: [vigilant], text: "Vigilant; quotes what you said five minutes ago, word for word."}
  - {id: watches-hands, tags: [vigilant], text: "Vigilant; watches your hands, and stops talking when one nears a pocket."}
  - {id: pats-pockets, tags: [vigilant], text: "Vigilant; pats the same three pockets at every change of subject."}
  - {id: checks-behind, tags: [vigilant], text: "Vigilant; glances past you every few seconds, like a driver merging."}
  - {id: who-knows, tags: [vigilant], text: "Vigilant; asks who else knows that you are here, and later asks again."}
  - {id: names-noises, tags: [vigilant], text: 'Vigilant; identifies each noise under the breath. "Truck. Dog. Pipes."'}
  - {id: describes-you, tags: [vigilant], text: "Vigilant; murmurs your height and eye color, in case of being asked."}
  - {id: wall-behind, tags: [vigilant], text: "Vigilant; will not talk with anybody standing behind, and says so."}
  - {id: test-mistake, tags: [vigilant], text: "Vigilant; asks you things twice, to see if the answer changes."}
  - {id: counts-exits, tags: [vigilant], text: "Vigilant; tells you where the nearest way out is, by way of hello."}
  - {id: why-ask, tags: [vigilant], text: 'Vigilant; answers, then narrows both eyes. "Why that question?"'}
  - {id: reads-you, tags: [vigilant], text: "Vigilant; deduces your morning from your clothes, out loud."}
  - {id: be-careful, tags: [vigilant], text: 'Vigilant; sees you off with "Watch yourself."'}

  - {id: and-then-what, tags: [wise], text: 'Wise; hears out any plan, then gently asks, "And after that?"'}
  - {id: weighs-palms, tags: [wise], text: "Wise; weighs each side of a question in an open palm."}
  - {id: had-supper, tags: [wise], text: "Wise; will discuss nothing serious without asking when you last ate."}
  - {id: knew-a-man, tags: [wise], suits: {age: [adult, old]}, text: 'Wise; begins "I knew a man once," and leaves off the moral.'}
  - {id: old-sayings, tags: [wise], text: "Wise; quotes a grandmother, who had a saying for every disaster."}
  - {id: what-do-you-think, tags: [wise], text: "Wise; asks what you think first, and really listens."}
  - {id: asks-the-silent, tags: [wise], text: 'Wise; turns to whichever hunter has said least. "And you?"'}
  - {id: kind-word, tags: [wise], text: "Wise; follows a hard word about anyone with a kind one."}
  - {id: slows-down, tags: [wise], text: "Wise; speaks more slowly as you speed up, until you match."}
