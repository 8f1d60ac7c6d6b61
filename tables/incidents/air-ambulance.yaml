format: 1

incident:
  - id: air-ambulance
    tags: [ordeal, wild, fire]
    suits:
      region: [new-england, pacific-northwest, west-coast]
      month: [april, may, june, july, august, september, october]
    not_in: [Massachusetts]
    content: [fire]
    title: {one_of: [Stay with Me, One to Ten, Night Rounds]}
    name: the crash of Mercy Two
    hour: 11:20 pm
    jobs:
      lost: flight nurse
      leader: medevac pilot
      mate: paramedic
      third: tree surgeon
      witness: forester
    party: an air ambulance's crew and their patient
    ordeal: >-
      the air ambulance Mercy Two crashed and burned beside an abandoned ranger school, stranding all four aboard.
    span: ten days
    parting: "{lost} went to the creek for water, and only the kettle was found"
    miracle: all three had injuries that kill within a day
    headline: Patient, two crew outlive air ambulance crash
    report: >-
      Pilot {leader.name}, medic {mate.name} and patient {third.name} have been found alive. Nurse
      {lost.name}, {lost.age_then}, who treated them, has not.
    relic: >-
      Four pulses are charted on a classroom blackboard. Three sink, day by day. On the day that the one headed
      "{lost.first} (me)" ends, they recover.
    testimony: >-
      "{third.first} got on that plane with six hours to live. Ten days later, {third.he} carried my pack out for me.
      None of them would look back."
    habit: took a person's pulse while shaking hands
    figure: a {lost.man} in a torn flight suit
    words:
      in_turn:
        - On a scale of one to ten, how bad is it?
        - You're going to feel some pressure.
        - Stay with me.
        - I'll see to mine later.
        - Who should we call for you?
    residue: brown tamarack needles
    sound: the wheeze of a blood pressure cuff
    keepsake:
      name: stethoscope tag
      full: steel stethoscope tag
      mark: engraved NURSE {lost.first|upper}
      worn: on a loop of rubber tubing
      quirk: It has a pulse, about forty to the minute.
    site:
      word: school
      name: Tamarack Ranger School
      look: Log classrooms stand among rows of labeled trees. An airplane's tail juts from the dormitory.
      access: The footbridge is down to one beam. Beyond it, follow the broken treetops.
      spot: under the teacher's desk
      inner: the school's seed cellar
      features:
        - An oxygen bottle, still half full.
        - A forty-foot practice tower with a loose ladder.
        - A rack of double-bitted axes.
    records:
      word: resthome
      name: the county rest home
      look: County files and local papers line the sunroom. Residents have corrected the obituaries in pen.
      access: Visiting ends at seven. Nobody stops a person carrying flowers.
    gathering:
      name: the blood donors' banquet
      venue: the hospital cafeteria
      crowd: Seventy donors, and wards full of patients just overhead.
      features:
        - A defibrillator on the wall.
        - A gurney with four straps.
        - A steam table, full of scalding water.
      omen: Propellers cough overhead, and quit. Treetops begin to scrape along under the floor.
    echo: All over town, small cuts close overnight, and smell of iodine.
    peace: On a blackboard at Tamarack, fresh chalk says "Off duty."
    loose_end: The school's graduates still meet yearly. They paid to have that valley left off the air charts.
    sequel: >-
      The ranger school's graduates paid to keep its valley off the air charts, but a new medical flight will cross it.
      Their president will explain only to someone who has lost a friend. If a hunter tells that story, she says,
      "Something there calls pilots down," and gets it rerouted.
