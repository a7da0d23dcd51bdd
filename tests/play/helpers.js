// Reading what people see at a table of the stand-in host.
export const ID = "pf1-underwater";

export const flounder = (table, who = "a") => table.step({ do: "turn", who, dice: { 20: [1] } });

export const textOf = (element) => element?.textContent.replace(/\s+/g, " ").trim() ?? "";

/** The newest message, as one client draws it. */
export const lastCard = (client) => client.cardOf(client.game.messages.contents.at(-1).id);

export const waterPart = (client) => textOf(lastCard(client)?.querySelector(".pf1-underwater-card"));

export const warnings = (table, client = table.gm) =>
  table.world.notifications
    .filter(({ userId, type }) => userId === client.userId && type !== "info")
    .map(({ message }) => message);

/** Uses a creature's first item as its owner would, skipping the dialog unless told otherwise. */
export function useItem(table, who, { targets = [], fields, ...options } = {}) {
  const client = table.clientOf(who);
  const token = table.token(who);
  client.game.user.targets.clear();
  for (const key of targets) table.token(key, client).object.setTarget(true, { releaseOthers: false });
  return table.finish(token.actor.items.contents[0].use({ token, skipDialog: !fields, ...options }), fields);
}
