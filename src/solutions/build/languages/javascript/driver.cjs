// Usage: driver.cjs ORIGINAL NUMBER PROBLEM OWNER NAME.
"use strict";

const fs = require("node:fs");
const Module = require("node:module");
const path = require("node:path");
const { Console } = require("node:console");
const { Writable } = require("node:stream");
const { fileURLToPath, pathToFileURL } = require("node:url");
const vm = require("node:vm");

/**
 * @typedef {object} Entry
 * @property {string} owner
 * @property {string} name
 * @property {Function} value
 * @property {(board: string) => unknown} call
 * @property {boolean} [isVariable] whether a variable holds it, and not a property or an export
 */

/**
 * Where the function that is to be called stands in the user's file.
 * @typedef {object} Place
 * @property {number[]} lines its first and its last
 * @property {number[][]} namesakes the same for each other function of its name
 * @property {boolean} isAlias whether its value may be written elsewhere, as in `f = cached(g)`
 * @property {boolean} isVariable
 */

const [ORIGINAL, NUMBER, PROBLEM, OWNER, NAME] = process.argv.slice(2);
/** @type {Place | undefined} */
const PLACE = JSON.parse(fs.readFileSync("places.json", "utf8"))[NUMBER];
const BOARDS = fs.openSync(String(process.env.FLIP_GAME_BOARDS), "r");
const ANSWERS = fs.openSync(String(process.env.FLIP_GAME_ANSWERS), "a");
const NO_ANSWER = "flip-game: wrong: ";
const IN_SCRATCH = "It runs in a scratch folder: find a file from the solution's own path.";
const SCRIPT = path.resolve("flip_game_solution.cjs");
const MODULE = path.resolve("flip_game_solution.mjs");
let source = fs.readFileSync(SCRIPT, "utf8");
let muted = true;
/** @type {any} With a parent, it knows that it is not the main program. */
const script = new Module("solution", module);

/** Sends all printing to standard error, synchronously, and makes it free while muted. */
function routePrinting() {
  const stream = new Writable({
    write(chunk, _encoding, done) {
      if (!muted) fs.writeFileSync(2, chunk);
      done();
    },
  });
  for (const name of ["stdout", "stderr"]) Object.defineProperty(process, name, { value: stream });
  for (const [name, print] of Object.entries(new Console(stream))) {
    Reflect.set(console, name, (/** @type {unknown[]} */ ...args) => muted || print(...args));
  }
}

/**
 * The URL that an import has in the user's folder, or else its name.
 * @param {string} name
 */
async function resolved(name) {
  const parent = pathToFileURL(ORIGINAL);
  if (name.startsWith(".")) return new URL(name, parent).href;
  const helper = "data:text/javascript,export default import.meta.resolve";
  const asImport = async () => fileURLToPath(await (await import(helper)).default(name, parent.href));
  // This also completes a path without its extension, which TypeScript allows.
  const asRequire = async () => Module.createRequire(ORIGINAL).resolve(name);
  for (const resolve of [asImport, asRequire]) {
    const file = await resolve().catch(() => "");
    if (path.isAbsolute(file) && fs.statSync(file, { throwIfNoEntry: false })?.isFile()) {
      return pathToFileURL(file).href;
    }
  }
  return name;
}

