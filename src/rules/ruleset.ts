import { DEFAULT_OPTIONS, type TableOptions } from "./options";
import { CLASSIC } from "./rulesets/classic";
import { CORE } from "./rulesets/core";
import { SPHERES } from "./rulesets/spheres";
import { TOPICS, type Ruleset, type Topic, type TopicRules } from "./topics";

export const OFF = "off";

/** To add a ruleset, list it here and in `PRESETS`, and word it in the language file. */
export const RULESETS: Record<string, Ruleset> = { spheres: SPHERES, classic: CLASSIC, core: CORE };

/** A ruleset's id, or `off`, for each topic. */
export type Choices = Record<Topic, string>;

/** The rules in force. A topic that is off is null. */
export type Rules = { [T in Topic]: TopicRules[T] | null } & { choices: Choices; options: TableOptions };

const byTopic = <T>(valueOf: (topic: Topic) => T) =>
  Object.fromEntries(TOPICS.map((topic) => [topic, valueOf(topic)])) as Record<Topic, T>;

/** Each topic comes from the first of the rulesets that speaks of it. Everyone drowns by the Core Rulebook. */
function preset(...ids: string[]): Choices {
  return { ...byTopic((topic) => ids.find((id) => RULESETS[id]?.[topic]) ?? OFF), breath: "core" };
}

export const DEFAULT_PRESET = "spheres";

export const PRESETS: Record<string, Choices> = {
  spheres: preset("spheres"),
  classic: preset("classic"),
  core: preset("core"),
  combined: preset("spheres", "classic"),
};

export function choicesFor(topic: Topic): string[] {
  return [...Object.keys(RULESETS).filter((id) => RULESETS[id]?.[topic]), OFF];
}

export function resolveRules(
  presetId: string,
  replaced: Partial<Choices> = {},
  options: TableOptions = DEFAULT_OPTIONS,
): Rules {
  const choices = byTopic((topic) => replaced[topic] ?? PRESETS[presetId]?.[topic] ?? OFF);
  const rules = byTopic((topic) => RULESETS[choices[topic]]?.[topic] ?? null);
  return { ...rules, choices, options } as Rules;
}
