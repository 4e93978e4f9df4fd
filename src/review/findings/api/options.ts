import type { Named } from '../../../diff/source/code-lines.js';
import { asWritten } from '../../../diff/source/code-lines.js';
import { anyOf, type Detector, perFile } from '../detector.js';
import type { Edit } from '../edit.js';
import { captured } from '../edit.js';
import { below, runOf } from '../surroundings.js';
import type { WholeChange } from '../whole-change.js';

/** argparse, Click, Commander, OptionParser, picocli, Go's flag and Cobra, clap, and Symfony's console. */
const FLAG = anyOf(
  /(?:add_argument|[oO]ption|opts?\.on|Option\(names = \{?)\(?(?:["']-\w["'], ?)?["'](?:-\w, ?)?--([\w-]{2,60})/,
  /(?:\bp?flag|Flags\(\)|\bflags)\.(?:String|Bool|Int|Uint|Duration|Float)\w{0,14}\((?:&[\w.]{1,60}, )?"([\w.-]{2,60})"/,
  /#\[(?:arg|clap|structopt)\([^)]{0,80}long = "([\w-]{2,60})|\.long\("([\w-]{2,60})|->addOption\('([\w-]{2,60})/,
);
/** With no name given, clap names the flag after the field below. */
const FLAG_FROM_FIELD = /^#\[(?:arg|clap|structopt)\((?:[^)]{0,80}, )?long[,)]/;

const READS_ENVIRONMENT = anyOf(
  /(?:[gG]etenv|LookupEnv|environ\.get|\benv\w{0,6}|env\.\w{2,6}|ENV\.fetch|env::var|GetEnvironmentVariable|get_\w{1,12})\(["']([A-Z][A-Z\d_]{3,80})["']/,
  /(?:environ|ENV)\[["']([A-Z][A-Z\d_]{3,80})["']|process\.env\.([A-Z][A-Z\d_]{3,80})/,
  /^case "([A-Z][A-Z\d]{1,40}_[A-Z\d_]{1,60})":|^"([A-Z][A-Z\d]{1,40}_[A-Z\d_]{1,60})": {1,40}\{/,
  /viper\.SetDefault\("([\w.]{3,80})"|`[^`]{0,80}\b(?:env|mapstructure|envconfig):"([\w.-]{3,80})/,
);
/** Elsewhere, a removed read is usually one of several. */
const DEFINES_SETTINGS = /(?:^|[/_.-])(?:conf|config|configuration|settings?|options|env|environment)(?:[/_.-])/i;
/** A file that shows users which settings there are. A setting in it is often commented out. */
const SAMPLE_SETTINGS =
  /(?:^|\/)\.?env\.(?:example|sample|template|dist)[\w.]{0,20}$|(?:conf|config|settings|app)[\w.-]{0,20}[._-](?:example|sample|template|dist|defaults?)(?:\.(?:ya?ml|toml|ini|conf|env))?$|^conf(?:ig)?\/[\w-]{1,30}\.ini$/i;
const SAMPLE_KEY = /^[#;]? ?([A-Za-z][\w.-]{3,80})(?: ?=|:(?: \S{1,80})?$)/;

function flagsIn(edit: Edit, sign: '+' | '-'): Named[] {
  const fromFields = edit.matching(sign, FLAG_FROM_FIELD).flatMap((line) => {
    const [field] = below(line);
    const name = /^(?:pub )?(\w{2,60}):/.exec(field?.text ?? '')?.[1];
    return name && field?.sign === sign ? [{ line, name: name.replaceAll('_', '-') }] : [];
  });
  return [...edit.named(sign, FLAG), ...fromFields];
}

function isGone({ name }: Named, change: WholeChange): boolean {
  const word = name.split('.').at(-1) ?? name;
  const spellings = [word, word.replaceAll('-', '_')];
  return !spellings.some((each) => change.hasWord('+', each) || change.hasWord(' ', each));
}

function leftSample({ lines }: Edit): Named[] {
  const keys = lines.flatMap((line) => {
    const name = captured(SAMPLE_KEY, asWritten(line));
    return name ? [{ line, name }] : [];
  });
  const kept = new Set(keys.flatMap(({ line, name }) => (line.sign === '-' ? [] : [name])));
  return keys.filter(({ name }) => !kept.has(name));
}

export const REMOVED_OPTION: Detector = {
  code: 'removed_option',
  topic: 'breaking_api',
  floor: 'medium',
  scans: { code: [FLAG, FLAG_FROM_FIELD, READS_ENVIRONMENT] },
  find(change) {
    const shipped = change
      .in('code')
      .filter(({ path }) => !/^(?:scripts?|tools?|hack|build|\.\w{1,20})\/|\.config\.\w{2,3}$/.test(path));
    const flags = shipped.flatMap((edit) => flagsIn(edit, '-'));
    const stillFlags = new Set(change.in('code').flatMap((edit) => flagsIn(edit, '+').map(({ name }) => name)));
    // Declared anew in a way that `FLAG` does not know.
    const isRewritten = ({ line, name }: Named): boolean =>
      runOf(line)['+'].some(({ text }) => text.includes(name)) ||
      (name.includes('-') && !isGone({ line, name }, change));
    const read = shipped.flatMap((edit) =>
      edit
        .named('-', READS_ENVIRONMENT)
        .filter(({ name }) => DEFINES_SETTINGS.test(edit.path) || change.hasWord('-', name, ['docs'])),
    );
    // A setting that only leaves the sample still works.
    const shown = change.edits
      .filter(({ path, file }) => SAMPLE_SETTINGS.test(path) && file.status === 'modified')
      .flatMap(leftSample)
      .filter(({ name }) => [name, name.toLowerCase()].some((word) => change.hasWord('-', word, ['code'])));
    return [
      ...perFile(
        flags
          .filter((flag) => !stillFlags.has(flag.name) && !isRewritten(flag))
          .map(({ line, name }) => ({ line, name: `--${name}` })),
        (names, count) => `removes the ${count > 1 ? 'flags' : 'flag'} ${names}`,
      ),
      ...perFile(
        (read.length > 0 ? read : shown).filter((key) => isGone(key, change)),
        (names, count) => `removes the ${count > 1 ? 'settings' : 'setting'} ${names}`,
      ),
    ];
  },
};
