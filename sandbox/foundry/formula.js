import peggy from "peggy";

// One level of a dice formula. As in Foundry, what stands in brackets stays text until it is rolled.
const parser = peggy.generate(String.raw`
  Formula = _ sign:Signs head:Term tail:(_ @Operation)* _ { return [{ sign, term: head }, ...tail]; }
  Operation = operator:[*/%] _ sign:Signs term:Term { return { operator, sign, term }; }
    / &[+-] sign:Signs term:Term { return { operator: sign < 0 ? "-" : "+", sign: 1, term }; }
  Signs = signs:(@[+-] _)* { return signs.filter((sign) => sign === "-").length % 2 ? -1 : 1; }
  Term = term:(Faces / Counted / Word) flavor:(_ "[" @$[^[\]]* "]")? { return { ...term, options: flavor ? { flavor } : {} }; }
  Counted = count:Value die:Faces? { return die ? { ...die, number: count.number ?? count.text } : count; }
  Faces = [dD] faces:(Number / Group) modifiers:$([a-z] [a-z0-9<>=]*)? {
    return { class: "Die", number: 1, faces: faces.number ?? faces.text, modifiers: modifiers ? [modifiers] : [] };
  }
  Value = Number / Call / Group
  Number = ([0-9]+ ("." [0-9]+)? / "." [0-9]+) { return { class: "NumericTerm", number: Number(text()) }; }
  Call = fn:$[a-zA-Z]+ "(" terms:($Formula)|.., ","| ")" { return { class: "FunctionTerm", fn, terms, text: text() }; }
  Group = "(" term:$Formula ")" { return { class: "ParentheticalTerm", term, text: text() }; }
  Word = [^ (){}[\]+*/%,-]+ { return { class: "StringTerm", term: text() }; }
  _ = [ \t\n]*
`);
const parsed = new Map();

/** A formula as a flat list of term data, with operators between the terms. Throws on bad syntax. */
export function parseFormula(formula) {
  if (!parsed.has(formula)) {
    const operator = (symbol) => ({ class: "OperatorTerm", operator: symbol });
    const terms = parser.parse(formula).flatMap(({ operator: symbol, sign, term }) => {
      const negative = () =>
        term.class === "NumericTerm"
          ? [{ ...term, number: -term.number }]
          : [{ class: "NumericTerm", number: -1 }, operator("*"), term];
      return [...(symbol ? [operator(symbol)] : []), ...(sign < 0 ? negative() : [term])];
    });
    parsed.set(formula, terms);
  }
  return parsed.get(formula);
}

/** Adds up numbers and operators, multiplying and dividing first. */
export function sumOf([first, ...rest]) {
  const addends = [first];
  for (let index = 0; index < rest.length; index += 2) {
    const [operator, value] = rest.slice(index, index + 2);
    if (operator === "+" || operator === "-") addends.push(operator === "+" ? value : -value);
    else addends.push({ "*": (a) => a * value, "/": (a) => a / value, "%": (a) => a % value }[operator](addends.pop()));
  }
  return addends.reduce((sum, value) => sum + value, 0);
}
