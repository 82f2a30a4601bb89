import type { ComponentChildren } from "preact";
import { useId } from "preact/hooks";

export interface FieldProps<T> {
  label: string;
  hint?: ComponentChildren;
  value: T;
  onChange?: (value: T) => void;
  disabled?: boolean;
}

export interface Option<T> {
  value: T;
  label: string;
  hint?: string;
}

function Hint({ id, children }: { id: string; children: ComponentChildren }) {
  return children ? (
    <span id={`${id}-hint`} class="soft">
      {children}
    </span>
  ) : null;
}

export function describedBy(id: string, hint: ComponentChildren): string | undefined {
  return hint ? `${id}-hint` : undefined;
}

interface LabelledProps {
  id: string;
  label: string;
  hideLabel?: boolean;
  hint?: ComponentChildren;
  children?: ComponentChildren;
}

export function Labelled({ id, label, hideLabel, hint, children }: LabelledProps) {
  return (
    <div class="field">
      <label for={id} class={hideLabel ? "visually-hidden" : "field-label"}>
        {label}
      </label>
      {children}
      <Hint id={id}>{hint}</Hint>
    </div>
  );
}

interface TextProps extends FieldProps<string> {
  hideLabel?: boolean;
  readOnly?: boolean;
  required?: boolean;
  maxLength?: number;
  placeholder?: string;
  inputMode?: "text" | "numeric";
  autocomplete?: string;
  autocapitalize?: "off" | "words" | "characters";
  autofocus?: boolean;
}

export function TextField({ label, hideLabel, hint, onChange, ...rest }: TextProps) {
  const id = useId();
  return (
    <Labelled id={id} label={label} hideLabel={hideLabel} hint={hint}>
      <input
        id={id}
        type="text"
        class="input"
        autocomplete="off"
        aria-describedby={describedBy(id, hint)}
        onInput={(event) => onChange?.(event.currentTarget.value)}
        onFocus={(event) => rest.readOnly && event.currentTarget.select()}
        {...rest}
      />
    </Labelled>
  );
}

interface OptionsProps<T> extends FieldProps<T> {
  options: readonly Option<T>[];
  hideLabel?: boolean;
}

/** One of many, as a drop-down list. */
export function Select<T>(props: OptionsProps<T>) {
  const { label, hideLabel, hint, value, options, onChange, disabled } = props;
  const id = useId();
  return (
    <Labelled id={id} label={label} hideLabel={hideLabel} hint={hint}>
      <select
        id={id}
        class="input"
        disabled={disabled}
        aria-describedby={describedBy(id, hint)}
        value={options.findIndex((option) => option.value === value)}
        onChange={(event) => {
          const option = options[event.currentTarget.selectedIndex];
          if (option) onChange?.(option.value);
        }}
      >
        {options.map((option, index) => (
          <option key={index} value={index}>
            {option.label}
          </option>
        ))}
      </select>
    </Labelled>
  );
}

/** One of a few, all in sight. */
export function Choice<T>(props: OptionsProps<T>) {
  const { label, hideLabel, hint, value, options, onChange, disabled } = props;
  const id = useId();
  const letters = Math.max(
    ...options.flatMap(({ label, hint = "" }) => [label.length, hint.length * 0.8]),
  );
  return (
    <fieldset class="field" disabled={disabled} aria-describedby={describedBy(id, hint)}>
      <legend class={hideLabel ? "visually-hidden" : "field-label"}>{label}</legend>
      <div class="choices" style={{ "--row": `${options.length * (letters / 2 + 3.4)}em` }}>
        {options.map((option, index) => (
          <label key={index} class={option.value === value ? "choice chosen" : "choice"}>
            <input
              type="radio"
              name={id}
              checked={option.value === value}
              onChange={() => onChange?.(option.value)}
            />
            <span>
              {option.label} {option.hint && <span class="soft">{option.hint}</span>}
            </span>
          </label>
        ))}
      </div>
      <Hint id={id}>{hint}</Hint>
    </fieldset>
  );
}

export function Toggle({ label, hint, value, onChange, disabled }: FieldProps<boolean>) {
  const id = useId();
  return (
    <div class="field">
      <label class="toggle field-label">
        <input
          type="checkbox"
          checked={value}
          disabled={disabled}
          aria-describedby={describedBy(id, hint)}
          onChange={(event) => onChange?.(event.currentTarget.checked)}
        />
        {label}
      </label>
      <Hint id={id}>{hint}</Hint>
    </div>
  );
}
