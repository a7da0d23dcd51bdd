_id: pf1uwFreedom0000
_key: "!items!pf1uwFreedom0000"
name: Freedom of Movement
type: buff
img: modules/pf1-underwater/icons/freedom-of-movement.svg
flags:
  pf1-underwater:
    version: 1
    traits:
      freedom: true
system:
  description:
    value: >-
      <p>Water does not slow you or weaken your melee attacks. You make no Swim checks to move and are never Off
      Balance. It gives you no air, and does not help ranged attacks.</p>
      <p>The spell's other benefits, such as escaping grapples, are left to the table.</p>
      <p>Lasts 10 minutes per level. Set this buff's level to the caster level.</p>
  subType: spell
  tag: freedomOfMovement
  active: false
  level: 7
  duration:
    value: "10 * @item.level"
    units: minute
