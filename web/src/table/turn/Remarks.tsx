import { Bubble } from "./Bubble";
import type { Prompt } from "./prompt";
import type { Remark } from "./Turn";

interface Props {
  remark?: Remark;
  question: Prompt["question"];
  cramped: boolean;
  /** The address of a section of this table's rules. */
  ruleAddress: (section: number) => string;
  onRule: (section: number) => void;
}

/** A refusal, a warning, a hint or a partner's question. Their buttons are in the action bar. */
export function Remarks({ remark, question, cramped, ruleAddress, onRule }: Props) {
  if (remark?.kind === "hint") {
    const { move, text, reason, runner_up } = remark.hint;
    // It must not hide the melds that it speaks of.
    const spot = cramped && move.verb === "meld" ? "my-side" : "hint";
    return (
      <Bubble key="hint" spot={spot}>
        <b>{text}</b>
        <p>{reason}</p>
        {runner_up && <p class="aside">Next best: {runner_up.text}</p>}
      </Bubble>
    );
  }
  if (remark?.kind === "refusal" || remark?.kind === "slip") {
    const section = remark.kind === "refusal" && remark.section;
    return (
      <Bubble key={remark.message} spot={remark.spot}>
        <p>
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
        </p>
      </Bubble>
    );
  }
  return question ? (
    <Bubble key="question" spot="actions">
      <b class="question">{question[0]}</b>
      <p>{question[1]}</p>
    </Bubble>
  ) : null;
}
