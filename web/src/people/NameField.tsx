import { type FieldProps, TextField } from "../ui/fields";
import { LONGEST_NAME } from "../ui/format";

/** For a person's own name. */
export function NameField(props: FieldProps<string> & { placeholder?: string }) {
  return (
    <TextField
      {...props}
      maxLength={LONGEST_NAME}
      autocomplete="given-name"
      autocapitalize="words"
    />
  );
}
