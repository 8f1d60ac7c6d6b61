format: 1

# How a clue comes at second hand. The clue follows word for word.
salvage:
  - id: late-voicemail
    suits: {scene-kind: [someone]}
    text: >-
      A message from {source}, sent earlier with pictures attached, has only now found a signal.
  - id: process-server
    suits: {scene-kind: [someone]}
    text: >-
      A process server called on {source} earlier, with a body camera running. The file reaches your phone with a note:
      "Is this anything?"
  - id: wrong-subject
    suits: {scene-kind: [someone]}
    text: >-
      A private investigator spent days watching {source} by mistake. The client won't pay, so you are offered the tapes
      and photographs for $40.
  - id: class-project
    suits: {scene-kind: [someone]}
    text: >-
      A student interviewed {source} for a class project, and left the camera on through the break. The teacher forwards
      it to you, worried.
  - id: grudge-file
    suits: {scene-kind: [someone]}
    text: >-
      A neighbor has kept a grudge file on {source}: snapshots, steamed-open mail, remarks taken down word for word. The
      neighbor finds you, delighted to be asked.
  - id: phone-repair
    suits: {scene-kind: [someone]}
    text: >-
      A repair shop copied everything off {source}'s phone, voice memos and pictures included. The technician looked,
      hasn't slept since, and sends it to you.
  - id: unpaid-cleaner
    suits: {scene-kind: [someone]}
    text: >-
      The woman who cleaned for {source} saw everything, heard everything, and is owed three weeks' pay. She tracks you
      down, and does the voices.
  - id: broken-ankle
    suits: {scene-kind: [someone]}
    text: >-
      Another hunter got to {source} before you, then broke an ankle and went home. The notes, photographs and tape
      arrive by taxi, fare unpaid.
  - id: spiked-story
    suits: {scene-kind: [someone]}
    text: >-
      A reporter spent an afternoon with {source}, and the editor killed the story. Out of spite, the reporter sends you
      the recording and every photograph.
  - id: reply-all
    suits: {scene-kind: [someone]}
    text: >-
      A deputy visited {source} earlier, and nobody read the report. A clerk now emails it to you by mistake, with
      transcript and photographs.

  - id: adjuster
    suits: {scene-kind: [somewhere]}
    text: >-
      An insurance adjuster went through {source} with a camera and a recorder, and will trade the lot for a ride.
  - id: ghost-channel
    suits: {scene-kind: [somewhere]}
    text: >-
      Two teenagers filmed everything and everyone at {source} earlier, for a channel with sixteen subscribers. They
      send you the link, and ask you to like it.
  - id: county-inspector
    suits: {scene-kind: [somewhere]}
    text: >-
      A county inspector went over {source} earlier, photographing every paper and noting every remark. The report
      reaches you with a sticky note: "Not my department."
  - id: location-scout
    suits: {scene-kind: [somewhere]}
    text: >-
      A movie scout shot an hour of video at {source}, sound and close-ups included. The director found it too
      depressing. The scout sends it to you.
  - id: pawned-camera
    suits: {scene-kind: [somewhere]}
    text: >-
      A pawnbroker catches up with you, holding a camcorder bag full of tapes, papers and oddments. Somebody filled it at
      {source}, then took the first offer and a bus ticket.
  - id: small-time-thief
    suits: {scene-kind: [somewhere]}
    text: >-
      A thief cased {source} earlier, with a phone recording, and has decided on another line of work. The phone is
      tossed into your lap.
  - id: rookie-notes
    suits: {scene-kind: [somewhere]}
    text: >-
      A rookie deputy took pictures and statements at {source}, and was told to quit wasting time. The rookie finds you,
      out of uniform, with the folder.
  - id: security-trial
    suits: {scene-kind: [somewhere]}
    text: >-
      An alarm company had cameras on trial at {source}, with sound and zoom. The salesman mistakes you for buyers, and
      sends a sample.
  - id: lost-courier
    suits: {scene-kind: [somewhere]}
    text: >-
      A courier spent twenty minutes at {source} earlier, hunting for a signature, and missed nothing. The courier flags
      you down, needing to tell somebody.
  - id: amateur-historian
    suits: {scene-kind: [somewhere]}
    text: >-
      A retired teacher is documenting the whole town, and did {source} only lately. She brings you the photographs,
      photocopies and tape, indexed.

  - id: forwarded
    suits: {scene-kind: [anywhere]}
    text: >-
      A friend in the trade had the same idea, and phones with what turned up.
  - id: estate-box
    suits: {scene-kind: [anywhere]}
    text: >-
      A courier finds you with a box from a dead hunter's estate: clippings, snapshots and cassettes. One bundle has a
      rubber band around it.
  - id: forum-reply
    suits: {scene-kind: [anywhere]}
    text: >-
      A question that you posted days ago finally gets an answer, with scans and a sound file. A minute later, the
      account is deleted.
  - id: night-librarian
    suits: {scene-kind: [anywhere]}
    text: >-
      A reference librarian overheard you, took it as a challenge, and has not been to bed. The email has fourteen
      attachments. One matters.
