format: 1

twist:
  - id: exclusive-rights
    kind: rival
    theme: media
    say: >-
      Someone with a ring light and a clipboard steps between you and {contact.name}. "{stranger.name}, Small Town
      Screams. I've bought this story, through the end of the month. You can hear it when it airs, like everybody else."
    text: >-
      Podcaster {stranger.name} has paid {contact} $400 to talk to nobody else. The contract is worthless, but
      {contact} does not know that.
    newcomer: {job: podcaster, age: [24, 38], good_at: [talk, tech]}
    guards: contact
    check: [research average, talk hard]
    success: They show that the contract binds nobody, and {contact} is glad to talk.
    failure: >-
      {stranger} records the whole argument. They can try again in an hour, or at once by giving {stranger.him} an
      interview.
