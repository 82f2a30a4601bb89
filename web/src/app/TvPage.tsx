import TablePage from "./TablePage";

export default function TvPage({ code }: { code: string }) {
  return <TablePage code={code} tv />;
}
