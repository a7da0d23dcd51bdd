# The build adds the Markdown files of this folder as pages.
_id: pf1uwRules000000
_key: "!journal!pf1uwRules000000"
name: Underwater Rules
