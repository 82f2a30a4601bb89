/** A hidden page draws no frames, and its title must still say whose turn it is. */
const LONGEST_WAIT_MS = 100;

/** Resolves once the next frame has been painted. */
export const painted = () =>
  new Promise((resolve) => {
    requestAnimationFrame(() => setTimeout(resolve));
    setTimeout(resolve, LONGEST_WAIT_MS);
  });
