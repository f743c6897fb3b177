// The first tap of a double tap may put other buttons under the finger. The second then does nothing.
// This holds for every button, as it goes by what is on the page.

/** A slow double tap takes up to about 650 ms. */
const doubleTapTime = 750;
const doubleTapReach = 32;

function buttonsInView() {
  return [...document.querySelectorAll("button, a")].filter((button) => button.getClientRects().length);
}

/** @param {Element[]} before */
function buttonsHaveChanged(before) {
  const now = buttonsInView();
  return now.length !== before.length || now.some((button, i) => button !== before[i]);
}

export function ignoreSecondTaps() {
  /** @typedef {{ time: number, x: number, y: number, buttons: Element[] }} Tap */
  /** @type {Tap | undefined} */
  let last;
  /** @type {Tap | undefined} the tap that the present one repeats */
  let repeated;

  /** @param {Event} event */
  const stopIfStray = (event) => {
    if (!repeated || !buttonsHaveChanged(repeated.buttons)) return false;
    event.preventDefault();
    event.stopPropagation();
    return true;
  };

  addEventListener("pointerdown", (event) => {
    const { timeStamp: time, clientX: x, clientY: y } = event;
    const repeats = last && time - last.time < doubleTapTime && Math.hypot(x - last.x, y - last.y) < doubleTapReach;
    repeated = repeats ? last : undefined;
    if (!stopIfStray(event)) last = { time, x, y, buttons: buttonsInView() };
  }, { capture: true });
  addEventListener("pointerup", ({ timeStamp }) => {
    if (last && last !== repeated) last.time = timeStamp;
  }, { capture: true });
  // A click from the keyboard has no detail.
  addEventListener("click", (event) => event.detail && stopIfStray(event), { capture: true });
}
