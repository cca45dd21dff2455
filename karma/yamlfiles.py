"""Reading knowledge files, with errors that name the file and the entry."""

from collections.abc import Iterable
from difflib import get_close_matches
from pathlib import Path
from typing import Any, TypeVar

import yaml
from pydantic import BaseModel, ConfigDict, TypeAdapter, ValidationError

from karma.errors import KarmaError

T = TypeVar("T")


class Entry(BaseModel):
    """A piece of knowledge. Unknown keys are refused, since they are usually misspellings."""

    model_config = ConfigDict(extra="forbid", frozen=True)


class _Loader(yaml.CSafeLoader):
    """Keeps `no`, `yes`, `on` and `off` as words, and refuses a key given twice."""

    def construct_mapping(self, node: yaml.MappingNode, deep: bool = False) -> dict[Any, Any]:
        seen = set()
        for key, _ in node.value:
            if isinstance(key, yaml.ScalarNode):
                if key.value in seen:
                    raise yaml.MarkedYAMLError(None, None, f"'{key.value}' is given twice", key.start_mark)
                seen.add(key.value)
        return super().construct_mapping(node, deep)


_Loader.add_constructor(
    "tag:yaml.org,2002:bool",
    lambda _, node: {"true": True, "false": False}.get(node.value.lower(), node.value),
)


def load(path: Path, shape: type[T]) -> T:
    """The file's content, validated as `shape`."""
    try:
        content = yaml.load(path.read_bytes(), _Loader)
        return TypeAdapter(shape).validate_python({} if content is None else content)
    except OSError as error:
        raise KarmaError(f"{path}: {error.strerror}; check the path") from error
    except yaml.MarkedYAMLError as error:
        line = error.problem_mark.line + 1 if error.problem_mark else 1
        raise KarmaError(f"{path}, line {line}: {error.problem}; correct the YAML there") from error
    except yaml.YAMLError as error:
        raise KarmaError(f"{path}: not readable as text; save it as UTF-8") from error
    except ValidationError as error:
        raise KarmaError(f"{path}: {first_fault(error)}; correct that entry") from error
    except ValueError as error:  # YAML reads 2019-02-30 as a date.
        raise KarmaError(f"{path}: {error}; correct the date or number") from error


def visible(folder: Path, pattern: str) -> list[Path]:
    """The matches, in order, that are neither hidden nor in a hidden subfolder."""
    found = sorted(folder.glob(pattern))
    return [path for path in found if not any(part[0] == "." for part in path.relative_to(folder).parts)]


def first_fault(error: ValidationError) -> str:
    fault = error.errors()[0]
    where = ".".join(map(str, fault["loc"]))
    cause = fault["msg"].removeprefix("Value error, ")
    return f"{where}: {cause}" if where else cause


def unknown(kind: str, name: str, known: Iterable[str]) -> str:
    """The cause and fix for a name that does not exist."""
    names = sorted(known)
    if len(names) <= 16:
        return f"unknown {kind} '{name}'; use one of: {', '.join(names)}"
    return f"unknown {kind} '{name}'; the nearest are: {', '.join(get_close_matches(name, names, 3, 0))}"
