export const id = 823;
export const ids = [823];
export const modules = {

/***/ 1506:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   W: () => (/* binding */ parseArguments),
/* harmony export */   y: () => (/* binding */ flagValue)
/* harmony export */ });
/* harmony import */ var node_util__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(7975);
/* harmony import */ var node_util__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_util__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _settings_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(8750);
/* harmony import */ var _system1_remote_hosts_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(7108);
/* harmony import */ var _text_words_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(1670);
/* harmony import */ var _command_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(3567);
/* harmony import */ var _read_text_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(4034);






async function parseArguments(command, args, mostPositionals = 0) {
    const { values, positionals } = split(command, args);
    const extra = positionals[mostPositionals];
    if (extra !== undefined)
        throw new _command_js__WEBPACK_IMPORTED_MODULE_4__/* .Exit */ .Jc(_command_js__WEBPACK_IMPORTED_MODULE_4__/* .WRONG_USAGE */ .MK, `Unexpected "${extra}". Quote globs, and see --help.`);
    const all = (flag) => [values[flag] ?? []].flat().map(String);
    const one = (flag) => all(flag).at(-1);
    const fromFiles = new Map();
    for (const name of command.settings.filter((each) => _settings_js__WEBPACK_IMPORTED_MODULE_1__/* .SETTINGS */ .yy[each].flag === 'YAML' && one(each)?.startsWith('@'))) {
        fromFiles.set(name, await (0,_read_text_js__WEBPACK_IMPORTED_MODULE_5__/* .readText */ .y)(one(name)?.slice(1) ?? '', _command_js__WEBPACK_IMPORTED_MODULE_4__/* .WRONG_USAGE */ .MK));
    }
    const { settings, problems } = await (0,_settings_js__WEBPACK_IMPORTED_MODULE_1__/* .readSettings */ .sb)((name) => {
        if (_settings_js__WEBPACK_IMPORTED_MODULE_1__/* .SETTINGS */ .yy[name].flag === undefined)
            return secretFromEnvironment(name, one);
        return ['GLOB', 'PREFIX', 'PART'].includes(_settings_js__WEBPACK_IMPORTED_MODULE_1__/* .SETTINGS */ .yy[name].flag ?? '')
            ? all(name).join('\n')
            : (fromFiles.get(name) ?? one(name));
    });
    if (problems[0])
        throw new _command_js__WEBPACK_IMPORTED_MODULE_4__/* .Exit */ .Jc(_command_js__WEBPACK_IMPORTED_MODULE_4__/* .WRONG_USAGE */ .MK, problems[0].message);
    return { settings, positionals, all, one };
}
/** Secrets have no flags, which would show in the list of processes. */
function secretFromEnvironment(name, one) {
    const { env } = process;
    const provider = one('provider')?.trim().toLowerCase() ?? '';
    if (name === 'token')
        return env.GITHUB_TOKEN || env.GH_TOKEN;
    if (name === 'api-key')
        return env.SYSTEM1_API_KEY || ((0,_system1_remote_hosts_js__WEBPACK_IMPORTED_MODULE_2__/* .isHost */ .jU)(provider) ? env[_system1_remote_hosts_js__WEBPACK_IMPORTED_MODULE_2__/* .HOSTS */ .kZ[provider].keyVariable ?? ''] : undefined);
    if (name === 'explain-api-key')
        return env.SYSTEM2_API_KEY || (one('explain-url') ? undefined : env.OPENROUTER_API_KEY);
    return undefined;
}
/** A command's own flag, read as a setting would be. */
function flagValue({ one }, flag, parse) {
    const typed = one(flag);
    const parsed = typed === undefined ? undefined : parse(typed.trim());
    if (parsed && !parsed.ok)
        throw new _command_js__WEBPACK_IMPORTED_MODULE_4__/* .Exit */ .Jc(_command_js__WEBPACK_IMPORTED_MODULE_4__/* .WRONG_USAGE */ .MK, `--${flag} is "${typed}": expected ${parsed.reason}.`);
    return parsed?.value;
}
function split(command, args) {
    const options = (0,_command_js__WEBPACK_IMPORTED_MODULE_4__/* .flagsOf */ .Zo)(command).map(([name, { value }]) => [
        name,
        { type: value ? 'string' : 'boolean', multiple: true },
    ]);
    try {
        return (0,node_util__WEBPACK_IMPORTED_MODULE_0__.parseArgs)({
            args: withoutSwitchValues(command, args),
            options: Object.fromEntries(options),
            allowPositionals: true,
        });
    }
    catch (error) {
        throw new _command_js__WEBPACK_IMPORTED_MODULE_4__/* .Exit */ .Jc(_command_js__WEBPACK_IMPORTED_MODULE_4__/* .WRONG_USAGE */ .MK, `${(0,_text_words_js__WEBPACK_IMPORTED_MODULE_3__/* .messageOf */ .bD)(error).replace(/\. To specify a positional.*/s, '.')} See --help.`);
    }
}
/** A switch may be written as the Action's input is: `--labels true`, or `--labels=false`. */
function withoutSwitchValues(command, args) {
    const switches = (0,_command_js__WEBPACK_IMPORTED_MODULE_4__/* .flagsOf */ .Zo)(command)
        .filter(([, { value }]) => !value)
        .map(([name]) => `--${name}`);
    const words = args.flatMap((arg) => switches.some((name) => arg.startsWith(`${name}=`)) ? arg.split('=', 2) : [arg]);
    return words.filter((word, at) => {
        if (switches.includes(word))
            return words[at + 1] !== 'false';
        return !(switches.includes(words[at - 1] ?? '') && (word === 'true' || word === 'false'));
    });
}


