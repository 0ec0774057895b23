from string import Formatter

import pytest

from scripts.translations import catalogues, compiled, read, template


def fields(text):
    return {name for _, name, _, _ in Formatter().parse(text) if name}


def forms(text):
    return [text] if isinstance(text, str) else list(text)


@pytest.mark.parametrize("path", catalogues(), ids=lambda path: path.parents[1].name)
def test_every_string_is_translated_with_the_same_blanks_and_compiled(path):
    catalogue = read(path)
    assert {message.id for message in catalogue} == {message.id for message in template()}
    for message in filter(lambda message: message.id, catalogue):
        for translation in forms(message.string):
            assert translation, message.id
            assert fields(translation) == fields(forms(message.id)[-1]), message.id
    assert compiled(catalogue) == path.with_suffix(".mo").read_bytes(), "run make translations"