/** The source as a module in the scratch folder, which imports what it would in its own. */
async function relocated() {
  const imports = /\b(from\s*|import\s*\(?\s*)(["'])([^"'\n]+)\2/g;
  const urls = new Map();
  for (const [, , , name] of source.matchAll(imports)) urls.set(name, await resolved(name));
  return source
    .replace(imports, (whole, keyword, _quote, name) =>
      urls.get(name) === name ? whole : keyword + JSON.stringify(urls.get(name)),
    )
    .replaceAll("import.meta.url", () => JSON.stringify(pathToFileURL(ORIGINAL).href))
    .replaceAll("import.meta.filename", () => JSON.stringify(ORIGINAL))
    .replaceAll("import.meta.dirname", () => JSON.stringify(path.dirname(ORIGINAL)));
}

/** Whether the nearest package.json says that the files around it are modules. */
function isAmongModules() {
  for (let folder = path.dirname(ORIGINAL); ; folder = path.dirname(folder)) {
    const manifest = path.join(folder, "package.json");
    if (fs.existsSync(manifest)) return require(manifest)?.type === "module";
    if (folder === path.dirname(folder)) return false;
  }
}

/** As Node decides it, but code that is plainly CommonJS is run as that wherever it is saved. */
function isModule() {
  const isCommonJs = /\brequire\s*[(.]|\bexports\b|\b__dirname\b/.test(source);
  if (/\.m[jt]s$/i.test(ORIGINAL) || (/\.js$/i.test(ORIGINAL) && !isCommonJs && isAmongModules())) return true;
  try {
    vm.compileFunction(source, [], { filename: SCRIPT });
    return false;
  } catch (error) {
    if (!/(^|[;}])\s*(import|export)\b|\bimport\.meta\b|\bawait\b/m.test(source)) throw error;
    return true;
  }
}

/** @returns {Promise<unknown>} what the file exports */
async function load() {
  if (isModule()) {
    source = await relocated();
    if (!fs.existsSync(MODULE)) fs.writeFileSync(MODULE, source);
    // A bundle is a module, though its parts may have been written as CommonJS.
    if (source.includes("flipGameNames")) Reflect.set(globalThis, "require", Module.createRequire(ORIGINAL));
    return import(pathToFileURL(MODULE).href);
  }
  // Module's own compiler applies source maps, and resolves `require` from the user's folder.
  script.filename = ORIGINAL;
  script.paths = Module.createRequire(ORIGINAL).resolve.paths("package");
  source = source.replaceAll(/\b__dirname\b(?!\s*=[^=])/g, () => JSON.stringify(path.dirname(ORIGINAL)));
  script._compile(source, SCRIPT);
  return script.exports;
}

/**
 * @param {unknown} value
 * @returns {value is Function} whether it was written in the file
 */
function isOwn(value) {
  return typeof value === "function" && source.includes(Function.prototype.toString.call(value));
}

/**
 * The entry may be wrapped by a library, or come from another file.
 * @param {string} name
 * @param {unknown} value
 */
function isWanted(name, value) {
  return isOwn(value) || (typeof value === "function" && name === NAME);
}

/**
 * What an object gets from its prototypes, the nearest of which wins a name.
 * @param {object} object
 * @returns {PropertyDescriptorMap}
 */
function inherited(object) {
  const prototype = Object.getPrototypeOf(object);
  return prototype ? { ...inherited(prototype), ...Object.getOwnPropertyDescriptors(prototype) } : {};
}

/**
 * The methods of an object, or of the objects that `make` gives.
 * @param {string} owner
 * @param {() => any} make
 * @returns {Entry[]}
 */
function methods(owner, make) {
  const sample = make();
  return [Object.getOwnPropertyDescriptors(sample), inherited(sample)]
    .flatMap((properties) => Object.entries(properties))
    .filter(([name, { value }]) => name !== "constructor" && isWanted(name, value))
    .map(([name, { value }]) => ({ owner, name, value, call: (board) => make()[name](board) }));
}

/**
 * @param {string} name
 * @param {any} value
 * @returns {Entry[]}
 */
function entriesOf(name, value) {
  if (value?.constructor === Object) return [...methods(name, () => value), ...entriesOfClassesIn(name, value)];
  if (!isWanted(name, value)) return [];
  const isClass = /^class\b/.test(String(value)) || Object.keys(value.prototype ?? {}).length > 0;
  if (!isClass) return [{ owner: "", name, value, call: (board) => value(board) }];
  const statics = methods(name, () => value);
  try {
    return [...statics, ...methods(name, () => Reflect.construct(value, []))];
  } catch {
    // A helper class whose constructor needs arguments.
    return statics;
  }
}

/**
 * A namespace of TypeScript is such an object.
 * @param {string} owner
 * @param {object} object
 * @returns {Entry[]}
 */
function entriesOfClassesIn(owner, object) {
  return Object.entries(Object.getOwnPropertyDescriptors(object))
    .filter(([, { value }]) => isOwn(value) && /^class\b/.test(String(value)))
    .flatMap(([name, { value }]) => entriesOf(owner ? `${owner}.${name}` : name, value));
}

/**
 * The file's top-level variables. A bundle renames them, and so has a table of their own names.
 * @returns {[string, unknown][]}
 */
function variables() {
  const table = Reflect.get(globalThis, "flipGameNames");
  const lookUp = table ? (/** @type {string} */ name) => table[name]() : Reflect.get(globalThis, "flipGameLookUp");
  const words = table ? Object.keys(table) : source.match(/[\p{ID_Start}_$][\p{ID_Continue}$]*/gu);
  return [...new Set(words)].flatMap((name) => {
    try {
      return /^(flipGame(LookUp|Name)|this|globalThis|global|exports)$/.test(name) ? [] : [[name, lookUp(name)]];
    } catch {
      // A keyword, a local, or a word in a comment.
      return [];
    }
  });
}

/**
 * @param {any} exported
 * @returns {Entry[]}
 */
function entries(exported) {
  const { default: unnamed = exported, ...named } = Object(exported);
  return [
    ...variables()
      .flatMap(([name, value]) => entriesOf(name, value))
      .map((entry) => ({ ...entry, isVariable: true })),
    // These come before the plain functions, since a method needs its `this`.
    ...(typeof unnamed === "object" ? entriesOf("", unnamed) : []),
    ...Object.entries(named).flatMap(([name, value]) => entriesOf(name, value)),
    ...(typeof unnamed === "function" ? [unnamed.name, "default", "exports"] : []).flatMap((name) =>
      entriesOf(name, unnamed),
    ),
  ];
}

/**
 * The lines of the user's file on which this function's text starts.
 * @param {Function} value
 */
function linesOf(value) {
  const [, inBase64] = source.match(/^\/\/# sourceMappingURL=.*base64,(.*)$/m) ?? [];
  const payload = Buffer.from(inBase64 ?? "", "base64").toString();
  const map = payload.includes("flip_game_solution.ts") ? new Module.SourceMap(JSON.parse(payload)) : null;
  const text = Function.prototype.toString.call(value);
  const found = [];
  for (let at = source.indexOf(text); at >= 0; at = source.indexOf(text, at + 1)) {
    const before = source.slice(0, at).split("\n");
    const mapped = Object(map?.findEntry(before.length - 1, before[before.length - 1].length));
    if (!map) found.push(before.length);
    else if (mapped.originalSource?.endsWith("flip_game_solution.ts")) found.push(mapped.originalLine + 1);
  }
  return found;
}

/**
 * The function that is written at `place`, or else the wrapper that has taken its name.
 * @param {Entry[]} all
 * @param {Place} place
 */
function choose(all, place) {
  /** @type {(entry: Entry, lines: number[]) => boolean} */
  const isWrittenOn = (entry, [first, last]) => linesOf(entry.value).some((line) => first <= line && line <= last);
  /** @type {(entry: Entry) => boolean} */
  const isNamesake = (entry) =>
    place.namesakes.some((lines) => isWrittenOn(entry, lines)) ||
    (entry.value.name === NAME && linesOf(entry.value).length === 0);
  const named = all.filter((entry) => entry.name === NAME);
  const written = named.filter((entry) => isWrittenOn(entry, place.lines));
  const wrappers = named.filter((entry) => place.isAlias || (entry.owner === OWNER && !isNamesake(entry)));
  const fitting = written.length > 0 ? written : wrappers;
  // The gate reads the owner from the text, where an object may go by another name or by none.
  const owned = fitting.filter((entry) => entry.owner === OWNER);
  return owned.find((entry) => Boolean(entry.isVariable) === place.isVariable) ?? owned[0] ?? fitting[0];
}

/** The kinds of answer that were judged by their truthiness. */
const warned = new Set();

/**
 * The line of the protocol for an answer.
 * @param {any} answer
 * @param {string} board
 */
function encoded(answer, board) {
  if (typeof answer === "boolean") return String(answer);
  if (typeof answer?.then === "function") return `${NO_ANSWER}it returns a Promise, not the answer: write it without async`;
  if (PROBLEM !== "can-win") {
    const isList = typeof answer === "object" && answer?.[Symbol.iterator];
    return JSON.stringify(isList ? Array.from(answer) : answer) ?? "null";
  }
  const isNothing = answer === undefined || answer === null;
  // That may stand for false, but a lone pair is a win by any search.
  if (isNothing && board.split("++").length === 2) return `${NO_ANSWER}it returns ${answer}, not true: is a return missing?`;
  const warning = `the answer is ${isNothing ? answer : "not a boolean"}, so it is judged by its truthiness`;
  if (!warned.has(warning)) fs.writeFileSync(2, `flip-game: warning: ${warning}\n`);
  warned.add(warning);
  return String(Boolean(answer));
}

/** @param {Entry} entry */
function serve(entry) {
  const lines = fs.readFileSync(BOARDS, "utf8").split("\n").slice(0, -1);
  for (const [index, line] of lines.entries()) {
    muted = index + 1 < lines.length;
    const board = line.slice(1, -1);
    fs.writeFileSync(ANSWERS, `${encoded(entry.call(board), board)}\n`);
  }
}

/**
 * Prints the stack without the driver's frames or Node's.
 * @param {any} error
 */
function report(error) {
  // The gate has put a statement of its own before the file's first.
  const [added = ""] = source.match(/;globalThis\.flipGameLookUp .*?;/) ?? [];
  const line = source.slice(0, source.indexOf(added)).split("\n").length;
  const place = new RegExp(`(flip_game_solution\\.[cm]js:${line}:)(\\d+)`, "g");
  const moved = (/** @type {string[]} */ ...[, start, column]) => start + Math.max(1, +column - added.length);
  const lines = String(error?.stack ?? error).replace(place, moved).split("\n");
  const shown = lines.filter((line) => !/^\s+at .*(driver\.cjs|node:)/.test(line));
  fs.writeFileSync(2, `${shown.join("\n")}\n`);
}

/**
 * Code that throws below all the entries does not stop them from being checked.
 * @param {any} error
 * @returns {Entry[]}
 */
function afterFailure(error) {
  const all = Reflect.has(globalThis, "flipGameLookUp") ? entries(script.exports) : [];
  const places = [...String(error?.stack).matchAll(/flip_game_solution\.\w+:(\d+)/g)];
  const line = Number(places.at(-1)?.[1] ?? 0);
  const below = source.split("\n").slice(Math.max(line - 1, 0)).join("\n");
  const definesAnEntry = /(function\s+(can_?win|generate_?possible)|(can_?win|generate_?possible)\w*\s*=[^=])/i;
  if (all.length === 0 || line === 0 || definesAnEntry.test(below)) throw error;
  const cause = String(error).split("\n")[0];
  const what = `the top level from line ${line} on was left out, since that line fails with ${cause}`;
  fs.writeFileSync(2, `flip-game: left out: the file does not load whole: ${what}\n`);
  return all;
}

async function main() {
  routePrinting();
  const all = await load().then(entries, afterFailure);
  const entry = PLACE && choose(all, PLACE);
  fs.writeFileSync(ANSWERS, entry ? "\n" : "no function\n");
  try {
    if (entry) serve(entry);
  } catch (error) {
    report(error);
    if (Object(error).code === "ENOENT") fs.writeFileSync(2, `flip-game: error: ${error}. ${IN_SCRATCH}\n`);
    fs.writeFileSync(2, `flip-game: crash: ${error}\n`);
    process.exit(1);
  }
  // Timers that the solution left behind must not keep the process alive.
  process.exit(0);
}

main().catch((error) => {
  // Node keeps the place of a module's syntax error to itself, and prints it only if uncaught.
  if (error instanceof SyntaxError && !String(error.stack).includes("flip_game_solution")) {
    throw Object.assign(error, { stack: String(error) });
  }
  report(error);
  process.exit(1);
});