/***/ }),

/***/ 8823:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  command: () => (/* binding */ init_command)
});

// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(3024);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(6760);
// EXTERNAL MODULE: ./node_modules/yaml/dist/index.js
var dist = __webpack_require__(8815);
// EXTERNAL MODULE: ./node_modules/zod/v4/classic/schemas.js + 11 modules
var classic_schemas = __webpack_require__(2857);
// EXTERNAL MODULE: ./node_modules/zod/v4/core/api.js
var api = __webpack_require__(3759);
;// CONCATENATED MODULE: ./node_modules/zod/v4/classic/coerce.js


function string(params) {
    return api/* _coercedString */.K_(classic_schemas/* ZodString */.NDH, params);
}
function number(params) {
    return core._coercedNumber(schemas.ZodNumber, params);
}
function coerce_boolean(params) {
    return core._coercedBoolean(schemas.ZodBoolean, params);
}
function bigint(params) {
    return core._coercedBigint(schemas.ZodBigInt, params);
}
function date(params) {
    return core._coercedDate(schemas.ZodDate, params);
}

// EXTERNAL MODULE: ./src/cli/arguments.ts
var cli_arguments = __webpack_require__(1506);
// EXTERNAL MODULE: ./src/cli/command.ts
var command = __webpack_require__(3567);
;// CONCATENATED MODULE: ./src/cli/init.ts






const FOLDER = '.github/workflows';
const PLACEHOLDER = 'OWNER/system1-triage@main';
const NAME = 'CI triage';
const workflowSchema = classic_schemas/* object */.Ikc({
    name: string().optional(),
    on: classic_schemas/* union */.KCZ([
        classic_schemas/* string */.YjP().transform((event) => [event]),
        classic_schemas/* array */.YOg(classic_schemas/* string */.YjP()),
        classic_schemas/* record */.g1P(classic_schemas/* string */.YjP(), classic_schemas/* unknown */.L5J()).transform(Object.keys),
    ]),
});
const init_command = {
    usage: `Usage: system1-triage init [--uses OWNER/REPO@REF] > ${FOLDER}/triage.yml

Prints a workflow that triages this repository's pull requests.`,
    flags: {
        uses: { value: 'OWNER/REPO@REF', about: `Where the Action is hosted. Default: the placeholder ${PLACEHOLDER}.` },
    },
    settings: [],
    async run(args) {
        const uses = (await (0,cli_arguments/* parseArguments */.W)(init_command, args)).one('uses') ?? PLACEHOLDER;
        if (!/^[\w./@-]+$/.test(uses))
            throw new command/* Exit */.Jc(command/* WRONG_USAGE */.MK, `--uses is "${uses}": expected OWNER/REPO@REF.`);
        const names = watchedWorkflows(repositoryRoot());
        if (names.length === 0)
            throw new command/* Exit */.Jc(command/* NO_INPUT */.pK, `No workflow in ${FOLDER} runs on pull requests or pushes, so there is nothing to triage.`);
        process.stdout.write(workflowFor(names, uses));
        if (uses === PLACEHOLDER)
            console.error('Replace OWNER with the account that hosts the Action, or pass --uses.');
    },
};
function repositoryRoot() {
    for (let folder = (0,external_node_path_.resolve)('.'); folder !== (0,external_node_path_.dirname)(folder); folder = (0,external_node_path_.dirname)(folder)) {
        if ((0,external_node_fs_.existsSync)((0,external_node_path_.join)(folder, '.git')) || (0,external_node_fs_.existsSync)((0,external_node_path_.join)(folder, FOLDER)))
            return folder;
    }
    return '.';
}
/** Those that run on pull requests, or else those that run on pushes, which a branch's pull request shows too. */
function watchedWorkflows(root) {
    const files = (0,external_node_fs_.existsSync)((0,external_node_path_.join)(root, FOLDER))
        ? (0,external_node_fs_.readdirSync)((0,external_node_path_.join)(root, FOLDER)).filter((file) => /\.ya?ml$/.test(file))
        : [];
    const workflows = files.sort().flatMap((file) => {
        try {
            const text = (0,external_node_fs_.readFileSync)((0,external_node_path_.join)(root, FOLDER, file), 'utf8');
            // The shell has already made the empty file that this output is going to.
            if (text.trim() === '')
                return [];
            const { name = `${FOLDER}/${file}`, on } = workflowSchema.parse((0,dist/* parse */.qg)(text, { logLevel: 'error' }));
            return name === NAME || on.includes('workflow_run') ? [] : [{ name, on }];
        }
        catch {
            console.error(`${FOLDER}/${file} is not a valid workflow, so it was left out.`);
            return [];
        }
    });
    const runningOn = (event) => workflows.filter(({ on }) => on.some((each) => each.startsWith(event))).map(({ name }) => name);
    return [...new Set(runningOn('pull_request').length > 0 ? runningOn('pull_request') : runningOn('push'))];
}
function workflowFor(names, uses) {
    return `name: ${NAME}

on:
  workflow_run:
    workflows: [${names.map((name) => JSON.stringify(name)).join(', ')}]
    types: [completed]
  pull_request:
    types: [edited]

permissions:
  actions: read
  checks: read
  pull-requests: write

concurrency:
  group: ci-triage-\${{ github.event.workflow_run.head_sha || github.event.number }}

jobs:
  triage:
    # On an edit, a fork's token cannot write.
    if: github.event_name == 'workflow_run' || github.event.pull_request.head.repo.id == github.event.repository.id
    runs-on: ubuntu-latest
    timeout-minutes: 5
    steps:
      - uses: ${uses}
`;
}


