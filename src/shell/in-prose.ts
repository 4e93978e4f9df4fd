/** The command follows a word such as "run". With no quotes, it ends where the sentence goes on. */
const NAMES_A_COMMAND =
  /\b(?:run|running|execute|with|use|try):? (["'`])(?<quoted>[\w./][^"'`]{1,200})\1|\b(?:run|running|execute):? (?<plain>[\w./][^"'`]{1,200}?)(?=[.,;!]?(?:$| (?:to|and|or|then|before|after|in|on|from|for|with|again|first|locally|if)\b)|[.,] )/gi;
const ORDINARY_WORDS = /^(?:the|an?|it|this|that|these|them|your|all|again)\b/i;

/** What a sentence tells its reader to run. One word alone is only the name of a tool, unless it is a path. */
export function commandsNamedIn(sentence: string): string[] {
  return [...sentence.matchAll(NAMES_A_COMMAND)]
    .map(({ groups }) => groups?.quoted ?? groups?.plain ?? '')
    .filter((named) => !ORDINARY_WORDS.test(named) && / |^\.\//.test(named));
}
