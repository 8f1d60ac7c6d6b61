format: 1

# How to play someone: a temperament, and one habit that a GM can act at the table, in any room and any mood.
# The text has no pronoun. The tag is the temperament.
manner:
  - {id: jabs-finger, tags: [aggressive], text: "Aggressive; jabs a finger at your breastbone on every name."}
  - {id: meaning-what, tags: [aggressive], text: 'Aggressive; meets each question with "Meaning what?"'}
  - {id: cracks-knuckles, tags: [aggressive], text: "Aggressive; cracks one knuckle at a time while you talk."}
  - {id: calls-you-pal, tags: [aggressive], suits: {age: [adult, old]}, text: 'Aggressive; says "pal" a little louder each time.'}

  - {id: uses-your-name, tags: [ambitious], text: "Ambitious; works your first name into every other sentence."}
  - {id: long-handshake, tags: [ambitious], text: "Ambitious; clasps your hand in two, and is slow to let go."}
  - {id: asks-for-boss, tags: [ambitious], text: "Ambitious; asks who you report to, and how that is spelled."}
  - {id: better-word, tags: [ambitious], text: "Ambitious; stops in mid-sentence to trade up to a longer word."}

  - {id: one-breath, tags: [brave], text: 'Brave; takes one deep breath, says "Okay," and goes on.'}
  - {id: pins-hand, tags: [brave], text: "Brave; holds one shaking hand still with the other."}
  - {id: asks-after-you, tags: [brave], text: "Brave; keeps asking whether you are all right."}
  - {id: pushes-sleeves, tags: [brave], text: "Brave; meets bad news by pushing up both sleeves."}

  - {id: not-from-me, tags: [cowardly], text: 'Cowardly; adds "You never heard that from me," even to directions.'}
  - {id: agrees-early, tags: [cowardly], text: "Cowardly; starts nodding before you have said anything."}
  - {id: shows-palms, tags: [cowardly], text: "Cowardly; shows both palms whenever a voice is raised."}
  - {id: says-sorry, tags: [cowardly], text: 'Cowardly; opens with "Sorry," and apologizes for that too.'}

  - {id: mimics-you, tags: [cruel], text: "Cruel; repeats your last few words in a small, silly voice."}
  - {id: wrong-name, tags: [cruel], text: "Cruel; gets your name wrong, a new way each time."}
  - {id: no-offense, tags: [cruel], text: 'Cruel; says "No offense," then takes careful aim.'}
  - {id: corrects-grammar, tags: [cruel], suits: {age: [adult, old]}, text: "Cruel; corrects the grammar of whoever is most upset."}

  - {id: air-quotes, tags: [cynical], text: "Cynical; hangs air quotes on every job title, yours included."}
  - {id: sure-twice, tags: [cynical], text: 'Cynical; answers any promise with a flat "Sure, sure."'}
  - {id: rubs-fingers, tags: [cynical], text: "Cynical; explains people by rubbing a thumb and two fingers together."}
  - {id: nose-laugh, tags: [cynical], text: 'Cynical; snorts softly at the word "help."'}

  - {id: as-i-was-saying, tags: [determined], text: "Determined; waits out an interruption, then resumes at the very same word."}
  - {id: chops-palm, tags: [determined], text: "Determined; chops one hand into the other, once per syllable."}
  - {id: says-yet, tags: [determined], text: 'Determined; tacks "yet" onto anything you say cannot be done.'}
  - {id: day-and-hour, tags: [determined], text: 'Determined; hears "later" and asks, "What time?"'}

  - {id: finishes-sentences, tags: [driven], text: "Driven; finishes your sentences, wrongly."}
  - {id: rolls-hand, tags: [driven], text: "Driven; winds one hand in the air to hurry you along."}
  - {id: drops-words, tags: [driven], text: 'Driven; has no time for whole sentences. "Saw that. Next."'}
  - {id: writes-on-wrist, tags: [driven], text: "Driven; inks reminders on one wrist, and has reached the elbow."}

  - {id: leans-in, tags: [fearless], text: "Fearless; leans closer as the story gets worse."}
  - {id: says-huh, tags: [fearless], text: 'Fearless; greets a threat with a mildly interested "Huh."'}
  - {id: handles-things, tags: [fearless], text: "Fearless; picks up your equipment first, and asks about the buttons second."}
  - {id: never-whispers, tags: [fearless], text: "Fearless; answers a whisper at full volume."}

  - {id: counts-points, tags: [frank], text: Frank; numbers every point on raised fingers.}
  - {id: you-look-awful, tags: [frank], text: "Frank; tells you how tired you look, and goes into detail."}
  - {id: says-dead, tags: [frank], text: 'Frank; when you say "passed away," says "Died."'}
  - {id: grades-questions, tags: [frank], text: 'Frank; grades each question aloud. "Good one." "Dumb one."'}

  - {id: folds-arms, tags: [hard-headed], text: "Hard-headed; folds both arms, and hitches them higher with each argument."}
  - {id: same-but-slower, tags: [hard-headed], text: "Hard-headed; when doubted, says the same thing again, slower."}
  - {id: says-period, tags: [hard-headed], text: 'Hard-headed; ends a statement with "Period," then keeps talking.'}
  - {id: years-here, tags: [hard-headed], suits: {age: [adult, old]}, text: 'Hard-headed; starts with "In my experience," on any subject at all.'}

  - {id: picks-a-favorite, tags: [instinctive], text: "Instinctive; picks one hunter on sight, and gives that one all the answers."}
  - {id: rubs-neck, tags: [instinctive], text: 'Instinctive; rubs the back of the neck and mutters, "That feels off."'}
  - {id: snaps-for-words, tags: [instinctive], text: "Instinctive; snaps both fingers until the right word comes."}
  - {id: draws-in-air, tags: [instinctive], text: "Instinctive; gives up on a sentence halfway and mimes the rest."}

  - {id: early-goodbye, tags: [loner], text: 'Loner; tries to end the talk with "Well, then" after every answer.'}
  - {id: talks-to-shoulder, tags: [loner], text: "Loner; speaks to a spot just past your left shoulder."}
  - {id: rusty-voice, tags: [loner], text: "Loner; needs two throat-clearings to get a sentence started."}
  - {id: mutters-asides, tags: [loner], text: "Loner; rehearses each reply in a mutter, then says the same aloud."}

  - {id: behind-fingers, tags: [quiet], text: "Quiet; talks from behind three fingers."}
  - {id: trails-off, tags: [quiet], text: "Quiet; fades out just before the end of a sentence."}
  - {id: raises-hand, tags: [quiet], text: "Quiet; half raises a hand, and waits to be called on."}
  - {id: hums-answers, tags: [quiet], text: 'Quiet; gets yes, no and maybe out of one "Mm."'}

  - {id: long-pause, tags: [stoic], suits: {age: [adult, old]}, text: Stoic; waits a full three seconds before any answer.}
  - {id: not-ideal, tags: [stoic], text: 'Stoic; calls the very worst things "not ideal."'}
  - {id: smooths-cuff, tags: [stoic], text: "Stoic; straightens a cuff where anyone else would cry."}
  - {id: single-nod, tags: [stoic], text: "Stoic; takes any news with one nod, and thanks you for coming."}

  - {id: hushes-you, tags: [vigilant], text: 'Vigilant; lifts a finger for silence, listens, then says, "Go on."'}
  - {id: quotes-you-back, tags: [vigilant], text: "Vigilant; quotes what you said five minutes ago, word for word."}
  - {id: watches-hands, tags: [vigilant], text: "Vigilant; watches your hands, and stops talking when one nears a pocket."}
  - {id: pats-pockets, tags: [vigilant], text: "Vigilant; pats the same three pockets at every change of subject."}

  - {id: and-then-what, tags: [wise], text: 'Wise; hears out any plan, then gently asks, "And after that?"'}
  - {id: weighs-palms, tags: [wise], text: "Wise; weighs each side of a question in an open palm."}
  - {id: had-supper, tags: [wise], text: "Wise; will discuss nothing serious without asking when you last ate."}
  - {id: knew-a-man, tags: [wise], suits: {age: [adult, old]}, text: 'Wise; begins "I knew a man once," and leaves off the moral.'}