/***/ }),

/***/ 4034:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   y: () => (/* binding */ readText)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(3024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _text_text_stream_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(9404);
/* harmony import */ var _command_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(3567);



/** A small file's text in whatever encoding it has. `-` is standard input. */
async function readText(path, exitCode = _command_js__WEBPACK_IMPORTED_MODULE_2__/* .NO_INPUT */ .pK) {
    let bytes;
    try {
        bytes = (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.readFileSync)(path === '-' ? 0 : path);
    }
    catch (error) {
        throw new _command_js__WEBPACK_IMPORTED_MODULE_2__/* .Exit */ .Jc(exitCode, `Cannot open ${path} (${error.code}).`);
    }
    let text = '';
    for await (const chunk of new _text_text_stream_js__WEBPACK_IMPORTED_MODULE_1__/* .TextStream */ .Kz([bytes]))
        text += chunk;
    return text;
}


/***/ }),

/***/ 9404:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  wg: () => (/* binding */ EMPTY),
  su: () => (/* binding */ MAX_INPUT_BYTES),
  Kz: () => (/* binding */ TextStream),
  g$: () => (/* binding */ tooLarge)
});

// EXTERNAL MODULE: external "node:crypto"
var external_node_crypto_ = __webpack_require__(7598);
// EXTERNAL MODULE: ./src/text/bytes.ts
var bytes = __webpack_require__(1080);
// EXTERNAL MODULE: external "node:buffer"
var external_node_buffer_ = __webpack_require__(4573);
// EXTERNAL MODULE: external "node:string_decoder"
var external_node_string_decoder_ = __webpack_require__(6193);
;// CONCATENATED MODULE: ./src/text/decode.ts


