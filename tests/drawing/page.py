"""A picture's page in a browser, and what a user can do and see there."""

from selenium.webdriver import ActionChains
from selenium.webdriver.common.actions.action_builder import ActionBuilder
from selenium.webdriver.common.actions.wheel_input import ScrollOrigin
from selenium.webdriver.support.wait import WebDriverWait

PHONE, SMALL_PHONE, DESKTOP = (390, 720), (360, 640), (1280, 720)
LISTENER = """<script>
var errors = [], transitions = [];
onerror = (message) => errors.push(message);
ontransitionrun = (event) => transitions.push(event.propertyName);
</script>"""
TEXT_SIZES = """
const sizes = [];
for (const element of document.querySelectorAll("body *:not(script, option)")) {
  const hasText = [...element.childNodes].some((node) => node.nodeType === 3 && node.data.trim());
  if (!hasText || !element.getBoundingClientRect().width) continue;
  const scale = element.getScreenCTM?.().a ?? 1;
  sizes.push(parseFloat(getComputedStyle(element).fontSize) * scale);
}
return sizes;
"""
BOXES = """
return [...document.querySelectorAll(arguments[0])].flatMap((element) => {
  const { left, top, right, bottom, width } = element.getBoundingClientRect();
  return width ? [[element.textContent, left, top, right, bottom]] : [];
});
"""


def overlap(one, other):
    return one[1] < other[3] and other[1] < one[3] and one[2] < other[4] and other[2] < one[4]


def holds(outer, inner):
    return all(outer[n] <= inner[n] and inner[n + 2] <= outer[n + 2] for n in (1, 2))


class Page:
    def __init__(self, browser, folder):
        self.browser, self.folder, self.run = browser, folder, browser.execute_script

    def open(self, picture, screen=DESKTOP):
        self.load(picture.html(), screen)

    def load(self, html, screen=DESKTOP):
        browser, size = self.browser, {"width": screen[0], "height": screen[1]}
        if browser.name == "firefox":
            browser.browsing_context.set_viewport(browser.current_window_handle, size)
        else:
            size |= {"deviceScaleFactor": 1, "mobile": False}
            browser.execute_cdp_cmd("Emulation.setDeviceMetricsOverride", size)
        path = self.folder / "page.html"
        path.write_text(html.replace("<title>", f"{LISTENER}<title>", 1), "utf-8")
        browser.get(path.as_uri())
        self.next_frame()

    def errors(self):
        """Only Chromium also tells of what it could not parse or load."""
        logged = [] if self.browser.name == "firefox" else self.browser.get_log("browser")
        return logged + self.run("return window.errors ?? []")

    def __getitem__(self, name):
        return self.browser.find_element("id", name)

    def next_frame(self):
        self.browser.execute_async_script("requestAnimationFrame(() => setTimeout(arguments[0]))")

    def wait(self, condition):
        WebDriverWait(self.browser, 60, 0.05).until(lambda _: condition())

    def stop_the_clock(self):
        """From now on, only `window.clock += milliseconds` lets a replay advance."""
        self.run("window.clock = performance.now(); performance.now = () => window.clock")

    def actions(self):
        return ActionChains(self.browser, duration=0)

    def press(self, *keys):
        self.actions().send_keys(*keys).perform()

    def turn_wheel(self, x, y, notches):
        """Towards the scene, for a positive number."""
        actions, before = self.actions(), self.zoom()
        for _ in range(abs(notches)):
            origin = ScrollOrigin.from_viewport(round(x), round(y))
            actions.scroll_from_origin(origin, 0, -100 if notches > 0 else 100)
        actions.perform()
        self.wait(lambda: self.zoom() != before)
        self.next_frame()

    def pinch(self, x, y, *reaches):
        """Two fingers go down either side of a point, and move to each further distance."""
        actions = ActionBuilder(self.browser)
        for side in -1, 1:
            finger = actions.add_pointer_input("touch", f"finger{side}")
            for reach in reaches:
                finger.create_pointer_move(0, x + side * reach, y, origin="viewport")
                if reach == reaches[0]:
                    finger.create_pointer_down(button=0)
            finger.create_pointer_up(0)
        actions.perform()

    def seek(self, step):
        self.run("slider.value = arguments[0]; slider.dispatchEvent(new Event('input'))", step)

    def step(self):
        return int(self.run("return counter.textContent").split()[0])

    def zoom(self):
        return self.run("return scene.getScreenCTM().a")

    def under(self, x, y):
        """The point of the scene at a point of the screen."""
        point = "new DOMPoint(...arguments).matrixTransform(scene.getScreenCTM().inverse())"
        return self.run(f"const p = {point}; return [p.x, p.y]", x, y)

    def on_screen(self, x, y):
        point = "new DOMPoint(...arguments).matrixTransform(scene.getScreenCTM())"
        return self.run(f"const p = {point}; return [p.x, p.y]", x, y)

    def boxes(self, selector):
        """The text, left, top, right and bottom of each such element that shows."""
        return self.run(BOXES, selector)

    def sees(self, selector):
        return holds(self.boxes("#stage")[0], self.boxes(selector)[0])

    def words(self):
        """The texts of the scene that show."""
        return [box[0] for box in self.boxes("#scene text")]

    def smallest_text(self):
        return min(self.run(TEXT_SIZES))
