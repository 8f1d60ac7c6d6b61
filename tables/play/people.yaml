format: 1

# For people made up in play, with `manner` and `occupation`. `age` is young (under 25), adult or old (over 66).
look:
  - {id: two-glasses, text: "Long and stooped, with one pair of glasses on the nose and another lost in the hair.", suits: {age: [adult, old]}}
  - {id: fresh-cast, text: "Freckled and wiry, with a wrist cast that only one person has signed."}
  - {id: pencil-hair, text: "Short and square, with three forgotten pencils stuck in a thicket of curls."}
  - {id: split-eyebrow, text: "Lean and sharp-chinned, with one eyebrow cut in two by an old scar."}
  - {id: door-ducker, text: "Very tall, with a bandage on the forehead at the height of a door frame."}
  - {id: gap-whistle, text: "Round-faced, with a gap in the front teeth that whistles on every S."}
  - {id: goggle-tan, text: "Broad and weathered, with a pale stripe where sunglasses usually sit."}
  - {id: borrowed-coat, text: "Small and narrow, in a canvas coat with somebody else's name on the pocket."}
  - {id: white-streak, text: "Dark-eyed and long-necked, with one white streak in a head of black hair."}
  - {id: twice-broken, text: "Thickset, with a nose that sets off to the left and then thinks again."}
  - {id: blue-tongue, text: "Tall and solemn, with lips stained blue by a gas station slush."}
  - {id: key-ring, text: "Narrow-hipped, and pulled a little sideways by a ring of forty keys."}
  - {id: covered-tattoo, text: "Big-armed, with a tattooed rose that does not quite cover the name Terry."}
  - {id: taped-glasses, text: "Moon-faced, in glasses mended at the hinge with dental floss."}
  - {id: red-boots, text: "Slight and plain-featured, in magnificent red cowboy boots."}
  - {id: home-haircut, text: "Square-jawed, with a home haircut that is an inch shorter on the left."}
  - {id: nine-fingers, text: "Rangy and big-knuckled, with nine fingers and a different story for every asker."}
  - {id: long-braid, text: "Compact and straight-backed, with a braid long enough to sit on."}
  - {id: one-dimple, text: "Heavy and light-footed, with a single dimple deep enough to hold a dime."}
  - {id: gold-tooth, text: "Hollow-cheeked, with a gold tooth that shows only in a real laugh."}
  - {id: cat-hair, text: "Trim and tidy, dressed all in black and covered in white cat hair."}
  - {id: voted-sticker, text: "Wide and slope-shouldered, with an I VOTED sticker that has been through the wash."}
  - {id: jug-ears, text: "Thin-faced, with big ears that blush before the rest does."}
  - {id: lollipop-stick, text: "Rawboned, with a nicotine patch on the neck and a lollipop stick in the teeth."}
  - {id: wine-birthmark, text: "Handsome and heavy-browed, with a birthmark on one cheek in the shape of Ohio."}
  - {id: bowling-shirt, text: "Stocky and bowlegged, in a satin jacket from a bowling team that came in second."}
  - {id: pillow-crease, text: "Soft-faced and heavy-lidded, with a pillow crease still printed on one cheek."}
  - {id: price-tag, text: "Tall and elegant, with the size sticker still running down one pant leg."}
  - {id: walking-boot, text: "Big and brisk, clumping along in one sneaker and one surgical boot."}
  - {id: tiny-dog, text: "Built like a refrigerator, with a very small dog zipped into the jacket."}
  - {id: no-eyebrows, text: "Ruddy and snub-nosed, with eyebrows just growing back after a barbecue."}
  - {id: hand-knit, text: "Bony and long-armed, in a sweater knitted with more love than arithmetic."}
  - {id: ring-on-lace, text: "Gaunt and gentle-eyed, with a class ring worn around the neck on a bootlace."}
  - {id: purple-fingers, text: "Plump and smooth-skinned, with fingers dyed purple from putting up beets."}

  - {id: green-hair, text: "Skinny and pale, with two inches of brown roots under hair dyed green.", suits: {age: [young]}}
  - {id: outgrown-sleeves, text: "Gangly, with a long stretch of wrist showing past each cuff.", suits: {age: [young]}}
  - {id: hand-stamp, text: "Baby-faced, with last night's club stamp printed backward on one cheek.", suits: {age: [young]}}
  - {id: new-piercing, text: "Chubby-cheeked, with a nose ring so new that every sneeze is an event.", suits: {age: [young]}}
  - {id: interview-blazer, text: "Slim and scrubbed, in a parent's blazer with the sleeves rolled under.", suits: {age: [young]}}
  - {id: skate-scabs, text: "Short and springy, with a skateboarder's scabs on both elbows and the chin.", suits: {age: [young]}}
  - {id: half-tattoo, text: "Broad-shouldered, with the outline of a tiger on one arm and no money yet for the stripes.", suits: {age: [young]}}
  - {id: college-hoodie, text: "Sturdy and sleepy-eyed, in the sweatshirt of a college attended for one semester.", suits: {age: [young]}}

  - {id: glitter-polish, text: "Burly and tired-eyed, with nails painted in glitter by someone about four years old.", suits: {age: [adult]}}
  - {id: baby-shoulder, text: "Lanky and rumpled, with a burp cloth forgotten over one shoulder.", suits: {age: [adult]}}
  - {id: late-braces, text: "Strong-jawed and going gray early, with brand-new braces on the teeth.", suits: {age: [adult]}}
  - {id: ring-dent, text: "Trim and deeply tanned, with a pale dent where a wedding ring was.", suits: {age: [adult]}}
  - {id: letter-jacket, text: "Thick through the middle, in a high school letter jacket that no longer snaps.", suits: {age: [adult]}}
  - {id: race-shirt, text: "All shins and elbows, in a faded shirt from the only marathon ever attempted.", suits: {age: [adult]}}

  - {id: shoe-polish-hair, text: "Jowly and pink, with hair dyed the flat black of a stove.", suits: {age: [adult, old]}}
  - {id: parade-rest, text: "Spare and upright, with a Navy anchor blurring on one forearm.", suits: {age: [adult, old]}}
  - {id: laugh-lines, text: "Broad-cheeked and brown, with laugh lines that run clear back to the ears.", suits: {age: [adult, old]}}
  - {id: mayor-button, text: "Short and barrel-shaped, wearing a campaign button from a race lost by nine votes.", suits: {age: [adult, old]}}

  - {id: tennis-walker, text: "Tiny and quick, behind a walker with racing stripes.", suits: {age: [old]}}
  - {id: hearing-aid, text: "Large and stately, with a hearing aid that gets switched off during dull remarks.", suits: {age: [old]}}
  - {id: golf-club-cane, text: "Bent and sinewy, with a nine iron for a cane.", suits: {age: [old]}}
  - {id: dandelion-hair, text: "Bird-boned, with a puff of white hair that sways in any draft.", suits: {age: [old]}}
  - {id: big-dentures, text: "Small-faced and deeply lined, with dazzling new teeth one size too large.", suits: {age: [old]}}
  - {id: light-up-shoes, text: "Stout and silver-haired, in light-up sneakers picked out by a grandchild.", suits: {age: [old]}}
  - {id: funeral-best, text: "Tall and shrunken, in a beautifully pressed suit bought forty pounds ago.", suits: {age: [old]}}
  - {id: magnified-eyes, text: "Round and wrinkled, behind lenses that make each eye the size of an egg.", suits: {age: [old]}}

