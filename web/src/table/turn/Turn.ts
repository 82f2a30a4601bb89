import { signal } from "@preact/signals";
import { isWild } from "../../cards/names";
import { settings } from "../../settings/settings";
import { painted } from "../../ui/painted";
import type { Refusal } from "../../wire/base";
import type { Group, Hint, Move, Preview } from "../../wire/round";
import type { Spot } from "../layout/spots";
import { find, type Held } from "../state/held";
import { isRefusal, type TableLink, type TableState } from "../state/link";
import { type Draft, withBreak, withoutPicks, withPicks } from "./draft";
import { Previews } from "./previews";
import { namesOf, picksOf, Stage, type Staged, targetOf } from "./Stage";

/** Something said to the player. It lasts until the table, or the player, moves on. */
export type Remark =
  | { kind: "refusal"; spot: Spot; message: string; section?: number | null }
  | { kind: "slip"; spot: Spot; message: string; goOn: () => void }
  | { kind: "thinking" }
  | { kind: "hint"; hint: Hint };

/** All that a player can do. Taps, drags and keys end up here. */
export class Turn {
  readonly stage: Stage;
  /** A move is on its way. */
  readonly busy = signal(false);
  private readonly said = signal<{ version: number; remark: Remark } | null>(null);
  private readonly sent = signal<{ version: number; moves: Move[] } | null>(null);
  private previews: Previews;

  constructor(
    private link: TableLink,
    state: TableState,
  ) {
    this.stage = new Stage(state);
    this.previews = new Previews(link);
  }

  follow(link: TableLink, state: TableState): void {
    if (link !== this.link || state.version !== this.state.version)
      this.previews = new Previews(link);
    this.link = link;
    this.stage.state = state;
  }

  get state(): TableState {
    return this.stage.state;
  }

  get remark(): Remark | undefined {
    return this.said.value?.version === this.state.version ? this.said.value.remark : undefined;
  }

  /** The last move of those that are on their way, so that it can show before the server answers. */
  get pending(): Move | undefined {
    return this.sent.value?.version === this.state.version
      ? this.sent.value.moves.at(-1)
      : undefined;
  }

  /** The card of a pending discard. */
  get leaving(): Held | undefined {
    const card = this.pending?.card;
    return card ? find([card], [...this.stage.selected, ...this.stage.loose])[0] : undefined;
  }

  /** Whether cards may be staged now. */
  get building(): boolean {
    return this.stage.draft.taking || this.stage.me.can.includes("meld");
  }

  /** The referee's word on the cards as they are now, once it has come. */
  get preview(): Preview | undefined {
    return this.previews.known(this.stage.staging());
  }

  /** The same, for what does not depend on the chosen cards. */
  get stagedPreview(): Preview | undefined {
    const { verb, staged } = this.stage.staging();
    return staged.length ? this.previews.known({ verb, staged }) : undefined;
  }

  get fitting(): Group[] {
    const { draft, me } = this.stage;
    if (!this.building) return [];
    return draft.groups.length || draft.taking ? (this.stagedPreview?.fitting ?? []) : me.fitting;
  }

  /** Whether the referee allows the chosen cards on each meld that they suggest. */
  get canMeld(): boolean {
    const allowed = ({ target, cards }: Staged) =>
      this.previews
        .known(this.stage.staging(cards))
        ?.places.some((place) => place.target === target && !place.refusal);
    return this.building && this.suggested.length > 0 && this.suggested.every(allowed);
  }

  /** A discard lays what is staged, so an unfinished meld stands in its way. */
  get cannotDiscard(): boolean {
    const lay = this.stagedPreview?.lay;
    return !!lay?.refusal && !lay.ask_first;
  }

  lookAhead(): void {
    const staging = this.stage.staging();
    if (!this.building || !(staging.staged.length + staging.selected.length)) return;
    this.previews.ask(staging);
    for (const { cards } of this.suggested) this.previews.ask(this.stage.staging(cards));
  }

  say(remark?: Remark): void {
    this.said.value = remark ? { version: this.state.version, remark } : null;
  }

