// A side's round has an address of its own, so Back leaves it and a reload stays on it.
import { address, navigate } from "../ui/navigation";
import type { Place } from "./sheet";

let cameFromSheet = false;

export function placeInAddress(): Place | undefined {
  const query = address.value.searchParams;
  if (query.has("round"))
    return { round: Number(query.get("round")), side: Number(query.get("side")) };
}

export function openPlace({ round, side }: Place): void {
  cameFromSheet = true;
  navigate(`?round=${round}&side=${side}`);
}

export function closePlace(): void {
  navigate(location.pathname, { replace: true });
  // The sheet shows at once, and its second copy in the history is stepped over.
  if (cameFromSheet) history.back();
  cameFromSheet = false;
}
