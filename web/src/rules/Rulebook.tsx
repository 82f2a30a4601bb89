import { rulesAddress, type TableRules } from "./address";

export function Rulebook({ table, section }: { table: TableRules; section?: number }) {
  return <a href={rulesAddress(table, section)}>Read the rules</a>;
}
