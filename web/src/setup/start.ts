import { api } from "../net/api";
import { myName } from "../people/name";
import { navigate } from "../ui/navigation";
import type { NewTable, Seated } from "../wire/table";

/** Opens a table and goes to it. */
export async function startTable(settings: NewTable): Promise<void> {
  const body = { name: myName.value || null, ...settings };
  const { table } = await api<Seated>("/tables", { body });
  navigate(`/table/${table}`);
}
