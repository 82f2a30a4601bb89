import { painted } from "../ui/painted";

/**
 * Shows a value at once, and then waits for it to be painted. Of the values that come meanwhile,
 * only the last is shown, so that a burst of bots' moves does not hold up the player's own.
 */
export function onePerFrame<T>(show: (value: T) => void) {
  let waiting: T | undefined;
  let painting = false;

  function flush() {
    if (waiting === undefined) return;
    show(waiting);
    waiting = undefined;
    if (painting) return;
    painting = true;
    painted().then(() => {
      painting = false;
      flush();
    });
  }

  function offer(value: T) {
    waiting = value;
    if (!painting) flush();
  }

  return { offer, flush };
}
