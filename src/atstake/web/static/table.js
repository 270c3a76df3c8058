// Shows the table's updates, and draws the eye, or the screen reader, to what is new.
import { showAlerts, tell, topDialog } from "./alerts.js";
import { restoreUndone } from "./drafts.js";
import { showDrafts } from "./forms.js";
import { notify, withdrawNotification } from "./notify.js";
import { showPreviews } from "./odds.js";
import { showPanels } from "./panels.js";
import { patch } from "./patch.js";
import { land } from "./reveal.js";
import { followTelling } from "./unsent.js";

const body = document.body;
const byId = (id) => document.getElementById(id);
const all = (selector) => [...document.querySelectorAll(selector)];
let unheard = [];

export function showTab(name) {
  const tabs = all("#tabs [data-tab-to]");
  const was = body.dataset.tab;
  body.dataset.tab = tabs.some((tab) => tab.dataset.tabTo === name) ? name : "stage";
  for (const tab of tabs) tab.setAttribute("aria-current", tab.dataset.tabTo === body.dataset.tab);
  if (name === "log") body.classList.remove("whispered");
  if (was !== body.dataset.tab) byId("people")?.scrollTo(0, 0);
  showPanels();
}

// The sheet may not have arrived yet.
export function showSheet() {
  for (const dialog of all("dialog[open]")) dialog.close();
  showTab(byId("sheet") ? "sheet" : "company");
}

// What an update may bring that people should notice.
const landmarks = () => ({
  passages: all("#log .passage"),
  sheet: byId("sheet")?.firstElementChild?.id,
  task: document.querySelector("[data-task]")?.dataset.task,
  step: document.querySelector("#step [data-about]")?.id,
  moments: all("[data-moment]").map((element) => element.dataset.moment),
  plays: all(".play").length,
  faces: new Map(all(".play .die[role=img]").map((die) => [die, die.dataset.face])),
});

export function redraw(regions) {
  const [before, trail] = [landmarks(), trailOf(document.activeElement)];
  for (const [name, html] of Object.entries(regions)) patch(byId(name), html);
  const xCard = showAlerts();
  if (!byId("stage")) return;
  const now = landmarks();
  restoreUndone(document.querySelector("[data-undone]").dataset.undone.split(" "));
  showDrafts();
  showPreviews("stage" in regions);
  const opened = now.sheet && now.sheet !== before.sheet;
  if (opened) byId("people").scrollTo(0, 0);
  // A new step of one's own brings itself into view, but never from under the keyboard.
  const called = now.task && now.task !== before.task && !isTyping() && !topDialog();
  showTab(xCard || called ? "stage" : opened && body.dataset.tab === "company" ? "sheet" : body.dataset.tab);
  followTelling(trail[0]);
  showTurn(now.task !== before.task);
  const fresh = now.passages.filter((passage) => !before.passages.includes(passage));
  announce(fresh);
  callTo(fresh.find((passage) => passage.dataset.whisper));
  document.dispatchEvent(new Event("redrawn"));
  land([...now.faces].filter(([die, face]) => face && before.faces.get(die) !== face).map(([die]) => die));
  if (before.plays && !now.plays && !isTyping()) for (const pane of all("#stage, #story")) pane.scrollTo(0, 0);
  const moment = all("[data-moment]").find((element) => !before.moments.includes(element.dataset.moment));
  const movedOn = now.task && now.step !== before.step && !moment;
  const about = (called || movedOn) && byId(now.step)?.dataset.about;
  lookAt((about && byId(about)) || moment);
  keepFocus(trail, xCard ?? moment);
}

const trailOf = (element) => (element && element !== body ? [element, ...trailOf(element.parentElement)] : []);
const isTyping = () => document.activeElement.matches("textarea, [type=text], [type=search]");
const isShown = (element) => element.getClientRects().length > 0;

// When the control in use leaves the page, the focus goes to what is new there, or else to what held the control.
function keepFocus(trail, news) {
  if (!trail.length || (document.activeElement !== body && isShown(document.activeElement))) return;
  const places = news && (trail.includes(byId("stage")) || news.matches("[data-stop]")) ? [news, ...trail] : trail;
  for (const place of places.filter(isShown)) {
    if (place.tabIndex < 0) place.tabIndex = -1;
    place.focus({ preventScroll: true });
    if (place === document.activeElement) return;
  }
}

function showTurn(changed) {
  const { awaits, myTurn } = document.querySelector("[data-awaits]").dataset;
  const table = document.querySelector("h1").textContent;
  document.title = myTurn ? `● ${myTurn} · ${table}` : table;
  if (!myTurn) withdrawNotification();
  else if (changed) notify(myTurn, table);
  document.querySelector("#tabs [data-tab-to=stage]")?.classList.toggle("calling", Boolean(myTurn));
  for (const mark of all("[data-awaited]")) mark.hidden = !awaits.split(" ").includes(mark.dataset.awaited);
}

// A screen reader hears nothing from behind a modal dialog, so news waits until that closes.
function announce(passages) {
  unheard = [...passages, ...unheard].slice(0, 3);
  if (!unheard.length || topDialog()) return;
  const sentences = unheard.splice(0).reverse().flatMap((passage) => [...passage.querySelectorAll(":scope > :is(p, h3, div), :scope > ul > li")]);
  byId("announcer")?.replaceChildren(sentences.map((element) => element.textContent).join(" "));
}

function callTo(whisper) {
  if (!whisper) return;
  tell(whisper.dataset.whisper);
  if (body.dataset.tab !== "log") body.classList.add("whispered");
}

document.addEventListener("close", () => announce([]), true);

// A moment is something that the whole table should look at, such as dice landing.
function lookAt(moment) {
  if (moment && !isTyping()) moment.scrollIntoView({ block: "nearest" });
}
