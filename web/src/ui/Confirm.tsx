import type { ComponentChildren } from "preact";
import { Button } from "./Button";
import { Dialog } from "./Dialog";
import { Problem } from "./Notice";
import { useAction } from "./useAction";

interface Props {
  title: string;
  /** The word on the button that does it. */
  verb: string;
  /** If it throws, the dialog stays and shows why. */
  onConfirm: () => unknown;
  onClose: () => void;
  children?: ComponentChildren;
}

/** Asks before something that cannot be undone. */
export function Confirm({ title, verb, onConfirm, onClose, children }: Props) {
  const { run, busy, error } = useAction();
  const confirm = async () => {
    await onConfirm();
    onClose();
  };
  return (
    <Dialog
      title={title}
      onClose={onClose}
      actions={
        <Button kind="danger" disabled={busy} onClick={() => run(confirm)}>
          {verb}
        </Button>
      }
    >
      {children}
      <Problem>{error}</Problem>
    </Dialog>
  );
}
