"use strict";

let shown = "";

async function refresh() {
  try {
    const response = await fetch("/players/view");
    const html = await response.text();
    if (response.ok && html !== shown) document.querySelector("main").innerHTML = shown = html;
  } catch {
    // The screen has stopped. What was found stays up, and a restart is picked up by itself.
  }
  setTimeout(refresh, 1000);
}

refresh();
