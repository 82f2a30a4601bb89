import type { Remark } from "../turn/Remarks";
import { Bubble } from "./Bubble";

interface Props {
  remark?: Remark;
  /** The address of a section of this table's rules. */
  ruleAddress: (section: number) => string;
  onRule: (section: number) => void;
}

/** A refusal or a warning, beside the place where the move was tried. */
export function Objection({ remark, ruleAddress, onRule }: Props) {
  if (remark?.kind !== "refusal" && remark?.kind !== "slip") return null;
  const section = remark.kind === "refusal" && remark.section;
  return (
    <Bubble key={remark.message} spot={remark.spot}>
      {remark.message}{" "}
      {section ? (
        <a
          href={ruleAddress(section)}
          onClick={(event) => {
            event.preventDefault();
            onRule(section);
          }}
        >
          Rule {section}
        </a>
      ) : null}
    </Bubble>
  );
}
