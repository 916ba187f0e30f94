import csv
import io

from tests.halls.lesson import lesson
from tests.harness.party import until

FORMULAS = ["=1+1", "+cmd|' /C calc'!A0", "-2", "@SUM(A1)", 'a,"b";=c']


def rows(response, separator=","):
    return list(csv.reader(io.StringIO(response.content.decode("utf-8-sig")), delimiter=separator))


async def test_every_pupil_has_a_row_from_the_moment_they_join_and_none_is_a_formula(url):
    async with lesson(url, pupils=0, start=False) as hall:
        for name in ("Zoë", *FORMULAS):
            pupil = await hall.join(name)
        await hall.host.act({"type": "note", "player": pupil.you["id"], "text": "=HYPERLINK(1)"})

        response = await hall.get("results.csv")
        assert response.headers["content-type"] == "text/csv; charset=utf-8"
        header, *found = rows(response)
        assert header[:4] == ["Name", "Note", "Table", "Turns"]
        assert len(found) == 6
        assert ["Zoë", "", "", "0", "0", "0", "0", "0"] in found
        assert not [cell for row in found for cell in row if cell.startswith(("=", "+", "-", "@"))]

        header, *in_french = rows(await hall.get("results.csv?lang=fr"), ";")
        assert (header[0], in_french) == ("Nom", found)
        assert "`lang`" in (await hall.get("results.csv?lang=xx")).json()["message"]


async def test_only_those_who_run_the_hall_get_its_results(url, http):
    async with lesson(url, pupils=1, start=False) as hall:
        assert (await hall.get("results.csv", token=hall.players[0].token)).status_code == 403
        assert (await hall.get("results", token="guess")).status_code == 401
        assert (await http.get(f"/api/halls/{hall.code}/results.csv")).status_code == 401


async def test_results_count_what_each_pupil_did_at_any_table_and_which_words_were_missed(urls):
    async with lesson(*urls, pupils=4, table_size=2, twists="none", lives=2, tell_along=True) as hall:
        first = await hall.play_turn(0)
        second = await hall.play_turn(0)
        words = first.memory.telling()
        (along,) = [action for action in second.you["legal"] if action["type"] == "tell_along"]
        await second.act(along | {"terms": [words[0], words[0]]})
        await hall.play_turn(0, slip=True)
        await hall.play_turn(0)

        await hall.host.act(
            {"type": "swap", "player": first.you["id"], "other": hall.at_table(1)[0].you["id"]}
        )
        await until(first, lambda: first.you["table"] == 1)
        await second.act({"type": "leave"})
        results = (await hall.get("results", node=1)).json()

        by_id = {pupil["id"]: pupil for pupil in results["pupils"]}
        assert list(by_id[first.you["id"]]["figures"].values()) == [2, 1, 1, 0, 0]
        assert list(by_id[second.you["id"]]["figures"].values()) == [2, 2, 3, 0, 1]
        assert (by_id[first.you["id"]]["table"], by_id[second.you["id"]]["left"]) == (1, True)
        tried = {
            word["card"]: (word["attempts"], word["misses"], word["ranked"]) for word in results["words"]
        }
        assert tried == {words[0]: (4, 1, False), words[1]: (2, 1, False)}


async def test_a_name_that_looks_like_a_number_is_bare_for_a_program_and_kept_as_text_for_a_spreadsheet(url):
    async with lesson(url, pupils=0, start=False) as hall:
        for name in ("007", "1/2", "Ada", "May 5"):
            await hall.join(name)
        bare, kept = [rows(await hall.get(f"results.csv{query}"))[1:] for query in ("", "?for=spreadsheet")]
        assert [row[0] for row in bare] == ["007", "1/2", "Ada", "May 5"]
        assert [row[0] for row in kept] == ["'007", "'1/2", "Ada", "'May 5"]
