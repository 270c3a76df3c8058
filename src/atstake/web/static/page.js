// Turns taps into requests, and updates into the page. It knows no rule of any game.

import { takeFiles } from "./files.js";
import { answersOf, firstUnanswered, holdDraft, idOf, keepDraft, showDrafts } from "./forms.js";
import { deliver, listen, move, outbox, post, showLog } from "./line.js";
import { showPreviews } from "./odds.js";
import { patch, redrawFromAddress } from "./patch.js";

const body = document.body;
const byId = (id) => document.getElementById(id);
const underWay = new Set();
let toastTimer;

function tell(text, near) {
  const place = near?.closest("dialog[open]")?.querySelector(":scope > .refusal") ?? byId("toast");
  place.textContent = text;
  clearTimeout(toastTimer);
  toastTimer = setTimeout(() => (byId("toast").textContent = ""), 6000);
}

async function act(button, form) {
  const { offer, post: url, then } = { ...form?.dataset, ...button?.dataset };
  if (offer && body.dataset.watching) return tell(body.dataset.watching, button);
  const preset = (element) => JSON.parse(element?.dataset.fields ?? "{}");
  const fields = { ...(form && answersOf(form)), ...preset(form), ...preset(button) };
  // Words on their way must not be sent again with more added, so a form with any takes one request at a time.
  const worded = form && Object.values(answersOf(form)).some((answer) => answer && typeof answer === "string");
  const request = worded ? idOf(form) : JSON.stringify([offer, url, fields]);
  if (underWay.has(request) && !button?.hasAttribute("data-again")) return;

  const dialog = form?.closest("dialog");
  const forgetDraft = form && holdDraft(idOf(form));
  underWay.add(request);
  button?.setAttribute("aria-busy", "true");
  const answer = await (offer ? move(offer, fields, form && idOf(form)) : post(url, fields).catch(() => ({})));
  underWay.delete(request);
  button?.removeAttribute("aria-busy");

  if (!answer.ok) {
    if (form) firstUnanswered(form)?.scrollIntoView({ block: "center" });
    return tell(answer.detail ?? body.dataset.unreachable, button ?? form);
  }
  forgetDraft?.();
  if (answer.url || answer.code) return showLink(form.querySelector("[data-link]"), answer.url ?? answer.code);
  dialog?.close();
  tell(then ?? "", button);
  if (answer.go) location.assign(answer.go);
}

function showLink(place, url) {
  place.hidden = false;
  place.querySelector("input").value = url;
}

function showTab(name) {
  const tabs = [...document.querySelectorAll("#tabs [data-tab-to]")];
  const was = body.dataset.tab;
  body.dataset.tab = tabs.some((tab) => tab.dataset.tabTo === name) ? name : "stage";
  for (const tab of tabs) tab.setAttribute("aria-current", tab.dataset.tabTo === body.dataset.tab);
  if (was !== body.dataset.tab) byId("people").scrollTo(0, 0);
}

function redraw(regions) {
  const latest = () => document.querySelector("#log .passage");
  const sheet = () => byId("sheet").firstElementChild?.id;
  const [before, sheetBefore] = [latest()?.id, sheet()];
  const earlier = new Set(moments().map((element) => element.dataset.moment));
  for (const [name, html] of Object.entries(regions)) patch(byId(name), html);
  showDrafts();
  showPreviews("stage" in regions);
  const opened = sheet() && sheet() !== sheetBefore;
  if (opened) byId("people").scrollTo(0, 0);
  showTab(opened && body.dataset.tab === "company" ? "sheet" : body.dataset.tab);
  showTurn();
  if (latest()?.id !== before) byId("announcer").textContent = latest()?.textContent ?? "";
  const fresh = moments().find((element) => !earlier.has(element.dataset.moment));
  if (fresh && !document.activeElement.matches("textarea, [type=text]")) fresh.scrollIntoView({ block: "nearest" });
}

