_id: pf1uwHeavyBow000
_key: "!items!pf1uwHeavyBow000"
name: Heavy Underwater Crossbow
type: weapon
img: modules/pf1-underwater/icons/crossbow.svg
flags:
  pf1-underwater:
    version: 1
    traits:
      underwaterCrossbow: true
system:
  description:
    value: >-
      <p>A heavy crossbow built to shoot through water. In air it is an ordinary one, and it needs no proficiency of
      its own. Loading it takes a full-round action.</p>
      <p>Under the Spheres rules it keeps its 120-ft range increment in water and avoids the -2 that other ranged
      weapons take. Under the Core rules its increment in water is 20 ft.</p>
  subType: simple
  weaponSubtype: ranged
  hands: 2
  baseTypes: [Heavy Crossbow]
  weaponGroups: [crossbows]
  tags: [Underwater]
  ammo:
    type: bolt
  material:
    base:
      value: wood
  price: 100
  weight:
    value: 8
  hardness: 5
  hp:
    base: 5
  actions:
    - _id: pf1uwAttack00000
      name: Attack
      actionType: rwak
      activation:
        type: attack
        unchained:
          type: attack
      ability:
        attack: _default
        critRange: 19
      ammo:
        type: bolt
      damage:
        parts:
          - formula: sizeRoll(1, 10, @size)
            types: [piercing]
      duration:
        units: inst
      extraAttacks:
        type: standard
      range:
        value: "120"
        units: ft
        maxIncrements: 10
