import { LONGEST_NAME } from "../ui/format";
import type { NamedRules } from "../wire/rules";

/** Rules at a table. Whatever is left out is as at a California table of two teams of two. */
export interface TableRules extends Partial<NamedRules> {
  players?: number;
  sides?: number;
}

export const CALIFORNIA: NamedRules = { name: "California Rules", rules: { preset: "california" } };

export function rulesQuery({ name, rules, players, sides }: TableRules): string {
  const given = Object.entries({ name, players, sides, rules: rules && JSON.stringify(rules) });
  const pairs = given.flatMap(([key, value]) => (value ? [[key, String(value)]] : []));
  return pairs.length ? `?${new URLSearchParams(pairs)}` : "";
}

/** The address holds the rules themselves, so it can be shared and needs nothing stored. */
export function rulesAddress(table: TableRules, section?: number): string {
  return `/rules${rulesQuery(table)}${section ? `#section-${section}` : ""}`;
}

export const DAMAGED_LINK = "This link was cut short or changed. Ask for it to be sent again.";

/** What `rulesQuery` wrote, or null if the rules in it cannot be read. */
export function rulesIn({ searchParams: query }: URL): TableRules | null {
  try {
    const rules = JSON.parse(query.get("rules") ?? "null") ?? undefined;
    if (rules !== undefined && Object.getPrototypeOf(rules) !== Object.prototype) return null;
    return {
      name: query.get("name")?.trim().slice(0, LONGEST_NAME) || undefined,
      rules,
      players: Number(query.get("players")) || undefined,
      sides: Number(query.get("sides")) || undefined,
    };
  } catch {
    return null;
  }
}
