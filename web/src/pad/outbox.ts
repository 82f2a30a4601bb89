// Every change is kept in this browser first, and stays there until the server has it.
// Each has an id of its own, so sending one again, or from two tabs, does no harm.
import { batch, signal } from "@preact/signals";
import { type ApiError, api } from "../net/api";
import { stored } from "../ui/stored";
import type { Pad, PadChange, PadUndo, PadWrite } from "../wire/pads";

const RETRY_MS = 2_000;
const MOST_AT_ONCE = 50;

/** By pad, oldest first. */
export const unsent = stored<Record<string, PadChange[]>>("pad.unsent", {});
/** The pad last seen, so that it opens with no connection. */
export const remembered = stored<Pad | null>("pad.last", null);
/** The newest state of each pad seen since the page loaded. */
export const pads = signal<Record<string, Pad>>({});
/** Why a pad's changes did not go through at the last try. */
export const failures = signal<Record<string, ApiError | undefined>>({});

const sending = new Set<string>();

/** The socket and an answer can cross. A server restored from a backup starts `afresh`. */
export function receive(pad: Pad, afresh = false): void {
  if (!afresh && pad.version < (pads.value[pad.id]?.version ?? 0)) return;
  pads.value = { ...pads.value, [pad.id]: pad };
  remembered.value = pad;
}

export function record(pad: string, change: Omit<PadWrite, "id"> | Omit<PadUndo, "id">): void {
  // randomUUID is withheld on plain HTTP.
  const id = [...crypto.getRandomValues(new Uint32Array(3))].map((n) => n.toString(36)).join("-");
  unsent.value = { ...unsent.value, [pad]: [...(unsent.value[pad] ?? []), { id, ...change }] };
  void send(pad);
}

/** Drops these changes from the outbox, or all of a pad's. */
export function forget(pad: string, changes = unsent.value[pad] ?? []): void {
  const { [pad]: waiting = [], ...others } = unsent.value;
  const rest = waiting.filter(({ id }) => !changes.some((change) => change.id === id));
  unsent.value = rest.length ? { ...others, [pad]: rest } : others;
}

/** Whether trying again can help. Anything else needs the person to know. */
export const isPassing = ({ status }: ApiError) => !status || status === 429 || status >= 500;

async function send(pad: string): Promise<void> {
  const changes = unsent.value[pad]?.slice(0, MOST_AT_ONCE);
  if (!changes || sending.has(pad)) return;
  sending.add(pad);
  let failure: ApiError | undefined;
  try {
    const answer = await api<Pad>(`/pads/${pad}/changes`, { body: { changes } });
    batch(() => {
      receive(answer);
      forget(pad, changes);
    });
  } catch (error) {
    failure = error as ApiError;
  }
  failures.value = { ...failures.value, [pad]: failure };
  if (failure && isPassing(failure)) await new Promise((resume) => setTimeout(resume, RETRY_MS));
  sending.delete(pad);
  if (!failure || isPassing(failure)) void send(pad);
}

/** Sends what an earlier visit left behind, whichever pad it is for. */
export function sendAll(): void {
  for (const pad of Object.keys(unsent.value)) void send(pad);
}

export async function deletePad(pad: string): Promise<void> {
  await api(`/pads/${pad}`, { method: "DELETE" });
  forget(pad);
  if (remembered.value?.id === pad) remembered.value = null;
}
