import type { ComponentChildren } from "preact";
import { useRef } from "preact/hooks";
import { Button } from "./Button";

interface Props {
  kind?: "primary";
  onFile: (file: File) => void;
  children: ComponentChildren;
}

/** Opens the device's file chooser. It filters nothing: iPads grey out types they do not know. */
export function FileButton({ kind, onFile, children }: Props) {
  const input = useRef<HTMLInputElement>(null);
  return (
    <div>
      <Button kind={kind} onClick={() => input.current?.click()}>
        {children}
      </Button>
      <input
        ref={input}
        type="file"
        hidden
        onChange={({ currentTarget }) => {
          const file = currentTarget.files?.[0];
          if (file) onFile(file);
          // So that the same file, once mended, can be chosen again.
          currentTarget.value = "";
        }}
      />
    </div>
  );
}
