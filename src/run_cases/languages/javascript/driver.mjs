// Calls a function in a JavaScript solution. Arguments: the copy, the class (or nothing),
// the function, then as any driver.

import { appendFileSync, readFileSync } from "node:fs";
import process from "node:process";
import { pathToFileURL } from "node:url";
import { inspect } from "node:util";

const [copy, owner, name, calls, returned] = process.argv.splice(2);
const wanted = owner || name;

// A line in the file itself can see what the file does not export. Added once, for all runs.
const hook = `\n;globalThis.submitted = typeof ${wanted} === "undefined" ? undefined : ${wanted};\n`;
if (!readFileSync(copy, "utf8").endsWith(hook)) appendFileSync(copy, hook);
const exported = (await import(pathToFileURL(copy))).default;
const found = globalThis.submitted ?? exported?.[wanted] ?? exported;
if (typeof found !== "function") throw new Error(`${wanted} is neither at the top level nor exported`);

function call(stones) {
  if (!owner) return found(stones);
  return name in found ? found[name](stones) : new found()[name](stones);
}

for (const line of readFileSync(calls, "utf8").split("\n").slice(0, -1)) {
  const value = call(line.split(" ").slice(1).map(Number));
  appendFileSync(returned, inspect(value) + "\n");
}
process.exit(0); // Even if the file is still waiting for input or a timer.
