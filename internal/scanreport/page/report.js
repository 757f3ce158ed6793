const cards = [...document.querySelectorAll(".finding")];
const tiles = [...document.querySelectorAll(".tile")];
const search = document.getElementById("search");
const fold = document.getElementById("fold");

function filter() {
  const severities = tiles.filter((tile) => tile.ariaPressed === "true").map((tile) => tile.dataset.severity);
  const words = search.value.toLowerCase().split(/\s+/);
  for (const card of cards) {
    const text = card.querySelector("summary").textContent.toLowerCase();
    const wanted = severities.length === 0 || severities.includes(card.dataset.severity);
    card.hidden = !wanted || !words.every((word) => text.includes(word));
  }
  for (const section of document.querySelectorAll("section")) {
    section.hidden = !section.querySelector(".finding:not([hidden])");
  }
  const shown = cards.filter((card) => !card.hidden).length;
  document.getElementById("shown").textContent = shown < cards.length ? `Showing ${shown} of ${cards.length}.` : "";
}

for (const tile of tiles) {
  tile.addEventListener("click", () => {
    tile.ariaPressed = String(tile.ariaPressed !== "true");
    filter();
  });
}
search?.addEventListener("input", filter);
fold?.addEventListener("click", () => {
  const open = fold.textContent === "Unfold all";
  cards.forEach((card) => (card.open = open));
  fold.textContent = open ? "Fold all" : "Unfold all";
});
