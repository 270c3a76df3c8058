// A field shows its draft if the person has touched it, and otherwise follows the server.
import { noteBase, showConflict } from "./conflicts.js";
import { draftOf, setDraft, setOrigin } from "./drafts.js";

export const idOf = (form) => form.getAttribute("id");
const controlsOf = (form) => [...form.querySelectorAll("[name]")];
const isBox = (control) => control.type === "checkbox" || control.type === "radio";
const isText = (control) => control.matches("textarea, [type=text]");
const ticked = (form, name) => controlsOf(form).filter((box) => box.name === name && box.checked);
const pageOf = new WeakMap();

// What is needed to find a draft's form again, and to say what its text was for once the form has gone.
function originOf(form) {
  const title = form.closest("dialog")?.getAttribute("aria-label");
  const labelOf = (text) => text.getAttribute("aria-label") ?? text.labels[0]?.firstElementChild.firstChild.textContent.trim();
  const typed = controlsOf(form).filter((each) => isText(each) && each.value !== each.defaultValue);
  const labels = typed.map((text) => [text.name, [title, labelOf(text)].filter(Boolean).join(" · ")]);
  const telling = form.querySelector("[data-telling]")?.name;
  return { panel: form.closest("[data-panel]")?.dataset.panel, telling, labels: Object.fromEntries(labels) };
}

export function keepDraft(control) {
  const { form, name } = control;
  const draft = draftOf(idOf(form)) ?? {};
  let value = control.value;
  if (isText(control) && !(name in draft)) noteBase(control);
  if (isBox(control)) {
    // One tick too many lets go of the oldest.
    const before = draft[name] ?? [];
    const now = ticked(form, name).map((box) => box.value);
    const age = (each) => (each === control.value ? Infinity : before.indexOf(each));
    value = now.sort((a, b) => age(a) - age(b)).slice(-(control.dataset.most ?? 1));
  }
  setDraft(idOf(form), { ...draft, [name]: value });
  if (isText(control)) setOrigin(idOf(form), originOf(form));
  show(form);
}

// A form that is opened again shows the present. Only words and pictures are kept, and the choices that go with new ones.
export function dropStaleChoices(form) {
  const draft = draftOf(idOf(form)) ?? {};
  const texts = controlsOf(form).filter((control) => isText(control) || "picture" in control.dataset);
  const words = texts.filter(({ name }) => draft[name] !== undefined).map(({ name }) => [name, draft[name]]);
  const composing = words.some(([, value]) => value) && !texts.some((text) => text.defaultValue);
  if (!composing && !form.dataset.staying) setDraft(idOf(form), Object.fromEntries(words));
}

// A form is never sent with a choice left out in silence: a whisper with no recipient would go to everyone.
function lostChoices(form, name) {
  const chosen = draftOf(idOf(form))?.[name];
  const there = controlsOf(form).filter((box) => box.name === name).map((box) => box.value);
  return Array.isArray(chosen) ? chosen.filter((value) => !there.includes(value)) : [];
}

export function dropLost(form) {
  const left = ([name, value]) => [name, Array.isArray(value) ? value.filter((each) => !lostChoices(form, name).includes(each)) : value];
  setDraft(idOf(form), Object.fromEntries(Object.entries(draftOf(idOf(form))).map(left)));
  show(form);
}

export function showDrafts() {
  for (const form of document.forms) if (idOf(form)) show(form);
}

// Words typed in a field that only one choice shows stand for that choice, until the person makes another.
function impliedChoices(form, draft) {
  const gates = [...form.querySelectorAll("[data-shown-if][data-among]")];
  const typedIn = gates.filter((gate) => controlsOf(gate).some((control) => isText(control) && draft[control.name]));
  return Object.fromEntries(typedIn.map(({ dataset }) => [dataset.shownIf, [dataset.among]]));
}

