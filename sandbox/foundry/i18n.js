import { flattenObject } from "./utils.js";

const LOOKS_LIKE_A_KEY = /^[A-Z][\w-]+(\.[\w-]+)+$/;
const translationsOf = new WeakMap();

function moduleText(module) {
  if (!translationsOf.has(module)) {
    const texts = (module.manifest.languages ?? []).filter(({ lang }) => lang === "en");
    const parsed = texts.map(({ path }) => flattenObject(JSON.parse(module.files[path])));
    translationsOf.set(module, Object.assign({}, ...parsed));
  }
  return translationsOf.get(module);
}

/** Stricter than Foundry, which shows an unknown key as it is. Nothing is translated before `i18nInit`. */
export function installI18n(client) {
  const { game } = client.globals;
  let tables = null;
  const find = (key) => tables?.find((table) => typeof table[key] === "string")?.[key];

  game.i18n = {
    lang: "en",
    initialize: () => (tables = [client.module ? moduleText(client.module) : {}, game.system.text]),
    has: (key) => find(key) !== undefined,
    localize(key) {
      const text = find(key);
      const isKey = LOOKS_LIKE_A_KEY.test(key) || key.startsWith(`${client.module?.manifest.id}.`);
      if (text === undefined && tables && isKey) throw new Error(`No translation for ${key}`);
      return text ?? key;
    },
    // Placeholders are not escaped.
    format: (key, data = {}) =>
      game.i18n.localize(key).replace(/{([^}]+)}/g, (_, name) => {
        if (data[name] === undefined) throw new Error(`No value for {${name}} in ${key}`);
        return data[name];
      }),
    getListFormatter: ({ style = "long", type = "conjunction" } = {}) => new Intl.ListFormat("en", { style, type }),
  };
}
