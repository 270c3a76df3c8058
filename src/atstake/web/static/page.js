// Turns taps into requests, and updates into the page. It knows no rule of any game.
import { dismiss, tell, topDialog } from "./alerts.js";
import { askAbout, resolveConflict } from "./conflicts.js";
import { draftOf, forgetSent, hasWords, keepForUndo, onDraftsOfOtherTabs, setDraft } from "./drafts.js";
import { takeFiles } from "./files.js";
import { arrive, followTheTable } from "./following.js";
import { answersOf, dropLost, idOf, keepDraft, showDrafts, showUnanswered, turnPage } from "./forms.js";
import "./introductions.js";
import { recountFaces, takeFace } from "./keypad.js";
import { chooseLanguage } from "./language.js";
import { deliver, isRetrying, listen, LONG_OUTAGE_MS, move, outbox, showLog } from "./line.js";
import "./links.js";
import { setNotifications } from "./notify.js";
import { showPreviews } from "./odds.js";
import { doneFor, formOf, openDialog, search, showPanels } from "./panels.js";
import { redrawFromAddress } from "./patch.js";
import { pictureOnItsWay } from "./pictures.js";
import { fetchText, post } from "./requests.js";
import { revealing } from "./reveal.js";
import { redraw, showSheet, showTab } from "./table.js";
import { counts, repeats } from "./taps.js";
import { boxLeftBehindBy, rewriteUnsent, showUnsent, unsentSourceOf } from "./unsent.js";
import "./viewport.js";

const body = document.body;
const underWay = new Set();
let leaving = false;

async function act(button, form) {
  const { offer, post: url, then } = { ...form?.dataset, ...button?.dataset };
  if (offer && body.dataset.watching && !button?.closest(".safety")) return tell(body.dataset.watching);
  const lost = form?.querySelector("[data-lost]");
  if (lost) return tell(lost.firstChild.textContent);
  const conflict = form?.querySelector("[data-conflict]");
  if (conflict) return askAbout(conflict);
  const unadded = offer && boxLeftBehindBy(offer);
  if (unadded) {
    unadded.focus();
    return tell(unadded.form.dataset.unadded);
  }
  const preset = (element) => JSON.parse(element?.dataset.fields ?? "{}");
  const fields = { ...(form && answersOf(form)), ...preset(form), ...preset(button) };
  const keypad = button?.closest(".keypad");
  if (keypad) {
    tell("", keypad);
    return settle(await takeFace(keypad, fields, doneFor(button)));
  }
  // Words on their way must not be sent again with more added, so a form with any takes one request at a time.
  const request = form && hasWords(answersOf(form)) ? idOf(form) : JSON.stringify([offer, url, fields]);
  // While its last tap is not saved, a control that repeats takes no other, which could mean another try or one more.
  if (leaving || (repeats(button) ? isRetrying() && outbox().some((letter) => letter.offer === offer) : underWay.has(request))) return;
  // A further tap on a control that repeats goes without those words.
  if (form && underWay.has(idOf(form))) return settle(await move(offer, { ...preset(form), ...preset(button) }, undefined, doneFor(form)));
  const dialog = (form ?? button).closest(".stays-open") ? null : (form ?? (offer && !button.closest(".safety, #alerts") ? button : null))?.closest("dialog");
  const source = !form ? unsentSourceOf(button) : { id: idOf(form), draft: draftOf(idOf(form)), staying: form.dataset.staying?.split(" "), dialog: form.closest("dialog")?.id };
  tell("", form ?? button.parentNode);
  underWay.add(request);
  button?.setAttribute("aria-busy", "true");
  const answer = await (offer ? move(offer, fields, source, doneFor(form ?? button)) : post(url, fields));
  underWay.delete(request);
  button?.removeAttribute("aria-busy");
  if (!settle(answer, source)) return form && showUnanswered(form);
  if (answer.url || answer.code) return showLink(form.querySelector("[data-link]"), answer.url ?? answer.code);
  if (dialog) closeDownTo(dialog);
  if (button?.matches(".to-sheet")) showSheet();
  if (then) tell(then);
  if (button?.closest("[data-back]")) return location.replace(button.closest("[data-back]").dataset.back);
  if ((leaving = Boolean(answer.go))) location.assign(answer.go);
}

// Says why a request was refused, or else clears the form that it came from.
function settle(answer, source) {
  // Refused words come back into view, even if their form was closed while they were on their way.
  if (!answer?.ok && source?.dialog && hasWords(source.draft)) openDialog(source.dialog, document.createElement("button"));
  if (answer?.ok && source) forgetSent(source.id, source.draft, source.staying);
  showUnsent();
  if (!answer?.ok) recountFaces();
  if (!answer?.ok) return tell(answer?.detail ?? body.dataset.unreachable);
  if (source && answer.entry) keepForUndo(answer.entry, source.id, source.draft);
  showDrafts();
  return true;
}

// A list of chores closes with the chore that was opened from it, unless that is one to return from.
function closeDownTo(dialog) {
  dialog.close();
  if ("returns" in dialog.dataset) return;
  while (topDialog()?.querySelector("[data-chores]")) topDialog().close();
}

function showLink(place, url) {
  place.hidden = false;
  for (const box of place.querySelectorAll("input")) box.value = box.dataset.line?.replace("SEAT_URL", url) ?? url;
  place.querySelector("a")?.setAttribute("href", url);
}

// Plain http has no navigator.clipboard.
function copy(button) {
  const source = button.parentNode.querySelector("input, q");
  if (source.matches("input")) source.select();
  else getSelection().selectAllChildren(source);
  if (document.execCommand("copy")) tell(button.dataset.copy);
}