want:
  - {id: truck-back, text: "To get a truck back from an ex. Will trade gossip for a ride to where it is parked."}
  - {id: couch-upstairs, text: "To get a couch up a flight of stairs. Will answer anything while holding the other end."}
  - {id: raffle-tickets, text: "To sell the last twenty raffle tickets. Buyers get introduced to anyone in town, and refusers get followed."}
  - {id: missing-tortoise, text: "To find a runaway tortoise. Anyone who helps has an excuse to be in any backyard."}
  - {id: beat-ticket, text: "To beat a parking ticket. Knows every deputy's rounds, and will share them with a willing witness."}
  - {id: fake-date, text: "To bring a date to a cousin's engagement party. Half the town will be there, drinking and talking."}
  - {id: phone-charge, text: "To borrow a phone for one quick call. Will scroll through the photographs afterward."}
  - {id: sell-van, text: "To sell a van that nobody looks at twice. Allows very long test drives."}
  - {id: trivia-team, text: "To win trivia night just once. Will do nearly any favor for someone who knows mythology."}
  - {id: quit-smoking, text: "To get through a third day without cigarettes. Snaps at every question until given something to chew."}
  - {id: one-nap, text: "To sleep for one hour. Will hand over every key to anyone who offers to mind things."}
  - {id: crime-novel, text: "To finish writing a crime novel. Swaps local scandal for grisly details, and writes down the hunters' names."}
  - {id: reward-money, text: "To collect a Crime Stoppers reward, for anything at all. Has already noted the hunters' license plate."}
  - {id: pie-verdict, text: "To get an honest opinion of a pie. The pie is terrible, and only the truth earns trust."}
  - {id: dodge-lender, text: "To avoid a friend who is owed $200. Knows every back door in town, and may leave by one mid-sentence."}
  - {id: wasp-shed, text: "To get a wasp nest out of the shed. Whoever does it may borrow any tool in there.", content: [insects]}
  - {id: look-at-mole, text: "To have someone look at a mole. Will confide completely in anyone who seems to be a doctor."}
  - {id: stop-sign, text: "To get forty signatures for a stop sign. Will lend the clipboard, which opens any front door."}
  - {id: new-drone, text: "To find a use for a new drone. Will fly it over anything, and post the footage everywhere."}
  - {id: band-audience, text: "To fill six chairs at a garage band's first show. The band will make a diversion anywhere, on request."}
  - {id: sell-knives, text: "To sell one set of kitchen knives. Has been inside most houses in town, and will describe them to a customer."}
  - {id: unsent-apology, text: "To have an apology carried to a former best friend. The friend, a police dispatcher, will be grateful too."}
  - {id: wedding-toast, text: "To get a wedding toast written. Pays for each usable joke with one family secret."}
  - {id: ring-in-drain, text: "To fish a ring out of a storm drain. Whoever has the longest arm gains a friend for life."}
  - {id: metal-detector, text: "To find one good thing with a metal detector. Will sweep any ground, and expects half."}
  - {id: star-review, text: "To get a spare room its first five-star review. Asks guests no questions, but brings towels at bad moments."}
  - {id: jump-start, text: "To get a jump start. Will repay it by turning up, once, wherever and whenever called."}
  - {id: feed-someone, text: "To get rid of eight pounds of leftover lasagna. Talks freely for as long as the hunters keep eating."}
  - {id: secret-party, text: "To keep a surprise party secret. Lies badly about everything, and looks guilty enough to waste an hour."}
  - {id: neighbor-proof, text: "To catch whoever keeps stealing the newspaper. Has a camera on the street, and lends footage to the sympathetic."}
  - {id: spot-celebrity, text: "To get a picture with the hunter who is surely from television. Helps eagerly, then tells everyone where they are."}
  - {id: return-ladder, text: "To return a ladder unseen, six years late. Will stand lookout for anyone who does the same in return."}
  - {id: leave-early, text: "To get home on time for once. Agrees to anything that takes under five minutes, and nothing that takes longer."}
  - {id: checkers-opponent, text: "To play checkers against somebody new. Answers one question for each piece lost, and hates being allowed to win."}
  - {id: lost-goat, text: "To get a goat off the roof of a car. Until then, the car is blocking the hunters in."}
  - {id: audition-lines, text: "To run lines for the community play. Has a key to the costume room, police uniforms included."}
  - {id: learn-a-punch, text: "To learn how to throw a punch. Will repay a lesson loyally, then try it out at the worst time."}

  - {id: driving-test, text: "To pass the driving test on a fourth try. Will run any errand for an hour in the hunters' car.", suits: {age: [young]}}
  - {id: bus-fare, text: "To raise $90 for a bus to anywhere. Will watch a house for cash, and can be outbid.", suits: {age: [young]}}
  - {id: job-reference, text: "To get a job reference from someone with a title. Works hard for it, and the employer really will call.", suits: {age: [young]}}
  - {id: tag-along, text: "To be part of something for once. If sent home, follows the hunters anyway, on a loud moped.", suits: {age: [young]}}
  - {id: hide-dent, text: "To fix a dent before a parent sees it. Will lend that parent's boat, tools or ladder in return.", suits: {age: [young]}}
  - {id: essay-interview, text: "To interview someone with an unusual career, for a class. Does research in exchange, and quotes people accurately.", suits: {age: [young]}}
  - {id: impress-crush, text: "To look brave in front of a crush. Volunteers for anything, and brings the crush along.", suits: {age: [young]}}

  - {id: science-fair, text: "To finish a child's science project by morning. Whoever helps can borrow the microscope, and the Geiger counter.", suits: {age: [adult]}}
  - {id: hold-baby, text: "To put a borrowed baby down for ten minutes. Hands it to the nearest hunter, and becomes wonderfully talkative.", suits: {age: [adult]}}
  - {id: reunion-lie, text: "To impress an old classmate. Will back any cover story if the hunters pose as employees for ten minutes.", suits: {age: [adult]}}
  - {id: teen-whereabouts, text: "To learn where a teenager goes after supper. (Tuba lessons.) Will lend a car to anyone who finds out.", suits: {age: [adult]}}
  - {id: council-seat, text: "To win a seat on the town council. Will publicly help the hunters or denounce them, whichever draws a crowd.", suits: {age: [adult]}}

  - {id: marry-off, text: "To find a match for a shy relative. Helps generously once a hunter agrees to dinner.", suits: {age: [adult, old]}}
  - {id: tax-shoebox, text: "To survive a tax audit. Takes the hunters for the auditors, and will show them any paper they name.", suits: {age: [adult, old]}}
  - {id: fence-line, text: "To prove that a neighbor's fence is nine inches over. Owns every old map of town, and lends them to allies.", suits: {age: [adult, old]}}
  - {id: empty-garage, text: "To clear out the garage. The hunters may keep the rope, chain and road salt if they take the player piano.", suits: {age: [adult, old]}}

  - {id: video-call, text: "To get a video call through to a grandchild. Whoever fixes the tablet can have sixty years of gossip.", suits: {age: [old]}}
  - {id: drive-again, text: "To drive again, now that the family has hidden the keys. Knows every back road, and insists on taking the wheel.", suits: {age: [old]}}
  - {id: forbidden-burger, text: "To eat a cheeseburger, against doctor's orders. Will fake a fainting spell anywhere for one.", suits: {age: [old]}}
  - {id: grave-flowers, text: "To take flowers to an old friend's grave. Tells whoever drives about everyone else buried there.", suits: {age: [old]}}
  - {id: read-letter, text: "To have a letter in tiny handwriting read aloud. Will vouch for the reader to anyone in town.", suits: {age: [old]}}
  - {id: dance-partner, text: "To dance one proper waltz. Afterward will swear to any alibi that the partner needs.", suits: {age: [old]}}
  - {id: stay-to-talk, text: "To have company for an afternoon. Gives true answers, but rations them at one per pot of coffee.", suits: {age: [old]}}

