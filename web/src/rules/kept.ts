import { stored } from "../ui/stored";
import type { NamedRules } from "../wire/rules";

/** The rules that this browser keeps. A name is kept once. */
export const kept = stored<NamedRules[]>("kept-rules", []);

export function keep({ name, rules }: NamedRules): void {
  kept.value = [{ name, rules }, ...kept.value.filter((other) => other.name !== name)];
}

export function forget(name: string): void {
  kept.value = kept.value.filter((other) => other.name !== name);
}

export const sameRules = (one: NamedRules, other: NamedRules) =>
  one.name === other.name && JSON.stringify(one.rules) === JSON.stringify(other.rules);
