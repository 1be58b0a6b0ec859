import functools
import http.server
import re
import threading

import pytest

import swarm

PAGES = [
    "/",
    "/runs/after/",
    "/runs/after/stories",
    *(f"/runs/after/stories/{row}" for row in (1, 4, 5, 6)),
    *(f"/runs/after/health?part={part}" for part in ("most_fired", "opposing", "never_fired", "unvoted_words")),
    "/runs/after/index?by=voter",
    "/runs/after/index?by=entity",
    "/runs/after/market",
    "/runs/before/market",
    "/runs/after/source?file=mine.yaml&line=2",
    "/runs/after/try?text=</textarea><script>window.hacked=1</script> Profit fell",
    "/runs/after/diff?before=before",
    "/runs/after/diff?before=before&group=1",
]


def listed(page):
    return [link.get_attribute("href").rpartition("/")[2] for link in page.locator("#stories td.text a").all()]


@pytest.mark.parametrize("path", PAGES)
def test_each_page_holds_in_a_narrow_window(page, path):
    page.set_viewport_size({"width": 360, "height": 700})
    assert page.goto(path).status == 200
    assert page.evaluate("document.documentElement.scrollWidth") <= 360
    assert page.locator("img").count() == 0 and page.locator("script").count() == 1


def test_charts_lead_to_their_stories(page):
    page.goto("/")
    page.get_by_role("link", name="after").click()
    assert page.locator("figure svg").count() == 4 and "0.667" in page.locator("#scores").inner_text()
    page.get_by_label("1 positive, day of 2024-01-02").click()
    assert listed(page) == ["0"]
    page.go_back()
    page.locator("#chart-votes").get_by_label("finance: 3 negative").click()
    assert listed(page) == ["1", "2", "5"]


def test_the_index_leads_to_its_stories_and_a_study_has_its_charts(page):
    page.goto("/runs/after/index")
    page.get_by_label("Every").select_option("month")
    page.get_by_role("button", name="Show").click()
    page.get_by_label(re.compile("^2024-01-01: tone .* 3 stories")).click()
    assert sorted(listed(page)) == ["0", "1", "2"]
    page.goto("/runs/before/market")
    assert page.locator("figure svg").count() == 7 and "helps to predict returns" in page.inner_text("main")


def test_a_chart_can_be_saved(page):
    page.goto("/runs/after/")
    for kind, start in (("SVG", b"<svg"), ("PNG", b"\x89PNG")):
        with page.expect_download() as download:
            page.locator("#chart-time").get_by_role("link", name=kind).click()
        content = download.value.path().read_bytes()
        assert content.startswith(start) and b"invalid" not in content


def test_the_list_by_keyboard_alone_and_its_address(page):
    page.goto("/runs/after/stories")
    page.keyboard.press("Tab")
    page.keyboard.press("Enter")
    page.keyboard.press("Tab")
    page.keyboard.type("KELMAR")
    with page.expect_navigation():
        page.keyboard.press("Enter")
    assert listed(page) == ["0", "2"]
    page.get_by_role("link", name="Score").click()
    page.get_by_role("link", name="Score").click()
    page.goto(page.url)
    assert listed(page) == ["2", "0"] and page.get_by_label("Search").input_value() == "KELMAR"


def test_a_story_links_modifiers_to_their_frames_and_entries_to_their_lines(page):
    page.goto("/runs/after/stories/1?voter=finance")
    assert page.locator(".story mark.modifier").all_inner_texts() == ["not", "may"]
    page.wait_for_function("document.querySelectorAll('.story path').length == 2")
    page.locator(".story mark", has_text="not").hover()
    assert page.locator(".story mark.lit").all_inner_texts() == ["sales", "not", "rise"]
    page.goto("/runs/after/stories/2")
    assert "Without finance" in (flip := page.locator(".flip").inner_text()) and "the frame gizmo" in flip
    page.get_by_role("link", name="mine.yaml:2").click()
    assert "[unseen, gizmo]" in page.locator("#line").inner_text()


def test_markup_stays_text(page, markup):
    page.goto("/runs/after/stories/5")
    assert markup in page.locator(".story").inner_text().replace("\n", "")
    page.get_by_role("navigation", name="Voters").get_by_role("link", name=markup).click()
    assert f"{markup} abstains" in page.locator(".panel").inner_text()


def test_an_edit_shows_at_once(page, project):
    lexicon = project / "mine.yaml"
    before = lexicon.read_text()
    page.goto("/runs/after/try")
    page.wait_for_function("document.activeElement.name == 'text'")
    page.keyboard.type("Shareholders saw a widget.")
    with page.expect_navigation():
        page.keyboard.press("Enter")
    assert "neutral" in page.locator("h1").inner_text()
    try:
        lexicon.write_text("polarity: {positive: [widget]}")
        page.reload()
        assert "positive" in page.locator("h1").inner_text()
        lexicon.write_text("polarity: {positiv: [widget]}")
        page.reload()
        assert "mine.yaml:1: unknown grade 'positiv'" in page.get_by_role("alert").inner_text()
    finally:
        lexicon.write_text(before)


def test_comparing(page):
    page.goto("/runs/after/diff")
    page.get_by_role("button", name="Compare").click()
    assert page.locator(".cause h2").all_inner_texts() == ["'gizmo' added (polarity: negative) in mine.yaml:2"]
    assert "not significant" in page.locator(".summary").inner_text()


def test_the_report_works_offline_and_says_what_it_holds(page, project, tmp_path):
    swarm.Run(project / "runs" / "after").report(tmp_path / "report.html", stories=5, charts=tmp_path / "charts")
    assert len(list((tmp_path / "charts").iterdir())) == 10
    assert str(project) not in (tmp_path / "report.html").read_text("utf-8")
    page.context.set_offline(True)
    page.goto((tmp_path / "report.html").as_uri())
    assert "5 of the run's 7 stories: 1 the furthest from their label" in page.locator("#held").inner_text()
    page.get_by_label("Search this list").fill("tariffs")
    page.locator("#stories").get_by_role("link").click()
    page.locator("#story-3 .tally").wait_for()
    assert page.locator("figure svg").count() == 5


def test_notebook_displays(page, project, markup):
    before, after = (swarm.Run(project / "runs" / name) for name in ("before", "after"))
    page.set_content("".join(shown._repr_html_() for shown in (after, after.explain(row=5), before.diff(after))))
    assert page.locator(".swarm").count() == 3 and page.locator("script, img").count() == 0
    assert page.locator(".story mark.part").first.inner_text() == "Profit" and markup in page.inner_text("body")


def test_another_site_can_neither_read_nor_embed_the_viewer(browser, address, tmp_path):
    (tmp_path / "index.html").write_text(f'<iframe src="{address}/runs/after/stories"></iframe>')
    handler = functools.partial(http.server.SimpleHTTPRequestHandler, directory=tmp_path)
    with http.server.ThreadingHTTPServer(("127.0.0.1", 0), handler) as site, browser.new_context() as context:
        threading.Thread(target=site.serve_forever, daemon=True).start()
        page = context.new_page()
        page.goto(f"http://localhost:{site.server_port}/")
        assert page.evaluate("url => fetch(url).then(() => 'read', () => 'refused')", f"{address}/") == "refused"
        assert "Kelmar" not in page.frames[1].content()
        with page.expect_navigation() as followed:
            page.evaluate("url => { location = url }", f"{address}/runs/after/try?text=x")
        assert followed.value.status == 403
        site.shutdown()
