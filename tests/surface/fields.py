"""A JSON Schema as facts about each path, so that renaming a class changes nothing."""

from reverie_protocol.schema import GAMES

_BOUNDS = (
    *("minimum", "exclusiveMinimum", "maximum", "exclusiveMaximum"),
    *("minLength", "maxLength", "minItems", "maxItems", "pattern"),
)
_TAGS = ("t", "type")


class Fields:
    """What is `sent` may come to take more. What is received may gain fields and values, but no new type."""

    def __init__(self, definitions, roots, *, sent):
        self._definitions, self._roots, self._sent = definitions, roots, sent

    def facts(self):
        for root in self._roots:
            yield from self._of(root, self._definitions[root])

    def _of(self, path, node):
        forms = list(self._forms(node))
        kinds = sorted({kind for _, form in forms for kind in _kinds(form)})
        if self._sent:
            yield from ((path, f"takes {kind}") for kind in kinds)
            if "default" in node:
                yield path, f"defaults to {node['default']!r}"
        else:
            yield path, f"is {' or '.join(kinds)}"
        choice = sum("properties" in form for _, form in forms) > 1
        for game, form in forms:
            label = " ".join(filter(None, (game, _tag(form)))) if choice else ""
            yield from self._within(f"{path}<{label}>" if label else path, form)

    def _within(self, path, form):
        for value in form.get("enum", ()):
            yield path, f"{'takes' if self._sent else 'may be'} {value!r}"
        if self._sent:
            yield from ((path, f"needs {bound} {form[bound]}") for bound in _BOUNDS if bound in form)
        if tag := _tag(form):
            yield path, f"is tagged {tag!r}"
        for name, field in form.get("properties", {}).items():
            if not (tag and name in _TAGS):
                yield from self._of(f"{path}.{name}", field)
                if name in form.get("required", ()):
                    yield (path, f"needs {name}") if self._sent else (f"{path}.{name}", "is always there")
        for place, item in enumerate(form.get("prefixItems", ())):
            yield from self._of(f"{path}[{place}]", item)
        for key, step in (("items", "[]"), ("additionalProperties", ".*"), ("propertyNames", " keys")):
            if isinstance(form.get(key), dict):
                yield from self._of(path + step, form[key])

    def _forms(self, node, game=""):
        """Each alternative, with the game that it belongs to."""
        name = node.get("$ref", "").removeprefix("#/$defs/")
        if name in self._roots:
            yield game, {"type": name}
        elif name:
            part = name.partition(".")[0]
            yield from self._forms(self._definitions[name], part if part in GAMES else "")
        elif "anyOf" in node:
            for each in node["anyOf"]:
                yield from self._forms(each, game)
        else:
            yield game, node


def _kinds(form):
    if "enum" in form:
        return {{str: "string", int: "integer"}.get(type(value), "null") for value in form["enum"]}
    return {form.get("type", "anything")}


def _tag(form):
    fields = form.get("properties", {})
    return next(
        (fields[key]["enum"][0] for key in _TAGS if len(fields.get(key, {}).get("enum", ())) == 1), ""
    )
