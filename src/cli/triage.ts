import { addAbortSignal } from 'node:stream';
import { setFlagsFromString } from 'node:v8';
import { signalAt } from '../base/deadline.js';
import { combined, type Gathered } from '../gather/gathered.js';
import { gatherGitDiff } from '../gather/git.js';
import { describedAs } from '../gather/intake.js';
import { discoverReports, type FromFiles, gatherNamedFiles, STANDARD_INPUT } from '../gather/local-files.js';
import { gap } from '../result/notice.js';
import { judge } from '../run/judge.js';
import { scheduleOf } from '../run/schedule.js';
import { FLAG_SETTINGS, GITHUB_ONLY } from '../settings/settings.js';
import { messageOf } from '../text/words.js';
import { type Arguments, parseArguments } from './arguments.js';
import { type Command, Exit, NO_INPUT, WRONG_USAGE } from './command.js';
import { FORMAT_FLAG, printerFor } from './print.js';
import { readText } from './read-text.js';

export const command: Command = {
  usage: `Usage: system1-triage [--reports GLOB] [--logs GLOB] [--diff FILE | --base REF] [flags]

Says what broke, whose fault it is, what to do, and how risky the change is.
With no evidence flag, it looks for test reports under the current folder.
One input may be \`-\`, for standard input: gh run view --log | system1-triage --logs -

Other commands, each with its own --help:
  pr [N | URL]      triage a pull request on GitHub, by default this branch's
  run URL | ID      triage one workflow run or job, such as last night's
  fix               apply the patches that a pull request's failed steps printed
  health            report on the flakes and failures of recent runs
  init              print a workflow for this repository
  replay FILE       decide a saved result again under other thresholds
  calibrate         try risk thresholds on this repository's history
  ask               put typed questions to the System 1 core

Exits 0 whatever the verdict, 2 for wrong usage, and 64 when no input opens.
--version prints the version.`,
  flags: {
    base: { value: 'REF', about: 'Take the diff from git: everything since HEAD left REF.' },
    title: { value: 'TEXT', about: "The pull request's title." },
    'body-file': { value: 'FILE', about: 'Its description. `-` is standard input.' },
    format: FORMAT_FLAG,
  },
  settings: FLAG_SETTINGS.filter((name) => !GITHUB_ONLY.includes(name)),
  async run(args) {
    const given = await parseArguments(command, args);
    const print = printerFor(given);
    // Little of a report outlives its chunk, yet V8 would grow its space for new objects by 30 MiB. A log needs that room.
    if (given.settings.logs.length === 0) setFlagsFromString('--semi-space-growth-factor=1');
    print(
      await judge(await gather(given), given.settings, {
        deadline: scheduleOf(given.settings['timeout-seconds']).publish.deadline,
      }),
    );
  },
};

async function gather({ settings, one }: Arguments): Promise<Gathered> {
  const [base, title, bodyFile] = [one('base'), one('title'), one('body-file')];
  if (base !== undefined && settings.diff) throw new Exit(WRONG_USAGE, 'Give --diff or --base, not both.');
  if (bodyFile !== undefined && title === undefined) throw new Exit(WRONG_USAGE, '--body-file needs --title.');

  const piped = [settings.reports, settings.logs, [settings.diff], [bodyFile]].filter((names) =>
    names.includes(STANDARD_INPUT),
  );
  if (piped.length > 1) throw new Exit(WRONG_USAGE, 'Only one input can be `-`, since there is one standard input.');
  if (piped.length > 0 && bodyFile !== STANDARD_INPUT && process.stdin.isTTY)
    throw new Exit(NO_INPUT, '`-` reads standard input, and nothing is piped into it.');

  const signal = signalAt(scheduleOf(settings['timeout-seconds']).gather.deadline);
  const workspace = { root: '.', signal, standardInput: () => addAbortSignal(signal, process.stdin) };
  const named = [
    await gatherNamedFiles(settings, workspace),
    ...(base === undefined ? [] : [await gatherGitDiff(base, '.')]),
    ...(title === undefined ? [] : [await readDescription(title, bodyFile)]),
  ];
  const gathered = combined(named);
  if (named.some(({ opened }) => opened > 0)) return gathered;

  // Every input that was named has by now either opened or left a notice.
  if (gathered.notices.length > 0) throw new Exit(NO_INPUT, gathered.notices.map(({ message }) => message).join(' '));
  return title === undefined ? combined([await discoverReports(workspace)]) : gathered;
}

async function readDescription(title: string, bodyFile: string | undefined): Promise<FromFiles> {
  if (bodyFile === undefined) return { opened: 0, description: describedAs(title, '') };
  try {
    return { opened: 1, description: describedAs(title, await readText(bodyFile)) };
  } catch (error) {
    const notices = [gap('description_unreadable', messageOf(error))];
    return { opened: 0, notices, description: describedAs(title, '', false) };
  }
}
