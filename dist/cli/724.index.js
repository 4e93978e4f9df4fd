export const id = 724;
export const ids = [724];
export const modules = {

/***/ 4724:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   command: () => (/* binding */ command)
/* harmony export */ });
/* harmony import */ var _gather_gathered_js__WEBPACK_IMPORTED_MODULE_11__ = __webpack_require__(6945);
/* harmony import */ var _gather_intake_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(8047);
/* harmony import */ var _gather_local_files_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(937);
/* harmony import */ var _judge_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(4668);
/* harmony import */ var _schedule_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(6318);
/* harmony import */ var _settings_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(8750);
/* harmony import */ var _text_notice_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(3067);
/* harmony import */ var _text_words_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(1670);
/* harmony import */ var _arguments_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(1506);
/* harmony import */ var _command_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(3567);
/* harmony import */ var _print_js__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(3853);
/* harmony import */ var _read_text_js__WEBPACK_IMPORTED_MODULE_10__ = __webpack_require__(4034);












const command = {
    usage: `Usage: system1-triage [--reports GLOB] [--logs GLOB] [--diff FILE | --base REF] [flags]

Says what broke, whose fault it is, what to do, and how risky the change is.
With no evidence flag, it looks for test reports under the current folder.

Other commands, each with its own --help:
  pr OWNER/REPO#N   triage a pull request on GitHub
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
        format: _print_js__WEBPACK_IMPORTED_MODULE_9__/* .FORMAT_FLAG */ .r,
    },
    settings: _settings_js__WEBPACK_IMPORTED_MODULE_4__/* .SETTING_NAMES */ .OI.filter((name) => _settings_js__WEBPACK_IMPORTED_MODULE_4__/* .SETTINGS */ .yy[name].flag !== undefined && !_settings_js__WEBPACK_IMPORTED_MODULE_4__/* .GITHUB_ONLY */ .VA.includes(name)),
    async run(args) {
        const given = await (0,_arguments_js__WEBPACK_IMPORTED_MODULE_7__/* .parseArguments */ .W)(command, args);
        const print = (0,_print_js__WEBPACK_IMPORTED_MODULE_9__/* .printerFor */ .O)(given);
        print(await (0,_judge_js__WEBPACK_IMPORTED_MODULE_2__/* .judge */ .S)(await gather(given), given.settings, (0,_schedule_js__WEBPACK_IMPORTED_MODULE_3__/* .scheduleOf */ .rH)(given.settings['timeout-seconds']).publishBy));
    },
};
async function gather({ settings, one }) {
    const [base, title, bodyFile] = [one('base'), one('title'), one('body-file')];
    if (base !== undefined && settings.diff)
        throw new _command_js__WEBPACK_IMPORTED_MODULE_8__/* .Exit */ .Jc(_command_js__WEBPACK_IMPORTED_MODULE_8__/* .WRONG_USAGE */ .MK, 'Give --diff or --base, not both.');
    if (bodyFile !== undefined && title === undefined)
        throw new _command_js__WEBPACK_IMPORTED_MODULE_8__/* .Exit */ .Jc(_command_js__WEBPACK_IMPORTED_MODULE_8__/* .WRONG_USAGE */ .MK, '--body-file needs --title.');
    const gathered = (0,_gather_gathered_js__WEBPACK_IMPORTED_MODULE_11__/* .nothingGathered */ .Y)(settings.rules);
    const workspace = { root: '.', signal: (0,_schedule_js__WEBPACK_IMPORTED_MODULE_3__/* .signalAt */ .Uv)((0,_schedule_js__WEBPACK_IMPORTED_MODULE_3__/* .scheduleOf */ .rH)(settings['timeout-seconds']).gatherBy) };
    let opened = await (0,_gather_local_files_js__WEBPACK_IMPORTED_MODULE_1__/* .gatherNamedFiles */ .K)(gathered, settings, workspace);
    if (base !== undefined)
        opened += Number(await (await __webpack_require__.e(/* import() */ 808).then(__webpack_require__.bind(__webpack_require__, 1427))).gatherGitDiff(gathered, base, '.'));
    try {
        const body = bodyFile === undefined ? '' : await (0,_read_text_js__WEBPACK_IMPORTED_MODULE_10__/* .readText */ .y)(bodyFile);
        if (bodyFile !== undefined)
            opened++;
        if (title !== undefined)
            gathered.description = (0,_gather_intake_js__WEBPACK_IMPORTED_MODULE_0__/* .describedAs */ .Ke)(title, body);
    }
    catch (error) {
        gathered.notices.push((0,_text_notice_js__WEBPACK_IMPORTED_MODULE_5__/* .gap */ .r)('description_unreadable', (0,_text_words_js__WEBPACK_IMPORTED_MODULE_6__/* .messageOf */ .bD)(error)));
        gathered.description = (0,_gather_intake_js__WEBPACK_IMPORTED_MODULE_0__/* .describedAs */ .Ke)(title ?? '', '', false);
    }
    // Every input that was named has by now either opened or left a notice.
    if (opened === 0 && gathered.notices.length > 0)
        throw new _command_js__WEBPACK_IMPORTED_MODULE_8__/* .Exit */ .Jc(_command_js__WEBPACK_IMPORTED_MODULE_8__/* .NO_INPUT */ .pK, gathered.notices.map(({ message }) => message).join(' '));
    if (opened === 0 && title === undefined)
        await (0,_gather_local_files_js__WEBPACK_IMPORTED_MODULE_1__/* .discoverReports */ .n)(gathered, workspace);
    return gathered;
}


/***/ })

};
