import { useEffect, useState } from "preact/hooks";
import type { Review } from "../wire/replays";
import { reviewOf } from "./requests";

export interface Reviewing {
  /** The seat being reviewed, once the coach has been asked about this round. */
  seat?: number;
  review?: Review;
  ask: (seat: number) => void;
}

/** The coach goes on working while its dialog is closed, and stops when the round changes. */
export function useReview(record: Blob, round: number): Reviewing {
  const [latest, setAsked] = useState<{ round: number; seat: number }>();
  const asked = latest?.round === round ? latest : undefined;
  const [answer, setAnswer] = useState<{ asked: object; review: Review }>();
  useEffect(() => {
    if (!asked || (answer?.asked === asked && answer.review.mistakes)) return;
    const leave = new AbortController();
    (async () => {
      for await (const review of reviewOf(record, round, asked.seat, leave.signal)) {
        setAnswer({ asked, review });
      }
    })();
    return () => leave.abort();
  }, [asked]);
  return {
    seat: asked?.seat,
    review: answer?.asked === asked ? answer?.review : undefined,
    ask: (seat) => setAsked({ round, seat }),
  };
}
