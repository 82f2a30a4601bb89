import { Button } from "../ui/Button";
import { Choice } from "../ui/fields";
import { points } from "../ui/format";
import { Stepper } from "../ui/Stepper";
import type { Question as Asked, Numbers } from "../wire/rules";

interface Props<T> {
  value: T;
  onChange: (value: T) => void;
}

const BY_NUMBER = Symbol();

/** One house rule: its named choices, its numbers, or both. */
export function Question({
  question,
  choices,
  numbers,
  value,
  onChange,
}: Omit<Asked, "key"> & Props<unknown>) {
  const named = choices.some((choice) => choice.value === value);
  const options = choices.map(({ value, wording, example }) => ({
    value,
    label: wording,
    hint: example,
  }));
  if (numbers && choices.length) {
    options.push({ value: BY_NUMBER, label: "We set our own", hint: numbers.example });
  }
  const steppers = numbers && !named && (
    <Steppers numbers={numbers} value={value} onChange={onChange} />
  );
  return choices.length ? (
    <>
      <Choice
        label={question}
        options={options}
        value={named ? value : BY_NUMBER}
        onChange={(chosen) => onChange(chosen === BY_NUMBER ? numbers?.start : chosen)}
      />
      {steppers}
    </>
  ) : (
    <fieldset class="field">
      <legend class="field-label">{question}</legend>
      <p class="soft">{numbers?.example}</p>
      {steppers}
    </fieldset>
  );
}

function Steppers({ numbers, value, onChange }: { numbers: Numbers } & Props<unknown>) {
  const { low, high, most, parts, wording } = numbers;
  // Points go up in tens or fives, a target by its least value, and cards one at a time.
  const step = high < 100 ? 1 : low || (high > 1000 ? 10 : 5);
  const range = { min: low, max: high, step };
  if (most) {
    const list = value as number[];
    return (
      <div class="rules-steppers">
        {list.map((number, place) => (
          <Stepper
            {...range}
            key={place}
            label={`Minimum ${place + 1}`}
            value={number}
            onChange={(next) => onChange(list.map((old, at) => (at === place ? next : old)))}
          />
        ))}
        <div class="row">
          <Button disabled={list.length >= most} onClick={() => onChange([...list, list.at(-1)])}>
            Add one
          </Button>
          <Button disabled={list.length <= 1} onClick={() => onChange(list.slice(0, -1))}>
            Remove the last
          </Button>
        </div>
      </div>
    );
  }
  if (parts.length) {
    const table = value as Record<string, number>;
    return (
      <div class="rules-steppers">
        {parts.map(([key = "", label = ""]) => (
          <Stepper
            {...range}
            key={key}
            label={label}
            value={table[key] ?? low}
            onChange={(next) => onChange({ ...table, [key]: next })}
          />
        ))}
      </div>
    );
  }
  const number = value as number;
  const label = wording.replace("{}", points(number));
  return <Stepper {...range} label={label} value={number} onChange={onChange} />;
}
