/** Tells everyone that the scene in view is underwater, and puts its three shapes within the GM's reach. */
import { listen } from "../host/hooks";
import { editWater } from "./actions";
import { mount, onAction, render } from "./dom";
import { WaterPanel } from "./panel";
import { shapeOf, viewWater } from "./water-fields";

export function registerBadge(): void {
  listen(["ready", "canvasReady", "pf1-underwater.refreshScene"], "interface", drawBadge);
}

async function drawBadge(): Promise<void> {
  const { scene } = canvas;
  const view = scene && viewWater(scene);
  if (!view?.water.underwater) return document.querySelector(".pf1-underwater-badge")?.remove();

  const html = await render("badge", { ...view, isGM: game.user.isGM });
  // The scene may have changed, or drained, while the template loaded.
  if (canvas.scene !== scene || !scene || !viewWater(scene).water.underwater) return;
  const badge = mount(document.body, "beforeend", "badge", html);
  if (badge)
    onAction(badge, (action, button) => (action === "shape" ? editWater(scene, shapeOf(button)) : WaterPanel.open()));
}