  select(cards: Held[], chosen: boolean): void {
    const others = this.stage.selected.filter(({ pick }) => !picksOf(cards).includes(pick));
    this.stage.selected = chosen ? [...others, ...cards] : others;
    this.say();
  }

  /** The chosen cards by the meld that they suggest. Wilds go with the naturals. */
  get suggested(): Staged[] {
    const { selected } = this.stage;
    const targets = [
      ...new Set(
        namesOf(selected)
          .filter((card) => !isWild(card))
          .map(targetOf),
      ),
    ];
    if (namesOf(selected).some(isWild)) {
      const target = targets[0] ?? this.homeForWilds();
      return target ? [{ target, cards: selected }] : [];
    }
    return targets.map((target) => ({
      target,
      cards: selected.filter(({ card }) => targetOf(card) === target),
    }));
  }

  /** Stages the chosen cards on a meld, or on the ones that they suggest. */
  place(spot: Spot, target?: string): void {
    const { selected } = this.stage;
    const groups = target ? [{ target, cards: selected }] : this.suggested;
    if (!selected.length) this.refuse(spot, { message: "Choose some of your cards first." });
    else if (!groups.length) this.refuse(spot, { message: "Tap the meld that gets the wild." });
    else this.stageOn(spot, groups, this.stage.draft);
  }

  startMeld(): void {
    const { selected, draft } = this.stage;
    const target =
      namesOf(selected)
        .map(targetOf)
        .find((one) => one !== "W") ?? "W";
    const staged = draft.groups.some((group) => group.target === target);
    const closes = this.stagedPreview?.melds.every((meld) => meld.target !== target || !meld.open);
    if (selected.length && staged && closes)
      this.stageOn("new-meld", [{ target, cards: selected }], withBreak(draft, target));
    else this.place("new-meld", target === "W" ? target : undefined);
  }

  /** A tap on one of my melds: put cards on it, take them back, or add all that fit it. */
  tapMeld(spot: Spot, target: string): void {
    const staged = this.stage
      .staged()
      .filter((group) => group.target === target)
      .at(-1);
    const fitting = this.fitting.filter((group) => group.target === target);
    if (this.stage.selected.length || !(staged || fitting.length)) this.place(spot, target);
    else if (staged) this.unstage(staged.cards);
    else this.add(fitting);
  }

  add(groups: Group[]): void {
    this.stage.add(groups);
    this.say();
  }

  unstage(cards: Held[]): void {
    this.stage.draft = withoutPicks(this.stage.draft, picksOf(cards));
    this.say();
  }

  clear(): void {
    this.stage.clear();
    this.say();
  }

  draw(): void {
    this.play([{ verb: "draw" }], "stock");
  }

  /** A tap on the discard pile takes from it before the draw, and discards on it after. */
  tapDiscards(): void {
    const { me, draft } = this.stage;
    if (draft.taking) this.lay("discards");
    else if (me.can.includes("discard")) this.discard("discards");
    else if (!me.take) this.refuse("discards", me.take_refusal);
    else {
      this.clear();
      this.stage.draft = { ...this.stage.draft, taking: true };
      this.add(me.take.groups ?? []);
    }
  }

  lay(spot: Spot): void {
    const { moves } = this.stage;
    if (moves.length) this.commit(moves, [], spot);
    else this.refuse(spot, { message: "Put the top card on a meld first.", section: 8 });
  }

  /** Lays what is staged, and discards the chosen card. */
  discard(spot: Spot): void {
    const { selected, loose, moves, draft } = this.stage;
    const [held, ...more] = loose.length === 1 ? loose : selected;
    if (draft.taking) this.refuse(spot, { message: "Finish taking the pile first.", section: 8 });
    else if (held && !more.length)
      this.commit([...moves, { verb: "discard", card: held.card }], [held], spot);
    else this.refuse(spot, { message: "Choose one card to discard.", section: 4 });
  }

  async hint(): Promise<void> {
    const thinking: Remark = { kind: "thinking" };
    this.stage.selected = [];
    this.say(thinking);
    const hint = await this.link.hint();
    if (this.remark !== thinking) return;
    if (isRefusal(hint)) this.refuse("hint", hint);
    else this.say({ kind: "hint", hint });
  }

