_id: pf1uwBreathing00
_key: "!items!pf1uwBreathing00"
name: Water Breathing
type: buff
img: modules/pf1-underwater/icons/water-breathing.svg
flags:
  pf1-underwater:
    version: 1
    traits:
      breathesWater: true
system:
  description:
    value: >-
      <p>You breathe water as well as air. You cannot drown, and under the Spheres and Core rules being submerged
      forces no concentration check. Under the Classic rules you count as aided.</p>
      <p>Lasts 2 hours per level. Set this buff's level to the caster level. When several creatures share the spell,
      divide the duration among them.</p>
  subType: spell
  tag: waterBreathing
  active: false
  level: 5
  duration:
    value: "2 * @item.level"
    units: hour
