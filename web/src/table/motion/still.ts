const reduced = matchMedia("(prefers-reduced-motion: reduce)");

/** Whether cards should simply be where they belong, without travelling. */
export const still = () => document.hidden || reduced.matches;
