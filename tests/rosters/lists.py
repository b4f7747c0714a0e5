"""The students of these tests, and short ways to look at a result."""

STUDENTS = [
    ("Nicolò D'Amico", "D'Amico", "4C"),
    ("Gaia Patanè", "Patanè", "4C"),
    ("Anna Rita Di Maio", "Di Maio", "4D"),
]
REGISTER = [
    ["N.", "COGNOME", "NOME", "Classe"],
    [1, "D'Amico", "Nicolò", "4C"],
    [2, "Patanè", "Gaia", "4C"],
    [3, "Di Maio", "Anna Rita", "4D"],
]


def written(rows, separator=";", end="\n"):
    return "".join(separator.join(map(str, row)) + end for row in rows)


def students(class_list):
    return [(entry.name, entry.surname, entry.class_name) for entry in class_list.entries]


def notes(class_list, key):
    return [str(note) for note in class_list.notes if note.key == f"roster.{key}"]


def doubts(class_list):
    keys = ((entry.row, doubt.key) for entry in class_list.entries for doubt in entry.doubts)
    return [(row, key.removeprefix("roster.")) for row, key in keys]
