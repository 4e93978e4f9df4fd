export const id = 823;
export const ids = [823];
export const modules = {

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
        const uses = (await (0,command/* parseArguments */.We)(init_command, args)).one('uses') ?? PLACEHOLDER;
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


/***/ })

};
