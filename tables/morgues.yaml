format: 1

# Where the bodies are kept, and where {examiner} works. The fields are those of places.yaml.
morgue:
  - id: hospital-basement
    word: morgue
    name: the county morgue
    look: Past the hospital laundry is an unmarked room with six steel drawers. Someone's lunch is in the top one.
    access: Any excuse works by day. At night the laundry crew props a door open to smoke.
  - id: funeral-home
    word: mortuary
    name: the Church Street mortuary
    look: "The carpet and organ music stop at the back room: white tile, two tables and a rack of spare neckties."
    access: Anyone in dark clothes is let right in. The hearse bay does not latch.

  - id: vet-school
    word: lab
    name: the veterinary school lab
    look: The coroner rents a corner of the veterinary school. The autopsy table was built for a horse.
    access: Rubber boots pass for a student ID. After hours, a tired resident holds the door.

  - id: refrigerated-trailer
    word: morgue
    name: the courthouse morgue trailer
    look: The morgue is a retired produce trailer. A ten-foot lettuce still shows through the paint.
    access: Visitors sign a clipboard that nobody reads. At night, the compressor drowns out a hacksaw.

  - id: clinic-annex
    word: clinic
    name: the county clinic annex
    look: The morgue was once the children's wing. Steel tables stand under painted giraffes, beside a knee-high sink.
    access: Even the sheriff takes a number. From seven to nine the cleaner is alone, in headphones.

  - id: old-creamery
    word: creamery
    name: the old creamery morgue
    look: >-
      The county bought this creamery for its drains. Gurneys wait behind an oak door a foot thick, still lettered
      BUTTER.
    access: By day, ring and give a case number. At night, nobody watches the milk-can hatch.

  - id: regional-center
    word: forensics
    name: the county forensics center
    look: A grant bought this morgue twenty drawers, but no staff. The lights go off whenever you stand still.
    access: By day {examiner} is glad of company. The night alarm's code is still 1234.
