import "./cards.css";
import { cardName, isWild, JOKER } from "./names";
import { HEADWEAR, JESTER_HAT, RANK_STROKES, STAR, SUIT_FILLS } from "./shapes";

interface CardProps {
  /** "KH", "TS" or "JK". Null is a card face down. */
  card: string | null;
  /** Hides it from screen readers, where the text around it already names it. */
  decorative?: boolean;
}

/** A playing card. It is as wide as the CSS variable `--card-width`, and 1.4 times as high. */
export function Card({ card, decorative }: CardProps) {
  const look = card === null ? "back" : `suit-${card[1]}${isWild(card) ? " wild" : ""}`;
  return (
    <svg
      class={`playing-card ${look}`}
      viewBox="0 0 60 84"
      role="img"
      aria-hidden={decorative}
      aria-label={card === null ? "card face down" : cardName(card)}
    >
      {card === null ? <Back /> : card === JOKER ? <Joker /> : <Face card={card} />}
    </svg>
  );
}

/** A card of which only the edge shows. It costs far less to draw than a face. */
export function CardEdge({ card }: { card: string }) {
  return <span class={isWild(card) ? "playing-card wild" : "playing-card"} />;
}

/** Cards side by side, for a picture in a text. `fanned` overlaps them like a meld. */
export function CardRow({
  cards,
  fanned,
}: {
  cards: readonly (string | null)[];
  fanned?: boolean;
}) {
  return (
    <span class={`card-row${fanned ? " fanned" : ""}`}>
      {cards.map((card, place) => (
        <Card key={place} card={card} />
      ))}
    </span>
  );
}

function Face({ card }: { card: string }) {
  const suit = SUIT_FILLS[card.charAt(1)];
  const headwear = HEADWEAR[card.charAt(0)];
  return (
    <>
      <path class="rank" d={RANK_STROKES[card.charAt(0)]} transform="translate(8.5 8.5)" />
      <path
        class={isWild(card) ? "star" : undefined}
        d={isWild(card) ? STAR : suit}
        transform="translate(46 16) scale(.85)"
      />
      {headwear && <path class="gold" d={headwear} transform="translate(32 51)" />}
      <path
        d={suit}
        transform={headwear ? "translate(32 66) scale(1.3)" : "translate(31 60) scale(1.8)"}
      />
    </>
  );
}

function Joker() {
  return (
    <>
      <path d={STAR} transform="translate(18 20) scale(1.4)" />
      <path class="star" d={STAR} transform="translate(46 16) scale(.85)" />
      <path d={JESTER_HAT} transform="translate(30 62)" />
      <path class="gold" d="M15 71h30v6H15z" />
      <circle class="gold" cx="8" cy="62" r="3" />
      <circle class="gold" cx="30" cy="41" r="3" />
      <circle class="gold" cx="52" cy="62" r="3" />
    </>
  );
}

function Back() {
  return (
    <>
      <rect x="3.5" y="3.5" width="53" height="77" rx="3.5" />
      <path
        class="lace"
        d="M8 8h44v68H8zM30 12l18 30-18 30-18-30zM8 22 22 8M38 8l14 14M52 62 38 76M22 76 8 62"
      />
      <path class="gold" d={SUIT_FILLS.D} transform="translate(30 42) scale(1.1 1.4)" />
    </>
  );
}
