import { coursesUrl } from "../../../platform/browser/address";
import { courseOf } from "../../../platform/server/credentials";
import { locale } from "../../../platform/wording/language";
import { Button } from "../../../ui/controls/Button";
import { useInterval, useTimeout } from "../../../ui/effects";
import { Icon } from "../../../ui/Icon";
import { Pending } from "../../../ui/Pending";
import { Refused } from "../../../ui/Problem";
import { useRoom } from "../../room/context";
import { t } from "../wording";
import { Figures } from "./Figures";
import { useDownload, useResults } from "./fetching";
import { HomeworkLink } from "./HomeworkLink";
import { Words } from "./Words";
import "../host/HostPage.css";
import "./Results.css";

const REFRESH_MS = 10_000;
const SETTLE_MS = 1000;

/** A hall's page of results. An ordinary room shows them in a dialog, which is not printed. */
export default function Results({ title }: { title: string }) {
  const { room, session } = useRoom();
  const Body = room.hall ? "main" : "div";
  const { results, refusal, refresh } = useResults();
  const download = useDownload("pupils");
  const [course, { deck }] = [courseOf(session.code), room.options];
  const playing = room.stage === "playing" && room.ending !== "finale";
  const day = new Date().toLocaleDateString(locale(), { dateStyle: "long" });
  const summary = [title, day, t("people", { count: results?.pupils.length ?? room.hall?.pupils ?? 0 })];

  useInterval(() => document.hidden || refresh(), REFRESH_MS, []);

  // Waiting for quiet makes one request of a whole class's arrival.
  useTimeout(refresh, SETTLE_MS, [playing, room.hall?.pupils]);

  return (
    <Body class="results host-page stack">
      <header class="panel host-heading row wrap spaced">
        <div>
          <h2>{t("tab.results")}</h2>
          <p class="aside">{summary.map((part) => part.replaceAll(" ", "\u00a0")).join(" · ")}</p>
          {playing && <p class="aside">{t("results.live")}</p>}
        </div>
        <div class="buttons">
          {course && (
            <a class="button soft" href={coursesUrl({ course })}>
              <Icon name="book" />
              {t("results.course")}
            </a>
          )}
          {typeof deck === "string" && <HomeworkLink deck={deck}>{t("results.homework")}</HomeworkLink>}
          {room.hall && (
            <Button icon="print" disabled={!results} onClick={() => print()}>
              {t("results.print")}
            </Button>
          )}
          <Button tone="gold" icon="download" {...download}>
            {t("results.download")}
          </Button>
        </div>
      </header>
      {refusal && (
        <div class="buttons">
          <Refused refusal={refusal} onRetry={refresh} />
        </div>
      )}
      {!results && !refusal && <Pending />}
      {results && (
        <div class="results-parts">
          {(results.words.length > 0 || "deck" in room.options) && <Words words={results.words} day={day} />}
          <Figures results={results} onNoted={refresh} />
        </div>
      )}
    </Body>
  );
}
