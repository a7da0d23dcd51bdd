_id: pf1uwGoggles0000
_key: "!items!pf1uwGoggles0000"
name: Underwater Goggles
type: loot
img: modules/pf1-underwater/icons/goggles.svg
flags:
  pf1-underwater:
    version: 1
    traits:
      eyeProtection: true
system:
  description:
    value: >-
      <p>Glass lenses in a sealed leather mask. While they are equipped your eyes are protected, which spares you
      the Classic rules' -2 on Disable Device underwater.</p>
  subType: gear
  equipped: true
  price: 5
  weight:
    value: 0
