import { useEffect } from "preact/hooks";
import { address } from "../ui/navigation";
import type { NamedRules } from "../wire/rules";
import { rulesIn, rulesQuery } from "./address";
import { RulesSelect } from "./RulesSelect";

interface Props {
  value: NamedRules;
  onChange: (chosen: NamedRules) => void;
}

/** A form's choice of rules. It starts on any that the address brings from the rules pages. */
export function RulesPicker({ value, onChange }: Props) {
  useEffect(() => {
    const { name, rules } = rulesIn(address.peek()) ?? {};
    if (name && rules) onChange({ name, rules });
  }, []);
  return (
    <RulesSelect
      label="Rules"
      value={value}
      onChange={onChange}
      hint={<a href={`/rules/edit${rulesQuery(value)}`}>Make your own house rules</a>}
    />
  );
}
