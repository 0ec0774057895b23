// Asks for the code, on keys that a TV's remote can point at, step through or type.

import { element } from "./dom.js";
import settings from "./settings.js";

const KEYS = [..."1234567890⌫"];
/** @type {Record<string, number>} */
const STEPS = { ArrowLeft: -1, ArrowRight: 1, ArrowUp: -3, ArrowDown: 3 };
let typed = "";

/**
 * @param {Record<string, string>} words
 * @param {(code: string) => void} join
 * @param {() => void} draw
 */
export function joinScreen(words, join, draw) {
  /** @param {string} key */
  const press = (key) => {
    const code = key === "⌫" ? typed.slice(0, -1) : typed + key;
    typed = code.length < settings.digits ? code : "";
    if (typed === code) draw();
    else join(code);
  };
  const keys = KEYS.map((key) =>
    element(
      "button",
      { "data-key": key, "aria-label": key === "⌫" && words.erase, onclick: () => press(key) },
      key === "⌫" ? "←" : key,
    ),
  );
  const code = typed.padEnd(settings.digits, "·").replace(/.{4}/, "$& ");
  return element(
    "div.join",
    {},
    element("h1", {}, words.joinTitle),
    element("p", {}, words.code),
    element("output", {}, code),
    element("div.keys", {}, keys),
  );
}

addEventListener("keydown", (event) => {
  const keys = [...document.querySelectorAll(".join button")].map((one) => /** @type {HTMLElement} */ (one));
  const pressed = keys[KEYS.indexOf(event.key === "Backspace" ? "⌫" : event.key)];
  const at = keys.indexOf(/** @type {HTMLElement} */ (document.activeElement));
  const next = event.key in STEPS && keys[at < 0 ? 0 : at + STEPS[event.key]];
  if (event.ctrlKey || event.altKey || event.metaKey) return;
  if (pressed) pressed.click();
  if (next) next.focus();
  if (pressed || next) event.preventDefault();
});
