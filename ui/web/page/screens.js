// The page's two screens: the table, and the form that asks for the code.

import { drawBlocks } from "./blocks.js";
import { element } from "./dom.js";
import { piece } from "./pieces.js";
import settings from "./settings.js";

/**
 * @param {Context} context
 * @param {PlayerTile} player
 * @param {string | undefined} piecesLabel
 */
function tile(context, { name, total, status, active, played, pieces = [], rank }, piecesLabel) {
  return element(
    `li.${active ? "active" : ""}.${rank === 1 ? "winner" : ""}`,
    { "aria-current": !!active },
    !!rank && element("span.rank", {}, `${rank}`),
    element("bdi.name", {}, name),
    element("b.total", { style: `--digits:${`${total}`.length}` }, `${total}`.replace("-", "−")),
    piecesLabel && element("div.played", {}, played && piece(context, played)),
    element("span.status", {}, status),
    piecesLabel &&
      element(
        "div.pieces",
        { role: "group", "aria-label": piecesLabel },
        pieces.map((one) => piece(context, one)),
      ),
  );
}

/**
 * @param {Context} context
 * @param {boolean} online
 */
export function tableScreen(context, online) {
  const { shared, own } = context.shown;
  const { title, hint, players = [], pieces_label, blocks } = shared.overview;
  const columns = players.length > 5 ? Math.ceil(players.length / 2) : players.length;
  const seated = own.panels.length > 0;
  const panels = own.panels.map(({ title, blocks, due }) =>
    element(
      `section.panel.${due ? "due" : ""}`,
      {},
      element("h2", { tabindex: -1, "aria-live": "polite" }, title),
      drawBlocks(context, blocks),
    ),
  );
  /** @type {Block[]} */
  const rows = players.map(({ name, pieces = [] }) => ({ type: "PieceRow", label: name, pieces }));
  // While a seat is asked the same thing, another's entry must not pull the keys from under its finger.
  const asks = own.panels.map((panel) => panel.title).join();
  const before = /** @type {HTMLElement | null} */ (document.querySelector(".overview"));
  const seats = element("div.seats", {}, drawBlocks(context, own.seats));
  return element(
    `fieldset.table.${seated ? "seated" : "watching"}`,
    { disabled: !online, role: "none" },
    element(
      "div.overview",
      {
        "data-asks": asks,
        style:
          seated && before?.dataset.asks === asks && `min-height:${before.getBoundingClientRect().height}px`,
      },
      element("header", { "aria-live": "polite" }, element("h1", {}, title), element("p", {}, hint)),
      players.length > 0 &&
        element(
          `ul.players.${players.some((one) => one.rank) ? "ranked" : ""}`,
          { "aria-label": context.words.players, style: `--count:${players.length};--columns:${columns}` },
          players.map((player) => tile(context, player, pieces_label)),
        ),
      element("div.middle", {}, drawBlocks(context, blocks)),
    ),
    seated ? panels : seats,
    players.some((one) => one.pieces) &&
      element("section.owned", {}, element("h2", {}, pieces_label), drawBlocks(context, rows)),
    element("div.more", {}, drawBlocks(context, shared.more), seated && seats),
  );
}

/**
 * @param {Record<string, string>} words
 * @param {(code: string) => void} join
 */
export function joinScreen(words, join) {
  /** @param {SubmitEvent} event */
  const onsubmit = (event) => {
    event.preventDefault();
    join(document.querySelector("input")?.value ?? "");
  };
  const input = { id: "code", inputmode: "numeric", autocomplete: "off", maxlength: 2 * settings.digits };
  return element(
    "form",
    { onsubmit },
    element("h1", {}, words.joinTitle),
    element("label", { for: "code" }, words.code),
    element("input", { ...input, required: true }),
    element("button.primary", {}, words.join),
  );
}
