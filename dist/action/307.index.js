export const id = 307;
export const ids = [307];
export const modules = {

/***/ 4307:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   selectFromFile: () => (/* binding */ selectFromFile)
/* harmony export */ });
/* harmony import */ var node_buffer__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(4573);
/* harmony import */ var node_buffer__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_buffer__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(7598);
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_crypto__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(3024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_2___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_2__);
/* harmony import */ var node_fs_promises__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(1455);
/* harmony import */ var node_fs_promises__WEBPACK_IMPORTED_MODULE_3___default = /*#__PURE__*/__webpack_require__.n(node_fs_promises__WEBPACK_IMPORTED_MODULE_3__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(6760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_4___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_4__);
/* harmony import */ var _text_outcome_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(1903);
/* harmony import */ var _consent_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(6418);
/* harmony import */ var _evaluation_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(6896);








const LF = 10;
/**
 * Selects lines of one file under `root`, and hashes the whole file.
 * A selection past `maxBytes` comes back with its true size and without its text.
 */
async function selectFromFile(root, { path: given, startLine = 1, endLine = Infinity }, { maxBytes, signal }) {
    const path = given.replace(/^\.\//, '');
    const deny = (why) => (0,_text_outcome_js__WEBPACK_IMPORTED_MODULE_6__/* .refused */ .J)((0,_evaluation_js__WEBPACK_IMPORTED_MODULE_7__/* .unavailable */ .h)('source_denied', `${given} ${why}.`));
    if (!(0,_consent_js__WEBPACK_IMPORTED_MODULE_5__/* .isPlainPath */ .qW)(path))
        return deny('is not one file inside the repository');
    if ((0,_consent_js__WEBPACK_IMPORTED_MODULE_5__/* .isForbidden */ .US)(path))
        return deny('is a git, key, credential or environment file');
    const hash = (0,node_crypto__WEBPACK_IMPORTED_MODULE_1__.createHash)('sha256');
    const selected = [];
    let bytes = 0;
    let line = 1;
    let lastByte = LF;
    try {
        if (!(await isRegularFile(root, path)))
            return deny('is not a regular file, or is behind a symbolic link');
        for await (const chunk of (0,node_fs__WEBPACK_IMPORTED_MODULE_2__.createReadStream)((0,node_path__WEBPACK_IMPORTED_MODULE_4__.join)(root, path), { signal })) {
            if (chunk.includes(0))
                return deny('is binary');
            hash.update(chunk);
            for (let start = 0; start < chunk.length;) {
                const end = chunk.indexOf(LF, start) + 1 || chunk.length;
                if (line >= startLine && line <= endLine) {
                    bytes += end - start;
                    if (bytes <= maxBytes)
                        selected.push(chunk.subarray(start, end));
                }
                lastByte = chunk[end - 1] ?? LF;
                if (lastByte === LF)
                    line++;
                start = end;
            }
        }
    }
    catch {
        if (signal.aborted)
            return (0,_text_outcome_js__WEBPACK_IMPORTED_MODULE_6__/* .refused */ .J)((0,_evaluation_js__WEBPACK_IMPORTED_MODULE_7__/* .unavailable */ .h)('evidence_unavailable', 'Reading the files took longer than collectionMs.'));
        return (0,_text_outcome_js__WEBPACK_IMPORTED_MODULE_6__/* .refused */ .J)((0,_evaluation_js__WEBPACK_IMPORTED_MODULE_7__/* .unavailable */ .h)('evidence_unavailable', `${given} does not exist or cannot be read.`));
    }
    const totalLines = lastByte === LF ? line - 1 : line;
    if (startLine > Math.max(totalLines, 1))
        return (0,_text_outcome_js__WEBPACK_IMPORTED_MODULE_6__/* .refused */ .J)((0,_evaluation_js__WEBPACK_IMPORTED_MODULE_7__/* .unavailable */ .h)('invalid_input', `${given} ends at line ${totalLines}.`));
    const content = Buffer.concat(bytes <= maxBytes ? selected : []);
    if (!(0,node_buffer__WEBPACK_IMPORTED_MODULE_0__.isUtf8)(content))
        return deny('is not UTF-8');
    return (0,_text_outcome_js__WEBPACK_IMPORTED_MODULE_6__.ok)({
        ref: path,
        type: 'file',
        name: path,
        text: content.toString(),
        sha256: hash.digest('hex'),
        bytes,
        ranges: [[startLine, Math.min(endLine, totalLines)]],
        totalLines,
        exitCode: null,
        complete: true,
    });
}
async function isRegularFile(root, path) {
    let current = root;
    for (const part of path.split('/')) {
        current = (0,node_path__WEBPACK_IMPORTED_MODULE_4__.join)(current, part);
        if ((await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_3__.lstat)(current)).isSymbolicLink())
            return false;
    }
    return (await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_3__.lstat)(current)).isFile();
}


/***/ })

};
