"use strict";
// The page reads in full without this script, which only puts a finding's example on its tree.
document.documentElement.classList.add("scripted");

function unfold(element, within) {
  for (let above = element.parentElement; above && above !== within; above = above.parentElement) {
    if (above.tagName === "DETAILS") above.open = true;
  }
}

function choose(card) {
  const difference = card.closest(".difference");
  const tree = difference.querySelector(".tree");
  const { path, values } = JSON.parse(card.dataset.lit);
  for (const other of difference.querySelectorAll(".finding")) {
    other.classList.toggle("chosen", other === card);
    other.querySelector("button").setAttribute("aria-pressed", other === card);
  }
  for (const value of tree.querySelectorAll(".value")) value.remove();
  for (const fold of tree.querySelectorAll("details")) fold.open = false;
  let deepest = null;
  for (const node of tree.querySelectorAll("[data-row]")) {
    const onPath = path.includes(Number(node.dataset.row));
    node.classList.toggle("lit", onPath);
    if (onPath) {
      deepest = node;
      node.querySelector("details")?.setAttribute("open", "");
    }
    const shown = [...new Set(values[node.dataset.row] ?? [])].filter(Boolean);
    if (shown.length) {
      const value = document.createElement("span");
      value.className = `value ${shown.length > 1 ? "moves" : shown[0] === "no" ? "no" : "holds"}`;
      value.textContent = shown.join(" → ");
      const row = node.querySelector(".row");
      row.insertBefore(value, row.querySelector(".long"));
    }
    if (onPath || shown.length > 1) unfold(node, tree);
  }
  const title = card.querySelector("h5").textContent;
  tree.querySelector(".chosen").textContent = `The values are those of the example for “${title}”.`;
  if (deepest) tree.scrollTop = Math.max(0, deepest.offsetTop - tree.clientHeight / 2);
  return tree;
}

function follow(hash) {
  const target = document.getElementById(hash.slice(1));
  if (!target) return;
  unfold(target);
  if (target.tagName === "DETAILS") target.open = true;
  if (target.matches(".finding")) choose(target);
  target.scrollIntoView();
}

document.addEventListener("click", (event) => {
  const link = event.target.closest("a[href^='#']");
  const card = event.target.closest(".finding");
  if (link) follow(link.hash);
  else if (card) {
    const tree = choose(card);
    if (event.target.closest("button")) tree.scrollIntoView({ block: "nearest" });
  }
});

// On paper nothing can be unfolded.
let unfolded = [];
addEventListener("beforeprint", () => {
  unfolded = [...document.querySelectorAll("details:is(.item, .assumptions, .more):not([open])")];
  for (const fold of unfolded) fold.open = true;
});
addEventListener("afterprint", () => {
  for (const fold of unfolded) fold.open = false;
});

follow(location.hash);
