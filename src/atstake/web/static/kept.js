// Lists that this page keeps on the device. With storage full or forbidden, the page works without them.

const keyOf = (name) => `${name} ${location.pathname}${location.search}`;

export function kept(name) {
  try {
    return JSON.parse(localStorage.getItem(keyOf(name))) ?? [];
  } catch {
    return [];
  }
}

export function keep(name, list) {
  try {
    localStorage.setItem(keyOf(name), JSON.stringify(list));
  } catch {}
}
