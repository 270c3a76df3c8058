// Text whose form has gone stays in view as itself, until the form comes back or the person discards it.
import { draftOf, setDraft, typedDrafts } from "./drafts.js";
import { outbox, part } from "./line.js";
import { parse, patch } from "./patch.js";

const isOnItsWay = (id) => outbox().some(({ source }) => source?.id === id);

// A draft waits in a closed dialog for as long as the table would still draw its form there.
function hasForm({ id, panel }) {
  if (document.getElementById(id)) return true;
  if (!panel) return false;
  const html = part(`panel ${panel}`);
  return html === undefined || Boolean(parse(html).getElementById(id));
}

export const panelsWithDrafts = () => typedDrafts().flatMap(({ panel }) => panel ?? []);

function noticeOf({ id, undone, telling }, { name, label, text }) {
  const notice = document.getElementById("unsent-text").content.firstElementChild.cloneNode(true);
  notice.id = `unsent/${id}/${name}`;
  Object.assign(notice.dataset, { draft: id, field: name });
  notice.querySelector(undone ? "[data-if-unsent]" : "[data-if-undone]").remove();
  notice.querySelector("[data-label]").textContent = label;
  notice.querySelectorAll(name === telling ? "[data-if-kept]" : "[data-if-telling]").forEach((each) => each.remove());
  notice.querySelector("q, textarea").textContent = text;
  notice.querySelector("[data-offer]")?.setAttribute("data-fields", JSON.stringify({ text, secret: false }));
  return notice.outerHTML;
}

export function showUnsent() {
  const place = document.getElementById("unsent");
  if (!place) return;
  const orphans = typedDrafts().filter((draft) => !hasForm(draft) && !isOnItsWay(draft.id)).reverse();
  patch(place, orphans.flatMap((draft) => draft.texts.map((text) => noticeOf(draft, text))).join(""));
  place.hidden = !orphans.length;
}

export function rewriteUnsent(control, text) {
  const { draft, field } = control.closest(".notice").dataset;
  const { [field]: _old, ...rest } = draftOf(draft);
  setDraft(draft, text ? { ...rest, [field]: text } : rest);
  showUnsent();
}

// The draft that a notice's own button sends. Its other fields stay.
export function unsentSourceOf(button) {
  const { draft: id, field } = button.closest("#unsent .notice")?.dataset ?? {};
  return id && { id, draft: draftOf(id), staying: Object.keys(draftOf(id)).filter((name) => name !== field) };
}

// A telling that someone else's move took off the page goes on in its notice, from the same letter.
export function followTelling(box) {
  if (!box?.matches("[data-telling]") || box.isConnected) return;
  const next = document.getElementById(`unsent/${box.closest("form")?.getAttribute("id")}/${box.name}`)?.querySelector("textarea");
  next?.focus();
  next?.setSelectionRange(box.selectionStart, box.selectionEnd);
}

// The box, if any, whose words this offer would leave behind.
export function boxLeftBehindBy(offer) {
  const forms = [...document.querySelectorAll("form[data-before]")].filter((form) => form.dataset.before.split(" ").includes(offer.split("@")[0]));
  const boxes = forms.filter((form) => !isOnItsWay(form.getAttribute("id"))).flatMap((form) => [...form.querySelectorAll("[type=text]")]);
  return boxes.find((box) => box.value.trim());
}