/** How many leading bytes `decoderFor` needs. */
const SNIFF_BYTES = 4;
/** Picks a decoder from the bytes themselves, because what a file declares is often wrong. */
function decoderFor(start) {
    const [a, b, c, d] = start;
    if ((a === 0xff && b === 0xfe) || (a && b === 0 && c && d === 0))
        return new external_node_string_decoder_.StringDecoder('utf16le');
    if ((a === 0xfe && b === 0xff) || (a === 0 && b && c === 0 && d))
        return utf16BigEndian();
    return utf8OrLatin1();
}
function utf16BigEndian() {
    const decoder = new external_node_string_decoder_.StringDecoder('utf16le');
    let held = Buffer.alloc(0);
    return {
        write(bytes) {
            const all = Buffer.concat([held, bytes]);
            const even = all.length - (all.length % 2);
            held = all.subarray(even);
            return decoder.write(all.subarray(0, even).swap16());
        },
        end: () => decoder.end(),
    };
}
const UTF8_SEQUENCE = /[\xc2-\xdf][\x80-\xbf]|[\xe0-\xef][\x80-\xbf]{2}|[\xf0-\xf4][\x80-\xbf]{3}/g;
/** Reads UTF-8, and any byte that is not part of a UTF-8 sequence as Latin-1. */
function utf8OrLatin1() {
    let held = Buffer.alloc(0);
    const decode = (bytes) => (0,external_node_buffer_.isUtf8)(bytes)
        ? bytes.toString()
        : bytes.toString('latin1').replace(UTF8_SEQUENCE, (sequence) => Buffer.from(sequence, 'latin1').toString());
    return {
        write(bytes) {
            const all = held.length > 0 ? Buffer.concat([held, bytes]) : bytes;
            const whole = lengthOfWholeCharacters(all);
            held = Buffer.from(all.subarray(whole));
            return decode(all.subarray(0, whole));
        },
        end: () => decode(held),
    };
}
function lengthOfWholeCharacters(bytes) {
    for (let back = 1; back <= 3; back++) {
        const byte = bytes[bytes.length - back] ?? 0;
        if (byte < 0x80)
            break;
        if (byte >= 0xc0)
            return back < (byte >= 0xf0 ? 4 : byte >= 0xe0 ? 3 : 2) ? bytes.length - back : bytes.length;
    }
    return bytes.length;
}

// EXTERNAL MODULE: ./src/text/words.ts
var words = __webpack_require__(1670);
;// CONCATENATED MODULE: ./src/text/text-stream.ts




const MAX_INPUT_BYTES = 512 * bytes/* MiB */.lv;
const EMPTY = { code: 'empty', detail: 'is empty' };
function tooLarge(maxBytes) {
    return { code: 'too_large', detail: `is larger than the limit of ${(0,words/* size */.Ej)(maxBytes)}` };
}
/**
 * Bytes to text: unzipped, decoded, counted and hashed in one pass.
 * It never throws. When the source breaks, the text ends there and `problem` says why.
 */
class TextStream {
    source;
    maxBytes;
    bytes = 0;
    problem = null;
    hash = (0,external_node_crypto_.createHash)('sha256');
    constructor(source, maxBytes = MAX_INPUT_BYTES) {
        this.source = source;
        this.maxBytes = maxBytes;
    }
    /** Of the bytes read so far, as they were stored. */
    get sha256() {
        return this.hash.copy().digest('hex');
    }
    async *[Symbol.asyncIterator]() {
        let decoder;
        let atStart = true;
        let inflated = 0;
        try {
            for await (const chunk of withWholeStart(gunzipped(withWholeStart(this.measured())))) {
                inflated += chunk.length;
                if (inflated > this.maxBytes) {
                    this.problem = tooLarge(this.maxBytes);
                    return;
                }
                decoder ??= decoderFor(chunk);
                const text = decoder.write(chunk);
                yield atStart ? text.replace(/^\uFEFF/, '') : text;
                atStart &&= text === '';
            }
            const rest = decoder?.end();
            if (rest)
                yield rest;
        }
        catch (error) {
            this.problem ??= { code: 'truncated', detail: `is cut off (${(0,words/* messageOf */.bD)(error)})` };
        }
    }
    async *measured() {
        try {
            for await (const chunk of this.source) {
                this.bytes += chunk.length;
                this.hash.update(chunk);
                yield Buffer.from(chunk.buffer, chunk.byteOffset, chunk.length);
            }
        }
        catch (error) {
            this.problem = { code: 'unreadable', detail: `could not be read to its end (${(0,words/* messageOf */.bD)(error)})` };
        }
    }
}
/** Joins the first chunks until there are enough bytes to tell the encoding. */
async function* withWholeStart(chunks) {
    let start = Buffer.alloc(0);
    for await (const chunk of chunks) {
        const joined = start?.length ? Buffer.concat([start, chunk]) : chunk;
        start = start && joined.length < SNIFF_BYTES ? joined : null;
        if (!start)
            yield joined;
    }
    if (start?.length)
        yield start;
}
async function* gunzipped(chunks) {
    const first = await chunks.next();
    if (first.done)
        return;
    const all = (async function* () {
        try {
            yield first.value;
            yield* chunks;
        }
        finally {
            await chunks.return(undefined);
        }
    })();
    const isGzip = first.value[0] === 0x1f && first.value[1] === 0x8b;
    yield* isGzip ? (await __webpack_require__.e(/* import() */ 710).then(__webpack_require__.bind(__webpack_require__, 710))).gunzip(all) : all;
}


/***/ })

};
