"""What is wrong with a value, in the words of puzzlebook and never in those of pydantic."""

import re

from pydantic_core import ErrorDetails

from puzzlebook._messages import suggestion

_COMPLAINTS = {
    "bool_parsing": "should be true or false",
    "bool_type": "should be true or false",
    "int_parsing": "should be a whole number",
    "int_type": "should be a whole number",
    "float_parsing": "should be a number",
    "string_type": "should be text; if it has a colon or starts with a bracket, put it in quotes",
    "string_too_short": "should not be empty",
    "string_too_long": "is over the limit of {max_length:,} characters",
    "string_pattern_mismatch": "should be letters, digits, dots and hyphens",
    "greater_than_equal": "should be at least {ge:,}",
    "less_than_equal": "is over the limit of {le:,}",
    "model_type": "should be keys with values, each written `key: value`",
    "dict_type": "should be keys with values, each written `key: value`",
    "tuple_type": "should be a list",
    "frozen_set_type": "should be a list",
    "list_type": "should be a list",
    "int_from_float": "should be a whole number",
    "int_parsing_size": "is far too large",
    "float_type": "should be a number",
    "finite_number": "should be a number",
    "greater_than": "should be more than {gt:,}",
    "less_than": "should be less than {lt:,}",
    "too_short": "should not be empty",
    "missing": "lacks a value",
}


def complaint(fault: ErrorDetails) -> str:
    """Worded to follow the key and its value."""
    sort, value, context = fault["type"], fault["input"], fault.get("ctx", {})
    if sort == "value_error":
        return str(context["error"])
    if sort == "literal_error":
        choices = re.findall(r"'([^']*)'", context["expected"])
        if isinstance(value, str):
            return f"is not known; {suggestion(value, choices)}"
        return f"should be one word; {suggestion('', choices)}"
    if sort == "too_long":
        unit = "characters" if isinstance(value, str) else "items"
        return f"is over the limit of {context['max_length']:,} {unit}"
    return _COMPLAINTS.get(sort, "is not a value that this key takes").format_map(context)
