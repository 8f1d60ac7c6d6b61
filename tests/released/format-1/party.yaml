# A party file for Cortex Classic. docs/cortex.md lists the budgets, weapons and traits.
format: 1
system: cortex
level: rookie
hunters:
  - name: The ex-deputy
    ties: [a daughter at college, the old partner who still covers for them]
    attributes: {agility: d8, strength: d8, vitality: d8, alertness: d8, intelligence: d4, willpower: d6}
    skills:
      Athletics: d6
      Covert: d4
      Discipline: d4
      Drive: d6
      Guns: d6
      Guns/Pistols: d10
      Influence: d6
      Melee Weapons: d6
      Perception: d6
      Perception/Search: d8
      Survival: d6
      Unarmed Combat: d6
    traits: {Tough: d4, Out for Blood: d4}
    weapons: [heavy pistol, nightstick]
    armor: undercover vest
  - name: The night nurse
    mark: knows the hour when a patient will die
    attributes: {agility: d6, strength: d4, vitality: d6, alertness: d8, intelligence: d10, willpower: d8}
    skills:
      Athletics: d4
      Discipline: d6
      Guns: d2
      Influence: d4
      Knowledge: d6
      Lore: d6
      Lore/Mythology: d8
      Medicine: d6
      Medicine/Forensics: d10
      Melee Weapons: d4
      Perception: d6
      Science: d6
      Tech: d6
    traits: {Cool Under Fire: d4, Insatiable Curiosity: d4}
    weapons: [knife]
