// Filters the groups, and opens the one that the address names.
"use strict";

const form = /** @type {HTMLFormElement} */ (document.getElementById("filters"));
const groups = [...document.querySelectorAll("details.group")].map((element) => ({
  element: /** @type {HTMLDetailsElement} */ (element),
  text: (element.textContent ?? "").toLowerCase(),
  variants: [...element.querySelectorAll(".variant")].map((it) => /** @type {HTMLElement} */ (it).dataset),
}));

/** @type {(name: string, value: string | undefined) => boolean} */
const allows = (name, value) => [value, ""].includes(form[name].value);

/** @type {(name: string, values: string | undefined) => boolean} */
const allowsAny = (name, values) => (values ?? "").split(" ").some((value) => allows(name, value));

/** @returns {void} */
function filter() {
  /** @type {string[]} */
  const words = form.text.value.toLowerCase().split(/\s+/);
  for (const { element, text, variants } of groups) {
    element.hidden = !(
      allows("status", element.dataset.status) &&
      allowsAny("dialect", element.dataset.dialects) &&
      allowsAny("release", element.dataset.releases) &&
      variants.some(({ verdict, pass }) => allows("verdict", verdict) && allows("pass", pass)) &&
      words.every((word) => text.includes(word))
    );
  }
  for (const section of document.querySelectorAll("section.groups")) {
    section.toggleAttribute("hidden", !section.querySelector(".group:not([hidden])"));
  }
  form.shown.value = `${groups.filter(({ element }) => !element.hidden).length} of ${groups.length}`;
}

/** @returns {void} */
function openTarget() {
  document.getElementById(location.hash.slice(1))?.toggleAttribute("open", true);
}

form.addEventListener("input", filter);
form.addEventListener("submit", (event) => event.preventDefault());
window.addEventListener("hashchange", openTarget);
filter();
openTarget();
