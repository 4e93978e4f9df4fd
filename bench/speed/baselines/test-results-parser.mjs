import { parse } from 'test-results-parser';

console.log(parse({ type: 'junit', files: [process.argv[2]] }).total);
