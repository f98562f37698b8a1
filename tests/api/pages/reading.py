"""What a page says when it is first loaded, without a browser."""

import html
import re

from harness.party import HOST


def source(party, who, path="", language="en"):
    seat = party.ids.get(who, HOST)
    headers = {"Cookie": f"whatsit_{party.code}_{seat}={party.tokens[who]}", "Accept-Language": language}
    reply = party.http.get(f"/r/{party.code}{path}", params={"seat": seat}, headers=headers)
    assert reply.status_code == 200, reply.text
    return reply.text


def words(markup):
    inline = re.sub(r"</?bdi[^>]*>", "", markup)
    return " ".join(html.unescape(re.sub(r"<[^>]*>", " ", inline)).split())


def phone(party, who, **options):
    return words(source(party, who, **options))


def table(party, **options):
    return words(source(party, HOST, "/table", **options))
