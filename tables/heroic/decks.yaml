format: 1

# Heroic BRP's decks, in our own words. A weight is the number of such cards. The oddities are ours.
action-deck:
  - id: plus-5
    weight: 41
    text: >-
      Add 5 to one of your own rolls. Say so before you make it.
  - id: plus-10
    weight: 15
    text: >-
      Add 10 to one of your own rolls. Say so before you make it.
  - id: plus-15
    weight: 8
    text: >-
      Add 15 to one of your own rolls. Say so before you make it.
  - id: ally-5
    weight: 11
    text: >-
      Give a friend's roll +5.
  - id: ally-10
    weight: 6
    text: >-
      Give a friend's roll +10.
  - id: ally-reroll
    weight: 3
    text: >-
      A friend rolls again.
  - id: foe-fails
    weight: 20
    text: >-
      One roll by an opponent fails.
  - id: reroll
    weight: 20
    text: >-
      Make one of your rolls again.
  - id: blank
    weight: 26
    text: >-
      Nothing. Keep a straight face, and try to trade it.
  - id: poz-now
    weight: 4
    text: >-
      Gain 1 POZ now.
  - id: poz-later
    weight: 8
    text: >-
      Gain 1 POZ, if you still hold this when the mission ends.
  - id: party-poz
    weight: 4
    text: >-
      Everyone gains 1 POZ when the mission ends.
  - id: prestige-poz
    weight: 4
    text: >-
      In a prestige mission, everyone gains 1 POZ at the end.
  - id: holiday-poz
    weight: 4
    text: >-
      If you are playing on a holiday, gain 1 POZ.
  - id: round-card
    weight: 10
    text: >-
      Keep this round's card for the next round too, or have it replaced.
  - id: give-two
    weight: 6
    text: >-
      Hand two cards to other players, and refill your hand.
  - id: all-refill
    weight: 8
    text: >-
      Everyone refills their hand.
  - id: take-discard
    weight: 8
    text: >-
      Take the top discard, unless it gives POZ.
  - id: take-any-discard
    weight: 4
    text: >-
      Take the top discard, whatever it is.
  - id: take-prestige-discard
    weight: 4
    text: >-
      In a prestige mission, take the top discard.
  - id: second-look
    weight: 3
    text: >-
      You notice one thing that the party has missed.
  - id: buy-a-clue
    weight: 3
    text: >-
      Pay 1 POZ, and the GM gives you a clue.
  - id: right-shelf
    weight: 5
    text: >-
      A failed research roll succeeds after all.
  - id: favor
    weight: 4
    text: >-
      Someone owes you one more favor.
  - id: burst-of-speed
    weight: 4
    text: >-
      Move 20 feet farther this round.
  - id: shake-it-off
    weight: 4
    text: >-
      Clear all your stun.
  - id: extra-action
    weight: 5
    text: >-
      Take one more action.
  - id: second-wind
    weight: 3
    text: >-
      Spend a round, and get back all your MP.
  - id: take-a-dive
    weight: 3
    text: >-
      Fail one roll on purpose, convincingly.
  - id: slip-away
    weight: 2
    text: >-
      You get away.
  - id: everybody-out
    weight: 2
    text: >-
      The whole party gets away.
  - id: own-damage
    weight: 8
    text:
      one_of:
        - "Add 1d4 to damage that you deal."
        - "Add 1d6 to damage that you deal."
        - "Add 1d8 to damage that you deal."
        - "Add 1d10 to damage that you deal."
  - id: ally-damage
    weight: 4
    text:
      one_of:
        - "Add 1d4 to damage that a friend deals."
        - "Add 1d6 to damage that a friend deals."
        - "Add 1d8 to damage that a friend deals."
        - "Add 1d10 to damage that a friend deals."
  - id: named-skill
    weight: 82
    text:
      one_of:
        - "Add 20 to one Spot Hidden roll."
        - "Add 20 to one Library Use roll."
        - "Add 20 to one Occult roll."
        - "Add 20 to one Fast Talk roll."
        - "Add 20 to one Stealth roll."
        - "Add 20 to one First Aid roll."
        - "Add 20 to one Drive Car roll."
        - "Add 20 to one Listen roll."
        - "Add 20 to one Climb roll."
        - "Add 20 to one Tracking roll."
        - "Add 20 to one Pistol roll."
        - "Add 20 to one Throw roll."
        - "Add 20 to one Electronics roll."
        - "Add 20 to one Empathy roll."
        - "Add 20 to one Lockpicking roll."
        - "Add 20 to one Swim roll."
  - id: oddity-held
    weight: 168
    text:
      one_of:
        - "You have exactly the right small, cheap object in a pocket."
        - "Name a stranger. The two of you went to the same summer camp."
        - "One lock, somewhere, was never fastened."
        - "The next vehicle that you try has its keys behind the visor."
        - "An animal takes your side."
        - "Your phone has signal, just this once."
        - "Somebody takes you for the person they were told to expect."
        - "Swap places with a friend within ten feet."
        - "The lights go out, or come on, as you prefer."
        - "You once saw a documentary on this. Ask one question."
        - "A thing that you dropped lands where you need it."
        - "One witness forgets one thing that you said."
  - id: oddity-drawn
    weight: 41
    text:
      one_of:
        - "Play this now. Your phone rings, loudly."
        - "Play this now. Everyone passes a card to the left."
        - "Play this now. You find $20."
        - "Play this now. Something that you are wearing tears."
        - "Play this now. You are suddenly starving."
        - "Play this now. Draw two more cards."

