import "./entry.css";
import type { ComponentChildren } from "preact";
import { useId, useRef, useState } from "preact/hooks";
import { Button } from "../ui/Button";
import { Toggle } from "../ui/fields";
import { points } from "../ui/format";
import { Page } from "../ui/Page";
import { Stepper } from "../ui/Stepper";
import { stored } from "../ui/stored";
import type { Pad, PadCards, PadEntry, PadLine, PadWritten } from "../wire/pads";
import { record } from "./outbox";
import { closePlace } from "./places";
import { amount, BLANK, entryPoints, linePoints, type Place } from "./sheet";
import { WarningList } from "./Warnings";

/** A phone may drop the page while its owner counts cards. */
const draft = stored<{ of: string; entry: PadEntry } | null>("pad.draft", null);
/** Whether this person last gave each line of cards as counts. */
const counting = stored<Record<string, boolean>>("pad.counting", {});

interface Props {
  pad: Pad;
  place: Place;
  written?: PadWritten;
}

/** A side's round. The form is the sum: each line shows its points as it is filled in. */
export function EntryForm({ pad, place, written }: Props) {
  const of = [pad.id, place.round, place.side, written?.id].join(" ");
  const begun = draft.peek();
  const [entry, setEntry] = useState(begun?.of === of ? begun.entry : (written?.entry ?? blank()));
  const change = (line: PadLine, value: PadCards | boolean) => {
    const next = { ...entry, [line.key]: value };
    setEntry(next);
    draft.value = { of, entry: next };
  };
  const close = (result?: PadEntry | null) => {
    if (result !== undefined && result !== written?.entry)
      record(pad.id, { ...place, entry: result });
    draft.value = null;
    closePlace();
  };
  return (
    <Page title={`Round ${place.round}: ${pad.side_names[place.side]}`}>
      <form
        class="pad-form"
        onKeyDown={enterMovesOn}
        onSubmit={(event) => {
          event.preventDefault();
          close(entry);
        }}
      >
        {written && <WarningList warnings={written.warnings} />}
        <div class="pad-lines">
          {pad.lines.map((line) => (
            <Line key={line.key} line={line} entry={entry} onChange={(v) => change(line, v)} />
          ))}
        </div>
        <div class="pad-form-end">
          <p class="pad-form-total">
            This round <output>{points(entryPoints(pad, entry))}</output>
          </p>
          <Button onClick={() => close()}>Cancel</Button>
          <Button kind="primary" type="submit">
            Save
          </Button>
        </div>
      </form>
      {written && (
        <Button kind="quiet" onClick={() => close(null)}>
          Erase this entry
        </Button>
      )}
    </Page>
  );
}

function blank(): PadEntry {
  const { melded, left } = counting.peek();
  return { ...BLANK, melded: melded ? {} : 0, left: left ? {} : 0 };
}

/** Enter goes on to the next number, and saves only from the last one. */
function enterMovesOn(event: KeyboardEvent): void {
  const inputs = [...(event.currentTarget as HTMLElement).querySelectorAll("input")];
  const at = inputs.indexOf(event.target as HTMLInputElement);
  if (event.key !== "Enter" || at < 0 || at === inputs.length - 1) return;
  event.preventDefault();
  inputs[at + 1]?.focus();
}

interface LineProps {
  line: PadLine;
  entry: PadEntry;
  onChange: (value: PadCards | boolean) => void;
}

function Line({ line, entry, onChange }: LineProps) {
  const value = entry[line.key];
  const earned = linePoints(line, entry);
  const shown = <span class={earned ? "pad-points" : "pad-points none"}>{points(earned)}</span>;
  if (line.key === "melded" || line.key === "left") {
    return <CardsLine line={line} value={entry[line.key]} shown={shown} onChange={onChange} />;
  }
  return (
    <div class="pad-line">
      {typeof value === "boolean" ? (
        <Toggle label={line.label} value={value} onChange={onChange} />
      ) : (
        <Stepper
          label={line.label}
          hint={`${points(line.each)} each`}
          value={amount(value)}
          onChange={onChange}
        />
      )}
      {shown}
    </div>
  );
}

interface CardsProps {
  line: PadLine;
  value: PadCards;
  shown: ComponentChildren;
  onChange: (value: PadCards) => void;
}

/** Cards as one total, or as a count of each value. */
function CardsLine({ line, value, shown, onChange }: CardsProps) {
  const id = useId();
  const asTotal = typeof value === "number";
  // Switching there and back loses nothing.
  const other = useRef<PadCards>(asTotal ? {} : 0);
  const flip = () => {
    onChange(asTotal ? other.current : amount(value) || other.current);
    other.current = value;
    counting.value = { ...counting.value, [line.key]: asTotal };
  };
  return (
    <fieldset class="pad-line pad-cards" aria-label={asTotal ? undefined : line.label}>
      <div class="pad-cards-total">
        <label for={id} class="field-label">
          {line.label}
        </label>
        <Button kind="quiet" onClick={flip}>
          {asTotal ? "Count by value" : "Type a total"}
        </Button>
        {asTotal && (
          <input
            id={id}
            class="input"
            inputMode="numeric"
            autocomplete="off"
            placeholder="points"
            value={value || ""}
            onFocus={(event) => event.currentTarget.select()}
            onInput={({ currentTarget }) => {
              const total = Number(currentTarget.value.replace(/\D/g, "").slice(0, 5));
              currentTarget.value = String(total || "");
              onChange(total);
            }}
          />
        )}
      </div>
      {shown}
      {!asTotal &&
        line.kinds.map((kind) => (
          <Stepper
            key={kind.value}
            label={`${kind.value}s`}
            hint={kind.names}
            max={999}
            value={value[kind.value] ?? 0}
            onChange={(count) => onChange({ ...value, [kind.value]: count })}
          />
        ))}
    </fieldset>
  );
}
