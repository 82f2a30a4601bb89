const COLOURS = 6;

export const sideColour = (side: number) => `var(--side-${side % COLOURS})`;