fumble-deck:
  - id: breaks
    weight: 6
    text: >-
      Your weapon breaks, or your bare hand takes 1d4+2. With magic, lose the MP and ESS that you put in.
  - id: fall
    weight: 2
    text: >-
      You fall flat. With magic, lose half the MP.
  - id: hit-self
    weight: 3
    text: >-
      You hit yourself. Magic turns on you, or sputters out.
  - id: off-balance
    weight: 3
    text: >-
      Next round you can only defend. With magic, lose half the MP, and you are stunned.
  - id: ankle
    weight: 3
    text: >-
      You turn an ankle: 1d3 damage, and no running for two weeks. With magic, lose 1 MP.
  - id: wide-open
    weight: 3
    text: >-
      Your foe's next attack is at +20. With magic, lose the MP.
  - id: bursts
    weight: 3
    text: >-
      Your weapon bursts, for 1d4. Bare-handed, also lose 1 DEX and 1 CON. With magic, take 1d4, and lose 1 INT, the MP and the ESS.
  - id: two-more
    weight: 3
    text: >-
      Draw two more fumbles.
  - id: many-more
    weight: 1
    text: >-
      Draw 1d4+2 more fumbles.
  - id: critical-on-friend
    weight: 3
    text: >-
      You land a critical on a friend, or on yourself if none is near. With magic, lose the MP and the ESS.
  - id: hit-friend
    weight: 3
    text: >-
      You hit a friend, or yourself if none is near. With magic, lose the MP.
  - id: flies
    weight: 2
    text: >-
      Your weapon sails 4d6 feet. With magic, lose a round.
  - id: flies-to-foe
    weight: 1
    text: >-
      Your weapon sails 4d6 feet, toward a foe. With magic, lose a round.
  - id: drop
    weight: 3
    text: >-
      You drop your weapon. With magic, lose a round.
  - id: gear
    weight: 3
    text: >-
      One piece of your gear is wrecked. With magic, also lose half the MP.
  - id: hurt-badly
    weight: 3
    text: >-
      Take 1d6 damage. With magic, also lose the MP, and you are stunned.
  - id: hurt
    weight: 3
    text: >-
      Take 2 damage.
  - id: rattled
    weight: 3
    text: >-
      Your next action is at half. With magic, lose the MP.
  - id: pulled
    weight: 2
    text: >-
      Your physical skills are halved until you get First Aid. With magic, lose 10 MP.
  - id: clothes
    weight: 2
    text: >-
      Your clothes are ruined.
  - id: armor
    weight: 1
    text: >-
      Your armor is halved. If you have none, take 1d6. With magic, you are also stunned.
  - id: jam
    weight: 3
    text: >-
      Your weapon does half damage, or your gun jams, or your bare hand takes 1d4+2. With magic, drop to 0 MP and faint.

