// Calls a function in a JavaScript or TypeScript solution. Arguments: the copy, the callee,
// then as any driver.

import { appendFileSync, readFileSync, writeFileSync, writeSync } from "node:fs";
import process from "node:process";
import { pathToFileURL } from "node:url";
import { inspect } from "node:util";

const [copy, callee, callsPath, returnedPath] = process.argv.splice(2);
const name = callee.split(".").pop();
const owner = callee.split(".").slice(0, -1).join(".");
const wanted = owner || name;
const { exit } = process;
const EXITED = new Error(`the file exits before it defines ${wanted}`);

// Code in the file itself can see what the file does not export. It goes before the first
// statement, so that it has run even if a later one fails. It is added once, for all runs.
function addHook() {
  const preamble = /^(?:\s|#!.*|\/\/.*|\/\*[^]*?\*\/|(["'])use strict\1)*/;
  const hook = `;globalThis.inFile = { declared: () => ${wanted}, exported: () => module.exports };`;
  const source = readFileSync(copy, "utf8");
  if (!source.includes(hook)) writeFileSync(copy, source.replace(preamble, (text) => text + hook));
}

function attempt(lookup) {
  try {
    return lookup();
  } catch {
    return undefined; // It is not defined that way.
  }
}

// It may be static, or a field that only an instance has.
function hasMethod(value) {
  return name in value || name in value.prototype || name in new value();
}

// The one export of a file may be the function in a wrapper, but may as well be a main.
function isTheFunction(value) {
  if (value.name === name) return true;
  const result = value([2, 1]);
  return result === false || show(result) === "true";
}

function lookUp(namespace) {
  const declared = attempt(() => globalThis.inFile.declared());
  const exported = attempt(() => globalThis.inFile.exported()) ?? namespace?.default ?? namespace;
  if (owner) return [declared, exported?.[owner], exported].find((value) => attempt(() => hasMethod(value)));
  if (typeof declared === "function") return declared;
  if (typeof exported?.[name] === "function") return exported[name].bind(exported);
  return attempt(() => isTheFunction(exported)) && exported;
}

// Returns the function or its owner, and what the file threw after defining that.
async function load() {
  let namespace, failure;
  process.exit = () => {
    throw EXITED; // The file's own tests may end with an exit.
  };
  try {
    namespace = await import(pathToFileURL(copy));
  } catch (error) {
    failure = error;
  }
  const found = lookUp(namespace);
  process.exit = exit;
  if (!found) throw failure ?? `${callee} is neither at the top level nor exported`;
  return { found, failure: failure === EXITED ? undefined : failure };
}

function describe(failure) {
  const line = /submitted\.\w+:(\d+)/.exec(failure.stack)?.[1];
  return `${line ? `line ${line}: ` : ""}${failure}`;
}

function call(found, stones) {
  if (!owner) return found(stones);
  return name in found ? found[name](stones) : new found()[name](stones);
}

// Any function can be called with the list alone, and a second parameter is often optional.
function checkParameters(found) {
  const callable = owner ? (found[name] ?? found.prototype[name]) : found;
  if (callable?.length > 2) {
    writeSync(process.stderr.fd, `driver.call: error: ${name} has ${callable.length} parameters, but gets one list\n`);
  }
}

function show(value) {
  const isInteger = Number.isInteger(value) || typeof value === "bigint";
  return inspect(isInteger ? Boolean(value) : value);
}

try {
  addHook();
  const { found, failure } = await load();
  checkParameters(found);
  const calls = readFileSync(callsPath, "utf8").split("\n").slice(0, -1);
  if (calls.length === 0) writeFileSync(returnedPath, `${failure ? describe(failure) : ""}\n`);
  for (const line of calls) {
    const stones = line.split(" ").slice(1).map(Number);
    appendFileSync(returnedPath, show(call(found, stones)) + "\n");
  }
} catch (error) {
  // Node's own report would quote a line, perhaps with the hook in it.
  writeSync(process.stderr.fd, `${error?.stack ?? error}\n`);
  exit(1);
}
exit(0); // Even if the file is still waiting for input or a timer.
