import type { ComponentType } from "preact";
import { t } from "../wording";
import { Broken } from "./Broken";
import { lazy } from "./lazy";
import { Notice } from "./Notice";

export const Loading = () => <Notice waiting title={t("status.loading")} />;

/** Like `lazy`, for something that fills the page. */
export const lazyPage = <Props extends object>(load: () => Promise<{ default: ComponentType<Props> }>) =>
  lazy(load, { loading: <Loading />, failed: <Broken /> });
