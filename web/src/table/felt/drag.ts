import type { Spot } from "../layout/spots";
import { carry, isCarrying } from "../motion/ghosts";
import { namesOf } from "../turn/Stage";
import type { Turn } from "../turn/Turn";

/** A tap with an unsteady finger is still a tap. */
const SLOP = 12;

/** What is in the air, and what letting go over an element does with it. */
interface Load {
  cards: (string | null)[];
  drop: (over: Element) => void;
}

/** Follows a press on anything marked `data-drag`. Every drop does what taps would. */
export function startDrag(turn: Turn, press: PointerEvent): void {
  const source = (press.target as Element).closest<HTMLElement>("[data-drag]");
  if (!source || !press.isPrimary || press.button) return;
  const listening = new AbortController();
  let carried: { load: Load; ghost: ReturnType<typeof carry> } | undefined;

  const on = (
    type: "pointermove" | "pointerup" | "pointercancel",
    act: (event: PointerEvent) => void,
  ) =>
    addEventListener(type, (event) => event.pointerId === press.pointerId && act(event), listening);
  const finish = () => {
    listening.abort();
    carried?.ghost.remove();
  };

  on("pointermove", ({ clientX: x, clientY: y }) => {
    if (!carried && Math.hypot(x - press.clientX, y - press.clientY) > SLOP) {
      const load = pickUp(turn, source);
      carried = { load, ghost: carry(load.cards, source) };
    }
    carried?.ghost.moveTo(x, y);
  });
  on("pointercancel", finish);
  on("pointerup", ({ clientX, clientY, timeStamp }) => {
    finish();
    const over = carried && document.elementFromPoint(clientX, clientY);
    if (!carried || !over) return;
    carried.load.drop(over);
    // A mouse that is let go where it was pressed clicks as well.
    const swallow = (click: Event) => click.timeStamp - timeStamp < 10 && click.stopPropagation();
    addEventListener("click", swallow, { capture: true, once: true });
  });
}

const within = (element: Element, spot: Spot) => element.closest(`[data-spot~="${spot}"]`);

function pickUp(turn: Turn, source: HTMLElement): Load {
  const { stage } = turn;
  const from = source.dataset.drag ?? "";
  if (from === "stock" || from === "discards") {
    return {
      cards: [from === "stock" ? null : turn.state.round.discards.top],
      drop: (over) => {
        const towardMe =
          within(over, "hand") ?? within(over, "my-side") ?? over.closest(".table-actions");
        if (towardMe || source.contains(over)) source.click();
      },
    };
  }
  const staged = stage.stagedOn(source.dataset.target);
  if (staged) {
    return {
      cards: namesOf(staged),
      drop: (over) => (within(over, "hand") || source.contains(over)) && turn.unstage(staged),
    };
  }
  if (source.getAttribute("aria-pressed") === "false")
    turn.select(
      stage.loose.filter(({ key }) => key === from),
      true,
    );
  return {
    cards: namesOf(turn.stage.selected),
    drop: (over) => {
      const place = over.closest<HTMLElement>("button.table-meld");
      if (within(over, "discards")) turn.discard("discards");
      else if (place) place.click();
      else if (within(over, "my-side")) turn.place("my-side");
    },
  };
}

/** Left alone, a quick drag is also a fling, and the browser spends the next tap on stopping it. */
export function holdTouch(touch: TouchEvent): void {
  if (touch.cancelable && isCarrying()) touch.preventDefault();
}
