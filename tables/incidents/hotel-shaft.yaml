format: 1

incident:
  - id: hotel-shaft
    tags: [wrong, machine]
    suits:
      region: [new-england, southeast, southwest, west-coast]
      month: [february, april, may, june, july, august, september]
    title: {one_of: [Do Not Disturb, Two Glasses, Room Service]}
    name: the fall at the Belvedere
    hour: 11:45 pm
    jobs:
      lost: night waiter
      boss: hotel manager
      hand: bell captain
      official: police detective
      witness: switchboard operator
    deed: >-
      hiding an affair, hotelier {boss.name} had {hand.name} tie the freight elevator's noisy gates open. Waiter
      {lost.name}, bringing the lovers' champagne, backed into the empty shaft.
    lie: "{lost} had fallen while robbing rooms"
    cleared: "the elevator gates were tied open"
    inquiry: coroner's inquest
    headline: Waiter falls six floors with stolen champagne
    report: >-
      {lost.name}, {lost.age_then}, fell down the Hotel Belvedere's freight shaft at {hour}. Management says that the
      top floor was vacant.
    proof_site: >-
      Down the elevator shaft hangs a cut sash. Its tag says "Keep gate tied, the clanging carries. Don't tell
      {lost.name}. {boss.name}."
    proof_paper: >-
      A room service ticket sends {lost.name} to the Belvedere's "vacant" top floor, minutes before the fall.
      "Champagne, two glasses, freight elevator. {boss.name}."
    testimony: >-
      "{boss} had {hand} tie those gates, so nobody heard who went up. I took the champagne order. I never warned
      {lost.first}. I wasn't supposed to know."
    admission: >-
      "I had the gates tied. I went and dressed before calling anyone."
    figure: a {lost.man} in a wine-stained waiter's jacket
    words:
      in_turn:
        - Room service, coming through.
        - I never see anything, that's the job.
        - Who's it for, if the floor's empty?
        - This one, and then I'm off.
        - I'm down here, I'm sorry about the glasses.
    residue: gold foil and grease
    sound: silverware clattering down a deep shaft
    keepsake:
      name: corkscrew
      full: horn-handled corkscrew
      mark: monogrammed {lost.initials}
      worn: on a vest chain
      quirk: Whoever picks it up feels the floor drop away.
    site:
      word: hotel
      name: the Hotel Belvedere
      look: Six stories of drawn blinds rise over a glass-roofed palm court. The breakfast tables are still laid.
      access: The lobby is boarded. A delivery hatch in the alley lifts with a crowbar.
      spot: in the elevator pit
      inner: the bricked-off wine cellar
      features:
        - An open shaft behind a folding screen.
        - A brass luggage cart that rolls true.
        - A chandelier that lowers on a crank.
    records:
      word: court
      name: the family court annex
      look: Divorces, inquests and a century of local papers share the shelves.
      access: Weekdays. The clerk trades files for fresh gossip.
    gathering:
      name: the golden anniversaries dance
      venue: the supper club
      crowd: Forty elderly couples, wedged into deep booths.
      features:
        - A dumbwaiter down to the kitchen.
        - A tower of champagne glasses.
        - A saber for opening bottles.
      omen: Every cork pops. The kitchen doors swing open on an elevator shaft.
    echo: Bedroom doors all over town rattle faintly, like passing trays.
    peace: At the Belvedere, a waiter's jacket is hung up, and the time clock punches out.
    loose_end: Nobody has ever named the other guest on the top floor. Somebody still pays for the room.
    sequel: >-
      Whoever paid for the unnamed guest's room at the Belvedere has stopped, and somebody with luggage is trying
      bedroom doors around {town}. The rate is still $19 a month. If the hunters take over the bill, the guest goes back
      upstairs, and sends them champagne every New Year's.
