// Fails if the phones' page has syntax or CSS that a browser of 2021 lacks. tsconfig.json holds its built-ins.

import { readdirSync, readFileSync } from "node:fs";
import { parse } from "acorn";
import doiuse from "doiuse";
import postcss from "postcss";

const PAGE = "ui/web/page";
// Samsung's TVs of that year have Chromium 76.
const browsers = ["chrome 76", "firefox 85", "ios_saf 14"];
// These count as partly supported for values that the page does not use.
const ignore = ["css-overflow"];

function fail(fault) {
  console.error(fault);
  process.exitCode = 1;
}

for (const name of readdirSync(PAGE)) {
  const from = `${PAGE}/${name}`;
  const text = readFileSync(from, "utf8");
  if (name.endsWith(".css")) {
    const sheet = postcss.parse(text, { from });
    sheet.walkAtRules("supports", (rule) => rule.remove()); // An old browser skips these.
    const check = doiuse({ browsers, ignore, onFeatureUsage: ({ message }) => fail(message) });
    await postcss(check).process(sheet, { from });
  } else if (name.endsWith(".js")) {
    try {
      parse(text, { ecmaVersion: 2019, sourceType: "module" });
    } catch (error) {
      fail(`${from}: newer than ES2019: ${error.message}`);
    }
  }
}
