format: 1
# What the hunters' journal says to look for. Threats that share an opening sign share at most one other,
# so any two signs name one of them.
sign:
  - {id: no-wound, name: no wound, text: kills without a wound}
  - {id: broken, name: broken bones, text: breaks bones with more than human strength}
  - {id: bitten, name: bites, text: kills with its teeth}
  - {id: animals, name: frightened animals, text: animals panic or flee}
  - {id: bad-picture, name: spoiled pictures, text: pictures of it come out spoiled}
  - {id: blackouts, name: lost time, text: people near it lose minutes}
  - {id: bloodless, name: missing blood, text: too little blood is left}
  - {id: borrowed-voice, name: borrowed voices, text: it speaks in other people's voices}
  - {id: chewed-cloth, name: chewed cloth, text: it chews cloth to rags}
  - {id: climbs, name: climbing, text: it comes and goes by walls and roofs}
  - {id: clocks, name: stopped clocks, text: clocks stop}
  - {id: cold, name: cold, text: cold lingers where it has been}
  - {id: counting, name: counting, text: it counts and sorts small things}
  - {id: eyeshine, name: eyeshine, text: its eyes throw back the light}
  - {id: glass, name: cracked glass, text: glass and mirrors crack}
  - {id: grave-dirt, name: grave dirt, text: it sheds grave dirt}
  - {id: handprint, name: a handprint, text: its hand leaves a stain}
  - {id: heat, name: scorching, text: things scorch with no fire}
  - {id: heavy, name: great weight, text: it weighs far more than it should}
  - {id: insects, name: insects, text: moths or flies gather}
  - {id: knocking, name: knocking, text: it knocks before it comes}
  - {id: knots, name: knots, text: hair and cords are found knotted}
  - {id: long-stride, name: a long stride, text: its tracks are yards apart}
  - {id: paralysis, name: paralysis, text: onlookers cannot move}
  - {id: rot, name: a smell of rot, text: it smells of rotten meat}
  - {id: shed, name: shed skin, text: "it sheds skin, hair and nails"}
  - {id: sour, name: spoiled food, text: food spoils overnight}
  - {id: static, name: a voice in the wires, text: it speaks through phones and radios}
  - {id: sulfur, name: sulfur, text: it leaves sulfur}
  - {id: two-places, name: a double, text: someone is seen in two places at once}
  - {id: wet, name: standing water, text: water stands where none should be}
  - {id: withering, name: sudden age, text: what it touches ages}
