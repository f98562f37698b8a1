from app.api.http.assets import _script

SOURCE = """\
// A reason.
/**
 * @param {string} url
 */
function visit(url) {
  /** @type {string} */
  const pattern = "//*/**";
  /** @type {Window} */ (top).open(url, pattern); /* Kept */
}
"""


def test_a_script_is_served_without_its_comment_lines_and_with_its_line_numbers(tmp_path):
    (tmp_path / "visit.js").write_bytes(SOURCE.encode())
    expected = [
        "" if number in (1, 2, 3, 4, 6) else line.lstrip()
        for number, line in enumerate(SOURCE.splitlines(), start=1)
    ]
    assert _script(tmp_path / "visit.js").decode().splitlines() == expected


def test_the_video_is_served_by_ranges_as_safari_needs(server):
    reply = server.http.get("/static/any/blank.mp4", headers={"Range": "bytes=4-7"})
    assert (reply.status_code, reply.headers["content-type"], reply.content) == (206, "video/mp4", b"ftyp")
    assert "media-src" not in reply.headers["content-security-policy"]
