// Usage: driver.cjs ORIGINAL NUMBER PROBLEM OWNER NAME.
"use strict";

const fs = require("node:fs");
const Module = require("node:module");
const path = require("node:path");
const { Console } = require("node:console");
const { Writable } = require("node:stream");
const { pathToFileURL } = require("node:url");
const vm = require("node:vm");

/** @typedef {{ owner: string, name: string, value: Function, call: (board: string) => unknown }} Entry */

const BOARDS = fs.openSync(String(process.env.FLIP_GAME_BOARDS), "r");
const ANSWERS = fs.openSync(String(process.env.FLIP_GAME_ANSWERS), "a");
const SCRIPT = path.resolve("flip_game_solution.cjs");
const MODULE = path.resolve("flip_game_solution.mjs");
let source = fs.readFileSync(SCRIPT, "utf8");
let muted = true;
/** @type {any} */
const script = new Module("solution");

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
 * The source as a module in the scratch folder, which imports what it would in its own.
 * @param {string} original
 */
function relocated(original) {
  const url = pathToFileURL(original);
  const resolve = (/** @type {string} */ name) => {
    if (name.startsWith(".")) return new URL(name, url).href;
    try {
      const found = Module.createRequire(original).resolve(name);
      return path.isAbsolute(found) ? pathToFileURL(found).href : name;
    } catch {
      return name;
    }
  };
  const imports = /\b(from\s*|import\s*\(?\s*)(["'])([^"'\n]+)\2/g;
  return source
    .replace(imports, (whole, keyword, _quote, name) =>
      resolve(name) === name ? whole : keyword + JSON.stringify(resolve(name)),
    )
    .replaceAll("import.meta.url", () => JSON.stringify(url.href))
    .replaceAll("import.meta.filename", () => JSON.stringify(original))
    .replaceAll("import.meta.dirname", () => JSON.stringify(path.dirname(original)));
}

/**
 * Where the extension does not say, only compiling the file tells.
 * @param {string} original
 */
function isModule(original) {
  if (/\.m[jt]s$/i.test(original)) return true;
  try {
    vm.compileFunction(source, [], { filename: SCRIPT });
    return false;
  } catch (error) {
    if (!/(^|;)\s*(import|export)\b|\bimport\.meta\b|\bawait\b/m.test(source)) throw error;
    return true;
  }
}

/**
 * @param {string} original
 * @returns {Promise<unknown>} what the file exports
 */
async function load(original) {
  if (isModule(original)) {
    source = relocated(original);
    if (!fs.existsSync(MODULE)) fs.writeFileSync(MODULE, source);
    return import(pathToFileURL(MODULE).href);
  }
  // Module's own compiler applies source maps, and resolves `require` from the user's folder.
  script.filename = original;
  script.paths = Module.createRequire(original).resolve.paths("package");
  source = source.replaceAll(/\b__dirname\b(?!\s*=[^=])/g, () => JSON.stringify(path.dirname(original)));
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
 * The methods of an object, or of the objects that `make` gives.
 * @param {string} owner
 * @param {() => any} make
 * @returns {Entry[]}
 */
function methods(owner, make) {
  const sample = make();
  const holders = [sample, Object.getPrototypeOf(sample) ?? {}];
  return holders
    .flatMap((holder) => Object.entries(Object.getOwnPropertyDescriptors(holder)))
    .filter(([name, { value }]) => name !== "constructor" && isOwn(value))
    .map(([name, { value }]) => ({ owner, name, value, call: (board) => make()[name](board) }));
}

/**
 * @param {string} name
 * @param {any} value
 * @returns {Entry[]}
 */
function entriesOf(name, value) {
  if (value?.constructor === Object) return methods(name, () => value);
  // The entry may be wrapped by a library, or come from another file.
  if (typeof value !== "function" || (!isOwn(value) && name !== process.argv.at(-1))) return [];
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
 * @param {any} exported
 * @returns {Entry[]}
 */
function entries(exported) {
  const lookUp = Reflect.get(globalThis, "flipGameLookUp");
  /** @type {[string, unknown][]} */
  const bindings = [];
  for (const name of new Set(source.match(/[\p{ID_Start}_$][\p{ID_Continue}$]*/gu))) {
    try {
      if (!/^(flipGame(LookUp|Name)|this|globalThis|global|exports)$/.test(name)) bindings.push([name, lookUp(name)]);
    } catch {
      // A keyword, a local, or a word in a comment.
    }
  }
  for (const [name, value] of [...Object.entries(Object(exported)), ["default", exported], ["exports", exported]]) {
    if (name === "exports" && typeof value !== "function") continue;
    if (name !== "default") bindings.push([name, value]);
    else if (isOwn(value)) bindings.push([value.name || name, value]);
  }
  return bindings.flatMap(([name, value]) => entriesOf(name, value));
}

/**
 * @param {Entry} entry
 * @param {string} problem
 */
function serve(entry, problem) {
  const lines = fs.readFileSync(BOARDS, "utf8").split("\n").slice(0, -1);
  let warned = false;
  for (const [index, line] of lines.entries()) {
    muted = index + 1 < lines.length;
    let answer = entry.call(line.slice(1, -1));
    if (problem === "can-win" && typeof answer !== "boolean") {
      const warning = "the answer is not a boolean, so it is judged by its truthiness";
      if (!warned) fs.writeFileSync(2, `flip-game: warning: ${warning}\n`);
      warned = true;
      answer = Boolean(answer);
    } else if (typeof answer === "object" && answer !== null && Symbol.iterator in answer) {
      answer = Array.from(/** @type {Iterable<unknown>} */ (answer));
    }
    fs.writeFileSync(ANSWERS, `${JSON.stringify(answer) ?? "null"}\n`);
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
  const own = lines.filter((line) => !/^\s+at .*(driver\.cjs|node:)/.test(line));
  fs.writeFileSync(2, `${own.join("\n")}\n`);
}

/**
 * Code that throws below all the functions is a demo, and does not stop them from being checked.
 * @param {any} error
 * @returns {Entry[]}
 */
function afterDemo(error) {
  const all = Reflect.has(globalThis, "flipGameLookUp") ? entries(script.exports) : [];
  const places = [...String(error?.stack).matchAll(/flip_game_solution\.\w+:(\d+)/g)];
  const line = Number(places.at(-1)?.[1] ?? 0);
  const below = source.split("\n").slice(Math.max(line - 1, 0)).join("\n");
  const definesAnEntry = /(function\s+(can_?win|generate_?possible)|(can_?win|generate_?possible)\w*\s*=[^=])/i;
  if (all.length === 0 || line === 0 || definesAnEntry.test(below)) throw error;
  const cause = String(error).split("\n")[0];
  fs.writeFileSync(2, `flip-game: warning: only the demo on line ${line} fails: ${cause}\n`);
  return all;
}

/** @param {string[]} args */
async function main([original, , problem, owner, name]) {
  routePrinting();
  const all = await load(original).then(entries, afterDemo);
  // The gate reads the owner from the text, where an object may go by another name or by none.
  const namesakes = all.filter((entry) => entry.name === name);
  const entry = namesakes.find((entry) => entry.owner === owner) ?? namesakes[0];
  fs.writeFileSync(ANSWERS, entry ? "\n" : "no function\n");
  try {
    if (entry) serve(entry, problem);
  } catch (error) {
    report(error);
    fs.writeFileSync(2, `flip-game: crash: ${error}\n`);
    process.exit(1);
  }
  // Timers that the solution left behind must not keep the process alive.
  process.exit(0);
}

main(process.argv.slice(2)).catch((error) => {
  // Node keeps the place of a module's syntax error to itself, and prints it only if uncaught.
  if (error instanceof SyntaxError && !String(error.stack).includes("flip_game_solution")) throw error;
  report(error);
  process.exit(1);
});
