import { draw as drawTable } from "../table/table.js";
import { draw as drawForm } from "./form.js";

export function draw(s) {
  return s.part("setup", drawForm) || s.part("table", drawTable);
}
