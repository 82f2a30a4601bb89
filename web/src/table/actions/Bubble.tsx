import "./bubble.css";
import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { findSpot, type Spot } from "../layout/spots";
import { px } from "../layout/useSize";

interface Props {
  spot: Spot;
  children: ComponentChildren;
}

const MARGIN = 8;

/** Words beside the place that they are about: above it if there is room. */
export function Bubble({ spot, children }: Props) {
  const ref = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    const bubble = ref.current;
    const frame = bubble?.offsetParent?.getBoundingClientRect();
    const anchor = (findSpot(spot) ?? findSpot("my-side"))?.getBoundingClientRect();
    if (!bubble || !frame || !anchor) return;
    const { offsetWidth: width, offsetHeight: height } = bubble;
    const middle = anchor.left + anchor.width / 2 - frame.left;
    const left = Math.max(MARGIN, Math.min(middle - width / 2, frame.width - width - MARGIN));
    // A button's bubble clears the prompt beside it too.
    const top =
      findSpot(spot)?.closest(".table-actions")?.getBoundingClientRect().top ?? anchor.top;
    const above = top - frame.top - height - MARGIN;
    bubble.dataset.side = above < 0 ? "below" : "above";
    bubble.style.left = px(left);
    bubble.style.top = px(above < 0 ? anchor.bottom - frame.top + MARGIN : above);
    bubble.style.setProperty("--tip", px(Math.max(20, Math.min(middle - left, width - 20))));
  });
  return (
    <div ref={ref} class="table-bubble panel" role="alert">
      {children}
    </div>
  );
}
