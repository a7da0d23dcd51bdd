_id: pf1uwRollSwim000
_key: "!macros!pf1uwRollSwim000"
name: Roll Swim
type: script
img: modules/pf1-underwater/icons/swim.svg
scope: global
command: |
  const { api } = game.modules.get("pf1-underwater");
  const selected = (canvas.tokens?.controlled ?? []).map((token) => token.document);
  if (selected.length === 0) return ui.notifications.warn("Select a token first.");
  await api.rollSwim(selected);
