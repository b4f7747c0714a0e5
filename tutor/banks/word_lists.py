"""The numbers and letters that Word puts before paragraphs, which are not in their text."""

from typing import Any

_ROMAN = ("I", "II", "III", "IV", "V", "VI", "VII", "VIII", "IX", "X")
_W = "{http://schemas.openxmlformats.org/wordprocessingml/2006/main}"
_LONGEST_LINEAGE = 10


def value_at(element: Any, path: str) -> str | None:
    """`path` is such as "pPr/pStyle". A tag with no value gives the empty string."""
    found = None if element is None else element.find(_W + path.replace("/", f"/{_W}"))
    return None if found is None else str(found.get(f"{_W}val", ""))


class Styles:
    def __init__(self, styles: Any) -> None:
        self._by_id = {one.get(f"{_W}styleId"): one for one in styles.iter(f"{_W}style")}

    def inherited(self, element: Any, style_path: str, path: str) -> str | None:
        """Its own value, or else that of its style or of one that the style is based on."""
        style = value_at(element, style_path)
        for _ in range(_LONGEST_LINEAGE):
            if element is None or (value := value_at(element, path)) is not None:
                break
            element = self._by_id.get(style) if style else None
            style = value_at(element, "basedOn")
        return None if element is None else value


class Lists:
    """Asked about each paragraph in turn, it counts as Word does."""

    def __init__(self, numbering: Any, styles: Styles) -> None:
        self._styles = styles
        self._levels: dict[tuple[str, int], tuple[str, int]] = {}
        self._counts: dict[str, dict[int, int]] = {}
        parts = [] if numbering is None else list(numbering)
        shapes = {one.get(f"{_W}abstractNumId"): one for one in parts if one.tag == f"{_W}abstractNum"}
        for one in (one for one in parts if one.tag == f"{_W}num"):
            name, shape = one.get(f"{_W}numId"), shapes.get(value_at(one, "abstractNumId"), one)
            for level in (*shape.findall(f"{_W}lvl")[:9], *one.iter(f"{_W}lvl")):
                start = int(value_at(level, "start") or 1)
                self._levels[name, int(level.get(f"{_W}ilvl", 0))] = value_at(level, "numFmt") or "", start
            for override in one.findall(f"{_W}lvlOverride"):
                key = name, int(override.get(f"{_W}ilvl", 0))
                if (restart := value_at(override, "startOverride")) and key in self._levels:
                    self._levels[key] = self._levels[key][0], int(restart)

    def label(self, paragraph: Any) -> str:
        name = self._styles.inherited(paragraph, "pPr/pStyle", "pPr/numPr/numId") or ""
        depth = int(self._styles.inherited(paragraph, "pPr/pStyle", "pPr/numPr/ilvl") or 0)
        if (name, depth) not in self._levels:
            return ""
        kind, start = self._levels[name, depth]
        counts = {at: count for at, count in self._counts.get(name, {}).items() if at <= depth}
        counts[depth] = count = counts.get(depth, start - 1) + 1
        self._counts[name] = counts
        if kind.endswith("Letter"):
            return f"{chr(ord('a' if kind == 'lowerLetter' else 'A') + (count - 1) % 26)}) "
        if kind.endswith("Roman") and 0 < count <= len(_ROMAN):
            return f"{_ROMAN[count - 1]}. "
        return {"bullet": "• ", "none": ""}.get(kind, f"{count}. ")
