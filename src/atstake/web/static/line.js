// The line to the table: updates come down it, and moves go up one at a time.

import { keep, kept } from "./kept.js";
import { newKey, pause, sendJson } from "./requests.js";
import { follow } from "./transport.js";

const { api, seat, as, discreet } = document.body.dataset;
const query = `?seat=${seat}${as ? `&as=${as}` : ""}${discreet === undefined ? "" : "&secrets=hidden"}`;
export const LONG_OUTAGE_MS = 30_000;
const OVERDUE_MS = 2000;
const TRY_AGAIN = [429, 503];

const banners = Object.fromEntries(["offline", "unsaved"].map((id) => [id, document.getElementById(id)]));

function showBanner(id, shown, detail = "") {
  const banner = banners[id];
  banner.hidden = !shown;
  banner.lastElementChild.textContent = detail;
}

let outage;

export const isOffline = () => Boolean(outage);
export const isRetrying = () => banners.unsaved?.hidden === false;

function showOffline() {
  showBanner("offline", true);
  outage = setInterval(() => showBanner("offline", true, navigator.onLine ? document.body.dataset.moved : ""), LONG_OUTAGE_MS);
}

function showOnline() {
  outage = clearInterval(outage);
  showBanner("offline", false);
}

let logLength = "";
const liveAddress = () => `${api}/live${query}${logLength}&copies`;

export function showLog(length) {
  logLength = `&log=${length}`;
  line.reconnect();
}

const MOST_PANELS = 32;
const parts = new Map();
// The parts from before the last whole page. The table does not know of them, and so will never take them away.
const leftOver = new Set();
let line;
let panels = [];

// The table sends the parts of the page that changed. Each holds markers where others stand within it.
export const part = (key) => parts.get(key)?.replace(/<!--(.*?)-->/g, (marker, inner) => part(inner) ?? "");

// One stays only while its panel is open.
function dropLeftOvers() {
  const open = panels.flatMap((address) => [`panel ${address}`, `copy ${address}`]);
  for (const key of leftOver) if (!open.includes(key) && leftOver.delete(key)) parts.delete(key);
}

export function watchPanels(addresses) {
  const before = JSON.stringify(panels);
  panels = addresses.slice(0, MOST_PANELS);
  dropLeftOvers();
  if (JSON.stringify(panels) !== before) line?.sendPanels();
}

export function listen(regions, onRegions) {
  const shown = new Map();
  let passages = [];

  function onUpdate({ regions: changed, log, keep, whole }) {
    const first = !shown.size;
    if (whole) for (const key of parts.keys()) leftOver.add(key);
    for (const [key, html] of Object.entries(changed)) {
      leftOver.delete(key);
      html === null ? parts.delete(key) : parts.set(key, html);
    }
    dropLeftOvers();
    if (log || whole) passages = [...(log ?? []), ...passages.slice(0, keep ?? 0)];
    parts.set("passages", passages.join(""));
    const news = regions.map((name) => [name, part(name) ?? ""]).filter(([name, html]) => shown.get(name) !== html);
    for (const [name, html] of news) shown.set(name, html);
    showOnline();
    // A change of transport that brings no news must not cut short a roll's playback.
    onRegions(Object.fromEntries(news), Boolean(whole && (first || news.length)));
  }

  function onOutage() {
    if (outage) return;
    showOffline();
    onRegions({}, false);
  }

  addEventListener("offline", onOutage);
  line = follow({ address: liveAddress, panels: () => panels, onUpdate, onOutage });
}

export const preview = (question) => sendJson(`${api}/previews${query}`, question);

let queue = Promise.resolve();

// A move waits in the outbox, through a reload if need be, until the table answers.
// It keeps one id, so it counts once however often it arrives.
export function move(offer, fields, source, character) {
  const letter = { id: newKey(), offer, fields, source, character };
  keep("outbox", [...outbox(), letter]);
  return deliver(letter);
}

export const outbox = () => kept("outbox");

export function deliver({ id, offer, fields, character }) {
  const url = `${api}/moves${query}${character ? `&for=${encodeURIComponent(character)}` : ""}`;
  const send = async () => {
    for (let attempt = 0; ; attempt++) {
      const overdue = setTimeout(() => isRetrying() || showBanner("unsaved", true), OVERDUE_MS);
      const answer = await sendJson(url, { offer, fields }, { "Idempotency-Key": id });
      clearTimeout(overdue);
      const again = !answer || TRY_AGAIN.includes(answer.status);
      showBanner("unsaved", again, answer?.detail);
      if (again) await pause(attempt);
      else {
        keep("outbox", outbox().filter((letter) => letter.id !== id));
        return answer;
      }
    }
  };
  return (queue = queue.then(send));
}
