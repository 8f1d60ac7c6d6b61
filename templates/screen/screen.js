"use strict";
// The server sends each region as HTML. This swaps in those that changed, and sends back clicks and keys.

const token = new URLSearchParams(location.search).get("token") ?? "";
const byId = (id) => document.getElementById(id);
const currentPage = () => location.hash.slice(1);
const lastHtml = new WeakMap();
let stamp = "";
let shownPage = null;
let queue = Promise.resolve();

// One request at a time, so that answers are shown in the order of the clicks.
function send(request) {
  queue = queue.then(async () => {
    const page = currentPage();
    const [path, body] = request(page);
    let response;
    try {
      response = await fetch(path, { method: body ? "POST" : "GET", body, headers: { "X-Coldtrail-Token": token } });
    } catch {
      return warn("The screen has stopped, so clicks are not being saved. Run coldtrail screen again.");
    }
    if (!response.ok) {
      return warn(response.status === 403 ? await response.text() : "That failed. The terminal says why.");
    }
    warn("");
    const view = await response.json();
    if (view.regions) show(view, page);
  }).catch(console.error);
  return queue;
}

function warn(text) {
  if (byId("offline").textContent !== text) byId("offline").textContent = text;
}

function show(view, askedFor) {
  if ("tray" in view.regions) lastHtml.delete(byId("tray"));
  stamp = view.stamp;
  document.title = `${view.title} · coldtrail`;
  document.body.classList.toggle("playing", view.is_playing);
  const { page, ...others } = view.regions;
  swap("page", page); // first, since a region may be inside it
  Object.entries(others).forEach(([id, html]) => swap(id, html));
  if (currentPage() === askedFor && view.page !== askedFor) history.replaceState(null, "", `#${view.page}`);
  if (view.page !== shownPage) {
    byId("page").scrollTop = 0;
    document.querySelector("#tabs [aria-current]")?.scrollIntoView({ block: "nearest", inline: "center" });
    scrollTo(0, 0);
    shownPage = view.page;
  }
  if (view.regions.tray) {
    byId("tray").scrollTop = 0;
    const field = document.querySelector("#tray [data-focus]");
    field?.focus();
    field?.select();
  }
}

// Keeps the keyboard's place, and whatever was unfolded.
function swap(id, html) {
  const region = byId(id);
  if (!region || lastHtml.get(region) === html) return;
  const nameOf = (element) => element.getAttribute("aria-label") ?? element.getAttribute("href") ?? element.textContent;
  const focused = region !== document.activeElement && region.contains(document.activeElement) && nameOf(document.activeElement);
  const summaries = () => [...region.querySelectorAll("summary")];
  const unfolded = summaries().map((each) => each.parentElement.open && each.textContent);
  lastHtml.set(region, html);
  region.innerHTML = html.trim();
  summaries().forEach((each, index) => (each.parentElement.open = unfolded[index] === each.textContent));
  if (focused) {
    const same = [...region.querySelectorAll("a, button, summary")].find((each) => nameOf(each) === focused);
    (same ?? byId("page")).focus({ preventScroll: true });
  }
}

const look = (always) => send((page) => [`/api/view?${new URLSearchParams({ page, stamp: always ? "" : stamp })}`]);
const move = (fields) => send((page) => ["/api/move", new URLSearchParams({ ...fields, page })]);

function dismiss() {
  swap("tray", "");
  if (document.activeElement === document.body) byId("page").focus({ preventScroll: true });
}

document.addEventListener("click", ({ target }) => {
  const button = target.closest("button");
  if (!button || button.getAttribute("aria-disabled")) return;
  const { dataset } = button;
  if (dataset.move) move({ ...dataset });
  else if (dataset.jump) byId(dataset.jump).focus();
  else if ("dismiss" in dataset) dismiss();
  else if ("fresh" in dataset) button.form.elements.seed.value = "";
  else if (button.id === "show-help") byId("help").showModal();
  else if (button.id === "close-help") byId("help").close();
});

document.addEventListener("submit", (event) => {
  event.preventDefault();
  const form = event.target;
  form.setAttribute("aria-busy", "true");
  move({ ...Object.fromEntries(new FormData(form)), move: form.dataset.move }).then(() => form.removeAttribute("aria-busy"));
});

document.addEventListener("keydown", (event) => {
  const isTyping = event.target.matches("input:not([type=checkbox]), select");
  const isChord = event.metaKey || event.ctrlKey !== event.altKey; // both together are AltGr
  if (byId("help").open || isChord || event.repeat) return;
  if (event.key === "Escape") return dismiss();
  if (isTyping || document.documentElement.classList.contains("no-keys")) return;
  const step = { "[": -1, "]": 1 }[event.key];
  const tabs = [...document.querySelectorAll("#tabs a")];
  const target = step
    ? tabs[tabs.findIndex((tab) => tab.hash === location.hash) + step]
    : [...document.querySelectorAll("[data-key]")].find((each) => each.dataset.key === event.key.toLowerCase());
  if (!target) return;
  event.preventDefault();
  target.click();
});

for (const box of document.querySelectorAll("[data-setting]")) {
  const { setting } = box.dataset;
  const apply = () => document.documentElement.classList.toggle(setting, box.checked);
  box.checked = localStorage.getItem(setting) === "true";
  apply();
  box.addEventListener("change", () => localStorage.setItem(setting, apply()));
}

addEventListener("hashchange", () => look(true));
(function poll() {
  look().then(() => setTimeout(poll, 1000));
})();
