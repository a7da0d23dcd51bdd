_id: pf1uwWaterWalk00
_key: "!items!pf1uwWaterWalk00"
name: Water Walk
type: buff
img: modules/pf1-underwater/icons/water-walk.svg
flags:
  pf1-underwater:
    version: 1
    traits:
      waterWalk: true
system:
  description:
    value: >-
      <p>The water's surface bears your weight. While your token is level with the surface, you count as dry.</p>
      <p>Cast underwater, the spell lifts you 60 ft a round; move the token yourself.</p>
      <p>Lasts 10 minutes per level. Set this buff's level to the caster level.</p>
  subType: spell
  tag: waterWalk
  active: false
  level: 5
  duration:
    value: "10 * @item.level"
    units: minute
