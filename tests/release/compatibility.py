"""What a new OpenAPI document would break for a program that was written against an old one."""

LOWER_BOUNDS = ("minimum", "exclusiveMinimum", "minLength", "minItems", "minProperties")
UPPER_BOUNDS = ("maximum", "exclusiveMaximum", "maxLength", "maxItems", "maxProperties")


def breaks(old, new):
    return list(_Comparison(old, new).routes())


class _Comparison:
    def __init__(self, old, new):
        self.old, self.new = old, new

    def routes(self):
        for path, operations in self.old["paths"].items():
            for method, was in operations.items():
                now = self.new["paths"].get(path, {}).get(method)
                yield from (
                    self.operation(was, now, f"{method} {path}") if now else [f"{method} {path} is gone"]
                )
        for name in ("Ack", "Problem"):
            reference = {"$ref": f"#/components/schemas/{name}"}
            yield from self.schema(reference, reference, f"socket {name}", sent=False)

    def operation(self, was, now, where):
        if was["operationId"] != now["operationId"]:
            yield f"{where} has another name"
        if {} in was.get("security", [{}]) and {} not in now.get("security", [{}]):
            yield f"{where} needs a token"
        yield from self.schema(_parameters(was), _parameters(now), f"{where} parameters", sent=True)
        if now.get("requestBody", {}).get("required") and not was.get("requestBody", {}).get("required"):
            yield f"{where} needs a body"
        yield from self.content(was.get("requestBody", {}), now.get("requestBody", {}), f"{where} body", True)
        for status, reply in was["responses"].items():
            if status not in now["responses"]:
                yield f"{where} no longer answers {status}"
            else:
                yield from self.content(reply, now["responses"][status], f"{where} {status}", False)

    def content(self, was, now, where, sent):
        for kind, media in was.get("content", {}).items():
            if kind not in now.get("content", {}):
                yield f"{where} is no longer {kind}"
            else:
                yield from self.schema(
                    media.get("schema", {}), now["content"][kind].get("schema", {}), where, sent
                )

    def schema(self, was, now, where, sent):
        """Each old alternative needs a new one that does its job. A reply may not start to be null."""
        olds, news = _alternatives(was, self.old), _alternatives(now, self.new)
        for old in olds:
            attempts = [
                list(self.alternative(old, new, where, sent)) for new in news if _tag(new) == _tag(old)
            ]
            yield from min(attempts, key=len, default=[f"{where}: {_tag(old)} is gone"])
        if not sent and all("type" in old for old in olds):
            for kind in {new.get("type", "anything") for new in news} - {old["type"] for old in olds}:
                yield f"{where} may now be {kind}"

    def alternative(self, old, new, where, sent):
        if "type" in new and new["type"] != old.get("type"):
            yield f"{where} is now {new['type']}"
            return
        if _values(new) is not None and (
            (_values(old) is None and sent) or (_values(old) or set()) - _values(new)
        ):
            yield f"{where} has fewer values"
        if sent:
            yield from _narrowed(old, new, where)
        else:
            for name in set(old.get("required", [])) - set(new.get("required", [])):
                yield f"{where}.{name} may be missing"
        for name, field in old.get("properties", {}).items():
            if name in new.get("properties", {}):
                yield from self.schema(field, new["properties"][name], f"{where}.{name}", sent)
            else:
                yield f"{where}.{name} is gone"
        for inner in ("items", "additionalProperties"):
            if isinstance(old.get(inner), dict) and isinstance(new.get(inner), dict):
                yield from self.schema(old[inner], new[inner], f"{where}[]", sent)


def _narrowed(old, new, where):
    for name in set(new.get("required", [])) - set(old.get("required", [])):
        yield f"{where}.{name} is now required"
    for bound in LOWER_BOUNDS + UPPER_BOUNDS:
        sign = 1 if bound in LOWER_BOUNDS else -1
        if bound in new and (bound not in old or sign * new[bound] > sign * old[bound]):
            yield f"{where} has a tighter {bound}"
    for keyword in ("pattern", "default"):
        if new.get(keyword) != old.get(keyword) and keyword in (new if keyword == "pattern" else old):
            yield f"{where} has another {keyword}"


def _alternatives(schema, document):
    if "$ref" in schema:
        return _alternatives(document["components"]["schemas"][schema["$ref"].rpartition("/")[2]], document)
    choices = schema.get("anyOf") or schema.get("oneOf")
    return [each for choice in choices for each in _alternatives(choice, document)] if choices else [schema]


def _values(schema):
    return set(schema["enum"]) if "enum" in schema else {schema["const"]} if "const" in schema else None


def _tag(schema):
    """Which move it is, if it is one."""
    return schema.get("properties", {}).get("type", {}).get("const")


def _parameters(operation):
    parameters = {f"{each['in']}:{each['name']}": each for each in operation.get("parameters", [])}
    return {
        "properties": {name: each["schema"] for name, each in parameters.items()},
        "required": [name for name, each in parameters.items() if each.get("required")],
    }
