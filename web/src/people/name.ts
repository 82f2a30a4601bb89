import { stored } from "../ui/stored";

/** The name last given at a table, offered again at the next. */
export const myName = stored("name", "");
