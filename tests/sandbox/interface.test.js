import { expect, test } from "vitest";
import { fill } from "../../sandbox/player/prompts.js";
import { open } from "./support.js";

/** A module of one script, which gets the client's globals as it would in a browser. */
const module = {
  manifest: { id: "demo", esmodules: ["demo.js"], languages: [{ lang: "en", path: "en.json" }] },
  files: {
    "demo.js": `Hooks.once("ready", () => (game.modules.get("demo").api = { user: game.user.name }));`,
    "en.json": JSON.stringify({ DEMO: { Depth: "Depth of {name}", Salt: "Salt" } }),
    "form.hbs": `<div>{{#each rows}}{{> "modules/demo/row.hbs"}}{{/each}}<button type="button" data-action="wave"></button></div>`,
    "row.hbs": `<label>{{localize "DEMO.Depth" name=name}}<input type="number" name="depth" value="5">
      <select name="kind">{{selectOptions @root.kinds selected="salt" localize=true}}</select></label>`,
  },
};

test("each client runs the bundle against its own globals", async () => {
  const { gm, player } = await open({}, { module });
  expect([gm, player].map(({ game }) => game.modules.get("demo").api.user)).toEqual(["GM 1", "Player 1"]);
  expect(gm.Actor).not.toBe(player.Actor);
});

test("a Handlebars application renders its parts, and submits when a field changes", async () => {
  const { table, gm } = await open({}, { module });
  const { ApplicationV2, HandlebarsApplicationMixin } = gm.foundry.applications.api;
  const seen = [];
  class Form extends HandlebarsApplicationMixin(ApplicationV2) {
    static PARTS = { form: { template: "modules/demo/form.hbs", templates: ["modules/demo/row.hbs"] } };
    static DEFAULT_OPTIONS = {
      tag: "form",
      actions: { wave: () => seen.push("wave") },
      form: { submitOnChange: true, handler: (event, form, { object }) => seen.push(object) },
    };

    async _prepareContext() {
      return { rows: [{ name: "<b>" }], kinds: { fresh: "Fresh", salt: "DEMO.Salt" } };
    }
  }
  const { element } = await new Form().render({ force: true });
  await fill(table.gm, element, { depth: "" });
  element.querySelector("[data-action=wave]").click();
  expect(element.textContent).toContain("Depth of <b>");
  expect(seen).toEqual([{ depth: null, kind: "salt" }, "wave"]);
});

test("the scene's configuration saves a field that a module adds", async () => {
  const { table, gm, player } = await open();
  gm.Hooks.on("renderSceneConfig", (app, element) => {
    element
      .querySelector(".tab")
      .insertAdjacentHTML("beforeend", `<input type="checkbox" name="flags.world.wet" checked>`);
  });
  const { element } = await gm.canvas.scene.sheet.render(true);
  await table.finish(element.querySelector("[type=submit]").click());
  expect(player.canvas.scene.getFlag("world", "wet")).toBe(true);
});

test("PF1's roll dialog is a DialogV2, and its attack dialog drops added fields when it renders again", async () => {
  const { table, player } = await open();
  const heard = [];
  player.Hooks.on("renderDialogV2", ({ options }) => heard.push(options.subject));
  player.Hooks.once("renderAttackDialog", (app, html) => {
    html[0].querySelector(".flags").insertAdjacentHTML("beforeend", `<input name="added">`);
  });
  await table.step({ do: "skill", who: "a", skill: "per", purpose: "hear" });
  const use = table.token("a").actor.items.getName("Sword").use({ skipDialog: false });
  const { formData } = await table.finish(use, { flanking: true });
  expect(heard).toEqual([{ skill: "per" }]);
  expect([formData.flanking, "added" in formData]).toEqual([true, false]);
});