# Each is a skill that starts at INT x2. Failure costs 1 MP.
psychic-power:
  - id: read-emotion
    weight: 1
    text: >-
      Read the feeling in a person or an object. 2 MP, SAN 0/1d3.
  - id: healing
    weight: 1
    text:
      one_of:
        - "Heal 1d3 HP by touch. 6 MP, SAN 0/1d6, and 0/1d4 for witnesses."
        - "You heal 1 more HP every day. No cost."
        - "Take another's wounds on yourself. 2 MP for each HP, SAN 1d6/1d10, and 1d4/1d8 for witnesses."
        - "Wake anyone with a touch. 2 MP, SAN 0/1d3."
        - "Two healing gifts. Draw until healing comes up twice more, or choose."
  - id: suggestion
    weight: 1
    text: >-
      Plant one suggestion, resisted by MP. 6 MP, SAN 0/1d4.
  - id: surge
    weight: 1
    text: >-
      Your damage bonus goes up one die. 3 MP a round, SAN 0/1d3.
  - id: fire
    weight: 1
    text: >-
      Stare for a round, and a thing burns for 1d6 a round. 3 MP a round, SAN 0/1d10, and 1d6 for witnesses.
  - id: visions
    weight: 1
    text:
      one_of:
        - "Visions of the past. 10 MP, SAN 0/1d3."
        - "Visions of what is happening elsewhere. 10 MP, SAN 0/1d3."
        - "Visions of the future. 10 MP, SAN 0/1d3."
        - "Visions of any time, not of your choosing. 10 MP, SAN 0/1d3."
  - id: telekinesis
    weight: 1
    text: >-
      Move things within 50 feet, or after a round's focus, batter for 1d6 a round. 4 MP a round, SAN 0/1d8, and 1d6 for witnesses.
  - id: shield
    weight: 1
    text: >-
      Raise a shield in one round. It costs 1 MP for each point that it stops. SAN 0/1d3.
  - id: thoughts
    weight: 1
    text: >-
      Hear surface thoughts, resisted by MP. 6 MP, SAN 0/1d3.
  - id: flash-of-skill
    weight: 1
    text: >-
      +20 to a one-round use of a skill of 10 or more. 6 MP, SAN 0/1d3.
  - id: immune
    weight: 1
    text: >-
      No psychic power touches you, nor magic if you so choose. No cost. If you are already psychic, draw again.
  - id: yes-or-no
    weight: 1
    text: >-
      Ask one yes-or-no question about the present. 5 MP, SAN 0/1d3.
  - id: cancel
    weight: 1
    text: >-
      Cancel a psychic attack. 3 MP.
  - id: forgettable
    weight: 1
    text: >-
      Witnesses forget your face. 10 MP, SAN 0/1d3.
  - id: long-focus
    weight: 1
    text: >-
      +10 to a longer use of a skill of 10 or more. 6 MP, SAN 0/1d3.
  - id: detect
    weight: 1
    text: >-
      Know magic or a psychic, by sight or touch. 3 MP, SAN 0/1d3.
  - id: the-dead
    weight: 1
    text:
      one_of:
        - "See the dead. 6 MP, SAN 1d4/1d6, or 1/1d8 for a ghost."
        - "See the dead, with an aid such as a mirror. 6 MP, SAN 1d4/1d6, or 1/1d8 for a ghost."
        - "Hear the dead. 6 MP, SAN 1d4/1d6, or 1/1d8 for a ghost."
        - "Hear the dead, with an aid such as a radio. 6 MP, SAN 1d4/1d6, or 1/1d8 for a ghost."
        - "Sense where the dead lie. 6 MP, SAN 1d4/1d6, or 1/1d8 for a ghost."
        - "Know how someone died. 6 MP, SAN 1d4/1d6, or 1/1d8 for a ghost."
        - "Choose any one gift concerning the dead. 6 MP, SAN 1d4/1d6, or 1/1d8 for a ghost."
        - "Choose 1d3+1 gifts concerning the dead. 6 MP, SAN 1d4/1d6, or 1/1d8 for a ghost."
  - id: quicken
    weight: 1
    text: >-
      Take an extra full action. 10 MP, SAN 1d4/1d8, and 1d6 for witnesses.
  - id: borrow
    weight: 1
    text:
      one_of:
        - "Copy another's power for an hour, at its cost plus 2 MP."
        - "Take another's power from them for an hour, at its cost plus 4 MP."
  - id: amplifier
    weight: 1
    text: >-
      Psychics within 100 feet get +20, and you resist them at -50. No cost.
