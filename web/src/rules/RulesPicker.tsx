import type { NamedRules } from "./address";

interface Props {
  value: NamedRules;
  onChange: (chosen: NamedRules) => void;
}

export function RulesPicker({ value }: Props) {
  return <p>{value.name}</p>;
}
