import type { Examples } from '../example.js';

export default {
  'terraform fmt': [
    { step: 'terraform fmt -check', log: 'infra/a.tf', finds: ['infra/a.tf: infra/a.tf'] },
    { step: 'ls', log: 'infra/a.tf', finds: [] },
  ],
  gofmt: [
    { step: 'gofmt -l .', log: 'tax/a.go', finds: ['tax/a.go: tax/a.go'] },
    { step: 'ls', log: 'tax/a.go', finds: [] },
  ],
  audit: [{ log: 'Name  Version ID\nflask 0.5     PYSEC-2019-179 1.0', finds: ['flask 0.5     PYSEC-2019-179'] }],
  commitlint: [
    {
      log: '✖   type may not be empty [type-empty]\n✖   found 1 problems',
      finds: ['type may not be empty [type-empty]'],
    },
  ],
  'link check': [
    { log: '> Links\n  1. [L015] 404 https://example.org/a', finds: ['[L015] 404 https://example.org/a'] },
    { log: '  [✖] https://example.org/a → Status: 404', finds: ['[✖] https://example.org/a → Status: 404'] },
  ],
  markdownlint: [
    { log: 'a.md:12:81 MD013/line-length Line length', finds: ['a.md:12: MD013/line-length Line length'] },
  ],
  'spell check': [{ log: 'a.md:3: teh ==> the', finds: ['a.md:3: teh ==> the'] }],
  Terraform: [
    {
      log: '╷\n│ Error: Unsupported argument\n│\n│   on a.tf line 6, in output "rate":',
      finds: ['a.tf:6: Error: Unsupported argument'],
    },
  ],
  yamllint: [
    {
      log: 'a.yml\n  3:3       error    duplication of key  (key-duplicates)',
      finds: ['a.yml:3: duplication of key  (key-duplicates)'],
    },
  ],
  Hugo: [
    {
      log: 'ERROR [en] REF_NOT_FOUND: Ref "tax": "content/cart.md:4:9": page not found',
      finds: ['content/cart.md:4: REF_NOT_FOUND: Ref "tax": "content/cart.md:4:9": page not found'],
    },
  ],
} satisfies Examples;