function show(form) {
  const own = draftOf(idOf(form)) ?? {};
  const draft = { ...impliedChoices(form, own), ...own };
  for (const control of controlsOf(form)) {
    const drafted = draft[control.name];
    if (isBox(control)) {
      control.checked = !control.disabled && (drafted?.includes(control.value) ?? control.defaultChecked);
    } else {
      const value = drafted ?? control.defaultValue ?? control.querySelector("[selected]")?.value ?? "";
      if (control.value !== value) control.value = value;
    }
  }
  for (const element of form.querySelectorAll("[data-when]")) {
    const [name, counts] = element.dataset.when.split("=");
    const count = ticked(form, name).length + lostChoices(form, name).length;
    element.hidden = counts === "+" ? !count : counts !== String(count);
  }
  for (const element of form.querySelectorAll("[data-shown-if]")) element.hidden = !holds(form, element.dataset.shownIf, element.dataset.among);
  for (const { children } of form.querySelectorAll(".readers")) {
    const first = [...children].find(({ dataset }) => !dataset.if || holds(form, dataset.if, dataset.among));
    for (const each of children) each.hidden = each !== first;
  }
  for (const element of form.querySelectorAll("[data-echo]")) element.textContent = echo(form, element.dataset.echo) || (element.dataset.blank ?? "");
  showPage(form);
  form.dispatchEvent(new Event("drafted", { bubbles: true }));
  showConflict(form);
  const notice = form.querySelector("[data-lost]");
  if (!Object.keys(draft).some((name) => lostChoices(form, name).length)) notice?.remove();
  else if (!notice) form.append(document.getElementById("lost-choice").content.cloneNode(true));
}

// Whether a field has any answer, or one among these. The form's opener may have given it.
function holds(form, name, among) {
  const given = controlsOf(form).filter((control) => control.name === name && (!isBox(control) || control.checked));
  const answers = [JSON.parse(form.dataset.fields ?? "{}")[name], given.map((control) => control.value)].flat();
  return answers.some((answer) => answer && (!among || among.split(" ").includes(answer)));
}

// The named fields' answers as words; several numbers give their sum.
function echo(form, names) {
  const controls = controlsOf(form).filter((control) => names.split(" ").includes(control.name));
  if (controls.length && controls.every((control) => control.type === "number")) return String(controls.reduce((sum, { value }) => sum + Number(value), 0));
  const words = (control) => (isBox(control) ? control.checked && control.labels[0].textContent.trim() : (control.selectedOptions?.[0]?.textContent ?? control.value));
  return controls.map(words).filter(Boolean).join("\n").replace(/\s*\n\s*/g, ", ");
}

const pagesOf = (form) => [...form.querySelectorAll("[data-page]")];

// A guided form shows one question at a time. It opens at the last one that its draft answers.
function showPage(form) {
  const pages = pagesOf(form);
  const draft = draftOf(idOf(form)) ?? {};
  const at = pageOf.get(form) ?? Math.max(0, pages.findLastIndex((page) => controlsOf(page).some(({ name }) => name in draft)));
  pages.forEach((page, place) => (page.hidden = place !== at));
  for (const button of form.querySelectorAll("[data-turn]")) button.hidden = !pages[at + Number(button.dataset.turn)];
  for (const last of form.querySelectorAll("[data-last]")) last.hidden = at < pages.length - 1;
  for (const progress of form.querySelectorAll(":scope > progress")) Object.assign(progress, { max: pages.length, value: at + 1 });
}

export function turnPage(form, by) {
  const here = form.querySelector("[data-page]:not([hidden])");
  if (by > 0 && !controlsOf(here).every((control) => control.reportValidity())) return;
  pageOf.set(form, pagesOf(form).indexOf(here) + by);
  showPage(form);
  const next = form.querySelector("[data-page]:not([hidden])");
  next.scrollIntoView();
  next.querySelector("[name]")?.focus();
}

export function answersOf(form) {
  const answers = {};
  for (const control of controlsOf(form)) {
    const { name, value } = control;
    if ("flag" in control.dataset) answers[name] = control.checked;
    else if ("most" in control.dataset) answers[name] = ticked(form, name).map((box) => box.value);
    else if (control.type === "select-one") answers[name] = value ? [value] : [];
    else if (control.type === "number") answers[name] = Number(value);
    else if (control.type !== "radio" || control.checked) answers[name] = value;
  }
  return answers;
}

export function showUnanswered(form) {
  const box = controlsOf(form).find((each) => "needed" in each.dataset && !ticked(form, each.name).length);
  const page = pagesOf(form).findIndex((each) => each.contains(box ?? null));
  if (page >= 0) pageOf.set(form, page);
  showPage(form);
  box?.scrollIntoView({ block: "center" });
}

// What was typed before the script arrived is a draft like any other.
for (const control of document.querySelectorAll("[data-early]")) if (control.value) keepDraft(control);
