"""JSON Schemas for the files that a GM writes, so that an editor can complete them."""

from typing import Any, Literal

from pydantic import BaseModel, create_model
from pydantic.json_schema import GenerateJsonSchema, JsonSchemaValue

from coldtrail.base.schema import Many, Model, listed
from coldtrail.case.bonds import BOND_KINDS
from coldtrail.case.clues import Check, Scare
from coldtrail.case.model import Case
from coldtrail.case.stats import Party
from coldtrail.case.threat import Profile
from coldtrail.generate.lint import ALL_SHAPES
from coldtrail.generate.packs.creatures import OwnCreature
from coldtrail.rules.registry import rule_system, system_ids

Kind = Literal["case", "party", "tables"]
_WORDS = {"anyOf": [{"type": "string"}, {"type": "array", "items": {"type": "string"}}]}
_STEERING = {
    "id": {"type": "string"},
    "weight": {"type": "number", "minimum": 0},
    "tags": _WORDS,
    "content": _WORDS,
    "suits": {"type": "object", "additionalProperties": _WORDS},
}


class _AsTyped(GenerateJsonSchema):
    """As forgiving as our reader: a value will do for a list, a number for text, and `yes` for true."""

    def function_before_schema(self, schema: Any) -> JsonSchemaValue:
        inner = self.generate_inner(schema["schema"])
        if schema["function"]["function"] is listed:
            return {"anyOf": [inner, inner.get("items", {})]}
        if "enum" in inner or inner.get("properties"):
            return inner
        return {"anyOf": [inner, {"type": ["string", "number", "object"]}]}

    def model_schema(self, schema: Any) -> JsonSchemaValue:
        fields = super().model_schema(schema)
        if schema["cls"].model_config.get("extra") != "allow":
            fields["additionalProperties"] = False
        return {"anyOf": [fields, {"type": "string"}]} if schema["cls"] in (Check, Scare) else fields

    def str_schema(self, schema: Any) -> JsonSchemaValue:
        return {"type": ["string", "number"]}

    def bool_schema(self, schema: Any) -> JsonSchemaValue:
        return {"enum": [True, False, "yes", "no"]}

    def field_title_should_be_set(self, schema: Any) -> bool:
        return False


def json_schema(kind: Kind) -> dict[str, Any]:
    schema = {"case": lambda: _of(Case), "party": _party, "tables": _tables}[kind]()
    return {"$schema": _AsTyped.schema_dialect} | schema | {"title": f"coldtrail {kind}"}


def _of(model: type[BaseModel], **more: Any) -> dict[str, Any]:
    """The definitions of `more` are included, each under that name in `properties`."""
    fields: dict[str, Any] = {name: (each, None) for name, each in more.items()}
    return create_model(model.__name__, __base__=model, **fields).model_json_schema(schema_generator=_AsTyped)


def _definition(schema: dict[str, Any], reference: dict[str, Any]) -> dict[str, Any]:
    found: dict[str, Any] = schema["$defs"][reference["$ref"].rpartition("/")[2]]
    return found


def _party() -> dict[str, Any]:
    sheets = {id: model for id in system_ids() if (model := getattr(rule_system(id), "model", None))}
    schema = _of(Party, **{f"sheet_{index}": model for index, model in enumerate(sheets.values())})
    schema["properties"]["system"] = {"enum": list(system_ids())}
    schema["allOf"] = []
    for index, id in enumerate(sheets):
        sheet = {"$ref": schema["properties"].pop(f"sheet_{index}")["$ref"]}
        fields = _definition(schema, sheet)["properties"]
        fields |= {key: _WORDS for key in BOND_KINDS if key not in fields}
        hunters = {"anyOf": [{"type": "array", "items": sheet}, sheet]}
        schema["allOf"].append(
            {"if": {"properties": {"system": {"const": id}}}, "then": {"properties": {"hunters": hunters}}}
        )
    return schema


def _tables() -> dict[str, Any]:
    shapes: dict[str, type[Model]] = {**ALL_SHAPES, "creature": OwnCreature}
    schema = _of(Model, **{name: Many[shape] for name, shape in shapes.items()}, profile=Profile)  # type: ignore[valid-type]
    tables, definitions = schema["properties"], schema["$defs"]
    for name, shape in shapes.items():
        entry = {"$ref": f"#/$defs/{shape.__name__}"}
        definitions[shape.__name__]["properties"] = _STEERING | definitions[shape.__name__]["properties"]
        tables[name] = {"type": "array", "items": {"anyOf": [entry, {"type": "string"}]}}
    definitions["TwistText"]["required"], definitions["Hook"]["required"] = ["id", "text"], ["text"]
    own = definitions["OwnCreature"]["properties"]
    own["profile"] = {
        key: value for key, value in _definition(schema, tables.pop("profile")).items() if key != "required"
    }
    own |= {key: {"anyOf": [own[key], {"type": "string"}]} for key in ("ward", "weakness")}
    tables |= {
        "format": {"const": 1},
        "replace": _WORDS,
        "ban": {"type": "object", "additionalProperties": _WORDS},
        "reweight": {
            "type": "object",
            "additionalProperties": {"type": "object", "additionalProperties": _STEERING["weight"]},
        },
    }
    any_entry = {
        "anyOf": [{"type": "object", "properties": _STEERING, "required": ["id"]}, {"type": ["string", "number"]}]
    }
    return schema | {"additionalProperties": {"type": "array", "items": any_entry}}
