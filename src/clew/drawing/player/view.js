// The view: which part of the scene is on the stage. Its zoom is screen pixels per scene unit.

const SMALLEST_TEXT = 11.01; // pixels, with room for rounding; smaller text is hidden
const clamp = (value, low, high) => Math.max(low, Math.min(high, value));

class View {
  constructor(stage, scene) {
    Object.assign(this, { stage, scene });
    this.size = [scene.viewBox.baseVal.width, scene.viewBox.baseVal.height];
    this.centre = this.size.map((length) => length / 2);
    this.pins = scene.querySelectorAll(".pin");
    this.padding = [4, this.pins.length ? 24 : 4]; // pixels round the scene, where pins stick out
    this.pens = scene.querySelectorAll("[data-widths]");
    this.textsBySize = new Map();
    for (const text of scene.querySelectorAll("text:not(.pin *)")) {
      const size = Number(text.getAttribute("font-size"));
      if (!this.textsBySize.has(size)) this.textsBySize.set(size, []);
      this.textsBySize.get(size).push(text.closest(".label") ?? text);
    }
    this.legibleZoom = SMALLEST_TEXT / Math.min(...this.textsBySize.keys());
    this.leastZoom = Number(scene.dataset.leastZoom ?? this.legibleZoom);
    this.wanted = this.leastZoom; // the zoom, unless the whole scene fits at a larger one
    this.measure();
  }

  measure() {
    const { width, height } = this.stage.getBoundingClientRect();
    this.room = [width, height].map((length) => Math.max(length, 100));
    const fits = this.size.map((length, i) => (this.room[i] - 2 * this.padding[i]) / length);
    this.fittingZoom = Math.min(2, ...fits);
    this.draw();
  }

  // Zoom by a factor, while the scene's point `fixed` stays where it is on the screen.
  zoomBy(factor, fixed = this.centre) {
    const closest = 4 * Math.max(3, this.legibleZoom, this.leastZoom);
    const zoom = clamp(this.zoom * factor, this.fittingZoom, closest);
    this.centre = this.centre.map((at, i) => fixed[i] + ((at - fixed[i]) * this.zoom) / zoom);
    this.wanted = zoom > this.fittingZoom ? zoom : 0;
    this.draw();
  }

  panBy(pixels) {
    this.centre = this.centre.map((at, i) => at + pixels[i] / this.zoom);
    this.draw();
  }

  // Pan just enough to keep a point in the middle third of the stage.
  follow(point) {
    const slack = this.room.map((length) => length / 6 / this.zoom);
    this.centre = this.centre.map((at, i) => clamp(at, point[i] - slack[i], point[i] + slack[i]));
    this.draw();
  }

  pointAt(client) {
    const { left, top } = this.stage.getBoundingClientRect();
    const onStage = [client[0] - left, client[1] - top];
    return this.centre.map((at, i) => at + (onStage[i] - this.room[i] / 2) / this.zoom);
  }

  draw() {
    const zoom = Math.max(this.wanted, this.fittingZoom);
    const seen = this.room.map((length) => length / zoom);
    this.centre = this.centre.map((at, i) => {
      const reach = Math.max(0, (this.size[i] - seen[i]) / 2 + this.padding[i] / zoom);
      return clamp(at, this.size[i] / 2 - reach, this.size[i] / 2 + reach);
    });
    const box = [...this.centre.map((at, i) => at - seen[i] / 2), ...seen].join(" ");
    if (box !== this.scene.getAttribute("viewBox")) this.scene.setAttribute("viewBox", box);
    this.isCropped = this.stage.classList.toggle("cropped", zoom > this.fittingZoom);
    if (zoom !== this.zoom) this.rescale(zoom);
  }

  // Keep pins and thin lines visible at this zoom, and hide the text that could not be read.
  rescale(zoom) {
    const pinScale = clamp(zoom, 1, 1.2) / zoom;
    for (const pin of this.pins) pin.setAttribute("transform", `scale(${pinScale})`);
    for (const pen of this.pens) {
      const [width, thinnest] = pen.dataset.widths.split(" ").map(Number);
      pen.setAttribute("stroke-width", Math.max(width, thinnest / zoom));
    }
    for (const [size, texts] of this.textsBySize) {
      const isSmall = zoom < SMALLEST_TEXT / size;
      if (isSmall === texts[0].classList.contains("too-small")) continue;
      for (const text of texts) text.classList.toggle("too-small", isSmall);
    }
    this.stage.classList.toggle("far", zoom < Math.max(this.legibleZoom, this.leastZoom / 2));
    this.zoom = zoom;
  }
}

// The wheel zooms, one pointer drags, and two pinch. `onDrag` hears of each drag.
function listenForGestures(view, onDrag) {
  const { stage } = view;
  const pointers = new Map();
  const place = (event) => [event.clientX, event.clientY];

  function grip() {
    const [one, other = one] = pointers.values();
    const middle = one.map((at, i) => (at + other[i]) / 2);
    return { middle, spread: Math.hypot(one[0] - other[0], one[1] - other[1]) };
  }

  stage.addEventListener("wheel", (event) => {
    event.preventDefault();
    const pixels = event.deltaY * (event.deltaMode ? 30 : 1);
    const rate = event.ctrlKey ? 0.01 : 0.002; // a touchpad's pinch comes as small turns with Ctrl
    view.zoomBy(Math.exp(clamp(-pixels * rate, -1, 1)), view.pointAt(place(event)));
  }, { passive: false });
  stage.onpointerdown = (event) => {
    if (event.button === 0) pointers.set(event.pointerId, place(event));
  };
  onpointerup = onpointercancel = (event) => pointers.delete(event.pointerId);
  onpointermove = (event) => {
    if (!pointers.has(event.pointerId)) return;
    const before = grip();
    pointers.set(event.pointerId, place(event));
    const { middle, spread } = grip();
    const shift = middle.map((at, i) => before.middle[i] - at);
    if (before.spread && spread) view.zoomBy(spread / before.spread, view.pointAt(before.middle));
    else if (shift.some(Boolean)) onDrag();
    view.panBy(shift);
  };
}
