// The buttons and keys. They only show and change the state of the view and the player.

const ZOOM_STEP = 1.5;
const PAN_STEP = 80; // pixels
// The keys that a control uses itself while it has the focus.
const OWN_KEYS = [
  ["button, [type=checkbox]", /^ $/],
  ["#slider", /^(Arrow|Home|End)/],
  ["select", /^(Arrow|Home|End| $)/],
];
const byId = (id) => document.getElementById(id);
const view = new View(byId("stage"), byId("scene"));
const player = byId("controls") && new Player(JSON.parse(byId("timeline").textContent), update);
let isFollowing = Boolean(player);
let isRevealed = false;

function update() {
  const { step, last, speed, isPlaying } = player;
  byId("caption").textContent = player.captions[step];
  byId("caption").ariaLive = isPlaying ? "off" : "polite";
  byId("counter").textContent = `${step} / ${last}`;
  byId("slider").value = step;
  byId("play").textContent = isPlaying ? "Pause" : "Play";
  byId("speed").value = speed;
  byId("follow").checked = isFollowing;
  if (byId("reveal")) byId("reveal").checked = isRevealed;
  view.stage.classList.toggle("covered", !isRevealed);
  view.stage.style.setProperty("--glide", `${Math.min(0.4, 0.7 / speed)}s`);
  aim();
}

function aim() {
  if (isFollowing) view.follow(player.previousFocus, player.focus);
  else view.draw();
}

function setFollowing(wanted) {
  isFollowing = wanted;
  update();
}

function letGo() {
  if (isFollowing && view.isCropped) setFollowing(false);
}

function zoomBy(factor) {
  view.zoomBy(factor, isFollowing ? player.focus : view.centre);
  aim();
}

const pan = (x, y) => () => {
  letGo();
  view.panBy([x * PAN_STEP, y * PAN_STEP]);
};

const panKeys = {
  ArrowLeft: pan(-1, 0),
  ArrowRight: pan(1, 0),
  ArrowUp: pan(0, -1),
  ArrowDown: pan(0, 1),
};
const keys = {
  ...panKeys,
  "+": () => zoomBy(ZOOM_STEP),
  "=": () => zoomBy(ZOOM_STEP),
  "-": () => zoomBy(1 / ZOOM_STEP),
  0: () => zoomBy(0),
};

function connectControls() {
  const speed = byId("speed");
  Object.assign(keys, {
    " ": () => player.toggle(),
    ArrowLeft: () => player.seek(player.step - 1),
    ArrowRight: () => player.seek(player.step + 1),
    Home: () => player.seek(0),
    End: () => player.seek(player.last),
    "[": () => player.setSpeed(speed.selectedIndex - 1),
    "]": () => player.setSpeed(speed.selectedIndex + 1),
    f: () => setFollowing(!isFollowing),
    F: () => setFollowing(!isFollowing),
  });
  const buttons = {
    back: "ArrowLeft", play: " ", forward: "ArrowRight", "zoom-out": "-", "zoom-in": "+", fit: "0",
  };
  for (const [id, key] of Object.entries(buttons)) byId(id).onclick = keys[key];
  for (const rate of SPEEDS) speed.add(new Option(`${rate} / s`, rate));
  speed.onchange = () => player.setSpeed(speed.selectedIndex);
  const longer = (one, other) => (other.length > one.length ? other : one);
  byId("captions").dataset.longest = player.captions.reduce(longer);
  byId("slider").max = player.last;
  byId("slider").oninput = (event) => player.seek(Number(event.target.value));
  byId("counter").style.minWidth = `${2 * String(player.last).length + 2}ch`;
  byId("follow").onchange = (event) => setFollowing(event.target.checked);
  byId("reveal")?.addEventListener("change", (event) => {
    isRevealed = event.target.checked;
    update();
  });
  byId("controls").onsubmit = (event) => event.preventDefault();
  // After Back, a browser may bring back the script's state or the controls' values, or neither.
  onpagehide = onpageshow = () => player.seek(player.step);
  player.show(0);
}

onkeydown = (event) => {
  const action = (event.shiftKey && panKeys[event.key]) || keys[event.key];
  const isOwn = OWN_KEYS.some(([kind, own]) => event.target.matches(kind) && own.test(event.key));
  if (!action || isOwn || event.altKey || event.ctrlKey || event.metaKey) return;
  event.preventDefault();
  if (!(event.repeat && event.key === " ")) action();
};

function resize() {
  view.measure();
  aim();
}

if (player) connectControls();
listenForGestures(view, letGo);
resize(); // the controls have now taken their room
view.stage.classList.add("opened"); // or shapes would glide from the last step to the first
new ResizeObserver(resize).observe(view.stage);
