// The line to the table: updates come down a WebSocket, and moves go up one at a time.

import { keep, kept } from "./kept.js";

const { api, seat, as } = document.body.dataset;
const query = `?seat=${seat}${as ? `&as=${as}` : ""}`;
const SILENCE_MS = 40_000;
const MOVE_TIMEOUT_MS = 15_000;
const TRY_AGAIN = [502, 503, 504];
const KEY_REFUSED = [4401, 4403, 4404];

const pause = (attempt) => new Promise((resume) => setTimeout(resume, Math.min(250 * 2 ** attempt, 3000)));
const flag = (id, raised) => (document.getElementById(id).hidden = !raised);

let reconnect;
let logLength = "";

export function showLog(length) {
  logLength = `&log=${length}`;
  reconnect();
}

export function listen(onRegions) {
  let socket;
  let watchdog;
  let attempt = 0;

  function connect() {
    if (socket) {
      socket.onclose = socket.onmessage = null;
      socket.close();
    }
    const mine = (socket = new WebSocket(`${location.origin.replace(/^http/, "ws")}${api}/live${query}${logLength}`));
    expectNews(10_000);
    mine.onmessage = (message) => {
      attempt = 0;
      expectNews(SILENCE_MS);
      flag("offline", false);
      onRegions(JSON.parse(message.data).regions);
    };
    mine.onclose = async ({ code }) => {
      flag("offline", true);
      await pause(attempt++);
      if (KEY_REFUSED.includes(code)) location.reload();
      else if (socket === mine) connect();
    };
  }

  function expectNews(within) {
    clearTimeout(watchdog);
    watchdog = setTimeout(() => {
      flag("offline", true);
      connect();
    }, within);
  }

  // A phone that wakes up may hold a socket that died without a word.
  document.addEventListener("visibilitychange", () => document.hidden || connect());
  addEventListener("online", connect);
  addEventListener("offline", () => flag("offline", true));
  (reconnect = connect)();
}

export async function post(url, body, headers = {}) {
  const timeout = new AbortController();
  setTimeout(() => timeout.abort(), MOVE_TIMEOUT_MS);
  const response = await fetch(url, {
    method: "POST",
    headers: { "Content-Type": "application/json", ...headers },
    body: JSON.stringify(body),
    signal: timeout.signal,
  });
  return { ok: response.ok, status: response.status, ...(await response.json().catch(() => ({}))) };
}

export const preview = (question) => post(`${api}/previews${query}`, question).catch(() => ({}));

let queue = Promise.resolve();

// A move waits in the outbox, through a reload if need be, until the table answers.
// It keeps one id, so it counts once however often it arrives.
export function move(offer, fields, form) {
  // Plain http has no crypto.randomUUID.
  const letter = { id: crypto.getRandomValues(new Uint32Array(4)).join("-"), offer, fields, form };
  keep("outbox", [...outbox(), letter]);
  return deliver(letter);
}

export const outbox = () => kept("outbox");

export function deliver({ id, offer, fields }) {
  const send = async () => {
    for (let attempt = 0; ; attempt++) {
      const answer = await post(`${api}/moves${query}`, { offer, fields }, { "Idempotency-Key": id }).catch(() => null);
      const again = !answer || TRY_AGAIN.includes(answer.status);
      flag("unsaved", again);
      if (again) await pause(attempt);
      else {
        keep("outbox", outbox().filter((letter) => letter.id !== id));
        return answer;
      }
    }
  };
  return (queue = queue.then(send));
}
