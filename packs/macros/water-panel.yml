_id: pf1uwPanel000000
_key: "!macros!pf1uwPanel000000"
name: Open the Water Panel
type: script
img: modules/pf1-underwater/icons/water-breathing.svg
scope: global
command: |
  const { api } = game.modules.get("pf1-underwater");
  api.openPanel();
