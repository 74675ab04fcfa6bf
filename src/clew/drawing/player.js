"use strict";
const byId = (id) => document.getElementById(id);
const captions = JSON.parse(byId("captions").textContent);
const last = captions.length - 1;
// Slow enough to follow a short replay; a long one takes about half a minute.
const stepsPerSecond = Math.max(1.5, last / 30);

const layers = Array.from(document.querySelectorAll("[data-steps]"), (element) => {
  const [from, to = last] = element.dataset.steps.split(" ").map(Number);
  return { element, from, to, shown: false };
});

let step = 0;
let frame = null;

function show(wanted) {
  step = Math.max(0, Math.min(last, wanted));
  for (const layer of layers) {
    const shown = layer.from <= step && step <= layer.to;
    if (shown !== layer.shown) layer.element.classList.toggle("now", (layer.shown = shown));
  }
  byId("caption").textContent = captions[step];
  byId("counter").textContent = `${step} / ${last}`;
  byId("slider").value = step;
}

function pause() {
  cancelAnimationFrame(frame);
  frame = null;
  byId("play").textContent = "Play";
}

function play() {
  if (step === last) show(0);
  const [first, began] = [step, performance.now()];
  function advance() {
    const due = first + Math.floor(((performance.now() - began) / 1000) * stepsPerSecond);
    if (due !== step) show(due);
    if (step === last) pause();
    else frame = requestAnimationFrame(advance);
  }
  byId("play").textContent = "Pause";
  advance();
}

function seek(wanted) {
  pause();
  show(wanted);
}

const toggle = () => (frame === null ? play() : pause());
const keys = {
  ArrowLeft: () => seek(step - 1),
  ArrowRight: () => seek(step + 1),
  Home: () => seek(0),
  End: () => seek(last),
  " ": toggle,
};

document.addEventListener("keydown", (event) => {
  const pressesControl = event.key === " " && event.target.matches("button, #reveal");
  if (!(event.key in keys) || pressesControl || event.altKey || event.metaKey) return;
  event.preventDefault();
  keys[event.key]();
});
byId("back").onclick = keys.ArrowLeft;
byId("forward").onclick = keys.ArrowRight;
byId("play").onclick = toggle;
byId("slider").max = last;
byId("slider").oninput = (event) => seek(Number(event.target.value));
byId("reveal").onchange = (event) =>
  document.body.classList.toggle("revealed", event.target.checked);
byId("switch").hidden = !document.querySelector("[data-secret]");
show(0);
