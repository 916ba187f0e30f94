import { t } from "./wording";

/** What a table's `length` counts. */
export type Measure = "cards" | "pieces";

export const measureOf = (game: string): Measure => (game === "sky-of-memories" ? "pieces" : "cards");

export const amount = (measure: Measure, count: number) => t(`measure.${measure}`, { count });
export const tableName = (number: number) => t("table", { number: number + 1 });
