import { isRefusal, type TableLink } from "../table/link";
import type { Connection } from "./connection";

/** What the table screen needs of a connection. A spectator is offered no controls. */
export function linkTo({ ask, change }: Connection, seated: boolean): TableLink {
  return {
    play: (moves, version) => change({ type: "play", moves, version }),
    async preview(staging) {
      const answer = await ask({ type: "preview", ...staging }, "preview");
      return isRefusal(answer) ? answer : answer.preview;
    },
    async hint() {
      const answer = await ask({ type: "hint" }, "hint");
      return isRefusal(answer) ? answer : answer.hint;
    },
    ...(seated && {
      nextRound: (after) => change({ type: "next_round", after }),
      takeBack: (version) => change({ type: "take_back", version }),
      setPace: (pace) => change({ type: "pace", pace }),
    }),
  };
}
