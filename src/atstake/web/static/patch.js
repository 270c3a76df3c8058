// Makes a region match new HTML while keeping its elements, so that focus, carets and open dialogs survive.
import { fetchText, insist } from "./requests.js";

export function parse(html = "") {
  const template = document.createElement("template");
  template.innerHTML = html;
  return template.content;
}

export const patch = (region, html) => patchChildren(region, parse(html));

function patchChildren(parent, model) {
  const wanted = [...model.childNodes];
  const kept = pair([...parent.childNodes], wanted);
  const survivors = new Set(kept.values());
  for (const node of [...parent.childNodes]) if (!survivors.has(node)) node.remove();

  let cursor = parent.firstChild;
  for (const fresh of wanted) {
    const node = kept.get(fresh) ?? fresh;
    // Moving an element blurs it and breaks a modal dialog, so what stands in its way moves instead.
    if (node !== fresh && isInUse(node)) while (cursor !== node) cursor = moveToEnd(cursor);
    if (node === cursor) cursor = cursor.nextSibling;
    else parent.insertBefore(node, cursor);
    if (node !== fresh) patchNode(node, fresh);
  }
}

function moveToEnd(node) {
  const next = node.nextSibling;
  node.parentNode.append(node);
  return next;
}

function isInUse(node) {
  return node.contains(document.activeElement) || Boolean(node.querySelector?.("dialog[open]"));
}

// Pairs each wanted node with an old one, by the surest sign first.
function pair(old, wanted) {
  const pairs = new Map();
  const free = new Set(old);
  const signs = [
    (node) => [node.id],
    (node) => (node.id ? [] : [...(node.querySelectorAll?.("[id]") ?? [])].map((inner) => inner.id)),
    (node) => (node.id ? [] : [fieldName(node) || action(node)]),
    // A button never turns into one that says something else, unless it is the one that was just pressed.
    (node) => (node.id ? [] : [node.nodeName === "BUTTON" ? node.textContent : "any"]),
    (node) => (node.id || (node.isConnected && node !== document.activeElement) ? [] : ["pressed"]),
  ];
  for (const signsOf of signs) {
    const waiting = new Map();
    const keysOf = (node) => signsOf(node).filter(Boolean).map((sign) => `${node.nodeName} ${sign}`);
    for (const node of free) for (const key of keysOf(node)) waiting.set(key, [...(waiting.get(key) ?? []), node]);
    for (const fresh of wanted) {
      if (pairs.has(fresh)) continue;
      const match = keysOf(fresh).flatMap((key) => waiting.get(key) ?? []).find((node) => free.has(node));
      if (!match) continue;
      pairs.set(fresh, match);
      free.delete(match);
    }
  }
  return pairs;
}

function fieldName(node) {
  return node.getAttribute?.("name") || node.querySelector?.("[name]")?.getAttribute("name");
}

function action(node) {
  const { offer, fields, open } = node.dataset ?? {};
  return offer ? offer.split("@")[0] + (fields ?? "") : open;
}

function patchNode(node, fresh) {
  if (node.nodeType !== Node.ELEMENT_NODE) {
    if (node.nodeValue !== fresh.nodeValue) node.nodeValue = fresh.nodeValue;
    return;
  }
  if (fresh.hasAttribute("data-keep") && node.hasAttribute("data-keep")) return;
  // Whatever was given the focus would lose it with its tabindex.
  if (node === document.activeElement && node.hasAttribute("tabindex")) fresh.tabIndex = node.tabIndex;
  for (const name of node.getAttributeNames()) {
    if (name !== "open" && !fresh.hasAttribute(name)) node.removeAttribute(name);
  }
  for (const name of fresh.getAttributeNames()) {
    const value = fresh.getAttribute(name);
    if (name !== "open" && node.getAttribute(name) !== value) node.setAttribute(name, value);
  }
  patchChildren(node, fresh);
}

let asking;

// For a page whose form is all in its address, such as a search.
export async function redrawFromAddress(form) {
  asking?.abort();
  const { signal } = (asking = new AbortController());
  const address = `?${new URLSearchParams(new FormData(form))}`;
  history.replaceState(null, "", address);
  const page = await insist(() => signal.aborted || fetchText(address, { signal }));
  const place = document.getElementById(form.dataset.redraws);
  const fresh = parse(page?.text).getElementById(place.id);
  if (signal.aborted) return;
  // The old answer must not stand under the new question.
  if (fresh) patch(place, fresh.innerHTML);
  else place.replaceChildren(document.body.dataset.unreachable);
}
