"""Finds what an old browser lacks in a script or a style sheet, by MDN's compatibility data."""

import json
import re
from collections import defaultdict

import esprima
import tinycss2

OLDEST = {"chrome": 69, "safari_ios": 12}
VIEWPORT_UNITS = {"d": "dynamic", "l": "large", "s": "small"}


class Compatibility:
    def __init__(self, data_file):
        data = json.loads(data_file.read_text("utf-8"))
        self._css = data["css"]
        self._globals = data["api"] | data["javascript"]["builtins"]
        self._members = defaultdict(list)
        for interface in self._globals.values():
            for name, feature in interface.items():
                self._members[name].append(feature)

    def lacking_in_script(self, source, browser):
        """esprima knows the syntax of 2017 and object spread, which both browsers have. Names are judged untyped."""
        nodes = []
        try:
            esprima.parseModule(source, delegate=lambda node, _: nodes.append(node))
        except esprima.Error as error:
            return {str(error)}
        callees = [node.callee for node in nodes if node.type in ("CallExpression", "NewExpression")]
        names = {callee.name: [self._globals.get(callee.name)] for callee in callees if callee.type == "Identifier"}
        names |= {call.property.name: self._members[call.property.name] for call in callees if call.property}
        return {name for name, meanings in names.items() if _all_lack(meanings, browser)}

    def lacking_in_styles(self, source, browser):
        rules = tinycss2.parse_stylesheet(source, skip_comments=True, skip_whitespace=True)
        return {name for name, feature in self._in_rules(rules) if _all_lack([feature], browser)}

    def _in_rules(self, rules):
        for rule in rules:
            if rule.type == "at-rule":
                yield rule.at_keyword, self._css["at-rules"].get(rule.at_keyword, _NEWER)
                if re.search("[<>]", tinycss2.serialize(rule.prelude)):
                    yield "range", self._css["at-rules"]["media"]["range_syntax"]
                yield from self._in_rules(tinycss2.parse_rule_list(rule.content or [], True, True))
                continue
            for pseudo in re.findall(r":([a-z-]+)", tinycss2.serialize(rule.prelude)):
                yield pseudo, self._css["selectors"].get(pseudo, _NEWER)
            if re.search(r":not\([^)]*[, ]", tinycss2.serialize(rule.prelude)):
                yield "not", self._css["selectors"]["not"]["selector_list"]
            declarations = tinycss2.parse_blocks_contents(rule.content, True, True)
            names = {declaration.name for declaration in declarations if declaration.type == "declaration"}
            for declaration in declarations:
                if declaration.type != "declaration":
                    yield "nesting", _NEWER
                elif f"-webkit-{declaration.name}" not in names:
                    yield from self._in_declaration(declaration.name, tinycss2.serialize(declaration.value))

    def _in_declaration(self, name, value):
        feature, types = self._css["properties"].get(name, {}), self._css["types"]
        yield name, feature.get("supported_in_flex_layout") or feature.get("flex_context") or feature
        for word in re.findall(r"[a-z-]+", value):
            yield f"{name}: {word}", feature.get(word)
        for function in re.findall(r"([a-z-]+)\(", value):
            yield function, types.get(function) or types["color"].get(function)
        for size in re.findall(r"\d([dls])v[hw]", value):
            yield f"{size}vh", types["length"][f"viewport_percentage_units_{VIEWPORT_UNITS[size]}"]
        if re.search(r"gradient\(.*#\w+ [\d.]+\S* [\d.]", value):
            yield "two positions", types["image"]["gradient"]["linear-gradient"]["doubleposition"]


_NEWER = {"__compat": {"support": {browser: {"version_added": False} for browser in OLDEST}}}


def _all_lack(features, browser):
    known = [feature["__compat"]["support"][browser] for feature in features if feature and "__compat" in feature]
    return bool(known) and not any(_has(support, OLDEST[browser]) for support in known)


def _has(support, version):
    if isinstance(support, list):
        return any(_has(statement, version) for statement in support)
    added, removed = support["version_added"], support.get("version_removed")
    if not added or support.keys() & {"prefix", "flags", "alternative_name"}:
        return False
    return _number(added) <= version and not (removed and _number(removed) <= version)


def _number(version):
    return float("inf") if version == "preview" else float(str(version).lstrip("≤").replace("True", "0"))
