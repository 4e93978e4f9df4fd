import { createReadStream } from 'node:fs';
import { Parser } from 'htmlparser2';

let cases = 0;
const parser = new Parser({ onopentag: (name) => name === 'testcase' && cases++ }, { xmlMode: true });
for await (const chunk of createReadStream(process.argv[2], 'utf8')) parser.write(chunk);
parser.end();
console.log(cases);
