import { lazy } from "../../../ui/lazy";

export { credit } from "./credit";
export const Page = lazy(() => import("./Page"));
export const Film = lazy(() => import("../film/Film"));
