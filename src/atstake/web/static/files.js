// Sends a file, or pasted text, as it is. The table works out what it holds.

import { patch } from "./patch.js";
import { insist, newKey, send } from "./requests.js";

export function takeFiles(form) {
  const [file, pasted, preview] = ["[type=file]", "textarea", "[data-file-preview]"].map((what) => form.querySelector(what));
  const progress = form.querySelector("[data-progress]");
  let content, id, latest;

  async function upload(store, showAnswer = true) {
    const sent = content;
    // A browser sends the whole of a file before it reads the refusal.
    if (sent.size > form.dataset.largest) return void (form.querySelector(".refusal").textContent = form.dataset.tooLarge);
    const request = (latest = {});
    const query = new URLSearchParams({ store, name: sent.name ?? "" });
    for (const control of form.querySelectorAll("[data-option]")) query.set(control.dataset.option, control.checked ?? control.value);
    form.setAttribute("aria-busy", "true");
    progress.hidden = false;
    const options = { headers: { "Idempotency-Key": id, "Repeat-Key": id }, body: sent, timeout: 0 };
    const answer = (await insist(() => send(`${form.dataset.takesFile}&${query}`, options))) ?? {};
    // Answers may come in any order, and a late preview must not replace the news that the file is stored.
    if (request !== latest && !answer.go) return;
    form.removeAttribute("aria-busy");
    progress.hidden = !answer.go;
    if (answer.go) return location.assign(answer.go);
    if (sent !== content) return;
    // With no answer, the button that stores the file stays, to be tapped again under the same key.
    if (answer.status || !store) patch(preview, answer.html ?? "");
    form.querySelector(".refusal").textContent = answer.ok ? "" : (answer.detail ?? document.body.dataset.unreachable);
    if (store && answer.ok) form.querySelectorAll("[type=file], textarea").forEach((box) => (box.value = ""));
    if (showAnswer) (answer.ok ? preview : form.querySelector(".refusal")).scrollIntoView({ block: "nearest" });
  }

  form.addEventListener("input", ({ target, inputType }) => {
    if (target === file) content = file.files[0];
    if (target === pasted) content = pasted.value;
    if (!target.matches("[data-option]")) {
      id = newKey();
      // An encoding is picked for one file.
      form.querySelector("[data-encoding]")?.remove();
    }
    // The page stays put under someone who is typing, or ticking an option of the preview.
    if (content) upload(false, target === file || inputType === "insertFromPaste");
  });
  // The same file, once mended, must be choosable again.
  file.addEventListener("click", () => (file.value = ""));
  form.addEventListener("click", ({ target }) => target.matches("[data-store]") && upload(true));
}
