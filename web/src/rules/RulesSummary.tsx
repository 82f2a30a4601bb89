import { rulesAddress, type TableRules } from "./address";

export function RulesSummary(table: TableRules) {
  return <a href={rulesAddress(table)}>Read the rules</a>;
}
