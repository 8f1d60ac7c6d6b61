format: 1

# Where the bodies are kept, and where {examiner} works. The fields are those of places.yaml.
morgue:
  - id: hospital-basement
    word: morgue
    name: the county morgue
    look: Past the hospital laundry, a door with no sign. There are three steel drawers, and someone's lunch is in the top one.
    access: Any badge gets them in by day. At night the laundry props the loading door open to smoke.
  - id: funeral-home
    word: mortuary
    name: the funeral home on Church Street
    look: The carpet and the organ music both stop at the back room. It has white tile, two tables and a rack of spare neckties.
    access: Anyone in dark clothes is shown in and handed a mint. The owner sleeps upstairs, but the hearse bay does not latch.

  - id: vet-school
    word: lab
    name: the veterinary school's pathology lab
    look: The county rents a corner here. The table was built for a horse, and the scale reads to 3,000 pounds.
    access: A pair of rubber boots passes for a student ID. After hours the door takes a key card, and a tired resident will hold it open.

  - id: refrigerated-trailer
    word: trailer
    name: the refrigerated trailer behind the courthouse
    look: This has been the temporary morgue for six years. A ten-foot head of lettuce still shows through the paint on its side.
    access: Visitors sign a clipboard that nobody reads. At night there is one padlock, and the compressor drowns out a hacksaw.

  - id: clinic-annex
    word: clinic
    name: the county clinic's annex
    look: The annex was once the children's wing. Steel tables stand under a mural of giraffes, and the sink comes up to your knee.
    access: The receptionist makes everyone take a number, federal agents included. From seven to nine the cleaner is alone here, in headphones.

  - id: old-creamery
    word: creamery
    name: the morgue in the old creamery
    look: The county bought the place for its drains. Gurneys wait behind an oak door a foot thick, still lettered BUTTER.
    access: Ring at the loading dock in office hours, and have a case number ready. The milk-can hatch was never bricked up, and nobody watches it at night.

  - id: regional-center
    word: forensics
    name: the new county forensic center
    look: A grant paid for twenty drawers and a wall of screens, but not for staff. The lights go off whenever you stand still.
    access: By day {examiner} answers the buzzer in person, and is glad of the company. The alarm sets itself at six, and its code is still 1234.
