/** A preset and the options that differ from it, as a record's `rules` holds them. */
export type RulesData = Record<string, unknown>;

export interface NamedRules {
  name: string;
  rules: RulesData;
}

/** Rules at a table. Whatever is left out is as at a California table of two teams of two. */
export interface TableRules extends Partial<NamedRules> {
  players?: number;
  sides?: number;
}

export const CALIFORNIA: NamedRules = { name: "California", rules: { preset: "california" } };

export function rulesQuery({ name, rules, players, sides }: TableRules): string {
  const given = Object.entries({ name, players, sides, rules: rules && JSON.stringify(rules) });
  const pairs = given.flatMap(([key, value]) => (value ? [[key, String(value)]] : []));
  return pairs.length ? `?${new URLSearchParams(pairs)}` : "";
}

/** The address holds the rules themselves, so it can be shared and needs nothing stored. */
export function rulesAddress(table: TableRules, section?: number): string {
  return `/rules${rulesQuery(table)}${section ? `#section-${section}` : ""}`;
}
