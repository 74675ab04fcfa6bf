// The player: which step of the timeline is shown, and when the next is due. See timeline.py.

const SPEEDS = [0.5, 1, 2, 5, 10, 20, 50, 200, 1000]; // steps a second

class Track {
  constructor([id, attribute, steps, values]) {
    Object.assign(this, { shape: document.getElementById(id), attribute, steps, values });
    this.whole = this.shape.getAttribute(attribute);
    this.index = steps.length - 1;
  }

  show(step) {
    let { index } = this;
    while (this.steps[index] > step) index--;
    while (this.steps[index + 1] <= step) index++;
    if (index === this.index) return;
    const value = this.values[(this.index = index)];
    if (this.attribute === "text") this.shape.textContent = value;
    else if (typeof value === "string") this.shape.setAttribute(this.attribute, value);
    else this.shape.setAttribute(this.attribute, this.whole.slice(0, value));
  }
}

class Player {
  // `onChange` hears of each change of step, speed or state.
  constructor({ captions, foci, tracks }, onChange) {
    Object.assign(this, { captions, foci, onChange, step: 0, frame: null });
    this.last = captions.length - 1;
    this.tracks = tracks.map((track) => new Track(track));
    this.markers = document.querySelectorAll(".marker");
    // Slow enough to follow a short replay; a long one takes at most a minute.
    this.speed = SPEEDS.find((speed) => speed >= Math.max(1, this.last / 60)) ?? SPEEDS.at(-1);
  }

  get isPlaying() {
    return this.frame !== null;
  }

  get focus() {
    return this.foci[this.step];
  }

  get previousFocus() {
    return this.foci[Math.max(0, this.step - 1)];
  }

  show(step) {
    this.step = clamp(step, 0, this.last);
    for (const track of this.tracks) track.show(this.step);
    for (const marker of this.markers) marker.setAttribute("transform", `translate(${this.focus})`);
    this.onChange();
  }

  play() {
    let position = this.step === this.last ? 0 : this.step + 1; // in steps, with their fractions
    let before = performance.now();
    const advance = () => {
      const now = performance.now();
      position += ((now - before) / 1000) * this.speed;
      before = now;
      this.frame = position < this.last ? requestAnimationFrame(advance) : null;
      if (Math.floor(position) !== this.step) this.show(Math.floor(position));
    };
    advance();
  }

  seek(step) {
    cancelAnimationFrame(this.frame);
    this.frame = null;
    this.show(step);
  }

  toggle() {
    if (this.isPlaying) this.seek(this.step);
    else this.play();
  }

  setSpeed(index) {
    this.speed = SPEEDS[clamp(index, 0, SPEEDS.length - 1)];
    this.onChange();
  }
}
