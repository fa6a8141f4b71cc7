"""`puzzlebook phrases`."""

import click

from puzzlebook._messages import quoted
from puzzlebook._spec.languages import language_code
from puzzlebook._spec.phrase_files import file_to_translate
from puzzlebook.errors import InputError


@click.command("phrases")
@click.argument("language", default="en")
def command(language: str) -> None:
    """Print every phrase as a YAML file to translate or reword.

    LANGUAGE is a code, such as pl. If it is not shipped, the texts are in English.
    """
    try:
        code = language_code(language)
    except ValueError as error:
        raise InputError(f"{quoted(language)} {error}") from None
    click.echo(file_to_translate(code), nl=False)
