import type { ComponentType } from "preact";
import { t } from "../wording";
import { Button } from "./Button";
import { lazy } from "./lazy";
import { Pending } from "./Pending";
import { Problem } from "./Problem";

/** A browser remembers a script that it failed to fetch, so only a reload asks again. */
const Missing = () => (
  <div class="buttons">
    <Problem text={t("app.missing")} />
    <Button onClick={() => location.reload()}>{t("app.reload")}</Button>
  </div>
);

/** Like `lazy`, for something that was asked for and would leave a hole, such as the body of a sheet. */
export const lazyPart = <Props extends object>(load: () => Promise<{ default: ComponentType<Props> }>) =>
  lazy(load, { loading: <Pending />, failed: <Missing /> });
