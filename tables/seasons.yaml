format: 1

# Wording that every season shares. Its slots are filled by the season, and are not those of a hunt.
season-wording:
  - id: standard
    road: {name: the road ahead, text: "The trail goes on to {ahead}."}
    labels:
      countdown: Meanwhile
      meet: A first meeting
      interlude: Between scenes
      turn: The turn
      sequel: A loose end
      successor: A successor
      no_lead: No lead
    episode: "{month}, in {there}. It is {kind}. Danger: {danger}."
    found_at: "From: {there}."
    travel:
      near: It is {days} days since they came to {there}, which is a day's drive or less from here.
      next: It is {days} days since they came to {there}. The drive from there takes two days.
      far: It is {days} days since they came to {there}. The drive from there takes most of a week.
    no_lead: They found nothing that pointed to {town}. They come for the hunt itself, and only then learn that the trail runs here.
    successor: "{gone} died in {town}. From here on, whatever is said of {heir}'s past dealings was {gone}'s doing, and {heir} has been told of it."
    sequel: "{caller.name} phones from {town}."
    sequel_in_the_news: There is news from {town}.
    comeback_line: Got away in an earlier episode. Record it as lost once it is dealt with.
    comebacks:
      - >-
        {loose} has followed them from {there}. On their first night it is outside their door, and attacks whoever hurt
        it most.
      - >-
        {loose} was never finished in {there}, and has found them. It waits until one hunter is alone, some time after
        the second scene.
      - >-
        {loose} has killed again since {there}, and is working its way here. It arrives the night before the showdown,
        at the last place they visited.
      - >-
        {loose} is in {town} ahead of them, and has not forgotten {there}. It comes for the first local who helps them,
        while they are watching.
