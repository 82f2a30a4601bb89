import "./motion.css";
import { render } from "preact";
import { Card } from "../../cards/Card";
import { px } from "../layout/useSize";
import { CARD_SHAPE } from "../layout/wrap";

export interface Flight {
  card: string | null;
  from: DOMRect;
  /** A card, which stays unseen until this one lands on it; or any place, into which it fades. */
  to: HTMLElement;
}

const FLIGHT_WIDTH = 64;

/** Cards above the table, for as long as they are in the air. */
function ghost(cards: (string | null)[], width: number, near: Element): HTMLElement {
  const element = document.createElement("div");
  element.className = "table-ghost";
  element.ariaHidden = "true";
  element.style.setProperty("--card-width", px(width));
  render(
    cards.map((card, place) => <Card key={place} card={card} decorative />),
    element,
  );
  near.closest(".table-board")?.append(element);
  return element;
}

function over({ left, top, width, height }: DOMRect, scale: number): string {
  const [x, y] = [
    left + (width - FLIGHT_WIDTH) / 2,
    top + (height - FLIGHT_WIDTH * CARD_SHAPE) / 2,
  ];
  return `translate(${x}px, ${y}px) scale(${scale})`;
}

/** `delay` and `duration` are in milliseconds. */
export function fly({ card, from, to }: Flight, delay: number, duration: number): void {
  const landing = to.getBoundingClientRect();
  const lands = "card" in to.dataset;
  const scaleOf = ({ width, height }: DOMRect) =>
    Math.max(0.6, Math.min(width, height / CARD_SHAPE) / FLIGHT_WIDTH);
  const element = ghost([card], FLIGHT_WIDTH, to);
  element.animate(
    [
      { transform: over(from, scaleOf(from)), visibility: "visible" },
      { opacity: 1, offset: 0.9 },
      {
        transform: over(landing, lands ? to.offsetWidth / FLIGHT_WIDTH : 0.5),
        opacity: lands ? 1 : 0,
        visibility: "visible",
      },
    ],
    { delay, duration, easing: "cubic-bezier(.3, .1, .2, 1)" },
  ).onfinish = () => element.remove();
  if (lands) to.animate({ opacity: [0, 0] }, delay + duration);
}

export const isCarrying = () => !!document.querySelector(".table-ghost.carried");

/** Cards that follow a finger. */
export function carry(cards: (string | null)[], source: HTMLElement) {
  const width = source.querySelector(".playing-card")?.clientWidth || FLIGHT_WIDTH;
  const element = ghost(cards, width, source);
  element.classList.add("carried");
  return {
    moveTo(x: number, y: number) {
      element.style.transform = `translate(${x - width / 2}px, ${y - width}px) rotate(-4deg)`;
    },
    remove: () => element.remove(),
  };
}
