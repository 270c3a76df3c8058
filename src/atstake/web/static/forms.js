// A field shows its draft if the person has touched it, and otherwise follows the server.
// Drafts outlive a redraw, a form that leaves the page for a while, and a reload.

import { keep, kept } from "./kept.js";

const MOST_DRAFTS = 50;
const drafts = new Map(kept("drafts"));
const store = () => keep("drafts", [...drafts].slice(-MOST_DRAFTS));

export const idOf = (form) => form.getAttribute("id");
const controlsOf = (form) => [...form.querySelectorAll("[name]")];
const isBox = (control) => control.type === "checkbox" || control.type === "radio";
const ticked = (form, name) => controlsOf(form).filter((box) => box.name === name && box.checked);

export function keepDraft(control) {
  const { form, name } = control;
  const draft = drafts.get(idOf(form)) ?? {};
  let value = control.value;
  if (isBox(control)) {
    // One tick too many lets go of the oldest.
    const before = draft[name] ?? [];
    const now = ticked(form, name).map((box) => box.value);
    const age = (each) => (each === control.value ? Infinity : before.indexOf(each));
    value = now.sort((a, b) => age(a) - age(b)).slice(-(control.dataset.most ?? 1));
  }
  drafts.delete(idOf(form));
  drafts.set(idOf(form), { ...draft, [name]: value });
  store();
  show(form);
}

// Takes the draft as it is now, and gives back what forgets it unless it has been added to since.
export function holdDraft(id) {
  const held = drafts.get(id);
  return () => {
    if (drafts.get(id) === held) drafts.delete(id);
    store();
    showDrafts();
  };
}

export function showDrafts() {
  for (const form of document.forms) if (idOf(form)) show(form);
}

function show(form) {
  const draft = drafts.get(idOf(form)) ?? {};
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
    const count = ticked(form, name).length;
    element.hidden = counts === "+" ? !count : counts !== String(count);
  }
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

export function firstUnanswered(form) {
  return controlsOf(form).find((box) => "needed" in box.dataset && !ticked(form, box.name).length);
}
