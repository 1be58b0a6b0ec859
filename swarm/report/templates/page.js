// Every page works without this. It adds the arrows from modifiers, lights a frame up, and searches a report's list.
const SVG = "http://www.w3.org/2000/svg";
const all = (root, selector) => [...root.querySelectorAll(selector)];

function drawArrows(story) {
  const sheet = document.createElementNS(SVG, "svg");
  const origin = story.getBoundingClientRect();
  const top = (mark) => {
    const box = mark.getClientRects()[0];
    return [box.left + box.width / 2 - origin.left, box.top - origin.top];
  };
  const anchors = new Map(all(story, "[data-anchors]").flatMap((mark) => mark.dataset.anchors.split(" ").map((frame) => [frame, mark])));
  for (const modifier of origin.width ? all(story, "mark.modifier") : []) {
    if (modifier.previousSibling?.dataset?.frames === modifier.dataset.frames && modifier.previousSibling.matches(".modifier")) continue;
    for (const anchor of modifier.dataset.frames.split(" ").map((frame) => anchors.get(frame))) {
      if (!anchor || anchor === modifier) continue;
      const [[x1, y1], [x2, y2]] = [top(modifier), top(anchor)];
      const path = sheet.appendChild(document.createElementNS(SVG, "path"));
      const arc = `M${x1} ${y1} C${x1} ${y1 - 18} ${x2} ${y2 - 20} ${x2} ${y2}`;
      // To another line, it runs along the gap between lines, and not through the words.
      const start = y2 > y1 ? y1 + modifier.getClientRects()[0].height : y1;
      const around = `M${x1} ${start} V${y2 - 11} H${x2} V${y2}`;
      path.setAttribute("d", `${Math.abs(y1 - y2) < 8 ? arc : around} m-5 -5 l5 5 l3 -6`);
    }
  }
  sheet.setAttribute("aria-hidden", "true");
  story.querySelector("svg")?.remove();
  story.append(sheet);
}

function light({ target }) {
  all(document, ".lit").forEach((lit) => lit.classList.remove("lit"));
  const source = target.closest?.("[data-frames]");
  for (const frame of source?.dataset.frames.split(" ") ?? []) {
    all(source.closest(".panel"), `[data-frames~="${frame}"]`).forEach((part) => part.classList.add("lit"));
  }
}

function openTarget() {
  const target = document.getElementById(location.hash.slice(1));
  if (target?.matches("details")) target.open = true;
}

const resized = new ResizeObserver((changes) => changes.forEach(({ target }) => drawArrows(target)));
all(document, ".story").forEach((story) => resized.observe(story));
all(document, "figure [role=graphics-symbol][aria-label]").forEach((mark) => {
  mark.appendChild(document.createElementNS(SVG, "title")).textContent = mark.getAttribute("aria-label");
});
document.addEventListener("mouseover", light);
document.addEventListener("focusin", light);
document.addEventListener("keydown", (event) => {
  if (event.key === "Enter" && !event.shiftKey && event.target.matches("textarea")) {
    event.preventDefault();
    event.target.form.requestSubmit();
  }
});
document.querySelector("#narrow")?.addEventListener("input", ({ target }) => {
  for (const row of all(document, "#stories tbody tr")) row.hidden = !row.textContent.toLowerCase().includes(target.value.toLowerCase());
});
addEventListener("hashchange", openTarget);
openTarget();
