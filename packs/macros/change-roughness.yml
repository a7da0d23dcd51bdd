_id: pf1uwRoughness00
_key: "!macros!pf1uwRoughness00"
name: Calm, Rough or Stormy
type: script
img: modules/pf1-underwater/icons/water.svg
scope: global
command: |
  const { api } = game.modules.get("pf1-underwater");
  if (!game.user.isGM) return ui.notifications.warn("Only a GM can change the water.");
  if (!canvas.scene) return ui.notifications.warn("View a scene first.");
  const next = { calm: "rough", rough: "stormy", stormy: "calm" }[api.getWater(canvas.scene).roughness];
  await api.setWater(canvas.scene, { roughness: next });
  ui.notifications.info(`The scene's water is now ${next}.`);
