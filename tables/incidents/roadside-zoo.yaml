format: 1

incident:
  - id: roadside-zoo
    tags: [wrong, wild]
    suits: {region: [southeast, southwest], month: [april, may, june, july, august, september]}
    content: [animals]
    title: {one_of: [Ten Vials, See Them Alive, Next Exit]}
    name: the snakebite at Jungle Junction
    hour: 11:50 pm
    jobs:
      lost: snake keeper
      boss: zoo owner
      hand: cage cleaner
      official: game warden
      witness: ticket seller
    deed: >-
      to save money, zoo owner {boss.name} had {hand.name} refill old antivenom vials with water. Bitten by a cobra,
      keeper {lost.name} injected ten, and died.
    lie: "{lost} had proudly refused the antivenom"
    cleared: "{lost}'s antivenom was only tap water"
    inquiry: wildlife permit hearing
    headline: Keeper scorned cure, says zoo owner
    report: >-
      {lost.name}, {lost.age_then}, died of a cobra bite at Jungle Junction at {hour}. No ambulance was called until
      morning.
    proof_site: >-
      Down a floor drain are ten antivenom vials, labeled "Used, no effect. {lost.name}." Their carton says, "Tap water
      will pass inspection. {boss.name}."
    proof_paper: >-
      An antivenom order, placed by {lost.name}, is stamped CANCELED. {boss.name} has written, "$900? We still have the
      old bottles and a faucet."
    testimony: >-
      "{lost.first} kept saying antivenom just takes a minute. Afterward {hand} told me that {boss} had ordered those
      vials filled at the sink."
    admission: >-
      "It was water. I let {lost.him} use all ten, sooner than say so."
    figure: a droopy-eyed {lost.man} in zoo khakis
    words:
      in_turn:
        - It should be working by now.
        - Don't hurt her, I startled her.
        - No ambulance, we've got everything right here.
        - Hand me the next one, please.
        - Somebody will have to feed them tomorrow.
    residue: cedar shavings and green stucco
    sound: little bottles rolling across concrete
    keepsake:
      name: buckle
      full: pewter cobra buckle
      mark: lettered {lost.initials}
      worn: on a canvas belt
      quirk: The cobra's hood spreads when anyone opens a wallet.
    site:
      word: zoo
      name: the Jungle Junction zoo
      look: The entrance is a stucco serpent's mouth. Beyond it, empty cages surround a round show barn.
      access: Twenty billboards still point the way. The gift shop's shutter lifts with a jack.
      spot: under the boardwalk
      inner: the snakes' underground wintering room
      features:
        - A bear cage with a drop gate.
        - A pair of five-foot snake tongs.
        - A dry alligator pit with slick sides.
    records:
      word: shelter
      name: the animal shelter's office
      look: Old county files and newspapers were donated as cage liner. The director shelved them.
      access: Open afternoons. Every visitor must walk one dog.
    gathering:
      name: the nature center fundraiser
      venue: the Legion post
      crowd: Seventy guests, crowded around a borrowed tortoise.
      features:
        - A weighted capture net, on display.
        - A flagpole with a brass spike.
        - A walk-in beer locker.
      omen: Ten little bottles roll down the aisle. Every guest's left hand tingles.
    echo: For an hour, all the town's coffee tastes like water.
    peace: At Jungle Junction, every cage is found swept, and every dish set straight.
    loose_end: The zoo had sixty-one animals, and the state removed sixty. Somebody local still buys frozen rabbits.
    sequel: >-
      The man who buys frozen rabbits for Jungle Junction's missing sixty-first animal is moving to a nursing home. It
      is a twenty-foot python, and lives in his basement. If the hunters can talk a real zoo into asking no questions,
      it retires there; otherwise he leaves a window open.
