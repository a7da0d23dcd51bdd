import { ID, textKey } from "../host/module";
import { attempt } from "../host/report";
import { registerAttackDialog } from "./attack-dialog";
import { registerBadge } from "./badge";
import { registerChat } from "./chat";
import { preloadTemplates } from "./dom";
import { registerHud } from "./hud";
import { DataRemoval, InstallationCheck } from "./maintenance";
import { WaterPanel } from "./panel";
import { registerRollDialog } from "./roll-dialog";
import { RulesForm } from "./rules-form";
import { registerSceneTools } from "./scene";
import { registerSheets } from "./sheets";

const MENUS = [
  { key: "Form", type: RulesForm },
  { key: "Installation", type: InstallationCheck },
  { key: "Removal", type: DataRemoval },
];

export function registerInterface(): void {
  void attempt("interface", preloadTemplates);
  registerSceneTools();
  registerBadge();
  registerChat();
  registerAttackDialog();
  registerRollDialog();
  registerHud();
  registerSheets();
  WaterPanel.register();

  for (const { key, type } of MENUS) {
    const { title, icon } = type.DEFAULT_OPTIONS.window;
    const menu = {
      name: title,
      label: textKey(`${key}.button`),
      hint: textKey(`${key}.hint`),
      icon,
      type,
      restricted: true,
    };
    game.settings.registerMenu(ID, key.toLowerCase(), menu);
  }
}
