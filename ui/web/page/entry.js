// The blocks with which something is entered.

import { element } from "./dom.js";
import { colours, piece, symbol, tapping } from "./pieces.js";

const MOST_KEYS = Math.max(screen.height, screen.width) < 700 ? 25 : 52;
const NUMBER_PAD = [..."789⌫456+123−0"];

/**
 * A big deck, a small phone or one with two seats asks for the colour first.
 * @param {Context} context
 * @param {Blocks["CardKeys"]} block
 */
export function cardKeys(context, { keypad, looks, values }) {
  const names = Object.keys(looks);
  /** @param {string} look */
  const keys = (look) =>
    element(
      "div.keys",
      { role: "group", "aria-label": looks[look] },
      values.map((value) => {
        const tap = look && `${keypad}:${look}:${value}`;
        const spoken = `${looks[look] ?? ""} ${value}`;
        return piece(context, { text: `${value}`, look, spoken, tap, style: look ? "" : "faded" });
      }),
    );
  if (names.length * values.length <= MOST_KEYS && context.shown.own.panels.length < 2) {
    return element("div.deck", {}, names.map(keys));
  }
  const chosen = context.draft(keypad);
  const picks = names.map((look) =>
    element(
      `button.piece.${look === chosen ? "chosen" : ""}`,
      {
        style: colours(context, look),
        "aria-label": looks[look],
        "aria-pressed": String(look === chosen),
        onclick: () => context.putDraft(keypad, look),
      },
      element("span.face", {}, symbol(context, look)),
    ),
  );
  const row = element("div.keys.looks", { role: "group", "aria-label": context.words.colour }, picks);
  return element("div.deck", {}, row, keys(chosen));
}

/**
 * @param {string} typed
 * @param {string} key
 * @param {boolean} sums
 */
function typing(typed, key, sums) {
  if (key === "⌫") return typed.slice(0, -1);
  if (key === "+" || key === "−") {
    const run = typed.replace(/[+−]$/, "");
    if (sums && run) return run + key;
    return key === "−" && !typed.startsWith("−") ? `−${run}` : run.replace(/^−/, "");
  }
  return /\d{6}$/.test(typed) ? typed : typed.replace(/(^|\D)0$/, "$1") + key;
}

/**
 * @param {Context} context
 * @param {Blocks["NumberEntry"]} block
 */
export function numberEntry(context, { keypad, label, submit, lowest, highest, about, sums = false }) {
  const draft = `${keypad} ${about}`;
  const typed = context.draft(draft);
  const terms = typed.replace(/−/g, "-").match(/-?\d+/g) ?? [];
  const sum = terms.reduce((total, term) => total + Number(term), 0);
  const allowed = terms.length > 0 && lowest <= sum && sum <= highest;
  const { erase, plus, minus } = context.words;
  /** @type {Record<string, string>} */
  const spoken = { "⌫": erase, "+": plus, "−": minus };
  const keys = NUMBER_PAD.map((key) =>
    (key === "+" && !sums) || (key === "−" && lowest >= 0)
      ? element("span", {})
      : element(
          "button",
          { "aria-label": spoken[key], onclick: () => context.putDraft(draft, typing(typed, key, sums)) },
          key === "⌫" ? "←" : key,
        ),
  );
  const send = { ...tapping(context, allowed ? `${keypad}:${sum}` : ""), "data-key": "submit" };
  const range = terms.length > 0 && !allowed && element("small", {}, `${lowest} … ${highest}`);
  return element(
    "div.number",
    { role: "group", "aria-label": label },
    element("output", {}, terms.length > 1 ? `${typed} = ${`${sum}`.replace("-", "−")}` : typed),
    keys,
    element("button.primary", send, submit, range),
  );
}

/**
 * Both options go at the tap itself, so that no focus ring or highlight stays on either.
 * @param {Context} context
 * @param {Blocks["SecretChoice"]} block
 */
export function secretChoice(context, { keypad, options, chosen }) {
  const { words } = context;
  const changing = context.draft(keypad);
  const sending = context.awaits(keypad);
  /** @param {MouseEvent} click The second of a double tap on an option would land here. */
  const change = (click) => click.detail < 2 && context.putDraft(keypad, "changing");
  if (sending || (chosen && !changing)) {
    return element(
      "div.secret",
      { "data-key": "made" },
      element("p", { role: "status" }, sending ? words.sending : words.chosen),
      !sending && element("button", { onclick: change }, words.change),
    );
  }
  const buttons = options.map((label, index) => {
    const control = `${keypad}:${index}`;
    const onclick = () => {
      context.tap(control);
      context.putDraft(keypad, "");
    };
    return element("button", { "data-tap": control, onclick }, label);
  });
  return element("div.secret.options", {}, buttons);
}
