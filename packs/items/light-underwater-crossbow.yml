_id: pf1uwLightBow000
_key: "!items!pf1uwLightBow000"
name: Light Underwater Crossbow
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
      <p>A light crossbow built to shoot through water. In air it is an ordinary one, and it needs no proficiency of
      its own. Loading it takes a move action.</p>
      <p>Under the Spheres rules it keeps its 80-ft range increment in water and avoids the -2 that other ranged
      weapons take. Under the Core rules its increment in water is 20 ft.</p>
  subType: simple
  weaponSubtype: ranged
  hands: 2
  baseTypes: [Light Crossbow]
  weaponGroups: [crossbows]
  tags: [Underwater]
  ammo:
    type: bolt
  material:
    base:
      value: wood
  price: 70
  weight:
    value: 4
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
          - formula: sizeRoll(1, 8, @size)
            types: [piercing]
      duration:
        units: inst
      extraAttacks:
        type: standard
      range:
        value: "80"
        units: ft
        maxIncrements: 10
