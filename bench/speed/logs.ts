import { join } from 'node:path';
import { writeLog } from './inputs.js';
import { type Benchmark, baseline, CLI, inTurn, mustSay } from './measure.js';

const MB = 1_000_000;

export const logs: Benchmark = async (scratch) => {
  const triage = (path: string) => ({ args: [CLI, '--logs', path] });
  const huge = writeLog(join(scratch, 'huge.log'), 200 * MB);
  const big = await inTurn(scratch, 3, {
    bare: { args: [baseline('count-lines'), huge] },
    huge: triage(huge),
    tenth: triage(writeLog(join(scratch, 'tenth.log'), 20 * MB)),
  });
  const small = await inTurn(scratch, 7, {
    lines: triage(writeLog(join(scratch, 'lines.log'), MB)),
    oneLine: triage(writeLog(join(scratch, 'line.log'), 0, 'src/a.b/c:1:'.repeat(MB / 12))),
  });
  for (const run of [big.huge, big.tenth, small.lines, small.oneLine]) mustSay(run, "reading 'rate'");
  return [
    { name: '200 MB log, times a bare line count', value: big.huge.seconds / big.bare.seconds, atMost: 5 },
    { name: '200 MB log, MiB', value: big.huge.mib, atMost: 150 },
    { name: '200 MB log, times a 20 MB one', value: big.huge.seconds / big.tenth.seconds, atMost: 11 },
    {
      name: '1 MB in one line, times 1 MB of ordinary lines',
      value: small.oneLine.seconds / small.lines.seconds,
      atMost: 1,
    },
  ];
};
