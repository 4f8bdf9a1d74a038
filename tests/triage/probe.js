// Uses the report as a reader would, and leaves what it saw in a comment for report.rs.
window.addEventListener("load", () => {
  /** @type {(selector: string) => any[]} */
  const all = (selector) => [...document.querySelectorAll(selector)];
  /** @type {(selector: string) => string[]} */
  const texts = (selector) => all(selector).map((element) => element.textContent.trim());
  /** @type {(choices: Record<string, string>) => string[]} */
  const visibleWith = (choices) => {
    for (const control of all("#filters :is(input, select)")) {
      control.value = choices[control.name] ?? "";
      control.dispatchEvent(new Event("input", { bubbles: true }));
    }
    return all(".group").filter((group) => group.checkVisibility()).map((group) => group.id);
  };
  const open = all(".group[open]").map((group) => group.id);
  all("#hostile > summary")[0].click();
  const [before, after] = all("#hostile pre").map((listing) => listing.getBoundingClientRect());
  const seen = {
    title: document.title,
    open,
    sideBySide: before.width > 0 && before.top === after.top && before.right <= after.left,
    all: visibleWith({}),
    fixed: visibleWith({ status: "fixed" }),
    crashes: visibleWith({ verdict: "crash" }),
    newInCanonicalize: visibleWith({ status: "new", pass: "canonicalize" }),
    searched: visibleWith({ text: "140328 NSW" }),
    count: texts("output")[0],
    marked: texts("#hostile mark"),
    releases: texts("#arith-expand-ceildivsi-min .releases span"),
    plotted: all("polyline").map((line) => line.points.length),
    rates: texts(".rates .bar + td"),
    hostile: texts("#hostile strong, #hostile .after pre"),
    addresses: all("[href], [src]").map((it) => it.getAttribute("href") ?? it.getAttribute("src")),
  };
  document.body.replaceChildren(document.createComment(`seen ${JSON.stringify(seen)}`));
});
