import type { Examples } from '../example.js';

export default {
  'Test::More': [
    { log: "#   Failed test 'pays'\n#   at tax.t line 4.\n# Looks like you failed 1 test of 2.", finds: ['pays'] },
  ],
  Pester: [
    {
      log: '  [-] pays 12ms (10ms|2ms)\n   Expected 1, but got 2.\nTests Passed: 3, Failed: 1, Skipped: 0',
      finds: ['pays'],
      failed: 1,
    },
  ],
  PowerShell: [
    {
      log: "Get-Content: a.ps1:2\nLine |\n   2 |  Get-Content a.json\n     |  ~~~~~~~~~~~~~~~~~~\n     | Cannot find path 'a.json'.",
      finds: ["Cannot find path 'a.json'."],
    },
  ],
  ShellCheck: [
    {
      log: 'In a.sh line 3:\ncd $1\n   ^-- SC2086 (info): Double quote.',
      finds: ['a.sh:3: SC2086 (info): Double quote.'],
    },
  ],
} satisfies Examples;
