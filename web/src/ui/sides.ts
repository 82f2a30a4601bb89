const COLOURS = 6;

/** The style that gives a side its colour. */
export const sideColour = (side: number) => ({ color: `var(--side-${side % COLOURS})` });
