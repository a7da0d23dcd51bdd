_id: pf1uwAirBubble00
_key: "!items!pf1uwAirBubble00"
name: Air Bubble
type: buff
img: modules/pf1-underwater/icons/air-bubble.svg
flags:
  pf1-underwater:
    version: 1
    traits:
      airBubble: true
system:
  description:
    value: >-
      <p>A pocket of air surrounds your head, so you need not hold your breath, and under the Spheres and Core rules
      being submerged forces no concentration check. Where fire needs waterproofing, the bubble provides it.</p>
      <p>Lasts 1 minute per level. Set this buff's level to the caster level.</p>
  subType: spell
  tag: airBubble
  active: false
  level: 1
  duration:
    value: "@item.level"
    units: minute
