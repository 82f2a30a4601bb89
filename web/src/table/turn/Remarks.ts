import { signal } from "@preact/signals";
import type { Hint } from "../../wire/round";
import type { Spot } from "../layout/spots";

export type Remark =
  | { kind: "refusal"; spot: Spot; message: string; section?: number | null }
  | { kind: "slip"; spot: Spot; message: string; goOn: () => void }
  | { kind: "thinking" }
  | { kind: "hint"; hint: Hint };

/** What is being said to the player. It lasts until the table, or the player, moves on. */
export class Remarks {
  private readonly said = signal<{ version: number; remark: Remark } | null>(null);

  /** `version` gives the table's. */
  constructor(private readonly version: () => number) {}

  get current(): Remark | undefined {
    return this.said.value?.version === this.version() ? this.said.value.remark : undefined;
  }

  say(remark: Remark): void {
    this.said.value = { version: this.version(), remark };
  }

  refuse(spot: Spot, { message, section }: { message: string; section?: number | null }): void {
    this.say({ kind: "refusal", spot, message, section });
  }

  dismiss(): void {
    this.said.value = null;
  }
}
