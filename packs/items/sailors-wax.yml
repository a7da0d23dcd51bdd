_id: pf1uwSailorsWax0
_key: "!items!pf1uwSailorsWax0"
name: Sailor's Wax
type: loot
img: modules/pf1-underwater/icons/sailors-wax.svg
system:
  description:
    value: >-
      <p>A tin of wax that seals one weapon, suit of armour or shield against salt water. Under the Classic rules a
      waxed item does not corrode.</p>
      <p>After using it, tick "Waxed" in the Underwater section of the treated item's sheet.</p>
      <p>The rules give it no price or weight, so the GM sets them.</p>
  subType: gear