function step(button) {
  const input = button.parentNode.querySelector("input");
  input.stepUp(Number(button.dataset.step));
  input.dispatchEvent(new Event("input", { bubbles: true }));
}

// The page goes blank at once, however long the next one takes.
function leaveFor(address) {
  body.classList.remove("ready");
  location.replace(address);
}

const seatPath = location.pathname.split("/").slice(0, 4).join("/");
const hiding = `secrets hidden ${seatPath}`;

function setSecrets(state) {
  if (state === "shown") sessionStorage.removeItem(hiding);
  leaveFor(state === "shown" ? "?" : "?secrets=hidden");
}

// Once secrets are hidden, no page of that seat in this tab's history shows them again.
function showPage() {
  leaving = false;
  if ("discreet" in body.dataset) sessionStorage.setItem(hiding, "yes");
  else if (sessionStorage.getItem(hiding)) return leaveFor(`${seatPath}?secrets=hidden`);
  body.classList.add("ready");
}

document.addEventListener("click", (event) => {
  const barred = event.target.closest("[data-why]");
  if (barred) {
    event.preventDefault();
    return tell(barred.dataset.why);
  }
  const button = event.target.closest("button");
  if (!button) return;
  const data = button.dataset;
  if (!counts(event, button)) return event.preventDefault();
  if (button.type === "submit") return;
  if (data.log) showLog(data.log);
  if (button.type === "reset") setDraft(idOf(button.form), null);
  if ("form" in data) openDialog(formOf(button), button);
  else if (data.offer || data.post) act(button);
  if (data.open) openDialog(data.open, button);
  if (data.secrets) setSecrets(data.secrets);
  if (data.language) {
    chooseLanguage(data.language);
    location.reload();
  }
  if (data.notify) setNotifications(data.notify);
  if (data.tabTo) showTab(data.tabTo);
  if (data.copy) copy(button);
  if (data.step) step(button);
  if (data.turn) turnPage(button.form, Number(data.turn));
  if ("discard" in data) rewriteUnsent(button, "");
  if ("dropLost" in data) dropLost(button.form);
  if (data.resolve) {
    resolveConflict(button.form, data.resolve);
    showDrafts();
  }
  if ("dismiss" in data || button.closest(".notice.handout")) dismiss(button.closest(".notice"));
  if ("print" in data) print();
  if ("close" in data) button.closest("dialog").close();
});

// Enter sends a form only if there is one way to send it.
document.addEventListener("keydown", (event) => {
  const { form } = event.target;
  if (event.key !== "Enter" || event.isComposing || !form || !event.target.matches("input")) return;
  const next = form.querySelector("[data-turn='1']:not([hidden])");
  if (!next && form.querySelectorAll("[type=submit]").length < 2) return;
  event.preventDefault();
  if (next) turnPage(form, 1);
  else tell(body.dataset.chooseButton);
});

document.addEventListener("submit", async (event) => {
  event.preventDefault();
  const { submitter, target: form } = event;
  if (pictureOnItsWay(form)) {
    submitter?.setAttribute("aria-busy", "true");
    const arrived = await pictureOnItsWay(form);
    submitter?.removeAttribute("aria-busy");
    if (!arrived) return;
  }
  if (!form.dataset.redraws) act(submitter, form);
});

document.addEventListener("input", ({ target }) => {
  if (target.form?.dataset.redraws) return redrawFromAddress(target.form);
  if (target.closest("#unsent")) return rewriteUnsent(target, target.value);
  if (target.type === "search") return search(target);
  if (target.form && target.name) keepDraft(target);
  showPreviews();
});

// A link carries its key after the #. It is traded for a cookie, and leaves the address bar at once.
async function tradeKey() {
  const key = decodeURIComponent(location.hash.slice(1));
  if (!key) return;
  history.replaceState(null, "", location.pathname + location.search);
  if (!document.querySelector("[data-takes-key]")) return document.getElementById(key)?.scrollIntoView();
  body.classList.remove("ready");
  // This is now the only copy of the key, so it is offered until the table answers.
  for (let answer; !answer; ) {
    answer = await (window.keyAnswer ?? post(location.pathname, { key }));
    delete window.keyAnswer;
    if (answer?.ok) return location.replace(answer.go);
    body.classList.add("ready");
    tell(answer?.detail ?? body.dataset.unreachable);
  }
}

async function awaitApproval(heardAt = Date.now()) {
  const page = await fetchText(location.href);
  if (page?.ok && !page.text.includes("data-knocking")) return location.replace(location.pathname);
  if (!page && Date.now() - heardAt > LONG_OUTAGE_MS) tell(body.dataset.moved);
  setTimeout(awaitApproval, 1000, page ? Date.now() : heardAt);
}

showPage();
addEventListener("pagehide", () => body.classList.remove("ready"));
addEventListener("pageshow", ({ persisted }) => persisted && showPage());
document.querySelector("[autofocus]")?.focus();
addEventListener("hashchange", tradeKey);
if (document.querySelector("[data-arrival]")) arrive();
else tradeKey();
showDrafts();
onDraftsOfOtherTabs(() => {
  showDrafts();
  showPanels();
});
document.querySelectorAll("[data-takes-file]").forEach(takeFiles);
for (const time of document.querySelectorAll("time")) {
  time.textContent = new Date(time.dateTime).toLocaleString(document.documentElement.lang, { dateStyle: "medium", timeStyle: "short" });
}
if (document.querySelector("[data-knocking]")) awaitApproval();
if (body.dataset.api) {
  redraw({});
  recountFaces();
  listen([...document.querySelectorAll("[data-region]")].map((region) => region.id), revealing(redraw));
  document.querySelectorAll("[data-on-opening] > button").forEach((button) => act(button));
  outbox().forEach(async (letter) => settle(await deliver(letter), letter.source));
  followTheTable();
}
