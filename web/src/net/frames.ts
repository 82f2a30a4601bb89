/** A page that is covered may draw no frames, and its title must still say whose turn it is. */
const LONGEST_WAIT_MS = 150;

/** Resolves once the next frame has been painted, and the effects that wait for it have run. */
const painted = () =>
  new Promise((resolve) => {
    requestAnimationFrame(() => setTimeout(() => setTimeout(resolve)));
    setTimeout(resolve, LONGEST_WAIT_MS);
  });

/**
 * Delivers messages between frames. Those that come while a frame is awaited are delivered together
 * after it, so neither a quick answer nor a burst of bots' moves holds back what a tap has changed.
 */
export function betweenFrames<Message>(deliver: (message: Message) => void) {
  const waiting: Message[] = [];
  let held = false;

  /** Something has changed that is to be seen first. */
  function hold() {
    if (held || document.hidden) return;
    held = true;
    painted().then(() => {
      held = false;
      flush();
    });
  }

  function flush() {
    if (waiting.length) hold();
    for (const message of waiting.splice(0)) deliver(message);
  }

  function offer(message: Message) {
    waiting.push(message);
    if (!held) flush();
  }

  return { offer, hold, flush };
}
