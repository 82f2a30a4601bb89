import { useState } from "preact/hooks";
import { Button, LinkButton } from "../ui/Button";
import { Confirm } from "../ui/Confirm";
import { Notice, Problem } from "../ui/Notice";
import { type NamedRules, rulesAddress } from "./address";
import { forget, keep, kept, sameRules } from "./kept";
import { RulesActions } from "./RulesActions";

/** Keeping rules in this browser under their name, and putting them to use. */
export function Keeping({ named, needsName }: { named: NamedRules; needsName: boolean }) {
  const [tried, setTried] = useState(false);
  const [forgetting, setForgetting] = useState(false);
  const namesake = needsName ? undefined : kept.value.find(({ name }) => name === named.name);
  return (
    <>
      {namesake && sameRules(namesake, named) ? (
        <Notice>Kept on this device. Choose “{named.name}” when you set up a game.</Notice>
      ) : (
        <Button kind="primary" onClick={() => (needsName ? setTried(true) : keep(named))}>
          {namesake ? `Keep as the new “${named.name}”` : "Keep these rules"}
        </Button>
      )}
      <Problem>{tried && needsName && "First give your rules a name of their own."}</Problem>
      <LinkButton href={rulesAddress(named)}>Read and print the sheet</LinkButton>
      <RulesActions {...named} />
      {namesake && (
        <Button kind="quiet" onClick={() => setForgetting(true)}>
          Forget “{named.name}”
        </Button>
      )}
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
