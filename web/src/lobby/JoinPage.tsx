import { useEffect, useState } from "preact/hooks";
import { RulesSummary } from "../rules/RulesSummary";
import { LinkButton } from "../ui/Button";
import { listOf } from "../ui/format";
import { Notice, Problem } from "../ui/Notice";
import { navigate } from "../ui/navigation";
import { Page } from "../ui/Page";
import { JoinByCode } from "./JoinByCode";
import { SitDownForm } from "./SitDownForm";
import { useInvitation } from "./useInvitation";

export default function JoinPage({ code }: { code: string }) {
  const [claims, setClaims] = useState(0);
  const { invitation, error, sent } = useInvitation(code, claims);
  const table = invitation?.table;
  useEffect(() => {
    if (table) navigate(`/table/${table}`, { replace: true });
  }, [table]);
  if (table || !(invitation || error)) return null;
  if (!invitation) {
    return (
      <Page title="Join a table">
        <section class="panel stack">
          <Problem>{error}</Problem>
          <JoinByCode />
        </section>
      </Page>
    );
  }
  const people = invitation.seats.filter((seat) => seat.kind === "person");
  const waiting = sent !== claims || (invitation.kind === "table" && invitation.seat !== null);
  return (
    <Page title="Take a seat">
      <p>At the table: {listOf(people.map((seat) => seat.name))}.</p>
      <Problem>{error}</Problem>
      {waiting ? (
        <Notice>The players have been asked. You will be seated as soon as one agrees.</Notice>
      ) : (
        <>
          <Problem>{claims > 0 && "The players did not give you that seat."}</Problem>
          <SitDownForm code={code} invitation={invitation} onClaim={() => setClaims(claims + 1)} />
        </>
      )}
      <section class="panel stack">
        <h2>The game</h2>
        <RulesSummary
          rules={invitation.rules}
          name={invitation.rules_name}
          players={invitation.seats.length}
          sides={invitation.sides}
        />
      </section>
      {invitation.kind === "table" && (
        <div class="row">
          <LinkButton href={`/watch/${code}`}>Just watch</LinkButton>
          <LinkButton href={`/tv/${code}`}>Show the table on this TV</LinkButton>
        </div>
      )}
    </Page>
  );
}