surname: [Abernathy, Acevedo, Ahlgren, Albrecht, Amundson, Archuleta, Ashcraft, Atwater, Babcock, Baptiste, Barajas,
          Begay, Birdsall, Blevins, Bontrager, Broussard, Burdette, Carbone, Castellano, Cavazos, Chavira, Cisneros,
          Clevenger, Colquitt, Crenshaw, Dalrymple, Deluca, Desai, Dietz, Dombrowski, Doucette, Driscoll, Dunleavy,
          Eberhardt, Elizondo, Ellingson, Engstrom, Espinoza, Eubanks, Faircloth, Fedorko, Ferreira, Finnerty, Fontenot,
          Fugate, Fujimoto, Gaffney, Galloway, Gaskins, Gilchrist, Goodloe, Grabowski, Guidry, Haddad, Hairston, Haugen,
          Hendershot, Hinojosa, Holcomb, Huckaby, Hutto, Ibarra, Ingersoll, Inman, Ishikawa, Jablonski, Jaramillo,
          Jernigan, Jolivette, Juarez, Kaminski, Kealoha, Kimbrough, Klassen, Kovach, Kubiak, Lachance, Lattimore,
          Ledbetter, Lindgren, Lovato, Lucero, Maldonado, Mansour, McElroy, Medeiros, Mickens, Mulvaney, Nesbitt, Niemi,
          Nishimura, Nordquist, Novotny, Nunley, Ochoa, Ogletree, Okafor, Olmstead, Oxendine, Palumbo, Pappas,
          Pettiford, Poteet, Prochaska, Pulliam, Quackenbush, Quigley, Quintero, Rasmussen, Renfro, Rinaldi, Robichaud,
          Rosenthal, Ruelas, Sablan, Sandhu, Schaefer, Shockey, Sipes, Spivey, Stroup, Sumrall, Tafoya, Teague,
          Thibodeau, Tillery, Toomey, Tran, Truesdale, Umstead, Upchurch, Urbina, Uribe, Valadez, Vang, Vickery,
          Villarreal, Wadsworth, Weisberg, Westfall, Whitlock, Wingate, Woolard, Yarbrough, Yazzie, Yee, Yoder, Zamora,
          Zeller, Zielinski]
