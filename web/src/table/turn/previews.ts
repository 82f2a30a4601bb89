import { signal } from "@preact/signals";
import type { Refusal } from "../../wire/base";
import type { Preview, Staging } from "../../wire/round";
import { isRefusal, type TableLink } from "../state/link";

/** The referee's answers about one version of the table. Each question is asked once. */
export class Previews {
  private readonly asked = new Map<string, Promise<Preview | Refusal>>();
  private readonly answers = signal<[Staging, Preview][]>([]);

  constructor(private readonly link: TableLink) {}

  ask(staging: Staging): Promise<Preview | Refusal> {
    const key = JSON.stringify(staging);
    const question =
      this.asked.get(key) ??
      this.link.preview(staging).then((answer) => {
        if (isRefusal(answer)) this.asked.delete(key);
        else this.answers.value = [[staging, answer], ...this.answers.value];
        return answer;
      });
    this.asked.set(key, question);
    return question;
  }

  /** An answer that has come to a question with these parts. */
  known(parts: Staging): Preview | undefined {
    const same = (staging: Staging) =>
      JSON.stringify({ ...staging, ...parts }) === JSON.stringify(staging);
    return this.answers.value.find(([staging]) => same(staging))?.[1];
  }
}
