import { useState } from "preact/hooks";
import { Button } from "../ui/Button";
import { Confirm } from "../ui/Confirm";
import { Notice, Problem } from "../ui/Notice";
import type { NamedRules } from "../wire/rules";
import { forget, keep, kept, sameRules } from "./kept";

/** Keeps rules in this browser under their name, or forgets them. */
export function Keeping({ named, needsName }: { named: NamedRules; needsName?: boolean }) {
  const [tried, setTried] = useState(false);
  const [forgetting, setForgetting] = useState(false);
  const namesake = needsName ? undefined : kept.value.find(({ name }) => name === named.name);
  const isKept = namesake && sameRules(namesake, named);
  return (
    <>
      <Notice>
        {isKept && `Kept on this device. Choose “${named.name}” when you set up a game.`}
      </Notice>
      {isKept ? (
        <Button kind="quiet" onClick={() => setForgetting(true)}>
          Forget “{named.name}”
        </Button>
      ) : (
        <Button kind="primary" onClick={() => (needsName ? setTried(true) : keep(named))}>
          {namesake ? `Keep as the new “${named.name}”` : "Keep these rules"}
        </Button>
      )}
      <Problem>{tried && needsName && "First give your rules a name of their own."}</Problem>
      {forgetting && (
        <Confirm
          title={`Forget “${named.name}”?`}
          verb="Forget"
          onConfirm={() => forget(named.name)}
          onClose={() => setForgetting(false)}
        >
          Games already begun with these rules keep them.
        </Confirm>
      )}
    </>
  );
}
