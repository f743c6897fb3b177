// The first tap of a double tap may put other buttons under the finger. The second then does nothing.

const doubleTapTime = 400, doubleTapReach = 32;

/** @param {() => string} layout returns another text whenever buttons have come or gone */
export function ignoreSecondTaps(layout) {
  /** @typedef {{ time: number, x: number, y: number, layout: string }} Tap */
  /** @type {Tap | undefined} */
  let last;
  /** @type {Tap | undefined} the tap that the present one repeats */
  let repeated;

  /** @param {Event} event */
  const stopIfStray = (event) => {
    if (!repeated || repeated.layout === layout()) return false;
    event.preventDefault();
    event.stopPropagation();
    return true;
  };

  addEventListener("pointerdown", (event) => {
    const { timeStamp: time, clientX: x, clientY: y } = event;
    const repeats = last && time - last.time < doubleTapTime && Math.hypot(x - last.x, y - last.y) < doubleTapReach;
    repeated = repeats ? last : undefined;
    if (!stopIfStray(event)) last = { time, x, y, layout: layout() };
  }, { capture: true });
  addEventListener("pointerup", ({ timeStamp }) => {
    if (last && last !== repeated) last.time = timeStamp;
  }, { capture: true });
  // A click from the keyboard has no detail.
  addEventListener("click", (event) => event.detail && stopIfStray(event), { capture: true });
}
