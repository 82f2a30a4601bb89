import { useState } from "preact/hooks";
import { FileButton } from "../ui/FileButton";
import { Problem } from "../ui/Notice";
import { address } from "../ui/navigation";
import { Page } from "../ui/Page";
import { useLoad } from "../ui/useLoad";
import { fetchRecord, fetchReplay } from "./requests";
import { Viewer } from "./Viewer";
import "./replay.css";

/** A table's finished rounds, from `?table=ID&round=N&seat=S&review=1`, or else a record file. */
export default function ReplayPage() {
  const query = address.value.searchParams;
  const [file, setFile] = useState<File>();
  const table = file ? null : query.get("table");
  const { data, error } = useLoad(async () => {
    const record = table ? await fetchRecord(table) : file;
    const round = (table && Number(query.get("round"))) || 1;
    return record && { record, first: await fetchReplay(record, round) };
  }, [table, file]);
  if (data) {
    const seat = table && query.get("seat") ? Number(query.get("seat")) : -1;
    return (
      <Viewer
        {...data}
        seat={seat in data.first.names ? seat : null}
        reviewAtOnce={!!table && query.has("review")}
        leave={
          table ? (
            <a href={`/table/${encodeURIComponent(table)}`}>‹ Table</a>
          ) : (
            <a href="/">‹ Home</a>
          )
        }
      />
    );
  }
  if (table && !error) return null;
  return (
    <Page title="Replay a game">
      <Problem>{error && (file ? `${file.name} cannot be opened: ${error}` : error)}</Problem>
      <div class="panel stack">
        <p>
          A record holds every card and move of a game. Open one to watch it again, with all the
          hands face up or as one player saw it.
        </p>
        <FileButton kind="primary" onFile={setFile}>
          Choose a record
        </FileButton>
        <p>
          Your own games need no file. They are in <a href="/history">History</a>.
        </p>
      </div>
    </Page>
  );
}
