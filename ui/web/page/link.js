// The connection to the Pi. It comes back by itself, and sends a tap until it has been dealt with.

import settings from "./settings.js";

const SILENCE_MS = 1300;
const OPENING_MS = 3000;
const PROBE_MS = 400;
// By then the player has given up on it, and may have used the table's screen.
const TAP_LIFE_MS = 10000;
const OLD_PAGE = 4004;
/** @type {Record<number, LinkState>} */
const FAREWELLS = { 4001: "wrongCode", 4002: "tooManyGuesses", 4003: "full" };

export function newSecret() {
  const bytes = crypto.getRandomValues(new Uint8Array(16));
  return Array.from(bytes, (byte) => byte.toString(16).padStart(2, "0")).join("");
}

export class Link {
  /**
   * @param {string} phone
   * @param {(message?: Shown | Download) => void} onChange
   */
  constructor(phone, onChange) {
    this.onChange = onChange;
    this.hello = { type: "Hello", phone, tab: newSecret(), page: settings.version, code: "", language: "" };
    /** @type {LinkState} */
    this.state = "connecting";
    /** @type {WebSocket | undefined} */
    this.socket = undefined;
    /** @type {{number: number, control: string, revision: number, at: number}[]} */
    this.unanswered = [];
    this.taps = 0;
    this.deadline = 0;
    const check = () => this.check();
    setInterval(check, PROBE_MS);
    for (const event of ["visibilitychange", "pageshow", "online"]) addEventListener(event, check, true);
  }

  /** @param {{code?: string, language?: string}} changes */
  join(changes) {
    Object.assign(this.hello, changes);
    this.close("connecting");
    if (this.hello.code) this.open();
  }

  /**
   * @param {string} control
   * @param {number} revision
   */
  tap(control, revision) {
    const tap = { number: ++this.taps, control, revision, at: Date.now() };
    this.unanswered.push(tap);
    this.send({ type: "PhoneTap", ...tap });
  }

  /** @param {object} message */
  send(message) {
    if (this.socket?.readyState === WebSocket.OPEN) this.socket.send(JSON.stringify(message));
  }

  check() {
    if (this.socket && Date.now() > this.deadline) this.close("offline");
    if (this.socket || !this.hello.code || Date.now() < this.deadline) return;
    // Browsers hold back a WebSocket for seconds after a few have failed, but not a fetch.
    const probe = new AbortController();
    setTimeout(() => probe.abort(), 4 * PROBE_MS);
    fetch("up", { cache: "no-store", signal: probe.signal }).then(
      () => this.socket || !this.hello.code || this.open(),
      () => {},
    );
  }

  open() {
    const socket = new WebSocket(`ws://${location.host}/live`);
    this.socket = socket;
    this.deadline = Date.now() + OPENING_MS;
    socket.onopen = () => {
      this.send(this.hello);
      this.unanswered = this.unanswered.filter((tap) => Date.now() - tap.at < TAP_LIFE_MS);
      for (const tap of this.unanswered) this.send({ type: "PhoneTap", ...tap });
    };
    socket.onmessage = (event) => {
      const message = JSON.parse(event.data);
      this.deadline = Date.now() + SILENCE_MS;
      if (message.type === "Shown") {
        this.state = "online";
        this.unanswered = this.unanswered.filter((tap) => tap.number > message.done);
      }
      if (message.type) this.onChange(message);
    };
    socket.onclose = ({ code }) => {
      if (code === OLD_PAGE) return location.reload();
      const state = FAREWELLS[code] ?? "offline";
      if (state === "wrongCode" || state === "tooManyGuesses") this.hello.code = "";
      this.close(state);
      if (code > 4000) this.deadline = Date.now() + OPENING_MS;
    };
  }

  /** @param {LinkState} state */
  close(state) {
    if (this.socket) Object.assign(this.socket, { onopen: null, onmessage: null, onclose: null }).close();
    this.socket = undefined;
    this.deadline = 0;
    this.state = state;
    this.onChange();
  }
}
