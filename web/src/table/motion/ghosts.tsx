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
const EASING = "cubic-bezier(.3, .1, .2, 1)";

/** Cards above the table, for as long as they are in the air. */
function ghost(cards: (string | null)[], width: number): HTMLElement {
  const element = document.createElement("div");
  element.className = "table-ghost";
  element.style.setProperty("--card-width", px(width));
  render(
    cards.map((card, place) => <Card key={place} card={card} decorative />),
    element,
  );
  document.querySelector(".table-board")?.append(element);
  return element;
}

function over({ left, top, width, height }: DOMRect, scale: number): string {
  const [x, y] = [
    left + (width - FLIGHT_WIDTH) / 2,
    top + (height - FLIGHT_WIDTH * CARD_SHAPE) / 2,
  ];
  return `translate(${x}px, ${y}px) scale(${scale})`;
}

/** Sends cards off one after another. Each takes `duration` milliseconds. */
export function fly(flights: Flight[], duration: number): void {
  const gap = Math.min(duration / 5, duration / flights.length);
  // All is measured before anything is added, or the page would be laid out once for each card.
  const routes = flights.map((flight) => ({ ...flight, frames: framesOf(flight) }));
  // Only a fan's top card has a face, so it stays if the cards under it do.
  const lands = (leaf: Element) => flights.some(({ to }) => to === leaf);
  const showsRank = (to: Element) =>
    to.matches(".leaf.top") &&
    ![...(to.parentElement?.querySelectorAll(".leaf") ?? [])].every(lands);
  for (const [place, { card, to, frames }] of routes.entries()) {
    const launch = () => {
      const element = ghost([card], FLIGHT_WIDTH);
      element.animate(frames, { duration, easing: EASING, fill: "forwards" }).onfinish = () => {
        element.remove();
        absence?.cancel();
      };
    };
    const absence =
      isCard(to) && !showsRank(to)
        ? to.animate({ opacity: [0, 0] }, place * gap + duration * 2)
        : null;
    if (place) setTimeout(launch, place * gap);
    else launch();
  }
}

const isCard = (element: HTMLElement) => "card" in element.dataset;

function framesOf({ from, to }: Flight): Keyframe[] {
  const first = Math.max(0.6, Math.min(from.width, from.height / CARD_SHAPE) / FLIGHT_WIDTH);
  const last = isCard(to) ? to.offsetWidth / FLIGHT_WIDTH : 0.5;
  return [
    { transform: over(from, first) },
    { opacity: 1, offset: 0.9 },
    { transform: over(to.getBoundingClientRect(), last), opacity: Number(isCard(to)) },
  ];
}

export const isCarrying = () => !!document.querySelector(".table-ghost.carried");

/** Cards that follow a finger. */
export function carry(cards: (string | null)[], source: HTMLElement) {
  const width = source.querySelector(".playing-card")?.clientWidth || FLIGHT_WIDTH;
  const element = ghost(cards, width);
  element.classList.add("carried");
  return {
    moveTo(x: number, y: number) {
      element.style.transform = `translate(${x - width / 2}px, ${y - width}px) rotate(-4deg)`;
    },
    remove: () => element.remove(),
  };
}
