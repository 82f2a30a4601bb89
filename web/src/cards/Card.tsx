import "./cards.css";
import { memo } from "../ui/memo";
import { cardName, isWild, JOKER } from "./names";
import { placed } from "./placed";
import { HEADWEAR, JESTER_HAT, RANK_STROKES, STAR, SUIT_FILLS } from "./shapes";

interface CardProps {
  /** "KH", "TS" or "JK". Null is a card face down. */
  card: string | null;
  /** Hides it from screen readers, where the text around it already names it. */
  decorative?: boolean;
}

/** A playing card. It is as wide as the CSS variable `--card-width`, and 1.4 times as high. */
export const Card = memo(({ card, decorative }: CardProps) => {
  const look = card === null ? "back" : `suit-${card[1]}${isWild(card) ? " wild" : ""}`;
  return (
    <svg
      class={`playing-card ${look}`}
      viewBox="0 0 60 84"
      role="img"
      aria-hidden={decorative}
      aria-label={card === null ? "card face down" : cardName(card)}
    >
      {card === null ? back() : card === JOKER ? joker() : face(card)}
    </svg>
  );
});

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

const WILD_STAR = placed(STAR, 46, 16, 0.85);
const JOKER_FILL = placed(STAR, 18, 20, 1.4) + placed(JESTER_HAT, 30, 62);
const BACK_DIAMOND = placed(SUIT_FILLS.D ?? "", 30, 42, 1.1, 1.4);

function artOf(card: string) {
  const suit = SUIT_FILLS[card.charAt(1)] ?? "";
  const headwear = HEADWEAR[card.charAt(0)];
  const corner = isWild(card) ? "" : placed(suit, 46, 16, 0.85);
  return {
    rank: placed(RANK_STROKES[card.charAt(0)] ?? "", 8.5, 8.5),
    headwear: headwear && placed(headwear, 32, 51),
    suits: corner + (headwear ? placed(suit, 32, 66, 1.3) : placed(suit, 31, 60, 1.8)),
  };
}

const drawn: Record<string, ReturnType<typeof artOf>> = {};

function face(card: string) {
  drawn[card] ??= artOf(card);
  const { rank, headwear, suits } = drawn[card];
  return (
    <>
      <path class="rank" d={rank} />
      {isWild(card) && <path class="star" d={WILD_STAR} />}
      {headwear && <path class="gold" d={headwear} />}
      <path d={suits} />
    </>
  );
}

function joker() {
  return (
    <>
      <path d={JOKER_FILL} />
      <path class="star" d={WILD_STAR} />
      <path class="gold" d="M15 71h30v6H15z" />
      <circle class="gold" cx="8" cy="62" r="3" />
      <circle class="gold" cx="30" cy="41" r="3" />
      <circle class="gold" cx="52" cy="62" r="3" />
    </>
  );
}

function back() {
  return (
    <>
      <rect x="3.5" y="3.5" width="53" height="77" rx="3.5" />
      <path
        class="lace"
        d="M8 8h44v68H8zM30 12l18 30-18 30-18-30zM8 22 22 8M38 8l14 14M52 62 38 76M22 76 8 62"
      />
      <path class="gold" d={BACK_DIAMOND} />
    </>
  );
}
