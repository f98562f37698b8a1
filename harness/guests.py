"""People without a seat of their own, for a `Party`, which then knows them by name too."""


def admit(party, name, route, /, **body):
    reply = party.http.post(f"{party.path}/{route}", json=body)
    assert reply.status_code == 201, reply.text
    party.ids[name], party.tokens[name] = reply.json()["id"], reply.json()["token"]
    return party.ids[name]


def join_audience(party, *names):
    for name in names:
        admit(party, name, "audience", name=name)
    return party


def ask_to_join(party, name, team):
    return admit(party, name, "requests", name=name, player=party.ids[team])


def join_team(party, name, team):
    party.move(team, "accept", request=ask_to_join(party, name, team))
    return party
