// Usage: strip.cjs FILE. Prints TypeScript without its types, or nothing if this Node cannot.
"use strict";

const fs = require("node:fs");

const file = process.argv[2];
const strip = Reflect.get(require("node:module"), "stripTypeScriptTypes");
try {
  if (strip) process.stdout.write(`${strip(fs.readFileSync(file, "utf8"))}\n`);
} catch (error) {
  // The stack starts with the line number, after a file name that is blank.
  const [place] = String(Reflect.get(Object(error), "stack")).split("\n    at ");
  console.error(place.replace(/^(?=:\d)/, file));
  process.exitCode = 1;
}