function showTurn() {
  const waiting = document.querySelector("[data-awaits]").dataset;
  const mine = "myTurn" in waiting;
  document.title = (mine ? "● " : "") + document.querySelector("h1").textContent;
  document.querySelector("#tabs [data-tab-to=stage]").classList.toggle("calling", mine);
  for (const mark of document.querySelectorAll("[data-awaited]")) mark.hidden = !waiting.awaits.split(" ").includes(mark.dataset.awaited);
}

// A moment is something that the whole table should look at, such as dice landing.
const moments = () => [...document.querySelectorAll("[data-moment]")];

// Plain http has no navigator.clipboard.
function copy(button) {
  button.parentNode.querySelector("input").select();
  if (document.execCommand("copy")) tell(button.dataset.copy, button);
}

function step(button) {
  const input = button.parentNode.querySelector("input");
  input.stepUp(Number(button.dataset.step));
  input.dispatchEvent(new Event("input", { bubbles: true }));
}

function open(dialog) {
  dialog.querySelector(":scope > .refusal").textContent = "";
  dialog.showModal();
}

const signOf = (button) => `${button.dataset.offer} ${button.dataset.fields}`;
let lastTapped;

document.addEventListener("click", (event) => {
  const barred = event.target.closest("[data-why]");
  if (barred) {
    event.preventDefault();
    return tell(barred.dataset.why, barred);
  }
  if (event.target.id === "toast") return tell("");
  const button = event.target.closest("button");
  if (!button) return;
  const data = button.dataset;
  // By the second half of a double tap, another move may lie under the finger.
  if (event.detail > 1 && data.offer && !("again" in data) && signOf(button) !== lastTapped) return event.preventDefault();
  lastTapped = signOf(button);
  if (button.type === "submit") return;
  if (data.log) showLog(data.log);
  if (button.type === "reset") holdDraft(idOf(button.form))();
  if (data.offer || data.post) act(button);
  if (data.open) open(byId(data.open));
  if (data.tabTo) showTab(data.tabTo);
  if (data.copy) copy(button);
  if (data.step) step(button);
  if ("close" in data) button.closest("dialog").close();
});

document.addEventListener("submit", (event) => {
  event.preventDefault();
  if (!event.target.dataset.redraws) act(event.submitter, event.target);
});

document.addEventListener("input", ({ target }) => {
  if (target.form?.dataset.redraws) return redrawFromAddress(target.form);
  if (target.form && target.name) keepDraft(target);
  showPreviews();
});

// A link carries its key after the #. It is traded for a cookie, and leaves the address bar at once.
async function tradeKey() {
  const key = decodeURIComponent(location.hash.slice(1));
  if (!key) return;
  history.replaceState(null, "", location.pathname + location.search);
  if (!document.querySelector("[data-takes-key]")) return;
  body.classList.remove("ready");
  const answer = await post(location.pathname, { key }).catch(() => ({}));
  if (answer.ok) return location.replace(answer.go);
  body.classList.add("ready");
  tell(answer.detail ?? body.dataset.unreachable);
}

async function finishSending(letter) {
  const forgetDraft = holdDraft(letter.form);
  const answer = await deliver(letter);
  if (answer.ok) forgetDraft();
  else tell(answer.detail ?? body.dataset.unreachable);
}

async function awaitAnswerToKnock() {
  const page = await fetch(location.href).then((response) => response.ok && response.text(), () => null);
  if (page && !page.includes("data-knocking")) location.reload();
  else setTimeout(awaitAnswerToKnock, 1000);
}

body.classList.add("ready");
document.querySelector("[autofocus]")?.focus();
addEventListener("hashchange", tradeKey);
tradeKey();
showDrafts();
document.querySelectorAll("[data-takes-file]").forEach(takeFiles);
if (document.querySelector("[data-knocking]")) awaitAnswerToKnock();
if (body.dataset.api) {
  redraw({});
  listen([...document.querySelectorAll("[data-region]")].map((region) => region.id), redraw);
  outbox().forEach(finishSending);
}
