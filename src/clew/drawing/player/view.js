// The view: which part of the scene is on the stage. Its zoom is screen pixels per scene unit.

const STEP_MARGIN = 60; // pixels of the stage that a followed step leaves free, in each direction
const clamp = (value, low, high) => Math.max(low, Math.min(high, value));

class View {
  constructor(stage, scene) {
    Object.assign(this, { stage, scene });
    this.size = [scene.viewBox.baseVal.width, scene.viewBox.baseVal.height];
    this.centre = this.size.map((length) => length / 2);
    this.pins = scene.querySelectorAll(".pin");
    this.padding = [4, scene.querySelector(".pin:not(.from-afar *)") ? 24 : 4]; // pins stick out
    this.pens = scene.querySelectorAll("[data-widths]");
    this.lettering = new Lettering(scene);
    this.leastZoom = Number(scene.dataset.leastZoom ?? this.lettering.naturalZoom);
    this.wanted = this.leastZoom; // the zoom, unless the whole scene fits at a larger one
    this.measure();
  }

  measure() {
    const { width, height } = this.stage.getBoundingClientRect();
    this.room = [width, height].map((length) => Math.max(length, 100));
    const fits = this.size.map((length, i) => (this.room[i] - 2 * this.padding[i]) / length);
    this.fittingZoom = Math.min(2, ...fits);
    this.draw(this.wanted);
  }

  // Zoom by a factor, while the scene's point `fixed` stays where it is on the screen.
  zoomBy(factor, fixed = this.centre) {
    const closest = 4 * Math.max(3, this.lettering.naturalZoom, this.leastZoom);
    const zoom = clamp(this.zoom * factor, this.fittingZoom, closest);
    this.centre = this.centre.map((at, i) => fixed[i] + ((at - fixed[i]) * this.zoom) / zoom);
    this.wanted = zoom > this.fittingZoom ? zoom : 0;
    this.draw(zoom);
  }

  panBy(pixels) {
    this.centre = this.centre.map((at, i) => at + pixels[i] / this.zoom);
    this.draw();
  }

  // Show a step from one point to another, from farther away if it is too long for the stage.
  // Pan just enough to keep both in sight, and if possible the second in the middle third.
  follow(from, to) {
    const free = this.room.map((length) => length - STEP_MARGIN);
    const fits = free.map((length, i) => length / Math.abs(to[i] - from[i]));
    const zoom = Math.max(this.fittingZoom, Math.min(this.wanted, ...fits));
    const near = (at, point, pixels) => clamp(at, point - pixels / zoom, point + pixels / zoom);
    this.centre = this.centre.map((at, i) => {
      const wished = near(near(at, to[i], this.room[i] / 6), from[i], free[i] / 2);
      const hidden = Math.max(0, this.size[i] * zoom + 2 * this.padding[i] - this.room[i]);
      return near(wished, this.size[i] / 2, hidden / 2);
    });
    this.draw(zoom);
  }

  pointAt(client) {
    const { left, top } = this.stage.getBoundingClientRect();
    const onStage = [client[0] - left, client[1] - top];
    return this.centre.map((at, i) => at + (onStage[i] - this.room[i] / 2) / this.zoom);
  }

  // The view stays within what Fit shows, blank rim included, so zooming in never has to shift it.
  draw(wanted = this.zoom) {
    const zoom = Math.max(wanted, this.fittingZoom);
    const seen = this.room.map((length) => length / zoom);
    this.centre = this.centre.map((at, i) => {
      const reach = (this.room[i] / this.fittingZoom - seen[i]) / 2;
      return clamp(at, this.size[i] / 2 - reach, this.size[i] / 2 + reach);
    });
    const box = [...this.centre.map((at, i) => at - seen[i] / 2), ...seen].join(" ");
    if (box !== this.scene.getAttribute("viewBox")) this.scene.setAttribute("viewBox", box);
    this.isCropped = this.stage.classList.toggle("cropped", zoom > this.fittingZoom);
    if (zoom !== this.zoom) this.rescale(zoom);
    this.lettering.placeTags();
  }

  // Keep pins, thin lines and text visible at this zoom.
  rescale(zoom) {
    const pinScale = clamp(zoom, 1, 1.2) / zoom;
    for (const pin of this.pins) pin.setAttribute("transform", `scale(${pinScale})`);
    for (const pen of this.pens) {
      const [width, thinnest] = pen.dataset.widths.split(" ").map(Number);
      pen.setAttribute("stroke-width", Math.max(width, thinnest / zoom));
    }
    const isLegible = this.lettering.rescale(zoom);
    this.stage.classList.toggle("far", !isLegible || zoom < this.leastZoom / 2);
    this.zoom = zoom;
  }
}

// The wheel zooms, one pointer drags, and two pinch. `onGesture` hears of each.
function listenForGestures(view, onGesture) {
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
    onGesture();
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
    view.panBy(shift);
    if (spread !== before.spread || shift.some(Boolean)) onGesture();
  };
}
