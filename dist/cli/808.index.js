export const id = 808;
export const ids = [808];
export const modules = {

/***/ 1427:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   PLAIN_DIFF: () => (/* binding */ PLAIN_DIFF),
/* harmony export */   gatherGitDiff: () => (/* binding */ gatherGitDiff),
/* harmony export */   gitOutput: () => (/* binding */ gitOutput),
/* harmony export */   gitText: () => (/* binding */ gitText),
/* harmony export */   trackedFiles: () => (/* binding */ trackedFiles)
/* harmony export */ });
/* harmony import */ var node_child_process__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(1421);
/* harmony import */ var node_child_process__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_child_process__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_events__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(8474);
/* harmony import */ var node_events__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_events__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var _text_notice_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(3067);
/* harmony import */ var _text_outcome_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(1903);
/* harmony import */ var _text_words_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(1670);
/* harmony import */ var _intake_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(8047);






/** The same diff whatever the user's git configuration says, and with none of its helper programs run. */
const PLAIN_DIFF = [
    '--no-color',
    '--no-ext-diff',
    '--no-textconv',
    '--find-renames',
    '--src-prefix=a/',
    '--dst-prefix=b/',
];
/** Streams git's output, and throws git's own first line of complaint if it fails. */
async function* gitOutput(args, cwd) {
    const git = (0,node_child_process__WEBPACK_IMPORTED_MODULE_0__.spawn)('git', ['-c', 'core.fsmonitor=false', ...args], { cwd, stdio: ['ignore', 'pipe', 'pipe'] });
    let complaint = '';
    git.stderr.on('data', (text) => {
        complaint ||= String(text).split('\n', 1)[0] ?? '';
    });
    const closed = (0,node_events__WEBPACK_IMPORTED_MODULE_1__.once)(git, 'close').catch(() => [null]);
    try {
        yield* git.stdout;
        const [code] = await closed;
        if (code !== 0)
            throw new Error(complaint || (git.pid ? `git exited with ${code}` : 'git is not installed'));
    }
    finally {
        git.kill();
    }
}
async function gitText(args, cwd) {
    try {
        const chunks = [];
        for await (const chunk of gitOutput(args, cwd))
            chunks.push(chunk);
        return (0,_text_outcome_js__WEBPACK_IMPORTED_MODULE_5__.ok)(Buffer.concat(chunks).toString().trimEnd());
    }
    catch (error) {
        return (0,_text_outcome_js__WEBPACK_IMPORTED_MODULE_5__/* .refused */ .J)((0,_text_words_js__WEBPACK_IMPORTED_MODULE_3__/* .messageOf */ .bD)(error));
    }
}
/** What a pull request from here to `base` would hold, uncommitted edits included. False if git cannot say. */
async function gatherGitDiff(gathered, base, cwd) {
    const fork = await gitText(['merge-base', '--end-of-options', base, 'HEAD'], cwd);
    if (!fork.ok) {
        const why = fork.reason.startsWith('git exited') ? 'they share no commit; is the clone shallow?' : fork.reason;
        gathered.notices.push((0,_text_notice_js__WEBPACK_IMPORTED_MODULE_2__/* .gap */ .r)('diff_unreadable', `git cannot compare HEAD with ${(0,_text_words_js__WEBPACK_IMPORTED_MODULE_3__/* .quoted */ .TL)(base)} (${why}).`));
        return false;
    }
    await (0,_intake_js__WEBPACK_IMPORTED_MODULE_4__/* .takeDiff */ .RE)(gathered, {
        name: `git diff ${base}`,
        bytes: gitOutput(['diff', ...PLAIN_DIFF, fork.value, '--'], cwd),
    });
    return true;
}
/** The files in git's index. Null when git cannot say. */
async function trackedFiles(cwd) {
    const listing = await gitText(['ls-files', '-z'], cwd);
    return listing.ok ? new Set(listing.value.split('\0')) : null;
}


/***/ })

};