  takeBack(): void {
    this.send("actions", () => this.link.takeBack?.(this.state.version));
  }

  nextRound(): void {
    this.send("actions", () => this.link.nextRound?.(this.state.round.number));
  }

  play(moves: Move[], spot: Spot = "actions"): void {
    const { version } = this.state;
    // The move shows first, or a quick answer would hold back the frame that shows it.
    this.send(spot, () => painted().then(() => this.link.play(moves, version)), moves);
  }

  /** Once the partners have answered, goes on with the move that asked them. */
  resume(): void {
    const { draft, me } = this.stage;
    const { permission } = this.state.round;
    if (!draft.intent || this.busy.value || !me.can.length || permission === "unasked") return;
    this.stage.draft = { ...draft, intent: undefined };
    if (permission === "granted") this.play(draft.intent);
  }

  /** Wilds alone suggest a meld only where there is no choice to make. */
  private homeForWilds(): string | undefined {
    const open = this.preview?.places.filter(({ refusal }) => !refusal) ?? [];
    const joined = open.filter(({ starts }) => !starts);
    if (joined.length > 1) return;
    return joined[0]?.target ?? "W";
  }

  /** The cards move at once, and come back if the referee then refuses. */
  private async stageOn(spot: Spot, groups: Staged[], draft: Draft): Promise<void> {
    const { stage, previews } = this;
    const refusalIn = (answer: Preview | Refusal | undefined, target: string) =>
      answer &&
      !isRefusal(answer) &&
      answer.places.find((place) => place.target === target)?.refusal;
    const judged = groups.map(({ target, cards }) => {
      const staging = stage.staging(cards, draft);
      const asked = previews.ask(staging).then((answer) => refusalIn(answer, target));
      return { known: refusalIn(previews.known(staging), target), asked };
    });
    const cards = groups.flatMap((group) => group.cards);
    if (this.building && !judged.some(({ known }) => known)) {
      stage.draft = groups.reduce(
        (sofar, { target, cards }) => withPicks(sofar, target, picksOf(cards)),
        draft,
      );
      this.select(cards, false);
    }
    const refusal = (await Promise.all(judged.map(({ asked }) => asked))).find(Boolean);
    if (!refusal || previews !== this.previews) return;
    this.unstage(cards);
    this.select(cards, true);
    this.refuse(spot, refusal);
  }

  private async commit(moves: Move[], discarded: Held[], spot: Spot): Promise<void> {
    if (this.busy.value) return;
    const { previews } = this;
    this.busy.value = true;
    const staging = this.stage.staging(discarded);
    const answer = previews.known(staging) ?? (await previews.ask(staging));
    this.busy.value = false;
    if (previews !== this.previews) return;
    if (isRefusal(answer)) return this.refuse(spot, answer);
    const verdict = discarded.length ? answer.discard : answer.lay;
    const slip =
      settings.value.slipWarnings &&
      [answer.lay?.slip, discarded.length && answer.discard?.slip].filter(Boolean).join(" ");
    const goOn = () => {
      if (verdict?.ask_first) this.stage.draft = { ...this.stage.draft, intent: moves };
      this.play(verdict?.ask_first ? [{ verb: "ask" }] : moves, spot);
    };
    if (verdict?.refusal && !verdict.ask_first) this.refuse(spot, verdict.refusal);
    else if (slip) this.say({ kind: "slip", spot, message: slip, goOn });
    else goOn();
  }

  private async send(
    spot: Spot,
    request: () => Promise<Refusal | null> | undefined,
    moves: Move[] = [],
  ) {
    if (this.busy.value) return;
    this.busy.value = true;
    this.sent.value = { version: this.state.version, moves };
    this.say();
    const refusal = await request();
    this.sent.value = null;
    if (refusal) {
      this.stage.draft = { ...this.stage.draft, intent: undefined };
      this.refuse(spot, refusal);
    } else if (moves[0]?.verb !== "ask") this.stage.clear();
    this.busy.value = false;
  }

  private refuse(spot: Spot, why?: { message: string; section?: number | null } | null): void {
    if (why) this.say({ kind: "refusal", spot, message: why.message, section: why.section });
  }
}
