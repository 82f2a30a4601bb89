import { stored } from "../ui/stored";

export const LONGEST_NAME = 40;

/** The name last given at a table, offered again at the next. */
export const myName = stored("name", "");
