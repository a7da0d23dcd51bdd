import { rulesPage } from "../host/module";
import { signed, wordingOf } from "../host/wording";
import type { Note } from "../rules/note";
import { TOPICS } from "../rules/topics";

const PAGES: readonly string[] = [...TOPICS, "offBalance", "rulesets"];

export interface NoteView {
  rule: string;
  text: string;
  value: string;
  tone: "good" | "bad" | "";
  passed: boolean | undefined;
  isCheck: boolean;
  page: string | null;
}

export function viewNote(note: Note): NoteView {
  const { rule, value, passed } = note;
  const topic = rule.split(".")[0] ?? "";
  const isGood = passed ?? (value ? value > 0 : undefined);
  return {
    rule,
    text: wordingOf(note),
    value: value ? signed(value) : "",
    tone: isGood === undefined ? "" : isGood ? "good" : "bad",
    passed,
    isCheck: passed !== undefined,
    page: PAGES.includes(topic) ? topic : null,
  };
}

export async function openRule(page: string | undefined): Promise<void> {
  await pf1.utils.openJournal(rulesPage(page ?? "rulesets"));
}
