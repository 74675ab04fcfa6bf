// The scene's text: keeps it large enough to read, and keeps tags clear of flags. See shapes.py.

const SMALLEST_TEXT = 11.01; // pixels, with room for rounding
const BASELINE = 0.35; // as in shapes.py
const TAG_GAPS = [14, 38, 62]; // pixels from a point to the nearer edge of its tag

class Lettering {
  constructor(scene) {
    this.scene = scene;
    this.tags = scene.querySelectorAll(".tag");
    const kinds = new Map();
    for (const text of scene.querySelectorAll("text:not(.pin *)")) {
      const size = Number(text.getAttribute("font-size"));
      const largest = Math.max(size, text.closest("[data-largest]")?.dataset.largest ?? 0);
      const key = `${size} ${largest}`;
      if (!kinds.has(key)) kinds.set(key, { size, largest, shown: size, texts: [] });
      kinds.get(key).texts.push(text);
    }
    this.kinds = [...kinds.values()];
    // From this zoom on, no text has to grow.
    this.naturalZoom = SMALLEST_TEXT / Math.min(...this.kinds.map(({ size }) => size));
  }

  // Text that is too small grows if it may, and else is hidden. Says whether all of it shows.
  rescale(zoom) {
    for (const kind of this.kinds) {
      const needed = Math.max(kind.size, SMALLEST_TEXT / zoom);
      const shown = needed <= kind.largest * 1.0001 ? needed : 0;
      if (shown === kind.shown) continue;
      kind.shown = shown;
      for (const text of kind.texts) {
        (text.closest(".label") ?? text).classList.toggle("too-small", !shown);
        if (!shown) continue;
        text.setAttribute("font-size", shown);
        text.setAttribute("dy", BASELINE * (shown - kind.size));
      }
    }
    return this.kinds.every(({ shown }) => shown);
  }

  // Each tag goes above or below its point, as near as it can while on the stage and clear.
  placeTags() {
    if (!this.tags.length) return;
    const boxOf = (element) => element.getBoundingClientRect();
    const stage = boxOf(this.scene);
    const taken = [...this.scene.querySelectorAll(".pin .label")].map(boxOf);
    for (const tag of this.tags) tag.removeAttribute("transform");
    const shown = [...this.tags].map((tag) => [tag, boxOf(tag)]).filter(([, box]) => box.width);
    shown.sort(([, one], [, other]) => one.y - other.y);
    for (const [tag, { x, y, width, height }] of shown) {
      const sides = tag === shown[0][0] ? [-1, 1] : [1, -1]; // two tags point away from each other
      const isOnStage = x + width > stage.left && x < stage.right;
      const left = isOnStage ? clamp(x, stage.left, stage.right - width) : x;
      const rises = TAG_GAPS.flatMap((gap) => sides.map((side) => side * (gap + height / 2)));
      const spots = rises.map((rise) => new DOMRect(left, y + rise, width, height));
      const isFree = (spot) =>
        spot.top >= stage.top && spot.bottom <= stage.bottom && !taken.some(overlapping(spot));
      const spot = spots.find(isFree) ?? spots[0];
      const scale = tag.getScreenCTM().a;
      tag.setAttribute("transform", `translate(${(left - x) / scale} ${(spot.y - y) / scale})`);
      taken.push(spot);
    }
  }
}

const overlapping = (one) => (other) =>
  one.left < other.right && other.left < one.right &&
  one.top < other.bottom && other.top < one.bottom;
