_id: pf1uwToggle00000
_key: "!macros!pf1uwToggle00000"
name: Toggle Underwater
type: script
img: modules/pf1-underwater/icons/water.svg
scope: global
command: |
  const { api } = game.modules.get("pf1-underwater");
  if (!game.user.isGM) return ui.notifications.warn("Only a GM can change the water.");
  if (!canvas.scene) return ui.notifications.warn("View a scene first.");
  await api.setWater(canvas.scene, { underwater: !api.getWater(canvas.scene).underwater });
