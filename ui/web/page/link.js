// The connection to the Pi, as plain requests. It comes back by itself, and sends a tap until it is dealt with.

import settings from "./settings.js";

// The server answers a poll within 0.7 s, news or none.
const SILENCE_MS = 1600;
const TAP_MS = 3000;
const PROBE_MS = 400;
const TURNED_AWAY_MS = 3000;
// The browser keeps spare sockets, which may be dead too. Each probe uses one up.
const FIRST_PROBES = 3;
// By then the player has given up on it, and may have used the table's screen.
const TAP_LIFE_MS = 10000;

export function newSecret() {
  const bytes = crypto.getRandomValues(new Uint8Array(16));
  return Array.from(bytes, (byte) => byte.toString(16).padStart(2, "0")).join("");
}

export class Link {
  /**
   * @param {string} phone
   * @param {(shown?: Shown, givenUp?: SentTap[]) => void} onChange
   */
  constructor(phone, onChange) {
    this.onChange = onChange;
    this.hello = { phone, tab: newSecret(), page: settings.version, code: "", language: "" };
    /** @type {LinkState} */
    this.state = "connecting";
    /** @type {Session | undefined} */
    this.session = undefined;
    /** @type {SentTap[]} */
    this.unanswered = [];
    this.taps = 0;
    this.retryAt = 0;
    const check = () => this.check();
    setInterval(check, PROBE_MS);
    for (const event of ["visibilitychange", "pageshow", "online"]) addEventListener(event, check, true);
  }

  /** @param {{code?: string, language?: string}} changes */
  join(changes) {
    Object.assign(this.hello, changes);
    this.close("connecting");
    this.open();
  }

  /**
   * @param {string} control
   * @param {number} revision
   */
  tap(control, revision) {
    this.unanswered.push({ number: ++this.taps, control, revision, at: Date.now() });
    this.sendTaps();
  }

  /**
   * @param {object} request
   * @param {number} patience
   */
  request(request, patience) {
    return (
      this.session && this.post(this.session, "request", { session: this.session.key, request }, patience)
    );
  }

  async open() {
    if (this.session || !this.hello.code) return;
    /** @type {Session} */
    const session = {
      key: "",
      seen: 0,
      sent: 0,
      sending: false,
      waits: new Set(),
      ending: new AbortController(),
    };
    this.session = session;
    const welcome = await this.post(session, "join", this.hello, SILENCE_MS);
    if (welcome) session.key = welcome.session;
    while (this.session === session) {
      const news = await this.post(session, "poll", { session: session.key, seen: session.seen }, SILENCE_MS);
      if (!news || !news.shown) continue;
      const open = this.unanswered.filter((tap) => tap.number > news.shown.done);
      // The later taps go with an old one, or the rest of a number would count without its first digit.
      const givenUp = !session.seen && open.some((tap) => Date.now() - tap.at > TAP_LIFE_MS) ? open : [];
      this.unanswered = givenUp.length ? [] : open;
      this.state = "online";
      session.seen = news.number;
      this.sendTaps();
      this.onChange(news.shown, givenUp);
    }
  }

  /** One at a time, to keep their order; and only once a first screen has said which are still to do. */
  async sendTaps() {
    const { session } = this;
    const tap = session && this.unanswered.find(({ number }) => number > session.sent);
    if (!tap || !session.seen || session.sending) return;
    Object.assign(session, { sent: tap.number, sending: true });
    await this.request({ type: "PhoneTap", ...tap }, TAP_MS);
    session.sending = false;
    this.sendTaps();
  }

  /**
   * The answer, or nothing if the session has ended.
   * @param {Session} session
   * @param {string} path
   * @param {object} message
   * @param {number} patience
   */
  async post(session, path, message, patience) {
    const wait = { until: Date.now() + patience };
    session.waits.add(wait);
    const answer = await fetch(path, {
      method: "POST",
      body: JSON.stringify(message),
      signal: session.ending.signal,
    })
      .then((response) => response.json())
      .catch(() => ({ farewell: "lost" }));
    session.waits.delete(wait);
    if (this.session !== session) return;
    if (!answer.farewell) return answer;
    this.leave(answer.farewell, session.seen > 0);
  }

  /**
   * @param {string} farewell
   * @param {boolean} wasOnline
   */
  leave(farewell, wasOnline) {
    if (farewell === "lost") return wasOnline ? this.reconnect(this.state) : this.close("offline");
    if (farewell === "oldPage") location.reload();
    if (farewell === "wrongCode" || farewell === "tooManyGuesses") this.hello.code = "";
    this.close(!this.hello.code || farewell === "full" ? /** @type {LinkState} */ (farewell) : "offline");
    this.retryAt = Date.now() + TURNED_AWAY_MS;
  }

  check() {
    const now = Date.now();
    if (this.session) {
      if ([...this.session.waits].some(({ until }) => now > until)) this.reconnect("offline");
    } else if (this.hello.code && now >= this.retryAt) this.probe();
  }

  /** @param {LinkState} state */
  reconnect(state) {
    this.close(state);
    for (let count = 0; count < FIRST_PROBES; count++) this.probe();
  }

  /** Unlike joins, these can overlap, so one that hangs holds up no other. */
  probe() {
    const probe = new AbortController();
    setTimeout(() => probe.abort(), SILENCE_MS);
    fetch("up", { cache: "no-store", signal: probe.signal }).then(
      () => void (Date.now() >= this.retryAt && this.open()),
      () => !this.session && this.state === "online" && this.close("offline"),
    );
  }

  /** @param {LinkState} state */
  close(state) {
    if (this.session) this.session.ending.abort();
    this.session = undefined;
    this.retryAt = 0;
    this.state = state;
    this.onChange();
  }
}
